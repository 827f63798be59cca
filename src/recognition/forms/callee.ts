// The name of what a call calls, seen through import aliases, other names, `call`, `apply` and `bind`.
import { stringOf, type Site } from "../../evaluator/abstract-value";
import { lastName, serverGroup } from "../../evaluator/calls";
import { evaluate } from "../../evaluator/evaluate";
import { resolveName, type Frame } from "../../evaluator/frame";
import type { Group } from "../../model/definition";
import type { Call, Expression } from "../../model/program";

/** The last name of a callee or a type, whatever it was imported as. No other file is read to find out. */
export function ownName(expression: Expression, frame: Frame): string {
  if (expression.kind === "name") {
    // `super(...)` calls the base class.
    const base = expression.name === "super" ? frame.self?.expression.bases[0] : undefined;
    if (base) return lastName(base)?.replace(/Base$/, "") ?? "";
    const initial = resolveName(expression.name, expression.scope, frame)?.binding.initial;
    const imported = initial?.kind === "import" ? initial.name : undefined;
    return imported === undefined || /^default$|\./.test(imported) ? expression.name : imported;
  }
  if (expression.kind !== "member") return "";
  const { object, property } = expression;
  if (property.kind === "text") return property.value;
  // In brackets is either a computed name or a type argument.
  const isComputed = property.kind === "operation" || property.kind === "template" || frame.program.exports;
  return (isComputed ? stringOf(evaluate(property, frame)) : lastName(object)) ?? "";
}

/** `name`, or `owner.name` for a method, as the rows match it. */
export function qualifiedName(callee: Expression, frame: Frame): string {
  const name = ownName(callee, frame);
  return callee.kind === "member" && callee.object.kind !== "call" ? `${ownName(callee.object, frame)}.${name}` : name;
}

/** What `f.method` is a method of, if the callee is that method. */
function subjectOf(callee: Expression, method: string): Expression | undefined {
  return callee.kind === "member" && lastName(callee) === method ? callee.object : undefined;
}

/** The call as it would be written plainly, if it is made through another name, `call`, `apply` or `bind`. */
export function directCall({ expression, frame }: Site<Call>): Call | undefined {
  const { callee, arguments: given } = expression;
  const subject = subjectOf(callee, "call") ?? subjectOf(callee, "apply");
  if (subject && lastName(subject) === "Reflect" && callee.kind === "member" && given[0])
    return directCall({
      expression: { ...expression, callee: { ...callee, object: given[0].value }, arguments: given.slice(1) },
      frame,
    });
  if (subject) {
    const list = lastName(callee) === "apply" ? given[1]?.value : undefined;
    const spread = list && [{ value: { ...list, kind: "spread", argument: list } as const }];
    return { ...expression, callee: subject, arguments: spread ?? given.slice(1) };
  }
  const initial = callee.kind === "name" ? resolveName(callee.name, callee.scope, frame)?.binding.initial : undefined;
  const bound = initial?.kind === "call" && initial.arguments.length === 1 && subjectOf(initial.callee, "bind");
  const original = initial?.kind === "member" ? initial : bound;
  return original ? { ...expression, callee: original } : undefined;
}

/** The group of the server that a method is called on. */
export function receiverGroup(callee: Expression, frame: Frame): Group | undefined {
  return callee.kind === "member" ? serverGroup(callee.object, frame) : undefined;
}
