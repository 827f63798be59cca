import type { RuleId, Severity } from "../model/rules";
/** A concealed run. Offsets are in UTF-16 units, and the end is exclusive. */
export interface HiddenRun {
    readonly rule: RuleId;
    readonly severity: Severity;
    readonly message: string;
    readonly start: number;
    readonly end: number;
    /** The concealed characters in order. For a scattered message, not the visible ones between them. */
    readonly codePoints: readonly number[];
    /** The name of each code point. */
    readonly names: readonly string[];
    /** The message that they spell. Untrusted data. */
    readonly decoded?: string;
}
/** A finding in a definition that is in memory. Offsets are in the string, or the key, that `field` points to. */
export interface ToolFinding {
    readonly rule: RuleId;
    readonly severity: Severity;
    readonly message: string;
    /** A JSON Pointer, revealed. */
    readonly field: string;
    readonly start: number;
    readonly end: number;
    /** The hidden message. Untrusted data. */
    readonly decoded?: string;
    /** What a reviewer sees. */
    readonly view: string;
    /** What the model gets, made visible. */
    readonly revealed: string;
}
export interface SanitizeOptions {
    /** `strip`, the default, removes concealed runs. `replace` shows them as U+FFFD. */
    readonly mode?: "strip" | "replace";
}
export interface Sanitized<Tool> {
    readonly conforming: boolean;
    readonly clean: Tool;
    readonly findings: readonly ToolFinding[];
}
export interface Verification<Tool> {
    readonly conforming: boolean;
    /** Null, or a sentence that starts "approval-view byte divergence". */
    readonly reason: string | null;
    /** The definition as a person sees it. */
    readonly view: Tool;
    readonly viewHash: string;
    readonly deliveredHash: string;
    readonly findings: readonly ToolFinding[];
}
export interface DigestOptions {
    /** Your name for the server, so that one server's approval is no use to another. */
    readonly origin?: string;
}
export interface ApprovalOptions extends DigestOptions {
    readonly approvedDigest?: string | null;
}
export interface ApprovalStatus {
    readonly status: "rejected" | "new" | "approved" | "changed";
    readonly digest: string;
}
