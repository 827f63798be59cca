import { createRule } from "./adapter/rule";

export const noBidiControls = createRule({
  name: "no-bidi-controls",
  fixes: true,
  suggests: "Delete the direction controls.",
});
