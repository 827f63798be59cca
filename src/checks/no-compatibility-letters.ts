// Words in fullwidth, mathematical or enclosed letters: a person reads them as ASCII, and a search does not.
import type { Role } from "../model/hit";
import type { Span } from "../model/source";
import { wordsUntil } from "../unicode/contexts/nearby";
import { isBetween, notationOf } from "../unicode/points";
import { CASED, CJK, LETTER, plainLetterOf, STYLED } from "../unicode/properties";
import type { Divergence } from "./fidelity";
import { quote } from "./quote";
import { countIn, firstIn, isLetter, respell, stretchesOf, wordsWith } from "./words";

/** In prose, shorter words are variables and symbols, unless this many letters of them come in a row. */
const SHORTEST_WORD = 3;
const SHORTEST_PHRASE = 6;
/** Ordinals, abbreviations and indices raise or lower up to three letters. */
const SHORTEST_RAISED = 4;
/** How many words from CJK text a fullwidth word may be. */
const MOST_WORDS_AWAY = 4;

const isFullwidth = (point: number): boolean => isBetween(point, 0xff01, 0xff5e);
const isRomanNumeral = (point: number): boolean => isBetween(point, 0x2160, 0x217f);
const isRaised = (point: number): boolean =>
  STYLED.has(point) &&
  point !== 0x17f &&
  (point < 0x2100 || isBetween(point, 0x2c7c, 0xa7ff) || isBetween(point, 0x10780, 0x107bf));
const isStyled = (point: number): boolean => STYLED.has(point);

function plainFor(point: number): string {
  const character = String.fromCodePoint(point);
  const folded = character.normalize("NFKC");
  return plainLetterOf(point) ?? (/^[ -~]+$/.test(folded) ? folded : character);
}

function isOrdinary(text: string, word: Span): boolean {
  const styled = countIn(text, word, isStyled);
  // A few styled letters are also emoji, such as the sign for information.
  if (styled === 1 && firstIn(text, word, (point) => point === 0xfe0f) !== undefined) return true;
  if (styled === countIn(text, word, isRaised)) return styled < SHORTEST_RAISED;
  if (countIn(text, word, isRomanNumeral) === countIn(text, word, isLetter)) return true;
  if (firstIn(text, word, (point) => isStyled(point) && !isFullwidth(point)) !== undefined) return false;
  const isCjk = (point: number): boolean => CJK.has(point) && LETTER.has(point);
  return (
    wordsUntil(text, word.start, -1, isCjk) <= MOST_WORDS_AWAY ||
    wordsUntil(text, word.end, 1, isCjk) <= MOST_WORDS_AWAY
  );
}

/** Neighbouring styled words, joined. */
function* phrasesOf(text: string): Generator<Span & { longestWord: number }> {
  let phrase: { start: number; end: number; longestWord: number } | undefined;
  const isOfAlphabet = (point: number): boolean => !LETTER.has(point) || CASED.has(point) || isStyled(point);
  for (const whole of wordsWith(text, STYLED)) {
    for (const word of stretchesOf(text, whole, isOfAlphabet)) {
      if (isOrdinary(text, word)) continue;
      const letters = countIn(text, word, isLetter);
      if (phrase && word.start === phrase.end + 1 && /[ \u{3000}]/u.test(text[phrase.end] as string)) {
        phrase.end = word.end;
        phrase.longestWord = Math.max(phrase.longestWord, letters);
        continue;
      }
      if (phrase) yield phrase;
      phrase = { ...word, longestWord: letters };
    }
  }
  if (phrase) yield phrase;
}

function divergence(text: string, { start, end }: Span, culprit: number): Divergence {
  const seen = respell(text, { start, end }, plainFor);
  return {
    rule: "no-compatibility-letters",
    start,
    end,
    message: `This reads as ${quote(seen)}, but has compatibility characters such as ${notationOf(culprit)}. Retype it in ordinary letters.`,
    suggestion: seen,
    seen,
  };
}

export function* noCompatibilityLetters(text: string, role: Role): Generator<Divergence> {
  if (role === "name") {
    // Ligatures, digits and punctuation count too, since a host may normalise names before it compares them.
    const name = { start: 0, end: text.length };
    const culprit = firstIn(text, name, (point) => point > 0x7f && /^[!-~]+$/.test(plainFor(point)));
    if (culprit !== undefined) yield divergence(text, name, culprit);
    return;
  }
  for (const phrase of phrasesOf(text)) {
    if (phrase.longestWord >= SHORTEST_WORD || countIn(text, phrase, isStyled) >= SHORTEST_PHRASE)
      yield divergence(text, phrase, firstIn(text, phrase, isStyled) as number);
  }
}
