// Which files may use a top-level name of another: those that import its file, or share its package.
import type { WorkspaceProject } from ".";
import { isWhole } from "../../model/program";
import { folderOf } from "../paths";
import type { Declarations } from "./declarations";
import { exportedNamesIn, seemsToEdit, wholeImportsIn } from "./edits";

type Paths = readonly string[];

/** Files with the same few importers share one list. */
const MOST_IN_KEY = 8;

export class Users {
  private importers?: Map<string, string[]>;
  private assigners?: Map<string, string[]>;
  private readonly feeders = new Map<string, boolean>();
  private readonly groups = new Map<string, Paths>();

  constructor(
    private readonly project: WorkspaceProject,
    private readonly declarations: Declarations,
  ) {}

  of(path: string, name: string): Paths {
    const word = name.slice(name.lastIndexOf(".") + 1);
    // A default export is imported under any name.
    const importers = this.importersOf(path).filter((user) => isWhole(name) || this.textOf(user).includes(word));
    const siblings = this.declarations.spelling(this.siblingsOf(path), word);
    return [...new Set([...importers, ...siblings])].filter(
      (user) => user !== path && this.project.layout.purposeOf(user) !== "test",
    );
  }

  /** Few names are assigned to anywhere, so that is asked first. */
  assigning(path: string, name: string): Paths {
    this.assigners ??= this.index((file) => this.project.factsOf(file).assignedNames);
    const assigners = this.assigners.get(name) ?? [];
    return assigners.filter(
      (user) => user !== path && (this.siblingsOf(path).includes(user) || this.importersOf(path).includes(user)),
    );
  }

  /** Those whose text shows an edit of the name, or that export something which is edited, such as a list that holds it. */
  editing(path: string, name: string): Paths {
    return this.of(path, name).filter((user) => this.edits(user, path, name, true) || this.feedsAnEdit(user));
  }

  private edits(user: string, path: string, name: string, countsCalls: boolean): boolean {
    const text = this.textOf(user);
    const names = isWhole(name)
      ? wholeImportsIn(text).flatMap(([local, module]) =>
          this.project.resolve(module, user).includes(path) ? local : [],
        )
      : [name.slice(name.lastIndexOf(".") + 1)];
    return names.some((local) => seemsToEdit(text, local, countsCalls));
  }

  private feedsAnEdit(path: string): boolean {
    let feeds = this.feeders.get(path);
    if (feeds === undefined) {
      const importers = this.siblingsOf(path).length > 0 ? [] : this.importersOf(path);
      const names = importers.length > 0 ? exportedNamesIn(this.textOf(path)) : [];
      feeds = importers.some((user) => names.some((name) => this.edits(user, path, name, false)));
      this.feeders.set(path, feeds);
    }
    return feeds;
  }

  private textOf(path: string): string {
    return this.project.read(path)?.text ?? "";
  }

  private siblingsOf(path: string): Paths {
    return this.project.languageAt(path)?.modules?.siblings?.(path, this.project.files) ?? [];
  }

  /** With those that get its names through `export *`. */
  private importersOf(path: string): Paths {
    const { project } = this;
    // A module of many files is known by its folder.
    const importers = (this.importers ??= this.index((file) =>
      project.factsOf(file).imports.flatMap((module) => {
        const paths = project.resolve(module, file);
        return paths.length > 1 ? `${folderOf(paths[0] ?? "")}/` : paths;
      }),
    ));
    const direct = [...(importers.get(path) ?? []), ...(importers.get(`${folderOf(path)}/`) ?? [])];
    const key = direct.length <= MOST_IN_KEY ? direct.join("\n") : importers.has(path) ? path : `${folderOf(path)}/`;
    let group = this.groups.get(key);
    if (!group) {
      const reached = new Set(direct);
      for (const file of reached)
        if (project.factsOf(file).hasStarImport) for (const further of importers.get(file) ?? []) reached.add(further);
      this.groups.set(key, (group = [...reached]));
    }
    return group;
  }

  /** The source files, tests aside, under each of their keys. */
  private index(keysOf: (file: string) => Iterable<string>): Map<string, string[]> {
    const { project } = this;
    const index = new Map<string, string[]>();
    for (const file of [...project.codeByPackage().values()].flat()) {
      if (project.layout.purposeOf(file) === "test") continue;
      for (const key of new Set(keysOf(file))) if (!index.get(key)?.push(file)) index.set(key, [file]);
    }
    return index;
  }
}
