"use strict";
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_fields = require("./fields.js");
let node_path = require("node:path");
// src/languages/javascript/syntax/babel-nodes.ts
const RENAMED = new Map([
	["StringLiteral", "Literal"],
	["NumericLiteral", "Literal"],
	["BooleanLiteral", "Literal"],
	["ObjectProperty", "Property"],
	["ClassProperty", "PropertyDefinition"],
	["ClassPrivateProperty", "PropertyDefinition"],
	["ClassAccessorProperty", "AccessorProperty"],
	["OptionalMemberExpression", "MemberExpression"],
	["OptionalCallExpression", "CallExpression"]
]);
function converted(node) {
	switch (node.type) {
		case "NullLiteral": return {
			...node,
			type: "Literal",
			value: null
		};
		case "RegExpLiteral": return {
			...node,
			type: "Literal",
			regex: true
		};
		case "BigIntLiteral": return {
			...node,
			type: "Literal",
			value: void 0,
			bigint: node.value
		};
		case "PrivateName": return {
			...node,
			type: "PrivateIdentifier",
			name: node.id.name
		};
		case "ObjectMethod":
		case "ClassMethod":
		case "ClassPrivateMethod": {
			const type = node.type === "ObjectMethod" ? "Property" : "MethodDefinition";
			return {
				...node,
				type,
				value: {
					...node,
					type: "FunctionExpression",
					id: null
				}
			};
		}
		default: return node;
	}
}
function asEstree(node) {
	const type = RENAMED.get(node.type);
	return type === void 0 ? converted(node) : Object.assign(node, { type });
}
// src/languages/javascript/syntax/nodes.ts
function locationOf(source, node) {
	const placed = node;
	const { range } = placed;
	return {
		source,
		start: range ? range[0] : placed.start,
		end: range ? range[1] : placed.end
	};
}
const NOT_CHILDREN = new Set([
	"parent",
	"loc",
	"range",
	"extra",
	"tokens",
	"comments",
	"errors"
]);
function eachChild(node, visit) {
	const isNode = (value) => typeof value?.type === "string";
	for (const key in node) {
		const value = node[key];
		if (typeof value !== "object" || NOT_CHILDREN.has(key)) continue;
		if (isNode(value)) visit(value);
		else if (Array.isArray(value)) {
			for (const item of value) if (isNode(item)) visit(item);
		}
	}
}
// src/languages/javascript/syntax/strings.ts
const ESCAPE = /\\(?:u\{0*([\da-fA-F]{1,6})\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|([0-3][0-7]{0,2}|[4-7][0-7]?)|\r\n|[^])/y;
const LETTERS = "bfnrtv";
const LETTER_VALUES = "\b\f\n\r	\v";
function escapeValue(match) {
	const [spelling, braces, unit, byte, octal] = match;
	const point = octal ? parseInt(octal, 8) : parseInt(braces ?? unit ?? byte ?? "", 16);
	if (point <= 1114111) return String.fromCodePoint(point);
	const character = spelling.slice(1);
	return /^[\r\n\p{Zl}\p{Zp}]/u.test(character) ? "" : LETTER_VALUES[LETTERS.indexOf(character)] ?? character;
}
function decodeString({ source, start, end }) {
	const spelling = source.text.slice(start, end);
	if (!/[\\\r]/.test(spelling)) return require_checks.literalText(source, start, end);
	return require_checks.decodeText({
		source,
		start,
		end
	}, (out) => {
		const special = /[\\\r]/g;
		let from = 0;
		for (let found = special.exec(spelling); found; found = special.exec(spelling)) {
			const { index } = found;
			out.literal(start + from, start + index);
			if (found[0] === "\r") {
				from = index + (spelling[index + 1] === "\n" ? 2 : 1);
				out.implied("\n", start + index, start + from);
			} else {
				ESCAPE.lastIndex = index;
				const match = ESCAPE.exec(spelling);
				from = index + (match?.[0].length ?? 1);
				out.escape(match ? escapeValue(match) : "", start + index, start + from);
			}
			special.lastIndex = from;
		}
		out.literal(start + from, end);
	});
}
function decodeIdentifier({ source, start, end }, name) {
	if (source.text.startsWith(name, start)) return require_checks.literalText(source, start, start + name.length);
	return decodeString({
		source,
		start,
		end: start + source.text.slice(start, end).search(/[\s:?!=]|$/)
	});
}
// src/languages/javascript/syntax/identifiers.ts
function oddIdentifiers(source, root) {
	const odd = require_checks.mayConceal(source.text) ? Array.from(source.text.matchAll(/[^\0-~]+|\\u/g), ({ index }) => index) : [];
	const hasOdd = ({ start, end }) => (odd[require_checks.lastAtMost(odd, end - 1, (at) => at)] ?? -1) >= start;
	const spans = new Map();
	const pending = odd.length > 0 ? [root] : [];
	const follow = (child) => {
		if (hasOdd(locationOf(source, child)) || "decorators" in child) pending.push(child);
	};
	for (let next = pending.pop(); next; next = pending.pop()) {
		const node = next.type === "PrivateName" ? asEstree(next) : next;
		const isName = node.type === "Identifier" || node.type === "JSXIdentifier" || node.type === "PrivateIdentifier";
		const { name } = node;
		if (isName && name && /[^ -~]/.test(name)) {
			const spelled = node.type === "PrivateIdentifier" ? `#${name}` : name;
			const { start, end } = decodeIdentifier(locationOf(source, node), spelled);
			spans.set(start, {
				start,
				end
			});
		}
		if (node.type !== "Literal" && node.type !== "PrivateIdentifier") eachChild(node, follow);
	}
	return [...spans.values()].sort((a, b) => a.start - b.start);
}
// src/languages/javascript/syntax/lowering.ts
var Lowering = class {
	constructor(source) {
		this.source = source;
		this.exports = new Map();
		this.starImports = [];
		this.yieldAwaits = false;
		this.conditions = new Map();
		this.classes = 0;
		this.depth = 0;
		this.assignments = [];
	}
	at(node) {
		return locationOf(this.source, node);
	}
	enter(node) {
		if (this.depth < 500) return ++this.depth > 0;
		this.tooDeepAt ??= this.at(node).start;
		return false;
	}
	leave() {
		this.depth--;
	}
	assign({ source, start, end }, operator, target, value) {
		const assign = {
			kind: "assign",
			operator,
			target,
			value,
			source,
			start,
			end
		};
		this.assignments.push(assign);
		return this.underCondition(assign);
	}
	branch(tests, lower) {
		const outer = this.condition;
		const own = tests.filter((test) => require_fields.hasSetting(test, this.classes > 0 ? ["this"] : []));
		if (own[0]) this.condition = operationAt(own[0], "&&", outer ? [outer, ...own] : own);
		lower();
		this.condition = outer;
	}
	underCondition(statement) {
		if (this.condition) this.conditions.set(statement, this.condition);
		return statement;
	}
	bindAssignments() {
		for (const assign of this.assignments) {
			let root = assign.target;
			while (root.kind === "member") root = root.object;
			if (root.kind === "name") require_engine.lookUp(root.scope, root.name)?.assignments.push(assign);
		}
	}
};
function nameAt({ source, start, end }, name, scope) {
	return {
		kind: "name",
		name,
		scope,
		source,
		start,
		end
	};
}
function memberAt(at, object, key) {
	const { source, start, end } = at;
	return {
		kind: "member",
		object,
		property: typeof key === "string" ? require_checks.impliedText(at, key) : key,
		source,
		start,
		end
	};
}
function callAt({ source, start, end }, callee, given) {
	return {
		kind: "call",
		callee,
		arguments: given.map((value) => ({ value })),
		source,
		start,
		end
	};
}
function opaqueAt({ source, start, end }, label, children = []) {
	return {
		kind: "opaque",
		label,
		children,
		source,
		start,
		end
	};
}
function operationAt({ source, start, end }, operator, operands) {
	return {
		kind: "operation",
		operator,
		operands,
		source,
		start,
		end
	};
}
// src/languages/javascript/syntax/commonjs.ts
const MODULE_EXPORTS = "module.exports";
function isExportsObject(expression) {
	if (expression.kind === "name") return expression.name === "exports";
	if (expression.kind !== "member") return false;
	const { object, property } = expression;
	return object.kind === "name" && object.name === "module" && property.kind === "text" && property.value === "exports";
}
function exportedName(expression, scope) {
	if (expression.kind !== "member" || expression.property.kind !== "text") return void 0;
	return isExportsObject(expression.object) && !require_engine.lookUp(scope, "exports") ? expression.property.value : void 0;
}
function asExportedVariable(member, scope) {
	const name = exportedName(member, scope);
	return name === void 0 ? member : nameAt(member, `exports.${name}`, scope);
}
const isPlaceholder = (value) => value.kind === "assign" ? isPlaceholder(value.value) : value.kind === "operation" && value.operator === "void";
function recordExport(file, at, target, value, scope) {
	const name = exportedName(target, scope);
	if (name === void 0) {
		if (!scope.parent && target.kind === "member" && isExportsObject(target)) exportWhole(file, value);
		return;
	}
	if (isPlaceholder(value)) return;
	let top = scope;
	while (top.parent) top = top.parent;
	const variable = nameAt(target, `exports.${name}`, top);
	const isFirst = !top.bindings.has(variable.name);
	const { source, start, end } = target;
	const initial = scope === top ? value : void 0;
	if (isFirst) top.bindings.set(variable.name, {
		source,
		start,
		end,
		initial,
		assignments: []
	});
	if (!isFirst || !initial) file.assign(at, "=", variable, value);
	file.exports.set(name, variable);
}
function exportWhole(file, value) {
	file.exports.set(MODULE_EXPORTS, value).set("default", value);
	const object = value.kind === "name" ? require_engine.lookUp(value.scope, value.name)?.initial : value;
	if (object?.kind !== "object") return;
	for (const { key, value: inner } of object.properties) if (key?.kind === "text") file.exports.set(key.value, object === value ? inner : memberAt(key, value, key));
}
// src/languages/javascript/syntax/module-object.ts
const NAMES = [
	...require_fields.NAME_KEYS,
	"method",
	"id"
];
const SCHEMAS = require_fields.spellingsOf("inputSchema");
const KEYS = new Set([
	...require_fields.FIELDS.tool,
	...require_fields.FIELDS.resource,
	"handler"
].flatMap(require_fields.spellingsOf));
const GROUPS = [
	"metadata",
	"meta",
	"config",
	"definition"
];
function isDescribed(value) {
	const object = value?.kind === "name" ? require_engine.lookUp(value.scope, value.name)?.initial : void 0;
	return object?.kind === "object" && object.properties.some(({ key }) => key?.kind === "text" && key.value === "description");
}
function addModuleObject({ exports, source }, scope) {
	const has = (keys) => keys.some((key) => exports.has(key));
	const group = exports.has("description") ? void 0 : GROUPS.map((key) => exports.get(key)).find(isDescribed);
	const anchor = group ?? exports.get("description");
	if (!anchor || exports.get("module.exports")?.kind === "object") return;
	if (!has(SCHEMAS) && (group || !has([
		...NAMES,
		...require_fields.HANDLER_KEYS,
		"default"
	]))) return;
	const nameKey = NAMES.find((key) => exports.has(key));
	const properties = [...exports].flatMap(([key, value]) => {
		const field = key === nameKey ? "name" : key === "default" && !has(require_fields.HANDLER_KEYS) ? "handler" : key;
		return KEYS.has(field) && value !== group ? {
			key: require_checks.impliedText(value, field),
			value
		} : [];
	});
	const at = {
		source,
		start: anchor.start,
		end: anchor.end
	};
	if (group) properties.unshift({ value: {
		kind: "spread",
		argument: group,
		...at
	} });
	const object = {
		kind: "object",
		type: require_engine.MODULE_TYPE,
		properties,
		...at
	};
	scope.statements.push(object);
	scope.bindings.set(node_path.posix.basename(source.path), {
		...at,
		initial: object,
		assignments: []
	});
	if (nameKey) exports.set(nameKey, memberAt(at, object, "name"));
}
// src/languages/javascript/syntax/compiled.ts
const MAX_HELPER_LENGTH = 600;
const objectAt = ({ source, start, end }, properties) => ({
	kind: "object",
	properties,
	source,
	start,
	end
});
const initialOf = (value) => value.kind === "name" ? require_engine.lookUp(value.scope, value.name)?.initial : void 0;
function spreadOf(value) {
	const { source, start, end } = value;
	return value.kind === "object" ? value.properties : [{ value: {
		kind: "spread",
		argument: value,
		source,
		start,
		end
	} }];
}
function gotten(getter) {
	const [result, other] = getter?.kind === "function" && getter.parameters.length === 0 ? getter.body().returns : [];
	return !other && (result?.kind === "name" || result?.kind === "member") ? result : void 0;
}
function withoutGetters(table) {
	if (table?.kind !== "object") return void 0;
	const properties = table.properties.flatMap(({ key, value: getter }) => {
		const value = gotten(getter);
		return value ? {
			key,
			value
		} : [];
	});
	return properties.length === table.properties.length ? objectAt(table, properties) : void 0;
}
const required = ({ at, given: [module] }) => module.kind === "text" ? {
	kind: "import",
	module: module.value,
	name: MODULE_EXPORTS,
	...at
} : void 0;
const namespaceOf = ({ at, given: [first] }) => {
	const loaded = initialOf(first) ?? first;
	if (loaded.kind !== "import") return void 0;
	if (!loaded.module.endsWith(".json")) return {
		kind: "import",
		module: loaded.module,
		...at
	};
	return objectAt(at, [...spreadOf(loaded), {
		key: require_checks.impliedText(at, "default"),
		value: loaded
	}]);
};
const exportTable = ({ file, scope, given: [first, second] }) => {
	const object = withoutGetters(second ?? first);
	if (!object || !second) return object;
	if (isExportsObject(first)) {
		for (const { key, value } of object.properties) if (key) recordExport(file, key, memberAt(key, first, key), value, scope);
		return object;
	}
	const binding = first.kind === "name" ? require_engine.lookUp(scope, first.name) : void 0;
	if (binding?.initial?.kind !== "object" || binding.initial.properties.length > 0) return void 0;
	Object.assign(binding, { initial: object });
	return object;
};
const exportAll = ({ file, given }) => {
	const loaded = given.slice(0, 2).find(({ kind }) => kind === "import");
	if (loaded?.kind === "import" && given.some(isExportsObject)) file.starImports.push(loaded.module);
};
const assigned = ({ file, at, given: [object, key, value] }) => key?.kind === "text" && value ? file.assign(at, "=", memberAt(at, object, key), value) : void 0;
const merged = ({ at, given }) => given[0].kind === "object" && given.every(({ kind }) => kind !== "spread") ? objectAt(at, given.flatMap(spreadOf)) : void 0;
const called = ({ at, given }) => {
	const last = given.at(-1);
	return last?.kind === "function" ? callAt(at, last, []) : void 0;
};
const isAwaiter = (callee) => /^__(?:awaiter|async)$/.test(require_fields.lastName(callee) ?? "");
const isMethodOf = (owner, callee) => callee.kind === "member" && callee.object.kind === "name" && callee.object.name === owner;
function isDeferral(callee) {
	const promise = callee.kind === "member" ? callee.object : void 0;
	return promise?.kind === "call" && promise.arguments.length === 0 && isMethodOf("Promise", promise.callee);
}
const HELPERS = [
	[/^require$/, required],
	[/^(?:toesm|import(?:star|default)|interop(?:require|namespace|default)[a-z]*)$/, namespaceOf],
	[/^export(?:all)?$/, exportTable],
	[/^(?:exportstar|reexport)$/, exportAll],
	[/^(?:publicfield|defineproperty)$/, assigned],
	[/^(?:tocommonjs|name)$/, ({ given: [first] }) => first.kind === "text" ? void 0 : first],
	[/^(?:spread(?:values|props)|objectspread(?:props)?|assign|extends)$/, merged],
	[/^(?:awaiter|async)$/, called]
];
function minifiedHelper(callee, [first, second]) {
	const isTable = first.kind === "name" && second?.kind === "object" && gotten(second.properties[0]?.value);
	const isCandidate = isTable || first.kind === "import" || first.kind === "text";
	const maker = callee.kind === "call" ? callee : isCandidate ? initialOf(callee) : void 0;
	if (maker?.kind === "call") return require_fields.lastName(maker.callee) === "createRequire" ? required : void 0;
	if (maker?.kind !== "function" || first.kind === "text" || maker.end - maker.start > MAX_HELPER_LENGTH) return void 0;
	const code = maker.source.text.slice(maker.start, maker.end);
	if (isTable) return /\bget: ?\w+\[/.test(code) ? exportTable : void 0;
	return code.includes("__esModule") ? namespaceOf : void 0;
}
const definedExport = ({ file, at, scope, given: [object, key, descriptor] }) => {
	if (key?.kind !== "text" || key.value === "__esModule" || descriptor?.kind !== "object") return void 0;
	const attribute = (name) => descriptor.properties.find((one) => one.key?.kind === "text" && one.key.value === name)?.value;
	const value = attribute("value") ?? gotten(attribute("get"));
	if (value) recordExport(file, at, memberAt(at, object, key), value, scope);
};
function lowerHelperCall(callee, call) {
	const name = require_fields.lastName(callee) ?? "";
	if (name === "require" && callee.kind === "name") return required(call);
	if (name === "defineProperty" && isExportsObject(call.given[0])) return definedExport(call);
	if (name === "assign" && isMethodOf("Object", callee)) return merged(call);
	if (name === "then" && call.given.length === 1 && isDeferral(callee)) return called(call);
	if (!name.startsWith("_")) return callee.kind === "member" ? void 0 : minifiedHelper(callee, call.given)?.(call);
	if (callee.kind === "member" && !name.startsWith("__")) return void 0;
	const plain = name.replace(/[_$\d]/g, "").toLowerCase();
	return !name.startsWith("__") && !/^(?:interop|objectspread|extends|defineproperty|export)/.test(plain) ? void 0 : HELPERS.find(([names]) => names.test(plain))?.[1](call);
}
function replacesImport(target, value) {
	const binding = target.kind === "name" ? require_engine.lookUp(target.scope, target.name) : void 0;
	const isSame = value.kind === "import" && binding?.initial?.kind === "import" && binding.initial.module === value.module;
	if (isSame) Object.assign(binding, { initial: value });
	return isSame;
}
function steps(expression) {
	return expression.kind === "choice" && expression.test.kind === "opaque" && expression.test.label === "after" ? [...expression.test.children, ...expression.arms] : [expression];
}
function enumMembers(literal) {
	const isSelf = (value) => value.kind === "name" && value.name === literal.parameters[0]?.name.value;
	const { statements, blocks } = literal.body().scope;
	const members = [];
	for (const step of statements.flatMap(steps).filter((one) => !isSelf(one))) {
		const set = step.kind === "assign" && step.target.kind === "member" && step.target.property.kind === "assign" ? step.target.property : step;
		if (set.kind !== "assign" || set.target.kind !== "member" || !isSelf(set.target.object)) return void 0;
		if (set.operator !== "=" || set.value.kind !== "text" && set.value.kind !== "scalar") return void 0;
		members.push({
			key: set.target.property,
			value: set.value
		});
	}
	return members.length > 0 && blocks.length === 0 ? members : void 0;
}
function lowerCompiledEnum({ file, at, scope }, callee, { source, start, end }) {
	const written = source.text.slice(start, Math.min(end, start + MAX_HELPER_LENGTH));
	const name = /^([\w$]+) ?(?:\|\||= ?exports\.)[\w$\s.=|(]*\{\}\)?$/.exec(written)?.[1];
	const members = name === void 0 ? void 0 : enumMembers(callee);
	if (!members || name === void 0) return void 0;
	const object = objectAt(at, members);
	if (callee.body().returns.length > 0) return object;
	const variable = nameAt(at, name, scope);
	const exported = /\bexports\.([\w$]+)/.exec(written)?.[1];
	if (exported) recordExport(file, at, memberAt(at, nameAt(at, "exports", scope), exported), variable, scope);
	return file.assign(at, "=", variable, object);
}
// src/languages/javascript/syntax/patterns.ts
function destructure(file, pattern, value, scope, found) {
	if (pattern.type === "Identifier") return found(pattern, value);
	if (!file.enter(pattern)) return;
	const at = file.at(pattern);
	const inner = (node, part) => destructure(file, node, part, scope, found);
	if (pattern.type === "AssignmentPattern") {
		const fallback = lowerExpression(file, pattern.right, scope);
		scope.statements.push(fallback);
		inner(pattern.left, {
			kind: "operation",
			operator: "??",
			operands: [value, fallback],
			...at
		});
	} else if (pattern.type === "ObjectPattern") for (const property of pattern.properties) if (property.type === "RestElement") inner(property.argument, value);
	else inner(property.value, memberAt(file.at(property), value, lowerKey(file, property.key, property.computed, scope)));
	else if (pattern.type === "ArrayPattern") pattern.elements.forEach((item, index) => {
		if (item?.type === "RestElement") inner(item.argument, opaqueAt(file.at(item), "rest", [value]));
		else if (item) inner(item, memberAt(file.at(item), value, String(index)));
	});
	else found(pattern, value);
	file.leave();
}
function declare(file, id, home, initial) {
	if (id.type !== "Identifier") return;
	const { source, start } = file.at(id);
	const at = {
		source,
		start,
		end: start + id.name.length
	};
	if (!home.bindings.has(id.name)) home.bindings.set(id.name, {
		source,
		start,
		end: at.end,
		initial,
		assignments: []
	});
	else if (initial) file.assign(at, "=", nameAt(at, id.name, home), initial);
}
// src/languages/javascript/syntax/functions.ts
function nameOf(file, id) {
	return id ? decodeIdentifier(file.at(id), id.name) : void 0;
}
function decoratorsOf(file, node, scope) {
	const { decorators } = node;
	return decorators?.map(({ expression }) => lowerExpression(file, expression, scope)) ?? [];
}
function lowerFunction(file, node, outer, item) {
	const scope = require_engine.newScope(outer);
	const returns = [];
	const parameters = node.params.map((parameter, index) => lowerParameter(file, parameter, index, scope, index === 0 ? item : void 0));
	if (node.body.type === "BlockStatement") lowerStatements(file, node.body.body, {
		scope,
		home: scope,
		returns
	});
	else {
		const result = lowerExpression(file, node.body, scope);
		scope.statements.push(result);
		returns.push(result);
	}
	const body = {
		scope,
		returns
	};
	const { source, start, end } = file.at(node);
	return {
		kind: "function",
		name: nameOf(file, node.id),
		parameters: parameters.filter(({ name }) => name.value !== "this"),
		decorators: [],
		body: () => body,
		source,
		start,
		end
	};
}
function lowerParameter(file, node, index, scope, initial) {
	const at = file.at(node);
	const { source, start, end } = at;
	const declared = node.type === "TSParameterProperty" ? node.parameter : node;
	const isRest = declared.type === "RestElement";
	const pattern = isRest ? declared.argument : declared.type === "AssignmentPattern" ? declared.left : declared;
	const value = declared.type === "AssignmentPattern" ? lowerExpression(file, declared.right, scope) : void 0;
	const name = require_checks.impliedText(at, pattern.type === "Identifier" ? pattern.name : `arguments[${index}]`);
	const own = nameAt(at, name.value, scope);
	scope.bindings.set(name.value, {
		source,
		start,
		end,
		initial,
		assignments: []
	});
	if (pattern.type !== "Identifier") destructure(file, pattern, own, scope, (id, part) => declare(file, id, scope, part));
	if (node.type === "TSParameterProperty") scope.statements.push(file.assign(at, "=", memberAt(at, nameAt(at, "this", scope), name), own));
	return {
		name,
		value,
		isRest,
		source,
		start,
		end
	};
}
function lowerClass(file, node, scope) {
	file.classes++;
	const members = node.body.body.flatMap((member) => lowerMember$1(file, asEstree(member), scope) ?? []);
	file.classes--;
	const { start } = file.at(node.id ?? node.body);
	return {
		kind: "class",
		name: nameOf(file, node.id),
		bases: node.superClass ? [lowerExpression(file, node.superClass, scope)] : [],
		decorators: decoratorsOf(file, node, scope),
		members,
		...file.at(node),
		start
	};
}
function lowerMember$1(file, node, scope) {
	const at = file.at(node);
	if (node.type === "StaticBlock") {
		const inner = require_engine.newScope(scope);
		const body = {
			scope: inner,
			returns: []
		};
		lowerStatements(file, node.body, {
			...body,
			home: inner
		});
		const value = {
			kind: "function",
			parameters: [],
			decorators: [],
			body: () => body,
			...at
		};
		return {
			name: require_checks.impliedText(at, "static"),
			value,
			...at
		};
	}
	const isField = node.type === "PropertyDefinition" || node.type === "AccessorProperty";
	if (!isField && node.type !== "MethodDefinition" || !node.value) return void 0;
	const key = lowerKey(file, node.key, node.computed, scope);
	const name = key.kind === "text" ? key : require_checks.impliedText(at, "[]");
	if (isField) return {
		name,
		value: lowerExpression(file, node.value, scope),
		...at
	};
	if (node.value.type !== "FunctionExpression" || !node.value.body || node.kind === "set") return void 0;
	if (!file.enter(node)) return void 0;
	const decorators = decoratorsOf(file, node, scope);
	const method = {
		...lowerFunction(file, node.value, scope),
		decorators,
		start: key.start
	};
	file.leave();
	return {
		name,
		value: node.kind === "get" ? callAt(method, method, []) : method,
		...at
	};
}
// src/languages/javascript/syntax/expressions.ts
const ITERATORS = new Set([
	"forEach",
	"map",
	"flatMap"
]);
function lowerExpression(file, node, scope) {
	if (!file.enter(node)) return opaqueAt(file.at(node), "...");
	const expression = lower(file, asEstree(node), scope);
	file.leave();
	return expression;
}
function lower(file, node, scope) {
	const at = file.at(node);
	const { source, start, end } = at;
	const inner = (child) => lowerExpression(file, child, scope);
	switch (node.type) {
		case "Identifier": return nameAt(at, node.name, scope);
		case "ThisExpression": return nameAt(at, "this", scope);
		case "Super": return nameAt(at, "super", scope);
		case "MetaProperty": return nameAt(at, `${node.meta.name}.${node.property.name}`, scope);
		case "Literal": return lowerLiteral(node, at);
		case "TemplateLiteral": {
			const parts = templateParts(file, node, scope);
			return parts.length === 1 ? parts[0] : {
				kind: "template",
				parts,
				source,
				start,
				end
			};
		}
		case "TaggedTemplateExpression": {
			const parts = templateParts(file, node.quasi, scope);
			return callAt(at, inner(node.tag), [{
				kind: "template",
				parts,
				...file.at(node.quasi)
			}]);
		}
		case "MemberExpression": return asExportedVariable(lowerMember(file, node, scope), scope);
		case "CallExpression":
		case "NewExpression": return lowerCall(file, node, scope);
		case "ImportExpression": {
			const module = inner(node.source);
			return module.kind === "text" ? {
				kind: "import",
				module: module.value,
				...at
			} : opaqueAt(at, "import", [module]);
		}
		case "ArrayExpression": return {
			kind: "array",
			items: node.elements.map((item) => item ? inner(item) : nameAt(at, "undefined", scope)),
			source,
			start,
			end
		};
		case "ObjectExpression": return {
			kind: "object",
			properties: node.properties.map(asEstree).map((property) => {
				if (property.type !== "Property") return { value: inner(property) };
				const key = lowerKey(file, property.key, property.computed, scope);
				const written = inner(property.value);
				const value = written.kind === "function" && (property.method || property.kind === "get" || property.kind === "set") ? {
					...written,
					start: key.start
				} : written;
				return {
					key,
					value: property.kind === "get" ? callAt(file.at(property), value, []) : value
				};
			}),
			source,
			start,
			end
		};
		case "SpreadElement": return {
			kind: "spread",
			argument: inner(node.argument),
			source,
			start,
			end
		};
		case "BinaryExpression":
		case "LogicalExpression": {
			const operands = [];
			let left = node;
			for (; left.type === node.type && left.operator === node.operator; left = left.left) operands.push(left.right);
			operands.push(left);
			return {
				kind: "operation",
				operator: node.operator,
				operands: operands.reverse().map(inner),
				source,
				start,
				end
			};
		}
		case "UnaryExpression": return {
			kind: "operation",
			operator: node.operator,
			operands: [inner(node.argument)],
			source,
			start,
			end
		};
		case "UpdateExpression": return file.assign(at, node.operator, inner(node.argument), {
			kind: "scalar",
			value: 1,
			...at
		});
		case "ConditionalExpression": return {
			kind: "choice",
			test: inner(node.test),
			arms: [inner(node.consequent), inner(node.alternate)],
			source,
			start,
			end
		};
		case "AssignmentExpression": return lowerAssignment(file, node, scope);
		case "SequenceExpression": {
			const all = node.expressions.map(inner);
			const arms = all.splice(-1);
			if (arms[0] && all.every(({ kind }) => kind === "scalar")) return arms[0];
			return {
				kind: "choice",
				test: opaqueAt(at, "after", all),
				arms,
				source,
				start,
				end
			};
		}
		case "FunctionExpression":
		case "ArrowFunctionExpression": return lowerFunction(file, node, scope);
		case "ClassExpression": return lowerClass(file, node, scope);
		case "AwaitExpression": return inner(node.argument);
		case "ChainExpression":
		case "TSAsExpression":
		case "TSSatisfiesExpression":
		case "TSNonNullExpression":
		case "TSTypeAssertion":
		case "TSInstantiationExpression": return inner(node.expression);
		case "JSXElement":
		case "JSXFragment": return opaqueAt(at, "jsx", embeddedInJsx(node).map(inner).sort((a, b) => a.start - b.start));
		case "YieldExpression":
			if (file.yieldAwaits && node.argument) return inner(node.argument);
			return opaqueAt(at, "yield", node.argument ? [inner(node.argument)] : []);
		default: return opaqueAt(at, node.type);
	}
}
function lowerMember(file, node, scope) {
	const object = lowerExpression(file, node.object, scope);
	return memberAt(file.at(node), object, lowerKey(file, node.property, node.computed, scope));
}
function lowerLiteral(node, at) {
	const { source, start, end } = at;
	if (typeof node.value === "string") return decodeString({
		source,
		start: start + 1,
		end: end - 1
	});
	if ("regex" in node && node.regex) return opaqueAt(at, source.text.slice(start, end));
	return {
		kind: "scalar",
		value: "bigint" in node && node.bigint !== void 0 ? Number(node.bigint) : node.value,
		source,
		start,
		end
	};
}
function templateParts(file, node, scope) {
	const coversDelimiters = file.at(node.quasis[0]).start === file.at(node).start;
	const parts = [];
	node.quasis.forEach((quasi, index) => {
		const { source, start, end } = file.at(quasi);
		const after = node.expressions[index];
		const text = decodeString(coversDelimiters ? {
			source,
			start: start + 1,
			end: end - (after ? 2 : 1)
		} : {
			source,
			start,
			end
		});
		parts.push(text);
		if (after) parts.push(lowerExpression(file, after, scope));
	});
	return parts;
}
function lowerKey(file, given, isComputed, scope) {
	const key = asEstree(given);
	if (key.type === "PrivateIdentifier") return require_checks.impliedText(file.at(key), `#${key.name}`);
	if (key.type === "Identifier" && !isComputed) return decodeIdentifier(file.at(key), key.name);
	return lowerExpression(file, key, scope);
}
function lowerCall(file, node, scope) {
	const at = file.at(node);
	const callee = lowerExpression(file, node.callee, scope);
	const only = node.arguments[0];
	const members = callee.kind === "function" && only && lowerCompiledEnum({
		file,
		at,
		scope
	}, callee, file.at(only));
	if (members) return members;
	const method = callee.kind === "member" && callee.property.kind === "text" ? callee.property.value : "";
	const { yieldAwaits } = file;
	file.yieldAwaits ||= isAwaiter(callee);
	const given = node.arguments.map((child, index) => {
		if (!(child.type === "ArrowFunctionExpression" || child.type === "FunctionExpression") || index > 0 || callee.kind !== "member" || !ITERATORS.has(method)) return lowerExpression(file, child, scope);
		return lowerFunction(file, child, scope, {
			kind: "element",
			collection: callee.object,
			...at
		});
	});
	file.yieldAwaits = yieldAwaits;
	const first = given[0];
	const meant = first && lowerHelperCall(callee, {
		file,
		at,
		scope,
		given
	});
	if (meant) return meant;
	if (callee.kind === "member" && first) recordMutation(file, at, callee.object, method, given);
	return callAt(at, callee, given);
}
function recordMutation(file, at, object, method, given) {
	if (method === "push" || method === "unshift" || method === "splice" || method === "add") file.assign(at, "+=", object, {
		kind: "array",
		items: method === "splice" ? given.slice(2) : given,
		...at
	});
	if (object.kind !== "name" || object.name !== "Object") return;
	const [first, second, third] = given;
	if (method === "assign") for (const more of given.slice(1)) file.assign(at, "|=", first, more);
	else if (method === "defineProperty" && second && third) file.assign(at, "=", memberAt(at, first, second), memberAt(at, third, "value"));
}
function lowerAssignment(file, node, scope) {
	const at = file.at(node);
	const value = lowerExpression(file, node.right, scope);
	if (node.left.type === "ObjectPattern" || node.left.type === "ArrayPattern") {
		assignPattern(file, node.left, value, scope);
		return value;
	}
	const isSet = node.operator === "=" && node.left.type === "MemberExpression";
	const target = isSet ? lowerMember(file, node.left, scope) : lowerExpression(file, node.left, scope);
	if (isSet) recordExport(file, at, target, value, scope);
	return replacesImport(target, value) ? value : file.assign(at, node.operator, target, value);
}
function assignPattern(file, pattern, whole, scope) {
	destructure(file, pattern, whole, scope, (target, value) => {
		file.assign(file.at(target), "=", lowerExpression(file, target, scope), value);
	});
}
function embeddedInJsx(root) {
	const found = [];
	const pending = [root];
	for (let node = pending.pop(); node; node = pending.pop()) if (node.type === "JSXSpreadAttribute") found.push(node.argument);
	else if (node.type === "JSXExpressionContainer" || node.type === "JSXSpreadChild") found.push(node.expression);
	else if (node.type.startsWith("JSX")) eachChild(node, (child) => pending.push(child));
	return found;
}
// src/languages/javascript/syntax/statements.ts
function lowerStatements(file, nodes, place) {
	for (const node of nodes) {
		if (!node || !file.enter(node)) continue;
		lowerStatement(file, node, place);
		file.leave();
	}
}
function blockIn(place) {
	const scope = require_engine.newScope(place.scope);
	place.scope.blocks.push(scope);
	return {
		scope,
		home: place.home,
		returns: place.returns
	};
}
function state(file, node, { scope }) {
	const expression = lowerExpression(file, node, scope);
	scope.statements.push(expression);
	return expression;
}
function lowerStatement(file, node, place) {
	switch (node.type) {
		case "ExpressionStatement":
			state(file, node.expression, place);
			return;
		case "ReturnStatement":
			node.argument && place.returns.push(file.underCondition(state(file, node.argument, place)));
			return;
		case "ThrowStatement":
			state(file, node.argument, place);
			return;
		case "BlockStatement": return lowerStatements(file, node.body, blockIn(place));
		case "IfStatement": return lowerIf(file, node, place);
		case "SwitchStatement": return lowerSwitch(file, node, place);
		case "TryStatement": return lowerStatements(file, [
			node.block,
			node.handler,
			node.finalizer
		], place);
		case "CatchClause": {
			const inner = blockIn(place);
			if (node.param) bind(file, node.param, opaqueAt(file.at(node.param), "error"), inner);
			return lowerStatements(file, node.body.body, inner);
		}
		case "WhileStatement":
		case "DoWhileStatement":
			state(file, node.test, place);
			return lowerStatements(file, [node.body], place);
		case "WithStatement":
		case "LabeledStatement": return lowerStatements(file, [node.body], place);
		case "ForStatement": {
			const inner = blockIn(place);
			for (const part of [
				node.init,
				node.test,
				node.update
			]) if (part?.type === "VariableDeclaration") lowerDeclaration(file, part, inner);
			else if (part) state(file, part, inner);
			return lowerStatements(file, [node.body], inner);
		}
		case "ForInStatement":
		case "ForOfStatement": return lowerLoop(file, node, place);
		case "ImportDeclaration":
		case "TSImportEqualsDeclaration": return lowerImport(file, node, place);
		case "ExportNamedDeclaration":
		case "ExportDefaultDeclaration":
		case "ExportAllDeclaration":
		case "TSExportAssignment": return lowerExport(file, node, place);
		default: lowerDeclaration(file, node, place);
	}
}
function lowerIf(file, node, place) {
	const failed = [];
	let branch = node;
	for (; branch?.type === "IfStatement"; branch = branch.alternate) {
		const { consequent } = branch;
		const test = state(file, branch.test, place);
		file.branch([...failed, test], () => lowerStatements(file, [consequent], place));
		if (failed.length < 16) failed.push(operationAt(test, "!", [test]));
	}
	if (branch) file.branch(failed, () => lowerStatements(file, [branch], place));
}
function endsCase(statements) {
	const last = statements.at(-1);
	return last?.type === "BlockStatement" ? endsCase(last.body) : /^(?:Break|Return|Throw)/.test(last?.type ?? "");
}
function lowerSwitch(file, node, place) {
	const subject = state(file, node.discriminant, place);
	const inner = blockIn(place);
	const tests = node.cases.map(({ test }) => test && operationAt(subject, "===", [subject, state(file, test, inner)]));
	const byDefault = operationAt(subject, "!", [operationAt(subject, "||", tests.flatMap((test) => test ?? []))]);
	let entries = [];
	node.cases.forEach(({ consequent }, index) => {
		entries.push(tests[index] ?? byDefault);
		if (consequent.length > 0) file.branch([operationAt(subject, "||", [...entries])], () => lowerStatements(file, consequent, inner));
		if (endsCase(consequent)) entries = [];
	});
}
function bind(file, pattern, value, place, home = place.scope) {
	const names = [];
	destructure(file, pattern, value, place.scope, (id, part) => {
		declare(file, id, home, part);
		if (id.type === "Identifier") names.push(id.name);
	});
	return names;
}
function lowerDeclaration(file, node, place) {
	if ("declare" in node && node.declare) return [];
	if (node.type === "VariableDeclaration") return node.declarations.flatMap(({ id, init }) => {
		return bind(file, id, init ? state(file, init, place) : nameAt(file.at(id), "undefined", place.scope), place, node.kind === "var" ? place.home : place.scope);
	});
	const value = declaredValue(file, node, place);
	if (!value) return [];
	place.scope.statements.push(value);
	return "id" in node && node.id ? bind(file, node.id, value, place) : [];
}
function declaredValue(file, node, place) {
	const { scope } = place;
	if (node.type === "FunctionDeclaration") return node.body ? lowerFunction(file, node, scope) : void 0;
	if (node.type === "ClassDeclaration") return lowerClass(file, node, scope);
	if (node.type === "TSEnumDeclaration") return {
		kind: "object",
		properties: (node.body ?? node).members.map(({ id, initializer }) => ({
			key: lowerKey(file, id, false, scope),
			value: initializer ? lowerExpression(file, initializer, scope) : opaqueAt(file.at(id), "ordinal")
		})),
		...file.at(node)
	};
	if (node.type !== "TSModuleDeclaration" || node.body?.type !== "TSModuleBlock") return void 0;
	const inner = blockIn(place);
	const at = file.at(node);
	lowerStatements(file, node.body.body.map((child) => child.type === "ExportNamedDeclaration" ? child.declaration : child), {
		...inner,
		home: inner.scope
	});
	return {
		kind: "object",
		properties: [...inner.scope.bindings].map(([name, binding]) => ({
			key: require_checks.impliedText(binding, name),
			value: nameAt(binding, name, inner.scope)
		})),
		...at
	};
}
function lowerLoop(file, node, place) {
	const at = file.at(node.right);
	const right = state(file, node.right, place);
	const keys = () => callAt(at, memberAt(at, nameAt(at, "Object", place.scope), "keys"), [right]);
	const item = {
		kind: "element",
		collection: node.type === "ForOfStatement" ? right : keys(),
		...at
	};
	const inner = blockIn(place);
	if (node.left.type !== "VariableDeclaration") assignPattern(file, node.left, item, inner.scope);
	else for (const { id } of node.left.declarations) bind(file, id, item, inner);
	lowerStatements(file, [node.body], inner);
}
const spelled = (node) => node.type === "Identifier" ? node.name : String(node.value);
function lowerImport(file, node, place) {
	const link = (id, module, name) => {
		const { source, start, end } = file.at(id);
		declare(file, id, place.scope, {
			kind: "import",
			module,
			name,
			source,
			start,
			end
		});
	};
	if (node.type === "TSImportEqualsDeclaration") {
		const reference = node.moduleReference;
		if (reference.type === "TSExternalModuleReference") link(node.id, reference.expression.value, MODULE_EXPORTS);
		return;
	}
	for (const specifier of node.specifiers) {
		const whole = specifier.type === "ImportDefaultSpecifier" ? "default" : void 0;
		link(specifier.local, node.source.value, specifier.type === "ImportSpecifier" ? spelled(specifier.imported) : whole);
	}
}
function lowerExport(file, node, place) {
	const { scope } = place;
	const at = file.at(node);
	if (node.type === "TSExportAssignment") exportWhole(file, state(file, node.expression, place));
	else if (node.type === "ExportAllDeclaration") {
		const module = node.source.value;
		if (node.exported) file.exports.set(spelled(node.exported), {
			kind: "import",
			module,
			...at
		});
		else file.starImports.push(module);
	} else if (node.type === "ExportDefaultDeclaration") {
		if (!/Declaration$|^TSDeclare/.test(node.declaration.type)) state(file, node.declaration, place);
		else lowerDeclaration(file, node.declaration, place);
		const value = scope.statements.at(-1);
		if (value && value.start >= at.start) file.exports.set("default", value);
	} else {
		const names = node.declaration ? lowerDeclaration(file, node.declaration, place) : [];
		for (const name of names) file.exports.set(name, nameAt(scope.bindings.get(name) ?? at, name, scope));
		for (const specifier of node.specifiers) {
			const from = file.at(specifier);
			const name = specifier.local && spelled(specifier.local);
			const module = node.source?.value;
			const value = module === void 0 ? nameAt(from, name, scope) : {
				kind: "import",
				module,
				name,
				...from
			};
			file.exports.set(spelled(specifier.exported), value);
		}
	}
}
// src/languages/javascript/syntax/estree.ts
function documentFromEstree(source, ast) {
	const root = ast;
	const file = new Lowering(source);
	const scope = require_engine.newScope();
	lowerStatements(file, root.body, {
		scope,
		home: scope,
		returns: []
	});
	file.bindAssignments();
	addModuleObject(file, scope);
	const { exports, starImports, conditions, tooDeepAt } = file;
	const document = {
		source,
		roots: [],
		problems: [],
		program: {
			language: "javascript",
			source,
			scope,
			exports,
			starImports,
			conditions
		},
		oddIdentifiers: oddIdentifiers(source, root)
	};
	if (tooDeepAt === void 0) return document;
	const message = `The code nests more than 500 levels deep.`;
	return {
		...document,
		problems: [{
			code: "limit",
			message,
			offset: tooDeepAt
		}],
		salvaged: require_engine.salvage(source).salvaged
	};
}
// src/languages/javascript/syntax/landmarks.ts
function landmarksIn(source, program, comments) {
	const landmarks = new Map();
	const add = (kind, node) => {
		const { start, end } = locationOf(source, node);
		const first = require_engine.endOfMatch(/[ \t\r\n]*/y, source.text, start);
		if (first < end) landmarks.set(first, {
			kind,
			end
		});
	};
	for (const comment of comments) add("comment", comment);
	const pending = [program];
	const follow = (child) => pending.push(child);
	for (let node = pending.pop(); node; node = pending.pop()) {
		const { type, value, regex } = node;
		if (type === "JSXAttribute" && value?.type.endsWith("Literal")) add("jsxAttribute", value);
		else if (type === "JSXText") add("jsxText", node);
		else if (type === "RegExpLiteral" || regex) add("pattern", node);
		else eachChild(node, follow);
	}
	return landmarks;
}
Object.defineProperty(exports, "decodeString", {
	enumerable: true,
	get: function() {
		return decodeString;
	}
});
Object.defineProperty(exports, "documentFromEstree", {
	enumerable: true,
	get: function() {
		return documentFromEstree;
	}
});
Object.defineProperty(exports, "landmarksIn", {
	enumerable: true,
	get: function() {
		return landmarksIn;
	}
});
