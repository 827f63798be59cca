// The safe spellings of untrusted text. Context is ignored here: no output holds a candidate raw.
import type { Span } from "../model/source";
import { CANDIDATES } from "./candidates";
import { notationOf, pointAt, widthOf } from "./points";
import { splice } from "./splice";

function* candidatesFrom(text: string, first: number): Generator<Span> {
  for (let start = first; start >= 0;) {
    const end = start + widthOf(pointAt(text, start));
    yield { start, end };
    start = CANDIDATES.next(text, end);
  }
}

function respell(text: string, spell: (span: Span) => string): string {
  const first = CANDIDATES.next(text, 0);
  return first < 0 ? text : splice(text, candidatesFrom(text, first), spell);
}

/** Writes each candidate for concealment as `<U+200B>`. Line feeds and tabs stay. */
export function reveal(text: string): string {
  return respell(text, ({ start }) => `<${notationOf(pointAt(text, start))}>`);
}

/** Writes the same characters as JSON escapes, which `JSON.stringify` leaves raw. */
export function escapeConcealed(json: string): string {
  const escape = (index: number): string => "\\u" + json.charCodeAt(index).toString(16).padStart(4, "0");
  return respell(json, ({ start, end }) => escape(start) + (end - start > 1 ? escape(start + 1) : ""));
}

/** Cuts to at most `length` units, the ellipsis included, and never within a surrogate pair. */
export function excerpt(text: string, length: number): string {
  if (text.length <= length) return text;
  if (length < 1) return "";
  const splitsPair = (text.codePointAt(length - 2) ?? 0) > 0xffff;
  return `${text.slice(0, length - (splitsPair ? 2 : 1))}…`;
}
