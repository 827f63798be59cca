// Names and files from elsewhere in the workspace.
import { posix } from "node:path";
import { canLoad } from "../model/archive-paths";
import { isWhole, type Import } from "../model/program";
import { literalText } from "../model/text";
import type { Value } from "../model/value";
import { either, sequence, unknown, type AbstractValue, type Module, type Site } from "./abstract-value";
import { bindingValue } from "./bindings";
import { evaluate } from "./evaluate";
import type { Frame } from "./frame";
import { memberOf } from "./members";
import { structOf } from "./structs";

export function evaluateImport(site: Site<Import>): AbstractValue {
  const { module, name } = site.expression;
  const whole = moduleNamed(site, module);
  if (name === undefined) return whole;
  if (whole.kind === "unknown") return unknown(site, { path: isWhole(name) ? module : `${module}.${name}` });
  if (whole.kind === "module") return moduleMember(site, whole, name);
  return isWhole(name) ? whole : memberOf(site, whole, name);
}

/** A module of the workspace, the contents of a data file, or an Unknown with the module's name as its path. */
function moduleNamed(site: Site, name: string): AbstractValue {
  const { expression, frame } = site;
  const { run } = frame;
  const paths = run.project.resolve(name, frame.program.source.path);
  const [path] = paths;
  if (path === undefined) return unknown(site, { path: name });
  if (/\.(?:json[c5]?|ya?ml|toml)$/i.test(path)) return readData(site, path) ?? unknown(site);
  if (/\.(?:md|markdown|txt)$/i.test(path)) return readText(site, path) ?? unknown(site);
  return { kind: "module", expression, frame, name, paths };
}

export function moduleMember(site: Site, module: Module, name: string): AbstractValue {
  const { run } = site.frame;
  const exporters = run.project.exportersOf(name, module.name, module.frame.program.source.path);
  const found = declaredIn(site, exporters, name);
  if (found) return found;
  if (isWhole(name)) return module;
  const submodule = run.runtime.submodule?.(module.name, name);
  const inner = submodule === undefined ? undefined : moduleNamed(module, submodule);
  return inner?.kind === "module" ? inner : unknown(site, { path: `${module.name}.${name}` });
}

/** Where several files declare a name, as under Go's build tags, any of them may be the one that runs. */
function declaredIn(site: Site, paths: readonly string[], name: string): AbstractValue | undefined {
  const { run } = site.frame;
  const values = paths.flatMap((path) => {
    const frame = run.spend(1) ? run.frameAt(path) : undefined;
    return (frame && ownExport(name, frame)) ?? [];
  });
  // Files that each import one name from another package agree on it.
  const distinct = new Map(values.map((value) => [(value.kind === "unknown" && value.path) || value, value]));
  return distinct.size > 0 ? either(site, [...distinct.values()]) : undefined;
}

function ownExport(name: string, frame: Frame): AbstractValue | undefined {
  const { exports, scope } = frame.program;
  const expression = exports?.get(name);
  if (exports) return expression && evaluate(expression, frame);
  const binding = scope.bindings.get(name);
  if (!binding) return undefined;
  const { source, start, end } = binding;
  return bindingValue(binding, { expression: { kind: "name", name, scope, source, start, end }, frame });
}

/** A name that the file does not bind: from `import *`, or from another file of its package. */
export function foreignName(site: Site, name: string): AbstractValue | undefined {
  const { run, program } = site.frame;
  return program.exports ? undefined : declaredIn(site, run.project.declarersOf(name, program.source.path), name);
}

/** A path from the root, given one from the folder of the file that `frame` is in. */
export function pathBeside(frame: Frame, relative: string): string {
  return posix.join(posix.dirname(frame.program.source.path), relative);
}

/** The whole of a file, whose path is from the root, as a string. */
export function readText({ frame }: Site, path: string): AbstractValue | undefined {
  if (!canLoad(frame.program.source.path, path)) return undefined;
  const source = frame.run.project.read(posix.normalize(path));
  return source && literalText(source);
}

/** What a JSON, YAML or TOML file holds. */
export function readData(site: Site, path: string): AbstractValue | undefined {
  if (!canLoad(site.frame.program.source.path, path)) return undefined;
  const root = site.frame.run.project.parse(posix.normalize(path))?.roots[0];
  return root && fromValue(site, root);
}

function fromValue(outer: Site, value: Value): AbstractValue {
  const { source, start, end } = value;
  const site: Site = {
    expression: { kind: "opaque", label: "data", children: [], source, start, end },
    frame: outer.frame,
  };
  if (value.kind === "text" || value.kind === "scalar") return value;
  if (value.kind === "hole") return unknown(outer);
  return site.frame.run.step(outer, () => {
    const convert = (inner: Value): AbstractValue => fromValue(outer, inner);
    if (value.kind === "list") return sequence(site, value.items.map(convert));
    if (value.kind === "either") return either(site, value.options.map(convert));
    const { run } = site.frame;
    return structOf(
      site,
      value.entries.map((entry) => ({ key: entry.key, value: run.lazy(outer, () => convert(entry.value)) })),
    );
  });
}
