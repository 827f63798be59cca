import type { Language } from "../language";

export const swift: Language = {
  name: "swift",
  extensions: ["swift"],
  interpreters: ["swift"],
  project: {
    manifest: /^Package\.swift$/,
    testPath: /(?:^|\/)\w*Tests\/|Tests?\.swift$/,
    sourceFolder: /^Sources\//,
    testCode: /\bimport (?:XCTest|Testing)\b|@testable\b/,
    sdkDependency: /modelcontextprotocol\/swift-sdk|\/(?:SwiftMCP|mcp-swift-sdk)\b|\bname: "MCP"/,
    sdkImport: /\bimport (?:MCP|SwiftMCP|MCPServer)\b/,
  },
  reader: () => (require("./reader") as typeof import("./reader")).reader,
};
