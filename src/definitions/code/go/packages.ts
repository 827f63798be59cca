// The files of a package: the importing file's own, or another of a module that holds it.
import { posix } from "node:path";
import type { Program } from "../../../model/program";
import type { Workspace } from "../../../model/source";

const isTest = (path: string): boolean => path.endsWith("_test.go");

function filesIn(folder: string, workspace: Workspace): string[] {
  return workspace.list(folder).flatMap((name) => (name.endsWith(".go") ? posix.join(folder, name) : []));
}

export function siblings({ source: { path } }: Program, workspace: Workspace): readonly string[] {
  return filesIn(posix.dirname(path), workspace).filter((other) => other !== path && (isTest(path) || !isTest(other)));
}

export function resolvePackage(module: string, from: Program, workspace: Workspace): readonly string[] {
  for (let folder = from.source.path; folder !== posix.dirname(folder);) {
    folder = posix.dirname(folder);
    const manifest = workspace.list(folder).includes("go.mod") && workspace.read(posix.join(folder, "go.mod"));
    const root = manifest && /^module[ \t]+"?([^\s"]+)/m.exec(manifest.text)?.[1];
    if (root && `${module}/`.startsWith(`${root}/`)) {
      return filesIn(posix.join(folder, module.slice(root.length)), workspace).filter((path) => !isTest(path));
    }
  }
  return [];
}
