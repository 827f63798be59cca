"use strict";
const require_fields = require("../chunks/fields.js");
const require_file = require("../chunks/file.js");
const require_dialect = require("../chunks/dialect.js");
const require_rules = require("../chunks/rules.js");
const require_checks = require("../chunks/checks.js");
const require_name_first = require("../chunks/name-first.js");
const require_engine = require("../chunks/engine.js");
const require_scanner = require("../chunks/scanner.js");
const require_slash_comments = require("../chunks/slash-comments.js");
// src/languages/kotlin/sdks.ts
const registration = (kind, names, signatures, example) => ({
	form: "record",
	kind,
	names: names.split(" "),
	isMethod: true,
	isWeak: true,
	signatures: require_file.overloads(...signatures),
	example
});
const PARTS = {
	ToolSchema: require_file.overloads("properties required $defs", "other properties required $defs"),
	"Tool.Input": require_file.overloads("properties required"),
	"Tool.Output": require_file.overloads("properties required"),
	PromptArgument: require_file.overloads("name description required title", "name title description required"),
	Icon: require_file.overloads("src mimeType sizes theme")
};
const SDKS = [{
	name: "io.modelcontextprotocol:kotlin-sdk",
	docs: "https://kotlin.sdk.modelcontextprotocol.io/",
	forms: [
		registration("tool", "addTool", [
			"tool",
			"tool handler",
			"name description inputSchema title outputSchema annotations"
		], "server.addTool(\"sum\", \"Adds.\") { add(it) }"),
		registration("prompt", "addPrompt", [
			"prompt",
			"prompt handler",
			"name description arguments handler"
		], "server.addPrompt(name = \"sum\", description = \"Adds.\") { add(it) }"),
		registration("resource", "addResource", ["resource", "uri name description mimeType handler"], "server.addResource(\"sums://all\", \"Sums\", \"Adds.\") { add(it) }"),
		registration("resourceTemplate", "addResourceTemplate", ["resourceTemplate", "uriTemplate name description mimeType handler"], "server.addResourceTemplate(\"sums://{id}\", \"Adds.\") { _, _ -> add() }"),
		...[
			"tool",
			"prompt",
			"resource"
		].flatMap((kind) => {
			const word = kind.charAt(0).toUpperCase() + kind.slice(1);
			const made = `Registered${word}(${word}(name = "sum", description = "Adds.")) { add(it) }`;
			return [{
				form: "record",
				kind,
				names: [`Registered${word}`],
				signatures: [[kind, "handler"]],
				example: made
			}, registration(kind, `add${word}s`, [`${kind}s`], `server.add${word}s(listOf(${made}))`)];
		}),
		{
			form: "record",
			kind: "tool",
			names: ["Tool"],
			signatures: require_file.overloads("name inputSchema description outputSchema title annotations icons execution _meta"),
			needs: ["description", "inputSchema"],
			example: "Tool(\"sum\", ToolSchema(), \"Adds.\")"
		},
		{
			form: "record",
			kind: "instructions",
			names: ["Server"],
			signatures: require_file.overloads("other other instructions other"),
			isWeak: true,
			example: "Server(info, options, instructionsProvider = { \"Adds.\" })"
		}
	]
}];
// src/languages/kotlin/syntax.ts
const GRAMMAR = {
	typeComesFirst: false,
	hasTrailingLambdas: true,
	modifiers: require_file.words("public protected private internal open final abstract override sealed data enum annotation inner value companion const lateinit suspend inline noinline crossinline vararg operator infix tailrec external expect actual"),
	typeKeywords: require_file.words("class interface object"),
	functionKeyword: "fun",
	variableKeywords: require_file.words("val var typealias"),
	arrow: "->",
	keywordMark: "="
};
const IN_PARAMETERS = /^(?:[(,:.<>?*@]|[\w`].*)$/;
function startsWithParameter({ items: [first, second] }) {
	return /^(?:->|@)$/.test(first?.value ?? "") || /^(?:->|[:,])$/.test(second?.value ?? "");
}
var KotlinParser = class extends require_name_first.NameFirstParser {
	constructor(..._args) {
		super(..._args);
		this.grammar = GRAMMAR;
	}
	annotation() {
		if (!this.sees("@") || !(this.seesName(1) || this.sees("[", 1))) return void 0;
		this.next();
		if (this.sees(":", 1)) this.at += 2;
		const one = () => {
			const { path } = this.seesName() && this.namedType() || {};
			const group = this.peek()?.start === this.previousEnd ? this.eatGroup("(") : void 0;
			return path ? [this.annotationOf(path, group ? this.argumentsIn(group) : [])] : [];
		};
		const several = this.eatGroup("[");
		if (!several) return one();
		return this.inside(several.items, () => several.items.flatMap(() => one()));
	}
	ownDeclaration(prefix) {
		const { start } = this;
		const { owner, parent } = this.scope;
		if (this.sees("fun") && this.sees("interface", 1)) this.next();
		if (!parent && this.eat("package")) this.readPackage();
		else if (!parent && this.seesName(1) && this.eat("import")) this.addImport(this.dottedName(), this.alias());
		else if (owner && prefix.modifiers.has("companion") && this.eat("object")) {
			if (this.seesName() && !this.isAtLineEnd) this.next();
			this.bases();
			const first = owner.members.length;
			this.inside(this.eatGroup("{")?.items ?? [], () => this.discard(this.statements()));
			const own = owner.members.splice(first);
			for (const one of own) owner.members.push({
				...one,
				modifiers: new Set([...one.modifiers, "static"])
			});
		} else if (owner && this.sees("constructor") && this.sees("(", 1)) {
			const name = this.textOf(this.next());
			const constructor = this.method(start, prefix, name, () => {
				if (this.eat(":")) this.discard(this.primaryCall());
			});
			owner.constructors.push(constructor);
			owner.members.push({
				...this.since(start),
				...prefix,
				name,
				value: constructor
			});
		} else return false;
		return true;
	}
	primaryCall() {
		if (!this.seesName() || !this.sees("(", 1)) return void 0;
		const item = this.next();
		return this.call(this.nameOf(item, item.value), this.argumentsIn(this.next()));
	}
	functionName() {
		this.typeArguments();
		if (this.sees("(") && this.sees(".", 1)) this.next();
		const header = this.skipTo("(", "{", "=");
		const last = header.at(-1);
		const receiver = last && header.length > 1 ? this.receiverScope("this", last, { isBuffer: /^StringB/.test(header[0]?.value ?? "") }) : void 0;
		return {
			name: last?.kind === "name" ? this.textOf(last) : void 0,
			receiver
		};
	}
	afterVariable(initial) {
		const { start } = this;
		let value = initial;
		if (this.eat("by")) {
			const delegate = this.value();
			value = delegate.kind === "call" && delegate.callee.kind === "name" && delegate.callee.name === "lazy" ? delegate : this.opaque("delegate", start, [delegate]);
		}
		for (let accessors = 0; accessors < 2 && (this.scope.owner || !this.scope.parent); accessors++) {
			const { at } = this;
			this.prefix();
			if (!(this.sees("get") && this.sees("(", 1)) && !this.sees("set")) {
				this.at = at;
				break;
			}
			const isGetter = this.next().value === "get";
			const accessor = this.sees("(") && this.method(start, require_file.NO_PREFIX, void 0, () => this.returnType());
			if (accessor && isGetter) {
				this.discard(value);
				value = this.call(accessor, []);
			} else if (accessor) this.discard(accessor);
		}
		return value;
	}
	special() {
		const { start } = this;
		this.skipLabel();
		while (this.annotation());
		if (this.sees("{")) return this.braceLambda();
		if (this.sees("::") && this.seesName(1)) return this.next(), this.primary();
		if (this.sees("object") && /^[:{]$/.test(this.word(1))) {
			this.next();
			return this.typeDeclaration(start, require_file.NO_PREFIX, "object", void 0, () => this.bases());
		}
		if (!this.sees("fun") || !this.sees("(", 1)) return void 0;
		this.next();
		return this.method(start, require_file.NO_PREFIX, void 0, () => this.returnType());
	}
	skipLabel() {
		if (this.seesName() && this.sees("@", 1) && /^(?:\{|for|while|do)$/.test(this.word(2))) this.at += 2;
	}
	braceLambda() {
		const group = this.next();
		const end = group.items.findIndex(({ value }) => !IN_PARAMETERS.test(value));
		const arrow = group.items[end]?.value === "->" && startsWithParameter(group) ? end : -1;
		const parameters = () => arrow < 0 ? [this.impliedParameter("it", group)] : this.parameters({ items: group.items.slice(0, arrow) });
		return this.lambda(group.start, parameters, require_file.NO_PREFIX, {
			...group,
			items: group.items.slice(arrow + 1)
		});
	}
	suffix(operand, typeArguments) {
		if (this.sees("!") && this.sees("!", 1) && !this.isAtLineEnd) return this.next(), this.next(), operand;
		if (this.sees("@") && this.seesName(1) && this.peek()?.start === this.previousEnd) return this.opaque(`${this.next().value}${this.next().value}`, operand.start, [operand]);
		if (this.isAtLineEnd || ![
			"name",
			"member",
			"call"
		].includes(operand.kind)) return void 0;
		const isBeforeLambda = (ahead) => (this.sees("{", ahead) || this.sees("@", ahead + 1) && this.sees("{", ahead + 2)) && !this.peek(ahead)?.afterLineBreak;
		const group = isBeforeLambda(1) ? this.eatGroup("(") : void 0;
		if (!isBeforeLambda(0)) return void 0;
		const given = group ? this.argumentsIn(group, operand) : [];
		const outer = this.callee;
		this.callee = operand;
		this.skipLabel();
		const value = this.sees("{") ? this.braceLambda() : this.primary();
		this.callee = outer;
		return this.call(operand, [...given, {
			keyword: require_checks.impliedText(value, "handler"),
			value,
			isTrailing: true
		}], typeArguments);
	}
};
// src/languages/kotlin/tokens.ts
const COMMENTS = require_slash_comments.commentSyntax({ nests: true });
const STRING_OPENING = /(\$*)("""|")/y;
const QUOTED_NAME = /`([^`\r\n]+)`|\$+/y;
const TEMPLATE_NAME = /`([^`"\r\n]{1,200})`|[\p{L}_][\p{L}\p{Nd}_]*/uy;
const CHARACTER = require_scanner.stringMarks({
	close: "'",
	skip: require_scanner.ESCAPED,
	isSingleLine: true
});
const decode = require_engine.decoder(require_engine.escapes({
	single: "bnrt\\'\"$",
	point: /u([\da-fA-F]{4})/y
}));
const decodeRaw = require_engine.decoder(require_engine.LINE_ENDS);
function marksFor(dollars, isRaw) {
	const interpolation = `\\\${${dollars}}(?:\\{|(?=[\\p{L}_]|\`[^\`"\\r\\n]{1,200}\`))`;
	return new RegExp(require_scanner.stringMarks({
		...isRaw ? { close: "\"\"\"(?!\")" } : {
			close: "\"",
			skip: require_scanner.ESCAPED,
			isSingleLine: true
		},
		interpolation
	}).source, "gu");
}
const STRING = marksFor(1, false);
var KotlinScanner = class extends require_slash_comments.SlashCommentScanner {
	constructor(..._args) {
		super(..._args);
		this.comments = COMMENTS;
	}
	readSpecial(character) {
		if (character === "/") return this.readComment();
		if (character === "'") return this.readLiteral("character", 1, CHARACTER, decode);
		if (!"\"$`".includes(character)) return;
		const [opening, dollars = "", quotes] = this.match(STRING_OPENING) ?? [];
		if (opening === void 0) return this.readName(QUOTED_NAME);
		const isRaw = quotes !== "\"";
		const marks = opening === "\"" ? STRING : marksFor(this.delimiterLength(dollars) || 1, isRaw);
		this.readLiteral("string", opening.length, marks, isRaw ? decodeRaw : decode);
	}
	readInterpolation(start, from) {
		if (this.text[from - 1] === "{") return super.readInterpolation(start, from);
		return this.interpolation(start, from, () => this.readName(TEMPLATE_NAME));
	}
};
const tokenize = (source) => new KotlinScanner(source).tokenize();
// src/languages/kotlin/reader.ts
const reader = {
	tokenize,
	proseRules: {
		logCalls: [require_rules.LOGGER_CALL, /^(?:System\.(?:out|err)\.)?print(?:ln)?$/],
		patternCalls: [/(?:^|\.)(?:Regex|Pattern\.compile)$/]
	},
	parse: require_file.readerOf("kotlin", "Kotlin", tokenize, KotlinParser),
	...require_file.definitionsBy({
		...require_dialect.JAVA_DIALECT,
		sdks: [...SDKS, ...require_dialect.JAVA_DIALECT.sdks],
		parts: {
			...require_dialect.JAVA_DIALECT.parts,
			...PARTS
		},
		functions: [...require_dialect.JAVA_DIALECT.functions, [/^(?:error|TODO)$/, () => require_fields.ABSENT]]
	})
};
exports.reader = reader;
