/** A path as a relative URI. Passing through UTF-8 replaces a lone surrogate, on which the encoder would throw. */
export function uriOf(path: string): string {
  return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}
