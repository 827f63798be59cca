// This repository's own workflow, as far as it can run here.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { project, REPOSITORY } from "../support/project";

const canList = process.platform !== "win32" && existsSync(join(REPOSITORY, ".git"));

test.runIf(canList)("the paths that it gives the Action pass", () => {
  const { jobs } = parse(readFileSync(join(REPOSITORY, ".github/workflows/ci.yml"), "utf8"));
  const { run: script } = jobs.plainsight.steps.find(({ id }) => id === "list");
  const { root, read, run } = project({ output: "" });
  const env = { ...process.env, GITHUB_OUTPUT: join(root, "output") };
  execFileSync("bash", ["-e", "-c", script], { cwd: REPOSITORY, env });
  const paths = read("output").replace("paths=", "").trim().split(" ");
  expect(paths).toEqual(expect.arrayContaining(["src", "dist", "examples/clean"]));

  const { findings } = JSON.parse(run(["scan", "--format", "json", ...paths], { cwd: REPOSITORY }).stdout);
  expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
});
