// Builds dist/ from nothing: tsc first, then ncc on its output, which is quicker than ncc alone and reproducible.
// `npm run compile -- cli` builds only the named entries, for a quick try.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { licensesFor } from "./licenses";
import { deferModules, withEagerModules } from "./start-up";

interface Bundle {
  code: string;
  assets: Record<string, { source: string | Buffer }>;
  stats: { compilation: { modules: Iterable<{ nameForCondition(): string | null }> } };
}
const ncc = require("@vercel/ncc") as (entry: string, options: object) => Promise<Bundle>;

const STAGE = resolve(".build");
const ENTRIES = {
  action: "src/action/main.js",
  library: "src/index.js",
  eslint: "plugin.js",
  // Last, since its modules are changed on the stage.
  cli: "src/cli/main.js",
};
/** `require` must give the plugin itself, not an object that holds it under `default`. */
const PLUGIN_ENTRY = 'module.exports = require("./rules/index.js").default;\n';
const TABLES = "src/unicode/generated";

/** Each is a bundle of its own, so that an entry point reads it only on first use. */
const PARSERS = {
  "@babel/parser": "babel",
  "bidi-js": "bidi",
  "character-entities": "entities",
  "picomatch/posix": "globs",
};
const EXTERNALS = {
  ...Object.fromEntries(Object.entries(PARSERS).map(([name, folder]) => [name, `../parsers/${folder}/index.js`])),
  "/^.*/generated/([\\w-]+\\.json)$/": "../tables/$1",
};

/** Node reads an ASCII file sooner. Dependencies also hold a few invisible characters, and this repository commits none. */
function toAscii(code: string): string {
  return code.replaceAll("\r\n", "\n").replace(/(\\*)([^\0-~])/g, (_, slashes: string, unit: string) => {
    // A backslash before such a character does nothing, but before its escape it would.
    const kept = slashes.slice(slashes.length % 2);
    return `${kept}\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/** Babel makes a field of each node's `loc` unenumerable, which takes a third of its time. Nothing here reads `loc`. */
function skipBabelLocations(file: string): void {
  const code = readFileSync(file, "utf8");
  const patched = code.replace(/^(function toESTreeLocation\(node\) \{\n)(?: {2}toUnenumerable\(.*\n){2}/m, "$1");
  if (patched === code) throw new Error("@babel/parser has changed: see whether skipBabelLocations is still needed.");
  write(file, patched);
}

function write(path: string, content: string, mode = 0o644): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

async function bundle(
  entry: string,
  folder: string,
  externals: Record<string, string>,
  notices: string[] = [],
): Promise<void> {
  const options = { externals, cache: false, quiet: true, esm: false, assetBuilds: false };
  const { code, assets, stats } = await ncc(entry, options);
  const sources = [...stats.compilation.modules].flatMap((module) => module.nameForCondition() ?? []);
  // The bundler writes its module loader into each.
  const licenses = licensesFor([...sources, require.resolve("@vercel/ncc")], notices);
  write(join("dist", folder, "licenses.txt"), licenses.replaceAll("\r\n", "\n"));
  const finish = (script: string): string => toAscii(folder === "cli" ? withEagerModules(script) : script);
  write(join("dist", folder, "index.js"), finish(code), code.startsWith("#!") ? 0o755 : 0o644);
  for (const [name, { source }] of Object.entries(assets)) {
    if (source.length > 0) write(join("dist", folder, name), finish(source.toString()));
  }
}

/** Copies a declaration file from the stage to dist/types, with all that it imports. */
function copyDeclarations(module: string): void {
  const name = existsSync(join(STAGE, `${module}.d.ts`)) ? `${module}.d.ts` : join(module, "index.d.ts");
  if (existsSync(join("dist/types", name))) return;
  const declarations = readFileSync(join(STAGE, name), "utf8");
  write(join("dist/types", name), declarations);
  for (const [, relative = ""] of declarations.matchAll(/(?:from |import\()"(\.[^"]*)"/g))
    copyDeclarations(join(dirname(name), relative));
}

/** The bundles are CommonJS, which starts sooner. Node cannot see their export names, so ESM gets a list. */
function publishLibrary(): void {
  const names = Object.keys(require(resolve("dist/library/index.js")) as object).sort();
  write(
    "dist/library/index.mjs",
    `import library from "./index.js";\n\nexport const { ${names.join(", ")} } = library;\n`,
  );
  write("dist/library/index.d.mts", 'export * from "./index.js";\n');
  write("dist/library/index.d.ts", 'export * from "../types/src/index";\n');
  copyDeclarations("src/index");
}

function publishPlugin(): void {
  const named = `export const { ${Object.keys(require(resolve("dist/eslint/index.js")) as object).join(", ")} }`;
  write("dist/eslint/index.mjs", `import plugin from "./index.js";\n\nexport default plugin;\n${named} = plugin;\n`);
  write("dist/eslint/index.d.ts", 'import plugin from "../types/rules/index";\n\nexport = plugin;\n');
  write(
    "dist/eslint/index.d.mts",
    `import plugin = require("./index.js");\n\nexport default plugin;\n${named}: typeof plugin;\n`,
  );
  copyDeclarations("rules/index");
}

async function compile(only: string[]): Promise<void> {
  rmSync(STAGE, { recursive: true, force: true });
  if (only.length === 0) rmSync("dist", { recursive: true, force: true });
  execFileSync(
    process.execPath,
    [require.resolve("typescript/bin/tsc"), "--outDir", STAGE, "--noCheck", "--declaration"],
    {
      stdio: "inherit",
    },
  );

  for (const [name, folder] of Object.entries(PARSERS)) {
    if (existsSync(join("dist/parsers", folder))) continue;
    write(join(STAGE, `${folder}.js`), `module.exports = require("${name}");\n`);
    await bundle(join(STAGE, `${folder}.js`), `parsers/${folder}`, {});
    if (folder === "babel") skipBabelLocations(join("dist/parsers", folder, "index.js"));
  }
  for (const name of readdirSync(TABLES).filter((file) => !file.endsWith(".ts"))) {
    cpSync(join(TABLES, name), join("dist/tables", name));
  }

  write(join(STAGE, ENTRIES.eslint), PLUGIN_ENTRY);
  // Every entry has the property tables compiled in.
  const unicode = `Unicode data\nUnicode-3.0\n\n${readFileSync(join(TABLES, "LICENSE"), "utf8")}`;
  const entries = Object.entries(ENTRIES).filter(([folder]) => only.length === 0 || only.includes(folder));
  for (const [folder, entry] of entries) {
    // The library stays whole, so that other bundlers can follow it.
    if (folder === "cli") deferModules(join(STAGE, "src"));
    await bundle(join(STAGE, entry), folder, EXTERNALS, [unicode]);
    if (folder === "library") publishLibrary();
    if (folder === "eslint") publishPlugin();
  }
  rmSync(STAGE, { recursive: true });
}

void compile(process.argv.slice(2));
