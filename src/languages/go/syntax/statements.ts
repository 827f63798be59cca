import { lastName } from "../../../evaluator/calls";
import { MAX_FAILED_TESTS, hasSetting } from "../../../evaluator/conditions";
import { lookUp, newScope, type Call, type Expression, type Program, type Scope } from "../../../model/program";
import type { Span } from "../../../model/source";
import { impliedText } from "../../../model/text";
import { END, NEWLINE } from "../../parsing/parser";
import { DeclarationParser } from "./declarations";
import { isTextBuffer } from "./types";

const PREDECLARED =
  "any append bool byte cap close copy delete error float32 float64 int int8 int16 int32 int64 iota len make new " +
  "panic print println recover rune string uint uint8 uint16 uint32 uint64";

export class GoParser extends DeclarationParser {
  parse(): Program {
    // Bound here, they are not looked for in the package's other files.
    for (const name of PREDECLARED.split(" ")) this.declare(name, { start: 0, end: 0 });
    this.top = this.scope = newScope(this.scope);
    this.next();
    while (!this.sees(END)) {
      const { start } = this;
      if (this.eat("package")) this.identifier();
      else if (this.eat("import")) this.group(() => this.importSpecification());
      else if (this.eat("func")) this.functionDeclaration(start);
      else if (!this.declaration() && !this.sees(NEWLINE)) throw this.expected("a declaration");
      this.embeds = [];
      if (!this.sees(END)) this.expect(NEWLINE);
    }
    this.settle();
    return {
      language: "go",
      source: this.source,
      scope: this.top,
      starImports: this.starImports,
      conditions: this.conditions,
    };
  }

  /** Judged by the names declared so far, and always for `init`, whose job this is. */
  protected writesOutward({ start, end }: Span): boolean {
    if (/\bfunc init\(\) *$/.test(this.text.slice(Math.max(start - 16, 0), start))) return true;
    for (const [, name] of this.text.slice(start, end).matchAll(/[\t {;](\w+)(?:[.[][^\s=]{1,200})? \+?= /g)) {
      if (this.top.bindings.has(name as string)) return true;
    }
    return false;
  }

  protected statements(): void {
    while (!this.sees("}") && !this.sees("case") && !this.sees("default")) {
      if (this.eat(NEWLINE)) continue;
      const isLabel = this.statement();
      if (!isLabel && !this.sees("}")) this.expect(NEWLINE);
    }
  }

  /** Returns whether it was only a label. */
  private statement(): boolean {
    this.count();
    if (this.declaration()) return false;
    if (this.sees("{")) this.inBlock(() => this.block());
    else if (this.eat("if")) this.inBlock(() => this.conditional());
    else if (this.eat("for")) this.inBlock(() => this.loop());
    else if (this.eat("switch") || this.eat("select")) this.inBlock(() => this.selection());
    else if (this.eat("return")) this.returnValues();
    else if (this.eat("break") || this.eat("continue") || this.eat("goto") || this.eat("fallthrough")) {
      if (this.isName) this.next();
    } else {
      if (!this.eat("go")) this.eat("defer");
      this.simpleStatement();
      return this.eat(":");
    }
    return false;
  }

  private inBlock(parse: () => void): void {
    const parent: Scope = this.scope;
    const outer = this.enter();
    parent.blocks.push((this.scope = newScope(parent)));
    parse();
    this.scope = parent;
    this.leave(outer);
  }

  private block(): void {
    this.expect("{");
    this.statements();
    this.expect("}");
  }

  /** The simple statements before the brace of an `if`, `for` or `switch`. */
  private header(): void {
    this.inHeader = true;
    do if (!this.sees("{") && !this.sees(NEWLINE)) this.simpleStatement();
    while (this.eat(NEWLINE));
    this.inHeader = false;
  }

  /** A chain of `else if` shares one scope, so that a long one nests no deeper. */
  private conditional(): void {
    const failed: Expression[] = [];
    do {
      this.header();
      const test = this.scope.statements.slice(-1).filter((one) => hasSetting(one, []));
      this.branch([...failed, ...test]);
      if (failed.length < MAX_FAILED_TESTS) failed.push(...test.map((one) => this.operation("!", one.start, [one])));
      if (!this.eat("else")) return;
    } while (this.eat("if"));
    this.branch(failed);
  }

  /** A block that runs only if all the tests hold. */
  private branch(tests: readonly Expression[]): void {
    const { condition: outer, start } = this;
    if (tests.length > 0) this.condition = this.operation("&&", start, outer ? [outer, ...tests] : [...tests]);
    this.inBlock(() => this.block());
    this.condition = outer;
  }

  private loop(): void {
    this.header();
    this.inBlock(() => this.block());
  }

  private selection(): void {
    this.header();
    this.expect("{");
    while (!this.eat("}")) {
      this.inBlock(() => {
        if (!this.eat("default")) {
          this.expect("case");
          this.simpleStatement();
        }
        this.expect(":");
        this.statements();
      });
    }
  }

  /** Only the first result counts as returned: the others are an error or a handler. */
  private returnValues(): void {
    if (this.sees(NEWLINE) || this.sees("}")) return;
    const values = this.expressions();
    this.returns.push(this.underCondition(values[0] as Expression));
    this.emit(values);
  }

  private emit(expressions: readonly Expression[]): void {
    for (const expression of expressions) this.scope.statements.push(expression);
  }

  private simpleStatement(): void {
    if (this.eat("range")) return this.emit([this.expression()]);
    const targets = this.expressions();
    const operator = this.token;
    if (this.eat("++") || this.eat("--")) {
      return this.emit(targets.map((target) => this.write(target, `${operator[0]}=`, this.scalar(target.start, 1))));
    }
    this.noteLoan(targets[0]);
    this.noteWriting(targets[0]);
    if (!operator.endsWith("=")) return this.emit(this.eat("<-") ? [...targets, this.expression()] : targets);
    this.next();
    const values = this.eat("range") ? this.ranged() : this.expressions();
    for (const value of values) this.noteWriting(value);
    this.emit(values.slice(targets.length));
    targets.forEach((target, index) => this.assign(target, operator, this.valueAt(values, index) as Expression));
  }

  /**
   * A map or a schema that a call is handed may come back changed, as in `WithPagination(schema)`. That is noted as
   * the assignment of an operation `lent` on the name and the call.
   */
  private noteLoan(call: Expression | undefined): void {
    const lent = call?.kind === "call" ? call.arguments[0]?.value : undefined;
    const initial = lent?.kind === "name" ? lookUp(lent.scope, lent.name)?.initial : undefined;
    if (!call || !lent || initial?.kind !== "object" || !(initial.type ?? "Schema").endsWith("Schema")) return;
    this.write(lent, "=", this.operation("lent", call.start, [lent, call]));
  }

  /** A `strings.Builder` is read as a string, and writing to it as `+=`. */
  private noteWriting(call: Expression | undefined): void {
    if (call?.kind !== "call") return;
    if (!/^Fprint(?:f|ln)?$/.test(lastName(call.callee) ?? "")) this.noteBuffersGivenTo(call);
    if (call.callee.kind !== "member" || !call.arguments[0]) return;
    const { object, property } = call.callee;
    const first = call.arguments[0].value;
    const method = property.kind === "text" ? property.value : "";
    if (method === "WriteString" || method === "Write") this.write(object, "+=", first);
    else if (/^Fprint(?:f|ln)?$/.test(method)) this.write(first, "+=", call);
    else if (/^Write(?:Rune|Byte)$/.test(method)) {
      const callee = this.name(impliedText(property, "string"));
      this.write(object, "+=", { ...call, callee });
    }
  }

  /** Any call that is given a builder may write to it, as a template's `Execute` does. */
  private noteBuffersGivenTo(call: Call): void {
    for (
      let link: Expression = call;
      link.kind === "call";
      link = link.callee.kind === "member" ? link.callee.object : link.callee
    ) {
      const given = link.arguments.map(({ value }) => value);
      const buffers = given.filter((value) => this.isBuffer(value));
      const others = [link, call]
        .flatMap((one) => one.arguments.map(({ value }) => value))
        .filter((value) => !buffers.includes(value));
      const label = `written by ${lastName(call.callee) ?? "other code"}`;
      for (const buffer of buffers)
        this.write(buffer, "+=", this.opaque(label, call.start, [link.callee, ...new Set(others)]));
    }
  }

  private isBuffer(value: Expression): boolean {
    const initial = value.kind === "name" ? lookUp(value.scope, value.name)?.initial : undefined;
    return initial?.kind === "text" && isTextBuffer(this.text.slice(initial.start, initial.end));
  }

  /** A key, then an item. */
  private ranged(): Expression[] {
    const collection = this.expression();
    return [this.opaque("key", collection.start), this.element(collection)];
  }

  private assign(target: Expression, operator: string, value: Expression): void {
    if (operator === ":=" && target.kind === "name" && !this.scope.bindings.has(target.name)) {
      this.declare(target.name, target, value);
      return this.emit([value]);
    }
    const appended = operator === "=" ? this.appendedTo(target, value) : undefined;
    this.emit([this.write(target, appended ? "+=" : operator.replace(":", ""), appended ?? value)]);
  }

  /** `list = append(list, item)` is read as `list += [item]`, which is no cycle. */
  private appendedTo(target: Expression, value: Expression): Expression | undefined {
    if (value.kind !== "call" || value.callee.kind !== "name" || value.callee.name !== "append") return undefined;
    const [list, ...items] = value.arguments.map((argument) => argument.value);
    const spelling = ({ start, end }: Span): string => this.text.slice(start, end);
    return list && spelling(list) === spelling(target) ? this.array(value.start, items) : undefined;
  }
}
