import type { SourceReader } from "../language";
import { isField } from "./fields";
import { describe } from "./functions";
import { GUESSES } from "./guesses";
import { call, member, operate } from "./library";
import { submodule } from "./modules";
import { classSchema } from "./schemas";
import { SDKS } from "./sdks";
import { readPython } from "./syntax/read";
import { proseRules, tokenize } from "./tokens";

export const reader: SourceReader = {
  tokenize,
  proseRules,
  parse: readPython,
  runtime: { selfNames: ["self", "cls"], submodule, call, operate, member, isImmutable: isField },
  conventions: {
    sdks: SDKS,
    guesses: GUESSES,
    parsesLazily: true,
    toSchema: (_, given) => (given.kind === "class" ? classSchema(given) : given),
    describe,
  },
};
