// Builds dist/ from nothing. One bundler run makes every entry point, so they share their code.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, type OutputChunk } from "rolldown";
import { declarationsFor } from "./bundle/declarations";
import { layout } from "./bundle/layout";
import { lazyRequires } from "./bundle/lazy-requires";
import { licensesFor } from "./bundle/licenses";

/** The statements of src/index.ts that export values. Each names a module in src/library. */
const LIBRARY_EXPORTS = [
  ...readFileSync("src/index.ts", "utf8").matchAll(
    /^(?<list>export \{[^}]*\}) from "\.\/library\/(?<name>[\w-]+)";$/gm,
  ),
].map(({ groups }) => groups as { list: string; name: string });

const ENTRIES = {
  "action/index": "src/action/main.ts",
  "cli/index": "src/cli/main.ts",
  "eslint/index": "rules/index.ts",
  "library/index": "src/index.ts",
  "library/scan": "src/library/scan.ts",
  "library/scan-outside-node": "src/library/scan-outside-node.ts",
  // Separate files, so that a host's bundler can leave out those that the host does not import.
  ...Object.fromEntries(LIBRARY_EXPORTS.map(({ name }) => [`library/${name}`, `src/library/${name}.ts`])),
};

function write(path: string, content: string): void {
  const file = join("dist", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

async function bundle(): Promise<OutputChunk[]> {
  const { plugin, groups, chunkFileNames } = layout(ENTRIES["action/index"]);
  const { output } = await build({
    input: ENTRIES,
    platform: "node",
    // Node, or a host's bundler, resolves these by `imports` in package.json.
    external: /^#/,
    transform: { target: "node20" },
    plugins: [lazyRequires(), plugin],
    // A warning, such as an import that is not found, would otherwise become a fault at run time.
    onLog: (level, log, handle) => handle(level === "warn" ? "error" : level, log),
    // On a busy machine, this one would fail a sound build.
    checks: { bundlerTimings: false },
    output: {
      dir: "dist",
      // Node 20 cannot `require` an ES module, and the synchronous API loads parsers on first use.
      format: "cjs",
      strict: true,
      chunkFileNames,
      codeSplitting: { groups },
      // Dependencies hold a few invisible characters, and this repository commits none.
      charset: "ascii",
      comments: false,
    },
  });
  return output.filter((file) => file.type === "chunk");
}

function writeLicenses(chunks: readonly OutputChunk[]): void {
  const sourcesOf = (isAction: boolean): string[] =>
    chunks.filter(({ fileName }) => fileName.startsWith("action/") === isAction).flatMap((chunk) => chunk.moduleIds);
  const unicode = `Unicode data\nUnicode-3.0\n\n${readFileSync("src/unicode/generated/LICENSE", "utf8")}`;
  // The bundler adds a few helper functions of its own.
  write("licenses.txt", licensesFor([...sourcesOf(false), require.resolve("rolldown")], [unicode]));
  write("action/licenses.txt", licensesFor(sourcesOf(true), []));
}

/** `import` gets the same CommonJS files as `require`, so a program that does both has one copy. */
function writeModuleWrappers(): void {
  write("library/index.mjs", LIBRARY_EXPORTS.map(({ list, name }) => `${list} from "./${name}.js";\n`).join(""));
  write("library/index.d.mts", 'export * from "./index.js";\n');
  write("library/index.d.ts", 'export * from "../types/src/index";\n');

  const members = "export const { meta, rules, configs }";
  write("eslint/index.mjs", `import plugin from "./index.js";\n\nexport default plugin;\n${members} = plugin;\n`);
  write("eslint/index.d.ts", 'import plugin from "../types/rules/index";\n\nexport = plugin;\n');
  write(
    "eslint/index.d.mts",
    `import plugin = require("./index.js");\n\nexport default plugin;\n${members}: typeof plugin;\n`,
  );
}

async function compile(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  writeLicenses(await bundle());
  writeModuleWrappers();
  for (const [path, text] of declarationsFor(["src/index.ts", "rules/index.ts"])) write(join("types", path), text);
  chmodSync("dist/cli/index.js", 0o755);
}

void compile();
