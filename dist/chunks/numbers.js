"use strict";
const require_engine = require("./engine.js");
const require_fields = require("./fields.js");
// src/recognition/forms/callee.ts
function ownName(expression, frame) {
	if (expression.kind === "name") {
		const base = expression.name === "super" ? frame.self?.expression.bases[0] : void 0;
		if (base) return require_fields.lastName(base)?.replace(/Base$/, "") ?? "";
		const initial = require_fields.resolveName(expression.name, expression.scope, frame)?.binding.initial;
		const imported = initial?.kind === "import" ? initial.name : void 0;
		return imported === void 0 || /^default$|\./.test(imported) ? expression.name : imported;
	}
	if (expression.kind !== "member") return "";
	const { object, property } = expression;
	if (property.kind === "text") return property.value;
	return (property.kind === "operation" || property.kind === "template" || frame.program.exports ? require_fields.stringOf(require_fields.evaluate(property, frame)) : require_fields.lastName(object)) ?? "";
}
function qualifiedName(callee, frame) {
	const name = ownName(callee, frame);
	return callee.kind === "member" && callee.object.kind !== "call" ? `${ownName(callee.object, frame)}.${name}` : name;
}
function subjectOf(callee, method) {
	return callee.kind === "member" && require_fields.lastName(callee) === method ? callee.object : void 0;
}
function directCall({ expression, frame }) {
	const { callee, arguments: given } = expression;
	const subject = subjectOf(callee, "call") ?? subjectOf(callee, "apply");
	if (subject && require_fields.lastName(subject) === "Reflect" && callee.kind === "member" && given[0]) return directCall({
		expression: {
			...expression,
			callee: {
				...callee,
				object: given[0].value
			},
			arguments: given.slice(1)
		},
		frame
	});
	if (subject) {
		const list = require_fields.lastName(callee) === "apply" ? given[1]?.value : void 0;
		const spread = list && [{ value: {
			...list,
			kind: "spread",
			argument: list
		} }];
		return {
			...expression,
			callee: subject,
			arguments: spread ?? given.slice(1)
		};
	}
	const initial = callee.kind === "name" ? require_fields.resolveName(callee.name, callee.scope, frame)?.binding.initial : void 0;
	const bound = initial?.kind === "call" && initial.arguments.length === 1 && subjectOf(initial.callee, "bind");
	const original = initial?.kind === "member" ? initial : bound;
	return original ? {
		...expression,
		callee: original
	} : void 0;
}
function receiverGroup(callee, frame) {
	return callee.kind === "member" ? require_fields.serverGroup(callee.object, frame) : void 0;
}
// src/evaluator/origins.ts
function innermost(value) {
	let inner = value;
	while (inner.inputs?.length === 1 && inner.inputs[0]?.kind === "unknown") inner = inner.inputs[0];
	return inner;
}
function callBehind(value) {
	if (value?.kind !== "unknown") return void 0;
	const { expression, frame } = innermost(value);
	return expression.kind === "call" ? {
		expression,
		frame
	} : void 0;
}
function completed(value) {
	if (value.kind !== "options") return value;
	const last = value.options.at(-1);
	const result = value.options.at(-2);
	const grown = last?.kind === "unknown" && last.inputs?.length === 1 ? last.inputs[0] : void 0;
	return (result?.kind === "struct" || result?.kind === "sequence") && grown?.kind === result.kind ? result : value;
}
function nameAt({ source, start, end }, name, scope) {
	return {
		kind: "name",
		source,
		start,
		end,
		name,
		scope
	};
}
function withAmendments({ expression, frame }) {
	const names = frame.run.remember(amendedNames, frame.scope, () => amendedNames(frame.scope, new Map()));
	return completed(require_fields.evaluate(names.get(expression) ?? expression, frame));
}
function amendedNames(scope, names) {
	const isAmended = ({ assignments }) => assignments.length > 0 && assignments.every(({ target }) => target.kind === "member");
	for (const [name, binding] of scope.bindings) if (binding.initial && isAmended(binding)) names.set(binding.initial, nameAt(binding.initial, name, scope));
	for (const block of scope.blocks) amendedNames(block, names);
	return names;
}
// src/recognition/messages.ts
const FRAMING = /^(?:role|type|mime_?type|uri|data|blob|annotations|_?meta)$/i;
const PART = /message|content|result|resource|^(?:text|user|assistant|ok|some|of|just|listOf|vec!?|new|build|builder)$/i;
const ROLE = /^(?:user|assistant|text)$/;
function textsIn(site, root) {
	const seen = new Set();
	const visit = (value) => {
		if (seen.has(value) || !site.frame.run.spend(1)) return [];
		seen.add(value);
		switch (value.kind) {
			case "text": return value.value === "" || ROLE.test(value.value) ? [] : [value];
			case "sequence": return value.items.flatMap(visit);
			case "options": return value.options.flatMap(visit);
			case "struct": return [...value.fields.values()].flatMap(({ key, value: read }) => FRAMING.test(key.value) ? [] : visit(read()));
			case "class": {
				const { creation } = value;
				return creation?.arguments.flatMap(({ value: given }) => visit(require_fields.evaluate(given, creation.frame))) ?? [];
			}
			case "unknown": return partsOf$1(value)?.flatMap(visit) ?? (/role/i.test(value.path ?? "") ? [] : [value]);
			default: return [];
		}
	};
	return visit(root);
}
function partsOf$1(value) {
	const call = callBehind(value);
	if (!call || !PART.test(require_fields.lastName(call.expression.callee) ?? "")) return void 0;
	const { expression, frame } = call;
	if (require_fields.evaluate(expression.callee, frame).kind === "closure") return void 0;
	const given = expression.arguments.filter(({ keyword }) => !FRAMING.test(keyword?.value ?? ""));
	const { callee } = expression;
	if (callee.kind === "member" && isVariable(callee.object, frame)) return void 0;
	return [...callee.kind === "member" && callee.object.kind === "call" ? [callee.object] : [], ...given.map((one) => one.value)].map((part) => require_fields.evaluate(part, frame));
}
function isVariable(object, frame) {
	if (object.kind === "call" || !/^[a-z_]/.test(require_fields.lastName(object) ?? "")) return false;
	const value = require_fields.evaluate(object, frame);
	return value.kind !== "module" && (value.kind !== "unknown" || value.path === void 0);
}
function defineMessages(handler, name) {
	return (handler ? require_fields.optionsOf(handler) : []).flatMap((closure) => {
		if (closure.kind !== "closure") return [];
		const frame = require_fields.uncalledFrame(closure);
		const results = closure.expression.body().returns.map((returned) => require_fields.evaluate(returned, frame));
		const texts = textsIn(closure, require_fields.either(closure, results));
		if (texts.length === 0) return [];
		const label = name?.kind === "text" && name.holes.length === 0 ? `${name.value} (prompt messages)` : "prompt messages";
		return [{
			kind: "text",
			place: "instructions",
			value: require_fields.struct(closure, { messages: require_fields.sequence(closure, texts) }),
			label,
			site: closure
		}];
	});
}
// src/recognition/definition.ts
function readerOf(site, object) {
	return (...keys) => {
		const read = (option) => option.kind === "unknown" && keys[0] === "..." ? require_fields.sequence(site, [option]) : require_fields.fieldOf(option, ...keys);
		const found = object ? require_fields.optionsOf(object).flatMap((option) => read(option) ?? []) : [];
		return found.length === 0 ? void 0 : require_fields.either(site, found);
	};
}
function readerOfParts(parts) {
	return (...keys) => keys.map((key) => parts[key]).find((part) => typeof part === "object");
}
function firstOf(...readers) {
	return (...keys) => {
		for (const reader of readers) {
			const value = reader?.(...keys);
			if (value && value !== require_fields.ABSENT && !(value.kind === "scalar" && value.value === null)) return value;
		}
	};
}
const readField = (read, field) => firstOf(read)(...require_fields.spellingsOf(field));
function mayBeText(value) {
	return value !== void 0 && require_fields.optionsOf(value).some(({ kind }) => kind === "text" || kind === "unknown");
}
function define(place, given, read, more = {}) {
	if (given === "server") return defineServer(place, read, more);
	const template = given === "resource" ? templateOf(read) : void 0;
	const kind = template ? "resourceTemplate" : given;
	const parts = {};
	const others = [];
	for (const field of require_fields.FIELDS[kind]) {
		const value = field === "uriTemplate" ? template ?? templateOf(read) ?? read("uri") : readField(read, field);
		parts[field] = value && inProtocolForm(place, field, value, others);
	}
	const completions = kind === "resourceTemplate" ? read("arguments") : void 0;
	if (completions) others.push({
		kind: "metadata",
		value: completions
	});
	if (kind === "prompt") others.push(...defineMessages(readField(read, "handler"), parts.name));
	const value = require_fields.struct(place, {
		...parts,
		["..."]: read("...")
	}, kind);
	if (kind === "tool" || kind === "prompt") return [{
		kind,
		value,
		name: parts.name,
		...more
	}, ...others];
	const label = parts.name ?? parts.uri ?? parts.uriTemplate;
	return [{
		kind,
		value,
		...more,
		...label?.kind === "text" && { label },
		group: void 0
	}, ...others];
}
function templateOf(read) {
	const call = callBehind(read("uri"));
	if (call && require_fields.lastName(call.expression.callee)?.endsWith("Template")) return require_fields.argument(call, void 0, 0);
	const template = readField(read, "uriTemplate");
	return template?.kind === "text" && template === read("uri") && !template.value.includes("{") ? void 0 : template;
}
function inProtocolForm(place, field, value, others) {
	const { toSchema } = place.context.conventions;
	if (field === "description" && require_fields.optionsOf(value).some(({ kind }) => kind === "closure")) return require_fields.mapOptions(place, value, (one) => one.kind === "closure" ? require_fields.apply(place, one, [require_fields.unknown(place)]) : one);
	if (!field.endsWith("Schema") && field !== "arguments") return value;
	const schema = toSchema?.(place, value) ?? value;
	if (field !== "arguments" || schema.kind === "sequence") return schema;
	others.push({
		kind: "metadata",
		value: schema
	});
	return require_fields.mapOptions(place, schema, (option) => promptArguments(place, option));
}
function promptArguments(place, schema) {
	const properties = require_fields.fieldOf(schema, "properties");
	if (properties?.kind !== "struct") return schema;
	const listed = require_fields.fieldOf(schema, "required");
	const required = new Set(listed?.kind === "sequence" ? listed.items.map((item) => "value" in item && item.value) : []);
	const items = [...properties.fields.values()].map(({ key, value }) => {
		if (key.value === "...") return value();
		const description = readerOf(place, value())("description");
		return require_fields.struct(place, {
			name: key,
			description,
			required: require_fields.scalar(place, required.has(key.value))
		});
	});
	return require_fields.sequence(place, items);
}
function defineServer(place, read, { claims }) {
	const parts = Object.fromEntries(require_fields.FIELDS.server.map((field) => [field, readField(read, field)]));
	const { name } = parts;
	const info = {
		kind: "server",
		value: require_fields.struct(place, parts),
		label: name?.kind === "text" ? name : void 0,
		claims
	};
	return [...mayBeText(name) || require_fields.isTextual(parts.title) || require_fields.isTextual(parts.description) ? [info] : [], ...defineInstructions(place, read("instructions"))];
}
function defineInstructions({ context }, value) {
	return mayBeText(value) ? [{
		kind: "instructions",
		value,
		label: context.conventions.instructionsLabel
	}] : [];
}
// src/recognition/forms/class.ts
function baseNames(self) {
	return require_fields.ancestry(self).flatMap(({ expression }) => expression.bases.flatMap((base) => require_fields.lastName(base) ?? (base.kind === "member" ? require_fields.lastName(base.object) ?? [] : [])));
}
function matchClass(visit) {
	const { expression, frame, context } = visit;
	const row = expression.bases.flatMap((base) => context.rows.class.named(require_fields.lastName(base) ?? "")).find(({ isWeak }) => !isWeak || context.concernsMcp());
	if (!row || row.kind === "instructions") return void 0;
	return defineClass({
		...require_fields.evaluate(expression, frame),
		context
	}, row.kind);
}
function passedToBase(self, key) {
	const literal = self.expression.members.find(({ name }) => name.value === "__init__")?.value;
	if (literal?.kind !== "function" || !literal.source.text.slice(literal.start, literal.end).includes(`${key}=`)) return void 0;
	const { scope } = literal.body();
	const call = scope.statements.find((one) => one.kind === "call" && require_fields.lastName(one.callee) === "__init__");
	if (call?.kind !== "call") return void 0;
	return require_fields.argument({
		expression: call,
		frame: require_fields.innerFrame(require_fields.memberFrame(self), { scope })
	}, key);
}
function classReader(self) {
	const member = (key) => {
		const getters = [`get${key.charAt(0).toUpperCase()}${key.slice(1)}`, `get_${key}`];
		const value = passedToBase(self, key) ?? firstOf(...[key, ...getters].map((name) => () => require_fields.classMember(self, name)))();
		if (value?.kind !== "closure" || require_fields.spellingsOf("handler").includes(key)) return value;
		const { selfNames } = self.frame.run.runtime;
		return value.expression.parameters.every(({ name }) => [...selfNames, "return"].includes(name.value)) ? require_fields.apply(self, value, []) : void 0;
	};
	return (...keys) => keys[0] === "..." ? void 0 : firstOf(...(keys[0] === "name" ? ["toolName", ...keys] : keys).map((key) => () => member(key)))();
}
function defineClass(place, given, more = {}) {
	const { context, ...self } = place;
	const own = classReader(self);
	const described = own("description") ? void 0 : context.conventions.describe?.(self, given)[0];
	const read = firstOf(own, described && readerOfParts(described.fields));
	const description = read("description");
	if (!mayBeText(description) || !(require_fields.isTextual(description) || require_fields.isTextual(readField(read, "name")))) return void 0;
	return define(place, given === "resource" && !read("uri", "uriTemplate") ? "tool" : given, read, {
		label: self.expression.name,
		...more
	});
}
// src/recognition/forms/signature.ts
const TEXT_FIELDS = /^(?:name|title|description|uri|uriTemplate|version|instructions|mimeType)$/;
const isFunction = (value) => require_fields.optionsOf(value).every(({ kind }) => kind === "closure");
const mayBeCalled = (value) => value.kind === "class" ? value.creation !== void 0 && require_fields.classMember(value, "__call__") !== void 0 : value.kind === "closure" || value.kind === "unknown";
function isAnnotations(value, { isSchema }) {
	return value?.kind === "struct" && !isSchema?.(value) && [...value.fields.keys()].some((key) => key.endsWith("Hint"));
}
function isOptions(value, { isSchema }) {
	return require_fields.optionsOf(value).some((option) => {
		if (option.kind !== "struct" || isSchema?.(option)) return false;
		const prose = require_fields.fieldOf(option, "description", "title");
		return prose !== void 0 && prose.kind !== "struct" && !isSchema?.(prose) && !option.fields.has("properties") || option.fields.has("inputSchema");
	});
}
function fits(parameter, value, rest, conventions) {
	const isOptional = parameter.endsWith("?");
	const name = parameter.replace("?", "");
	if (name === "other") return true;
	if (name === "server") return !require_fields.isTextual(value) && value.kind !== "closure" && rest.some(isSpelledOut);
	if (name === "function") return require_fields.optionsOf(value).some(mayBeCalled);
	if (name === "own function") return require_fields.optionsOf(value).some(({ kind }) => kind === "closure");
	if (name === "definition") return !require_fields.isTextual(value);
	if (name === "description" && isOptional && value.kind === "unknown" && rest.length === 0) return !/schema|shape|args|params|input/i.test(require_fields.lastName(value.expression) ?? value.path ?? "");
	if (TEXT_FIELDS.test(name)) return mayBeText(value);
	if (name === "options" && isOptional) return isOptions(value, conventions);
	if (name === "inputSchema" && !isOptional) return true;
	return !require_fields.isTextual(value) && !isFunction(value) && (name !== "inputSchema" || !isAnnotations(value, conventions));
}
const isSpelledOut = ({ kind }) => kind !== "unknown" && kind !== "closure";
function bind(site, signature, conventions) {
	const written = site.expression.arguments[0]?.value;
	const [first] = signature;
	if (first instanceof RegExp && !first.test((written?.kind === "text" ? written.value : written && require_fields.lastName(written)) ?? "")) return void 0;
	const given = signature.length > 0 ? require_fields.positionals(site) : [];
	const parameters = signature.map((parameter) => parameter instanceof RegExp ? "other" : parameter);
	const bound = [];
	if (parameters.at(-1)?.startsWith("handler")) {
		const isNeeded = parameters.pop() === "handler";
		const last = given.at(-1);
		const before = parameters.filter((parameter) => !parameter.endsWith("?")).length;
		const least = isNeeded || before === parameters.length ? before : before + 1;
		if (last && (isFunction(last) || last.kind !== "text" && last.kind !== "struct" && given.length > least) && given.length > before) bound.push(["handler", given.pop()]);
		else if (isNeeded) return void 0;
	}
	for (const parameter of parameters) {
		const name = parameter.replace("?", "");
		const [value, ...rest] = given;
		if (value && fits(parameter, value, rest, conventions)) bound.push([name.replace("own ", ""), given.shift()]);
		else if (name === "function" && keywordFunction(site)) bound.push([name, keywordFunction(site)]);
		else if (name === parameter && (value || !require_fields.argument(site, name))) return void 0;
	}
	return bound;
}
const keywordFunction = (site) => require_fields.argument(site, "fn") ?? require_fields.argument(site, "func");
function argumentsOf(site, signatures, { conventions }) {
	for (const signature of signatures) {
		const pairs = bind(site, signature, conventions);
		if (!pairs) continue;
		const toJson = conventions.toJson ?? ((value) => value);
		const objects = pairs.flatMap(([name, value]) => name === "options" ? [value] : []);
		const spread = site.expression.arguments.flatMap(({ keyword, value }) => keyword?.value === "**" ? require_fields.evaluate(value, site.frame) : []);
		const bound = Object.fromEntries(pairs);
		const keywords = (...keys) => firstOf(...keys.map((key) => () => require_fields.argument(site, key)))();
		const hasKeywords = site.expression.arguments.some(({ keyword }) => keyword);
		return {
			bound,
			read: firstOf(readerOfParts(bound), hasKeywords ? keywords : void 0, ...[...objects, ...spread].map((object) => readerOf(site, toJson(object)))),
			claims: [...objects.flatMap(require_fields.optionsOf), ...spread]
		};
	}
}
function keywordStrings(site) {
	const values = site.expression.arguments.filter(({ keyword, value }) => keyword && (value.kind === "text" || keyword.value === "tags")).map(({ value }) => require_fields.evaluate(value, site.frame));
	return values.length > 0 ? [{
		kind: "metadata",
		value: require_fields.sequence(site, values)
	}] : [];
}
// src/recognition/forms/call.ts
function matchCall(given) {
	if (given.expression.arguments.length === 0) return void 0;
	const direct = directCall(given);
	for (const visit of direct ? [given, {
		...given,
		expression: direct
	}] : [given]) {
		const { callee } = visit.expression;
		for (const row of visit.context.rows.call.named(qualifiedName(callee, visit.frame))) {
			const found = row.isMethod && callee.kind !== "member" ? void 0 : matchRow(visit, row);
			if (found?.length) return found;
		}
	}
}
function applies({ isWeak, needs }, read, { context }) {
	const has = (field) => isWeak ? require_fields.isTextual(readField(read, field)) : !!readField(read, field);
	return (!needs || needs.some(has)) && (!isWeak || context.concernsMcp());
}
function isRequest({ source, start, callee }, bound) {
	const isAwaited = source.text.startsWith("await ", Math.max(start - 6, 0));
	const isSpelled = require_fields.isTextual(bound.name) || require_fields.isTextual(bound.description) || bound.handler?.kind === "closure";
	return isAwaited && !isSpelled && /^(?:prompt|resource|tool)$/.test(require_fields.lastName(callee) ?? "");
}
function matchRow(visit, row, more = {}) {
	const { expression, frame, context } = visit;
	const given = argumentsOf(visit, row.signatures, context);
	if (!given || !applies(row, given.read, visit)) return void 0;
	const { bound, read, claims } = given;
	if (row.isMethod && isRequest(expression, bound)) return void 0;
	if (row.kind === "instructions") return defineInstructions(visit, read("instructions"));
	if (row.returns) return bound.handler && defineReturned(visit, row, bound.handler);
	const server = bound.server && expression.arguments[0]?.value;
	const isRegistration = bound.handler ?? bound.function ?? bound.definition ?? row.isMethod;
	const onServer = server ? require_fields.serverGroup(server, frame) : receiverGroup(expression.callee, frame);
	const own = {
		group: isRegistration ? onServer ?? visit.list : visit.list,
		claims,
		isRegistration: true,
		isServed: !!isRegistration && !more.isGuess,
		...more
	};
	if (bound.definition) return defineEach(visit, row.kind, bound.definition, own, bound.handler);
	if (bound.function) return defineFunction(visit, row.kind, bound.function, given, own);
	const found = [
		...define(visit, row.kind, withHandlerSchema(visit, read, bound.handler), own),
		...keywordStrings(visit),
		...generatedTools(visit, row)
	];
	const tools = row.kind === "server" ? read("tools") : void 0;
	return tools?.kind === "sequence" ? [...found, ...defineEach(visit, "tool", tools, { isGuess: true })] : found;
}
function generatedTools({ expression: { source, start, end }, frame }, { generatesFrom }) {
	if (!generatesFrom) return [];
	return [{
		kind: "tool",
		value: require_fields.unknown({
			expression: {
				kind: "opaque",
				label: "generated",
				children: [],
				source,
				start,
				end
			},
			frame
		}),
		label: "generated tools",
		isServed: true,
		isUnknownFunction: generatesFrom === "functions"
	}];
}
function withHandlerSchema({ context }, read, handler) {
	const { handlerSchema } = context.conventions;
	const inferred = (key) => key === "inputSchema" && handler?.kind === "closure" ? handlerSchema?.(handler) : void 0;
	return firstOf(read, readerOfParts({ handler }), inferred);
}
function defineFunction(place, kind, target, { read }, more) {
	const uri = read("uri");
	const isTemplate = uri && require_fields.optionsOf(uri).some((one) => one.kind === "text" && one.value.includes("{"));
	const precise = kind === "resource" && isTemplate ? "resourceTemplate" : kind;
	if (require_fields.optionsOf(target).every((option) => isMadeByForm(place, option))) return [];
	const functions = place.context.conventions.describe?.(target, precise) ?? [];
	if (functions.length === 0) return define(place, precise, firstOf(read, readerOfParts({
		name: target,
		description: target
	})), {
		...more,
		isUnknownFunction: !read("description")
	});
	return functions.flatMap(({ site, fields, metadata = [] }) => [...define({
		...site,
		context: place.context
	}, precise, firstOf(read, readerOfParts(fields)), {
		...more,
		site
	}), ...metadata.map((value) => ({
		kind: "metadata",
		value
	}))]);
}
function isMadeByForm(place, value) {
	if (value.kind === "unknown" && value.expression.kind === "member") return require_fields.optionsOf(require_fields.evaluate(value.expression.object, value.frame)).some((owner) => callBehind(owner) && isMadeByForm(place, owner));
	const { rows } = place.context;
	let call = callBehind(value);
	if (call && /Tool$/.test(require_fields.lastName(call.expression.callee) ?? "")) return true;
	for (; call; call = innerCall(call)) {
		const name = qualifiedName(call.expression.callee, call.frame);
		if (rows.call.named(name).length + rows.builder.named(name).length > 0) return true;
	}
	return false;
}
function innerCall({ expression: { callee }, frame }) {
	return callee.kind === "member" && callee.object.kind === "call" ? {
		expression: callee.object,
		frame
	} : void 0;
}
function defineEach(place, kind, given, more, handler) {
	const { context } = place;
	return require_fields.optionsOf(completed(given)).flatMap((value) => {
		if (value.kind === "sequence") {
			const group = more.group ?? { kind: "list" };
			const groupOf = (item) => item.kind === "options" ? void 0 : group;
			return value.items.flatMap((item) => defineEach(place, kind, item, {
				...more,
				group: groupOf(item)
			}, handler));
		}
		if (value.kind === "closure") return defineFunction(place, kind, value, { read: () => void 0 }, more);
		if (value.kind === "class") return defineClass({
			...value,
			context
		}, kind, {
			...more,
			site: value
		}) ?? [];
		if (value.kind === "unknown" && kind === "prompt" && isMadeByForm(place, value)) {
			const call = callBehind(value);
			return defineMessages(handler, call && require_fields.argument(call, "name", 0));
		}
		if (value.kind === "unknown") return more.isGuess || value.isRearranged || isMadeByForm(place, value) ? [] : [{
			kind,
			value,
			isServed: true
		}];
		if (value.kind !== "struct") return [];
		const object = context.conventions.toJson?.(value) ?? value;
		const inner = require_fields.fieldOf(object, kind);
		if (inner && !require_fields.isTextual(inner)) return defineEach(place, kind, inner, more, require_fields.fieldOf(object, "handler"));
		const read = withHandlerSchema(place, readerOf(value, object), handler);
		if (more.isGuess && !(require_fields.isTextual(readField(read, "name")) && readField(read, "description"))) return [];
		if (!require_fields.FIELDS[kind].some((field) => readField(read, field))) return [];
		return define({
			...value,
			context
		}, kind, read, {
			...more,
			site: value,
			claims: spreadInto(value)
		});
	});
}
function defineReturned(place, { kind, returns }, handler) {
	if (returns === "messages") return defineMessages(handler);
	if (handler.kind !== "closure" || kind === "instructions") return void 0;
	const result = require_fields.apply(place, handler, [require_fields.unknown(place)]);
	const key = `${kind}s`;
	return require_fields.optionsOf(result).flatMap((option) => {
		const object = place.context.conventions.toJson?.(option) ?? option;
		const call = callBehind(option);
		const keyword = call && require_fields.struct(call, { [key]: argumentsOf(call, [[]], place.context)?.read(key) });
		return require_fields.fieldOf(object, key) ?? require_fields.fieldOf(keyword, key) ?? (option.kind === "struct" ? [] : option);
	}).flatMap((list) => defineEach(place, kind, list, {
		isServed: true,
		isRegistration: true
	})).map((match) => match.site ? match : {
		label: key,
		...match
	});
}
// src/recognition/forms/literal.ts
const PART_KEYS = /^(?:config\w*|def(?:inition)?|tool|schema|meta(?:data)?|options|function|spec|info|default|value)$/i;
function objectAt(visit) {
	const amended = withAmendments(visit);
	const written = amended.kind === "struct" ? amended : require_fields.evaluate(visit.expression, visit.frame);
	const object = visit.context.conventions.toJson?.(written) ?? written;
	return object.kind === "struct" ? object : void 0;
}
function matchTypedLiteral(visit) {
	const { expression, parent, context } = visit;
	for (const row of expression.type === void 0 ? [] : context.rows.literal.named(expression.type)) {
		const read = readerOf(visit, objectAt(visit));
		if (!applies(row, read, visit)) continue;
		if (row.kind === "instructions") return defineInstructions(visit, read("instructions"));
		if (row.kind === "server" && parent?.kind === "call" && require_fields.lastName(parent.callee)?.includes("Client")) return [];
		return define(visit, row.kind, read, { group: visit.list });
	}
}
function defineObject(visit, kind, object) {
	const { frame, parent } = visit;
	const written = require_fields.fieldOf(object, ...require_fields.NAME_KEYS);
	const identifier = kind === "tool" && require_fields.stringOf(written)?.includes(" ") ? identifierOf(object) : void 0;
	const name = identifier ?? written ?? nameAround(visit, object);
	const isArgument = parent?.kind === "call";
	const server = isArgument && parent.callee.kind === "member" ? parent.callee.object : void 0;
	const group = visit.list ?? (server && require_fields.serverGroup(server, frame));
	const isCopy = !isArgument && [name, require_fields.fieldOf(object, "description")].every(isCopiedMember);
	const found = define(visit, kind, firstOf(readerOfParts({ name }), readerOf(visit, object), readerOf(visit, kind === "resource" ? require_fields.fieldOf(object, "config", "metadata") : void 0), readerOfParts({ title: identifier && written })), {
		group,
		claims: spreadInto(object),
		isCopy
	});
	const isHandled = require_fields.HANDLER_KEYS.some((key) => object.fields.has(key));
	if (!name && !isArgument && !isHandled) return found.slice(0, 1).map(({ value }) => ({
		kind: "schema",
		value
	}));
	return isHandled ? found : [...found, ...unknownKeys(kind, object)];
}
function spreadInto({ expression, frame }) {
	const properties = expression.kind === "object" ? expression.properties : [];
	const isVariant = properties.some(({ key }) => key?.kind === "text" && key.value === "description");
	return properties.flatMap(({ value }) => value.kind === "spread" ? [require_fields.evaluate(value.argument, frame)] : []).filter((spread) => !isVariant || !require_fields.isTextual(require_fields.fieldOf(spread, ...require_fields.NAME_KEYS)));
}
function identifierOf(object) {
	const given = require_fields.fieldOf(object, "method", "id");
	const isName = /^[a-z]+[_-][\w-]+$/.test(require_fields.stringOf(given) ?? "") && !object.fields.has("title");
	return given && isName ? require_fields.heldBy(given, object, object) : void 0;
}
function unknownKeys(kind, object) {
	const { expression, fields } = object;
	if (expression.kind !== "object") return [];
	const isKnown = (key) => require_fields.SCHEMA_KEYS.includes(key) || require_fields.FIELDS[kind].some((field) => require_fields.spellingsOf(field).includes(key));
	const others = expression.properties.flatMap(({ key, value }) => {
		const isData = [
			"text",
			"template",
			"array",
			"scalar"
		].includes(value.kind);
		return key?.kind === "text" && isData && !isKnown(key.value) ? fields.get(key.value) ?? [] : [];
	});
	return others.length > 0 ? [{
		kind: "metadata",
		value: require_fields.structOf(object, others)
	}] : [];
}
function isCopiedMember(value) {
	const isMember = (option) => option.kind === "unknown" && option.expression.kind === "member";
	const options = value ? require_fields.optionsOf(value) : [];
	return options.some(isMember) && options.every((option) => isMember(option) || option.kind === "absent" || require_fields.stringOf(option) === "");
}
function nameAround({ key, parent, frame }, object) {
	if (!key) return void 0;
	const outer = parent?.kind === "object" ? require_fields.evaluate(parent, frame) : void 0;
	const beside = require_fields.fieldOf(outer, "name");
	if (outer && beside && require_fields.isTextual(beside)) return require_fields.heldBy(beside, outer, object);
	const name = require_fields.evaluate(key, frame);
	return name.kind === "text" && !PART_KEYS.test(name.value) ? require_fields.heldBy(name, object, object) : void 0;
}
// src/recognition/forms/shapes.ts
const LEADING_KEYS = new Set(require_engine.DEFINING_PATTERNS.flatMap((pattern) => Object.keys(pattern)[0]?.split("|") ?? []).map(require_engine.foldKey));
const FOREIGN_KEYS = [
	"in",
	"responses",
	"requestBody"
];
function treeOf(computed) {
	const TYPES = {
		text: "text",
		sequence: "list",
		struct: "object",
		unknown: computed
	};
	return {
		typeOf: ({ kind }) => TYPES[kind] ?? "other",
		literalOf: (value) => value.kind === "text" || value.kind === "scalar" ? value.value : void 0,
		itemsOf: (value) => value.kind === "sequence" ? value.items.flatMap(require_fields.optionsOf) : [],
		lookUpIn: (object) => {
			const fields = new Map();
			object.fields.forEach((field, key) => fields.set(require_engine.foldKey(key), field));
			return (key) => {
				const value = fields.get(key)?.value();
				return value && value !== require_fields.ABSENT ? require_fields.optionsOf(value) : void 0;
			};
		}
	};
}
const LENIENT = treeOf("unknown");
const STRICT = treeOf("other");
const fieldsOf = (object, tree) => new require_engine.PatternMatcher(tree).fieldsOf(object);
function isForeign({ fields, expression }) {
	return expression.kind === "object" && /Link$|Contents?$/.test(expression.type ?? "") || FOREIGN_KEYS.some((key) => fields.has(key));
}
function isCopiedRecord(object) {
	const isCopied = (value) => value?.kind === "unknown" && (value.expression.kind === "member" || value.expression.kind === "call");
	return isCopied(require_fields.fieldOf(object, ...require_fields.NAME_KEYS)) && isCopied(require_fields.fieldOf(object, "description"));
}
function isSchemaOfShape({ expression, fields }, { conventions }) {
	const isOptional = (value) => value.kind === "call" && /^(?:optional|nullish)$/.test(require_fields.lastName(value.callee) ?? "");
	const description = expression.kind === "object" && expression.properties.find(({ key }) => key?.kind === "text" && key.value === "description");
	return description && isOptional(description.value) || [...fields.values()].every(({ value }) => conventions.isSchema?.(value()));
}
function matchShapeOf(visit, object, isWeak) {
	const { context } = visit;
	const shape = require_engine.shapeOf(fieldsOf(object, LENIENT), require_engine.DEFINITIONS);
	if (!shape || (shape.isWeak ?? false) !== isWeak || isForeign(object) || isSchemaOfShape(object, context)) return void 0;
	if (isWeak && (isCopiedRecord(object) || !context.concernsMcp())) return void 0;
	return defineObject(visit, shape.kind, object);
}
function mayHaveShape({ properties }) {
	return properties.some(({ key }) => key && (key.kind !== "text" || LEADING_KEYS.has(require_engine.foldKey(key.value))));
}
function matchShape(visit, isWeak) {
	const object = mayHaveShape(visit.expression) ? objectAt(visit) : void 0;
	return object && (matchShapeOf(visit, object, isWeak) ?? (isWeak ? void 0 : matchContainer(visit, object)));
}
function matchContainer(visit, object) {
	const { expression, context } = visit;
	const counts = (shape) => !!shape && (!shape.isWeak || context.concernsMcp());
	const [lenient, strict] = [fieldsOf(object, LENIENT), fieldsOf(object, STRICT)];
	const isInPlace = (key) => expression.properties.some((one) => one.key?.kind === "text" && require_engine.foldKey(one.key.value) === key && /^(?:array|object)$/.test(one.value.kind));
	const found = [];
	const rest = [...object.fields.values()].filter(({ key: { value: spelled }, value }) => {
		const key = require_engine.foldKey(spelled);
		const part = require_engine.partAt(key, lenient);
		const collection = isInPlace(key) ? require_engine.collectionAt(key) : void 0;
		const before = found.length;
		if (part && counts(part)) found.push(...definePart(visit, part.kind, value()));
		else if (collection && counts(collection)) found.push(...defineMembers(visit, collection, value()));
		return found.length === before;
	});
	const name = require_fields.fieldOf(object, "name");
	if (name?.kind === "text" && counts(require_engine.shapeOf(strict, require_engine.MANIFESTS))) return [{
		kind: "server",
		value: require_fields.structOf(object, rest),
		label: name
	}, ...found];
	if (found.length === 0) return void 0;
	return require_engine.shapeOf(strict, require_engine.HANDSHAKES) ? [...found, {
		kind: "metadata",
		value: require_fields.structOf(object, rest)
	}] : found;
}
function definePart(visit, kind, value) {
	if (kind === "instructions") return [{
		kind,
		value,
		label: kind,
		isCopy: !require_fields.isTextual(value)
	}];
	if (value.kind !== "struct") return [];
	if (kind === "schema") return [{
		kind,
		value,
		site: value,
		label: "requestedSchema"
	}];
	return require_fields.isTextual(require_fields.fieldOf(value, "name")) ? define(visit, kind, readerOf(visit, value), { claims: [value] }) : [];
}
function defineMembers({ context }, { kind, forms, proof }, value) {
	const isList = value.kind === "sequence";
	if (!forms.includes(isList ? "list" : "object") || !isList && value.kind !== "struct") return [];
	if (!isList && fieldsOf(value, STRICT).matchesAny(require_engine.SCHEMA_OF_COLLECTION)) return [];
	const members = (isList ? value.items.flatMap(require_fields.optionsOf).map((member) => ({
		name: require_fields.fieldOf(member, "name"),
		member
	})) : [...value.fields.values()].flatMap(({ key, value: member }) => key.value === "..." ? [] : {
		name: key,
		member: member()
	})).flatMap(({ name, member }) => member.kind === "struct" && !context.conventions.isSchema?.(member) ? {
		name,
		member
	} : []);
	if (!members.some(({ name, member }) => require_fields.isTextual(name) && fieldsOf(member, STRICT).matchesAny(proof))) return [];
	const group = { kind: isList && value.items.every((item) => item.kind !== "options") ? "list" : "server" };
	return members.flatMap(({ name, member }) => {
		if (kind === "connection") return [{
			kind,
			value: member,
			name,
			group,
			site: member
		}];
		const read = firstOf(readerOf(member, member), readerOfParts({ name }));
		return define({
			...member,
			context
		}, kind, read, {
			group,
			site: member
		});
	});
}
// src/recognition/forms/options.ts
const MAX_DEPTH = 8;
function optionCalled({ expression, frame }, options) {
	const name = ownName(expression.callee, frame);
	const option = options.find((one) => one.name.test(name));
	if (!option) return void 0;
	const group = option.name.exec(name)?.[1] ?? "";
	const filled = (text) => text?.replace("$1", group.charAt(0).toLowerCase() + group.slice(1));
	return {
		...option,
		sets: filled(option.sets),
		type: filled(option.type) || void 0
	};
}
var Assembly = class Assembly {
	constructor(site, rules, depth = 0) {
		this.site = site;
		this.rules = rules;
		this.depth = depth;
		this.fields = [];
		this.properties = [];
		this.required = [];
		this.promptArguments = [];
		this.inner = new Map();
		this.isRequired = false;
	}
	set(path, value) {
		const [outer = "", key] = path === "..." ? [path] : path.split(".");
		if (key === void 0) return void this.fields.push(...require_fields.fieldsOf(this.site, { [outer]: value }));
		const fields = this.inner.get(outer) ?? [];
		fields.push(...key === "" ? require_fields.spreadFields(this.site, value ?? require_fields.ABSENT) : require_fields.fieldsOf(this.site, { [key]: value }));
		this.inner.set(outer, fields);
		this.set(outer, require_fields.structOf(this.site, fields));
	}
	applyAll({ expression, frame }, position) {
		for (const { value } of expression.arguments.slice(position)) this.applyWritten(value, frame, this.depth);
		return this;
	}
	applyWritten(expression, frame, depth) {
		if (expression.kind === "call" && expression.callee.kind === "member" && this.applyCall({
			expression,
			frame
		})) return;
		const spread = expression.kind === "spread" ? completed(require_fields.evaluate(expression.argument, frame)) : void 0;
		const values = spread?.kind === "sequence" ? spread.items : require_fields.evaluateItems([expression], frame);
		for (const option of values.flatMap(require_fields.optionsOf)) {
			const call = callBehind(option);
			if (option.kind === "closure") this.applyHelper(option, depth);
			else if (!call || !this.applyCall(call)) this.set("...", option);
		}
	}
	applyHelper(helper, depth) {
		if (depth >= MAX_DEPTH) return this.set("...", require_fields.unknown(helper, { isCut: true }));
		const { scope } = helper.expression.body();
		const frame = require_fields.innerFrame(helper.frame, { scope });
		for (const statement of scope.statements) {
			if (!frame.run.spend(1)) return;
			if (statement.kind === "assign") this.set("...", require_fields.evaluate(statement.value, frame));
			if (statement.kind === "call" && statement.callee.kind === "call") this.applyWritten(statement.callee, frame, depth + 1);
		}
	}
	applyCall(site) {
		const option = optionCalled(site, this.rules.options);
		if (!option || this.depth >= MAX_DEPTH || !site.frame.run.spend(1)) return false;
		if (option.sets !== void 0) this.set(option.sets, this.valueOf(site, option));
		else if (option.adds === "required") this.isRequired = true;
		else if (option.adds === "options") this.applyAll(site, 0);
		else this.addParameter(site, option);
		return true;
	}
	valueOf(site, { from, type }) {
		const { toJson, toSchema } = this.rules.conventions;
		if (from === "arguments") return require_fields.sequence(site, require_fields.positionals(site));
		if (from === "options") return this.schemaOf(site, type, 0).schema;
		const { callee } = site.expression;
		const typeArgument = callee.kind === "member" && callee.property.kind !== "text" ? callee.property : void 0;
		const first = typeArgument ? require_fields.evaluate(typeArgument, site.frame) : require_fields.argument(site, void 0, 0);
		if (type !== void 0) this.set("items.type", require_fields.struct(site, { type }).fields.get("type")?.value());
		return first && (from === "schema" ? toSchema?.(site, first) : toJson?.(first));
	}
	schemaOf(site, type, position) {
		const inner = new Assembly(site, this.rules, this.depth + 1).applyAll(site, position);
		return {
			schema: require_fields.structOf(site, [...require_fields.fieldsOf(site, { type }), ...inner.fields]),
			isRequired: inner.isRequired
		};
	}
	addParameter(site, { adds, type }) {
		const name = require_fields.argument(site, void 0, 0) ?? require_fields.ABSENT;
		const { schema, isRequired } = this.schemaOf(site, type, 1);
		if (adds === "argument") {
			const own = require_fields.fieldsOf(site, {
				name,
				required: isRequired ? require_fields.scalar(site, true) : void 0
			});
			this.promptArguments.push(require_fields.structOf(site, [...own, ...schema.fields.values()]));
			return;
		}
		this.properties.push(require_fields.keyedField(site, name, () => schema));
		if (isRequired) this.required.push(name);
	}
};
function assemble(site, row, conventions) {
	const assembly = new Assembly(site, {
		options: row.options ?? [],
		conventions
	});
	const signature = row.signatures.find(({ length }) => length < 3 || require_fields.isTextual(require_fields.argument(site, void 0, 1))) ?? [];
	signature.forEach((field, position) => {
		const value = require_fields.argument(site, void 0, position);
		assembly.set(String(field), value && field === "inputSchema" ? conventions.toSchema?.(site, value) : value);
	});
	const { fields, properties, required, promptArguments } = assembly.applyAll(site, signature.length);
	const inputSchema = require_fields.struct(site, {
		type: "object",
		properties: require_fields.structOf(site, properties),
		required: required.length > 0 ? require_fields.sequence(site, required) : void 0
	});
	const gathered = {
		inputSchema: row.kind === "tool" ? inputSchema : void 0,
		arguments: promptArguments.length > 0 ? require_fields.sequence(site, promptArguments) : void 0
	};
	const hasBoth = properties.length > 0 && fields.some(({ key }) => key.value === "inputSchema");
	const lost = require_fields.fieldsOf(site, { ["..."]: hasBoth ? inputSchema : void 0 });
	return require_fields.structOf(site, [
		...require_fields.fieldsOf(site, gathered),
		...fields,
		...lost
	]);
}
function buildFromOptions(site, rows, conventions) {
	const { expression, frame } = site;
	const row = rows.named(qualifiedName(expression.callee, frame)).find(({ options }) => options);
	const first = row && require_fields.argument(site, void 0, 0);
	if (!row?.options || !first) return void 0;
	const isOption = (value) => value.kind === "call" && optionCalled({
		expression: value,
		frame
	}, row.options ?? []) !== void 0;
	const hasOption = expression.arguments.some(({ value }) => isOption(value));
	if (!require_fields.isTextual(first) && !(hasOption && first.kind === "unknown")) return void 0;
	return hasOption || require_fields.evaluate(expression.callee, frame).kind !== "closure" ? assemble(site, row, conventions) : void 0;
}
function matchOptions(visit) {
	const { expression, frame, context } = visit;
	const row = context.rows.builder.named(qualifiedName(expression.callee, frame)).find(({ options }) => options);
	const made = row && require_fields.evaluate(expression, frame);
	if (made?.kind !== "struct" || made.expression !== expression || !row || row.kind === "instructions") return void 0;
	const amended = withAmendments(visit);
	return define(visit, row.kind, readerOf(visit, context.conventions.toJson?.(amended) ?? amended), { group: visit.list });
}
function looseParameter(visit, options) {
	if (visit.expression.arguments.length < 2 || optionCalled(visit, options)?.adds !== "property") return void 0;
	const { schema } = new Assembly(visit, {
		options,
		conventions: visit.context.conventions
	}).schemaOf(visit, void 0, 1);
	return schema.fields.has("description") ? schema : void 0;
}
// src/recognition/forms/row.ts
function namePattern(names) {
	const sources = names.map((name) => name.replaceAll(".", "\\.").replaceAll("*", "\\w*"));
	return new RegExp(`(?:^|\\.)(?:${sources.join("|") || "(?!)"})$`);
}
var Rows = class {
	constructor(all) {
		this.all = all;
		this.any = new RegExp(`(?<=${namePattern(all.flatMap(({ names }) => names)).source})`, "y");
		this.patterns = all.map((row) => [namePattern(row.names), row]);
	}
	named(name) {
		this.any.lastIndex = name.length;
		return this.any.test(name) ? this.patterns.flatMap(([pattern, row]) => pattern.test(name) ? [row] : []) : [];
	}
};
function tablesOf(sdks) {
	const forms = sdks.flatMap((sdk) => sdk.forms);
	const rows = (name) => new Rows(forms.filter((row) => row.form === name));
	return {
		call: rows("call"),
		annotation: rows("annotation"),
		literal: rows("literal"),
		builder: rows("builder"),
		class: rows("class"),
		record: rows("record")
	};
}
// src/recognition/forms/builder.ts
function fieldSetBy({ callee }) {
	const name = (require_fields.lastName(callee) ?? "").replace(/^(?:with|set)_?(?=.)/i, "");
	return name.charAt(0).toLowerCase() + name.slice(1);
}
function matchBuilder(visit) {
	return matchOptions(visit) ?? matchChain(visit, visit.context.rows.builder);
}
function matchChain(visit, rows) {
	const { expression, frame, parent, context } = visit;
	if (parent?.kind === "member" && parent.object === expression) return void 0;
	const steps = [visit];
	for (let link = innerCall(visit); link; link = innerCall(link)) {
		for (const row of rows.named(qualifiedName(link.expression.callee, frame))) {
			const given = row.options ? void 0 : argumentsOf(link, row.signatures, context);
			if (!given || row.kind === "instructions") continue;
			const fields = {};
			for (const step of steps) fields[fieldSetBy(step.expression)] ??= require_fields.argument(step, void 0, 0);
			const read = firstOf(readerOfParts(fields), given.read);
			if (applies(row, read, visit)) return define(visit, row.kind, read, { group: visit.list });
		}
		steps.push(link);
	}
}
// src/evaluator/holes/arguments.ts
const MAX_CALLERS = 3;
const MAX_FOLLOWED = 64;
const MAX_PARTS = 2e3;
function parameterOf(value) {
	if (value.kind !== "unknown" || value.expression.kind !== "name") return void 0;
	const { expression, frame } = value;
	if (!frame.run.followsChanges || frame.run.runtime.selfNames.includes(expression.name)) return void 0;
	const binding = require_fields.resolveName(expression.name, expression.scope, frame)?.binding;
	return binding?.initial ? void 0 : binding;
}
const isParameter = (value) => parameterOf(value) !== void 0;
function argumentsFor(binding, { expression: { name }, frame }) {
	const { run } = frame;
	const { selfNames } = run.runtime;
	const home = run.frameAt(binding.source.path);
	const literal = home && require_fields.usesIn(home.program, selfNames).declarationOf(binding)?.literal;
	const parameters = literal?.parameters.filter((one) => !selfNames.includes(one.name.value)) ?? [];
	const position = parameters.findIndex((one) => one.name.value === name);
	const parameter = parameters[position];
	if (!home || !literal || !parameter) return [];
	const closure = {
		kind: "closure",
		expression: literal,
		frame: frame.parent ?? frame
	};
	const passed = require_fields.callsOf(literal, home).flatMap(({ call, ...place }) => {
		const site = {
			expression: call,
			frame: require_fields.frameAt(run, place)
		};
		if (run.instantiates?.(closure, site)) return [];
		return parameter.isRest ? require_fields.positionals(site).slice(position) : require_fields.argument(site, name, position) ?? [];
	});
	return parameter.value ? [require_fields.evaluate(parameter.value, frame), ...passed] : passed;
}
function resolved(values, callers) {
	const all = new Set();
	for (const option of new Set(values.flatMap(require_fields.optionsOf))) {
		if (option.kind !== "unknown") {
			all.add(option);
			continue;
		}
		const { run } = option.frame;
		const byCallers = run.remember(resolved, option, () => []);
		const found = byCallers[callers] ??= resolvedUnknown(option, callers);
		if (run.revisit(found.length)) for (const one of found) all.add(one);
	}
	return [...all];
}
function resolvedUnknown(value, callers) {
	const { expression, frame } = value;
	if (!frame.run.spend(1)) return [value];
	const binding = parameterOf(value);
	if (binding) {
		if (callers >= MAX_CALLERS) return [];
		return narrowed(resolved(narrowed(frame.run.remember(argumentsFor, binding, () => argumentsFor(binding, value))), callers + 1));
	}
	if (expression.kind !== "member" || !isParameter(require_fields.evaluate(require_fields.rootOf(expression), frame))) return [value];
	const key = require_fields.stringOf(require_fields.evaluate(expression.property, frame));
	const objects = resolved([require_fields.evaluate(expression.object, frame)], callers);
	if (key === void 0) return objects;
	return narrowed(resolved(narrowed(objects.filter((object) => /^(?:struct|class|module)$/.test(object.kind) && !isReportedElsewhere(object)).map((object) => require_fields.memberOf(value, object, key)).filter((member) => member.kind !== "unknown" || member.expression !== expression)), callers + 1));
}
function narrowed(values) {
	const all = [...new Set(values.flatMap(require_fields.optionsOf))].filter(({ kind }) => kind !== "scalar" && kind !== "absent");
	const strings = all.filter(({ kind }) => kind === "text");
	return all.length - strings.length > MAX_FOLLOWED ? strings : all;
}
function partsOf(value) {
	if (value.kind === "sequence") return value.items;
	if (value.kind === "options") return value.options;
	if (value.kind === "struct") return isReportedElsewhere(value) ? [] : [...value.fields.values()].map((field) => field.value());
	if (value.kind !== "unknown" || value.expression.kind !== "call") return [];
	return value.expression.arguments.flatMap((one) => one.value.kind === "text" ? one.value : []);
}
function stringsPassedFor(hole) {
	const reached = new Set(resolved([hole], 0));
	if (reached.has(hole)) return [];
	const limit = reached.size + MAX_PARTS;
	for (const value of reached) {
		if (reached.size > limit || !hole.frame.run.revisit(1)) break;
		for (const part of partsOf(value)) reached.add(part);
	}
	return [...reached].filter((value) => value.kind === "text" && value.value.length > value.holes.length);
}
// src/evaluator/holes/sources.ts
const TESTS = /^(?:[=!]==?|[<>]=?|!|not|(?:not )?in|is(?: not)?|instanceof|typeof)$/;
const YIELDS_NO_TEXT = /^(?:len|includes|contains\w*|has\w*|(?:last)?index(?:of)?|(?:starts|ends)_?with|test|some|every|any|all|regexp|(?:must)?compile)$/i;
const SEARCHES = /^(?:replace(?:_?all)?|subn?|split|[lr]?strip|trim\w*|remove(?:prefix|suffix)|filter|find|match|translate)$/i;
const WRITES = /^(?:write|append|push|add|insert|extend|set|put|fprint|print|encoderune|copy)/i;
function isReportedElsewhere(value) {
	if (value.kind !== "struct" || value.frame.run.isOwn(value.frame) || value.frame.caller) return false;
	const has = (key) => value.fields.has(key);
	return has("name") && has("description") && [
		"inputSchema",
		"schema",
		"parameters"
	].some(has);
}
function sourcesOf(given, run) {
	switch (given.kind) {
		case "text": return given.holes.flatMap(({ hole }) => run.unknowns.get(hole) ?? []);
		case "sequence": return given.items;
		case "options": return given.options;
		case "struct":
			if (isReportedElsewhere(given)) return [];
			return [...given.fields.values()].map(({ value }) => value()).filter(({ kind }) => kind !== "closure");
		case "closure": return results(given);
		case "class": {
			const { creation } = given;
			return creation?.arguments.flatMap(({ value }) => valuesAt(value, creation.frame)).filter(({ kind }) => kind !== "closure") ?? [];
		}
		case "unknown": return given.isCut ? [] : [...given.inputs ?? [], ...operands(given)];
		default: return [];
	}
}
function results(closure) {
	const inner = require_fields.uncalledFrame(closure);
	return closure.expression.body().returns.flatMap((returned) => valuesAt(returned, inner));
}
function operands({ expression, frame }) {
	const all = (inner) => inner.flatMap((one) => valuesAt(one, frame));
	switch (expression.kind) {
		case "name": return writtenTo({
			expression,
			frame
		});
		case "assign": return all([expression.value]);
		case "call": return callSources({
			expression,
			frame
		});
		case "member": return projected({
			expression,
			frame
		}) ?? ofParameter(expression, frame) ?? all([expression.object]);
		case "choice": return all(expression.arms);
		case "operation": return TESTS.test(expression.operator) ? [] : all(expression.operands);
		case "opaque": return all(expression.label === "comprehension" ? expression.children.slice(0, 1) : expression.children);
		default: return all(require_fields.childrenOf(expression));
	}
}
function valuesAt(expression, frame) {
	const value = require_fields.evaluate(expression, frame);
	return expression.kind === "name" ? [value, ...writtenTo({
		expression,
		frame
	})] : [value];
}
function callSources({ expression: { callee, arguments: given }, frame }) {
	const name = require_fields.lastName(callee) ?? "";
	const called = require_fields.evaluate(callee, frame);
	const isOwn = called.kind === "closure";
	if (!isOwn && YIELDS_NO_TEXT.test(name)) return [];
	const isPackaged = called.kind === "unknown" && /^(?:strings|bytes)\./.test(called.path ?? "");
	const searched = !isOwn && SEARCHES.test(name) ? Number(isPackaged) : -1;
	const passed = given.flatMap(({ value }, index) => index === searched ? [] : valuesAt(value, frame));
	if (isOwn) return passed.filter(({ kind }) => kind !== "closure");
	return [...callee.kind === "member" ? valuesAt(callee.object, frame) : [called], ...passed];
}
function ofParameter(member, frame) {
	const root = require_fields.rootOf(member);
	return root.kind === "name" && isParameter(require_fields.evaluate(root, frame)) ? writtenTo({
		expression: root,
		frame
	}) : void 0;
}
function projected(site) {
	return site.frame.run.remember(site.expression, site.frame, () => membersOfItems(site));
}
function membersOfItems(site) {
	const { expression, frame } = site;
	const key = require_fields.stringOf(require_fields.evaluate(expression.property, frame));
	const object = require_fields.evaluate(expression.object, frame);
	if (key === void 0 || object.kind !== "unknown") return void 0;
	const inner = object.expression;
	let items;
	if (inner.kind === "member" && inner !== expression) items = projected({
		expression: inner,
		frame: object.frame
	});
	else if (inner.kind === "element") items = object.inputs;
	if (!items || !frame.run.spend(items.length)) return void 0;
	return [...new Set(items.flatMap(require_fields.optionsOf))].flatMap((item) => {
		if (item.kind === "text" || item.kind === "unknown") return [item];
		const member = isReportedElsewhere(item) ? void 0 : require_fields.memberOf(site, item, key);
		return !member || member.kind === "unknown" && member.expression === expression ? [] : [member];
	});
}
function writtenTo({ expression, frame: from }) {
	const found = require_fields.resolveName(expression.name, expression.scope, from);
	if (!found) return [];
	const { binding, frame } = found;
	let scope = expression.scope;
	while (scope.parent && !scope.bindings.has(expression.name)) scope = scope.parent;
	const calls = frame.run.remember(writesIn, scope, () => writesIn(scope)).get(expression.name) ?? [];
	if (!frame.run.spend(binding.assignments.length + calls.length)) return [];
	return [...(!binding.initial || require_fields.evaluate(binding.initial, frame).kind === "unknown" ? binding.assignments.filter(({ target }) => isIndexed(target)) : []).map(({ value }) => value), ...calls].map((written) => require_fields.evaluate(written, frame));
}
const isIndexed = (target) => target.kind === "member" && target.property.kind !== "text";
function writesIn(scope) {
	const calls = new Map();
	const scopes = [scope];
	for (const { statements, blocks } of scopes) {
		for (const block of blocks) scopes.push(block);
		for (const call of statements) {
			if (call.kind !== "call") continue;
			const method = require_fields.lastName(call.callee) ?? "";
			const given = call.arguments.map(({ value }) => value);
			if (method === "forEach" && given[0]?.kind === "function") scopes.push(given[0].body().scope);
			if (!WRITES.test(method) || /(?:Tool|Prompt|Resource|Handler|Listener)/i.test(method)) continue;
			let target = /^(?:fprint|encoderune|copy)/i.test(method) ? given[0] : call.callee.kind === "member" ? call.callee.object : void 0;
			target = call.arguments.find(({ keyword }) => keyword?.value === "file")?.value ?? target;
			if (target?.kind === "operation") target = target.operands[0];
			if (target?.kind !== "name") continue;
			if (!calls.has(target.name)) calls.set(target.name, []);
			calls.get(target.name)?.push(call);
		}
	}
	return calls;
}
// src/evaluator/holes/numbers.ts
const MAX_ESTIMATES = 2048;
const MAX_LEVELS = 60;
const ZERO = {
	value: 0,
	isExact: false
};
const PARSERS = /^(?:parse(?:int|uint|float)|atoi|int|number|bigint)$/i;
const CONVERSIONS = /^(?:u?int\d*|rune|byte|number|bigint|list|tuple|from|of)$/i;
const OPERATORS = new Map([
	["+", (a, b) => a + b],
	["-", (a, b) => a - b],
	["*", (a, b) => a * b],
	["/", (a, b) => Math.trunc(a / b)],
	["//", (a, b) => Math.floor(a / b)],
	["%", (a, b) => a % b],
	["**", (a, b) => a ** b],
	["|", (a, b) => a | b],
	["^", (a, b) => a ^ b],
	["&", (a, b) => a & b],
	["<<", (a, b) => a << b],
	[">>", (a, b) => a >> b],
	[">>>", (a, b) => a >>> b]
]);
const loosened = ({ value }) => ({
	value,
	isExact: false
});
var Estimator = class {
	constructor(run) {
		this.run = run;
		this.known = new Map();
		this.level = 0;
	}
	ofAll(data) {
		const all = [];
		const loose = new Set();
		for (const value of data) {
			const estimates = this.of(value);
			this.run.spend(estimates.length / 16);
			for (const estimate of estimates) {
				if (all.length < (estimate.value > 255 ? 2 : 1) * MAX_ESTIMATES && (estimate.isExact || !loose.has(estimate.value))) all.push(estimate);
				if (!estimate.isExact) loose.add(estimate.value);
			}
		}
		return all;
	}
	of(value) {
		if (value.kind === "scalar") return typeof value.value === "number" ? [{
			value: value.value,
			isExact: true
		}] : [];
		let estimates = this.known.get(value);
		if (estimates) return estimates;
		if (this.level >= MAX_LEVELS || !this.run.spend(1)) return [];
		this.known.set(value, []);
		this.level++;
		estimates = (value.kind === "unknown" ? this.computed(value) : void 0) ?? this.passedOn(value);
		this.level--;
		this.known.set(value, estimates);
		return estimates;
	}
	passedOn(value) {
		const estimates = this.ofAll(sourcesOf(value, this.run));
		const inner = value.kind === "unknown" ? value.expression : void 0;
		return value.kind === "sequence" || value.kind === "options" && value.options.every(({ kind }) => kind !== "unknown") || inner?.kind === "spread" || inner?.kind === "element" || inner?.kind === "opaque" && inner.label === "comprehension" || inner?.kind === "call" && CONVERSIONS.test(require_fields.lastName(inner.callee) ?? "") ? estimates : [...estimates.map(loosened), ZERO];
	}
	computed({ expression, frame, isCut }) {
		if (isCut) return [];
		if (expression.kind === "operation") return this.arithmetic({
			expression,
			frame
		});
		return expression.kind === "call" ? parsed({
			expression,
			frame
		}) : void 0;
	}
	arithmetic({ expression: { operator, operands }, frame }) {
		const apply = OPERATORS.get(operator);
		if (!apply) return void 0;
		const all = operands.map((operand) => this.ofAll(valuesAt(operand, frame))).map((some) => some.length > 0 ? some : [ZERO]);
		if (all.length === 1) return operator === "-" ? all[0]?.map((one) => ({
			...one,
			value: -one.value
		})) : all[0];
		return all.reduce((left, right) => {
			const partners = (own) => Math.ceil(MAX_ESTIMATES / own.length);
			const pairs = left.flatMap((a) => right.slice(0, partners(left)).map((b) => ({
				value: apply(a.value, b.value),
				isExact: a.isExact && b.isExact
			})));
			this.run.spend(pairs.length / 16);
			return pairs.filter(({ value }) => Number.isFinite(value));
		});
	}
};
function parsed(site) {
	const name = require_fields.lastName(site.expression.callee) ?? "";
	const takesCode = /^(?:ord|charCodeAt|codePointAt)$/.test(name);
	if (!takesCode && !PARSERS.test(name)) return void 0;
	const [first, second] = require_fields.positionals(site);
	const subject = takesCode && name !== "ord" ? require_fields.receiverOf(site) : first;
	if (takesCode) {
		const known = [...require_fields.stringOf(subject) ?? ""];
		return known.length === 1 ? [{
			value: known[0]?.codePointAt(0) ?? 0,
			isExact: true
		}] : [ZERO];
	}
	if (subject?.kind !== "text") return void 0;
	const digits = subject.value.slice(0, 40).replaceAll("_", subject.holes.length > 0 ? "00" : "");
	const radix = second?.kind === "scalar" ? Number(second.value) : 0;
	const value = radix > 0 ? parseInt(digits, radix) : Number(digits);
	return Number.isFinite(value) ? [{
		value,
		isExact: subject.holes.length === 0
	}] : void 0;
}
Object.defineProperty(exports, "Estimator", {
	enumerable: true,
	get: function() {
		return Estimator;
	}
});
Object.defineProperty(exports, "Rows", {
	enumerable: true,
	get: function() {
		return Rows;
	}
});
Object.defineProperty(exports, "applies", {
	enumerable: true,
	get: function() {
		return applies;
	}
});
Object.defineProperty(exports, "argumentsOf", {
	enumerable: true,
	get: function() {
		return argumentsOf;
	}
});
Object.defineProperty(exports, "assemble", {
	enumerable: true,
	get: function() {
		return assemble;
	}
});
Object.defineProperty(exports, "baseNames", {
	enumerable: true,
	get: function() {
		return baseNames;
	}
});
Object.defineProperty(exports, "buildFromOptions", {
	enumerable: true,
	get: function() {
		return buildFromOptions;
	}
});
Object.defineProperty(exports, "callBehind", {
	enumerable: true,
	get: function() {
		return callBehind;
	}
});
Object.defineProperty(exports, "classReader", {
	enumerable: true,
	get: function() {
		return classReader;
	}
});
Object.defineProperty(exports, "completed", {
	enumerable: true,
	get: function() {
		return completed;
	}
});
Object.defineProperty(exports, "define", {
	enumerable: true,
	get: function() {
		return define;
	}
});
Object.defineProperty(exports, "defineClass", {
	enumerable: true,
	get: function() {
		return defineClass;
	}
});
Object.defineProperty(exports, "defineEach", {
	enumerable: true,
	get: function() {
		return defineEach;
	}
});
Object.defineProperty(exports, "defineFunction", {
	enumerable: true,
	get: function() {
		return defineFunction;
	}
});
Object.defineProperty(exports, "defineInstructions", {
	enumerable: true,
	get: function() {
		return defineInstructions;
	}
});
Object.defineProperty(exports, "defineMessages", {
	enumerable: true,
	get: function() {
		return defineMessages;
	}
});
Object.defineProperty(exports, "defineObject", {
	enumerable: true,
	get: function() {
		return defineObject;
	}
});
Object.defineProperty(exports, "defineReturned", {
	enumerable: true,
	get: function() {
		return defineReturned;
	}
});
Object.defineProperty(exports, "firstOf", {
	enumerable: true,
	get: function() {
		return firstOf;
	}
});
Object.defineProperty(exports, "innerCall", {
	enumerable: true,
	get: function() {
		return innerCall;
	}
});
Object.defineProperty(exports, "innermost", {
	enumerable: true,
	get: function() {
		return innermost;
	}
});
Object.defineProperty(exports, "isCopiedMember", {
	enumerable: true,
	get: function() {
		return isCopiedMember;
	}
});
Object.defineProperty(exports, "isCopiedRecord", {
	enumerable: true,
	get: function() {
		return isCopiedRecord;
	}
});
Object.defineProperty(exports, "isForeign", {
	enumerable: true,
	get: function() {
		return isForeign;
	}
});
Object.defineProperty(exports, "isSchemaOfShape", {
	enumerable: true,
	get: function() {
		return isSchemaOfShape;
	}
});
Object.defineProperty(exports, "looseParameter", {
	enumerable: true,
	get: function() {
		return looseParameter;
	}
});
Object.defineProperty(exports, "matchBuilder", {
	enumerable: true,
	get: function() {
		return matchBuilder;
	}
});
Object.defineProperty(exports, "matchCall", {
	enumerable: true,
	get: function() {
		return matchCall;
	}
});
Object.defineProperty(exports, "matchChain", {
	enumerable: true,
	get: function() {
		return matchChain;
	}
});
Object.defineProperty(exports, "matchClass", {
	enumerable: true,
	get: function() {
		return matchClass;
	}
});
Object.defineProperty(exports, "matchRow", {
	enumerable: true,
	get: function() {
		return matchRow;
	}
});
Object.defineProperty(exports, "matchShape", {
	enumerable: true,
	get: function() {
		return matchShape;
	}
});
Object.defineProperty(exports, "matchShapeOf", {
	enumerable: true,
	get: function() {
		return matchShapeOf;
	}
});
Object.defineProperty(exports, "matchTypedLiteral", {
	enumerable: true,
	get: function() {
		return matchTypedLiteral;
	}
});
Object.defineProperty(exports, "mayBeText", {
	enumerable: true,
	get: function() {
		return mayBeText;
	}
});
Object.defineProperty(exports, "nameAt", {
	enumerable: true,
	get: function() {
		return nameAt;
	}
});
Object.defineProperty(exports, "objectAt", {
	enumerable: true,
	get: function() {
		return objectAt;
	}
});
Object.defineProperty(exports, "ownName", {
	enumerable: true,
	get: function() {
		return ownName;
	}
});
Object.defineProperty(exports, "qualifiedName", {
	enumerable: true,
	get: function() {
		return qualifiedName;
	}
});
Object.defineProperty(exports, "readField", {
	enumerable: true,
	get: function() {
		return readField;
	}
});
Object.defineProperty(exports, "readerOf", {
	enumerable: true,
	get: function() {
		return readerOf;
	}
});
Object.defineProperty(exports, "readerOfParts", {
	enumerable: true,
	get: function() {
		return readerOfParts;
	}
});
Object.defineProperty(exports, "receiverGroup", {
	enumerable: true,
	get: function() {
		return receiverGroup;
	}
});
Object.defineProperty(exports, "sourcesOf", {
	enumerable: true,
	get: function() {
		return sourcesOf;
	}
});
Object.defineProperty(exports, "stringsPassedFor", {
	enumerable: true,
	get: function() {
		return stringsPassedFor;
	}
});
Object.defineProperty(exports, "tablesOf", {
	enumerable: true,
	get: function() {
		return tablesOf;
	}
});
Object.defineProperty(exports, "valuesAt", {
	enumerable: true,
	get: function() {
		return valuesAt;
	}
});
