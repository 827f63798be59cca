const LONG_SCAN_CHARACTERS = 4_000_000;
/** Left alone, V8 lets the old heap grow to four times what is live, and under Node 24 the young one to 192 MB. */
const FLAGS = "--heap-growing-percent=100 --semi-space-growth-factor=1";

let scanned = 0;

/** Holds the heap down once a scan proves long. A short one is spared the cost of loading `node:v8`. */
export function countScanned(characters: number): void {
  if (scanned >= LONG_SCAN_CHARACTERS || (scanned += characters) < LONG_SCAN_CHARACTERS) return;
  (require("node:v8") as typeof import("node:v8")).setFlagsFromString(FLAGS);
}
