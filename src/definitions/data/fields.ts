// Looking up keys as the most lenient client would, so that no spelling of one hides a definition.
import type { List, Mapping, Text, Value } from "../../model/value";

const LONGEST_KEY = 64;
/** An alias may bring a large mapping up many times, so its fields are kept. */
const LARGE = 32;

const NAMESPACED = ["mcpservers", "serverinfo"];
const REMEMBERED_KEYS = 10_000;

const foldedKeys = new Map<string, string>();
const largeFields = new WeakMap<Mapping, Fields>();

/**
 * A key in lower case, without the `_` or `-` between its words and without a namespace: `input_schema` is
 * `inputschema`, and `amp.mcpServers` is `mcpservers`. Go's decoder also reads a long s and a Kelvin sign as ASCII.
 */
export function foldKey(key: string): string {
  if (key.length > LONGEST_KEY) return "";
  let folded = foldedKeys.get(key);
  if (folded === undefined) {
    const lower = key.toLowerCase().replaceAll("\u017f", "s");
    const last = lower.slice(Math.max(lower.lastIndexOf("."), lower.lastIndexOf("/")) + 1);
    const joined = last.replace(/(?<=[a-z])[_-](?=[a-z])/g, "");
    folded = NAMESPACED.includes(joined) || last === lower ? joined : lower;
    if (foldedKeys.size < REMEMBERED_KEYS) foldedKeys.set(key, folded);
  }
  return folded;
}

/** The values of a mapping by folded key. A key that is repeated has them all, and any of them may make a shape. */
export class Fields {
  private readonly values = new Map<string, Value[]>();

  constructor(mapping: Mapping) {
    for (const { key, value } of mapping.entries) {
      const folded = foldKey(key.value);
      const known = this.values.get(folded);
      if (known) known.push(value);
      else this.values.set(folded, [value]);
    }
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  hasAny(...keys: string[]): boolean {
    return keys.some((key) => this.values.has(key));
  }

  text(key: string): Text | undefined {
    return this.values.get(key)?.findLast((value) => value.kind === "text");
  }

  list(key: string): List | undefined {
    return this.values.get(key)?.findLast((value) => value.kind === "list");
  }

  matches(key: string, pattern: RegExp): boolean {
    return this.values.get(key)?.some((value) => value.kind === "text" && pattern.test(value.value)) ?? false;
  }

  /** Whether the key holds a mapping, and one that passes the test. */
  holds(key: string, test?: (fields: Fields) => boolean): boolean {
    return this.values.get(key)?.some((value) => value.kind === "mapping" && (!test || test(fieldsOf(value)))) ?? false;
  }

  /** Whether the key holds a list with a mapping that passes the test. The test must be the same object each time. */
  lists(key: string, test: (fields: Fields) => boolean): boolean {
    return this.values.get(key)?.some((value) => value.kind === "list" && someItem(value, test)) ?? false;
  }

  number(key: string): number | undefined {
    const found = this.values.get(key)?.at(-1);
    return found?.kind === "scalar" && typeof found.value === "number" ? found.value : undefined;
  }
}

export function fieldsOf(mapping: Mapping): Fields {
  if (mapping.entries.length < LARGE) return new Fields(mapping);
  const fields = largeFields.get(mapping) ?? new Fields(mapping);
  largeFields.set(mapping, fields);
  return fields;
}

const largeLists = new WeakMap<List, Map<unknown, boolean>>();

function someItem(list: List, test: (fields: Fields) => boolean): boolean {
  const search = (): boolean => list.items.some((item) => item.kind === "mapping" && test(fieldsOf(item)));
  if (list.items.length < LARGE) return search();
  const answers = largeLists.get(list) ?? new Map<unknown, boolean>();
  const answer = answers.get(test) ?? search();
  largeLists.set(list, answers.set(test, answer));
  return answer;
}
