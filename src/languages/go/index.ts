import type { Language } from "../language";
import { modulesIn, resolvePackage, siblings } from "./modules";

const SDK_MODULE = /github\.com\/(?:modelcontextprotocol\/|[\w.-]+\/(?:mcp-go(?:lang)?|go-mcp|gomcp)\b)/;

export const go: Language = {
  name: "go",
  extensions: ["go"],
  project: {
    manifest: /^go\.mod$/,
    testPath: /_test\.go$/,
    testCode: /"testing"|^package \w+_test\b|^func (?:Test|Example)/m,
    sdkDependency: SDK_MODULE,
    sdkImport: SDK_MODULE,
  },
  reader: () => (require("./reader") as typeof import("./reader")).reader,
  modules: { crossesPackages: true, importsIn: modulesIn, resolve: resolvePackage, siblings },
};
