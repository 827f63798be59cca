// Tells words from the other things that programs keep in strings.
import type { Span } from "../../model/source";
import { isCandidate } from "../../unicode/candidates";
import { NONE, pointAt, pointBeside, widthOf, type Direction } from "../../unicode/points";
import { CJK, LETTER, MARK, UNSPACED, WHITE_SPACE } from "../../unicode/properties";

const ETHIOPIC_WORDSPACE = 0x1361;
/** Six words are a sentence even if they are joined as in an identifier. */
const JOINED_WORDS = /(?<![a-z])(?:[a-z]{2,20}[-_+]){5}[a-z]{2}/i;
const CAMEL_CASE_WORDS = /(?:[A-Z][a-z]{2,20}){6}/;
const TWO_WORDS = /[a-z]{2} [a-z]/;
const PHRASE = /\p{L}{2} \p{L}{2}|[\u3041-\u30ff\u4e00-\u9fff]{4}|\p{sc=Thai}{6}/u;
const SENTENCE = /\p{L}{2}(?:[,;:]? \p{L}{1,30}){3}/u;
/** What may stand between a word and a character that is beside it. */
const SEPARATORS = " \t\n,.:;!?'\"";
const FARTHEST_WORD = 8;
/** A placeholder, an escape or a range, whose letters are no word. */
const OPENS_WITH_SYNTAX = /^[A-Za-z]-[A-Za-z](?![a-z])/;
const ENDS_WITH_SYNTAX = /(?:[%\\][A-Za-z]|%a[a-z]|(?<![a-z]{2})[A-Za-z]-[A-Za-z]|\x1b\[[\d;]*[A-Za-z])$/;

const isLetter = (point: number): boolean => LETTER.has(point) || MARK.has(point);
const needsNoSpace = (point: number): boolean =>
  point >= 0xe00 && (CJK.has(point) || UNSPACED.has(point) || (point >= 0xf40 && point <= 0xfbc));

/**
 * Whether a string holds words, as opposed to a name, a path or a number: two with a space between them, or two
 * letters of a script that writes no spaces. Concealed characters are passed over.
 */
export function isWords(value: string): boolean {
  if (TWO_WORDS.test(value)) return true;
  let [words, letters, longest, isCounted] = [0, 0, 0, false];
  for (let at = 0, previous = NONE; at < value.length;) {
    const point = pointAt(value, at);
    at += widthOf(point);
    if (WHITE_SPACE.has(point) || point === ETHIOPIC_WORDSPACE) [letters, isCounted] = [0, false];
    else if (isCandidate(point)) continue;
    else if (!isLetter(point)) letters = 0;
    else {
      if (!isCounted) words++;
      isCounted = true;
      longest = Math.max(longest, ++letters);
      if ((words > 1 && longest > 1) || (needsNoSpace(point) && needsNoSpace(previous))) return true;
    }
    previous = point;
  }
  return longest > 1 && (JOINED_WORDS.test(value) || CAMEL_CASE_WORDS.test(value));
}

/** Two words in a row, or as much of a script that writes no spaces. */
export function hasPhrase(value: string): boolean {
  return PHRASE.test(value);
}

/** Four words in a row. */
export function hasSentence(value: string): boolean {
  return SENTENCE.test(value);
}

/** How many letters, up to two, the word on each side of a run has. */
export function wordsAround(
  value: string,
  { start, end }: Span,
  separators = SEPARATORS,
): { before: number; after: number } {
  const isSyntaxBefore = ENDS_WITH_SYNTAX.test(value.slice(Math.max(start - 12, 0), start));
  const isSyntaxAfter = OPENS_WITH_SYNTAX.test(value.slice(end, end + 4));
  return {
    before: isSyntaxBefore ? 0 : lettersBeside(value, start, -1, separators),
    after: isSyntaxAfter ? 0 : lettersBeside(value, end, 1, separators),
  };
}

function lettersBeside(value: string, from: number, direction: Direction, separators: string): number {
  let letters = 0;
  for (let at = from, steps = 0; steps < FARTHEST_WORD && letters < 2; steps++) {
    const point = pointBeside(value, at, direction);
    if (point === NONE) break;
    if (isLetter(point)) letters += needsNoSpace(point) ? 2 : 1;
    else if (!isCandidate(point) && (letters > 0 || !separators.includes(String.fromCodePoint(point)))) break;
    at += direction * widthOf(point);
  }
  return Math.min(letters, 2);
}
