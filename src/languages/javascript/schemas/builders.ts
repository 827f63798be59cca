import type { AbstractValue, Site, Struct } from "../../../evaluator/abstract-value";
import { ABSENT, mapOptions, sequence, unknown } from "../../../evaluator/abstract-value";
import { apply, positionals } from "../../../evaluator/calls";
import type { Parts } from "../../../evaluator/structs";
import { fieldOf, REST, spreadFields, struct, structOf } from "../../../evaluator/structs";
import type { Call } from "../../../model/program";
import {
  asSchema,
  isPattern,
  mayBeSchema,
  merged,
  NOT_SCHEMAS,
  patternOf,
  piped,
  REQUIRED,
  shapeSchema,
  withDefault,
  withOptions,
} from "./objects";

const STRINGS = /^(?:string|email|url|uuid|guid|[cn]\w*id2?|ulid|date(?:time)?|time|duration|base64|ipv[46])$/;

/** `z.string()`, `Type.Object(shape, options)`, `v.pipe(schema, v.description(text))`. */
export function built(site: Site<Call>, name: string, sendsAll: boolean): AbstractValue | undefined {
  if (NOT_SCHEMAS.test(name)) return undefined;
  const given = positionals(site);
  const [first = ABSENT, second] = given;
  const make = (parts: Parts, options?: AbstractValue): Struct =>
    withOptions(site, struct(site, parts, REQUIRED), options, sendsAll);
  const each = (change: (schema: Struct) => AbstractValue): AbstractValue =>
    mapOptions(site, first, (one) => change(asSchema(site, one)));
  if (STRINGS.test(name)) return make({ type: "string" }, first);
  switch (name) {
    case "number":
    case "boolean":
    case "null":
      return make({ type: name }, first);
    case "int":
    case "integer":
      return make({ type: "integer" }, first);
    case "literal":
      return make({ const: first }, second);
    case "enum":
    case "nativeenum":
    case "picklist":
      return make({ enum: enumValues(site, first) }, second);
    case "array":
    case "set":
      return make({ type: "array", items: first }, second);
    case "tuple":
      return make({ type: "array", items: first, additionalItems: mayBeSchema(second) ? second : undefined }, second);
    case "templateliteral":
      return make({ type: "string", [REST]: first });
    case "record":
    case "partialrecord":
    case "looserecord":
      return make({
        type: "object",
        propertyNames: second && namesKeys(first) ? first : undefined,
        additionalProperties: mayBeSchema(second) || second?.kind === "unknown" ? second : first,
      });
    case "object":
    case "strictobject":
    case "looseobject":
    case "struct":
      return withOptions(site, shapeSchema(site, spreadFields(site, first)), second, sendsAll);
    case "union":
    case "xor":
      return make({ anyOf: first }, second);
    case "discriminatedunion":
    case "variant":
      return make({ anyOf: second });
    case "intersection":
    case "intersect":
      return make({ allOf: first.kind === "sequence" ? first : sequence(site, given) });
    case "optional":
    case "nullish":
    case "exactoptional":
    case "_default":
    case "prefault":
    case "catch":
      return each((schema) => withDefault(site, schema, second));
    case "nullable":
      return second ? each((schema) => withDefault(site, schema, second)) : first;
    case "examples":
      return make({ examples: first });
    case "readonly":
      return first;
    case "lazy":
      return first.kind === "closure" ? apply(site, first, []) : undefined;
    case "preprocess":
      return second;
    case "description":
    case "describe":
      return make({ description: first });
    case "title":
      return make({ title: first });
    case "metadata":
    case "meta":
      return structOf(site, spreadFields(site, first), REQUIRED);
    case "regex":
    case "pattern":
      return make({ pattern: patternOf(given.findLast(isPattern) ?? first) });
    case "stringformat":
      return make({
        type: "string",
        format: first,
        pattern: second && isPattern(second) ? patternOf(second) : undefined,
      });
    case "startswith":
    case "endswith":
    case "includes":
      return make({ pattern: unknown(site, { inputs: [first] }) });
    case "pipeline":
      return each((schema) => piped(site, schema, second));
    case "pipe":
      return each((schema) => merged(site, schema, given.slice(1)));
    default:
      // A builder that is not known may still hold schemas.
      return make(
        { [REST]: given.some(mayBeSchema) ? sequence(site, given.filter(mayBeSchema)) : undefined },
        given.at(-1),
      );
  }
}

/** Whether a schema of keys says more than that they are strings. */
const namesKeys = (value: AbstractValue): boolean =>
  fieldOf(value, "enum", "const", "anyOf", "description") !== undefined;

function enumValues(site: Site, values: AbstractValue): AbstractValue {
  if (values.kind !== "struct") return values;
  return sequence(
    site,
    [...values.fields.values()].map((field) => field.value()),
  );
}
