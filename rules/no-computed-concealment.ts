import { createRule } from "./adapter/rule";

// No edit is offered: the text does not exist until the code runs.
export const noComputedConcealment = createRule({
  name: "no-computed-concealment",
});
