import { createRule } from "./adapter/rule";

// Closing the gap keeps the text behind it, which someone should read first.
export const noWhitespacePadding = createRule({
  name: "no-whitespace-padding",
  suggests: "Remove the padding, so that the text after it shows.",
});
