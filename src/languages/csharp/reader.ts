import { definitionsBy } from "../braces";
import { readerOf } from "../braces/syntax/file";
import type { SourceReader } from "../language";
import { LOGGER_CALL } from "../prose/rules";
import { CSHARP_DIALECT } from "./dialect";
import { CSharpParser } from "./syntax";
import { tokenize } from "./tokens";

export const reader: SourceReader = {
  tokenize,
  proseRules: {
    docs: "before",
    logCalls: [
      LOGGER_CALL,
      /(?:^|\.)(?:(?:Console(?:\.Error|\.Out)?|Debug|Trace)\.Write(?:Line)?(?:Async)?|LoggerMessage)$/,
    ],
    patternCalls: [
      /(?:^|\.)(?:(?:Generated)?Regex|RegularExpression)$/,
      /(?:^|\.)Regex\.(?:IsMatch|Match(?:es)?|Replace|Split|Count)$/,
    ],
  },
  parse: readerOf("csharp", "C#", tokenize, CSharpParser),
  ...definitionsBy(CSHARP_DIALECT),
};
