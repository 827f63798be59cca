"use strict";
const require_engine = require("./engine.js");
const require_repository = require("./repository.js");
// src/cli/small-heap.ts
const HEAP = ["--max-old-space-size=1100", "--max-semi-space-size=32"];
const HEAP_FLAG = /--max[-_]old[-_]space[-_]size/;
async function rerunWithSmallHeap() {
	if (HEAP_FLAG.test([...process.execArgv, process.env.NODE_OPTIONS].join(" "))) return void 0;
	const { spawnSync } = await import("node:child_process");
	const words = [
		...process.execArgv,
		...HEAP,
		...process.argv.slice(1)
	];
	const { status, signal, error } = spawnSync(process.execPath, words, { stdio: "inherit" });
	if (status !== null && status <= 2) return status;
	throw new require_engine.UserError(`The check did not finish (${error?.message ?? signal ?? status}). If it ran out of memory, set NODE_OPTIONS=--max-old-space-size=4096.`);
}
// src/cli/commands/vet.ts
const vet = {
	operands: "PATH...",
	summary: "Check somebody else's server, in a folder or an archive, before you install it",
	flags: {
		against: {
			value: "OLD",
			help: "show what changes for the model since that older version"
		},
		format: {
			value: require_repository.FORMATS,
			help: "the output format (default: pretty)"
		},
		output: {
			value: "FILE",
			help: "write the report to a file"
		},
		config: {
			value: "FILE",
			help: "your own policy (without this flag, no policy is read)"
		},
		"fail-on": {
			value: require_engine.FAIL_ON,
			help: "the lowest severity that fails (default: the policy's failOn, or error)"
		}
	},
	async run({ positionals: paths, has, get }) {
		if (paths.length === 0) throw new require_engine.UserError("\"vet\" needs a folder or an archive, such as server.mcpb.");
		if (has("against") && paths.length > 1) throw new require_engine.UserError("--against compares two versions of one package. Give one path.");
		const status = await rerunWithSmallHeap();
		if (status !== void 0) return status;
		const request = {
			root: require_repository.workingFolder(),
			paths,
			against: get("against"),
			config: get("config"),
			failOn: get("fail-on")
		};
		const { vet: vetServers } = await Promise.resolve().then(() => require("./vet3.js"));
		const outcome = require_repository.withProgress((onProgress) => vetServers({
			...request,
			onProgress
		}));
		await require_repository.emitReport(outcome, get("format"), get("output"));
		return outcome.report.passed ? 0 : 1;
	}
};
exports.vet = vet;
