// What sharing a value entails: depth that the source does not show, and merge keys.
import type { Entry, Mapping, Value } from "../../model/value";

const heights = new WeakMap<Value, number>();

/** The levels below a value. Remembered, since aliases would make the walk exponential. */
export function heightOf(value: Value): number {
  if (value.kind !== "list" && value.kind !== "mapping") return 0;
  let height = heights.get(value);
  if (height === undefined) {
    const children = value.kind === "list" ? value.items : value.entries.map((entry) => entry.value);
    height = children.reduce((most, child) => Math.max(most, heightOf(child) + 1), 0);
    heights.set(value, height);
  }
  return height;
}

export function isMerge({ key }: Entry): boolean {
  return key.value === "<<" && !/["']/.test(key.source.text.charAt(key.end));
}

/**
 * Puts the entries of merged mappings in place of their `<<`, but for those that are overridden.
 * `admits` is asked before each step, since chains of merges grow with the square of their length.
 */
export function mergeEntries(entries: readonly Entry[], admits: (count: number) => boolean): Entry[] {
  const taken = new Set(entries.map(({ key }) => key.value));
  return entries.flatMap((entry) => {
    if (!isMerge(entry)) return entry;
    const sources = entry.value.kind === "list" ? entry.value.items : [entry.value];
    if (!admits(sources.length) || !sources.every((value): value is Mapping => value.kind === "mapping")) return entry;
    return sources.flatMap((mapping) => {
      const added = admits(mapping.entries.length) ? mapping.entries.filter(({ key }) => !taken.has(key.value)) : [];
      for (const { key } of added) taken.add(key.value);
      return added;
    });
  });
}
