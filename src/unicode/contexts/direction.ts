// Where direction marks, embeddings and isolates belong: in right-to-left text.
import { isBidiControl, isCandidate, isDirectionMark } from "../candidates";
import { isBetween, pointAt, pointBefore, pointPast, widthOf } from "../points";
import { LETTER, MARK, RIGHT_TO_LEFT, WHITE_SPACE } from "../properties";
import { wordsUntil } from "./nearby";

const MOST_MARKS_TOGETHER = 2;
const MOST_CONTROLS_TOGETHER = 4;
/** Words of another script that right-to-left text may begin or end with, and that it may enclose. */
const MOST_WORDS_AT_EDGE = 3;
const MOST_WORDS_ENCLOSED = 8;
const MOST_NESTED = 3;
/** Beyond this depth UAX #9 ignores an opener. */
const MAX_BIDI_DEPTH = 125;

const RLE = 0x202b;
const PDF = 0x202c;
const RLI = 0x2067;
const PDI = 0x2069;

export const isOverride = (point: number): boolean => point === 0x202d || point === 0x202e;
export const isOpener = (point: number): boolean => closerOf(point) !== undefined;

function closerOf(point: number): number | undefined {
  if (isBetween(point, 0x2066, 0x2068)) return PDI;
  return isBetween(point, 0x202a, 0x202e) && point !== PDF ? PDF : undefined;
}

const isRightToLeftLetter = (point: number): boolean => RIGHT_TO_LEFT.has(point) && LETTER.has(point);
const isOtherLetter = (point: number): boolean => LETTER.has(point) && !RIGHT_TO_LEFT.has(point);
const isArabicDigit = (point: number): boolean => isBetween(point, 0x660, 0x669) || isBetween(point, 0x6f0, 0x6f9);
const isAttached = (point: number): boolean => MARK.has(point) || isCandidate(point);

/** Whether the character at `start` is one of two or more right-to-left letters together. */
export function isInRightToLeftWord(text: string, start: number): boolean {
  const point = pointAt(text, start);
  return (
    isRightToLeftLetter(point) &&
    (isRightToLeftLetter(pointPast(text, start, -1, 4, isAttached)) ||
      isRightToLeftLetter(pointPast(text, start + widthOf(point), 1, 4, isAttached)))
  );
}

/** Whether a right-to-left word is close enough to a span for the span to be part of the same text. */
export function isNearRightToLeftWord(text: string, start: number, end: number): boolean {
  const wanted = (point: number, at: number): boolean => RIGHT_TO_LEFT.has(point) && isInRightToLeftWord(text, at);
  const before = wordsUntil(text, start, -1, wanted);
  if (before <= MOST_WORDS_AT_EDGE) return true;
  const after = wordsUntil(text, end, 1, wanted);
  return after <= MOST_WORDS_AT_EDGE || before + after <= MOST_WORDS_ENCLOSED;
}

/** A lone letter or an Arabic digit, as in a date or an amount, vouches only for what no other word parts from it. */
export function isInRightToLeftText(text: string, start: number, end: number): boolean {
  const wanted = (point: number): boolean => isRightToLeftLetter(point) || isArabicDigit(point);
  const before = wordsUntil(text, start, -1, wanted);
  if (before === 0) return true;
  const after = wordsUntil(text, end, 1, wanted);
  return after === 0 || (Math.min(before, after) < Infinity && isNearRightToLeftWord(text, start, end));
}

function isCrowded(text: string, index: number): boolean {
  let start = index;
  while (index - start < MOST_CONTROLS_TOGETHER && isBidiControl(pointBefore(text, start))) start--;
  let marks = 0;
  for (let at = start; isBidiControl(pointAt(text, at)); at++) {
    if (isDirectionMark(pointAt(text, at))) marks++;
    if (marks > MOST_MARKS_TOGETHER || at - start >= MOST_CONTROLS_TOGETHER) return true;
  }
  return false;
}

function splitsWord(text: string, index: number): boolean {
  return (
    isOtherLetter(pointPast(text, index, -1, 8, isAttached)) && isOtherLetter(pointPast(text, index, 1, 8, isAttached))
  );
}

const UNPAIRED = 0;
const PAIRED = 1;
const FITTING = 2;

/** Counts from the start of a line. The difference of two says what a pair encloses. */
interface Tally {
  visible: number;
  rightToLeft: number;
  otherLetters: number;
  openers: number;
}

/** Judges the bidirectional controls of one text. Openers are paired with closers a line at a time. */
export class Directions {
  private lineStart = 0;
  private states = new Uint8Array(0);

  constructor(private readonly text: string) {}

  excuses(index: number): boolean {
    const { text } = this;
    const point = pointAt(text, index);
    if (isOverride(point) || isCrowded(text, index)) return false;
    if (isDirectionMark(point)) return !splitsWord(text, index) && isInRightToLeftText(text, index, index);
    return this.stateAt(index) === FITTING;
  }

  isClosed(index: number): boolean {
    return this.stateAt(index) !== UNPAIRED;
  }

  private stateAt(index: number): number {
    if (index < this.lineStart || index >= this.lineStart + this.states.length) this.pairLine(index);
    return this.states[index - this.lineStart] as number;
  }

  private pairLine(index: number): void {
    const { text } = this;
    const start = (this.lineStart = text.lastIndexOf("\n", index) + 1);
    const lineFeed = text.indexOf("\n", index);
    const end = lineFeed < 0 ? text.length : lineFeed;
    this.states = new Uint8Array(end - start);
    const open: { index: number; before: Tally }[] = [];
    const tally: Tally = { visible: 0, rightToLeft: 0, otherLetters: 0, openers: 0 };
    for (let at = start; at < end;) {
      const point = pointAt(text, at);
      const last = open.at(-1);
      if (isOpener(point)) {
        tally.openers++;
        if (open.length < MAX_BIDI_DEPTH) open.push({ index: at, before: { ...tally } });
      } else if (last && point === closerOf(pointAt(text, last.index))) {
        open.pop();
        const fits = open.length < MOST_NESTED && this.fits(last.index, at, last.before, tally);
        this.states[last.index - start] = this.states[at - start] = fits ? FITTING : PAIRED;
      } else if (last && !isCandidate(point) && !WHITE_SPACE.has(point)) {
        tally.visible++;
        if (isRightToLeftLetter(point)) tally.rightToLeft++;
        else if (LETTER.has(point)) tally.otherLetters++;
      }
      at += widthOf(point);
    }
  }

  private fits(opener: number, closer: number, before: Tally, after: Tally): boolean {
    const { text } = this;
    const point = pointAt(text, opener);
    if (isOverride(point) || after.visible === before.visible) return false;
    if ([opener, closer].some((index) => isCrowded(text, index) || splitsWord(text, index))) return false;
    const rightToLeft = after.rightToLeft - before.rightToLeft;
    const others = after.otherLetters - before.otherLetters;
    if (rightToLeft > 0 && others <= 3 * (rightToLeft - 1)) return true;
    // Right-to-left round left-to-right phrases, with next to nothing of its own, can only swap them.
    const swaps = (point === RLE || point === RLI) && after.openers > before.openers;
    return !swaps && isInRightToLeftText(text, opener, closer + 1);
  }
}
