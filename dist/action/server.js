"use strict";
const require_repository = require("../chunks/repository.js");
const require_engine = require("../chunks/engine.js");
const require_checks = require("../chunks/checks.js");
const require_probe = require("../chunks/probe.js");
// src/action/server.ts
const RUNNER_NAME = /^(?:INPUT|ACTIONS|GITHUB|RUNNER|STATE|GH|GIT|SSH)_/i;
const SECRET_NAME = /TOKEN|SECRET|PASSW|CREDENTIAL|AUTH|COOKIE|(?:^|_|API)KEY(?:_|$)|(?:^|_)PAT$/i;
async function withServer(scanned, root, inputs, base) {
	const { paths, config, token } = inputs;
	const [command = "", ...args] = inputs.serverCommand;
	const { policy } = require_repository.settleTerms(root, config, base);
	const failOn = inputs.failOn ?? policy.failOn;
	const target = {
		command,
		args,
		env: environmentWithout(token)
	};
	const onServerOutput = (line) => void process.stdout.write(`server | ${line}\n`);
	try {
		return { outcome: merge(scanned, await require_probe.probeRepository({
			root,
			target,
			paths,
			config,
			policy,
			failOn,
			onServerOutput
		}), failOn) };
	} catch (error) {
		if (!(error instanceof require_engine.UserError)) throw error;
		const problem = `The running server was not checked. ${error.message}`;
		const notices = [{
			code: "note",
			message: problem
		}, ...scanned.report.notices];
		return {
			outcome: {
				...scanned,
				report: {
					...scanned.report,
					passed: false,
					notices
				}
			},
			problem
		};
	}
}
function environmentWithout(token) {
	const isKept = ([name, value = ""]) => !RUNNER_NAME.test(name) && !SECRET_NAME.test(name) && !(token && value.includes(token));
	return Object.fromEntries(Object.entries(process.env).filter(isKept));
}
function merge(scanned, delivered, failOn) {
	const [source, wire] = [scanned.report, delivered.report];
	const identity = ({ severity, fingerprint }) => severity + fingerprint;
	const known = new require_checks.Tally(source.findings.map(identity));
	const fresh = wire.findings.filter((finding) => !known.take(identity(finding)));
	const errorsIn = (findings) => findings.filter(({ severity }) => severity === "error").length;
	const repeatedErrors = errorsIn(wire.findings) - errorsIn(fresh);
	const repeatedWarnings = wire.findings.length - fresh.length - repeatedErrors;
	const rank = ({ inBase, severity, decoded }) => (inBase ? 4 : 0) + (severity === "error" ? 0 : 2) + (decoded ? 0 : 1);
	const isWireClean = wire.passed || wire.summary.omitted === 0 && !fresh.some((one) => require_engine.fails(one, failOn));
	const isNowRead = source.summary.unread === 1;
	const stillHolds = ({ code }) => code !== "no-definitions" && !(isNowRead && code === "unread-definitions");
	return {
		report: {
			...source,
			passed: source.passed && isWireClean,
			findings: [...source.findings, ...fresh].sort((a, b) => rank(a) - rank(b)),
			changes: wire.changes?.length ? require_repository.withDelivered(source.changes ?? [], wire.changes) : source.changes,
			notices: [...source.notices.filter(stillHolds), ...wire.notices],
			summary: {
				...source.summary,
				definitions: Math.max(source.summary.definitions, wire.summary.definitions),
				unread: isNowRead ? 0 : source.summary.unread,
				errors: source.summary.errors + wire.summary.errors - repeatedErrors,
				warnings: source.summary.warnings + wire.summary.warnings - repeatedWarnings,
				allowed: source.summary.allowed + wire.summary.allowed,
				omitted: source.summary.omitted + wire.summary.omitted
			}
		},
		rawFindings: new Map([...scanned.rawFindings, ...delivered.rawFindings]),
		inBase: scanned.inBase
	};
}
exports.withServer = withServer;
