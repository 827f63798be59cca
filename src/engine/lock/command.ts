// The command that a finding tells its reader to run.
import { PRODUCT } from "../../model/product";

/** Quoted for a POSIX shell. */
export function commandLine(...words: string[]): string {
  const quoted = words.map((word) => (/^[\w@=:./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
  return ["npx", PRODUCT, ...quoted].join(" ");
}

/** A flag and its value, or nothing if it was not given. */
export function flagWords(name: string, value: string | undefined): string[] {
  return value === undefined ? [] : [`--${name}`, value];
}
