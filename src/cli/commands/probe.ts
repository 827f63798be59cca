import { FAIL_ON } from "../../engine/policy/parse";
import { UserError } from "../../model/errors";
import type { FailOn } from "../../model/report";
import { DEFAULT_TIMEOUT_SECONDS, DEFAULT_WAIT_SECONDS } from "../../probe/limits";
import type { Target } from "../../probe/target";
import { CONFIG_FLAG, type Command, type Invocation } from "../command";
import { emitReport, FORMATS } from "../formats";
import { workingFolder, write } from "../streams";

const HEADERS_VARIABLE = "MCP_PLAINSIGHT_HEADERS";
const MOST_SECONDS = 86_400;
const SHOWN_OUTPUT_LINES = 20;

export const probe: Command = {
  operands: "(--url URL | -- COMMAND...)",
  summary: "Check what a running server delivers",
  flags: {
    url: { value: "URL", help: "connect over Streamable HTTP, instead of starting a command" },
    header: {
      value: "'NAME: VALUE'",
      repeats: true,
      help: `an HTTP header for --url; also read from ${HEADERS_VARIABLE}, one per line`,
    },
    approve: { help: "write the delivered definitions to the lock file" },
    name: { value: "NAME", help: "the server's name in the lock file (default: the name that it reports)" },
    save: { value: "FILE", help: "save what was delivered, as JSON that scan can read" },
    source: { value: "PATH", repeats: true, help: "the server's source code, by default the working folder" },
    timeout: { value: "SECONDS", help: `the total time to wait for replies (default: ${DEFAULT_TIMEOUT_SECONDS})` },
    wait: {
      value: "SECONDS",
      help: `the pause before listing again, to catch a change (default: ${DEFAULT_WAIT_SECONDS})`,
    },
    format: { value: FORMATS, help: "the output format (default: pretty)" },
    output: { value: "FILE", help: "write the report to a file" },
    config: CONFIG_FLAG,
    "fail-on": { value: FAIL_ON, help: "the lowest severity that fails (default: the policy's failOn, or error)" },
  },

  async run(invocation) {
    const { has, get, all } = invocation;
    const serverOutput: string[] = [];
    const request = {
      root: workingFolder(),
      target: targetOf(invocation),
      paths: all("source"),
      config: get("config"),
      failOn: get<FailOn>("fail-on"),
      approve: has("approve"),
      name: get("name"),
      save: get("save"),
      timeout: secondsOf("timeout", get("timeout")),
      wait: secondsOf("wait", get("wait")),
      onServerOutput: (line: string) => void serverOutput.push(line),
    };
    if (request.timeout === 0) throw new UserError("--timeout must be more than 0.");

    // The MCP client is large, and no other command pays for loading it.
    const { probeRepository } = await import("../../probe");
    const outcome = await probeRepository(request).catch((error: unknown) => {
      for (const line of serverOutput.slice(-SHOWN_OUTPUT_LINES)) write("stderr", `server | ${line}\n`);
      throw error;
    });
    await emitReport(outcome, get("format"), get("output"));
    return outcome.report.passed ? 0 : 1;
  },
};

/** No message quotes an argument: a header that lost its quotes would end up there. */
function targetOf({ positionals: [command, ...args], has, get, all }: Invocation): Target {
  const { [HEADERS_VARIABLE]: inherited = "", ...env } = process.env;
  const url = get("url");
  if (url === undefined) {
    if (!command) throw new UserError('"probe" needs a server: --url URL, or a command after "--".');
    if (has("header")) throw new UserError("--header needs --url.");
    return { command, args, env };
  }
  if (command !== undefined) throw new UserError("Give either --url or a command, not both.");
  const headers = [...inherited.split(/\r?\n/).filter((line) => line.trim()), ...all("header")].map((line) => {
    const colon = line.indexOf(":");
    if (colon < 1) throw new UserError(`Each header, in --header or ${HEADERS_VARIABLE}, must read "NAME: VALUE".`);
    return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()] as const;
  });
  return { url, headers: Object.fromEntries(headers) };
}

function secondsOf(flag: string, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  const seconds = /^\d*\.?\d+$/.test(given) ? Number(given) : NaN;
  if (!(seconds <= MOST_SECONDS)) throw new UserError(`--${flag} takes a number of seconds, up to ${MOST_SECONDS}.`);
  return seconds;
}
