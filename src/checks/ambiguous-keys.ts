import type { Entry, Mapping, Value } from "../model/value";
import { quote } from "./quote";

export interface KeyFault extends Entry {
  readonly message: string;
}

/** JSON has no comments, so people repeat a key that nothing reads. */
const COMMENT_KEY = /^(?:\/\/|#|_{1,2}comment_{0,2})$/;

/** Go's decoder matches keys like this, which takes the Kelvin sign for `k` and the long s for `s`. */
export function foldCase(key: string): string {
  return key.toUpperCase().toLowerCase();
}

/** `protocolKeys` are folded. Other keys may differ by case alone, as a tool's parameters can. */
export function findAmbiguousKeys({ entries }: Mapping, protocolKeys: ReadonlySet<string>): KeyFault[] {
  const faults: KeyFault[] = [];
  const earlier = new Map<string, Entry>();
  for (const entry of entries) {
    const { key, value } = entry;
    if (key.holes.length > 0 || (value.kind === "text" && COMMENT_KEY.test(key.value))) continue;
    const folded = foldCase(key.value);
    const identity = protocolKeys.has(folded) ? folded : key.value;
    const first = earlier.get(identity);
    if (!first) earlier.set(identity, entry);
    else if (!isSame(first.value, value, { steps: 100_000 })) {
      const fault =
        first.key.value === key.value
          ? "is repeated with another value"
          : `differs from ${quote(first.key.value)} only by case`;
      faults.push({
        key,
        value,
        message: `The key ${quote(key.value)} ${fault}, and parsers disagree on which wins. Keep one.`,
      });
    }
  }
  return faults;
}

/** Values too large to compare within the budget count as different. */
function isSame(a: Value, b: Value | undefined, budget: { steps: number }): boolean {
  if (a === b) return true;
  if (--budget.steps < 0) return false;
  if (a.kind === "list" && b?.kind === "list") {
    return a.items.length === b.items.length && a.items.every((item, index) => isSame(item, b.items[index], budget));
  }
  if (a.kind === "mapping" && b?.kind === "mapping") {
    const others = new Map(b.entries.map(({ key, value }) => [key.value, value]));
    return (
      a.entries.length === b.entries.length &&
      a.entries.every(({ key, value }) => isSame(value, others.get(key.value), budget))
    );
  }
  if (a.kind === "hole" && b?.kind === "hole") return a.expression === b.expression;
  return "value" in a && b?.kind === a.kind && a.value === b.value;
}
