// The keys that `object[key]` may stand for. A write under a key that is not known may replace any member.
import { lookUp, type Expression, type Name } from "../../model/program";
import type { Location } from "../../model/source";
import { ABSENT, optionsOf, stringOf, type AbstractValue } from "../abstract-value";
import { argument } from "../calls";
import type { Run } from "../run";
import { callsOf } from ".";
import { frameAt, type Place } from "./change";
import { ANY } from "./trail";
import { usesIn } from "./uses";

const MAX_KEYS = 8;

export function keysOf(property: Expression, place: Place, run: Run): readonly string[] {
  if (property.kind === "text" || property.kind === "scalar") return [String(property.value)];
  const values = property.kind === "name" ? [...constantOf(property), ...passedFor(property, place, run)] : [];
  const keys = new Set(values.flatMap(optionsOf).map(stringOf));
  return keys.size === 0 || keys.size > MAX_KEYS || keys.has(undefined) ? [ANY] : ([...keys] as string[]);
}

/** The string that a name is declared with, if it is a constant. */
function constantOf({ name, scope }: Name): readonly AbstractValue[] {
  const binding = lookUp(scope, name);
  const isConstant = binding && /\bconst $/.test(textBefore(binding));
  return isConstant && binding.initial?.kind === "text" ? [binding.initial] : [];
}

const textBefore = ({ source, start }: Location): string => source.text.slice(Math.max(start - 30, 0), start);

/** What the calls of a private method pass for its parameter. Any other function may have callers out of sight. */
function passedFor({ name, scope }: Name, { program, owner }: Place, run: Run): readonly AbstractValue[] {
  const binding = lookUp(scope, name);
  if (!binding || binding.initial || binding.assignments.length > 0) return [];
  const { selfNames } = run.runtime;
  const literal = usesIn(program, selfNames).declarationOf(binding)?.literal;
  const method = owner?.members.find(({ value }) => value === literal)?.name;
  const isPrivate = method && /^[_#]/.test(method.value);
  const isMarked = method && /\bprivate (?:\w+ )*$/.test(textBefore(method));
  const parameters = literal?.parameters.filter((one) => !selfNames.includes(one.name.value)) ?? [];
  const position = parameters.findIndex((one) => one.name.value === name && !one.isRest);
  if (!literal || position < 0 || !(isPrivate || isMarked)) return [];

  const found = run.remember(passedFor, binding, (): { values?: readonly AbstractValue[] } => ({}));
  if (!found.values) {
    // Finding the calls may lead back here.
    found.values = [];
    found.values = callsOf(literal, run.frameOf(program)).map(
      ({ call, ...caller }) => argument({ expression: call, frame: frameAt(run, caller) }, name, position) ?? ABSENT,
    );
  }
  return found.values;
}
