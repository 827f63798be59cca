import type { Hole, Mapping, Scalar, Text, Value } from "../model/value";

export type Steps = readonly (string | number)[];

/** `steps` lead from the root to the value, and are valid only during the call. */
export interface Visitor {
  text?(text: Text, steps: Steps, isKey: boolean): void;
  mapping?(mapping: Mapping, steps: Steps): void;
  scalar?(scalar: Scalar): void;
  hole?(hole: Hole, steps: Steps): void;
}

/** Visits each value once, however many aliases or constants refer to it. */
export function walk(root: Value, visitor: Visitor, seen = new Set<Value>()): void {
  const steps: (string | number)[] = [];
  const visit = (value: Value, isKey: boolean): void => {
    if (value.kind === "scalar") return visitor.scalar?.(value);
    if (seen.has(value)) return;
    if (!isKey) seen.add(value);
    switch (value.kind) {
      case "text":
        visitor.text?.(value, steps, isKey);
        for (const { hole } of value.holes) visit(hole, false);
        break;
      case "hole":
        visitor.hole?.(value, steps);
        break;
      case "either":
        for (const option of value.options) visit(option, false);
        break;
      case "list":
        value.items.forEach((item, index) => {
          steps.push(index);
          visit(item, false);
          steps.pop();
        });
        break;
      case "mapping":
        visitor.mapping?.(value, steps);
        for (const entry of value.entries) {
          steps.push(entry.key.value);
          visit(entry.key, true);
          visit(entry.value, false);
          steps.pop();
        }
    }
  };
  visit(root, false);
}
