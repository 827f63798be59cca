import type { Document } from "../../model/document";
import type { Source, Workspace } from "../../model/source";

/** A tree takes some twenty times the memory of its source. */
const MAX_CACHED_CHARACTERS = 4_000_000;
const MAX_CACHED_FILES = 500;

/** The files that imports lead to, of which the most recently used stay parsed. */
export class Modules {
  private readonly cache = new Map<string, Document>();
  private size = 0;

  constructor(
    readonly workspace: Workspace,
    readonly read: (source: Source) => Document,
  ) {}

  load(path: string): Document | undefined {
    let document = this.cache.get(path);
    if (!document) {
      const source = this.workspace.read(path);
      if (!source) return undefined;
      document = this.read(source);
      this.size += document.source.text.length;
    }
    this.cache.delete(path);
    for (const [oldest, { source }] of this.cache) {
      if (this.size <= MAX_CACHED_CHARACTERS && this.cache.size < MAX_CACHED_FILES) break;
      this.cache.delete(oldest);
      this.size -= source.text.length;
    }
    this.cache.set(path, document);
    return document;
  }
}
