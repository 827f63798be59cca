// What the lexers share: names, numbers, punctuation, comments, and the search for the end of a string.
import { MAX_DEPTH, MAX_VALUES } from "../../model/limits";
import type { Location, Source, Span } from "../../model/source";
import type { Text } from "../../model/value";
import { CLOSE_BRACE, CLOSE_BRACKET, CLOSE_PAREN, OPEN_BRACE, OPEN_BRACKET, OPEN_PAREN } from "../parsing/characters";
import { COMMA, CR, endOfMatch, endOfName, isDigit, isNamePart, LF, SPACE, TAB } from "../parsing/characters";
import { SyntaxFault, tooDeep } from "../parsing/fault";
import { problemOf } from "../parsing/parser";
import type { Decoder } from "./decoding";
import type { Interpolation, LiteralToken, PlainToken, Token, Tokenized } from "./tokens";

const NUMBER = /\d\w*(?:\.\d\w*)?(?:(?<=[eEpP])[+-]\d\w*)?/y;
const PUNCTUATION = /\.\.[.=<]?|::|\??->|=[>~]|[=!]==?|<=>?|>=|&&|\|\||\+\+|--|<<|\?\?|\?\.|[-+*/%&|^.:]=|[^]/y;
const OTHER_BLANK = /[\v\f\p{Zs}]/uy;
const REST_OF_LINE = /[^\r\n]*/y;
const COMMENT_MARKS = /\/\*|\*\//g;
/** Rust's own limit on the `#` of a raw string. A longer delimiter would make the search for it quadratic. */
const MAX_DELIMITER_LENGTH = 255;

/** What can occur inside a string. Each is the source of a regular expression without capturing groups. */
export interface StringSyntax {
  readonly close: string;
  readonly interpolation?: string;
  /** What ends nothing, though it may look so. */
  readonly skip?: string;
  /** An opening bracket that takes a `close` for itself. */
  readonly nested?: string;
  readonly isSingleLine?: boolean;
}

/** As `skip`: a backslash and the character after it. */
export const ESCAPED = String.raw`\\[^]`;

/** Compiles a syntax for `readBody`. */
export function stringMarks({ close, interpolation, skip, nested, isSingleLine }: StringSyntax): RegExp {
  const marks = [close, interpolation, skip, nested, isSingleLine ? "[\\r\\n]" : undefined];
  return new RegExp(marks.map((mark) => `(${mark ?? "(?!)"})`).join("|"), "g");
}

/** The inside of a string, not yet decoded. Spans, which may be empty, come first and last and between interpolations. */
export type Body = (Span | Interpolation)[];

export abstract class Scanner {
  protected readonly text: string;
  protected readonly maxTokens: number = MAX_VALUES;
  protected at = 0;
  /** Those of the file, or of the interpolation that is being read. */
  protected tokens: Token[] = [];
  protected afterLineBreak = true;
  /** The brackets that are open among `tokens`. */
  protected brackets = 0;
  private depth = 0;
  private count = 0;

  constructor(protected readonly source: Source) {
    this.text = source.text;
  }

  /** Reads the comment or token at `at` if the language has rules of its own for it, and moves `at` past it. */
  protected abstract readSpecial(character: string): void;

  tokenize(): Tokenized {
    const { tokens } = this;
    try {
      this.readPreamble();
      this.readCode("");
      return { tokens };
    } catch (error) {
      return { tokens, problem: problemOf(error) };
    }
  }

  protected readPreamble(): void {
    if (/^#!(?!\s*\[)/.test(this.text)) this.skipLine();
  }

  /** Stops at the end of the file, or at one of `closers` outside any brackets. */
  private readCode(closers: string): void {
    const { text } = this;
    while (this.at < text.length) {
      const { at } = this;
      const unit = text.charCodeAt(at);
      if (unit === SPACE || unit === TAB) this.at++;
      else if (unit === LF || unit === CR) this.readLineBreak();
      else if (closers !== "" && this.brackets === 0 && closers.includes(text.charAt(at))) return;
      else {
        this.readSpecial(text.charAt(at));
        if (this.at === at) this.readPlain(unit);
      }
    }
  }

  protected readLineBreak(): void {
    this.at++;
    this.afterLineBreak = true;
  }

  private readPlain(unit: number): void {
    const { text, at } = this;
    if (isDigit(unit)) this.addPlain("number", endOfMatch(NUMBER, text, at));
    else if ((unit < SPACE || unit >= 0xa0) && this.match(OTHER_BLANK)) this.at++;
    else if (isNamePart(unit)) this.addPlain("name", endOfName(text, at));
    else {
      const opens = unit === OPEN_PAREN || unit === OPEN_BRACKET || unit === OPEN_BRACE;
      const closes = unit === CLOSE_PAREN || unit === CLOSE_BRACKET || unit === CLOSE_BRACE;
      if (opens) this.brackets++;
      else if (closes && this.brackets > 0) this.brackets--;
      this.addPlain("punctuation", opens || closes || unit === COMMA ? at + 1 : endOfMatch(PUNCTUATION, text, at));
    }
  }

  /** What a sticky pattern matches at `at`. */
  protected match(pattern: RegExp, at = this.at): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  protected sees(spelling: string): boolean {
    return this.text.startsWith(spelling, this.at);
  }

  protected place(start: number, end: number): Location {
    return { source: this.source, start, end };
  }

  /** The length of the run of quotes, hashes or dollars that delimits a string. */
  protected delimiterLength(run: string): number {
    if (run.length <= MAX_DELIMITER_LENGTH) return run.length;
    throw new SyntaxFault(`a string's delimiter has more than ${MAX_DELIMITER_LENGTH} characters`, this.at, "limit");
  }

  private add(token: Token): void {
    if (++this.count > this.maxTokens)
      throw new SyntaxFault(`it holds more than ${this.maxTokens} tokens`, token.start, "limit");
    this.tokens.push(token);
    this.at = token.end;
    this.afterLineBreak = false;
  }

  protected addPlain(kind: PlainToken["kind"], end: number, value = this.text.slice(this.at, end)): void {
    this.add({ kind, value, start: this.at, end, afterLineBreak: this.afterLineBreak });
  }

  /** Adds what a sticky pattern matches at `at`, if anything. Its first group, if it has one, is the name. */
  protected readName(pattern: RegExp): void {
    const match = this.match(pattern);
    if (match) this.addPlain("name", pattern.lastIndex, match[1] ?? match[0]);
  }

  protected addLiteral(kind: LiteralToken["kind"], start: number, end: number, parts: LiteralToken["parts"]): void {
    this.add({ kind, value: "", start, end, afterLineBreak: this.afterLineBreak, parts });
  }

  protected addDoc(end: number, text: Text): void {
    const { at: start, afterLineBreak } = this;
    this.add({ kind: "doc", value: "", start, end, afterLineBreak, text });
    this.afterLineBreak = afterLineBreak;
  }

  protected skipLine(rest = REST_OF_LINE): void {
    this.at = endOfMatch(rest, this.text, this.at);
  }

  /** Just past the comment that opens at `at` with a slash and a star. */
  protected endOfBlockComment(nests: boolean): number {
    const marks = nests ? COMMENT_MARKS : /\*\//g;
    marks.lastIndex = this.at + 2;
    for (let open = 1, mark; (mark = marks.exec(this.text));) {
      open += mark[0] === "/*" ? 1 : -1;
      if (open === 0) return marks.lastIndex;
    }
    throw new SyntaxFault("a comment is never closed", this.at);
  }

  protected skipComment(end: number): void {
    this.afterLineBreak ||= this.text.slice(this.at, end).includes("\n");
    this.at = end;
  }

  /** Adds the literal that starts at `at`, and whose opening mark has the length given. */
  protected readLiteral(kind: LiteralToken["kind"], opening: number, marks: RegExp, decode: Decoder): void {
    const start = this.at;
    const body = this.readBody(start + opening, marks);
    this.addLiteral(kind, start, this.at, this.decoded(body, decode));
  }

  /** Leaves `at` after the closing mark. */
  protected readBody(from: number, marks: RegExp): Body {
    const opening = this.at;
    const body: Body = [];
    for (let start = from, at = from, nested = 0, mark; (mark = this.match(marks, at)) && !mark[5];) {
      at = mark.index + mark[0].length;
      if (mark[4]) nested++;
      else if (mark[2]) {
        const interpolation = this.readInterpolation(mark.index, at);
        body.push({ start, end: mark.index }, interpolation);
        start = at = interpolation.end;
      } else if (mark[1] !== undefined && nested-- === 0) {
        this.at = at;
        body.push({ start, end: mark.index });
        return body;
      }
    }
    throw new SyntaxFault("a string is never closed", opening);
  }

  protected decoded(body: Body, decode: Decoder): LiteralToken["parts"] {
    if (body.length === 1) {
      const { start, end } = body[0] as Span;
      return [decode(this.place(start, Math.max(start, end)))];
    }
    return body
      .filter((part) => part.end > part.start)
      .map((part) => ("tokens" in part ? part : decode(this.place(part.start, part.end))));
  }

  /** `from` is just past the opening mark. If that ends with no bracket, a name follows it, as in `$name`. */
  protected readInterpolation(start: number, from: number): Interpolation {
    return this.interpolation(start, from, () => {
      const opener = this.text.charAt(from - 1);
      if (opener === "{" || opener === "(") this.readThrough(opener === "{" ? "}" : ")");
      else this.addPlain("name", endOfName(this.text, from));
    });
  }

  /** The tokens that `read` adds, starting at `from`. */
  protected interpolation(start: number, from: number, read: () => void): Interpolation {
    if (++this.depth > MAX_DEPTH) throw tooDeep(start);
    const { tokens: outer, afterLineBreak, brackets } = this;
    const tokens: Token[] = [];
    [this.tokens, this.afterLineBreak, this.brackets, this.at] = [tokens, false, 0, from];
    read();
    [this.tokens, this.afterLineBreak, this.brackets] = [outer, afterLineBreak, brackets];
    this.depth--;
    this.count++;
    return { kind: "interpolation", start, end: this.at, tokens };
  }

  /** Reads code up to one of `closers`, moves past that, and returns it. */
  protected readThrough(closers: string): string {
    const start = this.at;
    this.readCode(closers);
    if (this.at >= this.text.length) throw new SyntaxFault("an interpolation is never closed", start);
    return this.text.charAt(this.at++);
  }
}
