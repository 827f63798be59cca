"use strict";
const require_rules = require("../chunks/rules.js");
const require_checks = require("../chunks/checks.js");
const require_engine = require("../chunks/engine.js");
const require_scanner = require("../chunks/scanner.js");
const require_slash_comments = require("../chunks/slash-comments.js");
// src/languages/php/tokens.ts
const NAME = "[a-zA-Z_\\x80-\\uffff][\\w\\x80-\\uffff]*";
const LINE_COMMENT = /[^\r\n]*?(?=[\r\n]|\?>|$)/y;
const COMMENTS = require_slash_comments.commentSyntax({
	restOfLine: LINE_COMMENT,
	docBlock: /\/\*\*(?=[ \t\r\n])/y
});
const OPENING_TAG = /<\?(?:php(?!\S)|=|(?!xml))/gi;
const HALT = /__halt_compiler\s*\(\s*\)\s*(?:;|\?>)/iy;
const VARIABLE = new RegExp(`\\$${NAME}`, "y");
const ACCESS = new RegExp(`\\[[-$\\w\\x80-\\uffff]+\\]|\\??->${NAME}`, "y");
const OPENING = new RegExp(`[bB]?(?:["']|<<<[ \\t]*(["']?)(${NAME})\\1(?:\\r\\n?|\\n))|\``, "y");
const INTERPOLATION = "\\{(?=\\$)|\\$\\{|\\$(?=[a-zA-Z_\\x80-\\uffff])";
const escapesFor = (quote) => require_engine.escapes({
	single: `efnrtv\\$${quote}`,
	point: /u\{([\da-fA-F]+)\}/y,
	byte: /[xX]([\da-fA-F]{1,2})|([0-7]{1,3})/y
});
const interpolating = (quote) => [require_scanner.stringMarks({
	close: quote,
	interpolation: INTERPOLATION,
	skip: require_scanner.ESCAPED
}), require_engine.decoder(escapesFor(quote))];
const QUOTED = {
	"'": [require_scanner.stringMarks({
		close: "'",
		skip: require_scanner.ESCAPED
	}), require_engine.decoder(require_engine.escapes({ single: "\\'" }))],
	"\"": interpolating("\""),
	"`": interpolating("`")
};
var PhpScanner = class extends require_slash_comments.SlashCommentScanner {
	constructor(..._args) {
		super(..._args);
		this.comments = COMMENTS;
	}
	readPreamble() {
		this.readOutput(require_engine.endOfMatch(/#![^\n]*\n/y, this.text, 0));
	}
	readSpecial(character) {
		if (character === "/") this.readComment();
		else if (character === "#" && !this.sees("#[")) this.skipLine(LINE_COMMENT);
		else if (character === "$") this.readName(VARIABLE);
		else if (character === "?" && this.sees("?>")) {
			this.addPlain("punctuation", this.at + 2, ";");
			this.readOutput(this.at);
		} else if (character === "_" && this.match(HALT) && this.brackets === 0 && /^[;}]?$/.test(this.tokens.at(-1)?.value ?? "")) this.addText(HALT.lastIndex, this.text.length);
		else if ("\"'`<bB".includes(character)) this.readString();
	}
	readOutput(start) {
		const tag = this.match(OPENING_TAG, start);
		this.addText(start, tag?.index ?? this.text.length);
		if (tag) this.addPlain("punctuation", this.at + tag[0].length, ";");
	}
	addText(start, end) {
		if (end > start) this.addLiteral("string", start, end, [require_checks.literalText(this.source, start, end)]);
		this.at = end;
	}
	readString() {
		const start = this.at;
		const [opening, quote, name] = this.match(OPENING) ?? [];
		if (opening === void 0) return;
		if (name === void 0) {
			const [marks, decode] = QUOTED[opening.at(-1)];
			return this.readLiteral("string", opening.length, marks, decode);
		}
		this.delimiterLength(name);
		const close = `${name}(?<=[\\r\\n][ \\t]*${name})(?![\\w\\x80-\\uffff])`;
		const isRaw = quote === "'";
		const marks = require_scanner.stringMarks(isRaw ? { close } : {
			close,
			interpolation: INTERPOLATION,
			skip: require_scanner.ESCAPED
		});
		const body = this.readBody(start + opening.length, marks);
		const margin = require_engine.indentation(require_engine.dropClosingLine(this.text, body));
		this.addLiteral("string", start, this.at, this.decoded(body, isRaw ? require_engine.decoder(margin) : require_engine.decoder(escapesFor(""), margin)));
	}
	readInterpolation(start, from) {
		if (this.text[from - 1] === "{") return super.readInterpolation(start, from);
		const end = require_engine.endOfMatch(ACCESS, this.text, require_engine.endOfMatch(VARIABLE, this.text, start));
		return this.interpolation(start, start, () => this.addPlain("name", end));
	}
};
const tokenize = (source) => new PhpScanner(source).tokenize();
// src/languages/php/reader.ts
const reader = {
	tokenize,
	proseRules: {
		concatenation: ["."],
		memberAccess: [
			"->",
			"?->",
			"\\"
		],
		arrowMakesPairs: true,
		docs: "before",
		logCalls: [require_rules.LOGGER_CALL, /^(?:error_log|echo|printf?)$/],
		patternCalls: [/^preg_(?:match(?:_all)?|replace(?:_callback)?|split|grep)$/],
		declaresPrompt: /#\[McpPrompt\b|\bextends Prompt\b/
	}
};
exports.reader = reader;
