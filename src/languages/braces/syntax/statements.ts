// Blocks, variables and lambdas. A block may have a value, as it does in Kotlin and Rust.
import { lastName } from "../../../evaluator/calls";
import { lookUp, type Expression } from "../../../model/program";
import type { Span } from "../../../model/source";
import { impliedText } from "../../../model/text";
import type { Group, Item } from "../../lexing/groups";
import type { Variable } from "../tree";
import { newBlock, RECEIVER, type Declaration, type Invocation, type Method, type Prefix } from "../tree";
import { givesValue } from "./cursor";
import { ExpressionParser } from "./expressions";

export const NO_PREFIX: Prefix = { decorators: [], modifiers: new Set() };
/** The lambda of such a method is given each item of a collection, or the object itself. */
const FOR_EACH = /^(?:for_?each|map|flat_?map|select|on_?each|associate\w*|join_?to_?string)$/i;
const FOR_ITSELF = /^(?:let|also)$/;
/** In Kotlin, the bare calls in a lambda of these are methods of a new object, and not of the one around them. */
const HAS_RECEIVER = /^(?:apply|(?:put|add)Json\w+)$/;
const KEEPS_RECEIVER = /^(?:repeat|run|runCatching|with|synchronized)$/;

export abstract class StatementParser extends ExpressionParser {
  protected returns: Expression[] = [];
  /** Those of the named function around a lambda. */
  protected outerReturns: Expression[] = [];

  /** Reads a declaration or an import, if one is next. */
  protected abstract declaration(): boolean;

  /** Reads all that is left, into the current scope. Returns the last statement if it is the value. */
  protected statements(): Expression | undefined {
    const { depth } = this;
    let last: Expression | undefined;
    while (!this.isDone) {
      if (last && !(this.sees(";") && this.grammar.hasTrailingLambdas)) last = void this.scope.statements.push(last);
      if (this.eat(";") || this.eat(",")) continue;
      const { at, scope } = this;
      last = this.statement();
      if (this.at === at) this.next();
      // A scope that continues this one is a level deeper.
      if (this.scope !== scope) this.depth++;
    }
    this.depth = depth;
    if (givesValue(last) && !this.grammar.typeComesFirst) return last;
    return last && void this.scope.statements.push(last);
  }

  protected discard(value: Expression | undefined): void {
    if (value) this.scope.statements.push(value);
  }

  private statement(): Expression | undefined {
    if (this.declaration()) return undefined;
    if (this.isDone) return undefined;
    // A label.
    if (this.seesName() && this.sees(":", 1) && !this.grammar.hasTrailingLambdas) return void (this.at += 2);
    const control = this.sees("{") && !this.grammar.hasTrailingLambdas ? this.blockValue() : this.control();
    if (control) return /^(?:\.|\?\.?)$/.test(this.word()) ? this.expression(control) : control;
    return this.asStatement(this.expression());
  }

  private asStatement(expression: Expression): Expression {
    if (expression.kind === "call") (expression as Invocation).isStatement = true;
    return expression;
  }

  protected inBlock<Result>(read: () => Result): Result {
    const { scope } = this;
    const block = (this.scope = newBlock(scope));
    const result = this.nested(read);
    this.scope = scope;
    if (block.statements.length + block.blocks.length + block.bindings.size > 0) scope.blocks.push(block);
    return result;
  }

  /** A block or one statement, in a scope of its own. */
  protected branch(): Expression | undefined {
    return this.inBlock(() => {
      const group = this.eatGroup("{");
      if (group) return this.inside(group.items, () => this.statements());
      const value = this.sees(";") ? undefined : this.statement();
      if (this.grammar.typeComesFirst || this.sees("else", 1)) this.eat(";");
      return value;
    });
  }

  protected blockValue(): Expression {
    const { start } = this;
    return this.branch() ?? this.choice(start, undefined, []);
  }

  protected arm(): Expression {
    return this.inBlock(() => this.expression());
  }

  protected declare(name: string, at: Span, more: Partial<Variable> = {}): Variable {
    const { source, scope } = this;
    const variable: Variable = { source, start: at.start, end: at.end, assignments: [], changes: [], ...more };
    scope.bindings.set(name, variable);
    return variable;
  }

  /** Declares a variable of a function. What was read before it keeps the earlier meaning of its name. */
  protected declareLocal(name: string, at: Span, more?: Partial<Variable>): void {
    const { scope } = this;
    if (lookUp(scope, name)) scope.blocks.push((this.scope = newBlock(scope, scope.continues ?? scope)));
    this.declare(name, at, more);
  }

  /** Declares the names that a pattern binds, as parts of a value. */
  protected declarePattern(pattern: readonly Item[], value: Expression | undefined): void {
    const marks = pattern.filter(({ value: word }) => !/^(?:&|mut|ref|val|var)$/.test(word));
    const [first, second] = marks;
    if (marks.length === 2 && /^(?:Some|Ok)$/.test(first?.value ?? "") && second?.kind === "group")
      return this.nested(() => this.declarePattern(second.items, value));
    if (first?.kind === "group" && first.value === "(" && marks.length === 1) {
      let index = 0;
      return void this.separated(first, () => {
        const part = value && this.member(value, this.scalar(first.start, index++));
        this.declarePattern(this.skipTo(","), first.items.some((item) => item.value === "..") ? undefined : part);
      });
    }
    const isWhole = first?.kind === "name" && (!second || (second.value === ":" && !this.grammar.needsMut));
    const initial = isWhole ? value : value && { ...this.opaque("part", value.start, [value]), end: value.end };
    for (const [at, item] of (isWhole ? [first] : marks).entries()) {
      const isPath =
        /^(?:::|[.({:])$/.test(marks[at + 1]?.value ?? "") || /^(?:::|\.)$/.test(marks[at - 1]?.value ?? "");
      if (item.kind === "group") this.nested(() => this.declarePattern(item.items, initial));
      else if (item.value === "if") break;
      else if (item.kind === "name" && (isWhole || !isPath) && /^[^A-Z]/.test(item.value))
        this.declareLocal(this.textOf(item).value, item, { initial });
    }
  }

  protected typeTest(subject: Expression): Expression {
    const from = this.at;
    if (!this.grammar.typeComesFirst) this.type();
    else while (!this.isDone && !/^(?:&&|\|\||[?:,;]|=>)$/.test(this.word())) if (!this.typeArguments()) this.next();
    if (this.grammar.typeComesFirst) this.declareMatched(this.items.slice(from, this.at), subject);
    return this.operation("is", subject.start, [subject]);
  }

  /** The names in a pattern of Java or C#, each of which follows a type. They are seen in the rest of the scope. */
  protected declareMatched(pattern: readonly Item[], subject: Expression | undefined): void {
    for (const [at, item] of pattern.entries()) {
      const before = pattern[at - 1];
      const followsType = before && (before.kind === "name" || /^[>[({?]$/.test(before.value));
      const isKeyword = [item, before].some((one) => /^(?:not|and|or|when|case)$/.test(one?.value ?? ""));
      if (item.kind === "group") this.nested(() => this.declareMatched(item.items, subject));
      else if (item.kind === "name" && followsType && !isKeyword && !this.scope.bindings.has(item.value))
        this.declare(item.value, item, { initial: subject && this.opaque("part", item.start, [subject]) });
    }
  }

  /** `parameters` and `body` read their parts, in the lambda's scope. By default, the body is a block or an expression. */
  protected lambda(start: number, parameters: () => Declaration[], prefix = NO_PREFIX, body?: Group): Method {
    const { scope, returns, callee } = this;
    const own = { scope: (this.scope = newBlock(scope)), returns: (this.returns = [] as Expression[]) };
    const called = (callee && lastName(callee)) ?? "";
    this.callee = undefined;
    const slots = parameters();
    const first = own.scope.bindings.get(slots[0]?.name.value ?? "");
    if (first && callee?.kind === "member") {
      if (FOR_EACH.test(called)) first.initial = this.element(callee.object);
      else if (FOR_ITSELF.test(called)) first.initial = callee.object;
    }
    const hasReceiver = callee?.kind === "member" ? HAS_RECEIVER.test(called) : !KEEPS_RECEIVER.test(called);
    if (body && hasReceiver) this.declare(RECEIVER, body, { isBuffer: true });
    const group = body ?? this.eatGroup("{");
    const value = group ? this.inside(group.items, () => this.statements()) : this.asStatement(this.expression());
    this.discard(value);
    if (givesValue(value)) own.returns.push(value);
    [this.scope, this.returns, this.callee] = [scope, returns, callee];
    return { kind: "function", ...this.since(start), ...prefix, parameters: slots, body: () => own };
  }

  /** A parameter that the source does not name, such as Kotlin's `it`. */
  protected impliedParameter(name: string, at: Span): Declaration {
    this.declare(name, at);
    const place = { source: this.source, start: at.start, end: at.end };
    return { ...place, ...NO_PREFIX, name: impliedText(place, name) };
  }
}
