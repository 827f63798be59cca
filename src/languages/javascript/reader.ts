import type { SourceReader } from "../language";
import { GUESSES } from "./guesses";
import { builtInCall } from "./library";
import { schemaCall, schemaMember, toSchema } from "./schemas";
import { mayBeSchema } from "./schemas/objects";
import { isSdkClass, SDKS } from "./sdks";
import { readJavaScript } from "./syntax/read";
import { proseRules, tokenize } from "./tokens";

export const reader: SourceReader = {
  tokenize,
  proseRules,
  parse: readJavaScript,
  runtime: {
    selfNames: ["this"],
    call: (site) => schemaCall(site) ?? builtInCall(site),
    member: schemaMember,
    isImmutable: mayBeSchema,
  },
  conventions: {
    sdks: SDKS,
    guesses: GUESSES,
    // A key may also be a method's name, or stand alone for a variable.
    afterKey: ":=(,}",
    instructionsLabel: "instructions",
    toSchema,
    isSchema: mayBeSchema,
    isSdkClass,
  },
};
