// Sets of code points, decoded from the generated tables on first use.
import { NONE, widthOf } from "./points";

const CODE_SPACE = 0x110000;

/** Pairs of a first code point and the one after the last. */
export function decodeRanges(encoded: string): [number, number][] {
  let bound = 0;
  const bounds = encoded.split(" ").map((distance) => (bound += parseInt(distance, 36)));
  return bounds.flatMap((start, index) => (index % 2 === 0 ? [[start, bounds[index + 1] as number]] : []));
}

const escapeUnit = (unit: number): string => "\\u" + unit.toString(16).padStart(4, "0");
const leadingUnit = (point: number): number => String.fromCodePoint(point).charCodeAt(0);

export class PointSet {
  private members?: Uint8Array;
  private firstUnits?: RegExp;
  private readonly tables: readonly string[];

  /** The union of one or more generated tables. */
  constructor(...tables: string[]) {
    this.tables = tables;
  }

  has(point: number): boolean {
    return point !== NONE && (this.members ?? this.decode())[point] === 1;
  }

  /** The offset of the first member at or after `from`, or -1. */
  next(text: string, from: number): number {
    const pattern = (this.firstUnits ??= this.compile());
    pattern.lastIndex = from;
    while (pattern.test(text)) {
      const index = pattern.lastIndex - 1;
      const point = text.codePointAt(index) as number;
      if (point < 0xd800 || this.has(point)) return index;
      pattern.lastIndex = index + widthOf(point);
    }
    return -1;
  }

  private decode(): Uint8Array {
    this.members = new Uint8Array(CODE_SPACE);
    for (const [start, end] of this.tables.flatMap(decodeRanges)) this.members.fill(1, start, end);
    return this.members;
  }

  /** One class of UTF-16 units, which V8 scans far faster than the alternatives that the `u` flag makes. */
  private compile(): RegExp {
    const span = (first: number, last: number): string => `${escapeUnit(first)}-${escapeUnit(last)}`;
    const members = this.tables.flatMap(decodeRanges);
    const ranges = members.map(
      ([start, end]) =>
        (start <= 0xffff ? span(start, Math.min(end - 1, 0xffff)) : "") +
        (end > 0x10000 ? span(leadingUnit(Math.max(start, 0x10000)), leadingUnit(end - 1)) : ""),
    );
    // Ruling out plain ASCII first, which takes few comparisons, halves the time on source code.
    const isPlain = ([start, end]: [number, number]): boolean =>
      (start < 0x7f && end > 0x20) || (start < 11 && end > 9);
    const guard = members.some(isPlain) ? "[^]" : "[^\\t\\n -~]";
    return new RegExp(`${guard}(?<=[${ranges.join("")}])`, "g");
  }
}
