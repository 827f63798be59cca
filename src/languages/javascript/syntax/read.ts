import type { parse as babelParse, ParserOptions, ParserPlugin } from "@babel/parser";
import { OutOfTimeError, timeLimitFor, withinTimeLimit } from "../../../formats/time-limit";
import { salvage } from "../../../formats/tolerant";
import type { Document, Problem } from "../../../model/document";
import { messageOf } from "../../../model/errors";
import { MAX_SCRIPT_LENGTH } from "../../../model/limits";
import type { Source } from "../../../model/source";
import { documentFromEstree } from "./estree";
import { landmarksIn } from "./landmarks";
import { repaired } from "./repairs";

type BabelFile = ReturnType<typeof babelParse>;

/** Whatever some runtime or compiler accepts is read: judging the code is not our job. */
const OPTIONS: ParserOptions = {
  sourceType: "unambiguous",
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
  allowNewTargetOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowSuperOutsideMethod: true,
  allowUndeclaredExports: true,
  attachComment: false,
  createImportExpressions: true,
  errorRecovery: true,
};

/** In plain TypeScript, `<T>x` is a cast. */
export const mayHaveJsx = (path: string): boolean => !/\.[cm]?ts$/i.test(path);

const DECORATORS = ["decorators", "decorators-legacy"] as const;

function pluginsFor(path: string, decorators: (typeof DECORATORS)[number]): ParserPlugin[] {
  const plugins: ParserPlugin[] = [
    decorators,
    "decoratorAutoAccessors",
    "deferredImportEvaluation",
    "deprecatedImportAssert",
    ["optionalChainingAssign", { version: "2023-07" }],
    "sourcePhaseImports",
  ];
  if (/\.[cm]?tsx?$/i.test(path)) plugins.push(["typescript", { dts: /\.d\.[cm]?ts$/i.test(path) }]);
  if (mayHaveJsx(path)) plugins.push("jsx");
  return plugins;
}

/** In a script of this length, as in JSX, the lexer nearly always meets something that only the parser can tell. */
const BUNDLE_LENGTH = 500_000;
/** Each costs another parse. */
const MAX_REPAIRS = 64;

/** TypeScript accepts both forms of decorator, and Babel one at a time: `export @a class`, or `@a().b`. */
function parseFile(parse: typeof babelParse, { path, text }: Source, repairs = 0): BabelFile {
  const errors: SyntaxError[] = [];
  for (const decorators of text.includes("@") ? DECORATORS : DECORATORS.slice(0, 1)) {
    try {
      return parse(text, { ...OPTIONS, plugins: pluginsFor(path, decorators) });
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      errors.push(error);
    }
  }
  const mayRepair = repairs < MAX_REPAIRS && /\.[cm]?tsx?$/i.test(path);
  const [next] = mayRepair ? errors.flatMap((error) => repaired(text, error) ?? []) : [];
  if (next === undefined) throw errors[0];
  return parseFile(parse, { path, text: next }, repairs + 1);
}

function problemOf(error: unknown): Problem {
  if (error instanceof OutOfTimeError) return { code: "limit", message: error.message };
  if (error instanceof RangeError) return { code: "limit", message: "The code nests too deeply to parse." };
  const message = messageOf(error).replace(/\.? \(\d+:\d+\)$/, "");
  return { code: "malformed", message: `${message}.`, offset: (error as { pos?: number }).pos };
}

function unparsed(source: Source, problem: Problem): Document {
  return { source, roots: [], problems: [problem], ...salvage(source) };
}

export function parseScript(
  source: Source,
): { file: BabelFile; problem?: undefined } | { file?: undefined; problem: Problem } {
  if (source.text.length > MAX_SCRIPT_LENGTH) {
    const message = `A script of more than ${MAX_SCRIPT_LENGTH / 1_000_000} million characters is not parsed.`;
    return { problem: { code: "limit", message } };
  }
  const { parse } = require("@babel/parser") as typeof import("@babel/parser");
  try {
    return { file: withinTimeLimit(() => parseFile(parse, source), timeLimitFor(source.text)) };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

export function readJavaScript(source: Source): Document {
  const { file, problem } = parseScript(source);
  if (!file) return unparsed(source, problem);
  const misleadsLexer = source.text.length >= BUNDLE_LENGTH || /x$/i.test(source.path);
  const landmarks = misleadsLexer ? landmarksIn(source, file.program, file.comments ?? []) : undefined;
  try {
    return { ...documentFromEstree(source, file.program), landmarks };
  } catch (error) {
    return unparsed(source, problemOf(error));
  }
}
