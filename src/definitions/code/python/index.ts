import type { Dialect } from "../dialect";
import { call, member, operate } from "./library";
import { resolveModule } from "./modules";
import { recognize } from "./recognize";

const HINT =
  /[.@_] ?(?:tool|prompt|resource)(?:_fn)?(?: ?\(|\s*[\r\n#])|Tool\w*[():]|Prompt\(|Resource(?:Template)?\(|from_function|Field\b|instructions\s*\+?=|MCP(?:Server)?\(|Server\(|input_?[sS]chema|["'](?:properties|parameters|arguments|uri|uriTemplate)["']\s*:|import (?:Tool|tool)\b|__doc__\s*\+?=|\.description\s*\+?=/;

export const python: Dialect = {
  hints: (text) => HINT.test(text),
  parsesLazily: true,
  selfNames: ["self", "cls"],
  resolve: resolveModule,
  submodule: (module, name) => (module.endsWith(".") ? module + name : `${module}.${name}`),
  call,
  operate,
  member,
  recognize,
};
