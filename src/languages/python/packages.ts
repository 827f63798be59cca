// The Python packages of a project: which modules each provides, and which it runs.
import { posix } from "node:path";
import { groupBy } from "../../model/collections";
import type { Source } from "../../model/source";
import type { Files } from "../language";

const MANIFEST = /(?:^|\/)(?:pyproject\.toml|setup\.py)$/;
const LISTS_DEPENDENCIES = /^(?:pyproject\.toml|setup\.(?:py|cfg)|Pipfile|requirements[\w.-]*\.(?:txt|in))$/;
const SOURCE_FOLDERS = [".", "src", "lib", "python"];
/** Every package has these, and none installs them. */
const NOT_INSTALLED = /^(?:tests?|docs?|examples?|scripts|src|setup|conftest)$/;

interface Provider {
  /** The top-level module. */
  readonly module: string;
  /** The folder that holds it. */
  readonly root: string;
  /** What a dependency calls the package: by its name, or by its folder. */
  readonly names: readonly string[];
}

/** Names of packages are compared without regard to case and punctuation. */
const normalised = (name: string): string => name.toLowerCase().replace(/[_.]/g, "-");

function providersIn(manifest: string, files: Files): Provider[] {
  const folder = posix.dirname(manifest);
  const declared = /(?:^|[ \t(])name ?= ?["']([\w.-]+)/m.exec(files.read(manifest)?.text ?? "")?.[1];
  const names = [declared ?? [], posix.basename(folder)].flat().map(normalised);
  return SOURCE_FOLDERS.flatMap((name) => {
    const root = posix.join(folder, name);
    const single = files.list(root).flatMap((file) => (file.endsWith(".py") ? file.slice(0, -3) : []));
    const modules = [...files.folders(root), ...single].filter((module) => !NOT_INSTALLED.test(module));
    return modules.map((module) => ({ module, root, names }));
  });
}

/** The words of the files that list dependencies, in a folder and in those above it. */
function dependenciesOf(folder: string, files: Files): ReadonlySet<string> {
  return files.remember(`python dependencies ${folder}`, () => {
    const parent = posix.dirname(folder);
    const above = parent === folder ? new Set<string>() : dependenciesOf(parent, files);
    const lists = files.list(folder).filter((name) => LISTS_DEPENDENCIES.test(name));
    const words = lists.flatMap((name) => files.read(posix.join(folder, name))?.text.match(/[\w.-]+/g) ?? []);
    return words.length === 0 ? above : new Set([...above, ...words.map(normalised)]);
  });
}

/** Where code in `folder` may find a top-level module: in a package that it depends on, or one that is named for it. */
export function rootsInOtherPackages(folder: string, module: string, files: Files): string[] {
  const byModule = files.remember("python providers", () => {
    const manifests = files.all().filter((path) => MANIFEST.test(path));
    const providers = manifests.flatMap((path) => providersIn(path, files));
    return groupBy(providers, (provider) => provider.module);
  });
  const providers = byModule.get(module);
  if (!providers) return [];
  const candidates = files.remember(`python providers ${module} ${folder}`, () => [
    ...providers.filter(({ names }) => names.some((name) => dependenciesOf(folder, files).has(name))),
    ...providers.filter(({ names }) => names.includes(normalised(module))),
  ]);
  return candidates.map(({ root }) => root);
}

/** The modules of a manifest's scripts and plugins, which are written `name = "package.module:function"`. */
export function entryPoints({ text }: Source): string[] {
  return Array.from(text.matchAll(/= ?["']?([a-z_][\w.]{0,200}):[a-z_]/gi), ([, module = ""]) => module);
}
