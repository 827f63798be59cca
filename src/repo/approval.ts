// Holding a scan to the lock file.
import { differences, keyOf, pinOf } from "../engine/changes";
import type { Draft } from "../engine/draft";
import type { Item } from "../engine/inventory";
import {
  deletedLockDraft,
  deletedPart,
  driftDraft,
  identityOfDrift,
  onlyAdds,
  tamperDrafts,
  type Drift,
  type PlacedPin,
} from "../engine/lock/check";
import { commandLine, flagWords } from "../engine/lock/command";
import { parseLock, RECOGNIZER, type Lock } from "../engine/lock/file";
import { isLocked } from "../engine/lock/scope";
import { isWithin } from "../engine/paths";
import type { Policy } from "../engine/policy/policy";
import { Tally } from "../model/collections";
import { UserError } from "../model/errors";
import { LOCK_FILE } from "../model/product";
import type { Source, Workspace } from "../model/source";
import { readKeptAt } from "./kept-files";
import { survey } from "./survey";
import { diskTree, type Tree } from "./tree";

/** One commit's, or the working folder's, definitions and lock. */
export interface Side {
  readonly tree: Tree;
  readonly items: readonly Item[];
  readonly lock?: Lock;
}

export interface ApprovalCheck {
  readonly root: string;
  readonly policy: Policy;
  readonly config?: string;
  readonly head: Side;
  readonly base?: Side;
  /** Whether a base was asked for. If so, the head's lock is never believed about its recogniser. */
  readonly wantsBase: boolean;
}

export function lockedPins(items: readonly Item[], policy: Policy, workspace: Workspace): PlacedPin[] {
  const sources = new Map<string, Source>();
  return items
    .filter((item) => isLocked(item, policy))
    .map(({ listing, span }) => ({
      ...pinOf(listing),
      place: () => {
        const { path } = listing;
        const source = sources.get(path) ?? workspace.read(path) ?? { path, text: "" };
        sources.set(path, source);
        return { source, ...span };
      },
    }));
}

/** A base's lock that does not parse still counts as a lock, so that deleting it is noticed. */
export function lockAt(root: string, commit: string): Lock | undefined {
  const source = readKeptAt(root, commit, LOCK_FILE);
  try {
    return source && parseLock(source);
  } catch (error) {
    if (!source || !(error instanceof UserError)) throw error;
    return { source, recognizer: RECOGNIZER, definitions: [], delivered: [] };
  }
}

/** `inBase` are those of the drafts that the base, held to its own lock, has too. */
export function checkApproval({ root, policy, config, head, base, wantsBase }: ApprovalCheck): {
  drafts: Draft[];
  inBase: Draft[];
} {
  const { lock } = head;
  if (!lock && !base?.lock) return { drafts: [], inBase: [] };
  const command = commandLine("approve", ...flagWords("config", config));
  const lost = deletedPart(base?.lock, lock);
  const restoring = lost === "delivered" ? commandLine("probe", "--approve", "--", "COMMAND") : command;
  const deleted = base?.lock && lost ? [deletedLockDraft(base.lock.source, restoring)] : [];
  if (!lock) return { drafts: deleted, inBase: [] };

  const old = new Tally(base ? driftIn(base, policy).map(identityOfDrift) : []);
  const drafts = [...deleted, ...tamperDrafts([...(lock.definitions ?? []), ...lock.delivered], command)];
  const inBase: Draft[] = [];
  for (const drift of withinScan(driftIn(head, policy), root, policy, head)) {
    const isOld = old.take(identityOfDrift(drift));
    const isUpgrade = wantsBase
      ? isOld && (base?.lock?.recognizer ?? RECOGNIZER) < RECOGNIZER
      : lock.recognizer < RECOGNIZER && onlyAdds(drift);
    const draft = driftDraft(drift, isUpgrade ? "warning" : "error", command);
    drafts.push(draft);
    if (isOld) inBase.push(draft);
  }
  return { drafts, inBase };
}

function driftIn({ tree, items, lock }: Side, policy: Policy): Drift[] {
  return lock?.definitions ? differences(lock.definitions, lockedPins(items, policy, tree.workspace)) : [];
}

/** A partial scan does not see the rest, so an entry is gone only if a scanned folder could hold it and no file does. */
function withinScan(drifts: readonly Drift[], root: string, policy: Policy, { tree, lock }: Side): readonly Drift[] {
  if (tree.namedFolders.includes(".")) return drifts;
  const present = drifts.filter(({ after }) => after);
  const absent = drifts.filter(
    ({ before, after }) =>
      before &&
      !after &&
      tree.namedFolders.some((folder) => isWithin(folder, before.package) || isWithin(before.package, folder)),
  );
  if (absent.length === 0) return present;

  const whole = diskTree(root, []);
  const everywhere = driftIn({ tree: whole, items: survey(whole, policy, { wants: "items" }).items, lock }, policy);
  const gone = new Tally(everywhere.flatMap(({ before, after }) => (before && !after ? keyOf(before) : [])));
  return [...present, ...absent.filter(({ before }) => before && gone.take(keyOf(before)))];
}
