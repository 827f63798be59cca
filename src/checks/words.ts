// Words, as the look-alike rules judge them: each alone, and split at hyphens, underscores and placeholders.
import type { Span } from "../model/source";
import type { PointSet } from "../unicode/point-set";
import { pointAt, pointBefore, widthOf } from "../unicode/points";
import { DIGIT, IGNORABLE, LETTER, MARK, STYLED } from "../unicode/properties";
import { splice } from "../unicode/splice";

/** U+212E and three APL signs: symbols by category, and letters to the eye. A sign such as × is not among them. */
const LETTERLIKE = [0x212e, 0x2373, 0x2374, 0x237a];

/** A `printf` or `strftime` conversion, or a spelled-out escape, up to its letter. */
const PLACEHOLDER_OPENING = /%(?:\d+\$|\(\w+\))?[-+#0-9.*']*$|\\$/;
const PLACEHOLDER_REST = /^\d*(?:[hlz]{1,2}(?=[diux]))?[A-Za-z]/;

export const isLetter = (point: number): boolean =>
  LETTER.has(point) || (point > 0x2000 && (STYLED.has(point) || LETTERLIKE.includes(point)));

const isInWord = (point: number): boolean =>
  isLetter(point) || DIGIT.has(point) || MARK.has(point) || (point !== 0x200b && IGNORABLE.has(point));

function afterPlaceholder(text: string, start: number): number {
  if (text.charCodeAt(start) > 0x7f || text[start - 1] === " ") return start;
  if (!PLACEHOLDER_OPENING.test(text.slice(Math.max(start - 40, 0), start))) return start;
  return start + (PLACEHOLDER_REST.exec(text.slice(start, start + 8))?.[0].length ?? 0);
}

/** The words that hold a member of `set`. */
export function* wordsWith(text: string, set: PointSet): Generator<Span> {
  for (let index = set.next(text, 0); index >= 0;) {
    let start = index;
    let end = index + widthOf(pointAt(text, index));
    if (isInWord(pointAt(text, index))) {
      while (isInWord(pointBefore(text, start))) start -= widthOf(pointBefore(text, start));
      while (isInWord(pointAt(text, end))) end += widthOf(pointAt(text, end));
      yield { start: afterPlaceholder(text, start), end };
    }
    index = set.next(text, end);
  }
}

/** The longest stretches of a span whose characters all pass `test`. */
export function* stretchesOf(
  text: string,
  span: Span,
  test: (point: number, index: number) => boolean,
): Generator<Span> {
  let start = span.start;
  for (let at = start; at < span.end;) {
    const point = pointAt(text, at);
    const next = at + widthOf(point);
    if (!test(point, at)) {
      if (at > start) yield { start, end: at };
      start = next;
    }
    at = next;
  }
  if (span.end > start) yield { start, end: span.end };
}

export function countIn(text: string, { start, end }: Span, test: (point: number) => boolean): number {
  let count = 0;
  for (let at = start; at < end; at += widthOf(pointAt(text, at))) if (test(pointAt(text, at))) count++;
  return count;
}

export function firstIn(text: string, { start, end }: Span, test: (point: number) => boolean): number | undefined {
  for (let at = start; at < end; at += widthOf(pointAt(text, at)))
    if (test(pointAt(text, at))) return pointAt(text, at);
  return undefined;
}

/** The span with each character outside ASCII replaced. */
export function respell(text: string, { start, end }: Span, spell: (point: number) => string): string {
  const word = text.slice(start, end);
  return splice(word, outsideAscii(word), (span) => spell(pointAt(word, span.start)));
}

function* outsideAscii(word: string): Generator<Span> {
  for (let at = 0; at < word.length;) {
    const start = at;
    at += widthOf(pointAt(word, at));
    if (word.charCodeAt(start) > 0x7f) yield { start, end: at };
  }
}
