import { createRule } from "./adapter/rule";

// Only the author knows which word was meant.
export const noConfusables = createRule({
  name: "no-confusables",
  suggests: 'Retype as "{{replacement}}".',
});
