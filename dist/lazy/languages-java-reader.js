"use strict";
const require_file = require("../chunks/file.js");
const require_rules = require("../chunks/rules.js");
const require_dialect = require("../chunks/dialect.js");
const require_checks = require("../chunks/checks.js");
const require_type_first = require("../chunks/type-first.js");
const require_engine = require("../chunks/engine.js");
const require_scanner = require("../chunks/scanner.js");
const require_slash_comments = require("../chunks/slash-comments.js");
// src/languages/java/syntax.ts
const GRAMMAR = {
	typeComesFirst: true,
	modifiers: require_file.words("public protected private static final abstract default synchronized native transient volatile strictfp sealed"),
	typeKeywords: require_file.words("class interface enum record"),
	arrow: "->"
};
var JavaParser = class extends require_type_first.TypeFirstParser {
	constructor(..._args) {
		super(..._args);
		this.grammar = GRAMMAR;
	}
	annotation() {
		if (this.sees("non") && this.sees("sealed", 2)) return this.at += 3, [];
		if (!this.sees("@") || !this.seesName(1)) return void 0;
		this.next();
		if (this.sees("interface")) return [];
		const first = this.next();
		let callee = this.nameOf(first, first.value);
		for (let links = 0; this.seesName(1) && this.eat("."); this.checkDepth(links++)) callee = this.member(callee, this.textOf(this.next()));
		const group = this.eatGroup("(");
		return [this.annotationOf(callee, group ? this.argumentsIn(group, void 0, "=") : [])];
	}
	ownDeclaration() {
		if (this.sees("assert") && !this.sees("=", 1)) do
			this.discard((this.next(), this.expression()));
		while (this.sees(":"));
		else if (this.scope.parent) return false;
		else if (this.eat("package")) this.readPackage();
		else if (this.eat("import")) this.addImport((this.eat("static"), this.dottedName()));
		else return false;
		return true;
	}
	special() {
		const [inner] = this.annotation() ?? [];
		if (!inner) return super.special();
		const properties = inner.arguments.map(({ keyword, value }) => ({
			key: keyword ?? require_checks.impliedText(value, "value"),
			value
		}));
		return {
			kind: "object",
			...this.since(inner.start),
			properties
		};
	}
	suffix() {}
	property() {}
	afterCreation(made, type) {
		const { start } = made;
		const [only, second] = this.peek().items;
		if (only?.kind === "group" && only.value === "{" && !second) {
			const apply = this.callee = this.member(made, this.textOf(this.next(), "apply"));
			return this.call(apply, [{ value: this.lambda(start, () => [], require_file.NO_PREFIX, only) }]);
		}
		return this.typeDeclaration(start, require_file.NO_PREFIX, "class", void 0, () => {
			if (made.kind === "call") this.discard(this.call(this.nameOf(made, "super"), made.arguments));
			return type?.path ? [type.path] : [];
		});
	}
};
// src/languages/java/unicode-escapes.ts
function translate(source) {
	const { text } = source;
	return require_checks.decodeText({
		source,
		start: 0,
		end: text.length
	}, (out) => {
		let [from, previousEnd, backslashes] = [
			0,
			0,
			0
		];
		for (const { 0: spelling, 1: digits, index } of text.matchAll(/\\(?:u+([\da-fA-F]{4}))?/g)) {
			if (index > previousEnd) backslashes = 0;
			const isEscape = digits !== void 0 && (backslashes % 2 === 0 || index === from);
			const value = isEscape ? String.fromCharCode(parseInt(digits, 16)) : spelling;
			backslashes = value === "\\" ? backslashes + 1 : 0;
			previousEnd = index + spelling.length;
			if (!isEscape) continue;
			out.literal(from, index);
			out.escape(value, index, from = previousEnd);
		}
		out.literal(from, text.length);
	});
}
function tokenizeTranslated(source, tokenize) {
	if (!source.text.includes("\\u")) return tokenize(source);
	const whole = translate(source);
	const offsetOf = (start) => start < whole.value.length ? require_checks.locate(whole, {
		start,
		end: start + 1
	}).start : source.text.length;
	const spanOf = ({ start, end }) => ({
		start: offsetOf(start),
		end: offsetOf(end)
	});
	const textOf = (text) => require_checks.concatTexts({
		source,
		...spanOf(text)
	}, [require_engine.lift(whole, text)]);
	const mapped = (token) => {
		if (token.kind === "doc") return {
			...token,
			...spanOf(token),
			text: textOf(token.text)
		};
		if (require_engine.isLiteral(token)) return {
			...token,
			...spanOf(token),
			parts: token.parts.map(textOf)
		};
		return {
			...token,
			...spanOf(token)
		};
	};
	const { tokens, problem } = tokenize(require_engine.sourceOf(whole));
	return {
		tokens: tokens.map(mapped),
		problem: problem && {
			...problem,
			offset: offsetOf(problem.offset ?? 0)
		}
	};
}
// src/languages/java/tokens.ts
const COMMENTS = require_slash_comments.commentSyntax({});
const NAME_WITH_DOLLAR = /\$[\w$\x7f-\uffff]*|[a-zA-Z_]\w*\$[\w$\x7f-\uffff]*/y;
const TEXT_BLOCK_OPENING = /"""[ \t\f]*(?:\r\n?|\n)/y;
const STRING = require_scanner.stringMarks({
	close: "\"",
	skip: require_scanner.ESCAPED,
	isSingleLine: true
});
const CHARACTER = require_scanner.stringMarks({
	close: "'",
	skip: require_scanner.ESCAPED,
	isSingleLine: true
});
const TEXT_BLOCK = require_scanner.stringMarks({
	close: "\"\"\"",
	skip: require_scanner.ESCAPED
});
const ESCAPES = require_engine.escapes({
	single: "bfnrst\\'\"",
	point: /()([0-3][0-7]{2}|[0-7]{1,2})/y,
	continuation: /\r\n?|\n/y
});
const decode = require_engine.decoder(ESCAPES);
const BLANK = "[ \\t\\v\\f\\x1c-\\x1f\\u1680\\u2000-\\u2006\\u2008-\\u200a\\u2028\\u2029\\u205f\\u3000]";
const BLANKS_AT_LINE_END = require_engine.replacing(`(?<!${BLANK})${BLANK}`, new RegExp(`${BLANK}+(?=[\\r\\n]|$)`, "y"));
const INDENTATION = new RegExp(`(?<![^\\r\\n])${BLANK}*(?!${BLANK}|[\\r\\n])`, "g");
var JavaScanner = class extends require_slash_comments.SlashCommentScanner {
	constructor(..._args) {
		super(..._args);
		this.comments = COMMENTS;
	}
	readSpecial(character) {
		if (character === "/") this.readComment();
		else if (character === "'") this.readLiteral("character", 1, CHARACTER, decode);
		else if (character !== "\"") this.readName(NAME_WITH_DOLLAR);
		else if (this.match(TEXT_BLOCK_OPENING)) this.readTextBlock(TEXT_BLOCK_OPENING.lastIndex);
		else this.readLiteral("string", 1, STRING, decode);
	}
	readTextBlock(from) {
		const start = this.at;
		const body = this.readBody(from, TEXT_BLOCK);
		let width = 1e400;
		for (const [{ length }] of this.text.slice(from, this.at - 3).matchAll(INDENTATION)) width = Math.min(width, length);
		const decodeBlock = require_engine.decoder(ESCAPES, require_engine.LINE_ENDS, BLANKS_AT_LINE_END, require_engine.indentation(width, BLANK));
		this.addLiteral("string", start, this.at, this.decoded(body, decodeBlock));
	}
};
const tokenize = (source) => tokenizeTranslated(source, (translated) => new JavaScanner(translated).tokenize());
// src/languages/java/reader.ts
const reader = {
	tokenize,
	proseRules: {
		logCalls: [require_rules.LOGGER_CALL, /^System\.(?:out|err)\.print(?:f|ln)?$/],
		patternCalls: [/(?:^|\.)Pattern\.compile$|\.(?:matches|replaceAll|replaceFirst)$/]
	},
	parse: require_file.readerOf("java", "Java", tokenize, JavaParser),
	...require_file.definitionsBy(require_dialect.JAVA_DIALECT)
};
exports.reader = reader;
