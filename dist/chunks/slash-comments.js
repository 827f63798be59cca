"use strict";
const require_engine = require("./engine.js");
const require_scanner = require("./scanner.js");
// src/languages/lexing/slash-comments.ts
const LINE_MARGIN = require_engine.replacing("(?<=[\\r\\n])[ \\t/]", /(?<=[\r\n])[ \t]*\/\/[/!] ?/y);
const BLOCK_MARGIN = require_engine.replacing("(?<=[\\r\\n])[ \\t*]", /(?<=[\r\n])[ \t]*(?:\* ?)?/y);
const NEXT_LINE = /\r?\n[ \t]*/y;
function commentSyntax(syntax, ...replacements) {
	return {
		nests: false,
		restOfLine: /[^\r\n]*/y,
		docBlock: /\/\*\*(?![*/])/y,
		decodeLines: require_engine.decoder(require_engine.CRLF, LINE_MARGIN, ...replacements),
		decodeBlock: require_engine.decoder(require_engine.CRLF, BLOCK_MARGIN, ...replacements),
		...syntax
	};
}
function docBlockText({ source, start, end }, { decodeBlock }) {
	const first = require_engine.endOfMatch(/[ \t]*(?:\r?\n)?/y, source.text, start + 3);
	let last = end - 2;
	while (last > first && " 	\r\n".includes(source.text.charAt(last - 1))) last--;
	return decodeBlock({
		source,
		start: first,
		end: last
	});
}
var SlashCommentScanner = class extends require_scanner.Scanner {
	readComment() {
		const { comments, at } = this;
		if (this.sees("//")) return this.isDocLine(at) ? this.readDocLines() : this.skipLine(comments.restOfLine);
		if (!this.sees("/*")) return;
		const end = this.endOfBlockComment(comments.nests);
		if (!this.match(comments.docBlock)) return this.skipComment(end);
		this.addDoc(end, docBlockText(this.place(at, end), comments));
	}
	isDocLine(at) {
		return this.comments.docLine !== void 0 && this.match(this.comments.docLine, at) !== null;
	}
	readDocLines() {
		const { comments, text, at } = this;
		let end = at;
		for (let line = at; this.isDocLine(line) && text[line + 2] === text[at + 2];) {
			end = require_engine.endOfMatch(comments.restOfLine, text, line);
			line = require_engine.endOfMatch(NEXT_LINE, text, end);
		}
		const start = text[at + 3] === " " ? at + 4 : at + 3;
		this.addDoc(end, comments.decodeLines(this.place(start, text.startsWith("\r\n", end - 1) ? end - 1 : end)));
	}
};
Object.defineProperty(exports, "SlashCommentScanner", {
	enumerable: true,
	get: function() {
		return SlashCommentScanner;
	}
});
Object.defineProperty(exports, "commentSyntax", {
	enumerable: true,
	get: function() {
		return commentSyntax;
	}
});
Object.defineProperty(exports, "docBlockText", {
	enumerable: true,
	get: function() {
		return docBlockText;
	}
});
