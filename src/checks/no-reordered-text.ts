// A right-to-left character needs no control to turn the numbers after it round (UAX #9).
import type { Span } from "../model/source";
import { isInRightToLeftWord, isNearRightToLeftWord } from "../unicode/contexts/direction";
import { inDisplayOrder, WINDOW } from "../unicode/display-order";
import { NONE, notationOf, pointAt, pointBefore, widthOf } from "../unicode/points";
import { DIGIT, LETTER, RIGHT_TO_LEFT } from "../unicode/properties";
import type { Divergence } from "./fidelity";
import { quote } from "./quote";
import { stretchesOf } from "./words";

/** Anything but the main right-to-left blocks, digits and punctuation: a quick way past real right-to-left text. */
const PHRASE_END = /[^ -@\u{590}-\u{8ff}]/gu;

const isLeftToRightLetter = (point: number): boolean => LETTER.has(point) && !RIGHT_TO_LEFT.has(point);
const isLineEdge = (point: number): boolean => point === NONE || point === 0x0a;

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

const tokensOf = (text: string): string[] =>
  Array.from(stretchesOf(text, { start: 0, end: text.length }, isOfToken), ({ start, end }) => text.slice(start, end));

/** The stretch in display order, if its words and numbers come in another order there. */
function displayed(stretch: string, leads: boolean): string | undefined {
  const tokens = tokensOf(stretch);
  if (tokens.length < 2) return undefined;
  const shown = inDisplayOrder(stretch, leads ? "rtl" : "ltr");
  return tokensOf(shown).join(" ") === tokens.join(" ") ? undefined : shown;
}

function holdsWord(text: string, { start, end }: Span): boolean {
  for (let at = start; at < end; at += widthOf(pointAt(text, at))) if (isInRightToLeftWord(text, at)) return true;
  return false;
}

export function* noReorderedText(text: string): Generator<Divergence> {
  for (let floor = 0, index = RIGHT_TO_LEFT.next(text, 0); index >= 0; index = RIGHT_TO_LEFT.next(text, floor)) {
    if (isInRightToLeftWord(text, index)) {
      PHRASE_END.lastIndex = index + widthOf(pointAt(text, index));
      floor = PHRASE_END.exec(text)?.index ?? text.length;
      continue;
    }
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
