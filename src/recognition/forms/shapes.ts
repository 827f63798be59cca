// Applies the protocol's table of shapes to object literals, so that code gets the same verdict as data.
import {
  ABSENT,
  isTextual,
  optionsOf,
  type AbstractValue,
  type Field,
  type Struct,
} from "../../evaluator/abstract-value";
import { lastName } from "../../evaluator/calls";
import { fieldOf, REST, structOf } from "../../evaluator/structs";
import type { Group } from "../../model/definition";
import type { Expression, ObjectLiteral } from "../../model/program";
import { NAME_KEYS } from "../../protocol/fields";
import { DEFINING_PATTERNS } from "../../protocol/hints";
import { foldKey } from "../../protocol/keys";
import { PatternMatcher, type Fields, type Tree } from "../../protocol/patterns";
import type { Collection } from "../../protocol/shapes";
import {
  collectionAt,
  DEFINITIONS,
  HANDSHAKES,
  MANIFESTS,
  partAt,
  SCHEMA_OF_COLLECTION,
  shapeOf,
} from "../../protocol/shapes";
import { define, firstOf, readerOf, readerOfParts } from "../definition";
import type { Context, Match, Visit } from "../match";
import { defineObject, objectAt } from "./literal";

/** An object with none of these keys has no shape, and is not worth evaluating. */
const LEADING_KEYS = new Set(
  DEFINING_PATTERNS.flatMap((pattern) => Object.keys(pattern)[0]?.split("|") ?? []).map(foldKey),
);
/** OpenAPI's operations and parameters look like tools. */
const FOREIGN_KEYS = ["in", "responses", "requestBody"];

function treeOf(computed: "unknown" | "other"): Tree<AbstractValue> {
  const TYPES: Partial<Record<string, ReturnType<Tree<unknown>["typeOf"]>>> = {
    text: "text",
    sequence: "list",
    struct: "object",
    unknown: computed,
  };
  return {
    typeOf: ({ kind }) => TYPES[kind] ?? "other",
    literalOf: (value) => (value.kind === "text" || value.kind === "scalar" ? value.value : undefined),
    itemsOf: (value) => (value.kind === "sequence" ? value.items.flatMap(optionsOf) : []),
    lookUpIn: (object) => {
      const fields = new Map<string, Field>();
      (object as Struct).fields.forEach((field, key) => fields.set(foldKey(key), field));
      return (key) => {
        const value = fields.get(key)?.value();
        return value && value !== ABSENT ? optionsOf(value) : undefined;
      };
    },
  };
}

/** A computed value may be what a pattern asks for. */
const LENIENT = treeOf("unknown");
/** Only what is spelled out counts. Programs that merely handle manifests and settings have their keys too. */
const STRICT = treeOf("other");

const fieldsOf = (object: AbstractValue, tree: Tree<AbstractValue>): Fields =>
  new PatternMatcher(tree).fieldsOf(object);

export function isForeign({ fields, expression }: Struct): boolean {
  // A link to a resource is content, and only its type says so.
  const isContent = expression.kind === "object" && /Link$|Contents?$/.test(expression.type ?? "");
  return isContent || FOREIGN_KEYS.some((key) => fields.has(key));
}

/** Whether a record only copies its name and description from another, as a handler's result does. */
export function isCopiedRecord(object: Struct): boolean {
  const isCopied = (value: AbstractValue | undefined): boolean =>
    value?.kind === "unknown" && (value.expression.kind === "member" || value.expression.kind === "call");
  return isCopied(fieldOf(object, ...NAME_KEYS)) && isCopied(fieldOf(object, "description"));
}

/** Whether an object gives the schema of each of its keys, as the SDK's own `ToolSchema` does. */
export function isSchemaOfShape({ expression, fields }: Struct, { conventions }: Context): boolean {
  const isOptional = (value: Expression): boolean =>
    value.kind === "call" && /^(?:optional|nullish)$/.test(lastName(value.callee) ?? "");
  const description =
    expression.kind === "object" &&
    expression.properties.find(({ key }) => key?.kind === "text" && key.value === "description");
  return (
    (description && isOptional(description.value)) ||
    [...fields.values()].every(({ value }) => conventions.isSchema?.(value()))
  );
}

export function matchShapeOf(visit: Visit, object: Struct, isWeak: boolean): Match[] | undefined {
  const { context } = visit;
  const shape = shapeOf(fieldsOf(object, LENIENT), DEFINITIONS);
  if (!shape || (shape.isWeak ?? false) !== isWeak || isForeign(object) || isSchemaOfShape(object, context))
    return undefined;
  if (isWeak && (isCopiedRecord(object) || !context.concernsMcp())) return undefined;
  return defineObject(visit, shape.kind, object);
}

function mayHaveShape({ properties }: ObjectLiteral): boolean {
  return properties.some(({ key }) => key && (key.kind !== "text" || LEADING_KEYS.has(foldKey(key.value))));
}

/** The weak shapes are tried last, since the surroundings of an object may tell its kind better. */
export function matchShape(visit: Visit<ObjectLiteral>, isWeak: boolean): Match[] | undefined {
  const object = mayHaveShape(visit.expression) ? objectAt(visit) : undefined;
  return object && (matchShapeOf(visit, object, isWeak) ?? (isWeak ? undefined : matchContainer(visit, object)));
}

/** A manifest, a handshake, or any other object with keys that hold definitions. */
function matchContainer(visit: Visit<ObjectLiteral>, object: Struct): Match[] | undefined {
  const { expression, context } = visit;
  const counts = (shape?: { readonly isWeak?: boolean }): boolean =>
    !!shape && (!shape.isWeak || context.concernsMcp());
  const [lenient, strict] = [fieldsOf(object, LENIENT), fieldsOf(object, STRICT)];
  // What is written elsewhere is found there.
  const isInPlace = (key: string): boolean =>
    expression.properties.some(
      (one) => one.key?.kind === "text" && foldKey(one.key.value) === key && /^(?:array|object)$/.test(one.value.kind),
    );
  const found: Match[] = [];
  const rest = [...object.fields.values()].filter(({ key: { value: spelled }, value }) => {
    const key = foldKey(spelled);
    const part = partAt(key, lenient);
    const collection = isInPlace(key) ? collectionAt(key) : undefined;
    const before = found.length;
    if (part && counts(part)) found.push(...definePart(visit, part.kind, value()));
    else if (collection && counts(collection)) found.push(...defineMembers(visit, collection, value()));
    return found.length === before;
  });
  const name = fieldOf(object, "name");
  if (name?.kind === "text" && counts(shapeOf(strict, MANIFESTS)))
    return [{ kind: "server", value: structOf(object, rest), label: name }, ...found];
  if (found.length === 0) return undefined;
  return shapeOf(strict, HANDSHAKES) ? [...found, { kind: "metadata", value: structOf(object, rest) }] : found;
}

function definePart(visit: Visit, kind: "server" | "instructions" | "schema", value: AbstractValue): Match[] {
  if (kind === "instructions") return [{ kind, value, label: kind, isCopy: !isTextual(value) }];
  if (value.kind !== "struct") return [];
  if (kind === "schema") return [{ kind, value, site: value, label: "requestedSchema" }];
  return isTextual(fieldOf(value, "name")) ? define(visit, kind, readerOf(visit, value), { claims: [value] }) : [];
}

function defineMembers({ context }: Visit, { kind, forms, proof }: Collection, value: AbstractValue): Match[] {
  const isList = value.kind === "sequence";
  if (!forms.includes(isList ? "list" : "object") || (!isList && value.kind !== "struct")) return [];
  if (!isList && fieldsOf(value, STRICT).matchesAny(SCHEMA_OF_COLLECTION)) return [];
  const named = isList
    ? value.items.flatMap(optionsOf).map((member) => ({ name: fieldOf(member, "name"), member }))
    : [...value.fields.values()].flatMap(({ key, value: member }) =>
        key.value === REST ? [] : { name: key, member: member() },
      );
  const members = named.flatMap(({ name, member }) =>
    member.kind === "struct" && !context.conventions.isSchema?.(member) ? { name, member } : [],
  );
  if (!members.some(({ name, member }) => isTextual(name) && fieldsOf(member, STRICT).matchesAny(proof))) return [];
  const group: Group = { kind: isList && value.items.every((item) => item.kind !== "options") ? "list" : "server" };
  return members.flatMap(({ name, member }): Match[] => {
    if (kind === "connection") return [{ kind, value: member, name, group, site: member }];
    const read = firstOf(readerOf(member, member), readerOfParts({ name }));
    return define({ ...member, context }, kind, read, { group, site: member });
  });
}
