// The fixer against reference parsers: whatever it deletes, they must read the same file less the concealed characters.
import assert from "node:assert/strict";
import { parse as parseJavaScript } from "espree";
import fc from "fast-check";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { deletionsOf, withoutSpans } from "../../src/engine/fix/verify";
import { DEFAULT_POLICY } from "../../src/engine/policy/policy";
import { scanAlone } from "../../src/engine/single";
import { char, escaped, tags, ZWSP } from "../support/hidden";

const HIDDEN = [ZWSP, char(0x2060), char(0xad), char(0x202e), tags("hi"), tags("a longer message")];
const CONCEALED = new RegExp(`[${ZWSP}${char(0x2060, 0xad, 0x202e, 0xe0000)}-${char(0xe007f)}]`, "gu");
const SYNTAX = [
  "$",
  "{a}",
  "\\",
  "n",
  "u0041",
  "*",
  "/",
  "tr",
  "ue",
  "1",
  "0",
  ".",
  "#",
  " ",
  ":",
  "-",
  "'",
  '"',
  "`",
  "\n",
  "null",
  "word",
  "&",
  "!",
];

const program = (text) => {
  const { body, comments } = parseJavaScript(text, { ecmaVersion: "latest", comment: true });
  const dropped = new Set(["start", "end", "raw"]);
  return JSON.parse(
    JSON.stringify({ body, comments: comments.length }, (key, value) => (dropped.has(key) ? undefined : value)),
  );
};
const yaml = (text) => parseYaml(text, { logLevel: "error" });

const HOSTS = [
  ["a.json", '{"name":"a","description":"§","inputSchema":{}}', JSON.parse],
  ["a.json", '{"other":"§"}', JSON.parse],
  ["a.yaml", "name: a\ninputSchema: {}\ndescription: §\n", yaml],
  ["a.yaml", 'name: a\ninputSchema: {}\ndescription: "§"\n', yaml],
  ["a.yaml", "name: a\ninputSchema: {}\ndescription: >\n  §\n", yaml],
  ["a.toml", '[mcp_servers.a]\ncommand = "§"\n', parseToml],
  ["a.toml", "[mcp_servers.a]\ncommand = '''§'''\n", parseToml],
  ["a.js", 'server.tool("a", "§", {}, run);', program],
  ["a.js", 'server.tool("a", `§`, {}, run);', program],
  ["a.js", "/* § */ run(); // §\nrun('§');", program],
];

const part = fc.oneof(
  fc.constantFrom(...SYNTAX),
  fc.constantFrom("word", " "),
  fc.constantFrom(...HIDDEN, escaped(ZWSP)),
);
/** A backslash before digits spells a control, which is concealed too. */
const visible = (value) =>
  JSON.stringify(value, (_, part) => (typeof part === "string" ? part.replace(/[^\P{Cc}\t\n]/gu, "") : part)).replace(
    CONCEALED,
    "",
  );

export const fixes = fc.property(
  fc.constantFrom(...HOSTS),
  fc.array(part, { minLength: 1, maxLength: 8 }),
  ([path, host, read], parts) => {
    const text = host.replaceAll("§", () => parts.join(""));
    const { fixable } = scanAlone({ path, text }, DEFAULT_POLICY);
    const fixed = withoutSpans(text, deletionsOf([...fixable]));
    let before;
    try {
      before = read(text);
    } catch {
      return;
    }
    assert.equal(visible(read(fixed)), visible(before), escaped(text));
  },
);
