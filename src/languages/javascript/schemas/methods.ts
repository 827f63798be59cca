import type { AbstractValue, Field, Site, Struct } from "../../../evaluator/abstract-value";
import { ABSENT, either, mapOptions, sequence, unknown } from "../../../evaluator/abstract-value";
import { positionals } from "../../../evaluator/calls";
import { extend, fieldOf, REST, spreadFields, struct, structOf } from "../../../evaluator/structs";
import type { Call } from "../../../model/program";
import {
  isSchema,
  merged,
  NOT_SCHEMAS,
  OPTIONAL,
  patternOf,
  piped,
  REQUIRED,
  shapeSchema,
  withDefault,
  withOptions,
  withPattern,
} from "./objects";

/** A method of a schema object. */
export function chained(site: Site<Call>, name: string, schema: Struct): AbstractValue | undefined {
  if (NOT_SCHEMAS.test(name)) return undefined;
  const first = (): AbstractValue => positionals(site)[0] ?? ABSENT;
  switch (name) {
    case "describe":
    case "description":
      return extend(site, schema, { description: first() });
    case "meta":
    case "openapi":
    case "annotations":
    case "annotate":
      return structOf(site, [...schema.fields.values(), ...spreadFields(site, first())], schema.type);
    case "register":
      return withOptions(site, schema, positionals(site)[1], true);
    case "check":
      return merged(site, schema, positionals(site));
    case "optional":
    case "nullish":
      return { ...schema, type: OPTIONAL };
    case "default":
    case "prefault":
      return withDefault(site, schema, first());
    case "catch":
      // Zod 4 sends the fallback as the default, and Zod 3 leaves the default as it was.
      return withDefault(site, schema, either(site, [fieldOf(schema, "default") ?? ABSENT, first()]));
    case "startsWith":
    case "endsWith":
    case "includes":
      // These reach the schema as a pattern, whose form depends on the library's version.
      return withPattern(site, schema, unknown(site, { inputs: [first()] }));
    case "regex":
    case "matches":
    case "pattern":
      return withPattern(site, schema, patternOf(first()));
    case "pipe":
      return piped(site, schema, first());
    case "oneOf":
    case "extract":
      return extend(site, schema, { enum: first() });
    case "valid":
      return extend(site, schema, { enum: sequence(site, positionals(site)) });
    case "label":
      return extend(site, schema, { title: first() });
    case "example":
      return extend(site, schema, { examples: sequence(site, [first()]) });
    case "int":
      return extend(site, schema, { type: "integer" });
    case "array":
      return struct(site, { type: "array", items: schema }, REQUIRED);
    case "or":
    case "and":
      return struct(site, { [name === "or" ? "anyOf" : "allOf"]: sequence(site, [schema, first()]) }, schema.type);
    case "rest":
      return extend(site, schema, { additionalItems: first() });
    case "catchall":
      return extend(site, schema, { additionalProperties: first() });
    case "extend":
    case "safeExtend":
    case "shape":
    case "keys":
      return reshaped(site, schema, (fields) => [...fields, ...spreadFields(site, first())]);
    case "merge":
      return reshaped(site, schema, (fields) => [
        ...fields,
        ...spreadFields(site, fieldOf(first(), "properties") ?? first()),
      ]);
    case "pick":
    case "omit":
    case "partial":
      return masked(site, name, schema, first());
    default:
      return schema;
  }
}

function reshaped(site: Site, schema: Struct, change: (fields: Field[]) => Field[]): Struct {
  const properties = fieldOf(schema, "properties");
  const fields = structOf(site, change(properties ? spreadFields(site, properties) : [])).fields.values();
  const others = [...schema.fields.values()].filter(({ key }) => key.value !== "required");
  return structOf(site, [...others, ...shapeSchema(site, fields).fields.values()], schema.type);
}

function masked(site: Site, name: string, schema: Struct, mask: AbstractValue): Struct {
  if (mask !== ABSENT && (mask.kind !== "struct" || mask.fields.has(REST))) return schema;
  const isNamed = ({ key }: Field): boolean => mask.kind !== "struct" || mask.fields.has(key.value);
  const loosen = ({ key, value }: Field): Field => ({
    key,
    value: () => mapOptions(site, value(), (one) => (isSchema(one) ? { ...one, type: OPTIONAL } : one)),
  });
  return reshaped(site, schema, (fields) => {
    if (name === "partial") return fields.map((field) => (isNamed(field) ? loosen(field) : field));
    return fields.filter((field) => field.key.value === REST || isNamed(field) === (name === "pick"));
  });
}
