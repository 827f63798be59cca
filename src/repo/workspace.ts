// The files on disk that imports may lead to.
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { folderOf, nameOfFile } from "../engine/paths";
import type { Workspace } from "../model/source";
import { followLinks, isSource, nativePath, openFile } from "./disk";

interface Folder {
  /** Where it really is. */
  readonly real: string;
  /** All but its folders, sorted. */
  readonly names: readonly string[];
  readonly links: ReadonlySet<string>;
  /** In lower case, as some file systems would match them. */
  readonly folders: ReadonlySet<string>;
}

/** No link is followed out of `bounds`. */
export function diskWorkspace(root: string, bounds: readonly string[]): Workspace {
  const known = new Map<string, Folder | undefined>();

  /** Resolving an import tries many paths, and the listing above each rules most of them out. */
  const mayExist = (path: string): boolean => {
    const name = nameOfFile(path);
    const parent = /^\w[\w.-]*$/.test(name) ? known.get(folderOf(path)) : undefined;
    return !parent || parent.links.size > 0 || parent.folders.has(name.toLowerCase());
  };
  const folderAt = (path: string): Folder | undefined => {
    if (!known.has(path)) known.set(path, mayExist(path) ? readFolder(root, path, bounds) : undefined);
    return known.get(path);
  };

  return {
    list: (path) => folderAt(path)?.names ?? [],
    read(path) {
      const folder = folderAt(folderOf(path));
      const name = nameOfFile(path);
      if (!folder?.names.includes(name)) return undefined;
      const target = folder.links.has(name) ? followLinks(root, path, bounds) : posix.join(folder.real, name);
      const opened = target === undefined ? undefined : openFile(root, target, true);
      return opened && isSource(opened) ? opened : undefined;
    },
  };
}

function readFolder(root: string, path: string, bounds: readonly string[]): Folder | undefined {
  const real = followLinks(root, path, bounds);
  if (real === undefined) return undefined;
  try {
    const entries = readdirSync(nativePath(root, path), { withFileTypes: true });
    const files = entries.filter((entry) => !entry.isDirectory());
    return {
      real,
      names: files.map(({ name }) => name).sort(),
      links: new Set(files.filter((entry) => !entry.isFile()).map(({ name }) => name)),
      folders: new Set(entries.filter((entry) => entry.isDirectory()).map(({ name }) => name.toLowerCase())),
    };
  } catch {
    return undefined;
  }
}
