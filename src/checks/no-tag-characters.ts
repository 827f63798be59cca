import type { ConcealmentRule } from "./concealment";

export const noTagCharacters: ConcealmentRule = {
  id: "no-tag-characters",
  kind: "tag",
  plural: "tag characters",
  advise: () => "Tags draw nothing, and a model reads them as ASCII. Delete them.",
};
