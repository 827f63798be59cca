/** `indexOf` for a scan that moves forward. It remembers each answer, so that unclosed markers cost one search in all. */
export class Finder {
  private readonly found = new Map<string, { from: number; index: number }>();

  constructor(private readonly text: string) {}

  /** The offset of `needle` at or after `from`, or Infinity. */
  next(needle: string, from: number): number {
    const known = this.found.get(needle);
    if (known && known.from <= from && from <= known.index) return known.index;
    const at = this.text.indexOf(needle, from);
    const index = at < 0 ? Infinity : at;
    this.found.set(needle, { from, index });
    return index;
  }
}
