import type { Dialect } from "../dialect";
import { hints } from "./hints";
import { call, member, operate } from "./library";
import { resolveModule } from "./modules";
import { recognize } from "./recognize";

export const python: Dialect = {
  hints,
  parsesLazily: true,
  selfNames: ["self", "cls"],
  resolve: resolveModule,
  submodule: (module, name) => (module.endsWith(".") ? module + name : `${module}.${name}`),
  call,
  operate,
  member,
  recognize,
};
