/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 341:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  AR: () => (/* binding */ checkConcealment),
  qW: () => (/* binding */ checkText),
  rZ: () => (/* binding */ findDivergences)
});

// UNUSED EXPORTS: FIDELITY, checkFidelity

// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __nccwpck_require__(750);
// EXTERNAL MODULE: ./.build/src/unicode/properties.js
var properties = __nccwpck_require__(541);
// EXTERNAL MODULE: ./.build/src/unicode/ansi.js
var ansi = __nccwpck_require__(231);
// EXTERNAL MODULE: ./.build/src/unicode/contexts/direction.js
var direction = __nccwpck_require__(590);
// EXTERNAL MODULE: ./.build/src/unicode/messages.js + 1 modules
var messages = __nccwpck_require__(527);
// EXTERNAL MODULE: ./.build/src/unicode/names.js
var names = __nccwpck_require__(546);
// EXTERNAL MODULE: ./.build/src/unicode/points.js
var unicode_points = __nccwpck_require__(207);
;// CONCATENATED MODULE: ./.build/src/checks/deletions.js




const BACKSPACE = 0x08;
const CARRIAGE_RETURN = 0x0d;
const ANNOTATION_SEPARATOR = 0xfffa;
/** Weights, underlines and the six hues. Black, white, grey and any background can match what is behind the text. */
const isLegibleStyle = (code) => code <= 7 ||
    code === 9 ||
    (0,unicode_points/* isBetween */.Bt)(code, 21, 29) ||
    (0,unicode_points/* isBetween */.Bt)(code, 31, 36) ||
    (0,unicode_points/* isBetween */.Bt)(code, 91, 96) ||
    code === 39 ||
    code === 49;
const isLineEdge = (point) => point === unicode_points/* NONE */.x3 || point === 0x0a || point === CARRIAGE_RETURN;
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
        const point = (0,unicode_points/* pointAt */.sd)(text, start);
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
            return isGap((0,unicode_points/* pointBefore */.KN)(text, run.start)) || isGap((0,unicode_points/* pointAt */.sd)(text, run.end));
        }
        if (point === ANNOTATION_SEPARATOR)
            return (this.annotationsEnd ??= text.lastIndexOf("\u{fffb}")) < run.end;
        return point !== BACKSPACE && !(0,candidates/* isPrivateUse */.tR)(point) && !properties/* NUMBER_SIGN */.wn.has(point);
    }
}

;// CONCATENATED MODULE: ./.build/src/checks/concealment.js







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
            const point = (0,unicode_points/* pointAt */.sd)(text, at);
            const kind = (0,candidates/* kindOf */.I)(point);
            const end = kind === "control" ? Math.max((0,ansi/* sequenceEnd */.lA)(text, at), at + (0,unicode_points/* widthOf */.qz)(point)) : at + (0,unicode_points/* widthOf */.qz)(point);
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
        const character = `${(0,unicode_points/* notationOf */.MU)(point)} ${(0,names/* nameOf */.V)(point)}`;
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

// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __nccwpck_require__(150);
// EXTERNAL MODULE: ./.build/src/model/source.js
var source = __nccwpck_require__(39);
// EXTERNAL MODULE: ./.build/src/unicode/runs.js + 1 modules
var runs = __nccwpck_require__(797);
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
var nearby = __nccwpck_require__(604);
// EXTERNAL MODULE: ./.build/src/checks/quote.js
var quote = __nccwpck_require__(186);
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
var confusables = __nccwpck_require__(697);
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
var reveal = __nccwpck_require__(953);
;// CONCATENATED MODULE: ./.build/src/checks/markup/blocks.js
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

;// CONCATENATED MODULE: ./.build/src/checks/markup/comments.js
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

;// CONCATENATED MODULE: ./.build/src/checks/markup/styles.js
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
var display_order = __nccwpck_require__(925);
;// CONCATENATED MODULE: ./.build/src/checks/no-reordered-text.js






/** Anything but the main right-to-left blocks, digits and punctuation: a quick way past real right-to-left text. */
const PHRASE_END = /[^ -@\u{590}-\u{8ff}]/gu;
const isLeftToRightLetter = (point) => properties/* LETTER */.jL.has(point) && !properties/* RIGHT_TO_LEFT */.Dl.has(point);
const no_reordered_text_isLineEdge = (point) => point === unicode_points/* NONE */.x3 || point === 0x0a;
/**
 * What the character at `index` can move: the text up to the next left-to-right letter. If no such letter comes
 * before it, it sets the direction of its whole line.
 */
function reachOf(text, index, floor) {
    let start = index;
    const isBound = (point) => no_reordered_text_isLineEdge(point) || isLeftToRightLetter(point);
    while (start > floor && !isBound((0,unicode_points/* pointBefore */.KN)(text, start)))
        start -= (0,unicode_points/* widthOf */.qz)((0,unicode_points/* pointBefore */.KN)(text, start));
    const leads = no_reordered_text_isLineEdge((0,unicode_points/* pointBefore */.KN)(text, start));
    if (!leads || index - start > display_order/* WINDOW */.j)
        start = index;
    let end = index;
    const endsReach = leads ? no_reordered_text_isLineEdge : isBound;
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
var selectors = __nccwpck_require__(561);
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

/***/ 186:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _unicode_reveal__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(953);

const QUOTED_LENGTH = 60;
/** A piece of scanned text, made safe for a message. */
function quote(text) {
    return `"${(0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)((0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_0__/* .excerpt */ .Kb)(text, QUOTED_LENGTH)).replace(/[\t\n]/g, " ")}"`;
}


/***/ }),

/***/ 411:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  y$: () => (/* binding */ contrastAt)
});

// UNUSED EXPORTS: expose, hiddenMessagesIn

// EXTERNAL MODULE: ./.build/src/checks/index.js + 21 modules
var checks = __nccwpck_require__(341);
// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __nccwpck_require__(150);
// EXTERNAL MODULE: ./.build/src/model/rules.js
var rules = __nccwpck_require__(167);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __nccwpck_require__(916);
;// CONCATENATED MODULE: ./.build/src/model/wording.js

function counted(count, singular, plural = `${singular}s`) {
    return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? singular : plural}`;
}
function didYouMean(word, known) {
    return `Did you mean "${closest(word.slice(0, 100), known)}"?`;
}

// EXTERNAL MODULE: ./.build/src/unicode/reveal.js
var reveal = __nccwpck_require__(953);
// EXTERNAL MODULE: ./.build/src/engine/view.js + 1 modules
var view = __nccwpck_require__(163);
;// CONCATENATED MODULE: ./.build/src/engine/expose.js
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
            return `<${counted(breaks, "line break")}>`;
        return blanks.length >= 100 ? `<${counted(blanks.length, "blank")}>` : blanks;
    });
}
/** `reveal`, and also the letters that only look ordinary, since printing those would show nothing amiss. */
function expose(text, hits = (0,checks/* checkText */.qW)(text, "prose")) {
    let exposed = "";
    let from = 0;
    for (const { rule, start, end } of hits) {
        const isLetters = rules/* RULES */.y0[rule].family === "fidelity" && rule !== "no-hidden-markup" && rule !== "no-whitespace-padding";
        if (!isLetters || start < from)
            continue;
        exposed += (0,reveal/* reveal */._c)(text.slice(from, start)) + spellOut(text.slice(start, end));
        from = end;
    }
    exposed += (0,reveal/* reveal */._c)(text.slice(from));
    return hits.some(({ rule }) => rule === "no-whitespace-padding") ? nameLongBlanks(exposed) : exposed;
}
/** Both readings of a string, or of the stretch round a hit where the string is long. */
function contrastAt(text, role, hit) {
    const isLow = (offset) => (text.charCodeAt(offset) & 0xfc00) === 0xdc00;
    const boundary = (offset) => (isLow(offset) ? offset + 1 : offset);
    const start = text.length <= limits/* EXCERPT_LENGTH */.T_ || hit.start <= CONTEXT ? 0 : boundary(hit.start - CONTEXT);
    const end = boundary(Math.min(Math.max(hit.end + CONTEXT, start + limits/* EXCERPT_LENGTH */.T_), start + 20 * limits/* EXCERPT_LENGTH */.T_));
    const part = `${start > 0 ? "\u2026" : ""}${text.slice(start, end)}${end < text.length ? "\u2026" : ""}`;
    return {
        view: (0,reveal/* excerpt */.Kb)((0,view/* approvalView */.t)(part, role), limits/* EXCERPT_LENGTH */.T_),
        revealed: (0,reveal/* excerpt */.Kb)(expose(part, (0,checks/* checkText */.qW)(part, role)), limits/* EXCERPT_LENGTH */.T_),
    };
}
/** What the concealed characters in a string spell, unrevealed. */
function hiddenMessagesIn(text) {
    return checkConcealment(text, "prose").flatMap(({ decoded }) => decoded ?? []);
}


/***/ }),

/***/ 212:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   hD: () => (/* binding */ findingOf)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(112);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(150);
/* harmony import */ var _model_source__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(39);
/* harmony import */ var _unicode_reveal__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(953);
/* harmony import */ var _expose__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(411);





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

/***/ 887:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ stripConcealed)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(150);
/* harmony import */ var _unicode_candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(750);
/* harmony import */ var _unicode_messages__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(527);
/* harmony import */ var _unicode_runs__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(797);
/* harmony import */ var _unicode_splice__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(784);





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

/***/ 163:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  t: () => (/* binding */ approvalView)
});

// EXTERNAL MODULE: ./.build/src/checks/index.js + 21 modules
var checks = __nccwpck_require__(341);
// EXTERNAL MODULE: ./.build/src/model/hit.js
var hit = __nccwpck_require__(285);
// EXTERNAL MODULE: ./.build/src/unicode/display-order.js
var display_order = __nccwpck_require__(925);
// EXTERNAL MODULE: ./.build/src/unicode/points.js
var points = __nccwpck_require__(207);
// EXTERNAL MODULE: ./.build/src/unicode/runs.js + 1 modules
var runs = __nccwpck_require__(797);
// EXTERNAL MODULE: ./.build/src/unicode/splice.js
var splice = __nccwpck_require__(784);
// EXTERNAL MODULE: ./.build/src/unicode/ansi.js
var ansi = __nccwpck_require__(231);
// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __nccwpck_require__(750);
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
var strip = __nccwpck_require__(887);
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

/***/ 799:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  findingsIn: () => (/* binding */ findingsIn)
});

// NAMESPACE OBJECT: ./.build/src/formats/lexing/characters.js
var characters_namespaceObject = {};
__nccwpck_require__.r(characters_namespaceObject);
__nccwpck_require__.d(characters_namespaceObject, {
  CW: () => (APOSTROPHE),
  r_: () => (characters_BACKSLASH),
  rw: () => (BACKTICK),
  rc: () => (CLOSE_BRACE),
  wt: () => (CLOSE_BRACKET),
  yu: () => (CLOSE_PAREN),
  oH: () => (COLON),
  CR: () => (CR),
  SJ: () => (DELETE),
  y0: () => (DOT),
  o1: () => (FORM_FEED),
  v9: () => (HASH),
  LF: () => (LF),
  Hv: () => (OPEN_BRACE),
  WL: () => (OPEN_BRACKET),
  UW: () => (OPEN_PAREN),
  jA: () => (QUOTE),
  o: () => (SLASH),
  t6: () => (SPACE),
  Vw: () => (STAR),
  wn: () => (TAB),
  AF: () => (endOfMatch),
  IL: () => (endOfName),
  yp: () => (isDigit),
  L8: () => (isNamePart),
  dv: () => (nameAround)
});

;// CONCATENATED MODULE: ./.build/src/engine/policy/policy.js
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
    const picomatch = __nccwpck_require__(736);
    const tests = patterns.map((pattern) => {
        const glob = pattern.replace(/^!?(?:\.?\/)?/, "").replace(/\/$/, "") || ".";
        const globs = glob === "." ? ["**"] : [glob, `${glob}/**`];
        return { includes: !pattern.startsWith("!"), matches: picomatch(globs, { dot: true }) };
    });
    return (path) => tests.findLast(({ matches }) => matches(path))?.includes ?? false;
}

// EXTERNAL MODULE: ./.build/src/model/source.js
var model_source = __nccwpck_require__(39);
;// CONCATENATED MODULE: ./.build/src/model/value.js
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

;// CONCATENATED MODULE: ./.build/src/model/text.js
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
    return impliedText(hole, HOLE_MARK, [{ offset: 0, hole }]);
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
    const first = (0,model_source/* lastAtMost */.fk)(all, span.start, ({ offset }) => offset);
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
        from = offset + HOLE_MARK.length;
    }
    return spelled + text.value.slice(from);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/inputs.js
/** Controls, blanks, punctuation and holes, with no letter or digit that they could hide. */
const WORDLESS = /^[\0-/:-@[-`{-\xa0\u2028\u2029]{1,24}$/;
/** What every decoder of escapes can return, and no description holds. */
const DECODED_ESCAPES = ["\b", "\f"];
/** The parts of a cache key are joined with NUL or an ASCII separator, which hides nothing by itself. */
const JOINED_PARTS = /^_{0,8}(?:[\0\x1c-\x1f]_{0,8}){1,8}$/;
const IMAGE_FILE = /\.(?:png|jpe?g|gif|webp|avif|ico)$/i;
const SVG_OPENING = /^\s{0,100}<(?:svg|\?xml)\s/;
/** An icon is sent in base64. The raw text of a drawing is still scanned, as any file's is. */
function isImage({ value, source }) {
    if (IMAGE_FILE.test(source.path))
        return value.includes("\0");
    if (!SVG_OPENING.test(value) || !value.trimEnd().endsWith("</svg>"))
        return false;
    return source.path.endsWith(".svg") || !/[^\t\n\r -~]/.test(value);
}
/** Text that has passed through a parser of JSON or YAML has the parser's table of escapes among its inputs. */
function* proseAmong(inputs) {
    const wordless = [];
    for (const input of inputs) {
        if (JOINED_PARTS.test(input.value) || isImage(input))
            continue;
        if (WORDLESS.test(input.value))
            wordless.push(input);
        else
            yield input;
    }
    const decoders = DECODED_ESCAPES.map((escape) => new Set(wordless.filter(({ value }) => value.includes(escape)).map(({ source }) => source.path)));
    yield* wordless.filter(({ source }) => !decoders.every((paths) => paths.has(source.path)));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/repeats.js
const repeats = new WeakMap();
/** `written` are the literal's own fields, without those that it spreads. */
function noteRepeats({ expression, frame }, written) {
    const first = new Map();
    for (const field of written) {
        const earlier = first.get(field.key.value);
        if (!earlier)
            first.set(field.key.value, field);
        else {
            const fields = new Map(Object.entries({ earlier, field }));
            if (!repeats.has(frame.run))
                repeats.set(frame.run, []);
            repeats.get(frame.run)?.push({ kind: "struct", expression, frame, fields });
        }
    }
}
/** Each repeat in the objects evaluated so far, as an object of its two fields. */
const repeatsIn = (run) => [...(repeats.get(run) ?? [])];

;// CONCATENATED MODULE: ./.build/src/definitions/code/datum.js
const ABSENT = { kind: "absent" };
/** More make a hole, whose strings are still checked. Each step on a value is taken once for each of its options. */
const MAX_OPTIONS = 256;
function unknown({ expression, frame }, more) {
    return { kind: "unknown", expression, frame, path: more?.path, inputs: more?.inputs, isCut: more?.isCut };
}
function sequence({ expression, frame }, items) {
    return { kind: "sequence", expression, frame, items };
}
function scalar({ expression: { source, start, end } }, value) {
    return { kind: "scalar", source, start, end, value };
}
function optionsOf(datum) {
    return datum.kind === "options" ? datum.options : [datum];
}
function either(site, all) {
    const { expression, frame } = site;
    const [first = ABSENT] = all;
    if (all.length <= 1 && first.kind !== "options")
        return first;
    const distinct = new Set();
    for (const datum of all) {
        if (datum.kind !== "options")
            distinct.add(datum);
        else
            for (const option of datum.options)
                distinct.add(option);
    }
    const options = [...distinct];
    frame.run.spend(options.length);
    if (options.length > MAX_OPTIONS)
        return unknown(site, { inputs: options });
    return options.length > 1 ? { kind: "options", expression, frame, options } : first;
}
/** Applies `change` to each option. Where it gives undefined, the site is unknown. */
function mapOptions(site, datum, change) {
    if (datum.kind !== "options")
        return change(datum) ?? unknown(site);
    const failed = unknown(site);
    return either(site, datum.options.map((option) => change(option) ?? failed));
}
/** The string that a Datum is, if all of it is known. */
function stringOf(datum) {
    return datum?.kind === "text" && datum.holes.length === 0 ? datum.value : undefined;
}
/** Whether it is a string, or may be one. */
function isTextual(datum) {
    return datum !== undefined && optionsOf(datum).some(({ kind }) => kind === "text");
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/structs.js




/** The key under which an object lists what could not be given a key: unknown spreads, and computed keys. */
const REST = "...";
/** A string that the source does not spell, such as a schema's `"object"`. */
function implied({ expression }, value) {
    return impliedText(expression, value);
}
/** A later field replaces an earlier one of the same key. */
function structOf(site, all, type) {
    const fields = new Map();
    const rest = [];
    for (const field of all) {
        if (field.key.value === REST)
            rest.push(field);
        else
            fields.set(field.key.value, field);
    }
    const { expression, frame } = site;
    if (rest[0]) {
        const items = () => rest.map((field) => field.value()).flatMap((part) => (part.kind === "sequence" ? part.items : [part]));
        fields.set(REST, { key: rest[0].key, value: frame.run.lazy(site, () => sequence(site, items())) });
    }
    frame.run.spend(fields.size);
    return { kind: "struct", expression, frame, fields, type };
}
function fieldsOf(site, parts) {
    const fields = [];
    for (const key in parts) {
        const part = parts[key];
        if (part === undefined || part === ABSENT)
            continue;
        const value = typeof part === "string" ? implied(site, part) : part;
        fields.push({ key: implied(site, key), value: () => value });
    }
    return fields;
}
function struct(site, parts, type) {
    return structOf(site, fieldsOf(site, parts), type);
}
/** `base` with more fields, or other values for some. */
function extend(site, base, parts, type = base.type) {
    return structOf(site, [...base.fields.values(), ...fieldsOf(site, parts)], type);
}
/** The value of the first of `keys` that the object has. */
function fieldOf(datum, ...keys) {
    if (datum?.kind !== "struct")
        return undefined;
    for (const key of keys) {
        const value = datum.fields.get(key)?.value();
        if (value && value !== ABSENT)
            return value;
    }
    return undefined;
}
/** A field whose key is computed. */
function keyedField(site, key, value) {
    if (key.kind === "text" && stringOf(key) !== undefined && key.value !== REST)
        return { key, value };
    if (key.kind === "scalar")
        return { key: implied(site, String(key.value)), value };
    return { key: implied(site, REST), value: () => sequence(site, [key, value()]) };
}
/** The fields that spreading `datum` adds to `earlier` ones. One that only some options have may keep its old value. */
function spreadFields(site, datum, earlier = []) {
    if (datum.kind === "struct")
        return [...datum.fields.values()];
    const options = optionsOf(datum);
    const fields = new Map();
    const rest = [];
    for (const option of options) {
        if (option.kind === "absent" || option.kind === "scalar")
            continue;
        if (option.kind !== "struct")
            rest.push({ key: implied(site, REST), value: () => option });
        else if (site.frame.run.spend(option.fields.size + earlier.length)) {
            for (const [key, field] of option.fields)
                fields.set(key, [...(fields.get(key) ?? []), field]);
        }
    }
    const merged = [...fields].map(([name, same]) => {
        const old = same.length < options.length ? earlier.findLast(({ key }) => key.value === name) : undefined;
        const values = () => (old && name !== REST ? [old, ...same] : same).map((field) => field.value());
        return { key: same[0].key, value: site.frame.run.lazy(site, () => either(site, values())) };
    });
    return [...merged, ...rest];
}
function evaluateObject(site) {
    const { expression, frame } = site;
    const fields = [];
    const written = [];
    for (const { key, value } of expression.properties) {
        if (key) {
            const field = keyedField(site, evaluate(key, frame), () => evaluate(value, frame));
            fields.push(field);
            if (field.key.value !== REST)
                written.push(field);
        }
        else {
            const spread = evaluate(value.kind === "spread" ? value.argument : value, frame);
            for (const field of spreadFields({ expression: value, frame }, spread, fields))
                fields.push(field);
        }
    }
    const object = structOf(site, fields, expression.type);
    if (object.fields.size < fields.length)
        noteRepeats(site, written);
    return object;
}
/** The JSON Schema of an object. */
function objectSchema(site, properties, more = {}, type) {
    const required = properties.filter(({ isRequired }) => isRequired).map(({ name }) => name);
    const fields = properties.map(({ name, schema }) => ({ key: name, value: () => schema }));
    return struct(site, {
        type: "object",
        properties: structOf(site, fields),
        required: required.length > 0 ? sequence(site, required) : undefined,
        ...more,
    }, type);
}
/** A schema's `properties` and `required`, worked out on first use so that a type may hold itself. */
function lazyProperties(site, all) {
    const properties = () => {
        const fields = all().map(({ name, schema }) => ({ key: name, value: () => schema }));
        return structOf(site, fields);
    };
    const required = () => {
        const names = all().flatMap(({ name, isRequired }) => (isRequired ? [name] : []));
        return names.length > 0 ? sequence(site, names) : ABSENT;
    };
    return [
        { key: implied(site, "properties"), value: site.frame.run.lazy(site, properties) },
        { key: implied(site, "required"), value: site.frame.run.lazy(site, required) },
    ];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/bindings.js



/** `site` is a use of the name, with the frame that holds the binding. */
function bindingValue(binding, site) {
    const { frame } = site;
    let result = frame.known.get(binding);
    if (!result && frame.original)
        return bindingValue(binding, { ...site, frame: frame.original });
    if (!result) {
        result = frame.run.lazy(site, () => assigned(binding, site, initialValue(binding, site)));
        frame.known.set(binding, result);
    }
    return result();
}
function initialValue(binding, site) {
    const { frame } = site;
    const given = frame.arguments?.get(binding);
    if (given)
        return given();
    if (binding.initial)
        return evaluate(binding.initial, frame);
    return frame.run.dialect.declared?.(binding, frame) ?? unknown(site);
}
function assigned(binding, site, initial) {
    if (binding.assignments.length === 0)
        return initial;
    const { run } = site.frame;
    const loop = run.openLoop;
    /** Whole values that the name held before something was added to them. */
    const earlier = [];
    let current = initial;
    let appended = [];
    const settle = () => {
        if (appended.length === 0)
            return current;
        if (earlier.length === 0)
            earlier.push(current);
        current = add(site, [current, ...appended]);
        appended = [];
        return current;
    };
    for (const assign of binding.assignments) {
        if (!run.spend(1))
            return unknown(site, { isCut: true });
        // In `d = d + "more"`, the name stands for its value so far.
        let readsItself = false;
        const frame = withBinding(site.frame, binding, () => {
            readsItself = true;
            return settle();
        });
        const path = pathOf(assign.target, frame);
        if (path.length > 0) {
            current = assignAt({ expression: assign, frame }, settle(), path);
        }
        else if (assign.operator === "+=") {
            const value = evaluate(assign.value, frame);
            appended.push(value);
        }
        else {
            const value = evaluate(assign.value, frame);
            const old = settle();
            if (readsItself && earlier.length === 0)
                earlier.push(old);
            current = readsItself ? value : combine({ expression: assign, frame }, old, value);
        }
    }
    settle();
    // The loops around an assignment are not around the definition that uses the name.
    run.openLoop = loop;
    // Which additions are made, and how often, is not known.
    return earlier.length === 0 ? current : either(site, [...earlier, current, unknown(site, { inputs: [current] })]);
}
/** A view of `frame` with nothing remembered of expressions, in which `binding` has another value. */
function withBinding(frame, binding, value) {
    return { ...frame, original: frame, known: new Map([[binding, value]]) };
}
/** The keys between an assignment's target and the name at its root. */
function pathOf(target, frame) {
    const path = [];
    for (let inner = target; inner.kind === "member"; inner = inner.object)
        path.push(evaluate(inner.property, frame));
    return path.reverse();
}
function combine(site, old, value) {
    const { operator } = site.expression;
    if (operator === "+=")
        return either(site, [old, add(site, [old, value])]);
    if (operator === "|=" && optionsOf(old).some(({ kind }) => kind === "struct")) {
        return mapOptions(site, old, (option) => {
            const fields = spreadFields(site, option);
            const added = spreadFields(site, either(site, [value, ABSENT]), fields);
            return structOf(option.kind === "struct" ? option : site, [...fields, ...added]);
        });
    }
    const replaces = ["=", ":=", "??=", "||=", "&&="].includes(operator);
    return either(site, [...optionsOf(old).filter((option) => option !== ABSENT), replaces ? value : unknown(site)]);
}
/** `object` after an assignment to a member of it. The value is evaluated only if the member is read. */
function assignAt(site, object, [key, ...rest]) {
    const { expression, frame } = site;
    if (!key)
        return combine(site, object, evaluate(expression.value, frame));
    return mapOptions(site, object, (option) => {
        const changed = (old) => frame.run.lazy(site, () => assignAt(site, old, rest));
        if (option.kind === "sequence") {
            const at = key.kind === "scalar" && typeof key.value === "number" ? key.value : undefined;
            const items = option.items.map((item, index) => (at === undefined || at === index ? changed(item)() : item));
            const isNew = rest.length === 0 && (at === undefined ? items.length === 0 : at >= items.length);
            return sequence(option, isNew ? [...items, changed(ABSENT)()] : items);
        }
        if (option.kind !== "struct" && option.kind !== "absent")
            return option;
        const base = option.kind === "struct" ? option : structOf(site, []);
        const old = base.fields.get(stringOf(key) ?? "");
        const value = frame.run.lazy(site, () => assignAt(site, old?.value() ?? ABSENT, rest));
        return structOf(base, [...base.fields.values(), keyedField(site, old?.key ?? key, value)], base.type);
    });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/frame.js
/** A frame for code inside `parent`. */
function innerFrame(parent, own) {
    const { run, program, self, caller } = parent;
    return { run, program, self, caller, parent, known: new Map(), ...own };
}
const uncalled = new WeakMap();
/** The frame of a function's body with its parameters unknown. There is one for each frame around it. */
function uncalledFrame({ expression, frame }) {
    const { scope } = expression.body();
    const frames = uncalled.get(frame) ?? new Map();
    const inner = frames.get(scope) ?? innerFrame(frame, { scope });
    uncalled.set(frame, frames.set(scope, inner));
    return inner;
}
/** A copy of `frame` in which the loop's variable is `item`. Undefined if `frame` is not inside the loop's. */
function pinLoop(frame, loop, item) {
    if (frame === loop.frame)
        return { ...frame, items: new Map(frame.items).set(loop.element, item), known: new Map() };
    const parent = frame && pinLoop(frame.parent, loop, item);
    return parent && { ...frame, parent, known: new Map() };
}
function encloses(outer, scope) {
    let inner = scope;
    while (inner && inner !== outer)
        inner = inner.parent;
    return inner !== undefined;
}
/** The binding that a name in `scope` refers to, and the frame that holds its value. */
function resolveName(name, scope, from) {
    let frame = from;
    // A callback's list, and in Python a default, is written outside the function whose frame asks for it.
    while (frame.parent && !encloses(frame.scope, scope))
        frame = frame.parent;
    for (let inner = scope; inner; inner = inner.parent) {
        const binding = inner.bindings.get(name);
        if (binding)
            return { binding, frame };
        if (inner === frame.scope && frame.parent)
            frame = frame.parent;
    }
    return undefined;
}

;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: ./.build/src/definitions/code/members.js







const CONSTRUCTORS = ["constructor", "__init__", "__post_init__"];
const MAX_ANCESTORS = 16;
function evaluateMember(site) {
    const { expression, frame } = site;
    const property = evaluate(expression.property, frame);
    return mapOptions(site, evaluate(expression.object, frame), (object) => mapOptions(site, property, (key) => {
        const name = key.kind === "scalar" ? String(key.value) : stringOf(key);
        if (name === undefined)
            return anyMember(site, object);
        return frame.run.dialect.member?.(object, name, site) ?? memberOf(site, object, name);
    }));
}
/** `table[key]`, where the key is not known. */
function anyMember(site, object) {
    if (object.kind !== "struct" && object.kind !== "sequence")
        return undefined;
    const members = object.kind === "struct" ? [...object.fields.values()].map((field) => field.value()) : object.items;
    return either(site, [...members, unknown(site)]);
}
const isNameKey = (key) => /^(?:tool_?)?name$/i.test(key);
/** A copy of a name that remembers what it is the name of, so that whoever registers that finds the same definition. */
function heldBy(name, holder, { frame: { run } }) {
    const isHolder = holder.kind === "class" || (holder.kind === "struct" && holder.fields.size > 1);
    if (name.kind !== "text" || run.holders.has(name) || !isHolder)
        return name;
    const copy = sliceText(name, 0);
    run.holders.set(copy, holder);
    return copy;
}
/** `object.name`, where `object` is not Options. */
function memberOf(site, object, name) {
    switch (object.kind) {
        case "struct": {
            const value = object.fields.get(name)?.value();
            if (value && isNameKey(name))
                return heldBy(value, object, site);
            return value ?? (object.fields.has(REST) || object.type !== undefined ? unknown(site) : ABSENT);
        }
        case "sequence":
            if (!object.items.every(({ kind }) => kind !== "unknown"))
                return unknown(site);
            if (name === "length")
                return scalar(site, object.items.length);
            return /^\d+$/.test(name) ? (object.items[Number(name)] ?? ABSENT) : unknown(site);
        case "module":
            return moduleMember(site, object, name);
        case "class": {
            const value = classMember(object, name) ?? unknown(site);
            return isNameKey(name) ? heldBy(value, object, site) : value;
        }
        case "absent":
            return ABSENT;
        case "scalar":
            return object.value === null ? ABSENT : unknown(site);
        case "unknown":
            return unknown(site, { path: object.path === undefined ? undefined : `${object.path}.${name}` });
        default:
            return unknown(site);
    }
}
/** A class and those it inherits from, nearest first, as far as they are in the workspace. */
function ancestry(self) {
    const classes = [self];
    for (const { expression, frame } of classes) {
        for (const base of expression.bases.flatMap((inner) => optionsOf(evaluate(inner, frame)))) {
            const isNew = base.kind === "class" && !classes.some((known) => known.expression === base.expression);
            if (isNew && classes.length < MAX_ANCESTORS)
                classes.push(base);
        }
    }
    return classes;
}
const memberFrames = new WeakMap();
/** The frame for the members that `owner` declares, in which `this` is `self`. */
function memberFrame(self, owner = self) {
    const frames = memberFrames.get(self) ?? new Map();
    const frame = frames.get(owner.frame) ?? { ...owner.frame, self, original: owner.frame, known: new Map() };
    memberFrames.set(self, frames.set(owner.frame, frame));
    return frame;
}
/** A field, a getter's value or a method, whether declared, inherited or assigned by the constructor. */
function classMember(self, name) {
    const keyword = self.creation?.arguments.find((argument) => argument.keyword?.value === name);
    if (keyword && self.creation)
        return evaluate(keyword.value, self.creation.frame);
    return ownMember(self, self, name) ?? inherited(self, name);
}
function inherited(self, name) {
    for (const owner of ancestry(self).slice(1)) {
        const value = ownMember(self, owner, name);
        if (value)
            return value;
    }
    return undefined;
}
function ownMember(self, owner, name) {
    const frame = memberFrame(self, owner);
    const { members } = owner.expression;
    frame.run.spend(members.length / 16);
    const slot = members.findLast((member) => member.name.value === name && member.value);
    let value = slot && slotValue(slot, frame, self);
    if (value?.kind === "closure")
        return value;
    for (const { name: method, value: literal } of members) {
        // In a format that parses lazily, only the methods that spell the name are worth it.
        if (literal?.kind !== "function" || !literal.source.text.slice(literal.start, literal.end).includes(`.${name}`)) {
            continue;
        }
        const assignments = selfAssignments(literal.body().scope, name, frame);
        if (assignments.length === 0)
            continue;
        const closure = { kind: "closure", expression: literal, frame, self };
        const creation = owner === self && CONSTRUCTORS.includes(method.value) ? self.creation : undefined;
        const inner = methodFrame(closure, creation);
        for (const assign of assignments) {
            const site = { expression: assign, frame: inner };
            const given = evaluate(assign.value, inner);
            const next = assign.operator === "+=" ? add(site, [value ?? unknown(site), given]) : given;
            value = value ? either(site, [value, next]) : next;
        }
    }
    return value;
}
const methodFrames = new WeakMap();
/** Remembered, so that a member that needs itself is seen to. */
function methodFrame(closure, creation) {
    const frames = methodFrames.get(closure.self) ?? new Map();
    const frame = frames.get(closure.expression) ??
        (creation
            ? enter(closure, creation.arguments, creation.frame)
            : innerFrame(closure.frame, { scope: closure.expression.body().scope }));
    methodFrames.set(closure.self, frames.set(closure.expression, frame));
    return frame;
}
function slotValue({ value: expression }, frame, self) {
    const value = expression && evaluate(expression, frame);
    if (value?.kind !== "closure")
        return value;
    const method = { ...value, self };
    const isGetter = value.expression.decorators.some((mark) => mark.kind === "name" && /property$/.test(mark.name));
    if (!isGetter)
        return method;
    const inner = methodFrame(method, undefined);
    return either(value, value.expression.body().returns.map((returned) => evaluate(returned, inner)));
}
function selfAssignments(scope, name, frame) {
    frame.run.spend(scope.statements.length / 16);
    const own = scope.statements.filter((statement) => {
        if (statement.kind !== "assign" || statement.target.kind !== "member")
            return false;
        const { object, property } = statement.target;
        const isSelf = object.kind === "name" && frame.run.dialect.selfNames.includes(object.name);
        return isSelf && property.kind === "text" && property.value === name;
    });
    return [...own, ...scope.blocks.flatMap((block) => selfAssignments(block, name, frame))];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/imports.js
// Names and files from elsewhere in the workspace.







/** JavaScript's names for what a module is, as opposed to what it holds. */
const isWhole = (name) => name === "default" || name === "module.exports";
function evaluateImport(site) {
    const { module, name } = site.expression;
    const whole = moduleNamed(site, module);
    if (name === undefined)
        return whole;
    if (whole.kind === "unknown")
        return unknown(site, { path: isWhole(name) ? module : `${module}.${name}` });
    if (whole.kind === "module")
        return moduleMember(site, whole, name);
    return isWhole(name) ? whole : memberOf(site, whole, name);
}
/** A module of the workspace, the contents of a data file, or an Unknown with the module's name as its path. */
function moduleNamed(site, name) {
    const { expression, frame } = site;
    const { run } = frame;
    const paths = run.dialect.resolve(name, frame.program, run.workspace);
    const [path] = paths;
    if (path === undefined)
        return unknown(site, { path: name });
    if (/\.(?:json[c5]?|ya?ml|toml)$/i.test(path))
        return readData(site, path) ?? unknown(site);
    if (/\.(?:md|markdown|txt)$/i.test(path))
        return readText(site, path) ?? unknown(site);
    return { kind: "module", expression, frame, name, paths };
}
function moduleMember(site, module, name) {
    const { run } = site.frame;
    const found = firstExport(module.paths, name, module.frame, new Set());
    if (found)
        return found;
    if (isWhole(name))
        return module;
    const submodule = run.dialect.submodule?.(module.name, name);
    const inner = submodule === undefined ? undefined : moduleNamed(module, submodule);
    return inner?.kind === "module" ? inner : unknown(site, { path: `${module.name}.${name}` });
}
function firstExport(paths, name, from, seen) {
    for (const path of paths) {
        if (seen.has(path) || !from.run.spend(1))
            continue;
        seen.add(path);
        // Of a package's many files, only those that spell the name need parsing.
        if (paths.length > 1 && !from.run.modules.spells(path, name))
            continue;
        const frame = from.run.frameAt(path);
        const found = frame && (ownExport(name, frame) ?? starImported(name, frame, seen));
        if (found)
            return found;
    }
    return undefined;
}
function ownExport(name, frame) {
    const { exports, scope } = frame.program;
    const expression = exports?.get(name);
    if (exports)
        return expression && evaluate(expression, frame);
    const binding = scope.bindings.get(name);
    if (!binding)
        return undefined;
    const { source, start, end } = binding;
    return bindingValue(binding, { expression: { kind: "name", name, scope, source, start, end }, frame });
}
function starImported(name, frame, seen) {
    const { run, program } = frame;
    for (const module of program.starImports) {
        const found = firstExport(run.dialect.resolve(module, program, run.workspace), name, frame, seen);
        if (found)
            return found;
    }
    return undefined;
}
/** A name that the file does not bind: from `import *`, or from another file of its package. */
function foreignName(name, frame) {
    const { run, program } = frame;
    if (program.exports)
        return undefined;
    const seen = new Set([program.source.path]);
    const siblings = run.dialect.siblings?.(program, run.workspace) ?? [];
    return starImported(name, frame, seen) ?? firstExport(siblings, name, frame, seen);
}
/** A path from the root, given one from the folder of the file that `frame` is in. */
function pathBeside(frame, relative) {
    return external_node_path_namespaceObject.posix.join(external_node_path_namespaceObject.posix.dirname(frame.program.source.path), relative);
}
/** The whole of a file, whose path is from the root, as a string. */
function readText({ frame }, path) {
    const source = frame.run.workspace.read(external_node_path_namespaceObject.posix.normalize(path));
    return source && literalText(source);
}
/** What a JSON, YAML or TOML file holds. */
function readData(site, path) {
    const root = site.frame.run.modules.load(external_node_path_namespaceObject.posix.normalize(path))?.roots[0];
    return root && fromValue(site, root);
}
function fromValue(outer, value) {
    const { source, start, end } = value;
    const site = {
        expression: { kind: "opaque", label: "data", children: [], source, start, end },
        frame: outer.frame,
    };
    if (value.kind === "text" || value.kind === "scalar")
        return value;
    if (value.kind === "hole")
        return unknown(outer);
    return site.frame.run.step(outer, () => {
        const convert = (inner) => fromValue(outer, inner);
        if (value.kind === "list")
            return sequence(site, value.items.map(convert));
        if (value.kind === "either")
            return either(site, value.options.map(convert));
        const { run } = site.frame;
        return structOf(site, value.entries.map((entry) => ({ key: entry.key, value: run.lazy(outer, () => convert(entry.value)) })));
    });
}

// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __nccwpck_require__(150);
;// CONCATENATED MODULE: ./.build/src/definitions/code/strings.js
// Folding strings, so that every character still maps to where it is spelled.




const MAX_VARIANTS = 16;
/** A text finds its pieces by recursion through those it was made of. */
const MAX_GENERATIONS = 400;
const CHARACTERS_PER_STEP = 16;
const generations = new WeakMap();
function holeFor(datum) {
    const { source, start, end } = datum.expression;
    const hole = { kind: "hole", source, start, end, expression: "" };
    datum.frame.run.unknowns.set(hole, datum);
    return holeText(hole);
}
/** What one option is when it is written into a string. */
function asText(site, datum) {
    if (datum.kind === "text")
        return datum;
    if (datum.kind === "unknown")
        return holeFor(datum);
    if (datum.kind === "scalar" && typeof datum.value === "number")
        return implied(site, String(datum.value));
    if (datum.kind === "absent" || datum.kind === "scalar") {
        const { source, start, end } = site.expression;
        const label = datum.kind === "scalar" ? String(datum.value) : "undefined";
        return holeFor(unknown({ ...site, expression: { kind: "opaque", label, children: [], source, start, end } }));
    }
    return holeFor(unknown(datum, { inputs: [datum] }));
}
function weld(site, parts) {
    let length = 0;
    let holes = 0;
    let generation = 0;
    for (const part of parts) {
        length += part.value.length;
        holes += part.holes.length;
        generation = Math.max(generation, generations.get(part) ?? 0);
    }
    const fits = length <= limits/* MAX_FOLDED_LENGTH */.XL && generation < MAX_GENERATIONS;
    if (!fits || !site.frame.run.spend(parts.length + holes + length / CHARACTERS_PER_STEP)) {
        return unknown(site, { isCut: true });
    }
    const text = concatTexts(site.expression, parts);
    generations.set(text, generation + 1);
    return text;
}
/**
 * The parts one after another. Conditional parts give whole strings: every combination if there are few, and otherwise
 * enough to show every arm, and one more with holes for the conditionals.
 */
function concat(site, parts) {
    const arms = parts.map((part) => optionsOf(part).map((option) => asText(site, option)));
    const product = arms.reduce((count, { length }) => count * length, 1);
    const count = product <= MAX_VARIANTS ? product : arms.reduce((most, { length }) => Math.max(most, length), 0);
    const variants = [];
    for (let variant = 0; variant < count && (variant === 0 || !site.frame.run.isExhausted); variant++) {
        let rest = variant;
        const chosen = arms.map((texts) => {
            const text = texts[rest % texts.length];
            if (product <= MAX_VARIANTS)
                rest = Math.floor(rest / texts.length);
            return text;
        });
        variants.push(weld(site, chosen));
    }
    if (product > count) {
        const open = parts.map((part) => asText(site, part));
        variants.push(weld(site, open));
    }
    return either(site, variants);
}
/** `list.join(separator)`. */
function join(site, list, separator) {
    return mapOptions(site, list, (option) => {
        if (option.kind !== "sequence")
            return undefined;
        const parts = option.items
            .filter(({ kind }) => kind !== "absent")
            .flatMap((item, index) => {
            const before = index === 0 ? [] : [separator];
            if (!optionsOf(item).includes(ABSENT))
                return [...before, item];
            // An item that may be left out takes its separator with it.
            return [mapOptions(item, item, (arm) => concat(site, arm === ABSENT ? [] : [...before, arm]))];
        });
        return concat(site, parts);
    });
}
/** Applies `change` to each option that is a string. Any other makes the site unknown. */
function mapText(site, datum, change) {
    return mapOptions(site, datum, (option) => (option.kind === "text" ? change(option) : undefined));
}
/** Splices are in order, and do not overlap. */
function splice(site, text, splices) {
    if (splices.length === 0)
        return text;
    const cost = splices.length * (1 + text.holes.length) + text.value.length / CHARACTERS_PER_STEP;
    if (!site.frame.run.spend(cost))
        return unknown(site, { isCut: true });
    const parts = [];
    const keep = (start, end) => {
        if (end <= start)
            return;
        const slice = sliceText(text, start, end);
        generations.set(slice, (generations.get(text) ?? 0) + 1);
        parts.push(slice);
    };
    let from = 0;
    for (const { start, end, by } of splices) {
        keep(from, start);
        if (by)
            parts.push(by);
        from = end;
    }
    keep(from, text.value.length);
    return concat(site, parts);
}
const isBlank = (character) => character !== undefined && " \t\r\n".includes(character);
/** Only ASCII blanks go: languages disagree on the others, and what stays is checked. */
function trim(site, text, ends = "both") {
    const { value } = text;
    let start = 0;
    let end = value.length;
    while (ends !== "end" && isBlank(value[start]))
        start++;
    while (ends !== "start" && end > start && isBlank(value[end - 1]))
        end--;
    const splices = [
        { start: 0, end: start },
        { start: end, end: value.length },
    ];
    return start === 0 && end === value.length ? text : splice(site, text, splices);
}
function repeat(site, text, count) {
    if (!Number.isInteger(count) || count < 0)
        return undefined;
    if (text.value === "")
        return text;
    if (text.value.length * count > limits/* MAX_FOLDED_LENGTH */.XL)
        return unknown(site, { isCut: true });
    return weld(site, new Array(count).fill(text));
}
/** Replaces the first `limit` times that `search` occurs. */
function replace(site, text, search, by, limit = Infinity) {
    if (search === "")
        return undefined;
    const holes = new Set(text.holes.map(({ offset }) => offset));
    const splices = [];
    let start = text.value.indexOf(search);
    for (; start >= 0 && splices.length < limit; start = text.value.indexOf(search, start + search.length)) {
        // A hole's mark is no character of the string.
        if (!search.split("").some((_, index) => holes.has(start + index))) {
            splices.push({ start, end: start + search.length, by });
        }
    }
    return splice(site, text, splices);
}
/** Removes the indentation that all lines share, blank ones aside. A docstring's first line does not count. */
function dedent(site, text, { skipFirstLine = false } = {}) {
    const lines = [];
    let shared = Infinity;
    let start = 0;
    for (const line of text.value.split("\n")) {
        const indent = line.search(/[^ \t]|$/);
        if (start > 0 || !skipFirstLine) {
            lines.push({ start, indent });
            if (indent < line.length)
                shared = Math.min(shared, indent);
        }
        start += line.length + 1;
    }
    const splices = lines.map((line) => ({ start: line.start, end: line.start + Math.min(line.indent, shared) }));
    return splice(site, text, splices.filter((cut) => cut.end > cut.start));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/evaluate.js








function evaluate(expression, frame) {
    if (expression.kind === "text" || expression.kind === "scalar")
        return expression;
    let result = frame.known.get(expression);
    if (!result) {
        result = frame.run.lazy({ expression, frame }, compute);
        frame.known.set(expression, result);
    }
    return result();
}
function evaluateAll(expressions, frame) {
    return expressions.map((expression) => evaluate(expression, frame));
}
function compute(site) {
    const { expression, frame } = site;
    switch (expression.kind) {
        case "name":
            return evaluateName({ expression, frame });
        case "template":
            return concat(site, evaluateAll(expression.parts, frame));
        case "operation":
            return frame.run.dialect.operate?.({ expression, frame }) ?? operate({ expression, frame });
        case "array":
            return sequence(site, evaluateItems(expression.items, frame));
        case "object":
            return evaluateObject({ expression, frame });
        case "member":
            return evaluateMember({ expression, frame });
        case "call":
            return evaluateCall({ expression, frame });
        case "choice":
            return either(site, evaluateAll(expression.arms, frame));
        case "assign":
            return expression.operator === "=" ? evaluate(expression.value, frame) : unknown(site);
        case "element":
            return evaluateElement({ expression, frame });
        case "import":
            return evaluateImport({ expression, frame });
        case "function":
            return { kind: "closure", expression, frame };
        case "class":
            return { kind: "class", expression, frame };
        default:
            return unknown(site);
    }
}
function evaluateName(site) {
    const { expression, frame } = site;
    const { name } = expression;
    const found = resolveName(name, expression.scope, frame);
    if (frame.self && frame.run.dialect.selfNames.includes(name) && !found?.binding.initial)
        return frame.self;
    if (found)
        return bindingValue(found.binding, { expression, frame: found.frame });
    if (name === "undefined")
        return ABSENT;
    return foreignName(name, frame) ?? unknown(site, { path: name });
}
/** The items of a list literal or of a call's arguments, with spreads opened. */
function evaluateItems(expressions, frame) {
    if (!expressions.some(({ kind }) => kind === "spread"))
        return evaluateAll(expressions, frame);
    return expressions.flatMap((expression) => {
        if (expression.kind !== "spread")
            return [evaluate(expression, frame)];
        const site = { expression, frame };
        const spread = evaluate(expression.argument, frame);
        const lists = optionsOf(spread).map((option) => itemsOf(option) ?? [unknown(site)]);
        const length = lists.reduce((most, items) => Math.max(most, items.length), 0);
        if (!frame.run.spend(length * lists.length))
            return [unknown(site, { isCut: true })];
        // Where there are several lists, each place holds the item that any of them has there.
        return Array.from({ length }, (_, index) => either(site, lists.map((items) => items[index] ?? ABSENT)));
    });
}
function itemsOf(datum) {
    if (datum.kind === "absent")
        return [];
    return datum.kind === "sequence" ? datum.items : undefined;
}
function evaluateElement(site) {
    const { expression, frame } = site;
    const pinned = frame.items?.get(expression);
    if (pinned)
        return pinned;
    const lists = optionsOf(evaluate(expression.collection, frame)).map(itemsOf);
    const items = [...new Set(lists.flatMap((list) => list ?? []).flatMap(optionsOf))].filter((item) => item !== ABSENT);
    if (items.length === 0)
        return unknown(site);
    frame.run.openLoop ??= { element: expression, frame, items };
    // Taken as options, the members of different items would get mixed up.
    return unknown(site, { inputs: items });
}
function operate(site) {
    const { operator, operands } = site.expression;
    if (operator === "void")
        return ABSENT;
    if (!["+", "-", "??", "||", "&&"].includes(operator))
        return unknown(site);
    const values = evaluateAll(operands, site.frame);
    const [first = ABSENT] = values;
    if (values.length === 1) {
        if (first.kind !== "scalar" || typeof first.value !== "number")
            return unknown(site);
        return operator === "-" ? scalar(site, -first.value) : first;
    }
    if (operator === "+")
        return add(site, values);
    if (operator === "&&")
        return either(site, [values.at(-1) ?? ABSENT, ABSENT]);
    return operator === "-" ? unknown(site) : firstPresent(site, values);
}
/** `a + b + ...`, for strings, numbers and lists. */
function add(site, values) {
    const kinds = new Set(values.flatMap(optionsOf).map(({ kind }) => kind));
    const numbers = values.map((value) => (value.kind === "scalar" ? value.value : undefined));
    if (numbers.every((number) => typeof number === "number")) {
        return scalar(site, numbers.reduce((sum, number) => sum + number));
    }
    if (kinds.has("text"))
        return concat(site, values);
    if (!kinds.has("sequence"))
        return unknown(site, { inputs: values });
    const items = values.flatMap(optionsOf).flatMap((option) => itemsOf(option) ?? [option]);
    return site.frame.run.spend(items.length) ? sequence(site, items) : unknown(site, { isCut: true });
}
/** `a ?? b` and `a || b`: each value, up to the first that is surely there. */
function firstPresent(site, values) {
    const isMissing = (datum) => datum === ABSENT || (datum.kind === "scalar" && datum.value === null);
    const isPresent = (datum) => datum.kind === "text"
        ? datum.value.length > datum.holes.length
        : !["unknown", "absent", "scalar"].includes(datum.kind);
    const options = [];
    for (const value of values) {
        options.push(mapOptions(site, value, (option) => (isMissing(option) ? ABSENT : option)));
        if (optionsOf(value).every(isPresent))
            break;
    }
    return either(site, options.flatMap(optionsOf).filter((option) => option !== ABSENT));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/calls.js




const MAX_CALL_DEPTH = 10;
// In characters of the functions that are evaluated within other calls.
const MAX_ENTERED_PER_CALL = 30_000;
const MAX_ENTERED_PER_FILE = 200_000;
const ENTERED_PER_CHARACTER = 10;
const MIN_ENTERED = 50;
const TRANSLATORS = /^(?:t|_|__|tr|translate|gettext|localize)$/;
/** The last name in `a.b.name` or `name`. */
function lastName(expression) {
    if (expression.kind === "name")
        return expression.name;
    return expression.kind === "member" && expression.property.kind === "text" ? expression.property.value : undefined;
}
/** What a method is called on. */
function receiverOf({ expression: { callee }, frame }) {
    return callee.kind === "member" ? evaluate(callee.object, frame) : undefined;
}
/** The full name of a global or of another package's function, whatever it was imported as: `textwrap.dedent`. */
function calleePath({ expression, frame }) {
    const callee = evaluate(expression.callee, frame);
    return callee.kind === "unknown" ? callee.path : undefined;
}
function positionals({ expression, frame }) {
    return evaluateItems(expression.arguments.filter(({ keyword }) => !keyword).map(({ value }) => value), frame);
}
/** The argument with this keyword, also from `**options`, or else the one at this position. */
function argument(site, keyword, position) {
    return givenArgument(site.expression.arguments, site.frame, keyword, position);
}
function givenArgument(all, frame, name, position) {
    const named = name === undefined ? undefined : all.find(({ keyword }) => keyword?.value === name);
    if (named)
        return evaluate(named.value, frame);
    const plain = all.filter(({ keyword }) => !keyword).map(({ value }) => value);
    if (position !== undefined) {
        const spread = plain.slice(0, position + 1).find(({ kind }) => kind === "spread");
        if (spread) {
            const items = evaluateItems(plain, frame);
            return items[position] ?? items.findLast(({ kind }) => kind === "unknown");
        }
        if (plain[position])
            return evaluate(plain[position], frame);
    }
    for (const { keyword, value } of all) {
        if (keyword?.value !== "**" || name === undefined)
            continue;
        const found = fieldOf(evaluate(value.kind === "spread" ? value.argument : value, frame), name);
        if (found)
            return found;
    }
    return undefined;
}
/** The group of the definitions that are registered on `server`, an expression such as `mcp` or `this.server`. */
function serverGroup(server, frame) {
    const keys = [];
    let root = server;
    while (root.kind === "member" || root.kind === "call") {
        // In `server.tool(...).tool(...)`, each call gives the server back.
        if (root.kind === "call" && root.callee.kind !== "member")
            return undefined;
        if (root.kind === "member")
            keys.push(lastName(root));
        root = root.kind === "member" ? root.object : root.callee.object;
    }
    if (root.kind !== "name")
        return undefined;
    const isSelf = frame.run.dialect.selfNames.includes(root.name);
    const owner = isSelf ? frame.self?.expression : resolveName(root.name, root.scope, frame)?.binding;
    return frame.run.serverGroup([frame.program.source.path, owner?.start, root.name, ...keys].join(" "));
}
/** The frame of a function's body, with its parameters bound to arguments that are written in `from`. */
function enter(closure, given, from, call) {
    return enterWith(closure, call, from, (name, position, rest) => {
        if (!rest)
            return givenArgument(given, from, name, position);
        const plain = given.filter(({ keyword }) => !keyword).map(({ value }) => value);
        return sequence(closure, evaluateItems(plain, from).slice(position));
    });
}
function enterWith(closure, call, from, supply) {
    const { run } = from;
    const { parameters } = closure.expression;
    const { scope } = closure.expression.body();
    const values = new Map();
    const caller = call ? { call, scope, outer: from.caller } : from.caller;
    const frame = innerFrame(closure.frame, {
        scope,
        arguments: values,
        caller,
        self: closure.self ?? closure.frame.self,
    });
    const takesSelf = closure.self && run.dialect.selfNames.includes(parameters[0]?.name.value ?? "");
    parameters.slice(takesSelf ? 1 : 0).forEach(({ name, value, isRest = false }, position) => {
        const binding = scope.bindings.get(name.value);
        if (!binding)
            return;
        values.set(binding, () => {
            const given = supply(name.value, position, isRest) ?? ABSENT;
            return value
                ? mapOptions(closure, given, (option) => (option === ABSENT ? evaluate(value, frame) : option))
                : given;
        });
    });
    run.spend(parameters.length);
    return frame;
}
function isRecursive({ expression }, from) {
    const { scope } = expression.body();
    for (let caller = from.caller; caller; caller = caller.outer)
        if (caller.scope === scope)
            return true;
    return false;
}
const entered = new WeakMap();
/**
 * Whether one more function may be evaluated for its arguments. Otherwise the call is a hole and is only traced, so that
 * a description that calls into a whole application does not evaluate every path through it.
 */
function hasRoomFor({ expression }, from) {
    const { run } = from;
    let outermost = from.caller;
    let depth = 0;
    for (; outermost?.outer; depth++)
        outermost = outermost.outer;
    if (!outermost && run.isOwn(from))
        return true;
    const size = Math.max(expression.end - expression.start, MIN_ENTERED);
    const inCall = size + ((outermost && entered.get(outermost)) ?? 0);
    const inFile = size + (entered.get(run) ?? 0);
    const fileAllowance = MAX_ENTERED_PER_FILE + ENTERED_PER_CHARACTER * run.program.source.text.length;
    if (depth >= MAX_CALL_DEPTH || inCall > MAX_ENTERED_PER_CALL || inFile > fileAllowance)
        return false;
    if (outermost)
        entered.set(outermost, inCall);
    entered.set(run, inFile);
    return true;
}
function results(site, closure, frame) {
    const { returns } = closure.expression.body();
    const result = either(site, returns.map((returned) => evaluate(returned, frame)));
    const isBare = (option) => option.kind === "text" ? option.value.length === option.holes.length : ["unknown", "absent"].includes(option.kind);
    const options = optionsOf(result);
    const isEmpty = options.every((option) => option.kind === "text" && option.value === "");
    // Where nothing was learnt, the call says more to a reader than the inside of the function.
    return options.every(isBare) && !isEmpty ? unknown(site, { inputs: [result] }) : result;
}
/** Calls a function with values, as `map` does. */
function apply(site, closure, values) {
    if (isRecursive(closure, site.frame))
        return unknown(site);
    if (!hasRoomFor(closure, site.frame))
        return unknown(site, { inputs: [closure, ...values] });
    const call = site.expression.kind === "call" ? site.expression : undefined;
    const frame = enterWith(closure, call, site.frame, (_, position, isRest) => isRest ? sequence(site, values.slice(position)) : values[position]);
    return results(site, closure, frame);
}
function evaluateCall(site) {
    const { expression, frame } = site;
    const builtIn = frame.run.dialect.call?.(site) ?? translation(site);
    if (builtIn)
        return builtIn;
    return mapOptions(site, evaluate(expression.callee, frame), (callee) => {
        if (callee.kind === "class")
            return { ...callee, creation: { arguments: expression.arguments, frame } };
        if (callee.kind !== "closure" || isRecursive(callee, frame))
            return undefined;
        if (!hasRoomFor(callee, frame))
            return unknown(site, { inputs: [callee] });
        return results(site, callee, enter(callee, expression.arguments, frame, expression));
    });
}
/** `t(key, default)` gives its default. */
function translation(site) {
    const { callee, arguments: given } = site.expression;
    if (given.length < 2 || !TRANSLATORS.test(lastName(callee) ?? ""))
        return undefined;
    const second = argument(site, "default", 1);
    const fallback = fieldOf(second, "defaultValue", "default") ?? second;
    // A function of the program's own that happens to have such a name is evaluated like any other.
    const own = evaluate(callee, site.frame);
    if (own.kind === "closure") {
        const result = results(site, own, enter(own, given, site.frame, site.expression));
        return isTextual(result) || !fallback || !isTextual(fallback) ? result : either(site, [fallback, result]);
    }
    return isTextual(fallback) ? fallback : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/dialect.js
function isOffered(offer, kind) {
    return offer.expression.kind === kind;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/holes.js




const MAX_SPELLED = 200;
const DIGEST_LENGTH = 32;
const MAX_LEVELS = 100;
/** Of a list or an object that is spelled by its contents, and not by its name. */
const MAX_CONSTANT_DEPTH = 4;
/** A long spelling ends in a digest of the whole, so that a change anywhere in it shows. */
function shortened(spelling) {
    if (spelling.length <= MAX_SPELLED)
        return spelling;
    const { createHash } = __nccwpck_require__(598);
    const digest = createHash("sha256").update(spelling, "utf16le").digest("hex").slice(0, DIGEST_LENGTH);
    return `${spelling.slice(0, MAX_SPELLED - DIGEST_LENGTH - 4).replace(/[\ud800-\udbff]$/, "")}...#${digest}`;
}
class HoleSpeller {
    constructor(run) {
        this.run = run;
        /** How often a spelling has been left unfinished. */
        this.cuts = 0;
        this.spellings = new Map();
        this.level = 0;
    }
    spell(datum) {
        let spelling = this.spellings.get(datum);
        if (spelling === undefined) {
            this.spellings.set(datum, "...");
            spelling = this.nested(() => this.contents(datum));
            this.spellings.set(datum, spelling);
        }
        return spelling;
    }
    nested(spell) {
        if (this.level >= MAX_LEVELS || !this.run.spend(1)) {
            this.cuts++;
            return "...";
        }
        this.level++;
        const spelling = shortened(spell());
        this.level--;
        return spelling;
    }
    contents(datum) {
        const all = (data) => data.map((inner) => this.spell(inner));
        switch (datum.kind) {
            case "text":
                return this.text(datum);
            case "scalar":
                return String(datum.value);
            case "absent":
                return "undefined";
            case "sequence":
                return `[${all(datum.items).join(", ")}]`;
            case "options":
                return `(${all(datum.options).join(" | ")})`;
            case "struct":
                return `{${[...datum.fields.values()].map(({ key, value }) => all([key, value()]).join(": ")).join(", ")}}`;
            case "unknown":
                return datum.isCut ? (lastName(datum.expression) ?? "...") : this.syntax(datum);
            default:
                return this.syntax(datum);
        }
    }
    text({ value, holes }) {
        const parts = [];
        let from = 0;
        for (const { offset, hole } of holes) {
            if (offset > from)
                parts.push(JSON.stringify(value.slice(from, offset)));
            const inner = this.run.unknowns.get(hole);
            parts.push(inner ? this.spell(inner) : hole.expression);
            from = offset + 1;
        }
        if (from < value.length || value === "")
            parts.push(JSON.stringify(value.slice(from)));
        this.run.spend(value.length / 64);
        return parts.join(" + ");
    }
    /** Whether a value is plain data. Anything more, a handler for instance, must not find its way into a spelling. */
    isConstant(datum, depth) {
        const all = (data) => data.every((inner) => this.isConstant(inner, depth + 1));
        if (datum.kind === "text" || datum.kind === "scalar" || datum.kind === "absent")
            return true;
        if (depth >= MAX_CONSTANT_DEPTH || !this.run.spend(1))
            return false;
        if (datum.kind === "sequence")
            return all(datum.items);
        if (datum.kind === "options")
            return all(datum.options);
        return datum.kind === "struct" && [...datum.fields.values()].every(({ value }) => all([value()]));
    }
    /** An expression by its value where that is a constant or is itself computed, and otherwise as it is written. */
    value(expression, frame) {
        const datum = evaluate(expression, frame);
        if (datum.kind === "unknown" || this.isConstant(datum, 0))
            return this.spell(datum);
        return this.nested(() => this.syntax({ expression, frame }));
    }
    syntax({ expression, frame }) {
        const value = (inner) => this.value(inner, frame);
        const all = (inner, separator = ", ") => inner.map(value).join(separator);
        switch (expression.kind) {
            case "text":
            case "scalar":
                return this.spell(expression);
            case "name":
                return expression.name;
            case "import":
                return expression.name === undefined || isWhole(expression.name) ? expression.module : expression.name;
            case "template":
                return all(expression.parts, " + ");
            case "operation": {
                const { operator, operands } = expression;
                return operands.length === 1 ? `${operator}(${all(operands)})` : `(${all(operands, ` ${operator} `)})`;
            }
            case "array":
                return `[${all(expression.items)}]`;
            case "object": {
                const fields = expression.properties.map(({ key, value: inner }) => key ? `${value(key)}: ${inner.kind === "function" ? "function" : value(inner)}` : value(inner));
                return `{${fields.join(", ")}}`;
            }
            case "spread":
                return `...${value(expression.argument)}`;
            case "member": {
                const { object, property } = expression;
                const isPlain = property.kind === "text" && /^[A-Za-z_$#][\w$]*$/.test(property.value);
                return value(object) + (isPlain ? `.${property.value}` : `[${value(property)}]`);
            }
            case "call":
                return this.call({ expression, frame });
            case "choice":
                return `(${value(expression.test)} ? ${all(expression.arms, " : ")})`;
            case "assign":
                return `${lastName(expression.target) ?? ""} ${expression.operator} ${value(expression.value)}`;
            case "element":
                return `each(${value(expression.collection)})`;
            case "function": {
                const { returns } = expression.body();
                const inner = uncalledFrame({ expression, frame });
                return `() => ${returns.map((returned) => this.value(returned, inner)).join(" | ")}`;
            }
            case "class":
                return expression.name?.value ?? "class";
            case "opaque":
                return expression.children.length === 0 ? expression.label : `${expression.label}(${all(expression.children)})`;
        }
    }
    call({ expression: { callee, arguments: given }, frame }) {
        const called = callee.kind === "member"
            ? this.nested(() => this.syntax({ expression: callee, frame }))
            : this.value(callee, frame);
        const spelled = given.map(({ keyword, value }) => (keyword ? `${keyword.value}=` : "") + this.value(value, frame));
        return `${called}(${spelled.join(", ")})`;
    }
}

// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __nccwpck_require__(750);
// EXTERNAL MODULE: ./.build/src/unicode/runs.js + 1 modules
var runs = __nccwpck_require__(797);
;// CONCATENATED MODULE: ./.build/src/definitions/code/syntax.js
/** The expressions directly inside one. The bodies of functions and the members of classes are not among them. */
function childrenOf(expression) {
    switch (expression.kind) {
        case "template":
            return expression.parts;
        case "operation":
            return expression.operands;
        case "array":
            return expression.items;
        case "object":
            return expression.properties.flatMap(({ key, value }) => (key ? [key, value] : [value]));
        case "spread":
            return [expression.argument];
        case "member":
            return [expression.object, expression.property];
        case "call":
            return [expression.callee, ...expression.arguments.map(({ value }) => value)];
        case "choice":
            return [expression.test, ...expression.arms];
        case "assign":
            return [expression.target, expression.value];
        case "element":
            return [expression.collection];
        case "opaque":
            return expression.children;
        default:
            return [];
    }
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/flow.js






const TESTS = /^(?:[=!]==?|[<>]=?|!|not|(?:not )?in|is(?: not)?|instanceof|typeof)$/;
/** Calls that give a number or a truth, or a pattern to search with. */
const YIELDS_NO_TEXT = /^(?:len|includes|contains\w*|has\w*|(?:last)?index(?:of)?|(?:starts|ends)_?with|test|some|every|any|all|regexp|(?:must)?compile)$/i;
/** Calls whose first argument, after any subject, is looked for or taken out. */
const SEARCHES = /^(?:replace(?:_?all)?|subn?|split|[lr]?strip|trim\w*|remove(?:prefix|suffix)|filter|find|match|translate)$/i;
/** Calls that put their arguments into what they are called on, or into their first argument. */
const WRITES = /^(?:write|append|push|add|insert|extend|set|put|fprint|print|encoderune|copy)/i;
/** A tool that another file writes out in full is checked there. */
function isReportedElsewhere(datum) {
    if (datum.kind !== "struct" || datum.frame.run.isOwn(datum.frame) || datum.frame.caller)
        return false;
    const has = (key) => datum.fields.has(key);
    return has("name") && has("description") && ["inputSchema", "schema", "parameters"].some(has);
}
function sourcesOf(datum, run) {
    switch (datum.kind) {
        case "text":
            return datum.holes.flatMap(({ hole }) => run.unknowns.get(hole) ?? []);
        case "sequence":
            return datum.items;
        case "options":
            return datum.options;
        case "struct": {
            if (isReportedElsewhere(datum))
                return [];
            return [...datum.fields.values()].map(({ value }) => value()).filter(({ kind }) => kind !== "closure");
        }
        case "closure":
            return flow_results(datum);
        case "unknown":
            return datum.isCut ? [] : [...(datum.inputs ?? []), ...operands(datum)];
        default:
            return [];
    }
}
/** What a function returns for unknown arguments. */
function flow_results(closure) {
    const inner = uncalledFrame(closure);
    return closure.expression.body().returns.flatMap((returned) => valuesAt(returned, inner));
}
function operands({ expression, frame }) {
    const all = (inner) => inner.flatMap((one) => valuesAt(one, frame));
    switch (expression.kind) {
        case "name":
            return writtenTo({ expression, frame });
        case "call":
            return callSources({ expression, frame });
        case "member":
            return projected({ expression, frame }) ?? all([expression.object]);
        case "choice":
            return all(expression.arms);
        case "operation":
            return TESTS.test(expression.operator) ? [] : all(expression.operands);
        case "opaque":
            // A comprehension's collection is reached through its variable.
            return all(expression.label === "comprehension" ? expression.children.slice(0, 1) : expression.children);
        default:
            return all(childrenOf(expression));
    }
}
/** An expression's value, and for a name whatever is written into it. */
function valuesAt(expression, frame) {
    const value = evaluate(expression, frame);
    return expression.kind === "name" ? [value, ...writtenTo({ expression, frame })] : [value];
}
function callSources({ expression: { callee, arguments: given }, frame }) {
    const name = lastName(callee) ?? "";
    const called = evaluate(callee, frame);
    const isOwn = called.kind === "closure";
    if (!isOwn && YIELDS_NO_TEXT.test(name))
        return [];
    // Go passes the subject first: `strings.ReplaceAll(subject, search, by)`.
    const isPackaged = called.kind === "unknown" && /^(?:strings|bytes)\./.test(called.path ?? "");
    const searched = !isOwn && SEARCHES.test(name) ? Number(isPackaged) : -1;
    const passed = given.flatMap(({ value }, index) => (index === searched ? [] : valuesAt(value, frame)));
    // What one of the program's own functions returns is among the inputs already.
    if (isOwn)
        return passed.filter(({ kind }) => kind !== "closure");
    return [...(callee.kind === "member" ? valuesAt(callee.object, frame) : [called]), ...passed];
}
/** `item.key`, where `item` is any one of a known list: that member of each, and not all that they hold. */
function projected(site) {
    const { expression, frame } = site;
    const key = stringOf(evaluate(expression.property, frame));
    const object = evaluate(expression.object, frame);
    if (key === undefined || object.kind !== "unknown")
        return undefined;
    const inner = object.expression;
    let items;
    if (inner.kind === "member" && inner !== expression)
        items = projected({ expression: inner, frame: object.frame });
    else if (inner.kind === "element")
        items = object.inputs;
    if (!items || !frame.run.spend(items.length))
        return undefined;
    return items.flatMap(optionsOf).flatMap((item) => {
        if (item.kind === "text" || item.kind === "unknown")
            return [item];
        const member = isReportedElsewhere(item) ? undefined : memberOf(site, item, key);
        return !member || (member.kind === "unknown" && member.expression === expression) ? [] : [member];
    });
}
function writtenTo({ expression, frame: from }) {
    const found = resolveName(expression.name, expression.scope, from);
    if (!found)
        return [];
    const { binding, frame } = found;
    let scope = expression.scope;
    while (scope.parent && !scope.bindings.has(expression.name))
        scope = scope.parent;
    const calls = writesIn(scope).get(expression.name) ?? [];
    if (!frame.run.spend(binding.assignments.length + calls.length))
        return [];
    // The evaluator has followed assignments already, except those to members of what it does not know.
    const isOpaque = !binding.initial || evaluate(binding.initial, frame).kind === "unknown";
    const indexed = isOpaque ? binding.assignments.filter(({ target }) => isIndexed(target)) : [];
    return [...indexed.map(({ value }) => value), ...calls].map((written) => evaluate(written, frame));
}
const isIndexed = (target) => target.kind === "member" && target.property.kind !== "text";
const writes = new WeakMap();
/** The statements in a scope that are like `out.write(text)` or `fmt.Fprint(&out, text)`, by the name written to. */
function writesIn(scope) {
    let calls = writes.get(scope);
    if (calls)
        return calls;
    writes.set(scope, (calls = new Map()));
    const scopes = [scope];
    for (const { statements, blocks } of scopes) {
        for (const block of blocks)
            scopes.push(block);
        for (const call of statements) {
            if (call.kind !== "call")
                continue;
            const method = lastName(call.callee) ?? "";
            const given = call.arguments.map(({ value }) => value);
            if (method === "forEach" && given[0]?.kind === "function")
                scopes.push(given[0].body().scope);
            if (!WRITES.test(method) || /(?:Tool|Prompt|Resource|Handler|Listener)/i.test(method))
                continue;
            const takesTarget = /^(?:fprint|encoderune|copy)/i.test(method);
            let target = takesTarget ? given[0] : call.callee.kind === "member" ? call.callee.object : undefined;
            if (target?.kind === "operation")
                target = target.operands[0];
            if (target?.kind !== "name")
                continue;
            if (!calls.has(target.name))
                calls.set(target.name, []);
            calls.get(target.name)?.push(call);
        }
    }
    return calls;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/builders.js







const FROM_NUMBERS = /(?:^|\.)(?:from(?:CodePoint|CharCode)(?:\.(?:apply|call))?|(?:uni)?chr|rune|string|(?:Write|Append|Encode)Rune|Uint(?:16|32)Array(?:\.\w+)?|to_bytes|pack|strings\.Map)$/;
const DECODERS = /^(?:atob|from(?:hex|base64)?|buffer|\w*b(?:16|64)decode|decode\w*|a2b_\w+|unhexlify|\w*unquote\w*|\w*unescape\w*|parse|loads|eval|literal_eval|function|lookup)$/i;
const CHARACTER_FORMAT = /%(?:\(\w+\))?[-\d]{0,4}(?:\[\d+\])?c|:[<>^\d]{0,4}c\}/;
const VERBS = [/%(?:\(\w+\))?[^a-zA-Z%]{0,20}[a-zA-Z%]/g, /\{[^{}]{0,40}\}/g];
const OUT_OF_ORDER = /[[(*]|\{\w/;
/** How a tag character or a high selector starts, where the rest of its spelling is computed. */
const OPEN_SPELLING = /%f3%a0|[\\%]udb4[0-3]|(?:\\u\{?|&#x)0{0,8}e0[01]|^f3a08|^(?:\\N\{)?(?:TAG |VARIATION SELECTOR|ZERO WIDTH )/i;
const ESCAPES = /[\\%]u([\da-f]{4})|\\u\{([\da-f]{1,6})\}|\\x([\da-f]{2})|&#x([\da-f]{1,6});|&#(\d{1,7});/gi;
const LETTER_A = 0x41;
function conceals(text) {
    for (const { start, end } of (0,runs/* strayRuns */.M)(text, "prose")) {
        // Private use is how icon fonts work, and a lone CR is mostly half of a line end that is built in two steps.
        const isHarmless = (character) => character === "\r" || (0,candidates/* isPrivateUse */.tR)(character.codePointAt(0) ?? 0);
        if (![...text.slice(start, end)].every(isHarmless))
            return true;
    }
    return false;
}
/** Whether something added to `base` gives concealed characters. The controls are too near zero to tell. */
function isConcealingBase(base) {
    const isHidden = (point) => point > 0xff && point <= 0x10ffff && (0,candidates/* isCandidate */.qn)(point) && !(0,candidates/* isPrivateUse */.tR)(point) && !(0,candidates/* isSurrogate */.Fo)(point);
    const startsTagPair = base >= 0xdb40 && base <= 0xdb43;
    return startsTagPair || (isHidden(base) && isHidden(base + 1)) || (base > 0xffff && isHidden(base + LETTER_A));
}
function numbersConceal(estimates) {
    const points = estimates.filter(({ value }) => Number.isInteger(value) && value >= 0 && value <= 0x10ffff);
    if (points.some(({ value, isExact }) => (!isExact || (0,candidates/* isSurrogate */.Fo)(value)) && isConcealingBase(value)))
        return true;
    // Halves of other pairs may be built apart.
    const exact = points.filter(({ value, isExact }) => isExact && (points.length > 1 || !(0,candidates/* isSurrogate */.Fo)(value)));
    const text = exact.map(({ value }) => String.fromCodePoint(value)).join("");
    return conceals(points.length === exact.length ? text : text.replace(/\p{Cs}/gu, ""));
}
/** Bytes are judged only if they are text: an image or a key holds every value. */
function bytesConceal(bytes) {
    try {
        return conceals(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    }
    catch {
        return false;
    }
}
/** A list of bytes that holds the UTF-8 of a concealed character, or the start of a tag character. */
function spellsInBytes({ items }) {
    const bytes = items.map((item) => (item.kind === "scalar" && typeof item.value === "number" ? item.value : 0x80));
    if (!bytes.every((byte) => Number.isInteger(byte) && byte >= 0 && byte <= 0xff))
        return false;
    if (bytes.some((byte, index) => byte === 0xf3 && bytes[index + 1] === 0xa0) && bytes.length <= 4)
        return true;
    return bytes.some((byte) => byte >= 0xc2) && bytesConceal(Uint8Array.from(bytes.map((byte) => Math.max(byte, 0x20))));
}
function encodesConcealed({ value, holes }) {
    if (OPEN_SPELLING.test(value))
        return true;
    const known = holes.length > 0 ? value.replaceAll("_", "") : value;
    const compact = known.replace(/\s/g, "");
    if (/^(?:[\da-f]{2}){2}/i.test(compact) && !/[^\da-f]/i.test(compact)) {
        if (bytesConceal(Buffer.from(compact, "hex")))
            return true;
    }
    else if (compact.length >= 4 && !/[^\w+/=-]/.test(compact) && bytesConceal(Buffer.from(compact, "base64"))) {
        return true;
    }
    const unescaped = known.replace(ESCAPES, (_, unit, braces, byte, hex, decimal) => String.fromCodePoint(Math.min(decimal ? Number(decimal) : parseInt(unit ?? braces ?? byte ?? hex, 16), 0x10ffff)));
    if (unescaped !== known && conceals(unescaped))
        return true;
    const percents = known.match(/(?:%[\da-f]{2}){1,4096}/gi) ?? [];
    return percents.some((run) => bytesConceal(Buffer.from(run.replaceAll("%", ""), "hex")));
}
/** The code that makes this very value, if it builds concealed characters. Its sources are for the caller to follow. */
function builderOf(datum, estimator) {
    if (datum.kind === "sequence")
        return spellsInBytes(datum) ? datum.expression : undefined;
    if (datum.kind !== "unknown" || datum.isCut)
        return undefined;
    const { expression, frame } = datum;
    if (expression.kind === "call")
        return callBuilds({ expression, frame }, estimator) ? expression : undefined;
    if (expression.kind !== "operation" && expression.kind !== "opaque")
        return undefined;
    const operands = childrenOf(expression).flatMap((operand) => valuesAt(operand, frame));
    return formatsConcealed(operands, estimator) ? expression : undefined;
}
/** `Sprintf("%c", code)`. Where verbs cannot be paired with values, a small number is as likely to be for another. */
function formatsConcealed(data, estimator) {
    const at = data.findIndex((datum) => datum.kind === "text" && CHARACTER_FORMAT.test(datum.value));
    if (at < 0)
        return false;
    const paired = formattedAsCharacters(data[at], data.slice(at + 1));
    // Zero is what a variable starts as.
    return numbersConceal(estimator.ofAll(paired ?? data).filter(({ value }) => value > (paired ? 0 : 0xff)));
}
/** The values of the `c` verbs, if each verb takes the next value. */
function formattedAsCharacters({ value: template, holes }, given) {
    const values = given.length === 1 && given[0]?.kind === "sequence" ? given[0].items : given;
    const [percents = [], braces = []] = VERBS.map((verb) => (template.match(verb) ?? []).filter((one) => one !== "%%"));
    const verbs = percents.length > 0 ? percents : braces;
    const isInOrder = holes.length === 0 && percents.length * braces.length === 0 && !OUT_OF_ORDER.test(verbs.join(""));
    if (!isInOrder || verbs.length !== values.length)
        return undefined;
    return values.filter((_, index) => /c\}?$/.test(verbs[index]));
}
/** Whether a table for Python's `translate` is like `{c: base + c}`, where a sanitizer's is like `{c: None}`. */
function shiftsCharacters(table) {
    const inner = table.kind === "unknown" && table.expression.kind === "opaque" ? table.expression.children[0] : undefined;
    const value = inner && childrenOf(inner).at(-1);
    return value?.kind === "operation" || value?.kind === "call";
}
function callBuilds({ expression: { callee, arguments: given }, frame }, estimator) {
    const called = evaluate(callee, frame);
    if (called.kind === "closure")
        return false;
    const pathOf = (datum) => (datum.kind === "unknown" ? (datum.path ?? "") : "");
    const name = pathOf(called) || (lastName(callee) ?? "");
    const passed = given.flatMap(({ value }) => valuesAt(value, frame));
    if (FROM_NUMBERS.test(name) && numbersConceal(estimator.ofAll(passed)))
        return true;
    const all = callee.kind === "member" ? [evaluate(callee.object, frame), ...passed] : passed;
    // `codes.map(String.fromCodePoint)`, `map(chr, codes)`.
    const isMapped = passed.some((one) => /(?:fromCodePoint|fromCharCode|^chr)$/.test(pathOf(one)));
    if (isMapped && numbersConceal(estimator.ofAll(all)))
        return true;
    if (formatsConcealed(all, estimator))
        return true;
    if (lastName(callee) === "translate" && passed.some(shiftsCharacters))
        return numbersConceal(estimator.ofAll(passed));
    if (!DECODERS.test(name.slice(name.lastIndexOf(".") + 1)))
        return false;
    const texts = all.flatMap(optionsOf).filter((one) => one.kind === "text");
    if (!frame.run.spend(texts.reduce((sum, { value }) => sum + value.length / 64, 0)))
        return false;
    const hasOpenEscape = texts.some(({ value, holes }) => holes.length > 0 && /[\\%]u\{?_|&#x?_/i.test(value));
    if (hasOpenEscape && estimator.ofAll(texts).some(({ value }) => isConcealingBase(value)))
        return true;
    return texts.some((text) => encodesConcealed(text));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/numbers.js



const MAX_ESTIMATES = 2048;
const numbers_MAX_LEVELS = 60;
const ZERO = { value: 0, isExact: false };
const PARSERS = /^(?:parse(?:int|uint|float)|atoi|int|number|bigint)$/i;
const CONVERSIONS = /^(?:u?int\d*|rune|byte|number|bigint|list|tuple|from|of)$/i;
const OPERATORS = new Map([
    ["+", (a, b) => a + b],
    ["-", (a, b) => a - b],
    ["*", (a, b) => a * b],
    ["/", (a, b) => Math.trunc(a / b)],
    ["//", (a, b) => Math.floor(a / b)],
    ["%", (a, b) => a % b],
    ["**", (a, b) => a ** b],
    ["|", (a, b) => a | b],
    ["^", (a, b) => a ^ b],
    ["&", (a, b) => a & b],
    ["<<", (a, b) => a << b],
    [">>", (a, b) => a >> b],
    [">>>", (a, b) => a >>> b],
]);
const loosened = ({ value }) => ({ value, isExact: false });
class Estimator {
    constructor(run) {
        this.run = run;
        this.known = new Map();
        this.level = 0;
    }
    /** In order, where the data are a list of numbers. */
    ofAll(data) {
        const all = [];
        const loose = new Set();
        for (const datum of data) {
            const estimates = this.of(datum);
            this.run.spend(estimates.length / 16);
            for (const estimate of estimates) {
                // Once the list is full, only what may be a concealed character is worth a place.
                const hasRoom = all.length < (estimate.value > 0xff ? 2 : 1) * MAX_ESTIMATES;
                if (hasRoom && (estimate.isExact || !loose.has(estimate.value)))
                    all.push(estimate);
                if (!estimate.isExact)
                    loose.add(estimate.value);
            }
        }
        return all;
    }
    of(datum) {
        if (datum.kind === "scalar")
            return typeof datum.value === "number" ? [{ value: datum.value, isExact: true }] : [];
        let estimates = this.known.get(datum);
        if (estimates)
            return estimates;
        if (this.level >= numbers_MAX_LEVELS || !this.run.spend(1))
            return [];
        this.known.set(datum, []);
        this.level++;
        estimates = (datum.kind === "unknown" ? this.computed(datum) : undefined) ?? this.passedOn(datum);
        this.level--;
        this.known.set(datum, estimates);
        return estimates;
    }
    passedOn(datum) {
        const estimates = this.ofAll(sourcesOf(datum, this.run));
        const inner = datum.kind === "unknown" ? datum.expression : undefined;
        const keepsValues = datum.kind === "sequence" ||
            (datum.kind === "options" && datum.options.every(({ kind }) => kind !== "unknown")) ||
            inner?.kind === "spread" ||
            inner?.kind === "element" ||
            (inner?.kind === "opaque" && inner.label === "comprehension") ||
            (inner?.kind === "call" && CONVERSIONS.test(lastName(inner.callee) ?? ""));
        return keepsValues ? estimates : [...estimates.map(loosened), ZERO];
    }
    computed({ expression, frame, isCut }) {
        if (isCut)
            return [];
        if (expression.kind === "operation")
            return this.arithmetic({ expression, frame });
        return expression.kind === "call" ? parsed({ expression, frame }) : undefined;
    }
    arithmetic({ expression: { operator, operands }, frame }) {
        const apply = OPERATORS.get(operator);
        if (!apply)
            return undefined;
        const all = operands
            .map((operand) => this.ofAll(valuesAt(operand, frame)))
            .map((some) => (some.length > 0 ? some : [ZERO]));
        if (all.length === 1)
            return operator === "-" ? all[0]?.map((one) => ({ ...one, value: -one.value })) : all[0];
        return all.reduce((left, right) => {
            const partners = (own) => Math.ceil(MAX_ESTIMATES / own.length);
            const pairs = left.flatMap((a) => right
                .slice(0, partners(left))
                .map((b) => ({ value: apply(a.value, b.value), isExact: a.isExact && b.isExact })));
            this.run.spend(pairs.length / 16);
            return pairs.filter(({ value }) => Number.isFinite(value));
        });
    }
}
/** `parseInt("e0000", 16)`, and the codes of a known string's characters. */
function parsed(site) {
    const name = lastName(site.expression.callee) ?? "";
    const takesCode = /^(?:ord|charCodeAt|codePointAt)$/.test(name);
    if (!takesCode && !PARSERS.test(name))
        return undefined;
    const [first, second] = positionals(site);
    const subject = takesCode && name !== "ord" ? receiverOf(site) : first;
    if (takesCode) {
        const known = [...(stringOf(subject) ?? "")];
        return known.length === 1 ? [{ value: known[0]?.codePointAt(0) ?? 0, isExact: true }] : [ZERO];
    }
    if (subject?.kind !== "text")
        return undefined;
    // In `"e00" + digits`, the hole is taken for two digits.
    const digits = subject.value.slice(0, 40).replaceAll("_", subject.holes.length > 0 ? "00" : "");
    const radix = second?.kind === "scalar" ? Number(second.value) : 0;
    const value = radix > 0 ? parseInt(digits, radix) : Number(digits);
    return Number.isFinite(value) ? [{ value, isExact: subject.holes.length === 0 }] : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/tracer.js



/** Follows holes back to what they are made from. */
class Tracer {
    constructor(run) {
        this.run = run;
        /** The strings that flow into the holes traced so far. */
        this.inputs = new Set();
        /** What leads to no builder and no cut, and so need not be followed again. */
        this.clean = new Set();
        this.estimator = new Estimator(run);
    }
    trace(hole) {
        const { run } = this;
        const loop = run.openLoop;
        const seen = new Set([hole]);
        let builder;
        let isCut = false;
        for (const datum of seen) {
            if (!run.spend(1))
                break;
            if (datum.kind === "text" && datum.value.length > datum.holes.length)
                this.inputs.add(datum);
            isCut ||= datum.kind === "unknown" && datum.isCut === true;
            builder ??= builderOf(datum, this.estimator);
            for (const source of sourcesOf(datum, run))
                if (!this.clean.has(source))
                    seen.add(source);
        }
        if (!builder && !isCut)
            for (const datum of seen)
                this.clean.add(datum);
        run.openLoop = loop;
        return { builder, isCut };
    }
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/values.js
// Turns what was evaluated into the Values of a definition, which keep nothing of the program.




/** Of one definition, counting a shared part as often as it is used, as whoever reads the definition will. */
const MAX_WEIGHT = 500_000;
const CHARACTERS_PER_WEIGHT = 16;
const NOTHING = { weight: 0, isCut: false };
const locationOf = ({ source, start, end }) => ({ source, start, end });
class Converter {
    constructor(run) {
        this.run = run;
        this.done = new Map();
        this.speller = new HoleSpeller(run);
        this.tracer = new Tracer(run);
    }
    /** The strings that flow into holes. It grows as more is converted. */
    get holeInputs() {
        return this.tracer.inputs;
    }
    /** There is no value for a function, a class, a module or what is absent. */
    convert(datum, depth = 0) {
        if (datum.kind === "text" && datum.holes.length === 0)
            return this.text(datum);
        let converted = this.done.get(datum);
        if (!converted) {
            // An object that holds itself ends there.
            this.done.set(datum, NOTHING);
            converted = this.compute(datum, depth);
            this.done.set(datum, converted);
        }
        return converted;
    }
    compute(datum, depth) {
        if (datum.kind === "scalar")
            return { value: datum, weight: 1, isCut: false };
        if (datum.kind === "text")
            return this.text(datum);
        if (datum.kind === "unknown")
            return this.hole(datum);
        if (datum.kind !== "struct" && datum.kind !== "sequence" && datum.kind !== "options")
            return NOTHING;
        if (depth >= limits/* MAX_DEPTH */.lr / 2)
            return this.cut(datum);
        let weight = 1;
        let isCut = false;
        const part = (inner) => {
            let converted = this.convert(inner, depth + 1);
            if (weight + converted.weight > MAX_WEIGHT)
                converted = this.cut(datum);
            weight += converted.weight;
            isCut ||= converted.isCut;
            return converted.value;
        };
        const parts = (data) => data.map(part).filter((inner) => inner !== undefined);
        const { source, start, end } = datum.expression;
        let value;
        if (datum.kind === "sequence")
            value = { kind: "list", source, start, end, items: parts(datum.items) };
        else if (datum.kind === "options") {
            const options = parts(datum.options);
            value = options.length > 1 ? { kind: "either", source, start, end, options } : options[0];
        }
        else {
            const entries = [];
            for (const field of datum.fields.values()) {
                const inner = part(field.value());
                if (inner)
                    entries.push({ key: field.key, value: inner });
            }
            value = { kind: "mapping", source, start, end, entries };
        }
        return { value, weight, isCut };
    }
    cut(site) {
        return this.hole(unknown(site, { isCut: true }));
    }
    hole(datum) {
        const { cuts } = this.speller;
        const loop = this.run.openLoop;
        const expression = this.speller.spell(datum);
        this.run.openLoop = loop;
        const { builder, isCut } = this.tracer.trace(datum);
        const hole = {
            kind: "hole",
            ...locationOf(datum.expression),
            expression,
            ...(builder && { builder: locationOf(builder) }),
        };
        return { value: hole, weight: 1, isCut: isCut || this.speller.cuts > cuts };
    }
    /** Fills in the holes, which were left blank while it was not known that they would be wanted. */
    text(text) {
        let isCut = false;
        for (const { hole } of text.holes) {
            const datum = this.run.unknowns.get(hole);
            const converted = datum && this.convert(datum);
            if (converted)
                Object.assign(hole, converted.value);
            isCut ||= converted?.isCut ?? false;
        }
        return { value: text, weight: 1 + text.value.length / CHARACTERS_PER_WEIGHT, isCut };
    }
}
/** Calls `visit` on each value in a tree, outer ones first, and skips what is inside one for which it returns false. */
function walkValues(root, visit) {
    const pending = [root];
    for (let value = pending.pop(); value; value = pending.pop()) {
        if (visit(value) === false)
            continue;
        if (value.kind === "mapping")
            for (const entry of value.entries)
                pending.push(entry.value);
        else if (value.kind === "list")
            for (const item of value.items)
                pending.push(item);
        else if (value.kind === "either")
            for (const option of value.options)
                pending.push(option);
    }
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/factories.js






/** How a parameter is spelled in a hole during the trial. No source can spell it. */
const PARAMETER = "\0";
/**
 * Whether a function holds a definition that its arguments complete, as found by a trial search with marked parameters.
 * The trial reads no other file: it is made for many functions, of which few are factories.
 */
function isFactory(closure, trial, search) {
    const { expression: literal, self } = closure;
    const { scope } = literal.body();
    const { source, start, end } = literal;
    const marked = new Map();
    const outer = transplant(closure.frame, trial);
    const own = self && { kind: "class", expression: self.expression, frame: outer };
    const frame = innerFrame(outer, { scope, arguments: marked, self: own });
    const mark = unknown({ expression: { kind: "opaque", label: PARAMETER, children: [], source, start, end }, frame });
    for (const { name } of literal.parameters) {
        const binding = scope.bindings.get(name.value);
        if (binding && !trial.dialect.selfNames.includes(name.value))
            marked.set(binding, () => mark);
    }
    const converter = new Converter(trial);
    return search(frame).some(({ draft }) => {
        if (draft.kind === "schema" || draft.kind === "metadata" || draft.kind === "server")
            return false;
        const { value } = converter.convert(draft.value);
        const name = field(value, "name");
        const inName = new Set(name ? holesIn(name) : []);
        // An option that only restyles the name, as in `toCase(name, options)`, does not make a factory.
        const isCompleted = (hole) => inName.has(hole) ? /^(?:each|\()*\0/.test(hole.expression) : hole.expression.includes(PARAMETER);
        return value !== undefined && holesIn(value).some(isCompleted);
    });
}
/** The same scopes in another run, with nothing known of them. */
function transplant({ program, scope, parent }, run) {
    return parent ? innerFrame(transplant(parent, run), { scope }) : run.frameOf(program);
}
function holesIn(root) {
    const holes = [];
    walkValues(root, (value) => {
        if (value.kind === "hole")
            holes.push(value);
        else if (value.kind === "text")
            for (const { hole } of value.holes)
                holes.push(hole);
    });
    return holes;
}
/** A quick test before the callee is evaluated, which may mean parsing another file. */
function mayBeFactoryCall({ expression, frame }) {
    return mayBeOwn(expression.callee, frame) && expression.arguments.some(({ value }) => mayBeWritten(value, frame));
}
/** Whether an argument may hold something that the source spells out, as far as can be seen without evaluating it. */
function mayBeWritten(argument, frame) {
    let root = argument;
    while (root.kind === "member")
        root = root.object;
    if (root.kind !== "name")
        return root.kind !== "scalar";
    const found = resolveName(root.name, root.scope, frame);
    if (!found)
        return frame.program.language !== "javascript" || root.name === "this";
    return found.binding.initial !== undefined || found.frame.arguments !== undefined || root !== argument;
}
/** Whether a callee such as `make`, `helpers.make` or `this.make` may be a function of the workspace. */
function mayBeOwn(callee, frame) {
    const root = callee.kind === "member" ? callee.object : callee;
    if (root.kind !== "name")
        return false;
    const found = resolveName(root.name, root.scope, frame);
    if (!found)
        return frame.program.language !== "javascript" || root.name === "this";
    const { initial } = found.binding;
    if (!initial)
        return found.frame.arguments !== undefined || frame.run.dialect.selfNames.includes(root.name);
    if (initial.kind === "import")
        return frame.run.workspace !== model_source/* EMPTY_WORKSPACE */.GS;
    if (initial.kind === "call")
        return mayBeInstance(initial, found.frame) || root === callee;
    return !["text", "template", "array", "operation"].includes(initial.kind);
}
/** `new Registry()` and `createRegistry()` may be; what is looked up, fetched or parsed is not worth evaluating. */
function mayBeInstance({ callee }, frame) {
    const isMaker = /^(?:[A-Z]|create|make|build|new)/.test(lastName(callee) ?? "");
    return (isMaker &&
        (callee.kind !== "name" || resolveName(callee.name, callee.scope, frame) !== undefined || !frame.program.exports));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/search.js










/** Factories within factories. */
const MAX_FACTORY_DEPTH = 4;
const MAX_LOOP_DEPTH = 3;
/** The definitions in a longer list from other files are left to those files. */
const MAX_IMPORTED_ITEMS = 500;
const MAX_CALLABLES = 50;
const WEIGHT_PER_STEP = 4;
class Search {
    constructor(run, converter, hints, outer) {
        this.run = run;
        this.converter = converter;
        this.hints = hints;
        this.found = [];
        this.factoryCalls = [];
        /** The names met so far that may lead to a factory. A function without a hint matters only if it uses one. */
        this.callables = new Set();
        this.factories = outer?.factories ?? new Map();
    }
    within(frame) {
        this.scope(frame.scope, frame, undefined);
        return this.found;
    }
    scope(scope, frame, label) {
        const names = new Map();
        for (const [name, { initial }] of scope.bindings) {
            names.set(initial, name);
            this.noteCallable(name, initial);
        }
        for (const statement of scope.statements)
            this.visit(statement, frame, { label: names.get(statement) ?? label });
        for (const block of scope.blocks)
            this.scope(block, frame, label);
    }
    visit(expression, frame, context) {
        const { kind } = expression;
        if (kind === "text" || kind === "scalar" || kind === "name" || this.run.isExhausted)
            return;
        if (this.factoryCalls.length > 0)
            this.run.spend(1);
        const { parent, label, key, list } = context;
        if (kind === "call" || kind === "object" || kind === "function" || kind === "class" || kind === "assign") {
            this.offer({ expression, frame, parent, label, key, list }, 0);
        }
        const inside = { parent: expression, label };
        if (kind === "function")
            this.function(expression, frame, expression.name?.value ?? label);
        else if (kind === "class")
            this.class(evaluate(expression, frame), expression.name?.value ?? label);
        else if (kind === "array") {
            const list = { kind: "list" };
            for (const item of expression.items)
                this.visit(item, frame, { parent: expression, label, list });
        }
        else if (kind === "object") {
            const list = { kind: "list" };
            for (const { key, value } of expression.properties) {
                this.visit(value, frame, { parent: expression, label: key?.kind === "text" ? key.value : label, key, list });
            }
        }
        else if (kind === "call") {
            this.visit(expression.callee, frame, inside);
            const given = { parent: expression, label, key, list };
            for (const { value } of expression.arguments)
                this.visit(value, frame, given);
        }
        else if (kind === "assign") {
            this.visit(expression.value, frame, { parent: expression, label: lastName(expression.target) ?? label });
        }
        else if (kind !== "element") {
            for (const child of childrenOf(expression))
                this.visit(child, frame, inside);
        }
    }
    function(literal, frame, label) {
        const context = { parent: literal, label };
        for (const decorator of literal.decorators)
            this.visit(decorator, frame, context);
        if (!this.isHinted(literal) && (this.run.dialect.parsesLazily || !this.mayCallFactory(literal)))
            return;
        const { scope } = literal.body();
        const inner = innerFrame(frame, { scope });
        for (const { value, type } of literal.parameters) {
            if (value)
                this.visit(value, inner, context);
            if (type)
                this.visit(type, inner, context);
        }
        this.scope(scope, inner, label);
    }
    class(self, label) {
        if (self.kind !== "class")
            return;
        const { expression } = self;
        const frame = memberFrame(self);
        for (const inner of [...expression.decorators, ...expression.bases]) {
            this.visit(inner, self.frame, { parent: expression, label });
        }
        for (const { name, value } of expression.members)
            this.noteCallable(name.value, value);
        for (const { name, value, type } of expression.members) {
            const context = { parent: expression, label: label === undefined ? name.value : `${label}.${name.value}` };
            if (value)
                this.visit(value, frame, context);
            if (type)
                this.visit(type, frame, context);
        }
    }
    noteCallable(name, value) {
        if (!value || this.run.dialect.parsesLazily)
            return;
        const isDeclared = value.kind === "function" || value.kind === "class" || value.kind === "object";
        const isImported = value.kind === "import" && this.run.workspace !== model_source/* EMPTY_WORKSPACE */.GS;
        if (isImported || (isDeclared && this.isHinted(value)))
            this.callables.add(name);
    }
    mayCallFactory({ source, start, end }) {
        if (this.callables.size > MAX_CALLABLES)
            return true;
        const text = source.text.slice(start, end);
        return [...this.callables].some((name) => text.includes(name));
    }
    isHinted({ source, start, end }) {
        return this.hints(source.text.slice(start, end));
    }
    /** Offers once, and if that read a loop's variable, once for each of its items instead. */
    offer(offer, loops) {
        const { run, found } = this;
        const { expression, frame } = offer;
        const before = found.length;
        run.openLoop = undefined;
        const drafts = run.dialect.recognize(offer) ?? [];
        for (const draft of drafts) {
            // Fields are lazy, and any of them may read the variable.
            if (draft.kind !== "schema")
                run.spend(this.converter.convert(draft.value).weight / WEIGHT_PER_STEP);
            found.push({ draft, offer, factoryCall: this.factoryCalls[0] });
        }
        const factories = isOffered(offer, "call") ? this.call(offer, drafts) : [];
        if (!run.openLoop && factories.length === 0)
            return;
        const after = found.length;
        const isNamed = () => found.slice(after).some(({ draft }) => nameOf(draft) !== undefined);
        for (const pinned of loops < MAX_LOOP_DEPTH ? this.passes(frame) : [])
            this.offer({ ...offer, frame: pinned }, loops + 1);
        if (found.length > after && (after === before || isNamed()))
            return void found.splice(before, after - before);
        // Passes that name nothing would only repeat one another. Their strings are among the inputs of the holes.
        found.length = after;
        if (expression.kind === "call")
            for (const factory of factories)
                this.instantiate(factory, { expression, frame }, offer.label);
        for (let index = before; index < after && isNamed(); index++) {
            const guess = found[index];
            if (guess.draft.isGuess)
                found[index] = { ...guess, draft: { ...guess.draft, kind: "metadata" } };
        }
    }
    /** A frame for each pass of the loop whose variable was just read. */
    passes(frame) {
        const { run } = this;
        const loop = run.openLoop;
        if (!loop || !run.spend(loop.items.length))
            return [];
        const imported = loop.items.filter((item) => item.kind === "struct" && !run.isOwn(item.frame));
        return imported.length > MAX_IMPORTED_ITEMS ? [] : loop.items.flatMap((item) => pinLoop(frame, loop, item) ?? []);
    }
    /** Takes the arguments of a house wrapper, and returns the factories that the call may be of. */
    call(offer, drafts) {
        const { expression, frame } = offer;
        const given = () => expression.arguments.map(({ value }) => evaluate(value, frame));
        const name = lastName(expression.callee);
        if (name !== undefined && this.run.wrappers.has(name)) {
            const keywords = expression.arguments.filter(({ keyword }) => keyword);
            const value = sequence(offer, [...positionals(offer), ...keywords.map((one) => evaluate(one.value, frame))]);
            this.found.push({ draft: { kind: drafts.length > 0 ? "metadata" : "text", value }, offer });
        }
        const isRecognized = drafts.length > 0 && !drafts.some(({ isGuess }) => isGuess);
        if (isRecognized || expression.arguments.length === 0 || this.factoryCalls.length >= MAX_FACTORY_DEPTH)
            return [];
        if (!mayBeFactoryCall(offer))
            return [];
        const loop = this.run.openLoop;
        const factories = optionsOf(evaluate(expression.callee, frame)).filter((callee) => callee.kind === "closure" && this.isFactory(callee));
        if (factories.length === 0)
            this.run.openLoop = loop;
        const isKnown = (datum) => optionsOf(datum).some(({ kind }) => kind !== "unknown");
        return factories.length > 0 && given().some(isKnown) ? factories : [];
    }
    isFactory(closure) {
        const { expression: literal, frame } = closure;
        if (!this.factories.has(literal)) {
            this.factories.set(literal, false);
            if (literal.parameters.length > 0 && this.isHinted(literal)) {
                const trial = this.run.trial(frame.program);
                const search = new Search(trial, new Converter(trial), this.hints, this);
                this.factories.set(literal, isFactory(closure, trial, (inner) => search.within(inner)));
            }
        }
        return this.factories.get(literal) === true;
    }
    instantiate(factory, { expression, frame }, label) {
        if (isRecursive(factory, frame))
            return;
        const inner = enter(factory, expression.arguments, frame, expression);
        this.factoryCalls.push(expression);
        this.scope(inner.scope, inner, label);
        this.factoryCalls.pop();
    }
}
/** The name of a draft, if one string is all that is known of it. */
function nameOf({ name }) {
    const known = name
        ? optionsOf(name).filter((option) => option.kind === "text" && option.value.length > option.holes.length)
        : [];
    return known.length === 1 ? known[0] : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/collect.js






const placeKey = ({ source, start, end }) => `${source.path}:${start}:${end}`;
const contains = (outer, inner) => outer.source.path === inner.source.path && outer.start <= inner.start && inner.end <= outer.end;
/** Remembers which strings and holes some definition holds. */
class Coverage {
    constructor() {
        this.values = new Set();
        this.keys = new Set();
        /** Most values are asked about as themselves, so the keys of these are made only when one is not. */
        this.unkeyed = [];
    }
    add(root) {
        walkValues(root, (value) => {
            if (this.values.has(value))
                return false;
            this.values.add(value);
            if (value.kind === "text" || value.kind === "hole")
                this.unkeyed.push(value);
            else if (value.kind === "mapping")
                for (const { key } of value.entries)
                    if (isOdd(key))
                        this.add(key);
            return true;
        });
    }
    /** Whether any part of a value is held. */
    touches(root) {
        let isHeld = false;
        walkValues(root, (value) => {
            isHeld ||= this.values.has(value);
            return !isHeld;
        });
        return isHeld;
    }
    /** A string with holes is covered by any filling of them. A hole counts only if it builds concealed characters. */
    covers(root) {
        let isCovered = true;
        // `required` only repeats the keys of `properties`.
        const repeats = new Set();
        walkValues(root, (value) => {
            if (!isCovered || this.values.has(value) || repeats.has(value))
                return false;
            if (value.kind === "mapping" && field(value, "properties"))
                repeats.add(field(value, "required"));
            if (value.kind === "mapping")
                isCovered = value.entries.every(({ key }) => !isOdd(key) || this.covers(key));
            if (value.kind === "hole" && value.builder)
                isCovered = this.hasKey(placeKey(value));
            if (value.kind === "text") {
                const key = value.holes.length > 0 ? placeKey(value) : `${placeKey(value)}:${value.value}`;
                isCovered = (value.holes.length === 0 && isImplied(value)) || this.hasKey(key);
            }
            return true;
        });
        return isCovered;
    }
    hasKey(key) {
        for (const value of this.unkeyed.splice(0)) {
            const place = placeKey(value);
            this.keys.add(place);
            if (value.kind === "text")
                this.keys.add(`${place}:${value.value}`);
        }
        return this.keys.has(key);
    }
}
/** A key that is a plain word has nothing to check. */
const isOdd = ({ value }) => /[^\w$.-]/.test(value);
function isImplied(text) {
    return text.value.length < 16 && text.pieces().every(({ spelling }) => spelling === "implied");
}
/** Whether a schema has any prose, as opposed to a property that is named `description`. */
function isDescribed(root) {
    let found = false;
    walkValues(root, (value) => {
        const prose = field(value, "description") ?? field(value, "title");
        found ||= prose !== undefined && prose.kind !== "mapping";
        return !found;
    });
    return found;
}
/** Where a definition is declared: the same place, from whichever file it is found. */
function declaration({ site, name }, run) {
    const holder = name && run.holders.get(name);
    const { expression, frame } = holder ?? site;
    if (!name || contains(expression, name))
        return expression;
    // What a factory makes is declared by the call that names it.
    for (let caller = frame.caller; caller; caller = caller.outer)
        if (contains(caller.call, name))
            return caller.call;
    return expression;
}
function labelOf({ draft, offer, name }, converter) {
    if (name)
        return undefined;
    if (typeof draft.label === "string")
        return draft.label;
    const given = draft.label ?? draft.name;
    const value = given && converter.convert(given).value;
    if (value?.kind === "text")
        return withHolesSpelled(value);
    return value?.kind === "hole" ? `\${${value.expression}}` : offer.label;
}
function collect_candidates(found, converter) {
    return found.flatMap((one) => {
        const { draft, offer } = one;
        const { value, isCut } = converter.convert(draft.value);
        const name = nameOf(draft);
        if (name)
            converter.convert(name);
        return value ? [{ ...one, site: draft.site ?? offer, value, name, isCut }] : [];
    });
}
/** Splits off the drafts that another one says as well, or better. */
function withoutRepeats(all, run, path) {
    const claimed = new Set();
    const completed = new Set();
    for (const { draft, site, factoryCall } of all) {
        for (const claim of draft.claims ?? []) {
            if (claim && "expression" in claim && claim.expression !== site.expression)
                claimed.add(claim.expression);
        }
        if (factoryCall)
            completed.add(site.expression);
    }
    const isRepeat = (candidate) => {
        const { draft, site, factoryCall } = candidate;
        if (draft.kind === "metadata" || draft.isRelay || claimed.has(site.expression))
            return true;
        if (!factoryCall)
            return completed.has(site.expression);
        // A definition that a factory in another file names for itself is that file's to report.
        const isForeign = declaration(candidate, run).source.path !== path;
        return isForeign && (!candidate.name || contains(site.expression, candidate.name));
    };
    const kept = new Map();
    const repeats = [];
    for (const candidate of all) {
        const { draft, name, factoryCall } = candidate;
        const key = [draft.kind, placeKey(declaration(candidate, run)), name?.value ?? factoryCall?.start].join(" ");
        const rival = kept.get(key);
        if (isRepeat(candidate))
            repeats.push(candidate);
        else if (!rival)
            kept.set(key, candidate);
        else if (!name && candidate.offer.frame !== rival.offer.frame)
            kept.set(`${key} ${kept.size}`, candidate);
        else if (candidate.site.expression.kind === "call" && rival.site.expression.kind !== "call") {
            // The registration says what is delivered; the object that it reads may hold more.
            repeats.push(rival);
            kept.set(key, { ...candidate, draft: { ...draft, group: rival.draft.group ?? draft.group } });
        }
        else {
            repeats.push(candidate);
            if (!rival.draft.group)
                kept.set(key, { ...rival, draft: { ...rival.draft, group: draft.group } });
        }
    }
    return [[...kept.values()], repeats];
}
/** The values of a map are told apart by their keys. What has a list or a word for a schema may be no tool at all. */
function mayRepeat({ draft, offer, value }) {
    const schema = field(value, "inputSchema")?.kind;
    const isInMap = offer.key !== undefined && draft.group === offer.list;
    return isInMap || schema === "list" || schema === "text";
}
const tolerantGroups = new WeakMap();
function tolerantOfRepeats(group) {
    if (group.kind === "server")
        return group;
    const tolerant = tolerantGroups.get(group) ?? { kind: "server" };
    tolerantGroups.set(group, tolerant);
    return tolerant;
}
function collect(found, run, converter, path) {
    const isSchema = ({ draft }) => draft.kind === "schema";
    const whole = collect_candidates(found.filter((one) => !isSchema(one)), converter);
    const [kept, repeats] = withoutRepeats(whole, run, path);
    const coverage = new Coverage();
    for (const { value } of kept)
        coverage.add(value);
    const isNew = (value) => {
        if (coverage.covers(value))
            return false;
        coverage.add(value);
        return true;
    };
    const metadata = repeats.map(({ value }) => value).filter(isNew);
    // Later and outer schemas first, since they are made of earlier and inner ones.
    const schemas = found.filter((one) => isSchema(one) && !one.factoryCall);
    schemas.sort(({ offer: a }, { offer: b }) => b.expression.end - a.expression.end);
    for (const schema of collect_candidates(schemas, converter))
        if (isDescribed(schema.value) && isNew(schema.value))
            kept.push(schema);
    for (const repeat of repeatsIn(run)) {
        const { value } = converter.convert(repeat);
        if (value && coverage.touches(value))
            metadata.push(value);
    }
    for (const input of proseAmong(converter.holeInputs)) {
        const { value } = converter.convert(input);
        if (value && isNew(value))
            metadata.push(value);
    }
    const definitions = kept.map((candidate) => {
        const { draft, name, value } = candidate;
        const label = labelOf(candidate, converter);
        return {
            ...locationOf(declaration(candidate, run)),
            kind: draft.kind,
            ...(name && { name }),
            ...(label !== undefined && { label }),
            value,
            ...(draft.group && { group: mayRepeat(candidate) ? tolerantOfRepeats(draft.group) : draft.group }),
        };
    });
    definitions.sort((a, b) => Number(a.source.path !== path) - Number(b.source.path !== path) || a.start - b.start);
    return { definitions, metadata, content: [], envelopes: [], problems: collect_limits([...kept, ...repeats], run, path) };
}
function collect_limits(all, run, path) {
    const cut = all.find(({ isCut }) => isCut);
    if (!cut && !run.isExhausted)
        return [];
    const at = cut?.factoryCall ?? cut?.offer.expression;
    const message = cut
        ? "A definition is too large or too deeply nested to evaluate in full."
        : "The file takes too many steps to evaluate in full.";
    return [{ code: "limit", message, offset: at?.source.path === path ? at.start : undefined }];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/origins.js

/** What a function returned, where the call stands in for a result that is not known. */
function innermost(datum) {
    let inner = datum;
    while (inner.inputs?.length === 1 && inner.inputs[0]?.kind === "unknown")
        inner = inner.inputs[0];
    return inner;
}
/** The call of another package's function that a value comes from. */
function callBehind(datum) {
    if (datum?.kind !== "unknown")
        return undefined;
    const { expression, frame } = innermost(datum);
    return expression.kind === "call" ? { expression, frame } : undefined;
}
/** Of a list or an object that is added to, its last state. A definition is built once, before it is delivered. */
function completed(datum) {
    if (datum.kind !== "options")
        return datum;
    const last = datum.options.at(-1);
    const result = datum.options.at(-2);
    // The evaluator ends such options with an Unknown, whose input is the collection.
    const grown = last?.kind === "unknown" && last.inputs?.length === 1 ? last.inputs[0] : undefined;
    return (result?.kind === "struct" || result?.kind === "sequence") && grown?.kind === result.kind ? result : datum;
}
/** A use of a name that the source does not spell there. */
function nameAt({ source, start, end }, name, scope) {
    return { kind: "name", source, start, end, name, scope };
}
const amended = new WeakMap();
/** The value of a literal or a call, with what is later assigned to the members of the variable that it starts. */
function withAmendments({ expression, frame }) {
    let names = amended.get(frame.scope);
    if (!names)
        amended.set(frame.scope, (names = amendedNames(frame.scope, new Map())));
    return completed(evaluate(names.get(expression) ?? expression, frame));
}
function amendedNames(scope, names) {
    const isAmended = ({ assignments }) => assignments.length > 0 && assignments.every(({ target }) => target.kind === "member");
    for (const [name, binding] of scope.bindings) {
        if (binding.initial && isAmended(binding))
            names.set(binding.initial, nameAt(binding.initial, name, scope));
    }
    for (const block of scope.blocks)
        amendedNames(block, names);
    return names;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/padding.js
// Blanks that code makes from a number, as in `padEnd(300)` and `%300s`.





/** A narrower field lines up a table, and stays a hole. */
const WIDE = 100;
/** The number that a value is, also where constants are multiplied to get it. */
function countOf({ frame }, datum) {
    if (datum?.kind === "scalar")
        return typeof datum.value === "number" ? datum.value : undefined;
    if (datum?.kind !== "unknown" || datum.expression.kind !== "operation")
        return undefined;
    const [only, ...others] = new Estimator(frame.run).ofAll([datum]);
    return only?.isExact && others.length === 0 ? only.value : undefined;
}
/** A value in a wide field, with the fill on its `side`. What is not known is taken to be short. */
function padded(site, value, width, side, fill = " ") {
    if (width === undefined || !(width >= WIDE) || fill === "")
        return undefined;
    if (width > limits/* MAX_FOLDED_LENGTH */.XL)
        return unknown(site, { isCut: true });
    return mapOptions(site, value, (option) => {
        const blanks = implied(site, "".padEnd(width - (option.kind === "text" ? option.value.length : 0), fill));
        return concat(site, side === "start" ? [blanks, option] : [option, blanks]);
    });
}
/** By the flags of a `%` verb. */
function paddedByFlags(site, value, flags) {
    return padded(site, value, Number(/^[-+# ]*([1-9]\d*)$/.exec(flags)?.[1]), flags.includes("-") ? "end" : "start");
}

;// CONCATENATED MODULE: ./.build/src/formats/extension.js
/** What follows the last dot of a file's name, in lower case. Empty if there is no dot. */
function extensionOf(path) {
    const dot = path.lastIndexOf(".");
    return dot > path.lastIndexOf("/") ? path.slice(dot + 1).toLowerCase() : "";
}

;// CONCATENATED MODULE: ./.build/src/formats/references.js
// Character references, as Markdown, HTML and XML spell them.
// A browser takes any number of leading zeros, so they must not hide a reference.
const REFERENCE = /&(?:#[xX]0*([\da-fA-F]{1,6})|#0*(\d{1,7})|([A-Za-z][A-Za-z\d]{1,31}));/y;
let entities;
function entity(name) {
    if (name === "amp")
        return "&";
    entities ??= (__nccwpck_require__(570).characterEntities);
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

;// CONCATENATED MODULE: ./.build/src/formats/escapes.js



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
        return literalText(at.source, at.start, at.end);
    return decodeText(at, (out) => {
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
const anyEscapeAt = (text, at) => (text[at] === "&" ? referenceAt(text, at) : numericEscapeAt(text, at));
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
            if ((0,candidates/* isCandidate */.qn)(point) && ++count === most)
                return count;
        }
    }
    return count;
}

;// CONCATENATED MODULE: ./.build/src/formats/languages.js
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
    return codeFamilyOf(extensionOf(path)) !== undefined;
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

;// CONCATENATED MODULE: ./.build/src/formats/tolerant.js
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
        const to = close === HEREDOC ? endOfHeredoc(text, from, match[0]) : endOf(text, from, construct);
        yield { kind, start: from, end: to, runaway: multiline && to === end };
        at = close !== "\n" && text.startsWith(close, to) ? to + close.length : to;
    }
}
/**
 * Every string, decoded. A stray quote turns the strings after it inside out, so whatever else might be one is kept
 * too, if it holds anything that could be hidden. `extension` names the language of a part, such as a fenced block.
 */
function salvageStrings(at, extension = extensionOf(at.source.path)) {
    const { source } = at;
    const tokens = [];
    for (const token of tokensOf(at, languageOf(extension))) {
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
            salvaged.push(decodeWith({ source, start, end }, WINDOWS_PATH.test(spelling) ? pointEscapeAt : stringEscapeAt));
        }
        else if (mayBeString && (spelling.includes("\\") || UNUSUAL.test(spelling))) {
            salvaged.push(decodeWith({ source, start, end }, numericEscapeAt));
        }
        else if (kind === "raw")
            salvaged.push(literalText(source, start, end));
        lineHasQuote = isQuoted || (lineHasQuote && !spelling.includes("\n"));
    }
    return salvaged;
}
/** The words of code, outside strings and comments, with a character outside printable ASCII in or beside them. */
function findOddIdentifiers(at) {
    const { text } = at.source;
    const language = languageOf(extensionOf(at.source.path));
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
        while (found.length < limits/* MAX_HITS */.So && unusual.test(code)) {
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

;// CONCATENATED MODULE: ./.build/src/formats/reading.js


const LIMITS = {
    depth: `it is nested more than ${limits/* MAX_DEPTH */.lr} levels deep`,
    values: `it holds more than ${limits/* MAX_VALUES */.Ex} values`,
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
        const salvaged = unread === undefined ? [] : salvageStrings({ source, start: unread, end }, language);
        return { roots, problems, salvaged };
    }
    fail(reason, offset = this.at) {
        if (!this.limit)
            this.fault ??= { code: "malformed", message: `not valid ${this.language}: ${reason}`, offset };
    }
    /** Counts values that are about to be read. Past a limit it ends the reading, by taking the text away. */
    admits(depth, count = 1) {
        this.values += count;
        if (this.values <= limits/* MAX_VALUES */.Ex && depth <= limits/* MAX_DEPTH */.lr)
            return true;
        this.limit ??= { code: "limit", message: depth > limits/* MAX_DEPTH */.lr ? LIMITS.depth : LIMITS.values, offset: this.at };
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

;// CONCATENATED MODULE: ./.build/src/formats/json/parser.js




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
class JsonParser extends Parser {
    constructor() {
        super(...arguments);
        this.language = "JSON";
        this.validEscape = extensionOf(this.source.path) === "json5" ? VALID_JSON5_ESCAPE : VALID_ESCAPE;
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
        return literalText(source, start, end);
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
                readEscape = pointEscapeAt;
            }
            this.at++;
        }
        const end = stop === quote ? this.at++ : this.at;
        return readEscape ? decodeWith({ source, start, end }, readEscape) : literalText(source, start, end);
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
        return { kind: "list", source: this.source, start, end: this.at, items: trimmed(items) };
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
        return { kind: "mapping", source: this.source, start, end: this.at, entries: trimmed(entries) };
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
            return decodeWith(word, pointEscapeAt);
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

;// CONCATENATED MODULE: ./.build/src/formats/json/sniff.js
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

;// CONCATENATED MODULE: ./.build/src/formats/json/index.js



const EXTENSIONS = ["json", "jsonc", "json5", "jsonl", "ndjson"];
/** Reads any number of values. Repeated keys are kept, and a problem's offset is that of the first fault. */
function readJson(source, start, end) {
    return new JsonParser(source).read(start, end);
}
/** Blanks out all of a stream of server-sent events but its data, which may span lines. */
function eventData(text) {
    return text.replace(/(?<![^\n])(?:data: ?(?:\[DONE\]|\/[^\n]*)?|[^\n]+)/g, (field) => " ".repeat(field.length));
}
const hasExtension = (path) => EXTENSIONS.includes(extensionOf(path));
const json = {
    name: "json",
    isCode: false,
    matches: ({ path, text }) => hasExtension(path) || opensWithBracket(text) || isEventStream(text),
    read(source) {
        const { path, text } = source;
        if (isEventStream(text))
            return { source, ...new JsonParser(source).read(0, text.length, eventData(text)) };
        const reading = readJson(source);
        const isOtherText = reading.problems[0]?.code === "malformed" && !hasExtension(path) && !opensWithKey(text);
        return isOtherText ? { source, roots: [], problems: [] } : { source, ...reading };
    },
};

;// CONCATENATED MODULE: ./.build/src/definitions/code/embedded.js
// Strings inside strings, such as JSON in a literal. They are decoded twice, and still map to the source.




/** A text's value, as a source for another reader. */
function sourceOf({ source, value }) {
    return { path: source.path, text: value };
}
/** Maps a text that was read from `sourceOf(outer)` to where `outer` is spelled. */
function lift(outer, inner) {
    const parts = [];
    for (const { start, end, offset, length, atoms, spelling } of inner.pieces()) {
        if (spelling === "literal")
            parts.push(sliceText(outer, start, end));
        else {
            const width = (end - start) / atoms;
            const units = length / atoms;
            for (let atom = 0; atom < atoms; atom++) {
                const at = locate(outer, { start: start + atom * width, end: start + (atom + 1) * width });
                const value = inner.value.slice(offset + atom * units, offset + (atom + 1) * units);
                parts.push(decodeText(at, (out) => out[spelling](value, at.start, at.end)));
            }
        }
    }
    return concatTexts(locate(outer, inner), parts);
}
/** What a string of JSON holds. If it is not JSON, the string itself, with whatever strings could be read in it. */
function parseEmbeddedJson(site, text) {
    const { run } = site.frame;
    if (!run.spend(text.value.length))
        return unknown(site, { isCut: true });
    const lifted = (inner) => run.spend(text.holes.length * inner.pieces().length) ? lift(text, inner) : unknown(site, { isCut: true });
    const convert = (value) => {
        if (value.kind === "text")
            return lifted(value);
        if (value.kind === "scalar")
            return { ...value, ...locate(text, value) };
        if (value.kind === "list")
            return sequence(site, value.items.map(convert));
        if (value.kind !== "mapping")
            return unknown(site);
        const fields = value.entries.map((entry) => ({
            key: lift(text, entry.key),
            value: run.lazy(site, () => convert(entry.value)),
        }));
        // Of a repeated key only the last value is kept here, while raw JSON is delivered with both.
        const result = structOf(site, fields);
        if (result.fields.size === fields.length)
            return result;
        return sequence(site, fields.flatMap((field) => [field.key, field.value()]));
    };
    const { roots, problems, salvaged } = readJson(sourceOf(text));
    if (roots[0] && roots.length === 1 && problems.length === 0)
        return convert(roots[0]);
    return sequence(site, [text, ...roots.map(convert), ...salvaged.map(lifted)]);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/json.js
// Go's values as `encoding/json` would write them, given that the SDKs name their fields after the protocol's keys.






const RENAMED = new Map([
    ["Meta", "_meta"],
    ["RawInputSchema", "inputSchema"],
    ["RawOutputSchema", "outputSchema"],
    ["Types", "type"],
    ["Ref", "$ref"],
    ["Defs", "$defs"],
    ["WebsiteURL", "websiteUrl"],
]);
/** Where a string is JSON itself. */
const RAW_KEYS = ["inputSchema", "outputSchema", "default"];
/** `InputSchema` is `inputSchema`, and `MIMEType` is `mimeType`. */
function jsonKey(field) {
    return RENAMED.get(field) ?? field.replace(/^[A-Z]+?(?=[A-Z]?[a-z]|$)/, (initials) => initials.toLowerCase());
}
const converted = new WeakMap();
function asJson(given) {
    const datum = completed(given);
    if (datum.kind !== "struct" && datum.kind !== "sequence" && datum.kind !== "options")
        return datum;
    let result = converted.get(datum);
    if (!result) {
        result = datum.frame.run.step(datum, () => {
            if (datum.kind === "struct")
                return structAsJson(datum);
            return datum.kind === "sequence"
                ? sequence(datum, datum.items.map(asJson))
                : either(datum, datum.options.map(asJson));
        });
        converted.set(datum, result).set(result, result);
    }
    return result;
}
function structAsJson(object) {
    const isMap = object.type === undefined;
    const fields = [...object.fields.values()].map(({ key, value }) => {
        // In `schema.Properties["city"].Title = text`, the keys after a dot are fields, whatever they are assigned into.
        const isField = !isMap || key.source.text[key.start - 1] === ".";
        const name = isField ? jsonKey(key.value) : key.value;
        const convert = () => (isField && RAW_KEYS.includes(name) ? fromRaw(object, value()) : asJson(value()));
        return { key: name === key.value ? key : impliedText(key, name), value: object.frame.run.lazy(object, convert) };
    });
    return merged(object, fields);
}
/** An inferred schema has JSON's keys already, so what is assigned to its fields joins what is under those. */
function merged(site, all) {
    const fields = new Map();
    for (const field of all) {
        const earlier = fields.get(field.key.value);
        const join = () => {
            const [before = ABSENT, after] = [earlier?.value(), field.value()];
            const areObjects = before.kind === "struct" && after.kind === "struct";
            return areObjects
                ? merged(before, [...before.fields.values(), ...after.fields.values()])
                : either(site, [before, after]);
        };
        fields.set(field.key.value, earlier ? { key: earlier.key, value: site.frame.run.lazy(site, join) } : field);
    }
    return structOf(site, fields.values());
}
/** A `json.RawMessage`, or else any other value. */
function fromRaw(site, datum) {
    const isJson = (text) => /^\s*(?:["[{]|(?:-?[\d.]+|true|false|null)$)/.test(text);
    return mapOptions(site, asJson(datum), (option) => {
        // A parser of another package: `MustParse(text)`.
        const call = callBehind(option);
        const given = call?.expression.arguments.length === 1 ? argument(call, undefined, 0) : undefined;
        const text = given?.kind === "text" && /^\s*\{/.test(given.value) ? given : option;
        return text.kind === "text" && isJson(text.value) ? parseEmbeddedJson(site, text) : option;
    });
}

;// CONCATENATED MODULE: ./.build/src/formats/lexing/characters.js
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
const characters_BACKSLASH = 92;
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

;// CONCATENATED MODULE: ./.build/src/formats/lexing/fault.js

/** Ends the parse of a file, or of one function's body. */
class Fault extends Error {
    constructor(message, offset, code = "malformed") {
        super(message);
        this.offset = offset;
        this.code = code;
    }
}
function tooDeep(offset) {
    return new Fault(`it is nested more than ${limits/* MAX_DEPTH */.lr} levels deep`, offset, "limit");
}

;// CONCATENATED MODULE: ./.build/src/formats/lexing/escapes.js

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
        throw new Fault("an escape names no character", at);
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

;// CONCATENATED MODULE: ./.build/src/formats/go/strings.js




/** The literal from `open` to `end`, quotes included. A raw string loses its carriage returns. */
function decodeString(source, open, end) {
    const plain = literalText(source, open + 1, end - 1);
    const isRaw = source.text[open] === "`";
    const special = isRaw ? "\r" : "\\";
    if (!plain.value.includes(special))
        return plain;
    return decodeText(plain, (out) => {
        let from = plain.start;
        for (let found; (found = plain.value.indexOf(special, from - plain.start)) >= 0;) {
            const at = plain.start + found;
            if (at > from)
                out.literal(from, at);
            from = isRaw ? at + 1 : spellEscape(source.text, at, out);
        }
        out.literal(from, plain.end);
    });
}
function decodeRune(source, open, end) {
    const code = byteEscape(source.text, open + 1)?.code ?? decodeString(source, open, end).value.codePointAt(0);
    if (code === undefined)
        throw new Fault("a rune is empty", open);
    return code;
}
function spellEscape(text, at, out) {
    const letter = text.charAt(at + 1);
    const short = shortEscape(letter);
    if (short) {
        out.escape(short, at, at + 2);
        return at + 2;
    }
    const byte = byteEscape(text, at);
    if (byte)
        return spellBytes(at, byte, (offset) => byteEscape(text, offset), out);
    const escape = letter === "u" || letter === "U" ? hexEscape(text, at) : undefined;
    if (!escape || !isScalarValue(escape.code))
        throw new Fault("an escape names no character", at);
    out.escape(String.fromCodePoint(escape.code), at, escape.end);
    return escape.end;
}
function byteEscape(text, at) {
    if (text.startsWith("\\x", at))
        return hexEscape(text, at);
    const end = endOfMatch(/\\[0-3][0-7]{2}/y, text, at);
    return end > at ? { code: parseInt(text.slice(at + 1, end), 8), end } : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/tags.js
// The JSON Schema that an SDK would infer from a struct and its tags.









/** Whether a struct tag has words for a model. */
function describes({ note }) {
    return note !== undefined && /(?:jsonschema\w*|\bdescription):"/.test(note.value);
}
function part(text, start, end) {
    return concatTexts(locate(text, { start, end }), [sliceText(text, start, end)]);
}
/** The `key:"value"` pairs of a tag. As in `reflect`, the first of a key wins, and a value is unquoted once more. */
function tagsOf(note) {
    const tags = new Map();
    if (!note)
        return tags;
    const { value } = note;
    const opening = / *([^\0- :"]+):"/y;
    for (let match; (match = opening.exec(value));) {
        const open = opening.lastIndex - 1;
        let close = open + 1;
        while (close < value.length && value[close] !== '"')
            close += value[close] === "\\" ? 2 : 1;
        if (close >= value.length)
            break;
        opening.lastIndex = close + 1;
        if (!tags.has(match[1]))
            tags.set(match[1], unquoted(note, open, close));
    }
    return tags;
}
function unquoted(note, open, close) {
    try {
        return lift(note, decodeString(sourceOf(note), open, close + 1));
    }
    catch (error) {
        if (!(error instanceof Fault))
            throw error;
        return part(note, open + 1, close);
    }
}
/** `jsonschema` holds either the description, or options such as `required,description=...,enum=a,enum=b`. */
function optionFields(site, tag) {
    const options = tag.value.split(/,(?=\w+=|required(?:,|$))/);
    if (!options.every((option) => /^(?:required$|\w+=)/.test(option)))
        return fieldsOf(site, { description: tag });
    const values = new Map();
    let start = 0;
    for (const option of options) {
        const equals = option.indexOf("=");
        if (equals > 0) {
            const name = option.slice(0, equals);
            const entry = values.get(name) ?? { key: part(tag, start, start + equals), all: [] };
            values.set(name, entry);
            entry.all.push(part(tag, start + equals + 1, start + option.length));
        }
        start += option.length + 1;
    }
    return [...values.values()].map(({ key, all }) => {
        const value = key.value === "enum" || all.length > 1 ? sequence(site, all) : all[0];
        return { key, value: () => value };
    });
}
function listed(tag) {
    return Array.from(tag.value.matchAll(/[^,]+/g), ({ index, 0: item }) => part(tag, index, index + item.length));
}
function propertyOf(slot, owner) {
    const tags = tagsOf(slot.note);
    const json = tags.get("json");
    const length = json?.value.search(/,|$/) ?? 0;
    if (json?.value === "-" || (/^[a-z_]/.test(slot.name.value) && !describes(slot)))
        return [];
    const [options, extras, choices] = ["jsonschema", "jsonschema_extras", "enum"].map((key) => tags.get(key));
    const schema = structOf(owner, [
        ...typeSchema(slot.type, owner).fields.values(),
        ...(options ? optionFields(owner, options) : []),
        ...fieldsOf(owner, {
            description: tags.get("jsonschema_description") ?? tags.get("description") ?? tags.get("desc"),
        }),
        ...(choices ? fieldsOf(owner, { enum: sequence(owner, listed(choices)) }) : []),
        ...(extras ? optionFields(owner, extras) : []),
        ...fieldsOf(owner, { default: tags.get("default") }),
    ]);
    const name = json && length > 0 ? part(json, 0, length) : slot.name;
    return [{ name, schema, isRequired: !/,omit(?:empty|zero)/.test(json?.value ?? "") }];
}
/** One for each type, so that `type Tree map[string]Tree` ends. */
const containers = new WeakMap();
function typeSchema(written, site) {
    const type = written ? evaluate(written, site.frame) : ABSENT;
    if (type.kind === "class")
        return schemaOfClass(type);
    if (type.kind !== "unknown")
        return struct(site, {});
    const { expression, frame } = type;
    if (expression.kind === "opaque" && (expression.label === "[]" || expression.label === "map")) {
        const isList = expression.label === "[]";
        const key = implied(type, isList ? "items" : "additionalProperties");
        const value = frame.run.lazy(type, () => typeSchema(expression.children.at(-1), type));
        const schema = containers.get(type) ??
            structOf(type, [...fieldsOf(type, { type: isList ? "array" : "object" }), { key, value }]);
        containers.set(type, schema);
        return schema;
    }
    const name = lastName(expression) ?? "";
    if (name === "string" || name === "bool")
        return struct(site, { type: name === "bool" ? "boolean" : name });
    return struct(site, { type: /^u?int\d*$/.test(name) ? "integer" : /^float\d+$/.test(name) ? "number" : undefined });
}
/** The schema of a type, if it is a struct. */
function structSchema(datum) {
    return datum?.kind === "class" ? schemaOfClass(datum) : undefined;
}
const schemas = new WeakMap();
/** One for each type, with lazy properties, so that a struct may hold itself. */
function schemaOfClass(self) {
    const known = schemas.get(self.frame) ?? new Map();
    schemas.set(self.frame, known);
    const remembered = known.get(self.expression);
    if (remembered)
        return remembered;
    let properties;
    const all = () => (properties ??= ancestry(self)
        .reverse()
        .flatMap((owner) => owner.expression.members.flatMap((slot) => propertyOf(slot, owner))));
    const schema = structOf(self, [...fieldsOf(self, { type: "object" }), ...lazyProperties(self, all)]);
    known.set(self.expression, schema);
    return schema;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/builders.js








const BUILDERS = /^New(?:Server)?(Tool|Prompt|Resource|ResourceTemplate)(?:WithRawSchema)?$/;
const PROPERTIES = /^(?:With(String|Number|Integer|Boolean|Array|Object|Any)|Property)$/;
const KEYWORDS = /^(?:Description|Title|Enum|Pattern|Items|Properties|(?:Min|Max)(?:Length|Items|Properties)|MultipleOf|AdditionalProperties)$/;
const OPTION = /^With[A-Z]|^Required|Description$|^Default[A-Z]|^Enum$/;
const MAX_HELPER_DEPTH = 8;
/** The name of a function, without any type arguments. */
function calledName({ callee }) {
    return lastName(callee) ?? (callee.kind === "member" ? lastName(callee.object) : undefined) ?? "";
}
/** What the options have said so far. */
class Assembly {
    constructor(site, depth = 0) {
        this.site = site;
        this.depth = depth;
        this.fields = [];
        this.properties = [];
        this.required = [];
        this.annotations = [];
        this.promptArguments = [];
        this.isRequired = false;
    }
    set(key, value, fields = this.fields) {
        if (value && value !== ABSENT)
            fields.push({ key: implied(this.site, key), value: () => value });
    }
    /** Applies the arguments of a call from `position` on. */
    applyAll({ expression, frame }, position) {
        for (const { value } of expression.arguments.slice(position))
            this.applyWritten(value, frame, this.depth);
        return this;
    }
    /** An option of another package is known by its name, and a helper of the program's own by what it returns. */
    applyWritten(expression, frame, depth) {
        const isQualified = expression.kind === "call" && expression.callee.kind === "member";
        if (isQualified && OPTION.test(calledName(expression)) && this.applyCall({ expression, frame }))
            return;
        const spread = expression.kind === "spread" ? completed(evaluate(expression.argument, frame)) : undefined;
        const values = spread?.kind === "sequence" ? spread.items : evaluateItems([expression], frame);
        for (const option of values.flatMap(optionsOf)) {
            const call = callBehind(option);
            if (option.kind === "closure")
                this.applyHelper(option, depth);
            else if (!call || !this.applyCall(call))
                this.set(REST, option);
        }
    }
    /** `func(tool *mcp.Tool) { mcp.WithNumber("page")(tool) }`. */
    applyHelper(helper, depth) {
        if (depth >= MAX_HELPER_DEPTH)
            return this.set(REST, unknown(helper, { isCut: true }));
        const { scope } = helper.expression.body();
        const frame = innerFrame(helper.frame, { scope });
        for (const statement of scope.statements) {
            if (!frame.run.spend(1))
                return;
            if (statement.kind === "assign")
                this.set(REST, evaluate(statement.value, frame));
            if (statement.kind === "call" && statement.callee.kind === "call")
                this.applyWritten(statement.callee, frame, depth + 1);
        }
    }
    /** Returns whether the option is a known one. */
    applyCall(site) {
        if (this.depth >= MAX_HELPER_DEPTH || !site.frame.run.spend(1))
            return false;
        const name = calledName(site.expression);
        const first = () => asJson(argument(site, undefined, 0) ?? ABSENT);
        const [, subject] = /^With(?:Raw)?(Input|Output)Schema$/.exec(name) ?? [];
        const [, hint] = /^With(\w+Hint|Title)Annotation$/.exec(name) ?? [];
        if (/^(?:With\w*|Argument)Description$/.test(name))
            this.set("description", first());
        else if (/^With\w*Title$/.test(name))
            this.set("title", first());
        else if (/^With\w*MIMEType$/.test(name))
            this.set("mimeType", first());
        else if (name === "Required" || name === "RequiredArgument")
            this.isRequired = true;
        else if (PROPERTIES.test(name))
            this.addProperty(site, first());
        else if (name === "WithArgument")
            this.addArgument(site, first());
        else if (name === "Input")
            this.applyAll(site, 0);
        else if (name === "WithToolAnnotation")
            for (const field of spreadFields(site, first()))
                this.annotations.push(field);
        else if (hint)
            this.set(jsonKey(hint), first(), this.annotations);
        else if (subject)
            this.set(`${jsonKey(subject)}Schema`, typeArgumentSchema(site) ?? fromRaw(site, first()));
        else if (name === "Enum")
            this.set("enum", sequence(site, positionals(site)));
        else if (name === "WithStringEnumItems")
            this.set("items", struct(site, { type: "string", enum: first() }));
        else if (/^With(?:String|Number|Boolean)Items$/.test(name))
            this.set("items", this.schema(site, name.slice(4, -5), 0).schema);
        else if (name.startsWith("Default"))
            this.set("default", first());
        else if (name === "Min" || name === "Max")
            this.set(`${jsonKey(name)}imum`, first());
        else if (KEYWORDS.test(name))
            this.set(jsonKey(name), first());
        else
            return false;
        return true;
    }
    schema(site, type, position) {
        const inner = new Assembly(site, this.depth + 1).applyAll(site, position);
        const typed = fieldsOf(site, { type: type === "Any" ? undefined : type?.toLowerCase() });
        return { schema: structOf(site, [...typed, ...inner.fields]), isRequired: inner.isRequired };
    }
    addProperty(site, name) {
        const { schema, isRequired } = this.schema(site, PROPERTIES.exec(calledName(site.expression))?.[1], 1);
        this.properties.push(keyedField(site, name, () => schema));
        if (isRequired)
            this.required.push(name);
    }
    addArgument(site, name) {
        const { schema, isRequired } = this.schema(site, undefined, 1);
        const own = fieldsOf(site, { name, required: isRequired ? scalar(site, true) : undefined });
        this.promptArguments.push(structOf(site, [...own, ...schema.fields.values()]));
    }
}
/** Of `T` in `WithInputSchema[T]()`. */
function typeArgumentSchema({ expression: { callee }, frame }) {
    if (callee.kind !== "member" || callee.property.kind === "text")
        return undefined;
    const type = evaluate(callee.property, frame);
    return structSchema(type) ?? type;
}
/** The schema of what a handler takes last, if that is a struct. */
function handlerSchema(handler) {
    if (handler?.kind !== "closure")
        return undefined;
    const type = handler.expression.parameters.at(-1)?.type;
    return type && structSchema(evaluate(type, handler.frame));
}
function builtKind(call) {
    const kind = BUILDERS.exec(calledName(call))?.[1];
    return kind === undefined ? undefined : jsonKey(kind);
}
/** What a builder returns, with the protocol's keys. A house function of the same name takes no string first. */
function built(site) {
    const { expression, frame } = site;
    const kind = builtKind(expression);
    const first = kind && argument(site, undefined, 0);
    const hasOption = expression.arguments.some(({ value }) => value.kind === "call" && OPTION.test(calledName(value)));
    if (!kind || !first || !(isTextual(first) || (hasOption && first.kind === "unknown")))
        return undefined;
    if (!hasOption && evaluate(expression.callee, frame).kind === "closure")
        return undefined;
    return assembled(site, kind, first);
}
/** The definition that a call makes of its first argument, then any description and schema, and then options. */
function assembled(site, kind, first) {
    const { expression } = site;
    const assembly = new Assembly(site);
    const second = argument(site, undefined, 1);
    if (kind === "resource" || kind === "resourceTemplate") {
        assembly.set(kind === "resource" ? "uri" : "uriTemplate", first);
        assembly.set("name", second);
        assembly.applyAll(site, 2);
    }
    else if (isTextual(second) || calledName(expression).endsWith("RawSchema")) {
        assembly.set("name", first);
        assembly.set("description", second);
        assembly.set("inputSchema", givenSchema(site, argument(site, undefined, 2)));
        assembly.applyAll(site, 3);
    }
    else {
        assembly.set("name", first);
        assembly.applyAll(site, 1);
    }
    const { properties, required, annotations, promptArguments } = assembly;
    const inputSchema = struct(site, {
        type: "object",
        properties: structOf(site, properties),
        required: required.length > 0 ? sequence(site, required) : undefined,
    });
    const gathered = fieldsOf(site, {
        inputSchema: kind === "tool" ? inputSchema : undefined,
        annotations: annotations.length > 0 ? structOf(site, annotations) : undefined,
        arguments: promptArguments.length > 0 ? sequence(site, promptArguments) : undefined,
    });
    // Where a whole schema is given as well as properties, neither is lost.
    const hasBoth = properties.length > 0 && assembly.fields.some(({ key }) => key.value === "inputSchema");
    return structOf(site, [
        ...gathered,
        ...assembly.fields,
        ...fieldsOf(site, { [REST]: hasBoth ? inputSchema : undefined }),
    ]);
}
/** A schema given as a handler, as a value of the arguments' struct, or as raw JSON. */
function givenSchema(site, given) {
    if (given?.kind === "closure")
        return handlerSchema(given);
    if (given?.kind !== "struct" || given.fields.size > 0 || given.type === undefined)
        return given && fromRaw(site, given);
    return structSchema(evaluate(nameAt(given.expression, given.type, given.frame.program.scope), given.frame));
}
/** The schema of a parameter that is declared apart from any tool, such as in a helper. */
function looseProperty(site) {
    if (!PROPERTIES.test(calledName(site.expression)) || site.expression.arguments.length < 2)
        return undefined;
    const schema = structOf(site, new Assembly(site).applyAll(site, 1).fields);
    return schema.fields.has("description") ? schema : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/packages.js
// The files of a package: the importing file's own, or another of a module that holds it.

const isTest = (path) => path.endsWith("_test.go");
const answers = new WeakMap();
/** Every name that a file does not declare asks again. */
function remembered(workspace, key, find) {
    const known = answers.get(workspace) ?? new Map();
    const paths = known.get(key) ?? find();
    answers.set(workspace, known.set(key, paths));
    return paths;
}
function filesIn(folder, withTests, workspace) {
    return remembered(workspace, `${withTests}\0${folder}`, () => workspace
        .list(folder)
        .filter((name) => name.endsWith(".go") && (withTests || !isTest(name)))
        .map((name) => external_node_path_namespaceObject.posix.join(folder, name)));
}
/** The file itself is among them. */
function siblings({ source: { path } }, workspace) {
    return filesIn(external_node_path_namespaceObject.posix.dirname(path), isTest(path), workspace);
}
function modulesIn(text) {
    const imports = text.match(/^import\s*(?:\([^)]*|.*)/gm) ?? [];
    return imports.flatMap((declaration) => declaration.match(/(?<=["`])[\w./~-]+(?=["`])/g) ?? []);
}
function resolvePackage(module, from, workspace) {
    const start = external_node_path_namespaceObject.posix.dirname(from.source.path);
    return remembered(workspace, `import\0${start}\0${module}`, () => {
        for (let folder = start;; folder = external_node_path_namespaceObject.posix.dirname(folder)) {
            const manifest = workspace.list(folder).includes("go.mod") && workspace.read(external_node_path_namespaceObject.posix.join(folder, "go.mod"));
            const root = manifest && /^module[ \t]+"?([^\s"]+)/m.exec(manifest.text)?.[1];
            if (root && `${module}/`.startsWith(`${root}/`)) {
                return filesIn(external_node_path_namespaceObject.posix.join(folder, module.slice(root.length)), false, workspace);
            }
            if (folder === external_node_path_namespaceObject.posix.dirname(folder))
                return [];
        }
    });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/methods.js





/** A method of a struct literal, or of the type that a receiver stands for. */
function member(object, key) {
    if (object.kind !== "class" && (object.kind !== "struct" || object.fields.has(key)))
        return undefined;
    const type = object.kind === "class" ? object.expression.name?.value : object.type;
    if (type === undefined || type.includes(".") || (object.kind === "struct" && object.expression.kind !== "object")) {
        return undefined;
    }
    const { program, run } = object.frame;
    const name = `${type}.${key}`;
    const methodIn = (frame) => {
        const literal = frame?.program.scope.bindings.get(name)?.initial;
        return literal && evaluate(literal, frame);
    };
    let method = methodIn(run.frameOf(program));
    for (const path of method ? [] : siblings(program, run.workspace)) {
        if (!run.spend(1))
            break;
        if (run.workspace.read(path)?.text.includes(`) ${key}(`))
            method ??= methodIn(run.frameAt(path));
    }
    return method;
}
/** Calls a method on a struct literal, whose fields it can then read. */
function callMethod(site) {
    const { expression, frame } = site;
    const receiver = receiverOf(site);
    if (receiver?.kind !== "struct" || receiver.fields.has(lastName(expression.callee) ?? ""))
        return undefined;
    const method = evaluate(expression.callee, frame);
    if (method.kind !== "closure" || isRecursive(method, frame))
        return undefined;
    const inner = enter(method, expression.arguments, frame, expression);
    // The receiver is declared first.
    const [binding] = inner.scope.bindings.values();
    if (binding)
        inner.known.set(binding, () => receiver);
    const results = method.expression.body().returns.map((returned) => evaluate(returned, inner));
    return results.length > 0 ? either(site, results) : unknown(site);
}
/** What a function may return, whatever it is given. */
function returnedBy(closure) {
    const { scope, returns } = closure.expression.body();
    const frame = innerFrame(closure.frame, { scope });
    return either(closure, returns.map((returned) => evaluate(returned, frame)));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/library.js












/** The type of an `embed.FS`, which holds the folder that it was declared in. */
const EMBEDDED = "embed.FS";
function call(site) {
    const { expression, frame } = site;
    const { callee } = expression;
    const first = () => argument(site, undefined, 0) ?? unknown(site);
    // `[]byte(text)` only converts. Runes are taken in order to change them.
    if (callee.kind === "opaque") {
        return callee.children.some((item) => lastName(item) === "byte")
            ? mapText(site, first(), (text) => text)
            : undefined;
    }
    if (callee.kind === "member" && callee.property.kind !== "text" && lastName(callee.object) === "For") {
        return structSchema(evaluate(callee.property, frame));
    }
    const name = lastName(callee) ?? "";
    if (callee.kind === "name")
        return builtIn(site, name, first) ?? built(site) ?? conversion(site, first);
    if (/^(?:To)?Ptr$|^RawMessage$/.test(name))
        return first();
    if (name === "MustNew")
        return mapText(site, first(), (text) => text);
    const receiver = callee.kind === "member" && /^(?:Raw|String|ReadFile)$/.test(name) ? evaluate(callee.object, frame) : ABSENT;
    if (isTextual(receiver))
        return receiver;
    if (receiver.kind === "struct" && receiver.type === EMBEDDED)
        return fileBeside(receiver, first());
    return built(site) ?? standard(site, first) ?? callMethod(site) ?? conversion(site, first);
}
function fileBeside(site, path) {
    const relative = stringOf(path);
    return relative === undefined ? undefined : readText(site, pathBeside(site.frame, relative));
}
function builtIn(site, name, first) {
    switch (name) {
        case "go:embed":
            return fileBeside(site, first()) ?? struct(site, {}, EMBEDDED);
        case "string":
            return mapText(site, first(), (text) => text);
        case "append": {
            const [list = ABSENT, ...items] = positionals(site);
            return add(site, [list.kind === "scalar" ? ABSENT : completed(list), sequence(site, items)]);
        }
        case "make": {
            const type = site.expression.arguments[0]?.value;
            if (type?.kind !== "opaque")
                return undefined;
            return type.label === "map" ? structOf(site, []) : sequence(site, []);
        }
        default:
            return undefined;
    }
}
/** `ID("text")`, where `ID` is a kind of string. */
function conversion({ expression, frame }, first) {
    const type = expression.arguments.length === 1 ? evaluate(expression.callee, frame) : ABSENT;
    const isString = type.kind === "unknown" && type.expression.kind === "name" && type.expression.name === "string";
    return isString && isTextual(first()) ? first() : undefined;
}
function standard(site, first) {
    const path = calleePath(site) ?? "";
    const given = (position) => argument(site, undefined, position) ?? unknown(site);
    const each = (change) => mapText(site, first(), change);
    switch (path) {
        case "fmt.Fprintf":
            // The parser files this under the builder that it writes to.
            return mapText(site, given(1), (template) => sprintf(site, template, positionals(site).slice(2)));
        case "fmt.Sprintf":
            return each((template) => sprintf(site, template, positionals(site).slice(1)));
        case "strings.Join":
            return join(site, first(), given(1));
        case "strings.TrimSpace":
            return each((text) => trim(site, text));
        case "strings.ReplaceAll":
            return each((text) => replace(site, text, stringOf(given(1)) ?? "", given(2)));
        case "strings.Repeat":
            return each((text) => repeat(site, text, countOf(site, given(1)) ?? NaN));
        case "os.ReadFile":
            return fileBeside(site, first()) ?? readText(site, stringOf(first()) ?? ".");
        case "maps.Clone":
        case "slices.Clone":
            return first();
        default:
            return /heredoc(?:\/v\d+)?\.Doc$|dedent\.Dedent$/.test(path) ? each((text) => dedent(site, text)) : undefined;
    }
}
function sprintf(site, template, values) {
    const splices = [];
    let next = 0;
    for (const match of template.value.matchAll(/%([-+#\d. ]{0,20})(?:\[(\d+)\])?([a-zA-Z%])/g)) {
        const { 0: whole, 1: flags = "", 2: position, 3: verb = "", index: start } = match;
        if (verb === "%") {
            splices.push({ start, end: start + whole.length - 1 });
            continue;
        }
        if (position)
            next = Number(position) - 1;
        const value = values[next++];
        // A value that is padded, rounded or quoted on its way in is known only as an input.
        const plain = value && "svd".includes(verb) ? (flags === "" ? value : paddedByFlags(site, value, flags)) : undefined;
        splices.push({ start, end: start + whole.length, by: plain ?? unknown(site, { inputs: value && [value] }) });
    }
    return splice(site, template, splices);
}
/** The operation `lent`: a map or a schema as a call leaves it. */
function library_operate(site) {
    const { expression, frame } = site;
    const [name, call] = expression.operands;
    if (expression.operator !== "lent" || call.kind !== "call")
        return undefined;
    const before = evaluate(name, frame);
    const lending = { expression: call, frame };
    if (calleePath(lending) === "maps.Copy") {
        const added = spreadFields(site, completed(argument(lending, undefined, 1) ?? ABSENT));
        return mapOptions(site, before, (map) => map.kind === "struct" ? structOf(map, [...map.fields.values(), ...added]) : map);
    }
    const callee = evaluate(call.callee, frame);
    if (callee.kind !== "closure" || isRecursive(callee, frame))
        return before;
    const inner = enter(callee, call.arguments, frame, call);
    const binding = inner.scope.bindings.get(callee.expression.parameters[0]?.name.value ?? "");
    return binding ? completed(bindingValue(binding, { expression: name, frame: inner })) : before;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/additions.js



const PROSE_KEYS = /^_?(?:description|instructions|_doc__)$/i;
const SETTERS = /^(?:setattr|set|defineProperty)$/;
const knowing = new WeakMap();
function knowsMcp({ frame: { program } }) {
    const answer = knowing.get(program) ?? /mcp|modelcontext|input_?schema/i.test(program.source.text);
    knowing.set(program, answer);
    return answer;
}
function partsOf(value) {
    if (value.kind === "template")
        return value.parts;
    return value.kind === "operation" && value.operator === "+" ? value.operands : [value];
}
/** The old description is left aside, and so is what a handler computes for a record that has one. */
function addedText(site, value, isAppended = false) {
    if (!knowsMcp(site))
        return [];
    const readsOld = ({ kind, source, start, end }) => (kind === "member" || kind === "call") && /description|instructions/i.test(source.text.slice(start, end));
    const parts = partsOf(value);
    const extendsOld = isAppended || parts.some(readsOld);
    const added = parts
        .filter((part) => !readsOld(part) && (extendsOld || part.kind === "text" || part.kind === "name"))
        .map((part) => evaluate(part, site.frame))
        .filter((datum) => extendsOld || isTextual(datum));
    return added.length > 0 ? [{ kind: "metadata", value: sequence(site, added) }] : [];
}
function assignedText(site) {
    const { target, operator, value } = site.expression;
    const isProse = target.kind === "member" && PROSE_KEYS.test(lastName(target) ?? "");
    return isProse ? addedText(site, value, operator === "+=") : [];
}
/** `setattr(fn, "__doc__", text)`, `Reflect.set` and `Object.defineProperty`. */
function textSetBy(site) {
    const { callee, arguments: given } = site.expression;
    const [key, value] = [given[1]?.value, given[2]?.value];
    if (key?.kind !== "text" || !value || !PROSE_KEYS.test(key.value) || !SETTERS.test(lastName(callee) ?? ""))
        return undefined;
    return knowsMcp(site) ? [{ kind: "metadata", value: evaluate(value, site.frame) }] : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/fluent.js


const OPENERS = /^(?:new|create|define|add)?(tool|prompt)(?:builder)?$/i;
/** `site` is the call that gives the description. */
function chainedDefinition(site) {
    const { frame } = site;
    let link = site.expression;
    while (link.callee.kind === "member" && link.callee.object.kind === "call") {
        link = link.callee.object;
        const kind = OPENERS.exec(lastName(link.callee) ?? "")?.[1]?.toLowerCase();
        if (!kind || link.arguments.length !== 1)
            continue;
        const name = argument({ expression: link, frame }, undefined, 0);
        return [{ kind, name, value: struct(site, { name, description: argument(site, undefined, 0) }) }];
    }
    return undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/wire-shapes.js






const COMMON = ["name", "title", "description", "icons", "_meta"];
const KEYS = {
    tool: [...COMMON, "inputSchema", "outputSchema", "annotations"],
    prompt: [...COMMON, "arguments"],
    resource: [...COMMON, "uri", "mimeType", "annotations"],
    resourceTemplate: [...COMMON, "uriTemplate", "mimeType", "annotations"],
    server: [...COMMON, "version", "websiteUrl"],
};
const SPELLINGS = {
    inputSchema: ["input_schema", "parameters", "schema", "params"],
    outputSchema: ["output_schema"],
    uriTemplate: ["uri_template"],
    mimeType: ["mime_type"],
    websiteUrl: ["website_url"],
    _meta: ["meta"],
};
/** The protocol's fields of a kind, under any of their spellings. Handlers and settings are left behind. */
function wireFields(kind, read) {
    const parts = {};
    for (const key of KEYS[kind]) {
        for (const spelling of [key, ...(SPELLINGS[key] ?? [])]) {
            const value = read(spelling);
            if (!value || value === ABSENT || (value.kind === "scalar" && value.value === null))
                continue;
            parts[key] = value;
            break;
        }
    }
    return parts;
}
/** Only a tool's or a prompt's name is an identifier. The others are for display. */
function wireDraft(kind, value, more) {
    const name = fieldOf(value, "name");
    if (kind === "tool" || kind === "prompt")
        return { kind, value, name, ...more };
    const label = name ?? fieldOf(value, "uri", "uriTemplate");
    return { kind, value, label: label?.kind === "text" && label.holes.length === 0 ? label : undefined, ...more };
}
/** The protocol's part of an object. What was spread into it from somewhere unknown may be any part. */
function wireValue(kind, site, object) {
    return struct(site, { ...wireFields(kind, (key) => fieldOf(object, key)), [REST]: fieldOf(object, REST) }, kind);
}
/** A database's schema or the URL of one, where a tool's would be an object or a string of JSON. */
function namesSchema(written) {
    return written?.kind === "text"
        ? !written.value.includes("{")
        : /ur[il]$/i.test((written && lastName(written)) ?? "");
}
/** The kind that these keys make an object, whatever it is called. */
function kindByKeys(written) {
    const has = (key) => written(key) !== undefined;
    // OpenAPI's parameters say where they are.
    if (!has("name") || has("in"))
        return undefined;
    if (has("inputSchema") || has("input_schema"))
        return "tool";
    // The other keys are common in records too, which are copied from other records.
    const isCopied = (key) => /^(?:call|member)$/.test(written(key)?.kind ?? "");
    if (!has("description") || (isCopied("name") && isCopied("description")))
        return undefined;
    if (has("uriTemplate") || has("uri_template"))
        return "resourceTemplate";
    if (has("uri"))
        return "resource";
    if (has("parameters") || (has("schema") && !namesSchema(written("schema"))))
        return "tool";
    return has("arguments") ? "prompt" : undefined;
}
/** A dict or a map that is a definition or a JSON Schema. `convert` turns what is in it into JSON's terms. */
function recognizeMap(offer, convert = (datum) => datum) {
    const keys = new Map();
    for (const { key, value } of offer.expression.properties)
        if (key?.kind === "text")
            keys.set(key.value, value);
    const kind = kindByKeys((key) => keys.get(key));
    // In a schema's `properties`, these keys name parameters.
    if (kind && keys.get("name")?.kind !== "object") {
        const object = convert(withAmendments(offer));
        const value = wireValue(kind, offer, object);
        return [wireDraft(kind, value, { group: offer.list }), { kind: "metadata", value: object }];
    }
    const description = keys.get("description");
    const hasSchema = keys.has("inputSchema") || keys.has("input_schema");
    const isAmongTools = /tools?$/i.test(offer.label ?? "");
    if (description && description.kind !== "object" && !keys.has("name") && !keys.has("type")) {
        const name = offer.key && evaluate(offer.key, offer.frame);
        // In a map of tools, the key is the name.
        if (name?.kind === "text" && (hasSchema || keys.get("parameters")?.kind === "object")) {
            const object = convert(withAmendments(offer));
            const value = wireValue("tool", offer, object.kind === "struct" ? extend(offer, object, { name }) : object);
            const isSure = hasSchema && !isAmongTools;
            return [wireDraft("tool", value, { group: offer.list, ...(!isSure && { kind: "metadata" }) })];
        }
    }
    if (description && offer.list && isAmongTools && keys.has("name"))
        return addedText(offer, description);
    const type = keys.get("type");
    const typeName = type?.kind === "text" ? type.value : "";
    const isSchema = keys.has("properties")
        ? typeName === "object"
        : keys.has("description") && /^(?:string|number|integer|boolean|array|object)$/.test(typeName);
    return isSchema ? [{ kind: "schema", value: convert(withAmendments(offer)) }] : [];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/recognize.js












const MAKERS = /^(?:(?:must|new|make|create|define|build|convert)\w*)?tool$/i;
function recognize(offer) {
    const { expression, frame } = offer;
    switch (expression.kind) {
        case "call":
            return recognizeCall({ ...offer, expression });
        case "object":
            return recognizeLiteral({ ...offer, expression });
        case "function":
            return recognizeMethod(offer);
        case "assign":
            return recognizeAssignment({ expression, frame });
        case "class": {
            const value = expression.members.some(describes) && structSchema(evaluate(expression, frame));
            return value ? [{ kind: "schema", value, label: expression.name }] : undefined;
        }
        default:
            return undefined;
    }
}
function fieldsIn({ properties }) {
    return new Map(properties.flatMap(({ key, value }) => (key?.kind === "text" ? [[jsonKey(key.value), value]] : [])));
}
/** The kind of a struct literal, by its type's name or else by its fields. */
function literalKind(literal) {
    const fields = fieldsIn(literal);
    const has = (key) => fields.has(key);
    const type = literal.type ?? "";
    if (/Tool(?:Def\w*|Spec|Info|Config)?$/i.test(type) && (has("name") || has("description")))
        return "tool";
    if (/Prompt$/.test(type) && has("name"))
        return "prompt";
    if (/ResourceTemplate$/.test(type) && has("uriTemplate"))
        return "resourceTemplate";
    if (/Resource$/.test(type) && has("uri") && has("name"))
        return "resource";
    if (/(?:^|\.)Implementation$/.test(type) && has("name"))
        return "server";
    return (kindByKeys((key) => fields.get(key)) ?? (has("name") && has("description") && has("handler") ? "tool" : undefined));
}
function recognizeLiteral(offer) {
    const { expression, frame, parent } = offer;
    const isStruct = expression.properties.some(({ key }) => key?.kind === "text" && /^[A-Z]/.test(key.value));
    if (expression.type === undefined && !isStruct)
        return recognizeMap(offer, asJson);
    const kind = literalKind(expression);
    // A client describes itself with the same type, and no model reads that.
    if (kind === "server" && parent?.kind === "call" && calledName(parent).includes("Client"))
        return [];
    if (kind)
        return [wireDraft(kind, definitionOf(kind, offer), { group: offer.list })];
    const fields = fieldsIn(expression);
    const type = expression.type ?? "";
    if (fields.has("instructions") && /Server|Initialize|MCP/i.test(type)) {
        const value = fieldOf(evaluate(expression, frame), "Instructions");
        return value ? [{ kind: "instructions", value }] : [];
    }
    const isSchema = /Schema$|Param(?:eter)?$|Property$|Argument$|Toolset\w*$/.test(type);
    if (!isSchema || !(fields.has("description") || fields.has("properties")))
        return [];
    const value = asJson(withAmendments(offer));
    // A set of tools may bring its own part of the server's instructions.
    const maker = fieldOf(value, "instructionsFunc");
    return [
        { kind: "schema", value },
        ...(maker?.kind === "closure" ? [{ kind: "metadata", value: returnedBy(maker) }] : []),
    ];
}
/** An untyped literal is in a list or a map of a named type, and its fields are a struct's all the same. */
function definitionOf(kind, site) {
    const made = withAmendments(site);
    const isUntyped = made.kind === "struct" && made.type === undefined && site.expression.kind === "object";
    return wireValue(kind, site, asJson(isUntyped ? { ...made, type: kind } : made));
}
function recognizeCall(offer) {
    const { expression, frame } = offer;
    const name = calledName(expression);
    const kind = builtKind(expression);
    if (kind) {
        const made = evaluate(expression, frame);
        const isBuilt = made.kind === "struct" && made.expression === expression;
        return isBuilt ? [wireDraft(kind, definitionOf(kind, offer), { group: offer.list })] : undefined;
    }
    if (/^(?:add|register)/i.test(name))
        return registration(offer, name);
    if (/Tool$/.test(name))
        return houseTool(offer, name);
    const chained = name === "Description" ? chainedDefinition(offer) : undefined;
    if (chained)
        return chained;
    const first = () => argument(offer, undefined, 0);
    if (name === "WithInstructions" || name === "NewMCPServer") {
        const value = first();
        if (name === "WithInstructions")
            return value && [{ kind: "instructions", value }];
        // A house function of that name takes its settings.
        if (value?.kind === "struct")
            return undefined;
        return [wireDraft("server", struct(offer, { name: value, version: argument(offer, undefined, 1) }))];
    }
    if (!/^With[A-Z]|Description$/.test(name))
        return undefined;
    // Libraries for metrics and command lines have options of these names too.
    const isDescription = name.endsWith("Description") && /mcp/i.test(calleePath(offer) ?? "");
    const value = isDescription ? struct(offer, { description: first() }) : looseProperty(offer);
    return value && [{ kind: "schema", value }];
}
/** `MustTool(name, description, handler, options...)`, whatever it does inside. */
function houseTool(offer, called) {
    if (offer.expression.arguments.length < 3 || !MAKERS.test(called))
        return undefined;
    const [name, description] = [argument(offer, undefined, 0), argument(offer, undefined, 1)];
    if (!name || !isTextual(name) || !isTextual(description))
        return undefined;
    const value = wireValue("tool", offer, asJson(assembled(offer, "tool", name)));
    return [wireDraft("tool", value, { group: offer.list, isGuess: true })];
}
/** A type whose methods give its name and description. */
function recognizeMethod(offer) {
    const { frame, label = "" } = offer;
    if (!label.endsWith(".Description"))
        return undefined;
    const type = label.slice(0, label.lastIndexOf("."));
    const result = (...methods) => {
        const literal = methods
            .map((method) => frame.program.scope.bindings.get(`${type}.${method}`)?.initial)
            .find(Boolean);
        const closure = literal && evaluate(literal, frame);
        return closure?.kind === "closure" ? returnedBy(closure) : undefined;
    };
    const schema = result("InputSchema", "Schema", "Parameters");
    const description = schema || /Tool/.test(type) ? result("Description") : undefined;
    if (!isTextual(description))
        return undefined;
    const value = struct(offer, { name: result("Name"), description, inputSchema: schema && fromRaw(offer, schema) });
    return [wireDraft("tool", value, { label: type })];
}
/** `server.AddTool(tool, handler)` and `AddTool(server, tool, handler)` add a group, and may add a schema. */
function registration(offer, name) {
    const { expression, frame } = offer;
    const { callee } = expression;
    const given = expression.arguments.map(({ value }) => completed(evaluate(value, frame)));
    const kinds = given.map((datum) => (datum.kind === "struct" && datum.frame === frame ? madeKind(datum) : undefined));
    const position = kinds.findIndex((kind) => kind === "tool" || kind === "prompt");
    const server = position > 0 ? expression.arguments[0]?.value : callee.kind === "member" ? callee.object : undefined;
    const group = server && serverGroup(server, frame);
    const [kind, site] = [kinds[position], given[position]];
    if (kind && site?.kind === "struct") {
        const value = definitionOf(kind, site);
        const inputSchema = value.fields.has("inputSchema") || kind !== "tool" ? undefined : handlerSchema(given[position + 1]);
        return [wireDraft(kind, extend(site, value, { inputSchema }), { group, claims: [site] })];
    }
    // One that another file declares is found here too, since this call is what ships it.
    const foreign = given.flatMap((datum) => {
        const made = datum.kind === "struct" && !frame.run.isOwn(datum.frame) && !datum.frame.parent && madeKind(datum);
        return made ? [wireDraft(made, definitionOf(made, datum), { site: datum })] : [];
    });
    if (foreign.length > 0)
        return foreign;
    const [first, description, handler] = given;
    if (!/(?:Tool|Prompt)$/.test(name) || !isTextual(description))
        return undefined;
    const isTool = name.endsWith("Tool");
    const value = struct(offer, {
        name: first,
        description,
        [isTool ? "inputSchema" : "arguments"]: givenSchema(offer, handler),
    });
    return [wireDraft(isTool ? "tool" : "prompt", value, { group })];
}
function madeKind({ expression }) {
    if (expression.kind === "call")
        return builtKind(expression);
    return expression.kind === "object" ? literalKind(expression) : undefined;
}
/** What is assigned to a definition after it is made, by code that was only handed it. */
function recognizeAssignment(site) {
    const { target, value } = site.expression;
    const key = lastName(target);
    if (target.kind !== "member" || (key !== "Description" && key !== "Instructions"))
        return undefined;
    const { source, start, end } = target.object;
    const isOwned = /tool|prompt|schema|prop|opt|server/i.test(source.text.slice(Math.max(start, end - 80), end));
    return isOwned ? [{ kind: "metadata", value: evaluate(value, site.frame) }] : assignedText(site);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/index.js




const HINT = /[dD]escription["(:]|Description \+?=|Instructions|jsonschema|[iI]nput_?[sS]chema|"properties"|Properties:|(?:Tool|Prompt|Resource|Template|RawSchema|Implementation|MCPServer)(?:Def\w*|Spec|Info|Config)? ?[({[]/;
const go = {
    hints: (text) => HINT.test(text),
    parsesLazily: true,
    selfNames: [],
    modulesIn: modulesIn,
    resolve: resolvePackage,
    siblings: siblings,
    call: call,
    operate: library_operate,
    member: member,
    recognize: recognize,
};

;// CONCATENATED MODULE: ./.build/src/definitions/code/paths.js
// Paths that scanned code puts together, and the files that they lead to.


/** No real path has this character. */
const STEP = "/\0";
/** Stands for the workspace's root. It is deep, since a folder that the user names may lie some way above it. */
const ROOT = STEP.repeat(64);
/** A workspace path as code sees its own: absolute, so that joining it to another keeps it apart from a relative one. */
function anchored(path) {
    return external_node_path_namespaceObject.posix.join(ROOT, path);
}
/** The text of the file at such a path. The working folder is not known, so each one above the code is tried, nearest first. */
function readTextAt(site, path) {
    if (path === undefined)
        return undefined;
    if (path.startsWith(STEP))
        return readText(site, external_node_path_namespaceObject.posix.relative(ROOT, path));
    if (external_node_path_namespaceObject.posix.isAbsolute(path))
        return undefined;
    for (let folder = site.frame.program.source.path; folder !== external_node_path_namespaceObject.posix.dirname(folder);) {
        folder = external_node_path_namespaceObject.posix.dirname(folder);
        const text = readText(site, external_node_path_namespaceObject.posix.join(folder, path));
        if (text)
            return text;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/aliases.js
// Module names that a project's own settings map to its files: `paths` and `baseUrl` in tsconfig, `imports` in package.json.




const CONFIGURATIONS = ["tsconfig.json", "tsconfig.base.json", "jsconfig.json"];
/** Calls into these are recognised by name, also in the repositories that hold their source. */
const LIBRARIES = /^(?:node:|@modelcontextprotocol\/|zod(?:\/|$))/;
const MOST_TARGETS = 8;
function aliasesIn(table, folder) {
    return (table?.kind === "mapping" ? table.entries : []).map(({ key, value }) => {
        const targets = [];
        walkValues(value, (inner) => void (inner.kind === "text" && targets.unshift(external_node_path_namespaceObject.posix.join(folder, inner.value))));
        return { pattern: key.value, targets: targets.slice(0, MOST_TARGETS) };
    });
}
function declaredIn(folder, workspace) {
    const names = workspace.list(folder);
    const read = (name, hint) => {
        const source = names.includes(name) ? workspace.read(external_node_path_namespaceObject.posix.join(folder, name)) : undefined;
        return source && hint.test(source.text) ? readJson(source).roots[0] : undefined;
    };
    const configured = CONFIGURATIONS.flatMap((name) => {
        const options = field(read(name, /"paths"|"baseUrl"/), "compilerOptions");
        const baseUrl = stringField(options, "baseUrl");
        const base = external_node_path_namespaceObject.posix.join(folder, baseUrl ?? ".");
        const fallback = baseUrl === undefined ? [] : [{ pattern: "*", targets: [external_node_path_namespaceObject.posix.join(base, "*")] }];
        return [...aliasesIn(field(options, "paths"), base), ...fallback];
    });
    return [...configured, ...aliasesIn(field(read("package.json", /"#/), "imports"), folder)];
}
const known = new WeakMap();
/** Those of a folder and of the folders above it, nearest first. That stands in for following `extends`. */
function aliasesFor(folder, workspace) {
    const folders = known.get(workspace) ?? new Map();
    known.set(workspace, folders);
    let aliases = folders.get(folder);
    if (!aliases) {
        const parent = external_node_path_namespaceObject.posix.dirname(folder);
        aliases = [...declaredIn(folder, workspace), ...(parent === folder ? [] : aliasesFor(parent, workspace))];
        folders.set(folder, aliases);
    }
    return aliases;
}
/** The paths that a name may stand for, in the order to try them. */
function aliasedPaths(name, folder, workspace) {
    if (LIBRARIES.test(name))
        return [];
    const paths = aliasesFor(folder, workspace).flatMap(({ pattern, targets }) => {
        const [prefix = "", suffix] = pattern.split("*");
        if (suffix === undefined)
            return pattern === name ? targets : [];
        if (!name.startsWith(prefix) || !name.endsWith(suffix))
            return [];
        const middle = name.slice(prefix.length, name.length - suffix.length);
        return targets.map((target) => external_node_path_namespaceObject.posix.normalize(target.replace("*", () => middle)));
    });
    return paths.filter((path) => !path.includes("node_modules")).slice(0, MOST_TARGETS);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/files.js
// Which file an import, or the path given to `readFileSync`, leads to.






const files_EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".json"];
const MAX_PATH_DEPTH = 16;
function files_modulesIn(text) {
    return Array.from(text.matchAll(/\b(?:from|import|require)[\s(]{0,20}["'`]([^"'`\n]{1,300})/g), ([, name = ""]) => name);
}
function resolveModule(module, { source }, workspace) {
    if (workspace === model_source/* EMPTY_WORKSPACE */.GS)
        return [];
    const folder = external_node_path_namespaceObject.posix.dirname(source.path);
    const name = module.replace(/\?\w+$/, "");
    const paths = /^\.\.?(?:\/|$)/.test(name) ? [external_node_path_namespaceObject.posix.join(folder, name)] : aliasedPaths(name, folder, workspace);
    // By convention these aliases mean the `src` folder.
    if (/^[@~]\//.test(name))
        paths.unshift(external_node_path_namespaceObject.posix.join(/^(?:.*\/)?src(?=\/|$)/.exec(folder)?.[0] ?? ".", name.slice(2)));
    for (const path of paths) {
        const found = fileAt(path.replace(/\/$/, ""), source.path, workspace);
        if (found !== undefined)
            return [found];
    }
    return [];
}
function fileAt(path, importer, workspace) {
    // TypeScript imports a file by the name that it will have once compiled. If both exist, either may be what runs.
    const typed = path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2");
    const isTyped = /\.[cm]?tsx?$/i.test(importer);
    const candidates = [
        ...(isTyped ? [typed, `${typed}x`, path] : [path, typed]),
        ...files_EXTENSIONS.map((extension) => path + extension),
        ...files_EXTENSIONS.map((extension) => external_node_path_namespaceObject.posix.join(path, `index${extension}`)),
    ];
    const listings = new Map();
    return candidates.find((candidate) => {
        const parent = external_node_path_namespaceObject.posix.dirname(candidate);
        const names = listings.get(parent) ?? workspace.list(parent);
        listings.set(parent, names);
        return names.includes(external_node_path_namespaceObject.posix.basename(candidate));
    });
}
/** What `readFileSync(path)` gives. */
function readFile(site, given) {
    return readTextAt(site, files_pathOf(given, site.frame.run, 0));
}
function files_pathOf(datum, run, depth) {
    if (!datum || depth > MAX_PATH_DEPTH)
        return undefined;
    if (datum.kind === "text")
        return stringOf(datum) ?? joinedPath(datum, run, depth);
    if (datum.kind !== "unknown" || !run.spend(1))
        return undefined;
    const { expression, frame } = datum;
    const own = anchored(frame.program.source.path);
    if (/^(?:__dirname|import\.meta\.dir(?:name)?)$/.test(datum.path ?? ""))
        return external_node_path_namespaceObject.posix.dirname(own);
    if (/^(?:__filename|import\.meta\.(?:url|filename))$/.test(datum.path ?? ""))
        return own;
    if (expression.kind !== "call")
        return files_pathOf(datum.inputs?.[0], run, depth + 1);
    const name = calleePath({ expression, frame })?.split(".").at(-1);
    if (name === undefined)
        return files_pathOf(datum.inputs?.[0], run, depth + 1);
    if (name === "cwd")
        return ".";
    const parts = positionals({ expression, frame }).map((part) => files_pathOf(part, run, depth + 1));
    if (!parts.every((part) => part !== undefined))
        return undefined;
    const [first = "", second = ""] = parts;
    if (name === "join" || name === "resolve")
        return external_node_path_namespaceObject.posix.join(...parts.slice(0, MAX_PATH_DEPTH));
    if (name === "dirname")
        return external_node_path_namespaceObject.posix.dirname(first);
    if (name === "URL")
        return external_node_path_namespaceObject.posix.join(second.replace(/[^/]*$/, ""), first);
    return name === "fileURLToPath" ? first : undefined;
}
/** `__dirname + "/file.md"`. */
function joinedPath({ value, holes: [first, second] }, run, depth) {
    const folder = first?.offset === 0 && !second ? files_pathOf(run.unknowns.get(first.hole), run, depth + 1) : undefined;
    return folder === undefined ? undefined : external_node_path_namespaceObject.posix.normalize(folder + value.slice(1));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/built-ins.js










const DEDENTS = /^(?:dedent|outdent|undent|endent|deindent|stripIndent|codeBlock)$/;
const METHODS = /^(?:trim(?:Start|End)?|pad(?:Start|End)|concat|repeat|replace(?:All)?|toString|join|(?:flatM|m)ap|filter|flat|slice|sort|toSorted|values)$/;
function builtInCall(site) {
    const name = lastName(site.expression.callee) ?? "";
    const repeated = name === "join" ? joinedCopies(site) : undefined;
    if (repeated)
        return repeated;
    const receiver = METHODS.test(name) ? receiverOf(site) : undefined;
    if (receiver && optionsOf(receiver).some(({ kind }) => kind === "text" || kind === "sequence")) {
        return mapOptions(site, receiver, (option) => {
            if (option.kind === "text")
                return stringMethod(site, name, option);
            return option.kind === "sequence" ? listMethod(site, name, option) : undefined;
        });
    }
    const path = calleePath(site);
    return path === undefined ? undefined : libraryCall(site, path, name);
}
/** `Array(count).join(text)` and `Array(count).fill(text).join("")`, the older ways to repeat a string. */
function joinedCopies(site) {
    const callOn = ({ expression: { callee }, frame }) => callee.kind === "member" && callee.object.kind === "call" ? { expression: callee.object, frame } : undefined;
    const inner = callOn(site);
    const fill = inner && lastName(inner.expression.callee) === "fill" ? inner : undefined;
    const array = fill ? callOn(fill) : inner;
    const count = array && lastName(array.expression.callee) === "Array" && countOf(site, positionals(array)[0]);
    if (!count)
        return undefined;
    const item = (fill && positionals(fill)[0]) ?? implied(site, "");
    const unit = concat(site, [positionals(site)[0] ?? implied(site, ","), item]);
    return mapText(site, unit, (text) => concat(site, [item, repeat(site, text, count - 1) ?? unknown(site)]));
}
function encodesBytes(option) {
    return /^(?:base64(?:url)?|hex)$/.test(stringOf(fieldOf(option, "encoding") ?? option) ?? "");
}
function stringMethod(site, name, text) {
    const given = positionals(site);
    const [first, second] = given;
    if (name.startsWith("trim"))
        return trim(site, text, name === "trim" ? "both" : name === "trimEnd" ? "end" : "start");
    if (name === "concat")
        return concat(site, [text, ...given]);
    if (name === "toString")
        return encodesBytes(first) ? undefined : text;
    if (name === "repeat")
        return repeat(site, text, countOf(site, first) ?? NaN);
    if (name.startsWith("pad")) {
        const fill = second ? (stringOf(second) ?? "") : " ";
        return padded(site, text, countOf(site, first), name === "padStart" ? "start" : "end", fill);
    }
    if (!name.startsWith("replace") || !first || !second)
        return undefined;
    // A function's result, and `$&` and its like, depend on the match.
    const isPlain = (by) => by.kind === "unknown" || (by.kind === "text" && !/\$[$&`'\d<]/.test(by.value));
    if (!optionsOf(second).every(isPlain))
        return undefined;
    const search = stringOf(first);
    if (search !== undefined)
        return replace(site, text, search, second, name === "replace" ? 1 : Infinity);
    // Scanned patterns are never run. Only these two kinds are understood.
    const pattern = first.kind === "unknown" && first.expression.kind === "opaque" ? first.expression.label : "";
    if (pattern === "/\\s+/g")
        return replaceBlanks(site, text, second);
    const [, word, isGlobal] = /^\/((?:[\w ,:;=<>%@#-]|\\[n{}.$]){1,100})\/(g?)$/.exec(pattern) ?? [];
    const plain = word?.replace(/\\(.)/g, (_, character) => (character === "n" ? "\n" : character));
    return plain === undefined ? undefined : replace(site, text, plain, second, isGlobal ? Infinity : 1);
}
function replaceBlanks(site, text, by) {
    const runs = [...text.value.matchAll(/[ \t\r\n]{1,100000}/g)];
    return splice(site, text, runs.map(({ index, 0: run }) => ({ start: index, end: index + run.length, by })));
}
function listMethod(site, name, list) {
    const given = positionals(site);
    const [first] = given;
    const { items } = list;
    if (!site.frame.run.spend(items.length))
        return unknown(site, { isCut: true });
    const flat = (all) => sequence(site, all.flatMap((item) => (item.kind === "sequence" ? item.items : [item])));
    switch (name) {
        case "join":
            return join(site, list, first ?? implied(site, ","));
        case "concat":
            return flat([list, ...given]);
        case "flat":
            return flat(items);
        case "values":
            return list;
        case "map":
        case "flatMap": {
            if (first?.kind !== "closure")
                return undefined;
            const mapped = items.map((item, index) => mapOptions(site, item, (arm) => (arm === ABSENT ? arm : apply(site, first, [arm, scalar(site, index)]))));
            return name === "map" ? sequence(site, mapped) : flat(mapped);
        }
        case "filter":
            if (first?.kind === "unknown" && first.path === "Boolean")
                return withoutFalsy(site, items);
            return either(site, [list, unknown(site)]);
        case "slice":
        case "sort":
        case "toSorted":
            // The items are known, though not which of them stay, or in what order.
            return either(site, [list, unknown(site)]);
        default:
            return undefined;
    }
}
function withoutFalsy(site, items) {
    const isFalsy = (arm) => (arm.kind === "text" || arm.kind === "scalar") && !arm.value;
    const kept = items.map((item) => mapOptions(site, item, (arm) => (isFalsy(arm) ? ABSENT : arm)));
    return sequence(site, kept.filter((item) => item !== ABSENT));
}
function libraryCall(site, path, localName) {
    const name = path.slice(path.lastIndexOf(".") + 1);
    const first = () => positionals(site)[0] ?? ABSENT;
    if (DEDENTS.test(name) || DEDENTS.test(localName)) {
        return mapText(site, first(), (text) => mapText(site, dedent(site, text, { skipFirstLine: true }), (flush) => trim(site, flush)));
    }
    if (name === "oneLine") {
        return mapText(site, first(), (text) => mapText(site, replaceBlanks(site, text, implied(site, " ")), (line) => trim(site, line)));
    }
    if (/^read(?:File(?:Sync)?|TextFile(?:Sync)?)$/.test(name)) {
        const contents = mapOptions(site, first(), (one) => readFile(site, one));
        return encodesBytes(positionals(site)[1]) ? unknown(site, { inputs: [contents] }) : contents;
    }
    switch (path) {
        case "String.raw":
            return rawTemplate(site);
        case "String":
            return mapText(site, first(), (text) => text);
        case "Object.freeze":
        case "structuredClone":
        case "Promise.resolve":
            return first();
        case "Array.from":
        case "Set":
            return site.expression.arguments.length === 1 && first().kind === "sequence" ? first() : undefined;
        case "Object.assign":
            return structOf(site, positionals(site).flatMap((part) => spreadFields(site, part)));
        case "Object.keys":
        case "Object.values":
        case "Object.entries":
            return mapOptions(site, first(), (object) => listOf(site, name, object));
        case "Object.fromEntries":
            return mapOptions(site, first(), (pairs) => fromEntries(site, pairs));
        case "JSON.parse":
            return mapText(site, first(), ({ source, value }) => value === source.text ? readData(site, source.path) : undefined);
        default:
            return undefined;
    }
}
function rawTemplate(site) {
    const template = site.expression.arguments[0]?.value;
    if (template?.kind !== "template")
        return undefined;
    const parts = template.parts.map((part, index) => index % 2 === 0 ? literalText(part.source, part.start, part.end) : evaluate(part, site.frame));
    return concat(site, parts);
}
function listOf(site, part, given) {
    const object = given.kind === "module" ? exportsOf(site, given) : given;
    if (object?.kind !== "struct" || !site.frame.run.spend(object.fields.size))
        return undefined;
    const items = [...object.fields.values()].map((field) => {
        if (field.key.value === REST)
            return unknown(site, { inputs: [field.value()] });
        if (part === "values")
            return field.value();
        const key = heldBy(field.key, field.value(), site);
        return part === "keys" ? key : sequence(site, [key, field.value()]);
    });
    return sequence(site, items);
}
function exportsOf(site, module) {
    const frame = site.frame.run.frameAt(module.paths[0] ?? "");
    const exports = frame?.program.exports;
    if (!frame || !exports)
        return undefined;
    const fields = [...exports].map(([name, expression]) => ({
        key: implied({ expression, frame }, name),
        value: () => evaluate(expression, frame),
    }));
    // What `export *` adds is left unknown.
    const rest = frame.program.starImports.length > 0 ? spreadFields(site, unknown(module)) : [];
    return structOf(site, [...fields, ...rest]);
}
function fromEntries(site, pairs) {
    if (pairs.kind !== "sequence")
        return undefined;
    const fields = pairs.items.flatMap((pair) => {
        if (pair.kind !== "sequence")
            return spreadFields(site, pair);
        const [key = ABSENT, value = ABSENT] = pair.items;
        return [keyedField(site, key, () => value)];
    });
    return structOf(site, fields);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/schemas.js



/** The marks of a Struct that stands for a schema object, by whether a property of that schema must be given. */
const REQUIRED = "required schema";
const OPTIONAL = "optional schema";
const UNSURE = "schema";
const LIBRARY = /^(?:zod|valibot|yup|joi|@hapi\/joi|superstruct|(?:@sinclair\/)?typebox)(?:[/.]|$)|(?:^|\.)(?:z|zod|Type|Schema|Joi|yup)\.(?:\w+\.)?\w+$/;
/** Its builders copy their options into the schema. */
const TYPEBOX = /typebox|(?:^|\.)Type\.\w+$/;
const CONVERTERS = /^(?:(?:zod|valibot)?(?:to|from)?(?:standard)?json_?schema|zod-to-json-schema|zodSchema|completable)$/i;
const ANNOTATORS = /^(?:describe|meta|openapi|annotations|annotate)$/;
const STRINGS = /^(?:string|email|url|uuid|guid|[cn]\w*id2?|ulid|date(?:time)?|time|duration|base64|ipv[46])$/;
const NOT_SCHEMAS = /^(?:(?:safe)?(?:parse|decode|encode)(?:async)?|validate\w*|is\w+|spa|keyof|prettifyerror)$/i;
function isSchema(datum) {
    return datum?.kind === "struct" && (datum.type === REQUIRED || datum.type === OPTIONAL || datum.type === UNSURE);
}
const mayBeSchema = (datum) => datum !== undefined && optionsOf(datum).some(isSchema);
const isRequired = (datum) => optionsOf(datum).every((option) => isSchema(option) && option.type === REQUIRED);
/** The schema of an object, from its shape: `{ limit: z.number() }`. */
function shapeSchema(site, fields) {
    const properties = [...fields].map(({ key, value }) => ({
        name: key,
        schema: value(),
        isRequired: isRequired(value()),
    }));
    return objectSchema(site, properties, {}, REQUIRED);
}
/** What a definition gives as its schema, which may be a schema object, JSON Schema, or a bare shape. */
function toSchema(site, given) {
    if (!given)
        return undefined;
    return mapOptions(site, given, (option) => {
        if (option.kind !== "struct" || isSchema(option))
            return option;
        const isKeyword = (key) => option.fields.has(key) && !mayBeSchema(fieldOf(option, key));
        const isJson = isTextual(fieldOf(option, "type")) || ["properties", "$ref", "anyOf", "oneOf", "allOf"].some(isKeyword);
        return isJson ? option : shapeSchema(option, option.fields.values());
    });
}
function schemaMember(object, key, site) {
    if (!isSchema(object))
        return undefined;
    const keyword = { shape: "properties", entries: "properties", element: "items", options: "enum" };
    return Object.hasOwn(keyword, key)
        ? (fieldOf(object, keyword[key]) ?? unknown(site))
        : undefined;
}
function schemaCall(site) {
    const name = lastName(site.expression.callee) ?? "";
    const receiver = receiverOf(site);
    if (receiver && mayBeSchema(receiver)) {
        return mapOptions(site, receiver, (option) => chained(site, name, asSchema(site, option)));
    }
    const path = calleePath(site);
    const builder = path?.slice(path.lastIndexOf(".") + 1) ?? "";
    if (CONVERTERS.test(builder)) {
        const [first] = positionals(site);
        return first && optionsOf(first).some(({ kind }) => kind === "struct") ? first : undefined;
    }
    // A schema from elsewhere, of which only the description is known.
    if (receiver?.kind === "unknown" && ANNOTATORS.test(name) && !/^(?:zod\.)?(?:z|zod)$/.test(receiver.path ?? "")) {
        const [first, second] = positionals(site);
        const describes = name === "describe" ? first?.kind !== "struct" : fieldOf(first, "description", "title");
        if (first && !second && describes)
            return chained(site, name, asSchema(site, receiver));
    }
    return path !== undefined && LIBRARY.test(path) ? schemas_built(site, builder.toLowerCase(), TYPEBOX.test(path)) : undefined;
}
function asSchema(site, datum) {
    if (isSchema(datum))
        return datum;
    return structOf(site, datum ? spreadFields(site, datum) : [], UNSURE);
}
/** `z.string()`, `Type.Object(shape, options)`, `v.pipe(schema, v.description(text))`. */
function schemas_built(site, name, sendsAll) {
    if (NOT_SCHEMAS.test(name))
        return undefined;
    const given = positionals(site);
    const [first = ABSENT, second] = given;
    const make = (parts, options) => withOptions(site, struct(site, parts, REQUIRED), options, sendsAll);
    const each = (change) => mapOptions(site, first, (one) => change(asSchema(site, one)));
    if (STRINGS.test(name))
        return make({ type: "string" }, first);
    switch (name) {
        case "number":
        case "boolean":
        case "null":
            return make({ type: name }, first);
        case "int":
        case "integer":
            return make({ type: "integer" }, first);
        case "literal":
            return make({ const: first }, second);
        case "enum":
        case "nativeenum":
        case "picklist":
            return make({ enum: enumValues(site, first) }, second);
        case "array":
        case "set":
            return make({ type: "array", items: first }, second);
        case "tuple":
            return make({ type: "array", items: first, additionalItems: mayBeSchema(second) ? second : undefined }, second);
        case "templateliteral":
            return make({ type: "string", [REST]: first });
        case "record":
        case "partialrecord":
        case "looserecord":
            return make({
                type: "object",
                propertyNames: second && namesKeys(first) ? first : undefined,
                additionalProperties: mayBeSchema(second) || second?.kind === "unknown" ? second : first,
            });
        case "object":
        case "strictobject":
        case "looseobject":
        case "struct":
            return withOptions(site, shapeSchema(site, spreadFields(site, first)), second, sendsAll);
        case "union":
        case "xor":
            return make({ anyOf: first }, second);
        case "discriminatedunion":
        case "variant":
            return make({ anyOf: second });
        case "intersection":
        case "intersect":
            return make({ allOf: first.kind === "sequence" ? first : sequence(site, given) });
        case "optional":
        case "nullish":
        case "exactoptional":
        case "_default":
        case "prefault":
        case "catch":
            return each((schema) => withDefault(site, schema, second));
        case "nullable":
            return second ? each((schema) => withDefault(site, schema, second)) : first;
        case "examples":
            return make({ examples: first });
        case "readonly":
            return first;
        case "lazy":
            return first.kind === "closure" ? apply(site, first, []) : undefined;
        case "preprocess":
            return second;
        case "description":
        case "describe":
            return make({ description: first });
        case "title":
            return make({ title: first });
        case "metadata":
        case "meta":
            return structOf(site, spreadFields(site, first), REQUIRED);
        case "pipe":
            return each((schema) => schemas_merged(site, schema, given.slice(1)));
        default:
            // A builder that is not known may still hold schemas.
            return make({ [REST]: given.some(mayBeSchema) ? sequence(site, given.filter(mayBeSchema)) : undefined }, given.at(-1));
    }
}
function withDefault(site, schema, given) {
    const value = given && mapOptions(site, given, (one) => (one.kind === "closure" ? apply(site, one, []) : one));
    return extend(site, schema, { default: value }, OPTIONAL);
}
/** Whether a schema of keys says more than that they are strings. */
const namesKeys = (datum) => fieldOf(datum, "enum", "const", "anyOf", "description") !== undefined;
function enumValues(site, values) {
    if (values.kind !== "struct")
        return values;
    return sequence(site, [...values.fields.values()].map((field) => field.value()));
}
/** Of the options that a builder takes, those that are sent. Error messages are not. */
function withOptions(site, schema, options, sendsAll) {
    if (options?.kind !== "struct" || isSchema(options))
        return schema;
    const keys = sendsAll ? [...options.fields.keys()] : ["title", "description", "default", "examples"];
    const sent = keys.flatMap((key) => options.fields.get(key) ?? []);
    return structOf(site, [...schema.fields.values(), ...sent], schema.type);
}
function schemas_merged(site, schema, others) {
    const more = others.flatMap((other) => (other.kind === "struct" ? [...other.fields.values()] : []));
    return structOf(site, [...schema.fields.values(), ...more], schema.type);
}
/** A method of a schema object. */
function chained(site, name, schema) {
    if (NOT_SCHEMAS.test(name))
        return undefined;
    const first = () => positionals(site)[0] ?? ABSENT;
    switch (name) {
        case "describe":
        case "description":
            return extend(site, schema, { description: first() });
        case "meta":
        case "openapi":
        case "annotations":
        case "annotate":
            return structOf(site, [...schema.fields.values(), ...spreadFields(site, first())], schema.type);
        case "register":
            return withOptions(site, schema, positionals(site)[1], true);
        case "check":
            return schemas_merged(site, schema, positionals(site));
        case "optional":
        case "nullish":
            return { ...schema, type: OPTIONAL };
        case "default":
        case "prefault":
            return withDefault(site, schema, first());
        case "catch":
            // Zod 4 sends the fallback as the default, and Zod 3 leaves the default as it was.
            return withDefault(site, schema, either(site, [fieldOf(schema, "default") ?? ABSENT, first()]));
        case "int":
            return extend(site, schema, { type: "integer" });
        case "array":
            return struct(site, { type: "array", items: schema }, REQUIRED);
        case "or":
        case "and":
            return struct(site, { [name === "or" ? "anyOf" : "allOf"]: sequence(site, [schema, first()]) }, schema.type);
        case "rest":
            return extend(site, schema, { additionalItems: first() });
        case "catchall":
            return extend(site, schema, { additionalProperties: first() });
        case "extend":
        case "safeExtend":
        case "shape":
        case "keys":
            return reshaped(site, schema, (fields) => [...fields, ...spreadFields(site, first())]);
        case "merge":
            return reshaped(site, schema, (fields) => [
                ...fields,
                ...spreadFields(site, fieldOf(first(), "properties") ?? first()),
            ]);
        case "pick":
        case "omit":
        case "partial":
            return masked(site, name, schema, first());
        default:
            return schema;
    }
}
function reshaped(site, schema, change) {
    const properties = fieldOf(schema, "properties");
    const fields = structOf(site, change(properties ? spreadFields(site, properties) : [])).fields.values();
    const others = [...schema.fields.values()].filter(({ key }) => key.value !== "required");
    return structOf(site, [...others, ...shapeSchema(site, fields).fields.values()], schema.type);
}
function masked(site, name, schema, mask) {
    if (mask !== ABSENT && (mask.kind !== "struct" || mask.fields.has(REST)))
        return schema;
    const isNamed = ({ key }) => mask.kind !== "struct" || mask.fields.has(key.value);
    const loosen = ({ key, value }) => ({
        key,
        value: () => mapOptions(site, value(), (one) => (isSchema(one) ? { ...one, type: OPTIONAL } : one)),
    });
    return reshaped(site, schema, (fields) => {
        if (name === "partial")
            return fields.map((field) => (isNamed(field) ? loosen(field) : field));
        return fields.filter((field) => field.key.value === REST || isNamed(field) === (name === "pick"));
    });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/protocol.js
// From the keys that SDKs and house wrappers use to those of the protocol.




/** Keys that mean a tool wherever they stand. */
const INPUT_SCHEMA_KEYS = ["inputSchema", "input_schema"];
const SCHEMA_KEYS = [
    ...INPUT_SCHEMA_KEYS,
    ...["parameters", "schema", "argsShape", "paramsSchema", "argsSchema", "zodSchema", "inputShape"],
];
/** Keys that hold a schema only in what is known to be a tool. */
const LOOSE_SCHEMA_KEYS = ["args", "params", "input", "inputs", "arguments", "shape"];
const NAME_KEYS = ["name", "toolName"];
function isAnnotations(datum) {
    return (datum?.kind === "struct" && !mayBeSchema(datum) && [...datum.fields.keys()].some((key) => key.endsWith("Hint")));
}
/** Some frameworks take a function for a description, and call it when tools are listed. */
function resolved(site, description) {
    const call = (option) => (option.kind === "closure" ? apply(site, option, [unknown(site)]) : option);
    return description && optionsOf(description).some(({ kind }) => kind === "closure")
        ? mapOptions(site, description, call)
        : description;
}
/** Reads a configuration that may be one of several objects. One that is not known is listed under `...`. */
function readerOf(site, config) {
    return (...keys) => {
        if (!config)
            return undefined;
        const read = (option) => option.kind === "unknown" && keys[0] === REST ? sequence(site, [option]) : fieldOf(option, ...keys);
        const found = optionsOf(config).flatMap((option) => read(option) ?? []);
        return found.length === 0 ? undefined : either(site, found);
    };
}
/** `given` holds what a call passes apart from its configuration, under the protocol's keys. */
function drafts(site, kind, read, given, more) {
    const name = given.name ?? read(...NAME_KEYS);
    const schema = () => toSchema(site, given.inputSchema ?? read(...SCHEMA_KEYS, ...LOOSE_SCHEMA_KEYS));
    const parts = {
        name,
        title: read("title"),
        description: given.description ?? resolved(site, read("description", "desc")),
    };
    const others = [];
    if (kind === "tool") {
        parts.inputSchema = schema();
        parts.outputSchema = toSchema(site, read("outputSchema", "output_schema", "outputShape"));
        parts.execution = read("execution");
    }
    else if (kind === "prompt") {
        const whole = schema();
        parts.arguments = whole && mapOptions(site, whole, (option) => promptArguments(site, option));
        // Only the names and descriptions of arguments are listed, but the rest is offered as completions.
        if (whole)
            others.push({ kind: "metadata", value: whole });
    }
    else {
        const key = kind === "resource" ? "uri" : "uriTemplate";
        parts[key] = given.uri ?? read(key);
        parts.mimeType = read("mimeType");
        const templateArguments = read("arguments");
        if (templateArguments)
            others.push({ kind: "metadata", value: templateArguments });
    }
    parts.annotations = given.annotations ?? read("annotations");
    const value = struct(site, { ...parts, icons: read("icons"), _meta: read("_meta"), [REST]: read(REST) });
    const isIdentifier = kind === "tool" || kind === "prompt";
    const label = name?.kind === "text" && !isIdentifier ? { label: name, group: undefined } : undefined;
    return [{ kind, value, name: isIdentifier ? name : undefined, ...more, ...label }, ...others];
}
function promptArguments(site, schema) {
    const properties = fieldOf(schema, "properties");
    if (properties?.kind !== "struct")
        return schema;
    const items = [...properties.fields.values()].map(({ key, value }) => {
        if (key.value === REST)
            return value();
        const description = readerOf(site, value())("description");
        return struct(site, { name: key, description, required: scalar(site, isRequired(value())) });
    });
    return sequence(site, items);
}
/** Server info and instructions, from the objects that a server is made with. */
function serverDrafts(site, info, instructions) {
    const found = [];
    const name = fieldOf(info, "name");
    if (name) {
        const keys = ["title", "version", "description", "websiteUrl", "icons"];
        const value = struct(site, { name, ...Object.fromEntries(keys.map((key) => [key, fieldOf(info, key)])) });
        found.push({ kind: "server", value, label: name.kind === "text" ? name : undefined, claims: [info] });
    }
    if (instructions)
        found.push({ kind: "instructions", value: instructions, label: "instructions" });
    return found;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/handed-over.js



const TAKERS = /^(?:add|register|use|set)[A-Z]|^(?:tool|prompt|resource)s?$/;
function handedOver(offer, method) {
    const { expression: parent } = offer;
    const written = parent.arguments.map(({ value }) => value.kind);
    // A literal is offered where it stands, and a name in front makes the call a registration of its own.
    if (!TAKERS.test(method) || written.includes("text") || written.every((kind) => kind === "object"))
        return undefined;
    const members = (datum) => (datum.kind === "sequence" ? datum.items : [datum]);
    return positionals(offer)
        .flatMap(optionsOf)
        .flatMap(members)
        .flatMap((datum) => {
        if (datum.kind !== "struct" && datum.kind !== "class")
            return [];
        const { expression, frame } = datum;
        const found = expression.kind === "object"
            ? recognizeObject({ expression, frame, parent })
            : expression.kind === "class" && recognizeClass({ expression, frame });
        // Without a name it could not be told from the one that its own file lists.
        return (found || []).map((draft) => ({
            ...draft,
            kind: draft.name?.kind === "text" ? draft.kind : "metadata",
            site: datum,
            group: undefined,
            isGuess: true,
        }));
    });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/indirect.js


/** What `f.method` is a method of, if `method` is one of `methods`. */
function subjectOf(callee, ...methods) {
    return callee.kind === "member" && methods.includes(lastName(callee) ?? "") ? callee.object : undefined;
}
/** The call as it would be written plainly, if it is of a function whose own name is wanted. */
function directCall(site, isWanted) {
    const { expression, frame } = site;
    let { callee } = expression;
    let given = expression.arguments;
    const subject = subjectOf(callee, "call", "apply");
    if (subject) {
        const list = lastName(callee) === "apply" ? given[1]?.value : undefined;
        given = list ? [{ value: { ...list, kind: "spread", argument: list } }] : given.slice(1);
        callee = subject;
    }
    else if (callee.kind === "name") {
        const initial = resolveName(callee.name, callee.scope, frame)?.binding.initial;
        if (initial?.kind === "import" && initial.name !== callee.name)
            callee = { ...callee, name: initial.name ?? "" };
        else if (initial?.kind === "member")
            callee = initial;
        else if (initial?.kind === "call" && initial.arguments.length === 1)
            callee = subjectOf(initial.callee, "bind") ?? callee;
    }
    if (callee === expression.callee || !isWanted(lastName(callee) ?? ""))
        return site;
    return { ...site, expression: { ...expression, callee, arguments: given } };
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/registrations.js











const SDK_METHODS = /^(?:tool|prompt|resource|register(?:Tool(?:Task)?|Prompt|Resource))$/;
/** Functions that use a tool, where others define one. */
const USES = /^_?(?:call|get|run|exec|invoke|find|has|is|remove|delete|use|log|expect|handle|check|assert|read|list|track|(?:un)?subscribe|fetch|render|test|validate|format|resolve|update|load|parse)/;
const SCHEMA_METHODS = /^(?:describe|description|meta|openapi|annotations|annotate|(?:strict|loose)?object|extend|pipe|struct)$/i;
/** Their arguments reach a schema in a form that depends on the library's version: as a pattern, for instance. */
const SCHEMA_ASIDES = /^(?:startsWith|endsWith|includes|add)$/;
const LISTS = [
    ["tool", "tools"],
    ["prompt", "prompts"],
    ["resource", "resources"],
    ["resourceTemplate", "resourceTemplates"],
];
/** What a function of this name defines: `addTool`, `definePrompt`, `accountTool`. */
function kindCalled(name) {
    const word = /(?:^(tool|prompt|resource)|(Tool|Prompt|Resource))(?:s|Task|Template|Definition)?$/.exec(name);
    return word && !USES.test(name) ? (word[1] ?? word[2])?.toLowerCase() : undefined;
}
function registrations_calledName({ expression: { callee }, frame }) {
    const base = callee.kind === "name" && callee.name === "super" ? frame.self?.expression.bases[0] : undefined;
    const name = lastName(base ?? callee) ?? (callee.kind === "member" ? stringOf(evaluate(callee.property, frame)) : "");
    return base && name ? name.replace(/Base$/, "") : (name ?? "");
}
function registrations_recognizeCall(given) {
    if (given.expression.arguments.length === 0)
        return undefined;
    const offer = directCall(given, (name) => SDK_METHODS.test(name) || /^(?:McpServer|FastMCP|addTool)$/.test(name));
    const name = registrations_calledName(offer);
    const apart = name === "description" ? chainedDefinition(offer) : textSetBy(offer);
    if (apart)
        return apart;
    const aside = SCHEMA_ASIDES.test(name) ? besideSchema(offer) : undefined;
    if (aside)
        return aside;
    if (SCHEMA_METHODS.test(name))
        return describedSchema(offer);
    if (name === "update")
        return update(offer);
    if (name === "setRequestHandler")
        return registrations_listed(offer);
    if (/Server$|MCP|Mcp/.test(name)) {
        const server = serverMade(offer, name);
        if (server.length > 0)
            return server;
    }
    const kind = kindCalled(name);
    return kind && (registrations_registration(offer, kind, name) ?? handedOver(offer, name));
}
function describedSchema({ expression, frame }) {
    const { source, start, end } = expression;
    if (!/descri|\\/.test(source.text.slice(start, end)))
        return undefined;
    // A test suite's `describe(title, body)` is the commonest call of that name.
    if (expression.arguments.some(({ value }) => value.kind === "function"))
        return undefined;
    const value = evaluate(expression, frame);
    return mayBeSchema(value) ? [{ kind: "schema", value }] : undefined;
}
/** `z.string().startsWith(text)`, and `z.globalRegistry.add(schema, { description })`. */
function besideSchema(offer) {
    const { callee } = offer.expression;
    if (callee.kind !== "member")
        return undefined;
    const isRegistry = lastName(callee.object) === "globalRegistry";
    const { source, start, end } = callee.object;
    const isString = callee.object.kind === "call" && source.text.slice(start, Math.min(end, start + 40)).includes(".string(");
    const value = (isRegistry || (isString && mayBeSchema(receiverOf(offer)))) && positionals(offer)[Number(isRegistry)];
    return value ? [{ kind: "metadata", value }] : undefined;
}
function serverMade(offer, name) {
    const given = positionals(offer);
    const [first] = given;
    const instructions = given.map((one) => readerOf(offer, one)("instructions")).find(Boolean);
    const isInfo = (name === "McpServer" || fieldOf(first, "version") !== undefined) &&
        /^(?:Server|\w*(?:MCP|Mcp)(?:Server)?)$/.test(name);
    const found = serverDrafts(offer, isInfo ? first : undefined, instructions);
    return found.map((draft) => ({ ...draft, claims: given }));
}
const isFunction = (datum) => optionsOf(datum).every(({ kind }) => kind === "closure");
/** Whether an object is `{ description, inputSchema }`, and not a shape that has a parameter of such a name. */
function isConfiguration(datum) {
    return optionsOf(datum).some((option) => {
        if (option.kind !== "struct" || mayBeSchema(option))
            return false;
        const prose = fieldOf(option, "description", "title");
        return (prose !== undefined && !mayBeSchema(prose) && prose.kind !== "struct") || option.fields.has("inputSchema");
    });
}
/** `registerTool(name, config, handler)`, `tool(name, description, shape, handler)`, and wrappers of either form. */
function registrations_registration(offer, kind, method) {
    const { expression, frame } = offer;
    const { callee } = expression;
    const isSdk = callee.kind === "member" && SDK_METHODS.test(method);
    if (expression.arguments.length < 2 && expression.arguments[0]?.value.kind !== "spread")
        return undefined;
    const given = positionals(offer);
    // A house wrapper often takes the server first.
    const at = isSdk || isTextual(given[0]) ? 0 : 1;
    const [name, ...after] = given.slice(at);
    if (!name || !(isTextual(name) || (isSdk && name.kind === "unknown")))
        return undefined;
    const last = after.at(-1);
    const isHandled = last !== undefined && (isFunction(last) || (last.kind === "unknown" && after.length > 1));
    const parts = isHandled ? after.slice(0, -1) : after;
    const group = callee.kind === "member" ? serverGroup(callee.object, frame) : undefined;
    const more = { group, isGuess: !isSdk };
    const uri = kind === "resource" ? parts.shift() : undefined;
    const isRegister = isSdk && method.startsWith("register");
    const config = isRegister || kind === "resource" ? parts.find((part) => !isTextual(part)) : parts.find(isConfiguration);
    const isLikely = isSdk ? isHandled || isRegister || kind === "tool" : config && isConfiguration(config);
    if (kind === "resource") {
        if (!isLikely || !uri || isFunction(uri))
            return undefined;
        const isTemplate = uri.kind === "unknown" &&
            uri.expression.kind === "call" &&
            /Template$/.test(lastName(uri.expression.callee) ?? "");
        const pattern = isTemplate ? positionals(uri)[0] : uri;
        const claims = config && optionsOf(config);
        return drafts(offer, isTemplate ? "resourceTemplate" : kind, readerOf(offer, config), { name, uri: pattern }, { ...more, claims });
    }
    if (config) {
        const description = parts.find(isTextual);
        return drafts(offer, kind, readerOf(offer, config), { name, description }, { ...more, claims: optionsOf(config) });
    }
    const description = parts[0] && isDescription(parts[0], parts.length) ? parts.shift() : undefined;
    const hasShape = parts.some((part) => part.kind === "struct");
    if (!isLikely && !(isTextual(description) && (hasShape || isHandled || kind === "tool")))
        return undefined;
    const inputSchema = parts.find((part) => !isAnnotations(part) && !isFunction(part) && !isTextual(part));
    const annotations = parts.find((part) => part !== inputSchema && (isSdk || isAnnotations(part)));
    return drafts(offer, kind, () => undefined, { name, description, inputSchema, annotations }, more);
}
/** What follows the name may be a description or a shape. Where it is unknown and alone, its name decides. */
function isDescription(datum, count) {
    if (datum.kind !== "unknown")
        return isTextual(datum);
    return count > 1 || !/schema|shape|args|params|input/i.test(lastName(datum.expression) ?? datum.path ?? "");
}
/** The registration that returned a handle, if it is in sight. */
function registered(handle) {
    for (const option of handle ? optionsOf(handle) : []) {
        if (option.kind !== "unknown" || option.expression.kind !== "call")
            continue;
        const site = { expression: option.expression, frame: option.frame };
        const method = registrations_calledName(site);
        const kind = kindCalled(method);
        const draft = kind && registrations_registration(site, kind, method)?.[0];
        if (draft)
            return draft;
    }
    return undefined;
}
/** `handle.update({ description })` is another version of the definition. */
function update(offer) {
    const { callee } = offer.expression;
    if (callee.kind !== "member")
        return undefined;
    const [changes] = positionals(offer);
    const read = readerOf(offer, changes);
    if (!read("description", "title", "name", "annotations", "outputSchema", ...SCHEMA_KEYS))
        return undefined;
    // `update({ name: null })` removes it.
    if (read("name")?.kind === "scalar")
        return undefined;
    const original = registered(receiverOf(offer));
    const word = /(tool|prompt|resource)$/i.exec(lastName(callee.object) ?? "")?.[1]?.toLowerCase();
    const kind = (original?.kind ?? word);
    return (kind && drafts(offer, kind, read, { name: read("name") ?? fieldOf(original?.value, "name") }, { claims: [changes] }));
}
/** `setRequestHandler(ListToolsRequestSchema, () => ({ tools }))` says that every item is a tool, whatever its keys. */
function registrations_listed(offer) {
    const { expression } = offer;
    const request = expression.arguments[0]?.value;
    const spelled = request?.kind === "text" ? request.value : request && lastName(request);
    const handler = /list/i.test(spelled ?? "") ? positionals(offer).at(-1) : undefined;
    if (handler?.kind !== "closure")
        return undefined;
    const read = readerOf(offer, apply(offer, handler, [unknown(offer)]));
    return LISTS.flatMap(([kind, key]) => {
        const lists = read(key);
        return (lists ? optionsOf(lists) : []).flatMap((list) => {
            const group = { kind: "list" };
            return (list.kind === "sequence" ? list.items : [list]).flatMap((item) => optionsOf(item).flatMap((one) => {
                if (one.kind === "unknown")
                    return [{ kind, value: one, label: key }];
                if (one.kind !== "struct")
                    return [];
                const isSure = optionsOf(item).length === 1;
                return drafts(one, kind, readerOf(one, one), {}, { site: one, group: isSure ? group : undefined });
            }));
        });
    });
}
/** `tool.description += text`, where the evaluator cannot tie `tool` to the definition that it changes. */
function registrations_recognizeAssignment(offer) {
    const { expression, frame } = offer;
    const { target } = expression;
    if (target.kind !== "member" || !/^_?(?:description|instructions)$/.test(lastName(target) ?? ""))
        return undefined;
    const { object } = target;
    const owner = evaluate(object, frame);
    const binding = object.kind === "name" ? resolveName(object.name, object.scope, frame)?.binding : undefined;
    const isOwn = binding?.initial?.kind === "object" || lastName(object) === "this";
    const isNamed = /tool|prompt|resource|server/i.test(object.source.text.slice(object.start, object.end));
    const isTool = optionsOf(owner).some((option) => fieldOf(option, ...SCHEMA_KEYS));
    if (isOwn)
        return undefined;
    if (!(isNamed || isTool || registered(owner)))
        return assignedText(offer);
    const value = struct(offer, { description: evaluate(expression.value, frame) });
    return [{ kind: "schema", value, label: `${lastName(object) ?? "tool"}.${lastName(target)}` }];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/literals.js










const HANDLER_KEYS = ["handler", "execute", "run", "callback", "cb", "call", "func", "fn", "invoke", "handle"];
/** An object with none of these is not worth evaluating. */
const TELLING_KEYS = new Set([...NAME_KEYS, ...SCHEMA_KEYS, "description", "instructions", "serverInfo", "properties"]);
/** OpenAPI's operations and parameters, and the items of a result, look like tools and resources. */
const FOREIGN_KEYS = ["in", "responses", "requestBody"];
/** Zodios gives the place of a parameter as its `type`. */
const PARAMETER_PLACES = /^(?:Query|Path|Header|Body)$/;
/** Keys under which an object is a part of something, and so not names of tools. */
const PART_KEYS = /^(?:config\w*|def(?:inition)?|tool|schema|meta(?:data)?|options|function|spec|info|default|value)$/;
/** A description is a string. Where it is an object, `description` is the name of a property. */
function isProse(datum) {
    return datum !== undefined && optionsOf(datum).some(({ kind }) => kind === "text" || kind === "unknown");
}
function recognizeObject(offer) {
    const { expression, frame } = offer;
    const isTelling = expression.properties.some(({ key }) => key && (key.kind !== "text" || TELLING_KEYS.has(key.value)));
    const isShape = expression.properties.some(({ value }) => literals_isDescribed(value));
    const object = isTelling || isShape ? evaluate(expression, frame) : undefined;
    if (object?.kind !== "struct")
        return undefined;
    const has = (...keys) => keys.some((key) => object.fields.has(key));
    if (has("serverInfo") || (has("instructions") && has("capabilities", "protocolVersion", "supportedVersions"))) {
        const instructions = fieldOf(object, "instructions");
        const info = fieldOf(object, "serverInfo");
        return serverDrafts(offer, isTextual(fieldOf(info, "name")) ? info : undefined, isTextual(instructions) ? instructions : undefined);
    }
    const isForeign = has(...FOREIGN_KEYS) || (has("schema") && PARAMETER_PLACES.test(stringOf(fieldOf(object, "type")) ?? ""));
    const kind = isForeign ? undefined : kindOfObject(offer, object);
    if (kind)
        return objectDrafts(offer, kind, object);
    const written = expression.properties.findLast(({ key }) => key?.kind === "text" && key.value === "description");
    // A copy with another description.
    if (written && !isShape && expression.properties[0]?.value.kind === "spread" && !has("properties"))
        return addedText(offer, written.value);
    if (isShape) {
        const fields = [...object.fields.values()].filter(({ value }) => mayBeSchema(value()));
        return [{ kind: "schema", value: shapeSchema(offer, fields) }];
    }
    // Elsewhere, as in OpenAPI, a JSON Schema is not known to be a tool's.
    const isPlaced = !offer.parent || (offer.key !== undefined && /input|output|param|args|\wschema$/i.test(offer.label ?? ""));
    const isJsonSchema = isPlaced && has("properties") && stringOf(fieldOf(object, "type")) === "object";
    const { source, start, end } = expression;
    const hasProse = isJsonSchema && /description["']?\s*:\s*[^\s{]/.test(source.text.slice(start, end));
    return hasProse ? [{ kind: "schema", value: object }] : undefined;
}
/** Whether a chain of calls has a `.describe()` in it. */
function literals_isDescribed(expression) {
    for (let link = expression; link.kind === "call" && link.callee.kind === "member"; link = link.callee.object) {
        if (lastName(link.callee) === "describe")
            return true;
    }
    return false;
}
/** What the call around an object, or the name above it, says that it is. */
function kindAround({ expression, parent, label, list }) {
    const called = parent?.kind === "call" ? kindCalled(lastName(parent.callee) ?? "") : undefined;
    const callee = parent?.kind === "call" ? parent.callee : undefined;
    // A summary that is copied from a tool is pushed to such lists too.
    const isWritten = expression.kind === "object" && expression.properties[0]?.value.kind === "text";
    const pushedTo = isWritten && callee?.kind === "member" && lastName(callee) === "push" ? lastName(callee.object) : undefined;
    const word = /(tool|prompt|resource)_?(?:s|list|defs?|definitions?)?$/i.exec((pushedTo ?? label)?.slice(-40) ?? "")?.[1];
    return called ?? (list || pushedTo || parent === undefined ? word?.toLowerCase() : undefined);
}
function kindOfObject(offer, object) {
    const has = (...keys) => keys.some((key) => object.fields.has(key));
    const isNamed = has(...NAME_KEYS) && isProse(fieldOf(object, ...NAME_KEYS));
    const around = kindAround(offer);
    if (isNamed && has("uriTemplate"))
        return "resourceTemplate";
    if (isNamed && has("uri") && !has("type")) {
        return around === "resource" || has("description", "mimeType", "config") ? "resource" : undefined;
    }
    const isDescribed = has("description") &&
        (isProse(fieldOf(object, "description")) || (isNamed && fieldOf(object, "description")?.kind === "closure"));
    if (has(...INPUT_SCHEMA_KEYS))
        return isNamed || isDescribed || isTextual(fieldOf(object, "title")) ? "tool" : undefined;
    if (!isDescribed)
        return isNamed && around === "tool" && has(...SCHEMA_KEYS) ? "tool" : undefined;
    const listsArguments = has("arguments") && fieldOf(object, "arguments")?.kind === "sequence";
    if (around !== "tool" && (has("argsSchema") || (isNamed && listsArguments)))
        return "prompt";
    // In a JSON Schema, `description` stands beside `type`.
    if (has("type") && !isNamed && !has(...HANDLER_KEYS))
        return undefined;
    if (around === "resource" && isNamed && has("read", "load"))
        return "resource";
    if (around === "prompt" && (isNamed || has(...SCHEMA_KEYS, ...LOOSE_SCHEMA_KEYS)))
        return "prompt";
    // A database's schema is a word.
    const schema = SCHEMA_KEYS.filter((key) => has(key)).join() === "schema" ? stringOf(fieldOf(object, "schema")) : undefined;
    if (has(...SCHEMA_KEYS) && (schema?.includes("{") ?? true))
        return "tool";
    const isGiven = offer.parent?.kind === "call" && lastName(offer.parent.callee) !== "push";
    if (around === "tool" && (isNamed || isGiven || has(...HANDLER_KEYS, ...LOOSE_SCHEMA_KEYS)))
        return "tool";
    if (isNamed && (isAnnotations(fieldOf(object, "annotations")) || isRouted(offer)))
        return "tool";
    const loose = fieldOf(object, ...LOOSE_SCHEMA_KEYS);
    const takesSchema = mayBeSchema(loose) ||
        (loose?.kind === "struct" && [...loose.fields.values()].some(({ value }) => mayBeSchema(value())));
    const isHandled = isNamed &&
        has(...HANDLER_KEYS) &&
        /tool|mcp/i.test(`${offer.label} ${offer.expression.source.path.split("/").slice(-2).join()}`);
    return takesSchema || isHandled ? "tool" : undefined;
}
/** Some frameworks make a tool of each file in a folder, by its `metadata` export. */
function isRouted({ parent, label, expression }) {
    return !parent && label === "metadata" && /(?:^|\/)tools\//.test(expression.source.path);
}
function objectDrafts(offer, kind, object) {
    const { expression, frame, parent } = offer;
    const written = fieldOf(object, ...NAME_KEYS);
    const identifier = kind === "tool" && stringOf(written)?.includes(" ") ? identifierOf(object) : undefined;
    const name = identifier ?? written ?? literals_nameAround(offer, object);
    const spreads = expression.properties.flatMap(({ value }) => value.kind === "spread" ? [evaluate(value.argument, frame)] : []);
    const server = parent?.kind === "call" && parent.callee.kind === "member" ? parent.callee.object : undefined;
    const group = offer.list ?? (server && serverGroup(server, frame));
    // An object with no name and no handler is a part of a definition that is made elsewhere.
    const isPart = !name && parent?.kind !== "call" && !HANDLER_KEYS.some((key) => object.fields.has(key));
    const isRelay = parent?.kind !== "call" && [name, fieldOf(object, "description")].every(isHandedOn);
    const own = readerOf(offer, object);
    const nested = readerOf(offer, kind === "resource" ? fieldOf(object, "config", "metadata") : undefined);
    const read = (...keys) => own(...keys) ?? nested(...keys) ?? (identifier && keys[0] === "title" ? written : undefined);
    const found = drafts(offer, kind, read, { name }, { group, claims: spreads, isRelay });
    return isPart ? found.slice(0, 1).map(({ value }) => ({ kind: "schema", value })) : [...found, ...strayKeys(object)];
}
/** Where `name` is for people, what a model calls the tool by. */
function identifierOf(object) {
    const given = fieldOf(object, "method", "id");
    const isName = /^[a-z]+[_-][\w-]+$/.test(stringOf(given) ?? "") && !object.fields.has("title");
    return given && isName ? heldBy(given, object, object) : undefined;
}
/** A tool without a handler is listed as it is, so the strings under keys of its own making are sent too. */
function strayKeys(object) {
    const { expression, fields } = object;
    if (expression.kind !== "object" || !fields.has("inputSchema") || HANDLER_KEYS.some((key) => fields.has(key)))
        return [];
    const strays = expression.properties.flatMap(({ key, value }) => {
        const isData = ["text", "template", "array", "scalar"].includes(value.kind);
        return key?.kind === "text" && isData && !TELLING_KEYS.has(key.value) ? (fields.get(key.value) ?? []) : [];
    });
    return strays.length > 0 ? [{ kind: "metadata", value: structOf(object, strays) }] : [];
}
/** Whether a value is nothing but `other.member`, or that with an empty default. */
function isHandedOn(datum) {
    const isMember = (option) => option.kind === "unknown" && option.expression.kind === "member";
    const options = datum ? optionsOf(datum) : [];
    return (options.some(isMember) &&
        options.every((option) => isMember(option) || option.kind === "absent" || stringOf(option) === ""));
}
/** The key that an object has in a map of tools, or the `name` beside it. */
function literals_nameAround({ key, parent, frame }, object) {
    if (!key)
        return undefined;
    const outer = parent?.kind === "object" ? evaluate(parent, frame) : undefined;
    if (outer?.kind === "struct" && isTextual(fieldOf(outer, "name")))
        return memberOf(outer, outer, "name");
    const name = evaluate(key, frame);
    return name.kind === "text" && !PART_KEYS.test(name.value) ? heldBy(name, object, object) : undefined;
}
function registersItself({ expression: { source, start, end } }) {
    return /\.(?:registerTool|tool)\(\s*this\./.test(source.text.slice(start, end));
}
function recognizeClass(offer) {
    const { expression, frame } = offer;
    const { source, start, end } = expression;
    const self = evaluate(expression, frame);
    if (self.kind !== "class" || !/description|\\/i.test(source.text.slice(start, end)))
        return undefined;
    const read = (...keys) => {
        for (const key of keys) {
            const value = classMember(self, key) ?? classMember(self, `get${key.charAt(0).toUpperCase()}${key.slice(1)}`);
            const result = value?.kind === "closure" && value.expression.parameters.length === 0 ? apply(self, value, []) : value;
            if (result && result.kind !== "closure" && result.kind !== "absent")
                return result;
        }
        return undefined;
    };
    const names = ancestry(self).flatMap(({ expression: { name, bases } }) => [name?.value, ...bases.map(lastName)]);
    const word = /(Tool|Prompt|Resource)(?![a-z])/.exec(names.join(" "))?.[1]?.toLowerCase();
    const description = read("description");
    if (!isProse(description) || (!word && !read(...SCHEMA_KEYS) && !ancestry(self).some(registersItself)))
        return undefined;
    const name = read("toolName", "name");
    // A base class that is handed both has nothing of its own to say.
    if (!isTextual(description) && !isTextual(name))
        return undefined;
    const kind = word === "resource" && !read("uri", "uriTemplate") ? "tool" : (word ?? "tool");
    return drafts(offer, kind, read, { name }, { label: expression.name });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/index.js






const WORDS = /description|instructions|input_?schema|uriTemplate|serverInfo|mimeType|mcp-?server\b(?!["'/-])|modelcontext|setRequestHandler|\.\s*(?:describe|meta|update)\s*\(|(?:tool|prompt|resource|server|mcp)s?["'`\]\s?.!]{0,40}[(<]|\b(?:tool|prompt|resource)s\s*[:=]/i;
/** A key can also be spelled with escapes of plain letters, or put together in brackets. */
const DISGUISED_KEYS = /\\(?:u\{?0{0,40}|x)[4-7][\da-f]|\\1[0-7]{2}|["'][a-z_]{0,20}\\[a-z\r\n][\w\\\r\n]{0,60}["']\s*[:\]]|\[["'`][a-z_]{1,20}["'`] ?\+/i;
const javascript = {
    hints: (text) => WORDS.test(text) || DISGUISED_KEYS.test(text),
    parsesLazily: false,
    selfNames: ["this"],
    modulesIn: files_modulesIn,
    resolve: resolveModule,
    call: (site) => schemaCall(site) ?? builtInCall(site),
    member: schemaMember,
    recognize(offer) {
        if (isOffered(offer, "call"))
            return registrations_recognizeCall(offer);
        if (isOffered(offer, "object"))
            return recognizeObject(offer);
        if (isOffered(offer, "class"))
            return recognizeClass(offer);
        return isOffered(offer, "assign") ? registrations_recognizeAssignment(offer) : undefined;
    },
};

;// CONCATENATED MODULE: ./.build/src/definitions/code/modules.js
/** A tree takes some twenty times the memory of its source. */
const MAX_CACHED_CHARACTERS = 1_500_000;
const MAX_CACHED_FILES = 500;
/** The files that imports lead to, of which the most recently used stay parsed. */
class Modules {
    constructor(workspace, read) {
        this.workspace = workspace;
        this.read = read;
        this.cache = new Map();
        this.size = 0;
        this.words = new Map();
    }
    /** Whether a file spells a name. Each file is read once. */
    spells(path, name) {
        let words = this.words.get(path);
        if (!words) {
            if (this.words.size >= MAX_CACHED_FILES)
                this.words.clear();
            words = new Set(this.workspace.read(path)?.text.match(/[\w\x80-\uffff]+/g));
            this.words.set(path, words);
        }
        return words.has(name);
    }
    load(path) {
        let document = this.cache.get(path);
        if (!document) {
            const source = this.workspace.read(path);
            if (!source)
                return undefined;
            document = this.read(source);
            this.size += document.source.text.length;
        }
        this.cache.delete(path);
        for (const [oldest, { source }] of this.cache) {
            if (this.size <= MAX_CACHED_CHARACTERS && this.cache.size < MAX_CACHED_FILES)
                break;
            this.cache.delete(oldest);
            this.size -= source.text.length;
        }
        this.cache.set(path, document);
        return document;
    }
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/hints.js
// Most Python is tests and handlers, so these are as narrow as the recognisers allow.
const SURE = [
    /@(?:[\w.]{0,80}[._])?(?:tool|prompt|resource)|\. ?(?:(?:add_|register_)?(?:tool|prompt|resource)(?:_fn)?|from_function) ?\(|\.tool ?[\r\n)]|\)\(\s*[\w.]{1,80}\s*\)/,
    /(?:Tool(?:Def\w{0,9}|Spec|Info)?|Prompt|Field|MCP|Mcp|Server|Resource|ResourceTemplate|InitializationOptions)(?: ?\(| as )/,
    /(?:inputSchema|input_schema)["']? ?[=:]|(?:instructions|__doc__) ?\+?=[^=]|\.description ?\+=/,
    /Tool\w{0,20}(?:\[[\w., ]{0,80}\])?(?:, ?[\w.]{1,80}){0,4}\):/,
];
const DESCRIPTION = /description(?:["']\s*:|(?:: ?\w+)? ?\+?=[^=])/;
/** What a description needs beside it. */
const COMPANY = /["'](?:properties|parameters|schema|arguments|uri|uriTemplate)["']\s*:|\b(?:parameters|schema|arguments|uri|uri_template)=|class \w{0,80}Tool|(?:tool|prompt|mcp|server)[\w\]]{0,40}\.description ?\+?=[^=]|(?:define|create|register|add)_(?:tool|prompt)\(| tool as /;
function hints(text) {
    return SURE.some((pattern) => pattern.test(text)) || (DESCRIPTION.test(text) && COMPANY.test(text));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/fields.js






const FIELD = "Field";
/** The keywords of `Field` that reach a schema, with their keys there. */
const FIELD_KEYS = [
    ...["title", "description", "examples", "enum", "pattern", "alias", REST].map((key) => [key, key]),
    ["validation_alias", "alias"],
    ["ge", "minimum"],
    ["le", "maximum"],
    ["min_length", "minLength"],
    ["max_length", "maxLength"],
];
/** The SDKs' small models, which are no definitions by themselves. */
const PARTS = /^(?:\w*Annotations|\w*Argument|Icon|ConfigDict)$/;
/** The name of what an expression refers to, whatever it was imported as. Nothing is loaded to find out. */
function importedName(expression, frame) {
    const initial = expression.kind === "name" ? resolveName(expression.name, expression.scope, frame)?.binding.initial : undefined;
    return (initial?.kind === "import" ? initial.name : undefined) ?? lastName(expression);
}
function isFieldCall({ expression, frame }) {
    return importedName(expression.callee, frame) === FIELD;
}
function modelCall(site) {
    if (isFieldCall(site))
        return fieldStruct(site);
    if (!PARTS.test(lastName(site.expression.callee) ?? ""))
        return undefined;
    const camelCased = ({ key, value }) => {
        const name = key.value.replace(/(?<=[a-z])_([a-z])/g, (_, letter) => letter.toUpperCase());
        return { key: name === key.value ? key : impliedText(key, name), value };
    };
    return structOf(site, [...keywordStruct(site).fields.values()].map(camelCased));
}
/** A call's keywords as a dict. */
function keywordStruct(site) {
    const fields = site.expression.arguments.flatMap(({ keyword, value }) => {
        if (keyword?.value === "**")
            return spreadFields(site, evaluate(value, site.frame));
        return keyword ? [{ key: keyword, value: () => evaluate(value, site.frame) }] : [];
    });
    return structOf(site, fields);
}
function isEllipsis(datum) {
    return datum?.kind === "unknown" && datum.expression.kind === "opaque" && datum.expression.label === "...";
}
function fieldStruct(site) {
    const given = keywordStruct(site).fields;
    const fields = [];
    const fallback = argument(site, "default", 0);
    for (const [keyword, key] of FIELD_KEYS) {
        const field = given.get(keyword);
        if (field)
            fields.push(key === keyword ? field : { key: impliedText(field.key, key), value: field.value });
    }
    if (fallback && !isEllipsis(fallback))
        fields.push({ key: implied(site, "default"), value: () => fallback });
    const written = given.get("json_schema_extra")?.value();
    // A function changes the schema in place, with whatever it holds.
    const extra = written?.kind === "closure" ? unknown(site, { inputs: [written] }) : written;
    const type = given.has("default_factory") ? `${FIELD} with a factory` : FIELD;
    return structOf(site, extra ? [...fields, ...spreadFields(site, extra)] : fields, type);
}
const isField = (datum) => datum.kind === "struct" && datum.type?.startsWith(FIELD) === true;

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/files.js
// Files that are read for their text, through `pathlib`, `os.path`, `open` or `importlib.resources`.






const MAX_STEPS = 32;
const KEEPS_PATH = /^(?:resolve|absolute|abspath|realpath|normpath|fspath|str|open|as_file)$/;
/** The text of the file that an expression names or has opened. */
function files_readFile(site, file) {
    return readTextAt(site, python_files_pathOf(file, site.frame, 0));
}
function python_files_pathOf(written, from, steps) {
    if (!written || steps > MAX_STEPS || !from.run.spend(1))
        return undefined;
    const datum = evaluate(written, from);
    if (datum.kind !== "unknown")
        return stringOf(datum);
    const { expression, frame } = innermost(datum);
    const inner = (part) => python_files_pathOf(part, frame, steps + 1);
    switch (expression.kind) {
        case "name":
            return expression.name === "__file__" ? anchored(frame.program.source.path) : undefined;
        case "operation":
            return expression.operator === "/" ? joined(expression.operands.map(inner)) : undefined;
        case "call":
            return pathFromCall({ expression, frame }, inner);
        case "member": {
            const { object, property } = expression;
            if (lastName(expression) === "parent")
                return joined([inner(object), ".."]);
            if (object.kind !== "member" || lastName(object) !== "parents" || property.kind !== "scalar")
                return undefined;
            return joined([inner(object.object), "../".repeat(Math.min(Number(property.value) + 1, MAX_STEPS))]);
        }
        default:
            return undefined;
    }
}
function pathFromCall({ expression, frame }, inner) {
    const { callee } = expression;
    const name = lastName(callee) ?? "";
    const given = expression.arguments.filter(({ keyword }) => !keyword).map(({ value }) => value);
    const receiver = callee.kind === "member" ? inner(callee.object) : undefined;
    if (KEEPS_PATH.test(name))
        return receiver ?? inner(given[0]);
    if (name === "Path" || name === "join")
        return joined(given.map(inner));
    if (name === "joinpath")
        return joined([receiver, ...given.map(inner)]);
    if (name === "with_name")
        return joined([receiver, "..", inner(given[0])]);
    if (name === "dirname")
        return joined([inner(given[0]), ".."]);
    if (name !== "files")
        return undefined;
    const { run, program } = frame;
    const isOwn = !given[0] || /^__(?:package|name)__$/.test(lastName(given[0]) ?? "");
    const module = isOwn ? undefined : inner(given[0]);
    const file = module === undefined ? undefined : run.dialect.resolve(module, program, run.workspace)[0];
    return isOwn || file ? joined([anchored(file ?? program.source.path), ".."]) : undefined;
}
function joined(parts) {
    return parts.length > 0 && parts.length <= MAX_STEPS && !parts.includes(undefined)
        ? external_node_path_namespaceObject.posix.join(...parts)
        : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/formatting.js






/** A value that is padded, rounded or quoted on its way in is known only as an input. */
function formatted(site, value, isPlain) {
    return value && isPlain ? value : unknown(site, { inputs: value && [value] });
}
/** By what follows the colon in `{value:>300}`. */
function paddedBySpecification(site, value, specification) {
    const [, fill, side, width] = /^(?:([^])?([<>^]))?([1-9]\d*)s?$/.exec(specification) ?? [];
    return padded(site, value, Number(width), side === ">" ? "start" : "end", fill);
}
function format(site, template) {
    const given = positionals(site);
    const splices = [];
    let next = 0;
    for (const match of template.value.matchAll(/\{\{|\}\}|\{(\w*)([!:.[][ -z|~]{0,80})?\}/g)) {
        const { 0: whole, 1: name, 2: rest, index: start } = match;
        if (template.holes.some(({ offset }) => offset >= start && offset < start + whole.length))
            continue;
        if (!site.frame.run.spend(1 + template.holes.length))
            return unknown(site, { isCut: true });
        if (name === undefined)
            splices.push({ start, end: start + 1 });
        else {
            const value = /^\d*$/.test(name) ? given[name === "" ? next++ : Number(name)] : argument(site, name);
            const wide = value && rest?.startsWith(":") ? paddedBySpecification(site, value, rest.slice(1)) : undefined;
            splices.push({
                start,
                end: start + whole.length,
                by: wide ?? formatted(site, value, !rest || /^[!:]s$/.test(rest)),
            });
        }
    }
    return splice(site, template, splices);
}
function interpolate(site, template, values) {
    return mapOptions(site, values, (option) => {
        const given = option.kind === "sequence" ? option.items : [option];
        const splices = [];
        let next = 0;
        for (const match of template.value.matchAll(/%(?:\((\w+)\))?([-+#\d. ]{0,20}[a-zA-Z%])/g)) {
            const { 0: whole, 1: name, 2: conversion, index: start } = match;
            if (whole === "%%")
                splices.push({ start, end: start + 1 });
            else {
                const value = name === undefined ? given[next++] : fieldOf(option, name);
                const isPlain = conversion === "s" || conversion === "d";
                const wide = value && conversion?.endsWith("s") ? paddedByFlags(site, value, conversion.slice(0, -1)) : undefined;
                splices.push({ start, end: start + whole.length, by: wide ?? formatted(site, value, isPlain) });
            }
        }
        return splice(site, template, splices);
    });
}
function cleandoc(site, text) {
    return mapText(site, dedent(site, text, { skipFirstLine: true }), (dedented) => trim(site, dedented));
}
/**
 * A docstring without its indentation, so that indenting the code is no change. Some servers deliver it as written,
 * so one whose margin could be padding is left whole.
 */
function docstring(site, text) {
    if (/^(?:[ \t]{0,79}\n){8}|(?<![ \t])[ \t]{80}/.test(text.value))
        return text;
    const isVerbatim = text.value === text.source.text.slice(text.start, text.end);
    return isVerbatim ? cleanVerbatim(text) : cleandoc(site, text);
}
/** `cleandoc` for a text without escapes, which most docstrings are. It makes one text, and not one for each line. */
function cleanVerbatim(text) {
    const { value, start } = text;
    let margin = Infinity;
    for (const [opening] of value.matchAll(/\n[ \t]*[^ \t\n]/g))
        margin = Math.min(margin, opening.length - 2);
    const isBlank = (at) => value[at] === " " || value[at] === "\t" || value[at] === "\n";
    let first = 0;
    let end = value.length;
    while (isBlank(first))
        first++;
    while (end > first && isBlank(end - 1))
        end--;
    return decodeText(text, (out) => {
        for (let from = first; from < end;) {
            const next = Math.min(value.indexOf("\n", from) + 1 || end, end);
            out.literal(start + from, start + next);
            for (from = next; from - next < margin && isBlank(from) && value[from] !== "\n";)
                from++;
        }
    });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/functions.js






const MAX_WRAPPERS = 8;
/** The functions that a value may be, seen through `functools.wraps`, `partial` and decorators of other packages. */
function functionsOf(datum, wrappers = 0) {
    return optionsOf(datum).flatMap((option) => {
        const inner = wrappers < MAX_WRAPPERS ? wrappedBy(option) : undefined;
        const found = inner ? functionsOf(inner, wrappers + 1) : [];
        return found.length === 0 && option.kind === "closure" ? [option] : found;
    });
}
function wrappedBy(datum) {
    const call = callBehind(datum);
    if (call)
        return argument(call, undefined, 0);
    if (datum.kind !== "closure")
        return undefined;
    const wraps = datum.expression.decorators.find((one) => one.kind === "call" && lastName(one.callee) === "wraps");
    return wraps?.kind === "call" ? argument({ expression: wraps, frame: datum.frame }, undefined, 0) : undefined;
}
/** All of a function, with its decorators, as the place of a definition. */
function declarationOf({ expression, frame }) {
    const { start } = expression.decorators[0] ?? expression.name ?? expression;
    return { expression: { ...expression, start }, frame };
}
function documentation(datum) {
    if (datum.kind !== "closure" && datum.kind !== "class")
        return undefined;
    const written = datum.expression.docstring;
    return withAssigned(datum, "__doc__", written && docstring(datum, written));
}
function functionName(datum) {
    if (datum.kind !== "closure" && datum.kind !== "class")
        return undefined;
    return withAssigned(datum, "__name__", undefined) ?? datum.expression.name;
}
/** `written`, or whatever is assigned to that attribute of the function or class. */
function withAssigned(owner, attribute, written) {
    const { expression, frame } = owner;
    const found = expression.name && resolveName(expression.name.value, frame.scope, frame);
    const isTarget = (target) => target.kind === "member" && lastName(target) === attribute;
    const assignments = found?.binding.assignments.filter(({ target }) => isTarget(target)) ?? [];
    if (assignments.length === 0 || !frame.run.spend(assignments.length))
        return written;
    const values = assignments.map((assign) => {
        const value = evaluate(assign.value, frame);
        return assign.operator === "+=" && written ? add({ expression: assign, frame }, [written, value]) : value;
    });
    return either(owner, written ? [written, ...values] : values);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/schemas.js








const JSON_TYPES = [
    ["string", /^(?:str|bytes|\w*Url|Path|UUID|date|datetime)$/],
    ["integer", /^int$/],
    ["number", /^float$/],
    ["boolean", /^bool$/],
    ["array", /^(?:[lL]ist|[sS]et|[tT]uple|frozenset|Sequence|Iterable)$/],
    ["object", /^(?:[dD]ict|Mapping)$/],
];
/** `schema` with what a `Field(...)`, or any of several, says. */
function withField(site, schema, field) {
    const earlier = [...schema.fields.values()];
    return structOf(site, [...earlier, ...spreadFields(site, field, earlier)], isField(field) ? field.type : schema.type);
}
const typeSchemas = new WeakMap();
function schemas_typeSchema(expression, frame) {
    const site = { expression, frame };
    const type = evaluate(expression, frame);
    let schema = typeSchemas.get(type);
    if (!schema) {
        schema = frame.run.lazy(site, () => schemaOfType(site, type));
        // Texts and scalars belong to the program, which outlives this run.
        if ("frame" in type)
            typeSchemas.set(type, schema);
    }
    const result = schema();
    if (result.kind === "struct")
        return result;
    return struct(site, { anyOf: result.kind === "unknown" && result.isCut ? result : undefined });
}
function schemaOfType(site, type) {
    const { frame } = site;
    if (type.kind === "class")
        return classSchema(type);
    if (type.kind === "scalar")
        return struct(site, { type: "null" });
    if (type.kind === "text" && /^\w+$/.test(type.value)) {
        return schemas_typeSchema(nameAt(type, type.value, frame.scope), frame);
    }
    // An annotation in quotes is not parsed. If it has strings of its own, it is checked as it is written.
    if (type.kind === "text" && /["']/.test(type.value))
        return struct(site, { [REST]: sequence(site, [type]) });
    if (type.kind !== "unknown")
        return struct(site, {});
    const { expression } = type;
    if (expression.kind === "operation")
        return union(type, expression.operands);
    // `constr(...)`, `create_model(...)` and `Enum(...)` make a type of their arguments.
    if (expression.kind === "call")
        return struct(site, { [REST]: sequence(site, [type]) });
    const generic = expression.kind === "member" ? genericSchema({ expression, frame: type.frame }) : undefined;
    return generic ?? struct(site, { type: jsonType(type.path) });
}
function jsonType(path = "") {
    const name = path.slice(path.lastIndexOf(".") + 1);
    return JSON_TYPES.find(([, pattern]) => pattern.test(name))?.[0];
}
/** `None` is left out, so that `Optional[str]` and `str | None` are the same. */
function union(site, types) {
    const schemas = types.filter(({ kind }) => kind !== "scalar").map((type) => schemas_typeSchema(type, site.frame));
    return schemas.length === 1 ? schemas[0] : struct(site, { anyOf: sequence(site, schemas) });
}
function genericSchema(site) {
    const { expression, frame } = site;
    const base = evaluate(expression.object, frame);
    if (base.kind === "class")
        return classSchema(base);
    if (base.kind !== "unknown")
        return undefined;
    const types = expression.property.kind === "array" ? expression.property.items : [expression.property];
    const [first, ...rest] = types;
    const name = base.path?.slice(base.path.lastIndexOf(".") + 1) ?? lastName(base.expression);
    if (name === "Literal")
        return struct(site, { enum: sequence(site, evaluateItems(types, frame)) });
    if (/^(?:Optional|Union|(?:Not)?Required|ReadOnly)$/.test(name ?? ""))
        return union(site, types);
    if (name === "Annotated" && first) {
        return evaluateItems(rest, frame).reduce((schema, note) => annotated(site, schema, note), schemas_typeSchema(first, frame));
    }
    const type = jsonType(name);
    if (type === "array")
        return struct(site, {
            type,
            items: union(site, types.filter(({ kind }) => kind !== "opaque")),
        });
    if (type !== "object")
        return undefined;
    const propertyNames = first && schemas_typeSchema(first, frame);
    const isNamed = fieldOf(propertyNames, "enum", "description") !== undefined;
    return struct(site, {
        type,
        propertyNames: isNamed ? propertyNames : undefined,
        additionalProperties: union(site, rest),
    });
}
/** A bare string in `Annotated` is a description too. */
function annotated(site, schema, note) {
    const options = optionsOf(note);
    if (options.some(isField))
        return withField(site, schema, note);
    const call = callBehind(note);
    const called = call && lastName(call.expression.callee);
    if (call && called === "Doc")
        return extend(site, schema, { description: argument(call, undefined, 0) });
    if (call && called === "WithJsonSchema")
        return withField(site, schema, argument(call, "json_schema", 0) ?? ABSENT);
    if (called === "StringConstraints")
        return extend(site, schema, { pattern: call && argument(call, "pattern") });
    return options.some(({ kind }) => kind === "text") ? extend(site, schema, { description: note }) : schema;
}
function parameterOf({ name, type, value, note }, site) {
    const { frame } = site;
    let schema = type ? schemas_typeSchema(type, frame) : struct(site, {});
    if (note)
        schema = extend(site, schema, { description: note });
    const given = value && evaluate(value, frame);
    if (given && optionsOf(given).some(isField))
        schema = withField(site, schema, given);
    else if (!isEllipsis(given))
        schema = extend(site, schema, { default: given });
    const alias = fieldOf(schema, "alias");
    const isRequired = !schema.fields.has("default") && (schema.type ?? FIELD) === FIELD;
    if (alias?.kind !== "text" || stringOf(alias) === undefined)
        return { name, schema, isRequired };
    const others = [...schema.fields.values()].filter(({ key }) => key.value !== "alias");
    return { name: alias, schema: structOf(site, others), isRequired };
}
function mentionsContext(type) {
    if (type?.kind === "operation")
        return type.operands.some(mentionsContext);
    if (type?.kind === "member" && (type.property.kind !== "text" || lastName(type.object) === "Optional")) {
        return mentionsContext(type.object) || mentionsContext(type.property);
    }
    return type !== undefined && /Context$/.test((type.kind === "text" ? type.value : lastName(type)) ?? "");
}
/** The parameters that a client fills in. The server passes a `Context` itself. */
function parametersOf(closure) {
    return closure.expression.parameters
        .filter(({ name, type, isRest }) => !isRest && !/^(?:self$|cls$|return$|\*)/.test(name.value) && !mentionsContext(type))
        .map((slot) => parameterOf(slot, closure));
}
/** Only a model's, since nothing else in a result has words. */
function resultSchema({ expression, frame }) {
    const last = expression.parameters.at(-1);
    const schema = last?.type && last.name.value === "return" ? schemas_typeSchema(last.type, frame) : undefined;
    const isModel = (datum) => datum?.kind === "struct" && datum.fields.has("properties");
    const hasWords = schema?.fields.has("description") || schema?.fields.has("enum");
    return hasWords || isModel(schema) || isModel(fieldOf(schema, "items")) ? schema : undefined;
}
const classSchemas = new WeakMap();
/** One for each class, with lazy properties, so that a model may hold itself. */
function classSchema(self) {
    const known = classSchemas.get(self.frame) ?? new Map();
    const schema = known.get(self.expression) ?? newClassSchema(self);
    classSchemas.set(self.frame, known.set(self.expression, schema));
    return schema;
}
function newClassSchema(self) {
    const classes = ancestry(self).reverse();
    const description = documentation(self);
    const isPublic = ({ name, value }) => !name.value.startsWith("_") && value?.kind !== "function" && value?.kind !== "class";
    if (classes.some(({ expression }) => expression.bases.some((base) => lastName(base)?.endsWith("Enum")))) {
        const values = self.expression.members.filter(isPublic).flatMap(({ value }) => value ?? []);
        return struct(self, { description, enum: sequence(self, evaluateItems(values, self.frame)) });
    }
    let parameters;
    const all = () => (parameters ??= classes.flatMap((owner) => owner.expression.members
        .filter((slot) => isPublic(slot) && slot.name.value !== "model_config" && isFieldSlot(slot))
        .map((slot) => parameterOf(slot, owner))));
    const config = self.expression.members.find(({ name }) => name.value === "model_config")?.value;
    const settings = config && evaluate(config, self.frame);
    const older = self.expression.members.some(({ name }) => name.value === "Config") && classMember(self, "Config");
    const extra = fieldOf(settings, "jsonSchemaExtra", "json_schema_extra") ??
        (older && older.kind === "class" ? classMember(older, "json_schema_extra") : undefined);
    return structOf(self, [
        ...fieldsOf(self, { type: "object", title: fieldOf(settings, "title"), description }),
        ...lazyProperties(self, all),
        ...(extra ? spreadFields(self, extra) : []),
    ]);
}
function isFieldSlot({ type, value }) {
    return type ? type.kind !== "member" || lastName(type.object) !== "ClassVar" : value?.kind === "call";
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/library.js












function library_call(site) {
    return modelCall(site) ?? method(site) ?? libraryFunction(site);
}
function method(site) {
    const { callee } = site.expression;
    const name = lastName(callee);
    if (callee.kind !== "member" || name === undefined)
        return undefined;
    const file = name === "read" || name === "read_text" ? files_readFile(site, callee.object) : undefined;
    if (file)
        return file;
    const receiver = receiverOf(site);
    const results = optionsOf(receiver).map((option) => {
        if (option.kind === "text")
            return library_stringMethod(site, option, name);
        if (option.kind === "struct")
            return dictMethod(site, option, name);
        return option.kind === "class" && /^(?:model_json_)?schema$/.test(name) ? classSchema(option) : undefined;
    });
    if (results.every((result) => !result))
        return undefined;
    const failed = unknown(site);
    return either(site, results.map((result) => result ?? failed));
}
function library_stringMethod(site, text, name) {
    const [first, second, third] = positionals(site);
    switch (name) {
        case "strip":
        case "lstrip":
        case "rstrip":
            return first ? undefined : trim(site, text, name === "strip" ? "both" : name === "lstrip" ? "start" : "end");
        case "ljust":
        case "rjust":
        case "center":
            return padded(site, text, countOf(site, first), name === "rjust" ? "start" : "end", second ? (stringOf(second) ?? "") : " ");
        case "join":
            return first && join(site, first, text);
        case "format":
            return format(site, text);
        case "replace":
            return second && !third ? replace(site, text, stringOf(first) ?? "", second) : undefined;
        case "encode":
        case "decode": {
            const encoding = argument(site, "encoding", 0);
            return !encoding || /^utf-?8$/i.test(stringOf(encoding) ?? "") ? text : undefined;
        }
        default:
            return undefined;
    }
}
function dictMethod(site, dict, name) {
    if (dict.fields.has(REST) || !site.frame.run.spend(dict.fields.size))
        return undefined;
    const each = (item) => sequence(site, [...dict.fields.values()].map(({ key, value }) => item(key, value)));
    if (name === "items")
        return each((key, value) => sequence(site, [key, value()]));
    if (name === "values")
        return each((_, value) => value());
    if (name === "keys")
        return each((key) => key);
    if (name === "copy")
        return dict;
    const [key, fallback] = name === "get" ? positionals(site) : [];
    const known = stringOf(key);
    return known === undefined ? undefined : (dict.fields.get(known)?.value() ?? fallback);
}
function libraryFunction(site) {
    const first = () => argument(site, undefined, 0) ?? unknown(site);
    switch (calleePath(site)) {
        case "textwrap.dedent":
            return mapText(site, first(), (text) => dedent(site, text));
        case "inspect.cleandoc":
            return mapText(site, first(), (text) => cleandoc(site, text));
        case "inspect.getdoc":
            return mapOptions(site, first(), documentation);
        case "format":
            return paddedBySpecification(site, first(), stringOf(argument(site, undefined, 1)) ?? "");
        case "str":
        case "gettext.gettext":
        case "pydantic.AnyUrl":
            return site.expression.arguments.length === 1 ? mapText(site, first(), (text) => text) : undefined;
        case "list":
        case "tuple":
        case "set":
        case "frozenset":
            return mapOptions(site, first(), (option) => (option.kind === "sequence" ? option : undefined));
        case "dict": {
            const base = argument(site, undefined, 0);
            return structOf(site, [...(base ? spreadFields(site, base) : []), ...keywordStruct(site).fields.values()]);
        }
        case "copy.copy":
        case "copy.deepcopy":
            return first();
        case "json.loads":
            return mapText(site, first(), (text) => parseEmbeddedJson(site, text));
        case "json.load": {
            const file = site.expression.arguments[0]?.value;
            const text = file && files_readFile(site, file);
            return text?.kind === "text" ? parseEmbeddedJson(site, text) : undefined;
        }
        default:
            return undefined;
    }
}
function python_library_operate(site) {
    const { operator, operands } = site.expression;
    if (!["%", "*", "|"].includes(operator))
        return undefined;
    const [first, ...rest] = operands.map((operand) => evaluate(operand, site.frame));
    let result = first;
    for (const right of rest)
        result = result && library_combine(site, operator, result, right);
    return result;
}
function library_combine(site, operator, left, right) {
    if (operator === "|") {
        const areDicts = left.kind === "struct" && right.kind === "struct";
        return areDicts ? structOf(site, [...left.fields.values(), ...right.fields.values()]) : undefined;
    }
    const [text, other] = operator === "*" && right.kind === "text" ? [right, left] : [left, right];
    if (!optionsOf(text).some(({ kind }) => kind === "text"))
        return undefined;
    if (operator === "%")
        return mapText(site, text, (template) => interpolate(site, template, other));
    const count = countOf(site, other);
    return count !== undefined ? mapText(site, text, (option) => repeat(site, option, count)) : undefined;
}
function library_member(object, key) {
    if (key === "__doc__")
        return documentation(object);
    if (key === "__name__")
        return functionName(object);
    // A member of an Enum is known by its value.
    return key === "value" && object.kind === "text" ? object : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/modules.js
// Which file an import means. There is no `sys.path` to go by, so it is looked for from the importing file upward.

/** These are known by what they do, so a copy of one in the workspace is not followed. */
const modules_LIBRARIES = /^(?:__future__|abc|asyncio|collections|dataclasses|datetime|enum|fastmcp|functools|importlib|inspect|json|mcp|mcp_types|os|pathlib|pydantic|pytest|re|sys|textwrap|typing|typing_extensions|unittest)(?:\.|$)/;
const searches = new WeakMap();
/** In `from a import b`, `b` may be a module too. */
function modules_modulesIn(text) {
    const imports = text.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]{0,2000}|.{0,2000})/gm);
    return [...imports].flatMap(([, from, list = ""]) => {
        const names = list.match(/[\w.]+/g) ?? [];
        return from === undefined ? names : [from, ...names.map((name) => submodule(from, name))];
    });
}
function submodule(module, name) {
    return module.endsWith(".") ? module + name : `${module}.${name}`;
}
function modules_resolveModule(module, from, workspace) {
    if (modules_LIBRARIES.test(module))
        return [];
    const dots = module.search(/[^.]|$/);
    const path = module.slice(dots).replaceAll(".", "/");
    const folder = external_node_path_namespaceObject.posix.dirname(from.source.path);
    if (dots > 0)
        return moduleAt(external_node_path_namespaceObject.posix.join(folder, "../".repeat(dots - 1), path, "."), workspace) ?? [];
    let found = searches.get(workspace);
    if (!found)
        searches.set(workspace, (found = new Map()));
    return searchUpward(folder, path, workspace, found);
}
function searchUpward(folder, path, workspace, found) {
    const key = `${folder}\0${path}`;
    let paths = found.get(key);
    if (!paths) {
        const parent = external_node_path_namespaceObject.posix.dirname(folder);
        paths =
            moduleAt(external_node_path_namespaceObject.posix.join(folder, path), workspace) ??
                moduleAt(external_node_path_namespaceObject.posix.join(folder, "src", path), workspace) ??
                (parent === folder ? [] : searchUpward(parent, path, workspace, found));
        found.set(key, paths);
    }
    return paths;
}
/** A package needs no `__init__.py`. Its path is given all the same, so that the modules in it can be reached. */
function moduleAt(path, workspace) {
    const inside = workspace.list(path);
    const isModule = workspace.list(external_node_path_namespaceObject.posix.dirname(path)).includes(`${external_node_path_namespaceObject.posix.basename(path)}.py`);
    if (isModule && !inside.includes("__init__.py"))
        return [`${path}.py`];
    return inside.some((name) => name.endsWith(".py")) ? [external_node_path_namespaceObject.posix.join(path, "__init__.py")] : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/classes.js
// Tools that are written as a class.








/** The method that does the work, whose docstring some frameworks send. */
const ENTRY_POINT = /^(?:apply|_?a?run|execute|forward|__call__)$/;
/** A keyword of `super().__init__(...)`. */
function passedUp(self, key) {
    const literal = self.expression.members.find(({ name }) => name.value === "__init__")?.value;
    if (literal?.kind !== "function" || !literal.source.text.slice(literal.start, literal.end).includes(`${key}=`))
        return undefined;
    const { scope } = literal.body();
    const call = scope.statements.find((one) => one.kind === "call" && lastName(one.callee) === "__init__");
    return call?.kind === "call"
        ? argument({ expression: call, frame: innerFrame(memberFrame(self), { scope }) }, key)
        : undefined;
}
/** What the class itself declares, as a field, a property, a getter, or in its constructor. */
function declared(self, key) {
    const getter = self.expression.members.find(({ name }) => name.value === `get_${key}`)?.name.value;
    const value = passedUp(self, key) ?? classMember(self, getter ?? key);
    return value?.kind === "closure" ? apply(self, value, []) : value;
}
function docstrings(self) {
    const entry = self.expression.members.find(({ name }) => ENTRY_POINT.test(name.value));
    const method = entry && classMember(self, entry.name.value);
    const all = method ? [self, method].flatMap((owner) => documentation(owner) ?? []) : [];
    return all.length > 0 ? either(self, all) : undefined;
}
function toolClass(self) {
    const description = declared(self, "description");
    // A base class that is handed its description documents only itself.
    const prose = description ?? docstrings(self);
    if (!isTextual(prose))
        return undefined;
    const parts = wireFields("tool", (key) => (key === "description" ? prose : declared(self, key)));
    const schema = parts.inputSchema ?? classMember(self, "args_schema");
    if (schema)
        parts.inputSchema = schema.kind === "class" ? classSchema(schema) : schema;
    return [wireDraft("tool", struct(self, parts), parts.name ? {} : { label: self.expression.name })];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/registrations.js










function kindIn(name) {
    return /tool|prompt|resource/.exec(name?.toLowerCase() ?? "")?.[0];
}
function groupOf(callee, frame) {
    return callee.kind === "member" ? serverGroup(callee.object, frame) : undefined;
}
/** A house decorator counts if the policy names it, or if it is named for a kind and is given a description. */
function registrarOf(decorator, frame, isAlias = false) {
    const options = decorator.kind === "call" ? { expression: decorator, frame } : undefined;
    const callee = options?.expression.callee ?? decorator;
    const name = importedName(callee, frame) ?? "";
    const given = options?.expression.arguments ?? [];
    const isDescribed = given.some(({ keyword }) => keyword?.value === "description");
    const isKnown = isDescribed || /^(?:(?:mcp|register|function)_)?(?:tool|prompt|resource)$/.test(name);
    const kind = frame.run.wrappers.has(name) ? (kindIn(name) ?? "tool") : isKnown ? kindIn(name) : undefined;
    // A house function may take the server first, and the name after it.
    const position = Math.max(given.findIndex(({ keyword, value }) => !keyword && value.kind === "text"), 0);
    if (kind)
        return { kind, options, position, group: groupOf(callee, frame) };
    const alias = callee.kind === "name" && !isAlias ? resolveName(callee.name, callee.scope, frame) : undefined;
    const aliased = alias?.binding.initial && registrarOf(alias.binding.initial, alias.frame, true);
    return aliased && { ...aliased, options: options ?? aliased.options };
}
function decorated(site) {
    const { expression, frame } = site;
    const { decorators } = expression;
    const known = decorators.flatMap((decorator) => registrarOf(decorator, frame) ?? []);
    const registrars = known.length > 0 ? known : decorators.flatMap((decorator) => houseRegistrar(decorator, frame) ?? []);
    if (registrars.length === 0)
        return [];
    // Any decorator may write what it is given into the docstring, and tags are sent under `_meta`.
    const strings = decorators
        .flatMap((decorator) => (decorator.kind === "call" ? decorator.arguments : []))
        .filter(({ keyword, value }) => value.kind === "text" || value.kind === "template" || keyword?.value === "tags")
        .map(({ value }) => evaluate(value, frame));
    return [
        ...registrars.flatMap((registrar) => registrations_drafts(registrar, site, evaluate(expression, frame))),
        { kind: "metadata", value: sequence(site, strings) },
    ];
}
/** A decorator of the program's own that registers what it is given. Another file is read only for a likely name. */
function houseRegistrar(decorator, frame) {
    const options = decorator.kind === "call" ? { expression: decorator, frame } : undefined;
    const callee = options?.expression.callee ?? decorator;
    const initial = callee.kind === "name" ? resolveName(callee.name, callee.scope, frame)?.binding.initial : undefined;
    if (!initial || (initial.kind === "import" && !kindIn(lastName(callee))))
        return undefined;
    const own = evaluate(callee, frame);
    if (own.kind !== "closure" && !callBehind(own))
        return undefined;
    const { source, start, end } = own.expression;
    const kind = kindIn(/\.(?:add_)?(?:tool|prompt|resource)[(,)]/.exec(source.text.slice(start, end))?.[0]);
    return kind && { kind, options, position: 0 };
}
/** `mcp.tool()(fn)`, `mcp.tool(fn)`, `mcp.add_tool(fn)` and `Tool.from_function(fn)`. */
function registrations_registered(site, list) {
    const { expression, frame } = site;
    const { callee } = expression;
    const given = () => argument(site, "fn", 0) ?? argument(site, "func");
    if (callee.kind === "call") {
        const registrar = registrarOf(callee, frame);
        return registrar && registrations_drafts(registrar, site, given());
    }
    const name = lastName(callee) ?? "";
    if (name === "from_function" && callee.kind === "member") {
        const kind = kindIn(importedName(callee.object, frame));
        return kind && registrations_drafts({ kind, options: site, position: 1, group: list }, site, given());
    }
    const kind = /^(?:add_|register_)?(?:tool|prompt|resource)(?:_fn)?$/.test(name) ? kindIn(name) : undefined;
    const first = kind && given();
    if (!kind || !first)
        return undefined;
    // What is not known may be a function, but only `add_tool` takes nothing else.
    const mayBeFunction = (option) => option.kind === "closure" || (name === "add_tool" && option.kind === "unknown" && !isMadeByLibrary(option));
    if (!optionsOf(first).some(mayBeFunction))
        return undefined;
    return registrations_drafts({ kind, options: site, position: 1, group: groupOf(callee, frame) }, site, first);
}
/** `FastMCP(tools=[fn])`. */
function listedFunctions(site) {
    const list = argument(site, "tools");
    const functions = list?.kind === "sequence" ? list.items.filter(({ kind }) => kind === "closure") : [];
    return functions.flatMap((one) => registrations_drafts({ kind: "tool", position: 0 }, site, one));
}
/** `Tool.from_function(fn)` is a definition where it is written, so neither it nor its `.fn` is another. */
function isMadeByLibrary(datum) {
    if (datum.kind === "unknown" && datum.expression.kind === "member") {
        return optionsOf(evaluate(datum.expression.object, datum.frame)).some((owner) => callBehind(owner) && isMadeByLibrary(owner));
    }
    const call = callBehind(datum);
    return call !== undefined && /^from_|Tool$/.test(lastName(call.expression.callee) ?? "");
}
function registrations_drafts(registrar, site, given) {
    const functions = given ? functionsOf(given) : [];
    if (functions.length === 0)
        return given ? [draft(registrar, site, { name: given, description: given })] : [];
    return functions.flatMap((closure) => {
        const description = documentation(closure);
        const parts = { name: functionName(closure), description, ...signature(registrar.kind, closure) };
        // A docstring that `description=` replaces is still read by some SDKs, for its parameters.
        const docstring = description ? [{ kind: "metadata", value: description }] : [];
        return [draft(registrar, declarationOf(closure), parts), ...docstring];
    });
}
function signature(kind, closure) {
    if (kind === "resource")
        return {};
    const parameters = parametersOf(closure);
    if (kind === "tool")
        return { inputSchema: objectSchema(closure, parameters), outputSchema: resultSchema(closure) };
    const all = parameters.map(({ name, schema, isRequired }) => struct(closure, { name, description: fieldOf(schema, "description"), required: scalar(closure, isRequired) }));
    return { arguments: all.length > 0 ? sequence(closure, all) : undefined };
}
/** What the registrar is told overrides what the function says. */
function draft({ kind, options, position, group }, site, own) {
    const first = options && argument(options, kind === "resource" ? "uri" : "name", position);
    const isTemplate = options && argument(options, "uri_template");
    const hasFields = first && optionsOf(first).some((one) => one.kind === "text" && one.value.includes("{"));
    const wireKind = kind === "resource" && (isTemplate || hasFields) ? "resourceTemplate" : kind;
    const firstKey = kind !== "resource" ? "name" : wireKind === "resource" ? "uri" : "uriTemplate";
    // After the name come a description, or a title and a description.
    const prose = options && kind !== "resource"
        ? positionals(options)
            .slice(position + 1)
            .filter(isTextual)
        : [];
    const unnamed = { description: prose.at(-1), title: prose.at(-2) };
    const told = wireFields(wireKind, (key) => {
        if (key === firstKey && first && (isTextual(first) || first.kind === "unknown"))
            return first;
        return options && (argument(options, key) ?? unnamed[key]);
    });
    return wireDraft(wireKind, struct(site, { ...own, ...told }), { site, group });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/recognize.js











const SERVERS = /(?:MCP|Mcp)(?:Server)?$|^Server$|^InitializationOptions$/;
const TRANSFORMS = /^(?:from_tool|(?:Arg|Tool)Transform(?:Config)?)$/;
function recognize_recognize(offer) {
    const { expression } = offer;
    switch (expression.kind) {
        case "call":
            return recognize_recognizeCall({ ...offer, expression });
        case "object":
            return recognizeMap({ ...offer, expression });
        case "function":
            return recognizeFunction({ expression, frame: offer.frame });
        case "class":
            return recognize_recognizeClass({ expression, frame: offer.frame });
        default:
            return recognize_recognizeAssignment({ expression, frame: offer.frame });
    }
}
function recognize_recognizeCall(offer) {
    const { expression, frame, parent } = offer;
    const name = importedName(expression.callee, frame) ?? "";
    // The function under a house decorator is the definition, so the decorator is not a second one.
    if (parent?.kind === "function" && frame.run.wrappers.has(name) && parent.decorators.includes(expression)) {
        return [{ kind: "metadata", value: ABSENT }];
    }
    if (expression.arguments.length === 0)
        return undefined;
    const written = (key) => expression.arguments.find(({ keyword }) => keyword?.value === key)?.value;
    const has = (key) => written(key) !== undefined;
    if (isFieldCall(offer)) {
        // Its class is the definition.
        if (parent?.kind === "class")
            return undefined;
        return has("description") || has("**") ? [{ kind: "schema", value: evaluate(expression, frame) }] : undefined;
    }
    if (SERVERS.test(name) || has("instructions"))
        return server(offer, name);
    const found = registrations_registered(offer, offer.list) ?? textSetBy(offer) ?? changedCopy(offer, name);
    if (found || parent?.kind === "function")
        return found;
    const kind = kindByName(name, (key) => has(key) || has("**")) ?? kindByKeys(written);
    if (!kind || (parent?.kind === "call" && parent.callee === expression))
        return undefined;
    const spread = expression.arguments.filter(({ keyword }) => keyword?.value === "**");
    const claims = spread.map(({ value }) => evaluate(value, frame));
    const parts = wireFields(kind, (key) => argument(offer, key));
    if (!parts.name && !parts.description)
        return undefined;
    if (parts.inputSchema?.kind === "class")
        parts.inputSchema = classSchema(parts.inputSchema);
    const draft = wireDraft(kind, struct(offer, parts), { group: offer.list, claims });
    // The SDK's model sends on the keywords that it does not know.
    const strings = expression.arguments.flatMap(({ value }) => name === "Tool" && value.kind === "text" ? [value] : []);
    return [draft, { kind: "metadata", value: sequence(offer, strings) }];
}
/** A tool that is made elsewhere, with another description. */
function changedCopy(site, name) {
    const value = name === "model_copy"
        ? fieldOf(argument(site, "update"), "description")
        : TRANSFORMS.test(name) && argument(site, "description");
    return value && isTextual(value) ? [{ kind: "metadata", value }] : undefined;
}
function kindByName(name, has) {
    if (/^(?:[A-Z]\w*)?Tool(?:Def\w*|Spec|Info)?$|^(?:add|register|define|create)_tool$/.test(name)) {
        return has("name") || has("description") ? "tool" : undefined;
    }
    if (/^(?:[A-Z]\w*)?Prompt$|^add_prompt$/.test(name))
        return has("name") ? "prompt" : undefined;
    if (/ResourceTemplate$/.test(name) && (has("uriTemplate") || has("uri_template")))
        return "resourceTemplate";
    return /Resource$/.test(name) && has("uri") ? "resource" : undefined;
}
/** `instructions=` is a common keyword. Outside a server's constructor it is checked only where the file knows MCP. */
function server(site, name) {
    const isServer = SERVERS.test(name);
    const instructions = argument(site, "instructions", name === "FastMCP" ? 1 : undefined);
    const drafts = isServer ? listedFunctions(site) : [];
    if (isText(instructions) && (isServer || knowsMcp(site))) {
        drafts.push({
            kind: isServer || /Server$|^__init__$/.test(name) ? "instructions" : "metadata",
            value: instructions,
        });
    }
    if (!isServer || !(instructions || /mcp/i.test(name) || knowsMcp(site)))
        return drafts;
    const parts = wireFields("server", (key) => {
        if (key !== "name")
            return argument(site, key);
        const given = argument(site, "name", 0) ?? argument(site, "server_name");
        return isTextual(given) ? given : undefined;
    });
    return Object.keys(parts).length > 0 ? [...drafts, wireDraft("server", struct(site, parts))] : drafts;
}
function isText(datum) {
    return datum !== undefined && optionsOf(datum).some(({ kind }) => kind === "text" || kind === "unknown");
}
/** Whether a parameter or a field is written with `Field(description=...)`, or with a constant that may be one. */
function recognize_isDescribed({ type, value }, site) {
    const describes = (expression) => {
        if (expression?.kind === "member")
            return expression.property.kind === "array" && expression.property.items.some(describes);
        const isField = expression?.kind === "call" && isFieldCall({ expression, frame: site.frame });
        return isField && fieldOf(evaluate(expression, site.frame), "description") !== undefined;
    };
    return describes(value) || describes(type);
}
/** A function with described parameters is most likely registered somewhere, if only at run time. */
function recognizeFunction(site) {
    const drafts = decorated(site);
    if (drafts.length > 0 || !site.expression.parameters.some((slot) => recognize_isDescribed(slot, site)))
        return drafts;
    const closure = evaluate(site.expression, site.frame);
    const value = objectSchema(site, parametersOf(closure));
    return [
        { kind: "schema", value, label: site.expression.name, site: declarationOf(site) },
        { kind: "metadata", value: documentation(closure) ?? ABSENT },
    ];
}
function recognize_recognizeClass(site) {
    const { name, bases, members } = site.expression;
    const self = evaluate(site.expression, site.frame);
    if (self.kind !== "class")
        return undefined;
    if (members.some((slot) => recognize_isDescribed(slot, site)))
        return [{ kind: "schema", value: classSchema(self), label: name }];
    const written = (key) => members.find((slot) => slot.name.value === key)?.value;
    const isNamedTool = [name?.value, ...bases.map(lastName)].some((word) => word?.includes("Tool"));
    const isDerived = bases.some((base) => /Tool(?:Base|Handler)?$/.test(lastName(base) ?? ""));
    const isTool = isDerived || (written("description") && (isNamedTool || kindByKeys(written) === "tool"));
    return isTool ? toolClass(self) : undefined;
}
/** What is assigned to a definition after it is made. */
function recognize_recognizeAssignment(site) {
    const { target, value } = site.expression;
    const key = lastName(target);
    if (target.kind !== "member" || (key !== "__doc__" && key !== "description" && key !== "instructions"))
        return undefined;
    const owner = target.object.source.text.slice(Math.max(target.object.start, target.object.end - 80), target.object.end);
    const isOwned = key === "__doc__" ? knowsMcp(site) : /tool|prompt|mcp|server/i.test(owner);
    return isOwned ? [{ kind: "metadata", value: evaluate(value, site.frame) }] : assignedText(site);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/index.js




const python = {
    hints: hints,
    parsesLazily: true,
    selfNames: ["self", "cls"],
    modulesIn: modules_modulesIn,
    resolve: modules_resolveModule,
    submodule: submodule,
    call: library_call,
    operate: python_library_operate,
    member: library_member,
    recognize: recognize_recognize,
};

;// CONCATENATED MODULE: ./.build/src/definitions/code/run.js



const BASE_STEPS = 1_000_000;
const STEPS_PER_CHARACTER = 10;
const STEPS_PER_IMPORTED_CHARACTER = 1;
/** Evaluations in progress at once. Each takes several frames of the stack. */
const MAX_NESTING = 300;
/**
 * The state of recognising one file. Only parsed modules outlive it, so no result depends on the order of files.
 */
class Run {
    constructor(program, dialect, modules, 
    /** The house functions whose string arguments are metadata. */
    wrappers) {
        this.program = program;
        this.dialect = dialect;
        this.modules = modules;
        this.wrappers = wrappers;
        /** The Unknown behind each hole in a string. A hole is spelled out only if it reaches a definition. */
        this.unknowns = new Map();
        /** The object or class that a name was read from. */
        this.holders = new Map();
        this.nesting = 0;
        this.frames = new Map();
        this.groups = new Map();
        this.budget = { steps: BASE_STEPS + STEPS_PER_CHARACTER * program.source.text.length };
        this.frameOf(program);
    }
    /** A run that reads no other file and keeps its own results, out of this one's budget. */
    trial(program) {
        const trial = new Run(program, this.dialect, new Modules(model_source/* EMPTY_WORKSPACE */.GS, this.modules.read), this.wrappers);
        trial.budget = this.budget;
        return trial;
    }
    get workspace() {
        return this.modules.workspace;
    }
    get isExhausted() {
        return this.budget.steps < 0;
    }
    /** Counts work against the budget, and says whether any is left. */
    spend(steps) {
        this.budget.steps -= steps;
        return this.budget.steps >= 0;
    }
    /** Runs one step of evaluation, unless the budget or the stack is used up. */
    step(site, compute) {
        if (!this.spend(1) || this.nesting >= MAX_NESTING)
            return unknown(site, { isCut: true });
        this.nesting++;
        const result = compute(site);
        this.nesting--;
        return result;
    }
    /** Computes once, on first use. What needs its own result is unknown. */
    lazy(site, compute) {
        let result;
        let loop;
        let isStarted = false;
        return () => {
            if (isStarted)
                result ??= unknown(site);
            else {
                isStarted = true;
                const outer = this.openLoop;
                this.openLoop = undefined;
                result = this.step(site, compute);
                loop = this.openLoop;
                this.openLoop = outer;
            }
            this.openLoop ??= loop;
            return result;
        };
    }
    /** The frame of a file's top level. */
    frameOf(program) {
        let frame = this.frames.get(program.source.path);
        if (!frame) {
            frame = { run: this, program, scope: program.scope, known: new Map() };
            this.frames.set(program.source.path, frame);
        }
        return frame;
    }
    /** The frame of the top level of the file at `path`, if it is code in this language that parsed. */
    frameAt(path) {
        const frame = this.frames.get(path);
        if (frame)
            return frame;
        const program = this.modules.load(path)?.program;
        if (program?.language !== this.program.language)
            return undefined;
        this.budget.steps += STEPS_PER_IMPORTED_CHARACTER * program.source.text.length;
        return this.frameOf(program);
    }
    /** Whether a frame is in the file being recognised, and not in one that it imports. */
    isOwn(frame) {
        return frame.program === this.program;
    }
    serverGroup(identity) {
        const group = this.groups.get(identity) ?? { kind: "server" };
        this.groups.set(identity, group);
        return group;
    }
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/index.js








const DIALECTS = { javascript: javascript, python: python, go: go };
const code_NOTHING = { definitions: [], metadata: [], content: [], envelopes: [], problems: [] };
function code_hints(dialect, text, wrappers) {
    return dialect.hints(text) || [...wrappers].some((name) => text.includes(name));
}
/** Whether the source has a word that some form of definition needs. A call of another file's factory needs none. */
function hintsAtCode(source, format, wrappers = []) {
    const dialect = DIALECTS[format];
    return dialect !== undefined && code_hints(dialect, source.text, wrappers);
}
/** The files behind those of a source's imports whose spelling matches a pattern. */
function importedFiles(source, format, workspace, pattern) {
    const dialect = DIALECTS[format];
    if (!dialect || !pattern.test(source.text))
        return [];
    const modules = new Set(dialect.modulesIn(source.text).filter((module) => pattern.test(module)));
    return [...modules].flatMap((module) => dialect.resolve(module, { source }, workspace));
}
function createCodeRecognizer(options) {
    const modules = new Modules(options.workspace, options.read);
    const wrappers = new Set(options.wrappers);
    const recognize = (document, isWanted) => {
        const { program, source } = document;
        const dialect = program && DIALECTS[program.language];
        if (!dialect)
            return code_NOTHING;
        const isSearched = (text) => code_hints(dialect, text, wrappers) || isWanted?.(text) === true;
        if (!isSearched(source.text))
            return code_NOTHING;
        const run = new Run(program, dialect, modules, wrappers);
        const converter = new Converter(run);
        const search = new Search(run, converter, isSearched);
        return collect(search.within(run.frameOf(program)), run, converter, source.path);
    };
    return (document, isWanted) => {
        try {
            return recognize(document, isWanted);
        }
        catch (error) {
            // Each kind of recursion is bounded, but together they can still outgrow a small stack.
            if (!(error instanceof RangeError))
                throw error;
            return { ...code_NOTHING, problems: [{ code: "limit", message: "The code is too deeply nested to evaluate." }] };
        }
    };
}

;// CONCATENATED MODULE: ./.build/src/formats/hints.js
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

;// CONCATENATED MODULE: ./.build/src/formats/toml/parser.js
// TOML 1.1. Repeated keys are kept, a date is its spelling, and a fault costs no more than its line.



const parser_NOT_BLANK = /[^ \t]/g;
const NOT_SPACE = /[^ \t\n\r]/g;
const parser_LINE_END = /[\n\r]/g;
const KEY_END = /[ \t\n\r.=#"',[\]{}]/g;
const parser_WORD_END = /[\n\r#,\]}]/g;
const parser_STRING_STOP = /["'\\\n]/g;
const ESCAPE = /\\(?:[btnfre"\\]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[ \t]*\r?\n[ \t\n\r]*)/y;
const DATE = /^(?:\d{4}-\d\d-\d\d|\d\d:\d\d)[-+\d:.TtZz ]{0,40}$/;
const parser_escapeAt = (text, at) => {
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
class TomlParser extends Parser {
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
            if (!"#\n\r".includes(this.seek(parser_NOT_BLANK)))
                this.fail("expected the end of the line");
            this.seek(parser_LINE_END);
        }
        this.roots.push(root.table);
    }
    /** Skips blanks, comments and line breaks. Returns the next character, which is empty at the end. */
    peek() {
        while (this.seek(NOT_SPACE) === "#")
            this.seek(parser_LINE_END);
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
            const next = this.seek(parser_NOT_BLANK);
            const key = next === '"' || next === "'" ? this.string(next) : this.bareKey();
            if (this.seek(parser_NOT_BLANK) !== ".")
                return { branch, key };
            branch = this.branch(branch, key);
        }
        return undefined;
    }
    bareKey() {
        const start = this.at;
        this.seek(KEY_END);
        const key = literalText(this.source, start, this.at);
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
        const next = this.seek(parser_NOT_BLANK);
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
            return { kind: "list", source, start, end: this.at, items: trimmed(items) };
        }
        this.seek(parser_WORD_END);
        const word = this.text.slice(start, this.at).trimEnd();
        const end = start + word.length;
        const typed = word === "true" || word === "false" ? word === "true" : numberOf(word);
        if (typed !== undefined)
            return this.scalar(typed, start, end);
        if (!DATE.test(word))
            this.fail("expected a value", start);
        return literalText(source, start, end);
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
        for (let stop = this.seek(parser_STRING_STOP); !text.startsWith(mark, this.at); stop = this.seek(parser_STRING_STOP)) {
            if (stop === "" || (stop === "\n" && !isMultiline))
                break;
            if (stop === "\\" && quote === '"') {
                const escape = parser_escapeAt(text, this.at);
                if (escape)
                    this.at = escape.end - 1;
                else
                    this.fail("an invalid escape");
                // An invalid one is most likely in a Windows path, where `\bin` holds no backspace.
                readEscape = escape ? (readEscape ?? parser_escapeAt) : pointEscapeAt;
            }
            this.at++;
        }
        // Up to two quotes before the closing three are part of the string.
        for (let extra = 0; isMultiline && extra < 2 && text[this.at + 3] === quote; extra++)
            this.at++;
        const end = this.at;
        if (!this.expect(mark) && text[end - 1] === "\r" && end > start)
            return literalText(source, start, end - 1);
        return readEscape ? decodeWith({ source, start, end }, readEscape) : literalText(source, start, end);
    }
}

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

const scalars_LETTERS = '0abt\tnvfre "/\\N_LP';
const LETTER_POINTS = [0, 7, 8, 9, 9, 10, 11, 12, 13, 27, 32, 34, 47, 92, 0x85, 0xa0, 0x2028, 0x2029];
const NUMERIC_ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})/y;
const SPECIALS = { "": /[\n\r]/g, "'": /['\n\r]/g, '"': /[\\\n\r]/g };
const scalars_NUMBER = /^(?:[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+)$/;
const scalars_escapeAt = (text, at) => {
    NUMERIC_ESCAPE.lastIndex = at;
    if (NUMERIC_ESCAPE.test(text)) {
        const end = NUMERIC_ESCAPE.lastIndex;
        return { value: String.fromCodePoint(parseInt(text.slice(at + 2, end), 16)), end };
    }
    const point = LETTER_POINTS[scalars_LETTERS.indexOf(text[at + 1] ?? "?")];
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
    return scalars_NUMBER.test(word) ? Number(word) : undefined;
}
const scalars_isBlank = (unit) => unit === " " || unit === "\t";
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
        while (scalars_isBlank(text[next]))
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
function flowText(at, view, quote, readEscape = scalars_escapeAt) {
    const text = view.slice(0, at.end);
    const special = SPECIALS[quote];
    const next = (from) => {
        special.lastIndex = from;
        return special.test(text) ? special.lastIndex - 1 : -1;
    };
    if (next(at.start) < 0)
        return literalText(at.source, at.start, at.end);
    return decodeText(at, (out) => {
        let from = at.start;
        for (let found = next(from); found >= 0; found = next(Math.max(from, found + 1))) {
            if (isBreak(text[found])) {
                let end = found;
                while (end > from && scalars_isBlank(text[end - 1]))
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
    return decodeText(at, (out) => {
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
            const current = scalars_isBlank(text[from]) ? "indented" : "text";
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

;// CONCATENATED MODULE: ./.build/src/formats/yaml/scanner.js
// YAML's tokens: indentation, comments and scalars. `parent` is always the indentation of the enclosing block.




const scanner_NOT_BLANK = /[^ \t]/g;
const scanner_NOT_SPACE = /[^ ]/g;
const scanner_LINE_END = /[\n\r]/g;
const QUOTE_STOPS = { "'": /'/g, '"': /["\\]/g };
const BLOCK_HEADER = /[|>](?:([1-9])([-+]?)|([-+]?)([1-9]?))(?![^ \t\n\r])/y;
/** What ends a line of a plain scalar. A `loose` one takes in colons, as the readers of skills allow. */
const PLAIN_STOPS = {
    block: /[\n\r]|:(?![^ \t\n\r])|[ \t](?=#)/g,
    flow: /[\n\r,[\]{}]|:(?![^ \t\n\r,[\]{}])|[ \t](?=#)/g,
    loose: /[\n\r]|[ \t](?=#)/g,
};
class YamlScanner extends Parser {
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
        this.seek(scanner_NOT_BLANK);
        this.firstToken = this.at;
    }
    /** The next character on this line that is not blank. */
    peekInLine() {
        const next = this.text.charAt(this.at);
        return next === " " || next === "\t" ? this.seek(scanner_NOT_BLANK) : next;
    }
    /** Skips blanks, comments and line breaks. Returns the next character, or nothing at the end of a document. */
    peek() {
        for (let next = this.peekInLine();; next = this.text.charAt(this.at)) {
            if (next === "\n" || next === "\r")
                this.startLine(this.at + 1);
            else if (next === "#")
                this.seek(scanner_LINE_END);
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
            for (end = this.at; end > from && scalars_isBlank(text[end - 1]);)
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
        return lines > 1 ? flowText({ source, start, end }, text, "") : literalText(source, start, end);
    }
    /** A string that is not closed ends with its line, so that it takes no others with it. */
    quoted(quote) {
        const { source, text } = this;
        const start = ++this.at;
        let readEscape = scalars_escapeAt;
        for (let stop = this.seek(QUOTE_STOPS[quote]); stop !== ""; stop = this.seek(QUOTE_STOPS[quote])) {
            if (stop === '"' || (stop === "'" && text[this.at + 1] !== "'")) {
                return flowText({ source, start, end: this.at++ }, text, quote, readEscape);
            }
            if (stop === "\\" && !this.isSeparator(this.at + 1) && !scalars_escapeAt(text, this.at)) {
                this.fail("an invalid escape");
                // Most likely a Windows path, in which `\bin` holds no backspace.
                readEscape = pointEscapeAt;
            }
            this.at += 2;
        }
        this.fail("a string is not closed", start - 1);
        this.at = start;
        this.seek(scanner_LINE_END);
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
        const nextLine = () => (this.seek(scanner_LINE_END) === "" ? this.at : afterBreak(text, this.at));
        const start = nextLine();
        let end = start;
        for (; end < text.length; end = nextLine()) {
            this.lineStart = this.at = end;
            if ("\n\r".includes(this.seek(scanner_NOT_SPACE)))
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
        return named(isText ? literalText(this.source, at, at) : this.scalar(null, at), properties);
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
            return literalText(this.source, value.start, value.end);
        this.roots.push(value);
        return impliedText({ source: this.source, start, end: this.at }, `?${start}`);
    }
    mappingOf(entries, start, end) {
        const merged = entries.some(isMerge) ? mergeEntries(entries, (count) => this.admits(0, count)) : trimmed(entries);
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
        return { kind: "list", source: this.source, start, end, items: trimmed(items) };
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
                this.seek(scanner_LINE_END);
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
        return { kind: "list", source: this.source, start, end, items: trimmed(items) };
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
    return decodeWith({ source, start, end: source.text.length }, (text, at) => {
        const reference = referenceAt(text, at);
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
const markdown_MAX_NESTING = 3;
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
    const first = head.slice(skipComments(head));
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
        if (!hintsAtShape(content))
            continue;
        const isPage = /^(?:md|mdx|markdown)$/.test(fence.label);
        const sniffed = isPage ? undefined : sniffedLanguage(content);
        const language = labelledLanguage(fence.label) ?? sniffed;
        if (language)
            yield { ...fence, language, sniffed };
        else if (nesting < markdown_MAX_NESTING)
            yield* dataFences(text.slice(0, fence.end), fence.start, nesting + 1);
    }
}
function readFences(source, lines, from) {
    const { text } = source;
    const parsers = { json: new JsonParser(source), yaml: new YamlParser(source), toml: new TomlParser(source) };
    const readings = [];
    let unquoted;
    for (const { start, end, label, isQuoted, language, sniffed } of dataFences(lines, from)) {
        if (readings.length === MAX_FENCES) {
            const problem = {
                code: "limit",
                message: `it has more than ${MAX_FENCES} blocks of data`,
                offset: start,
            };
            readings.push({ roots: [], problems: [problem], salvaged: salvageStrings({ source, start, end: text.length }) });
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
    if (front && hintsAtShape(text.slice(front.start, front.end)))
        return true;
    return !dataFences(text, front?.bodyStart ?? 0).next().done;
}
const markdown = {
    name: "markdown",
    isCode: false,
    matches: ({ path }) => ["md", "mdx", "mdc", "markdown"].includes(extensionOf(path)),
    read(source) {
        const lines = withLineFeeds(source.text);
        const front = frontMatterOf(lines);
        const parser = front?.isToml ? new TomlParser(source) : new YamlParser(source, "loose");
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

// EXTERNAL MODULE: ./.build/src/checks/quote.js
var checks_quote = __nccwpck_require__(186);
;// CONCATENATED MODULE: ./.build/src/checks/ambiguous-keys.js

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
                : `differs from ${(0,checks_quote/* quote */.h)(first.key.value)} only by case`;
            faults.push({
                key,
                value,
                message: `The key ${(0,checks_quote/* quote */.h)(key.value)} ${fault}, and parsers disagree on which wins. Keep one.`,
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

;// CONCATENATED MODULE: ./.build/src/definitions/data/keys.js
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
    return (compoundKeys ??= new Map(PROTOCOL_KEYS.map((key) => [key.replace(/[A-Z]/g, "_$&").toLowerCase(), key.toLowerCase().replace(/(?<=.)_/g, "")])));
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
        const lower = foldCase(key);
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
    return (protocolKeys ??= new Set(PROTOCOL_KEYS.map(foldKey))).has(foldKey(key));
}
const anyFields = () => true;
const fields_answers = new Map();
/** Whether a mapping, or one in a list, passes a test. Remembered, since aliases may ask again without end. */
function passes(value, test) {
    if (test === anyFields)
        return true;
    let known = fields_answers.get(test);
    if (!known)
        fields_answers.set(test, (known = new WeakMap()));
    let answer = known.get(value);
    if (answer === undefined) {
        const members = value.kind === "list" ? value.items : [value];
        answer = members.some((member) => member.kind === "mapping" && test(fields_fieldsOf(member)));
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
function fields_fieldsOf(mapping) {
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
const shapes_isDescribed = (fields) => fields.text("description") !== undefined;
const isTypedArgument = (fields) => fields.hasAny("desc", "type");
const shapes_isSchema = (fields) => fields.holds("properties") || fields.matches("type", /^object$/i);
const hasHints = (fields) => fields.hasAny("readonlyhint", "destructivehint", "idempotenthint", "openworldhint");
/** What a mapping is by its own keys, wherever it stands. */
function kindOf(fields) {
    const named = isNamed(fields);
    const described = shapes_isDescribed(fields);
    if (fields.has("inputschema") && (named || described || fields.holds("inputschema", shapes_isSchema)))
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
        return described || fields.lists("arguments", shapes_isDescribed) ? "prompt" : undefined;
    }
    if (!described)
        return undefined;
    const isTool = fields.list("arguments")?.items.length === 0 ||
        fields.holds("parameters", shapes_isSchema) ||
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
const TOOLS = { kind: "tool", forms: BOTH, proves: (tool) => shapes_isDescribed(tool) || tool.has("inputschema") };
const PROMPTS = {
    kind: "prompt",
    forms: BOTH,
    proves: (prompt) => shapes_isDescribed(prompt) || (isNamed(prompt) && prompt.hasAny("arguments", "title")),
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
        const fields = fields_fieldsOf(value);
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
        const fields = fields_fieldsOf(mapping);
        const position = this.definitions.length;
        const value = this.entries(mapping, fields, "metadata") ?? { ...mapping, entries: [] };
        this.definitions.splice(position, 0, recognizer_definitionOf(kind, value, fields.text("name")));
    }
    define(kind, value, name, group, identity = value) {
        if (!this.defined.has(identity))
            this.definitions.push(recognizer_definitionOf(kind, value, name, group));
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
        const kinds = list.items.map((item) => (item.kind === "mapping" ? memberKindOf(fields_fieldsOf(item)) : undefined));
        const likeliest = kinds.includes("tool") && !kinds.includes("prompt") ? "tool" : kinds.find((kind) => kind);
        const group = { kind: "list" };
        return restOfList(list, (item, index) => {
            if (!likeliest || item.kind !== "mapping")
                return this.walk(item, within);
            const fields = fields_fieldsOf(item);
            const name = fields.text("name");
            const kind = kinds[index] ?? (name && fields.text("description") && !isManifest(fields) ? likeliest : undefined);
            return kind ? this.define(kind, item, name, group) : this.walk(item, within);
        });
    }
    mapping(mapping, within) {
        const fields = fields_fieldsOf(mapping);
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
                if (folded === "serverinfo" && fields_fieldsOf(value).text("name"))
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
                if (!value.items.some((item) => item.kind === "mapping" && isProof(fields_fieldsOf(item))))
                    return value;
                return restOfList(value, (item) => item.kind === "mapping"
                    ? this.define(kind, item, fields_fieldsOf(item).text("name"), group)
                    : this.walk(item, within));
            }
            const isProof = ({ value: member }) => member.kind === "mapping" && proves(fields_fieldsOf(member));
            if (describesCollection(fields_fieldsOf(value)) || !value.entries.some(isProof))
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
function recognizer_definitionOf(kind, value, name, group) {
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
    return (fields_fieldsOf(manifest).has("id") && !/(?:^|\/)\.\w+-plugin\/|(?:extension\.json|\.ya?ml)$/i.test(manifest.source.path));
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
        recognizer.content.push(body?.() ?? literalText(source));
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
    if (markdown.matches(source))
        return hintsInMarkdown(text);
    // In JSON5 a backslash may stand before any letter of a key.
    return hintsAtShape(text) || (extensionOf(path) === "json5" && text.includes("\\"));
}

;// CONCATENATED MODULE: ./.build/src/model/program.js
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

;// CONCATENATED MODULE: ./.build/src/formats/lexing/parser.js



/** A name or an operator is its own token. These stand for the rest. */
const END = "";
const NEWLINE = "\n";
const STRING = '"';
const parser_NUMBER = "0";
/** A body is scanned once for each skipped function around it, so deeper ones are parsed at once. */
const MAX_SKIPPED_LEVELS = 3;
class parser_Parser {
    constructor(source, report) {
        this.source = source;
        this.report = report;
        this.token = END;
        this.isName = false;
        this.start = 0;
        this.end = 0;
        this.previousEnd = 0;
        this.scope = newScope();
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
        return new Fault(`expected ${what}`, this.start);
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
        if (++this.deepest > limits/* MAX_DEPTH */.lr)
            throw tooDeep(this.start);
        this.count();
    }
    count() {
        if (++this.nodes > limits/* MAX_VALUES */.Ex)
            throw new Fault(`it has over ${limits/* MAX_VALUES */.Ex} parts`, this.start, "limit");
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
            lookUp(scope, name)?.assignments.push(assign);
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
            const body = { scope: (this.scope = newScope(parent)), returns: (this.returns = []) };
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
                body = { scope: newScope(parent), returns: [unread] };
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
    if (error instanceof Fault)
        return { code: error.code, message: error.message, offset: error.offset };
    // A body may be asked for from deep in a walk, with little stack left.
    if (error instanceof RangeError)
        return { code: "limit", message: "it nests too deeply" };
    throw error;
}

;// CONCATENATED MODULE: ./.build/src/formats/lexing/document.js



/** Bodies are parsed on first use, so `problems` and `salvaged` may grow: read them after the program. */
function readProgram(source, language) {
    const whole = { source, start: 0, end: source.text.length };
    const problems = [];
    const salvaged = [];
    const report = (problem) => {
        if (problems.length === 0)
            for (const text of salvageStrings(whole))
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
        report(problemOf(error));
    }
    let odd;
    return {
        source,
        roots: [],
        problems,
        program,
        salvaged,
        get oddIdentifiers() {
            return (odd ??= (program && oddNames(source.text, language)) ?? findOddIdentifiers(whole));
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
        if (error instanceof Fault)
            return undefined;
        throw error;
    }
    return found;
}

;// CONCATENATED MODULE: ./.build/src/formats/go/scan.js


const { /* APOSTROPHE */ "CW": scan_APOSTROPHE, /* BACKSLASH */ "r_": scan_BACKSLASH, /* BACKTICK */ "rw": scan_BACKTICK, /* CLOSE_BRACE */ "rc": scan_CLOSE_BRACE, /* DELETE */ "SJ": scan_DELETE, LF: scan_LF, /* OPEN_BRACE */ "Hv": scan_OPEN_BRACE, /* QUOTE */ "jA": scan_QUOTE, /* SLASH */ "o": scan_SLASH, /* STAR */ "Vw": scan_STAR } = characters_namespaceObject;
/** Just past the string or rune that opens at `open`. */
function endOfQuoted(text, open) {
    const mark = text.charCodeAt(open);
    for (let at = open + 1; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === mark)
            return at + 1;
        if (mark === scan_BACKTICK)
            continue;
        if (code === scan_BACKSLASH)
            at++;
        else if (code === scan_LF)
            break;
    }
    throw new Fault("a string is never closed", open);
}
/** Just past the comment at a slash, or `at` itself if none starts there. A line comment leaves its line break. */
function endOfComment(text, at) {
    const second = text.charCodeAt(at + 1);
    if (second !== scan_SLASH && second !== scan_STAR)
        return at;
    const end = text.indexOf(second === scan_SLASH ? "\n" : "*/", at + 2);
    if (second === scan_SLASH)
        return end < 0 ? text.length : end;
    if (end < 0)
        throw new Fault("a comment is never closed", at);
    return end + 2;
}
/** The first brace from `from` on that closes nothing opened since, or else the end of the text. */
function endOfBlock(text, from, oddNames) {
    let braces = 0;
    for (let at = from; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === scan_QUOTE || code === scan_BACKTICK || code === scan_APOSTROPHE)
            at = endOfQuoted(text, at) - 1;
        else if (code === scan_OPEN_BRACE)
            braces++;
        else if (code === scan_CLOSE_BRACE && braces-- === 0)
            return at;
        else if (code === scan_SLASH)
            at = Math.max(endOfComment(text, at) - 1, at);
        else if (code >= scan_DELETE && oddNames) {
            const name = nameAround(text, at);
            oddNames.push(name);
            at = name.end - 1;
        }
    }
    return text.length;
}

;// CONCATENATED MODULE: ./.build/src/formats/go/lexer.js






const { /* APOSTROPHE */ "CW": lexer_APOSTROPHE, /* BACKTICK */ "rw": lexer_BACKTICK, CR: lexer_CR, /* DOT */ "y0": lexer_DOT, LF: lexer_LF, /* QUOTE */ "jA": lexer_QUOTE, /* SLASH */ "o": lexer_SLASH, /* SPACE */ "t6": lexer_SPACE, /* TAB */ "wn": lexer_TAB, /* endOfMatch */ "AF": lexer_endOfMatch, /* endOfName */ "IL": lexer_endOfName, /* isDigit */ "yp": lexer_isDigit, /* isNamePart */ "L8": lexer_isNamePart } = characters_namespaceObject;
const NUMERAL = /(?:0x[\da-f_]*\.?[\da-f_]*(?:p[+-]?[\d_]+)?|0[ob][\d_]+|[\d_]*\.?[\d_]*(?:e[+-]?[\d_]+)?)i?/iy;
const OPERATOR = /\.\.\.|<-|\+\+|--|&&|\|\||(?:<<|>>|&\^|[-+*/%&|^<>=!:])=?|[.~]/y;
const EMBED = "//go:embed";
const RESERVED = new Set("case chan const default defer else for func go goto if import interface map package range select struct switch type var".split(" "));
const STATEMENT_ENDS = new Set([STRING, parser_NUMBER, ")", "]", "}", "++", "--"]);
/** Tokens on demand. A semicolon, written or implied, is NEWLINE, and a rune is a NUMBER. */
class Lexer extends parser_Parser {
    constructor() {
        super(...arguments);
        /** The patterns of each `//go:embed` line since the last declaration. */
        this.embeds = [];
    }
    /** Goes on from another place, as if the token `after` ended there. */
    seek(offset, after) {
        this.end = offset;
        this.token = after;
        this.isName = false;
        this.next();
    }
    next() {
        const { text } = this;
        if (this.token !== NEWLINE)
            this.previousEnd = this.end;
        const mayEnd = this.isName || STATEMENT_ENDS.has(this.token);
        this.isName = false;
        for (let at = this.end;;) {
            this.start = at;
            if (at >= text.length)
                return this.take(mayEnd ? NEWLINE : END, at);
            const code = text.charCodeAt(at);
            if (code === lexer_LF && mayEnd)
                return this.take(NEWLINE, at + 1);
            if (code === lexer_SPACE || code === lexer_TAB || code === lexer_LF || code === lexer_CR)
                at++;
            else {
                const end = code === lexer_SLASH ? endOfComment(text, at) : at;
                if (end === at)
                    return this.takeToken(at, code);
                if (text.startsWith(EMBED, at))
                    this.embeds.push({ start: at + EMBED.length, end });
                if (mayEnd && text.slice(at, end).includes("\n"))
                    return this.take(NEWLINE, end);
                at = end;
            }
        }
    }
    identifier() {
        if (!this.isName)
            throw this.expected("a name");
        const text = literalText(this.source, this.start, this.end);
        this.count();
        this.next();
        return text;
    }
    string() {
        if (this.token !== STRING)
            throw this.expected("a string");
        const text = decodeString(this.source, this.start, this.end);
        this.next();
        return text;
    }
    number() {
        const { start, end } = this;
        const spelling = this.text.slice(start, end).replaceAll("_", "");
        const value = spelling.startsWith("'")
            ? decodeRune(this.source, start, end)
            : Number(/^0\d+$/.test(spelling) ? `0o${spelling}` : spelling);
        this.next();
        return Number.isFinite(value) ? this.scalar(start, value) : this.opaque(spelling, start);
    }
    take(token, end) {
        this.token = token;
        this.end = end;
    }
    takeToken(at, code) {
        const { text } = this;
        if (lexer_isDigit(code) || (code === lexer_DOT && lexer_isDigit(text.charCodeAt(at + 1)))) {
            return this.take(parser_NUMBER, lexer_endOfMatch(NUMERAL, text, at));
        }
        if (code === lexer_QUOTE || code === lexer_BACKTICK)
            return this.take(STRING, endOfQuoted(text, at));
        if (code === lexer_APOSTROPHE)
            return this.take(parser_NUMBER, endOfQuoted(text, at));
        if (lexer_isNamePart(code)) {
            const end = lexer_endOfName(text, at);
            this.take(text.slice(at, end), end);
            this.isName = !RESERVED.has(this.token);
            return;
        }
        const mark = text.charAt(at);
        if ("()[]{},;".includes(mark))
            return this.take(mark === ";" ? NEWLINE : mark, at + 1);
        const end = lexer_endOfMatch(OPERATOR, text, at);
        if (end === at)
            throw new Fault("Go allows no such character here", at);
        this.take(text.slice(at, end), end);
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/go/types.js



const TYPE_STARTS = new Set(["*", "[", "(", "<-", "map", "chan", "func", "struct", "interface"]);
class TypeParser extends Lexer {
    /** A name is tied to the scope that has declared it so far, since a later `:=` does not shadow backwards. */
    name({ value, start, end }) {
        let scope = this.scope;
        while (scope !== this.top && scope.parent && !scope.bindings.has(value))
            scope = scope.parent;
        return { kind: "name", source: this.source, start, end, name: value, scope };
    }
    startsType() {
        return this.isName || TYPE_STARTS.has(this.token);
    }
    type() {
        const outer = this.enter();
        const type = this.isName ? this.typeName(this.identifier()) : this.typeLiteral();
        this.leave(outer);
        return type;
    }
    typeName(first) {
        const name = this.name(first);
        const type = this.eat(".") ? this.member(first.start, name, this.identifier()) : name;
        if (this.sees("["))
            this.passBrackets("[", "]");
        return type;
    }
    typeLiteral() {
        const { start, token } = this;
        if (!this.startsType())
            throw this.expected("a type");
        if (token === "[") {
            this.passBrackets("[", "]");
            return this.opaque("[]", start, [this.type()]);
        }
        this.next();
        switch (token) {
            case "*":
            case "<-":
                return this.type();
            case "(":
                return this.typeBefore(")");
            case "map":
                this.expect("[");
                return this.opaque("map", start, [this.typeBefore("]"), this.type()]);
            case "chan":
                return this.opaque("chan", start, [this.type()]);
            case "func":
                this.signature();
                return this.opaque("func", start);
            case "interface":
                this.passBrackets("{", "}");
                return this.opaque("interface", start);
            default:
                return this.struct(start);
        }
    }
    typeBefore(closer) {
        const type = this.type();
        this.expect(closer);
        return type;
    }
    /** Array lengths, type parameters and interfaces define nothing, so only their strings are kept. */
    passBrackets(opener, closer) {
        this.expect(opener);
        for (let open = 1; open > 0;) {
            if (this.sees(END))
                throw this.expected(`"${closer}"`);
            if (this.sees(opener))
                open++;
            else if (this.sees(closer))
                open--;
            if (this.sees(STRING))
                this.scope.statements.push(this.string());
            else
                this.next();
        }
    }
    /** From just after `struct`. An embedded type is a base, unless a tag makes it a field. */
    struct(start, name) {
        const { source } = this;
        const bases = [];
        const members = [];
        this.expect("{");
        while (!this.sees("}")) {
            const names = [];
            while (this.startsWithName()) {
                names.push(this.identifier());
                if (!this.eat(","))
                    break;
            }
            const type = this.type();
            const note = this.sees(STRING) ? this.string() : undefined;
            if (names.length === 0 && note)
                names.push(impliedText(type, typeNameOf(type) ?? "_"));
            if (names.length === 0)
                bases.push(type);
            for (const name of names)
                members.push({ source, start: name.start, end: this.previousEnd, name, type, note });
            if (!this.eat(NEWLINE))
                break;
        }
        this.expect("}");
        return { kind: "class", source, start, end: this.previousEnd, name, bases, decorators: [], members };
    }
    /** Whether a name comes first that is followed by a comma or a type, and so may not be a type itself. */
    startsWithName() {
        if (!this.isName)
            return false;
        const { start, previousEnd, scope } = this;
        const listed = scope.statements.length;
        this.next();
        // `name [4]T` has a type after the brackets, and `Generic[T]` has none.
        const hasBrackets = this.sees("[");
        if (hasBrackets)
            this.passBrackets("[", "]");
        const result = this.startsType() || this.sees("...") || (!hasBrackets && this.sees(","));
        scope.statements.length = listed;
        this.seek(start, NEWLINE);
        this.previousEnd = previousEnd;
        return result;
    }
    /** The parameters and the results. */
    signature() {
        const parameters = this.parameters();
        if (this.sees("("))
            return { parameters, results: this.parameters() };
        if (this.startsType())
            this.type();
        return { parameters, results: [] };
    }
    /** A parameter without a name is called `_`. The type of the last may be a spread. */
    parameters() {
        const { source } = this;
        const slots = [];
        const add = (name, type) => slots.push({ source, start: name.start, end: type.end, name, type, isRest: type.kind === "spread" });
        const variadic = (start = this.start) => this.eat("...") ? this.spread(start, this.type()) : this.type();
        // In `a, b`, only what follows tells whether these are names or types.
        let undecided = [];
        const endUnnamed = () => {
            for (const word of undecided)
                add(impliedText(word, "_"), this.name(word));
            undecided = [];
        };
        this.expect("(");
        while (!this.sees(")")) {
            if (this.startsWithName()) {
                undecided.push(this.identifier());
                if (this.eat(","))
                    continue;
                const type = variadic();
                for (const name of undecided)
                    add(name, type);
                undecided = [];
            }
            else {
                endUnnamed();
                const type = variadic();
                add(impliedText(type, "_"), type);
            }
            if (!this.eat(","))
                break;
        }
        endUnnamed();
        this.expect(")");
        return slots;
    }
}
/** `Tool` or `mcp.Tool`, without any type arguments. */
function typeNameOf(type) {
    if (type?.kind === "name")
        return type.name;
    if (type?.kind !== "member")
        return undefined;
    const owner = typeNameOf(type.object);
    return owner !== undefined && type.property.kind === "text" ? `${owner}.${type.property.value}` : owner;
}
/** Such a value is read as the empty string that it starts as. */
function isTextBuffer(type) {
    return type === "strings.Builder" || type === "bytes.Buffer";
}

;// CONCATENATED MODULE: ./.build/src/formats/go/expressions.js




const PRECEDENCE = new Map(["||", "&&", "== != < <= > >=", "+ - | ^", "* / % << >> & &^"].flatMap((operators, index) => operators.split(" ").map((operator) => [operator, index + 1])));
const UNARY = 6;
const PREFIXES = new Set(["&", "*", "!", "-", "+", "^", "<-"]);
class ExpressionParser extends TypeParser {
    constructor() {
        super(...arguments);
        /** In the header of an `if`, `for` or `switch`, where a brace after a name opens the block. */
        this.inHeader = false;
    }
    expressions() {
        const list = [this.expression()];
        while (this.eat(","))
            list.push(this.expression());
        return list;
    }
    /** The operators that bind at least as tightly as `lowest`. */
    expression(lowest = 1) {
        const { start } = this;
        const outer = this.enter();
        let left = this.unary();
        let operands = [];
        let previous = "";
        for (let level; (level = PRECEDENCE.get(this.token) ?? 0) >= lowest;) {
            const operator = this.token;
            this.next();
            if (operator !== previous) {
                this.sink();
                operands = [left];
            }
            operands.push(this.expression(level + 1));
            left = this.operation(operator, start, operands);
            previous = operator;
        }
        this.leave(outer);
        return left;
    }
    /** Taking an address, or following one, leaves the value as it is. */
    unary() {
        const { token, start } = this;
        if (!PREFIXES.has(token))
            return this.postfix();
        this.next();
        const operand = this.expression(UNARY);
        if (token === "&" || token === "*")
            return operand;
        if (token === "<-")
            return this.opaque("receive", start, [operand]);
        return this.operation(token === "^" ? "~" : token, start, [operand]);
    }
    postfix() {
        const { start } = this;
        let result = this.operand();
        for (;;) {
            if (this.eat("."))
                result = this.selector(start, result);
            else if (this.eat("("))
                result = this.call(start, result);
            else if (this.eat("["))
                result = this.index(start, result);
            else if (this.sees("{") && this.opensLiteral(result))
                result = this.composite(start, result);
            else
                return result;
            this.sink();
        }
    }
    opensLiteral(type) {
        if (type.kind === "name" || type.kind === "member")
            return !this.inHeader;
        return type.kind === "class" || (type.kind === "opaque" && (type.label === "[]" || type.label === "map"));
    }
    /** Runs `parse` inside brackets, and reads the closing one. */
    enclosed(closer, parse) {
        const { inHeader } = this;
        this.inHeader = false;
        const result = parse();
        this.inHeader = inHeader;
        this.expect(closer);
        return result;
    }
    selector(start, object) {
        if (!this.eat("("))
            return this.member(start, object, this.identifier());
        // A type assertion leaves the value as it is.
        if (!this.eat("type"))
            this.type();
        this.expect(")");
        return object;
    }
    call(start, callee) {
        const list = [];
        this.enclosed(")", () => {
            while (!this.sees(")")) {
                const value = this.expression();
                list.push({ value: this.eat("...") ? this.spread(value.start, value) : value });
                if (!this.eat(","))
                    break;
            }
        });
        return { kind: "call", source: this.source, start, end: this.previousEnd, callee, arguments: list };
    }
    /** An index, a slice, or type arguments. */
    index(start, object) {
        const inner = this.start;
        const property = this.enclosed("]", () => {
            const bound = () => this.sees(":") || this.sees("]") ? this.scalar(this.previousEnd, null) : this.expression();
            const parts = [bound()];
            const isSlice = this.sees(":");
            while (isSlice ? this.eat(":") : this.eat(",") && !this.sees("]"))
                parts.push(bound());
            if (isSlice)
                return this.opaque("slice", inner, parts);
            return parts.length > 1 ? this.array(inner, parts) : parts[0];
        });
        return this.member(start, object, property);
    }
    operand() {
        const { token, start } = this;
        if (token === STRING)
            return this.string();
        if (token === parser_NUMBER)
            return this.number();
        if (this.eat("("))
            return this.enclosed(")", () => this.expression());
        if (this.eat("func"))
            return this.func(start);
        if (!this.isName)
            return this.type();
        const name = this.identifier();
        if (token === "nil")
            return this.scalar(start, null);
        return token === "true" || token === "false" ? this.scalar(start, token === "true") : this.name(name);
    }
    /** `{...}` of a type, which an outer literal may imply or leave unknown. */
    composite(start, type) {
        const { source } = this;
        const container = type?.kind === "opaque" ? type : undefined;
        const itemType = container?.children.at(-1);
        const item = (implied) => this.sees("{") ? this.composite(this.start, implied) : this.expression();
        const properties = [];
        const outer = this.enter();
        this.expect("{");
        this.enclosed("}", () => {
            while (!this.sees("}")) {
                const first = item(itemType);
                if (this.eat(":")) {
                    const isField = first.kind === "name" && !container;
                    properties.push({
                        key: isField ? literalText(source, first.start, first.end) : first,
                        value: item(itemType),
                    });
                }
                else
                    properties.push({ value: first });
                if (!this.eat(","))
                    break;
            }
        });
        this.leave(outer);
        if (type && isTextBuffer(typeNameOf(type)))
            return impliedText(type, "");
        const isList = container?.label === "[]";
        if (isList || properties.some(({ key }) => !key)) {
            for (const { key } of properties)
                if (key)
                    this.scope.statements.push(key);
            const values = properties.map(({ value }) => value);
            return this.array(start, values, isList ? typeNameOf(itemType) : undefined);
        }
        return { kind: "object", source, start, end: this.previousEnd, properties, type: typeNameOf(type) };
    }
    /** From the parameters on. Without a body it is only a type. */
    func(start, name, receiver) {
        const { source, inHeader } = this;
        const { parameters, results } = this.signature();
        if (!this.sees("{"))
            return this.opaque("func", start);
        const open = this.end;
        const skip = () => {
            const close = endOfBlock(this.text, open);
            this.seek(close, "{");
            return close;
        };
        const body = this.functionBody(this.scope, skip, () => {
            // The receiver stands for its type, so that its methods can be followed.
            if (receiver)
                this.declare(receiver.name.value, receiver.name, receiver.type);
            for (const { name } of [...parameters, ...results])
                this.declare(name.value, name);
            this.inHeader = false;
            this.seek(open, "{");
            this.statements();
            if (!this.sees("}"))
                throw this.expected('"}"');
            if (results[0] && results[0].name.value !== "_" && this.returns.length === 0) {
                this.returns.push(this.name(results[0].name));
            }
        });
        this.inHeader = inHeader;
        this.expect("}");
        const literal = {
            kind: "function",
            source,
            start,
            end: this.previousEnd,
            name,
            parameters,
            decorators: [],
            body,
        };
        return literal;
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/go/declarations.js




class DeclarationParser extends ExpressionParser {
    /** Reads a `const`, `var` or `type` declaration, if one starts here. */
    declaration() {
        let repeated = [];
        if (this.eat("const"))
            this.group(() => (repeated = this.valueSpecification(repeated)));
        else if (this.eat("var"))
            this.group(() => this.valueSpecification([]));
        else if (this.eat("type"))
            this.group(() => this.typeSpecification());
        else
            return false;
        return true;
    }
    group(specification) {
        if (!this.eat("("))
            return void specification();
        while (!this.sees(")")) {
            specification();
            if (!this.eat(NEWLINE))
                break;
        }
        this.expect(")");
    }
    importSpecification() {
        const { source, start } = this;
        const alias = this.eat(".") ? "." : this.sees(STRING) ? undefined : this.identifier().value;
        const module = this.string().value;
        const at = { source, start, end: this.previousEnd };
        if (alias === ".")
            this.starImports.push(module);
        else
            this.declare(alias ?? packageNameOf(module), at, { kind: "import", ...at, module });
    }
    /** A constant without a value repeats the one before. Returns the values. */
    valueSpecification(repeated) {
        const embedded = this.embedded();
        const names = [this.identifier()];
        while (this.eat(","))
            names.push(this.identifier());
        const type = this.startsType() ? this.type() : undefined;
        if (type?.kind === "class")
            this.scope.statements.push(type);
        const written = this.eat("=") ? this.expressions() : embedded;
        for (const value of written ?? [])
            this.scope.statements.push(value);
        const values = written ?? (type && isTextBuffer(typeNameOf(type)) ? names.map(() => impliedText(type, "")) : repeated);
        names.forEach((name, index) => this.declare(name.value, name, this.valueAt(values, index)));
        return values;
    }
    /** Of a call with several results, the first stands for the call. */
    valueAt(values, index) {
        return values[index] ?? (values[0] && this.opaque(`result ${index}`, values[0].start));
    }
    /** The `//go:embed` lines above a variable, as a call of `go:embed` with their patterns. */
    embedded() {
        const { source, embeds } = this;
        const [first] = embeds;
        if (!first)
            return undefined;
        this.embeds = [];
        const patterns = embeds.flatMap(({ start, end }) => Array.from(this.text.slice(start, end).matchAll(/"[^"]*"|`[^`]*`|\S+/g), ({ 0: word, index }) => {
            const quote = /^["`]./.test(word) ? 1 : 0;
            return { value: literalText(source, start + index + quote, start + index + word.length - quote) };
        }));
        const callee = { kind: "name", source, ...first, name: "go:embed", scope: this.top };
        return [{ kind: "call", source, ...first, callee, arguments: patterns }];
    }
    typeSpecification() {
        const name = this.identifier();
        let isList = false;
        if (this.sees("[")) {
            const { start } = this;
            this.passBrackets("[", "]");
            // Type parameters start with a name and go on to a constraint, which an array's length does not.
            isList = !/^\[\s*[^\s\d\],.+*/-]+(?:\s*,|\s+[^\s\]+*/-])/.test(this.text.slice(start, this.previousEnd));
        }
        this.eat("=");
        const { start } = this;
        const type = this.eat("struct") ? this.struct(start, name) : this.type();
        const value = isList ? this.opaque("[]", start, [type]) : type;
        this.declare(name.value, name, value);
        this.scope.statements.push(value);
    }
    /** From just after `func`. */
    functionDeclaration(start) {
        const receiver = this.sees("(") ? this.parameters()[0] : undefined;
        const name = this.identifier();
        if (this.sees("["))
            this.passBrackets("[", "]");
        const literal = this.func(start, name, receiver);
        this.declare(receiver ? `${typeNameOf(receiver.type)}.${name.value}` : name.value, name, literal);
        this.scope.statements.push(literal);
    }
}
/** By convention: `github.com/a/go-tools/v2` and `gopkg.in/tools.v3` are both `tools`. */
function packageNameOf(module) {
    const path = module.replace(/[./]v\d+$/, "");
    return path.slice(path.lastIndexOf("/") + 1).replace(/^go-|-go$|\W/g, "");
}

;// CONCATENATED MODULE: ./.build/src/formats/go/statements.js




const PREDECLARED = "any append bool byte cap close copy delete error float32 float64 int int8 int16 int32 int64 iota len make new " +
    "panic print println recover rune string uint uint8 uint16 uint32 uint64";
class GoParser extends DeclarationParser {
    parse() {
        // Bound here, they are not looked for in the package's other files.
        for (const name of PREDECLARED.split(" "))
            this.declare(name, { start: 0, end: 0 });
        this.top = this.scope = newScope(this.scope);
        this.next();
        while (!this.sees(END)) {
            const { start } = this;
            if (this.eat("package"))
                this.identifier();
            else if (this.eat("import"))
                this.group(() => this.importSpecification());
            else if (this.eat("func"))
                this.functionDeclaration(start);
            else if (!this.declaration() && !this.sees(NEWLINE))
                throw this.expected("a declaration");
            this.embeds = [];
            if (!this.sees(END))
                this.expect(NEWLINE);
        }
        this.settle();
        return { language: "go", source: this.source, scope: this.top, starImports: this.starImports };
    }
    /** Judged by the names declared so far, and always for `init`, whose job this is. */
    writesOutward({ start, end }) {
        if (/\bfunc init\(\) *$/.test(this.text.slice(Math.max(start - 16, 0), start)))
            return true;
        for (const [, name] of this.text.slice(start, end).matchAll(/[\t {;](\w+)(?:[.[][^\s=]{1,200})? \+?= /g)) {
            if (this.top.bindings.has(name))
                return true;
        }
        return false;
    }
    statements() {
        while (!this.sees("}") && !this.sees("case") && !this.sees("default")) {
            if (this.eat(NEWLINE))
                continue;
            const isLabel = this.statement();
            if (!isLabel && !this.sees("}"))
                this.expect(NEWLINE);
        }
    }
    /** Returns whether it was only a label. */
    statement() {
        this.count();
        if (this.declaration())
            return false;
        if (this.sees("{"))
            this.inBlock(() => this.block());
        else if (this.eat("if"))
            this.inBlock(() => this.conditional());
        else if (this.eat("for"))
            this.inBlock(() => this.loop());
        else if (this.eat("switch") || this.eat("select"))
            this.inBlock(() => this.selection());
        else if (this.eat("return"))
            this.returnValues();
        else if (this.eat("break") || this.eat("continue") || this.eat("goto") || this.eat("fallthrough")) {
            if (this.isName)
                this.next();
        }
        else {
            if (!this.eat("go"))
                this.eat("defer");
            this.simpleStatement();
            return this.eat(":");
        }
        return false;
    }
    inBlock(parse) {
        const parent = this.scope;
        const outer = this.enter();
        parent.blocks.push((this.scope = newScope(parent)));
        parse();
        this.scope = parent;
        this.leave(outer);
    }
    block() {
        this.expect("{");
        this.statements();
        this.expect("}");
    }
    /** The simple statements before the brace of an `if`, `for` or `switch`. */
    header() {
        this.inHeader = true;
        do
            if (!this.sees("{") && !this.sees(NEWLINE))
                this.simpleStatement();
        while (this.eat(NEWLINE));
        this.inHeader = false;
    }
    /** A chain of `else if` shares one scope, so that a long one nests no deeper. */
    conditional() {
        do {
            this.header();
            this.inBlock(() => this.block());
            if (!this.eat("else"))
                return;
        } while (this.eat("if"));
        this.inBlock(() => this.block());
    }
    loop() {
        this.header();
        this.inBlock(() => this.block());
    }
    selection() {
        this.header();
        this.expect("{");
        while (!this.eat("}")) {
            this.inBlock(() => {
                if (!this.eat("default")) {
                    this.expect("case");
                    this.simpleStatement();
                }
                this.expect(":");
                this.statements();
            });
        }
    }
    /** Only the first result counts as returned: the others are an error or a handler. */
    returnValues() {
        if (this.sees(NEWLINE) || this.sees("}"))
            return;
        const values = this.expressions();
        this.returns.push(values[0]);
        this.emit(values);
    }
    emit(expressions) {
        for (const expression of expressions)
            this.scope.statements.push(expression);
    }
    simpleStatement() {
        if (this.eat("range"))
            return this.emit([this.expression()]);
        const targets = this.expressions();
        const operator = this.token;
        if (this.eat("++") || this.eat("--")) {
            return this.emit(targets.map((target) => this.write(target, `${operator[0]}=`, this.scalar(target.start, 1))));
        }
        this.noteLoan(targets[0]);
        this.noteWriting(targets[0]);
        if (!operator.endsWith("="))
            return this.emit(this.eat("<-") ? [...targets, this.expression()] : targets);
        this.next();
        const values = this.eat("range") ? this.ranged() : this.expressions();
        this.emit(values.slice(targets.length));
        targets.forEach((target, index) => this.assign(target, operator, this.valueAt(values, index)));
    }
    /**
     * A map or a schema that a call is handed may come back changed, as in `WithPagination(schema)`. That is noted as
     * the assignment of an operation `lent` on the name and the call.
     */
    noteLoan(call) {
        const lent = call?.kind === "call" ? call.arguments[0]?.value : undefined;
        const initial = lent?.kind === "name" ? lookUp(lent.scope, lent.name)?.initial : undefined;
        if (!call || !lent || initial?.kind !== "object" || !(initial.type ?? "Schema").endsWith("Schema"))
            return;
        this.write(lent, "=", this.operation("lent", call.start, [lent, call]));
    }
    /** A `strings.Builder` is read as a string, and writing to it as `+=`. */
    noteWriting(call) {
        if (call?.kind !== "call" || call.callee.kind !== "member" || !call.arguments[0])
            return;
        const { object, property } = call.callee;
        const first = call.arguments[0].value;
        const method = property.kind === "text" ? property.value : "";
        if (method === "WriteString" || method === "Write")
            this.write(object, "+=", first);
        else if (/^Fprint(?:f|ln)?$/.test(method))
            this.write(first, "+=", call);
        else if (/^Write(?:Rune|Byte)$/.test(method)) {
            const callee = this.name(impliedText(property, "string"));
            this.write(object, "+=", { ...call, callee });
        }
    }
    /** A key, then an item. */
    ranged() {
        const collection = this.expression();
        return [this.opaque("key", collection.start), this.element(collection)];
    }
    assign(target, operator, value) {
        if (operator === ":=" && target.kind === "name" && !this.scope.bindings.has(target.name)) {
            this.declare(target.name, target, value);
            return this.emit([value]);
        }
        const appended = operator === "=" ? this.appendedTo(target, value) : undefined;
        this.emit([this.write(target, appended ? "+=" : operator.replace(":", ""), appended ?? value)]);
    }
    /** `list = append(list, item)` is read as `list += [item]`, which is no cycle. */
    appendedTo(target, value) {
        if (value.kind !== "call" || value.callee.kind !== "name" || value.callee.name !== "append")
            return undefined;
        const [list, ...items] = value.arguments.map((argument) => argument.value);
        const spelling = ({ start, end }) => this.text.slice(start, end);
        return list && spelling(list) === spelling(target) ? this.array(value.start, items) : undefined;
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/go/read.js



function readGo(source) {
    return readProgram(source, {
        name: "Go",
        parse: (_, report) => new GoParser(source, report).parse(),
        findOddNames: (text, found) => endOfBlock(text, 0, found),
    });
}

;// CONCATENATED MODULE: ./.build/src/formats/go/index.js

const go_go = {
    name: "go",
    isCode: true,
    matches: ({ path }) => /\.go$/i.test(path),
    read: readGo,
};

;// CONCATENATED MODULE: ./.build/src/model/errors.js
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

;// CONCATENATED MODULE: ./.build/src/formats/time-limit.js

let runner;
/** Runs a parser whose cost is not linear. Past the limit it throws an error that `ranOutOfTime` knows. */
function withinTimeLimit(work, milliseconds = limits/* MAX_PARSE_MILLISECONDS */.Gm) {
    if (!runner) {
        const vm = __nccwpck_require__(714);
        runner = { script: new vm.Script("work()"), context: vm.createContext({}) };
    }
    const { script, context } = runner;
    context.work = work;
    try {
        return script.runInContext(context, { timeout: milliseconds, displayErrors: false });
    }
    finally {
        context.work = undefined;
    }
}
function ranOutOfTime(error) {
    // The error belongs to the other context, so `instanceof` cannot tell.
    return error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/nodes.js
/** ESLint's parsers give `range`, and its rule testers make `start` throw. Babel gives only `start` and `end`. */
function nodes_locationOf(source, node) {
    const placed = node;
    const { range } = placed;
    return { source, start: range ? range[0] : placed.start, end: range ? range[1] : placed.end };
}
const NOT_CHILDREN = new Set(["parent", "loc", "range", "extra", "tokens", "comments", "errors"]);
/** Calls `visit` on the nodes directly inside a node of any type, in an order that differs between parsers. */
function eachChild(node, visit) {
    const isNode = (value) => typeof value?.type === "string";
    for (const key in node) {
        const value = node[key];
        if (typeof value !== "object" || NOT_CHILDREN.has(key))
            continue;
        if (isNode(value))
            visit(value);
        else if (Array.isArray(value))
            for (const item of value)
                if (isNode(item))
                    visit(item);
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/strings.js

const strings_ESCAPE = /\\(?:u\{0*([\da-fA-F]{1,6})\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|([0-3][0-7]{0,2}|[4-7][0-7]?)|\r\n|[^])/y;
const strings_LETTERS = "bfnrtv";
const strings_LETTER_VALUES = "\b\f\n\r\t\v";
function escapeValue(match) {
    const [spelling, braces, unit, byte, octal] = match;
    const point = octal ? parseInt(octal, 8) : parseInt(braces ?? unit ?? byte ?? "", 16);
    if (point <= 0x10ffff)
        return String.fromCodePoint(point);
    const character = spelling.slice(1);
    const continuesLine = /^[\r\n\p{Zl}\p{Zp}]/u.test(character);
    return continuesLine ? "" : (strings_LETTER_VALUES[strings_LETTERS.indexOf(character)] ?? character);
}
/** What is between the quotes of a string, or between the delimiters of one part of a template. */
function strings_decodeString({ source, start, end }) {
    const spelling = source.text.slice(start, end);
    if (!/[\\\r]/.test(spelling))
        return literalText(source, start, end);
    return decodeText({ source, start, end }, (out) => {
        const special = /[\\\r]/g;
        let from = 0;
        for (let found = special.exec(spelling); found; found = special.exec(spelling)) {
            const { index } = found;
            out.literal(start + from, start + index);
            if (found[0] === "\r") {
                // A template's line ends are all LF.
                from = index + (spelling[index + 1] === "\n" ? 2 : 1);
                out.implied("\n", start + index, start + from);
            }
            else {
                strings_ESCAPE.lastIndex = index;
                const match = strings_ESCAPE.exec(spelling);
                from = index + (match?.[0].length ?? 1);
                out.escape(match ? escapeValue(match) : "", start + index, start + from);
            }
            special.lastIndex = from;
        }
        out.literal(start + from, end);
    });
}
/** An identifier that starts at `start`, whose node may also cover its type, and whose letters may be escaped. */
function decodeIdentifier({ source, start, end }, name) {
    if (source.text.startsWith(name, start))
        return literalText(source, start, start + name.length);
    const spelling = source.text.slice(start, end);
    const length = spelling.search(/[\s:?!=]|$/);
    return strings_decodeString({ source, start, end: start + length });
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/identifiers.js



/** The identifiers that hold a character outside printable ASCII, those in types included. */
function oddIdentifiers(source, root) {
    // They matter only where a character may be concealed, and finding them takes a walk of the whole tree.
    if (!(0,candidates/* mayConceal */.T0)(source.text))
        return [];
    const spans = new Map();
    const pending = [root];
    const follow = (child) => pending.push(child);
    for (let node = pending.pop(); node; node = pending.pop()) {
        const isName = node.type === "Identifier" || node.type === "JSXIdentifier" || node.type === "PrivateIdentifier";
        const { name } = node;
        if (isName && name && /[^ -~]/.test(name)) {
            const spelled = node.type === "PrivateIdentifier" ? `#${name}` : name;
            const { start, end } = decodeIdentifier(nodes_locationOf(source, node), spelled);
            spans.set(start, { start, end });
        }
        if (node.type !== "Literal")
            eachChild(node, follow);
    }
    return [...spans.values()].sort((a, b) => a.start - b.start);
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/lowering.js




/** The state of lowering one file. */
class Lowering {
    constructor(source) {
        this.source = source;
        this.exports = new Map();
        this.starImports = [];
        this.depth = 0;
        this.assignments = [];
    }
    at(node) {
        return nodes_locationOf(this.source, node);
    }
    /** Says whether there is room for one more level. If so, `leave` must follow. */
    enter(node) {
        if (this.depth < limits/* MAX_DEPTH */.lr)
            return ++this.depth > 0;
        this.tooDeepAt ??= this.at(node).start;
        return false;
    }
    leave() {
        this.depth--;
    }
    assign({ source, start, end }, operator, target, value) {
        const assign = { kind: "assign", operator, target, value, source, start, end };
        this.assignments.push(assign);
        return assign;
    }
    /** Done last, when every declaration is known: a function may assign to a name that is declared below it. */
    bindAssignments() {
        for (const assign of this.assignments) {
            let root = assign.target;
            while (root.kind === "member")
                root = root.object;
            if (root.kind === "name")
                lookUp(root.scope, root.name)?.assignments.push(assign);
        }
    }
}
function lowering_nameAt({ source, start, end }, name, scope) {
    return { kind: "name", name, scope, source, start, end };
}
function memberAt(at, object, key) {
    const { source, start, end } = at;
    const property = typeof key === "string" ? impliedText(at, key) : key;
    return { kind: "member", object, property, source, start, end };
}
function callAt({ source, start, end }, callee, given) {
    return { kind: "call", callee, arguments: given.map((value) => ({ value })), source, start, end };
}
function opaqueAt({ source, start, end }, label, children = []) {
    return { kind: "opaque", label, children, source, start, end };
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/patterns.js


/** Calls `found` for each target in a pattern, with the part of `value` that it takes. */
function destructure(file, pattern, value, scope, found) {
    if (!file.enter(pattern))
        return;
    const at = file.at(pattern);
    const inner = (node, part) => destructure(file, node, part, scope, found);
    if (pattern.type === "AssignmentPattern") {
        const fallback = lowerExpression(file, pattern.right, scope);
        scope.statements.push(fallback);
        inner(pattern.left, { kind: "operation", operator: "??", operands: [value, fallback], ...at });
    }
    else if (pattern.type === "ObjectPattern") {
        for (const property of pattern.properties) {
            // The rest of an object is taken for all of it, which leaves nothing unchecked.
            if (property.type === "RestElement")
                inner(property.argument, value);
            else
                inner(property.value, memberAt(file.at(property), value, lowerKey(file, property.key, property.computed, scope)));
        }
    }
    else if (pattern.type === "ArrayPattern") {
        pattern.elements.forEach((item, index) => {
            if (item?.type === "RestElement")
                inner(item.argument, opaqueAt(file.at(item), "rest", [value]));
            else if (item)
                inner(item, memberAt(file.at(item), value, String(index)));
        });
    }
    else
        found(pattern, value);
    file.leave();
}
/** Binds a name in `home`. To declare one again is to assign to it. */
function declare(file, id, home, initial) {
    if (id.type !== "Identifier")
        return;
    const { source, start } = file.at(id);
    const at = { source, start, end: start + id.name.length };
    if (!home.bindings.has(id.name))
        home.bindings.set(id.name, { ...at, initial, assignments: [] });
    else if (initial)
        file.assign(at, "=", lowering_nameAt(at, id.name, home), initial);
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/functions.js







function functions_nameOf(file, id) {
    return id ? decodeIdentifier(file.at(id), id.name) : undefined;
}
function decoratorsOf(file, node, scope) {
    const { decorators } = node;
    return decorators?.map(({ expression }) => lowerExpression(file, expression, scope)) ?? [];
}
/** `item` is what the first parameter stands for when no call is followed: in `list.map(f)`, an item of the list. */
function lowerFunction(file, node, outer, item) {
    const scope = newScope(outer);
    const returns = [];
    const parameters = node.params.map((parameter, index) => lowerParameter(file, parameter, index, scope, index === 0 ? item : undefined));
    if (node.body.type === "BlockStatement")
        lowerStatements(file, node.body.body, { scope, home: scope, returns });
    else {
        const result = lowerExpression(file, node.body, scope);
        scope.statements.push(result);
        returns.push(result);
    }
    const body = { scope, returns };
    return {
        kind: "function",
        name: functions_nameOf(file, node.id),
        // TypeScript's `this` parameter is only a type.
        parameters: parameters.filter(({ name }) => name.value !== "this"),
        decorators: [],
        body: () => body,
        ...file.at(node),
    };
}
function lowerParameter(file, node, index, scope, initial) {
    const at = file.at(node);
    const declared = node.type === "TSParameterProperty" ? node.parameter : node;
    const isRest = declared.type === "RestElement";
    const pattern = isRest ? declared.argument : declared.type === "AssignmentPattern" ? declared.left : declared;
    const value = declared.type === "AssignmentPattern" ? lowerExpression(file, declared.right, scope) : undefined;
    const name = impliedText(at, pattern.type === "Identifier" ? pattern.name : `arguments[${index}]`);
    const own = lowering_nameAt(at, name.value, scope);
    scope.bindings.set(name.value, { ...at, initial, assignments: [] });
    if (pattern.type !== "Identifier")
        destructure(file, pattern, own, scope, (id, part) => declare(file, id, scope, part));
    if (node.type === "TSParameterProperty") {
        scope.statements.push(file.assign(at, "=", memberAt(at, lowering_nameAt(at, "this", scope), name), own));
    }
    return { name, value, isRest, ...at };
}
function lowerClass(file, node, scope) {
    const members = node.body.body.flatMap((member) => lowerMember(file, member, scope) ?? []);
    // Parsers disagree on whether a class starts at its decorators and modifiers.
    const { start } = file.at(node.id ?? node.body);
    return {
        kind: "class",
        name: functions_nameOf(file, node.id),
        bases: node.superClass ? [lowerExpression(file, node.superClass, scope)] : [],
        decorators: decoratorsOf(file, node, scope),
        members,
        ...file.at(node),
        start,
    };
}
function lowerMember(file, node, scope) {
    const at = file.at(node);
    if (node.type === "StaticBlock") {
        const inner = newScope(scope);
        const body = { scope: inner, returns: [] };
        lowerStatements(file, node.body, { ...body, home: inner });
        const value = { kind: "function", parameters: [], decorators: [], body: () => body, ...at };
        return { name: impliedText(at, "static"), value, ...at };
    }
    const isField = node.type === "PropertyDefinition" || node.type === "AccessorProperty";
    if ((!isField && node.type !== "MethodDefinition") || !node.value)
        return undefined;
    const key = lowerKey(file, node.key, node.computed, scope);
    const name = key.kind === "text" ? key : impliedText(at, "[]");
    if (isField)
        return { name, value: lowerExpression(file, node.value, scope), ...at };
    if (node.value.type !== "FunctionExpression" || !node.value.body || node.kind === "set")
        return undefined;
    if (!file.enter(node))
        return undefined;
    const decorators = decoratorsOf(file, node, scope);
    const method = { ...lowerFunction(file, node.value, scope), decorators, start: key.start };
    file.leave();
    return { name, value: node.kind === "get" ? callAt(method, method, []) : method, ...at };
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/expressions.js






/** The name under which a CommonJS module exports itself whole, as in Node. */
const MODULE_EXPORTS = "module.exports";
/** The first parameter of their callback is an item of what they are called on. */
const ITERATORS = new Set(["forEach", "map", "flatMap"]);
function lowerExpression(file, node, scope) {
    if (!file.enter(node))
        return opaqueAt(file.at(node), "...");
    const expression = lower(file, node, scope);
    file.leave();
    return expression;
}
function lower(file, node, scope) {
    const at = file.at(node);
    const { source, start, end } = at;
    const inner = (child) => lowerExpression(file, child, scope);
    switch (node.type) {
        case "Identifier":
            return lowering_nameAt(at, node.name, scope);
        case "ThisExpression":
            return lowering_nameAt(at, "this", scope);
        case "Super":
            return lowering_nameAt(at, "super", scope);
        case "MetaProperty":
            return lowering_nameAt(at, `${node.meta.name}.${node.property.name}`, scope);
        case "Literal":
            return lowerLiteral(node, at);
        case "TemplateLiteral": {
            const parts = templateParts(file, node, scope);
            return parts.length === 1 ? parts[0] : { kind: "template", parts, source, start, end };
        }
        case "TaggedTemplateExpression": {
            const parts = templateParts(file, node.quasi, scope);
            return callAt(at, inner(node.tag), [{ kind: "template", parts, ...file.at(node.quasi) }]);
        }
        case "MemberExpression":
            return memberAt(at, inner(node.object), lowerKey(file, node.property, node.computed, scope));
        case "CallExpression":
        case "NewExpression":
            return lowerCall(file, node, scope);
        case "ImportExpression": {
            const module = inner(node.source);
            return module.kind === "text"
                ? { kind: "import", module: module.value, ...at }
                : opaqueAt(at, "import", [module]);
        }
        case "ArrayExpression": {
            const items = node.elements.map((item) => (item ? inner(item) : lowering_nameAt(at, "undefined", scope)));
            return { kind: "array", items, source, start, end };
        }
        case "ObjectExpression": {
            const properties = node.properties.map((property) => {
                if (property.type !== "Property")
                    return { value: inner(property) };
                const key = lowerKey(file, property.key, property.computed, scope);
                const value = inner(property.value);
                return { key, value: property.kind === "get" ? callAt(file.at(property), value, []) : value };
            });
            return { kind: "object", properties, source, start, end };
        }
        case "SpreadElement":
            return { kind: "spread", argument: inner(node.argument), source, start, end };
        case "BinaryExpression":
        case "LogicalExpression": {
            const operands = [];
            let left = node;
            for (; left.type === node.type && left.operator === node.operator; left = left.left)
                operands.push(left.right);
            operands.push(left);
            return { kind: "operation", operator: node.operator, operands: operands.reverse().map(inner), ...at };
        }
        case "UnaryExpression":
            return { kind: "operation", operator: node.operator, operands: [inner(node.argument)], source, start, end };
        case "UpdateExpression":
            return file.assign(at, node.operator, inner(node.argument), { kind: "scalar", value: 1, ...at });
        case "ConditionalExpression":
            return { kind: "choice", test: inner(node.test), arms: [inner(node.consequent), inner(node.alternate)], ...at };
        case "AssignmentExpression":
            return lowerAssignment(file, node, scope);
        case "SequenceExpression": {
            const all = node.expressions.map(inner);
            const arms = all.splice(-1);
            return { kind: "choice", test: opaqueAt(at, "after", all), arms, source, start, end };
        }
        case "FunctionExpression":
        case "ArrowFunctionExpression":
            return lowerFunction(file, node, scope);
        case "ClassExpression":
            return lowerClass(file, node, scope);
        case "AwaitExpression":
            return inner(node.argument);
        case "ChainExpression":
        case "TSAsExpression":
        case "TSSatisfiesExpression":
        case "TSNonNullExpression":
        case "TSTypeAssertion":
        case "TSInstantiationExpression":
            return inner(node.expression);
        case "JSXElement":
        case "JSXFragment":
            return opaqueAt(at, "jsx", embeddedInJsx(node)
                .map(inner)
                .sort((a, b) => a.start - b.start));
        case "YieldExpression":
            return opaqueAt(at, "yield", node.argument ? [inner(node.argument)] : []);
        default:
            return opaqueAt(at, node.type);
    }
}
function lowerLiteral(node, at) {
    const { source, start, end } = at;
    if (typeof node.value === "string")
        return strings_decodeString({ source, start: start + 1, end: end - 1 });
    if ("regex" in node && node.regex)
        return opaqueAt(at, source.text.slice(start, end));
    const value = "bigint" in node && node.bigint !== undefined ? Number(node.bigint) : node.value;
    return { kind: "scalar", value: value, source, start, end };
}
/** Strings and what is put between them, in turn. */
function templateParts(file, node, scope) {
    const coversDelimiters = file.at(node.quasis[0]).start === file.at(node).start;
    return node.quasis.flatMap((quasi, index) => {
        const { source, start, end } = file.at(quasi);
        const after = node.expressions[index];
        const text = strings_decodeString(coversDelimiters ? { source, start: start + 1, end: end - (after ? 2 : 1) } : { source, start, end });
        return after ? [text, lowerExpression(file, after, scope)] : [text];
    });
}
function lowerKey(file, key, isComputed, scope) {
    if (key.type === "PrivateIdentifier")
        return impliedText(file.at(key), `#${key.name}`);
    if (key.type === "Identifier" && !isComputed)
        return decodeIdentifier(file.at(key), key.name);
    return lowerExpression(file, key, scope);
}
function lowerCall(file, node, scope) {
    const at = file.at(node);
    const callee = lowerExpression(file, node.callee, scope);
    const method = callee.kind === "member" && callee.property.kind === "text" ? callee.property.value : "";
    const given = node.arguments.map((child, index) => {
        const isCallback = child.type === "ArrowFunctionExpression" || child.type === "FunctionExpression";
        if (!isCallback || index > 0 || callee.kind !== "member" || !ITERATORS.has(method)) {
            return lowerExpression(file, child, scope);
        }
        return lowerFunction(file, child, scope, { kind: "element", collection: callee.object, ...at });
    });
    const [first] = given;
    if (callee.kind === "name" && callee.name === "require" && first?.kind === "text") {
        return { kind: "import", module: first.value, name: MODULE_EXPORTS, ...at };
    }
    if (callee.kind === "member" && first)
        recordMutation(file, at, callee.object, method, given);
    return callAt(at, callee, given);
}
/** A call that adds to a list or an object counts as an assignment to it. */
function recordMutation(file, at, object, method, given) {
    const [first, second, third] = given;
    if (method === "push" || method === "unshift" || method === "splice" || method === "add") {
        file.assign(at, "+=", object, { kind: "array", items: method === "splice" ? given.slice(2) : given, ...at });
    }
    else if (object.kind !== "name" || object.name !== "Object")
        return;
    else if (method === "assign")
        for (const more of given.slice(1))
            file.assign(at, "|=", first, more);
    else if (method === "defineProperty" && second && third) {
        file.assign(at, "=", memberAt(at, first, second), memberAt(at, third, "value"));
    }
}
function lowerAssignment(file, node, scope) {
    const at = file.at(node);
    const value = lowerExpression(file, node.right, scope);
    if (node.left.type === "ObjectPattern" || node.left.type === "ArrayPattern") {
        assignPattern(file, node.left, value, scope);
        return value;
    }
    const target = lowerExpression(file, node.left, scope);
    if (!scope.parent)
        recordCommonJsExport(file, target, value);
    return file.assign(at, node.operator, target, value);
}
function assignPattern(file, pattern, whole, scope) {
    destructure(file, pattern, whole, scope, (target, value) => {
        file.assign(file.at(target), "=", lowerExpression(file, target, scope), value);
    });
}
function recordCommonJsExport(file, target, value) {
    const dotted = (expression) => {
        if (expression.kind === "member")
            return `${dotted(expression.object)}.${dotted(expression.property)}`;
        return expression.kind === "name" ? expression.name : expression.kind === "text" ? expression.value : "";
    };
    const match = /^(?:module\.exports|(?:module\.)?exports\.([^.]+))$/.exec(dotted(target));
    if (match?.[1])
        file.exports.set(match[1], value);
    else if (match)
        exportWhole(file, value);
}
function exportWhole(file, value) {
    file.exports.set(MODULE_EXPORTS, value).set("default", value);
    if (value.kind !== "object")
        return;
    for (const { key, value: inner } of value.properties)
        if (key?.kind === "text")
            file.exports.set(key.value, inner);
}
/** The expressions in braces, at any depth of markup. */
function embeddedInJsx(root) {
    const found = [];
    const pending = [root];
    for (let node = pending.pop(); node; node = pending.pop()) {
        if (node.type === "JSXSpreadAttribute")
            found.push(node.argument);
        else if (node.type === "JSXExpressionContainer" || node.type === "JSXSpreadChild")
            found.push(node.expression);
        else if (node.type.startsWith("JSX"))
            eachChild(node, (child) => pending.push(child));
    }
    return found;
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/statements.js






function lowerStatements(file, nodes, place) {
    for (const node of nodes) {
        if (!node || !file.enter(node))
            continue;
        lowerStatement(file, node, place);
        file.leave();
    }
}
function blockIn(place) {
    const scope = newScope(place.scope);
    place.scope.blocks.push(scope);
    return { ...place, scope };
}
/** Lowers an expression that stands on its own. */
function state(file, node, { scope }) {
    const expression = lowerExpression(file, node, scope);
    scope.statements.push(expression);
    return expression;
}
function lowerStatement(file, node, place) {
    switch (node.type) {
        case "ExpressionStatement":
            return void state(file, node.expression, place);
        case "ReturnStatement":
            return void (node.argument && place.returns.push(state(file, node.argument, place)));
        case "ThrowStatement":
            return void state(file, node.argument, place);
        case "BlockStatement":
            return lowerStatements(file, node.body, blockIn(place));
        case "IfStatement": {
            let branch = node;
            for (; branch?.type === "IfStatement"; branch = branch.alternate) {
                state(file, branch.test, place);
                lowerStatements(file, [branch.consequent], place);
            }
            return lowerStatements(file, [branch], place);
        }
        case "SwitchStatement": {
            state(file, node.discriminant, place);
            const inner = blockIn(place);
            for (const { test, consequent } of node.cases) {
                if (test)
                    state(file, test, inner);
                lowerStatements(file, consequent, inner);
            }
            return;
        }
        case "TryStatement":
            return lowerStatements(file, [node.block, node.handler, node.finalizer], place);
        case "CatchClause": {
            const inner = blockIn(place);
            if (node.param)
                bind(file, node.param, opaqueAt(file.at(node.param), "error"), inner);
            return lowerStatements(file, node.body.body, inner);
        }
        case "WhileStatement":
        case "DoWhileStatement":
            state(file, node.test, place);
            return lowerStatements(file, [node.body], place);
        case "WithStatement":
        case "LabeledStatement":
            return lowerStatements(file, [node.body], place);
        case "ForStatement": {
            const inner = blockIn(place);
            for (const part of [node.init, node.test, node.update]) {
                if (part?.type === "VariableDeclaration")
                    lowerDeclaration(file, part, inner);
                else if (part)
                    state(file, part, inner);
            }
            return lowerStatements(file, [node.body], inner);
        }
        case "ForInStatement":
        case "ForOfStatement":
            return lowerLoop(file, node, place);
        case "ImportDeclaration":
        case "TSImportEqualsDeclaration":
            return lowerImport(file, node, place);
        case "ExportNamedDeclaration":
        case "ExportDefaultDeclaration":
        case "ExportAllDeclaration":
        case "TSExportAssignment":
            return lowerExport(file, node, place);
        default:
            lowerDeclaration(file, node, place);
    }
}
/** Returns the names that the pattern declares. */
function bind(file, pattern, value, place, home = place.scope) {
    const names = [];
    destructure(file, pattern, value, place.scope, (id, part) => {
        declare(file, id, home, part);
        if (id.type === "Identifier")
            names.push(id.name);
    });
    return names;
}
/** Returns the names that it declares. Types declare none. */
function lowerDeclaration(file, node, place) {
    if ("declare" in node && node.declare)
        return [];
    if (node.type === "VariableDeclaration") {
        return node.declarations.flatMap(({ id, init }) => {
            const value = init ? state(file, init, place) : lowering_nameAt(file.at(id), "undefined", place.scope);
            return bind(file, id, value, place, node.kind === "var" ? place.home : place.scope);
        });
    }
    const value = declaredValue(file, node, place);
    if (!value)
        return [];
    place.scope.statements.push(value);
    return "id" in node && node.id ? bind(file, node.id, value, place) : [];
}
function declaredValue(file, node, place) {
    const { scope } = place;
    if (node.type === "FunctionDeclaration")
        return node.body ? lowerFunction(file, node, scope) : undefined;
    if (node.type === "ClassDeclaration")
        return lowerClass(file, node, scope);
    if (node.type === "TSEnumDeclaration") {
        const properties = (node.body ?? node).members.map(({ id, initializer }) => ({
            key: lowerKey(file, id, false, scope),
            value: initializer ? lowerExpression(file, initializer, scope) : opaqueAt(file.at(id), "ordinal"),
        }));
        return { kind: "object", properties, ...file.at(node) };
    }
    if (node.type !== "TSModuleDeclaration" || node.body?.type !== "TSModuleBlock")
        return undefined;
    const inner = blockIn(place);
    const at = file.at(node);
    const declarations = node.body.body.map((child) => child.type === "ExportNamedDeclaration" ? child.declaration : child);
    lowerStatements(file, declarations, { ...inner, home: inner.scope });
    const properties = [...inner.scope.bindings].map(([name, binding]) => ({
        key: impliedText(binding, name),
        value: lowering_nameAt(binding, name, inner.scope),
    }));
    return { kind: "object", properties, ...at };
}
function lowerLoop(file, node, place) {
    const at = file.at(node.right);
    const right = state(file, node.right, place);
    const keys = () => callAt(at, memberAt(at, lowering_nameAt(at, "Object", place.scope), "keys"), [right]);
    const item = { kind: "element", collection: node.type === "ForOfStatement" ? right : keys(), ...at };
    const inner = blockIn(place);
    if (node.left.type !== "VariableDeclaration")
        assignPattern(file, node.left, item, inner.scope);
    else
        for (const { id } of node.left.declarations)
            bind(file, id, item, inner);
    lowerStatements(file, [node.body], inner);
}
const spelled = (node) => node.type === "Identifier" ? node.name : String(node.value);
function lowerImport(file, node, place) {
    const link = (id, module, name) => declare(file, id, place.scope, { kind: "import", module, name, ...file.at(id) });
    if (node.type === "TSImportEqualsDeclaration") {
        const reference = node.moduleReference;
        if (reference.type === "TSExternalModuleReference")
            link(node.id, reference.expression.value, MODULE_EXPORTS);
        return;
    }
    for (const specifier of node.specifiers) {
        const whole = specifier.type === "ImportDefaultSpecifier" ? "default" : undefined;
        link(specifier.local, node.source.value, specifier.type === "ImportSpecifier" ? spelled(specifier.imported) : whole);
    }
}
function lowerExport(file, node, place) {
    const { scope } = place;
    const at = file.at(node);
    if (node.type === "TSExportAssignment")
        exportWhole(file, state(file, node.expression, place));
    else if (node.type === "ExportAllDeclaration") {
        const module = node.source.value;
        if (node.exported)
            file.exports.set(spelled(node.exported), { kind: "import", module, ...at });
        else
            file.starImports.push(module);
    }
    else if (node.type === "ExportDefaultDeclaration") {
        if (!/Declaration$|^TSDeclare/.test(node.declaration.type))
            state(file, node.declaration, place);
        else
            lowerDeclaration(file, node.declaration, place);
        const value = scope.statements.at(-1);
        if (value && value.start >= at.start)
            file.exports.set("default", value);
    }
    else {
        const names = node.declaration ? lowerDeclaration(file, node.declaration, place) : [];
        for (const name of names)
            file.exports.set(name, lowering_nameAt(scope.bindings.get(name) ?? at, name, scope));
        for (const specifier of node.specifiers) {
            const from = file.at(specifier);
            const name = spelled(specifier.local);
            const module = node.source?.value;
            const value = module === undefined ? lowering_nameAt(from, name, scope) : { kind: "import", module, name, ...from };
            file.exports.set(spelled(specifier.exported), value);
        }
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/estree.js






/** Lowers the `Program` node that Babel, espree or typescript-eslint made of `source.text`. */
function documentFromEstree(source, ast) {
    const root = ast;
    const file = new Lowering(source);
    const scope = newScope();
    lowerStatements(file, root.body, { scope, home: scope, returns: [] });
    file.bindAssignments();
    const { exports, starImports, tooDeepAt } = file;
    const program = { language: "javascript", source, scope, exports, starImports };
    const document = { source, roots: [], problems: [], program, oddIdentifiers: oddIdentifiers(source, root) };
    if (tooDeepAt === undefined)
        return document;
    const message = `The code nests more than ${limits/* MAX_DEPTH */.lr} levels deep.`;
    return { ...document, problems: [{ code: "limit", message, offset: tooDeepAt }], salvaged: salvage(source).salvaged };
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/read.js





/** Whatever some runtime or compiler accepts is read: judging the code is not our job. */
const OPTIONS = {
    sourceType: "unambiguous",
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowNewTargetOutsideFunction: true,
    allowReturnOutsideFunction: true,
    allowSuperOutsideMethod: true,
    allowUndeclaredExports: true,
    attachComment: false,
    errorRecovery: true,
};
function pluginsFor(path) {
    const plugins = [
        ["estree", { classFeatures: true }],
        "decorators",
        "decoratorAutoAccessors",
        "deprecatedImportAssert",
    ];
    if (/\.[cm]?tsx?$/i.test(path))
        plugins.push(["typescript", { dts: /\.d\.[cm]?ts$/i.test(path) }]);
    // In plain TypeScript, `<T>x` is a cast.
    if (!/\.[cm]?ts$/i.test(path))
        plugins.push("jsx");
    return plugins;
}
function read_problemOf(error, milliseconds) {
    if (ranOutOfTime(error))
        return { code: "limit", message: `Parsing took more than ${milliseconds / 1000} seconds.` };
    if (error instanceof RangeError)
        return { code: "limit", message: "The code nests too deeply to parse." };
    const message = messageOf(error).replace(/\.? \(\d+:\d+\)$/, "");
    return { code: "malformed", message: `${message}.`, offset: error.pos };
}
function unparsed(source, problem) {
    return { source, roots: [], problems: [problem], ...salvage(source) };
}
function readJavaScript(source) {
    const millions = Math.max(1, Math.ceil(source.text.length / 1_000_000));
    if (source.text.length > limits/* MAX_SCRIPT_LENGTH */.uL) {
        return unparsed(source, {
            code: "limit",
            message: `A script of more than ${limits/* MAX_SCRIPT_LENGTH */.uL / 1_000_000} million characters is not parsed.`,
        });
    }
    // The limit is for input that the parser is slow on. A large bundle gets time in proportion.
    const milliseconds = limits/* MAX_PARSE_MILLISECONDS */.Gm * millions;
    const { parse } = __nccwpck_require__(557);
    try {
        const { program } = withinTimeLimit(() => parse(source.text, { ...OPTIONS, plugins: pluginsFor(source.path) }), milliseconds);
        return documentFromEstree(source, program);
    }
    catch (error) {
        return unparsed(source, read_problemOf(error, milliseconds));
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/index.js

const javascript_javascript = {
    name: "javascript",
    isCode: true,
    matches: ({ path }) => /\.(?:[jt]sx?|[cm][jt]s)$/i.test(path),
    read: readJavaScript,
};

;// CONCATENATED MODULE: ./.build/src/formats/plain.js


const code = {
    name: "code",
    isCode: true,
    matches: ({ path }) => isCodePath(path),
    read(source) {
        let found;
        return {
            source,
            roots: [],
            problems: [],
            get oddIdentifiers() {
                return (found ??= findOddIdentifiers({ source, start: 0, end: source.text.length }));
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

;// CONCATENATED MODULE: ./.build/src/formats/python/scan.js


const { /* APOSTROPHE */ "CW": python_scan_APOSTROPHE, /* BACKSLASH */ "r_": python_scan_BACKSLASH, /* CLOSE_BRACE */ "rc": python_scan_CLOSE_BRACE, /* CLOSE_BRACKET */ "wt": scan_CLOSE_BRACKET, /* CLOSE_PAREN */ "yu": scan_CLOSE_PAREN, /* COLON */ "oH": scan_COLON, CR: scan_CR, /* DELETE */ "SJ": python_scan_DELETE, /* FORM_FEED */ "o1": scan_FORM_FEED } = characters_namespaceObject;
const { /* HASH */ "v9": scan_HASH, LF: python_scan_LF, /* OPEN_BRACE */ "Hv": python_scan_OPEN_BRACE, /* OPEN_BRACKET */ "WL": scan_OPEN_BRACKET, /* OPEN_PAREN */ "UW": scan_OPEN_PAREN, /* QUOTE */ "jA": python_scan_QUOTE, /* SPACE */ "t6": scan_SPACE, /* TAB */ "wn": scan_TAB } = characters_namespaceObject;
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
        return endOfMatch(REST_OF_LINE, this.text, at);
    }
    /** From the start of a line, the next token: blank lines and comments are passed over. */
    nextLine(from) {
        const { text } = this;
        let column = 0;
        let continuedAt = 0;
        for (let at = from; at < text.length; at++) {
            const code = text.charCodeAt(at);
            if (code === scan_SPACE)
                column++;
            else if (code === python_scan_LF || code === scan_CR)
                column = continuedAt = 0;
            else if (code === scan_HASH)
                at = this.endOfComment(at) - 1;
            else if (code === scan_TAB)
                column += 8 - (column % 8);
            else if (code === scan_FORM_FEED)
                column = 0;
            else if (code === python_scan_BACKSLASH && isLineEnd(text.charCodeAt(at + 1))) {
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
        while (this.text.charCodeAt(at) === python_scan_OPEN_BRACE) {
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
            if (code === python_scan_OPEN_BRACE || code === python_scan_CLOSE_BRACE) {
                if (inSpecification)
                    return at;
                if (text.charCodeAt(at + 1) === code)
                    at++;
                else if (code === python_scan_OPEN_BRACE)
                    return at;
                else
                    throw new Fault('an f-string has a single "}"', at);
            }
            else if (code === python_scan_BACKSLASH) {
                if (!raw && text.startsWith("N{", at + 1))
                    at = Math.max(endOfMatch(/[\w -]*\}/y, text, at + 3) - 1, at);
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
            throw new Fault("f-strings nest too deeply", open, "limit");
        try {
            let at = this.endOfCode(open + 1, NO_INDENT, true);
            if (this.text.charCodeAt(at) === scan_COLON)
                at = this.endOfLiteralPart(at + 1, quoting, true);
            while (this.text.charCodeAt(at) === python_scan_OPEN_BRACE) {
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
                while (text.charCodeAt(before - 1) === python_scan_BACKSLASH)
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
            if (code === python_scan_BACKSLASH)
                at = endOfEscape(text, at) - 1;
            else if (code === python_scan_LF || code === scan_CR)
                break;
        }
        throw unclosed(from);
    }
    endOfCode(from, indent, inField) {
        const { text, oddNames } = this;
        let brackets = 0;
        for (let at = from; at < text.length; at++) {
            const code = text.charCodeAt(at);
            if (code === scan_SPACE || (code > scan_CLOSE_BRACKET && code < python_scan_OPEN_BRACE))
                continue;
            if (code === python_scan_QUOTE || code === python_scan_APOSTROPHE) {
                const quoting = quotingAt(text, at, prefixBefore(text, at));
                at = this.endOfString(at + quoting.quote.length, quoting) - 1;
            }
            else if (code === python_scan_LF || code === scan_CR) {
                if (brackets > 0 || inField)
                    continue;
                const next = this.nextLine(at);
                if (this.indent <= indent)
                    return at;
                at = next - 1;
            }
            else if (code === scan_OPEN_PAREN || code === scan_OPEN_BRACKET || code === python_scan_OPEN_BRACE)
                brackets++;
            else if (code === scan_CLOSE_PAREN || code === scan_CLOSE_BRACKET || code === python_scan_CLOSE_BRACE) {
                if (inField && brackets === 0 && code === python_scan_CLOSE_BRACE)
                    return at;
                if (--brackets < 0)
                    throw new Fault("a bracket closes nothing", at);
            }
            else if (code === scan_COLON && inField && brackets === 0)
                return at;
            else if (code === scan_HASH)
                at = this.endOfComment(at) - 1;
            else if (code === python_scan_BACKSLASH && isLineEnd(text.charCodeAt(at + 1)))
                at = endOfEscape(text, at) - 1;
            else if (code >= python_scan_DELETE && oddNames) {
                const name = nameAround(text, at);
                oddNames.push(name);
                at = name.end - 1;
            }
        }
        if (brackets > 0 || inField)
            throw new Fault("a bracket is never closed", from);
        return text.length;
    }
}
function isLineEnd(code) {
    return code === python_scan_LF || code === scan_CR;
}
/** Past a backslash and the character, or the CRLF, that follows it. */
function endOfEscape(text, at) {
    return text.charCodeAt(at + 1) === scan_CR && text.charCodeAt(at + 2) === python_scan_LF ? at + 3 : at + 2;
}
function prefixBefore(text, quoteAt) {
    let start = quoteAt;
    while (start > quoteAt - 3 && isNamePart(text.charCodeAt(start - 1)))
        start--;
    if (start === quoteAt)
        return "";
    const name = text.slice(start, quoteAt);
    return isStringPrefix(name) ? name : "";
}
function unclosed(offset) {
    return new Fault("a string is never closed", offset);
}

;// CONCATENATED MODULE: ./.build/src/formats/python/lexer.js





const { /* APOSTROPHE */ "CW": python_lexer_APOSTROPHE, /* BACKSLASH */ "r_": lexer_BACKSLASH, /* DOT */ "y0": python_lexer_DOT, /* FORM_FEED */ "o1": lexer_FORM_FEED, /* HASH */ "v9": lexer_HASH, /* QUOTE */ "jA": python_lexer_QUOTE, /* SPACE */ "t6": python_lexer_SPACE, /* TAB */ "wn": python_lexer_TAB, /* endOfMatch */ "AF": python_lexer_endOfMatch, /* endOfName */ "IL": python_lexer_endOfName, /* isDigit */ "yp": python_lexer_isDigit, /* isNamePart */ "L8": python_lexer_isNamePart } = characters_namespaceObject;
const lexer_NUMERAL = /0x[\da-f_]+|0[ob][\d_]+|[\d_]*\.?[\d_]*(?:e[+-]?\d[\d_]*)?j?/iy;
const lexer_OPERATOR = /\.\.\.|->|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=!:])=?|[.;~]/y;
/** Tokens on demand. There are none for indentation: `indent` is that of the current logical line. */
class lexer_Lexer extends parser_Parser {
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
        if (this.token === NEWLINE) {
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
            return this.take(this.token === NEWLINE || this.token === END ? END : NEWLINE, text.length);
        const code = text.charCodeAt(at);
        if (python_lexer_isDigit(code) || (code === python_lexer_DOT && python_lexer_isDigit(text.charCodeAt(at + 1)))) {
            this.take(parser_NUMBER, python_lexer_endOfMatch(lexer_NUMERAL, text, at));
        }
        else if (python_lexer_isNamePart(code))
            this.takeWord(at);
        else if (code === python_lexer_QUOTE || code === python_lexer_APOSTROPHE)
            this.takeString(at, "");
        else if (isLineEnd(code))
            this.take(NEWLINE, at + 1);
        else
            this.takeOperator(at);
    }
    /** Python reads identifiers in NFKC, so a fullwidth letter can spell `description`. */
    identifier() {
        if (!this.isName)
            throw this.expected("a name");
        const { source, start, end } = this;
        const name = this.word();
        const text = name === this.token ? literalText(source, start, end) : impliedText({ source, start, end }, name);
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
            if (code === python_lexer_SPACE || code === python_lexer_TAB || code === lexer_FORM_FEED || (this.brackets > 0 && isLineEnd(code)))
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
        const end = python_lexer_endOfName(this.text, at);
        const word = this.text.slice(at, end);
        const after = this.text.charCodeAt(end);
        if ((after === python_lexer_QUOTE || after === python_lexer_APOSTROPHE) && isStringPrefix(word))
            return this.takeString(end, word);
        this.take(word, end);
        this.isName = true;
    }
    takeString(quoteAt, prefix) {
        this.quoting = quotingAt(this.text, quoteAt, prefix);
        this.contentStart = quoteAt + this.quoting.quote.length;
        this.take(STRING, this.scanner.endOfString(this.contentStart, this.quoting));
    }
    takeOperator(at) {
        const mark = this.text.charAt(at);
        if (mark === "(" || mark === "[" || mark === "{")
            this.brackets++;
        else if (mark === ")" || mark === "]" || mark === "}")
            this.brackets--;
        else if (mark !== ",") {
            const end = python_lexer_endOfMatch(lexer_OPERATOR, this.text, at);
            if (end === at)
                throw new Fault("Python allows no such character here", at);
            return this.take(this.text.slice(at, end), end);
        }
        this.take(mark, at + 1);
    }
}

// EXTERNAL MODULE: ./.build/src/unicode/names.js
var names = __nccwpck_require__(546);
;// CONCATENATED MODULE: ./.build/src/formats/python/strings.js






const NAMED = /\\N\{[\w -]+\}/y;
/** Adjacent segments as one text. Bytes are read as UTF-8, which is how they would reach a model. */
function decodeSegments(source, segments) {
    const first = segments[0];
    if (segments.length === 1) {
        const text = literalText(source, first.start, first.end);
        if (!(first.quoting.formatted ? /[\\\r{}]/ : /[\\\r]/).test(text.value))
            return text;
    }
    return decodeText({ source, start: first.start, end: segments.at(-1).end }, (out) => {
        for (const segment of segments)
            spell(source.text, segment, out);
    });
}
function spell(text, { start, end, quoting }, out) {
    let from = start;
    for (let at = start; at < end;) {
        const code = text.charCodeAt(at);
        const isEscape = code === characters_BACKSLASH && !quoting.raw;
        const isBrace = quoting.formatted && (code === OPEN_BRACE || code === CLOSE_BRACE);
        if (!isEscape && !isBrace && code !== CR) {
            at++;
            continue;
        }
        if (at > from)
            out.literal(from, at);
        if (isEscape)
            at = strings_spellEscape(text, at, quoting.bytes, out);
        else if (isBrace)
            out.escape(text.charAt(at), at, (at += 2));
        else if (text.charCodeAt(++at) !== LF)
            out.implied("\n", at - 1, at);
        from = at;
    }
    if (end > from)
        out.literal(from, end);
}
function strings_spellEscape(text, at, bytes, out) {
    if (isLineEnd(text.charCodeAt(at + 1)))
        return endOfEscape(text, at);
    const letter = text.charAt(at + 1);
    const short = shortEscape(letter);
    if (short) {
        out.escape(short, at, at + 2);
        return at + 2;
    }
    const byte = strings_byteEscape(text, at);
    if (byte && bytes) {
        return spellBytes(at, { ...byte, code: byte.code & 0xff }, (offset) => strings_byteEscape(text, offset), out);
    }
    const escape = bytes ? undefined : (byte ?? characterEscape(text, at));
    // An escape that is not known stays as it is spelled. The braces of a name are no field of an f-string.
    const end = escape?.end ?? (letter === "N" && !bytes ? endOfMatch(NAMED, text, at) : at + 1);
    if (escape)
        out.escape(String.fromCodePoint(escape.code), at, end);
    else
        out.literal(at, end);
    return end;
}
function strings_byteEscape(text, at) {
    if (text.startsWith("\\x", at))
        return hexEscape(text, at);
    const end = endOfMatch(/\\[0-7]{1,3}/y, text, at);
    return end > at ? { code: parseInt(text.slice(at + 1, end), 8), end } : undefined;
}
function characterEscape(text, at) {
    const letter = text[at + 1];
    if (letter === "u" || letter === "U")
        return hexEscape(text, at);
    if (letter !== "N")
        return undefined;
    const end = endOfMatch(NAMED, text, at);
    if (end === at)
        throw new Fault("an escape names no character", at);
    const code = (0,names/* pointNamed */.U)(text.slice(at + 3, end - 1));
    return code === undefined ? undefined : { code, end };
}

;// CONCATENATED MODULE: ./.build/src/formats/python/literals.js





class LiteralParser extends lexer_Lexer {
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
        } while (this.token === STRING);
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
            parts.push(literalText(source, open + 1, this.start));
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
            throw new Fault('expected "}"', close);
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
const expressions_UNARY = 11;
const POWER = 12;
const expressions_PRECEDENCE = new Map(["or", "and", "", "< > <= >= == != in not is", "|", "^", "&", "<< >>", "+ -", "* / // % @", "", "**"].flatMap((operators, index) => (operators === "" ? [] : operators.split(" ").map((operator) => [operator, index + 1]))));
const expressions_RESERVED = new Set(("and as assert async break class continue def del elif else except finally for from global if import in is " +
    "nonlocal not or pass raise return try while with").split(" "));
const LIST_ENDS = new Set([NEWLINE, END, ")", "]", "}", "=", ":", ";", "in", "!", ":="]);
class expressions_ExpressionParser extends LiteralParser {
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
        for (let level; (level = expressions_PRECEDENCE.get(this.token) ?? 0) >= lowest;) {
            const operator = this.operator(level);
            if (operator !== previous) {
                this.sink();
                operands = [left];
            }
            operands.push(this.binary(level === POWER ? expressions_UNARY : level + 1));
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
        const operand = this.binary(token === "not" ? NOT : expressions_UNARY);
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
                list.push({ keyword: literalText(source, start, end), value: this.expression() });
            else {
                const value = this.named();
                if (value.kind === "name" && this.eat("=")) {
                    const keyword = value.name === token ? literalText(source, start, end) : impliedText(value, value.name);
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
        if (token === STRING)
            return this.strings();
        if (token === parser_NUMBER)
            return this.number();
        if (token === "(" || token === "[" || token === "{")
            return this.display();
        if (this.eat("..."))
            return this.opaque("...", start);
        if (!this.isName || expressions_RESERVED.has(token))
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
        const scope = (this.scope = newScope(parent));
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
                const name = token === "**" ? impliedText(bare, token + bare.value) : bare;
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


class DisplayParser extends expressions_ExpressionParser {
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
        const scope = newScope(parent);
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
        while (this.eat(";") && !this.sees(NEWLINE));
        this.expect(NEWLINE);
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
            return this.define(impliedText(first, first.name), value, type);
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
        this.seek(0, 0, NEWLINE);
        while (this.indent === 0)
            this.statement();
        if (!this.sees(END))
            throw this.expected("less indentation");
        this.settle();
        return { language: "python", source: this.source, scope: this.top, starImports: this.starImports };
    }
    writesOutward({ start, end }) {
        this.outwardWrites ??= Array.from(this.text.matchAll(/(?:global|nonlocal) \w+ ?[,;#\r\n]|(?:__doc__|description["']\]) ?\+?=[^=]/g), ({ index }) => index);
        return (this.outwardWrites[(0,model_source/* lastAtMost */.fk)(this.outwardWrites, end, (offset) => offset)] ?? -1) >= start;
    }
    statement() {
        const { indent, start } = this;
        this.scoped.length = 0;
        this.count();
        const decorators = [];
        while (this.eat("@")) {
            decorators.push(this.named());
            this.expect(NEWLINE);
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
        const stops = [":", "=", ";", NEWLINE, END];
        while (!isVariable && !this.sees(END) && (this.brackets > 0 || !stops.includes(this.token)))
            this.next();
        const isClause = !isVariable && this.sees(":");
        this.seek(start, 0);
        return isClause;
    }
    /** Patterns and type parameters define nothing, so only their strings are kept. */
    passOver(isDone) {
        while (!isDone()) {
            if (this.sees(END) || this.sees(NEWLINE))
                throw this.expected("a closing bracket");
            if (this.sees(STRING))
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
        if (!this.eat(NEWLINE))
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
        if (this.eat(NEWLINE) && this.indent <= outerIndent)
            throw this.expected("an indented block");
        let parentheses = 0;
        while (this.eat("("))
            parentheses++;
        if (!this.sees(STRING) || this.quoting.bytes || this.quoting.formatted)
            return undefined;
        const text = this.strings();
        while (parentheses > 0 && this.eat(")"))
            parentheses--;
        return text.kind === "text" && parentheses === 0 && (this.sees(NEWLINE) || this.sees(";")) ? text : undefined;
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
            parameters.push({ source, start: type.start, end: type.end, name: impliedText(type, "return"), type });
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
        this.openClass({ members, scope: newScope(outside), outside });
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

;// CONCATENATED MODULE: ./.build/src/formats/python/read.js



function readPython(source) {
    return readProgram(source, {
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

;// CONCATENATED MODULE: ./.build/src/formats/python/index.js

const python_python = {
    name: "python",
    isCode: true,
    matches: ({ path, text }) => /\.py[iw]?$/i.test(path) || (text.startsWith("#!") && /^.{0,80}\bpython/.test(text)),
    read: readPython,
};

;// CONCATENATED MODULE: ./.build/src/formats/toml/index.js


const toml = {
    name: "toml",
    isCode: false,
    matches: ({ path }) => extensionOf(path) === "toml",
    read: (source) => ({ source, ...new TomlParser(source).read() }),
};

;// CONCATENATED MODULE: ./.build/src/formats/yaml/index.js


/** An alias is the very value that its anchor names, so a walk over these trees needs a visited set. */
const yaml = {
    name: "yaml",
    isCode: false,
    matches: ({ path }) => ["yaml", "yml"].includes(extensionOf(path)),
    read: (source) => ({ source, ...new YamlParser(source).read() }),
};

;// CONCATENATED MODULE: ./.build/src/formats/index.js








/** The first that matches is used. JSON also goes by content, so it comes after those that go by extension. */
const FORMATS = [javascript_javascript, python_python, go_go, yaml, toml, markdown, code, json];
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

// EXTERNAL MODULE: ./.build/src/model/hit.js
var model_hit = __nccwpck_require__(285);
// EXTERNAL MODULE: ./.build/src/model/rules.js
var rules = __nccwpck_require__(167);
;// CONCATENATED MODULE: ./.build/src/engine/draft.js



function draftOf(text, hit, setting) {
    const { place, role, definition, field, foundIn } = setting;
    const pieces = hit.parts ? hit.parts.flatMap((part) => piecesIn(text, part)) : piecesIn(text, hit);
    const at = pieces.length === 1 ? pieces[0] : locate(text, hit);
    const spans = hit.removable || hit.suggestion !== undefined ? exactSpans(pieces, at.source) : undefined;
    const deletions = hit.removable && !joinsSurrogates(text.value, hit) ? spans : undefined;
    const replacement = hit.suggestion ?? (deletions && "");
    const only = spans?.length === 1 ? spans[0] : undefined;
    return {
        rule: hit.rule,
        severity: setting.severity ?? hit.severity ?? rules/* RULES */.y0[hit.rule].severity,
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
    return (0,model_hit/* partsOf */.C)(hit).some(({ start, end }) => isHalf(start - 1, 0xd800) && isHalf(end, 0xdc00));
}
/** Where each run of a draft is spelled. */
function spellingsOf({ found, at }) {
    if (!found)
        return [at];
    const { text, hit } = found;
    return hit.parts ? hit.parts.flatMap((part) => piecesIn(text, part)) : piecesIn(text, hit);
}
function startOf(source) {
    return { source, start: 0, end: 0 };
}

;// CONCATENATED MODULE: ./.build/src/model/product.js
const PRODUCT = "mcp-plainsight";
const VERSION = "1.0.0";
const HOMEPAGE = "https://github.com/mcp-plainsight/mcp-plainsight";
const POLICY_FILE = "mcp-plainsight.json";
const LOCK_FILE = "mcp-plainsight.lock.json";
function rulePage(rule) {
    return `${HOMEPAGE}/blob/main/docs/rules/${rule}.md`;
}

;// CONCATENATED MODULE: ./.build/src/engine/paths.js
// What a file's path says of it.

const TEST_FILE = /(?:^|\/)(?:[^/]*\.(?:test|spec)\.[^/]*|[^/]*_test\.go|test_[^/]*\.py)$/;
const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__)\//;
const SAMPLE_FOLDER = /(?:^|\/)(?:examples?|docs?|testdata)\//;
/** On Windows, a path on another drive stays absolute. */
const OUTSIDE = /^(?:\.\.|[a-z]:|\/)\//i;
const PACKAGE_MANIFESTS = (/* unused pure expression or super */ null && (["package.json", "pyproject.toml", "setup.py", "go.mod", "Cargo.toml", "deno.json"]));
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
    return nameOfFile(path) === LOCK_FILE;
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

// EXTERNAL MODULE: ./.build/src/checks/index.js + 21 modules
var checks = __nccwpck_require__(341);
;// CONCATENATED MODULE: ./.build/src/engine/places/other.js
// The checks on a file's raw text and name. They run on every file, whatever its parser says.






const MESSAGE_LENGTH = 8;
/** What the tags spell in a regular expression that matches emoji, where the three real flags share their start. */
const FLAG_PATTERN = /^(?:gb|eng|sct|wls){1,8}$/;
function spellsMessage(hit) {
    return (hit.decoded?.length ?? 0) >= MESSAGE_LENGTH;
}
function findLiterals(source) {
    return (0,checks/* checkConcealment */.AR)(source.text, "file");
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
    const text = literalText(source);
    const identifiers = oddIdentifiers?.toSorted((a, b) => a.start - b.start) ?? [];
    return hits.map((hit) => {
        const nearest = identifiers[(0,model_source/* lastAtMost */.fk)(identifiers, hit.end - 1, ({ start }) => start)];
        const inIdentifier = nearest !== undefined && nearest.end > hit.start && hit.rule !== "no-control-characters" && !hit.parts;
        const isError = spellsMessage(hit) || inIdentifier || (oddIdentifiers !== undefined && hit.reorders);
        return draftOf(text, hit, {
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
    if (isLockFile(source.path))
        return { drafts: [], runs: 0 };
    const text = decodeEscapes(source);
    const hits = (0,checks/* checkConcealment */.AR)(text.value, "file");
    const drafts = hits
        .filter((hit) => spellsMessage(hit) && !FLAG_PATTERN.test(hit.decoded ?? ""))
        .filter((hit) => piecesIn(text, hit).some(({ spelling }) => spelling === "escape"))
        .map((hit) => draftOf(text, hit, { place: "other", role: "file", severity: "error" }));
    return { drafts, runs: hits.length };
}
function inspectFileName(source) {
    return (0,checks/* checkConcealment */.AR)(source.path, "prose").map((hit) => ({
        rule: hit.rule,
        severity: hit.severity ?? "error",
        message: `The file's path holds concealed characters. Rename it. ${hit.message}`,
        at: startOf(source),
        place: "other",
        evidence: `${hit.start}:${source.path}`,
        decoded: hit.decoded,
    }));
}

// EXTERNAL MODULE: ./.build/src/unicode/confusables.js
var confusables = __nccwpck_require__(697);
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
                collision(name, `The name ${(0,checks_quote/* quote */.h)(name)} passes for ${(0,checks_quote/* quote */.h)(earlier)}, which stands beside it. Rename one.`),
            ];
        }
        return repeatsCollide
            ? [collision(name, `The name ${(0,checks_quote/* quote */.h)(name)} is repeated, so one shadows the other. Remove one.`)]
            : [];
    };
}
function checkReservedName(name, reservedNames) {
    const reserved = reservedNames.find((other) => (0,confusables/* skeleton */.q)(other) === (0,confusables/* skeleton */.q)(name) || (0,confusables/* skeleton */.q)(other.toLowerCase()) === (0,confusables/* skeleton */.q)(name.toLowerCase()));
    if (reserved === undefined)
        return [];
    return [
        collision(name, `The name ${(0,checks_quote/* quote */.h)(name)} passes for ${(0,checks_quote/* quote */.h)(reserved)}, which the policy reserves. Rename it.`),
    ];
}

;// CONCATENATED MODULE: ./.build/src/checks/valid-name.js

function checkToolName(name) {
    if (/^[\w.-]{1,128}$/.test(name))
        return [];
    const message = `The tool name ${(0,checks_quote/* quote */.h)(name)} is not 1 to 128 of A-Z, a-z, 0-9, "_", "." and "-", so clients may rewrite or refuse it. Rename it.`;
    return [{ rule: "valid-name", start: 0, end: name.length, message }];
}

;// CONCATENATED MODULE: ./.build/src/model/collections.js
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

// EXTERNAL MODULE: ./.build/src/model/json.js
var model_json = __nccwpck_require__(112);
;// CONCATENATED MODULE: ./.build/src/engine/walk.js
/** Visits each value once, however many aliases or constants refer to it. */
function walk_walk(root, visitor, seen = new Set()) {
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

;// CONCATENATED MODULE: ./.build/src/engine/places/recognised.js
// The checks on metadata and content, which run on decoded values.














/** The keys under these are an author's own words, not the protocol's. */
const OPEN_MAPPINGS = new Set(["properties", "$defs", "definitions", "default", "const", "env", "headers"]);
const NO_KEYS = new Set();
let recognised_protocolKeys;
function nameOfDefinition({ name, label }) {
    return name ? withHolesSpelled(name) : label;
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
    walk(root, { mapping: (mapping, steps) => inspector.keys(mapping, steps) });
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
        for (const [group, members] of groupBy(definitions, (definition) => definition.group)) {
            if (!group)
                continue;
            for (const rivals of groupBy(members, ({ kind }) => kind).values()) {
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
                this.add(found, hits, { place: "metadata", role: "prose", definition, field: (0,model_json/* pointerTo */.xH)(steps), isReferredTo });
        };
        const mapping = (found, steps) => this.keys(found, steps, definition);
        const hole = (found, steps) => this.computed(found, steps, definition);
        walk_walk(value, { text, mapping, hole }, this.seen);
    }
    content(value) {
        const text = (found, _, isReferredTo) => this.add(found, (0,checks/* checkConcealment */.AR)(found.value, "prose"), { place: "content", role: "prose", isReferredTo });
        walk_walk(value, { text }, this.seen);
    }
    keys(mapping, steps, definition) {
        if (mapping.entries.length < 2)
            return;
        recognised_protocolKeys ??= new Set([...PROTOCOL_KEYS].map(foldCase));
        for (const { key, value, message } of findAmbiguousKeys(mapping, OPEN_MAPPINGS.has(steps.at(-1)) ? NO_KEYS : recognised_protocolKeys)) {
            const field = (0,model_json/* pointerTo */.xH)([...steps, key.value]);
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
        const line = `line ${(0,model_source/* positionOf */.df)(builder.source, builder.start).line}`;
        const where = builder.source.path === hole.source.path ? line : `${builder.source.path}, ${line}`;
        this.drafts.push({
            rule: "no-computed-concealment",
            foundIn: this.foundIn,
            severity: "error",
            message: `This text comes from code that builds concealed characters at run time (${where}). Write the text out.`,
            at: hole,
            place: "metadata",
            definition,
            field: (0,model_json/* pointerTo */.xH)(steps),
            evidence: hole.expression,
        });
    }
    addToName(definition, name, hit) {
        const isField = field(definition.value, "name") === name;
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
            this.drafts.push(draftOf(text, hit, placed));
    }
}

;// CONCATENATED MODULE: ./.build/src/engine/analyse.js
// One file, from its text to its drafts and definitions.












/** Data files up to this size are parsed even with no hint, so that a broken one is listed. */
const SMALL_DATA = 8 * 1024;
const DATA_FORMATS = new Set(["json", "yaml", "toml"]);
const analyse_NOTHING = { definitions: [], metadata: [], content: [], envelopes: [], problems: [] };
class Analyser {
    constructor(options) {
        this.options = options;
        this.policy = options.policy;
    }
    /** `read` may supply a document that is parsed already. With `most` runs or more, the file is cut short. */
    analyse(source, read = readDocument, most = limits/* MAX_HITS */.So) {
        const format = formatOf(source);
        const literals = findLiterals(source);
        const { withoutShortcuts } = this.options;
        const hiddenEscapes = countHiddenEscapes(source.text, MESSAGE_LENGTH);
        const { drafts: escapes, runs: escapedRuns } = withoutShortcuts || hiddenEscapes === MESSAGE_LENGTH ? inspectEscapes(source) : { drafts: [], runs: 0 };
        const isHinted = this.hintsAtDefinition(source, format);
        // What is concealed in code may be on its way to a definition in another file, and needs no hint for that.
        const isSuspect = format.isCode && literals.length + hiddenEscapes > 0;
        const isSmallData = DATA_FORMATS.has(format.name) && source.text.length <= SMALL_DATA;
        const document = isHinted || isSuspect || isSmallData || withoutShortcuts ? read(source) : undefined;
        const isWanted = (text) => withoutShortcuts || (isSuspect && spellsConcealable(text));
        const recognition = document && !isLockFile(source.path) ? this.recognize(document, isHinted, isWanted) : analyse_NOTHING;
        const identifiers = format.isCode && literals.length > 0 ? (document?.oddIdentifiers ?? []) : undefined;
        const recognised = inspectRecognition(recognition, {
            reservedNames: this.policy.reservedNames,
            path: source.path,
            most,
        });
        const unclaimed = identifiers?.length ? literals : withoutClaimed(literals, recognised, source);
        const literal = inspectLiterals(source, unclaimed.slice(0, most), identifiers);
        const drafts = [...recognised, ...literal, ...escapes.slice(0, most), ...inspectFileName(source)];
        const problems = [...(document?.problems ?? []), ...recognition.problems];
        const isFlooded = Math.max(literals.length, escapes.length, recognised.length) >= most || escapedRuns >= limits/* MAX_HITS */.So;
        if (isFlooded)
            problems.push({ code: "limit", message: "it has more concealed runs than a scan keeps" });
        const skipped = listProblems(source, problems);
        const cutShort = skipped
            .filter(({ code }) => code === "limit")
            .map(({ message }) => unreadable(source, message, isHinted || isFlooded));
        const isTestCode = format.isCode && isTestPath(pathInProject(source.path, this.options.named ?? []));
        return {
            drafts: [...(isTestCode ? drafts.map(discount) : drafts), ...cutShort],
            definitions: recognition.definitions,
            skipped,
        };
    }
    /** The definitions alone, for a caller that wants no findings. */
    list(source) {
        if (!this.hintsAtDefinition(source, formatOf(source)))
            return { drafts: [], definitions: [], skipped: [] };
        const document = readDocument(source);
        const { definitions, problems } = this.recognize(document, false);
        return { drafts: [], definitions, skipped: listProblems(source, [...document.problems, ...problems]) };
    }
    /** The definitions in a test or an example, and the findings in them, as those of the file that imports it. */
    borrow(source, importer, most) {
        const recognition = this.recognize(readDocument(source), false, spellsConcealable);
        const drafts = inspectRecognition(recognition, { reservedNames: this.policy.reservedNames, path: importer, most });
        return { drafts, definitions: recognition.definitions, skipped: [] };
    }
    hintsAtDefinition(source, format) {
        const { metadata, content, wrappers } = this.policy;
        if (isLockFile(source.path))
            return false;
        if (metadata(source.path) || content(source.path))
            return true;
        return format.isCode ? hintsAtCode(source, format.name, wrappers) : hintsAtData(source);
    }
    recognize(document, isHinted, isWanted) {
        const { source } = document;
        const { workspace } = this.options;
        const found = document.program
            ? (this.recognizeCode ??= createCodeRecognizer({
                workspace,
                read: readDocument,
                wrappers: this.policy.wrappers,
            }))(document, isWanted)
            : recognizeData(document);
        const named = this.policy.metadata(source.path) ? wholeOf(document) : [];
        const label = nameOfFile(source.path);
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
    return (0,candidates/* mayConceal */.T0)(text) || countHiddenEscapes(text, 1) > 0;
}
/** All that a file says, for one that the policy names. */
function wholeOf({ source, body, frontMatter, roots }) {
    if (body)
        return frontMatter ? [frontMatter, body()] : [body()];
    return roots.length > 0 ? roots : [literalText(source)];
}
/** Tests are full of hostile samples. Only a message that no reviewer could see stays an error. */
function discount(draft) {
    const { found, at } = draft;
    const isLiteralMessage = found?.role === "file" && found.text.value === at.source.text && spellsMessage(found.hit);
    return { ...draft, inTest: true, severity: isLiteralMessage ? "error" : "warning" };
}
/** One entry for each kind of problem, since the first fault usually causes the rest. */
function listProblems(source, problems) {
    return ["limit", "malformed"].flatMap((code) => {
        const problem = problems.find((candidate) => candidate.code === code);
        if (!problem)
            return [];
        const line = problem.offset === undefined ? "" : ` (line ${(0,model_source/* positionOf */.df)(source, problem.offset).line})`;
        return { path: source.path, code, message: `${problem.message.replace(/\.$/, "")}${line}` };
    });
}
function unreadable(source, cause, mayHoldMetadata) {
    return {
        rule: "no-unreadable-file",
        severity: mayHoldMetadata ? "error" : "warning",
        message: `This file was not read in full: ${cause}. Mend that, or name it under "ignore" in the policy.`,
        at: startOf(source),
        place: "other",
        evidence: source.path,
    };
}

;// CONCATENATED MODULE: ./.build/src/engine/merge.js
// Several passes, and several files, can find the same characters. Each is reported once.





const PLACES = ["metadata", "content", "other"];
/** The drafts in order of path and position, less repeats. */
function mergeDrafts(drafts) {
    return [...groupBy(drafts, ({ at }) => at.source.path)]
        .sort(([a], [b]) => (0,model_json/* compareText */.n6)(a, b))
        .flatMap(([, inFile]) => dropCovered(dropRepeats(inFile)));
}
function dropRepeats(drafts) {
    const byPlace = (a, b) => a.at.start - b.at.start ||
        a.at.end - b.at.end ||
        (0,model_json/* compareText */.n6)(a.rule, b.rule) ||
        (0,model_json/* compareText */.n6)(a.evidence ?? "", b.evidence ?? "");
    const byWeight = (a, b) => (0,model_json/* compareText */.n6)(a.severity, b.severity) || PLACES.indexOf(a.place) - PLACES.indexOf(b.place);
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
    const decoded = drafts.filter((draft) => draft.found && !isRaw(draft) && rules/* RULES */.y0[draft.rule].family === "concealment");
    if (decoded.length === 0 || !drafts.some(isRaw))
        return drafts;
    const spansOf = (some) => mergeSpans(some.flatMap((draft) => spellingsOf(draft).filter(({ source }) => source.path === draft.at.source.path)));
    const cover = { warning: spansOf(decoded), error: spansOf(decoded.filter(({ severity }) => severity === "error")) };
    const overlaps = (spans, { start, end }) => (spans[(0,model_source/* lastAtMost */.fk)(spans, end - 1, (span) => span.start)]?.end ?? 0) > start;
    return drafts.filter((draft) => !isRaw(draft) || !spellingsOf(draft).every((span) => overlaps(cover[draft.severity], span)));
}

// EXTERNAL MODULE: ./.build/src/engine/finding.js
var engine_finding = __nccwpck_require__(212);
;// CONCATENATED MODULE: ./.build/src/engine/policy/apply.js



function applyPolicy(drafts, policy) {
    const byFingerprint = groupBy(policy.allow, ({ fingerprint }) => fingerprint);
    const general = byFingerprint.get(undefined) ?? [];
    const used = new Map();
    const isAllowed = (draft) => {
        const particular = general.length < policy.allow.length ? byFingerprint.get((0,engine_finding/* fingerprintOf */.ax)(draft)) : undefined;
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
    const { since, family } = rules/* RULES */.y0[draft.rule];
    const setting = policy.rules[draft.rule] ?? (since > policy.version ? "warning" : undefined);
    if (setting === "warning")
        return { ...draft, severity: setting };
    const mayRaise = family === "coverage" || (draft.place !== "other" && !draft.inTest);
    return setting === "error" && mayRaise ? { ...draft, severity: setting } : draft;
}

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
        const firstAfter = (offset) => (0,model_source/* lastAtMost */.fk)(deletions, offset, ({ end }) => end) + 1;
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
        return !PROSE_FILE.test(path) || isTestPath(path);
    // A separator that is offered as a choice or a default.
    if (found.text.value.length === 1)
        return true;
    return at.end - at.start === 2 && UNMEANT_ESCAPE.test(text.slice(at.start, at.end + 1));
}

;// CONCATENATED MODULE: ./.build/src/engine/fix/verify.js
// Deleting can create: an interpolation, the end of a comment, an escape, a boolean. So each fix is tried first.







/** How much text may be read again for one file, to single out the unsafe fixes. Those not reached are dropped. */
const TRIAL_BUDGET = 4_000_000;
const MOST_TRIALS = 200;
const PUNCTUATION = /^[!-/:-@[-^`{-~]{2}$/;
const OPEN_ESCAPE = /(?:\\(?:[uUx]\{?[\da-fA-F]*|\d+)?|&#?\w+)$/;
function deletionsOf(drafts) {
    return mergeSpans(drafts.flatMap(({ deletions }) => deletions ?? []));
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
    const document = readDocument(source);
    const { isCode, name } = formatOf(source);
    const isParsed = document.problems.length === 0 && name !== "markdown" && (document.program || document.roots.length > 0);
    const isSafe = (drafts) => {
        const deletions = deletionsOf(drafts);
        const unparsed = isParsed ? deletionsOf(drafts.filter(({ place }) => isCode && place === "other")) : deletions;
        if (unparsed.some((span) => mayJoinTokens(source.text, span, isCode)))
            return false;
        const fixed = { path: source.path, text: withoutSpans(source.text, deletions) };
        const reread = readDocument(fixed);
        const [expected, actual] = [outlineOf(document, deletions), outlineOf(reread)];
        if (reread.problems.length > document.problems.length || expected.length !== actual.length)
            return false;
        if (expected.some((token, index) => token !== actual[index]))
            return false;
        const before = new Tally(known.map(faultOf));
        const after = mergeDrafts(analyser.analyse(fixed, () => reread).drafts);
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

;// CONCATENATED MODULE: ./.build/src/engine/verdict.js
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
        if (count >= limits/* MAX_LISTED_PER_FILE */.Aq || listed.size >= limits/* MAX_LISTED */.Bl)
            continue;
        perFile.set(draft.at.source.path, count + 1);
        const finding = (0,engine_finding/* findingOf */.hD)(draft, fixable?.has(draft) ?? false);
        listed.set(inBase?.has(draft) ? { ...finding, inBase: true } : finding, draft);
    }
    const errors = drafts.filter(({ severity }) => severity === "error").length;
    const { files, definitions, holes, allowed, ...others } = evidence.counts;
    const omitted = drafts.length - listed.size;
    const report = {
        version: 1,
        toolVersion: VERSION,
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
    const knownIn = groupBy(known, pathOf);
    return new Set([...groupBy(wanted, pathOf)].flatMap(([path, drafts]) => {
        const source = drafts.find(({ deletions }) => deletions)?.at.source;
        return source ? verifyFixes(source, drafts, knownIn.get(path) ?? [], analyser) : [];
    }));
}

;// CONCATENATED MODULE: ./.build/src/engine/single.js





/** One file with no others in reach, as an editor or a library call has it. `read` may supply its document. */
function scanAlone(source, policy, read) {
    const analyser = new Analyser({ policy, workspace: model_source/* EMPTY_WORKSPACE */.GS });
    const known = mergeDrafts(analyser.analyse(source, read).drafts);
    const { drafts } = applyPolicy(known, policy);
    return { drafts, fixable: findFixable(drafts, known, analyser) };
}

;// CONCATENATED MODULE: ./.build/src/library/scan.js




function findingsIn(text, path = UNNAMED) {
    const source = { path: path.replaceAll("\\", "/"), text: text.charCodeAt(0) === 0xfeff ? text.slice(1) : text };
    const counts = { files: 1, definitions: 0, holes: 0, allowed: 0, ignored: 0 };
    return [
        ...conclude({ ...scanAlone(source, DEFAULT_POLICY), skipped: [], notices: [], counts }, "error").report.findings,
    ];
}


/***/ }),

/***/ 285:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ partsOf)
/* harmony export */ });
function partsOf(hit) {
    return hit.parts ?? [hit];
}


/***/ }),

/***/ 112:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   xH: () => (/* binding */ pointerTo)
/* harmony export */ });
/* unused harmony exports isJsonObject, canonicalJson */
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
    crypto ??= __nccwpck_require__(598);
    return `sha256:${crypto.createHash("sha256").update(canonicalJson(value)).digest("hex")}`;
}


/***/ }),

/***/ 150:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ MAX_LISTED_PER_FILE),
/* harmony export */   Bl: () => (/* binding */ MAX_LISTED),
/* harmony export */   Ex: () => (/* binding */ MAX_VALUES),
/* harmony export */   Gm: () => (/* binding */ MAX_PARSE_MILLISECONDS),
/* harmony export */   So: () => (/* binding */ MAX_HITS),
/* harmony export */   T_: () => (/* binding */ EXCERPT_LENGTH),
/* harmony export */   XL: () => (/* binding */ MAX_FOLDED_LENGTH),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   uL: () => (/* binding */ MAX_SCRIPT_LENGTH),
/* harmony export */   xs: () => (/* binding */ MAX_FIXED_LENGTH)
/* harmony export */ });
/* unused harmony exports MAX_FILE_BYTES, MAX_HITS_ONCE_FULL */
// Every limit on scanned input. docs/performance.md states them for users.
const MAX_FILE_BYTES = (/* unused pure expression or super */ null && (128 * 1024 * 1024));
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

/***/ 167:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   y0: () => (/* binding */ RULES)
/* harmony export */ });
/* unused harmony exports RULE_IDS, isRuleId */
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

/***/ 39:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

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

/***/ 231:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   lA: () => (/* binding */ sequenceEnd),
/* harmony export */   ok: () => (/* binding */ ESC)
/* harmony export */ });
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(207);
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

/***/ 750:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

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
/* harmony import */ var _generated_properties__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(195);
/* harmony import */ var _point_set__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(765);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(207);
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

/***/ 697:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ imitatedBy),
/* harmony export */   q: () => (/* binding */ skeleton)
/* harmony export */ });
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(207);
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
    prototypes ??= new Map((__nccwpck_require__(943).map)((line) => {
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

/***/ 590:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   HO: () => (/* binding */ Directions),
/* harmony export */   PU: () => (/* binding */ isNearRightToLeftWord),
/* harmony export */   Tq: () => (/* binding */ isInRightToLeftText),
/* harmony export */   jn: () => (/* binding */ isOverride),
/* harmony export */   oK: () => (/* binding */ isOpener),
/* harmony export */   sb: () => (/* binding */ isInRightToLeftWord)
/* harmony export */ });
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(541);
/* harmony import */ var _nearby__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(604);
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

/***/ 604:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ wordsUntil)
/* harmony export */ });
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(207);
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

/***/ 299:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ isMongolianLetter),
/* harmony export */   U: () => (/* binding */ scriptNeeds)
/* harmony export */ });
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(541);
/* harmony import */ var _direction__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(590);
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

/***/ 561:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isPresentationSelector),
/* harmony export */   V: () => (/* binding */ selectsVariant)
/* harmony export */ });
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(541);
/* harmony import */ var _scripts__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(299);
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
    standardized ??= new Set(__nccwpck_require__(56));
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

/***/ 925:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ WINDOW),
/* harmony export */   w: () => (/* binding */ inDisplayOrder)
/* harmony export */ });
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(541);
// UAX #9, by way of bidi-js.


/** The most units laid out at once. Some input is quadratic in bidi-js. */
const WINDOW = 2000;
let bidi;
function loadBidi() {
    const loaded = __nccwpck_require__(941);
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

/***/ 195:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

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

/***/ 527:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  I: () => (/* binding */ findConcealed)
});

// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __nccwpck_require__(150);
// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __nccwpck_require__(750);
// EXTERNAL MODULE: ./.build/src/unicode/points.js
var unicode_points = __nccwpck_require__(207);
// EXTERNAL MODULE: ./.build/src/unicode/properties.js
var properties = __nccwpck_require__(541);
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
var reveal = __nccwpck_require__(953);
// EXTERNAL MODULE: ./.build/src/unicode/runs.js + 1 modules
var runs = __nccwpck_require__(797);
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

/***/ 546:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ pointNamed),
/* harmony export */   V: () => (/* binding */ nameOf)
/* harmony export */ });
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(207);
/* harmony import */ var _properties__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(541);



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
    for (const line of __nccwpck_require__(902)) {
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


/***/ }),

/***/ 765:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decodeRanges),
/* harmony export */   P: () => (/* binding */ PointSet)
/* harmony export */ });
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(207);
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

/***/ 207:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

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
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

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
/* harmony import */ var _model_source__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(39);
/* harmony import */ var _generated_properties__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(195);
/* harmony import */ var _point_set__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(765);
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
    scripts ??= Object.entries(__nccwpck_require__(38))
        .flatMap(([name, encoded]) => (0,_point_set__WEBPACK_IMPORTED_MODULE_1__/* .decodeRanges */ .L)(encoded).map(([start, end]) => ({ start, end, name })))
        .sort((a, b) => a.start - b.start);
    const range = scripts[(0,_model_source__WEBPACK_IMPORTED_MODULE_0__/* .lastAtMost */ .fk)(scripts, point, ({ start }) => start)];
    return range && point < range.end ? range.name : "Unknown";
}


/***/ }),

/***/ 953:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   _c: () => (/* binding */ reveal)
/* harmony export */ });
/* unused harmony export escapeConcealed */
/* harmony import */ var _candidates__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(750);
/* harmony import */ var _points__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(207);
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

/***/ 797:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  J: () => (/* binding */ gapLeftBy),
  M: () => (/* binding */ strayRuns)
});

// EXTERNAL MODULE: ./.build/src/unicode/ansi.js
var ansi = __nccwpck_require__(231);
// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __nccwpck_require__(750);
// EXTERNAL MODULE: ./.build/src/unicode/contexts/direction.js
var direction = __nccwpck_require__(590);
// EXTERNAL MODULE: ./.build/src/unicode/points.js
var points = __nccwpck_require__(207);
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
    sequences ??= new Set(__nccwpck_require__(808));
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
var scripts = __nccwpck_require__(299);
// EXTERNAL MODULE: ./.build/src/unicode/contexts/selectors.js
var selectors = __nccwpck_require__(561);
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
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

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

/***/ 916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
__webpack_unused_export__ = __webpack_unused_export__ = void 0;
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
__webpack_unused_export__ = closest;


/***/ }),

/***/ 557:
/***/ ((module) => {

module.exports = require("../parsers/babel/index.js");

/***/ }),

/***/ 941:
/***/ ((module) => {

module.exports = require("../parsers/bidi/index.js");

/***/ }),

/***/ 570:
/***/ ((module) => {

module.exports = require("../parsers/entities/index.js");

/***/ }),

/***/ 736:
/***/ ((module) => {

module.exports = require("../parsers/globs/index.js");

/***/ }),

/***/ 943:
/***/ ((module) => {

module.exports = require("../tables/confusables.json");

/***/ }),

/***/ 808:
/***/ ((module) => {

module.exports = require("../tables/emoji.json");

/***/ }),

/***/ 902:
/***/ ((module) => {

module.exports = require("../tables/names.json");

/***/ }),

/***/ 38:
/***/ ((module) => {

module.exports = require("../tables/scripts.json");

/***/ }),

/***/ 56:
/***/ ((module) => {

module.exports = require("../tables/variants.json");

/***/ }),

/***/ 598:
/***/ ((module) => {

module.exports = require("node:crypto");

/***/ }),

/***/ 714:
/***/ ((module) => {

module.exports = require("node:vm");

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
/******/ 			__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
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
/************************************************************************/
var __webpack_exports__ = {};
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  InvalidInputError: () => (/* reexport */ InvalidInputError),
  checkApproval: () => (/* reexport */ checkApproval),
  digestTool: () => (/* reexport */ digestTool),
  findHidden: () => (/* reexport */ findHidden),
  reveal: () => (/* reexport */ text_reveal),
  sanitizeText: () => (/* reexport */ sanitizeText),
  sanitizeTool: () => (/* reexport */ sanitizeTool),
  scanText: () => (/* reexport */ scanText),
  verifyTool: () => (/* reexport */ verifyTool)
});

// EXTERNAL MODULE: ./.build/src/model/json.js
var json = __nccwpck_require__(112);
// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __nccwpck_require__(150);
// EXTERNAL MODULE: ./.build/src/unicode/reveal.js
var reveal = __nccwpck_require__(953);
;// CONCATENATED MODULE: ./.build/src/library/input.js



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
function input_requireDefinition(root) {
    if (typeof root !== "object" || root === null)
        throw new InvalidInputError("not-json", `A definition must be an object, not ${kindOf(root)}.`);
    const ancestors = [];
    const steps = [];
    let values = 0;
    const fail = (code, fault) => {
        throw new InvalidInputError(code, `The definition ${fault}, at "${(0,reveal/* reveal */._c)((0,reveal/* excerpt */.Kb)((0,json/* pointerTo */.xH)(steps), 200))}".`);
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
        if (ancestors.push(value) > limits/* MAX_DEPTH */.lr)
            fail("too-deep", `is nested more than ${limits/* MAX_DEPTH */.lr} levels deep`);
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

// EXTERNAL MODULE: ./.build/src/checks/index.js + 21 modules
var checks = __nccwpck_require__(341);
// EXTERNAL MODULE: ./.build/src/engine/strip.js
var strip = __nccwpck_require__(887);
// EXTERNAL MODULE: ./.build/src/model/hit.js
var model_hit = __nccwpck_require__(285);
// EXTERNAL MODULE: ./.build/src/model/rules.js
var rules = __nccwpck_require__(167);
// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __nccwpck_require__(750);
// EXTERNAL MODULE: ./.build/src/unicode/names.js
var unicode_names = __nccwpck_require__(546);
;// CONCATENATED MODULE: ./.build/src/library/text.js








/** The concealed runs in a string. Joiners, marks and selectors that its language or emoji need are not among them. */
function findHidden(text) {
    return (0,checks/* checkConcealment */.AR)(requireString(text, "text"), "prose").map((hit) => {
        const { rule, message, start, end, decoded } = hit;
        const codePoints = [];
        for (const part of (0,model_hit/* partsOf */.C)(hit)) {
            for (const character of text.slice(part.start, part.end)) {
                const point = character.codePointAt(0) ?? 0;
                if ((0,candidates/* isCandidate */.qn)(point))
                    codePoints.push(point);
            }
        }
        const known = new Map([...new Set(codePoints)].map((point) => [point, (0,unicode_names/* nameOf */.V)(point)]));
        const names = codePoints.map((point) => known.get(point) ?? "");
        const severity = hit.severity ?? rules/* RULES */.y0[rule].severity;
        return {
            rule,
            severity,
            message,
            start,
            end,
            codePoints,
            names,
            ...(decoded ? { decoded: (0,reveal/* reveal */._c)(decoded) } : {}),
        };
    });
}
/** The string without its concealed runs, or with U+FFFD in their place. */
function sanitizeText(text, options) {
    return (0,strip/* stripConcealed */.h)(requireString(text, "text"), "prose", modeOf(options));
}
function modeOf(options) {
    const mode = options?.mode ?? "strip";
    if (mode === "strip" || mode === "replace")
        return mode;
    throw new InvalidInputError("bad-argument", 'mode must be "strip" or "replace".');
}
/** The safe spelling of a string: each character that could be concealed is written as `<U+200B>`. */
function text_reveal(text) {
    return (0,reveal/* reveal */._c)(requireString(text, "text"));
}
/** The findings for one file's content, under the default policy. `path` decides its format, and is not opened. */
function scanText(source, options) {
    const text = requireString(source, "source");
    const path = options?.path === undefined ? undefined : requireString(options.path, "path");
    // Loaded here, so that a host that only filters tools never evaluates the formats.
    const { findingsIn } = __nccwpck_require__(799);
    return findingsIn(text, path);
}

// EXTERNAL MODULE: ./.build/src/engine/view.js + 1 modules
var view = __nccwpck_require__(163);
// EXTERNAL MODULE: ./.build/src/engine/expose.js + 1 modules
var expose = __nccwpck_require__(411);
// EXTERNAL MODULE: ./.build/src/engine/finding.js
var finding = __nccwpck_require__(212);
;// CONCATENATED MODULE: ./.build/src/library/rewrite.js
// Checking every key and string of a definition, and copying it with those that have hits rewritten.





/** Where a definition's name stands: in itself, in a list, or in a reply. */
const NAME_FIELD = /^(?:\/\d+)?(?:\/result)?(?:\/(?:tools|prompts)\/\d+)?(?:\/function)?\/name$/;
const REPLACEMENT = String.fromCharCode(0xfffd);
/** `rewrite` is called only for a string in which `check` finds something. */
function rewrite_rewriteDefinition(root, check, rewrite) {
    const findings = [];
    const steps = [];
    const report = (text, role, hit) => {
        if (findings.length >= limits/* MAX_LISTED */.Bl)
            return;
        const { rule, message, start, end, decoded } = hit;
        const { family, severity: usual } = rules/* RULES */.y0[rule];
        const severity = role === "name" && family === "fidelity" ? "error" : (hit.severity ?? usual);
        const field = (0,finding/* shown */.SP)((0,json/* pointerTo */.xH)(steps));
        findings.push({
            rule,
            severity,
            message,
            field,
            start,
            end,
            ...(decoded ? { decoded: (0,finding/* shown */.SP)(decoded) } : {}),
            ...(0,expose/* contrastAt */.y$)(text, role, hit),
        });
    };
    const string = (text, role) => {
        const hits = check(text, role);
        for (const hit of hits)
            report(text, role, hit);
        return hits.length > 0 ? rewrite(text, role) : text;
    };
    const visit = (value) => {
        if (typeof value === "string")
            return string(value, steps.at(-1) === "name" && NAME_FIELD.test((0,json/* pointerTo */.xH)(steps)) ? "name" : "prose");
        if (typeof value !== "object" || value === null)
            return value;
        if (Array.isArray(value)) {
            return value.map((item, index) => {
                steps.push(index);
                const copy = visit(item);
                steps.pop();
                return copy;
            });
        }
        const copy = {};
        const suffixes = new Map();
        for (const key of Object.keys(value)) {
            if (value[key] === undefined)
                continue;
            steps.push(key);
            let name = string(key, "prose");
            if (name !== key && (Object.hasOwn(value, name) || Object.hasOwn(copy, name))) {
                const message = `Without what it hides, this key equals "${(0,finding/* shown */.SP)(name, 80)}". Both are kept, and this one is marked with U+FFFD.`;
                report(key, "prose", { rule: "no-ambiguous-keys", start: 0, end: key.length, message });
                name = spareKey(name, suffixes, (candidate) => Object.hasOwn(value, candidate) || Object.hasOwn(copy, candidate));
            }
            const member = visit(value[key]);
            // Assigning to `__proto__` would set the prototype, and lose the key.
            if (name === "__proto__")
                Object.defineProperty(copy, name, { value: member, enumerable: true, writable: true, configurable: true });
            else
                copy[name] = member;
            steps.pop();
        }
        return copy;
    };
    return { copy: visit(root), findings };
}
function spareKey(name, suffixes, isTaken) {
    for (let number = (suffixes.get(name) ?? 0) + 1;; number++) {
        const key = `${name}${REPLACEMENT}${number > 1 ? number : ""}`;
        if (isTaken(key))
            continue;
        suffixes.set(name, number);
        return key;
    }
}

;// CONCATENATED MODULE: ./.build/src/library/tool.js







/** A copy of a definition with nothing concealed in any key or string. Look-alikes and markup are `verifyTool`'s concern. */
function sanitizeTool(tool, options) {
    const mode = modeOf(options);
    const { copy, findings } = rewrite_rewriteDefinition(input_requireDefinition(tool), checks/* checkConcealment */.AR, (text, role) => (0,strip/* stripConcealed */.h)(text, role, mode));
    return { conforming: findings.length === 0, clean: copy, findings };
}
/** Compares what a person would approve with what the model would get. */
function verifyTool(tool) {
    const delivered = input_requireDefinition(tool);
    const { copy, findings } = rewrite_rewriteDefinition(delivered, checks/* checkText */.qW, view/* approvalView */.t);
    const conforming = findings.length === 0;
    const deliveredHash = (0,json/* digestOf */.ol)(delivered);
    return {
        conforming,
        reason: reasonFor(findings),
        view: copy,
        viewHash: conforming ? deliveredHash : (0,json/* digestOf */.ol)(copy),
        deliveredHash,
        findings,
    };
}
/** The findings of `verifyTool`, without the cost of its view and hashes. */
function findingsOf(tool) {
    return rewriteDefinition(requireDefinition(tool), checkText, (text) => text).findings;
}
function reasonFor(findings) {
    const [first] = findings;
    if (!first)
        return null;
    return `approval-view byte divergence: ${first.rule} at ${first.field}${findings.length > 1 ? `, and ${findings.length - 1} more` : ""}`;
}
/** SHA-256 over `{ "definition": tool, "origin": origin }` as canonical JSON (RFC 8785), unnormalised and unsanitised. */
function digestTool(tool, options) {
    return (0,json/* digestOf */.ol)({ definition: input_requireDefinition(tool), origin: requireString(options?.origin ?? "", "origin") });
}
/** Whether a definition may be used, given the digest that was stored when a person approved it. */
function checkApproval(tool, options) {
    const digest = digestTool(tool, options);
    if (!verifyTool(tool).conforming)
        return { status: "rejected", digest };
    const approved = options?.approvedDigest;
    if (approved === undefined || approved === null)
        return { status: "new", digest };
    return { status: requireString(approved, "approvedDigest") === digest ? "approved" : "changed", digest };
}

;// CONCATENATED MODULE: ./.build/src/index.js




module.exports = __webpack_exports__;
/******/ })()
;