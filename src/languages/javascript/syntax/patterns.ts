// Declaring names, and taking patterns apart.
import type { Expression, Scope } from "../../../model/program";
import { lowerExpression, lowerKey } from "./expressions";
import { memberAt, nameAt, opaqueAt, type Lowering } from "./lowering";
import type { Node } from "./nodes";

/** Calls `found` for each target in a pattern, with the part of `value` that it takes. */
export function destructure(
  file: Lowering,
  pattern: Node,
  value: Expression,
  scope: Scope,
  found: (target: Node, value: Expression) => void,
): void {
  if (pattern.type === "Identifier") return found(pattern, value);
  if (!file.enter(pattern)) return;
  const at = file.at(pattern);
  const inner = (node: Node, part: Expression): void => destructure(file, node, part, scope, found);
  if (pattern.type === "AssignmentPattern") {
    const fallback = lowerExpression(file, pattern.right, scope);
    scope.statements.push(fallback);
    inner(pattern.left, { kind: "operation", operator: "??", operands: [value, fallback], ...at });
  } else if (pattern.type === "ObjectPattern") {
    for (const property of pattern.properties) {
      // The rest of an object is taken for all of it, which leaves nothing unchecked.
      if (property.type === "RestElement") inner(property.argument, value);
      else
        inner(
          property.value,
          memberAt(file.at(property), value, lowerKey(file, property.key, property.computed, scope)),
        );
    }
  } else if (pattern.type === "ArrayPattern") {
    pattern.elements.forEach((item, index) => {
      if (item?.type === "RestElement") inner(item.argument, opaqueAt(file.at(item), "rest", [value]));
      else if (item) inner(item, memberAt(file.at(item), value, String(index)));
    });
  } else found(pattern, value);
  file.leave();
}

/** Binds a name in `home`. To declare one again is to assign to it. */
export function declare(file: Lowering, id: Node, home: Scope, initial?: Expression): void {
  if (id.type !== "Identifier") return;
  const { source, start } = file.at(id);
  const at = { source, start, end: start + id.name.length };
  if (!home.bindings.has(id.name)) home.bindings.set(id.name, { source, start, end: at.end, initial, assignments: [] });
  else if (initial) file.assign(at, "=", nameAt(at, id.name, home), initial);
}
