// The approval view: what a person sees of a string.
import { findDivergences } from "../checks";
import type { Divergence } from "../checks/fidelity";
import { partsOf, type Role } from "../model/hit";
import type { Span } from "../model/source";
import { splice } from "../unicode/splice";
import { playOnTerminal } from "../unicode/terminal";
import { stripConcealed } from "./strip";

interface Edit extends Span {
  readonly seen: string;
}

/** Where two rules claim the same text, the first one's reading stands. */
function* editsFor(text: string, divergences: readonly Divergence[]): Generator<Edit> {
  const edits = divergences.flatMap((divergence): Edit[] =>
    partsOf(divergence).map(({ start, end }) => ({
      start,
      end: divergence.hidesRest ? text.length : end,
      seen: divergence.seen,
    })),
  );
  let end = 0;
  for (const edit of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (edit.start >= end) yield edit;
    else if (edit.end > end && edit.seen === "") yield { ...edit, start: end };
    else continue;
    end = edit.end;
  }
}

/**
 * Terminal controls applied, concealed characters gone, text in display order, look-alikes read as ASCII, abusive
 * marks dropped or put in order, and hidden markup and padded tails gone. It equals `text` exactly when no check fires.
 */
export function approvalView(text: string, role: Role): string {
  const visible = stripConcealed(playOnTerminal(text), role, "strip");
  const divergences = findDivergences(visible, role);
  return divergences.length === 0 ? visible : splice(visible, editsFor(visible, divergences), ({ seen }) => seen);
}
