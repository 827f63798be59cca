// Branches, loops and jumps. A branch may have a value, as it does in Kotlin and Rust.
import type { Expression } from "../../../model/program";
import type { Item } from "../../lexing/groups";
import { givesValue } from "./cursor";
import { words } from "./grammar";
import { StatementParser } from "./statements";

/** Keywords before a block, with or without a header in parentheses. */
const BLOCKS = words("do loop unsafe checked unchecked synchronized using lock fixed async init");

export abstract class ControlParser extends StatementParser {
  /** The values of the `switch` that is being read. */
  private yields: Expression[] = [];
  /** In the header of an `if` or a loop that has no parentheses, `{` starts the body. */
  protected headerItems?: readonly Item[];

  protected control(): Expression | undefined {
    const { start } = this;
    const word = this.word();
    const { typeComesFirst, hasTrailingLambdas, needsMut } = this.grammar;
    const done = (): Expression => this.choice(start, undefined, []);
    if (word === "if") return this.conditional();
    if (word === "for" || (word === "foreach" && this.sees("(", 1))) return this.loop();
    if (word === "try" && !this.sees("!", 1)) return this.attempt();
    if (word === "return" || word === "throw" || word === "break" || word === "continue") return this.jump();
    if (word === "yield" && typeComesFirst && !/^[.=(]$/.test(this.word(1))) {
      this.next();
      if (this.eat("return")) this.returns.push(this.array(start, [this.valueAsStatement()]));
      else if (!this.eat("break")) this.yields.push(this.value());
      return done();
    }
    const isSwitch = word === (typeComesFirst ? "switch" : needsMut ? "match" : "when");
    const isBlock = BLOCKS.has(word) && (this.sees("{", 1) || this.sees("move", 1) || word === "do");
    const hasHeader = word === "while" || (typeComesFirst && BLOCKS.has(word) && word !== "async" && this.sees("(", 1));
    if (hasHeader && word !== "while" && !(word === "using" || this.sees("{", 2))) return undefined;
    if (!isSwitch && !hasHeader && (!isBlock || (hasTrailingLambdas && !/^(?:do|init)$/.test(word)))) return undefined;
    this.next();
    this.eat("move");
    return this.inBlock(() => {
      const subject = (isSwitch && !this.sees("{")) || hasHeader ? this.header() : undefined;
      if (isSwitch) return this.cases(start, subject);
      const value = this.isAtLineEnd && !this.sees("{") && word !== "do" ? undefined : this.branch();
      if (word === "loop") return this.opaque("loop", start, value ? [value] : []);
      return this.choice(start, subject, [value]);
    });
  }

  private valueAsStatement(): Expression {
    const value = this.value();
    this.scope.statements.push(value);
    return value;
  }

  private header(): Expression | undefined {
    if (this.grammar.needsMut) {
      const outer = this.headerItems;
      this.headerItems = this.items;
      const subject = this.expression();
      this.headerItems = outer;
      return subject;
    }
    const items = this.eatGroup("(")?.items ?? [];
    const isDeclaring = items.some(({ value }) => value === "=" || value === ";");
    return this.inside(items, () => (isDeclaring || this.isDone ? this.statements() : this.value()));
  }

  /** A chain of `else if` is one choice, so that it nests no deeper. */
  private conditional(): Expression {
    const { start, scope } = this;
    const arms: (Expression | undefined)[] = [];
    const tests: Expression[] = [];
    const hasElse = (): boolean => this.sees("else") && !this.sees("->", 1) && this.eat("else");
    let isOpen = true;
    while (isOpen && this.eat("if")) {
      const read = (): void => {
        tests.push(this.header() ?? this.opaque("condition", start));
        arms.push(this.branch());
      };
      // What `if let` binds is for its own arm. A pattern of Java or C# also binds after the statement.
      if (this.grammar.needsMut) this.inBlock(read);
      else read();
      isOpen = hasElse();
    }
    if (isOpen) arms.push(this.branch());
    this.scope = scope;
    return this.choice(start, tests.length === 1 ? tests[0] : this.opaque("conditions", start, tests), arms);
  }

  private loop(): Expression {
    const { start } = this;
    this.next();
    return this.inBlock(() => {
      const { typeComesFirst, needsMut } = this.grammar;
      const each = (): void => {
        const pattern = this.skipTo(typeComesFirst && this.grammar.arrow === "->" ? ":" : "in");
        if (!this.isDone) this.next();
        const collection = (needsMut ? this.header() : this.value()) ?? this.opaque("unknown", start);
        this.scope.statements.push(collection);
        this.declarePattern(typeComesFirst ? pattern.slice(-1) : pattern, this.element(collection));
      };
      const items = needsMut ? undefined : (this.eatGroup("(")?.items ?? []);
      if (!items) each();
      else this.inside(items, items.some(({ value }) => value === ";") ? () => this.discard(this.statements()) : each);
      this.discard(this.branch());
      return this.choice(start, undefined, []);
    });
  }

  private attempt(): Expression {
    const { start } = this;
    this.next();
    return this.inBlock(() => {
      if (this.sees("(")) this.discard(this.header());
      const arms = [this.branch()];
      while (this.eat("catch")) {
        const caught = this.eatGroup("(")?.items ?? [];
        this.conditionIn(this.skipTo("{"));
        const name = this.grammar.typeComesFirst ? caught.slice(1).slice(-1) : caught.slice(0, 1);
        arms.push(this.inBlock(() => (this.declarePattern(name, undefined), this.branch())));
      }
      if (this.eat("finally")) this.discard(this.branch());
      return this.choice(start, undefined, arms);
    });
  }

  private jump(): Expression {
    const { start, value: word } = this.next();
    const isLabelled = this.sees("@") && this.seesName(1);
    if (isLabelled) this.at += 2;
    const hasValue = !this.isDone && !/^(?:[,;]|else)$/.test(this.word()) && !this.isAtLineEnd;
    const value = hasValue
      ? word === "return" && this.grammar.typeComesFirst
        ? this.value()
        : this.expression()
      : undefined;
    this.discard(value);
    if (word === "return" && givesValue(value))
      (this.grammar.hasTrailingLambdas && !isLabelled ? this.outerReturns : this.returns).push(value);
    return this.choice(start, undefined, []);
  }

  /** The body of a `switch`, a `when` or a `match`. With `hasLabels`, each case starts with `case` or `default`. */
  protected cases(start: number, subject: Expression | undefined, hasLabels = this.grammar.typeComesFirst): Expression {
    const { yields: outer, grammar } = this;
    const arms: (Expression | undefined)[] = [];
    const yields = (this.yields = []);
    const readCase = (): void => {
      const pattern = this.skipTo(grammar.arrow, hasLabels ? ":" : grammar.arrow);
      if (grammar.typeComesFirst) this.declareMatched(pattern, subject);
      else if (grammar.needsMut) this.declarePattern(pattern, subject);
      this.conditionIn(pattern);
      if (this.eat(grammar.arrow)) arms.push(hasLabels || !grammar.typeComesFirst ? this.branch() : this.value());
      else if (this.eat(":")) this.inside(this.skipToLabel(), () => this.statements());
    };
    this.inside(this.eatGroup("{")?.items ?? [], () => {
      while (!this.isDone) if (!this.eat(",") && !this.eat(";")) this.inBlock(readCase);
    });
    this.yields = outer;
    return this.choice(start, subject, [...arms, ...yields]);
  }

  /** The guard after a pattern is code, and so is all of a case in Kotlin. */
  private conditionIn(pattern: readonly Item[]): void {
    const { hasTrailingLambdas, needsMut } = this.grammar;
    const guard = pattern.findIndex(({ value }) => value === (needsMut ? "if" : "when"));
    if (guard < 0 && !hasTrailingLambdas) return;
    const items = hasTrailingLambdas ? pattern : pattern.slice(guard + 1);
    this.separated({ items }, () => {
      while (/^(?:!|in|is|else)$/.test(this.word())) this.next();
      if (!this.isDone) this.discard(this.value());
    });
  }

  private skipToLabel(): Item[] {
    const from = this.at;
    const isLabel = (): boolean =>
      (this.sees("case") && !this.sees("goto", -1)) || (this.sees("default") && this.sees(":", 1));
    while (!this.isDone && !isLabel()) this.next();
    return this.items.slice(from, this.at);
  }
}
