"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
let node_url = require("node:url");
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_annotations = require("./annotations.js");
const require_json = require("./json.js");
const require_phrases = require("./phrases.js");
const require_vet = require("./vet.js");
// src/report/uri.ts
function uriOf(path) {
	return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}
// src/report/sarif.ts
var sarif_exports = require_rolldown_runtime.__exportAll({ renderSarif: () => renderSarif });
const MOST_RESULTS = 25e3;
const MOST_ZIPPED_BYTES = 1e7;
const MOST_NOTIFICATIONS = 200;
const SECURITY_SEVERITY = {
	error: "8.0",
	warning: "5.0"
};
function renderSarif(report, links = new Map()) {
	const { results, unplaced } = placeFindings(report, links);
	for (let count = Math.min(results.length, MOST_RESULTS);; count = Math.floor(count * .7)) {
		const left = report.summary.omitted + results.length - count;
		const text = require_json.renderJson(logOf(report, results.slice(0, count), notificationsOf(report, unplaced, left)));
		if (Buffer.byteLength(text) <= MOST_ZIPPED_BYTES) return text;
		const { gzipSync } = require("node:zlib");
		if (gzipSync(text).length <= MOST_ZIPPED_BYTES) return text;
	}
}
function placeFindings(report, links) {
	const results = [];
	const unplaced = [];
	const firstFoundIn = new Map();
	for (const found of report.findings) {
		const finding = require_annotations.onArchive(found);
		const path = links.has(finding.path) ? links.get(finding.path) : finding.path;
		if (path === void 0) {
			unplaced.push(finding);
			continue;
		}
		const key = [
			path + found.path.slice(finding.path.length),
			found.line,
			found.column,
			found.fingerprint
		].join(":");
		if (!firstFoundIn.has(key)) firstFoundIn.set(key, finding.path);
		if (firstFoundIn.get(key) === finding.path) results.push(resultOf(finding, path, report));
	}
	return {
		results,
		unplaced
	};
}
function notificationsOf(report, unplaced, left) {
	const note = (text) => ({
		level: "note",
		message: messageFrom([require_engine.inert(text)])
	});
	return [
		...left > 0 ? [note(`Left out: ${require_checks.counted(left, "finding")}. The verdict counts them.`)] : [],
		...unplaced.map((finding) => ({
			level: finding.severity,
			associatedRule: { id: finding.rule },
			message: messageFrom([...require_annotations.explanationOf(finding), linkLineOf(finding)])
		})),
		...report.notices.map((notice) => require_vet.isUnreadNotice(notice) ? unreadNotificationOf(require_annotations.onArchive(notice)) : note(notice.message)),
		...report.skipped.flatMap((skip) => skip.code === "binary" ? [] : note(`${skip.path}: ${require_phrases.describeSkip(skip)}`))
	].slice(0, MOST_NOTIFICATIONS);
}
function unreadNotificationOf({ code, message, path, line = 1 }) {
	const locations = path ? [{ physicalLocation: {
		artifactLocation: artifactAt(path),
		region: { startLine: line }
	} }] : [];
	return {
		level: "warning",
		descriptor: { id: code },
		message: messageFrom([require_engine.inert(message)]),
		locations
	};
}
function logOf(report, results, notifications) {
	return {
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: require_engine.PRODUCT,
				semanticVersion: report.toolVersion,
				informationUri: require_engine.HOMEPAGE,
				rules: require_checks.RULE_IDS.map(descriptorOf)
			} },
			columnKind: "utf16CodeUnits",
			newlineSequences: ["\r\n", "\n"],
			invocations: [{
				executionSuccessful: true,
				toolExecutionNotifications: notifications
			}],
			results
		}]
	};
}
function descriptorOf(id) {
	const { title, reports, remedy, severity, family } = require_checks.RULES[id];
	return {
		id,
		shortDescription: { text: title },
		fullDescription: { text: reports },
		help: {
			text: `${reports} ${remedy}`,
			markdown: `${reports}\n\n${remedy}\n\n[More on ${id}](${require_engine.rulePage(id)})`
		},
		helpUri: require_engine.rulePage(id),
		defaultConfiguration: { level: severity },
		properties: {
			tags: ["security", family],
			"problem.severity": severity,
			"security-severity": SECURITY_SEVERITY[severity]
		}
	};
}
function resultOf(finding, path, { summary }) {
	const { line: startLine, column: startColumn, endLine, endColumn } = finding;
	return {
		ruleId: finding.rule,
		ruleIndex: require_checks.RULE_IDS.indexOf(finding.rule),
		level: finding.severity,
		message: messageFrom([...require_annotations.explanationOf(finding), ...path === finding.path ? [] : [linkLineOf(finding)]]),
		locations: [{ physicalLocation: {
			artifactLocation: artifactAt(path),
			region: {
				startLine,
				startColumn,
				endLine,
				endColumn
			}
		} }],
		partialFingerprints: { [`${require_engine.PRODUCT}/v1`]: finding.fingerprint },
		baselineState: summary.inBase === void 0 ? void 0 : finding.inBase ? "unchanged" : "new"
	};
}
function artifactAt(path) {
	return (0, node_path.isAbsolute)(path) ? { uri: (0, node_url.pathToFileURL)(path).href } : {
		uri: uriOf(path),
		uriBaseId: "%SRCROOT%"
	};
}
function linkLineOf({ path }) {
	return require_engine.inert(`Found through a symbolic link: ${path}`);
}
function messageFrom(lines) {
	return { text: lines.join("\n").replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}
Object.defineProperty(exports, "renderSarif", {
	enumerable: true,
	get: function() {
		return renderSarif;
	}
});
Object.defineProperty(exports, "sarif_exports", {
	enumerable: true,
	get: function() {
		return sarif_exports;
	}
});
Object.defineProperty(exports, "uriOf", {
	enumerable: true,
	get: function() {
		return uriOf;
	}
});
