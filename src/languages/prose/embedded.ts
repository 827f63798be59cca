// The strings inside a string: those of the JSON that it holds, and the characters that its bytes make.
import { decodeWith } from "../../formats/escapes";
import { readJson } from "../../formats/json";
import { opensWithKey } from "../../formats/json/sniff";
import type { Problem } from "../../model/document";
import { lift, sourceOf } from "../../model/embedded-text";
import type { Text, Value } from "../../model/value";
import { readBytes } from "../lexing/decoding";
import type { LabelledText } from "./rules";

const MAY_BE_JSON = /^\s*[[{][^"]*"/;
/** What may stand between the strings of JSON, holes and placeholders included, with no room for a word. */
const SYNTAX = /true|false|null|%[a-z]|\r\n|[ \t\n{}[\],:\d.eE+_"-]+/g;
const STRAY_BYTE = /(?<![\ud800-\udbff])[\udc80-\udcff]/g;

/** Undefined if the text is no JSON. If it has more to it than JSON, such as a comment, it is listed as well. */
export function stringsInJson({ text, label }: LabelledText, problems: Problem[]): LabelledText[] | undefined {
  const { value } = text;
  if (!MAY_BE_JSON.test(value)) return undefined;
  const reading = readJson(sourceOf(text));
  const found: LabelledText[] = [];
  const collect = (inner: Value, key?: string): void => {
    if (inner.kind === "text") found.push({ text: inner, label: key });
    else if (inner.kind === "list") for (const item of inner.items) collect(item, key);
    else if (inner.kind === "mapping")
      for (const entry of inner.entries) {
        collect(entry.key);
        collect(entry.value, entry.key.value);
      }
  };
  for (const root of reading.roots) collect(root, label);
  const lifted = (inner: LabelledText): LabelledText => ({ ...inner, text: lift(text, inner.text) });

  const quoted = found.filter((inner) => value[inner.text.start - 1] === '"' && value[inner.text.end] === '"');
  const between = [...quoted, undefined].map((inner, index) =>
    value.slice(quoted[index - 1]?.text.end ?? 0, inner?.text.start),
  );
  if (quoted.length > 0 && between.every((part) => part.replace(SYNTAX, "") === "")) return quoted.map(lifted);
  const limit = reading.problems.find(({ code }) => code === "limit");
  if (limit) problems.push({ ...limit, offset: text.start });
  else if (!opensWithKey(value)) return undefined;
  const hasEscape = (inner: LabelledText): boolean => value.slice(inner.text.start, inner.text.end).includes("\\");
  const starts = new Set(found.map((inner) => inner.text.start));
  const salvaged = reading.salvaged.filter(({ start }) => !starts.has(start)).map((inner) => ({ text: inner }));
  return [{ text, label }, ...[...found, ...salvaged].filter(hasEscape).map(lifted)];
}

/** The bytes of one character may be split over literals, or kinds of escape. Each was decoded to a lone surrogate. */
export function withBytesJoined(text: Text): Text {
  if (text.value.search(STRAY_BYTE) < 0) return text;
  const byteAt = (at: number): { code: number; end: number } | undefined => {
    const code = text.value.charCodeAt(at) - 0xdc00;
    return code >= 0x80 && code <= 0xff ? { code, end: at + 1 } : undefined;
  };
  const whole = { source: sourceOf(text), start: 0, end: text.value.length };
  return lift(
    text,
    decodeWith(whole, (_, at) => readBytes(at, byteAt), STRAY_BYTE),
  );
}
