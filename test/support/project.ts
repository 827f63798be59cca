// Temporary folders, real git repositories, and the built command as a process.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const REPOSITORY = resolve(__dirname, "../..");
export const COMMAND = join(REPOSITORY, "dist/cli/index.js");

const GIT_OPTIONS = [
  "user.name=test",
  "user.email=test@example.invalid",
  "core.autocrlf=false",
  "commit.gpgsign=false",
];

/** A folder that holds `files` until the test ends. An object is written as JSON, and null deletes the file. */
export function project(files = {}) {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), "plainsight-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));

  const write = (more) => {
    for (const [path, content] of Object.entries(more)) {
      const file = join(root, path);
      mkdirSync(dirname(file), { recursive: true });
      if (content === null) rmSync(file);
      else if (typeof content === "string" || Buffer.isBuffer(content)) writeFileSync(file, content);
      else writeFileSync(file, `${JSON.stringify(content, null, 2)}\n`);
    }
  };
  const git = (...words) =>
    execFileSync("git", [...GIT_OPTIONS.flatMap((option) => ["-c", option]), ...words], {
      cwd: root,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  const commit = (more = {}) => {
    write(more);
    git("init", "-q", "-b", "main");
    git("add", "-A");
    git("commit", "-q", "--allow-empty", "-m", "change");
    return git("rev-parse", "HEAD");
  };
  const run = (words, options = {}) =>
    spawnSync(process.execPath, [COMMAND, ...words], {
      cwd: root,
      encoding: "utf8",
      maxBuffer: 2 ** 29,
      ...options,
      env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...options.env },
    });
  const scan = (...words) => {
    const { status, stdout, stderr } = run(["scan", "--format", "json", ...words]);
    if (status !== 0 && status !== 1) throw new Error(`scan exited with ${status}: ${stderr}`);
    return { status, ...JSON.parse(stdout) };
  };

  write(files);
  return { root, write, read: (path) => readFileSync(join(root, path), "utf8"), git, commit, run, scan };
}

export const tool = (description, name = "format") => ({ name, description, inputSchema: { type: "object" } });
