// Just enough of CommonMark's block structure to tell where backticks make code. When in doubt they do not.
import type { Span } from "../../model/source";

/** `inline` has code spans and escapes, `raw` has neither, and `code` is a closed fence. */
export interface Block extends Span {
  readonly kind: "inline" | "raw" | "code";
}

interface Line extends Span {
  /** Indentation, and the markers of quotes and list items. */
  readonly prefix: string;
  readonly rest: string;
}

const PREFIX = /^(?:[ \t]{0,200}(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$))){0,20}[ \t]*/;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const HEADING_OR_BREAK = /^(?:#{1,6}(?:[ \t]|$)|[-=*_][-=*_ \t]*$)/;
const BLOCK_TAG =
  /^<\/?(?:address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul)(?:[\s>]|\/>|$)/i;

function lineAt(text: string, start: number): Line {
  const lineFeed = text.indexOf("\n", start);
  const end = lineFeed < 0 ? text.length : lineFeed + 1;
  const line = text.slice(
    start,
    lineFeed < 0 ? end : lineFeed - (text[lineFeed - 1] === "\r" && lineFeed > start ? 1 : 0),
  );
  const prefix = (PREFIX.exec(line) as RegExpExecArray)[0];
  return { start, end, prefix, rest: line.slice(prefix.length) };
}

/** What ends the HTML block that a line opens, if it opens one. */
function htmlBlockEnding(rest: string, startsBlock: boolean): RegExp | "blank" | undefined {
  if (!rest.startsWith("<")) return undefined;
  if (/^<(?:pre|script|style|textarea)(?:[\s>]|$)/i.test(rest)) return /<\/(?:pre|script|style|textarea)>/i;
  if (rest.startsWith("<!--")) return /-->/;
  if (rest.startsWith("<?")) return /\?>/;
  if (rest.startsWith("<![CDATA[")) return /\]\]>/;
  if (/^<![a-z]/i.test(rest)) return />/;
  const isLoneTag =
    startsBlock && /^<\/?[a-z][a-z\d-]*[\s/>]/i.test(rest) && /^[^<]*>$|["']\s*\/?>$/.test(rest.slice(1).trimEnd());
  return isLoneTag || BLOCK_TAG.test(rest) ? "blank" : undefined;
}

function htmlBlockEnd(text: string, first: Line, ending: RegExp | "blank"): number {
  let line = first;
  const isLast = (): boolean =>
    ending === "blank"
      ? line.rest === "" && line.prefix.trim() === ""
      : ending.test(line.rest) || (ending.source === ">" && line !== first && line.prefix.includes(">"));
  while (!isLast() && line.end < text.length) line = lineAt(text, line.end);
  return line.end;
}

/** The end of a fence that every reading closes in the same place, whatever lists or docstring it is indented in. */
function fenceEnd(text: string, opening: Line, marker: string): number | undefined {
  const margin = opening.prefix.replace(/[^>\s]/g, " ");
  // So deep, it may be no fence at all. Backticks then still make a code span, but tildes make nothing.
  const isDeep = /\t| {4}|\d/.test(opening.prefix);
  if (isDeep && marker.startsWith("~")) return undefined;
  for (let line = opening; line.end < text.length;) {
    line = lineAt(text, line.end);
    const whole = line.prefix + line.rest;
    if (line.rest === "" && whole.trimEnd() === margin.trimEnd()) continue;
    if (!whole.startsWith(margin)) return undefined;
    const inner = whole.slice(margin.length);
    const closer = /^([ \t]*)(`+|~+)[ \t]*$/.exec(inner);
    const closes = closer?.[2]?.startsWith(marker);
    if (closes && closer?.[1] === "" && (!isDeep || closer[2] === marker)) return line.end;
    if (closes && margin === "") {
      if (/^ {1,3}$/.test(closer?.[1] ?? "")) return line.end;
    } else if (closes || (isDeep && inner.includes(marker))) return undefined;
  }
  return undefined;
}

export function* blocksOf(text: string): Generator<Block> {
  let paragraph: { start: number; end: number; quotes: string } | undefined;
  // After a fence that could be read in two ways, any later opener may really be a closer.
  let trustsFences = true;
  for (let start = 0; start < text.length;) {
    const line = lineAt(text, start);
    const markers = line.prefix.replace(/\s/g, "");
    const marker = FENCE.exec(line.rest)?.[0];
    const startsAnew = markers !== "" && (/[^>]/.test(markers) || markers !== paragraph?.quotes);
    const ending = htmlBlockEnding(line.rest, !paragraph || startsAnew);
    const isBreak =
      line.rest === "" || marker !== undefined || ending !== undefined || HEADING_OR_BREAK.test(line.rest);
    if (paragraph && (isBreak || startsAnew)) {
      yield { kind: "inline", ...paragraph };
      paragraph = undefined;
    }
    const codeEnd: number | undefined = marker && trustsFences ? fenceEnd(text, line, marker) : undefined;
    if (marker) trustsFences = codeEnd !== undefined;
    const end = codeEnd ?? (ending ? htmlBlockEnd(text, line, ending) : line.end);
    if (ending && /```|~~~/.test(text.slice(start, end))) trustsFences = false;
    if (!isBreak) (paragraph ??= { start, end, quotes: markers }).end = end;
    else if (line.rest !== "") yield { kind: codeEnd ? "code" : ending || marker ? "raw" : "inline", start, end };
    start = end;
  }
  if (paragraph) yield { kind: "inline", ...paragraph };
}
