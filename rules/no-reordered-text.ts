import { createRule } from "./adapter/rule";

// No edit is offered: the letter is visible, and either order may be the one that was meant.
export const noReorderedText = createRule({
  name: "no-reordered-text",
});
