// What becomes of an object in calls of code that is not in the workspace, as far as effects.ts knows it.
import { lookUp, type Binding, type Expression } from "../../model/program";
import { lastName } from "../calls";
import { toParameter } from "./arguments";
import * as effects from "./effects";
import { isOwnContainer, type Flow, type Position } from "./flow";
import type { Sink } from "./sinks";
import { CALL, copied, inside, paired, taken, type Trail } from "./trail";

const bindingOf = (expression: Expression): Binding | undefined =>
  expression.kind === "name" ? lookUp(expression.scope, expression.name) : undefined;

const isMethodOf = (method: Expression, object: Expression): boolean =>
  method.kind === "member" && lastName(object) !== undefined && lastName(method.object) === lastName(object);

export function asReceiver(flow: Flow, sink: Sink & { kind: "receiver" }, trail: Trail, place: Position): void {
  const { call, method = "", then } = sink;
  const member = trail.around.length > 0 ? taken(trail, sink.method) : undefined;
  if (member?.around.at(-1) === CALL) flow.called(sink, member, place);
  if (trail.around.at(-1) === CALL) return flow.next(method === "bind" ? then : undefined, trail, place);
  if (trail.around.length === 0 && !trail.isCopy) {
    const kind = effects.ADDS.test(method) ? "add" : effects.REARRANGES.test(method) ? "rearrange" : "method";
    flow.change(kind, trail, call, place);
  }
  const first = call.arguments[0]?.value;
  const item = taken(trail, method === "get" && first?.kind === "text" ? first.value : undefined);
  if (!item) return;
  if (effects.GIVES_ITEM.test(method)) flow.next(then, item, place);
  if (effects.GIVES_ITEMS.test(method)) flow.next(then, inside(item), place);
  if (effects.GIVES_ITSELF.test(method)) flow.next(then, trail, place);
  if (effects.GIVES_PAIRS.test(method)) flow.next(then, paired(item, method), place);
  if (!first || !effects.VISITS_ITEMS.test(method)) return;
  for (const callback of flow.valuesOf(first, place)) {
    const positions = /^reduce|[sS]ort/.test(method) ? [0, 1] : [0];
    if (callback.kind === "closure")
      for (const position of positions) toParameter(flow, callback, { position }, item, place);
    else if (!effects.onlyReads(lastName(first) ?? "")) flow.escape(item, call, place);
  }
}

export function asLibraryArgument(
  flow: Flow,
  { call, index, then }: Sink & { kind: "argument" },
  path: string,
  trail: Trail,
  place: Position,
): void {
  const { callee } = call;
  const name = path.slice(path.lastIndexOf(".") + 1) || (lastName(callee) ?? "");
  const first = call.arguments[0]?.value as Expression;
  if (trail.around.at(-1) === CALL) {
    const result = taken(trail, CALL) as Trail;
    const isFlattened = name === "flatMap" && /^[*\d]$/.test(result.around.at(-1) ?? "");
    if (/^(?:map|flatMap|from)$/.test(name))
      flow.next(then, inside(isFlattened ? (taken(result) as Trail) : result), place);
    return flow.next(then, /^(?:reduce|then)$/.test(name) ? result : undefined, place);
  }
  // `this.run.bind(this)`: what a method does to its object is followed from the method.
  if (index === 0 && /^(?:bind|call|apply)$/.test(name) && callee.kind === "member" && isMethodOf(callee.object, first))
    return;
  if (path === "Object.assign") {
    flow.next(then, index === 0 ? trail : copied(trail), place);
    if (index > 0) return first.kind === "object" ? undefined : flow.store(first, copied(trail), place);
    if (trail.around.length === 0 && !trail.isCopy) flow.change("add", trail, call, place);
  } else if (path === "" && callee.kind === "member" && effects.ADDS.test(name)) {
    const item: Expression = { ...callee, property: call };
    const items = /^(?:extend|update|addAll|putAll)$/.test(name) ? taken(trail) : trail;
    if (items && !(name === "update" && !isOwnContainer(bindingOf(callee.object)))) flow.store(item, items, place);
  } else if (effects.WRITERS.test(path)) {
    if (index === 0 && trail.around.length === 0 && !trail.isCopy) flow.change("add", trail, call, place);
  } else if (effects.PASSES_ON.test(name) || (name === "reduce" && index > 0)) {
    flow.next(then, trail, place);
    const [reducer] = name === "reduce" ? flow.valuesOf(first, place) : [];
    if (reducer?.kind === "closure") toParameter(flow, reducer, { position: 0 }, trail, place);
  } else if (effects.COPIES.test(name) || effects.GIVES_PAIRS.test(name)) {
    const item = taken(trail);
    flow.next(then, item && (effects.GIVES_PAIRS.test(name) ? paired(item, name) : inside(item)), place);
    // `concat` and `append` take single items too, and a Map is made of pairs.
    if (/^(?:concat|append)$/.test(name)) flow.next(then, inside(trail), place);
    const value = /^(?:Map|fromEntries|dict)$/.test(name) && item && taken(item, "1");
    if (value) flow.next(then, inside(value), place);
  } else if (!effects.onlyReads(name)) flow.escape(trail, call, place, index);
}
