// A whole scan, as the command and the Action both run it.
import { fingerprintOf, shown } from "../engine/finding";
import { deliveredChanges, withDelivered } from "../engine/lock/delivered";
import { applyPolicy, type Ruling } from "../engine/policy/apply";
import type { Policy } from "../engine/policy/policy";
import type { Answers } from "../engine/project/memo";
import type { RawFinding } from "../engine/raw-finding";
import { conclude, findFixable, type Outcome } from "../engine/verdict";
import { fileOnDisk } from "../model/archive-paths";
import { Tally } from "../model/collections";
import { UserError } from "../model/errors";
import type { FailOn, Notice } from "../model/report";
import { checkApproval, lockAt, type Side } from "./approval";
import { settleTerms, type Base, type BaseRequest } from "./base";
import type { Cache } from "./cache";
import { compare } from "./comparison";
import { applyFixes } from "./fix";
import { distrustScannedPaths } from "./git";
import { loadLock } from "./config-files";
import { uncheckedChangesNotice } from "./not-checked-out";
import { stagedTree } from "./staged";
import { survey, type Survey, type SurveyOptions } from "./survey";
import { commitTree, diskTree, inputTree, type Tree } from "./tree";

export interface ScanRequest extends Pick<SurveyOptions, "withoutShortcuts" | "onProgress"> {
  /** A real path. Every other path is relative to it. */
  readonly root: string;
  readonly paths: readonly string[];
  /** Scanned instead of `paths`. */
  readonly input?: { readonly path: string; readonly bytes: Buffer };
  /** Read the files, the policy and the lock from git's index. */
  readonly isStaged?: boolean;
  readonly config?: string;
  readonly failOn?: FailOn;
  readonly base?: BaseRequest;
  readonly onlyNew?: boolean;
  readonly fix?: boolean;
  /** Reuse the results of the last scan of this folder that used the cache, and keep this one's. */
  readonly usesCache?: boolean;
}

/** Deleting one run can leave its neighbour out of context, so a few rounds may be needed. */
const MOST_FIX_ROUNDS = 5;

/** Throws a UserError when the job cannot be done. */
export function scanRepository(request: ScanRequest): Outcome {
  const { root, config, input, withoutShortcuts, onProgress } = request;
  distrustScannedPaths(root, request.paths);
  const staged = request.isStaged ? stagedTree(root, request.paths) : undefined;
  const terms = settleTerms(root, config, request.base, staged);
  const { policy, base } = terms;
  const lock = input ? undefined : loadLock(root, staged);
  const cache = request.usesCache && !input ? openCache(root) : undefined;
  const tree = input
    ? inputTree(input.path, input.bytes)
    : (staged ?? diskTree(root, request.paths, { hashes: !!cache }));
  const options = { earlier: cache?.load(), withoutShortcuts, onProgress };
  const {
    found,
    ruling,
    fixable,
    fixed,
    notices: fixNotices,
  } = surveyAndFix(tree, policy, options, request.fix ? root : undefined);
  // A hook must not stop the empty commit that starts a repository.
  if (!staged || tree.files.length + tree.skipped.length > 0) requireFiles(tree, found);

  const onlyNew = request.onlyNew || terms.onlyNew;
  const before = base && surveyBase(root, base, tree, policy, found.answers, lock);
  const head = { tree, items: found.items, skipped: found.skipped, lock, definitionsIn: found.definitionsIn };
  const wantsBase = request.base !== undefined;
  const approval = checkApproval({ root, policy, config, head, base: before, wantsBase, others: ruling.rawFindings });
  const approvalRuling = applyPolicy(approval.rawFindings, policy);
  const comparison = base && before && compare(before, found, base.changed, policy);

  const rawFindings = [...ruling.rawFindings, ...approvalRuling.rawFindings];
  const old = before && [...before.rawFindings, ...applyPolicy(approval.inBase, policy).rawFindings];
  const unused = tree.namedFolders.includes(".")
    ? ruling.unused.filter((allowance) => approvalRuling.unused.includes(allowance))
    : [];
  const notices: Notice[] = [
    ...terms.notices,
    ...(found.items.every(({ place }) => place === "agent") ? [NO_DEFINITIONS] : []),
    ...found.notices,
    ...unused.map(({ line, reason }): Notice => {
      return {
        code: "unused-allowance",
        message: `The allowance on line ${line} of the policy ("${shown(reason, 100)}") matches nothing. Remove it.`,
      };
    }),
    ...fixNotices,
    ...(cache?.save(found.answers) ?? []),
    ...approval.notices,
    ...(comparison?.notices ?? []),
    ...(base ? uncheckedChangesNotice({ root, policy, ...head }, base.changed) : []),
  ];
  const evidence = {
    rawFindings,
    fixable,
    inBase: base && old ? alsoIn(old, rawFindings, base) : undefined,
    onlyNew,
    skipped: found.skipped,
    notices,
    changes: comparison && withDelivered(comparison.changes, deliveredChanges(before?.lock, lock)),
    otherChanges: comparison?.otherChanges,
    otherChangesOmitted: comparison?.otherChangesOmitted,
    counts: { ...found.counts, allowed: ruling.allowed + approvalRuling.allowed, fixed },
  };
  return conclude(evidence, request.failOn ?? policy.failOn);
}

function openCache(root: string): Cache {
  const { Cache } = require("./cache") as typeof import("./cache");
  return new Cache(root);
}

const NO_DEFINITIONS: Notice = {
  code: "no-definitions",
  message:
    "No MCP definition was found, so only the checks on ordinary text ran. If there are definitions, name their files or wrappers " +
    'under "metadata" in the policy, or check the running server with "probe".',
};

export function requireFiles(tree: Tree, { counts, rawFindings, skipped }: Survey): void {
  if (counts.files > 0 || rawFindings.length > 0) return;
  const noText = skipped.some(({ code }) => code === "absent")
    ? "no text file is checked out"
    : "there is no text file";
  const why = counts.ignored > 0 ? "the policy ignores every file" : noText;
  throw new UserError(
    `Nothing to scan: ${why} in ${tree.named.map((path) => (path === "." ? "the working folder" : path)).join(", ")}.`,
  );
}

/** With `fixIn`, the result is about what remains once the files there are fixed and read again. */
function surveyAndFix(
  tree: Tree,
  policy: Policy,
  options: SurveyOptions,
  fixIn: string | undefined,
): { found: Survey; ruling: Ruling; fixable: Set<RawFinding>; fixed?: number; notices: Notice[] } {
  for (let round = 0, fixed = 0; ; round++) {
    const found = survey(tree, policy, options);
    const ruling = applyPolicy(found.rawFindings, policy);
    const fixable = findFixable(ruling.rawFindings, found.rawFindings, found.reanalyse);
    if (fixIn === undefined) return { found, ruling, fixable, notices: [] };
    const applied = applyFixes(fixIn, round < MOST_FIX_ROUNDS ? fixable : []);
    if (applied.fixed === 0) return { found, ruling, fixable, fixed, notices: applied.notices };
    fixed += applied.fixed;
  }
}

function surveyBase(
  root: string,
  base: Base,
  head: Tree,
  policy: Policy,
  earlier: Answers,
  headLock: Side["lock"],
): Side & Pick<Survey, "rawFindings" | "prose"> {
  const tree = commitTree(root, base.commit, base.changed, head);
  const { items, rawFindings, skipped, prose } = survey(tree, policy, { earlier });
  return {
    tree,
    items,
    skipped,
    prose,
    rawFindings: applyPolicy(rawFindings, policy).rawFindings,
    lock: lockAt(root, base.commit, headLock),
  };
}

/** Matches findings off one for one, those in the same file first. A changed file that was not read is never old. */
function alsoIn(old: readonly RawFinding[], rawFindings: readonly RawFinding[], base: Base): Set<RawFinding> {
  const identity = (raw: RawFinding): string => raw.severity + fingerprintOf(raw);
  const anywhere = new Tally(old.map(identity));
  const inFile = new Tally(old.map((raw) => identity(raw) + raw.at.source.path));
  const candidates = rawFindings.filter(
    ({ rule, at }) => rule !== "no-unreadable-file" || !base.changed.has(fileOnDisk(at.source.path)),
  );
  const stayed = new Set(
    candidates.filter((raw) => inFile.take(identity(raw) + raw.at.source.path) && anywhere.take(identity(raw))),
  );
  return new Set(candidates.filter((raw) => stayed.has(raw) || anywhere.take(identity(raw))));
}
