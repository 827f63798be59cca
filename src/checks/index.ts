// The registry of string checks.
import type { Check, Role } from "../model/hit";
import { mayConceal } from "../unicode/candidates";
import { NOTABLE } from "../unicode/properties";
import { concealmentHits } from "./concealment";
import { type Divergence, divergences, fidelityHits, type FidelityRule, mergeHits } from "./fidelity";
import { noBidiControls } from "./no-bidi-controls";
import { noCompatibilityLetters } from "./no-compatibility-letters";
import { noConfusables } from "./no-confusables";
import { noControlCharacters, noPrivateUse, noUnassigned } from "./no-control-characters";
import { MARKUP_SIGN, noHiddenMarkup } from "./no-hidden-markup";
import { noInvisibleCharacters } from "./no-invisible-characters";
import { noMarkAbuse } from "./no-mark-abuse";
import { noReorderedText } from "./no-reordered-text";
import { noStraySelectors } from "./no-stray-selectors";
import { noTagCharacters } from "./no-tag-characters";
import { noWhitespacePadding } from "./no-whitespace-padding";

/** Gravest first, since a run of several kinds is reported under the first. */
const CONCEALMENT = [
  noTagCharacters,
  noControlCharacters,
  noBidiControls,
  noInvisibleCharacters,
  noStraySelectors,
  noPrivateUse,
  noUnassigned,
];

export const FIDELITY: FidelityRule[] = [
  noHiddenMarkup,
  noWhitespacePadding,
  noConfusables,
  noCompatibilityLetters,
  noReorderedText,
  noMarkAbuse,
];

/** Most descriptions have none of these, and cost this one scan. */
const UNUSUAL = new RegExp(String.raw`[^\t\n -~]|\s{15}|${MARKUP_SIGN.source}`);
/** What a hit needs if it has no NOTABLE character. */
const LAYOUT = new RegExp(String.raw`\s{15}|\r(?!\n)|${MARKUP_SIGN.source}`);

/** False means that no rule can fire. A new rule must keep that true. */
export function isSuspect(text: string, role: Role): boolean {
  return UNUSUAL.test(text) && (role === "name" || LAYOUT.test(text) || NOTABLE.next(text, 0) >= 0);
}

export const checkConcealment: Check = (text, role) =>
  mayConceal(text) ? concealmentHits(text, role, CONCEALMENT) : [];

export const checkFidelity: Check = (text, role) => (isSuspect(text, role) ? fidelityHits(text, role, FIDELITY) : []);

export const checkText: Check = (text, role) =>
  isSuspect(text, role) ? mergeHits([checkConcealment(text, role), fidelityHits(text, role, FIDELITY)]) : [];

/** For the approval view: where a text with nothing concealed is seen otherwise than it is spelled. */
export function findDivergences(text: string, role: Role): Divergence[] {
  return isSuspect(text, role) ? divergences(text, role, FIDELITY) : [];
}
