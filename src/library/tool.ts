import { checkConcealment, checkText } from "../checks";
import { stripConcealed } from "../engine/strip";
import { approvalView } from "../engine/view";
import { digestOf } from "../model/json";
import { requireDefinition, requireString } from "./input";
import { rewriteDefinition } from "./rewrite";
import { modeOf } from "./text";
import type {
  ApprovalOptions,
  ApprovalStatus,
  DigestOptions,
  Sanitized,
  SanitizeOptions,
  ToolFinding,
  Verification,
} from "./types";

/** A copy of a definition with nothing concealed in any key or string. Look-alikes and markup are `verifyTool`'s concern. */
export function sanitizeTool<Tool extends object>(tool: Tool, options?: SanitizeOptions): Sanitized<Tool> {
  const mode = modeOf(options);
  const { copy, findings } = rewriteDefinition(requireDefinition(tool), checkConcealment, (text, role) =>
    stripConcealed(text, role, mode),
  );
  return { conforming: findings.length === 0, clean: copy as Tool, findings };
}

/** Compares what a person would approve with what the model would get. */
export function verifyTool<Tool extends object>(tool: Tool): Verification<Tool> {
  const delivered = requireDefinition(tool);
  const { copy, findings } = rewriteDefinition(delivered, checkText, approvalView);
  const conforming = findings.length === 0;
  const deliveredHash = digestOf(delivered);
  return {
    conforming,
    reason: reasonFor(findings),
    view: copy as Tool,
    viewHash: conforming ? deliveredHash : digestOf(copy),
    deliveredHash,
    findings,
  };
}

/** The findings of `verifyTool`, without the cost of its view and hashes. */
export function findingsOf(tool: object): ToolFinding[] {
  return rewriteDefinition(requireDefinition(tool), checkText, (text) => text).findings;
}

export function reasonFor(findings: readonly Pick<ToolFinding, "rule" | "field">[]): string | null {
  const [first] = findings;
  if (!first) return null;
  return `approval-view byte divergence: ${first.rule} at ${first.field}${findings.length > 1 ? `, and ${findings.length - 1} more` : ""}`;
}

/** SHA-256 over `{ "definition": tool, "origin": origin }` as canonical JSON (RFC 8785), unnormalised and unsanitised. */
export function digestTool(tool: object, options?: DigestOptions): string {
  return digestOf({ definition: requireDefinition(tool), origin: requireString(options?.origin ?? "", "origin") });
}

/** Whether a definition may be used, given the digest that was stored when a person approved it. */
export function checkApproval(tool: object, options?: ApprovalOptions): ApprovalStatus {
  const digest = digestTool(tool, options);
  if (!verifyTool(tool).conforming) return { status: "rejected", digest };
  const approved = options?.approvedDigest;
  if (approved === undefined || approved === null) return { status: "new", digest };
  return { status: requireString(approved, "approvedDigest") === digest ? "approved" : "changed", digest };
}
