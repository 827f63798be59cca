import { EMPTY_WORKSPACE, type Source } from "../model/source";
import type { Document } from "../model/document";
import { Analyser } from "./analyse";
import type { Draft } from "./draft";
import { mergeDrafts } from "./merge";
import { applyPolicy } from "./policy/apply";
import type { Policy } from "./policy/policy";
import { findFixable } from "./verdict";

/** One file with no others in reach, as an editor or a library call has it. `read` may supply its document. */
export function scanAlone(
  source: Source,
  policy: Policy,
  read?: (source: Source) => Document,
): { drafts: readonly Draft[]; fixable: ReadonlySet<Draft> } {
  const analyser = new Analyser({ policy, workspace: EMPTY_WORKSPACE });
  const known = mergeDrafts(analyser.analyse(source, read).drafts);
  const { drafts } = applyPolicy(known, policy);
  return { drafts, fixable: findFixable(drafts, known, analyser) };
}
