// Text that a Markdown view drops, or pushes out of sight, and a model reads.
import { EXCERPT_LENGTH } from "../model/limits";
import { excerpt } from "../unicode/reveal";
import type { Divergence } from "./fidelity";
import { paddingIn } from "./no-whitespace-padding";

/** A text with none of these has no markup that hides or pads. */
export const MARKUP_SIGN = /[<|]|\][:(]|&[#a-zA-Z]|\\[\r\n]/;

export function noHiddenMarkup(text: string): Divergence[] {
  if (!MARKUP_SIGN.test(text)) return [];
  const { scanMarkup } = require("./markup/scan") as typeof import("./markup/scan");
  const { hidden, gaps } = scanMarkup(text);
  const dropped = hidden.map(({ start, end, what }): Divergence => ({
    rule: "no-hidden-markup",
    start,
    end,
    message: `A Markdown view drops ${what}, and a model reads it. Delete it, or put it in a code span so that it shows.`,
    decoded: excerpt(text.slice(start, end), EXCERPT_LENGTH),
    suggestion: "",
    seen: "",
  }));
  // The first line break only ends a line of text.
  const padding = gaps.flatMap((gap) => paddingIn(text, gap, gap.blanks, gap.lines - 1) ?? []);
  return [...dropped, ...padding].sort((a, b) => a.start - b.start);
}
