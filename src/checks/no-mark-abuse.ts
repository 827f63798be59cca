// Combining marks that carry more than a person can make out.
import { EXCERPT_LENGTH, MAX_HITS } from "../model/limits";
import type { Span } from "../model/source";
import { pointAt, pointBefore, pointsOf, widthOf } from "../unicode/points";
import { IGNORABLE, LATIN, letterOfMark, MARK } from "../unicode/properties";
import { excerpt } from "../unicode/reveal";
import type { Divergence } from "./fidelity";
import { countIn } from "./words";

const MOST_ON_A_BASE = 6;
/** Phonetics puts three marks on a Latin letter now and then, but not on this many letters in a row. */
const HEAP = 3;
/** Old German writes a small e or o above a vowel. This many different letters are writing. */
const FEWEST_LETTERS = 3;

const rule = "no-mark-abuse";

/** The marks on one base. */
interface Stack extends Span {
  readonly count: number;
}

function* stacksIn(text: string): Generator<Stack> {
  for (let start = MARK.next(text, 0); start >= 0;) {
    let end = start;
    let count = 0;
    // A joiner or a selector among the marks does not start a new base.
    for (let at = start; MARK.has(pointAt(text, at)) || IGNORABLE.has(pointAt(text, at));) {
      const point = pointAt(text, at);
      at += widthOf(point);
      if (!MARK.has(point)) continue;
      count++;
      end = at;
    }
    yield { start, end, count };
    start = MARK.next(text, end);
  }
}

const isLetterMark = (point: number): boolean => letterOfMark(point) !== undefined;

function lettersIn(text: string, { start, end }: Span): string {
  const points = pointsOf(text.slice(start, Math.min(end, start + EXCERPT_LENGTH)));
  return points.map((point) => letterOfMark(point) ?? "").join("");
}

/** One hit for all the small letters of a text, however they are spread. */
function spelling(text: string): Divergence | undefined {
  const parts: Span[] = [];
  let letters = "";
  let isStacked = false;
  for (const { start, end } of stacksIn(text)) {
    const count = countIn(text, { start, end }, isLetterMark);
    if (count === 0) continue;
    isStacked ||= count > 1;
    if (letters.length <= EXCERPT_LENGTH) letters += lettersIn(text, { start, end });
    if (parts.push({ start, end }) === MAX_HITS) break;
  }
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || !last || (!isStacked && new Set(letters).size < FEWEST_LETTERS)) return undefined;
  return {
    rule,
    start: first.start,
    end: last.end,
    message: "Combining marks spell text in letters too small to read. Remove them.",
    decoded: excerpt(letters, EXCERPT_LENGTH),
    ...(parts.length > 1 ? { parts } : { suggestion: "" }),
    seen: "",
  };
}

function misordered(text: string, stack: Stack): Divergence | undefined {
  const marks = text.slice(stack.start, stack.end);
  const inPlace = Array.from(marks, (mark) => mark.normalize("NFD")).join("");
  if (marks.normalize("NFD") === inPlace) return undefined;
  const start = stack.start - widthOf(pointBefore(text, stack.start));
  const seen = text.slice(start, stack.end).normalize("NFC");
  const message =
    "The marks on this letter are out of canonical order, which looks the same and can carry data. Normalise it to NFC.";
  return { rule, start, end: stack.end, message, suggestion: seen, seen };
}

function tower({ start, end, count }: Stack, isHeap: boolean): Divergence {
  const where = isHeap ? "each of several letters in a row" : "one character";
  const message = `${isHeap ? `${HEAP} or more` : count} combining marks on ${where} can carry data or cover other text. Remove them.`;
  return { rule, start, end, message, suggestion: "", seen: "" };
}

export function* noMarkAbuse(text: string): Generator<Divergence> {
  if (MARK.next(text, 0) < 0) return;
  const spelled = spelling(text);
  let heaps = 0;
  let lastEnd = -Infinity;
  for (const stack of stacksIn(text)) {
    if (spelled && countIn(text, stack, isLetterMark) > 0) {
      if (stack.start === spelled.start) yield spelled;
      continue;
    }
    const isOnLatin = stack.count > 1 && LATIN.has(pointBefore(text, stack.start));
    heaps = isOnLatin && stack.count >= HEAP ? (stack.start - lastEnd <= 2 ? heaps : 0) + 1 : 0;
    lastEnd = stack.end;
    const isTower = stack.count > MOST_ON_A_BASE;
    const found = isTower || heaps >= HEAP ? tower(stack, !isTower) : isOnLatin && misordered(text, stack);
    if (found) yield found;
  }
}
