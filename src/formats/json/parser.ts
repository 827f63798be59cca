// JSON with comments, trailing commas and the syntax of JSON5. It notes the first fault and reads on.
import type { Problem } from "../../model/document";
import { MAX_DEPTH, MAX_VALUES } from "../../model/limits";
import type { Location, Source } from "../../model/source";
import { literalText } from "../../model/text";
import type { Entry, List, Mapping, Scalar, Text, Value } from "../../model/value";
import { decodeWith, stringEscapeAt } from "../escapes";
import { limitProblem, malformedProblem } from "../reading";
import type { Escape } from "../references";

const BLANKS = /[ \t\n\r]*/y;
const LINE_END = /[\n\r]/g;
const STRING_STOP = /["'\\\0-\x1f]/g;
const BACKSLASH = /\\/g;
const VALID_ESCAPE = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|\r\n|[^ux])/y;
const WORD_END = /[ \t\n\r,:"'[\]{}]|\/[/*]/g;
const NUMBER = /^[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|Infinity|NaN|0[xX][\da-fA-F]+)$/;
const BARE_KEY = /^[\w$\\\x80-\uffff]+$/;

function escapeAt(text: string, at: number): Escape | undefined {
  const next = text.charAt(at + 1);
  if (next === "\n" || next === "\r") return { value: "", end: at + (text.startsWith("\r\n", at + 1) ? 3 : 2) };
  return stringEscapeAt(text, at);
}

export class JsonParser {
  readonly roots: Value[] = [];
  fault?: Problem;
  limit?: Problem;
  private readonly source: Source;
  /** The source up to the end of the part being read, so that no search runs past it. */
  private text = "";
  private at = 0;
  private values = 0;

  constructor(source: Source) {
    this.source = source;
  }

  /** Adds the values between two offsets to the roots. */
  read(start: number, end: number): void {
    this.text = this.source.text.slice(0, end);
    this.at = start;
    for (let next = this.peek(); next !== ""; next = this.peek()) {
      const from = this.at;
      const isBracket = next === "{" || next === "[";
      const value = this.value(0);
      if (!value) this.skipUnexpected();
      else if (!isBracket && this.peek() === ":") {
        this.fail("a key outside any object", from);
        this.at = from;
        this.roots.push(this.mapping(1, from));
      } else this.roots.push(value);
    }
  }

  private fail(reason: string, offset = this.at): void {
    if (!this.limit) this.fault ??= malformedProblem("JSON", reason, offset);
  }

  /** Ends the reading, by cutting the text here. */
  private stop(limit: "depth" | "values"): undefined {
    this.limit ??= limitProblem(limit, this.at);
    this.text = "";
    return undefined;
  }

  private skipUnexpected(): void {
    this.fail("unexpected punctuation");
    this.at++;
  }

  /** Moves to the first match of a pattern, or to the end. */
  private seek(pattern: RegExp): void {
    pattern.lastIndex = this.at;
    this.at = pattern.exec(this.text)?.index ?? this.text.length;
  }

  /** Skips blanks and comments. Returns the next character, which is empty at the end. */
  private peek(): string {
    const { text } = this;
    for (;;) {
      const next = text.charAt(this.at);
      if (next === " " || next === "\n" || next === "\r" || next === "\t") {
        BLANKS.lastIndex = this.at;
        BLANKS.test(text);
        this.at = BLANKS.lastIndex;
      } else if (next === "#") {
        this.fail("a comment must start with //");
        this.seek(LINE_END);
      } else if (next !== "/") return next;
      else if (text[this.at + 1] === "/") this.seek(LINE_END);
      else if (text[this.at + 1] === "*") {
        const close = text.indexOf("*/", this.at + 2);
        if (close < 0) this.fail("a comment is not closed");
        this.at = close < 0 ? text.length : close + 2;
      } else return next;
    }
  }

  /** Undefined, with nothing consumed, at punctuation that starts no value. */
  private value(depth: number): Value | undefined {
    const next = this.peek();
    if (++this.values > MAX_VALUES) return this.stop("values");
    if (next === '"' || next === "'") return this.string(next);
    if (next === "{" || next === "[") {
      if (depth >= MAX_DEPTH) return this.stop("depth");
      const start = this.at++;
      return next === "{" ? this.mapping(depth + 1, start) : this.list(depth + 1, start);
    }
    if (",:]}".includes(next)) return undefined;
    const word = this.word();
    const scalar = this.scalar(word);
    if (!scalar) this.fail("a word without quotes", word.start);
    return scalar ?? literalText(word.source, word.start, word.end);
  }

  private word(): Location {
    const start = this.at;
    this.seek(WORD_END);
    return { source: this.source, start, end: this.at };
  }

  private scalar({ source, start, end }: Location): Scalar | undefined {
    const word = this.text.slice(start, end);
    let value: Scalar["value"];
    if (word === "true" || word === "false") value = word === "true";
    else if (word === "null") value = null;
    else if (NUMBER.test(word)) value = word[0] === "-" ? -Number(word.slice(1)) : Number(word.replace("+0", "0"));
    else return undefined;
    return { kind: "scalar", source, start, end, value };
  }

  /** A string that is not closed ends with its line, so that it takes no others with it. */
  private string(quote: string): Text {
    const { source, text } = this;
    const start = this.at + 1;
    let hasEscape = false;
    let end: number;
    for (STRING_STOP.lastIndex = start; ;) {
      end = STRING_STOP.test(text) ? STRING_STOP.lastIndex - 1 : text.length;
      const stop = text.charAt(end);
      if (stop === quote) {
        this.at = end + 1;
        break;
      } else if (stop === "\\") {
        hasEscape = true;
        VALID_ESCAPE.lastIndex = end;
        if (VALID_ESCAPE.test(text)) STRING_STOP.lastIndex = VALID_ESCAPE.lastIndex;
        else this.fail("an invalid escape", end);
      } else if (stop === "" || stop === "\n" || text.startsWith("\r\n", end)) {
        this.fail("a string is not closed", start - 1);
        this.at = end;
        break;
      } else if (stop < " ") this.fail("a control character in a string", end);
    }
    return hasEscape ? decodeWith({ source, start, end }, BACKSLASH, escapeAt) : literalText(source, start, end);
  }

  /** Moves to the next member of an object or a list. False at its end. */
  private nextMember(close: string, isFirst: boolean): boolean {
    let next = this.peek();
    const hasComma = next === "," && !isFirst;
    if (hasComma) {
      this.at++;
      next = this.peek();
    }
    if (next === close) {
      this.at++;
      return false;
    }
    // In JSON Lines, a record that was cut short must not take in the following ones.
    const startsRecord = next === "{" && this.text[this.at - 1] === "\n" && (close === "}" || !(hasComma || isFirst));
    if (next === "" || next === "}" || next === "]" || startsRecord) {
      this.fail(`expected ${close}`);
      return false;
    }
    if (!hasComma && !isFirst) this.fail("expected a comma");
    return true;
  }

  private list(depth: number, start: number): List {
    const items: Value[] = [];
    for (let isFirst = true; this.nextMember("]", isFirst); isFirst = false) {
      const item = this.value(depth);
      if (item) items.push(item);
      else this.skipUnexpected();
    }
    return { kind: "list", source: this.source, start, end: this.endHere(), items: trimmed(items) };
  }

  private mapping(depth: number, start: number): Mapping {
    const entries: Entry[] = [];
    for (let isFirst = true; this.nextMember("}", isFirst); isFirst = false) {
      const key = this.key(depth);
      if (!key) continue;
      const next = this.peek();
      if (next === ":") this.at++;
      else this.fail("expected a colon");
      const value = next === ":" || next === "{" || next === "[" ? this.value(depth) : undefined;
      if (value) entries.push({ key, value });
      else this.fail("expected a value");
    }
    return { kind: "mapping", source: this.source, start, end: this.endHere(), entries: trimmed(entries) };
  }

  private key(depth: number): Text | undefined {
    const next = this.text.charAt(this.at);
    if (++this.values > MAX_VALUES) return this.stop("values");
    if (next === '"' || next === "'") return this.string(next);
    if (!"{[,:".includes(next)) {
      const word = this.word();
      if (!BARE_KEY.test(this.text.slice(word.start, word.end))) this.fail("expected a key", word.start);
      return decodeWith(word, BACKSLASH, escapeAt);
    }
    this.fail("expected a key");
    const orphan = this.value(depth);
    if (orphan) this.roots.push(orphan);
    else this.at++;
    return undefined;
  }

  private endHere(): number {
    return this.limit?.offset ?? this.at;
  }
}

/** An array that grew by `push` keeps room for 17 items, which adds up over a million small ones. */
function trimmed<T>(items: T[]): T[] {
  return items.length < 16 ? items.slice() : items;
}
