"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_engine = require("./engine.js");
// src/repo/link-targets.ts
var link_targets_exports = require_rolldown_runtime.__exportAll({ linkTargetsOf: () => linkTargetsOf });
function linkTargetsOf(root, findings) {
	const passesLink = (path) => path !== "." && (statusOf(path)?.isSymbolicLink() === true || passesLink(require_engine.folderOf(path)));
	const statusOf = (path) => {
		try {
			return (0, node_fs.lstatSync)((0, node_path.resolve)(root, path));
		} catch {
			return;
		}
	};
	const fileBehind = (path) => {
		const target = require_engine.followLinks(root, path, [root]);
		return target !== void 0 && statusOf(target)?.isFile() ? target : void 0;
	};
	const paths = [...new Set(findings.map(({ path }) => require_engine.fileOnDisk(path)))];
	return new Map(paths.filter((path) => require_engine.isWithin(path, ".") && passesLink(path)).map((path) => [path, fileBehind(path)]));
}
Object.defineProperty(exports, "linkTargetsOf", {
	enumerable: true,
	get: function() {
		return linkTargetsOf;
	}
});
Object.defineProperty(exports, "link_targets_exports", {
	enumerable: true,
	get: function() {
		return link_targets_exports;
	}
});
