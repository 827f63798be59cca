"use strict";
exports.id = 779;
exports.ids = [779];
exports.modules = {

/***/ 1779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withServer: () => (/* binding */ withServer)
});

// EXTERNAL MODULE: ./.build/src/engine/verdict.js
var verdict = __webpack_require__(6364);
// EXTERNAL MODULE: ./.build/src/model/collections.js
var collections = __webpack_require__(9489);
// EXTERNAL MODULE: ./.build/src/model/errors.js
var errors = __webpack_require__(8593);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/src/engine/analyse.js
var analyse = __webpack_require__(1168);
// EXTERNAL MODULE: ./.build/src/engine/finding.js
var finding = __webpack_require__(7212);
// EXTERNAL MODULE: ./.build/src/engine/lock/command.js
var command = __webpack_require__(8704);
// EXTERNAL MODULE: ./.build/src/engine/merge.js
var merge = __webpack_require__(7961);
// EXTERNAL MODULE: ./.build/src/engine/policy/apply.js
var apply = __webpack_require__(6640);
// EXTERNAL MODULE: ./.build/src/engine/policy/policy.js
var policy = __webpack_require__(7164);
// EXTERNAL MODULE: ./.build/src/formats/index.js + 36 modules
var formats = __webpack_require__(3118);
// EXTERNAL MODULE: ./.build/src/model/json.js
var json = __webpack_require__(3112);
// EXTERNAL MODULE: ./.build/src/model/source.js
var source = __webpack_require__(9039);
// EXTERNAL MODULE: ./.build/src/repo/disk.js
var disk = __webpack_require__(6410);
// EXTERNAL MODULE: ./.build/src/repo/kept-files.js
var kept_files = __webpack_require__(1429);
;// CONCATENATED MODULE: ./.build/src/probe/limits.js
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

// EXTERNAL MODULE: ./.build/src/engine/changes.js
var engine_changes = __webpack_require__(5848);
// EXTERNAL MODULE: ./.build/src/report/phrases.js
var phrases = __webpack_require__(3695);
;// CONCATENATED MODULE: ./.build/src/probe/source/text.js
// Whether a value that the source shows, holes and all, can be the one that was delivered.

/** SDKs dedent and trim docstrings. Blanks that hide something are another rule's business. */
function collapsed(text) {
    return text.replace(/[ \t\r\n]+/g, " ").replace(/^ | $/g, "");
}
/** The arms of a conditional, or the value alone. */
function optionsOf(value) {
    if (value === undefined)
        return [];
    return (0,json/* isJsonObject */.OW)(value) && Array.isArray(value.$either) ? value.$either.flatMap(optionsOf) : [value];
}
function isHole(value) {
    return (0,json/* isJsonObject */.OW)(value) && (value.$hole !== undefined || value.$same !== undefined);
}
/** Whether an object may have keys that the source does not show. */
function hasUnknownKeys(value) {
    return (0,json/* isJsonObject */.OW)(value) && (isHole(value) || Object.keys(value).some((key) => /^(?:\.\.\.$|\$hole )/.test(key)));
}
function memberOf(value, key) {
    return (0,json/* isJsonObject */.OW)(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
/** The known stretches of a string, between which stand its holes. */
function stretchesOf(value) {
    if (typeof value === "string")
        return [value];
    const parts = memberOf(value, "$text");
    if (!Array.isArray(parts))
        return undefined;
    const stretches = [""];
    for (const part of parts) {
        if (typeof part === "string")
            stretches[stretches.length - 1] += part;
        else
            stretches.push("");
    }
    return stretches;
}
function fills(stretches, text) {
    const [first = "", ...rest] = stretches;
    const last = rest.pop();
    if (last === undefined)
        return text === first;
    let from = first.length;
    for (const stretch of rest) {
        const at = text.indexOf(stretch, from);
        if (at < 0)
            return false;
        from = at + stretch.length;
    }
    return text.startsWith(first) && text.endsWith(last) && from <= text.length - last.length;
}
function canBe(shown, delivered) {
    return optionsOf(shown).some((option) => {
        if (isHole(option))
            return true;
        const stretches = stretchesOf(option);
        if (stretches)
            return typeof delivered === "string" && fills(stretches.map(collapsed), collapsed(delivered));
        if (Array.isArray(option))
            return Array.isArray(delivered) && delivered.every((item) => canBeOneOf(option, item));
        if (!(0,json/* isJsonObject */.OW)(option))
            return option === delivered;
        if (!(0,json/* isJsonObject */.OW)(delivered))
            return false;
        const isOpen = hasUnknownKeys(option);
        return Object.entries(delivered).every(([key, member]) => {
            const known = memberOf(option, key);
            return known === undefined ? isOpen || member === null : canBe(known, member);
        });
    });
}
function canBeOneOf(shown, delivered) {
    return shown.includes(delivered) || shown.some((one) => canBe(one, delivered));
}

;// CONCATENATED MODULE: ./.build/src/probe/no-delivery-mismatch.js
// no-delivery-mismatch: what is delivered against the source, and against what was delivered first.






const MOST_PER_DEFINITION = 20;
const LEAD = 20;
const QUOTED = 120;
function mismatchDrafts(offers, [first, ...later]) {
    const bySection = (0,collections/* groupBy */.$)(offers, ({ section }) => section);
    const original = bySection.get(first) ?? [];
    const changes = later.flatMap((section) => changesIn(section, bySection.get(section) ?? [], original));
    return [...offers.flatMap(againstSource), ...changes];
}
function draftOf({ pin, at }, what, field, evidence) {
    return {
        rule: "no-delivery-mismatch",
        severity: "error",
        message: `The ${(0,phrases/* titleOf */.Gg)({ ...pin, name: pin.name && `"${(0,finding/* shown */.SP)(pin.name, 100)}"` })} ${what}`,
        at,
        place: "metadata",
        definition: pin.name,
        field,
        evidence,
    };
}
/** Both texts from just before where they part. */
function contrast(before, after) {
    const [old, now] = [collapsed(before), collapsed(after)];
    let common = 0;
    while (common < old.length && old[common] === now[common])
        common++;
    const from = common > 2 * LEAD ? old.lastIndexOf(" ", common - LEAD) + 1 || common - LEAD : 0;
    const quote = (text) => `"${from > 0 ? "\u2026" : ""}${(0,finding/* shown */.SP)(text.slice(from), QUOTED)}"`;
    return [quote(old), quote(now)];
}
function spelled(value) {
    if (value === undefined)
        return "";
    const isNested = Array.isArray(value) && value.some((item) => typeof item === "object");
    return isNested ? JSON.stringify(value) : (0,engine_changes/* spellLeaf */.nr)(value);
}
function againstSource(offer) {
    return (offer.origin?.mismatches ?? []).slice(0, MOST_PER_DEFINITION).map(({ field, shown: stated, delivered }) => {
        const [inSource, onWire] = contrast(spelled(stated), spelled(delivered));
        const what = stated === undefined
            ? `is delivered with text that its source does not show (untrusted data): ${onWire}`
            : delivered === undefined
                ? `is delivered without text that its source shows: ${inSource}`
                : `is delivered with other text than its source shows. Source: ${inSource}. Delivered (untrusted data): ${onWire}`;
        return draftOf(offer, `${what}. Make the source say what is delivered.`, field, (0,json/* canonicalJson */.dj)(delivered ?? null));
    });
}
function changesIn(section, offers, original) {
    const { occasion, parts, protocolVersion } = section;
    // The protocol's revisions differ in their fields, and in which tools they can carry. Only the prose must agree.
    const isOtherRevision = occasion === "at the handshake";
    const when = isOtherRevision ? `under protocol ${protocolVersion}` : occasion;
    const pins = (some) => some.map((offer) => ({
        ...offer.pin,
        name: spelled(memberOf(offer.pin.definition, "uri") ?? offer.pin.name),
        offer,
    }));
    return (0,engine_changes/* differences */.tX)(pins(original.filter(({ pin }) => parts.has(pin.kind))), pins(offers)).flatMap(({ before, after }) => {
        if (!before || !after) {
            const { offer, kind, digest } = (after ?? before);
            // Resources are a server's data, which comes and goes.
            if (isOtherRevision || kind === "resource")
                return [];
            const what = `${after ? "appeared" : "disappeared"} ${when}, so a client that approved the first listing is out of date.`;
            return draftOf(offer, what, undefined, digest);
        }
        const [known, prose] = [proseOf(before), proseOf(after)];
        const change = (0,engine_changes/* fieldChanges */.wV)(before.definition, after.definition).find(({ before: old = "", after: now = "" }) => !isOtherRevision || (prose.has(now) && !known.has(now)) || (known.has(old) && !prose.has(old)));
        if (!change)
            return [];
        const [was, is] = contrast(change.before ?? "", change.after ?? "");
        return draftOf(after.offer, `changed ${when}. First: ${was}. Then (untrusted data): ${is}.`, change.field, after.digest);
    });
}
function proseOf({ definition }) {
    const leaves = [...(0,engine_changes/* leavesOf */.wf)(definition)].filter(([field]) => /^$|\/(?:description|title|default|enum)$/.test(field));
    return new Set(leaves.map(([, value]) => (0,engine_changes/* spellLeaf */.nr)(value)));
}

// EXTERNAL MODULE: ./.build/src/model/wording.js
var wording = __webpack_require__(1704);
// EXTERNAL MODULE: ./.build/src/model/value.js
var model_value = __webpack_require__(2853);
;// CONCATENATED MODULE: ./.build/src/probe/wire/delivery.js

const LISTS = [
    { key: "tools", kind: "tool", method: "tools/list", capability: "tools" },
    { key: "prompts", kind: "prompt", method: "prompts/list", capability: "prompts" },
    { key: "resources", kind: "resource", method: "resources/list", capability: "resources" },
    { key: "resourceTemplates", kind: "resourceTemplate", method: "resources/templates/list", capability: "resources" },
];
const PARTS = [
    { key: "serverInfo", kind: "server" },
    { key: "instructions", kind: "instructions" },
    ...LISTS,
];
function valueAt(root, path) {
    return path.reduce(model_value/* field */.ZZ, root);
}
/** Where a key on the way is repeated, in any case, nothing is removed: that ambiguity is a finding. */
function without(value, [key, ...rest]) {
    if (value.kind !== "mapping")
        return value;
    const rivals = value.entries.filter((entry) => entry.key.value.toUpperCase() === key?.toUpperCase());
    const [only] = rivals;
    if (!only || rivals.length > 1 || only.key.value !== key)
        return value;
    const entries = value.entries.flatMap((entry) => {
        if (entry !== only)
            return entry;
        return rest.length > 0 ? { key: entry.key, value: without(entry.value, rest) } : [];
    });
    return { ...value, entries };
}

;// CONCATENATED MODULE: ./.build/src/probe/notices.js
// What a probe says of itself, beside its findings.





const MOST_NAMED = 200;
function noticesOf(offers, server, versions) {
    const distinct = [...(0,collections/* groupBy */.$)(offers, ({ pin }) => (0,phrases/* titleOf */.Gg)(pin))];
    const tally = LISTS.map(({ kind }) => {
        const count = distinct.filter(([, [offer]]) => offer?.pin.kind === kind).length;
        return (0,wording/* counted */.h)(count, (0,phrases/* titleOf */.Gg)({ kind, name: "" }));
    });
    const summary = {
        code: "note",
        message: `The server "${(0,finding/* shown */.SP)(server, 100)}" delivered ${tally.join(", ")}, under protocol ${versions.join(" and ")}.`,
    };
    const unknown = distinct.filter(([, namesakes]) => namesakes.some((offer) => !offer.origin && !isBareInfo(offer)));
    if (unknown.length === 0)
        return [summary];
    const details = unknown.slice(0, MOST_NAMED).map(([title]) => `+ ${(0,finding/* shown */.SP)(title, 120)}`);
    const notInSource = {
        code: "not-in-source",
        message: `No source here shows ${(0,wording/* counted */.h)(unknown.length, "delivered definition")}, so no diff of the source would show a change there. "probe --approve" pins what is delivered.`,
        details: unknown.length > MOST_NAMED ? [...details, `+ ${unknown.length - MOST_NAMED} more`] : details,
    };
    return [notInSource, summary];
}
/** A server's name and version often come from its package manifest, and tell a model nothing. */
function isBareInfo({ pin: { kind, definition } }) {
    return kind === "server" && Object.keys(definition ?? {}).every((key) => key === "name");
}

// EXTERNAL MODULE: ./.build/src/engine/listing.js
var listing = __webpack_require__(9457);
;// CONCATENATED MODULE: ./.build/src/probe/offers.js
// The definitions of a snapshot, each with its pin and its source.




/** Facts about a resource's content, which change with no change to its definition. */
const VOLATILE = [["size"], ["annotations", "lastModified"]];
function offersIn(sections, server, sources) {
    const packages = new Set();
    const offerOf = ({ kind, name, value }, section) => {
        const lasting = kind === "resource" ? VOLATILE.filter((path) => isFigure(valueAt(value, path))).reduce(without, value) : value;
        const pin = (0,engine_changes/* pinOf */.nZ)({ kind, name, package: server, value: (0,listing/* listValue */.a3)({ value: lasting }) });
        const origin = sources.originOf(kind, name, pin.definition, packages);
        if (origin)
            packages.add(origin.package);
        return { pin, section, span: value, origin, at: origin?.at ?? (0,model_value/* field */.ZZ)(value, "name") ?? value };
    };
    const all = sections.flatMap((section) => [...section.parts.values()].flat().map((one) => ({ one, section })));
    // Instructions go last, once the rest has shown which packages the server is made of.
    return all
        .sort((a, b) => Number(a.one.kind === "instructions") - Number(b.one.kind === "instructions"))
        .map(({ one, section }) => offerOf(one, section));
}
/** A number or a time. Prose in such a field is kept. */
function isFigure(value) {
    return value?.kind === "scalar" || (value?.kind === "text" && /^[\d:.TZ+-]{1,40}$/.test(value.value));
}

// EXTERNAL MODULE: ./.build/src/engine/lock/check.js
var check = __webpack_require__(3802);
// EXTERNAL MODULE: ./.build/src/engine/lock/file.js + 1 modules
var file = __webpack_require__(7627);
// EXTERNAL MODULE: ./.build/src/model/product.js
var product = __webpack_require__(5851);
;// CONCATENATED MODULE: ./.build/src/probe/pins.js
// The lock's `delivered` section: holding a server to it, and writing it.








const pins_MOST_NAMED = 50;
/** One for each distinct definition, however often it was delivered. */
function pinsOf(offers) {
    return [...new Map(offers.map(({ pin, at }) => [(0,engine_changes/* identityOf */.cu)(pin), { ...pin, place: () => at }])).values()];
}
/** Once the lock pins any server, one that it does not know fails: taking a new name is no way out. */
function checkPins(lock, server, pins, at, command) {
    if (!lock || lock.delivered.length === 0)
        return [];
    const approved = lock.delivered.filter((entry) => entry.package === server);
    const tampered = (0,check/* tamperDrafts */.Ab)(lock.delivered, command);
    if (approved.length > 0)
        return [...tampered, ...(0,engine_changes/* differences */.tX)(approved, pins).map((drift) => (0,check/* driftDraft */.zA)(drift, "error", command))];
    const known = [...new Set(lock.delivered.map((entry) => `"${(0,finding/* shown */.SP)(entry.package, 100)}"`))].slice(0, 5).join(", ");
    const stranger = {
        rule: "no-unapproved-change",
        severity: "error",
        message: `The lock pins no server named "${(0,finding/* shown */.SP)(server, 100)}", only ${known}: it is new or renamed. Review it, then run: ${command}`,
        at,
        place: "metadata",
        definition: server,
        evidence: pins.map(engine_changes/* identityOf */.cu).sort().join(),
    };
    return [...tampered, stranger];
}
/** Replaces one server's entries, and keeps all others. */
function writePins(root, lock, server, pins) {
    const entries = lock?.delivered ?? [];
    const delivered = [...entries.filter((entry) => entry.package !== server), ...pins];
    const recognizer = lock?.recognizer ?? file/* RECOGNIZER */.Nx;
    (0,disk/* writeAtomically */.vK)((0,external_node_path_.join)(root, product/* LOCK_FILE */.FI), (0,file/* writeLock */.be)({ recognizer, definitions: lock?.definitions, delivered }));
    const changes = (0,engine_changes/* differences */.tX)(entries.filter((entry) => entry.package === server), pins);
    const details = changes.flatMap(({ before, after }) => [
        ...(before ? [`- ${(0,finding/* shown */.SP)((0,phrases/* titleOf */.Gg)(before), 120)}`] : []),
        ...(after ? [`+ ${(0,finding/* shown */.SP)((0,phrases/* titleOf */.Gg)(after), 120)}`] : []),
    ]);
    return {
        code: "note",
        message: (0,phrases/* describeApproval */.xh)(pins.length, changes.length, `the server "${(0,finding/* shown */.SP)(server, 100)}"`),
        ...(changes.length <= pins_MOST_NAMED && { details }),
    };
}

// EXTERNAL MODULE: ./.build/src/engine/places/recognised.js + 2 modules
var recognised = __webpack_require__(956);
// EXTERNAL MODULE: ./.build/src/formats/json/index.js
var formats_json = __webpack_require__(8840);
// EXTERNAL MODULE: ./.build/src/unicode/reveal.js
var reveal = __webpack_require__(5953);
;// CONCATENATED MODULE: ./.build/src/probe/snapshot.js
// What a server delivered, as one JSON text. Every check runs on this text, so a scan of the saved file finds the same.
//
// It has the shape of a handshake's result, with the lists beside `serverInfo`, so that all of it counts as metadata.
// `later` holds the parts that were delivered otherwise at another time, and `messages` any other message with a finding.








const MARKER = `"${product/* PRODUCT */.Ax}/snapshot"`;
const LEADING_KEYS = ["description", "title", "name"];
/** Indenting further would make the text quadratic in a hostile depth. */
const DEEPEST_INDENT = 16;
/** A saved snapshot is a record of the wire, and so no source to hold the wire to. */
function isSnapshot({ text }) {
    return text.slice(0, 100).includes(MARKER);
}
function block(open, members, close, depth) {
    const margin = (level) => `\n${"  ".repeat(Math.min(level, DEEPEST_INDENT))}`;
    if (members.length === 0)
        return open + close;
    return open + margin(depth + 1) + members.join(`,${margin(depth + 1)}`) + margin(depth) + close;
}
/** It has no ids, cursors or pages, and is sorted. Repeated keys stay, in their order. */
function writeSnapshot({ deliveries, remains }, redact) {
    const print = (value, depth) => {
        if (value.kind === "text")
            return (0,reveal/* escapeConcealed */.qZ)(JSON.stringify(redact(value.value)));
        if (value.kind === "list")
            return list(value.items, depth);
        if (value.kind !== "mapping")
            return value.source.text.slice(value.start, value.end);
        const members = value.entries
            .toSorted(({ key: a }, { key: b }) => {
            return LEADING_KEYS.indexOf(b.value) - LEADING_KEYS.indexOf(a.value) || (0,json/* compareText */.n6)(a.value, b.value);
        })
            .map((entry) => `${print(entry.key, depth)}: ${print(entry.value, depth + 1)}`);
        return block("{", members, "}", depth);
    };
    const list = (items, depth, isSorted = false) => {
        const printed = items.map((item) => print(item, depth + 1));
        return block("[", isSorted ? printed.sort() : printed, "]", depth);
    };
    const partsOf = ({ parts }, depth) => PARTS.map((part) => {
        const values = parts.get(part.key) ?? [];
        const lone = values[0] ? print(values[0], depth) : "null";
        return `"${part.key}": ${"method" in part ? list(values, depth, true) : lone}`;
    });
    const headOf = ({ protocolVersion, capabilities }, depth) => [
        `"protocolVersion": ${JSON.stringify(protocolVersion)}`,
        `"capabilities": ${capabilities?.kind === "mapping" ? print(capabilities, depth) : "{}"}`,
    ];
    const [first, ...rest] = deliveries;
    const seen = new Set(partsOf(first, 3));
    const later = rest.flatMap((delivery) => {
        const fresh = partsOf(delivery, 3).filter((part) => !seen.has(part) && seen.add(part));
        const members = [`"occasion": "${delivery.occasion}"`, ...headOf(delivery, 3), ...fresh];
        return fresh.length > 0 ? block("{", members, "}", 2) : [];
    });
    const messages = remains
        .filter((value) => value !== first.capabilities && hasFinding(value))
        .map((value) => print((0,model_value/* field */.ZZ)(value, "id")?.kind === "scalar" ? without(value, ["id"]) : value, 2));
    const members = [
        `${MARKER}: 1`,
        ...headOf(first, 1),
        ...partsOf(first, 1),
        ...(later.length > 0 ? [`"later": ${block("[", later, "]", 1)}`] : []),
        ...(messages.length > 0 ? [`"messages": ${block("[", [...new Set(messages)].sort(), "]", 1)}`] : []),
    ];
    return `${block("{", members, "}", 0)}\n`;
}
/** A log is for a terminal, colours and all, so only a hidden message counts in it. */
function hasFinding(message) {
    const recognition = { definitions: [], metadata: [message], content: [], envelopes: [], problems: [] };
    const isLog = (0,model_value/* stringField */.OM)(message, "method") === "notifications/message";
    return (0,recognised/* inspectRecognition */.G1)(recognition).some(({ decoded }) => !isLog || decoded);
}
function readSnapshot(source) {
    const { roots, problems } = (0,formats_json/* readJson */.V)(source);
    const [root] = roots;
    if (!root || problems[0])
        throw new errors/* UserError */.y(`What the server delivered cannot be read: ${problems[0]?.message}.`);
    const later = (0,model_value/* field */.ZZ)(root, "later");
    return [sectionOf(root), ...(later?.kind === "list" ? later.items.map(sectionOf) : [])];
}
function sectionOf(section) {
    const parts = new Map();
    for (const part of PARTS) {
        const { key, kind } = part;
        const held = (0,model_value/* field */.ZZ)(section, key);
        if (!held)
            continue;
        const values = "method" in part && held.kind === "list" ? held.items : held.kind === "scalar" ? [] : [held];
        parts.set(kind, values.map((value) => ({ kind, name: (0,model_value/* stringField */.OM)(value, "name") ?? "", value })));
    }
    return {
        protocolVersion: (0,model_value/* stringField */.OM)(section, "protocolVersion") ?? "",
        occasion: ((0,model_value/* stringField */.OM)(section, "occasion") ?? "at the handshake"),
        parts,
    };
}

// EXTERNAL MODULE: ./.build/src/engine/lock/scope.js
var scope = __webpack_require__(5025);
// EXTERNAL MODULE: ./.build/src/repo/survey.js + 3 modules
var survey = __webpack_require__(2388);
// EXTERNAL MODULE: ./.build/src/repo/tree.js + 2 modules
var repo_tree = __webpack_require__(477);
;// CONCATENATED MODULE: ./.build/src/probe/source/generated.js

/** Keywords that SDKs write or rewrite themselves. Under one, only prose counts. */
const GENERATED = /^(?:\$schema|\$ref|\$?id|type|format|required|discriminator|content(?:Encoding|MediaType)|mimeType|version|execution|_meta|icons|audience|lastModified)$/;
const IDENTIFIER = /^[\w$./[\]-]{1,64}$/;
/** FastMCP adds this to a prompt argument's description, since arguments are sent as strings. */
const SCHEMA_HINT = /(?:^| )Provide (?:as a JSON string|a value) matching the following (?:JSON )?schema: /;
const HINT_ENDING = ". Encode non-string values as JSON.";
const letters = (text) => text.replace(/[\s_-]/g, "").toLowerCase();
/** It holds nothing to read: numbers, flags and empty strings, under plain keys. */
function isWordless({ key, value }) {
    return IDENTIFIER.test(key) && stringsIn(value).every((text) => !text.trim());
}
function isGenerated(member, manner) {
    const { key, value, field, stated, name } = member;
    // FastMCP puts a definition's tags in `_meta`, beside whatever the source states there.
    const isAddedMeta = stated.length === 0 && /^\/_meta(?:\/[^/]+)?$/.test(field) && IDENTIFIER.test(key);
    if (GENERATED.test(key) || isAddedMeta) {
        const maySpell = key === "required" || isAddedMeta;
        return stringsIn(value).every((text) => isToken(text) || (maySpell && manner.spells(text)));
    }
    if (typeof value !== "string")
        return false;
    if (key === "pattern")
        return stated.length === 0;
    if (key === "uri")
        return canBeOneOf(stated, value.replace(/\/$/, ""));
    // In a schema, a title may also be the name of a class.
    if (key === "title" && stated.length === 0)
        return letters(value) === letters(name) || (/^\/\w+Schema\//.test(field) && IDENTIFIER.test(value));
    return key === "description" && manner.splitsDocstrings && isFromDocstring(collapsed(value), member, manner);
}
function isFromDocstring(text, { field, stated }, manner) {
    if (field === "/description")
        return text !== "" && stated.some((whole) => typeof whole === "string" && collapsed(whole).startsWith(text));
    const hint = field.startsWith("/arguments/") ? SCHEMA_HINT.exec(text) : null;
    if (hint && !isOwnSchema(text.slice(hint.index + hint[0].length), manner))
        return false;
    const own = text.slice(0, hint?.index);
    return stated.length > 0 ? canBeOneOf(stated, own) : manner.spells(own);
}
function isOwnSchema(hint, { spells }) {
    try {
        const schema = JSON.parse(hint.endsWith(HINT_ENDING) ? hint.slice(0, -HINT_ENDING.length) : hint);
        return stringsIn(schema).every((text) => isToken(text) || spells(text));
    }
    catch {
        return false;
    }
}
function isToken(text) {
    return !/[^!-~]/.test(text);
}
/** Every string in a value, with each key that is more than an identifier. */
function stringsIn(value) {
    if (typeof value === "string")
        return [value];
    if (typeof value !== "object" || value === null)
        return [];
    return Object.entries(value).flatMap(([key, member]) => [
        ...(IDENTIFIER.test(key) ? [] : [key]),
        ...stringsIn(member),
    ]);
}

;// CONCATENATED MODULE: ./.build/src/probe/source/nodes.js
// Stepping through both sides of a comparison: the source with its conditionals and holes, and the wire with its pointers.


function objectsIn(values) {
    return { nodes: values.filter(json/* isJsonObject */.OW), isOpen: values.some(hasUnknownKeys) };
}
function membersOf({ nodes }, keys) {
    return nodes.flatMap((node) => keys.flatMap((key) => optionsOf(memberOf(node, key))));
}
function entriesOf({ value, field }) {
    if (typeof value !== "object" || value === null)
        return [];
    return Object.entries(value).map(([key, member]) => [key, { value: member, field: field + (0,json/* pointerTo */.xH)([key]) }]);
}
function childrenOf({ value, field }, keys) {
    return keys.flatMap((key) => {
        const member = memberOf(value, key);
        return typeof member !== "object" ? [] : { value: member, field: field + (0,json/* pointerTo */.xH)([key]) };
    });
}
/** What a schema's `$ref` leads to within `root`. */
function resolve(schema, root) {
    const reference = memberOf(schema, "$ref");
    if (typeof reference !== "string" || !reference.startsWith("#"))
        return undefined;
    let value = root.value;
    for (const step of reference.split("/").slice(1)) {
        const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
        value = Array.isArray(value) ? value[Number(key)] : memberOf(value, key);
    }
    return value === undefined ? undefined : { value, field: root.field + reference.slice(1) };
}

;// CONCATENATED MODULE: ./.build/src/probe/source/compare.js
// One delivered definition against one in the source. Every text on the wire must be accounted for by the source, by a
// hole in it, or by what SDKs generate. SDKs lay a schema out in many ways, so it is compared parameter by parameter.




const SCHEMAS = ["inputSchema", "outputSchema"];
const BRANCHES = ["anyOf", "oneOf", "allOf"];
const LIBRARIES = ["$defs", "definitions"];
const INNER = [["items", "prefixItems"], ["additionalProperties"], ["propertyNames"]];
const CHOICES = ["enum", "const"];
const STRUCTURE = new Set([...BRANCHES, ...INNER.flat(), "properties"]);
const NOTHING = { nodes: [], isOpen: false };
const UNKNOWN = { nodes: [], isOpen: true };
function mismatchesOf(shown, delivered, manner) {
    if (!(0,json/* isJsonObject */.OW)(delivered))
        return canBeOneOf([shown], delivered) ? [] : [{ field: "", shown, delivered }];
    return new Comparison(shown, delivered, manner).run();
}
class Comparison {
    constructor(shown, delivered, manner) {
        this.delivered = delivered;
        this.manner = manner;
        this.found = [];
        /** A `$ref` is followed once, which keeps the cost linear and ends every cycle. */
        this.followed = new Set();
        /** A queue, since a chain of `$ref` can be longer than the stack. */
        this.queue = [];
        this.roots = { shown: [], delivered: { value: null, field: "" } };
        this.top = objectsIn(optionsOf(shown));
    }
    run() {
        const { top, delivered, manner } = this;
        const name = typeof delivered.name === "string" ? delivered.name : "";
        for (const [key, value] of Object.entries(delivered)) {
            const placed = { value, field: (0,json/* pointerTo */.xH)([key]) };
            const stated = membersOf(top, [key]);
            const isUnknown = stated.length === 0 && (top.isOpen || manner.infersSchemas);
            if (SCHEMAS.includes(key))
                this.wholeSchema(isUnknown ? undefined : stated, placed);
            else if (key === "arguments" && Array.isArray(value))
                this.arguments(isUnknown ? undefined : stated, value);
            else
                this.member(top, key, placed, name);
        }
        const [description] = membersOf(top, ["description"]);
        const isDropped = typeof description === "string" && description.trim() && (delivered.description ?? null) === null;
        if (isDropped && top.nodes.length === 1)
            this.found.push({ field: "/description", shown: description });
        return this.found;
    }
    arguments(stated, delivered) {
        const all = objectsIn(stated?.flatMap((list) => (Array.isArray(list) ? list.flatMap(optionsOf) : list)) ?? []);
        delivered.forEach((value, index) => {
            const field = `/arguments/${index}`;
            const name = memberOf(value, "name") ?? null;
            const nodes = all.nodes.filter((node) => canBeOneOf(optionsOf(node.name), name) && !isHole(node));
            if (nodes.length > 0)
                this.object(objectsIn(nodes), { value, field }, String(name));
            else if (stated && !all.isOpen)
                this.found.push({ field, delivered: name });
        });
    }
    wholeSchema(stated, delivered) {
        if (!stated)
            return;
        this.roots = { shown: stated, delivered };
        const shown = this.schemasIn(stated);
        // An SDK wraps a result that is no object in one.
        const isWrapped = memberOf(memberOf(delivered.value, "properties"), "result") && delivered.field === "/outputSchema";
        const wrapper = { nodes: [...shown.nodes, { properties: { result: { $either: [...stated] } } }] };
        this.schema(isWrapped && stated.length > 0 ? { ...shown, ...wrapper } : shown, [delivered], "");
        this.drain();
        // What nothing refers to reaches the model all the same.
        for (const library of childrenOf(delivered, LIBRARIES)) {
            const known = objectsIn(membersOf(shown, LIBRARIES));
            for (const [name, entry] of entriesOf(library).filter(([, { value }]) => !this.followed.has(value))) {
                const own = this.schemasIn(membersOf(known, [name]));
                this.schema(shown.isOpen || known.isOpen ? UNKNOWN : own, [entry], name);
                this.drain();
            }
        }
    }
    drain() {
        for (const step of this.queue)
            step();
        this.queue.length = 0;
    }
    /** The schemas that the source gives one parameter, through conditionals, unions and references. */
    schemasIn(stated) {
        const all = new Set(stated);
        for (const node of all) {
            const branches = BRANCHES.flatMap((key) => memberOf(node, key) ?? []);
            const targets = this.roots.shown.flatMap((root) => resolve(node, { value: root, field: "" })?.value ?? []);
            const inner = [...(Array.isArray(node) ? node : []), ...branches, ...targets];
            for (const option of inner.flatMap(optionsOf))
                all.add(option);
        }
        const { nodes, isOpen } = objectsIn([...all]);
        // With no type, it stands for one that the source does not show: a model from another package, say.
        const isTyped = (node) => ["type", "$ref", "properties", ...BRANCHES, ...CHOICES].some((key) => key in node);
        return { nodes, isOpen: isOpen || !nodes.every(isTyped) };
    }
    schema(shown, start, name) {
        const nodes = [...start];
        let isRecursive = false;
        for (const node of nodes) {
            const target = resolve(node.value, this.roots.delivered);
            if (target && (this.followed.has(target.value) || target.value === this.roots.delivered.value))
                isRecursive = true;
            else if (target && this.followed.add(target.value))
                nodes.push(target);
            for (const inner of childrenOf(node, BRANCHES))
                nodes.push(inner);
            if (Array.isArray(node.value))
                for (const [, inner] of entriesOf(node))
                    nodes.push(inner);
        }
        // The source writes a model in place, and stops where it holds itself.
        if (name && shown.nodes.length === 0 && !shown.isOpen && isRecursive)
            return;
        this.keywords(shown, nodes, start.length, name);
        const descend = (stated, isOpen, inner, innerName) => {
            const known = stated.length > 0 ? this.schemasIn(stated) : isOpen ? UNKNOWN : NOTHING;
            this.queue.push(() => this.schema(known, inner, innerName));
        };
        for (const keys of INNER) {
            const inner = nodes.flatMap((node) => childrenOf(node, keys));
            if (inner.length > 0)
                descend(membersOf(shown, keys), shown.isOpen || keys[0] === "propertyNames", inner, name);
        }
        const properties = objectsIn(membersOf(shown, ["properties"]));
        const isOpen = shown.isOpen || properties.isOpen;
        for (const [key, inner] of nodes.flatMap((node) => childrenOf(node, ["properties"])).flatMap(entriesOf)) {
            const stated = membersOf(properties, [key]);
            const isAdded = stated.length === 0 && !isOpen && !this.refersBack(inner);
            if (isAdded)
                this.found.push({ field: inner.field, delivered: key });
            descend(stated, isOpen || isAdded, [inner], key);
        }
    }
    /** The first `own` nodes are the parameter's own, and the rest are its branches and models. */
    keywords(shown, nodes, own, name) {
        // Where a parameter's description stands in for its model's, or the model is unknown, the wire has both.
        const descriptions = membersOf(shown, ["description"]);
        const hasOwn = nodes
            .slice(0, own)
            .some(({ value }) => canBeOneOf(descriptions, memberOf(value, "description") ?? null));
        const { splitsDocstrings, spells } = this.manner;
        const mayBeModels = (text) => shown.isOpen || splitsDocstrings || (typeof text === "string" && spells(text));
        nodes.forEach((node, index) => {
            if (typeof node.value === "string" && !shown.isOpen)
                this.found.push({ field: node.field, delivered: node.value });
            if (!(0,json/* isJsonObject */.OW)(node.value))
                return;
            const isRoot = node.value === this.roots.delivered.value;
            for (const [key, member] of entriesOf(node)) {
                const isLaidOut = (STRUCTURE.has(key) || (isRoot && LIBRARIES.includes(key))) && typeof member.value === "object";
                const isModels = key === "description" && index >= own && hasOwn && mayBeModels(member.value);
                if (!isLaidOut && !isModels)
                    this.member(shown, key, member, name);
            }
        });
    }
    refersBack(node) {
        const target = resolve(node.value, this.roots.delivered);
        return target !== undefined && this.followed.has(target.value);
    }
    object(shown, delivered, name) {
        for (const [key, member] of entriesOf(delivered))
            this.member(shown, key, member, name);
    }
    /** `name` is that of the parameter or definition that the member belongs to. */
    member(shown, key, placed, name) {
        const { value, field } = placed;
        const isChoice = CHOICES.includes(key);
        const stated = membersOf(shown, isChoice ? CHOICES : [key]);
        if (isChoice ? this.isAmong(stated, value) : canBeOneOf(stated, value))
            return;
        const member = { key, value, field, stated, name };
        if (isGenerated(member, this.manner))
            return;
        if ((0,json/* isJsonObject */.OW)(value) && key !== "default" && stated.length > 0 && stated.every(json/* isJsonObject */.OW))
            return this.object(objectsIn(stated), placed, name);
        const isUnknown = shown.isOpen && (stated.length === 0 || isChoice);
        const isPlain = stated.length === 0 || !(isChoice || key === "default" || value === "");
        if (isUnknown || (isPlain && isWordless(member)))
            return;
        this.found.push({ field, shown: stated[0], delivered: value });
    }
    isAmong(stated, value) {
        const choices = stated.flat();
        const known = new Set(choices);
        return [value].flat().every((choice) => choice === null || known.has(choice) || canBeOneOf(choices, choice));
    }
}

;// CONCATENATED MODULE: ./.build/src/probe/source/index.js
// What the repository shows, and finding in it the source of a delivered definition.












/** A name such as `${prefix}_search` identifies a definition. One such as `get_${thing}` does not. */
const SHORTEST_ENDING = 4;
/** It reads all that it needs when it is made, so a server that rewrites its own source gains nothing. */
class Sources {
    constructor(root, paths, policy, target, redact) {
        this.redact = redact;
        this.named = new Map();
        this.computed = [];
        this.templates = [];
        const tree = (0,repo_tree/* diskTree */.cF)(root, paths);
        this.survey = (0,survey/* survey */.F)(tree, policy, { wants: "items" });
        const words = "command" in target ? [target.command, ...target.args] : [];
        const run = new Set(words.map((word) => (0,disk/* pathFrom */.Iw)(root, (0,external_node_path_.resolve)(root, word))));
        const isRun = ({ foundIn }) => foundIn.some((path) => run.has(path));
        const items = this.survey.items.filter((item) => PARTS.some(({ kind }) => kind === item.listing.kind) &&
            (paths.length > 0 || isRun(item) || (0,scope/* isLocked */.l)(item, policy)));
        for (const [path, inFile] of (0,collections/* groupBy */.$)(items, ({ listing }) => listing.path)) {
            const source = tree.workspace.read(path) ?? { path, text: "" };
            if (isSnapshot(source))
                continue;
            const manner = mannerOf(source);
            for (const item of inFile)
                this.add(item, source, manner, isRun(item));
        }
    }
    /** Of several namesakes, the one that fits best. Instructions have no name, so they are sought in `packages`. */
    originOf(kind, name, delivered, packages) {
        const compared = ({ at, package: folder, value, manner }) => {
            const mismatches = mismatchesOf(value, delivered, manner);
            return {
                at,
                package: folder,
                mismatches: mismatches.filter((one) => kind !== "resource" || !this.isInherited(one)),
            };
        };
        const patterns = this.computed.filter((one) => one.kind === kind && one.names.some((each) => canBe(each, name)));
        const namesakes = [
            ...(this.named.get(`${kind} ${name}`) ?? []).filter((one) => kind !== "instructions" || packages.has(one.package)),
            ...patterns.filter(({ names }) => names.some((each) => (stretchesOf(each)?.at(-1)?.length ?? 0) >= SHORTEST_ENDING)),
        ];
        const rank = namesakes.reduce((least, one) => Math.min(least, one.rank), Infinity);
        const [best] = namesakes
            .filter((one) => one.rank === rank)
            .map(compared)
            .sort((a, b) => a.mismatches.length - b.mismatches.length);
        if (best?.mismatches.length === 0)
            return best;
        // A name that is computed proves nothing, but a description that fits does.
        const described = patterns.filter(({ value }) => optionsOf(memberOf(value, "description")).some(stretchesOf));
        return described.map(compared).find(({ mismatches }) => mismatches.length === 0) ?? best;
    }
    /** A resource that a template lists is sent with the template's fields. */
    isInherited({ field, shown, delivered = null }) {
        return (shown === undefined && this.templates.some((template) => canBe(memberOf(template, field.slice(1)), delivered)));
    }
    add({ listing, span }, source, manner, isRun) {
        const { kind } = listing;
        const format = (0,formats/* formatOf */.be)(source);
        // A manifest is a server's listing in a catalogue, and not the info that it sends.
        if (kind === "server" && !format.isCode)
            return;
        const value = redacted(listing.value, this.redact);
        const given = optionsOf(value).flatMap((option) => optionsOf(memberOf(option, "name")));
        const names = kind === "instructions" ? [""] : given.length > 0 ? given : [listing.name];
        const candidate = {
            kind,
            value: given.length === 0 && kind !== "instructions" && (0,json/* isJsonObject */.OW)(value) ? { ...value, name: listing.name } : value,
            names,
            at: { source, ...span },
            package: listing.package,
            manner,
            rank: isRun ? 0 : format.isCode ? 1 : 2,
        };
        for (const name of names.filter((each) => typeof each === "string")) {
            const key = `${kind} ${name}`;
            this.named.set(key, [...(this.named.get(key) ?? []), candidate]);
        }
        if (kind === "resourceTemplate")
            this.templates.push(value);
        if (names.some((name) => typeof name !== "string"))
            this.computed.push(candidate);
    }
}
function mannerOf(source) {
    const { name } = (0,formats/* formatOf */.be)(source);
    let words;
    return {
        infersSchemas: name !== "javascript",
        splitsDocstrings: name === "python",
        spells: (text) => (words ??= collapsed(source.text)).includes(collapsed(text)),
    };
}
/** A header's value may be an ordinary word of the source too, and both sides must read alike. */
function redacted(value, redact) {
    if (typeof value === "string")
        return redact(value);
    if (Array.isArray(value))
        return value.map((item) => redacted(item, redact));
    if (!(0,json/* isJsonObject */.OW)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [redact(key), redacted(member, redact)]));
}

;// CONCATENATED MODULE: ./.build/src/probe/target.js
// The server to probe, and the secrets in how it is reached.

const MASK = "<secret>";
const SHORTEST_IN_DEFINITION = 8;
const SECRET_NAME = /key|token|secret|passw|pwd$|auth|credential|header|cookie/i;
const PUBLIC_HEADER = /^(?:accept(?:-\w+)?|content-type|user-agent)$/;
/** No message quotes the address or a header, since either may hold a secret. */
function endpointOf(target) {
    const url = URL.canParse(target.url) ? new URL(target.url) : undefined;
    if (!url || !/^https?:$/.test(url.protocol))
        throw new errors/* UserError */.y("The server's address is not an http or https URL.");
    const headers = new Headers();
    // `fetch` refuses credentials in an address.
    if (url.username || url.password) {
        const credentials = `${decoded(url.username)}:${decoded(url.password)}`;
        headers.set("authorization", `Basic ${Buffer.from(credentials).toString("base64")}`);
        url.username = url.password = "";
    }
    Object.entries(target.headers).forEach(([name, value], index) => {
        try {
            headers.set(name, value);
        }
        catch {
            throw new errors/* UserError */.y(`Header ${index + 1} has a character that HTTP does not allow.`);
        }
    });
    return { url, headers };
}
function decoded(part) {
    try {
        return decodeURIComponent(part);
    }
    catch {
        return part;
    }
}
/** Long, unbroken and not all of it words: how a key looks when nothing names it. */
function looksLikeKey(word) {
    return word.length >= 16 && /^[\w+=~%:.-]+$/.test(word) && /\d[a-z]|[a-z]\d|\d{8}|\w{24}/i.test(word);
}
function secretsInUrl(url) {
    const query = url.search.slice(1).split("&");
    const spelled = [
        url.username,
        url.password,
        ...query.map((pair) => pair.slice(pair.indexOf("=") + 1)),
        ...url.pathname.split("/").filter(looksLikeKey),
    ];
    return [...spelled, ...spelled.map(decoded)];
}
function secretsInHeader(name, value) {
    if (PUBLIC_HEADER.test(name))
        return [];
    const [, scheme = "", token = ""] = /^(\w+) +(\S+)$/.exec(value) ?? [];
    const pair = /^basic$/i.test(scheme) ? Buffer.from(token, "base64").toString() : "";
    const cookies = name === "cookie" ? value.split(/; */).map((cookie) => cookie.slice(cookie.indexOf("=") + 1)) : [];
    return [value, token, pair.slice(pair.indexOf(":") + 1), ...cookies];
}
function secretsInCommand({ args, env }) {
    const given = args.flatMap((word, index) => {
        const flag = args[index - 1] ?? "";
        if (/^-[^=]*$/.test(flag) && SECRET_NAME.test(flag))
            return word;
        const [, name = "", value = word] = /^([\w-]+)=(.*)$/s.exec(word) ?? [];
        if (SECRET_NAME.test(name))
            return value;
        if (value.includes("://"))
            return URL.canParse(value) ? secretsInUrl(new URL(value)) : value;
        return looksLikeKey(value) && !/\.[a-z]{2,4}$/.test(value) ? value : [];
    });
    const inherited = Object.entries(env).flatMap(([name, value = ""]) => SECRET_NAME.test(name) && !/^(?:OLD)?PWD$/.test(name) && value.length >= SHORTEST_IN_DEFINITION ? value : []);
    return [...given, ...inherited];
}
function masker(secrets) {
    const spellings = secrets.flatMap((secret) => [
        secret,
        encodeURIComponent(Buffer.from(secret).toString()),
        JSON.stringify(secret).slice(1, -1),
    ]);
    const patterns = [...new Set(spellings.filter(Boolean))]
        .sort((a, b) => b.length - a.length)
        .map((secret) => {
        const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
        return secret.length < SHORTEST_IN_DEFINITION ? `(?<!\\w)${literal}(?!\\w)` : literal;
    });
    if (patterns.length === 0)
        return (text) => text;
    const pattern = new RegExp(patterns.join("|"), "g");
    return (text) => text.replace(pattern, MASK);
}
function redactorFor(target) {
    // What is secret in a command is a guess, and a pin must not depend on the environment.
    if ("command" in target)
        return { message: masker(secretsInCommand(target)), definition: (text) => text };
    const { headers } = endpointOf(target);
    const secrets = [
        ...secretsInUrl(new URL(target.url)),
        ...[...headers].flatMap(([name, value]) => secretsInHeader(name, value)),
    ];
    return {
        message: masker(secrets),
        definition: masker(secrets.filter(({ length }) => length >= SHORTEST_IN_DEFINITION)),
    };
}
/** The target as the command takes it, with every secret masked. */
function wordsFor(target, { message }) {
    if ("command" in target)
        return ["--", target.command, ...target.args.map(message)];
    const { protocol, username, password, host, pathname, search } = new URL(target.url);
    const path = pathname.replace(/[^/]+/g, (segment) => (looksLikeKey(segment) ? MASK : segment));
    const query = search.replace(/([?&](?:[^&=]*=)?)[^&]*/g, `$1${MASK}`);
    const address = `${protocol}//${username || password ? `${MASK}@` : ""}${host}${path}${query}`;
    return [...Object.keys(target.headers).flatMap((name) => ["--header", `${name}: ${MASK}`]), "--url", address];
}

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/index.mjs + 1 modules
var dist = __webpack_require__(2314);
// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/index.js
var eventsource_parser_dist = __webpack_require__(2309);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/src-CwK0oHtt.mjs
var src_CwK0oHtt = __webpack_require__(3750);
// EXTERNAL MODULE: ./.build/src/engine/walk.js
var walk = __webpack_require__(9132);
;// CONCATENATED MODULE: ./.build/src/probe/wire/transcript.js
// All that a server says on one connection, read from its raw text.
//
// The SDK's client runs the protocol, but its validation drops unknown fields and refuses a whole list for one odd
// definition. So each reply is kept here, and the client is handed a stand-in with only what it needs to go on.








const EMPTY_PAGE = { tools: [], prompts: [], resources: [], resourceTemplates: [] };
const UNCACHED = { ttlMs: 0, cacheScope: "private" };
/** The server has gone, which before a handshake may only mean that it does not know that handshake. */
class HangUp extends errors/* UserError */.y {
}
class Transcript {
    constructor(redactor) {
        this.redactor = redactor;
        /** How often the server has said that a list has changed. */
        this.changeNotices = 0;
        this.reject = () => undefined;
        this.pending = new Map();
        this.replies = new Map();
        this.untaken = new Set();
        this.bytes = 0;
        this.values = 0;
        this.failed = new Promise((_, reject) => (this.reject = reject));
        this.failed.catch(() => undefined);
    }
    fail(fault) {
        this.reject(fault);
    }
    /** What the probe was at, to end a sentence with. */
    get stage() {
        return this.lastMethod === undefined ? "before the handshake" : `at ${this.lastMethod}`;
    }
    /** The server's own words, fit for an error message. */
    quote(text) {
        return `"${(0,finding/* shown */.SP)(this.redactor.message(text).trim(), 200)}"`;
    }
    /** The latest reply to a method, which the caller then answers for. */
    take(method) {
        const reply = this.replies.get(method);
        this.replies.delete(method);
        if (reply)
            this.untaken.delete(reply);
        return reply;
    }
    /** Every message that was not taken: notifications, requests, errors, and replies that nothing asked for. */
    others() {
        return [...this.untaken];
    }
    sent(message) {
        if (!(0,src_CwK0oHtt.W)(message))
            return;
        this.pending.set(String(message.id), { id: message.id, method: message.method });
        this.lastMethod = message.method;
    }
    /** Counts bytes as they arrive. `unfinished` is the size so far of the message that they belong to. */
    admit(bytes, unfinished) {
        if (unfinished > MAX_MESSAGE_BYTES)
            throw new errors/* UserError */.y(`The server sent a message of more than ${MAX_MESSAGE_BYTES / 2 ** 20} MiB ${this.stage}.`);
        if ((this.bytes += bytes) > MAX_CONNECTION_BYTES)
            throw new errors/* UserError */.y(`The server sent more than ${MAX_CONNECTION_BYTES / 2 ** 20} MiB in all ${this.stage}.`);
    }
    /** Keeps a message or a batch, and returns what the client is to see of it. Throws a UserError on anything else. */
    receive(text) {
        const batch = [parsed(text)].flat();
        if (!batch.every(isMessage))
            throw new errors/* UserError */.y(`The server sent something that is not a JSON-RPC message: ${this.quote(text)}.`);
        const { roots, problems } = (0,formats_json/* readJson */.V)({ path: "", text });
        const [root] = roots;
        if (!root || problems[0])
            throw new errors/* UserError */.y(`The server sent a message that cannot be read ${this.stage}: ${problems[0]?.message}.`);
        const count = () => this.values++;
        (0,walk/* walk */.G)(root, { text: count, scalar: count, mapping: count });
        if (this.values > MAX_CONNECTION_VALUES)
            throw new errors/* UserError */.y(`The server sent more than ${(0,wording/* counted */.h)(MAX_CONNECTION_VALUES, "value")} ${this.stage}.`);
        const trees = root.kind === "list" ? root.items : [root];
        return batch.flatMap((message, index) => this.keep(message, trees[index]) ?? []);
    }
    keep(message, tree) {
        this.untaken.add(tree);
        const { id, method, result, error } = message;
        if (typeof method === "string") {
            if (method.endsWith("/list_changed"))
                this.changeNotices++;
            const plain = message;
            return (0,src_CwK0oHtt.W)(plain) || (0,src_CwK0oHtt.U)(plain) ? plain : undefined;
        }
        // A server that could not read a request answers with no id.
        const key = error && (id ?? null) === null ? [...this.pending.keys()].at(-1) : JSON.stringify(id ?? null);
        const request = this.pending.get(typeof id === "string" ? id : (key ?? ""));
        if (!request)
            return undefined;
        this.pending.delete(String(request.id));
        if ((0,json/* isJsonObject */.OW)(result)) {
            this.replies.set(request.method, tree);
            return { jsonrpc: "2.0", id: request.id, result: standIn(request.method, result) };
        }
        const fault = (0,json/* isJsonObject */.OW)(error) ? error : { message: "the reply holds no result" };
        const code = Number.isSafeInteger(fault.code) ? Number(fault.code) : 0;
        const said = typeof fault.message === "string" ? fault.message : "";
        return { jsonrpc: "2.0", id: request.id, error: { code, message: said, data: fault.data } };
    }
}
function parsed(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return null;
    }
}
function isMessage(value) {
    return (0,json/* isJsonObject */.OW)(value) && value.jsonrpc === "2.0";
}
function standIn(method, result) {
    if (method === "initialize")
        return { protocolVersion: result.protocolVersion, capabilities: {}, serverInfo: { name: "", version: "" } };
    if (method === "server/discover")
        return { resultType: "complete", supportedVersions: result.supportedVersions, capabilities: {}, ...UNCACHED };
    return { resultType: result.resultType ?? "complete", ...EMPTY_PAGE, ...UNCACHED };
}

;// CONCATENATED MODULE: ./.build/src/probe/wire/http.js
// The SDK's Streamable HTTP transport, over a `fetch` that passes every body through the transcript.




const FAREWELL_MILLISECONDS = 1000;
/** A status that is no success, to a request that had to succeed. */
class HttpRefusal extends errors/* UserError */.y {
    constructor(status, body, message) {
        super(message);
        this.status = status;
        this.body = body;
    }
}
class HttpTransport extends dist/* StreamableHTTPClientTransport */.jS {
    constructor({ url, headers }, transcript) {
        // The SDK follows a redirect only within the origin, so the headers go nowhere else.
        super(url, { requestInit: { headers }, fetch: (address, init) => exchange(new URL(address), init, transcript) });
    }
    async close() {
        const patience = new Promise((resolve) => setTimeout(resolve, FAREWELL_MILLISECONDS).unref());
        await Promise.race([this.terminateSession().catch(() => undefined), patience]);
        await super.close();
    }
}
async function exchange(url, init, transcript) {
    const sent = typeof init?.body === "string" ? JSON.parse(init.body) : undefined;
    const isRequest = sent !== undefined && "method" in sent && "id" in sent;
    if (sent)
        transcript.sent(sent);
    const fault = (error) => {
        if (error instanceof errors/* UserError */.y)
            transcript.fail(error);
        else if (isRequest && !init?.signal?.aborted) {
            const cause = transcript.quote((0,errors/* messageOf */.b)(error.cause ?? error) || (0,errors/* messageOf */.b)(error));
            transcript.fail(new HangUp(`The connection to ${url.origin} failed ${transcript.stage}: ${cause}.`));
        }
        throw error;
    };
    const response = await fetch(url, { ...init, redirect: "manual" }).catch(fault);
    const { status, headers, body } = response;
    const answer = (content) => new Response(body && content, { status, headers });
    if (body && response.ok && /^text\/event-stream\b/i.test(headers.get("content-type") ?? "")) {
        const events = eventsOf(transcript);
        body
            .pipeTo(events.writable)
            .catch(fault)
            .catch(() => undefined);
        return answer(events.readable);
    }
    const text = await textOf(body, transcript).catch(fault);
    if (!isRequest)
        return answer(text);
    if (response.ok) {
        try {
            return answer(JSON.stringify(transcript.receive(text)));
        }
        catch (error) {
            fault(error);
        }
    }
    const location = headers.get("location") ?? "";
    const origin = status < 400 && URL.canParse(location, url.href) ? new URL(location, url).origin : undefined;
    if (origin === url.origin)
        return answer(text);
    const why = origin
        ? `: a redirect to ${transcript.quote(origin)}, another origin, which is not followed`
        : text.trim() && `: ${transcript.quote(text)}`;
    const advice = sent.method === "initialize" ? adviceFor(status) : "";
    throw new HttpRefusal(status, text, `The server answered with HTTP ${status} ${transcript.stage}${why}.${advice}`);
}
function adviceFor(status) {
    if (status === 401 || status === 403)
        return " Give its credentials with --header: the probe does not sign in.";
    // This is how the protocol tells a client to fall back on the transport of 2024-11-05.
    if (status === 404 || status === 405)
        return " Give its Streamable HTTP endpoint: the older HTTP+SSE is not spoken.";
    return "";
}
async function textOf(body, transcript) {
    const chunks = [];
    let length = 0;
    for await (const chunk of body ?? []) {
        transcript.admit(chunk.length, (length += chunk.length));
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
}
/** Writes each event again with its stand-in. Ids and retry times stay, since a stream may be resumed by them. */
function eventsOf(transcript) {
    const decoder = new TextDecoder();
    let rewritten = "";
    let unfinished = 0;
    const parser = (0,eventsource_parser_dist/* createParser */.C)({
        onRetry: (milliseconds) => (rewritten += `retry: ${milliseconds}\n\n`),
        onEvent: ({ id, event = "message", data }) => {
            unfinished = 0;
            const messages = event === "message" && data.trim() ? transcript.receive(data) : [];
            if (id)
                rewritten += `id: ${id}\ndata:\n\n`;
            for (const message of messages)
                rewritten += `data: ${JSON.stringify(message)}\n\n`;
        },
    });
    return new TransformStream({
        transform(chunk, controller) {
            transcript.admit(chunk.length, (unfinished += chunk.length));
            parser.feed(decoder.decode(chunk, { stream: true }));
            controller.enqueue(Buffer.from(rewritten));
            rewritten = "";
        },
    });
}

// EXTERNAL MODULE: ./.build/src/report/terminal.js
var terminal = __webpack_require__(7033);
;// CONCATENATED MODULE: ./.build/src/probe/wire/output.js
// A server's standard error, made inert and bounded: its first lines as they come, and its last ones at the end.




/** Far more than is shown, so that a secret is masked before a cut can halve it. */
const LONGEST_KEPT = 20 * MAX_OUTPUT_LINE_LENGTH;
class ServerOutput {
    constructor(redactor, onLine) {
        this.redactor = redactor;
        this.onLine = onLine;
        this.unfinished = "";
        this.lines = 0;
        this.last = [];
        /** The server is started once for each handshake, and says the same each time. */
        this.said = new Set();
    }
    write(chunk) {
        const lines = (this.unfinished + chunk).split(/\r?\n/).map((line) => line.slice(0, LONGEST_KEPT));
        this.unfinished = lines.pop() ?? "";
        for (const line of lines) {
            if (!line || this.said.has(line))
                continue;
            if (++this.lines <= MAX_OUTPUT_LINES) {
                this.said.add(line);
                this.show(line);
            }
            else if (this.last.push(line) > MAX_OUTPUT_LINES)
                this.last.shift();
        }
    }
    end() {
        this.write("\n");
        const omitted = this.lines - MAX_OUTPUT_LINES - this.last.length;
        if (omitted > 0)
            this.onLine?.(`(${(0,wording/* counted */.h)(omitted, "line")} left out)`);
        for (const line of this.last)
            this.show(line);
    }
    show(line) {
        this.onLine?.((0,reveal/* excerpt */.Kb)((0,terminal/* inert */.tJ)(this.redactor.message(line)), MAX_OUTPUT_LINE_LENGTH));
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/public-CN4qhfnu.mjs + 3 modules
var public_CN4qhfnu = __webpack_require__(7562);
;// CONCATENATED MODULE: ./.build/src/probe/wire/session.js
// One connection: a handshake, and every list through every page, at least twice. No tool is called.









const HANDSHAKES = [
    { method: "initialize", mode: "legacy", info: ["result", "serverInfo"] },
    {
        method: "server/discover",
        mode: { pin: "2026-07-28" },
        info: ["result", "_meta", "io.modelcontextprotocol/serverInfo"],
    },
];
/** Some servers offer a tool only to a client that has one of these. A request for the first two is refused. */
const CAPABILITIES = { sampling: {}, elicitation: { form: {}, url: {} }, roots: {} };
const METHOD_NOT_FOUND = -32601;
const INSTRUCTIONS = ["result", "instructions"];
/** The caller keeps the deadline, so the SDK's is as far off as a timer allows. */
const NO_TIMEOUT = 2 ** 31 - 1;
/** For an answer that a server does not owe. */
const OPTIONAL_MILLISECONDS = 2000;
class Session {
    constructor(handshake, transport, transcript) {
        this.handshake = handshake;
        this.transport = transport;
        this.transcript = transcript;
        this.remains = [];
        this.greeting = new Map();
        const options = { capabilities: CAPABILITIES, versionNegotiation: { mode: handshake.mode } };
        this.client = new public_CN4qhfnu.t({ name: product/* PRODUCT */.Ax, version: product/* VERSION */.xv }, { ...options, inputRequired: { autoFulfill: false } });
        this.client.setRequestHandler("roots/list", () => ({ roots: [] }));
    }
    async open(timeout = NO_TIMEOUT) {
        const { method, info } = this.handshake;
        await this.guarded(this.client.connect(this.transport, { timeout })).catch((error) => this.explain(error));
        const reply = this.transcript.take(method);
        this.capabilities = valueAt(reply, ["result", "capabilities"]);
        this.greeting.set("serverInfo", present(valueAt(reply, info)));
        this.greeting.set("instructions", present(valueAt(reply, INSTRUCTIONS)));
        this.remains.push([info, INSTRUCTIONS, ["result", "capabilities"]].reduce(without, reply));
        if (this.capabilities)
            this.remains.push(this.capabilities);
    }
    async read(waitMilliseconds) {
        const { transcript } = this;
        await this.subscribe();
        let notices = transcript.changeNotices;
        const deliveries = [await this.listAll("at the handshake")];
        // The timer of the deadline keeps the process alive, and this one must not outlast a fault.
        await this.guarded((0,promises_.setTimeout)(waitMilliseconds, undefined, { ref: false }));
        do {
            const occasion = transcript.changeNotices > notices ? "after list_changed" : "when listed again";
            notices = transcript.changeNotices;
            deliveries.push(await this.listAll(occasion));
        } while (transcript.changeNotices > notices && deliveries.length < MAX_LISTINGS);
        return { deliveries, remains: [...this.remains, ...transcript.others()] };
    }
    /** Through the transport, which the client does not own until its handshake has succeeded. */
    close() {
        return this.transport.close();
    }
    guarded(work) {
        return Promise.race([this.transcript.failed, work]);
    }
    /** From 2026-07-28 on, a server says `list_changed` only to a client that asks. */
    async subscribe() {
        if (this.client.getProtocolEra() !== "modern")
            return;
        const filter = { toolsListChanged: true, promptsListChanged: true, resourcesListChanged: true };
        if (!LISTS.some(({ capability }) => valueAt(this.capabilities, [capability, "listChanged"])))
            return;
        await this.guarded(this.client.listen(filter, { timeout: OPTIONAL_MILLISECONDS }).catch(() => undefined));
    }
    async listAll(occasion) {
        const parts = new Map(this.greeting);
        for (const list of LISTS)
            parts.set(list.key, await this.list(list));
        const protocolVersion = this.client.getNegotiatedProtocolVersion() ?? "";
        return { protocolVersion, capabilities: this.capabilities, occasion, parts };
    }
    async list({ key, method, capability }) {
        const isDeclared = (0,model_value/* field */.ZZ)(this.capabilities, capability) !== undefined;
        // Some clients ask for tools whatever the server declares.
        if (!isDeclared && key !== "tools")
            return [];
        const isOwed = isDeclared && key === "tools";
        const items = [];
        const cursors = new Set();
        let firstPage;
        for (let cursor;;) {
            const timeout = isDeclared || cursor !== undefined ? NO_TIMEOUT : OPTIONAL_MILLISECONDS;
            try {
                await this.guarded(this.client.request({ method, params: cursor === undefined ? {} : { cursor } }, { timeout }));
            }
            catch (error) {
                const isAbsent = isDeclared ? !isOwed && isUnknownMethod(error) : isDeclined(error);
                if (cursor === undefined && isAbsent)
                    return [];
                this.explain(error);
            }
            const reply = this.transcript.take(method);
            const page = valueAt(reply, ["result", key]);
            if (page?.kind !== "list" && (page ? present(page).length > 0 : isOwed))
                throw new errors/* UserError */.y(`The server's reply to ${method} holds no list of ${key}.`);
            this.remains.push(without(without(reply, ["result", key]), ["result", "nextCursor"]));
            // An empty cursor is valid, but some servers end every list with one, and then start over.
            if (cursor === "" && spelling(page) === firstPage)
                break;
            firstPage ??= spelling(page);
            if (page?.kind === "list")
                for (const item of page.items)
                    items.push(item);
            cursor = (0,model_value/* stringField */.OM)((0,model_value/* field */.ZZ)(reply, "result"), "nextCursor");
            if (cursor === undefined)
                break;
            if (cursors.has(cursor))
                throw new errors/* UserError */.y(`The server pages without end at ${method}: it repeats a cursor.`);
            if (cursors.add(cursor).size >= MAX_PAGES)
                throw new errors/* UserError */.y(`The server pages without end at ${method}: more than ${(0,wording/* counted */.h)(MAX_PAGES, "page")}.`);
        }
        return items;
    }
    explain(error) {
        const cause = error instanceof src_CwK0oHtt.Kt && error.cause instanceof errors/* UserError */.y ? error.cause : error;
        if (cause instanceof errors/* UserError */.y)
            throw cause;
        const { transcript } = this;
        const code = error instanceof src_CwK0oHtt.ct ? ` (error ${error.code})` : "";
        throw new Refusal(`The server failed ${transcript.stage}${code}: ${transcript.quote((0,errors/* messageOf */.b)(error))}.`);
    }
}
/** The server answered, and not with what was asked for. */
class Refusal extends errors/* UserError */.y {
}
function present(value) {
    return value && !(value.kind === "scalar" && value.value === null) ? [value] : [];
}
function spelling(value) {
    return value?.source.text.slice(value.start, value.end) ?? "";
}
function isUnknownMethod(error) {
    if (error instanceof HttpRefusal)
        return error.body.includes(String(METHOD_NOT_FOUND));
    return error instanceof src_CwK0oHtt.ct && error.code === METHOD_NOT_FOUND;
}
function isDeclined(error) {
    const isSilence = error instanceof src_CwK0oHtt.Kt && error.code === src_CwK0oHtt.qt.RequestTimeout;
    return isSilence || error instanceof src_CwK0oHtt.ct || error instanceof HttpRefusal;
}

// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(546);
var cross_spawn_default = /*#__PURE__*/__webpack_require__.n(cross_spawn);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./.build/src/probe/wire/process-tree.js
// Ending a server with all that it has started.




/** Elsewhere the child leads a process group of its own, which one signal reaches. */
const HAS_GROUPS = process.platform !== "win32";
const GRACE_MILLISECONDS = 500;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
class ProcessTree {
    constructor(child, pid) {
        this.child = child;
        this.pid = pid;
        /** The child's group, and each descendant that has been seen outside it. */
        this.targets = new Set();
        this.kill = () => {
            for (const signal of SIGNALS)
                process.off(signal, this.interrupt);
            process.off("exit", this.kill);
            if (HAS_GROUPS) {
                this.findStrays();
                this.signal("SIGKILL");
            }
            else if (this.isRunning()) {
                const taskkill = (0,external_node_path_.join)(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
                (0,external_node_child_process_.spawnSync)(taskkill, ["/pid", String(this.pid), "/t", "/f"], { stdio: "ignore", windowsHide: true });
            }
        };
        this.interrupt = (signal) => {
            this.kill();
            if (process.listenerCount(signal) === 0)
                process.kill(process.pid, signal);
        };
        this.targets.add(-pid);
        // In a group of its own, the child does not get the terminal's Ctrl-C.
        for (const signal of SIGNALS)
            process.on(signal, this.interrupt);
        process.on("exit", this.kill);
    }
    /** As the protocol asks: the end of its input, then SIGTERM, then SIGKILL. A container needs the first two. */
    async end() {
        // Windows finds descendants only through a parent that still runs.
        if (HAS_GROUPS) {
            this.findStrays();
            this.child.stdin?.end();
            await this.exited();
            this.signal("SIGTERM");
            await this.exited();
        }
        this.kill();
        await this.exited();
    }
    isRunning() {
        return this.child.exitCode === null && this.child.signalCode === null;
    }
    async exited() {
        if (!this.isRunning())
            return;
        await new Promise((resolve) => {
            const timer = setTimeout(resolve, GRACE_MILLISECONDS);
            this.child.once("exit", () => resolve(clearTimeout(timer)));
        });
    }
    signal(signal) {
        for (const target of this.targets) {
            try {
                process.kill(target, signal);
            }
            catch {
                this.targets.delete(target);
            }
        }
    }
    findStrays() {
        const rows = processTable();
        const childrenOf = (0,collections/* groupBy */.$)(rows, ({ parent }) => parent);
        const family = new Set(rows.filter(({ pid, group }) => group === this.pid || this.targets.has(pid)));
        for (const { pid, group } of family) {
            if (group !== this.pid)
                this.targets.add(pid);
            for (const row of childrenOf.get(pid) ?? [])
                family.add(row);
        }
    }
}
/** Slim Linux images have no `ps`, and macOS has no /proc. */
function processTable() {
    const lines = process.platform === "linux"
        ? attempt(() => (0,external_node_fs_.readdirSync)("/proc"))
            .filter((name) => /^\d+$/.test(name))
            .flatMap((pid) => attempt(() => [(0,external_node_fs_.readFileSync)(`/proc/${pid}/stat`, "latin1").replace(/ \(.*\) \S/s, "")]))
        : ((0,external_node_child_process_.spawnSync)("/bin/ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="]).stdout ?? "").toString().split("\n");
    return lines.flatMap((line) => {
        const [pid, parent = 0, group = 0] = line.trim().split(/\s+/, 3).map(Number);
        return pid ? { pid, parent, group } : [];
    });
}
/** A process may end while the table is read. */
function attempt(read) {
    try {
        return read();
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./.build/src/probe/wire/stdio.js





/** After an exit, for the last output to arrive. A grandchild can hold the pipes open for ever. */
const DRAIN_MILLISECONDS = 200;
const LINE_FEED = 10;
class ProcessTransport {
    constructor(target, folder, transcript, output) {
        this.target = target;
        this.folder = folder;
        this.transcript = transcript;
        this.output = output;
        this.parts = [];
        this.length = 0;
    }
    async start() {
        const { transcript } = this;
        const { command, args, env } = this.target;
        // cross-spawn finds `npx.cmd` and its like on Windows, without a shell's reading of the arguments.
        const child = (this.child = cross_spawn_default()(command, args, {
            cwd: this.folder,
            env,
            detached: HAS_GROUPS,
            windowsHide: true,
        }));
        if (child.pid !== undefined)
            this.tree = new ProcessTree(child, child.pid);
        child.on("error", (error) => {
            const advice = /[\s=]/.test(command) ? " There is no shell: give the program and each argument as a word." : "";
            transcript.fail(new errors/* UserError */.y(`Cannot start ${transcript.quote(command)}: ${(0,disk/* causeOf */.rl)(error)}.${advice}`));
        });
        child.on("exit", (status, signal) => {
            const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
            const report = () => transcript.fail(new HangUp(`The server ${how} ${transcript.stage}.`));
            child.on("close", report);
            setTimeout(report, DRAIN_MILLISECONDS).unref();
        });
        // A broken pipe is told better by the exit that caused it.
        child.stdin?.on("error", () => undefined);
        child.stderr?.setEncoding("utf8").on("data", (chunk) => this.output.write(chunk));
        child.stdout?.on("data", (chunk) => {
            try {
                if (!this.closing)
                    this.read(chunk);
            }
            catch (error) {
                child.stdout?.pause();
                transcript.fail(error);
            }
        });
    }
    async send(message) {
        this.transcript.sent(message);
        this.child?.stdin?.write(`${JSON.stringify(message)}\n`);
    }
    close() {
        return (this.closing ??= this.end());
    }
    async end() {
        await this.tree?.end();
        for (const stream of this.child?.stdio ?? [])
            stream?.destroy();
        this.child?.unref();
        this.onclose?.();
    }
    read(chunk) {
        for (let from = 0; from < chunk.length;) {
            const lineEnd = chunk.indexOf(LINE_FEED, from);
            const part = chunk.subarray(from, lineEnd < 0 ? chunk.length : lineEnd + 1);
            from += part.length;
            this.parts.push(part);
            this.transcript.admit(part.length, (this.length += part.length));
            if (lineEnd < 0)
                return;
            const line = Buffer.concat(this.parts).toString();
            this.parts = [];
            this.length = 0;
            if (line.trim())
                for (const message of this.transcript.receive(line))
                    this.onmessage?.(message);
        }
    }
}

;// CONCATENATED MODULE: ./.build/src/probe/wire/index.js
// Talking to a server under each handshake that it accepts, since it may deliver other text under each.








/** An older server may ignore the newer handshake. It gets this, on top of twice what its first start took. */
const PATIENCE_MILLISECONDS = 1500;
/** Throws a UserError that gives the cause. Either way, the server's processes have ended. */
async function converse(call) {
    const { target, redactor, timeout, wait } = call;
    const output = new ServerOutput(redactor, call.onServerOutput);
    // The waits between listings are the probe's own time.
    let deadline = Date.now() + timeout * 1000;
    const heard = [];
    const refusals = [];
    let patience;
    try {
        for (const handshake of HANDSHAKES) {
            const transcript = new Transcript(redactor);
            const transport = "command" in target
                ? new ProcessTransport(target, call.folder, transcript, output)
                : new HttpTransport(endpointOf(target), transcript);
            const session = new Session(handshake, transport, transcript);
            const started = Date.now();
            const expire = () => {
                const limit = (0,wording/* counted */.h)(timeout, "second");
                transcript.fail(new errors/* UserError */.y(`The server timed out ${transcript.stage}: it did not finish within ${limit}.`));
            };
            let timer = setTimeout(expire, Math.max(deadline - started, (patience ?? 0) + PATIENCE_MILLISECONDS * heard.length));
            try {
                const refusal = await session.open(patience).catch(asRefusal);
                if (refusal) {
                    refusals.push(refusal);
                    continue;
                }
                patience = 2 * (Date.now() - started) + PATIENCE_MILLISECONDS;
                clearTimeout(timer);
                timer = setTimeout(expire, (deadline += wait * 1000) - Date.now());
                heard.push(await session.read(wait * 1000));
            }
            finally {
                clearTimeout(timer);
                await session.close();
            }
        }
    }
    finally {
        output.end();
    }
    if (heard.length === 0)
        throw refusals[0];
    return {
        deliveries: heard.flatMap(({ deliveries }) => deliveries),
        remains: heard.flatMap(({ remains }) => remains),
    };
}
/** The ways in which a server turns down a handshake. Any other fault is thrown on. */
function asRefusal(error) {
    if (error instanceof Refusal || error instanceof HangUp || error instanceof HttpRefusal)
        return error;
    throw error;
}

;// CONCATENATED MODULE: ./.build/src/probe/index.js
// A whole probe, as the command and the Action both run it.






















/** The path of a finding that has no source, when no snapshot is saved. */
const WIRE_PATH = "<server>";
/** Throws a UserError when the job cannot be done. */
async function probeRepository(request) {
    const { root, target, save, timeout = DEFAULT_TIMEOUT_SECONDS, wait = DEFAULT_WAIT_SECONDS } = request;
    const redactor = redactorFor(target);
    // The server could change any file, so all that judges it is read before it starts.
    const policy = request.policy ?? (0,kept_files/* loadPolicy */.tb)(root, request.config);
    const lock = (0,kept_files/* loadLock */.Gt)(root);
    const sources = new Sources(root, request.paths ?? [], policy, target, redactor.definition);
    const { onServerOutput } = request;
    const conversation = await converse({ target, folder: root, redactor, timeout, wait, onServerOutput });
    const text = writeSnapshot(conversation, redactor.definition);
    const snapshot = { path: save === undefined ? WIRE_PATH : (0,disk/* pathFrom */.Iw)(root, save), text };
    const sections = readSnapshot(snapshot);
    if (save !== undefined)
        (0,disk/* writeOutput */.zh)((0,external_node_path_.resolve)(root, save), snapshot.text);
    const server = request.name ?? sections[0].parts.get("server")?.[0]?.name ?? "";
    const offers = offersIn(sections, server, sources);
    const pins = pinsOf(offers);
    const serverAt = offers.find(({ pin }) => pin.kind === "server")?.at ?? { source: snapshot, start: 0, end: 0 };
    const found = [
        ...inspect(snapshot, offers, policy),
        ...distinct(mismatchDrafts(offers, sections)),
        ...(request.approve ? [] : checkPins(lock, server, pins, serverAt, approveCommand(request, redactor))),
    ].sort((a, b) => (0,json/* compareText */.n6)(a.at.source.path, b.at.source.path) || a.at.start - b.at.start);
    const { drafts, allowed } = (0,apply/* applyPolicy */.V)(found, policy);
    const versions = [...new Set(conversation.deliveries.map(({ protocolVersion }) => protocolVersion))];
    const notices = noticesOf(offers, server, versions);
    if (request.approve) {
        notices.push(drafts.some(({ severity }) => severity === "error")
            ? { code: "note", message: "Nothing was approved. Mend the errors, or allow them in the policy." }
            : writePins(root, lock, server, pins));
    }
    const { counts, skipped } = sources.survey;
    const evidence = {
        drafts,
        notices,
        skipped: skipped.filter(mayHideSource),
        counts: { ...counts, definitions: pins.length, holes: 0, allowed },
    };
    return (0,verdict/* conclude */.Ep)(evidence, request.approve ? "error" : (request.failOn ?? policy.failOn));
}
/** A broken snippet in a page, or a binary file, explains no definition that the source lacks. */
function mayHideSource({ code, path }) {
    return code === "limit" || code === "unreadable" || (code === "malformed" && (0,formats/* formatOf */.be)({ path, text: "" }).isCode);
}
/** The rules that a scan applies, with each finding moved to its definition's source. None is an edit to make there. */
function inspect(snapshot, offers, { reservedNames }) {
    const analyser = new analyse/* Analyser */.K({
        policy: { ...policy/* DEFAULT_POLICY */.zj, reservedNames },
        workspace: source/* EMPTY_WORKSPACE */.GS,
        withoutShortcuts: true,
    });
    const inOrder = offers.toSorted((a, b) => a.span.start - b.span.start);
    // Under a fixed name, since a file's name can change how it is read.
    return (0,merge/* mergeDrafts */.p)(analyser.analyse({ path: "snapshot.json", text: snapshot.text }).drafts).map((draft) => {
        const offer = inOrder[(0,source/* lastAtMost */.fk)(inOrder, draft.at.start, ({ span }) => span.start)];
        const origin = offer && draft.at.start < offer.span.end ? offer.origin : undefined;
        return {
            ...draft,
            message: origin ? `As the server delivers it: ${draft.message}` : draft.message,
            at: origin?.at ?? { source: snapshot, start: draft.at.start, end: draft.at.end },
            deletions: undefined,
            suggestion: undefined,
        };
    });
}
/** A definition that is in several listings differs from its source in each. */
function distinct(drafts) {
    return [...new Map(drafts.map((draft) => [(0,finding/* fingerprintOf */.ax)(draft), draft])).values()];
}
function approveCommand({ config, name, paths = [], target }, redactor) {
    return (0,command/* commandLine */.a)("probe", "--approve", ...(0,command/* flagWords */.G)("config", config), ...(0,command/* flagWords */.G)("name", name), ...paths.flatMap((path) => (0,command/* flagWords */.G)("source", path)), ...wordsFor(target, redactor));
}

// EXTERNAL MODULE: ./.build/src/repo/base.js
var repo_base = __webpack_require__(1602);
;// CONCATENATED MODULE: ./.build/src/action/server.js
// The input server-command: checking what the server really delivers. Loaded only when it is set.





/** What the runner, git and this Action keep in the environment. The paths of the command files are among them. */
const RUNNER_NAME = /^(?:INPUT|ACTIONS|GITHUB|RUNNER|STATE|GH|GIT|SSH)_/i;
const server_SECRET_NAME = /TOKEN|SECRET|PASSW|CREDENTIAL|AUTH|COOKIE|(?:^|_|API)KEY(?:_|$)|(?:^|_)PAT$/i;
/** Adds what the running server delivers to the outcome of the scan. */
async function withServer(scanned, root, inputs, base) {
    const { paths, config, token } = inputs;
    const [command = "", ...args] = inputs.serverCommand;
    const { policy } = (0,repo_base/* settleTerms */.P)(root, config, base);
    const failOn = inputs.failOn ?? policy.failOn;
    const target = { command, args, env: environmentWithout(token) };
    const onServerOutput = (line) => void process.stdout.write(`server | ${line}\n`);
    try {
        const delivered = await probeRepository({ root, target, paths, config, policy, failOn, onServerOutput });
        return { outcome: server_merge(scanned, delivered, failOn) };
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.y))
            throw error;
        const problem = `The running server was not checked. ${error.message}`;
        const notices = [{ code: "note", message: problem }, ...scanned.report.notices];
        return { outcome: { ...scanned, report: { ...scanned.report, passed: false, notices } }, problem };
    }
}
function environmentWithout(token) {
    const isKept = ([name, value = ""]) => !RUNNER_NAME.test(name) && !server_SECRET_NAME.test(name) && !(token && value.includes(token));
    return Object.fromEntries(Object.entries(process.env).filter(isKept));
}
/** What the scan found in the source is not counted again on the wire. All else there is new: the base is never run. */
function server_merge(scanned, delivered, failOn) {
    const [source, wire] = [scanned.report, delivered.report];
    const identity = ({ severity, fingerprint }) => severity + fingerprint;
    const known = new collections/* Tally */.F(source.findings.map(identity));
    const fresh = wire.findings.filter((finding) => !known.take(identity(finding)));
    const errorsIn = (findings) => findings.filter(({ severity }) => severity === "error").length;
    const repeatedErrors = errorsIn(wire.findings) - errorsIn(fresh);
    const repeatedWarnings = wire.findings.length - fresh.length - repeatedErrors;
    const rank = ({ inBase, severity, decoded }) => (inBase ? 4 : 0) + (severity === "error" ? 0 : 2) + (decoded ? 0 : 1);
    const isWireClean = wire.passed || (wire.summary.omitted === 0 && !fresh.some((one) => (0,verdict/* fails */.c6)(one, failOn)));
    return {
        report: {
            ...source,
            passed: source.passed && isWireClean,
            findings: [...source.findings, ...fresh].sort((a, b) => rank(a) - rank(b)),
            notices: [...source.notices.filter(({ code }) => code !== "no-definitions"), ...wire.notices],
            summary: {
                ...source.summary,
                definitions: Math.max(source.summary.definitions, wire.summary.definitions),
                errors: source.summary.errors + wire.summary.errors - repeatedErrors,
                warnings: source.summary.warnings + wire.summary.warnings - repeatedWarnings,
                allowed: source.summary.allowed + wire.summary.allowed,
                omitted: source.summary.omitted + wire.summary.omitted,
            },
        },
        drafts: new Map([...scanned.drafts, ...delivered.drafts]),
    };
}


/***/ })

};
;