import { ABSENT } from "../../evaluator/abstract-value";
import { definitionsBy } from "../braces";
import { readerOf } from "../braces/syntax/file";
import { JAVA_DIALECT } from "../java/dialect";
import type { SourceReader } from "../language";
import { LOGGER_CALL } from "../prose/rules";
import { PARTS, SDKS } from "./sdks";
import { KotlinParser } from "./syntax";
import { tokenize } from "./tokens";

export const reader: SourceReader = {
  tokenize,
  proseRules: {
    logCalls: [LOGGER_CALL, /^(?:System\.(?:out|err)\.)?print(?:ln)?$/],
    patternCalls: [/(?:^|\.)(?:Regex|Pattern\.compile)$/],
  },
  parse: readerOf("kotlin", "Kotlin", tokenize, KotlinParser),
  ...definitionsBy({
    ...JAVA_DIALECT,
    sdks: [...SDKS, ...JAVA_DIALECT.sdks],
    parts: { ...JAVA_DIALECT.parts, ...PARTS },
    // They throw.
    functions: [...JAVA_DIALECT.functions, [/^(?:error|TODO)$/, () => ABSENT]],
  }),
};
