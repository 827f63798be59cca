// What the names of files and folders say: which package a file is in, and whether it is a test or an example.
import { extensionOf } from "../../formats/extension";
import { languageOf, LANGUAGES } from "../../languages";
import { isArchiveFolder } from "../../model/archive-paths";
import type { Workspace } from "../../model/source";
import { folderOf, isPackageManagerFile, nameOfFile } from "../paths";
import { BundledDependencies } from "./dependencies";

/** An `example` may also be documentation. Both may still be shipped, if shipped code reaches them. */
export type Purpose = "product" | "test" | "example";

/** These decide a definition's package in a lock, whatever its language. Other manifests count only for their own. */
const COMMON_MANIFESTS = ["package.json", "pyproject.toml", "setup.py", "go.mod", "Cargo.toml", "deno.json"];
const TEST_FILE = /\.(?:test|spec)\.[^/]*$/;
const TEST_FOLDER = /^(?:tests?|__tests__)$/;
const EXAMPLE_FOLDER = /^(?:examples?|docs?|testdata)$/;
/** A server, a skill or a group of tools may well be about documents or tests. */
const TOPIC = /^(?:docs?|test)$/;
const GROUP_OF_DEFINITIONS = /^(?:tools|toolsets|prompts|resources|commands|handlers|skills|agents|servers)$/;
/** In these, a folder named `docs` is a command, a plugin or a route, and not the documentation. */
const GROUP_OF_CODE = /^(?:plugins|cmd|app|api|routes|src|internal|pkg|services|features|modules)$/;
/** On Windows, a path on another drive stays absolute. */
const OUTSIDE = /^(?:\.\.|[a-z]:|\/)\//i;

const ANY_MANIFEST = new RegExp(LANGUAGES.map(({ project }) => project.manifest.source).join("|"));

export const isManifest = (name: string): boolean => ANY_MANIFEST.test(name);

export function isInTestFolder(path: string): boolean {
  return (
    TEST_FILE.test(path) ||
    path
      .split("/")
      .slice(0, -1)
      .some((name) => TEST_FOLDER.test(name))
  );
}

export function isPackage(folder: string, workspace: Pick<Workspace, "list">): boolean {
  return workspace.list(folder).some(isManifest);
}

/** The nearest folder above a file that holds a package manifest of any ecosystem. */
export function packageOf(path: string, workspace: Pick<Workspace, "list">): string {
  let folder = folderOf(path);
  while (folder !== "." && !isPackage(folder, workspace)) folder = folderOf(folder);
  return folder;
}

export class Layout {
  readonly dependencies: BundledDependencies;
  private readonly packages = new Map<string, string>();
  private readonly folders = new Map<string, Purpose>();
  private readonly packageByFile = new Map<string, string>();
  private readonly purposeByFile = new Map<string, Purpose>();

  /** `named` are the paths that the scan was given. */
  constructor(
    private readonly workspace: Workspace,
    private readonly named: readonly string[],
    private readonly holdsTests: (path: string) => boolean,
  ) {
    this.dependencies = new BundledDependencies(workspace);
  }

  packageOf(path: string): string {
    let folder = this.packageByFile.get(path);
    if (folder === undefined) this.packageByFile.set(path, (folder = this.nearest(folderOf(path), "", isManifest)));
    return folder;
  }

  /** The package that a definition is listed and locked under. */
  lockPackageOf(path: string): string {
    const own = languageOf({ path, text: "" })?.project.manifest;
    return this.nearest(
      folderOf(path),
      `.${extensionOf(path)}`,
      (name) => COMMON_MANIFESTS.includes(name) || !!own?.test(name),
    );
  }

  purposeOf(path: string): Purpose {
    let purpose = this.purposeByFile.get(path);
    if (!purpose) this.purposeByFile.set(path, (purpose = this.findPurpose(path)));
    return purpose;
  }

  private findPurpose(path: string): Purpose {
    if (this.dependencies.dependencyOf(path) === undefined)
      return this.workspace.vetted === undefined ? this.purposeByName(path) : "product";
    const purpose = this.purposeByName(path);
    return purpose !== "product" && this.dependencies.isNamedByManifest(path) ? "product" : purpose;
  }

  private purposeByName(path: string): Purpose {
    const purpose = this.purposeByPath(path);
    const project = purpose === "product" ? undefined : languageOf({ path, text: "" })?.project;
    if (!project?.sourceFolder) return purpose;
    const folder = this.packageOf(path);
    const isBuilt =
      project.sourceFolder.test(folder === "." ? path : path.slice(folder.length + 1)) &&
      this.workspace.list(folder).some((name) => project.manifest.test(name));
    if (!isBuilt || (purpose === "test" && this.holdsTests(path))) return purpose;
    // The package itself may still be a test project or an example.
    return project.testPath.test(this.pathInProject(`${folder}/`)) ? "test" : this.purposeOfFolder(folder);
  }

  private purposeByPath(path: string): Purpose {
    const byFolder = this.purposeOfFolder(folderOf(path));
    if (byFolder === "test" || isPackageManagerFile(path)) return "test";
    const inProject = this.pathInProject(path);
    const isNamedTest = TEST_FILE.test(path) || languageOf({ path, text: "" })?.project.testPath.test(inProject);
    // `test_runs.py` may be the tools for test runs. And in a folder whose name is a topic, a test is still a test.
    const isInDoubt = isNamedTest ? nameOfFile(path).startsWith("test_") : /(?:^|\/)test\//.test(inProject);
    return (isInDoubt ? this.holdsTests(path) : isNamedTest) ? "test" : byFolder;
  }

  /** Outside the root, only what lies below the named path counts: a server is no test for being kept in `/tmp/test/`. */
  private pathInProject(path: string): string {
    if (!OUTSIDE.test(path)) return path;
    const top = this.named.find((folder) => path.startsWith(`${folder}/`));
    if (top !== undefined) return path.slice(top.length + 1);
    return this.named.includes(path) ? nameOfFile(path) : path;
  }

  private purposeOfFolder(folder: string): Purpose {
    let purpose = this.folders.get(folder);
    if (!purpose) {
      const isAboveProject = OUTSIDE.test(folder) && this.named.some((named) => `${named}/`.startsWith(`${folder}/`));
      const dependency = this.dependencies.dependencyOf(folder);
      const isVetted = this.workspace.vetted !== undefined && dependency === undefined;
      const isTop = folder === "." || folder === "" || isAboveProject || isVetted;
      const outer = isTop ? "product" : this.purposeOfFolder(folderOf(folder));
      const name = isTop || dependency === folder || this.namesTopic(folder) ? "" : nameOfFile(folder);
      purpose = TEST_FOLDER.test(name) ? "test" : outer === "product" && EXAMPLE_FOLDER.test(name) ? "example" : outer;
      this.folders.set(folder, purpose);
    }
    return purpose;
  }

  private namesTopic(folder: string): boolean {
    const name = nameOfFile(folder);
    if (!TEST_FOLDER.test(name) && !EXAMPLE_FOLDER.test(name)) return false;
    if (/(?:^|\/)(?:com|org|net|io)\/example$/.test(folder)) return true;
    const files = this.workspace.list(folder);
    const isCode = files.includes("__init__.py") || GROUP_OF_CODE.test(nameOfFile(folderOf(folder)));
    if (name.startsWith("doc") && isCode) return true;
    const isInGroup = GROUP_OF_DEFINITIONS.test(nameOfFile(folderOf(folder)));
    if (isInGroup && files.some((file) => file.toLowerCase() === "skill.md")) return true;
    if (!TOPIC.test(name)) return false;
    // A package that is never published is the project's own site or test harness, unless it is a server for documents.
    const isProduct = (file: string): boolean => {
      const text = isManifest(file) ? this.workspace.read(`${folder}/${file}`)?.text : undefined;
      const isServer = (): boolean =>
        name !== "test" && LANGUAGES.some(({ project }) => project.sdkDependency.test(text ?? ""));
      return text !== undefined && (!/"private"\s*:\s*true/.test(text) || isServer());
    };
    return isInGroup || files.some((file) => file.toLowerCase() === "skill.md" || isProduct(file));
  }

  private nearest(folder: string, kind: string, marksPackage: (name: string) => boolean): string {
    const key = `${kind} ${folder}`;
    let found = this.packages.get(key);
    if (found === undefined) {
      const isHere = folder === "." || isArchiveFolder(folder) || this.workspace.list(folder).some(marksPackage);
      this.packages.set(key, (found = isHere ? folder : this.nearest(folderOf(folder), kind, marksPackage)));
    }
    return found;
  }
}
