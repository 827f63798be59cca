import { unknown, type AbstractValue, type Class, type Closure, type Site } from "../evaluator/abstract-value";
import { lastName } from "../evaluator/calls";
import { Converter } from "../evaluator/converter";
import { innerFrame, resolveName, type Frame } from "../evaluator/frame";
import type { Run } from "../evaluator/run";
import type { Binding, Call, Expression } from "../model/program";
import { field, walkValues, type Hole, type Value } from "../model/value";
import type { Found } from "./search";

/** How a parameter is spelled in a hole during the trial. No source can spell it. */
const PARAMETER = "\0";

export interface Factory {
  /** Its arguments name each definition. One that it names itself belongs to its own file, whoever calls it. */
  readonly takesNames: boolean;
}

/**
 * Whether a function holds a definition that its arguments complete, as found by a trial search with marked parameters.
 * The trial reads no other file: it is made for many functions, of which few are factories.
 */
export function asFactory(
  closure: Closure,
  trial: Run,
  search: (frame: Frame) => readonly Found[],
): Factory | undefined {
  const { expression: literal, self } = closure;
  const { scope } = literal.body();
  const { source, start, end } = literal;
  const marked = new Map<Binding, () => AbstractValue>();
  const outer = transplant(closure.frame, trial);
  const own: Class | undefined = self && { kind: "class", expression: self.expression, frame: outer };
  const frame = innerFrame(outer, { scope, arguments: marked, self: own });
  const mark = unknown({ expression: { kind: "opaque", label: PARAMETER, children: [], source, start, end }, frame });
  for (const { name } of literal.parameters) {
    const binding = scope.bindings.get(name.value);
    if (binding && !trial.runtime.selfNames.includes(name.value)) marked.set(binding, () => mark);
  }

  const converter = new Converter(trial);
  const takesName = search(frame).flatMap(({ match }) => {
    if (match.kind === "schema" || match.kind === "metadata" || match.kind === "server") return [];
    const { value } = converter.convert(match.value);
    const name = field(value, "name");
    const inName = new Set(name ? holesIn(name) : []);
    // An option that only restyles the name, as in `toCase(name, options)`, does not make a factory.
    const isCompleted = (hole: Hole): boolean =>
      inName.has(hole) ? /^(?:each|\()*\0/.test(hole.expression) : hole.expression.includes(PARAMETER);
    if (!value || !holesIn(value).some(isCompleted)) return [];
    return match.name !== undefined && [...inName].some(isCompleted);
  });
  return takesName.length > 0 ? { takesNames: takesName.every(Boolean) } : undefined;
}

/** The same scopes in another run, with nothing known of them. */
function transplant({ program, scope, parent }: Frame, run: Run): Frame {
  return parent ? innerFrame(transplant(parent, run), { scope }) : run.frameOf(program);
}

function holesIn(root: Value): Hole[] {
  const holes: Hole[] = [];
  walkValues(root, (value) => {
    if (value.kind === "hole") holes.push(value);
    else if (value.kind === "text") for (const { hole } of value.holes) holes.push(hole);
  });
  return holes;
}

/** A quick test before the callee is evaluated, which may mean parsing another file. */
export function mayBeFactoryCall({ expression, frame }: Site<Call>): boolean {
  return mayBeOwn(expression.callee, frame) && expression.arguments.some(({ value }) => mayBeWritten(value, frame));
}

/** Whether an argument may hold something that the source spells out, as far as can be seen without evaluating it. */
function mayBeWritten(argument: Expression, frame: Frame): boolean {
  let root = argument;
  while (root.kind === "member") root = root.object;
  if (root.kind !== "name") return root.kind !== "scalar";
  const found = resolveName(root.name, root.scope, frame);
  if (!found) return !frame.program.exports || root.name === "this";
  return found.binding.initial !== undefined || found.frame.arguments !== undefined || root !== argument;
}

/** Whether a callee such as `make`, `helpers.make` or `this.make` may be a function of the workspace. */
function mayBeOwn(callee: Expression, frame: Frame): boolean {
  const root = callee.kind === "member" ? callee.object : callee;
  if (root.kind !== "name") return false;
  const found = resolveName(root.name, root.scope, frame);
  if (!found) return !frame.program.exports || root.name === "this";
  const { initial } = found.binding;
  if (!initial) return found.frame.arguments !== undefined || frame.run.runtime.selfNames.includes(root.name);
  if (initial.kind === "import") return frame.run.project.followsImports;
  if (initial.kind === "call") return mayBeInstance(initial, found.frame) || root === callee;
  return !["text", "template", "array", "operation"].includes(initial.kind);
}

/** `new Registry()` and `createRegistry()` may be; what is looked up, fetched or parsed is not worth evaluating. */
function mayBeInstance({ callee }: Call, frame: Frame): boolean {
  const isMaker = /^(?:[A-Z]|create|make|build|new)/.test(lastName(callee) ?? "");
  return (
    isMaker &&
    (callee.kind !== "name" || resolveName(callee.name, callee.scope, frame) !== undefined || !frame.program.exports)
  );
}
