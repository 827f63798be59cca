import type { Language } from "../language";
import { modulesIn, resolveModule } from "./modules";
import { entryPoints } from "./packages";

export const python: Language = {
  name: "python",
  extensions: ["py", "pyi", "pyw"],
  interpreters: ["python", "uv"],
  project: {
    manifest: /^(?:pyproject\.toml|setup\.py)$/,
    testPath: /(?:^|\/)(?:test_[^/]*|conftest)\.py$/,
    testCode: /\bdef test|\b(?:import|from) (?:pytest|unittest)\b/,
    sdkDependency:
      /["'](?:fast)?mcp(?:\[[\w, -]*\])? *[<>=~!;@"']|^(?:fast)?mcp *=|\b(?:fastapi[-_]mcp|django-mcp-server)\b|\bgradio\[mcp\]/m,
    sdkImport: /(?:from|import) (?:fast|fastapi_)?mcp\b|\bmcp_server ?= ?True\b|\bMCPToolset\)/,
    // Gradio, and django-mcp-server.
    startsServer: /mcp_server ?= ?True|MCPToolset\)/,
  },
  reader: () => (require("./reader") as typeof import("./reader")).reader,
  modules: {
    crossesPackages: true,
    importsIn: modulesIn,
    resolve: resolveModule,
    entryPoints,
    resolveInstalled: (module, folder, files) => resolveModule(module, `${folder}/_.py`, files),
  },
};
