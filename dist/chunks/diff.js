"use strict";
const require_engine = require("./engine.js");
const require_repository = require("./repository.js");
const require_pretty = require("./pretty.js");
const require_json = require("./json.js");
// src/cli/commands/diff.ts
const diff = {
	operands: "REF [PATH...]",
	summary: "Print what has changed for the model since a commit",
	flags: {
		format: require_repository.FORMAT_FLAG,
		config: require_repository.CONFIG_FLAG
	},
	run({ positionals: [ref, ...paths], get }) {
		if (ref === void 0) throw new require_engine.UserError("\"diff\" needs a commit to compare with, such as main or HEAD~1.");
		const { counts, ...found } = require_repository.diffRepository(require_repository.workingFolder(), ref, paths, get("config"));
		const { base, changes, otherChanges, otherChangesOmitted, skipped, notices } = found;
		const report = {
			base,
			changes,
			otherChanges,
			otherChangesOmitted,
			skipped,
			notices,
			summary: counts
		};
		require_repository.emit((paint) => get("format") === "json" ? require_json.renderJson({
			version: 1,
			toolVersion: require_engine.VERSION,
			...report
		}) : require_pretty.paragraphs([
			require_pretty.changeLines(report, paint),
			require_pretty.noticeLines(notices, paint),
			require_pretty.skipLines(skipped, paint)
		]));
		return 0;
	}
};
exports.diff = diff;
