"use strict";
const require_checks = require("./checks.js");
const require_annotations = require("./annotations.js");
const require_json = require("./json.js");
const require_engine = require("./engine.js");
const require_vet = require("./vet.js");
// src/report/gitlab.ts
const SEVERITIES = {
	error: "critical",
	warning: "minor"
};
function renderGitlab({ findings, notices }) {
	const issues = [...findings.map(require_annotations.onArchive).map((finding) => ({
		...finding,
		description: require_annotations.explanationOf({
			...finding,
			inBase: void 0
		}).join(" ")
	})), ...notices.filter(require_vet.isUnreadNotice).map(require_annotations.onArchive).map(({ code, message, path = ".", line = 1 }) => ({
		rule: code,
		severity: "warning",
		fingerprint: code,
		path,
		line,
		description: require_engine.inert(message)
	}))];
	const copies = new Map();
	return require_json.renderJson(issues.map(({ description, rule, fingerprint, severity, path, line }) => {
		const copy = copies.get(fingerprint + path) ?? 0;
		copies.set(fingerprint + path, copy + 1);
		return {
			description,
			check_name: rule,
			fingerprint: require_checks.digestOf([
				fingerprint,
				path,
				copy
			]).slice(-32),
			severity: SEVERITIES[severity],
			location: {
				path,
				lines: { begin: line }
			}
		};
	}));
}
exports.renderGitlab = renderGitlab;
