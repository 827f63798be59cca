// What the product knows about a programming language. Each has a folder, and a line in index.ts.
import type { Runtime } from "../evaluator/runtime";
import type { Document, Landmarks } from "../model/document";
import type { Source, Workspace } from "../model/source";
import type { Conventions } from "../recognition/match";
import type { Tokenized } from "./lexing/tokens";
import type { ProseRules } from "./prose/rules";

export interface Language {
  /** In lower case, as in `Format.name`. */
  readonly name: string;
  /** Of its source files, in lower case and without the dot. */
  readonly extensions: readonly string[];
  /** The programs that the `#!` line of a script may name. */
  readonly interpreters?: readonly string[];
  readonly project: ProjectLayout;
  /** Loads the larger part of the language. Most runs meet only a few languages, and some meet none. */
  readonly reader: () => SourceReader;
  readonly modules?: ModuleSystem;
}

/** Reads the language's source files. */
export interface SourceReader {
  /** Never throws: what it cannot finish is a problem. */
  readonly tokenize: (source: Source, findLandmarks?: () => Landmarks) => Tokenized;
  readonly proseRules: ProseRules;
  /** Makes the syntax tree. A language without a parser has no definitions. */
  readonly parse?: (source: Source) => Document;
  readonly runtime?: Runtime;
  readonly conventions?: Conventions;
}

/** How the language's projects are laid out. */
export interface ProjectLayout {
  /** Matches the name of a file that makes its folder a package. */
  readonly manifest: RegExp;
  /** Matches the path of a test, apart from the folder names that every language uses for tests. */
  readonly testPath: RegExp;
  /** Matches the start of a path in a package, if the build ships all below it. Names such as `docs` say nothing there. */
  readonly sourceFolder?: RegExp;
  /** Matches the text of a file that holds a test. */
  readonly testCode: RegExp;
  /** Matches a manifest that depends on an MCP SDK, or that declares an MCP server. */
  readonly sdkDependency: RegExp;
  /** Matches source code that imports an MCP SDK. */
  readonly sdkImport: RegExp;
  /** Matches source code that starts a server in a way of its own, with no `Server` in its name. */
  readonly startsServer?: RegExp;
}

/** The files of a workspace, with a memory that lasts for one scan. */
export interface Files extends Pick<Workspace, "read" | "list" | "folders"> {
  /** The path of every file. */
  all(): readonly string[];
  remember<Answer>(question: string, find: () => Answer): Answer;
}

/** How one file names another. */
export interface ModuleSystem {
  /** Whether `resolve` also leads into the workspace's other packages. If not, their manifests tell what they use. */
  readonly crossesPackages?: boolean;
  /** What a file may import, told without parsing it. Some of these may be no modules at all. */
  importsIn(text: string): readonly string[];
  /** The files that make up a module. None for a module outside the workspace. */
  resolve(module: string, importer: string, files: Files): readonly string[];
  /** The same, in one folder of the packages that are bundled with a server. */
  resolveInstalled?(module: string, folder: string, files: Files): readonly string[];
  /** The modules that a package's manifest runs or exports, as a file beside it would import them. */
  entryPoints?(manifest: Source, files: Files): readonly string[];
  /** The files whose top-level names a file sees without importing them, such as the rest of a Go package. */
  siblings?(path: string, files: Files): readonly string[];
}
