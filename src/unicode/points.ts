// Walking a string by code points.

/** What lies beyond either end of a string. It has no property. */
export const NONE = -1;

export type Direction = 1 | -1;

export const widthOf = (point: number): number => (point > 0xffff ? 2 : 1);

export const isBetween = (point: number, first: number, last: number): boolean => point >= first && point <= last;

export function pointAt(text: string, index: number): number {
  return index < text.length ? (text.codePointAt(index) as number) : NONE;
}

export function pointBefore(text: string, index: number): number {
  if (index <= 0) return NONE;
  const pair = index > 1 ? (text.codePointAt(index - 2) as number) : 0;
  return pair > 0xffff ? pair : text.charCodeAt(index - 1);
}

/** The code point that a step from `index` would cross. */
export function pointBeside(text: string, index: number, direction: Direction): number {
  return direction > 0 ? pointAt(text, index) : pointBefore(text, index);
}

/** The nearest code point that is not `skipped`, or NONE if more than `most` are in the way. */
export function pointPast(
  text: string,
  index: number,
  direction: Direction,
  most: number,
  skipped: (point: number) => boolean,
): number {
  for (let at = index, count = 0; count <= most; count++) {
    const point = pointBeside(text, at, direction);
    if (!skipped(point)) return point;
    at += direction * widthOf(point);
  }
  return NONE;
}

export function pointsOf(text: string): number[] {
  return Array.from(text, (character) => character.codePointAt(0) as number);
}

/** As in `U+200B`. */
export function notationOf(point: number): string {
  return `U+${point.toString(16).toUpperCase().padStart(4, "0")}`;
}
