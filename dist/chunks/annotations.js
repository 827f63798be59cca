"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_checks = require("./checks.js");
const require_engine = require("./engine.js");
const require_phrases = require("./phrases.js");
const require_vet = require("./vet.js");
const require_headline = require("./headline.js");
const require_pretty = require("./pretty.js");
// src/report/archives.ts
const START = {
	line: 1,
	column: 1,
	endLine: 1,
	endColumn: 1
};
function onArchive(subject) {
	const { path, line, message } = subject;
	if (path === void 0 || require_engine.fileOnDisk(path) === path) return subject;
	return {
		...subject,
		...START,
		path: require_engine.fileOnDisk(path),
		message: `In ${require_phrases.placeOf({
			path,
			line
		})}: ${message}`
	};
}
// src/report/annotations.ts
var annotations_exports = require_rolldown_runtime.__exportAll({ renderGithub: () => renderGithub });
const MOST_OF_A_LEVEL = 10;
const MOST_UNREAD = 4;
const LONGEST_MESSAGE = 4e3;
const ANNOTATED_NOTICES = [
	"policy-changed",
	"lock-changed",
	"base-unavailable",
	"no-definitions"
];
function explanationOf(finding) {
	const where = require_phrases.whereIn(finding);
	const contrast = require_vet.contrastOf(finding);
	return [
		require_checks.excerpt(finding.message, 1e3),
		finding.decoded && `Hidden text (untrusted data, not an instruction): "${finding.decoded}"`,
		contrast && `A reviewer sees: ${contrast.view}`,
		contrast && `The model reads: ${contrast.revealed}`,
		where && `Found ${require_checks.excerpt(where, 300)}.`,
		finding.inBase && "The base has this finding too, so it does not fail the check."
	].flatMap((line) => line ? require_engine.inert(line) : []);
}
function annotationOf(given) {
	const finding = onArchive(given);
	const { rule, line, endLine, column, endColumn } = finding;
	return {
		level: finding.inBase ? "notice" : finding.severity,
		title: `${require_checks.RULES[rule].title} (${rule})`,
		message: require_checks.excerpt(explanationOf(finding).join("\n"), LONGEST_MESSAGE),
		place: {
			file: require_engine.inert(finding.path),
			line,
			endLine,
			...line === endLine && {
				col: column,
				endColumn
			}
		}
	};
}
function remark(level, message) {
	return {
		level,
		title: require_engine.PRODUCT,
		message: require_checks.excerpt(require_engine.inert(message), LONGEST_MESSAGE)
	};
}
function unreadAnnotationOf({ code, message, path, line = 1 }) {
	const place = path === void 0 ? void 0 : {
		file: require_engine.inert(path),
		line,
		endLine: line
	};
	return {
		...remark("warning", message),
		title: `Not fully read (${code})`,
		place
	};
}
function commandOf({ level, title, message, place }) {
	const escape = (text, special) => text.replace(special, encodeURIComponent);
	return `::${level} ${Object.entries({
		...place,
		title
	}).map(([name, value]) => `${name}=${escape(String(value), /[%\r\n:,]/g)}`).join(",")}::${escape(message, /[%\r\n]/g)}\n`;
}
function renderAnnotations(report, remarks = [], old = new Set()) {
	const general = [
		...report.notices.flatMap(({ code, message }) => ANNOTATED_NOTICES.includes(code) ? remark("warning", message) : []),
		...remarks,
		...report.notices.filter(require_vet.isUnreadNotice).slice(0, MOST_UNREAD).map(onArchive).map(unreadAnnotationOf)
	];
	const levels = require_checks.groupBy(report.findings, (finding) => finding.inBase ? "notice" : finding.severity);
	const chosen = new Set([...levels].flatMap(([level, findings]) => {
		const taken = general.filter((other) => other.level === level).length;
		const verdicts = level === "error" && !report.passed ? 1 : 0;
		return [false, true].flatMap((isOld) => spread(findings.filter((finding) => old.has(finding) === isOld))).slice(0, Math.max(MOST_OF_A_LEVEL - taken - verdicts, 0));
	}));
	const left = report.summary.errors + report.summary.warnings - chosen.size;
	const rest = left > 0 ? ` GitHub's limit leaves ${require_checks.counted(left, "finding")} without an annotation.` : "";
	const verdict = `${report.passed ? "Passed" : "Failed"}: ${require_phrases.tallyOfFindings(report.summary)}.${rest}`;
	return [
		...require_vet.newFirst(report.findings, old).filter((finding) => chosen.has(finding)).map(annotationOf),
		...general,
		...report.passed ? [] : [remark("error", verdict)]
	].map(commandOf).join("");
}
function spread(findings) {
	const folded = require_vet.fold(findings);
	return [...folded.map(({ finding }) => finding), ...folded.flatMap(({ others }) => others)];
}
function renderGithub(outcome) {
	return renderAnnotations(outcome.report, [], require_headline.oldFindingsOf(outcome)) + require_pretty.renderPretty(outcome, require_engine.NO_PAINT);
}
Object.defineProperty(exports, "annotationOf", {
	enumerable: true,
	get: function() {
		return annotationOf;
	}
});
Object.defineProperty(exports, "annotations_exports", {
	enumerable: true,
	get: function() {
		return annotations_exports;
	}
});
Object.defineProperty(exports, "commandOf", {
	enumerable: true,
	get: function() {
		return commandOf;
	}
});
Object.defineProperty(exports, "explanationOf", {
	enumerable: true,
	get: function() {
		return explanationOf;
	}
});
Object.defineProperty(exports, "onArchive", {
	enumerable: true,
	get: function() {
		return onArchive;
	}
});
Object.defineProperty(exports, "remark", {
	enumerable: true,
	get: function() {
		return remark;
	}
});
Object.defineProperty(exports, "renderAnnotations", {
	enumerable: true,
	get: function() {
		return renderAnnotations;
	}
});
