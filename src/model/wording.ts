import { closest } from "fastest-levenshtein";

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? singular : plural}`;
}

export function didYouMean(word: string, known: readonly string[]): string {
  return `Did you mean "${closest(word.slice(0, 100), known)}"?`;
}
