import { FAIL_ON } from "../../engine/policy/parse";
import { UNNAMED } from "../../languages";
import { UserError } from "../../model/errors";
import type { FailOn } from "../../model/report";
import { pathFrom } from "../../repo/disk";
import { scanRepository } from "../../repo/scan";
import { CONFIG_FLAG, type Command } from "../command";
import { emitReport, FORMATS } from "../formats";
import { readInput, withProgress, workingFolder } from "../streams";

export const scan: Command = {
  operands: "[PATH... | -]",
  summary: "Check files, folders or standard input",
  flags: {
    format: { value: FORMATS, help: "the output format (default: pretty)" },
    output: { value: "FILE", help: "write the report to a file" },
    fix: { help: "delete hidden characters where that is safe, and report what remains" },
    staged: { help: "check what is staged in git, instead of the working folder" },
    base: { value: "REF", help: "compare with that commit: use its policy, and show what changes for the model" },
    "require-base": { help: "exit with 2 if the base is not available, instead of using the default policy" },
    "only-new": { help: "with --base, fail only on new findings" },
    cache: { help: "reuse the last run's results for unchanged files" },
    config: CONFIG_FLAG,
    "fail-on": { value: FAIL_ON, help: "the lowest severity that fails (default: the policy's failOn, or error)" },
    "stdin-path": { value: "PATH", help: "the file name to assume for standard input, which decides its format" },
  },

  async run({ positionals: paths, has, get }) {
    const isInput = paths.includes("-");
    if (isInput && paths.length > 1) throw new UserError('Give either paths or "-" for standard input, not both.');
    const needsFiles = ["fix", "base", "staged"].find(has);
    if (isInput && needsFiles) throw new UserError(`--${needsFiles} needs files, and cannot work on standard input.`);
    if (has("staged") && has("fix"))
      throw new UserError('--fix cannot edit what is staged. Run "scan --fix" without --staged, then "git add".');
    if (has("stdin-path") && !isInput) throw new UserError('--stdin-path needs "-" in place of the paths.');
    if (has("only-new") && !has("base")) throw new UserError("--only-new needs --base REF, to tell what is new.");
    if (has("require-base") && !has("base")) throw new UserError("--require-base needs --base REF.");

    const root = workingFolder();
    const name = get("stdin-path");
    const request = {
      root,
      paths,
      input: isInput
        ? { path: name === undefined ? UNNAMED : pathFrom(root, name), bytes: await readInput() }
        : undefined,
      isStaged: has("staged"),
      config: get("config"),
      failOn: get<FailOn>("fail-on"),
      base: has("base") ? { ref: get("base"), isRequired: has("require-base") } : undefined,
      onlyNew: has("only-new"),
      fix: has("fix"),
      usesCache: has("cache"),
    };
    const outcome = withProgress((onProgress) => scanRepository({ ...request, onProgress }));
    await emitReport(outcome, get("format"), get("output"));
    return outcome.report.passed ? 0 : 1;
  },
};
