import { newScope, type Expression, type FunctionLiteral, type Scope, type Slot } from "../../../model/program";
import { impliedText } from "../../../model/text";
import type { Text } from "../../../model/value";
import { asEstree } from "./babel-nodes";
import { lowerExpression, lowerKey } from "./expressions";
import { callAt, memberAt, nameAt, type Lowering } from "./lowering";
import type { Node, NodeOf } from "./nodes";
import { declare, destructure } from "./patterns";
import { lowerStatements } from "./statements";
import { decodeIdentifier } from "./strings";

type FunctionNode = NodeOf<"FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression">;

function nameOf(file: Lowering, id: NodeOf<"Identifier"> | null | undefined): Text | undefined {
  return id ? decodeIdentifier(file.at(id), id.name) : undefined;
}

function decoratorsOf(file: Lowering, node: Node, scope: Scope): Expression[] {
  const { decorators } = node as { decorators?: readonly NodeOf<"Decorator">[] };
  return decorators?.map(({ expression }) => lowerExpression(file, expression, scope)) ?? [];
}

/** `item` is what the first parameter stands for when no call is followed: in `list.map(f)`, an item of the list. */
export function lowerFunction(file: Lowering, node: FunctionNode, outer: Scope, item?: Expression): FunctionLiteral {
  const scope = newScope(outer);
  const returns: Expression[] = [];
  const parameters = node.params.map((parameter, index) =>
    lowerParameter(file, parameter, index, scope, index === 0 ? item : undefined),
  );
  if (node.body.type === "BlockStatement") lowerStatements(file, node.body.body, { scope, home: scope, returns });
  else {
    const result = lowerExpression(file, node.body, scope);
    scope.statements.push(result);
    returns.push(result);
  }
  const body = { scope, returns };
  const { source, start, end } = file.at(node);
  return {
    kind: "function",
    name: nameOf(file, node.id),
    // TypeScript's `this` parameter is only a type.
    parameters: parameters.filter(({ name }) => name.value !== "this"),
    decorators: [],
    body: () => body,
    source,
    start,
    end,
  };
}

function lowerParameter(file: Lowering, node: Node, index: number, scope: Scope, initial?: Expression): Slot {
  const at = file.at(node);
  const { source, start, end } = at;
  const declared = node.type === "TSParameterProperty" ? node.parameter : node;
  const isRest = declared.type === "RestElement";
  const pattern: Node = isRest ? declared.argument : declared.type === "AssignmentPattern" ? declared.left : declared;
  const value = declared.type === "AssignmentPattern" ? lowerExpression(file, declared.right, scope) : undefined;
  const name = impliedText(at, pattern.type === "Identifier" ? pattern.name : `arguments[${index}]`);
  const own = nameAt(at, name.value, scope);
  scope.bindings.set(name.value, { source, start, end, initial, assignments: [] });
  if (pattern.type !== "Identifier")
    destructure(file, pattern, own, scope, (id, part) => declare(file, id, scope, part));
  if (node.type === "TSParameterProperty") {
    scope.statements.push(file.assign(at, "=", memberAt(at, nameAt(at, "this", scope), name), own));
  }
  return { name, value, isRest, source, start, end };
}

export function lowerClass(
  file: Lowering,
  node: NodeOf<"ClassDeclaration" | "ClassExpression">,
  scope: Scope,
): Expression {
  file.classes++;
  const members = node.body.body.flatMap((member) => lowerMember(file, asEstree(member), scope) ?? []);
  file.classes--;
  // Parsers disagree on whether a class starts at its decorators and modifiers.
  const { start } = file.at(node.id ?? node.body);
  return {
    kind: "class",
    name: nameOf(file, node.id),
    bases: node.superClass ? [lowerExpression(file, node.superClass, scope)] : [],
    decorators: decoratorsOf(file, node, scope),
    members,
    ...file.at(node),
    start,
  };
}

function lowerMember(file: Lowering, node: Node, scope: Scope): Slot | undefined {
  const at = file.at(node);
  if (node.type === "StaticBlock") {
    const inner = newScope(scope);
    const body = { scope: inner, returns: [] };
    lowerStatements(file, node.body, { ...body, home: inner });
    const value: FunctionLiteral = { kind: "function", parameters: [], decorators: [], body: () => body, ...at };
    return { name: impliedText(at, "static"), value, ...at };
  }
  const isField = node.type === "PropertyDefinition" || node.type === "AccessorProperty";
  if ((!isField && node.type !== "MethodDefinition") || !node.value) return undefined;
  const key = lowerKey(file, node.key, node.computed, scope);
  const name = key.kind === "text" ? key : impliedText(at, "[]");
  if (isField) return { name, value: lowerExpression(file, node.value, scope), ...at };
  if (node.value.type !== "FunctionExpression" || !node.value.body || node.kind === "set") return undefined;
  if (!file.enter(node)) return undefined;
  const decorators = decoratorsOf(file, node, scope);
  const method = { ...lowerFunction(file, node.value, scope), decorators, start: key.start };
  file.leave();
  return { name, value: node.kind === "get" ? callAt(method, method, []) : method, ...at };
}
