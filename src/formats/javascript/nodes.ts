import type { TSESTree } from "@typescript-eslint/utils";
import type { Location, Source } from "../../model/source";

/** The shapes of typescript-eslint, with plain strings for types: its enum would have to be loaded. */
type Plain<T> = T extends { type: infer Type extends string }
  ? { readonly [Key in Exclude<keyof T, "parent">]: Key extends "type" ? `${Type}` : Inner<T[Key]> }
  : T;
type Inner<T> = T extends readonly (infer Item)[] ? readonly Plain<Item>[] : Plain<T>;

export type Node = Plain<TSESTree.Node>;
export type NodeOf<Type extends Node["type"]> = Extract<Node, { type: Type }>;

/** Babel gives `start` and `end`, typescript-eslint gives `range`, and espree gives both. */
export function locationOf(source: Source, node: Node): Location {
  const { start, end, range } = node as unknown as { start?: number; end?: number; range: [number, number] };
  return { source, start: start ?? range[0], end: end ?? range[1] };
}

const NOT_CHILDREN = new Set(["parent", "loc", "range", "extra", "tokens", "comments", "errors"]);

/** The nodes directly inside a node of any type, in source order. */
export function childNodes(node: Node): Node[] {
  const children: Node[] = [];
  for (const [key, value] of Object.entries(node)) {
    if (typeof value !== "object" || NOT_CHILDREN.has(key)) continue;
    for (const child of (Array.isArray(value) ? value : [value]) as ({ type?: unknown } | null)[]) {
      if (typeof child?.type === "string") children.push(child as Node);
    }
  }
  const start = (child: Node): number => (child as { start?: number }).start ?? (child.range[0] as number);
  return children.sort((a, b) => start(a) - start(b));
}
