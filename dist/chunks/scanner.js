"use strict";
const require_checks = require("./checks.js");
const require_engine = require("./engine.js");
// src/languages/lexing/scanner.ts
const NUMBER = /\d\w*(?:\.\d\w*)?(?:(?<=[eEpP])[+-]\d\w*)?/y;
const PUNCTUATION = /\.\.[.=<]?|::|\??->|=[>~]|[=!]==?|<=>?|>=|&&|\|\||\+\+|--|<<|\?\?|\?\.|[-+*/%&|^.:]=|[^]/y;
const OTHER_BLANK = /[\v\f\p{Zs}]/uy;
const REST_OF_LINE = /[^\r\n]*/y;
const COMMENT_MARKS = /\/\*|\*\//g;
const MAX_DELIMITER_LENGTH = 255;
const ESCAPED = String.raw`\\[^]`;
function stringMarks({ close, interpolation, skip, nested, isSingleLine }) {
	return new RegExp([
		close,
		interpolation,
		skip,
		nested,
		isSingleLine ? "[\\r\\n]" : void 0
	].map((mark) => `(${mark ?? "(?!)"})`).join("|"), "g");
}
var Scanner = class {
	constructor(source) {
		this.source = source;
		this.maxTokens = require_checks.MAX_VALUES;
		this.at = 0;
		this.tokens = [];
		this.afterLineBreak = true;
		this.brackets = 0;
		this.depth = 0;
		this.count = 0;
		this.text = source.text;
	}
	tokenize() {
		const { tokens } = this;
		try {
			this.readPreamble();
			this.readCode("");
			return { tokens };
		} catch (error) {
			return {
				tokens,
				problem: require_engine.problemOf(error)
			};
		}
	}
	readPreamble() {
		if (/^#!(?!\s*\[)/.test(this.text)) this.skipLine();
	}
	readCode(closers) {
		const { text } = this;
		while (this.at < text.length) {
			const { at } = this;
			const unit = text.charCodeAt(at);
			if (unit === 32 || unit === 9) this.at++;
			else if (unit === 10 || unit === 13) this.readLineBreak();
			else if (closers !== "" && this.brackets === 0 && closers.includes(text.charAt(at))) return;
			else {
				this.readSpecial(text.charAt(at));
				if (this.at === at) this.readPlain(unit);
			}
		}
	}
	readLineBreak() {
		this.at++;
		this.afterLineBreak = true;
	}
	readPlain(unit) {
		const { text, at } = this;
		if (require_engine.isDigit(unit)) this.addPlain("number", require_engine.endOfMatch(NUMBER, text, at));
		else if ((unit < 32 || unit >= 160) && this.match(OTHER_BLANK)) this.at++;
		else if (require_engine.isNamePart(unit)) this.addPlain("name", require_engine.endOfName(text, at));
		else {
			const opens = unit === 40 || unit === 91 || unit === 123;
			const closes = unit === 41 || unit === 93 || unit === 125;
			if (opens) this.brackets++;
			else if (closes && this.brackets > 0) this.brackets--;
			this.addPlain("punctuation", opens || closes || unit === 44 ? at + 1 : require_engine.endOfMatch(PUNCTUATION, text, at));
		}
	}
	match(pattern, at = this.at) {
		pattern.lastIndex = at;
		return pattern.exec(this.text);
	}
	sees(spelling) {
		return this.text.startsWith(spelling, this.at);
	}
	place(start, end) {
		return {
			source: this.source,
			start,
			end
		};
	}
	delimiterLength(run) {
		if (run.length <= MAX_DELIMITER_LENGTH) return run.length;
		throw new require_engine.SyntaxFault(`a string's delimiter has more than ${MAX_DELIMITER_LENGTH} characters`, this.at, "limit");
	}
	add(token) {
		if (++this.count > this.maxTokens) throw new require_engine.SyntaxFault(`it holds more than ${this.maxTokens} tokens`, token.start, "limit");
		this.tokens.push(token);
		this.at = token.end;
		this.afterLineBreak = false;
	}
	addPlain(kind, end, value = this.text.slice(this.at, end)) {
		this.add({
			kind,
			value,
			start: this.at,
			end,
			afterLineBreak: this.afterLineBreak
		});
	}
	readName(pattern) {
		const match = this.match(pattern);
		if (match) this.addPlain("name", pattern.lastIndex, match[1] ?? match[0]);
	}
	addLiteral(kind, start, end, parts) {
		this.add({
			kind,
			value: "",
			start,
			end,
			afterLineBreak: this.afterLineBreak,
			parts
		});
	}
	addDoc(end, text) {
		const { at: start, afterLineBreak } = this;
		this.add({
			kind: "doc",
			value: "",
			start,
			end,
			afterLineBreak,
			text
		});
		this.afterLineBreak = afterLineBreak;
	}
	skipLine(rest = REST_OF_LINE) {
		this.at = require_engine.endOfMatch(rest, this.text, this.at);
	}
	endOfBlockComment(nests) {
		const marks = nests ? COMMENT_MARKS : /\*\//g;
		marks.lastIndex = this.at + 2;
		for (let open = 1, mark; mark = marks.exec(this.text);) {
			open += mark[0] === "/*" ? 1 : -1;
			if (open === 0) return marks.lastIndex;
		}
		throw new require_engine.SyntaxFault("a comment is never closed", this.at);
	}
	skipComment(end) {
		this.afterLineBreak ||= this.text.slice(this.at, end).includes("\n");
		this.at = end;
	}
	readLiteral(kind, opening, marks, decode) {
		const start = this.at;
		const body = this.readBody(start + opening, marks);
		this.addLiteral(kind, start, this.at, this.decoded(body, decode));
	}
	readBody(from, marks) {
		const opening = this.at;
		const body = [];
		for (let start = from, at = from, nested = 0, mark; (mark = this.match(marks, at)) && !mark[5];) {
			at = mark.index + mark[0].length;
			if (mark[4]) nested++;
			else if (mark[2]) {
				const interpolation = this.readInterpolation(mark.index, at);
				body.push({
					start,
					end: mark.index
				}, interpolation);
				start = at = interpolation.end;
			} else if (mark[1] !== void 0 && nested-- === 0) {
				this.at = at;
				body.push({
					start,
					end: mark.index
				});
				return body;
			}
		}
		throw new require_engine.SyntaxFault("a string is never closed", opening);
	}
	decoded(body, decode) {
		if (body.length === 1) {
			const { start, end } = body[0];
			return [decode(this.place(start, Math.max(start, end)))];
		}
		return body.filter((part) => part.end > part.start).map((part) => "tokens" in part ? part : decode(this.place(part.start, part.end)));
	}
	readInterpolation(start, from) {
		return this.interpolation(start, from, () => {
			const opener = this.text.charAt(from - 1);
			if (opener === "{" || opener === "(") this.readThrough(opener === "{" ? "}" : ")");
			else this.addPlain("name", require_engine.endOfName(this.text, from));
		});
	}
	interpolation(start, from, read) {
		if (++this.depth > 500) throw require_engine.tooDeep(start);
		const { tokens: outer, afterLineBreak, brackets } = this;
		const tokens = [];
		[this.tokens, this.afterLineBreak, this.brackets, this.at] = [
			tokens,
			false,
			0,
			from
		];
		read();
		[this.tokens, this.afterLineBreak, this.brackets] = [
			outer,
			afterLineBreak,
			brackets
		];
		this.depth--;
		this.count++;
		return {
			kind: "interpolation",
			start,
			end: this.at,
			tokens
		};
	}
	readThrough(closers) {
		const start = this.at;
		this.readCode(closers);
		if (this.at >= this.text.length) throw new require_engine.SyntaxFault("an interpolation is never closed", start);
		return this.text.charAt(this.at++);
	}
};
Object.defineProperty(exports, "ESCAPED", {
	enumerable: true,
	get: function() {
		return ESCAPED;
	}
});
Object.defineProperty(exports, "Scanner", {
	enumerable: true,
	get: function() {
		return Scanner;
	}
});
Object.defineProperty(exports, "stringMarks", {
	enumerable: true,
	get: function() {
		return stringMarks;
	}
});
