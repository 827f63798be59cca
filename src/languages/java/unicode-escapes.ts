// Java translates `\uXXXX` everywhere before it reads tokens, so an escape can close a string or end a comment.
import { lift, sourceOf } from "../../model/embedded-text";
import type { Source, Span } from "../../model/source";
import { concatTexts, decodeText, locate } from "../../model/text";
import type { Text } from "../../model/value";
import { isLiteral, type Token, type Tokenized } from "../lexing/tokens";

/** A backslash starts an escape after an even number of backslashes, however they were spelled, or after an escape. */
function translate(source: Source): Text {
  const { text } = source;
  return decodeText({ source, start: 0, end: text.length }, (out) => {
    let [from, previousEnd, backslashes] = [0, 0, 0];
    for (const { 0: spelling, 1: digits, index } of text.matchAll(/\\(?:u+([\da-fA-F]{4}))?/g)) {
      if (index > previousEnd) backslashes = 0;
      const isEscape = digits !== undefined && (backslashes % 2 === 0 || index === from);
      const value = isEscape ? String.fromCharCode(parseInt(digits, 16)) : spelling;
      backslashes = value === "\\" ? backslashes + 1 : 0;
      previousEnd = index + spelling.length;
      if (!isEscape) continue;
      out.literal(from, index);
      out.escape(value, index, (from = previousEnd));
    }
    out.literal(from, text.length);
  });
}

/** Runs `tokenize` on the translated source, and maps what it gives back to the source as written. */
export function tokenizeTranslated(source: Source, tokenize: (translated: Source) => Tokenized): Tokenized {
  if (!source.text.includes("\\u")) return tokenize(source);
  const whole = translate(source);
  const offsetOf = (start: number): number =>
    start < whole.value.length ? locate(whole, { start, end: start + 1 }).start : source.text.length;
  const spanOf = ({ start, end }: Span): Span => ({ start: offsetOf(start), end: offsetOf(end) });
  const textOf = (text: Text): Text => concatTexts({ source, ...spanOf(text) }, [lift(whole, text)]);
  const mapped = (token: Token): Token => {
    if (token.kind === "doc") return { ...token, ...spanOf(token), text: textOf(token.text) };
    // Java has no interpolations.
    if (isLiteral(token)) return { ...token, ...spanOf(token), parts: (token.parts as Text[]).map(textOf) };
    return { ...token, ...spanOf(token) };
  };
  const { tokens, problem } = tokenize(sourceOf(whole));
  return { tokens: tokens.map(mapped), problem: problem && { ...problem, offset: offsetOf(problem.offset ?? 0) } };
}
