// One file with its imports out of reach, as an editor, a library call or the probe has it.
import { formatOf } from "../languages";
import type { Document, Landmarks } from "../model/document";
import { EMPTY_WORKSPACE, type Source, type Workspace } from "../model/source";
import { Analyser } from "./analyse";
import type { Reanalyse } from "./fix/verify";
import { mergeFindings } from "./merge";
import { applyPolicy } from "./policy/apply";
import type { Policy } from "./policy/policy";
import { WorkspaceProject } from "./project";
import { factsOf, holdsTests } from "./project/facts";
import { Layout } from "./project/layout";
import { isServerInHiddenFolder, isSetAside } from "./prose/files";
import { declaresServer, dependsOnSdk, isOffered } from "./prose/servers";
import { isData } from "./prose/strings";
import type { RawFinding } from "./raw-finding";
import { findFixable } from "./verdict";

export interface Surroundings {
  /** Supplies the file's document, which may be parsed already. */
  readonly read?: (source: Source) => Document;
  readonly findLandmarks?: () => Landmarks;
  /** Only the manifest of the file's package is read from it. */
  readonly workspace?: Workspace;
  readonly withoutShortcuts?: boolean;
}

/** Makes a function that gives the findings of the file, or of another text under its path. */
function analyserFor(source: Source, policy: Policy, surroundings: Surroundings): Reanalyse {
  const { workspace = EMPTY_WORKSPACE, withoutShortcuts } = surroundings;
  const project = new WorkspaceProject({ workspace });
  if (surroundings.findLandmarks) project.documents.noteLandmarks(source, surroundings.findLandmarks);
  const analyser = new Analyser({ policy, project, withoutShortcuts });
  const layout = new Layout(workspace, [], () => holdsTests(source));
  const { isCode } = formatOf(source);
  const isTest = isCode && layout.purposeOf(source.path) === "test";
  const isInServer = (): boolean =>
    factsOf(source).importsSdk ||
    project.manifestsOf(layout.packageOf(source.path)).some((one) => dependsOnSdk(one) || declaresServer(one));
  const isLeftOut = isSetAside(source.path) && !isServerInHiddenFolder(source.path, factsOf(source));
  const hasProse = !isLeftOut && layout.purposeOf(source.path) !== "test" && (isCode || isData(source));
  return (text, document) => {
    const read = document ? () => document : surroundings.read;
    const { rawFindings, definitions, needsProsePass } = analyser.analyse(text, { isTest, read });
    const isServer = hasProse && needsProsePass && ((isCode && definitions.some(isOffered)) || isInServer());
    return isServer ? [...rawFindings, ...analyser.analyseProse(text).rawFindings] : rawFindings;
  };
}

export function findingsAlone(source: Source, policy: Policy, surroundings: Surroundings = {}): RawFinding[] {
  return mergeFindings(analyserFor(source, policy, surroundings)(source));
}

export function scanAlone(
  source: Source,
  policy: Policy,
  surroundings: Surroundings = {},
): { rawFindings: readonly RawFinding[]; fixable: ReadonlySet<RawFinding> } {
  const analyse = analyserFor(source, policy, surroundings);
  const known = mergeFindings(analyse(source));
  const { rawFindings } = applyPolicy(known, policy);
  return { rawFindings, fixable: findFixable(rawFindings, known, analyse) };
}
