import type { SourceReader } from "../language";
import { LOGGER_CALL } from "../prose/rules";
import { tokenize } from "./tokens";

export const reader: SourceReader = {
  tokenize,
  proseRules: {
    concatenation: ["+", "<<"],
    joinsAdjacentStrings: true,
    arrowMakesPairs: true,
    logCalls: [LOGGER_CALL, /^(?:(?:std(?:out|err)|STD(?:OUT|ERR))\.)?(?:puts|print|warn)$/],
    patternCalls: [/^Regexp\.(?:new|compile)$/],
    declaresPrompt: /< MCP::Prompt\b/,
  },
};
