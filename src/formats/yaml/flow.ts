// The nodes of YAML that indentation does not shape: properties, aliases, scalars and flow collections.
import type { Source } from "../../model/source";
import { impliedText, literalText } from "../../model/text";
import type { Entry, Mapping, Text, Value } from "../../model/value";
import { trimmed } from "../reading";
import { heightOf, isMerge, mergeEntries } from "./aliases";
import { resolvePlain } from "./scalars";
import { YamlScanner } from "./scanner";

/** The anchor and the tag before a node. */
export interface Properties {
  readonly anchor?: Anchor;
  readonly tag?: string;
}

/** Empty until its node is complete, so that an alias within the node makes no cycle. */
interface Anchor {
  value?: Value;
}

const NAME_END = /[ \t\n\r,[\]{}]/g;
const VERBATIM_TAG_END = /[ \t\n\r]/g;
/** No plain scalar starts so. */
const RESERVED_START = /^(?:[`@%|>]|[-?]\s*$)/;
const TYPED_TAG = /^!(?:!|<tag:yaml\.org,2002:)(?:null|bool|int|float)>?$/;

export abstract class YamlFlowParser extends YamlScanner {
  protected readonly anchors = new Map<string, Anchor>();
  protected readonly isLoose: boolean;

  /** In `loose` YAML, such as front matter, a value that is not valid is the rest of its line, and no fault. */
  constructor(source: Source, dialect: "strict" | "loose" = "strict") {
    super(source);
    this.isLoose = dialect === "loose";
  }

  protected atIndicator(mark: string): boolean {
    return this.text[this.at] === mark && this.isSeparator(this.at + 1);
  }

  protected empty(at: number, properties?: Properties): Value {
    const isText = properties?.tag !== undefined && !TYPED_TAG.test(properties.tag);
    return named(isText ? literalText(this.source, at, at) : this.scalar(null, at), properties);
  }

  private name(): string {
    const start = this.at++;
    this.seek(this.text.startsWith("!<", start) ? VERBATIM_TAG_END : NAME_END);
    return this.text.slice(start, this.at);
  }

  protected property(others: Properties | undefined): Properties {
    const name = this.name();
    if (name.startsWith("!")) return { ...others, tag: name };
    if (name === "&" && !this.isLoose) this.fail("an anchor without a name");
    const anchor = {};
    this.anchors.set(name.slice(1), anchor);
    return { ...others, anchor };
  }

  /** An alias, a flow collection, or a scalar that is not a block. */
  protected inline(parent: number, depth: number, context: "block" | "flow", tag?: string): Value {
    const start = this.at;
    const next = this.text.charAt(start);
    if (next === '"' || next === "'") return this.quoted(next);
    if (next === "[" || next === "{") return this.flow(parent, depth, next === "[" ? "]" : "}");
    if (next === "*") {
      const anchor = this.anchors.get(this.name().slice(1));
      const value = anchor?.value;
      if (anchor) return value && this.admits(depth + heightOf(value)) ? value : this.scalar(null, start, this.at);
      if (!this.isLoose) this.fail("an alias without an anchor", start);
      this.at = start;
    }
    if (!this.isLoose && RESERVED_START.test(this.text.slice(start, start + 2))) this.fail("this value needs quotes");
    const text = this.plain(parent, context);
    const typed = tag === undefined || TYPED_TAG.test(tag) ? resolvePlain(text.value) : undefined;
    return typed === undefined ? text : this.scalar(typed, start, text.end);
  }

  /** A key is its spelling, unless it is text. A collection used as one is kept as a root. */
  protected keyOf(value: Value, start: number): Text {
    if (value.kind === "text") return value;
    if (value.kind === "scalar") return literalText(this.source, value.start, value.end);
    this.roots.push(value);
    return impliedText({ source: this.source, start, end: this.at }, `?${start}`);
  }

  protected mappingOf(entries: Entry[], start: number, end: number): Mapping {
    const merged = entries.some(isMerge) ? mergeEntries(entries, (count) => this.admits(0, count)) : trimmed(entries);
    return { kind: "mapping", source: this.source, start, end, entries: merged };
  }

  private flow(parent: number, depth: number, close: "]" | "}"): Value {
    const start = this.at++;
    const items: Value[] = [];
    const entries: Entry[] = [];
    let end = this.at;
    for (let next = this.peek(), hasComma = true; ; next = this.peek()) {
      if (next === close) {
        end = ++this.at;
        break;
      }
      if (next === "" || next === "]" || next === "}" || (!hasComma && next !== "," && this.isOutside(parent))) {
        this.fail(`expected ${close}`);
        break;
      }
      if (hasComma === (next === ",")) this.fail(hasComma ? "unexpected comma" : "expected a comma");
      hasComma = next === ",";
      if (hasComma) {
        this.at++;
        continue;
      }
      const from = this.at;
      const isExplicit = this.atIndicator("?");
      if (isExplicit) this.at++;
      const first = this.flowNode(parent, depth + 1);
      const hasValue = this.peek() === ":";
      if (close === "]" && !hasValue && !isExplicit) items.push(first);
      else {
        const key = this.keyOf(first, from);
        if (hasValue) this.at++;
        const value = hasValue ? this.flowNode(parent, depth + (close === "]" ? 2 : 1)) : this.empty(this.at);
        if (close === "}") entries.push({ key, value });
        else items.push(this.mappingOf([{ key, value }], from, this.at));
      }
      end = this.at;
    }
    if (close === "}") return this.mappingOf(entries, start, end);
    return { kind: "list", source: this.source, start, end, items: trimmed(items) };
  }

  private flowNode(parent: number, depth: number): Value {
    let properties: Properties | undefined;
    let next = this.peek();
    for (; next === "&" || next === "!"; next = this.peek()) properties = this.property(properties);
    const isEmpty = ",]}".includes(next) || (next === ":" && " \t\n\r,[]{}".includes(this.text.charAt(this.at + 1)));
    if (!this.admits(depth) || isEmpty) return this.empty(this.at, properties);
    return named(this.inline(parent, depth, "flow", properties?.tag), properties);
  }
}

export function named<T extends Value>(value: T, properties: Properties | undefined): T {
  if (properties?.anchor) properties.anchor.value = value;
  return value;
}
