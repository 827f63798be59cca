"use strict";
const require_engine = require("./engine.js");
require("./limits.js");
const require_repository = require("./repository.js");
// src/cli/commands/probe.ts
const HEADERS_VARIABLE = "MCP_PLAINSIGHT_HEADERS";
const MOST_SECONDS = 86400;
const probe = {
	operands: "(--url URL | -- COMMAND...)",
	summary: "Check what a running server delivers",
	flags: {
		url: {
			value: "URL",
			help: "connect over Streamable HTTP, instead of starting a command"
		},
		header: {
			value: "'NAME: VALUE'",
			repeats: true,
			help: `an HTTP header for --url; also read from ${HEADERS_VARIABLE}, one per line`
		},
		approve: { help: "write the delivered definitions to the lock file" },
		name: {
			value: "NAME",
			help: "the server's name in the lock file (default: the name that it reports)"
		},
		save: {
			value: "FILE",
			help: "save what was delivered, as JSON that scan can read"
		},
		source: {
			value: "PATH",
			repeats: true,
			help: "the server's source code, by default the working folder"
		},
		timeout: {
			value: "SECONDS",
			help: `the total time to wait for replies (default: 30)`
		},
		wait: {
			value: "SECONDS",
			help: `the pause before listing again, to catch a change (default: 1)`
		},
		format: {
			value: require_repository.FORMATS,
			help: "the output format (default: pretty)"
		},
		output: {
			value: "FILE",
			help: "write the report to a file"
		},
		config: require_repository.CONFIG_FLAG,
		"fail-on": {
			value: require_engine.FAIL_ON,
			help: "the lowest severity that fails (default: the policy's failOn, or error)"
		}
	},
	async run(invocation) {
		const { has, get, all } = invocation;
		const serverOutput = [];
		const request = {
			root: require_repository.workingFolder(),
			target: targetOf(invocation),
			paths: all("source"),
			config: get("config"),
			failOn: get("fail-on"),
			approve: has("approve"),
			name: get("name"),
			save: get("save"),
			timeout: secondsOf("timeout", get("timeout")),
			wait: secondsOf("wait", get("wait")),
			onServerOutput: (line) => void serverOutput.push(line)
		};
		if (request.timeout === 0) throw new require_engine.UserError("--timeout must be more than 0.");
		const { probeRepository } = await Promise.resolve().then(() => require("./probe.js"));
		const outcome = await probeRepository(request).catch((error) => {
			for (const line of serverOutput.slice(-20)) require_repository.write("stderr", `server | ${line}\n`);
			throw error;
		});
		await require_repository.emitReport(outcome, get("format"), get("output"));
		return outcome.report.passed ? 0 : 1;
	}
};
function targetOf({ positionals: [command, ...args], has, get, all }) {
	const { [HEADERS_VARIABLE]: inherited = "", ...env } = process.env;
	const url = get("url");
	if (url === void 0) {
		if (!command) throw new require_engine.UserError("\"probe\" needs a server: --url URL, or a command after \"--\".");
		if (has("header")) throw new require_engine.UserError("--header needs --url.");
		return {
			command,
			args,
			env
		};
	}
	if (command !== void 0) throw new require_engine.UserError("Give either --url or a command, not both.");
	const headers = [...inherited.split(/\r?\n/).filter((line) => line.trim()), ...all("header")].map((line) => {
		const colon = line.indexOf(":");
		if (colon < 1) throw new require_engine.UserError(`Each header, in --header or ${HEADERS_VARIABLE}, must read "NAME: VALUE".`);
		return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
	});
	return {
		url,
		headers: Object.fromEntries(headers)
	};
}
function secondsOf(flag, given) {
	if (given === void 0) return void 0;
	const seconds = /^\d*\.?\d+$/.test(given) ? Number(given) : NaN;
	if (!(seconds <= MOST_SECONDS)) throw new require_engine.UserError(`--${flag} takes a number of seconds, up to ${MOST_SECONDS}.`);
	return seconds;
}
exports.probe = probe;
