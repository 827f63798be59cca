import type { RuleId } from "./rules";

export const PRODUCT = "mcp-plainsight";
export const VERSION = "1.0.0";
export const HOMEPAGE = "https://github.com/mcp-plainsight/mcp-plainsight";

export const POLICY_FILE = "mcp-plainsight.json";
export const LOCK_FILE = "mcp-plainsight.lock.json";

export function rulePage(rule: RuleId): string {
  return `${HOMEPAGE}/blob/main/docs/rules/${rule}.md`;
}
