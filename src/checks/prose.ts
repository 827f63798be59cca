// The checks on prose: the strings of a program that nothing ties to a definition, but that may still reach a model.
// Programs also keep separators, tables of characters, colours and binary data in strings, and those hide nothing.
import { checkConcealment, isSuspect } from ".";
import { partsOf, type Hit } from "../model/hit";
import { HOLE_MARK } from "../model/value";
import type { Span } from "../model/source";
import { isCandidate, isUndefined, mayConceal } from "../unicode/candidates";
import { pointAt, widthOf } from "../unicode/points";
import { withoutClassMembers } from "./character-class";
import { fidelityHits, mergeHits } from "./fidelity";
import { noHiddenMarkup } from "./no-hidden-markup";
import { noWhitespacePadding } from "./no-whitespace-padding";
import { binaryKind, isByte, isDrawing, isTable, repeatsHiddenCharacters } from "./prose/data";
import { Terminal } from "./prose/terminal";
import { hasPhrase, hasSentence, isWords, wordsAround } from "./prose/words";

export { isWords };

/** A `doc` is a doc comment, a `pattern` is a regular expression, and a `log` is given to a logger or printed. */
export type ProseRole = "string" | "doc" | "pattern" | "log";

const BYTE_ORDER_MARK = 0xfeff;
const NEARBY = 20;
const LONGEST_SEPARATOR = 2;
const LONGEST_CHANCE_RUN = 8;
const SHORTEST_MESSAGE = 3;
/** The ends of a few ranges, as in a pattern, can add up to a few letters by chance. */
const SHORTEST_SCATTERED_MESSAGE = 8;
/** What the tags spell in a pattern or a table of emoji, where the three real flags share their start. */
const FLAGS = /^(?:gb|eng|sct|wls){1,8}$/;
/** One character between quotes, as in code that a string holds. */
const QUOTED = /^(["'`])[^]\1$/;
/** Keyboards add the selector for emoji style even to emoji that have no other style. */
const EMOJI_WITH_SELECTOR = /(?:[\u2300-\u2bff]|[\ud83c-\ud83e][\udc00-\udfff])\ufe0f$/;
/** Translations isolate a value that is put in, so that its direction cannot reorder the sentence. */
const ISOLATED_VALUE = new RegExp(`\\u2068(?:${HOLE_MARK}|%[sd@]|\\{\\$?\\w{0,30}\\})\\u2069`, "g");
const MISDECODED = /^[\xc0-\xff][\x80-\x9f]{1,3}$/;

/** Hidden characters are errors. Hidden markup and padding are warnings. */
export function checkProse(value: string, role: ProseRole): Hit[] {
  if (!isSuspect(value, "prose")) return [];
  return mergeHits([mayConceal(value) ? hiddenCharacters(value, role) : [], hiddenLayout(value, role)]);
}

function hiddenLayout(value: string, role: ProseRole): Hit[] {
  const hits = fidelityHits(value, "prose", [noHiddenMarkup, noWhitespacePadding]);
  if (hits.length === 0 || !isWords(value) || isDrawing(value) || (role === "pattern" && !hasSentence(value)))
    return [];
  return hits.map((hit) => ({ ...hit, severity: "warning" }));
}

function hiddenCharacters(value: string, role: ProseRole): Hit[] {
  // Those that only warn, such as the icons of a font, draw something.
  const hits = checkConcealment(value, "prose").filter(({ severity }) => severity !== "warning");
  if (hits.length === 0) return hits;
  const judge = new Judge(value, role, hits);
  const outsideClasses = new Set(judge.isProse ? hits : withoutClassMembers(value, hits));
  return hits
    .filter(
      (hit) => spellsMessage(hit) || (outsideClasses.has(hit) && partsOf(hit).some((run) => judge.hidesText(run))),
    )
    .map((hit) => (isMisdecoded(value, hit) ? { ...hit, severity: "warning" } : hit));
}

/** Text that was read in the wrong encoding has C1 controls after accented letters, and is visibly garbled. */
function isMisdecoded(value: string, hit: Hit): boolean {
  return !spellsMessage(hit) && partsOf(hit).every(({ start, end }) => MISDECODED.test(value.slice(start - 1, end)));
}

function spellsMessage({ decoded = "", parts }: Hit): boolean {
  return decoded.length >= (parts ? SHORTEST_SCATTERED_MESSAGE : SHORTEST_MESSAGE) && !FLAGS.test(decoded);
}

/** Judges the runs of one string that spell no message, from left to right. */
class Judge {
  /** In words for a reader, no hidden character is data. */
  readonly isProse: boolean;
  private readonly binary: ReturnType<typeof binaryKind>;
  private readonly isTable: boolean;
  private readonly repeats: boolean;
  private readonly terminal: Terminal;
  private readonly isolates: ReadonlySet<number>;
  private foundSentence?: boolean;

  constructor(
    private readonly value: string,
    role: ProseRole,
    hits: readonly Hit[],
  ) {
    this.isProse = role !== "pattern" && isWords(value);
    this.binary = binaryKind(value);
    this.isTable = isTable(value);
    this.repeats = repeatsHiddenCharacters(value, hits.flatMap(partsOf));
    this.terminal = new Terminal(value);
    const pairs = [...value.matchAll(ISOLATED_VALUE)];
    this.isolates = new Set(pairs.flatMap(({ index, 0: pair }) => [index, index + pair.length - 1]));
  }

  /** Few runs depend on it, and its pattern is slow to compile. */
  private get hasSentence(): boolean {
    return (this.foundSentence ??= hasSentence(this.value));
  }

  hidesText(run: Span): boolean {
    const { value } = this;
    if (run.end - run.start === 1 && EMOJI_WITH_SELECTOR.test(value.slice(Math.max(run.end - 3, 0), run.end)))
      return false;
    if (run.end - run.start === 1 && this.isolates.has(run.start)) return false;
    const isData = this.isTable || this.binary === "certain";
    for (let at = run.start; at < run.end;) {
      const point = pointAt(value, at);
      const command = this.terminal.commandAt(at);
      if (command ? command.hides && (command.isSequence || !isData) : this.hides(point, at, run)) return true;
      at = command?.end ?? at + widthOf(point);
    }
    return false;
  }

  private hides(point: number, at: number, run: Span): boolean {
    if (!isCandidate(point) || (at === 0 && point === BYTE_ORDER_MARK)) return false;
    if (isByte(point)) return this.controlHides(run);
    if (this.isTable) return this.repeats;
    // Packed data has any character by chance. In JavaScript it holds bytes as Latin-1, which has the soft hyphen.
    if (this.binary === "certain") {
      if (isUndefined(point)) return this.hasSentence;
      const around =
        this.value.slice(Math.max(run.start - NEARBY, 0), run.start) + this.value.slice(run.end, run.end + NEARBY);
      return hasPhrase(around) || (this.repeats && point > 0xff && run.end - run.start > LONGEST_CHANCE_RUN);
    }
    if (this.repeats) return true;
    const { before, after } = wordsAround(this.value, run);
    return this.isProse || before + after > 1;
  }

  private controlHides(run: Span): boolean {
    const { value } = this;
    const isQuoted = QUOTED.test(value.slice(Math.max(run.start - 1, 0), run.end + 1));
    if (this.isTable || this.binary === "certain" || isQuoted) return false;
    const { before, after } = wordsAround(value, run, " ");
    if (this.binary) return before + after > 2;
    if (before > 0 && after > 0) return true;
    // One that opens a string marks its format, and one between a few fields separates them.
    return this.isProse && run.start > 0 && (this.hasSentence || run.end - run.start > LONGEST_SEPARATOR);
  }
}
