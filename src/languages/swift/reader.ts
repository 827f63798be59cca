import type { SourceReader } from "../language";
import { LOGGER_CALL } from "../prose/rules";
import { tokenize } from "./tokens";

export const reader: SourceReader = {
  tokenize,
  proseRules: {
    docs: "before",
    logCalls: [LOGGER_CALL, /^(?:print|debugPrint|NSLog|os_log)$/],
    logDestination: "to",
    patternCalls: [/^(?:Regex|NSRegularExpression)$/],
    declaresPrompt: /\bGetPrompt\.self\b/,
  },
};
