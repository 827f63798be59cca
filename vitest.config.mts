import { defineConfig, type Plugin } from "vitest/config";

/** The source loads its larger parts with `require`, which the bundler supports and Vite does not. Here they are imported. */
const importsForRequires: Plugin = {
  name: "imports-for-requires",
  enforce: "pre",
  transform(code, id) {
    const modules: string[] = [];
    const body = code.replace(
      /\brequire\(("\.[./\w-]*(?<!\.json)")\)/g,
      (_, module) => `required${modules.push(module)}`,
    );
    if (modules.length === 0 || !/\/src\/.*\.ts$/.test(id)) return null;
    return body + modules.map((module, index) => `import * as required${index + 1} from ${module};`).join("\n");
  },
};

export default defineConfig({
  plugins: [importsForRequires],
  test: {
    include: ["test/**/*.test.ts"],
    // Many tests start processes. The limit only catches a hang: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 240_000,
    setupFiles: ["test/support/seed.ts"],
    // The bundles are loaded by Node itself, as they are for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
});
