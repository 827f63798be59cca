import { createRule } from "./adapter/rule";

// No edit is offered: clients call a tool by its name.
export const validName = createRule({
  name: "valid-name",
});
