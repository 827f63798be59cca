"use strict";
const require_fields = require("../chunks/fields.js");
const require_numbers = require("../chunks/numbers.js");
const require_padding = require("../chunks/padding.js");
const require_checks = require("../chunks/checks.js");
let node_path = require("node:path");
const require_file_paths = require("../chunks/file-paths.js");
const require_engine = require("../chunks/engine.js");
const require_landmarks = require("../chunks/landmarks.js");
const require_scanner = require("../chunks/scanner.js");
const require_slash_comments = require("../chunks/slash-comments.js");
const require_rules = require("../chunks/rules.js");
// src/languages/javascript/schemas/objects.ts
const REQUIRED = "required schema";
const OPTIONAL = "optional schema";
const UNSURE = "schema";
const NOT_SCHEMAS = /^(?:(?:safe)?(?:parse|decode|encode)(?:async)?|validate\w*|is\w+|spa|keyof|prettifyerror)$/i;
function isSchema(value) {
	return value?.kind === "struct" && (value.type === "required schema" || value.type === "optional schema" || value.type === "schema");
}
const mayBeSchema = (value) => value !== void 0 && require_fields.optionsOf(value).some(isSchema);
const isRequired = (value) => require_fields.optionsOf(value).every((option) => isSchema(option) && option.type === "required schema");
function shapeSchema(site, fields) {
	const properties = [...fields].map(({ key, value }) => ({
		name: key,
		schema: value(),
		isRequired: isRequired(value())
	}));
	return require_fields.objectSchema(site, properties, {}, REQUIRED);
}
function asSchema(site, value) {
	if (isSchema(value)) return value;
	return require_fields.structOf(site, value ? require_fields.spreadFields(site, value) : [], UNSURE);
}
function withDefault(site, schema, given) {
	const value = given && require_fields.mapOptions(site, given, (one) => one.kind === "closure" ? require_fields.apply(site, one, []) : one);
	return require_fields.extend(site, schema, { default: value }, OPTIONAL);
}
function piped(site, schema, target) {
	const isPlain = target?.kind === "struct" && [...target.fields.keys()].every((key) => key === "type");
	return !target || isPlain ? schema : withConstraint(site, schema, target);
}
function withConstraint(site, schema, more) {
	const earlier = require_fields.fieldOf(schema, "allOf");
	const items = earlier?.kind === "sequence" ? earlier.items : earlier ? [earlier] : [];
	return require_fields.extend(site, schema, { allOf: require_fields.sequence(site, [...items, more]) });
}
function withPattern(site, schema, pattern) {
	return schema.fields.has("pattern") ? withConstraint(site, schema, require_fields.struct(site, { pattern })) : require_fields.extend(site, schema, { pattern });
}
const isPattern = (value) => value.kind === "unknown";
function patternOf(value) {
	if (value.kind === "options") return require_fields.mapOptions(value, value, patternOf);
	if (value.kind !== "unknown") return value;
	const { expression, frame } = require_numbers.innermost(value);
	if (expression.kind === "opaque" && expression.label.startsWith("/")) return require_checks.literalText(expression.source, expression.start + 1, expression.start + expression.label.lastIndexOf("/"));
	const call = expression.kind === "call" ? {
		expression,
		frame
	} : void 0;
	const [first] = call && require_fields.calleePath(call) === "RegExp" ? require_fields.positionals(call) : [];
	return first && require_fields.isTextual(first) ? first : value;
}
function withOptions(site, schema, options, sendsAll) {
	if (options?.kind !== "struct" || isSchema(options)) return schema;
	const sent = (sendsAll ? [...options.fields.keys()] : [
		"title",
		"description",
		"default",
		"examples"
	]).flatMap((key) => options.fields.get(key) ?? []);
	const pattern = require_fields.fieldOf(options, "pattern");
	const all = require_fields.structOf(site, [...schema.fields.values(), ...sent], schema.type);
	return pattern ? require_fields.extend(site, all, { pattern: patternOf(pattern) }) : all;
}
function merged(site, schema, others) {
	return others.reduce((all, other) => {
		if (other.kind !== "struct") return all;
		if (all.fields.has("pattern") && other.fields.has("pattern")) return withConstraint(site, all, other);
		return require_fields.structOf(site, [...all.fields.values(), ...other.fields.values()], schema.type);
	}, schema);
}
// src/languages/javascript/sdks.ts
const METHOD = {
	form: "call",
	isMethod: true
};
const listHandler = (kind, request, example) => ({
	form: "call",
	kind,
	names: ["setRequestHandler"],
	signatures: [[request, "handler"]],
	returns: "definitions",
	example: `server.setRequestHandler(${example});`
});
const SERVER_METHODS = /\b(?:setToolRequestHandlers|_oninitialize)\b/;
function isSdkClass({ members }) {
	return members.some(({ name }) => SERVER_METHODS.test(name.value));
}
const MCP_SERVER = {
	form: "call",
	kind: "server",
	names: ["McpServer"],
	signatures: [["options", "options"], ["options"]],
	example: "new McpServer({ name: \"sums\", description: \"Adds.\" }, { instructions });"
};
const SDKS = [
	{
		name: "@modelcontextprotocol/server",
		docs: "https://github.com/modelcontextprotocol/typescript-sdk/blob/main/docs/server.md",
		forms: [
			{
				...METHOD,
				kind: "tool",
				names: ["registerTool", "registerToolTask"],
				signatures: [[
					"name",
					"options",
					"handler?"
				]],
				example: "server.registerTool(\"sum\", { description: \"Adds.\" }, run);"
			},
			{
				...METHOD,
				kind: "tool",
				names: ["tool"],
				signatures: [[
					"name",
					"description?",
					"options?",
					"inputSchema?",
					"annotations?",
					"handler?"
				]],
				needs: [
					"description",
					"inputSchema",
					"annotations",
					"title",
					"handler"
				],
				example: "server.tool(\"sum\", \"Adds.\", { a: z.number() }, run);"
			},
			{
				...METHOD,
				kind: "prompt",
				names: ["registerPrompt"],
				signatures: [[
					"name",
					"options",
					"handler?"
				]],
				example: "server.registerPrompt(\"sum\", { description: \"Adds.\" }, run);"
			},
			{
				...METHOD,
				kind: "prompt",
				names: ["prompt"],
				signatures: [[
					"name",
					"description?",
					"options?",
					"inputSchema?",
					"handler"
				]],
				example: "server.prompt(\"sum\", \"Adds.\", run);"
			},
			{
				...METHOD,
				kind: "resource",
				names: ["registerResource", "resource"],
				signatures: [[
					"name",
					"uri",
					"options",
					"handler"
				], [
					"name",
					"uri",
					"handler"
				]],
				example: "server.registerResource(\"sums\", \"sums://all\", { description: \"Adds.\" }, run);"
			},
			MCP_SERVER,
			{
				form: "call",
				kind: "server",
				names: [
					"Server",
					"*MCP",
					"*Mcp",
					"*McpServer",
					"*MCPServer"
				],
				signatures: [["options", "options"], ["options"]],
				needs: ["version"],
				example: "new Server({ name: \"sums\", version: \"1.0.0\", description: \"Adds.\" });"
			},
			{
				form: "call",
				kind: "instructions",
				names: [
					"*Server",
					"*MCP*",
					"*Mcp*"
				],
				signatures: [["other", "options"], ["options"]],
				example: "new Server(info, { instructions: \"Adds.\" });"
			},
			listHandler("tool", /ListTools|tools\/list/, "\"tools/list\", () => ({ tools: [{ name: \"sum\", title: \"Adds.\" }] })"),
			listHandler("prompt", /ListPrompts|prompts\/list/, "ListPromptsRequestSchema, () => ({ prompts: [{ name: \"sum\", title: \"Adds.\" }] })"),
			{
				form: "call",
				kind: "prompt",
				names: ["setRequestHandler"],
				signatures: [[/GetPrompt|prompts\/get/, "handler"]],
				returns: "messages",
				example: "server.setRequestHandler(\"prompts/get\", () => ({ messages: [{ content: { text: \"Adds.\" } }] }));"
			},
			listHandler("resource", /ListResources|resources\/list/, "\"resources/list\", () => ({ resources: [{ uri: \"sums://all\", title: \"Adds.\" }] })"),
			listHandler("resourceTemplate", /ListResourceTemplates|resources\/templates\/list/, "\"resources/templates/list\", () => ({ resourceTemplates: [{ title: \"Adds.\" }] })")
		]
	},
	{
		name: "fastmcp",
		docs: "https://github.com/punkpeye/fastmcp#core-concepts",
		forms: [
			{
				...METHOD,
				kind: "tool",
				names: ["addTool", "addTools"],
				signatures: [["definition"]],
				example: "server.addTool({ name: \"sum\", description: \"Adds.\", execute });"
			},
			{
				...METHOD,
				kind: "prompt",
				names: ["addPrompt", "addPrompts"],
				signatures: [["definition"]],
				example: "server.addPrompt({ name: \"sum\", description: \"Adds.\", load });"
			},
			{
				...METHOD,
				kind: "resource",
				names: [
					"addResource",
					"addResources",
					"addResourceTemplate",
					"addResourceTemplates"
				],
				signatures: [["definition"]],
				isWeak: true,
				example: "server.addResource({ uri: \"sums://all\", name: \"Adds.\", load });"
			}
		]
	},
	{
		name: "mcp-framework",
		docs: "https://github.com/QuantGeekDev/mcp-framework#readme",
		forms: [{
			form: "class",
			kind: "tool",
			names: ["MCPTool"],
			example: "class Sum extends MCPTool { name = \"sum\"; description = \"Adds.\"; }"
		}]
	}
];
// src/languages/javascript/guesses.ts
const SCHEMA_METHODS = /^(?:describe|description|meta|openapi|annotations|annotate|(?:strict|loose)?object|extend|pipe|struct)$/i;
const describedSchema = {
	on: "call",
	needs: {
		pattern: /\.\s*(?:describe|description|meta)\s*\(/,
		keys: [["description"]]
	},
	match({ expression, frame }) {
		const { source, start, end, callee, arguments: given } = expression;
		if (!SCHEMA_METHODS.test(require_fields.lastName(callee) ?? "") || !/descri|\\/.test(source.text.slice(start, end))) return void 0;
		if (given.length === 0 || given.some(({ value }) => value.kind === "function")) return void 0;
		const value = require_fields.evaluate(expression, frame);
		return mayBeSchema(value) ? [{
			kind: "schema",
			value
		}] : void 0;
	}
};
function isDescribed(expression) {
	for (let link = expression; link.kind === "call" && link.callee.kind === "member"; link = link.callee.object) if (require_fields.lastName(link.callee) === "describe") return true;
	return false;
}
const describedShape = {
	on: "object",
	needs: { pattern: /\.\s*describe\s*\(/ },
	match(visit) {
		const { expression, frame } = visit;
		const object = expression.properties.some(({ value }) => isDescribed(value)) && require_fields.evaluate(expression, frame);
		if (!object || object.kind !== "struct") return void 0;
		return [{
			kind: "schema",
			value: shapeSchema(visit, [...object.fields.values()].filter(({ value }) => mayBeSchema(value())))
		}];
	}
};
const schemaRegistry = {
	on: "call",
	needs: { pattern: /globalRegistry/ },
	match(visit) {
		const { callee } = visit.expression;
		const value = callee.kind === "member" && require_fields.lastName(callee.object) === "globalRegistry" ? require_fields.positionals(visit)[1] : void 0;
		return value && [{
			kind: "metadata",
			value
		}];
	}
};
function registrationOf({ context }, handle) {
	return (handle ? require_fields.optionsOf(handle) : []).flatMap((option) => require_numbers.callBehind(option) ?? []).flatMap((call) => require_numbers.matchCall({
		...call,
		context
	}) ?? [])[0];
}
const updatedHandle = {
	on: "call",
	needs: { pattern: /\.\s*update\s*\(\s*[{\w$]/ },
	match(visit) {
		const { callee } = visit.expression;
		if (callee.kind !== "member" || require_fields.lastName(callee) !== "update") return void 0;
		const [changes] = require_fields.positionals(visit);
		const read = require_numbers.readerOf(visit, changes);
		if (!read("description", "title", "name", "annotations", "outputSchema", ...require_fields.SCHEMA_KEYS)) return void 0;
		if (read("name")?.kind === "scalar") return void 0;
		const original = registrationOf(visit, require_fields.receiverOf(visit));
		const word = /(tool|prompt|resource)$/i.exec(require_fields.lastName(callee.object) ?? "")?.[1]?.toLowerCase();
		const kind = original?.kind ?? word;
		const name = require_numbers.readerOfParts({ name: require_fields.fieldOf(original?.value, "name") });
		return kind && require_numbers.define(visit, kind, require_numbers.firstOf(read, name), { claims: [changes] });
	}
};
const minifiedServer = {
	on: "call",
	needs: { pattern: SERVER_METHODS },
	match(visit) {
		const { expression, frame } = visit;
		const { callee, source, start } = expression;
		const isNew = callee.kind === "name" && source.text.startsWith("new ", start);
		const isBundle = () => frame.run.remember(minifiedServer, source, () => SERVER_METHODS.test(source.text));
		return (isNew && expression.arguments.length > 0 && isBundle() ? require_fields.optionsOf(require_fields.evaluate(callee, frame)) : []).some((one) => one.kind === "class" && isSdkClass(one.expression)) ? require_numbers.matchRow(visit, MCP_SERVER) : void 0;
	}
};
const GUESSES = [
	{
		on: "function",
		needs: { pattern: /@Prompt\(/ },
		match({ expression, frame, context }) {
			const call = expression.decorators.find((one) => one.kind === "call" && require_fields.lastName(one.callee) === "Prompt");
			if (call?.kind !== "call" || !context.concernsMcp()) return void 0;
			return require_numbers.defineMessages(require_fields.evaluate(expression, frame), require_fields.fieldOf(require_fields.positionals({
				expression: call,
				frame
			})[0], "name"));
		}
	},
	minifiedServer,
	require_padding.descriptionSetByCall,
	require_padding.chainedWrapper,
	schemaRegistry,
	describedSchema,
	updatedHandle,
	require_padding.wrapperOfRegistration,
	require_padding.registeredByReference,
	require_padding.describedObject,
	describedShape,
	require_padding.copyWithDescription,
	require_padding.looseJsonSchema(false),
	require_padding.describedClass,
	require_padding.assignedDescription
];
// src/languages/javascript/files.ts
const MAX_PATH_DEPTH = 16;
function readFile(site, given) {
	return require_file_paths.readTextAt(site, pathOf(given, site.frame.run, 0));
}
function pathOf(value, run, depth) {
	if (!value || depth > MAX_PATH_DEPTH) return void 0;
	if (value.kind === "text") return require_fields.stringOf(value) ?? joinedPath(value, run, depth);
	if (value.kind !== "unknown" || !run.spend(1)) return void 0;
	const { expression, frame } = value;
	const own = require_file_paths.anchored(frame.program.source.path);
	if (/^(?:__dirname|import\.meta\.dir(?:name)?)$/.test(value.path ?? "")) return node_path.posix.dirname(own);
	if (/^(?:__filename|import\.meta\.(?:url|filename))$/.test(value.path ?? "")) return own;
	if (expression.kind !== "call") return pathOf(value.inputs?.[0], run, depth + 1);
	const name = require_fields.calleePath({
		expression,
		frame
	})?.split(".").at(-1);
	if (name === void 0) return pathOf(value.inputs?.[0], run, depth + 1);
	if (name === "cwd") return ".";
	const parts = require_fields.positionals({
		expression,
		frame
	}).map((part) => pathOf(part, run, depth + 1));
	if (!parts.every((part) => part !== void 0)) return void 0;
	const [first = "", second = ""] = parts;
	if (name === "join" || name === "resolve") return node_path.posix.join(...parts.slice(0, MAX_PATH_DEPTH));
	if (name === "dirname") return node_path.posix.dirname(first);
	if (name === "URL") return node_path.posix.join(second.replace(/[^/]*$/, ""), first);
	return name === "fileURLToPath" ? first : void 0;
}
function joinedPath({ value, holes: [first, second] }, run, depth) {
	const folder = first?.offset === 0 && !second ? pathOf(run.unknowns.get(first.hole), run, depth + 1) : void 0;
	return folder === void 0 ? void 0 : node_path.posix.normalize(folder + value.slice(1));
}
// src/languages/javascript/library.ts
const DEDENTS = /^(?:dedent|outdent|undent|endent|deindent|stripIndent|codeBlock)$/;
const METHODS = /^(?:trim(?:Start|End)?|pad(?:Start|End)|concat|repeat|replace(?:All)?|toString|join|(?:flatM|m)ap|filter|flat|slice|sort|toSorted|values)$/;
function builtInCall(site) {
	const name = require_fields.lastName(site.expression.callee) ?? "";
	const repeated = name === "join" ? joinedCopies(site) : void 0;
	if (repeated) return repeated;
	const receiver = METHODS.test(name) ? require_fields.receiverOf(site) : void 0;
	if (receiver && require_fields.optionsOf(receiver).some(({ kind }) => kind === "text" || kind === "sequence")) return require_fields.mapOptions(site, receiver, (option) => {
		if (option.kind === "text") return stringMethod(site, name, option);
		if (option.kind === "unknown" && option.isRearranged) return require_fields.unknown(site, { isRearranged: true });
		return option.kind === "sequence" ? listMethod(site, name, option) : void 0;
	});
	const path = require_fields.calleePath(site);
	return path === void 0 ? void 0 : libraryCall(site, path, name);
}
function joinedCopies(site) {
	const callOn = ({ expression: { callee }, frame }) => callee.kind === "member" && callee.object.kind === "call" ? {
		expression: callee.object,
		frame
	} : void 0;
	const inner = callOn(site);
	const fill = inner && require_fields.lastName(inner.expression.callee) === "fill" ? inner : void 0;
	const array = fill ? callOn(fill) : inner;
	const count = array && require_fields.lastName(array.expression.callee) === "Array" && require_padding.countOf(site, require_fields.positionals(array)[0]);
	if (!count) return void 0;
	const item = (fill && require_fields.positionals(fill)[0]) ?? require_fields.implied(site, "");
	const unit = require_fields.concat(site, [require_fields.positionals(site)[0] ?? require_fields.implied(site, ","), item]);
	return require_fields.mapText(site, unit, (text) => require_fields.concat(site, [item, require_fields.repeat(site, text, count - 1) ?? require_fields.unknown(site)]));
}
function encodesBytes(option) {
	return /^(?:base64(?:url)?|hex)$/.test(require_fields.stringOf(require_fields.fieldOf(option, "encoding") ?? option) ?? "");
}
function stringMethod(site, name, text) {
	const given = require_fields.positionals(site);
	const [first, second] = given;
	if (name.startsWith("trim")) return require_fields.trim(site, text, name === "trim" ? "both" : name === "trimEnd" ? "end" : "start");
	if (name === "concat") return require_fields.concat(site, [text, ...given]);
	if (name === "toString") return encodesBytes(first) ? void 0 : text;
	if (name === "repeat") return require_fields.repeat(site, text, require_padding.countOf(site, first) ?? NaN);
	if (name.startsWith("pad")) {
		const fill = second ? require_fields.stringOf(second) ?? "" : " ";
		return require_padding.padded(site, text, require_padding.countOf(site, first), name === "padStart" ? "start" : "end", fill);
	}
	if (!name.startsWith("replace") || !first || !second) return void 0;
	const isPlain = (by) => by.kind === "unknown" || by.kind === "text" && !/\$[$&`'\d<]/.test(by.value);
	if (!require_fields.optionsOf(second).every(isPlain)) return void 0;
	const search = require_fields.stringOf(first);
	if (search !== void 0) return require_fields.replace(site, text, search, second, name === "replace" ? 1 : 1e400);
	const pattern = first.kind === "unknown" && first.expression.kind === "opaque" ? first.expression.label : "";
	if (pattern === "/\\s+/g") return replaceBlanks(site, text, second);
	const [, word, isGlobal] = /^\/((?:[\w ,:;=<>%@#-]|\\[n{}.$]){1,100})\/(g?)$/.exec(pattern) ?? [];
	const plain = word?.replace(/\\(.)/g, (_, character) => character === "n" ? "\n" : character);
	return plain === void 0 ? void 0 : require_fields.replace(site, text, plain, second, isGlobal ? 1e400 : 1);
}
function replaceBlanks(site, text, by) {
	const runs = [...text.value.matchAll(/[ \t\r\n]{1,100000}/g)];
	return require_fields.splice(site, text, runs.map(({ index, 0: run }) => ({
		start: index,
		end: index + run.length,
		by
	})));
}
function listMethod(site, name, list) {
	const given = require_fields.positionals(site);
	const [first] = given;
	const { items } = list;
	if (!site.frame.run.spend(items.length)) return require_fields.unknown(site, { isCut: true });
	const flat = (all) => require_fields.sequence(site, all.flatMap((item) => require_fields.spreadItems(site, item, (other) => other)));
	switch (name) {
		case "join": return require_fields.join(site, list, first ?? require_fields.implied(site, ","));
		case "concat": return flat([list, ...given]);
		case "flat": return flat(items);
		case "values": return list;
		case "map":
		case "flatMap": {
			if (first?.kind !== "closure") return void 0;
			const mapped = items.map((item, index) => require_fields.mapOptions(site, item, (arm) => arm === require_fields.ABSENT ? arm : require_fields.apply(site, first, [arm, require_fields.scalar(site, index)])));
			return name === "map" ? require_fields.sequence(site, mapped) : flat(mapped);
		}
		case "filter":
			if (first?.kind === "unknown" && first.path === "Boolean") return withoutFalsy(site, items);
			return require_fields.either(site, [list, require_fields.unknown(site, { isRearranged: true })]);
		case "slice":
		case "sort":
		case "toSorted": return require_fields.either(site, [list, require_fields.unknown(site, { isRearranged: true })]);
		default: return;
	}
}
function withoutFalsy(site, items) {
	const isFalsy = (arm) => (arm.kind === "text" || arm.kind === "scalar") && !arm.value;
	const kept = items.map((item) => require_fields.mapOptions(site, item, (arm) => isFalsy(arm) ? require_fields.ABSENT : arm));
	return require_fields.sequence(site, kept.filter((item) => item !== require_fields.ABSENT));
}
function libraryCall(site, path, localName) {
	const name = path.slice(path.lastIndexOf(".") + 1);
	const first = () => require_fields.positionals(site)[0] ?? require_fields.ABSENT;
	if (DEDENTS.test(name) || DEDENTS.test(localName)) return require_fields.mapText(site, first(), (text) => require_fields.mapText(site, require_fields.dedent(site, text, { skipFirstLine: true }), (flush) => require_fields.trim(site, flush)));
	if (name === "oneLine") return require_fields.mapText(site, first(), (text) => require_fields.mapText(site, replaceBlanks(site, text, require_fields.implied(site, " ")), (line) => require_fields.trim(site, line)));
	if (/^read(?:File(?:Sync)?|TextFile(?:Sync)?)$/.test(name)) {
		const contents = require_fields.mapOptions(site, first(), (one) => readFile(site, one));
		return encodesBytes(require_fields.positionals(site)[1]) ? require_fields.unknown(site, { inputs: [contents] }) : contents;
	}
	switch (path) {
		case "String.raw": return rawTemplate(site);
		case "String": return require_fields.mapText(site, first(), (text) => text);
		case "Object.freeze":
		case "structuredClone":
		case "Promise.resolve": return first();
		case "Array.from":
		case "Set": return site.expression.arguments.length === 1 && first().kind === "sequence" ? first() : void 0;
		case "Object.assign": return require_fields.structOf(site, require_fields.positionals(site).flatMap((part) => require_fields.spreadFields(site, part)));
		case "Object.keys":
		case "Object.values":
		case "Object.entries": return require_fields.mapOptions(site, first(), (object) => listOf(site, name, object));
		case "Object.fromEntries": return require_fields.mapOptions(site, first(), (pairs) => fromEntries(site, pairs));
		case "JSON.parse": return require_fields.mapText(site, first(), ({ source, value }) => value === source.text ? require_fields.readData(site, source.path) : void 0);
		default: return;
	}
}
function rawTemplate(site) {
	const template = site.expression.arguments[0]?.value;
	if (template?.kind !== "template") return void 0;
	const parts = template.parts.map((part, index) => index % 2 === 0 ? require_checks.literalText(part.source, part.start, part.end) : require_fields.evaluate(part, site.frame));
	return require_fields.concat(site, parts);
}
function listOf(site, part, given) {
	const object = given.kind === "module" ? exportsOf(site, given) : given;
	if (object?.kind !== "struct" || !site.frame.run.spend(object.fields.size)) return void 0;
	const items = [...object.fields.values()].map((field) => {
		if (field.key.value === "...") return require_fields.unknown(site, { inputs: [field.value()] });
		const value = field.isOpen ? require_fields.memberOf(site, object, field.key.value) : field.value();
		if (part === "values") return value;
		const key = require_fields.heldBy(field.key, field.value(), site);
		return part === "keys" ? key : require_fields.sequence(site, [key, value]);
	});
	return require_fields.sequence(site, items);
}
function exportsOf(site, module) {
	const frame = site.frame.run.frameAt(module.paths[0] ?? "");
	const exports = frame?.program.exports;
	if (!frame || !exports) return void 0;
	const fields = [...exports].map(([name, expression]) => ({
		key: require_fields.implied({
			expression,
			frame
		}, name),
		value: () => require_fields.evaluate(expression, frame)
	}));
	const rest = frame.program.starImports.length > 0 ? require_fields.spreadFields(site, require_fields.unknown(module)) : [];
	return require_fields.structOf(site, [...fields, ...rest]);
}
function fromEntries(site, pairs) {
	if (pairs.kind !== "sequence") return void 0;
	const fields = pairs.items.flatMap((pair) => {
		if (pair.kind !== "sequence") return require_fields.spreadFields(site, pair);
		const [key = require_fields.ABSENT, value = require_fields.ABSENT] = pair.items;
		return [require_fields.keyedField(site, key, () => value)];
	});
	return require_fields.structOf(site, fields);
}
// src/languages/javascript/schemas/builders.ts
const STRINGS = /^(?:string|email|url|uuid|guid|[cn]\w*id2?|ulid|date(?:time)?|time|duration|base64|ipv[46])$/;
function built(site, name, sendsAll) {
	if (NOT_SCHEMAS.test(name)) return void 0;
	const given = require_fields.positionals(site);
	const [first = require_fields.ABSENT, second] = given;
	const make = (parts, options) => withOptions(site, require_fields.struct(site, parts, REQUIRED), options, sendsAll);
	const each = (change) => require_fields.mapOptions(site, first, (one) => change(asSchema(site, one)));
	if (STRINGS.test(name)) return make({ type: "string" }, first);
	switch (name) {
		case "number":
		case "boolean":
		case "null": return make({ type: name }, first);
		case "int":
		case "integer": return make({ type: "integer" }, first);
		case "literal": return make({ const: first }, second);
		case "enum":
		case "nativeenum":
		case "picklist": return make({ enum: enumValues(site, first) }, second);
		case "array":
		case "set": return make({
			type: "array",
			items: first
		}, second);
		case "tuple": return make({
			type: "array",
			items: first,
			additionalItems: mayBeSchema(second) ? second : void 0
		}, second);
		case "templateliteral": return make({
			type: "string",
			["..."]: first
		});
		case "record":
		case "partialrecord":
		case "looserecord": return make({
			type: "object",
			propertyNames: second && namesKeys(first) ? first : void 0,
			additionalProperties: mayBeSchema(second) || second?.kind === "unknown" ? second : first
		});
		case "object":
		case "strictobject":
		case "looseobject":
		case "struct": return withOptions(site, shapeSchema(site, require_fields.spreadFields(site, first)), second, sendsAll);
		case "union":
		case "xor": return make({ anyOf: first }, second);
		case "discriminatedunion":
		case "variant": return make({ anyOf: second });
		case "intersection":
		case "intersect": return make({ allOf: first.kind === "sequence" ? first : require_fields.sequence(site, given) });
		case "optional":
		case "nullish":
		case "exactoptional":
		case "_default":
		case "prefault":
		case "catch": return each((schema) => withDefault(site, schema, second));
		case "nullable": return second ? each((schema) => withDefault(site, schema, second)) : first;
		case "examples": return make({ examples: first });
		case "readonly": return first;
		case "lazy": return first.kind === "closure" ? require_fields.apply(site, first, []) : void 0;
		case "preprocess": return second;
		case "description":
		case "describe": return make({ description: first });
		case "title": return make({ title: first });
		case "metadata":
		case "meta": return require_fields.structOf(site, require_fields.spreadFields(site, first), REQUIRED);
		case "regex":
		case "pattern": return make({ pattern: patternOf(given.findLast(isPattern) ?? first) });
		case "stringformat": return make({
			type: "string",
			format: first,
			pattern: second && isPattern(second) ? patternOf(second) : void 0
		});
		case "startswith":
		case "endswith":
		case "includes": return make({ pattern: require_fields.unknown(site, { inputs: [first] }) });
		case "pipeline": return each((schema) => piped(site, schema, second));
		case "pipe": return each((schema) => merged(site, schema, given.slice(1)));
		default: return make({ ["..."]: given.some(mayBeSchema) ? require_fields.sequence(site, given.filter(mayBeSchema)) : void 0 }, given.at(-1));
	}
}
const namesKeys = (value) => require_fields.fieldOf(value, "enum", "const", "anyOf", "description") !== void 0;
function enumValues(site, values) {
	if (values.kind !== "struct") return values;
	return require_fields.sequence(site, [...values.fields.values()].map((field) => field.value()));
}
// src/languages/javascript/schemas/bundled.ts
const MAX_BUILDER_LENGTH = 2e3;
const DEFINES_DESCRIBE = /\bdescribe(?:\([\w$]+\) ?\{| ?[=:] ?(?:function|\(?[\w$]+\)? ?=>))/;
const TYPE_NAME = /\btypeName: ?[\w$]+\.Zod(\w+)/;
const TYPE = /\btype: ?"(\w+)"/;
const BUILDERS = {
	default: "_default",
	pipe: "pipeline"
};
function isInLibrary({ frame: { run, program } }) {
	return run.remember(isInLibrary, program, () => DEFINES_DESCRIBE.test(program.source.text));
}
function typeMadeBy({ expression: { source, start, end } }) {
	const code = end - start > MAX_BUILDER_LENGTH ? "" : source.text.slice(start, end);
	if (!/\bnew [\w$]+\(/.test(code) || /descri|\btitle\b/.test(code)) return void 0;
	const type = (TYPE_NAME.exec(code) ?? TYPE.exec(code))?.[1]?.toLowerCase();
	if (type === "union" && code.includes("discriminator")) return "discriminatedunion";
	if (type === "number" && /"(?:safeint|u?int32)"/.test(code)) return "int";
	return type !== void 0 && Object.hasOwn(BUILDERS, type) ? BUILDERS[type] : type;
}
function delegateOf(closure) {
	const { parameters } = closure.expression;
	const { returns, scope } = closure.expression.body();
	const [call] = returns;
	if (scope.statements.length !== 1 || call?.kind !== "call" || call.arguments.length !== parameters.length + 1) return void 0;
	const callee = call.arguments.every(({ value }, index) => value.kind === "name" && (index === 0 || value.name === parameters[index - 1]?.name.value)) ? require_fields.evaluate(call.callee, require_fields.uncalledFrame(closure)) : void 0;
	return callee?.kind === "closure" ? callee : void 0;
}
function builderOf(value) {
	const [closure, other] = value ? require_fields.optionsOf(value).filter(({ kind }) => kind !== "unknown") : [];
	if (closure?.kind !== "closure" || other || closure.expression.end - closure.expression.start > MAX_BUILDER_LENGTH) return void 0;
	return closure.frame.run.remember(builderOf, closure.expression, () => {
		const type = typeMadeBy(closure) ?? typeMadeBy(delegateOf(closure) ?? closure);
		return type !== void 0 && isInLibrary(closure) ? type : void 0;
	});
}
function isExportedAsZ(written, value) {
	if (value.kind === "unknown" && require_fields.lastName(value.expression) === "z") return true;
	const read = written.kind === "name" ? require_engine.lookUp(written.scope, written.name)?.initial : written;
	return require_fields.optionsOf(value).every(({ kind }) => kind === "unknown" || kind === "absent") && read?.kind === "member" && require_fields.lastName(read) === "z";
}
function bundledBuilder(site) {
	const { callee } = site.expression;
	const receiver = require_fields.receiverOf(site);
	return builderOf(require_fields.fieldOf(receiver, "string")) === "string" || callee.kind === "member" && receiver !== void 0 && isExportedAsZ(callee.object, receiver) ? require_fields.lastName(callee)?.toLowerCase() : builderOf(require_fields.evaluate(callee, site.frame));
}
// src/languages/javascript/schemas/methods.ts
function chained(site, name, schema) {
	if (NOT_SCHEMAS.test(name)) return void 0;
	const first = () => require_fields.positionals(site)[0] ?? require_fields.ABSENT;
	switch (name) {
		case "describe":
		case "description": return require_fields.extend(site, schema, { description: first() });
		case "meta":
		case "openapi":
		case "annotations":
		case "annotate": return require_fields.structOf(site, [...schema.fields.values(), ...require_fields.spreadFields(site, first())], schema.type);
		case "register": return withOptions(site, schema, require_fields.positionals(site)[1], true);
		case "check": return merged(site, schema, require_fields.positionals(site));
		case "optional":
		case "nullish": return {
			...schema,
			type: OPTIONAL
		};
		case "default":
		case "prefault": return withDefault(site, schema, first());
		case "catch": return withDefault(site, schema, require_fields.either(site, [require_fields.fieldOf(schema, "default") ?? require_fields.ABSENT, first()]));
		case "startsWith":
		case "endsWith":
		case "includes": return withPattern(site, schema, require_fields.unknown(site, { inputs: [first()] }));
		case "regex":
		case "matches":
		case "pattern": return withPattern(site, schema, patternOf(first()));
		case "pipe": return piped(site, schema, first());
		case "oneOf":
		case "extract": return require_fields.extend(site, schema, { enum: first() });
		case "valid": return require_fields.extend(site, schema, { enum: require_fields.sequence(site, require_fields.positionals(site)) });
		case "label": return require_fields.extend(site, schema, { title: first() });
		case "example": return require_fields.extend(site, schema, { examples: require_fields.sequence(site, [first()]) });
		case "int": return require_fields.extend(site, schema, { type: "integer" });
		case "array": return require_fields.struct(site, {
			type: "array",
			items: schema
		}, REQUIRED);
		case "or":
		case "and": return require_fields.struct(site, { [name === "or" ? "anyOf" : "allOf"]: require_fields.sequence(site, [schema, first()]) }, schema.type);
		case "rest": return require_fields.extend(site, schema, { additionalItems: first() });
		case "catchall": return require_fields.extend(site, schema, { additionalProperties: first() });
		case "extend":
		case "safeExtend":
		case "shape":
		case "keys": return reshaped(site, schema, (fields) => [...fields, ...require_fields.spreadFields(site, first())]);
		case "merge": return reshaped(site, schema, (fields) => [...fields, ...require_fields.spreadFields(site, require_fields.fieldOf(first(), "properties") ?? first())]);
		case "pick":
		case "omit":
		case "partial": return masked(site, name, schema, first());
		default: return schema;
	}
}
function reshaped(site, schema, change) {
	const properties = require_fields.fieldOf(schema, "properties");
	const fields = require_fields.structOf(site, change(properties ? require_fields.spreadFields(site, properties) : [])).fields.values();
	const others = [...schema.fields.values()].filter(({ key }) => key.value !== "required");
	return require_fields.structOf(site, [...others, ...shapeSchema(site, fields).fields.values()], schema.type);
}
function masked(site, name, schema, mask) {
	if (mask !== require_fields.ABSENT && (mask.kind !== "struct" || mask.fields.has("..."))) return schema;
	const isNamed = ({ key }) => mask.kind !== "struct" || mask.fields.has(key.value);
	const loosen = ({ key, value }) => ({
		key,
		value: () => require_fields.mapOptions(site, value(), (one) => isSchema(one) ? {
			...one,
			type: OPTIONAL
		} : one)
	});
	return reshaped(site, schema, (fields) => {
		if (name === "partial") return fields.map((field) => isNamed(field) ? loosen(field) : field);
		return fields.filter((field) => field.key.value === "..." || isNamed(field) === (name === "pick"));
	});
}
// src/languages/javascript/schemas/index.ts
const LIBRARY = /^(?:zod|valibot|yup|joi|@hapi\/joi|superstruct|(?:@sinclair\/)?typebox)(?:[/.]|$)|(?:^|\.)(?:z|zod|Type|Schema|Joi|yup)\.(?:\w+\.)?\w+$/;
const TYPEBOX = /typebox|(?:^|\.)Type\.\w+$/;
const CONVERTERS = /^(?:(?:zod|valibot)?(?:to|from)?(?:standard)?json_?schema|zod-to-json-schema|zodSchema|completable)$/i;
const ANNOTATORS = /^(?:describe|meta|openapi|annotations|annotate)$/;
function toSchema(site, given) {
	return require_fields.mapOptions(site, given, (option) => {
		if (option.kind === "unknown") return convertedSchema(option) ?? option;
		if (option.kind !== "struct" || isSchema(option)) return option;
		const isKeyword = (key) => option.fields.has(key) && !mayBeSchema(require_fields.fieldOf(option, key));
		return require_fields.isTextual(require_fields.fieldOf(option, "type")) || [
			"properties",
			"$ref",
			"anyOf",
			"oneOf",
			"allOf"
		].some(isKeyword) ? option : shapeSchema(option, option.fields.values());
	});
}
function convertedSchema(result) {
	const { expression, frame } = result;
	const [first] = expression.kind === "call" ? require_fields.positionals({
		expression,
		frame
	}) : [];
	if (first?.kind !== "struct") return void 0;
	if (!isSchema(first) && ![...first.fields.values()].some(({ value }) => mayBeSchema(value()))) return void 0;
	const schema = isSchema(first) ? first : shapeSchema(first, first.fields.values());
	return require_fields.structOf(result, [...schema.fields.values(), ...require_fields.spreadFields(result, result)], UNSURE);
}
function schemaMember(object, key, site) {
	if (key === "default" && object.kind === "unknown" && object.expression.kind === "import") return object;
	if (!isSchema(object)) return void 0;
	const keyword = {
		shape: "properties",
		entries: "properties",
		element: "items",
		options: "enum"
	};
	return Object.hasOwn(keyword, key) ? require_fields.fieldOf(object, keyword[key]) ?? require_fields.unknown(site) : void 0;
}
function schemaCall(site) {
	const name = require_fields.lastName(site.expression.callee) ?? "";
	const receiver = require_fields.receiverOf(site);
	if (receiver && mayBeSchema(receiver)) return require_fields.mapOptions(site, receiver, (option) => chained(site, name, asSchema(site, option)));
	const path = require_fields.calleePath(site);
	const builder = path?.slice(path.lastIndexOf(".") + 1) ?? "";
	if (CONVERTERS.test(builder)) {
		const [first] = require_fields.positionals(site);
		return first && require_fields.optionsOf(first).some(({ kind }) => kind === "struct") ? first : void 0;
	}
	if (receiver?.kind === "unknown" && ANNOTATORS.test(name) && !/^(?:zod\.)?(?:z|zod)$/.test(receiver.path ?? "")) {
		const [first, second] = require_fields.positionals(site);
		const describes = name === "describe" ? first?.kind !== "struct" : require_fields.fieldOf(first, "description", "title");
		if (first && !second && describes) return chained(site, name, asSchema(site, receiver));
	}
	if (path !== void 0 && LIBRARY.test(path)) return built(site, builder.toLowerCase(), TYPEBOX.test(path));
	const bundled = bundledBuilder(site);
	return bundled === void 0 ? void 0 : built(site, bundled, false);
}
// src/languages/javascript/syntax/repairs.ts
const REPAIRS = [
	/(\[)\s*(?:"[^"\\\n]*"|'[^'\\\n]*'|`[\w -]*`)\s*(\])/dy,
	/(?<=\b(abstract)\s{1,100})class\b/dy,
	/(abstract|declare)\s+(?:abstract\s+)?class\b/dy,
	/(?<=@[\w$.]{1,100}(?:\([^()]{0,200}\))?\s{0,100})(\.\.\.)/dy
];
function repaired(text, error) {
	for (const pattern of REPAIRS) {
		pattern.lastIndex = error.pos ?? text.length;
		const match = pattern.exec(text);
		if (!match?.indices) continue;
		const end = pattern.lastIndex;
		let result = text.slice(0, match.index) + match[0].replace(/`([\w -]*)`(?=\s*\]$)/, "\"$1\"") + text.slice(end);
		for (const [from, to] of match.indices.slice(1)) result = result.slice(0, from) + " ".repeat(to - from) + result.slice(to);
		return result;
	}
}
// src/languages/javascript/syntax/read.ts
const OPTIONS = {
	sourceType: "unambiguous",
	allowAwaitOutsideFunction: true,
	allowImportExportEverywhere: true,
	allowNewTargetOutsideFunction: true,
	allowReturnOutsideFunction: true,
	allowSuperOutsideMethod: true,
	allowUndeclaredExports: true,
	attachComment: false,
	createImportExpressions: true,
	errorRecovery: true
};
const mayHaveJsx = (path) => !/\.[cm]?ts$/i.test(path);
const DECORATORS = ["decorators", "decorators-legacy"];
function pluginsFor(path, decorators) {
	const plugins = [
		decorators,
		"decoratorAutoAccessors",
		"deferredImportEvaluation",
		"deprecatedImportAssert",
		["optionalChainingAssign", { version: "2023-07" }],
		"sourcePhaseImports"
	];
	if (/\.[cm]?tsx?$/i.test(path)) plugins.push(["typescript", { dts: /\.d\.[cm]?ts$/i.test(path) }]);
	if (mayHaveJsx(path)) plugins.push("jsx");
	return plugins;
}
const BUNDLE_LENGTH = 5e5;
const MAX_REPAIRS = 64;
function parseFile(parse, { path, text }, repairs = 0) {
	const errors = [];
	for (const decorators of text.includes("@") ? DECORATORS : DECORATORS.slice(0, 1)) try {
		return parse(text, {
			...OPTIONS,
			plugins: pluginsFor(path, decorators)
		});
	} catch (error) {
		if (!(error instanceof SyntaxError)) throw error;
		errors.push(error);
	}
	const [next] = repairs < MAX_REPAIRS && /\.[cm]?tsx?$/i.test(path) ? errors.flatMap((error) => repaired(text, error) ?? []) : [];
	if (next === void 0) throw errors[0];
	return parseFile(parse, {
		path,
		text: next
	}, repairs + 1);
}
function problemOf(error) {
	if (error instanceof require_engine.OutOfTimeError) return {
		code: "limit",
		message: error.message
	};
	if (error instanceof RangeError) return {
		code: "limit",
		message: "The code nests too deeply to parse."
	};
	return {
		code: "malformed",
		message: `${require_engine.messageOf(error).replace(/\.? \(\d+:\d+\)$/, "")}.`,
		offset: error.pos
	};
}
function unparsed(source, problem) {
	return {
		source,
		roots: [],
		problems: [problem],
		...require_engine.salvage(source)
	};
}
function parseScript(source) {
	if (source.text.length > 8e6) return { problem: {
		code: "limit",
		message: `A script of more than ${require_checks.MAX_SCRIPT_LENGTH / 1e6} million characters is not parsed.`
	} };
	const { parse } = require("../lazy/babel-parser.js");
	try {
		return { file: require_engine.withinTimeLimit(() => parseFile(parse, source), require_engine.timeLimitFor(source.text)) };
	} catch (error) {
		return { problem: problemOf(error) };
	}
}
function readJavaScript(source) {
	const { file, problem } = parseScript(source);
	if (!file) return unparsed(source, problem);
	const landmarks = source.text.length >= BUNDLE_LENGTH || /x$/i.test(source.path) ? require_landmarks.landmarksIn(source, file.program, file.comments ?? []) : void 0;
	try {
		return {
			...require_landmarks.documentFromEstree(source, file.program),
			landmarks
		};
	} catch (error) {
		return unparsed(source, problemOf(error));
	}
}
// src/languages/javascript/operand.ts
const BEFORE_OPERAND = /^(?:return|typeof|instanceof|in|new|delete|void|throw|case|do|else|default|extends)$/;
const CONTEXTUAL = /^(?:of|yield|await)$/;
const BEFORE_CONDITION = /^(?:if|while|for|with|await)$/;
const EITHER = /^(?:\}|\+\+|--|>|\.)$/;
const LONGEST_LOOK_BACK = 200;
function expectedAfter(tokens, isOnNewLine, end = tokens.length) {
	const last = tokens[end - 1];
	if (!last) return "operand";
	if (tokens.length - end > LONGEST_LOOK_BACK || last.kind === "doc" || EITHER.test(last.value)) return "unknown";
	const afterOperand = isOnNewLine ? "unknown" : "operator";
	const before = tokens[end - 2];
	if (last.kind === "name") {
		if (before?.kind === "doc" || CONTEXTUAL.test(last.value)) return "unknown";
		const isMember = before?.value === "." || before?.value === "?.";
		return BEFORE_OPERAND.test(last.value) ? isMember ? "unknown" : "operand" : afterOperand;
	}
	if (last.kind !== "punctuation" || last.value === "]") return afterOperand;
	if (last.value === ")") return mayEndCondition(tokens, end - 1) ? "unknown" : afterOperand;
	if (last.value === "!") return expectedAfter(tokens, false, end - 1) === "operand" ? "operand" : "unknown";
	return "operand";
}
function mayEndCondition(tokens, closing) {
	for (let at = closing, open = 0; at >= Math.max(closing - LONGEST_LOOK_BACK, 0); at--) {
		open += tokens[at]?.value === ")" ? 1 : tokens[at]?.value === "(" ? -1 : 0;
		if (open === 0) return tokens[at - 1]?.kind === "doc" || BEFORE_CONDITION.test(tokens[at - 1]?.value ?? "");
	}
	return true;
}
// src/languages/javascript/tokens.ts
const COMMENTS = require_slash_comments.commentSyntax({});
const NAME = /(?:[#$]|[a-zA-Z_]\w*\$)[\w$\x7f-\u2027\u202a-\uffff]*|[a-zA-Z_]\w*(?=[\u2028\u2029])/y;
const quoted = (close) => require_scanner.stringMarks({
	close,
	skip: `\\\\\\r\\n|${require_scanner.ESCAPED}`,
	isSingleLine: true
});
const QUOTED = {
	"\"": quoted("\""),
	"'": quoted("'")
};
const LINE_COMMENT = /\/\/.*/y;
const PATTERN = /\/(?:[^\\/[\r\n\u2028\u2029]|\\.|\[(?:[^\\\]\r\n\u2028\u2029]|\\.){0,9999}\]){1,9999}\/[\w$]*/y;
const QUOTE = /["'`]/;
const CODE_ESCAPE = /\\[ux0-7]/;
const TEMPLATE = require_scanner.stringMarks({
	close: "`",
	interpolation: "\\$\\{",
	skip: require_scanner.ESCAPED
});
const decodeRaw = require_engine.decoder(require_engine.LINE_ENDS);
var JavaScriptScanner = class extends require_scanner.Scanner {
	constructor(source, landmarks) {
		super(source);
		this.landmarks = landmarks;
		this.maxTokens = require_checks.MAX_SCRIPT_LENGTH;
		this.hasLineSeparators = /[\u2028\u2029]/.test(this.text);
	}
	readSpecial(character) {
		const { at } = this;
		const landmark = this.landmarks ? this.landmarks.get(at) : this.plainLandmark(character);
		if (landmark) this.readLandmark(landmark);
		else if (character === "\"" || character === "'") this.readLiteral("string", 1, QUOTED[character], require_landmarks.decodeString);
		else if (character === "`") this.readTemplate();
		else if (character === "\u2028" || character === "\u2029") this.readLineBreak();
		else if (this.landmarks?.has(at + 1) && "<>-".includes(character)) this.addPlain("punctuation", at + 1);
		else if (character === "#" || this.hasLineSeparators || this.startsNameWithDollar(character)) this.readName(NAME);
	}
	startsNameWithDollar(character) {
		return character === "$" || character >= "A" && character <= "z" && this.text[require_engine.endOfName(this.text, this.at)] === "$";
	}
	readLandmark({ kind, end }) {
		const { at } = this;
		if (kind === "comment") this.readComment(end);
		else if (kind === "pattern") this.addLiteral("pattern", at, end, [require_checks.literalText(this.source, at + 1, this.text.lastIndexOf("/", end - 1))]);
		else {
			const quote = kind === "jsxAttribute" ? 1 : 0;
			this.addLiteral("string", at, end, [require_engine.decodeWith(this.place(at + quote, end - quote), require_engine.referenceAt, /&/g)]);
		}
	}
	plainLandmark(character) {
		if (character === "\\") throw new require_engine.SyntaxFault("only a parser can read a name with an escape", this.at);
		if (character !== "/" && character !== "<" && character !== "-") return void 0;
		if (this.match(LINE_COMMENT)) return {
			kind: "comment",
			end: LINE_COMMENT.lastIndex
		};
		if (this.sees("/*")) return {
			kind: "comment",
			end: this.endOfBlockComment(false)
		};
		if (!this.sees("<!--") && !this.sees("-->")) {
			if (character === "-" || character === "<" && !mayHaveJsx(this.source.path)) return void 0;
			const expected = expectedAfter(this.tokens, this.afterLineBreak);
			if (expected === "operator") return void 0;
			const pattern = expected === "operand" ? this.match(PATTERN)?.[0] : void 0;
			if (pattern && !(QUOTE.test(pattern) && CODE_ESCAPE.test(pattern))) return {
				kind: "pattern",
				end: this.at + pattern.length
			};
		}
		throw new require_engine.SyntaxFault("only a parser can tell what this starts", this.at);
	}
	readComment(end) {
		if (this.match(COMMENTS.docBlock)) this.addDoc(end, require_slash_comments.docBlockText(this.place(this.at, end), COMMENTS));
		else this.skipComment(end);
	}
	readTemplate() {
		const tag = this.tokens.at(-1)?.value === "raw" ? this.tokens.slice(-4).map(({ value }) => value) : [];
		const [prefix] = /(?<![^ ]|\. )String \. raw$/.test(tag.join(" ")) ? this.tokens.splice(-3) : [];
		const opening = this.at + 1;
		if (prefix) [this.at, this.afterLineBreak] = [prefix.start, prefix.afterLineBreak];
		this.readLiteral("string", opening - this.at, TEMPLATE, prefix ? decodeRaw : require_landmarks.decodeString);
	}
};
function tokenize(source, findLandmarks) {
	const plain = source.text.length <= 8e6 ? new JavaScriptScanner(source).tokenize() : void 0;
	if (plain && !plain.problem) return plain;
	return plain && findLandmarks ? new JavaScriptScanner(source, findLandmarks()).tokenize() : tokenizeWithParser(source);
}
function tokenizeWithParser(source) {
	const { file, problem } = parseScript(source);
	if (!file) return {
		tokens: [],
		problem
	};
	return new JavaScriptScanner(source, require_landmarks.landmarksIn(source, file.program, file.comments ?? [])).tokenize();
}
// src/languages/javascript/reader.ts
const reader = {
	tokenize,
	proseRules: {
		logCalls: [require_rules.LOGGER_CALL, /^(?:debug|process\.stderr\.write)$/],
		patternCalls: [/^RegExp$/]
	},
	parse: readJavaScript,
	runtime: {
		selfNames: ["this"],
		call: (site) => schemaCall(site) ?? builtInCall(site),
		member: schemaMember,
		isImmutable: mayBeSchema
	},
	conventions: {
		sdks: SDKS,
		guesses: GUESSES,
		afterKey: ":=(,}",
		instructionsLabel: "instructions",
		toSchema,
		isSchema: mayBeSchema,
		isSdkClass
	}
};
exports.reader = reader;
