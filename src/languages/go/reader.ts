import { buildFromOptions } from "../../recognition/forms/options";
import { tablesOf } from "../../recognition/forms/row";
import type { Conventions } from "../../recognition/match";
import type { SourceReader } from "../language";
import { GUESSES } from "./guesses";
import { asJson } from "./json";
import { call, operate } from "./library";
import { member } from "./methods";
import { SDKS } from "./sdks";
import { readGo } from "./syntax/read";
import { handlerSchema, toSchema } from "./tags";
import { proseRules, tokenize } from "./tokens";

const conventions: Conventions = {
  sdks: SDKS,
  guesses: GUESSES,
  parsesLazily: true,
  toJson: asJson,
  toSchema,
  handlerSchema,
};
const BUILDERS = tablesOf(SDKS).builder;

export const reader: SourceReader = {
  tokenize,
  proseRules,
  parse: readGo,
  runtime: {
    selfNames: [],
    call: (site) => buildFromOptions(site, BUILDERS, conventions) ?? call(site),
    operate,
    member,
  },
  conventions,
};
