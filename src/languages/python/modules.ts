// Which file an import means. There is no `sys.path` to go by, so it is looked for from the importing file upward,
// and then in the project's other packages.
import { posix } from "node:path";
import type { Files } from "../language";
import { rootsInOtherPackages } from "./packages";

/** These are known by what they do, so a copy of one in the workspace is not followed. */
const LIBRARIES =
  /^(?:__future__|abc|asyncio|collections|dataclasses|datetime|enum|fastmcp|functools|importlib|inspect|json|mcp|mcp_types|os|pathlib|pydantic|pytest|re|sys|textwrap|typing|typing_extensions|unittest)(?:\.|$)/;

/** In `from a import b`, `b` may be a module too. */
export function modulesIn(text: string): string[] {
  // A search for a word is far quicker than one for the start of a line.
  const imports = text.matchAll(/import (?<=^[ \t]*(?:from +([\w.]+) +)?import ) *(\([^)]{0,2000}|.{0,2000})/gm);
  const modules: string[] = [];
  for (const { 1: from, 2: list = "" } of imports) {
    if (from !== undefined && LIBRARIES.test(from)) continue;
    if (from !== undefined) modules.push(from);
    for (const name of list.match(/[\w.]+/g) ?? []) modules.push(from === undefined ? name : submodule(from, name));
  }
  return modules.filter((module) => !LIBRARIES.test(module));
}

export function submodule(module: string, name: string): string {
  return module.endsWith(".") ? module + name : `${module}.${name}`;
}

export function resolveModule(module: string, importer: string, files: Files): readonly string[] {
  if (LIBRARIES.test(module)) return [];
  const dots = module.search(/[^.]|$/);
  const path = module.slice(dots).replaceAll(".", "/");
  const folder = posix.dirname(importer);
  if (dots > 0) return moduleAt(posix.join(folder, "../".repeat(dots - 1), path, "."), files) ?? [];
  const top = path.split("/", 1)[0] ?? "";
  const parent = posix.dirname(path);
  // Most names in `from a.b import c` are no modules, which is plain once there is no folder `a/b`.
  const roots = files.remember(`python roots ${top} ${parent} ${folder}`, () =>
    [...rootsFor(folder, top, files), ...rootsInOtherPackages(folder, top, files)].filter((root) => {
      const holder = posix.join(root, parent);
      return files.list(holder).length + files.folders(holder).length > 0;
    }),
  );
  for (const root of roots) {
    const found = moduleAt(posix.join(root, path), files);
    if (found) return found;
  }
  return [];
}

/** The folders that hold a top-level package or module of this name, nearest first. Most names are in none. */
function rootsFor(folder: string, name: string, files: Files): readonly string[] {
  return files.remember(`python ${name} ${folder}`, () => {
    const parent = posix.dirname(folder);
    // A folder outside the scanned paths is listed as empty, although its `src` may be one of them.
    const mayHaveSrc = files.folders(folder).includes("src") || files.list(folder).length === 0;
    const roots = mayHaveSrc ? [folder, posix.join(folder, "src")] : [folder];
    const own = roots.filter((root) => files.list(root).includes(`${name}.py`) || files.folders(root).includes(name));
    const above = parent === folder ? [] : rootsFor(parent, name, files);
    return own.length === 0 ? above : [...own, ...above];
  });
}

/** A package needs no `__init__.py`. Its path is given all the same, so that the modules in it can be reached. */
function moduleAt(path: string, files: Files): readonly string[] | undefined {
  const inside = files.list(path);
  const isModule = files.list(posix.dirname(path)).includes(`${posix.basename(path)}.py`);
  if (isModule && !inside.includes("__init__.py")) return [`${path}.py`];
  return inside.some((name) => name.endsWith(".py")) ? [posix.join(path, "__init__.py")] : undefined;
}
