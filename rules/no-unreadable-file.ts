import { createRule } from "./adapter/rule";

// A file that ESLint parsed can still pass one of the engine's limits, and unread is never clean.
export const noUnreadableFile = createRule({
  name: "no-unreadable-file",
});
