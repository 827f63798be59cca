import type { ParserOptions, ParserPlugin } from "@babel/parser";
import type { Document, Problem } from "../../model/document";
import { messageOf } from "../../model/errors";
import { MAX_PARSE_MILLISECONDS, MAX_SCRIPT_LENGTH } from "../../model/limits";
import type { Source } from "../../model/source";
import { ranOutOfTime, withinTimeLimit } from "../time-limit";
import { salvage } from "../tolerant";
import { documentFromEstree } from "./estree";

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
  errorRecovery: true,
};

function pluginsFor(path: string): ParserPlugin[] {
  const plugins: ParserPlugin[] = [
    ["estree", { classFeatures: true }],
    "decorators",
    "decoratorAutoAccessors",
    "deprecatedImportAssert",
  ];
  if (/\.[cm]?tsx?$/i.test(path)) plugins.push(["typescript", { dts: /\.d\.[cm]?ts$/i.test(path) }]);
  // In plain TypeScript, `<T>x` is a cast.
  if (!/\.[cm]?ts$/i.test(path)) plugins.push("jsx");
  return plugins;
}

function problemOf(error: unknown, milliseconds: number): Problem {
  if (ranOutOfTime(error)) return { code: "limit", message: `Parsing took more than ${milliseconds / 1000} seconds.` };
  if (error instanceof RangeError) return { code: "limit", message: "The code nests too deeply to parse." };
  const message = messageOf(error).replace(/\.? \(\d+:\d+\)$/, "");
  return { code: "malformed", message: `${message}.`, offset: (error as { pos?: number }).pos };
}

function unparsed(source: Source, problem: Problem): Document {
  return { source, roots: [], problems: [problem], ...salvage(source) };
}

export function readJavaScript(source: Source): Document {
  const millions = Math.max(1, Math.ceil(source.text.length / 1_000_000));
  if (source.text.length > MAX_SCRIPT_LENGTH) {
    return unparsed(source, {
      code: "limit",
      message: `A script of more than ${MAX_SCRIPT_LENGTH / 1_000_000} million characters is not parsed.`,
    });
  }
  // The limit is for input that the parser is slow on. A large bundle gets time in proportion.
  const milliseconds = MAX_PARSE_MILLISECONDS * millions;
  const { parse } = require("@babel/parser") as typeof import("@babel/parser");
  try {
    const { program } = withinTimeLimit(
      () => parse(source.text, { ...OPTIONS, plugins: pluginsFor(source.path) }),
      milliseconds,
    );
    return documentFromEstree(source, program);
  } catch (error) {
    return unparsed(source, problemOf(error, milliseconds));
  }
}
