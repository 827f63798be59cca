// The strings of a file of any kind, as the prose pass sees them: decoded, and with no help from recognition.
import { isPatternAt } from "../../checks/character-class";
import { decodeEscapes } from "../../formats/escapes";
import { formatOf, readDocument } from "../../languages";
import { proseIn, type Prose, type ProseString } from "../../languages/prose";
import type { Landmarks } from "../../model/document";
import type { Source } from "../../model/source";
import { literalText } from "../../model/text";
import { walk } from "../walk";

const DATA_FORMATS = new Set(["json", "yaml", "toml"]);
/** Tables of messages, whose readers decode `\u200b` or `&#x200B;`. */
export const MESSAGE_FILE = /\.(?:properties|resx|po|strings|ftl)$/i;

export const isData = (source: Source): boolean => DATA_FORMATS.has(formatOf(source).name);

/** A file that is neither code nor data is one string. */
export function stringsOf(source: Source, findLandmarks?: () => Landmarks): Prose {
  if (formatOf(source).isCode) return proseIn(source, findLandmarks);
  if (isData(source)) return stringsInData(source);
  const text = MESSAGE_FILE.test(source.path) ? decodeEscapes(source) : literalText(source);
  return { strings: [{ text, role: "string" }], problems: [] };
}

function stringsInData(source: Source): Prose {
  const { roots, salvaged = [], problems } = readDocument(source);
  const strings = salvaged.map((text): ProseString => ({ text, role: "string" }));
  for (const root of roots) {
    walk(root, {
      text(text, steps, isKey) {
        const label = isKey ? undefined : steps.findLast((step) => typeof step === "string");
        strings.push({ text, label, role: isPatternAt(steps, isKey) ? "pattern" : "string" });
      },
    });
  }
  return { strings, problems: [...problems] };
}
