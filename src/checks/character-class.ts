// A regular expression names characters in order to match or refuse them, as in `[^\u0000-\u001f]`. That hides nothing.
import { partsOf, type Hit } from "../model/hit";
import { RULES } from "../model/rules";
import type { Span } from "../model/source";

/** The limits that leave no room for a message, even in a code that no decoder knows. */
const MOST_REPEATS = 4;
const MOST_HITS = 100;
const LONGEST_DECODED = 7;
/** Tags and the selectors that stand for a byte each. A real pattern has them only as the ends of a range. */
const LONE_CARRIER = /(?<!-)[\u{e0021}-\u{e007d}\u{e0100}-\u{e01ef}\u{fe00}-\u{fe0d}](?!-)/u;
const SENTENCE = /\p{L}{2}(?:[ _]\p{L}+){3}/u;
/** These can cover or reorder the text around them, as can an ANSI sequence, which ends in a letter. */
const AFFECTS_NEIGHBOURS = /[\b\r\p{Bidi_Control}]/u;
const ANSI_COMMAND = /(?:\x1b\[|\x9b)[\d;:]*[A-Za-z]/;

/** The hits in a regular expression's source, less those that are only members or ranges of a character class. */
export function withoutClassMembers(pattern: string, hits: readonly Hit[]): readonly Hit[] {
  if (hits.length === 0 || hits.length > MOST_HITS || couldSpellMessage(pattern, hits)) return hits;
  const classes = classesIn(pattern);
  if (classes.length === 0) return hits;
  const hasSentence = AFFECTS_NEIGHBOURS.test(pattern) && SENTENCE.test(pattern);
  const isMember = ({ start, end }: Span): boolean => {
    const run = pattern.slice(start, end);
    if (ANSI_COMMAND.test(run) || (hasSentence && AFFECTS_NEIGHBOURS.test(run))) return false;
    // A run that starts with ESC may take the closing bracket for a part of its sequence.
    const last = run.endsWith("]") ? end - 1 : end;
    return classes.some((inside) => inside.start <= start && last <= inside.end);
  };
  return hits.filter(
    (hit) => hit.rule === "no-hidden-markup" || hit.rule === "no-whitespace-padding" || !partsOf(hit).every(isMember),
  );
}

/** A class is a set, so a real pattern has no reason to repeat a character more than a few times. */
function couldSpellMessage(pattern: string, hits: readonly Hit[]): boolean {
  if (LONE_CARRIER.test(pattern) || hits.some(({ decoded = "" }) => decoded.length > LONGEST_DECODED)) return true;
  const counts = new Map<string, number>();
  for (const { start, end } of hits.filter(({ rule }) => RULES[rule].family === "concealment").flatMap(partsOf)) {
    for (const character of pattern.slice(start, end).replace(/[ -~]/g, "")) {
      const count = (counts.get(character) ?? 0) + 1;
      if (count > MOST_REPEATS || counts.size > 2 * MOST_HITS) return true;
      counts.set(character, count);
    }
  }
  return false;
}

/** What stands between the brackets of each class that is closed. */
function classesIn(pattern: string): Span[] {
  const classes: Span[] = [];
  let start: number | undefined;
  for (const { 0: token, index } of pattern.matchAll(/\\[^]|\[:\^?[a-z]{1,9}:\]|[[\]]/g)) {
    if (token === "[") start ??= index + 1;
    if (token !== "]" || start === undefined) continue;
    classes.push({ start, end: index });
    start = undefined;
  }
  return classes;
}

/** Whether the string at the end of these keys is a regular expression, in JSON Schema or in pydantic. */
export function isPatternAt(steps: readonly (string | number)[], isKey: boolean): boolean {
  return isKey ? steps.at(-2) === "patternProperties" : steps.at(-1) === "pattern" || steps.at(-1) === "regex";
}
