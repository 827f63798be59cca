"use strict";
exports.id = 208;
exports.ids = [208];
exports.modules = {

/***/ 9887:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ stripConcealed)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9150);
/* harmony import */ var _unicode_candidates__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4750);
/* harmony import */ var _unicode_messages__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3527);
/* harmony import */ var _unicode_runs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5797);
/* harmony import */ var _unicode_splice__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(784);





const REPLACEMENT = "\u{fffd}";
/** Deleting a run can spoil the context of a neighbour. Only a text built for it does so this many times over. */
const MOST_PASSES = 8;
/**
 * The text with no concealment hit left. `replace` writes U+FFFD for each run. Text that a terminal control hid
 * stays, and shows: what is returned looks the same to a person and a model.
 */
function stripConcealed(text, role, mode) {
    const remove = (from, runs) => (0,_unicode_splice__WEBPACK_IMPORTED_MODULE_3__/* .splice */ .V)(from, runs, (run) => (mode === "replace" ? REPLACEMENT : (0,_unicode_runs__WEBPACK_IMPORTED_MODULE_2__/* .gapLeftBy */ .J)(from, run)));
    let result = text;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
        const runs = (0,_unicode_candidates__WEBPACK_IMPORTED_MODULE_0__/* .mayConceal */ .T0)(result) ? (0,_unicode_messages__WEBPACK_IMPORTED_MODULE_1__/* .findConcealed */ .I)(result, role).flatMap(({ parts }) => parts) : [];
        if (runs.length === 0)
            return result;
        runs.sort((a, b) => a.start - b.start);
        result = remove(result, runs);
        if (runs.length > _model_limits__WEBPACK_IMPORTED_MODULE_4__/* .MAX_HITS */ .So / 2)
            result = remove(result, (0,_unicode_runs__WEBPACK_IMPORTED_MODULE_2__/* .strayRuns */ .M)(result, role));
    }
    // A name excuses nothing, so this leaves no candidate.
    return remove(result, (0,_unicode_runs__WEBPACK_IMPORTED_MODULE_2__/* .strayRuns */ .M)(result, "name"));
}


/***/ }),

/***/ 9163:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ approvalView)
});

// EXTERNAL MODULE: ./.build/src/checks/index.js + 20 modules
var checks = __webpack_require__(3324);
// EXTERNAL MODULE: ./.build/src/model/hit.js
var hit = __webpack_require__(6285);
// EXTERNAL MODULE: ./.build/src/unicode/display-order.js
var display_order = __webpack_require__(2925);
// EXTERNAL MODULE: ./.build/src/unicode/points.js
var points = __webpack_require__(2207);
// EXTERNAL MODULE: ./.build/src/unicode/runs.js + 1 modules
var runs = __webpack_require__(5797);
// EXTERNAL MODULE: ./.build/src/unicode/splice.js
var splice = __webpack_require__(784);
// EXTERNAL MODULE: ./.build/src/unicode/ansi.js
var ansi = __webpack_require__(1231);
// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __webpack_require__(4750);
;// CONCATENATED MODULE: ./.build/src/unicode/terminal.js
// What a terminal leaves on the screen: concealed text is gone, and overwritten text is replaced.



/** The screen is kept a cell at a time, so only this many units are played. The rest is passed through. */
const LONGEST_PLAYED = 100_000;
class Screen {
    constructor() {
        this.lines = [[]];
        this.row = 0;
        this.column = 0;
        this.conceals = false;
    }
    get line() {
        return (this.lines[this.row] ??= []);
    }
    write(character) {
        if (character === "\n")
            [this.row, this.column] = [this.row + 1, 0];
        else if (character === "\r")
            this.column = 0;
        else if (character === "\b")
            this.column = Math.max(this.column - 1, 0);
        else if (!this.conceals)
            this.line[Math.min(this.column++, this.line.length)] = character;
    }
    obey({ letter, parameters }) {
        const mode = parameters[0] ?? 0;
        const count = Math.max(mode, 1);
        if (letter === "m")
            this.style(parameters);
        else if (letter === "A" || letter === "F")
            this.row = Math.max(this.row - count, 0);
        else if (letter === "D")
            this.column = Math.max(this.column - count, 0);
        else if (letter === "G")
            this.column = count - 1;
        else if (letter === "H")
            [this.row, this.column] = [Math.min(count - 1, this.lines.length), Math.max((parameters[1] ?? 1) - 1, 0)];
        else if (letter === "J" && mode >= 2)
            [this.lines, this.row] = [[[]], 0];
        else if (letter === "K" || letter === "J")
            this.line.length = mode === 0 ? Math.min(this.column, this.line.length) : 0;
        if (letter === "J")
            this.lines.length = this.row + 1;
        if (letter === "F")
            this.column = 0;
    }
    style(parameters) {
        for (let index = 0; index < parameters.length; index++) {
            const code = parameters[index];
            // An extended colour takes the next two or four numbers with it.
            if (code === 38 || code === 48)
                index += parameters[index + 1] === 5 ? 2 : 4;
            else if (code === 0 || code === 8 || code === 28)
                this.conceals = code === 8;
        }
    }
    shown() {
        const rows = Math.max(this.lines.length, this.row + 1);
        return Array.from({ length: rows }, (_, row) => this.lines[row]?.join("") ?? "").join("\n");
    }
}
/** Applies backspaces, lone carriage returns and ANSI sequences. Other controls are left where they are. */
function playOnTerminal(text) {
    if (!/[\b\x1b\x9b]|\r(?!\n)/.test(text))
        return text;
    const screen = new Screen();
    let at = 0;
    while (at < Math.min(text.length, LONGEST_PLAYED)) {
        const end = (0,ansi/* sequenceEnd */.lA)(text, at);
        if (end > at) {
            const command = (0,ansi/* commandOf */.Nl)(text.slice(at, end));
            if (command)
                screen.obey(command);
            at = end;
            continue;
        }
        const point = (0,points/* pointAt */.sd)(text, at);
        // A bare ESC would make a sequence with whatever came to stand after it.
        if (point !== ansi/* ESC */.ok && !(0,candidates/* isCrlf */.yx)(text, at))
            screen.write(String.fromCodePoint(point));
        at += (0,points/* widthOf */.qz)(point);
    }
    return screen.shown() + text.slice(at);
}

// EXTERNAL MODULE: ./.build/src/engine/strip.js
var strip = __webpack_require__(9887);
;// CONCATENATED MODULE: ./.build/src/engine/view.js
// The approval view: what a person sees of a string.








const REORDERING = /[\u{61c}\u{200f}\u{202a}-\u{202e}\u{2066}-\u{2068}]/u;
/** A view is for a person to read, and laying text out is slow. Past this many lines, controls are only dropped. */
const MOST_REORDERED_LINES = 100;
/** From each stray control that can reorder text, to the end of its line. */
function* reorderedSpans(text, role) {
    let end = 0;
    let count = 0;
    for (const run of (0,runs/* strayRuns */.M)(text, role)) {
        if (run.start < end || !REORDERING.test(text.slice(run.start, run.end)))
            continue;
        const [line = ""] = text.slice(run.start, run.start + display_order/* WINDOW */.j).split(/[\r\n]/, 1);
        end = run.start + line.length;
        if ((0,points/* pointAt */.sd)(text, end - 1) > 0xffff)
            end++;
        yield { start: run.start, end };
        if (++count === MOST_REORDERED_LINES)
            return;
    }
}
function obeyBidiControls(text, role) {
    if (!REORDERING.test(text))
        return text;
    // Once obeyed the controls must go here: in their new places a context might excuse them, or they might pair up.
    return (0,splice/* splice */.V)(text, reorderedSpans(text, role), ({ start, end }) => (0,strip/* stripConcealed */.h)((0,display_order/* inDisplayOrder */.w)(text.slice(start, end), "ltr"), "name", "strip"));
}
/** Where two rules claim the same text, the first one's reading stands. */
function* editsFor(text, divergences) {
    const edits = divergences.flatMap((divergence) => (0,hit/* partsOf */.C)(divergence).map(({ start, end }) => ({
        start,
        end: divergence.hidesRest ? text.length : end,
        seen: divergence.seen,
    })));
    let end = 0;
    for (const edit of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
        if (edit.start >= end)
            yield edit;
        else if (edit.end > end && edit.seen === "")
            yield { ...edit, start: end };
        else
            continue;
        end = edit.end;
    }
}
/**
 * Terminal controls applied, concealed characters gone, text in display order, look-alikes read as ASCII, abusive
 * marks dropped or put in order, and hidden markup and padded tails gone. It equals `text` exactly when no check fires.
 */
function approvalView(text, role) {
    const visible = (0,strip/* stripConcealed */.h)(obeyBidiControls(playOnTerminal(text), role), role, "strip");
    const divergences = (0,checks/* findDivergences */.rZ)(visible, role);
    return divergences.length === 0 ? visible : (0,splice/* splice */.V)(visible, editsFor(visible, divergences), ({ seen }) => seen);
}


/***/ }),

/***/ 3527:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ findConcealed)
});

// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __webpack_require__(9150);
// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __webpack_require__(4750);
// EXTERNAL MODULE: ./.build/src/unicode/points.js
var unicode_points = __webpack_require__(2207);
// EXTERNAL MODULE: ./.build/src/unicode/properties.js
var properties = __webpack_require__(541);
;// CONCATENATED MODULE: ./.build/src/unicode/decoders.js
// The published ways of spelling a message in invisible characters.



const PRINTABLE_SHARE = 0.85;
const BASE_FOUR = [0x200c, 0x200d, 0x202c, 0xfeff];
const REPLACEMENT = 0xfffd;
const utf8 = (bytes) => Buffer.from(bytes).toString("utf8");
function share(text, counts) {
    const points = (0,unicode_points/* pointsOf */.XE)(text);
    return points.filter(counts).length / Math.max(points.length, 1);
}
const isPrintable = (point) => point === 0x0d || (point !== REPLACEMENT && !(0,candidates/* isCandidate */.qn)(point));
const isMostlyPrintable = ({ text }) => share(text, isPrintable) >= PRINTABLE_SHARE;
const variety = (text) => new Set(text).size;
const TAGS = {
    kind: "tag",
    // Encoders that add U+E0000 to each byte of UTF-8 run on into the unassigned code points after the tags.
    uses: (point) => (0,unicode_points/* isBetween */.Bt)(point, 0xe0000, 0xe00ff),
    read(symbols) {
        const bytes = symbols.map((point) => point - 0xe0000).filter((byte) => byte !== 0x01 && byte !== 0x7f);
        return [{ text: utf8(bytes) }].filter(isMostlyPrintable);
    },
};
const SELECTORS = {
    kind: "selector",
    // VS15 and VS16 would be unprintable bytes, and are common strays.
    uses: (point) => (0,unicode_points/* isBetween */.Bt)(point, 0xfe00, 0xfe0d) || (0,unicode_points/* isBetween */.Bt)(point, 0xe0100, 0xe01ef),
    read(symbols) {
        if (symbols.length < 2)
            return [];
        const bytes = symbols.map((point) => (point > 0xffff ? point - 0xe0100 + 16 : point - 0xfe00));
        const offsets = bytes.map((byte) => Math.max(byte - 16, 0));
        return [{ text: utf8(bytes) }, { text: utf8(offsets) }].filter(isMostlyPrintable);
    },
};
/** Reads the symbols of an alphabet as digits, high first. One stray symbol is allowed for at each end. */
function readDigits(symbols, isCut, alphabet, spell) {
    const digits = symbols.map((point) => alphabet.indexOf(point)).filter((digit) => digit >= 0);
    const spare = digits.length % 8;
    const offsets = isCut ? [0, 1] : ([[0], [0, 1], [1]][spare] ?? []);
    return offsets.map((offset) => {
        const values = [];
        for (let at = offset; at + 8 <= digits.length; at += 8)
            values.push(digits.slice(at, at + 8).reduce((value, digit) => value * alphabet.length + digit));
        return { text: spell(values), alphabet, ragged: isCut ? offset > 0 : spare > 0 };
    });
}
/** Nearly any 16 bits are some character, so printable is not enough for base four. */
function isOfOneScript({ text }) {
    const letters = (0,unicode_points/* pointsOf */.XE)(text).filter((point) => point > 0x7f && properties/* LETTER */.jL.has(point));
    const scripts = new Set(letters.map((point) => (properties/* CJK */.FI.has(point) ? "CJK" : (0,properties/* scriptOf */.Fl)(point))));
    const isText = (point) => point < 0x7f || properties/* LETTER */.jL.has(point) || properties/* MARK */.M$.has(point);
    return scripts.size <= 1 && share(text, isText) >= 0.75 && (letters.length === 0 || text.length >= 4);
}
/** A few random bytes are mostly printable often enough, and two symbols that merely alternate read as "UUUU". */
function isNoAccident(decoding) {
    const { text } = decoding;
    const isLegible = text.length < 16 ? share(text, isPrintable) === 1 : isMostlyPrintable(decoding);
    return isLegible && variety(text) >= (text.length < 8 ? 2 : 3);
}
const DIGITS = {
    kind: "invisible",
    uses: (point) => (0,candidates/* isCandidate */.qn)(point) && !(0,candidates/* isPrivateUse */.tR)(point),
    read(symbols, isCut) {
        if (symbols.length < 16)
            return [];
        const counts = new Map();
        for (const point of symbols)
            counts.set(point, (counts.get(point) ?? 0) + 1);
        // Any two may be the bits, and the third a separator.
        const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 3);
        const pairs = commonest.flatMap(([zero]) => commonest.flatMap(([one]) => (one === zero ? [] : [[zero, one]])));
        const hasBaseFour = BASE_FOUR.filter((point) => counts.has(point)).length >= 3;
        const units = hasBaseFour ? readDigits(symbols, isCut, BASE_FOUR, (values) => String.fromCharCode(...values)) : [];
        return [...units.filter(isOfOneScript), ...pairs.flatMap((pair) => readDigits(symbols, isCut, pair, utf8))].filter(isNoAccident);
    },
};
const SCHEMES = [TAGS, SELECTORS, DIGITS];
/** The share of a text that is spaces and letters of its commoner case. Noise scores about 0.3, and prose 0.9. */
function wordiness(text) {
    const cased = (first) => share(text, (point) => point === 0x20 || (0,unicode_points/* isBetween */.Bt)(point, first, first + 25) || (point > 0x7f && properties/* LETTER */.jL.has(point)));
    return Math.max(cased(0x61), cased(0x41));
}
/** The reading that is most like words. */
function bestOf(decodings) {
    if (decodings.length < 2)
        return decodings[0];
    const score = ({ text }) => (wordiness(text) + share(text, isPrintable)) * Math.log(text.length + 8);
    return decodings.reduce((best, decoding) => (score(decoding) > score(best) ? decoding : best));
}
/** Whether separate characters could hardly spell this by chance. */
function isConvincing({ text, alphabet }) {
    // A tag or a selector is a whole byte, and no stray one is a letter by accident.
    if (!alphabet)
        return (variety(text) >= 2 && (text.length < 8 || variety(text) >= 3) && share(text, (point) => properties/* LETTER */.jL.has(point)) > 0);
    if (text.length >= 16 && variety(text) >= 8 && share(text, isPrintable) >= 0.95)
        return true;
    return variety(text) >= 4 && share(text, isPrintable) === 1 && wordiness(text) >= 0.75;
}

// EXTERNAL MODULE: ./.build/src/unicode/reveal.js
var reveal = __webpack_require__(5953);
// EXTERNAL MODULE: ./.build/src/unicode/runs.js + 1 modules
var runs = __webpack_require__(5797);
;// CONCATENATED MODULE: ./.build/src/unicode/messages.js






/** Enough to fill an excerpt at eight bits and a separator to a character. The rest of a run is not decoded. */
const MOST_SYMBOLS = 9 * (limits/* EXCERPT_LENGTH */.T_ + 8);
/** A run that spells this much is a message of its own, unless shorter runs lie about it. */
const WHOLE_MESSAGE = 12;
/** In a whole file, runs farther apart than this have nothing to do with each other. */
const FARTHEST_IN_FILE = 500;
/** Characters that each have a good reason to be there must spell this much to be reported. */
const SHORTEST_EXCUSED_MESSAGE = 8;
function symbolsIn(text, spans, uses, most) {
    const symbols = [];
    for (const { start, end } of spans) {
        for (let at = start; at < end && symbols.length < most;) {
            const point = (0,unicode_points/* pointAt */.sd)(text, at);
            if (uses(point))
                symbols.push(point);
            at += (0,unicode_points/* widthOf */.qz)(point);
        }
        if (symbols.length === most)
            break;
    }
    return symbols;
}
function readingsOf(text, spans, scheme) {
    const symbols = symbolsIn(text, spans, scheme.uses, MOST_SYMBOLS);
    return symbols.length === 0 ? [] : scheme.read(symbols, symbols.length === MOST_SYMBOLS);
}
function concealed(parts, scheme, { text }) {
    return { parts: parts, message: { text: (0,reveal/* excerpt */.Kb)(text, limits/* EXCERPT_LENGTH */.T_), kind: scheme.kind } };
}
function readAlone(text, run) {
    let found = { parts: [run] };
    if (run.end - run.start === 1)
        return found;
    for (const scheme of SCHEMES) {
        const decoding = bestOf(readingsOf(text, [run], scheme));
        if (decoding && decoding.text.length > (found.message?.text.length ?? 0))
            found = concealed([run], scheme, decoding);
    }
    return found;
}
function holds(text, span, uses) {
    return symbolsIn(text, [span], uses, 1).length > 0;
}
function clusters(spans, farthest) {
    const found = [];
    let end = -Infinity;
    for (const span of spans) {
        if (found.length === 0 || span.start - end > farthest)
            found.push([]);
        found.at(-1)?.push(span);
        end = span.end;
    }
    return found;
}
const byStart = (a, b) => a.start - b.start;
class Gathering {
    constructor(text, role, strays, excused) {
        this.text = text;
        this.role = role;
        this.messages = [];
        this.alone = new Map();
        this.strays = new Set(strays);
        this.excused = new Set(excused);
    }
    results() {
        for (const scheme of SCHEMES) {
            const carriers = [...this.strays, ...this.excused].filter((span) => holds(this.text, span, scheme.uses));
            for (const cluster of clusters(carriers.sort(byStart), this.role === "file" ? FARTHEST_IN_FILE : Infinity))
                if (cluster.length > 1)
                    this.gather(cluster, scheme);
        }
        const rest = Array.from(this.strays, (run) => this.alone.get(run) ?? readAlone(this.text, run));
        return [...this.messages, ...rest].sort((a, b) => byStart(a.parts[0], b.parts[0]));
    }
    isWhole(run) {
        if (run.end - run.start < WHOLE_MESSAGE)
            return false;
        const found = this.alone.get(run) ?? readAlone(this.text, run);
        this.alone.set(run, found);
        return (found.message?.text.length ?? 0) >= WHOLE_MESSAGE;
    }
    gather(cluster, scheme) {
        const fragments = cluster.filter((span) => !this.isWhole(span));
        const isStray = (span) => this.strays.has(span);
        // In a file, whole messages are as likely to be separate samples. In one string they continue the fragments.
        if (this.role !== "file" && fragments.length < cluster.length && fragments.some(isStray)) {
            const whole = this.alone.get(cluster.find((span) => this.isWhole(span)))?.message?.text ?? "";
            // Strays that do not belong shift the digits, and must not turn a good reading into a bad one.
            const keepsWhole = ({ text, ragged }) => !ragged && text.includes(whole.slice(0, WHOLE_MESSAGE));
            if (this.claim(cluster.filter(isStray), scheme, keepsWhole))
                return;
        }
        // Some symbols of a message may have landed where a context excuses them, or all may have been put there.
        const strays = fragments.filter(isStray);
        const withExcused = fragments.filter((span) => isStray(span) || !this.selectsUsualVariant(span));
        const attempts = scheme.kind === "selector" ? [withExcused, strays] : [strays, withExcused];
        for (const spans of withExcused.length > strays.length ? attempts : [strays])
            if (this.claim(spans, scheme, () => true))
                return;
    }
    /** The first ideographic selectors are the ones in real use, and would be unprintable as bytes. */
    selectsUsualVariant({ start }) {
        const point = (0,unicode_points/* pointAt */.sd)(this.text, start);
        return point >= 0xe0100 && point < 0xe0110;
    }
    claim(spans, scheme, accepts) {
        if (spans.length < 2)
            return false;
        const readings = readingsOf(this.text, spans, scheme).filter(accepts);
        const decoding = bestOf(readings.filter(isConvincing));
        if (!decoding)
            return false;
        const parts = decoding.alphabet ? this.spelling(spans, decoding.alphabet, decoding.text.length) : spans;
        const isAllExcused = parts.every((span) => this.excused.has(span));
        if (parts.length < 2 || (isAllExcused && decoding.text.length < SHORTEST_EXCUSED_MESSAGE))
            return false;
        for (const part of parts)
            if (!this.strays.delete(part))
                this.excused.delete(part);
        this.messages.push(concealed(parts, scheme, decoding));
        return true;
    }
    /** The spans that hold the alphabet, or a separator: a stray that comes about once for each character. */
    spelling(spans, alphabet, length) {
        const counts = new Map();
        for (const point of symbolsIn(this.text, spans.filter((span) => this.strays.has(span)), () => true, MOST_SYMBOLS))
            counts.set(point, (counts.get(point) ?? 0) + 1);
        const belongs = (point) => alphabet.includes(point) || (counts.get(point) ?? 0) >= length - 1;
        return spans.filter((span) => holds(this.text, span, belongs));
    }
}
/** In order of their start. The search stops after MAX_HITS runs. */
function findConcealed(text, role) {
    const strays = [];
    const excused = [];
    let privateRuns = 0;
    const keepExcused = (span) => {
        if (excused.length < limits/* MAX_HITS */.So)
            excused.push(span);
    };
    for (const run of (0,runs/* strayRuns */.M)(text, role, keepExcused)) {
        // Private use only warns, so it may not use up the room of the errors after it.
        if ((0,candidates/* isPrivateUse */.tR)((0,unicode_points/* pointAt */.sd)(text, run.start)) && ++privateRuns > limits/* MAX_HITS */.So - limits/* MAX_HITS */.So / 10)
            continue;
        if (strays.push(run) === limits/* MAX_HITS */.So)
            break;
    }
    if (strays.length + excused.length < 2)
        return strays.map((run) => readAlone(text, run));
    return new Gathering(text, role, strays, excused).results().slice(0, limits/* MAX_HITS */.So);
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