// Takes concealed characters out of a string.
import type { Role } from "../model/hit";
import { MAX_HITS } from "../model/limits";
import type { Span } from "../model/source";
import { mayConceal } from "../unicode/candidates";
import { findConcealed } from "../unicode/messages";
import { gapLeftBy, strayRuns } from "../unicode/runs";
import { splice } from "../unicode/splice";

const REPLACEMENT = "\u{fffd}";
/** Deleting a run can spoil the context of a neighbour. Only a text built for it does so this many times over. */
const MOST_PASSES = 8;

/**
 * The text with no concealment hit left. `replace` writes U+FFFD for each run. Text that a terminal control hid
 * stays, and shows: what is returned looks the same to a person and a model.
 */
export function stripConcealed(text: string, role: Role, mode: "strip" | "replace"): string {
  const remove = (from: string, runs: Iterable<Span>): string =>
    splice(from, runs, (run) => (mode === "replace" ? REPLACEMENT : gapLeftBy(from, run)));
  let result = text;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const runs = mayConceal(result) ? findConcealed(result, role).flatMap(({ parts }) => parts) : [];
    if (runs.length === 0) return result;
    runs.sort((a, b) => a.start - b.start);
    result = remove(result, runs);
    if (runs.length > MAX_HITS / 2) result = remove(result, strayRuns(result, role));
  }
  // A name excuses nothing, so this leaves no candidate.
  return remove(result, strayRuns(result, "name"));
}
