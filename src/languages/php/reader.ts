import type { SourceReader } from "../language";
import { LOGGER_CALL } from "../prose/rules";
import { tokenize } from "./tokens";

export const reader: SourceReader = {
  tokenize,
  proseRules: {
    concatenation: ["."],
    memberAccess: ["->", "?->", "\\"],
    arrowMakesPairs: true,
    docs: "before",
    logCalls: [LOGGER_CALL, /^(?:error_log|echo|printf?)$/],
    patternCalls: [/^preg_(?:match(?:_all)?|replace(?:_callback)?|split|grep)$/],
    declaresPrompt: /#\[McpPrompt\b|\bextends Prompt\b/,
  },
};
