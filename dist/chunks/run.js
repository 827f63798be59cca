"use strict";
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_repository = require("./repository.js");
// src/cli/run.ts
const COMMANDS = new Map([
	["scan", async () => (await Promise.resolve().then(() => require("./repository.js")).then((n) => n.scan_exports)).scan],
	["vet", async () => (await Promise.resolve().then(() => require("./vet2.js"))).vet],
	["show", async () => (await Promise.resolve().then(() => require("./show.js"))).show],
	["diff", async () => (await Promise.resolve().then(() => require("./diff.js"))).diff],
	["approve", async () => (await Promise.resolve().then(() => require("./approve.js"))).approve],
	["allow", async () => (await Promise.resolve().then(() => require("./allow.js"))).allow],
	["sanitize", async () => (await Promise.resolve().then(() => require("./sanitize.js"))).sanitize],
	["probe", async () => (await Promise.resolve().then(() => require("./probe2.js"))).probe],
	["explain", async () => (await Promise.resolve().then(() => require("./explain.js"))).explain]
]);
async function run(words) {
	try {
		return await dispatch(words);
	} catch (error) {
		const lines = error instanceof require_engine.UserError ? [require_engine.inert(error.message)] : [`This is a bug. Please report it at ${require_engine.HOMEPAGE}/issues`, ...require_engine.inertLines(String(error.stack ?? error), "  | ")];
		require_repository.write("stderr", `${require_engine.PRODUCT}: ${lines.join("\n")}\n`);
		return 2;
	}
}
async function dispatch([name, ...rest]) {
	if (name === void 0) {
		require_repository.write("stderr", await overview());
		return 2;
	}
	if (name === "--version" || name === "-v" || name === "-V") return print(`${require_engine.VERSION}\n`);
	if (name === "help" && rest[0]) return dispatch([rest[0], "--help"]);
	if (name === "--help" || name === "-h" || name === "help") return print(await overview());
	const command = await COMMANDS.get(name)?.();
	if (!command && name.startsWith("-")) throw new require_engine.UserError(`Unknown flag ${name}. A command comes first: see "${require_engine.PRODUCT} --help".`);
	if (!command) throw new require_engine.UserError(`Unknown command "${name}". ${require_checks.didYouMean(name, [...COMMANDS.keys()])}`);
	const invocation = require_repository.parseInvocation(name, command, rest);
	return invocation.has("help") ? print(require_repository.helpFor(name, command)) : command.run(invocation);
}
function print(text) {
	require_repository.write("stdout", text);
	return 0;
}
async function overview() {
	const commands = await Promise.all([...COMMANDS].map(async ([name, load]) => ({
		name,
		...await load()
	})));
	return [
		`Usage: ${require_engine.PRODUCT} COMMAND [FLAGS]`,
		"",
		"Finds text that an MCP server's metadata hides from the person who approves it.",
		"",
		...require_repository.columns(commands.map(({ name, operands, summary }) => [`${name} ${operands}`, summary])),
		"",
		`"${require_engine.PRODUCT} COMMAND --help" lists a command's flags, and --version prints the version.`,
		"Exit status: 0 passed, 1 failed because of findings, 2 could not run.",
		""
	].join("\n");
}
exports.run = run;
