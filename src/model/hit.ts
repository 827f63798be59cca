import type { RuleId, Severity } from "./rules";
import type { Span } from "./source";

/**
 * What a string is for. No context excuses an invisible character in a `name`.
 * A `file` is the raw text of a whole file, where a form feed is layout.
 */
export type Role = "prose" | "name" | "file";

/** What a check found, in offsets of the string that it was given. */
export interface Hit extends Span {
  readonly rule: RuleId;
  /** Names the problem and the remedy. Anything quoted has been through `reveal`. It leaves out `decoded`. */
  readonly message: string;
  /** Present where this hit is milder than its rule's default. */
  readonly severity?: Severity;
  /** The runs of a scattered message, where the hit is not one contiguous run. */
  readonly parts?: readonly Span[];
  /** The message that the characters spell, unrevealed and cut to EXCERPT_LENGTH. */
  readonly decoded?: string;
  /** Deleting the run, or its parts, loses nothing visible and promotes nothing that was hidden. */
  readonly removable?: boolean;
  /** A replacement for the span that a person must confirm. */
  readonly suggestion?: string;
  /** An override or an unclosed embedding, which reorders whatever follows it on the line. */
  readonly reorders?: boolean;
}

/** Pure, and linear in the string. Hits are in order of their start, and stop at MAX_HITS. */
export type Check = (text: string, role: Role) => Hit[];

export function partsOf(hit: Hit): readonly Span[] {
  return hit.parts ?? [hit];
}
