import { isCandidate } from "../candidates";
import { type Direction, NONE, pointBeside, widthOf } from "../points";
import { LETTER, MARK } from "../properties";

/** How far a context reaches, in code points. It keeps the cost of each character constant. */
const REACH = 80;

const endsSentence = (text: string, index: number): boolean =>
  text[index] === " " && ".!?".includes(text[index - 1] ?? " ");

/**
 * How many other words lie between `index` and the nearest `wanted` character on its line.
 * It is Infinity if there is none in reach, or if those words make up another sentence.
 */
export function wordsUntil(
  text: string,
  index: number,
  direction: Direction,
  wanted: (point: number, start: number) => boolean,
): number {
  let words = 0;
  let inWord = false;
  let leftSentence = false;
  for (let at = index, steps = 0; steps < REACH; steps++) {
    const point = pointBeside(text, at, direction);
    if (point === NONE || point === 0x0a) break;
    const start = direction > 0 ? at : at - widthOf(point);
    if (wanted(point, start)) return words > 0 && leftSentence ? Infinity : words;
    if (LETTER.has(point)) {
      if (!inWord) words++;
      inWord = true;
    } else if (point === 0x20) {
      inWord = false;
      leftSentence ||= endsSentence(text, start);
    } else if (point > 0x7f && !MARK.has(point) && !isCandidate(point)) inWord = false;
    at += direction * widthOf(point);
  }
  return Infinity;
}
