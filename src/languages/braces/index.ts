// Java, Kotlin, C# and Rust share one parser (syntax/), one runtime (runtime/) and their guesses. Each language adds a
// subclass of the parser, the rows of its SDKs, and a Dialect.
import type { SourceReader } from "../language";
import { describe } from "./annotations";
import type { Dialect } from "./dialect";
import { SHARED_GUESSES } from "./guesses";
import { recordAt } from "./recognition";
import { runtimeFor } from "./runtime";
import { toJson } from "./runtime/records";
import { toSchema } from "./runtime/schemas";

export function definitionsBy(dialect: Dialect): Pick<SourceReader, "runtime" | "conventions"> {
  const { sdks, guesses, beforeAnnotation, isMacroParameter } = dialect;
  return {
    runtime: runtimeFor(dialect),
    conventions: {
      sdks,
      guesses: [...guesses, ...SHARED_GUESSES],
      beforeAnnotation,
      isMacroParameter,
      instructionsLabel: "instructions",
      toJson: (value) => toJson(value),
      toSchema,
      recordAt,
      describe,
    },
  };
}

/** The rows of an SDK are written with these, since an overload is easier to read as one line of words. */
export const overloads = (...all: readonly string[]): string[][] => all.map((one) => one.split(" ").filter(Boolean));
