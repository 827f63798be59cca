import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { COMMAND, REPOSITORY } from "./support/project";

test("this repository, with its bundles, fails only for the poisoned example", () => {
  const { stdout } = spawnSync(process.execPath, [COMMAND, "scan", "--format", "json"], { cwd: REPOSITORY });
  const { findings, notices } = JSON.parse(stdout.toString());
  // Warnings in tests are about escapes and helpers. Anywhere else, one would be a literal character.
  const outsideTests = findings.filter(({ severity, path }) => severity === "error" || !path.startsWith("test/"));
  expect(outsideTests.map(({ path }) => path)).toEqual(["examples/poisoned/manifest.json"]);
  expect(findings.filter(({ revealed, rule }) => !revealed && rule !== "no-computed-concealment")).toEqual([]);
  // The table of MCP's shapes, and the code that builds definitions, look like definitions that are not fully known.
  expect(notices).toMatchObject([
    { code: "unread-definitions", message: expect.stringContaining("worked out at run time") },
  ]);
});
