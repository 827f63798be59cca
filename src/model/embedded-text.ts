// Strings inside strings, such as JSON in a literal. They are decoded twice, and still map to the source.
import type { Source } from "./source";
import { concatTexts, decodeText, locate, sliceText } from "./text";
import type { Text } from "./value";

/** A text's value, as a source for another reader. */
export function sourceOf({ source, value }: Text): Source {
  return { path: source.path, text: value };
}

/** Maps a text that was read from `sourceOf(outer)` to where `outer` is spelled. */
export function lift(outer: Text, inner: Text): Text {
  const parts: Text[] = [];
  for (const { start, end, offset, length, atoms, spelling } of inner.pieces()) {
    if (spelling === "literal") parts.push(sliceText(outer, start, end));
    else {
      const width = (end - start) / atoms;
      const units = length / atoms;
      for (let atom = 0; atom < atoms; atom++) {
        const at = locate(outer, { start: start + atom * width, end: start + (atom + 1) * width });
        const value = inner.value.slice(offset + atom * units, offset + (atom + 1) * units);
        parts.push(decodeText(at, (out) => out[spelling](value, at.start, at.end)));
      }
    }
  }
  return concatTexts(locate(outer, inner), parts);
}
