import library from "./index.js";

export const { InvalidInputError, checkApproval, digestTool, findHidden, reveal, sanitizeText, sanitizeTool, scanText, verifyTool } = library;
