import { createRule } from "./adapter/rule";

export const noTagCharacters = createRule({
  name: "no-tag-characters",
  fixes: true,
  suggests: "Delete the tag characters.",
});
