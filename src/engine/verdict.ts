// From drafts to a report: the verdict counts everything, and the list is bounded.
import { groupBy } from "../model/collections";
import { MAX_LISTED, MAX_LISTED_PER_FILE } from "../model/limits";
import { VERSION } from "../model/product";
import type { Change, FailOn, Finding, Notice, Report, Skip, Summary } from "../model/report";
import type { Analyser } from "./analyse";
import type { Draft } from "./draft";
import { findingOf } from "./finding";
import { verifyFixes } from "./fix/verify";

export interface Outcome {
  readonly report: Report;
  /** The source behind each listed finding, for code frames and suggested edits. */
  readonly drafts: ReadonlyMap<Finding, Draft>;
}

export interface Evidence {
  /** What counts under the policy, in order of path and position. */
  readonly drafts: readonly Draft[];
  readonly fixable?: ReadonlySet<Draft>;
  /** With `--only-new`: the drafts that the base has too. */
  readonly inBase?: ReadonlySet<Draft>;
  readonly skipped: readonly Skip[];
  readonly notices: readonly Notice[];
  readonly changes?: readonly Change[];
  readonly counts: Omit<Summary, "errors" | "warnings" | "omitted" | "inBase">;
}

export function fails(draft: Pick<Draft, "severity">, failOn: FailOn): boolean {
  return failOn === "warning" || (failOn === "error" && draft.severity === "error");
}

export function conclude(evidence: Evidence, failOn: FailOn): Outcome {
  const { drafts, fixable, inBase, skipped, notices, changes } = evidence;
  const rank = (draft: Draft): number =>
    (inBase?.has(draft) ? 4 : 0) +
    (draft.severity === "error" ? 0 : 2) +
    (draft.decoded || draft.rule === "no-unreadable-file" ? 0 : 1);

  const listed = new Map<Finding, Draft>();
  const perFile = new Map<string, number>();
  for (const draft of drafts.toSorted((a, b) => rank(a) - rank(b))) {
    const count = perFile.get(draft.at.source.path) ?? 0;
    if (count >= MAX_LISTED_PER_FILE || listed.size >= MAX_LISTED) continue;
    perFile.set(draft.at.source.path, count + 1);
    const finding = findingOf(draft, fixable?.has(draft) ?? false);
    listed.set(inBase?.has(draft) ? { ...finding, inBase: true } : finding, draft);
  }

  const errors = drafts.filter(({ severity }) => severity === "error").length;
  const { files, definitions, holes, allowed, ...others } = evidence.counts;
  const omitted = drafts.length - listed.size;
  const report: Report = {
    version: 1,
    toolVersion: VERSION,
    passed: !drafts.some((draft) => fails(draft, failOn) && !inBase?.has(draft)),
    findings: [...listed.keys()],
    skipped,
    notices,
    changes,
    summary: {
      files,
      definitions,
      holes,
      errors,
      warnings: drafts.length - errors,
      allowed,
      omitted,
      ...others,
      inBase: inBase?.size,
    },
  };
  return { report, drafts: listed };
}

/** Those of `wanted` whose fix is safe. `known` also holds what the policy allows or turns off. */
export function findFixable(wanted: readonly Draft[], known: readonly Draft[], analyser: Analyser): Set<Draft> {
  const pathOf = ({ at }: Draft): string => at.source.path;
  const knownIn = groupBy(known, pathOf);
  return new Set(
    [...groupBy(wanted, pathOf)].flatMap(([path, drafts]) => {
      const source = drafts.find(({ deletions }) => deletions)?.at.source;
      return source ? verifyFixes(source, drafts, knownIn.get(path) ?? [], analyser) : [];
    }),
  );
}
