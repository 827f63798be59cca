// Prints which layer stops or surfaces each attack in examples/attacks. `--write` also updates the threat model.
import { readFileSync, writeFileSync } from "node:fs";
import { tableOf, withTable } from "./table";
import { ATTACKS, runTrial, type Trial } from "./trial";

const PAGE = "docs/threat-model.md";

async function main(): Promise<void> {
  const trials: Trial[] = [];
  for (const attack of ATTACKS) trials.push(await runTrial(attack));
  const table = tableOf(trials);
  process.stdout.write(table);
  if (process.argv.includes("--write")) writeFileSync(PAGE, withTable(readFileSync(PAGE, "utf8"), table));
}

void main();
