"use strict";
const require_engine = require("../chunks/engine.js");
const require_checks = require("../chunks/checks.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_single = require("../chunks/single.js");
const require_landmarks = require("../chunks/landmarks.js");
const require_phrases = require("../chunks/phrases.js");
// rules/adapter/settings.ts
const SETTING_KEYS = ["functions", "policy"];
const policies = new Map();
function termsFor(cwd, given) {
	try {
		const { functions = [], policy: named } = checkSettings(given);
		const root = named === void 0 ? findRoot(cwd) : cwd;
		const policy = currentPolicy(root, named);
		return {
			root,
			policy: {
				...policy,
				wrappers: [...policy.wrappers, ...functions]
			}
		};
	} catch (error) {
		return {
			root: cwd,
			policy: require_engine.DEFAULT_POLICY,
			fault: require_engine.messageOf(error)
		};
	}
}
function checkSettings(given = {}) {
	const fault = (problem) => new require_engine.UserError(`In settings["${require_engine.PRODUCT}"]: ${problem}`);
	const isWord = (value) => typeof value === "string" && value !== "";
	if (typeof given !== "object" || given === null || Array.isArray(given)) throw fault("Expected an object.");
	const unknown = Object.keys(given).find((key) => !SETTING_KEYS.includes(key));
	if (unknown !== void 0) throw fault(`Unknown key "${unknown}". ${require_checks.didYouMean(unknown, SETTING_KEYS)}`);
	const { functions = [], policy } = given;
	if (!Array.isArray(functions) || !functions.every(isWord)) throw fault("\"functions\" must be an array of names.");
	if (policy !== void 0 && !isWord(policy)) throw fault("\"policy\" must be a path.");
	return given;
}
function findRoot(cwd) {
	for (let folder = cwd;; folder = (0, node_path.dirname)(folder)) {
		if ((0, node_fs.existsSync)((0, node_path.join)(folder, "mcp-plainsight.json"))) return folder;
		if ((0, node_path.dirname)(folder) === folder || (0, node_fs.existsSync)((0, node_path.join)(folder, ".git"))) return cwd;
	}
}
function currentPolicy(root, named) {
	const file = (0, node_path.resolve)(root, named ?? "mcp-plainsight.json");
	const status = (0, node_fs.statSync)(file, { throwIfNoEntry: false });
	if (!status) return require_engine.loadPolicy(root, named);
	const stamp = [
		status.ino,
		status.size,
		status.mtimeMs,
		status.ctimeMs
	].join();
	const known = policies.get(file);
	if (known?.stamp === stamp) return known.policy;
	const policy = require_engine.loadPolicy(root, named);
	policies.set(file, {
		stamp,
		policy
	});
	return policy;
}
// rules/adapter/file.ts
const BOM = String.fromCharCode(65279);
function lintedFile(sourceCode, path) {
	const { ast } = sourceCode;
	const format = require_engine.formatOf({
		path,
		text: ""
	}).name;
	const isScript = ast.type === "Program" && (format === "javascript" || format === "text");
	const lost = hasLostSecondBom(sourceCode) ? BOM : "";
	const source = {
		path: isScript && format === "text" ? `${path}/script.tsx` : path,
		text: lost + sourceCode.text
	};
	const position = (offset) => sourceCode.getLocFromIndex?.(Math.max(offset - lost.length, 0)) ?? require_checks.positionOf(source, offset);
	return {
		source,
		read: isScript ? () => require_landmarks.documentFromEstree(source, ast) : require_engine.readDocument,
		findLandmarks: isScript && format === "javascript" ? () => require_landmarks.landmarksIn(source, ast, sourceCode.getAllComments()) : void 0,
		locate: ({ start, end }) => ({
			start: position(start),
			end: position(end)
		})
	};
}
function hasLostSecondBom({ hasBOM, ast, text }) {
	if (!hasBOM) return false;
	return Math.min(...[ast.tokens?.[0], ast.comments?.[0]].map((first) => first?.range[0] ?? 1e400)) === text.search(/\S/) + 1;
}
// rules/adapter/suggestions.ts
const TRIAL_BUDGET = 2e6;
const MOST_TRIALS = 100;
var Suggestions = class {
	constructor(source) {
		this.source = source;
		this.trials = Math.min(Math.ceil(TRIAL_BUDGET / source.text.length), MOST_TRIALS);
	}
	for({ suggestion, found, deletions }) {
		if (!suggestion || !found || deletions && found.role !== "name") return void 0;
		const { start, end, replacement: value } = suggestion;
		const { path, text } = this.source;
		const run = found.text.slice(found.hit.start, found.hit.end);
		const before = this.outline ??= meaningOf(this.source);
		const isFaithful = (spelling) => {
			if (before.length === 0 || this.trials-- <= 0) return false;
			const after = meaningOf({
				path,
				text: text.slice(0, start) + spelling + text.slice(end)
			});
			return after.length === before.length && before.every((token, index) => differsAtMostBy(token, after[index], run, value));
		};
		const replacement = spellingsOf(value, text.slice(start, end)).find(isFaithful);
		return replacement === void 0 ? void 0 : {
			start,
			end,
			replacement
		};
	}
};
function meaningOf(source) {
	const document = require_engine.readDocument(source);
	return document.problems.length > 0 ? [] : require_engine.outlineOf(document);
}
function spellingsOf(value, replaced) {
	const escaped = JSON.stringify(value).slice(1, -1);
	const preferred = replaced.includes("\n") ? value : escaped;
	return [...new Set([
		preferred,
		escaped,
		escaped.replaceAll("'", "\\'"),
		value
	])];
}
function differsAtMostBy(before, after, run, replacement) {
	if (before === after) return true;
	let shared = 0;
	while (before[shared] === after[shared]) shared++;
	const at = before.lastIndexOf(run, shared);
	return at >= 0 && after === before.slice(0, at) + replacement + before.slice(at + run.length);
}
// rules/adapter/analysis.ts
const analyses = new WeakMap();
function analysisOf(context, rule) {
	const { sourceCode, settings } = context;
	const known = analyses.get(sourceCode);
	if (known?.settings === settings) return known.analysis;
	const analysis = analyse(context, rule);
	analyses.set(sourceCode, {
		settings,
		analysis
	});
	return analysis;
}
function analyse({ sourceCode, filename, cwd, settings }, firstRule) {
	const { root, policy, fault } = termsFor(cwd, settings[require_engine.PRODUCT]);
	const file = lintedFile(sourceCode, require_engine.pathFrom(root, (0, node_path.resolve)(cwd, filename)));
	const { rawFindings, fixable } = scan(file, root, policy, firstRule);
	const suggestions = new Suggestions(file.source);
	if (fault === void 0) return {
		file,
		rawFindings,
		fixable,
		suggestions
	};
	return {
		file,
		rawFindings,
		fixable: new Set(),
		suggestions,
		fault: {
			message: fault,
			reporter: firstRule
		}
	};
}
function scan({ source, read, findLandmarks }, root, policy, firstRule) {
	if (policy.ignore(source.path)) return {
		rawFindings: [],
		fixable: new Set()
	};
	try {
		return require_single.scanAlone(source, policy, {
			read,
			findLandmarks,
			workspace: require_engine.diskWorkspace(root, [root])
		});
	} catch (error) {
		const raw = require_engine.unreadable(source, `the scanner failed on it (${require_engine.messageOf(error)})`, true);
		return {
			rawFindings: require_engine.applyPolicy([raw], policy).rawFindings.map((kept) => ({
				...kept,
				rule: firstRule
			})),
			fixable: new Set()
		};
	}
}
// rules/adapter/message.ts
const NAME_LENGTH = 120;
const DECODED_LENGTH = 300;
const MESSAGES = {
	finding: "{{problem}}",
	hiddenText: `{{problem}} ${require_phrases.DECODED_LABEL}: "{{decoded}}"`,
	badConfiguration: "{{problem}} Until you correct that, the default policy applies and nothing is fixed automatically."
};
function messageFor({ message, definition, field, decoded }) {
	const where = require_phrases.whereIn({
		definition: definition && require_checks.shown(definition, NAME_LENGTH),
		field: field && require_checks.shown(field, NAME_LENGTH)
	});
	const problem = require_engine.inert(where ? `${message} Found ${where}.` : message);
	return decoded ? {
		messageId: "hiddenText",
		data: {
			problem,
			decoded: require_engine.inert(require_checks.shown(decoded, DECODED_LENGTH))
		}
	} : {
		messageId: "finding",
		data: { problem }
	};
}
// rules/adapter/rule.ts
const OPTIONS_SCHEMA = {
	type: "object",
	properties: { strict: {
		type: "boolean",
		description: "Also report the warnings in text outside any definition."
	} },
	additionalProperties: false
};
function createRule(traits) {
	const { name, fixes, suggests } = traits;
	return {
		meta: {
			type: "problem",
			docs: {
				description: require_checks.RULES[name].reports,
				url: require_engine.rulePage(name)
			},
			fixable: fixes ? "code" : void 0,
			hasSuggestions: suggests !== void 0,
			messages: {
				...MESSAGES,
				...suggests && { suggestion: suggests }
			},
			schema: [OPTIONS_SCHEMA],
			defaultOptions: [{ strict: false }]
		},
		create: (context) => ({ [context.sourceCode.ast.type]: () => report(context, traits) })
	};
}
function report(context, traits) {
	const strict = context.options[0]?.strict;
	const analysis = analysisOf(context, traits.name);
	const { file, rawFindings, fault } = analysis;
	if (fault?.reporter === traits.name) {
		const loc = file.locate({
			start: 0,
			end: 0
		});
		context.report({
			loc,
			messageId: "badConfiguration",
			data: { problem: require_engine.inert(fault.message) }
		});
	}
	for (const raw of rawFindings) {
		const isWanted = strict || raw.place !== "other" || raw.severity === "error";
		if (raw.rule !== traits.name || !isWanted) continue;
		context.report({
			loc: file.locate(raw.at),
			...messageFor(raw),
			...remedyFor(raw, analysis, traits)
		});
	}
}
function remedyFor(raw, { file, fixable, suggestions }, { fixes, suggests }) {
	const { deletions } = raw;
	if (fixes && deletions && fixable.has(raw)) return { fix: () => deleting(deletions, file.source) };
	const edit = suggests && suggestions.for(raw);
	if (!edit) return {};
	const { start, end, replacement } = edit;
	const fix = (fixer) => fixer.replaceTextRange([start, end], replacement);
	return { suggest: [{
		messageId: "suggestion",
		data: { replacement: require_engine.inert(replacement) },
		fix
	}] };
}
function deleting(spans, { text }) {
	const between = spans.slice(1).map(({ start }, index) => text.slice(spans[index].end, start));
	return {
		range: [spans[0].start, spans.at(-1).end],
		text: between.join("")
	};
}
// rules/no-ambiguous-keys.ts
const noAmbiguousKeys = createRule({ name: "no-ambiguous-keys" });
// rules/no-bidi-controls.ts
const noBidiControls = createRule({
	name: "no-bidi-controls",
	fixes: true,
	suggests: "Delete the direction controls."
});
// rules/no-compatibility-letters.ts
const noCompatibilityLetters = createRule({
	name: "no-compatibility-letters",
	suggests: "Retype as \"{{replacement}}\"."
});
// rules/no-computed-concealment.ts
const noComputedConcealment = createRule({ name: "no-computed-concealment" });
// rules/no-confusables.ts
const noConfusables = createRule({
	name: "no-confusables",
	suggests: "Retype as \"{{replacement}}\"."
});
// rules/no-control-characters.ts
const noControlCharacters = createRule({
	name: "no-control-characters",
	fixes: true,
	suggests: "Delete the control characters."
});
// rules/no-hidden-markup.ts
const noHiddenMarkup = createRule({
	name: "no-hidden-markup",
	suggests: "Delete the hidden markup and its text."
});
// rules/no-invisible-characters.ts
const noInvisibleCharacters = createRule({
	name: "no-invisible-characters",
	fixes: true,
	suggests: "Delete the invisible characters."
});
// rules/no-mark-abuse.ts
const noMarkAbuse = createRule({
	name: "no-mark-abuse",
	suggests: "Remove the marks, or put them in order."
});
// rules/no-name-collision.ts
const noNameCollision = createRule({ name: "no-name-collision" });
// rules/no-reordered-text.ts
const noReorderedText = createRule({ name: "no-reordered-text" });
// rules/no-stray-selectors.ts
const noStraySelectors = createRule({
	name: "no-stray-selectors",
	fixes: true,
	suggests: "Delete the variation selectors."
});
// rules/no-tag-characters.ts
const noTagCharacters = createRule({
	name: "no-tag-characters",
	fixes: true,
	suggests: "Delete the tag characters."
});
// rules/index.ts
const rules = {
	"no-unreadable-file": createRule({ name: "no-unreadable-file" }),
	"no-tag-characters": noTagCharacters,
	"no-invisible-characters": noInvisibleCharacters,
	"no-stray-selectors": noStraySelectors,
	"no-bidi-controls": noBidiControls,
	"no-control-characters": noControlCharacters,
	"no-computed-concealment": noComputedConcealment,
	"no-confusables": noConfusables,
	"no-compatibility-letters": noCompatibilityLetters,
	"no-reordered-text": noReorderedText,
	"no-mark-abuse": noMarkAbuse,
	"no-hidden-markup": noHiddenMarkup,
	"no-whitespace-padding": createRule({
		name: "no-whitespace-padding",
		suggests: "Remove the padding, so that the text after it shows."
	}),
	"no-ambiguous-keys": noAmbiguousKeys,
	"valid-name": createRule({ name: "valid-name" }),
	"no-name-collision": noNameCollision
};
function preset(name) {
	const { policy } = termsFor(process.cwd());
	const entries = Object.keys(rules).map((id) => {
		const { severity, since } = require_checks.RULES[id];
		const setting = policy.rules[id];
		const byDefault = since > policy.version ? "warning" : severity;
		const level = setting === void 0 || setting === "off" ? byDefault : setting;
		return [`${require_engine.PRODUCT}/${id}`, [level === "error" ? "error" : "warn", { strict: name === "strict" }]];
	});
	return {
		name: `${require_engine.PRODUCT}/${name}`,
		plugins: { [require_engine.PRODUCT]: plugin },
		rules: Object.fromEntries(entries)
	};
}
const plugin = {
	meta: {
		name: require_engine.PRODUCT,
		version: require_engine.VERSION,
		namespace: require_engine.PRODUCT
	},
	rules,
	configs: {
		get recommended() {
			return preset("recommended");
		},
		get strict() {
			return preset("strict");
		}
	}
};
module.exports = plugin;
