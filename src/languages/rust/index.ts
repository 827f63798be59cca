import type { Language } from "../language";
import { modulesIn, resolveModule } from "./modules";

export const rust: Language = {
  name: "rust",
  extensions: ["rs"],
  interpreters: ["cargo", "rust"],
  project: {
    manifest: /^Cargo\.toml$/,
    testPath: /(?:^|\/)(?:benches\/|(?:[^/]*_)?tests?\.rs$)/,
    sourceFolder: /^src\/(?!(?:.*\/)?tests\/)/,
    testCode: /#!?\[(?:(?:\w+::)?(?:test|bench|rstest)\b|cfg\(test\))|\bcriterion_main!/,
    sdkDependency:
      /^[ \t]*(?:\[(?:workspace\.)?dependencies\.)?(?:rmcp|rust-mcp-(?:sdk|schema)|mcp[-_](?:sdk|core|server|attr)|pmcp|turbomcp|poem-mcpserver)[ \t]*[=.\]]/m,
    sdkImport: /\b(?:rmcp|rust_mcp_(?:sdk|schema)|mcp_(?:sdk|core|attr)|pmcp|turbomcp|poem_mcpserver)::/,
  },
  reader: () => (require("./reader") as typeof import("./reader")).reader,
  modules: { importsIn: modulesIn, resolve: resolveModule },
};
