// One analysis of a file, shared by all the rules.
import { resolve } from "node:path";
import type { TSESLint } from "@typescript-eslint/utils";
import { unreadable } from "../../src/engine/analyse";
import { applyPolicy } from "../../src/engine/policy/apply";
import type { Policy } from "../../src/engine/policy/policy";
import type { RawFinding } from "../../src/engine/raw-finding";
import { scanAlone } from "../../src/engine/single";
import { messageOf } from "../../src/model/errors";
import { PRODUCT } from "../../src/model/product";
import type { RuleId } from "../../src/model/rules";
import { pathFrom } from "../../src/repo/disk";
import { diskWorkspace } from "../../src/repo/workspace";
import { lintedFile, type LintedFile } from "./file";
import { termsFor } from "./settings";
import { Suggestions } from "./suggestions";

export interface Analysis {
  readonly file: LintedFile;
  readonly rawFindings: readonly RawFinding[];
  readonly fixable: ReadonlySet<RawFinding>;
  readonly suggestions: Suggestions;
  /** What is wrong with the policy or the settings, and the one rule that says so. */
  readonly fault?: { readonly message: string; readonly reporter: RuleId };
}

type Context = Pick<TSESLint.RuleContext<string, []>, "sourceCode" | "filename" | "cwd" | "settings">;

/** Keyed by what ESLint makes anew for each file, and for each pass of `--fix`. */
const analyses = new WeakMap<object, { settings: object; analysis: Analysis }>();

export function analysisOf(context: Context, rule: RuleId): Analysis {
  const { sourceCode, settings } = context;
  const known = analyses.get(sourceCode);
  // A caller of `Linter` may lint one parsed file again, under another configuration.
  if (known?.settings === settings) return known.analysis;
  const analysis = analyse(context, rule);
  analyses.set(sourceCode, { settings, analysis });
  return analysis;
}

function analyse({ sourceCode, filename, cwd, settings }: Context, firstRule: RuleId): Analysis {
  const { root, policy, fault } = termsFor(cwd, settings[PRODUCT]);
  const file = lintedFile(sourceCode, pathFrom(root, resolve(cwd, filename)));
  const { rawFindings, fixable } = scan(file, root, policy, firstRule);
  const suggestions = new Suggestions(file.source);
  if (fault === undefined) return { file, rawFindings, fixable, suggestions };
  // The policy that could not be read may protect samples which a fix would destroy.
  return { file, rawFindings, fixable: new Set(), suggestions, fault: { message: fault, reporter: firstRule } };
}

function scan(
  { source, read, findLandmarks }: LintedFile,
  root: string,
  policy: Policy,
  firstRule: RuleId,
): Pick<Analysis, "rawFindings" | "fixable"> {
  if (policy.ignore(source.path)) return { rawFindings: [], fixable: new Set() };
  try {
    return scanAlone(source, policy, { read, findLandmarks, workspace: diskWorkspace(root, [root]) });
  } catch (error) {
    // One file must neither end the whole run of ESLint nor pass by making the plugin fail, whichever rules are on.
    const raw = unreadable(source, `the scanner failed on it (${messageOf(error)})`, true);
    return {
      rawFindings: applyPolicy([raw], policy).rawFindings.map((kept) => ({ ...kept, rule: firstRule })),
      fixable: new Set(),
    };
  }
}
