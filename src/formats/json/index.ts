import type { Format } from "../../model/document";
import type { Source, Span } from "../../model/source";
import { extensionOf } from "../extension";
import type { Reading } from "../reading";
import { salvageStrings } from "../tolerant";
import { JsonParser } from "./parser";

const EXTENSIONS = ["json", "jsonc", "json5", "jsonl", "ndjson"];
/** A captured event stream may come after the headers of its response. */
const STREAM_HEAD = 4096;

function readSpans(source: Source, spans: Iterable<Span>, end: number): Reading {
  const parser = new JsonParser(source);
  let start: number | undefined;
  for (const span of spans) {
    start ??= span.start;
    parser.read(span.start, span.end);
    if (parser.limit) break;
  }
  const { roots, fault, limit } = parser;
  // After a fault, what came before it may have been misread too.
  const unread = fault ? start : limit?.offset;
  return {
    roots,
    problems: [fault, limit].filter((problem) => problem !== undefined),
    salvaged: unread === undefined ? [] : salvageStrings({ source, start: unread, end }, "json"),
  };
}

/** Reads any number of values. Repeated keys are kept, and a problem's offset is that of the first fault. */
export function readJson(source: Source, start = 0, end = source.text.length): Reading {
  return readSpans(source, [{ start, end }], end);
}

/** The offset of the first thing from `at` on that is neither blank nor a comment. */
function skipComments(text: string, at: number): number {
  const blanks = /\s*/y;
  for (;;) {
    blanks.lastIndex = at;
    blanks.test(text);
    at = blanks.lastIndex;
    const close = text.startsWith("//", at) ? "\n" : text.startsWith("/*", at) ? "*/" : undefined;
    const found = close ? text.indexOf(close, at + 2) : -1;
    if (!close || found < 0) return at;
    at = found + close.length;
  }
}

/** Whether the text opens as only JSON does: with an object, perhaps in lists, and a key in double quotes. */
function opensWithKey(text: string): boolean {
  let at = skipComments(text, 0);
  while (text[at] === "[") at = skipComments(text, at + 1);
  return text[at] === "{" && text[skipComments(text, at + 1)] === '"';
}

function opensWithBracket(text: string): boolean {
  const first = text[skipComments(text, 0)];
  return first === "{" || first === "[";
}

function isEventStream(text: string): boolean {
  return /^(?:event:|data:|id:|retry:|:|HTTP\/)/.test(text) && /^data: ?\{"/m.test(text.slice(0, STREAM_HEAD));
}

function* eventData(text: string): Generator<Span> {
  for (const { index, 0: line } of text.matchAll(/(?<=^|\n)data: ?(?:\{|\[\s*\{)[^\n]*/g)) {
    yield { start: index + "data:".length, end: index + line.length };
  }
}

const hasExtension = (path: string): boolean => EXTENSIONS.includes(extensionOf(path));

export const json: Format = {
  name: "json",
  isCode: false,
  matches: ({ path, text }) => hasExtension(path) || opensWithBracket(text) || isEventStream(text),
  read(source) {
    const { path, text } = source;
    if (isEventStream(text)) return { source, ...readSpans(source, eventData(text), text.length) };
    const reading = readJson(source);
    const isOtherText = reading.problems[0]?.code === "malformed" && !hasExtension(path) && !opensWithKey(text);
    return isOtherText ? { source, roots: [], problems: [] } : { source, ...reading };
  },
};
