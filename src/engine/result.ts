// What one file gives a scan, as plain data that can be reused for as long as what it depends on is unchanged.
import type { Definition, Gap, InstructionPlace } from "../model/definition";
import type { Listing, Skip } from "../model/report";
import { positionOf, type Location, type Span } from "../model/source";
import type { Analysis } from "./analyse";
import { listValue } from "./listing";
import { nameOfDefinition } from "./places/recognised";
import type { RawFinding } from "./raw-finding";
import { maskDefinition } from "./secrets";
import { withoutQuotedSecrets } from "./secrets/in-source";
import { walk } from "./walk";

export interface FileResult extends Pick<Analysis, "completes" | "isUnparsed" | "needsProsePass"> {
  /** False for a file that is binary or could not be opened. */
  readonly isRead: boolean;
  readonly rawFindings: readonly RawFinding[];
  readonly definitions: readonly FoundDefinition[];
  readonly skipped: readonly Skip[];
}

export interface FoundDefinition extends Omit<Listing, "package"> {
  /** The same from whichever file it is found. */
  readonly identity: string;
  readonly place?: InstructionPlace;
  readonly isServed?: boolean;
  readonly gap?: Gap;
  readonly isEncoded?: boolean;
  /** Where to point at it in `path`: its name, or else its first character. */
  readonly span: Span;
  /** Where its descriptions are spelled: those in the file that it was found in, and those in other files. */
  readonly ownTexts: readonly string[];
  readonly importedTexts: readonly string[];
}

export function resultOf(analysis: Analysis, path: string): FileResult {
  const { rawFindings, skipped, completes, isUnparsed, needsProsePass } = analysis;
  const definitions = withoutQuotedSecrets(analysis.definitions).map((one) => asData(one, path));
  return { isRead: true, rawFindings, definitions, skipped, completes, isUnparsed, needsProsePass };
}

const placeOf = ({ source, start }: Location): string => `${start}:${source.path}`;

function asData(definition: Definition, foundIn: string): FoundDefinition {
  const { kind, source } = definition;
  const name = nameOfDefinition(definition) ?? "";
  let holes = 0;
  const ownTexts: string[] = [];
  const importedTexts: string[] = [];
  walk(definition.value, {
    hole: () => holes++,
    text: (text, steps, isKey) => {
      if (isKey || (steps.length > 0 && steps.at(-1) !== "description")) return;
      if (text.source.path !== foundIn) importedTexts.push(placeOf(text));
      else if (kind === "schema") ownTexts.push(placeOf(text));
    },
  });
  const named = definition.name?.source.path === source.path ? definition.name : undefined;
  const span = {
    start: (named ?? definition).start,
    end: named?.end ?? Math.min(definition.start + 1, definition.end),
  };
  const { line, column } = positionOf(source, span.start);
  return {
    kind,
    name,
    path: source.path,
    line,
    column,
    value: maskDefinition(kind, listValue(definition)),
    holes,
    identity: `${kind} ${placeOf(definition)} ${name}`,
    place: definition.place,
    isEncoded: definition.isEncoded,
    isServed: definition.isServed,
    gap: definition.gap,
    span,
    ownTexts,
    importedTexts,
  };
}
