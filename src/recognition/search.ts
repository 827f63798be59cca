// Walks a program, and shows its expressions to the matchers.
import {
  isTextual,
  optionsOf,
  sequence,
  type AbstractValue,
  type Closure,
  type Site,
} from "../evaluator/abstract-value";
import { enter, isRecursive, lastName, positionals } from "../evaluator/calls";
import { Converter } from "../evaluator/converter";
import { evaluate } from "../evaluator/evaluate";
import { innerFrame, pinLoop, type Frame } from "../evaluator/frame";
import { memberFrame } from "../evaluator/members";
import type { Run } from "../evaluator/run";
import { fieldOf } from "../evaluator/structs";
import { childrenOf } from "../evaluator/syntax";
import type { Group } from "../model/definition";
import type { Call, Expression, FunctionLiteral, Scope } from "../model/program";
import type { Location } from "../model/source";
import type { Text } from "../model/value";
import { asFactory, mayBeFactoryCall, type Factory } from "./factories";
import type { Context, Match, Visit } from "./match";

/** Factories within factories. */
const MAX_FACTORY_DEPTH = 4;
const MAX_LOOP_DEPTH = 3;
/** The definitions in a longer list from other files are left to those files. */
const MAX_IMPORTED_ITEMS = 500;
const MAX_CALLABLES = 50;
const WEIGHT_PER_STEP = 4;

type Surroundings = Pick<Visit, "parent" | "label" | "key" | "list">;

export interface Found {
  readonly match: Match;
  readonly visit: Visit;
  /** The outermost call of the factory that it was found in. */
  readonly factoryCall?: Call;
}

/** What the search needs from the language and the file. */
export interface Finder {
  readonly context: Context;
  match(visit: Visit): readonly Match[];
  /** Whether a function or an object is worth looking into. */
  isHinted(at: Location): boolean;
}

export class Search {
  private readonly found: Found[] = [];
  private readonly factoryCalls: Call[] = [];
  /** The names met so far that may lead to a factory. A function without a hint matters only if it uses one. */
  private readonly callables = new Set<string>();
  /** Declarations that are callables if they have a hint. A file of data need never be searched for hints. */
  private readonly declared: [name: string, value: Expression][] = [];
  private readonly factories: Map<FunctionLiteral, Factory | undefined>;

  constructor(
    private readonly run: Run,
    private readonly converter: Converter,
    private readonly finder: Finder,
    outer?: Search,
  ) {
    this.factories = outer?.factories ?? new Map();
    run.instantiates = (closure, call) => this.instantiates(closure, call);
  }

  within(frame: Frame): Found[] {
    this.scope(frame.scope, frame, undefined);
    return this.found;
  }

  private scope(scope: Scope, frame: Frame, label: string | undefined): void {
    const names = new Map<Expression | undefined, string>();
    for (const [name, { initial }] of scope.bindings) {
      names.set(initial, name);
      this.noteCallable(name, initial);
    }
    for (const statement of scope.statements) this.walk(statement, frame, { label: names.get(statement) ?? label });
    for (const block of scope.blocks) this.scope(block, frame, label);
  }

  private walk(expression: Expression, frame: Frame, around: Surroundings): void {
    const { kind } = expression;
    if (kind === "text" || kind === "scalar" || kind === "name" || this.run.isExhausted) return;
    if (this.factoryCalls.length > 0) this.run.spend(1);
    const { parent, label, key, list } = around;
    if (kind === "call" || kind === "object" || kind === "function" || kind === "class" || kind === "assign") {
      this.visit({ expression, frame, context: this.finder.context, parent, label, key, list }, 0);
    }
    const inside: Surroundings = { parent: expression, label };
    if (kind === "function") this.function(expression, frame, expression.name?.value ?? label);
    else if (kind === "class") this.class(evaluate(expression, frame), expression.name?.value ?? label);
    else if (kind === "array") {
      const list: Group = { kind: "list" };
      for (const item of expression.items) this.walk(item, frame, { parent: expression, label, list });
    } else if (kind === "object") {
      const list: Group = { kind: "list" };
      for (const { key, value } of expression.properties) {
        this.walk(value, frame, { parent: expression, label: key?.kind === "text" ? key.value : label, key, list });
      }
    } else if (kind === "call") {
      this.walk(expression.callee, frame, inside);
      const given: Surroundings = { parent: expression, label, key, list };
      for (const { value } of expression.arguments) this.walk(value, frame, given);
    } else if (kind === "assign") {
      this.walk(expression.value, frame, { parent: expression, label: lastName(expression.target) ?? label });
    } else if (kind !== "element") {
      for (const child of childrenOf(expression)) this.walk(child, frame, inside);
    }
  }

  private function(literal: FunctionLiteral, frame: Frame, label: string | undefined): void {
    const around = { parent: literal, label };
    for (const decorator of literal.decorators) this.walk(decorator, frame, around);
    const { parsesLazily } = this.finder.context.conventions;
    if (!this.finder.isHinted(literal) && (parsesLazily || !this.mayCallFactory(literal))) return;
    // Often only the parameters have a hint, and the body need not be parsed.
    const scope = !parsesLazily || this.finder.isHinted(afterHeader(literal)) ? literal.body().scope : undefined;
    const inner = scope ? innerFrame(frame, { scope }) : frame;
    for (const { value, type } of literal.parameters) {
      if (value) this.walk(value, inner, around);
      if (type) this.walk(type, inner, around);
    }
    if (scope) this.scope(scope, inner, label);
  }

  private class(self: AbstractValue, label: string | undefined): void {
    if (self.kind !== "class") return;
    const { expression } = self;
    const frame = memberFrame(self);
    for (const inner of [...expression.decorators, ...expression.bases]) {
      this.walk(inner, self.frame, { parent: expression, label });
    }
    const before = this.found.length;
    for (const { name, value } of expression.members) this.noteCallable(name.value, value);
    for (const { name, value, type } of expression.members) {
      const around = { parent: expression, label: label === undefined ? name.value : `${label}.${name.value}` };
      if (value) this.walk(value, frame, around);
      if (type) this.walk(type, frame, around);
    }
    // An SDK only passes on what is registered with it. Anything that it spells out itself still counts.
    if (this.found.length > before && this.finder.context.conventions.isSdkClass?.(expression))
      this.found.push(...this.found.splice(before).map(asMetadataUnlessSpelled));
  }

  private noteCallable(name: string, value: Expression | undefined): void {
    if (!value || this.finder.context.conventions.parsesLazily) return;
    const isDeclared = value.kind === "function" || value.kind === "class" || value.kind === "object";
    const isImported = value.kind === "import" && this.run.project.followsImports;
    if (isImported) this.callables.add(name);
    else if (isDeclared) this.declared.push([name, value]);
  }

  private mayCallFactory({ source, start, end }: FunctionLiteral): boolean {
    for (const [name, value] of this.declared.splice(0)) if (this.finder.isHinted(value)) this.callables.add(name);
    if (this.callables.size > MAX_CALLABLES) return true;
    const text = source.text.slice(start, end);
    return [...this.callables].some((name) => text.includes(name));
  }

  /** Visits once, and if that read a loop's variable, once for each of its items instead. */
  private visit(visit: Visit, loops: number): void {
    const { run, found } = this;
    const { expression, frame } = visit;
    const before = found.length;
    run.openLoop = undefined;
    const matches = this.finder.match(visit);
    for (const match of matches) {
      // Fields are lazy, and any of them may read the variable.
      if (match.kind !== "schema" && !match.place)
        run.spend(this.converter.convert(match.value).weight / WEIGHT_PER_STEP);
      found.push({ match, visit, factoryCall: this.factoryCalls[0] });
    }
    const factories = expression.kind === "call" ? this.call(visit as Visit<Call>, matches) : [];
    if (!run.openLoop && factories.length === 0) return;
    const after = found.length;
    const isNamed = (): boolean => found.slice(after).some(({ match }) => nameOf(match) !== undefined);

    for (const pinned of loops < MAX_LOOP_DEPTH ? this.passes(frame) : [])
      this.visit({ ...visit, frame: pinned }, loops + 1);
    if (found.length > after && (after === before || isNamed())) return void found.splice(before, after - before);
    // Passes that name nothing would only repeat one another. Their strings are among the inputs of the holes.
    found.length = after;

    if (expression.kind === "call")
      for (const factory of factories) this.instantiate(factory, { expression, frame }, visit.label);
    for (let index = before; index < after && isNamed(); index++) {
      const guess = found[index] as Found;
      if (guess.match.isGuess) found[index] = { ...guess, match: { ...guess.match, kind: "metadata" } };
    }
  }

  /** A frame for each pass of the loop whose variable was just read. */
  private passes(frame: Frame): Frame[] {
    const { run } = this;
    const loop = run.openLoop;
    if (!loop || !run.spend(loop.items.length)) return [];
    const imported = loop.items.filter((item) => item.kind === "struct" && !run.isOwn(item.frame));
    return imported.length > MAX_IMPORTED_ITEMS ? [] : loop.items.flatMap((item) => pinLoop(frame, loop, item) ?? []);
  }

  /** Takes the arguments of a wrapper function that the policy names, and returns the factories that the call may be of. */
  private call(visit: Visit<Call>, matches: readonly Match[]): Closure[] {
    const { expression, frame } = visit;
    const given = (): AbstractValue[] => expression.arguments.map(({ value }) => evaluate(value, frame));
    const name = lastName(expression.callee);
    if (name !== undefined && visit.context.wrappers.has(name)) {
      const keywords = expression.arguments.filter(({ keyword }) => keyword);
      const value = sequence(visit, [...positionals(visit), ...keywords.map((one) => evaluate(one.value, frame))]);
      this.found.push({ match: { kind: matches.length > 0 ? "metadata" : "text", value }, visit });
    }
    const isRecognized = matches.length > 0 && !matches.some(({ isGuess }) => isGuess);
    if (isRecognized || expression.arguments.length === 0 || this.factoryCalls.length >= MAX_FACTORY_DEPTH) return [];
    if (!mayBeFactoryCall(visit)) return [];
    const loop = this.run.openLoop;
    const factories = optionsOf(evaluate(expression.callee, frame)).filter(
      (callee): callee is Closure => callee.kind === "closure" && this.asFactory(callee) !== undefined,
    );
    if (factories.length === 0) this.run.openLoop = loop;
    const isKnown = (value: AbstractValue): boolean => optionsOf(value).some(({ kind }) => kind !== "unknown");
    return factories.length > 0 && given().some(isKnown) ? factories : [];
  }

  /** Whether a call gives definitions of its own: here, or when the file that it is in is searched. */
  private instantiates(closure: Closure, site: Site<Call>): boolean {
    const { finder } = this;
    const { source, callee } = site.expression;
    const isInSearchedFile = (): boolean => finder.isHinted({ source, start: 0, end: source.text.length });
    const isVisited =
      finder.isHinted(site.expression) ||
      (callee.kind === "name" && !finder.context.conventions.parsesLazily && isInSearchedFile());
    const factory = isVisited && mayBeFactoryCall(site) ? this.asFactory(closure) : undefined;
    return factory !== undefined && (factory.takesNames || source.path === closure.expression.source.path);
  }

  private asFactory(closure: Closure): Factory | undefined {
    const { expression: literal, frame } = closure;
    if (!this.factories.has(literal)) {
      this.factories.set(literal, undefined);
      if (literal.parameters.length > 0 && this.finder.isHinted(literal)) {
        const trial = this.run.trial(frame.program);
        const search = new Search(trial, new Converter(trial), this.finder, this);
        this.factories.set(
          literal,
          asFactory(closure, trial, (inner) => search.within(inner)),
        );
      }
    }
    return this.factories.get(literal);
  }

  private instantiate(factory: Closure, { expression, frame }: Site<Call>, label: string | undefined): void {
    if (isRecursive(factory, frame)) return;
    const inner = enter(factory, expression.arguments, frame, expression);
    this.factoryCalls.push(expression);
    this.scope(inner.scope, inner, label);
    this.factoryCalls.pop();
  }
}

function afterHeader({ source, start, end, docstring, parameters }: FunctionLiteral): Location {
  const last = docstring ?? parameters.at(-1)?.value ?? parameters.at(-1)?.name;
  // Go's doc comment stands before the function.
  return { source, start: Math.max(start, last?.end ?? start), end };
}

function asMetadataUnlessSpelled(found: Found): Found {
  const { match } = found;
  const isSpelled = nameOf(match) ?? (isTextual(match.value) || isTextual(fieldOf(match.value, "description")));
  return isSpelled ? found : { ...found, match: { kind: "metadata", value: match.value } };
}

/** The name of a match, if one string is all that is known of it. */
export function nameOf({ name }: Match): Text | undefined {
  const known = name
    ? optionsOf(name).filter((option) => option.kind === "text" && option.value.length > option.holes.length)
    : [];
  return known.length === 1 ? (known[0] as Text) : undefined;
}
