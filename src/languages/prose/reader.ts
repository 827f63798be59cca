// Lists the strings among a file's tokens, with those that the code joins as one.
import type { ProseRole } from "../../checks/prose";
import { MAX_DEPTH } from "../../model/limits";
import type { Source, Span } from "../../model/source";
import { concatTexts, holeText } from "../../model/text";
import type { Text } from "../../model/value";
import { groupTokens, type Group, type Item } from "../lexing/groups";
import { trimIndent, trimMargin } from "../lexing/indentation";
import { isLiteral, type LiteralToken } from "../lexing/tokens";
import { tooDeep } from "../parsing/fault";
import { nameAfter, nameBefore } from "./docs";
import { withBytesJoined } from "./embedded";
import { callBefore, contextOfCall, Labeller, type Context } from "./labels";
import { constantOf, isGroup, Operands, spell } from "./operands";
import type { ProseRules } from "./rules";

export type Listener = (text: Text, label: string | undefined, role: ProseRole) => void;

/** Calls and methods that give the same text in another type. */
const CONVERSION = /^(?:str|[sS]tring|String\.(?:from|valueOf))$/;
const CONVERTING_METHOD = /^(?:to_string|to_owned|into|as_str|[tT]oString|to_s|freeze|dup)$/;
/** Items before the parentheses of `std::concat!(...)`, the longest call that is evaluated. */
const LONGEST_CALLEE = 4;
const IMPORT = /^(?:import|require(?:_relative|_once)?|include(?:_once|_str|_bytes)?)$/;
const PATH = /^[\w@#~.:/+-]*$/;
const DIRECTIVE = /^use (?:strict|client|server)$/;

export class StringReader {
  private readonly operands: Operands;
  private readonly concatenation: readonly string[];
  private depth = 0;

  constructor(
    private readonly source: Source,
    private readonly rules: ProseRules,
    private readonly listener: Listener,
  ) {
    this.operands = new Operands(rules);
    this.concatenation = rules.concatenation ?? ["+"];
  }

  /** Lists the strings among a file's items, or a block's. Throws a SyntaxFault past the limit on nesting. */
  list(items: readonly Item[], context: Context): void {
    this.read(items, context, false, false);
  }

  /** With `mayJoin`, items that are one string are not listed: its parts are returned, for the caller to join. */
  private read(all: readonly Item[], outer: Context, isInBrackets: boolean, mayJoin: boolean): Text[] | undefined {
    if (all.length === 0) return undefined;
    if (this.depth++ > MAX_DEPTH) throw tooDeep((all[0] as Item).start);
    const items = this.withoutComments(all);
    const labeller = new Labeller(outer, this.rules);
    let whole: Text[] | undefined;
    for (let at = 0; at < items.length;) {
      const item = items[at] as Item;
      labeller.before(items, at, isInBrackets);
      const operands: Item[][] = [];
      const end = this.concatenationAt(items, at, isInBrackets, operands);
      if (end === at) {
        if (item.kind === "group" && item.holdsText) this.list(item.items, labeller.blockContext());
        labeller.separator(item, items[++at]);
        continue;
      }
      if (operands.some(hasText)) {
        const context = labeller.context(items[end]);
        const parts = this.partsOf(operands, context, isInBrackets);
        if (mayJoin && at === 0 && end === items.length && item.kind !== "pattern") whole = parts;
        else if (parts && !(end === at + 1 && isNoText(item, items[at - 1], context)))
          this.emit(parts, within(item, context));
      }
      labeller.operand(operands[operands.length - 1] as Item[]);
      at = end;
    }
    this.depth--;
    return whole;
  }

  /** Lists the doc comments. They and directives may stand anywhere, even between the parts of a string. */
  private withoutComments(items: readonly Item[]): readonly Item[] {
    if (!items.some(isComment)) return items;
    const { docs } = this.rules;
    const nameFor = docs === "before" ? nameAfter : nameBefore;
    for (const [index, item] of items.entries())
      if (item.kind === "doc" && docs) this.listener(item.text, nameFor(items, index), "doc");
    return items.filter((item) => !isComment(item));
  }

  /** Adds the operand at `start`, and those that are joined to it. Returns where they end. */
  private concatenationAt(items: readonly Item[], start: number, isInBrackets: boolean, operands: Item[][]): number {
    let last = start;
    for (let at = start, end; (end = this.operands.end(items, at, isInBrackets)) > at; at = end + 1) {
      operands.push(items.slice(at, (last = end)));
      if (end === items.length || !this.concatenation.includes((items[end] as Item).value)) break;
    }
    return last;
  }

  /** Undefined if no operand is a string. */
  private partsOf(operands: readonly Item[][], context: Context, isInBrackets: boolean): Text[] | undefined {
    if (operands.length === 1) return this.readOperand(operands[0] as Item[], context, isInBrackets);
    const known = operands.map((operand) => this.readOperand(operand, context, isInBrackets));
    if (known.every((parts) => !parts)) return undefined;
    return operands.flatMap((operand, index) => known[index] ?? this.hole(spanOf(operand), operand));
  }

  /** The parts of an operand that is a string. Of any other, lists the strings inside it. */
  private readOperand(operand: readonly Item[], context: Context, isInBrackets: boolean): Text[] | undefined {
    let parts: Text[] | undefined;
    for (let at = 0; at < operand.length; at++) {
      const item = operand[at] as Item;
      const result = parts && this.applyMethod(parts, operand, at);
      if (result) {
        [parts, at] = [result.parts, result.last];
        continue;
      }
      if (parts)
        this.emit(
          parts,
          operand[at + 1]?.value === "toRegex" ? { ...context, role: "pattern" } : within(operand[0], context),
        );
      parts = undefined;
      if (item.kind === "group") parts = this.readGroup(item, operand, at, context);
      else if (isLiteral(item)) {
        const end = this.operands.endOfLiterals(operand, at, isInBrackets);
        const own: Text[] = [];
        for (let index = at; index < end; index++) this.addParts(operand[index] as LiteralToken, context, own);
        if (at <= 1) parts = own;
        else this.emit(own, within(item, context));
        at = end - 1;
      }
    }
    return parts;
  }

  /** The parts of a string in parentheses, in a conversion or in `concat!`. */
  private readGroup(group: Group, operand: readonly Item[], index: number, context: Context): Text[] | undefined {
    if (!group.holdsText) return undefined;
    const isCalled = group.value === "(" || operand[index - 1]?.value === "!";
    const call = isCalled ? callBefore(operand, index) : undefined;
    const isFirst = index <= (call ? LONGEST_CALLEE : 1);
    if (isFirst && call?.endsWith("concat!"))
      return this.partsOf(splitAtCommas(this.withoutComments(group.items)), context, true);
    const mayJoin = isFirst && group.value === "(" && (!call || CONVERSION.test(call));
    const isSubscript = !isCalled && index > 0 && operand[index - 1]?.kind !== "punctuation";
    const inner = call ? contextOfCall(call, context, this.rules, group.items) : context;
    return this.read(group.items, isSubscript ? { role: "string" } : inner, true, mayJoin);
  }

  /** If a method that can be evaluated is called at `at`: its result, and the index of its last item. */
  private applyMethod(
    parts: Text[],
    operand: readonly Item[],
    at: number,
  ): { parts: Text[]; last: number } | undefined {
    const [name, group] = [operand[at + 1]?.value ?? "", operand[at + 2]];
    const given = isGroup(group, "(") ? group.items : undefined;
    const last = at + (given ? 2 : 1);
    // Trimming is evaluated once, so that a long chain of calls cannot make it quadratic.
    const mayTrim = at === 1 && given !== undefined;
    if (name === "trimMargin" && mayTrim && given.length <= 1) {
      const prefix = given.length === 0 ? "|" : constantOf(given[0]);
      return prefix && /^[!-~]{1,8}$/.test(prefix)
        ? { parts: [trimMargin(this.join(parts), prefix)], last }
        : undefined;
    }
    if (given?.length) return undefined;
    if (name === "trimIndent" && mayTrim) return { parts: [trimIndent(this.join(parts))], last };
    return CONVERTING_METHOD.test(name) ? { parts, last } : undefined;
  }

  /** An interpolation that holds only a string, such as Kotlin's `${"\n"}`, is a part like any other. */
  private addParts(literal: LiteralToken, context: Context, parts: Text[]): void {
    for (const part of literal.parts) {
      if (part.kind === "text") parts.push(part);
      else {
        const items = groupTokens(part.tokens, this.depth);
        for (const inner of this.read(items, within(literal, context), true, true) ?? [this.hole(part, items)])
          parts.push(inner);
      }
    }
  }

  private hole({ start, end }: Span, items: readonly Item[]): Text {
    return holeText({ kind: "hole", source: this.source, start, end, expression: spell(items) });
  }

  private join(parts: readonly Text[]): Text {
    if (parts.length === 1) return withBytesJoined(parts[0] as Text);
    // A heredoc's text lies after what is joined to it.
    const start = parts.reduce((least, part) => Math.min(least, part.start), Infinity);
    const end = parts.reduce((most, part) => Math.max(most, part.end), 0);
    return withBytesJoined(concatTexts({ source: this.source, start, end }, parts));
  }

  private emit(parts: readonly Text[], { label, role }: Context): void {
    this.listener(this.join(parts), label, role);
  }
}

const holdsText = (item: Item): boolean => (item.kind === "group" ? item.holdsText : isLiteral(item));

const hasText = (operand: readonly Item[]): boolean => operand.some(holdsText);
const isComment = ({ kind }: Item): boolean => kind === "doc" || kind === "directive";

const within = (item: Item | undefined, context: Context): Context =>
  item?.kind === "pattern" ? { ...context, role: "pattern" } : context;

/** A character alone, a module's path or a directive. A string with words or concealed characters is none of these. */
function isNoText(item: Item, previous: Item | undefined, { label = "" }: Context): boolean {
  const value = constantOf(item);
  if (value === undefined) return item.kind === "character";
  return DIRECTIVE.test(value) || ((previous?.value === "from" || IMPORT.test(label)) && PATH.test(value));
}

function spanOf(items: readonly Item[]): Span {
  return { start: (items[0] as Item).start, end: (items.at(-1) as Item).end };
}

function splitAtCommas(items: readonly Item[]): Item[][] {
  const lists: Item[][] = [[]];
  for (const item of items) {
    if (item.value === ",") lists.push([]);
    else lists.at(-1)?.push(item);
  }
  return lists.filter((list) => list.length > 0);
}
