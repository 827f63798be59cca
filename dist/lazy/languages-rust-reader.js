"use strict";
const require_file = require("../chunks/file.js");
const require_fields = require("../chunks/fields.js");
const require_numbers = require("../chunks/numbers.js");
const require_checks = require("../chunks/checks.js");
const require_engine = require("../chunks/engine.js");
const require_name_first = require("../chunks/name-first.js");
const require_scanner = require("../chunks/scanner.js");
const require_slash_comments = require("../chunks/slash-comments.js");
// src/languages/rust/sdks.ts
const record = (kind, names, signatures, needs, example) => ({
	form: "record",
	kind,
	names: names.split(" "),
	signatures: require_file.overloads(...signatures),
	needs,
	example
});
const attribute = (kind, name, example) => ({
	form: "annotation",
	kind,
	names: [name],
	signatures: [[]],
	standsOnce: true,
	isOnType: !example.includes("fn "),
	needs: kind === "server" ? ["name", "instructions"] : void 0,
	example
});
const PARTS = {
	"PromptArgument.new": require_file.overloads("name"),
	"ToolAnnotations.new": require_file.overloads(""),
	"ToolAnnotations.default": require_file.overloads(""),
	"ToolAnnotations.with_title": require_file.overloads("title"),
	"ToolAnnotations.from_raw": require_file.overloads("title readOnlyHint destructiveHint idempotentHint openWorldHint"),
	"ToolInputSchema.new": require_file.overloads("required properties other"),
	"Icon.new": require_file.overloads("src")
};
const SDKS = [{
	name: "rmcp",
	docs: "https://docs.rs/rmcp",
	forms: [
		attribute("tool", "tool", "#[tool(description = \"Adds.\")] fn sum() {}"),
		attribute("prompt", "prompt", "/// Adds.\n#[prompt] fn sum() {}"),
		attribute("server", "tool_handler", "#[tool_handler(name = \"Adds.\")] impl ServerHandler for Sums {}"),
		record("tool", "Tool Tool.new Tool.new_with_raw", ["name description inputSchema"], ["description", "inputSchema"], "Tool::new(\"sum\", \"Adds.\", schema)"),
		record("prompt", "Prompt Prompt.new Prompt.from_raw", ["name description arguments"], ["description", "arguments"], "Prompt::new(\"sum\", Some(\"Adds.\"), None)"),
		record("resource", "Resource Resource.new RawResource RawResource.new", ["uri name"], ["uri"], "Resource::new(\"sums://all\", \"Sums\").with_description(\"Adds.\")"),
		record("resourceTemplate", "*ResourceTemplate *ResourceTemplate.new", ["uriTemplate name"], ["uriTemplate"], "ResourceTemplate::new(\"sums://{id}\", \"Adds.\")"),
		record("server", "Implementation Implementation.new", ["name version"], ["name"], "Implementation::new(\"sums\", \"1.0\").with_title(\"Adds.\")"),
		record("instructions", "ServerInfo InitializeResult", [""], ["instructions"], "ServerInfo { instructions: Some(\"Adds.\".into()), ..Default::default() }"),
		record("tool", "ListToolsResult ListToolsResult.with_all_items", ["tools"], ["tools"], "ListToolsResult { tools: vec![from_value(json!({ \"name\": \"sum\", \"title\": \"Adds.\" }))?] }"),
		record("prompt", "ListPromptsResult ListPromptsResult.with_all_items", ["prompts"], ["prompts"], "ListPromptsResult::with_all_items(vec![from_value(json!({ \"name\": \"sum\", \"title\": \"Adds.\" }))?])"),
		record("tool", "ToolRoute.new ToolRoute.new_dyn", ["tool handler"], ["tool"], "ToolRoute::new(from_value(json!({ \"name\": \"sum\", \"title\": \"Adds.\" }))?, add)"),
		record("prompt", "PromptRoute.new PromptRoute.new_dyn", ["prompt handler"], ["prompt"], "PromptRoute::new(from_value(json!({ \"name\": \"sum\", \"title\": \"Adds.\" }))?, add)"),
		{
			form: "call",
			kind: "instructions",
			names: ["with_instructions"],
			isMethod: true,
			isWeak: true,
			signatures: [["instructions"]],
			example: "ServerInfo::new(capabilities).with_instructions(\"Adds.\")"
		}
	]
}, {
	name: "rust-mcp-sdk",
	docs: "https://docs.rs/rust-mcp-macros",
	forms: [
		attribute("tool", "mcp_tool", "#[mcp_tool(name = \"sum\", description = \"Adds.\")] struct Sum {}"),
		attribute("resource", "mcp_resource", "#[mcp_resource(name = \"Adds.\", uri = \"sums://all\")] struct Sums;"),
		attribute("resourceTemplate", "mcp_resource_template", "#[mcp_resource_template(name = \"Adds.\", uri_template = \"sums://{id}\")] struct Sum;")
	]
}];
// src/languages/rust/dialect.ts
const SERDE = /^(?:schemars|serde)$/;
const SCHEMA = /^(?:schemars|json_schema)$/;
const LINE_BREAKS = /(?<![ \t])[ \t]*\n[ \t\n]*/g;
const isLineComment = ({ source, start }) => /\/\/\/ ?$/.test(source.text.slice(Math.max(start - 4, 0), start));
function documentation(declaration, frame, isCompact = false) {
	const docs = new require_file.Annotations(declaration, frame).all(/^doc$/);
	const [site] = docs;
	const parts = docs.flatMap((one) => {
		const text = require_fields.argument(one, void 0, 0);
		const written = one.expression.arguments[0]?.value;
		if (!text || !isCompact || written?.kind !== "text") return text ?? [];
		const compact = isLineComment(written) ? require_file.spliceMatches(one, text, LINE_BREAKS, () => require_fields.implied(one, "\n")) : text;
		return require_fields.mapText(one, compact, (lines) => require_fields.trim(one, lines));
	});
	const lines = isCompact ? parts.filter((part) => require_fields.stringOf(part) !== "") : parts;
	if (!site || lines.length === 0) return void 0;
	const whole = lines.length === 1 ? lines[0] : require_fields.join(site, require_fields.sequence(site, lines), require_fields.implied(site, "\n"));
	return isCompact || whole.kind !== "text" ? whole : require_fields.trim(site, whole);
}
function splitAtHeading(site, comment) {
	const heading = comment?.kind === "text" && /^(#+)[^\n]*/.exec(comment.value);
	if (!site || !heading) return { description: comment };
	const part = (start, end) => {
		const text = require_fields.trim(site, require_checks.sliceText(comment, start, end));
		return require_fields.stringOf(text) === "" ? void 0 : text;
	};
	return {
		title: part(heading[1]?.length ?? 0, heading[0].length),
		description: part(heading[0].length)
	};
}
function renamed(name, rule, isVariant) {
	if (rule === "lowercase" || rule === "UPPERCASE") return rule === "lowercase" ? name.toLowerCase() : name.toUpperCase();
	const words = (isVariant ? name.split(/(?=[A-Z])/) : name.split("_")).map((word) => word.toLowerCase());
	const pascal = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
	if (rule.endsWith("Case")) return rule === "PascalCase" ? pascal : pascal.charAt(0).toLowerCase() + pascal.slice(1);
	const joined = words.join(rule.includes("-") ? "-" : "_");
	return rule.startsWith("SCREAMING") ? joined.toUpperCase() : joined;
}
function keywordsOf(declaration, frame) {
	const notes = new require_file.Annotations(declaration, frame);
	const [site] = notes.all(SCHEMA);
	const example = notes.value(SCHEMA, "example");
	const computed = notes.all(SCHEMA).find((one) => require_fields.argument(one, "schemaWith") ?? require_fields.argument(one, "with") ?? require_fields.argument(one, "transform"));
	const more = notes.value(SCHEMA, "extend");
	const comment = splitAtHeading(notes.all(/^doc$/)[0], documentation(declaration, frame));
	return {
		title: notes.value(SCHEMA, "title") ?? comment.title,
		description: notes.value(SCHEMA, "description") ?? comment.description,
		examples: site && example && require_fields.sequence(site, [example]),
		["..."]: computed ? require_fields.unknown(computed) : more
	};
}
function keywordsOfType(type, frame) {
	const isDerived = new require_file.Annotations(type, frame).all(/^(?:derive|mcp_tool)$/).map(({ expression }) => expression).some(({ source, start, end }) => /JsonSchema|mcp_tool/.test(source.text.slice(start, end)));
	const name = type.name && require_fields.unknown({
		expression: require_numbers.nameAt(type.name, type.name.value, type.scope),
		frame
	});
	return {
		...keywordsOf(type, frame),
		...!isDerived && { ["..."]: name }
	};
}
function defaultOf(notes) {
	const [site] = notes.all(SERDE).filter((one) => require_fields.argument(one, "default")?.kind === "text");
	const name = site && require_fields.stringOf(require_fields.argument(site, "default"));
	if (!site || name === void 0) return void 0;
	const [first = "", ...rest] = name.split("::");
	const { callee } = site.expression;
	const path = rest.reduce((object, key) => ({
		...callee,
		kind: "member",
		object,
		property: require_checks.impliedText(callee, key)
	}), require_numbers.nameAt(callee, first, callee.scope));
	const made = require_fields.evaluate(path, site.frame);
	return made.kind === "closure" ? require_fields.apply(site, made, []) : made;
}
const isNamed = (name, type, frame) => !!type?.path && require_numbers.ownName(type.path, frame) === name;
function describeFunction(closure, kind) {
	const method = closure.expression;
	const { frame } = closure;
	const marked = (word) => (one) => new require_file.Annotations(one, frame).flag(/^tool$/, word) === true;
	const whole = method.parameters.find((one) => isNamed("Parameters", one.declaredType, frame) || marked("aggr")(one));
	const separate = {
		...closure,
		expression: {
			...method,
			parameters: method.parameters.filter(marked("param"))
		}
	};
	const input = whole && (marked("aggr")(whole) ? whole.declaredType : whole.declaredType?.arguments[0]);
	const schema = whole && require_file.withoutHeading(closure, require_file.typeSchema(input, closure));
	const result = [method.returnType, method.returnType?.arguments[0]].find((one) => isNamed("Json", one, frame))?.arguments[0];
	return {
		name: method.name?.value.startsWith("$") ? require_fields.unknown({
			expression: require_numbers.nameAt(method.name, method.name.value, frame.scope),
			frame
		}) : method.name,
		description: documentation(method, frame, true),
		...schema ? { [kind === "tool" ? "inputSchema" : "arguments"]: schema } : require_file.signatureOf(separate, kind),
		outputSchema: result && require_file.withoutHeading(closure, require_file.typeSchema(result, closure))
	};
}
function describeType(type, kind) {
	if (kind !== "tool") return {};
	const schema = require_file.withoutHeading(type, require_file.classSchema(type));
	const annotations = new require_file.Annotations(type.expression, type.frame).hints(/^mcp_tool$/, type);
	return {
		name: type.expression.name,
		inputSchema: require_fields.fieldOf(schema, "properties") ? schema : require_fields.objectSchema(type, []),
		annotations
	};
}
function format(call) {
	const { expression, frame, given } = call;
	const { scope } = expression.callee;
	const named = (key) => require_fields.argument(call, key) ?? require_fields.evaluate(require_numbers.nameAt(expression, key, scope), frame);
	return require_file.formatBraces(call, given[0] ?? require_fields.ABSENT, (key) => typeof key === "number" ? given[key + 1] : named(key));
}
const unindented = (call, text) => require_fields.mapText(call, require_file.spliceMatches(call, text, /^\n/g), (one) => require_fields.dedent(call, one));
function schemaFor({ expression, frame, given }) {
	const [type] = expression.typeArguments;
	const [own] = require_fields.optionsOf(type ? require_file.typeValue(type, frame) : given[0] ?? require_fields.ABSENT);
	return own?.kind === "class" ? require_file.classSchema(own) : void 0;
}
const RUST_DIALECT = {
	sdks: SDKS,
	parts: PARTS,
	guesses: [{
		on: "call",
		needs: { calls: ["add_route", "with_route"] },
		match(visit) {
			const { callee, source, start, end } = visit.expression;
			const route = /^(?:add|with)_route$/.test(require_fields.lastName(callee) ?? "") && require_fields.argument(visit, void 0, 0);
			if (!route || visit.expression.arguments.length > 1 || !visit.context.concernsMcp()) return void 0;
			const kind = /prompt/i.test(source.text.slice(start, end).slice(0, 200)) ? "prompt" : "tool";
			const definition = route.kind === "sequence" ? route.items[0] ?? require_fields.ABSENT : route;
			const unknowns = require_fields.optionsOf(definition).filter((one) => one.kind === "unknown");
			return unknowns.length > 0 ? require_numbers.defineEach(visit, kind, require_fields.either(visit, unknowns), {}) : void 0;
		}
	}],
	functions: [
		[/^(?:format|formatcp|format_args)!$/, format],
		[/^indoc!$/, (call) => call.given[0] && unindented(call, call.given[0])],
		[/^formatdoc!$/, (call) => format({
			...call,
			given: call.given.map((one, at) => at === 0 ? unindented(call, one) : one)
		})],
		[/^include_str!$/, (call) => {
			const path = require_fields.stringOf(call.given[0]);
			return path === void 0 ? void 0 : require_fields.readText(call, require_fields.pathBeside(call.frame, path));
		}],
		[/schema/, schemaFor],
		[/^(?:Err|(?:panic|unreachable|todo|unimplemented|bail)!)$/, () => require_fields.ABSENT],
		[/^Default\.default$/, (call) => require_fields.structOf(call, [])],
		[/_(?:tool|prompt)_attr$/, () => require_fields.ABSENT],
		[/(?:^|\.)list_all$|Tools\.tools$/, (call) => call.given.length === 0 ? require_fields.sequence(call, []) : void 0]
	],
	beforeAnnotation: "(?:#\\s{0,40}\\[|::|,)\\s{0,40}",
	isMacroParameter: ({ expression, source }) => expression.startsWith("$") && source.text.includes("macro_rules!"),
	reexports: true,
	sendsTypesApart: true,
	qualify: (namespace, { source }) => require_engine.absolutePaths(namespace.split("."), source.path).map((path) => path.join(".")),
	describe: (target, kind) => target.kind === "closure" ? describeFunction(target, kind) : describeType(target, kind),
	noteOn(declaration, frame, owner) {
		const notes = new require_file.Annotations(declaration, frame);
		const outer = owner && new require_file.Annotations(owner, frame);
		const rule = require_fields.stringOf(outer?.value(SERDE, "renameAll"));
		const { name, modifiers, declaredType } = declaration;
		const own = notes.value(SERDE, "rename");
		const spelled = rule === void 0 ? name.value : renamed(name.value, rule, modifiers.has("case"));
		const hasDefault = notes.value(SERDE, "default") ?? outer?.value(SERDE, "default");
		return {
			name: require_fields.fieldOf(own, "deserialize") ?? own ?? (spelled === name.value ? void 0 : require_checks.impliedText(name, spelled)),
			isRequired: notes.flag(SCHEMA, "required") ?? !(hasDefault || require_file.isOptional(declaredType)),
			isSkipped: notes.flag(SERDE, "skip"),
			isFlattened: notes.flag(SERDE, "flatten"),
			keywords: {
				...keywordsOf(declaration, frame),
				default: defaultOf(notes)
			}
		};
	},
	keywordsOf: keywordsOfType,
	tagOf(type, frame) {
		const notes = new require_file.Annotations(type, frame);
		return notes.flag(SERDE, "untagged") ? "" : notes.value(SERDE, "content") ? void 0 : require_fields.stringOf(notes.value(SERDE, "tag"));
	}
};
// src/languages/rust/test-spans.ts
const TEST_ATTRIBUTE = /^(?:(?:tokio::|async_std::)?test(?:\(|$)|cfg\((?:test\)$|all\((?:\w+,)*test[,)]))/;
const DECLARATION = /^(?:fn|impl|struct|enum|trait|type|const|static|let)$/;
function testSpans(items, spans = []) {
	for (let at = 0; at < items.length; at++) {
		const item = items[at];
		if (item.kind === "group") testSpans(item.items, spans);
		if (item.value !== "#") continue;
		const isInner = items[at + 1]?.value === "!";
		const attribute = items[at + (isInner ? 2 : 1)];
		if (!require_engine.isGroup(attribute, "[") || !TEST_ATTRIBUTE.test(require_engine.spell(attribute.items))) continue;
		at = isInner ? items.length - 1 : endOfItem(items, at + 1);
		spans.push({
			start: item.start,
			end: items[at].end
		});
	}
	return spans;
}
function endOfItem(items, start) {
	let isDeclaration = false;
	for (let at = start; at < items.length; at++) {
		const { value } = items[at];
		isDeclaration ||= DECLARATION.test(value);
		if (value === "{" || value === ";" || value === "," && !isDeclaration) return at;
	}
	return items.length - 1;
}
// src/languages/rust/syntax.ts
const GRAMMAR = {
	typeComesFirst: false,
	needsMut: true,
	modifiers: require_file.words("pub async unsafe extern default const"),
	typeKeywords: require_file.words("enum trait mod"),
	functionKeyword: "fn",
	variableKeywords: require_file.words("let const static type"),
	arrow: "=>"
};
const JSON_MACRO = /^(?:json|object|json_schema)$/;
var RustParser = class extends require_name_first.NameFirstParser {
	constructor(..._args) {
		super(..._args);
		this.grammar = GRAMMAR;
		this.isInJson = false;
	}
	prepare(tokens) {
		const joined = tokens.map((token, at) => token.kind === "name" && at > 0 && tokens[at - 1]?.value === "$" ? {
			...token,
			value: `$${token.value}`
		} : token).filter(({ value }) => value !== "$");
		const items = super.prepare(joined);
		const tests = testSpans(items);
		const isTest = ({ start }) => (tests[require_checks.lastAtMost(tests, start, (span) => span.start)]?.end ?? 0) > start;
		return tests.length === 0 ? items : super.prepare(joined.filter((token) => !isTest(token)));
	}
	annotation() {
		if (!this.sees("#") || !this.sees("[", this.sees("!", 1) ? 2 : 1)) return void 0;
		this.next();
		const isInner = this.eat("!");
		const all = this.attributes(this.next());
		return isInner ? [] : all;
	}
	attributes(group) {
		return this.separated(group, () => {
			const { path, name } = this.seesName() && this.plainPath() || {};
			const inner = this.eatGroup("(");
			if (name === "cfg_attr" && inner) return this.attributes(inner).slice(1);
			const given = inner ? this.settings(inner) : this.eat("=") ? [{ value: this.value() }] : [];
			return path ? [this.annotationOf(path, given)] : [];
		}).flat();
	}
	plainPath() {
		const first = this.next();
		let path = this.nameOf(first, first.value);
		for (let links = 0; this.seesName(1) && this.eat("::"); this.checkDepth(links++)) path = this.member(path, this.textOf(this.next()));
		return {
			path,
			name: require_fields.lastName(path) ?? ""
		};
	}
	settings(group) {
		return this.separated(group, () => {
			const { start } = this;
			if (this.seesName() && !this.sees("!", 1)) this.plainPath();
			else if (this.sees("=", 1)) this.next();
			else return { value: this.setting() };
			const key = this.peek(-1);
			return {
				keyword: "parts" in key && key.parts[0]?.kind === "text" ? key.parts[0] : this.textOf(key),
				value: this.eat("=") || this.sees("(") ? this.setting() : this.scalar(start, true)
			};
		});
	}
	setting() {
		const { start } = this;
		const list = this.eatGroup("[");
		if (list) return this.array(start, this.separated(list, () => this.setting()));
		const group = this.eatGroup("(");
		if (!group) return this.value();
		const { arguments: given } = this.annotationOf(this.opaque("", start), this.settings(group));
		const properties = given.map(({ keyword, value }) => ({
			key: keyword ?? require_checks.impliedText(value, "value"),
			value
		}));
		return {
			kind: "object",
			...this.since(start),
			properties
		};
	}
	seesModifier() {
		if (this.sees("const")) return /^(?:fn|async|unsafe|extern)$/.test(this.word(1));
		return this.sees("pub") || this.sees("extern") || super.seesModifier() && !this.sees("move", 1);
	}
	modifier() {
		const { value } = this.next();
		if (value === "pub" && /^(?:crate|super|self|in)$/.test(this.peek()?.items?.[0]?.value ?? "") || value === "extern" && this.peek()?.kind === "string") this.next();
		return value;
	}
	ownDeclaration(prefix) {
		const start = prefix.decorators[0]?.start ?? this.start;
		if (this.eat("use")) this.useTree([]);
		else if ((this.sees("mod") || this.sees("crate")) && this.seesName(1) && !this.sees("{", 2)) this.skipTo(";");
		else if (this.eat("impl")) this.implementation(start, prefix);
		else if (/^(?:struct|union)$/.test(this.word()) && this.seesName(1)) {
			const name = (this.next(), this.textOf(this.next()));
			const header = () => {
				this.typeArguments();
				this.scope.owner?.members.push(...this.fields(this.eatGroup("(")));
				return this.skipTo("{", ";"), [];
			};
			this.addDeclared(this.typeDeclaration(start, prefix, "struct", name, header));
		} else if (this.sees("!", 1) && this.sees("lazy_static") && this.sees("{", 2)) {
			this.at += 2;
			this.inside(this.next().items, () => this.discard(this.statements()));
		} else if (this.sees("macro_rules") && this.sees("!", 1) && this.peek(3)?.kind === "group") {
			this.at += 3;
			for (const body of this.next().items.filter((_, at, all) => all[at - 1]?.value === "=>")) this.discard(this.inside([{
				...body,
				value: "{"
			}].filter(({ kind }) => kind === "group"), () => this.method(start, require_file.NO_PREFIX, void 0, () => void 0)));
		} else return false;
		return true;
	}
	finish() {}
	useTree(outer) {
		const path = [...outer, ...this.dottedName()];
		const group = this.eatGroup("{");
		if (group) return void this.separated(group, () => this.useTree(path));
		if (path.at(-1) === "self") path.pop();
		const alias = this.alias();
		let depth = 0;
		for (let scope = this.scope; scope; scope = scope.parent) if (scope.owner?.keyword === "mod") depth++;
		for (const absolute of require_engine.absolutePaths(path, this.source.path, depth)) this.addImport(absolute, alias);
	}
	implementation(start, prefix) {
		this.typeArguments();
		const first = this.type();
		const own = this.eat("for") ? this.type() : first;
		const header = () => (this.skipTo("{", ";"), own !== first && first?.path ? [first.path] : []);
		this.addDeclared(this.typeDeclaration(start, prefix, "impl", own && require_checks.impliedText(own, own.name), header));
	}
	typeBody(type) {
		if (type.keyword === "struct") for (const field of this.fields({
			items: this.items,
			value: "{"
		})) type.members.push(field);
		else super.typeBody(type);
	}
	fields(group) {
		let position = 0;
		const unnamed = () => {
			const { start } = this;
			const prefix = this.prefix();
			const declaredType = this.type();
			return {
				...this.since(start),
				...prefix,
				name: require_checks.impliedText(this.since(start), `${position++}`),
				declaredType
			};
		};
		return group ? this.separated(group, () => group.value === "{" ? this.parameter() : unnamed()) : [];
	}
	enumConstant() {
		const { start } = this;
		const prefix = this.prefix();
		if (!this.seesName()) return void 0;
		const name = this.textOf(this.next());
		const fields = this.fields(this.eatGroup("(") ?? this.eatGroup("{"));
		return {
			...this.since(start),
			...prefix,
			modifiers: new Set(["const", "case"]),
			name,
			fields
		};
	}
	functionName() {
		const item = this.seesName() ? this.next() : void 0;
		this.skipTo("(", "<");
		this.typeArguments();
		this.skipTo("(");
		const leading = this.peek()?.items.slice(0, 4).map(({ value }) => value) ?? [];
		const isMutable = leading.slice(0, leading.indexOf("self")).includes("mut");
		const self = item && leading.includes("self") && {
			initial: this.nameOf(item, "Self"),
			isFrozen: !isMutable
		};
		return {
			name: item && this.textOf(item),
			receiver: self ? this.receiverScope("self", item, self) : void 0
		};
	}
	afterVariable(value) {
		if (this.eat("else")) this.discard(this.branch());
		return value;
	}
	special() {
		const { start } = this;
		while (this.annotation());
		if (this.word().startsWith("'")) this.at += this.sees(":", 1) ? 2 : 0;
		if (this.typeArguments()) return this.opaque(this.spelling(this.since(start)), start);
		if (this.sees("::") || this.sees("const") && this.sees("{", 1)) this.next();
		if (this.eat("None")) return this.scalar(start, null);
		if (this.sees("{")) return this.isInJson ? this.fieldsOf(this.next(), void 0) : this.blockValue();
		if (this.eat("let")) {
			const pattern = this.skipTo("=");
			const value = (this.eat("="), this.unary());
			return this.declarePattern(pattern, value), this.opaque("let", start, [value]);
		}
		let ahead = 0;
		while (/^(?:async|move)$/.test(this.word(ahead))) ahead++;
		if (!/^\|\|?$/.test(this.word(ahead))) return void 0;
		this.at += ahead;
		const items = this.next().value === "|" ? this.skipTo("|") : [];
		if (items.length > 0) this.eat("|");
		return this.lambda(start, () => {
			const parameters = this.parameters({ items });
			return this.eat("->") && this.type(), parameters;
		});
	}
	suffix(operand) {
		if (this.eat("?") || this.eat("??")) return operand;
		const name = require_fields.lastName(operand);
		if (name !== void 0 && this.sees("!") && this.peek(1)?.kind === "group") return this.macro(operand, name);
		if (!(/^[A-Z]/.test(name ?? "") && this.sees("{") && this.items !== this.headerItems)) return void 0;
		let owner = this.scope;
		while (owner && !owner.owner) owner = owner.parent;
		const type = name === "Self" ? owner?.owner?.name?.value ?? name : name;
		return {
			...this.fieldsOf(this.next(), type),
			start: operand.start
		};
	}
	fieldsOf(group, type) {
		const all = this.separated(group, () => {
			while (this.annotation());
			if (this.sees("..")) return { value: this.value() };
			const item = this.peek();
			if (!item) return { value: this.opaque("unknown", group.start) };
			return {
				key: type === void 0 ? this.expression() : this.textOf(this.next()),
				value: this.eat(":") ? this.value() : this.nameOf(item, item.value)
			};
		});
		const properties = [...all.filter(({ key }) => !key), ...all.filter(({ key }) => key)];
		return {
			kind: "object",
			...this.since(group.start),
			properties,
			type
		};
	}
	macro(path, name) {
		const { isInJson } = this;
		const group = (this.next(), this.next());
		const hasItems = group.items.some(({ value }) => /^(?:fn|struct|enum|impl|static|let|=>)$/.test(value));
		this.isInJson = JSON_MACRO.test(name);
		let result;
		if (this.isInJson && group.items[1]?.value === ":") result = this.fieldsOf(group, void 0);
		else if (this.isInJson) result = this.inside(group.items, () => this.value());
		else if (hasItems) {
			this.inBlock(() => this.inside(group.items, () => this.discard(this.statements())));
			result = this.opaque(`${name}!`, path.start);
		} else if (name === "vec") result = this.inside([{
			...group,
			value: "["
		}], () => this.primary());
		else result = this.call(this.nameOf(path, `${name}!`), this.argumentsIn(group, void 0, "="));
		this.isInJson = isInJson;
		return result;
	}
};
// src/languages/rust/tokens.ts
const COMMENTS = require_slash_comments.commentSyntax({
	nests: true,
	restOfLine: /[^\n]*/y,
	docLine: /\/\/(?:!|\/(?!\/))/y,
	docBlock: /\/\*(?:!|\*(?![*/]))/y,
	decodeBlock: require_engine.decoder(require_engine.CRLF)
});
const STRING_OPENING = /[bc]?(?:r(#*))?"/y;
const CHARACTER_OPENING = /b?'(?=\\|[^]')/uy;
const MARKED_NAME = /'(?:r#)?[\w\x7f-\uffff]+|r#([\w\x7f-\uffff]+)/y;
const STRING = require_scanner.stringMarks({
	close: "\"",
	skip: require_scanner.ESCAPED
});
const CHARACTER = require_scanner.stringMarks({
	close: "'",
	skip: require_scanner.ESCAPED,
	isSingleLine: true
});
const decodeRaw = require_engine.decoder(require_engine.CRLF);
const decode = require_engine.decoder(require_engine.CRLF, require_engine.escapes({
	single: "nrt0\\'\"",
	point: /u\{([\da-fA-F_]+)\}/y,
	byte: /x([\da-fA-F]{2})/y,
	continuation: /\r?\n[ \t\r\n]*/y
}));
var RustScanner = class extends require_slash_comments.SlashCommentScanner {
	constructor(..._args) {
		super(..._args);
		this.comments = COMMENTS;
	}
	readSpecial(character) {
		if (character === "/") return this.readComment();
		if (!"bcr\"'".includes(character)) return;
		const [opening, hashes] = this.match(STRING_OPENING) ?? this.match(CHARACTER_OPENING) ?? [];
		if (opening === void 0) this.readName(MARKED_NAME);
		else if (opening.endsWith("'")) this.readLiteral("character", opening.length, CHARACTER, decode);
		else if (hashes === void 0) this.readLiteral("string", opening.length, STRING, decode);
		else {
			const marks = require_scanner.stringMarks({ close: `"#{${this.delimiterLength(hashes)}}` });
			this.readLiteral("string", opening.length, marks, decodeRaw);
		}
	}
};
const tokenize = (source) => new RustScanner(source).tokenize();
// src/languages/rust/reader.ts
const reader = {
	tokenize,
	proseRules: {
		docs: "before",
		logCalls: [/^(?:(?:log|tracing)\.)?(?:trace|debug|info|warn|error)!$|^e?print(?:ln)?!$/],
		patternCalls: [/(?:^|\.)Regex(?:Set)?(?:Builder)?\.new$|^regex!$/],
		testSpans
	},
	parse: require_file.readerOf("rust", "Rust", tokenize, RustParser),
	...require_file.definitionsBy(RUST_DIALECT)
};
exports.reader = reader;
