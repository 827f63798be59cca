"use strict";
exports.id = 622;
exports.ids = [622];
exports.modules = {

/***/ 1599:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   changesBetween: () => (/* binding */ changesBetween),
/* harmony export */   comparePins: () => (/* binding */ comparePins),
/* harmony export */   differences: () => (/* binding */ differences),
/* harmony export */   digestOfPin: () => (/* binding */ digestOfPin),
/* harmony export */   fieldChanges: () => (/* binding */ fieldChanges),
/* harmony export */   identityOf: () => (/* binding */ identityOf),
/* harmony export */   keyOf: () => (/* binding */ keyOf),
/* harmony export */   leavesOf: () => (/* binding */ leavesOf),
/* harmony export */   pinOf: () => (/* binding */ pinOf),
/* harmony export */   spellLeaf: () => (/* binding */ spellLeaf)
/* harmony export */ });
/* harmony import */ var _model_collections__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9489);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3112);
/* harmony import */ var _listing__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9457);
// What differs between two sets of definitions. The lock and `diff` both ask.



const VERSIONED = new Set(["server", "skill"]);
const VERSION_KEY = /^(?:version|fileSha256|file_sha256)$/;
function digestOfPin({ kind, name, definition }) {
    return (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)({ kind, name, definition });
}
function pinOf({ kind, name, package: folder, value, }) {
    const definition = (0,_listing__WEBPACK_IMPORTED_MODULE_1__/* .normalised */ .Z7)(VERSIONED.has(kind) ? withoutVersions(value) : value);
    return { package: folder, kind, name, digest: digestOfPin({ kind, name, definition }), definition };
}
/** A release is no change. A version field that holds prose is kept, as the model may read it. */
function withoutVersions(value) {
    if (Array.isArray(value))
        return value.map(withoutVersions);
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
        return value;
    const isVersion = (member) => typeof member === "string"
        ? /^[\w.+${}-]{0,64}$/.test(member)
        : typeof member === "number" || (0,_listing__WEBPACK_IMPORTED_MODULE_1__/* .spellComputed */ .Kr)(member) !== undefined;
    const members = Object.entries(value)
        .filter(([key, member]) => !(VERSION_KEY.test(key) && isVersion(member)))
        .map(([key, member]) => {
        // An image's tag and a download's address repeat the version.
        const isAddress = key === "identifier" && typeof member === "string";
        return [
            key,
            isAddress ? member.replace(/\d+\.\d+\.\d+(?:-[a-z]+\.?\d*)?/g, "<version>") : withoutVersions(member),
        ];
    });
    return Object.fromEntries(members);
}
function keyOf(pin) {
    return JSON.stringify([pin.package, pin.kind, pin.name]);
}
function identityOf(pin) {
    return keyOf(pin) + pin.digest;
}
function comparePins(a, b) {
    return ((0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.package, b.package) ||
        (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.kind, b.kind) ||
        (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.name, b.name) ||
        (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.digest, b.digest));
}
/** Equal definitions cancel, one for one. What is left under one key is paired, in the same file if possible. */
function differences(before, after) {
    const placed = (pin) => identityOf(pin) + pin.path;
    const unmatched = (these, those, key) => {
        const tally = new _model_collections__WEBPACK_IMPORTED_MODULE_2__/* .Tally */ .F(those.map(key));
        return these.filter((pin) => !tally.take(key(pin)));
    };
    const [left, came] = [unmatched(before, after, placed), unmatched(after, before, placed)];
    const gone = (0,_model_collections__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(unmatched(left, came, identityOf), keyOf);
    const paired = unmatched(came, left, identityOf).map((pin) => {
        const candidates = gone.get(keyOf(pin)) ?? [];
        const inSameFile = candidates.findIndex(({ path }) => path === pin.path);
        return { before: candidates.splice(Math.max(inSameFile, 0), 1)[0], after: pin };
    });
    return [...paired, ...[...gone.values()].flat().map((pin) => ({ before: pin }))];
}
function changesBetween(before, after) {
    const pins = (listings) => listings.map((listing) => ({ ...pinOf(listing), path: listing.path, line: listing.line }));
    return differences(pins(before), pins(after))
        .flatMap(({ before: old, after: now }) => {
        const pin = now ?? old;
        if (!pin)
            return [];
        const { kind, name, path, line } = pin;
        const status = !old ? "added" : now ? "changed" : "removed";
        return [
            {
                status,
                kind,
                name,
                package: pin.package,
                path,
                line,
                fields: fieldChanges(old?.definition, now?.definition),
            },
        ];
    })
        .sort((a, b) => (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.path, b.path) || a.line - b.line);
}
function fieldChanges(before, after) {
    const [old, now] = [leavesOf(before), leavesOf(after)];
    return [...new Set([...now.keys(), ...old.keys()])].flatMap((field) => {
        const [was, is] = [old.get(field), now.get(field)];
        if (JSON.stringify(was) === JSON.stringify(is))
            return [];
        // `"1"` and `1`, or a hole and its spelling, would otherwise read the same.
        const spell = was !== undefined && is !== undefined && spellLeaf(was) === spellLeaf(is) ? JSON.stringify : spellLeaf;
        return {
            field,
            ...(was === undefined ? {} : { before: spell(was) }),
            ...(is === undefined ? {} : { after: spell(is) }),
        };
    });
}
/** A list of plain values, such as an enum, is one leaf, so that an inserted item does not change all after it. */
function leavesOf(root) {
    const leaves = new Map();
    const visit = (value, pointer) => {
        const isText = ((0,_listing__WEBPACK_IMPORTED_MODULE_1__/* .spellComputed */ .Kr)(value) ?? spellEither(value)) !== undefined;
        const members = typeof value === "object" && value !== null && !isText ? Object.entries(value) : [];
        const isPlainList = Array.isArray(value) && value.every((item) => typeof item !== "object" || item === null);
        if (members.length === 0 || isPlainList)
            leaves.set(pointer, value);
        else
            for (const [key, member] of members)
                visit(member, pointer + (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .pointerTo */ .xH)([key]));
    };
    if (root !== undefined)
        visit(root, "");
    return leaves;
}
function spellLeaf(value) {
    if (typeof value === "string")
        return value;
    if (!Array.isArray(value))
        return (0,_listing__WEBPACK_IMPORTED_MODULE_1__/* .spellComputed */ .Kr)(value) ?? spellEither(value) ?? JSON.stringify(value);
    return `[${value.map((item) => (typeof item === "string" ? quoted(item) : String(item))).join(", ")}]`;
}
/** A choice of texts stays at its field, so that a text which becomes conditional is compared word by word. */
function spellEither(value) {
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) || !Array.isArray(value.$either))
        return undefined;
    const texts = value.$either.flatMap((option) => typeof option === "string" ? option : ((0,_listing__WEBPACK_IMPORTED_MODULE_1__/* .spellComputed */ .Kr)(option) ?? []));
    return texts.length === value.$either.length ? `either ${texts.map(quoted).join(" or ")}` : undefined;
}
/** Not JSON.stringify, whose escapes would hide a control character from `reveal`. */
function quoted(text) {
    return `"${text.replace(/["\\]/g, "\\$&")}"`;
}


/***/ }),

/***/ 5000:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listValue: () => (/* binding */ listValue),
/* harmony export */   normalised: () => (/* binding */ normalised),
/* harmony export */   spellComputed: () => (/* binding */ spellComputed)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3112);
/* harmony import */ var _model_text__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6465);
/* harmony import */ var _model_value__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2853);



const RESERVED_KEY = /^\$+(?:hole|text|either|same)\b/;
/** The most that aliases and shared constants may add to a definition, in characters. */
const MOST_REPEATED = 1_000_000;
function listValue({ value: root }) {
    const firstSeen = new Map();
    let repeated = 0;
    const convert = (value, step) => {
        if (value.kind === "scalar")
            return Number.isFinite(value.value ?? 0) || typeof value.value === "boolean" ? value.value : String(value.value);
        if (!firstSeen.has(value))
            firstSeen.set(value, step);
        else if ((repeated += weightOf(value)) > MOST_REPEATED)
            return { $same: (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .pointerTo */ .xH)(stepsTo(firstSeen.get(value))) };
        switch (value.kind) {
            case "text":
                return listText(value);
            case "hole":
                return { $hole: value.expression };
            case "either":
                return { $either: value.options.map((option, name) => convert(option, { name, parent: step })) };
            case "list":
                return value.items.map((item, name) => convert(item, { name, parent: step }));
            case "mapping":
                return Object.fromEntries(value.entries.map(({ key, value: member }) => [
                    listKey(key),
                    convert(member, { name: key.value, parent: step }),
                ]));
        }
    };
    return convert(root);
}
function stepsTo(step) {
    return step ? [...stepsTo(step.parent), step.name] : [];
}
function weightOf(value) {
    if (value.kind === "text")
        return value.value.length + 4;
    if (value.kind === "mapping")
        return value.entries.reduce((sum, { key }) => sum + key.value.length + 8, 4);
    return value.kind === "list" ? 4 * value.items.length + 4 : 4;
}
function listKey(key) {
    if (key.holes.length > 0)
        return `$hole ${(0,_model_text__WEBPACK_IMPORTED_MODULE_1__/* .withHolesSpelled */ .ZR)(key)}`;
    return RESERVED_KEY.test(key.value) ? `$${key.value}` : key.value;
}
function listText({ value, holes }) {
    if (holes.length === 0)
        return value;
    const parts = [];
    let from = 0;
    for (const { offset, hole } of holes) {
        parts.push(value.slice(from, offset), { $hole: hole.expression });
        from = offset + _model_value__WEBPACK_IMPORTED_MODULE_2__/* .HOLE_MARK */ .zj.length;
    }
    return { $text: [...parts, value.slice(from)].filter((part) => part !== "") };
}
/** A string with holes, or a hole, as people read it. Undefined for any other value. */
function spellComputed(value) {
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
        return undefined;
    if (typeof value.$hole === "string")
        return `\${${value.$hole}}`;
    if (!Array.isArray(value.$text))
        return undefined;
    return value.$text.map((part) => (typeof part === "string" ? part : spellComputed(part))).join("");
}
/** The value with sorted keys, and the line ends that a checkout on any system agrees on. */
function normalised(value) {
    if (typeof value === "string")
        return value.replaceAll("\r\n", "\n");
    if (Array.isArray(value))
        return value.map(normalised);
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
        return value;
    const members = Object.entries(value).sort(([a], [b]) => (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a, b));
    return Object.fromEntries(members.map(([key, member]) => [key, normalised(member)]));
}


/***/ }),

/***/ 5716:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deletedLockDraft: () => (/* binding */ deletedLockDraft),
/* harmony export */   deletedPart: () => (/* binding */ deletedPart),
/* harmony export */   driftDraft: () => (/* binding */ driftDraft),
/* harmony export */   identityOfDrift: () => (/* binding */ identityOfDrift),
/* harmony export */   onlyAdds: () => (/* binding */ onlyAdds),
/* harmony export */   tamperDrafts: () => (/* binding */ tamperDrafts)
/* harmony export */ });
/* harmony import */ var _changes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5848);
/* harmony import */ var _draft__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6342);
/* harmony import */ var _finding__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7212);
/* harmony import */ var _listing__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9457);




function identityOfDrift({ before, after }) {
    return `${before && (0,_changes__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(before)} ${after && (0,_changes__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(after)}`;
}
/** Whether a recogniser that sees more could explain a drift: no text that was approved has changed. */
function onlyAdds({ before, after }) {
    if (!before || !after)
        return !before || before.kind === "schema";
    const approved = (0,_changes__WEBPACK_IMPORTED_MODULE_0__/* .leavesOf */ .wf)(before.definition);
    return (0,_changes__WEBPACK_IMPORTED_MODULE_0__/* .fieldChanges */ .wV)(before.definition, after.definition).every(({ field }) => {
        const was = approved.get(field);
        return was === undefined || (0,_listing__WEBPACK_IMPORTED_MODULE_3__/* .spellComputed */ .Kr)(was) !== undefined || JSON.stringify(was) === "{}";
    });
}
function driftDraft(drift, severity, command) {
    const { before, after } = drift;
    const { kind, name } = (after ?? before);
    const fields = before && after ? (0,_changes__WEBPACK_IMPORTED_MODULE_0__/* .fieldChanges */ .wV)(before.definition, after.definition).map(({ field }) => field) : [];
    const listed = fields
        .slice(0, 3)
        .filter(Boolean)
        .map((field) => (0,_finding__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(field, 100))
        .join(", ") + (fields.length > 3 ? ", ..." : "");
    const what = !before ? "is new" : !after ? "is gone" : `has changed${listed && ` (${listed})`}`;
    const why = severity === "warning" ? ", perhaps only because this release recognises more" : "";
    return {
        rule: "no-unapproved-change",
        severity,
        message: `The ${kind}${name && ` "${(0,_finding__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(name, 100)}"`} ${what} since the lock was written${why}. Review it, then run: ${command}`,
        at: after?.place() ?? before.at,
        place: severity === "warning" ? "other" : "metadata",
        definition: name,
        field: fields[0],
        evidence: identityOfDrift(drift),
    };
}
/** The lock's text is what a reviewer reads, and its digest what is enforced, so the two must agree. */
function tamperDrafts(entries, command) {
    return entries
        .filter((entry) => (0,_changes__WEBPACK_IMPORTED_MODULE_0__/* .digestOfPin */ .bQ)(entry) !== entry.digest)
        .map((entry) => ({
        rule: "no-unapproved-change",
        severity: "error",
        message: `The lock's text for "${(0,_finding__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(entry.name, 100)}" does not match its digest. Write the lock again: ${command}`,
        at: entry.at,
        place: "metadata",
        definition: entry.name,
        evidence: (0,_changes__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(entry) + (0,_changes__WEBPACK_IMPORTED_MODULE_0__/* .digestOfPin */ .bQ)(entry),
    }));
}
/** The part of a lock that a change has deleted, if any. */
function deletedPart(before, after) {
    if (before?.definitions && !after?.definitions)
        return "definitions";
    return before?.delivered.length && !after?.delivered.length ? "delivered" : undefined;
}
function deletedLockDraft(lock, command) {
    return {
        rule: "no-unapproved-change",
        severity: "error",
        message: `The lock's definitions were deleted. Restore them with: ${command}. To stop locking, first merge a policy that turns this rule off.`,
        at: (0,_draft__WEBPACK_IMPORTED_MODULE_1__/* .startOf */ .GH)({ path: lock.path, text: "" }),
        place: "metadata",
        evidence: "deleted",
    };
}


/***/ }),

/***/ 7761:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compare: () => (/* binding */ compare),
/* harmony export */   diffRepository: () => (/* binding */ diffRepository)
/* harmony export */ });
/* harmony import */ var _engine_changes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5848);
/* harmony import */ var _engine_lock_scope__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5025);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8593);
/* harmony import */ var _model_wording__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1704);
/* harmony import */ var _base__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1602);
/* harmony import */ var _git__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1259);
/* harmony import */ var _kept_files__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1429);
/* harmony import */ var _survey__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2388);
/* harmony import */ var _tree__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(477);
// What changes for the model between a commit and the working folder.









function compare(before, after, policy) {
    const listings = (items, shipped) => items.filter((item) => ((0,_engine_lock_scope__WEBPACK_IMPORTED_MODULE_1__/* .isShipped */ .i)(item) || (0,_engine_lock_scope__WEBPACK_IMPORTED_MODULE_1__/* .isLocked */ .l)(item, policy)) === shipped).map(({ listing }) => listing);
    const samples = (0,_engine_changes__WEBPACK_IMPORTED_MODULE_0__/* .changesBetween */ .iv)(listings(before, false), listings(after, false)).length;
    const message = `Not shown: ${(0,_model_wording__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .h)(samples, "change")} to definitions in tests, examples and docs.`;
    return {
        changes: (0,_engine_changes__WEBPACK_IMPORTED_MODULE_0__/* .changesBetween */ .iv)(listings(before, true), listings(after, true)),
        notices: samples > 0 ? [{ code: "note", message }] : [],
    };
}
function diffRepository(root, ref, paths, config) {
    const policy = (0,_kept_files__WEBPACK_IMPORTED_MODULE_6__/* .loadPolicy */ .tb)(root, config);
    const base = (0,_base__WEBPACK_IMPORTED_MODULE_4__/* .openBase */ .m)(root, ref, false);
    if (!base)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`Cannot compare with "${ref}": ${(0,_git__WEBPACK_IMPORTED_MODULE_5__/* .whyUnresolved */ ._z)(root, ref)}.`);
    const tree = (0,_tree__WEBPACK_IMPORTED_MODULE_8__/* .diskTree */ .cF)(root, paths);
    const { items, skipped, counts } = (0,_survey__WEBPACK_IMPORTED_MODULE_7__/* .survey */ .F)(tree, policy, { wants: "items" });
    const before = (0,_survey__WEBPACK_IMPORTED_MODULE_7__/* .survey */ .F)((0,_tree__WEBPACK_IMPORTED_MODULE_8__/* .commitTree */ .SC)(root, base.commit, base.changed, tree), policy, { wants: "items" });
    return { base: base.commit, ...compare(before.items, items, policy), skipped, counts };
}


/***/ }),

/***/ 4283:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  changeLines: () => (/* binding */ changeLines)
});

// EXTERNAL MODULE: ./.build/src/engine/expose.js
var expose = __webpack_require__(9885);
// EXTERNAL MODULE: ./.build/src/report/phrases.js
var phrases = __webpack_require__(3695);
// EXTERNAL MODULE: ./.build/src/report/terminal.js
var terminal = __webpack_require__(7033);
;// CONCATENATED MODULE: ./.build/src/report/words.js

const MOST_EDITS = 500;
/** A changed field, word by word. Texts that differ in too many places are given whole. */
function wordsOf({ before = "", after = "" }) {
    const { diffArrays } = __webpack_require__(1879);
    const split = (text) => text.match(/<U\+[\dA-F]{4,6}>|\s{1,1000}|[\p{L}\p{M}\p{N}_]{1,1000}|[^]/gu) ?? [];
    const [old, now] = [(0,expose/* expose */.p)(before), (0,expose/* expose */.p)(after)];
    const parts = old && now ? diffArrays(split(old), split(now), { maxEditLength: MOST_EDITS }) : undefined;
    const stretches = parts?.map(({ added, removed, value }) => ({
        status: added ? "added" : removed ? "removed" : "same",
        text: value.join(""),
    }));
    return joinPhrases(stretches ?? [
        { status: "removed", text: old },
        { status: "added", text: now },
    ]);
}
/** A rewritten phrase reads better as one removal and one addition than as words that alternate round shared blanks. */
function joinPhrases(stretches) {
    const joined = [];
    let removed = "";
    let added = "";
    const flush = () => {
        joined.push({ status: "removed", text: removed }, { status: "added", text: added });
        removed = added = "";
    };
    stretches.forEach(({ status, text }, index) => {
        const isGap = status === "same" && text === " " && index > 0 && index < stretches.length - 1;
        if (status === "removed" || isGap)
            removed += text;
        if (status === "added" || isGap)
            added += text;
        if (status !== "same" || isGap)
            return;
        flush();
        joined.push({ status, text });
    });
    flush();
    return joined.filter(({ text }) => text !== "");
}

;// CONCATENATED MODULE: ./.build/src/report/changes.deferred.js
// Changed definitions, for a terminal.




const COLOURS = { added: "green", removed: "red", changed: "yellow" };
const MARKS = { added: ["{+", "+}"], removed: ["[-", "-]"], same: ["", ""] };
function changeLines(changes, holes, paint) {
    const lines = changes.flatMap((change) => [
        `${paint(COLOURS[change.status], change.status)} ${paint("bold", (0,terminal/* inert */.tJ)((0,phrases/* titleOf */.Gg)(change)))} ${paint("dim", (0,terminal/* inert */.tJ)(`${change.path}:${change.line}`))}`,
        ...change.fields.flatMap((field) => fieldLines(field, paint)),
        "",
    ]);
    return [...(changes.length > 0 ? lines : ["No definition changes."]), paint("dim", (0,phrases/* blindSpots */.dE)(holes))];
}
function fieldLines(change, paint) {
    const marked = wordsOf(change).map(({ status, text }) => {
        // Text that holds the marks could otherwise pose as removed.
        const lines = (0,terminal/* inertLines */.wi)(text.replace(/\[-|-\]|\{\+|\+\}/g, (mark) => `${mark[0]}\\${mark[1]}`), "");
        const spelled = MARKS[status][0] + lines.join("\n") + MARKS[status][1];
        return status === "same"
            ? spelled
            : spelled
                .split("\n")
                .map((line) => paint(COLOURS[status], line))
                .join("\n");
    });
    const lines = (marked.join("") || (change.after === undefined ? "[--]" : "{++}")).split("\n");
    const label = `  ${paint("cyan", (0,terminal/* inert */.tJ)(change.field || "(text)"))}:`;
    return [
        ...(lines.length === 1 ? [`${label} ${lines[0]}`] : [label, ...lines.map((line) => `    | ${line}`)]),
        ...(0,expose/* hiddenMessagesIn */.Ob)(change.after ?? "").map((message) => `    ${phrases/* DECODED_LABEL */.uY}: "${(0,terminal/* inert */.tJ)(message)}"`),
    ];
}


/***/ }),

/***/ 1879:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.arrayDiff = void 0;
exports.diffArrays = diffArrays;
const base_js_1 = __importDefault(__webpack_require__(9721));
class ArrayDiff extends base_js_1.default {
    tokenize(value) {
        return value.slice();
    }
    join(value) {
        return value;
    }
    removeEmpty(value) {
        return value;
    }
}
exports.arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
    return exports.arrayDiff.diff(oldArr, newArr, options);
}


/***/ })

};
;