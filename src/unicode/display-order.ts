// UAX #9, by way of bidi-js.
import { pointsOf } from "./points";
import { DIGIT, LETTER, MARK, RIGHT_TO_LEFT } from "./properties";

type Bidi = ReturnType<typeof import("bidi-js").default>;

/** The most units laid out at once. Some input is quadratic in bidi-js. */
export const WINDOW = 2000;

let bidi: Bidi | undefined;

function loadBidi(): Bidi {
  const loaded = require("bidi-js") as typeof import("bidi-js") | (() => Bidi);
  return typeof loaded === "function" ? loaded() : loaded.default();
}

/** bidi-js reads UTF-16 units, and its tables are older than ours: a character of the same class stands in. */
function standIn(point: number): string {
  if (RIGHT_TO_LEFT.has(point) && point > 0xffff) return "\u{5d0}";
  if (point <= 0xffff) return String.fromCharCode(point);
  if (DIGIT.has(point)) return "0";
  if (MARK.has(point)) return "\u{300}";
  return LETTER.has(point) ? "a" : "!";
}

/** One line of about WINDOW units at most, from left to right as it is drawn. */
export function inDisplayOrder(line: string, direction: "ltr" | "rtl"): string {
  const points = pointsOf(line);
  const units = points.map(standIn).join("");
  bidi ??= loadBidi();
  const order = bidi.getReorderedIndices(units, bidi.getEmbeddingLevels(units, direction));
  return String.fromCodePoint(...order.map((index) => points[index] as number));
}
