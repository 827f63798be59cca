// Sets of code points, decoded from the generated tables on first use.
import { NONE, widthOf } from "./points";

const CODE_SPACE = 0x110000;

/** Pairs of a first code point and the one after the last. */
export function decodeRanges(encoded: string): [number, number][] {
  const distances = encoded.split(" ");
  const ranges: [number, number][] = [];
  for (let index = 0, end = 0; index < distances.length; index += 2) {
    const start = end + parseInt(distances[index] as string, 36);
    ranges.push([start, (end = start + parseInt(distances[index + 1] as string, 36))]);
  }
  return ranges;
}

const NOT_PLAIN = /[^\t\n -~]/g;
/** After so many characters of ASCII, the search goes back to skipping them, which a regular expression does best. */
const ASCII_RUN = 16;

export class PointSet {
  private members?: Uint8Array;
  private readonly tables: readonly string[];

  /** The union of one or more generated tables. */
  constructor(...tables: string[]) {
    this.tables = tables;
  }

  has(point: number): boolean {
    return point !== NONE && (this.members ?? this.decode())[point] === 1;
  }

  /** The offset of the first member at or after `from`, or -1. Not for a set with a tab, a line feed or printable ASCII. */
  next(text: string, from: number): number {
    for (NOT_PLAIN.lastIndex = from; NOT_PLAIN.test(text);) {
      const members = this.members ?? this.decode();
      let at = NOT_PLAIN.lastIndex - 1;
      for (let ascii = 0; ascii < ASCII_RUN && at < text.length;) {
        const point = text.codePointAt(at) as number;
        if (members[point] === 1) return at;
        ascii = point < 0x80 ? ascii + 1 : 0;
        at += widthOf(point);
      }
      NOT_PLAIN.lastIndex = at;
    }
    return -1;
  }

  private decode(): Uint8Array {
    this.members = new Uint8Array(CODE_SPACE);
    for (const table of this.tables)
      for (const { 0: start, 1: end } of decodeRanges(table)) this.members.fill(1, start, end);
    return this.members;
  }
}
