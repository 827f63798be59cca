import { createRule } from "./adapter/rule";

export const noStraySelectors = createRule({
  name: "no-stray-selectors",
  fixes: true,
  suggests: "Delete the variation selectors.",
});
