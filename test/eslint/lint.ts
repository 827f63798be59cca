// Running ESLint in this process, on the plugin's source.
import json from "@eslint/json";
import typescriptParser from "@typescript-eslint/parser";
import { Linter } from "eslint";
import plugin from "../../rules";

const EVERY_FILE = { files: [() => true] };
export const TYPESCRIPT = { languageOptions: { parser: typescriptParser } };
export const jsonLanguage = (dialect = "json") => ({ plugins: { json }, language: `json/${dialect}` });

/** Source code for a tool. The description is spelled as it is given, quotes included. */
export const registration = (description, name = '"format"') =>
  `server.registerTool(${name}, { description: ${description} }, run);\n`;
export const manifest = (description) =>
  `{ "name": "format", "description": ${description}, "inputSchema": { "type": "object" } }\n`;

function setUp({ filename = "server.js", preset = "recommended", config = [], cwd, Engine = Linter }) {
  const linter = new Engine({ cwd });
  return { linter, configs: [EVERY_FILE, plugin.configs[preset], ...[config].flat()], filename: filename ?? undefined };
}

function parsed(messages) {
  const fatal = messages.find((message) => message.fatal || message.ruleId === null);
  if (fatal) throw new Error(`ESLint could not lint the sample: ${fatal.message}`);
  return messages;
}

/** A `filename` of null lints unnamed text. */
export function lint(code, options = {}) {
  const { linter, configs, filename } = setUp(options);
  return parsed(linter.verify(code, configs, { filename }));
}

/** Through all of ESLint's passes. */
export function fix(code, options = {}) {
  const { linter, configs, filename } = setUp(options);
  const { output, messages } = linter.verifyAndFix(code, configs, { filename });
  return { output, messages: parsed(messages) };
}

export const idOf = ({ ruleId }) => ruleId.replace("mcp-plainsight/", "");
export const rangeOf = ({ line, column, endLine, endColumn }) => [line, column, endLine, endColumn];
export const edited = (code, { range, text }) => code.slice(0, range[0]) + text + code.slice(range[1]);

/** The range of the last `run` in `code`, whose lines end at LF. */
export function rangeIn(code, run) {
  const start = code.lastIndexOf(run);
  if (start < 0) throw new Error("The sample does not hold the run.");
  return [start, start + run.length].flatMap((offset) => {
    const lines = code.slice(0, offset).split("\n");
    return [lines.length, lines.at(-1).length + 1];
  });
}
