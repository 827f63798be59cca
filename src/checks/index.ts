// The registry of string checks.
import type { Check } from "../model/hit";
import { mayConceal } from "../unicode/candidates";
import { concealmentHits } from "./concealment";
import { noBidiControls } from "./no-bidi-controls";
import { noControlCharacters, noPrivateUse } from "./no-control-characters";
import { noInvisibleCharacters } from "./no-invisible-characters";
import { noStraySelectors } from "./no-stray-selectors";
import { noTagCharacters } from "./no-tag-characters";

/** Gravest first, since a run of several kinds is reported under the first. */
const CONCEALMENT = [
  noTagCharacters,
  noControlCharacters,
  noBidiControls,
  noInvisibleCharacters,
  noStraySelectors,
  noPrivateUse,
];

export const checkConcealment: Check = (text, role) =>
  mayConceal(text) ? concealmentHits(text, role, CONCEALMENT) : [];

export const checkFidelity: Check = () => [];

export const checkText: Check = checkConcealment;
