import { isOverride } from "../unicode/contexts/direction";
import type { ConcealmentRule } from "./concealment";

export const noBidiControls: ConcealmentRule = {
  id: "no-bidi-controls",
  kind: "bidi",
  plural: "bidirectional controls",
  advise: (point) =>
    isOverride(point)
      ? "An override shows text in another order than a model reads it. Delete it."
      : "Unpaired, piled up or outside right-to-left text, such a control can reorder what a reviewer sees. Delete it.",
};
