"use strict";
const require_file = require("../chunks/file.js");
const require_rules = require("../chunks/rules.js");
const require_fields = require("../chunks/fields.js");
const require_document = require("../chunks/document.js");
const require_checks = require("../chunks/checks.js");
const require_type_first = require("../chunks/type-first.js");
const require_engine = require("../chunks/engine.js");
const require_scanner = require("../chunks/scanner.js");
const require_slash_comments = require("../chunks/slash-comments.js");
// src/languages/csharp/attributes.ts
const OTHER = /^(?:Description|ReturnsDescription|Mcp\w+|Json\w+|Function|Required|Range|DefaultValue|From\w+)$/;
function descriptionOf(declaration, frame) {
	const plain = new require_file.Annotations(declaration, frame).value(/^Description$/, "description", 0);
	if (plain) return plain;
	for (const expression of declaration.decorators) {
		const callee = expression.callee;
		const type = (OTHER.test(callee.name) ? [] : [`${callee.name}Attribute`, callee.name]).flatMap((name) => require_fields.optionsOf(require_fields.evaluate({
			...callee,
			name
		}, frame))).find(({ kind }) => kind === "class");
		const self = type && {
			...type,
			creation: {
				arguments: expression.arguments,
				frame
			}
		};
		const all = self ? require_file.lineage(self) : [];
		const derived = all.find((one) => one.expression.bases.some((base) => require_fields.lastName(base) === "DescriptionAttribute"));
		if (!self || !derived) continue;
		const { upward } = require_file.constructionOf(self, derived);
		const given = upward && require_fields.argument(upward, "description", 0);
		const isOverridden = all.some((one) => /\boverride\b|DescriptionValue/.test(spellingOf(one.expression)));
		const site = {
			expression,
			frame
		};
		return given && !isOverridden ? given : require_fields.either(site, [...given ? [given] : [], require_fields.unknown(site)]);
	}
}
const spellingOf = ({ source, start, end }) => source.text.slice(start, end);
function declarationsOf(closure) {
	const method = closure.expression;
	const { name, modifiers, parameters } = method;
	const scope = (modifiers.has("partial") || modifiers.has("override")) && method.body().scope.parent;
	if (!name || !scope || !scope.owner) return [closure];
	return [closure, ...require_file.lineage(require_file.selfAt(scope, closure.frame)).flatMap((owner) => (owner.expression.keyword === "interface" ? [] : owner.expression.scope.declared.get(name.value) ?? []).filter((one) => one !== method && one.kind === "function").filter((one) => one.parameters.length === parameters.length).map((expression) => ({
		kind: "closure",
		expression,
		frame: require_file.constructionOf(owner, owner).frame
	})))];
}
// src/languages/csharp/sdks.ts
const attribute = (kind, name, parameters, written) => ({
	form: "annotation",
	kind,
	names: [name, `${name}Attribute`],
	standsOnce: true,
	signatures: [parameters.map((one) => one === "other" ? one : `${one}?`), []],
	example: name.endsWith("Trigger") ? `string Sum([${written}] Context context) => "";` : `[${written}] string Sum() => "";`
});
const initializer = (kind, name, needs, members) => ({
	form: "record",
	kind,
	names: [name],
	signatures: [[]],
	needs,
	example: `new ${name} { ${members} }`
});
const SDKS = [
	{
		name: "ModelContextProtocol",
		docs: "https://csharp.sdk.modelcontextprotocol.io/",
		forms: [
			...[
				["tool", "Tool"],
				["prompt", "Prompt"],
				["resource", "Resource"]
			].flatMap(([kind, word]) => [
				attribute(kind, `McpServer${word}`, [], `McpServer${word}, Description("Adds.")`),
				{
					form: "call",
					kind,
					names: [`McpServer${word}.Create`],
					signatures: [["function", "options"], ["function"]],
					example: `McpServer${word}.Create(() => 1, new() { Name = "sum", Description = "Adds." })`
				},
				initializer(kind, `List${word}sResult`, [`${kind}s`], `${word}s = [new() { Name = "sum", Title = "Adds." }]`)
			]),
			initializer("tool", "Tool", ["description", "inputSchema"], "Name = \"sum\", Description = \"Adds.\""),
			initializer("prompt", "Prompt", ["name"], "Name = \"sum\", Description = \"Adds.\""),
			initializer("resource", "Resource", ["uri"], "Uri = \"sums://all\", Name = \"Adds.\""),
			initializer("resourceTemplate", "ResourceTemplate", ["uriTemplate"], "UriTemplate = \"sums://{id}\", Name = \"Adds.\""),
			initializer("server", "Implementation", ["version"], "Name = \"Adds.\", Version = \"1.0\""),
			initializer("server", "ServerInfo", ["version"], "Name = \"Adds.\", Version = \"1.0\""),
			initializer("instructions", "McpServerOptions", ["instructions"], "ServerInstructions = \"Adds.\"")
		]
	},
	{
		name: "Azure Functions",
		docs: "https://learn.microsoft.com/azure/azure-functions/functions-bindings-mcp",
		forms: [
			attribute("tool", "McpToolTrigger", ["name", "description"], "McpToolTrigger(\"sum\", \"Adds.\")"),
			attribute("prompt", "McpPromptTrigger", ["name"], "McpPromptTrigger(\"sum\", Description = \"Adds.\")"),
			attribute("resource", "McpResourceTrigger", ["uri", "name"], "McpResourceTrigger(\"sums://all\", \"Adds.\")")
		]
	},
	{
		name: "MCPSharp",
		docs: "https://github.com/afrise/MCPSharp",
		forms: [
			attribute("tool", "McpTool", ["name", "description"], "McpTool(\"sum\", \"Adds.\")"),
			attribute("tool", "McpFunction", ["name", "description"], "McpFunction(\"sum\", \"Adds.\")"),
			attribute("resource", "McpResource", [
				"name",
				"uri",
				"mimeType",
				"description"
			], "McpResource(\"Adds.\", \"sums://all\")")
		]
	},
	{
		name: "Semantic Kernel, whose functions servers list as tools",
		docs: "https://learn.microsoft.com/semantic-kernel/concepts/plugins/adding-native-plugins",
		forms: [{
			...attribute("tool", "KernelFunction", ["name"], "KernelFunction(\"sum\"), Description(\"Adds.\")"),
			isWeak: true
		}]
	}
];
// src/languages/csharp/dialect.ts
const OFFICIAL = /^McpServer(?:Tool|Prompt|Resource)$/;
const TRIGGER = /^Mcp\w+Trigger$/;
const BOUND = /^Mcp(?:ToolProperty|PromptArgument)$/;
const INJECTED_TYPE = /^(?:CancellationToken|I?McpServer|IServiceProvider|IProgress|ILogger|ClaimsPrincipal|Kernel|(?:Request|Http|Function|ToolInvocation)Context)$/;
const SERVICE_TYPE = /^I[A-Z][a-z]|(?:Context|Service|Client|Manager|Provider|Factory|Repository|Store|Cache|Registry|Logger|Handler)$/;
function derivedName({ name, returnType }) {
	const isAsync = /^(?:(?:Value)?Task|IAsyncEnumerable)$/.test(returnType?.name ?? "");
	return name?.value.replace(/(?<=.)Async$/, isAsync ? "" : "$&").replace(/[^\dA-Za-z]+/g, "_").replace(/^_|_$/g, "").replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase();
}
function documented(site, { docstring }, tag, name) {
	const opening = `<${tag}${name === void 0 ? "" : `\\s+name\\s*=\\s*["']${name.replace(/\W/g, "\\$&")}["']`}\\s*>`;
	const match = docstring && new RegExp(opening).exec(docstring.value);
	const start = match ? match.index + match[0].length : 0;
	const end = match ? docstring.value.indexOf(`</${tag}>`, start) : -1;
	if (!docstring || end < 0) return void 0;
	const inner = require_checks.sliceText(docstring, start, end);
	const escapes = inner.pieces().filter(({ spelling }) => spelling === "escape");
	const isText = (at) => escapes.some(({ offset, length }) => at >= offset && at < offset + length);
	const untagged = require_file.spliceMatches(site, inner, /<\/?\w[^<>]*>/g, ({ 0: whole, index }) => isText(index) ? require_checks.sliceText(inner, index, index + whole.length) : void 0);
	const text = require_fields.mapText(site, require_file.spliceMatches(site, untagged, /(?<![ \t])[ \t]*\n[ \t\n]*/g, () => require_fields.implied(site, " ")), (one) => require_fields.trim(site, one));
	return require_fields.stringOf(text) === "" ? void 0 : text;
}
function defaultOf(value, frame) {
	const name = require_fields.lastName(value) ?? "";
	const result = require_fields.evaluate(value, frame);
	if (result.kind === "class") return require_checks.impliedText(value, name);
	return name === "default" || value.kind === "opaque" && value.label === "default" ? void 0 : result;
}
function metaOf(closure, notes) {
	const entries = notes.all(/^McpMeta$/).map((one) => require_fields.keyedField(one, require_fields.argument(one, "name", 0) ?? closure, () => require_fields.argument(one, "jsonValue") ?? require_fields.argument(one, "value", 1) ?? require_fields.implied(one, "")));
	const json = notes.value(/^McpMetadata$/, "json", 0);
	if (json) return require_fields.mapOptions(closure, json, (one) => one.kind === "text" ? require_document.parseEmbeddedJson(closure, one) : one);
	return entries.length > 0 ? require_fields.structOf(closure, entries) : void 0;
}
function describe(closure, kind) {
	const method = closure.expression;
	const all = [...method.decorators, ...method.parameters.flatMap(({ decorators }) => decorators.filter(({ callee }) => /^Mcp(?:\w+Trigger|Metadata)$/.test(require_fields.lastName(callee) ?? "")))];
	const notes = new require_file.Annotations({
		...method,
		decorators: all
	}, closure.frame);
	const described = (part) => declarationsOf(closure).map(({ expression, frame }) => descriptionOf(part(expression) ?? require_file.NO_PREFIX, frame)).find(Boolean);
	const isMcpSharp = notes.has(/^Mcp(?:Tool|Function|Resource)$/);
	const comment = (tag, name) => isMcpSharp || method.modifiers.has("partial") ? documented(closure, method, tag, name) : void 0;
	const lines = (...parts) => {
		const present = parts.filter((part) => part !== void 0);
		return present.length > 1 ? require_fields.join(closure, require_fields.sequence(closure, present), require_fields.implied(closure, "\n")) : present[0];
	};
	const isStructured = notes.flag(OFFICIAL, "useStructuredContent");
	const returns = notes.value(/^ReturnsDescription$/, "description", 0) ?? comment("returns");
	const returned = returns && kind === "tool" && !isStructured && !isMcpSharp ? require_fields.concat(closure, [require_fields.implied(closure, "Returns: "), returns]) : void 0;
	const derived = notes.has(OFFICIAL) || notes.all(/./).every(({ expression }) => !/^(?:Mcp|Kernel)/.test(require_fields.lastName(expression.callee) ?? "")) ? derivedName(method) : void 0;
	const name = method.name && derived && derived !== method.name.value ? require_checks.impliedText(method.name, derived) : method.name;
	const isBound = ({ decorators }) => decorators.some(({ callee }) => BOUND.test(require_fields.lastName(callee) ?? ""));
	const sent = notes.has(TRIGGER) ? method.parameters.filter(isBound) : method.parameters;
	const parameters = require_file.parametersOf({
		...closure,
		expression: {
			...method,
			parameters: sent
		}
	}).map((one) => {
		const position = method.parameters.findIndex(({ name }) => name.value === one.name.value);
		const description = require_fields.fieldOf(one.schema, "description") ?? described((other) => other.parameters[position]) ?? comment("param", one.name.value);
		return {
			...one,
			schema: one.schema.kind === "struct" ? require_fields.extend(closure, one.schema, { description }) : one.schema
		};
	});
	const whole = method.parameters.find((one) => new require_file.Annotations(one, closure.frame).has(TRIGGER) && !/Context$|^string$/.test(one.declaredType?.name ?? ""));
	const schema = whole ? require_file.typeSchema(whole.declaredType, closure) : require_fields.objectSchema(closure, parameters);
	const icon = notes.value(OFFICIAL, "iconSource");
	const template = notes.value(OFFICIAL, "uriTemplate");
	const output = notes.value(OFFICIAL, "outputSchemaType") ?? require_file.typeSchema(method.returnType, closure);
	return {
		name,
		description: lines(described((one) => one) ?? lines(comment("summary"), isMcpSharp ? void 0 : comment("remarks")), returned),
		...kind === "tool" ? { inputSchema: schema } : { arguments: kind === "prompt" && parameters.length > 0 ? schema : void 0 },
		outputSchema: isStructured ? output.kind === "struct" ? require_fields.extend(closure, output, { description: returns }) : output : void 0,
		annotations: notes.hints(OFFICIAL, closure, notes.value(OFFICIAL, "title")),
		icons: icon && require_fields.sequence(closure, [require_fields.struct(closure, { src: icon })]),
		uri: template,
		_meta: metaOf(closure, notes),
		metadata: require_fields.sequence(closure, method.parameters.flatMap((one) => descriptionOf(one, closure.frame) ?? []))
	};
}
const CSHARP_DIALECT = {
	sdks: SDKS,
	parts: {},
	guesses: [{
		on: "call",
		needs: { calls: ["ConfigureMcp*"] },
		match(visit) {
			const [first, ...rest] = require_file.isInnerLink(visit) ? [] : require_file.linksOf(visit).reverse();
			if (!first || !require_fields.lastName(first.expression.callee)?.startsWith("ConfigureMcp")) return void 0;
			const label = require_fields.argument(first, void 0, 0);
			const fields = rest.flatMap((link) => {
				const method = require_fields.lastName(link.expression.callee) ?? "";
				const description = require_fields.argument(link, "description", method === "WithProperty" ? 2 : 1);
				const name = require_fields.argument(link, "name", 0);
				return name && /^With(?:Property|Argument)$/.test(method) ? [require_fields.keyedField(link, name, () => require_fields.struct(link, { description }))] : [];
			});
			const json = rest.filter(({ expression }) => require_fields.lastName(expression.callee)?.endsWith("putSchema")).flatMap(require_fields.positionals).flatMap(require_fields.optionsOf);
			return [require_fields.struct(visit, { properties: require_fields.structOf(visit, fields) }), ...json.map((one) => one.kind === "text" ? require_document.parseEmbeddedJson(visit, one) : one)].map((value) => ({
				kind: "schema",
				value,
				label: label?.kind === "text" ? label : void 0
			}));
		}
	}],
	functions: [[/(?:^|\.)AIFunctionFactory\.Create$/, ({ given, expression }) => expression.arguments.length === 1 ? given[0] : void 0]],
	beforeAnnotation: "\\b",
	qualify: (namespace, { namespaces }) => [namespace, ...namespaces.map((outer) => `${outer}.${namespace}`)],
	describe: (target, kind) => target.kind === "closure" ? describe(target, kind) : {},
	noteOn(declaration, frame, owner) {
		const { name, declaredType, modifiers, value } = declaration;
		const notes = new require_file.Annotations(declaration, frame);
		const bound = notes.all(BOUND)[0];
		const boundText = bound && (require_fields.argument(bound, "description") ?? require_fields.positionals(bound).slice(1).findLast(({ kind }) => kind !== "scalar"));
		const description = descriptionOf(declaration, frame) ?? boundText ?? notes.value(/^McpParameter$/, "description", 1);
		const type = declaredType && !require_file.jsonTypeOf(declaredType) ? require_file.unwrapped(declaredType).name : "";
		const isService = INJECTED_TYPE.test(type) || SERVICE_TYPE.test(type) && !description || notes.has(/^From(?:Keyed)?Services$/);
		const isParameter = !owner || modifiers.has("parameter");
		const isProperty = owner && !modifiers.has("case");
		const flag = notes.flag(BOUND, "isRequired", bound && bound.expression.arguments.length - 1) ?? notes.flag(/^McpParameter$/, "required", 0);
		return {
			name: notes.value(BOUND, void 0, 0) ?? notes.value(/^Json(?:Property|StringEnumMember)Name$/, "name", 0) ?? (isProperty && require_file.camelCase(name.value) !== name.value ? require_checks.impliedText(name, name.value.replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (head) => head.toLowerCase())) : void 0),
			isRequired: flag ?? (bound ? false : isParameter ? !value : modifiers.has("required") || notes.has(/^(?:Json)?Required$/)),
			isSkipped: owner ? isProperty && (notes.all(/^JsonIgnore$/).some(({ expression }) => expression.arguments.length === 0) || !(isParameter || modifiers.has("public"))) : isService,
			keywords: {
				description: modifiers.has("case") ? void 0 : description,
				default: isParameter && value ? defaultOf(value, frame) : void 0,
				pattern: notes.value(/^RegularExpression$/, "pattern", 0),
				enum: notes.all(/^AllowedValues$/).map((one) => require_fields.sequence(one, require_fields.positionals(one)))[0]
			}
		};
	},
	keywordsOf: (type, frame) => ({ description: descriptionOf(type, frame) })
};
// src/languages/csharp/syntax.ts
const GRAMMAR = {
	typeComesFirst: true,
	modifiers: require_file.words("public protected private internal file static readonly const abstract virtual override sealed partial async new extern unsafe volatile required event delegate implicit explicit ref out in params this scoped using await"),
	typeKeywords: require_file.words("class interface enum record struct"),
	arrow: "=>",
	keywordMark: ":"
};
var CSharpParser = class extends require_type_first.TypeFirstParser {
	constructor(..._args) {
		super(..._args);
		this.grammar = GRAMMAR;
		this.namespace = [];
	}
	annotation() {
		const group = this.eatGroup("[");
		const target = group?.items[1]?.value === ":" ? group.items[0]?.value : void 0;
		return group && this.separated({ items: group.items.slice(target ? 2 : 0) }, () => {
			const type = this.type();
			if (!type?.path) return void 0;
			const full = this.imports.get(type.name)?.[0]?.split(".").at(-1) ?? type.name;
			const name = (target === "return" ? "Returns" : "") + full.replace(/(?<=.)Attribute$/, "");
			const given = this.eatGroup("(");
			const named = (one) => {
				const { value } = one;
				return value.kind === "assign" && value.target.kind === "name" ? {
					keyword: require_checks.impliedText(value.target, this.spelling(value.target)),
					value: value.value
				} : one;
			};
			const effects = this.effects.length;
			const all = given ? this.argumentsIn(given).map(named) : [];
			this.effects.length = effects;
			return this.annotationOf(this.nameOf(type, name), all);
		});
	}
	seesModifier() {
		const isImport = this.sees("using") && !this.isInFunction && this.seesImport();
		return super.seesModifier() && !isImport;
	}
	seesImport() {
		let ahead = 1;
		while (/^(?:\.|::)$/.test(this.word(ahead + 1))) ahead += 2;
		return this.sees("static", 1) || this.seesName(1) && /^[;=]$/.test(this.word(ahead + 1));
	}
	ownDeclaration() {
		if (this.sees("await", -1) && /^(?:foreach|using)$/.test(this.word())) return this.discard(this.control()), true;
		if (this.scope.parent) return false;
		if (this.sees("global") && this.sees("using", 1)) this.next();
		if (this.seesName(1) && this.eat("namespace")) this.readNamespace();
		else if (this.sees("using") && this.seesImport()) {
			this.next();
			const isStatic = this.eat("static");
			const alias = this.sees("=", 1) ? this.next() : void 0;
			this.eat("=");
			const path = this.dottedName().filter((name) => name !== "global");
			if (alias) this.addImport(path, alias);
			else (isStatic ? this.staticImports : this.namespaces).push(path.join("."));
			this.skipTo(";");
		} else return false;
		return true;
	}
	finish() {
		this.namespaces.push("", "*");
	}
	readNamespace() {
		const outer = this.namespace;
		const own = this.namespace = [...outer, ...this.dottedName()];
		for (let length = outer.length + 1; length <= Math.min(own.length, 20); length++) this.namespaces.push(own.slice(0, length).join("."));
		const body = this.eatGroup("{");
		if (!body) return;
		this.inside(body.items, () => this.discard(this.statements()));
		this.namespace = outer;
	}
	property(declaration) {
		const { start, declaredType } = declaration;
		const fixed = new Set([...declaration.modifiers, "readonly"]);
		if (this.eat("=>")) return {
			...declaration,
			modifiers: fixed,
			value: this.initializer(declaredType)
		};
		const accessors = this.eatGroup("{");
		if (!accessors) return void 0;
		let value;
		this.inside(accessors.items, () => {
			while (!this.isDone) {
				const { value: word } = this.next();
				if (!/^(?:\{|=>)$/.test(this.word())) continue;
				const accessor = this.method(start, require_file.NO_PREFIX, void 0, () => void 0);
				if (word === "get") value = this.call(accessor, []);
				else this.discard(accessor);
			}
		});
		const isSet = accessors.items.some((item) => item.value === "set" || item.value === "init");
		return {
			...declaration,
			modifiers: isSet && !value ? declaration.modifiers : fixed,
			value
		};
	}
	addVariable(declaration) {
		const { modifiers } = declaration;
		const isSeen = [
			"public",
			"protected",
			"internal"
		].some((word) => modifiers.has(word));
		super.addVariable(isSeen ? declaration : {
			...declaration,
			modifiers: new Set([...modifiers, "private"])
		});
	}
	argument() {
		const { start } = this;
		if (this.sees("in") && this.seesName(1)) this.next();
		if (!/^(?:out|ref)$/.test(this.word()) || !this.seesName(1)) return this.value();
		const written = this.skipTo(",").slice(1);
		const last = written.at(-1);
		if (last?.kind === "name" && written.length > 1 && written.at(-2)?.value !== ".") this.declare(last.value, last);
		const target = this.inside(written.at(-2)?.value === "." ? written : written.slice(-1), () => this.expression());
		this.assign(target, "=", this.opaque("out", start));
		return target;
	}
	special() {
		const { start, at } = this;
		const word = this.word();
		if (word === "[" || this.seesName()) {
			let ahead = 0;
			while (/^(?:\[|async|static)$/.test(this.word(ahead))) ahead++;
			if (this.seesIdentifier(ahead) && this.sees("(", ahead + 1)) ahead++;
			if (this.sees("=>", ahead + 1)) {
				const prefix = this.prefix();
				this.at = at + ahead;
				return this.arrowFunction(start, prefix);
			}
		}
		if (word === "[") {
			const itemType = this.expected?.arguments.at(-1);
			return this.array(start, this.separated(this.next(), () => this.initializer(itemType)));
		}
		if (word === "delegate") return this.next(), this.method(start, require_file.NO_PREFIX, void 0, () => void 0);
		if (!/^(?:nameof|typeof|default|sizeof)$/.test(word) || !this.sees("(", 1)) return super.special();
		this.next();
		const { items } = this.next();
		const last = items.findLast(({ kind }) => kind === "name");
		if (word === "nameof" && last && last === items.at(-1)) return this.textOf(last);
		return word === "typeof" && this.inside(items, () => this.type()?.path) || this.opaque(word, start);
	}
	suffix(operand) {
		if (this.sees("!") || this.sees("?") && this.sees(".", 1) || this.sees("?") && this.peek(1)?.start === this.peek()?.end && this.sees("[", 1)) return this.next(), operand;
		if (this.peek()?.start === this.previousEnd && this.eat("u8")) return operand;
		if (!this.sees("{", 1)) return void 0;
		if (this.eat("switch")) return this.cases(operand.start, operand, false);
		return this.eat("with") ? this.extended(operand, this.braces(this.next(), void 0)) : void 0;
	}
	afterCreation(made, type) {
		const more = this.braces(this.next(), type);
		const isBare = made.kind === "call" && made.arguments.length === 0;
		if (more.kind === "array" && more.items.length === 0) return made;
		return isBare ? {
			...more,
			start: made.start
		} : this.extended(made, more);
	}
	extended(base, more) {
		const spread = {
			kind: "spread",
			...this.since(base.start),
			argument: base
		};
		if (more.kind !== "object") return this.array(base.start, [spread, ...more.kind === "array" ? more.items : []]);
		const properties = [{ value: spread }, ...more.properties];
		return {
			...more,
			start: base.start,
			properties
		};
	}
};
// src/languages/csharp/tokens.ts
const REST_OF_LINE = /[^\r\n\x85\u2028\u2029]*/y;
const OTHER_LINE_BREAKS = "\u0085\u2028\u2029";
const COMMENTS = require_slash_comments.commentSyntax({
	restOfLine: REST_OF_LINE,
	docLine: /\/\/\/(?!\/)/y
}, {
	start: "&(?=#|(?:lt|gt|amp|quot|apos);)",
	read: require_engine.referenceAt
}, require_engine.replacing("<(?=!\\[CDATA\\[)|\\](?=\\]>)", /<!\[CDATA\[|\]\]>/y));
const CONDITIONAL = /^[^\S\r\n]*#[^\S\r\n]*(if|elif|else|endif)\b/gm;
const RAW_OPENING = /(\$*)("{3,})([^\S\r\n]*(?:\r\n?|\n))?/y;
const OPENING = /(?:\$@?|@\$?)?"/y;
const CHARACTER_OPENING = /'(?=\\|[^\r\n]')/y;
const CHARACTER = require_scanner.stringMarks({
	close: "'",
	skip: require_scanner.ESCAPED,
	isSingleLine: true
});
const ESCAPES = require_engine.escapes({
	single: "0abefnrtv\\'\"",
	point: /[uUx]((?<=u)[\da-fA-F]{4}|(?<=U)[\da-fA-F]{8}|(?<=x)[\da-fA-F]{1,4})/y
});
const QUOTES = require_engine.replacing("\"", /"(")/y);
const BRACES = require_engine.replacing("[{}]", /([{}])\1/y);
const HOLE = "\\{(?!\\{)";
const REGULAR = {
	close: "\"",
	skip: require_scanner.ESCAPED,
	isSingleLine: true
};
const VERBATIM = {
	close: "\"(?!\")",
	skip: "\"\""
};
const INTERPOLATED_VERBATIM = [require_scanner.stringMarks({
	...VERBATIM,
	interpolation: HOLE,
	skip: "\"\"|\\{\\{"
}), require_engine.decoder(QUOTES, BRACES)];
const FORMS = {
	"\"": [require_scanner.stringMarks(REGULAR), require_engine.decoder(ESCAPES)],
	"@\"": [require_scanner.stringMarks(VERBATIM), require_engine.decoder(QUOTES)],
	"$\"": [require_scanner.stringMarks({
		...REGULAR,
		interpolation: HOLE,
		skip: `${require_scanner.ESCAPED}|\\{\\{`
	}), require_engine.decoder(ESCAPES, BRACES)],
	"$@\"": INTERPOLATED_VERBATIM,
	"@$\"": INTERPOLATED_VERBATIM
};
const FORMAT = require_scanner.stringMarks({ close: "\\}" });
var CSharpScanner = class extends require_slash_comments.SlashCommentScanner {
	constructor(..._args) {
		super(..._args);
		this.comments = COMMENTS;
		this.openConditionals = 0;
		this.form = {
			braces: 1,
			decode: require_engine.decoder()
		};
	}
	readSpecial(character) {
		const { at, form } = this;
		if (character === "/") this.readComment();
		else if (character === "#") return this.readDirective();
		else if (OTHER_LINE_BREAKS.includes(character)) this.readLineBreak();
		else if (character === "'" && this.match(CHARACTER_OPENING)) this.readLiteral("character", 1, CHARACTER, require_engine.decoder(ESCAPES));
		else if ("\"$@".includes(character)) this.readString();
		this.form = form;
		if (this.openConditionals > 0 && this.at > at) this.requireWholeSections(at);
	}
	readString() {
		const raw = this.match(RAW_OPENING);
		if (raw) return this.readRawString(raw);
		const [opening = ""] = this.match(OPENING) ?? [];
		const [marks, decode] = FORMS[opening] ?? [];
		if (!marks || !decode) return this.readName(/@([\w\x7f-\uffff]+)|\$+/y);
		this.form = {
			braces: 1,
			decode
		};
		this.readLiteral("string", opening.length, marks, decode);
	}
	readRawString([opening, dollars = "", quotes = "", lineBreak]) {
		const start = this.at;
		const braces = this.delimiterLength(dollars);
		const interpolation = braces > 0 ? `\\{{${braces}}(?!\\{)` : void 0;
		this.form = {
			braces,
			decode: require_engine.decoder()
		};
		const marks = require_scanner.stringMarks({
			close: `"{${this.delimiterLength(quotes)}}`,
			interpolation
		});
		const body = this.readBody(start + opening.length, marks);
		const width = lineBreak ? require_engine.dropClosingLine(this.text, body) : 0;
		this.addLiteral("string", start, this.at, this.decoded(body, require_engine.decoder(require_engine.indentation(width))));
	}
	readInterpolation(start, from) {
		return this.interpolation(start, from, () => {
			if (this.readThrough("}:") === ":") {
				this.addPlain("punctuation", this.at--);
				this.readLiteral("string", 0, FORMAT, this.form.decode);
			}
			for (let braces = 1; braces < this.form.braces && this.sees("}"); braces++) this.at++;
		});
	}
	readDirective() {
		const name = this.match(/#\s*(\w*)/y)?.[1];
		if (name === "if") this.openConditionals++;
		if (name === "endif" && this.openConditionals > 0) this.openConditionals--;
		const { text, at } = this;
		const end = require_engine.endOfMatch(REST_OF_LINE, text, at);
		this.addPlain("directive", end, text.slice(at, end).split("//", 1)[0]);
	}
	requireWholeSections(start) {
		let open = 0;
		const lines = this.text.slice(start, this.at).replaceAll("\u0085", "\n");
		for (const [, name] of lines.matchAll(CONDITIONAL)) {
			if (name !== "if" && open === 0) open = NaN;
			open += name === "if" ? 1 : name === "endif" ? -1 : 0;
		}
		if (open !== 0) throw new require_engine.SyntaxFault("a comment or a string runs past the end of an #if section", start);
	}
};
const tokenize = (source) => new CSharpScanner(source).tokenize();
// src/languages/csharp/reader.ts
const reader = {
	tokenize,
	proseRules: {
		docs: "before",
		logCalls: [require_rules.LOGGER_CALL, /(?:^|\.)(?:(?:Console(?:\.Error|\.Out)?|Debug|Trace)\.Write(?:Line)?(?:Async)?|LoggerMessage)$/],
		patternCalls: [/(?:^|\.)(?:(?:Generated)?Regex|RegularExpression)$/, /(?:^|\.)Regex\.(?:IsMatch|Match(?:es)?|Replace|Split|Count)$/]
	},
	parse: require_file.readerOf("csharp", "C#", tokenize, CSharpParser),
	...require_file.definitionsBy(CSHARP_DIALECT)
};
exports.reader = reader;
