import type { Format } from "../../model/document";
import type { Source } from "../../model/source";
import { extensionOf } from "../extension";
import type { Reading } from "../reading";
import { JsonParser } from "./parser";
import { isEventStream, opensWithBracket, opensWithKey } from "./sniff";

const EXTENSIONS = ["json", "jsonc", "json5", "jsonl", "ndjson"];

/** Reads any number of values. Repeated keys are kept, and a problem's offset is that of the first fault. */
export function readJson(source: Source, start?: number, end?: number): Reading {
  return new JsonParser(source).read(start, end);
}

/** Blanks out all of a stream of server-sent events but its data, which may span lines. */
function eventData(text: string): string {
  return text.replace(/(?<![^\n])(?:data: ?(?:\[DONE\]|\/[^\n]*)?|[^\n]+)/g, (field) => " ".repeat(field.length));
}

const hasExtension = (path: string): boolean => EXTENSIONS.includes(extensionOf(path));

export const json: Format = {
  name: "json",
  isCode: false,
  matches: ({ path, text }) => hasExtension(path) || opensWithBracket(text) || isEventStream(text),
  read(source) {
    const { path, text } = source;
    if (isEventStream(text)) return { source, ...new JsonParser(source).read(0, text.length, eventData(text)) };
    const reading = readJson(source);
    const isOtherText = reading.problems[0]?.code === "malformed" && !hasExtension(path) && !opensWithKey(text);
    return isOtherText ? { source, roots: [], problems: [] } : { source, ...reading };
  },
};
