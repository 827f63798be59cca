// One file, from its text to its findings and definitions.
import { countHiddenEscapes } from "../formats/escapes";
import { formatOf, languageOf, readDocument } from "../languages";
import { mayHaveProseFinding } from "../languages/prose/prefilter";
import { NO_RECOGNITION, type Definition, type Recognition } from "../model/definition";
import type { Document, Format, Problem } from "../model/document";
import { MAX_HITS } from "../model/limits";
import type { Skip } from "../model/report";
import { positionOf, type Location, type Source } from "../model/source";
import { literalText } from "../model/text";
import type { Value } from "../model/value";
import type { CodeRecognizer } from "../recognition/code";
import { hintsAtData, recognizeData } from "../recognition/data";
import { withInstallLinks } from "../recognition/data/install-links";
import { mayConceal } from "../unicode/candidates";
import { isLockFile, isPackageManagerFile, nameOfFile } from "./paths";
import {
  findLiterals,
  inspectEscapes,
  inspectFileName,
  inspectLiterals,
  MESSAGE_LENGTH,
  spellsMessage,
  withoutClaimed,
  withoutWarningsIn,
} from "./places/other";
import { inspectProse } from "./places/prose";
import { inspectRecognition } from "./places/recognised";
import { inspectSalvaged } from "./places/salvaged";
import type { Policy } from "./policy/policy";
import { WorkspaceProject } from "./project";
import { mayBeLoaded } from "./prose/files";
import { startOf, type RawFinding } from "./raw-finding";

export interface Analysis {
  readonly rawFindings: readonly RawFinding[];
  readonly definitions: readonly Definition[];
  readonly skipped: readonly Skip[];
  readonly completes?: readonly string[];
  /** It may hold a definition, and did not parse. */
  readonly isUnparsed?: boolean;
  /** The prose pass may find something in it. */
  readonly needsProsePass?: boolean;
}

export interface AnalyserOptions {
  readonly policy: Policy;
  readonly project: WorkspaceProject;
  /** Decode, parse and search everything, hints or none. A test holds the findings equal. */
  readonly withoutShortcuts?: boolean;
}

export interface Treatment {
  /** Test code that the product does not reach. It is searched only if it may hide something, and mostly warns. */
  readonly isTest?: boolean;
  /** Supplies the file's document, which may be parsed already. */
  readonly read?: (source: Source) => Document;
  /** With this many runs or more, the file is cut short. */
  readonly most?: number;
}

/** Data files up to this size are parsed even with no hint, so that a broken one is listed. */
const SMALL_DATA = 8 * 1024;
const DATA_FORMATS = new Set<Format["name"]>(["json", "yaml", "toml"]);
const MENTIONS_MCP = /mcp|modelcontext|input_?schema|registerTool/i;

/** Making one compiles its prefilter, so each is kept for the wrapper functions that it was made with. */
const RECOGNIZERS = new Map<string, CodeRecognizer | undefined>();

export function recognizerFor(source: Source, wrappers: readonly string[]): CodeRecognizer | undefined {
  const language = languageOf(source);
  const key = [language?.name, ...wrappers].join(" ");
  if (language && !RECOGNIZERS.has(key)) {
    const { runtime, conventions } = language.reader();
    const code = (): typeof import("../recognition/code") => require("../recognition/code");
    RECOGNIZERS.set(key, runtime && conventions && new (code().CodeRecognizer)(runtime, conventions, wrappers));
  }
  return RECOGNIZERS.get(key);
}

export class Analyser {
  private readonly policy: Policy;

  constructor(private readonly options: AnalyserOptions) {
    this.policy = options.policy;
  }

  analyse(source: Source, { isTest, read = readDocument, most = MAX_HITS }: Treatment = {}): Analysis {
    const format = formatOf(source);
    const literals = findLiterals(source);
    const { withoutShortcuts } = this.options;
    // The lock repeats, in escapes, what was judged where it is defined.
    const isLock = isLockFile(source.path) && !this.options.project.isVetted;
    const hiddenEscapes = countHiddenEscapes(source.text, MESSAGE_LENGTH);
    const { rawFindings: escapes, runs: escapedRuns } =
      !isLock && (withoutShortcuts || hiddenEscapes === MESSAGE_LENGTH)
        ? inspectEscapes(source)
        : { rawFindings: [], runs: 0 };
    const isUnusedProgram = isTest === true && isPackageManagerFile(source.path);
    // What is concealed in code may be on its way to a definition in another file, and needs no hint for that.
    const isSuspect = format.isCode && !isUnusedProgram && literals.length + hiddenEscapes > 0;
    const isSearched = !isLock && !isUnusedProgram && (!isTest || isSuspect || mayMislead(source.text));
    let hinted: boolean | undefined;
    const isHinted = (): boolean => (hinted ??= isSearched && this.hintsAtDefinition(source, format));
    const isSmallData = DATA_FORMATS.has(format.name) && source.text.length <= SMALL_DATA;
    const isParsed = isSuspect || isSmallData || isHinted() || (withoutShortcuts && isSearched);
    const document = isParsed ? read(source) : undefined;
    const isWanted = isSuspect ? spellsConcealable : undefined;
    const found =
      document && isSearched ? this.recognize(document, withoutShortcuts ? () => true : isWanted) : NO_RECOGNITION;
    const recognition = isSearched ? withInstallLinks(found, source) : found;

    const identifiers = format.isCode && literals.length > 0 ? (document?.oddIdentifiers ?? []) : undefined;
    const classMembers: Location[] = [];
    const { reservedNames } = this.policy;
    const recognised = [
      ...inspectRecognition(recognition, { reservedNames, path: source.path, most, classMembers }),
      ...inspectSalvaged(
        document?.salvaged?.length && isHinted() ? document.salvaged : [],
        format.isCode,
        source.path,
        most,
      ),
    ];
    const unclaimed = identifiers?.length ? literals : withoutClaimed(literals, recognised, source);
    const literal = withoutWarningsIn(classMembers, inspectLiterals(source, unclaimed.slice(0, most), identifiers));
    const rawFindings = [...recognised, ...literal, ...escapes.slice(0, most), ...inspectFileName(source)];

    const problems = [...(document?.problems ?? []), ...recognition.problems];
    const isFlooded = Math.max(literals.length, escapes.length, recognised.length) >= most || escapedRuns >= MAX_HITS;
    if (isFlooded) problems.push({ code: "limit", message: "it has more hidden characters than a scan can list" });
    const skipped = listProblems(source, problems);
    const cutShort = skipped
      .filter(({ code }) => code === "limit")
      .map(({ message }) => unreadable(source, message, isHinted() || isFlooded || recognition !== found));
    return {
      rawFindings: [...(isTest ? rawFindings.map(discount) : rawFindings), ...cutShort],
      definitions: recognition.definitions,
      skipped,
      completes: recognition.completes,
      isUnparsed: problems.length > 0 && isHinted(),
      needsProsePass:
        !isTest &&
        (format.isCode || mayBeLoaded(source.path)) &&
        (withoutShortcuts || mayConceal(source.text) || mayHaveProseFinding(source)),
    };
  }

  /** For a file of a server package. */
  analyseProse(source: Source, most = MAX_HITS): Pick<Analysis, "rawFindings" | "skipped"> {
    const prose = this.options.project.documents.stringsOf(source, { keeps: true });
    const { rawFindings, problems } = inspectProse(source, prose, most);
    const skipped = listProblems(source, problems);
    const cutShort = skipped.filter(({ code }) => code === "limit");
    return {
      rawFindings: [...rawFindings, ...cutShort.map(({ message }) => unreadable(source, message, true))],
      skipped,
    };
  }

  private hintsAtDefinition(source: Source, format: Format): boolean {
    const { metadata, content, wrappers } = this.policy;
    if (metadata(source.path) || content(source.path)) return true;
    if (!format.isCode && this.options.project.loadedAs(source.path)) return true;
    return format.isCode ? (recognizerFor(source, wrappers)?.hintsAt(source.text) ?? false) : hintsAtData(source);
  }

  private recognize(document: Document, isWanted?: (text: string) => boolean): Recognition {
    const { source, program } = document;
    const { project } = this.options;
    let concerned: boolean | undefined;
    const concernsMcp = (): boolean =>
      (concerned ??= MENTIONS_MCP.test(source.text) || project.packageConcernsMcp(source.path));
    const recognizer = program && recognizerFor(source, this.policy.wrappers);
    const isLoadable = !formatOf(source).isCode && !this.policy.metadata(source.path);
    const found = recognizer
      ? recognizer.recognize(program, { project, concernsMcp, isWanted })
      : recognizeData(document, isLoadable ? project.loadedAs(source.path) : undefined);
    const named = this.policy.metadata(source.path) ? wholeOf(document) : [];
    const label = nameOfFile(source.path);
    return {
      ...found,
      definitions: [
        ...found.definitions,
        ...named.map((value): Definition => ({
          kind: "text",
          label,
          value,
          source,
          start: value.start,
          end: value.end,
        })),
      ],
      content: [...found.content, ...(this.policy.content(source.path) ? wholeOf(document) : [])],
    };
  }
}

function spellsConcealable(text: string): boolean {
  return mayConceal(text) || countHiddenEscapes(text, 1) > 0;
}

/** Whether a test may hold markup or a look-alike letter, which are worth a warning in a definition. */
function mayMislead(text: string): boolean {
  return text.includes("<!--") || /[\u0370-\u052f](?:[a-zA-Z]|(?<=[a-zA-Z].))/.test(text);
}

/** All that a file says, for one that the policy names. */
function wholeOf({ source, body, frontMatter, roots }: Document): readonly Value[] {
  if (body) return frontMatter ? [frontMatter, body()] : [body()];
  return roots.length > 0 ? roots : [literalText(source)];
}

/** Tests are full of hostile samples. Only a message that no reviewer could see stays an error. */
function discount(raw: RawFinding): RawFinding {
  const { found, at } = raw;
  const isLiteralMessage = found?.role === "file" && found.text === at.source.text && spellsMessage(found.hit);
  return { ...raw, inTest: true, severity: isLiteralMessage ? "error" : "warning" };
}

/** One entry for each kind of problem, since the first fault usually causes the rest. */
function listProblems(source: Source, problems: readonly Problem[]): Skip[] {
  return (["limit", "malformed"] as const).flatMap((code) => {
    const problem = problems.find((candidate) => candidate.code === code);
    if (!problem) return [];
    const line = problem.offset === undefined ? "" : ` (line ${positionOf(source, problem.offset).line})`;
    return { path: source.path, code, message: `${problem.message.replace(/\.$/, "")}${line}` };
  });
}

export const UNREADABLE_REMEDY = 'Fix that, or name the file under "ignore" in the policy.';

export function unreadable(source: Source, cause: string, mayHoldMetadata: boolean): RawFinding {
  return {
    rule: "no-unreadable-file",
    severity: mayHoldMetadata ? "error" : "warning",
    message: `This file was not read in full: ${cause}. ${UNREADABLE_REMEDY}`,
    at: startOf(source),
    place: "other",
    evidence: source.path,
  };
}
