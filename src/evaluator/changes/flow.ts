// Follows an object forward through a program: through other names, containers, calls and files. That finds the code
// which may change it, or for a function, the code which calls it. No order of execution is assumed.
import type { Binding, Call, ClassLiteral, Expression, FunctionLiteral, Program } from "../../model/program";
import { isWhole, lookUp } from "../../model/program";
import { optionsOf, type AbstractValue } from "../abstract-value";
import { Allowance } from "../allowance";
import { lastName } from "../calls";
import { evaluate } from "../evaluate";
import type { Run } from "../run";
import { asArgument } from "./arguments";
import { asReceiver } from "./built-ins";
import { frameAt, withPath, type Change, type Effect, type Place } from "./change";
import * as effects from "./effects";
import { keysOf } from "./keys";
import type { Region, Sink, Subject, Use } from "./sinks";
import { ANY, CALL, copied, inside, MODULE, START, taken, type Trail } from "./trail";
import { usesIn } from "./uses";

/** The call by which the value came into the function that it is in. What that returns goes only to this call. */
interface Entry {
  readonly literal: FunctionLiteral;
  readonly call: Call;
  readonly from: Position;
  readonly depth: number;
}

export interface Position extends Place {
  /** Present in code that runs while the server is set up. Any other code may be a handler's. */
  readonly setup?: Region;
  readonly entry?: Entry;
}

const FREE_STEPS = 300;
const SHARED_STEPS = 64_000;
const MAX_TRAIL = 12;
/** Code that is handed a context is taken not to dig for an object that lies deeper in it. */
const MAX_WRAPPING = 1;

export class Flow {
  readonly changes: Effect[] = [];
  /** The calls of the function that is followed. */
  readonly calls: (Place & { readonly call: Call })[] = [];
  private readonly queue: [Sink, Trail, Position][] = [];
  private readonly seen = new Map<object, Set<string>>();
  private readonly parts = new Map<string, Flow>();
  private home?: FunctionLiteral;

  /** `run` must not follow changes itself. `usersOf` picks the other files to follow an export into. */
  constructor(
    readonly run: Run,
    private readonly usersOf: (path: string, name: string) => readonly string[],
    /** The length of the path to the part that is followed. */
    private readonly depth = 0,
  ) {}

  fromSubject(subject: Subject, trail: Trail, { program, entry, setup }: Position): this {
    const uses = usesIn(program, this.run.runtime.selfNames).of(subject);
    return this.fromUses(uses, trail, {
      program,
      setup,
      entry: entry && isLocal(subject, entry.literal) ? entry : undefined,
    });
  }

  /**
   * From where a name is declared. It is not followed out of that function: the caller gets the value that is worked
   * out here, and its names are followed in turn.
   */
  fromBinding(binding: Binding, program: Program): this {
    const declaration = usesIn(program, this.run.runtime.selfNames).declarationOf(binding);
    this.home = declaration?.literal;
    return this.fromSubject(binding, START, { program, setup: declaration?.region });
  }

  private fromResult({ call, from }: Entry, trail: Trail): void {
    usesIn(from.program, this.run.runtime.selfNames).enter(call);
    this.fromSubject(call, trail, from);
  }

  fromSelf(owner: ClassLiteral, trail: Trail, program: Program): this {
    return this.fromUses(usesIn(program, this.run.runtime.selfNames).ofSelf(owner), trail, { program });
  }

  /** From wherever the file `user` refers to a top-level name of the file at `path`. */
  fromExport(path: string, name: string, trail: Trail, user: string): this {
    const { project, runtime } = this.run;
    const program = this.run.frameAt(user)?.program;
    if (!program) return this;
    const uses = usesIn(program, runtime.selfNames);
    const isOurs = (module: string): boolean => project.exportersOf(name, module, user).includes(path);
    if (!program.exports && project.declarersOf(name, user).includes(path)) {
      this.fromSubject(name, trail, { program });
      // The name is the other file's own variable.
      for (const { sink } of uses.of(name))
        if (sink.kind === "replaced" && trail.around.length === 0) this.change("replace", trail, sink.by, { program });
    }
    for (const given of uses.importsThatMayGive(name, path, (module) => project.resolve(module, user))) {
      const { module, name: imported } = given;
      const isNamed = imported === name && isOurs(module);
      const whole = imported === undefined || isWhole(imported) ? module : runtime.submodule?.(module, imported);
      if (isNamed) this.fromSubject(given, trail, { program });
      else if (whole !== undefined && isOurs(whole))
        this.fromSubject(given, inside(inside(trail, name), MODULE), { program });
    }
    return this;
  }

  /** Where the steps run out, the object counts as changed in any way. */
  finish(): this {
    const { queue } = this;
    const allowance = this.run.remember(Flow, Allowance, () => new Allowance(FREE_STEPS, SHARED_STEPS));
    // What the object was first used for is always looked at, however often that is.
    const first = queue.length;
    const limit = first + allowance.limit;
    for (const [index, [sink, trail, place]] of queue.entries()) {
      if (index >= first && queue.length > limit) {
        const { source } = place.program;
        const by: Expression = { kind: "opaque", label: "other code", children: [], source, start: 0, end: 0 };
        this.change("any", trail, by, place);
        break;
      }
      this.step(sink, trail, place);
    }
    allowance.charge(queue.length - first);
    queue.length = 0;
    this.seen.clear();
    return this;
  }

  private fromUses(uses: readonly Use[], trail: Trail, { program, entry, setup }: Position): this {
    if (uses.length === 0 || !this.isNew(uses, trail, { entry, setup })) return this;
    for (const { sink, owner, region } of uses)
      this.queue.push([
        sink,
        trail,
        { program, owner, entry, setup: region.isSetup || region === setup ? region : undefined },
      ]);
    return this;
  }

  private isNew(subject: object, { path, around, isCopy }: Trail, { entry, setup }: Partial<Position> = {}): boolean {
    const known = this.seen.get(subject) ?? new Set<string>();
    let key = `${path.join(" ")}|${around.join(" ")}|${isCopy}|${!setup}`;
    for (let inner = entry; inner; inner = inner.from.entry) key += `|${inner.call.source.path} ${inner.call.end}`;
    // A value that is wrapped or unwrapped in a loop comes back with ever longer trails.
    if (known.has(key) || path.length + around.length > MAX_TRAIL) return false;
    this.seen.set(subject, known.add(key));
    return true;
  }

  next(sink: Sink | undefined, trail: Trail | undefined, place: Position): void {
    if (sink && trail) this.step(sink, trail, place);
  }

  change(kind: Change["kind"], { path }: Trail, by: Expression, { program, owner }: Place): void {
    this.changes.push({ kind, path, program, owner, by, index: undefined });
  }

  private flowOfPart(path: readonly string[]): Flow {
    const known = this.parts.get(path.join(" "));
    if (known) return known;
    const flow = new Flow(this.run, this.usersOf, path.length);
    const fromPart = (effect: Effect): Effect => withPath(effect, effect.path.slice(path.length));
    let found: Effect[] | undefined;
    flow.home = this.home;
    this.parts.set(path.join(" "), flow);
    this.changes.push({ kind: "part", path, follow: () => (found ??= flow.finish().changes.map(fromPart)) });
    return flow;
  }

  private step(sink: Sink, trail: Trail, place: Position): void {
    if (trail.path.length > this.depth) return void this.flowOfPart(trail.path).queue.push([sink, trail, place]);
    const { program } = place;
    const isHandler = (sink.kind === "stored" || sink.kind === "field") && effects.HANDLERS.test(sink.key ?? "");
    if (isHandler && trail.around.at(-1) === CALL) return;
    switch (sink.kind) {
      case "member":
        return sink.key === "length" ? undefined : this.next(sink.then, taken(trail, sink.key), place);
      case "stored":
        return this.next(sink.then, inside(trail, sink.key), place);
      case "copied":
        return this.next(sink.then, copied(trail), place);
      case "bound":
        return void this.fromSubject(sink.binding, trail, place);
      case "assigned":
        return this.store(sink.target, trail, place);
      case "written":
        if (trail.around.length > 0 && trail.around.at(-1) !== MODULE) return;
        return keysOf(sink.property, place, this.run).forEach((key) => this.written(key, sink.by, trail, place));
      case "replaced":
        // In Python, `+=` adds to the list itself.
        if (trail.around.length === 0 && sink.by.operator !== "=" && !program.exports)
          this.change("add", trail, sink.by, place);
        return;
      case "argument":
        return asArgument(this, sink, trail, place);
      case "called":
        return this.called(sink, trail, place);
      case "receiver":
        return asReceiver(this, sink, trail, place);
      case "returned":
        if (place.entry?.literal === sink.literal) return void this.fromResult(place.entry, trail);
        if (sink.literal === this.home && !trail.around.includes(CALL)) return;
        return void this.fromSubject(sink.literal, inside(trail, CALL), place);
      case "field":
        return this.inInstance(sink.owner, inside(trail, sink.key), place);
      case "inherited":
        if (trail.around.at(-1) !== CALL) return;
        // A subclass calls the constructor as `super(...)`.
        if (trail.around.length === 1) this.fromSelf(sink.by, trail, program);
        return this.inInstance(sink.by, taken(trail, CALL) as Trail, place);
      case "exported":
        if (!this.isNew(sink, trail)) return;
        for (const user of this.usersOf(program.source.path, sink.name))
          this.fromExport(program.source.path, sink.name, trail, user);
        return;
      case "lost":
        return this.escape(trail, sink.by, place);
    }
  }

  /** The object is, or is held by, an instance of a class. */
  private inInstance(owner: ClassLiteral, trail: Trail, place: Position): void {
    this.fromSelf(owner, trail, place.program);
    this.fromSubject(owner, inside(trail, CALL), place);
    // A static member.
    this.fromSubject(owner, trail, place);
  }

  escape(trail: Trail, by: Expression, place: Position, index?: number): void {
    // Handlers pass constants to clients and loggers all the time, and an edit to one must not change a definition.
    if (!place.setup || trail.around.length > MAX_WRAPPING) return;
    // Code that is only handed a function is taken not to change what the function returns.
    if (trail.around.includes(CALL)) return;
    const path = trail.isCopy ? [...trail.path, ANY] : trail.path;
    this.changes.push({ kind: "any", path, program: place.program, owner: place.owner, by, index });
  }

  private written(key: string, by: Expression, trail: Trail, place: Position): void {
    const [inner, outer] = trail.around.slice(-2);
    const isExport = outer === MODULE && trail.around.length === 2 && (key === inner || key === ANY);
    if (isExport) this.change("replace", trail, by, place);
    else if (trail.around.length === 0 && !trail.isCopy)
      this.change("replace", { ...trail, path: [...trail.path, key] }, by, place);
  }

  /** The value is put into `target`, so it can be reached from the name at the target's root. */
  store(target: Expression, trail: Trail, place: Position): void {
    for (const key of target.kind === "member" ? keysOf(target.property, place, this.run) : [ANY])
      this.storeUnder(key, target, trail, place);
  }

  private storeUnder(key: string, target: Expression, trail: Trail, place: Position): void {
    let [root, held] = [target, trail];
    for (; root.kind === "member"; root = root.object) held = inside(held, root === target ? key : lastName(root));
    // Unlike a call, this is rare enough in handlers to count wherever it stands.
    if (root.kind !== "name") return this.escape(trail, target, { ...place, setup: place.setup ?? { isSetup: false } });
    if (place.owner && this.run.runtime.selfNames.includes(root.name)) return this.inInstance(place.owner, held, place);
    const binding = lookUp(root.scope, root.name);
    if (binding) this.fromSubject(binding, held, place);
    // A container that came from elsewhere has other names, which are not followed.
    const isExport = !binding && /^(?:module|exports)$/.test(root.name);
    if (root !== target && !isExport && !isOwnContainer(binding)) this.escape(trail, target, place);
  }

  called({ call, then }: { call: Call; then?: Sink }, trail: Trail, place: Position): void {
    if (trail.around.at(-1) !== CALL) return;
    if (trail.around.length === 1 && trail.path.length === 0)
      this.calls.push({ program: place.program, owner: place.owner, call });
    this.next(then, taken(trail, CALL), place);
  }

  valuesOf(expression: Expression, place: Position): readonly AbstractValue[] {
    return optionsOf(evaluate(expression, frameAt(this.run, place))).filter(({ kind }) => kind !== "absent");
  }
}

function isLocal(subject: Subject, literal: FunctionLiteral): boolean {
  const { start } = literal.parameters[0] ?? literal;
  const isInside = typeof subject !== "string" && subject.start >= start && subject.end <= literal.end;
  return isInside && subject !== literal && subject.source === literal.source;
}

/** Whether a name holds what was made for it, so that every other name for that comes from this one. */
export function isOwnContainer(binding: Binding | undefined): boolean {
  const initial = binding?.initial;
  if (initial?.kind === "call") return /^(?:[A-Z]|make$|list$|dict$|set$)/.test(lastName(initial.callee) ?? "");
  return initial !== undefined && /^(?:object|array|function|class)$/.test(initial.kind);
}
