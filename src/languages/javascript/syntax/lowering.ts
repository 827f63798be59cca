import { hasSetting } from "../../../evaluator/conditions";
import { MAX_DEPTH } from "../../../model/limits";
import { lookUp, type Assign, type Expression, type Name, type Scope } from "../../../model/program";
import type { Location, Source } from "../../../model/source";
import { impliedText } from "../../../model/text";
import { locationOf, type Node } from "./nodes";

/** Where a statement stands. */
export interface Place {
  readonly scope: Scope;
  /** The scope of the function, which a `var` belongs to. */
  readonly home: Scope;
  readonly returns: Expression[];
}

/** The state of lowering one file. */
export class Lowering {
  readonly exports = new Map<string, Expression>();
  readonly starImports: string[] = [];
  /** Whether the code being lowered is a compiled `async` function. */
  yieldAwaits = false;
  readonly conditions = new Map<Expression, Expression>();
  private condition?: Expression;
  /** Where the code first nests too deeply to follow. */
  tooDeepAt?: number;
  /** How many classes are around the code that is being lowered. */
  classes = 0;
  private depth = 0;
  private readonly assignments: Assign[] = [];

  constructor(readonly source: Source) {}

  at(node: Node): Location {
    return locationOf(this.source, node);
  }

  /** Says whether there is room for one more level. If so, `leave` must follow. */
  enter(node: Node): boolean {
    if (this.depth < MAX_DEPTH) return ++this.depth > 0;
    this.tooDeepAt ??= this.at(node).start;
    return false;
  }

  leave(): void {
    this.depth--;
  }

  assign({ source, start, end }: Location, operator: string, target: Expression, value: Expression): Assign {
    const assign: Assign = { kind: "assign", operator, target, value, source, start, end };
    this.assignments.push(assign);
    return this.underCondition(assign);
  }

  /** Lowers code that runs only if all the tests hold. Only those that a subclass or a caller decides are kept. */
  branch(tests: readonly Expression[], lower: () => void): void {
    const outer = this.condition;
    const own = tests.filter((test) => hasSetting(test, this.classes > 0 ? ["this"] : []));
    if (own[0]) this.condition = operationAt(own[0], "&&", outer ? [outer, ...own] : own);
    lower();
    this.condition = outer;
  }

  underCondition<Statement extends Expression>(statement: Statement): Statement {
    if (this.condition) this.conditions.set(statement, this.condition);
    return statement;
  }

  /** Done last, when every declaration is known: a function may assign to a name that is declared below it. */
  bindAssignments(): void {
    for (const assign of this.assignments) {
      let root = assign.target;
      while (root.kind === "member") root = root.object;
      if (root.kind === "name") lookUp(root.scope, root.name)?.assignments.push(assign);
    }
  }
}

export function nameAt({ source, start, end }: Location, name: string, scope: Scope): Name {
  return { kind: "name", name, scope, source, start, end };
}

export function memberAt(at: Location, object: Expression, key: Expression | string): Expression {
  const { source, start, end } = at;
  const property = typeof key === "string" ? impliedText(at, key) : key;
  return { kind: "member", object, property, source, start, end };
}

export function callAt({ source, start, end }: Location, callee: Expression, given: readonly Expression[]): Expression {
  return { kind: "call", callee, arguments: given.map((value) => ({ value })), source, start, end };
}

export function opaqueAt({ source, start, end }: Location, label: string, children: Expression[] = []): Expression {
  return { kind: "opaque", label, children, source, start, end };
}

export function operationAt({ source, start, end }: Location, operator: string, operands: Expression[]): Expression {
  return { kind: "operation", operator, operands, source, start, end };
}
