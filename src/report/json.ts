import { escapeConcealed } from "../unicode/reveal";

/** JSON that parses to the same value, with nothing concealed raw and no workflow command in it. */
export function renderJson(value: unknown, replacer?: (key: string, member: unknown) => unknown): string {
  return `${escapeConcealed(JSON.stringify(value, replacer, 2)).replace(/##(?=v?s?o?\[)/g, "#\\u0023")}\n`;
}
