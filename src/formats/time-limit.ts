import type { Context, Script } from "node:vm";
import { MAX_PARSE_MILLISECONDS } from "../model/limits";

let runner: { script: Script; context: Context } | undefined;

/** Runs a parser whose cost is not linear. Past the limit it throws an error that `ranOutOfTime` knows. */
export function withinTimeLimit<T>(work: () => T, milliseconds = MAX_PARSE_MILLISECONDS): T {
  if (!runner) {
    const vm = require("node:vm") as typeof import("node:vm");
    runner = { script: new vm.Script("work()"), context: vm.createContext({}) };
  }
  const { script, context } = runner;
  context.work = work;
  try {
    return script.runInContext(context, { timeout: milliseconds, displayErrors: false }) as T;
  } finally {
    context.work = undefined;
  }
}

export function ranOutOfTime(error: unknown): boolean {
  // The error belongs to the other context, so `instanceof` cannot tell.
  return (error as { code?: unknown } | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}
