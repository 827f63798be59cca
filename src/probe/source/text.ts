// Whether a value that the source shows, holes and all, can be the one that was delivered.
import { isJsonObject } from "../../model/json";
import type { Json } from "../../model/report";

/** SDKs dedent and trim docstrings. Blanks that hide something are another rule's business. */
export function collapsed(text: string): string {
  return text.replace(/[ \t\r\n]+/g, " ").replace(/^ | $/g, "");
}

/** The arms of a conditional, or the value alone. */
export function optionsOf(value: Json | undefined): Json[] {
  if (value === undefined) return [];
  return isJsonObject(value) && Array.isArray(value.$either) ? value.$either.flatMap(optionsOf) : [value];
}

export function isHole(value: Json | undefined): boolean {
  return isJsonObject(value) && (value.$hole !== undefined || value.$same !== undefined);
}

/** Whether an object may have keys that the source does not show. */
export function hasUnknownKeys(value: Json | undefined): boolean {
  return isJsonObject(value) && (isHole(value) || Object.keys(value).some((key) => /^(?:\.\.\.$|\$hole )/.test(key)));
}

export function memberOf(value: Json | undefined, key: string): Json | undefined {
  return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** The known stretches of a string, between which stand its holes. */
export function stretchesOf(value: Json | undefined): string[] | undefined {
  if (typeof value === "string") return [value];
  const parts = memberOf(value, "$text");
  if (!Array.isArray(parts)) return undefined;
  const stretches = [""];
  for (const part of parts) {
    if (typeof part === "string") stretches[stretches.length - 1] += part;
    else stretches.push("");
  }
  return stretches;
}

function fills(stretches: readonly string[], text: string): boolean {
  const [first = "", ...rest] = stretches;
  const last = rest.pop();
  if (last === undefined) return text === first;
  let from = first.length;
  for (const stretch of rest) {
    const at = text.indexOf(stretch, from);
    if (at < 0) return false;
    from = at + stretch.length;
  }
  return text.startsWith(first) && text.endsWith(last) && from <= text.length - last.length;
}

export function canBe(shown: Json | undefined, delivered: Json): boolean {
  return optionsOf(shown).some((option) => {
    if (isHole(option)) return true;
    const stretches = stretchesOf(option);
    if (stretches) return typeof delivered === "string" && fills(stretches.map(collapsed), collapsed(delivered));
    if (Array.isArray(option)) return Array.isArray(delivered) && delivered.every((item) => canBeOneOf(option, item));
    if (!isJsonObject(option)) return option === delivered;
    if (!isJsonObject(delivered)) return false;
    const isOpen = hasUnknownKeys(option);
    return Object.entries(delivered).every(([key, member]) => {
      const known = memberOf(option, key);
      return known === undefined ? isOpen || member === null : canBe(known, member);
    });
  });
}

export function canBeOneOf(shown: readonly Json[], delivered: Json): boolean {
  return shown.includes(delivered) || shown.some((one) => canBe(one, delivered));
}
