import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { VERSION } from "../../src/model/product";
import { REPOSITORY } from "../support/project";

const DIST = join(REPOSITORY, "dist");
const read = (path) => readFileSync(join(DIST, path), "utf8");
const FILES = readdirSync(DIST, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.\w+$|LICENSE$/.test(path));

/** The packages whose files a bundle is made of, as the bundler's comments name them. */
const packagesIn = (code) =>
  new Set([...code.matchAll(/CONCATENATED MODULE: .*node_modules\/((?:@[^/]+\/)?[^/]+)\//g)].map(([, name]) => name));

describe("dist", () => {
  it.each([
    ["cli", ["diff", "Unicode data"]],
    ["library", ["Unicode data"]],
    ["eslint", ["Unicode data"]],
    ["action", ["@actions/core", "@actions/github", "Unicode data"]],
    ["parsers/babel", ["@babel/parser"]],
    ["parsers/bidi", ["bidi-js"]],
    ["parsers/entities", ["character-entities"]],
    ["parsers/globs", ["picomatch"]],
  ])("has the licences of what %s bundles", (folder, known) => {
    const scripts = FILES.filter((path) => dirname(path) === folder && path.endsWith(".js"));
    const bundled = [...known, ...scripts.flatMap((path) => [...packagesIn(read(path))])];
    const headings = read(`${folder}/licenses.txt`).split("\n");
    expect(bundled.filter((name) => !headings.includes(name))).toEqual([]);
  });

  it("has a licence file beside every script and table", () => {
    const folders = new Set(FILES.filter((path) => /\.(?:js|json)$/.test(path)).map(dirname));
    const isLicensed = (folder) => ["licenses.txt", "LICENSE"].some((name) => FILES.includes(`${folder}/${name}`));
    expect([...folders].filter((folder) => !isLicensed(folder))).toEqual([]);
  });

  it("holds no path of the checkout", () => {
    const paths = [`${REPOSITORY.replaceAll("\\", "/")}/`, JSON.stringify(join(REPOSITORY, "/")).slice(1, -1)];
    expect(FILES.filter((file) => paths.some((path) => read(file).includes(path)))).toEqual([]);
  });

  it("loads no package at run time", () => {
    const loads = (code) =>
      [...code.matchAll(/^(?:module\.exports|const \w+_namespaceObject) = require\("([^"]+)"\)/gm)].map(
        ([, name]) => name,
      );
    const names = FILES.filter((path) => path.endsWith(".js")).flatMap((path) => loads(read(path)));
    expect(names).toContain("../parsers/babel/index.js");
    expect(names.filter((name) => !isBuiltin(name) && !name.startsWith("../"))).toEqual([]);
  });
});

it("package.json has the product's version, and asks nothing of an installer", () => {
  const { version, dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta, scripts } = JSON.parse(
    read("../package.json"),
  );
  expect({ version, dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta }).toEqual({
    version: VERSION,
    peerDependencies: { eslint: "*" },
    peerDependenciesMeta: { eslint: { optional: true } },
  });
  // With any of these, an install from git fetches every devDependency.
  expect(Object.keys(scripts).filter((name) => /^(?:build|prepare|prepack|(?:pre|post)?install)$/.test(name))).toEqual(
    [],
  );
});
