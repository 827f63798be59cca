import { describe, expect, test } from "vitest";
import { languageOf, LANGUAGES, readDocument } from "../../src/languages";
import { findingsIn } from "../../src/library/scan";
import { char, RLO, ZWSP } from "../support/hidden";

const { raw } = String;
const tokenize = (path, text) => languageOf({ path, text }).reader().tokenize({ path, text });

/** A literal is written as `kind<value>`, with its interpolations in braces. A line break before a token is `|`. */
const written = (tokens) =>
  tokens
    .map((token, index) => {
      const parts = token.parts ?? (token.text && [token.text]);
      const inside = parts?.map((part) => (part.tokens ? `{${written(part.tokens)}}` : part.value)).join("");
      return (index > 0 && token.afterLineBreak ? "| " : "") + (parts ? `${token.kind}<${inside}>` : token.value);
    })
    .join(" ");

test.each([
  [
    "a.ts",
    "a = b! / 2 /* c */\n/** d */ f(/e\\//g, `g${h}`)",
    "a = b ! / 2 | doc<d> | f ( pattern<e\\/> , string<g{h}> )",
  ],
  ["a.tsx", `<a b="\\n&lt;">c&#x41;{d}</a>`, "< a b = string<\\n<> > string<cA> { d } < / a >"],
  [
    "a.py",
    'def f():\n  """a\n  b\n    c"""\n  x = f"{y!r:d{z}}" \\\n "e"',
    "def f ( ) : | doc<a\nb\n  c> | x = string<{y ! r : string<d{z}>}> string<e>",
  ],
  ["a.jsx", "a = <b>= 'c</b> <!-- \"\n$d.#e", "a = < b > string<= 'c> < / b > | $d . #e"],
  ["a.go", "x := 'a' + 1.5e+3 // b\ny <- `c`", "x := character<a> + 1.5e+3 | y < - string<c>"],
  [
    "a.rs",
    "/// a\r\n///  b\r\n//! c\nfn f<'d>(r#e: Vec<Vec<u8>>) { 'g'; 0..1 }",
    "doc<a\n b> | doc<c> | fn f < 'd > ( e : Vec < Vec < u8 > > ) { character<g> ; 0 .. 1 }",
  ],
  [
    "a.cs",
    '/// <b>&#x41;&amp;&zwj;<![CDATA[c]]></b>\n#if D // e\n@f = $"{g:h\\t}"',
    "doc<<b>A&&zwj;c</b>> | #if D  | f = string<{g : string<h\t>}>",
  ],
  ["a.cs", `// a${char(0x2028)}b // c${char(0x85)}"d"`, "b | string<d>"],
  [
    "A.java",
    raw`/**${"\n"} * a${"\n"} * b${"\n"} */ \u0061$b = '\u005c'' // \u000a "c"`,
    "doc<a\nb> | a$b = character<'> | string<c>",
  ],
  ["a.kt", 'val `a b` = "$c.d${e("f")}" // g\r1', "val a b = string<{c}.d{e ( string<f> )}> | 1"],
  [
    "a.php",
    'a<?php /** b */ #[C] $d = "$e->f $g[h]"; # i ?>j',
    "string<a> ; doc<b> # [ C ] $d = string<{$e->f} {$g[h]}> ; ; string<j>",
  ],
  ["a.php", '<?php __halt_compiler(); "a', '; string< "a>'],
  ["a.rb", "f(<<A, <<~B) if c?\n#{d}\nA\n  e\nB\n:g", "f ( string<{d}\n> , string<e\n> ) if c? | :g"],
  [
    "a.rb",
    "a = 1\na /2\nb /c/i\nd ? ?e : f\n__END__\n'",
    "a = 1 | a / 2 | b pattern<c> | d ? character<e> : f | string<\n'>",
  ],
  ["a.rb", "a = <<''\nb\n", "a = string<b\n>"],
  ["a.rb", "def f(text) end\ntext <<~A\n  b\nA", "def f ( text ) end | text string<b\n>"],
  [
    "a.swift",
    '/// a\nlet `b` = #"""# + "\\(c("d"))" + #/e/f/#',
    'doc<a> | let b = string<"> + string<{c ( string<d> )}> + pattern<e/f>',
  ],
])("tokens of %s: %j", (path, text, expected) => {
  const { tokens, problem } = tokenize(path, text);
  expect([written(tokens), problem]).toEqual([expected, undefined]);
});

describe("problems", () => {
  test.each([
    ["a.ts", "a = {} / (", "malformed"],
    ["a.ts", `"${"a".repeat(8_000_000)}"`, "limit"],
    ["a.py", 'a = "b\n"', "malformed"],
    ["a.py", "# coding: utf-7\na = 1", "limit"],
    ["a.go", "/* a", "malformed"],
    ["a.rs", "/* /* */", "malformed"],
    ["a.rs", `r${"#".repeat(256)}"a`, "limit"],
    ["a.cs", '$"{a', "malformed"],
    ["a.cs", '#if A\n/*\n#endif\nb = "c";\n#if A\n*/\n#endif', "malformed"],
    ["A.java", raw`"a\u000ab"`, "malformed"],
    ["a.kt", '"${'.repeat(501), "limit"],
    ["a.php", "<?php <<<A\nb", "malformed"],
    ["a.rb", '<<A + "b\nc\nA\nd" + e', "malformed"],
    ["a.rb", raw`for a in b do a /1; c = "d\u200b"; a /1 end`, "malformed"],
    ["a.swift", '"\\('.repeat(501), "limit"],
    ["a.swift", ";".repeat(2_000_001), "limit"],
  ])("%s, case %#", (path, text, code) => {
    expect(tokenize(path, text).problem?.code).toBe(code);
  });

  test("the tokens before one are kept, and its offset is in the source as written", () => {
    const { tokens, problem } = tokenize("A.java", raw`\u0061 = "b`);
    expect([written(tokens), problem.offset]).toEqual(["a =", 9]);
  });

  test("a whole #if section may be commented out inside another", () => {
    expect(tokenize("a.cs", "#if A\n/*\n#if B\n#else\n#endif\n*/\n#endif").problem).toBeUndefined();
  });
});

describe.each(["a.rs", "a.cs", "A.java", "a.kt", "a.php", "a.rb", "a.swift"])("the raw text of %s", (path) => {
  const start = path === "a.php" ? "<?php " : "";
  const severities = (code) => findingsIn(start + code, path).map(({ severity }) => severity);

  test("a concealed character in an identifier is an error, even in a file that the lexer cannot finish", () => {
    expect(severities(`a${ZWSP}b = 1;`)).toEqual(["error"]);
    expect(severities(`a${ZWSP}b = 1;\n"`)).toEqual(["error"]);
  });

  test("in a comment it warns, and an override is an error", () => {
    const mark = path === "a.rb" ? "#" : "//";
    expect([severities(`${mark} a${ZWSP}b`), severities(`${mark} a${RLO}b`)]).toEqual([["warning"], ["error"]]);
  });
});

test("identifiers are found in interpolations and in conditions for the preprocessor", () => {
  const odd = (path, text) =>
    readDocument({ path, text }).oddIdentifiers.map(({ start, end }) => text.slice(start, end));
  expect(odd("a.kt", `"é \${a${ZWSP}b}"`)).toEqual([`a${ZWSP}b`]);
  expect(odd("a.cs", `#if A${ZWSP}\n#endif // é`)).toEqual([`#if A${ZWSP}`]);
});

test.each([
  ["#!/usr/bin/env ruby", "ruby"],
  ["#!/usr/bin/php -q", "php"],
  ["#!/usr/bin/env -S cargo +nightly -Zscript", "rust"],
  ["#!/usr/bin/java --source 21", "java"],
  ["#!/usr/bin/env kotlin", "kotlin"],
  ["#!/usr/bin/env dotnet", "csharp"],
  ["#!/usr/bin/swift", "swift"],
  ["#!/bin/sh", undefined],
])("a script that starts with %s", (text, name) => {
  expect(languageOf({ path: "bin/serve", text })?.name).toBe(name);
});

test.each([
  ["rust", "Cargo.toml", 'rmcp = { version = "1" }', "use rmcp::tool;", "src/tests.rs", "#[tokio::test]"],
  [
    "csharp",
    "A.csproj",
    '<PackageReference Include="ModelContextProtocol" />',
    "using ModelContextProtocol.Server;",
    "A.Tests/B.cs",
    "[Fact]",
  ],
  [
    "java",
    "pom.xml",
    "<artifactId>quarkus-mcp-server-stdio</artifactId>",
    "import io.quarkiverse.mcp.server.Tool;",
    "a/BTest.java",
    "@Test",
  ],
  [
    "kotlin",
    "build.gradle.kts",
    "implementation(libs.mcp.kotlin.server)",
    "import io.modelcontextprotocol.kotlin.sdk.*",
    "src/jvmTest/A.kt",
    "import kotlin.test.Test",
  ],
  ["php", "composer.json", '"laravel/mcp": "^1"', raw`use Mcp\Server;`, "Tests/A.php", "class A extends TestCase"],
  ["ruby", "a.gemspec", 'spec.add_dependency "fast-mcp"', "class A < MCP::Tool", "spec/a_spec.rb", "RSpec.describe A"],
  [
    "swift",
    "Package.swift",
    '.product(name: "MCP", package: "swift-sdk")',
    "import MCP",
    "Tests/ATests/B.swift",
    "import XCTest",
  ],
])("the layout of a project in %s", (name, manifest, sdkDependency, sdkImport, testPath, testCode) => {
  const { project } = LANGUAGES.find((language) => language.name === name);
  for (const [key, sample] of Object.entries({ manifest, sdkDependency, sdkImport, testPath, testCode }))
    expect([key, project[key].test(sample), project[key].test("src/latest/mcp/Contest.x")]).toEqual([key, true, false]);
});
