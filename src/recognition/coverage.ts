// Remembers which strings and holes some definition holds.
import type { Location } from "../model/source";
import { field, walkValues, type Hole, type Text, type Value } from "../model/value";

export const placeKey = ({ source, start, end }: Location): string => `${source.path}:${start}:${end}`;

export class Coverage {
  private readonly values = new Set<Value>();
  /** The same string may be evaluated twice, so strings and holes are also known by their places. */
  private readonly keys = new Set<string>();
  /** By where they start. Most values are asked about as themselves, so a key is made only when it may be needed. */
  private readonly unkeyed = new Map<number, (Text | Hole)[]>();

  add(root: Value): void {
    walkValues(root, (value) => {
      if (this.values.has(value)) return false;
      this.values.add(value);
      if (value.kind === "text" || value.kind === "hole") {
        if (!this.unkeyed.get(value.start)?.push(value)) this.unkeyed.set(value.start, [value]);
      } else if (value.kind === "mapping") for (const { key } of value.entries) if (isOdd(key)) this.add(key);
      return true;
    });
  }

  /** Whether this very value is held. */
  has(value: Value): boolean {
    return this.values.has(value);
  }

  /** Whether any part of a value is held. */
  touches(root: Value): boolean {
    let isHeld = false;
    walkValues(root, (value) => {
      isHeld ||= this.values.has(value);
      return !isHeld;
    });
    return isHeld;
  }

  /** A string with holes is covered by any filling of them. A hole counts only if it builds concealed characters. */
  covers(root: Value): boolean {
    let isCovered = true;
    // `required` only repeats the keys of `properties`.
    const repeats = new Set<Value | undefined>();
    walkValues(root, (value) => {
      if (!isCovered || this.values.has(value) || repeats.has(value)) return false;
      if (value.kind === "mapping" && field(value, "properties")) repeats.add(field(value, "required"));
      if (value.kind === "mapping") isCovered = value.entries.every(({ key }) => !isOdd(key) || this.covers(key));
      if (value.kind === "hole" && value.builder) isCovered = this.hasAt(value);
      if (value.kind === "text")
        isCovered = value.holes.length > 0 ? this.hasAt(value) : isImplied(value) || this.hasAt(value, value.value);
      return true;
    });
    return isCovered;
  }

  /** Whether something from the same place is held, and says `text` if that is given. */
  private hasAt(at: Location, text?: string): boolean {
    for (const held of this.unkeyed.get(at.start)?.splice(0) ?? []) {
      this.keys.add(placeKey(held));
      if (held.kind === "text") this.keys.add(`${placeKey(held)}:${held.value}`);
    }
    return this.keys.has(text === undefined ? placeKey(at) : `${placeKey(at)}:${text}`);
  }
}

/** A key that is a plain word has nothing to check. */
const isOdd = ({ value }: Text): boolean => /[^\w$.-]/.test(value);

function isImplied(text: Text): boolean {
  return text.value.length < 16 && text.pieces().every(({ spelling }) => spelling === "implied");
}
