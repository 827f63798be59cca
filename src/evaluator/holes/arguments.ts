// The strings that callers pass for a parameter, where a function is evaluated without a call. What a caller computes
// is not traced further: a configuration that is handed down would otherwise pin every string of the application.
import type { Binding, Name } from "../../model/program";
import type { Text } from "../../model/value";
import { optionsOf, stringOf, type AbstractValue, type Closure, type Site, type Unknown } from "../abstract-value";
import { argument, positionals } from "../calls";
import { callsOf } from "../changes";
import { frameAt } from "../changes/change";
import { usesIn } from "../changes/uses";
import { evaluate } from "../evaluate";
import { resolveName } from "../frame";
import { memberOf } from "../members";
import { rootOf } from "../syntax";
import { isReportedElsewhere } from "./sources";

/** How many functions an argument is followed back through. */
const MAX_CALLERS = 3;
/** A function that is given more objects and computed values is a general helper. Only its string arguments count. */
const MAX_FOLLOWED = 64;
/** Of the values inside the arguments, nearest first. */
const MAX_PARTS = 2000;

function parameterOf(value: AbstractValue): Binding | undefined {
  if (value.kind !== "unknown" || value.expression.kind !== "name") return undefined;
  const { expression, frame } = value;
  if (!frame.run.followsChanges || frame.run.runtime.selfNames.includes(expression.name)) return undefined;
  const binding = resolveName(expression.name, expression.scope, frame)?.binding;
  return binding?.initial ? undefined : binding;
}

export const isParameter = (value: AbstractValue): boolean => parameterOf(value) !== undefined;

/** A parameter's default, and what each call passes. */
function argumentsFor(binding: Binding, { expression: { name }, frame }: Site<Name>): AbstractValue[] {
  const { run } = frame;
  const { selfNames } = run.runtime;
  const home = run.frameAt(binding.source.path);
  const literal = home && usesIn(home.program, selfNames).declarationOf(binding)?.literal;
  const parameters = literal?.parameters.filter((one) => !selfNames.includes(one.name.value)) ?? [];
  const position = parameters.findIndex((one) => one.name.value === name);
  const parameter = parameters[position];
  if (!home || !literal || !parameter) return [];
  const closure: Closure = { kind: "closure", expression: literal, frame: frame.parent ?? frame };
  const passed = callsOf(literal, home).flatMap(({ call, ...place }) => {
    const site = { expression: call, frame: frameAt(run, place) };
    if (run.instantiates?.(closure, site)) return [];
    return parameter.isRest ? positionals(site).slice(position) : (argument(site, name, position) ?? []);
  });
  return parameter.value ? [evaluate(parameter.value, frame), ...passed] : passed;
}

/** What any of the values may be, with each parameter replaced by its arguments. */
function resolved(values: readonly AbstractValue[], callers: number): AbstractValue[] {
  const all = new Set<AbstractValue>();
  for (const option of new Set(values.flatMap(optionsOf))) {
    if (option.kind !== "unknown") {
      all.add(option);
      continue;
    }
    // Many ways lead to one parameter, and their number multiplies with each caller.
    const { run } = option.frame;
    const byCallers = run.remember(resolved, option, (): AbstractValue[][] => []);
    const found = (byCallers[callers] ??= resolvedUnknown(option, callers));
    if (run.revisit(found.length)) for (const one of found) all.add(one);
  }
  return [...all];
}

function resolvedUnknown(value: Unknown, callers: number): AbstractValue[] {
  const { expression, frame } = value;
  if (!frame.run.spend(1)) return [value];
  const binding = parameterOf(value);
  if (binding) {
    if (callers >= MAX_CALLERS) return [];
    const given = frame.run.remember(argumentsFor, binding, () => argumentsFor(binding, value as Site<Name>));
    return narrowed(resolved(narrowed(given), callers + 1));
  }
  if (expression.kind !== "member" || !isParameter(evaluate(rootOf(expression), frame))) return [value];
  const key = stringOf(evaluate(expression.property, frame));
  const objects = resolved([evaluate(expression.object, frame)], callers);
  if (key === undefined) return objects;
  const members = objects
    .filter((object) => /^(?:struct|class|module)$/.test(object.kind) && !isReportedElsewhere(object))
    .map((object) => memberOf(value, object, key))
    .filter((member) => member.kind !== "unknown" || member.expression !== expression);
  return narrowed(resolved(narrowed(members), callers + 1));
}

function narrowed(values: readonly AbstractValue[]): AbstractValue[] {
  const all = [...new Set(values.flatMap(optionsOf))].filter(({ kind }) => kind !== "scalar" && kind !== "absent");
  const strings = all.filter(({ kind }) => kind === "text");
  return all.length - strings.length > MAX_FOLLOWED ? strings : all;
}

function partsOf(value: AbstractValue): readonly AbstractValue[] {
  if (value.kind === "sequence") return value.items;
  if (value.kind === "options") return value.options;
  if (value.kind === "struct")
    return isReportedElsewhere(value) ? [] : [...value.fields.values()].map((field) => field.value());
  // As in `getenv("NAME", "default")`.
  if (value.kind !== "unknown" || value.expression.kind !== "call") return [];
  return value.expression.arguments.flatMap((one) => (one.value.kind === "text" ? one.value : []));
}

export function stringsPassedFor(hole: Unknown): Text[] {
  const reached = new Set(resolved([hole], 0));
  if (reached.has(hole)) return [];
  const limit = reached.size + MAX_PARTS;
  for (const value of reached) {
    if (reached.size > limit || !hole.frame.run.revisit(1)) break;
    for (const part of partsOf(value)) reached.add(part);
  }
  return [...reached].filter(
    (value): value is Text => value.kind === "text" && value.value.length > value.holes.length,
  );
}
