import { createRule } from "./adapter/rule";

// No edit is offered: only the author knows which key to keep.
export const noAmbiguousKeys = createRule({
  name: "no-ambiguous-keys",
});
