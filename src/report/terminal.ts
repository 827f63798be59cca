// The terminal as a sink. It may be a CI log, so workflow commands are disarmed here too.
import { reveal } from "../unicode/reveal";

const CODES = { red: 31, green: 32, yellow: 33, cyan: 36, bold: 1, dim: 2 } as const;

export type Paint = (style: keyof typeof CODES, text: string) => string;

export const NO_PAINT: Paint = (_, text) => text;

/** Colour follows FORCE_COLOR, then NO_COLOR, then whether a capable terminal is attached. */
export function painterFor(isTerminal: boolean, env: NodeJS.ProcessEnv): Paint {
  const { FORCE_COLOR: force, NO_COLOR: off, TERM: term } = env;
  const isOn = force ? force !== "0" && force !== "false" : !off && isTerminal && term !== "dumb";
  return isOn ? (style, text) => `\x1b[${CODES[style]}m${text}\x1b[0m` : NO_PAINT;
}

/** Untrusted text as one line that controls nothing. */
export function inert(text: string): string {
  return reveal(text)
    .replaceAll("\n", "\\n")
    .replaceAll("\t", "\\t")
    .replace(/##(?=v?s?o?\[)/g, "##\\")
    .replace(/^(\s*):(?=:)/, "$1\\:");
}

/** Untrusted text over several lines, each behind a margin so that none can pose as ours. */
export function inertLines(text: string, margin: string): string[] {
  return text.split(/\r?\n/).map((line) => margin + line.split("\t").map(inert).join("\t"));
}
