// Object literals that are definitions: by the name of their type, or by the protocol's table of shapes.
import { isTextual, optionsOf, stringOf, type AbstractValue, type Struct } from "../../evaluator/abstract-value";
import { lastName, serverGroup } from "../../evaluator/calls";
import { evaluate } from "../../evaluator/evaluate";
import { heldBy } from "../../evaluator/members";
import { withAmendments } from "../../evaluator/origins";
import { fieldOf, structOf } from "../../evaluator/structs";
import type { ObjectLiteral } from "../../model/program";
import { FIELDS, HANDLER_KEYS, NAME_KEYS, SCHEMA_KEYS, spellingsOf, type DefinedKind } from "../../protocol/fields";
import { define, defineInstructions, firstOf, readerOf, readerOfParts } from "../definition";
import type { Match, Visit } from "../match";
import { applies } from "./call";

/** Keys under which an object is a part of something, and so not names of tools. */
const PART_KEYS = /^(?:config\w*|def(?:inition)?|tool|schema|meta(?:data)?|options|function|spec|info|default|value)$/i;

/** The literal's value, with JSON's keys, and with what is later assigned to the variable that it starts. */
export function objectAt(visit: Visit<ObjectLiteral>): Struct | undefined {
  const amended = withAmendments(visit);
  const written = amended.kind === "struct" ? amended : evaluate(visit.expression, visit.frame);
  const object = visit.context.conventions.toJson?.(written) ?? written;
  return object.kind === "struct" ? object : undefined;
}

export function matchTypedLiteral(visit: Visit<ObjectLiteral>): Match[] | undefined {
  const { expression, parent, context } = visit;
  for (const row of expression.type === undefined ? [] : context.rows.literal.named(expression.type)) {
    const read = readerOf(visit, objectAt(visit));
    if (!applies(row, read, visit)) continue;
    if (row.kind === "instructions") return defineInstructions(visit, read("instructions"));
    // A client describes itself with the same type as a server, and no model reads that.
    if (row.kind === "server" && parent?.kind === "call" && lastName(parent.callee)?.includes("Client")) return [];
    return define(visit, row.kind, read, { group: visit.list });
  }
  return undefined;
}

/** Makes a definition of an object that has no type, once its keys or its surroundings have told its kind. */
export function defineObject(visit: Visit, kind: DefinedKind, object: Struct): Match[] {
  const { frame, parent } = visit;
  const written = fieldOf(object, ...NAME_KEYS);
  const identifier = kind === "tool" && stringOf(written)?.includes(" ") ? identifierOf(object) : undefined;
  const name = identifier ?? written ?? nameAround(visit, object);
  const isArgument = parent?.kind === "call";
  const server = isArgument && parent.callee.kind === "member" ? parent.callee.object : undefined;
  const group = visit.list ?? (server && serverGroup(server, frame));
  const isCopy = !isArgument && [name, fieldOf(object, "description")].every(isCopiedMember);
  const read = firstOf(
    readerOfParts({ name }),
    readerOf(visit, object),
    readerOf(visit, kind === "resource" ? fieldOf(object, "config", "metadata") : undefined),
    readerOfParts({ title: identifier && written }),
  );
  const found = define(visit, kind, read, { group, claims: spreadInto(object), isCopy });
  const isHandled = HANDLER_KEYS.some((key) => object.fields.has(key));
  // An object with no name and no handler is a part of a definition that is made elsewhere.
  if (!name && !isArgument && !isHandled) return found.slice(0, 1).map(({ value }) => ({ kind: "schema", value }));
  return isHandled ? found : [...found, ...unknownKeys(kind, object)];
}

/** The objects that are only parts of this one. A named one whose description is replaced may be registered too. */
export function spreadInto({ expression, frame }: Struct): AbstractValue[] {
  const properties = expression.kind === "object" ? expression.properties : [];
  const isVariant = properties.some(({ key }) => key?.kind === "text" && key.value === "description");
  return properties
    .flatMap(({ value }) => (value.kind === "spread" ? [evaluate(value.argument, frame)] : []))
    .filter((spread) => !isVariant || !isTextual(fieldOf(spread, ...NAME_KEYS)));
}

/** Where `name` is for people, what a model calls the tool by. */
function identifierOf(object: Struct): AbstractValue | undefined {
  const given = fieldOf(object, "method", "id");
  const isName = /^[a-z]+[_-][\w-]+$/.test(stringOf(given) ?? "") && !object.fields.has("title");
  return given && isName ? heldBy(given, object, object) : undefined;
}

/** A definition without a handler is listed as it is, so the data under keys of its own making is sent too. */
function unknownKeys(kind: DefinedKind, object: Struct): Match[] {
  const { expression, fields } = object;
  if (expression.kind !== "object") return [];
  const isKnown = (key: string): boolean =>
    SCHEMA_KEYS.includes(key) || FIELDS[kind].some((field) => spellingsOf(field).includes(key));
  const others = expression.properties.flatMap(({ key, value }) => {
    const isData = ["text", "template", "array", "scalar"].includes(value.kind);
    return key?.kind === "text" && isData && !isKnown(key.value) ? (fields.get(key.value) ?? []) : [];
  });
  return others.length > 0 ? [{ kind: "metadata", value: structOf(object, others) }] : [];
}

/** Whether a value is nothing but `other.member`, or that with an empty default. */
export function isCopiedMember(value: AbstractValue | undefined): boolean {
  const isMember = (option: AbstractValue): boolean => option.kind === "unknown" && option.expression.kind === "member";
  const options = value ? optionsOf(value) : [];
  return (
    options.some(isMember) &&
    options.every((option) => isMember(option) || option.kind === "absent" || stringOf(option) === "")
  );
}

/** The key that an object has in a map of tools, or the `name` beside it. */
function nameAround({ key, parent, frame }: Visit, object: Struct): AbstractValue | undefined {
  if (!key) return undefined;
  const outer = parent?.kind === "object" ? evaluate(parent, frame) : undefined;
  const beside = fieldOf(outer, "name");
  if (outer && beside && isTextual(beside)) return heldBy(beside, outer, object);
  const name = evaluate(key, frame);
  return name.kind === "text" && !PART_KEYS.test(name.value) ? heldBy(name, object, object) : undefined;
}
