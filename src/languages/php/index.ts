import type { Language } from "../language";

export const php: Language = {
  name: "php",
  extensions: ["php"],
  interpreters: ["php"],
  project: {
    manifest: /^composer\.json$/,
    testPath: /(?:^|\/)Tests\/|Test\.php$/,
    sourceFolder: /^(?:src|app)\/(?!(?:.*\/)?Tests\/)/,
    testCode: /\bPHPUnit\\|\bextends \w*TestCase\b|\bfunction test|^(?:it|test)\(/m,
    sdkDependency: /"(?:(?:php-)?mcp\/[\w.-]+|[\w.-]+\/(?:[\w.-]+-)?mcp(?:-[\w.-]+)?)"\s*:/,
    sdkImport: /\buse \\?(?:(?:Php)?Mcp|Laravel\\Mcp)\\/,
  },
  reader: () => (require("./reader") as typeof import("./reader")).reader,
};
