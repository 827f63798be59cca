// A value is exact only if nothing can change it. What code may do to an object, under any name, is added to it as a hole.
import type { Binding, ClassLiteral, Expression, FunctionLiteral } from "../../model/program";
import { lookUp } from "../../model/program";
import type { AbstractValue, Class, Site, Struct, Unknown } from "../abstract-value";
import { ABSENT, either, mapOptions, optionsOf, sequence, unknown } from "../abstract-value";
import { lastName } from "../calls";
import { evaluate } from "../evaluate";
import type { Frame } from "../frame";
import { isConstructor } from "../members";
import type { Run } from "../run";
import { implied, REST, structOf } from "../structs";
import { childrenOf } from "../syntax";
import { frameAt, withPath, type Change, type Effect } from "./change";
import { Flow } from "./flow";
import { ANY, CALL, inside, START } from "./trail";
import { usesIn } from "./uses";

export type { Effect };

/** What an object's own method does if it changes the object, or hands it on. */
const CHANGES_THIS =
  /\bthis(?:\.[\w$]+|\[[^\]]*\])+\s*(?:[-+|?&]{0,2}=[^=]|\.\w+\(|\+\+|--)|[(,=]\s*this\b|return this\b|delete this/;

const isMutable = (value: AbstractValue, { runtime }: Run): boolean =>
  value.kind === "sequence" ||
  (value.kind === "struct" && !runtime.isImmutable?.(value)) ||
  (value.kind === "class" && value.creation !== undefined);

function flowIn({ plain, project, program }: Run): Flow {
  const own = program.source.path;
  // This file is parsed already, so its text need not give a sign of a change.
  return new Flow(plain, (path, name) =>
    [...new Set([...project.editorsOf(path, name), own])].filter((user) => user !== path),
  );
}

/** What may change the value of a name, apart from the assignments to it that the binding lists. */
export function changesTo(binding: Binding, value: AbstractValue, frame: Frame, name: string): readonly Effect[] {
  const { run, program } = frame;
  if (!run.followsChanges || binding.initial?.kind === "import") return [];
  const isObject = optionsOf(value).some((option) => isMutable(option, run));
  const isTopLevel = program.scope.bindings.get(name) === binding;
  const assigners = isTopLevel && !isObject ? run.project.assignersOf(program.source.path, name) : [];
  if (!isObject && assigners.length === 0) return [];
  return run.remember(binding, isObject, () => {
    const flow = isObject ? flowIn(run).fromBinding(binding, program) : new Flow(run.plain, () => []);
    for (const user of assigners) flow.fromExport(program.source.path, name, START, user);
    const { changes } = flow.finish();
    // In Go, a call that is lent the object stands inside the assignment.
    const lent = binding.assignments.flatMap(({ value }) =>
      value.kind === "operation" && value.operator === "lent" ? value : [],
    );
    const spanOf = ({ start, end }: Expression): string => `${start} ${end}`;
    const listed = new Set([...binding.assignments, ...lent].map(spanOf));
    return changes.filter(
      (change) => change.kind === "part" || change.program !== program || !listed.has(spanOf(change.by)),
    );
  });
}

/** The instance with the member that is taken from it, if any. In a list of parameters, it is no use of it. */
const USE_OF_SELF = /\b(?<!def \w+\(\s*)(?:self|cls|this|super(?!\(\)\.__init__|\([^)]))\b(?:\.([\w$#]+))?/g;

/** Whether a class's code uses a member of the instance, or all of it. If not, its methods need not be parsed. */
function mayReach(owner: ClassLiteral, name: string, run: Run): boolean {
  const { source, start, end } = owner;
  const members = run.remember(
    mayReach,
    owner,
    () =>
      new Set(
        Array.from(source.text.slice(start, end).matchAll(USE_OF_SELF), ([, member = ANY]) =>
          member.startsWith("__") ? ANY : member,
        ),
      ),
  );
  return members.has(name) || members.has(ANY);
}

/** What a class's own code may do to an instance, if any of it may concern the member `name`. */
export function changesWithin(owner: ClassLiteral, name: string, { run, program }: Frame): readonly Effect[] {
  if (!run.followsChanges || !mayReach(owner, name, run)) return [];
  return run.remember(changesWithin, owner, () => flowIn(run).fromSelf(owner, START, program).finish().changes);
}

/** The calls of a function, in its own file and in those that use it. */
export function callsOf(literal: FunctionLiteral, { run, program }: Frame): Flow["calls"] {
  return run.remember(callsOf, literal, () => {
    const flow = new Flow(run.plain, (path, name) => run.project.usersOf(path, name));
    // A constructor is called through its class.
    const owner = usesIn(program, run.runtime.selfNames)
      .of(literal)
      .flatMap(({ sink }) => (sink.kind === "field" && isConstructor(sink.key) ? sink.owner : []))[0];
    return flow.fromSubject(owner ?? literal, inside(START, CALL), { program }).finish().calls;
  });
}

/** It is spelled by the code that makes the change, with the values that the code writes. */
function holeFor({ by, kind, index = 0, ...place }: Change, run: Run): Unknown {
  const frame = frameAt(run, place);
  if (by.kind !== "call")
    return unknown({ expression: by.kind === "member" ? described(by, "kept in", []) : by, frame });
  const given = by.arguments.map(({ value }) => value);
  // Of what is handed over along with the object, only the literals after it are pinned, as in `set(object, key, text)`.
  // The rest is the workings of the program, or a message for a log.
  const written =
    kind === "any"
      ? given.slice(index + 1).filter(({ kind: one }) => /^(?:text|template|object|array)$/.test(one))
      : given;
  const expression = described(by.callee, "changed by", kind === "rearrange" ? [] : written);
  return unknown({ expression, frame }, { isRearranged: kind === "rearrange" });
}

function described(callee: Expression, verb: string, children: readonly Expression[]): Expression {
  const { source, start, end } = callee;
  const name = lastName(callee) ?? (callee.kind === "member" ? lastName(callee.object) : undefined);
  return { kind: "opaque", label: `${verb} ${name ?? "other code"}`, children, source, start, end };
}

/** The changes to what is under a key, with their paths from there. */
export function changesAt(changes: readonly Effect[], key: string): Effect[] {
  return changes
    .filter(({ path }) => path.length > 0 && (path[0] === key || path[0] === ANY || key === ANY))
    .map((change) => withPath(change, change.path.slice(1)));
}

/** With what is done to the object itself followed, if there is an object. */
function opened(effects: readonly Effect[], isObject: boolean): Effect[] {
  const all: Effect[] = [];
  for (const effect of effects) {
    if (effect.kind !== "part" || effect.path.length > 0) all.push(effect);
    else if (isObject) for (const change of effect.follow()) all.push(change);
  }
  return all;
}

const isReplacement = (effect: Effect): effect is Change => effect.kind === "replace" && effect.path.length === 0;

export function withChanges(site: Site, value: AbstractValue, effects: readonly Effect[]): AbstractValue {
  if (effects.length === 0) return value;
  const { run } = site.frame;
  const changes = opened(
    effects,
    optionsOf(value).some((option) => isMutable(option, run)),
  );
  if (changes.length === 0) return value;
  run.spend(changes.length / 16);
  const replacements = changes.filter(isReplacement);
  const others = changes.filter((change) => !isReplacement(change));
  const changed = mapOptions(site, value, (option) => {
    if (others.length === 0 || !isMutable(option, run)) return option;
    if (option.kind === "class") return { ...option, changes: [...(option.changes ?? []), ...others] } satisfies Class;
    return option.kind === "struct"
      ? changedStruct(option, others)
      : changedList(option as AbstractValue & { kind: "sequence" }, others);
  });
  return either(site, [changed, ...replacements.map((change) => writtenBy(change, run))]);
}

/** What a plain assignment puts in the place of a value. */
function writtenBy(change: Change, run: Run): AbstractValue {
  const { by } = change;
  const isPlain = by.kind === "assign" && by.operator === "=" && isSelfContained(by.value);
  return isPlain ? evaluate(by.value, run.frameOf(change.program)) : (holesFor([change], run)[0] as Unknown);
}

/** Whether an expression is made of literals and of calls of imported functions, and so is the same wherever it runs. */
export function isSelfContained(expression: Expression): boolean {
  if (expression.kind === "name") return lookUp(expression.scope, expression.name)?.initial?.kind === "import";
  return expression.kind !== "function" && expression.kind !== "class" && childrenOf(expression).every(isSelfContained);
}

/** One for each place, however many ways lead there. */
export function holesFor(changes: readonly Change[], run: Run): Unknown[] {
  const byCode = new Map(changes.map((change) => [change.by, change]));
  return [...byCode.values()].map((change) => run.remember(holeFor, change.by, () => holeFor(change, run)));
}

function changedStruct(object: Struct, changes: readonly Effect[]): Struct {
  const { run } = object.frame;
  const changesItself = ({ kind, by }: Change): boolean => {
    const method = by.kind === "call" ? object.fields.get(lastName(by.callee) ?? "")?.value() : undefined;
    if (method?.kind !== "closure" || kind === "any") return kind !== "method";
    const { source, start, end } = method.expression;
    return CHANGES_THIS.test(source.text.slice(start, end));
  };
  const whole = changes.filter((change): change is Change =>
    change.kind === "part"
      ? false
      : change.path.length === 0
        ? changesItself(change)
        : change.kind === "replace" && change.path.join() === ANY,
  );
  const inner = changes.filter((change) => change.path.length > 0 && !whole.includes(change as Change));
  const added = inner.flatMap(({ kind, path }) => (kind === "replace" && path[0] !== ANY ? (path[0] ?? []) : []));
  if (whole.length === 0 && inner.every(({ kind }) => kind === "method")) return object;

  const fields = [...new Set([...object.fields.keys(), ...added])].map((name) => {
    const field = object.fields.get(name) ?? { key: implied(object, name), value: () => ABSENT };
    // The description is what a reviewer reads, so the hole stands there too.
    const replacing =
      name === "description" ? whole.map((change): Change => ({ ...change, kind: "replace", path: [] })) : [];
    const own = name === REST ? [] : [...changesAt(inner, name), ...replacing];
    return own.length === 0
      ? field
      : { ...field, value: run.lazy(object, () => withChanges(object, field.value(), own)) };
  });
  const rest = holesFor(whole, run).map((hole) => ({ key: implied(object, REST), value: () => hole }));
  return structOf(object, [...fields, ...rest], object.type);
}

function changedList(list: AbstractValue & { kind: "sequence" }, changes: readonly Effect[]): AbstractValue {
  const { run } = list.frame;
  const isWhole = (change: Effect): change is Change =>
    change.path.length === 0 ? change.kind !== "method" : change.kind === "replace" && change.path.length === 1;
  const whole = changes.filter(isWhole);
  // An item may have moved, so what is done to one index is taken to be done to each.
  const inner = [
    ...changesAt(
      changes.filter((change) => !isWhole(change)),
      ANY,
    ),
    ...whole.filter(({ kind }) => kind === "any"),
  ];
  if (whole.length === 0 && inner.every(({ kind }) => kind === "method")) return list;
  if (!run.spend(list.items.length)) return unknown(list, { isCut: true });
  const items = list.items.map((item) => withChanges(list, item, inner));
  const changed = items.every((item, index) => item === list.items[index]) ? list : sequence(list, items);
  return either(list, [changed, ...holesFor(whole, run)]);
}
