export { InvalidInputError } from "./library/input";
export { findHidden, reveal, sanitizeText, scanText } from "./library/text";
export { checkApproval, digestTool, sanitizeTool, verifyTool } from "./library/tool";
export type { ApprovalOptions, ApprovalStatus, DigestOptions, HiddenRun, Sanitized, SanitizeOptions, ToolFinding, Verification, } from "./library/types";
export type { Finding } from "./model/report";
export type { RuleId, Severity } from "./model/rules";
