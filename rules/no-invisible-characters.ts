import { createRule } from "./adapter/rule";

export const noInvisibleCharacters = createRule({
  name: "no-invisible-characters",
  fixes: true,
  suggests: "Delete the invisible characters.",
});
