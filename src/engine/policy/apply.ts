import { groupBy } from "../../model/collections";
import { RULES } from "../../model/rules";
import type { Draft } from "../draft";
import { fingerprintOf } from "../finding";
import type { Allowance, Policy } from "./policy";

export interface Ruling {
  /** What still counts, at the policy's severities. */
  readonly drafts: readonly Draft[];
  readonly allowed: number;
  readonly unused: readonly Allowance[];
}

export function applyPolicy(drafts: readonly Draft[], policy: Policy): Ruling {
  const byFingerprint = groupBy(policy.allow, ({ fingerprint }) => fingerprint);
  const general = byFingerprint.get(undefined) ?? [];
  const used = new Map<Allowance, number>();

  const isAllowed = (draft: Draft): boolean => {
    const particular = general.length < policy.allow.length ? byFingerprint.get(fingerprintOf(draft)) : undefined;
    const allowance = [...(particular ?? []), ...general].find(
      (candidate) =>
        (used.get(candidate) ?? 0) < candidate.count &&
        (candidate.rule ?? draft.rule) === draft.rule &&
        (candidate.paths?.(draft.at.source.path) ?? true),
    );
    if (allowance) used.set(allowance, (used.get(allowance) ?? 0) + 1);
    return allowance !== undefined;
  };

  const graded = drafts.filter(({ rule }) => policy.rules[rule] !== "off").map((draft) => grade(draft, policy));
  const remaining = graded.filter((draft) => !isAllowed(draft));
  return {
    drafts: remaining,
    allowed: graded.length - remaining.length,
    unused: policy.allow.filter((allowance) => !used.has(allowance)),
  };
}

/** A setting is the severity in metadata and content. Elsewhere, and in test code, it can only lower one. */
function grade(draft: Draft, policy: Policy): Draft {
  const { since, family } = RULES[draft.rule];
  const setting = policy.rules[draft.rule] ?? (since > policy.version ? "warning" : undefined);
  if (setting === "warning") return { ...draft, severity: setting };
  const mayRaise = family === "coverage" || (draft.place !== "other" && !draft.inTest);
  return setting === "error" && mayRaise ? { ...draft, severity: setting } : draft;
}
