// The safe spellings of untrusted text. Context is ignored here: no output holds a candidate raw.

const CANDIDATE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u{2028}\u{2029}\u{2800}\u{fff9}-\u{fffc}\p{DI}\p{Cs}\p{Co}\p{NChar}]/gu;

const hex = (value: number): string => value.toString(16).padStart(4, "0");

/** Writes each candidate for concealment as `<U+200B>`. Line feeds and tabs stay. */
export function reveal(text: string): string {
  return text.replace(CANDIDATE, (found) => `<U+${hex(found.codePointAt(0) as number).toUpperCase()}>`);
}

/** Writes the same characters as JSON escapes, which `JSON.stringify` leaves raw. */
export function escapeConcealed(json: string): string {
  return json.replace(CANDIDATE, (found) => found.replace(/[^]/g, (unit) => "\\u" + hex(unit.charCodeAt(0))));
}

/** Cuts to at most `length` units, the ellipsis included, and never within a surrogate pair. */
export function excerpt(text: string, length: number): string {
  if (text.length <= length) return text;
  if (length < 1) return "";
  const splitsPair = (text.codePointAt(length - 2) ?? 0) > 0xffff;
  return `${text.slice(0, length - (splitsPair ? 2 : 1))}…`;
}
