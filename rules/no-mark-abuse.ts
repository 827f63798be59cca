import { createRule } from "./adapter/rule";

export const noMarkAbuse = createRule({
  name: "no-mark-abuse",
  suggests: "Remove the marks, or put them in order.",
});
