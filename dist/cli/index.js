#!/usr/bin/env node
/******/ (function () { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 843:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ foldCase),
/* harmony export */   w: () => (/* binding */ findAmbiguousKeys)
/* harmony export */ });
/* harmony import */ var _quote__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5186);

/** JSON has no comments, so people repeat a key that nothing reads. */
const COMMENT_KEY = /^(?:\/\/|#|_{1,2}comment_{0,2})$/;
/** Go's decoder matches keys like this, which takes the Kelvin sign for `k` and the long s for `s`. */
function foldCase(key) {
    return key.toUpperCase().toLowerCase();
}
/** `protocolKeys` are folded. Other keys may differ by case alone, as a tool's parameters can. */
function findAmbiguousKeys({ entries }, protocolKeys) {
    const faults = [];
    const earlier = new Map();
    for (const entry of entries) {
        const { key, value } = entry;
        if (key.holes.length > 0 || (value.kind === "text" && COMMENT_KEY.test(key.value)))
            continue;
        const folded = foldCase(key.value);
        const identity = protocolKeys.has(folded) ? folded : key.value;
        const first = earlier.get(identity);
        if (!first)
            earlier.set(identity, entry);
        else if (!isSame(first.value, value, { steps: 100_000 })) {
            const fault = first.key.value === key.value
                ? "is repeated with another value"
                : `differs from ${(0,_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .h)(first.key.value)} only by case`;
            faults.push({
                key,
                value,
                message: `The key ${(0,_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .h)(key.value)} ${fault}, and parsers disagree on which wins. Keep one.`,
            });
        }
    }
    return faults;
}
/** Values too large to compare within the budget count as different. */
function isSame(a, b, budget) {
    if (a === b)
        return true;
    if (--budget.steps < 0)
        return false;
    if (a.kind === "list" && b?.kind === "list") {
        return a.items.length === b.items.length && a.items.every((item, index) => isSame(item, b.items[index], budget));
    }
    if (a.kind === "mapping" && b?.kind === "mapping") {
        const others = new Map(b.entries.map(({ key, value }) => [key.value, value]));
        return (a.entries.length === b.entries.length &&
            a.entries.every(({ key, value }) => isSame(value, others.get(key.value), budget)));
    }
    if (a.kind === "hole" && b?.kind === "hole")
        return a.expression === b.expression;
    return "value" in a && b?.kind === a.kind && a.value === b.value;
}


/***/ }),

/***/ 3324:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  AR: () => (/* binding */ checkConcealment),
  qW: () => (/* binding */ checkText),
  rZ: () => (/* binding */ findDivergences)
});

// UNUSED EXPORTS: FIDELITY, checkFidelity

// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __nccwpck_require__(4750);
// EXTERNAL MODULE: ./.build/src/unicode/properties.js
var properties = __nccwpck_require__(541);
;// CONCATENATED MODULE: ./.build/src/checks/concealment.js
let loaded;
const load = () => (loaded ??= (Promise.all(/* import() | findings */[__nccwpck_require__.e(208), __nccwpck_require__.e(469)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1893)), __nccwpck_require__(/*require.resolve*/(1893))));
const concealmentHits = (...given) => load().concealmentHits(...given);

// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __nccwpck_require__(9150);
// EXTERNAL MODULE: ./.build/src/model/source.js
var source = __nccwpck_require__(9039);
// EXTERNAL MODULE: ./.build/src/unicode/points.js
var unicode_points = __nccwpck_require__(2207);
// EXTERNAL MODULE: ./.build/src/unicode/runs.js + 1 modules
var runs = __nccwpck_require__(5797);
// EXTERNAL MODULE: ./.build/src/unicode/splice.js
var splice = __nccwpck_require__(784);
;// CONCATENATED MODULE: ./.build/src/checks/fidelity.js






/** In order of their start. Past MAX_HITS, every rule that fired keeps a share, so that none can drown another. */
function divergences(text, role, rules) {
    const lists = [];
    for (const rule of rules) {
        let list;
        for (const divergence of rule(text, role))
            if ((list ??= []).push(divergence) === limits/* MAX_HITS */.So)
                break;
        if (list)
            lists.push(list);
    }
    return mergeHits(lists);
}
function mergeHits(all) {
    const lists = all.filter((list) => list.length > 0);
    if (lists.length < 2)
        return lists[0] ?? [];
    let room = limits/* MAX_HITS */.So;
    const shares = lists
        .toSorted((a, b) => a.length - b.length)
        .map((list, index) => {
        const kept = list.slice(0, Math.floor(room / (lists.length - index)));
        room -= kept.length;
        return kept;
    });
    return shares.flat().sort((a, b) => a.start - b.start);
}
function withoutConcealed(text, role) {
    const cuts = [];
    function* hiddenRuns() {
        for (const run of (0,runs/* strayRuns */.M)(text, role)) {
            // Private use draws something, and only warns: it must not be a way to join up a fake code fence.
            if (!(0,candidates/* isPrivateUse */.tR)((0,unicode_points/* pointAt */.sd)(text, run.start)))
                yield run;
            if (cuts.length === limits/* MAX_HITS */.So)
                return;
        }
    }
    const visible = (0,splice/* splice */.V)(text, hiddenRuns(), (run) => {
        const gap = (0,runs/* gapLeftBy */.J)(text, run);
        const shift = (cuts.at(-1)?.shift ?? 0) + run.end - run.start - gap.length;
        cuts.push({ offset: run.end - shift, shift });
        return gap;
    });
    return { visible, cuts };
}
function fidelity_fidelityHits(text, role, rules) {
    const { visible, cuts } = (0,candidates/* mayConceal */.T0)(text) ? withoutConcealed(text, role) : { visible: text, cuts: [] };
    const original = (index) => index + (cuts[(0,source/* lastAtMost */.fk)(cuts, index, ({ offset }) => offset)]?.shift ?? 0);
    const place = ({ start, end }) => ({ start: original(start), end: original(end - 1) + 1 });
    return divergences(visible, role, rules).map(({ rule, message, severity, parts, decoded, suggestion, ...span }) => ({
        rule,
        ...place(span),
        message,
        ...(severity && { severity }),
        ...(parts && { parts: parts.map(place) }),
        ...(decoded !== undefined && { decoded }),
        ...(suggestion !== undefined && { suggestion }),
    }));
}

// EXTERNAL MODULE: ./.build/src/unicode/contexts/direction.js
var direction = __nccwpck_require__(9590);
;// CONCATENATED MODULE: ./.build/src/checks/no-bidi-controls.js

const noBidiControls = {
    id: "no-bidi-controls",
    kind: "bidi",
    plural: "bidirectional controls",
    advise: (point) => (0,direction/* isOverride */.jn)(point)
        ? "An override shows text in another order than a model reads it. Delete it."
        : "Unpaired, piled up or outside right-to-left text, such a control can reorder what a reviewer sees. Delete it.",
};

// EXTERNAL MODULE: ./.build/src/unicode/contexts/nearby.js
var nearby = __nccwpck_require__(8604);
// EXTERNAL MODULE: ./.build/src/checks/quote.js
var quote = __nccwpck_require__(5186);
;// CONCATENATED MODULE: ./.build/src/checks/words.js



/** U+212E and three APL signs: symbols by category, and letters to the eye. A sign such as \u00d7 is not among them. */
const LETTERLIKE = [0x212e, 0x2373, 0x2374, 0x237a];
/** A `printf` or `strftime` conversion, or a spelled-out escape, up to its letter. */
const PLACEHOLDER_OPENING = /%(?:\d+\$|\(\w+\))?[-+#0-9.*']*$|\\$/;
const PLACEHOLDER_REST = /^\d*(?:[hlz]{1,2}(?=[diux]))?[A-Za-z]/;
const isLetter = (point) => properties/* LETTER */.jL.has(point) || (point > 0x2000 && (properties/* STYLED */.yx.has(point) || LETTERLIKE.includes(point)));
const isInWord = (point) => isLetter(point) || properties/* DIGIT */.GR.has(point) || properties/* MARK */.M$.has(point) || (point !== 0x200b && properties/* IGNORABLE */.qM.has(point));
function afterPlaceholder(text, start) {
    if (text.charCodeAt(start) > 0x7f || text[start - 1] === " ")
        return start;
    if (!PLACEHOLDER_OPENING.test(text.slice(Math.max(start - 40, 0), start)))
        return start;
    return start + (PLACEHOLDER_REST.exec(text.slice(start, start + 8))?.[0].length ?? 0);
}
/** The words that hold a member of `set`. */
function* wordsWith(text, set) {
    for (let index = set.next(text, 0); index >= 0;) {
        let start = index;
        let end = index + (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointAt */.sd)(text, index));
        if (isInWord((0,unicode_points/* pointAt */.sd)(text, index))) {
            while (isInWord((0,unicode_points/* pointBefore */.KN)(text, start)))
                start -= (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointBefore */.KN)(text, start));
            while (isInWord((0,unicode_points/* pointAt */.sd)(text, end)))
                end += (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointAt */.sd)(text, end));
            yield { start: afterPlaceholder(text, start), end };
        }
        index = set.next(text, end);
    }
}
/** The longest stretches of a span whose characters all pass `test`. */
function* stretchesOf(text, span, test) {
    let start = span.start;
    for (let at = start; at < span.end;) {
        const point = (0,unicode_points/* pointAt */.sd)(text, at);
        const next = at + (0,unicode_points/* widthOf */.qz)(point);
        if (!test(point, at)) {
            if (at > start)
                yield { start, end: at };
            start = next;
        }
        at = next;
    }
    if (span.end > start)
        yield { start, end: span.end };
}
function countIn(text, { start, end }, test) {
    let count = 0;
    for (let at = start; at < end; at += (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointAt */.sd)(text, at)))
        if (test((0,unicode_points/* pointAt */.sd)(text, at)))
            count++;
    return count;
}
function firstIn(text, { start, end }, test) {
    for (let at = start; at < end; at += (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointAt */.sd)(text, at)))
        if (test((0,unicode_points/* pointAt */.sd)(text, at)))
            return (0,unicode_points/* pointAt */.sd)(text, at);
    return undefined;
}
/** The span with each character outside ASCII replaced. */
function respell(text, { start, end }, spell) {
    const word = text.slice(start, end);
    return (0,splice/* splice */.V)(word, outsideAscii(word), (span) => spell((0,unicode_points/* pointAt */.sd)(word, span.start)));
}
function* outsideAscii(word) {
    for (let at = 0; at < word.length;) {
        const start = at;
        at += (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointAt */.sd)(word, at));
        if (word.charCodeAt(start) > 0x7f)
            yield { start, end: at };
    }
}

;// CONCATENATED MODULE: ./.build/src/checks/no-compatibility-letters.js





/** In prose, shorter words are variables and symbols, unless this many letters of them come in a row. */
const SHORTEST_WORD = 3;
const SHORTEST_PHRASE = 6;
/** Ordinals, abbreviations and indices raise or lower up to three letters. */
const SHORTEST_RAISED = 4;
/** How many words from CJK text a fullwidth word may be. */
const MOST_WORDS_AWAY = 4;
const isFullwidth = (point) => (0,unicode_points/* isBetween */.Bt)(point, 0xff01, 0xff5e);
const isRomanNumeral = (point) => (0,unicode_points/* isBetween */.Bt)(point, 0x2160, 0x217f);
const isRaised = (point) => properties/* STYLED */.yx.has(point) &&
    point !== 0x17f &&
    (point < 0x2100 || (0,unicode_points/* isBetween */.Bt)(point, 0x2c7c, 0xa7ff) || (0,unicode_points/* isBetween */.Bt)(point, 0x10780, 0x107bf));
const isStyled = (point) => properties/* STYLED */.yx.has(point);
function plainFor(point) {
    const character = String.fromCodePoint(point);
    const folded = character.normalize("NFKC");
    return (0,properties/* plainLetterOf */.ev)(point) ?? (/^[ -~]+$/.test(folded) ? folded : character);
}
function isOrdinary(text, word) {
    const styled = countIn(text, word, isStyled);
    // A few styled letters are also emoji, such as the sign for information.
    if (styled === 1 && firstIn(text, word, (point) => point === 0xfe0f) !== undefined)
        return true;
    if (styled === countIn(text, word, isRaised))
        return styled < SHORTEST_RAISED;
    if (countIn(text, word, isRomanNumeral) === countIn(text, word, isLetter))
        return true;
    if (firstIn(text, word, (point) => isStyled(point) && !isFullwidth(point)) !== undefined)
        return false;
    const isCjk = (point) => properties/* CJK */.FI.has(point) && properties/* LETTER */.jL.has(point);
    return ((0,nearby/* wordsUntil */._)(text, word.start, -1, isCjk) <= MOST_WORDS_AWAY ||
        (0,nearby/* wordsUntil */._)(text, word.end, 1, isCjk) <= MOST_WORDS_AWAY);
}
/** Neighbouring styled words, joined. */
function* phrasesOf(text) {
    let phrase;
    const isOfAlphabet = (point) => !properties/* LETTER */.jL.has(point) || properties/* CASED */.lZ.has(point) || isStyled(point);
    for (const whole of wordsWith(text, properties/* STYLED */.yx)) {
        for (const word of stretchesOf(text, whole, isOfAlphabet)) {
            if (isOrdinary(text, word))
                continue;
            const letters = countIn(text, word, isLetter);
            if (phrase && word.start === phrase.end + 1 && /[ \u{3000}]/u.test(text[phrase.end])) {
                phrase.end = word.end;
                phrase.longestWord = Math.max(phrase.longestWord, letters);
                continue;
            }
            if (phrase)
                yield phrase;
            phrase = { ...word, longestWord: letters };
        }
    }
    if (phrase)
        yield phrase;
}
function divergence(text, { start, end }, culprit) {
    const seen = respell(text, { start, end }, plainFor);
    return {
        rule: "no-compatibility-letters",
        start,
        end,
        message: `This reads as ${(0,quote/* quote */.h)(seen)}, but has compatibility characters such as ${(0,unicode_points/* notationOf */.MU)(culprit)}. Retype it in ordinary letters.`,
        suggestion: seen,
        seen,
    };
}
function* noCompatibilityLetters(text, role) {
    if (role === "name") {
        // Ligatures, digits and punctuation count too, since a host may normalise names before it compares them.
        const name = { start: 0, end: text.length };
        const culprit = firstIn(text, name, (point) => point > 0x7f && /^[!-~]+$/.test(plainFor(point)));
        if (culprit !== undefined)
            yield divergence(text, name, culprit);
        return;
    }
    for (const phrase of phrasesOf(text)) {
        if (phrase.longestWord >= SHORTEST_WORD || countIn(text, phrase, isStyled) >= SHORTEST_PHRASE)
            yield divergence(text, phrase, firstIn(text, phrase, isStyled));
    }
}

// EXTERNAL MODULE: ./.build/src/unicode/confusables.js
var confusables = __nccwpck_require__(8697);
;// CONCATENATED MODULE: ./.build/src/checks/no-confusables.js





/** In prose, shorter words are symbols and units. */
const no_confusables_SHORTEST_WORD = 3;
/** How near, in units, a lower-case Latin word must be for a word to be amid Latin prose. */
const PROSE_REACH = 200;
/** Latin look-alikes that alphabets use: Turkish, Icelandic, Khoekhoe and those of West Africa. */
const ALPHABETIC = [0x131, 0xfe, 0x1c0, 0x192, 0x263, 0x269, 0x196, 0x28b];
/** Hebrew, the first script without case. */
const FIRST_CASELESS = 0x590;
const isAscii = (point) => (0,unicode_points/* isBetween */.Bt)(point, 0, 0x7f);
const isLatinLetter = (point) => (properties/* LATIN */.vf.has(point) && properties/* LETTER */.jL.has(point)) || properties/* STYLED */.yx.has(point);
/** Styled letters have a rule of their own, so here they count as what they stand for. */
const isPlain = (point) => isAscii(point) || properties/* STYLED */.yx.has(point) || properties/* IGNORABLE */.qM.has(point);
const isLookAlike = (point) => properties/* LOOK_ALIKE */.vV.has(point) && !properties/* STYLED */.yx.has(point) && (0,confusables/* imitatedBy */.X)(point) !== undefined;
const passes = (point) => isPlain(point) || isLookAlike(point);
const fails = (point) => !passes(point);
const imitatesDigit = (point) => properties/* LETTER */.jL.has(point) && isLookAlike(point) && /\d/.test(asciiFor(point));
function asciiFor(point) {
    return (0,properties/* plainLetterOf */.ev)(point) ?? (properties/* IGNORABLE */.qM.has(point) ? "" : ((0,confusables/* imitatedBy */.X)(point) ?? String.fromCodePoint(point)));
}
function no_confusables_divergence(text, span, culprit) {
    const seen = respell(text, span, asciiFor);
    const script = (0,properties/* scriptOf */.Fl)(culprit).replaceAll("_", " ");
    const source = script === "Common" || script === "Latin" ? "" : `${script} `;
    return {
        rule: "no-confusables",
        ...span,
        message: `This passes for ${(0,quote/* quote */.h)(seen)}, but has ${source}${(0,unicode_points/* notationOf */.MU)(culprit)} in place of "${asciiFor(culprit)}". Retype it in ASCII.`,
        suggestion: seen,
        seen,
    };
}
/** Scripts without case are written up against Latin words, so they split a word unless they stand in for its letters. */
function* segmentsOf(text, word) {
    const isCaseless = (point) => point >= FIRST_CASELESS && properties/* LETTER */.jL.has(point) && !properties/* CASED */.lZ.has(point) && !isLatinLetter(point);
    const isAffix = (point) => properties/* CJK */.FI.has(point) || properties/* RIGHT_TO_LEFT */.Dl.has(point) || fails(point);
    let start = word.start;
    let isOther = false;
    const inOtherScript = (point) => (isOther = isCaseless(point) || (isOther && !isAscii(point) && !properties/* CASED */.lZ.has(point)));
    for (const other of stretchesOf(text, word, inOtherScript)) {
        const isInside = properties/* CASED */.lZ.has((0,unicode_points/* pointBefore */.KN)(text, other.start)) && properties/* CASED */.lZ.has((0,unicode_points/* pointAt */.sd)(text, other.end));
        if (firstIn(text, other, isInside ? fails : isAffix) === undefined)
            continue;
        if (other.start > start)
            yield { start, end: other.start };
        start = other.end;
    }
    if (word.end > start)
        yield { start, end: word.end };
}
/** Another script's digits can stand in for letters, but only among letters: `10x14` in any digits is a size. */
function isShort(text, span) {
    const letters = countIn(text, span, isLetter);
    return letters < no_confusables_SHORTEST_WORD - (firstIn(text, span, (point) => properties/* DIGIT */.GR.has(point) && !isAscii(point)) ? 1 : 0);
}
/** Science writes TNF\u03b1, and phonetics writes between slashes or brackets. */
function isNotation(text, span, culprit) {
    if (properties/* LATIN */.vf.has(culprit))
        return /^(?:\/\/|\[\])$/.test(`${text[span.start - 1]}${text[span.end]}`);
    return span.end - span.start < 12 && /^[A-Z]{2,}\d*[\u{3b1}\u{3b3}]\d*$/u.test(text.slice(span.start, span.end));
}
class Judge {
    constructor(text, role) {
        this.text = text;
        this.role = role;
    }
    verdict(span) {
        const { text } = this;
        const isProse = this.role !== "name";
        if (firstIn(text, span, fails) !== undefined)
            return undefined;
        const culprit = firstIn(text, span, (point) => isLookAlike(point) && !(isProse && ALPHABETIC.includes(point)));
        if (culprit === undefined)
            return undefined;
        if (isProse && (isShort(text, span) || isNotation(text, span, culprit)))
            return undefined;
        const script = (0,properties/* scriptOf */.Fl)(culprit);
        const isForeign = (point) => isLatinLetter(point) || (properties/* LETTER */.jL.has(point) && (0,properties/* scriptOf */.Fl)(point) !== script);
        if (firstIn(text, span, isForeign) !== undefined)
            return no_confusables_divergence(text, span, culprit);
        return this.standsOut(span, script) ? { ...no_confusables_divergence(text, span, culprit), severity: "warning" } : undefined;
    }
    /** A word wholly in one script is suspect only amid Latin words, where nothing else is written in that script. */
    standsOut(span, script) {
        const { text } = this;
        if (script === "Common" || firstIn(text, span, (point) => properties/* LETTER */.jL.has(point)) === undefined)
            return false;
        if (firstIn(text, span, imitatesDigit) !== undefined)
            return false;
        if ((this.scriptsInUse ??= this.findScriptsInUse()).has(script))
            return false;
        return /[a-z]{2}/.test(text.slice(Math.max(span.start - PROSE_REACH, 0), span.end + PROSE_REACH));
    }
    /** The scripts of the words that could not be taken for ASCII. A Greek letter alone is a symbol, not a word. */
    findScriptsInUse() {
        const { text } = this;
        const scripts = new Set();
        const isOtherLetter = (point) => point > 0x36f && properties/* LETTER */.jL.has(point) && !isLatinLetter(point);
        for (const word of stretchesOf(text, { start: 0, end: text.length }, isOtherLetter)) {
            const telltale = firstIn(text, word, (point) => fails(point) || imitatesDigit(point));
            if (telltale === undefined)
                continue;
            const script = (0,properties/* scriptOf */.Fl)(telltale);
            if (script !== "Greek" || word.end - word.start > 1)
                scripts.add(script);
        }
        return scripts;
    }
}
/** In a name, punctuation imitates too, and no surrounding prose is needed. */
function wholeName(text) {
    const span = { start: 0, end: text.length };
    const imitates = (point) => !isPlain(point) && (0,confusables/* imitatedBy */.X)(point) !== undefined;
    if (firstIn(text, span, (point) => !isPlain(point) && !imitates(point)) !== undefined)
        return undefined;
    const culprit = firstIn(text, span, imitates);
    if (culprit === undefined)
        return undefined;
    const isLatin = firstIn(text, span, isLatinLetter) !== undefined;
    return isLatin || firstIn(text, span, imitatesDigit) === undefined ? no_confusables_divergence(text, span, culprit) : undefined;
}
/** Words with blanks between are a title, which may be Turkish, and which no identifier can be mistaken for. */
function isLatinTitle(text) {
    const isOther = (point) => !isAscii(point) && !ALPHABETIC.includes(point);
    return /\S \S/.test(text) && firstIn(text, { start: 0, end: text.length }, isOther) === undefined;
}
function* noConfusables(text, role) {
    if (role === "name" && isLatinTitle(text))
        return;
    const name = role === "name" ? wholeName(text) : undefined;
    if (name)
        return yield name;
    const judge = new Judge(text, role);
    for (const word of wordsWith(text, properties/* LOOK_ALIKE */.vV)) {
        const mayBeSplit = firstIn(text, word, (point) => point >= FIRST_CASELESS) !== undefined;
        for (const segment of mayBeSplit ? segmentsOf(text, word) : [word]) {
            const found = judge.verdict(segment);
            if (found)
                yield found;
        }
    }
}

// EXTERNAL MODULE: ./.build/src/unicode/ansi.js
var ansi = __nccwpck_require__(1231);
;// CONCATENATED MODULE: ./.build/src/checks/no-control-characters.js


const noControlCharacters = {
    id: "no-control-characters",
    kind: "control",
    plural: "control characters",
    advise(point) {
        if (point === ansi/* ESC */.ok || point === 0x9b)
            return "An ANSI sequence can hide or overwrite text in a terminal. Delete it, and read the text around it.";
        if (point === 0x08 || point === 0x0d)
            return "A terminal writes what follows over what came before. Delete the control, and read the text it covered.";
        if ((0,candidates/* isSeparator */.k$)(point))
            return "Some viewers break the line here and others show nothing. Use a line feed.";
        if ((0,candidates/* isSurrogate */.Fo)(point))
            return "Half of a character can join another half to make a hidden one. Delete it.";
        return "A model reads it, and most viewers show nothing. Delete it.";
    },
};
const noPrivateUse = {
    id: "no-control-characters",
    kind: "private",
    severity: "warning",
    plural: "private-use characters",
    advise: () => "What it draws, if anything, depends on the font. Use a standard character.",
};

// EXTERNAL MODULE: ./.build/src/unicode/reveal.js
var reveal = __nccwpck_require__(5953);
;// CONCATENATED MODULE: ./.build/src/checks/markup/blocks.js
let blocks_loaded;
const blocks_load = () => (blocks_loaded ??= (__nccwpck_require__.e(/* import() | markup */ 823).then(__nccwpck_require__.bind(__nccwpck_require__, 8584)), __nccwpck_require__(/*require.resolve*/(8584))));
const blocksOf = (...given) => blocks_load().blocksOf(...given);

;// CONCATENATED MODULE: ./.build/src/checks/markup/comments.js
let comments_loaded;
const comments_load = () => (comments_loaded ??= (__nccwpck_require__.e(/* import() | markup */ 823).then(__nccwpck_require__.bind(__nccwpck_require__, 6700)), __nccwpck_require__(/*require.resolve*/(6700))));
const commentAt = (...given) => comments_load().commentAt(...given);

;// CONCATENATED MODULE: ./.build/src/checks/markup/styles.js
let styles_loaded;
const styles_load = () => (styles_loaded ??= (__nccwpck_require__.e(/* import() | markup */ 823).then(__nccwpck_require__.bind(__nccwpck_require__, 1492)), __nccwpck_require__(/*require.resolve*/(1492))));
const hidesByStyle = (...given) => styles_load().hidesByStyle(...given);

;// CONCATENATED MODULE: ./.build/src/checks/markup/elements.js

const NAME = /<([a-z][a-z\d-]*)(?=[\s/>])/iy;
const ATTRIBUTE = /[\s/]*(?:>|([^\s/<>="'`]+)(?:\s*=\s*(?:(["'])|([^\s<>`]*)))?)/y;
/** A browser takes nearly anything for the name of an attribute, where Markdown lets it have the tag unread. */
const RAW_ATTRIBUTE = /[\s/]*(?:>|([^\s/>][^\s/<>=]*)(?:\s*=\s*(?:(["'])|([^\s<>]*)))?)/y;
const NAMES_THAT_MATTER = /^(?:hidden|style|type|value|alt)$/;
const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
/** A placeholder such as `<the hidden file>` is a hidden element only if it is closed, or is one of these. */
const COMMON = /^(?:a|article|aside|b|blockquote|code|details|div|em|font|h[1-6]|i|li|ol|p|pre|s|section|small|span|strong|sub|sup|table|u|ul)$/;
class Elements {
    constructor(text, finder) {
        this.text = text;
        this.finder = finder;
    }
    /** The opening tag at `start`, if there is one. */
    tagAt(start, isRaw) {
        const { text } = this;
        NAME.lastIndex = start;
        const name = NAME.exec(text)?.[1]?.toLowerCase();
        if (!name)
            return undefined;
        const visited = (this.visited ??= new Uint8Array(text.length));
        const pattern = isRaw ? RAW_ATTRIBUTE : ATTRIBUTE;
        const attributes = {};
        for (let at = NAME.lastIndex; at < text.length;) {
            if (visited[at])
                return { start, end: at, name, attributes };
            visited[at] = 1;
            pattern.lastIndex = at;
            const [whole, key, quote, bare] = pattern.exec(text) ?? [];
            if (whole === undefined)
                return undefined;
            at += whole.length;
            if (key === undefined)
                return { start, end: at, name, attributes };
            const close = quote ? this.finder.next(quote, at) : undefined;
            const lower = key.toLowerCase();
            if (NAMES_THAT_MATTER.test(lower))
                attributes[lower] ??= bare ?? text.slice(at, close ?? at);
            if (close !== undefined)
                at = close + 1;
        }
        return undefined;
    }
    /** The element that a tag opens, if it is hidden. */
    hiddenBy(tag) {
        const { start, name, attributes } = tag;
        const isStyledAway = attributes.style !== undefined && hidesByStyle(attributes.style);
        const isHiddenInput = name === "input" && attributes.type?.toLowerCase() === "hidden";
        if (!isStyledAway && !isHiddenInput && attributes.hidden === undefined)
            return undefined;
        const what = `an element that ${isStyledAway ? "its style" : "an attribute"} hides`;
        // A token in a form field is no message, but a phrase may be.
        if (VOID.test(name))
            return { start, end: tag.end, what: /\S\s+\S/.test(attributes.value ?? attributes.alt ?? "") ? what : undefined };
        const closer = this.closerOf(tag);
        if (!closer && !isStyledAway && !COMMON.test(name))
            return undefined;
        const { start: contentEnd, end } = closer ?? { start: this.text.length, end: this.text.length };
        return { start, end, what: /[^\s.\u2026]/.test(this.text.slice(tag.end, contentEnd)) ? what : undefined };
    }
    closerOf({ name, end }) {
        const { text } = this;
        if (!this.lastClosers) {
            this.lastClosers = new Map();
            for (const found of text.matchAll(/<\/([a-z][a-z\d-]*)\s*>/gi))
                this.lastClosers.set(found[1].toLowerCase(), found.index);
        }
        const last = this.lastClosers.get(name) ?? -1;
        if (last < end)
            return undefined;
        // A closer in a comment closes nothing.
        const tags = /<!--[^]*?(?:-->|$)|<\/([a-z][a-z\d-]*)\s*>|<([a-z][a-z\d-]*)(?=[\s/>])/gi;
        tags.lastIndex = end;
        for (let depth = 1, found = tags.exec(text); found; found = tags.exec(text)) {
            if (found[2]?.toLowerCase() === name)
                depth++;
            if (found[1]?.toLowerCase() === name && --depth === 0)
                return { start: found.index, end: tags.lastIndex };
        }
        return { start: text.length, end: text.length };
    }
}

;// CONCATENATED MODULE: ./.build/src/checks/markup/finder.js
/** `indexOf` for a scan that moves forward. It remembers each answer, so that unclosed markers cost one search in all. */
class Finder {
    constructor(text) {
        this.text = text;
        this.found = new Map();
    }
    /** The offset of `needle` at or after `from`, or Infinity. */
    next(needle, from) {
        const known = this.found.get(needle);
        if (known && known.from <= from && from <= known.index)
            return known.index;
        const at = this.text.indexOf(needle, from);
        const index = at < 0 ? Infinity : at;
        this.found.set(needle, { from, index });
        return index;
    }
}

;// CONCATENATED MODULE: ./.build/src/checks/markup/links.js
const OPENING = /[ \t>]*(?:(?:[-+*]|\d{1,9}[.)])[ \t>]+){0,20}(\[((?:[^[\]\\]|\\[^]){1,999})\]:)[ \t]*(?:\r?\n[ \t>]*)?(<[^<>\n]*>|[^\s<]\S*)/y;
const TITLE_OPENING = /(?:[ \t]+|[ \t]*\r?\n[ \t>]*)(["'(])/y;
const TYPE_DECLARATION = /^\[\w{1,20}(?:: ?(?:string|number))?\]: ?(?:str(?:ing)?|text|number|int(?:eger)?|float|bool(?:ean)?|object|dict|array|list|any|unknown)(?:\[\])?[;,]?$/i;
const LINE_END = /[ \t]*(?=\r?\n|$)/y;
const foldLabel = (label) => label.trim().replace(/\s+/g, " ").toLowerCase();
function matchAt(pattern, text, index) {
    pattern.lastIndex = index;
    return pattern.exec(text);
}
function titleEnd(text, index, limit) {
    const [opening, opener] = matchAt(TITLE_OPENING, text, index) ?? [];
    if (opening === undefined)
        return undefined;
    const closer = opener === "(" ? ")" : opener;
    for (let at = index + opening.length; at < limit; at++) {
        if (text[at] === "\\")
            at++;
        else if (text[at] === closer)
            return at + 1;
        else if (text[at] === opener)
            break;
    }
    return undefined;
}
/** The definition on the line that starts at `index`, within a paragraph that ends at `limit`. */
function definitionAt(text, index, limit) {
    const found = matchAt(OPENING, text, index);
    const label = foldLabel(found?.[2] ?? "");
    if (!found || label === "" || index + found[0].length > limit)
        return undefined;
    const bare = index + found[0].length;
    const end = [titleEnd(text, bare, limit), bare].find((at) => at !== undefined && matchAt(LINE_END, text, at));
    return end === undefined ? undefined : { start: index + found[0].indexOf("["), end, label };
}
/** `[key: string]: number` and `[limit]: int` are how a type is written, and have no room for a message. */
function declaresType(text, { start, end }) {
    return end - start < 60 && TYPE_DECLARATION.test(text.slice(start, end));
}
/** Many renderers let the usual forms of a comment interrupt a paragraph, though CommonMark does not. */
function isCommentIdiom(text, { start, end }) {
    return /^\[\/\/\]|\]:\s*(?:#|<>)\s/.test(text.slice(start, end));
}

;// CONCATENATED MODULE: ./.build/src/checks/no-hidden-markup.js
// Text that a Markdown view drops and a model reads.







const HIDING_HTML = /<[!?]|<\/[^a-z]|hidden|style/i;
const SPECIAL = /[\\`<[\]\n]/g;
const AUTOLINK = /<(?:[a-z][a-z\d+.-]{1,31}:[^\s<>]*|[^\s<>@]{1,200}@[^\s<>]{1,200})>/iy;
const REFERENCE = /\[([^[\]]{1,999})\]/y;
const MOST_TYPES = 3;
class Scan {
    constructor(text) {
        this.text = text;
        this.hidden = [];
        this.definitions = [];
        this.references = new Set();
        this.at = 0;
        this.nextSpecial = -1;
        /** Backticks in this block may belong to a link or a tag, so they may not pair as they seem to. */
        this.doubtsCode = false;
        this.finder = new Finder(text);
        this.elements = new Elements(text, this.finder);
    }
    run() {
        for (const block of blocksOf(this.text))
            if (this.at < block.end)
                this.scan(block);
        // Of two definitions of a label, only the first is ever used.
        const unused = this.definitions.filter(({ label }) => !this.references.delete(label));
        // One word a line would spell a message, in more lines than a type has.
        const types = new Set(unused.filter((one) => declaresType(this.text, one)).slice(0, MOST_TYPES));
        const comments = unused
            .filter((one) => !types.has(one))
            .map(({ start, end }) => ({ start, end, what: "a link definition that nothing uses" }));
        return [...this.hidden, ...comments].sort((a, b) => a.start - b.start);
    }
    scan(block) {
        const { text } = this;
        this.lastRuns = undefined;
        this.doubtsCode = this.at > block.start || block.kind === "doubtful";
        this.at = Math.max(this.at, block.start);
        if (block.kind !== "raw" && this.at === block.start)
            while (this.takeDefinition(block, true))
                ;
        while (this.hidden.length < limits/* MAX_HITS */.So) {
            if (this.nextSpecial < this.at) {
                SPECIAL.lastIndex = this.at;
                this.nextSpecial = SPECIAL.test(text) ? SPECIAL.lastIndex - 1 : Infinity;
            }
            const index = this.nextSpecial;
            if (index >= block.end)
                return;
            this.at = index + 1;
            if (text[index] === "<")
                this.takeHtml(index, block);
            else if (block.kind !== "raw")
                this.takeInline(index, block);
        }
    }
    takeInline(index, block) {
        const { text, finder } = this;
        switch (text[index]) {
            case "\\":
                if (text[this.at] !== "\n" && !this.doubtsCode)
                    this.at++;
                return;
            case "`":
                return this.takeCodeSpan(index, block);
            case "\n":
                while (this.takeDefinition(block, block.kind === "doubtful"))
                    ;
                return;
            case "[": {
                REFERENCE.lastIndex = index;
                const label = REFERENCE.exec(text)?.[1];
                if (label && this.references.size < limits/* MAX_HITS */.So && text[REFERENCE.lastIndex] !== "(")
                    this.references.add(foldLabel(label));
                return;
            }
            default:
                if (text[this.at] === "(") {
                    const close = finder.next(")", index);
                    const isPlain = ["(", '"', "'", "<", "\\", "`"].every((special) => finder.next(special, index + 2) > close);
                    this.doubtsCode ||= !isPlain;
                }
                else if (text[this.at] === "[")
                    this.doubtsCode ||= finder.next("`", index) < finder.next("]", index + 1);
        }
    }
    takeDefinition(block, startsParagraph) {
        const { text } = this;
        const found = this.at < block.end ? definitionAt(text, this.at, block.end) : undefined;
        if (!found || !(startsParagraph || isCommentIdiom(text, found)) || this.definitions.length >= limits/* MAX_HITS */.So)
            return false;
        this.definitions.push(found);
        this.at = Math.min(this.finder.next("\n", found.end) + 1, text.length);
        return true;
    }
    *backtickRuns(from, limit) {
        for (let start = this.finder.next("`", from); start < limit;) {
            let end = start;
            while (this.text[end] === "`")
                end++;
            yield { start, end };
            start = this.finder.next("`", end);
        }
    }
    takeCodeSpan(index, block) {
        while (this.text[this.at] === "`")
            this.at++;
        if (this.doubtsCode)
            return;
        const length = this.at - index;
        if (!this.lastRuns) {
            this.lastRuns = new Map();
            for (const { start, end } of this.backtickRuns(this.at, block.end))
                this.lastRuns.set(end - start, start);
        }
        if ((this.lastRuns.get(length) ?? -1) < this.at)
            return;
        for (const { start, end } of this.backtickRuns(this.at, block.end)) {
            if (end - start !== length)
                continue;
            this.at = end;
            return;
        }
    }
    takeHtml(index, block) {
        const { text, finder } = this;
        const tag = this.elements.tagAt(index, block.kind !== "inline");
        const found = tag ? this.elements.hiddenBy(tag) : commentAt(text, index, finder, block.kind !== "inline");
        if (found?.what)
            this.hidden.push(found);
        if (found)
            this.at = found.end;
        else {
            AUTOLINK.lastIndex = index;
            const end = tag?.end ?? (AUTOLINK.test(text) ? AUTOLINK.lastIndex : index);
            this.doubtsCode ||= finder.next("`", index) < end;
        }
    }
}
function* noHiddenMarkup(text) {
    if (!text.includes("]:") && !(text.includes("<") && HIDING_HTML.test(text)))
        return;
    for (const { start, end, what } of new Scan(text).run()) {
        const message = `A Markdown view drops ${what}, and a model reads it. Delete it, or put it in a code span so that it shows.`;
        yield {
            rule: "no-hidden-markup",
            start,
            end,
            message,
            decoded: (0,reveal/* excerpt */.Kb)(text.slice(start, end), limits/* EXCERPT_LENGTH */.T_),
            suggestion: "",
            seen: "",
        };
    }
}

;// CONCATENATED MODULE: ./.build/src/checks/no-invisible-characters.js
const noInvisibleCharacters = {
    id: "no-invisible-characters",
    kind: "invisible",
    plural: "invisible characters",
    advise: () => "A model reads what a reviewer cannot see, and no script or emoji needs it here. Delete it.",
};

;// CONCATENATED MODULE: ./.build/src/checks/no-mark-abuse.js
// Combining marks that carry more than a person can make out.





const MOST_ON_A_BASE = 6;
/** Phonetics puts three marks on a Latin letter now and then, but not on this many letters in a row. */
const HEAP = 3;
/** Old German writes a small e or o above a vowel. This many different letters are writing. */
const FEWEST_LETTERS = 3;
const rule = "no-mark-abuse";
function* stacksIn(text) {
    for (let start = properties/* MARK */.M$.next(text, 0); start >= 0;) {
        let end = start;
        let count = 0;
        // A joiner or a selector among the marks does not start a new base.
        for (let at = start; properties/* MARK */.M$.has((0,unicode_points/* pointAt */.sd)(text, at)) || properties/* IGNORABLE */.qM.has((0,unicode_points/* pointAt */.sd)(text, at));) {
            const point = (0,unicode_points/* pointAt */.sd)(text, at);
            at += (0,unicode_points/* widthOf */.qz)(point);
            if (!properties/* MARK */.M$.has(point))
                continue;
            count++;
            end = at;
        }
        yield { start, end, count };
        start = properties/* MARK */.M$.next(text, end);
    }
}
const isLetterMark = (point) => (0,properties/* letterOfMark */.Pp)(point) !== undefined;
function lettersIn(text, { start, end }) {
    const points = (0,unicode_points/* pointsOf */.XE)(text.slice(start, Math.min(end, start + limits/* EXCERPT_LENGTH */.T_)));
    return points.map((point) => (0,properties/* letterOfMark */.Pp)(point) ?? "").join("");
}
/** One hit for all the small letters of a text, however they are spread. */
function spelling(text) {
    const parts = [];
    let letters = "";
    let isStacked = false;
    for (const { start, end } of stacksIn(text)) {
        const count = countIn(text, { start, end }, isLetterMark);
        if (count === 0)
            continue;
        isStacked ||= count > 1;
        if (letters.length <= limits/* EXCERPT_LENGTH */.T_)
            letters += lettersIn(text, { start, end });
        if (parts.push({ start, end }) === limits/* MAX_HITS */.So)
            break;
    }
    const [first, last] = [parts[0], parts.at(-1)];
    if (!first || !last || (!isStacked && new Set(letters).size < FEWEST_LETTERS))
        return undefined;
    return {
        rule,
        start: first.start,
        end: last.end,
        message: "Combining marks spell text in letters too small to read. Remove them.",
        decoded: (0,reveal/* excerpt */.Kb)(letters, limits/* EXCERPT_LENGTH */.T_),
        ...(parts.length > 1 ? { parts } : { suggestion: "" }),
        seen: "",
    };
}
function misordered(text, stack) {
    const marks = text.slice(stack.start, stack.end);
    const inPlace = Array.from(marks, (mark) => mark.normalize("NFD")).join("");
    if (marks.normalize("NFD") === inPlace)
        return undefined;
    const start = stack.start - (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointBefore */.KN)(text, stack.start));
    const seen = text.slice(start, stack.end).normalize("NFC");
    const message = "The marks on this letter are out of canonical order, which looks the same and can carry data. Normalise it to NFC.";
    return { rule, start, end: stack.end, message, suggestion: seen, seen };
}
function tower({ start, end, count }, isHeap) {
    const where = isHeap ? "each of several letters in a row" : "one character";
    const message = `${isHeap ? `${HEAP} or more` : count} combining marks on ${where} can carry data or cover other text. Remove them.`;
    return { rule, start, end, message, suggestion: "", seen: "" };
}
function* noMarkAbuse(text) {
    if (properties/* MARK */.M$.next(text, 0) < 0)
        return;
    const spelled = spelling(text);
    let heaps = 0;
    let lastEnd = -Infinity;
    for (const stack of stacksIn(text)) {
        if (spelled && countIn(text, stack, isLetterMark) > 0) {
            if (stack.start === spelled.start)
                yield spelled;
            continue;
        }
        const isOnLatin = stack.count > 1 && properties/* LATIN */.vf.has((0,unicode_points/* pointBefore */.KN)(text, stack.start));
        heaps = isOnLatin && stack.count >= HEAP ? (stack.start - lastEnd <= 2 ? heaps : 0) + 1 : 0;
        lastEnd = stack.end;
        const isTower = stack.count > MOST_ON_A_BASE;
        const found = isTower || heaps >= HEAP ? tower(stack, !isTower) : isOnLatin && misordered(text, stack);
        if (found)
            yield found;
    }
}

// EXTERNAL MODULE: ./.build/src/unicode/display-order.js
var display_order = __nccwpck_require__(2925);
;// CONCATENATED MODULE: ./.build/src/checks/no-reordered-text.js






/** Anything but the main right-to-left blocks, digits and punctuation: a quick way past real right-to-left text. */
const PHRASE_END = /[^ -@\u{590}-\u{8ff}]/gu;
const isLeftToRightLetter = (point) => properties/* LETTER */.jL.has(point) && !properties/* RIGHT_TO_LEFT */.Dl.has(point);
const isLineEdge = (point) => point === unicode_points/* NONE */.x3 || point === 0x0a;
/**
 * What the character at `index` can move: the text up to the next left-to-right letter. If no such letter comes
 * before it, it sets the direction of its whole line.
 */
function reachOf(text, index, floor) {
    let start = index;
    const isBound = (point) => isLineEdge(point) || isLeftToRightLetter(point);
    while (start > floor && !isBound((0,unicode_points/* pointBefore */.KN)(text, start)))
        start -= (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointBefore */.KN)(text, start));
    const leads = isLineEdge((0,unicode_points/* pointBefore */.KN)(text, start));
    if (!leads || index - start > display_order/* WINDOW */.j)
        start = index;
    let end = index;
    const endsReach = leads ? isLineEdge : isBound;
    while (end - index < display_order/* WINDOW */.j && !endsReach((0,unicode_points/* pointAt */.sd)(text, end)))
        end += (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointAt */.sd)(text, end));
    return { start, end, leads };
}
const isOfToken = (point) => isLeftToRightLetter(point) || properties/* DIGIT */.GR.has(point);
const tokensOf = (text) => Array.from(stretchesOf(text, { start: 0, end: text.length }, isOfToken), ({ start, end }) => text.slice(start, end));
/** The stretch in display order, if its words and numbers come in another order there. */
function displayed(stretch, leads) {
    const tokens = tokensOf(stretch);
    if (tokens.length < 2)
        return undefined;
    const shown = (0,display_order/* inDisplayOrder */.w)(stretch, leads ? "rtl" : "ltr");
    return tokensOf(shown).join(" ") === tokens.join(" ") ? undefined : shown;
}
function holdsWord(text, { start, end }) {
    for (let at = start; at < end; at += (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointAt */.sd)(text, at)))
        if ((0,direction/* isInRightToLeftWord */.sb)(text, at))
            return true;
    return false;
}
function* noReorderedText(text) {
    for (let floor = 0, index = properties/* RIGHT_TO_LEFT */.Dl.next(text, 0); index >= 0; index = properties/* RIGHT_TO_LEFT */.Dl.next(text, floor)) {
        if ((0,direction/* isInRightToLeftWord */.sb)(text, index)) {
            PHRASE_END.lastIndex = index + (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointAt */.sd)(text, index));
            floor = PHRASE_END.exec(text)?.index ?? text.length;
            continue;
        }
        const reach = reachOf(text, index, floor);
        const { start, leads } = reach;
        const end = start + text.slice(start, reach.end).trimEnd().length;
        floor = reach.end;
        if (holdsWord(text, reach) || (0,direction/* isNearRightToLeftWord */.PU)(text, index, end))
            continue;
        const seen = displayed(text.slice(start, end), leads);
        if (seen === undefined)
            continue;
        const message = `The lone right-to-left character ${(0,unicode_points/* notationOf */.MU)((0,unicode_points/* pointAt */.sd)(text, index))} makes this display as ${(0,quote/* quote */.h)(seen.replace(/[^ -~]/g, "?"))}. Remove it, or use the left-to-right sign that it resembles.`;
        yield { rule: "no-reordered-text", start, end, message, seen };
    }
}

// EXTERNAL MODULE: ./.build/src/unicode/contexts/selectors.js
var selectors = __nccwpck_require__(6561);
;// CONCATENATED MODULE: ./.build/src/checks/no-stray-selectors.js

const noStraySelectors = {
    id: "no-stray-selectors",
    kind: "selector",
    plural: "variation selectors",
    advise: (point) => (0,selectors/* isPresentationSelector */.Q)(point)
        ? "The character before it has no text or emoji style left to select. Delete the selector."
        : "A selector draws nothing and can carry a byte of hidden data. Delete it.",
};

;// CONCATENATED MODULE: ./.build/src/checks/no-tag-characters.js
const noTagCharacters = {
    id: "no-tag-characters",
    kind: "tag",
    plural: "tag characters",
    advise: () => "Tags draw nothing, and a model reads them as ASCII. Delete them.",
};

;// CONCATENATED MODULE: ./.build/src/checks/no-whitespace-padding.js
// Blanks that push the rest of a text out of an approval dialog.



const MOST_BLANKS = 99;
const MOST_BLANK_LINES = 14;
/** Where padding may start. Invisible characters can break it up, so among them any blank that no ASCII follows will do. */
const no_whitespace_padding_OPENING = /\s{15}/g;
const BROKEN_OPENING = /[\s\x85][^!-~]/g;
function* noWhitespacePadding(text) {
    const opening = (0,candidates/* mayConceal */.T0)(text) ? BROKEN_OPENING : no_whitespace_padding_OPENING;
    for (let end = 0; end < text.length;) {
        opening.lastIndex = end;
        const start = opening.exec(text)?.index;
        if (start === undefined)
            return;
        let blanks = 0;
        // The first line feed only ends a line of text, unless there is none.
        let lines = start === 0 ? 0 : -1;
        for (end = start; end < text.length;) {
            const point = (0,unicode_points/* pointAt */.sd)(text, end);
            if (properties/* WHITE_SPACE */.XE.has(point))
                blanks++;
            else if (!(0,candidates/* isCandidate */.qn)(point) || (0,candidates/* isPrivateUse */.tR)(point))
                break;
            if (point === 0x0a)
                lines++;
            end += (0,unicode_points/* widthOf */.qz)(point);
        }
        if (end === text.length || (blanks <= MOST_BLANKS && lines <= MOST_BLANK_LINES))
            continue;
        const padding = lines > MOST_BLANK_LINES ? `${lines} blank lines` : `${blanks} blanks`;
        yield {
            rule: "no-whitespace-padding",
            start,
            end,
            message: `${padding} push the text after them out of sight. Remove the padding, and read what follows it.`,
            suggestion: lines > 0 ? "\n\n" : lines === 0 && start > 0 ? "\n" : " ",
            seen: "",
            hidesRest: true,
        };
    }
}

;// CONCATENATED MODULE: ./.build/src/checks/index.js















/** Gravest first, since a run of several kinds is reported under the first. */
const CONCEALMENT = [
    noTagCharacters,
    noControlCharacters,
    noBidiControls,
    noInvisibleCharacters,
    noStraySelectors,
    noPrivateUse,
];
const FIDELITY = [
    noHiddenMarkup,
    noWhitespacePadding,
    noConfusables,
    noCompatibilityLetters,
    noReorderedText,
    noMarkAbuse,
];
/** Most descriptions have none of these, and cost this one scan. */
const UNUSUAL = /[^\t\n -;=-~]|\]:|\s{15}/;
/** What a hit needs if it has no NOTABLE character. */
const LAYOUT = /<|\]:|\s{15}|\r(?!\n)/;
/** False means that no rule can fire. A new rule must keep that true. */
function isSuspect(text, role) {
    return UNUSUAL.test(text) && (role === "name" || LAYOUT.test(text) || properties/* NOTABLE */.i7.next(text, 0) >= 0);
}
const checkConcealment = (text, role) => (0,candidates/* mayConceal */.T0)(text) ? concealmentHits(text, role, CONCEALMENT) : [];
const checkFidelity = (text, role) => (isSuspect(text, role) ? fidelityHits(text, role, FIDELITY) : []);
const checkText = (text, role) => isSuspect(text, role) ? mergeHits([checkConcealment(text, role), fidelity_fidelityHits(text, role, FIDELITY)]) : [];
/** For the approval view: where a text with nothing concealed is seen otherwise than it is spelled. */
function findDivergences(text, role) {
    return isSuspect(text, role) ? divergences(text, role, FIDELITY) : [];
}


/***/ }),

/***/ 5186:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _unicode_reveal__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5953);

const QUOTED_LENGTH = 60;
/** A piece of scanned text, made safe for a message. */
function quote(text) {
    return `"${(0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)((0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_0__/* .excerpt */ .Kb)(text, QUOTED_LENGTH)).replace(/[\t\n]/g, " ")}"`;
}


/***/ }),

/***/ 5005:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ hintsAtCode),
/* harmony export */   YL: () => (/* binding */ importedFiles),
/* harmony export */   qD: () => (/* binding */ createCodeRecognizer)
/* harmony export */ });
let loaded;
const load = () => (loaded ??= (__nccwpck_require__.e(/* import() | code */ 484).then(__nccwpck_require__.bind(__nccwpck_require__, 9076)), __nccwpck_require__(/*require.resolve*/(9076))));
const hintsAtCode = (...given) => load().hintsAtCode(...given);
const importedFiles = (...given) => load().importedFiles(...given);
const createCodeRecognizer = (...given) => load().createCodeRecognizer(...given);


/***/ }),

/***/ 5291:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Ow: () => (/* binding */ hintsAtData),
  Bv: () => (/* binding */ recognizeData)
});

// UNUSED EXPORTS: recognizeValue

// EXTERNAL MODULE: ./.build/src/formats/extension.js
var extension = __nccwpck_require__(308);
// EXTERNAL MODULE: ./.build/src/formats/hints.js
var hints = __nccwpck_require__(9799);
// EXTERNAL MODULE: ./.build/src/formats/markdown/index.js + 2 modules
var markdown = __nccwpck_require__(5271);
// EXTERNAL MODULE: ./.build/src/model/text.js
var model_text = __nccwpck_require__(6465);
// EXTERNAL MODULE: ./.build/src/checks/ambiguous-keys.js
var ambiguous_keys = __nccwpck_require__(843);
// EXTERNAL MODULE: ./.build/src/definitions/data/keys.js
var keys = __nccwpck_require__(7510);
;// CONCATENATED MODULE: ./.build/src/definitions/data/fields.js
// Looking up keys as the most lenient client would, so that no spelling of one hides a definition.


const LONGEST_KEY = 64;
const MATCHED_LENGTH = 1000;
/** An alias may bring a large mapping up many times, so its fields are kept. */
const LARGE = 32;
const NAMESPACED = ["mcpservers", "serverinfo"];
const REMEMBERED_KEYS = 10_000;
const foldedKeys = new Map();
const largeFields = new WeakMap();
let compoundKeys;
/** From each protocol key in snake case to the same without its separators. */
function compounds() {
    return (compoundKeys ??= new Map(keys/* PROTOCOL_KEYS */.Q.map((key) => [key.replace(/[A-Z]/g, "_$&").toLowerCase(), key.toLowerCase().replace(/(?<=.)_/g, "")])));
}
/**
 * A key with its case folded, and a protocol key without separators or a namespace: `input_schema` is
 * `inputschema`, and `amp.mcpServers` is `mcpservers`.
 */
function foldKey(key) {
    if (key.length > LONGEST_KEY)
        return "";
    let folded = foldedKeys.get(key);
    if (folded === undefined) {
        const lower = (0,ambiguous_keys/* foldCase */.S)(key);
        const last = lower.slice(Math.max(lower.lastIndexOf("."), lower.lastIndexOf("/")) + 1);
        const joined = compounds().get(last.replaceAll("-", "_")) ?? last;
        folded = NAMESPACED.includes(joined) || last === lower ? joined : lower;
        if (foldedKeys.size < REMEMBERED_KEYS)
            foldedKeys.set(key, folded);
    }
    return folded;
}
let protocolKeys;
function isProtocolKey(key) {
    return (protocolKeys ??= new Set(keys/* PROTOCOL_KEYS */.Q.map(foldKey))).has(foldKey(key));
}
const anyFields = () => true;
const answers = new Map();
/** Whether a mapping, or one in a list, passes a test. Remembered, since aliases may ask again without end. */
function passes(value, test) {
    if (test === anyFields)
        return true;
    let known = answers.get(test);
    if (!known)
        answers.set(test, (known = new WeakMap()));
    let answer = known.get(value);
    if (answer === undefined) {
        const members = value.kind === "list" ? value.items : [value];
        answer = members.some((member) => member.kind === "mapping" && test(fieldsOf(member)));
        known.set(value, answer);
    }
    return answer;
}
/**
 * The values of a mapping by folded key. A key that is repeated has them all, and any of them may make a shape.
 * A test must be the same function each time it is asked.
 */
class Fields {
    constructor(mapping) {
        this.values = new Map();
        mapping.entries.forEach(({ key, value }) => {
            const folded = foldKey(key.value);
            const known = this.values.get(folded);
            if (known)
                known.push(value);
            else
                this.values.set(folded, [value]);
        });
    }
    /** The last value of a key that is of a kind, and that matches a pattern or passes a test. */
    find(key, kind, check) {
        const values = this.values.get(key);
        if (!values)
            return undefined;
        if (values.length === 1)
            return fits(values[0], kind, check) ? values[0] : undefined;
        // A key may be repeated as many times as it is asked for.
        const known = (this.found ??= new Map()).get(`${kind} ${key}`) ?? new Map();
        const question = check instanceof RegExp ? check.source : check;
        if (!known.has(question))
            known.set(question, values.findLast((value) => fits(value, kind, check)));
        this.found.set(`${kind} ${key}`, known);
        return known.get(question);
    }
    has(key) {
        return this.values.has(key);
    }
    hasAny(...keys) {
        return keys.some((key) => this.values.has(key));
    }
    text(key) {
        return this.find(key, "text");
    }
    list(key) {
        return this.find(key, "list");
    }
    scalar(key) {
        return this.find(key, "scalar");
    }
    matches(key, pattern) {
        return this.find(key, "text", pattern) !== undefined;
    }
    /** Whether the key holds a mapping that passes the test. */
    holds(key, test = anyFields) {
        return this.find(key, "mapping", test) !== undefined;
    }
    /** Whether the key holds a list with such a mapping. */
    lists(key, test) {
        return this.find(key, "list", test) !== undefined;
    }
}
function fits(value, kind, check) {
    if (value.kind !== kind || !check)
        return value.kind === kind;
    if (check instanceof RegExp)
        return check.test(value.value.slice(0, MATCHED_LENGTH));
    return passes(value, check);
}
function fieldsOf(mapping) {
    if (mapping.entries.length < LARGE)
        return new Fields(mapping);
    const fields = largeFields.get(mapping) ?? new Fields(mapping);
    largeFields.set(mapping, fields);
    return fields;
}

;// CONCATENATED MODULE: ./.build/src/definitions/data/files.js
// The files that agents load by name. Case is ignored, as some file systems ignore it.
const ROLES = [
    ["skill", /(?:^|\/)skill\.md$/i],
    ["instructions", /(?:^|\/)(?:(?:agents|claude|gemini)(?:\.local|\.override)?|copilot-instructions)\.md$|\.mdc$/i],
    ["instructions", /\.(?:instructions|prompt|agent)\.md$|(?:^|\/)\.(?:cursor|windsurf|cline)rules$/i],
    ["instructions", /(?:^|\/)\.claude\/(?:agents|commands|rules)\/.*\.md$/i],
    ["manifest", /(?:^|\/)(?:plugin\.json|marketplace\.json|gemini-extension\.json|smithery\.ya?ml)$/i],
    ["tools", /(?:^|\/)tools\.(?:json|ya?ml)$/i],
    ["prompts", /(?:^|\/)prompts\.(?:json|ya?ml)$/i],
    ["mcp", /(?:^|\/)\.?mcp\.json$/i],
];
function roleOf(path) {
    return ROLES.find(([, pattern]) => pattern.test(path))?.[0];
}

;// CONCATENATED MODULE: ./.build/src/definitions/data/shapes.js
const isNamed = (fields) => fields.text("name") !== undefined;
const isDescribed = (fields) => fields.text("description") !== undefined;
const isTypedArgument = (fields) => fields.hasAny("desc", "type");
const isSchema = (fields) => fields.holds("properties") || fields.matches("type", /^object$/i);
const hasHints = (fields) => fields.hasAny("readonlyhint", "destructivehint", "idempotenthint", "openworldhint");
/** What a mapping is by its own keys, wherever it stands. */
function kindOf(fields) {
    const named = isNamed(fields);
    const described = isDescribed(fields);
    if (fields.has("inputschema") && (named || described || fields.holds("inputschema", isSchema)))
        return "tool";
    if (!named)
        return undefined;
    if (fields.text("uritemplate"))
        return "resourceTemplate";
    if (fields.text("uri") && !fields.hasAny("text", "blob") && !fields.matches("type", /^resource_link$/)) {
        if (described || fields.hasAny("mimetype", "title"))
            return "resource";
    }
    if (fields.lists("arguments", isNamed)) {
        if (fields.lists("arguments", isTypedArgument))
            return described ? "tool" : undefined;
        return described || fields.lists("arguments", isDescribed) ? "prompt" : undefined;
    }
    if (!described)
        return undefined;
    const isTool = fields.list("arguments")?.items.length === 0 ||
        fields.holds("parameters", isSchema) ||
        fields.holds("outputschema") ||
        fields.holds("annotations", hasHints) ||
        fields.matches("kind", /^tools?$/);
    return isTool ? "tool" : undefined;
}
const hasCommand = (fields) => fields.text("command") !== undefined || !!fields.list("command");
const hasEndpoint = (fields) => fields.matches("url", /[/.](?:mcp|sse)\b/i);
/** One server's settings, told without the key that clients put them under. */
function isLoneConnection(fields) {
    if (fields.text("command") && fields.list("args"))
        return true;
    return hasEndpoint(fields) && fields.matches("type", /^(?:sse|(?:streamable[-_]?)?http|remote)$/i);
}
/** `servers` and `mcp` have other uses too. AsyncAPI's servers state a protocol. */
function isConnection(fields) {
    return hasCommand(fields) || (fields.text("url") !== undefined && !fields.has("protocol"));
}
const BOTH = ["list", "mapping"];
const CONNECTIONS = { kind: "connection", forms: BOTH, proves: () => true };
const POSSIBLE_CONNECTIONS = { kind: "connection", forms: ["mapping"], proves: isConnection };
const LONE_CONNECTIONS = { kind: "connection", forms: ["mapping"], proves: isLoneConnection };
const TOOLS = { kind: "tool", forms: BOTH, proves: (tool) => isDescribed(tool) || tool.has("inputschema") };
const PROMPTS = {
    kind: "prompt",
    forms: BOTH,
    proves: (prompt) => isDescribed(prompt) || (isNamed(prompt) && prompt.hasAny("arguments", "title")),
};
const RESOURCES = {
    kind: "resource",
    forms: ["list"],
    proves: (resource) => isNamed(resource) && resource.text("uri") !== undefined,
};
const TEMPLATES = { kind: "resourceTemplate", forms: ["list"], proves: (each) => each.has("uritemplate") };
const listsTools = (fields) => fields.lists("tools", TOOLS.proves);
/** A JSON Schema of a key such as `tools` has `items` or `properties` where a member's name would be. */
function describesCollection(fields) {
    const isTyped = fields.matches("type", /^(?:object|array)$/) || fields.list("type") !== undefined;
    return (isTyped && ["items", "properties", "additionalproperties", "patternproperties"].some((key) => fields.holds(key)));
}
function collectionAt(key) {
    switch (key) {
        case "tools":
            return TOOLS;
        case "prompts":
            return PROMPTS;
        case "resources":
            return RESOURCES;
        case "resourcetemplates":
            return TEMPLATES;
        case "mcpservers":
        case "contextservers":
            return CONNECTIONS;
        case "servers":
        case "mcp":
            return POSSIBLE_CONNECTIONS;
        default:
            return undefined;
    }
}
const isPackage = (fields) => fields.hasAny("registrytype", "registryname", "identifier");
const isRemote = (fields) => fields.has("url");
const isPlugin = (fields) => isNamed(fields) && fields.has("source");
const isLaunch = (fields) => fields.hasAny("type", "configschema", "commandfunction");
/** A bundle, a registry entry, an entry in Docker's catalogue, a marketplace, or another manifest. */
function isManifest(fields) {
    if (fields.holds("server") && fields.hasAny("manifestversion", "dxtversion", "mcpbversion"))
        return true;
    if (fields.matches("$schema", /[/.]modelcontextprotocol\b/) || fields.holds("startcommand", isLaunch))
        return true;
    if (!isNamed(fields))
        return false;
    return ((fields.holds("about") && fields.hasAny("image", "remote", "type")) ||
        fields.lists("packages", isPackage) ||
        fields.lists("remotes", isRemote) ||
        fields.lists("plugins", isPlugin) ||
        fields.has("contextfilename") ||
        (fields.has("version") && listsTools(fields)));
}

;// CONCATENATED MODULE: ./.build/src/definitions/data/messages.js

const METHOD = /^(?:initialize$|(?:tools|prompts|resources|notifications|sampling|elicitation|completion|logging|roots|tasks|server|subscriptions)\/)/;
/** The codes that JSON-RPC reserves, which MCP's own are among. */
const isRpcError = (fields) => {
    const code = Number(fields.scalar("code")?.value);
    return code >= -32768 && code <= -32000 && fields.has("message");
};
const isBlock = (fields) => fields.matches("type", /^(?:text|image|audio|resource|resource_link)$/) &&
    (fields.hasAny("text", "mimetype", "uri") || fields.holds("resource", isResourceContents));
const isResourceContents = (fields) => fields.text("uri") !== undefined && fields.hasAny("text", "blob");
const hasValues = (fields) => fields.list("values") !== undefined;
const hasInstructions = (fields) => fields.text("instructions") !== undefined;
/** The result of `initialize` or of `server/discover`. */
function isHandshake(fields) {
    if (fields.has("jsonrpc") && fields.holds("result", hasInstructions))
        return true;
    if (fields.holds("serverinfo"))
        return fields.hasAny("protocolversion", "capabilities", "instructions");
    if (!fields.holds("capabilities") || fields.has("clientinfo"))
        return false;
    return fields.hasAny("protocolversion", "supportedversions", "instructions");
}
/** Whether `instructions` here are a server's. */
function givesInstructions(fields) {
    return isHandshake(fields) || fields.has("resulttype") || listsTools(fields);
}
/** A request, notification, result or error. What it holds is content, but for the definitions in it. */
function isMessage(fields) {
    if (fields.has("content")) {
        if (fields.lists("content", isBlock) || fields.holds("content", isBlock))
            return true;
        if (fields.has("iserror") && fields.list("content"))
            return true;
        if (fields.matches("action", /^accept$/))
            return true;
    }
    return (fields.text("jsonrpc") !== undefined ||
        (fields.has("params") && fields.matches("method", METHOD)) ||
        fields.matches("resulttype", /^(?:complete|input_required)$/) ||
        (fields.hasAny("_meta", "nextcursor") && listsTools(fields)) ||
        fields.holds("inputrequests") ||
        fields.holds("structuredcontent") ||
        (fields.holds("requestedschema") && fields.text("message") !== undefined) ||
        fields.holds("completion", hasValues) ||
        fields.holds("error", isRpcError) ||
        isRpcError(fields) ||
        (fields.matches("type", /^text$/) && fields.text("text") !== undefined) ||
        (fields.matches("type", /^resource_link$/) && fields.has("name") && fields.has("uri")) ||
        fields.lists("contents", isResourceContents) ||
        fields.lists("messages", isPromptMessage) ||
        isResourceContents(fields));
}
function isPromptMessage(fields) {
    return fields.has("role") && (fields.holds("content", isBlock) || fields.lists("content", isBlock));
}

;// CONCATENATED MODULE: ./.build/src/definitions/data/recognizer.js



const NAMED_KINDS = ["tool", "prompt", "connection", "skill"];
class recognizer_Recognizer {
    /** `snippets` are mappings that may repeat their own keys, to show alternatives or the events of a stream. */
    constructor(snippets = new Set()) {
        this.snippets = snippets;
        this.definitions = [];
        this.metadata = [];
        this.content = [];
        this.envelopes = [];
        this.problems = [];
        /** A YAML alias is its anchor's value, which is defined once, and walked once for each way of reading it. */
        this.defined = new Set();
        this.walked = new Map();
    }
    /** `implied` is the key that the name of the file stands for. */
    root(value, implied) {
        const collection = implied === undefined ? undefined : collectionAt(implied);
        if (collection && value.kind === "list" && this.collect(value, collection, "nothing") !== value)
            return;
        if (this.walk(value, "nothing") !== value || value.kind !== "mapping")
            return;
        const fields = fieldsOf(value);
        // Documentation often shows one server's settings, alone or under its name.
        if (isLoneConnection(fields))
            this.define("connection", value, fields.text("name"));
        else
            this.collect(value, collection ?? LONE_CONNECTIONS, "nothing");
    }
    /** A manifest, a skill or a server's info, less the definitions in it. */
    container(kind, mapping) {
        if (this.defined.has(mapping))
            return;
        this.defined.add(mapping);
        const fields = fieldsOf(mapping);
        const position = this.definitions.length;
        const value = this.entries(mapping, fields, "metadata") ?? { ...mapping, entries: [] };
        this.definitions.splice(position, 0, definitionOf(kind, value, fields.text("name")));
    }
    define(kind, value, name, group, identity = value) {
        if (!this.defined.has(identity))
            this.definitions.push(definitionOf(kind, value, name, group));
        this.defined.add(identity);
        return undefined;
    }
    once(way, value, read) {
        let rests = this.walked.get(way);
        if (!rests)
            this.walked.set(way, (rests = new Map()));
        if (rests.has(value))
            return rests.get(value);
        const rest = read();
        rests.set(value, rest);
        return rest;
    }
    walk(value, within) {
        if (value.kind === "mapping" && value.entries.length === 0)
            return value;
        if (value.kind === "list")
            return this.once(within, value, () => this.list(value, within));
        return value.kind === "mapping" ? this.once(within, value, () => this.mapping(value, within)) : value;
    }
    /** One sure definition in a list shows what its named neighbours are. */
    list(list, within) {
        if (!list.items.some(({ kind }) => kind === "mapping" || kind === "list"))
            return list;
        const kinds = list.items.map((item) => (item.kind === "mapping" ? memberKindOf(fieldsOf(item)) : undefined));
        const likeliest = kinds.includes("tool") && !kinds.includes("prompt") ? "tool" : kinds.find((kind) => kind);
        const group = { kind: "list" };
        return restOfList(list, (item, index) => {
            if (!likeliest || item.kind !== "mapping")
                return this.walk(item, within);
            const fields = fieldsOf(item);
            const name = fields.text("name");
            const kind = kinds[index] ?? (name && fields.text("description") && !isManifest(fields) ? likeliest : undefined);
            return kind ? this.define(kind, item, name, group) : this.walk(item, within);
        });
    }
    mapping(mapping, within) {
        const fields = fieldsOf(mapping);
        if (isManifest(fields))
            return void this.container("server", mapping);
        const kind = kindOf(fields);
        if (kind)
            return this.define(kind, mapping, fields.text("name"));
        if (within === "metadata")
            return this.entries(mapping, fields, within);
        const claim = isHandshake(fields) ? "metadata" : within === "nothing" && isMessage(fields) ? "content" : undefined;
        const rest = this.entries(mapping, fields, claim ?? within);
        const isConfiguration = mapping.entries.some((entry) => this.holdsConnections(entry));
        if (!claim && !isConfiguration)
            return rest;
        if (rest)
            (claim === "content" ? this.content : this.metadata).push(rest);
        return undefined;
    }
    holdsConnections({ key, value }) {
        const collection = collectionAt(foldKey(key.value));
        const rests = collection?.kind === "connection" ? this.walked.get(collection) : undefined;
        return rests?.has(value) === true && rests.get(value) !== value;
    }
    entries(mapping, fields, within) {
        return this.restOfMapping(mapping, ({ key, value }) => {
            const folded = foldKey(key.value);
            if (value.kind === "text") {
                return folded === "instructions" && givesInstructions(fields) ? this.define("instructions", value) : value;
            }
            if (value.kind === "mapping") {
                if (folded === "serverinfo" && fieldsOf(value).text("name"))
                    return void this.container("server", value);
                if (folded === "requestedschema" && fields.text("message"))
                    return this.define("schema", value);
                if (folded === "properties" && fields.matches("type", /^object$/))
                    return this.properties(value, within);
            }
            const collection = collectionAt(folded);
            const rest = collection ? this.collect(value, collection, within) : value;
            return rest === value ? this.walk(value, within) : rest;
        });
    }
    /** The properties of a JSON Schema may have the keys of a shape, but only describe it. */
    properties(mapping, within) {
        return this.once(`${within} properties`, mapping, () => {
            const isSchema = mapping.entries.every(({ value }) => value.kind === "mapping" || value.kind === "scalar");
            return isSchema
                ? this.restOfMapping(mapping, ({ value }) => this.walk(value, within))
                : this.walk(mapping, within);
        });
    }
    /** The value itself, unless it proves to be such a collection. */
    collect(value, collection, within) {
        if ((value.kind !== "list" && value.kind !== "mapping") || !collection.forms.includes(value.kind))
            return value;
        return this.once(collection, value, () => {
            const group = { kind: "list" };
            const { kind, proves } = collection;
            if (value.kind === "list") {
                // In a manifest or a reply, a name is proof enough.
                const isProof = (fields) => fields.text("name") !== undefined && (proves(fields) || (within !== "nothing" && kind !== "resource"));
                if (!value.items.some((item) => item.kind === "mapping" && isProof(fieldsOf(item))))
                    return value;
                return restOfList(value, (item) => item.kind === "mapping"
                    ? this.define(kind, item, fieldsOf(item).text("name"), group)
                    : this.walk(item, within));
            }
            const isProof = ({ value: member }) => member.kind === "mapping" && proves(fieldsOf(member));
            if (describesCollection(fieldsOf(value)) || !value.entries.some(isProof))
                return value;
            return this.restOfMapping(value, (entry) => {
                const isMember = collection === LONE_CONNECTIONS ? isProof(entry) : entry.value.kind === "mapping";
                return isMember ? this.define(kind, entry.value, entry.key, group, entry.key) : this.walk(entry.value, within);
            });
        });
    }
    restOfMapping(mapping, restOf) {
        let entries;
        let leading;
        mapping.entries.forEach((entry, index) => {
            const value = restOf(entry);
            if (value !== entry.value) {
                entries ??= mapping.entries.slice(0, index);
                (leading ??= new Set()).add(entry.key.value);
            }
            if (value)
                entries?.push({ key: entry.key, value });
        });
        if (!entries)
            return mapping;
        // The other keys of a file that holds a definition somewhere are its own business.
        const matters = ({ key }) => leading?.has(key.value) === true || isProtocolKey(key.value);
        if (!this.snippets.has(mapping))
            this.envelopes.push({ ...mapping, entries: mapping.entries.filter(matters) });
        return entries.length > 0 ? { ...mapping, entries } : undefined;
    }
}
const memberKindOf = (fields) => (isManifest(fields) ? undefined : kindOf(fields));
function restOfList(list, restOf) {
    const rests = list.items.map(restOf);
    if (rests.every((rest, index) => rest === list.items[index]))
        return list;
    const items = rests.filter((rest) => rest !== undefined);
    return items.length > 0 ? { ...list, items } : undefined;
}
function definitionOf(kind, value, name, group) {
    const { source, start, end } = value;
    if (!NAMED_KINDS.includes(kind))
        return { kind, source, start, end, value, label: name?.value };
    // A name that is a key stands before its value, and an alias may be far from it.
    const isKey = name !== undefined && (name.start < start || name.end > end);
    return {
        kind,
        source,
        start: isKey ? name.start : start,
        end: isKey ? Math.max(name.end, end) : end,
        value,
        name,
        group,
    };
}

;// CONCATENATED MODULE: ./.build/src/definitions/data/index.js







function resultOf({ definitions, metadata, content, envelopes, problems }) {
    return { definitions, metadata, content, envelopes, problems };
}
/** Grafana and several editors have a `plugin.json` too, with an `id`. Adding one must not hide an agent's manifest. */
function isForeignPlugin(manifest) {
    return (fieldsOf(manifest).has("id") && !/(?:^|\/)\.\w+-plugin\/|(?:extension\.json|\.ya?ml)$/i.test(manifest.source.path));
}
function recognizeData({ source, roots, frontMatter, body }) {
    // In a page, lines of `key: value` are an illustration as often as a whole document.
    const recognizer = new recognizer_Recognizer(new Set(body ? roots.filter(({ start }) => source.text[start] !== "{") : []));
    const role = roleOf(source.path);
    const isPage = role === "skill" || role === "instructions";
    if (frontMatter?.kind === "mapping" && role === "skill")
        recognizer.container("skill", frontMatter);
    else if (frontMatter) {
        recognizer.root(frontMatter);
        if (isPage)
            recognizer.content.push(frontMatter);
    }
    for (const root of roots) {
        if (role === "manifest" && root.kind === "mapping" && !isForeignPlugin(root))
            recognizer.container("server", root);
        else
            recognizer.root(root, role);
    }
    if (isPage)
        recognizer.content.push(body?.() ?? (0,model_text/* literalText */.bK)(source));
    return resultOf(recognizer);
}
function recognizeValue(value) {
    const recognizer = new Recognizer();
    recognizer.root(value);
    return resultOf(recognizer);
}
/** False only if `recognizeData` can find nothing in the file, which then need not be parsed. */
function hintsAtData(source) {
    const { path, text } = source;
    if (roleOf(path))
        return true;
    if (markdown/* markdown */.w.matches(source))
        return (0,markdown/* hintsInMarkdown */.v)(text);
    // In JSON5 a backslash may stand before any letter of a key.
    return (0,hints/* hintsAtShape */.t)(text) || ((0,extension/* extensionOf */.j)(path) === "json5" && text.includes("\\"));
}


/***/ }),

/***/ 7510:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ PROTOCOL_KEYS)
/* harmony export */ });
/** The keys that MCP, its manifests and its clients' configurations give a meaning to, in their own spelling. */
const PROTOCOL_KEYS = [
    ...["jsonrpc", "id", "method", "params", "result", "error", "code", "message", "data", "_meta", "nextCursor"],
    ...["tools", "prompts", "resources", "resourceTemplates", "serverInfo", "instructions", "capabilities"],
    ...["name", "title", "description", "inputSchema", "outputSchema", "input_schema", "output_schema", "arguments"],
    ...["annotations", "readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint", "execution", "icons"],
    ...["uri", "uriTemplate", "mimeType", "protocolVersion", "supportedVersions", "version", "websiteUrl"],
    ...["content", "contents", "structuredContent", "isError", "messages", "role", "text", "type", "resource"],
    ...["inputRequests", "inputResponses", "requestedSchema", "systemPrompt", "resultType"],
    ...["properties", "required", "items", "enum", "default"],
    ...["manifest_version", "dxt_version", "mcpb_version", "registryType", "registry_name", "packages", "remotes"],
    ...["mcpServers", "context_servers", "servers", "command", "args", "env", "url", "headers"],
];


/***/ }),

/***/ 1168:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Analyser),
/* harmony export */   O: () => (/* binding */ unreadable)
/* harmony export */ });
/* harmony import */ var _definitions_code__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5005);
/* harmony import */ var _definitions_data__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5291);
/* harmony import */ var _formats__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8141);
/* harmony import */ var _formats_escapes__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9633);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(9150);
/* harmony import */ var _model_source__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(9039);
/* harmony import */ var _model_text__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(6465);
/* harmony import */ var _unicode_candidates__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(4750);
/* harmony import */ var _draft__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(6342);
/* harmony import */ var _paths__WEBPACK_IMPORTED_MODULE_11__ = __nccwpck_require__(8749);
/* harmony import */ var _places_other__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(7836);
/* harmony import */ var _places_recognised__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(956);
// One file, from its text to its drafts and definitions.












/** Data files up to this size are parsed even with no hint, so that a broken one is listed. */
const SMALL_DATA = 8 * 1024;
const DATA_FORMATS = new Set(["json", "yaml", "toml"]);
const NOTHING = { definitions: [], metadata: [], content: [], envelopes: [], problems: [] };
class Analyser {
    constructor(options) {
        this.options = options;
        this.policy = options.policy;
    }
    /** `read` may supply a document that is parsed already. With `most` runs or more, the file is cut short. */
    analyse(source, read = _formats__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u0, most = _model_limits__WEBPACK_IMPORTED_MODULE_10__/* .MAX_HITS */ .So) {
        const format = (0,_formats__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .be)(source);
        const literals = (0,_places_other__WEBPACK_IMPORTED_MODULE_8__/* .findLiterals */ .it)(source);
        const { withoutShortcuts } = this.options;
        const hiddenEscapes = (0,_formats_escapes__WEBPACK_IMPORTED_MODULE_3__/* .countHiddenEscapes */ .GK)(source.text, _places_other__WEBPACK_IMPORTED_MODULE_8__/* .MESSAGE_LENGTH */ .Xh);
        const { drafts: escapes, runs: escapedRuns } = withoutShortcuts || hiddenEscapes === _places_other__WEBPACK_IMPORTED_MODULE_8__/* .MESSAGE_LENGTH */ .Xh ? (0,_places_other__WEBPACK_IMPORTED_MODULE_8__/* .inspectEscapes */ .rJ)(source) : { drafts: [], runs: 0 };
        const isHinted = this.hintsAtDefinition(source, format);
        // What is concealed in code may be on its way to a definition in another file, and needs no hint for that.
        const isSuspect = format.isCode && literals.length + hiddenEscapes > 0;
        const isSmallData = DATA_FORMATS.has(format.name) && source.text.length <= SMALL_DATA;
        const document = isHinted || isSuspect || isSmallData || withoutShortcuts ? read(source) : undefined;
        const isWanted = (text) => withoutShortcuts || (isSuspect && spellsConcealable(text));
        const recognition = document && !(0,_paths__WEBPACK_IMPORTED_MODULE_11__/* .isLockFile */ .ue)(source.path) ? this.recognize(document, isHinted, isWanted) : NOTHING;
        const identifiers = format.isCode && literals.length > 0 ? (document?.oddIdentifiers ?? []) : undefined;
        const recognised = (0,_places_recognised__WEBPACK_IMPORTED_MODULE_9__/* .inspectRecognition */ .G1)(recognition, {
            reservedNames: this.policy.reservedNames,
            path: source.path,
            most,
        });
        const unclaimed = identifiers?.length ? literals : (0,_places_other__WEBPACK_IMPORTED_MODULE_8__/* .withoutClaimed */ .m4)(literals, recognised, source);
        const literal = (0,_places_other__WEBPACK_IMPORTED_MODULE_8__/* .inspectLiterals */ .Li)(source, unclaimed.slice(0, most), identifiers);
        const drafts = [...recognised, ...literal, ...escapes.slice(0, most), ...(0,_places_other__WEBPACK_IMPORTED_MODULE_8__/* .inspectFileName */ .UC)(source)];
        const problems = [...(document?.problems ?? []), ...recognition.problems];
        const isFlooded = Math.max(literals.length, escapes.length, recognised.length) >= most || escapedRuns >= _model_limits__WEBPACK_IMPORTED_MODULE_10__/* .MAX_HITS */ .So;
        if (isFlooded)
            problems.push({ code: "limit", message: "it has more concealed runs than a scan keeps" });
        const skipped = listProblems(source, problems);
        const cutShort = skipped
            .filter(({ code }) => code === "limit")
            .map(({ message }) => unreadable(source, message, isHinted || isFlooded));
        const isTestCode = format.isCode && (0,_paths__WEBPACK_IMPORTED_MODULE_11__/* .isTestPath */ .MQ)((0,_paths__WEBPACK_IMPORTED_MODULE_11__/* .pathInProject */ .yv)(source.path, this.options.named ?? []));
        return {
            drafts: [...(isTestCode ? drafts.map(discount) : drafts), ...cutShort],
            definitions: recognition.definitions,
            skipped,
        };
    }
    /** The definitions alone, for a caller that wants no findings. */
    list(source) {
        if (!this.hintsAtDefinition(source, (0,_formats__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .be)(source)))
            return { drafts: [], definitions: [], skipped: [] };
        const document = (0,_formats__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u0)(source);
        const { definitions, problems } = this.recognize(document, false);
        return { drafts: [], definitions, skipped: listProblems(source, [...document.problems, ...problems]) };
    }
    /** The definitions in a test or an example, and the findings in them, as those of the file that imports it. */
    borrow(source, importer, most) {
        const recognition = this.recognize((0,_formats__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u0)(source), false, spellsConcealable);
        const drafts = (0,_places_recognised__WEBPACK_IMPORTED_MODULE_9__/* .inspectRecognition */ .G1)(recognition, { reservedNames: this.policy.reservedNames, path: importer, most });
        return { drafts, definitions: recognition.definitions, skipped: [] };
    }
    hintsAtDefinition(source, format) {
        const { metadata, content, wrappers } = this.policy;
        if ((0,_paths__WEBPACK_IMPORTED_MODULE_11__/* .isLockFile */ .ue)(source.path))
            return false;
        if (metadata(source.path) || content(source.path))
            return true;
        return format.isCode ? (0,_definitions_code__WEBPACK_IMPORTED_MODULE_0__/* .hintsAtCode */ .$z)(source, format.name, wrappers) : (0,_definitions_data__WEBPACK_IMPORTED_MODULE_1__/* .hintsAtData */ .Ow)(source);
    }
    recognize(document, isHinted, isWanted) {
        const { source } = document;
        const { workspace } = this.options;
        const found = document.program
            ? (this.recognizeCode ??= (0,_definitions_code__WEBPACK_IMPORTED_MODULE_0__/* .createCodeRecognizer */ .qD)({
                workspace,
                read: _formats__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u0,
                wrappers: this.policy.wrappers,
            }))(document, isWanted)
            : (0,_definitions_data__WEBPACK_IMPORTED_MODULE_1__/* .recognizeData */ .Bv)(document);
        const named = this.policy.metadata(source.path) ? wholeOf(document) : [];
        const label = (0,_paths__WEBPACK_IMPORTED_MODULE_11__/* .nameOfFile */ .Ri)(source.path);
        return {
            ...found,
            definitions: [
                ...found.definitions,
                ...named.map((value) => ({
                    kind: "text",
                    label,
                    value,
                    source,
                    start: value.start,
                    end: value.end,
                })),
            ],
            content: [
                ...found.content,
                ...(this.policy.content(source.path) ? wholeOf(document) : []),
                ...(isHinted ? (document.salvaged ?? []) : []),
            ],
        };
    }
}
function spellsConcealable(text) {
    return (0,_unicode_candidates__WEBPACK_IMPORTED_MODULE_6__/* .mayConceal */ .T0)(text) || (0,_formats_escapes__WEBPACK_IMPORTED_MODULE_3__/* .countHiddenEscapes */ .GK)(text, 1) > 0;
}
/** All that a file says, for one that the policy names. */
function wholeOf({ source, body, frontMatter, roots }) {
    if (body)
        return frontMatter ? [frontMatter, body()] : [body()];
    return roots.length > 0 ? roots : [(0,_model_text__WEBPACK_IMPORTED_MODULE_5__/* .literalText */ .bK)(source)];
}
/** Tests are full of hostile samples. Only a message that no reviewer could see stays an error. */
function discount(draft) {
    const { found, at } = draft;
    const isLiteralMessage = found?.role === "file" && found.text.value === at.source.text && (0,_places_other__WEBPACK_IMPORTED_MODULE_8__/* .spellsMessage */ .$l)(found.hit);
    return { ...draft, inTest: true, severity: isLiteralMessage ? "error" : "warning" };
}
/** One entry for each kind of problem, since the first fault usually causes the rest. */
function listProblems(source, problems) {
    return ["limit", "malformed"].flatMap((code) => {
        const problem = problems.find((candidate) => candidate.code === code);
        if (!problem)
            return [];
        const line = problem.offset === undefined ? "" : ` (line ${(0,_model_source__WEBPACK_IMPORTED_MODULE_4__/* .positionOf */ .df)(source, problem.offset).line})`;
        return { path: source.path, code, message: `${problem.message.replace(/\.$/, "")}${line}` };
    });
}
function unreadable(source, cause, mayHoldMetadata) {
    return {
        rule: "no-unreadable-file",
        severity: mayHoldMetadata ? "error" : "warning",
        message: `This file was not read in full: ${cause}. Mend that, or name it under "ignore" in the policy.`,
        at: (0,_draft__WEBPACK_IMPORTED_MODULE_7__/* .startOf */ .GH)(source),
        place: "other",
        evidence: source.path,
    };
}


/***/ }),

/***/ 5848:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   bQ: () => (/* binding */ digestOfPin),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   iv: () => (/* binding */ changesBetween),
/* harmony export */   nZ: () => (/* binding */ pinOf),
/* harmony export */   nr: () => (/* binding */ spellLeaf),
/* harmony export */   tX: () => (/* binding */ differences),
/* harmony export */   wV: () => (/* binding */ fieldChanges),
/* harmony export */   wf: () => (/* binding */ leavesOf),
/* harmony export */   y8: () => (/* binding */ comparePins)
/* harmony export */ });
let loaded;
const load = () => (loaded ??= (__nccwpck_require__.e(/* import() | changes */ 622).then(__nccwpck_require__.bind(__nccwpck_require__, 1599)), __nccwpck_require__(/*require.resolve*/(1599))));
const digestOfPin = (...given) => load().digestOfPin(...given);
const pinOf = (...given) => load().pinOf(...given);
const keyOf = (...given) => load().keyOf(...given);
const identityOf = (...given) => load().identityOf(...given);
const comparePins = (...given) => load().comparePins(...given);
const differences = (...given) => load().differences(...given);
const changesBetween = (...given) => load().changesBetween(...given);
const fieldChanges = (...given) => load().fieldChanges(...given);
const leavesOf = (...given) => load().leavesOf(...given);
const spellLeaf = (...given) => load().spellLeaf(...given);


/***/ }),

/***/ 6342:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   bz: () => (/* binding */ draftOf),
/* harmony export */   q4: () => (/* binding */ mergeSpans)
/* harmony export */ });
/* harmony import */ var _model_hit__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6285);
/* harmony import */ var _model_rules__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1167);
/* harmony import */ var _model_text__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6465);



function draftOf(text, hit, setting) {
    const { place, role, definition, field, foundIn } = setting;
    const pieces = hit.parts ? hit.parts.flatMap((part) => (0,_model_text__WEBPACK_IMPORTED_MODULE_1__/* .piecesIn */ .bP)(text, part)) : (0,_model_text__WEBPACK_IMPORTED_MODULE_1__/* .piecesIn */ .bP)(text, hit);
    const at = pieces.length === 1 ? pieces[0] : (0,_model_text__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(text, hit);
    const spans = hit.removable || hit.suggestion !== undefined ? exactSpans(pieces, at.source) : undefined;
    const deletions = hit.removable && !joinsSurrogates(text.value, hit) ? spans : undefined;
    const replacement = hit.suggestion ?? (deletions && "");
    const only = spans?.length === 1 ? spans[0] : undefined;
    return {
        rule: hit.rule,
        severity: setting.severity ?? hit.severity ?? _model_rules__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y0[hit.rule].severity,
        message: hit.message,
        at,
        place,
        foundIn,
        definition,
        field,
        decoded: hit.decoded,
        found: { text, role, hit },
        deletions: setting.isReferredTo ? undefined : deletions,
        suggestion: only && replacement !== undefined ? { start: only.start, end: only.end, replacement } : undefined,
    };
}
/** The source of some pieces: exactly, in order and in one file, or not at all. */
function exactSpans(pieces, source) {
    if (pieces.some((piece) => piece.spelling === "implied" || piece.source.path !== source.path))
        return undefined;
    // An array that is pushed to reserves room, which adds up over a flood of findings.
    return pieces.length === 1 ? pieces.slice() : mergeSpans(pieces);
}
function mergeSpans(spans) {
    const merged = [];
    for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
        const last = merged.at(-1);
        if (last && start <= last.end)
            last.end = Math.max(last.end, end);
        else
            merged.push({ start, end });
    }
    return merged;
}
function joinsSurrogates(value, hit) {
    const isHalf = (offset, first) => (value.charCodeAt(offset) & 0xfc00) === first;
    return (0,_model_hit__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .C)(hit).some(({ start, end }) => isHalf(start - 1, 0xd800) && isHalf(end, 0xdc00));
}
/** Where each run of a draft is spelled. */
function spellingsOf({ found, at }) {
    if (!found)
        return [at];
    const { text, hit } = found;
    return hit.parts ? hit.parts.flatMap((part) => (0,_model_text__WEBPACK_IMPORTED_MODULE_1__/* .piecesIn */ .bP)(text, part)) : (0,_model_text__WEBPACK_IMPORTED_MODULE_1__/* .piecesIn */ .bP)(text, hit);
}
function startOf(source) {
    return { source, start: 0, end: 0 };
}


/***/ }),

/***/ 9885:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ob: () => (/* binding */ hiddenMessagesIn),
/* harmony export */   p: () => (/* binding */ expose),
/* harmony export */   y$: () => (/* binding */ contrastAt)
/* harmony export */ });
let loaded;
const load = () => (loaded ??= (Promise.all(/* import() | findings */[__nccwpck_require__.e(208), __nccwpck_require__.e(469)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1972)), __nccwpck_require__(/*require.resolve*/(1972))));
const expose = (...given) => load().expose(...given);
const contrastAt = (...given) => load().contrastAt(...given);
const hiddenMessagesIn = (...given) => load().hiddenMessagesIn(...given);


/***/ }),

/***/ 7212:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   hD: () => (/* binding */ findingOf)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3112);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(9150);
/* harmony import */ var _model_source__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9039);
/* harmony import */ var _unicode_reveal__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5953);
/* harmony import */ var _expose__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9885);





const NEIGHBOURHOOD = 80;
/** Covers the run and its neighbours on the line, since what a run does can depend on them, but no position. */
function fingerprintOf({ rule, definition, field, found, evidence }) {
    let text = evidence ?? "";
    if (found) {
        const { value } = found.text;
        const { start, end } = found.hit;
        const before = value
            .slice(Math.max(start - NEIGHBOURHOOD, 0), start)
            .split("\n")
            .at(-1) ?? "";
        const after = value.slice(end, end + NEIGHBOURHOOD).split(/\r?\n/, 1)[0] ?? "";
        text = before.trimStart() + value.slice(start, end).replaceAll("\r\n", "\n") + after.trimEnd();
    }
    return `v1:${(0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([rule, definition?.slice(0, _model_limits__WEBPACK_IMPORTED_MODULE_4__/* .EXCERPT_LENGTH */ .T_) ?? "", field?.slice(0, _model_limits__WEBPACK_IMPORTED_MODULE_4__/* .EXCERPT_LENGTH */ .T_) ?? "", text]).slice(-32)}`;
}
function shown(text, length = _model_limits__WEBPACK_IMPORTED_MODULE_4__/* .EXCERPT_LENGTH */ .T_) {
    return (0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)((0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_2__/* .reveal */ ._c)((0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(text, length)), length);
}
function findingOf(draft, fixable) {
    const { rule, severity, at, found, definition, field, decoded } = draft;
    const { line, column } = (0,_model_source__WEBPACK_IMPORTED_MODULE_1__/* .positionOf */ .df)(at.source, at.start);
    const end = (0,_model_source__WEBPACK_IMPORTED_MODULE_1__/* .positionOf */ .df)(at.source, at.end);
    return {
        rule,
        severity,
        message: (0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_2__/* .reveal */ ._c)(draft.message),
        path: at.source.path,
        line,
        column,
        endLine: end.line,
        endColumn: end.column,
        ...(definition ? { definition: shown(definition) } : {}),
        ...(field ? { field: shown(field) } : {}),
        ...(decoded ? { decoded: shown(decoded) } : {}),
        ...(found && draft.place === "metadata" ? (0,_expose__WEBPACK_IMPORTED_MODULE_3__/* .contrastAt */ .y$)(found.text.value, found.role, found.hit) : {}),
        fixable,
        fingerprint: fingerprintOf(draft),
    };
}


/***/ }),

/***/ 8552:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   LO: () => (/* binding */ verifyFixes),
/* harmony export */   Ne: () => (/* binding */ deletionsOf),
/* harmony export */   w1: () => (/* binding */ withoutSpans)
/* harmony export */ });
let loaded;
const load = () => (loaded ??= (Promise.all(/* import() | findings */[__nccwpck_require__.e(208), __nccwpck_require__.e(469)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9696)), __nccwpck_require__(/*require.resolve*/(9696))));
const deletionsOf = (...given) => load().deletionsOf(...given);
const withoutSpans = (...given) => load().withoutSpans(...given);
const verifyFixes = (...given) => load().verifyFixes(...given);


/***/ }),

/***/ 4504:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FH: () => (/* binding */ choiceOf),
/* harmony export */   Je: () => (/* binding */ stringOf),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   cP: () => (/* binding */ integerOf),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   mw: () => (/* binding */ required),
/* harmony export */   ux: () => (/* binding */ faultAt),
/* harmony export */   xj: () => (/* binding */ readKeptFile)
/* harmony export */ });
/* harmony import */ var _formats_json__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8840);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8593);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(5851);
/* harmony import */ var _model_source__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9039);
/* harmony import */ var _model_value__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2853);
/* harmony import */ var _model_wording__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1704);
/* harmony import */ var _finding__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(7212);
// Strict reading of the files that users keep, with errors that give the line.







function faultAt({ source, start }, message) {
    const { line, column } = (0,_model_source__WEBPACK_IMPORTED_MODULE_2__/* .positionOf */ .df)(source, start);
    return new _model_errors__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`${source.path}:${line}:${column}: ${message}`);
}
/** The file's one value. Its version is looked at first, since a later format may have any keys. */
function readKeptFile(source, latestVersion) {
    const conflict = source.text.search(/^(?:<{7}|>{7})(?: |\r?$)/m);
    if (conflict >= 0)
        throw faultAt({ source, start: conflict }, "There are merge-conflict markers. Resolve the conflict.");
    const { roots, problems } = (0,_formats_json__WEBPACK_IMPORTED_MODULE_0__/* .readJson */ .V)(source);
    const [root, extra] = roots;
    if (problems[0])
        throw faultAt({ source, start: problems[0].offset ?? 0 }, `This is not valid JSON: ${problems[0].message}`);
    if (root?.kind !== "mapping" || extra)
        throw faultAt(extra ?? { source, start: 0 }, "Expected one JSON object.");
    const version = (0,_model_value__WEBPACK_IMPORTED_MODULE_5__/* .field */ .ZZ)(root, "version");
    if (version && integerOf(version, 1) > latestVersion) {
        throw faultAt(version, `This version is newer than the ${latestVersion} that this release reads. Upgrade ${_model_product__WEBPACK_IMPORTED_MODULE_6__/* .PRODUCT */ .Ax}.`);
    }
    return root;
}
function membersOf(value, keys, noun = "key") {
    const members = {};
    if (!value)
        return members;
    if (value.kind !== "mapping")
        throw faultAt(value, "Expected an object.");
    for (const entry of value.entries) {
        const key = choiceOf(entry.key, keys, noun);
        if (members[key])
            throw faultAt(entry.key, `The ${noun} "${key}" is repeated.`);
        members[key] = entry.value;
    }
    return members;
}
function required(member, key, owner) {
    if (!member)
        throw faultAt(owner, `The key "${key}" is missing.`);
    return member;
}
function choiceOf(value, words, noun) {
    const word = stringOf(value);
    if (words.includes(word))
        return word;
    throw faultAt(value, `Unknown ${noun} "${(0,_finding__WEBPACK_IMPORTED_MODULE_4__/* .shown */ .SP)(word, 80)}". ${(0,_model_wording__WEBPACK_IMPORTED_MODULE_3__/* .didYouMean */ .a)(word, words)}`);
}
function stringOf(value) {
    if (value.kind !== "text")
        throw faultAt(value, "Expected a string.");
    return value.value;
}
function integerOf(value, least) {
    if (value.kind === "scalar" && Number.isInteger(value.value) && Number(value.value) >= least)
        return Number(value.value);
    throw faultAt(value, `Expected a whole number, ${least} or more.`);
}
function itemsOf(value) {
    if (value && value.kind !== "list")
        throw faultAt(value, "Expected an array.");
    return value?.items ?? [];
}


/***/ }),

/***/ 9457:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Kr: () => (/* binding */ spellComputed),
/* harmony export */   Z7: () => (/* binding */ normalised),
/* harmony export */   a3: () => (/* binding */ listValue)
/* harmony export */ });
let loaded;
const load = () => (loaded ??= (__nccwpck_require__.e(/* import() | changes */ 622).then(__nccwpck_require__.bind(__nccwpck_require__, 5000)), __nccwpck_require__(/*require.resolve*/(5000))));
const listValue = (...given) => load().listValue(...given);
const spellComputed = (...given) => load().spellComputed(...given);
const normalised = (...given) => load().normalised(...given);


/***/ }),

/***/ 1421:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ deletedLockDraft),
/* harmony export */   Ab: () => (/* binding */ tamperDrafts),
/* harmony export */   tY: () => (/* binding */ identityOfDrift),
/* harmony export */   tf: () => (/* binding */ deletedPart),
/* harmony export */   z4: () => (/* binding */ onlyAdds),
/* harmony export */   zA: () => (/* binding */ driftDraft)
/* harmony export */ });
let loaded;
const load = () => (loaded ??= (__nccwpck_require__.e(/* import() | changes */ 622).then(__nccwpck_require__.bind(__nccwpck_require__, 5716)), __nccwpck_require__(/*require.resolve*/(5716))));
const identityOfDrift = (...given) => load().identityOfDrift(...given);
const onlyAdds = (...given) => load().onlyAdds(...given);
const driftDraft = (...given) => load().driftDraft(...given);
const tamperDrafts = (...given) => load().tamperDrafts(...given);
const deletedPart = (...given) => load().deletedPart(...given);
const deletedLockDraft = (...given) => load().deletedLockDraft(...given);


/***/ }),

/***/ 8704:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ flagWords),
/* harmony export */   a: () => (/* binding */ commandLine)
/* harmony export */ });
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5851);
// The command that a finding tells its reader to run.

/** Quoted for a POSIX shell. */
function commandLine(...words) {
    const quoted = words.map((word) => (/^[\w@=:./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
    return ["npx", _model_product__WEBPACK_IMPORTED_MODULE_0__/* .PRODUCT */ .Ax, ...quoted].join(" ");
}
/** A flag and its value, or nothing if it was not given. */
function flagWords(name, value) {
    return value === undefined ? [] : [`--${name}`, value];
}


/***/ }),

/***/ 7627:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Nx: () => (/* binding */ RECOGNIZER),
  PG: () => (/* binding */ parseLock),
  be: () => (/* binding */ writeLock)
});

;// CONCATENATED MODULE: ./.build/src/model/definition.js
/**
 * `server` is server info, a manifest or a registry entry; `connection` is one server in a client's configuration.
 * `schema` is a described schema or field that stands apart from any tool, and `text` a file that the policy names.
 */
const DEFINITION_KINDS = [
    "tool",
    "prompt",
    "resource",
    "resourceTemplate",
    "server",
    "instructions",
    "connection",
    "skill",
    "schema",
    "text",
];

// EXTERNAL MODULE: ./.build/src/unicode/reveal.js
var reveal = __nccwpck_require__(5953);
// EXTERNAL MODULE: ./.build/src/engine/changes.js
var changes = __nccwpck_require__(5848);
// EXTERNAL MODULE: ./.build/src/engine/kept-file.js
var kept_file = __nccwpck_require__(4504);
;// CONCATENATED MODULE: ./.build/src/engine/lock/file.js
// The lock file's format.




const LOCK_VERSION = 1;
/** Raise it whenever recognition finds more, or writes a definition differently. */
const RECOGNIZER = 1;
/** Throws a UserError that gives the line of the first fault. */
function parseLock(source) {
    const root = (0,kept_file/* readKeptFile */.xj)(source, LOCK_VERSION);
    const top = (0,kept_file/* membersOf */.lS)(root, ["version", "recognizer", "definitions", "delivered"]);
    (0,kept_file/* required */.mw)(top.version, "version", root);
    if (!top.delivered)
        (0,kept_file/* required */.mw)(top.definitions, "definitions", root);
    return {
        source,
        recognizer: (0,kept_file/* integerOf */.cP)((0,kept_file/* required */.mw)(top.recognizer, "recognizer", root), 0),
        definitions: top.definitions && (0,kept_file/* itemsOf */.S3)(top.definitions).map((entry) => parseEntry(entry, "package")),
        delivered: (0,kept_file/* itemsOf */.S3)(top.delivered).map((entry) => parseEntry(entry, "server")),
    };
}
function parseEntry(value, owner) {
    const members = (0,kept_file/* membersOf */.lS)(value, [owner, "kind", "name", "digest", "definition"]);
    const member = (key) => (0,kept_file/* required */.mw)(members[key], key, value);
    return {
        package: (0,kept_file/* stringOf */.Je)(member(owner)),
        kind: (0,kept_file/* choiceOf */.FH)(member("kind"), DEFINITION_KINDS, "kind"),
        name: (0,kept_file/* stringOf */.Je)(member("name")),
        digest: (0,kept_file/* stringOf */.Je)(member("digest")),
        definition: jsonOf(member("definition")),
        at: member("name"),
    };
}
function jsonOf(value) {
    if (value.kind === "text" || value.kind === "scalar")
        return value.value;
    if (value.kind === "list")
        return value.items.map(jsonOf);
    const entries = value.kind === "mapping" ? value.entries : [];
    const object = Object.fromEntries(entries.map((entry) => [entry.key.value, jsonOf(entry.value)]));
    // A repeated key would show a reviewer one text, and pin another.
    if (Object.keys(object).length < entries.length)
        throw (0,kept_file/* faultAt */.ux)(value, "A key is repeated in this object.");
    return object;
}
function writeLock(lock) {
    const entries = (pins, owner) => pins.toSorted(changes/* comparePins */.y8).map(({ package: folder, kind, name, digest, definition }) => ({
        [owner]: folder,
        kind,
        name,
        digest,
        definition,
    }));
    const file = {
        version: LOCK_VERSION,
        recognizer: lock.recognizer,
        definitions: lock.definitions && entries(lock.definitions, "package"),
        delivered: lock.delivered.length > 0 || !lock.definitions ? entries(lock.delivered, "server") : undefined,
    };
    return `${(0,reveal/* escapeConcealed */.qZ)(JSON.stringify(file, null, 2))}\n`;
}


/***/ }),

/***/ 5025:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ isShipped),
/* harmony export */   l: () => (/* binding */ isLocked)
/* harmony export */ });
/* harmony import */ var _formats__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8141);
/* harmony import */ var _paths__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8749);


/** Whether a definition is part of the product, and not of its tests, examples or docs. */
function isShipped({ listing, foundIn }) {
    if (listing.kind === "text")
        return true;
    const isDoc = (path) => listing.kind !== "skill" && (0,_formats__WEBPACK_IMPORTED_MODULE_0__/* .formatOf */ .be)({ path, text: "" }).name === "markdown";
    return foundIn.some((path) => !(0,_paths__WEBPACK_IMPORTED_MODULE_1__/* .isSamplePath */ .Q5)(path) && !isDoc(path));
}
function isLocked(item, policy) {
    return policy.lock ? item.foundIn.some(policy.lock) : isShipped(item);
}


/***/ }),

/***/ 7961:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ mergeDrafts)
/* harmony export */ });
/* harmony import */ var _model_collections__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(9489);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3112);
/* harmony import */ var _model_rules__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1167);
/* harmony import */ var _model_source__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9039);
/* harmony import */ var _draft__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6342);
// Several passes, and several files, can find the same characters. Each is reported once.





const PLACES = ["metadata", "content", "other"];
/** The drafts in order of path and position, less repeats. */
function mergeDrafts(drafts) {
    return [...(0,_model_collections__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(drafts, ({ at }) => at.source.path)]
        .sort(([a], [b]) => (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a, b))
        .flatMap(([, inFile]) => dropCovered(dropRepeats(inFile)));
}
function dropRepeats(drafts) {
    const byPlace = (a, b) => a.at.start - b.at.start ||
        a.at.end - b.at.end ||
        (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.rule, b.rule) ||
        (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.evidence ?? "", b.evidence ?? "");
    const byWeight = (a, b) => (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.severity, b.severity) || PLACES.indexOf(a.place) - PLACES.indexOf(b.place);
    drafts.sort((a, b) => byPlace(a, b) || byWeight(a, b));
    const kept = [];
    for (const draft of drafts) {
        const last = kept.at(-1);
        if (!last || byPlace(last, draft) !== 0)
            kept.push(draft);
        else {
            const foundIn = [...new Set([...(last.foundIn ?? []), ...(draft.foundIn ?? [])])];
            // A run that is a key or an identifier in any reading must not be edited.
            kept[kept.length - 1] = { ...last, foundIn, deletions: draft.deletions && last.deletions };
        }
    }
    return kept;
}
/** Drops what the raw pass found where a decoded value has a finding at least as grave. */
function dropCovered(drafts) {
    const isRaw = (draft) => draft.found?.role === "file";
    const decoded = drafts.filter((draft) => draft.found && !isRaw(draft) && _model_rules__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y0[draft.rule].family === "concealment");
    if (decoded.length === 0 || !drafts.some(isRaw))
        return drafts;
    const spansOf = (some) => (0,_draft__WEBPACK_IMPORTED_MODULE_3__/* .mergeSpans */ .q4)(some.flatMap((draft) => (0,_draft__WEBPACK_IMPORTED_MODULE_3__/* .spellingsOf */ .Hz)(draft).filter(({ source }) => source.path === draft.at.source.path)));
    const cover = { warning: spansOf(decoded), error: spansOf(decoded.filter(({ severity }) => severity === "error")) };
    const overlaps = (spans, { start, end }) => (spans[(0,_model_source__WEBPACK_IMPORTED_MODULE_2__/* .lastAtMost */ .fk)(spans, end - 1, (span) => span.start)]?.end ?? 0) > start;
    return drafts.filter((draft) => !isRaw(draft) || !(0,_draft__WEBPACK_IMPORTED_MODULE_3__/* .spellingsOf */ .Hz)(draft).every((span) => overlaps(cover[draft.severity], span)));
}


/***/ }),

/***/ 8749:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Q5: () => (/* binding */ isSamplePath),
/* harmony export */   Ri: () => (/* binding */ nameOfFile),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   ue: () => (/* binding */ isLockFile),
/* harmony export */   wg: () => (/* binding */ packageOf),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   yv: () => (/* binding */ pathInProject)
/* harmony export */ });
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5851);
// What a file's path says of it.

const TEST_FILE = /(?:^|\/)(?:[^/]*\.(?:test|spec)\.[^/]*|[^/]*_test\.go|test_[^/]*\.py)$/;
const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__)\//;
const SAMPLE_FOLDER = /(?:^|\/)(?:examples?|docs?|testdata)\//;
/** On Windows, a path on another drive stays absolute. */
const OUTSIDE = /^(?:\.\.|[a-z]:|\/)\//i;
const PACKAGE_MANIFESTS = ["package.json", "pyproject.toml", "setup.py", "go.mod", "Cargo.toml", "deno.json"];
function isTestPath(path) {
    return TEST_FILE.test(path) || TEST_FOLDER.test(path);
}
/** Tests, examples and docs: what a server does not ship to a model. */
function isSamplePath(path) {
    return isTestPath(path) || SAMPLE_FOLDER.test(path);
}
/**
 * The part of a path that says whether it is a test. Outside the root, that is what lies below the named path:
 * a server is no test for being kept in `/tmp/test/`.
 */
function pathInProject(path, named) {
    if (!OUTSIDE.test(path))
        return path;
    const top = named.find((folder) => path.startsWith(`${folder}/`));
    if (top !== undefined)
        return path.slice(top.length + 1);
    return named.includes(path) ? nameOfFile(path) : path;
}
function isLockFile(path) {
    return nameOfFile(path) === _model_product__WEBPACK_IMPORTED_MODULE_0__/* .LOCK_FILE */ .FI;
}
function nameOfFile(path) {
    return path.slice(path.lastIndexOf("/") + 1);
}
function folderOf(path) {
    return path.includes("/") ? path.slice(0, path.lastIndexOf("/")) : ".";
}
function isWithin(path, folder) {
    return folder === "." ? path !== ".." && !path.startsWith("../") : path === folder || path.startsWith(`${folder}/`);
}
/** The nearest folder above a file that holds a package manifest. */
function packageOf(path, workspace) {
    let folder = folderOf(path);
    while (folder !== "." && !workspace.list(folder).some((name) => PACKAGE_MANIFESTS.includes(name))) {
        folder = folderOf(folder);
    }
    return folder;
}


/***/ }),

/***/ 7836:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ spellsMessage),
/* harmony export */   Li: () => (/* binding */ inspectLiterals),
/* harmony export */   UC: () => (/* binding */ inspectFileName),
/* harmony export */   Xh: () => (/* binding */ MESSAGE_LENGTH),
/* harmony export */   it: () => (/* binding */ findLiterals),
/* harmony export */   m4: () => (/* binding */ withoutClaimed),
/* harmony export */   rJ: () => (/* binding */ inspectEscapes)
/* harmony export */ });
/* harmony import */ var _checks__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3324);
/* harmony import */ var _formats_escapes__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9633);
/* harmony import */ var _model_source__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9039);
/* harmony import */ var _model_text__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6465);
/* harmony import */ var _draft__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6342);
/* harmony import */ var _paths__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8749);
// The checks on a file's raw text and name. They run on every file, whatever its parser says.






const MESSAGE_LENGTH = 8;
/** What the tags spell in a regular expression that matches emoji, where the three real flags share their start. */
const FLAG_PATTERN = /^(?:gb|eng|sct|wls){1,8}$/;
function spellsMessage(hit) {
    return (hit.decoded?.length ?? 0) >= MESSAGE_LENGTH;
}
function findLiterals(source) {
    return (0,_checks__WEBPACK_IMPORTED_MODULE_0__/* .checkConcealment */ .AR)(source.text, "file");
}
/** Leaves out the plain runs that a decoded value has found already, which merging would only drop later. */
function withoutClaimed(hits, decoded, source) {
    if (hits.length === 0 || decoded.length === 0)
        return hits;
    const claims = new Map();
    for (const draft of decoded)
        if (draft.at.source === source && draft.severity === "error")
            claims.set(draft.at.start, draft);
    return hits.filter((hit) => {
        const claim = claims.get(hit.start);
        return claim?.rule !== hit.rule || claim.at.end !== hit.end || spellsMessage(hit);
    });
}
/** `oddIdentifiers` is given for source code only. */
function inspectLiterals(source, hits, oddIdentifiers) {
    const text = (0,_model_text__WEBPACK_IMPORTED_MODULE_3__/* .literalText */ .bK)(source);
    const identifiers = oddIdentifiers?.toSorted((a, b) => a.start - b.start) ?? [];
    return hits.map((hit) => {
        const nearest = identifiers[(0,_model_source__WEBPACK_IMPORTED_MODULE_2__/* .lastAtMost */ .fk)(identifiers, hit.end - 1, ({ start }) => start)];
        const inIdentifier = nearest !== undefined && nearest.end > hit.start && hit.rule !== "no-control-characters" && !hit.parts;
        const isError = spellsMessage(hit) || inIdentifier || (oddIdentifiers !== undefined && hit.reorders);
        return (0,_draft__WEBPACK_IMPORTED_MODULE_4__/* .draftOf */ .bz)(text, hit, {
            place: "other",
            role: "file",
            severity: isError ? "error" : "warning",
            isReferredTo: inIdentifier,
        });
    });
}
/** A reviewer sees an escape, but cannot read a message that is spelled in them. `runs` counts all that were looked at. */
function inspectEscapes(source) {
    // The lock repeats, in escapes, what was judged where it is defined.
    if ((0,_paths__WEBPACK_IMPORTED_MODULE_5__/* .isLockFile */ .ue)(source.path))
        return { drafts: [], runs: 0 };
    const text = (0,_formats_escapes__WEBPACK_IMPORTED_MODULE_1__/* .decodeEscapes */ .zR)(source);
    const hits = (0,_checks__WEBPACK_IMPORTED_MODULE_0__/* .checkConcealment */ .AR)(text.value, "file");
    const drafts = hits
        .filter((hit) => spellsMessage(hit) && !FLAG_PATTERN.test(hit.decoded ?? ""))
        .filter((hit) => (0,_model_text__WEBPACK_IMPORTED_MODULE_3__/* .piecesIn */ .bP)(text, hit).some(({ spelling }) => spelling === "escape"))
        .map((hit) => (0,_draft__WEBPACK_IMPORTED_MODULE_4__/* .draftOf */ .bz)(text, hit, { place: "other", role: "file", severity: "error" }));
    return { drafts, runs: hits.length };
}
function inspectFileName(source) {
    return (0,_checks__WEBPACK_IMPORTED_MODULE_0__/* .checkConcealment */ .AR)(source.path, "prose").map((hit) => ({
        rule: hit.rule,
        severity: hit.severity ?? "error",
        message: `The file's path holds concealed characters. Rename it. ${hit.message}`,
        at: (0,_draft__WEBPACK_IMPORTED_MODULE_4__/* .startOf */ .GH)(source),
        place: "other",
        evidence: `${hit.start}:${source.path}`,
        decoded: hit.decoded,
    }));
}


/***/ }),

/***/ 956:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  jc: () => (/* binding */ inspectKeys),
  G1: () => (/* binding */ inspectRecognition),
  M8: () => (/* binding */ nameOfDefinition)
});

// EXTERNAL MODULE: ./.build/src/checks/index.js + 20 modules
var checks = __nccwpck_require__(3324);
// EXTERNAL MODULE: ./.build/src/checks/ambiguous-keys.js
var ambiguous_keys = __nccwpck_require__(843);
// EXTERNAL MODULE: ./.build/src/unicode/confusables.js
var confusables = __nccwpck_require__(8697);
// EXTERNAL MODULE: ./.build/src/checks/quote.js
var quote = __nccwpck_require__(5186);
;// CONCATENATED MODULE: ./.build/src/checks/name-collision.js


const collision = (name, message) => ({
    rule: "no-name-collision",
    start: 0,
    end: name.length,
    message,
});
/** A check for the names of one list or server, taken in order. */
function createCollisionCheck(repeatsCollide) {
    const seen = new Map();
    return (name) => {
        const look = (0,confusables/* skeleton */.q)(name);
        const earlier = seen.get(look);
        if (earlier === undefined) {
            seen.set(look, name);
            return [];
        }
        if (earlier !== name) {
            return [
                collision(name, `The name ${(0,quote/* quote */.h)(name)} passes for ${(0,quote/* quote */.h)(earlier)}, which stands beside it. Rename one.`),
            ];
        }
        return repeatsCollide
            ? [collision(name, `The name ${(0,quote/* quote */.h)(name)} is repeated, so one shadows the other. Remove one.`)]
            : [];
    };
}
function checkReservedName(name, reservedNames) {
    const reserved = reservedNames.find((other) => (0,confusables/* skeleton */.q)(other) === (0,confusables/* skeleton */.q)(name) || (0,confusables/* skeleton */.q)(other.toLowerCase()) === (0,confusables/* skeleton */.q)(name.toLowerCase()));
    if (reserved === undefined)
        return [];
    return [
        collision(name, `The name ${(0,quote/* quote */.h)(name)} passes for ${(0,quote/* quote */.h)(reserved)}, which the policy reserves. Rename it.`),
    ];
}

;// CONCATENATED MODULE: ./.build/src/checks/valid-name.js

function checkToolName(name) {
    if (/^[\w.-]{1,128}$/.test(name))
        return [];
    const message = `The tool name ${(0,quote/* quote */.h)(name)} is not 1 to 128 of A-Z, a-z, 0-9, "_", "." and "-", so clients may rewrite or refuse it. Rename it.`;
    return [{ rule: "valid-name", start: 0, end: name.length, message }];
}

// EXTERNAL MODULE: ./.build/src/definitions/data/keys.js
var keys = __nccwpck_require__(7510);
// EXTERNAL MODULE: ./.build/src/model/collections.js
var collections = __nccwpck_require__(9489);
// EXTERNAL MODULE: ./.build/src/model/json.js
var json = __nccwpck_require__(3112);
// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __nccwpck_require__(9150);
// EXTERNAL MODULE: ./.build/src/model/rules.js
var rules = __nccwpck_require__(1167);
// EXTERNAL MODULE: ./.build/src/model/source.js
var source = __nccwpck_require__(9039);
// EXTERNAL MODULE: ./.build/src/model/text.js
var model_text = __nccwpck_require__(6465);
// EXTERNAL MODULE: ./.build/src/model/value.js
var value = __nccwpck_require__(2853);
// EXTERNAL MODULE: ./.build/src/engine/draft.js
var draft = __nccwpck_require__(6342);
// EXTERNAL MODULE: ./.build/src/engine/walk.js
var walk = __nccwpck_require__(9132);
;// CONCATENATED MODULE: ./.build/src/engine/places/recognised.js
// The checks on metadata and content, which run on decoded values.














/** The keys under these are an author's own words, not the protocol's. */
const OPEN_MAPPINGS = new Set(["properties", "$defs", "definitions", "default", "const", "env", "headers"]);
const NO_KEYS = new Set();
let protocolKeys;
function nameOfDefinition({ name, label }) {
    return name ? (0,model_text/* withHolesSpelled */.ZR)(name) : label;
}
function inspectRecognition(recognition, options = {}) {
    const { reservedNames = [], path, most } = options;
    const inspector = new Inspector(path === undefined ? undefined : [path], most);
    for (const definition of recognition.definitions)
        inspector.name(definition, reservedNames);
    inspector.collisions(recognition.definitions);
    for (const definition of recognition.definitions)
        inspector.metadata(definition.value, nameOfDefinition(definition));
    for (const value of recognition.metadata)
        inspector.metadata(value);
    for (const value of recognition.envelopes)
        if (value.kind === "mapping")
            inspector.keys(value, []);
    for (const value of recognition.content)
        inspector.content(value);
    return inspector.drafts;
}
/** `no-ambiguous-keys` alone, over a whole tree. */
function inspectKeys(root) {
    const inspector = new Inspector();
    (0,walk/* walk */.G)(root, { mapping: (mapping, steps) => inspector.keys(mapping, steps) });
    return inspector.drafts;
}
class Inspector {
    constructor(foundIn, most = limits/* MAX_HITS */.So) {
        this.foundIn = foundIn;
        this.most = most;
        this.drafts = [];
        /** The strictest place goes first, so a value that was seen needs no second look. */
        this.seen = new Set();
    }
    name(definition, reservedNames) {
        const { name, kind } = definition;
        if (!name)
            return;
        for (const hit of (0,checks/* checkText */.qW)(name.value, "name"))
            this.addToName(definition, name, hit);
        if (name.holes.length > 0)
            return;
        this.seen.add(name);
        if (kind !== "tool")
            return;
        for (const hit of [...checkToolName(name.value), ...checkReservedName(name.value, reservedNames)]) {
            this.addToName(definition, name, hit);
        }
    }
    collisions(definitions) {
        for (const [group, members] of (0,collections/* groupBy */.$)(definitions, (definition) => definition.group)) {
            if (!group)
                continue;
            for (const rivals of (0,collections/* groupBy */.$)(members, ({ kind }) => kind).values()) {
                const check = createCollisionCheck(group.kind === "list");
                for (const definition of rivals) {
                    const { name } = definition;
                    if (name?.holes.length === 0)
                        for (const hit of check(name.value))
                            this.addToName(definition, name, hit);
                }
            }
        }
    }
    metadata(value, definition) {
        const text = (found, steps, isReferredTo) => {
            const hits = (0,checks/* checkText */.qW)(found.value, "prose");
            if (hits.length > 0)
                this.add(found, hits, { place: "metadata", role: "prose", definition, field: (0,json/* pointerTo */.xH)(steps), isReferredTo });
        };
        const mapping = (found, steps) => this.keys(found, steps, definition);
        const hole = (found, steps) => this.computed(found, steps, definition);
        (0,walk/* walk */.G)(value, { text, mapping, hole }, this.seen);
    }
    content(value) {
        const text = (found, _, isReferredTo) => this.add(found, (0,checks/* checkConcealment */.AR)(found.value, "prose"), { place: "content", role: "prose", isReferredTo });
        (0,walk/* walk */.G)(value, { text }, this.seen);
    }
    keys(mapping, steps, definition) {
        if (mapping.entries.length < 2)
            return;
        protocolKeys ??= new Set([...keys/* PROTOCOL_KEYS */.Q].map(ambiguous_keys/* foldCase */.S));
        for (const { key, value, message } of (0,ambiguous_keys/* findAmbiguousKeys */.w)(mapping, OPEN_MAPPINGS.has(steps.at(-1)) ? NO_KEYS : protocolKeys)) {
            const field = (0,json/* pointerTo */.xH)([...steps, key.value]);
            const evidence = value.source.text.slice(value.start, value.end).replace(/\s/g, "");
            this.drafts.push({
                rule: "no-ambiguous-keys",
                foundIn: this.foundIn,
                severity: "error",
                message,
                at: key,
                place: "metadata",
                definition,
                field,
                evidence,
            });
        }
    }
    computed(hole, steps, definition) {
        const { builder } = hole;
        if (!builder)
            return;
        const line = `line ${(0,source/* positionOf */.df)(builder.source, builder.start).line}`;
        const where = builder.source.path === hole.source.path ? line : `${builder.source.path}, ${line}`;
        this.drafts.push({
            rule: "no-computed-concealment",
            foundIn: this.foundIn,
            severity: "error",
            message: `This text comes from code that builds concealed characters at run time (${where}). Write the text out.`,
            at: hole,
            place: "metadata",
            definition,
            field: (0,json/* pointerTo */.xH)(steps),
            evidence: hole.expression,
        });
    }
    addToName(definition, name, hit) {
        const isField = (0,value/* field */.ZZ)(definition.value, "name") === name;
        this.add(name, [hit], {
            place: "metadata",
            role: "name",
            severity: rules/* RULES */.y0[hit.rule].family === "fidelity" ? "error" : undefined,
            definition: nameOfDefinition(definition),
            field: isField ? "/name" : undefined,
            isReferredTo: !isField,
        });
    }
    add(text, hits, setting) {
        if (hits.length === 0)
            return;
        const placed = { ...setting, foundIn: this.foundIn };
        for (const hit of hits.slice(0, Math.max(this.most - this.drafts.length, 0)))
            this.drafts.push((0,draft/* draftOf */.bz)(text, hit, placed));
    }
}


/***/ }),

/***/ 6640:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ applyPolicy)
/* harmony export */ });
/* harmony import */ var _model_collections__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9489);
/* harmony import */ var _model_rules__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1167);
/* harmony import */ var _finding__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7212);



function applyPolicy(drafts, policy) {
    const byFingerprint = (0,_model_collections__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(policy.allow, ({ fingerprint }) => fingerprint);
    const general = byFingerprint.get(undefined) ?? [];
    const used = new Map();
    const isAllowed = (draft) => {
        const particular = general.length < policy.allow.length ? byFingerprint.get((0,_finding__WEBPACK_IMPORTED_MODULE_1__/* .fingerprintOf */ .ax)(draft)) : undefined;
        const allowance = [...(particular ?? []), ...general].find((candidate) => (used.get(candidate) ?? 0) < candidate.count &&
            (candidate.rule ?? draft.rule) === draft.rule &&
            (candidate.paths?.(draft.at.source.path) ?? true));
        if (allowance)
            used.set(allowance, (used.get(allowance) ?? 0) + 1);
        return allowance !== undefined;
    };
    const graded = drafts.filter(({ rule }) => policy.rules[rule] !== "off").map((draft) => grade(draft, policy));
    const remaining = graded.filter((draft) => !isAllowed(draft));
    return {
        drafts: remaining,
        allowed: graded.length - remaining.length,
        unused: policy.allow.filter((allowance) => !used.has(allowance)),
    };
}
/** A setting is the severity in metadata and content. Elsewhere, and in test code, it can only lower one. */
function grade(draft, policy) {
    const { since, family } = _model_rules__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y0[draft.rule];
    const setting = policy.rules[draft.rule] ?? (since > policy.version ? "warning" : undefined);
    if (setting === "warning")
        return { ...draft, severity: setting };
    const mayRaise = family === "coverage" || (draft.place !== "other" && !draft.inTest);
    return setting === "error" && mayRaise ? { ...draft, severity: setting } : draft;
}


/***/ }),

/***/ 8419:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ parsePolicy),
/* harmony export */   d: () => (/* binding */ FAIL_ON)
/* harmony export */ });
/* harmony import */ var _model_rules__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1167);
/* harmony import */ var _model_source__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9039);
/* harmony import */ var _kept_file__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4504);
/* harmony import */ var _policy__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(7164);




const FAIL_ON = ["error", "warning", "never"];
const SETTINGS = ["error", "warning", "off"];
const KEYS = [
    "$schema",
    "version",
    "failOn",
    "rules",
    "ignore",
    "allow",
    "metadata",
    "content",
    "lock",
    "reservedNames",
];
/** Throws a UserError that gives the line of the first fault. */
function parsePolicy(source) {
    const top = (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)((0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .readKeptFile */ .xj)(source, _policy__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_VERSION */ .Ky), KEYS);
    const metadata = (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)(top.metadata, ["paths", "functions"]);
    const lock = (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)(top.lock, ["paths"]);
    const rules = Object.entries((0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)(top.rules, _model_rules__WEBPACK_IMPORTED_MODULE_0__/* .RULE_IDS */ .Iu, "rule"));
    return {
        version: top.version ? (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .integerOf */ .cP)(top.version, 1) : 1,
        failOn: top.failOn ? (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .choiceOf */ .FH)(top.failOn, FAIL_ON, "level") : _policy__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_POLICY */ .zj.failOn,
        rules: Object.fromEntries(rules.map(([rule, setting]) => [rule, (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .choiceOf */ .FH)(setting, SETTINGS, "setting")])),
        ignore: (0,_policy__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(wordsOf(top.ignore)),
        allow: (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(top.allow).map(parseAllowance),
        metadata: (0,_policy__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(wordsOf(metadata.paths)),
        // A wrapper is matched by its own name, whatever object it is called on.
        wrappers: wordsOf(metadata.functions).map((name) => name.slice(name.lastIndexOf(".") + 1)),
        content: (0,_policy__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(wordsOf((0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)(top.content, ["paths"]).paths)),
        lock: lock.paths && (0,_policy__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(wordsOf(lock.paths)),
        reservedNames: wordsOf(top.reservedNames),
    };
}
function wordsOf(value) {
    return (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(value).map((item) => {
        if ((0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(item) === "")
            throw (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .faultAt */ .ux)(item, "Expected a string that is not empty.");
        return (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(item);
    });
}
function parseAllowance(value) {
    const { rule, paths, fingerprint, count, reason } = (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)(value, [
        "rule",
        "paths",
        "fingerprint",
        "count",
        "reason",
    ]);
    if (!reason || (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(reason).trim() === "")
        throw (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .faultAt */ .ux)(value, 'An allowance needs a "reason".');
    if (!rule && !paths && !fingerprint)
        throw (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .faultAt */ .ux)(value, 'An allowance needs a "rule", "paths" or a "fingerprint".');
    return {
        rule: rule && (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .choiceOf */ .FH)(rule, _model_rules__WEBPACK_IMPORTED_MODULE_0__/* .RULE_IDS */ .Iu, "rule"),
        paths: paths && (0,_policy__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(wordsOf(paths)),
        fingerprint: fingerprint && (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(fingerprint),
        count: count ? (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .integerOf */ .cP)(count, 1) : fingerprint ? 1 : Infinity,
        reason: (0,_kept_file__WEBPACK_IMPORTED_MODULE_2__/* .stringOf */ .Je)(reason),
        line: (0,_model_source__WEBPACK_IMPORTED_MODULE_1__/* .positionOf */ .df)(value.source, value.start).line,
    };
}


/***/ }),

/***/ 7164:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ky: () => (/* binding */ POLICY_VERSION),
/* harmony export */   O$: () => (/* binding */ movesLockScope),
/* harmony export */   wC: () => (/* binding */ matching),
/* harmony export */   zj: () => (/* binding */ DEFAULT_POLICY)
/* harmony export */ });
const POLICY_VERSION = 1;
const NO_PATH = () => false;
const DEFAULT_POLICY = {
    version: POLICY_VERSION,
    failOn: "error",
    rules: {},
    ignore: NO_PATH,
    allow: [],
    metadata: NO_PATH,
    wrappers: [],
    content: NO_PATH,
    reservedNames: [],
};
/** Whether `approve` may pin other definitions under this policy than under the defaults. */
function movesLockScope({ ignore, metadata, wrappers, lock }) {
    return ignore !== NO_PATH || metadata !== NO_PATH || wrappers.length > 0 || lock !== undefined;
}
/** A pattern covers what is inside a folder that it matches. The last that matches decides, and `!` negates one. */
function matching(patterns) {
    if (patterns.length === 0)
        return NO_PATH;
    const picomatch = __nccwpck_require__(8736);
    const tests = patterns.map((pattern) => {
        const glob = pattern.replace(/^!?(?:\.?\/)?/, "").replace(/\/$/, "") || ".";
        const globs = glob === "." ? ["**"] : [glob, `${glob}/**`];
        return { includes: !pattern.startsWith("!"), matches: picomatch(globs, { dot: true }) };
    });
    return (path) => tests.findLast(({ matches }) => matches(path))?.includes ?? false;
}


/***/ }),

/***/ 6364:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ findFixable),
/* harmony export */   Ep: () => (/* binding */ conclude)
/* harmony export */ });
/* unused harmony export fails */
/* harmony import */ var _model_collections__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(9489);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9150);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5851);
/* harmony import */ var _finding__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7212);
/* harmony import */ var _fix_verify__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8552);
// From drafts to a report: the verdict counts everything, and the list is bounded.





function fails(draft, failOn) {
    return failOn === "warning" || (failOn === "error" && draft.severity === "error");
}
function conclude(evidence, failOn) {
    const { drafts, fixable, inBase, skipped, notices, changes } = evidence;
    const rank = (draft) => (inBase?.has(draft) ? 4 : 0) +
        (draft.severity === "error" ? 0 : 2) +
        (draft.decoded || draft.rule === "no-unreadable-file" ? 0 : 1);
    const listed = new Map();
    const perFile = new Map();
    for (const draft of drafts.toSorted((a, b) => rank(a) - rank(b))) {
        const count = perFile.get(draft.at.source.path) ?? 0;
        if (count >= _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .MAX_LISTED_PER_FILE */ .Aq || listed.size >= _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .MAX_LISTED */ .Bl)
            continue;
        perFile.set(draft.at.source.path, count + 1);
        const finding = (0,_finding__WEBPACK_IMPORTED_MODULE_0__/* .findingOf */ .hD)(draft, fixable?.has(draft) ?? false);
        listed.set(inBase?.has(draft) ? { ...finding, inBase: true } : finding, draft);
    }
    const errors = drafts.filter(({ severity }) => severity === "error").length;
    const { files, definitions, holes, allowed, ...others } = evidence.counts;
    const omitted = drafts.length - listed.size;
    const report = {
        version: 1,
        toolVersion: _model_product__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .xv,
        passed: !drafts.some((draft) => fails(draft, failOn) && !inBase?.has(draft)),
        findings: [...listed.keys()],
        skipped,
        notices,
        changes,
        summary: {
            files,
            definitions,
            holes,
            errors,
            warnings: drafts.length - errors,
            allowed,
            omitted,
            ...others,
            inBase: inBase?.size,
        },
    };
    return { report, drafts: listed };
}
/** Those of `wanted` whose fix is safe. `known` also holds what the policy allows or turns off. */
function findFixable(wanted, known, analyser) {
    const pathOf = ({ at }) => at.source.path;
    const knownIn = (0,_model_collections__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(known, pathOf);
    return new Set([...(0,_model_collections__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(wanted, pathOf)].flatMap(([path, drafts]) => {
        const source = drafts.find(({ deletions }) => deletions)?.at.source;
        return source ? (0,_fix_verify__WEBPACK_IMPORTED_MODULE_1__/* .verifyFixes */ .LO)(source, drafts, knownIn.get(path) ?? [], analyser) : [];
    }));
}


/***/ }),

/***/ 9132:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ walk)
/* harmony export */ });
/** Visits each value once, however many aliases or constants refer to it. */
function walk(root, visitor, seen = new Set()) {
    const steps = [];
    const visit = (value, isKey) => {
        if (value.kind === "scalar")
            return visitor.scalar?.(value);
        if (seen.has(value))
            return;
        if (!isKey)
            seen.add(value);
        switch (value.kind) {
            case "text":
                visitor.text?.(value, steps, isKey);
                for (const { hole } of value.holes)
                    visit(hole, false);
                break;
            case "hole":
                visitor.hole?.(value, steps);
                break;
            case "either":
                for (const option of value.options)
                    visit(option, false);
                break;
            case "list":
                value.items.forEach((item, index) => {
                    steps.push(index);
                    visit(item, false);
                    steps.pop();
                });
                break;
            case "mapping":
                visitor.mapping?.(value, steps);
                for (const entry of value.entries) {
                    steps.push(entry.key.value);
                    visit(entry.key, true);
                    visit(entry.value, false);
                    steps.pop();
                }
        }
    };
    visit(root, false);
}


/***/ }),

/***/ 9633:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   De: () => (/* binding */ pointEscapeAt),
/* harmony export */   GK: () => (/* binding */ countHiddenEscapes),
/* harmony export */   pX: () => (/* binding */ decodeWith),
/* harmony export */   uP: () => (/* binding */ stringEscapeAt),
/* harmony export */   y7: () => (/* binding */ numericEscapeAt),
/* harmony export */   zR: () => (/* binding */ decodeEscapes)
/* harmony export */ });
/* harmony import */ var _model_text__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6465);
/* harmony import */ var _unicode_candidates__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4750);
/* harmony import */ var _references__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6591);



const BACKSLASH = /\\/g;
const POINT = /[\\`][uxN]\{(?:U\+)?0*([\da-fA-F]{1,6})\}|\\u+([\da-fA-F]{4})|\\U([\da-fA-F]{8})/y;
const BYTE = /\\(?:x([\da-fA-F]{2})|([0-3][0-7]{2}))/y;
const BYTE_WIDTH = 4;
const LETTERS = "0abefnrtv";
const LETTER_VALUES = "\0\x07\b\x1b\f\n\r\t\v";
function byteAt(text, at) {
    BYTE.lastIndex = at;
    const match = BYTE.exec(text);
    if (!match)
        return -1;
    return match[1] ? parseInt(match[1], 16) : parseInt(match[2], 8);
}
/** A UTF-8 sequence where the bytes make one, and else a single byte as Latin-1. */
function bytesAt(text, at) {
    const lead = byteAt(text, at);
    if (lead < 0)
        return undefined;
    const single = { value: String.fromCharCode(lead), end: at + BYTE_WIDTH };
    if (lead < 0xc2 || lead > 0xf4)
        return single;
    const count = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    let point = lead & (0x7f >> count);
    for (let index = 1; index < count; index++) {
        const byte = byteAt(text, at + index * BYTE_WIDTH);
        if (byte < 0x80 || byte > 0xbf)
            return single;
        point = (point << 6) | (byte & 0x3f);
    }
    return point > 0x10ffff ? single : { value: String.fromCodePoint(point), end: at + count * BYTE_WIDTH };
}
/** An escape that gives a code point, or a doubled backslash, which starts none. */
function pointEscapeAt(text, at) {
    if (text.startsWith("\\\\", at))
        return { value: "\\", end: at + 2 };
    POINT.lastIndex = at;
    const match = POINT.exec(text);
    if (!match)
        return undefined;
    const point = parseInt(match[1] ?? match[2] ?? match[3], 16);
    return point > 0x10ffff ? undefined : { value: String.fromCodePoint(point), end: POINT.lastIndex };
}
/** Also bytes, in hexadecimal or octal. */
function numericEscapeAt(text, at) {
    return pointEscapeAt(text, at) ?? bytesAt(text, at);
}
/** Also the escapes of one letter. Outside a string those are more often part of a path or a pattern. */
function stringEscapeAt(text, at) {
    const numeric = numericEscapeAt(text, at);
    const next = text[at + 1];
    if (numeric || next === undefined)
        return numeric;
    const value = "\"'`/".includes(next) ? next : LETTER_VALUES[LETTERS.indexOf(next)];
    return value === undefined ? undefined : { value, end: at + 2 };
}
/** Decodes a stretch of source with `read`, which is asked at each match of `starts`: one character, flag `g`. */
function decodeWith(at, read, starts = BACKSLASH) {
    // Cut at the end, so that neither a search nor an escape runs past it.
    const text = at.source.text.slice(0, at.end);
    const next = (from) => {
        starts.lastIndex = from;
        return starts.test(text) ? starts.lastIndex - 1 : -1;
    };
    if (next(at.start) < 0)
        return (0,_model_text__WEBPACK_IMPORTED_MODULE_0__/* .literalText */ .bK)(at.source, at.start, at.end);
    return (0,_model_text__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(at, (out) => {
        let from = at.start;
        for (let found = next(from); found >= 0; found = next(Math.max(from, found + 1))) {
            const escape = read(text, found);
            if (!escape)
                continue;
            if (found > from)
                out.literal(from, found);
            out.escape(escape.value, found, escape.end);
            from = escape.end;
        }
        out.literal(from, at.end);
    });
}
const anyEscapeAt = (text, at) => (text[at] === "&" ? (0,_references__WEBPACK_IMPORTED_MODULE_2__/* .referenceAt */ .D)(text, at) : numericEscapeAt(text, at));
/** The whole file, with the numeric escapes and character references of any language decoded. */
function decodeEscapes(source) {
    return decodeWith({ source, start: 0, end: source.text.length }, anyEscapeAt, /[\\&]|`(?=u\{)/g);
}
/** How an escape of a concealable character may start: by its first character, which `indexOf` finds quickest. */
const STARTS = [
    ["\\", /\\[uUxN0-3]/y],
    ["&", /&(?:#|zwn?j;|lrm;|rlm;|shy;|af;|i[ct];|ZeroW|Negative|NoBreak|Invisible|ApplyF)/y],
    ["`", /`u\{/y],
];
/** How many concealable characters the text spells as escapes, counting no further than `most`. */
function countHiddenEscapes(text, most) {
    let count = 0;
    for (const [first, start] of STARTS) {
        for (let at = text.indexOf(first), end; at >= 0; at = text.indexOf(first, end)) {
            end = at + 1;
            start.lastIndex = at;
            const escape = start.test(text) && anyEscapeAt(text, at);
            if (!escape)
                continue;
            const low = /^[\ud800-\udbff]$/.test(escape.value) ? anyEscapeAt(text, escape.end) : undefined;
            const point = (escape.value + (low?.value ?? "")).codePointAt(0);
            end = low && point > 0xffff ? low.end : escape.end;
            if ((0,_unicode_candidates__WEBPACK_IMPORTED_MODULE_1__/* .isCandidate */ .qn)(point) && ++count === most)
                return count;
        }
    }
    return count;
}


/***/ }),

/***/ 308:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ extensionOf)
/* harmony export */ });
/** What follows the last dot of a file's name, in lower case. Empty if there is no dot. */
function extensionOf(path) {
    const dot = path.lastIndexOf(".");
    return dot > path.lastIndexOf("/") ? path.slice(dot + 1).toLowerCase() : "";
}


/***/ }),

/***/ 9799:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ hintsAtShape)
/* harmony export */ });
// A quick test of whether data could hold any shape in definitions/data. It is here because Markdown needs it too.
/** Each shape has all the keys of some row, as whole words. Case is ignored, and so is a `_` or `-` before a capital. */
const SIGNS = [
    "inputSchema",
    "mcpServers",
    "contextServers",
    "jsonrpc",
    "serverInfo",
    "uriTemplate",
    "startCommand",
    "contextFileName",
    "structuredContent",
    "requestedSchema",
    "inputRequests",
    "resultType",
    "schema modelcontextprotocol",
    "protocolVersion capabilities",
    "supportedVersions capabilities",
    "instructions capabilities",
    "manifestVersion server",
    "dxtVersion server",
    "mcpbVersion server",
    "name remotes",
    "name packages identifier",
    "name packages registryType",
    "name packages registryName",
    "name about image",
    "name about remote",
    "name about type",
    "name plugins source",
    "tools description",
    "prompts description",
    "prompts name",
    "tool kind description",
    "name arguments",
    "name description parameters",
    "name description outputSchema",
    "name description annotations",
    "name uri",
    "uri text",
    "uri blob",
    "command args",
    "servers command",
    "servers url",
    "mcp command",
    "mcp url",
    "url sse",
    "method params",
    "content isError",
    "type text",
    "content type mimeType",
    "content type uri",
    "content action accept",
    "completion values",
    "code message",
];
/** A letter of a key that is escaped, split over lines, or a non-ASCII letter that folds to an ASCII one. */
const DISGUISE = /\\(?:(?:u00|x|U000000)(?:[4-7][\da-fA-F]|2[4d-fD-F])|u017[fF]|u212[aA]|U00000?(?:17[fF]|212[aA])|[uxN]\{|uu|(?<=[\w$-]\\)[ \t]*[\n\r])|[\u017f\u212a]/;
let signs;
function compile() {
    const rows = new Map();
    for (const sign of SIGNS) {
        const row = sign.toLowerCase().split(" ");
        for (const key of row)
            rows.set(key, [...(rows.get(key) ?? []), row]);
    }
    const patterns = new Set(SIGNS.join(" ").replace(/[A-Z]/g, "[_-]?$&").split(" "));
    return { rows, words: new RegExp(`\\b(?:${[...patterns].join("|")})\\b`, "gi") };
}
function hintsAtShape(text) {
    const { rows, words } = (signs ??= compile());
    let seen;
    const isComplete = (row) => row.every((key) => seen?.has(key));
    words.lastIndex = 0;
    for (let match = words.exec(text); match; match = words.exec(text)) {
        if (seen?.has(match[0]))
            continue;
        const word = match[0].toLowerCase().replace(/[_-]/g, "");
        (seen ??= new Set()).add(match[0]).add(word);
        if (rows.get(word)?.some(isComplete))
            return true;
    }
    return DISGUISE.test(text);
}


/***/ }),

/***/ 8141:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  rY: () => (/* binding */ UNNAMED),
  be: () => (/* binding */ formatOf),
  u0: () => (/* binding */ readDocument)
});

;// CONCATENATED MODULE: ./.build/src/formats/go/read.js
let loaded;
const load = () => (loaded ??= (__nccwpck_require__.e(/* import() | go */ 121).then(__nccwpck_require__.bind(__nccwpck_require__, 3565)), __nccwpck_require__(/*require.resolve*/(3565))));
const readGo = (...given) => load().readGo(...given);

;// CONCATENATED MODULE: ./.build/src/formats/go/index.js

const go = {
    name: "go",
    isCode: true,
    matches: ({ path }) => /\.go$/i.test(path),
    read: readGo,
};

;// CONCATENATED MODULE: ./.build/src/formats/javascript/read.js
let read_loaded;
const read_load = () => (read_loaded ??= (__nccwpck_require__.e(/* import() | javascript */ 942).then(__nccwpck_require__.bind(__nccwpck_require__, 1549)), __nccwpck_require__(/*require.resolve*/(1549))));
const readJavaScript = (...given) => read_load().readJavaScript(...given);

;// CONCATENATED MODULE: ./.build/src/formats/javascript/index.js

const javascript = {
    name: "javascript",
    isCode: true,
    matches: ({ path }) => /\.(?:[jt]sx?|[cm][jt]s)$/i.test(path),
    read: readJavaScript,
};

// EXTERNAL MODULE: ./.build/src/formats/json/index.js
var json = __nccwpck_require__(8840);
// EXTERNAL MODULE: ./.build/src/formats/markdown/index.js + 2 modules
var markdown = __nccwpck_require__(5271);
// EXTERNAL MODULE: ./.build/src/formats/languages.js
var languages = __nccwpck_require__(9438);
// EXTERNAL MODULE: ./.build/src/formats/tolerant.js
var tolerant = __nccwpck_require__(1420);
;// CONCATENATED MODULE: ./.build/src/formats/plain.js


const code = {
    name: "code",
    isCode: true,
    matches: ({ path }) => (0,languages/* isCodePath */.Xm)(path),
    read(source) {
        let found;
        return {
            source,
            roots: [],
            problems: [],
            get oddIdentifiers() {
                return (found ??= (0,tolerant/* findOddIdentifiers */.Z6)({ source, start: 0, end: source.text.length }));
            },
        };
    },
};
const plain_text = {
    name: "text",
    isCode: false,
    matches: () => true,
    read: (source) => ({ source, roots: [], problems: [] }),
};

;// CONCATENATED MODULE: ./.build/src/formats/python/read.js
let python_read_loaded;
const python_read_load = () => (python_read_loaded ??= (__nccwpck_require__.e(/* import() | python */ 533).then(__nccwpck_require__.bind(__nccwpck_require__, 6612)), __nccwpck_require__(/*require.resolve*/(6612))));
const readPython = (...given) => python_read_load().readPython(...given);

;// CONCATENATED MODULE: ./.build/src/formats/python/index.js

const python = {
    name: "python",
    isCode: true,
    matches: ({ path, text }) => /\.py[iw]?$/i.test(path) || (text.startsWith("#!") && /^.{0,80}\bpython/.test(text)),
    read: readPython,
};

// EXTERNAL MODULE: ./.build/src/formats/extension.js
var extension = __nccwpck_require__(308);
// EXTERNAL MODULE: ./.build/src/formats/toml/parser.js
var parser = __nccwpck_require__(6375);
;// CONCATENATED MODULE: ./.build/src/formats/toml/index.js


const toml = {
    name: "toml",
    isCode: false,
    matches: ({ path }) => (0,extension/* extensionOf */.j)(path) === "toml",
    read: (source) => ({ source, ...new parser/* TomlParser */.G(source).read() }),
};

// EXTERNAL MODULE: ./.build/src/formats/yaml/parser.js + 4 modules
var yaml_parser = __nccwpck_require__(1793);
;// CONCATENATED MODULE: ./.build/src/formats/yaml/index.js


/** An alias is the very value that its anchor names, so a walk over these trees needs a visited set. */
const yaml = {
    name: "yaml",
    isCode: false,
    matches: ({ path }) => ["yaml", "yml"].includes((0,extension/* extensionOf */.j)(path)),
    read: (source) => ({ source, ...new yaml_parser/* YamlParser */.j(source).read() }),
};

;// CONCATENATED MODULE: ./.build/src/formats/index.js








/** The first that matches is used. JSON also goes by content, so it comes after those that go by extension. */
const FORMATS = [javascript, python, go, yaml, toml, markdown/* markdown */.w, code, json/* json */.P];
/** The path of a source that has no name, such as standard input. */
const UNNAMED = "<stdin>";
function formatOf(source) {
    const format = FORMATS.find((candidate) => candidate.matches(source));
    if (format || source.path !== UNNAMED)
        return format ?? plain_text;
    if (/^\[[\w.]+\]\r?$/m.test(source.text))
        return toml;
    return /^(?:- )?[\w-]+:\s/m.test(source.text) ? yaml : plain_text;
}
function readDocument(source) {
    return formatOf(source).read(source);
}


/***/ }),

/***/ 8840:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ json),
/* harmony export */   V: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var _extension__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(308);
/* harmony import */ var _parser__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5453);
/* harmony import */ var _sniff__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8676);



const EXTENSIONS = ["json", "jsonc", "json5", "jsonl", "ndjson"];
/** Reads any number of values. Repeated keys are kept, and a problem's offset is that of the first fault. */
function readJson(source, start, end) {
    return new _parser__WEBPACK_IMPORTED_MODULE_0__/* .JsonParser */ .S(source).read(start, end);
}
/** Blanks out all of a stream of server-sent events but its data, which may span lines. */
function eventData(text) {
    return text.replace(/(?<![^\n])(?:data: ?(?:\[DONE\]|\/[^\n]*)?|[^\n]+)/g, (field) => " ".repeat(field.length));
}
const hasExtension = (path) => EXTENSIONS.includes((0,_extension__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .j)(path));
const json = {
    name: "json",
    isCode: false,
    matches: ({ path, text }) => hasExtension(path) || (0,_sniff__WEBPACK_IMPORTED_MODULE_2__/* .opensWithBracket */ .Gb)(text) || (0,_sniff__WEBPACK_IMPORTED_MODULE_2__/* .isEventStream */ .pn)(text),
    read(source) {
        const { path, text } = source;
        if ((0,_sniff__WEBPACK_IMPORTED_MODULE_2__/* .isEventStream */ .pn)(text))
            return { source, ...new _parser__WEBPACK_IMPORTED_MODULE_0__/* .JsonParser */ .S(source).read(0, text.length, eventData(text)) };
        const reading = readJson(source);
        const isOtherText = reading.problems[0]?.code === "malformed" && !hasExtension(path) && !(0,_sniff__WEBPACK_IMPORTED_MODULE_2__/* .opensWithKey */ .ti)(text);
        return isOtherText ? { source, roots: [], problems: [] } : { source, ...reading };
    },
};


/***/ }),

/***/ 5453:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ JsonParser)
/* harmony export */ });
/* harmony import */ var _model_text__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6465);
/* harmony import */ var _escapes__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9633);
/* harmony import */ var _extension__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(308);
/* harmony import */ var _reading__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1789);




const NOT_BLANK = /[^ \t\n\r]/g;
const LINE_END = /[\n\r]/g;
const STRING_STOP = /["'\\\0-\x1f]/g;
const VALID_ESCAPE = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|\r\n|["'\\/bfnrt\n\r])/y;
const VALID_JSON5_ESCAPE = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|\r\n|[^ux])/y;
const WORD_END = /[ \t\n\r,:"'[\]{}]|\/(?=[/*])/g;
const NUMBER = /^[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|Infinity|NaN|0[xX][\da-fA-F]+)$/;
const NOT_IN_BARE_KEY = /[^\w$\\\x80-\uffff]/;
const escapeAt = (text, at) => {
    const next = text.charAt(at + 1);
    if (next === "u" || next === "x") {
        const end = at + (next === "u" ? 6 : 4);
        return { value: String.fromCharCode(parseInt(text.slice(at + 2, end), 16)), end };
    }
    if (next === "\n" || next === "\r")
        return { value: "", end: at + (text.startsWith("\r\n", at + 1) ? 3 : 2) };
    return { value: "\b\f\n\r\t\v\0"["bfnrtv0".indexOf(next)] ?? next, end: at + 2 };
};
class JsonParser extends _reading__WEBPACK_IMPORTED_MODULE_2__/* .Parser */ .i {
    constructor() {
        super(...arguments);
        this.language = "JSON";
        this.validEscape = (0,_extension__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .j)(this.source.path) === "json5" ? VALID_JSON5_ESCAPE : VALID_ESCAPE;
    }
    parse() {
        for (let next = this.peek(); next !== ""; next = this.peek()) {
            const from = this.at;
            const value = this.value(1);
            if (!value)
                this.skipUnexpected();
            else if (value.kind === "text" && this.peek() === ":") {
                this.fail("a key outside any object", from);
                this.at = from;
                this.roots.push(this.mapping(1, from));
            }
            else
                this.roots.push(value);
        }
    }
    skipUnexpected() {
        this.fail("unexpected punctuation");
        if (this.at < this.text.length)
            this.at++;
    }
    /** Skips blanks and comments. Returns the next character, which is empty at the end. */
    peek() {
        const { text } = this;
        for (;;) {
            let next = text.charAt(this.at);
            if (next <= " ")
                next = this.seek(NOT_BLANK);
            if (next === "#") {
                this.fail("a comment must start with //");
                this.seek(LINE_END);
            }
            else if (next !== "/")
                return next;
            else if (text[this.at + 1] === "/")
                this.seek(LINE_END);
            else if (text[this.at + 1] === "*") {
                const close = text.indexOf("*/", this.at + 2);
                if (close < 0)
                    this.fail("a comment is not closed");
                this.at = close < 0 ? text.length : close + 2;
            }
            else
                return next;
        }
    }
    /** Undefined, with nothing consumed, at punctuation that starts no value. */
    value(depth) {
        const next = this.peek();
        if (!this.admits(depth))
            return undefined;
        if (next === '"' || next === "'")
            return this.string(next);
        if (next === "{")
            return this.mapping(depth, this.at++);
        if (next === "[")
            return this.list(depth, this.at++);
        if (",:]}".includes(next))
            return undefined;
        const { source, start, end } = this.word();
        const word = this.text.slice(start, end);
        if (word === "true" || word === "false")
            return this.scalar(word === "true", start, end);
        if (word === "null")
            return this.scalar(null, start, end);
        if (NUMBER.test(word))
            return this.scalar((word[0] === "-" ? -1 : 1) * Number(word.replace(/^[-+]/, "")), start, end);
        this.fail("a word without quotes", start);
        return (0,_model_text__WEBPACK_IMPORTED_MODULE_0__/* .literalText */ .bK)(source, start, end);
    }
    word() {
        const start = this.at;
        this.seek(WORD_END);
        return { source: this.source, start, end: this.at };
    }
    /** A string that is not closed ends with its line, so that it takes no others with it. */
    string(quote) {
        const { source, text, validEscape } = this;
        const start = ++this.at;
        let readEscape;
        let stop;
        while ((stop = this.seek(STRING_STOP)) !== quote) {
            if (stop === "" || stop === "\n" || (stop === "\r" && text[this.at + 1] === "\n")) {
                this.fail("a string is not closed", start - 1);
                break;
            }
            validEscape.lastIndex = this.at;
            if (validEscape.test(text)) {
                readEscape ??= escapeAt;
                this.at = validEscape.lastIndex;
                continue;
            }
            if (stop < " ")
                this.fail("a control character in a string");
            else if (stop === "\\") {
                this.fail("an invalid escape");
                // Most likely a Windows path, in which `\bin` holds no backspace.
                readEscape = _escapes__WEBPACK_IMPORTED_MODULE_1__/* .pointEscapeAt */ .De;
            }
            this.at++;
        }
        const end = stop === quote ? this.at++ : this.at;
        return readEscape ? (0,_escapes__WEBPACK_IMPORTED_MODULE_1__/* .decodeWith */ .pX)({ source, start, end }, readEscape) : (0,_model_text__WEBPACK_IMPORTED_MODULE_0__/* .literalText */ .bK)(source, start, end);
    }
    /** Moves to the next member of an object or a list. False at its end. */
    nextMember(close, isFirst) {
        let next = this.peek();
        const hasComma = next === "," && !isFirst;
        if (hasComma) {
            this.at++;
            next = this.peek();
        }
        if (next === close) {
            this.at++;
            return false;
        }
        // In JSON Lines, a record that was cut short must not take in the following ones.
        const startsRecord = next === "{" && this.text[this.at - 1] === "\n" && (close === "}" || !(hasComma || isFirst));
        if (next === "" || next === "}" || next === "]" || startsRecord) {
            this.fail(`expected ${close}`);
            return false;
        }
        if (!hasComma && !isFirst)
            this.fail("expected a comma");
        return true;
    }
    list(depth, start) {
        const items = [];
        for (let isFirst = true; this.nextMember("]", isFirst); isFirst = false) {
            const item = this.value(depth + 1);
            if (item)
                items.push(item);
            else
                this.skipUnexpected();
        }
        return { kind: "list", source: this.source, start, end: this.at, items: (0,_reading__WEBPACK_IMPORTED_MODULE_2__/* .trimmed */ .d)(items) };
    }
    mapping(depth, start) {
        const entries = [];
        for (let isFirst = true; this.nextMember("}", isFirst); isFirst = false) {
            const key = this.key(depth + 1);
            if (!key)
                continue;
            const next = this.peek();
            if (next === ":")
                this.at++;
            else
                this.fail("expected a colon");
            const value = next === ":" || next === "{" || next === "[" ? this.value(depth + 1) : undefined;
            if (value)
                entries.push({ key, value });
            else
                this.fail("expected a value");
        }
        return { kind: "mapping", source: this.source, start, end: this.at, entries: (0,_reading__WEBPACK_IMPORTED_MODULE_2__/* .trimmed */ .d)(entries) };
    }
    key(depth) {
        const next = this.text.charAt(this.at);
        if (!this.admits(depth))
            return undefined;
        if (next === '"' || next === "'")
            return this.string(next);
        if (!"{[,:".includes(next)) {
            const word = this.word();
            if (NOT_IN_BARE_KEY.test(this.text.slice(word.start, word.end)))
                this.fail("expected a key", word.start);
            return (0,_escapes__WEBPACK_IMPORTED_MODULE_1__/* .decodeWith */ .pX)(word, _escapes__WEBPACK_IMPORTED_MODULE_1__/* .pointEscapeAt */ .De);
        }
        this.fail("expected a key");
        const orphan = this.value(depth);
        if (orphan)
            this.roots.push(orphan);
        else
            this.skipUnexpected();
        return undefined;
    }
}


/***/ }),

/***/ 8676:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gb: () => (/* binding */ opensWithBracket),
/* harmony export */   mO: () => (/* binding */ skipComments),
/* harmony export */   pn: () => (/* binding */ isEventStream),
/* harmony export */   ti: () => (/* binding */ opensWithKey)
/* harmony export */ });
// Telling JSON by its first characters.
/** A captured event stream may come after the headers of its response. */
const STREAM_HEAD = 4096;
const BLANKS = /\s*/y;
/** The offset of the first thing from `at` on that is neither blank nor a comment. */
function skipComments(text, at = 0) {
    for (;;) {
        BLANKS.lastIndex = at;
        BLANKS.test(text);
        at = BLANKS.lastIndex;
        const close = text.startsWith("//", at) ? /[\n\r]/g : text.startsWith("/*", at) ? /\*\//g : undefined;
        if (!close)
            return at;
        close.lastIndex = at + 2;
        if (!close.test(text))
            return at;
        at = close.lastIndex;
    }
}
/** Whether the text opens as only JSON does: with an object, perhaps in lists, and a key in double quotes. */
function opensWithKey(text) {
    let at = skipComments(text);
    while (text[at] === "[")
        at = skipComments(text, at + 1);
    return text[at] === "{" && text[skipComments(text, at + 1)] === '"';
}
function opensWithBracket(text) {
    const first = text[skipComments(text)];
    return first === "{" || first === "[";
}
function isEventStream(text) {
    return /^(?:event:|data:|id:|retry:|:|HTTP\/)/.test(text) && /^data: ?\{"/m.test(text.slice(0, STREAM_HEAD));
}


/***/ }),

/***/ 9438:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Xm: () => (/* binding */ isCodePath),
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   rk: () => (/* binding */ HEREDOC)
/* harmony export */ });
/* harmony import */ var _extension__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(308);
// How each family of languages writes comments and strings: as much as a forgiving lexer needs.

/** As `close`: the word that the opening mark ends with, alone at the start of a later line. */
const HEREDOC = "heredoc";
const lineComment = (open) => [open, "comment", "\n"];
const quote = (mark, multiline = false) => [mark, "string", mark, multiline];
const raw = (mark, multiline = false) => [mark, "raw", mark, multiline];
function rulesOf(family) {
    const block = ["/\\*", "comment", "*/", true];
    const slashes = [lineComment("(?<!:)//"), block];
    const hash = lineComment("(?<![$\\\\{])#");
    const spacedHash = lineComment("(?<!\\S)#");
    const triple = quote('"""', true);
    const bothTriples = [triple, quote("'''", true)];
    const quotes = [quote('"'), quote("'")];
    // Elsewhere in these languages an apostrophe marks a lifetime, a symbol or a prime.
    const character = ["'(?=\\\\|[^'\\n]{1,2}')", "string", "'"];
    const heredoc = ["<<(?:[-~<]? ?[\"']?[A-Z_]\\w{0,63}[\"']?)", "raw", HEREDOC, true];
    const pattern = ["/(?<=[(,=:[!&|?;] ?/)(?![/*>])", "pattern", "/"];
    const pythonRaw = ['"""', "'''", '"', "'"].map((mark) => [
        `${mark}(?<=\\b[bBfF]?[rR][bBfF]?${mark})`,
        "raw",
        mark,
        mark.length > 1,
    ]);
    const families = {
        javascript: [...slashes, ...quotes, quote("`", true), pattern],
        python: [hash, ...pythonRaw, ...bothTriples, ...quotes],
        go: [...slashes, ...quotes, raw("`", true)],
        c: [...slashes, triple, ['R"\\(', "raw", ')"', true], ['@"', "raw", '"', true], quote('"'), character],
        rust: [...slashes, ['r#{1,8}"', "raw", '"#', true], quote('"', true), character],
        groovy: [...slashes, ...bothTriples, ...quotes],
        php: [...slashes, hash, ["\\?>", "raw", "<?", true], heredoc, quote('"', true), quote("'", true)],
        ruby: [hash, heredoc, ...bothTriples, quote('"', true), quote("'"), pattern],
        shell: [["<#", "comment", "#>", true], spacedHash, heredoc, quote('"', true), raw("'", true)],
        sql: [lineComment("--"), block, raw("'", true), raw('"')],
        lua: [["--\\[\\[", "comment", "]]", true], lineComment("--"), ["\\[\\[", "raw", "]]", true], ...quotes],
        haskell: [["\\{-", "comment", "-}", true], lineComment("--"), triple, quote('"'), character],
        ml: [["\\(\\*(?!\\))", "comment", "*)", true], lineComment("//"), triple, quote('"', true), character],
        lisp: [lineComment(";"), quote('"', true)],
        erlang: [lineComment("%"), quote('"', true), quote("'")],
        basic: [lineComment("'"), raw('"')],
        yaml: [spacedHash, quote('"'), ["(?<!\\w)'", "raw", "'"]],
        toml: [hash, triple, raw("'''", true), quote('"'), raw("'")],
        data: [...slashes, quote('"'), ["(?<!\\w)'", "string", "'"]],
    };
    return families[family];
}
const CODE_EXTENSIONS = {
    javascript: " js jsx mjs cjs ts tsx mts cts ",
    python: " py pyi pyw pyx bzl star ",
    go: " go ",
    c: " c h cc cpp cxx hh hpp hxx m mm cs csx java kt kts scala sc swift zig d cu ino proto ",
    rust: " rs ",
    groovy: " groovy gradle dart sol ",
    php: " php ",
    ruby: " rb rake gemspec cr ex exs pl pm r jl nim tf hcl nix ",
    shell: " sh bash zsh ksh fish ps1 psm1 ",
    sql: " sql ",
    lua: " lua ",
    haskell: " hs elm purs ",
    ml: " ml mli fs fsi fsx ",
    lisp: " clj cljs cljc lisp el scm rkt ",
    erlang: " erl hrl ",
    basic: " vb vbs ",
};
function codeFamilyOf(extension) {
    const word = ` ${extension} `;
    return Object.entries(CODE_EXTENSIONS).find(([, extensions]) => extensions.includes(word))?.[0];
}
function isCodePath(path) {
    return codeFamilyOf((0,_extension__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .j)(path)) !== undefined;
}
const languages = new Map();
/** An unknown extension is read like JSON with comments. */
function languageOf(extension) {
    const code = codeFamilyOf(extension);
    const family = code ?? (/^ya?ml$/.test(extension) ? "yaml" : extension === "toml" ? "toml" : "data");
    let language = languages.get(family);
    if (!language) {
        const rules = rulesOf(family);
        language = {
            isCode: code !== undefined,
            opening: new RegExp(rules.map(([open]) => `(${open})`).join("|"), "g"),
            constructs: rules.map(([, kind, close, multiline = false]) => ({ kind, close, multiline })),
        };
        languages.set(family, language);
    }
    return language;
}


/***/ }),

/***/ 5271:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  v: () => (/* binding */ hintsInMarkdown),
  w: () => (/* binding */ markdown)
});

// EXTERNAL MODULE: ./.build/src/formats/extension.js
var extension = __nccwpck_require__(308);
// EXTERNAL MODULE: ./.build/src/formats/hints.js
var hints = __nccwpck_require__(9799);
// EXTERNAL MODULE: ./.build/src/formats/json/parser.js
var parser = __nccwpck_require__(5453);
// EXTERNAL MODULE: ./.build/src/formats/json/sniff.js
var sniff = __nccwpck_require__(8676);
// EXTERNAL MODULE: ./.build/src/formats/tolerant.js
var tolerant = __nccwpck_require__(1420);
// EXTERNAL MODULE: ./.build/src/formats/toml/parser.js
var toml_parser = __nccwpck_require__(6375);
// EXTERNAL MODULE: ./.build/src/formats/yaml/parser.js + 4 modules
var yaml_parser = __nccwpck_require__(1793);
// EXTERNAL MODULE: ./.build/src/model/source.js
var model_source = __nccwpck_require__(9039);
// EXTERNAL MODULE: ./.build/src/formats/escapes.js
var escapes = __nccwpck_require__(9633);
// EXTERNAL MODULE: ./.build/src/formats/references.js
var references = __nccwpck_require__(6591);
;// CONCATENATED MODULE: ./.build/src/formats/markdown/fences.js
/** A closing mark may be indented this much further than the opening one. */
const SLACK = 3;
const LONGEST_PREFIX = 200;
const PREFIX = /^(?:[ \t>]|[-*+][ \t]|\d{1,9}[.)][ \t])*$/;
function* marksIn(text, start) {
    const runs = /```+|~~~+/g;
    runs.lastIndex = start;
    for (let match = runs.exec(text); match; match = runs.exec(text)) {
        const lineStart = text.lastIndexOf("\n", match.index) + 1;
        const lineEnd = text.indexOf("\n", match.index) + 1 || text.length;
        const [run] = match;
        const prefix = text.slice(lineStart, match.index);
        const info = text.slice(runs.lastIndex, lineEnd).trim();
        runs.lastIndex = lineEnd;
        if (prefix.length > LONGEST_PREFIX || !PREFIX.test(prefix) || (run[0] === "`" && info.includes("`")))
            continue;
        yield { run, info, prefix, line: { start: lineStart, end: lineEnd } };
    }
}
function fenceOf({ info, prefix, line }, end) {
    const label = /\w{0,32}/.exec(info.replace(/^\{?\./, ""))?.[0].toLowerCase() ?? "";
    return { start: line.end, end, label, isQuoted: prefix.includes(">") };
}
/** The fences from the line at `start` to the end of the text. One that is left open ends where the next begins. */
function* fencesIn(text, start = 0) {
    let open;
    for (const mark of marksIn(text, start)) {
        if (open) {
            if (!mark.run.startsWith(open.run) || mark.prefix.length > open.prefix.length + SLACK)
                continue;
            yield fenceOf(open, mark.line.start);
        }
        open = open && mark.info === "" ? undefined : mark;
    }
    if (open)
        yield fenceOf(open, text.length);
}

;// CONCATENATED MODULE: ./.build/src/formats/markdown/body.js




/** In one paragraph. It bounds the memory. */
const MAX_RUNS = 10_000;
/** Adds the code spans with an ampersand in a stretch without fences: each is between equal runs of backticks in one paragraph. */
function addCodeSpans(text, { start, end }, spans) {
    let runs = [];
    const pairRuns = () => {
        const nextOfLength = new Map();
        const partners = runs.map(() => -1);
        for (let index = runs.length - 1; index >= 0; index--) {
            const run = runs[index];
            const length = run.end - run.start;
            partners[index] = nextOfLength.get(text[run.start - 1] === "\\" ? length - 1 : length) ?? -1;
            nextOfLength.set(length, index);
        }
        for (let index = 0; index < runs.length; index++) {
            const closing = runs[partners[index]];
            if (!closing)
                continue;
            const span = { start: runs[index].start, end: closing.end };
            if (text.slice(span.start, span.end).includes("&"))
                spans.push(span);
            index = partners[index];
        }
        runs = [];
    };
    // A paragraph ends at a blank line, a heading or the next item of a list.
    for (const { 0: found, index } of text.slice(start, end).matchAll(/`+|\n(?=[ \t>]*(?:\r?\n|[-*+#|]|\d{1,9}[.)]))/g)) {
        if (found !== "\n")
            runs.push({ start: start + index, end: start + index + found.length });
        if (runs.length > (found === "\n" ? 0 : MAX_RUNS))
            pairRuns();
    }
    pairRuns();
}
function codeIn(text, start) {
    const spans = [];
    let from = start;
    for (const fence of fencesIn(text, start)) {
        addCodeSpans(text, { start: from, end: text.lastIndexOf("\n", fence.start - 2) + 1 }, spans);
        from = text.indexOf("\n", fence.end) + 1 || text.length;
        spans.push(fence);
    }
    addCodeSpans(text, { start: from, end: text.length }, spans);
    return spans;
}
function isEscaped(text, at) {
    let from = at;
    while (text[from - 1] === "\\")
        from--;
    return (at - from) % 2 === 1;
}
/** All from `start` on, with character references decoded. In code, or after a backslash, one is shown as it is. */
function bodyOf(source, start) {
    let code;
    return (0,escapes/* decodeWith */.pX)({ source, start, end: source.text.length }, (text, at) => {
        const reference = (0,references/* referenceAt */.D)(text, at);
        if (!reference || isEscaped(text, at))
            return undefined;
        code ??= codeIn(text, start);
        const span = code[(0,model_source/* lastAtMost */.fk)(code, at, (each) => each.start)];
        return span && at < span.end ? undefined : reference;
    }, /&/g);
}

;// CONCATENATED MODULE: ./.build/src/formats/markdown/index.js









const MAX_FENCES = 10_000;
/** Fences within fences, as in a page that shows how to write a page. */
const MAX_NESTING = 3;
const SNIFFED_LENGTH = 2000;
/** In Markdown a lone CR ends a line too. Offsets stay the same. */
function withLineFeeds(text) {
    return text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text;
}
function frontMatterOf(text) {
    const opening = /^\s{0,64}(---|\+\+\+)[ \t]*\r?\n/.exec(text);
    if (!opening)
        return undefined;
    const isToml = opening[1] === "+++";
    const start = opening[0].length;
    const closing = isToml ? /\n\+\+\+[ \t]*\r?(?:\n|$)/g : /\n(?:---|\.\.\.)[ \t]*\r?(?:\n|$)/g;
    closing.lastIndex = start - 1;
    const found = closing.exec(text);
    return found ? { start, end: found.index + 1, isToml, bodyStart: closing.lastIndex } : undefined;
}
function labelledLanguage(label) {
    if (/^(?:json[c5l]?|ndjson)$/.test(label))
        return "json";
    return label === "yaml" || label === "yml" ? "yaml" : label === "toml" ? "toml" : undefined;
}
/** By the first line that is no comment, since labels are often missing or wrong. */
function sniffedLanguage(content) {
    const head = content.slice(0, SNIFFED_LENGTH).replace(/^[ \t>]*(?:(?:#.*|\.\.\.|---)$)?/gm, "");
    const first = head.slice((0,sniff/* skipComments */.mO)(head));
    if (/^(?:\[\[?[\w-][\w."' -]*\]\]?\s*[\n#]|[\w.-]+ = )/.test(first))
        return "toml";
    if (/^(?:\{|\[\s*[{["/]|"[^"\n]*" ?:)/.test(first))
        return "json";
    return /^(?:- +)?[\w.-]+:\s/.test(first) ? "yaml" : undefined;
}
/** The fences that hold data and hint at a definition. */
function* dataFences(text, start, nesting = 1) {
    for (const fence of fencesIn(text, start)) {
        const content = text.slice(fence.start, fence.end);
        if (!(0,hints/* hintsAtShape */.t)(content))
            continue;
        const isPage = /^(?:md|mdx|markdown)$/.test(fence.label);
        const sniffed = isPage ? undefined : sniffedLanguage(content);
        const language = labelledLanguage(fence.label) ?? sniffed;
        if (language)
            yield { ...fence, language, sniffed };
        else if (nesting < MAX_NESTING)
            yield* dataFences(text.slice(0, fence.end), fence.start, nesting + 1);
    }
}
function readFences(source, lines, from) {
    const { text } = source;
    const parsers = { json: new parser/* JsonParser */.S(source), yaml: new yaml_parser/* YamlParser */.j(source), toml: new toml_parser/* TomlParser */.G(source) };
    const readings = [];
    let unquoted;
    for (const { start, end, label, isQuoted, language, sniffed } of dataFences(lines, from)) {
        if (readings.length === MAX_FENCES) {
            const problem = {
                code: "limit",
                message: `it has more than ${MAX_FENCES} blocks of data`,
                offset: start,
            };
            readings.push({ roots: [], problems: [problem], salvaged: (0,tolerant/* salvageStrings */.C2)({ source, start, end: text.length }) });
            break;
        }
        const view = isQuoted ? (unquoted ??= text.replace(/^[ \t>]*>/gm, (marks) => " ".repeat(marks.length))) : text;
        let reading = parsers[language].read(start, end, view);
        if (reading.problems.length > 0 && sniffed && sniffed !== language) {
            const other = parsers[sniffed].read(start, end, view);
            if (other.problems.length === 0)
                reading = other;
        }
        // Code or output that merely opens like data is not malformed data.
        const isMeantAsData = labelledLanguage(label) !== undefined || (label === "" && language === "json");
        const isListed = isMeantAsData || reading.problems.some(({ code }) => code === "limit");
        readings.push(isListed ? reading : { roots: reading.roots, problems: [], salvaged: [] });
    }
    return readings;
}
/** False only if the file has no front matter or fence in which a shape could be found. */
function hintsInMarkdown(spelled) {
    const text = withLineFeeds(spelled);
    const front = frontMatterOf(text);
    if (front && (0,hints/* hintsAtShape */.t)(text.slice(front.start, front.end)))
        return true;
    return !dataFences(text, front?.bodyStart ?? 0).next().done;
}
const markdown = {
    name: "markdown",
    isCode: false,
    matches: ({ path }) => ["md", "mdx", "mdc", "markdown"].includes((0,extension/* extensionOf */.j)(path)),
    read(source) {
        const lines = withLineFeeds(source.text);
        const front = frontMatterOf(lines);
        const parser = front?.isToml ? new toml_parser/* TomlParser */.G(source) : new yaml_parser/* YamlParser */.j(source, "loose");
        const head = front && parser.read(front.start, front.end);
        const frontMatter = head?.roots.toSorted((a, b) => a.start - b.start).find(({ kind }) => kind === "mapping");
        // Without a mapping, the two lines are rules and what is between them is prose.
        const bodyStart = front && frontMatter ? front.bodyStart : 0;
        const readings = [...(head && frontMatter ? [head] : []), ...readFences(source, lines, front?.bodyStart ?? 0)];
        const problems = readings.flatMap((reading) => reading.problems);
        let body;
        return {
            source,
            roots: readings.flatMap(({ roots }) => roots).filter((root) => root !== frontMatter),
            problems: ["malformed", "limit"].flatMap((kind) => problems.find(({ code }) => code === kind) ?? []),
            salvaged: readings.flatMap(({ salvaged }) => salvaged),
            frontMatter,
            body: () => (body ??= bodyOf(source, bodyStart)),
        };
    },
};


/***/ }),

/***/ 1789:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ trimmed),
/* harmony export */   i: () => (/* binding */ Parser)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9150);
/* harmony import */ var _tolerant__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1420);


const LIMITS = {
    depth: `it is nested more than ${_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`,
    values: `it holds more than ${_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .MAX_VALUES */ .Ex} values`,
};
class Parser {
    constructor(source) {
        this.roots = [];
        /** The source up to the end of the part being read, so that no search runs past it. */
        this.text = "";
        this.at = 0;
        this.values = 0;
        this.source = source;
    }
    /**
     * Reads one part of the source. The limit on values holds for all parts together.
     * `view` is the source with whatever is not data, such as the marks of a Markdown quote, blanked out.
     */
    read(start = 0, end = this.source.text.length, view = this.source.text) {
        this.roots = [];
        this.fault = this.limit = undefined;
        this.text = view.slice(0, end);
        this.at = start;
        this.parse();
        const { source, roots } = this;
        const problems = [this.fault, this.limit].filter((problem) => problem !== undefined);
        // A fault puts in doubt what came before it too.
        const unread = problems[0]?.code === "malformed" ? start : problems[0]?.offset;
        const language = this.language.toLowerCase();
        const salvaged = unread === undefined ? [] : (0,_tolerant__WEBPACK_IMPORTED_MODULE_0__/* .salvageStrings */ .C2)({ source, start: unread, end }, language);
        return { roots, problems, salvaged };
    }
    fail(reason, offset = this.at) {
        if (!this.limit)
            this.fault ??= { code: "malformed", message: `not valid ${this.language}: ${reason}`, offset };
    }
    /** Counts values that are about to be read. Past a limit it ends the reading, by taking the text away. */
    admits(depth, count = 1) {
        this.values += count;
        if (this.values <= _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .MAX_VALUES */ .Ex && depth <= _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr)
            return true;
        this.limit ??= { code: "limit", message: depth > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr ? LIMITS.depth : LIMITS.values, offset: this.at };
        this.text = "";
        return false;
    }
    /** Moves to the next character that a pattern with flag `g` matches, or to the end. Returns that character. */
    seek(pattern) {
        pattern.lastIndex = this.at;
        this.at = pattern.test(this.text) ? pattern.lastIndex - 1 : Math.max(this.at, this.text.length);
        return this.text.charAt(this.at);
    }
    scalar(value, start, end = start) {
        return { kind: "scalar", source: this.source, start, end, value };
    }
}
/** An array that grew by `push` keeps room for 17 items, which adds up over a million small ones. */
function trimmed(items) {
    return items.length < 16 ? items.slice() : items;
}


/***/ }),

/***/ 6591:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ referenceAt)
/* harmony export */ });
// Character references, as Markdown, HTML and XML spell them.
// A browser takes any number of leading zeros, so they must not hide a reference.
const REFERENCE = /&(?:#[xX]0*([\da-fA-F]{1,6})|#0*(\d{1,7})|([A-Za-z][A-Za-z\d]{1,31}));/y;
let entities;
function entity(name) {
    if (name === "amp")
        return "&";
    entities ??= (__nccwpck_require__(6570).characterEntities);
    return Object.hasOwn(entities, name) ? entities[name] : undefined;
}
/** The reference that starts at an ampersand, if one does. A number is taken at its word, even a surrogate's. */
function referenceAt(text, at) {
    REFERENCE.lastIndex = at;
    const match = REFERENCE.exec(text);
    if (!match)
        return undefined;
    const [whole, hex, decimal, name] = match;
    const end = at + whole.length;
    if (name) {
        const value = entity(name);
        return value === undefined ? undefined : { value, end };
    }
    const point = hex ? parseInt(hex, 16) : Number(decimal);
    return { value: String.fromCodePoint(point === 0 || point > 0x10ffff ? 0xfffd : point), end };
}


/***/ }),

/***/ 1420:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ salvageStrings),
/* harmony export */   Z6: () => (/* binding */ findOddIdentifiers),
/* harmony export */   av: () => (/* binding */ salvage)
/* harmony export */ });
let loaded;
const load = () => (loaded ??= (__nccwpck_require__.e(/* import() | markup */ 823).then(__nccwpck_require__.bind(__nccwpck_require__, 4131)), __nccwpck_require__(/*require.resolve*/(4131))));
const salvageStrings = (...given) => load().salvageStrings(...given);
const findOddIdentifiers = (...given) => load().findOddIdentifiers(...given);
const salvage = (...given) => load().salvage(...given);


/***/ }),

/***/ 6375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ TomlParser)
/* harmony export */ });
/* harmony import */ var _model_text__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6465);
/* harmony import */ var _escapes__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9633);
/* harmony import */ var _reading__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1789);
// TOML 1.1. Repeated keys are kept, a date is its spelling, and a fault costs no more than its line.



const NOT_BLANK = /[^ \t]/g;
const NOT_SPACE = /[^ \t\n\r]/g;
const LINE_END = /[\n\r]/g;
const KEY_END = /[ \t\n\r.=#"',[\]{}]/g;
const WORD_END = /[\n\r#,\]}]/g;
const STRING_STOP = /["'\\\n]/g;
const ESCAPE = /\\(?:[btnfre"\\]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[ \t]*\r?\n[ \t\n\r]*)/y;
const DATE = /^(?:\d{4}-\d\d-\d\d|\d\d:\d\d)[-+\d:.TtZz ]{0,40}$/;
const escapeAt = (text, at) => {
    ESCAPE.lastIndex = at;
    if (!ESCAPE.test(text))
        return undefined;
    const end = ESCAPE.lastIndex;
    const letter = text.charAt(at + 1);
    if ("xuU".includes(letter))
        return { value: String.fromCodePoint(parseInt(text.slice(at + 2, end), 16)), end };
    return { value: '\b\t\n\f\r\x1b"\\'['btnfre"\\'.indexOf(letter)] ?? "", end };
};
function numberOf(word) {
    if (/^[-+]?nan$/.test(word))
        return NaN;
    const number = Number(word.replaceAll("_", "").replace("inf", "Infinity"));
    return /^[-+]?[\di]/.test(word) && !Number.isNaN(number) ? number : undefined;
}
class TomlParser extends _reading__WEBPACK_IMPORTED_MODULE_2__/* .Parser */ .i {
    constructor() {
        super(...arguments);
        this.language = "TOML";
    }
    parse() {
        const root = { table: this.table(this.at), depth: 1 };
        let current = root;
        for (let next = this.peek(); next !== ""; next = this.peek()) {
            if (next === "[")
                current = this.header(root);
            else
                this.pair(current);
            if (!"#\n\r".includes(this.seek(NOT_BLANK)))
                this.fail("expected the end of the line");
            this.seek(LINE_END);
        }
        this.roots.push(root.table);
    }
    /** Skips blanks, comments and line breaks. Returns the next character, which is empty at the end. */
    peek() {
        while (this.seek(NOT_SPACE) === "#")
            this.seek(LINE_END);
        return this.text.charAt(this.at);
    }
    expect(mark) {
        const found = this.text.startsWith(mark, this.at);
        if (found)
            this.at += mark.length;
        else
            this.fail(`expected ${mark}`);
        return found;
    }
    table(start) {
        return { kind: "mapping", source: this.source, start, end: start, entries: [] };
    }
    /** The table that a key names, which is made if there is none. With `inArray` it is a new one in any case. */
    branch(parent, key, inArray = false) {
        const known = (parent.children ??= new Map()).get(key.value);
        if (known && !inArray)
            return known;
        const table = this.table(key.start);
        const array = inArray ? (known?.array ?? this.tables(key.start)) : undefined;
        array?.items.push(table);
        if (!known?.array)
            parent.table.entries.push({ key, value: array ?? table });
        const branch = { table, array, parent, depth: parent.depth + (inArray ? 2 : 1) };
        parent.children.set(key.value, branch);
        return branch;
    }
    tables(start) {
        return { kind: "list", source: this.source, start, end: start, items: [] };
    }
    /** Stretches a table, and those round it, to here. */
    extend(branch) {
        for (; branch; branch = branch.parent) {
            branch.table.end = this.at;
            if (branch.array)
                branch.array.end = this.at;
        }
    }
    /** Follows a dotted key to its last part. */
    path(from) {
        for (let branch = from; this.admits(branch.depth + 2, 2); this.at++) {
            const next = this.seek(NOT_BLANK);
            const key = next === '"' || next === "'" ? this.string(next) : this.bareKey();
            if (this.seek(NOT_BLANK) !== ".")
                return { branch, key };
            branch = this.branch(branch, key);
        }
        return undefined;
    }
    bareKey() {
        const start = this.at;
        this.seek(KEY_END);
        const key = (0,_model_text__WEBPACK_IMPORTED_MODULE_0__/* .literalText */ .bK)(this.source, start, this.at);
        if (key.value === "" || /[^\w-]/.test(key.value))
            this.fail("expected a key", start);
        return key;
    }
    header(root) {
        const inArray = this.text.startsWith("[[", this.at);
        this.at += inArray ? 2 : 1;
        const path = this.path(root);
        if (!path)
            return root;
        this.expect(inArray ? "]]" : "]");
        const branch = this.branch(path.branch, path.key, inArray);
        this.extend(branch);
        return branch;
    }
    pair(within) {
        // Else a line of dots, which stands for something left out, would be a dotted key.
        if (this.text[this.at] === ".")
            return this.fail("expected a key");
        const path = this.path(within);
        const value = path && this.expect("=") ? this.value(path.branch.depth + 1) : undefined;
        if (path && value)
            path.branch.table.entries.push({ key: path.key, value });
        this.extend(path?.branch);
    }
    value(depth) {
        const next = this.seek(NOT_BLANK);
        const { source, at: start } = this;
        if (!this.admits(depth))
            return undefined;
        if (next === '"' || next === "'")
            return this.string(next);
        if (next === "{") {
            const branch = { table: this.table(start), depth };
            this.members("}", () => this.pair(branch));
            this.extend(branch);
            return branch.table;
        }
        if (next === "[") {
            const items = [];
            this.members("]", () => {
                const item = this.value(depth + 1);
                if (item)
                    items.push(item);
            });
            return { kind: "list", source, start, end: this.at, items: (0,_reading__WEBPACK_IMPORTED_MODULE_2__/* .trimmed */ .d)(items) };
        }
        this.seek(WORD_END);
        const word = this.text.slice(start, this.at).trimEnd();
        const end = start + word.length;
        const typed = word === "true" || word === "false" ? word === "true" : numberOf(word);
        if (typed !== undefined)
            return this.scalar(typed, start, end);
        if (!DATE.test(word))
            this.fail("expected a value", start);
        return (0,_model_text__WEBPACK_IMPORTED_MODULE_0__/* .literalText */ .bK)(source, start, end);
    }
    /** The members of an array or an inline table. Without a comma, it ends at the next line. */
    members(close, readMember) {
        this.at++;
        while (!"]}".includes(this.peek())) {
            readMember();
            const end = this.at;
            const next = this.peek();
            if (next === ",")
                this.at++;
            else if (next !== close) {
                this.fail(`expected a comma or ${close}`);
                this.at = end;
                return;
            }
        }
        this.expect(close);
    }
    string(quote) {
        const { source, text } = this;
        const mark = text.startsWith(quote.repeat(3), this.at) ? quote.repeat(3) : quote;
        const isMultiline = mark !== quote;
        this.at += mark.length;
        if (isMultiline)
            this.at += text.startsWith("\r\n", this.at) ? 2 : text[this.at] === "\n" ? 1 : 0;
        const start = this.at;
        let readEscape;
        for (let stop = this.seek(STRING_STOP); !text.startsWith(mark, this.at); stop = this.seek(STRING_STOP)) {
            if (stop === "" || (stop === "\n" && !isMultiline))
                break;
            if (stop === "\\" && quote === '"') {
                const escape = escapeAt(text, this.at);
                if (escape)
                    this.at = escape.end - 1;
                else
                    this.fail("an invalid escape");
                // An invalid one is most likely in a Windows path, where `\bin` holds no backspace.
                readEscape = escape ? (readEscape ?? escapeAt) : _escapes__WEBPACK_IMPORTED_MODULE_1__/* .pointEscapeAt */ .De;
            }
            this.at++;
        }
        // Up to two quotes before the closing three are part of the string.
        for (let extra = 0; isMultiline && extra < 2 && text[this.at + 3] === quote; extra++)
            this.at++;
        const end = this.at;
        if (!this.expect(mark) && text[end - 1] === "\r" && end > start)
            return (0,_model_text__WEBPACK_IMPORTED_MODULE_0__/* .literalText */ .bK)(source, start, end - 1);
        return readEscape ? (0,_escapes__WEBPACK_IMPORTED_MODULE_1__/* .decodeWith */ .pX)({ source, start, end }, readEscape) : (0,_model_text__WEBPACK_IMPORTED_MODULE_0__/* .literalText */ .bK)(source, start, end);
    }
}


/***/ }),

/***/ 1793:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  j: () => (/* binding */ YamlParser)
});

// EXTERNAL MODULE: ./.build/src/formats/reading.js
var reading = __nccwpck_require__(1789);
// EXTERNAL MODULE: ./.build/src/model/text.js
var model_text = __nccwpck_require__(6465);
;// CONCATENATED MODULE: ./.build/src/formats/yaml/aliases.js
const heights = new WeakMap();
/** The levels below a value. Remembered, since aliases would make the walk exponential. */
function heightOf(value) {
    if (value.kind !== "list" && value.kind !== "mapping")
        return 0;
    let height = heights.get(value);
    if (height === undefined) {
        const children = value.kind === "list" ? value.items : value.entries.map((entry) => entry.value);
        height = children.reduce((most, child) => Math.max(most, heightOf(child) + 1), 0);
        heights.set(value, height);
    }
    return height;
}
function isMerge({ key }) {
    return key.value === "<<" && !/["']/.test(key.source.text.charAt(key.end));
}
/**
 * Puts the entries of merged mappings in place of their `<<`, but for those that are overridden.
 * `admits` is asked before each step, since chains of merges grow with the square of their length.
 */
function mergeEntries(entries, admits) {
    const taken = new Set(entries.map(({ key }) => key.value));
    return entries.flatMap((entry) => {
        if (!isMerge(entry))
            return entry;
        const sources = entry.value.kind === "list" ? entry.value.items : [entry.value];
        if (!admits(sources.length) || !sources.every((value) => value.kind === "mapping"))
            return entry;
        return sources.flatMap((mapping) => {
            const added = admits(mapping.entries.length) ? mapping.entries.filter(({ key }) => !taken.has(key.value)) : [];
            for (const { key } of added)
                taken.add(key.value);
            return added;
        });
    });
}

;// CONCATENATED MODULE: ./.build/src/formats/yaml/scalars.js

const LETTERS = '0abt\tnvfre "/\\N_LP';
const LETTER_POINTS = [0, 7, 8, 9, 9, 10, 11, 12, 13, 27, 32, 34, 47, 92, 0x85, 0xa0, 0x2028, 0x2029];
const NUMERIC_ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})/y;
const SPECIALS = { "": /[\n\r]/g, "'": /['\n\r]/g, '"': /[\\\n\r]/g };
const NUMBER = /^(?:[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+)$/;
const escapeAt = (text, at) => {
    NUMERIC_ESCAPE.lastIndex = at;
    if (NUMERIC_ESCAPE.test(text)) {
        const end = NUMERIC_ESCAPE.lastIndex;
        return { value: String.fromCodePoint(parseInt(text.slice(at + 2, end), 16)), end };
    }
    const point = LETTER_POINTS[LETTERS.indexOf(text[at + 1] ?? "?")];
    return point === undefined ? undefined : { value: String.fromCharCode(point), end: at + 2 };
};
/** What the core schema makes of a plain scalar. Undefined if it is a string. */
function resolvePlain(word) {
    if (!/^[-+.\d~nNtTfF]/.test(word))
        return undefined;
    if (/^(?:~|null|Null|NULL)$/.test(word))
        return null;
    if (/^(?:true|True|TRUE|false|False|FALSE)$/.test(word))
        return word.length === 4;
    if (/^[-+]?\.(?:inf|Inf|INF)$/.test(word))
        return word[0] === "-" ? -Infinity : Infinity;
    if (/^\.(?:nan|NaN|NAN)$/.test(word))
        return NaN;
    return NUMBER.test(word) ? Number(word) : undefined;
}
const isBlank = (unit) => unit === " " || unit === "\t";
const isBreak = (unit) => unit === "\n" || unit === "\r";
const afterBreak = (text, at) => at + (text.startsWith("\r\n", at) ? 2 : 1);
/** A line break is a line feed, however the file spells it. */
function spellBreak(text, at, out) {
    const end = afterBreak(text, at);
    if (text[end - 1] === "\n")
        out.literal(end - 1, end);
    else
        out.implied("\n", at, end);
}
/** Spells the empty lines after the line break at `at`, or else `alone`. Returns where the text goes on. */
function fold(text, at, alone, out) {
    let next = afterBreak(text, at);
    for (let lines = 0;; lines++) {
        while (isBlank(text[next]))
            next++;
        if (!isBreak(text[next])) {
            if (lines === 0)
                out.implied(alone, at, next);
            return next;
        }
        spellBreak(text, next, out);
        next = afterBreak(text, next);
    }
}
/** A plain scalar, or the inside of a quoted one. `view` is what the parser reads in place of the source. */
function flowText(at, view, quote, readEscape = escapeAt) {
    const text = view.slice(0, at.end);
    const special = SPECIALS[quote];
    const next = (from) => {
        special.lastIndex = from;
        return special.test(text) ? special.lastIndex - 1 : -1;
    };
    if (next(at.start) < 0)
        return (0,model_text/* literalText */.bK)(at.source, at.start, at.end);
    return (0,model_text/* decodeText */.g7)(at, (out) => {
        let from = at.start;
        for (let found = next(from); found >= 0; found = next(Math.max(from, found + 1))) {
            if (isBreak(text[found])) {
                let end = found;
                while (end > from && isBlank(text[end - 1]))
                    end--;
                out.literal(from, end);
                from = fold(text, found, " ", out);
            }
            else if (quote === '"' && isBreak(text[found + 1])) {
                out.literal(from, found);
                from = fold(text, found + 1, "", out);
            }
            else {
                const escape = quote === "'" ? { value: "'", end: found + 2 } : readEscape(text, found);
                if (!escape)
                    continue;
                if (found > from)
                    out.literal(from, found);
                out.escape(escape.value, found, escape.end);
                from = escape.end;
            }
        }
        out.literal(from, at.end);
    });
}
/** A literal or folded block, whose location is its lines after the header. */
function blockText(at, view, { folded, chomping, indent }) {
    const text = view.slice(0, at.end);
    const lineEnd = SPECIALS[""];
    const endOfLine = (from) => {
        lineEnd.lastIndex = from;
        return isBreak(text[from]) ? from : lineEnd.test(text) ? lineEnd.lastIndex - 1 : at.end;
    };
    return (0,model_text/* decodeText */.g7)(at, (out) => {
        // The line breaks since the last text are spelled once it is known what follows them.
        const spellBreaks = (from, to) => {
            for (let place = endOfLine(from); place < to; place = endOfLine(afterBreak(text, place)))
                spellBreak(text, place, out);
        };
        let textEnd = at.start;
        let previous = "none";
        for (let start = at.start, end; start < at.end; start = afterBreak(text, end)) {
            end = endOfLine(start);
            const from = start + indent;
            if (from >= end)
                continue;
            const current = isBlank(text[from]) ? "indented" : "text";
            if (!folded || previous !== "text" || current !== "text")
                spellBreaks(textEnd, start);
            else if (afterBreak(text, textEnd) === start)
                out.implied(" ", textEnd, from);
            else
                spellBreaks(afterBreak(text, textEnd), start);
            out.literal(from, end);
            textEnd = end;
            previous = current;
        }
        if (chomping === "-" || (previous === "none" && chomping !== "+"))
            return;
        if (previous !== "none" && textEnd === at.end)
            out.implied("\n", textEnd, textEnd);
        else if (chomping === "+")
            spellBreaks(textEnd, at.end);
        else
            spellBreak(text, textEnd, out);
    });
}

// EXTERNAL MODULE: ./.build/src/formats/escapes.js
var escapes = __nccwpck_require__(9633);
;// CONCATENATED MODULE: ./.build/src/formats/yaml/scanner.js
// YAML's tokens: indentation, comments and scalars. `parent` is always the indentation of the enclosing block.




const NOT_BLANK = /[^ \t]/g;
const NOT_SPACE = /[^ ]/g;
const LINE_END = /[\n\r]/g;
const QUOTE_STOPS = { "'": /'/g, '"': /["\\]/g };
const BLOCK_HEADER = /[|>](?:([1-9])([-+]?)|([-+]?)([1-9]?))(?![^ \t\n\r])/y;
/** What ends a line of a plain scalar. A `loose` one takes in colons, as the readers of skills allow. */
const PLAIN_STOPS = {
    block: /[\n\r]|:(?![^ \t\n\r])|[ \t](?=#)/g,
    flow: /[\n\r,[\]{}]|:(?![^ \t\n\r,[\]{}])|[ \t](?=#)/g,
    loose: /[\n\r]|[ \t](?=#)/g,
};
class YamlScanner extends reading/* Parser */.i {
    constructor() {
        super(...arguments);
        this.language = "YAML";
        this.lineStart = 0;
        /** The offset of the first token on the current line. */
        this.firstToken = 0;
        /** The column of document markers, which in an indented fence is not the first. */
        this.margin = 0;
    }
    startLine(at) {
        this.lineStart = this.at = at;
        this.seek(NOT_BLANK);
        this.firstToken = this.at;
    }
    /** The next character on this line that is not blank. */
    peekInLine() {
        const next = this.text.charAt(this.at);
        return next === " " || next === "\t" ? this.seek(NOT_BLANK) : next;
    }
    /** Skips blanks, comments and line breaks. Returns the next character, or nothing at the end of a document. */
    peek() {
        for (let next = this.peekInLine();; next = this.text.charAt(this.at)) {
            if (next === "\n" || next === "\r")
                this.startLine(this.at + 1);
            else if (next === "#")
                this.seek(LINE_END);
            else
                return (next === "-" || next === ".") && this.atMarker() ? "" : next;
        }
    }
    atMarker() {
        const { text, at } = this;
        const isFirst = at === this.firstToken && at - this.lineStart <= this.margin;
        return isFirst && (text.startsWith("---", at) || text.startsWith("...", at)) && this.isSeparator(at + 3);
    }
    isSeparator(at) {
        return " \t\n\r".includes(this.text.charAt(at));
    }
    /** Whether the next token opens a line that is outside the block. */
    isOutside(parent) {
        return this.at === this.firstToken && this.at - this.lineStart <= parent;
    }
    /** A `parent` of Infinity keeps it to one line. */
    plain(parent, context) {
        const { source, text } = this;
        const stops = PLAIN_STOPS[context];
        const start = this.at;
        let end = start;
        let lines = 0;
        for (;;) {
            const from = this.at;
            const stop = this.seek(stops);
            // A later line with a key on it is not part of this scalar.
            if (stop === ":" && lines > 0 && context === "block")
                this.at = from;
            if (this.at === from)
                break;
            for (end = this.at; end > from && isBlank(text[end - 1]);)
                end--;
            lines++;
            if (stop !== "\n" && stop !== "\r")
                break;
            do
                this.startLine(this.at + 1);
            while (text[this.at] === "\n" || text[this.at] === "\r");
            if (this.isOutside(parent) || text[this.at] === "#" || this.atMarker())
                break;
        }
        return lines > 1 ? flowText({ source, start, end }, text, "") : (0,model_text/* literalText */.bK)(source, start, end);
    }
    /** A string that is not closed ends with its line, so that it takes no others with it. */
    quoted(quote) {
        const { source, text } = this;
        const start = ++this.at;
        let readEscape = escapeAt;
        for (let stop = this.seek(QUOTE_STOPS[quote]); stop !== ""; stop = this.seek(QUOTE_STOPS[quote])) {
            if (stop === '"' || (stop === "'" && text[this.at + 1] !== "'")) {
                return flowText({ source, start, end: this.at++ }, text, quote, readEscape);
            }
            if (stop === "\\" && !this.isSeparator(this.at + 1) && !escapeAt(text, this.at)) {
                this.fail("an invalid escape");
                // Most likely a Windows path, in which `\bin` holds no backspace.
                readEscape = escapes/* pointEscapeAt */.De;
            }
            this.at += 2;
        }
        this.fail("a string is not closed", start - 1);
        this.at = start;
        this.seek(LINE_END);
        return flowText({ source, start, end: this.at }, text, quote, readEscape);
    }
    /** Undefined, with nothing consumed, unless a block's header ends this line. */
    block(parent) {
        const { source, text, at } = this;
        BLOCK_HEADER.lastIndex = at;
        const header = BLOCK_HEADER.exec(text);
        if (!header)
            return undefined;
        this.at += header[0].length;
        if (!"#\n\r".includes(this.peekInLine())) {
            this.at = at;
            return undefined;
        }
        const stated = Number(header[1] ?? header[4]);
        let indent = stated > 0 ? Math.max(parent, this.margin) + stated : Infinity;
        const nextLine = () => (this.seek(LINE_END) === "" ? this.at : afterBreak(text, this.at));
        const start = nextLine();
        let end = start;
        for (; end < text.length; end = nextLine()) {
            this.lineStart = this.at = end;
            if ("\n\r".includes(this.seek(NOT_SPACE)))
                continue;
            this.firstToken = this.at;
            const column = this.at - end;
            if (this.atMarker())
                break;
            if (indent === Infinity && column > parent)
                indent = column;
            if (column < indent)
                break;
        }
        this.startLine(end);
        const chomping = header[2] ?? header[3] ?? "";
        return blockText({ source, start, end }, text, { folded: text[at] === ">", chomping, indent });
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/yaml/flow.js





const NAME_END = /[ \t\n\r,[\]{}]/g;
const VERBATIM_TAG_END = /[ \t\n\r]/g;
/** No plain scalar starts so. */
const RESERVED_START = /^(?:[`@%|>]|[-?]\s*$)/;
const TYPED_TAG = /^!(?:!|<tag:yaml\.org,2002:)(?:null|bool|int|float)>?$/;
class YamlFlowParser extends YamlScanner {
    /** In `loose` YAML, such as front matter, a value that is not valid is the rest of its line, and no fault. */
    constructor(source, dialect = "strict") {
        super(source);
        this.anchors = new Map();
        this.isLoose = dialect === "loose";
    }
    atIndicator(mark) {
        return this.text[this.at] === mark && this.isSeparator(this.at + 1);
    }
    empty(at, properties) {
        const isText = properties?.tag !== undefined && !TYPED_TAG.test(properties.tag);
        return named(isText ? (0,model_text/* literalText */.bK)(this.source, at, at) : this.scalar(null, at), properties);
    }
    name() {
        const start = this.at++;
        this.seek(this.text.startsWith("!<", start) ? VERBATIM_TAG_END : NAME_END);
        return this.text.slice(start, this.at);
    }
    property(others) {
        const name = this.name();
        if (name.startsWith("!"))
            return { ...others, tag: name };
        if (name === "&" && !this.isLoose)
            this.fail("an anchor without a name");
        const anchor = {};
        this.anchors.set(name.slice(1), anchor);
        return { ...others, anchor };
    }
    /** An alias, a flow collection, or a scalar that is not a block. */
    inline(parent, depth, context, tag) {
        const start = this.at;
        const next = this.text.charAt(start);
        if (next === '"' || next === "'")
            return this.quoted(next);
        if (next === "[" || next === "{")
            return this.flow(parent, depth, next === "[" ? "]" : "}");
        if (next === "*") {
            const anchor = this.anchors.get(this.name().slice(1));
            const value = anchor?.value;
            if (anchor)
                return value && this.admits(depth + heightOf(value)) ? value : this.scalar(null, start, this.at);
            if (!this.isLoose)
                this.fail("an alias without an anchor", start);
            this.at = start;
        }
        if (!this.isLoose && RESERVED_START.test(this.text.slice(start, start + 2)))
            this.fail("this value needs quotes");
        const text = this.plain(parent, context);
        const typed = tag === undefined || TYPED_TAG.test(tag) ? resolvePlain(text.value) : undefined;
        return typed === undefined ? text : this.scalar(typed, start, text.end);
    }
    /** A key is its spelling, unless it is text. A collection used as one is kept as a root. */
    keyOf(value, start) {
        if (value.kind === "text")
            return value;
        if (value.kind === "scalar")
            return (0,model_text/* literalText */.bK)(this.source, value.start, value.end);
        this.roots.push(value);
        return (0,model_text/* impliedText */.oH)({ source: this.source, start, end: this.at }, `?${start}`);
    }
    mappingOf(entries, start, end) {
        const merged = entries.some(isMerge) ? mergeEntries(entries, (count) => this.admits(0, count)) : (0,reading/* trimmed */.d)(entries);
        return { kind: "mapping", source: this.source, start, end, entries: merged };
    }
    flow(parent, depth, close) {
        const start = this.at++;
        const items = [];
        const entries = [];
        let end = this.at;
        for (let next = this.peek(), hasComma = true;; next = this.peek()) {
            if (next === close) {
                end = ++this.at;
                break;
            }
            if (next === "" || next === "]" || next === "}" || (!hasComma && next !== "," && this.isOutside(parent))) {
                this.fail(`expected ${close}`);
                break;
            }
            if (hasComma === (next === ","))
                this.fail(hasComma ? "unexpected comma" : "expected a comma");
            hasComma = next === ",";
            if (hasComma) {
                this.at++;
                continue;
            }
            const from = this.at;
            const isExplicit = this.atIndicator("?");
            if (isExplicit)
                this.at++;
            const first = this.flowNode(parent, depth + 1);
            const hasValue = this.peek() === ":";
            if (close === "]" && !hasValue && !isExplicit)
                items.push(first);
            else {
                const key = this.keyOf(first, from);
                if (hasValue)
                    this.at++;
                const value = hasValue ? this.flowNode(parent, depth + (close === "]" ? 2 : 1)) : this.empty(this.at);
                if (close === "}")
                    entries.push({ key, value });
                else
                    items.push(this.mappingOf([{ key, value }], from, this.at));
            }
            end = this.at;
        }
        if (close === "}")
            return this.mappingOf(entries, start, end);
        return { kind: "list", source: this.source, start, end, items: (0,reading/* trimmed */.d)(items) };
    }
    flowNode(parent, depth) {
        let properties;
        let next = this.peek();
        for (; next === "&" || next === "!"; next = this.peek())
            properties = this.property(properties);
        const isEmpty = ",]}".includes(next) || (next === ":" && " \t\n\r,[]{}".includes(this.text.charAt(this.at + 1)));
        if (!this.admits(depth) || isEmpty)
            return this.empty(this.at, properties);
        return named(this.inline(parent, depth, "flow", properties?.tag), properties);
    }
}
function named(value, properties) {
    if (properties?.anchor)
        properties.anchor.value = value;
    return value;
}

;// CONCATENATED MODULE: ./.build/src/formats/yaml/parser.js



class YamlParser extends YamlFlowParser {
    parse() {
        this.startLine(this.at);
        this.margin = this.lineStart > 0 ? this.at - this.lineStart : 0;
        let isComplete = false;
        for (let next = this.peek(); this.at < this.text.length; next = this.peek()) {
            if (next === "") {
                this.at += "---".length;
                this.anchors.clear();
                isComplete = false;
            }
            else if (next === "%" && !isComplete)
                this.seek(LINE_END);
            else {
                if (isComplete)
                    this.fail("unexpected indentation");
                this.roots.push(this.node(-1, 1, false));
                isComplete = true;
            }
        }
    }
    atColon() {
        return this.peekInLine() === ":" && this.at !== this.firstToken && this.isSeparator(this.at + 1);
    }
    /** A node in a block. After a key, a list may be as indented as the key, and no block starts on the same line. */
    node(parent, depth, afterKey) {
        const from = this.at;
        // Properties on the line of a key are the key's. Those on earlier lines are the mapping's.
        let earlier;
        let inLine;
        let column = -1;
        let mayNest = !afterKey;
        let next = this.peek();
        for (;; next = this.peek()) {
            if (this.at === this.firstToken) {
                if (inLine)
                    earlier = { ...earlier, ...inLine };
                inLine = undefined;
                mayNest = true;
            }
            if (!inLine)
                column = this.at - this.lineStart;
            const isOutside = this.isOutside(afterKey && this.atIndicator("-") ? parent - 1 : parent);
            if (next === "" || isOutside || !this.admits(depth))
                return this.empty(from, inLine ?? earlier);
            if (next !== "&" && next !== "!")
                break;
            inLine = this.property(inLine);
        }
        if (mayNest && this.atIndicator("-"))
            return named(this.sequence(column, depth), earlier);
        const isExplicit = this.atIndicator("?") || (!inLine && this.atIndicator(":"));
        if (mayNest && isExplicit)
            return named(this.mapping(column, depth), earlier);
        const block = next === "|" || next === ">" ? this.block(parent) : undefined;
        if (block)
            return named(named(block, inLine), earlier);
        const start = this.at;
        const value = named(this.inline(parent, depth, "block", inLine?.tag ?? earlier?.tag), inLine);
        if (mayNest && this.atColon())
            return named(this.mapping(column, depth, this.keyOf(value, start)), earlier);
        const mayGoOn = this.isLoose && !mayNest && !this.isOutside(parent);
        const isWhole = "#\n\r".includes(this.peekInLine()) || (this.at === this.firstToken && !mayGoOn);
        return isWhole || value.kind === "mapping" ? named(value, earlier) : this.loosely(start, parent, value);
    }
    /** Reads again, as text, a value that something follows on its line. */
    loosely(start, parent, value) {
        const fault = this.at;
        // Going back over a collection of many lines could take quadratic time.
        if (value.kind === "list" && this.lineStart > start)
            return value;
        this.at = start;
        const text = this.plain(parent, "loose");
        // Escapes are not decoded here, so a value that may hold some is left to the tolerant pass as well.
        if (!this.isLoose || /^["[].*\\/s.test(text.value))
            this.fail("this value needs quotes", fault);
        return text;
    }
    sequence(column, depth) {
        const start = this.at;
        const items = [];
        let end;
        do {
            end = ++this.at;
            const item = this.node(column, depth + 1, false);
            items.push(item);
            end = Math.max(end, item.end);
            this.admits(depth);
            while (this.peek() !== "" && !this.isOutside(column))
                this.stray(column, depth);
        } while (this.at - this.lineStart === column && this.atIndicator("-"));
        return { kind: "list", source: this.source, start, end, items: (0,reading/* trimmed */.d)(items) };
    }
    /** Keeps as a root what has no place in its block. */
    stray(parent, depth) {
        this.fail("unexpected indentation");
        this.roots.push(this.node(parent, depth + 1, false));
    }
    mapping(column, depth, firstKey) {
        const start = firstKey ? this.lineStart + column : this.at;
        const entries = [];
        let end = this.at;
        for (let key = firstKey; key || (this.peek() !== "" && !this.isOutside(column - 1)); key = undefined) {
            const entry = key ? this.entryOf(key, column, depth + 1) : this.entry(column, depth + 1);
            if (entry)
                entries.push(entry);
            if (entry)
                end = Math.max(end, entry.key.end, entry.value.end);
        }
        return this.mappingOf(entries, start, end);
    }
    /** The value after the colon at `at`. */
    entryOf(key, column, depth) {
        this.at++;
        return { key, value: this.node(column, depth, true) };
    }
    entry(column, depth) {
        const start = this.at;
        if (!this.admits(depth))
            return undefined;
        if (start - this.lineStart !== column)
            this.fail("unexpected indentation");
        if (this.atIndicator("-"))
            return void this.stray(column - 1, depth);
        if (this.atIndicator("?") || this.atIndicator(":"))
            return this.explicitEntry(column, depth);
        let properties;
        for (let next = this.text[start]; next === "&" || next === "!"; next = this.peekInLine()) {
            properties = this.property(properties);
        }
        const key = named(this.inline(Infinity, depth, "block", properties?.tag), properties);
        if (this.atColon())
            return this.entryOf(this.keyOf(key, start), column, depth);
        this.fail("expected a key and a colon", start);
        this.roots.push(key);
        return undefined;
    }
    explicitEntry(column, depth) {
        const start = this.at;
        const hasKey = this.text[start] === "?";
        const key = this.keyOf(hasKey ? this.explicitNode(column, depth) : this.empty(start), start);
        if (hasKey && (this.peek() !== ":" || this.at - this.lineStart !== column || !this.atIndicator(":"))) {
            return { key, value: this.empty(key.end) };
        }
        return { key, value: this.explicitNode(column, depth) };
    }
    /** After `?` or `:` a block may start on the same line, and a list on a later one need not be indented. */
    explicitNode(column, depth) {
        this.at++;
        return this.node(column, depth, "#\n\r".includes(this.peekInLine()));
    }
}


/***/ }),

/***/ 4538:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   PD: () => (/* binding */ requireDefinition),
/* harmony export */   VW: () => (/* binding */ requireString),
/* harmony export */   oC: () => (/* binding */ InvalidInputError)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3112);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9150);
/* harmony import */ var _unicode_reveal__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5953);



/** Bounds an object graph that shares its parts, whose JSON would be far larger than itself. */
const MOST_VALUES = 10_000_000;
/** An argument that the library cannot work on. */
class InvalidInputError extends TypeError {
    constructor(code, message) {
        super(message);
        this.code = code;
        this.name = "InvalidInputError";
    }
}
function requireString(value, name) {
    if (typeof value === "string")
        return value;
    throw new InvalidInputError("bad-argument", `${name} must be a string, not ${kindOf(value)}.`);
}
/** A property that is `undefined` counts as absent, as it does for `JSON.stringify`. */
function requireDefinition(root) {
    if (typeof root !== "object" || root === null)
        throw new InvalidInputError("not-json", `A definition must be an object, not ${kindOf(root)}.`);
    const ancestors = [];
    const steps = [];
    let values = 0;
    const fail = (code, fault) => {
        throw new InvalidInputError(code, `The definition ${fault}, at "${(0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_1__/* .reveal */ ._c)((0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)((0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .pointerTo */ .xH)(steps), 200))}".`);
    };
    const visit = (value) => {
        if (++values > MOST_VALUES)
            fail("too-large", `has more than ${MOST_VALUES} values`);
        if (typeof value === "string" || typeof value === "boolean" || value === null || Number.isFinite(value))
            return;
        if (!isPlain(value))
            return fail("not-json", `is not JSON: it holds ${kindOf(value)}`);
        if (ancestors.includes(value))
            fail("cyclic", "is cyclic");
        if (ancestors.push(value) > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr)
            fail("too-deep", `is nested more than ${_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr} levels deep`);
        const isList = Array.isArray(value);
        for (const key of isList ? value.keys() : Object.keys(value)) {
            const member = value[key];
            steps.push(key);
            if (isList || member !== undefined)
                visit(member);
            steps.pop();
        }
        ancestors.pop();
    };
    visit(root);
    return root;
}
/** By the depth of its prototype chain, so that an object from another realm passes. */
function isPlain(value) {
    if (typeof value !== "object" || value === null)
        return false;
    const prototype = Object.getPrototypeOf(value);
    return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}
function kindOf(value) {
    if (value === null || value === undefined || typeof value === "number")
        return String(value);
    return typeof value === "object" ? `an instance of ${value.constructor?.name ?? "a class"}` : `a ${typeof value}`;
}


/***/ }),

/***/ 9489:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   F: () => (/* binding */ Tally)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** A multiset, for matching things off one for one. */
class Tally {
    constructor(keys = []) {
        this.counts = new Map();
        for (const key of keys)
            this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    }
    /** Uses up one of `key`, if any is left. */
    take(key) {
        const count = this.counts.get(key) ?? 0;
        if (count > 0)
            this.counts.set(key, count - 1);
        return count > 0;
    }
}


/***/ }),

/***/ 8593:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   y: () => (/* binding */ UserError)
/* harmony export */ });
/** The job could not be done, for a reason that the user can mend. The command prints it and exits with 2. */
class UserError extends Error {
    constructor() {
        super(...arguments);
        this.name = "UserError";
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 6285:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ partsOf)
/* harmony export */ });
function partsOf(hit) {
    return hit.parts ?? [hit];
}


/***/ }),

/***/ 3112:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   OW: () => (/* binding */ isJsonObject),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   xH: () => (/* binding */ pointerTo)
/* harmony export */ });
function isJsonObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** A JSON Pointer (RFC 6901). */
function pointerTo(steps) {
    return steps.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}
/** Orders by UTF-16 units, so that no output depends on a locale. */
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
/** RFC 8785. A lone surrogate, which that leaves undefined, is escaped: UTF-8 would make them all one character. */
function canonicalJson(value) {
    if (typeof value !== "object" || value === null)
        return JSON.stringify(value);
    if (Array.isArray(value))
        return `[${value.map(canonicalJson).join(",")}]`;
    let members = "";
    for (const key of Object.keys(value).sort()) {
        const member = value[key];
        if (member !== undefined)
            members += `${members && ","}${JSON.stringify(key)}:${canonicalJson(member)}`;
    }
    return `{${members}}`;
}
let crypto;
function digestOf(value) {
    // Loading it takes milliseconds, and a clean scan hashes nothing.
    crypto ??= __nccwpck_require__(7598);
    return `sha256:${crypto.createHash("sha256").update(canonicalJson(value)).digest("hex")}`;
}


/***/ }),

/***/ 9150:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ MAX_LISTED_PER_FILE),
/* harmony export */   Bl: () => (/* binding */ MAX_LISTED),
/* harmony export */   Ex: () => (/* binding */ MAX_VALUES),
/* harmony export */   Gm: () => (/* binding */ MAX_PARSE_MILLISECONDS),
/* harmony export */   So: () => (/* binding */ MAX_HITS),
/* harmony export */   T_: () => (/* binding */ EXCERPT_LENGTH),
/* harmony export */   XL: () => (/* binding */ MAX_FOLDED_LENGTH),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   ot: () => (/* binding */ MAX_HITS_ONCE_FULL),
/* harmony export */   uL: () => (/* binding */ MAX_SCRIPT_LENGTH),
/* harmony export */   xs: () => (/* binding */ MAX_FIXED_LENGTH)
/* harmony export */ });
// Every limit on scanned input. docs/performance.md states them for users.
const MAX_FILE_BYTES = 128 * 1024 * 1024;
/** Levels of nesting in data or code. Recursive walks rely on it. */
const MAX_DEPTH = 500;
/** Values in one document's tree. */
const MAX_VALUES = 2_000_000;
/** For one call of a parser whose cost is not linear. */
const MAX_PARSE_MILLISECONDS = 5000;
/** Units of JavaScript or TypeScript to parse. Its tree can take a hundred times the memory. */
const MAX_SCRIPT_LENGTH = 8_000_000;
/** Units of a string that is put together from constants. */
const MAX_FOLDED_LENGTH = 1_000_000;
/** Hits in one string, in one file and in one scan. */
const MAX_HITS = 250_000;
/** Hits in each further file, once a scan has that many. */
const MAX_HITS_ONCE_FULL = 20;
const MAX_LISTED_PER_FILE = 200;
const MAX_LISTED = 25_000;
const EXCERPT_LENGTH = 1000;
/** Units of a file that a fix is verified on. */
const MAX_FIXED_LENGTH = 32_000_000;


/***/ }),

/***/ 5851:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ PRODUCT),
/* harmony export */   CX: () => (/* binding */ POLICY_FILE),
/* harmony export */   FI: () => (/* binding */ LOCK_FILE),
/* harmony export */   gd: () => (/* binding */ rulePage),
/* harmony export */   py: () => (/* binding */ HOMEPAGE),
/* harmony export */   xv: () => (/* binding */ VERSION)
/* harmony export */ });
const PRODUCT = "mcp-plainsight";
const VERSION = "1.0.0";
const HOMEPAGE = "https://github.com/mcp-plainsight/mcp-plainsight";
const POLICY_FILE = "mcp-plainsight.json";
const LOCK_FILE = "mcp-plainsight.lock.json";
function rulePage(rule) {
    return `${HOMEPAGE}/blob/main/docs/rules/${rule}.md`;
}


/***/ }),

/***/ 1167:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ RULE_IDS),
/* harmony export */   KX: () => (/* binding */ isRuleId),
/* harmony export */   y0: () => (/* binding */ RULES)
/* harmony export */ });
const DELETE = "Delete the characters (`mcp-plainsight scan --fix`). Writing them as escapes changes nothing for the model.";
const rule = (family, severity, title, reports, remedy, since = 1) => ({
    family,
    severity,
    since,
    title,
    reports,
    remedy,
});
const RULES = {
    "no-tag-characters": rule("concealment", "error", "Tag characters", "Unicode tag characters (U+E0000 to U+E007F) outside the flags of England, Scotland and Wales. They draw nothing, and a model reads them as ASCII.", DELETE),
    "no-invisible-characters": rule("concealment", "error", "Invisible characters", "Default-ignorable or blank-by-design characters, such as a zero-width space, outside the scripts and emoji that need them.", DELETE),
    "no-stray-selectors": rule("concealment", "error", "Stray variation selectors", "Variation selectors that select nothing, or that carry data. There are 256, so each can hold a byte.", DELETE),
    "no-bidi-controls": rule("concealment", "error", "Bidirectional controls", "Direction overrides, and direction marks, embeddings and isolates outside right-to-left text. They show text in another order than a model reads it.", DELETE),
    "no-control-characters": rule("concealment", "error", "Control characters", "ANSI sequences, C0, DEL and C1 controls, a lone carriage return, line and paragraph separators, lone surrogates and noncharacters. Private-use characters warn.", "Delete the controls, and read the text that they hid or overwrote."),
    "no-computed-concealment": rule("concealment", "error", "Computed concealment", "A definition whose text comes from code that builds concealed characters at run time, so that the source shows none.", "Write the text out, or remove the code that builds the characters."),
    "no-confusables": rule("fidelity", "error", "Look-alike letters", "A word or name that passes for ASCII and is not (UTS #39). A whole look-alike word amid Latin prose warns.", "Retype the word in one script."),
    "no-compatibility-letters": rule("fidelity", "warning", "Compatibility letters", "Words that contain fullwidth, mathematical or circled letters, which read as ASCII and match no search for it.", "Retype the word in ordinary letters."),
    "no-reordered-text": rule("fidelity", "warning", "Reordered text", "A lone right-to-left letter or sign that changes the displayed order of words or numbers (UAX #9).", "Remove the character, or use the left-to-right sign that it resembles."),
    "no-mark-abuse": rule("fidelity", "warning", "Abused combining marks", "Towers of combining marks, marks that spell text, and marks out of canonical order on a Latin letter.", "Remove the marks, or normalise the word to NFC."),
    "no-hidden-markup": rule("fidelity", "error", "Hidden markup", "Text in an HTML comment, an unused link definition or a hidden element. A Markdown view drops it, and the model reads it.", "Delete it, or put it in a code span so that it shows."),
    "no-whitespace-padding": rule("fidelity", "error", "Whitespace padding", "Text after 100 or more blanks, or 15 or more blank lines, which push it out of an approval dialog.", "Remove the padding, and read what follows it."),
    "no-ambiguous-keys": rule("fidelity", "error", "Ambiguous keys", "A repeated key with another value, or protocol keys that differ only by case. Parsers resolve them differently.", "Keep one of the keys."),
    "valid-name": rule("names", "warning", "Invalid tool name", "A tool name that is not 1 to 128 characters of A-Z, a-z, 0-9, `_`, `.` and `-`.", "Rename the tool, and put the display text in `title`."),
    "no-name-collision": rule("names", "error", "Name collision", "Names in one list or server that differ yet look or normalise alike, a repeat in one list, or a name that the policy reserves.", "Rename or remove one of the definitions."),
    "no-unapproved-change": rule("approval", "error", "Unapproved change", "A definition that is new, changed or gone since the lock file was written.", "Review the change, run `mcp-plainsight approve`, and commit the lock file."),
    "no-delivery-mismatch": rule("approval", "error", "Delivery mismatch", "A running server that delivers other text than its source shows, or changes it between listings.", "Find the code that alters the definition, and make the source say what is delivered."),
    "no-unreadable-file": rule("coverage", "error", "Unreadable file", "A file that a limit or an I/O failure cut short. It is an error if the file may hold metadata, and otherwise a warning.", "Make the file readable or smaller, or name it under `ignore` in the policy."),
};
const RULE_IDS = Object.keys(RULES);
function isRuleId(name) {
    return Object.hasOwn(RULES, name);
}


/***/ }),

/***/ 9039:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ EMPTY_WORKSPACE),
/* harmony export */   df: () => (/* binding */ positionOf),
/* harmony export */   fk: () => (/* binding */ lastAtMost)
/* harmony export */ });
const EMPTY_WORKSPACE = { read: () => undefined, list: () => [] };
/** The index of the last item whose key is at most `target`, or -1. The keys ascend. */
function lastAtMost(items, target, key) {
    let low = 0;
    let high = items.length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (key(items[middle]) <= target)
            low = middle + 1;
        else
            high = middle;
    }
    return low - 1;
}
const lineStarts = new WeakMap();
/** Lines end at LF. Lines and columns count from 1. */
function positionOf(source, offset) {
    let starts = lineStarts.get(source);
    if (!starts) {
        starts = [0];
        for (let at = source.text.indexOf("\n"); at >= 0; at = source.text.indexOf("\n", at + 1))
            starts.push(at + 1);
        lineStarts.set(source, starts);
    }
    const index = lastAtMost(starts, offset, (start) => start);
    return { line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
}


/***/ }),

/***/ 6465:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hc: () => (/* binding */ concatTexts),
/* harmony export */   KW: () => (/* binding */ holeText),
/* harmony export */   S$: () => (/* binding */ sliceText),
/* harmony export */   ZR: () => (/* binding */ withHolesSpelled),
/* harmony export */   bK: () => (/* binding */ literalText),
/* harmony export */   bP: () => (/* binding */ piecesIn),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   oH: () => (/* binding */ impliedText),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _source__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9039);
/* harmony import */ var _value__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2853);
// The source map: making texts, joining and cutting them, and finding a span of one in the source.


const NO_HOLES = [];
class MappedText {
    constructor(at, value, table, holes = NO_HOLES) {
        this.value = value;
        this.table = table;
        this.holes = holes;
        this.kind = "text";
        this.source = at.source;
        this.start = at.start;
        this.end = at.end;
    }
    pieces() {
        if (typeof this.table === "function")
            this.table = this.table();
        const { source, start, end } = this;
        return (this.table ?? [{ source, start, end, offset: 0, length: end - start, atoms: end - start, spelling: "literal" }]);
    }
}
/** A text that is exactly a slice of its source. */
function literalText(source, start = 0, end = source.text.length) {
    return new MappedText({ source, start, end }, source.text.slice(start, end));
}
/** A text that no slice of the source spells, such as the key `properties` of a Zod object. */
function impliedText(at, value, holes = NO_HOLES) {
    const { source, start, end } = at;
    const table = () => [{ source, start, end, offset: 0, length: value.length, atoms: 1, spelling: "implied" }];
    return new MappedText(at, value, table, holes);
}
function holeText(hole) {
    return impliedText(hole, _value__WEBPACK_IMPORTED_MODULE_1__/* .HOLE_MARK */ .zj, [{ offset: 0, hole }]);
}
/** Runs `decode` now for the value, and again only if the pieces are wanted. */
function decodeText(at, decode) {
    let value = "";
    let parts = [];
    const add = (part) => {
        // Joined in batches: millions of `+=` would keep a rope node for each.
        if (parts.push(part) < 4096)
            return;
        value += parts.join("");
        parts = [];
    };
    decode({ literal: (start, end) => add(at.source.text.slice(start, end)), escape: add, implied: add });
    return new MappedText(at, value + parts.join(""), () => recordPieces(at.source, decode));
}
function recordPieces(source, decode) {
    const pieces = [];
    let offset = 0;
    const add = (spelling, length, atoms, start, end) => {
        if (length === 0)
            return;
        const last = pieces.at(-1);
        const continues = last?.spelling === spelling &&
            last.end === start &&
            last.length * atoms === length * last.atoms &&
            (last.end - last.start) * atoms === (end - start) * last.atoms;
        if (continues) {
            last.length += length;
            last.atoms += atoms;
            last.end = end;
        }
        else
            pieces.push({ source, start, end, offset, length, atoms, spelling });
        offset += length;
    };
    decode({
        literal: (start, end) => add("literal", end - start, end - start, start, end),
        escape: (value, start, end) => add("escape", value.length, 1, start, end),
        implied: (value, start, end) => add("implied", value.length, 1, start, end),
    });
    return pieces;
}
function concatTexts(at, parts) {
    const holes = [];
    let value = "";
    for (const part of parts) {
        for (const { offset, hole } of part.holes)
            holes.push({ offset: value.length + offset, hole });
        value += part.value;
    }
    const table = () => {
        const pieces = [];
        let shift = 0;
        for (const part of parts) {
            for (const piece of piecesIn(part, { start: 0, end: part.value.length }))
                pieces.push({ ...piece, offset: piece.offset + shift });
            shift += part.value.length;
        }
        return pieces;
    };
    return new MappedText(at, value, table, holes);
}
function sliceText(text, start, end = text.value.length) {
    const holes = text.holes
        .filter(({ offset }) => offset >= start && offset < end)
        .map(({ offset, hole }) => ({ offset: offset - start, hole }));
    const table = () => piecesIn(text, { start, end }).map((piece) => ({ ...piece, offset: piece.offset - start }));
    return new MappedText(text, text.value.slice(start, end), table, holes);
}
/** The pieces that spell a span of a text, cut to it. Where the cut splits an escape, the piece becomes implied. */
function piecesIn(text, span) {
    const all = text.pieces();
    const found = [];
    const first = (0,_source__WEBPACK_IMPORTED_MODULE_0__/* .lastAtMost */ .fk)(all, span.start, ({ offset }) => offset);
    for (let index = Math.max(first, 0); index < all.length; index++) {
        const piece = all[index];
        if (piece.offset >= span.end)
            break;
        const from = Math.max(span.start - piece.offset, 0);
        const to = Math.min(span.end - piece.offset, piece.length);
        if (to > from)
            found.push(cut(piece, from, to));
    }
    return found;
}
function cut(piece, from, to) {
    if (from === 0 && to === piece.length)
        return piece;
    const units = piece.length / piece.atoms;
    const width = (piece.end - piece.start) / piece.atoms;
    const firstAtom = Math.floor(from / units);
    const endAtom = Math.ceil(to / units);
    const exact = from % units === 0 && to % units === 0;
    return {
        source: piece.source,
        start: piece.start + firstAtom * width,
        end: piece.start + endAtom * width,
        offset: piece.offset + from,
        length: to - from,
        atoms: exact ? endAtom - firstAtom : 1,
        spelling: exact ? piece.spelling : "implied",
    };
}
/** Where to show a span: from its first piece, for as long as the following ones stay within the text's expression. */
function locate(text, span) {
    const all = piecesIn(text, span);
    const spelled = all.filter(({ spelling }) => spelling !== "implied");
    const [first, ...rest] = spelled.length > 0 ? spelled : all;
    if (!first)
        return { source: text.source, start: text.start, end: text.end };
    const isInline = (piece) => piece.source === text.source && piece.start >= text.start && piece.end <= text.end;
    let end = first.end;
    for (const piece of rest) {
        if (piece.source === first.source && piece.start >= end && isInline(piece) === isInline(first))
            end = piece.end;
    }
    return { source: first.source, start: first.start, end };
}
/** The text with each hole written as `${expression}`, for people to read. */
function withHolesSpelled(text) {
    let spelled = "";
    let from = 0;
    for (const { offset, hole } of text.holes) {
        spelled += `${text.value.slice(from, offset)}\${${hole.expression}}`;
        from = offset + _value__WEBPACK_IMPORTED_MODULE_1__/* .HOLE_MARK */ .zj.length;
    }
    return spelled + text.value.slice(from);
}


/***/ }),

/***/ 2853:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   OM: () => (/* binding */ stringField),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   zj: () => (/* binding */ HOLE_MARK)
/* harmony export */ });
/** Visible, neutral in direction, legal in a name and a break between words, so it neither causes nor hides a hit. */
const HOLE_MARK = "_";
/** The value of a key. The last of repeated keys wins, as in `JSON.parse`. */
function field(value, key) {
    return value?.kind === "mapping" ? value.entries.findLast((entry) => entry.key.value === key)?.value : undefined;
}
function stringField(value, key) {
    const found = field(value, key);
    return found?.kind === "text" ? found.value : undefined;
}


/***/ }),

/***/ 1704:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean),
/* harmony export */   h: () => (/* binding */ counted)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1916);

function counted(count, singular, plural = `${singular}s`) {
    return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? singular : plural}`;
}
function didYouMean(word, known) {
    return `Did you mean "${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word.slice(0, 100), known)}"?`;
}


/***/ }),

/***/ 1871:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $S: () => (/* binding */ MAX_OUTPUT_LINES),
/* harmony export */   $o: () => (/* binding */ MAX_LISTINGS),
/* harmony export */   Ec: () => (/* binding */ MAX_CONNECTION_BYTES),
/* harmony export */   KU: () => (/* binding */ DEFAULT_TIMEOUT_SECONDS),
/* harmony export */   Vh: () => (/* binding */ MAX_OUTPUT_LINE_LENGTH),
/* harmony export */   Y0: () => (/* binding */ MAX_PAGES),
/* harmony export */   aE: () => (/* binding */ DEFAULT_WAIT_SECONDS),
/* harmony export */   fv: () => (/* binding */ MAX_MESSAGE_BYTES),
/* harmony export */   hk: () => (/* binding */ MAX_CONNECTION_VALUES)
/* harmony export */ });
// Every limit on a probed server. docs/probe.md states them for users.
/** For the whole conversation, from the first start of the server to its last reply. */
const DEFAULT_TIMEOUT_SECONDS = 30;
/** Between the first listing and the second, for `list_changed` to arrive. */
const DEFAULT_WAIT_SECONDS = 1;
const MAX_MESSAGE_BYTES = 8 * 2 ** 20;
/** Bytes and JSON values that one connection may deliver in all. */
const MAX_CONNECTION_BYTES = 32 * 2 ** 20;
const MAX_CONNECTION_VALUES = 2_000_000;
const MAX_PAGES = 1000;
/** On one connection, however often the server says that a list has changed. */
const MAX_LISTINGS = 5;
/** Lines kept from the start of the server's standard error, and as many from its end. */
const MAX_OUTPUT_LINES = 50;
const MAX_OUTPUT_LINE_LENGTH = 500;


/***/ }),

/***/ 996:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hq: () => (/* binding */ lockedPins),
/* harmony export */   i_: () => (/* binding */ checkApproval),
/* harmony export */   ro: () => (/* binding */ lockAt)
/* harmony export */ });
/* harmony import */ var _engine_changes__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5848);
/* harmony import */ var _engine_lock_check__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1421);
/* harmony import */ var _engine_lock_command__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(8704);
/* harmony import */ var _engine_lock_file__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7627);
/* harmony import */ var _engine_lock_scope__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5025);
/* harmony import */ var _engine_paths__WEBPACK_IMPORTED_MODULE_11__ = __nccwpck_require__(8749);
/* harmony import */ var _model_collections__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(9489);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8593);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(5851);
/* harmony import */ var _kept_files__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1429);
/* harmony import */ var _survey__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(2388);
/* harmony import */ var _tree__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(477);
// Holding a scan to the lock file.












function lockedPins(items, policy, workspace) {
    const sources = new Map();
    return items
        .filter((item) => (0,_engine_lock_scope__WEBPACK_IMPORTED_MODULE_3__/* .isLocked */ .l)(item, policy))
        .map(({ listing, span }) => ({
        ...(0,_engine_changes__WEBPACK_IMPORTED_MODULE_0__/* .pinOf */ .nZ)(listing),
        place: () => {
            const { path } = listing;
            const source = sources.get(path) ?? workspace.read(path) ?? { path, text: "" };
            sources.set(path, source);
            return { source, ...span };
        },
    }));
}
/** A base's lock that does not parse still counts as a lock, so that deleting it is noticed. */
function lockAt(root, commit) {
    const source = (0,_kept_files__WEBPACK_IMPORTED_MODULE_5__/* .readKeptAt */ .eC)(root, commit, _model_product__WEBPACK_IMPORTED_MODULE_8__/* .LOCK_FILE */ .FI);
    try {
        return source && (0,_engine_lock_file__WEBPACK_IMPORTED_MODULE_2__/* .parseLock */ .PG)(source);
    }
    catch (error) {
        if (!source || !(error instanceof _model_errors__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .y))
            throw error;
        return { source, recognizer: _engine_lock_file__WEBPACK_IMPORTED_MODULE_2__/* .RECOGNIZER */ .Nx, definitions: [], delivered: [] };
    }
}
/** `inBase` are those of the drafts that the base, held to its own lock, has too. */
function checkApproval({ root, policy, config, head, base, wantsBase }) {
    const { lock } = head;
    if (!lock && !base?.lock)
        return { drafts: [], inBase: [] };
    const command = (0,_engine_lock_command__WEBPACK_IMPORTED_MODULE_9__/* .commandLine */ .a)("approve", ...(0,_engine_lock_command__WEBPACK_IMPORTED_MODULE_9__/* .flagWords */ .G)("config", config));
    const lost = (0,_engine_lock_check__WEBPACK_IMPORTED_MODULE_1__/* .deletedPart */ .tf)(base?.lock, lock);
    const restoring = lost === "delivered" ? (0,_engine_lock_command__WEBPACK_IMPORTED_MODULE_9__/* .commandLine */ .a)("probe", "--approve", "--", "COMMAND") : command;
    const deleted = base?.lock && lost ? [(0,_engine_lock_check__WEBPACK_IMPORTED_MODULE_1__/* .deletedLockDraft */ .AN)(base.lock.source, restoring)] : [];
    if (!lock)
        return { drafts: deleted, inBase: [] };
    const old = new _model_collections__WEBPACK_IMPORTED_MODULE_10__/* .Tally */ .F(base ? driftIn(base, policy).map(_engine_lock_check__WEBPACK_IMPORTED_MODULE_1__/* .identityOfDrift */ .tY) : []);
    const drafts = [...deleted, ...(0,_engine_lock_check__WEBPACK_IMPORTED_MODULE_1__/* .tamperDrafts */ .Ab)([...(lock.definitions ?? []), ...lock.delivered], command)];
    const inBase = [];
    for (const drift of withinScan(driftIn(head, policy), root, policy, head)) {
        const isOld = old.take((0,_engine_lock_check__WEBPACK_IMPORTED_MODULE_1__/* .identityOfDrift */ .tY)(drift));
        const isUpgrade = wantsBase
            ? isOld && (base?.lock?.recognizer ?? _engine_lock_file__WEBPACK_IMPORTED_MODULE_2__/* .RECOGNIZER */ .Nx) < _engine_lock_file__WEBPACK_IMPORTED_MODULE_2__/* .RECOGNIZER */ .Nx
            : lock.recognizer < _engine_lock_file__WEBPACK_IMPORTED_MODULE_2__/* .RECOGNIZER */ .Nx && (0,_engine_lock_check__WEBPACK_IMPORTED_MODULE_1__/* .onlyAdds */ .z4)(drift);
        const draft = (0,_engine_lock_check__WEBPACK_IMPORTED_MODULE_1__/* .driftDraft */ .zA)(drift, isUpgrade ? "warning" : "error", command);
        drafts.push(draft);
        if (isOld)
            inBase.push(draft);
    }
    return { drafts, inBase };
}
function driftIn({ tree, items, lock }, policy) {
    return lock?.definitions ? (0,_engine_changes__WEBPACK_IMPORTED_MODULE_0__/* .differences */ .tX)(lock.definitions, lockedPins(items, policy, tree.workspace)) : [];
}
/** A partial scan does not see the rest, so an entry is gone only if a scanned folder could hold it and no file does. */
function withinScan(drifts, root, policy, { tree, lock }) {
    if (tree.namedFolders.includes("."))
        return drifts;
    const present = drifts.filter(({ after }) => after);
    const absent = drifts.filter(({ before, after }) => before &&
        !after &&
        tree.namedFolders.some((folder) => (0,_engine_paths__WEBPACK_IMPORTED_MODULE_11__/* .isWithin */ .UO)(folder, before.package) || (0,_engine_paths__WEBPACK_IMPORTED_MODULE_11__/* .isWithin */ .UO)(before.package, folder)));
    if (absent.length === 0)
        return present;
    const whole = (0,_tree__WEBPACK_IMPORTED_MODULE_7__/* .diskTree */ .cF)(root, []);
    const everywhere = driftIn({ tree: whole, items: (0,_survey__WEBPACK_IMPORTED_MODULE_6__/* .survey */ .F)(whole, policy, { wants: "items" }).items, lock }, policy);
    const gone = new _model_collections__WEBPACK_IMPORTED_MODULE_10__/* .Tally */ .F(everywhere.flatMap(({ before, after }) => (before && !after ? (0,_engine_changes__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(before) : [])));
    return [...present, ...absent.filter(({ before }) => before && gone.take((0,_engine_changes__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(before)))];
}


/***/ }),

/***/ 1602:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ settleTerms),
/* harmony export */   m: () => (/* binding */ openBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_finding__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7212);
/* harmony import */ var _engine_lock_check__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1421);
/* harmony import */ var _engine_paths__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(8749);
/* harmony import */ var _engine_policy_policy__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(7164);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8593);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(5851);
/* harmony import */ var _approval__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(996);
/* harmony import */ var _git__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(1259);
/* harmony import */ var _kept_files__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(1429);
// The commit that a change is judged against, and whose policy judges it.










const DIFF = ["diff", "--name-only", "-z", "--no-renames", "--no-ext-diff", "--ignore-submodules=dirty"];
const MOST_DETAILS = 200;
function openBase(root, ref, fromFork) {
    const tip = (0,_git__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(root, ref);
    if (!tip)
        return undefined;
    const fork = fromFork ? (0,_git__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, ["merge-base", tip, "HEAD"]) : undefined;
    const commit = fork?.ok ? fork.output.toString().trim() : tip;
    const changed = (0,_git__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, [...DIFF, "--relative", commit, "--"]);
    return changed.ok ? { tip, commit, changed: new Set((0,_git__WEBPACK_IMPORTED_MODULE_6__/* .recordsOf */ .M$)(changed)) } : undefined;
}
function settleTerms(root, config, request) {
    const terms = request ? termsAgainst(root, config, request) : { policy: (0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .loadPolicy */ .tb)(root, config), notices: [] };
    return { ...terms, notices: [...terms.notices, ...(0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .noticesOfKeptAbove */ .UP)(root, config)] };
}
function termsAgainst(root, config, request) {
    const path = (0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .policyPath */ .k1)(root, config);
    // A policy outside the root is the workflow's own, and no pull request can edit it.
    const trustsHead = request.trustsHead || !(0,_engine_paths__WEBPACK_IMPORTED_MODULE_8__/* .isWithin */ .UO)(path, ".") || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path);
    const head = (0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .readKept */ .DL)(root, path);
    // Parsed whichever policy rules, so that a broken one cannot merge.
    const own = (0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .policyOf */ .US)(head);
    const base = request.ref === undefined ? undefined : openBase(root, request.ref, true);
    const inBase = base && (0,_engine_paths__WEBPACK_IMPORTED_MODULE_8__/* .isWithin */ .UO)(path, ".") ? (0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .readKeptAt */ .eC)(root, base.tip, path) : undefined;
    if (config !== undefined && !head && !inBase)
        throw (0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .missingPolicy */ .LP)(path);
    if (!base) {
        const cause = request.whyAbsent ?? (0,_git__WEBPACK_IMPORTED_MODULE_6__/* .whyUnresolved */ ._z)(root, request.ref ?? "HEAD");
        const policy = trustsHead ? "" : ", under the default policy and not this change's own";
        const message = `The base could not be had (${cause}). Everything was scanned and every finding counts${policy}.`;
        return { policy: trustsHead ? own : _engine_policy_policy__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_POLICY */ .zj, notices: [{ code: "base-unavailable", message }] };
    }
    const [oldLock, newLock] = [(0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .readKeptAt */ .eC)(root, base.commit, _model_product__WEBPACK_IMPORTED_MODULE_9__/* .LOCK_FILE */ .FI), (0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .readKept */ .DL)(root, _model_product__WEBPACK_IMPORTED_MODULE_9__/* .LOCK_FILE */ .FI)];
    const lockNotices = changeNotice("lock-changed", oldLock, newLock, "Its diff is the approval: read it.");
    const atFork = base.commit === base.tip || !(0,_engine_paths__WEBPACK_IMPORTED_MODULE_8__/* .isWithin */ .UO)(path, ".") ? inBase : (0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .readKeptAt */ .eC)(root, base.commit, path);
    const terms = (policy, consequence, onlyNew = false) => {
        const notices = (0,_engine_paths__WEBPACK_IMPORTED_MODULE_8__/* .isWithin */ .UO)(path, ".") ? changeNotice("policy-changed", atFork, head, consequence) : [];
        return { policy, base, onlyNew, notices: [...notices, ...lockNotices] };
    };
    const isChanged = textOf(atFork) !== textOf(head);
    if (trustsHead)
        return terms(own, "This run is judged by the new one.");
    if (isChanged && changesOnlyPolicy(root, base.commit, path)) {
        const rest = lockNotices.length > 0 ? "Nothing else changes but the lock" : "Nothing else changes";
        return terms(own, `${rest}, so this run is judged by the new one.`);
    }
    if (head && !inBase && isChanged) {
        const first = "It is the first, so this run is judged by the defaults, on its new findings only.";
        // The defaults cannot check a lock that was written under other terms, and a base with none loses nothing.
        const defersLock = newLock && (0,_engine_policy_policy__WEBPACK_IMPORTED_MODULE_3__/* .movesLockScope */ .O$)(own) && !(0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .readKeptAt */ .eC)(root, base.tip, _model_product__WEBPACK_IMPORTED_MODULE_9__/* .LOCK_FILE */ .FI) && !oldLock;
        if (!defersLock)
            return terms(_engine_policy_policy__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_POLICY */ .zj, first, true);
        const policy = { ..._engine_policy_policy__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_POLICY */ .zj, rules: { "no-unapproved-change": "off" } };
        return terms(policy, `${first} The new lock is enforced once the policy is merged.`, true);
    }
    return terms(basePolicy(inBase), "This run is judged by the base's. To loosen the check, change the policy in a pull request of its own.");
}
function basePolicy(source) {
    try {
        return (0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .policyOf */ .US)(source);
    }
    catch (error) {
        if (!(error instanceof _model_errors__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .y))
            throw error;
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .y(`In the base: ${error.message} Repair the policy in a pull request that changes nothing else.`);
    }
}
/**
 * Looks at the whole repository, untracked files too, and not only at the root. The lock may be written again too: a
 * policy decides what it pins, so neither could otherwise change first.
 */
function changesOnlyPolicy(root, commit, path) {
    const kept = (0,_engine_lock_check__WEBPACK_IMPORTED_MODULE_2__/* .deletedPart */ .tf)((0,_approval__WEBPACK_IMPORTED_MODULE_5__/* .lockAt */ .ro)(root, commit), (0,_kept_files__WEBPACK_IMPORTED_MODULE_7__/* .loadLock */ .Gt)(root)) ? [path] : [path, _model_product__WEBPACK_IMPORTED_MODULE_9__/* .LOCK_FILE */ .FI];
    const others = ["--", ":/", ...kept.map((file) => `:(exclude,literal)${file}`)];
    return [
        (0,_git__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, [...DIFF, commit, ...others]),
        (0,_git__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, ["ls-files", "-z", "--others", "--exclude-standard", ...others]),
    ].every(({ ok, output }) => ok && output.length === 0);
}
function textOf(source) {
    return source?.text.replaceAll("\r\n", "\n");
}
function changeNotice(code, before, after, consequence) {
    if (textOf(before) === textOf(after))
        return [];
    const { diffLines } = __nccwpck_require__(7250);
    const parts = diffLines(textOf(before) ?? "", textOf(after) ?? "", { maxEditLength: 2000 });
    const lines = (parts ?? [])
        .filter(({ added, removed }) => added || removed)
        .flatMap(({ added, value }) => value
        .replace(/\n$/, "")
        .split("\n")
        .map((line) => (added ? "+" : "-") + line));
    const details = lines.slice(0, MOST_DETAILS).map((line) => (0,_engine_finding__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(line));
    if (!parts || lines.length > MOST_DETAILS)
        details.push(" (more differs: see the file's own diff)");
    const verb = !before ? "adds" : after ? "changes" : "deletes";
    const what = `${code === "lock-changed" ? "lock" : "policy"}, ${(after ?? before)?.path}`;
    return [{ code, message: `This ${verb} the ${what}. ${consequence}`, details }];
}


/***/ }),

/***/ 4982:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ diffRepository),
/* harmony export */   U: () => (/* binding */ compare)
/* harmony export */ });
let loaded;
const load = () => (loaded ??= (__nccwpck_require__.e(/* import() | changes */ 622).then(__nccwpck_require__.bind(__nccwpck_require__, 7761)), __nccwpck_require__(/*require.resolve*/(7761))));
const compare = (...given) => load().compare(...given);
const diffRepository = (...given) => load().diffRepository(...given);


/***/ }),

/***/ 6410:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   Tq: () => (/* binding */ openFile),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   n1: () => (/* binding */ followLinks),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   vK: () => (/* binding */ writeAtomically),
/* harmony export */   vb: () => (/* binding */ nativePath),
/* harmony export */   vz: () => (/* binding */ sourceOf),
/* harmony export */   zh: () => (/* binding */ writeOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _formats__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8141);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8593);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(9150);
/* harmony import */ var _encoding__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(9391);
// Reading and writing single files.






const REPLACEMENT = String.fromCharCode(0xfffd);
const CAUSES = {
    EACCES: "permission denied",
    EPERM: "permission denied",
    ENOENT: "no such file or folder",
    EISDIR: "it is a folder",
    ENOTDIR: "a part of the path is not a folder",
    ELOOP: "too many links",
    ENOSPC: "no space left",
    EROFS: "the file system is read-only",
};
/** Most files fit, which spares the collector a buffer for each. */
let scratch;
function isSource(opened) {
    return "text" in opened;
}
function causeOf(error) {
    return CAUSES[error.code ?? ""] ?? (0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error);
}
function pathFrom(root, file) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, "/") || ".";
}
/** The bytes that name a file. They differ from the path only where a name is not valid UTF-8. */
function nativePath(root, path) {
    if (!path.includes(REPLACEMENT))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? path : root + node_path__WEBPACK_IMPORTED_MODULE_1__.sep + path;
    return path.split("/").reduce((folder, name) => {
        const matches = name === ".." ? [Buffer.from(name)] : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, "buffer").filter((bytes) => bytes.toString() === name);
        if (matches.length > 1)
            throw new Error("its name is not valid UTF-8, and reads the same as another's");
        return Buffer.concat([folder, Buffer.from(node_path__WEBPACK_IMPORTED_MODULE_1__.sep), matches[0] ?? Buffer.from(name)]);
    }, Buffer.from(root));
}
function tooLarge(path) {
    return { path, code: "limit", message: `it is larger than ${_model_limits__WEBPACK_IMPORTED_MODULE_5__/* .MAX_FILE_BYTES */ .gZ / 2 ** 20} MiB` };
}
/** `asText` is for a file that code reads as a description, which is text whatever it looks like. */
function sourceOf(path, bytes, asText = false) {
    const mayBeBinary = !asText && bytes.includes(0) && (0,_formats__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .be)({ path, text: "" }).name === "text";
    if (mayBeBinary && (0,_encoding__WEBPACK_IMPORTED_MODULE_4__/* .isBinary */ .Go)(bytes))
        return binary(path);
    const { text, encode } = (0,_encoding__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(bytes);
    return { path, text, readOnly: !encode };
}
function binary(path) {
    return { path, code: "binary", message: "it is not text" };
}
function openFile(root, path, asText = false) {
    let descriptor;
    try {
        // Without O_NONBLOCK, opening a named pipe waits for a writer.
        const opened = (descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(nativePath(root, path), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | (node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK ?? 0)));
        const status = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(opened);
        if (!status.isFile())
            return { path, code: "unreadable", message: "it is not a regular file" };
        if (!asText && (0,_encoding__WEBPACK_IMPORTED_MODULE_4__/* .isMedia */ .FN)(path, (length) => readBytes(opened, Math.min(length, status.size))))
            return binary(path);
        return status.size > _model_limits__WEBPACK_IMPORTED_MODULE_5__/* .MAX_FILE_BYTES */ .gZ ? tooLarge(path) : sourceOf(path, readBytes(opened, status.size), asText);
    }
    catch (error) {
        return { path, code: "unreadable", message: causeOf(error) };
    }
    finally {
        if (descriptor !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** The result is valid until the next call. */
function readBytes(descriptor, size) {
    scratch ??= Buffer.allocUnsafeSlow(2 ** 20);
    const buffer = size <= scratch.length ? scratch : Buffer.allocUnsafeSlow(size);
    let length = 0;
    for (let read = 1; read > 0 && length < size; length += read)
        read = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, length, size - length, length);
    return buffer.subarray(0, length);
}
/** Where a path really leads, relative to the root. Undefined if that is nowhere, or outside all of `bounds`. */
function followLinks(root, path, bounds) {
    try {
        const real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(nativePath(root, path));
        const isInside = bounds.some((bound) => real === bound || real.startsWith(bound.endsWith(node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? bound : bound + node_path__WEBPACK_IMPORTED_MODULE_1__.sep));
        return isInside ? pathFrom(root, real) : undefined;
    }
    catch {
        return undefined;
    }
}
/** Like `writeAtomically`, for an output whose folder may not exist yet. */
function writeOutput(file, content) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    }
    catch (error) {
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`Cannot write ${pathFrom(process.cwd(), file)}: ${causeOf(error)}.`);
    }
    writeAtomically(file, content);
}
/** Replaces a file whole or not at all, keeping its mode, and never writes through a link. */
function writeAtomically(file, content) {
    const temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), `.plainsight-${process.pid}-${Date.now().toString(36)}.tmp`);
    try {
        const status = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
        if (status && !status.isFile())
            throw new Error(status.isSymbolicLink() ? "it is a link" : "it is not a regular file");
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(temporary, content, { flag: "wx", flush: true });
        if (status)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(temporary, status.mode & 0o7777);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(temporary, file);
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(temporary, { force: true });
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`Cannot write ${pathFrom(process.cwd(), file)}: ${causeOf(error)}.`);
    }
}


/***/ }),

/***/ 9391:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  D4: () => (/* binding */ decode),
  Go: () => (/* binding */ isBinary),
  FN: () => (/* binding */ isMedia)
});

;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = require("node:buffer");
;// CONCATENATED MODULE: ./.build/src/repo/encoding.js
// From bytes to text and back, for files as people really save them.

/** Windows-1252 from 0x80 to 0x9F. The rest of it is Latin-1. */
const WINDOWS_1252 = [
    0x20ac, 0xfffd, 0x201a, 0x192, 0x201e, 0x2026, 0x2020, 0x2021, 0x2c6, 0x2030, 0x160, 0x2039, 0x152, 0xfffd, 0x17d,
    0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014, 0x2dc, 0x2122, 0x161, 0x203a, 0x153, 0xfffd,
    0x17e, 0x178,
];
const BOM = String.fromCharCode(0xfeff);
const SAMPLE_BYTES = 4096;
/** Eight characters that hide text, in UTF-8 and close together: tags, selectors, zero-width characters, fillers. */
const UTF8_PAYLOAD = /(?:(?:\xf3\xa0[\x80-\x87][\x80-\xbf]|\xe2\x80[\x8b-\x8f\xaa-\xae]|\xe2\x81[\xa0-\xaf]|\xe3\x85\xa4|\xef\xbe\xa0|\xef\xbb\xbf|\xef\xb8[\x80-\x8f])[ -~]{0,8}){8}/;
const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|heic|psd|pdf|zip|gz|tgz|bz2|xz|zst|7z|jar|whl|mcpb|dxt|docx|xlsx|pptx|woff2?|ttf|otf|eot|mp[34]|m4a|mov|webm|wav|ogg|flac|wasm|exe|dll|so|dylib|node|pyc|class|sqlite3?|db|parquet)$/i;
const toUtf8 = (text) => Buffer.from(text, "utf8");
function decode(bytes) {
    const wide = wideEncodingOf(bytes);
    if (wide)
        return withoutBom(wide.width === 2 ? decodeUtf16(bytes, wide.isBigEndian) : decodeUtf32(bytes, wide.isBigEndian));
    if ((0,external_node_buffer_namespaceObject.isAscii)(bytes))
        return { text: bytes.toString("latin1"), encode: toUtf8 };
    return withoutBom((0,external_node_buffer_namespaceObject.isUtf8)(bytes) ? { text: bytes.toString("utf8"), encode: toUtf8 } : { text: decodeMixed(bytes) });
}
function withoutBom(decoded) {
    const { text, encode } = decoded;
    return text.startsWith(BOM) ? { text: text.slice(1), encode: encode && ((edited) => encode(BOM + edited)) } : decoded;
}
/** By byte order mark, or else by the NULs in the first two characters, which in any format are ASCII. */
function wideEncodingOf(bytes) {
    if (bytes.length < 2 || (bytes[0] !== 0 && bytes[1] !== 0 && (bytes[0] ?? 0) < 0xfe))
        return undefined;
    const head = bytes.toString("latin1", 0, 8);
    const encodings = [
        { width: 4, isBigEndian: false, start: /^\xff\xfe\0\0|^(?:[\t-~]\0\0\0){2}/ },
        { width: 4, isBigEndian: true, start: /^\0\0\xfe\xff|^(?:\0\0\0[\t-~]){2}/ },
        { width: 2, isBigEndian: false, start: /^\xff\xfe|^(?:[\t-~]\0){2}/ },
        { width: 2, isBigEndian: true, start: /^\xfe\xff|^(?:\0[\t-~]){2}/ },
    ];
    const found = encodings.find(({ start }) => start.test(head));
    // Most programs read any file as UTF-8, so a false mark must not turn their reading into harmless ideographs.
    return found && !UTF8_PAYLOAD.test(bytes.toString("latin1")) && !isNarrowText(bytes) ? found : undefined;
}
/** Real UTF-16 has a NUL in every blank and line break, so it has few of those without one beside them. */
function isNarrowText(bytes) {
    return (/(?:[!-~]{2,20}[ \n]){6}/.test(bytes.toString("latin1")) ||
        (bytes.length > 64 && !bytes.includes(0) && (0,external_node_buffer_namespaceObject.isUtf8)(bytes.subarray(2))));
}
function decodeUtf16(bytes, isBigEndian) {
    const ordered = (units) => (isBigEndian ? Buffer.from(units).swap16() : units);
    const text = ordered(bytes.subarray(0, bytes.length & ~1)).toString("utf16le");
    return bytes.length % 2 === 1 ? { text } : { text, encode: (edited) => ordered(Buffer.from(edited, "utf16le")) };
}
function decodeUtf32(bytes, isBigEndian) {
    const units = Buffer.alloc(bytes.length);
    let length = 0;
    for (let at = 0; at + 4 <= bytes.length; at += 4) {
        const point = isBigEndian ? bytes.readUInt32BE(at) : bytes.readUInt32LE(at);
        length += units.write(String.fromCodePoint(point > 0x10ffff ? 0xfffd : point), length, "utf16le");
    }
    return { text: units.toString("utf16le", 0, length) };
}
/** Valid UTF-8 sequences stay UTF-8, so that one stray byte cannot mask them. Other bytes are read as Windows-1252. */
function decodeMixed(bytes) {
    const sequence = /(?:[\xc2-\xdf]|\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf])[\x80-\xbf]|[\x80-\x9f]/g;
    const parts = [];
    for (let start = 0; start < bytes.length;) {
        // In slices that end between sequences, since `replace` keeps all its matches at once.
        let end = Math.min(start + 65_536, bytes.length);
        for (let back = 0; back < 3 && ((bytes[end] ?? 0) & 0xc0) === 0x80; back++)
            end--;
        const part = bytes
            .toString("latin1", start, end)
            .replace(sequence, (found, at) => found.length > 1
            ? bytes.toString("utf8", start + at, start + at + found.length)
            : String.fromCharCode(WINDOWS_1252[found.charCodeAt(0) - 0x80] ?? 0xfffd));
        parts.push(part);
        start = end;
    }
    return parts.join("");
}
/** Whether the start of a file confirms what a media extension claims. The rest is then never read. */
function isMedia(path, readStart) {
    if (!MEDIA.test(path))
        return false;
    const start = readStart(SAMPLE_BYTES);
    return !startsLikeJson(start) && (start.includes(0) || !(0,external_node_buffer_namespaceObject.isUtf8)(start.subarray(0, 64)));
}
/** For a file whose name does not say. A few stray bytes do not make text binary, and nor does any number beside a payload. */
function isBinary(bytes) {
    if (!bytes.includes(0) || startsLikeJson(bytes) || wideEncodingOf(bytes))
        return false;
    const step = Math.ceil(bytes.length / SAMPLE_BYTES) | 1;
    let controls = 0;
    for (let at = 0; at < bytes.length; at += step) {
        const byte = bytes[at] ?? 0;
        if (byte < 9 || (byte > 13 && byte < 27))
            controls++;
    }
    return controls >= 8 && controls * step > bytes.length * 0.05 && !UTF8_PAYLOAD.test(bytes.toString("latin1"));
}
function startsLikeJson(bytes) {
    return /^(?:\xef\xbb\xbf)?\s*[[{]\s*["{]/.test(bytes
        .toString("latin1", 0, SAMPLE_BYTES)
        .replaceAll("\0", "")
        .replace(/^\xff\xfe|^\xfe\xff/, ""));
}


/***/ }),

/***/ 1259:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ readObjects),
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   M$: () => (/* binding */ recordsOf),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   _z: () => (/* binding */ whyUnresolved),
/* harmony export */   cC: () => (/* binding */ isInRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function git(folder, words, input) {
    const { spawnSync } = __nccwpck_require__(3802);
    // A repository's own configuration could otherwise name a program for git to run.
    const run = spawnSync("git", ["-c", "core.fsmonitor=false", ...words], {
        cwd: folder,
        input,
        env: { ...process.env, GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0" },
        maxBuffer: 2 ** 30,
    });
    const cause = run.error?.message ?? run.stderr.toString().trim().split("\n", 1)[0] ?? "";
    return { ok: run.status === 0, output: run.stdout ?? Buffer.alloc(0), cause };
}
/** The records of a command that was given `-z`. */
function recordsOf({ output }) {
    return output.toString().split("\0").slice(0, -1);
}
/** Saves starting git where there is no repository. */
function isInRepository(folder) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")) || ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) !== folder && isInRepository((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)));
}
function resolveCommit(folder, ref) {
    const { ok, output } = git(folder, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
    return ok ? output.toString().trim() : undefined;
}
/** Why `resolveCommit` found nothing. Git may be missing, or may refuse a folder that another user owns. */
function whyUnresolved(folder, ref) {
    if (!isInRepository(folder))
        return "this is not a git checkout";
    const { ok, output, cause } = git(folder, ["rev-parse", "--is-shallow-repository"]);
    if (!ok)
        return `git failed: ${cause}`;
    return `git does not know "${ref}" ${output.toString().trim() === "true" ? "in this shallow clone" : "here"}`;
}
/** The contents of objects, in one call. Each is undefined if it is missing or no file. */
function readObjects(folder, names) {
    const input = names.map((name) => `${name}\n`).join("");
    const { output } = git(folder, ["cat-file", "--batch", "--follow-symlinks"], input);
    let at = 0;
    return names.map(() => {
        const end = output.indexOf("\n", at);
        const [, type, size] = /^(?:\w+ )?(\w+) (\d+)$/.exec(output.toString("utf8", at, Math.max(end, at))) ?? [];
        at = size === undefined ? end + 1 : end + Number(size) + 2;
        return type === "blob" ? output.subarray(end + 1, at - 1) : undefined;
    });
}


/***/ }),

/***/ 1429:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ readKept),
/* harmony export */   Gt: () => (/* binding */ loadLock),
/* harmony export */   LP: () => (/* binding */ missingPolicy),
/* harmony export */   UP: () => (/* binding */ noticesOfKeptAbove),
/* harmony export */   US: () => (/* binding */ policyOf),
/* harmony export */   eC: () => (/* binding */ readKeptAt),
/* harmony export */   k1: () => (/* binding */ policyPath),
/* harmony export */   tb: () => (/* binding */ loadPolicy),
/* harmony export */   v8: () => (/* binding */ rewrite)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _engine_lock_file__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7627);
/* harmony import */ var _engine_policy_parse__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8419);
/* harmony import */ var _engine_policy_policy__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(7164);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8593);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(5851);
/* harmony import */ var _disk__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(6410);
/* harmony import */ var _encoding__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(9391);
/* harmony import */ var _git__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(1259);
// The policy and the lock, on disk and in a commit.










function readKept(root, path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path), { throwIfNoEntry: false }))
        return undefined;
    const opened = (0,_disk__WEBPACK_IMPORTED_MODULE_6__/* .openFile */ .Tq)(root, path, true);
    if (!(0,_disk__WEBPACK_IMPORTED_MODULE_6__/* .isSource */ .__)(opened))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y(`Cannot read ${path}: ${opened.message}.`);
    return opened;
}
/** Always from git's own objects: on disk, an unchanged link could lead to a changed file. */
function readKeptAt(root, commit, path) {
    const [bytes] = (0,_git__WEBPACK_IMPORTED_MODULE_8__/* .readObjects */ .$I)(root, [`${commit}:./${path}`]);
    return bytes && { path, text: (0,_encoding__WEBPACK_IMPORTED_MODULE_7__/* .decode */ .D4)(bytes).text };
}
/** Writes an edited file in the encoding that it has. */
function rewrite(root, before, text) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, before.path);
    const { text: current, encode } = (0,_encoding__WEBPACK_IMPORTED_MODULE_7__/* .decode */ .D4)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
    if (!encode)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y(`Cannot write ${before.path}: it is not valid UTF-8 or UTF-16, so bytes would be lost.`);
    if (current !== before.text)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y(`Cannot write ${before.path}: it has changed since it was read.`);
    (0,_disk__WEBPACK_IMPORTED_MODULE_6__/* .writeAtomically */ .vK)(file, encode(text));
}
function policyPath(root, config) {
    return config === undefined ? _model_product__WEBPACK_IMPORTED_MODULE_9__/* .POLICY_FILE */ .CX : (0,_disk__WEBPACK_IMPORTED_MODULE_6__/* .pathFrom */ .Iw)(root, config);
}
function policyOf(source) {
    return source ? (0,_engine_policy_parse__WEBPACK_IMPORTED_MODULE_3__/* .parsePolicy */ .O)(source) : _engine_policy_policy__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_POLICY */ .zj;
}
function missingPolicy(path) {
    return new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y(`Cannot read the policy ${path}: no such file.`);
}
/** A policy that is named must exist. The default one need not. */
function loadPolicy(root, config) {
    const path = policyPath(root, config);
    const source = readKept(root, path);
    if (!source && config !== undefined)
        throw missingPolicy(path);
    return policyOf(source);
}
/** From a package's folder, a run would otherwise pass over the repository's policy and lock without a word. */
function noticesOfKeptAbove(root, config) {
    const absent = [...(config === undefined ? [_model_product__WEBPACK_IMPORTED_MODULE_9__/* .POLICY_FILE */ .CX] : []), _model_product__WEBPACK_IMPORTED_MODULE_9__/* .LOCK_FILE */ .FI].filter((name) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name)));
    for (let folder = root; (0,_git__WEBPACK_IMPORTED_MODULE_8__/* .isInRepository */ .cC)(folder) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git"));) {
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
        const found = absent.filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
        if (found.length === 0)
            continue;
        const advice = `To use what is there, run from "${(0,_disk__WEBPACK_IMPORTED_MODULE_6__/* .pathFrom */ .Iw)(root, folder)}" and name this folder as a path.`;
        const message = `Not read: ${found.join(" and ")}, above the working folder. ${advice}`;
        return [{ code: "note", message }];
    }
    return [];
}
function loadLock(root) {
    const source = readKept(root, _model_product__WEBPACK_IMPORTED_MODULE_9__/* .LOCK_FILE */ .FI);
    return source && (0,_engine_lock_file__WEBPACK_IMPORTED_MODULE_2__/* .parseLock */ .PG)(source);
}


/***/ }),

/***/ 4363:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  P: () => (/* binding */ requireFiles),
  G: () => (/* binding */ scanRepository)
});

// EXTERNAL MODULE: ./.build/src/engine/finding.js
var finding = __nccwpck_require__(7212);
// EXTERNAL MODULE: ./.build/src/engine/policy/apply.js
var apply = __nccwpck_require__(6640);
// EXTERNAL MODULE: ./.build/src/engine/verdict.js
var verdict = __nccwpck_require__(6364);
// EXTERNAL MODULE: ./.build/src/model/collections.js
var collections = __nccwpck_require__(9489);
// EXTERNAL MODULE: ./.build/src/model/errors.js
var errors = __nccwpck_require__(8593);
// EXTERNAL MODULE: ./.build/src/repo/approval.js
var repo_approval = __nccwpck_require__(996);
// EXTERNAL MODULE: ./.build/src/repo/base.js
var repo_base = __nccwpck_require__(1602);
// EXTERNAL MODULE: ./.build/src/repo/comparison.js
var repo_comparison = __nccwpck_require__(4982);
;// CONCATENATED MODULE: ./.build/src/repo/fix.js
let loaded;
const load = () => (loaded ??= (Promise.all(/* import() | commands */[__nccwpck_require__.e(208), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4947)), __nccwpck_require__(/*require.resolve*/(4947))));
const applyFixes = (...given) => load().applyFixes(...given);

// EXTERNAL MODULE: ./.build/src/repo/kept-files.js
var kept_files = __nccwpck_require__(1429);
// EXTERNAL MODULE: ./.build/src/repo/survey.js + 3 modules
var survey = __nccwpck_require__(2388);
// EXTERNAL MODULE: ./.build/src/repo/tree.js + 2 modules
var repo_tree = __nccwpck_require__(477);
;// CONCATENATED MODULE: ./.build/src/repo/scan.js












/** Deleting one run can leave its neighbour out of context, so a few rounds may be needed. */
const MOST_FIX_ROUNDS = 5;
/** Throws a UserError when the job cannot be done. */
function scanRepository(request) {
    const { root, config, input, withoutShortcuts, onProgress } = request;
    const terms = (0,repo_base/* settleTerms */.P)(root, config, request.base);
    const { policy, base } = terms;
    const lock = input ? undefined : (0,kept_files/* loadLock */.Gt)(root);
    const tree = input ? (0,repo_tree/* inputTree */.Jd)(input.path, input.bytes) : (0,repo_tree/* diskTree */.cF)(root, request.paths);
    const options = { wants: lock || base ? "both" : "findings", withoutShortcuts, onProgress };
    const { found, ruling, fixable, fixed, notices: fixNotices, } = surveyAndFix(tree, policy, options, request.fix ? root : undefined);
    requireFiles(tree, found);
    const onlyNew = request.onlyNew || terms.onlyNew;
    const before = base && surveyBase(root, base, tree, policy, onlyNew);
    const head = { tree, items: found.items, lock };
    const approval = (0,repo_approval/* checkApproval */.i_)({ root, policy, config, head, base: before, wantsBase: request.base !== undefined });
    const approvalRuling = (0,apply/* applyPolicy */.V)(approval.drafts, policy);
    const comparison = before && (0,repo_comparison/* compare */.U)(before.items, found.items, policy);
    const drafts = [...ruling.drafts, ...approvalRuling.drafts];
    const old = before && onlyNew && [...before.drafts, ...(0,apply/* applyPolicy */.V)(approval.inBase, policy).drafts];
    const unused = tree.namedFolders.includes(".")
        ? ruling.unused.filter((allowance) => approvalRuling.unused.includes(allowance))
        : [];
    const notices = [
        ...terms.notices,
        ...(found.counts.definitions === 0 ? [NO_DEFINITIONS] : []),
        ...unused.map(({ line, reason }) => {
            return {
                code: "unused-allowance",
                message: `The allowance on line ${line} of the policy ("${(0,finding/* shown */.SP)(reason, 100)}") matches nothing. Remove it.`,
            };
        }),
        ...fixNotices,
        ...(comparison?.notices ?? []),
    ];
    const evidence = {
        drafts,
        fixable,
        inBase: base && old ? alsoIn(old, drafts, base) : undefined,
        skipped: found.skipped,
        notices,
        changes: comparison?.changes,
        counts: { ...found.counts, allowed: ruling.allowed + approvalRuling.allowed, fixed },
    };
    return (0,verdict/* conclude */.Ep)(evidence, request.failOn ?? policy.failOn);
}
const NO_DEFINITIONS = {
    code: "no-definitions",
    message: "No MCP definition was found, so only the checks on ordinary text ran. If there are definitions, name their files or wrappers " +
        'under "metadata" in the policy, or check the running server with "probe".',
};
function requireFiles(tree, { counts, drafts }) {
    if (counts.files > 0 || drafts.length > 0)
        return;
    const why = counts.ignored > 0 ? "the policy ignores every file" : "there is no text file";
    throw new errors/* UserError */.y(`Nothing to scan: ${why} in ${tree.named.map((path) => (path === "." ? "the working folder" : path)).join(", ")}.`);
}
/** With `fixIn`, the result is about what remains once the files there are fixed and read again. */
function surveyAndFix(tree, policy, options, fixIn) {
    for (let round = 0, fixed = 0;; round++) {
        const found = (0,survey/* survey */.F)(tree, policy, options);
        const ruling = (0,apply/* applyPolicy */.V)(found.drafts, policy);
        const fixable = (0,verdict/* findFixable */.$R)(ruling.drafts, found.drafts, found.analyser);
        if (fixIn === undefined)
            return { found, ruling, fixable, notices: [] };
        const applied = applyFixes(fixIn, round < MOST_FIX_ROUNDS ? fixable : []);
        if (applied.fixed === 0)
            return { found, ruling, fixable, fixed, notices: applied.notices };
        fixed += applied.fixed;
    }
}
function surveyBase(root, base, head, policy, withFindings = false) {
    const tree = (0,repo_tree/* commitTree */.SC)(root, base.commit, base.changed, head);
    const { items, drafts } = (0,survey/* survey */.F)(tree, policy, { wants: withFindings ? "both" : "items" });
    return { tree, items, drafts: (0,apply/* applyPolicy */.V)(drafts, policy).drafts, lock: (0,repo_approval/* lockAt */.ro)(root, base.commit) };
}
/** Matches findings off one for one, those in the same file first. A changed file that was not read is never old. */
function alsoIn(old, drafts, base) {
    const identity = (draft) => draft.severity + (0,finding/* fingerprintOf */.ax)(draft);
    const anywhere = new collections/* Tally */.F(old.map(identity));
    const inFile = new collections/* Tally */.F(old.map((draft) => identity(draft) + draft.at.source.path));
    const candidates = drafts.filter(({ rule, at }) => rule !== "no-unreadable-file" || !base.changed.has(at.source.path));
    const stayed = new Set(candidates.filter((draft) => inFile.take(identity(draft) + draft.at.source.path) && anywhere.take(identity(draft))));
    return new Set(candidates.filter((draft) => stayed.has(draft) || anywhere.take(identity(draft))));
}


/***/ }),

/***/ 2388:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  F: () => (/* binding */ survey)
});

// EXTERNAL MODULE: ./.build/src/definitions/data/index.js + 5 modules
var data = __nccwpck_require__(5291);
// EXTERNAL MODULE: ./.build/src/engine/analyse.js
var analyse = __nccwpck_require__(1168);
// EXTERNAL MODULE: ./.build/src/definitions/code/index.js
var code = __nccwpck_require__(5005);
// EXTERNAL MODULE: ./.build/src/formats/index.js + 9 modules
var formats = __nccwpck_require__(8141);
// EXTERNAL MODULE: ./.build/src/engine/paths.js
var paths = __nccwpck_require__(8749);
;// CONCATENATED MODULE: ./.build/src/engine/borrowed.js
// Tests and examples that the product imports. Their code runs with it, so their definitions are the product's.



/** An import that leads from the product to a sample path has one of these. */
const SAMPLE_WORD = /\b(?:tests?|__tests__|testdata|spec|examples?|docs?)\b|\btest_/;
const ANY_IMPORT = /./;
/** Files beside the product that only set its tests up. */
const TEST_SETUP = /(?:^|\/)(?:conftest\.py|[^/]*\.(?:config|setup)\.[cm]?[jt]s)$/;
class Borrowed {
    constructor(workspace, named) {
        this.workspace = workspace;
        this.named = named;
        /** From each such file to the first of the product's that leads to it. */
        this.importers = new Map();
    }
    note(source) {
        if (!this.isSample(source.path) && !TEST_SETUP.test(source.path))
            this.follow(source, source.path, SAMPLE_WORD);
    }
    /** With all the samples that they import in turn. */
    *files() {
        for (const [path, importer] of this.importers) {
            const source = this.workspace.read(path);
            if (!source || !(0,formats/* formatOf */.be)(source).isCode)
                continue;
            this.follow(source, importer, ANY_IMPORT);
            yield { source, importer };
        }
    }
    isSample(path) {
        return (0,paths/* isSamplePath */.Q5)((0,paths/* pathInProject */.yv)(path, this.named));
    }
    follow(source, importer, pattern) {
        const { isCode, name } = (0,formats/* formatOf */.be)(source);
        for (const path of isCode ? (0,code/* importedFiles */.YL)(source, name, this.workspace, pattern) : [])
            if (this.isSample(path) && !this.importers.has(path))
                this.importers.set(path, importer);
    }
}

// EXTERNAL MODULE: ./.build/src/model/json.js
var json = __nccwpck_require__(3112);
// EXTERNAL MODULE: ./.build/src/model/source.js
var model_source = __nccwpck_require__(9039);
// EXTERNAL MODULE: ./.build/src/engine/listing.js
var listing = __nccwpck_require__(9457);
// EXTERNAL MODULE: ./.build/src/engine/places/recognised.js + 2 modules
var recognised = __nccwpck_require__(956);
// EXTERNAL MODULE: ./.build/src/engine/walk.js
var walk = __nccwpck_require__(9132);
;// CONCATENATED MODULE: ./.build/src/engine/inventory.js






const anchorOf = ({ source, start }) => [start, source.path].join(":");
class Inventory {
    /** With no workspace, definitions are only counted. */
    constructor(workspace) {
        this.workspace = workspace;
        this.stock = new Map();
        this.imported = new Set();
    }
    add(definition, foundIn) {
        const name = (0,recognised/* nameOfDefinition */.M8)(definition) ?? "";
        // `join` copies, where a template would keep the whole file alive through its slice.
        const key = [definition.kind, anchorOf(definition), name].join(" ");
        const known = this.stock.get(key);
        if (known) {
            if (known.item)
                known.item = withVersion(known.item, definition, foundIn);
            return void known.foundIn.push(foundIn);
        }
        let holes = 0;
        const anchors = definition.kind === "schema" ? [] : undefined;
        (0,walk/* walk */.G)(definition.value, {
            hole: () => holes++,
            text: (text, steps, isKey) => {
                if (isKey || (steps.length > 0 && steps.at(-1) !== "description"))
                    return;
                if (text.source.path !== foundIn)
                    this.imported.add(anchorOf(text));
                else
                    anchors?.push(anchorOf(text));
            },
        });
        const paths = [foundIn];
        const item = this.workspace && itemOf(definition, name, holes, paths, this.workspace);
        this.stock.set(key, { holes, foundIn: paths, anchors, item });
    }
    contents() {
        const all = [...this.stock.values()].filter(({ anchors }) => !anchors?.length || !anchors.every((anchor) => this.imported.has(anchor)));
        return {
            definitions: all.length,
            holes: all.reduce((sum, { holes }) => sum + holes, 0),
            items: all.flatMap(({ item }) => item ?? []),
        };
    }
}
/** Files may give one definition different text, and any of them may be what runs. A test's version does not ship. */
function withVersion(item, definition, foundIn) {
    if ((0,paths/* isSamplePath */.Q5)(foundIn))
        return item;
    const version = (0,listing/* listValue */.a3)(definition);
    if ((0,json/* canonicalJson */.dj)(version) === (0,json/* canonicalJson */.dj)(item.listing.value))
        return item;
    const value = item.foundIn.every(paths/* isSamplePath */.Q5) ? version : joined(item.listing.value, version);
    return { ...item, listing: { ...item.listing, value } };
}
function joined(a, b) {
    if (!(0,json/* isJsonObject */.OW)(a) || !(0,json/* isJsonObject */.OW)(b) || !("name" in a && "name" in b))
        return eitherOf(a, b);
    const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
    return Object.fromEntries([...keys].map((key) => [key, eitherOf(a[key], b[key])]));
}
function eitherOf(...values) {
    const optionsOf = (value) => (0,json/* isJsonObject */.OW)(value) && Array.isArray(value.$either) ? value.$either : [value];
    const options = values.flatMap((value) => (value === undefined ? [] : optionsOf(value)));
    // Sorted, so that renaming a file is no change.
    const distinct = [...new Map(options.map((option) => [(0,json/* canonicalJson */.dj)(option), option]))]
        .sort(([a], [b]) => (0,json/* compareText */.n6)(a, b))
        .map(([, option]) => option);
    return distinct.length === 1 ? distinct[0] : { $either: distinct };
}
function itemOf(definition, name, holes, foundIn, workspace) {
    const { kind, source } = definition;
    const { path } = source;
    const named = definition.name?.source.path === path ? definition.name : undefined;
    const span = {
        start: (named ?? definition).start,
        end: named?.end ?? Math.min(definition.start + 1, definition.end),
    };
    const position = (0,model_source/* positionOf */.df)(source, span.start);
    return {
        listing: {
            kind,
            name,
            package: (0,paths/* packageOf */.wg)(path, workspace),
            path,
            ...position,
            value: (0,listing/* listValue */.a3)(definition),
            holes,
        },
        foundIn,
        span,
    };
}

// EXTERNAL MODULE: ./.build/src/engine/merge.js
var merge = __nccwpck_require__(7961);
// EXTERNAL MODULE: ./.build/src/engine/places/other.js
var other = __nccwpck_require__(7836);
// EXTERNAL MODULE: ./.build/src/model/errors.js
var errors = __nccwpck_require__(8593);
// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __nccwpck_require__(9150);
// EXTERNAL MODULE: ./.build/src/repo/disk.js
var disk = __nccwpck_require__(6410);
;// CONCATENATED MODULE: ./.build/src/repo/heap.js
const LONG_SCAN_CHARACTERS = 4_000_000;
/** Left alone, V8 lets the old heap grow to four times what is live, and under Node 24 the young one to 192 MB. */
const FLAGS = "--heap-growing-percent=100 --semi-space-growth-factor=1";
let scanned = 0;
/** Holds the heap down once a scan proves long. A short one is spared the cost of loading `node:v8`. */
function countScanned(characters) {
    if (scanned >= LONG_SCAN_CHARACTERS || (scanned += characters) < LONG_SCAN_CHARACTERS)
        return;
    (__nccwpck_require__(8877).setFlagsFromString)(FLAGS);
}

;// CONCATENATED MODULE: ./.build/src/repo/survey.js
// One pass over a tree. Only findings and counts outlive a file, so memory does not grow with the repository.













/** Extensions of files that hold no definition and no instructions. */
const INERT = /\.(?:txt|log|csv|tsv|svg|css|html?|xml|lock|map|sql|sum)$/i;
function survey(tree, policy, { wants, withoutShortcuts, onProgress }) {
    const analyser = new analyse/* Analyser */.K({ policy, workspace: tree.workspace, named: tree.named, withoutShortcuts });
    const inventory = new Inventory(wants === "findings" ? undefined : tree.workspace);
    const borrowed = new Borrowed(tree.workspace, tree.named);
    const drafts = [];
    const skipped = [];
    const skip = (entry) => {
        const source = { path: entry.path, text: "" };
        skipped.push(entry);
        drafts.push(...(0,other/* inspectFileName */.UC)(source));
        if (entry.code !== "limit" && entry.code !== "unreadable")
            return;
        const mayHoldMetadata = !INERT.test(entry.path) || policy.metadata(entry.path) || policy.content(entry.path);
        drafts.push((0,analyse/* unreadable */.O)(source, entry.message, mayHoldMetadata));
    };
    const take = (path, foundIn, analyse) => {
        try {
            const analysis = analyse(Math.max(limits/* MAX_HITS */.So - drafts.length, limits/* MAX_HITS_ONCE_FULL */.ot));
            for (const draft of analysis.drafts)
                drafts.push(draft);
            for (const definition of analysis.definitions)
                inventory.add(definition, foundIn);
            skipped.push(...analysis.skipped);
        }
        catch (error) {
            // One file must neither end the run nor pass by making it fail.
            skip({ path, code: "unreadable", message: `the scanner failed on it (${(0,errors/* messageOf */.b)(error)})` });
        }
    };
    for (const entry of tree.skipped)
        if (!policy.ignore(entry.path.replace(/\/$/, "")))
            skip(entry);
    const paths = tree.files.filter((path) => !policy.ignore(path));
    const included = new Set(tree.links.size > 0 ? paths : []);
    let files = 0;
    paths.forEach((path, index) => {
        onProgress?.(index, paths.length);
        const target = tree.links.get(path);
        if (target !== undefined && included.has(target) && treatmentOf(path, policy) === treatmentOf(target, policy)) {
            return void drafts.push(...(0,other/* inspectFileName */.UC)({ path, text: "" }));
        }
        const opened = tree.open(target ?? path);
        if (!(0,disk/* isSource */.__)(opened))
            return skip({ ...opened, path });
        const source = target === undefined ? opened : { path, text: opened.text, readOnly: true };
        files++;
        countScanned(source.text.length);
        take(path, path, (most) => {
            borrowed.note(source);
            return wants === "items" ? analyser.list(source) : analyser.analyse(source, formats/* readDocument */.u0, most);
        });
    });
    for (const { source, importer } of borrowed.files())
        take(source.path, importer, (most) => analyser.borrow(source, importer, most));
    const { items, definitions, holes } = inventory.contents();
    return {
        drafts: (0,merge/* mergeDrafts */.p)(drafts),
        items,
        skipped: skipped.sort((a, b) => (0,json/* compareText */.n6)(a.path, b.path)),
        counts: { files, definitions, holes, ignored: tree.files.length - paths.length },
        analyser,
    };
}
/** All that a path decides. A link is scanned under its own name only if that differs from its target's. */
function treatmentOf(path, policy) {
    const source = { path, text: "" };
    const isSkill = (0,paths/* nameOfFile */.Ri)(path).toLowerCase() === "skill.md";
    return [
        (0,formats/* formatOf */.be)(source).name,
        (0,data/* hintsAtData */.Ow)(source),
        isSkill,
        (0,paths/* isTestPath */.MQ)(path),
        (0,paths/* isLockFile */.ue)(path),
        policy.metadata(path),
        policy.content(path),
    ].join();
}


/***/ }),

/***/ 477:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  SC: () => (/* binding */ commitTree),
  cF: () => (/* binding */ diskTree),
  Jd: () => (/* binding */ inputTree)
});

// EXTERNAL MODULE: ./.build/src/engine/paths.js
var engine_paths = __nccwpck_require__(8749);
// EXTERNAL MODULE: ./.build/src/model/collections.js
var collections = __nccwpck_require__(9489);
// EXTERNAL MODULE: ./.build/src/model/errors.js
var errors = __nccwpck_require__(8593);
// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __nccwpck_require__(9150);
// EXTERNAL MODULE: ./.build/src/model/source.js
var source = __nccwpck_require__(9039);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./.build/src/repo/disk.js
var disk = __nccwpck_require__(6410);
// EXTERNAL MODULE: ./.build/src/repo/git.js
var git = __nccwpck_require__(1259);
;// CONCATENATED MODULE: ./.build/src/repo/discover.js
// Which files a scan covers.






const SUBMODULE_MODE = "160000";
const child = (folder, name) => (folder === "." ? name : `${folder}/${name}`);
/** `root` is a real path. Throws a UserError for a path that does not exist. */
function discover(root, paths) {
    const named = [];
    const namedFolders = [];
    const bounds = [root];
    for (const given of paths.length > 0 ? paths : ["."]) {
        try {
            const file = (0,external_node_path_.resolve)(root, given);
            // A path outside the root is the user's own choice. One inside may be a link that a pull request put there.
            const isInside = (0,engine_paths/* isWithin */.UO)((0,disk/* pathFrom */.Iw)(root, file), ".");
            const path = (0,disk/* pathFrom */.Iw)(root, isInside ? file : external_node_fs_.realpathSync.native(file));
            if (!isInside)
                bounds.push((0,external_node_path_.resolve)(root, path));
            (0,external_node_fs_.lstatSync)(file);
            if (isInside && (0,disk/* followLinks */.n1)(root, path, bounds) === undefined)
                throw new Error("it is a link that leads nowhere, or out of the working folder");
            named.push(path);
            if ((0,external_node_fs_.statSync)(file).isDirectory())
                namedFolders.push(path);
        }
        catch (error) {
            throw new errors/* UserError */.y(`Cannot scan ${given}: ${(0,disk/* causeOf */.rl)(error)}.`);
        }
    }
    const finder = new Finder(root, bounds, namedFolders);
    for (const path of named)
        finder.addNamed(path);
    const { files, links, skipped } = finder;
    return { files: [...files].sort(), links, skipped: [...skipped.values()], named, namedFolders, bounds };
}
class Finder {
    constructor(root, bounds, namedFolders) {
        this.root = root;
        this.bounds = bounds;
        this.files = new Set();
        this.links = new Map();
        this.skipped = new Map();
        this.entered = [...namedFolders];
    }
    addNamed(path) {
        if ((0,external_node_fs_.statSync)((0,disk/* nativePath */.vb)(this.root, path)).isDirectory())
            this.addFolder((0,disk/* followLinks */.n1)(this.root, path, this.bounds) ?? path);
        else
            this.addUnknown(path);
    }
    /** A folder that git ignores altogether is walked, since it was asked for or linked to. */
    addFolder(folder) {
        const absolute = (0,external_node_path_.resolve)(this.root, folder);
        const listing = (0,git/* isInRepository */.cC)(absolute) &&
            (0,git/* git */.$Y)(absolute, ["ls-files", "-z", "-t", "--stage", "--cached", "--others", "--exclude-standard"]);
        const records = listing && listing.ok ? (0,git/* recordsOf */.M$)(listing) : [];
        if (records.length === 0 || records[0]?.endsWith("\t./"))
            return this.walk(folder, false);
        for (const record of records) {
            const isUntracked = record.startsWith("?");
            const path = child(folder, isUntracked ? record.slice(2).replace(/\/$/, "") : record.slice(record.indexOf("\t") + 1));
            const mode = record.slice(2, 8);
            if (record.startsWith("S") && !this.statusOf(path))
                this.skip(path, "absent", "a sparse checkout left it out");
            else if (!isUntracked && mode === SUBMODULE_MODE)
                this.addSubmodule(path);
            else if (isUntracked)
                this.addUnknown(path);
            else
                this.addTracked(path);
        }
    }
    /** The index may be behind the disk: the file may be gone, or be a link by now. */
    addTracked(path) {
        const status = this.statusOf(path);
        if (status && !status.isDirectory())
            this.add(path, status);
    }
    addSubmodule(path) {
        if (this.statusOf(child(path, ".git")))
            this.addFolder(path);
        else
            this.skip(path, "absent", "it is a submodule that is not checked out");
    }
    addUnknown(path) {
        const status = this.statusOf(path);
        if (status?.isDirectory())
            this.addFolder(path);
        else if (status)
            this.add(path, status);
    }
    walk(folder, mayAskGit) {
        let entries;
        try {
            entries = (0,external_node_fs_.readdirSync)((0,disk/* nativePath */.vb)(this.root, folder), { withFileTypes: true });
        }
        catch (error) {
            return this.skip(`${folder}/`, "unreadable", (0,disk/* causeOf */.rl)(error));
        }
        if (mayAskGit && entries.some(({ name }) => name === ".git"))
            return this.addFolder(folder);
        for (const entry of entries) {
            const path = child(folder, entry.name);
            if (entry.name === ".git")
                continue;
            if (!entry.isDirectory())
                this.add(path, entry);
            else if (entry.name === "node_modules")
                this.skip(path, "dependencies", "outside git, it is scanned only when named");
            else
                this.walk(path, true);
        }
    }
    add(path, type) {
        if (!type.isSymbolicLink())
            return void this.files.add(path);
        const target = (0,disk/* followLinks */.n1)(this.root, path, this.bounds);
        if (target === undefined)
            return this.skip(path, "link", "it leads nowhere, or out of the root");
        if (!this.statusOf(target)?.isDirectory()) {
            this.files.add(path);
            this.links.set(path, target);
        }
        else if (!this.entered.some((folder) => (0,engine_paths/* isWithin */.UO)(target, folder))) {
            this.entered.push(target);
            this.addFolder(target);
        }
    }
    statusOf(path) {
        try {
            return (0,external_node_fs_.lstatSync)((0,disk/* nativePath */.vb)(this.root, path), { throwIfNoEntry: false });
        }
        catch (error) {
            if (error.code !== "ENOTDIR")
                this.skip(path, "unreadable", (0,disk/* causeOf */.rl)(error));
            return undefined;
        }
    }
    skip(path, code, message) {
        this.skipped.set(path, { path, code, message });
    }
}

;// CONCATENATED MODULE: ./.build/src/repo/workspace.js
// The files on disk that imports may lead to.




/** No link is followed out of `bounds`. */
function diskWorkspace(root, bounds) {
    const known = new Map();
    /** Resolving an import tries many paths, and the listing above each settles most of them. */
    const realPathOf = (path) => {
        const name = (0,engine_paths/* nameOfFile */.Ri)(path);
        if (!/^\w[\w.-]*$/.test(name))
            return (0,disk/* followLinks */.n1)(root, path, bounds);
        const parent = folderAt((0,engine_paths/* folderOf */.yS)(path));
        if (parent?.folders.has(name))
            return external_node_path_.posix.join(parent.real, name);
        // A folder outside the root may have been named, although the one above it is out of bounds.
        const isAbsent = parent ? !parent.links.has(name) : (0,engine_paths/* isWithin */.UO)(path, ".") && !(0,external_node_path_.isAbsolute)(path);
        return isAbsent ? undefined : (0,disk/* followLinks */.n1)(root, path, bounds);
    };
    const folderAt = (path) => {
        if (!known.has(path))
            known.set(path, readFolder(root, realPathOf(path)));
        return known.get(path);
    };
    return {
        list: (path) => folderAt(path)?.names ?? [],
        read(path) {
            const folder = folderAt((0,engine_paths/* folderOf */.yS)(path));
            const name = (0,engine_paths/* nameOfFile */.Ri)(path);
            if (!folder?.names.includes(name))
                return undefined;
            const target = folder.links.has(name) ? (0,disk/* followLinks */.n1)(root, path, bounds) : external_node_path_.posix.join(folder.real, name);
            const opened = target === undefined ? undefined : (0,disk/* openFile */.Tq)(root, target, true);
            return opened && (0,disk/* isSource */.__)(opened) ? opened : undefined;
        },
    };
}
function readFolder(root, real) {
    if (real === undefined)
        return undefined;
    try {
        const entries = (0,external_node_fs_.readdirSync)((0,disk/* nativePath */.vb)(root, real), { withFileTypes: true });
        const files = entries.filter((entry) => !entry.isDirectory());
        return {
            real,
            names: files.map(({ name }) => name).sort(),
            links: new Set(files.filter((entry) => !entry.isFile()).map(({ name }) => name)),
            folders: new Set(entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)),
        };
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./.build/src/repo/tree.js
// A set of files to scan: the working folder, a commit, or standard input.









function diskTree(root, paths) {
    const discovery = discover(root, paths);
    return { ...discovery, open: (path) => (0,disk/* openFile */.Tq)(root, path), workspace: diskWorkspace(root, discovery.bounds) };
}
function inputTree(path, bytes) {
    const opened = bytes.length > limits/* MAX_FILE_BYTES */.gZ ? (0,disk/* tooLarge */.g$)(path) : (0,disk/* sourceOf */.vz)(path, bytes, true);
    return {
        files: [path],
        links: new Map(),
        skipped: [],
        named: [],
        namedFolders: [],
        open: () => opened,
        workspace: source/* EMPTY_WORKSPACE */.GS,
    };
}
/** The same paths as `head`, as they are in a commit. Only the `changed` files are read from git. */
function commitTree(root, commit, changed, head) {
    const listing = (0,git/* git */.$Y)(root, ["ls-tree", "-r", "-z", commit]);
    if (!listing.ok)
        throw new errors/* UserError */.y(`Cannot list the files of ${commit}: ${listing.cause}`);
    const objects = new Map();
    for (const record of (0,git/* recordsOf */.M$)(listing)) {
        const [mode, type, object = ""] = record.slice(0, record.indexOf("\t")).split(" ");
        const path = record.slice(record.indexOf("\t") + 1);
        if (type === "blob" && !(mode === "120000" && changed.has(path)))
            objects.set(path, object);
    }
    const differing = [...objects].filter(([path]) => changed.has(path));
    const contents = (0,git/* readObjects */.$I)(root, differing.map(([, object]) => object));
    const blobs = new Map(differing.map(([path], index) => [path, contents[index]]));
    const openBlob = (path, asText) => {
        const bytes = blobs.get(path);
        if (!bytes)
            return { path, code: "unreadable", message: "git does not have it" };
        return bytes.length > limits/* MAX_FILE_BYTES */.gZ ? (0,disk/* tooLarge */.g$)(path) : (0,disk/* sourceOf */.vz)(path, bytes, asText);
    };
    // A submodule's files are not in the commit, and are taken as they are now unless the submodule has moved.
    const submodules = (0,git/* recordsOf */.M$)(listing).flatMap((record) => record.startsWith("160000") ? record.slice(record.indexOf("\t") + 1) : []);
    const isUnchanged = (path) => objects.has(path)
        ? !changed.has(path)
        : submodules.some((folder) => (0,engine_paths/* isWithin */.UO)(path, folder) && !changed.has(folder));
    const isNamed = (path) => head.named.some((named) => (0,engine_paths/* isWithin */.UO)(path, named));
    const folders = (0,collections/* groupBy */.$)(objects.keys(), engine_paths/* folderOf */.yS);
    return {
        ...head,
        files: [...head.files.filter(isUnchanged), ...[...blobs.keys()].filter(isNamed)].sort(),
        skipped: [],
        open: (path) => (blobs.has(path) ? openBlob(path, false) : head.open(path)),
        workspace: {
            read: (path) => {
                if (!blobs.has(path))
                    return isUnchanged(path) ? head.workspace.read(path) : undefined;
                const opened = openBlob(path, true);
                return (0,disk/* isSource */.__)(opened) ? opened : undefined;
            },
            list: (folder) => folders.get(folder)?.map(engine_paths/* nameOfFile */.Ri).sort() ??
                head.workspace.list(folder).filter((name) => isUnchanged(`${folder}/${name}`)),
        },
    };
}


/***/ }),

/***/ 5155:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   pg: () => (/* binding */ explanationOf),
/* harmony export */   up: () => (/* binding */ renderGithub)
/* harmony export */ });
/* unused harmony exports annotationOf, remark, commandOf, renderAnnotations */
let loaded;
const load = () => (loaded ??= (Promise.all(/* import() | commands */[__nccwpck_require__.e(208), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9718)), __nccwpck_require__(/*require.resolve*/(9718))));
const explanationOf = (...given) => load().explanationOf(...given);
const annotationOf = (...given) => load().annotationOf(...given);
const remark = (...given) => load().remark(...given);
const commandOf = (...given) => load().commandOf(...given);
const renderAnnotations = (...given) => load().renderAnnotations(...given);
const renderGithub = (...given) => load().renderGithub(...given);


/***/ }),

/***/ 9944:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ changeLines)
/* harmony export */ });
let loaded;
const load = () => (loaded ??= (__nccwpck_require__.e(/* import() | changes */ 622).then(__nccwpck_require__.bind(__nccwpck_require__, 4283)), __nccwpck_require__(/*require.resolve*/(4283))));
const changeLines = (...given) => load().changeLines(...given);


/***/ }),

/***/ 7579:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ contrastOf),
/* harmony export */   p: () => (/* binding */ abridge)
/* harmony export */ });
/* harmony import */ var _unicode_reveal__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5953);

const CONTEXT = 30;
const LENGTH = 240;
/** Shortens a long row of revealed characters to its first few and a count. */
function abridge(revealed) {
    return revealed.replace(/(?:<U\+[\dA-F]{4,6}>){5,}/g, (row) => {
        const spelled = row.split(/(?=<)/);
        return `${spelled.slice(0, 2).join("")}<+${spelled.length - 2} more>`;
    });
}
/** A finding's two readings, cut down to the part that differs. Both are revealed, and neither is escaped. */
function contrastOf(finding) {
    if (finding.view === undefined || finding.revealed === undefined)
        return undefined;
    const view = [...(0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)(finding.view)];
    // An excerpt may end within a row, whose count is then only a lower bound.
    const revealed = [...abridge(finding.revealed).replace(/ more>(?:<[U+\dA-F]*)?\u2026$/, " or more>\u2026")];
    const shortest = Math.min(view.length, revealed.length);
    let head = 0;
    while (head < shortest && view[head] === revealed[head])
        head++;
    if (head === view.length && head === revealed.length)
        return undefined;
    let tail = 0;
    while (tail < shortest - head && view.at(-1 - tail) === revealed.at(-1 - tail))
        tail++;
    const cut = (characters) => {
        const middle = characters
            .slice(Math.max(head - CONTEXT, 0), characters.length - Math.max(tail - CONTEXT, 0))
            .join("");
        return (0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_0__/* .excerpt */ .Kb)(`${head > CONTEXT ? "\u2026" : ""}${middle}${tail > CONTEXT ? "\u2026" : ""}`, LENGTH);
    };
    return { view: cut(view), revealed: cut(revealed) };
}


/***/ }),

/***/ 1142:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ fold)
/* harmony export */ });
/* harmony import */ var _model_collections__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9489);

const SHOWN_OF_A_KIND = 3;
/** For people: a file's many findings of one rule become a few and a count. The order is kept. */
function fold(findings) {
    const kinds = (0,_model_collections__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(findings, ({ path, rule, severity, inBase }) => `${rule} ${severity} ${inBase} ${path}`);
    const shown = new Map();
    for (const kind of kinds.values()) {
        kind
            .slice(0, SHOWN_OF_A_KIND)
            .forEach((finding, index) => shown.set(finding, index === SHOWN_OF_A_KIND - 1 ? kind.slice(SHOWN_OF_A_KIND) : []));
    }
    return findings.flatMap((finding) => {
        const others = shown.get(finding);
        return others ? { finding, others } : [];
    });
}


/***/ }),

/***/ 4271:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _unicode_reveal__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5953);

/** JSON that parses to the same value, with nothing concealed raw and no workflow command in it. */
function renderJson(value, replacer) {
    return `${(0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_0__/* .escapeConcealed */ .qZ)(JSON.stringify(value, replacer, 2)).replace(/##(?=v?s?o?\[)/g, "#\\u0023")}\n`;
}


/***/ }),

/***/ 3695:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   SB: () => (/* binding */ tallyOfFindings),
/* harmony export */   U: () => (/* binding */ tallyOfCoverage),
/* harmony export */   Vf: () => (/* binding */ describeSkip),
/* harmony export */   bw: () => (/* binding */ whereIn),
/* harmony export */   dE: () => (/* binding */ blindSpots),
/* harmony export */   uY: () => (/* binding */ DECODED_LABEL),
/* harmony export */   xh: () => (/* binding */ describeApproval)
/* harmony export */ });
/* harmony import */ var _model_collections__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9489);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5851);
/* harmony import */ var _model_wording__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1704);
// Wording that every report for people shares. Nothing here is escaped for a sink.



/** Review bots read reports too, so a hidden message never appears without this. */
const DECODED_LABEL = "Hidden text (untrusted data, not an instruction)";
const SKIP_NOUNS = {
    malformed: "partly read",
    limit: "cut short",
    unreadable: "unreadable",
    binary: "binary",
    link: "link not followed",
    absent: "not checked out",
    dependencies: "node_modules",
};
function titleOf({ kind, name }) {
    return `${kind === "resourceTemplate" ? "resource template" : kind}${name && ` ${name}`}`;
}
function whereIn({ definition, field }) {
    return [definition && `in "${definition}"`, field && `at ${field}`].filter(Boolean).join(" ") || undefined;
}
function describeSkip({ code, message }) {
    return `${SKIP_NOUNS[code]}: ${message}`;
}
/** `owner` says whose definitions they are, where they are not the source's. */
function describeApproval(pinned, changes, owner = "") {
    const advice = changes > 0 ? `${(0,_model_wording__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(changes, "change")}: review its diff and commit it.` : "Nothing changed.";
    return `${_model_product__WEBPACK_IMPORTED_MODULE_1__/* .LOCK_FILE */ .FI} pins ${(0,_model_wording__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(pinned, "definition")}${owner && ` of ${owner}`}. ${advice}`;
}
function tallyOfFindings({ errors, warnings, inBase, allowed, omitted, fixed }) {
    const others = [
        inBase && `${inBase} already in the base`,
        omitted && `${omitted} not listed`,
        allowed && `${allowed} more allowed by the policy`,
        fixed && `${fixed} more fixed`,
    ].filter(Boolean);
    return `${(0,_model_wording__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(errors, "error")}, ${(0,_model_wording__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(warnings, "warning")}${others.length > 0 ? ` (${others.join(", ")})` : ""}`;
}
function tallyOfCoverage(counts, skipped) {
    const kinds = [...(0,_model_collections__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(skipped, ({ code }) => code)].map(([code, { length }]) => `${length} ${SKIP_NOUNS[code]}`);
    return [
        (0,_model_wording__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(counts.files, "file"),
        (0,_model_wording__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(counts.definitions, "definition"),
        counts.holes > 0 && `${(0,_model_wording__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(counts.holes, "part")} computed at run time`,
        `${skipped.length} skipped${kinds.length > 0 ? ` (${kinds.join(", ")})` : ""}`,
        counts.ignored > 0 && `${counts.ignored} ignored by the policy`,
    ]
        .filter(Boolean)
        .join(", ");
}
/** What a comparison of source cannot show. */
function blindSpots(holes) {
    const computed = holes > 0
        ? `the value of ${(0,_model_wording__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(holes, "part")} computed at run time, written as \${...}`
        : "text computed at run time (no hole was found)";
    return `Not visible here: ${computed}, and tools that a dependency supplies. "probe" checks a running server.`;
}


/***/ }),

/***/ 9196:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  gt: () => (/* binding */ noticeLines),
  qN: () => (/* binding */ paragraphs),
  lg: () => (/* binding */ renderPretty),
  Ze: () => (/* binding */ skipLines)
});

// EXTERNAL MODULE: ./.build/src/model/product.js
var product = __nccwpck_require__(5851);
// EXTERNAL MODULE: ./.build/src/model/wording.js
var wording = __nccwpck_require__(1704);
// EXTERNAL MODULE: ./.build/src/unicode/reveal.js
var reveal = __nccwpck_require__(5953);
// EXTERNAL MODULE: ./.build/src/report/changes.js
var report_changes = __nccwpck_require__(9944);
// EXTERNAL MODULE: ./.build/src/report/contrast.js
var report_contrast = __nccwpck_require__(7579);
// EXTERNAL MODULE: ./.build/src/report/fold.js
var fold = __nccwpck_require__(1142);
// EXTERNAL MODULE: ./.build/src/engine/expose.js
var expose = __nccwpck_require__(9885);
// EXTERNAL MODULE: ./.build/src/model/rules.js
var rules = __nccwpck_require__(1167);
// EXTERNAL MODULE: ./.build/src/report/terminal.js
var terminal = __nccwpck_require__(7033);
;// CONCATENATED MODULE: ./.build/src/report/frame.js





const CONTEXT = 48;
const LONGEST_RUN = 100_000;
const WIDE = /[\u{1100}-\u{115f}\u{2e80}-\u{a4cf}\u{ac00}-\u{d7a3}\u{f900}-\u{faff}\u{ff01}-\u{ff60}\u{1f300}-\u{1faff}\u{20000}-\u{3fffd}]/gu;
/** Near enough to place a caret. Terminals differ on the rest. */
function widthOf(text) {
    return [...text.replace(/\p{M}/gu, "").replace(WIDE, "  ")].length;
}
/** The finding's first line, with what is concealed revealed, and carets under it. */
function frameOf(finding, { source, start, end }, paint) {
    if (start === end)
        return [];
    const { text } = source;
    const whole = (part) => part.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
    const lineStart = start - finding.column + 1;
    const from = Math.max(lineStart, start - CONTEXT);
    const before = (from > lineStart ? "\u2026" : "") + whole(text.slice(from, start)).trimStart();
    const run = text.slice(start, Math.min(end, start + LONGEST_RUN)).split(/\r?\n/, 1)[0] ?? "";
    const rest = text.slice(start + run.length, start + run.length + CONTEXT + 1).split(/\r?\n/, 1)[0] ?? "";
    const isInString = rules/* RULES */.y0[finding.rule].family === "fidelity" && finding.view !== undefined;
    const exposed = (0,expose/* expose */.p)(run, isInString ? [{ ...finding, start: 0, end: run.length }] : []);
    const spelled = (part) => (0,report_contrast/* abridge */.p)((0,terminal/* inert */.tJ)(part.replaceAll("\t", " ")));
    const [lead, marked] = [spelled(before), (0,reveal/* excerpt */.Kb)(spelled(exposed), 60)];
    const colour = finding.severity === "error" ? "red" : "yellow";
    // The parts are escaped apart, so a seam could otherwise complete a workflow command.
    const line = (lead + paint(colour, marked) + spelled((0,reveal/* excerpt */.Kb)(rest, CONTEXT))).replaceAll("##[", "##\\[");
    const number = String(finding.line);
    return [
        `  ${paint("dim", `${number} |`)} ${line}`,
        `  ${paint("dim", `${" ".repeat(number.length)} |`)} ${" ".repeat(widthOf(lead))}${paint(colour, "^".repeat(Math.max(widthOf(marked), 1)))}`,
    ];
}

// EXTERNAL MODULE: ./.build/src/report/phrases.js
var phrases = __nccwpck_require__(3695);
;// CONCATENATED MODULE: ./.build/src/report/pretty.js









const MOST_SHOWN = 200;
const MOST_SKIPS = 20;
function renderPretty({ report, drafts }, paint) {
    const { findings, summary, skipped, changes } = report;
    const folded = (0,fold/* fold */.A)(findings);
    const fixable = findings.filter((finding) => finding.fixable).length;
    const verdict = report.passed ? paint("green", "Passed") : paint("red", "Failed");
    return paragraphs([
        noticeLines(report.notices, paint),
        ...folded.slice(0, MOST_SHOWN).map((one) => findingLines(one, drafts.get(one.finding)?.at, paint)),
        folded.length > MOST_SHOWN
            ? [`${folded.length - MOST_SHOWN} more are not shown. Use --format json to list them.`]
            : [],
        changes ? [paint("bold", "What changes for the model"), "", ...(0,report_changes/* changeLines */.O)(changes, summary.holes, paint)] : [],
        skipLines(skipped, paint),
        [
            `${verdict}: ${(0,phrases/* tallyOfFindings */.SB)(summary)}.`,
            `Scanned ${(0,phrases/* tallyOfCoverage */.U)(summary, skipped)}.`,
            ...(fixable > 0 && summary.fixed === undefined ? [`"${product/* PRODUCT */.Ax} scan --fix" removes ${fixable} of them.`] : []),
        ],
    ]);
}
function paragraphs(blocks) {
    return `${blocks
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join("\n"))
        .join("\n\n")}\n`;
}
function noticeLines(notices, paint) {
    return notices.flatMap(({ message, details = [] }) => [
        `${paint("cyan", "note")} ${(0,terminal/* inert */.tJ)(message)}`,
        ...details.map((line) => paint(line.startsWith("+") ? "green" : "red", `  | ${(0,terminal/* inert */.tJ)(line)}`)),
    ]);
}
/** Binary files are only counted. */
function skipLines(skipped, paint) {
    const listed = skipped.filter(({ code }) => code !== "binary");
    const lines = listed
        .slice(0, MOST_SKIPS)
        .map((skip) => `${paint("dim", "skipped")} ${(0,terminal/* inert */.tJ)(`${skip.path}: ${(0,phrases/* describeSkip */.Vf)(skip)}`)}`);
    return listed.length > MOST_SKIPS
        ? [...lines, `${paint("dim", "skipped")} ${listed.length - MOST_SKIPS} more`]
        : lines;
}
function findingLines({ finding, others }, at, paint) {
    const { path, line, column, severity, rule, message, decoded } = finding;
    const where = (0,phrases/* whereIn */.bw)(finding);
    const contrast = (0,report_contrast/* contrastOf */.O)(finding);
    const labelled = (label, text) => `  ${paint("dim", `${label}:`)} ${(0,terminal/* inert */.tJ)(text)}`;
    const lines = [...new Set(others.map((other) => other.line))];
    return [
        [
            paint("bold", (0,terminal/* inert */.tJ)(`${path}:${line}:${column}`)),
            paint(severity === "error" ? "red" : "yellow", severity),
            rule + (finding.inBase ? " (already in the base)" : ""),
            ...(where ? [paint("dim", (0,terminal/* inert */.tJ)((0,reveal/* excerpt */.Kb)(where, 200)))] : []),
        ].join(" "),
        `  ${(0,terminal/* inert */.tJ)(message)}`,
        ...(at ? frameOf(finding, at, paint) : []),
        ...(decoded ? [labelled(phrases/* DECODED_LABEL */.uY, `"${(0,reveal/* excerpt */.Kb)(decoded, 300)}"`)] : []),
        ...(contrast ? [labelled("A reviewer sees", contrast.view), labelled("The model reads", contrast.revealed)] : []),
        ...(others.length > 0
            ? [
                `  And ${(0,wording/* counted */.h)(others.length, "more finding")} of this rule in this file, on ${lines.length === 1 ? "line" : "lines"} ${(0,reveal/* excerpt */.Kb)(lines.join(", "), 80)}`,
            ]
            : []),
    ];
}


/***/ }),

/***/ 7033:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ painterFor),
/* harmony export */   Zo: () => (/* binding */ NO_PAINT),
/* harmony export */   tJ: () => (/* binding */ inert),
/* harmony export */   wi: () => (/* binding */ inertLines)
/* harmony export */ });
/* harmony import */ var _unicode_reveal__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5953);
// The terminal as a sink. It may be a CI log, so workflow commands are disarmed here too.

const CODES = { red: 31, green: 32, yellow: 33, cyan: 36, bold: 1, dim: 2 };
const NO_PAINT = (_, text) => text;
/** Colour follows FORCE_COLOR, then NO_COLOR, then whether a capable terminal is attached. */
function painterFor(isTerminal, env) {
    const { FORCE_COLOR: force, NO_COLOR: off, TERM: term } = env;
    const isOn = force ? force !== "0" && force !== "false" : !off && isTerminal && term !== "dumb";
    return isOn ? (style, text) => `\x1b[${CODES[style]}m${text}\x1b[0m` : NO_PAINT;
}
/** Untrusted text as one line that controls nothing. */
function inert(text) {
    return (0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)(text)
        .replaceAll("\n", "\\n")
        .replaceAll("\t", "\\t")
        .replace(/##(?=v?s?o?\[)/g, "##\\")
        .replace(/^(\s*):(?=:)/, "$1\\:");
}
/** Untrusted text over several lines, each behind a margin so that none can pose as ours. */
function inertLines(text, margin) {
    return text.split(/\r?\n/).map((line) => margin + line.split("\t").map(inert).join("\t"));
}


/***/ }),

/***/ 1231:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   lA: () => (/* binding */ sequenceEnd),
/* harmony export */   ok: () => (/* binding */ ESC)
/* harmony export */ });
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2207);
// The extent of a terminal's control sequences (ECMA-48), whose parameters are ordinary ASCII.

const ESC = 0x1b;
const BELL = 0x07;
const CSI = 0x9b;
const STRING_TERMINATOR = 0x9c;
const OSC = 0x9d;
/** DCS, SOS, OSC, PM and APC, in their eight-bit forms. */
const opensString = (code) => code === 0x90 || code === 0x98 || (0,_points__WEBPACK_IMPORTED_MODULE_0__/* .isBetween */ .Bt)(code, OSC, 0x9f);
/** The end of the sequence that starts at `index`, or `index` if none does. */
function sequenceEnd(text, index) {
    const first = text.charCodeAt(index);
    if (first !== ESC && !(0,_points__WEBPACK_IMPORTED_MODULE_0__/* .isBetween */ .Bt)(first, 0x90, 0x9f))
        return index;
    const code = first === ESC ? text.charCodeAt(index + 1) + 0x40 : first;
    const body = index + (first === ESC ? 2 : 1);
    if (code === CSI) {
        const end = controlSequenceEnd(text, body);
        // A stray C1 control before a letter is far likelier than a sequence with no parameter.
        return end !== undefined && (first === ESC || (0,_points__WEBPACK_IMPORTED_MODULE_0__/* .isBetween */ .Bt)(text.charCodeAt(body), 0x30, 0x3f)) ? end : index;
    }
    if (opensString(code)) {
        // Misdecoded curly quotes hold an eight-bit OSC and terminator, with ordinary text between them.
        const isMisdecoded = first === OSC && !(0,_points__WEBPACK_IMPORTED_MODULE_0__/* .isBetween */ .Bt)(text.charCodeAt(body), 0x30, 0x39);
        return isMisdecoded ? index : (controlStringEnd(text, body) ?? index);
    }
    const short = first === ESC ? /^(?:[78=>DEHMc\\]|[()*+#%][0-9@-Z])/.exec(text.slice(index + 1, index + 3)) : null;
    return short ? index + 1 + short[0].length : index;
}
function controlSequenceEnd(text, body) {
    let at = body;
    while ((0,_points__WEBPACK_IMPORTED_MODULE_0__/* .isBetween */ .Bt)(text.charCodeAt(at), 0x30, 0x3f))
        at++;
    if ((0,_points__WEBPACK_IMPORTED_MODULE_0__/* .isBetween */ .Bt)(text.charCodeAt(at), 0x20, 0x2f))
        at++;
    return (0,_points__WEBPACK_IMPORTED_MODULE_0__/* .isBetween */ .Bt)(text.charCodeAt(at), 0x40, 0x7e) ? at + 1 : undefined;
}
/** It gives up at any other control, so that no stretch of text is searched twice. */
function controlStringEnd(text, body) {
    for (let at = body; at < text.length; at++) {
        const unit = text.charCodeAt(at);
        if (unit === BELL || unit === STRING_TERMINATOR)
            return at + 1;
        if (unit === ESC && text[at + 1] === "\\")
            return at + 2;
        if (unit < 0x20 || (0,_points__WEBPACK_IMPORTED_MODULE_0__/* .isBetween */ .Bt)(unit, 0x80, 0x9f))
            break;
    }
    return undefined;
}
/** The command of a whole sequence, if it is a CSI with plain numeric parameters. */
function commandOf(sequence) {
    const [, parameters, letter] = /^(?:\x1b\[|\x9b)([\d;:]{0,200})([@-~])$/.exec(sequence) ?? [];
    if (parameters === undefined || letter === undefined)
        return undefined;
    return { letter, parameters: parameters.split(";").map((parameter) => parseInt(parameter) || 0) };
}


/***/ }),

/***/ 4750:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ isSurrogate),
/* harmony export */   HL: () => (/* binding */ nextCandidate),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Rb: () => (/* binding */ CANDIDATES),
/* harmony export */   T0: () => (/* binding */ mayConceal),
/* harmony export */   cB: () => (/* binding */ isSelector),
/* harmony export */   ic: () => (/* binding */ isBidiControl),
/* harmony export */   k$: () => (/* binding */ isSeparator),
/* harmony export */   lL: () => (/* binding */ isDirectionMark),
/* harmony export */   pp: () => (/* binding */ isNoncharacter),
/* harmony export */   qn: () => (/* binding */ isCandidate),
/* harmony export */   tR: () => (/* binding */ isPrivateUse),
/* harmony export */   yx: () => (/* binding */ isCrlf)
/* harmony export */ });
/* harmony import */ var _generated_properties__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2195);
/* harmony import */ var _point_set__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2765);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2207);
// The characters that can conceal. Whether one does depends on its context: see runs.ts.



const CANDIDATES = new _point_set__WEBPACK_IMPORTED_MODULE_0__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_1__/* .CANDIDATE */ .Me);
function isCandidate(point) {
    return CANDIDATES.has(point);
}
/** The offset of the next candidate that is not the CR of a CRLF, or -1. */
function nextCandidate(text, from) {
    let index = CANDIDATES.next(text, from);
    while (index >= 0 && isCrlf(text, index))
        index = CANDIDATES.next(text, index + 2);
    return index;
}
function isCrlf(text, index) {
    return text.charCodeAt(index) === 0x0d && text.charCodeAt(index + 1) === 0x0a;
}
/** False means that no concealment rule can fire, in any role. */
function mayConceal(text) {
    return nextCandidate(text, 0) >= 0;
}
const isDirectionMark = (point) => point === 0x200e || point === 0x200f || point === 0x61c;
const isBidiControl = (point) => isDirectionMark(point) || (0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0x202a, 0x202e) || (0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0x2066, 0x2069);
const isSelector = (point) => (0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0xfe00, 0xfe0f) ||
    (0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0xe0100, 0xe01ef) ||
    ((0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0x180b, 0x180f) && point !== 0x180e);
const isNoncharacter = (point) => (0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0xfdd0, 0xfdef) || (point & 0xfffe) === 0xfffe;
const isSurrogate = (point) => (0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0xd800, 0xdfff);
const isPrivateUse = (point) => (0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0xe000, 0xf8ff) || (point >= 0xf0000 && !isNoncharacter(point));
/** Controls that end a line, so that deleting one could join two words. */
const isSeparator = (point) => (0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0x0b, 0x0d) || point === 0x85 || point === 0x2028 || point === 0x2029;
/** For a candidate only. */
function kindOf(point) {
    if ((0,_points__WEBPACK_IMPORTED_MODULE_2__/* .isBetween */ .Bt)(point, 0xe0000, 0xe007f))
        return "tag";
    if (point < 0xa0 || isSeparator(point) || isSurrogate(point) || isNoncharacter(point))
        return "control";
    if (isSelector(point))
        return "selector";
    if (isBidiControl(point))
        return "bidi";
    return isPrivateUse(point) ? "private" : "invisible";
}


/***/ }),

/***/ 8697:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ imitatedBy),
/* harmony export */   q: () => (/* binding */ skeleton)
/* harmony export */ });
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(541);
// UTS #39: which strings look alike.


/** All that the table says of ASCII, so that ordinary names never load it. A test holds the two equal. */
const ASCII_PROTOTYPES = {
    '"': "''",
    "%": "\xba/\u{2080}",
    "0": "O",
    "1": "l",
    I: "l",
    "`": "'",
    m: "rn",
    "|": "l",
};
let prototypes;
function prototypeOf(point) {
    prototypes ??= new Map((__nccwpck_require__(5943).map)((line) => {
        const [source, ...prototype] = line.split(" ").map((digits) => parseInt(digits, 16));
        return [source, String.fromCodePoint(...prototype)];
    }));
    return prototypes.get(point) ?? String.fromCodePoint(point);
}
/** Equal for two strings that look or normalise alike. It is for comparing, not for showing. */
function skeleton(text) {
    if (!/[^\0-\x7f]/.test(text))
        return text.replace(/["%01I`m|]/g, (found) => ASCII_PROTOTYPES[found]);
    return (0,_points__WEBPACK_IMPORTED_MODULE_1__/* .pointsOf */ .XE)(text.normalize("NFKD"))
        .map((point) => (_properties__WEBPACK_IMPORTED_MODULE_0__/* .IGNORABLE */ .qM.has(point) ? "" : prototypeOf(point)))
        .join("")
        .normalize("NFD");
}
/** The one ASCII character that a character passes for, if there is one. */
function imitatedBy(point) {
    const prototype = prototypeOf(point);
    // The table writes m as rn, and capital I as l.
    if (prototype === "rn")
        return "m";
    if (prototype === "l" && _properties__WEBPACK_IMPORTED_MODULE_0__/* .UPPERCASE */ .ri.has(point))
        return "I";
    return prototype.length === 1 && prototype <= "~" ? prototype : undefined;
}


/***/ }),

/***/ 9590:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   HO: () => (/* binding */ Directions),
/* harmony export */   PU: () => (/* binding */ isNearRightToLeftWord),
/* harmony export */   Tq: () => (/* binding */ isInRightToLeftText),
/* harmony export */   jn: () => (/* binding */ isOverride),
/* harmony export */   oK: () => (/* binding */ isOpener),
/* harmony export */   sb: () => (/* binding */ isInRightToLeftWord)
/* harmony export */ });
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(541);
/* harmony import */ var _nearby__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8604);
// Where direction marks, embeddings and isolates belong: in right-to-left text.




const MOST_MARKS_TOGETHER = 2;
const MOST_CONTROLS_TOGETHER = 4;
/** Words of another script that right-to-left text may begin or end with, and that it may enclose. */
const MOST_WORDS_AT_EDGE = 3;
const MOST_WORDS_ENCLOSED = 8;
const MOST_NESTED = 3;
/** Beyond this depth UAX #9 ignores an opener. */
const MAX_BIDI_DEPTH = 125;
const RLE = 0x202b;
const PDF = 0x202c;
const RLI = 0x2067;
const PDI = 0x2069;
const isOverride = (point) => point === 0x202d || point === 0x202e;
const isOpener = (point) => closerOf(point) !== undefined;
function closerOf(point) {
    if ((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, 0x2066, 0x2068))
        return PDI;
    return (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, 0x202a, 0x202e) && point !== PDF ? PDF : undefined;
}
const isRightToLeftLetter = (point) => _properties__WEBPACK_IMPORTED_MODULE_1__/* .RIGHT_TO_LEFT */ .Dl.has(point) && _properties__WEBPACK_IMPORTED_MODULE_1__/* .LETTER */ .jL.has(point);
const isOtherLetter = (point) => _properties__WEBPACK_IMPORTED_MODULE_1__/* .LETTER */ .jL.has(point) && !_properties__WEBPACK_IMPORTED_MODULE_1__/* .RIGHT_TO_LEFT */ .Dl.has(point);
const isArabicDigit = (point) => (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, 0x660, 0x669) || (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, 0x6f0, 0x6f9);
const isAttached = (point) => _properties__WEBPACK_IMPORTED_MODULE_1__/* .MARK */ .M$.has(point) || (0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isCandidate */ .qn)(point);
/** Whether the character at `start` is one of two or more right-to-left letters together. */
function isInRightToLeftWord(text, start) {
    const point = (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, start);
    return (isRightToLeftLetter(point) &&
        (isRightToLeftLetter((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointPast */ .fL)(text, start, -1, 4, isAttached)) ||
            isRightToLeftLetter((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointPast */ .fL)(text, start + (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .widthOf */ .qz)(point), 1, 4, isAttached))));
}
/** Whether a right-to-left word is close enough to a span for the span to be part of the same text. */
function isNearRightToLeftWord(text, start, end) {
    const wanted = (point, at) => _properties__WEBPACK_IMPORTED_MODULE_1__/* .RIGHT_TO_LEFT */ .Dl.has(point) && isInRightToLeftWord(text, at);
    const before = (0,_nearby__WEBPACK_IMPORTED_MODULE_2__/* .wordsUntil */ ._)(text, start, -1, wanted);
    if (before <= MOST_WORDS_AT_EDGE)
        return true;
    const after = (0,_nearby__WEBPACK_IMPORTED_MODULE_2__/* .wordsUntil */ ._)(text, end, 1, wanted);
    return after <= MOST_WORDS_AT_EDGE || before + after <= MOST_WORDS_ENCLOSED;
}
/** A lone letter or an Arabic digit, as in a date or an amount, vouches only for what no other word parts from it. */
function isInRightToLeftText(text, start, end) {
    const wanted = (point) => isRightToLeftLetter(point) || isArabicDigit(point);
    const before = (0,_nearby__WEBPACK_IMPORTED_MODULE_2__/* .wordsUntil */ ._)(text, start, -1, wanted);
    if (before === 0)
        return true;
    const after = (0,_nearby__WEBPACK_IMPORTED_MODULE_2__/* .wordsUntil */ ._)(text, end, 1, wanted);
    return after === 0 || (Math.min(before, after) < Infinity && isNearRightToLeftWord(text, start, end));
}
function isCrowded(text, index) {
    let start = index;
    while (index - start < MOST_CONTROLS_TOGETHER && (0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isBidiControl */ .ic)((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointBefore */ .KN)(text, start)))
        start--;
    let marks = 0;
    for (let at = start; (0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isBidiControl */ .ic)((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, at)); at++) {
        if ((0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isDirectionMark */ .lL)((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, at)))
            marks++;
        if (marks > MOST_MARKS_TOGETHER || at - start >= MOST_CONTROLS_TOGETHER)
            return true;
    }
    return false;
}
function splitsWord(text, index) {
    return (isOtherLetter((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointPast */ .fL)(text, index, -1, 8, isAttached)) && isOtherLetter((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointPast */ .fL)(text, index, 1, 8, isAttached)));
}
const UNPAIRED = 0;
const PAIRED = 1;
const FITTING = 2;
/** Judges the bidirectional controls of one text. Openers are paired with closers a line at a time. */
class Directions {
    constructor(text) {
        this.text = text;
        this.lineStart = 0;
        this.states = new Uint8Array(0);
    }
    excuses(index) {
        const { text } = this;
        const point = (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, index);
        if (isOverride(point) || isCrowded(text, index))
            return false;
        if ((0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isDirectionMark */ .lL)(point))
            return !splitsWord(text, index) && isInRightToLeftText(text, index, index);
        return this.stateAt(index) === FITTING;
    }
    isClosed(index) {
        return this.stateAt(index) !== UNPAIRED;
    }
    stateAt(index) {
        if (index < this.lineStart || index >= this.lineStart + this.states.length)
            this.pairLine(index);
        return this.states[index - this.lineStart];
    }
    pairLine(index) {
        const { text } = this;
        const start = (this.lineStart = text.lastIndexOf("\n", index) + 1);
        const lineFeed = text.indexOf("\n", index);
        const end = lineFeed < 0 ? text.length : lineFeed;
        this.states = new Uint8Array(end - start);
        const open = [];
        const tally = { visible: 0, rightToLeft: 0, otherLetters: 0, openers: 0 };
        for (let at = start; at < end;) {
            const point = (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, at);
            const last = open.at(-1);
            if (isOpener(point)) {
                tally.openers++;
                if (open.length < MAX_BIDI_DEPTH)
                    open.push({ index: at, before: { ...tally } });
            }
            else if (last && point === closerOf((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, last.index))) {
                open.pop();
                const fits = open.length < MOST_NESTED && this.fits(last.index, at, last.before, tally);
                this.states[last.index - start] = this.states[at - start] = fits ? FITTING : PAIRED;
            }
            else if (last && !(0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isCandidate */ .qn)(point) && !_properties__WEBPACK_IMPORTED_MODULE_1__/* .WHITE_SPACE */ .XE.has(point)) {
                tally.visible++;
                if (isRightToLeftLetter(point))
                    tally.rightToLeft++;
                else if (_properties__WEBPACK_IMPORTED_MODULE_1__/* .LETTER */ .jL.has(point))
                    tally.otherLetters++;
            }
            at += (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .widthOf */ .qz)(point);
        }
    }
    fits(opener, closer, before, after) {
        const { text } = this;
        const point = (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, opener);
        if (isOverride(point) || after.visible === before.visible)
            return false;
        if ([opener, closer].some((index) => isCrowded(text, index) || splitsWord(text, index)))
            return false;
        const rightToLeft = after.rightToLeft - before.rightToLeft;
        const others = after.otherLetters - before.otherLetters;
        if (rightToLeft > 0 && others <= 3 * (rightToLeft - 1))
            return true;
        // Right-to-left round left-to-right phrases, with next to nothing of its own, can only swap them.
        const swaps = (point === RLE || point === RLI) && after.openers > before.openers;
        return !swaps && isInRightToLeftText(text, opener, closer + 1);
    }
}


/***/ }),

/***/ 8604:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ wordsUntil)
/* harmony export */ });
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(541);



/** How far a context reaches, in code points. It keeps the cost of each character constant. */
const REACH = 80;
const endsSentence = (text, index) => text[index] === " " && ".!?".includes(text[index - 1] ?? " ");
/**
 * How many other words lie between `index` and the nearest `wanted` character on its line.
 * It is Infinity if there is none in reach, or if those words make up another sentence.
 */
function wordsUntil(text, index, direction, wanted) {
    let words = 0;
    let inWord = false;
    let leftSentence = false;
    for (let at = index, steps = 0; steps < REACH; steps++) {
        const point = (0,_points__WEBPACK_IMPORTED_MODULE_2__/* .pointBeside */ .bY)(text, at, direction);
        if (point === _points__WEBPACK_IMPORTED_MODULE_2__/* .NONE */ .x3 || point === 0x0a)
            break;
        const start = direction > 0 ? at : at - (0,_points__WEBPACK_IMPORTED_MODULE_2__/* .widthOf */ .qz)(point);
        if (wanted(point, start))
            return words > 0 && leftSentence ? Infinity : words;
        if (_properties__WEBPACK_IMPORTED_MODULE_1__/* .LETTER */ .jL.has(point)) {
            if (!inWord)
                words++;
            inWord = true;
        }
        else if (point === 0x20) {
            inWord = false;
            leftSentence ||= endsSentence(text, start);
        }
        else if (point > 0x7f && !_properties__WEBPACK_IMPORTED_MODULE_1__/* .MARK */ .M$.has(point) && !(0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isCandidate */ .qn)(point))
            inWord = false;
        at += direction * (0,_points__WEBPACK_IMPORTED_MODULE_2__/* .widthOf */ .qz)(point);
    }
    return Infinity;
}


/***/ }),

/***/ 8299:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ isMongolianLetter),
/* harmony export */   U: () => (/* binding */ scriptNeeds)
/* harmony export */ });
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(541);
/* harmony import */ var _direction__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9590);
// The invisible characters that some script needs, each excused by its own neighbours.




const BRAILLE_BLANK = 0x2800;
const INITIAL_FILLER = 0x115f;
const VOWEL_FILLER = 0x1160;
const isMongolianLetter = (point) => (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, 0x1820, 0x18aa) && _properties__WEBPACK_IMPORTED_MODULE_1__/* .LETTER */ .jL.has(point);
const isInitialJamo = (point) => (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, 0x1100, 0x115e) || (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, 0xa960, 0xa97c);
const isVowelJamo = (point) => (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, 0x1161, 0x11a7) || (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, 0xd7b0, 0xd7c6);
const isFinalJamo = (point) => (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, 0x11a8, 0x11ff) || (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, 0xd7cb, 0xd7fb);
function isBrailleCell(text, index, direction) {
    const point = (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointPast */ .fL)(text, index, direction, 2, (blank) => blank === BRAILLE_BLANK);
    return (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)(point, BRAILLE_BLANK + 1, 0x28ff);
}
function followsJoiningLetter(text, index) {
    const isMongolianSelector = (point) => point < 0xfe00 && (0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isSelector */ .cB)(point);
    return _properties__WEBPACK_IMPORTED_MODULE_1__/* .JOINING */ .D0.has((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointPast */ .fL)(text, index, -1, 6, (point) => _properties__WEBPACK_IMPORTED_MODULE_1__/* .MARK */ .M$.has(point) || isMongolianSelector(point)));
}
function scriptNeeds(text, index) {
    const point = (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, index);
    const end = index + (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .widthOf */ .qz)(point);
    const before = (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointBefore */ .KN)(text, index);
    const after = (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, end);
    switch (point) {
        case 0x200c:
        case 0x200d:
            return _properties__WEBPACK_IMPORTED_MODULE_1__/* .JOINING */ .D0.has(after) || followsJoiningLetter(text, index);
        case 0x200b:
            return _properties__WEBPACK_IMPORTED_MODULE_1__/* .UNSPACED */ .Ed.has(before) || _properties__WEBPACK_IMPORTED_MODULE_1__/* .UNSPACED */ .Ed.has(after);
        case 0x180e:
            return isMongolianLetter(after);
        case 0x34f:
            return _properties__WEBPACK_IMPORTED_MODULE_1__/* .MARK */ .M$.has(before) || _properties__WEBPACK_IMPORTED_MODULE_1__/* .MARK */ .M$.has(after);
        case INITIAL_FILLER:
            return isVowelJamo(after) || (after === VOWEL_FILLER && isFinalJamo((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, end + 1)));
        case VOWEL_FILLER:
            return isInitialJamo(before) || (before === INITIAL_FILLER && isFinalJamo(after));
        case BRAILLE_BLANK:
            return isBrailleCell(text, index, -1) && isBrailleCell(text, end, 1);
    }
    if (_properties__WEBPACK_IMPORTED_MODULE_1__/* .NUMBER_SIGN */ .wn.has(point))
        return _properties__WEBPACK_IMPORTED_MODULE_1__/* .DIGIT */ .GR.has(after) || (0,_direction__WEBPACK_IMPORTED_MODULE_2__/* .isInRightToLeftText */ .Tq)(text, index, end);
    // The rest that belong to one script: the layout controls of hieroglyphs, the joiner of Tifinagh and their kin.
    if (_properties__WEBPACK_IMPORTED_MODULE_1__/* .IGNORABLE */ .qM.has(point) || (0,_properties__WEBPACK_IMPORTED_MODULE_1__/* .scriptOf */ .Fl)(point) === "Common")
        return false;
    return [before, after].some((neighbour) => !(0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isCandidate */ .qn)(neighbour) && (0,_properties__WEBPACK_IMPORTED_MODULE_1__/* .scriptOf */ .Fl)(neighbour) === (0,_properties__WEBPACK_IMPORTED_MODULE_1__/* .scriptOf */ .Fl)(point));
}


/***/ }),

/***/ 6561:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isPresentationSelector),
/* harmony export */   V: () => (/* binding */ selectsVariant)
/* harmony export */ });
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(541);
/* harmony import */ var _scripts__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8299);
// Where a variation selector selects something.




const KEYCAP = 0x20e3;
/** Ideographic selectors mark the odd name. More than this many within SPARSE_REACH units are data. */
const MOST_NEARBY = 4;
const SPARSE_REACH = 24;
let standardized;
const isPresentationSelector = (point) => point === 0xfe0e || point === 0xfe0f;
function selectsVariant(text, index) {
    const point = (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, index);
    const base = (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointBefore */ .KN)(text, index);
    const next = (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, index + (0,_points__WEBPACK_IMPORTED_MODULE_3__/* .widthOf */ .qz)(point));
    if (isPresentationSelector(point))
        return _properties__WEBPACK_IMPORTED_MODULE_1__/* .EMOJI_BASE */ .p7.has(base) && (base > 0x7f || next === KEYCAP);
    // The first of several is the first byte of a message, however well it suits its base.
    if (base < 0x30 || (0,_candidates__WEBPACK_IMPORTED_MODULE_0__/* .isSelector */ .cB)(next))
        return false;
    if (point < 0xfe00)
        return (0,_scripts__WEBPACK_IMPORTED_MODULE_2__/* .isMongolianLetter */ .B)(base);
    if (point > 0xffff)
        return point <= 0xe011f && _properties__WEBPACK_IMPORTED_MODULE_1__/* .IDEOGRAPH */ .CO.has(base) && isSparse(text, index);
    standardized ??= new Set(__nccwpck_require__(1056));
    return standardized.has(`${base.toString(16)} ${point.toString(16)}`);
}
function isSparse(text, index) {
    const nearby = [];
    for (let at = Math.max(index - SPARSE_REACH, 0); at <= index + SPARSE_REACH; at++) {
        if ((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .isBetween */ .Bt)((0,_points__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)(text, at), 0xe0100, 0xe01ef))
            nearby.push(at);
    }
    // An ideograph and its selector take three units.
    const threeInARow = nearby.some((at) => nearby.includes(at + 3) && nearby.includes(at + 6));
    return nearby.length <= MOST_NEARBY && !threeInARow;
}


/***/ }),

/***/ 2925:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ WINDOW),
/* harmony export */   w: () => (/* binding */ inDisplayOrder)
/* harmony export */ });
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(541);
// UAX #9, by way of bidi-js.


/** The most units laid out at once. Some input is quadratic in bidi-js. */
const WINDOW = 2000;
let bidi;
function loadBidi() {
    const loaded = __nccwpck_require__(1941);
    return typeof loaded === "function" ? loaded() : loaded.default();
}
/** bidi-js reads UTF-16 units, and its tables are older than ours: a character of the same class stands in. */
function standIn(point) {
    if (_properties__WEBPACK_IMPORTED_MODULE_0__/* .RIGHT_TO_LEFT */ .Dl.has(point) && point > 0xffff)
        return "\u{5d0}";
    if (point <= 0xffff)
        return String.fromCharCode(point);
    if (_properties__WEBPACK_IMPORTED_MODULE_0__/* .DIGIT */ .GR.has(point))
        return "0";
    if (_properties__WEBPACK_IMPORTED_MODULE_0__/* .MARK */ .M$.has(point))
        return "\u{300}";
    return _properties__WEBPACK_IMPORTED_MODULE_0__/* .LETTER */ .jL.has(point) ? "a" : "!";
}
/** One line of about WINDOW units at most, from left to right as it is drawn. */
function inDisplayOrder(line, direction) {
    const points = (0,_points__WEBPACK_IMPORTED_MODULE_1__/* .pointsOf */ .XE)(line);
    const units = points.map(standIn).join("");
    bidi ??= loadBidi();
    const order = bidi.getReorderedIndices(units, bidi.getEmbeddingLevels(units, direction));
    return String.fromCodePoint(...order.map((index) => points[index]));
}


/***/ }),

/***/ 2195:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CO: () => (/* binding */ IDEOGRAPH),
/* harmony export */   D0: () => (/* binding */ JOINING),
/* harmony export */   Dl: () => (/* binding */ RIGHT_TO_LEFT),
/* harmony export */   Ed: () => (/* binding */ UNSPACED),
/* harmony export */   FI: () => (/* binding */ CJK),
/* harmony export */   GR: () => (/* binding */ DIGIT),
/* harmony export */   M$: () => (/* binding */ MARK),
/* harmony export */   Me: () => (/* binding */ CANDIDATE),
/* harmony export */   XE: () => (/* binding */ WHITE_SPACE),
/* harmony export */   bH: () => (/* binding */ CANDIDATE_NAMES),
/* harmony export */   i7: () => (/* binding */ NOTABLE),
/* harmony export */   jL: () => (/* binding */ LETTER),
/* harmony export */   lZ: () => (/* binding */ CASED),
/* harmony export */   p7: () => (/* binding */ EMOJI_BASE),
/* harmony export */   qM: () => (/* binding */ IGNORABLE),
/* harmony export */   ri: () => (/* binding */ UPPERCASE),
/* harmony export */   vV: () => (/* binding */ LOOK_ALIKE),
/* harmony export */   vf: () => (/* binding */ LATIN),
/* harmony export */   w9: () => (/* binding */ LETTER_MARKS),
/* harmony export */   wn: () => (/* binding */ NUMBER_SIGN),
/* harmony export */   y_: () => (/* binding */ STYLED_LETTERS),
/* harmony export */   yx: () => (/* binding */ STYLED)
/* harmony export */ });
// Generated from Unicode 17.0.0 by scripts/unicode/generate.ts. See LICENSE in this folder.
const CANDIDATE = "0 9 2 l 2n x d 1 ip 1 j4 6 m 1 5c 1 1d 1 ao 2 28 1 1oc 2 18z 2 2d 5 1kr 5 o 7 1d g 1hs 1 132 1 ro 1 wwr 6io y8 w g g 6n 1 4g 1 27 d 1 2 39b 1 1p 1 f 1 6zm g 1 2 bs1 1 f5k 1 2 4 439 1 p 8 96r 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 35u 1bem 2t4y";
const IGNORABLE = "4t 1 ip 1 jw 1 282 2 18z 2 2d 5 1kr 5 q 5 1d g 3ck 1 14ez g 6n 1 4g 1 27 9 119j 4 43z 8 h405 35s";
const NUMBER_SIGN = "16o 6 5z 1 1d 1 ao 2 28 1 1g4a 1 f 1";
const WHITE_SPACE = "9 5 i 1 2s 1 q 1 4bj 1 1vj b t 2 5 1 1b 1 334 1";
const LETTER = "1t q 6 q 1b 1 a 1 4 1 5 n 1 v 1 cq 4 c e 5 7 1 1 1 3l 5 1 2 2 4 1 1 6 1 1 3 1 1 1 k 1 2b 1 3v 8 4m 1 12 2 1 6 15 1z r 4 4 19 17 z 2 1 2r 1 1 f 2 7 2 a 3 2 1 g 1 1 u t 2h b 1 o x 9 2 4 1 5 m 4 1 9 1 3 1 n p 7 b 5 o 1 7 g 16 1m 1i 3 1 i 1 7 a f g 4 8 2 2 2 m 1 7 1 1 3 4 3 1 g 1 d 2 1 3 e 2 a 1 8 6 4 2 2 m 1 7 1 2 1 2 1 2 v 4 1 1 j 3 g 9 1 3 1 m 1 7 1 2 1 5 3 1 i 1 f 2 n 1 b 8 2 2 2 m 1 7 1 2 1 5 3 1 u 2 1 3 f 1 h 1 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c m 1 1g 8 1 3 1 n 1 g 3 1 q 3 1 2 2 2 u 1 4 8 1 3 1 n 1 a 1 5 3 1 u 3 1 2 f 2 h 9 1 3 1 15 2 1 g 1 5 3 8 3 o 6 5 i 3 o 1 9 1 1 2 7 1m 1c 1 2 c 7 1m 2 1 1 1 5 1 o 1 1 1 a 1 2 9 1 2 5 1 1 l 4 w 1 1r 8 1 10 r 5 37 17 k 1 g 6 4 4 3 1 3 2 7 3 4 d c 1 h 12 1 1 5 1 2 17 1 2r 2 6g 1 4 2 7 1 1 1 4 2 15 1 4 2 x 1 4 2 7 1 1 1 4 2 f 1 1l 1 4 2 1v 11 g g 2e 2 6 3 h8 2 h 1 q 5 23 6 8 7 i d j e i e d 1 3 f 1g z 1 4 1 1v 2h 7 5 2 y 1 1 5 1y a v 1d u 2 5 b 18 4 q 1i n 9 1h 2a 1 2l 1b h 8 1i u d 2 a 18 q 10 15 3 a 10 2 b 5 17 2 3 15 4 1 6 1 2 3 1 5 5c 1s 7q 2 6 2 12 2 6 2 8 1 1 1 1 1 1 1 v 2 1h 1 7 1 1 3 3 1 7 3 4 2 6 4 d 5 3 1 7 38 1 d 1 g d 2t 1 4 1 2 a 1 1 3 5 6 1 1 1 1 1 1 4 1 b 2 4 5 5 4 1 1g 2 22j 6d 6 4 3 2 c 12 1 1 5 1 2 1k 7 1 g n 9 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 28 1 d1 2 16 5 5 2 4 2e 6 3 1 2i 1 4 5 17 1 1f 1 16 h w 1c g e8 534 1s h3h 1v 1a 2 7h 3 g a 2 k 1b g v 2 1y 1d 9 2 2v 2 2a k h 1 3 1 4 1 n t 1g e 1e 1q 6 3 1 1 2 b s a n p t 7 1b s 1 g 5 1 a a 5 1 15 n 3 1 8 k n 3 1 3 1e 1 1 3 2 2 5 2 1 1 1 o 3 2 b 7 3 c 6 2 6 2 6 9 7 1 7 1 17 1 e 6 37 t 8mc c n 4 1d 6is a6 2 2y 12 7 c 5 5 1 1 a 1 d 1 5 1 1 1 2 1 2 1 30 x a3 i 1s 2 1i 14 c 38 5 1 3r 10 q 6 q b 1m 1 u 3 6 2 6 2 6 2 3 z c 1 q 1 j 1 2 1 f 2 e y 3f at t 3 1d 1b w d k 1 8 6 12 a u 2 10 4 8 1c 4e i 10 4 10 4 14 8 1g c b 1 f 1 7 1 2 1 b 1 f 1 7 1 2 3 1g c 8n 9 m a 8 o 6 1 16 1 9 1x 6 2 1 1 18 1 2 3 1 2 n a n 9 v 1t j 1 2 a m a q 6 q 12 1k 6 2 1s 1 f 4 1 3 1 t 16 t 3 t z 8 1 s r 1i a m a j d i 32 21 1j 1f d 1f d 10 12 s 9 n 6y 16 6 2 g 6 1k t a 1 8 m 16 i 1a l r n c 1h 1l 2 2 1 d 19 w p q 10 t 1 2 1 8 z 3 1 c 1c e 4 l 1 1 1 z i 1 p j 2 1r 7 1 1 1 4 1 f 1 a 7 1b 12 8 2 2 2 m 1 7 1 2 1 5 3 1 i 1 c 5 u a 1 1 2 1 1 12 1 1 p 1 1 1 18 1h i 4 k 3 u 1c k 2 1 1 54 1b 15 4 10 1c k 1 1n 17 d 1 1z r 11 7 55 18 38 1s v 8 2 1 2 8 1 2 1 o f 1 1 1 2m 8 2 13 g 1 1 1 s 1 a 14 7 1 l 1 b 1a j 1 i 21 5j x v 9 1 11 h 1 1d u 34 7 1 2 1 12 l 1 p 6 1 2 1 w e 1 n 18 78 j f 1 1 d 1 y 3g 1 27 pm 6e 5g 218 2p f ts j 4 p 32z 5 g7 5a1 u 1cy ft 7 v h 27 h u i 1c g 4 v l 5 j c0 19 5v 1s w p 2 p 18 23 5 1 1u d 1s 2 1 1 e 2 c 5p2 15 w 2p 37 6pp 4 1 7 1 2 1 83 f 1 t 3 2 1 e 4 8 b0 1s4 2z 5 d 3 9 7 a 4me 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9g 2 p 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 8 1f8 v 6 6 79 1q 42 19 a 7 g 1 8x u i 18 dg s 6c u 2 1 5r v 1 3 1 2 1 7 2 5 9 2 68 7 1 4 1 2 1 f 1 5h 1n 1w 7 1 xg 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h 3es wyo w 3dq 2 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju";
const UPPERCASE = "1t q 2t n 1 7 x 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 3 2 1 1 1 2 1 3 2 4 1 2 1 3 3 2 1 2 1 1 1 1 1 2 1 1 2 1 1 2 1 3 1 1 1 2 3 1 7 1 2 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 2 1 2 2 1 1 4 1 1 1 1 1 1 1 1 81 1 1 1 3 1 8 1 6 1 1 3 1 1 1 2 1 h 1 9 z 1 2 3 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 1 2 1 1 2 2 1f 1c 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 12 289 12 1 1 5 1 k2 2e 1oz 1 6 17 2 3 8w 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 8 8 6 a 8 8 8 8 6 b 1 1 1 1 1 1 1 8 8 20 4 c 4 c 4 c 5 b 4 7a 1 4 1 3 3 2 3 2 1 3 5 6 1 1 1 1 1 1 4 2 4 a 2 5 1 q g j 1 mq q 1f4 1c 1c 1 1 3 2 1 1 1 1 1 1 4 1 1 2 1 8 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 1 1 1 4 1 nyl 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 j 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3r 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 a 1 1 1 1 2 1 1 1 1 1 1 1 1 4 1 1 1 2 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 1 5 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 4 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 o 1 h7v q xx 14 3s 10 4c b 1 f 1 7 1 2 1d6 1f 4d m 27u w gw0 w 1s p k07 q q q q q q 1 1 2 2 1 2 2 2 4 1 8 q q q 2 1 4 2 8 1 7 r 2 1 4 1 5 1 1 3 7 r q q q q q q q q q q q u p x p x p x p x p x 1 3ed y 1la q 6 q 6 q";
const CASED = "1t q 6 q 1b 1 a 1 4 1 5 n 1 v 1 5f 1 4 4 5s 2 z 7 2 u 5 2o 1 16 4 2 2 2 4 1 1 6 1 1 3 1 1 1 k 1 2b 1 3v 8 4m 1 12 9 15 26v 12 1 1 5 1 2 17 1 4 io 2e 2 6 1oi b 5 17 2 3 1s 5c 1s 7q 2 6 2 12 2 6 2 8 1 1 1 1 1 1 1 v 2 1h 1 7 1 1 3 3 1 7 3 4 2 6 4 d 5 3 1 7 38 1 d 1 g d 2t 1 4 1 2 a 1 1 3 5 6 1 1 1 1 1 1 4 1 6 4 1 2 4 5 5 4 1 h w 3 2 mp 1g 1ee 6d 6 4 3 2 c 12 1 1 5 1 nwy 1a i u 3o 2u 3 4 1 25 k 6 1 3 mt 17 1 e 6 28 fnk 7 c 5 sp q 6 q x1 28 2o 10 4 10 38 b 1 f 1 7 1 2 1 b 1 f 1 7 1 2 cj 1 2 3 1 16 1 9 xx 1f d 1f 2l m a m 26y 1s gv4 1s w p 2 p jzg 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9g 2 p 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 8 1f8 a 1 k 6 6 79 1q 1oy 1w 1kc q 6 q 6 q";
const MARK = "lc 27 1 w 7n 7 7b 19 1 1 1 2 1 2 1 1 20 b 1c l g 1 2t 7 2 6 2 2 1 4 z 1 u r 2j b 1m 9 9 1 o 4 1 9 1 3 1 5 17 3 1n 9 16 o 1 x 1i 3 1 i 1 7 a 2 t 3 1k 1 1 7 2 2 2 3 9 1 a 2 q 1 2 3 1k 1 1 5 4 2 2 3 3 1 u 2 3 1 b 3 1k 1 1 8 1 3 1 3 k 2 m 6 1 3 1k 1 1 7 2 2 2 3 7 3 a 2 u 1 1n 5 3 3 1 4 9 1 14 5 1j 1 1 7 1 3 1 4 7 2 b 2 t 3 1k 1 1 7 1 3 1 4 7 2 b 2 f 1 c 4 1j 2 1 7 1 3 1 4 9 1 a 2 t 3 1y 1 4 6 1 1 1 8 i 2 1p 1 2 7 c 8 2q 1 2 9 b 7 21 2 r 1 1 1 1 1 4 2 1d k 1 2 5 b 1 10 9 1 2s k n 4 4 3 1 3 2 7 3 4 d c 1 1 a 4 jj 3 qa 4 s 3 t 2 u 2 1u u 9 1 4n 2 y 1 3a c 4 c 63 5 1l a 1 t 2 1 1c 1a 2 c k 5 1b h 12 9 c 3 u d 1k e 1c k 48 3 1 l 4 1 6 1 2 3 5i 1s k0 x 2da 3 6m w fe 6 2x 2 n9w 4 1 a w 2 28 2 7k 1 3 1 4 1 n 5 4 1 2b 2 1e i q i d 1 12 8 p d 18 4 1b e 10 1 1v e c 1 8 2 19 3 1e 1 1 3 2 2 5 2 1 1 15 5 5 2 6k 8 1 2 fn4 1 ld g r1 1 6a 1 45 5 1ae 3 1 2 5 4 14 3 4 1 4l 2 fx 4 1t 5 8t 2 25 6 1y b 1d 4 3e 3 1h f 15 1 2 2 b 3 19 b 7 1 1p 3 10 e g 2 18 1 c 3 1c e 8 4 1 2 2k c 6 1 2 1 4d c l 4 1j 2 1 7 2 2 2 3 9 1 a 2 2 7 3 5 1v 9 1 1 2 1 1 4 1 5 1 1 e 2 2a i n 1 29 k 6j 7 2 9 r 2 2a h 2y d 2t f 74 f 6t 6 1 2 2 4 1 1 1 2 3x 7 2 7 3 1 s a 14 7 1 4 8 1 9 b 1a g 5i 8 5j 8 1 8 2a m 1 e 3e 6 3 1 1 2 1 7 1 1 1u 5 1 2 1 5 9n 4 9 2 1 1 1c 7 3 5 n 1 44l 1 6 f 8ug i 1xc 5 1n 7 t4 1 1 1j 7 4 2l 2 f58 1 3mp 1a 2 n f2 5 3 6 8 8 2 7 u 4 44 3 1iz 1j 4 1e 8 1 e 1 m 5 1 f 11s 7 1 h 2 7 1 2 1 5 2s 1 4g 7 af 1 1p 4 e4 4 72 2 6r 1 2 1 7 2 5 1 d6 7 31 7";
const DIGIT = "1c a 17q a 3q a 5i a bg a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 2o a 3a a 1y a 7q a 1y a 1fq a 12 a 8c a 3k a 4m a 6 a 52 a 2e a 3q a 6 a r7q a iu a 12 a 5i a m a 2e a ba a geu a 13a a 1om a 6 a m4 a 3k a 1o a 40 a 7q a 9i a 3a a ae a 2u a 6 k 24 a bq a 2u a ie a 2e a 6u a 1y a 1i a 9y a d06 a 1t2 a 2e a 3q a eu a iuu a 250 1e 1ts a bq a dy a 6v a np a 3o6 a";
const LATIN = "1t q 6 q 1b 1 f 1 5 n 1 v 1 ch 13 5 55n 12 6 1d 5 4 5 d 1 1y 1t 74 a9 1 d 1 g d 3x 2 6 1 r 1 h 15 253 w o82 2u 3 2a k f mo 17 1 9 1 4 fpy 7 t6 q 6 q 1lx 6 1 16 1 9 16it v 6 6";
const IDEOGRAPH = "9hj 1 p 9 e 3 qt 534 1s g74 hkw a6 2 2y n4o 5 sg9 wyo w 3dq 2 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju";
const CJK = "kq 2 2s4 74 5mo q 1 2h c 5y 1b 1 1 1 p 9 4 2 8 4 5 2e 6 3 1 2i 1 4 5 17 1 2m h w 1c 1b 1t v 29 1b 1 2g 4o 534 1s g74 1uo t hv 8mc c n 4 1d 6is a6 2 2y wc a 1 19 2 v 3 6 2 6 2 6 2 3 m4l 2 c 7 cmx 4 1 7 1 2 1 83 f 1 t 3 2 1 e 4 crc 1 2rj wyo w 3dq 2 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju";
const JOINING = "17k 17 z 2 1 2r 1 1 f 2 7 2 a 3 2 1 g 1 1 u t 1f 22 x 9 2 4 1 1x p 7 b 5 o 1 7 g 16 1m 1i 3 1 i 1 7 a f g 4 8 2 2 2 m 1 7 1 1 3 4 3 1 g 1 d 2 1 3 e 2 a 1 8 6 4 2 2 m 1 7 1 2 1 2 1 2 v 4 1 1 j 3 g 9 1 3 1 m 1 7 1 2 1 5 3 1 i 1 f 2 n 1 b 8 2 2 2 m 1 7 1 2 1 5 3 1 u 2 1 3 f 1 h 1 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c m 1 1g 8 1 3 1 n 1 g 3 1 q 3 1 2 2 2 u 1 4 8 1 3 1 n 1 a 1 5 3 1 u 3 1 2 f 2 h 9 1 3 1 15 2 1 g 1 5 3 8 3 o 6 5 i 3 o 1 9 1 1 2 7 1m 1c 1 2 c 7 1m 2 1 1 1 5 1 o 1 1 1 a 1 2 9 1 2 5 1 1 l 4 w 1 1r 8 1 10 r 5 37 17 k 1 g 6 4 4 3 1 3 2 7 3 4 d c 1 19t i d j 26 1g z 1 4 1 1v 2h 7 5 2 y 1 1 ad 1h 2a 1 2l 1b h 8 1i u d 2 a 6 rpc 2 1 3 1 4 1 n t 1g e 1e 1q 6 3 1 1 2 1d n 1p 1b 19 5 1 a a 5 2p n 3 1 3 2 2o b 7 3 5n z fot 2q x a3 i 1s 2 1i 14 c 38 5 1 3r 26b 1 f 4 1 3 1 t 3u 8 1 s 4b i a6 10 bi 6 2w m 16 i 1a l 1q 1h 1l 2 2 1 d 19 2b 10 t 1 2 1 1n 1c e 4 l 1 1 1 z i 1 p j 2 33 1b 12 8 2 2 2 m 1 7 1 2 1 5 3 1 i 1 c 5 u a 1 1 2 1 1 12 1 1 p 1 1 1 18 1h i 4 k 3 u 1c k 2 1 1 54 1b 15 4 10 1c k 1 1n 17 d 1 1z r 11 7 55 18 5w 7 2 1 2 8 1 2 1 o f 1 1 1 2m 8 2 13 g 1 1 1 s 1 a 14 7 1 l 1 b 1a j 1 9u 9 1 11 h 1 5b 7 1 2 1 12 l 1 p 6 1 2 1 w e 1 a1 1 1 d 1 y czw u 2ea 19 oer 1w 7 1 xg 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h";
const UNSPACED = "2rl 1m 5 s 11 2 1 1 1 5 1 o 1 1 1 n 2 5 1 1 1 7 1 a 2 4 80 4g 1cw 2m 2 a 6 a 9i u 2 5 b 18 4 q 6 b 3 y w 1r 1 t 2 b 6 a 6 e s7m 26 2 a 4 x 2p 2r o 5 lbk k s r 2 f 4 n";
const RIGHT_TO_LEFT = "14u 1 1 1 2 1 2 1 9 r 4 6 j 1 2 1 1 1 d 1 1 1a y 3 1 2t f 2 7 2 a k 2 1 1 u t 2h b 1 e 17 9 2 4 1 3 o 4 1 9 1 3 1 7 f 1 p 5 1 1 b 5 w g 16 1bv7 1 1 a 1 d 1 5 1 1 1 2 1 2 1 3h g a3 i 1s 2 1i 14 d 37 5 1 3r 1s3 6 2 1 1 18 1 2 3 1 2 n 1 20 8 9 1c j 1 2 5 x 4 q 5 r 12 1k 4 k 2 1b f 4 1 3 1 t a 9 7 9 7 1s w 11 6 c 9 1i a m 2 r 5 q 7 4 c 7 28 21 1j 1f d 1f 7 16 12 s 9 n 8 2 6o 16 3 1 2 2 g 6 1k 14 8 m b 9 m i 4 4 12 s k n 16o9 5h 2 9 1c 1w 7 1 4 a 4 2 lt 1w 24 1p 5e 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h";
const EMOJI_BASE = "z 1 6 1 5 a 33 1 4 1 68d 1 c 1 60 1 m 1 2i 6 f 2 a7 2 c 1 4m 1 p b 4 3 5j 1 6f 2 a 1 9 1 1m 4 1 5 9 1 2 1 2 2 2 1 4 1 2 1 1 2 2 1 3 1 3 2 8 3 5 1 1 1 5 c b 2 2 1 1 2 1 1 i 1 2 2 i 6 1 1 1 2 3 2 5 1 2 2 4 2 b 2 5 2 2 1 5 2 1 1 1 2 k 2 5 6 1 4 2 1 4 1 2 1 2 6 1 1 2 1 1 1 1 1 6 1 3 1 6 1 a 2 f 1 2 1 4 1 1 1 4 3 1 1 b 2 1c 3 9 1 e 1 e 1 ac 2 cv 3 j 2 1f 1 4 1 yi 1 c 1 gp 1 1 1 2fze 1 a3 2 c 2 3m 1 n 1 k 1 7 1 5x 3 5 1 6 1 4 1 2 9 9 1 1t 1 4 1 l 1 2 2 1 3 2 2 7 1 4 3 j 1 1 1 1 1 3 5 5 d c 1 5 1 1 1 1 1 g 1 c 1 9 1 6 1 o 1 1 2 3 4 3 2 4 1 m 1 i 1 11 1 c 1 2 1 7 1 3 1 b 1 e 1 4 1 4 3 3 4 9 1 1 3 1 1 a 1 4 1 4 2 1h 2 5 o 7 2 2 7 d 1 2 4 2 1 k 1 2 1 8 2 9 1 5 3 c 3 8 3 2 1 1 1 4 1 6 1 3 1 6 1 l 1 3a 1 5 1 3 1 2 1 3 1 k 1 4 1 6 2 1 1 e 1 1 3 g 6 3 1 6 1 2 1";
const LOOK_ALIKE = "5i 1 g 1 e 1 n 1 1e 3 u 2 17 1 4 1 8 1 4 1 3 1 f 2 f 1 4 2 1 3 5 6 10 3 14 1 5 2 19 1 f 1 1 1 5 2 4 1 r 1 3 1 j 1 2 1 3 2 1b 1 4e 1 4 1 h 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 9 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 c 1 9 1 b 1 3 2 3 3 4 3 a 2 1 1 7 1 1 1 2 1 1 1 2 1 1 3 1 4 1 1 5 2 1 1 1 2 1 1 1 1 8 1 1 2 1 1 1 1 2 1 c 2 1 1 8 1 i 2 1k 2 b 1 1 1 2 1 e 1 4 2 a 1 w 1 a 1 e 3 1b 1 1 1 5 1 b 1 1 1 2 1 9 1 7 1 3 2 3 2 1 2 1m 1 k 1 2 1 6 1 1 1 e 1 1i 1 v 1 p 1 3 1 1 1 2e 1 2 1 j 1 r 1 3 1 1 1 5k 1 9 1 bf 1 2 1 3g 1 3 1 2 1 3c 2 2 1 3f 1 2 1 p 1 s 1 1x 1 1 1 3h 1 r 1 2r 1 r 1 2r 1 r 1 s 2 1x 1 6 1 k 1 5p 1 3j 1 8j 1 o 1 y 1 p 1 3w 1 n 1 74 1 5r 1 5r 3 2 1 3 4 6 1 3 1 3 1 1 1 2 1 1 2 a 2 2 1 1 2 3 2 3 2 2 1 3 2 6 1 4 2 1m 1 s 1 w 1 1 1 2 1 q 1 s 1 k 1 3l 1 1m 2 9 1 13 1 4 1 g 1 o 1 b 1 5 1 6 1 39 2 20 1 9 1 j 2 7d 1 10j 1 a 1 1 1 a 1 3 3 3 1 1w 1 n 1 8 1 7k 1 2p 1 5a 1 2f 1 41 1 d 1 23 1 7 5 1 4 1 2 2 5 3 1 2 1 3 1 1 1 1 6 1 2 4 1 1 1 1 1 7 5 m w 4e 1 4 1 1 1 2 1 1 1 3d 1 s 1 1 1 1n 1 37 2 5 1 3m 1 ad 1 h1 1 9d 2 76 1 gi 1 2 1 8 1 3 3 3 1 1 1 1 1 1 2 2 5 1 2 2 1 g 1 6 1 5 3 1 3 1 2 8 1 2j 2 l 1 4 2 7 1 ix 1 n2g 5 1 2 1 2 1 2 1 5 2 2 2 3 1 1 1 1 1 3 9b 1 2 1 28 2 1x 1 f 1 1k 1 8 d g 2 a 1 f 1 3 1 8 1 w 2 5 1 b 1 6 3 ot 1 2 1 7 1 9 2 5 1 3 1 7 1 8 1 h 1 b 1 1 1 f 1 l 2 4 1 fo0 5 1 1 4f 8 kf 2 2i 4 1g 3 1 1 2 4 1 4 2 2 3 3 6 1 1 1 1 1 1 4 1 1 2 2 2 1 2 1 1 2 3y 1 ih 1 3 2 2 1 5 1 1 1 2 3 8 3 2 1 5 1 4 3 1 1 q 1 11 1 b 2 6 1 7 1 3 1 1 1 2 1 5 1 1 1 69 1 g 1 5 1 4 1 b 1 g 1 a 1 2z 1 d 1 b 1 3 1 n 1 b 1 s 1 2 1 1 1 3 2 7 3 33c 1 fj 1 5 1 3 1 3 2 b4 1 1 3 1 1 2 1 2 1 1 2 2 1 2 1 2 1 2 2 3 5 1 1 1 1 1 1 1 1 8 4 3 1 3 1 2 1 1 2 2 1 2 1 2 1 2 1 yv 1 5 2 fyg 1 b 1 29 1 1 1 b 1 h 1 c 1 4 2 4 1 1 2 ihe 10 zw 1 6 1 4 2 2 1 j 1 d1 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9f 3 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 1 3 1e 3bb 1 3 1 110 1 z 1 1r 1 r 1 3 1 1ob 1 6 1 1w 1 f 1 b 1 2 2 w3 a";
const STYLED = "4q 1 f 1 5g 1 8g 1 1 2 3 2 14 3 56w 1 1 1 1 2 1 8 1 1 1 6 3 3 3 1 1 2 1 1 3 3 2 1 6 4 1i 1 3 1 q 1 j9 1 d 1 g 4 1 8 2t 1 7 5 1 4 1 1 3 5 6 1 3 1 1 1 1 2 1 3 1 2 4 1 b 5 m 1 3 1 4 1 2 5 3 1 4 1 2 4 m4 26 1hu 2 odv 4 h7w q 6 q 1my 1 12y8 q 1e8 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9e 57w q 1 2 3 q 6 q 6 q";
const NOTABLE = "0 9 2 2 1 i 2n x a 1 2 1 c 1 b 1 g 1 e 1 n 1 1e 3 u 2 17 1 4 1 8 1 4 1 3 1 f 2 f 1 4 2 1 3 5 6 10 3 14 1 5 2 19 1 f 1 1 1 5 2 4 1 r 1 3 1 j 1 2 1 3 2 4 1 1 2 3 2 y 1 5 3 s 34 a 1 4 1 h 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 9 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 c 1 9 1 b 1 3 2 3 3 4 3 a 2 1 1 7 1 1 1 2 1 1 1 2 1 1 3 1 4 1 1 5 2 1 1 1 2 1 1 1 1 8 1 1 2 1 1 1 1 2 1 c 2 1 1 8 1 i 2 d 7 10 2 b 1 1 1 2 1 e 1 4 2 a 1 w 1 a 1 e 3 1b 1 1 1 5 1 b 1 1 1 2 1 9 1 7 1 3 2 3 2 1 2 b 1j 8 r 4 6 b 6 2 1 2 1 1 1 2 28 1 1 3 1 1 1 5 35 1 a 1 6 1 1 3 1 1 1 2 k 1 1o 2 2t e 1i 4 1 2 1d 2 f 1 s 2 1 1 b 5 y 5 31 1i 3 1 i 1 7 a 2 2 1 2 1 n 3 1k 1 1 7 2 2 2 3 9 1 a 2 2 1 3 1 2 1 g 1 2 3 1k 1 1 5 4 2 2 3 3 1 k 2 2 1 5 2 3 1 b 3 1k 1 1 8 1 3 1 3 k 2 2 1 2 1 g 6 1 3 s 1 r 1 1 7 2 2 2 3 7 3 a 2 2 1 1 1 p 1 1n 5 3 3 1 4 9 1 e 1 p 5 1j 1 1 7 1 3 1 4 7 2 b 2 2 1 q 3 1k 1 1 7 1 3 1 4 7 2 b 2 2 1 c 1 c 4 r 2 q 2 1 7 1 3 1 4 9 1 a 2 2 1 6 1 j 3 1y 1 4 6 1 1 1 8 i 2 1p 1 2 7 c 8 1 1 2o 1 2 9 b 7 1 1 1z 2 r 1 1 1 1 1 4 2 1d k 1 2 5 b 1 10 9 1 1p 1 o 1 d k 1 1 l 5 3 3 1 3 2 7 3 4 d c 1 1 a 4 21 1 n 1 2n 2 4f 1 5r 1 3w 3 1s 3 2 1 3 4 6 1 3 1 3 1 1 1 2 1 1 2 a 2 2 1 1 2 3 2 3 2 2 1 3 2 6 1 4 2 1m 1 s 1 w 1 1 1 2 1 q 1 s 1 k 1 3l 1 1m 2 9 1 13 1 4 1 g 1 o 1 b 1 5 1 6 1 39 2 20 1 9 1 j 2 1n 4 s 3 t 2 u 2 1s w 9 1 2 1 16 5 39 2 y 1 3a c 4 c 63 5 1l a 1 t 2 1 1c 1a 2 c k 5 1b h 12 9 c 3 u d 1k e 1c k 48 3 1 l 4 1 6 1 2 3 a 1 a 1 1 1 a 1 3 3 3 1 5 1 1 1 1 2 1 8 1 1 1 6 3 3 3 1 1 2 1 1 3 3 2 1 6 4 5 1 n 1 8 1 f 1 3 1 q 1 4 1s 4d 1 2p 1 5a 1 24 5 6 1 h 7 1d g 1 1 d 1 g 4 1 8 b 1 d 1 p x h 1 7 5 1 4 1 2 2 5 3 1 2 1 3 1 1 1 1 6 1 2 4 1 1 1 1 1 7 5 m w 4e 1 4 1 1 1 2 1 1 1 3d 1 s 1 1 1 1n 1 37 2 5 1 3m 1 4e 26 3t 1 h1 1 12 1 8a 2 76 1 gc 2 4 1 2 1 8 1 3 3 3 1 1 1 1 1 1 2 2 5 1 2 2 1 g 1 6 1 5 3 1 3 1 2 8 1 i 3 1y 2 l 1 4 2 7 1 x 1 2o w ef 1 y 6 2x 2 5l 1 msr 5 1 2 1 2 1 2 1 5 2 2 2 3 1 1 1 1 1 3 9b 1 2 1 13 4 1 a q 2 4 2 1r 1 f 3 1i 1 8 d g 2 a 1 f 1 3 1 8 1 w 2 5 1 b 1 6 3 1o 4 d 1 3 1 4 1 n 5 4 1 2b 2 1e i q i d 1 12 8 p d 18 4 1b e 10 1 1v e c 1 8 2 19 3 1e 1 1 3 2 2 5 2 1 1 15 5 5 2 1n 1 2 1 7 1 9 2 5 1 3 1 7 1 8 1 h 1 b 1 1 1 f 1 l 2 4 1 1f 8 1 2 8pe 6io e8 5 1 1 m c 1 d 1 5 1 1 1 2 1 2 1 3h g a3 i 1s 2 1i 8 19 3 g g g 1s 5 1 3r 2 1 x q 6 q 1x 1 1z 1 7 d 1 2 e5 1 3o 1 3 2 2 1 5 1 1 1 2 3 8 3 2 1 5 1 4 3 1 1 q 1 g 1 k 1 b 2 6 1 7 1 3 1 1 1 2 1 5 1 1 1 2b 5 3t 1 g 1 5 1 4 1 b 1 g 1 a 1 2z 1 d 1 b 1 3 1 n 1 b 1 s 1 2 1 1 1 3 2 7 3 hp 1 2i 6 2 1 1 18 1 2 3 1 2 n 1 20 8 9 1c j 1 2 5 x 4 q 5 r 12 1k 4 k 2 1e 1 2 5 8 1 3 1 t 2 3 4 a 7 9 7 1s w 13 4 c 9 1i a m 2 r 5 q 7 4 c 7 28 21 1j 1f d 1f 7 1a y s 3 5 1 n 8 2 6o 16 1 3 2 2 g 6 1e 1a 8 16 m q 12 s k n 9 3 1h f 15 1 2 2 a 4 19 b 2 1 4 1 a 1 1e 3 10 e g 2 18 1 c 3 1c e 8 4 1 2 2k c 6 1 2 1 4d c l 4 1j 2 1 7 2 2 2 3 9 1 a 2 2 7 3 5 1v 9 1 1 2 1 1 4 1 5 1 1 e 2 2a i n 1 29 k c 1 66 7 2 9 r 2 2a h 2y d 20 1 5 1 3 1 3 2 d f 74 f 2t 1 1 3 1 1 2 1 2 1 1 2 2 1 2 1 2 1 2 2 3 5 1 1 1 1 1 1 1 1 8 4 3 1 3 1 2 1 1 2 2 1 2 1 2 1 2 1 1p 6 1 2 2 4 1 1 1 2 3x 7 2 7 3 1 s a 14 7 1 4 8 1 9 b 1a g 5i 8 5j 8 1 8 2a m 1 e 3e 6 3 1 1 2 1 7 1 1 1u 5 1 2 1 5 1u 1 5 2 7l 4 9 2 1 1 1c 7 3 5 n 1 445 j 4 f 8ug i 1xc 5 1n 7 oj 1 b 1 29 1 1 1 b 1 h 1 c 1 4 2 4 1 1 2 b 1 1 1j 7 4 29 1 b 2 f57 2 1 4 376 10 ee 1a 2 n eq 1 b 5 3 m 2 7 u 4 2g 1 6 1 4 2 2 1 j 1 n 3 cb 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9f 3 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 1 3 1e e8 1j 4 1e 8 1 e 1 m 5 1 f 11s 7 1 h 2 7 1 2 1 5 2s 1 4g 7 af 1 1p 4 e4 4 72 2 6r 1 2 1 7 2 5 1 7e 5h 2 g 15 24 4 a 4 2 lt 1w 24 1p 5e 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h gk q 1 2 3 q 6 q 6 q 12u 1 6 1 1w 1 f 1 b 1 2 2 w3 a sk 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 35u 1bem 2t4y";
const CANDIDATE_NAMES = "0=NULL;1=START OF HEADING;2=START OF TEXT;3=END OF TEXT;4=END OF TRANSMISSION;5=ENQUIRY;6=ACKNOWLEDGE;7=ALERT;8=BACKSPACE;b=LINE TABULATION;c=FORM FEED;d=CARRIAGE RETURN;e=SHIFT OUT;f=SHIFT IN;10=DATA LINK ESCAPE;11=DEVICE CONTROL ONE;12=DEVICE CONTROL TWO;13=DEVICE CONTROL THREE;14=DEVICE CONTROL FOUR;15=NEGATIVE ACKNOWLEDGE;16=SYNCHRONOUS IDLE;17=END OF TRANSMISSION BLOCK;18=CANCEL;19=END OF MEDIUM;1a=SUBSTITUTE;1b=ESCAPE;1c=INFORMATION SEPARATOR FOUR;1d=INFORMATION SEPARATOR THREE;1e=INFORMATION SEPARATOR TWO;1f=INFORMATION SEPARATOR ONE;7f=DELETE;80=PADDING CHARACTER;81=HIGH OCTET PRESET;82=BREAK PERMITTED HERE;83=NO BREAK HERE;84=INDEX;85=NEXT LINE;86=START OF SELECTED AREA;87=END OF SELECTED AREA;88=CHARACTER TABULATION SET;89=CHARACTER TABULATION WITH JUSTIFICATION;8a=LINE TABULATION SET;8b=PARTIAL LINE FORWARD;8c=PARTIAL LINE BACKWARD;8d=REVERSE LINE FEED;8e=SINGLE SHIFT TWO;8f=SINGLE SHIFT THREE;90=DEVICE CONTROL STRING;91=PRIVATE USE ONE;92=PRIVATE USE TWO;93=SET TRANSMIT STATE;94=CANCEL CHARACTER;95=MESSAGE WAITING;96=START OF GUARDED AREA;97=END OF GUARDED AREA;98=START OF STRING;99=SINGLE GRAPHIC CHARACTER INTRODUCER;9a=SINGLE CHARACTER INTRODUCER;9b=CONTROL SEQUENCE INTRODUCER;9c=STRING TERMINATOR;9d=OPERATING SYSTEM COMMAND;9e=PRIVACY MESSAGE;9f=APPLICATION PROGRAM COMMAND;ad=SOFT HYPHEN;34f=COMBINING GRAPHEME JOINER;600=ARABIC NUMBER SIGN;601=ARABIC SIGN SANAH;602=ARABIC FOOTNOTE MARKER;603=ARABIC SIGN SAFHA;604=ARABIC SIGN SAMVAT;605=ARABIC NUMBER MARK ABOVE;61c=ARABIC LETTER MARK;6dd=ARABIC END OF AYAH;70f=SYRIAC ABBREVIATION MARK;890=ARABIC POUND MARK ABOVE;891=ARABIC PIASTRE MARK ABOVE;8e2=ARABIC DISPUTED END OF AYAH;115f=HANGUL CHOSEONG FILLER;1160=HANGUL JUNGSEONG FILLER;17b4=KHMER VOWEL INHERENT AQ;17b5=KHMER VOWEL INHERENT AA;180b=MONGOLIAN FREE VARIATION SELECTOR ONE;180c=MONGOLIAN FREE VARIATION SELECTOR TWO;180d=MONGOLIAN FREE VARIATION SELECTOR THREE;180e=MONGOLIAN VOWEL SEPARATOR;180f=MONGOLIAN FREE VARIATION SELECTOR FOUR;200b=ZERO WIDTH SPACE;200c=ZERO WIDTH NON-JOINER;200d=ZERO WIDTH JOINER;200e=LEFT-TO-RIGHT MARK;200f=RIGHT-TO-LEFT MARK;2028=LINE SEPARATOR;2029=PARAGRAPH SEPARATOR;202a=LEFT-TO-RIGHT EMBEDDING;202b=RIGHT-TO-LEFT EMBEDDING;202c=POP DIRECTIONAL FORMATTING;202d=LEFT-TO-RIGHT OVERRIDE;202e=RIGHT-TO-LEFT OVERRIDE;2060=WORD JOINER;2061=FUNCTION APPLICATION;2062=INVISIBLE TIMES;2063=INVISIBLE SEPARATOR;2064=INVISIBLE PLUS;2066=LEFT-TO-RIGHT ISOLATE;2067=RIGHT-TO-LEFT ISOLATE;2068=FIRST STRONG ISOLATE;2069=POP DIRECTIONAL ISOLATE;206a=INHIBIT SYMMETRIC SWAPPING;206b=ACTIVATE SYMMETRIC SWAPPING;206c=INHIBIT ARABIC FORM SHAPING;206d=ACTIVATE ARABIC FORM SHAPING;206e=NATIONAL DIGIT SHAPES;206f=NOMINAL DIGIT SHAPES;2800=BRAILLE PATTERN BLANK;2d7f=TIFINAGH CONSONANT JOINER;3164=HANGUL FILLER;feff=ZERO WIDTH NO-BREAK SPACE;ffa0=HALFWIDTH HANGUL FILLER;fff9=INTERLINEAR ANNOTATION ANCHOR;fffa=INTERLINEAR ANNOTATION SEPARATOR;fffb=INTERLINEAR ANNOTATION TERMINATOR;fffc=OBJECT REPLACEMENT CHARACTER;1107f=BRAHMI NUMBER JOINER;110bd=KAITHI NUMBER SIGN;110cd=KAITHI NUMBER SIGN ABOVE;13430=EGYPTIAN HIEROGLYPH VERTICAL JOINER;13431=EGYPTIAN HIEROGLYPH HORIZONTAL JOINER;13432=EGYPTIAN HIEROGLYPH INSERT AT TOP START;13433=EGYPTIAN HIEROGLYPH INSERT AT BOTTOM START;13434=EGYPTIAN HIEROGLYPH INSERT AT TOP END;13435=EGYPTIAN HIEROGLYPH INSERT AT BOTTOM END;13436=EGYPTIAN HIEROGLYPH OVERLAY MIDDLE;13437=EGYPTIAN HIEROGLYPH BEGIN SEGMENT;13438=EGYPTIAN HIEROGLYPH END SEGMENT;13439=EGYPTIAN HIEROGLYPH INSERT AT MIDDLE;1343a=EGYPTIAN HIEROGLYPH INSERT AT TOP;1343b=EGYPTIAN HIEROGLYPH INSERT AT BOTTOM;1343c=EGYPTIAN HIEROGLYPH BEGIN ENCLOSURE;1343d=EGYPTIAN HIEROGLYPH END ENCLOSURE;1343e=EGYPTIAN HIEROGLYPH BEGIN WALLED ENCLOSURE;1343f=EGYPTIAN HIEROGLYPH END WALLED ENCLOSURE;13441=EGYPTIAN HIEROGLYPH FULL BLANK;13442=EGYPTIAN HIEROGLYPH HALF BLANK;16fe4=KHITAN SMALL SCRIPT FILLER;1bc9d=DUPLOYAN THICK LETTER SELECTOR;1bca0=SHORTHAND FORMAT LETTER OVERLAP;1bca1=SHORTHAND FORMAT CONTINUING OVERLAP;1bca2=SHORTHAND FORMAT DOWN STEP;1bca3=SHORTHAND FORMAT UP STEP;1d159=MUSICAL SYMBOL NULL NOTEHEAD;1d173=MUSICAL SYMBOL BEGIN BEAM;1d174=MUSICAL SYMBOL END BEAM;1d175=MUSICAL SYMBOL BEGIN TIE;1d176=MUSICAL SYMBOL END TIE;1d177=MUSICAL SYMBOL BEGIN SLUR;1d178=MUSICAL SYMBOL END SLUR;1d179=MUSICAL SYMBOL BEGIN PHRASE;1d17a=MUSICAL SYMBOL END PHRASE;e0001=LANGUAGE TAG;e0020=TAG SPACE;e0021=TAG EXCLAMATION MARK;e0022=TAG QUOTATION MARK;e0023=TAG NUMBER SIGN;e0024=TAG DOLLAR SIGN;e0025=TAG PERCENT SIGN;e0026=TAG AMPERSAND;e0027=TAG APOSTROPHE;e0028=TAG LEFT PARENTHESIS;e0029=TAG RIGHT PARENTHESIS;e002a=TAG ASTERISK;e002b=TAG PLUS SIGN;e002c=TAG COMMA;e002d=TAG HYPHEN-MINUS;e002e=TAG FULL STOP;e002f=TAG SOLIDUS;e0030=TAG DIGIT ZERO;e0031=TAG DIGIT ONE;e0032=TAG DIGIT TWO;e0033=TAG DIGIT THREE;e0034=TAG DIGIT FOUR;e0035=TAG DIGIT FIVE;e0036=TAG DIGIT SIX;e0037=TAG DIGIT SEVEN;e0038=TAG DIGIT EIGHT;e0039=TAG DIGIT NINE;e003a=TAG COLON;e003b=TAG SEMICOLON;e003c=TAG LESS-THAN SIGN;e003d=TAG EQUALS SIGN;e003e=TAG GREATER-THAN SIGN;e003f=TAG QUESTION MARK;e0040=TAG COMMERCIAL AT;e0041=TAG LATIN CAPITAL LETTER A;e0042=TAG LATIN CAPITAL LETTER B;e0043=TAG LATIN CAPITAL LETTER C;e0044=TAG LATIN CAPITAL LETTER D;e0045=TAG LATIN CAPITAL LETTER E;e0046=TAG LATIN CAPITAL LETTER F;e0047=TAG LATIN CAPITAL LETTER G;e0048=TAG LATIN CAPITAL LETTER H;e0049=TAG LATIN CAPITAL LETTER I;e004a=TAG LATIN CAPITAL LETTER J;e004b=TAG LATIN CAPITAL LETTER K;e004c=TAG LATIN CAPITAL LETTER L;e004d=TAG LATIN CAPITAL LETTER M;e004e=TAG LATIN CAPITAL LETTER N;e004f=TAG LATIN CAPITAL LETTER O;e0050=TAG LATIN CAPITAL LETTER P;e0051=TAG LATIN CAPITAL LETTER Q;e0052=TAG LATIN CAPITAL LETTER R;e0053=TAG LATIN CAPITAL LETTER S;e0054=TAG LATIN CAPITAL LETTER T;e0055=TAG LATIN CAPITAL LETTER U;e0056=TAG LATIN CAPITAL LETTER V;e0057=TAG LATIN CAPITAL LETTER W;e0058=TAG LATIN CAPITAL LETTER X;e0059=TAG LATIN CAPITAL LETTER Y;e005a=TAG LATIN CAPITAL LETTER Z;e005b=TAG LEFT SQUARE BRACKET;e005c=TAG REVERSE SOLIDUS;e005d=TAG RIGHT SQUARE BRACKET;e005e=TAG CIRCUMFLEX ACCENT;e005f=TAG LOW LINE;e0060=TAG GRAVE ACCENT;e0061=TAG LATIN SMALL LETTER A;e0062=TAG LATIN SMALL LETTER B;e0063=TAG LATIN SMALL LETTER C;e0064=TAG LATIN SMALL LETTER D;e0065=TAG LATIN SMALL LETTER E;e0066=TAG LATIN SMALL LETTER F;e0067=TAG LATIN SMALL LETTER G;e0068=TAG LATIN SMALL LETTER H;e0069=TAG LATIN SMALL LETTER I;e006a=TAG LATIN SMALL LETTER J;e006b=TAG LATIN SMALL LETTER K;e006c=TAG LATIN SMALL LETTER L;e006d=TAG LATIN SMALL LETTER M;e006e=TAG LATIN SMALL LETTER N;e006f=TAG LATIN SMALL LETTER O;e0070=TAG LATIN SMALL LETTER P;e0071=TAG LATIN SMALL LETTER Q;e0072=TAG LATIN SMALL LETTER R;e0073=TAG LATIN SMALL LETTER S;e0074=TAG LATIN SMALL LETTER T;e0075=TAG LATIN SMALL LETTER U;e0076=TAG LATIN SMALL LETTER V;e0077=TAG LATIN SMALL LETTER W;e0078=TAG LATIN SMALL LETTER X;e0079=TAG LATIN SMALL LETTER Y;e007a=TAG LATIN SMALL LETTER Z;e007b=TAG LEFT CURLY BRACKET;e007c=TAG VERTICAL LINE;e007d=TAG RIGHT CURLY BRACKET;e007e=TAG TILDE;e007f=CANCEL TAG";
const STYLED_LETTERS = "aa=a;ba=o;17f=s;2b0=h;2b2=j;2b3=r;2b7=w;2b8=y;2e1=l;2e2=s;2e3=x;1d2c=A;1d2e=B;1d30=D;1d31=E;1d33=G;1d34=H;1d35=I;1d36=J;1d37=K;1d38=L;1d39=M;1d3a=N;1d3c=O;1d3e=P;1d3f=R;1d40=T;1d41=U;1d42=W;1d43=a;1d47=b;1d48=d;1d49=e;1d4d=g;1d4f=k;1d50=m;1d52=o;1d56=p;1d57=t;1d58=u;1d5b=v;1d62=i;1d63=r;1d64=u;1d65=v;1d9c=c;1da0=f;1dbb=z;2071=i;207f=n;2090=a;2091=e;2092=o;2093=x;2095=h;2096=k;2097=l;2098=m;2099=n;209a=p;209b=s;209c=t;2102=C;210a=g;210b=H;210c=H;210d=H;210e=h;2110=I;2111=I;2112=L;2113=l;2115=N;2119=P;211a=Q;211b=R;211c=R;211d=R;2124=Z;2128=Z;212a=K;212c=B;212d=C;212f=e;2130=E;2131=F;2133=M;2134=o;2139=i;2145=D;2146=d;2147=e;2148=i;2149=j;2160=I;2164=V;2169=X;216c=L;216d=C;216e=D;216f=M;2170=i;2174=v;2179=x;217c=l;217d=c;217e=d;217f=m;249c=a;249d=b;249e=c;249f=d;24a0=e;24a1=f;24a2=g;24a3=h;24a4=i;24a5=j;24a6=k;24a7=l;24a8=m;24a9=n;24aa=o;24ab=p;24ac=q;24ad=r;24ae=s;24af=t;24b0=u;24b1=v;24b2=w;24b3=x;24b4=y;24b5=z;24b6=A;24b7=B;24b8=C;24b9=D;24ba=E;24bb=F;24bc=G;24bd=H;24be=I;24bf=J;24c0=K;24c1=L;24c2=M;24c3=N;24c4=O;24c5=P;24c6=Q;24c7=R;24c8=S;24c9=T;24ca=U;24cb=V;24cc=W;24cd=X;24ce=Y;24cf=Z;24d0=a;24d1=b;24d2=c;24d3=d;24d4=e;24d5=f;24d6=g;24d7=h;24d8=i;24d9=j;24da=k;24db=l;24dc=m;24dd=n;24de=o;24df=p;24e0=q;24e1=r;24e2=s;24e3=t;24e4=u;24e5=v;24e6=w;24e7=x;24e8=y;24e9=z;2c7c=j;2c7d=V;a7f1=S;a7f2=C;a7f3=F;a7f4=Q;ff21=A;ff22=B;ff23=C;ff24=D;ff25=E;ff26=F;ff27=G;ff28=H;ff29=I;ff2a=J;ff2b=K;ff2c=L;ff2d=M;ff2e=N;ff2f=O;ff30=P;ff31=Q;ff32=R;ff33=S;ff34=T;ff35=U;ff36=V;ff37=W;ff38=X;ff39=Y;ff3a=Z;ff41=a;ff42=b;ff43=c;ff44=d;ff45=e;ff46=f;ff47=g;ff48=h;ff49=i;ff4a=j;ff4b=k;ff4c=l;ff4d=m;ff4e=n;ff4f=o;ff50=p;ff51=q;ff52=r;ff53=s;ff54=t;ff55=u;ff56=v;ff57=w;ff58=x;ff59=y;ff5a=z;107a5=q;1ccd6=A;1ccd7=B;1ccd8=C;1ccd9=D;1ccda=E;1ccdb=F;1ccdc=G;1ccdd=H;1ccde=I;1ccdf=J;1cce0=K;1cce1=L;1cce2=M;1cce3=N;1cce4=O;1cce5=P;1cce6=Q;1cce7=R;1cce8=S;1cce9=T;1ccea=U;1cceb=V;1ccec=W;1cced=X;1ccee=Y;1ccef=Z;1d400=A;1d401=B;1d402=C;1d403=D;1d404=E;1d405=F;1d406=G;1d407=H;1d408=I;1d409=J;1d40a=K;1d40b=L;1d40c=M;1d40d=N;1d40e=O;1d40f=P;1d410=Q;1d411=R;1d412=S;1d413=T;1d414=U;1d415=V;1d416=W;1d417=X;1d418=Y;1d419=Z;1d41a=a;1d41b=b;1d41c=c;1d41d=d;1d41e=e;1d41f=f;1d420=g;1d421=h;1d422=i;1d423=j;1d424=k;1d425=l;1d426=m;1d427=n;1d428=o;1d429=p;1d42a=q;1d42b=r;1d42c=s;1d42d=t;1d42e=u;1d42f=v;1d430=w;1d431=x;1d432=y;1d433=z;1d434=A;1d435=B;1d436=C;1d437=D;1d438=E;1d439=F;1d43a=G;1d43b=H;1d43c=I;1d43d=J;1d43e=K;1d43f=L;1d440=M;1d441=N;1d442=O;1d443=P;1d444=Q;1d445=R;1d446=S;1d447=T;1d448=U;1d449=V;1d44a=W;1d44b=X;1d44c=Y;1d44d=Z;1d44e=a;1d44f=b;1d450=c;1d451=d;1d452=e;1d453=f;1d454=g;1d456=i;1d457=j;1d458=k;1d459=l;1d45a=m;1d45b=n;1d45c=o;1d45d=p;1d45e=q;1d45f=r;1d460=s;1d461=t;1d462=u;1d463=v;1d464=w;1d465=x;1d466=y;1d467=z;1d468=A;1d469=B;1d46a=C;1d46b=D;1d46c=E;1d46d=F;1d46e=G;1d46f=H;1d470=I;1d471=J;1d472=K;1d473=L;1d474=M;1d475=N;1d476=O;1d477=P;1d478=Q;1d479=R;1d47a=S;1d47b=T;1d47c=U;1d47d=V;1d47e=W;1d47f=X;1d480=Y;1d481=Z;1d482=a;1d483=b;1d484=c;1d485=d;1d486=e;1d487=f;1d488=g;1d489=h;1d48a=i;1d48b=j;1d48c=k;1d48d=l;1d48e=m;1d48f=n;1d490=o;1d491=p;1d492=q;1d493=r;1d494=s;1d495=t;1d496=u;1d497=v;1d498=w;1d499=x;1d49a=y;1d49b=z;1d49c=A;1d49e=C;1d49f=D;1d4a2=G;1d4a5=J;1d4a6=K;1d4a9=N;1d4aa=O;1d4ab=P;1d4ac=Q;1d4ae=S;1d4af=T;1d4b0=U;1d4b1=V;1d4b2=W;1d4b3=X;1d4b4=Y;1d4b5=Z;1d4b6=a;1d4b7=b;1d4b8=c;1d4b9=d;1d4bb=f;1d4bd=h;1d4be=i;1d4bf=j;1d4c0=k;1d4c1=l;1d4c2=m;1d4c3=n;1d4c5=p;1d4c6=q;1d4c7=r;1d4c8=s;1d4c9=t;1d4ca=u;1d4cb=v;1d4cc=w;1d4cd=x;1d4ce=y;1d4cf=z;1d4d0=A;1d4d1=B;1d4d2=C;1d4d3=D;1d4d4=E;1d4d5=F;1d4d6=G;1d4d7=H;1d4d8=I;1d4d9=J;1d4da=K;1d4db=L;1d4dc=M;1d4dd=N;1d4de=O;1d4df=P;1d4e0=Q;1d4e1=R;1d4e2=S;1d4e3=T;1d4e4=U;1d4e5=V;1d4e6=W;1d4e7=X;1d4e8=Y;1d4e9=Z;1d4ea=a;1d4eb=b;1d4ec=c;1d4ed=d;1d4ee=e;1d4ef=f;1d4f0=g;1d4f1=h;1d4f2=i;1d4f3=j;1d4f4=k;1d4f5=l;1d4f6=m;1d4f7=n;1d4f8=o;1d4f9=p;1d4fa=q;1d4fb=r;1d4fc=s;1d4fd=t;1d4fe=u;1d4ff=v;1d500=w;1d501=x;1d502=y;1d503=z;1d504=A;1d505=B;1d507=D;1d508=E;1d509=F;1d50a=G;1d50d=J;1d50e=K;1d50f=L;1d510=M;1d511=N;1d512=O;1d513=P;1d514=Q;1d516=S;1d517=T;1d518=U;1d519=V;1d51a=W;1d51b=X;1d51c=Y;1d51e=a;1d51f=b;1d520=c;1d521=d;1d522=e;1d523=f;1d524=g;1d525=h;1d526=i;1d527=j;1d528=k;1d529=l;1d52a=m;1d52b=n;1d52c=o;1d52d=p;1d52e=q;1d52f=r;1d530=s;1d531=t;1d532=u;1d533=v;1d534=w;1d535=x;1d536=y;1d537=z;1d538=A;1d539=B;1d53b=D;1d53c=E;1d53d=F;1d53e=G;1d540=I;1d541=J;1d542=K;1d543=L;1d544=M;1d546=O;1d54a=S;1d54b=T;1d54c=U;1d54d=V;1d54e=W;1d54f=X;1d550=Y;1d552=a;1d553=b;1d554=c;1d555=d;1d556=e;1d557=f;1d558=g;1d559=h;1d55a=i;1d55b=j;1d55c=k;1d55d=l;1d55e=m;1d55f=n;1d560=o;1d561=p;1d562=q;1d563=r;1d564=s;1d565=t;1d566=u;1d567=v;1d568=w;1d569=x;1d56a=y;1d56b=z;1d56c=A;1d56d=B;1d56e=C;1d56f=D;1d570=E;1d571=F;1d572=G;1d573=H;1d574=I;1d575=J;1d576=K;1d577=L;1d578=M;1d579=N;1d57a=O;1d57b=P;1d57c=Q;1d57d=R;1d57e=S;1d57f=T;1d580=U;1d581=V;1d582=W;1d583=X;1d584=Y;1d585=Z;1d586=a;1d587=b;1d588=c;1d589=d;1d58a=e;1d58b=f;1d58c=g;1d58d=h;1d58e=i;1d58f=j;1d590=k;1d591=l;1d592=m;1d593=n;1d594=o;1d595=p;1d596=q;1d597=r;1d598=s;1d599=t;1d59a=u;1d59b=v;1d59c=w;1d59d=x;1d59e=y;1d59f=z;1d5a0=A;1d5a1=B;1d5a2=C;1d5a3=D;1d5a4=E;1d5a5=F;1d5a6=G;1d5a7=H;1d5a8=I;1d5a9=J;1d5aa=K;1d5ab=L;1d5ac=M;1d5ad=N;1d5ae=O;1d5af=P;1d5b0=Q;1d5b1=R;1d5b2=S;1d5b3=T;1d5b4=U;1d5b5=V;1d5b6=W;1d5b7=X;1d5b8=Y;1d5b9=Z;1d5ba=a;1d5bb=b;1d5bc=c;1d5bd=d;1d5be=e;1d5bf=f;1d5c0=g;1d5c1=h;1d5c2=i;1d5c3=j;1d5c4=k;1d5c5=l;1d5c6=m;1d5c7=n;1d5c8=o;1d5c9=p;1d5ca=q;1d5cb=r;1d5cc=s;1d5cd=t;1d5ce=u;1d5cf=v;1d5d0=w;1d5d1=x;1d5d2=y;1d5d3=z;1d5d4=A;1d5d5=B;1d5d6=C;1d5d7=D;1d5d8=E;1d5d9=F;1d5da=G;1d5db=H;1d5dc=I;1d5dd=J;1d5de=K;1d5df=L;1d5e0=M;1d5e1=N;1d5e2=O;1d5e3=P;1d5e4=Q;1d5e5=R;1d5e6=S;1d5e7=T;1d5e8=U;1d5e9=V;1d5ea=W;1d5eb=X;1d5ec=Y;1d5ed=Z;1d5ee=a;1d5ef=b;1d5f0=c;1d5f1=d;1d5f2=e;1d5f3=f;1d5f4=g;1d5f5=h;1d5f6=i;1d5f7=j;1d5f8=k;1d5f9=l;1d5fa=m;1d5fb=n;1d5fc=o;1d5fd=p;1d5fe=q;1d5ff=r;1d600=s;1d601=t;1d602=u;1d603=v;1d604=w;1d605=x;1d606=y;1d607=z;1d608=A;1d609=B;1d60a=C;1d60b=D;1d60c=E;1d60d=F;1d60e=G;1d60f=H;1d610=I;1d611=J;1d612=K;1d613=L;1d614=M;1d615=N;1d616=O;1d617=P;1d618=Q;1d619=R;1d61a=S;1d61b=T;1d61c=U;1d61d=V;1d61e=W;1d61f=X;1d620=Y;1d621=Z;1d622=a;1d623=b;1d624=c;1d625=d;1d626=e;1d627=f;1d628=g;1d629=h;1d62a=i;1d62b=j;1d62c=k;1d62d=l;1d62e=m;1d62f=n;1d630=o;1d631=p;1d632=q;1d633=r;1d634=s;1d635=t;1d636=u;1d637=v;1d638=w;1d639=x;1d63a=y;1d63b=z;1d63c=A;1d63d=B;1d63e=C;1d63f=D;1d640=E;1d641=F;1d642=G;1d643=H;1d644=I;1d645=J;1d646=K;1d647=L;1d648=M;1d649=N;1d64a=O;1d64b=P;1d64c=Q;1d64d=R;1d64e=S;1d64f=T;1d650=U;1d651=V;1d652=W;1d653=X;1d654=Y;1d655=Z;1d656=a;1d657=b;1d658=c;1d659=d;1d65a=e;1d65b=f;1d65c=g;1d65d=h;1d65e=i;1d65f=j;1d660=k;1d661=l;1d662=m;1d663=n;1d664=o;1d665=p;1d666=q;1d667=r;1d668=s;1d669=t;1d66a=u;1d66b=v;1d66c=w;1d66d=x;1d66e=y;1d66f=z;1d670=A;1d671=B;1d672=C;1d673=D;1d674=E;1d675=F;1d676=G;1d677=H;1d678=I;1d679=J;1d67a=K;1d67b=L;1d67c=M;1d67d=N;1d67e=O;1d67f=P;1d680=Q;1d681=R;1d682=S;1d683=T;1d684=U;1d685=V;1d686=W;1d687=X;1d688=Y;1d689=Z;1d68a=a;1d68b=b;1d68c=c;1d68d=d;1d68e=e;1d68f=f;1d690=g;1d691=h;1d692=i;1d693=j;1d694=k;1d695=l;1d696=m;1d697=n;1d698=o;1d699=p;1d69a=q;1d69b=r;1d69c=s;1d69d=t;1d69e=u;1d69f=v;1d6a0=w;1d6a1=x;1d6a2=y;1d6a3=z;1f110=A;1f111=B;1f112=C;1f113=D;1f114=E;1f115=F;1f116=G;1f117=H;1f118=I;1f119=J;1f11a=K;1f11b=L;1f11c=M;1f11d=N;1f11e=O;1f11f=P;1f120=Q;1f121=R;1f122=S;1f123=T;1f124=U;1f125=V;1f126=W;1f127=X;1f128=Y;1f129=Z;1f12b=C;1f12c=R;1f130=A;1f131=B;1f132=C;1f133=D;1f134=E;1f135=F;1f136=G;1f137=H;1f138=I;1f139=J;1f13a=K;1f13b=L;1f13c=M;1f13d=N;1f13e=O;1f13f=P;1f140=Q;1f141=R;1f142=S;1f143=T;1f144=U;1f145=V;1f146=W;1f147=X;1f148=Y;1f149=Z;1f150=A;1f151=B;1f152=C;1f153=D;1f154=E;1f155=F;1f156=G;1f157=H;1f158=I;1f159=J;1f15a=K;1f15b=L;1f15c=M;1f15d=N;1f15e=O;1f15f=P;1f160=Q;1f161=R;1f162=S;1f163=T;1f164=U;1f165=V;1f166=W;1f167=X;1f168=Y;1f169=Z;1f170=A;1f171=B;1f172=C;1f173=D;1f174=E;1f175=F;1f176=G;1f177=H;1f178=I;1f179=J;1f17a=K;1f17b=L;1f17c=M;1f17d=N;1f17e=O;1f17f=P;1f180=Q;1f181=R;1f182=S;1f183=T;1f184=U;1f185=V;1f186=W;1f187=X;1f188=Y;1f189=Z";
const LETTER_MARKS = "363=a;364=e;365=i;366=o;367=u;368=c;369=d;36a=h;36b=m;36c=r;36d=t;36e=v;36f=x;1abf=w;1dca=r;1dda=g;1ddb=g;1ddc=k;1ddd=l;1dde=l;1ddf=m;1de0=n;1de1=n;1de2=r;1de4=s;1de6=z;1de8=b;1deb=f;1dee=p;1df1=w";


/***/ }),

/***/ 2765:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decodeRanges),
/* harmony export */   P: () => (/* binding */ PointSet)
/* harmony export */ });
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2207);
// Sets of code points, decoded from the generated tables on first use.

const CODE_SPACE = 0x110000;
/** Pairs of a first code point and the one after the last. */
function decodeRanges(encoded) {
    let bound = 0;
    const bounds = encoded.split(" ").map((distance) => (bound += parseInt(distance, 36)));
    return bounds.flatMap((start, index) => (index % 2 === 0 ? [[start, bounds[index + 1]]] : []));
}
const escapeUnit = (unit) => "\\u" + unit.toString(16).padStart(4, "0");
const leadingUnit = (point) => String.fromCodePoint(point).charCodeAt(0);
class PointSet {
    constructor(encoded) {
        this.encoded = encoded;
    }
    has(point) {
        return point !== _points__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3 && (this.members ?? this.decode())[point] === 1;
    }
    /** The offset of the first member at or after `from`, or -1. */
    next(text, from) {
        const pattern = (this.firstUnits ??= this.compile());
        pattern.lastIndex = from;
        while (pattern.test(text)) {
            const index = pattern.lastIndex - 1;
            const point = text.codePointAt(index);
            if (point < 0xd800 || this.has(point))
                return index;
            pattern.lastIndex = index + (0,_points__WEBPACK_IMPORTED_MODULE_0__/* .widthOf */ .qz)(point);
        }
        return -1;
    }
    decode() {
        this.members = new Uint8Array(CODE_SPACE);
        for (const [start, end] of decodeRanges(this.encoded))
            this.members.fill(1, start, end);
        return this.members;
    }
    /** One class of UTF-16 units, which V8 scans far faster than the alternatives that the `u` flag makes. */
    compile() {
        const span = (first, last) => `${escapeUnit(first)}-${escapeUnit(last)}`;
        const ranges = decodeRanges(this.encoded).map(([start, end]) => (start <= 0xffff ? span(start, Math.min(end - 1, 0xffff)) : "") +
            (end > 0x10000 ? span(leadingUnit(Math.max(start, 0x10000)), leadingUnit(end - 1)) : ""));
        // Ruling out ASCII first, which takes one comparison, halves the time on source code.
        const guard = decodeRanges(this.encoded).some(([start, end]) => start < 0x7f && end > 0x20) ? "[^]" : "[^ -~]";
        return new RegExp(`${guard}(?<=[${ranges.join("")}])`, "g");
    }
}


/***/ }),

/***/ 2207:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ isBetween),
/* harmony export */   KN: () => (/* binding */ pointBefore),
/* harmony export */   MU: () => (/* binding */ notationOf),
/* harmony export */   XE: () => (/* binding */ pointsOf),
/* harmony export */   bY: () => (/* binding */ pointBeside),
/* harmony export */   fL: () => (/* binding */ pointPast),
/* harmony export */   qz: () => (/* binding */ widthOf),
/* harmony export */   sd: () => (/* binding */ pointAt),
/* harmony export */   x3: () => (/* binding */ NONE)
/* harmony export */ });
// Walking a string by code points.
/** What lies beyond either end of a string. It has no property. */
const NONE = -1;
const widthOf = (point) => (point > 0xffff ? 2 : 1);
const isBetween = (point, first, last) => point >= first && point <= last;
function pointAt(text, index) {
    return index < text.length ? text.codePointAt(index) : NONE;
}
function pointBefore(text, index) {
    if (index <= 0)
        return NONE;
    const pair = index > 1 ? text.codePointAt(index - 2) : 0;
    return pair > 0xffff ? pair : text.charCodeAt(index - 1);
}
/** The code point that a step from `index` would cross. */
function pointBeside(text, index, direction) {
    return direction > 0 ? pointAt(text, index) : pointBefore(text, index);
}
/** The nearest code point that is not `skipped`, or NONE if more than `most` are in the way. */
function pointPast(text, index, direction, most, skipped) {
    for (let at = index, count = 0; count <= most; count++) {
        const point = pointBeside(text, at, direction);
        if (!skipped(point))
            return point;
        at += direction * widthOf(point);
    }
    return NONE;
}
function pointsOf(text) {
    return Array.from(text, (character) => character.codePointAt(0));
}
/** As in `U+200B`. */
function notationOf(point) {
    return `U+${point.toString(16).toUpperCase().padStart(4, "0")}`;
}


/***/ }),

/***/ 541:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CO: () => (/* binding */ IDEOGRAPH),
/* harmony export */   D0: () => (/* binding */ JOINING),
/* harmony export */   Dl: () => (/* binding */ RIGHT_TO_LEFT),
/* harmony export */   Ed: () => (/* binding */ UNSPACED),
/* harmony export */   FI: () => (/* binding */ CJK),
/* harmony export */   Fl: () => (/* binding */ scriptOf),
/* harmony export */   GR: () => (/* binding */ DIGIT),
/* harmony export */   M$: () => (/* binding */ MARK),
/* harmony export */   Pp: () => (/* binding */ letterOfMark),
/* harmony export */   XE: () => (/* binding */ WHITE_SPACE),
/* harmony export */   d1: () => (/* binding */ listedName),
/* harmony export */   ev: () => (/* binding */ plainLetterOf),
/* harmony export */   i7: () => (/* binding */ NOTABLE),
/* harmony export */   jL: () => (/* binding */ LETTER),
/* harmony export */   lZ: () => (/* binding */ CASED),
/* harmony export */   p7: () => (/* binding */ EMOJI_BASE),
/* harmony export */   qM: () => (/* binding */ IGNORABLE),
/* harmony export */   ri: () => (/* binding */ UPPERCASE),
/* harmony export */   vV: () => (/* binding */ LOOK_ALIKE),
/* harmony export */   vf: () => (/* binding */ LATIN),
/* harmony export */   wn: () => (/* binding */ NUMBER_SIGN),
/* harmony export */   yx: () => (/* binding */ STYLED)
/* harmony export */ });
/* harmony import */ var _model_source__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9039);
/* harmony import */ var _generated_properties__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2195);
/* harmony import */ var _point_set__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2765);
// Properties come from pinned tables, so that a verdict does not depend on the version of Node.



/** Default_Ignorable_Code_Point. */
const IGNORABLE = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .IGNORABLE */ .qM);
/** Signs such as U+0600 that are drawn around the digits after them. */
const NUMBER_SIGN = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .NUMBER_SIGN */ .wn);
const WHITE_SPACE = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .WHITE_SPACE */ .XE);
/** Letters and marks leave out the ones that draw nothing. */
const LETTER = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .LETTER */ .jL);
const MARK = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .MARK */ .M$);
const DIGIT = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .DIGIT */ .GR);
const UPPERCASE = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .UPPERCASE */ .ri);
const CASED = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .CASED */ .lZ);
const LATIN = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .LATIN */ .vf);
const IDEOGRAPH = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .IDEOGRAPH */ .CO);
/** Han, kana, Hangul and Bopomofo. */
const CJK = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .CJK */ .FI);
/** The letters of cursive and Brahmic scripts, whose shapes a joiner changes. */
const JOINING = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .JOINING */ .D0);
/** Scripts such as Thai, which put no space between words. */
const UNSPACED = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .UNSPACED */ .Ed);
/** Visible characters of bidirectional class R or AL. */
const RIGHT_TO_LEFT = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .RIGHT_TO_LEFT */ .Dl);
/** Characters with a registered text style and emoji style. */
const EMOJI_BASE = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .EMOJI_BASE */ .p7);
/** Characters whose UTS #39 prototype is ASCII letters or digits. */
const LOOK_ALIKE = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .LOOK_ALIKE */ .vV);
/** Fullwidth, mathematical, enclosed and raised forms of ASCII letters. */
const STYLED = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .STYLED */ .yx);
/** Candidates but CR, marks, and right-to-left, look-alike and styled characters: all that a rule looks for in prose. */
const NOTABLE = new _point_set__WEBPACK_IMPORTED_MODULE_1__/* .PointSet */ .P(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .NOTABLE */ .i7);
/** A lookup in a generated table of the form `hex=value;...`. */
function lazyMap(encoded) {
    let map;
    const entry = (pair) => [parseInt(pair, 16), pair.slice(pair.indexOf("=") + 1)];
    return (point) => (map ??= new Map(encoded.split(";").map(entry))).get(point);
}
const listedName = lazyMap(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .CANDIDATE_NAMES */ .bH);
/** The ASCII letter that a STYLED character is a form of. */
const plainLetterOf = lazyMap(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .STYLED_LETTERS */ .y_);
/** The ASCII letter that a combining mark draws. */
const letterOfMark = lazyMap(_generated_properties__WEBPACK_IMPORTED_MODULE_2__/* .LETTER_MARKS */ .w9);
let scripts;
function scriptOf(point) {
    scripts ??= Object.entries(__nccwpck_require__(3038))
        .flatMap(([name, encoded]) => (0,_point_set__WEBPACK_IMPORTED_MODULE_1__/* .decodeRanges */ .L)(encoded).map(([start, end]) => ({ start, end, name })))
        .sort((a, b) => a.start - b.start);
    const range = scripts[(0,_model_source__WEBPACK_IMPORTED_MODULE_0__/* .lastAtMost */ .fk)(scripts, point, ({ start }) => start)];
    return range && point < range.end ? range.name : "Unknown";
}


/***/ }),

/***/ 5953:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   _c: () => (/* binding */ reveal),
/* harmony export */   qZ: () => (/* binding */ escapeConcealed)
/* harmony export */ });
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2207);
/* harmony import */ var _splice__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(784);



function* candidatesFrom(text, first) {
    for (let start = first; start >= 0;) {
        const end = start + (0,_points__WEBPACK_IMPORTED_MODULE_1__/* .widthOf */ .qz)((0,_points__WEBPACK_IMPORTED_MODULE_1__/* .pointAt */ .sd)(text, start));
        yield { start, end };
        start = _candidates__WEBPACK_IMPORTED_MODULE_0__/* .CANDIDATES */ .Rb.next(text, end);
    }
}
function respell(text, spell) {
    const first = _candidates__WEBPACK_IMPORTED_MODULE_0__/* .CANDIDATES */ .Rb.next(text, 0);
    return first < 0 ? text : (0,_splice__WEBPACK_IMPORTED_MODULE_2__/* .splice */ .V)(text, candidatesFrom(text, first), spell);
}
/** Writes each candidate for concealment as `<U+200B>`. Line feeds and tabs stay. */
function reveal(text) {
    return respell(text, ({ start }) => `<${(0,_points__WEBPACK_IMPORTED_MODULE_1__/* .notationOf */ .MU)((0,_points__WEBPACK_IMPORTED_MODULE_1__/* .pointAt */ .sd)(text, start))}>`);
}
/** Writes the same characters as JSON escapes, which `JSON.stringify` leaves raw. */
function escapeConcealed(json) {
    const escape = (index) => "\\u" + json.charCodeAt(index).toString(16).padStart(4, "0");
    return respell(json, ({ start, end }) => escape(start) + (end - start > 1 ? escape(start + 1) : ""));
}
/** Cuts to at most `length` units, the ellipsis included, and never within a surrogate pair. */
function excerpt(text, length) {
    if (text.length <= length)
        return text;
    if (length < 1)
        return "";
    const splitsPair = (text.codePointAt(length - 2) ?? 0) > 0xffff;
    return `${text.slice(0, length - (splitsPair ? 2 : 1))}\u2026`;
}


/***/ }),

/***/ 5797:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  J: () => (/* binding */ gapLeftBy),
  M: () => (/* binding */ strayRuns)
});

// EXTERNAL MODULE: ./.build/src/unicode/ansi.js
var ansi = __nccwpck_require__(1231);
// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __nccwpck_require__(4750);
// EXTERNAL MODULE: ./.build/src/unicode/contexts/direction.js
var direction = __nccwpck_require__(9590);
// EXTERNAL MODULE: ./.build/src/unicode/points.js
var points = __nccwpck_require__(2207);
;// CONCATENATED MODULE: ./.build/src/unicode/contexts/emoji.js
// The joiners and tags that are part of an emoji.

const ZWJ = 0x200d;
const VS16 = 0xfe0f;
const BLACK_FLAG = 0x1f3f4;
const CANCEL_TAG = 0xe007f;
/** England, Scotland and Wales. Any wider rule would let a flag carry a word. */
const SUBDIVISIONS = ["gbeng", "gbsct", "gbwls"];
/** In code points, a kiss with two skin tones. */
const LONGEST_SEQUENCE = 10;
let flagTails;
let sequences;
/** The end of the tags of a real flag that start at `index`, or `index`. */
function flagEnd(text, index) {
    if ((0,points/* pointBefore */.KN)(text, index) !== BLACK_FLAG)
        return index;
    flagTails ??= SUBDIVISIONS.map((code) => String.fromCodePoint(...Array.from(code, (letter) => 0xe0000 + letter.charCodeAt(0)), CANCEL_TAG));
    return index + (flagTails.find((tail) => text.startsWith(tail, index))?.length ?? 0);
}
/** Judges the joiners of one text, from left to right. */
class EmojiSequences {
    constructor(text) {
        this.text = text;
        this.start = 0;
        this.end = 0;
    }
    holdsJoiner(index) {
        if (index < this.end)
            return index > this.start;
        const { text } = this;
        let start = index;
        if ((0,points/* pointBefore */.KN)(text, start) === VS16)
            start--;
        if ((0,points/* isBetween */.Bt)((0,points/* pointBefore */.KN)(text, start), 0x1f3fb, 0x1f3ff))
            start -= 2;
        const base = (0,points/* pointBefore */.KN)(text, start);
        start -= (0,points/* widthOf */.qz)(base);
        // The last emoji of one sequence cannot also be the first of the next.
        if (base < 0x2600 || start < this.end)
            return false;
        const end = listedEnd(text, start);
        if (end <= index)
            return false;
        this.start = start;
        this.end = end;
        return true;
    }
}
/** The end of the longest listed sequence at `start`. VS16 is ignored, as keyboards add and omit it freely. */
function listedEnd(text, start) {
    sequences ??= new Set(__nccwpck_require__(4808));
    let key = "";
    let end = start;
    for (let at = start, count = 0; count < LONGEST_SEQUENCE; count++) {
        const point = (0,points/* pointAt */.sd)(text, at);
        if (point === points/* NONE */.x3 || point < ZWJ)
            break;
        at += (0,points/* widthOf */.qz)(point);
        key += (key && " ") + point.toString(16);
        if (sequences.has(key))
            end = at;
        if ((0,points/* pointAt */.sd)(text, at) === VS16)
            at++;
    }
    return end;
}

// EXTERNAL MODULE: ./.build/src/unicode/contexts/scripts.js
var scripts = __nccwpck_require__(8299);
// EXTERNAL MODULE: ./.build/src/unicode/contexts/selectors.js
var selectors = __nccwpck_require__(6561);
// EXTERNAL MODULE: ./.build/src/unicode/properties.js
var properties = __nccwpck_require__(541);
;// CONCATENATED MODULE: ./.build/src/unicode/runs.js








const FORM_FEED = 0x0c;
const BYTE_ORDER_MARK = 0xfeff;
class Contexts {
    constructor(text, role) {
        this.text = text;
        this.role = role;
        this.directions = new direction/* Directions */.HO(text);
        this.emoji = new EmojiSequences(text);
    }
    excuses(index) {
        const { text, role } = this;
        if (role === "name")
            return false;
        const point = (0,points/* pointAt */.sd)(text, index);
        if (role === "file" && (point === FORM_FEED || (point === BYTE_ORDER_MARK && index === 0)))
            return true;
        switch ((0,candidates/* kindOf */.I)(point)) {
            case "bidi":
                return this.directions.excuses(index);
            case "selector":
                return (0,selectors/* selectsVariant */.V)(text, index);
            case "invisible":
                return (0,scripts/* scriptNeeds */.U)(text, index) || (point === ZWJ && this.emoji.holdsJoiner(index));
            default:
                return false;
        }
    }
}
/** The end of the contiguous candidates at `start`. Private use draws something, so it keeps to runs of its own. */
function stretchEnd(text, start) {
    const isPrivate = (0,candidates/* isPrivateUse */.tR)((0,points/* pointAt */.sd)(text, start));
    let end = start;
    for (;;) {
        const point = (0,points/* pointAt */.sd)(text, end);
        if (!(0,candidates/* isCandidate */.qn)(point) || (0,candidates/* isPrivateUse */.tR)(point) !== isPrivate || (point === 0x0d && (0,candidates/* isCrlf */.yx)(text, end)))
            return end;
        end = point < 0xa0 ? Math.max((0,ansi/* sequenceEnd */.lA)(text, end), end + 1) : end + (0,points/* widthOf */.qz)(point);
    }
}
/** What is left of a stretch without the excused characters at its two ends. */
function unexcused(text, stretch, contexts) {
    let { start, end } = stretch;
    while (start < end && contexts.excuses(start))
        start += (0,points/* widthOf */.qz)((0,points/* pointAt */.sd)(text, start));
    if (start === end)
        return { start, end };
    for (let last = end - (0,points/* widthOf */.qz)((0,points/* pointBefore */.KN)(text, end)); last > start; last -= (0,points/* widthOf */.qz)((0,points/* pointBefore */.KN)(text, last))) {
        if (!(0,candidates/* isCandidate */.qn)((0,points/* pointAt */.sd)(text, last)) || !contexts.excuses(last))
            break;
        end = last;
    }
    if (start === stretch.start && end === stretch.end)
        return stretch;
    // Among more of its own sort, a joiner or a mark is one more symbol of the run, whatever it touches.
    const stray = text.slice(start, end);
    const recurs = (point) => ((0,candidates/* isBidiControl */.ic)(point) || (0,candidates/* kindOf */.I)(point) === "invisible") && stray.includes(String.fromCodePoint(point));
    while (start > stretch.start && recurs((0,points/* pointBefore */.KN)(text, start)))
        start -= (0,points/* widthOf */.qz)((0,points/* pointBefore */.KN)(text, start));
    while (end < stretch.end && recurs((0,points/* pointAt */.sd)(text, end)))
        end += (0,points/* widthOf */.qz)((0,points/* pointAt */.sd)(text, end));
    return { start, end };
}
/** Yields the runs in order. `onExcused` hears of the candidates that are passed over, but for a flag's tags. */
function* strayRuns(text, role, onExcused) {
    const contexts = new Contexts(text, role);
    for (let index = (0,candidates/* nextCandidate */.HL)(text, 0); index >= 0;) {
        const start = role === "name" ? index : flagEnd(text, index);
        const end = stretchEnd(text, start);
        const run = unexcused(text, { start, end }, contexts);
        if (run.start > start)
            onExcused?.({ start, end: run.start });
        if (run.end > run.start)
            yield run;
        if (end > run.end)
            onExcused?.({ start: run.end, end });
        index = (0,candidates/* nextCandidate */.HL)(text, end);
    }
}
/** What to put where a run is deleted: a space if it broke the line between two words, and otherwise nothing. */
function gapLeftBy(text, { start, end }) {
    const isWordEdge = (point) => point !== points/* NONE */.x3 && !properties/* WHITE_SPACE */.XE.has(point);
    for (let at = start; at < end; at++) {
        if ((0,candidates/* isSeparator */.k$)(text.charCodeAt(at)))
            return isWordEdge((0,points/* pointBefore */.KN)(text, start)) && isWordEdge((0,points/* pointAt */.sd)(text, end)) ? " " : "";
    }
    return "";
}


/***/ }),

/***/ 784:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ splice)
/* harmony export */ });
const BATCH = 4096;
/** Replaces spans, which ascend and do not overlap. They may number millions. */
function splice(text, spans, replace) {
    let result = "";
    let parts = [];
    let from = 0;
    for (const span of spans) {
        // Joined in batches: millions of `+=` would keep a rope node for each.
        if (parts.push(text.slice(from, span.start), replace(span)) >= BATCH) {
            result += parts.join("");
            parts = [];
        }
        from = span.end;
    }
    return result + parts.join("") + text.slice(from);
}


/***/ }),

/***/ 1916:
/***/ (function (__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
__webpack_unused_export__ = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
__webpack_unused_export__ = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 7557:
/***/ (function (module) {

module.exports = require("../parsers/babel/index.js");

/***/ }),

/***/ 1941:
/***/ (function (module) {

module.exports = require("../parsers/bidi/index.js");

/***/ }),

/***/ 6570:
/***/ (function (module) {

module.exports = require("../parsers/entities/index.js");

/***/ }),

/***/ 8736:
/***/ (function (module) {

module.exports = require("../parsers/globs/index.js");

/***/ }),

/***/ 5943:
/***/ (function (module) {

module.exports = require("../tables/confusables.json");

/***/ }),

/***/ 4808:
/***/ (function (module) {

module.exports = require("../tables/emoji.json");

/***/ }),

/***/ 9902:
/***/ (function (module) {

module.exports = require("../tables/names.json");

/***/ }),

/***/ 3038:
/***/ (function (module) {

module.exports = require("../tables/scripts.json");

/***/ }),

/***/ 1056:
/***/ (function (module) {

module.exports = require("../tables/variants.json");

/***/ }),

/***/ 5317:
/***/ (function (module) {

module.exports = require("child_process");

/***/ }),

/***/ 9896:
/***/ (function (module) {

module.exports = require("fs");

/***/ }),

/***/ 3802:
/***/ (function (module) {

module.exports = require("node:child_process");

/***/ }),

/***/ 7598:
/***/ (function (module) {

module.exports = require("node:crypto");

/***/ }),

/***/ 3024:
/***/ (function (module) {

module.exports = require("node:fs");

/***/ }),

/***/ 6760:
/***/ (function (module) {

module.exports = require("node:path");

/***/ }),

/***/ 8500:
/***/ (function (module) {

module.exports = require("node:timers/promises");

/***/ }),

/***/ 8877:
/***/ (function (module) {

module.exports = require("node:v8");

/***/ }),

/***/ 714:
/***/ (function (module) {

module.exports = require("node:vm");

/***/ }),

/***/ 8522:
/***/ (function (module) {

module.exports = require("node:zlib");

/***/ }),

/***/ 6928:
/***/ (function (module) {

module.exports = require("path");

/***/ }),

/***/ 9721:
/***/ (function (__unused_webpack_module, exports, __nccwpck_require__) {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const yield_js_1 = __nccwpck_require__(7392);
class Diff {
    diff(oldStr, newStr, 
    // Type below is not accurate/complete - see above for full possibilities - but it compiles
    options = {}) {
        let callback;
        if (typeof options === 'function') {
            callback = options;
            options = {};
        }
        else if ('callback' in options) {
            callback = options.callback;
        }
        // Allow subclasses to massage the input prior to running
        const oldString = this.castInput(oldStr, options);
        const newString = this.castInput(newStr, options);
        const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
        const newTokens = this.removeEmpty(this.tokenize(newString, options));
        return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
    }
    diffWithOptionsObj(oldTokens, newTokens, options, callback) {
        var _a;
        const done = (lastComponent) => {
            // The main Myers algorithm loop (henceforth "the main loop", implemented below via repeated
            // calls to execEditLength) produced components for the skeleton of the rump only (the rump
            // being each input minus its cut common prefix, and the skeleton the rump minus its dropped
            // tokens), as a back-to-front linked list. Walk it into an array in output order (detaching
            // the links as we go, so the components end up as plain objects), then reinstate the dropped
            // tokens and the cut prefix with expandDiscarded, before buildValues (which slices the
            // *original* token arrays by component count).
            let components = [];
            for (let component = lastComponent; component;) {
                const previous = component.previousComponent;
                delete component.previousComponent;
                components.push(component);
                component = previous;
            }
            components.reverse();
            if (plan) {
                components = this.expandDiscarded(components, plan, options);
            }
            let value = this.buildValues(components, newTokens, oldTokens);
            value = this.postProcess(value, options);
            if (callback) {
                (0, yield_js_1.enqueueTask)(function () { callback(value); });
                return undefined;
            }
            else {
                return value;
            }
        };
        let editLength = 1;
        let maxEditLength = oldTokens.length + newTokens.length;
        if (options.maxEditLength != null) {
            maxEditLength = Math.min(maxEditLength, options.maxEditLength);
        }
        const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
        const abortAfterTimestamp = Date.now() + maxExecutionTime;
        // Tokens are compared in normalized form, but the returned change objects are built from the
        // original tokens.
        const oldNormalizedAll = oldTokens.map(token => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map(token => this.normalizeToken(token, options));
        // A token that occurs (post-normalization) on only one side must be an insertion or a
        // deletion: no common subsequence can contain it, since every token of a common
        // subsequence occurs on both sides. Dropping such tokens before diffing therefore leaves
        // every possible match intact while shrinking the N and the D of the O(ND) main loop; the
        // dropped tokens are reinstated afterwards. The maximal common prefix is cut first so that
        // the occurrence scan only has to look at the part that changed - the unoptimised algorithm
        // consumes a common prefix in linear time anyway, so cutting it is not itself a speedup.
        // The common suffix is deliberately left in place - see the comment at the cut in
        // buildDiscardPlan.
        const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
        // So long as we were able to generate a `plan`, the main loop then runs on the skeleton.
        // All lengths from here on are skeleton lengths.
        const oldNormalized = plan
            ? (plan.discard.oldSkNorm)
            : oldNormalizedAll;
        const newNormalized = plan
            ? (plan.discard.newSkNorm)
            : newNormalizedAll;
        const newLen = newNormalized.length, oldLen = oldNormalized.length;
        if (plan) {
            // The dropped tokens (representing guaranteed insertions or deletions) cost one edit each:
            maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
        }
        // If the discard step has ALREADY used our full quota of edits - or if the maxEditLength
        // provided by the caller was negative, for some reason - then abort immediately:
        if (maxEditLength < 0) {
            if (callback) {
                (0, yield_js_1.enqueueTask)(function () { callback(undefined); });
            }
            return undefined;
        }
        // Seed editLength = 0, i.e. the content starts with the same values
        const initialPath = { oldPos: -1, lastComponent: undefined };
        let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
        if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
            // The main loop's inputs are unchanged; the full inputs differ only by dropped tokens.
            return done(initialPath.lastComponent);
        }
        // bestPath[offset + k] holds the furthest-reaching path on diagonal k = oldPos - newPos.
        // Positions range over -1 <= oldPos < oldLen and -1 <= newPos < newLen, so the edit graph has
        // the oldLen + newLen + 1 diagonals -newLen..oldLen, and the loop below never leaves them: a
        // path that reaches an edge of the graph stops the exploration beyond it (see
        // minDiagonalToConsider and maxDiagonalToConsider). The loop also reads k - 1 and k + 1, hence
        // one spare slot on each side. Diagonals go negative, and JavaScript engines store negative
        // array indices as ordinary named properties rather than as array elements, which would make
        // every lookup in the loop a slow dictionary access; the offset keeps every index within
        // [0, oldLen + newLen + 2].
        const offset = newLen + 1;
        const bestPath = new Array(oldLen + newLen + 3);
        bestPath[offset] = initialPath;
        // Once we hit the right edge of the edit graph on some diagonal k, we can
        // definitely reach the end of the edit graph in no more than k edits, so
        // there's no point in considering any moves to diagonal k+1 any more (from
        // which we're guaranteed to need at least k+1 more edits).
        // Similarly, once we've reached the bottom of the edit graph, there's no
        // point considering moves to lower diagonals.
        // We record this fact by setting minDiagonalToConsider and
        // maxDiagonalToConsider to some finite value once we've hit the edge of
        // the edit graph.
        // This optimization is not faithful to the original algorithm presented in
        // Myers's paper, which instead pointlessly extends D-paths off the end of
        // the edit graph - see page 7 of Myers's paper which notes this point
        // explicitly and illustrates it with a diagram. This has major performance
        // implications for some common scenarios. For instance, to compute a diff
        // where the new text simply appends d characters on the end of the
        // original text of length n, the true Myers algorithm will take O(n+d^2)
        // time while this optimization needs only O(n+d) time.
        let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
        // The seed path may already sit on an edge of the graph (one text empty, or a prefix of the
        // other). Apply the same rule as the loop below; otherwise the first iteration would read one
        // slot before the start of bestPath when the new text is empty.
        if (initialPath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = -1;
        }
        if (newPos + 1 >= newLen) {
            minDiagonalToConsider = 1;
        }
        // Main worker method. checks all permutations of a given edit length for acceptance.
        const execEditLength = () => {
            // k here represents the number of a diagonal in the edit graph
            // (The variable name k is chosen to match the Myers diff paper)
            for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
                let basePath;
                const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
                if (removePath) {
                    // No one else is going to attempt to use this value, clear it
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[offset + k - 1] = undefined;
                }
                const canAdd = addPath && addPath.oldPos - k < newLen;
                const canRemove = removePath && removePath.oldPos + 1 < oldLen;
                if (!canAdd && !canRemove) {
                    // If this path is a terminal then prune
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[offset + k] = undefined;
                    continue;
                }
                // Select the diagonal that we want to branch from. We select the prior
                // path whose position in the old string is the farthest from the origin
                // and does not pass the bounds of the diff graph
                if (!canRemove || (canAdd && removePath.oldPos < addPath.oldPos)) {
                    basePath = this.addToPath(addPath, true, false, 0, options);
                }
                else {
                    basePath = this.addToPath(removePath, false, true, 1, options);
                }
                newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
                if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
                    // If we have hit the end of both strings, then we are done
                    return done(basePath.lastComponent) || true;
                }
                else {
                    bestPath[offset + k] = basePath;
                    if (basePath.oldPos + 1 >= oldLen) {
                        maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
                    }
                    if (newPos + 1 >= newLen) {
                        minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
                    }
                }
            }
            editLength++;
        };
        // Performs the length of edit iteration. Is a bit fugly as this has to support the
        // sync and async mode which is never fun. Loops over execEditLength until a value
        // is produced, or until the edit length exceeds options.maxEditLength (if given),
        // in which case it will return undefined.
        if (callback) {
            (function exec() {
                (0, yield_js_1.enqueueTask)(function () {
                    if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
                        return callback(undefined);
                    }
                    if (!execEditLength()) {
                        exec();
                    }
                });
            }());
        }
        else {
            while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
                const ret = execEditLength();
                if (ret) {
                    return ret;
                }
            }
        }
    }
    addToPath(path, added, removed, oldPosInc, options) {
        const last = path.lastComponent;
        if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: last.count + 1, added: added, removed: removed, previousComponent: last.previousComponent }
            };
        }
        else {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: 1, added: added, removed: removed, previousComponent: last }
            };
        }
    }
    extractCommon(basePath, newTokens, oldTokens, k, options) {
        const newLen = newTokens.length, oldLen = oldTokens.length;
        let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
        while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
            newPos++;
            oldPos++;
            commonCount++;
            if (options.oneChangePerToken) {
                basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
            }
        }
        if (commonCount && !options.oneChangePerToken) {
            basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
        }
        basePath.oldPos = oldPos;
        return newPos;
    }
    // Receives tokens that have already been through normalizeToken().
    equals(left, right, options) {
        if (options.comparator) {
            return options.comparator(left, right);
        }
        else {
            return left === right;
        }
    }
    // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
    // front, rather than on every call to equals(), which the diff loop makes many times per token.
    // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
    // working.
    normalizeToken(token, options) {
        // Only strings have a case. Tokens can be any value in diffArrays, which has no ignoreCase
        // option but may still be passed one, so leave other tokens alone rather than throwing.
        if (options.ignoreCase && typeof token === 'string') {
            return token.toLowerCase();
        }
        return token;
    }
    /**
     * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
     * (normalized) token values on both sides of the rump and dropping every token whose value
     * does not occur on the other side, unless a custom comparator was passed or equals was
     * overridden. NaN is a special case that is dropped.
     *
     * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
     * relation except when one operand is NaN, in which case it always returns false, and is also
     * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
     * default notion of token equality, NaN tokens are never equal to anything, including other NaN
     * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
     * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
     * an array with NaN in it.)
     *
     * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
     * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
     * collect each side's items in a Set to determine which items are unique to one side (as the
     * set's notion of equality may differ from the comparator's).
     */
    buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
        if (options.comparator) {
            return undefined;
        }
        if (this.equals !== Diff.prototype.equals) {
            return undefined;
        }
        // Cut the maximal common prefix, so that the occurrence scan below only looks at the part
        // that changed after it. The comparison here is the same one the main loop's seed path uses
        // to consume the prefix, so this cuts exactly the unoptimised algorithm's first equal run.
        // Note that the common *suffix* cannot be cut the same way: the unoptimised algorithm's final
        // equal run is whatever its chosen alignment matches last, which is not necessarily the
        // maximal common suffix (e.g. diffChars('aa', 'ba') produces [insert 'b'][equal 'a']
        // [delete 'a'], matching the old leading 'a' against the new trailing 'a' and deleting the
        // old trailing 'a' - cutting the suffix would force [delete 'a'][insert 'b'][equal 'a']
        // instead), so forcing the suffix to the ends would change which minimal edit script gets
        // picked.
        const minLen = Math.min(oldNormalized.length, newNormalized.length);
        let prefixLen = 0;
        while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
            prefixLen++;
        }
        // The values occurring anywhere in each side's rump; a rump token whose value is absent from
        // the other side's set is dropped.
        const oldValues = new Set();
        for (let i = prefixLen; i < oldNormalized.length; i++) {
            oldValues.add(oldNormalized[i]);
        }
        const newValues = new Set();
        for (let i = prefixLen; i < newNormalized.length; i++) {
            newValues.add(newNormalized[i]);
        }
        // Set equality agrees with === except for NaN, which never matches and must be dropped even
        // if it occurs on both sides. Remember where each retained token sat in its input.
        function buildSkeleton(norm, otherValues) {
            const skNorm = [];
            const skToOrig = [];
            for (let i = prefixLen; i < norm.length; i++) {
                if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
                    skNorm.push(norm[i]);
                    skToOrig.push(i);
                }
            }
            return { skNorm, skToOrig };
        }
        const oldS = buildSkeleton(oldNormalized, newValues);
        const newS = buildSkeleton(newNormalized, oldValues);
        return {
            prefixLen,
            discard: {
                oldSkNorm: oldS.skNorm,
                newSkNorm: newS.skNorm,
                oldSkToOrig: oldS.skToOrig,
                newSkToOrig: newS.skToOrig,
                discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
                discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
            }
        };
    }
    /**
     * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
     * into the main loop's output. Both `components` and the return value are in output order.
     */
    expandDiscarded(components, plan, options) {
        const { prefixLen, discard } = plan;
        const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
        const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
        const out = [];
        function emit(count, added, removed) {
            if (options.oneChangePerToken) {
                for (let i = 0; i < count; i++) {
                    out.push({ added, removed, count: 1 });
                }
            }
            else if (count) {
                out.push({ added, removed, count });
            }
        }
        emit(prefixLen, false, false);
        // Next skeleton index unconsumed on each side.
        let skOld = 0, skNew = 0;
        // Each "gap" between matches (i.e. conserved/equal/unchanged tokens) begins just after the
        // previous match on each side.
        let oldGapStart = prefixLen, newGapStart = prefixLen;
        for (const component of components) {
            if (component.added) {
                skNew += component.count;
            }
            else if (component.removed) {
                skOld += component.count;
            }
            else {
                let equalCount = 0;
                for (let i = 0; i < component.count; i++) {
                    const oldGapEnd = discard.oldSkToOrig[skOld++];
                    const newGapEnd = discard.newSkToOrig[skNew++];
                    if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
                        // Everything since the previous match is an edit, whether it came from the skeleton
                        // or was discarded. Emit removals first, as in the unoptimised diff.
                        emit(equalCount, false, false);
                        equalCount = 0;
                        emit(oldGapEnd - oldGapStart, false, true);
                        emit(newGapEnd - newGapStart, true, false);
                    }
                    equalCount++;
                    oldGapStart = oldGapEnd + 1;
                    newGapStart = newGapEnd + 1;
                }
                emit(equalCount, false, false);
            }
        }
        emit(endOld - oldGapStart, false, true);
        emit(endNew - newGapStart, true, false);
        return out;
    }
    removeEmpty(array) {
        const ret = [];
        for (let i = 0; i < array.length; i++) {
            if (array[i]) {
                ret.push(array[i]);
            }
        }
        return ret;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    castInput(value, options) {
        return value;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    tokenize(value, options) {
        return Array.from(value);
    }
    join(chars) {
        // Assumes ValueT is string, which is the case for most subclasses.
        // When it's false, e.g. in diffArrays, this method needs to be overridden (e.g. with a no-op)
        // Yes, the casts are verbose and ugly, because this pattern - of having the base class SORT OF
        // assume tokens and values are strings, but not completely - is weird and janky.
        return chars.join('');
    }
    postProcess(changeObjects, 
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    options) {
        return changeObjects;
    }
    get useLongestToken() {
        return false;
    }
    buildValues(components, newTokens, oldTokens) {
        // The components arrive in output order, covering the full inputs (the dropped tokens and the
        // cut prefix have already been reinstated), so walking them in order walks both token arrays.
        const componentLen = components.length;
        let componentPos = 0, newPos = 0, oldPos = 0;
        for (; componentPos < componentLen; componentPos++) {
            const component = components[componentPos];
            if (!component.removed) {
                if (!component.added && this.useLongestToken) {
                    let value = newTokens.slice(newPos, newPos + component.count);
                    value = value.map(function (value, i) {
                        const oldValue = oldTokens[oldPos + i];
                        return oldValue.length > value.length ? oldValue : value;
                    });
                    component.value = this.join(value);
                }
                else {
                    component.value = this.join(newTokens.slice(newPos, newPos + component.count));
                }
                newPos += component.count;
                // Common case
                if (!component.added) {
                    oldPos += component.count;
                }
            }
            else {
                component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
                oldPos += component.count;
            }
        }
        return components;
    }
}
exports["default"] = Diff;


/***/ }),

/***/ 7250:
/***/ (function(__unused_webpack_module, exports, __nccwpck_require__) {


var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.lineDiff = void 0;
exports.diffLines = diffLines;
exports.diffTrimmedLines = diffTrimmedLines;
exports.tokenize = tokenize;
const base_js_1 = __importDefault(__nccwpck_require__(9721));
const params_js_1 = __nccwpck_require__(2995);
class LineDiff extends base_js_1.default {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
exports.lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return exports.lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = (0, params_js_1.generateOptions)(options, { ignoreWhitespace: true });
    return exports.lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}


/***/ }),

/***/ 2995:
/***/ (function (__unused_webpack_module, exports) {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.generateOptions = generateOptions;
function generateOptions(options, defaults) {
    if (typeof options === 'function') {
        defaults.callback = options;
    }
    else if (options) {
        for (const name in options) {
            /* istanbul ignore else */
            if (Object.prototype.hasOwnProperty.call(options, name)) {
                defaults[name] = options[name];
            }
        }
    }
    return defaults;
}


/***/ }),

/***/ 7392:
/***/ (function (__unused_webpack_module, exports) {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.enqueueTask = enqueueTask;
let enqueueTaskCalls = 0;
let lastSetTimeoutTime = 0;
// Adds `callback` to the event queue as a macrotask, much like setTimeout(callback, 0) would.
// Unlike setTimeout(callback, 0), this MessageChannel-based approach isn't delayed by timer
// clamping (at least 4ms per nested timer in browsers, 1ms per timer in Node). We want to avoid
// timer clamping because it would make jsdiff's async mode much much slower than sync mode for
// no good reason.
function enqueueTask(callback) {
    // The occasional setTimeout calls are a compromise to mitigate
    // https://bugs.webkit.org/show_bug.cgi?id=327531.
    // Without this workaround, async mode would be effectively sync inside a web worker in Safari.
    // Instead, we very occasionally yield just so that really long-running async diffs will
    // occasionally yield in Safari. We do it on every 10th call, but at most once per 50ms, so the
    // clamping adds at most a few percent to the time a diff takes in all environments.
    if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
        lastSetTimeoutTime = Date.now();
        setTimeout(callback, 0);
        return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
        // An open port would keep a Node process alive
        port1.close();
        callback();
    };
    port2.postMessage(undefined);
}


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	(() => {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = (module) => {
/******/ 			var getter = module && module.__esModule ?
/******/ 				() => (module['default']) :
/******/ 				() => (module);
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = (chunkId) => {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};

// EXTERNAL MODULE: ./.build/src/model/errors.js
var errors = __nccwpck_require__(8593);
// EXTERNAL MODULE: ./.build/src/model/product.js
var product = __nccwpck_require__(5851);
// EXTERNAL MODULE: ./.build/src/model/wording.js
var wording = __nccwpck_require__(1704);
// EXTERNAL MODULE: ./.build/src/report/terminal.js
var terminal = __nccwpck_require__(7033);
;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = require("node:util");
;// CONCATENATED MODULE: ./.build/src/cli/command.js
// What a command is, and reading its arguments.




const CONFIG_FLAG = { value: "FILE", help: "the policy (default: mcp-plainsight.json, if there is one)" };
const FORMAT_FLAG = { value: ["pretty", "json"], help: "how to print (default: pretty)" };
function parseInvocation(name, { flags, operands }, words) {
    const types = Object.entries(flags).map(([flag, { value }]) => [flag, { type: value ? "string" : "boolean" }]);
    const { tokens, positionals } = (0,external_node_util_namespaceObject.parseArgs)({
        args: words,
        options: Object.fromEntries(types),
        strict: false,
        tokens: true,
    });
    const given = new Map();
    for (const token of tokens) {
        if (token.kind !== "option")
            continue;
        const flag = token.name === "h" ? "help" : token.name;
        const spec = flag === "help" ? { help: "" } : Object.hasOwn(flags, flag) ? flags[flag] : undefined;
        if (!spec) {
            const known = [...Object.keys(flags), "help"].map((other) => `--${other}`);
            throw new errors/* UserError */.y(`Unknown flag ${token.rawName} for "${product/* PRODUCT */.Ax} ${name}". ${(0,wording/* didYouMean */.a)(token.rawName, known)}`);
        }
        checkValue(flag, spec, token.inlineValue === false && token.value.startsWith("--") ? undefined : token.value);
        given.set(flag, [...(given.get(flag) ?? []), token.value ?? ""]);
    }
    if (!operands && positionals.length > 0)
        throw new errors/* UserError */.y(`"${product/* PRODUCT */.Ax} ${name}" takes no argument, and was given "${positionals[0]}".`);
    return {
        positionals,
        has: (flag) => given.has(flag),
        get: (flag) => given.get(flag)?.at(-1),
        all: (flag) => given.get(flag) ?? [],
    };
}
function checkValue(flag, { value: expected }, value) {
    if (!expected && value !== undefined)
        throw new errors/* UserError */.y(`--${flag} takes no value.`);
    if (expected && !value)
        throw new errors/* UserError */.y(`--${flag} needs a value: ${placeholderOf(expected)}.`);
    if (typeof expected === "object" && !expected.includes(value ?? "")) {
        throw new errors/* UserError */.y(`--${flag} cannot be "${value}". It takes ${expected.join(", ")}.`);
    }
}
function placeholderOf(value) {
    return typeof value === "string" ? value : value.join("|");
}
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}
function helpFor(name, { operands, summary, flags }) {
    const rows = Object.entries(flags).map(([flag, { value, help, repeats }]) => {
        return [
            `--${flag}${value ? ` ${placeholderOf(value)}` : ""}`,
            help + (repeats ? " (may be repeated)" : ""),
        ];
    });
    const usage = ["Usage:", product/* PRODUCT */.Ax, name, rows.length > 0 && "[FLAGS]", operands].filter(Boolean).join(" ");
    return `${[usage, "", summary, ...(rows.length > 0 ? ["", ...columns(rows)] : [])].join("\n")}\n`;
}

;// CONCATENATED MODULE: ./.build/src/repo/allow.js
let loaded;
const load = () => (loaded ??= (Promise.all(/* import() | commands */[__nccwpck_require__.e(208), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8405)), __nccwpck_require__(/*require.resolve*/(8405))));
const allowFindings = (...given) => load().allowFindings(...given);

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __nccwpck_require__(9150);
// EXTERNAL MODULE: ./.build/src/repo/disk.js
var disk = __nccwpck_require__(6410);
;// CONCATENATED MODULE: ./.build/src/cli/streams.js
// The process's working folder, standard input, standard output and progress line.






const DESCRIPTORS = { stdout: 1, stderr: 2 };
const PROGRESS_AFTER_MILLISECONDS = 1000;
function workingFolder() {
    return external_node_fs_.realpathSync.native(process.cwd());
}
/** Stops once there is more than a file may hold, so the caller can tell by the length. */
async function readInput() {
    if (process.stdin.isTTY)
        throw new errors/* UserError */.y("Standard input is a terminal. Pipe a file into it.");
    const chunks = [];
    let length = 0;
    for await (const chunk of process.stdin) {
        chunks.push(chunk);
        if ((length += chunk.length) > limits/* MAX_FILE_BYTES */.gZ)
            break;
    }
    if (length === 0)
        throw new errors/* UserError */.y("Nothing to scan: standard input is empty.");
    return Buffer.concat(chunks);
}
/** A reader that closes the pipe has seen enough. The exit status still tells the verdict. */
function onWriteError(error) {
    if (error.code !== "EPIPE")
        process.exitCode = 2;
}
const streams = new Map();
function streamOf(sink) {
    const stream = streams.get(sink) ?? process[sink].on("error", onWriteError);
    streams.set(sink, stream);
    return stream;
}
function isTerminal(sink) {
    const mayBe = process.platform === "win32" || (0,external_node_fs_.fstatSync)(DESCRIPTORS[sink]).isCharacterDevice();
    return mayBe && streamOf(sink).isTTY;
}
/** Setting up a stream takes a tenth of a small scan, so one is used only for a terminal or a pipe that is full. */
function write(sink, text) {
    if (streams.has(sink) || isTerminal(sink))
        return void streamOf(sink).write(text);
    let rest = Buffer.from(text);
    try {
        while (rest.length > 0)
            rest = rest.subarray((0,external_node_fs_.writeSync)(DESCRIPTORS[sink], rest));
    }
    catch (error) {
        if (error.code === "EPIPE")
            return;
        streamOf(sink).write(rest);
    }
}
/** Prints to standard output, or with no colour to `file`. */
function emit(render, file) {
    if (file === undefined)
        return write("stdout", render((0,terminal/* painterFor */.D)(isTerminal("stdout"), process.env)));
    const text = render(terminal/* NO_PAINT */.Zo);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, text);
    }
    catch (error) {
        throw new errors/* UserError */.y(`Cannot write ${file}: ${(0,disk/* causeOf */.rl)(error)}.`);
    }
}
/** Runs `work` with a progress line on a terminal, which appears only if it takes long. */
function withProgress(work) {
    if (!isTerminal("stderr") || process.env.TERM === "dumb")
        return work();
    let due = Date.now() + PROGRESS_AFTER_MILLISECONDS;
    let isShown = false;
    try {
        return work((done, total) => {
            if (Date.now() < due)
                return;
            due = Date.now() + 100;
            isShown = true;
            write("stderr", `\r\x1b[KScanning file ${done + 1} of ${total}`);
        });
    }
    finally {
        if (isShown)
            write("stderr", "\r\x1b[K");
    }
}

;// CONCATENATED MODULE: ./.build/src/cli/commands/allow.js






const allow = {
    operands: "[PATH...]",
    summary: "Record today's findings in the policy, to adopt the tool gradually",
    flags: { reason: { value: "TEXT", help: "why they are allowed (required)" }, config: CONFIG_FLAG },
    run({ positionals, get }) {
        const reason = get("reason")?.trim();
        if (!reason)
            throw new errors/* UserError */.y('"allow" needs --reason TEXT, which is kept beside each allowance.');
        const { path, recorded, unread } = allowFindings(workingFolder(), positionals, reason, get("config"));
        const done = recorded > 0 ? `Allowed ${(0,wording/* counted */.h)(recorded, "finding")} in ${(0,terminal/* inert */.tJ)(path)}.` : "There is no finding to allow.";
        const left = unread > 0 ? ` Not allowed: ${(0,wording/* counted */.h)(unread, "unreadable file")}, which only "ignore" can cover.` : "";
        emit(() => `${done}${left}\n`);
        return 0;
    },
};

;// CONCATENATED MODULE: ./.build/src/repo/approve.js
let approve_loaded;
const approve_load = () => (approve_loaded ??= (Promise.all(/* import() | commands */[__nccwpck_require__.e(208), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3601)), __nccwpck_require__(/*require.resolve*/(3601))));
const approveRepository = (...given) => approve_load().approveRepository(...given);

// EXTERNAL MODULE: ./.build/src/report/phrases.js
var phrases = __nccwpck_require__(3695);
// EXTERNAL MODULE: ./.build/src/report/pretty.js + 1 modules
var pretty = __nccwpck_require__(9196);
;// CONCATENATED MODULE: ./.build/src/cli/commands/approve.js






const MOST_NAMED = 50;
const approve = {
    operands: "[PATH...]",
    summary: "Pin today's definitions in the lock file",
    flags: { config: CONFIG_FLAG },
    run({ positionals, get }) {
        const approval = approveRepository(workingFolder(), positionals, get("config"));
        if ("refusal" in approval) {
            emit((paint) => `${(0,pretty/* renderPretty */.lg)(approval.refusal, paint)}\nNothing was approved. Mend these errors, or allow them in the policy.\n`);
            return 1;
        }
        const { pinned, changes, skipped, notices } = approval;
        const named = changes.length <= MOST_NAMED ? changes.map((change) => `${change.status} ${(0,terminal/* inert */.tJ)((0,phrases/* titleOf */.Gg)(change))}`) : [];
        const result = (0,phrases/* describeApproval */.xh)(pinned, changes.length);
        emit((paint) => (0,pretty/* paragraphs */.qN)([(0,pretty/* noticeLines */.gt)(notices, paint), named, (0,pretty/* skipLines */.Ze)(skipped, paint), [result]]));
        return 0;
    },
};

// EXTERNAL MODULE: ./.build/src/repo/comparison.js
var comparison = __nccwpck_require__(4982);
// EXTERNAL MODULE: ./.build/src/report/changes.js
var report_changes = __nccwpck_require__(9944);
// EXTERNAL MODULE: ./.build/src/report/json.js
var json = __nccwpck_require__(4271);
;// CONCATENATED MODULE: ./.build/src/cli/commands/diff.js








const diff = {
    operands: "REF [PATH...]",
    summary: "Print what has changed for the model since a commit",
    flags: { format: FORMAT_FLAG, config: CONFIG_FLAG },
    run({ positionals: [ref, ...paths], get }) {
        if (ref === undefined)
            throw new errors/* UserError */.y('"diff" needs a commit to compare with, such as main or HEAD~1.');
        const { base, changes, notices, skipped, counts } = (0,comparison/* diffRepository */.C)(workingFolder(), ref, paths, get("config"));
        emit((paint) => get("format") === "json"
            ? (0,json/* renderJson */.h)({ version: 1, toolVersion: product/* VERSION */.xv, base, changes, skipped, notices, summary: counts })
            : (0,pretty/* paragraphs */.qN)([
                (0,report_changes/* changeLines */.O)(changes, counts.holes, paint),
                (0,pretty/* noticeLines */.gt)(notices, paint),
                (0,pretty/* skipLines */.Ze)(skipped, paint),
            ]));
        return 0;
    },
};

// EXTERNAL MODULE: ./.build/src/model/rules.js
var rules = __nccwpck_require__(1167);
;// CONCATENATED MODULE: ./.build/src/cli/commands/explain.js







const explain = {
    operands: "[RULE]",
    summary: "Say what a rule reports and how to mend it, or list the rules",
    flags: {},
    run({ positionals: [given, extra] }) {
        if (extra !== undefined)
            throw new errors/* UserError */.y('"explain" takes one rule.');
        if (given === undefined) {
            emit(() => (0,pretty/* paragraphs */.qN)([columns(rules/* RULE_IDS */.Iu.map((id) => [id, `${rules/* RULES */.y0[id].title} (${rules/* RULES */.y0[id].severity})`]))]));
            return 0;
        }
        const id = given.replace(/^mcp-plainsight\//, "");
        if (!(0,rules/* isRuleId */.KX)(id))
            throw new errors/* UserError */.y(`Unknown rule "${given}". ${(0,wording/* didYouMean */.a)(id, rules/* RULE_IDS */.Iu)}`);
        const { title, family, severity, reports, remedy } = rules/* RULES */.y0[id];
        emit((paint) => (0,pretty/* paragraphs */.qN)([
            [`${paint("bold", id)}: ${title} (${family}, ${severity} in metadata)`],
            [reports],
            [remedy],
            [(0,product/* rulePage */.gd)(id)],
        ]));
        return 0;
    },
};

// EXTERNAL MODULE: ./.build/src/engine/policy/parse.js
var parse = __nccwpck_require__(8419);
// EXTERNAL MODULE: ./.build/src/probe/limits.js
var probe_limits = __nccwpck_require__(1871);
// EXTERNAL MODULE: ./.build/src/formats/index.js + 9 modules
var formats = __nccwpck_require__(8141);
// EXTERNAL MODULE: ./.build/src/repo/scan.js + 1 modules
var scan = __nccwpck_require__(4363);
// EXTERNAL MODULE: ./.build/src/report/annotations.js
var annotations = __nccwpck_require__(5155);
;// CONCATENATED MODULE: ./.build/src/report/sarif.js
let sarif_loaded;
const sarif_load = () => (sarif_loaded ??= (Promise.all(/* import() | commands */[__nccwpck_require__.e(208), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3027)), __nccwpck_require__(/*require.resolve*/(3027))));
const renderSarif = (...given) => sarif_load().renderSarif(...given);

;// CONCATENATED MODULE: ./.build/src/cli/commands/scan.js











const RENDERERS = {
    pretty: pretty/* renderPretty */.lg,
    json: ({ report }) => (0,json/* renderJson */.h)(report),
    sarif: ({ report }) => renderSarif(report),
    github: annotations/* renderGithub */.up,
};
const scan_scan = {
    operands: "[PATH... | -]",
    summary: "Check files, folders or standard input",
    flags: {
        format: { value: Object.keys(RENDERERS), help: "how to print (default: pretty)" },
        output: { value: "FILE", help: "write the report there instead" },
        fix: { help: "delete concealed runs where that is safe, and report what remains" },
        base: { value: "REF", help: "judge by that commit's policy, and show what changes for the model" },
        "only-new": { help: "fail only on findings that the base lacks" },
        config: CONFIG_FLAG,
        "fail-on": { value: parse/* FAIL_ON */.d, help: "the least severity that fails (default: the policy's, or error)" },
        "stdin-path": { value: "PATH", help: "the name of standard input, which decides its format" },
    },
    async run({ positionals: paths, has, get }) {
        const isInput = paths.includes("-");
        if (isInput && paths.length > 1)
            throw new errors/* UserError */.y('Give either paths or "-" for standard input, not both.');
        const needsFiles = ["fix", "base"].find(has);
        if (isInput && needsFiles)
            throw new errors/* UserError */.y(`--${needsFiles} needs files, and cannot work on standard input.`);
        if (has("stdin-path") && !isInput)
            throw new errors/* UserError */.y('--stdin-path needs "-" in place of the paths.');
        if (has("only-new") && !has("base"))
            throw new errors/* UserError */.y("--only-new needs --base REF, to tell what is new.");
        const root = workingFolder();
        const name = get("stdin-path");
        const request = {
            root,
            paths,
            input: isInput
                ? { path: name === undefined ? formats/* UNNAMED */.rY : (0,disk/* pathFrom */.Iw)(root, name), bytes: await readInput() }
                : undefined,
            config: get("config"),
            failOn: get("fail-on"),
            base: has("base") ? { ref: get("base") } : undefined,
            onlyNew: has("only-new"),
            fix: has("fix"),
        };
        const outcome = withProgress((onProgress) => (0,scan/* scanRepository */.G)({ ...request, onProgress }));
        emit((paint) => RENDERERS[get("format") ?? "pretty"](outcome, paint), get("output"));
        return outcome.report.passed ? 0 : 1;
    },
};

;// CONCATENATED MODULE: ./.build/src/cli/commands/probe.js






const HEADERS_VARIABLE = "MCP_PLAINSIGHT_HEADERS";
const MOST_SECONDS = 86_400;
const SHOWN_OUTPUT_LINES = 20;
const probe = {
    operands: "(--url URL | -- COMMAND...)",
    summary: "Check what a running server delivers",
    flags: {
        url: { value: "URL", help: "a server on Streamable HTTP, instead of a command on stdio" },
        header: {
            value: "'NAME: VALUE'",
            repeats: true,
            help: `for --url; also read from ${HEADERS_VARIABLE}, one a line`,
        },
        approve: { help: "pin what it delivers in the lock file" },
        name: { value: "NAME", help: "what the lock calls the server (default: what it calls itself)" },
        save: { value: "FILE", help: "write a snapshot that scan reads" },
        source: { value: "PATH", repeats: true, help: "where its source is (default: the working folder)" },
        timeout: { value: "SECONDS", help: `for all of its replies together (default: ${probe_limits/* DEFAULT_TIMEOUT_SECONDS */.KU})` },
        wait: { value: "SECONDS", help: `before listing again (default: ${probe_limits/* DEFAULT_WAIT_SECONDS */.aE})` },
        format: { value: Object.keys(RENDERERS), help: "how to print (default: pretty)" },
        output: { value: "FILE", help: "write the report there instead" },
        config: CONFIG_FLAG,
        "fail-on": { value: parse/* FAIL_ON */.d, help: "the least severity that fails (default: the policy's, or error)" },
    },
    async run(invocation) {
        const { has, get, all } = invocation;
        const serverOutput = [];
        const request = {
            root: workingFolder(),
            target: targetOf(invocation),
            paths: all("source"),
            config: get("config"),
            failOn: get("fail-on"),
            approve: has("approve"),
            name: get("name"),
            save: get("save"),
            timeout: secondsOf("timeout", get("timeout")),
            wait: secondsOf("wait", get("wait")),
            onServerOutput: (line) => void serverOutput.push(line),
        };
        if (request.timeout === 0)
            throw new errors/* UserError */.y("--timeout must be more than 0.");
        // The MCP client is large, and no other command pays for loading it.
        const { probeRepository } = await Promise.all(/* import() */[__nccwpck_require__.e(109), __nccwpck_require__.e(975)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4975));
        const outcome = await probeRepository(request).catch((error) => {
            for (const line of serverOutput.slice(-SHOWN_OUTPUT_LINES))
                write("stderr", `server | ${line}\n`);
            throw error;
        });
        emit((paint) => RENDERERS[get("format") ?? "pretty"](outcome, paint), get("output"));
        return outcome.report.passed ? 0 : 1;
    },
};
/** No message quotes an argument: a header that lost its quotes would end up there. */
function targetOf({ positionals: [command, ...args], has, get, all }) {
    const { [HEADERS_VARIABLE]: inherited = "", ...env } = process.env;
    const url = get("url");
    if (url === undefined) {
        if (!command)
            throw new errors/* UserError */.y('"probe" needs a server: --url URL, or a command after "--".');
        if (has("header"))
            throw new errors/* UserError */.y("--header needs --url.");
        return { command, args, env };
    }
    if (command !== undefined)
        throw new errors/* UserError */.y("Give either --url or a command, not both.");
    const headers = [...inherited.split(/\r?\n/).filter((line) => line.trim()), ...all("header")].map((line) => {
        const colon = line.indexOf(":");
        if (colon < 1)
            throw new errors/* UserError */.y(`Each header, in --header or ${HEADERS_VARIABLE}, must read "NAME: VALUE".`);
        return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
    });
    return { url, headers: Object.fromEntries(headers) };
}
function secondsOf(flag, given) {
    if (given === undefined)
        return undefined;
    const seconds = /^\d*\.?\d+$/.test(given) ? Number(given) : NaN;
    if (!(seconds <= MOST_SECONDS))
        throw new errors/* UserError */.y(`--${flag} takes a number of seconds, up to ${MOST_SECONDS}.`);
    return seconds;
}

// EXTERNAL MODULE: ./.build/src/engine/expose.js
var expose = __nccwpck_require__(9885);
// EXTERNAL MODULE: ./.build/src/engine/finding.js
var finding = __nccwpck_require__(7212);
// EXTERNAL MODULE: ./.build/src/engine/kept-file.js
var kept_file = __nccwpck_require__(4504);
// EXTERNAL MODULE: ./.build/src/engine/places/recognised.js + 2 modules
var recognised = __nccwpck_require__(956);
// EXTERNAL MODULE: ./.build/src/engine/walk.js
var walk = __nccwpck_require__(9132);
// EXTERNAL MODULE: ./.build/src/formats/json/index.js
var formats_json = __nccwpck_require__(8840);
// EXTERNAL MODULE: ./.build/src/library/input.js
var input = __nccwpck_require__(4538);
;// CONCATENATED MODULE: ./.build/src/library/tool.js
let tool_loaded;
const tool_load = () => (tool_loaded ??= (Promise.all(/* import() | commands */[__nccwpck_require__.e(208), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9523)), __nccwpck_require__(/*require.resolve*/(9523))));
const sanitizeTool = (...given) => tool_load().sanitizeTool(...given);
const verifyTool = (...given) => tool_load().verifyTool(...given);
const findingsOf = (...given) => tool_load().findingsOf(...given);
const reasonFor = (...given) => tool_load().reasonFor(...given);
const digestTool = (...given) => tool_load().digestTool(...given);
const checkApproval = (...given) => tool_load().checkApproval(...given);

// EXTERNAL MODULE: ./.build/src/repo/encoding.js + 1 modules
var encoding = __nccwpck_require__(9391);
;// CONCATENATED MODULE: ./.build/src/cli/commands/sanitize.js














const sanitize = {
    operands: "",
    summary: "Filter a tool, a list of tools or a tools/list reply from standard input",
    flags: {
        mode: { value: ["strip", "replace"], help: "remove concealed runs, or show them as U+FFFD (default: strip)" },
    },
    async run({ get }) {
        const source = await readSource();
        const { ambiguous, spellings } = readBytes(source);
        try {
            const input = sanitize_parse(source);
            const findings = [...findingsOf(input), ...ambiguous];
            const { clean } = sanitizeTool(input, { mode: get("mode") });
            emit(() => withSpellings({ conforming: findings.length === 0, reason: reasonFor(findings), clean, findings }, spellings));
            return findings.length === 0 ? 0 : 1;
        }
        catch (error) {
            throw error instanceof input/* InvalidInputError */.oC ? new errors/* UserError */.y(error.message) : error;
        }
    },
};
async function readSource() {
    const bytes = await readInput();
    if (bytes.length > limits/* MAX_FILE_BYTES */.gZ)
        throw new errors/* UserError */.y(`Standard input is larger than ${limits/* MAX_FILE_BYTES */.gZ / 2 ** 20} MiB.`);
    return { path: formats/* UNNAMED */.rY, text: (0,encoding/* decode */.D4)(bytes).text };
}
function sanitize_parse(source) {
    try {
        return JSON.parse(source.text);
    }
    catch (error) {
        // Our own reader also takes comments and trailing commas, for which the engine's message has the position.
        const start = Number(/position (\d+)/.exec((0,errors/* messageOf */.b)(error))?.[1] ?? source.text.search(/,\s*[\]}]|\/[/*]|'|$/));
        throw (0,kept_file/* faultAt */.ux)({ source, start }, `This is not valid JSON, at position ${start}.`);
    }
}
/** What `JSON.parse` would lose: repeated keys, and integers too large for a double. */
function readBytes(source) {
    const { roots, problems } = (0,formats_json/* readJson */.V)(source);
    const [problem] = problems;
    const start = problem?.offset ?? 0;
    if (problem?.code === "malformed")
        throw (0,kept_file/* faultAt */.ux)({ source, start }, `This is not valid JSON, at position ${start}: ${problem.message}.`);
    if (problem)
        throw (0,kept_file/* faultAt */.ux)({ source, start }, `This is too large to check: ${problem.message}.`);
    const spellings = new Map();
    const note = (value) => {
        if (value.kind !== "scalar" || typeof value.value !== "number" || Math.abs(value.value) <= Number.MAX_SAFE_INTEGER)
            return;
        const same = spellings.get(value.value) ?? [];
        spellings.set(value.value, same);
        same.push(source.text.slice(value.start, value.end));
    };
    for (const root of roots)
        (0,walk/* walk */.G)(root, { scalar: note });
    const ambiguous = roots.flatMap(recognised/* inspectKeys */.jc).map(({ rule, severity, message, field = "", at }) => {
        const key = source.text.slice(at.start, at.end);
        const span = { start: 0, end: key.length };
        return { rule, severity, message, field: (0,finding/* shown */.SP)(field), ...span, ...(0,expose/* contrastAt */.y$)(key, "prose", span) };
    });
    return { ambiguous, spellings };
}
/** Prints large numbers as they were written, by way of a marker that the input cannot foresee. */
function withSpellings(result, spellings) {
    const marker = `number-${Math.random().toString(36).slice(2)}:`;
    for (const same of spellings.values())
        same.reverse();
    const replacer = (_, member) => {
        const spelling = typeof member === "number" ? spellings.get(member)?.pop() : undefined;
        return spelling === undefined ? member : marker + spelling;
    };
    return spellings.size === 0
        ? (0,json/* renderJson */.h)(result)
        : (0,json/* renderJson */.h)(result, replacer).replace(new RegExp(`"${marker}([^"]+)"`, "g"), "$1");
}

// EXTERNAL MODULE: ./.build/src/repo/kept-files.js
var kept_files = __nccwpck_require__(1429);
// EXTERNAL MODULE: ./.build/src/repo/survey.js + 3 modules
var survey = __nccwpck_require__(2388);
// EXTERNAL MODULE: ./.build/src/repo/tree.js + 2 modules
var repo_tree = __nccwpck_require__(477);
// EXTERNAL MODULE: ./.build/src/checks/index.js + 20 modules
var checks = __nccwpck_require__(3324);
// EXTERNAL MODULE: ./.build/src/engine/changes.js
var changes = __nccwpck_require__(5848);
;// CONCATENATED MODULE: ./.build/src/report/listings.js
// `show`: definitions in full, for a terminal.





function listingLines(listing, paint) {
    const leaves = (0,changes/* leavesOf */.wf)(listing.value);
    const name = (0,expose/* expose */.p)(listing.name, (0,checks/* checkText */.qW)(listing.name, "name"));
    // A client shows the title where there is one, while the model calls the name.
    const title = leaves.get("/title") ?? leaves.get("/annotations/title");
    const heading = (0,phrases/* titleOf */.Gg)({ ...listing, name }) + (title === undefined ? "" : ` (shown as "${(0,expose/* expose */.p)((0,changes/* spellLeaf */.nr)(title))}")`);
    return [
        `${paint("bold", (0,terminal/* inert */.tJ)(heading))} ${paint("dim", (0,terminal/* inert */.tJ)(`${listing.path}:${listing.line}`))}`,
        ...[...leaves].flatMap(([field, value]) => {
            const text = (0,changes/* spellLeaf */.nr)(value);
            const exposed = field === "/name" && text === listing.name ? name : (0,expose/* expose */.p)(text.replaceAll("\r\n", "\n"));
            const label = `  ${paint("cyan", (0,terminal/* inert */.tJ)((0,expose/* expose */.p)(field) || "(text)"))}:`;
            return [
                ...(exposed.includes("\n")
                    ? [label, ...(0,terminal/* inertLines */.wi)(exposed, "    | ")]
                    : [`${label} ${(0,terminal/* inert */.tJ)(exposed) || '""'}`]),
                ...[field, text]
                    .flatMap(expose/* hiddenMessagesIn */.Ob)
                    .map((message) => paint("red", `    ${phrases/* DECODED_LABEL */.uY}: "${(0,terminal/* inert */.tJ)(message)}"`)),
            ];
        }),
    ];
}

;// CONCATENATED MODULE: ./.build/src/cli/commands/show.js











const show = {
    operands: "[PATH...]",
    summary: "Print every definition in full, as the model gets it",
    flags: { format: FORMAT_FLAG, config: CONFIG_FLAG },
    run({ positionals, get }) {
        const root = workingFolder();
        const policy = (0,kept_files/* loadPolicy */.tb)(root, get("config"));
        const tree = (0,repo_tree/* diskTree */.cF)(root, positionals);
        const found = withProgress((onProgress) => (0,survey/* survey */.F)(tree, policy, { wants: "items", onProgress }));
        (0,scan/* requireFiles */.P)(tree, found);
        const { skipped, counts } = found;
        const definitions = found.items.map(({ listing }) => listing);
        emit((paint) => get("format") === "json"
            ? (0,json/* renderJson */.h)({ version: 1, toolVersion: product/* VERSION */.xv, definitions, skipped, summary: counts })
            : (0,pretty/* paragraphs */.qN)([
                ...definitions.map((listing) => listingLines(listing, paint)),
                (0,pretty/* skipLines */.Ze)(skipped, paint),
                [`${(0,phrases/* tallyOfCoverage */.U)(counts, skipped)}.`],
            ]));
        return 0;
    },
};

;// CONCATENATED MODULE: ./.build/src/cli/run.js














const COMMANDS = new Map(Object.entries({ scan: scan_scan, show: show, diff: diff, approve: approve, allow: allow, sanitize: sanitize, probe: probe, explain: explain }));
/** Returns the exit status: 0 passed, 1 findings, 2 the job could not be done. */
async function run(words) {
    try {
        return await dispatch(words);
    }
    catch (error) {
        // A crash must never read as a verdict.
        const lines = error instanceof errors/* UserError */.y
            ? [(0,terminal/* inert */.tJ)(error.message)]
            : [
                `This is a bug. Please report it at ${product/* HOMEPAGE */.py}/issues`,
                ...(0,terminal/* inertLines */.wi)(String(error.stack ?? error), "  | "),
            ];
        write("stderr", `${product/* PRODUCT */.Ax}: ${lines.join("\n")}\n`);
        return 2;
    }
}
function dispatch([name, ...rest]) {
    if (name === undefined) {
        write("stderr", overview());
        return 2;
    }
    if (name === "--version" || name === "-v" || name === "-V")
        return print(`${product/* VERSION */.xv}\n`);
    if (name === "help" && rest[0])
        return dispatch([rest[0], "--help"]);
    if (name === "--help" || name === "-h" || name === "help")
        return print(overview());
    const command = COMMANDS.get(name);
    if (!command && name.startsWith("-"))
        throw new errors/* UserError */.y(`Unknown flag ${name}. A command comes first: see "${product/* PRODUCT */.Ax} --help".`);
    if (!command)
        throw new errors/* UserError */.y(`Unknown command "${name}". ${(0,wording/* didYouMean */.a)(name, [...COMMANDS.keys()])}`);
    const invocation = parseInvocation(name, command, rest);
    return invocation.has("help") ? print(helpFor(name, command)) : command.run(invocation);
}
function print(text) {
    write("stdout", text);
    return 0;
}
function overview() {
    return [
        `Usage: ${product/* PRODUCT */.Ax} COMMAND [FLAGS]`,
        "",
        "Finds text that an MCP server's metadata hides from the person who approves it.",
        "",
        ...columns([...COMMANDS].map(([name, { operands, summary }]) => [`${name} ${operands}`, summary])),
        "",
        `"${product/* PRODUCT */.Ax} COMMAND --help" lists a command's flags, and --version prints the version.`,
        "Exit status: 0 passed, 1 findings, 2 the job could not be done.",
        "",
    ].join("\n");
}

;// CONCATENATED MODULE: ./.build/src/cli/main.js

void run(process.argv.slice(2)).then((status) => (process.exitCode ??= status));

module.exports = __webpack_exports__;
/******/ })()
;