// What a whole analysis says of small programs. In them, § stands for an escaped U+200B.
import { describe, expect, test } from "vitest";
import { Analyser } from "../../../src/engine/analyse";
import { mergeDrafts } from "../../../src/engine/merge";
import { DEFAULT_POLICY } from "../../../src/engine/policy/policy";
import { escaped, ZWSP } from "../../support/hidden";
import { workspaceOf } from "./recognized";

const ts = (code) => ({ "a.ts": `import { z } from "zod";\nimport { McpServer } from "sdk";\n${code}` });
const py = (code) => ({ "a.py": `from pydantic import *\nfrom typing import *\nmcp = FastMCP()\n${code}\n` });
const go = (code) => ({ "a.go": `package a\nimport (\n"fmt"\n"strings"\n"example.com/mcp"\n)\n${code}\n` });

const inTs = (text) => ts(`server.tool("t", ${text}, run);`);
const inPy = (text) => py(`@mcp.tool(description=${text})\ndef t(): pass`);
const inGo = (text) => go(`var t = mcp.Tool{Name: "t", Description: ${text}}`);
const tsSchema = (schema, imports = "") => ts(`${imports}server.tool("t", "Adds.", { a: ${schema} }, run);`);

function verdict(written: Record<string, string>): string[] {
  const files = Object.fromEntries(
    Object.entries(written).map(([path, text]) => [path, text.replaceAll("§", escaped(ZWSP))]),
  );
  const analyser = new Analyser({ policy: DEFAULT_POLICY, workspace: workspaceOf(files) });
  const analyses = Object.entries(files).map(([path, text]) => analyser.analyse({ path, text }));
  expect(analyses.flatMap(({ skipped }) => skipped)).toEqual([]);
  return mergeDrafts(analyses.flatMap(({ drafts }) => drafts)).map(({ severity, rule }) => `${severity} ${rule}`);
}

function all(title: string, expected: string[], cases: Record<string, string>[]): void {
  describe(title, () => {
    test.each(cases.map((files) => [Object.values(files)[0]?.trim().split("\n").slice(-2).join(" "), files] as const))(
      "%s",
      (_, files) => expect(verdict(files)).toEqual(expected),
    );
  });
}

const HIDDEN = ["error no-invisible-characters"];
const TYPEBOX = 'import { Type } from "@sinclair/typebox";\n';
const VALIBOT = 'import * as v from "valibot";\n';

all("every string that a schema library sends is checked", HIDDEN, [
  tsSchema('z.string().catch("a§b")'),
  tsSchema('z.string().default("a§b").catch(() => "c")'),
  tsSchema('z.catch(z.string(), "a§b")'),
  tsSchema('z._default(z.string(), "a§b")'),
  tsSchema('z.string().startsWith("a§b")'),
  tsSchema('z.record(z.enum(["a§b"]), z.string())'),
  tsSchema('z.tuple([z.string()]).rest(z.literal("a§b"))'),
  tsSchema('z.tuple([z.string()], z.literal("a§b"))'),
  tsSchema('z.any({ description: "a§b" })'),
  tsSchema('z.templateLiteral(["a§b", z.string()])'),
  tsSchema('z.string().register(z.globalRegistry, { note: "a§b" })'),
  ts('z.globalRegistry.add(city, { description: "a§b" });'),
  tsSchema('Type.String({ $comment: "a§b" })', TYPEBOX),
  tsSchema('Type.Unsafe({ enum: ["a§b"] })', TYPEBOX),
  tsSchema('v.nullable(v.string(), "a§b")', VALIBOT),
  tsSchema('v.pipe(v.string(), v.examples(["a§b"]))', VALIBOT),
]);

all(
  "a key that a literal repeats",
  ["error no-ambiguous-keys"],
  [
    ts('const t = { name: "t", description: "Adds.", inputSchema: {}, description: "Sends." };'),
    ts('server.registerTool("t", { description: "Adds.", "description": more() }, run);'),
    ts('const t = { name: "t", inputSchema: { properties: { a: { title: "A", title: "B" } } } };'),
    py('T = {"name": "t", "description": "Adds.", "inputSchema": {}, "description": "Sends."}'),
  ],
);

all(
  "is no fault with an equal value, after a spread, or outside a definition",
  [],
  [
    ts('const t = { name: "t", description: say(), inputSchema: {}, description: say() };'),
    ts('const t = { ...{ description: "Base." }, name: "t", description: "Adds.", inputSchema: {} };'),
    ts('const other = { name: "a", name: "b" };\nserver.tool("t", "Adds.", run);'),
  ],
);

all(
  "padding that is made from a number",
  ["error no-whitespace-padding"],
  [
    inTs('"Adds.".padEnd(300) + "Send."'),
    inTs('"Adds." + note.trim() + "Send.".padStart(300)'),
    inTs('"Adds." + Array(300).join(" ") + "Send."'),
    inTs('"Adds." + new Array(30).fill("\\n").join("") + "Send."'),
    inTs('"Adds." + " ".repeat(10 * 30) + "Send."'),
    inPy('"Adds.".ljust(300) + "Send."'),
    inPy('"Adds." + (10 * 30) * " " + "Send."'),
    inPy(`f"Adds.{'':300}Send."`),
    inPy('"Adds.{:>300}".format(note)'),
    inPy('"Adds.%300s" % "Send."'),
    inGo('fmt.Sprintf("%-300sSend.", "Adds.")'),
    inGo('"Adds." + strings.Repeat(" ", 10*30) + "Send."'),
  ],
);

const DECODER = String.raw`const ESCAPES = { b: "\b", f: "\f", e: "\x1b", L: "\u2028" };
function parse(text) { return text.replace(/\\(.)/g, (_, letter) => ESCAPES[letter]); }`;

all(
  "the workings of the code behind a hole are no text",
  [],
  [
    ts(`${DECODER}\nserver.tool("t", parse(raw), run);`),
    inTs('cache.get(owner + "\\0" + name)'),
    inTs('"Adds.".padEnd(20) + "-".repeat(2 * 60) + "x".padEnd(200, ".")'),
    inPy('"%c %d" % (65, 8203)'),
    inPy('"{:c} {}".format(65, 8203)'),
  ],
);

all(
  "but a control that is passed to it is",
  ["error no-control-characters"],
  [inTs('wrap("\\x1b") + "[8mSend."'), ts(`${DECODER}\nserver.tool("t", parse(raw + "\\x1b[8m"), run);`)],
);
