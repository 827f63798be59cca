import { excerpt, reveal } from "../unicode/reveal";

const QUOTED_LENGTH = 60;

/** A piece of scanned text, made safe for a message. */
export function quote(text: string): string {
  return `"${reveal(excerpt(text, QUOTED_LENGTH)).replace(/[\t\n]/g, " ")}"`;
}
