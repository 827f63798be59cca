// The joiners and tags that are part of an emoji.
import { isBetween, NONE, pointAt, pointBefore, widthOf } from "../points";

export const ZWJ = 0x200d;
const VS16 = 0xfe0f;
const BLACK_FLAG = 0x1f3f4;
const CANCEL_TAG = 0xe007f;
/** England, Scotland and Wales. Any wider rule would let a flag carry a word. */
const SUBDIVISIONS = ["gbeng", "gbsct", "gbwls"];
/** In code points, a kiss with two skin tones. */
const LONGEST_SEQUENCE = 10;

let flagTails: string[] | undefined;
let sequences: Set<string> | undefined;

/** The end of the tags of a real flag that start at `index`, or `index`. */
export function flagEnd(text: string, index: number): number {
  if (pointBefore(text, index) !== BLACK_FLAG) return index;
  flagTails ??= SUBDIVISIONS.map((code) =>
    String.fromCodePoint(...Array.from(code, (letter) => 0xe0000 + letter.charCodeAt(0)), CANCEL_TAG),
  );
  return index + (flagTails.find((tail) => text.startsWith(tail, index))?.length ?? 0);
}

/** Judges the joiners of one text, from left to right. */
export class EmojiSequences {
  private start = 0;
  private end = 0;

  constructor(private readonly text: string) {}

  holdsJoiner(index: number): boolean {
    if (index < this.end) return index > this.start;
    const { text } = this;
    let start = index;
    if (pointBefore(text, start) === VS16) start--;
    if (isBetween(pointBefore(text, start), 0x1f3fb, 0x1f3ff)) start -= 2;
    const base = pointBefore(text, start);
    start -= widthOf(base);
    // The last emoji of one sequence cannot also be the first of the next.
    if (base < 0x2600 || start < this.end) return false;
    const end = listedEnd(text, start);
    if (end <= index) return false;
    this.start = start;
    this.end = end;
    return true;
  }
}

/** The end of the longest listed sequence at `start`. VS16 is ignored, as keyboards add and omit it freely. */
function listedEnd(text: string, start: number): number {
  sequences ??= new Set(require("../generated/emoji.json") as string[]);
  let key = "";
  let end = start;
  for (let at = start, count = 0; count < LONGEST_SEQUENCE; count++) {
    const point = pointAt(text, at);
    if (point === NONE || point < ZWJ) break;
    at += widthOf(point);
    key += (key && " ") + point.toString(16);
    if (sequences.has(key)) end = at;
    if (pointAt(text, at) === VS16) at++;
  }
  return end;
}
