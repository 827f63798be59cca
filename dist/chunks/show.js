"use strict";
const require_engine = require("./engine.js");
const require_repository = require("./repository.js");
const require_json = require("./json.js");
const require_pretty = require("./pretty.js");
const require_phrases = require("./phrases.js");
// src/cli/commands/show.ts
const show = {
	operands: "[PATH...]",
	summary: "Print every definition in full, as the model gets it",
	flags: {
		format: require_repository.FORMAT_FLAG,
		config: require_repository.CONFIG_FLAG
	},
	run({ positionals, get }) {
		const root = require_repository.workingFolder();
		const policy = require_engine.loadPolicy(root, get("config"));
		const tree = require_repository.diskTree(root, positionals);
		const found = require_repository.withProgress((onProgress) => require_repository.survey(tree, policy, {
			listsTest: () => true,
			onProgress
		}));
		require_repository.requireFiles(tree, found);
		const { skipped, notices, counts } = found;
		const definitions = found.items.map(({ listing }) => listing);
		require_repository.emit((paint) => get("format") === "json" ? require_json.renderJson({
			version: 1,
			toolVersion: require_engine.VERSION,
			definitions,
			skipped,
			notices,
			summary: counts
		}) : require_pretty.paragraphs([
			...require_pretty.listingBlocks(definitions, paint),
			require_pretty.noticeLines(notices, paint),
			require_pretty.skipLines(skipped, paint),
			[`${require_phrases.tallyOfCoverage(counts, skipped)}.`]
		]));
		return 0;
	}
};
exports.show = show;
