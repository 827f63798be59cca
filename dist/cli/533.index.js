"use strict";
exports.id = 533;
exports.ids = [533];
exports.modules = {

/***/ 2913:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ endOfMatch),
/* harmony export */   CR: () => (/* binding */ CR),
/* harmony export */   CW: () => (/* binding */ APOSTROPHE),
/* harmony export */   Hv: () => (/* binding */ OPEN_BRACE),
/* harmony export */   IL: () => (/* binding */ endOfName),
/* harmony export */   L8: () => (/* binding */ isNamePart),
/* harmony export */   LF: () => (/* binding */ LF),
/* harmony export */   SJ: () => (/* binding */ DELETE),
/* harmony export */   UW: () => (/* binding */ OPEN_PAREN),
/* harmony export */   Vw: () => (/* binding */ STAR),
/* harmony export */   WL: () => (/* binding */ OPEN_BRACKET),
/* harmony export */   dv: () => (/* binding */ nameAround),
/* harmony export */   jA: () => (/* binding */ QUOTE),
/* harmony export */   o: () => (/* binding */ SLASH),
/* harmony export */   o1: () => (/* binding */ FORM_FEED),
/* harmony export */   oH: () => (/* binding */ COLON),
/* harmony export */   r_: () => (/* binding */ BACKSLASH),
/* harmony export */   rc: () => (/* binding */ CLOSE_BRACE),
/* harmony export */   rw: () => (/* binding */ BACKTICK),
/* harmony export */   t6: () => (/* binding */ SPACE),
/* harmony export */   v9: () => (/* binding */ HASH),
/* harmony export */   wn: () => (/* binding */ TAB),
/* harmony export */   wt: () => (/* binding */ CLOSE_BRACKET),
/* harmony export */   y0: () => (/* binding */ DOT),
/* harmony export */   yp: () => (/* binding */ isDigit),
/* harmony export */   yu: () => (/* binding */ CLOSE_PAREN)
/* harmony export */ });
const TAB = 9;
const LF = 10;
const FORM_FEED = 12;
const CR = 13;
const SPACE = 32;
const QUOTE = 34;
const HASH = 35;
const APOSTROPHE = 39;
const OPEN_PAREN = 40;
const CLOSE_PAREN = 41;
const STAR = 42;
const DOT = 46;
const SLASH = 47;
const COLON = 58;
const OPEN_BRACKET = 91;
const BACKSLASH = 92;
const CLOSE_BRACKET = 93;
const BACKTICK = 96;
const OPEN_BRACE = 123;
const CLOSE_BRACE = 125;
const DELETE = 127;
function isDigit(unit) {
    return unit >= 48 && unit <= 57;
}
/** Anything beyond ASCII counts, so that a name with a concealed character in it is one name, and can be reported. */
function isNamePart(unit) {
    return (unit >= 97 && unit <= 122) || (unit >= 65 && unit <= 90) || unit === 95 || isDigit(unit) || unit >= DELETE;
}
function endOfName(text, start) {
    let at = start;
    while (at < text.length && isNamePart(text.charCodeAt(at)))
        at++;
    return at;
}
function nameAround(text, offset) {
    let start = offset;
    while (start > 0 && isNamePart(text.charCodeAt(start - 1)))
        start--;
    return { start, end: endOfName(text, offset) };
}
/** Where a match of a sticky pattern at `start` ends: at `start` if there is none. */
function endOfMatch(pattern, text, start) {
    pattern.lastIndex = start;
    return pattern.test(text) ? pattern.lastIndex : start;
}


/***/ }),

/***/ 6171:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readProgram)
/* harmony export */ });
/* harmony import */ var _tolerant__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1420);
/* harmony import */ var _fault__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6069);
/* harmony import */ var _parser__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6690);



/** Bodies are parsed on first use, so `problems` and `salvaged` may grow: read them after the program. */
function readProgram(source, language) {
    const whole = { source, start: 0, end: source.text.length };
    const problems = [];
    const salvaged = [];
    const report = (problem) => {
        if (problems.length === 0)
            for (const text of (0,_tolerant__WEBPACK_IMPORTED_MODULE_0__/* .salvageStrings */ .C2)(whole))
                salvaged.push(text);
        const prefix = problem.code === "malformed" ? `not valid ${language.name}: ` : "";
        if (problems.every(({ code }) => code !== problem.code))
            problems.push({ ...problem, message: prefix + problem.message });
    };
    let program;
    try {
        program = language.parse(source, report);
    }
    catch (error) {
        report((0,_parser__WEBPACK_IMPORTED_MODULE_2__/* .problemOf */ .Zw)(error));
    }
    let odd;
    return {
        source,
        roots: [],
        problems,
        program,
        salvaged,
        get oddIdentifiers() {
            return (odd ??= (program && oddNames(source.text, language)) ?? (0,_tolerant__WEBPACK_IMPORTED_MODULE_0__/* .findOddIdentifiers */ .Z6)(whole));
        },
    };
}
function oddNames(text, language) {
    const found = [];
    try {
        if (/[^\0-~]/.test(text))
            language.findOddNames(text, found);
    }
    catch (error) {
        if (error instanceof _fault__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v)
            return undefined;
        throw error;
    }
    return found;
}


/***/ }),

/***/ 8433:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ spellBytes),
/* harmony export */   Iy: () => (/* binding */ shortEscape),
/* harmony export */   Pf: () => (/* binding */ hexEscape),
/* harmony export */   Sx: () => (/* binding */ isScalarValue)
/* harmony export */ });
/* harmony import */ var _fault__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6069);

/** What `\a`, `\n` and their kin stand for, given the character after the backslash. */
function shortEscape(letter) {
    return "\x07\b\f\n\r\t\v\\'\""["abfnrtv\\'\"".indexOf(letter)];
}
/** Reads `\xHH`, `\uHHHH` or `\UHHHHHHHH` at a backslash. */
function hexEscape(text, at) {
    const width = text[at + 1] === "x" ? 2 : text[at + 1] === "u" ? 4 : 8;
    const end = at + 2 + width;
    const digits = text.slice(at + 2, end);
    const code = /^[\da-f]+$/i.test(digits) && digits.length === width ? parseInt(digits, 16) : Infinity;
    if (code > 0x10ffff)
        throw new _fault__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .v("an escape names no character", at);
    return { code, end };
}
/**
 * Spells the character whose UTF-8 starts with the byte `first`, escaped at `at`, and returns where its escapes end.
 * A stray byte becomes a lone surrogate, as under Python's `surrogateescape`. Joined to another string it could
 * complete any character, so it must not pass for a harmless U+FFFD.
 */
function spellBytes(at, first, byteAt, out) {
    const length = first.code >= 0xf0 ? 4 : first.code >= 0xe0 ? 3 : first.code >= 0xc0 ? 2 : 1;
    let point = first.code & (0xff >> (length + 1));
    let end = first.end;
    let count = 1;
    for (; count < length; count++) {
        const next = byteAt(end);
        if (!next || next.code >> 6 !== 2)
            break;
        point = (point << 6) | (next.code & 0x3f);
        end = next.end;
    }
    const shortest = point < 0x80 ? 0 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    if (count === length && shortest === length && first.code < 0xf5 && isScalarValue(point)) {
        out.escape(String.fromCodePoint(point), at, end);
        return end;
    }
    out.escape(String.fromCharCode(first.code < 0x80 ? first.code : 0xdc00 + first.code), at, first.end);
    return first.end;
}
function isScalarValue(point) {
    return point <= 0x10ffff && (point < 0xd800 || point > 0xdfff);
}


/***/ }),

/***/ 6069:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ tooDeep),
/* harmony export */   v: () => (/* binding */ Fault)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9150);

/** Ends the parse of a file, or of one function's body. */
class Fault extends Error {
    constructor(message, offset, code = "malformed") {
        super(message);
        this.offset = offset;
        this.code = code;
    }
}
function tooDeep(offset) {
    return new Fault(`it is nested more than ${_model_limits__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr} levels deep`, offset, "limit");
}


/***/ }),

/***/ 6690:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ STRING),
/* harmony export */   Kp: () => (/* binding */ END),
/* harmony export */   Xy: () => (/* binding */ NEWLINE),
/* harmony export */   Zw: () => (/* binding */ problemOf),
/* harmony export */   iX: () => (/* binding */ Parser),
/* harmony export */   uk: () => (/* binding */ NUMBER)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9150);
/* harmony import */ var _model_program__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2512);
/* harmony import */ var _fault__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6069);



/** A name or an operator is its own token. These stand for the rest. */
const END = "";
const NEWLINE = "\n";
const STRING = '"';
const NUMBER = "0";
/** A body is scanned once for each skipped function around it, so deeper ones are parsed at once. */
const MAX_SKIPPED_LEVELS = 3;
class Parser {
    constructor(source, report) {
        this.source = source;
        this.report = report;
        this.token = END;
        this.isName = false;
        this.start = 0;
        this.end = 0;
        this.previousEnd = 0;
        this.scope = (0,_model_program__WEBPACK_IMPORTED_MODULE_1__/* .newScope */ .f)();
        this.top = this.scope;
        this.starImports = [];
        this.returns = [];
        this.depth = 0;
        /** The depth of the lowest node in the expression being parsed. A chain such as `a.b.c` sinks it without recursing. */
        this.deepest = 0;
        this.nodes = 0;
        this.functionLevel = 0;
        this.writes = [];
        this.urgentBodies = [];
        this.text = source.text;
    }
    sees(token) {
        return this.token === token;
    }
    eat(token) {
        if (this.token !== token)
            return false;
        this.next();
        return true;
    }
    expect(token) {
        if (!this.eat(token))
            throw this.expected(token === NEWLINE ? "the end of the line" : `"${token}"`);
    }
    expected(what) {
        return new _fault__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .v(`expected ${what}`, this.start);
    }
    /** Goes one level down. The result is for `leave`. */
    enter() {
        const outer = this.deepest;
        this.deepest = this.depth++;
        this.sink();
        return outer;
    }
    leave(outer) {
        this.depth--;
        if (outer > this.deepest)
            this.deepest = outer;
    }
    /** Notes that what has been parsed at this level becomes the child of a new node. */
    sink() {
        if (++this.deepest > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr)
            throw (0,_fault__WEBPACK_IMPORTED_MODULE_0__/* .tooDeep */ .D)(this.start);
        this.count();
    }
    count() {
        if (++this.nodes > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .MAX_VALUES */ .Ex)
            throw new _fault__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .v(`it has over ${_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .MAX_VALUES */ .Ex} parts`, this.start, "limit");
    }
    opaque(label, start, children = []) {
        return { kind: "opaque", source: this.source, start, end: this.previousEnd, label, children };
    }
    operation(operator, start, operands) {
        return { kind: "operation", source: this.source, start, end: this.previousEnd, operator, operands };
    }
    array(start, items, type) {
        return { kind: "array", source: this.source, start, end: this.previousEnd, items, type };
    }
    member(start, object, property) {
        return { kind: "member", source: this.source, start, end: this.previousEnd, object, property };
    }
    scalar(start, value) {
        return { kind: "scalar", source: this.source, start, end: this.previousEnd, value };
    }
    spread(start, argument) {
        return { kind: "spread", source: this.source, start, end: this.previousEnd, argument };
    }
    element(collection) {
        return { kind: "element", source: this.source, start: collection.start, end: collection.end, collection };
    }
    declare(name, at, initial) {
        this.scope.bindings.set(name, { source: this.source, start: at.start, end: at.end, initial, assignments: [] });
    }
    /** Makes an assignment, and files it under the name that it changes once all names are declared. */
    write(target, operator, value) {
        const { source, previousEnd } = this;
        const assign = { kind: "assign", source, start: target.start, end: previousEnd, operator, target, value };
        let root = target;
        while (root.kind === "member")
            root = root.object;
        if (root.kind === "name")
            this.writes.push({ name: root.name, scope: root.scope, assign });
        return assign;
    }
    /** Ends the parse of the top level, or of a body that was skipped. */
    settle() {
        const { writes, urgentBodies } = this;
        this.writes = [];
        this.urgentBodies = [];
        for (const { name, scope, assign } of writes)
            (0,_model_program__WEBPACK_IMPORTED_MODULE_1__/* .lookUp */ .T)(scope, name)?.assignments.push(assign);
        for (const body of urgentBodies)
            body();
    }
    /**
     * A function's body. `skip` moves past it and returns where it ends. `parse` must find its own way back to the
     * start, and runs in a new scope under `parent`.
     */
    functionBody(parent, skip, parse) {
        const { depth, start } = this;
        const level = this.functionLevel + 1;
        const run = () => {
            const { scope, returns, functionLevel } = this;
            const body = { scope: (this.scope = (0,_model_program__WEBPACK_IMPORTED_MODULE_1__/* .newScope */ .f)(parent)), returns: (this.returns = []) };
            this.functionLevel = level;
            parse();
            this.scope = scope;
            this.returns = returns;
            this.functionLevel = functionLevel;
            return body;
        };
        let body = level > MAX_SKIPPED_LEVELS ? run() : undefined;
        const end = body ? start : skip();
        const onFirstUse = () => {
            if (body)
                return body;
            this.depth = this.deepest = depth;
            try {
                body = run();
            }
            catch (error) {
                this.report(problemOf(error));
                const unread = { kind: "opaque", source: this.source, start, end, label: "unparsed", children: [] };
                body = { scope: (0,_model_program__WEBPACK_IMPORTED_MODULE_1__/* .newScope */ .f)(parent), returns: [unread] };
            }
            this.settle();
            return body;
        };
        if (!body && this.writesOutward({ start, end }))
            this.urgentBodies.push(onFirstUse);
        return onFirstUse;
    }
}
function problemOf(error) {
    if (error instanceof _fault__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .v)
        return { code: error.code, message: error.message, offset: error.offset };
    // A body may be asked for from deep in a walk, with little stack left.
    if (error instanceof RangeError)
        return { code: "limit", message: "it nests too deeply" };
    throw error;
}


/***/ }),

/***/ 6612:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readPython: () => (/* binding */ readPython)
});

// EXTERNAL MODULE: ./.build/src/formats/lexing/document.js
var lexing_document = __webpack_require__(6171);
// EXTERNAL MODULE: ./.build/src/formats/lexing/characters.js
var characters = __webpack_require__(2913);
// EXTERNAL MODULE: ./.build/src/formats/lexing/fault.js
var fault = __webpack_require__(6069);
;// CONCATENATED MODULE: ./.build/src/formats/python/scan.js


const { /* APOSTROPHE */ "CW": APOSTROPHE, /* BACKSLASH */ "r_": BACKSLASH, /* CLOSE_BRACE */ "rc": CLOSE_BRACE, /* CLOSE_BRACKET */ "wt": CLOSE_BRACKET, /* CLOSE_PAREN */ "yu": CLOSE_PAREN, /* COLON */ "oH": COLON, CR, /* DELETE */ "SJ": DELETE, /* FORM_FEED */ "o1": FORM_FEED } = characters;
const { /* HASH */ "v9": HASH, LF, /* OPEN_BRACE */ "Hv": OPEN_BRACE, /* OPEN_BRACKET */ "WL": OPEN_BRACKET, /* OPEN_PAREN */ "UW": OPEN_PAREN, /* QUOTE */ "jA": QUOTE, /* SPACE */ "t6": SPACE, /* TAB */ "wn": TAB } = characters;
/** CPython's own limit. */
const MAX_NESTED_FIELDS = 150;
const REST_OF_LINE = /[^\r\n]*/y;
const NO_INDENT = -1;
function isStringPrefix(name) {
    return name.length <= 2 && /^(?:u|r?[bft]?|[bft]r)$/i.test(name);
}
function quotingAt(text, at, prefix) {
    const mark = text.charAt(at);
    const quote = text[at + 1] === mark && text[at + 2] === mark ? mark.repeat(3) : mark;
    if (prefix === "")
        return { quote, raw: false, bytes: false, formatted: false };
    return { quote, raw: /r/i.test(prefix), bytes: /b/i.test(prefix), formatted: /[ft]/i.test(prefix) };
}
class Scanner {
    constructor(text, oddNames) {
        this.text = text;
        this.oddNames = oddNames;
        /** The indentation of the line that `nextLine` last found, or -1 at the end of the file. */
        this.indent = 0;
        this.fields = 0;
    }
    endOfComment(at) {
        return characters/* endOfMatch */.AF(REST_OF_LINE, this.text, at);
    }
    /** From the start of a line, the next token: blank lines and comments are passed over. */
    nextLine(from) {
        const { text } = this;
        let column = 0;
        let continuedAt = 0;
        for (let at = from; at < text.length; at++) {
            const code = text.charCodeAt(at);
            if (code === SPACE)
                column++;
            else if (code === LF || code === CR)
                column = continuedAt = 0;
            else if (code === HASH)
                at = this.endOfComment(at) - 1;
            else if (code === TAB)
                column += 8 - (column % 8);
            else if (code === FORM_FEED)
                column = 0;
            else if (code === BACKSLASH && isLineEnd(text.charCodeAt(at + 1))) {
                continuedAt ||= column;
                at = endOfEscape(text, at) - 1;
            }
            else {
                this.indent = continuedAt || column;
                return at;
            }
        }
        this.indent = NO_INDENT;
        return text.length;
    }
    /** The line break before the next statement that is indented by `indent` or less. */
    endOfBlock(from, indent) {
        return this.endOfCode(from, indent, false);
    }
    /** Just past the closing quote. `from` is just past the opening one. */
    endOfString(from, quoting) {
        if (!quoting.formatted)
            return this.endOfPlainString(from, quoting.quote);
        let at = this.endOfLiteralPart(from, quoting, false);
        while (this.text.charCodeAt(at) === OPEN_BRACE) {
            at = this.endOfLiteralPart(this.endOfField(at, quoting), quoting, false);
        }
        return at + quoting.quote.length;
    }
    /** In an f-string, the next field or the closing quote. In a format specification, the next brace. */
    endOfLiteralPart(from, { quote, raw }, inSpecification) {
        const { text } = this;
        const mark = quote.charCodeAt(0);
        for (let at = from; at < text.length; at++) {
            const code = text.charCodeAt(at);
            if (code === OPEN_BRACE || code === CLOSE_BRACE) {
                if (inSpecification)
                    return at;
                if (text.charCodeAt(at + 1) === code)
                    at++;
                else if (code === OPEN_BRACE)
                    return at;
                else
                    throw new fault/* Fault */.v('an f-string has a single "}"', at);
            }
            else if (code === BACKSLASH) {
                if (!raw && text.startsWith("N{", at + 1))
                    at = Math.max(characters/* endOfMatch */.AF(/[\w -]*\}/y, text, at + 3) - 1, at);
                else if (text[at + 1] !== "{" && text[at + 1] !== "}")
                    at = endOfEscape(text, at) - 1;
            }
            else if (code === mark && text.startsWith(quote, at)) {
                if (inSpecification)
                    break;
                return at;
            }
            else if (isLineEnd(code) && quote.length === 1 && !inSpecification)
                break;
        }
        throw unclosed(from);
    }
    endOfField(open, quoting) {
        if (++this.fields > MAX_NESTED_FIELDS)
            throw new fault/* Fault */.v("f-strings nest too deeply", open, "limit");
        try {
            let at = this.endOfCode(open + 1, NO_INDENT, true);
            if (this.text.charCodeAt(at) === COLON)
                at = this.endOfLiteralPart(at + 1, quoting, true);
            while (this.text.charCodeAt(at) === OPEN_BRACE) {
                at = this.endOfLiteralPart(this.endOfField(at, quoting), quoting, true);
            }
            return at + 1;
        }
        finally {
            this.fields--;
        }
    }
    endOfPlainString(from, quote) {
        const { text } = this;
        if (quote.length === 3) {
            for (let at = text.indexOf(quote, from); at >= 0; at = text.indexOf(quote, at + 1)) {
                let before = at;
                while (text.charCodeAt(before - 1) === BACKSLASH)
                    before--;
                if ((at - before) % 2 === 0)
                    return at + 3;
            }
            throw unclosed(from);
        }
        const mark = quote.charCodeAt(0);
        for (let at = from; at < text.length; at++) {
            const code = text.charCodeAt(at);
            if (code === mark)
                return at + 1;
            if (code === BACKSLASH)
                at = endOfEscape(text, at) - 1;
            else if (code === LF || code === CR)
                break;
        }
        throw unclosed(from);
    }
    endOfCode(from, indent, inField) {
        const { text, oddNames } = this;
        let brackets = 0;
        for (let at = from; at < text.length; at++) {
            const code = text.charCodeAt(at);
            if (code === SPACE || (code > CLOSE_BRACKET && code < OPEN_BRACE))
                continue;
            if (code === QUOTE || code === APOSTROPHE) {
                const quoting = quotingAt(text, at, prefixBefore(text, at));
                at = this.endOfString(at + quoting.quote.length, quoting) - 1;
            }
            else if (code === LF || code === CR) {
                if (brackets > 0 || inField)
                    continue;
                const next = this.nextLine(at);
                if (this.indent <= indent)
                    return at;
                at = next - 1;
            }
            else if (code === OPEN_PAREN || code === OPEN_BRACKET || code === OPEN_BRACE)
                brackets++;
            else if (code === CLOSE_PAREN || code === CLOSE_BRACKET || code === CLOSE_BRACE) {
                if (inField && brackets === 0 && code === CLOSE_BRACE)
                    return at;
                if (--brackets < 0)
                    throw new fault/* Fault */.v("a bracket closes nothing", at);
            }
            else if (code === COLON && inField && brackets === 0)
                return at;
            else if (code === HASH)
                at = this.endOfComment(at) - 1;
            else if (code === BACKSLASH && isLineEnd(text.charCodeAt(at + 1)))
                at = endOfEscape(text, at) - 1;
            else if (code >= DELETE && oddNames) {
                const name = characters/* nameAround */.dv(text, at);
                oddNames.push(name);
                at = name.end - 1;
            }
        }
        if (brackets > 0 || inField)
            throw new fault/* Fault */.v("a bracket is never closed", from);
        return text.length;
    }
}
function isLineEnd(code) {
    return code === LF || code === CR;
}
/** Past a backslash and the character, or the CRLF, that follows it. */
function endOfEscape(text, at) {
    return text.charCodeAt(at + 1) === CR && text.charCodeAt(at + 2) === LF ? at + 3 : at + 2;
}
function prefixBefore(text, quoteAt) {
    let start = quoteAt;
    while (start > quoteAt - 3 && characters/* isNamePart */.L8(text.charCodeAt(start - 1)))
        start--;
    if (start === quoteAt)
        return "";
    const name = text.slice(start, quoteAt);
    return isStringPrefix(name) ? name : "";
}
function unclosed(offset) {
    return new fault/* Fault */.v("a string is never closed", offset);
}

// EXTERNAL MODULE: ./.build/src/model/program.js
var program = __webpack_require__(2512);
// EXTERNAL MODULE: ./.build/src/model/source.js
var source = __webpack_require__(9039);
// EXTERNAL MODULE: ./.build/src/model/text.js
var model_text = __webpack_require__(6465);
// EXTERNAL MODULE: ./.build/src/formats/lexing/parser.js
var parser = __webpack_require__(6690);
;// CONCATENATED MODULE: ./.build/src/formats/python/lexer.js





const { /* APOSTROPHE */ "CW": lexer_APOSTROPHE, /* BACKSLASH */ "r_": lexer_BACKSLASH, /* DOT */ "y0": DOT, /* FORM_FEED */ "o1": lexer_FORM_FEED, /* HASH */ "v9": lexer_HASH, /* QUOTE */ "jA": lexer_QUOTE, /* SPACE */ "t6": lexer_SPACE, /* TAB */ "wn": lexer_TAB, /* endOfMatch */ "AF": endOfMatch, /* endOfName */ "IL": endOfName, /* isDigit */ "yp": isDigit, /* isNamePart */ "L8": isNamePart } = characters;
const NUMERAL = /0x[\da-f_]+|0[ob][\d_]+|[\d_]*\.?[\d_]*(?:e[+-]?\d[\d_]*)?j?/iy;
const OPERATOR = /\.\.\.|->|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=!:])=?|[.;~]/y;
/** Tokens on demand. There are none for indentation: `indent` is that of the current logical line. */
class Lexer extends parser/* Parser */.iX {
    constructor() {
        super(...arguments);
        this.scanner = new Scanner(this.text);
        this.indent = 0;
        this.brackets = 0;
        /** Of the current token, if it is a string. */
        this.quoting = quotingAt("", 0, "");
        this.contentStart = 0;
    }
    /** Goes on from another place, as if the token `after` ended there. */
    seek(offset, brackets, after = ":") {
        this.end = offset;
        this.brackets = brackets;
        this.token = after;
        this.next();
    }
    next() {
        const { text } = this;
        let at = this.end;
        if (this.token === parser/* NEWLINE */.Xy) {
            at = this.scanner.nextLine(at);
            this.indent = this.scanner.indent;
        }
        else {
            this.previousEnd = at;
            at = this.afterBlanks(at);
        }
        this.start = at;
        this.isName = false;
        if (at >= text.length)
            return this.take(this.token === parser/* NEWLINE */.Xy || this.token === parser/* END */.Kp ? parser/* END */.Kp : parser/* NEWLINE */.Xy, text.length);
        const code = text.charCodeAt(at);
        if (isDigit(code) || (code === DOT && isDigit(text.charCodeAt(at + 1)))) {
            this.take(parser/* NUMBER */.uk, endOfMatch(NUMERAL, text, at));
        }
        else if (isNamePart(code))
            this.takeWord(at);
        else if (code === lexer_QUOTE || code === lexer_APOSTROPHE)
            this.takeString(at, "");
        else if (isLineEnd(code))
            this.take(parser/* NEWLINE */.Xy, at + 1);
        else
            this.takeOperator(at);
    }
    /** Python reads identifiers in NFKC, so a fullwidth letter can spell `description`. */
    identifier() {
        if (!this.isName)
            throw this.expected("a name");
        const { source, start, end } = this;
        const name = this.word();
        const text = name === this.token ? (0,model_text/* literalText */.bK)(source, start, end) : (0,model_text/* impliedText */.oH)({ source, start, end }, name);
        this.count();
        this.next();
        return text;
    }
    word() {
        return /[^\0-~]/.test(this.token) ? this.token.normalize("NFKC") : this.token;
    }
    number() {
        const { start } = this;
        const spelling = this.text.slice(start, this.end).replaceAll("_", "");
        const value = Number(spelling);
        this.next();
        return Number.isFinite(value) ? this.scalar(start, value) : this.opaque(spelling, start);
    }
    afterBlanks(from) {
        const { text } = this;
        let at = from;
        while (at < text.length) {
            const code = text.charCodeAt(at);
            if (code === lexer_SPACE || code === lexer_TAB || code === lexer_FORM_FEED || (this.brackets > 0 && isLineEnd(code)))
                at++;
            else if (code === lexer_HASH)
                at = this.scanner.endOfComment(at);
            else if (code === lexer_BACKSLASH && isLineEnd(text.charCodeAt(at + 1)))
                at = endOfEscape(text, at);
            else
                break;
        }
        return at;
    }
    take(token, end) {
        this.token = token;
        this.end = end;
    }
    takeWord(at) {
        const end = endOfName(this.text, at);
        const word = this.text.slice(at, end);
        const after = this.text.charCodeAt(end);
        if ((after === lexer_QUOTE || after === lexer_APOSTROPHE) && isStringPrefix(word))
            return this.takeString(end, word);
        this.take(word, end);
        this.isName = true;
    }
    takeString(quoteAt, prefix) {
        this.quoting = quotingAt(this.text, quoteAt, prefix);
        this.contentStart = quoteAt + this.quoting.quote.length;
        this.take(parser/* STRING */.An, this.scanner.endOfString(this.contentStart, this.quoting));
    }
    takeOperator(at) {
        const mark = this.text.charAt(at);
        if (mark === "(" || mark === "[" || mark === "{")
            this.brackets++;
        else if (mark === ")" || mark === "]" || mark === "}")
            this.brackets--;
        else if (mark !== ",") {
            const end = endOfMatch(OPERATOR, this.text, at);
            if (end === at)
                throw new fault/* Fault */.v("Python allows no such character here", at);
            return this.take(this.text.slice(at, end), end);
        }
        this.take(mark, at + 1);
    }
}

// EXTERNAL MODULE: ./.build/src/unicode/names.js
var names = __webpack_require__(7546);
// EXTERNAL MODULE: ./.build/src/formats/lexing/escapes.js
var escapes = __webpack_require__(8433);
;// CONCATENATED MODULE: ./.build/src/formats/python/strings.js






const NAMED = /\\N\{[\w -]+\}/y;
/** Adjacent segments as one text. Bytes are read as UTF-8, which is how they would reach a model. */
function decodeSegments(source, segments) {
    const first = segments[0];
    if (segments.length === 1) {
        const text = (0,model_text/* literalText */.bK)(source, first.start, first.end);
        if (!(first.quoting.formatted ? /[\\\r{}]/ : /[\\\r]/).test(text.value))
            return text;
    }
    return (0,model_text/* decodeText */.g7)({ source, start: first.start, end: segments.at(-1).end }, (out) => {
        for (const segment of segments)
            spell(source.text, segment, out);
    });
}
function spell(text, { start, end, quoting }, out) {
    let from = start;
    for (let at = start; at < end;) {
        const code = text.charCodeAt(at);
        const isEscape = code === characters/* BACKSLASH */.r_ && !quoting.raw;
        const isBrace = quoting.formatted && (code === characters/* OPEN_BRACE */.Hv || code === characters/* CLOSE_BRACE */.rc);
        if (!isEscape && !isBrace && code !== characters.CR) {
            at++;
            continue;
        }
        if (at > from)
            out.literal(from, at);
        if (isEscape)
            at = spellEscape(text, at, quoting.bytes, out);
        else if (isBrace)
            out.escape(text.charAt(at), at, (at += 2));
        else if (text.charCodeAt(++at) !== characters.LF)
            out.implied("\n", at - 1, at);
        from = at;
    }
    if (end > from)
        out.literal(from, end);
}
function spellEscape(text, at, bytes, out) {
    if (isLineEnd(text.charCodeAt(at + 1)))
        return endOfEscape(text, at);
    const letter = text.charAt(at + 1);
    const short = (0,escapes/* shortEscape */.Iy)(letter);
    if (short) {
        out.escape(short, at, at + 2);
        return at + 2;
    }
    const byte = byteEscape(text, at);
    if (byte && bytes) {
        return (0,escapes/* spellBytes */.Gy)(at, { ...byte, code: byte.code & 0xff }, (offset) => byteEscape(text, offset), out);
    }
    const escape = bytes ? undefined : (byte ?? characterEscape(text, at));
    // An escape that is not known stays as it is spelled. The braces of a name are no field of an f-string.
    const end = escape?.end ?? (letter === "N" && !bytes ? (0,characters/* endOfMatch */.AF)(NAMED, text, at) : at + 1);
    if (escape)
        out.escape(String.fromCodePoint(escape.code), at, end);
    else
        out.literal(at, end);
    return end;
}
function byteEscape(text, at) {
    if (text.startsWith("\\x", at))
        return (0,escapes/* hexEscape */.Pf)(text, at);
    const end = (0,characters/* endOfMatch */.AF)(/\\[0-7]{1,3}/y, text, at);
    return end > at ? { code: parseInt(text.slice(at + 1, end), 8), end } : undefined;
}
function characterEscape(text, at) {
    const letter = text[at + 1];
    if (letter === "u" || letter === "U")
        return (0,escapes/* hexEscape */.Pf)(text, at);
    if (letter !== "N")
        return undefined;
    const end = (0,characters/* endOfMatch */.AF)(NAMED, text, at);
    if (end === at)
        throw new fault/* Fault */.v("an escape names no character", at);
    const code = (0,names/* pointNamed */.U)(text.slice(at + 3, end - 1));
    return code === undefined ? undefined : { code, end };
}

;// CONCATENATED MODULE: ./.build/src/formats/python/literals.js





class LiteralParser extends Lexer {
    /** A Text, or a template if any of the literals is formatted. */
    strings() {
        const { source, start } = this;
        const parts = [];
        let formatted = false;
        do {
            const { quoting, contentStart, end, brackets } = this;
            this.count();
            if (quoting.formatted)
                this.formattedParts(contentStart, quoting, false, parts);
            else
                parts.push({ start: contentStart, end: end - quoting.quote.length, quoting });
            formatted ||= quoting.formatted;
            this.seek(end, brackets);
        } while (this.token === parser/* STRING */.An);
        return formatted ? this.template(start, this.previousEnd, parts) : decodeSegments(source, parts);
    }
    template(start, end, mixed) {
        const parts = [];
        let run = [];
        const endRun = () => {
            if (run.length > 0)
                parts.push(decodeSegments(this.source, run));
            run = [];
        };
        for (const part of mixed) {
            if ("kind" in part) {
                endRun();
                parts.push(part);
            }
            else if (part.end > part.start)
                run.push(part);
        }
        endRun();
        return { kind: "template", source: this.source, start, end, parts };
    }
    /** Returns the offset of the closing quote, or of the brace that ends a format specification. */
    formattedParts(from, quoting, inField, parts) {
        for (let start = from;;) {
            const end = this.scanner.endOfLiteralPart(start, quoting, inField);
            parts.push({ start, end, quoting });
            if (this.text[end] !== "{")
                return end;
            start = this.field(end, quoting, parts);
        }
    }
    /** Reads `{value=!conversion:specification}`, and returns where it ends. */
    field(open, quoting, parts) {
        const { source } = this;
        const outer = this.enter();
        this.seek(open + 1, 1);
        let value = this.expressionList();
        const echoes = this.eat("=");
        if (echoes)
            parts.push((0,model_text/* literalText */.bK)(source, open + 1, this.start));
        const conversion = this.eat("!") ? this.identifier().value : echoes && this.sees("}") ? "r" : "s";
        const builtIn = (name, end, ...values) => ({
            kind: "call",
            source,
            start: open,
            end,
            callee: { kind: "name", source, start: open, end, name, scope: this.top },
            arguments: values.map((value) => ({ value })),
        });
        let close = this.start;
        if (conversion !== "s")
            value = builtIn(conversion === "a" ? "ascii" : "repr", close, value);
        if (this.text[close] === ":") {
            const start = close + 1;
            const specification = [];
            close = this.formattedParts(start, quoting, true, specification);
            value =
                this.text.slice(start, close) === "c"
                    ? builtIn("chr", close + 1, value)
                    : builtIn("format", close + 1, value, this.template(start, close, specification));
        }
        if (this.text[close] !== "}")
            throw new fault/* Fault */.v('expected "}"', close);
        parts.push(value);
        this.leave(outer);
        return close + 1;
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/python/expressions.js
// Operators, calls, subscripts and names.




const NOT = 3;
const COMPARISON = 4;
const BITWISE_OR = 5;
const UNARY = 11;
const POWER = 12;
const PRECEDENCE = new Map(["or", "and", "", "< > <= >= == != in not is", "|", "^", "&", "<< >>", "+ -", "* / // % @", "", "**"].flatMap((operators, index) => (operators === "" ? [] : operators.split(" ").map((operator) => [operator, index + 1]))));
const RESERVED = new Set(("and as assert async break class continue def del elif else except finally for from global if import in is " +
    "nonlocal not or pass raise return try while with").split(" "));
const LIST_ENDS = new Set([parser/* NEWLINE */.Xy, parser/* END */.Kp, ")", "]", "}", "=", ":", ";", "in", "!", ":="]);
class ExpressionParser extends LiteralParser {
    constructor() {
        super(...arguments);
        /** What the current statement has put in a scope, so that a comprehension can claim its element afterwards. */
        this.scoped = [];
    }
    /** One expression, or several with commas as a tuple. */
    expressionList(item = () => this.starred()) {
        const { start } = this;
        const first = item();
        if (this.token !== ",")
            return first;
        const items = [first];
        while (this.eat(",") && !this.endsList())
            items.push(item());
        return this.array(start, items);
    }
    endsList() {
        return LIST_ENDS.has(this.token);
    }
    /** The names after `for`, which must stop short of the operator `in`. */
    targets() {
        return this.expressionList((start = this.start) => this.eat("*") ? this.spread(start, this.binary(BITWISE_OR)) : this.binary(BITWISE_OR));
    }
    starred() {
        const { start } = this;
        return this.eat("*") ? this.spread(start, this.expression()) : this.expression();
    }
    /** An expression where `name := value` is allowed. */
    named() {
        const target = this.starred();
        if (!this.eat(":="))
            return target;
        const value = this.expression();
        this.bind(target, value);
        return value;
    }
    expression() {
        if (this.token === "lambda")
            return this.lambda();
        const { source, start } = this;
        const outer = this.enter();
        let result = this.operations(1);
        if (this.eat("if")) {
            this.sink();
            const test = this.binary(1);
            this.expect("else");
            const arms = [result, this.expression()];
            result = { kind: "choice", source, start, end: this.previousEnd, test, arms };
        }
        this.leave(outer);
        return result;
    }
    /** The operators that bind at least as tightly as `lowest`. */
    binary(lowest) {
        const outer = this.enter();
        const result = this.operations(lowest);
        this.leave(outer);
        return result;
    }
    operations(lowest) {
        const { start } = this;
        let left = this.unary();
        let operands = [];
        let previous = "";
        for (let level; (level = PRECEDENCE.get(this.token) ?? 0) >= lowest;) {
            const operator = this.operator(level);
            if (operator !== previous) {
                this.sink();
                operands = [left];
            }
            operands.push(this.binary(level === POWER ? UNARY : level + 1));
            left = this.operation(operator, start, operands);
            previous = operator;
        }
        return left;
    }
    operator(level) {
        const { token } = this;
        this.next();
        if (level < NOT)
            return token === "or" ? "||" : "&&";
        if (level !== COMPARISON)
            return token;
        if (token === "is")
            return this.eat("not") ? "!==" : "===";
        if (token === "not")
            this.expect("in");
        return token === "not" ? "not in" : token;
    }
    unary() {
        const { token, start } = this;
        if (token !== "not" && token !== "-" && token !== "+" && token !== "~" && token !== "await")
            return this.postfix();
        this.next();
        const operand = this.binary(token === "not" ? NOT : UNARY);
        return token === "await" ? operand : this.operation(token === "not" ? "!" : token, start, [operand]);
    }
    postfix() {
        const { source, start } = this;
        let result = this.atom();
        for (let { token } = this; token === "." || token === "(" || token === "["; { token } = this) {
            this.sink();
            this.next();
            if (token === ".")
                result = this.member(start, result, this.identifier());
            else if (token === "(") {
                const list = this.argumentList();
                result = { kind: "call", source, start, end: this.previousEnd, callee: result, arguments: list };
            }
            else {
                const index = this.subscript();
                this.expect("]");
                result = this.member(start, result, index);
            }
        }
        return result;
    }
    subscript() {
        const { start } = this;
        const items = [this.slice()];
        if (!this.sees(","))
            return items[0];
        while (this.eat(",") && !this.sees("]"))
            items.push(this.slice());
        return this.array(start, items);
    }
    slice() {
        const { start } = this;
        const bound = () => this.sees(":") || this.sees(",") || this.sees("]") ? this.scalar(this.previousEnd, null) : this.named();
        const bounds = [this.sees(":") ? bound() : this.named()];
        while (bounds.length < 3 && this.eat(":"))
            bounds.push(bound());
        return bounds.length === 1 ? bounds[0] : this.opaque("slice", start, bounds);
    }
    /** From just inside the parenthesis. */
    argumentList() {
        const { source } = this;
        const list = [];
        while (this.token !== ")") {
            const { start, end, token } = this;
            const mark = this.scoped.length;
            if (this.eat("**"))
                list.push({ keyword: (0,model_text/* literalText */.bK)(source, start, end), value: this.expression() });
            else {
                const value = this.named();
                if (value.kind === "name" && this.eat("=")) {
                    const keyword = value.name === token ? (0,model_text/* literalText */.bK)(source, start, end) : (0,model_text/* impliedText */.oH)(value, value.name);
                    list.push({ keyword, value: this.expression() });
                }
                else
                    list.push({ value: this.comprehension(start, mark, value) });
            }
            if (!this.eat(","))
                break;
        }
        this.expect(")");
        return list;
    }
    atom() {
        const { token, start } = this;
        if (token === parser/* STRING */.An)
            return this.strings();
        if (token === parser/* NUMBER */.uk)
            return this.number();
        if (token === "(" || token === "[" || token === "{")
            return this.display();
        if (this.eat("..."))
            return this.opaque("...", start);
        if (!this.isName || RESERVED.has(token))
            throw this.expected("an expression");
        const name = this.word();
        this.next();
        if (token === "None")
            return this.scalar(start, null);
        if (token === "True" || token === "False")
            return this.scalar(start, token === "True");
        if (token !== "yield")
            return this.name(name, start, this.previousEnd);
        this.eat("from");
        return this.opaque("yield", start, this.endsList() ? [] : [this.expressionList()]);
    }
    name(name, start, end) {
        const result = { kind: "name", source: this.source, start, end, name, scope: this.scope };
        this.scoped.push(result);
        return result;
    }
    lambda() {
        const { source, start, scope: parent } = this;
        const outer = this.enter();
        this.next();
        const parameters = this.parameters(":");
        const scope = (this.scope = (0,program/* newScope */.f)(parent));
        this.scoped.push(scope);
        this.declareParameters(parameters);
        const body = { scope, returns: [this.expression()] };
        scope.statements.push(...body.returns);
        this.scope = parent;
        this.leave(outer);
        return { kind: "function", source, start, end: this.previousEnd, parameters, decorators: [], body: () => body };
    }
    declareParameters(parameters) {
        for (const { name } of parameters)
            if (name.value !== "return")
                this.declare(name.value.replace("**", ""), name);
    }
    /** Up to and with `closer`. The name of `**kwargs` keeps its stars, since no one argument fills it. */
    parameters(closer) {
        const { source } = this;
        const slots = [];
        while (this.token !== closer) {
            const { start, token } = this;
            const marked = this.eat("*") || this.eat("**") || this.eat("/");
            if (!marked || this.isName) {
                const bare = this.identifier();
                const name = token === "**" ? (0,model_text/* impliedText */.oH)(bare, token + bare.value) : bare;
                const type = closer === ")" && this.eat(":") ? this.starred() : undefined;
                const value = this.eat("=") ? this.expression() : undefined;
                slots.push({ source, start, end: this.previousEnd, name, value, type, isRest: token === "*" });
            }
            if (!this.eat(","))
                break;
        }
        this.expect(closer);
        return slots;
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/python/displays.js
// Tuples, lists, sets, dicts and comprehensions, and the patterns of names that take them apart.


class DisplayParser extends ExpressionParser {
    constructor() {
        super(...arguments);
        /** For each scope, the names that `global` or `nonlocal` leave to an outer one. */
        this.borrowed = new Map();
    }
    display() {
        const { source, start, token } = this;
        const closer = token === "(" ? ")" : token === "[" ? "]" : "}";
        const mark = this.scoped.length;
        const items = [];
        const properties = [];
        let hasComma = false;
        let generated;
        this.next();
        while (this.token !== closer) {
            const itemStart = this.start;
            let item;
            if (closer === "}" && this.eat("**")) {
                item = this.spread(itemStart, this.expression());
                properties.push({ value: item });
            }
            else {
                item = this.named();
                if (closer === "}" && this.eat(":")) {
                    const value = this.expression();
                    properties.push({ key: item, value });
                    if (this.startsClause())
                        item = this.array(itemStart, [item, value]);
                }
                else
                    items.push(item);
            }
            if (this.startsClause() && !hasComma)
                generated = this.comprehension(start, mark, item);
            // Only `with (a as b, c as d):` has this.
            else if (closer === ")" && this.eat("as"))
                this.bind(this.expression(), item);
            if (generated || !this.eat(","))
                break;
            hasComma = true;
        }
        if (properties.length > 0 && items.length > 0)
            throw this.expected('":" after each key');
        this.expect(closer);
        if (generated)
            return generated;
        if (closer === "}" && items.length === 0)
            return { kind: "object", source, start, end: this.previousEnd, properties };
        return closer === ")" && items.length === 1 && !hasComma ? items[0] : this.array(start, items);
    }
    startsClause() {
        return this.token === "for" || this.token === "async";
    }
    /** Its children are the element, then each collection and condition. */
    comprehension(start, mark, element) {
        if (!this.startsClause())
            return element;
        const parent = this.scope;
        const scope = (0,program/* newScope */.f)(parent);
        for (const user of this.scoped.splice(mark)) {
            if ("scope" in user)
                user.scope = user.scope === parent ? scope : user.scope;
            else if (user.parent === parent)
                user.parent = scope;
        }
        this.scoped.push(scope);
        this.sink();
        const children = [element];
        while (this.startsClause()) {
            this.eat("async");
            this.expect("for");
            const isFirst = children.length === 1;
            this.scope = scope;
            const targets = this.targets();
            this.expect("in");
            // The first collection is evaluated outside, as in `[x for x in x]`.
            this.scope = isFirst ? parent : scope;
            const collection = this.binary(1);
            this.scope = scope;
            this.bind(targets, this.element(collection));
            children.push(collection);
            while (this.eat("if"))
                children.push(this.binary(1));
        }
        this.scope = parent;
        return this.opaque("comprehension", start, children);
    }
    bind(target, value) {
        if (target.kind === "array") {
            const isParallel = value.kind === "array" &&
                value.items.length === target.items.length &&
                !value.items.some(({ kind }) => kind === "spread");
            const { source, start, end } = value;
            target.items.forEach((item, index) => {
                const property = { kind: "scalar", source, start, end, value: index };
                const part = isParallel ? value.items[index] : undefined;
                this.bind(item, part ?? { kind: "member", source, start, end, object: value, property });
            });
        }
        else if (target.kind === "spread")
            this.bind(target.argument, this.opaque("rest", target.start));
        else if (target.kind === "name" && this.isFree(target.name))
            this.declare(target.name, target, value);
        else
            this.write(target, "=", value);
    }
    isFree(name) {
        return !this.scope.bindings.has(name) && !this.borrowed.get(this.scope)?.has(name);
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/python/simple-statements.js



class SimpleStatementParser extends DisplayParser {
    constructor() {
        super(...arguments);
        this.classes = new Map();
    }
    get classBody() {
        return this.classes.get(this.scope);
    }
    openClass(body) {
        this.classes.set(body.scope, body);
        this.scope = body.scope;
    }
    /** A class has only members, so whatever else its body holds is listed outside it. */
    emit(expression) {
        (this.classBody?.outside ?? this.scope).statements.push(expression);
    }
    /** Binds a name, and lists the value as a member or a statement. */
    define(name, value, type) {
        if (value)
            this.bind(this.name(name.value, name.start, name.end), value);
        const members = this.classBody?.members;
        if (members) {
            this.lastField = { source: this.source, start: name.start, end: this.previousEnd, name, value, type };
            members.push(this.lastField);
        }
        else {
            if (type)
                this.emit(type);
            if (value)
                this.emit(value);
        }
    }
    simpleStatements() {
        do
            this.simpleStatement();
        while (this.eat(";") && !this.sees(parser/* NEWLINE */.Xy));
        this.expect(parser/* NEWLINE */.Xy);
    }
    simpleStatement() {
        const field = this.lastField;
        this.lastField = undefined;
        switch (this.token) {
            case "pass":
            case "break":
            case "continue":
                return this.next();
            case "import":
                return this.importModules();
            case "from":
                return this.importNames();
            case "global":
            case "nonlocal":
                return this.borrowNames();
            case "return":
            case "raise":
            case "assert":
            case "del":
                return this.keywordStatement();
            default:
                return this.expressionStatement(field);
        }
    }
    keywordStatement() {
        const { token } = this;
        this.next();
        if (this.endsList())
            return;
        const value = this.expressionList();
        this.emit(value);
        if (token === "return")
            this.returns.push(value);
        if (token === "raise" && this.eat("from"))
            this.emit(this.expression());
    }
    borrowNames() {
        const names = this.borrowed.get(this.scope) ?? new Set();
        if (this.scope !== this.top)
            this.borrowed.set(this.scope, names);
        this.next();
        do
            names.add(this.identifier().value);
        while (this.eat(","));
    }
    expressionStatement(field) {
        let first = this.expressionList();
        if (first.kind === "name" && first.name === "type" && this.isName) {
            const alias = this.identifier();
            this.typeParameters();
            first = this.name(alias.value, alias.start, alias.end);
        }
        const operator = this.token;
        if (operator === "=" || operator === ":")
            return this.assignment(first);
        if (operator.length > 1 && operator.endsWith("=")) {
            this.next();
            return this.emit(this.write(first, operator, this.expressionList()));
        }
        const members = this.classBody?.members;
        if (first.kind === "text" && field && members?.at(-1) === field) {
            members[members.length - 1] = { ...field, note: first };
        }
        else
            this.emit(first);
        this.noteMutation(first);
    }
    assignment(first) {
        const type = this.eat(":") ? this.expression() : undefined;
        const targets = [first];
        while (this.eat("="))
            targets.push(this.expressionList());
        const value = targets.length > 1 ? targets.pop() : undefined;
        for (const target of targets.slice(1))
            this.bind(target, value);
        if (first.kind === "name")
            return this.define((0,model_text/* impliedText */.oH)(first, first.name), value, type);
        if (type)
            this.emit(type);
        if (value && first.kind === "member")
            return this.emit(this.write(first, "=", value));
        if (value)
            this.bind(first, value);
        this.emit(value ?? first);
    }
    /** `lines.append(text)` changes `lines` as `lines += [text]` does. */
    noteMutation(call) {
        if (call.kind !== "call" || call.callee.kind !== "member" || call.callee.property.kind !== "text")
            return;
        const { object, property } = call.callee;
        const last = call.arguments.at(-1)?.value;
        if (!last)
            return;
        if (/^(?:append|insert|add)$/.test(property.value))
            this.write(object, "+=", this.array(last.start, [last]));
        else if (/^(?:extend|update)$/.test(property.value))
            this.write(object, "+=", last);
    }
    dottedName() {
        const parts = [this.identifier().value];
        while (this.eat("."))
            parts.push(this.identifier().value);
        return parts.join(".");
    }
    importModules() {
        this.next();
        do {
            const { start } = this;
            const module = this.dottedName();
            const [first = module] = module.split(".", 1);
            const alias = this.eat("as") ? this.identifier().value : undefined;
            if (alias || this.isFree(first))
                this.bindImport(alias ?? first, start, alias ? module : first);
        } while (this.eat(","));
    }
    importNames() {
        this.next();
        let module = "";
        for (; this.sees(".") || this.sees("..."); this.next())
            module += this.token;
        if (!this.sees("import"))
            module += this.dottedName();
        this.expect("import");
        if (this.eat("*"))
            return void this.starImports.push(module);
        const folder = module === "." ? "" : `/${module.replaceAll(".", "/")}`;
        const isOwnPackage = `/${this.source.path}`.endsWith(`${folder}/__init__.py`);
        const isBracketed = this.eat("(");
        do {
            const { start, value: name } = this.identifier();
            const local = this.eat("as") ? this.identifier().value : name;
            // A package that imports from itself can only mean one of its modules.
            if (isOwnPackage)
                this.bindImport(local, start, `.${name}`);
            else
                this.bindImport(local, start, module, name);
        } while (this.eat(",") && !this.sees(")"));
        if (isBracketed)
            this.expect(")");
    }
    bindImport(local, start, module, name) {
        const at = { start, end: this.previousEnd };
        this.bind(this.name(local, start, at.end), {
            kind: "import",
            source: this.source,
            start,
            end: at.end,
            module,
            name,
        });
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/python/statements.js
// The statements that have blocks. Only functions and classes open a scope.





class PythonParser extends SimpleStatementParser {
    parse() {
        this.seek(0, 0, parser/* NEWLINE */.Xy);
        while (this.indent === 0)
            this.statement();
        if (!this.sees(parser/* END */.Kp))
            throw this.expected("less indentation");
        this.settle();
        return { language: "python", source: this.source, scope: this.top, starImports: this.starImports };
    }
    writesOutward({ start, end }) {
        this.outwardWrites ??= Array.from(this.text.matchAll(/(?:global|nonlocal) \w+ ?[,;#\r\n]|(?:__doc__|description["']\]) ?\+?=[^=]/g), ({ index }) => index);
        return (this.outwardWrites[(0,source/* lastAtMost */.fk)(this.outwardWrites, end, (offset) => offset)] ?? -1) >= start;
    }
    statement() {
        const { indent, start } = this;
        this.scoped.length = 0;
        this.count();
        const decorators = [];
        while (this.eat("@")) {
            decorators.push(this.named());
            this.expect(parser/* NEWLINE */.Xy);
        }
        this.eat("async");
        if (this.eat("def"))
            return this.functionDefinition(indent, decorators);
        if (this.eat("class"))
            return this.classDefinition(start, indent, decorators);
        if (decorators.length > 0)
            throw this.expected("a function or a class");
        if (!this.header())
            return this.simpleStatements();
        this.expect(":");
        this.suite(indent);
    }
    /** Reads up to the colon of any other clause, if one starts here. Which clause may follow which is not checked. */
    header() {
        const { token } = this;
        if (this.eat("if") || this.eat("elif") || this.eat("while"))
            this.emit(this.named());
        else if (this.eat("for")) {
            const targets = this.targets();
            this.expect("in");
            const collection = this.expressionList();
            this.emit(collection);
            this.bind(targets, this.element(collection));
        }
        else if (this.eat("with") || this.eat("except")) {
            if (token === "except")
                this.eat("*");
            while (!this.sees(":")) {
                const value = this.expression();
                this.emit(value);
                if (this.eat("as"))
                    this.bind(this.expression(), token === "with" ? value : this.opaque("error", value.start));
                if (!this.eat(","))
                    break;
            }
        }
        else if (token === "match" && this.startsSoftClause()) {
            this.next();
            this.emit(this.expressionList(() => this.named()));
        }
        else if (token === "case" && this.startsSoftClause()) {
            this.passOver(() => this.brackets === 0 && (this.sees(":") || this.sees("if")));
            if (this.eat("if"))
                this.emit(this.named());
        }
        else
            return this.eat("else") || this.eat("try") || this.eat("finally");
        return true;
    }
    /** `match` and `case` are ordinary names, unless a colon follows before any `=`, and does not annotate them. */
    startsSoftClause() {
        const { start } = this;
        this.next();
        const isVariable = this.sees(":") || this.sees(".");
        const stops = [":", "=", ";", parser/* NEWLINE */.Xy, parser/* END */.Kp];
        while (!isVariable && !this.sees(parser/* END */.Kp) && (this.brackets > 0 || !stops.includes(this.token)))
            this.next();
        const isClause = !isVariable && this.sees(":");
        this.seek(start, 0);
        return isClause;
    }
    /** Patterns and type parameters define nothing, so only their strings are kept. */
    passOver(isDone) {
        while (!isDone()) {
            if (this.sees(parser/* END */.Kp) || this.sees(parser/* NEWLINE */.Xy))
                throw this.expected("a closing bracket");
            if (this.sees(parser/* STRING */.An))
                this.emit(this.strings());
            else
                this.next();
        }
    }
    typeParameters() {
        if (!this.sees("["))
            return;
        this.passOver(() => this.brackets === 0);
        this.expect("]");
    }
    /** What follows a colon. */
    suite(outerIndent) {
        if (!this.eat(parser/* NEWLINE */.Xy))
            return this.simpleStatements();
        const { indent } = this;
        if (indent <= outerIndent)
            throw this.expected("an indented block");
        const outer = this.enter();
        while (this.indent === indent)
            this.statement();
        if (this.indent > outerIndent)
            throw this.expected("the indentation of an enclosing block");
        this.leave(outer);
    }
    /** Looks past the colon for a docstring, and leaves the lexer wherever that ends. */
    docstring(outerIndent) {
        this.expect(":");
        if (this.eat(parser/* NEWLINE */.Xy) && this.indent <= outerIndent)
            throw this.expected("an indented block");
        let parentheses = 0;
        while (this.eat("("))
            parentheses++;
        if (!this.sees(parser/* STRING */.An) || this.quoting.bytes || this.quoting.formatted)
            return undefined;
        const text = this.strings();
        while (parentheses > 0 && this.eat(")"))
            parentheses--;
        return text.kind === "text" && parentheses === 0 && (this.sees(parser/* NEWLINE */.Xy) || this.sees(";")) ? text : undefined;
    }
    /** A function is located at its statements, past the docstring, since a search judges it by that slice alone. */
    functionDefinition(indent, decorators) {
        const { source, classBody } = this;
        const name = this.identifier();
        this.typeParameters();
        this.expect("(");
        const parameters = this.parameters(")");
        if (this.eat("->")) {
            // As in `__annotations__`, the result's type is listed last, under the name `return`.
            const type = this.expression();
            parameters.push({ source, start: type.start, end: type.end, name: (0,model_text/* impliedText */.oH)(type, "return"), type });
        }
        const bodyStart = this.end;
        const docstring = this.docstring(indent);
        const start = docstring ? this.start : bodyStart;
        const skip = () => {
            const end = this.scanner.endOfBlock(start, indent);
            this.seek(end, 0);
            this.next();
            return end;
        };
        this.start = start;
        const body = this.functionBody(classBody?.outside ?? this.scope, skip, () => {
            this.declareParameters(parameters);
            this.seek(bodyStart, 0);
            this.suite(indent);
        });
        const end = this.previousEnd;
        const literal = {
            kind: "function",
            source,
            start,
            end,
            name,
            parameters,
            decorators,
            docstring,
            body,
        };
        this.define(name, literal);
    }
    classDefinition(start, indent, decorators) {
        const { source, scope } = this;
        const name = this.identifier();
        this.typeParameters();
        const bases = [];
        for (const { keyword, value } of this.eat("(") ? this.argumentList() : []) {
            if (keyword)
                this.emit(value);
            else
                bases.push(value);
        }
        const bodyStart = this.end;
        const docstring = this.docstring(indent);
        const members = [];
        const outside = this.classBody?.outside ?? scope;
        this.openClass({ members, scope: (0,program/* newScope */.f)(outside), outside });
        this.seek(bodyStart, 0);
        this.suite(indent);
        this.scope = scope;
        this.define(name, {
            kind: "class",
            source,
            start,
            end: this.previousEnd,
            name,
            bases,
            decorators,
            docstring,
            members,
        });
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/python/read.deferred.js



function readPython(source) {
    return (0,lexing_document/* readProgram */.L)(source, {
        name: "Python",
        parse(_, report) {
            const problem = encodingProblem(source.text);
            if (problem)
                report(problem);
            return new PythonParser(source, report).parse();
        },
        findOddNames: (text, found) => new Scanner(text, found).endOfBlock(0, -1),
    });
}
/** Under `# coding: utf-7`, Python reads other characters, and even other code, than the file shows. */
function encodingProblem(text) {
    const declarations = text.split(/\r\n?|\n/, 2).filter((line) => line.trimStart().startsWith("#"));
    const name = /coding[:=][ \t]*([-\w.]+)/.exec(declarations.join("\n"))?.[1];
    if (name === undefined || /^utf[-_]?8|ascii$/i.test(name))
        return undefined;
    const message = "it declares an encoding other than UTF-8, so Python may read other characters in it";
    if (/^u7|utf.?7|escape|hz|2022|idna|puny/i.test(name))
        return { code: "limit", message };
    return /[^\0-~]/.test(text) ? { code: "malformed", message } : undefined;
}


/***/ }),

/***/ 2512:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ lookUp),
/* harmony export */   f: () => (/* binding */ newScope)
/* harmony export */ });
function newScope(parent) {
    return { parent, bindings: new Map(), statements: [], blocks: [] };
}
function lookUp(scope, name) {
    for (let inner = scope; inner; inner = inner.parent) {
        const binding = inner.bindings.get(name);
        if (binding)
            return binding;
    }
    return undefined;
}


/***/ }),

/***/ 7546:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ pointNamed),
/* harmony export */   V: () => (/* binding */ nameOf)
/* harmony export */ });
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(541);



/** The name of a candidate, or a label where Unicode gives it none. */
function nameOf(point) {
    if ((0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0xfe00, 0xfe0f))
        return `VARIATION SELECTOR-${point - 0xfe00 + 1}`;
    if ((0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0xe0100, 0xe01ef))
        return `VARIATION SELECTOR-${point - 0xe0100 + 17}`;
    if ((0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isSurrogate */ .Fo)(point))
        return "LONE SURROGATE";
    if ((0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isNoncharacter */ .pp)(point))
        return "NONCHARACTER";
    if ((0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isPrivateUse */ .tR)(point))
        return "PRIVATE USE";
    return (0,_properties__WEBPACK_IMPORTED_MODULE_1__/* .listedName */ .d1)(point) ?? "UNASSIGNED";
}
let pointsByName;
function loadNames() {
    const names = new Map();
    let point = 0;
    let name = "";
    for (const line of __webpack_require__(9902)) {
        const [distance, shared, rest] = line.split(",");
        point += Number(distance);
        name = name.slice(0, Number(shared)) + rest;
        names.set(name, point);
    }
    return names;
}
/** The character with a name or alias, in any case, as Python's `\N{...}` finds it. */
function pointNamed(name) {
    const upper = name.replace(/[a-z]/g, (letter) => letter.toUpperCase());
    // These hundred thousand names follow a pattern, and the table leaves them out.
    const digits = /^CJK UNIFIED IDEOGRAPH-([0-9A-F]{4,5})$/.exec(upper)?.[1];
    if (digits)
        return _properties__WEBPACK_IMPORTED_MODULE_1__/* .IDEOGRAPH */ .CO.has(parseInt(digits, 16)) ? parseInt(digits, 16) : undefined;
    return (pointsByName ??= loadNames()).get(upper);
}


/***/ })

};
;