import type { Source, Span } from "../../model/source";
import { eachChild, locationOf, type Node } from "./nodes";
import { decodeIdentifier } from "./strings";

/** The identifiers that hold a character outside printable ASCII, those in types included. */
export function oddIdentifiers(source: Source, root: Node): Span[] {
  // Dashes, quotes and emoji are common, and no part of any identifier.
  if (!/\\u|[^\0-~](?<=[\p{ID_Continue}\p{Join_Control}])/u.test(source.text)) return [];
  const spans = new Map<number, Span>();
  const pending = [root];
  const follow = (child: Node): number => pending.push(child);
  for (let node = pending.pop(); node; node = pending.pop()) {
    const isName = node.type === "Identifier" || node.type === "JSXIdentifier" || node.type === "PrivateIdentifier";
    const { name } = node as { name?: string };
    if (isName && name && /[^ -~]/.test(name)) {
      const spelled = node.type === "PrivateIdentifier" ? `#${name}` : name;
      const { start, end } = decodeIdentifier(locationOf(source, node), spelled);
      spans.set(start, { start, end });
    }
    if (node.type !== "Literal") eachChild(node, follow);
  }
  return [...spans.values()].sort((a, b) => a.start - b.start);
}
