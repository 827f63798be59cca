// Files each assignment and call under the variables that it may change. Which calls do is decided on evaluation,
// when the kind of the value is known.
import { lastName } from "../../../evaluator/calls";
import { nameAt } from "../../../evaluator/origins";
import type { Assign, Expression, Name } from "../../../model/program";
import { foldName, RECEIVER, type Block, type Effect, type Invocation, type Variable } from "../tree";

/** Methods that give the part of their object that their first argument names. */
export const GIVES_PART =
  /^(?:(?:put|with|get(?:as)?)(?:json)?(?:object|array)|with(?:object|array)property|get(?:mut)?|path|entry|computeifabsent)$/;
/** Methods that give their object itself. */
const GIVES_ITSELF = /^(?:as(?:object|array)(?:mut)?|asmut|unwrap|expect|put|set|add|append\w*)$/;
const GIVES_COPY = /^(?:clone|deep(?:copy|clone)|copy|to[a-z]+|stream)$/;
const MAX_ALIASES = 8;

/** A variable, or a part of what it holds. */
interface Place {
  readonly name: Name;
  readonly variable: Variable;
  /** The scope that declares it. */
  readonly scope: Block;
  readonly path: readonly Expression[];
  /** The name may as well stand for something else. */
  readonly isDoubtful?: boolean;
}

function variableNamed(name: Name, from = name.scope as Block | undefined, isField = false): Place | undefined {
  for (let scope = from; scope; scope = scope.parent) {
    const variable = isField && !scope.owner ? undefined : scope.bindings.get(name.name);
    // A type or a function holds nothing that can change.
    if (variable)
      return scope.declared.has(name.name) && !variable.declaration && !scope.parent
        ? undefined
        : { name, variable, scope, path: [] };
  }
  return undefined;
}

/** With `isSure`, only through what is known to give a part of its object. Otherwise through all but a copy. */
function placeOf(expression: Expression, isSure: boolean): Place | undefined {
  const keys: Expression[] = [];
  let inner = expression;
  let isStrict = isSure;
  while (inner.kind === "member" || inner.kind === "call" || inner.kind === "element") {
    if (inner.kind === "element") {
      keys.push(inner);
      [inner, isStrict] = [inner.collection, false];
      continue;
    }
    if (inner.kind === "member") {
      keys.push(inner.property);
      inner = inner.object;
      continue;
    }
    const { callee, arguments: given } = inner;
    const method = foldName(lastName(callee));
    if (callee.kind !== "member" || GIVES_COPY.test(method)) return undefined;
    if (given[0] && GIVES_PART.test(method)) keys.push(given[0].value);
    else if (isStrict && !GIVES_ITSELF.test(method)) return undefined;
    else if (given.length === 0 && !GIVES_ITSELF.test(method)) keys.push(callee.property);
    inner = callee.object;
  }
  if (inner.kind !== "name") return undefined;
  let place = variableNamed(inner);
  const key = keys.at(-1);
  // `this.field` and `Type.field` are the field.
  if (!place && key?.kind === "text" && /^(?:this$|[A-Z])/.test(inner.name)) {
    place = variableNamed({ ...inner, name: key.value }, inner.scope as Block, true);
    keys.pop();
  }
  return place && { name: place.name, variable: place.variable, scope: place.scope, path: keys.reverse() };
}

/** The place that a variable is another name for, as after `var properties = schema.putObject("properties")`. */
export function aliasedBy({ initial, assignments }: Variable): Place | undefined {
  const place =
    initial && !assignments.some(({ target }) => target.kind === "name") ? placeOf(initial, true) : undefined;
  return place?.variable.isFrozen ? undefined : place;
}

/** The places that a variable may be another name for, as after `var list = isAdmin ? all : few`. */
function perhapsAliasedBy({ initial, assignments }: Variable): Place[] {
  if (assignments.length === 0 && initial?.kind !== "name" && initial?.kind !== "choice") return [];
  const values = [initial, ...assignments.filter(({ target }) => target.kind === "name").map(({ value }) => value)];
  return values
    .flatMap((value) => (value?.kind === "choice" ? value.arms : (value ?? [])))
    .flatMap((value) => (value.kind === "name" && placeOf(value, true)) || [])
    .map((place) => ({ ...place, isDoubtful: true }));
}

/** A place, and the same by each other name that is known for it. */
function placesOf(expression: Expression): Place[] {
  const first = placeOf(expression, false);
  const places = first ? [first] : [];
  for (const { name, variable, path, isDoubtful } of places) {
    const sure = aliasedBy(variable);
    for (const other of sure ? [sure] : perhapsAliasedBy(variable))
      if (places.length < MAX_ALIASES && !places.some((one) => one.variable === other.variable))
        places.push({ ...other, name, path: [...other.path, ...path], isDoubtful: isDoubtful ?? other.isDoubtful });
  }
  return places;
}

/** In Rust, a function gets a copy or the value itself unless it is written with `&mut`. */
function isLent({ source, start }: Expression, { callee }: Invocation, [place]: readonly Place[]): boolean {
  const isWritten = /^write(?:ln)?!$/.test(lastName(callee) ?? "");
  return !place?.variable.isOwned || isWritten || /&\s*mut\s*$/.test(source.text.slice(Math.max(start - 40, 0), start));
}

const regionOf = (block: Block): Block => block.continues ?? block;

function recordCall(by: Invocation): void {
  const { callee } = by;
  const add = (place: Place, position?: number): void => {
    if (place.variable.isFrozen) return;
    const region = regionOf(place.name.scope as Block);
    place.variable.changes.push({
      by,
      path: place.path,
      position,
      region,
      isCertain: region === regionOf(place.scope) && !place.isDoubtful,
      isDoubtful: place.isDoubtful,
    });
    if (position === undefined) by.recordedOn ??= place.name;
  };
  const isOnThis = callee.kind === "member" && callee.object.kind === "name" && callee.object.name === "this";
  const bare = callee.kind === "name" ? callee : isOnThis ? (callee.object as Name) : undefined;
  const receiver = bare && variableNamed(nameAt(bare, RECEIVER, bare.scope));
  if (receiver) add(receiver);
  else if (callee.kind === "member") for (const place of placesOf(callee.object)) add(place);
  for (const [position, { value }] of by.arguments.entries()) {
    const places = value.kind === "name" || value.kind === "member" ? placesOf(value) : [];
    if (places.length > 0 && isLent(value, by, places)) for (const place of places) add(place, position);
  }
}

function recordAssignment(assign: Assign, assignedMembers: Set<string>): void {
  const { target } = assign;
  const places = placesOf(target);
  if (places[0]?.path.length === 0) places.length = 1;
  for (const { name: root, variable, path } of places) {
    const whole = path.reduce(
      (object: Expression, property) => ({ ...target, kind: "member", object, property }),
      root,
    );
    variable.assignments.push({ ...assign, target: whole });
  }
  if (places[0]?.path.length !== 0) assignedMembers.add(lastName(target) ?? "");
}

export function recordEffects(effects: readonly Effect[], assignedMembers: Set<string>): void {
  // A variable that is assigned again is no alias, so that must be known first.
  for (const effect of effects) if (effect.kind === "assign") recordAssignment(effect, assignedMembers);
  for (const effect of effects) if (effect.kind === "call") recordCall(effect);
}
