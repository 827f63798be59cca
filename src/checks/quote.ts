import { excerpt, reveal } from "../unicode/reveal";

/** A name or key for a message. Letters outside ASCII stay, as most are ordinary. */
export function quote(text: string): string {
  return `"${reveal(excerpt(text, 80))}"`;
}
