import { definitionsBy } from "../braces";
import { readerOf } from "../braces/syntax/file";
import type { SourceReader } from "../language";
import { RUST_DIALECT } from "./dialect";
import { RustParser } from "./syntax";
import { testSpans } from "./test-spans";
import { tokenize } from "./tokens";

export const reader: SourceReader = {
  tokenize,
  proseRules: {
    docs: "before",
    logCalls: [/^(?:(?:log|tracing)\.)?(?:trace|debug|info|warn|error)!$|^e?print(?:ln)?!$/],
    patternCalls: [/(?:^|\.)Regex(?:Set)?(?:Builder)?\.new$|^regex!$/],
    testSpans,
  },
  parse: readerOf("rust", "Rust", tokenize, RustParser),
  ...definitionsBy(RUST_DIALECT),
};
