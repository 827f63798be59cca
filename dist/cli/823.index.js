"use strict";
exports.id = 823;
exports.ids = [823];
exports.modules = {

/***/ 8584:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   blocksOf: () => (/* binding */ blocksOf)
/* harmony export */ });
const PREFIX = /^(?:[ \t]{0,200}(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$))){0,20}[ \t]*/;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const HEADING_OR_BREAK = /^(?:#{1,6}(?:[ \t]|$)|[-=*_][-=*_ \t]*$)/;
const BLOCK_TAG = /^<\/?(?:address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul)(?:[\s>]|\/>|$)/i;
function lineAt(text, start) {
    const lineFeed = text.indexOf("\n", start);
    const end = lineFeed < 0 ? text.length : lineFeed + 1;
    const line = text.slice(start, lineFeed < 0 ? end : lineFeed - (text[lineFeed - 1] === "\r" && lineFeed > start ? 1 : 0));
    const prefix = PREFIX.exec(line)[0];
    return { start, end, prefix, rest: line.slice(prefix.length) };
}
/** So far in, a line is indented code, or goes on with a paragraph, unless a list or a docstring takes the margin. */
const isDeep = ({ prefix }) => /\t| {4}/.test(prefix);
function hasOpenCodeSpan(paragraph) {
    let open = 0;
    for (const [{ length }] of paragraph.matchAll(/`+/g))
        open = open === 0 ? length : open === length ? 0 : open;
    return open > 0;
}
/** What ends the HTML block that a line opens, if it opens one. */
function htmlBlockEnding(rest, startsBlock) {
    if (!rest.startsWith("<"))
        return undefined;
    if (/^<(?:pre|script|style|textarea)(?:[\s>]|$)/i.test(rest))
        return /<\/(?:pre|script|style|textarea)>/i;
    if (rest.startsWith("<!--"))
        return /-->/;
    if (rest.startsWith("<?"))
        return /\?>/;
    if (rest.startsWith("<![CDATA["))
        return /\]\]>/;
    if (/^<![a-z]/i.test(rest))
        return />/;
    const isLoneTag = startsBlock && /^<\/?[a-z][a-z\d-]*[\s/>]/i.test(rest) && /^[^<]*>$|["']\s*\/?>$/.test(rest.slice(1).trimEnd());
    return isLoneTag || BLOCK_TAG.test(rest) ? "blank" : undefined;
}
/** Whether a tag alone on a line opens a block depends on its grammar, and on the margin. */
function surelyOpensHtml({ prefix, rest }, ending) {
    return prefix === "" && (ending !== "blank" || BLOCK_TAG.test(rest) || /^<\/?[a-z\d-]+>\s*$/i.test(rest));
}
function htmlBlockEnd(text, first, ending) {
    let line = first;
    const isLast = () => ending === "blank"
        ? line.rest === "" && line.prefix.trim() === ""
        : ending.test(line.rest) || (ending.source === ">" && line !== first && line.prefix.includes(">"));
    while (!isLast() && line.end < text.length)
        line = lineAt(text, line.end);
    return line.end;
}
/** The end of a fence that every reading closes in the same place, whatever lists or docstring it is indented in. */
function fenceEnd(text, opening, marker) {
    const margin = opening.prefix.replace(/[^>\s]/g, " ");
    // So deep, it may be no fence at all. Backticks then still make a code span, but tildes make nothing.
    const mayBeSpan = isDeep(opening) || /\d/.test(opening.prefix);
    if (mayBeSpan && marker.startsWith("~"))
        return undefined;
    for (let line = opening; line.end < text.length;) {
        line = lineAt(text, line.end);
        const whole = line.prefix + line.rest;
        if (line.rest === "" && whole.trimEnd() === margin.trimEnd())
            continue;
        if (!whole.startsWith(margin))
            return undefined;
        const inner = whole.slice(margin.length);
        const closer = /^([ \t]*)(`+|~+)[ \t]*$/.exec(inner);
        const closes = closer?.[2]?.startsWith(marker);
        if (closes && closer?.[1] === "" && (!mayBeSpan || closer[2] === marker))
            return line.end;
        if (closes && margin === "") {
            if (/^ {1,3}$/.test(closer?.[1] ?? ""))
                return line.end;
        }
        else if (closes || (mayBeSpan && inner.includes(marker)))
            return undefined;
    }
    return undefined;
}
function* blocksOf(text) {
    let paragraph;
    // After a fence that could be read in two ways, any later opener may really be a closer.
    let trustsFences = true;
    // The lines up to the next blank one may belong to an HTML block that began in doubt.
    let isDoubtful = false;
    for (let start = 0; start < text.length;) {
        const line = lineAt(text, start);
        const markers = line.prefix.replace(/\s/g, "");
        const fence = FENCE.exec(line.rest)?.[0];
        const startsAnew = !paragraph ||
            (paragraph.isDeep && !isDeep(line)) ||
            (markers !== "" && (/[^>]/.test(markers) || markers !== paragraph.markers));
        const ending = htmlBlockEnding(line.rest, startsAnew || isDoubtful);
        const isBreak = line.rest === "" || fence !== undefined || ending !== undefined || HEADING_OR_BREAK.test(line.rest);
        if (paragraph && (isBreak || startsAnew)) {
            yield { kind: isDoubtful ? "doubtful" : "inline", start: paragraph.start, end: paragraph.end };
            // A code span may run on across a break that was no real one, and leave the later backticks paired otherwise.
            isDoubtful ||= hasOpenCodeSpan(text.slice(paragraph.start, paragraph.end));
            paragraph = undefined;
        }
        if (line.rest === "" && markers === "")
            isDoubtful = false;
        const codeEnd = fence && trustsFences ? fenceEnd(text, line, fence) : undefined;
        const end = codeEnd ?? (ending ? htmlBlockEnd(text, line, ending) : line.end);
        if (fence ? !codeEnd : ending && /```|~~~/.test(text.slice(start, end)))
            trustsFences = false;
        if (fence && !codeEnd)
            isDoubtful = true;
        if (!isBreak)
            (paragraph ??= { start, end, markers, isDeep: isDeep(line) }).end = end;
        // Of a closed fence only the opening line is left to search.
        else if (codeEnd)
            yield { kind: "raw", start, end: line.end };
        else if (line.rest !== "")
            yield {
                kind: isDoubtful || (ending && !surelyOpensHtml(line, ending)) ? "doubtful" : ending ? "raw" : "inline",
                start,
                end,
            };
        start = end;
    }
    if (paragraph)
        yield { kind: isDoubtful ? "doubtful" : "inline", start: paragraph.start, end: paragraph.end };
}


/***/ }),

/***/ 6700:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commentAt: () => (/* binding */ commentAt)
/* harmony export */ });
/** Fixed forms that descriptions quote, with no room for a message: declarations, and Slack's mentions. */
const BOILERPLATE = /^<(?:\?xml(?: (?:version|encoding|standalone)=(["'])[\w.-]{1,12}\1){0,3} ?\?|!doctype \w{1,8}|!(?:here|channel|everyone)(?:\|@?\w{1,8})?|!(?:subteam|date)\^\S{1,60})>$/i;
const LONGEST_BOILERPLATE = 100;
const holdsText = (inside) => /[^\s.\u2026-]/.test(inside);
/** The comment that starts at `start`, if one does. In a raw block a browser does the parsing, and is more lenient. */
function commentAt(text, start, finder, isRaw) {
    const upTo = (opener, closer, what) => {
        const close = Math.min(finder.next(closer, start + 2), text.length);
        const end = Math.min(close + closer.length, text.length);
        const isBoilerplate = end - start <= LONGEST_BOILERPLATE && BOILERPLATE.test(text.slice(start, end));
        const hides = !isBoilerplate && holdsText(text.slice(start + opener.length, close));
        return { start, end, what: hides ? `${what}${close === text.length ? " that is never closed" : ""}` : undefined };
    };
    const isClosed = (closer) => finder.next(closer, start + 2) < Infinity;
    if (text.startsWith("<!--", start))
        return upTo("<!--", "-->", "an HTML comment");
    if (text.startsWith("<![CDATA[", start) && (isRaw || isClosed("]]>")))
        return upTo("<![CDATA[", "]]>", "a CDATA section");
    if (text.startsWith("<?", start) && (isRaw || isClosed("?>")))
        return upTo("<?", isClosed("?>") ? "?>" : ">", "a processing instruction");
    if (!/^<(?:[!?]|\/[^a-z>])/i.test(text.slice(start, start + 3)))
        return undefined;
    const close = finder.next(">", start + 2);
    const isDeclaration = /^<![a-z]/i.test(text.slice(start, start + 3));
    // Markdown passes on only a declaration. The other forms are told from operators by being one short tag of words.
    if (isDeclaration ? !isRaw && close === Infinity : !isRaw && !isTagOfWords(text, start, close, finder))
        return undefined;
    return !isRaw && isLookBehind(text, start) ? undefined : upTo("<!", ">", "a bogus HTML comment");
}
function isTagOfWords(text, start, close, finder) {
    if (close >= Math.min(finder.next("<", start + 1), finder.next("\n", start)))
        return false;
    return (/^\s*\p{L}[^\s]*\s+\p{L}/u.test(text.slice(start + 2, close)) &&
        !/^<\? (?:extends|super) /.test(text.slice(start, close)));
}
/** As in the regular expression `(?<!foo)`. */
const isLookBehind = (text, start) => text.startsWith("(?<!", start - 2) && /^[^\s>]{1,30}\)/.test(text.slice(start + 2, start + 40));


/***/ }),

/***/ 1492:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hidesByStyle: () => (/* binding */ hidesByStyle)
/* harmony export */ });
// Inline styles that hide an element.
const ZERO = String.raw `[-+]?(?:0+\.?0*|0*\.0\d*)(?:[a-z]+|%)?`;
const HIDING_DECLARATIONS = [
    "display:none",
    "(?:content-)?visibility:(?:hidden|collapse)",
    `(?:opacity|font-size|zoom|scale|max-height|max-width):${ZERO}`,
    String.raw `font-size:(?:0?\.\d+|1)(?:px|pt)`,
    `font:${ZERO}(?:[a-z/].*)?`,
    String.raw `(?:-webkit-text-fill-)?color:(?:transparent|#[\da-f]{3}0|#[\da-f]{6}00|(?:rgb|hsl)a?\((?:[^,]*,[^,]*,[^,]*,|[^/]*/)${ZERO}\))`,
    String.raw `(?:left|right|top|text-indent|margin(?:-left|-top)?):-\d{3}.*`,
    String.raw `transform:.*(?:scale[xy]?\(${ZERO}[,)]|translate[xy]?\(-\d{3}).*`,
    String.raw `filter:.*opacity\(${ZERO}\).*`,
    String.raw `clip:rect\([01px,]*\)|clip-path:(?:inset\((?:[5-9]\d|100)%\)|circle\(${ZERO}\))`,
];
const LONGEST_DECLARATION = 200;
let hiding;
const NAMED_REFERENCES = {
    colon: ":",
    semi: ";",
    lpar: "(",
    rpar: ")",
    period: ".",
    Tab: " ",
    NewLine: " ",
};
const asciiOr = (code) => (code < 0x80 ? String.fromCharCode(code) : "?");
/** A style as a browser reads it: past character references, comments, escapes, blanks and case. */
function declarationsOf(style) {
    return style
        .replace(/&#(x[\da-f]+|\d+);?/gi, (_, code) => asciiOr(Number(`0${code}`)))
        .replace(/&(colon|semi|lpar|rpar|period|Tab|NewLine);/g, (_, name) => NAMED_REFERENCES[name])
        .replace(/\/\*[^]*?(?:\*\/|$)/g, "")
        .replace(/\\([\da-f]{1,6})|\\/gi, (_, code) => (code ? asciiOr(parseInt(code, 16)) : ""))
        .toLowerCase()
        .replace(/\s+|!\s*important/g, "")
        .split(";")
        .map((declaration) => declaration.replace(/0{9,}/g, "00000000").slice(0, LONGEST_DECLARATION));
}
function hidesByStyle(style) {
    hiding ??= new RegExp(`^(?:${HIDING_DECLARATIONS.join("|")})$`);
    const declarations = declarationsOf(style);
    const has = (pattern) => declarations.some((declaration) => pattern.test(declaration));
    const valueOf = (pattern) => declarations
        .findLast((one) => pattern.test(one))
        ?.replace(pattern, "")
        .replace(/^(?:#fff|#ffffff|rgb\(255,255,255\))$/, "white");
    const isClipped = has(/^overflow(?:-[xy])?:(?:hidden|clip)$/) && has(/^(?:height|width|line-height):[01](?:[a-z]+|%)?$/);
    return has(hiding) || isClipped || valueOf(/^color:/) === (valueOf(/^background(?:-color)?:/) ?? "white");
}


/***/ }),

/***/ 4131:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findOddIdentifiers: () => (/* binding */ findOddIdentifiers),
/* harmony export */   salvage: () => (/* binding */ salvage),
/* harmony export */   salvageStrings: () => (/* binding */ salvageStrings)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9150);
/* harmony import */ var _model_text__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6465);
/* harmony import */ var _escapes__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9633);
/* harmony import */ var _extension__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(308);
/* harmony import */ var _languages__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9438);
// The tolerant pass: the strings and identifiers of text that no parser has read.





/** Past this many tokens the rest is salvaged as one text, which bounds the memory and loses no character. */
const MAX_TOKENS = 100_000;
const UNUSUAL = /[^\t\n\r -~]/;
/** In a Windows path written without escapes, `\bin` holds no backspace and `\2024` no control character. */
const WINDOWS_PATH = /^(?:[A-Za-z]:|%\w{1,32}%|\.{1,2})\\(?![\\x])/;
/** The offset of the mark that ends a construct, or of the line break or the end of the text that cuts it short. */
function endOf(text, from, { kind, close, multiline }) {
    if (kind === "comment" || (kind === "raw" && multiline)) {
        const found = text.indexOf(close, from);
        return found < 0 ? text.length : found;
    }
    const first = close.charCodeAt(0);
    for (let at = from; at < text.length; at++) {
        const unit = text.charCodeAt(at);
        if (unit === 0x5c && kind !== "raw")
            at += text.startsWith("\r\n", at + 1) ? 2 : 1;
        else if (unit === first ? text.startsWith(close, at) : unit === 0x0a && !multiline)
            return at;
    }
    return text.length;
}
function endOfHeredoc(text, from, opening) {
    const closing = new RegExp(`\\n[ \\t]*${opening.replace(/\W/g, "")}\\b`, "g");
    closing.lastIndex = from;
    return closing.exec(text)?.index ?? text.length;
}
function* tokensOf({ source, start, end }, { opening, constructs }) {
    const text = source.text.slice(0, end);
    for (let at = start; at < end;) {
        opening.lastIndex = at;
        const match = opening.exec(text);
        const codeEnd = match?.index ?? end;
        if (codeEnd > at)
            yield { kind: "code", start: at, end: codeEnd };
        if (!match)
            return;
        const construct = constructs[match.indexOf(match[0], 1) - 1];
        const { kind, close, multiline } = construct;
        const from = match.index + match[0].length;
        const to = close === _languages__WEBPACK_IMPORTED_MODULE_2__/* .HEREDOC */ .rk ? endOfHeredoc(text, from, match[0]) : endOf(text, from, construct);
        yield { kind, start: from, end: to, runaway: multiline && to === end };
        at = close !== "\n" && text.startsWith(close, to) ? to + close.length : to;
    }
}
/**
 * Every string, decoded. A stray quote turns the strings after it inside out, so whatever else might be one is kept
 * too, if it holds anything that could be hidden. `extension` names the language of a part, such as a fenced block.
 */
function salvageStrings(at, extension = (0,_extension__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .j)(at.source.path)) {
    const { source } = at;
    const tokens = [];
    for (const token of tokensOf(at, (0,_languages__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(extension))) {
        if (tokens.length === MAX_TOKENS) {
            tokens.push({ kind: "string", start: token.start, end: at.end });
            break;
        }
        tokens.push(token);
    }
    const allInDoubt = tokens.at(-1)?.runaway === true;
    const salvaged = [];
    let lineHasQuote = false;
    for (const { kind, start, end } of tokens) {
        const spelling = source.text.slice(start, end);
        const isQuoted = kind === "string" || kind === "raw";
        const mayBeString = allInDoubt || kind === "code" || ((isQuoted || lineHasQuote) && /["'`]/.test(spelling));
        if (kind === "string") {
            salvaged.push((0,_escapes__WEBPACK_IMPORTED_MODULE_1__/* .decodeWith */ .pX)({ source, start, end }, WINDOWS_PATH.test(spelling) ? _escapes__WEBPACK_IMPORTED_MODULE_1__/* .pointEscapeAt */ .De : _escapes__WEBPACK_IMPORTED_MODULE_1__/* .stringEscapeAt */ .uP));
        }
        else if (mayBeString && (spelling.includes("\\") || UNUSUAL.test(spelling))) {
            salvaged.push((0,_escapes__WEBPACK_IMPORTED_MODULE_1__/* .decodeWith */ .pX)({ source, start, end }, _escapes__WEBPACK_IMPORTED_MODULE_1__/* .numericEscapeAt */ .y7));
        }
        else if (kind === "raw")
            salvaged.push((0,_model_text__WEBPACK_IMPORTED_MODULE_0__/* .literalText */ .bK)(source, start, end));
        lineHasQuote = isQuoted || (lineHasQuote && !spelling.includes("\n"));
    }
    return salvaged;
}
/** The words of code, outside strings and comments, with a character outside printable ASCII in or beside them. */
function findOddIdentifiers(at) {
    const { text } = at.source;
    const language = (0,_languages__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)((0,_extension__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .j)(at.source.path));
    const found = [];
    if (!language.isCode || !UNUSUAL.test(text.slice(at.start, at.end)))
        return found;
    const unusual = /[^\t\n\f\r -~]/g;
    const breaksWord = /[\t\n\f\r -#%-/:-@[-^`{-~]/g;
    for (const { kind, start, end } of tokensOf(at, language)) {
        if (kind !== "code")
            continue;
        const code = text.slice(start, end);
        unusual.lastIndex = 0;
        while (found.length < _model_limits__WEBPACK_IMPORTED_MODULE_4__/* .MAX_HITS */ .So && unusual.test(code)) {
            let from = unusual.lastIndex - 1;
            while (/[\w$]/.test(code.charAt(from - 1)))
                from--;
            breaksWord.lastIndex = unusual.lastIndex;
            unusual.lastIndex = breaksWord.test(code) ? breaksWord.lastIndex - 1 : code.length;
            found.push({ start: start + from, end: start + unusual.lastIndex });
        }
    }
    return found;
}
function salvage(source, start = 0, end = source.text.length) {
    const at = { source, start, end };
    return { salvaged: salvageStrings(at), oddIdentifiers: findOddIdentifiers(at) };
}


/***/ })

};
;