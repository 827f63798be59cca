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

export const flag = (code) => char(0x1f3f4) + tags(code) + char(0xe007f);

export const selectorBytes = (message) =>
  bytes(message)
    .map((byte) => char(byte < 16 ? 0xfe00 + byte : 0xe00f0 + byte))
    .join("");

export const selectorOffsets = (message) =>
  bytes(message)
    .map((byte) => char(0xe0100 + byte))
    .join("");

/** Eight digits to a value, high first. */
const digits = (values, alphabet, separator) =>
  values
    .map((value) => [...value.toString(alphabet.length).padStart(8, "0")].map((digit) => alphabet[digit]).join(""))
    .join(separator);

export const bits = (message, zero, one, separator = "") => digits(bytes(message), [zero, one], separator);

export const baseFour = (message) =>
  digits(
    message.split("").map((unit) => unit.charCodeAt(0)),
    [...char(0x200c, 0x200d, 0x202c, 0xfeff)],
    "",
  );

/** Puts `each` hidden characters after every character of the cover, which repeats for as long as it must. */
export function scatter(cover, hidden, each = 1) {
  const [covers, rest] = [[...cover], [...hidden]];
  let text = "";
  for (let index = 0; rest.length > 0; index++) text += covers[index % covers.length] + rest.splice(0, each).join("");
  return text;
}

/** Reads the notation that `reveal` writes, so that a test can spell `a<U+200B>b`. */
export const spelled = (text) => text.replace(/<U\+([0-9A-F]{4,6})>/g, (_, digits) => char(parseInt(digits, 16)));
