// Reading data in tests, and what must hold of any tree.
import assert from "node:assert/strict";
import { json } from "../../src/formats/json";
import { markdown } from "../../src/formats/markdown";
import { text } from "../../src/formats/plain";
import { toml } from "../../src/formats/toml";
import { yaml } from "../../src/formats/yaml";
import { locate } from "../../src/model/text";

export function read(path, content) {
  const source = { path, text: content };
  return [yaml, toml, markdown, json, text].find((format) => format.matches(source)).read(source);
}

/** A tree as a loader would give it. */
export function plain(value) {
  if (value.kind === "list") return value.items.map(plain);
  if (value.kind !== "mapping") return value.value;
  return Object.fromEntries(value.entries.map((entry) => [entry.key.value, plain(entry.value)]));
}

/** Every key and string, each once. */
export function textsIn(roots) {
  const seen = new Set(roots);
  for (const value of seen) {
    for (const item of value.items ?? []) seen.add(item);
    for (const entry of value.entries ?? []) seen.add(entry.key).add(entry.value);
  }
  return [...seen].filter(({ kind }) => kind === "text");
}

/** How the source spells the first `part` of a text. */
export function spellingOf(found, part) {
  const start = found.value.indexOf(part);
  assert.notEqual(start, -1);
  const at = locate(found, { start, end: start + part.length });
  return at.source.text.slice(at.start, at.end);
}
