import type { Expression, Scope } from "../../../model/program";
import type { Location } from "../../../model/source";
import { impliedText } from "../../../model/text";
import type { Text } from "../../../model/value";
import { asEstree } from "./babel-nodes";
import { asExportedVariable, recordExport } from "./commonjs";
import { isAwaiter, lowerCompiledEnum, lowerHelperCall, replacesImport } from "./compiled";
import { lowerClass, lowerFunction } from "./functions";
import { callAt, memberAt, nameAt, opaqueAt, type Lowering } from "./lowering";
import { eachChild, type Node, type NodeOf } from "./nodes";
import { destructure } from "./patterns";
import { decodeIdentifier, decodeString } from "./strings";

/** The first parameter of their callback is an item of what they are called on. */
const ITERATORS = new Set(["forEach", "map", "flatMap"]);

export function lowerExpression(file: Lowering, node: Node, scope: Scope): Expression {
  if (!file.enter(node)) return opaqueAt(file.at(node), "...");
  const expression = lower(file, asEstree(node), scope);
  file.leave();
  return expression;
}

function lower(file: Lowering, node: Node, scope: Scope): Expression {
  const at = file.at(node);
  const { source, start, end } = at;
  const inner = (child: Node): Expression => lowerExpression(file, child, scope);
  switch (node.type) {
    case "Identifier":
      return nameAt(at, node.name, scope);
    case "ThisExpression":
      return nameAt(at, "this", scope);
    case "Super":
      return nameAt(at, "super", scope);
    case "MetaProperty":
      return nameAt(at, `${node.meta.name}.${node.property.name}`, scope);
    case "Literal":
      return lowerLiteral(node, at);
    case "TemplateLiteral": {
      const parts = templateParts(file, node, scope);
      return parts.length === 1 ? (parts[0] as Text) : { kind: "template", parts, source, start, end };
    }
    case "TaggedTemplateExpression": {
      const parts = templateParts(file, node.quasi, scope);
      return callAt(at, inner(node.tag), [{ kind: "template", parts, ...file.at(node.quasi) }]);
    }
    case "MemberExpression":
      return asExportedVariable(lowerMember(file, node, scope), scope);
    case "CallExpression":
    case "NewExpression":
      return lowerCall(file, node, scope);
    case "ImportExpression": {
      const module = inner(node.source);
      return module.kind === "text"
        ? { kind: "import", module: module.value, ...at }
        : opaqueAt(at, "import", [module]);
    }
    case "ArrayExpression": {
      const items = node.elements.map((item) => (item ? inner(item) : nameAt(at, "undefined", scope)));
      return { kind: "array", items, source, start, end };
    }
    case "ObjectExpression": {
      const properties = node.properties.map(asEstree).map((property) => {
        if (property.type !== "Property") return { value: inner(property) };
        const key = lowerKey(file, property.key, property.computed, scope);
        const written = inner(property.value);
        // Parsers disagree on where a method starts.
        const value =
          written.kind === "function" && (property.method || property.kind === "get" || property.kind === "set")
            ? { ...written, start: key.start }
            : written;
        return { key, value: property.kind === "get" ? callAt(file.at(property), value, []) : value };
      });
      return { kind: "object", properties, source, start, end };
    }
    case "SpreadElement":
      return { kind: "spread", argument: inner(node.argument), source, start, end };
    case "BinaryExpression":
    case "LogicalExpression": {
      const operands: Node[] = [];
      let left: Node = node;
      for (; left.type === node.type && left.operator === node.operator; left = left.left) operands.push(left.right);
      operands.push(left);
      return {
        kind: "operation",
        operator: node.operator,
        operands: operands.reverse().map(inner),
        source,
        start,
        end,
      };
    }
    case "UnaryExpression":
      return { kind: "operation", operator: node.operator, operands: [inner(node.argument)], source, start, end };
    case "UpdateExpression":
      return file.assign(at, node.operator, inner(node.argument), { kind: "scalar", value: 1, ...at });
    case "ConditionalExpression": {
      const test = inner(node.test);
      return { kind: "choice", test, arms: [inner(node.consequent), inner(node.alternate)], source, start, end };
    }
    case "AssignmentExpression":
      return lowerAssignment(file, node, scope);
    case "SequenceExpression": {
      const all = node.expressions.map(inner);
      const arms = all.splice(-1);
      // Compilers write `(0, module.f)(x)` to call a function without its object.
      if (arms[0] && all.every(({ kind }) => kind === "scalar")) return arms[0];
      return { kind: "choice", test: opaqueAt(at, "after", all), arms, source, start, end };
    }
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return lowerFunction(file, node, scope);
    case "ClassExpression":
      return lowerClass(file, node, scope);
    case "AwaitExpression":
      return inner(node.argument);
    case "ChainExpression":
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
    case "TSInstantiationExpression":
      return inner(node.expression);
    case "JSXElement":
    case "JSXFragment":
      return opaqueAt(
        at,
        "jsx",
        embeddedInJsx(node)
          .map(inner)
          .sort((a, b) => a.start - b.start),
      );
    case "YieldExpression":
      if (file.yieldAwaits && node.argument) return inner(node.argument);
      return opaqueAt(at, "yield", node.argument ? [inner(node.argument)] : []);
    default:
      return opaqueAt(at, node.type);
  }
}

function lowerMember(file: Lowering, node: NodeOf<"MemberExpression">, scope: Scope): Expression {
  const object = lowerExpression(file, node.object, scope);
  return memberAt(file.at(node), object, lowerKey(file, node.property, node.computed, scope));
}

function lowerLiteral(node: NodeOf<"Literal">, at: Location): Expression {
  const { source, start, end } = at;
  if (typeof node.value === "string") return decodeString({ source, start: start + 1, end: end - 1 });
  if ("regex" in node && node.regex) return opaqueAt(at, source.text.slice(start, end));
  const value = "bigint" in node && node.bigint !== undefined ? Number(node.bigint) : node.value;
  return { kind: "scalar", value: value as number | boolean | null, source, start, end };
}

/** Strings and what is put between them, in turn. */
function templateParts(file: Lowering, node: NodeOf<"TemplateLiteral">, scope: Scope): Expression[] {
  const coversDelimiters = file.at(node.quasis[0] as Node).start === file.at(node).start;
  const parts: Expression[] = [];
  node.quasis.forEach((quasi, index) => {
    const { source, start, end } = file.at(quasi);
    const after = node.expressions[index];
    const text = decodeString(
      coversDelimiters ? { source, start: start + 1, end: end - (after ? 2 : 1) } : { source, start, end },
    );
    parts.push(text);
    if (after) parts.push(lowerExpression(file, after, scope));
  });
  return parts;
}

export function lowerKey(file: Lowering, given: Node, isComputed: boolean, scope: Scope): Expression {
  const key = asEstree(given);
  if (key.type === "PrivateIdentifier") return impliedText(file.at(key), `#${key.name}`);
  if (key.type === "Identifier" && !isComputed) return decodeIdentifier(file.at(key), key.name);
  return lowerExpression(file, key, scope);
}

function lowerCall(file: Lowering, node: NodeOf<"CallExpression" | "NewExpression">, scope: Scope): Expression {
  const at = file.at(node);
  const callee = lowerExpression(file, node.callee, scope);
  const only = node.arguments[0];
  const members = callee.kind === "function" && only && lowerCompiledEnum({ file, at, scope }, callee, file.at(only));
  if (members) return members;
  const method = callee.kind === "member" && callee.property.kind === "text" ? callee.property.value : "";
  const { yieldAwaits } = file;
  file.yieldAwaits ||= isAwaiter(callee);
  const given = node.arguments.map((child, index) => {
    const isCallback = child.type === "ArrowFunctionExpression" || child.type === "FunctionExpression";
    if (!isCallback || index > 0 || callee.kind !== "member" || !ITERATORS.has(method)) {
      return lowerExpression(file, child, scope);
    }
    return lowerFunction(file, child, scope, { kind: "element", collection: callee.object, ...at });
  });
  file.yieldAwaits = yieldAwaits;

  const first = given[0];
  const meant = first && lowerHelperCall(callee, { file, at, scope, given: given as [Expression, ...Expression[]] });
  if (meant) return meant;
  if (callee.kind === "member" && first) recordMutation(file, at, callee.object, method, given);
  return callAt(at, callee, given);
}

/** A call that adds to a list or an object counts as an assignment to it. */
function recordMutation(file: Lowering, at: Location, object: Expression, method: string, given: Expression[]): void {
  if (method === "push" || method === "unshift" || method === "splice" || method === "add") {
    file.assign(at, "+=", object, { kind: "array", items: method === "splice" ? given.slice(2) : given, ...at });
  }
  if (object.kind !== "name" || object.name !== "Object") return;
  const [first, second, third] = given as [Expression, ...Expression[]];
  if (method === "assign") for (const more of given.slice(1)) file.assign(at, "|=", first, more);
  else if (method === "defineProperty" && second && third) {
    file.assign(at, "=", memberAt(at, first, second), memberAt(at, third, "value"));
  }
}

function lowerAssignment(file: Lowering, node: NodeOf<"AssignmentExpression">, scope: Scope): Expression {
  const at = file.at(node);
  const value = lowerExpression(file, node.right, scope);
  if (node.left.type === "ObjectPattern" || node.left.type === "ArrayPattern") {
    assignPattern(file, node.left, value, scope);
    return value;
  }
  const isSet = node.operator === "=" && node.left.type === "MemberExpression";
  const target = isSet ? lowerMember(file, node.left, scope) : lowerExpression(file, node.left, scope);
  if (isSet) recordExport(file, at, target, value, scope);
  return replacesImport(target, value) ? value : file.assign(at, node.operator, target, value);
}

export function assignPattern(file: Lowering, pattern: Node, whole: Expression, scope: Scope): void {
  destructure(file, pattern, whole, scope, (target, value) => {
    file.assign(file.at(target), "=", lowerExpression(file, target, scope), value);
  });
}

/** The expressions in braces, at any depth of markup. */
function embeddedInJsx(root: Node): Node[] {
  const found: Node[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === "JSXSpreadAttribute") found.push(node.argument);
    else if (node.type === "JSXExpressionContainer" || node.type === "JSXSpreadChild") found.push(node.expression);
    else if (node.type.startsWith("JSX")) eachChild(node, (child) => pending.push(child));
  }
  return found;
}
