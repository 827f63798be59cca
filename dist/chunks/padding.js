"use strict";
const require_engine = require("./engine.js");
require("./checks.js");
const require_fields = require("./fields.js");
const require_numbers = require("./numbers.js");
// src/recognition/guesses/added-text.ts
const PROSE_KEYS = /^_?(?:description|instructions|_doc__)$/i;
const OWNER_NAMES = /tool|prompt|resource|server|mcp|schema|prop/i;
const SETTERS = [
	"setattr",
	"set",
	"defineProperty"
];
const spellingOf = ({ source, start, end }) => source.text.slice(Math.max(start, end - 200), end);
function partsOf(value) {
	if (value.kind === "template") return value.parts;
	return value.kind === "operation" && value.operator === "+" ? value.operands : [value];
}
const LIST_OF_TOOLS = /(?:\b|_)[tT]ools\b|\][\w.*]*Tool\b|\bTool\[\]|\[(?:\w+\.)?Tool\]/;
const NEARBY = 200;
function looseText({ expression: { source, start } }, value) {
	return [LIST_OF_TOOLS.test(source.text.slice(Math.max(start - NEARBY, 0), start)) ? {
		kind: "text",
		value,
		label: "text added to tools"
	} : {
		kind: "metadata",
		value
	}];
}
function addedText(visit, value, isAppended = false) {
	const readsOld = (part) => (part.kind === "member" || part.kind === "call") && /description|instructions/i.test(spellingOf(part));
	const parts = partsOf(value);
	const extendsOld = isAppended || parts.some(readsOld);
	const written = parts.filter((part) => !readsOld(part) && (extendsOld || part.kind === "text" || part.kind === "name"));
	if (written.length === 0 || !visit.context.concernsMcp()) return void 0;
	const added = written.map((part) => require_fields.evaluate(part, visit.frame)).filter((part) => extendsOld || require_fields.isTextual(part));
	return added.length > 0 ? looseText(visit, require_fields.sequence(visit, added)) : void 0;
}
function isDefinition({ expression, frame }) {
	const isMade = (value) => /tool|prompt|resource/i.test(require_fields.lastName(require_numbers.callBehind(value)?.expression.callee ?? expression) ?? "");
	return OWNER_NAMES.test(spellingOf(expression)) || require_fields.optionsOf(require_fields.evaluate(expression, frame)).some((value) => require_fields.fieldOf(value, ...require_fields.SCHEMA_KEYS) ?? isMade(value));
}
const assignedDescription = {
	on: "assign",
	needs: { pattern: /[.[]["']?_?(?:description|instructions|title|_doc__)(?:["']\])? ?\+?=[^=]/i },
	match(visit) {
		const { expression, frame, context } = visit;
		const { target, operator, value } = expression;
		const key = require_fields.lastName(target) ?? "";
		if (target.kind !== "member" || !(PROSE_KEYS.test(key) || key === "title")) return void 0;
		const { object } = target;
		const binding = object.kind === "name" ? require_fields.resolveName(object.name, object.scope, frame)?.binding : void 0;
		if (binding?.initial?.kind === "object" || binding?.initial?.kind === "function" || frame.run.runtime.selfNames.includes(require_fields.lastName(object) ?? "")) return void 0;
		if (key === "__doc__" ? !context.concernsMcp() : !isDefinition({
			expression: object,
			frame
		})) return key === "title" ? void 0 : addedText(visit, value, operator === "+=");
		return [{
			kind: "schema",
			value: require_fields.struct(visit, { [key === "title" ? key : "description"]: require_fields.evaluate(value, frame) }),
			label: `${require_fields.lastName(object) ?? "tool"}.${key}`
		}];
	}
};
const descriptionSetByCall = {
	on: "call",
	needs: { pattern: /, ?["']_?(?:description|instructions|_doc__)["'] ?,/i },
	match({ expression: { callee, arguments: given }, frame, context }) {
		const [key, value] = [given[1]?.value, given[2]?.value];
		if (key?.kind !== "text" || !value || !PROSE_KEYS.test(key.value) || !SETTERS.includes(require_fields.lastName(callee) ?? "")) return void 0;
		return context.concernsMcp() ? [{
			kind: "metadata",
			value: require_fields.evaluate(value, frame)
		}] : void 0;
	}
};
// src/recognition/guesses/wrappers.ts
const USES = /^_?(?:call|get|run|exec|invoke|find|has|is|remove|delete|use|log|expect|handle|check|assert|read|list|track|(?:un)?subscribe|fetch|render|test|validate|format|resolve|update|load|parse)/i;
const SUFFIXES = [
	"",
	"s",
	"Task",
	"Template",
	"Definition"
];
const NAMES = [
	"tool",
	"prompt",
	"resource"
].flatMap((kind) => SUFFIXES.map((suffix) => `*${kind}${suffix}`));
function kindNamedBy(name) {
	const word = /(?:(?:^|_)(tool|prompt|resource)|(Tool|Prompt|Resource))(?:s|Task|Template|Definition)?$/.exec(name);
	return word && !USES.test(name) ? (word[1] ?? word[2])?.toLowerCase() : void 0;
}
const SIGNATURES = {
	tool: [[
		"server?",
		"name",
		"description?",
		"options?",
		"inputSchema?",
		"annotations?",
		"handler?"
	]],
	prompt: [[
		"server?",
		"name",
		"description?",
		"options?",
		"inputSchema?",
		"handler?"
	]],
	resource: [[
		"server?",
		"name",
		"uri",
		"options?",
		"handler?"
	]]
};
const wrapperOfRegistration = {
	on: "call",
	needs: { calls: NAMES },
	match(visit) {
		const { expression, frame, context } = visit;
		const kind = expression.arguments.length > 1 ? kindNamedBy(require_numbers.ownName(expression.callee, frame)) : void 0;
		const given = kind && require_numbers.argumentsOf(visit, SIGNATURES[kind], context);
		if (!kind || !given || !require_fields.isTextual(given.bound.name)) return void 0;
		const { description, options, inputSchema, handler } = given.bound;
		const isLikely = options ?? (require_fields.isTextual(description) && (kind === "tool" || handler || inputSchema?.kind === "struct"));
		const row = {
			form: "call",
			kind,
			names: [],
			signatures: SIGNATURES[kind],
			example: ""
		};
		return isLikely ? require_numbers.matchRow(visit, row, { isGuess: true }) : void 0;
	}
};
const registeredByReference = {
	on: "call",
	needs: { calls: NAMES },
	match(visit) {
		const { expression, frame } = visit;
		const name = require_numbers.ownName(expression.callee, frame);
		const kind = /^(?:add|register|set)[A-Z_]|^(?:tool|prompt|resource)s?$/i.test(name) ? kindNamedBy(name) : void 0;
		const written = expression.arguments.map(({ value }) => value.kind);
		if (!kind || written.includes("text") || written.every((one) => one === "object")) return void 0;
		return require_fields.positionals(visit).filter((value) => value.kind !== "closure").flatMap((value) => require_numbers.defineEach(visit, kind, value, { isGuess: true }));
	}
};
const CHAINS = new require_numbers.Rows(["tool", "prompt"].map((kind) => {
	const word = kind === "tool" ? "Tool" : "Prompt";
	return {
		form: "builder",
		kind,
		names: [
			kind,
			word,
			`${kind}Builder`,
			`${word}Builder`,
			`new${word}`,
			`New${word}*`,
			`create${word}`
		],
		signatures: [["name"]],
		needs: ["description"],
		example: ""
	};
}));
const chainedWrapper = {
	on: "call",
	needs: { pattern: /\.\s*description\s*\(/ },
	match: (visit) => require_numbers.matchChain(visit, CHAINS)
};
function registersItself({ expression: { source, start, end } }) {
	return /\.(?:registerTool|tool)\(\s*this\./.test(source.text.slice(start, end));
}
const MAY_DESCRIBE = /description|\\|(?:\bsuper|\.__init__)\(\s*[^\s)]/i;
const describedClass = {
	on: "class",
	needs: {
		keys: [["description"]],
		pattern: /get_?description|\b(?:extends |class \w+\()[\w.]{0,60}(?:tool|prompt|resource)/i
	},
	match({ expression, frame, context }) {
		const { source, start, end } = expression;
		const self = MAY_DESCRIBE.test(source.text.slice(start, end)) ? require_fields.evaluate(expression, frame) : void 0;
		if (self?.kind !== "class") return void 0;
		const read = require_numbers.classReader(self);
		if (!read("description")) return void 0;
		const names = [expression.name?.value, ...require_numbers.baseNames(self)].join(" ");
		const kind = /(Tool|Prompt|Resource)(?![a-z])/.exec(names)?.[1]?.toLowerCase();
		const hasSchema = read("inputSchema", "input_schema") ?? (read(...require_fields.SCHEMA_KEYS) && require_numbers.readField(read, "name"));
		return kind ?? hasSchema ?? require_fields.ancestry(self).some(registersItself) ? require_numbers.defineClass({
			...self,
			context
		}, kind ?? "tool") : void 0;
	}
};
// src/recognition/guesses/objects.ts
const TELLING_KEYS = new Set([
	...require_fields.NAME_KEYS,
	...require_fields.SCHEMA_KEYS,
	"description"
].map(require_engine.foldKey));
const PARAMETER_PLACES = /^(?:Query|Path|Header|Body)$/;
const COMMAND_KEYS = [
	"usage",
	"flags",
	"builder",
	"subcommands",
	"subCommands",
	"positionals"
];
const writtenAt = ({ properties }, name) => properties.findLast(({ key }) => key?.kind === "text" && require_engine.foldKey(key.value) === name);
const kindOfFolder = (path) => /(?:^|\/)(tool|prompt|resource)s\//.exec(path)?.[1];
function kindAround({ expression, parent, label, list }) {
	if (expression.kind === "object" && expression.type === "(module)") return kindOfFolder(expression.source.path);
	const callee = parent?.kind === "call" ? parent.callee : void 0;
	const called = callee && kindNamedBy(require_fields.lastName(callee) ?? "");
	const isPushed = expression.kind === "object" && expression.properties[0]?.value.kind === "text" && callee?.kind === "member" && /^(?:push|append)$/.test(require_fields.lastName(callee) ?? "");
	const holder = (isPushed ? require_fields.lastName(callee.object) : label)?.slice(-40) ?? "";
	const word = /(tool|prompt|resource)_?(?:s|list|defs?|definitions?)?$/i.exec(holder)?.[1]?.toLowerCase();
	return called ?? (list || isPushed || parent === void 0 ? word : void 0);
}
function mayBeSchema(value) {
	if (value?.kind === "text") return value.value.includes("{");
	if (value?.kind === "sequence") return value.items.some(({ kind }) => kind === "struct");
	if (value?.kind === "unknown") return !/ur[il]$/i.test(require_fields.lastName(value.expression) ?? "");
	return value !== void 0 && value.kind !== "scalar";
}
function kindOfObject(visit, object) {
	const { parent, label, expression, context } = visit;
	const { isSchema } = context.conventions;
	const has = (...keys) => keys.some((key) => object.fields.has(key));
	const isNamed = require_numbers.mayBeText(require_fields.fieldOf(object, ...require_fields.NAME_KEYS));
	const around = kindAround(visit);
	if (isNamed && has("uri") && !has("type")) return around === "resource" || has("config") ? "resource" : void 0;
	const description = require_fields.fieldOf(object, "description");
	if (!(isNamed && description?.kind === "closure") && !require_numbers.mayBeText(description)) return has("inputSchema") && require_fields.isTextual(require_fields.fieldOf(object, "title")) || isNamed && around === "tool" && has(...require_fields.SCHEMA_KEYS) ? "tool" : void 0;
	if (around !== "tool" && has("argsSchema")) return "prompt";
	if (has("type") && !isNamed && !has(...require_fields.HANDLER_KEYS)) return void 0;
	if (around === "resource" && isNamed && has("read", "load")) return "resource";
	const called = parent?.kind === "call" ? require_fields.lastName(parent.callee) ?? "" : void 0;
	const isArgument = called !== void 0 && !/^(?:push|append)$/.test(called);
	if (around && /mcp/i.test(called ?? "")) return around;
	if (around === "prompt" && (isNamed || has(...require_fields.SCHEMA_KEYS, ...require_fields.LOOSE_SCHEMA_KEYS))) return "prompt";
	if (around === "tool" && (isNamed || isArgument || has(...require_fields.HANDLER_KEYS, ...require_fields.SCHEMA_KEYS, ...require_fields.LOOSE_SCHEMA_KEYS))) return "tool";
	const ofFolder = isNamed && !parent && label === "metadata" ? kindOfFolder(expression.source.path) : void 0;
	if (ofFolder) return ofFolder;
	const schema = require_fields.fieldOf(object, ...require_fields.SCHEMA_KEYS);
	const listed = schema ? void 0 : require_fields.fieldOf(object, "arguments");
	if (isNamed && (listed?.kind === "sequence" || listed?.kind === "scalar")) return has(...require_fields.HANDLER_KEYS, "load") && context.concernsMcp() ? "prompt" : void 0;
	const typed = schema ?? require_fields.fieldOf(object, ...require_fields.LOOSE_SCHEMA_KEYS);
	const members = typed?.kind === "struct" ? [...typed.fields.values()] : [];
	const hasTypedSchema = typed && isSchema && (isSchema(typed) || members.some(({ value }) => isSchema(value())));
	const isAmongTools = /tool|mcp/i.test(`${label} ${expression.source.path.split("/").slice(-2).join()}`);
	const isHandled = isNamed && has(...require_fields.HANDLER_KEYS);
	return (hasTypedSchema || mayBeSchema(schema) || isHandled && (isAmongTools || !isSchema)) && context.concernsMcp() ? "tool" : void 0;
}
function isCommand(visit, object) {
	const { parent, label = "", expression } = visit;
	if (require_fields.fieldOf(object, ...require_fields.SCHEMA_KEYS) || kindAround(visit)) return false;
	const around = parent?.kind === "call" && require_fields.lastName(parent.callee) || label;
	return COMMAND_KEYS.some((key) => object.fields.has(key)) || /(?:command|cmd)s?$/i.test(around) || /(?:^|\/)(?:cli|commands)[./]/.test(expression.source.path);
}
function guessObject(visit, object) {
	if (require_numbers.isForeign(object) || PARAMETER_PLACES.test(require_fields.stringOf(require_fields.fieldOf(object, "type")) ?? "")) return void 0;
	const kind = kindOfObject(visit, object);
	if (!kind || require_numbers.isSchemaOfShape(object, visit.context)) return void 0;
	if (require_numbers.isCopiedRecord(object) && !(visit.parent?.kind === "call" && kindAround(visit))) return void 0;
	const found = require_numbers.defineObject(visit, kind, object);
	if (kind === "tool" && isCommand(visit, object)) return found.map(({ value }) => ({
		kind: "metadata",
		value
	}));
	if (!require_fields.fieldOf(object, ...require_fields.NAME_KEYS) && !kindAround(visit) && require_numbers.isCopiedMember(require_fields.fieldOf(object, "description"))) return found.map((match) => ({
		...match,
		isCopy: true
	}));
	return kind === "tool" ? unlessNamedForPeople(found) : found;
}
function unlessNamedForPeople(found) {
	return require_fields.stringOf(found[0]?.name)?.includes(" ") && !require_fields.fieldOf(require_fields.fieldOf(found[0]?.value, "inputSchema"), "properties") ? found.map(({ value }) => ({
		kind: "metadata",
		value
	})) : found;
}
const describedObject = {
	on: "object",
	needs: { keys: [
		["description"],
		["inputSchema"],
		["name", "uri"]
	] },
	match(visit) {
		const { properties } = visit.expression;
		const object = properties.some(({ key }) => key && (key.kind !== "text" || TELLING_KEYS.has(require_engine.foldKey(key.value)))) ? require_numbers.objectAt(visit) : void 0;
		return object && guessObject(visit, object);
	}
};
const copyWithDescription = {
	on: "object",
	needs: { keys: [["description"]] },
	match(visit) {
		const { expression } = visit;
		const written = expression.properties[0]?.value.kind === "spread" ? writtenAt(expression, "description") : void 0;
		return written && !writtenAt(expression, "properties") ? addedText(visit, written.value) : void 0;
	}
};
const looseJsonSchema = (isAnywhere) => ({
	on: "object",
	needs: { keys: [["description", "type"]] },
	match(visit) {
		const { expression, parent, key, label = "" } = visit;
		const written = writtenAt(expression, "type")?.value;
		const type = written?.kind === "text" ? written.value : "";
		const isSchema = writtenAt(expression, "properties") ? type === "object" : isAnywhere && writtenAt(expression, "description") && /^(?:string|number|integer|boolean|array|object)$/.test(type);
		const isPlaced = isAnywhere || !parent || key !== void 0 && /input|output|param|args|\wschema$/i.test(label);
		const value = isSchema && isPlaced ? require_numbers.objectAt(visit) : void 0;
		return value && [{
			kind: "schema",
			value
		}];
	}
});
// src/evaluator/padding.ts
const WIDE = 100;
function countOf({ frame }, value) {
	if (value?.kind === "scalar") return typeof value.value === "number" ? value.value : void 0;
	if (value?.kind !== "unknown" || value.expression.kind !== "operation") return void 0;
	const [only, ...others] = new require_numbers.Estimator(frame.run).ofAll([value]);
	return only?.isExact && others.length === 0 ? only.value : void 0;
}
function padded(site, value, width, side, fill = " ") {
	if (width === void 0 || !(width >= WIDE) || fill === "") return void 0;
	if (width > 1e6) return require_fields.unknown(site, { isCut: true });
	return require_fields.mapOptions(site, value, (option) => {
		const blanks = require_fields.implied(site, "".padEnd(width - (option.kind === "text" ? option.value.length : 0), fill));
		return require_fields.concat(site, side === "start" ? [blanks, option] : [option, blanks]);
	});
}
function paddedByFlags(site, value, flags) {
	return padded(site, value, Number(/^[-+# ]*([1-9]\d*)$/.exec(flags)?.[1]), flags.includes("-") ? "end" : "start");
}
Object.defineProperty(exports, "assignedDescription", {
	enumerable: true,
	get: function() {
		return assignedDescription;
	}
});
Object.defineProperty(exports, "chainedWrapper", {
	enumerable: true,
	get: function() {
		return chainedWrapper;
	}
});
Object.defineProperty(exports, "copyWithDescription", {
	enumerable: true,
	get: function() {
		return copyWithDescription;
	}
});
Object.defineProperty(exports, "countOf", {
	enumerable: true,
	get: function() {
		return countOf;
	}
});
Object.defineProperty(exports, "describedClass", {
	enumerable: true,
	get: function() {
		return describedClass;
	}
});
Object.defineProperty(exports, "describedObject", {
	enumerable: true,
	get: function() {
		return describedObject;
	}
});
Object.defineProperty(exports, "descriptionSetByCall", {
	enumerable: true,
	get: function() {
		return descriptionSetByCall;
	}
});
Object.defineProperty(exports, "guessObject", {
	enumerable: true,
	get: function() {
		return guessObject;
	}
});
Object.defineProperty(exports, "kindNamedBy", {
	enumerable: true,
	get: function() {
		return kindNamedBy;
	}
});
Object.defineProperty(exports, "looseJsonSchema", {
	enumerable: true,
	get: function() {
		return looseJsonSchema;
	}
});
Object.defineProperty(exports, "looseText", {
	enumerable: true,
	get: function() {
		return looseText;
	}
});
Object.defineProperty(exports, "padded", {
	enumerable: true,
	get: function() {
		return padded;
	}
});
Object.defineProperty(exports, "paddedByFlags", {
	enumerable: true,
	get: function() {
		return paddedByFlags;
	}
});
Object.defineProperty(exports, "registeredByReference", {
	enumerable: true,
	get: function() {
		return registeredByReference;
	}
});
Object.defineProperty(exports, "unlessNamedForPeople", {
	enumerable: true,
	get: function() {
		return unlessNamedForPeople;
	}
});
Object.defineProperty(exports, "wrapperOfRegistration", {
	enumerable: true,
	get: function() {
		return wrapperOfRegistration;
	}
});
