// Telling JSON by its first characters.

/** A captured event stream may come after the headers of its response. */
const STREAM_HEAD = 4096;
const BLANKS = /\s*/y;

/** The offset of the first thing from `at` on that is neither blank nor a comment. */
export function skipComments(text: string, at = 0): number {
  for (;;) {
    BLANKS.lastIndex = at;
    BLANKS.test(text);
    at = BLANKS.lastIndex;
    const close = text.startsWith("//", at) ? /[\n\r]/g : text.startsWith("/*", at) ? /\*\//g : undefined;
    if (!close) return at;
    close.lastIndex = at + 2;
    if (!close.test(text)) return at;
    at = close.lastIndex;
  }
}

/** Whether the text opens as only JSON does: with an object, perhaps in lists, and a key in double quotes. */
export function opensWithKey(text: string): boolean {
  let at = skipComments(text);
  while (text[at] === "[") at = skipComments(text, at + 1);
  return text[at] === "{" && text[skipComments(text, at + 1)] === '"';
}

export function opensWithBracket(text: string): boolean {
  const first = text[skipComments(text)];
  return first === "{" || first === "[";
}

export function isEventStream(text: string): boolean {
  return /^(?:event:|data:|id:|retry:|:|HTTP\/)/.test(text) && /^data: ?\{"/m.test(text.slice(0, STREAM_HEAD));
}
