import type { Language } from "../language";

export const ruby: Language = {
  name: "ruby",
  extensions: ["rb", "rake", "gemspec", "ru"],
  interpreters: ["ruby", "jruby"],
  project: {
    manifest: /^Gemfile$|\.gemspec$/,
    testPath: /(?:^|\/)spec\/|_(?:test|spec)\.rb$/,
    sourceFolder: /^(?:lib|app)\//,
    testCode: /\b(?:RSpec|Minitest|TestCase)\b|^[ \t]*(?:def test_|(?:describe|it|test) ["'A-Z])/m,
    sdkDependency:
      /\b(?:gem|add_(?:runtime_)?dependency)[ (]+["'](?:mcp|fast-mcp|actionmcp|mcp-rb|model-context-protocol-rb)["']/,
    sdkImport:
      /\brequire[ (]+["'](?:mcp|fast_mcp|action_mcp|model_context_protocol)["'/]|\b(?:MCP::(?:Tool|Server|Prompt|Resource)\b|(?:FastMcp|ActionMCP)::)/,
  },
  reader: () => (require("./reader") as typeof import("./reader")).reader,
};
