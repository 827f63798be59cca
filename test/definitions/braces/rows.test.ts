import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../../src/languages";
import { listed } from "../../support/programs";
import { csharp, java, kotlin, rust } from "./files";

/** An annotation's example is a declaration, and any other is an expression. */
const FILES = {
  java: (code, isDeclaration) => java(isDeclaration ? code : `void run() { use(${code}); }`),
  kotlin: (code) => kotlin(`fun run() { use(${code}) }`),
  csharp: (code, isDeclaration) => csharp(isDeclaration ? code : `void Run() { Use(${code}); }`),
  rust: (code, isDeclaration) => rust(isDeclaration ? code : `fn run() { consume(${code}); }`),
};
const sdksOf = (language) => LANGUAGES.find(({ name }) => name === language).reader().conventions.sdks;

describe.each(Object.keys(FILES))("%s", (language) => {
  // Kotlin has Java's rows too, whose examples are in Java.
  const sdks = sdksOf(language).filter((sdk) => language !== "kotlin" || !sdksOf("java").includes(sdk));
  test.each(sdks.flatMap(({ forms }) => forms))("$example", ({ example, form, kind }) => {
    const found = listed(FILES[language](example, form === "annotation")).filter(([one]) => one !== "text");
    expect(found.map(([one]) => one)).toEqual([kind]);
    const [[, name, value]] = found;
    expect(JSON.stringify(value)).toContain('"Adds."');
    if (kind === "tool" || kind === "prompt") expect(name).toBe("sum");
  });
});
