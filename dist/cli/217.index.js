"use strict";
exports.id = 217;
exports.ids = [217];
exports.modules = {

/***/ 2353:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findingsIn: () => (/* binding */ findingsIn)
});

// EXTERNAL MODULE: ./.build/src/engine/policy/policy.js
var policy = __webpack_require__(7164);
// EXTERNAL MODULE: ./.build/src/model/source.js
var model_source = __webpack_require__(9039);
// EXTERNAL MODULE: ./.build/src/engine/analyse.js
var analyse = __webpack_require__(1168);
// EXTERNAL MODULE: ./.build/src/engine/merge.js
var merge = __webpack_require__(7961);
// EXTERNAL MODULE: ./.build/src/engine/policy/apply.js
var apply = __webpack_require__(6640);
// EXTERNAL MODULE: ./.build/src/engine/verdict.js
var verdict = __webpack_require__(6364);
;// CONCATENATED MODULE: ./.build/src/engine/single.js





/** One file with no others in reach, as an editor or a library call has it. `read` may supply its document. */
function scanAlone(source, policy, read) {
    const analyser = new analyse/* Analyser */.K({ policy, workspace: model_source/* EMPTY_WORKSPACE */.GS });
    const known = (0,merge/* mergeDrafts */.p)(analyser.analyse(source, read).drafts);
    const { drafts } = (0,apply/* applyPolicy */.V)(known, policy);
    return { drafts, fixable: (0,verdict/* findFixable */.$R)(drafts, known, analyser) };
}

// EXTERNAL MODULE: ./.build/src/formats/index.js + 9 modules
var formats = __webpack_require__(8141);
;// CONCATENATED MODULE: ./.build/src/library/scan.js




function findingsIn(text, path = formats/* UNNAMED */.rY) {
    const source = { path: path.replaceAll("\\", "/"), text: text.charCodeAt(0) === 0xfeff ? text.slice(1) : text };
    const counts = { files: 1, definitions: 0, holes: 0, allowed: 0, ignored: 0 };
    return [
        ...(0,verdict/* conclude */.Ep)({ ...scanAlone(source, policy/* DEFAULT_POLICY */.zj), skipped: [], notices: [], counts }, "error").report.findings,
    ];
}


/***/ }),

/***/ 9523:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkApproval: () => (/* binding */ checkApproval),
  digestTool: () => (/* binding */ digestTool),
  findingsOf: () => (/* binding */ findingsOf),
  reasonFor: () => (/* binding */ reasonFor),
  sanitizeTool: () => (/* binding */ sanitizeTool),
  verifyTool: () => (/* binding */ verifyTool)
});

// EXTERNAL MODULE: ./.build/src/checks/index.js + 20 modules
var checks = __webpack_require__(3324);
// EXTERNAL MODULE: ./.build/src/engine/strip.js
var strip = __webpack_require__(9887);
// EXTERNAL MODULE: ./.build/src/engine/view.js + 1 modules
var view = __webpack_require__(9163);
// EXTERNAL MODULE: ./.build/src/model/json.js
var json = __webpack_require__(3112);
// EXTERNAL MODULE: ./.build/src/library/input.js
var input = __webpack_require__(4538);
// EXTERNAL MODULE: ./.build/src/engine/expose.js
var expose = __webpack_require__(9885);
// EXTERNAL MODULE: ./.build/src/engine/finding.js
var finding = __webpack_require__(7212);
// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __webpack_require__(9150);
// EXTERNAL MODULE: ./.build/src/model/rules.js
var rules = __webpack_require__(1167);
;// CONCATENATED MODULE: ./.build/src/library/rewrite.js
// Checking every key and string of a definition, and copying it with those that have hits rewritten.





/** Where a definition's name stands: in itself, in a list, or in a reply. */
const NAME_FIELD = /^(?:\/\d+)?(?:\/result)?(?:\/(?:tools|prompts)\/\d+)?(?:\/function)?\/name$/;
const REPLACEMENT = String.fromCharCode(0xfffd);
/** `rewrite` is called only for a string in which `check` finds something. */
function rewriteDefinition(root, check, rewrite) {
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

// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __webpack_require__(4750);
// EXTERNAL MODULE: ./.build/src/unicode/names.js
var names = __webpack_require__(7546);
// EXTERNAL MODULE: ./.build/src/unicode/reveal.js
var reveal = __webpack_require__(5953);
;// CONCATENATED MODULE: ./.build/src/library/text.js








/** The concealed runs in a string. Joiners, marks and selectors that its language or emoji need are not among them. */
function findHidden(text) {
    return checkConcealment(requireString(text, "text"), "prose").map((hit) => {
        const { rule, message, start, end, decoded } = hit;
        const codePoints = [];
        for (const part of partsOf(hit)) {
            for (const character of text.slice(part.start, part.end)) {
                const point = character.codePointAt(0) ?? 0;
                if (isCandidate(point))
                    codePoints.push(point);
            }
        }
        const known = new Map([...new Set(codePoints)].map((point) => [point, nameOf(point)]));
        const names = codePoints.map((point) => known.get(point) ?? "");
        const severity = hit.severity ?? RULES[rule].severity;
        return {
            rule,
            severity,
            message,
            start,
            end,
            codePoints,
            names,
            ...(decoded ? { decoded: revealCandidates(decoded) } : {}),
        };
    });
}
/** The string without its concealed runs, or with U+FFFD in their place. */
function sanitizeText(text, options) {
    return stripConcealed(requireString(text, "text"), "prose", modeOf(options));
}
function modeOf(options) {
    const mode = options?.mode ?? "strip";
    if (mode === "strip" || mode === "replace")
        return mode;
    throw new input/* InvalidInputError */.oC("bad-argument", 'mode must be "strip" or "replace".');
}
/** The safe spelling of a string: each character that could be concealed is written as `<U+200B>`. */
function text_reveal(text) {
    return revealCandidates(requireString(text, "text"));
}
/** The findings for one file's content, under the default policy. `path` decides its format, and is not opened. */
function scanText(source, options) {
    const text = requireString(source, "source");
    const path = options?.path === undefined ? undefined : requireString(options.path, "path");
    // Loaded here, so that a host that only filters tools never evaluates the formats.
    const { findingsIn } = __webpack_require__(2353);
    return findingsIn(text, path);
}

;// CONCATENATED MODULE: ./.build/src/library/tool.deferred.js







/** A copy of a definition with nothing concealed in any key or string. Look-alikes and markup are `verifyTool`'s concern. */
function sanitizeTool(tool, options) {
    const mode = modeOf(options);
    const { copy, findings } = rewriteDefinition((0,input/* requireDefinition */.PD)(tool), checks/* checkConcealment */.AR, (text, role) => (0,strip/* stripConcealed */.h)(text, role, mode));
    return { conforming: findings.length === 0, clean: copy, findings };
}
/** Compares what a person would approve with what the model would get. */
function verifyTool(tool) {
    const delivered = (0,input/* requireDefinition */.PD)(tool);
    const { copy, findings } = rewriteDefinition(delivered, checks/* checkText */.qW, view/* approvalView */.t);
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
    return rewriteDefinition((0,input/* requireDefinition */.PD)(tool), checks/* checkText */.qW, (text) => text).findings;
}
function reasonFor(findings) {
    const [first] = findings;
    if (!first)
        return null;
    return `approval-view byte divergence: ${first.rule} at ${first.field}${findings.length > 1 ? `, and ${findings.length - 1} more` : ""}`;
}
/** SHA-256 over `{ "definition": tool, "origin": origin }` as canonical JSON (RFC 8785), unnormalised and unsanitised. */
function digestTool(tool, options) {
    return (0,json/* digestOf */.ol)({ definition: (0,input/* requireDefinition */.PD)(tool), origin: (0,input/* requireString */.VW)(options?.origin ?? "", "origin") });
}
/** Whether a definition may be used, given the digest that was stored when a person approved it. */
function checkApproval(tool, options) {
    const digest = digestTool(tool, options);
    if (!verifyTool(tool).conforming)
        return { status: "rejected", digest };
    const approved = options?.approvedDigest;
    if (approved === undefined || approved === null)
        return { status: "new", digest };
    return { status: (0,input/* requireString */.VW)(approved, "approvedDigest") === digest ? "approved" : "changed", digest };
}


/***/ }),

/***/ 8405:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  allowFindings: () => (/* binding */ allowFindings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/src/engine/policy/apply.js
var apply = __webpack_require__(6640);
// EXTERNAL MODULE: ./.build/src/engine/policy/parse.js
var parse = __webpack_require__(8419);
// EXTERNAL MODULE: ./.build/src/model/collections.js
var collections = __webpack_require__(9489);
// EXTERNAL MODULE: ./.build/src/model/value.js
var value = __webpack_require__(2853);
// EXTERNAL MODULE: ./.build/src/unicode/reveal.js
var reveal = __webpack_require__(5953);
// EXTERNAL MODULE: ./.build/src/engine/finding.js
var finding = __webpack_require__(7212);
// EXTERNAL MODULE: ./.build/src/engine/kept-file.js
var kept_file = __webpack_require__(4504);
// EXTERNAL MODULE: ./.build/src/engine/policy/policy.js
var policy_policy = __webpack_require__(7164);
;// CONCATENATED MODULE: ./.build/src/engine/policy/record.js






const EMPTY_POLICY = `{\n  "version": ${policy_policy/* POLICY_VERSION */.Ky}\n}\n`;
/** The policy's text with an allowance added for each draft. It only inserts, so comments and layout stay. */
function recordAllowances(policy, drafts, reason) {
    const root = (0,kept_file/* readKeptFile */.xj)(policy, policy_policy/* POLICY_VERSION */.Ky);
    const list = (0,value/* field */.ZZ)(root, "allow");
    const newline = policy.text.includes("\r\n") ? "\r\n" : "\n";
    const indent = /^[ \t]+(?=")/m.exec(policy.text)?.[0] ?? "  ";
    const entries = [...(0,collections/* groupBy */.$)(drafts, finding/* fingerprintOf */.ax)].map(([fingerprint, same]) => {
        const members = Object.entries({ rule: same[0]?.rule, fingerprint, count: same.length, reason });
        const spelled = members.map(([key, value]) => `"${key}": ${(0,reveal/* escapeConcealed */.qZ)(JSON.stringify(value))}`);
        return `${newline}${indent}${indent}{ ${spelled.join(", ")} }`;
    });
    // Inserting first, after the opening bracket, needs no knowledge of where the last item's comma or comment is.
    const insert = (offset, text) => policy.text.slice(0, offset) + text + policy.text.slice(offset);
    const lineEnd = (offset) => offset + (/^[ \t]*\/\/[^\r\n]*/.exec(policy.text.slice(offset))?.[0].length ?? 0);
    if (list)
        return insert(lineEnd(list.start + 1), entries.join(",") + ((0,kept_file/* itemsOf */.S3)(list).length > 0 ? "," : newline + indent));
    const member = `${newline}${indent}"allow": [${entries.join(",")}${newline}${indent}]`;
    const version = (0,value/* field */.ZZ)(root, "version");
    const isEmpty = root.kind === "mapping" && root.entries.length === 0;
    if (version && /^\s*\}/.test(policy.text.slice(version.end)))
        return insert(version.end, `,${member}`);
    return insert(lineEnd(root.start + 1), member + (isEmpty ? newline : ","));
}

// EXTERNAL MODULE: ./.build/src/repo/disk.js
var disk = __webpack_require__(6410);
// EXTERNAL MODULE: ./.build/src/repo/kept-files.js
var kept_files = __webpack_require__(1429);
// EXTERNAL MODULE: ./.build/src/repo/scan.js + 1 modules
var scan = __webpack_require__(4363);
// EXTERNAL MODULE: ./.build/src/repo/survey.js + 3 modules
var survey = __webpack_require__(2388);
// EXTERNAL MODULE: ./.build/src/repo/tree.js + 2 modules
var repo_tree = __webpack_require__(477);
;// CONCATENATED MODULE: ./.build/src/repo/allow.deferred.js









/** Records today's findings in the policy. A file that was not read is left out: its content could change unseen. */
function allowFindings(root, paths, reason, config) {
    const path = (0,kept_files/* policyPath */.k1)(root, config);
    const source = (0,kept_files/* readKept */.DL)(root, path);
    const policy = (0,kept_files/* policyOf */.US)(source);
    const tree = (0,repo_tree/* diskTree */.cF)(root, paths);
    const found = (0,survey/* survey */.F)(tree, policy, { wants: "findings" });
    (0,scan/* requireFiles */.P)(tree, found);
    const { drafts } = (0,apply/* applyPolicy */.V)(found.drafts, policy);
    const read = drafts.filter(({ rule }) => rule !== "no-unreadable-file");
    if (read.length > 0) {
        const text = recordAllowances(source ?? { path, text: EMPTY_POLICY }, read, reason);
        (0,parse/* parsePolicy */.O)({ path, text });
        if (source)
            (0,kept_files/* rewrite */.v8)(root, source, text);
        else
            (0,disk/* writeAtomically */.vK)((0,external_node_path_.resolve)(root, path), text);
    }
    return { path, recorded: read.length, unread: drafts.length - read.length };
}


/***/ }),

/***/ 3601:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   approveRepository: () => (/* binding */ approveRepository)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_changes__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5848);
/* harmony import */ var _engine_lock_file__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7627);
/* harmony import */ var _engine_lock_scope__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5025);
/* harmony import */ var _engine_policy_apply__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6640);
/* harmony import */ var _engine_verdict__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6364);
/* harmony import */ var _model_collections__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(9489);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5851);
/* harmony import */ var _approval__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(996);
/* harmony import */ var _disk__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6410);
/* harmony import */ var _kept_files__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1429);
/* harmony import */ var _scan__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4363);
/* harmony import */ var _survey__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2388);
/* harmony import */ var _tree__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(477);














/** Writes the lock, unless a definition that it would pin has errors. With `paths`, it removes no entry. */
function approveRepository(root, paths, config) {
    const policy = (0,_kept_files__WEBPACK_IMPORTED_MODULE_8__/* .loadPolicy */ .tb)(root, config);
    const lock = (0,_kept_files__WEBPACK_IMPORTED_MODULE_8__/* .loadLock */ .Gt)(root);
    const notices = (0,_kept_files__WEBPACK_IMPORTED_MODULE_8__/* .noticesOfKeptAbove */ .UP)(root, config);
    const tree = (0,_tree__WEBPACK_IMPORTED_MODULE_11__/* .diskTree */ .cF)(root, paths);
    const found = (0,_survey__WEBPACK_IMPORTED_MODULE_10__/* .survey */ .F)(tree, policy, { wants: "both" });
    (0,_scan__WEBPACK_IMPORTED_MODULE_9__/* .requireFiles */ .P)(tree, found);
    const ruling = (0,_engine_policy_apply__WEBPACK_IMPORTED_MODULE_4__/* .applyPolicy */ .V)(found.drafts, policy);
    const locked = new Set(found.items.flatMap((item) => ((0,_engine_lock_scope__WEBPACK_IMPORTED_MODULE_3__/* .isLocked */ .l)(item, policy) ? item.foundIn : [])));
    const errors = ruling.drafts.filter(({ severity, rule, place, foundIn }) => severity === "error" &&
        (rule === "no-unreadable-file" || (place === "metadata" && foundIn?.some((path) => locked.has(path)))));
    if (errors.length > 0) {
        const fixable = (0,_engine_verdict__WEBPACK_IMPORTED_MODULE_5__/* .findFixable */ .$R)(errors, found.drafts, found.analyser);
        const counts = { ...found.counts, allowed: ruling.allowed };
        return { refusal: (0,_engine_verdict__WEBPACK_IMPORTED_MODULE_5__/* .conclude */ .Ep)({ drafts: errors, fixable, skipped: found.skipped, notices, counts }, "error") };
    }
    const scanned = (0,_approval__WEBPACK_IMPORTED_MODULE_6__/* .lockedPins */ .Hq)(found.items, policy, tree.workspace);
    const isWhole = tree.namedFolders.includes(".");
    const definitions = isWhole || !lock?.definitions ? scanned : [...scanned, ...keptEntries(root, lock, scanned, policy)];
    const recognizer = isWhole || !lock ? _engine_lock_file__WEBPACK_IMPORTED_MODULE_2__/* .RECOGNIZER */ .Nx : lock.recognizer;
    (0,_disk__WEBPACK_IMPORTED_MODULE_7__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, _model_product__WEBPACK_IMPORTED_MODULE_12__/* .LOCK_FILE */ .FI), (0,_engine_lock_file__WEBPACK_IMPORTED_MODULE_2__/* .writeLock */ .be)({ recognizer, definitions, delivered: lock?.delivered ?? [] }));
    const listed = (pins) => pins.map((pin) => ({ ...pin, value: pin.definition, path: pin.package, line: 0, column: 0, holes: 0 }));
    const changes = (0,_engine_changes__WEBPACK_IMPORTED_MODULE_1__/* .changesBetween */ .iv)(listed(lock?.definitions ?? []), listed(definitions));
    return { pinned: definitions.length, changes, skipped: found.skipped, notices };
}
/** The entries that a partial scan leaves alone: those under other keys, and namesakes in files that it did not cover. */
function keptEntries(root, lock, scanned, policy) {
    const whole = (0,_tree__WEBPACK_IMPORTED_MODULE_11__/* .diskTree */ .cF)(root, []);
    const inScan = new _model_collections__WEBPACK_IMPORTED_MODULE_13__/* .Tally */ .F(scanned.map(_engine_changes__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu));
    const everywhere = (0,_approval__WEBPACK_IMPORTED_MODULE_6__/* .lockedPins */ .Hq)((0,_survey__WEBPACK_IMPORTED_MODULE_10__/* .survey */ .F)(whole, policy, { wants: "items" }).items, policy, whole.workspace);
    const elsewhere = new _model_collections__WEBPACK_IMPORTED_MODULE_13__/* .Tally */ .F(everywhere.map(_engine_changes__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu).filter((identity) => !inScan.take(identity)));
    const replaced = new _model_collections__WEBPACK_IMPORTED_MODULE_13__/* .Tally */ .F(scanned.map(_engine_changes__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN));
    return (lock.definitions ?? []).filter((entry) => elsewhere.take((0,_engine_changes__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(entry)) || !replaced.take((0,_engine_changes__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(entry)));
}


/***/ }),

/***/ 4947:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyFixes: () => (/* binding */ applyFixes)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _engine_fix_verify__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8552);
/* harmony import */ var _model_collections__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9489);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8593);
/* harmony import */ var _disk__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6410);
/* harmony import */ var _kept_files__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1429);







/** Makes verified deletions on disk. A file that cannot be written keeps its findings, and gets a notice. */
function applyFixes(root, fixable) {
    let fixed = 0;
    const notices = [];
    for (const [path, drafts] of (0,_model_collections__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(fixable, ({ at }) => at.source.path)) {
        const { source } = drafts[0].at;
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path);
        try {
            if ((0,_disk__WEBPACK_IMPORTED_MODULE_4__/* .followLinks */ .n1)(root, path, [file]) !== path)
                throw new Error(`Cannot write ${path}: its path has a link in it.`);
            if (((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file).mode & 0o200) === 0)
                throw new Error(`Cannot write ${path}: it is read-only.`);
            (0,_kept_files__WEBPACK_IMPORTED_MODULE_5__/* .rewrite */ .v8)(root, source, (0,_engine_fix_verify__WEBPACK_IMPORTED_MODULE_2__/* .withoutSpans */ .w1)(source.text, (0,_engine_fix_verify__WEBPACK_IMPORTED_MODULE_2__/* .deletionsOf */ .Ne)(drafts)));
            fixed += drafts.length;
        }
        catch (error) {
            notices.push({ code: "note", message: (0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error) });
        }
    }
    return { fixed, notices };
}


/***/ }),

/***/ 9718:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotationOf: () => (/* binding */ annotationOf),
/* harmony export */   commandOf: () => (/* binding */ commandOf),
/* harmony export */   explanationOf: () => (/* binding */ explanationOf),
/* harmony export */   remark: () => (/* binding */ remark),
/* harmony export */   renderAnnotations: () => (/* binding */ renderAnnotations),
/* harmony export */   renderGithub: () => (/* binding */ renderGithub)
/* harmony export */ });
/* harmony import */ var _model_collections__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9489);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5851);
/* harmony import */ var _model_rules__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1167);
/* harmony import */ var _model_wording__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1704);
/* harmony import */ var _unicode_reveal__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5953);
/* harmony import */ var _contrast__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7579);
/* harmony import */ var _fold__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1142);
/* harmony import */ var _phrases__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3695);
/* harmony import */ var _pretty__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9196);
/* harmony import */ var _terminal__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7033);










/** The runner keeps this many of each level from one step, and drops the rest without a word. */
const MOST_OF_A_LEVEL = 10;
const LONGEST_MESSAGE = 4000;
const ANNOTATED_NOTICES = [
    "policy-changed",
    "lock-changed",
    "base-unavailable",
    "no-definitions",
];
/** What to say of a finding, a line for each fact. */
function explanationOf(finding) {
    const where = (0,_phrases__WEBPACK_IMPORTED_MODULE_4__/* .whereIn */ .bw)(finding);
    const contrast = (0,_contrast__WEBPACK_IMPORTED_MODULE_3__/* .contrastOf */ .O)(finding);
    return [
        (0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(finding.message, 1000),
        finding.decoded && `${_phrases__WEBPACK_IMPORTED_MODULE_4__/* .DECODED_LABEL */ .uY}: "${finding.decoded}"`,
        contrast && `A reviewer sees: ${contrast.view}`,
        contrast && `The model reads: ${contrast.revealed}`,
        where && `Found ${(0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(where, 300)}.`,
        finding.inBase && "The base has this finding too, so it fails nothing.",
    ].flatMap((line) => (line ? (0,_terminal__WEBPACK_IMPORTED_MODULE_6__/* .inert */ .tJ)(line) : []));
}
function annotationOf(finding) {
    const { rule, line, endLine, column, endColumn } = finding;
    return {
        level: finding.inBase ? "notice" : finding.severity,
        title: `${_model_rules__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y0[rule].title} (${rule})`,
        message: (0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(explanationOf(finding).join("\n"), LONGEST_MESSAGE),
        place: { file: (0,_terminal__WEBPACK_IMPORTED_MODULE_6__/* .inert */ .tJ)(finding.path), line, endLine, ...(line === endLine && { col: column, endColumn }) },
    };
}
/** An annotation on the run as a whole. */
function remark(level, message) {
    return { level, title: _model_product__WEBPACK_IMPORTED_MODULE_7__/* .PRODUCT */ .Ax, message: (0,_unicode_reveal__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)((0,_terminal__WEBPACK_IMPORTED_MODULE_6__/* .inert */ .tJ)(message), LONGEST_MESSAGE) };
}
function commandOf({ level, title, message, place }) {
    const escape = (text, special) => text.replace(special, encodeURIComponent);
    const properties = Object.entries({ ...place, title }).map(([name, value]) => `${name}=${escape(String(value), /[%\r\n:,]/g)}`);
    return `::${level} ${properties.join(",")}::${escape(message, /[%\r\n]/g)}\n`;
}
/** As many as the runner keeps, worst first. `remarks` are sure of a place. */
function renderAnnotations(report, remarks = []) {
    const general = [
        ...report.notices.flatMap(({ code, message }) => ANNOTATED_NOTICES.includes(code) ? remark("warning", message) : []),
        ...remarks,
    ];
    const levels = (0,_model_collections__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$)(report.findings, (finding) => (finding.inBase ? "notice" : finding.severity));
    const chosen = new Set([...levels].flatMap(([level, findings]) => {
        const taken = general.filter((other) => other.level === level).length;
        const verdicts = level === "error" && !report.passed ? 1 : 0;
        return spread(findings).slice(0, Math.max(MOST_OF_A_LEVEL - taken - verdicts, 0));
    }));
    const left = report.summary.errors + report.summary.warnings - chosen.size;
    const rest = left > 0 ? ` GitHub's limit leaves ${(0,_model_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .h)(left, "finding")} without an annotation.` : "";
    const verdict = `${report.passed ? "Passed" : "Failed"}: ${(0,_phrases__WEBPACK_IMPORTED_MODULE_4__/* .tallyOfFindings */ .SB)(report.summary)}.${rest}`;
    return [
        ...report.findings.filter((finding) => chosen.has(finding)).map(annotationOf),
        ...general,
        ...(report.passed ? [] : [remark("error", verdict)]),
    ]
        .map(commandOf)
        .join("");
}
/** One file's many findings of a rule wait until every other file has had its turn. */
function spread(findings) {
    const folded = (0,_fold__WEBPACK_IMPORTED_MODULE_9__/* .fold */ .A)(findings);
    return [...folded.map(({ finding }) => finding), ...folded.flatMap(({ others }) => others)];
}
/** The commands come first, since a problem matcher of another step could take log lines for annotations. */
function renderGithub(outcome) {
    return renderAnnotations(outcome.report) + (0,_pretty__WEBPACK_IMPORTED_MODULE_5__/* .renderPretty */ .lg)(outcome, _terminal__WEBPACK_IMPORTED_MODULE_6__/* .NO_PAINT */ .Zo);
}


/***/ }),

/***/ 3027:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderSarif: () => (/* binding */ renderSarif)
});

// EXTERNAL MODULE: ./.build/src/model/product.js
var product = __webpack_require__(5851);
// EXTERNAL MODULE: ./.build/src/model/rules.js
var rules = __webpack_require__(1167);
// EXTERNAL MODULE: ./.build/src/model/wording.js
var wording = __webpack_require__(1704);
// EXTERNAL MODULE: ./.build/src/report/annotations.js
var annotations = __webpack_require__(5155);
// EXTERNAL MODULE: ./.build/src/report/json.js
var json = __webpack_require__(4271);
// EXTERNAL MODULE: ./.build/src/report/phrases.js
var phrases = __webpack_require__(3695);
// EXTERNAL MODULE: ./.build/src/report/terminal.js
var terminal = __webpack_require__(7033);
;// CONCATENATED MODULE: ./.build/src/report/uri.js
/** A path as a relative URI. Passing through UTF-8 replaces a lone surrogate, on which the encoder would throw. */
function uriOf(path) {
    return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}

;// CONCATENATED MODULE: ./.build/src/report/sarif.deferred.js
// SARIF 2.1.0, within the limits of GitHub's code scanning.








const MOST_RESULTS = 25_000;
const MOST_ZIPPED_BYTES = 10_000_000;
const MOST_NOTIFICATIONS = 200;
function renderSarif(report) {
    for (let count = Math.min(report.findings.length, MOST_RESULTS);; count = Math.floor(count * 0.7)) {
        const text = (0,json/* renderJson */.h)(logOf(report, count));
        if (Buffer.byteLength(text) <= MOST_ZIPPED_BYTES)
            return text;
        const { gzipSync } = __webpack_require__(8522);
        if (gzipSync(text).length <= MOST_ZIPPED_BYTES)
            return text;
    }
}
function logOf(report, count) {
    const left = report.summary.omitted + report.findings.length - count;
    const notes = [
        ...(left > 0 ? [`Left out: ${(0,wording/* counted */.h)(left, "finding")}. The verdict counts them.`] : []),
        ...report.notices.map(({ message }) => message),
        ...report.skipped.flatMap((skip) => (skip.code === "binary" ? [] : `${skip.path}: ${(0,phrases/* describeSkip */.Vf)(skip)}`)),
    ];
    const driver = { name: product/* PRODUCT */.Ax, semanticVersion: report.toolVersion, informationUri: product/* HOMEPAGE */.py };
    return {
        $schema: "https://json.schemastore.org/sarif-2.1.0.json",
        version: "2.1.0",
        runs: [
            {
                tool: { driver: { ...driver, rules: rules/* RULE_IDS */.Iu.map(descriptorOf) } },
                columnKind: "utf16CodeUnits",
                newlineSequences: ["\r\n", "\n"],
                invocations: [
                    {
                        executionSuccessful: true,
                        toolExecutionNotifications: notes
                            .slice(0, MOST_NOTIFICATIONS)
                            .map((note) => ({ level: "note", message: messageFrom([(0,terminal/* inert */.tJ)(note)]) })),
                    },
                ],
                results: report.findings.slice(0, count).map((finding) => resultOf(finding, report)),
            },
        ],
    };
}
function descriptorOf(id) {
    const { title, reports, remedy, severity, family } = rules/* RULES */.y0[id];
    return {
        id,
        shortDescription: { text: title },
        fullDescription: { text: reports },
        help: { text: `${reports} ${remedy}`, markdown: `${reports}\n\n${remedy}\n\n[More on ${id}](${(0,product/* rulePage */.gd)(id)})` },
        helpUri: (0,product/* rulePage */.gd)(id),
        defaultConfiguration: { level: severity },
        properties: { tags: ["security", family], "problem.severity": severity },
    };
}
function resultOf(finding, { summary }) {
    const { line: startLine, column: startColumn, endLine, endColumn } = finding;
    return {
        ruleId: finding.rule,
        ruleIndex: rules/* RULE_IDS */.Iu.indexOf(finding.rule),
        level: finding.severity,
        message: messageFrom((0,annotations/* explanationOf */.pg)(finding)),
        locations: [
            {
                physicalLocation: {
                    artifactLocation: { uri: uriOf(finding.path), uriBaseId: "%SRCROOT%" },
                    region: { startLine, startColumn, endLine, endColumn },
                },
            },
        ],
        partialFingerprints: { [`${product/* PRODUCT */.Ax}/v1`]: finding.fingerprint },
        baselineState: summary.inBase === undefined ? undefined : finding.inBase ? "unchanged" : "new",
    };
}
/** Even plain SARIF text has syntax: `[text](target)` is a link, and `{0}` a placeholder. */
function messageFrom(lines) {
    return {
        text: lines
            .join("\n")
            .replace(/[\\[\]]/g, "\\$&")
            .replace(/[{}]/g, "$&$&"),
    };
}


/***/ })

};
;