"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("../chunks/engine.js");
const require_single = require("../chunks/single.js");
// src/library/scan.ts
function findingsIn(text, path = require_engine.UNNAMED) {
	const source = {
		path: path.replaceAll("\\", "/"),
		text: text.charCodeAt(0) === 65279 ? text.slice(1) : text
	};
	const counts = {
		files: 1,
		definitions: 0,
		holes: 0,
		allowed: 0,
		ignored: 0
	};
	return [...require_engine.conclude({
		...require_single.scanAlone(source, require_engine.DEFAULT_POLICY),
		skipped: [],
		notices: [],
		counts
	}, "error").report.findings];
}
exports.findingsIn = findingsIn;
