/** A part of the page that shortens itself to a number of bytes, and then says what it left out. */
export type Section = (bytes: number) => string;

/** The address of a file, or of a line in it. */
export type Linker = (path: string, line?: number) => string | undefined;

/** For a section's heading, its frame and the sentence on what it left out. */
const OVERHEAD = 800;

/** Those of `parts` that fit, in order. One that is too large does not keep out those after it. */
export function fitting(parts: readonly string[], bytes: number): string[] {
  let left = bytes - OVERHEAD;
  return parts.filter((part) => {
    const size = Buffer.byteLength(part) + 2;
    if (size > left) return false;
    left -= size;
    return true;
  });
}

export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
