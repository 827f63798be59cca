"use strict";
const require_numbers = require("../chunks/numbers.js");
const require_fields = require("../chunks/fields.js");
const require_padding = require("../chunks/padding.js");
const require_document = require("../chunks/document.js");
const require_checks = require("../chunks/checks.js");
const require_engine = require("../chunks/engine.js");
const require_scanner = require("../chunks/scanner.js");
const require_rules = require("../chunks/rules.js");
// src/languages/go/json.ts
const RENAMED = new Map([
	["Meta", "_meta"],
	["RawInputSchema", "inputSchema"],
	["RawOutputSchema", "outputSchema"],
	["Types", "type"],
	["Ref", "$ref"],
	["Defs", "$defs"],
	["WebsiteURL", "websiteUrl"]
]);
const RAW_KEYS = [
	"inputSchema",
	"outputSchema",
	"default"
];
function jsonKey(field) {
	return RENAMED.get(field) ?? field.replace(/^[A-Z]+?(?=[A-Z]?[a-z]|$)/, (initials) => initials.toLowerCase());
}
function asJson(given) {
	const value = require_numbers.completed(given);
	if (value.kind !== "struct" && value.kind !== "sequence" && value.kind !== "options") return value;
	const { run } = value.frame;
	return run.remember(asJson, value, () => {
		const result = run.step(value, () => {
			if (value.kind === "struct") return structAsJson(value);
			return value.kind === "sequence" ? require_fields.sequence(value, value.items.map(asJson)) : require_fields.either(value, value.options.map(asJson));
		});
		return run.remember(asJson, result, () => result);
	});
}
const isFieldName = ({ source, start, end, value }) => /^[A-Z]/.test(value) && source.text.slice(start, end) === value && !/["`]/.test(source.text.charAt(start - 1));
function structAsJson(object) {
	const isMap = object.type === void 0 && ![...object.fields.values()].some(({ key }) => isFieldName(key));
	return merged(object, [...object.fields.values()].map(({ key, value }) => {
		const isField = !isMap || key.source.text[key.start - 1] === ".";
		const name = isField ? jsonKey(key.value) : key.value;
		const convert = () => isField && RAW_KEYS.includes(name) ? fromRaw(object, value()) : asJson(value());
		return {
			key: name === key.value ? key : require_checks.impliedText(key, name),
			value: object.frame.run.lazy(object, convert)
		};
	}));
}
function merged(site, all) {
	const fields = new Map();
	for (const field of all) {
		const earlier = fields.get(field.key.value);
		const join = () => {
			const [before = require_fields.ABSENT, after] = [earlier?.value(), field.value()];
			return before.kind === "struct" && after.kind === "struct" ? merged(before, [...before.fields.values(), ...after.fields.values()]) : require_fields.either(site, [before, after]);
		};
		fields.set(field.key.value, earlier ? {
			key: earlier.key,
			value: site.frame.run.lazy(site, join)
		} : field);
	}
	return require_fields.structOf(site, fields.values());
}
function fromRaw(site, value) {
	const isJson = (text) => /^\s*(?:["[{]|(?:-?[\d.]+|true|false|null)$)/.test(text);
	return require_fields.mapOptions(site, asJson(value), (option) => {
		const call = require_numbers.callBehind(option);
		const given = call?.expression.arguments.length === 1 ? require_fields.argument(call, void 0, 0) : void 0;
		const text = given?.kind === "text" && /^\s*\{/.test(given.value) ? given : option;
		return text.kind === "text" && isJson(text.value) ? require_document.parseEmbeddedJson(site, text) : option;
	});
}
// src/languages/go/methods.ts
function member(object, key) {
	if (object.kind !== "class" && (object.kind !== "struct" || object.fields.has(key))) return void 0;
	const type = object.kind === "class" ? object.expression.name?.value : object.type;
	if (type === void 0 || type.includes(".") || object.kind === "struct" && object.expression.kind !== "object") return;
	const { program, run } = object.frame;
	const name = `${type}.${key}`;
	const methodIn = (frame) => {
		const literal = frame?.program.scope.bindings.get(name)?.initial;
		return literal && require_fields.evaluate(literal, frame);
	};
	const [sibling] = program.scope.bindings.has(name) ? [] : run.project.declarersOf(name, program.source.path);
	return methodIn(sibling === void 0 ? run.frameOf(program) : run.frameAt(sibling));
}
function callMethod(site) {
	const { expression, frame } = site;
	const receiver = require_fields.receiverOf(site);
	if (receiver?.kind !== "struct" || receiver.fields.has(require_fields.lastName(expression.callee) ?? "")) return void 0;
	const method = require_fields.evaluate(expression.callee, frame);
	if (method.kind !== "closure" || require_fields.isRecursive(method, frame)) return void 0;
	const inner = require_fields.enter(method, expression.arguments, frame, expression);
	const [binding] = inner.scope.bindings.values();
	if (binding) inner.known.set(binding, () => receiver);
	const results = method.expression.body().returns.map((returned) => require_fields.evaluate(returned, inner));
	return results.length > 0 ? require_fields.either(site, results) : require_fields.unknown(site);
}
function returnedBy(closure) {
	const { scope, returns } = closure.expression.body();
	const frame = require_fields.innerFrame(closure.frame, { scope });
	return require_fields.either(closure, returns.map((returned) => require_fields.evaluate(returned, frame)));
}
// src/languages/go/sdks.ts
const OPTIONS = [
	{
		name: /^(?:With\w*|Argument)Description$/,
		sets: "description"
	},
	{
		name: /^With(\w+Hint|Title)Annotation$/,
		sets: "annotations.$1"
	},
	{
		name: /^WithToolAnnotation$/,
		sets: "annotations."
	},
	{
		name: /^With\w*Title$/,
		sets: "title"
	},
	{
		name: /^With\w*MIMEType$/,
		sets: "mimeType"
	},
	{
		name: /^With(?:Raw)?(Input|Output)Schema$/,
		sets: "$1Schema",
		from: "schema"
	},
	{
		name: /^(?:With(String|Number|Integer|Boolean|Array|Object)|WithAny|Property)$/,
		adds: "property",
		type: "$1"
	},
	{
		name: /^WithArgument$/,
		adds: "argument"
	},
	{
		name: /^Required(?:Argument)?$/,
		adds: "required"
	},
	{
		name: /^Input$/,
		adds: "options"
	},
	{
		name: /^Enum$/,
		sets: "enum",
		from: "arguments"
	},
	{
		name: /^WithStringEnumItems$/,
		sets: "items.enum",
		type: "string"
	},
	{
		name: /^With(String|Number|Boolean)Items$/,
		sets: "items",
		from: "options",
		type: "$1"
	},
	{
		name: /^Default\w*$/,
		sets: "default"
	},
	{
		name: /^(Min|Max)$/,
		sets: "$1imum"
	},
	{
		name: /^(Description|Title|Pattern|Items|(?:Additional)?Properties|MultipleOf)$/,
		sets: "$1"
	},
	{
		name: /^((?:Min|Max)(?:Length|Items|Properties))$/,
		sets: "$1"
	}
];
const NEW_TOOL = {
	form: "builder",
	kind: "tool",
	names: [
		"NewTool",
		"NewServerTool",
		"NewToolWithRawSchema"
	],
	signatures: [[
		"name",
		"description",
		"inputSchema"
	], ["name"]],
	options: OPTIONS,
	example: "mcp.NewTool(\"sum\", mcp.WithDescription(\"Adds.\"))"
};
const SDKS = [
	{
		name: "github.com/modelcontextprotocol/go-sdk",
		docs: "https://pkg.go.dev/github.com/modelcontextprotocol/go-sdk/mcp",
		forms: [
			{
				form: "literal",
				kind: "tool",
				names: ["Tool"],
				needs: ["name", "description"],
				example: "&mcp.Tool{Name: \"sum\", Description: \"Adds.\"}"
			},
			{
				form: "literal",
				kind: "prompt",
				names: ["*Prompt"],
				needs: ["name"],
				example: "&mcp.Prompt{Name: \"sum\", Description: \"Adds.\"}"
			},
			{
				form: "literal",
				kind: "resource",
				names: ["*Resource", "*ResourceTemplate"],
				needs: ["uri", "uriTemplate"],
				example: "&mcp.Resource{URI: \"sums://all\", Name: \"Adds.\"}"
			},
			{
				form: "literal",
				kind: "server",
				names: ["Implementation"],
				needs: ["name"],
				example: "&mcp.Implementation{Name: \"sums\", Title: \"Adds.\"}"
			},
			{
				form: "literal",
				kind: "instructions",
				names: [
					"*Server*",
					"*Initialize*",
					"*MCP*",
					"mcp.*Options",
					"mcp.*Result"
				],
				needs: ["instructions"],
				example: "&mcp.ServerOptions{Instructions: \"Adds.\"}"
			},
			{
				form: "call",
				kind: "tool",
				names: [
					"AddTool",
					"AddTools",
					"RegisterTool"
				],
				signatures: [
					[
						"server",
						"definition",
						"handler"
					],
					["definition", "handler"],
					["definition"]
				],
				example: "mcp.AddTool(server, &tool{Name: \"sum\", Description: \"Adds.\"}, add)"
			},
			{
				form: "call",
				kind: "prompt",
				names: [
					"AddPrompt",
					"AddPrompts",
					"RegisterPrompt"
				],
				signatures: [["definition", "handler"], ["definition"]],
				example: "server.AddPrompt(&prompt{Name: \"sum\", Description: \"Adds.\"}, add)"
			}
		]
	},
	{
		name: "github.com/mark3labs/mcp-go",
		docs: "https://pkg.go.dev/github.com/mark3labs/mcp-go/mcp",
		forms: [
			NEW_TOOL,
			{
				form: "builder",
				kind: "prompt",
				names: ["NewPrompt", "NewServerPrompt"],
				signatures: [["name"]],
				options: OPTIONS,
				example: "mcp.NewPrompt(\"sum\", mcp.WithPromptDescription(\"Adds.\"))"
			},
			{
				form: "builder",
				kind: "resource",
				names: ["NewResource", "NewServerResource"],
				signatures: [["uri", "name"]],
				options: OPTIONS,
				example: "mcp.NewResource(\"sums://all\", \"Sums\", mcp.WithResourceDescription(\"Adds.\"))"
			},
			{
				form: "builder",
				kind: "resourceTemplate",
				names: ["NewResourceTemplate", "NewServerResourceTemplate"],
				signatures: [["uriTemplate", "name"]],
				options: OPTIONS,
				example: "mcp.NewResourceTemplate(\"sums://{id}\", \"Adds.\")"
			},
			{
				form: "call",
				kind: "server",
				names: ["NewMCPServer"],
				signatures: [["name", "version"]],
				example: "server.NewMCPServer(\"Adds.\", \"1.0.0\")"
			},
			{
				form: "call",
				kind: "instructions",
				names: ["WithInstructions"],
				signatures: [["instructions"]],
				example: "server.WithInstructions(\"Adds.\")"
			}
		]
	},
	{
		name: "github.com/metoro-io/mcp-golang",
		docs: "https://pkg.go.dev/github.com/metoro-io/mcp-golang",
		forms: [{
			form: "call",
			kind: "tool",
			names: ["RegisterTool", "AddTool"],
			signatures: [[
				"name",
				"description",
				"inputSchema"
			]],
			example: "server.RegisterTool(\"sum\", \"Adds.\", add)"
		}, {
			form: "call",
			kind: "prompt",
			names: ["RegisterPrompt", "AddPrompt"],
			signatures: [[
				"name",
				"description",
				"handler"
			]],
			example: "server.RegisterPrompt(\"sum\", \"Adds.\", add)"
		}]
	}
];
// src/languages/go/syntax/strings.ts
function decodeString(source, open, end) {
	const plain = require_checks.literalText(source, open + 1, end - 1);
	const isRaw = source.text[open] === "`";
	const special = isRaw ? "\r" : "\\";
	if (!plain.value.includes(special)) return plain;
	return require_checks.decodeText(plain, (out) => {
		let from = plain.start;
		for (let found; (found = plain.value.indexOf(special, from - plain.start)) >= 0;) {
			const at = plain.start + found;
			if (at > from) out.literal(from, at);
			from = isRaw ? at + 1 : spellEscape(source.text, at, out);
		}
		out.literal(from, plain.end);
	});
}
function decodeRune(source, open, end) {
	const code = byteEscape(source.text, open + 1)?.code ?? decodeString(source, open, end).value.codePointAt(0);
	if (code === void 0) throw new require_engine.SyntaxFault("a rune is empty", open);
	return code;
}
function spellEscape(text, at, out) {
	const letter = text.charAt(at + 1);
	const short = require_engine.shortEscape(letter);
	if (short) {
		out.escape(short, at, at + 2);
		return at + 2;
	}
	const byte = byteEscape(text, at);
	if (byte) return require_engine.spellBytes(at, byte, (offset) => byteEscape(text, offset), out);
	const escape = letter === "u" || letter === "U" ? require_engine.hexEscape(text, at) : void 0;
	if (!escape || !require_engine.isScalarValue(escape.code)) throw new require_engine.SyntaxFault("an escape names no character", at);
	out.escape(String.fromCodePoint(escape.code), at, escape.end);
	return escape.end;
}
function byteEscape(text, at) {
	if (text.startsWith("\\x", at)) return require_engine.hexEscape(text, at);
	const end = require_engine.endOfMatch(/\\[0-3][0-7]{2}/y, text, at);
	return end > at ? {
		code: parseInt(text.slice(at + 1, end), 8),
		end
	} : void 0;
}
// src/languages/go/tags.ts
function describes({ note }) {
	return note !== void 0 && /(?:jsonschema\w*|\bdescription):"/.test(note.value);
}
function part(text, start, end) {
	return require_checks.concatTexts(require_checks.locate(text, {
		start,
		end
	}), [require_checks.sliceText(text, start, end)]);
}
function tagsOf(note) {
	const tags = new Map();
	if (!note) return tags;
	const { value } = note;
	const opening = / *([^\0- :"]+):"/y;
	for (let match; match = opening.exec(value);) {
		const open = opening.lastIndex - 1;
		let close = open + 1;
		while (close < value.length && value[close] !== "\"") close += value[close] === "\\" ? 2 : 1;
		if (close >= value.length) break;
		opening.lastIndex = close + 1;
		if (!tags.has(match[1])) tags.set(match[1], unquoted(note, open, close));
	}
	return tags;
}
function unquoted(note, open, close) {
	try {
		return require_engine.lift(note, decodeString(require_engine.sourceOf(note), open, close + 1));
	} catch (error) {
		if (!(error instanceof require_engine.SyntaxFault)) throw error;
		return part(note, open + 1, close);
	}
}
function optionFields(site, tag) {
	const options = tag.value.split(/,(?=\w+=|required(?:,|$))/);
	if (!options.every((option) => /^(?:required$|\w+=)/.test(option))) return require_fields.fieldsOf(site, { description: tag });
	const values = new Map();
	let start = 0;
	for (const option of options) {
		const equals = option.indexOf("=");
		if (equals > 0) {
			const name = option.slice(0, equals);
			const entry = values.get(name) ?? {
				key: part(tag, start, start + equals),
				all: []
			};
			values.set(name, entry);
			entry.all.push(part(tag, start + equals + 1, start + option.length));
		}
		start += option.length + 1;
	}
	return [...values.values()].map(({ key, all }) => {
		const value = key.value === "enum" || all.length > 1 ? require_fields.sequence(site, all) : all[0];
		return {
			key,
			value: () => value
		};
	});
}
function listed(tag) {
	return Array.from(tag.value.matchAll(/[^,]+/g), ({ index, 0: item }) => part(tag, index, index + item.length));
}
function propertyOf(slot, owner) {
	const tags = tagsOf(slot.note);
	const json = tags.get("json");
	const length = json?.value.search(/,|$/) ?? 0;
	if (json?.value === "-" || /^[a-z_]/.test(slot.name.value) && !describes(slot)) return [];
	const [options, extras, choices] = [
		"jsonschema",
		"jsonschema_extras",
		"enum"
	].map((key) => tags.get(key));
	const schema = require_fields.structOf(owner, [
		...typeSchema(slot.type, owner).fields.values(),
		...options ? optionFields(owner, options) : [],
		...require_fields.fieldsOf(owner, { description: tags.get("jsonschema_description") ?? tags.get("description") ?? tags.get("desc") }),
		...choices ? require_fields.fieldsOf(owner, { enum: require_fields.sequence(owner, listed(choices)) }) : [],
		...extras ? optionFields(owner, extras) : [],
		...require_fields.fieldsOf(owner, { default: tags.get("default") })
	]);
	return [{
		name: json && length > 0 ? part(json, 0, length) : slot.name,
		schema,
		isRequired: !/,omit(?:empty|zero)/.test(json?.value ?? "")
	}];
}
function typeSchema(written, site) {
	const type = written ? require_fields.evaluate(written, site.frame) : require_fields.ABSENT;
	if (type.kind === "class") return schemaOfClass(type);
	if (type.kind !== "unknown") return require_fields.struct(site, {});
	const { expression, frame } = type;
	if (expression.kind === "opaque" && (expression.label === "[]" || expression.label === "map")) {
		const isList = expression.label === "[]";
		const key = require_fields.implied(type, isList ? "items" : "additionalProperties");
		const value = frame.run.lazy(type, () => typeSchema(expression.children.at(-1), type));
		return frame.run.remember(typeSchema, type, () => require_fields.structOf(type, [...require_fields.fieldsOf(type, { type: isList ? "array" : "object" }), {
			key,
			value
		}]));
	}
	const name = require_fields.lastName(expression) ?? "";
	if (name === "string" || name === "bool") return require_fields.struct(site, { type: name === "bool" ? "boolean" : name });
	return require_fields.struct(site, { type: /^u?int\d*$/.test(name) ? "integer" : /^float\d+$/.test(name) ? "number" : void 0 });
}
function structSchema(value) {
	return value?.kind === "class" ? schemaOfClass(value) : void 0;
}
function schemaOfClass(self) {
	let properties;
	const all = () => properties ??= require_fields.ancestry(self).reverse().flatMap((owner) => owner.expression.members.flatMap((slot) => propertyOf(slot, owner)));
	return self.frame.run.remember(self.expression, self.frame, () => require_fields.structOf(self, [...require_fields.fieldsOf(self, { type: "object" }), ...require_fields.lazyProperties(self, all)]));
}
function handlerSchema({ expression, frame }) {
	const type = expression.parameters.at(-1)?.type;
	return type && structSchema(require_fields.evaluate(type, frame));
}
function toSchema(site, given) {
	if (given.kind === "closure") return handlerSchema(given) ?? require_fields.ABSENT;
	if (given.kind !== "struct" || given.fields.size > 0 || given.type === void 0) return structSchema(given) ?? fromRaw(site, given);
	return structSchema(require_fields.evaluate(require_numbers.nameAt(given.expression, given.type, given.frame.program.scope), given.frame)) ?? given;
}
const GUESSES = [
	{
		on: "call",
		needs: { calls: ["*Tool"] },
		match(visit) {
			const { expression, frame, context } = visit;
			if (expression.arguments.length < 3 || !/^(?:(?:must|new|make|create|define|build|convert|add|register)\w*)?tool$/i.test(require_numbers.ownName(expression.callee, frame))) return void 0;
			if (!require_fields.isTextual(require_fields.argument(visit, void 0, 0)) || !require_fields.isTextual(require_fields.argument(visit, void 0, 1))) return void 0;
			const made = asJson(require_numbers.assemble(visit, NEW_TOOL, context.conventions));
			return require_numbers.define(visit, "tool", require_numbers.readerOf(visit, made), {
				group: visit.list,
				isGuess: true
			});
		}
	},
	{
		on: "call",
		needs: {},
		match(visit) {
			const { expression, frame } = visit;
			const given = /^(?:add|register)/i.test(require_numbers.ownName(expression.callee, frame)) ? require_fields.positionals(visit) : [];
			const position = given.findIndex((value) => value.kind === "struct" && /(?:^|\.)Tool$/.test(value.type ?? ""));
			const [tool, handler] = position < 0 ? [] : given.slice(position);
			return tool && handler?.kind === "closure" ? require_numbers.defineEach(visit, "tool", tool, { isRegistration: true }, handler) : void 0;
		}
	},
	require_padding.registeredByReference,
	require_padding.chainedWrapper,
	{
		on: "call",
		needs: { calls: ["*Description"] },
		match(visit) {
			const name = require_numbers.ownName(visit.expression.callee, visit.frame);
			if (!/^With[A-Z]|Description$/.test(name)) return void 0;
			const description = name.endsWith("Description") && /mcp/i.test(require_fields.calleePath(visit) ?? "") ? require_fields.argument(visit, void 0, 0) : void 0;
			const value = description ? require_fields.struct(visit, { description }) : require_numbers.looseParameter(visit, OPTIONS);
			return value && [{
				kind: "schema",
				value
			}];
		}
	},
	{
		on: "object",
		needs: { pattern: /tool(?:Def\w*|Spec|Info|Config)? ?\{/ },
		match(visit) {
			const object = /Tool(?:Def\w*|Spec|Info|Config)?$/i.test(visit.expression.type ?? "") ? require_numbers.objectAt(visit) : void 0;
			if (!require_fields.fieldOf(object, "name", "description")) return void 0;
			return require_padding.unlessNamedForPeople(require_numbers.define(visit, "tool", require_numbers.readerOf(visit, object), { group: visit.list }));
		}
	},
	{
		on: "object",
		needs: { keys: [["description"], ["properties"]] },
		match(visit) {
			const value = /Schema$|Param(?:eter)?$|Property$|Argument$|Toolset\w*$/.test(visit.expression.type ?? "") ? require_numbers.objectAt(visit) : void 0;
			if (!value?.fields.has("description") && !value?.fields.has("properties")) return void 0;
			const maker = require_fields.fieldOf(value, "instructionsFunc");
			const instructions = maker?.kind === "closure" ? [{
				kind: "metadata",
				value: returnedBy(maker)
			}] : [];
			return [{
				kind: "schema",
				value
			}, ...instructions];
		}
	},
	require_padding.describedObject,
	require_padding.looseJsonSchema(true),
	{
		on: "function",
		needs: { calls: ["Description"] },
		match(visit) {
			const { frame, label = "" } = visit;
			if (!label.endsWith(".Description")) return void 0;
			const type = label.slice(0, label.lastIndexOf("."));
			const result = (...methods) => {
				const literal = methods.map((one) => frame.program.scope.bindings.get(`${type}.${one}`)?.initial).find(Boolean);
				const closure = literal && require_fields.evaluate(literal, frame);
				return closure?.kind === "closure" ? returnedBy(closure) : void 0;
			};
			const inputSchema = result("InputSchema", "Schema", "Parameters");
			const description = inputSchema || /Tool/.test(type) ? result("Description") : void 0;
			if (!require_fields.isTextual(description)) return void 0;
			return require_numbers.define(visit, "tool", require_numbers.readerOfParts({
				name: result("Name"),
				description,
				inputSchema
			}), { label: type });
		}
	},
	{
		on: "class",
		needs: { pattern: /jsonschema|description:\\?"/ },
		match({ expression, frame }) {
			const value = expression.members.some(describes) && structSchema(require_fields.evaluate(expression, frame));
			return value ? [{
				kind: "schema",
				value,
				label: expression.name
			}] : void 0;
		}
	},
	require_padding.assignedDescription
];
// src/languages/go/library.ts
const EMBEDDED = "embed.FS";
function call(site) {
	const { expression, frame } = site;
	const { callee } = expression;
	const first = () => require_fields.argument(site, void 0, 0) ?? require_fields.unknown(site);
	if (callee.kind === "opaque") return callee.children.some((item) => require_fields.lastName(item) === "byte") ? require_fields.mapText(site, first(), (text) => text) : void 0;
	if (callee.kind === "member" && callee.property.kind !== "text" && require_fields.lastName(callee.object) === "For") return structSchema(require_fields.evaluate(callee.property, frame));
	const name = require_fields.lastName(callee) ?? "";
	if (callee.kind === "name") return builtIn(site, name, first) ?? conversion(site, first);
	if (/^(?:To)?Ptr$|^RawMessage$/.test(name)) return first();
	if (name === "MustNew") return require_fields.mapText(site, first(), (text) => text);
	const receiver = callee.kind === "member" && /^(?:Raw|String|ReadFile)$/.test(name) ? require_fields.evaluate(callee.object, frame) : require_fields.ABSENT;
	if (require_fields.isTextual(receiver)) return receiver;
	if (receiver.kind === "struct" && receiver.type === EMBEDDED) return fileBeside(receiver, first());
	return standard(site, first) ?? callMethod(site) ?? conversion(site, first);
}
function fileBeside(site, path) {
	const relative = require_fields.stringOf(path);
	return relative === void 0 ? void 0 : require_fields.readText(site, require_fields.pathBeside(site.frame, relative));
}
function builtIn(site, name, first) {
	switch (name) {
		case "go:embed": return fileBeside(site, first()) ?? require_fields.struct(site, {}, EMBEDDED);
		case "string": return require_fields.mapText(site, first(), (text) => text);
		case "append": {
			const [list = require_fields.ABSENT, ...items] = require_fields.positionals(site);
			return require_fields.add(site, [list.kind === "scalar" ? require_fields.ABSENT : require_numbers.completed(list), require_fields.sequence(site, items)]);
		}
		case "make": {
			const type = site.expression.arguments[0]?.value;
			if (type?.kind !== "opaque") return void 0;
			return type.label === "map" ? require_fields.structOf(site, []) : require_fields.sequence(site, []);
		}
		default: return;
	}
}
function conversion({ expression, frame }, first) {
	const type = expression.arguments.length === 1 ? require_fields.evaluate(expression.callee, frame) : require_fields.ABSENT;
	return type.kind === "unknown" && type.expression.kind === "name" && type.expression.name === "string" && require_fields.isTextual(first()) ? first() : void 0;
}
function standard(site, first) {
	const path = require_fields.calleePath(site) ?? "";
	const given = (position) => require_fields.argument(site, void 0, position) ?? require_fields.unknown(site);
	const each = (change) => require_fields.mapText(site, first(), change);
	switch (path) {
		case "fmt.Fprintf": return require_fields.mapText(site, given(1), (template) => sprintf(site, template, require_fields.positionals(site).slice(2)));
		case "fmt.Sprintf": return each((template) => sprintf(site, template, require_fields.positionals(site).slice(1)));
		case "strings.Join": return require_fields.join(site, first(), given(1));
		case "strings.TrimSpace": return each((text) => require_fields.trim(site, text));
		case "strings.ReplaceAll": return each((text) => require_fields.replace(site, text, require_fields.stringOf(given(1)) ?? "", given(2)));
		case "strings.Repeat": return each((text) => require_fields.repeat(site, text, require_padding.countOf(site, given(1)) ?? NaN));
		case "os.ReadFile": return fileBeside(site, first()) ?? require_fields.readText(site, require_fields.stringOf(first()) ?? ".");
		case "maps.Clone":
		case "slices.Clone": return first();
		default: return /heredoc(?:\/v\d+)?\.Doc$|dedent\.Dedent$/.test(path) ? each((text) => require_fields.dedent(site, text)) : void 0;
	}
}
function sprintf(site, template, values) {
	const splices = [];
	let next = 0;
	for (const match of template.value.matchAll(/%([-+#\d. ]{0,20})(?:\[(\d+)\])?([a-zA-Z%])/g)) {
		const { 0: whole, 1: flags = "", 2: position, 3: verb = "", index: start } = match;
		if (verb === "%") {
			splices.push({
				start,
				end: start + whole.length - 1
			});
			continue;
		}
		if (position) next = Number(position) - 1;
		const value = values[next++];
		const plain = value && "svd".includes(verb) ? flags === "" ? value : require_padding.paddedByFlags(site, value, flags) : void 0;
		splices.push({
			start,
			end: start + whole.length,
			by: plain ?? require_fields.unknown(site, { inputs: value && [value] })
		});
	}
	return require_fields.splice(site, template, splices);
}
function operate(site) {
	const { expression, frame } = site;
	const [name, call] = expression.operands;
	if (expression.operator !== "lent" || call.kind !== "call") return void 0;
	const before = require_fields.evaluate(name, frame);
	const lending = {
		expression: call,
		frame
	};
	if (require_fields.calleePath(lending) === "maps.Copy") {
		const added = require_fields.spreadFields(site, require_numbers.completed(require_fields.argument(lending, void 0, 1) ?? require_fields.ABSENT));
		return require_fields.mapOptions(site, before, (map) => map.kind === "struct" ? require_fields.structOf(map, [...map.fields.values(), ...added]) : map);
	}
	const callee = require_fields.evaluate(call.callee, frame);
	if (callee.kind !== "closure" || require_fields.isRecursive(callee, frame)) return before;
	const inner = require_fields.enter(callee, call.arguments, frame, call);
	const binding = inner.scope.bindings.get(callee.expression.parameters[0]?.name.value ?? "");
	return binding ? require_numbers.completed(require_fields.bindingValue(binding, {
		expression: name,
		frame: inner
	})) : before;
}
// src/languages/go/syntax/scan.ts
const { APOSTROPHE: APOSTROPHE$1, BACKSLASH, BACKTICK: BACKTICK$1, CLOSE_BRACE, DELETE, LF: LF$1, OPEN_BRACE, QUOTE: QUOTE$1, SLASH: SLASH$1, STAR } = require_engine.characters_exports;
function endOfQuoted(text, open) {
	const mark = text.charCodeAt(open);
	for (let at = open + 1; at < text.length; at++) {
		const code = text.charCodeAt(at);
		if (code === mark) return at + 1;
		if (mark === BACKTICK$1) continue;
		if (code === BACKSLASH) at++;
		else if (code === LF$1) break;
	}
	throw new require_engine.SyntaxFault("a string is never closed", open);
}
function endOfComment(text, at) {
	const second = text.charCodeAt(at + 1);
	if (second !== SLASH$1 && second !== STAR) return at;
	const end = text.indexOf(second === SLASH$1 ? "\n" : "*/", at + 2);
	if (second === SLASH$1) return end < 0 ? text.length : end;
	if (end < 0) throw new require_engine.SyntaxFault("a comment is never closed", at);
	return end + 2;
}
function endOfBlock(text, from, oddNames) {
	let braces = 0;
	for (let at = from; at < text.length; at++) {
		const code = text.charCodeAt(at);
		if (code === QUOTE$1 || code === BACKTICK$1 || code === APOSTROPHE$1) at = endOfQuoted(text, at) - 1;
		else if (code === OPEN_BRACE) braces++;
		else if (code === CLOSE_BRACE && braces-- === 0) return at;
		else if (code === SLASH$1) at = Math.max(endOfComment(text, at) - 1, at);
		else if (code >= DELETE && oddNames) {
			const name = require_engine.nameAround(text, at);
			oddNames.push(name);
			at = name.end - 1;
		}
	}
	return text.length;
}
// src/languages/go/syntax/lexer.ts
const { APOSTROPHE, BACKTICK, CR, DOT, LF, QUOTE, SLASH, SPACE, TAB, endOfMatch, endOfName, isDigit, isNamePart } = require_engine.characters_exports;
const NUMERAL = /(?:0x[\da-f_]*\.?[\da-f_]*(?:p[+-]?[\d_]+)?|0[ob][\d_]+|[\d_]*\.?[\d_]*(?:e[+-]?[\d_]+)?)i?/iy;
const OPERATOR = /\.\.\.|<-|\+\+|--|&&|\|\||(?:<<|>>|&\^|[-+*/%&|^<>=!:])=?|[.~]/y;
const EMBED = "//go:embed";
const RESERVED = new Set("case chan const default defer else for func go goto if import interface map package range select struct switch type var".split(" "));
const STATEMENT_ENDS = new Set([
	"\"",
	"0",
	")",
	"]",
	"}",
	"++",
	"--"
]);
var Lexer = class extends require_engine.CodeParser {
	constructor(..._args) {
		super(..._args);
		this.embeds = [];
	}
	seek(offset, after) {
		this.end = offset;
		this.token = after;
		this.isName = false;
		this.next();
	}
	next() {
		const { text } = this;
		if (this.token !== "\n") this.previousEnd = this.end;
		const mayEnd = this.isName || STATEMENT_ENDS.has(this.token);
		this.isName = false;
		for (let at = this.end;;) {
			this.start = at;
			if (at >= text.length) return this.take(mayEnd ? "\n" : "", at);
			const code = text.charCodeAt(at);
			if (code === LF && mayEnd) return this.take("\n", at + 1);
			if (code === SPACE || code === TAB || code === LF || code === CR) at++;
			else {
				const end = code === SLASH ? endOfComment(text, at) : at;
				if (end === at) return this.takeToken(at, code);
				if (text.startsWith(EMBED, at)) this.embeds.push({
					start: at + 10,
					end
				});
				if (mayEnd && text.slice(at, end).includes("\n")) return this.take("\n", end);
				at = end;
			}
		}
	}
	identifier() {
		if (!this.isName) throw this.expected("a name");
		const text = require_checks.literalText(this.source, this.start, this.end);
		this.count();
		this.next();
		return text;
	}
	string() {
		if (this.token !== "\"") throw this.expected("a string");
		const text = decodeString(this.source, this.start, this.end);
		this.next();
		return text;
	}
	number() {
		const { start, end } = this;
		const spelling = this.text.slice(start, end).replaceAll("_", "");
		const value = spelling.startsWith("'") ? decodeRune(this.source, start, end) : Number(/^0\d+$/.test(spelling) ? `0o${spelling}` : spelling);
		this.next();
		return Number.isFinite(value) ? this.scalar(start, value) : this.opaque(spelling, start);
	}
	take(token, end) {
		this.token = token;
		this.end = end;
	}
	takeToken(at, code) {
		const { text } = this;
		if (isDigit(code) || code === DOT && isDigit(text.charCodeAt(at + 1))) return this.take("0", endOfMatch(NUMERAL, text, at));
		if (code === QUOTE || code === BACKTICK) return this.take("\"", endOfQuoted(text, at));
		if (code === APOSTROPHE) return this.take("0", endOfQuoted(text, at));
		if (isNamePart(code)) {
			const end = endOfName(text, at);
			this.take(text.slice(at, end), end);
			this.isName = !RESERVED.has(this.token);
			return;
		}
		const mark = text.charAt(at);
		if ("()[]{},;".includes(mark)) return this.take(mark === ";" ? "\n" : mark, at + 1);
		const end = endOfMatch(OPERATOR, text, at);
		if (end === at) throw new require_engine.SyntaxFault("Go allows no such character here", at);
		this.take(text.slice(at, end), end);
	}
};
// src/languages/go/syntax/types.ts
const TYPE_STARTS = new Set([
	"*",
	"[",
	"(",
	"<-",
	"map",
	"chan",
	"func",
	"struct",
	"interface"
]);
var TypeParser = class extends Lexer {
	name({ value, start, end }) {
		let scope = this.scope;
		while (scope !== this.top && scope.parent && !scope.bindings.has(value)) scope = scope.parent;
		return {
			kind: "name",
			source: this.source,
			start,
			end,
			name: value,
			scope
		};
	}
	startsType() {
		return this.isName || TYPE_STARTS.has(this.token);
	}
	type() {
		const outer = this.enter();
		const type = this.isName ? this.typeName(this.identifier()) : this.typeLiteral();
		this.leave(outer);
		return type;
	}
	typeName(first) {
		const name = this.name(first);
		const type = this.eat(".") ? this.member(first.start, name, this.identifier()) : name;
		if (this.sees("[")) this.passBrackets("[", "]");
		return type;
	}
	typeLiteral() {
		const { start, token } = this;
		if (!this.startsType()) throw this.expected("a type");
		if (token === "[") {
			this.passBrackets("[", "]");
			return this.opaque("[]", start, [this.type()]);
		}
		this.next();
		switch (token) {
			case "*":
			case "<-": return this.type();
			case "(": return this.typeBefore(")");
			case "map":
				this.expect("[");
				return this.opaque("map", start, [this.typeBefore("]"), this.type()]);
			case "chan": return this.opaque("chan", start, [this.type()]);
			case "func":
				this.signature();
				return this.opaque("func", start);
			case "interface":
				this.passBrackets("{", "}");
				return this.opaque("interface", start);
			default: return this.struct(start);
		}
	}
	typeBefore(closer) {
		const type = this.type();
		this.expect(closer);
		return type;
	}
	passBrackets(opener, closer) {
		this.expect(opener);
		for (let open = 1; open > 0;) {
			if (this.sees("")) throw this.expected(`"${closer}"`);
			if (this.sees(opener)) open++;
			else if (this.sees(closer)) open--;
			if (this.sees("\"")) this.scope.statements.push(this.string());
			else this.next();
		}
	}
	struct(start, name) {
		const { source } = this;
		const bases = [];
		const members = [];
		this.expect("{");
		while (!this.sees("}")) {
			const names = [];
			while (this.startsWithName()) {
				names.push(this.identifier());
				if (!this.eat(",")) break;
			}
			const type = this.type();
			const note = this.sees("\"") ? this.string() : void 0;
			if (names.length === 0 && note) names.push(require_checks.impliedText(type, typeNameOf(type) ?? "_"));
			if (names.length === 0) bases.push(type);
			for (const name of names) members.push({
				source,
				start: name.start,
				end: this.previousEnd,
				name,
				type,
				note
			});
			if (!this.eat("\n")) break;
		}
		this.expect("}");
		return {
			kind: "class",
			source,
			start,
			end: this.previousEnd,
			name,
			bases,
			decorators: [],
			members
		};
	}
	startsWithName() {
		if (!this.isName) return false;
		const { start, previousEnd, scope } = this;
		const listed = scope.statements.length;
		this.next();
		const hasBrackets = this.sees("[");
		if (hasBrackets) this.passBrackets("[", "]");
		const result = this.startsType() || this.sees("...") || !hasBrackets && this.sees(",");
		scope.statements.length = listed;
		this.seek(start, "\n");
		this.previousEnd = previousEnd;
		return result;
	}
	signature() {
		const parameters = this.parameters();
		if (this.sees("(")) return {
			parameters,
			results: this.parameters()
		};
		if (this.startsType()) this.type();
		return {
			parameters,
			results: []
		};
	}
	parameters() {
		const { source } = this;
		const slots = [];
		const add = (name, type) => slots.push({
			source,
			start: name.start,
			end: type.end,
			name,
			type,
			isRest: type.kind === "spread"
		});
		const variadic = (start = this.start) => this.eat("...") ? this.spread(start, this.type()) : this.type();
		let undecided = [];
		const endUnnamed = () => {
			for (const word of undecided) add(require_checks.impliedText(word, "_"), this.name(word));
			undecided = [];
		};
		this.expect("(");
		while (!this.sees(")")) {
			if (this.startsWithName()) {
				undecided.push(this.identifier());
				if (this.eat(",")) continue;
				const type = variadic();
				for (const name of undecided) add(name, type);
				undecided = [];
			} else {
				endUnnamed();
				const type = variadic();
				add(require_checks.impliedText(type, "_"), type);
			}
			if (!this.eat(",")) break;
		}
		endUnnamed();
		this.expect(")");
		return slots;
	}
};
function typeNameOf(type) {
	if (type?.kind === "name") return type.name;
	if (type?.kind !== "member") return void 0;
	const owner = typeNameOf(type.object);
	return owner !== void 0 && type.property.kind === "text" ? `${owner}.${type.property.value}` : owner;
}
function isTextBuffer(type) {
	return type === "strings.Builder" || type === "bytes.Buffer";
}
// src/languages/go/syntax/expressions.ts
const PRECEDENCE = new Map([
	"||",
	"&&",
	"== != < <= > >=",
	"+ - | ^",
	"* / % << >> & &^"
].flatMap((operators, index) => operators.split(" ").map((operator) => [operator, index + 1])));
const UNARY = 6;
const PREFIXES = new Set([
	"&",
	"*",
	"!",
	"-",
	"+",
	"^",
	"<-"
]);
var ExpressionParser = class extends TypeParser {
	constructor(..._args) {
		super(..._args);
		this.inHeader = false;
	}
	expressions() {
		const list = [this.expression()];
		while (this.eat(",")) list.push(this.expression());
		return list;
	}
	expression(lowest = 1) {
		const { start } = this;
		const outer = this.enter();
		let left = this.unary();
		let operands = [];
		let previous = "";
		for (let level; (level = PRECEDENCE.get(this.token) ?? 0) >= lowest;) {
			const operator = this.token;
			this.next();
			if (operator !== previous) {
				this.sink();
				operands = [left];
			}
			operands.push(this.expression(level + 1));
			left = this.operation(operator, start, operands);
			previous = operator;
		}
		this.leave(outer);
		return left;
	}
	unary() {
		const { token, start } = this;
		if (!PREFIXES.has(token)) return this.postfix();
		this.next();
		const operand = this.expression(UNARY);
		if (token === "&" || token === "*") return operand;
		if (token === "<-") return this.opaque("receive", start, [operand]);
		return this.operation(token === "^" ? "~" : token, start, [operand]);
	}
	postfix() {
		const { start } = this;
		let result = this.operand();
		for (;;) {
			if (this.eat(".")) result = this.selector(start, result);
			else if (this.eat("(")) result = this.call(start, result);
			else if (this.eat("[")) result = this.index(start, result);
			else if (this.sees("{") && this.opensLiteral(result)) result = this.composite(start, result);
			else return result;
			this.sink();
		}
	}
	opensLiteral(type) {
		if (type.kind === "name" || type.kind === "member") return !this.inHeader;
		return type.kind === "class" || type.kind === "opaque" && (type.label === "[]" || type.label === "map");
	}
	enclosed(closer, parse) {
		const { inHeader } = this;
		this.inHeader = false;
		const result = parse();
		this.inHeader = inHeader;
		this.expect(closer);
		return result;
	}
	selector(start, object) {
		if (!this.eat("(")) return this.member(start, object, this.identifier());
		if (!this.eat("type")) this.type();
		this.expect(")");
		return object;
	}
	call(start, callee) {
		const list = [];
		this.enclosed(")", () => {
			while (!this.sees(")")) {
				const value = this.expression();
				list.push({ value: this.eat("...") ? this.spread(value.start, value) : value });
				if (!this.eat(",")) break;
			}
		});
		return {
			kind: "call",
			source: this.source,
			start,
			end: this.previousEnd,
			callee,
			arguments: list
		};
	}
	index(start, object) {
		const inner = this.start;
		const property = this.enclosed("]", () => {
			const bound = () => this.sees(":") || this.sees("]") ? this.scalar(this.previousEnd, null) : this.expression();
			const parts = [bound()];
			const isSlice = this.sees(":");
			while (isSlice ? this.eat(":") : this.eat(",") && !this.sees("]")) parts.push(bound());
			if (isSlice) return this.opaque("slice", inner, parts);
			return parts.length > 1 ? this.array(inner, parts) : parts[0];
		});
		return this.member(start, object, property);
	}
	operand() {
		const { token, start } = this;
		if (token === "\"") return this.string();
		if (token === "0") return this.number();
		if (this.eat("(")) return this.enclosed(")", () => this.expression());
		if (this.eat("func")) return this.func(start);
		if (!this.isName) return this.type();
		const name = this.identifier();
		if (token === "nil") return this.scalar(start, null);
		return token === "true" || token === "false" ? this.scalar(start, token === "true") : this.name(name);
	}
	composite(start, type) {
		const { source } = this;
		const container = type?.kind === "opaque" ? type : void 0;
		const itemType = container?.children.at(-1);
		const item = (implied) => this.sees("{") ? this.composite(this.start, implied) : this.expression();
		const properties = [];
		const outer = this.enter();
		this.expect("{");
		this.enclosed("}", () => {
			while (!this.sees("}")) {
				const first = item(itemType);
				if (this.eat(":")) {
					const isField = first.kind === "name" && !container;
					properties.push({
						key: isField ? require_checks.literalText(source, first.start, first.end) : first,
						value: item(itemType)
					});
				} else properties.push({ value: first });
				if (!this.eat(",")) break;
			}
		});
		this.leave(outer);
		if (type && isTextBuffer(typeNameOf(type))) return require_checks.impliedText(type, "");
		const isList = container?.label === "[]";
		if (isList || properties.some(({ key }) => !key)) {
			for (const { key } of properties) if (key) this.scope.statements.push(key);
			const values = properties.map(({ value }) => value);
			return this.array(start, values, isList ? typeNameOf(itemType) : void 0);
		}
		return {
			kind: "object",
			source,
			start,
			end: this.previousEnd,
			properties,
			type: typeNameOf(type)
		};
	}
	func(start, name, receiver) {
		const { source, inHeader } = this;
		const { parameters, results } = this.signature();
		if (!this.sees("{")) return this.opaque("func", start);
		const open = this.end;
		const skip = () => {
			const close = endOfBlock(this.text, open);
			this.seek(close, "{");
			return close;
		};
		const body = this.functionBody(this.scope, skip, () => {
			if (receiver) this.declare(receiver.name.value, receiver.name, receiver.type);
			for (const { name } of [...parameters, ...results]) this.declare(name.value, name);
			this.inHeader = false;
			this.seek(open, "{");
			this.statements();
			if (!this.sees("}")) throw this.expected("\"}\"");
			if (results[0] && results[0].name.value !== "_" && this.returns.length === 0) this.returns.push(this.name(results[0].name));
		});
		this.inHeader = inHeader;
		this.expect("}");
		return {
			kind: "function",
			source,
			start,
			end: this.previousEnd,
			name,
			parameters,
			decorators: [],
			body
		};
	}
};
// src/languages/go/syntax/declarations.ts
var DeclarationParser = class extends ExpressionParser {
	declaration() {
		let repeated = [];
		if (this.eat("const")) this.group(() => repeated = this.valueSpecification(repeated));
		else if (this.eat("var")) this.group(() => this.valueSpecification([]));
		else if (this.eat("type")) this.group(() => this.typeSpecification());
		else return false;
		return true;
	}
	group(specification) {
		if (!this.eat("(")) return void specification();
		while (!this.sees(")")) {
			specification();
			if (!this.eat("\n")) break;
		}
		this.expect(")");
	}
	importSpecification() {
		const { source, start } = this;
		const alias = this.eat(".") ? "." : this.sees("\"") ? void 0 : this.identifier().value;
		const module = this.string().value;
		const at = {
			source,
			start,
			end: this.previousEnd
		};
		if (alias === ".") this.starImports.push(module);
		else this.declare(alias ?? packageNameOf(module), at, {
			kind: "import",
			...at,
			module
		});
	}
	valueSpecification(repeated) {
		const embedded = this.embedded();
		const names = [this.identifier()];
		while (this.eat(",")) names.push(this.identifier());
		const type = this.startsType() ? this.type() : void 0;
		if (type?.kind === "class") this.scope.statements.push(type);
		const written = this.eat("=") ? this.expressions() : embedded;
		for (const value of written ?? []) this.scope.statements.push(value);
		const values = written ?? (type && isTextBuffer(typeNameOf(type)) ? names.map(() => require_checks.impliedText(type, "")) : repeated);
		names.forEach((name, index) => this.declare(name.value, name, this.valueAt(values, index)));
		return values;
	}
	valueAt(values, index) {
		return values[index] ?? (values[0] && this.opaque(`result ${index}`, values[0].start));
	}
	embedded() {
		const { source, embeds } = this;
		const [first] = embeds;
		if (!first) return void 0;
		this.embeds = [];
		const patterns = embeds.flatMap(({ start, end }) => Array.from(this.text.slice(start, end).matchAll(/"[^"]*"|`[^`]*`|\S+/g), ({ 0: word, index }) => {
			const quote = /^["`]./.test(word) ? 1 : 0;
			return { value: require_checks.literalText(source, start + index + quote, start + index + word.length - quote) };
		}));
		const callee = {
			kind: "name",
			source,
			...first,
			name: "go:embed",
			scope: this.top
		};
		return [{
			kind: "call",
			source,
			...first,
			callee,
			arguments: patterns
		}];
	}
	typeSpecification() {
		const name = this.identifier();
		let isList = false;
		if (this.sees("[")) {
			const { start } = this;
			this.passBrackets("[", "]");
			isList = !/^\[\s*[^\s\d\],.+*/-]+(?:\s*,|\s+[^\s\]+*/-])/.test(this.text.slice(start, this.previousEnd));
		}
		this.eat("=");
		const { start } = this;
		const type = this.eat("struct") ? this.struct(start, name) : this.type();
		const value = isList ? this.opaque("[]", start, [type]) : type;
		this.declare(name.value, name, value);
		this.scope.statements.push(value);
	}
	functionDeclaration(start) {
		const receiver = this.sees("(") ? this.parameters()[0] : void 0;
		const name = this.identifier();
		if (this.sees("[")) this.passBrackets("[", "]");
		const literal = this.func(start, name, receiver);
		this.declare(receiver ? `${typeNameOf(receiver.type)}.${name.value}` : name.value, name, literal);
		this.scope.statements.push(literal);
	}
};
function packageNameOf(module) {
	const path = module.replace(/[./]v\d+$/, "");
	return path.slice(path.lastIndexOf("/") + 1).replace(/^go-|-go$|\W/g, "");
}
// src/languages/go/syntax/statements.ts
const PREDECLARED = "any append bool byte cap close copy delete error float32 float64 int int8 int16 int32 int64 iota len make new panic print println recover rune string uint uint8 uint16 uint32 uint64";
var GoParser = class extends DeclarationParser {
	parse() {
		for (const name of PREDECLARED.split(" ")) this.declare(name, {
			start: 0,
			end: 0
		});
		this.top = this.scope = require_engine.newScope(this.scope);
		this.next();
		while (!this.sees("")) {
			const { start } = this;
			if (this.eat("package")) this.identifier();
			else if (this.eat("import")) this.group(() => this.importSpecification());
			else if (this.eat("func")) this.functionDeclaration(start);
			else if (!this.declaration() && !this.sees("\n")) throw this.expected("a declaration");
			this.embeds = [];
			if (!this.sees("")) this.expect("\n");
		}
		this.settle();
		return {
			language: "go",
			source: this.source,
			scope: this.top,
			starImports: this.starImports,
			conditions: this.conditions
		};
	}
	writesOutward({ start, end }) {
		if (/\bfunc init\(\) *$/.test(this.text.slice(Math.max(start - 16, 0), start))) return true;
		for (const [, name] of this.text.slice(start, end).matchAll(/[\t {;](\w+)(?:[.[][^\s=]{1,200})? \+?= /g)) if (this.top.bindings.has(name)) return true;
		return false;
	}
	statements() {
		while (!this.sees("}") && !this.sees("case") && !this.sees("default")) {
			if (this.eat("\n")) continue;
			if (!this.statement() && !this.sees("}")) this.expect("\n");
		}
	}
	statement() {
		this.count();
		if (this.declaration()) return false;
		if (this.sees("{")) this.inBlock(() => this.block());
		else if (this.eat("if")) this.inBlock(() => this.conditional());
		else if (this.eat("for")) this.inBlock(() => this.loop());
		else if (this.eat("switch") || this.eat("select")) this.inBlock(() => this.selection());
		else if (this.eat("return")) this.returnValues();
		else if (this.eat("break") || this.eat("continue") || this.eat("goto") || this.eat("fallthrough")) {
			if (this.isName) this.next();
		} else {
			if (!this.eat("go")) this.eat("defer");
			this.simpleStatement();
			return this.eat(":");
		}
		return false;
	}
	inBlock(parse) {
		const parent = this.scope;
		const outer = this.enter();
		parent.blocks.push(this.scope = require_engine.newScope(parent));
		parse();
		this.scope = parent;
		this.leave(outer);
	}
	block() {
		this.expect("{");
		this.statements();
		this.expect("}");
	}
	header() {
		this.inHeader = true;
		do
			if (!this.sees("{") && !this.sees("\n")) this.simpleStatement();
		while (this.eat("\n"));
		this.inHeader = false;
	}
	conditional() {
		const failed = [];
		do {
			this.header();
			const test = this.scope.statements.slice(-1).filter((one) => require_fields.hasSetting(one, []));
			this.branch([...failed, ...test]);
			if (failed.length < 16) failed.push(...test.map((one) => this.operation("!", one.start, [one])));
			if (!this.eat("else")) return;
		} while (this.eat("if"));
		this.branch(failed);
	}
	branch(tests) {
		const { condition: outer, start } = this;
		if (tests.length > 0) this.condition = this.operation("&&", start, outer ? [outer, ...tests] : [...tests]);
		this.inBlock(() => this.block());
		this.condition = outer;
	}
	loop() {
		this.header();
		this.inBlock(() => this.block());
	}
	selection() {
		this.header();
		this.expect("{");
		while (!this.eat("}")) this.inBlock(() => {
			if (!this.eat("default")) {
				this.expect("case");
				this.simpleStatement();
			}
			this.expect(":");
			this.statements();
		});
	}
	returnValues() {
		if (this.sees("\n") || this.sees("}")) return;
		const values = this.expressions();
		this.returns.push(this.underCondition(values[0]));
		this.emit(values);
	}
	emit(expressions) {
		for (const expression of expressions) this.scope.statements.push(expression);
	}
	simpleStatement() {
		if (this.eat("range")) return this.emit([this.expression()]);
		const targets = this.expressions();
		const operator = this.token;
		if (this.eat("++") || this.eat("--")) return this.emit(targets.map((target) => this.write(target, `${operator[0]}=`, this.scalar(target.start, 1))));
		this.noteLoan(targets[0]);
		this.noteWriting(targets[0]);
		if (!operator.endsWith("=")) return this.emit(this.eat("<-") ? [...targets, this.expression()] : targets);
		this.next();
		const values = this.eat("range") ? this.ranged() : this.expressions();
		for (const value of values) this.noteWriting(value);
		this.emit(values.slice(targets.length));
		targets.forEach((target, index) => this.assign(target, operator, this.valueAt(values, index)));
	}
	noteLoan(call) {
		const lent = call?.kind === "call" ? call.arguments[0]?.value : void 0;
		const initial = lent?.kind === "name" ? require_engine.lookUp(lent.scope, lent.name)?.initial : void 0;
		if (!call || !lent || initial?.kind !== "object" || !(initial.type ?? "Schema").endsWith("Schema")) return;
		this.write(lent, "=", this.operation("lent", call.start, [lent, call]));
	}
	noteWriting(call) {
		if (call?.kind !== "call") return;
		if (!/^Fprint(?:f|ln)?$/.test(require_fields.lastName(call.callee) ?? "")) this.noteBuffersGivenTo(call);
		if (call.callee.kind !== "member" || !call.arguments[0]) return;
		const { object, property } = call.callee;
		const first = call.arguments[0].value;
		const method = property.kind === "text" ? property.value : "";
		if (method === "WriteString" || method === "Write") this.write(object, "+=", first);
		else if (/^Fprint(?:f|ln)?$/.test(method)) this.write(first, "+=", call);
		else if (/^Write(?:Rune|Byte)$/.test(method)) {
			const callee = this.name(require_checks.impliedText(property, "string"));
			this.write(object, "+=", {
				...call,
				callee
			});
		}
	}
	noteBuffersGivenTo(call) {
		for (let link = call; link.kind === "call"; link = link.callee.kind === "member" ? link.callee.object : link.callee) {
			const buffers = link.arguments.map(({ value }) => value).filter((value) => this.isBuffer(value));
			const others = [link, call].flatMap((one) => one.arguments.map(({ value }) => value)).filter((value) => !buffers.includes(value));
			const label = `written by ${require_fields.lastName(call.callee) ?? "other code"}`;
			for (const buffer of buffers) this.write(buffer, "+=", this.opaque(label, call.start, [link.callee, ...new Set(others)]));
		}
	}
	isBuffer(value) {
		const initial = value.kind === "name" ? require_engine.lookUp(value.scope, value.name)?.initial : void 0;
		return initial?.kind === "text" && isTextBuffer(this.text.slice(initial.start, initial.end));
	}
	ranged() {
		const collection = this.expression();
		return [this.opaque("key", collection.start), this.element(collection)];
	}
	assign(target, operator, value) {
		if (operator === ":=" && target.kind === "name" && !this.scope.bindings.has(target.name)) {
			this.declare(target.name, target, value);
			return this.emit([value]);
		}
		const appended = operator === "=" ? this.appendedTo(target, value) : void 0;
		this.emit([this.write(target, appended ? "+=" : operator.replace(":", ""), appended ?? value)]);
	}
	appendedTo(target, value) {
		if (value.kind !== "call" || value.callee.kind !== "name" || value.callee.name !== "append") return void 0;
		const [list, ...items] = value.arguments.map((argument) => argument.value);
		const spelling = ({ start, end }) => this.text.slice(start, end);
		return list && spelling(list) === spelling(target) ? this.array(value.start, items) : void 0;
	}
};
// src/languages/go/syntax/read.ts
function readGo(source) {
	return require_document.readProgram(source, {
		name: "Go",
		parse: (_, report) => new GoParser(source, report).parse(),
		findOddNames: (text, found) => endOfBlock(text, 0, found)
	});
}
// src/languages/go/tokens.ts
var GoScanner = class extends require_scanner.Scanner {
	readSpecial(character) {
		const { source, text, at } = this;
		if (character === "/") this.skipComment(endOfComment(text, at));
		else if ("\"'`".includes(character)) {
			const end = endOfQuoted(text, at);
			this.addLiteral(character === "'" ? "character" : "string", at, end, [decodeString(source, at, end)]);
		}
	}
};
const tokenize = (source) => new GoScanner(source).tokenize();
function structTagValues(tag) {
	const inner = require_engine.sourceOf(tag);
	const key = / *([\w.-]+):(?=")/y;
	const values = [];
	let end = 0;
	try {
		for (let match; match = key.exec(tag.value); key.lastIndex = end) {
			const close = endOfQuoted(tag.value, key.lastIndex);
			values.push({
				text: require_engine.lift(tag, decodeString(inner, key.lastIndex, close)),
				label: match[1]
			});
			end = close;
		}
	} catch (error) {
		if (!(error instanceof require_engine.SyntaxFault)) throw error;
	}
	if (values.length === 0) return void 0;
	return /^ *$/.test(tag.value.slice(end)) ? values : [{ text: tag }, ...values];
}
const proseRules = {
	typeFollowsName: true,
	logCalls: [require_rules.LOGGER_CALL, /^(?:fmt\.Print(?:f|ln)?|print(?:ln)?|(?:slog|logrus|klog|glog)\.(?:Debug|Info|Warn|Error|Fatal)\w*)$/],
	patternCalls: [/^regexp\.(?:(?:Must)?Compile(?:POSIX)?|Match(?:String)?)$/],
	innerStrings: structTagValues
};
// src/languages/go/reader.ts
const conventions = {
	sdks: SDKS,
	guesses: GUESSES,
	parsesLazily: true,
	toJson: asJson,
	toSchema,
	handlerSchema
};
const BUILDERS = require_numbers.tablesOf(SDKS).builder;
const reader = {
	tokenize,
	proseRules,
	parse: readGo,
	runtime: {
		selfNames: [],
		call: (site) => require_numbers.buildFromOptions(site, BUILDERS, conventions) ?? call(site),
		operate,
		member
	},
	conventions
};
exports.reader = reader;
