// Walks a file, and notes for each use of a name what becomes of the value there.
import type {
  Assign,
  Binding,
  Call,
  ClassLiteral,
  Expression,
  FunctionLiteral,
  Import,
  Program,
  Scope,
} from "../../model/program";
import { lookUp } from "../../model/program";
import { lastName } from "../calls";
import { childrenOf } from "../syntax";
import { REGISTERS, SETS_UP, VISITS_ITEMS } from "./effects";
import type { Region, Sink, Subject, Use } from "./sinks";

type Surroundings = Omit<Use, "sink">;

export interface Declaration {
  readonly name: string;
  readonly region: Region;
  /** The function that declares it. */
  readonly literal?: FunctionLiteral;
}

/** Their results hold nothing that can be changed through them. */
const READING_OPAQUES = /^(?:jsx|after|slice|error|unparsed|key|func|map|\[\])$/;

const MANY_MEMBERS = 20;

const keyOf = (property: Expression): string | undefined =>
  property.kind === "text" || property.kind === "scalar" ? String(property.value) : undefined;

export abstract class Indexer {
  protected readonly imports: Import[] = [];
  protected readonly declarations = new Map<Binding, Declaration>();
  protected readonly uses = new Map<Subject, Use[]>();
  protected readonly selves = new Map<ClassLiteral, Use[]>();
  /** The bodies that are parsed on first use, and have not been indexed yet. */
  protected pending: { literal: FunctionLiteral; around: Surroundings }[] = [];
  private readonly seen = new Set<Expression>();
  private around: Surroundings = { region: { isSetup: true } };
  private literal?: FunctionLiteral;

  constructor(
    protected readonly program: Program,
    private readonly selfNames: readonly string[],
  ) {}

  protected add(subject: Subject, sink: Sink): void {
    const use = this.use(sink);
    if (!this.uses.get(subject)?.push(use)) this.uses.set(subject, [use]);
  }

  private use(sink: Sink): Use {
    return { sink, owner: this.around.owner, region: this.around.region };
  }

  protected within(around: Surroundings, work: () => void): void {
    const outer = this.around;
    this.around = around;
    work();
    this.around = outer;
  }

  protected scope(scope: Scope, returned?: ReadonlySet<Expression>): void {
    const initials = new Set<Expression>();
    for (const [name, binding] of scope.bindings) {
      this.declarations.set(binding, { name, region: this.around.region, literal: this.literal });
      if (!binding.initial) continue;
      initials.add(binding.initial);
      this.expression(binding.initial, { kind: "bound", binding });
    }
    for (const statement of scope.statements)
      if (!initials.has(statement) && !returned?.has(statement)) this.expression(statement, undefined);
    // Taking a value apart makes assignments that are no statements.
    for (const { assignments } of scope.bindings.values())
      for (const assign of assignments) if (assign.operator === "=") this.expression(assign, undefined);
    for (const block of scope.blocks) this.scope(block, returned);
  }

  protected body(literal: FunctionLiteral): void {
    const { scope, returns } = literal.body();
    const outer = this.literal;
    this.literal = literal;
    for (const { name, value } of literal.parameters) {
      const binding = scope.bindings.get(name.value.replace("**", ""));
      if (binding && value) this.expression(value, { kind: "bound", binding });
    }
    for (const value of returns) this.expression(value, { kind: "returned", literal });
    this.scope(scope, new Set(returns));
    this.literal = outer;
  }

  protected expression(expression: Expression, then: Sink | undefined): void {
    const { owner } = this.around;
    switch (expression.kind) {
      case "text":
      case "scalar":
        return;
      case "name":
        if (!then) return;
        if (owner && (expression.name === "super" || this.selfNames.includes(expression.name))) {
          const use = this.use(then);
          return void (this.selves.get(owner)?.push(use) ?? this.selves.set(owner, [use]));
        }
        return this.add(lookUp(expression.scope, expression.name) ?? expression.name, then);
      case "import":
        if (then && !this.uses.has(expression)) this.imports.push(expression);
        return then && this.add(expression, then);
      case "member":
        if (expression.property.kind !== "text") this.expression(expression.property, undefined);
        return this.expression(expression.object, then && { kind: "member", key: keyOf(expression.property), then });
      case "element":
        return this.expression(expression.collection, then && { kind: "member", then });
      case "array": {
        // A list may be reordered. A pair, such as a key with its value, is not.
        const isPair =
          expression.items.length === 2 &&
          (then?.kind === "returned" || then?.kind === "stored") &&
          expression.items[0]?.kind !== "spread";
        return expression.items.forEach((item, index) => this.item(item, isPair ? String(index) : undefined, then));
      }
      case "object": {
        // What a registry lists is followed as one, and not once for each key.
        const { properties } = expression;
        const isRegistry = properties.filter(({ value }) => value.kind === "name").length > MANY_MEMBERS;
        return properties.forEach(({ key, value }) =>
          this.item(value, key && !isRegistry ? keyOf(key) : undefined, then),
        );
      }
      case "call":
        return this.call(expression, then);
      case "assign":
        return this.assign(expression, then);
      case "function":
      case "class":
        return this.declaration(expression, then);
      case "choice":
        this.expression(expression.test, undefined);
        return expression.arms.forEach((arm) => this.expression(arm, then));
      default:
        return this.other(expression, then);
    }
  }

  private item(item: Expression, key: string | undefined, then: Sink | undefined): void {
    if (item.kind === "spread") this.expression(item.argument, then && { kind: "copied", then });
    else this.expression(item, then && { kind: "stored", key, then });
  }

  private call(call: Call, then: Sink | undefined): void {
    const { callee } = call;
    const name = lastName(callee) ?? "";
    if (REGISTERS.test(name)) this.around.region.isSetup = true;
    if (then) this.add(call, then);
    if (callee.kind !== "member") this.expression(callee, { kind: "called", call, then });
    else this.expression(callee.object, { kind: "receiver", call, method: keyOf(callee.property), then });
    call.arguments.forEach(({ keyword, value }, index) => {
      const sink: Sink = { kind: "argument", call, index, then };
      const isSpread = value.kind === "spread" || keyword?.value === "**";
      this.expression(
        value.kind === "spread" ? value.argument : value,
        isSpread ? { kind: "member", then: sink } : sink,
      );
    });
  }

  private assign(assign: Assign, then: Sink | undefined): void {
    const { target, value, operator } = assign;
    if (then) this.expression(value, then);
    // `a ??= b` and `Object.assign(a, b)` may give what was there before.
    if (then && operator !== "=") this.expression(target, then);
    if (this.seen.has(assign)) return;
    this.seen.add(assign);
    this.write(target, assign);
    const sink: Sink = { kind: "assigned", target };
    this.expression(value, operator === "+=" || operator === "|=" ? { kind: "copied", then: sink } : sink);
  }

  private write(target: Expression, by: Expression): void {
    if (target.kind === "member") this.expression(target.object, { kind: "written", property: target.property, by });
    else if (by.kind === "assign") this.expression(target, { kind: "replaced", by });
  }

  private declaration(literal: FunctionLiteral | ClassLiteral, then: Sink | undefined): void {
    if (then) this.add(literal, then);
    if (this.seen.has(literal)) return;
    this.seen.add(literal);
    for (const decorator of literal.decorators) this.expression(decorator, undefined);
    if (literal.kind === "function") {
      const around = { owner: this.around.owner, region: this.regionOf(literal, then) };
      if (!this.program.exports) return void this.pending.push({ literal, around });
      return this.within(around, () => this.body(literal));
    }
    for (const base of literal.bases) this.expression(base, { kind: "inherited", by: literal });
    this.within({ ...this.around, owner: literal }, () => {
      for (const { name, value } of literal.members)
        if (value) this.expression(value, { kind: "field", key: name.value, owner: literal });
    });
  }

  private regionOf(literal: FunctionLiteral, then: Sink | undefined): Region {
    const isCallback = then?.kind === "argument" && VISITS_ITEMS.test(lastName(then.call.callee) ?? "");
    if (isCallback || then?.kind === "called") return this.around.region;
    return { isSetup: SETS_UP.test(then?.kind === "field" ? then.key : (literal.name?.value ?? "")) };
  }

  private other(expression: Expression, then: Sink | undefined): void {
    const children = childrenOf(expression);
    let sink: Sink | undefined;
    if (expression.kind === "operation") {
      const { operator } = expression;
      if (operator === "delete") return children.forEach((child) => this.write(child, expression));
      if (operator === "??" || operator === "||" || operator === "&&") sink = then;
      else if (operator === "+" || operator === "|") sink = then && { kind: "copied", then };
    } else if (expression.kind === "opaque" && children.length > 0) {
      const { label } = expression;
      if (label === "comprehension") {
        for (const child of children.slice(1)) this.expression(child, undefined);
        return this.item(children[0] as Expression, undefined, then);
      }
      if (label === "rest") sink = then && { kind: "copied", then };
      else if (!READING_OPAQUES.test(label)) sink = { kind: "lost", by: expression };
    }
    for (const child of children) this.expression(child, sink);
  }
}
