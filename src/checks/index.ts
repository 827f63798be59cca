// The registry of string checks.
import type { Check, Role } from "../model/hit";
import { mayConceal } from "../unicode/candidates";
import { concealmentHits } from "./concealment";
import { type Divergence, divergences, fidelityHits, type FidelityRule, mergeHits } from "./fidelity";
import { noBidiControls } from "./no-bidi-controls";
import { noCompatibilityLetters } from "./no-compatibility-letters";
import { noConfusables } from "./no-confusables";
import { noControlCharacters, noPrivateUse } from "./no-control-characters";
import { noHiddenMarkup } from "./no-hidden-markup";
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
];

/** The fidelity rules that ASCII alone can break, and the ones that take other characters. */
const LAYOUT: FidelityRule[] = [noHiddenMarkup, noWhitespacePadding];
const FIDELITY: FidelityRule[] = [...LAYOUT, noConfusables, noCompatibilityLetters, noReorderedText, noMarkAbuse];

/** Every hit needs one of these, and most descriptions have none. */
const SUSPECT = /[^\t\n -;=-~]|\]:|\s{15}/;
const OUTSIDE_ASCII = /[^\0-\x7f]/;

const fidelityRulesFor = (text: string): FidelityRule[] => (OUTSIDE_ASCII.test(text) ? FIDELITY : LAYOUT);

export const checkConcealment: Check = (text, role) =>
  mayConceal(text) ? concealmentHits(text, role, CONCEALMENT) : [];

export const checkFidelity: Check = (text, role) =>
  SUSPECT.test(text) ? fidelityHits(text, role, fidelityRulesFor(text)) : [];

export const checkText: Check = (text, role) =>
  SUSPECT.test(text)
    ? mergeHits(
        [checkConcealment(text, role), fidelityHits(text, role, fidelityRulesFor(text))].filter(
          (hits) => hits.length > 0,
        ),
      )
    : [];

/** For the approval view: where a text with nothing concealed is seen otherwise than it is spelled. */
export function findDivergences(text: string, role: Role): Divergence[] {
  return SUSPECT.test(text) ? divergences(text, role, fidelityRulesFor(text)) : [];
}
