"use strict";
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
let node_path = require("node:path");
const require_repository = require("./repository.js");
// src/engine/policy/record.ts
const EMPTY_POLICY = `{\n  "version": 1\n}\n`;
function recordAllowances(policy, rawFindings, reason) {
	const root = require_engine.readConfigFile(policy, 1);
	const list = require_checks.field(root, "allow");
	const newline = policy.text.includes("\r\n") ? "\r\n" : "\n";
	const indent = /^[ \t]+(?=")/m.exec(policy.text)?.[0] ?? "  ";
	const entries = [...require_checks.groupBy(rawFindings, require_checks.fingerprintOf)].map(([fingerprint, same]) => {
		const spelled = Object.entries({
			rule: same[0]?.rule,
			fingerprint,
			count: same.length,
			reason
		}).map(([key, value]) => `"${key}": ${require_checks.escapeConcealed(JSON.stringify(value))}`);
		return `${newline}${indent}${indent}{ ${spelled.join(", ")} }`;
	});
	const insert = (offset, text) => policy.text.slice(0, offset) + text + policy.text.slice(offset);
	const lineEnd = (offset) => offset + (/^[ \t]*\/\/[^\r\n]*/.exec(policy.text.slice(offset))?.[0].length ?? 0);
	if (list) return insert(lineEnd(list.start + 1), entries.join(",") + (require_engine.itemsOf(list).length > 0 ? "," : newline + indent));
	const member = `${newline}${indent}"allow": [${entries.join(",")}${newline}${indent}]`;
	const version = require_checks.field(root, "version");
	const isEmpty = root.kind === "mapping" && root.entries.length === 0;
	if (version && /^\s*\}/.test(policy.text.slice(version.end))) return insert(version.end, `,${member}`);
	return insert(lineEnd(root.start + 1), member + (isEmpty ? newline : ","));
}
// src/repo/allow.ts
function allowFindings(root, paths, reason, config) {
	const path = require_engine.policyPath(root, config);
	const source = require_engine.readConfig(root, path);
	const policy = require_engine.policyOf(source);
	const tree = require_repository.diskTree(root, paths);
	const found = require_repository.survey(tree, policy);
	require_repository.requireFiles(tree, found);
	const { rawFindings } = require_engine.applyPolicy(found.rawFindings, policy);
	const read = rawFindings.filter(({ rule }) => rule !== "no-unreadable-file");
	if (read.length > 0) {
		const text = recordAllowances(source ?? {
			path,
			text: EMPTY_POLICY
		}, read, reason);
		require_engine.parsePolicy({
			path,
			text
		});
		if (source) require_engine.rewrite(root, source, text);
		else require_engine.writeAtomically((0, node_path.resolve)(root, path), text);
	}
	return {
		path,
		recorded: read.length,
		unread: rawFindings.length - read.length
	};
}
// src/cli/commands/allow.ts
const allow = {
	operands: "[PATH...]",
	summary: "Allow the current findings in the policy, so that only new ones fail",
	flags: {
		reason: {
			value: "TEXT",
			help: "why they are allowed (required)"
		},
		config: require_repository.CONFIG_FLAG
	},
	run({ positionals, get }) {
		const reason = get("reason")?.trim();
		if (!reason) throw new require_engine.UserError("\"allow\" needs --reason TEXT, which is kept beside each allowance.");
		const { path, recorded, unread } = allowFindings(require_repository.workingFolder(), positionals, reason, get("config"));
		const done = recorded > 0 ? `Allowed ${require_checks.counted(recorded, "finding")} in ${require_engine.inert(path)}.` : "There is no finding to allow.";
		const left = unread > 0 ? ` Not allowed: ${require_checks.counted(unread, "unreadable file")}, which only "ignore" can cover.` : "";
		require_repository.emit(() => `${done}${left}\n`);
		return 0;
	}
};
exports.allow = allow;
