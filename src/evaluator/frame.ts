import type { Binding, Call, Element, Expression, FunctionLiteral, Program, Scope } from "../model/program";
import type { AbstractValue, Class, Site } from "./abstract-value";
import type { Run } from "./run";

/** One activation of a file or a function: what its names stand for, and what has been evaluated in it. */
export interface Frame {
  readonly run: Run;
  readonly program: Program;
  readonly scope: Scope;
  /** The frame of the code around the function. */
  readonly parent?: Frame;
  /** Absent where a function is searched without being called, so that its parameters are unknown. */
  readonly arguments?: ReadonlyMap<Binding, () => AbstractValue>;
  readonly self?: Class;
  /** The calls that led here, innermost first. */
  readonly caller?: Caller;
  /** The item that each loop variable stands for in this pass. */
  readonly items?: ReadonlyMap<Element, AbstractValue>;
  /** The frame that this is a view of, and that holds the bindings which `known` lacks. */
  readonly original?: Frame;
  readonly known: Map<Binding | Expression, AbstractValue | (() => AbstractValue)>;
}

export interface Caller {
  readonly call: Call;
  readonly scope: Scope;
  readonly outer?: Caller;
}

/** A loop whose variable was evaluated while it stood for no item in particular. */
export interface OpenLoop {
  readonly element: Element;
  readonly frame: Frame;
  readonly items: readonly AbstractValue[];
}

/** A frame for code inside `parent`. */
export function innerFrame(parent: Frame, own: Pick<Frame, "scope" | "arguments" | "self" | "caller">): Frame {
  const { run, program } = parent;
  const self = "self" in own ? own.self : parent.self;
  const caller = "caller" in own ? own.caller : parent.caller;
  return { run, program, scope: own.scope, parent, arguments: own.arguments, self, caller, known: new Map() };
}

/** The frame of a function's body with its parameters unknown. There is one for each frame around it. */
export function uncalledFrame({ expression, frame }: Site<FunctionLiteral>): Frame {
  const { scope } = expression.body();
  return frame.run.remember(scope, frame, () => innerFrame(frame, { scope }));
}

/** A copy of `frame` in which the loop's variable is `item`. Undefined if `frame` is not inside the loop's. */
export function pinLoop(frame: Frame | undefined, loop: OpenLoop, item: AbstractValue): Frame | undefined {
  if (frame === loop.frame) return { ...frame, items: new Map(frame.items).set(loop.element, item), known: new Map() };
  const parent = frame && pinLoop(frame.parent, loop, item);
  return parent && { ...frame, parent, known: new Map() };
}

function encloses(outer: Scope, scope: Scope): boolean {
  let inner: Scope | undefined = scope;
  while (inner && inner !== outer) inner = inner.parent;
  return inner !== undefined;
}

/** The binding that a name in `scope` refers to, and the frame that holds its value. */
export function resolveName(name: string, scope: Scope, from: Frame): { binding: Binding; frame: Frame } | undefined {
  let frame = from;
  // A callback's list, and in Python a default, is written outside the function whose frame asks for it.
  while (frame.parent && !encloses(frame.scope, scope)) frame = frame.parent;
  for (let inner: Scope | undefined = scope; inner; inner = inner.parent) {
    const binding = inner.bindings.get(name);
    if (binding) return { binding, frame };
    if (inner === frame.scope && frame.parent) frame = frame.parent;
  }
  return undefined;
}
