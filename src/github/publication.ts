import type { Outcome } from "../engine/verdict";
import type { Linker } from "../report/markdown/section";

/** What the opt-in features publish, and where. */
export interface Publication {
  /** With the head's line numbers. */
  readonly outcome: Outcome;
  readonly root: string;
  readonly repository: { readonly owner: string; readonly repo: string };
  readonly head: string;
  readonly base?: string;
  readonly pullNumber?: number;
  /** Tells apart the jobs that scan different parts of one repository. Empty for a scan of the whole. */
  readonly scope: string;
  readonly linkTo: Linker;
}

export const FEATURES = ["check-run", "comment", "suggest"] as const;

export type Feature = (typeof FEATURES)[number];
