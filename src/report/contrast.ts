import type { Contrast } from "../engine/expose";
import type { Finding } from "../model/report";
import { excerpt, reveal } from "../unicode/reveal";

const CONTEXT = 30;
const LENGTH = 240;

/** Shortens a long row of revealed characters to its first few and a count. */
export function abridge(revealed: string): string {
  return revealed.replace(/(?:<U\+[\dA-F]{4,6}>){5,}/g, (row) => {
    const spelled = row.split(/(?=<)/);
    return `${spelled.slice(0, 2).join("")}<+${spelled.length - 2} more>`;
  });
}

/** A finding's two readings, cut down to the part that differs. Both are revealed, and neither is escaped. */
export function contrastOf(finding: Pick<Finding, "view" | "revealed">): Contrast | undefined {
  if (finding.view === undefined || finding.revealed === undefined) return undefined;
  const view = [...reveal(finding.view)];
  // An excerpt may end within a row, whose count is then only a lower bound.
  const revealed = [...abridge(finding.revealed).replace(/ more>(?:<[U+\dA-F]*)?…$/, " or more>…")];
  const shortest = Math.min(view.length, revealed.length);
  let head = 0;
  while (head < shortest && view[head] === revealed[head]) head++;
  if (head === view.length && head === revealed.length) return undefined;
  let tail = 0;
  while (tail < shortest - head && view.at(-1 - tail) === revealed.at(-1 - tail)) tail++;

  const cut = (characters: string[]): string => {
    const middle = characters
      .slice(Math.max(head - CONTEXT, 0), characters.length - Math.max(tail - CONTEXT, 0))
      .join("");
    return excerpt(`${head > CONTEXT ? "…" : ""}${middle}${tail > CONTEXT ? "…" : ""}`, LENGTH);
  };
  return { view: cut(view), revealed: cut(revealed) };
}
