// Character references, as Markdown, HTML and XML spell them.

/** A decoded escape, and the offset just after its spelling. */
export interface Escape {
  readonly value: string;
  readonly end: number;
}

// A browser takes any number of leading zeros, so they must not hide a reference.
const REFERENCE = /&(?:#[xX]0*([\da-fA-F]{1,6})|#0*(\d{1,7})|([A-Za-z][A-Za-z\d]{1,31}));/y;

let entities: Record<string, string> | undefined;

function entity(name: string): string | undefined {
  if (name === "amp") return "&";
  entities ??= (require("character-entities") as typeof import("character-entities")).characterEntities;
  return Object.hasOwn(entities, name) ? entities[name] : undefined;
}

/** The reference that starts at an ampersand, if one does. A number is taken at its word, even a surrogate's. */
export function referenceAt(text: string, at: number): Escape | undefined {
  REFERENCE.lastIndex = at;
  const match = REFERENCE.exec(text);
  if (!match) return undefined;
  const [whole, hex, decimal, name] = match;
  const end = at + whole.length;
  if (name) {
    const value = entity(name);
    return value === undefined ? undefined : { value, end };
  }
  const point = hex ? parseInt(hex, 16) : Number(decimal);
  return { value: String.fromCodePoint(point === 0 || point > 0x10ffff ? 0xfffd : point), end };
}
