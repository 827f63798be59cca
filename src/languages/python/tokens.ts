// https://docs.python.org/3/reference/lexical_analysis.html
import type { Source } from "../../model/source";
import { concatTexts } from "../../model/text";
import type { Text } from "../../model/value";
import { trimDocstring } from "../lexing/indentation";
import { Scanner } from "../lexing/scanner";
import { isLiteral, type Interpolation, type Token, type Tokenized } from "../lexing/tokens";
import { SyntaxFault } from "../parsing/fault";
import { LOGGER_CALL, type ProseRules } from "../prose/rules";
import { encodingProblem } from "./syntax/read";
import { isStringPrefix, quotingAt, Scanner as StringScanner, type Quoting } from "./syntax/scan";
import { decodeSegments } from "./syntax/strings";

const STRING_OPENING = /([a-zA-Z]{0,2})["']/y;
const CONTINUATION = /\\(?:\r\n?|\n)/y;

class PythonScanner extends Scanner {
  private readonly strings = new StringScanner(this.text);

  protected readSpecial(character: string): void {
    if (character === "#") this.skipLine();
    else if (character === "\\") this.at += this.match(CONTINUATION)?.[0].length ?? 0;
    else if ("\"'rbfutRBFUT".includes(character)) {
      const prefix = this.match(STRING_OPENING)?.[1];
      if (prefix !== undefined && isStringPrefix(prefix)) this.readString(prefix);
    }
  }

  private readString(prefix: string): void {
    const { source, text, at: start } = this;
    const quoting = quotingAt(text, start + prefix.length, prefix);
    const { length } = quoting.quote;
    const from = start + prefix.length + length;
    if (quoting.formatted) {
      const parts = this.readFormatted(from, quoting, false);
      return this.addLiteral("string", start, this.at + length, parts);
    }
    const end = this.strings.endOfString(from, quoting);
    this.addLiteral("string", start, end, [decodeSegments(source, [{ start: from, end: end - length, quoting }])]);
  }

  /** Leaves `at` on the closing quote, or on the brace that ends a format specification. */
  private readFormatted(from: number, quoting: Quoting, inSpecification: boolean): (Text | Interpolation)[] {
    const parts: (Text | Interpolation)[] = [];
    for (let start = from; ; start = this.at) {
      const end = (this.at = this.strings.endOfLiteralPart(start, quoting, inSpecification));
      const isField = this.sees("{");
      if (end > start || (!isField && parts.length === 0))
        parts.push(decodeSegments(this.source, [{ start, end, quoting }]));
      if (!isField) return parts;
      parts.push(this.interpolation(end, end + 1, () => this.readField(quoting)));
    }
  }

  private readField(quoting: Quoting): void {
    if (this.readThrough("}:") === "}") return;
    this.addPlain("punctuation", this.at--);
    const start = this.at;
    const parts = this.readFormatted(start, quoting, true);
    if (!this.sees("}")) throw new SyntaxFault('expected "}"', this.at);
    this.addLiteral("string", start, this.at, parts);
    this.at++;
  }
}

/** Plain strings that make a statement alone become one doc token: a docstring, or the one after a field. */
function withDocstrings(source: Source, tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  let [brackets, isInHeader] = [0, false];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const followsHeader: boolean = isInHeader && brackets === 0 && tokens[index - 1]?.value === ":";
    isInHeader = (isInHeader && !followsHeader) || token.value === "def" || token.value === "class";
    if (token.kind === "punctuation" && token.value.length === 1)
      brackets += "([{".includes(token.value) ? 1 : ")]}".includes(token.value) ? -1 : 0;
    let end = index;
    if (brackets === 0 && (token.afterLineBreak || followsHeader))
      while (isPlainString(tokens[end]) && (end === index || !tokens[end]?.afterLineBreak)) end++;
    const next = tokens[end];
    if (end === index || (next && !next.afterLineBreak && next.value !== ";")) result.push(token);
    else {
      const parts = tokens.slice(index, end).flatMap((one) => (isLiteral(one) ? (one.parts as Text[]) : []));
      const at = { source, start: (parts[0] as Text).start, end: (parts.at(-1) as Text).end };
      const { start, afterLineBreak } = token;
      const text = trimDocstring(concatTexts(at, parts));
      result.push({ kind: "doc", value: "", start, end: (tokens[end - 1] as Token).end, afterLineBreak, text });
      index = end - 1;
    }
  }
  return result;
}

const isPlainString = (token?: Token): boolean => isLiteral(token) && token.parts.every(({ kind }) => kind === "text");

export function tokenize(source: Source): Tokenized {
  const { tokens, problem } = new PythonScanner(source).tokenize();
  return { tokens: withDocstrings(source, tokens), problem: problem ?? encodingProblem(source.text) };
}

export const proseRules: ProseRules = {
  joinsAdjacentStrings: true,
  docs: "after",
  logCalls: [LOGGER_CALL, /^(?:print|warnings\.warn|sys\.stderr\.write|(?:click|typer)\.s?echo)$/],
  logDestination: "file",
  patternCalls: [/^(?:re|regex)\.(?:compile|(?:full)?match|search|subn?|split|find(?:all|iter))$/],
};
