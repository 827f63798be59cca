import { createRule } from "./adapter/rule";

// It compares the names in one file. The policy's `reservedNames` add more.
export const noNameCollision = createRule({
  name: "no-name-collision",
});
