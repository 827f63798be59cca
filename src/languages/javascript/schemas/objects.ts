// What stands for a schema object, and the changes to one that both builders and methods make.
import type { AbstractValue, Field, Site, Struct } from "../../../evaluator/abstract-value";
import { isTextual, mapOptions, optionsOf, sequence } from "../../../evaluator/abstract-value";
import { apply, calleePath, positionals } from "../../../evaluator/calls";
import { innermost } from "../../../evaluator/origins";
import { extend, fieldOf, objectSchema, spreadFields, struct, structOf } from "../../../evaluator/structs";
import { literalText } from "../../../model/text";

/** The marks of a Struct that stands for a schema object, by whether a property of that schema must be given. */
export const REQUIRED = "required schema";
export const OPTIONAL = "optional schema";
export const UNSURE = "schema";

export const NOT_SCHEMAS =
  /^(?:(?:safe)?(?:parse|decode|encode)(?:async)?|validate\w*|is\w+|spa|keyof|prettifyerror)$/i;

export function isSchema(value: AbstractValue | undefined): value is Struct & { type: string } {
  return value?.kind === "struct" && (value.type === REQUIRED || value.type === OPTIONAL || value.type === UNSURE);
}

export const mayBeSchema = (value: AbstractValue | undefined): boolean =>
  value !== undefined && optionsOf(value).some(isSchema);

const isRequired = (value: AbstractValue): boolean =>
  optionsOf(value).every((option) => isSchema(option) && option.type === REQUIRED);

/** The schema of an object, from its shape: `{ limit: z.number() }`. */
export function shapeSchema(site: Site, fields: Iterable<Field>): Struct {
  const properties = [...fields].map(({ key, value }) => ({
    name: key,
    schema: value(),
    isRequired: isRequired(value()),
  }));
  return objectSchema(site, properties, {}, REQUIRED);
}

export function asSchema(site: Site, value: AbstractValue | undefined): Struct {
  if (isSchema(value)) return value;
  return structOf(site, value ? spreadFields(site, value) : [], UNSURE);
}

export function withDefault(site: Site, schema: Struct, given: AbstractValue | undefined): Struct {
  const value = given && mapOptions(site, given, (one) => (one.kind === "closure" ? apply(site, one, []) : one));
  return extend(site, schema, { default: value }, OPTIONAL);
}

/** Zod 3 sends both ends of a pipe, and Zod 4 one or the other. A target with nothing but a type adds no text. */
export function piped(site: Site, schema: Struct, target: AbstractValue | undefined): Struct {
  const isPlain = target?.kind === "struct" && [...target.fields.keys()].every((key) => key === "type");
  return !target || isPlain ? schema : withConstraint(site, schema, target);
}

function withConstraint(site: Site, schema: Struct, more: AbstractValue): Struct {
  const earlier = fieldOf(schema, "allOf");
  const items = earlier?.kind === "sequence" ? earlier.items : earlier ? [earlier] : [];
  return extend(site, schema, { allOf: sequence(site, [...items, more]) });
}

/** A second pattern does not replace the first. */
export function withPattern(site: Site, schema: Struct, pattern: AbstractValue): Struct {
  return schema.fields.has("pattern")
    ? withConstraint(site, schema, struct(site, { pattern }))
    : extend(site, schema, { pattern });
}

export const isPattern = (value: AbstractValue): boolean => value.kind === "unknown";

/** The source of a regular expression, which is what a client is sent. */
export function patternOf(value: AbstractValue): AbstractValue {
  if (value.kind === "options") return mapOptions(value, value, patternOf);
  if (value.kind !== "unknown") return value;
  const { expression, frame } = innermost(value);
  if (expression.kind === "opaque" && expression.label.startsWith("/"))
    return literalText(expression.source, expression.start + 1, expression.start + expression.label.lastIndexOf("/"));
  const call = expression.kind === "call" ? { expression, frame } : undefined;
  const [first] = call && calleePath(call) === "RegExp" ? positionals(call) : [];
  return first && isTextual(first) ? first : value;
}

/** Of the options that a builder takes, those that are sent. Error messages are not. */
export function withOptions(site: Site, schema: Struct, options: AbstractValue | undefined, sendsAll: boolean): Struct {
  if (options?.kind !== "struct" || isSchema(options)) return schema;
  const keys = sendsAll ? [...options.fields.keys()] : ["title", "description", "default", "examples"];
  const sent = keys.flatMap((key) => options.fields.get(key) ?? []);
  const pattern = fieldOf(options, "pattern");
  const all = structOf(site, [...schema.fields.values(), ...sent], schema.type);
  return pattern ? extend(site, all, { pattern: patternOf(pattern) }) : all;
}

export function merged(site: Site, schema: Struct, others: readonly AbstractValue[]): Struct {
  return others.reduce((all: Struct, other) => {
    if (other.kind !== "struct") return all;
    if (all.fields.has("pattern") && other.fields.has("pattern")) return withConstraint(site, all, other);
    return structOf(site, [...all.fields.values(), ...other.fields.values()], schema.type);
  }, schema);
}
