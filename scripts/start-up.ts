// Makes the command's bundle start sooner. Most of a small scan is Node reading the bundle's main file.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

/** Chunks, each with the modules in it that a clean manifest does not need. What only they import goes with them. */
const DEFERRED = {
  code: ["definitions/code/index"],
  javascript: ["formats/javascript/read"],
  python: ["formats/python/read"],
  go: ["formats/go/read"],
  markup: ["checks/markup/blocks", "checks/markup/comments", "checks/markup/styles", "formats/tolerant"],
  findings: ["checks/concealment", "engine/expose", "engine/fix/verify"],
  changes: ["engine/changes", "engine/listing", "engine/lock/check", "repo/comparison", "report/changes"],
  commands: ["library/tool", "repo/allow", "repo/approve", "repo/fix", "report/annotations", "report/sarif"],
};

/** Changes the compiled modules under `folder`, before they are bundled. */
export function deferModules(folder: string): void {
  for (const [chunk, modules] of Object.entries(DEFERRED))
    for (const module of modules) defer(join(folder, `${module}.js`), chunk);
}

/**
 * Replaces a compiled module, which may export only functions, with one that loads it on the first call.
 * The bundler makes a chunk of each `import()`, and for Node it loads the chunk before that returns its promise.
 */
function defer(file: string, chunk: string): void {
  const exports = readFileSync(file, "utf8").match(/^export .*/gm) ?? [];
  const names = exports.map((line) => /^export function\*? (\w+)/.exec(line)?.[1]);
  if (names.includes(undefined)) throw new Error(`${file} cannot be deferred: it exports more than functions.`);
  const moved = file.replace(/\.js$/, ".deferred.js");
  const request = JSON.stringify(`./${basename(moved)}`);
  renameSync(file, moved);
  const lines = [
    "let loaded;",
    `const load = () => (loaded ??= (import(/* webpackChunkName: "${chunk}" */ ${request}), __webpack_require__(require.resolveWeak(${request}))));`,
    ...names.map((name) => `export const ${name} = (...given) => load().${name}(...given);`),
  ];
  writeFileSync(file, `${lines.join("\n")}\n`);
}

/** V8 compiles `(function` at once. The arrow function round each module it would skim first, and then read again. */
export function withEagerModules(code: string): string {
  return code.replace(/^(\/\*+\/ )\(\(([\w, ]*)\) => \{/gm, "$1(function ($2) {");
}
