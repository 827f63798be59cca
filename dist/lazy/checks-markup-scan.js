"use strict";
const require_checks = require("../chunks/checks.js");
// src/checks/markup/blanks.ts
const BLANK_NAME = /^(?:nbsp|e[nm]sp|emsp1[34]|(?:num|punc|thin|hair)sp|(?:NonBreaking|Thin|VeryThin|Medium|Thick|ZeroWidth|Negative(?:VeryThin|Thin|Medium|Thick))Space|Tab|NewLine|zwn?j|lrm|rlm|shy|NoBreak|af|ApplyFunction|i[ct]|Invisible(?:Times|Comma))$/;
const REFERENCE$1 = /&(?:#([xX][\da-fA-F]+|\d+);?|(nbsp|shy);?|(\w{2,24});)/y;
const TAG = /<(\/?[a-z][a-z\d-]*)(?:[\s/][^<>]*)?>|<!---*>|<!--\s*-->/iy;
const LINE_BREAK = /^(?:\/?br|hr)$/i;
const DRAWN_TAG = /^(?:img|input|svg|video|picture)$/i;
const COLLAPSING = /[ \t\r\n]+/y;
function matchAt$1(pattern, text, index) {
	pattern.lastIndex = index;
	return pattern.exec(text);
}
function blankEnd(text, index) {
	if (text[index] !== "&") return index < text.length && require_checks.WHITE_SPACE.has(text.charCodeAt(index)) ? index + 1 : index;
	const [whole = "", number, oldName, name] = matchAt$1(REFERENCE$1, text, index) ?? [];
	const point = Number(`0${number}`);
	return (number ? require_checks.WHITE_SPACE.has(point) || require_checks.isCandidate(point) && !require_checks.isUndefined(point) : BLANK_NAME.test(oldName ?? name ?? "")) ? index + whole.length : index;
}
function blanksEnd(text, index, limit = text.length) {
	for (let end; index < limit && (end = blankEnd(text, index)) > index;) index = end;
	return index;
}
function emptinessEnd(text, index) {
	for (;;) {
		index = blanksEnd(text, index);
		const [tag, name = ""] = matchAt$1(TAG, text, index) ?? [];
		if (tag === void 0 || DRAWN_TAG.test(name)) return index;
		index += tag.length;
	}
}
function gapAt(text, index, earliest) {
	let start = index;
	while (start > earliest && require_checks.WHITE_SPACE.has(text.charCodeAt(start - 1))) start--;
	let [blanks, lines] = [0, 0];
	let followsBlank = false;
	for (let at = start, end;; at = end) {
		const [collapsing] = matchAt$1(COLLAPSING, text, at) ?? [];
		const [tag, name = ""] = matchAt$1(TAG, text, at) ?? [];
		end = at + (collapsing ?? tag ?? "").length;
		if (collapsing !== void 0) {
			if (followsBlank && /\n[ \t\r]*\n|^ {2,}\r?\n/.test(collapsing)) lines++;
			else if (followsBlank) blanks++;
			followsBlank = false;
		} else if (tag !== void 0 && !DRAWN_TAG.test(name)) {
			if (LINE_BREAK.test(name) || followsBlank && /^\/?(?:p|div|h\d)$/i.test(name)) {
				lines++;
				followsBlank = false;
			}
		} else if (/^\\\r?\n/.test(text.slice(at, at + 3))) {
			lines++;
			end = at + 1;
		} else if ((end = blankEnd(text, at)) > at) {
			if (/^&(?:NewLine|#0*10|#x0*a);?$/i.test(text.slice(at, end))) lines++;
			blanks++;
			followsBlank = true;
		} else return {
			start,
			end: at,
			blanks,
			lines
		};
	}
}
// src/checks/markup/blocks.ts
const PREFIX = /^(?:[ \t]{0,200}(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$))){0,20}[ \t]*/;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const FOOTNOTE_OPENING = /^\[(\^(?:[^\s[\]\\]|\\\S){1,999})\]:/;
const HEADING_OR_BREAK = /^(?:#{1,6}(?:[ \t]|$)|[-=*_][-=*_ \t]*$)/;
const BLOCK_TAG = /^<\/?(?:address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul)(?:[\s>]|\/>|$)/i;
function lineAt(text, start) {
	const lineFeed = text.indexOf("\n", start);
	const end = lineFeed < 0 ? text.length : lineFeed + 1;
	const line = text.slice(start, lineFeed < 0 ? end : lineFeed - (text[lineFeed - 1] === "\r" && lineFeed > start ? 1 : 0));
	const prefix = PREFIX.exec(line)[0];
	return {
		start,
		end,
		prefix,
		rest: line.slice(prefix.length)
	};
}
const isDeep = ({ prefix }) => /\t| {4}/.test(prefix);
function hasOpenCodeSpan(paragraph) {
	let open = 0;
	for (const [{ length }] of paragraph.matchAll(/`+/g)) open = open === 0 ? length : open === length ? 0 : open;
	return open > 0;
}
function htmlBlockEnding(rest, startsBlock) {
	if (!rest.startsWith("<")) return void 0;
	if (/^<(?:pre|script|style|textarea)(?:[\s>]|$)/i.test(rest)) return /<\/(?:pre|script|style|textarea)>/i;
	if (rest.startsWith("<!--")) return /-->/;
	if (rest.startsWith("<?")) return /\?>/;
	if (rest.startsWith("<![CDATA[")) return /\]\]>/;
	if (/^<![a-z]/i.test(rest)) return />/;
	return startsBlock && /^<\/?[a-z][a-z\d-]*[\s/>]/i.test(rest) && /^[^<]*>$|["']\s*\/?>$/.test(rest.slice(1).trimEnd()) || BLOCK_TAG.test(rest) ? "blank" : void 0;
}
function surelyOpensHtml({ prefix, rest }, ending, followsBlank) {
	const isPlainTag = followsBlank && /^<\/?[a-z\d-]+>\s*$/i.test(rest);
	return prefix === "" && (ending !== "blank" || BLOCK_TAG.test(rest) || isPlainTag);
}
function htmlBlockEnd(text, first, ending) {
	let line = first;
	const isLast = () => ending === "blank" ? line.rest === "" && line.prefix.trim() === "" : ending.test(line.rest) || ending.source === ">" && line !== first && line.prefix.includes(">");
	while (!isLast() && line.end < text.length) line = lineAt(text, line.end);
	return line.end;
}
function fenceEnd(text, opening, marker) {
	const margin = opening.prefix.replace(/[^>\s]/g, " ");
	const mayBeSpan = isDeep(opening) || /\d/.test(opening.prefix);
	if (mayBeSpan && marker.startsWith("~")) return void 0;
	for (let line = opening; line.end < text.length;) {
		line = lineAt(text, line.end);
		const whole = line.prefix + line.rest;
		if (line.rest === "" && whole.trimEnd() === margin.trimEnd()) continue;
		if (!whole.startsWith(margin)) return void 0;
		const inner = whole.slice(margin.length);
		const closer = /^([ \t]*)(`+|~+)[ \t]*$/.exec(inner);
		const closes = closer?.[2]?.startsWith(marker);
		if (closes && closer?.[1] === "" && (!mayBeSpan || closer[2] === marker)) return line.end;
		if (closes && margin === "") {
			if (/^ {1,3}$/.test(closer?.[1] ?? "")) return line.end;
		} else if (closes || mayBeSpan && inner.includes(marker)) return void 0;
	}
}
function* blocksOf(text) {
	let paragraph;
	let trustsFences = true;
	let isDoubtful = false;
	let followsBlank = true;
	for (let start = 0; start < text.length;) {
		const line = lineAt(text, start);
		const markers = line.prefix.replace(/\s/g, "");
		const fence = FENCE.exec(line.rest)?.[0];
		const startsAnew = !paragraph || FOOTNOTE_OPENING.test(line.rest) || paragraph.isDeep && !isDeep(line) || markers !== "" && (/[^>]/.test(markers) || markers !== paragraph.markers);
		const ending = htmlBlockEnding(line.rest, startsAnew || isDoubtful);
		const isBreak = line.rest === "" || fence !== void 0 || ending !== void 0 || HEADING_OR_BREAK.test(line.rest);
		if (paragraph && (isBreak || startsAnew)) {
			yield {
				kind: isDoubtful ? "doubtful" : "inline",
				start: paragraph.start,
				end: paragraph.end
			};
			isDoubtful ||= hasOpenCodeSpan(text.slice(paragraph.start, paragraph.end));
			paragraph = void 0;
		}
		if (line.rest === "" && markers === "") isDoubtful = false;
		const codeEnd = fence && trustsFences ? fenceEnd(text, line, fence) : void 0;
		const end = codeEnd ?? (ending ? htmlBlockEnd(text, line, ending) : line.end);
		if (fence ? !codeEnd : ending && /```|~~~/.test(text.slice(start, end))) trustsFences = false;
		if (fence && !codeEnd) isDoubtful = true;
		if (!isBreak) (paragraph ??= {
			start,
			end,
			markers,
			isDeep: isDeep(line)
		}).end = end;
		else if (codeEnd) yield {
			kind: "raw",
			start,
			end: line.end
		};
		else if (line.rest !== "") yield {
			kind: isDoubtful || ending && !surelyOpensHtml(line, ending, followsBlank) ? "doubtful" : ending ? "raw" : "inline",
			start,
			end
		};
		followsBlank = line.rest === "" && markers === "";
		start = end;
	}
	if (paragraph) yield {
		kind: isDoubtful ? "doubtful" : "inline",
		start: paragraph.start,
		end: paragraph.end
	};
}
// src/checks/markup/comments.ts
const BOILERPLATE = /^<(?:\?xml(?: (?:version|encoding|standalone)=(["'])[\w.-]{1,12}\1){0,3} ?\?|!doctype \w{1,8}|!(?:here|channel|everyone)(?:\|@?\w{1,8})?|!(?:subteam|date)\^\S{1,60})>$/i;
const LONGEST_BOILERPLATE = 100;
const JAVA_CLASS = String.raw`(?:(?:[a-z]+\.){0,5}[A-Z][\w.]{0,39}|byte|char|int|long|double)(?:\[\])*`;
const JAVA_WILDCARD = String.raw`\?(?: (?:extends|super) ${JAVA_CLASS})?`;
const JAVA_ARGUMENTS = new RegExp(`^<${JAVA_WILDCARD}(?:(?:, ?|<| & )(?:${JAVA_WILDCARD}|${JAVA_CLASS}))*>`);
function isWildcardType(text, start, finder) {
	if (text[start + 1] !== "?" || !JAVA_ARGUMENTS.test(text.slice(start, start + LONGEST_BOILERPLATE))) return false;
	const close = finder.next("?>", start + 2);
	return close === 1e400 || /(?:<|, ?)$/.test(text.slice(close - 2, close));
}
const holdsText$1 = (inside) => /[^\s.\u2026-]/.test(inside);
function commentAt(text, start, finder, isRaw) {
	const upTo = (opener, closer, what) => {
		const close = Math.min(finder.next(closer, start + 2), text.length);
		const end = Math.min(close + closer.length, text.length);
		return {
			start,
			end,
			what: !(end - start <= LONGEST_BOILERPLATE && BOILERPLATE.test(text.slice(start, end))) && holdsText$1(text.slice(start + opener.length, close)) ? `${what}${close === text.length ? " that is never closed" : ""}` : void 0
		};
	};
	const isClosed = (closer) => finder.next(closer, start + 2) < 1e400;
	if (text.startsWith("<!--", start)) return upTo("<!--", "-->", "an HTML comment");
	if (text.startsWith("<![CDATA[", start) && (isRaw || isClosed("]]>"))) return upTo("<![CDATA[", "]]>", "a CDATA section");
	if (text.startsWith("<?", start) && (isRaw || isClosed("?>"))) return upTo("<?", isClosed("?>") ? "?>" : ">", "a processing instruction");
	if (!/^<(?:[!?]|\/[^a-z>])/i.test(text.slice(start, start + 3))) return void 0;
	const close = finder.next(">", start + 2);
	if (/^<![a-z]/i.test(text.slice(start, start + 3)) ? !isRaw && close === 1e400 : !isRaw && !isTagOfWords(text, start, close, finder)) return void 0;
	return !isRaw && isLookBehind(text, start) ? void 0 : upTo("<!", ">", "a bogus HTML comment");
}
function isTagOfWords(text, start, close, finder) {
	if (close >= Math.min(finder.next("<", start + 1), finder.next("\n", start))) return false;
	return /^\s*\p{L}[^\s]*\s+\p{L}/u.test(text.slice(start + 2, close)) && !/^<\? (?:extends|super) /.test(text.slice(start, close));
}
const isLookBehind = (text, start) => text.startsWith("(?<!", start - 2) && /^[^\s>]{1,30}\)/.test(text.slice(start + 2, start + 40));
// node_modules/colord/index.mjs
for (var r$5 = {
	grad: .9,
	turn: 360,
	rad: 360 / (2 * Math.PI)
}, t$5 = function(r) {
	return "string" == typeof r ? r.length > 0 : "number" == typeof r;
}, n$5 = function(r, t, n) {
	return void 0 === t && (t = 0), void 0 === n && (n = Math.pow(10, t)), Math.round(n * r) / n + 0;
}, e$6 = function(r) {
	var t = Math.round(100 * r) / 100;
	return Math.round(255 * t) === 255 * r ? t : Math.round(1e3 * r) / 1e3;
}, u$5 = function(r, t, n) {
	return void 0 === t && (t = 0), void 0 === n && (n = 1), r > n ? n : r > t ? r : t;
}, o$5 = function(r) {
	return (r = isFinite(r) ? r % 360 : 0) < 0 ? r + 360 : r;
}, a$5 = function(r, t) {
	return void 0 === t && (t = 0), n$5(t ? r : r + 1e-9, t) % 360;
}, i$5 = function(r) {
	return {
		r: u$5(r.r, 0, 255),
		g: u$5(r.g, 0, 255),
		b: u$5(r.b, 0, 255),
		a: u$5(r.a)
	};
}, d$5 = function(r) {
	return {
		r: n$5(r.r),
		g: n$5(r.g),
		b: n$5(r.b),
		a: e$6(r.a)
	};
}, s$2 = /^#([0-9a-f]{3,8})$/i, h$5 = function(r, t) {
	var n = r.charCodeAt(t);
	return (15 & n) + 9 * (n >> 6);
}, f$3 = function(r, t) {
	return h$5(r, t) << 4 | h$5(r, t + 1);
}, b$5 = [], l$4 = 0; l$4 < 256; l$4++) b$5.push((l$4 < 16 ? "0" : "") + l$4.toString(16));
var v$4 = function(r) {
	return b$5[u$5(r, 0, 255)];
};
var c$3 = function(r) {
	var t = r.r, n = r.g, e = r.b, u = r.a, o = Math.max(t, n, e), a = o - Math.min(t, n, e), i = a ? o === t ? (n - e) / a : o === n ? 2 + (e - t) / a : 4 + (t - n) / a : 0;
	return {
		h: 60 * (i < 0 ? i + 6 : i),
		s: o ? a / o * 100 : 0,
		v: o / 255 * 100,
		a: u
	};
};
var g$1 = function(r) {
	var t = r.h, n = r.s, e = r.v, u = r.a;
	t = t / 360 * 6, n /= 100, e /= 100;
	var o = Math.floor(t), a = e * (1 - n), i = e * (1 - (t - o) * n), d = e * (1 - (1 - t + o) * n), s = o % 6, h = function(r) {
		return Math.round(255e9 * r) / 1e9 + 0;
	};
	return {
		r: h([
			e,
			i,
			a,
			a,
			d,
			e
		][s]),
		g: h([
			d,
			e,
			e,
			i,
			a,
			a
		][s]),
		b: h([
			a,
			a,
			d,
			e,
			e,
			i
		][s]),
		a: u
	};
};
var p$3 = function(r) {
	return {
		h: o$5(r.h),
		s: u$5(r.s, 0, 100),
		l: u$5(r.l, 0, 100),
		a: u$5(r.a)
	};
};
var m = function(r) {
	return {
		h: a$5(r.h),
		s: n$5(r.s + 1e-9),
		l: n$5(r.l),
		a: e$6(r.a)
	};
};
var y$2 = function(r) {
	return g$1((n = (t = r).s, {
		h: t.h,
		s: (n *= ((e = t.l) < 50 ? e : 100 - e) / 100) > 0 ? 2 * n / (e + n) * 100 : 0,
		v: e + n,
		a: t.a
	}));
	var t, n, e;
};
var N = function(r) {
	return {
		h: (t = c$3(r)).h,
		s: (u = (200 - (n = t.s)) * (e = t.v) / 100) > 0 && u < 200 ? n * e / 100 / (u <= 100 ? u : 200 - u) * 100 : 0,
		l: u / 2,
		a: t.a
	};
	var t, n, e, u;
};
var M$2 = /^hsla?\(\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(deg|rad|grad|turn)?\s*,\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)%\s*,\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)%\s*(?:,\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*)?\)$/i;
var x$1 = /^hsla?\(\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(deg|rad|grad|turn)?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)%?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)%?\s*(?:\/\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*)?\)$/i;
var H = /^rgba?\(\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*,\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*,\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*(?:,\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*)?\)$/i;
var $ = /^rgba?\(\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*(?:\/\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*)?\)$/i;
var w$2 = {
	string: [
		[function(r) {
			if (!s$2.test(r)) return null;
			var t = r.length;
			return t <= 5 ? {
				r: 17 * h$5(r, 1),
				g: 17 * h$5(r, 2),
				b: 17 * h$5(r, 3),
				a: 5 === t ? 17 * h$5(r, 4) / 255 : 1
			} : 7 === t || 9 === t ? {
				r: f$3(r, 1),
				g: f$3(r, 3),
				b: f$3(r, 5),
				a: 9 === t ? f$3(r, 7) / 255 : 1
			} : null;
		}, "hex"],
		[function(r) {
			var t = H.exec(r);
			if (t && (t[2] !== t[4] || t[4] !== t[6])) return null;
			var n = t || $.exec(r);
			return n ? i$5({
				r: Number(n[1]) / (n[2] ? 100 / 255 : 1),
				g: Number(n[3]) / (n[4] ? 100 / 255 : 1),
				b: Number(n[5]) / (n[6] ? 100 / 255 : 1),
				a: void 0 === n[7] ? 1 : Number(n[7]) / (n[8] ? 100 : 1)
			}) : null;
		}, "rgb"],
		[function(t) {
			var n = M$2.exec(t) || x$1.exec(t);
			if (!n) return null;
			var e, u;
			return y$2(p$3({
				h: (e = n[1], u = n[2], void 0 === u && (u = "deg"), Number(e) * (r$5[u.toLowerCase()] || 1)),
				s: Number(n[3]),
				l: Number(n[4]),
				a: void 0 === n[5] ? 1 : Number(n[5]) / (n[6] ? 100 : 1)
			}));
		}, "hsl"]
	],
	object: [
		[function(r) {
			var n = r.r, e = r.g, u = r.b, o = r.a, a = void 0 === o ? 1 : o;
			return t$5(n) && t$5(e) && t$5(u) ? i$5({
				r: Number(n),
				g: Number(e),
				b: Number(u),
				a: Number(a)
			}) : null;
		}, "rgb"],
		[function(r) {
			var n = r.h, e = r.s, u = r.l, o = r.a, a = void 0 === o ? 1 : o;
			if (!t$5(n) || !t$5(e) || !t$5(u)) return null;
			return y$2(p$3({
				h: Number(n),
				s: Number(e),
				l: Number(u),
				a: Number(a)
			}));
		}, "hsl"],
		[function(r) {
			var n = r.h, e = r.s, a = r.v, i = r.a, d = void 0 === i ? 1 : i;
			if (!t$5(n) || !t$5(e) || !t$5(a)) return null;
			return g$1(function(r) {
				return {
					h: o$5(r.h),
					s: u$5(r.s, 0, 100),
					v: u$5(r.v, 0, 100),
					a: u$5(r.a)
				};
			}({
				h: Number(n),
				s: Number(e),
				v: Number(a),
				a: Number(d)
			}));
		}, "hsv"]
	]
};
var j = function(r, t) {
	for (var n = 0; n < t.length; n++) {
		var e = t[n][0](r);
		if (e) return [e, t[n][1]];
	}
	return [null, void 0];
};
var S = function(r) {
	return "string" == typeof r ? j(r.trim(), w$2.string) : "object" == typeof r && null !== r ? j(r, w$2.object) : [null, void 0];
};
var C = function(r, t, n) {
	var e = N(r);
	return {
		h: e.h,
		s: u$5(e.s + t * (n ? e.s : 100), 0, 100),
		l: e.l,
		a: e.a
	};
};
var E = function(r) {
	return (299 * r.r + 587 * r.g + 114 * r.b) / 1e3 / 255;
};
var L = function(r, t, n) {
	var e = N(r);
	return {
		h: e.h,
		s: e.s,
		l: u$5(e.l + t * (n ? e.l : 100), 0, 100),
		a: e.a
	};
};
var R = function() {
	function r(r) {
		this.parsed = S(r)[0], this.rgba = this.parsed || {
			r: 0,
			g: 0,
			b: 0,
			a: 1
		};
	}
	return r.prototype.isValid = function() {
		return null !== this.parsed;
	}, r.prototype.brightness = function() {
		return n$5(E(this.rgba) + 1e-9, 2);
	}, r.prototype.isDark = function() {
		return E(this.rgba) < .5;
	}, r.prototype.isLight = function() {
		return E(this.rgba) >= .5;
	}, r.prototype.toHex = function() {
		return r = d$5(this.rgba), t = r.r, e = r.g, u = r.b, a = (o = r.a) < 1 ? v$4(n$5(255 * o)) : "", "#" + v$4(t) + v$4(e) + v$4(u) + a;
		var r, t, e, u, o, a;
	}, r.prototype.toRgb = function() {
		return d$5(this.rgba);
	}, r.prototype.toRgbString = function() {
		return r = d$5(this.rgba), t = r.r, n = r.g, e = r.b, (u = r.a) < 1 ? "rgba(" + t + ", " + n + ", " + e + ", " + u + ")" : "rgb(" + t + ", " + n + ", " + e + ")";
		var r, t, n, e, u;
	}, r.prototype.toHsl = function() {
		return m(N(this.rgba));
	}, r.prototype.toHslString = function() {
		return r = m(N(this.rgba)), t = r.h, n = r.s, e = r.l, (u = r.a) < 1 ? "hsla(" + t + ", " + n + "%, " + e + "%, " + u + ")" : "hsl(" + t + ", " + n + "%, " + e + "%)";
		var r, t, n, e, u;
	}, r.prototype.toHsv = function() {
		return r = c$3(this.rgba), {
			h: a$5(r.h),
			s: n$5(r.s + 1e-9),
			v: n$5(r.v),
			a: e$6(r.a)
		};
		var r;
	}, r.prototype.invert = function() {
		return q({
			r: 255 - (r = this.rgba).r,
			g: 255 - r.g,
			b: 255 - r.b,
			a: r.a
		});
		var r;
	}, r.prototype.saturate = function(r, t) {
		return void 0 === r && (r = .1), q(C(this.rgba, r, null == t ? void 0 : t.relative));
	}, r.prototype.desaturate = function(r, t) {
		return void 0 === r && (r = .1), q(C(this.rgba, -r, null == t ? void 0 : t.relative));
	}, r.prototype.grayscale = function() {
		return q(C(this.rgba, -1));
	}, r.prototype.lighten = function(r, t) {
		return void 0 === r && (r = .1), q(L(this.rgba, r, null == t ? void 0 : t.relative));
	}, r.prototype.darken = function(r, t) {
		return void 0 === r && (r = .1), q(L(this.rgba, -r, null == t ? void 0 : t.relative));
	}, r.prototype.rotate = function(r) {
		return void 0 === r && (r = 15), this.hue(N(this.rgba).h + r);
	}, r.prototype.alpha = function(r) {
		return "number" == typeof r ? q({
			r: (t = this.rgba).r,
			g: t.g,
			b: t.b,
			a: r
		}) : e$6(this.rgba.a);
		var t;
	}, r.prototype.hue = function(r) {
		var t = N(this.rgba);
		return "number" == typeof r ? q({
			h: r,
			s: t.s,
			l: t.l,
			a: t.a
		}) : a$5(t.h);
	}, r.prototype.isEqual = function(r) {
		return this.toHex() === q(r).toHex();
	}, r;
}();
var q = function(r) {
	return r instanceof R ? r : new R(r);
};
var A = [];
var D = function(r) {
	r.forEach(function(r) {
		var t = "function" == typeof r ? r : r.default;
		A.indexOf(t) < 0 && (t(R, w$2), A.push(t));
	});
};
// node_modules/colord/plugins/hwb.mjs
var r$4 = {
	grad: .9,
	turn: 360,
	rad: 360 / (2 * Math.PI)
};
var t$4 = function(r) {
	return "string" == typeof r ? r.length > 0 : "number" == typeof r;
};
var n$4 = function(r, t, n) {
	return void 0 === t && (t = 0), void 0 === n && (n = Math.pow(10, t)), Math.round(n * r) / n + 0;
};
var a$4 = function(r, t, n) {
	return void 0 === t && (t = 0), void 0 === n && (n = 1), r > n ? n : r > t ? r : t;
};
var u$4 = function(r) {
	var t = r.h, n = r.s, a = r.v, u = r.a;
	t = t / 360 * 6, n /= 100, a /= 100;
	var e = Math.floor(t), o = a * (1 - n), h = a * (1 - (t - e) * n), b = a * (1 - (1 - t + e) * n), d = e % 6, i = function(r) {
		return Math.round(255e9 * r) / 1e9 + 0;
	};
	return {
		r: i([
			a,
			h,
			o,
			o,
			b,
			a
		][d]),
		g: i([
			b,
			a,
			a,
			h,
			o,
			o
		][d]),
		b: i([
			o,
			o,
			b,
			a,
			a,
			h
		][d]),
		a: u
	};
};
var e$5 = function(r) {
	return {
		h: (t = r.h, (t = isFinite(t) ? t % 360 : 0) < 0 ? t + 360 : t),
		w: a$4(r.w, 0, 100),
		b: a$4(r.b, 0, 100),
		a: a$4(r.a)
	};
	var t;
};
var o$4 = function(r) {
	return {
		h: (u = r.h, void 0 === e && (e = 0), n$4(e ? u : u + 1e-9, e) % 360),
		w: n$4(r.w),
		b: n$4(r.b),
		a: (t = r.a, a = Math.round(100 * t) / 100, Math.round(255 * a) === 255 * t ? a : Math.round(1e3 * t) / 1e3)
	};
	var t, a, u, e;
};
var h$4 = function(r) {
	return {
		h: function(r) {
			var t = r.r, n = r.g, a = r.b, u = r.a, e = Math.max(t, n, a), o = e - Math.min(t, n, a), h = o ? e === t ? (n - a) / o : e === n ? 2 + (a - t) / o : 4 + (t - n) / o : 0;
			return {
				h: 60 * (h < 0 ? h + 6 : h),
				s: e ? o / e * 100 : 0,
				v: e / 255 * 100,
				a: u
			};
		}(r).h,
		w: Math.min(r.r, r.g, r.b) / 255 * 100,
		b: 100 - Math.max(r.r, r.g, r.b) / 255 * 100,
		a: r.a
	};
};
var b$4 = function(r) {
	return u$4(r.w + r.b >= 100 ? {
		h: 0,
		s: 0,
		v: r.w / (r.w + r.b) * 100,
		a: r.a
	} : {
		h: r.h,
		s: 100 - r.w / (100 - r.b) * 100,
		v: 100 - r.b,
		a: r.a
	});
};
var d$4 = function(r) {
	var n = r.h, a = r.w, u = r.b, o = r.a, h = void 0 === o ? 1 : o;
	if (!t$4(n) || !t$4(a) || !t$4(u)) return null;
	return b$4(e$5({
		h: Number(n),
		w: Number(a),
		b: Number(u),
		a: Number(h)
	}));
};
var i$4 = /^hwb\(\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(deg|rad|grad|turn)?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)%?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)%?\s*(?:\/\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*)?\)$/i;
var v$3 = function(t) {
	var n = i$4.exec(t);
	if (!n) return null;
	var a, u;
	return b$4(e$5({
		h: (a = n[1], u = n[2], void 0 === u && (u = "deg"), Number(a) * (r$4[u.toLowerCase()] || 1)),
		w: Number(n[3]),
		b: Number(n[4]),
		a: void 0 === n[5] ? 1 : Number(n[5]) / (n[6] ? 100 : 1)
	}));
};
var w$1 = function(r, t) {
	r.prototype.toHwb = function() {
		return o$4(h$4(this.rgba));
	}, r.prototype.toHwbString = function() {
		return r = o$4(h$4(this.rgba)), t = r.h, n = r.w, a = r.b, (u = r.a) < 1 ? "hwb(" + t + " " + n + "% " + a + "% / " + u + ")" : "hwb(" + t + " " + n + "% " + a + "%)";
		var r, t, n, a, u;
	}, t.string.push([v$3, "hwb"]), t.object.push([d$4, "hwb"]);
};
// node_modules/colord/plugins/lab.mjs
var a$3 = function(a) {
	return "string" == typeof a ? a.length > 0 : "number" == typeof a;
};
var t$3 = function(a, t, r) {
	return void 0 === t && (t = 0), void 0 === r && (r = Math.pow(10, t)), Math.round(r * a) / r + 0;
};
var r$3 = function(a, t, r) {
	return void 0 === t && (t = 0), void 0 === r && (r = 1), a > r ? r : a > t ? a : t;
};
var o$3 = function(a) {
	var t = a / 255;
	return t < .04045 ? t / 12.92 : Math.pow((t + .055) / 1.055, 2.4);
};
var n$3 = function(a) {
	return 255 * (a > .0031308 ? 1.055 * Math.pow(a, 1 / 2.4) - .055 : 12.92 * a);
};
var h$3 = 96.422;
var u$3 = 100;
var p$2 = 82.521;
var M$1 = function(a) {
	var t, o, h = {
		x: .9555766 * (t = a).x + -.0230393 * t.y + .0631636 * t.z,
		y: -.0282895 * t.x + 1.0099416 * t.y + .0210077 * t.z,
		z: .0122982 * t.x + -.020483 * t.y + 1.3299098 * t.z
	};
	return o = {
		r: n$3(.032404542 * h.x - .015371385 * h.y - .004985314 * h.z),
		g: n$3(-.00969266 * h.x + .018760108 * h.y + 41556e-8 * h.z),
		b: n$3(556434e-9 * h.x - .002040259 * h.y + .010572252 * h.z),
		a: a.a
	}, {
		r: r$3(o.r, 0, 255),
		g: r$3(o.g, 0, 255),
		b: r$3(o.b, 0, 255),
		a: r$3(o.a)
	};
};
var e$4 = function(a) {
	var t = o$3(a.r), n = o$3(a.g), M = o$3(a.b);
	return function(a) {
		return {
			x: r$3(a.x, 0, h$3),
			y: r$3(a.y, 0, u$3),
			z: r$3(a.z, 0, p$2),
			a: r$3(a.a)
		};
	}(function(a) {
		return {
			x: 1.0478112 * a.x + .0228866 * a.y + -.050127 * a.z,
			y: .0295424 * a.x + .9904844 * a.y + -.0170491 * a.z,
			z: -.0092345 * a.x + .0150436 * a.y + .7521316 * a.z,
			a: a.a
		};
	}({
		x: 100 * (.4124564 * t + .3575761 * n + .1804375 * M),
		y: 100 * (.2126729 * t + .7151522 * n + .072175 * M),
		z: 100 * (.0193339 * t + .119192 * n + .9503041 * M),
		a: a.a
	}));
};
var b$3 = 216 / 24389;
var i$3 = 24389 / 27;
var l$3 = function(a) {
	return {
		l: r$3(a.l, 0, 100),
		a: a.a,
		b: a.b,
		alpha: r$3(a.alpha)
	};
};
var w = function(a) {
	return {
		l: t$3(a.l, 2),
		a: t$3(a.a, 2),
		b: t$3(a.b, 2),
		alpha: (r = a.alpha, o = Math.round(100 * r) / 100, Math.round(255 * o) === 255 * r ? o : Math.round(1e3 * r) / 1e3)
	};
	var r, o;
};
var c$2 = function(t) {
	var r = t.l, o = t.a, n = t.b, h = t.alpha, u = void 0 === h ? 1 : h;
	if (!0 === t.ok || !a$3(r) || !a$3(o) || !a$3(n)) return null;
	return f$2(l$3({
		l: Number(r),
		a: Number(o),
		b: Number(n),
		alpha: Number(u)
	}));
};
var d$3 = function(a) {
	var t = e$4(a), r = t.x / h$3, o = t.y / u$3, n = t.z / p$2;
	r = r > b$3 ? Math.cbrt(r) : (i$3 * r + 16) / 116, o = o > b$3 ? Math.cbrt(o) : (i$3 * o + 16) / 116, n = n > b$3 ? Math.cbrt(n) : (i$3 * n + 16) / 116;
	var M = a.r === a.g && a.g === a.b;
	return {
		l: 116 * o - 16,
		a: M ? 0 : 500 * (r - o),
		b: M ? 0 : 200 * (o - n),
		alpha: t.a
	};
};
var f$2 = function(a) {
	var t = (a.l + 16) / 116, r = a.a / 500 + t, o = t - a.b / 200, n = M$1({
		x: (Math.pow(r, 3) > b$3 ? Math.pow(r, 3) : (116 * r - 16) / i$3) * h$3,
		y: (a.l > 8 ? Math.pow((a.l + 16) / 116, 3) : a.l / i$3) * u$3,
		z: (Math.pow(o, 3) > b$3 ? Math.pow(o, 3) : (116 * o - 16) / i$3) * p$2,
		a: a.alpha
	});
	return a.a || a.b || (n.r = n.b = n.g), n;
};
var v$2 = /^lab\(\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)%?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*(?:\/\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*)?\)$/i;
var s$1 = function(a) {
	var t = v$2.exec(a);
	if (!t) return null;
	return f$2(l$3({
		l: Number(t[1]),
		a: Number(t[2]) * (t[3] ? 1.25 : 1),
		b: Number(t[4]) * (t[5] ? 1.25 : 1),
		alpha: void 0 === t[6] ? 1 : Number(t[6]) / (t[7] ? 100 : 1)
	}));
};
var y$1 = function(a, o) {
	a.prototype.toLab = function() {
		return w(d$3(this.rgba));
	}, a.prototype.toLabString = function() {
		return a = w(d$3(this.rgba)), t = a.l, r = a.a, o = a.b, (n = a.alpha) < 1 ? "lab(" + t + " " + r + " " + o + " / " + n + ")" : "lab(" + t + " " + r + " " + o + ")";
		var a, t, r, o, n;
	}, a.prototype.delta = function(o) {
		void 0 === o && (o = "#FFF");
		var n = o instanceof a ? o : new a(o);
		return r$3(t$3(function(a, t) {
			var r = a.l, o = a.a, n = a.b, h = t.l, u = t.a, p = t.b, M = 180 / Math.PI, e = Math.PI / 180, b = Math.pow(Math.pow(o, 2) + Math.pow(n, 2), .5), i = Math.pow(Math.pow(u, 2) + Math.pow(p, 2), .5), l = (r + h) / 2, w = Math.pow((b + i) / 2, 7), c = .5 * (1 - Math.pow(w / (w + Math.pow(25, 7)), .5)), d = o * (1 + c), f = u * (1 + c), v = Math.pow(Math.pow(d, 2) + Math.pow(n, 2), .5), s = Math.pow(Math.pow(f, 2) + Math.pow(p, 2), .5), y = (v + s) / 2, x = 0 === d && 0 === n ? 0 : Math.atan2(n, d) * M, z = 0 === f && 0 === p ? 0 : Math.atan2(p, f) * M;
			x < 0 && (x += 360), z < 0 && (z += 360);
			var g = z - x, m = Math.abs(z - x);
			m > 180 && z <= x ? g += 360 : m > 180 && z > x && (g -= 360);
			var N = x + z;
			m <= 180 ? N /= 2 : N = (x + z < 360 ? N + 360 : N - 360) / 2;
			var L = 1 - .17 * Math.cos(e * (N - 30)) + .24 * Math.cos(2 * e * N) + .32 * Math.cos(e * (3 * N + 6)) - .2 * Math.cos(e * (4 * N - 63)), F = h - r, I = s - v, P = 2 * Math.sin(e * g / 2) * Math.pow(v * s, .5), j = 1 + .015 * Math.pow(l - 50, 2) / Math.pow(20 + Math.pow(l - 50, 2), .5), k = 1 + .045 * y, S = 1 + .015 * y * L, $ = 30 * Math.exp(-1 * Math.pow((N - 275) / 25, 2)), q = Math.pow(y, 7), A = -2 * Math.pow(q / (q + Math.pow(25, 7)), .5) * Math.sin(2 * e * $);
			return Math.pow(Math.pow(F / 1 / j, 2) + Math.pow(I / 1 / k, 2) + Math.pow(P / 1 / S, 2) + A * I * P / (1 * k * 1 * S), .5);
		}(this.toLab(), n.toLab()) / 100, 3));
	}, o.string.push([s$1, "lab"]), o.object.push([c$2, "lab"]);
};
// node_modules/colord/plugins/lch.mjs
var r$2 = {
	grad: .9,
	turn: 360,
	rad: 360 / (2 * Math.PI)
};
var t$2 = function(r) {
	return "string" == typeof r ? r.length > 0 : "number" == typeof r;
};
var a$2 = function(r, t, a) {
	return void 0 === t && (t = 0), void 0 === a && (a = Math.pow(10, t)), Math.round(a * r) / a + 0;
};
var n$2 = function(r, t, a) {
	return void 0 === t && (t = 0), void 0 === a && (a = 1), r > a ? a : r > t ? r : t;
};
var u$2 = function(r) {
	var t = r / 255;
	return t < .04045 ? t / 12.92 : Math.pow((t + .055) / 1.055, 2.4);
};
var e$3 = function(r) {
	return 255 * (r > .0031308 ? 1.055 * Math.pow(r, 1 / 2.4) - .055 : 12.92 * r);
};
var o$2 = 96.422;
var h$2 = 100;
var c$1 = 82.521;
var i$2 = function(r) {
	var t, a, u = {
		x: .9555766 * (t = r).x + -.0230393 * t.y + .0631636 * t.z,
		y: -.0282895 * t.x + 1.0099416 * t.y + .0210077 * t.z,
		z: .0122982 * t.x + -.020483 * t.y + 1.3299098 * t.z
	};
	return a = {
		r: e$3(.032404542 * u.x - .015371385 * u.y - .004985314 * u.z),
		g: e$3(-.00969266 * u.x + .018760108 * u.y + 41556e-8 * u.z),
		b: e$3(556434e-9 * u.x - .002040259 * u.y + .010572252 * u.z),
		a: r.a
	}, {
		r: n$2(a.r, 0, 255),
		g: n$2(a.g, 0, 255),
		b: n$2(a.b, 0, 255),
		a: n$2(a.a)
	};
};
var d$2 = function(r) {
	var t = u$2(r.r), a = u$2(r.g), e = u$2(r.b);
	return function(r) {
		return {
			x: n$2(r.x, 0, o$2),
			y: n$2(r.y, 0, h$2),
			z: n$2(r.z, 0, c$1),
			a: n$2(r.a)
		};
	}(function(r) {
		return {
			x: 1.0478112 * r.x + .0228866 * r.y + -.050127 * r.z,
			y: .0295424 * r.x + .9904844 * r.y + -.0170491 * r.z,
			z: -.0092345 * r.x + .0150436 * r.y + .7521316 * r.z,
			a: r.a
		};
	}({
		x: 100 * (.4124564 * t + .3575761 * a + .1804375 * e),
		y: 100 * (.2126729 * t + .7151522 * a + .072175 * e),
		z: 100 * (.0193339 * t + .119192 * a + .9503041 * e),
		a: r.a
	}));
};
var l$2 = 216 / 24389;
var b$2 = 24389 / 27;
var f$1 = function(r) {
	return {
		l: n$2(r.l, 0, 100),
		c: r.c < 0 ? 0 : r.c,
		h: (t = r.h, (t = isFinite(t) ? t % 360 : 0) < 0 ? t + 360 : t),
		a: r.a
	};
	var t;
};
var v$1 = function(r) {
	return {
		l: a$2(r.l, 2),
		c: a$2(r.c, 2),
		h: (u = r.h, e = 2, void 0 === e && (e = 0), a$2(e ? u : u + 1e-9, e) % 360),
		a: (t = r.a, n = Math.round(100 * t) / 100, Math.round(255 * n) === 255 * t ? n : Math.round(1e3 * t) / 1e3)
	};
	var t, n, u, e;
};
var M = function(r) {
	var a = r.l, n = r.c, u = r.h, e = r.a, o = void 0 === e ? 1 : e;
	if (!0 === r.ok || !t$2(a) || !t$2(n) || !t$2(u)) return null;
	return y(f$1({
		l: Number(a),
		c: Number(n),
		h: Number(u),
		a: Number(o)
	}));
};
var p$1 = function(r) {
	var t = function(r) {
		var t = d$2(r), a = t.x / o$2, n = t.y / h$2, u = t.z / c$1;
		a = a > l$2 ? Math.cbrt(a) : (b$2 * a + 16) / 116, n = n > l$2 ? Math.cbrt(n) : (b$2 * n + 16) / 116, u = u > l$2 ? Math.cbrt(u) : (b$2 * u + 16) / 116;
		var e = r.r === r.g && r.g === r.b;
		return {
			l: 116 * n - 16,
			a: e ? 0 : 500 * (a - n),
			b: e ? 0 : 200 * (n - u),
			alpha: t.a
		};
	}(r), n = a$2(t.a, 3), u = a$2(t.b, 3), e = Math.atan2(u, n) / Math.PI * 180;
	return {
		l: t.l,
		c: Math.sqrt(n * n + u * u),
		h: e < 0 ? e + 360 : e,
		a: t.alpha
	};
};
var y = function(r) {
	return t = {
		l: r.l,
		a: r.c * Math.cos(r.h * Math.PI / 180),
		b: r.c * Math.sin(r.h * Math.PI / 180),
		alpha: r.a
	}, n = t.a / 500 + (a = (t.l + 16) / 116), u = a - t.b / 200, e = i$2({
		x: (Math.pow(n, 3) > l$2 ? Math.pow(n, 3) : (116 * n - 16) / b$2) * o$2,
		y: (t.l > 8 ? Math.pow((t.l + 16) / 116, 3) : t.l / b$2) * h$2,
		z: (Math.pow(u, 3) > l$2 ? Math.pow(u, 3) : (116 * u - 16) / b$2) * c$1,
		a: t.alpha
	}), t.a || t.b || (e.r = e.b = e.g), e;
	var t, a, n, u, e;
};
var s = /^lch\(\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)%?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(deg|rad|grad|turn)?\s*(?:\/\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*)?\)$/i;
var x = function(t) {
	var a = s.exec(t);
	if (!a) return null;
	var n, u;
	return y(f$1({
		l: Number(a[1]),
		c: Number(a[2]) * (a[3] ? 1.5 : 1),
		h: (n = a[4], u = a[5], void 0 === u && (u = "deg"), Number(n) * (r$2[u.toLowerCase()] || 1)),
		a: void 0 === a[6] ? 1 : Number(a[6]) / (a[7] ? 100 : 1)
	}));
};
var g = function(r, t) {
	r.prototype.toLch = function() {
		return v$1(p$1(this.rgba));
	}, r.prototype.toLchString = function() {
		return r = v$1(p$1(this.rgba)), t = r.l, a = r.c, n = r.h, (u = r.a) < 1 ? "lch(" + t + "% " + a + " " + n + " / " + u + ")" : "lch(" + t + "% " + a + " " + n + ")";
		var r, t, a, n, u;
	}, t.string.push([x, "lch"]), t.object.push([M, "lch"]);
};
// node_modules/colord/plugins/names.mjs
var e$2 = function(e, f) {
	var a = {
		white: "#ffffff",
		bisque: "#ffe4c4",
		blue: "#0000ff",
		cadetblue: "#5f9ea0",
		chartreuse: "#7fff00",
		chocolate: "#d2691e",
		coral: "#ff7f50",
		antiquewhite: "#faebd7",
		aqua: "#00ffff",
		azure: "#f0ffff",
		whitesmoke: "#f5f5f5",
		papayawhip: "#ffefd5",
		plum: "#dda0dd",
		blanchedalmond: "#ffebcd",
		black: "#000000",
		gold: "#ffd700",
		goldenrod: "#daa520",
		gainsboro: "#dcdcdc",
		cornsilk: "#fff8dc",
		cornflowerblue: "#6495ed",
		burlywood: "#deb887",
		aquamarine: "#7fffd4",
		beige: "#f5f5dc",
		crimson: "#dc143c",
		cyan: "#00ffff",
		darkblue: "#00008b",
		darkcyan: "#008b8b",
		darkgoldenrod: "#b8860b",
		darkkhaki: "#bdb76b",
		darkgray: "#a9a9a9",
		darkgreen: "#006400",
		darkgrey: "#a9a9a9",
		peachpuff: "#ffdab9",
		darkmagenta: "#8b008b",
		darkred: "#8b0000",
		darkorchid: "#9932cc",
		darkorange: "#ff8c00",
		darkslateblue: "#483d8b",
		gray: "#808080",
		darkslategray: "#2f4f4f",
		darkslategrey: "#2f4f4f",
		deeppink: "#ff1493",
		deepskyblue: "#00bfff",
		wheat: "#f5deb3",
		firebrick: "#b22222",
		floralwhite: "#fffaf0",
		ghostwhite: "#f8f8ff",
		darkviolet: "#9400d3",
		magenta: "#ff00ff",
		green: "#008000",
		dodgerblue: "#1e90ff",
		grey: "#808080",
		honeydew: "#f0fff0",
		hotpink: "#ff69b4",
		blueviolet: "#8a2be2",
		forestgreen: "#228b22",
		lawngreen: "#7cfc00",
		indianred: "#cd5c5c",
		indigo: "#4b0082",
		fuchsia: "#ff00ff",
		brown: "#a52a2a",
		maroon: "#800000",
		mediumblue: "#0000cd",
		lightcoral: "#f08080",
		darkturquoise: "#00ced1",
		lightcyan: "#e0ffff",
		ivory: "#fffff0",
		lightyellow: "#ffffe0",
		lightsalmon: "#ffa07a",
		lightseagreen: "#20b2aa",
		linen: "#faf0e6",
		mediumaquamarine: "#66cdaa",
		lemonchiffon: "#fffacd",
		lime: "#00ff00",
		khaki: "#f0e68c",
		mediumseagreen: "#3cb371",
		limegreen: "#32cd32",
		mediumspringgreen: "#00fa9a",
		lightskyblue: "#87cefa",
		lightblue: "#add8e6",
		midnightblue: "#191970",
		lightpink: "#ffb6c1",
		mistyrose: "#ffe4e1",
		moccasin: "#ffe4b5",
		mintcream: "#f5fffa",
		lightslategray: "#778899",
		lightslategrey: "#778899",
		navajowhite: "#ffdead",
		navy: "#000080",
		mediumvioletred: "#c71585",
		powderblue: "#b0e0e6",
		palegoldenrod: "#eee8aa",
		oldlace: "#fdf5e6",
		paleturquoise: "#afeeee",
		mediumturquoise: "#48d1cc",
		mediumorchid: "#ba55d3",
		rebeccapurple: "#663399",
		lightsteelblue: "#b0c4de",
		mediumslateblue: "#7b68ee",
		thistle: "#d8bfd8",
		tan: "#d2b48c",
		orchid: "#da70d6",
		mediumpurple: "#9370db",
		purple: "#800080",
		pink: "#ffc0cb",
		skyblue: "#87ceeb",
		springgreen: "#00ff7f",
		palegreen: "#98fb98",
		red: "#ff0000",
		yellow: "#ffff00",
		slateblue: "#6a5acd",
		lavenderblush: "#fff0f5",
		peru: "#cd853f",
		palevioletred: "#db7093",
		violet: "#ee82ee",
		teal: "#008080",
		slategray: "#708090",
		slategrey: "#708090",
		aliceblue: "#f0f8ff",
		darkseagreen: "#8fbc8f",
		darkolivegreen: "#556b2f",
		greenyellow: "#adff2f",
		seagreen: "#2e8b57",
		seashell: "#fff5ee",
		tomato: "#ff6347",
		silver: "#c0c0c0",
		sienna: "#a0522d",
		lavender: "#e6e6fa",
		lightgreen: "#90ee90",
		orange: "#ffa500",
		orangered: "#ff4500",
		steelblue: "#4682b4",
		royalblue: "#4169e1",
		turquoise: "#40e0d0",
		yellowgreen: "#9acd32",
		salmon: "#fa8072",
		saddlebrown: "#8b4513",
		sandybrown: "#f4a460",
		rosybrown: "#bc8f8f",
		darksalmon: "#e9967a",
		lightgoldenrodyellow: "#fafad2",
		snow: "#fffafa",
		lightgrey: "#d3d3d3",
		lightgray: "#d3d3d3",
		dimgray: "#696969",
		dimgrey: "#696969",
		olivedrab: "#6b8e23",
		olive: "#808000"
	}, r = {};
	for (var d in a) r[a[d]] = d;
	var l = {};
	e.prototype.toName = function(f) {
		if (!(this.rgba.a || this.rgba.r || this.rgba.g || this.rgba.b)) return "transparent";
		var d, i, n = r[this.toHex()];
		if (n) return n;
		if (null == f ? void 0 : f.closest) {
			var o = this.toRgb(), t = 1 / 0, b = "black";
			if (!l.length) for (var g in a) l[g] = new e(a[g]).toRgb();
			for (var c in a) {
				var s = (d = o, i = l[c], Math.pow(d.r - i.r, 2) + Math.pow(d.g - i.g, 2) + Math.pow(d.b - i.b, 2));
				s < t && (t = s, b = c);
			}
			return b;
		}
	};
	f.string.push([function(f) {
		var r = f.toLowerCase(), d = "transparent" === r ? "#0000" : a[r];
		return "string" == typeof d ? new e(d).toRgb() : null;
	}, "name"]);
};
// node_modules/colord/plugins/oklab.mjs
var r$1 = function(r) {
	return "string" == typeof r ? r.length > 0 : "number" == typeof r;
};
var a$1 = function(r, a, t) {
	return void 0 === a && (a = 0), void 0 === t && (t = Math.pow(10, a)), Math.round(t * r) / t + 0;
};
var t$1 = function(r, a, t) {
	return void 0 === a && (a = 0), void 0 === t && (t = 1), r > t ? t : r > a ? r : a;
};
var n$1 = function(r) {
	var a = r / 255;
	return a < .04045 ? a / 12.92 : Math.pow((a + .055) / 1.055, 2.4);
};
var o$1 = function(r) {
	return 255 * (r > .0031308 ? 1.055 * Math.pow(r, 1 / 2.4) - .055 : 12.92 * r);
};
var u$1 = function(r) {
	return {
		l: t$1(r.l),
		a: r.a,
		b: r.b,
		alpha: t$1(r.alpha),
		ok: !0
	};
};
var e$1 = function(r) {
	return {
		l: a$1(r.l, 4),
		a: a$1(r.a, 5),
		b: a$1(r.b, 5),
		alpha: (t = r.alpha, n = Math.round(100 * t) / 100, Math.round(255 * n) === 255 * t ? n : Math.round(1e3 * t) / 1e3),
		ok: !0
	};
	var t, n;
};
var b$1 = function(a) {
	var t = a.l, n = a.a, o = a.b, e = a.alpha, b = void 0 === e ? 1 : e;
	if (!0 !== a.ok || !r$1(t) || !r$1(n) || !r$1(o)) return null;
	return i$1(u$1({
		l: Number(t),
		a: Number(n),
		b: Number(o),
		alpha: Number(b),
		ok: !0
	}));
};
var l$1 = function(r) {
	var a = n$1(r.r), t = n$1(r.g), o = n$1(r.b), u = Math.cbrt(.412221469470763 * a + .5363325372617348 * t + .0514459932675022 * o), e = Math.cbrt(.2119034958178252 * a + .6806995506452344 * t + .1073969535369406 * o), b = Math.cbrt(.0883024591900564 * a + .2817188391361215 * t + .6299787016738222 * o);
	return {
		l: .210454268309314 * u + .7936177747023054 * e - .0040720430116193 * b,
		a: 1.9779985324311684 * u - 2.42859224204858 * e + .450593709617411 * b,
		b: .0259040424655478 * u + .7827717124575296 * e - .8086757549230774 * b,
		alpha: r.a,
		ok: !0
	};
};
var i$1 = function(r) {
	var a = r.l + .3963377773761749 * r.a + .2158037573099136 * r.b, n = r.l - .1055613458156586 * r.a - .0638541728258133 * r.b, u = r.l - .0894841775298119 * r.a - 1.2914855480194092 * r.b, e = a * a * a, b = n * n * n, l = u * u * u, i = function(r) {
		return {
			r: t$1(r.r, 0, 255),
			g: t$1(r.g, 0, 255),
			b: t$1(r.b, 0, 255),
			a: t$1(r.a)
		};
	}({
		r: o$1(4.076741636075958 * e - 3.3077115392580616 * b + .2309699031821043 * l),
		g: o$1(-1.2684379732850317 * e + 2.6097573492876887 * b - .3413193760026573 * l),
		b: o$1(-.0041960761386756 * e - .7034186179359363 * b + 1.7076146940746117 * l),
		a: r.alpha
	});
	return r.a || r.b || (i.r = i.b = i.g), i;
};
var d$1 = /^oklab\(\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*(?:\/\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*)?\)$/i;
var h$1 = function(r) {
	var a = d$1.exec(r);
	if (!a) return null;
	return i$1(u$1({
		l: Number(a[1]) / (a[2] ? 100 : 1),
		a: Number(a[3]) * (a[4] ? .004 : 1),
		b: Number(a[5]) * (a[6] ? .004 : 1),
		alpha: void 0 === a[7] ? 1 : Number(a[7]) / (a[8] ? 100 : 1),
		ok: !0
	}));
};
var p = function(r, a) {
	r.prototype.toOklab = function() {
		return e$1(l$1(this.rgba));
	}, r.prototype.toOklabString = function() {
		return r = e$1(l$1(this.rgba)), a = r.l, t = r.a, n = r.b, (o = r.alpha) < 1 ? "oklab(" + a + " " + t + " " + n + " / " + o + ")" : "oklab(" + a + " " + t + " " + n + ")";
		var r, a, t, n, o;
	}, a.string.push([h$1, "oklab"]), a.object.push([b$1, "oklab"]);
};
// node_modules/colord/plugins/oklch.mjs
var r = {
	grad: .9,
	turn: 360,
	rad: 360 / (2 * Math.PI)
};
var t = function(r) {
	return "string" == typeof r ? r.length > 0 : "number" == typeof r;
};
var a = function(r, t, a) {
	return void 0 === t && (t = 0), void 0 === a && (a = Math.pow(10, t)), Math.round(a * r) / a + 0;
};
var n = function(r, t, a) {
	return void 0 === t && (t = 0), void 0 === a && (a = 1), r > a ? a : r > t ? r : t;
};
var o = function(r) {
	var t = r / 255;
	return t < .04045 ? t / 12.92 : Math.pow((t + .055) / 1.055, 2.4);
};
var u = function(r) {
	return 255 * (r > .0031308 ? 1.055 * Math.pow(r, 1 / 2.4) - .055 : 12.92 * r);
};
var e = function(r) {
	var t = r.l + .3963377773761749 * r.a + .2158037573099136 * r.b, a = r.l - .1055613458156586 * r.a - .0638541728258133 * r.b, o = r.l - .0894841775298119 * r.a - 1.2914855480194092 * r.b, e = t * t * t, h = a * a * a, c = o * o * o, i = function(r) {
		return {
			r: n(r.r, 0, 255),
			g: n(r.g, 0, 255),
			b: n(r.b, 0, 255),
			a: n(r.a)
		};
	}({
		r: u(4.076741636075958 * e - 3.3077115392580616 * h + .2309699031821043 * c),
		g: u(-1.2684379732850317 * e + 2.6097573492876887 * h - .3413193760026573 * c),
		b: u(-.0041960761386756 * e - .7034186179359363 * h + 1.7076146940746117 * c),
		a: r.alpha
	});
	return r.a || r.b || (i.r = i.b = i.g), i;
};
var h = function(r) {
	return {
		l: n(r.l),
		c: r.c < 0 ? 0 : r.c,
		h: (t = r.h, (t = isFinite(t) ? t % 360 : 0) < 0 ? t + 360 : t),
		a: n(r.a),
		ok: !0
	};
	var t;
};
var c = function(r) {
	return {
		l: a(r.l, 4),
		c: a(r.c, 5),
		h: (o = r.h, u = 2, void 0 === u && (u = 0), a(u ? o : o + 1e-9, u) % 360),
		a: (t = r.a, n = Math.round(100 * t) / 100, Math.round(255 * n) === 255 * t ? n : Math.round(1e3 * t) / 1e3),
		ok: !0
	};
	var t, n, o, u;
};
var i = function(r) {
	var a = r.l, n = r.c, o = r.h, u = r.a, e = void 0 === u ? 1 : u;
	if (!0 !== r.ok || !t(a) || !t(n) || !t(o)) return null;
	return l(h({
		l: Number(a),
		c: Number(n),
		h: Number(o),
		a: Number(e),
		ok: !0
	}));
};
var d = function(r) {
	var t = function(r) {
		var t = o(r.r), a = o(r.g), n = o(r.b), u = Math.cbrt(.412221469470763 * t + .5363325372617348 * a + .0514459932675022 * n), e = Math.cbrt(.2119034958178252 * t + .6806995506452344 * a + .1073969535369406 * n), h = Math.cbrt(.0883024591900564 * t + .2817188391361215 * a + .6299787016738222 * n);
		return {
			l: .210454268309314 * u + .7936177747023054 * e - .0040720430116193 * h,
			a: 1.9779985324311684 * u - 2.42859224204858 * e + .450593709617411 * h,
			b: .0259040424655478 * u + .7827717124575296 * e - .8086757549230774 * h,
			alpha: r.a,
			ok: !0
		};
	}(r), n = a(t.a, 6), u = a(t.b, 6), e = Math.atan2(u, n) / Math.PI * 180;
	return {
		l: t.l,
		c: Math.sqrt(n * n + u * u),
		h: e < 0 ? e + 360 : e,
		a: t.alpha,
		ok: !0
	};
};
var l = function(r) {
	return e({
		l: r.l,
		a: r.c * Math.cos(r.h * Math.PI / 180),
		b: r.c * Math.sin(r.h * Math.PI / 180),
		alpha: r.a,
		ok: !0
	});
};
var b = /^oklch\(\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s+([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(deg|rad|grad|turn)?\s*(?:\/\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%)?\s*)?\)$/i;
var f = function(t) {
	var a = b.exec(t);
	if (!a) return null;
	var n, o;
	return l(h({
		l: Number(a[1]) / (a[2] ? 100 : 1),
		c: Number(a[3]) * (a[4] ? .004 : 1),
		h: (n = a[5], o = a[6], void 0 === o && (o = "deg"), Number(n) * (r[o.toLowerCase()] || 1)),
		a: void 0 === a[7] ? 1 : Number(a[7]) / (a[8] ? 100 : 1),
		ok: !0
	}));
};
var v = function(r, t) {
	r.prototype.toOklch = function() {
		return c(d(this.rgba));
	}, r.prototype.toOklchString = function() {
		return r = c(d(this.rgba)), t = r.l, a = r.c, n = r.h, (o = r.a) < 1 ? "oklch(" + t + " " + a + " " + n + " / " + o + ")" : "oklch(" + t + " " + a + " " + n + ")";
		var r, t, a, n, o;
	}, t.string.push([f, "oklch"]), t.object.push([i, "oklch"]);
};
// src/checks/markup/css.ts
const UNREADABLE = "unreadable()";
const LONGEST_VALUE = 500;
const MOST_NESTING = 8;
const MOST_VARIABLES = 100;
const NAMED_REFERENCES = new Map(Object.entries({
	colon: ":",
	semi: ";",
	lpar: "(",
	rpar: ")",
	period: ".",
	comma: ",",
	num: "#",
	percnt: "%",
	excl: "!",
	plus: "+",
	ast: "*",
	midast: "*",
	sol: "/",
	bsol: "\\",
	quot: "\"",
	QUOT: "\"",
	apos: "'",
	Tab: " ",
	NewLine: " "
}));
const asciiOr = (code) => code < 128 ? String.fromCharCode(code) : "?";
function decodeReferences(attribute) {
	return attribute.replace(/&#(x[\da-f]+|\d+);?|&([a-z]{3,7});/gi, (whole, code, name) => code ? asciiOr(Number(`0${code}`)) : NAMED_REFERENCES.get(name ?? "") ?? whole);
}
const ESCAPE_STRING_URL_OR_COMMENT = /\\([\da-f]{1,6})\s?|\\([^])|"[^"\n]*"|'[^'\n]*'|url\([^()]*\)|\/\*[^]*?(?:\*\/|$)/gi;
function normalize(style) {
	return decodeReferences(style).replace(ESCAPE_STRING_URL_OR_COMMENT, (whole, code, escaped) => {
		if (code) return asciiOr(parseInt(code, 16));
		return escaped ?? (whole.startsWith("/") ? " " : /^u/i.test(whole) ? "url()" : "\"\"");
	}).toLowerCase().replace(/\s+/g, " ");
}
function substitute(value, variables) {
	for (let depth = 0; depth < MOST_NESTING && value.length <= LONGEST_VALUE; depth++) {
		const next = value.replace(/var\( ?(--[^\s,()]+) ?(?:,((?:[^()]|\([^()]*\))*))?\)/g, (whole, name, fallback) => variables.size > MOST_VARIABLES ? UNREADABLE : variables.get(name) ?? fallback ?? whole);
		if (next === value) return /var\([^()]*,/.test(value) ? UNREADABLE : value.trim();
		value = next;
	}
	return UNREADABLE;
}
function parseStyle(style, inherited) {
	if (style === "") return {
		declarations: [],
		variables: inherited
	};
	const normal = [];
	const important = [];
	for (const source of normalize(style).split(";")) {
		const colon = source.indexOf(":");
		if (colon < 0) continue;
		const property = source.slice(0, colon).trim();
		const [value = "", flag] = source.slice(colon + 1).split(/! ?important/);
		(flag === void 0 ? normal : important).push({
			property: property.replace(/^-webkit-/, ""),
			value: value.length > LONGEST_VALUE ? UNREADABLE : value.trim()
		});
	}
	const all = [...normal, ...important];
	const own = all.filter(({ property }) => property.startsWith("--"));
	const variables = own.length === 0 || inherited.size > MOST_VARIABLES ? inherited : new Map([...inherited, ...own.map(({ property, value }) => [property, value])]);
	return {
		declarations: all.map(({ property, value }) => ({
			property,
			value: substitute(value, variables)
		})),
		variables
	};
}
function split(value, separators = " ,/") {
	const parts = [""];
	let depth = 0;
	for (const character of value) {
		if (depth === 0 && separators.includes(character)) parts.push("");
		else parts[parts.length - 1] += character;
		if (character === "(") depth++;
		else if (character === ")" && depth > 0 && --depth === 0 && separators.includes(" ")) parts.push("");
	}
	return parts.map((part) => part.trim()).filter((part) => part !== "");
}
function parseCall(part) {
	const [, name, contents] = /^([\w-]+)\((.*?)\)?$/.exec(part) ?? [];
	return name === void 0 || contents === void 0 ? void 0 : {
		name,
		contents
	};
}
const UNITS = new Map(Object.entries({
	px: 1,
	pt: 4 / 3,
	pc: 16,
	in: 96,
	cm: 37.8,
	mm: 3.78,
	q: .945,
	em: 16,
	ic: 16,
	lh: 19,
	cap: 11,
	ch: 8,
	ex: 8,
	deg: 1,
	grad: .9,
	rad: 180 / Math.PI,
	turn: 360
}));
const QUANTITY = /((?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?)([a-z]+|%)?/g;
const VIEWPORT_UNIT = /^(?:[sld]?v|cq)(?:[whib]|min|max)$/;
function arithmetic(expression) {
	const product = (term) => {
		const [first = "", ...rest] = term.split(/(?=[*/])/);
		const operand = (factor) => Number(factor.slice(1)) ** (factor.startsWith("/") ? -1 : 1);
		return rest.reduce((result, factor) => result * operand(factor), Number(first));
	};
	return expression.split(/ (?=[-+] )/).reduce((sum, term) => {
		return sum + (term.startsWith("- ") ? -1 : 1) * product(term.replace(/^[-+] /, ""));
	}, 0);
}
function call(name, values) {
	const [first = NaN, second = NaN, third = NaN] = values;
	if (name === "min" || name === "max") return Math[name](...values);
	if (name === "clamp") return Math.max(first, Math.min(second, third));
	return name === "calc" || name === "" ? first : NaN;
}
function quantity(part, percent, viewportPercent = 10) {
	if (!/^[-+.\d]|\(/.test(part) || /^-[a-z]|^var\(/.test(part)) return void 0;
	let expression = part.replace(QUANTITY, (_, number, unit = "px") => {
		const size = unit === "%" ? percent : VIEWPORT_UNIT.test(unit) ? viewportPercent : void 0;
		return String(Number(number) * (size ?? UNITS.get(unit) ?? UNITS.get(unit.replace(/^r/, "")) ?? NaN));
	});
	for (let depth = 0; depth < MOST_NESTING && expression.includes("("); depth++) expression = expression.replace(/(?<![a-z])([a-z]*)\(([^()]*)\)/g, (_, name, contents) => String(call(name, contents.split(",").map(arithmetic))));
	return Number(expression);
}
// src/checks/markup/colors.ts
const BLACK = {
	r: 0,
	g: 0,
	b: 0,
	a: 1
};
const WHITE = {
	r: 255,
	g: 255,
	b: 255,
	a: 1
};
const TRANSPARENT = {
	...BLACK,
	a: 0
};
const PAGE = {
	text: [BLACK],
	background: [WHITE]
};
const ILLEGIBLE = {
	text: [TRANSPARENT],
	background: [WHITE]
};
const LEAST_DIFFERENCE = 25;
const MOST_COLORS = 20;
const WHITE_SYSTEM_COLOR = /^(?:canvas|window|field|menu|background|appworkspace|scrollbar|infobackground|\w+(?:face|highlight|caption)|(?:highlight|selecteditem|accentcolor)text)$/;
const BLACK_SYSTEM_COLOR = /^(?:canvas|window|field|button|menu|info|caption|mark)text$/;
const BACKGROUND_WORD = /^(?:url\(\)|none|(?:no-)?repeat(?:-[xy])?|center|top|right|bottom|left|cover|contain|auto|fixed|scroll|(?:border|padding)-box|0|[\d.]+(?:px|r?em|%))$/;
const GRADIENT = /^(?:repeating-)?(?:linear|radial|conic)-gradient$/;
const GRADIENT_DIRECTION = /^(?:-?[\d.]+(?:deg|turn|rad)|to (?:(?:top|bottom)(?: left| right)?|(?:left|right)(?: top| bottom)?))$/;
const GRADIENT_SHAPE = /^(?:circle|ellipse)(?: at (?:center|top|bottom|left|right))?$/;
let isExtended = false;
function standardColor(value) {
	if (!isExtended) D([
		e$2,
		w$1,
		y$1,
		g,
		p,
		v
	]);
	isExtended = true;
	const color = q(value);
	return color.isValid() ? color.toRgb() : void 0;
}
function parseColor(value) {
	if (WHITE_SYSTEM_COLOR.test(value)) return WHITE;
	return BLACK_SYSTEM_COLOR.test(value) ? BLACK : standardColor(value);
}
function legacyColor(attribute) {
	const value = attribute.trim().toLowerCase().slice(0, 128);
	if (value === "" || value === "transparent") return "inherit";
	if (/^#[\da-f]{3}$/.test(value) || /^[a-z]+$/.test(value) && standardColor(value)) return value;
	const digits = value.replace(/^#/, "").replace(/[^\da-f]/g, "0");
	const length = Math.max(Math.ceil(digits.length / 3), 1);
	let channels = [
		0,
		1,
		2
	].map((index) => digits.slice(index * length, (index + 1) * length).padEnd(length, "0").slice(-8));
	while (channels.every((channel) => channel.length > 2 && channel.startsWith("0"))) channels = channels.map((channel) => channel.slice(1));
	return `#${channels.map((channel) => channel.slice(0, 2).padStart(2, "0")).join("")}`;
}
function over(top, bottom) {
	const mix = (channel) => top[channel] * top.a + bottom[channel] * (1 - top.a);
	return {
		r: mix("r"),
		g: mix("g"),
		b: mix("b"),
		a: 1
	};
}
function isLegible({ text, background }) {
	const differs = (one, other) => [
		"r",
		"g",
		"b"
	].some((channel) => Math.abs(one[channel] - other[channel]) >= LEAST_DIFFERENCE);
	return text.every((color) => background.every((behind) => differs(over(color, behind), behind)));
}
const isUnknownFunction = (part) => /^(?!var\(|url\()[\w-]+\(/.test(part);
function gradientStops(part) {
	const { name = "", contents = "" } = parseCall(part.replace(/^-webkit-(?=linear)/, "")) ?? {};
	if (!GRADIENT.test(name)) return void 0;
	const stops = split(contents, ",");
	if ((name.includes("linear") ? GRADIENT_DIRECTION : GRADIENT_SHAPE).test(stops[0] ?? "")) stops.shift();
	const colors = stops.flatMap((stop) => {
		const [color = "", ...positions] = split(stop, " ");
		return positions.length <= 2 && positions.every((position) => /^(?:0|\d+(?:\.\d+)?%)$/.test(position)) && parseColor(color) || [];
	});
	return colors.length === stops.length && colors.length > 1 ? colors : void 0;
}
function backgroundColors(value, current) {
	const colors = [];
	let sources = 0;
	for (const part of split(value)) {
		const color = parseColor(part);
		const found = part === "currentcolor" ? current : color ? [color] : gradientStops(part);
		if (found) sources++;
		else if (isUnknownFunction(part)) return void 0;
		colors.push(...found ?? (BACKGROUND_WORD.test(part) ? [] : [TRANSPARENT]));
	}
	return sources === 1 ? colors : [...colors, TRANSPARENT];
}
function gradientText(declarations) {
	const isClip = ({ property, value }) => property === "background-clip" && value === "text";
	const isEnlarged = ({ property, value }) => property === "background-size" && split(value).every((part) => /^(?:auto|cover|[1-9]\d\d%)$/.test(part));
	const all = declarations.filter((one) => one.property.startsWith("background") && !isEnlarged(one));
	const [fill, ...others] = all.filter((one) => !isClip(one));
	if (!fill || others.length > 0 || all.length === 1) return void 0;
	if (fill.property === "background" && all.at(-1) === fill) return void 0;
	const color = /^background(?:-color)?$/.test(fill.property) ? parseColor(fill.value) : void 0;
	return color ? [color] : /^background(?:-image)?$/.test(fill.property) ? gradientStops(fill.value) : void 0;
}
function textColors(value, inherited) {
	const color = value === "initial" ? BLACK : parseColor(value);
	return color ? [color] : isUnknownFunction(value) ? [TRANSPARENT] : inherited;
}
function paletteOf(declarations, parent) {
	if (declarations.length === 0) return parent;
	const valuesOf = (properties) => declarations.filter(({ property }) => properties.test(property)).map(({ value }) => value);
	const colors = valuesOf(/^(?:text-fill-)?color$/);
	const backgrounds = valuesOf(/^background(?:-color|-image)?$/);
	if (colors.length + backgrounds.length === 0) return parent;
	if (colors.length + backgrounds.length > MOST_COLORS) return ILLEGIBLE;
	if (colors.some((value) => value.startsWith("var(") && backgrounds.includes(value))) return ILLEGIBLE;
	const text = colors.length > 0 ? colors.flatMap((value) => textColors(value, parent.text)) : parent.text;
	if (text.length > MOST_COLORS) return ILLEGIBLE;
	const gradient = gradientText(declarations);
	if (gradient) {
		const blended = text.flatMap((color) => gradient.map((stop) => color.a > 0 ? over(color, stop) : stop));
		return blended.length > MOST_COLORS ? ILLEGIBLE : {
			text: blended,
			background: parent.background
		};
	}
	const layers = backgrounds.map((value) => backgroundColors(value, text));
	if (layers.includes(void 0)) return ILLEGIBLE;
	const own = layers.flatMap((layer) => layer ?? []);
	if (own.length === 0) return {
		text,
		background: parent.background
	};
	const background = (valuesOf(/^background-clip$/).some((value) => value.includes("text")) ? [...own, TRANSPARENT] : own).flatMap((color) => color.a === 1 ? [color] : parent.background.map((behind) => over(color, behind)));
	return background.length > MOST_COLORS ? ILLEGIBLE : {
		text,
		background
	};
}
// src/checks/markup/styles.ts
const FAINT = .1;
const SMALLEST_LEGIBLE = 4;
const FAR_FORWARD = 2e3;
const isBelow = (value, limit) => value !== void 0 && !(value >= limit);
const isAtLeast = (value, limit) => value !== void 0 && !(value < limit);
const ratioOf = (part) => quantity(part, .01);
const isFaint = (part) => isBelow(ratioOf(part), FAINT);
const isTiny = (part) => isBelow(quantity(part, .16), SMALLEST_LEGIBLE);
const isTinyBox = (part) => isBelow(quantity(part, 1), SMALLEST_LEGIBLE);
const isRightAngle = (part) => isBelow(Math.abs(Math.cos((quantity(part, 0) ?? 0) * Math.PI / 180)), FAINT);
function isFar(part) {
	return isAtLeast(-(quantity(part, 1.5, 1.5) ?? 0), 100) || isAtLeast(quantity(part, 20, 20), FAR_FORWARD);
}
function transformHides(parts) {
	let [width, height] = [1, 1];
	for (const { name, contents } of parts.flatMap((part) => parseCall(part) ?? [])) {
		const values = split(contents);
		const [a = 1, b = a, c = 0, d = 1] = values.map(ratioOf);
		if (/^scale(?:[xy]|3d)?$/.test(name)) {
			if (name !== "scaley") width *= a;
			if (name !== "scalex") height *= b;
		} else if (name === "matrix") {
			if (values.slice(4).some(isFar) || isBelow(Math.abs(a * d - b * c), FAINT ** 2)) return true;
			[width, height] = [width * Math.hypot(a, b), height * Math.hypot(c, d)];
		} else if (name.startsWith("translate")) {
			if (values.some(isFar)) return true;
		} else if (/^(?:rotate[xy]|skew[xy]?)$/.test(name)) {
			if (values.some(isRightAngle)) return true;
		} else if (!/^(?:rotatez?|scalez|var)$/.test(name)) return true;
	}
	return isBelow(Math.min(Math.abs(width), Math.abs(height)), FAINT);
}
function filterHides(part) {
	const { name, contents } = parseCall(part) ?? { contents: "" };
	const amount = contents.trim();
	if (name === "opacity" || name === "contrast") return isFaint(amount);
	if (name === "blur") return isAtLeast(quantity(amount, 0), SMALLEST_LEGIBLE);
	if (name === "invert") return isAtLeast(ratioOf(amount) ?? 1, .9);
	return name === "unreadable";
}
function clipHides(part) {
	const shape = parseCall(part);
	if (!shape || shape.name === "var") return false;
	const values = split(shape.contents.split(/\b(?:at|round)\b/)[0] ?? "");
	const numbers = values.map((value) => quantity(value, 1));
	const [top = 0, right, bottom, left] = numbers;
	const isThin = (...sizes) => isBelow(Math.min(...sizes), SMALLEST_LEGIBLE);
	switch (shape.name) {
		case "rect": return isThin((bottom ?? 1e400) - top, (right ?? 1e400) - (left ?? 0));
		case "inset": return isThin(100 - top - (bottom ?? top), 100 - (right ?? top) - (left ?? right ?? top));
		case "circle":
		case "ellipse": return values.some(isTinyBox);
		case "polygon": {
			const coordinates = numbers.filter((number) => number !== void 0);
			const axes = [0, 1].map((axis) => coordinates.filter((_, index) => index % 2 === axis));
			return coordinates.length < 6 || isThin(...axes.map((axis) => Math.max(...axis) - Math.min(...axis)));
		}
		default: return true;
	}
}
const anyPart = (test) => (parts) => parts.some((part) => test instanceof RegExp ? test.test(part) : test(part));
const fontHides = (parts) => {
	const size = parts.find((part) => quantity(part, 1) !== void 0 && !/^[1-9]\d*$|deg$/.test(part));
	return size !== void 0 && isTiny(size);
};
const HIDING = [
	[/^display$/, anyPart(/^(?:none$|table-column|(?!var)[\w-]+\()/)],
	[/^(?:content-)?visibility$/, anyPart(/^(?:hidden$|collapse$|(?!var)[\w-]+\()/)],
	[/^(?:(?:fill-)?opacity|zoom|font-size-adjust)$/, anyPart(isFaint)],
	[/^font-size$/, anyPart(isTiny)],
	[/^font$/, fontHides],
	[/^max-(?:height|width|block-size|inline-size)$/, anyPart(isTinyBox)],
	[/^(?:top|right|bottom|left|text-indent|translate|vertical-align|(?:inset|margin|padding)(?:-.*)?)$/, anyPart(isFar)],
	[/^(?:letter|word)-spacing$/, anyPart((part) => isFar(part) || isBelow(quantity(part, .16), -4))],
	[/^transform$/, transformHides],
	[/^scale$/, (parts) => transformHides([`scale(${parts.join()})`])],
	[/^rotate$/, (parts) => parts.length > 1 && !parts.includes("z") && parts.some(isRightAngle)],
	[/^filter$/, anyPart(filterHides)],
	[/^clip(?:-path)?$/, anyPart(clipHides)],
	[/^mask(?:-image)?$/, anyPart(/\(/)],
	[/^mix-blend-mode$/, anyPart(/^(?:screen|lighten|plus-lighter|color-dodge|overlay|soft-light)$/)]
];
function hidesByStyle(declarations) {
	const has = (properties, test) => declarations.some(({ property, value }) => properties.test(property) && test(split(value)));
	const isClipped = has(/^(?:overflow(?:-\w+)?|contain)$/, anyPart(/^(?:hidden|clip|auto|scroll|overlay|paint|strict|content)$/)) && (has(/^(?:height|width|block-size|inline-size)$/, anyPart(isTinyBox)) || has(/^line-height$/, anyPart(isFlatLine)));
	const isTurnedAway = has(/^backface-visibility$/, anyPart(/^hidden$/)) && has(/^(?:transform|rotate)$/, anyPart(/^(?:rotate)?[xy]/));
	return isClipped || isTurnedAway || HIDING.some(([properties, test]) => has(properties, test));
}
function isFlatLine(part) {
	return isTiny(/\d$/.test(part) ? `${part}em` : part);
}
// src/checks/markup/elements.ts
const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const COMMON = /^(?:a|article|aside|b|blockquote|code|details|div|em|font|h[1-6]|i|li|ol|p|pre|s|section|small|span|strong|sub|sup|table|u|ul)$/;
const BLOCK = /^(?:article|aside|blockquote|body|center|div|footer|h[1-6]|header|li|main|ol|p|pre|section|table|t[dhr]|tbody|thead|ul)$/;
const CONTROL = /^(?:audio|button|iframe|input|meter|progress|select|textarea|video)$/;
const SVG_STYLE_ATTRIBUTES = [
	"display",
	"visibility",
	"opacity",
	"fill-opacity",
	"font-size",
	"transform"
];
const holdsText = (text) => /[^\s.\u2026]/.test(text);
const isPhrase = (text = "") => /\S(?:\s+|&#?\w+;)\S/.test(text);
const ROOT = {
	palette: PAGE,
	variables: new Map()
};
function presentationOf({ name, attributes }, isInTable = false) {
	const declare = (property, attribute, convert = (value) => value) => {
		const value = attributes.get(attribute);
		return value === void 0 ? "" : `${property}:${convert(decodeReferences(value))};`;
	};
	if (name === "font") return declare("color", "color", legacyColor);
	if (name === "img") return declare("max-width", "width") + declare("max-height", "height");
	if (/^(?:svg|g|text|tspan)$/.test(name)) return declare("color", "fill", (value) => value === "none" ? "transparent" : value) + SVG_STYLE_ATTRIBUTES.map((property) => declare(property, property)).join("");
	return (/^(?:body|table|marquee)$/.test(name) || isInTable && /^t(?:[dhr]|body|head|foot)$/.test(name) ? declare("background", "bgcolor", legacyColor) : "") + (name === "body" ? declare("color", "text", legacyColor) : "");
}
const titleOf = ({ attributes }) => `${attributes.get("title") ?? ""} ${attributes.get("aria-label") ?? ""}`.trim();
var Elements = class {
	constructor(text, tags) {
		this.text = text;
		this.tags = tags;
		this.hidden = [];
		this.open = [];
		this.openCounts = new Map();
		this.openBeforeBlock = 0;
		this.textFrom = 0;
		this.hiddenUntil = 0;
		this.lastContent = -1;
	}
	takeOpener(tag) {
		const isNested = tag.start < this.textFrom;
		this.skip(tag);
		if (tag.start < this.hiddenUntil) return this.hiddenUntil;
		const current = this.open.at(-1)?.tag.name;
		if ((current === "p" ? BLOCK.test(tag.name) : current === tag.name && /^(?:li|t[dh])$/.test(current)) && !isNested) this.pop(tag.start);
		const parent = this.open.at(-1) ?? ROOT;
		const { name, attributes } = tag;
		const { declarations, variables } = parseStyle(presentationOf(tag, parent.isInTable) + (attributes.get("style") ?? ""), parent.variables);
		const palette = paletteOf(declarations, parent.palette);
		const illegibleFrom = isLegible(palette) ? void 0 : parent.illegibleFrom ?? tag;
		const isLastingColor = name === "input" || declarations.some(({ property }) => property === "text-fill-color");
		if (illegibleFrom && isLastingColor || declarations.length > 0 && hidesByStyle(declarations)) return this.hide(tag, "an element that its style hides", true);
		if (name === "input" && attributes.get("type")?.toLowerCase() === "hidden" || attributes.has("hidden") || attributes.has("popover")) return this.hide(tag, "an element that an attribute hides", COMMON.test(name));
		const hasOwnContent = CONTROL.test(name) || name === "img" && holdsText(attributes.get("alt") ?? "");
		if (hasOwnContent) this.lastContent = tag.end;
		if (name === "img") {
			if (!hasOwnContent && isPhrase(titleOf(tag))) this.report(tag, "the title of an image that has no description");
			this.lastContent = tag.end;
		} else if (VOID.test(name) || this.text[tag.end - 2] === "/") this.reportIfEmpty(tag, tag.end);
		if (!VOID.test(name) && (illegibleFrom || !isNested)) {
			this.open.push({
				tag,
				palette,
				variables,
				illegibleFrom,
				isInTable: parent.isInTable || name === "table"
			});
			this.openCounts.set(name, (this.openCounts.get(name) ?? 0) + 1);
		}
		return tag.start;
	}
	takeCloser(closer) {
		if (closer.start < this.textFrom) return;
		this.skip(closer);
		const current = this.open.at(-1);
		if (!this.openCounts.get(closer.name) || current?.illegibleFrom && current.tag.name !== closer.name) return;
		while (this.pop(closer.end) !== closer.name);
	}
	skip({ start, end }) {
		if (start > this.textFrom && blanksEnd(this.text, this.textFrom, start) < start) {
			this.lastContent = start;
			const cause = this.open.at(-1)?.illegibleFrom;
			if (cause && holdsText(this.text.slice(this.textFrom, start))) this.hideIllegible(cause, start);
		}
		this.textFrom = Math.max(this.textFrom, end);
	}
	startBlock(start) {
		this.skip({
			start,
			end: start
		});
		const { open } = this;
		for (let index = this.openBeforeBlock; index < open.length && !open.at(-1)?.illegibleFrom; index++) {
			const { tag, palette } = open[index];
			if (BLOCK.test(tag.name) || palette.background === (open[index - 1] ?? ROOT).palette.background) continue;
			while (open.length > index) this.pop(start);
		}
		this.openBeforeBlock = open.length;
	}
	finish() {
		const end = this.text.length;
		this.skip({
			start: end,
			end
		});
		while (this.pop(end) !== void 0);
	}
	pop(end) {
		const tag = this.open.pop()?.tag;
		if (!tag) return void 0;
		this.openBeforeBlock = Math.min(this.openBeforeBlock, this.open.length);
		this.openCounts.set(tag.name, (this.openCounts.get(tag.name) ?? 1) - 1);
		this.reportIfEmpty(tag, end);
		return tag.name;
	}
	reportIfEmpty(tag, end) {
		if (this.lastContent < tag.end && holdsText(titleOf(tag))) this.report({
			start: tag.start,
			end
		}, "the title of an element that has no content");
	}
	report({ start, end }, what) {
		this.hidden.push({
			start,
			end,
			what
		});
	}
	hideIllegible(cause, textEnd) {
		const end = Math.max(this.tags.closerOf(cause)?.end ?? this.text.length, textEnd);
		this.report({
			start: cause.start,
			end
		}, "text in the colour of its background");
		while (this.open.at(-1)?.illegibleFrom === cause) this.pop(end);
		this.textFrom = this.hiddenUntil = end;
	}
	hide(tag, what, mayBeUnclosed) {
		const { start, name, attributes } = tag;
		const holdsPhrase = [
			attributes.get("value"),
			attributes.get("alt"),
			titleOf(tag)
		].some(isPhrase);
		const closer = VOID.test(name) ? {
			start: tag.end,
			end: tag.end
		} : this.tags.closerOf(tag);
		if (!closer && !mayBeUnclosed) return start;
		const { start: contentEnd, end } = closer ?? {
			start: this.text.length,
			end: this.text.length
		};
		if (holdsPhrase || holdsText(this.text.slice(tag.end, contentEnd))) this.report({
			start,
			end
		}, what);
		return this.textFrom = Math.max(this.textFrom, end);
	}
};
// src/checks/markup/finder.ts
var Finder = class {
	constructor(text) {
		this.text = text;
		this.found = new Map();
	}
	next(needle, from) {
		const known = this.found.get(needle);
		if (known && known.from <= from && from <= known.index) return known.index;
		const at = this.text.indexOf(needle, from);
		const index = at < 0 ? 1e400 : at;
		this.found.set(needle, {
			from,
			index
		});
		return index;
	}
};
// src/checks/markup/links.ts
const OPENING = /[ \t>]*(?:(?:[-+*]|\d{1,9}[.)])[ \t>]+){0,20}(\[((?:[^[\]\\]|\\[^]){1,999})\]:)[ \t]*(?:\r?\n[ \t>]*)?(<[^<>\n]*>|[^\s<]\S*)/y;
const TITLE_OPENING = /(?:[ \t]+|[ \t]*\r?\n[ \t>]*)(["'(])/y;
const TYPE_DECLARATION = /^\[\w{1,20}\??(?:: ?(?:string|number))?\]:([\w\s()[\]<>|?,;:=."'-]+)$/;
const TYPE_WORD = /^(?:str(?:ing)?|text|num(?:ber)?|int(?:eger)?|float|double|bool(?:ean)?|object|dict|map|array|list|any|unknown|date|enum|json|uuid|optional|required|nullable|deprecated|defaults?|to|is|min|max|true|false|null|none|undefined|\d{1,6})$/i;
const USUAL_PARAMETER = /^(?:limit|offset|page(?:_?size)?|per_?page|cursor|count|sort(?:_?by)?|order(?:_?by)?|filters?|fields|query|format|timeout|verbose|(?:max|min|start|end)_?(?:results|date|time|length)|id)$/;
const MOST_UNUSUAL_PARAMETERS = 3;
const LINK_OPENING = /\([ \t]*(?:\r?\n[ \t>]*)?/y;
const BRACKETED_DESTINATION = /<[^<>\n]*>/y;
const MOST_PARENTHESES = 32;
const LINK_END = /\s*\)/y;
const LINE_END = /[ \t]*(?=\r?\n|$)/y;
const foldLabel = (label) => label.trim().replace(/\s+/g, " ").toLowerCase();
function matchAt(pattern, text, index) {
	pattern.lastIndex = index;
	return pattern.exec(text);
}
function titleEnd(text, index, limit) {
	const [opening, opener] = matchAt(TITLE_OPENING, text, index) ?? [];
	if (opening === void 0) return void 0;
	const closer = opener === "(" ? ")" : opener;
	for (let at = index + opening.length; at < limit; at++) if (text[at] === "\\") at++;
	else if (text[at] === closer) return at + 1;
	else if (text[at] === opener) break;
}
const titleIn = (text, start, end) => text.slice(start, end).trim().slice(1, -1);
function definitionAt(text, index, limit) {
	const found = matchAt(OPENING, text, index);
	const label = foldLabel(found?.[2] ?? "");
	if (!found || label === "" || index + found[0].length > limit) return void 0;
	const bare = index + found[0].length;
	const end = [titleEnd(text, bare, limit), bare].find((at) => at !== void 0 && matchAt(LINE_END, text, at));
	if (end === void 0) return void 0;
	return {
		start: index + found[0].indexOf("["),
		end,
		label,
		destination: found[3] ?? "",
		title: titleIn(text, bare, end)
	};
}
function destinationEnd(text, start) {
	if (matchAt(BRACKETED_DESTINATION, text, start)) return BRACKETED_DESTINATION.lastIndex;
	let [at, depth] = [start, 0];
	for (; text.charCodeAt(at) > 32 && depth <= MOST_PARENTHESES; at++) if (text[at] === "\\" && text.charCodeAt(at + 1) > 32) at++;
	else if (text[at] === "(") depth++;
	else if (text[at] === ")" && --depth < 0) break;
	return depth > 0 ? void 0 : at;
}
function linkTargetAt(text, index, limit) {
	if (!matchAt(LINK_OPENING, text, index)) return void 0;
	const start = LINK_OPENING.lastIndex;
	const bare = destinationEnd(text, start);
	if (bare === void 0) return void 0;
	const titled = titleEnd(text, bare, limit) ?? bare;
	if (!matchAt(LINK_END, text, titled) || LINK_END.lastIndex > limit) return void 0;
	return {
		destination: text.slice(start, bare),
		title: titleIn(text, bare, titled),
		end: LINK_END.lastIndex
	};
}
function declaresType(text, { start, end }) {
	const words = end - start < 80 && TYPE_DECLARATION.exec(text.slice(start, end))?.[1]?.match(/\w+/g);
	return !!words && words.every((word) => TYPE_WORD.test(word));
}
function withoutTypes(text, definitions) {
	let unusual = 0;
	return definitions.filter((one) => !declaresType(text, one) || !USUAL_PARAMETER.test(one.label) && ++unusual > MOST_UNUSUAL_PARAMETERS);
}
function isCommentIdiom(text, { start, end }) {
	return /^\[\/\/\]|\]:\s*(?:#|<>)\s/.test(text.slice(start, end));
}
// src/checks/markup/footnotes.ts
const widthOf = (indentation) => indentation.replaceAll("	", "    ").length;
var Footnotes = class {
	constructor(text) {
		this.text = text;
		this.footnotes = [];
		this.used = new Set();
		this.usedIfIndented = new Set();
		this.isInList = false;
		this.mayBeCode = false;
	}
	startBlock(start) {
		const line = lineAt(this.text, start);
		if (!isDeep(line)) this.isInList = /[^\s>]/.test(line.prefix) || this.isInList && line.prefix.startsWith("  ");
		this.mayBeCode = isDeep(line) && !this.isInList;
	}
	take(index, paragraphEnd) {
		const { text, mayBeCode } = this;
		const line = lineAt(text, index);
		const [opening, label] = FOOTNOTE_OPENING.exec(line.rest) ?? [];
		if (opening === void 0 || label === void 0) return void 0;
		const start = line.start + line.prefix.length;
		let end = line.end;
		for (let at = end; at < text.length;) {
			const next = lineAt(text, at);
			at = next.end;
			if (next.rest === "") continue;
			const isIndented = widthOf(next.prefix) >= widthOf(line.prefix) + 4;
			if (FOOTNOTE_OPENING.test(next.rest) || next.start >= paragraphEnd && !isIndented) break;
			end = next.end;
		}
		const bodyStart = start + opening.length;
		end = start + text.slice(start, end).trimEnd().length;
		const isWrapper = FOOTNOTE_OPENING.test(text.slice(bodyStart, line.end).trimStart());
		this.footnotes.push({
			start,
			end,
			label: isWrapper ? "" : foldLabel(label),
			bodyStart,
			mayBeCode,
			references: []
		});
		return bodyStart;
	}
	refer(label, index) {
		const last = this.footnotes.at(-1);
		if (last && index < last.end) last.references.push(label);
		else (this.mayBeCode ? this.usedIfIndented : this.used).add(label);
	}
	unused() {
		const { used } = this;
		const byLabel = new Map(this.footnotes.toReversed().map((footnote) => [footnote.label, footnote]));
		for (const label of this.usedIfIndented) if (byLabel.get(label)?.mayBeCode) used.add(label);
		for (const label of used) for (const other of byLabel.get(label)?.references ?? []) used.add(other);
		return this.footnotes.filter((one) => one.end > one.bodyStart && !(used.has(one.label) && byLabel.get(one.label) === one)).map(({ start, end }) => ({
			start,
			end,
			what: "a footnote that nothing refers to"
		}));
	}
};
// src/checks/markup/tables.ts
const DELIMITER_CELL = /^[ \t]*:?-+:?[ \t]*$/;
const ESCAPE_OR_PIPE = [/\\[^]|\|/g, /\\\||\|/g];
function cellsOf(row, reading = ESCAPE_OR_PIPE[0]) {
	const cells = [];
	let start = 0;
	for (const { 0: found, index } of row.matchAll(reading)) {
		if (found !== "|") continue;
		if (index > 0) cells.push({
			start,
			end: index
		});
		start = index + 1;
	}
	if (/[^ \t]/.test(row.slice(start))) cells.push({
		start,
		end: row.length
	});
	return cells;
}
function columnsOf(header, { rest }) {
	if (!/^[|:-]/.test(rest) || !/[|:]/.test(rest)) return void 0;
	const cells = cellsOf(rest);
	return cells.every(({ start, end }) => DELIMITER_CELL.test(rest.slice(start, end))) && ESCAPE_OR_PIPE.some((reading) => cellsOf(header.rest, reading).length === cells.length) && cells.length > 0 ? cells.length : void 0;
}
const quotesOf = ({ prefix }) => prefix.replace(/[^>]/g, "");
var Tables = class {
	constructor(text) {
		this.text = text;
		this.hidden = [];
	}
	take(block) {
		let splitsCode = false;
		if (this.previous?.end !== block.start) this.previous = this.table = void 0;
		for (let at = block.start; at < block.end;) {
			const line = lineAt(this.text, at);
			const { previous } = this;
			if (this.table && this.endsTable(line)) this.table = void 0;
			if (this.table) splitsCode = this.takeRow(line, this.table.columns) || splitsCode;
			else if (previous) {
				const columns = columnsOf(previous, line);
				if (columns) {
					this.table = {
						columns,
						quotes: quotesOf(line)
					};
					splitsCode ||= hasOpenCodeSpan(this.text.slice(block.start, Math.max(previous.start, block.start)));
					splitsCode = this.takeRow(previous, 1e400) || splitsCode;
				}
			}
			this.previous = line;
			at = line.end;
		}
		return splitsCode;
	}
	endsTable(line) {
		return /[^\s>]/.test(line.prefix) || quotesOf(line) !== this.table?.quotes || /^#{1,6}(?:[ \t]|$)/.test(line.rest);
	}
	takeRow({ start, prefix, rest }, columns) {
		const cells = cellsOf(rest);
		const first = cells[columns];
		if (first && /[^\s|.\u2026-]/.test(rest.slice(first.start))) {
			const offset = start + prefix.length;
			this.hidden.push({
				start: offset + first.start,
				end: offset + rest.length,
				what: "the cells that a table row has beyond those of its header"
			});
		}
		return rest.includes("`") && cells.some((cell) => hasOpenCodeSpan(rest.slice(cell.start, cell.end)));
	}
};
// src/checks/markup/tags.ts
const NAME = /<([a-z][a-z\d-]*)(?=[\s/>])/iy;
const CLOSER = /<\/([a-z][a-z\d-]*)\s*>/iy;
const ATTRIBUTE = /[\s/]*(?:>|([^\s/<>="'`]+)(?:\s*=\s*(?:(["'])|([^\s<>`]*)))?)/y;
const RAW_ATTRIBUTE = /[\s/]*(?:>|([^\s/>][^\s/<>=]*)(?:\s*=\s*(?:(["'])|([^\s<>]*)))?)/y;
var Tags = class {
	constructor(text, finder) {
		this.text = text;
		this.finder = finder;
	}
	openerAt(start, isRaw) {
		const { text } = this;
		NAME.lastIndex = start;
		const name = NAME.exec(text)?.[1]?.toLowerCase();
		if (!name) return void 0;
		const visited = this.visited ??= new Uint8Array(text.length);
		const pattern = isRaw ? RAW_ATTRIBUTE : ATTRIBUTE;
		const attributes = new Map();
		for (let at = NAME.lastIndex; at < text.length;) {
			if (visited[at]) return {
				start,
				end: at,
				name,
				attributes
			};
			visited[at] = 1;
			pattern.lastIndex = at;
			const [whole, key, quote, bare] = pattern.exec(text) ?? [];
			if (whole === void 0) return void 0;
			at += whole.length;
			if (key === void 0) return {
				start,
				end: at,
				name,
				attributes
			};
			const close = quote ? this.finder.next(quote, at) : void 0;
			const lower = key.toLowerCase();
			if (!attributes.has(lower)) attributes.set(lower, bare ?? text.slice(at, close ?? at));
			if (close !== void 0) at = close + 1;
		}
	}
	closerAt(start) {
		CLOSER.lastIndex = start;
		const name = CLOSER.exec(this.text)?.[1]?.toLowerCase();
		return name === void 0 ? void 0 : {
			start,
			end: CLOSER.lastIndex,
			name
		};
	}
	closerOf({ name, end }) {
		const { text } = this;
		if (!this.lastClosers) {
			this.lastClosers = new Map();
			for (const found of text.matchAll(/<\/([a-z][a-z\d-]*)\s*>/gi)) this.lastClosers.set(found[1].toLowerCase(), found.index);
		}
		if ((this.lastClosers.get(name) ?? -1) < end) return void 0;
		const tags = /<!--[^]*?(?:-->|$)|<\/([a-z][a-z\d-]*)\s*>|<([a-z][a-z\d-]*)(?=[\s/>])/gi;
		tags.lastIndex = end;
		for (let depth = 1, found = tags.exec(text); found; found = tags.exec(text)) {
			if (found[2]?.toLowerCase() === name) depth++;
			if (found[1]?.toLowerCase() === name && --depth === 0) return {
				start: found.index,
				end: tags.lastIndex
			};
		}
		return {
			start: text.length,
			end: text.length
		};
	}
};
// src/checks/markup/scan.ts
const SPECIAL = /[\\`<[\]\n&]/g;
const AUTOLINK = /<(?:[a-z][a-z\d+.-]{1,31}:[^\s<>]*|[^\s<>@]{1,200}@[^\s<>]{1,200})>/iy;
const REFERENCE = /\[([^[\]]{1,999})\]/y;
const WORDS = /[^\W_]{2}[\W_]+[^\W_]{2}|[^ -~]/;
const SMALLEST_GAP = 10;
function scanMarkup(text) {
	return new Scan(text.replace(/\r(?!\n)/g, "\n")).run();
}
function labelAt(text, index) {
	REFERENCE.lastIndex = index;
	const label = REFERENCE.exec(text)?.[1];
	return label === void 0 ? void 0 : foldLabel(label);
}
function withoutOverlaps(all) {
	const kept = [];
	for (const one of all.sort((a, b) => a.start - b.start || b.end - a.end)) {
		const last = kept.at(-1);
		if (!last || one.start >= last.end) kept.push(one);
		else if (one.end > last.end) kept[kept.length - 1] = {
			...last,
			end: one.end
		};
	}
	return kept;
}
var Scan = class {
	constructor(text) {
		this.text = text;
		this.hidden = [];
		this.gaps = [];
		this.definitions = [];
		this.references = new Set();
		this.bareImages = new Set();
		this.gapEnd = 0;
		this.unshownEnd = 0;
		this.at = 0;
		this.nextSpecial = -1;
		this.doubtsCode = false;
		this.finder = new Finder(text);
		this.hasPipe = text.includes("|");
		this.tags = new Tags(text, this.finder);
		this.elements = new Elements(text, this.tags);
		this.tables = new Tables(text);
		this.footnotes = new Footnotes(text);
	}
	run() {
		for (const block of blocksOf(this.text)) if (this.at < block.end) this.scan(block);
		this.elements.finish();
		const isUsed = ({ label, title }) => [this.references.delete(label), this.bareImages.delete(label) && !isPhrase(title)].includes(true);
		const unused = withoutTypes(this.text, this.definitions.filter((one) => !isUsed(one)));
		return {
			hidden: withoutOverlaps([
				this.hidden,
				this.elements.hidden,
				this.tables.hidden,
				this.footnotes.unused(),
				unused.map(({ start, end }) => ({
					start,
					end,
					what: "a link definition that nothing uses"
				}))
			].flat()),
			gaps: this.gaps
		};
	}
	scan(block) {
		const { text } = this;
		this.lastRuns = void 0;
		this.doubtsCode = this.at > block.start || block.kind === "doubtful";
		this.at = Math.max(this.at, block.start);
		this.elements.startBlock(block.start);
		if (block.kind !== "raw") {
			if (this.hasPipe && this.tables.take(block)) this.doubtsCode = true;
			this.footnotes.startBlock(block.start);
			if (this.at === block.start) this.takeDefinitions(block, true);
		}
		while (this.hidden.length < require_checks.MAX_HITS) {
			if (this.nextSpecial < this.at) {
				SPECIAL.lastIndex = this.at;
				this.nextSpecial = SPECIAL.test(text) ? SPECIAL.lastIndex - 1 : 1e400;
			}
			const index = this.nextSpecial;
			if (index >= block.end) return;
			this.at = index + 1;
			if (index >= this.gapEnd && "&<\\".includes(text[index])) this.takeGap(index);
			if (text[index] === "<") this.takeHtml(index, block);
			else if (block.kind !== "raw") this.takeInline(index, block);
		}
	}
	takeDefinitions(block, startsParagraph) {
		while (this.at < block.end) {
			const body = this.footnotes.take(this.at, block.end);
			if (body === void 0) {
				if (!this.takeDefinition(block, startsParagraph)) return;
				continue;
			}
			this.at = body;
			this.doubtsCode ||= /^\s*(?:[<>#]|```|~~~|[-+*\d][.)]?\s)/.test(this.text.slice(body, body + 20));
			if (!this.takeDefinition(block, true)) return;
		}
	}
	takeGap(index) {
		const gap = gapAt(this.text, index, this.gapEnd);
		this.gapEnd = Math.max(gap.end, index + 1);
		if (gap.end > index && gap.blanks + gap.lines > SMALLEST_GAP) this.gaps.push(gap);
	}
	takeBracket(index, block) {
		const { text } = this;
		const close = emptinessEnd(text, index + 1);
		if (text[close] === "]") return this.takeEmptyLink(index, close + 1, block);
		const label = index < this.unshownEnd ? void 0 : labelAt(text, index);
		if (label === void 0 || text[REFERENCE.lastIndex] === "(") return;
		if (!label.startsWith("^")) {
			if (this.references.size < 25e4) this.references.add(label);
		} else if (block.kind === "inline" && !(this.doubtsCode && this.finder.next("`", index) < block.end)) this.footnotes.refer(label, index);
	}
	takeEmptyLink(index, textEnd, block) {
		const { text } = this;
		const isImage = text[index - 1] === "!" && text[index - 2] !== "\\";
		const label = labelAt(text, textEnd);
		if (label !== void 0 && !label.startsWith("^")) {
			this.unshownEnd = Math.max(this.unshownEnd, REFERENCE.lastIndex);
			if (isImage) this.bareImages.add(label);
		}
		const target = linkTargetAt(text, textEnd, block.end);
		if (!target || !(isImage ? isPhrase(target.title) : /\S/.test(target.title) || WORDS.test(target.destination))) return;
		const what = isImage ? "the title of an image that has no description" : "a link that has no text";
		this.hidden.push({
			start: isImage ? index - 1 : index,
			end: target.end,
			what
		});
	}
	takeInline(index, block) {
		const { text, finder } = this;
		switch (text[index]) {
			case "\\":
				if (text[this.at] !== "\n" && !this.doubtsCode) this.at++;
				return;
			case "`": return this.takeCodeSpan(index, block);
			case "\n": return this.takeDefinitions(block, block.kind === "doubtful");
			case "[": return this.takeBracket(index, block);
			case "&": return;
			default: if (text[this.at] === "(") {
				if (index >= this.unshownEnd) this.unshownEnd = linkTargetAt(text, this.at, block.end)?.end ?? this.unshownEnd;
				const close = finder.next(")", index);
				const isPlain = [
					"(",
					"\"",
					"'",
					"<",
					"\\",
					"`"
				].every((special) => finder.next(special, index + 2) > close);
				this.doubtsCode ||= !isPlain;
			} else if (text[this.at] === "[") this.doubtsCode ||= finder.next("`", index) < finder.next("]", index + 1);
		}
	}
	takeDefinition(block, startsParagraph) {
		const { text } = this;
		const found = this.at < block.end ? definitionAt(text, this.at, block.end) : void 0;
		if (!found || !(startsParagraph || isCommentIdiom(text, found)) || this.definitions.length >= 25e4) return false;
		this.definitions.push(found);
		this.at = Math.min(this.finder.next("\n", found.end) + 1, text.length);
		return true;
	}
	*backtickRuns(from, limit) {
		for (let start = this.finder.next("`", from); start < limit;) {
			let end = start;
			while (this.text[end] === "`") end++;
			yield {
				start,
				end
			};
			start = this.finder.next("`", end);
		}
	}
	takeCodeSpan(index, block) {
		while (this.text[this.at] === "`") this.at++;
		if (this.doubtsCode) return;
		const length = this.at - index;
		if (!this.lastRuns) {
			this.lastRuns = new Map();
			for (const { start, end } of this.backtickRuns(this.at, block.end)) this.lastRuns.set(end - start, start);
		}
		if ((this.lastRuns.get(length) ?? -1) < this.at) return;
		for (const { start, end } of this.backtickRuns(this.at, block.end)) {
			if (end - start !== length) continue;
			this.at = end;
			return;
		}
	}
	takeHtml(index, block) {
		const { text, finder, tags, elements } = this;
		const isRaw = block.kind !== "inline";
		const tag = tags.openerAt(index, isRaw);
		const closer = tags.closerAt(index);
		if (closer) return elements.takeCloser(closer);
		if (isWildcardType(text, index, finder)) {
			const close = finder.next("?>", index + 2);
			this.doubtsCode ||= close < block.end && finder.next("`", index) < close;
			return;
		}
		const comment = tag ? void 0 : commentAt(text, index, finder, isRaw);
		if (comment) elements.skip(comment);
		if (comment?.what) this.hidden.push(comment);
		const readUntil = tag ? elements.takeOpener(tag) : comment?.end ?? index;
		if (readUntil > index) this.at = readUntil;
		else {
			AUTOLINK.lastIndex = index;
			const end = tag?.end ?? (AUTOLINK.test(text) ? AUTOLINK.lastIndex : index);
			this.doubtsCode ||= finder.next("`", index) < end;
			this.unshownEnd = Math.max(this.unshownEnd, end);
		}
	}
};
exports.scanMarkup = scanMarkup;
