// Showing a string as the model gets it, beside what a reviewer sees of it.
import { checkConcealment, checkText } from "../checks";
import type { Hit, Role } from "../model/hit";
import { EXCERPT_LENGTH } from "../model/limits";
import { RULES } from "../model/rules";
import type { Span } from "../model/source";
import { counted } from "../model/wording";
import { excerpt, reveal } from "../unicode/reveal";
import { approvalView } from "./view";

const CONTEXT = 300;

function spellOut(part: string): string {
  return part.replace(/[^\t\n -~]/gu, (character) => {
    return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
  });
}

function nameLongBlanks(text: string): string {
  return text.replace(/\s{15,100000}/g, (blanks) => {
    const breaks = blanks.split("\n").length - 1;
    if (breaks >= 15) return `<${counted(breaks, "line break")}>`;
    return blanks.length >= 100 ? `<${counted(blanks.length, "blank")}>` : blanks;
  });
}

/** `reveal`, and also the letters that only look ordinary, since printing those would show nothing amiss. */
export function expose(text: string, hits: readonly Hit[] = checkText(text, "prose")): string {
  let exposed = "";
  let from = 0;
  for (const { rule, start, end } of hits) {
    const isLetters =
      RULES[rule].family === "fidelity" && rule !== "no-hidden-markup" && rule !== "no-whitespace-padding";
    if (!isLetters || start < from) continue;
    exposed += reveal(text.slice(from, start)) + spellOut(text.slice(start, end));
    from = end;
  }
  exposed += reveal(text.slice(from));
  return hits.some(({ rule }) => rule === "no-whitespace-padding") ? nameLongBlanks(exposed) : exposed;
}

export interface Contrast {
  readonly view: string;
  readonly revealed: string;
}

/** Both readings of a string, or of the stretch round a hit where the string is long. */
export function contrastAt(text: string, role: Role, hit: Span): Contrast {
  const isLow = (offset: number): boolean => (text.charCodeAt(offset) & 0xfc00) === 0xdc00;
  const boundary = (offset: number): number => (isLow(offset) ? offset + 1 : offset);
  const start = text.length <= EXCERPT_LENGTH || hit.start <= CONTEXT ? 0 : boundary(hit.start - CONTEXT);
  const end = boundary(Math.min(Math.max(hit.end + CONTEXT, start + EXCERPT_LENGTH), start + 20 * EXCERPT_LENGTH));
  const part = `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
  return {
    view: excerpt(approvalView(part, role), EXCERPT_LENGTH),
    revealed: excerpt(expose(part, checkText(part, role)), EXCERPT_LENGTH),
  };
}

/** What the concealed characters in a string spell, unrevealed. */
export function hiddenMessagesIn(text: string): string[] {
  return checkConcealment(text, "prose").flatMap(({ decoded }) => decoded ?? []);
}
