import { definitionsBy } from "../braces";
import { readerOf } from "../braces/syntax/file";
import type { SourceReader } from "../language";
import { LOGGER_CALL } from "../prose/rules";
import { JAVA_DIALECT } from "./dialect";
import { JavaParser } from "./syntax";
import { tokenize } from "./tokens";

export const reader: SourceReader = {
  tokenize,
  proseRules: {
    logCalls: [LOGGER_CALL, /^System\.(?:out|err)\.print(?:f|ln)?$/],
    patternCalls: [/(?:^|\.)Pattern\.compile$|\.(?:matches|replaceAll|replaceFirst)$/],
  },
  parse: readerOf("java", "Java", tokenize, JavaParser),
  ...definitionsBy(JAVA_DIALECT),
};
