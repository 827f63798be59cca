// Zod, and the libraries like it, as the JSON Schema that a client is sent. Only what a model reads as text or as
// structure is kept: checks such as `.min(1)` and callbacks are not.
import type { AbstractValue, Site, Unknown } from "../../../evaluator/abstract-value";
import { isTextual, mapOptions, optionsOf, unknown } from "../../../evaluator/abstract-value";
import { calleePath, lastName, positionals, receiverOf } from "../../../evaluator/calls";
import { fieldOf, spreadFields, structOf } from "../../../evaluator/structs";
import type { Call, Member } from "../../../model/program";
import { built } from "./builders";
import { bundledBuilder } from "./bundled";
import { chained } from "./methods";
import { asSchema, isSchema, mayBeSchema, shapeSchema, UNSURE } from "./objects";

const LIBRARY =
  /^(?:zod|valibot|yup|joi|@hapi\/joi|superstruct|(?:@sinclair\/)?typebox)(?:[/.]|$)|(?:^|\.)(?:z|zod|Type|Schema|Joi|yup)\.(?:\w+\.)?\w+$/;
/** Its builders copy their options into the schema. */
const TYPEBOX = /typebox|(?:^|\.)Type\.\w+$/;
const CONVERTERS =
  /^(?:(?:zod|valibot)?(?:to|from)?(?:standard)?json_?schema|zod-to-json-schema|zodSchema|completable)$/i;
const ANNOTATORS = /^(?:describe|meta|openapi|annotations|annotate)$/;

/** What a definition gives as its schema, which may be a schema object, JSON Schema, or a bare shape. */
export function toSchema(site: Site, given: AbstractValue): AbstractValue {
  return mapOptions(site, given, (option) => {
    if (option.kind === "unknown") return convertedSchema(option) ?? option;
    if (option.kind !== "struct" || isSchema(option)) return option;
    const isKeyword = (key: string): boolean => option.fields.has(key) && !mayBeSchema(fieldOf(option, key));
    const isJson =
      isTextual(fieldOf(option, "type")) || ["properties", "$ref", "anyOf", "oneOf", "allOf"].some(isKeyword);
    return isJson ? option : shapeSchema(option, option.fields.values());
  });
}

/** `convert(schema)`, where the function is not followed: what it is given, with a hole for what it makes of that. */
function convertedSchema(result: Unknown): AbstractValue | undefined {
  const { expression, frame } = result;
  const [first] = expression.kind === "call" ? positionals({ expression, frame }) : [];
  if (first?.kind !== "struct") return undefined;
  if (!isSchema(first) && ![...first.fields.values()].some(({ value }) => mayBeSchema(value()))) return undefined;
  const schema = isSchema(first) ? first : shapeSchema(first, first.fields.values());
  return structOf(result, [...schema.fields.values(), ...spreadFields(result, result)], UNSURE);
}

export function schemaMember(object: AbstractValue, key: string, site: Site<Member>): AbstractValue | undefined {
  // Compiled code reads a default import so.
  if (key === "default" && object.kind === "unknown" && object.expression.kind === "import") return object;
  if (!isSchema(object)) return undefined;
  const keyword = { shape: "properties", entries: "properties", element: "items", options: "enum" };
  return Object.hasOwn(keyword, key)
    ? (fieldOf(object, keyword[key as keyof typeof keyword]) ?? unknown(site))
    : undefined;
}

export function schemaCall(site: Site<Call>): AbstractValue | undefined {
  const name = lastName(site.expression.callee) ?? "";
  const receiver = receiverOf(site);
  if (receiver && mayBeSchema(receiver)) {
    return mapOptions(site, receiver, (option) => chained(site, name, asSchema(site, option)));
  }
  const path = calleePath(site);
  const builder = path?.slice(path.lastIndexOf(".") + 1) ?? "";
  if (CONVERTERS.test(builder)) {
    const [first] = positionals(site);
    return first && optionsOf(first).some(({ kind }) => kind === "struct") ? first : undefined;
  }
  // A schema from elsewhere, of which only the description is known.
  if (receiver?.kind === "unknown" && ANNOTATORS.test(name) && !/^(?:zod\.)?(?:z|zod)$/.test(receiver.path ?? "")) {
    const [first, second] = positionals(site);
    const describes = name === "describe" ? first?.kind !== "struct" : fieldOf(first, "description", "title");
    if (first && !second && describes) return chained(site, name, asSchema(site, receiver));
  }
  if (path !== undefined && LIBRARY.test(path)) return built(site, builder.toLowerCase(), TYPEBOX.test(path));
  const bundled = bundledBuilder(site);
  return bundled === undefined ? undefined : built(site, bundled, false);
}
