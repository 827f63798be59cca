"use strict";
const require_rules = require("../chunks/rules.js");
const require_engine = require("../chunks/engine.js");
const require_scanner = require("../chunks/scanner.js");
const require_slash_comments = require("../chunks/slash-comments.js");
// src/languages/swift/tokens.ts
const COMMENTS = require_slash_comments.commentSyntax({
	nests: true,
	docLine: /\/\/\//y
});
const OPENING = /(#*)(?:("""[ \t]*(?:\r\n?|\n))|"|(?<=#)(\/))/y;
const MARKED_NAME = /`([^`\r\n]+)`|\$\w+/y;
const BARE_PATTERN = /\/(?![ \t/*])((?:[^\\/\r\n]|\\.){1,1000})(?<![^\\][ \t])\/(?![/*])/y;
const BEFORE_OPERAND = /^(?:[([{,:;=]|==|\?\?|&&|\|\||return|try|case|in|await)$/;
function marksFor(hashes, isBlock) {
	const lead = `\\\\#{${hashes}}`;
	const close = `${isBlock ? "\"\"\"" : "\""}#{${hashes}}`;
	return require_scanner.stringMarks({
		close,
		interpolation: `${lead}\\(`,
		skip: `${lead}[^]`,
		isSingleLine: !isBlock
	});
}
const escapesFor = (hashes) => require_engine.escapes({
	lead: `\\${hashes}`,
	single: "0nrt\\'\"",
	point: /u\{([\da-fA-F]{1,8})\}/y,
	continuation: /[ \t]*(?:\r\n?|\n)/y
});
const STRING = marksFor(0, false);
const decode = require_engine.decoder(escapesFor(""));
var SwiftScanner = class extends require_slash_comments.SlashCommentScanner {
	constructor(..._args) {
		super(..._args);
		this.comments = COMMENTS;
	}
	readSpecial(character) {
		if (character === "/") return this.sees("//") || this.sees("/*") ? this.readComment() : this.readBarePattern();
		if (character === "`" || character === "$") return this.readName(MARKED_NAME);
		if (character !== "\"" && character !== "#") return;
		const start = this.at;
		const [opening, hashes = "", block, slash] = this.match(OPENING) ?? [];
		if (opening === void 0) return this.readName(/#+\w*/y);
		if (opening === "\"") return this.readLiteral("string", 1, STRING, decode);
		const count = this.delimiterLength(hashes);
		if (slash) return this.readLiteral("pattern", opening.length, require_scanner.stringMarks({
			close: `/#{${count}}`,
			skip: require_scanner.ESCAPED
		}), require_engine.decoder(require_engine.LINE_ENDS));
		const body = this.readBody(start + opening.length, marksFor(count, block !== void 0));
		const width = block ? require_engine.dropClosingLine(this.text, body) : 0;
		this.addLiteral("string", start, this.at, this.decoded(body, require_engine.decoder(escapesFor(hashes), require_engine.LINE_ENDS, require_engine.indentation(width))));
	}
	readBarePattern() {
		const previous = this.tokens.at(-1);
		if (previous && !this.afterLineBreak && !BEFORE_OPERAND.test(previous.value)) return;
		const inside = this.match(BARE_PATTERN)?.[1];
		if (inside === void 0 || closesNothing(inside)) return;
		const end = this.at + inside.length + 2;
		this.addLiteral("pattern", this.at, end, [require_engine.decoder()(this.place(this.at + 1, end - 1))]);
	}
};
function closesNothing(pattern) {
	let open = 0;
	for (const [mark] of pattern.matchAll(/\\.|\[[^\]]*\]?|[()]/g)) if (mark === "(") open++;
	else if (mark === ")" && --open < 0) return true;
	return false;
}
const tokenize = (source) => new SwiftScanner(source).tokenize();
// src/languages/swift/reader.ts
const reader = {
	tokenize,
	proseRules: {
		docs: "before",
		logCalls: [require_rules.LOGGER_CALL, /^(?:print|debugPrint|NSLog|os_log)$/],
		logDestination: "to",
		patternCalls: [/^(?:Regex|NSRegularExpression)$/],
		declaresPrompt: /\bGetPrompt\.self\b/
	}
};
exports.reader = reader;
