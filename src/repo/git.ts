import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

export interface GitResult {
  readonly ok: boolean;
  readonly output: Buffer;
  /** Why it failed, in one line. */
  readonly cause: string;
}

export function git(folder: string, words: readonly string[], input?: string): GitResult {
  const { spawnSync } = require("node:child_process") as typeof import("node:child_process");
  // A repository's own configuration could otherwise name a program for git to run.
  const run = spawnSync("git", ["-c", "core.fsmonitor=false", ...words], {
    cwd: folder,
    input,
    env: { ...process.env, GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0" },
    maxBuffer: 2 ** 30,
  });
  const cause = run.error?.message ?? run.stderr.toString().trim().split("\n", 1)[0] ?? "";
  return { ok: run.status === 0, output: run.stdout ?? Buffer.alloc(0), cause };
}

/** The records of a command that was given `-z`. */
export function recordsOf({ output }: GitResult): string[] {
  return output.toString().split("\0").slice(0, -1);
}

/** Saves starting git where there is no repository. */
export function isInRepository(folder: string): boolean {
  return existsSync(join(folder, ".git")) || (dirname(folder) !== folder && isInRepository(dirname(folder)));
}

export function resolveCommit(folder: string, ref: string): string | undefined {
  const { ok, output } = git(folder, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  return ok ? output.toString().trim() : undefined;
}

/** Why `resolveCommit` found nothing. Git may be missing, or may refuse a folder that another user owns. */
export function whyUnresolved(folder: string, ref: string): string {
  if (!isInRepository(folder)) return "this is not a git checkout";
  const { ok, output, cause } = git(folder, ["rev-parse", "--is-shallow-repository"]);
  if (!ok) return `git failed: ${cause}`;
  return `git does not know "${ref}" ${output.toString().trim() === "true" ? "in this shallow clone" : "here"}`;
}

/** The contents of objects, in one call. Each is undefined if it is missing or no file. */
export function readObjects(folder: string, names: readonly string[]): (Buffer | undefined)[] {
  const input = names.map((name) => `${name}\n`).join("");
  const { output } = git(folder, ["cat-file", "--batch", "--follow-symlinks"], input);
  let at = 0;
  return names.map(() => {
    const end = output.indexOf("\n", at);
    const [, type, size] = /^(?:\w+ )?(\w+) (\d+)$/.exec(output.toString("utf8", at, Math.max(end, at))) ?? [];
    at = size === undefined ? end + 1 : end + Number(size) + 2;
    return type === "blob" ? output.subarray(end + 1, at - 1) : undefined;
  });
}
