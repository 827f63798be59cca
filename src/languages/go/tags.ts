// The JSON Schema that an SDK would infer from a struct and its tags.
import { ABSENT, sequence } from "../../evaluator/abstract-value";
import type { AbstractValue, Class, Closure, Field, Site, Struct } from "../../evaluator/abstract-value";
import { lastName } from "../../evaluator/calls";
import { evaluate } from "../../evaluator/evaluate";
import { ancestry } from "../../evaluator/members";
import { nameAt } from "../../evaluator/origins";
import { fieldsOf, implied, lazyProperties, struct, structOf, type Property } from "../../evaluator/structs";
import { lift, sourceOf } from "../../model/embedded-text";
import type { Expression, Slot } from "../../model/program";
import { concatTexts, locate, sliceText } from "../../model/text";
import type { Text } from "../../model/value";
import { SyntaxFault } from "../parsing/fault";
import { fromRaw } from "./json";
import { decodeString } from "./syntax/strings";

/** Whether a struct tag has words for a model. */
export function describes({ note }: Slot): boolean {
  return note !== undefined && /(?:jsonschema\w*|\bdescription):"/.test(note.value);
}

function part(text: Text, start: number, end: number): Text {
  return concatTexts(locate(text, { start, end }), [sliceText(text, start, end)]);
}

/** The `key:"value"` pairs of a tag. As in `reflect`, the first of a key wins, and a value is unquoted once more. */
function tagsOf(note: Text | undefined): Map<string, Text> {
  const tags = new Map<string, Text>();
  if (!note) return tags;
  const { value } = note;
  const opening = / *([^\0- :"]+):"/y;
  for (let match; (match = opening.exec(value));) {
    const open = opening.lastIndex - 1;
    let close = open + 1;
    while (close < value.length && value[close] !== '"') close += value[close] === "\\" ? 2 : 1;
    if (close >= value.length) break;
    opening.lastIndex = close + 1;
    if (!tags.has(match[1] as string)) tags.set(match[1] as string, unquoted(note, open, close));
  }
  return tags;
}

function unquoted(note: Text, open: number, close: number): Text {
  try {
    return lift(note, decodeString(sourceOf(note), open, close + 1));
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
    return part(note, open + 1, close);
  }
}

/** `jsonschema` holds either the description, or options such as `required,description=...,enum=a,enum=b`. */
function optionFields(site: Site, tag: Text): Field[] {
  const options = tag.value.split(/,(?=\w+=|required(?:,|$))/);
  if (!options.every((option) => /^(?:required$|\w+=)/.test(option))) return fieldsOf(site, { description: tag });
  const values = new Map<string, { key: Text; all: Text[] }>();
  let start = 0;
  for (const option of options) {
    const equals = option.indexOf("=");
    if (equals > 0) {
      const name = option.slice(0, equals);
      const entry = values.get(name) ?? { key: part(tag, start, start + equals), all: [] };
      values.set(name, entry);
      entry.all.push(part(tag, start + equals + 1, start + option.length));
    }
    start += option.length + 1;
  }
  return [...values.values()].map(({ key, all }) => {
    const value = key.value === "enum" || all.length > 1 ? sequence(site, all) : (all[0] as Text);
    return { key, value: () => value };
  });
}

function listed(tag: Text): Text[] {
  return Array.from(tag.value.matchAll(/[^,]+/g), ({ index, 0: item }) => part(tag, index, index + item.length));
}

function propertyOf(slot: Slot, owner: Class): Property[] {
  const tags = tagsOf(slot.note);
  const json = tags.get("json");
  const length = json?.value.search(/,|$/) ?? 0;
  if (json?.value === "-" || (/^[a-z_]/.test(slot.name.value) && !describes(slot))) return [];
  const [options, extras, choices] = ["jsonschema", "jsonschema_extras", "enum"].map((key) => tags.get(key));
  const schema = structOf(owner, [
    ...typeSchema(slot.type, owner).fields.values(),
    ...(options ? optionFields(owner, options) : []),
    ...fieldsOf(owner, {
      description: tags.get("jsonschema_description") ?? tags.get("description") ?? tags.get("desc"),
    }),
    ...(choices ? fieldsOf(owner, { enum: sequence(owner, listed(choices)) }) : []),
    ...(extras ? optionFields(owner, extras) : []),
    ...fieldsOf(owner, { default: tags.get("default") }),
  ]);
  const name = json && length > 0 ? part(json, 0, length) : slot.name;
  return [{ name, schema, isRequired: !/,omit(?:empty|zero)/.test(json?.value ?? "") }];
}

function typeSchema(written: Expression | undefined, site: Site): Struct {
  const type = written ? evaluate(written, site.frame) : ABSENT;
  if (type.kind === "class") return schemaOfClass(type);
  if (type.kind !== "unknown") return struct(site, {});
  const { expression, frame } = type;
  if (expression.kind === "opaque" && (expression.label === "[]" || expression.label === "map")) {
    const isList = expression.label === "[]";
    const key = implied(type, isList ? "items" : "additionalProperties");
    const value = frame.run.lazy(type, () => typeSchema(expression.children.at(-1), type));
    // One for each type, so that `type Tree map[string]Tree` ends.
    return frame.run.remember(typeSchema, type, () =>
      structOf(type, [...fieldsOf(type, { type: isList ? "array" : "object" }), { key, value }]),
    );
  }
  const name = lastName(expression) ?? "";
  if (name === "string" || name === "bool") return struct(site, { type: name === "bool" ? "boolean" : name });
  return struct(site, { type: /^u?int\d*$/.test(name) ? "integer" : /^float\d+$/.test(name) ? "number" : undefined });
}

/** The schema of a type, if it is a struct. */
export function structSchema(value: AbstractValue | undefined): Struct | undefined {
  return value?.kind === "class" ? schemaOfClass(value) : undefined;
}

/** One for each type, with lazy properties, so that a struct may hold itself. */
function schemaOfClass(self: Class): Struct {
  let properties: Property[] | undefined;
  const all = (): Property[] =>
    (properties ??= ancestry(self)
      .reverse()
      .flatMap((owner) => owner.expression.members.flatMap((slot) => propertyOf(slot, owner))));
  return self.frame.run.remember(self.expression, self.frame, () =>
    structOf(self, [...fieldsOf(self, { type: "object" }), ...lazyProperties(self, all)]),
  );
}

/** The schema of what a handler takes last, if that is a struct. */
export function handlerSchema({ expression, frame }: Closure): Struct | undefined {
  const type = expression.parameters.at(-1)?.type;
  return type && structSchema(evaluate(type, frame));
}

/** A schema may be given as a type, a value of that type, a handler that takes one, or raw JSON. */
export function toSchema(site: Site, given: AbstractValue): AbstractValue {
  if (given.kind === "closure") return handlerSchema(given) ?? ABSENT;
  if (given.kind !== "struct" || given.fields.size > 0 || given.type === undefined)
    return structSchema(given) ?? fromRaw(site, given);
  return structSchema(evaluate(nameAt(given.expression, given.type, given.frame.program.scope), given.frame)) ?? given;
}
