// What the readers of data share.
import type { Problem } from "../model/document";
import { MAX_DEPTH, MAX_PARSE_MILLISECONDS, MAX_VALUES } from "../model/limits";
import type { Text, Value } from "../model/value";

/** A file, or a part of one, read as data. What is salvaged may overlap what the roots hold. */
export interface Reading {
  readonly roots: readonly Value[];
  readonly problems: readonly Problem[];
  readonly salvaged: readonly Text[];
}

const LIMITS = {
  depth: `it is nested more than ${MAX_DEPTH} levels deep`,
  values: `it holds more than ${MAX_VALUES} values`,
  time: `parsing it took more than ${MAX_PARSE_MILLISECONDS / 1000} seconds`,
};

export function limitProblem(limit: keyof typeof LIMITS, offset?: number): Problem {
  return { code: "limit", message: LIMITS[limit], offset };
}

export function malformedProblem(language: string, reason: string, offset?: number): Problem {
  return { code: "malformed", message: `not valid ${language}: ${reason}`, offset };
}
