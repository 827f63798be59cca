import { MAX_FAILED_TESTS } from "../../../evaluator/conditions";
import { newScope, type Expression } from "../../../model/program";
import { impliedText } from "../../../model/text";
import { exportWhole, MODULE_EXPORTS } from "./commonjs";
import { assignPattern, lowerExpression, lowerKey } from "./expressions";
import { lowerClass, lowerFunction } from "./functions";
import { callAt, memberAt, nameAt, opaqueAt, operationAt, type Lowering, type Place } from "./lowering";
import type { Node, NodeOf } from "./nodes";
import { declare, destructure } from "./patterns";

export function lowerStatements(file: Lowering, nodes: readonly (Node | null | undefined)[], place: Place): void {
  for (const node of nodes) {
    if (!node || !file.enter(node)) continue;
    lowerStatement(file, node, place);
    file.leave();
  }
}

function blockIn(place: Place): Place {
  const scope = newScope(place.scope);
  place.scope.blocks.push(scope);
  return { scope, home: place.home, returns: place.returns };
}

/** Lowers an expression that stands on its own. */
function state(file: Lowering, node: Node, { scope }: Place): Expression {
  const expression = lowerExpression(file, node, scope);
  scope.statements.push(expression);
  return expression;
}

function lowerStatement(file: Lowering, node: Node, place: Place): void {
  switch (node.type) {
    case "ExpressionStatement":
      return void state(file, node.expression, place);
    case "ReturnStatement":
      return void (node.argument && place.returns.push(file.underCondition(state(file, node.argument, place))));
    case "ThrowStatement":
      return void state(file, node.argument, place);
    case "BlockStatement":
      return lowerStatements(file, node.body, blockIn(place));
    case "IfStatement":
      return lowerIf(file, node, place);
    case "SwitchStatement":
      return lowerSwitch(file, node, place);
    case "TryStatement":
      return lowerStatements(file, [node.block, node.handler, node.finalizer], place);
    case "CatchClause": {
      const inner = blockIn(place);
      if (node.param) bind(file, node.param, opaqueAt(file.at(node.param), "error"), inner);
      return lowerStatements(file, node.body.body, inner);
    }
    case "WhileStatement":
    case "DoWhileStatement":
      state(file, node.test, place);
      return lowerStatements(file, [node.body], place);
    case "WithStatement":
    case "LabeledStatement":
      return lowerStatements(file, [node.body], place);
    case "ForStatement": {
      const inner = blockIn(place);
      for (const part of [node.init, node.test, node.update]) {
        if (part?.type === "VariableDeclaration") lowerDeclaration(file, part, inner);
        else if (part) state(file, part, inner);
      }
      return lowerStatements(file, [node.body], inner);
    }
    case "ForInStatement":
    case "ForOfStatement":
      return lowerLoop(file, node, place);
    case "ImportDeclaration":
    case "TSImportEqualsDeclaration":
      return lowerImport(file, node, place);
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
    case "ExportAllDeclaration":
    case "TSExportAssignment":
      return lowerExport(file, node, place);
    default:
      lowerDeclaration(file, node, place);
  }
}

function lowerIf(file: Lowering, node: NodeOf<"IfStatement">, place: Place): void {
  const failed: Expression[] = [];
  let branch: Node | null | undefined = node;
  for (; branch?.type === "IfStatement"; branch = branch.alternate) {
    const { consequent } = branch;
    const test = state(file, branch.test, place);
    file.branch([...failed, test], () => lowerStatements(file, [consequent], place));
    if (failed.length < MAX_FAILED_TESTS) failed.push(operationAt(test, "!", [test]));
  }
  if (branch) file.branch(failed, () => lowerStatements(file, [branch], place));
}

function endsCase(statements: readonly Node[]): boolean {
  const last = statements.at(-1);
  return last?.type === "BlockStatement" ? endsCase(last.body) : /^(?:Break|Return|Throw)/.test(last?.type ?? "");
}

function lowerSwitch(file: Lowering, node: NodeOf<"SwitchStatement">, place: Place): void {
  const subject = state(file, node.discriminant, place);
  const inner = blockIn(place);
  const tests = node.cases.map(({ test }) => test && operationAt(subject, "===", [subject, state(file, test, inner)]));
  const byDefault = operationAt(subject, "!", [
    operationAt(
      subject,
      "||",
      tests.flatMap((test) => test ?? []),
    ),
  ]);
  // A case is also entered from those above it that do not end.
  let entries: Expression[] = [];
  node.cases.forEach(({ consequent }, index) => {
    entries.push(tests[index] ?? byDefault);
    if (consequent.length > 0)
      file.branch([operationAt(subject, "||", [...entries])], () => lowerStatements(file, consequent, inner));
    if (endsCase(consequent)) entries = [];
  });
}

/** Returns the names that the pattern declares. */
function bind(file: Lowering, pattern: Node, value: Expression, place: Place, home = place.scope): string[] {
  const names: string[] = [];
  destructure(file, pattern, value, place.scope, (id, part) => {
    declare(file, id, home, part);
    if (id.type === "Identifier") names.push(id.name);
  });
  return names;
}

/** Returns the names that it declares. Types declare none. */
function lowerDeclaration(file: Lowering, node: Node, place: Place): string[] {
  if ("declare" in node && node.declare) return [];
  if (node.type === "VariableDeclaration") {
    return node.declarations.flatMap(({ id, init }) => {
      const value = init ? state(file, init, place) : nameAt(file.at(id), "undefined", place.scope);
      return bind(file, id, value, place, node.kind === "var" ? place.home : place.scope);
    });
  }
  const value = declaredValue(file, node, place);
  if (!value) return [];
  place.scope.statements.push(value);
  return "id" in node && node.id ? bind(file, node.id, value, place) : [];
}

function declaredValue(file: Lowering, node: Node, place: Place): Expression | undefined {
  const { scope } = place;
  if (node.type === "FunctionDeclaration") return node.body ? lowerFunction(file, node, scope) : undefined;
  if (node.type === "ClassDeclaration") return lowerClass(file, node, scope);
  if (node.type === "TSEnumDeclaration") {
    const properties = (node.body ?? node).members.map(({ id, initializer }) => ({
      key: lowerKey(file, id, false, scope),
      value: initializer ? lowerExpression(file, initializer, scope) : opaqueAt(file.at(id), "ordinal"),
    }));
    return { kind: "object", properties, ...file.at(node) };
  }
  if (node.type !== "TSModuleDeclaration" || node.body?.type !== "TSModuleBlock") return undefined;
  const inner = blockIn(place);
  const at = file.at(node);
  const declarations = node.body.body.map((child) =>
    child.type === "ExportNamedDeclaration" ? child.declaration : child,
  );
  lowerStatements(file, declarations, { ...inner, home: inner.scope });
  const properties = [...inner.scope.bindings].map(([name, binding]) => ({
    key: impliedText(binding, name),
    value: nameAt(binding, name, inner.scope),
  }));
  return { kind: "object", properties, ...at };
}

function lowerLoop(file: Lowering, node: NodeOf<"ForInStatement" | "ForOfStatement">, place: Place): void {
  const at = file.at(node.right);
  const right = state(file, node.right, place);
  const keys = (): Expression => callAt(at, memberAt(at, nameAt(at, "Object", place.scope), "keys"), [right]);
  const item: Expression = { kind: "element", collection: node.type === "ForOfStatement" ? right : keys(), ...at };
  const inner = blockIn(place);
  if (node.left.type !== "VariableDeclaration") assignPattern(file, node.left, item, inner.scope);
  else for (const { id } of node.left.declarations) bind(file, id, item, inner);
  lowerStatements(file, [node.body], inner);
}

const spelled = (node: NodeOf<"Identifier" | "Literal">): string =>
  node.type === "Identifier" ? node.name : String(node.value);

function lowerImport(
  file: Lowering,
  node: NodeOf<"ImportDeclaration" | "TSImportEqualsDeclaration">,
  place: Place,
): void {
  const link = (id: Node, module: string, name: string | undefined): void => {
    const { source, start, end } = file.at(id);
    declare(file, id, place.scope, { kind: "import", module, name, source, start, end });
  };
  if (node.type === "TSImportEqualsDeclaration") {
    const reference = node.moduleReference;
    if (reference.type === "TSExternalModuleReference") link(node.id, reference.expression.value, MODULE_EXPORTS);
    return;
  }
  for (const specifier of node.specifiers) {
    const whole = specifier.type === "ImportDefaultSpecifier" ? "default" : undefined;
    link(
      specifier.local,
      node.source.value,
      specifier.type === "ImportSpecifier" ? spelled(specifier.imported) : whole,
    );
  }
}

type Export = NodeOf<
  "ExportNamedDeclaration" | "ExportDefaultDeclaration" | "ExportAllDeclaration" | "TSExportAssignment"
>;

function lowerExport(file: Lowering, node: Export, place: Place): void {
  const { scope } = place;
  const at = file.at(node);
  if (node.type === "TSExportAssignment") exportWhole(file, state(file, node.expression, place));
  else if (node.type === "ExportAllDeclaration") {
    const module = node.source.value;
    if (node.exported) file.exports.set(spelled(node.exported), { kind: "import", module, ...at });
    else file.starImports.push(module);
  } else if (node.type === "ExportDefaultDeclaration") {
    if (!/Declaration$|^TSDeclare/.test(node.declaration.type)) state(file, node.declaration, place);
    else lowerDeclaration(file, node.declaration, place);
    const value = scope.statements.at(-1);
    if (value && value.start >= at.start) file.exports.set("default", value);
  } else {
    const names = node.declaration ? lowerDeclaration(file, node.declaration, place) : [];
    for (const name of names) file.exports.set(name, nameAt(scope.bindings.get(name) ?? at, name, scope));
    for (const specifier of node.specifiers) {
      const from = file.at(specifier);
      // In Babel's tree, `export * as all` is a specifier too, with no local name.
      const name = specifier.local && spelled(specifier.local);
      const module = node.source?.value;
      const value: Expression =
        module === undefined ? nameAt(from, name, scope) : { kind: "import", module, name, ...from };
      file.exports.set(spelled(specifier.exported), value);
    }
  }
}
