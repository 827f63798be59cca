// The workspace as the analysis of a file sees it. Every question goes through the memo, and so into a read set.
import type { Project } from "../../evaluator/project";
import { extensionOf } from "../../formats/extension";
import { languageOf, LANGUAGES } from "../../languages";
import type { Files, Language } from "../../languages/language";
import { canLoad } from "../../model/archive-paths";
import { groupBy } from "../../model/collections";
import type { Document } from "../../model/document";
import type { Source, Workspace } from "../../model/source";
import type { LoadedFile } from "../../protocol/files";
import { folderOf } from "../paths";
import { Declarations, declaredIn } from "./declarations";
import { Documents } from "./documents";
import { factsOf, holdsTests, type Facts } from "./facts";
import { isManifest, Layout } from "./layout";
import { LoadedFiles } from "./loaded-files";
import { Memo, type Answers } from "./memo";
import { Users } from "./users";

export interface ProjectOptions {
  readonly workspace: Workspace;
  /** Every file of the project. Absent where one file is analysed alone, and its imports are not followed. */
  readonly allFiles?: () => readonly string[];
  /** The paths that the scan was given. */
  readonly named?: readonly string[];
  /** The answers of another scan, to reuse where they still hold. */
  readonly earlier?: Answers;
}

/** Source code is read for its facts before it is analysed, and up to this much is kept in between. */
const MAX_KEPT_CHARACTERS = 24_000_000;
const SEPARATOR = "\0";

export const subjectOf = (...parts: readonly string[]): string => parts.join(SEPARATOR);
export const partsOf = (subject: string): string[] => subject.split(SEPARATOR);

export class WorkspaceProject implements Project {
  readonly followsImports: boolean;
  readonly isVetted: boolean;
  readonly memo: Memo;
  readonly layout: Layout;
  readonly documents = new Documents();
  readonly factsOf: (path: string) => Facts;
  readonly holdsTests: (path: string) => boolean;
  /** Asking for it puts a file in the read set. */
  readonly versionOf: (path: string) => string;
  /** What an agent or a client loads a file as, if it loads all of it. */
  readonly loadedAs: (path: string) => LoadedFile | undefined;
  readonly files: Files;

  private readonly sources = new Map<string, Source>();
  private kept = 0;
  private readonly declarations: Declarations;
  private readonly ask: Readonly<Record<"realPath", (subject: string) => string>> &
    Readonly<
      Record<
        "resolve" | "exporters" | "declarers" | "users" | "assigners" | "editors",
        (subject: string) => readonly string[]
      >
    > &
    Readonly<Record<"concernsMcp", (subject: string) => boolean>>;

  constructor(private readonly options: ProjectOptions) {
    const { workspace, allFiles, named = [], earlier } = options;
    const memo = (this.memo = new Memo(earlier));
    const remembered = new Map<string, unknown>();
    this.isVetted = workspace.vetted !== undefined;
    this.followsImports = allFiles !== undefined;
    this.files = {
      ...workspace,
      read: (path) => this.sources.get(path) ?? workspace.read(path),
      all: () => allFiles?.() ?? [],
      remember: <Answer>(question: string, find: () => Answer): Answer => {
        let answer = remembered.get(question) as Answer | undefined;
        if (answer === undefined && !remembered.has(question)) remembered.set(question, (answer = find()));
        return answer as Answer;
      },
    };
    this.versionOf = memo.input("version", (path) => workspace.versionOf(path));
    this.factsOf = memo.derived("facts", (path) => factsOf(this.read(path)));
    this.holdsTests = memo.derived("holdsTests", (path) => holdsTests(this.read(path)));
    this.layout = new Layout(workspace, named, this.holdsTests);
    const loaded = new LoadedFiles(workspace, this.layout);
    this.loadedAs = memo.input("loadedAs", (path) => loaded.find(path));
    this.declarations = new Declarations({
      textOf: (path) => this.read(path)?.text ?? "",
      declared: memo.derived("declared", (path) => declaredIn(this.parse(path)?.program)),
      mayHaveStarImport: (path) => this.factsOf(path).hasStarImport,
      resolve: (module, importer) => this.resolve(module, importer),
    });
    const users = new Users(this, this.declarations);
    this.ask = {
      realPath: memo.input("realPath", (path) => workspace.realPath(path)),
      resolve: memo.input("resolve", (subject) => this.findModule(subject)),
      exporters: memo.input("exporters", (subject) => {
        const [name = "", ...module] = partsOf(subject);
        return this.declarations.exportersOf(this.ask.resolve(subjectOf(...module)), name);
      }),
      declarers: memo.input("declarers", (subject) => this.findDeclarers(subject)),
      users: memo.input("users", (subject) => users.of(...(partsOf(subject) as [string, string]))),
      assigners: memo.input("assigners", (subject) => users.assigning(...(partsOf(subject) as [string, string]))),
      editors: memo.input("editors", (subject) => users.editing(...(partsOf(subject) as [string, string]))),
      concernsMcp: memo.input("concernsMcp", (folder) => this.findSignOfMcp(folder)),
    };
  }

  read(given: string): Source | undefined {
    if (!this.followsImports) return undefined;
    const path = this.ask.realPath(given);
    this.versionOf(path);
    const source = this.sources.get(path) ?? this.options.workspace.read(path);
    if (source && !this.sources.has(path) && this.kept < MAX_KEPT_CHARACTERS && languageOf(source)) {
      this.sources.set(path, source);
      this.kept += source.text.length;
    }
    return source;
  }

  /** The source, if it has been read already. */
  keptSource(path: string): Source | undefined {
    return this.sources.get(path);
  }

  parse(path: string): Document | undefined {
    const source = this.read(path);
    return source && this.documents.imported(source);
  }

  resolve(module: string, importer: string): readonly string[] {
    return this.followsImports ? this.ask.resolve(this.moduleKey(module, importer)) : [];
  }

  exportersOf(name: string, module: string, importer: string): readonly string[] {
    return name.includes(SEPARATOR) ? [] : this.ask.exporters(subjectOf(name, this.moduleKey(module, importer)));
  }

  declarersOf(name: string, user: string): readonly string[] {
    return this.followsImports ? this.ask.declarers(subjectOf(user, name)) : [];
  }

  usersOf(path: string, name: string): readonly string[] {
    return this.followsImports ? this.ask.users(subjectOf(path, name)) : [];
  }

  assignersOf(path: string, name: string): readonly string[] {
    return this.followsImports ? this.ask.assigners(subjectOf(path, name)) : [];
  }

  editorsOf(path: string, name: string): readonly string[] {
    return this.followsImports ? this.ask.editors(subjectOf(path, name)) : [];
  }

  /** Whether a file's package has to do with MCP: its manifest says so, or some of its code imports an SDK. */
  packageConcernsMcp(path: string): boolean {
    return this.ask.concernsMcp(folderOf(path));
  }

  languageAt(path: string): Language | undefined {
    const named = languageOf({ path, text: "" });
    if (named || extensionOf(path) !== "" || !this.followsImports) return named;
    const { language } = this.factsOf(path);
    return LANGUAGES.find(({ name }) => name === language);
  }

  allFiles(): readonly string[] {
    return this.options.allFiles?.() ?? [];
  }

  /** The source files of the project, by package. */
  codeByPackage(): ReadonlyMap<string, readonly string[]> {
    return this.files.remember("code by package", () => {
      const code = this.allFiles().filter((path) => this.languageAt(path));
      return groupBy(code, (path) => this.layout.packageOf(path));
    });
  }

  manifestsOf(folder: string): Source[] {
    const { workspace } = this.options;
    return this.files.remember(`manifests ${folder}`, () =>
      workspace
        .list(folder)
        .flatMap((name) => (isManifest(name) && workspace.read(folder === "." ? name : `${folder}/${name}`)) || []),
    );
  }

  /** The files of a folder that have one extension all resolve a module alike, so they share the answer. */
  private moduleKey(module: string, importer: string): string {
    const extension = extensionOf(importer) || (this.languageAt(importer)?.extensions[0] ?? "");
    return subjectOf(`${folderOf(importer)}/_.${extension}`, module.replaceAll(SEPARATOR, ""));
  }

  private findModule(subject: string): readonly string[] {
    const [importer = "", module = ""] = partsOf(subject);
    const from = importer.replace(/^\.\//, "");
    const modules = this.languageAt(importer)?.modules;
    const loadable = (found: readonly string[] = []): readonly string[] =>
      canLoad(from, found[0] ?? from) ? found : [];
    let paths = loadable(modules?.resolve(module, from, this.files));
    for (const folder of paths.length > 0 || module.startsWith(".") ? [] : this.layout.dependencies.searchPathOf(from))
      if (paths.length === 0) paths = loadable(modules?.resolveInstalled?.(module, folder, this.files));
    return paths.length === 1 ? paths.map((path) => this.options.workspace.realPath(path)) : paths;
  }

  private findDeclarers(subject: string): readonly string[] {
    const [user = "", name = ""] = partsOf(subject);
    const { declarations } = this;
    const starred = declarations.starImportsIn(user).flatMap((paths) => declarations.exportersOf(paths, name));
    const siblings = starred.length > 0 ? [] : (this.languageAt(user)?.modules?.siblings?.(user, this.files) ?? []);
    return [...new Set([...starred, ...declarations.among(siblings, name)])].filter((path) => path !== user);
  }

  private findSignOfMcp(folder: string): boolean {
    const home = this.layout.packageOf(`${folder}/`);
    return this.files.remember(
      `concerns mcp ${home}`,
      () =>
        this.manifestsOf(home).some(({ text }) => /mcp|modelcontextprotocol/i.test(text)) ||
        (this.codeByPackage().get(home) ?? []).some((path) => this.factsOf(path).importsSdk),
    );
  }
}
