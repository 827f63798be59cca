import type { ConcealmentRule } from "./concealment";

export const noInvisibleCharacters: ConcealmentRule = {
  id: "no-invisible-characters",
  kind: "invisible",
  plural: "invisible characters",
  advise: () => "A model reads what a reviewer cannot see, and no script or emoji needs it here. Delete it.",
};
