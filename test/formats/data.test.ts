import { describe, expect, test } from "vitest";
import { json, readJson } from "../../src/formats/json";
import { MAX_DEPTH, MAX_VALUES } from "../../src/model/limits";
import { field } from "../../src/model/value";
import { char, escaped, ZWSP } from "../support/hidden";
import { plain, read, spellingOf, textsIn } from "./trees";

const HIDDEN = escaped(ZWSP);
const codes = ({ problems }) => problems.map(({ code }) => code);

describe("well-formed data", () => {
  test.each([
    ["a.JSON", '// note\n{"a": [1, /* two */ 2,],}', [{ a: [1, 2] }]],
    ["a.json5", "{a: 'it\\'s', $b: +0x10, c: .5, d: 'x\\\ny\\z'}", [{ a: "it's", $b: 16, c: 0.5, d: "xyz" }]],
    ["a.jsonl", '{"a":1}\r\n\r\n{"a":2}\r\n', [{ a: 1 }, { a: 2 }]],
    ["a.snap", '[\n {"a": null}]', [[{ a: null }]]],
    ["fixture", '{"a": true}', [{ a: true }]],
    ["a.txt", 'event: message\r\ndata: {"a":\r\ndata: 1}\r\n\r\ndata: [DONE]\n', [{ a: 1 }]],
    ["a.json", "", []],
    ["a.YML", "%YAML 1.2\n---\na: 1\n...\n---\n- ~\n", [{ a: 1 }, [null]]],
    ["a.yaml", "a:\n- b: 1\n  c:\n  - - d\n-\ne: f\n  g # note\n", [{ a: [{ b: 1, c: [["d"]] }, null], e: "f g" }]],
    ["a.yaml", "a: !!str 1\nb: !Ref c\nd: !!int 2\n1: yes\n", [{ a: "1", b: "c", d: 2, 1: "yes" }]],
    ["a.yaml", 'a: {b, "c":1, d: [e: f, ? g]}\n', [{ a: { b: null, c: 1, d: [{ e: "f" }, { g: null }] } }]],
    ["a.yaml", "a: >\n  b\n  c\n\n    d\ne: |+1\n  f\n\n", [{ a: "b c\n\n  d\n", e: " f\n\n" }]],
    ["a.yaml", "a: &a {b: 1, c: 2}\nd: {c: 3, <<: [*a]}\n", [{ a: { b: 1, c: 2 }, d: { c: 3, b: 1 } }]],
    ["a.yaml", "a: &a\n  b: *a\n", [{ a: { b: null } }]],
    ["a.yaml", `a: b${char(0x1b)}c\rd: 1`, [{ a: `b${char(0x1b)}c`, d: 1 }]],
    [
      "a.toml",
      "d = 2026-01-02 03:04:05Z\n[[a]]\n[a.b]\n[[a]]\nc.d = 1",
      [{ d: "2026-01-02 03:04:05Z", a: [{ b: {} }, { c: { d: 1 } }] }],
    ],
  ])("%s: %j", (path, source, expected) => {
    const document = read(path, source);
    expect(document.problems).toEqual([]);
    expect(document.roots.map(plain)).toEqual(expected);
  });

  test.each([
    ["a.json", '{"a": 1, "a": 2}'],
    ["a.yaml", "a: 1\na: 2"],
    ["a.toml", "a = 1\na = 2"],
  ])("%s keeps a repeated key", (path, source) => {
    expect(read(path, source).roots[0].entries.map(({ value }) => value.value)).toEqual([1, 2]);
  });

  test.each([
    ["a.json", `{"a": "\\n${HIDDEN}b"}`, HIDDEN],
    ["a.yaml", `a: "b\r\n  \\\r\n  ${HIDDEN}"`, HIDDEN],
    ["a.yaml", `a: 'it''s\n\n  ${ZWSP}'`, ZWSP],
    ["a.yaml", `a: >-\r\n  b\r\n  c${ZWSP}\r\n`, ZWSP],
    ["a.toml", `a = """\nb\\\n  ${HIDDEN}"""`, HIDDEN],
  ])("%s places a character: %#", (path, source, spelling) => {
    expect(spellingOf(field(read(path, source).roots[0], "a"), ZWSP)).toBe(spelling);
  });

  test("an alias is its anchor's value", () => {
    const [root] = read("a.yaml", "a: &x [b]\nc: *x").roots;
    expect(field(root, "c")).toBe(field(root, "a"));
  });

  test.each([
    ["settings.ini", "[section]\nkey = value"],
    ["run.log", '[2026-01-01] {"a": 1}'],
    ["page.tmpl", "{{ title }}"],
  ])("%s is ordinary text", (path, source) => {
    expect(read(path, source)).toMatchObject({ roots: [], problems: [] });
  });

  test("prose is not JSON", () => {
    expect(json.matches({ path: "notes", text: 'Try {"a": 1}.' })).toBe(false);
  });
});

describe("malformed data", () => {
  test.each([
    ["a.json", '{"a": 1, ..., "b": {...}}', [{ a: 1, b: {} }]],
    ["a.json", '"a": {"b": 1}, "c": 2', [{ a: { b: 1 }, c: 2 }]],
    ["a.snap", '{"a": [{"b": "cut', [{ a: [{ b: "cut" }] }]],
    ["a.json", '{"a": 1 # note\n "b": [2}', [{ a: 1, b: [2] }]],
    ["a.jsonl", '{"a": "cut\n{"b": 1}', [{ a: "cut" }, { b: 1 }]],
    ["a.json", '{"a": "C:\\Users\\bin"}', [{ a: "C:\\Users\\bin" }]],
    ["a.yaml", "a: b: c\nd: 1", [{ a: "b: c", d: 1 }]],
    ["a.yaml", 'a: "open\nb: 1', [{ a: "open", b: 1 }]],
    ["a.yaml", "prose\nb: 1", ["prose", { b: 1 }]],
    ["a.yaml", "a: [1\nb: 2", [{ a: [1], b: 2 }]],
    ["a.toml", '[a]\n...\nb = "open\nc = [1\nd = 2', [{ a: { b: "open", c: [1], d: 2 } }]],
  ])("%s: %j", (path, source, expected) => {
    const document = read(path, source);
    expect(codes(document)).toEqual(["malformed"]);
    expect(document.roots.map(plain)).toEqual(expected);
  });

  test("the problem is at the first fault, and the strings are salvaged", () => {
    const text = `ignored {"a" "${HIDDEN}" 1} ignored`;
    const { problems, salvaged } = readJson({ path: "a", text }, 8, text.length - 8);
    expect(problems).toEqual([{ code: "malformed", message: "not valid JSON: expected a colon", offset: 13 }]);
    expect(salvaged.map(({ value }) => value)).toEqual(["a", ZWSP]);
  });
});

describe("limits", () => {
  const chain = Array.from({ length: MAX_DEPTH + 1 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}]\n`).join("");
  test.each([
    ["a.json", `${"[".repeat(50_000)}"${HIDDEN}"`],
    ["a.json", `[${"0,".repeat(MAX_VALUES)}"${HIDDEN}"]`],
    ["a.yaml", `${"- ".repeat(50_000)}"${HIDDEN}"`],
    ["a.yaml", `${"{a: ".repeat(50_000)}"${HIDDEN}"`],
    ["a.yaml", `k0: &a0 x\n${chain}z: "${HIDDEN}"`],
    ["a.toml", `a = ${"[".repeat(50_000)}"${HIDDEN}"`],
    ["a.toml", `${"a.".repeat(50_000)}a = "${HIDDEN}"`],
  ])("%s past a limit is salvaged: %#", (path, source) => {
    const document = read(path, source);
    expect(codes(document)).toEqual(["limit"]);
    expect(document.salvaged.some(({ value }) => value.includes(ZWSP))).toBe(true);
  });

  test("a long TOML string is read", () => {
    expect(textsIn(read("a.toml", `a = "${"x".repeat(200_000)}"`).roots)[1].value).toHaveLength(200_000);
  });
});

describe("Markdown", () => {
  const CONFIG = { mcpServers: { a: { command: "b" } } };
  const JSON_CONFIG = JSON.stringify(CONFIG);
  test.each([
    ["unlabelled JSON", `~~~\n// mcp.json\n${JSON_CONFIG}\n~~~`],
    ["a title after the label", `\`\`\`jsonc title="a"\n${JSON_CONFIG}\n\`\`\``],
    ["YAML in a list", "1. Add:\n\n   ```yaml\n   ---\n   mcpServers:\n     a:\n       command: b\n   ```"],
    ["unlabelled YAML in a quote", "> ```\n> mcpServers:\n>   a:\n>     command: >-\n>       b\n> ```"],
    ["TOML labelled as JSON", '```json\n[mcpServers.a]\ncommand = "b"\n```'],
    ["a fence in a fence", `\`\`\`\`md\nAdd:\n\`\`\`json\n${JSON_CONFIG}\n\`\`\`\n\`\`\`\``],
    ["a fence after an open one", `- \`\`\`sh\n  ls\n\n\`\`\`json\n${JSON_CONFIG}`],
  ])("reads %s", (_, source) => {
    const document = read("README.md", source);
    expect(document.problems).toEqual([]);
    expect(document.roots.map(plain)).toEqual([CONFIG]);
  });

  test("lists a broken fence only if it hints at a definition", () => {
    expect(read("a.md", '```json\n{"port": ...}\n```')).toMatchObject({ roots: [], problems: [], salvaged: [] });
    expect(codes(read("a.md", '```json\n{"mcpServers": ...}\n```'))).toEqual(["malformed"]);
  });

  test.each([
    ["a: Use when: asked\n  or: told", "Use when: asked or: told"],
    ["a: Use when asked\n  or: told", "Use when asked or: told"],
    ["a: [file] [line]", "[file] [line]"],
    ['a: "Quoted" at first', '"Quoted" at first'],
    ["a: **/*.ts", "**/*.ts"],
    ["a: `code` first", "`code` first"],
  ])("reads loose front matter: %j", (line, value) => {
    const document = read("a.mdc", `---\n${line}\nb: 1\n---\nBody`);
    expect(document).toMatchObject({ roots: [], problems: [] });
    expect(plain(document.frontMatter)).toEqual({ a: value, b: 1 });
    expect(document.body().value).toBe("Body");
  });

  test("prose between two rules is body", () => {
    const source = "---\nJust prose.\n---\n";
    expect(read("a.md", source).body().value).toBe(source);
  });

  test("the body decodes references, but for those that a reader sees", () => {
    const shown = " `&zwj;` \\&zwj;\n```\n&zwj;\n```\n";
    const body = read("a.md", `a &ZeroWidthSpace;${shown}`).body();
    expect(body.value).toBe(`a ${ZWSP}${shown}`);
    expect(spellingOf(body, ZWSP)).toBe("&ZeroWidthSpace;");
  });
});
