// YAML's structure, in one pass. Unlike a loader it takes control characters, repeated keys and faults as they come.
import type { Entry, List, Mapping, Text, Value } from "../../model/value";
import { trimmed } from "../reading";
import { named, YamlFlowParser, type Properties } from "./flow";
import { LINE_END } from "./scanner";

export class YamlParser extends YamlFlowParser {
  protected parse(): void {
    this.startLine(this.at);
    this.margin = this.lineStart > 0 ? this.at - this.lineStart : 0;
    let isComplete = false;
    for (let next = this.peek(); this.at < this.text.length; next = this.peek()) {
      if (next === "") {
        this.at += "---".length;
        this.anchors.clear();
        isComplete = false;
      } else if (next === "%" && !isComplete) this.seek(LINE_END);
      else {
        if (isComplete) this.fail("unexpected indentation");
        this.roots.push(this.node(-1, 1, false));
        isComplete = true;
      }
    }
  }

  private atColon(): boolean {
    return this.peekInLine() === ":" && this.at !== this.firstToken && this.isSeparator(this.at + 1);
  }

  /** A node in a block. After a key, a list may be as indented as the key, and no block starts on the same line. */
  private node(parent: number, depth: number, afterKey: boolean): Value {
    const from = this.at;
    // Properties on the line of a key are the key's. Those on earlier lines are the mapping's.
    let earlier: Properties | undefined;
    let inLine: Properties | undefined;
    let column = -1;
    let mayNest = !afterKey;
    let next = this.peek();
    for (; ; next = this.peek()) {
      if (this.at === this.firstToken) {
        if (inLine) earlier = { ...earlier, ...inLine };
        inLine = undefined;
        mayNest = true;
      }
      if (!inLine) column = this.at - this.lineStart;
      const isOutside = this.isOutside(afterKey && this.atIndicator("-") ? parent - 1 : parent);
      if (next === "" || isOutside || !this.admits(depth)) return this.empty(from, inLine ?? earlier);
      if (next !== "&" && next !== "!") break;
      inLine = this.property(inLine);
    }

    if (mayNest && this.atIndicator("-")) return named(this.sequence(column, depth), earlier);
    const isExplicit = this.atIndicator("?") || (!inLine && this.atIndicator(":"));
    if (mayNest && isExplicit) return named(this.mapping(column, depth), earlier);
    const block = next === "|" || next === ">" ? this.block(parent) : undefined;
    if (block) return named(named(block, inLine), earlier);

    const start = this.at;
    const value = named(this.inline(parent, depth, "block", inLine?.tag ?? earlier?.tag), inLine);
    if (mayNest && this.atColon()) return named(this.mapping(column, depth, this.keyOf(value, start)), earlier);
    const mayGoOn = this.isLoose && !mayNest && !this.isOutside(parent);
    const isWhole = "#\n\r".includes(this.peekInLine()) || (this.at === this.firstToken && !mayGoOn);
    return isWhole || value.kind === "mapping" ? named(value, earlier) : this.loosely(start, parent, value);
  }

  /** Reads again, as text, a value that something follows on its line. */
  private loosely(start: number, parent: number, value: Value): Value {
    const fault = this.at;
    // Going back over a collection of many lines could take quadratic time.
    if (value.kind === "list" && this.lineStart > start) return value;
    this.at = start;
    const text = this.plain(parent, "loose");
    // Escapes are not decoded here, so a value that may hold some is left to the tolerant pass as well.
    if (!this.isLoose || /^["[].*\\/s.test(text.value)) this.fail("this value needs quotes", fault);
    return text;
  }

  private sequence(column: number, depth: number): List {
    const start = this.at;
    const items: Value[] = [];
    let end: number;
    do {
      end = ++this.at;
      const item = this.node(column, depth + 1, false);
      items.push(item);
      end = Math.max(end, item.end);
      this.admits(depth);
      while (this.peek() !== "" && !this.isOutside(column)) this.stray(column, depth);
    } while (this.at - this.lineStart === column && this.atIndicator("-"));
    return { kind: "list", source: this.source, start, end, items: trimmed(items) };
  }

  /** Keeps as a root what has no place in its block. */
  private stray(parent: number, depth: number): void {
    this.fail("unexpected indentation");
    this.roots.push(this.node(parent, depth + 1, false));
  }

  private mapping(column: number, depth: number, firstKey?: Text): Mapping {
    const start = firstKey ? this.lineStart + column : this.at;
    const entries: Entry[] = [];
    let end = this.at;
    for (let key = firstKey; key || (this.peek() !== "" && !this.isOutside(column - 1)); key = undefined) {
      const entry = key ? this.entryOf(key, column, depth + 1) : this.entry(column, depth + 1);
      if (entry) entries.push(entry);
      if (entry) end = Math.max(end, entry.key.end, entry.value.end);
    }
    return this.mappingOf(entries, start, end);
  }

  /** The value after the colon at `at`. */
  private entryOf(key: Text, column: number, depth: number): Entry {
    this.at++;
    return { key, value: this.node(column, depth, true) };
  }

  private entry(column: number, depth: number): Entry | undefined {
    const start = this.at;
    if (!this.admits(depth)) return undefined;
    if (start - this.lineStart !== column) this.fail("unexpected indentation");
    if (this.atIndicator("-")) return void this.stray(column - 1, depth);
    if (this.atIndicator("?") || this.atIndicator(":")) return this.explicitEntry(column, depth);

    let properties: Properties | undefined;
    for (let next = this.text[start]; next === "&" || next === "!"; next = this.peekInLine()) {
      properties = this.property(properties);
    }
    const key = named(this.inline(Infinity, depth, "block", properties?.tag), properties);
    if (this.atColon()) return this.entryOf(this.keyOf(key, start), column, depth);
    this.fail("expected a key and a colon", start);
    this.roots.push(key);
    return undefined;
  }

  private explicitEntry(column: number, depth: number): Entry {
    const start = this.at;
    const hasKey = this.text[start] === "?";
    const key = this.keyOf(hasKey ? this.explicitNode(column, depth) : this.empty(start), start);
    if (hasKey && (this.peek() !== ":" || this.at - this.lineStart !== column || !this.atIndicator(":"))) {
      return { key, value: this.empty(key.end) };
    }
    return { key, value: this.explicitNode(column, depth) };
  }

  /** After `?` or `:` a block may start on the same line, and a list on a later one need not be indented. */
  private explicitNode(column: number, depth: number): Value {
    this.at++;
    return this.node(column, depth, "#\n\r".includes(this.peekInLine()));
  }
}
