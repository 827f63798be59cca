// Follows an object that is an argument into the function that is called.
import { lookUp, type Call, type Expression } from "../../model/program";
import type { Closure } from "../abstract-value";
import { lastName } from "../calls";
import { constructorOf } from "../members";
import { asLibraryArgument } from "./built-ins";
import * as effects from "./effects";
import type { Flow, Position } from "./flow";
import type { Sink } from "./sinks";
import { CALL, inside, type Trail } from "./trail";
import { usesIn } from "./uses";

/** In deeper calls, what a function returns is taken to go to all of its callers. */
const MAX_ENTRIES = 3;

export function asArgument(flow: Flow, sink: Sink & { kind: "argument" }, trail: Trail, place: Position): void {
  const { call, index, then } = sink;
  const { keyword, value } = call.arguments[index] as Call["arguments"][number];
  const isSpread =
    value.kind === "spread" ||
    keyword?.value === "**" ||
    call.arguments.slice(0, index).some((one) => one.value.kind === "spread");
  const given = isSpread ? {} : keyword ? { keyword: keyword.value } : { position: index };
  if (effects.TAKES_DEFINITION.test(lastName(call.callee) ?? "") && !trail.around.includes(CALL)) return;
  // Finding a handler's callees would parse much of the application. A call that is made for its effect is worth it.
  if (then && !place.setup?.isSetup && !isNearby(flow, call.callee))
    return asLibraryArgument(flow, sink, "", trail, { ...place, setup: undefined });
  for (const callee of flow.valuesOf(call.callee, place)) {
    const closure = callee.kind === "class" ? constructorOf(callee) : callee;
    const depth = (place.entry?.depth ?? 0) + 1;
    if (closure?.kind === "closure") {
      const entry = { literal: closure.expression, call, from: place, depth };
      toParameter(flow, closure, given, trail, { ...place, entry: depth <= MAX_ENTRIES ? entry : undefined });
    }
    // A class with no constructor keeps its keywords as fields.
    else if (callee.kind === "class") flow.next(then, inside(trail, keyword?.value), place);
    else asLibraryArgument(flow, sink, callee.kind === "unknown" ? (callee.path ?? "") : "", trail, place);
  }
}

/** Whether a callee is found without reading another file: a function of this one, a method of the object at hand, or `Object`'s. */
function isNearby(flow: Flow, callee: Expression): boolean {
  if (callee.kind === "name") return lookUp(callee.scope, callee.name)?.initial?.kind !== "import";
  return callee.kind === "member" && ["Object", ...flow.run.runtime.selfNames].includes(lastName(callee.object) ?? "");
}

/** With neither a position nor a keyword, it may be any parameter. */
export function toParameter(
  flow: Flow,
  closure: Closure,
  given: { position?: number; keyword?: string },
  trail: Trail,
  from: Position,
): void {
  const { expression: literal, frame } = closure;
  const { scope } = literal.body();
  const { selfNames } = flow.run.runtime;
  const uses = usesIn(frame.program, selfNames);
  const parameters = literal.parameters.slice(
    closure.self && selfNames.includes(literal.parameters[0]?.name.value ?? "") ? 1 : 0,
  );
  parameters.forEach(({ name, isRest }, position) => {
    const isMany = isRest || name.value.startsWith("**");
    const takesIt =
      given.keyword !== undefined
        ? name.value === given.keyword || name.value.startsWith("**")
        : given.position === undefined || position === given.position || (isRest && position < given.position);
    const binding = takesIt ? scope.bindings.get(name.value.replace("**", "")) : undefined;
    if (!binding) return;
    const setup = from.setup && uses.declarationOf(binding)?.region;
    flow.fromSubject(binding, isMany ? inside(trail) : trail, { program: frame.program, entry: from.entry, setup });
  });
}
