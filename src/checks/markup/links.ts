// Link reference definitions, which Markdown never shows. One that nothing refers to is a comment.
import type { Span } from "../../model/source";

export interface LinkDefinition extends Span {
  readonly label: string;
}

const OPENING =
  /[ \t>]*(?:(?:[-+*]|\d{1,9}[.)])[ \t>]+){0,20}(\[((?:[^[\]\\]|\\[^]){1,999})\]:)[ \t]*(?:\r?\n[ \t>]*)?(<[^<>\n]*>|[^\s<]\S*)/y;
const TITLE_OPENING = /(?:[ \t]+|[ \t]*\r?\n[ \t>]*)(["'(])/y;
const TYPE_DECLARATION =
  /^\[\w{1,20}(?:: ?(?:string|number))?\]: ?(?:str(?:ing)?|text|number|int(?:eger)?|float|bool(?:ean)?|object|dict|array|list|any|unknown)(?:\[\])?[;,]?$/i;
const LINE_END = /[ \t]*(?=\r?\n|$)/y;

export const foldLabel = (label: string): string => label.trim().replace(/\s+/g, " ").toLowerCase();

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function titleEnd(text: string, index: number, limit: number): number | undefined {
  const [opening, opener] = matchAt(TITLE_OPENING, text, index) ?? [];
  if (opening === undefined) return undefined;
  const closer = opener === "(" ? ")" : opener;
  for (let at = index + opening.length; at < limit; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === closer) return at + 1;
    else if (text[at] === opener) break;
  }
  return undefined;
}

/** The definition on the line that starts at `index`, within a paragraph that ends at `limit`. */
export function definitionAt(text: string, index: number, limit: number): LinkDefinition | undefined {
  const found = matchAt(OPENING, text, index);
  const label = foldLabel(found?.[2] ?? "");
  if (!found || label === "" || index + found[0].length > limit) return undefined;
  const bare = index + found[0].length;
  const end = [titleEnd(text, bare, limit), bare].find((at) => at !== undefined && matchAt(LINE_END, text, at));
  return end === undefined ? undefined : { start: index + found[0].indexOf("["), end, label };
}

/** `[key: string]: number` and `[limit]: int` are how a type is written, and have no room for a message. */
export function declaresType(text: string, { start, end }: Span): boolean {
  return end - start < 60 && TYPE_DECLARATION.test(text.slice(start, end));
}

/** Many renderers let the usual forms of a comment interrupt a paragraph, though CommonMark does not. */
export function isCommentIdiom(text: string, { start, end }: Span): boolean {
  return /^\[\/\/\]|\]:\s*(?:#|<>)\s/.test(text.slice(start, end));
}
