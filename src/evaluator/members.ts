// Members of objects, lists, modules and classes.
import type { Assign, Expression, FunctionLiteral, Member, Scope, Slot } from "../model/program";
import { sliceText } from "../model/text";
import type { AbstractValue, Class, Closure, Site } from "./abstract-value";
import { ABSENT, either, mapOptions, optionsOf, scalar, stringOf, unknown } from "./abstract-value";
import { withAddition } from "./bindings";
import { enter, lastName } from "./calls";
import { changesAt, changesWithin, withChanges } from "./changes";
import type { Change } from "./changes/change";
import { mayRun, pinned, returnedValues } from "./conditions";
import { evaluate } from "./evaluate";
import { innerFrame, type Frame } from "./frame";
import { moduleMember } from "./imports";
import { fieldOf, REST } from "./structs";

const CONSTRUCTORS = ["constructor", "__init__", "__post_init__"];
const MAX_ANCESTORS = 16;

export const isConstructor = (name: string): boolean => CONSTRUCTORS.includes(name);

export function evaluateMember(site: Site<Member>): AbstractValue {
  const { expression, frame } = site;
  const property = evaluate(expression.property, frame);
  return mapOptions(site, evaluate(expression.object, frame), (object) =>
    mapOptions(site, property, (key) => {
      const name = key.kind === "scalar" ? String(key.value) : stringOf(key);
      if (name === undefined) return anyMember(site, object);
      return frame.run.runtime.member?.(object, name, site) ?? memberOf(site, object, name);
    }),
  );
}

/** `table[key]`, where the key is not known. */
function anyMember(site: Site, object: AbstractValue): AbstractValue | undefined {
  if (object.kind !== "struct" && object.kind !== "sequence") return undefined;
  const members = object.kind === "struct" ? [...object.fields.values()].map((field) => field.value()) : object.items;
  return either(site, [...members, unknown(site)]);
}

const isNameKey = (key: string): boolean => /^(?:tool_?)?name$/i.test(key);

/** A copy of a name that remembers what it is the name of, so that whoever registers that finds the same definition. */
export function heldBy(name: AbstractValue, holder: AbstractValue, { frame: { run } }: Site): AbstractValue {
  const isHolder = holder.kind === "class" || (holder.kind === "struct" && holder.fields.size > 1);
  if (name.kind !== "text" || run.holders.has(name) || !isHolder) return name;
  const copy = sliceText(name, 0);
  run.holders.set(copy, holder);
  return copy;
}

/** `object.name`, where `object` is not Options. */
export function memberOf(site: Site, object: AbstractValue, name: string): AbstractValue {
  switch (object.kind) {
    case "struct": {
      const field = object.fields.get(name);
      const value = field && isNameKey(name) ? heldBy(field.value(), object, site) : field?.value();
      if (value && field?.isOpen)
        return either(site, [value, unknown(site, { inputs: [fieldOf(object, REST) ?? ABSENT] })]);
      return value ?? (object.fields.has(REST) || object.type !== undefined ? unknown(site) : ABSENT);
    }
    case "sequence":
      if (!object.items.every(({ kind }) => kind !== "unknown")) return unknown(site);
      if (name === "length") return scalar(site, object.items.length);
      return /^\d+$/.test(name) ? (object.items[Number(name)] ?? ABSENT) : unknown(site);
    case "module":
      return moduleMember(site, object, name);
    case "class": {
      const value = name === "constructor" ? object : (classMember(object, name) ?? unknown(site));
      return isNameKey(name) ? heldBy(value, object, site) : value;
    }
    case "absent":
      return ABSENT;
    case "scalar":
      return object.value === null ? ABSENT : unknown(site);
    case "unknown":
      return unknown(site, { path: object.path === undefined ? undefined : `${object.path}.${name}` });
    default:
      return unknown(site);
  }
}

/** A class and those it inherits from, nearest first, as far as they are in the workspace. */
export function ancestry(self: Class): Class[] {
  const classes = [self];
  for (const { expression, frame } of classes) {
    for (const base of expression.bases.flatMap((inner) => optionsOf(evaluate(inner, frame)))) {
      const isNew = base.kind === "class" && !classes.some((known) => known.expression === base.expression);
      if (isNew && classes.length < MAX_ANCESTORS) classes.push(base);
    }
  }
  return classes;
}

/** The frame for the members that `owner` declares, in which `this` is `self`. */
export function memberFrame(self: Class, owner: Class = self): Frame {
  const { frame } = owner;
  return frame.run.remember(frame, self, () => ({ ...frame, self, original: frame, known: new Map() }));
}

/** A field, a getter's value or a method, whether declared, inherited or assigned by the class's code or other code. */
export function classMember(self: Class, name: string): AbstractValue | undefined {
  const written = self.assigned?.get(name)?.() ?? declaredMember(self, name);
  if (written?.kind === "closure") return written;
  const { run } = self.frame;
  const inside = ancestry(self).flatMap(({ expression, frame }) => changesWithin(expression, name, frame));
  const followed = run.remember(classMember, self.expression, () => new Set<Expression>());
  const changes = [...inside, ...(self.changes ?? [])].filter(
    (change) => change.kind === "part" || !followed.has(change.by),
  );
  const whole = changes.filter(
    (change): change is Change =>
      change.path.length === 0 && (change.kind === "any" || (change.kind === "add" && isAssignCall(change.by))),
  );
  const replacing = whole.map((change): Change => ({ ...change, kind: "replace" }));
  // What is written under a key that is not known would otherwise give a class every member that is asked for.
  const own = written || name === "description" ? changes : changes.filter(({ path }) => path[0] === name);
  const value = withChanges(self, written ?? ABSENT, [...changesAt(own, name), ...(written ? replacing : [])]);
  return value === ABSENT ? written : value;
}

/** An instance's `add` and `set` are its own methods, whose code is followed. */
const isAssignCall = (call: Expression): boolean => call.kind === "call" && lastName(call.callee) === "assign";

/** A class's own constructor and those that it inherits, nearest first. */
function constructorsOf(self: Class): (Closure & { readonly self: Class; readonly owner: Class })[] {
  return ancestry(self).flatMap((owner) => {
    const literal = owner.expression.members.find(({ name }) => isConstructor(name.value))?.value;
    return literal?.kind === "function"
      ? { kind: "closure", expression: literal, frame: memberFrame(self, owner), self, owner }
      : [];
  });
}

export const constructorOf = (self: Class): Closure | undefined => constructorsOf(self)[0];

/** What a constructor is given: the instance's arguments, or those of a subclass's call of it. */
function argumentsOfConstructor(self: Class, literal: FunctionLiteral): Class["creation"] {
  const constructors = constructorsOf(self);
  const index = constructors.findIndex(({ expression }) => expression === literal);
  const [caller, called] = [constructors[index - 1], constructors[index]];
  if (!caller || !called) return called && self.creation;
  const calls = statementsIn(caller.expression.body().scope).flatMap((statement) =>
    statement.kind === "call" && /^(?:super|__init__)$/.test(lastName(statement.callee) ?? "") ? statement : [],
  );
  const [call] = calls;
  if (!call || calls.length > 1) return undefined;
  // Python also has `Base.__init__(self, ...)`.
  const base = call.callee.kind === "member" ? lastName(call.callee.object) : undefined;
  if (base !== undefined && base !== called.owner.expression.name?.value) return undefined;
  const frame = methodFrame(caller, argumentsOfConstructor(self, caller.expression));
  return { arguments: call.arguments.slice(base === undefined ? 0 : 1), frame };
}

const statementsIn = ({ statements, blocks }: Scope): Expression[] => [...statements, ...blocks.flatMap(statementsIn)];

function declaredMember(self: Class, name: string): AbstractValue | undefined {
  const keyword = self.creation?.arguments.find((argument) => argument.keyword?.value === name);
  let value = keyword && self.creation && evaluate(keyword.value, self.creation.frame);
  for (const owner of ancestry(self)) {
    const isOverridden = value !== undefined;
    const frame = memberFrame(self, owner);
    const { members } = owner.expression;
    frame.run.spend(members.length / 16);
    const slot = isOverridden ? undefined : members.findLast((member) => member.name.value === name && member.value);
    value ??= slot && slotValue(slot, frame, self);
    if (value?.kind === "closure") return value;
    value = withAssignments(value, self, owner, name, isOverridden);
  }
  return value;
}

/** Adds what the methods of `owner` assign to the member. A subclass's own value replaces what a constructor assigns. */
function withAssignments(
  declared: AbstractValue | undefined,
  self: Class,
  owner: Class,
  name: string,
  isOverridden: boolean,
): AbstractValue | undefined {
  const frame = memberFrame(self, owner);
  const followed = frame.run.remember(classMember, self.expression, () => new Set<Expression>());
  let value = declared;
  for (const { name: method, value: literal } of owner.expression.members) {
    if (literal?.kind !== "function") continue;
    const constructs = isConstructor(method.value);
    // TypeScript assigns a parameter that is marked `public`.
    const isParameter = constructs && literal.parameters.some((parameter) => parameter.name.value === name);
    // In a format that parses lazily, only the methods that spell the name are worth it.
    if (!isParameter && !literal.source.text.slice(literal.start, literal.end).includes(`.${name}`)) continue;
    const closure = { kind: "closure", expression: literal, frame, self } as const;
    for (const assign of selfAssignments(literal.body().scope, name, frame)) {
      followed.add(assign);
      if (isOverridden && constructs && assign.operator === "=") continue;
      const inner = methodFrame(closure, constructs ? argumentsOfConstructor(self, literal) : undefined);
      if (!mayRun(assign, inner)) continue;
      const site = { expression: assign, frame: inner };
      const given = pinned(assign, evaluate(assign.value, inner), inner);
      if (assign.operator === "+=") value = withAddition(site, value ?? unknown(site), given);
      else
        value = either(site, [
          ...(value ? [value] : []),
          /^(?:\?\?|\|\||&&)?=$/.test(assign.operator) ? given : unknown(site),
        ]);
    }
  }
  return value;
}

/** Remembered, so that a member that needs itself is seen to. */
function methodFrame(closure: Parameters<typeof enter>[0] & { self: Class }, creation: Class["creation"]): Frame {
  const { expression, frame, self } = closure;
  return frame.run.remember(expression, self, () =>
    creation
      ? enter(closure, creation.arguments, creation.frame)
      : innerFrame(frame, { scope: expression.body().scope }),
  );
}

function slotValue({ value: expression }: Slot, frame: Frame, self: Class): AbstractValue | undefined {
  const value = expression && evaluate(expression, frame);
  if (value?.kind !== "closure") return value;
  const method = { ...value, self };
  const isGetter = value.expression.decorators.some((mark) => mark.kind === "name" && /property$/.test(mark.name));
  if (!isGetter) return method;
  return either(value, returnedValues(value.expression, methodFrame(method, undefined)));
}

function selfAssignments(scope: Scope, name: string, frame: Frame): Assign[] {
  frame.run.spend(scope.statements.length / 16);
  const own = scope.statements.filter((statement): statement is Assign => {
    if (statement.kind !== "assign" || statement.target.kind !== "member") return false;
    const { object, property } = statement.target;
    const isSelf = object.kind === "name" && frame.run.runtime.selfNames.includes(object.name);
    return isSelf && property.kind === "text" && property.value === name;
  });
  return [...own, ...scope.blocks.flatMap((block) => selfAssignments(block, name, frame))];
}
