// Where the comments, regular expressions and JSX texts of a script are, which only a parser can always tell.
import type { Landmark, Landmarks } from "../../../model/document";
import type { Source } from "../../../model/source";
import { endOfMatch } from "../../parsing/characters";
import { eachChild, locationOf, type Node } from "./nodes";

/** The tree may be Babel's own, or ESTree. */
export function landmarksIn(source: Source, program: object, comments: readonly object[]): Landmarks {
  const landmarks = new Map<number, Landmark>();
  const add = (kind: Landmark["kind"], node: object): void => {
    const { start, end } = locationOf(source, node as Node);
    const first = endOfMatch(/[ \t\r\n]*/y, source.text, start);
    if (first < end) landmarks.set(first, { kind, end });
  };
  for (const comment of comments) add("comment", comment);
  const pending = [program as Node];
  const follow = (child: Node): number => pending.push(child);
  for (let node = pending.pop(); node; node = pending.pop()) {
    const { type, value, regex } = node as { type: string; value?: { type: string }; regex?: object };
    if (type === "JSXAttribute" && value?.type.endsWith("Literal")) add("jsxAttribute", value);
    else if (type === "JSXText") add("jsxText", node);
    else if (type === "RegExpLiteral" || regex) add("pattern", node);
    else eachChild(node, follow);
  }
  return landmarks;
}
