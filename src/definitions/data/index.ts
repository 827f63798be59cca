import type { Definition, Recognition } from "../../model/definition";
import type { Document } from "../../model/document";
import type { Source } from "../../model/source";
import { field, type Value } from "../../model/value";

function recognize(roots: readonly Value[]): Recognition {
  const definitions: Definition[] = [];
  const visit = (value: Value): void => {
    if (value.kind === "list") value.items.forEach(visit);
    if (value.kind !== "mapping") return;
    const name = field(value, "name");
    if (name?.kind === "text" && (field(value, "inputSchema") ?? field(value, "input_schema"))) {
      definitions.push({ kind: "tool", source: value.source, start: value.start, end: value.end, name, value });
    } else for (const entry of value.entries) visit(entry.value);
  };
  roots.forEach(visit);
  return { definitions, metadata: [], content: [], envelopes: [], problems: [] };
}

export const recognizeData = (document: Document): Recognition => recognize(document.roots);
export const recognizeValue = (value: Value): Recognition => recognize([value]);
export const hintsAtData = ({ text }: Source): boolean => /input_?schema|\\u00/i.test(text);
