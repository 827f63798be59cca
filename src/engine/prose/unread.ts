// Finds the server packages that were not fully read. There, whatever could be a description is pinned as `text`.
import type { ProsePass } from ".";
import type { Gap } from "../../model/definition";
import type { Notice } from "../../model/report";
import { counted } from "../../model/wording";
import { shown } from "../finding";
import { isWithin, nameOfFile } from "../paths";
import { answersRequests } from "../project/facts";
import type { FoundDefinition } from "../result";
import { dependsOnSdk, isOffered } from "./servers";
import type { ProseText } from "./texts";

export interface Cause extends Pick<Gap, "words" | "functions" | "fields" | "isRegistered"> {
  readonly kind: Gap["cause"] | "unparsed" | "language" | "nothing";
  readonly path: string;
  readonly line?: number;
  /** What it registers may well be the definitions that were found elsewhere. It counts only if text is left over. */
  readonly isExplained?: boolean;
}

const REASONS: Readonly<Record<Cause["kind"], string>> = {
  definition: "what is registered at PLACE is worked out at run time",
  function: "the function that is registered at PLACE is chosen at run time",
  description: "the description at PLACE is worked out at run time",
  schema: "the parameters of the tool at PLACE are worked out at run time",
  text: "some text of the definition at PLACE is looked up at run time",
  code: "some text of the definition at PLACE comes from code that could not be followed",
  unparsed: "PLACE may hold definitions, and could not be read in full",
  language: "PLACE uses MCP in a language whose definitions are not recognised",
  nothing: "PLACE makes it an MCP server, but no tool, prompt or resource was found in it",
};

/** A client imports the SDK too. */
const SERVES =
  /(?<![\w/])(?:\w*\.)?(?:Add|New\w*|Fast)?(?:Mcp|MCP)?Server(?:[(<{]|::|\.[a-z]+\()|FastMCP[(<.]|(?:protocol|mcp|mcp-go|sdk)[./]server\b|Server(?:Handler|Transport)|Mcp(?:Agent|Handler|ServerTool)/;
/** As in `description Texts::FIND` or `description: Texts.find`. */
const DESCRIBED_BY_NAME = /(?:description|instructions)(?:'? =>|:| =|\()? ?(?:\w+(?:::|\.))+\$?(\w+)/g;

const isOfPart = ({ cause }: Gap): boolean => cause !== "definition" && cause !== "function";

export class Unread {
  private readonly causes = new Map<string, readonly Cause[]>();

  constructor(private readonly pass: ProsePass) {}

  /** Why a package was not fully read, if it was not. */
  causeIn(folder: string): Cause | undefined {
    const causes = this.causesIn(folder);
    const leavesText = (cause: Cause): boolean =>
      this.pass.servers
        .around(folder)
        .some((one) => this.pass.shippedIn(one).some((path) => this.pass.leftOver.in(path, [cause]).length > 0));
    const kinds = new Map(
      causes
        .toReversed()
        .map((cause) => [
          [
            cause.kind,
            cause.kind === "description" && cause.isRegistered && cause.path,
            cause.words,
            cause.functions,
            cause.fields,
          ].join(),
          cause,
        ]),
    );
    return causes.find(({ isExplained }) => !isExplained) ?? [...kinds.values()].reverse().find(leavesText);
  }

  /** The strings of a shipped file that are pinned. */
  pinnedIn(path: string): ProseText[] {
    const {
      servers,
      scan: { project },
    } = this.pass;
    const causes = servers.around(project.layout.packageOf(path)).flatMap((folder) => this.causesIn(folder));
    return causes.length > 0 ? this.pass.leftOver.in(path, causes) : [];
  }

  /** What a server offers, and the text that the policy names for it. A list of tools that no code loads is no offer. */
  private offersIn(folders: readonly string[]): FoundDefinition[] {
    const {
      files,
      scan: { project },
    } = this.pass;
    return this.pass.definitionsIn(folders).filter((definition) => {
      const { kind, path, place, gap } = definition;
      if (!isOffered(definition) || (gap && !isOfPart(gap))) return kind === "text" && !place;
      return project.languageAt(path) !== undefined || (nameOfFile(path) !== "manifest.json" && files.isLoaded(path));
    });
  }

  private causesIn(folder: string): readonly Cause[] {
    let causes = this.causes.get(folder);
    if (!causes) this.causes.set(folder, (causes = this.pass.servers.includes(folder) ? this.findCauses(folder) : []));
    return causes;
  }

  private findCauses(folder: string): Cause[] {
    const { scan, servers } = this.pass;
    const { project } = scan;
    const files = this.pass.definingIn(folder);
    const code = files.filter((path) => project.languageAt(path));
    const causes = code.flatMap((path): Cause[] => {
      const { definitions, isUnparsed } = scan.resultOf(path);
      if (isUnparsed) return [{ kind: "unparsed", path }];
      const isUnknownLanguage = !this.isRecognised(path) && this.serves(path);
      return isUnknownLanguage
        ? [this.languageCause(path, files)]
        : definitions.flatMap((definition) => this.causeOf(definition, folder) ?? []);
    });
    // Rails loads its gems with no import.
    const unrecognised = code.filter((path) => !this.isRecognised(path));
    const dependent = project.manifestsOf(folder).find(dependsOnSdk);
    if (dependent && causes.length === 0 && unrecognised.length > code.length / 2)
      causes.push(this.languageCause(dependent.path, files));
    if (causes.some(({ isExplained }) => !isExplained) || !servers.isServerItself(folder)) return causes;

    const isPart = servers.importersOf(folder).some((other) => servers.isServerItself(other));
    if (isPart || this.offersIn(servers.withImports(folder)).length > 0) return causes;
    const [manifest] = project.manifestsOf(folder);
    const usesSdk = code.some((path) => project.factsOf(path).importsSdk);
    const isDeclared =
      manifest &&
      scan.purposeOf(manifest.path) === "product" &&
      servers.declaresItself(folder) &&
      this.isRunnable(folder, code);
    const path = code.find((file) => this.serves(file)) ?? (isDeclared && !usesSdk ? manifest.path : undefined);
    return path === undefined ? causes : [{ kind: "nothing", path }, ...causes];
  }

  private languageCause(path: string, files: readonly string[]): Cause {
    const { scan } = this.pass;
    const fields = Array.from(
      (scan.project.read(path)?.text ?? "").matchAll(DESCRIBED_BY_NAME),
      ([, name = ""]) => name,
    );
    return { kind: "language", path, fields, isExplained: files.some(scan.isMetadata) };
  }

  private causeOf({ gap, path, line }: FoundDefinition, folder: string): Cause | undefined {
    if (!gap) return undefined;
    const { cause: kind, words, functions, fields, isRegistered } = gap;
    return { kind, words, functions, fields, isRegistered, path, line, isExplained: this.explains(folder, gap) };
  }

  /** The root of a repository may carry the registry's entry for a server that is in a package below it. */
  private isRunnable(folder: string, code: readonly string[]): boolean {
    const {
      servers,
      scan: { project },
    } = this.pass;
    const below = [...project.codeByPackage().keys()].filter((other) => other !== folder && isWithin(other, folder));
    return (code.length > 0 || below.length === 0) && !below.some((other) => servers.isServerItself(other));
  }

  private isRecognised(path: string): boolean {
    return this.pass.scan.project.languageAt(path)?.reader().conventions !== undefined;
  }

  private serves(path: string): boolean {
    const { project } = this.pass.scan;
    if (!project.factsOf(path).importsSdk) return false;
    if (!this.isRecognised(path)) return true;
    const text = project.read(path)?.text ?? "";
    return (
      [SERVES, project.languageAt(path)?.project.startsServer].some((one) => one?.test(text)) || answersRequests(text)
    );
  }

  /** Whether there are definitions that a gap may stand for: made by calls of its function, or registered nowhere else. */
  private explains(folder: string, gap: Gap): boolean {
    const { of, site } = gap;
    if (!of || isOfPart(gap)) return true;
    if (gap.isInMacro) return false;
    const folders = this.pass.servers.around(folder);
    const files = folders.flatMap((one) => this.pass.shippedIn(one));
    if (files.some((path) => this.pass.scan.resultOf(path).completes?.includes(site))) return true;
    const offers = this.offersIn(folders);
    const served = new Set(offers.flatMap(({ identity, isServed }) => (isServed ? identity : [])));
    return offers.some(({ kind, identity }) => (kind === "text" || kind.startsWith(of)) && !served.has(identity));
  }
}

export const VETTING_REMEDY = 'To see what it delivers, run "probe" on it in a sandbox.';

export function unreadNotice(folder: string, { kind, path, line }: Cause, pinned: number, isVetted: boolean): Notice {
  const subject = folder === "." ? "This server" : `The package ${shown(folder, 200)}`;
  const reason = REASONS[kind].replace("PLACE", () => shown(path, 200) + (line === undefined ? "" : `:${line}`));
  const listed = pinned === 1 ? "could be a description is" : "could be descriptions are";
  const fallback = pinned > 0 ? ` ${counted(pinned, "string")} that ${listed} listed as "text" instead.` : "";
  const remedy = isVetted
    ? VETTING_REMEDY
    : 'Name the files or wrapper functions that hold its definitions under "metadata" in the policy, or check the ' +
      'running server with "probe" ("server-command" in the Action).';
  return {
    code: "unread-definitions",
    message: `${subject} was not fully read: ${reason}.${fallback} ${remedy}`,
    path,
    line,
  };
}
