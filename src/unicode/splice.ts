import type { Span } from "../model/source";

const BATCH = 4096;

/** Replaces spans, which ascend and do not overlap. They may number millions. */
export function splice<Part extends Span>(
  text: string,
  spans: Iterable<Part>,
  replace: (span: Part) => string,
): string {
  let result = "";
  let parts: string[] = [];
  let from = 0;
  for (const span of spans) {
    // Joined in batches: millions of `+=` would keep a rope node for each.
    if (parts.push(text.slice(from, span.start), replace(span)) >= BATCH) {
      result += parts.join("");
      parts = [];
    }
    from = span.end;
  }
  return result + parts.join("") + text.slice(from);
}
