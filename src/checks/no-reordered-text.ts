// A right-to-left character needs no control to turn the numbers after it round (UAX #9).
import type { Span } from "../model/source";
import { isInRightToLeftWord, isNearRightToLeftWord } from "../unicode/contexts/direction";
import { NONE, notationOf, pointAt, pointBefore, pointsOf, widthOf } from "../unicode/points";
import { DIGIT, LETTER, MARK, RIGHT_TO_LEFT } from "../unicode/properties";
import { type Divergence, quote } from "./fidelity";
import { stretchesOf } from "./words";

type Bidi = ReturnType<typeof import("bidi-js").default>;

/** The most units laid out at once. Some input is quadratic in bidi-js. */
const WINDOW = 2000;

let bidi: Bidi | undefined;

function loadBidi(): Bidi {
  const loaded = require("bidi-js") as typeof import("bidi-js") | (() => Bidi);
  return typeof loaded === "function" ? loaded() : loaded.default();
}

const isLeftToRightLetter = (point: number): boolean => LETTER.has(point) && !RIGHT_TO_LEFT.has(point);
const isLineEdge = (point: number): boolean => point === NONE || point === 0x0a;

/** bidi-js reads UTF-16 units, and its tables are older than ours: a character of the same class stands in. */
function standIn(point: number): string {
  if (RIGHT_TO_LEFT.has(point) && point > 0xffff) return "\u{5d0}";
  if (point <= 0xffff) return String.fromCharCode(point);
  if (DIGIT.has(point)) return "0";
  if (MARK.has(point)) return "\u{300}";
  return LETTER.has(point) ? "a" : "!";
}

/**
 * What the character at `index` can move: the text up to the next left-to-right letter. If no such letter comes
 * before it, it sets the direction of its whole line.
 */
function reachOf(text: string, index: number, floor: number): Span & { leads: boolean } {
  let start = index;
  const isBound = (point: number): boolean => isLineEdge(point) || isLeftToRightLetter(point);
  while (start > floor && !isBound(pointBefore(text, start))) start -= widthOf(pointBefore(text, start));
  const leads = isLineEdge(pointBefore(text, start));
  if (!leads || index - start > WINDOW) start = index;
  let end = index;
  const endsReach = leads ? isLineEdge : isBound;
  while (end - index < WINDOW && !endsReach(pointAt(text, end))) end += widthOf(pointAt(text, end));
  return { start, end, leads };
}

const isOfToken = (point: number): boolean => isLeftToRightLetter(point) || DIGIT.has(point);

/** The stretch in display order, if its words and numbers come in another order there. */
function displayed(stretch: string, leads: boolean): string | undefined {
  const [, second] = stretchesOf(stretch, { start: 0, end: stretch.length }, isOfToken);
  if (!second) return undefined;
  const points = pointsOf(stretch);
  const units = points.map(standIn).join("");
  bidi ??= loadBidi();
  const order = bidi.getReorderedIndices(units, bidi.getEmbeddingLevels(units, leads ? "rtl" : "ltr"));
  const shown = order.map((index) => points[index] as number);
  const tokens = (list: number[]): string =>
    list
      .map((point) => (isOfToken(point) ? String.fromCodePoint(point) : " "))
      .join("")
      .replace(/ +/g, " ")
      .trim();
  return tokens(shown) === tokens(points) ? undefined : String.fromCodePoint(...shown);
}

function holdsWord(text: string, { start, end }: Span): boolean {
  for (let at = start; at < end; at += widthOf(pointAt(text, at))) if (isInRightToLeftWord(text, at)) return true;
  return false;
}

export function* noReorderedText(text: string): Generator<Divergence> {
  for (let floor = 0, index = RIGHT_TO_LEFT.next(text, 0); index >= 0; index = RIGHT_TO_LEFT.next(text, floor)) {
    const reach = reachOf(text, index, floor);
    const { start, leads } = reach;
    const end = start + text.slice(start, reach.end).trimEnd().length;
    floor = reach.end;
    if (holdsWord(text, reach) || isNearRightToLeftWord(text, index, end)) continue;
    const seen = displayed(text.slice(start, end), leads);
    if (seen === undefined) continue;
    const message = `The lone right-to-left character ${notationOf(pointAt(text, index))} makes this display as ${quote(seen.replace(/[^ -~]/g, "?"))}. Remove it, or use the left-to-right sign that it resembles.`;
    yield { rule: "no-reordered-text", start, end, message, seen };
  }
}
