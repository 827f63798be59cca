// Stepping through both sides of a comparison: the source with its conditionals and holes, and the wire with its pointers.
import { isJsonObject, pointerTo, type JsonObject } from "../../model/json";
import type { Json } from "../../model/report";
import { hasUnknownKeys, memberOf, optionsOf } from "./text";

/** All that the source says of one object. */
export interface Shown {
  readonly nodes: readonly JsonObject[];
  /** It may have more, which the source does not show. */
  readonly isOpen: boolean;
}

export interface Placed {
  readonly value: Json;
  readonly field: string;
}

export function objectsIn(values: readonly Json[]): Shown {
  return { nodes: values.filter(isJsonObject), isOpen: values.some(hasUnknownKeys) };
}

export function membersOf({ nodes }: Shown, keys: readonly string[]): Json[] {
  return nodes.flatMap((node) => keys.flatMap((key) => optionsOf(memberOf(node, key))));
}

export function entriesOf({ value, field }: Placed): [string, Placed][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).map(([key, member]) => [key, { value: member, field: field + pointerTo([key]) }]);
}

export function childrenOf({ value, field }: Placed, keys: readonly string[]): Placed[] {
  return keys.flatMap((key) => {
    const member = memberOf(value, key);
    return typeof member !== "object" ? [] : { value: member, field: field + pointerTo([key]) };
  });
}

/** What a schema's `$ref` leads to within `root`. */
export function resolve(schema: Json, root: Placed): Placed | undefined {
  const reference = memberOf(schema, "$ref");
  if (typeof reference !== "string" || !reference.startsWith("#")) return undefined;
  let value: Json | undefined = root.value;
  for (const step of reference.split("/").slice(1)) {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    value = Array.isArray(value) ? value[Number(key)] : memberOf(value, key);
  }
  return value === undefined ? undefined : { value, field: root.field + reference.slice(1) };
}
