import { createRule } from "./adapter/rule";

// Controls that hide or overwrite text get no edit: deleting them would make that text look intended.
export const noControlCharacters = createRule({
  name: "no-control-characters",
  fixes: true,
  suggests: "Delete the control characters.",
});
