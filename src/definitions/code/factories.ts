import type { Binding } from "../../model/program";
import { field, type Hole, type Value } from "../../model/value";
import { unknown, type Class, type Closure, type Datum } from "./datum";
import { innerFrame, type Frame } from "./frame";
import type { Run } from "./run";
import type { Found } from "./search";
import { Converter, walkValues } from "./values";

/** How a parameter is spelled in a hole during the trial. No source can spell it. */
const PARAMETER = "\0";

/**
 * Whether a function holds a definition that its arguments complete, as found by a trial search with marked parameters.
 * The trial reads no other file: it is made for many functions, of which few are factories.
 */
export function isFactory(closure: Closure, trial: Run, search: (frame: Frame) => readonly Found[]): boolean {
  const { expression: literal, self } = closure;
  const { scope } = literal.body();
  const { source, start, end } = literal;
  const marked = new Map<Binding, () => Datum>();
  const outer = transplant(closure.frame, trial);
  const own: Class | undefined = self && { kind: "class", expression: self.expression, frame: outer };
  const frame = innerFrame(outer, { scope, arguments: marked, self: own });
  const mark = unknown({ expression: { kind: "opaque", label: PARAMETER, children: [], source, start, end }, frame });
  for (const { name } of literal.parameters) {
    const binding = scope.bindings.get(name.value);
    if (binding && !trial.dialect.selfNames.includes(name.value)) marked.set(binding, () => mark);
  }

  const converter = new Converter(trial);
  return search(frame).some(({ draft }) => {
    if (draft.kind === "schema" || draft.kind === "metadata" || draft.kind === "server") return false;
    const { value } = converter.convert(draft.value);
    const name = field(value, "name");
    const inName = new Set(name ? holesIn(name) : []);
    // An option that only restyles the name, as in `toCase(name, options)`, does not make a factory.
    const isCompleted = (hole: Hole): boolean =>
      inName.has(hole) ? /^(?:each|\()*\0/.test(hole.expression) : hole.expression.includes(PARAMETER);
    return value !== undefined && holesIn(value).some(isCompleted);
  });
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
