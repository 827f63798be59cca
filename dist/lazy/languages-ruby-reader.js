"use strict";
const require_rules = require("../chunks/rules.js");
const require_checks = require("../chunks/checks.js");
const require_engine = require("../chunks/engine.js");
const require_scanner = require("../chunks/scanner.js");
// src/languages/ruby/strings.ts
const INTERPOLATION = "#\\{|#(?=(?:@@?|\\$)[a-zA-Z_\\x80-\\uffff]|\\$[\\d~*$?!@/\\\\;,.=:<>&`'+\"])";
const CLOSERS = {
	"(": ")",
	"[": "]",
	"{": "}",
	"<": ">"
};
const POINTS = /\\u\{\s*([\da-fA-F][\da-fA-F\s]*)\}/y;
const MODIFIED = /((?:\\(?:c|C-|M-)){1,2})(?=[^])/y;
const TAB_WIDTH = 8;
const BASIC = require_engine.escapes({
	single: "abefnrstv",
	point: /u([\da-fA-F]{4})/y,
	byte: /x([\da-fA-F]{1,2})|([0-7]{1,3})/y,
	continuation: /\r?\n/y
});
const OTHER = require_engine.replacing("\\\\", /\\([^])/y);
const readPoints = (text, at) => {
	POINTS.lastIndex = at;
	const value = (POINTS.exec(text)?.[1]?.trim().split(/\s+/))?.map((one) => String.fromCodePoint(Math.min(parseInt(one, 16), 1114111))).join("");
	return value === void 0 ? void 0 : {
		value,
		end: POINTS.lastIndex
	};
};
const readModified = (text, at) => {
	MODIFIED.lastIndex = at;
	const modifiers = MODIFIED.exec(text)?.[1];
	if (!modifiers) return void 0;
	const from = at + modifiers.length;
	const { value, end } = BASIC.read(text, from) ?? OTHER.read(text, from) ?? {
		value: text.charAt(from),
		end: from + 1
	};
	let code = value.charCodeAt(0) & 255;
	if (/c/i.test(modifiers)) code = value === "?" ? 127 : code & 159;
	if (modifiers.includes("M")) code |= 128;
	return {
		value: String.fromCharCode(code < 128 ? code : 56320 + code),
		end
	};
};
const ESCAPES = [
	require_engine.CRLF,
	BASIC,
	{
		start: "\\\\",
		read: readPoints
	},
	{
		start: "\\\\",
		read: readModified
	},
	OTHER
];
const decodeEscapes = require_engine.decoder(...ESCAPES);
const forms = new Map();
const quoted = (mark) => `\\x${mark.charCodeAt(0).toString(16).padStart(2, "0")}`;
const SKIP = `\\\\(?:c|C-|M-)[^\\\\]|${require_scanner.ESCAPED}`;
function formOf(opener, quoting) {
	let form = forms.get(opener + quoting);
	if (!form) {
		const closer = CLOSERS[opener];
		const delimiters = {
			close: quoted(closer ?? opener),
			nested: closer && quoted(opener)
		};
		form = [require_scanner.stringMarks(quoting === "raw" ? {
			...delimiters,
			skip: require_scanner.ESCAPED
		} : {
			...delimiters,
			interpolation: INTERPOLATION,
			skip: SKIP
		}), {
			raw: require_engine.decoder(require_engine.CRLF, require_engine.escapes({ single: `\\${opener}${closer ?? ""}` })),
			interpolating: decodeEscapes,
			pattern: require_engine.decoder(require_engine.CRLF)
		}[quoting]];
		forms.set(opener + quoting, form);
	}
	return form;
}
function heredocMarks(name, isIndented, isRaw) {
	const close = `(?<=\\n)${isIndented ? "[ \\t]*" : ""}${name.replace(/[^\w\x80-\uffff]/g, quoted)}(?:\\r?\\n|$)`;
	return require_scanner.stringMarks(isRaw ? { close } : {
		close,
		interpolation: INTERPOLATION,
		skip: `\\\\\\r?\\n[^\\\\#]?|${SKIP}`
	});
}
function commonIndentation(text, body) {
	const measure = (from, most) => {
		for (let end = from, columns = 0;; end++) {
			const next = text[end] === "	" ? columns + TAB_WIDTH - columns % TAB_WIDTH : columns + 1;
			if (text[end] !== " " && text[end] !== "	" || next > most) return {
				end,
				columns
			};
			columns = next;
		}
	};
	let width = 1e400;
	for (const part of body) {
		if ("tokens" in part) continue;
		for (let at = part.start; at <= part.end - (part === body.at(-1) ? 1 : 0); at++) {
			const line = text[at - 1] === "\n" ? measure(at, 1e400) : void 0;
			if (line && !/^\r?\n/.test(text.slice(line.end, line.end + 2))) width = Math.min(width, line.columns);
		}
	}
	return {
		start: "(?<=\\n)[ \\t]",
		read(_, at) {
			const end = text[at - 1] === "\n" ? measure(at, width).end : at;
			return end > at ? {
				value: "",
				end
			} : void 0;
		}
	};
}
// src/languages/ruby/tokens.ts
const WORD = "[a-zA-Z_\\x80-\\uffff][\\w\\x80-\\uffff]*";
const OPERATOR = "\\[\\]=?|\\*\\*|<=>|===?|[=!]~|<<|>>|[<>!]=|[-+!~]@?|[*/%&|^<>`]";
const VARIABLE = new RegExp(`(?:@@?|\\$)${WORD}|\\$(?:\\d+|-\\w|[~*$?!@/\\\\;,.=:<>&\`'+"])`, "y");
const NAME = new RegExp(`${WORD}(?:[?!](?!=(?![~>=])))?|:${WORD}[?!]?|:(?:${OPERATOR})`, "y");
const METHOD_OPERATOR = new RegExp(OPERATOR, "y");
const PERCENT_OPENING = /%([qQwWiIrsx]?)([^a-zA-Z\d\x80-\uffff])/y;
const HEREDOC_OPENING = /<<([-~]?)(?:([\w\x80-\uffff]+)|(["'`])([^\r\n]{0,255}?)\3)/y;
const CHARACTER = /\?(?:(?:\\(?:c|C-|M-)){0,2}(?:\\(?:u\{[^}]{0,20}\}|u\w{4}|x\w\w?|\d{1,3}|[^])|[^\s\w\\])|\w(?!\w))/uy;
const REST_OF_LINE = /[^\n]*/y;
const BINDS = /[ \t]*(?:(?:[-+*]|\|\||&&)?=(?![=~>])|[,|)])/y;
const UNLIKE_OPERATOR = /<<[-~]|%[qQwWiIrs]?[([{]/y;
const DECIDES_ESCAPE = /\/[^"\n]{0,500}"[^\n]{0,500}\\(?:[ux0-7ec]|[CM]-)/y;
const BEFORE_OPERAND = new Set("and begin break case do else elsif ensure if in next not or rescue return then unless until when while".split(" "));
const VALUES = new Set("end false nil self true __FILE__ __LINE__ ) ] }".split(" "));
var RubyScanner = class extends require_scanner.Scanner {
	constructor(..._args) {
		super(..._args);
		this.variables = new Set();
	}
	readSpecial(character) {
		const { text, at } = this;
		if (this.heredocs && at > this.heredocs.lineEnd) throw new require_engine.SyntaxFault("a literal runs into a heredoc", at);
		const startsLine = at === 0 || text[at - 1] === "\n";
		if (character === "#") this.skipLine(REST_OF_LINE);
		else if (startsLine && this.match(/=begin(?!\S)/y)) this.skipEmbeddedDocument();
		else if (startsLine && this.match(/__END__(?:\r?\n|$)/y)) this.addLiteral("string", at, text.length, [require_checks.literalText(this.source, at + 7)]);
		else if (character === "\\") this.skipContinuation();
		else if ("/%<`".includes(character) && this.namesMethod()) this.readName(METHOD_OPERATOR);
		else if ("\"'`".includes(character)) this.readQuoted(1, character === "'" ? "raw" : "interpolating");
		else if (character === "$" || character === "@") this.readName(VARIABLE);
		else if ("/%<?".includes(character)) this.readIfOperand(character);
		else if (character !== ":" || !/[\w"'?]/.test(text.charAt(at - 1))) {
			this.readName(NAME);
			if (this.at > at && this.match(BINDS) && this.tokens.at(-2)?.value !== ".") this.variables.add(text.slice(at, this.at));
		}
	}
	readLineBreak() {
		if (this.text[this.at] === "\r") this.at++;
		else super.readLineBreak();
		if (!this.heredocs || this.at !== this.heredocs.lineEnd + 1) return;
		this.at = this.heredocs.resume;
		this.heredocs = void 0;
	}
	readInterpolation(start, from) {
		if (this.text[from - 1] === "{") return super.readInterpolation(start, from);
		return this.interpolation(start, from, () => this.readName(VARIABLE));
	}
	skipContinuation() {
		const { afterLineBreak } = this;
		const continuation = this.match(/\\\r?(?=\n)/y);
		if (!continuation) return;
		this.at += continuation[0].length;
		this.readLineBreak();
		this.afterLineBreak = afterLineBreak;
	}
	skipEmbeddedDocument() {
		const close = this.match(/\n=end(?!\S)[^\n]*/g);
		if (!close) throw new require_engine.SyntaxFault("a comment is never closed", this.at);
		this.at = close.index + close[0].length;
	}
	namesMethod() {
		const previous = this.tokens.at(-1)?.value;
		return previous === "." || previous === "def" && this.tokens.at(-2)?.value !== ".";
	}
	expectsOperand(markLength) {
		const { text, at } = this;
		const previous = this.tokens.at(-1);
		if (!previous || this.afterLineBreak) return true;
		const { kind, value } = previous;
		const isMethod = this.tokens.at(-2)?.value === "." || this.tokens.at(-2)?.value === "::";
		if (kind === "punctuation") return !VALUES.has(value);
		if (kind !== "name" || /^[@$:]/.test(value)) return false;
		if (!isMethod && (VALUES.has(value) || value === "class" || BEFORE_OPERAND.has(value))) return BEFORE_OPERAND.has(value);
		const mayBeVariable = !isMethod && /^[^A-Z]/.test(value) && this.variables.has(value);
		if (text[at] === "?") return !mayBeVariable;
		if (previous.end === at || !/[^\s=]/.test(text.charAt(at + markLength))) return false;
		if (text[at] !== "/") return !mayBeVariable || this.match(UNLIKE_OPERATOR) !== null;
		if (this.match(DECIDES_ESCAPE)) throw new require_engine.SyntaxFault("a \"/\" may divide or open a pattern: add parentheses", at);
		return !mayBeVariable && this.match(/\/[^\n]{1,1000}?\//y) !== null;
	}
	readIfOperand(character) {
		if (!this.expectsOperand(character === "<" ? 2 : 1)) return;
		if (character === "/") return this.readQuoted(1, "pattern");
		if (character === "<") return this.readHeredoc();
		const [opening, letter = ""] = this.match(character === "?" ? CHARACTER : PERCENT_OPENING) ?? [];
		if (opening === void 0) return;
		const end = this.at + opening.length;
		if (character === "?") this.addLiteral("character", this.at, end, [decodeEscapes(this.place(this.at + 1, end))]);
		else this.readQuoted(opening.length, letter === "r" ? "pattern" : /[qwis]/.test(letter) ? "raw" : "interpolating");
	}
	readQuoted(opening, quoting) {
		const [marks, decode] = formOf(this.text.charAt(this.at + opening - 1), quoting);
		const start = this.at;
		const parts = this.decoded(this.readBody(start + opening, marks), decode);
		if (quoting !== "pattern") this.addLiteral("string", start, this.at, parts);
		else this.addLiteral("pattern", start, require_engine.endOfMatch(/[imxounes]*/y, this.text, this.at), parts);
	}
	readHeredoc() {
		const { text, at: start } = this;
		const [opening, mode, bare, quote, name = bare ?? ""] = this.match(HEREDOC_OPENING) ?? [];
		if (opening === void 0) return;
		this.delimiterLength(name);
		const lineEnd = this.heredocs?.lineEnd ?? require_engine.endOfMatch(REST_OF_LINE, text, start);
		const from = this.heredocs?.resume ?? lineEnd + 1;
		const isRaw = quote === "'";
		this.heredocs = void 0;
		const body = this.readBody(from, heredocMarks(name, mode !== "", isRaw));
		if (this.heredocs) throw new require_engine.SyntaxFault("a literal runs into a heredoc", start);
		this.heredocs = {
			lineEnd,
			resume: this.at
		};
		const margin = mode === "~" ? [commonIndentation(text, body)] : [];
		const decode = require_engine.decoder(...isRaw ? [require_engine.CRLF] : ESCAPES, ...margin);
		this.addLiteral("string", start, start + opening.length, this.decoded(body, decode));
	}
};
const tokenize = (source) => new RubyScanner(source).tokenize();
// src/languages/ruby/reader.ts
const reader = {
	tokenize,
	proseRules: {
		concatenation: ["+", "<<"],
		joinsAdjacentStrings: true,
		arrowMakesPairs: true,
		logCalls: [require_rules.LOGGER_CALL, /^(?:(?:std(?:out|err)|STD(?:OUT|ERR))\.)?(?:puts|print|warn)$/],
		patternCalls: [/^Regexp\.(?:new|compile)$/],
		declaresPrompt: /< MCP::Prompt\b/
	}
};
exports.reader = reader;
