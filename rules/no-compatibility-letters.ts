import { createRule } from "./adapter/rule";

// The styling may be intended, so the plain spelling is only suggested.
export const noCompatibilityLetters = createRule({
  name: "no-compatibility-letters",
  suggests: 'Retype as "{{replacement}}".',
});
