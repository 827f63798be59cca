import type { Program } from "./program";
import type { Source, Span } from "./source";
import type { Text, Value } from "./value";
/** Why part of a file was not read. A `malformed` file is listed; a `limit` is also `no-unreadable-file`. */
export interface Problem {
    readonly code: "malformed" | "limit";
    readonly message: string;
    readonly offset?: number;
}
export interface Landmark {
    readonly kind: "comment" | "pattern" | "jsxText" | "jsxAttribute";
    readonly end: number;
}
/** What a lexer cannot always tell without a parser, by where each starts. */
export type Landmarks = ReadonlyMap<number, Landmark>;
/** What a format makes of a source. Reading never throws on bad input: it reports problems. */
export interface Document {
    /** Present where the prose pass would otherwise be likely to parse the file again. */
    readonly landmarks?: Landmarks;
    readonly source: Source;
    /** A tree for each JSON value, YAML document or fenced block, as far as it could be recovered. */
    readonly roots: readonly Value[];
    readonly problems: readonly Problem[];
    /** Markdown only. It is not among the roots. */
    readonly frontMatter?: Value;
    /** Markdown only: all after the front matter, with character references decoded. */
    readonly body?: () => Text;
    /** Source code that parsed. */
    readonly program?: Program;
    /** The decoded strings of each part that did not parse, from the tolerant pass. */
    readonly salvaged?: readonly Text[];
    /** Source code only: the identifiers that hold a character outside printable ASCII, if any is concealed. */
    readonly oddIdentifiers?: readonly Span[];
}
export interface Format {
    /** `json`, `yaml`, `toml`, `markdown`, `text`, a language's name, or `code` for any other language. */
    readonly name: string;
    /** Whether its files are programs, in which order and identifiers have meaning. */
    readonly isCode: boolean;
    matches(source: Source): boolean;
    read(source: Source): Document;
}
