import { isNoncharacter, isPrivateUse, isSurrogate } from "./candidates";
import { isBetween } from "./points";
import { IDEOGRAPH, listedName } from "./properties";

/** The name of a candidate, or a label where Unicode gives it none. */
export function nameOf(point: number): string {
  if (isBetween(point, 0xfe00, 0xfe0f)) return `VARIATION SELECTOR-${point - 0xfe00 + 1}`;
  if (isBetween(point, 0xe0100, 0xe01ef)) return `VARIATION SELECTOR-${point - 0xe0100 + 17}`;
  if (isSurrogate(point)) return "LONE SURROGATE";
  if (isNoncharacter(point)) return "NONCHARACTER";
  if (isPrivateUse(point)) return "PRIVATE USE";
  return listedName(point) ?? "UNASSIGNED";
}

let pointsByName: Map<string, number> | undefined;

function loadNames(): Map<string, number> {
  const names = new Map<string, number>();
  let point = 0;
  let name = "";
  for (const line of require("./generated/names.json") as string[]) {
    const [distance, shared, rest] = line.split(",");
    point += Number(distance);
    name = name.slice(0, Number(shared)) + rest;
    names.set(name, point);
  }
  return names;
}

/** The character with a name or alias, in any case, as Python's `\N{...}` finds it. */
export function pointNamed(name: string): number | undefined {
  const upper = name.replace(/[a-z]/g, (letter) => letter.toUpperCase());
  // These hundred thousand names follow a pattern, and the table leaves them out.
  const digits = /^CJK UNIFIED IDEOGRAPH-([0-9A-F]{4,5})$/.exec(upper)?.[1];
  if (digits) return IDEOGRAPH.has(parseInt(digits, 16)) ? parseInt(digits, 16) : undefined;
  return (pointsByName ??= loadNames()).get(upper);
}
