// Hostile strings are built here, by code, so that the repository holds none.
const bytes = (message) => [...Buffer.from(message)];

export const char = (...points) => String.fromCodePoint(...points);
export const ZWSP = char(0x200b);
export const RLO = char(0x202e);

export const tags = (message) =>
  bytes(message)
    .map((byte) => char(0xe0000 + byte))
    .join("");

/** Spells everything outside printable ASCII as `\uXXXX`, which JSON and JavaScript both read. */
export const escaped = (text) =>
  text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
