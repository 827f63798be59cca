"use strict";
exports.id = 469;
exports.ids = [469];
exports.modules = {

/***/ 1893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  concealmentHits: () => (/* binding */ concealmentHits)
});

// EXTERNAL MODULE: ./.build/src/unicode/ansi.js
var ansi = __webpack_require__(1231);
// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __webpack_require__(4750);
// EXTERNAL MODULE: ./.build/src/unicode/contexts/direction.js
var direction = __webpack_require__(9590);
// EXTERNAL MODULE: ./.build/src/unicode/messages.js + 1 modules
var messages = __webpack_require__(3527);
// EXTERNAL MODULE: ./.build/src/unicode/names.js
var names = __webpack_require__(7546);
// EXTERNAL MODULE: ./.build/src/unicode/points.js
var points = __webpack_require__(2207);
// EXTERNAL MODULE: ./.build/src/unicode/properties.js
var properties = __webpack_require__(541);
;// CONCATENATED MODULE: ./.build/src/checks/deletions.js




const BACKSPACE = 0x08;
const CARRIAGE_RETURN = 0x0d;
const ANNOTATION_SEPARATOR = 0xfffa;
/** Weights, underlines and the six hues. Black, white, grey and any background can match what is behind the text. */
const isLegibleStyle = (code) => code <= 7 ||
    code === 9 ||
    (0,points/* isBetween */.Bt)(code, 21, 29) ||
    (0,points/* isBetween */.Bt)(code, 31, 36) ||
    (0,points/* isBetween */.Bt)(code, 91, 96) ||
    code === 39 ||
    code === 49;
const isLineEdge = (point) => point === points/* NONE */.x3 || point === 0x0a || point === CARRIAGE_RETURN;
/** Judges the runs of one text, from left to right. */
class Deletions {
    constructor(text) {
        this.text = text;
        /** Once a sequence may have hidden text, the later ones show where that text ends. */
        this.hasHidden = false;
    }
    /** For one character of `run`, or one whole ANSI sequence. */
    isSafe(start, end, run) {
        const { text } = this;
        const point = (0,points/* pointAt */.sd)(text, start);
        if (point < 0xa0 && end - start > 1) {
            const command = (0,ansi/* commandOf */.Nl)(text.slice(start, end));
            this.hasHidden ||= command?.letter !== "m" || !command.parameters.every(isLegibleStyle);
            return !this.hasHidden;
        }
        // A sequence that is cut short, or split by other characters, leaves its parameters behind.
        if (point === ansi/* ESC */.ok)
            return !/[[\]PX^_]/.test(text[run.end] ?? "");
        if ((0,candidates/* isSeparator */.k$)(point)) {
            const isGap = (side) => isLineEdge(side) || (point !== CARRIAGE_RETURN && properties/* WHITE_SPACE */.XE.has(side));
            return isGap((0,points/* pointBefore */.KN)(text, run.start)) || isGap((0,points/* pointAt */.sd)(text, run.end));
        }
        if (point === ANNOTATION_SEPARATOR)
            return (this.annotationsEnd ??= text.lastIndexOf("\u{fffb}")) < run.end;
        return point !== BACKSPACE && !(0,candidates/* isPrivateUse */.tR)(point) && !properties/* NUMBER_SIGN */.wn.has(point);
    }
}

;// CONCATENATED MODULE: ./.build/src/checks/concealment.deferred.js







class Reporter {
    constructor(text, rules) {
        this.text = text;
        this.rules = rules;
        /** Thousands of hits tend to say the same few things. */
        this.messages = new Map();
        this.directions = new direction/* Directions */.HO(text);
        this.deletions = new Deletions(text);
    }
    hitFor({ parts, message }) {
        const contents = { firsts: {}, count: 0, removable: true, reorders: false };
        for (const part of parts)
            this.survey(part, contents);
        const { firsts, count, removable, reorders } = contents;
        const isPresent = ({ kind }) => firsts[kind] !== undefined;
        const rule = (this.rules.find((one) => one.kind === message?.kind && isPresent(one)) ??
            this.rules.find(isPresent));
        const hit = {
            rule: rule.id,
            start: parts[0].start,
            end: parts.at(-1).end,
            message: this.describe(rule, firsts[rule.kind], count, parts.length),
            removable,
        };
        if (rule.severity)
            hit.severity = rule.severity;
        if (parts.length > 1)
            hit.parts = parts;
        if (message)
            hit.decoded = message.text;
        if (reorders)
            hit.reorders = true;
        return hit;
    }
    survey(run, contents) {
        const { text } = this;
        for (let at = run.start; at < run.end; contents.count++) {
            const point = (0,points/* pointAt */.sd)(text, at);
            const kind = (0,candidates/* kindOf */.I)(point);
            const end = kind === "control" ? Math.max((0,ansi/* sequenceEnd */.lA)(text, at), at + (0,points/* widthOf */.qz)(point)) : at + (0,points/* widthOf */.qz)(point);
            contents.firsts[kind] ??= point;
            if (contents.removable)
                contents.removable = this.deletions.isSafe(at, end, run);
            if (kind === "bidi" && !contents.reorders)
                contents.reorders = (0,direction/* isOverride */.jn)(point) || ((0,direction/* isOpener */.oK)(point) && !this.directions.isClosed(at));
            at = end;
        }
    }
    describe(rule, point, count, places) {
        const key = count * 0x110000 + point;
        const known = places === 1 ? this.messages.get(key) : undefined;
        if (known)
            return known;
        const character = `${(0,points/* notationOf */.MU)(point)} ${(0,names/* nameOf */.V)(point)}`;
        const scattered = places > 1 ? ` in ${places} places` : "";
        const subject = count === 1 ? character : `${count} ${rule.plural}${scattered}, such as ${character}`;
        const message = `${subject}. ${rule.advise(point)}`;
        if (places === 1)
            this.messages.set(key, message);
        return message;
    }
}
/** A run that spells nothing goes to the first of `rules` whose kind it holds. */
function concealmentHits(text, role, rules) {
    const found = (0,messages/* findConcealed */.I)(text, role);
    if (found.length === 0)
        return [];
    const reporter = new Reporter(text, rules);
    return found.map((concealed) => reporter.hitFor(concealed));
}


/***/ }),

/***/ 1972:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   contrastAt: () => (/* binding */ contrastAt),
/* harmony export */   expose: () => (/* binding */ expose),
/* harmony export */   hiddenMessagesIn: () => (/* binding */ hiddenMessagesIn)
/* harmony export */ });
/* harmony import */ var _checks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3324);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9150);
/* harmony import */ var _model_rules__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1167);
/* harmony import */ var _model_wording__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1704);
/* harmony import */ var _unicode_reveal__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5953);
/* harmony import */ var _view__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9163);
// Showing a string as the model gets it, beside what a reviewer sees of it.






const CONTEXT = 300;
function spellOut(part) {
    return part.replace(/[^\t\n -~]/gu, (character) => {
        return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
    });
}
function nameLongBlanks(text) {
    return text.replace(/\s{15,100000}/g, (blanks) => {
        const breaks = blanks.split("\n").length - 1;
        if (breaks >= 15)
            return `<${(0,_model_wording__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(breaks, "line break")}>`;
        return blanks.length >= 100 ? `<${(0,_model_wording__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(blanks.length, "blank")}>` : blanks;
    });
}
/** `reveal`, and also the letters that only look ordinary, since printing those would show nothing amiss. */
function expose(text, hits = (0,_checks__WEBPACK_IMPORTED_MODULE_0__/* .checkText */ .qW)(text, "prose")) {
    let exposed = "";
    let from = 0;
    for (const { rule, start, end } of hits) {
        const isLetters = _model_rules__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y0[rule].family === "fidelity" && rule !== "no-hidden-markup" && rule !== "no-whitespace-padding";
        if (!isLetters || start < from)
            continue;
        exposed += (0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_3__/* .reveal */ ._c)(text.slice(from, start)) + spellOut(text.slice(start, end));
        from = end;
    }
    exposed += (0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_3__/* .reveal */ ._c)(text.slice(from));
    return hits.some(({ rule }) => rule === "no-whitespace-padding") ? nameLongBlanks(exposed) : exposed;
}
/** Both readings of a string, or of the stretch round a hit where the string is long. */
function contrastAt(text, role, hit) {
    const isLow = (offset) => (text.charCodeAt(offset) & 0xfc00) === 0xdc00;
    const boundary = (offset) => (isLow(offset) ? offset + 1 : offset);
    const start = text.length <= _model_limits__WEBPACK_IMPORTED_MODULE_5__/* .EXCERPT_LENGTH */ .T_ || hit.start <= CONTEXT ? 0 : boundary(hit.start - CONTEXT);
    const end = boundary(Math.min(Math.max(hit.end + CONTEXT, start + _model_limits__WEBPACK_IMPORTED_MODULE_5__/* .EXCERPT_LENGTH */ .T_), start + 20 * _model_limits__WEBPACK_IMPORTED_MODULE_5__/* .EXCERPT_LENGTH */ .T_));
    const part = `${start > 0 ? "\u2026" : ""}${text.slice(start, end)}${end < text.length ? "\u2026" : ""}`;
    return {
        view: (0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)((0,_view__WEBPACK_IMPORTED_MODULE_4__/* .approvalView */ .t)(part, role), _model_limits__WEBPACK_IMPORTED_MODULE_5__/* .EXCERPT_LENGTH */ .T_),
        revealed: (0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(expose(part, (0,_checks__WEBPACK_IMPORTED_MODULE_0__/* .checkText */ .qW)(part, role)), _model_limits__WEBPACK_IMPORTED_MODULE_5__/* .EXCERPT_LENGTH */ .T_),
    };
}
/** What the concealed characters in a string spell, unrevealed. */
function hiddenMessagesIn(text) {
    return (0,_checks__WEBPACK_IMPORTED_MODULE_0__/* .checkConcealment */ .AR)(text, "prose").flatMap(({ decoded }) => decoded ?? []);
}


/***/ }),

/***/ 9696:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  deletionsOf: () => (/* binding */ deletionsOf),
  verifyFixes: () => (/* binding */ verifyFixes),
  withoutSpans: () => (/* binding */ withoutSpans)
});

// EXTERNAL MODULE: ./.build/src/formats/index.js + 9 modules
var formats = __webpack_require__(8141);
// EXTERNAL MODULE: ./.build/src/model/collections.js
var collections = __webpack_require__(9489);
// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __webpack_require__(9150);
// EXTERNAL MODULE: ./.build/src/engine/draft.js
var draft = __webpack_require__(6342);
// EXTERNAL MODULE: ./.build/src/engine/merge.js
var merge = __webpack_require__(7961);
// EXTERNAL MODULE: ./.build/src/model/source.js
var source = __webpack_require__(9039);
;// CONCATENATED MODULE: ./.build/src/engine/fix/outline.js

/** The outline as it should be once `deletions`, which are sorted, are made. They may not touch keys or names. */
function outlineOf(document, deletions = []) {
    const outline = new Outline(deletions);
    for (const root of document.roots)
        outline.value(root);
    if (document.frontMatter)
        outline.value(document.frontMatter);
    if (document.body)
        outline.value(document.body());
    if (document.program)
        outline.scope(document.program.scope);
    for (const text of document.salvaged ?? [])
        outline.value(text);
    return outline.tokens;
}
class Outline {
    constructor(deletions) {
        this.deletions = deletions;
        this.tokens = [];
        this.seen = new Set();
    }
    value(value) {
        if (value.kind === "text")
            return void this.tokens.push(`"${this.remainder(value)}`);
        if (value.kind === "scalar")
            return void this.tokens.push(`=${value.value}`);
        if (this.seen.has(value))
            return void this.tokens.push("alias");
        this.seen.add(value);
        this.tokens.push(value.kind);
        if (value.kind === "list")
            for (const item of value.items)
                this.value(item);
        for (const entry of value.kind === "mapping" ? value.entries : []) {
            this.tokens.push(`key ${entry.key.value}`);
            this.value(entry.value);
        }
        this.tokens.push("end");
    }
    scope({ statements, blocks, bindings }) {
        this.tokens.push(`scope ${[...bindings.keys()].join()}`);
        this.expressions(statements);
        for (const block of blocks)
            this.scope(block);
    }
    expressions(expressions) {
        for (const expression of expressions)
            if (expression)
                this.expression(expression);
        this.tokens.push("end");
    }
    expression(expression) {
        if (expression.kind === "text" || expression.kind === "scalar")
            return this.value(expression);
        this.tokens.push(expression.kind);
        switch (expression.kind) {
            case "name":
                return void this.tokens.push(expression.name);
            case "import":
                return void this.tokens.push(expression.module, expression.name ?? "");
            case "template":
                // A part that the fix empties may vanish from the tree.
                return this.expressions(expression.parts.filter((part) => part.kind !== "text" || this.remainder(part) !== ""));
            case "operation":
                this.tokens.push(expression.operator);
                return this.expressions(expression.operands);
            case "array":
                return this.expressions(expression.items);
            case "object":
                for (const { key, value } of expression.properties)
                    this.keyed(key, value);
                return void this.tokens.push("end");
            case "member":
                return this.keyed(expression.property, expression.object);
            case "spread":
                return this.expression(expression.argument);
            case "element":
                return this.expression(expression.collection);
            case "call":
                this.expression(expression.callee);
                for (const { keyword, value } of expression.arguments)
                    this.keyed(keyword, value);
                return void this.tokens.push("end");
            case "choice":
                return this.expressions([expression.test, ...expression.arms]);
            case "assign":
                return this.expressions([expression.target, expression.value]);
            case "function":
                this.slots(expression.parameters);
                this.expressions([...expression.decorators, expression.docstring]);
                return this.scope(expression.body().scope);
            case "class":
                this.slots(expression.members);
                return this.expressions([...expression.bases, ...expression.decorators, expression.docstring]);
            case "opaque":
                return this.expressions(expression.children);
        }
    }
    keyed(key, value) {
        if (key?.kind === "text")
            this.tokens.push(`key ${key.value}`);
        else if (key)
            this.expression(key);
        this.expression(value);
    }
    slots(slots) {
        for (const { name, value, type, note } of slots) {
            this.tokens.push(`key ${name.value}`);
            this.expressions([value, type, note]);
        }
    }
    /** A text's value, less the characters that the deletions spell. */
    remainder(text) {
        const { deletions } = this;
        const firstAfter = (offset) => (0,source/* lastAtMost */.fk)(deletions, offset, ({ end }) => end) + 1;
        if ((deletions[firstAfter(text.start)]?.start ?? Infinity) >= text.end)
            return text.value;
        let kept = "";
        let from = 0;
        for (const piece of text.pieces()) {
            if (piece.spelling === "implied")
                continue;
            const offsetOf = (at) => piece.offset + ((at - piece.start) * piece.length) / (piece.end - piece.start);
            for (let index = firstAfter(piece.start); (deletions[index]?.start ?? Infinity) < piece.end; index++) {
                const { start, end } = deletions[index];
                kept += text.value.slice(from, offsetOf(Math.max(start, piece.start)));
                from = offsetOf(Math.min(end, piece.end));
            }
        }
        return kept + text.value.slice(from);
    }
}

// EXTERNAL MODULE: ./.build/src/engine/paths.js
var paths = __webpack_require__(8749);
;// CONCATENATED MODULE: ./.build/src/engine/fix/purpose.js

const PROSE_FILE = /\.(?:md[cx]?|markdown|rst|txt)$/i;
/** `\frac` and `C:\apps` in a string that is not raw. The author meant a backslash and a letter. */
const UNMEANT_ESCAPE = /^\\[abefv][a-z]/;
function servesPurpose({ rule, place, found, at, decoded, inTest }) {
    if (!found || decoded !== undefined)
        return false;
    // A test of a sanitizer passes for nothing once its sample is clean.
    if (inTest && place === "other")
        return true;
    if (rule !== "no-control-characters")
        return false;
    const { path, text } = at.source;
    // The colours of a script or a snapshot, and the bytes of a table.
    if (place === "other")
        return !PROSE_FILE.test(path) || (0,paths/* isTestPath */.MQ)(path);
    // A separator that is offered as a choice or a default.
    if (found.text.value.length === 1)
        return true;
    return at.end - at.start === 2 && UNMEANT_ESCAPE.test(text.slice(at.start, at.end + 1));
}

;// CONCATENATED MODULE: ./.build/src/engine/fix/verify.deferred.js
// Deleting can create: an interpolation, the end of a comment, an escape, a boolean. So each fix is tried first.







/** How much text may be read again for one file, to single out the unsafe fixes. Those not reached are dropped. */
const TRIAL_BUDGET = 4_000_000;
const MOST_TRIALS = 200;
const PUNCTUATION = /^[!-/:-@[-^`{-~]{2}$/;
const OPEN_ESCAPE = /(?:\\(?:[uUx]\{?[\da-fA-F]*|\d+)?|&#?\w+)$/;
function deletionsOf(drafts) {
    return (0,draft/* mergeSpans */.q4)(drafts.flatMap(({ deletions }) => deletions ?? []));
}
function withoutSpans(text, spans) {
    const kept = spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start));
    return kept.join("") + text.slice(spans.at(-1)?.end ?? 0);
}
/** Those of `wanted` that can be fixed together. `known` are all the drafts in the file, wanted or not. */
function verifyFixes(source, wanted, known, analyser) {
    if (source.readOnly || source.text.length > limits/* MAX_FIXED_LENGTH */.xs)
        return [];
    const deletable = wanted.filter((draft) => draft.deletions && !servesPurpose(draft));
    if (deletable.length === 0)
        return [];
    // What was not read cannot be compared.
    if (known.some(({ rule }) => rule === "no-unreadable-file"))
        return [];
    const document = (0,formats/* readDocument */.u0)(source);
    const { isCode, name } = (0,formats/* formatOf */.be)(source);
    const isParsed = document.problems.length === 0 && name !== "markdown" && (document.program || document.roots.length > 0);
    const isSafe = (drafts) => {
        const deletions = deletionsOf(drafts);
        const unparsed = isParsed ? deletionsOf(drafts.filter(({ place }) => isCode && place === "other")) : deletions;
        if (unparsed.some((span) => mayJoinTokens(source.text, span, isCode)))
            return false;
        const fixed = { path: source.path, text: withoutSpans(source.text, deletions) };
        const reread = (0,formats/* readDocument */.u0)(fixed);
        const [expected, actual] = [outlineOf(document, deletions), outlineOf(reread)];
        if (reread.problems.length > document.problems.length || expected.length !== actual.length)
            return false;
        if (expected.some((token, index) => token !== actual[index]))
            return false;
        const before = new collections/* Tally */.F(known.map(faultOf));
        const after = (0,merge/* mergeDrafts */.p)(analyser.analyse(fixed, () => reread).drafts);
        return after.every((draft) => draft.at.source.path !== source.path || before.take(faultOf(draft)));
    };
    let trials = Math.min(Math.ceil(TRIAL_BUDGET / source.text.length), MOST_TRIALS);
    let accepted = [];
    const attempt = (drafts) => {
        if (trials-- <= 0)
            return;
        if (isSafe([...accepted, ...drafts]))
            accepted = [...accepted, ...drafts];
        else if (drafts.length > 1) {
            attempt(drafts.slice(0, drafts.length >> 1));
            attempt(drafts.slice(drafts.length >> 1));
        }
    };
    attempt(deletable);
    return accepted;
}
/** Names that only looked alike must not become equal, so a collision's wording counts. */
function faultOf({ rule, message }) {
    return rule === "no-name-collision" ? message : rule;
}
/** The caution for text that no tree describes: a comment, a regular expression, a language with no parser here. */
function mayJoinTokens(text, { start, end }, isCode) {
    const before = text.slice(Math.max(start - 12, 0), start);
    const pair = before.slice(-1) + text.charAt(end);
    if (before.endsWith("\\") || (OPEN_ESCAPE.test(before) && /[\w{};]/.test(text.charAt(end))))
        return true;
    if (start === 0)
        return text.startsWith("#!", end);
    // The start of a plain value in front matter, where these would become YAML's indicators.
    if (/[:-] +$/.test(before) && /^(?:[`@%|>*,\]}]|[-?]\s)/.test(text.slice(end, end + 2)))
        return true;
    // An interpolated variable, or a member of a character class, which a sanitizer means to hold.
    if (isCode && /^\$\w|^\[|\]$/.test(pair))
        return true;
    // A sentence's end before a closing quote is the usual place for a payload, and joins nothing.
    return PUNCTUATION.test(pair) && !/^[.,:;!?)]["'`]$/.test(pair);
}


/***/ })

};
;