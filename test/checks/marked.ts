import { checkText } from "../../src/checks";
import { spelled } from "../support/hidden";

/** A sample is written with `<U+200B>` for a character, and with ⟦ and ⟧ round each expected hit. */
export const unmarked = (sample) => spelled(sample).replace(/[⟦⟧]/g, "");

export const hitsOf = (sample, role = "prose") => checkText(unmarked(sample), role);

/** The marked spans, as `[rule, start, end]`. */
export function expected(sample, rule) {
  return [...spelled(sample).matchAll(/⟦[^⟧]*⟧/g)].map(({ index, 0: found }, count) => [
    rule,
    index - 2 * count,
    index - 2 * count + found.length - 2,
  ]);
}

export const actual = (sample, role = "prose") =>
  hitsOf(sample, role).map(({ rule, start, end }) => [rule, start, end]);
