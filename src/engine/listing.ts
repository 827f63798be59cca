// A definition as plain JSON. What is not a plain value is an object with one reserved key:
//   { "$hole": "expression" }   { "$text": ["before ", { "$hole": "name" }] }   { "$either": [a, b] }
//   { "$hole": "expression", "inputs": ["..."] }     with the literals that can flow into it
//   { "$same": "/pointer" }     for a repeat of an alias, in a definition too large to write out
// A real key of that form gains another `$`, so no literal can pose as a hole.
import type { Definition } from "../model/definition";
import { compareText, digestOf, isJsonObject, pointerTo, setMember, type JsonObject } from "../model/json";
import type { Json } from "../model/report";
import { withHolesMarked, withHolesSpelled } from "../model/text";
import { HOLE_MARK, type Hole, type Text, type Value } from "../model/value";

const RESERVED_KEY = /^\$+(?:hole|text|either|same)\b/;
/** The most that aliases and shared constants may add to a definition, in characters. */
const MOST_REPEATED = 1_000_000;

const MOST_INPUTS = 500;

export function listValue({ value: root }: Pick<Definition, "value">): Json {
  const firstSeen = new Map<Value, Step | undefined>();
  let repeated = 0;

  const convert = (value: Value, step?: Step): Json => {
    if (value.kind === "scalar")
      return Number.isFinite(value.value ?? 0) || typeof value.value === "boolean" ? value.value : String(value.value);
    if (!firstSeen.has(value)) firstSeen.set(value, step);
    else if ((repeated += weightOf(value)) > MOST_REPEATED) return { $same: pointerTo(stepsTo(firstSeen.get(value))) };
    switch (value.kind) {
      case "text":
        return listText(value);
      case "hole":
        return listHole(value);
      case "either":
        return { $either: value.options.map((option, name) => convert(option, { name, parent: step })) };
      case "list":
        return value.items.map((item, name) => convert(item, { name, parent: step }));
      case "mapping": {
        const object: JsonObject = {};
        for (const { key, value: member } of value.entries)
          setMember(object, listKey(key), convert(member, { name: key.value, parent: step }));
        return object;
      }
    }
  };
  return convert(root);
}

interface Step {
  readonly name: string | number;
  readonly parent?: Step;
}

function stepsTo(step: Step | undefined): (string | number)[] {
  return step ? [...stepsTo(step.parent), step.name] : [];
}

function weightOf(value: Value): number {
  if (value.kind === "text") return value.value.length + 4;
  if (value.kind === "mapping") return value.entries.reduce((sum, { key }) => sum + key.value.length + 8, 4);
  return value.kind === "list" ? 4 * value.items.length + 4 : 4;
}

function listKey(key: Text): string {
  if (key.holes.length > 0) return `$hole ${withHolesSpelled(key)}`;
  return key.value[0] === "$" && RESERVED_KEY.test(key.value) ? `$${key.value}` : key.value;
}

function listHole({ expression, inputs = [] }: Hole): Json {
  const spelled = [...new Set(inputs.map(withHolesMarked))].sort(compareText);
  // Past the limit, a digest still shows that one of the rest has changed.
  const rest = spelled.splice(MOST_INPUTS);
  if (rest.length > 0) spelled.push(`(${rest.length} more, ${digestOf(rest)})`);
  return spelled.length > 0 ? { $hole: expression, inputs: spelled } : { $hole: expression };
}

function listText({ value, holes }: Text): Json {
  if (holes.length === 0) return value;
  const parts: Json[] = [];
  let from = 0;
  for (const { offset, hole } of holes) {
    parts.push(value.slice(from, offset), listHole(hole));
    from = offset + HOLE_MARK.length;
  }
  return { $text: [...parts, value.slice(from)].filter((part) => part !== "") };
}

/** A string with holes, or a hole, as people read it. Undefined for any other value. */
export function spellComputed(value: Json): string | undefined {
  if (!isJsonObject(value)) return undefined;
  if (typeof value.$hole === "string") return `\${${value.$hole}}`;
  if (!Array.isArray(value.$text)) return undefined;
  return value.$text.map((part) => (typeof part === "string" ? part : spellComputed(part))).join("");
}

/** The value with sorted keys and `required` names, and the line ends that a checkout on any system agrees on. */
export function normalised(value: Json, isUnordered = false): Json {
  if (typeof value === "string") return value.replace(/(?<!\r)\r+\n/g, "\n");
  if (Array.isArray(value)) {
    const items = value.map((item) => normalised(item, isUnordered));
    return isUnordered && items.every((item) => typeof item === "string") ? items.sort(compareText) : items;
  }
  if (!isJsonObject(value)) return value;
  const members = Object.entries(value).sort(([a], [b]) => compareText(a, b));
  const isSet = (key: string, member: Json): boolean =>
    key === "required" || (isUnordered && key === "$either" && Array.isArray(member) && member.every(Array.isArray));
  return Object.fromEntries(members.map(([key, member]) => [key, normalised(member, isSet(key, member))]));
}
