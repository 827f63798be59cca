import type { ApprovalOptions, ApprovalStatus, DigestOptions, Sanitized, SanitizeOptions, ToolFinding, Verification } from "./types";
/** A copy of a definition with nothing concealed in any key or string. Look-alikes and markup are `verifyTool`'s concern. */
export declare function sanitizeTool<Tool extends object>(tool: Tool, options?: SanitizeOptions): Sanitized<Tool>;
/** Compares what a person would approve with what the model would get. */
export declare function verifyTool<Tool extends object>(tool: Tool): Verification<Tool>;
/** The findings of `verifyTool`, without the cost of its view and hashes. */
export declare function findingsOf(tool: object): ToolFinding[];
export declare function reasonFor(findings: readonly Pick<ToolFinding, "rule" | "field">[]): string | null;
/** SHA-256 over `{ "definition": tool, "origin": origin }` as canonical JSON (RFC 8785), unnormalised and unsanitised. */
export declare function digestTool(tool: object, options?: DigestOptions): string;
/** Whether a definition may be used, given the digest that was stored when a person approved it. */
export declare function checkApproval(tool: object, options?: ApprovalOptions): ApprovalStatus;
