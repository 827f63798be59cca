// What can be told of a source file without parsing it.
import { languageOf } from "../../languages";
import type { Source } from "../../model/source";

export interface Facts {
  readonly language?: string;
  /** As the source spells them. */
  readonly imports: readonly string[];
  /** Or it does an SDK's work, and answers the protocol's requests itself. */
  readonly importsSdk: boolean;
  /** It may pass on all the names of another module. */
  readonly hasStarImport: boolean;
  /** The names that it may assign to in other files. */
  readonly assignedNames: readonly string[];
}

const NO_FACTS: Facts = { imports: [], importsSdk: false, hasStarImport: false, assignedNames: [] };

/** A search for a rare character is the quickest. */
const STAR_IMPORT = /\*(?<=(?:export|import) ?\*)/;
const ASSIGNED_MEMBER = /\.(?<!(?:self|this|cls)\.)(\w+)(?= ?\+?=[^=>])/g;
/** Where a package's files share their names, no dot is needed. */
const ASSIGNED_NAME = /= (?<=\b(\w+) \+?= )/g;
/** A branch on the request's method, or a handler under its name. A client only sends the name. */
const HANDLES_TOOLS =
  /(?:\b(?:case|when|equals\()|==)\s{0,8}["']tools\/list["']|["']tools\/list["'](?:\s{0,8}(?:=>|->|==)|\.equals\()/;

export const answersRequests = (text: string): boolean => text.includes("tools/list") && HANDLES_TOOLS.test(text);

export function factsOf(source: Source | undefined): Facts {
  const language = source && languageOf(source);
  if (!source || !language) return NO_FACTS;
  const { text } = source;
  const assignments = text.matchAll(language.modules?.siblings ? ASSIGNED_NAME : ASSIGNED_MEMBER);
  return {
    language: language.name,
    imports: [...new Set(language.modules?.importsIn(text))],
    importsSdk: language.project.sdkImport.test(text) || answersRequests(text),
    hasStarImport: STAR_IMPORT.test(text) || text.includes("__exportStar"),
    assignedNames: [...new Set(Array.from(assignments, ([, name = ""]) => name))],
  };
}

export function holdsTests(source: Source | undefined): boolean {
  return source !== undefined && languageOf(source)?.project.testCode.test(source.text) === true;
}
