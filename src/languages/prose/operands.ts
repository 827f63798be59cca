// Finds where an operand ends, such as `a.b(c)[0]`, without parsing any one language.
import { CLOSERS, type Group, type Item } from "../lexing/groups";
import { isLiteral } from "../lexing/tokens";
import type { ProseRules } from "./rules";

export const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));

/** Words that stand between operands, in some language. None is the name of a call. */
const KEYWORDS = words(
  "and case do elif else elsif if in is not or return then throw to unless until when while yield",
);
const PREFIXES = words("& * - ! ~ . @ \\ await new try typeof");
const TIGHTER_OPERATORS = words("* / % **");
const IN_TYPE_ARGUMENTS = words(", . :: ? [ < >");
const LONGEST_TYPE_ARGUMENTS = 24;
const LONGEST_SPELLING = 60;

export const isName = (item?: Item): boolean => item?.kind === "name" && !KEYWORDS.has(item.value);
export const isGroup = (item: Item | undefined, bracket: string): item is Group =>
  item?.kind === "group" && item.value === bracket;
/** Without the mark of a variable or a symbol. */
export const plainName = ({ value }: Item): string =>
  value[0] === "$" || value[0] === "@" || value[0] === ":" ? value.replace(/^(?:\$|@@?|:)(?=.)/, "") : value;

/** The value of a string with no interpolation. */
export function constantOf(item?: Item): string | undefined {
  const only = item?.kind === "string" && item.parts.length === 1 ? item.parts[0] : undefined;
  return only?.kind === "text" ? only.value : undefined;
}

const startsPrimary = (item?: Item): boolean =>
  isName(item) || isLiteral(item) || item?.kind === "number" || (item?.kind === "group" && item.value !== "{");

export class Operands {
  private readonly memberAccess: ReadonlySet<string>;

  constructor(private readonly rules: ProseRules) {
    this.memberAccess = new Set(["::", "?.", ...(rules.memberAccess ?? ["."])]);
  }

  /** Just past the operand that starts at `start`, or `start` if none does. A block in braces is no operand. */
  end(items: readonly Item[], start: number, isInBrackets: boolean): number {
    let end = this.endOfPrimary(items, start, isInBrackets);
    while (end > start) {
      const next = this.endOfSuffix(items, end, isInBrackets);
      if (next === end) break;
      end = next;
    }
    return end;
  }

  /** Just past the strings that stand side by side at `start`. */
  endOfLiterals(items: readonly Item[], start: number, isInBrackets: boolean): number {
    let end = start + 1;
    if (this.rules.joinsAdjacentStrings)
      while (items[end]?.kind === "string" && (isInBrackets || !items[end]?.afterLineBreak)) end++;
    return end;
  }

  private endOfPrimary(items: readonly Item[], start: number, isInBrackets: boolean): number {
    const at = PREFIXES.has(items[start]?.value ?? "") && startsPrimary(items[start + 1]) ? start + 1 : start;
    if (!startsPrimary(items[at])) return start;
    return isLiteral(items[at]) ? this.endOfLiterals(items, at, isInBrackets) : at + 1;
  }

  private endOfSuffix(items: readonly Item[], at: number, isInBrackets: boolean): number {
    const item = items[at];
    if (item?.kind === "group") return item.value === "{" || item.afterLineBreak ? at : at + 1;
    if (item?.kind !== "punctuation" || item.value === ",") return at;
    const next = items[at + 1];
    if (this.memberAccess.has(item.value)) {
      if (next?.kind === "name") return at + 2;
      return next?.value === "<" || next?.kind === "group" ? at + 1 : at;
    }
    if (item.value === "<") return endOfTypeArguments(items, at);
    // A macro's mark, or one that unwraps an optional value.
    if ("!?&".includes(item.value) && item.start === items[at - 1]?.end)
      return item.value === "!" || this.memberAccess.has(next?.value ?? "") ? at + 1 : at;
    const end = TIGHTER_OPERATORS.has(item.value) ? this.endOfPrimary(items, at + 1, isInBrackets) : at;
    return end > at + 1 ? end : at;
  }
}

/** Past the `<T>` of a call such as `add<T>(...)`. */
function endOfTypeArguments(items: readonly Item[], start: number): number {
  for (let at = start, open = 0; at < start + LONGEST_TYPE_ARGUMENTS; at++) {
    const item = items[at];
    if (!item || (item.kind !== "name" && !IN_TYPE_ARGUMENTS.has(item.value))) break;
    open += item.value === "<" ? 1 : item.value === ">" ? -1 : 0;
    if (open === 0) return isGroup(items[at + 1], "(") ? at + 1 : start;
  }
  return start;
}

/** A short spelling that layout does not change. Strings are left out of it, since each is listed itself. */
export function spell(items: readonly Item[]): string {
  let spelling = "";
  const add = (list: readonly Item[]): void => {
    for (const [index, item] of list.entries()) {
      if (spelling.length > LONGEST_SPELLING || (item.value === "," && index === list.length - 1)) return;
      if (/\w$/.test(spelling) && /^\w/.test(item.value)) spelling += " ";
      spelling += isLiteral(item) ? '"…"' : item.value;
      if (item.kind !== "group") continue;
      add(item.items);
      spelling += CLOSERS[item.value];
    }
  };
  add(items);
  if (spelling.length <= LONGEST_SPELLING) return spelling;
  return `${spelling.slice(0, LONGEST_SPELLING).replace(/[\ud800-\udbff]$/, "")}…`;
}
