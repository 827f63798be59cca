// The statements that have blocks. Only functions and classes open a scope.
import { MAX_FAILED_TESTS, hasSetting } from "../../../evaluator/conditions";
import type { Expression, FunctionLiteral, Program, Slot } from "../../../model/program";
import { newScope } from "../../../model/program";
import { lastAtMost, type Span } from "../../../model/source";
import { impliedText } from "../../../model/text";
import type { Text } from "../../../model/value";
import { END, NEWLINE, STRING } from "../../parsing/parser";
import { SimpleStatementParser } from "./simple-statements";

export class PythonParser extends SimpleStatementParser {
  private outwardWrites?: number[];
  /** If the last statement was an `if` or an `elif`: the opposites of the tests on `self` in its chain. */
  private failedTests: readonly Expression[] = [];

  parse(): Program {
    this.seek(0, 0, NEWLINE);
    while (this.indent === 0) this.statement();
    const [docstring] = this.top.statements;
    if (docstring?.kind === "text" && !this.top.bindings.has("__doc__")) this.declare("__doc__", docstring, docstring);
    if (!this.sees(END)) throw this.expected("less indentation");
    this.settle();
    const { source, top, starImports, conditions } = this;
    return { language: "python", source, scope: top, starImports, conditions };
  }

  protected writesOutward({ start, end }: Span): boolean {
    this.outwardWrites ??= Array.from(
      this.text.matchAll(/(?:global|nonlocal) \w+ ?[,;#\r\n]|(?:__doc__|description["']\]) ?\+?=[^=]/g),
      ({ index }) => index,
    );
    return (this.outwardWrites[lastAtMost(this.outwardWrites, end, (offset) => offset)] ?? -1) >= start;
  }

  private statement(): void {
    const { indent, start, failedTests } = this;
    this.failedTests = [];
    this.scoped.length = 0;
    this.count();
    const decorators: Expression[] = [];
    while (this.eat("@")) {
      decorators.push(this.named());
      this.expect(NEWLINE);
    }
    this.eat("async");
    if (this.eat("def")) return this.functionDefinition(indent, decorators);
    if (this.eat("class")) return this.classDefinition(start, indent, decorators);
    if (decorators.length > 0) throw this.expected("a function or a class");
    if (this.sees("if") || this.sees("elif") || this.sees("else"))
      return this.branch(indent, this.sees("if") ? [] : failedTests);
    if (!this.header()) return this.simpleStatements();
    this.expect(":");
    this.suite(indent);
    // An `else` after a loop or a `try` does not go on with an `if` inside it.
    this.failedTests = [];
  }

  private branch(indent: number, failed: readonly Expression[]): void {
    const { condition: outer, start } = this;
    const test = this.eat("else") ? undefined : (this.next(), this.named());
    if (test) this.emit(test);
    const own = test && this.scope !== this.top && hasSetting(test, ["self", "cls"]) ? [test] : [];
    const tests = [...failed, ...own];
    if (tests.length > 0) this.condition = this.operation("&&", start, outer ? [outer, ...tests] : tests);
    const opposites = own.map((one) => this.operation("!", one.start, [one]));
    this.expect(":");
    this.suite(indent);
    this.condition = outer;
    this.failedTests = test ? [...failed, ...opposites].slice(0, MAX_FAILED_TESTS) : [];
  }

  /** Reads up to the colon of any other clause, if one starts here. Which clause may follow which is not checked. */
  private header(): boolean {
    const { token } = this;
    if (this.eat("while")) this.emit(this.named());
    else if (this.eat("for")) {
      const targets = this.targets();
      this.expect("in");
      const collection = this.expressionList();
      this.emit(collection);
      this.bind(targets, this.element(collection));
    } else if (this.eat("with") || this.eat("except")) {
      if (token === "except") this.eat("*");
      while (!this.sees(":")) {
        const value = this.expression();
        this.emit(value);
        if (this.eat("as")) this.bind(this.expression(), token === "with" ? value : this.opaque("error", value.start));
        if (!this.eat(",")) break;
      }
    } else if (token === "match" && this.startsSoftClause()) {
      this.next();
      this.emit(this.expressionList(() => this.named()));
    } else if (token === "case" && this.startsSoftClause()) {
      this.passOver(() => this.brackets === 0 && (this.sees(":") || this.sees("if")));
      if (this.eat("if")) this.emit(this.named());
    } else return this.eat("try") || this.eat("finally");
    return true;
  }

  /** `match` and `case` are ordinary names, unless a colon follows before any `=`, and does not annotate them. */
  private startsSoftClause(): boolean {
    const { start } = this;
    this.next();
    const isVariable = this.sees(":") || this.sees(".");
    const stops = [":", "=", ";", NEWLINE, END];
    while (!isVariable && !this.sees(END) && (this.brackets > 0 || !stops.includes(this.token))) this.next();
    const isClause = !isVariable && this.sees(":");
    this.seek(start, 0);
    return isClause;
  }

  /** Patterns and type parameters define nothing, so only their strings are kept. */
  private passOver(isDone: () => boolean): void {
    while (!isDone()) {
      if (this.sees(END) || this.sees(NEWLINE)) throw this.expected("a closing bracket");
      if (this.sees(STRING)) this.emit(this.strings());
      else this.next();
    }
  }

  protected typeParameters(): void {
    if (!this.sees("[")) return;
    this.passOver(() => this.brackets === 0);
    this.expect("]");
  }

  /** What follows a colon. */
  private suite(outerIndent: number): void {
    if (!this.eat(NEWLINE)) return this.simpleStatements();
    const { indent } = this;
    if (indent <= outerIndent) throw this.expected("an indented block");
    const outer = this.enter();
    while (this.indent === indent) this.statement();
    if (this.indent > outerIndent) throw this.expected("the indentation of an enclosing block");
    this.leave(outer);
  }

  /** Looks past the colon for a docstring, and leaves the lexer wherever that ends. */
  private docstring(outerIndent: number): Text | undefined {
    this.expect(":");
    if (this.eat(NEWLINE) && this.indent <= outerIndent) throw this.expected("an indented block");
    let parentheses = 0;
    while (this.eat("(")) parentheses++;
    if (!this.sees(STRING) || this.quoting.bytes || this.quoting.formatted) return undefined;
    const text = this.strings();
    while (parentheses > 0 && this.eat(")")) parentheses--;
    return text.kind === "text" && parentheses === 0 && (this.sees(NEWLINE) || this.sees(";")) ? text : undefined;
  }

  /** A function is located at its statements, past the docstring, since a search judges it by that slice alone. */
  private functionDefinition(indent: number, decorators: readonly Expression[]): void {
    const { source, classBody } = this;
    const name = this.identifier();
    this.typeParameters();
    this.expect("(");
    const parameters = this.parameters(")");
    if (this.eat("->")) {
      // As in `__annotations__`, the result's type is listed last, under the name `return`.
      const type = this.expression();
      parameters.push({ source, start: type.start, end: type.end, name: impliedText(type, "return"), type });
    }
    const bodyStart = this.end;
    const docstring = this.docstring(indent);
    const start = docstring ? this.start : bodyStart;
    const skip = (): number => {
      const end = this.scanner.endOfBlock(start, indent);
      this.seek(end, 0);
      this.next();
      return end;
    };
    this.start = start;
    const body = this.functionBody(classBody?.outside ?? this.scope, skip, () => {
      this.declareParameters(parameters);
      this.seek(bodyStart, 0);
      this.suite(indent);
    });
    const end = this.previousEnd;
    const literal: FunctionLiteral = {
      kind: "function",
      source,
      start,
      end,
      name,
      parameters,
      decorators,
      docstring,
      body,
    };
    this.define(name, literal);
  }

  private classDefinition(start: number, indent: number, decorators: readonly Expression[]): void {
    const { source, scope } = this;
    const name = this.identifier();
    this.typeParameters();
    const bases: Expression[] = [];
    for (const { keyword, value } of this.eat("(") ? this.argumentList() : []) {
      if (keyword) this.emit(value);
      else bases.push(value);
    }
    const bodyStart = this.end;
    const docstring = this.docstring(indent);
    const members: Slot[] = [];
    const outside = this.classBody?.outside ?? scope;
    this.openClass({ members, scope: newScope(outside), outside });
    this.seek(bodyStart, 0);
    this.suite(indent);
    this.scope = scope;
    this.define(name, {
      kind: "class",
      source,
      start,
      end: this.previousEnd,
      name,
      bases,
      decorators,
      docstring,
      members,
    });
  }
}
