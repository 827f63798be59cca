// The prose pass over a scan. Recognition only names text. This pass needs none of it, and sees that no text of a
// server package goes unchecked, unshown or, where the package was not fully read, unpinned.
import { groupBy } from "../../model/collections";
import type { Notice } from "../../model/report";
import { isWithin, nameOfFile } from "../paths";
import type { FoundDefinition } from "../result";
import { passagesOf, type Passage } from "./changes";
import { ProseFiles } from "./files";
import { LeftOver } from "./left-over";
import { Servers, type ScanView } from "./servers";
import { textsOf, type ProseText } from "./texts";
import { Unread, unreadNotice } from "./unread";

export class ProsePass {
  readonly servers: Servers;
  readonly files: ProseFiles;
  readonly leftOver: LeftOver;
  readonly textsIn: (path: string) => readonly ProseText[];
  private readonly unread: Unread;
  private readonly shipped = new Map<string, readonly string[]>();
  private filesByPackage?: ReadonlyMap<string, readonly string[]>;

  constructor(readonly scan: ScanView) {
    const { project } = scan;
    this.servers = new Servers(scan);
    this.files = new ProseFiles(scan, this.servers);
    this.leftOver = new LeftOver(this);
    this.unread = new Unread(this);
    this.textsIn = project.memo.derived("texts", (path) => {
      const source = project.read(path);
      return source ? textsOf(source, project.documents.stringsOf(source)) : [];
    });
  }

  /** The files of a package whose prose is shipped. */
  shippedIn(folder: string): readonly string[] {
    let paths = this.shipped.get(folder);
    if (!paths)
      this.shipped.set(folder, (paths = this.allIn(folder).filter((path) => this.files.useOf(path) === "shipped")));
    return paths;
  }

  /** Those, and the files that give it definitions although their prose is left out. */
  definingIn(folder: string): readonly string[] {
    const { scan } = this;
    const others = this.allIn(folder).filter((path) =>
      scan.isIgnored(path) ? scan.isImported(path) : scan.isMetadata(path),
    );
    return [...new Set([...this.shippedIn(folder), ...others])];
  }

  definitionsIn(folders: readonly string[]): FoundDefinition[] {
    const files = folders.flatMap((folder) => this.definingIn(folder));
    return files.flatMap((path) => this.scan.resultOf(path).definitions);
  }

  /**
   * The notices and `text` definitions for the scanned files. Whether a package was fully read depends on all of its
   * files, so a scan of a few of them asks only if they have text that no definition of theirs shows.
   */
  findUnread(paths: readonly string[], folders: readonly string[]): { notices: Notice[]; texts: FoundDefinition[] } {
    const notices: Notice[] = [];
    const texts: FoundDefinition[] = [];
    const causes = [...groupBy(paths, (path) => this.scan.project.layout.packageOf(path))].flatMap(
      ([folder, inPackage]) => {
        const isWhole = folders.some((named) => isWithin(folder, named));
        if (!isWhole && !inPackage.some((path) => this.leftOver.mayBeIn(path))) return [];
        const shipped = new Set(this.servers.includes(folder) ? this.shippedIn(folder) : []);
        const pinned = inPackage.flatMap((path) => (shipped.has(path) ? this.definitionsFrom(path) : []));
        for (const text of pinned) texts.push(text);
        const cause = this.unread.causeIn(folder);
        return cause && (isWhole || pinned.length > 0 || inPackage.includes(cause.path)) ? { folder, cause } : [];
      },
    );
    const counts = groupBy(texts, ({ path }) => this.scan.project.layout.packageOf(path));
    for (const { folder, cause } of causes) {
      const count = this.servers.around(folder).reduce((sum, one) => sum + (counts.get(one)?.length ?? 0), 0);
      notices.push(unreadNotice(folder, cause, count, this.scan.project.isVetted));
    }
    return { notices, texts };
  }

  /** The shipped files with prose, in the servers that some of `paths` are a part of. */
  shippedAround(paths: Iterable<string>): Set<string> {
    const folders = new Set([...paths].map((path) => this.scan.project.layout.packageOf(path)));
    const around = [...folders].flatMap((folder) =>
      this.servers.includes(folder) ? this.servers.withImports(folder) : [],
    );
    return new Set(around.flatMap((folder) => this.shippedIn(folder)));
  }

  passagesIn(path: string): Passage[] {
    return this.scan.project.loadedAs(path) ? [] : passagesOf(path, this.textsIn(path));
  }

  private definitionsFrom(path: string): FoundDefinition[] {
    const distinct = new Map(
      this.unread
        .pinnedIn(path)
        .toReversed()
        .map((text) => [text.value, text]),
    );
    return [...distinct.values()].reverse().map(({ value, label, kind, line, column, start, end }) => {
      const name =
        kind === "file"
          ? nameOfFile(path)
          : kind === "doc"
            ? `documentation of ${label ?? "a file"}`
            : (label ?? "string");
      const span = { start, end: Math.min(end, start + 1) };
      const identity = `text ${start}:${path} ${value}`;
      return {
        kind: "text",
        name,
        path,
        line,
        column,
        value,
        holes: 0,
        identity,
        span,
        ownTexts: [],
        importedTexts: [],
      };
    });
  }

  private allIn(folder: string): readonly string[] {
    const { project } = this.scan;
    this.filesByPackage ??= groupBy(project.allFiles(), (path) => project.layout.packageOf(path));
    return this.filesByPackage.get(folder) ?? [];
  }
}
