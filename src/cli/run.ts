import { UserError } from "../model/errors";
import { HOMEPAGE, PRODUCT, VERSION } from "../model/product";
import { didYouMean } from "../model/wording";
import { inert, inertLines } from "../report/terminal";
import { columns, helpFor, parseInvocation, type Command } from "./command";
import { write } from "./streams";

/** Only the command that runs is loaded. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["scan", async () => (await import("./commands/scan")).scan],
  ["vet", async () => (await import("./commands/vet")).vet],
  ["show", async () => (await import("./commands/show")).show],
  ["diff", async () => (await import("./commands/diff")).diff],
  ["approve", async () => (await import("./commands/approve")).approve],
  ["allow", async () => (await import("./commands/allow")).allow],
  ["sanitize", async () => (await import("./commands/sanitize")).sanitize],
  ["probe", async () => (await import("./commands/probe")).probe],
  ["explain", async () => (await import("./commands/explain")).explain],
]);

/** Returns the exit status: 0 passed, 1 failed because of findings, 2 could not run. */
export async function run(words: string[]): Promise<number> {
  try {
    return await dispatch(words);
  } catch (error) {
    // A crash must never read as a verdict.
    const lines =
      error instanceof UserError
        ? [inert(error.message)]
        : [
            `This is a bug. Please report it at ${HOMEPAGE}/issues`,
            ...inertLines(String((error as Error).stack ?? error), "  | "),
          ];
    write("stderr", `${PRODUCT}: ${lines.join("\n")}\n`);
    return 2;
  }
}

async function dispatch([name, ...rest]: string[]): Promise<number> {
  if (name === undefined) {
    write("stderr", await overview());
    return 2;
  }
  if (name === "--version" || name === "-v" || name === "-V") return print(`${VERSION}\n`);
  if (name === "help" && rest[0]) return dispatch([rest[0], "--help"]);
  if (name === "--help" || name === "-h" || name === "help") return print(await overview());

  const command = await COMMANDS.get(name)?.();
  if (!command && name.startsWith("-"))
    throw new UserError(`Unknown flag ${name}. A command comes first: see "${PRODUCT} --help".`);
  if (!command) throw new UserError(`Unknown command "${name}". ${didYouMean(name, [...COMMANDS.keys()])}`);
  const invocation = parseInvocation(name, command, rest);
  return invocation.has("help") ? print(helpFor(name, command)) : command.run(invocation);
}

function print(text: string): number {
  write("stdout", text);
  return 0;
}

async function overview(): Promise<string> {
  const commands = await Promise.all([...COMMANDS].map(async ([name, load]) => ({ name, ...(await load()) })));
  return [
    `Usage: ${PRODUCT} COMMAND [FLAGS]`,
    "",
    "Finds text that an MCP server's metadata hides from the person who approves it.",
    "",
    ...columns(commands.map(({ name, operands, summary }) => [`${name} ${operands}`, summary])),
    "",
    `"${PRODUCT} COMMAND --help" lists a command's flags, and --version prints the version.`,
    "Exit status: 0 passed, 1 failed because of findings, 2 could not run.",
    "",
  ].join("\n");
}
