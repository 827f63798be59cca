import { FAIL_ON } from "../../engine/policy/parse";
import { UserError } from "../../model/errors";
import type { FailOn } from "../../model/report";
import type { Command } from "../command";
import { rerunWithSmallHeap } from "../small-heap";
import { emitReport, FORMATS } from "../formats";
import { withProgress, workingFolder } from "../streams";

export const vet: Command = {
  operands: "PATH...",
  summary: "Check somebody else's server, in a folder or an archive, before you install it",
  flags: {
    against: { value: "OLD", help: "show what changes for the model since that older version" },
    format: { value: FORMATS, help: "the output format (default: pretty)" },
    output: { value: "FILE", help: "write the report to a file" },
    config: { value: "FILE", help: "your own policy (without this flag, no policy is read)" },
    "fail-on": { value: FAIL_ON, help: "the lowest severity that fails (default: the policy's failOn, or error)" },
  },

  async run({ positionals: paths, has, get }) {
    if (paths.length === 0) throw new UserError('"vet" needs a folder or an archive, such as server.mcpb.');
    if (has("against") && paths.length > 1)
      throw new UserError("--against compares two versions of one package. Give one path.");
    const status = await rerunWithSmallHeap();
    if (status !== undefined) return status;
    const request = {
      root: workingFolder(),
      paths,
      against: get("against"),
      config: get("config"),
      failOn: get<FailOn>("fail-on"),
    };
    const { vet: vetServers } = await import("../../repo/vet");
    const outcome = withProgress((onProgress) => vetServers({ ...request, onProgress }));
    await emitReport(outcome, get("format"), get("output"));
    return outcome.report.passed ? 0 : 1;
  },
};
