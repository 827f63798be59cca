// Finds the strings inside the functions of some name, in any language. It goes by indentation, so it needs no parser.
import type { Span } from "../../model/source";

/** What a call follows. A declaration follows a keyword, a type or Go's receiver. */
const BEFORE_CALL = "(?:return|await|new|else|yield|in|of|or|and|not|if) ";

function declarationsOf(names: readonly string[]): RegExp {
  const afterWord = String.raw`(?<=[\w>\]?)] \1)(?<!\b${BEFORE_CALL}\1)[(<]`;
  const asMethod = String.raw`(?<![\w.]\1)\([^()]{0,400}\) ?[:{]`;
  // The name comes first, since a search for words is far quicker than one that looks behind at each place.
  return new RegExp(`(${names.join("|")})(?:${afterWord}|${asMethod})`, "g");
}

/** `names` are plain words. `strings` are in the order of the text. */
export function withinFunctions<Item extends Span>(
  text: string,
  names: readonly string[],
  strings: () => readonly Item[],
): Item[] {
  const found: Item[] = [];
  const declarations = declarationsOf(names);
  let next = 0;
  for (let match = declarations.exec(text); match; match = declarations.exec(text)) {
    const all = strings();
    const header = text.slice(text.lastIndexOf("\n", match.index) + 1, match.index + 1);
    // A line that is indented no further ends the function, unless it goes on with the header.
    const lastLine = new RegExp(`\\n[ \\t]{0,${header.search(/\S/)}}[^\\s){]`, "g");
    const endAfter = (from: number): number => ((lastLine.lastIndex = from), lastLine.exec(text)?.index ?? text.length);
    let end = endAfter(match.index);
    for (let item = all[next]; item && item.start < end; item = all[++next]) {
      if (item.start > match.index) found.push(item);
      if (item.end > end) end = endAfter(item.end);
    }
    declarations.lastIndex = end;
  }
  return found;
}
