// Which files of a server package hold prose: its code, its data, and the text files that its code loads.
import { extensionOf } from "../../formats/extension";
import type { Source } from "../../model/source";
import { folderOf, isLockFile, nameOfFile } from "../paths";
import type { Facts } from "../project/facts";
import type { ScanView, Servers } from "./servers";
import { isData, MESSAGE_FILE } from "./strings";

/** An example gets copied, so its prose is checked. It is neither shown nor pinned. */
export type ProseUse = "shipped" | "example";

/** Settings of editors, CI and package managers, and what other people's tools wrote. */
const TOOLING = /(?:^|\/)\.[^./]|(?:^|\/)(?:[^/]*[.-]lock\.\w+|npm-shrinkwrap\.json|[jt]sconfig[^/]*\.json)$/;
const SAMPLES = /(?:^|\/)(?:testdata|(?:__)?(?:fixtures?|snapshots|mocks)(?:__)?)\//;
const TEXT_FILE =
  /\.(?:md[cx]?|markdown|txt|text|rst|adoc|prompty?|j2|jinja2?|te?mpl(?:ate)?|tpl|hbs|handlebars|mustache|liquid|ejs|erb|st|html?|xml|csv|tsv)$/i;
/** Such a file may be anything, so it counts only if code gives its whole name. */
const NO_EXTENSION = /(?:^|\/)[^./]+$/;
/** A project's own pages, which build scripts read too. */
const PAGE = /^(?:readme|change(?:log|s)|history|contributing|licen[cs]e|notice|security|code_of_conduct)\b/i;
/** What is in these folders goes into the built program. */
const RESOURCES = /(?:^|\/)(?:src\/\w*[mM]ain\/resources|Resources)\//;

const READS_FILES =
  /read_?(?:file|dir|text|all)|\bopen\(|go:embed|include_(?:str|dir|bytes)!|resource|\bFile\.|glob|file_get_contents|contentsOf|template|\.(?:md|txt|html)(?:\?\w+)?["']/i;
const COMMENT_LINE = /[\r\n][ \t]*(?:\/\/(?!go:embed)|#(?![[!])|\/?\*).*/;
const QUOTED_PATH = /(?:["'`]|"classpath:)([\w@.\\/*${}%?-]{1,300})(?=["'`])|\/\/go:embed (.*)/;
const COMMENT_OR_PATH = new RegExp(`${COMMENT_LINE.source}|${QUOTED_PATH.source}`, "g");
const BETWEEN_NAMES = /[\\/?\s]|\$?\{[^} ]*\}|%s|\*/;

/** Whether a file that is not code is of a kind that holds words. */
export function mayBeLoaded(path: string): boolean {
  const isText = TEXT_FILE.test(path) || NO_EXTENSION.test(path);
  return !isLockFile(path) && (isText || MESSAGE_FILE.test(path) || isData({ path, text: "" }));
}

/** Such a file has prose only if shipped code imports or loads it. */
export const isSetAside = (path: string): boolean => TOOLING.test(path) || SAMPLES.test(path);

/** A project may keep a server for its own developers in a folder such as `.mcp`. */
export const isServerInHiddenFolder = (path: string, { importsSdk }: Facts): boolean =>
  importsSdk && !SAMPLES.test(path);

/** The names of files and folders that a source file may load. */
export function pathNamesIn(source: Source | undefined): string[] {
  if (!source || !READS_FILES.test(source.text)) return [];
  const text = `\n${source.text}`;
  const paths = new Set<string>();
  for (let match; (match = COMMENT_OR_PATH.exec(text));) paths.add(match[1] ?? match[2] ?? "");
  const names = new Set([...paths].join(" ").split(BETWEEN_NAMES));
  // .NET names an embedded resource by its path, with dots for slashes.
  for (const name of names) if (name.includes(".")) names.add(name.split(".").slice(-2).join("."));
  return [...names];
}

export class ProseFiles {
  private readonly namesIn: (path: string) => readonly string[];
  private readonly names = new Map<string, Set<string>>();

  constructor(
    private readonly scan: ScanView,
    private readonly servers: Servers,
  ) {
    const { project } = scan;
    this.namesIn = project.memo.derived("pathNames", (path) => pathNamesIn(project.read(path)));
  }

  useOf(path: string): ProseUse | undefined {
    const use = this.mayHoldProse(path) ? this.useInServer(path) : undefined;
    if (!use || !this.servers.includes(this.scan.project.layout.packageOf(path))) return undefined;
    if (use === "shipped" || this.scan.project.languageAt(path)) return use === "if loaded" ? undefined : use;
    return this.isLoaded(path) ? "shipped" : use === "example" ? use : undefined;
  }

  /** By its path alone. */
  mayHoldProse(path: string): boolean {
    return !this.scan.isIgnored(path) && (this.scan.project.languageAt(path) !== undefined || mayBeLoaded(path));
  }

  /** Whether shipped code names the file, or its folder along with its extension or stem. */
  isLoaded(path: string): boolean {
    const { layout } = this.scan.project;
    const home = layout.packageOf(path);
    const name = nameOfFile(path);
    const isDocumentation = PAGE.test(name) || layout.purposeOf(path) !== "product" || TOOLING.test(path);
    const names = this.namesLoadedBy(home, isDocumentation);
    if (NO_EXTENSION.test(name)) return names.has(name);
    if (names.has(name)) return true;
    if (PAGE.test(name)) return false;
    const extension = `.${extensionOf(path)}`;
    const folders = folderOf(home === "." ? path : path.slice(home.length + 1)).split("/");
    const isInNamedFolder = folders.some((folder) => folder !== "." && folder !== "src" && names.has(folder));
    const isNamedInPart = names.has(extension) || names.has(name.slice(0, -extension.length));
    if (isDocumentation) return isInNamedFolder && isNamedInPart;
    return names.has(folders.at(-1) ?? "") ? folders.at(-1) !== "." || isNamedInPart : isInNamedFolder && isNamedInPart;
  }

  private useInServer(path: string): ProseUse | "if loaded" {
    const { scan } = this;
    if (TEXT_FILE.test(path) || (NO_EXTENSION.test(path) && !scan.project.languageAt(path)))
      return RESOURCES.test(path) && scan.purposeOf(path) === "product" ? "shipped" : "if loaded";
    // In somebody else's package, the name of a folder does not show that its code never runs.
    const { project } = scan;
    const mayRun = (): boolean =>
      project.languageAt(path) !== undefined &&
      (project.isVetted || isServerInHiddenFolder(path, project.factsOf(path)));
    if (isSetAside(path) && !mayRun()) return scan.isImported(path) ? "shipped" : "if loaded";
    const purpose = scan.purposeOf(path);
    return purpose === "product" ? "shipped" : purpose === "example" ? purpose : "if loaded";
  }

  /** Documentation is also read by the scripts that build and publish it, so there only a server's own code counts. */
  private namesLoadedBy(folder: string, byServerCode: boolean): ReadonlySet<string> {
    const key = `${byServerCode} ${folder}`;
    let names = this.names.get(key);
    if (!names) {
      const { scan } = this;
      const isServerCode = (path: string): boolean =>
        scan.project.factsOf(path).importsSdk || scan.resultOf(path).definitions.length > 0;
      const code = [folder, ...this.servers.importersOf(folder)]
        .flatMap((one) => this.servers.codeIn(one))
        .filter((path) => scan.purposeOf(path) === "product" && (!byServerCode || isServerCode(path)));
      this.names.set(key, (names = new Set()));
      for (const path of code) for (const name of this.namesIn(path)) names.add(name);
    }
    return names;
  }
}
