// Moves a module, with all that only it needs, out of a bundle's main file. Node reads all of that file before it starts.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

/**
 * Replaces a compiled module, which may export only functions, with one that loads it on the first call.
 * The bundler makes a chunk of each `import()`, and for Node it loads the chunk before that returns its promise.
 */
export function defer(file: string): void {
  const exports = readFileSync(file, "utf8").match(/^export .*/gm) ?? [];
  const names = exports.map((line) => /^export function (\w+)/.exec(line)?.[1]);
  if (names.includes(undefined)) throw new Error(`${file} cannot be deferred: it exports more than functions.`);
  const moved = file.replace(/\.js$/, ".deferred.js");
  const request = JSON.stringify(`./${basename(moved)}`);
  renameSync(file, moved);
  const lines = [
    "let loaded;",
    `const load = () => (loaded ??= (import(${request}), __webpack_require__(require.resolveWeak(${request}))));`,
    ...names.map((name) => `export const ${name} = (...given) => load().${name}(...given);`),
  ];
  writeFileSync(file, `${lines.join("\n")}\n`);
}
