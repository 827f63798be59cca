// Tells the strings that some definition shows already from those that none does.
import { isJsonObject } from "../../model/json";
import type { Json } from "../../model/report";
import { HOLE } from "./texts";

/** Indentation and line ends are often changed on the way into a definition. */
const squeezed = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, " ").trim();

/** Placeholders of the usual templates, and the holes of a string itself. */
const PLACEHOLDER = /\$\{\}|%(?:\(\w+\))?[sdvq]|\{\w*\}/;

export class KnownText {
  private readonly whole = new Set<string>();
  private joined?: string;

  constructor(values: Iterable<Json>) {
    const add = (value: Json): void => {
      if (typeof value === "string") this.whole.add(value);
      else if (Array.isArray(value)) value.forEach(add);
      else if (isJsonObject(value)) Object.values(value).forEach(add);
    };
    for (const value of values) add(value);
  }

  has(text: string): boolean {
    if (this.whole.has(text)) return true;
    const joined = (this.joined ??= squeezed([...this.whole].join("\0")));
    const parts = text.includes(HOLE) || !joined.includes(squeezed(text)) ? text.split(PLACEHOLDER) : [];
    return parts.every((part) => joined.includes(squeezed(part)));
  }
}
