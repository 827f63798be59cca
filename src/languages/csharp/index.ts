import { resolverFor } from "../braces/modules";
import type { Language, ProjectLayout } from "../language";

const extensions = ["cs", "csx"];
const project: ProjectLayout = {
  manifest: /\.csproj$/,
  testPath: /(?:^|[/.])(?:Unit|Integration)?Tests?\/|Tests?\.cs$/,
  sourceFolder: /^/,
  testCode: /\[(?:Fact|Theory|Test|TestCase|TestMethod)\b|\busing (?:Xunit|NUnit|Microsoft\.VisualStudio\.TestTools)\b/,
  sdkDependency:
    /Include="(?:[^"]*[\\/])?(?:ModelContextProtocol|MCPSharp|[\w.]+\.Extensions\.Mcp)\b|<PackageType>[^<]*McpServer/,
  sdkImport:
    /\b(?:using (?:static )?|#:package )(?:ModelContextProtocol|MCPSharp|[\w.]+\.Extensions\.Mcp)\b|\[McpServer(?:Tool|Prompt|Resource)/,
};

export const csharp: Language = {
  name: "csharp",
  extensions,
  interpreters: ["dotnet"],
  project,
  reader: () => (require("./reader") as typeof import("./reader")).reader,
  modules: {
    importsIn: (text) =>
      Array.from(text.matchAll(/^(?:global )?using (?!System\b|Microsoft\b)([\w.]+);/gm), ([, name]) => `${name}#`),
    resolve: resolverFor({
      extensions,
      project,
      namespace: /^\ufeff?[ \t]*namespace[ \t]+([\w.]+)/gm,
      declaration: /\b(?:class|interface|enum|struct|record(?:\s+class|\s+struct)?)\s+(\w+)/g,
      library: /^ModelContextProtocol(?:\.Protocol|\.Server)?$/,
    }),
  },
};
