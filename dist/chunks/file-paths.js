"use strict";
let node_path = require("node:path");
const require_fields = require("./fields.js");
// src/evaluator/file-paths.ts
const STEP = "/\0";
const ROOT = STEP.repeat(64);
function anchored(path) {
	return node_path.posix.join(ROOT, path);
}
function readTextAt(site, path) {
	if (path === void 0) return void 0;
	if (path.startsWith(STEP)) return require_fields.readText(site, node_path.posix.relative(ROOT, path));
	if (node_path.posix.isAbsolute(path)) return void 0;
	for (let folder = site.frame.program.source.path; folder !== node_path.posix.dirname(folder);) {
		folder = node_path.posix.dirname(folder);
		const text = require_fields.readText(site, node_path.posix.join(folder, path));
		if (text) return text;
	}
}
Object.defineProperty(exports, "anchored", {
	enumerable: true,
	get: function() {
		return anchored;
	}
});
Object.defineProperty(exports, "readTextAt", {
	enumerable: true,
	get: function() {
		return readTextAt;
	}
});
