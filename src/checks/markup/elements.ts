// HTML elements that an attribute or a style hides.
import type { Span } from "../../model/source";
import type { Hidden } from "./comments";
import type { Finder } from "./finder";

interface Tag extends Span {
  readonly name: string;
  /** The only attributes that matter here. As in a browser, the first of a name wins. */
  readonly attributes: Partial<Record<"hidden" | "style" | "type" | "value" | "alt", string>>;
}

const NAME = /<([a-z][a-z\d-]*)(?=[\s/>])/iy;
const ATTRIBUTE = /[\s/]*(?:>|([^\s/<>="'`]+)(?:\s*=\s*(?:(["'])|([^\s<>`]*)))?)/y;
const NAMES_THAT_MATTER = /^(?:hidden|style|type|value|alt)$/;
const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
/** A placeholder such as `<the hidden file>` is a hidden element only if it is closed, or is one of these. */
const COMMON =
  /^(?:a|article|aside|b|blockquote|code|details|div|em|font|h[1-6]|i|li|ol|p|pre|s|section|small|span|strong|sub|sup|table|u|ul)$/;

const ZERO = String.raw`[-+]?(?:0+\.?0*|0*\.0\d*)(?:[a-z]+|%)?`;
const HIDING_DECLARATIONS = [
  "display:none",
  "(?:content-)?visibility:(?:hidden|collapse)",
  `(?:opacity|font-size|zoom|scale|max-height|max-width):${ZERO}`,
  String.raw`font-size:(?:0?\.\d+|1)(?:px|pt)`,
  `font:${ZERO}(?:[a-z/].*)?`,
  String.raw`(?:-webkit-text-fill-)?color:(?:transparent|#[\da-f]{3}0|#[\da-f]{6}00|(?:rgb|hsl)a?\((?:[^,]*,[^,]*,[^,]*,|[^/]*/)${ZERO}\))`,
  String.raw`(?:left|right|top|text-indent|margin(?:-left|-top)?):-\d{3}.*`,
  String.raw`transform:.*(?:scale[xy]?\(${ZERO}[,)]|translate[xy]?\(-\d{3}).*`,
  String.raw`filter:.*opacity\(${ZERO}\).*`,
  String.raw`clip:rect\([01px,]*\)|clip-path:(?:inset\((?:[5-9]\d|100)%\)|circle\(${ZERO}\))`,
];
const LONGEST_DECLARATION = 200;

let hiding: RegExp | undefined;

const NAMED_REFERENCES: Record<string, string> = {
  colon: ":",
  semi: ";",
  lpar: "(",
  rpar: ")",
  period: ".",
  Tab: " ",
  NewLine: " ",
};
const asciiOr = (code: number): string => (code < 0x80 ? String.fromCharCode(code) : "?");

/** A style as a browser reads it: past character references, comments, escapes, blanks and case. */
function declarationsOf(style: string): string[] {
  return style
    .replace(/&#(x[\da-f]+|\d+);?/gi, (_, code: string) => asciiOr(Number(`0${code}`)))
    .replace(/&(colon|semi|lpar|rpar|period|Tab|NewLine);/g, (_, name: string) => NAMED_REFERENCES[name] as string)
    .replace(/\/\*[^]*?(?:\*\/|$)/g, "")
    .replace(/\\([\da-f]{1,6})|\\/gi, (_, code?: string) => (code ? asciiOr(parseInt(code, 16)) : ""))
    .toLowerCase()
    .replace(/\s+|!\s*important/g, "")
    .split(";")
    .map((declaration) => declaration.replace(/0{9,}/g, "00000000").slice(0, LONGEST_DECLARATION));
}

function hidesByStyle(style: string): boolean {
  hiding ??= new RegExp(`^(?:${HIDING_DECLARATIONS.join("|")})$`);
  const declarations = declarationsOf(style);
  const has = (pattern: RegExp): boolean => declarations.some((declaration) => pattern.test(declaration));
  const valueOf = (pattern: RegExp): string | undefined =>
    declarations
      .findLast((one) => pattern.test(one))
      ?.replace(pattern, "")
      .replace(/^(?:#fff|#ffffff|rgb\(255,255,255\))$/, "white");
  const isClipped =
    has(/^overflow(?:-[xy])?:(?:hidden|clip)$/) && has(/^(?:height|width|line-height):[01](?:[a-z]+|%)?$/);
  return has(hiding) || isClipped || valueOf(/^color:/) === (valueOf(/^background(?:-color)?:/) ?? "white");
}

/** The opening tag at `start`, if there is one. */
export function tagAt(text: string, start: number, finder: Finder): Tag | undefined {
  NAME.lastIndex = start;
  const name = NAME.exec(text)?.[1]?.toLowerCase();
  if (!name) return undefined;
  const attributes: Tag["attributes"] = {};
  for (let at = NAME.lastIndex; at <= text.length;) {
    ATTRIBUTE.lastIndex = at;
    const [whole, key, quote, bare] = ATTRIBUTE.exec(text) ?? [];
    if (whole === undefined) return undefined;
    at += whole.length;
    if (key === undefined) return { start, end: at, name, attributes };
    const close = quote ? finder.next(quote, at) : undefined;
    const lower = key.toLowerCase();
    if (NAMES_THAT_MATTER.test(lower))
      attributes[lower as keyof Tag["attributes"]] ??= bare ?? text.slice(at, close ?? at);
    if (close !== undefined) at = close + 1;
  }
  return undefined;
}

export class Elements {
  private lastClosers?: Map<string, number>;

  constructor(private readonly text: string) {}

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
