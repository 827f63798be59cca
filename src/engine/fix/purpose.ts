// Characters that are reported, yet are there for a reason that deleting them would defeat.
import type { Draft } from "../draft";
import { isTestPath } from "../paths";

const PROSE_FILE = /\.(?:md[cx]?|markdown|rst|txt)$/i;
/** `\frac` and `C:\apps` in a string that is not raw. The author meant a backslash and a letter. */
const UNMEANT_ESCAPE = /^\\[abefv][a-z]/;

export function servesPurpose({ rule, place, found, at, decoded, inTest }: Draft): boolean {
  if (!found || decoded !== undefined) return false;
  // A test of a sanitizer passes for nothing once its sample is clean.
  if (inTest && place === "other") return true;
  if (rule !== "no-control-characters") return false;
  const { path, text } = at.source;
  // The colours of a script or a snapshot, and the bytes of a table.
  if (place === "other") return !PROSE_FILE.test(path) || isTestPath(path);
  // A separator that is offered as a choice or a default.
  if (found.text.value.length === 1) return true;
  return at.end - at.start === 2 && UNMEANT_ESCAPE.test(text.slice(at.start, at.end + 1));
}
