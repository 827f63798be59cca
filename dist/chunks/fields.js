"use strict";
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
let node_path = require("node:path");
// src/evaluator/abstract-value.ts
const ABSENT = { kind: "absent" };
const MAX_OPTIONS = 256;
const NO_DETAILS = {};
function unknown({ expression, frame }, more) {
	const { path, inputs, isCut, isRearranged } = more ?? NO_DETAILS;
	return {
		kind: "unknown",
		expression,
		frame,
		path,
		inputs,
		isCut,
		isRearranged
	};
}
function sequence({ expression, frame }, items) {
	return {
		kind: "sequence",
		expression,
		frame,
		items
	};
}
function scalar({ expression: { source, start, end } }, value) {
	return {
		kind: "scalar",
		source,
		start,
		end,
		value
	};
}
function optionsOf(value) {
	return value.kind === "options" ? value.options : [value];
}
function either(site, all) {
	const { expression, frame } = site;
	const [first = ABSENT] = all;
	if (all.length <= 1 && first.kind !== "options") return first;
	const distinct = new Set();
	for (const value of all) if (value.kind !== "options") distinct.add(value);
	else for (const option of value.options) distinct.add(option);
	const options = [...distinct];
	frame.run.spend(options.length);
	if (options.length > MAX_OPTIONS) return unknown(site, { inputs: options });
	return options.length > 1 ? {
		kind: "options",
		expression,
		frame,
		options
	} : first;
}
function mapOptions(site, value, change) {
	if (value.kind !== "options") return change(value) ?? unknown(site);
	const failed = unknown(site);
	return either(site, value.options.map((option) => change(option) ?? failed));
}
function stringOf(value) {
	return value?.kind === "text" && value.holes.length === 0 ? value.value : void 0;
}
function isTextual(value) {
	return value !== void 0 && optionsOf(value).some(({ kind }) => kind === "text");
}
// src/evaluator/frame.ts
function innerFrame(parent, own) {
	const { run, program } = parent;
	const self = "self" in own ? own.self : parent.self;
	const caller = "caller" in own ? own.caller : parent.caller;
	return {
		run,
		program,
		scope: own.scope,
		parent,
		arguments: own.arguments,
		self,
		caller,
		known: new Map()
	};
}
function uncalledFrame({ expression, frame }) {
	const { scope } = expression.body();
	return frame.run.remember(scope, frame, () => innerFrame(frame, { scope }));
}
function pinLoop(frame, loop, item) {
	if (frame === loop.frame) return {
		...frame,
		items: new Map(frame.items).set(loop.element, item),
		known: new Map()
	};
	const parent = frame && pinLoop(frame.parent, loop, item);
	return parent && {
		...frame,
		parent,
		known: new Map()
	};
}
function encloses(outer, scope) {
	let inner = scope;
	while (inner && inner !== outer) inner = inner.parent;
	return inner !== void 0;
}
function resolveName(name, scope, from) {
	let frame = from;
	while (frame.parent && !encloses(frame.scope, scope)) frame = frame.parent;
	for (let inner = scope; inner; inner = inner.parent) {
		const binding = inner.bindings.get(name);
		if (binding) return {
			binding,
			frame
		};
		if (inner === frame.scope && frame.parent) frame = frame.parent;
	}
}
// src/evaluator/repeated-keys.ts
function noteRepeats({ expression, frame }, written) {
	const first = new Map();
	for (const field of written) {
		const earlier = first.get(field.key.value);
		if (!earlier) first.set(field.key.value, field);
		else {
			const fields = new Map(Object.entries({
				earlier,
				field
			}));
			frame.run.repeatedKeys.push({
				kind: "struct",
				expression,
				frame,
				fields
			});
		}
	}
}
function implied({ expression }, value) {
	return require_checks.impliedText(expression, value);
}
function structOf(site, all, type) {
	const fields = new Map();
	const rest = [];
	for (const field of all) if (field.key.value !== "...") fields.set(field.key.value, field);
	else if (rest.push(field) && !field.isOpen) for (const [key, earlier] of fields) fields.set(key, {
		...earlier,
		isOpen: true
	});
	const { expression, frame } = site;
	if (rest[0]) {
		const items = () => rest.map((field) => field.value()).flatMap((part) => part.kind === "sequence" ? part.items : [part]);
		fields.set("...", {
			key: rest[0].key,
			isOpen: true,
			value: frame.run.lazy(site, () => sequence(site, items()))
		});
	}
	frame.run.spend(fields.size);
	return {
		kind: "struct",
		expression,
		frame,
		fields,
		type
	};
}
function fieldsOf(site, parts) {
	const fields = [];
	for (const key in parts) {
		const part = parts[key];
		if (part === void 0 || part === ABSENT) continue;
		const value = typeof part === "string" ? implied(site, part) : part;
		fields.push({
			key: implied(site, key),
			value: () => value
		});
	}
	return fields;
}
function struct(site, parts, type) {
	return structOf(site, fieldsOf(site, parts), type);
}
function extend(site, base, parts, type = base.type) {
	return structOf(site, [...base.fields.values(), ...fieldsOf(site, parts)], type);
}
function fieldOf(given, ...keys) {
	if (given?.kind !== "struct") return void 0;
	for (const key of keys) {
		const value = given.fields.get(key)?.value();
		if (value && value !== ABSENT) return value;
	}
}
function keyedField(site, key, value) {
	if (key.kind === "text" && stringOf(key) !== void 0 && key.value !== "...") return {
		key,
		value
	};
	if (key.kind === "scalar") return {
		key: implied(site, String(key.value)),
		value
	};
	return {
		key: implied(site, "..."),
		value: () => sequence(site, [key, value()])
	};
}
function spreadFields(site, value, earlier = []) {
	if (value.kind === "struct") return [...value.fields.values()];
	const options = optionsOf(value);
	const fields = new Map();
	const rest = [];
	for (const option of options) {
		if (option.kind === "absent" || option.kind === "scalar") continue;
		if (option.kind !== "struct") rest.push({
			key: implied(site, "..."),
			value: () => option
		});
		else if (site.frame.run.spend(option.fields.size + earlier.length)) for (const [key, field] of option.fields) fields.set(key, [...fields.get(key) ?? [], field]);
	}
	return [...[...fields].map(([name, same]) => {
		const old = same.length < options.length ? earlier.findLast(({ key }) => key.value === name) : void 0;
		const values = () => (old && name !== "..." ? [old, ...same] : same).map((field) => field.value());
		return {
			key: same[0].key,
			isOpen: same.some(({ isOpen }) => isOpen),
			value: site.frame.run.lazy(site, () => either(site, values()))
		};
	}), ...rest];
}
function evaluateObject(site) {
	const { expression, frame } = site;
	const fields = [];
	const written = [];
	for (const { key, value } of expression.properties) if (key) {
		const field = keyedField(site, evaluate(key, frame), () => evaluate(value, frame));
		fields.push(field);
		if (field.key.value !== "...") written.push(field);
	} else {
		const spread = evaluate(value.kind === "spread" ? value.argument : value, frame);
		const added = spreadFields({
			expression: value,
			frame
		}, spread, fields);
		if (added.some(({ key }) => key.value === "...")) fields.forEach((field, index) => fields[index] = {
			...field,
			isOpen: true
		});
		for (const field of added) fields.push(field);
	}
	const object = structOf(site, fields, expression.type);
	if (object.fields.size < fields.length) noteRepeats(site, written);
	return object;
}
function objectSchema(site, properties, more = {}, type) {
	const required = properties.filter(({ isRequired }) => isRequired).map(({ name }) => name);
	return struct(site, {
		type: "object",
		properties: structOf(site, properties.map(({ name, schema }) => ({
			key: name,
			value: () => schema
		}))),
		required: required.length > 0 ? sequence(site, required) : void 0,
		...more
	}, type);
}
function lazyProperties(site, all) {
	const properties = () => {
		return structOf(site, all().map(({ name, schema }) => ({
			key: name,
			value: () => schema
		})));
	};
	const required = () => {
		const names = all().flatMap(({ name, isRequired }) => isRequired ? [name] : []);
		return names.length > 0 ? sequence(site, names) : ABSENT;
	};
	return [{
		key: implied(site, "properties"),
		value: site.frame.run.lazy(site, properties)
	}, {
		key: implied(site, "required"),
		value: site.frame.run.lazy(site, required)
	}];
}
// src/evaluator/calls.ts
const MAX_CALL_DEPTH = 10;
const MAX_ENTERED_PER_CALL = 3e4;
const MAX_ENTERED_PER_FILE = 2e5;
const ENTERED_PER_CHARACTER = 10;
const MIN_ENTERED = 50;
const TRANSLATORS = /^(?:t|_|__|tr|translate|gettext|localize)$/;
function lastName(expression) {
	if (expression.kind === "name") return expression.name;
	return expression.kind === "member" && expression.property.kind === "text" ? expression.property.value : void 0;
}
function receiverOf({ expression: { callee }, frame }) {
	return callee.kind === "member" ? evaluate(callee.object, frame) : void 0;
}
function calleePath({ expression, frame }) {
	const callee = evaluate(expression.callee, frame);
	return callee.kind === "unknown" ? callee.path : void 0;
}
function positionals({ expression, frame }) {
	return evaluateItems(expression.arguments.filter(({ keyword }) => !keyword).map(({ value }) => value), frame);
}
function argument(site, keyword, position) {
	return givenArgument(site.expression.arguments, site.frame, keyword, position);
}
function givenArgument(all, frame, name, position) {
	const named = name === void 0 ? void 0 : all.find(({ keyword }) => keyword?.value === name);
	if (named) return evaluate(named.value, frame);
	const plain = all.filter(({ keyword }) => !keyword).map(({ value }) => value);
	if (position !== void 0) {
		if (plain.slice(0, position + 1).find(({ kind }) => kind === "spread")) {
			const items = evaluateItems(plain, frame);
			return items[position] ?? items.findLast(({ kind }) => kind === "unknown");
		}
		if (plain[position]) return evaluate(plain[position], frame);
	}
	for (const { keyword, value } of all) {
		if (keyword?.value !== "**" || name === void 0) continue;
		const found = fieldOf(evaluate(value.kind === "spread" ? value.argument : value, frame), name);
		if (found) return found;
	}
}
function serverGroup(server, frame) {
	const keys = [];
	let root = server;
	while (root.kind === "member" || root.kind === "call") {
		if (root.kind === "call" && root.callee.kind !== "member") return void 0;
		if (root.kind === "member") keys.push(lastName(root));
		root = root.kind === "member" ? root.object : root.callee.object;
	}
	if (root.kind !== "name") return void 0;
	const owner = frame.run.runtime.selfNames.includes(root.name) ? frame.self?.expression : resolveName(root.name, root.scope, frame)?.binding;
	return frame.run.serverGroup([
		frame.program.source.path,
		owner?.start,
		root.name,
		...keys
	].join(" "));
}
function enter(closure, given, from, call) {
	return enterWith(closure, call, from, (name, position, rest) => {
		const last = given.at(-1);
		if (last?.isTrailing && position === closure.expression.parameters.length - 1) return evaluate(last.value, from);
		if (!rest) return givenArgument(given, from, name, position);
		return sequence(closure, evaluateItems(given.filter(({ keyword }) => !keyword).map(({ value }) => value), from).slice(position));
	});
}
function enterWith(closure, call, from, supply) {
	const { run } = from;
	const { parameters } = closure.expression;
	const { scope } = closure.expression.body();
	const values = new Map();
	const caller = call ? {
		call,
		scope,
		outer: from.caller
	} : from.caller;
	const frame = innerFrame(closure.frame, {
		scope,
		arguments: values,
		caller,
		self: closure.self ?? closure.frame.self
	});
	const takesSelf = closure.self && run.runtime.selfNames.includes(parameters[0]?.name.value ?? "");
	parameters.slice(takesSelf ? 1 : 0).forEach(({ name, value, isRest = false }, position) => {
		const binding = scope.bindings.get(name.value);
		if (!binding) return;
		values.set(binding, () => {
			const given = supply(name.value, position, isRest) ?? ABSENT;
			return value ? mapOptions(closure, given, (option) => option === ABSENT ? evaluate(value, frame) : option) : given;
		});
	});
	run.spend(parameters.length);
	return frame;
}
function isRecursive({ expression }, from) {
	const { scope } = expression.body();
	for (let caller = from.caller; caller; caller = caller.outer) if (caller.scope === scope) return true;
	return false;
}
function hasRoomFor({ expression }, from) {
	const { run } = from;
	const { entered } = run;
	let outermost = from.caller;
	let depth = 0;
	for (; outermost?.outer; depth++) outermost = outermost.outer;
	if (!outermost && run.isOwn(from)) return true;
	const size = Math.max(expression.end - expression.start, MIN_ENTERED);
	const inCall = size + ((outermost && entered.get(outermost)) ?? 0);
	const inFile = size + (entered.get(run) ?? 0);
	const fileAllowance = MAX_ENTERED_PER_FILE + ENTERED_PER_CHARACTER * run.program.source.text.length;
	if (depth >= MAX_CALL_DEPTH || inCall > MAX_ENTERED_PER_CALL || inFile > fileAllowance) return false;
	if (outermost) entered.set(outermost, inCall);
	entered.set(run, inFile);
	return true;
}
function results(site, closure, frame) {
	const result = either(site, returnedValues(closure.expression, frame));
	const isBare = (option) => option.kind === "text" ? option.value.length === option.holes.length : ["unknown", "absent"].includes(option.kind);
	const options = optionsOf(result);
	const isEmpty = options.every((option) => option.kind === "text" && option.value === "");
	return options.every(isBare) && !isEmpty ? unknown(site, { inputs: [result] }) : result;
}
function apply(site, closure, values) {
	if (isRecursive(closure, site.frame)) return unknown(site);
	if (!hasRoomFor(closure, site.frame)) return unknown(site, { inputs: [closure, ...values] });
	return results(site, closure, enterWith(closure, site.expression.kind === "call" ? site.expression : void 0, site.frame, (_, position, isRest) => isRest ? sequence(site, values.slice(position)) : values[position]));
}
function evaluateCall(site) {
	const { expression, frame } = site;
	const builtIn = frame.run.runtime.call?.(site) ?? translation(site);
	if (builtIn) return builtIn;
	return mapOptions(site, evaluate(expression.callee, frame), (callee) => {
		if (callee.kind === "class") return {
			...callee,
			creation: {
				arguments: expression.arguments,
				frame
			}
		};
		if (callee.kind !== "closure" || isRecursive(callee, frame)) return void 0;
		if (!hasRoomFor(callee, frame)) return unknown(site, { inputs: [callee] });
		return results(site, callee, enter(callee, expression.arguments, frame, expression));
	});
}
function translation(site) {
	const { callee, arguments: given } = site.expression;
	if (given.length < 2 || !TRANSLATORS.test(lastName(callee) ?? "")) return void 0;
	const second = argument(site, "default", 1);
	const fallback = fieldOf(second, "defaultValue", "default") ?? second;
	const own = evaluate(callee, site.frame);
	if (own.kind === "closure") {
		const result = results(site, own, enter(own, given, site.frame, site.expression));
		return isTextual(result) || !fallback || !isTextual(fallback) ? result : either(site, [fallback, result]);
	}
	return isTextual(fallback) ? fallback : void 0;
}
// src/evaluator/imports.ts
function evaluateImport(site) {
	const { module, name } = site.expression;
	const whole = moduleNamed(site, module);
	if (name === void 0) return whole;
	if (whole.kind === "unknown") return unknown(site, { path: require_engine.isWhole(name) ? module : `${module}.${name}` });
	if (whole.kind === "module") return moduleMember(site, whole, name);
	return require_engine.isWhole(name) ? whole : memberOf(site, whole, name);
}
function moduleNamed(site, name) {
	const { expression, frame } = site;
	const { run } = frame;
	const paths = run.project.resolve(name, frame.program.source.path);
	const [path] = paths;
	if (path === void 0) return unknown(site, { path: name });
	if (/\.(?:json[c5]?|ya?ml|toml)$/i.test(path)) return readData(site, path) ?? unknown(site);
	if (/\.(?:md|markdown|txt)$/i.test(path)) return readText(site, path) ?? unknown(site);
	return {
		kind: "module",
		expression,
		frame,
		name,
		paths
	};
}
function moduleMember(site, module, name) {
	const { run } = site.frame;
	const found = declaredIn(site, run.project.exportersOf(name, module.name, module.frame.program.source.path), name);
	if (found) return found;
	if (require_engine.isWhole(name)) return module;
	const submodule = run.runtime.submodule?.(module.name, name);
	const inner = submodule === void 0 ? void 0 : moduleNamed(module, submodule);
	return inner?.kind === "module" ? inner : unknown(site, { path: `${module.name}.${name}` });
}
function declaredIn(site, paths, name) {
	const { run } = site.frame;
	const values = paths.flatMap((path) => {
		const frame = run.spend(1) ? run.frameAt(path) : void 0;
		return (frame && ownExport(name, frame)) ?? [];
	});
	const distinct = new Map(values.map((value) => [value.kind === "unknown" && value.path || value, value]));
	return distinct.size > 0 ? either(site, [...distinct.values()]) : void 0;
}
function ownExport(name, frame) {
	const { exports, scope } = frame.program;
	const expression = exports?.get(name);
	if (exports) return expression && evaluate(expression, frame);
	const binding = scope.bindings.get(name);
	if (!binding) return void 0;
	const { source, start, end } = binding;
	return bindingValue(binding, {
		expression: {
			kind: "name",
			name,
			scope,
			source,
			start,
			end
		},
		frame
	});
}
function foreignName(site, name) {
	const { run, program } = site.frame;
	return program.exports ? void 0 : declaredIn(site, run.project.declarersOf(name, program.source.path), name);
}
function pathBeside(frame, relative) {
	return node_path.posix.join(node_path.posix.dirname(frame.program.source.path), relative);
}
function readText({ frame }, path) {
	if (!require_engine.canLoad(frame.program.source.path, path)) return void 0;
	const source = frame.run.project.read(node_path.posix.normalize(path));
	return source && require_checks.literalText(source);
}
function readData(site, path) {
	if (!require_engine.canLoad(site.frame.program.source.path, path)) return void 0;
	const root = site.frame.run.project.parse(node_path.posix.normalize(path))?.roots[0];
	return root && fromValue(site, root);
}
function fromValue(outer, value) {
	const { source, start, end } = value;
	const site = {
		expression: {
			kind: "opaque",
			label: "data",
			children: [],
			source,
			start,
			end
		},
		frame: outer.frame
	};
	if (value.kind === "text" || value.kind === "scalar") return value;
	if (value.kind === "hole") return unknown(outer);
	return site.frame.run.step(outer, () => {
		const convert = (inner) => fromValue(outer, inner);
		if (value.kind === "list") return sequence(site, value.items.map(convert));
		if (value.kind === "either") return either(site, value.options.map(convert));
		const { run } = site.frame;
		return structOf(site, value.entries.map((entry) => ({
			key: entry.key,
			value: run.lazy(outer, () => convert(entry.value))
		})));
	});
}
// src/evaluator/members.ts
const CONSTRUCTORS = [
	"constructor",
	"__init__",
	"__post_init__"
];
const MAX_ANCESTORS = 16;
const isConstructor = (name) => CONSTRUCTORS.includes(name);
function evaluateMember(site) {
	const { expression, frame } = site;
	const property = evaluate(expression.property, frame);
	return mapOptions(site, evaluate(expression.object, frame), (object) => mapOptions(site, property, (key) => {
		const name = key.kind === "scalar" ? String(key.value) : stringOf(key);
		if (name === void 0) return anyMember(site, object);
		return frame.run.runtime.member?.(object, name, site) ?? memberOf(site, object, name);
	}));
}
function anyMember(site, object) {
	if (object.kind !== "struct" && object.kind !== "sequence") return void 0;
	return either(site, [...object.kind === "struct" ? [...object.fields.values()].map((field) => field.value()) : object.items, unknown(site)]);
}
const isNameKey = (key) => /^(?:tool_?)?name$/i.test(key);
function heldBy(name, holder, { frame: { run } }) {
	const isHolder = holder.kind === "class" || holder.kind === "struct" && holder.fields.size > 1;
	if (name.kind !== "text" || run.holders.has(name) || !isHolder) return name;
	const copy = require_checks.sliceText(name, 0);
	run.holders.set(copy, holder);
	return copy;
}
function memberOf(site, object, name) {
	switch (object.kind) {
		case "struct": {
			const field = object.fields.get(name);
			const value = field && isNameKey(name) ? heldBy(field.value(), object, site) : field?.value();
			if (value && field?.isOpen) return either(site, [value, unknown(site, { inputs: [fieldOf(object, "...") ?? ABSENT] })]);
			return value ?? (object.fields.has("...") || object.type !== void 0 ? unknown(site) : ABSENT);
		}
		case "sequence":
			if (!object.items.every(({ kind }) => kind !== "unknown")) return unknown(site);
			if (name === "length") return scalar(site, object.items.length);
			return /^\d+$/.test(name) ? object.items[Number(name)] ?? ABSENT : unknown(site);
		case "module": return moduleMember(site, object, name);
		case "class": {
			const value = name === "constructor" ? object : classMember(object, name) ?? unknown(site);
			return isNameKey(name) ? heldBy(value, object, site) : value;
		}
		case "absent": return ABSENT;
		case "scalar": return object.value === null ? ABSENT : unknown(site);
		case "unknown": return unknown(site, { path: object.path === void 0 ? void 0 : `${object.path}.${name}` });
		default: return unknown(site);
	}
}
function ancestry(self) {
	const classes = [self];
	for (const { expression, frame } of classes) for (const base of expression.bases.flatMap((inner) => optionsOf(evaluate(inner, frame)))) if (base.kind === "class" && !classes.some((known) => known.expression === base.expression) && classes.length < MAX_ANCESTORS) classes.push(base);
	return classes;
}
function memberFrame(self, owner = self) {
	const { frame } = owner;
	return frame.run.remember(frame, self, () => ({
		...frame,
		self,
		original: frame,
		known: new Map()
	}));
}
function classMember(self, name) {
	const written = self.assigned?.get(name)?.() ?? declaredMember(self, name);
	if (written?.kind === "closure") return written;
	const { run } = self.frame;
	const inside = ancestry(self).flatMap(({ expression, frame }) => changesWithin(expression, name, frame));
	const followed = run.remember(classMember, self.expression, () => new Set());
	const changes = [...inside, ...self.changes ?? []].filter((change) => change.kind === "part" || !followed.has(change.by));
	const replacing = changes.filter((change) => change.path.length === 0 && (change.kind === "any" || change.kind === "add" && isAssignCall(change.by))).map((change) => ({
		...change,
		kind: "replace"
	}));
	const own = written || name === "description" ? changes : changes.filter(({ path }) => path[0] === name);
	const value = withChanges(self, written ?? ABSENT, [...changesAt(own, name), ...written ? replacing : []]);
	return value === ABSENT ? written : value;
}
const isAssignCall = (call) => call.kind === "call" && lastName(call.callee) === "assign";
function constructorsOf(self) {
	return ancestry(self).flatMap((owner) => {
		const literal = owner.expression.members.find(({ name }) => isConstructor(name.value))?.value;
		return literal?.kind === "function" ? {
			kind: "closure",
			expression: literal,
			frame: memberFrame(self, owner),
			self,
			owner
		} : [];
	});
}
const constructorOf = (self) => constructorsOf(self)[0];
function argumentsOfConstructor(self, literal) {
	const constructors = constructorsOf(self);
	const index = constructors.findIndex(({ expression }) => expression === literal);
	const [caller, called] = [constructors[index - 1], constructors[index]];
	if (!caller || !called) return called && self.creation;
	const calls = statementsIn(caller.expression.body().scope).flatMap((statement) => statement.kind === "call" && /^(?:super|__init__)$/.test(lastName(statement.callee) ?? "") ? statement : []);
	const [call] = calls;
	if (!call || calls.length > 1) return void 0;
	const base = call.callee.kind === "member" ? lastName(call.callee.object) : void 0;
	if (base !== void 0 && base !== called.owner.expression.name?.value) return void 0;
	const frame = methodFrame(caller, argumentsOfConstructor(self, caller.expression));
	return {
		arguments: call.arguments.slice(base === void 0 ? 0 : 1),
		frame
	};
}
const statementsIn = ({ statements, blocks }) => [...statements, ...blocks.flatMap(statementsIn)];
function declaredMember(self, name) {
	const keyword = self.creation?.arguments.find((argument) => argument.keyword?.value === name);
	let value = keyword && self.creation && evaluate(keyword.value, self.creation.frame);
	for (const owner of ancestry(self)) {
		const isOverridden = value !== void 0;
		const frame = memberFrame(self, owner);
		const { members } = owner.expression;
		frame.run.spend(members.length / 16);
		const slot = isOverridden ? void 0 : members.findLast((member) => member.name.value === name && member.value);
		value ??= slot && slotValue(slot, frame, self);
		if (value?.kind === "closure") return value;
		value = withAssignments(value, self, owner, name, isOverridden);
	}
	return value;
}
function withAssignments(declared, self, owner, name, isOverridden) {
	const frame = memberFrame(self, owner);
	const followed = frame.run.remember(classMember, self.expression, () => new Set());
	let value = declared;
	for (const { name: method, value: literal } of owner.expression.members) {
		if (literal?.kind !== "function") continue;
		const constructs = isConstructor(method.value);
		if (!(constructs && literal.parameters.some((parameter) => parameter.name.value === name)) && !literal.source.text.slice(literal.start, literal.end).includes(`.${name}`)) continue;
		const closure = {
			kind: "closure",
			expression: literal,
			frame,
			self
		};
		for (const assign of selfAssignments(literal.body().scope, name, frame)) {
			followed.add(assign);
			if (isOverridden && constructs && assign.operator === "=") continue;
			const inner = methodFrame(closure, constructs ? argumentsOfConstructor(self, literal) : void 0);
			if (!mayRun(assign, inner)) continue;
			const site = {
				expression: assign,
				frame: inner
			};
			const given = pinned(assign, evaluate(assign.value, inner), inner);
			if (assign.operator === "+=") value = withAddition(site, value ?? unknown(site), given);
			else value = either(site, [...value ? [value] : [], /^(?:\?\?|\|\||&&)?=$/.test(assign.operator) ? given : unknown(site)]);
		}
	}
	return value;
}
function methodFrame(closure, creation) {
	const { expression, frame, self } = closure;
	return frame.run.remember(expression, self, () => creation ? enter(closure, creation.arguments, creation.frame) : innerFrame(frame, { scope: expression.body().scope }));
}
function slotValue({ value: expression }, frame, self) {
	const value = expression && evaluate(expression, frame);
	if (value?.kind !== "closure") return value;
	const method = {
		...value,
		self
	};
	if (!value.expression.decorators.some((mark) => mark.kind === "name" && /property$/.test(mark.name))) return method;
	return either(value, returnedValues(value.expression, methodFrame(method, void 0)));
}
function selfAssignments(scope, name, frame) {
	frame.run.spend(scope.statements.length / 16);
	return [...scope.statements.filter((statement) => {
		if (statement.kind !== "assign" || statement.target.kind !== "member") return false;
		const { object, property } = statement.target;
		return object.kind === "name" && frame.run.runtime.selfNames.includes(object.name) && property.kind === "text" && property.value === name;
	}), ...scope.blocks.flatMap((block) => selfAssignments(block, name, frame))];
}
// src/evaluator/syntax.ts
function childrenOf(expression) {
	switch (expression.kind) {
		case "template": return expression.parts;
		case "operation": return expression.operands;
		case "array": return expression.items;
		case "object": return expression.properties.flatMap(({ key, value }) => key ? [key, value] : [value]);
		case "spread": return [expression.argument];
		case "member": return [expression.object, expression.property];
		case "call": return [expression.callee, ...expression.arguments.map(({ value }) => value)];
		case "choice": return [expression.test, ...expression.arms];
		case "assign": return [expression.target, expression.value];
		case "element": return [expression.collection];
		case "opaque": return expression.children;
		default: return [];
	}
}
function rootOf(expression) {
	let root = expression;
	while (root.kind === "member") root = root.object;
	return root;
}
// src/evaluator/changes/change.ts
function frameAt(run, { program, owner }) {
	const frame = run.frameOf(program);
	return owner ? memberFrame(evaluate(owner, frame)) : frame;
}
function withPath(effect, path) {
	if (effect.kind === "part") return {
		kind: "part",
		path,
		follow: effect.follow
	};
	const { kind, program, owner, by, index } = effect;
	return {
		kind,
		path,
		program,
		owner,
		by,
		index
	};
}
// src/evaluator/allowance.ts
const SHARE = 1 / 8;
var Allowance = class {
	constructor(free, shared) {
		this.free = free;
		this.shared = shared;
	}
	get limit() {
		return this.free + this.shared * SHARE;
	}
	charge(steps) {
		this.shared = Math.max(0, this.shared - Math.max(0, steps - this.free));
	}
};
const MODULE = "(module)";
const START = {
	path: [],
	around: []
};
function inside(trail, key = "*") {
	return {
		path: trail.path,
		around: [...trail.around, key],
		isCopy: trail.isCopy
	};
}
function taken(trail, key = "*") {
	const around = trail.around.at(-1) === "(module)" ? trail.around.slice(0, -1) : trail.around;
	const outer = around.at(-1);
	if (outer === void 0) return key === "()" ? void 0 : {
		path: [...trail.path, key],
		around
	};
	return outer === key || outer !== "()" && key !== "()" && (outer === "*" || key === "*") ? {
		path: trail.path,
		around: around.slice(0, -1),
		isCopy: trail.isCopy
	} : void 0;
}
function copied(trail) {
	return trail.around.length === 0 ? {
		...trail,
		isCopy: true
	} : trail;
}
function paired(item, by) {
	return inside(inside(item, by === "zip" ? "*" : "1"));
}
// src/evaluator/changes/built-ins.ts
const bindingOf = (expression) => expression.kind === "name" ? require_engine.lookUp(expression.scope, expression.name) : void 0;
const isMethodOf = (method, object) => method.kind === "member" && lastName(object) !== void 0 && lastName(method.object) === lastName(object);
function asReceiver(flow, sink, trail, place) {
	const { call, method = "", then } = sink;
	const member = trail.around.length > 0 ? taken(trail, sink.method) : void 0;
	if (member?.around.at(-1) === "()") flow.called(sink, member, place);
	if (trail.around.at(-1) === "()") return flow.next(method === "bind" ? then : void 0, trail, place);
	if (trail.around.length === 0 && !trail.isCopy) {
		const kind = require_engine.ADDS.test(method) ? "add" : require_engine.REARRANGES.test(method) ? "rearrange" : "method";
		flow.change(kind, trail, call, place);
	}
	const first = call.arguments[0]?.value;
	const item = taken(trail, method === "get" && first?.kind === "text" ? first.value : void 0);
	if (!item) return;
	if (require_engine.GIVES_ITEM.test(method)) flow.next(then, item, place);
	if (require_engine.GIVES_ITEMS.test(method)) flow.next(then, inside(item), place);
	if (require_engine.GIVES_ITSELF.test(method)) flow.next(then, trail, place);
	if (require_engine.GIVES_PAIRS.test(method)) flow.next(then, paired(item, method), place);
	if (!first || !require_engine.VISITS_ITEMS.test(method)) return;
	for (const callback of flow.valuesOf(first, place)) {
		const positions = /^reduce|[sS]ort/.test(method) ? [0, 1] : [0];
		if (callback.kind === "closure") for (const position of positions) toParameter(flow, callback, { position }, item, place);
		else if (!require_engine.onlyReads(lastName(first) ?? "")) flow.escape(item, call, place);
	}
}
function asLibraryArgument(flow, { call, index, then }, path, trail, place) {
	const { callee } = call;
	const name = path.slice(path.lastIndexOf(".") + 1) || (lastName(callee) ?? "");
	const first = call.arguments[0]?.value;
	if (trail.around.at(-1) === "()") {
		const result = taken(trail, "()");
		const isFlattened = name === "flatMap" && /^[*\d]$/.test(result.around.at(-1) ?? "");
		if (/^(?:map|flatMap|from)$/.test(name)) flow.next(then, inside(isFlattened ? taken(result) : result), place);
		return flow.next(then, /^(?:reduce|then)$/.test(name) ? result : void 0, place);
	}
	if (index === 0 && /^(?:bind|call|apply)$/.test(name) && callee.kind === "member" && isMethodOf(callee.object, first)) return;
	if (path === "Object.assign") {
		flow.next(then, index === 0 ? trail : copied(trail), place);
		if (index > 0) return first.kind === "object" ? void 0 : flow.store(first, copied(trail), place);
		if (trail.around.length === 0 && !trail.isCopy) flow.change("add", trail, call, place);
	} else if (path === "" && callee.kind === "member" && require_engine.ADDS.test(name)) {
		const item = {
			...callee,
			property: call
		};
		const items = /^(?:extend|update|addAll|putAll)$/.test(name) ? taken(trail) : trail;
		if (items && !(name === "update" && !isOwnContainer(bindingOf(callee.object)))) flow.store(item, items, place);
	} else if (require_engine.WRITERS.test(path)) {
		if (index === 0 && trail.around.length === 0 && !trail.isCopy) flow.change("add", trail, call, place);
	} else if (require_engine.PASSES_ON.test(name) || name === "reduce" && index > 0) {
		flow.next(then, trail, place);
		const [reducer] = name === "reduce" ? flow.valuesOf(first, place) : [];
		if (reducer?.kind === "closure") toParameter(flow, reducer, { position: 0 }, trail, place);
	} else if (require_engine.COPIES.test(name) || require_engine.GIVES_PAIRS.test(name)) {
		const item = taken(trail);
		flow.next(then, item && (require_engine.GIVES_PAIRS.test(name) ? paired(item, name) : inside(item)), place);
		if (/^(?:concat|append)$/.test(name)) flow.next(then, inside(trail), place);
		const value = /^(?:Map|fromEntries|dict)$/.test(name) && item && taken(item, "1");
		if (value) flow.next(then, inside(value), place);
	} else if (!require_engine.onlyReads(name)) flow.escape(trail, call, place, index);
}
// src/evaluator/changes/indexer.ts
const READING_OPAQUES = /^(?:jsx|after|slice|error|unparsed|key|func|map|\[\])$/;
const MANY_MEMBERS = 20;
const keyOf = (property) => property.kind === "text" || property.kind === "scalar" ? String(property.value) : void 0;
var Indexer = class {
	constructor(program, selfNames) {
		this.program = program;
		this.selfNames = selfNames;
		this.imports = [];
		this.declarations = new Map();
		this.uses = new Map();
		this.selves = new Map();
		this.pending = [];
		this.seen = new Set();
		this.around = { region: { isSetup: true } };
	}
	add(subject, sink) {
		const use = this.use(sink);
		if (!this.uses.get(subject)?.push(use)) this.uses.set(subject, [use]);
	}
	use(sink) {
		return {
			sink,
			owner: this.around.owner,
			region: this.around.region
		};
	}
	within(around, work) {
		const outer = this.around;
		this.around = around;
		work();
		this.around = outer;
	}
	scope(scope, returned) {
		const initials = new Set();
		for (const [name, binding] of scope.bindings) {
			this.declarations.set(binding, {
				name,
				region: this.around.region,
				literal: this.literal
			});
			if (!binding.initial) continue;
			initials.add(binding.initial);
			this.expression(binding.initial, {
				kind: "bound",
				binding
			});
		}
		for (const statement of scope.statements) if (!initials.has(statement) && !returned?.has(statement)) this.expression(statement, void 0);
		for (const { assignments } of scope.bindings.values()) for (const assign of assignments) if (assign.operator === "=") this.expression(assign, void 0);
		for (const block of scope.blocks) this.scope(block, returned);
	}
	body(literal) {
		const { scope, returns } = literal.body();
		const outer = this.literal;
		this.literal = literal;
		for (const { name, value } of literal.parameters) {
			const binding = scope.bindings.get(name.value.replace("**", ""));
			if (binding && value) this.expression(value, {
				kind: "bound",
				binding
			});
		}
		for (const value of returns) this.expression(value, {
			kind: "returned",
			literal
		});
		this.scope(scope, new Set(returns));
		this.literal = outer;
	}
	expression(expression, then) {
		const { owner } = this.around;
		switch (expression.kind) {
			case "text":
			case "scalar": return;
			case "name":
				if (!then) return;
				if (owner && (expression.name === "super" || this.selfNames.includes(expression.name))) {
					const use = this.use(then);
					this.selves.get(owner)?.push(use) ?? this.selves.set(owner, [use]);
					return;
				}
				return this.add(require_engine.lookUp(expression.scope, expression.name) ?? expression.name, then);
			case "import":
				if (then && !this.uses.has(expression)) this.imports.push(expression);
				return then && this.add(expression, then);
			case "member":
				if (expression.property.kind !== "text") this.expression(expression.property, void 0);
				return this.expression(expression.object, then && {
					kind: "member",
					key: keyOf(expression.property),
					then
				});
			case "element": return this.expression(expression.collection, then && {
				kind: "member",
				then
			});
			case "array": {
				const isPair = expression.items.length === 2 && (then?.kind === "returned" || then?.kind === "stored") && expression.items[0]?.kind !== "spread";
				return expression.items.forEach((item, index) => this.item(item, isPair ? String(index) : void 0, then));
			}
			case "object": {
				const { properties } = expression;
				const isRegistry = properties.filter(({ value }) => value.kind === "name").length > MANY_MEMBERS;
				return properties.forEach(({ key, value }) => this.item(value, key && !isRegistry ? keyOf(key) : void 0, then));
			}
			case "call": return this.call(expression, then);
			case "assign": return this.assign(expression, then);
			case "function":
			case "class": return this.declaration(expression, then);
			case "choice":
				this.expression(expression.test, void 0);
				return expression.arms.forEach((arm) => this.expression(arm, then));
			default: return this.other(expression, then);
		}
	}
	item(item, key, then) {
		if (item.kind === "spread") this.expression(item.argument, then && {
			kind: "copied",
			then
		});
		else this.expression(item, then && {
			kind: "stored",
			key,
			then
		});
	}
	call(call, then) {
		const { callee } = call;
		const name = lastName(callee) ?? "";
		if (require_engine.REGISTERS.test(name)) this.around.region.isSetup = true;
		if (then) this.add(call, then);
		if (callee.kind !== "member") this.expression(callee, {
			kind: "called",
			call,
			then
		});
		else this.expression(callee.object, {
			kind: "receiver",
			call,
			method: keyOf(callee.property),
			then
		});
		call.arguments.forEach(({ keyword, value }, index) => {
			const sink = {
				kind: "argument",
				call,
				index,
				then
			};
			const isSpread = value.kind === "spread" || keyword?.value === "**";
			this.expression(value.kind === "spread" ? value.argument : value, isSpread ? {
				kind: "member",
				then: sink
			} : sink);
		});
	}
	assign(assign, then) {
		const { target, value, operator } = assign;
		if (then) this.expression(value, then);
		if (then && operator !== "=") this.expression(target, then);
		if (this.seen.has(assign)) return;
		this.seen.add(assign);
		this.write(target, assign);
		const sink = {
			kind: "assigned",
			target
		};
		this.expression(value, operator === "+=" || operator === "|=" ? {
			kind: "copied",
			then: sink
		} : sink);
	}
	write(target, by) {
		if (target.kind === "member") this.expression(target.object, {
			kind: "written",
			property: target.property,
			by
		});
		else if (by.kind === "assign") this.expression(target, {
			kind: "replaced",
			by
		});
	}
	declaration(literal, then) {
		if (then) this.add(literal, then);
		if (this.seen.has(literal)) return;
		this.seen.add(literal);
		for (const decorator of literal.decorators) this.expression(decorator, void 0);
		if (literal.kind === "function") {
			const around = {
				owner: this.around.owner,
				region: this.regionOf(literal, then)
			};
			if (!this.program.exports) return void this.pending.push({
				literal,
				around
			});
			return this.within(around, () => this.body(literal));
		}
		for (const base of literal.bases) this.expression(base, {
			kind: "inherited",
			by: literal
		});
		this.within({
			...this.around,
			owner: literal
		}, () => {
			for (const { name, value } of literal.members) if (value) this.expression(value, {
				kind: "field",
				key: name.value,
				owner: literal
			});
		});
	}
	regionOf(literal, then) {
		if (then?.kind === "argument" && require_engine.VISITS_ITEMS.test(lastName(then.call.callee) ?? "") || then?.kind === "called") return this.around.region;
		return { isSetup: require_engine.SETS_UP.test(then?.kind === "field" ? then.key : literal.name?.value ?? "") };
	}
	other(expression, then) {
		const children = childrenOf(expression);
		let sink;
		if (expression.kind === "operation") {
			const { operator } = expression;
			if (operator === "delete") return children.forEach((child) => this.write(child, expression));
			if (operator === "??" || operator === "||" || operator === "&&") sink = then;
			else if (operator === "+" || operator === "|") sink = then && {
				kind: "copied",
				then
			};
		} else if (expression.kind === "opaque" && children.length > 0) {
			const { label } = expression;
			if (label === "comprehension") {
				for (const child of children.slice(1)) this.expression(child, void 0);
				return this.item(children[0], void 0, then);
			}
			if (label === "rest") sink = then && {
				kind: "copied",
				then
			};
			else if (!READING_OPAQUES.test(label)) sink = {
				kind: "lost",
				by: expression
			};
		}
		for (const child of children) this.expression(child, sink);
	}
};
// src/evaluator/changes/uses.ts
const MANY_IMPORTS = 50;
var Uses = class extends Indexer {
	constructor(program, selfNames) {
		super(program, selfNames);
		this.indexedImports = 0;
		this.asked = new Set();
		this.scope(program.scope);
		for (const [name, value] of program.exports ?? []) this.expression(value, {
			kind: "exported",
			name
		});
		if (!program.exports) for (const [name, binding] of program.scope.bindings) this.add(binding, {
			kind: "exported",
			name
		});
	}
	of(subject) {
		if (this.pending.length > 0 && !this.asked.has(subject)) {
			this.asked.add(subject);
			if (typeof subject === "string") this.enterSpelling(subject);
			else if (!("kind" in subject)) {
				const declaration = this.declarationOf(subject);
				if (declaration) this.enterSpelling(declaration.name, declaration.literal);
			}
		}
		return this.uses.get(subject) ?? [];
	}
	enterSpelling(name, outer) {
		const word = new RegExp(`(?<!\\w)${name.replace(/\W/g, ".")}(?!\\w)`);
		this.expand(({ source, start, end }) => (!outer || start >= outer.start && end <= outer.end) && word.test(source.text.slice(start, end)));
	}
	importsThatMayGive(name, path, resolve) {
		this.of(name);
		if (this.importsByKey === void 0 || this.indexedImports < this.imports.length) {
			this.indexedImports = this.imports.length;
			this.importsByKey = require_checks.groupBy(this.imports, ({ module, name: imported }) => {
				const paths = imported === void 0 || require_engine.isWhole(imported) ? resolve(module) : void 0;
				return !paths ? imported : paths.length === 1 && this.imports.length > MANY_IMPORTS ? paths[0] : void 0;
			});
		}
		const stem = /([^/]*?)(?:\/__init__)?\.\w+$/.exec(path)?.[1];
		return [...new Set([
			name,
			path,
			stem,
			void 0
		].flatMap((key) => this.importsByKey?.get(key) ?? []))];
	}
	ofSelf(owner) {
		if (!this.selves.has(owner)) this.selves.set(owner, []);
		this.expand((literal) => literal.start >= owner.start && literal.end <= owner.end);
		return this.selves.get(owner) ?? [];
	}
	enter(at) {
		this.expand((literal) => (literal.name ?? literal.parameters[0] ?? literal).start <= at.start && at.end <= literal.end);
	}
	declarationOf(binding) {
		if (!this.declarations.has(binding)) this.enter(binding);
		return this.declarations.get(binding);
	}
	expand(isWanted) {
		for (let waiting = this.pending.splice(0), left = [];; waiting = this.pending.splice(0)) {
			if (waiting.length === 0) return void (this.pending = left);
			for (const one of waiting) if (!isWanted(one.literal)) left.push(one);
			else this.within(one.around, () => this.body(one.literal));
		}
	}
};
const INDEXES = new WeakMap();
function usesIn(program, selfNames) {
	let uses = INDEXES.get(program);
	if (!uses) INDEXES.set(program, uses = new Uses(program, selfNames));
	return uses;
}
// src/evaluator/changes/arguments.ts
const MAX_ENTRIES = 3;
function asArgument(flow, sink, trail, place) {
	const { call, index, then } = sink;
	const { keyword, value } = call.arguments[index];
	const given = value.kind === "spread" || keyword?.value === "**" || call.arguments.slice(0, index).some((one) => one.value.kind === "spread") ? {} : keyword ? { keyword: keyword.value } : { position: index };
	if (require_engine.TAKES_DEFINITION.test(lastName(call.callee) ?? "") && !trail.around.includes("()")) return;
	if (then && !place.setup?.isSetup && !isNearby(flow, call.callee)) return asLibraryArgument(flow, sink, "", trail, {
		...place,
		setup: void 0
	});
	for (const callee of flow.valuesOf(call.callee, place)) {
		const closure = callee.kind === "class" ? constructorOf(callee) : callee;
		const depth = (place.entry?.depth ?? 0) + 1;
		if (closure?.kind === "closure") {
			const entry = {
				literal: closure.expression,
				call,
				from: place,
				depth
			};
			toParameter(flow, closure, given, trail, {
				...place,
				entry: depth <= MAX_ENTRIES ? entry : void 0
			});
		} else if (callee.kind === "class") flow.next(then, inside(trail, keyword?.value), place);
		else asLibraryArgument(flow, sink, callee.kind === "unknown" ? callee.path ?? "" : "", trail, place);
	}
}
function isNearby(flow, callee) {
	if (callee.kind === "name") return require_engine.lookUp(callee.scope, callee.name)?.initial?.kind !== "import";
	return callee.kind === "member" && ["Object", ...flow.run.runtime.selfNames].includes(lastName(callee.object) ?? "");
}
function toParameter(flow, closure, given, trail, from) {
	const { expression: literal, frame } = closure;
	const { scope } = literal.body();
	const { selfNames } = flow.run.runtime;
	const uses = usesIn(frame.program, selfNames);
	literal.parameters.slice(closure.self && selfNames.includes(literal.parameters[0]?.name.value ?? "") ? 1 : 0).forEach(({ name, isRest }, position) => {
		const isMany = isRest || name.value.startsWith("**");
		const binding = (given.keyword !== void 0 ? name.value === given.keyword || name.value.startsWith("**") : given.position === void 0 || position === given.position || isRest && position < given.position) ? scope.bindings.get(name.value.replace("**", "")) : void 0;
		if (!binding) return;
		const setup = from.setup && uses.declarationOf(binding)?.region;
		flow.fromSubject(binding, isMany ? inside(trail) : trail, {
			program: frame.program,
			entry: from.entry,
			setup
		});
	});
}
// src/evaluator/changes/keys.ts
const MAX_KEYS = 8;
function keysOf(property, place, run) {
	if (property.kind === "text" || property.kind === "scalar") return [String(property.value)];
	const values = property.kind === "name" ? [...constantOf(property), ...passedFor(property, place, run)] : [];
	const keys = new Set(values.flatMap(optionsOf).map(stringOf));
	return keys.size === 0 || keys.size > MAX_KEYS || keys.has(void 0) ? ["*"] : [...keys];
}
function constantOf({ name, scope }) {
	const binding = require_engine.lookUp(scope, name);
	return binding && /\bconst $/.test(textBefore(binding)) && binding.initial?.kind === "text" ? [binding.initial] : [];
}
const textBefore = ({ source, start }) => source.text.slice(Math.max(start - 30, 0), start);
function passedFor({ name, scope }, { program, owner }, run) {
	const binding = require_engine.lookUp(scope, name);
	if (!binding || binding.initial || binding.assignments.length > 0) return [];
	const { selfNames } = run.runtime;
	const literal = usesIn(program, selfNames).declarationOf(binding)?.literal;
	const method = owner?.members.find(({ value }) => value === literal)?.name;
	const isPrivate = method && /^[_#]/.test(method.value);
	const isMarked = method && /\bprivate (?:\w+ )*$/.test(textBefore(method));
	const position = (literal?.parameters.filter((one) => !selfNames.includes(one.name.value)) ?? []).findIndex((one) => one.name.value === name && !one.isRest);
	if (!literal || position < 0 || !(isPrivate || isMarked)) return [];
	const found = run.remember(passedFor, binding, () => ({}));
	if (!found.values) {
		found.values = [];
		found.values = callsOf(literal, run.frameOf(program)).map(({ call, ...caller }) => argument({
			expression: call,
			frame: frameAt(run, caller)
		}, name, position) ?? ABSENT);
	}
	return found.values;
}
// src/evaluator/changes/flow.ts
const FREE_STEPS = 300;
const SHARED_STEPS = 64e3;
const MAX_TRAIL = 12;
const MAX_WRAPPING = 1;
var Flow = class Flow {
	constructor(run, usersOf, depth = 0) {
		this.run = run;
		this.usersOf = usersOf;
		this.depth = depth;
		this.changes = [];
		this.calls = [];
		this.queue = [];
		this.seen = new Map();
		this.parts = new Map();
	}
	fromSubject(subject, trail, { program, entry, setup }) {
		const uses = usesIn(program, this.run.runtime.selfNames).of(subject);
		return this.fromUses(uses, trail, {
			program,
			setup,
			entry: entry && isLocal(subject, entry.literal) ? entry : void 0
		});
	}
	fromBinding(binding, program) {
		const declaration = usesIn(program, this.run.runtime.selfNames).declarationOf(binding);
		this.home = declaration?.literal;
		return this.fromSubject(binding, START, {
			program,
			setup: declaration?.region
		});
	}
	fromResult({ call, from }, trail) {
		usesIn(from.program, this.run.runtime.selfNames).enter(call);
		this.fromSubject(call, trail, from);
	}
	fromSelf(owner, trail, program) {
		return this.fromUses(usesIn(program, this.run.runtime.selfNames).ofSelf(owner), trail, { program });
	}
	fromExport(path, name, trail, user) {
		const { project, runtime } = this.run;
		const program = this.run.frameAt(user)?.program;
		if (!program) return this;
		const uses = usesIn(program, runtime.selfNames);
		const isOurs = (module) => project.exportersOf(name, module, user).includes(path);
		if (!program.exports && project.declarersOf(name, user).includes(path)) {
			this.fromSubject(name, trail, { program });
			for (const { sink } of uses.of(name)) if (sink.kind === "replaced" && trail.around.length === 0) this.change("replace", trail, sink.by, { program });
		}
		for (const given of uses.importsThatMayGive(name, path, (module) => project.resolve(module, user))) {
			const { module, name: imported } = given;
			const isNamed = imported === name && isOurs(module);
			const whole = imported === void 0 || require_engine.isWhole(imported) ? module : runtime.submodule?.(module, imported);
			if (isNamed) this.fromSubject(given, trail, { program });
			else if (whole !== void 0 && isOurs(whole)) this.fromSubject(given, inside(inside(trail, name), MODULE), { program });
		}
		return this;
	}
	finish() {
		const { queue } = this;
		const allowance = this.run.remember(Flow, Allowance, () => new Allowance(FREE_STEPS, SHARED_STEPS));
		const first = queue.length;
		const limit = first + allowance.limit;
		for (const [index, [sink, trail, place]] of queue.entries()) {
			if (index >= first && queue.length > limit) {
				const { source } = place.program;
				const by = {
					kind: "opaque",
					label: "other code",
					children: [],
					source,
					start: 0,
					end: 0
				};
				this.change("any", trail, by, place);
				break;
			}
			this.step(sink, trail, place);
		}
		allowance.charge(queue.length - first);
		queue.length = 0;
		this.seen.clear();
		return this;
	}
	fromUses(uses, trail, { program, entry, setup }) {
		if (uses.length === 0 || !this.isNew(uses, trail, {
			entry,
			setup
		})) return this;
		for (const { sink, owner, region } of uses) this.queue.push([
			sink,
			trail,
			{
				program,
				owner,
				entry,
				setup: region.isSetup || region === setup ? region : void 0
			}
		]);
		return this;
	}
	isNew(subject, { path, around, isCopy }, { entry, setup } = {}) {
		const known = this.seen.get(subject) ?? new Set();
		let key = `${path.join(" ")}|${around.join(" ")}|${isCopy}|${!setup}`;
		for (let inner = entry; inner; inner = inner.from.entry) key += `|${inner.call.source.path} ${inner.call.end}`;
		if (known.has(key) || path.length + around.length > MAX_TRAIL) return false;
		this.seen.set(subject, known.add(key));
		return true;
	}
	next(sink, trail, place) {
		if (sink && trail) this.step(sink, trail, place);
	}
	change(kind, { path }, by, { program, owner }) {
		this.changes.push({
			kind,
			path,
			program,
			owner,
			by,
			index: void 0
		});
	}
	flowOfPart(path) {
		const known = this.parts.get(path.join(" "));
		if (known) return known;
		const flow = new Flow(this.run, this.usersOf, path.length);
		const fromPart = (effect) => withPath(effect, effect.path.slice(path.length));
		let found;
		flow.home = this.home;
		this.parts.set(path.join(" "), flow);
		this.changes.push({
			kind: "part",
			path,
			follow: () => found ??= flow.finish().changes.map(fromPart)
		});
		return flow;
	}
	step(sink, trail, place) {
		if (trail.path.length > this.depth) return void this.flowOfPart(trail.path).queue.push([
			sink,
			trail,
			place
		]);
		const { program } = place;
		if ((sink.kind === "stored" || sink.kind === "field") && require_engine.HANDLERS.test(sink.key ?? "") && trail.around.at(-1) === "()") return;
		switch (sink.kind) {
			case "member": return sink.key === "length" ? void 0 : this.next(sink.then, taken(trail, sink.key), place);
			case "stored": return this.next(sink.then, inside(trail, sink.key), place);
			case "copied": return this.next(sink.then, copied(trail), place);
			case "bound":
				this.fromSubject(sink.binding, trail, place);
				return;
			case "assigned": return this.store(sink.target, trail, place);
			case "written":
				if (trail.around.length > 0 && trail.around.at(-1) !== "(module)") return;
				return keysOf(sink.property, place, this.run).forEach((key) => this.written(key, sink.by, trail, place));
			case "replaced":
				if (trail.around.length === 0 && sink.by.operator !== "=" && !program.exports) this.change("add", trail, sink.by, place);
				return;
			case "argument": return asArgument(this, sink, trail, place);
			case "called": return this.called(sink, trail, place);
			case "receiver": return asReceiver(this, sink, trail, place);
			case "returned":
				if (place.entry?.literal === sink.literal) return void this.fromResult(place.entry, trail);
				if (sink.literal === this.home && !trail.around.includes("()")) return;
				this.fromSubject(sink.literal, inside(trail, "()"), place);
				return;
			case "field": return this.inInstance(sink.owner, inside(trail, sink.key), place);
			case "inherited":
				if (trail.around.at(-1) !== "()") return;
				if (trail.around.length === 1) this.fromSelf(sink.by, trail, program);
				return this.inInstance(sink.by, taken(trail, "()"), place);
			case "exported":
				if (!this.isNew(sink, trail)) return;
				for (const user of this.usersOf(program.source.path, sink.name)) this.fromExport(program.source.path, sink.name, trail, user);
				return;
			case "lost": return this.escape(trail, sink.by, place);
		}
	}
	inInstance(owner, trail, place) {
		this.fromSelf(owner, trail, place.program);
		this.fromSubject(owner, inside(trail, "()"), place);
		this.fromSubject(owner, trail, place);
	}
	escape(trail, by, place, index) {
		if (!place.setup || trail.around.length > MAX_WRAPPING) return;
		if (trail.around.includes("()")) return;
		const path = trail.isCopy ? [...trail.path, "*"] : trail.path;
		this.changes.push({
			kind: "any",
			path,
			program: place.program,
			owner: place.owner,
			by,
			index
		});
	}
	written(key, by, trail, place) {
		const [inner, outer] = trail.around.slice(-2);
		if (outer === "(module)" && trail.around.length === 2 && (key === inner || key === "*")) this.change("replace", trail, by, place);
		else if (trail.around.length === 0 && !trail.isCopy) this.change("replace", {
			...trail,
			path: [...trail.path, key]
		}, by, place);
	}
	store(target, trail, place) {
		for (const key of target.kind === "member" ? keysOf(target.property, place, this.run) : ["*"]) this.storeUnder(key, target, trail, place);
	}
	storeUnder(key, target, trail, place) {
		let [root, held] = [target, trail];
		for (; root.kind === "member"; root = root.object) held = inside(held, root === target ? key : lastName(root));
		if (root.kind !== "name") return this.escape(trail, target, {
			...place,
			setup: place.setup ?? { isSetup: false }
		});
		if (place.owner && this.run.runtime.selfNames.includes(root.name)) return this.inInstance(place.owner, held, place);
		const binding = require_engine.lookUp(root.scope, root.name);
		if (binding) this.fromSubject(binding, held, place);
		const isExport = !binding && /^(?:module|exports)$/.test(root.name);
		if (root !== target && !isExport && !isOwnContainer(binding)) this.escape(trail, target, place);
	}
	called({ call, then }, trail, place) {
		if (trail.around.at(-1) !== "()") return;
		if (trail.around.length === 1 && trail.path.length === 0) this.calls.push({
			program: place.program,
			owner: place.owner,
			call
		});
		this.next(then, taken(trail, "()"), place);
	}
	valuesOf(expression, place) {
		return optionsOf(evaluate(expression, frameAt(this.run, place))).filter(({ kind }) => kind !== "absent");
	}
};
function isLocal(subject, literal) {
	const { start } = literal.parameters[0] ?? literal;
	return typeof subject !== "string" && subject.start >= start && subject.end <= literal.end && subject !== literal && subject.source === literal.source;
}
function isOwnContainer(binding) {
	const initial = binding?.initial;
	if (initial?.kind === "call") return /^(?:[A-Z]|make$|list$|dict$|set$)/.test(lastName(initial.callee) ?? "");
	return initial !== void 0 && /^(?:object|array|function|class)$/.test(initial.kind);
}
// src/evaluator/changes/index.ts
const CHANGES_THIS = /\bthis(?:\.[\w$]+|\[[^\]]*\])+\s*(?:[-+|?&]{0,2}=[^=]|\.\w+\(|\+\+|--)|[(,=]\s*this\b|return this\b|delete this/;
const isMutable = (value, { runtime }) => value.kind === "sequence" || value.kind === "struct" && !runtime.isImmutable?.(value) || value.kind === "class" && value.creation !== void 0;
function flowIn({ plain, project, program }) {
	const own = program.source.path;
	return new Flow(plain, (path, name) => [...new Set([...project.editorsOf(path, name), own])].filter((user) => user !== path));
}
function changesTo(binding, value, frame, name) {
	const { run, program } = frame;
	if (!run.followsChanges || binding.initial?.kind === "import") return [];
	const isObject = optionsOf(value).some((option) => isMutable(option, run));
	const assigners = program.scope.bindings.get(name) === binding && !isObject ? run.project.assignersOf(program.source.path, name) : [];
	if (!isObject && assigners.length === 0) return [];
	return run.remember(binding, isObject, () => {
		const flow = isObject ? flowIn(run).fromBinding(binding, program) : new Flow(run.plain, () => []);
		for (const user of assigners) flow.fromExport(program.source.path, name, START, user);
		const { changes } = flow.finish();
		const lent = binding.assignments.flatMap(({ value }) => value.kind === "operation" && value.operator === "lent" ? value : []);
		const spanOf = ({ start, end }) => `${start} ${end}`;
		const listed = new Set([...binding.assignments, ...lent].map(spanOf));
		return changes.filter((change) => change.kind === "part" || change.program !== program || !listed.has(spanOf(change.by)));
	});
}
const USE_OF_SELF = /\b(?<!def \w+\(\s*)(?:self|cls|this|super(?!\(\)\.__init__|\([^)]))\b(?:\.([\w$#]+))?/g;
function mayReach(owner, name, run) {
	const { source, start, end } = owner;
	const members = run.remember(mayReach, owner, () => new Set(Array.from(source.text.slice(start, end).matchAll(USE_OF_SELF), ([, member = "*"]) => member.startsWith("__") ? "*" : member)));
	return members.has(name) || members.has("*");
}
function changesWithin(owner, name, { run, program }) {
	if (!run.followsChanges || !mayReach(owner, name, run)) return [];
	return run.remember(changesWithin, owner, () => flowIn(run).fromSelf(owner, START, program).finish().changes);
}
function callsOf(literal, { run, program }) {
	return run.remember(callsOf, literal, () => {
		const flow = new Flow(run.plain, (path, name) => run.project.usersOf(path, name));
		const owner = usesIn(program, run.runtime.selfNames).of(literal).flatMap(({ sink }) => sink.kind === "field" && isConstructor(sink.key) ? sink.owner : [])[0];
		return flow.fromSubject(owner ?? literal, inside(START, "()"), { program }).finish().calls;
	});
}
function holeFor$1({ by, kind, index = 0, ...place }, run) {
	const frame = frameAt(run, place);
	if (by.kind !== "call") return unknown({
		expression: by.kind === "member" ? described(by, "kept in", []) : by,
		frame
	});
	const given = by.arguments.map(({ value }) => value);
	const written = kind === "any" ? given.slice(index + 1).filter(({ kind: one }) => /^(?:text|template|object|array)$/.test(one)) : given;
	return unknown({
		expression: described(by.callee, "changed by", kind === "rearrange" ? [] : written),
		frame
	}, { isRearranged: kind === "rearrange" });
}
function described(callee, verb, children) {
	const { source, start, end } = callee;
	return {
		kind: "opaque",
		label: `${verb} ${lastName(callee) ?? (callee.kind === "member" ? lastName(callee.object) : void 0) ?? "other code"}`,
		children,
		source,
		start,
		end
	};
}
function changesAt(changes, key) {
	return changes.filter(({ path }) => path.length > 0 && (path[0] === key || path[0] === "*" || key === "*")).map((change) => withPath(change, change.path.slice(1)));
}
function opened(effects, isObject) {
	const all = [];
	for (const effect of effects) if (effect.kind !== "part" || effect.path.length > 0) all.push(effect);
	else if (isObject) for (const change of effect.follow()) all.push(change);
	return all;
}
const isReplacement = (effect) => effect.kind === "replace" && effect.path.length === 0;
function withChanges(site, value, effects) {
	if (effects.length === 0) return value;
	const { run } = site.frame;
	const changes = opened(effects, optionsOf(value).some((option) => isMutable(option, run)));
	if (changes.length === 0) return value;
	run.spend(changes.length / 16);
	const replacements = changes.filter(isReplacement);
	const others = changes.filter((change) => !isReplacement(change));
	return either(site, [mapOptions(site, value, (option) => {
		if (others.length === 0 || !isMutable(option, run)) return option;
		if (option.kind === "class") return {
			...option,
			changes: [...option.changes ?? [], ...others]
		};
		return option.kind === "struct" ? changedStruct(option, others) : changedList(option, others);
	}), ...replacements.map((change) => writtenBy(change, run))]);
}
function writtenBy(change, run) {
	const { by } = change;
	return by.kind === "assign" && by.operator === "=" && isSelfContained(by.value) ? evaluate(by.value, run.frameOf(change.program)) : holesFor$1([change], run)[0];
}
function isSelfContained(expression) {
	if (expression.kind === "name") return require_engine.lookUp(expression.scope, expression.name)?.initial?.kind === "import";
	return expression.kind !== "function" && expression.kind !== "class" && childrenOf(expression).every(isSelfContained);
}
function holesFor$1(changes, run) {
	return [...new Map(changes.map((change) => [change.by, change])).values()].map((change) => run.remember(holeFor$1, change.by, () => holeFor$1(change, run)));
}
function changedStruct(object, changes) {
	const { run } = object.frame;
	const changesItself = ({ kind, by }) => {
		const method = by.kind === "call" ? object.fields.get(lastName(by.callee) ?? "")?.value() : void 0;
		if (method?.kind !== "closure" || kind === "any") return kind !== "method";
		const { source, start, end } = method.expression;
		return CHANGES_THIS.test(source.text.slice(start, end));
	};
	const whole = changes.filter((change) => change.kind === "part" ? false : change.path.length === 0 ? changesItself(change) : change.kind === "replace" && change.path.join() === "*");
	const inner = changes.filter((change) => change.path.length > 0 && !whole.includes(change));
	const added = inner.flatMap(({ kind, path }) => kind === "replace" && path[0] !== "*" ? path[0] ?? [] : []);
	if (whole.length === 0 && inner.every(({ kind }) => kind === "method")) return object;
	const fields = [...new Set([...object.fields.keys(), ...added])].map((name) => {
		const field = object.fields.get(name) ?? {
			key: implied(object, name),
			value: () => ABSENT
		};
		const replacing = name === "description" ? whole.map((change) => ({
			...change,
			kind: "replace",
			path: []
		})) : [];
		const own = name === "..." ? [] : [...changesAt(inner, name), ...replacing];
		return own.length === 0 ? field : {
			...field,
			value: run.lazy(object, () => withChanges(object, field.value(), own))
		};
	});
	const rest = holesFor$1(whole, run).map((hole) => ({
		key: implied(object, "..."),
		value: () => hole
	}));
	return structOf(object, [...fields, ...rest], object.type);
}
function changedList(list, changes) {
	const { run } = list.frame;
	const isWhole = (change) => change.path.length === 0 ? change.kind !== "method" : change.kind === "replace" && change.path.length === 1;
	const whole = changes.filter(isWhole);
	const inner = [...changesAt(changes.filter((change) => !isWhole(change)), "*"), ...whole.filter(({ kind }) => kind === "any")];
	if (whole.length === 0 && inner.every(({ kind }) => kind === "method")) return list;
	if (!run.spend(list.items.length)) return unknown(list, { isCut: true });
	const items = list.items.map((item) => withChanges(list, item, inner));
	return either(list, [items.every((item, index) => item === list.items[index]) ? list : sequence(list, items), ...holesFor$1(whole, run)]);
}
// src/evaluator/bindings.ts
function bindingValue(binding, site) {
	const { frame } = site;
	const known = frame.known.get(binding);
	if (known) return typeof known === "function" ? known() : known;
	if (frame.original) return bindingValue(binding, {
		...site,
		frame: frame.original
	});
	return frame.run.once(binding, site, () => {
		const name = lastName(site.expression) ?? "";
		const initial = initialValue(binding, site);
		const early = changesTo(binding, initial, frame, name);
		const value = assigned(binding, site, initial);
		return withChanges(site, value, early.length > 0 || value === initial ? early : changesTo(binding, value, frame, name));
	});
}
function initialValue(binding, site) {
	const { frame } = site;
	const given = frame.arguments?.get(binding);
	if (given) return given();
	if (binding.initial) return evaluate(binding.initial, frame);
	return unknown(site);
}
function assigned(binding, site, initial) {
	if (binding.assignments.length === 0) return initial;
	const { run } = site.frame;
	const loop = run.openLoop;
	const earlier = [];
	let current = initial;
	let appended = [];
	const settle = () => {
		if (appended.length === 0) return current;
		if (earlier.length === 0) earlier.push(current);
		current = add(site, [current, ...appended]);
		appended = [];
		return current;
	};
	for (const assign of binding.assignments.toSorted((a, b) => a.end - b.end)) {
		if (!run.spend(1)) return unknown(site, { isCut: true });
		if (!mayRun(assign, site.frame)) continue;
		let readsItself = false;
		const frame = withBinding(site.frame, binding, () => {
			readsItself = true;
			return settle();
		});
		const path = pathOf(assign.target, frame);
		if (path.length > 0) {
			const before = settle();
			current = assignAt({
				expression: assign,
				frame
			}, before, path, () => readsItself);
		} else if (assign.operator === "+=") {
			const value = pinned(assign, evaluate(assign.value, frame), frame);
			appended.push(value);
		} else {
			const value = pinned(assign, evaluate(assign.value, frame), frame);
			const old = settle();
			if (readsItself && earlier.length === 0) earlier.push(old);
			current = readsItself ? value : combine({
				expression: assign,
				frame
			}, old, value);
		}
	}
	settle();
	run.openLoop = loop;
	return earlier.length === 0 ? current : either(site, [
		...earlier,
		current,
		unknown(site, {
			inputs: [current],
			isRearranged: true
		})
	]);
}
function withBinding(frame, binding, value) {
	return {
		...frame,
		original: frame,
		known: new Map([[binding, value]])
	};
}
function pathOf(target, frame) {
	const path = [];
	for (let inner = target; inner.kind === "member"; inner = inner.object) path.push(evaluate(inner.property, frame));
	return path.reverse();
}
function withAddition(site, old, value) {
	const added = add(site, [old, value]);
	return either(site, [
		old,
		added,
		unknown(site, {
			inputs: [added],
			isRearranged: true
		})
	]);
}
function combine(site, old, value) {
	const { operator } = site.expression;
	if (operator === "+=") return withAddition(site, old, value);
	if (operator === "|=" && optionsOf(old).some(({ kind }) => kind === "struct")) return mapOptions(site, old, (option) => {
		const fields = spreadFields(site, option);
		const added = spreadFields(site, either(site, [value, ABSENT]), fields);
		return structOf(option.kind === "struct" ? option : site, [...fields, ...added]);
	});
	const replaces = [
		"=",
		":=",
		"??=",
		"||=",
		"&&="
	].includes(operator);
	return either(site, [...optionsOf(old).filter((option) => option !== ABSENT), replaces ? value : unknown(site)]);
}
function assignAt(site, object, [key, ...rest], readsItself) {
	const { expression, frame } = site;
	if (!key) {
		const home = isSelfContained(expression.value) && expression.source === frame.program.source ? frame.run.frameOf(frame.program) : frame;
		const result = combine(site, object, pinned(expression, evaluate(expression.value, home), frame));
		return readsItself() && expression.operator === "=" ? either(site, [result, unknown(site)]) : result;
	}
	const changed = (old) => assignAt(site, old, rest, readsItself);
	return mapOptions(site, object, (option) => {
		if (option.kind === "sequence") {
			const at = key.kind === "scalar" && typeof key.value === "number" ? key.value : void 0;
			const items = option.items.map((item, index) => at === void 0 || at === index ? frame.run.step(site, () => changed(item)) : item);
			return rest.length > 0 || at !== void 0 && at < items.length ? sequence(option, items) : either(site, [
				option,
				sequence(option, [...option.items, changed(ABSENT)]),
				unknown(site)
			]);
		}
		if (option.kind === "class") {
			const name = stringOf(key);
			const value = frame.run.lazy(site, () => changed(classMember(option, name ?? "") ?? ABSENT));
			return name === void 0 ? unknown(site) : {
				...option,
				assigned: new Map(option.assigned).set(name, value)
			};
		}
		if (option.kind !== "struct" && option.kind !== "absent") return option;
		const base = option.kind === "struct" ? option : structOf(site, []);
		const old = base.fields.get(key.kind === "scalar" ? String(key.value) : stringOf(key) ?? "......");
		const value = frame.run.lazy(site, () => changed(old?.value() ?? ABSENT));
		const field = keyedField(site, old?.key ?? key, value);
		return structOf(base, [...base.fields.values(), old?.isOpen ? {
			...field,
			isOpen: true
		} : field], base.type);
	});
}
// src/evaluator/strings.ts
const MAX_VARIANTS = 16;
const MAX_GENERATIONS = 400;
const CHARACTERS_PER_STEP = 16;
function holeFor(value) {
	const { source, start, end } = value.expression;
	const hole = {
		kind: "hole",
		source,
		start,
		end,
		expression: ""
	};
	value.frame.run.unknowns.set(hole, value);
	return require_checks.holeText(hole);
}
function asText(site, value) {
	if (value.kind === "text") return value;
	if (value.kind === "unknown") return holeFor(value);
	if (value.kind === "scalar" && typeof value.value === "number") return implied(site, String(value.value));
	if (value.kind === "absent" || value.kind === "scalar") {
		const { source, start, end } = site.expression;
		const label = value.kind === "scalar" ? String(value.value) : "undefined";
		return holeFor(unknown({
			...site,
			expression: {
				kind: "opaque",
				label,
				children: [],
				source,
				start,
				end
			}
		}));
	}
	return holeFor(unknown(value, { inputs: [value] }));
}
function weld(site, parts) {
	const { generations } = site.frame.run;
	let length = 0;
	let holes = 0;
	let generation = 0;
	for (const part of parts) {
		length += part.value.length;
		holes += part.holes.length;
		generation = Math.max(generation, generations.get(part) ?? 0);
	}
	if (!(length <= 1e6 && generation < MAX_GENERATIONS) || !site.frame.run.spend(parts.length + holes + length / CHARACTERS_PER_STEP)) return unknown(site, { isCut: true });
	const text = require_checks.concatTexts(site.expression, parts);
	generations.set(text, generation + 1);
	return text;
}
function concat(site, parts) {
	const arms = parts.map((part) => optionsOf(part).map((option) => asText(site, option)));
	const product = arms.reduce((count, { length }) => count * length, 1);
	const count = product <= MAX_VARIANTS ? product : arms.reduce((most, { length }) => Math.max(most, length), 0);
	const variants = [];
	for (let variant = 0; variant < count && (variant === 0 || !site.frame.run.isExhausted); variant++) {
		let rest = variant;
		const chosen = arms.map((texts) => {
			const text = texts[rest % texts.length];
			if (product <= MAX_VARIANTS) rest = Math.floor(rest / texts.length);
			return text;
		});
		variants.push(weld(site, chosen));
	}
	if (product > count) {
		const open = parts.map((part) => asText(site, part));
		variants.push(weld(site, open));
	}
	return either(site, variants);
}
function join(site, list, separator) {
	return mapOptions(site, list, (option) => {
		if (option.kind !== "sequence") return void 0;
		return concat(site, option.items.filter(({ kind }) => kind !== "absent").flatMap((item, index) => {
			const before = index === 0 ? [] : [separator];
			if (!optionsOf(item).includes(ABSENT)) return [...before, item];
			return [mapOptions(item, item, (arm) => concat(site, arm === ABSENT ? [] : [...before, arm]))];
		}));
	});
}
function mapText(site, value, change) {
	return mapOptions(site, value, (option) => option.kind === "text" ? change(option) : void 0);
}
function splice(site, text, splices) {
	if (splices.length === 0) return text;
	const cost = splices.length * (1 + text.holes.length) + text.value.length / CHARACTERS_PER_STEP;
	if (!site.frame.run.spend(cost)) return unknown(site, { isCut: true });
	const { generations } = site.frame.run;
	const parts = [];
	const keep = (start, end) => {
		if (end <= start) return;
		const slice = require_checks.sliceText(text, start, end);
		generations.set(slice, (generations.get(text) ?? 0) + 1);
		parts.push(slice);
	};
	let from = 0;
	for (const { start, end, by } of splices) {
		keep(from, start);
		if (by) parts.push(by);
		from = end;
	}
	keep(from, text.value.length);
	return concat(site, parts);
}
const isBlank = (character) => character !== void 0 && " 	\r\n".includes(character);
function trim(site, text, ends = "both") {
	const { value } = text;
	let start = 0;
	let end = value.length;
	while (ends !== "end" && isBlank(value[start])) start++;
	while (ends !== "start" && end > start && isBlank(value[end - 1])) end--;
	const splices = [{
		start: 0,
		end: start
	}, {
		start: end,
		end: value.length
	}];
	return start === 0 && end === value.length ? text : splice(site, text, splices);
}
function repeat(site, text, count) {
	if (!Number.isInteger(count) || count < 0) return void 0;
	if (text.value === "") return text;
	if (text.value.length * count > 1e6) return unknown(site, { isCut: true });
	return weld(site, new Array(count).fill(text));
}
function replace(site, text, search, by, limit = 1e400) {
	if (search === "") return void 0;
	const holes = new Set(text.holes.map(({ offset }) => offset));
	const splices = [];
	let start = text.value.indexOf(search);
	for (; start >= 0 && splices.length < limit; start = text.value.indexOf(search, start + search.length)) if (!search.split("").some((_, index) => holes.has(start + index))) splices.push({
		start,
		end: start + search.length,
		by
	});
	return splice(site, text, splices);
}
function dedent(site, text, { skipFirstLine = false } = {}) {
	const lines = [];
	let shared = 1e400;
	let start = 0;
	for (const line of text.value.split("\n")) {
		const indent = line.search(/[^ \t]|$/);
		if (start > 0 || !skipFirstLine) {
			lines.push({
				start,
				indent
			});
			if (indent < line.length) shared = Math.min(shared, indent);
		}
		start += line.length + 1;
	}
	return splice(site, text, lines.map((line) => ({
		start: line.start,
		end: line.start + Math.min(line.indent, shared)
	})).filter((cut) => cut.end > cut.start));
}
// src/evaluator/evaluate.ts
function evaluate(expression, frame) {
	if (expression.kind === "text" || expression.kind === "scalar") return expression;
	const known = frame.known.get(expression);
	if (known) return typeof known === "function" ? known() : known;
	return frame.run.once(expression, {
		expression,
		frame
	}, compute);
}
function evaluateAll(expressions, frame) {
	return expressions.map((expression) => evaluate(expression, frame));
}
function compute(site) {
	const { expression, frame } = site;
	switch (expression.kind) {
		case "name": return frame.run.runtime.name?.({
			expression,
			frame
		}) ?? evaluateName({
			expression,
			frame
		});
		case "template": return concat(site, evaluateAll(expression.parts, frame));
		case "operation": return frame.run.runtime.operate?.({
			expression,
			frame
		}) ?? operate({
			expression,
			frame
		});
		case "array": return sequence(site, evaluateItems(expression.items, frame));
		case "object": return evaluateObject({
			expression,
			frame
		});
		case "member": return evaluateMember({
			expression,
			frame
		});
		case "call": return evaluateCall({
			expression,
			frame
		});
		case "choice": return either(site, armValues(expression, frame));
		case "assign": return expression.operator === "=" ? evaluate(expression.value, frame) : unknown(site);
		case "element": return evaluateElement({
			expression,
			frame
		});
		case "import": return evaluateImport({
			expression,
			frame
		});
		case "function": return {
			kind: "closure",
			expression,
			frame
		};
		case "class": return {
			kind: "class",
			expression,
			frame
		};
		default: return unknown(site);
	}
}
function evaluateName(site) {
	const { expression, frame } = site;
	const { name } = expression;
	const found = resolveName(name, expression.scope, frame);
	if (frame.self && frame.run.runtime.selfNames.includes(name) && !found?.binding.initial) return frame.self;
	if (found) return bindingValue(found.binding, {
		expression,
		frame: found.frame
	});
	if (name === "undefined") return ABSENT;
	return foreignName(site, name) ?? unknown(site, { path: name });
}
function evaluateItems(expressions, frame) {
	if (!expressions.some(({ kind }) => kind === "spread")) return evaluateAll(expressions, frame);
	return expressions.flatMap((expression) => {
		if (expression.kind !== "spread") return [evaluate(expression, frame)];
		const site = {
			expression,
			frame
		};
		return spreadItems(site, evaluate(expression.argument, frame), (other) => unknown(site, { isRearranged: other.kind === "unknown" && other.isRearranged }));
	});
}
function spreadItems(site, value, standIn) {
	const lists = optionsOf(value).map((option) => itemsOf(option) ?? [standIn(option)]);
	const length = lists.reduce((most, items) => Math.max(most, items.length), 0);
	if (!site.frame.run.spend(length * lists.length)) return [unknown(site, { isCut: true })];
	return Array.from({ length }, (_, index) => either(site, lists.map((items) => items[index] ?? ABSENT)));
}
function itemsOf(value) {
	if (value.kind === "absent") return [];
	return value.kind === "sequence" ? value.items : void 0;
}
function evaluateElement(site) {
	const { expression, frame } = site;
	const pinned = frame.items?.get(expression);
	if (pinned) return pinned;
	const collections = optionsOf(evaluate(expression.collection, frame));
	const known = collections.flatMap((list) => itemsOf(list) ?? []).flatMap(optionsOf);
	if (known.every((item) => item === ABSENT)) return unknown(site);
	const others = collections.filter((list) => list.kind === "unknown" && !list.isRearranged);
	const rest = others.length > 0 ? [unknown(site, { inputs: others })] : [];
	const items = [...new Set(known), ...rest].filter((item) => item !== ABSENT);
	frame.run.openLoop ??= {
		element: expression,
		frame,
		items
	};
	return unknown(site, { inputs: items });
}
function operate(site) {
	const { operator, operands } = site.expression;
	if (operator === "void") return ABSENT;
	if (operator === "!" && operands[0]?.kind === "scalar") return scalar(site, !operands[0].value);
	if (![
		"+",
		"-",
		"??",
		"||",
		"&&"
	].includes(operator)) return unknown(site);
	const values = evaluateAll(operands, site.frame);
	const [first = ABSENT] = values;
	if (values.length === 1) {
		if (first.kind !== "scalar" || typeof first.value !== "number") return unknown(site);
		return operator === "-" ? scalar(site, -first.value) : first;
	}
	if (operator === "+") return add(site, values);
	if (operator === "&&") return either(site, [values.at(-1) ?? ABSENT, ABSENT]);
	return operator === "-" ? unknown(site) : firstPresent(site, values);
}
function add(site, values) {
	const kinds = new Set(values.flatMap(optionsOf).map(({ kind }) => kind));
	const numbers = values.map((value) => value.kind === "scalar" ? value.value : void 0);
	if (numbers.every((number) => typeof number === "number")) return scalar(site, numbers.reduce((sum, number) => sum + number));
	if (kinds.has("text")) return concat(site, values);
	if (!kinds.has("sequence")) return unknown(site, { inputs: values });
	return sequence(site, values.flatMap((value) => spreadItems(site, value, (other) => other)));
}
function firstPresent(site, values) {
	const isMissing = (value) => value === ABSENT || value.kind === "scalar" && value.value === null;
	const isPresent = (value) => value.kind === "text" ? value.value.length > value.holes.length : ![
		"unknown",
		"absent",
		"scalar"
	].includes(value.kind);
	const options = [];
	for (const value of values) {
		options.push(mapOptions(site, value, (option) => isMissing(option) ? ABSENT : option));
		if (optionsOf(value).every(isPresent)) break;
	}
	return either(site, options.flatMap(optionsOf).filter((option) => option !== ABSENT));
}
// src/evaluator/conditions.ts
function isOwn(object, selfNames) {
	if (object.kind === "name") return selfNames.includes(object.name);
	return object.kind === "member" && object.property.kind === "text" && object.property.value === "constructor" && isOwn(object.object, selfNames);
}
const hasOwnMember = (test, selfNames, counts) => {
	if (selfNames.length === 0) return false;
	const read = test.kind === "name" ? require_engine.lookUp(test.scope, test.name)?.initial : test;
	if (read?.kind === "member" && isOwn(read.object, selfNames)) return Boolean(counts(test));
	return childrenOf(test).some((child) => hasOwnMember(child, selfNames, counts));
};
function hasParameter(test, counts) {
	if (test.kind === "operation") return test.operands.some((operand) => hasParameter(operand, counts));
	const binding = test.kind === "name" ? require_engine.lookUp(test.scope, test.name) : void 0;
	return binding !== void 0 && !binding.initial && Boolean(counts(test));
}
function hasSetting(test, selfNames, counts = () => true) {
	return hasOwnMember(test, selfNames, counts) || hasParameter(test, counts);
}
function literalOf(expression, frame) {
	const value = evaluate(expression, frame);
	return value.kind === "scalar" || value.kind === "text" && stringOf(value) !== void 0 ? value : void 0;
}
const readsLiteral = (search, test, frame) => search(test, frame.run.runtime.selfNames, (part) => literalOf(part, frame));
const mayDecide = ({ self, caller }) => self !== void 0 || caller !== void 0;
function truthOf(test, frame) {
	if (!readsLiteral(hasSetting, test, frame)) return void 0;
	if (test.kind !== "operation") {
		const literal = literalOf(test, frame);
		return literal && Boolean(literal.value);
	}
	const { operator, operands } = test;
	if (/^[=!]==?$/.test(operator)) {
		const [left, right] = operands.map((operand) => literalOf(operand, frame));
		return left && right && operands.length === 2 && typeof left.value === typeof right.value ? left.value === right.value === operator.startsWith("=") : void 0;
	}
	if (operator !== "!" && operator !== "&&" && operator !== "||") return void 0;
	const truths = operands.map((operand) => truthOf(operand, frame));
	if (operator === "!") return truths[0] === void 0 ? void 0 : !truths[0];
	const decisive = operator === "||";
	return truths.includes(decisive) ? decisive : truths.includes(void 0) ? void 0 : !decisive;
}
function holesFor(test, frame) {
	return test && frame.self && readsLiteral(hasOwnMember, test, frame) && truthOf(test, frame) === void 0 ? [frame.run.remember(test, frame, () => unknown({
		expression: test,
		frame
	}))] : [];
}
function armValues({ test, arms }, frame) {
	const truth = mayDecide(frame) && arms.length === 2 ? truthOf(test, frame) : void 0;
	return [...(truth === void 0 ? arms : arms.slice(truth ? 0 : 1, truth ? 1 : 2)).map((arm) => evaluate(arm, frame)), ...arms.length === 2 ? holesFor(test, frame) : []];
}
function mayRun(statement, frame) {
	const condition = mayDecide(frame) && frame.program.conditions?.get(statement);
	return !condition || truthOf(condition, frame) !== false;
}
function pinned(statement, value, frame) {
	const holes = holesFor(frame.program.conditions?.get(statement), frame);
	return holes.length > 0 ? either({
		expression: statement,
		frame
	}, [value, ...holes]) : value;
}
function returnedValues(literal, frame) {
	return literal.body().returns.filter((returned) => mayRun(returned, frame)).map((returned) => pinned(returned, evaluate(returned, frame), frame));
}
// src/protocol/fields.ts
const COMMON = [
	"name",
	"title",
	"description"
];
const TRAILING = ["icons", "_meta"];
const FIELDS = {
	tool: [
		...COMMON,
		"inputSchema",
		"outputSchema",
		"execution",
		"annotations",
		...TRAILING
	],
	prompt: [
		...COMMON,
		"arguments",
		...TRAILING
	],
	resource: [
		...COMMON,
		"uri",
		"mimeType",
		"annotations",
		...TRAILING
	],
	resourceTemplate: [
		...COMMON,
		"uriTemplate",
		"mimeType",
		"annotations",
		...TRAILING
	],
	server: [
		"name",
		"title",
		"version",
		"description",
		"websiteUrl",
		...TRAILING
	]
};
const HINT_KEYS = [
	"readOnlyHint",
	"destructiveHint",
	"idempotentHint",
	"openWorldHint"
];
const NAME_KEYS = [
	"name",
	"toolName",
	"tool_name"
];
const SCHEMA_KEYS = [...[
	"inputSchema",
	"input_schema",
	"parameters",
	"schema",
	"argsShape",
	"paramsSchema",
	"argsSchema"
], ...[
	"args_schema",
	"zodSchema",
	"inputShape"
]];
const LOOSE_SCHEMA_KEYS = [
	"args",
	"params",
	"input",
	"inputs",
	"arguments",
	"shape"
];
const HANDLER_KEYS = [
	"handler",
	"execute",
	"run",
	"callback",
	"cb",
	"call",
	"func",
	"fn",
	"invoke",
	"handle"
];
const SPELLINGS = {
	name: [...NAME_KEYS, "server_name"],
	description: ["description", "desc"],
	inputSchema: [
		...SCHEMA_KEYS,
		...LOOSE_SCHEMA_KEYS,
		"toolProperties"
	],
	arguments: [
		"arguments",
		...SCHEMA_KEYS,
		...LOOSE_SCHEMA_KEYS
	],
	outputSchema: [
		"outputSchema",
		"output_schema",
		"outputShape"
	],
	uriTemplate: ["uriTemplate", "uri_template"],
	mimeType: ["mimeType", "mime_type"],
	websiteUrl: ["websiteUrl", "website_url"],
	_meta: ["_meta", "meta"],
	handler: [
		...HANDLER_KEYS,
		"load",
		"read",
		"generateMessages"
	]
};
function spellingsOf(field) {
	return SPELLINGS[field] ?? [field];
}
Object.defineProperty(exports, "ABSENT", {
	enumerable: true,
	get: function() {
		return ABSENT;
	}
});
Object.defineProperty(exports, "Allowance", {
	enumerable: true,
	get: function() {
		return Allowance;
	}
});
Object.defineProperty(exports, "FIELDS", {
	enumerable: true,
	get: function() {
		return FIELDS;
	}
});
Object.defineProperty(exports, "HANDLER_KEYS", {
	enumerable: true,
	get: function() {
		return HANDLER_KEYS;
	}
});
Object.defineProperty(exports, "HINT_KEYS", {
	enumerable: true,
	get: function() {
		return HINT_KEYS;
	}
});
Object.defineProperty(exports, "LOOSE_SCHEMA_KEYS", {
	enumerable: true,
	get: function() {
		return LOOSE_SCHEMA_KEYS;
	}
});
Object.defineProperty(exports, "NAME_KEYS", {
	enumerable: true,
	get: function() {
		return NAME_KEYS;
	}
});
Object.defineProperty(exports, "SCHEMA_KEYS", {
	enumerable: true,
	get: function() {
		return SCHEMA_KEYS;
	}
});
Object.defineProperty(exports, "add", {
	enumerable: true,
	get: function() {
		return add;
	}
});
Object.defineProperty(exports, "ancestry", {
	enumerable: true,
	get: function() {
		return ancestry;
	}
});
Object.defineProperty(exports, "apply", {
	enumerable: true,
	get: function() {
		return apply;
	}
});
Object.defineProperty(exports, "argument", {
	enumerable: true,
	get: function() {
		return argument;
	}
});
Object.defineProperty(exports, "assigned", {
	enumerable: true,
	get: function() {
		return assigned;
	}
});
Object.defineProperty(exports, "bindingValue", {
	enumerable: true,
	get: function() {
		return bindingValue;
	}
});
Object.defineProperty(exports, "calleePath", {
	enumerable: true,
	get: function() {
		return calleePath;
	}
});
Object.defineProperty(exports, "callsOf", {
	enumerable: true,
	get: function() {
		return callsOf;
	}
});
Object.defineProperty(exports, "childrenOf", {
	enumerable: true,
	get: function() {
		return childrenOf;
	}
});
Object.defineProperty(exports, "classMember", {
	enumerable: true,
	get: function() {
		return classMember;
	}
});
Object.defineProperty(exports, "concat", {
	enumerable: true,
	get: function() {
		return concat;
	}
});
Object.defineProperty(exports, "dedent", {
	enumerable: true,
	get: function() {
		return dedent;
	}
});
Object.defineProperty(exports, "either", {
	enumerable: true,
	get: function() {
		return either;
	}
});
Object.defineProperty(exports, "enter", {
	enumerable: true,
	get: function() {
		return enter;
	}
});
Object.defineProperty(exports, "evaluate", {
	enumerable: true,
	get: function() {
		return evaluate;
	}
});
Object.defineProperty(exports, "evaluateItems", {
	enumerable: true,
	get: function() {
		return evaluateItems;
	}
});
Object.defineProperty(exports, "extend", {
	enumerable: true,
	get: function() {
		return extend;
	}
});
Object.defineProperty(exports, "fieldOf", {
	enumerable: true,
	get: function() {
		return fieldOf;
	}
});
Object.defineProperty(exports, "fieldsOf", {
	enumerable: true,
	get: function() {
		return fieldsOf;
	}
});
Object.defineProperty(exports, "frameAt", {
	enumerable: true,
	get: function() {
		return frameAt;
	}
});
Object.defineProperty(exports, "hasSetting", {
	enumerable: true,
	get: function() {
		return hasSetting;
	}
});
Object.defineProperty(exports, "heldBy", {
	enumerable: true,
	get: function() {
		return heldBy;
	}
});
Object.defineProperty(exports, "implied", {
	enumerable: true,
	get: function() {
		return implied;
	}
});
Object.defineProperty(exports, "innerFrame", {
	enumerable: true,
	get: function() {
		return innerFrame;
	}
});
Object.defineProperty(exports, "isRecursive", {
	enumerable: true,
	get: function() {
		return isRecursive;
	}
});
Object.defineProperty(exports, "isTextual", {
	enumerable: true,
	get: function() {
		return isTextual;
	}
});
Object.defineProperty(exports, "join", {
	enumerable: true,
	get: function() {
		return join;
	}
});
Object.defineProperty(exports, "keyedField", {
	enumerable: true,
	get: function() {
		return keyedField;
	}
});
Object.defineProperty(exports, "lastName", {
	enumerable: true,
	get: function() {
		return lastName;
	}
});
Object.defineProperty(exports, "lazyProperties", {
	enumerable: true,
	get: function() {
		return lazyProperties;
	}
});
Object.defineProperty(exports, "mapOptions", {
	enumerable: true,
	get: function() {
		return mapOptions;
	}
});
Object.defineProperty(exports, "mapText", {
	enumerable: true,
	get: function() {
		return mapText;
	}
});
Object.defineProperty(exports, "memberFrame", {
	enumerable: true,
	get: function() {
		return memberFrame;
	}
});
Object.defineProperty(exports, "memberOf", {
	enumerable: true,
	get: function() {
		return memberOf;
	}
});
Object.defineProperty(exports, "noteRepeats", {
	enumerable: true,
	get: function() {
		return noteRepeats;
	}
});
Object.defineProperty(exports, "objectSchema", {
	enumerable: true,
	get: function() {
		return objectSchema;
	}
});
Object.defineProperty(exports, "optionsOf", {
	enumerable: true,
	get: function() {
		return optionsOf;
	}
});
Object.defineProperty(exports, "pathBeside", {
	enumerable: true,
	get: function() {
		return pathBeside;
	}
});
Object.defineProperty(exports, "pinLoop", {
	enumerable: true,
	get: function() {
		return pinLoop;
	}
});
Object.defineProperty(exports, "positionals", {
	enumerable: true,
	get: function() {
		return positionals;
	}
});
Object.defineProperty(exports, "readData", {
	enumerable: true,
	get: function() {
		return readData;
	}
});
Object.defineProperty(exports, "readText", {
	enumerable: true,
	get: function() {
		return readText;
	}
});
Object.defineProperty(exports, "receiverOf", {
	enumerable: true,
	get: function() {
		return receiverOf;
	}
});
Object.defineProperty(exports, "repeat", {
	enumerable: true,
	get: function() {
		return repeat;
	}
});
Object.defineProperty(exports, "replace", {
	enumerable: true,
	get: function() {
		return replace;
	}
});
Object.defineProperty(exports, "resolveName", {
	enumerable: true,
	get: function() {
		return resolveName;
	}
});
Object.defineProperty(exports, "rootOf", {
	enumerable: true,
	get: function() {
		return rootOf;
	}
});
Object.defineProperty(exports, "scalar", {
	enumerable: true,
	get: function() {
		return scalar;
	}
});
Object.defineProperty(exports, "sequence", {
	enumerable: true,
	get: function() {
		return sequence;
	}
});
Object.defineProperty(exports, "serverGroup", {
	enumerable: true,
	get: function() {
		return serverGroup;
	}
});
Object.defineProperty(exports, "spellingsOf", {
	enumerable: true,
	get: function() {
		return spellingsOf;
	}
});
Object.defineProperty(exports, "splice", {
	enumerable: true,
	get: function() {
		return splice;
	}
});
Object.defineProperty(exports, "spreadFields", {
	enumerable: true,
	get: function() {
		return spreadFields;
	}
});
Object.defineProperty(exports, "spreadItems", {
	enumerable: true,
	get: function() {
		return spreadItems;
	}
});
Object.defineProperty(exports, "stringOf", {
	enumerable: true,
	get: function() {
		return stringOf;
	}
});
Object.defineProperty(exports, "struct", {
	enumerable: true,
	get: function() {
		return struct;
	}
});
Object.defineProperty(exports, "structOf", {
	enumerable: true,
	get: function() {
		return structOf;
	}
});
Object.defineProperty(exports, "trim", {
	enumerable: true,
	get: function() {
		return trim;
	}
});
Object.defineProperty(exports, "uncalledFrame", {
	enumerable: true,
	get: function() {
		return uncalledFrame;
	}
});
Object.defineProperty(exports, "unknown", {
	enumerable: true,
	get: function() {
		return unknown;
	}
});
Object.defineProperty(exports, "usesIn", {
	enumerable: true,
	get: function() {
		return usesIn;
	}
});
