import { expose } from "../engine/expose";
import type { FieldChange } from "../model/report";

export interface Stretch {
  readonly status: "same" | "removed" | "added";
  /** Revealed, and not yet escaped for a sink. */
  readonly text: string;
}

const MOST_EDITS = 500;

/** A changed field, word by word. Texts that differ in too many places are given whole. */
export function wordsOf({ before = "", after = "" }: FieldChange): Stretch[] {
  const { diffArrays } = require("diff/lib/diff/array.js") as typeof import("diff");
  const split = (text: string): string[] =>
    text.match(/<U\+[\dA-F]{4,6}>|\s{1,1000}|[\p{L}\p{M}\p{N}_]{1,1000}|[^]/gu) ?? [];
  const [old, now] = [expose(before), expose(after)];
  const parts = old && now ? diffArrays(split(old), split(now), { maxEditLength: MOST_EDITS }) : undefined;
  const stretches = parts?.map(({ added, removed, value }): Stretch => ({
    status: added ? "added" : removed ? "removed" : "same",
    text: value.join(""),
  }));
  return joinPhrases(
    stretches ?? [
      { status: "removed", text: old },
      { status: "added", text: now },
    ],
  );
}

/** A rewritten phrase reads better as one removal and one addition than as words that alternate round shared blanks. */
function joinPhrases(stretches: readonly Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  let removed = "";
  let added = "";
  const flush = (): void => {
    joined.push({ status: "removed", text: removed }, { status: "added", text: added });
    removed = added = "";
  };
  stretches.forEach(({ status, text }, index) => {
    const isGap = status === "same" && text === " " && index > 0 && index < stretches.length - 1;
    if (status === "removed" || isGap) removed += text;
    if (status === "added" || isGap) added += text;
    if (status !== "same" || isGap) return;
    flush();
    joined.push({ status, text });
  });
  flush();
  return joined.filter(({ text }) => text !== "");
}
