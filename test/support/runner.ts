// A stand-in for the runner: events, depth-1 checkouts, and the built Action as a process.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { parse } from "yaml";
import { BASIC, TOKEN } from "./github";
import { project, REPOSITORY } from "./project";

export const ACTION = parse(readFileSync(join(REPOSITORY, "action.yml"), "utf8"));
const NO_COMMIT = "0".repeat(40);

export function event(name, sha, ref, payload = {}) {
  return { name, sha, ref, payload: { repository: { default_branch: "main" }, ...payload } };
}

/** Commits to a branch, which starts from main if it is new, and returns the event. */
export function push({ origin }, branch, files, payload = {}) {
  const isNew = origin.git("branch", "--list", branch) === "";
  origin.git("checkout", "-q", ...(isNew ? ["-b", branch, "main"] : [branch]));
  const before = isNew ? NO_COMMIT : origin.git("rev-parse", "HEAD");
  return event("push", origin.commit(files), `refs/heads/${branch}`, { before, ...payload });
}

/** Commits `files` to the branch and `meanwhile` to main, and makes the merge commit as GitHub does. */
export function pullRequest(hub, files, meanwhile) {
  const { git } = hub.origin;
  const base = { ref: "main", sha: git("rev-parse", "main") };
  const head = { sha: push(hub, "topic", files).sha };
  if (meanwhile) push(hub, "main", meanwhile);
  git("checkout", "-q", "--detach", "main");
  git("merge", "-q", "--no-ff", "-m", "merge", "topic");
  git("update-ref", "refs/pull/7/merge", "HEAD");
  hub.files = git("diff", "--no-renames", "main...topic")
    .split(/^diff --git .* b\//m)
    .slice(1)
    .map((part) => ({ filename: part.split("\n", 1)[0], patch: /^@@[^]*/m.exec(part)?.[0] }));
  return event("pull_request", git("rev-parse", "HEAD"), "refs/pull/7/merge", {
    pull_request: { number: 7, base, head },
  });
}

/** As actions/checkout does by default, with `persist-credentials: false`. */
export function checkout({ origin }, commit, flags = ["--depth=1"]) {
  const workspace = project();
  workspace.git("init", "-q");
  workspace.git("fetch", "-q", ...flags, pathToFileURL(origin.root).href, commit);
  workspace.git("checkout", "-q", "--detach", commit);
  return workspace;
}

/** Runs the Action from a folder that has no node_modules. No run may print or save the token. */
export async function runAction(hub, trigger, inputs = {}, workspace = checkout(hub, trigger.sha), env = {}) {
  const runner = project({ "event.json": trigger.payload, output: "", summary: "", env: "", path: "" });
  cpSync(join(REPOSITORY, "dist"), join(runner.root, "action/dist"), { recursive: true });
  const given = Object.entries(ACTION.inputs).map(([name, { default: preset = "" }]) => [
    `INPUT_${name.toUpperCase()}`,
    String(inputs[name] ?? preset.replace("${{ github.token }}", TOKEN)),
  ]);
  const inherited = Object.entries(process.env).filter(([name]) => /^(path|pathext|systemroot|comspec)$/i.test(name));
  const child = spawn(process.execPath, [join(runner.root, "action", ACTION.runs.main)], {
    cwd: workspace.root,
    stdio: ["ignore", "pipe", "pipe"],
    env: {
      ...Object.fromEntries([...inherited, ...given]),
      HOME: runner.root,
      RUNNER_TEMP: runner.root,
      GITHUB_WORKSPACE: workspace.root,
      GITHUB_SERVER_URL: hub.url,
      GITHUB_API_URL: `${hub.url}/api`,
      GITHUB_REPOSITORY: "acme/server",
      GITHUB_EVENT_NAME: trigger.name,
      GITHUB_SHA: trigger.sha,
      GITHUB_REF: trigger.ref,
      GITHUB_EVENT_PATH: join(runner.root, "event.json"),
      GITHUB_OUTPUT: join(runner.root, "output"),
      GITHUB_STEP_SUMMARY: join(runner.root, "summary"),
      GITHUB_ENV: join(runner.root, "env"),
      GITHUB_PATH: join(runner.root, "path"),
      ...env,
    },
  });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);

  const log = stdout + stderr;
  const summary = runner.read("summary");
  const pairs = runner.read("output").matchAll(/^(.+)<<(.+?)\r?\n([^]*?)\r?\n\2/gm);
  const outputs = Object.fromEntries([...pairs].map(([, name, , value]) => [name, value]));
  const json = outputs["report-file"] ? readFileSync(outputs["report-file"], "utf8") : "null";
  for (const secret of [TOKEN, BASIC]) expect(log + summary + json).not.toContain(secret);
  const commands = commandsIn(log);
  const annotations = commands.filter(({ file }) => file !== undefined);
  const remarks = commands.filter(({ file }) => file === undefined).map(({ message }) => message);
  return { status, log, summary, outputs, report: JSON.parse(json), commands, annotations, remarks, workspace };
}

/** What the runner would obey: `::name::` after blanks, or else `##[name]` anywhere. A lone CR ends a line. */
export function commandsIn(log) {
  const unescape = (part) => part.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, command, properties = "", message] = /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? [];
    if (!command) return line.includes("##[") ? { command: "legacy", message: line } : [];
    const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, name, value]) => [
      name,
      /^\d+$/.test(value) ? Number(value) : unescape(value),
    ]);
    return { command, ...Object.fromEntries(pairs), message: unescape(message) };
  });
}
