// The prose pass: every string of a source file, found by a lexer alone, so that none depends on being recognised.
import { languageOf } from ".";
import type { ProseRole } from "../checks/prose";
import { salvageStrings } from "../formats/tolerant";
import type { Landmarks, Problem } from "../model/document";
import { lastAtMost, type Source, type Span } from "../model/source";
import type { Text } from "../model/value";
import type { Language } from "./language";
import { groupTokens } from "./lexing/groups";
import { problemOf } from "./parsing/parser";
import { stringsInJson } from "./prose/embedded";
import { StringReader } from "./prose/reader";

export { mayHaveProseFinding } from "./prose/prefilter";

export interface ProseString {
  /** The decoded value, with the literals that the code joins to it. Whatever else is joined to it is a hole. */
  readonly text: Text;
  /** The key, variable, getter or called function that it is the value or an argument of, as written. */
  readonly label?: string;
  readonly role: ProseRole;
  /** It stands in a test that shares its file with other code. */
  readonly inTest?: boolean;
}

export interface Prose {
  /** In the order of the source. They need not be words: `isWords` tells. */
  strings: ProseString[];
  problems: Problem[];
}

/** JSON in JSON is decoded this many times. Deeper escapes stay in sight as they are written. */
const MAX_JSON_LEVELS = 4;

/** For source code in a language of the registry. Any other file has no strings here. */
export function proseIn(source: Source, findLandmarks?: () => Landmarks): Prose {
  const language = languageOf(source);
  if (!language) return { strings: [], problems: [] };
  const { strings, problems } = readStrings(source, language, findLandmarks);
  strings.sort((a, b) => a.text.start - b.text.start);
  return { strings, problems };
}

function readStrings(source: Source, { reader, extensions }: Language, findLandmarks?: () => Landmarks): Prose {
  const { tokenize, proseRules } = reader();
  const { tokens, problem } = tokenize(source, findLandmarks);
  const strings: ProseString[] = [];
  const problems = problem ? [problem] : [];
  let tests: Span[] = [];

  const add = (text: Text, label: string | undefined, role: ProseRole, level = 0): void => {
    if (text.value.length === text.holes.length) return;
    const mayHoldStrings = (role === "string" || role === "log") && level < MAX_JSON_LEVELS;
    const inner = mayHoldStrings
      ? (stringsInJson({ text, label }, problems) ?? proseRules.innerStrings?.(text))
      : undefined;
    // What a server prints as JSON may well be its answer, and no log.
    if (inner)
      return inner.forEach((one) => add(one.text, one.label, "string", one.text === text ? Infinity : level + 1));
    strings.push({ text, label, role, inTest: isWithin(text, tests) || undefined });
  };

  let isComplete = !problem;
  try {
    const items = groupTokens(tokens);
    tests = proseRules.testSpans?.(items) ?? [];
    new StringReader(source, proseRules, add).list(items, { role: "string" });
  } catch (error) {
    problems.push(problemOf(error));
    isComplete = false;
  }
  if (!isComplete) {
    // A stray quote may have misled the lexer long before it gave up, so the tolerant pass reads the whole file.
    const listed = strings.map(({ text }) => text).sort((a, b) => a.start - b.start);
    const salvaged = salvageStrings({ source, start: 0, end: source.text.length }, extensions[0]);
    tests = [];
    for (const text of salvaged) if (!isWithin(text, listed)) add(text, undefined, "string");
  }
  return { strings, problems };
}

function isWithin({ start, end }: Span, sorted: readonly Span[]): boolean {
  return sorted.length > 0 && (sorted[lastAtMost(sorted, start, (span) => span.start)]?.end ?? -1) >= end;
}
