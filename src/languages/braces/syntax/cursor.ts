// The first layer of the parser: moving through tokens that are nested by their brackets, and making nodes.
import { MAX_DEPTH } from "../../../model/limits";
import type { Argument, Choice, Expression, Member, Name, Opaque } from "../../../model/program";
import { lastAtMost, type Location, type Source, type Span } from "../../../model/source";
import { impliedText, literalText } from "../../../model/text";
import type { Text } from "../../../model/value";
import { CLOSERS, groupTokens, type Group, type Item } from "../../lexing/groups";
import type { Token } from "../../lexing/tokens";
import { SyntaxFault, tooDeep } from "../../parsing/fault";
import { newBlock, type Callee, type Effect, type Invocation, type TypeName } from "../tree";
import type { Grammar } from "./grammar";

/** Put in front of a quoted name, such as C#'s `@class`, so that it is taken for no keyword. */
const QUOTED = "`";
const OPENING = new Set(Object.keys(CLOSERS));
const CLOSING = new Set(Object.values(CLOSERS));

const unquoted = (name: string): string => (name[0] === QUOTED ? name.slice(1) : name);

export abstract class Cursor {
  protected abstract readonly grammar: Grammar;
  protected items: readonly Item[] = [];
  protected at = 0;
  protected previousEnd = 0;
  protected scope = newBlock();
  protected depth = 0;
  /** They are filed under their variables once all names are declared. */
  protected effects: Effect[] = [];
  /** Doc comments, by where the token after them starts. */
  protected readonly docs = new Map<number, Text[]>();
  /** Where each `#if`, `#else` and `#endif` is. */
  private readonly conditionals: number[] = [];

  constructor(protected readonly source: Source) {}

  /** Takes comments and directives out of the tokens, and nests the rest. Throws unless the brackets balance. */
  protected prepare(tokens: readonly Token[]): Item[] {
    const { text } = this.source;
    const kept: Token[] = [];
    const open: Token[] = [];
    const docs: Text[] = [];
    for (const token of tokens) {
      const { kind, value, start } = token;
      if (kind === "doc") {
        if (text[start + 2] !== "!") docs.push(token.text);
      } else if (kind === "directive") {
        if (/^#\s*(?:if|el|endif)/.test(value)) this.conditionals.push(start);
      } else {
        if (docs.length > 0) this.docs.set(start, docs.splice(0));
        if (kind === "punctuation" && OPENING.has(value)) open.push(token);
        else if (kind === "punctuation" && CLOSING.has(value) && CLOSERS[open.pop()?.value ?? ""] !== value)
          throw new SyntaxFault(`"${value}" closes nothing`, start);
        const isQuoted =
          kind === "name" && token.end - start > value.length && /^(?:[`@]|r#)/.test(this.spelling(token));
        kept.push(isQuoted ? { ...token, value: QUOTED + value } : token);
      }
    }
    const [unclosed] = open.slice(-1);
    if (unclosed) throw new SyntaxFault(`"${unclosed.value}" is never closed`, unclosed.start);
    return groupTokens(kept, this.depth);
  }

  protected get isDone(): boolean {
    return this.at >= this.items.length;
  }

  /** Where the next token starts. */
  protected get start(): number {
    return this.items[this.at]?.start ?? this.previousEnd;
  }

  protected peek(ahead = 0): Item | undefined {
    return this.items[this.at + ahead];
  }

  /** The spelling of a plain token, or the bracket that opens a group. */
  protected word(ahead = 0): string {
    return this.items[this.at + ahead]?.value ?? "";
  }

  protected sees(word: string, ahead = 0): boolean {
    return this.items[this.at + ahead]?.value === word;
  }

  protected seesName(ahead = 0): boolean {
    return this.items[this.at + ahead]?.kind === "name";
  }

  /** Whether a line break ends the statement here. */
  protected get isAtLineEnd(): boolean {
    return this.grammar.hasTrailingLambdas === true && this.peek()?.afterLineBreak === true;
  }

  /** Past the end it gives an empty group, so that code which breaks off needs no test of its own. */
  protected next(): Item {
    const { previousEnd: end } = this;
    const item = this.items[this.at++] ?? {
      kind: "group",
      value: "",
      start: end,
      end,
      afterLineBreak: false,
      items: [],
      holdsText: false,
    };
    this.previousEnd = item.end;
    return item;
  }

  protected eat(word: string): boolean {
    if (!this.sees(word)) return false;
    this.next();
    return true;
  }

  protected eatGroup(bracket: string): Group | undefined {
    return this.sees(bracket) ? (this.next() as Group) : undefined;
  }

  /** Moves up to the first of some words, or to the end, and returns what it passed. */
  protected skipTo(...ends: string[]): Item[] {
    const from = this.at;
    while (!this.isDone && !ends.includes(this.word())) this.next();
    return this.items.slice(from, this.at);
  }

  /** Reads other tokens, such as those of a group, and comes back. */
  protected inside<Result>(items: readonly Item[], read: () => Result): Result {
    const { items: outer, at, previousEnd } = this;
    this.moveTo(items, 0, items[0]?.start ?? previousEnd);
    const result = this.nested(read);
    this.moveTo(outer, at, previousEnd);
    return result;
  }

  private moveTo(items: readonly Item[], at: number, previousEnd: number): void {
    this.items = items;
    this.at = at;
    this.previousEnd = previousEnd;
  }

  protected nested<Result>(read: () => Result): Result {
    this.checkDepth(1);
    this.depth++;
    const result = read();
    this.depth--;
    return result;
  }

  /** For a chain such as `a.b.c`, which deepens the tree without recursion. */
  protected checkDepth(links: number): void {
    if (this.depth + links > MAX_DEPTH) throw tooDeep(this.start);
  }

  /** Reads the items of a list. Whatever `read` leaves of one is passed over. */
  protected separated<Result>({ items }: Pick<Group, "items">, read: () => Result | undefined): Result[] {
    return this.inside(items, () => {
      const results: Result[] = [];
      while (!this.isDone) {
        const result = this.sees(",") ? undefined : read();
        if (result !== undefined) results.push(result);
        if (!this.sees(",")) this.skipTo(",", ";");
        if (!this.isDone) this.next();
      }
      return results;
    });
  }

  protected hasConditionalSince(start: number): boolean {
    const { conditionals } = this;
    return (conditionals[lastAtMost(conditionals, this.start, (offset) => offset)] ?? -1) > start;
  }

  protected spelling({ start, end }: Span): string {
    return this.source.text.slice(start, end);
  }

  /** From `start` to the end of the last token that was read. */
  protected since(start: number): Location {
    return { source: this.source, start, end: this.endSince(start) };
  }

  /** For the commonest nodes, since spreading `since` into one takes longer than parsing it. */
  protected endSince(start: number): number {
    return Math.max(start, this.previousEnd);
  }

  /** A name as a string. */
  protected textOf(item: Item, value = unquoted(item.value)): Text {
    const { source } = this;
    const { start, end } = item;
    const isSpelled = end - start === value.length && source.text.startsWith(value, start);
    return isSpelled ? literalText(source, start, end) : impliedText({ source, start, end }, value);
  }

  protected nameOf({ start, end }: Span, name: string): Name {
    return { kind: "name", source: this.source, start, end, name: unquoted(name), scope: this.scope };
  }

  protected member(object: Expression, property: Expression): Member {
    const { source, previousEnd } = this;
    return { kind: "member", source, start: object.start, end: Math.max(previousEnd, object.end), object, property };
  }

  protected call(callee: Expression, given: readonly Argument[], typeArguments: readonly TypeName[] = []): Invocation {
    const { source, previousEnd } = this;
    const { start } = callee;
    const end = Math.max(previousEnd, callee.end);
    const call: Invocation = { kind: "call", source, start, end, callee, arguments: given, typeArguments };
    if (callee.kind === "name" || callee.kind === "member") (callee as Callee).call = call;
    this.effects.push(call);
    return call;
  }

  protected opaque(label: string, start: number, children: readonly Expression[] = []): Opaque {
    return { kind: "opaque", source: this.source, start, end: this.endSince(start), label, children };
  }

  protected operation(operator: string, start: number, operands: readonly Expression[]): Expression {
    return { kind: "operation", source: this.source, start, end: this.endSince(start), operator, operands };
  }

  protected array(start: number, items: readonly Expression[]): Expression {
    return { kind: "array", source: this.source, start, end: this.endSince(start), items };
  }

  protected scalar(start: number, value: number | boolean | null): Expression {
    return { kind: "scalar", source: this.source, start, end: this.endSince(start), value };
  }

  protected element(collection: Expression): Expression {
    return { kind: "element", source: this.source, start: collection.start, end: collection.end, collection };
  }

  /** Leaves out the arms that give no value. With none left, it is code that gives none itself, such as `throw`. */
  protected choice(start: number, test: Expression | undefined, all: readonly (Expression | undefined)[]): Choice {
    const arms: Expression[] = [];
    for (const arm of all) {
      if (givesValue(arm)) arms.push(arm);
      else if (arm) this.scope.statements.push(arm);
    }
    return {
      kind: "choice",
      source: this.source,
      start,
      end: this.endSince(start),
      test: test ?? this.opaque("condition", start),
      arms,
    };
  }
}

export function givesValue(expression: Expression | undefined): expression is Expression {
  return expression !== undefined && (expression.kind !== "choice" || expression.arms.length > 0);
}
