import { createRule } from "./adapter/rule";

// The hidden text should be read before it goes, so deleting it is only suggested.
export const noHiddenMarkup = createRule({
  name: "no-hidden-markup",
  suggests: "Delete the hidden markup and its text.",
});
