// JSON in a string literal, as a value that still maps to the source.
import { readJson } from "../formats/json";
import { lift, sourceOf } from "../model/embedded-text";
import { locate } from "../model/text";
import type { Text, Value } from "../model/value";
import { sequence, unknown, type AbstractValue, type Site } from "./abstract-value";
import { structOf } from "./structs";

/** What a string of JSON holds. If it is not JSON, the string itself, with whatever strings could be read in it. */
export function parseEmbeddedJson(site: Site, text: Text): AbstractValue {
  const { run } = site.frame;
  if (!run.spend(text.value.length)) return unknown(site, { isCut: true });
  const lifted = (inner: Text): AbstractValue =>
    run.spend(text.holes.length * inner.pieces().length) ? lift(text, inner) : unknown(site, { isCut: true });
  const convert = (value: Value): AbstractValue => {
    if (value.kind === "text") return lifted(value);
    if (value.kind === "scalar") return { ...value, ...locate(text, value) };
    if (value.kind === "list") return sequence(site, value.items.map(convert));
    if (value.kind !== "mapping") return unknown(site);
    const fields = value.entries.map((entry) => ({
      key: lift(text, entry.key),
      value: run.lazy(site, () => convert(entry.value)),
    }));
    // Of a repeated key only the last value is kept here, while raw JSON is delivered with both.
    const result = structOf(site, fields);
    if (result.fields.size === fields.length) return result;
    return sequence(
      site,
      fields.flatMap((field) => [field.key, field.value()]),
    );
  };
  const { roots, problems, salvaged } = readJson(sourceOf(text));
  if (roots[0] && roots.length === 1 && problems.length === 0) return convert(roots[0]);
  return sequence(site, [text, ...roots.map(convert), ...salvaged.map(lifted)]);
}
