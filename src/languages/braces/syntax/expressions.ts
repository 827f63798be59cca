// Expressions. Syntax that is not known becomes an opaque node, whose children are still searched.
import type { Argument, Assign, Expression } from "../../../model/program";
import type { Group, Item } from "../../lexing/groups";
import { isLiteral, type Interpolation, type LiteralToken } from "../../lexing/tokens";
import type { TypeName } from "../tree";
import { words } from "./grammar";
import { TypeParser } from "./types";

/** From the loosest to the tightest. Only the order around `+` and `??` matters to the value of a string. */
const LEVELS = [
  "|| &&",
  "| ^ &",
  "== != === !== < > <= >= is in instanceof",
  "??",
  "infix",
  ".. ..= ..<",
  "<< >> >>>",
  "+ -",
];
const PRECEDENCE = new Map([...LEVELS, "* / %", "as"].flatMap((all, at) => all.split(" ").map((one) => [one, at])));
const ASSIGNMENTS = words("= += -= *= /= %= &= |= ^=");
const PREFIXES = words("! - + ~ ++ -- ^");
/** They change how a value is passed, and not what it is. */
const TRANSPARENT = words("& && * await ref");
const CONTINUES_LINE = words(". ?. ? && || as");
const ENDS_OPERAND = words(", ; : else -> => = in");
const NUMBER = /^(0x[\da-f]+|0b[01]+|(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?)(?:[iuf](?:\d+|size)|[dfm]|u?l?)$/i;
const CONSTANTS: ReadonlyMap<string, boolean | null> = new Map(
  Object.entries({ true: true, false: false, null: null }),
);
const NUMERIC_TYPE = /^(?:[uif](?:\d+|size)|s?byte|u?(?:short|int|long)|float|double|decimal)$/;

export abstract class ExpressionParser extends TypeParser {
  /** What the lambdas among the arguments that are being read are passed to. */
  protected callee?: Expression;

  /** Reads `if`, `switch`, `return` and the like, if one is next. */
  protected abstract control(): Expression | undefined;
  /** Reads an operand that is the language's own, if one is next. It is asked before the shared ones. */
  protected abstract special(): Expression | undefined;
  /** Reads what follows an operand in this language only, if anything does. */
  protected abstract suffix(operand: Expression, typeArguments?: readonly TypeName[]): Expression | undefined;

  /** An expression that must reach the end of its argument or statement. If it does not, it is not understood. */
  protected value(): Expression {
    const { start } = this;
    const parts = [this.expression()];
    while (!this.isDone && !/^(?:[,;]|else)$/.test(this.word()) && !this.isAtLineEnd) {
      const { at } = this;
      const part = this.expression();
      if (this.at === at) this.next();
      else parts.push(part);
    }
    const first = parts[0] as Expression;
    if (first.end < this.previousEnd && parts.length > 1) return this.opaque("unknown", start, parts);
    // The compiler may be told to leave a part of it out.
    return this.hasConditionalSince(start) ? this.choice(start, undefined, [first, this.opaque("#if", start)]) : first;
  }

  /** `first` is its first operand, if that has been read already. */
  protected expression(first?: Expression): Expression {
    return this.nested(() => {
      const start = first?.start ?? this.start;
      const left = this.binary(0, first);
      if (this.grammar.typeComesFirst && this.eat("?")) {
        const arms = [this.arm(), this.eat(":") ? this.arm() : this.opaque("unknown", this.start)];
        return this.choice(start, left, arms);
      }
      const lead = this.seesSplitAssignment() ? this.next().value : "";
      if (!lead && (!ASSIGNMENTS.has(this.word()) || this.isAtLineEnd)) return left;
      const operator = lead + this.next().value;
      return this.assign(left, operator, this.assignedTo(left));
    });
  }

  /** Reads the right side of an assignment. */
  protected abstract assignedTo(target: Expression): Expression;

  /** An expression that is evaluated only under a condition. */
  protected abstract arm(): Expression;

  protected assign(target: Expression, operator: string, value: Expression): Assign {
    const assign: Assign = {
      kind: "assign",
      source: this.source,
      start: target.start,
      end: this.endSince(target.start),
      operator,
      target,
      value,
    };
    this.effects.push(assign);
    return assign;
  }

  /** The lexer gives `??=`, `<<=` and `>>=` as two tokens. */
  private seesSplitAssignment(): boolean {
    return this.sees(">") ? this.sees(">=", 1) : this.sees("=", 1) && (this.sees("??") || this.sees("<<"));
  }

  /** The binary operator that is next, and the number of its tokens. */
  private operator(): [string, number] | undefined {
    const word = this.word();
    const { hasTrailingLambdas } = this.grammar;
    if (this.isAtLineEnd && !CONTINUES_LINE.has(word)) return undefined;
    if (this.seesSplitAssignment()) return undefined;
    if (word === ">" && this.sees(">", 1)) return this.sees(">", 2) ? [">>>", 3] : [">>", 2];
    if (!hasTrailingLambdas) return PRECEDENCE.has(word) && !/^in(?:fix)?$/.test(word) ? [word, 1] : undefined;
    if (word === "?" && this.sees(":", 1)) return ["??", 2];
    if (word === "!" && /^i[ns]$/.test(this.word(1))) return [this.word(1), 2];
    if (PRECEDENCE.has(word)) return [word, 1];
    const isInfix = this.seesIdentifier() && this.peek(1) && !ENDS_OPERAND.has(this.word(1));
    return isInfix ? ["infix", 1] : undefined;
  }

  private binary(least: number, first?: Expression): Expression {
    const start = first?.start ?? this.start;
    let left = first ? this.postfix(first) : this.unary();
    let chain: Expression[] | undefined;
    for (let links = 0, found; (found = this.operator());) {
      const [operator, length] = found;
      const level = PRECEDENCE.get(operator) ?? 0;
      if (level < least) break;
      const token = this.peek() as Item;
      for (let count = 0; count < length; count++) this.next();
      if (operator === "as") {
        this.eat("?");
        left = this.cast(start, this.type(), left);
      } else if (operator === "is" || operator === "instanceof") left = this.typeTest(left);
      else if (operator === "infix") {
        const right = this.binary(level + 1);
        const method = this.member(left, this.textOf(token));
        left = token.value === "to" ? this.array(start, [left, right]) : this.call(method, [{ value: right }]);
      } else {
        const isOpenRange = operator.startsWith("..") && (this.isDone || this.sees("{"));
        const right = isOpenRange ? this.opaque("end", this.start) : this.binary(level + 1);
        // The evaluator gives `&&` and `||` the meaning that they have in JavaScript.
        const name = operator === "&&" ? "and" : operator === "||" ? "or" : operator;
        if (chain && left.kind === "operation" && left.operands === chain && left.operator === name) {
          chain.push(right);
          left = this.operation(name, start, chain);
          continue;
        }
        left = this.operation(name, start, (chain = [left, right]));
      }
      this.checkDepth(++links);
    }
    return left;
  }

  /** What follows `is` or `instanceof`. It may declare names. */
  protected abstract typeTest(subject: Expression): Expression;

  protected cast(start: number, type: TypeName | undefined, value: Expression): Expression {
    if (type?.name === "char") return { ...this.call(this.nameOf(type, "char"), [{ value }]), ...this.since(start) };
    // Java needs a cast to write a byte above 127.
    if (value.kind === "scalar" && /^(?:byte|u8)$/.test(type?.name ?? "") && Number(value.value) < 256) return value;
    return NUMERIC_TYPE.test(type?.name ?? "") ? this.opaque("number", start, [value]) : value;
  }

  protected unary(): Expression {
    const { start } = this;
    const word = this.word();
    const isSpread = word === ".." || (word === "*" && this.grammar.hasTrailingLambdas);
    const isTransparent = TRANSPARENT.has(word) && (this.seesName() ? this.grammar.arrow === "=>" : true);
    if (!isSpread && !PREFIXES.has(word) && !(isTransparent && this.peek(1) && !ENDS_OPERAND.has(this.word(1))))
      return this.postfix(this.primary());
    this.next();
    this.eat("mut");
    const operand = this.nested(() => this.unary());
    if (isSpread) return { kind: "spread", ...this.since(start), argument: operand };
    if (word === "++" || word === "--") return this.assign(operand, word, operand);
    return isTransparent ? operand : this.operation(word, start, [operand]);
  }

  protected primary(): Expression {
    const special = this.special() ?? (this.seesName() ? this.control() : undefined);
    if (special) return special;
    const { start } = this;
    const item = this.peek();
    if (!item || (item.kind === "punctuation" && ENDS_OPERAND.has(item.value))) return this.opaque("unknown", start);
    this.next();
    if (isLiteral(item)) return this.literal(item);
    if (item.kind === "name") {
      const constant = CONSTANTS.get(item.value);
      return constant === undefined ? this.nameOf(item, item.value) : this.scalar(start, constant);
    }
    if (item.kind === "number") {
      const digits = NUMBER.exec(item.value.replaceAll("_", ""))?.[1];
      return digits === undefined ? this.opaque(item.value, start) : this.scalar(start, Number(digits));
    }
    if (item.kind !== "group") return this.opaque("unknown", start);
    const items = this.argumentsIn(item).map(({ value }) => value);
    if (item.value === "{" || item.items.some(({ value }) => value === ";")) return this.opaque("group", start, items);
    return item.value === "(" && items.length === 1 ? (items[0] as Expression) : this.array(start, items);
  }

  private literal({ parts, start, end }: LiteralToken): Expression {
    const [first] = parts;
    if (parts.length === 1 && first?.kind === "text") return first;
    const read = (part: Interpolation): Expression =>
      this.inside(this.prepare(part.tokens), () => {
        const value = this.expression();
        // An alignment or a format follows.
        return this.isDone
          ? value
          : this.opaque(`format${this.spelling({ ...part, start: this.start })}`, start, [value]);
      });
    const values = parts.map((part) => (part.kind === "text" ? part : read(part)));
    return { kind: "template", source: this.source, start, end, parts: values };
  }

  private postfix(first: Expression): Expression {
    let operand = first;
    for (let links = 0, next; (next = this.link(operand)); this.checkDepth(links)) {
      // The tree of `a.b()` has two levels, but is searched and evaluated as one step.
      if (next.kind !== "member") links++;
      else if (operand.kind === "member") links++;
      operand = next;
    }
    return operand;
  }

  /** Reads one member, call or index after an operand. */
  private link(operand: Expression): Expression | undefined {
    const isPath = operand.kind === "name" || operand.kind === "member";
    if (this.sees("::") && this.sees("<", 1)) this.next();
    const mayFollow = (next: Item | undefined): boolean =>
      this.source.text[(this.peek(-1)?.end ?? 0) - 1] === ":" || /^(?:[({[.]|::)$/.test(next?.value ?? "");
    const typeArguments = isPath ? this.typeArguments(mayFollow) : undefined;
    const own = this.suffix(operand, typeArguments);
    if (own) return own;
    const word = this.word();
    if (word === "." || word === "?." || (word === "::" && !this.isAtLineEnd)) {
      this.next();
      this.typeArguments();
      if (!this.seesName() && this.peek()?.kind !== "number") return this.opaque("unknown", operand.start, [operand]);
      const name = this.textOf(this.next());
      return name.value === "await" && this.grammar.needsMut ? operand : this.member(operand, name);
    }
    if (this.isAtLineEnd) return undefined;
    if (word === "++" || word === "--") return this.assign(operand, this.next().value, operand);
    if (word === "(") return this.call(operand, this.argumentsIn(this.next() as Group, operand), typeArguments);
    if (word !== "[") return undefined;
    const { start } = this;
    const keys = this.argumentsIn(this.next() as Group).map(({ value }) => value);
    return this.member(operand, keys.length === 1 ? (keys[0] as Expression) : this.opaque("index", start, keys));
  }

  protected argumentsIn(group: Group, callee?: Expression, mark = this.grammar.keywordMark): Argument[] {
    const outer = this.callee;
    this.callee = callee;
    const given = this.separated(group, (): Argument => {
      if (!mark || !this.seesName() || !this.sees(mark, 1)) return { value: this.argument() };
      const keyword = this.textOf(this.next());
      this.next();
      return { keyword, value: this.argument() };
    });
    this.callee = outer;
    return given;
  }

  protected argument(): Expression {
    return this.value();
  }
}
