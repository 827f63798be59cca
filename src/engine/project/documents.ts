import { readDocument } from "../../languages";
import type { Prose } from "../../languages/prose";
import type { Document, Landmarks } from "../../model/document";
import type { Source } from "../../model/source";
import { stringsOf } from "../prose/strings";

/** A tree takes some ten times the memory of its source. */
const MAX_CHARACTERS = 2_000_000;
/** Imported files that are still to be scanned may take this much, or each would be parsed twice. */
const MAX_WAITING_CHARACTERS = 8_000_000;
/** An import of this size, such as a bundle of dependencies, would push all else out and be parsed again for each importer. */
const LARGE_IMPORT = 1_000_000;
const MAX_LARGE_CHARACTERS = 12_000_000;

/** Made apart, so that the function does not keep a tree alive. */
const giving = (landmarks: Landmarks) => (): Landmarks => landmarks;

/** The files that were most recently parsed. A file is parsed once, whether it is first scanned or first imported. */
export class Documents {
  private readonly cache = new Map<string, { document: Document; turn: number }>();
  /** These stay until the scan ends. */
  private readonly large = new Map<string, Document>();
  private readonly scanned = new Set<string>();
  /** These are small beside a tree, and last as long as their source. */
  private readonly landmarks = new WeakMap<Source, () => Landmarks>();
  private readonly strings = new WeakMap<Source, Prose>();
  private largeSize = 0;
  private size = 0;
  private turn = 0;

  /** Makes room before the next file is analysed. What the last one used stays, however large: its neighbours want it too. */
  nextFile(next: string): void {
    for (const [path, { turn }] of this.cache) {
      if (this.size <= MAX_CHARACTERS || turn === this.turn) break;
      if (this.scanned.has(path) || this.size > MAX_WAITING_CHARACTERS) this.forget(path);
    }
    this.scanned.add(next);
    this.turn++;
  }

  at(path: string): Document | undefined {
    const entry = this.cache.get(path);
    if (entry && entry.turn !== this.turn) {
      // The map's order is the order of last use.
      this.cache.delete(path);
      this.cache.set(path, { ...entry, turn: this.turn });
    }
    return entry?.document ?? this.large.get(path);
  }

  imported(source: Source): Document {
    const document = this.at(source.path) ?? this.add(source);
    const { length } = source.text;
    if (length >= LARGE_IMPORT && !this.large.has(source.path) && this.largeSize + length <= MAX_LARGE_CHARACTERS) {
      this.forget(source.path);
      this.large.set(source.path, document);
      this.largeSize += length;
    }
    return document;
  }

  add(source: Source): Document {
    const document = readDocument(source);
    if (document.landmarks) this.noteLandmarks(source, giving(document.landmarks));
    this.forget(source.path);
    this.cache.set(source.path, { document, turn: this.turn });
    this.size += source.text.length;
    return document;
  }

  /** Spares the prose pass a parse. */
  noteLandmarks(source: Source, find: () => Landmarks): void {
    this.landmarks.set(source, find);
  }

  /** The strings of a file. Checking them comes before listing them, so it `keeps` them for that. */
  stringsOf(source: Source, { keeps = false } = {}): Prose {
    const prose = this.strings.get(source) ?? stringsOf(source, this.landmarks.get(source));
    if (keeps) this.strings.set(source, prose);
    else this.strings.delete(source);
    return prose;
  }

  private forget(path: string): void {
    this.size -= this.cache.get(path)?.document.source.text.length ?? 0;
    this.cache.delete(path);
  }
}
