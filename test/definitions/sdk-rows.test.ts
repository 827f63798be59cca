// Each row of an SDK's table has an example, which must give a definition of the row's kind that says "Adds.".
import { describe, expect, test } from "vitest";
import { go } from "../../src/languages/go";
import { javascript } from "../../src/languages/javascript";
import { python } from "../../src/languages/python";
import { listed } from "../support/programs";

describe.each([
  [javascript, (example) => ({ "server.ts": example })],
  [python, (example) => ({ "server.py": `${example}\n` })],
  [go, (example) => ({ "server.go": `package main\nfunc main() {\n\tuse(${example})\n}\n` })],
])("$name", ({ reader }, filesOf) => {
  test.each(reader().conventions.sdks.flatMap(({ forms }) => forms))("$form $names", ({ kind, returns, example }) => {
    const saying = listed(filesOf(example)).filter(([, , value]) => JSON.stringify(value).includes("Adds."));
    expect(saying.map(([found]) => found)).toEqual([returns === "messages" ? "text" : kind]);
  });
});
