"use strict";
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_pretty = require("./pretty.js");
const require_repository = require("./repository.js");
// src/cli/commands/explain.ts
const explain = {
	operands: "[RULE]",
	summary: "Say what a rule reports and how to fix it, or list the rules",
	flags: {},
	run({ positionals: [given, extra] }) {
		if (extra !== void 0) throw new require_engine.UserError("\"explain\" takes one rule.");
		if (given === void 0) {
			require_repository.emit(() => require_pretty.paragraphs([require_repository.columns(require_checks.RULE_IDS.map((id) => [id, `${require_checks.RULES[id].title} (${require_checks.RULES[id].severity})`]))]));
			return 0;
		}
		const id = given.replace(/^mcp-plainsight\//, "");
		if (!require_checks.isRuleId(id)) throw new require_engine.UserError(`Unknown rule "${given}". ${require_checks.didYouMean(id, require_checks.RULE_IDS)}`);
		const { title, family, severity, reports, remedy } = require_checks.RULES[id];
		require_repository.emit((paint) => require_pretty.paragraphs([
			[`${paint("bold", id)}: ${title} (${family}, ${severity} in metadata)`],
			[reports],
			[remedy],
			[require_engine.rulePage(id)]
		]));
		return 0;
	}
};
exports.explain = explain;
