// Fenced blocks, at any depth of lists and quotes.
import type { Span } from "../../model/source";

/** Its span is the lines between the two marks. */
export interface Fence extends Span {
  /** The first word of the info string, in lower case. */
  readonly label: string;
  readonly isQuoted: boolean;
}

interface Mark {
  readonly run: string;
  readonly info: string;
  readonly prefix: string;
  readonly line: Span;
}

/** A closing mark may be indented this much further than the opening one. */
const SLACK = 3;
const LONGEST_PREFIX = 200;
const PREFIX = /^(?:[ \t>]|[-*+][ \t]|\d{1,9}[.)][ \t])*$/;

function* marksIn(text: string, start: number): Generator<Mark> {
  const runs = /```+|~~~+/g;
  runs.lastIndex = start;
  for (let match = runs.exec(text); match; match = runs.exec(text)) {
    const lineStart = text.lastIndexOf("\n", match.index) + 1;
    const lineEnd = text.indexOf("\n", match.index) + 1 || text.length;
    const [run] = match;
    const prefix = text.slice(lineStart, match.index);
    const info = text.slice(runs.lastIndex, lineEnd).trim();
    runs.lastIndex = lineEnd;
    if (prefix.length > LONGEST_PREFIX || !PREFIX.test(prefix) || (run[0] === "`" && info.includes("`"))) continue;
    yield { run, info, prefix, line: { start: lineStart, end: lineEnd } };
  }
}

function fenceOf({ info, prefix, line }: Mark, end: number): Fence {
  const label = /\w{0,32}/.exec(info.replace(/^\{?\./, ""))?.[0].toLowerCase() ?? "";
  return { start: line.end, end, label, isQuoted: prefix.includes(">") };
}

/** The fences from the line at `start` to the end of the text. One that is left open ends where the next begins. */
export function* fencesIn(text: string, start = 0): Generator<Fence> {
  let open: Mark | undefined;
  for (const mark of marksIn(text, start)) {
    if (open) {
      if (!mark.run.startsWith(open.run) || mark.prefix.length > open.prefix.length + SLACK) continue;
      yield fenceOf(open, mark.line.start);
    }
    open = open && mark.info === "" ? undefined : mark;
  }
  if (open) yield fenceOf(open, text.length);
}
