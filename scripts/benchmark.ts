// Times the built command on a folder beside other tools, in one run. Usage: npm run benchmark -- FOLDER [--runs 9] [--copies 10]
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";

interface Subject {
  readonly name: string;
  readonly words: readonly string[];
  readonly folder: string;
  /** For a tool so slow that one run says enough. */
  readonly once?: boolean;
}

interface Sample {
  readonly milliseconds: number;
  readonly megabytes?: number;
}

const GNU_TIME = "/usr/bin/time";
const COMMAND = [process.execPath, resolve("dist/cli/index.js")];
const SCAN = [...COMMAND, "scan", "--format", "json"];

const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "9" }, copies: { type: "string" }, quick: { type: "boolean" } },
  allowPositionals: true,
});
const scratch = mkdtempSync(join(tmpdir(), "plainsight-benchmark-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

function time({ name, words, folder }: Subject): Sample {
  const usage = join(scratch, "usage");
  const hasTime = process.platform === "linux" && existsSync(GNU_TIME);
  const [program = "", ...rest] = hasTime ? [GNU_TIME, "-f", "%M", "-o", usage, ...words] : words;
  const start = performance.now();
  const { status, stderr } = spawnSync(program, rest, {
    cwd: folder,
    // Reading extra certificates can triple Node's start-up, which would flatter every ratio to it.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    maxBuffer: 2 ** 30,
  });
  const milliseconds = performance.now() - start;
  // Node exits with 1 on a crash too.
  const hasCrashed = /^Node\.js v\d+/m.test(String(stderr));
  if (hasCrashed || (status !== 0 && status !== 1))
    throw new Error(`${name} exited with ${status}: ${String(stderr).slice(0, 500)}`);
  return {
    milliseconds,
    megabytes: hasTime ? Number(readFileSync(usage, "utf8").trim().split("\n").at(-1)) / 1024 : undefined,
  };
}

function median(numbers: number[]): number {
  return numbers.sort((a, b) => a - b)[numbers.length >> 1] ?? NaN;
}

function subjectsFor(folder: string): Subject[] {
  const subjects: Subject[] = [{ name: "node -e 0", words: [process.execPath, "-e", "0"], folder }];
  if (spawnSync("rg", ["--version"]).status === 0) {
    subjects.push({
      name: "ripgrep",
      words: ["rg", "--hidden", "--glob=!.git", "--count", "\\p{Default_Ignorable_Code_Point}", "."],
      folder,
    });
  } else console.log("ripgrep is not installed, and is left out.");
  subjects.push(
    { name: "scan, one small file", words: [...SCAN, "manifest.json"], folder: resolve("examples/clean") },
    { name: "scan", words: SCAN, folder },
  );
  if (values.copies) {
    const copies = join(scratch, "copies");
    for (let copy = 0; copy < Number(values.copies); copy++)
      cpSync(folder, join(copies, String(copy)), { recursive: true, verbatimSymlinks: true });
    subjects.push({ name: `scan, ${values.copies} copies`, words: SCAN, folder: copies });
  }
  if (!values.quick) {
    const manifest = resolve("node_modules/anti-trojan-source/package.json");
    const { bin } = JSON.parse(readFileSync(manifest, "utf8")) as { bin: string | Record<string, string> };
    const script = join(dirname(manifest), typeof bin === "string" ? bin : (Object.values(bin)[0] ?? ""));
    subjects.push({
      name: "anti-trojan-source",
      words: [process.execPath, script, "--files=**/*"],
      folder,
      once: true,
    });
  }
  return subjects;
}

/** The tools take turns, so that a busy moment costs them all alike. The first round only warms the file cache. */
function compareTools(folder: string): void {
  const samples = new Map(subjectsFor(folder).map((subject) => [subject, [] as Sample[]]));
  for (let round = 0; round <= Number(values.runs); round++) {
    for (const [subject, taken] of samples) {
      const sample = subject.once && round !== 1 ? undefined : time(subject);
      if (sample && round > 0) taken.push(sample);
    }
  }
  const medians = new Map(
    [...samples].map(([{ name }, taken]) => [name, median(taken.map(({ milliseconds }) => milliseconds))]),
  );
  const ratio = (name: string, to: string): string =>
    medians.has(to) ? ((medians.get(name) ?? 0) / (medians.get(to) ?? 1)).toFixed(1) : "";
  console.log("| Command | Median ms | x node -e 0 | x ripgrep | Peak MB |\n| --- | --: | --: | --: | --: |");
  for (const [{ name }, taken] of samples) {
    const peak = Math.max(...taken.map(({ megabytes }) => megabytes ?? NaN));
    console.log(
      `| ${[name, medians.get(name)?.toFixed(0), ratio(name, "node -e 0"), ratio(name, "ripgrep"), peak ? peak.toFixed(0) : ""].join(" | ")} |`,
    );
  }
}

/** `verifyTool` beside a JSON round trip, over the tools in the folder that have no computed part. */
function compareLibrary(folder: string): void {
  const { verifyTool } = require(resolve("dist/library/index.js")) as typeof import("../src");
  const [program = "", ...rest] = [...COMMAND, "show", "--format", "json"];
  const shown = JSON.parse(spawnSync(program, rest, { cwd: folder, maxBuffer: 2 ** 30 }).stdout.toString()) as {
    definitions: { kind: string; holes: number; value: object }[];
  };
  const tools = shown.definitions.filter(({ kind, holes }) => kind === "tool" && holes === 0).map(({ value }) => value);
  if (tools.length === 0) return;
  const pass = (work: (tool: object) => unknown): number => {
    const start = performance.now();
    for (const tool of tools) work(tool);
    return ((performance.now() - start) * 1000) / tools.length;
  };
  const rounds = Array.from(
    { length: 31 },
    () => [pass((tool) => JSON.parse(JSON.stringify(tool))), pass(verifyTool)] as const,
  );
  const [json, verify] = [median(rounds.map(([first]) => first)), median(rounds.map(([, second]) => second))];
  console.log(
    `\nverifyTool over ${tools.length} tools: ${verify.toFixed(1)} µs each, ${(verify / json).toFixed(1)} times JSON.parse plus JSON.stringify.`,
  );
}

const folder = resolve(process.env.INIT_CWD ?? ".", positionals[0] ?? ".");
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, ${values.runs} runs\n`);
compareTools(folder);
compareLibrary(folder);
