// Where the bundler's chunks go.
import { resolve } from "node:path";
import type { Plugin, PreRenderedChunk } from "rolldown";

/**
 * Node takes longer over many small files than over a few large ones, so what every scan needs is kept in three chunks.
 * Each holds the part of it that one more entry point needs, so that the library and the plugin load no more than theirs.
 */
const GROUPS = { checks: "src/index.ts", engine: "rules/index.ts", repository: "src/cli/commands/scan.ts" };

interface Layout {
  readonly plugin: Plugin;
  readonly groups: { name: string; test(id: string): boolean }[];
  chunkFileNames(chunk: PreRenderedChunk): string;
}

export function layout(actionEntry: string): Layout {
  let published = new Set<string>();
  let needed = new Map<string, Set<string>>();
  const plugin: Plugin = {
    name: "layout",
    buildEnd() {
      const reachedFrom = (starts: readonly string[], includesDynamic: boolean): Set<string> => {
        const reached = new Set(starts);
        // A set's iterator also visits what is added on the way.
        for (const id of reached) {
          const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(id) ?? {};
          for (const imported of [...importedIds, ...(includesDynamic ? dynamicallyImportedIds : [])])
            reached.add(imported);
        }
        return reached;
      };
      const entries = [...this.getModuleIds()].filter((id) => this.getModuleInfo(id)?.isEntry);
      published = reachedFrom(
        entries.filter((id) => id !== resolve(actionEntry)),
        true,
      );
      needed = new Map(Object.entries(GROUPS).map(([name, start]) => [name, reachedFrom([resolve(start)], false)]));
    },
  };
  return {
    plugin,
    // A module goes to the first group that matches it.
    groups: Object.keys(GROUPS).map((name) => ({
      name,
      test: (id) => [name, "repository"].every((one) => needed.get(one)?.has(id)),
    })),
    // The npm package leaves out dist/action, so all that only the Action uses goes there.
    // The names hold no hash, so that a small change to the source is a small change to the committed files.
    chunkFileNames({ moduleIds }) {
      const sources = moduleIds.filter((id) => !id.startsWith("\0"));
      return sources.length > 0 && !sources.some((id) => published.has(id)) ? "action/[name].js" : "chunks/[name].js";
    },
  };
}
