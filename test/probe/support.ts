import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { probeRepository } from "../../src/probe";
import { project } from "../support/project";

export const SCRIPTED = join(__dirname, "servers/scripted.mjs");

export const greeting = (more = {}) =>
  JSON.stringify({
    protocolVersion: "2025-11-25",
    capabilities: { tools: {} },
    serverInfo: { name: "demo", version: "1.0.0" },
    ...more,
  });

export const listing = (...tools) => JSON.stringify({ tools });

/** A target that runs servers/scripted.mjs, and what it has logged: its methods and processes. */
export function scripted(script) {
  const LOG = join(project().root, "log");
  const log = () => (existsSync(LOG) ? readFileSync(LOG, "utf8").trim().split("\n") : []);
  const pids = () => log().flatMap((line) => (line.startsWith("pid ") ? Number(line.slice(4)) : []));
  const env = { ...process.env, LOG, SCRIPT: JSON.stringify({ initialize: greeting(), ...script }) };
  return { command: process.execPath, args: [SCRIPTED], env, log, pids };
}

export const serving = (...tools) => scripted({ "tools/list": listing(...tools) });

export async function probe(target, { root = project().root, ...options } = {}) {
  return (await probeRepository({ root, target, wait: 0, timeout: 100, ...options })).report;
}

export const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

/** A process that has ended but has no parent to collect it still answers a signal. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "latin1"));
  } catch {
    return false;
  }
}

/** Serves on loopback until the test ends. The handler gets the request, the response and the body. */
export async function listen(handler) {
  const server = createServer(async (request, response) => {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    await handler(request, response, Buffer.concat(chunks).toString());
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
