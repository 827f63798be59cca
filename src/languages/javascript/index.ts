import type { Language } from "../language";
import { modulesIn, resolveModule } from "./modules";
import { resolveInstalled } from "./modules/installed";
import { entryPoints } from "./modules/packages";

export const javascript: Language = {
  name: "javascript",
  extensions: ["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts"],
  interpreters: ["node", "nodejs", "bun", "deno", "tsx", "zx"],
  project: {
    manifest: /^(?:package|deno)\.json$/,
    testPath: /\.(?:test|spec)\.[^/]*$/,
    testCode: /\b(?:it|test|describe|suite|expect|assert)(?:\.\w+)?\s*[(`]|\b(?:vitest|jest|node:test)\b/,
    sdkDependency:
      /"(?:@modelcontextprotocol\/[\w-]+|fastmcp|xmcp|mcp-[\w-]+|@[\w-]+\/(?:[\w-]+-)?mcp[\w-]*|mcpName)"\s*:/,
    sdkImport:
      /["'](?:npm:)?(?:@modelcontextprotocol\/|(?:fastmcp|xmcp|mcp-(?:framework|handler|use|lite)|agents\/mcp|@rekog\/mcp-nest|@mastra\/mcp)["'/@])/,
  },
  reader: () => (require("./reader") as typeof import("./reader")).reader,
  modules: {
    crossesPackages: true,
    importsIn: modulesIn,
    resolve: resolveModule,
    entryPoints,
    resolveInstalled: (module, folder, files) =>
      javascript.project.sdkImport.test(`"${module}"`) ? [] : resolveInstalled(module, folder, files),
  },
};
