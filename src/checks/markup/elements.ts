// HTML elements that an attribute or a style hides.
import type { Span } from "../../model/source";
import type { Hidden } from "./comments";
import type { Finder } from "./finder";
import { hidesByStyle } from "./styles";

interface Tag extends Span {
  readonly name: string;
  /** The only attributes that matter here. As in a browser, the first of a name wins. */
  readonly attributes: Partial<Record<"hidden" | "style" | "type" | "value" | "alt", string>>;
}

const NAME = /<([a-z][a-z\d-]*)(?=[\s/>])/iy;
const ATTRIBUTE = /[\s/]*(?:>|([^\s/<>="'`]+)(?:\s*=\s*(?:(["'])|([^\s<>`]*)))?)/y;
/** A browser takes nearly anything for the name of an attribute, where Markdown lets it have the tag unread. */
const RAW_ATTRIBUTE = /[\s/]*(?:>|([^\s/>][^\s/<>=]*)(?:\s*=\s*(?:(["'])|([^\s<>]*)))?)/y;
const NAMES_THAT_MATTER = /^(?:hidden|style|type|value|alt)$/;
const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
/** A placeholder such as `<the hidden file>` is a hidden element only if it is closed, or is one of these. */
const COMMON =
  /^(?:a|article|aside|b|blockquote|code|details|div|em|font|h[1-6]|i|li|ol|p|pre|s|section|small|span|strong|sub|sup|table|u|ul)$/;

export class Elements {
  private lastClosers?: Map<string, number>;
  /** Where an attribute has been read. Tags that seem to start within other tags would make reading quadratic. */
  private visited?: Uint8Array;

  constructor(
    private readonly text: string,
    private readonly finder: Finder,
  ) {}

  /** The opening tag at `start`, if there is one. */
  tagAt(start: number, isRaw: boolean): Tag | undefined {
    const { text } = this;
    NAME.lastIndex = start;
    const name = NAME.exec(text)?.[1]?.toLowerCase();
    if (!name) return undefined;
    const visited = (this.visited ??= new Uint8Array(text.length));
    const pattern = isRaw ? RAW_ATTRIBUTE : ATTRIBUTE;
    const attributes: Tag["attributes"] = {};
    for (let at = NAME.lastIndex; at < text.length;) {
      if (visited[at]) return { start, end: at, name, attributes };
      visited[at] = 1;
      pattern.lastIndex = at;
      const [whole, key, quote, bare] = pattern.exec(text) ?? [];
      if (whole === undefined) return undefined;
      at += whole.length;
      if (key === undefined) return { start, end: at, name, attributes };
      const close = quote ? this.finder.next(quote, at) : undefined;
      const lower = key.toLowerCase();
      if (NAMES_THAT_MATTER.test(lower))
        attributes[lower as keyof Tag["attributes"]] ??= bare ?? text.slice(at, close ?? at);
      if (close !== undefined) at = close + 1;
    }
    return undefined;
  }

  /** The element that a tag opens, if it is hidden. */
  hiddenBy(tag: Tag): Hidden | undefined {
    const { start, name, attributes } = tag;
    const isStyledAway = attributes.style !== undefined && hidesByStyle(attributes.style);
    const isHiddenInput = name === "input" && attributes.type?.toLowerCase() === "hidden";
    if (!isStyledAway && !isHiddenInput && attributes.hidden === undefined) return undefined;
    const what = `an element that ${isStyledAway ? "its style" : "an attribute"} hides`;
    // A token in a form field is no message, but a phrase may be.
    if (VOID.test(name))
      return { start, end: tag.end, what: /\S\s+\S/.test(attributes.value ?? attributes.alt ?? "") ? what : undefined };
    const closer = this.closerOf(tag);
    if (!closer && !isStyledAway && !COMMON.test(name)) return undefined;
    const { start: contentEnd, end } = closer ?? { start: this.text.length, end: this.text.length };
    return { start, end, what: /[^\s.…]/.test(this.text.slice(tag.end, contentEnd)) ? what : undefined };
  }

  private closerOf({ name, end }: Tag): Span | undefined {
    const { text } = this;
    if (!this.lastClosers) {
      this.lastClosers = new Map();
      for (const found of text.matchAll(/<\/([a-z][a-z\d-]*)\s*>/gi))
        this.lastClosers.set((found[1] as string).toLowerCase(), found.index);
    }
    const last = this.lastClosers.get(name) ?? -1;
    if (last < end) return undefined;
    // A closer in a comment closes nothing.
    const tags = /<!--[^]*?(?:-->|$)|<\/([a-z][a-z\d-]*)\s*>|<([a-z][a-z\d-]*)(?=[\s/>])/gi;
    tags.lastIndex = end;
    for (let depth = 1, found = tags.exec(text); found; found = tags.exec(text)) {
      if (found[2]?.toLowerCase() === name) depth++;
      if (found[1]?.toLowerCase() === name && --depth === 0) return { start: found.index, end: tags.lastIndex };
    }
    return { start: text.length, end: text.length };
  }
}
