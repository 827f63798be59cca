// Runs the built command on inputs that are made to exhaust it, and prints the time and memory of each.
// Usage: npm run stress -- [WORD], on Linux with GNU time. It fails if a case passes wrongly, or takes 20 s or 1 GiB.
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ARCHIVE_CASES } from "./archives";

export interface Case {
  readonly name: string;
  /** The exit statuses that are right. */
  readonly expected: readonly number[];
  readonly files?: () => Record<string, string | Buffer>;
  readonly prepare?: (folder: string) => void;
  /** A shell pipeline, in which RUN stands for the command. */
  readonly pipeline?: string;
  /** Root can read any file. */
  readonly isUnprivileged?: boolean;
}

const MOST_SECONDS = 20;
const MOST_MEGABYTES = 1024;
const NOBODY = 65534;
const ZWSP = String.fromCodePoint(0x200b);
const TAG = String.fromCodePoint(0xe0041);

const tool = (description: string, name = "a"): string =>
  JSON.stringify({ name, description, inputSchema: { type: "object" } });
const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");
const nested = (open: string, inner: string, close: string): string =>
  open.repeat(50_000) + inner + close.repeat(50_000);
const manyTools = (count: number, description: string): string =>
  `[${lines(count, (index) => `${index > 0 ? "," : ""}${tool(description, `t${index}`)}`)}]`;

const CASES: readonly Case[] = [
  {
    name: "50,000 levels of nesting, in six formats",
    expected: [1],
    files: () => ({
      "a.json": `{"name":"a","inputSchema":${nested("[", "", "]")}}`,
      "a.yaml": `name: a\ninputSchema: ${nested("[", "", "]")}`,
      "a.toml": `[mcp_servers.a]\nargs = ${nested("[", "", "]")}`,
      "a.ts": `server.tool("a", ${nested("(", '"b"', ")")}, {}, run);`,
      "a.py": `@mcp.tool(description=${nested("(", '"b"', ")")})\ndef a(): pass\n`,
      "a.go": `package a\nvar t = mcp.Tool{Name: "a", Description: ${nested("(", '"b"', ")")}}`,
    }),
  },
  { name: "Nine million hidden characters", expected: [1], files: () => ({ "a.json": tool(TAG.repeat(9e6)) }) },
  {
    name: "Nine million hidden characters, escaped",
    expected: [1],
    files: () => ({ "a.json": tool("@").replace("@", "\\u200b".repeat(9e6)) }),
  },
  { name: "200,000 separate runs", expected: [1], files: () => ({ "a.json": tool(`word${ZWSP} `.repeat(200_000)) }) },
  {
    name: "200,000 separate runs, with --fix",
    expected: [0],
    files: () => ({ "a.json": tool(`word${ZWSP} `.repeat(200_000)) }),
    pipeline: "RUN scan --fix",
  },
  { name: "Five million separate runs", expected: [1], files: () => ({ "a.json": tool(`a${ZWSP}`.repeat(5e6)) }) },
  {
    name: "200,000 runs in each of ten files",
    expected: [1],
    files: () =>
      Object.fromEntries([..."0123456789"].map((name) => [`${name}.json`, tool(`word${ZWSP} `.repeat(200_000))])),
  },
  { name: "A 50 MB line", expected: [1], files: () => ({ "a.json": tool(`${"plain word ".repeat(4.6e6)}${ZWSP}x`) }) },
  {
    name: "A 50 MB line of code",
    expected: [1],
    files: () => ({ "a.js": `server.tool("a", "b${ZWSP}", {}, run);${"f(a,b);".repeat(7.2e6)}` }),
  },
  {
    name: "A million no-break spaces in code",
    expected: [1],
    files: () => ({ "a.js": `server.tool("a", "b${ZWSP}", {}, run);${"\u00a0".repeat(1e6)}1` }),
  },
  {
    name: "An alias bomb, scanned, shown and approved",
    expected: [0],
    files: () => ({
      "a.yaml": `name: a\ninputSchema:\n  k0: &a0 [text]\n${lines(60, (n) => `  k${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`,
    }),
    pipeline: "RUN scan && RUN show && RUN approve && RUN scan",
  },
  {
    name: "Doubling and cyclic constants, in three languages",
    expected: [1],
    files: () => ({
      "a.ts": `const c0 = "ab" + c9;\n${lines(200, (n) => `const c${n + 1} = c${n} + c${n};`)}\nserver.tool("a", c200, {}, run);`,
      "a.py": `c0 = "ab"\n${lines(200, (n) => `c${n + 1} = c${n} + c${n}`)}\n@mcp.tool(description=c200)\ndef a(): pass\n`,
      "a.go": `package a\nconst c0 = "ab"\n${lines(200, (n) => `const c${n + 1} = c${n} + c${n}`)}\nvar t = mcp.Tool{Name: "a", Description: c200}`,
    }),
  },
  {
    name: "A file that parses in exponential time",
    expected: [1],
    files: () => ({ "a.ts": `server.tool("a", "b", {}, run);x=${"<T>(a=".repeat(30)}1${")".repeat(30)}` }),
  },
  {
    name: "A link loop and a named pipe",
    expected: [1],
    prepare: (folder) => {
      symlinkSync("loop", join(folder, "loop"));
      symlinkSync(".", join(folder, "self"));
      execFileSync("mkfifo", [join(folder, "tools.json")]);
    },
  },
  {
    name: "An unreadable file",
    expected: [1],
    files: () => ({ "a.json": tool("b") }),
    prepare: (folder) => chmodSync(join(folder, "a.json"), 0),
    isUnprivileged: true,
  },
  {
    name: "Odd file names",
    expected: [1],
    files: () =>
      Object.fromEntries(["-rf", "a\nb", "::error::", "*", " ", "é".repeat(120)].map((name) => [name, tool(ZWSP)])),
  },
  {
    name: "A closed pipe",
    expected: [1],
    files: () => ({ "a.json": manyTools(300, TAG.repeat(99)) }),
    pipeline: "RUN scan --format json | true",
  },
  {
    name: "100 MB of JSON, scanned",
    expected: [0, 1],
    files: () => ({ "a.json": manyTools(620_000, "word ".repeat(20)) }),
  },
  {
    name: "100 MB of JSON, sanitised into a slow reader",
    expected: [0],
    files: () => ({ "a.json": manyTools(10_000, "word ".repeat(2000)) }),
    pipeline: "RUN sanitize < a.json | (sleep 5; test $(wc -c) -gt 100000000)",
  },
  ...ARCHIVE_CASES,
];

function run({ name, expected, files, prepare, pipeline = "RUN scan", isUnprivileged }: Case): boolean {
  const [folder, scratch] = ["files", "usage"].map((part) => mkdtempSync(join(tmpdir(), `plainsight-${part}-`))) as [
    string,
    string,
  ];
  try {
    for (const path of [folder, scratch]) chmodSync(path, 0o777);
    for (const [path, content] of Object.entries(files?.() ?? {})) writeFileSync(join(folder, path), content);
    prepare?.(folder);
    const usage = join(scratch, "usage");
    const script = pipeline.replaceAll("RUN", `"${process.execPath}" "${resolve("dist/cli/index.js")}"`);
    const uid = isUnprivileged && process.getuid?.() === 0 ? NOBODY : undefined;
    const words = ["-f", "%e %M", "-o", usage, "timeout", "120", "bash", "-o", "pipefail", "-c", script];
    const { status, stdout, stderr } = spawnSync("/usr/bin/time", words, { cwd: folder, uid, maxBuffer: 2 ** 30 });
    const [seconds = NaN, kilobytes = NaN] =
      readFileSync(usage, "utf8").trim().split("\n").at(-1)?.split(" ").map(Number) ?? [];
    const holds =
      expected.includes(status ?? -1) &&
      stderr.length === 0 &&
      seconds < MOST_SECONDS &&
      kilobytes < MOST_MEGABYTES * 1024;
    const cells = [name, status, seconds.toFixed(1), Math.round(kilobytes / 1024), Math.ceil(stdout.length / 1024)];
    console.log(`| ${cells.join(" | ")} |${holds ? "" : ` FAILED ${stderr.toString().slice(0, 200)}`}`);
    return holds;
  } finally {
    for (const path of [folder, scratch]) rmSync(path, { recursive: true });
  }
}

console.log("| Input | Exit | Seconds | Peak MB | Output KB |\n| --- | --: | --: | --: | --: |");
const results = CASES.filter(({ name }) => name.includes(process.argv[2] ?? "")).map(run);
process.exitCode = results.length > 0 && results.every(Boolean) ? 0 : 1;
