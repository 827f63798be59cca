// Only a parser can always tell a regular expression from a division, or JSX from a comparison. Where the tokens before
// leave a doubt, Babel says where those and the comments are. Its own list of tokens takes quadratic time.
import { decodeWith } from "../../formats/escapes";
import { referenceAt } from "../../formats/references";
import type { Landmark, Landmarks } from "../../model/document";
import { MAX_SCRIPT_LENGTH } from "../../model/limits";
import type { Source } from "../../model/source";
import { literalText } from "../../model/text";
import { decoder, LINE_ENDS } from "../lexing/decoding";
import { ESCAPED, Scanner, stringMarks } from "../lexing/scanner";
import { commentSyntax, docBlockText } from "../lexing/slash-comments";
import type { Tokenized } from "../lexing/tokens";
import { endOfName } from "../parsing/characters";
import { SyntaxFault } from "../parsing/fault";
import { LOGGER_CALL, type ProseRules } from "../prose/rules";
import { expectedAfter } from "./operand";
import { landmarksIn } from "./syntax/landmarks";
import { mayHaveJsx, parseScript } from "./syntax/read";
import { decodeString } from "./syntax/strings";

const COMMENTS = commentSyntax({});
/** The names that the shared lexer would cut short or run on: with a `$` or `#`, or before a line separator. */
const NAME = /(?:[#$]|[a-zA-Z_]\w*\$)[\w$\x7f-\u2027\u202a-\uffff]*|[a-zA-Z_]\w*(?=[\u2028\u2029])/y;
const quoted = (close: string): RegExp => stringMarks({ close, skip: `\\\\\\r\\n|${ESCAPED}`, isSingleLine: true });
const QUOTED = { '"': quoted('"'), "'": quoted("'") };
const LINE_COMMENT = /\/\/.*/y;
const PATTERN = /\/(?:[^\\/[\r\n\u2028\u2029]|\\.|\[(?:[^\\\]\r\n\u2028\u2029]|\\.){0,9999}\]){1,9999}\/[\w$]*/y;
const QUOTE = /["'`]/;
const CODE_ESCAPE = /\\[ux0-7]/;
const TEMPLATE = stringMarks({ close: "`", interpolation: "\\$\\{", skip: ESCAPED });
const decodeRaw = decoder(LINE_ENDS);

class JavaScriptScanner extends Scanner {
  protected override readonly maxTokens = MAX_SCRIPT_LENGTH;
  private readonly hasLineSeparators = /[\u2028\u2029]/.test(this.text);

  constructor(
    source: Source,
    private readonly landmarks?: Landmarks,
  ) {
    super(source);
  }

  protected readSpecial(character: string): void {
    const { at } = this;
    const landmark = this.landmarks ? this.landmarks.get(at) : this.plainLandmark(character);
    if (landmark) this.readLandmark(landmark);
    else if (character === '"' || character === "'") this.readLiteral("string", 1, QUOTED[character], decodeString);
    else if (character === "`") this.readTemplate();
    else if (character === "\u2028" || character === "\u2029") this.readLineBreak();
    // No longer operator may swallow the start of a landmark, as in `<b>= 1</b>`.
    else if (this.landmarks?.has(at + 1) && "<>-".includes(character)) this.addPlain("punctuation", at + 1);
    else if (character === "#" || this.hasLineSeparators || this.startsNameWithDollar(character)) this.readName(NAME);
  }

  private startsNameWithDollar(character: string): boolean {
    // Digits and blanks beyond ASCII are read in short tokens, so looking past a run of them would be quadratic.
    const isLetter = character >= "A" && character <= "z";
    return character === "$" || (isLetter && this.text[endOfName(this.text, this.at)] === "$");
  }

  private readLandmark({ kind, end }: Landmark): void {
    const { at } = this;
    if (kind === "comment") this.readComment(end);
    else if (kind === "pattern") {
      this.addLiteral("pattern", at, end, [literalText(this.source, at + 1, this.text.lastIndexOf("/", end - 1))]);
    } else {
      const quote = kind === "jsxAttribute" ? 1 : 0;
      this.addLiteral("string", at, end, [decodeWith(this.place(at + quote, end - quote), referenceAt, /&/g)]);
    }
  }

  /** What starts here, told without a parser. Throws if that cannot be done. */
  private plainLandmark(character: string): Landmark | undefined {
    // After the escape in a name such as `\u{61}in`, the rest would pass for a keyword.
    if (character === "\\") throw new SyntaxFault("only a parser can read a name with an escape", this.at);
    if (character !== "/" && character !== "<" && character !== "-") return undefined;
    if (this.match(LINE_COMMENT)) return { kind: "comment", end: LINE_COMMENT.lastIndex };
    if (this.sees("/*")) return { kind: "comment", end: this.endOfBlockComment(false) };
    // A script may have HTML's comments.
    if (!this.sees("<!--") && !this.sees("-->")) {
      if (character === "-" || (character === "<" && !mayHaveJsx(this.source.path))) return undefined;
      const expected = expectedAfter(this.tokens, this.afterLineBreak);
      if (expected === "operator") return undefined;
      const pattern = expected === "operand" ? this.match(PATTERN)?.[0] : undefined;
      // A wrong guess must not turn a string into a pattern, whose escapes are not decoded.
      if (pattern && !(QUOTE.test(pattern) && CODE_ESCAPE.test(pattern)))
        return { kind: "pattern", end: this.at + pattern.length };
    }
    throw new SyntaxFault("only a parser can tell what this starts", this.at);
  }

  private readComment(end: number): void {
    if (this.match(COMMENTS.docBlock)) this.addDoc(end, docBlockText(this.place(this.at, end), COMMENTS));
    else this.skipComment(end);
  }

  /** `String.raw` is read as the string's prefix, like Python's `r`. */
  private readTemplate(): void {
    const tag = this.tokens.at(-1)?.value === "raw" ? this.tokens.slice(-4).map(({ value }) => value) : [];
    const [prefix] = /(?<![^ ]|\. )String \. raw$/.test(tag.join(" ")) ? this.tokens.splice(-3) : [];
    const opening = this.at + 1;
    if (prefix) [this.at, this.afterLineBreak] = [prefix.start, prefix.afterLineBreak];
    this.readLiteral("string", opening - this.at, TEMPLATE, prefix ? decodeRaw : decodeString);
  }
}

export function tokenize(source: Source, findLandmarks?: () => Landmarks): Tokenized {
  const plain = source.text.length <= MAX_SCRIPT_LENGTH ? new JavaScriptScanner(source).tokenize() : undefined;
  if (plain && !plain.problem) return plain;
  return plain && findLandmarks
    ? new JavaScriptScanner(source, findLandmarks()).tokenize()
    : tokenizeWithParser(source);
}

/** A file that does not parse has no tokens. */
export function tokenizeWithParser(source: Source): Tokenized {
  const { file, problem } = parseScript(source);
  if (!file) return { tokens: [], problem };
  return new JavaScriptScanner(source, landmarksIn(source, file.program, file.comments ?? [])).tokenize();
}

export const proseRules: ProseRules = {
  logCalls: [LOGGER_CALL, /^(?:debug|process\.stderr\.write)$/],
  patternCalls: [/^RegExp$/],
};
