import type { Location } from "./source";
/** The small tree that every format is read into, and that source code is evaluated to. */
export type Value = Text | Scalar | List | Mapping | Either | Hole;
/** A decoded string. Its own location is the whole expression; `pieces()` says where each character is spelled. */
export interface Text extends Location {
    readonly kind: "text";
    readonly value: string;
    /** Parts computed at run time, in order. Each stands in `value` as one HOLE_MARK. */
    readonly holes: readonly PlacedHole[];
    /** In order, and covering `value` without gaps. Computed on first use, since most texts have no finding. */
    pieces(): readonly Piece[];
}
/** A stretch of a text, and the source that spells it as `atoms` units of equal width. */
export interface Piece extends Location {
    readonly offset: number;
    readonly length: number;
    readonly atoms: number;
    /** Implied characters (a folded line break, a hole) have only an approximate place, and are never edited. */
    readonly spelling: "literal" | "escape" | "implied";
}
export interface Scalar extends Location {
    readonly kind: "scalar";
    readonly value: number | boolean | null;
}
export interface List extends Location {
    readonly kind: "list";
    readonly items: readonly Value[];
}
/** Entries are in source order. Data formats keep repeated keys, since parsers resolve them differently. */
export interface Mapping extends Location {
    readonly kind: "mapping";
    readonly entries: readonly Entry[];
}
export interface Entry {
    readonly key: Text;
    readonly value: Value;
}
/** One of several values, chosen at run time: the arms of a conditional. */
export interface Either extends Location {
    readonly kind: "either";
    readonly options: readonly Value[];
}
/** A value that cannot be known without running the code. */
export interface Hole extends Location {
    readonly kind: "hole";
    /** The expression in a canonical spelling, which reformatting the source does not change. */
    readonly expression: string;
    /** The literals that can flow into it. They pin it, along with its expression. */
    readonly inputs?: readonly Text[];
    /** The code behind this value that builds concealed characters, if there is any. */
    readonly builder?: Location;
}
export interface PlacedHole {
    readonly offset: number;
    readonly hole: Hole;
}
/** Visible, neutral in direction, legal in a name and a break between words, so it neither causes nor hides a hit. */
export declare const HOLE_MARK = "_";
/** The value of a key. The last of repeated keys wins, as in `JSON.parse`. */
export declare function field(value: Value | undefined, key: string): Value | undefined;
export declare function stringField(value: Value | undefined, key: string): string | undefined;
/** Calls `visit` on each value in a tree, outer ones first, and skips what is inside one for which it returns false. */
export declare function walkValues(root: Value, visit: (value: Value) => boolean | void): void;
