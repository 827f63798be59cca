// The values of YAML's five scalar styles, each character with its place in the source.
import type { Location } from "../../model/source";
import { decodeText, literalText, type Speller } from "../../model/text";
import type { Scalar, Text } from "../../model/value";
import type { EscapeReader } from "../escapes";

export interface BlockHeader {
  readonly folded: boolean;
  readonly chomping: string;
  readonly indent: number;
}

const LETTERS = '0abt\tnvfre "/\\N_LP';
const LETTER_POINTS = [0, 7, 8, 9, 9, 10, 11, 12, 13, 27, 32, 34, 47, 92, 0x85, 0xa0, 0x2028, 0x2029];
const NUMERIC_ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})/y;
const SPECIALS = { "": /[\n\r]/g, "'": /['\n\r]/g, '"': /[\\\n\r]/g };
const NUMBER = /^(?:[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+)$/;

export const escapeAt: EscapeReader = (text, at) => {
  NUMERIC_ESCAPE.lastIndex = at;
  if (NUMERIC_ESCAPE.test(text)) {
    const end = NUMERIC_ESCAPE.lastIndex;
    return { value: String.fromCodePoint(parseInt(text.slice(at + 2, end), 16)), end };
  }
  const point = LETTER_POINTS[LETTERS.indexOf(text[at + 1] ?? "?")];
  return point === undefined ? undefined : { value: String.fromCharCode(point), end: at + 2 };
};

/** What the core schema makes of a plain scalar. Undefined if it is a string. */
export function resolvePlain(word: string): Scalar["value"] | undefined {
  if (!/^[-+.\d~nNtTfF]/.test(word)) return undefined;
  if (/^(?:~|null|Null|NULL)$/.test(word)) return null;
  if (/^(?:true|True|TRUE|false|False|FALSE)$/.test(word)) return word.length === 4;
  if (/^[-+]?\.(?:inf|Inf|INF)$/.test(word)) return word[0] === "-" ? -Infinity : Infinity;
  if (/^\.(?:nan|NaN|NAN)$/.test(word)) return NaN;
  return NUMBER.test(word) ? Number(word) : undefined;
}

export const isBlank = (unit: string | undefined): boolean => unit === " " || unit === "\t";
const isBreak = (unit: string | undefined): boolean => unit === "\n" || unit === "\r";
export const afterBreak = (text: string, at: number): number => at + (text.startsWith("\r\n", at) ? 2 : 1);

/** A line break is a line feed, however the file spells it. */
function spellBreak(text: string, at: number, out: Speller): void {
  const end = afterBreak(text, at);
  if (text[end - 1] === "\n") out.literal(end - 1, end);
  else out.implied("\n", at, end);
}

/** Spells the empty lines after the line break at `at`, or else `alone`. Returns where the text goes on. */
function fold(text: string, at: number, alone: string, out: Speller): number {
  let next = afterBreak(text, at);
  for (let lines = 0; ; lines++) {
    while (isBlank(text[next])) next++;
    if (!isBreak(text[next])) {
      if (lines === 0) out.implied(alone, at, next);
      return next;
    }
    spellBreak(text, next, out);
    next = afterBreak(text, next);
  }
}

/** A plain scalar, or the inside of a quoted one. `view` is what the parser reads in place of the source. */
export function flowText(at: Location, view: string, quote: keyof typeof SPECIALS, readEscape = escapeAt): Text {
  const text = view.slice(0, at.end);
  const special = SPECIALS[quote];
  const next = (from: number): number => {
    special.lastIndex = from;
    return special.test(text) ? special.lastIndex - 1 : -1;
  };
  if (next(at.start) < 0) return literalText(at.source, at.start, at.end);
  return decodeText(at, (out) => {
    let from = at.start;
    for (let found = next(from); found >= 0; found = next(Math.max(from, found + 1))) {
      if (isBreak(text[found])) {
        let end = found;
        while (end > from && isBlank(text[end - 1])) end--;
        out.literal(from, end);
        from = fold(text, found, " ", out);
      } else if (quote === '"' && isBreak(text[found + 1])) {
        out.literal(from, found);
        from = fold(text, found + 1, "", out);
      } else {
        const escape = quote === "'" ? { value: "'", end: found + 2 } : readEscape(text, found);
        if (!escape) continue;
        if (found > from) out.literal(from, found);
        out.escape(escape.value, found, escape.end);
        from = escape.end;
      }
    }
    out.literal(from, at.end);
  });
}

/** A literal or folded block, whose location is its lines after the header. */
export function blockText(at: Location, view: string, { folded, chomping, indent }: BlockHeader): Text {
  const text = view.slice(0, at.end);
  const lineEnd = SPECIALS[""];
  const endOfLine = (from: number): number => {
    lineEnd.lastIndex = from;
    return isBreak(text[from]) ? from : lineEnd.test(text) ? lineEnd.lastIndex - 1 : at.end;
  };
  return decodeText(at, (out) => {
    // The line breaks since the last text are spelled once it is known what follows them.
    const spellBreaks = (from: number, to: number): void => {
      for (let place = endOfLine(from); place < to; place = endOfLine(afterBreak(text, place)))
        spellBreak(text, place, out);
    };
    let textEnd = at.start;
    let previous: "none" | "text" | "indented" = "none";
    for (let start = at.start, end; start < at.end; start = afterBreak(text, end)) {
      end = endOfLine(start);
      const from = start + indent;
      if (from >= end) continue;
      const current = isBlank(text[from]) ? "indented" : "text";
      if (!folded || previous !== "text" || current !== "text") spellBreaks(textEnd, start);
      else if (afterBreak(text, textEnd) === start) out.implied(" ", textEnd, from);
      else spellBreaks(afterBreak(text, textEnd), start);
      out.literal(from, end);
      textEnd = end;
      previous = current;
    }
    if (chomping === "-" || (previous === "none" && chomping !== "+")) return;
    if (previous !== "none" && textEnd === at.end) out.implied("\n", textEnd, textEnd);
    else if (chomping === "+") spellBreaks(textEnd, at.end);
    else spellBreak(text, textEnd, out);
  });
}
