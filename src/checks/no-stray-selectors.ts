import { isPresentationSelector } from "../unicode/contexts/selectors";
import type { ConcealmentRule } from "./concealment";

export const noStraySelectors: ConcealmentRule = {
  id: "no-stray-selectors",
  kind: "selector",
  plural: "variation selectors",
  advise: (point) =>
    isPresentationSelector(point)
      ? "The character before it has no text or emoji style left to select. Delete the selector."
      : "A selector draws nothing and can carry a byte of hidden data. Delete it.",
};
