// A set of files to scan: the working folder, a commit, or standard input.
import { folderOf, isWithin, nameOfFile } from "../engine/paths";
import { groupBy } from "../model/collections";
import { UserError } from "../model/errors";
import { MAX_FILE_BYTES } from "../model/limits";
import type { Skip } from "../model/report";
import { EMPTY_WORKSPACE, type Workspace } from "../model/source";
import { discover, type Discovery } from "./discover";
import { isSource, openFile, sourceOf, tooLarge, type Opened } from "./disk";
import { git, readObjects, recordsOf } from "./git";
import { diskWorkspace } from "./workspace";

export interface Tree extends Pick<Discovery, "files" | "links" | "skipped" | "named" | "namedFolders"> {
  open(path: string): Opened;
  /** Reaches past the scanned paths and the policy's ignores, but not out of the root. */
  readonly workspace: Workspace;
}

export function diskTree(root: string, paths: readonly string[]): Tree {
  const discovery = discover(root, paths);
  return { ...discovery, open: (path) => openFile(root, path), workspace: diskWorkspace(root, discovery.bounds) };
}

export function inputTree(path: string, bytes: Buffer): Tree {
  const opened = bytes.length > MAX_FILE_BYTES ? tooLarge(path) : sourceOf(path, bytes, true);
  return {
    files: [path],
    links: new Map(),
    skipped: [],
    named: [],
    namedFolders: [],
    open: () => opened,
    workspace: EMPTY_WORKSPACE,
  };
}

/** The same paths as `head`, as they are in a commit. Only the `changed` files are read from git. */
export function commitTree(root: string, commit: string, changed: ReadonlySet<string>, head: Tree): Tree {
  const listing = git(root, ["ls-tree", "-r", "-z", commit]);
  if (!listing.ok) throw new UserError(`Cannot list the files of ${commit}: ${listing.cause}`);
  const objects = new Map<string, string>();
  for (const record of recordsOf(listing)) {
    const [mode, type, object = ""] = record.slice(0, record.indexOf("\t")).split(" ");
    const path = record.slice(record.indexOf("\t") + 1);
    if (type === "blob" && !(mode === "120000" && changed.has(path))) objects.set(path, object);
  }

  const differing = [...objects].filter(([path]) => changed.has(path));
  const contents = readObjects(
    root,
    differing.map(([, object]) => object),
  );
  const blobs = new Map(differing.map(([path], index) => [path, contents[index]]));
  const openBlob = (path: string, asText: boolean): Opened => {
    const bytes = blobs.get(path);
    if (!bytes) return { path, code: "unreadable", message: "git does not have it" } satisfies Skip;
    return bytes.length > MAX_FILE_BYTES ? tooLarge(path) : sourceOf(path, bytes, asText);
  };

  // A submodule's files are not in the commit, and are taken as they are now unless the submodule has moved.
  const submodules = recordsOf(listing).flatMap((record) =>
    record.startsWith("160000") ? record.slice(record.indexOf("\t") + 1) : [],
  );
  const isUnchanged = (path: string): boolean =>
    objects.has(path)
      ? !changed.has(path)
      : submodules.some((folder) => isWithin(path, folder) && !changed.has(folder));
  const isNamed = (path: string): boolean => head.named.some((named) => isWithin(path, named));
  const folders = groupBy(objects.keys(), folderOf);
  return {
    ...head,
    files: [...head.files.filter(isUnchanged), ...[...blobs.keys()].filter(isNamed)].sort(),
    skipped: [],
    open: (path) => (blobs.has(path) ? openBlob(path, false) : head.open(path)),
    workspace: {
      read: (path) => {
        if (!blobs.has(path)) return isUnchanged(path) ? head.workspace.read(path) : undefined;
        const opened = openBlob(path, true);
        return isSource(opened) ? opened : undefined;
      },
      list: (folder) =>
        folders.get(folder)?.map(nameOfFile).sort() ??
        head.workspace.list(folder).filter((name) => isUnchanged(`${folder}/${name}`)),
    },
  };
}
