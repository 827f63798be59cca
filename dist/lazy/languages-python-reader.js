"use strict";
const require_fields = require("../chunks/fields.js");
const require_checks = require("../chunks/checks.js");
const require_numbers = require("../chunks/numbers.js");
const require_padding = require("../chunks/padding.js");
const require_annotation = require("../chunks/annotation.js");
const require_document = require("../chunks/document.js");
let node_path = require("node:path");
const require_file_paths = require("../chunks/file-paths.js");
const require_engine = require("../chunks/engine.js");
const require_scanner = require("../chunks/scanner.js");
const require_rules = require("../chunks/rules.js");
// src/languages/python/fields.ts
const FIELD = "Field";
const FIELD_KEYS = [
	...[
		"title",
		"description",
		"examples",
		"enum",
		"pattern",
		"alias",
		"..."
	].map((key) => [key, key]),
	["validation_alias", "alias"],
	["regex", "pattern"],
	["ge", "minimum"],
	["le", "maximum"],
	["min_length", "minLength"],
	["max_length", "maxLength"]
];
const PARTS = /^(?:\w*Annotations|\w*Argument|Icon|ConfigDict)$/;
function isFieldCall({ expression, frame }) {
	return require_numbers.ownName(expression.callee, frame) === FIELD;
}
function modelCall(site) {
	if (isFieldCall(site)) return fieldStruct(site);
	if (!PARTS.test(require_fields.lastName(site.expression.callee) ?? "")) return void 0;
	const camelCased = ({ key, value }) => {
		const name = key.value.replace(/(?<=[a-z])_([a-z])/g, (_, letter) => letter.toUpperCase());
		return {
			key: name === key.value ? key : require_checks.impliedText(key, name),
			value
		};
	};
	return require_fields.structOf(site, [...keywordStruct(site).fields.values()].map(camelCased));
}
function keywordStruct(site) {
	const fields = site.expression.arguments.flatMap(({ keyword, value }) => {
		if (keyword?.value === "**") return require_fields.spreadFields(site, require_fields.evaluate(value, site.frame));
		return keyword ? [{
			key: keyword,
			value: () => require_fields.evaluate(value, site.frame)
		}] : [];
	});
	return require_fields.structOf(site, fields);
}
function isEllipsis(value) {
	return value?.kind === "unknown" && value.expression.kind === "opaque" && value.expression.label === "...";
}
function fieldStruct(site) {
	const given = keywordStruct(site).fields;
	const fields = [];
	const fallback = require_fields.argument(site, "default", 0);
	for (const [keyword, key] of FIELD_KEYS) {
		const field = given.get(keyword);
		if (field) fields.push(key === keyword ? field : {
			key: require_checks.impliedText(field.key, key),
			value: field.value
		});
	}
	if (fallback && !isEllipsis(fallback)) fields.push({
		key: require_fields.implied(site, "default"),
		value: () => fallback
	});
	const written = given.get("json_schema_extra")?.value();
	const extra = written?.kind === "closure" ? require_fields.unknown(site, { inputs: [written] }) : written;
	const type = given.has("default_factory") ? `${FIELD} with a factory` : FIELD;
	return require_fields.structOf(site, extra ? [...fields, ...require_fields.spreadFields(site, extra)] : fields, type);
}
const isField = (value) => value.kind === "struct" && value.type?.startsWith("Field") === true;
// src/languages/python/formatting.ts
function formatted(site, value, isPlain) {
	return value && isPlain ? value : require_fields.unknown(site, { inputs: value && [value] });
}
function paddedBySpecification(site, value, specification) {
	const [, fill, side, width] = /^(?:([^])?([<>^]))?([1-9]\d*)s?$/.exec(specification) ?? [];
	return require_padding.padded(site, value, Number(width), side === ">" ? "start" : "end", fill);
}
function format(site, template) {
	const given = require_fields.positionals(site);
	const splices = [];
	let next = 0;
	for (const match of template.value.matchAll(/\{\{|\}\}|\{(\w*)([!:.[][ -z|~]{0,80})?\}/g)) {
		const { 0: whole, 1: name, 2: rest, index: start } = match;
		if (template.holes.some(({ offset }) => offset >= start && offset < start + whole.length)) continue;
		if (!site.frame.run.spend(1 + template.holes.length)) return require_fields.unknown(site, { isCut: true });
		if (name === void 0) splices.push({
			start,
			end: start + 1
		});
		else {
			const value = /^\d*$/.test(name) ? given[name === "" ? next++ : Number(name)] : require_fields.argument(site, name);
			const wide = value && rest?.startsWith(":") ? paddedBySpecification(site, value, rest.slice(1)) : void 0;
			splices.push({
				start,
				end: start + whole.length,
				by: wide ?? formatted(site, value, !rest || /^[!:]s$/.test(rest))
			});
		}
	}
	return require_fields.splice(site, template, splices);
}
function interpolate(site, template, values) {
	return require_fields.mapOptions(site, values, (option) => {
		const given = option.kind === "sequence" ? option.items : [option];
		const splices = [];
		let next = 0;
		for (const match of template.value.matchAll(/%(?:\((\w+)\))?([-+#\d. ]{0,20}[a-zA-Z%])/g)) {
			const { 0: whole, 1: name, 2: conversion, index: start } = match;
			if (whole === "%%") splices.push({
				start,
				end: start + 1
			});
			else {
				const value = name === void 0 ? given[next++] : require_fields.fieldOf(option, name);
				const isPlain = conversion === "s" || conversion === "d";
				const wide = value && conversion?.endsWith("s") ? require_padding.paddedByFlags(site, value, conversion.slice(0, -1)) : void 0;
				splices.push({
					start,
					end: start + whole.length,
					by: wide ?? formatted(site, value, isPlain)
				});
			}
		}
		return require_fields.splice(site, template, splices);
	});
}
function cleandoc(site, text) {
	return require_fields.mapText(site, require_fields.dedent(site, text, { skipFirstLine: true }), (dedented) => require_fields.trim(site, dedented));
}
function docstring(site, text) {
	if (/^(?:[ \t]{0,79}\n){8}|(?<![ \t])[ \t]{80}/.test(text.value)) return text;
	return text.value === text.source.text.slice(text.start, text.end) ? cleanVerbatim(text) : cleandoc(site, text);
}
function cleanVerbatim(text) {
	const { value, start } = text;
	let margin = 1e400;
	for (const [opening] of value.matchAll(/\n[ \t]*[^ \t\n]/g)) margin = Math.min(margin, opening.length - 2);
	const isBlank = (at) => value[at] === " " || value[at] === "	" || value[at] === "\n";
	let first = 0;
	let end = value.length;
	while (isBlank(first)) first++;
	while (end > first && isBlank(end - 1)) end--;
	return require_checks.decodeText(text, (out) => {
		for (let from = first; from < end;) {
			const next = Math.min(value.indexOf("\n", from) + 1 || end, end);
			out.literal(start + from, start + next);
			for (from = next; from - next < margin && isBlank(from) && value[from] !== "\n";) from++;
		}
	});
}
// src/languages/python/schemas.ts
const JSON_TYPES = [
	["string", /^(?:str|bytes|\w*Url|Path|UUID|date|datetime)$/],
	["integer", /^int$/],
	["number", /^float$/],
	["boolean", /^bool$/],
	["array", /^(?:[lL]ist|[sS]et|[tT]uple|frozenset|Sequence|Iterable)$/],
	["object", /^(?:[dD]ict|Mapping)$/]
];
function withField(site, schema, field) {
	const earlier = [...schema.fields.values()];
	return require_fields.structOf(site, [...earlier, ...require_fields.spreadFields(site, field, earlier)], isField(field) ? field.type : schema.type);
}
function typeSchema(expression, frame) {
	const site = {
		expression,
		frame
	};
	const type = require_fields.evaluate(expression, frame);
	const find = () => frame.run.lazy(site, () => schemaOfType(site, type));
	const result = ("frame" in type ? frame.run.remember(typeSchema, type, find) : find())();
	if (result.kind === "struct") return result;
	return require_fields.struct(site, { anyOf: result.kind === "unknown" && result.isCut ? result : void 0 });
}
function schemaOfType(site, type) {
	const { frame } = site;
	if (type.kind === "class") return classSchema(type);
	if (type.kind === "scalar") return require_fields.struct(site, { type: "null" });
	if (type.kind === "text" && /^\w+$/.test(type.value)) return typeSchema(require_numbers.nameAt(type, type.value, frame.scope), frame);
	if (type.kind === "text" && /["']/.test(type.value)) return require_fields.struct(site, { ["..."]: require_fields.sequence(site, [type]) });
	if (type.kind !== "unknown") return require_fields.struct(site, {});
	const { expression } = type;
	if (expression.kind === "operation") return union(type, expression.operands);
	if (expression.kind === "call") return require_fields.struct(site, { ["..."]: require_fields.sequence(site, [type]) });
	return (expression.kind === "member" ? genericSchema({
		expression,
		frame: type.frame
	}) : void 0) ?? require_fields.struct(site, { type: jsonType(type.path) });
}
function jsonType(path = "") {
	const name = path.slice(path.lastIndexOf(".") + 1);
	return JSON_TYPES.find(([, pattern]) => pattern.test(name))?.[0];
}
function union(site, types) {
	const schemas = types.filter(({ kind }) => kind !== "scalar").map((type) => typeSchema(type, site.frame));
	return schemas.length === 1 ? schemas[0] : require_fields.struct(site, { anyOf: require_fields.sequence(site, schemas) });
}
function genericSchema(site) {
	const { expression, frame } = site;
	const base = require_fields.evaluate(expression.object, frame);
	if (base.kind === "class") return classSchema(base);
	if (base.kind !== "unknown") return void 0;
	const types = expression.property.kind === "array" ? expression.property.items : [expression.property];
	const [first, ...rest] = types;
	const name = base.path?.slice(base.path.lastIndexOf(".") + 1) ?? require_fields.lastName(base.expression);
	if (name === "Literal") return require_fields.struct(site, { enum: require_fields.sequence(site, require_fields.evaluateItems(types, frame)) });
	if (/^(?:Optional|Union|(?:Not)?Required|ReadOnly)$/.test(name ?? "")) return union(site, types);
	if (name === "Annotated" && first) return require_fields.evaluateItems(rest, frame).reduce((schema, note) => annotated(site, schema, note), typeSchema(first, frame));
	const type = jsonType(name);
	if (type === "array") return require_fields.struct(site, {
		type,
		items: union(site, types.filter(({ kind }) => kind !== "opaque"))
	});
	if (type !== "object") return void 0;
	const propertyNames = first && typeSchema(first, frame);
	const isNamed = require_fields.fieldOf(propertyNames, "enum", "description") !== void 0;
	return require_fields.struct(site, {
		type,
		propertyNames: isNamed ? propertyNames : void 0,
		additionalProperties: union(site, rest)
	});
}
function annotated(site, schema, note) {
	const options = require_fields.optionsOf(note);
	if (options.some(isField)) return withField(site, schema, note);
	const call = require_numbers.callBehind(note);
	const called = call && require_fields.lastName(call.expression.callee);
	if (call && called === "Doc") return require_fields.extend(site, schema, { description: require_fields.argument(call, void 0, 0) });
	if (call && called === "WithJsonSchema") return withField(site, schema, require_fields.argument(call, "json_schema", 0) ?? require_fields.ABSENT);
	if (called === "StringConstraints") return require_fields.extend(site, schema, { pattern: call && require_fields.argument(call, "pattern") });
	return options.some(({ kind }) => kind === "text") ? require_fields.extend(site, schema, { description: note }) : schema;
}
function parameterOf({ name, type, value, note }, site) {
	const { frame } = site;
	let schema = type ? typeSchema(type, frame) : require_fields.struct(site, {});
	if (note) schema = require_fields.extend(site, schema, { description: note });
	const given = value && require_fields.evaluate(value, frame);
	if (given && require_fields.optionsOf(given).some(isField)) schema = withField(site, schema, given);
	else if (!isEllipsis(given)) schema = require_fields.extend(site, schema, { default: given });
	const alias = require_fields.fieldOf(schema, "alias");
	const isRequired = !schema.fields.has("default") && (schema.type ?? "Field") === "Field";
	if (alias?.kind !== "text" || require_fields.stringOf(alias) === void 0) return {
		name,
		schema,
		isRequired
	};
	const others = [...schema.fields.values()].filter(({ key }) => key.value !== "alias");
	return {
		name: alias,
		schema: require_fields.structOf(site, others),
		isRequired
	};
}
function mentionsContext(type) {
	if (type?.kind === "operation") return type.operands.some(mentionsContext);
	if (type?.kind === "member" && (type.property.kind !== "text" || require_fields.lastName(type.object) === "Optional")) return mentionsContext(type.object) || mentionsContext(type.property);
	return type !== void 0 && /Context$/.test((type.kind === "text" ? type.value : require_fields.lastName(type)) ?? "");
}
function parametersOf(closure) {
	return closure.expression.parameters.filter(({ name, type, isRest }) => !isRest && !/^(?:self$|cls$|return$|\*)/.test(name.value) && !mentionsContext(type)).map((slot) => parameterOf(slot, closure));
}
function resultSchema({ expression, frame }) {
	const last = expression.parameters.at(-1);
	const schema = last?.type && last.name.value === "return" ? typeSchema(last.type, frame) : void 0;
	const isModel = (value) => value?.kind === "struct" && value.fields.has("properties");
	return schema?.fields.has("description") || schema?.fields.has("enum") || isModel(schema) || isModel(require_fields.fieldOf(schema, "items")) ? schema : void 0;
}
function classSchema(self) {
	return self.frame.run.remember(self.expression, self.frame, () => newClassSchema(self));
}
function newClassSchema(self) {
	const classes = require_fields.ancestry(self).reverse();
	const description = documentation(self);
	const isPublic = ({ name, value }) => !name.value.startsWith("_") && value?.kind !== "function" && value?.kind !== "class";
	if (classes.some(({ expression }) => expression.bases.some((base) => require_fields.lastName(base)?.endsWith("Enum")))) {
		const values = self.expression.members.filter(isPublic).flatMap(({ value }) => value ?? []);
		return require_fields.struct(self, {
			description,
			enum: require_fields.sequence(self, require_fields.evaluateItems(values, self.frame))
		});
	}
	let parameters;
	const all = () => parameters ??= classes.flatMap((owner) => owner.expression.members.filter((slot) => isPublic(slot) && slot.name.value !== "model_config" && isFieldSlot(slot)).map((slot) => parameterOf(slot, owner)));
	const config = self.expression.members.find(({ name }) => name.value === "model_config")?.value;
	const settings = config && require_fields.evaluate(config, self.frame);
	const older = self.expression.members.some(({ name }) => name.value === "Config") && require_fields.classMember(self, "Config");
	const extra = require_fields.fieldOf(settings, "jsonSchemaExtra", "json_schema_extra") ?? (older && older.kind === "class" ? require_fields.classMember(older, "json_schema_extra") : void 0);
	return require_fields.structOf(self, [
		...require_fields.fieldsOf(self, {
			type: "object",
			title: require_fields.fieldOf(settings, "title"),
			description
		}),
		...require_fields.lazyProperties(self, all),
		...extra ? require_fields.spreadFields(self, extra) : []
	]);
}
function isFieldSlot({ type, value }) {
	return type ? type.kind !== "member" || require_fields.lastName(type.object) !== "ClassVar" : value?.kind === "call";
}
// src/languages/python/functions.ts
const MAX_WRAPPERS = 8;
const ENTRY_POINT = /^(?:apply|_?a?run|execute|forward|__call__)$/;
function describe(value, kind) {
	if (value.kind === "class") return describeClass(value, kind);
	return functionsOf(value).map((closure) => {
		const description = documentation(closure);
		const fields = {
			name: functionName(closure),
			description,
			handler: closure,
			...signature(closure, kind)
		};
		return {
			site: declarationOf(closure),
			fields,
			metadata: description && [description]
		};
	});
}
function describeClass(self, kind) {
	const entry = self.expression.members.find(({ name }) => ENTRY_POINT.test(name.value));
	const method = entry && require_fields.classMember(self, entry.name.value);
	const docstrings = method ? [self, method].flatMap((owner) => documentation(owner) ?? []) : [];
	const description = docstrings.length > 0 ? require_fields.either(self, docstrings) : void 0;
	if (self.creation && entry?.name.value === "__call__" && method?.kind === "closure") return [{
		site: self,
		fields: {
			description,
			...signature(method, kind)
		}
	}];
	return description ? [{
		site: self,
		fields: { description }
	}] : [];
}
function signature(closure, kind) {
	const parameters = kind === "tool" || kind === "prompt" ? parametersOf(closure) : [];
	if (kind === "tool") return {
		inputSchema: require_fields.objectSchema(closure, parameters),
		outputSchema: resultSchema(closure)
	};
	const all = parameters.map(({ name, schema, isRequired }) => require_fields.struct(closure, {
		name,
		description: require_fields.fieldOf(schema, "description"),
		required: require_fields.scalar(closure, isRequired)
	}));
	return { arguments: all.length > 0 ? require_fields.sequence(closure, all) : void 0 };
}
function functionsOf(value, wrappers = 0) {
	return require_fields.optionsOf(value).flatMap((option) => {
		const inner = wrappers < MAX_WRAPPERS ? wrappedBy(option) : void 0;
		const found = inner ? functionsOf(inner, wrappers + 1) : [];
		return found.length === 0 && option.kind === "closure" ? [option] : found;
	});
}
function wrappedBy(value) {
	const call = require_numbers.callBehind(value);
	if (call) return require_fields.argument(call, void 0, 0);
	if (value.kind !== "closure") return void 0;
	const wraps = value.expression.decorators.find((one) => one.kind === "call" && require_fields.lastName(one.callee) === "wraps");
	return wraps?.kind === "call" ? require_fields.argument({
		expression: wraps,
		frame: value.frame
	}, void 0, 0) : void 0;
}
function declarationOf({ expression, frame }) {
	const { start } = expression.decorators[0] ?? expression.name ?? expression;
	return {
		expression: {
			...expression,
			start
		},
		frame
	};
}
function documentation(value) {
	if (value.kind !== "closure" && value.kind !== "class") return void 0;
	const written = value.expression.docstring;
	let text = withAssigned(value, "__doc__", written && docstring(value, written));
	for (const assign of value.expression.decorators.toReversed().flatMap((one) => rewritesBy(one, value.frame))) {
		const given = require_fields.evaluate(assign.expression.value, assign.frame);
		const changed = text && assign.expression.operator === "+=" ? require_fields.add(assign, [text, given]) : given;
		text = text ? require_fields.either(value, [text, changed]) : changed;
	}
	return text;
}
function rewritesBy(decorator, frame) {
	const callee = decorator.kind === "call" ? decorator.callee : decorator;
	if (/^(?:tool|prompt|resource)$/.test(require_fields.lastName(callee) ?? "")) return [];
	const spellsIt = (option) => option.kind === "closure" && option.expression.source.text.slice(option.expression.start, option.expression.end).includes("__doc__");
	if (!require_fields.optionsOf(require_fields.evaluate(callee, frame)).some(spellsIt)) return [];
	return require_fields.optionsOf(require_fields.evaluate(decorator, frame)).filter(spellsIt).flatMap((closure) => closure.expression.body().scope.statements.filter((one) => one.kind === "assign" && require_fields.lastName(one.target) === "__doc__").filter(({ value }) => require_fields.lastName(value) !== "__doc__").map((expression) => ({
		expression,
		frame: require_fields.uncalledFrame(closure)
	})));
}
function functionName(value) {
	if (value.kind !== "closure" && value.kind !== "class") return void 0;
	return withAssigned(value, "__name__", void 0) ?? value.expression.name;
}
function withAssigned(owner, attribute, written) {
	const { expression, frame } = owner;
	const found = expression.name && require_fields.resolveName(expression.name.value, frame.scope, frame);
	const isTarget = (target) => target.kind === "member" && require_fields.lastName(target) === attribute;
	const assignments = found?.binding.assignments.filter(({ target }) => isTarget(target)) ?? [];
	if (assignments.length === 0 || !frame.run.spend(assignments.length)) return written;
	const values = assignments.map((assign) => {
		const value = require_fields.evaluate(assign.value, frame);
		return assign.operator === "+=" && written ? require_fields.add({
			expression: assign,
			frame
		}, [written, value]) : value;
	});
	return require_fields.either(owner, written ? [written, ...values] : values);
}
// src/languages/python/guesses.ts
const hasKeyword = ({ expression }, ...keys) => expression.arguments.some(({ keyword }) => keyword && keys.includes(keyword.value));
const kindIn = (text) => /tool|prompt|resource/.exec(text?.toLowerCase() ?? "")?.[0];
function kindRegisteredBy(decorator, { frame, context }) {
	const callee = decorator.kind === "call" ? decorator.callee : decorator;
	const name = require_numbers.ownName(callee, frame);
	if (context.wrappers.has(name)) return kindIn(name) ?? "tool";
	if (decorator.kind === "call" && decorator.arguments.some((one) => one.keyword?.value === "description") && kindIn(name)) return kindIn(name);
	if (callee.kind !== "name" || !require_fields.resolveName(callee.name, callee.scope, frame)?.binding.initial) return void 0;
	const own = require_fields.evaluate(callee, frame);
	if (own.kind !== "closure" && !require_numbers.callBehind(own)) return void 0;
	const { source, start, end } = own.expression;
	return kindIn(/\.(?:add_)?(?:tool|prompt|resource)[(,)]/.exec(source.text.slice(start, end))?.[0]);
}
function ownAnnotation(decorator, visit) {
	const kind = kindRegisteredBy(decorator, visit);
	const row = kind && visit.context.rows.annotation.named(kind)[0];
	const call = decorator.kind === "call" ? {
		expression: decorator,
		frame: visit.frame
	} : void 0;
	return row && {
		row,
		callee: call?.expression.callee ?? decorator,
		call
	};
}
function isDescribed({ type, value }, { frame }) {
	const describes = (expression) => {
		if (expression?.kind === "member") return expression.property.kind === "array" && expression.property.items.some(describes);
		return expression?.kind === "call" && isFieldCall({
			expression,
			frame
		}) && require_fields.fieldOf(require_fields.evaluate(expression, frame), "description") !== void 0;
	};
	return describes(value) || describes(type);
}
const GUESSES = [
	{
		on: "call",
		needs: {},
		match({ expression, frame, parent, context }) {
			return parent?.kind === "function" && parent.decorators.includes(expression) && context.wrappers.has(require_numbers.ownName(expression.callee, frame)) ? [{
				kind: "metadata",
				value: require_fields.ABSENT
			}] : void 0;
		}
	},
	{
		on: "call",
		needs: { pattern: /\)\(\s*[\w.]{1,80}\s*\)/ },
		match(visit) {
			const { callee } = visit.expression;
			const annotation = callee.kind === "call" ? ownAnnotation(callee, visit) : void 0;
			const target = annotation && require_fields.argument(visit, void 0, 0);
			return target && require_annotation.defineAnnotated(visit, annotation, target);
		}
	},
	{
		on: "call",
		needs: { calls: ["Field"] },
		match(visit) {
			if (!hasKeyword(visit, "description", "**") || !isFieldCall(visit)) return void 0;
			const value = visit.parent?.kind === "class" ? require_fields.ABSENT : require_fields.evaluate(visit.expression, visit.frame);
			return [{
				kind: value === require_fields.ABSENT ? "metadata" : "schema",
				value
			}];
		}
	},
	{
		on: "call",
		needs: { pattern: /instructions ?=[^=]/ },
		match(visit) {
			const value = hasKeyword(visit, "instructions") ? require_fields.argument(visit, "instructions") : void 0;
			if (!require_numbers.mayBeText(value) || !visit.context.concernsMcp()) return void 0;
			return /Server$|^__init__$|^InitializeResult$/.test(require_fields.lastName(visit.expression.callee) ?? "") ? require_numbers.defineInstructions(visit, value) : [{
				kind: "metadata",
				value
			}];
		}
	},
	require_padding.descriptionSetByCall,
	{
		on: "call",
		needs: { calls: [
			"model_copy",
			"from_tool",
			"*Transform",
			"*TransformConfig"
		] },
		match(visit) {
			const name = require_fields.lastName(visit.expression.callee) ?? "";
			const isTransform = /^(?:from_tool|(?:Arg|Tool)Transform(?:Config)?)$/.test(name);
			const copied = name === "model_copy" ? require_fields.fieldOf(require_fields.argument(visit, "update"), "description") : void 0;
			const value = isTransform ? require_fields.argument(visit, "description") : copied;
			if (!value || !require_fields.isTextual(value)) return void 0;
			return isTransform ? [{
				kind: "text",
				value,
				label: "text added to tools"
			}] : require_padding.looseText(visit, value);
		}
	},
	{
		on: "call",
		needs: { calls: [
			"*Tool",
			"*ToolDef*",
			"*ToolSpec",
			"*ToolInfo",
			"*Prompt",
			"*_tool",
			"*_prompt"
		] },
		match(visit) {
			const { expression, frame, parent } = visit;
			if (parent?.kind === "function" || parent?.kind === "call" && parent.callee === expression || !hasKeyword(visit, "name", "description", "**")) return void 0;
			const name = require_numbers.ownName(expression.callee, frame);
			const kind = /^(?:[A-Z]\w*)?(?:Tool(?:Def\w*|Spec|Info)?|Prompt)$|^(?:add|register|define|create)_(?:tool|prompt)$/.test(name) ? name.endsWith("Prompt") ? "prompt" : kindIn(name.slice(-20)) : void 0;
			if (!kind && !hasKeyword(visit, "name")) return void 0;
			const object = keywordStruct(visit);
			if (!kind) return require_numbers.matchShapeOf(visit, object, false) ?? require_padding.guessObject({
				...visit,
				parent: void 0,
				label: void 0
			}, object);
			if (!require_fields.fieldOf(object, "name") && !(kind === "tool" && require_fields.fieldOf(object, "description"))) return void 0;
			return require_padding.unlessNamedForPeople(require_numbers.define(visit, kind, require_numbers.readerOf(visit, object), { group: visit.list }));
		}
	},
	{
		on: "function",
		needs: { pattern: /@(?!(?:\w*(?:property|method|validator|serializer|cache|contextmanager)|dataclass|overr?\w+|patch|wraps)\b)\w+[(\r\n]|@[\w.]*(?:tool|prompt|resource)/ },
		match(visit) {
			const annotations = visit.expression.decorators.flatMap((decorator) => ownAnnotation(decorator, visit) ?? []);
			return annotations.length > 0 ? require_annotation.defineDecorated(visit, annotations) : void 0;
		}
	},
	{
		on: "function",
		needs: { calls: ["Field"] },
		match(visit) {
			const { expression, frame } = visit;
			if (!expression.parameters.some((slot) => isDescribed(slot, visit))) return void 0;
			const closure = require_fields.evaluate(expression, frame);
			return [{
				kind: "schema",
				value: require_fields.objectSchema(visit, parametersOf(closure)),
				label: expression.name,
				site: declarationOf(visit)
			}, {
				kind: "metadata",
				value: documentation(closure) ?? require_fields.ABSENT
			}];
		}
	},
	require_padding.describedObject,
	require_padding.copyWithDescription,
	require_padding.looseJsonSchema(true),
	{
		on: "class",
		needs: { calls: ["Field"] },
		match(visit) {
			const { expression, frame } = visit;
			const self = expression.members.some((slot) => isDescribed(slot, visit)) ? require_fields.evaluate(expression, frame) : void 0;
			return self?.kind === "class" ? [{
				kind: "schema",
				value: classSchema(self),
				label: expression.name
			}] : void 0;
		}
	},
	require_padding.describedClass,
	require_padding.assignedDescription
];
// src/languages/python/files.ts
const MAX_STEPS = 32;
const KEEPS_PATH = /^(?:resolve|absolute|abspath|realpath|normpath|fspath|str|open|as_file)$/;
function readFile(site, file) {
	return require_file_paths.readTextAt(site, pathOf(file, site.frame, 0));
}
function pathOf(written, from, steps) {
	if (!written || steps > MAX_STEPS || !from.run.spend(1)) return void 0;
	const value = require_fields.evaluate(written, from);
	if (value.kind !== "unknown") return require_fields.stringOf(value);
	const { expression, frame } = require_numbers.innermost(value);
	const inner = (part) => pathOf(part, frame, steps + 1);
	switch (expression.kind) {
		case "name": return expression.name === "__file__" ? require_file_paths.anchored(frame.program.source.path) : void 0;
		case "operation": return expression.operator === "/" ? joined(expression.operands.map(inner)) : void 0;
		case "call": return pathFromCall({
			expression,
			frame
		}, inner);
		case "member": {
			const { object, property } = expression;
			if (require_fields.lastName(expression) === "parent") return joined([inner(object), ".."]);
			if (object.kind !== "member" || require_fields.lastName(object) !== "parents" || property.kind !== "scalar") return void 0;
			return joined([inner(object.object), "../".repeat(Math.min(Number(property.value) + 1, MAX_STEPS))]);
		}
		default: return;
	}
}
function pathFromCall({ expression, frame }, inner) {
	const { callee } = expression;
	const name = require_fields.lastName(callee) ?? "";
	const given = expression.arguments.filter(({ keyword }) => !keyword).map(({ value }) => value);
	const receiver = callee.kind === "member" ? inner(callee.object) : void 0;
	if (KEEPS_PATH.test(name)) return receiver ?? inner(given[0]);
	if (name === "Path" || name === "join") return joined(given.map(inner));
	if (name === "joinpath") return joined([receiver, ...given.map(inner)]);
	if (name === "with_name") return joined([
		receiver,
		"..",
		inner(given[0])
	]);
	if (name === "dirname") return joined([inner(given[0]), ".."]);
	if (name !== "files") return void 0;
	const { run, program } = frame;
	const isOwn = !given[0] || /^__(?:package|name)__$/.test(require_fields.lastName(given[0]) ?? "");
	const module = isOwn ? void 0 : inner(given[0]);
	const file = module === void 0 ? void 0 : run.project.resolve(module, program.source.path)[0];
	return isOwn || file ? joined([require_file_paths.anchored(file ?? program.source.path), ".."]) : void 0;
}
function joined(parts) {
	return parts.length > 0 && parts.length <= MAX_STEPS && !parts.includes(void 0) ? node_path.posix.join(...parts) : void 0;
}
// src/languages/python/library.ts
function call(site) {
	return modelCall(site) ?? method(site) ?? libraryFunction(site);
}
function method(site) {
	const { callee } = site.expression;
	const name = require_fields.lastName(callee);
	if (callee.kind !== "member" || name === void 0) return void 0;
	const file = name === "read" || name === "read_text" ? readFile(site, callee.object) : void 0;
	if (file) return file;
	const receiver = require_fields.receiverOf(site);
	const results = require_fields.optionsOf(receiver).map((option) => {
		if (option.kind === "text") return stringMethod(site, option, name);
		if (option.kind === "struct") return dictMethod(site, option, name);
		return option.kind === "class" && /^(?:model_json_)?schema$/.test(name) ? classSchema(option) : void 0;
	});
	if (results.every((result) => !result)) return void 0;
	const failed = require_fields.unknown(site);
	return require_fields.either(site, results.map((result) => result ?? failed));
}
function stringMethod(site, text, name) {
	const [first, second, third] = require_fields.positionals(site);
	switch (name) {
		case "strip":
		case "lstrip":
		case "rstrip": return first ? void 0 : require_fields.trim(site, text, name === "strip" ? "both" : name === "lstrip" ? "start" : "end");
		case "ljust":
		case "rjust":
		case "center": return require_padding.padded(site, text, require_padding.countOf(site, first), name === "rjust" ? "start" : "end", second ? require_fields.stringOf(second) ?? "" : " ");
		case "join": return first && require_fields.join(site, first, text);
		case "format": return format(site, text);
		case "replace": return second && !third ? require_fields.replace(site, text, require_fields.stringOf(first) ?? "", second) : void 0;
		case "encode":
		case "decode": {
			const encoding = require_fields.argument(site, "encoding", 0);
			return !encoding || /^utf-?8$/i.test(require_fields.stringOf(encoding) ?? "") ? text : void 0;
		}
		default: return;
	}
}
function dictMethod(site, dict, name) {
	if (dict.fields.has("...") || !site.frame.run.spend(dict.fields.size)) return void 0;
	const each = (item) => require_fields.sequence(site, [...dict.fields.values()].map(({ key, value }) => item(key, value)));
	if (name === "items") return each((key, value) => require_fields.sequence(site, [key, value()]));
	if (name === "values") return each((_, value) => value());
	if (name === "keys") return each((key) => key);
	if (name === "copy") return dict;
	const [key, fallback] = name === "get" ? require_fields.positionals(site) : [];
	const known = require_fields.stringOf(key);
	return known === void 0 ? void 0 : dict.fields.get(known)?.value() ?? fallback;
}
function libraryFunction(site) {
	const first = () => require_fields.argument(site, void 0, 0) ?? require_fields.unknown(site);
	switch (require_fields.calleePath(site)) {
		case "textwrap.dedent": return require_fields.mapText(site, first(), (text) => require_fields.dedent(site, text));
		case "inspect.cleandoc": return require_fields.mapText(site, first(), (text) => cleandoc(site, text));
		case "inspect.getdoc": return require_fields.mapOptions(site, first(), documentation);
		case "format": return paddedBySpecification(site, first(), require_fields.stringOf(require_fields.argument(site, void 0, 1)) ?? "");
		case "str":
		case "gettext.gettext":
		case "pydantic.AnyUrl": return site.expression.arguments.length === 1 ? require_fields.mapText(site, first(), (text) => text) : void 0;
		case "list":
		case "tuple":
		case "set":
		case "frozenset": return require_fields.mapOptions(site, first(), (option) => option.kind === "sequence" ? option : void 0);
		case "dict": {
			const base = require_fields.argument(site, void 0, 0);
			return require_fields.structOf(site, [...base ? require_fields.spreadFields(site, base) : [], ...keywordStruct(site).fields.values()]);
		}
		case "copy.copy":
		case "copy.deepcopy": return first();
		case "json.loads": return require_fields.mapText(site, first(), (text) => require_document.parseEmbeddedJson(site, text));
		case "json.load": {
			const file = site.expression.arguments[0]?.value;
			const text = file && readFile(site, file);
			return text?.kind === "text" ? require_document.parseEmbeddedJson(site, text) : void 0;
		}
		default: return;
	}
}
function operate(site) {
	const { operator, operands } = site.expression;
	if (![
		"%",
		"*",
		"|"
	].includes(operator)) return void 0;
	const [first, ...rest] = operands.map((operand) => require_fields.evaluate(operand, site.frame));
	let result = first;
	for (const right of rest) result = result && combine(site, operator, result, right);
	return result;
}
function combine(site, operator, left, right) {
	if (operator === "|") return left.kind === "struct" && right.kind === "struct" ? require_fields.structOf(site, [...left.fields.values(), ...right.fields.values()]) : void 0;
	const [text, other] = operator === "*" && right.kind === "text" ? [right, left] : [left, right];
	if (!require_fields.optionsOf(text).some(({ kind }) => kind === "text")) return void 0;
	if (operator === "%") return require_fields.mapText(site, text, (template) => interpolate(site, template, other));
	const count = require_padding.countOf(site, other);
	return count !== void 0 ? require_fields.mapText(site, text, (option) => require_fields.repeat(site, option, count)) : void 0;
}
function member(object, key) {
	if (key === "__doc__") return documentation(object);
	if (key === "__name__") return functionName(object);
	return key === "value" && object.kind === "text" ? object : void 0;
}
// src/languages/python/sdks.ts
const AFTER_NAME = [[
	"server?",
	"name",
	"title",
	"description"
], [
	"server?",
	"name?",
	"description?"
]];
const AFTER_FUNCTION = AFTER_NAME.map(([, ...rest]) => ["function", ...rest]);
const FUNCTION = "def add():\n  \"\"\"Adds.\"\"\"";
const listHandler = (kind, name, item) => ({
	form: "annotation",
	kind,
	names: [name],
	signatures: [[]],
	returns: "definitions",
	example: `@server.${name}()\ndef all():\n  return [${item}]`
});
const SDKS = [
	{
		name: "fastapi-mcp",
		docs: "https://github.com/tadata-org/fastapi_mcp#readme",
		forms: [{
			form: "call",
			kind: "server",
			names: ["FastApiMCP"],
			signatures: [[
				"other?",
				"name?",
				"description?"
			]],
			generatesFrom: "functions",
			example: "FastApiMCP(app, description=\"Adds.\")"
		}]
	},
	{
		name: "mcp",
		docs: "https://py.sdk.modelcontextprotocol.io/",
		forms: [
			{
				form: "annotation",
				kind: "tool",
				names: [
					"tool",
					"mcp_tool",
					"register_tool",
					"function_tool"
				],
				signatures: AFTER_NAME,
				example: `@mcp.tool()\n${FUNCTION}`
			},
			{
				form: "annotation",
				kind: "prompt",
				names: [
					"prompt",
					"mcp_prompt",
					"register_prompt"
				],
				signatures: AFTER_NAME,
				example: `@mcp.prompt()\n${FUNCTION}`
			},
			{
				form: "annotation",
				kind: "resource",
				names: [
					"resource",
					"mcp_resource",
					"register_resource"
				],
				signatures: [["server?", "uri?"]],
				example: `@mcp.resource("sums://all")\n${FUNCTION}`
			},
			{
				form: "call",
				kind: "tool",
				names: [
					"add_tool",
					"add_tool_fn",
					"*Tool.from_function"
				],
				signatures: AFTER_FUNCTION,
				example: `${FUNCTION}\nmcp.add_tool(add)`
			},
			{
				form: "call",
				kind: "prompt",
				names: ["add_prompt", "*Prompt.from_function"],
				signatures: AFTER_FUNCTION,
				example: `${FUNCTION}\nPrompt.from_function(add)`
			},
			{
				form: "call",
				kind: "resource",
				names: [
					"add_resource_fn",
					"*Resource.from_function",
					"*Template.from_function"
				],
				signatures: [["function", "uri?"]],
				example: `${FUNCTION}\nFunctionResource.from_function(add, "sums://all")`
			},
			{
				form: "call",
				kind: "tool",
				names: ["Tool"],
				signatures: [[]],
				needs: ["name", "description"],
				example: "types.Tool(name=\"sum\", description=\"Adds.\")"
			},
			{
				form: "call",
				kind: "prompt",
				names: ["Prompt"],
				signatures: [[]],
				needs: ["name"],
				example: "types.Prompt(name=\"sum\", description=\"Adds.\")"
			},
			{
				form: "call",
				kind: "resource",
				names: ["*Resource", "*ResourceTemplate"],
				signatures: [[]],
				needs: ["uri", "uriTemplate"],
				example: "types.Resource(uri=\"sums://all\", name=\"Adds.\")"
			},
			{
				form: "call",
				kind: "server",
				names: [
					"*MCP",
					"*Mcp",
					"*MCPServer",
					"*McpServer"
				],
				signatures: [["name?", "instructions?"]],
				example: "FastMCP(\"Adds.\", instructions=\"Be exact.\")"
			},
			{
				form: "call",
				kind: "server",
				names: ["Server", "InitializationOptions"],
				signatures: [["name?"]],
				isWeak: true,
				needs: ["name", "instructions"],
				example: "Server(\"Adds.\")"
			},
			listHandler("tool", "list_tools", "{\"name\": \"sum\", \"title\": \"Adds.\"}"),
			listHandler("prompt", "list_prompts", "{\"name\": \"sum\", \"title\": \"Adds.\"}"),
			{
				form: "annotation",
				kind: "prompt",
				names: ["get_prompt"],
				signatures: [[]],
				returns: "messages",
				example: "@server.get_prompt()\ndef one(name):\n  return GetPromptResult(messages=[UserMessage(\"Adds.\")])"
			},
			listHandler("resource", "list_resources", "{\"uri\": \"sums://all\", \"title\": \"Adds.\"}")
		]
	},
	{
		name: "fastmcp",
		docs: "https://gofastmcp.com/servers/tools",
		forms: [
			{
				form: "call",
				kind: "tool",
				names: ["tool", "register_tool"],
				signatures: AFTER_FUNCTION.map(([, ...rest]) => ["own function", ...rest]),
				example: `${FUNCTION}\nmcp.tool(add)`
			},
			{
				form: "call",
				kind: "prompt",
				names: ["prompt", "register_prompt"],
				signatures: [["own function", "name?"]],
				example: `${FUNCTION}\nmcp.prompt(add)`
			},
			{
				form: "call",
				kind: "server",
				names: [
					"*MCP.from_openapi",
					"FastMCPOpenAPI",
					"OpenAPIProvider"
				],
				signatures: [["other?"]],
				generatesFrom: "document",
				example: "FastMCP.from_openapi(spec, client=client, name=\"Adds.\")"
			},
			{
				form: "call",
				kind: "server",
				names: ["*MCP.from_fastapi"],
				signatures: [["other?", "name?"]],
				generatesFrom: "functions",
				example: "FastMCP.from_fastapi(app=app, name=\"Adds.\")"
			},
			{
				form: "class",
				kind: "tool",
				names: [
					"*Tool",
					"*ToolBase",
					"*ToolHandler"
				],
				example: "class Sum(Tool):\n  def run(self):\n    \"\"\"Adds.\"\"\""
			}
		]
	}
];
// src/languages/python/syntax/scan.ts
const { APOSTROPHE: APOSTROPHE$1, BACKSLASH: BACKSLASH$1, CLOSE_BRACE, CLOSE_BRACKET, CLOSE_PAREN, COLON, CR, DELETE, FORM_FEED: FORM_FEED$1 } = require_engine.characters_exports;
const { HASH: HASH$1, LF, OPEN_BRACE, OPEN_BRACKET, OPEN_PAREN, QUOTE: QUOTE$1, SPACE: SPACE$1, TAB: TAB$1 } = require_engine.characters_exports;
const MAX_NESTED_FIELDS = 150;
const REST_OF_LINE = /[^\r\n]*/y;
const NO_INDENT = -1;
function isStringPrefix(name) {
	return name.length <= 2 && /^(?:u|r?[bft]?|[bft]r)$/i.test(name);
}
function quotingAt(text, at, prefix) {
	const mark = text.charAt(at);
	const quote = text[at + 1] === mark && text[at + 2] === mark ? mark.repeat(3) : mark;
	if (prefix === "") return {
		quote,
		raw: false,
		bytes: false,
		formatted: false
	};
	return {
		quote,
		raw: /r/i.test(prefix),
		bytes: /b/i.test(prefix),
		formatted: /[ft]/i.test(prefix)
	};
}
var Scanner = class {
	constructor(text, oddNames) {
		this.text = text;
		this.oddNames = oddNames;
		this.indent = 0;
		this.fields = 0;
	}
	endOfComment(at) {
		return require_engine.endOfMatch(REST_OF_LINE, this.text, at);
	}
	nextLine(from) {
		const { text } = this;
		let column = 0;
		let continuedAt = 0;
		for (let at = from; at < text.length; at++) {
			const code = text.charCodeAt(at);
			if (code === SPACE$1) column++;
			else if (code === LF || code === CR) column = continuedAt = 0;
			else if (code === HASH$1) at = this.endOfComment(at) - 1;
			else if (code === TAB$1) column += 8 - column % 8;
			else if (code === FORM_FEED$1) column = 0;
			else if (code === BACKSLASH$1 && isLineEnd(text.charCodeAt(at + 1))) {
				continuedAt ||= column;
				at = endOfEscape(text, at) - 1;
			} else {
				this.indent = continuedAt || column;
				return at;
			}
		}
		this.indent = NO_INDENT;
		return text.length;
	}
	endOfBlock(from, indent) {
		return this.endOfCode(from, indent, false);
	}
	endOfString(from, quoting) {
		if (!quoting.formatted) return this.endOfPlainString(from, quoting.quote);
		let at = this.endOfLiteralPart(from, quoting, false);
		while (this.text.charCodeAt(at) === OPEN_BRACE) at = this.endOfLiteralPart(this.endOfField(at, quoting), quoting, false);
		return at + quoting.quote.length;
	}
	endOfLiteralPart(from, { quote, raw }, inSpecification) {
		const { text } = this;
		const mark = quote.charCodeAt(0);
		for (let at = from; at < text.length; at++) {
			const code = text.charCodeAt(at);
			if (code === OPEN_BRACE || code === CLOSE_BRACE) {
				if (inSpecification) return at;
				if (text.charCodeAt(at + 1) === code) at++;
				else if (code === OPEN_BRACE) return at;
				else throw new require_engine.SyntaxFault("an f-string has a single \"}\"", at);
			} else if (code === BACKSLASH$1) {
				if (!raw && text.startsWith("N{", at + 1)) at = Math.max(require_engine.endOfMatch(/[\w -]*\}/y, text, at + 3) - 1, at);
				else if (text[at + 1] !== "{" && text[at + 1] !== "}") at = endOfEscape(text, at) - 1;
			} else if (code === mark && text.startsWith(quote, at)) {
				if (inSpecification) break;
				return at;
			} else if (isLineEnd(code) && quote.length === 1 && !inSpecification) break;
		}
		throw unclosed(from);
	}
	endOfField(open, quoting) {
		if (++this.fields > MAX_NESTED_FIELDS) throw new require_engine.SyntaxFault("f-strings nest too deeply", open, "limit");
		try {
			let at = this.endOfCode(open + 1, NO_INDENT, true);
			if (this.text.charCodeAt(at) === COLON) at = this.endOfLiteralPart(at + 1, quoting, true);
			while (this.text.charCodeAt(at) === OPEN_BRACE) at = this.endOfLiteralPart(this.endOfField(at, quoting), quoting, true);
			return at + 1;
		} finally {
			this.fields--;
		}
	}
	endOfPlainString(from, quote) {
		const { text } = this;
		if (quote.length === 3) {
			for (let at = text.indexOf(quote, from); at >= 0; at = text.indexOf(quote, at + 1)) {
				let before = at;
				while (text.charCodeAt(before - 1) === BACKSLASH$1) before--;
				if ((at - before) % 2 === 0) return at + 3;
			}
			throw unclosed(from);
		}
		const mark = quote.charCodeAt(0);
		for (let at = from; at < text.length; at++) {
			const code = text.charCodeAt(at);
			if (code === mark) return at + 1;
			if (code === BACKSLASH$1) at = endOfEscape(text, at) - 1;
			else if (code === LF || code === CR) break;
		}
		throw unclosed(from);
	}
	endOfCode(from, indent, inField) {
		const { text, oddNames } = this;
		let brackets = 0;
		for (let at = from; at < text.length; at++) {
			const code = text.charCodeAt(at);
			if (code === SPACE$1 || code > CLOSE_BRACKET && code < OPEN_BRACE) continue;
			if (code === QUOTE$1 || code === APOSTROPHE$1) {
				const quoting = quotingAt(text, at, prefixBefore(text, at));
				at = this.endOfString(at + quoting.quote.length, quoting) - 1;
			} else if (code === LF || code === CR) {
				if (brackets > 0 || inField) continue;
				const next = this.nextLine(at);
				if (this.indent <= indent) return at;
				at = next - 1;
			} else if (code === OPEN_PAREN || code === OPEN_BRACKET || code === OPEN_BRACE) brackets++;
			else if (code === CLOSE_PAREN || code === CLOSE_BRACKET || code === CLOSE_BRACE) {
				if (inField && brackets === 0 && code === CLOSE_BRACE) return at;
				if (--brackets < 0) throw new require_engine.SyntaxFault("a bracket closes nothing", at);
			} else if (code === COLON && inField && brackets === 0) return at;
			else if (code === HASH$1) at = this.endOfComment(at) - 1;
			else if (code === BACKSLASH$1 && isLineEnd(text.charCodeAt(at + 1))) at = endOfEscape(text, at) - 1;
			else if (code >= DELETE && oddNames) {
				const name = require_engine.nameAround(text, at);
				oddNames.push(name);
				at = name.end - 1;
			}
		}
		if (brackets > 0 || inField) throw new require_engine.SyntaxFault("a bracket is never closed", from);
		return text.length;
	}
};
function isLineEnd(code) {
	return code === LF || code === CR;
}
function endOfEscape(text, at) {
	return text.charCodeAt(at + 1) === CR && text.charCodeAt(at + 2) === LF ? at + 3 : at + 2;
}
function prefixBefore(text, quoteAt) {
	let start = quoteAt;
	while (start > quoteAt - 3 && require_engine.isNamePart(text.charCodeAt(start - 1))) start--;
	if (start === quoteAt) return "";
	const name = text.slice(start, quoteAt);
	return isStringPrefix(name) ? name : "";
}
function unclosed(offset) {
	return new require_engine.SyntaxFault("a string is never closed", offset);
}
// src/languages/python/syntax/lexer.ts
const { APOSTROPHE, BACKSLASH, DOT, FORM_FEED, HASH, QUOTE, SPACE, TAB, endOfMatch, endOfName, isDigit, isNamePart } = require_engine.characters_exports;
const NUMERAL = /0x[\da-f_]+|0[ob][\d_]+|[\d_]*\.?[\d_]*(?:e[+-]?\d[\d_]*)?j?/iy;
const OPERATOR = /\.\.\.|->|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=!:])=?|[.;~]/y;
var Lexer = class extends require_engine.CodeParser {
	constructor(..._args) {
		super(..._args);
		this.scanner = new Scanner(this.text);
		this.indent = 0;
		this.brackets = 0;
		this.quoting = quotingAt("", 0, "");
		this.contentStart = 0;
	}
	seek(offset, brackets, after = ":") {
		this.end = offset;
		this.brackets = brackets;
		this.token = after;
		this.next();
	}
	next() {
		const { text } = this;
		let at = this.end;
		if (this.token === "\n") {
			at = this.scanner.nextLine(at);
			this.indent = this.scanner.indent;
		} else {
			this.previousEnd = at;
			at = this.afterBlanks(at);
		}
		this.start = at;
		this.isName = false;
		if (at >= text.length) return this.take(this.token === "\n" || this.token === "" ? "" : "\n", text.length);
		const code = text.charCodeAt(at);
		if (isDigit(code) || code === DOT && isDigit(text.charCodeAt(at + 1))) this.take("0", endOfMatch(NUMERAL, text, at));
		else if (isNamePart(code)) this.takeWord(at);
		else if (code === QUOTE || code === APOSTROPHE) this.takeString(at, "");
		else if (isLineEnd(code)) this.take("\n", at + 1);
		else this.takeOperator(at);
	}
	identifier() {
		if (!this.isName) throw this.expected("a name");
		const { source, start, end } = this;
		const name = this.word();
		const text = name === this.token ? require_checks.literalText(source, start, end) : require_checks.impliedText({
			source,
			start,
			end
		}, name);
		this.count();
		this.next();
		return text;
	}
	word() {
		return /[^\0-~]/.test(this.token) ? this.token.normalize("NFKC") : this.token;
	}
	number() {
		const { start } = this;
		const spelling = this.text.slice(start, this.end).replaceAll("_", "");
		const value = Number(spelling);
		this.next();
		return Number.isFinite(value) ? this.scalar(start, value) : this.opaque(spelling, start);
	}
	afterBlanks(from) {
		const { text } = this;
		let at = from;
		while (at < text.length) {
			const code = text.charCodeAt(at);
			if (code === SPACE || code === TAB || code === FORM_FEED || this.brackets > 0 && isLineEnd(code)) at++;
			else if (code === HASH) at = this.scanner.endOfComment(at);
			else if (code === BACKSLASH && isLineEnd(text.charCodeAt(at + 1))) at = endOfEscape(text, at);
			else break;
		}
		return at;
	}
	take(token, end) {
		this.token = token;
		this.end = end;
	}
	takeWord(at) {
		const end = endOfName(this.text, at);
		const word = this.text.slice(at, end);
		const after = this.text.charCodeAt(end);
		if ((after === QUOTE || after === APOSTROPHE) && isStringPrefix(word)) return this.takeString(end, word);
		this.take(word, end);
		this.isName = true;
	}
	takeString(quoteAt, prefix) {
		this.quoting = quotingAt(this.text, quoteAt, prefix);
		this.contentStart = quoteAt + this.quoting.quote.length;
		this.take("\"", this.scanner.endOfString(this.contentStart, this.quoting));
	}
	takeOperator(at) {
		const mark = this.text.charAt(at);
		if (mark === "(" || mark === "[" || mark === "{") this.brackets++;
		else if (mark === ")" || mark === "]" || mark === "}") this.brackets--;
		else if (mark !== ",") {
			const end = endOfMatch(OPERATOR, this.text, at);
			if (end === at) throw new require_engine.SyntaxFault("Python allows no such character here", at);
			return this.take(this.text.slice(at, end), end);
		}
		this.take(mark, at + 1);
	}
};
// src/unicode/point-named.ts
let pointsByName;
function loadNames() {
	const names = new Map();
	let point = 0;
	let name = "";
	for (const line of require("../tables/names.json")) {
		const [distance, shared, rest] = line.split(",");
		point += Number(distance);
		name = name.slice(0, Number(shared)) + rest;
		names.set(name, point);
	}
	return names;
}
function pointNamed(name) {
	const upper = name.replace(/[a-z]/g, (letter) => letter.toUpperCase());
	const digits = /^CJK UNIFIED IDEOGRAPH-([0-9A-F]{4,5})$/.exec(upper)?.[1];
	if (digits) return require_checks.IDEOGRAPH.has(parseInt(digits, 16)) ? parseInt(digits, 16) : void 0;
	return (pointsByName ??= loadNames()).get(upper);
}
// src/languages/python/syntax/strings.ts
const NAMED = /\\N\{[\w -]+\}/y;
function decodeSegments(source, segments) {
	const first = segments[0];
	if (segments.length === 1) {
		const text = require_checks.literalText(source, first.start, first.end);
		if (!(first.quoting.formatted ? /[\\\r{}]/ : /[\\\r]/).test(text.value)) return text;
	}
	return require_checks.decodeText({
		source,
		start: first.start,
		end: segments.at(-1).end
	}, (out) => {
		for (const segment of segments) spell(source.text, segment, out);
	});
}
function spell(text, { start, end, quoting }, out) {
	let from = start;
	for (let at = start; at < end;) {
		const code = text.charCodeAt(at);
		const isEscape = code === 92 && !quoting.raw;
		const isBrace = quoting.formatted && (code === 123 || code === 125);
		if (!isEscape && !isBrace && code !== 13) {
			at++;
			continue;
		}
		if (at > from) out.literal(from, at);
		if (isEscape) at = spellEscape(text, at, quoting.bytes, out);
		else if (isBrace) out.escape(text.charAt(at), at, at += 2);
		else if (text.charCodeAt(++at) !== 10) out.implied("\n", at - 1, at);
		from = at;
	}
	if (end > from) out.literal(from, end);
}
function spellEscape(text, at, bytes, out) {
	if (isLineEnd(text.charCodeAt(at + 1))) return endOfEscape(text, at);
	const letter = text.charAt(at + 1);
	const short = require_engine.shortEscape(letter);
	if (short) {
		out.escape(short, at, at + 2);
		return at + 2;
	}
	const byte = byteEscape(text, at);
	if (byte && bytes) return require_engine.spellBytes(at, {
		...byte,
		code: byte.code & 255
	}, (offset) => byteEscape(text, offset), out);
	const escape = bytes ? void 0 : byte ?? characterEscape(text, at);
	const end = escape?.end ?? (letter === "N" && !bytes ? require_engine.endOfMatch(NAMED, text, at) : at + 1);
	if (escape) out.escape(String.fromCodePoint(escape.code), at, end);
	else out.literal(at, end);
	return end;
}
function byteEscape(text, at) {
	if (text.startsWith("\\x", at)) return require_engine.hexEscape(text, at);
	const end = require_engine.endOfMatch(/\\[0-7]{1,3}/y, text, at);
	return end > at ? {
		code: parseInt(text.slice(at + 1, end), 8),
		end
	} : void 0;
}
function characterEscape(text, at) {
	const letter = text[at + 1];
	if (letter === "u" || letter === "U") return require_engine.hexEscape(text, at);
	if (letter !== "N") return void 0;
	const end = require_engine.endOfMatch(NAMED, text, at);
	if (end === at) throw new require_engine.SyntaxFault("an escape names no character", at);
	const code = pointNamed(text.slice(at + 3, end - 1));
	return code === void 0 ? void 0 : {
		code,
		end
	};
}
// src/languages/python/syntax/literals.ts
var LiteralParser = class extends Lexer {
	strings() {
		const { source, start } = this;
		const parts = [];
		let formatted = false;
		do {
			const { quoting, contentStart, end, brackets } = this;
			this.count();
			if (quoting.formatted) this.formattedParts(contentStart, quoting, false, parts);
			else parts.push({
				start: contentStart,
				end: end - quoting.quote.length,
				quoting
			});
			formatted ||= quoting.formatted;
			this.seek(end, brackets);
		} while (this.token === "\"");
		return formatted ? this.template(start, this.previousEnd, parts) : decodeSegments(source, parts);
	}
	template(start, end, mixed) {
		const parts = [];
		let run = [];
		const endRun = () => {
			if (run.length > 0) parts.push(decodeSegments(this.source, run));
			run = [];
		};
		for (const part of mixed) if ("kind" in part) {
			endRun();
			parts.push(part);
		} else if (part.end > part.start) run.push(part);
		endRun();
		return {
			kind: "template",
			source: this.source,
			start,
			end,
			parts
		};
	}
	formattedParts(from, quoting, inField, parts) {
		for (let start = from;;) {
			const end = this.scanner.endOfLiteralPart(start, quoting, inField);
			parts.push({
				start,
				end,
				quoting
			});
			if (this.text[end] !== "{") return end;
			start = this.field(end, quoting, parts);
		}
	}
	field(open, quoting, parts) {
		const { source } = this;
		const outer = this.enter();
		this.seek(open + 1, 1);
		let value = this.expressionList();
		const echoes = this.eat("=");
		if (echoes) parts.push(require_checks.literalText(source, open + 1, this.start));
		const conversion = this.eat("!") ? this.identifier().value : echoes && this.sees("}") ? "r" : "s";
		const builtIn = (name, end, ...values) => ({
			kind: "call",
			source,
			start: open,
			end,
			callee: {
				kind: "name",
				source,
				start: open,
				end,
				name,
				scope: this.top
			},
			arguments: values.map((value) => ({ value }))
		});
		let close = this.start;
		if (conversion !== "s") value = builtIn(conversion === "a" ? "ascii" : "repr", close, value);
		if (this.text[close] === ":") {
			const start = close + 1;
			const specification = [];
			close = this.formattedParts(start, quoting, true, specification);
			value = this.text.slice(start, close) === "c" ? builtIn("chr", close + 1, value) : builtIn("format", close + 1, value, this.template(start, close, specification));
		}
		if (this.text[close] !== "}") throw new require_engine.SyntaxFault("expected \"}\"", close);
		parts.push(value);
		this.leave(outer);
		return close + 1;
	}
};
// src/languages/python/syntax/expressions.ts
const NOT = 3;
const COMPARISON = 4;
const BITWISE_OR = 5;
const UNARY = 11;
const POWER = 12;
const PRECEDENCE = new Map([
	"or",
	"and",
	"",
	"< > <= >= == != in not is",
	"|",
	"^",
	"&",
	"<< >>",
	"+ -",
	"* / // % @",
	"",
	"**"
].flatMap((operators, index) => operators === "" ? [] : operators.split(" ").map((operator) => [operator, index + 1])));
const RESERVED = new Set("and as assert async break class continue def del elif else except finally for from global if import in is nonlocal not or pass raise return try while with".split(" "));
const LIST_ENDS = new Set([
	"\n",
	"",
	")",
	"]",
	"}",
	"=",
	":",
	";",
	"in",
	"!",
	":="
]);
var ExpressionParser = class extends LiteralParser {
	constructor(..._args) {
		super(..._args);
		this.scoped = [];
	}
	expressionList(item = () => this.starred()) {
		const { start } = this;
		const first = item();
		if (this.token !== ",") return first;
		const items = [first];
		while (this.eat(",") && !this.endsList()) items.push(item());
		return this.array(start, items);
	}
	endsList() {
		return LIST_ENDS.has(this.token);
	}
	targets() {
		return this.expressionList((start = this.start) => this.eat("*") ? this.spread(start, this.binary(BITWISE_OR)) : this.binary(BITWISE_OR));
	}
	starred() {
		const { start } = this;
		return this.eat("*") ? this.spread(start, this.expression()) : this.expression();
	}
	named() {
		const target = this.starred();
		if (!this.eat(":=")) return target;
		const value = this.expression();
		this.bind(target, value);
		return value;
	}
	expression() {
		if (this.token === "lambda") return this.lambda();
		const { source, start } = this;
		const outer = this.enter();
		let result = this.operations(1);
		if (this.eat("if")) {
			this.sink();
			const test = this.binary(1);
			this.expect("else");
			const arms = [result, this.expression()];
			result = {
				kind: "choice",
				source,
				start,
				end: this.previousEnd,
				test,
				arms
			};
		}
		this.leave(outer);
		return result;
	}
	binary(lowest) {
		const outer = this.enter();
		const result = this.operations(lowest);
		this.leave(outer);
		return result;
	}
	operations(lowest) {
		const { start } = this;
		let left = this.unary();
		let operands = [];
		let previous = "";
		for (let level; (level = PRECEDENCE.get(this.token) ?? 0) >= lowest;) {
			const operator = this.operator(level);
			if (operator !== previous) {
				this.sink();
				operands = [left];
			}
			operands.push(this.binary(level === POWER ? UNARY : level + 1));
			left = this.operation(operator, start, operands);
			previous = operator;
		}
		return left;
	}
	operator(level) {
		const { token } = this;
		this.next();
		if (level < NOT) return token === "or" ? "||" : "&&";
		if (level !== COMPARISON) return token;
		if (token === "is") return this.eat("not") ? "!==" : "===";
		if (token === "not") this.expect("in");
		return token === "not" ? "not in" : token;
	}
	unary() {
		const { token, start } = this;
		if (token !== "not" && token !== "-" && token !== "+" && token !== "~" && token !== "await") return this.postfix();
		this.next();
		const operand = this.binary(token === "not" ? NOT : UNARY);
		return token === "await" ? operand : this.operation(token === "not" ? "!" : token, start, [operand]);
	}
	postfix() {
		const { source, start } = this;
		let result = this.atom();
		for (let { token } = this; token === "." || token === "(" || token === "["; {token} = this) {
			this.sink();
			this.next();
			if (token === ".") result = this.member(start, result, this.identifier());
			else if (token === "(") {
				const list = this.argumentList();
				result = {
					kind: "call",
					source,
					start,
					end: this.previousEnd,
					callee: result,
					arguments: list
				};
			} else {
				const index = this.subscript();
				this.expect("]");
				result = this.member(start, result, index);
			}
		}
		return result;
	}
	subscript() {
		const { start } = this;
		const items = [this.slice()];
		if (!this.sees(",")) return items[0];
		while (this.eat(",") && !this.sees("]")) items.push(this.slice());
		return this.array(start, items);
	}
	slice() {
		const { start } = this;
		const bound = () => this.sees(":") || this.sees(",") || this.sees("]") ? this.scalar(this.previousEnd, null) : this.named();
		const bounds = [this.sees(":") ? bound() : this.named()];
		while (bounds.length < 3 && this.eat(":")) bounds.push(bound());
		return bounds.length === 1 ? bounds[0] : this.opaque("slice", start, bounds);
	}
	argumentList() {
		const { source } = this;
		const list = [];
		while (this.token !== ")") {
			const { start, end, token } = this;
			const mark = this.scoped.length;
			if (this.eat("**")) list.push({
				keyword: require_checks.literalText(source, start, end),
				value: this.expression()
			});
			else {
				const value = this.named();
				if (value.kind === "name" && this.eat("=")) {
					const keyword = value.name === token ? require_checks.literalText(source, start, end) : require_checks.impliedText(value, value.name);
					list.push({
						keyword,
						value: this.expression()
					});
				} else list.push({ value: this.comprehension(start, mark, value) });
			}
			if (!this.eat(",")) break;
		}
		this.expect(")");
		return list;
	}
	atom() {
		const { token, start } = this;
		if (token === "\"") return this.strings();
		if (token === "0") return this.number();
		if (token === "(" || token === "[" || token === "{") return this.display();
		if (this.eat("...")) return this.opaque("...", start);
		if (!this.isName || RESERVED.has(token)) throw this.expected("an expression");
		const name = this.word();
		this.next();
		if (token === "None") return this.scalar(start, null);
		if (token === "True" || token === "False") return this.scalar(start, token === "True");
		if (token !== "yield") return this.name(name, start, this.previousEnd);
		this.eat("from");
		return this.opaque("yield", start, this.endsList() ? [] : [this.expressionList()]);
	}
	name(name, start, end) {
		const result = {
			kind: "name",
			source: this.source,
			start,
			end,
			name,
			scope: this.scope
		};
		this.scoped.push(result);
		return result;
	}
	lambda() {
		const { source, start, scope: parent } = this;
		const outer = this.enter();
		this.next();
		const parameters = this.parameters(":");
		const scope = this.scope = require_engine.newScope(parent);
		this.scoped.push(scope);
		this.declareParameters(parameters);
		const body = {
			scope,
			returns: [this.expression()]
		};
		scope.statements.push(...body.returns);
		this.scope = parent;
		this.leave(outer);
		return {
			kind: "function",
			source,
			start,
			end: this.previousEnd,
			parameters,
			decorators: [],
			body: () => body
		};
	}
	declareParameters(parameters) {
		for (const { name } of parameters) if (name.value !== "return") this.declare(name.value.replace("**", ""), name);
	}
	parameters(closer) {
		const { source } = this;
		const slots = [];
		while (this.token !== closer) {
			const { start, token } = this;
			if (!(this.eat("*") || this.eat("**") || this.eat("/")) || this.isName) {
				const bare = this.identifier();
				const name = token === "**" ? require_checks.impliedText(bare, token + bare.value) : bare;
				const type = closer === ")" && this.eat(":") ? this.starred() : void 0;
				const value = this.eat("=") ? this.expression() : void 0;
				slots.push({
					source,
					start,
					end: this.previousEnd,
					name,
					value,
					type,
					isRest: token === "*"
				});
			}
			if (!this.eat(",")) break;
		}
		this.expect(closer);
		return slots;
	}
};
// src/languages/python/syntax/displays.ts
var DisplayParser = class extends ExpressionParser {
	constructor(..._args) {
		super(..._args);
		this.borrowed = new Map();
	}
	display() {
		const { source, start, token } = this;
		const closer = token === "(" ? ")" : token === "[" ? "]" : "}";
		const mark = this.scoped.length;
		const items = [];
		const properties = [];
		let hasComma = false;
		let generated;
		this.next();
		while (this.token !== closer) {
			const itemStart = this.start;
			let item;
			if (closer === "}" && this.eat("**")) {
				item = this.spread(itemStart, this.expression());
				properties.push({ value: item });
			} else {
				item = this.named();
				if (closer === "}" && this.eat(":")) {
					const value = this.expression();
					properties.push({
						key: item,
						value
					});
					if (this.startsClause()) item = this.array(itemStart, [item, value]);
				} else items.push(item);
			}
			if (this.startsClause() && !hasComma) generated = this.comprehension(start, mark, item);
			else if (closer === ")" && this.eat("as")) this.bind(this.expression(), item);
			if (generated || !this.eat(",")) break;
			hasComma = true;
		}
		if (properties.length > 0 && items.length > 0) throw this.expected("\":\" after each key");
		this.expect(closer);
		if (generated) return generated;
		if (closer === "}" && items.length === 0) return {
			kind: "object",
			source,
			start,
			end: this.previousEnd,
			properties
		};
		return closer === ")" && items.length === 1 && !hasComma ? items[0] : this.array(start, items);
	}
	startsClause() {
		return this.token === "for" || this.token === "async";
	}
	comprehension(start, mark, element) {
		if (!this.startsClause()) return element;
		const parent = this.scope;
		const scope = require_engine.newScope(parent);
		for (const user of this.scoped.splice(mark)) if ("scope" in user) user.scope = user.scope === parent ? scope : user.scope;
		else if (user.parent === parent) user.parent = scope;
		this.scoped.push(scope);
		this.sink();
		const children = [element];
		while (this.startsClause()) {
			this.eat("async");
			this.expect("for");
			const isFirst = children.length === 1;
			this.scope = scope;
			const targets = this.targets();
			this.expect("in");
			this.scope = isFirst ? parent : scope;
			const collection = this.binary(1);
			this.scope = scope;
			this.bind(targets, this.element(collection));
			children.push(collection);
			while (this.eat("if")) children.push(this.binary(1));
		}
		this.scope = parent;
		return this.opaque("comprehension", start, children);
	}
	bind(target, value) {
		if (target.kind === "array") {
			const isParallel = value.kind === "array" && value.items.length === target.items.length && !value.items.some(({ kind }) => kind === "spread");
			const { source, start, end } = value;
			target.items.forEach((item, index) => {
				const property = {
					kind: "scalar",
					source,
					start,
					end,
					value: index
				};
				const part = isParallel ? value.items[index] : void 0;
				this.bind(item, part ?? {
					kind: "member",
					source,
					start,
					end,
					object: value,
					property
				});
			});
		} else if (target.kind === "spread") this.bind(target.argument, this.opaque("rest", target.start));
		else if (target.kind === "name" && this.isFree(target.name)) this.declare(target.name, target, value);
		else this.write(target, "=", value);
	}
	isFree(name) {
		return !this.scope.bindings.has(name) && !this.borrowed.get(this.scope)?.has(name);
	}
};
// src/languages/python/syntax/simple-statements.ts
var SimpleStatementParser = class extends DisplayParser {
	constructor(..._args) {
		super(..._args);
		this.classes = new Map();
	}
	get classBody() {
		return this.classes.get(this.scope);
	}
	openClass(body) {
		this.classes.set(body.scope, body);
		this.scope = body.scope;
	}
	emit(expression) {
		(this.classBody?.outside ?? this.scope).statements.push(expression);
	}
	define(name, value, type) {
		if (value) this.bind(this.name(name.value, name.start, name.end), value);
		const members = this.classBody?.members;
		if (members) {
			this.lastField = {
				source: this.source,
				start: name.start,
				end: this.previousEnd,
				name,
				value,
				type
			};
			members.push(this.lastField);
		} else {
			if (type) this.emit(type);
			if (value) this.emit(value);
		}
	}
	simpleStatements() {
		do
			this.simpleStatement();
		while (this.eat(";") && !this.sees("\n"));
		this.expect("\n");
	}
	simpleStatement() {
		const field = this.lastField;
		this.lastField = void 0;
		switch (this.token) {
			case "pass":
			case "break":
			case "continue": return this.next();
			case "import": return this.importModules();
			case "from": return this.importNames();
			case "global":
			case "nonlocal": return this.borrowNames();
			case "return":
			case "raise":
			case "assert":
			case "del": return this.keywordStatement();
			default: return this.expressionStatement(field);
		}
	}
	keywordStatement() {
		const { token } = this;
		this.next();
		if (this.endsList()) return;
		const value = this.expressionList();
		this.emit(token === "del" ? this.operation("delete", value.start, value.kind === "array" ? value.items : [value]) : value);
		if (token === "return") this.returns.push(this.underCondition(value));
		if (token === "raise" && this.eat("from")) this.emit(this.expression());
	}
	borrowNames() {
		const names = this.borrowed.get(this.scope) ?? new Set();
		if (this.scope !== this.top) this.borrowed.set(this.scope, names);
		this.next();
		do
			names.add(this.identifier().value);
		while (this.eat(","));
	}
	expressionStatement(field) {
		let first = this.expressionList();
		if (first.kind === "name" && first.name === "type" && this.isName) {
			const alias = this.identifier();
			this.typeParameters();
			first = this.name(alias.value, alias.start, alias.end);
		}
		const operator = this.token;
		if (operator === "=" || operator === ":") return this.assignment(first);
		if (operator.length > 1 && operator.endsWith("=")) {
			this.next();
			return this.emit(this.write(first, operator, this.expressionList()));
		}
		const members = this.classBody?.members;
		if (first.kind === "text" && field && members?.at(-1) === field) members[members.length - 1] = {
			...field,
			note: first
		};
		else this.emit(first);
		this.noteMutation(first);
	}
	assignment(first) {
		const type = this.eat(":") ? this.expression() : void 0;
		const targets = [first];
		while (this.eat("=")) targets.push(this.expressionList());
		const value = targets.length > 1 ? targets.pop() : void 0;
		for (const target of targets.slice(1)) this.bind(target, value);
		if (first.kind === "name") return this.define(require_checks.impliedText(first, first.name), value, type);
		if (type) this.emit(type);
		if (value && first.kind === "member") return this.emit(this.write(first, "=", value));
		if (value) this.bind(first, value);
		this.emit(value ?? first);
	}
	noteMutation(call) {
		if (call.kind !== "call" || call.callee.kind !== "member" || call.callee.property.kind !== "text") return;
		const { object, property } = call.callee;
		const last = call.arguments.at(-1)?.value;
		if (!last) return;
		if (/^(?:append|insert|add)$/.test(property.value)) this.write(object, "+=", this.array(last.start, [last]));
		else if (/^(?:extend|update)$/.test(property.value)) this.write(object, "+=", last);
	}
	dottedName() {
		const parts = [this.identifier().value];
		while (this.eat(".")) parts.push(this.identifier().value);
		return parts.join(".");
	}
	importModules() {
		this.next();
		do {
			const { start } = this;
			const module = this.dottedName();
			const [first = module] = module.split(".", 1);
			const alias = this.eat("as") ? this.identifier().value : void 0;
			if (alias || this.isFree(first)) this.bindImport(alias ?? first, start, alias ? module : first);
		} while (this.eat(","));
	}
	importNames() {
		this.next();
		let module = "";
		for (; this.sees(".") || this.sees("..."); this.next()) module += this.token;
		if (!this.sees("import")) module += this.dottedName();
		this.expect("import");
		if (this.eat("*")) return void this.starImports.push(module);
		const folder = module === "." ? "" : `/${module.replaceAll(".", "/")}`;
		const isOwnPackage = `/${this.source.path}`.endsWith(`${folder}/__init__.py`);
		const isBracketed = this.eat("(");
		do {
			const { start, value: name } = this.identifier();
			const local = this.eat("as") ? this.identifier().value : name;
			if (isOwnPackage) this.bindImport(local, start, `.${name}`);
			else this.bindImport(local, start, module, name);
		} while (this.eat(",") && !this.sees(")"));
		if (isBracketed) this.expect(")");
	}
	bindImport(local, start, module, name) {
		const at = {
			start,
			end: this.previousEnd
		};
		this.bind(this.name(local, start, at.end), {
			kind: "import",
			source: this.source,
			start,
			end: at.end,
			module,
			name
		});
	}
};
// src/languages/python/syntax/statements.ts
var PythonParser = class extends SimpleStatementParser {
	constructor(..._args) {
		super(..._args);
		this.failedTests = [];
	}
	parse() {
		this.seek(0, 0, "\n");
		while (this.indent === 0) this.statement();
		const [docstring] = this.top.statements;
		if (docstring?.kind === "text" && !this.top.bindings.has("__doc__")) this.declare("__doc__", docstring, docstring);
		if (!this.sees("")) throw this.expected("less indentation");
		this.settle();
		const { source, top, starImports, conditions } = this;
		return {
			language: "python",
			source,
			scope: top,
			starImports,
			conditions
		};
	}
	writesOutward({ start, end }) {
		this.outwardWrites ??= Array.from(this.text.matchAll(/(?:global|nonlocal) \w+ ?[,;#\r\n]|(?:__doc__|description["']\]) ?\+?=[^=]/g), ({ index }) => index);
		return (this.outwardWrites[require_checks.lastAtMost(this.outwardWrites, end, (offset) => offset)] ?? -1) >= start;
	}
	statement() {
		const { indent, start, failedTests } = this;
		this.failedTests = [];
		this.scoped.length = 0;
		this.count();
		const decorators = [];
		while (this.eat("@")) {
			decorators.push(this.named());
			this.expect("\n");
		}
		this.eat("async");
		if (this.eat("def")) return this.functionDefinition(indent, decorators);
		if (this.eat("class")) return this.classDefinition(start, indent, decorators);
		if (decorators.length > 0) throw this.expected("a function or a class");
		if (this.sees("if") || this.sees("elif") || this.sees("else")) return this.branch(indent, this.sees("if") ? [] : failedTests);
		if (!this.header()) return this.simpleStatements();
		this.expect(":");
		this.suite(indent);
		this.failedTests = [];
	}
	branch(indent, failed) {
		const { condition: outer, start } = this;
		const test = this.eat("else") ? void 0 : (this.next(), this.named());
		if (test) this.emit(test);
		const own = test && this.scope !== this.top && require_fields.hasSetting(test, ["self", "cls"]) ? [test] : [];
		const tests = [...failed, ...own];
		if (tests.length > 0) this.condition = this.operation("&&", start, outer ? [outer, ...tests] : tests);
		const opposites = own.map((one) => this.operation("!", one.start, [one]));
		this.expect(":");
		this.suite(indent);
		this.condition = outer;
		this.failedTests = test ? [...failed, ...opposites].slice(0, 16) : [];
	}
	header() {
		const { token } = this;
		if (this.eat("while")) this.emit(this.named());
		else if (this.eat("for")) {
			const targets = this.targets();
			this.expect("in");
			const collection = this.expressionList();
			this.emit(collection);
			this.bind(targets, this.element(collection));
		} else if (this.eat("with") || this.eat("except")) {
			if (token === "except") this.eat("*");
			while (!this.sees(":")) {
				const value = this.expression();
				this.emit(value);
				if (this.eat("as")) this.bind(this.expression(), token === "with" ? value : this.opaque("error", value.start));
				if (!this.eat(",")) break;
			}
		} else if (token === "match" && this.startsSoftClause()) {
			this.next();
			this.emit(this.expressionList(() => this.named()));
		} else if (token === "case" && this.startsSoftClause()) {
			this.passOver(() => this.brackets === 0 && (this.sees(":") || this.sees("if")));
			if (this.eat("if")) this.emit(this.named());
		} else return this.eat("try") || this.eat("finally");
		return true;
	}
	startsSoftClause() {
		const { start } = this;
		this.next();
		const isVariable = this.sees(":") || this.sees(".");
		const stops = [
			":",
			"=",
			";",
			"\n",
			""
		];
		while (!isVariable && !this.sees("") && (this.brackets > 0 || !stops.includes(this.token))) this.next();
		const isClause = !isVariable && this.sees(":");
		this.seek(start, 0);
		return isClause;
	}
	passOver(isDone) {
		while (!isDone()) {
			if (this.sees("") || this.sees("\n")) throw this.expected("a closing bracket");
			if (this.sees("\"")) this.emit(this.strings());
			else this.next();
		}
	}
	typeParameters() {
		if (!this.sees("[")) return;
		this.passOver(() => this.brackets === 0);
		this.expect("]");
	}
	suite(outerIndent) {
		if (!this.eat("\n")) return this.simpleStatements();
		const { indent } = this;
		if (indent <= outerIndent) throw this.expected("an indented block");
		const outer = this.enter();
		while (this.indent === indent) this.statement();
		if (this.indent > outerIndent) throw this.expected("the indentation of an enclosing block");
		this.leave(outer);
	}
	docstring(outerIndent) {
		this.expect(":");
		if (this.eat("\n") && this.indent <= outerIndent) throw this.expected("an indented block");
		let parentheses = 0;
		while (this.eat("(")) parentheses++;
		if (!this.sees("\"") || this.quoting.bytes || this.quoting.formatted) return void 0;
		const text = this.strings();
		while (parentheses > 0 && this.eat(")")) parentheses--;
		return text.kind === "text" && parentheses === 0 && (this.sees("\n") || this.sees(";")) ? text : void 0;
	}
	functionDefinition(indent, decorators) {
		const { source, classBody } = this;
		const name = this.identifier();
		this.typeParameters();
		this.expect("(");
		const parameters = this.parameters(")");
		if (this.eat("->")) {
			const type = this.expression();
			parameters.push({
				source,
				start: type.start,
				end: type.end,
				name: require_checks.impliedText(type, "return"),
				type
			});
		}
		const bodyStart = this.end;
		const docstring = this.docstring(indent);
		const start = docstring ? this.start : bodyStart;
		const skip = () => {
			const end = this.scanner.endOfBlock(start, indent);
			this.seek(end, 0);
			this.next();
			return end;
		};
		this.start = start;
		const body = this.functionBody(classBody?.outside ?? this.scope, skip, () => {
			this.declareParameters(parameters);
			this.seek(bodyStart, 0);
			this.suite(indent);
		});
		const literal = {
			kind: "function",
			source,
			start,
			end: this.previousEnd,
			name,
			parameters,
			decorators,
			docstring,
			body
		};
		this.define(name, literal);
	}
	classDefinition(start, indent, decorators) {
		const { source, scope } = this;
		const name = this.identifier();
		this.typeParameters();
		const bases = [];
		for (const { keyword, value } of this.eat("(") ? this.argumentList() : []) if (keyword) this.emit(value);
		else bases.push(value);
		const bodyStart = this.end;
		const docstring = this.docstring(indent);
		const members = [];
		const outside = this.classBody?.outside ?? scope;
		this.openClass({
			members,
			scope: require_engine.newScope(outside),
			outside
		});
		this.seek(bodyStart, 0);
		this.suite(indent);
		this.scope = scope;
		this.define(name, {
			kind: "class",
			source,
			start,
			end: this.previousEnd,
			name,
			bases,
			decorators,
			docstring,
			members
		});
	}
};
// src/languages/python/syntax/read.ts
function readPython(source) {
	return require_document.readProgram(source, {
		name: "Python",
		parse(_, report) {
			const problem = encodingProblem(source.text);
			if (problem) report(problem);
			return new PythonParser(source, report).parse();
		},
		findOddNames: (text, found) => new Scanner(text, found).endOfBlock(0, -1)
	});
}
function encodingProblem(text) {
	const declarations = text.split(/\r\n?|\n/, 2).filter((line) => line.trimStart().startsWith("#"));
	const name = /coding[:=][ \t]*([-\w.]+)/.exec(declarations.join("\n"))?.[1];
	if (name === void 0 || /^utf[-_]?8|ascii$/i.test(name)) return void 0;
	const message = "it declares an encoding other than UTF-8, so Python may read other characters in it";
	if (/^u7|utf.?7|escape|hz|2022|idna|puny/i.test(name)) return {
		code: "limit",
		message
	};
	return /[^\0-~]/.test(text) ? {
		code: "malformed",
		message
	} : void 0;
}
// src/languages/python/tokens.ts
const STRING_OPENING = /([a-zA-Z]{0,2})["']/y;
const CONTINUATION = /\\(?:\r\n?|\n)/y;
var PythonScanner = class extends require_scanner.Scanner {
	constructor(..._args) {
		super(..._args);
		this.strings = new Scanner(this.text);
	}
	readSpecial(character) {
		if (character === "#") this.skipLine();
		else if (character === "\\") this.at += this.match(CONTINUATION)?.[0].length ?? 0;
		else if ("\"'rbfutRBFUT".includes(character)) {
			const prefix = this.match(STRING_OPENING)?.[1];
			if (prefix !== void 0 && isStringPrefix(prefix)) this.readString(prefix);
		}
	}
	readString(prefix) {
		const { source, text, at: start } = this;
		const quoting = quotingAt(text, start + prefix.length, prefix);
		const { length } = quoting.quote;
		const from = start + prefix.length + length;
		if (quoting.formatted) {
			const parts = this.readFormatted(from, quoting, false);
			return this.addLiteral("string", start, this.at + length, parts);
		}
		const end = this.strings.endOfString(from, quoting);
		this.addLiteral("string", start, end, [decodeSegments(source, [{
			start: from,
			end: end - length,
			quoting
		}])]);
	}
	readFormatted(from, quoting, inSpecification) {
		const parts = [];
		for (let start = from;; start = this.at) {
			const end = this.at = this.strings.endOfLiteralPart(start, quoting, inSpecification);
			const isField = this.sees("{");
			if (end > start || !isField && parts.length === 0) parts.push(decodeSegments(this.source, [{
				start,
				end,
				quoting
			}]));
			if (!isField) return parts;
			parts.push(this.interpolation(end, end + 1, () => this.readField(quoting)));
		}
	}
	readField(quoting) {
		if (this.readThrough("}:") === "}") return;
		this.addPlain("punctuation", this.at--);
		const start = this.at;
		const parts = this.readFormatted(start, quoting, true);
		if (!this.sees("}")) throw new require_engine.SyntaxFault("expected \"}\"", this.at);
		this.addLiteral("string", start, this.at, parts);
		this.at++;
	}
};
function withDocstrings(source, tokens) {
	const result = [];
	let [brackets, isInHeader] = [0, false];
	for (let index = 0; index < tokens.length; index++) {
		const token = tokens[index];
		const followsHeader = isInHeader && brackets === 0 && tokens[index - 1]?.value === ":";
		isInHeader = isInHeader && !followsHeader || token.value === "def" || token.value === "class";
		if (token.kind === "punctuation" && token.value.length === 1) brackets += "([{".includes(token.value) ? 1 : ")]}".includes(token.value) ? -1 : 0;
		let end = index;
		if (brackets === 0 && (token.afterLineBreak || followsHeader)) while (isPlainString(tokens[end]) && (end === index || !tokens[end]?.afterLineBreak)) end++;
		const next = tokens[end];
		if (end === index || next && !next.afterLineBreak && next.value !== ";") result.push(token);
		else {
			const parts = tokens.slice(index, end).flatMap((one) => require_engine.isLiteral(one) ? one.parts : []);
			const at = {
				source,
				start: parts[0].start,
				end: parts.at(-1).end
			};
			const { start, afterLineBreak } = token;
			const text = require_engine.trimDocstring(require_checks.concatTexts(at, parts));
			result.push({
				kind: "doc",
				value: "",
				start,
				end: tokens[end - 1].end,
				afterLineBreak,
				text
			});
			index = end - 1;
		}
	}
	return result;
}
const isPlainString = (token) => require_engine.isLiteral(token) && token.parts.every(({ kind }) => kind === "text");
function tokenize(source) {
	const { tokens, problem } = new PythonScanner(source).tokenize();
	return {
		tokens: withDocstrings(source, tokens),
		problem: problem ?? encodingProblem(source.text)
	};
}
// src/languages/python/reader.ts
const reader = {
	tokenize,
	proseRules: {
		joinsAdjacentStrings: true,
		docs: "after",
		logCalls: [require_rules.LOGGER_CALL, /^(?:print|warnings\.warn|sys\.stderr\.write|(?:click|typer)\.s?echo)$/],
		logDestination: "file",
		patternCalls: [/^(?:re|regex)\.(?:compile|(?:full)?match|search|subn?|split|find(?:all|iter))$/]
	},
	parse: readPython,
	runtime: {
		selfNames: ["self", "cls"],
		submodule: require_engine.submodule,
		call,
		operate,
		member,
		isImmutable: isField
	},
	conventions: {
		sdks: SDKS,
		guesses: GUESSES,
		parsesLazily: true,
		toSchema: (_, given) => given.kind === "class" ? classSchema(given) : given,
		describe
	}
};
exports.reader = reader;
