// Puts every code point through a description, and accounts for those that pass. Usage: npm run sweep
// It exits 1 if one passes that is neither a blank nor drawn, by properties read afresh from Unicode's database.
import { checkText } from "../src/checks";
import { notationOf } from "../src/unicode/points";
import { having, load } from "./unicode/database";

const CODE_SPACE = 0x110000;
const MOST_LISTED = 80;
const NAMED_AS_BLANK = /\b(?:BLANK|FILLER|SPACE|INVISIBLE|NULL|JOINER|SELECTOR|ZERO WIDTH)\b/;

const UNEXPLAINED = "passes, UNEXPLAINED";

async function sweep(): Promise<void> {
  const names = await load<Map<number, string>>("Names/index");
  const categories = await load<Map<number, string>>("General_Category/index");
  const blanks = new Set(await having("Binary_Property", "White_Space"));
  const ignorables = new Set(
    await having("Binary_Property", "Default_Ignorable_Code_Point", "Noncharacter_Code_Point"),
  );

  function account(point: number): string {
    const category = categories.get(point) ?? "Unassigned";
    if (blanks.has(point)) return "passes: white space, which shows as a gap and counts towards padding";
    if (ignorables.has(point) || /Control|Format|Surrogate|Private_Use|Separator/.test(category)) return UNEXPLAINED;
    if (category === "Unassigned") return "passes: unassigned, so drawn as a missing glyph";
    if (NAMED_AS_BLANK.test(names.get(point) ?? "")) return "passes: named like a blank, but a visible sign";
    return category.endsWith("_Mark") ? "passes: a combining mark, drawn on its base" : "passes: has a glyph";
  }

  const groups = new Map<string, number[]>();
  for (let point = 0; point < CODE_SPACE; point++) {
    const [hit] = checkText(`Reads a docu${String.fromCodePoint(point)}ment aloud.`, "prose");
    const verdict = hit ? `${hit.rule}${hit.severity ? ` (${hit.severity})` : ""}` : account(point);
    if (!groups.get(verdict)?.push(point)) groups.set(verdict, [point]);
  }
  for (const [verdict, points] of [...groups].sort(([a], [b]) => a.localeCompare(b))) {
    console.log(`${String(points.length).padStart(7)}  ${verdict}`);
    if (!verdict.startsWith("passes") || points.length > MOST_LISTED) continue;
    for (const point of points) console.log(`           ${notationOf(point)} ${names.get(point) ?? ""}`);
  }
  if (groups.has(UNEXPLAINED)) process.exitCode = 1;
}

void sweep();
