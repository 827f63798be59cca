// Nests tokens by their brackets.
import { MAX_DEPTH } from "../../model/limits";
import type { Span } from "../../model/source";
import { tooDeep } from "../parsing/fault";
import { isLiteral, type Token } from "./tokens";

export type Item = Token | Group;

export interface Group extends Span {
  readonly kind: "group";
  /** The opening bracket. */
  readonly value: string;
  readonly afterLineBreak: boolean;
  readonly items: readonly Item[];
  /** A literal or a doc comment is among its items, at any depth. */
  readonly holdsText: boolean;
}

type OpenGroup = Omit<Group, "end" | "items" | "holdsText"> & { end: number; items: Item[]; holdsText: boolean };

export const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/**
 * Brackets need not balance, as they may not around `#if`: one that closes nothing stays a token, and a group that is
 * never closed runs to the end. Throws a SyntaxFault past the limit on nesting, towards which `depth` counts.
 */
export function groupTokens(tokens: readonly Token[], depth = 0): Item[] {
  const top: Item[] = [];
  const open: OpenGroup[] = [];
  let group: OpenGroup | undefined;
  let closer: string | undefined;
  for (const token of tokens) {
    const { kind, value } = token;
    if (kind === "punctuation" && (value === "(" || value === "[" || value === "{")) {
      const { start, end, afterLineBreak } = token;
      const items = group?.items ?? top;
      items.push((group = { kind: "group", value, start, end, afterLineBreak, items: [], holdsText: false }));
      closer = CLOSERS[value];
      if (open.push(group) + depth > MAX_DEPTH) throw tooDeep(start);
    } else if (group && kind === "punctuation" && value === closer) {
      group.end = token.end;
      open.pop();
      group = open.at(-1);
      closer = group && CLOSERS[group.value];
    } else {
      (group?.items ?? top).push(token);
      if (group?.holdsText === false && (kind === "doc" || isLiteral(token)))
        for (const outer of open) outer.holdsText = true;
    }
  }
  for (const unclosed of open) unclosed.end = (tokens.at(-1) as Token).end;
  return top;
}
