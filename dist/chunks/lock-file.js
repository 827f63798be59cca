"use strict";
let node_path = require("node:path");
const require_checks = require("./checks.js");
const require_engine = require("./engine.js");
const require_repository = require("./repository.js");
// src/engine/lock/conflicts.ts
function settleLock(source, stages) {
	if (!require_engine.CONFLICT_MARKER.test(source.text)) return {
		lock: require_engine.parseLock(source, true),
		hadConflicts: false,
		disputed: []
	};
	const sides = sidesOf(source.text).map((text, index) => {
		const lock = tryLock({
			...source,
			text
		}) ?? tryLock(stages()[index]);
		if (!lock && /"delivered"\s*:/.test(text)) {
			const which = index === 0 ? "first" : "second";
			throw new require_engine.UserError(`${source.path}: There are merge-conflict markers, and the ${which} side is not a valid lock, so its "delivered" entries cannot be kept. Restore one branch's lock with git, then approve again.`);
		}
		return lock;
	});
	const [ours, theirs] = [sides[0] ?? sides[1], sides[1] ?? sides[0]];
	if (!ours || !theirs) return {
		lock: {
			source,
			version: 0,
			recognizer: 0,
			definitions: [],
			delivered: []
		},
		hadConflicts: true,
		disputed: []
	};
	const delivered = reconcile(ours.delivered, theirs.delivered);
	const definitions = reconcile(ours.definitions ?? [], theirs.definitions ?? []);
	return {
		lock: {
			source,
			version: Math.min(ours.version, theirs.version),
			recognizer: Math.min(ours.recognizer, theirs.recognizer),
			definitions: (ours.definitions ?? theirs.definitions) && [...definitions.agreed, ...definitions.disputed],
			delivered: delivered.agreed
		},
		hadConflicts: true,
		disputed: delivered.disputed
	};
}
function sidesOf(text) {
	const sides = [[], []];
	let targets = sides;
	for (const line of text.split("\n")) {
		const marker = /^([<|=>])\1{6}(?: |\r?$)/.exec(line)?.[1];
		if (marker) targets = {
			"<": [sides[0]],
			"=": [sides[1]],
			">": sides
		}[marker] ?? [];
		else for (const lines of targets) lines.push(line);
	}
	return [sides[0].join("\n"), sides[1].join("\n")];
}
function tryLock(source) {
	try {
		return source && require_engine.parseLock(source, true);
	} catch (error) {
		if (error instanceof require_engine.UserError && !error.message.includes("version is newer")) return void 0;
		throw error;
	}
}
function reconcile(ours, theirs) {
	const [onlyOurs, onlyTheirs] = [require_engine.unmatched(ours, theirs, require_engine.identityOf), require_engine.unmatched(theirs, ours, require_engine.identityOf)];
	const [ourKeys, theirKeys] = [new Set(onlyOurs.map(require_engine.keyOf)), new Set(onlyTheirs.map(require_engine.keyOf))];
	const disputed = new Set(onlyOurs.filter((entry) => theirKeys.has(require_engine.keyOf(entry))));
	return {
		agreed: [...ours.filter((entry) => !disputed.has(entry)), ...onlyTheirs.filter((entry) => !ourKeys.has(require_engine.keyOf(entry)))],
		disputed: [...disputed]
	};
}
// src/engine/lock/sharing.ts
const SMALLEST = 600;
const FEWEST_USERS = 3;
const DEEPEST = 6;
function planSharing(pins, previous) {
	const users = new Map();
	for (const pin of pins) visitParts(pin.definition, (_, json) => {
		if (json.length >= SMALLEST) users.set(json, (users.get(json) ?? new Set()).add(pin));
		return json.length >= SMALLEST;
	});
	const namesakes = require_checks.groupBy(previous.filter(({ shared }) => shared), (entry) => require_engine.keyOf({
		...entry,
		package: ""
	}));
	const uses = [];
	for (const pin of pins) {
		const before = predecessorOf(pin, namesakes.get(require_engine.keyOf({
			...pin,
			package: ""
		})) ?? []);
		visitParts(pin.definition, (value, json, pointer) => {
			const [name, old] = [before?.shared?.get(pointer), valueAt(before?.definition, pointer)];
			if (name !== void 0) uses.push({
				pin,
				pointer,
				value,
				json,
				earlier: {
					name,
					isSame: JSON.stringify(old) === json
				}
			});
			else if (old === void 0 && (users.get(json)?.size ?? 0) >= FEWEST_USERS) uses.push({
				pin,
				pointer,
				value,
				json
			});
			else return json.length >= SMALLEST || (before?.shared?.size ?? 0) > 0;
			return false;
		});
	}
	const values = new Map();
	const namesIn = new Map(pins.map((pin) => [pin, new Map()]));
	const claim = (group) => Math.max(...new Set(group.map(({ earlier }) => earlier ? 1 + Number(earlier.isSame) : 0)));
	for (const group of [...require_checks.groupBy(uses, ({ json }) => json).values()].sort((a, b) => claim(b) - claim(a))) {
		const first = group.find(({ earlier }) => earlier?.isSame) ?? group.find(({ earlier }) => earlier) ?? group[0];
		const wanted = first.earlier?.name ?? nameFor(first.pointer);
		let name = wanted;
		for (let number = 2; values.has(name); number++) name = `${wanted.replace(/ \d+$/, "")} ${number}`;
		values.set(name, first.value);
		for (const { pin, pointer } of group) namesIn.get(pin)?.set(pointer, name);
	}
	return {
		values,
		namesIn
	};
}
function visitParts(root, visit) {
	const enter = (value, pointer, depth) => {
		if (typeof value !== "object" || value === null || depth === DEEPEST) return;
		for (const [key, member] of Object.entries(value)) {
			const inner = pointer + require_checks.pointerTo([key]);
			if (key === "required" || inner === "/name") continue;
			if (key === "properties" || visit(member, JSON.stringify(member), inner)) enter(member, inner, depth + 1);
		}
	};
	enter(root, "", 0);
}
function predecessorOf(pin, namesakes) {
	const inPackage = namesakes.filter((entry) => entry.package === pin.package);
	const candidates = inPackage.length > 0 ? inPackage : namesakes;
	const json = candidates.length > 1 ? JSON.stringify(pin.definition) : void 0;
	return candidates.find(({ definition }) => json && JSON.stringify(definition) === json) ?? candidates[0];
}
function valueAt(root, pointer) {
	return require_checks.stepsOf(pointer).reduce((value, step) => {
		if (Array.isArray(value)) return value[Number(step)];
		return require_checks.isJsonObject(value) && Object.hasOwn(value, step) ? value[step] : void 0;
	}, root);
}
function nameFor(pointer) {
	return require_checks.stepsOf(pointer).findLast((step) => !/^(?:\d*|items|\$either|\$text|(?:any|one|all)Of)$/.test(step)) ?? "value";
}
// src/engine/lock/write-rows.ts
const LONGEST_VALUE = 320;
const LONGEST_TEXT = 160;
const LONGEST_PIECE = 108;
const ITEMS_A_ROW = 8;
const LEADING_KEYS = [
	"$hole",
	"name",
	"type",
	"title",
	"annotations",
	"description",
	"inputSchema",
	"arguments"
];
const PARAMETERS = /^(?:\/inputSchema)?(?:\/\$either(?:\/\d+)?)*(?:\/properties)?$|^\/arguments$/;
const sizeOf = (text) => Buffer.byteLength(text);
function spell(value, sortsKeys = true) {
	if (Array.isArray(value)) return `[${value.map((item) => spell(item)).join(", ")}]`;
	if (!require_checks.isJsonObject(value)) return JSON.stringify(value);
	return `{${(sortsKeys ? membersOf(value) : Object.entries(value)).map(([key, member]) => `${JSON.stringify(key)}: ${spell(member)}`).join(", ")}}`;
}
function membersOf(object) {
	const rank = (key) => LEADING_KEYS.includes(key) ? LEADING_KEYS.indexOf(key) : LEADING_KEYS.length;
	return Object.entries(object).sort(([a], [b]) => rank(a) - rank(b));
}
function fits(value) {
	return sizeOf(JSON.stringify(value)) <= LONGEST_VALUE;
}
function linesOf(label, value, implied, shared) {
	const writer = new RowWriter(label, shared);
	const root = {
		pointer: "",
		exact: ""
	};
	if (!require_checks.isJsonObject(value)) {
		writer.write(value, root);
		return writer.lines;
	}
	const isImplied = Object.entries(implied).every(([key, member]) => value[key] === member);
	if (!isImplied) writer.write({}, root);
	const { rest, names } = withoutRequired(value);
	for (const [key, member] of membersOf(rest)) {
		if (isImplied && Object.hasOwn(implied, key)) continue;
		if (writer.lines.length > 0) writer.lines.push("");
		writer.write(member, below(root, key), key === "properties" ? names : void 0);
	}
	return writer.lines;
}
function below({ pointer, exact }, step, isRequired = false) {
	return {
		pointer: pointer + require_checks.pointerTo([typeof step === "number" ? "-" : step]),
		exact: exact + require_checks.pointerTo([step]),
		isRequired
	};
}
function withoutRequired(schema) {
	const { required, ...others } = schema;
	const { properties } = schema;
	if (!Array.isArray(required) || !require_checks.isJsonObject(properties)) return { rest: schema };
	const isMarkable = (name) => typeof name === "string" && Object.hasOwn(properties, name);
	const names = new Set(required);
	return names.size > 0 && names.size === required.length && required.every(isMarkable) ? {
		rest: others,
		names
	} : { rest: schema };
}
var RowWriter = class {
	constructor(label, shared = new Map()) {
		this.label = label;
		this.shared = shared;
		this.lines = [];
		const ancestors = (pointer) => [...pointer.matchAll(/\//g)].map(({ index }) => pointer.slice(0, index));
		this.holdsShared = new Set([...shared.keys()].flatMap(ancestors));
	}
	write(value, at, required) {
		const name = this.shared.get(at.exact);
		if (name !== void 0) this.row(at, name, require_engine.SHARED);
		else if (typeof value === "string") this.text(value, at);
		else if (!required && this.isInline(value, at)) this.row(at, value);
		else if (Array.isArray(value)) this.list(value, at);
		else this.object(value, at, required);
	}
	isInline(value, { exact }) {
		if (this.shared.has(exact) || this.holdsShared.has(exact)) return false;
		if (typeof value !== "object" || value === null) return fits(value);
		return !(PARAMETERS.test(exact) && Object.values(value).some((member) => member instanceof Object)) && fits(value);
	}
	row({ pointer, isRequired }, value, ...flags) {
		this.lines.push(`  ${spell([
			this.label,
			pointer,
			...isRequired ? [require_engine.REQUIRED] : [],
			...flags,
			value
		])},`);
	}
	rows(at, [first = "", ...rest]) {
		this.row(at, first);
		for (const piece of rest) this.lines.push(`    ${spell([this.label, piece])},`);
	}
	text(text, at) {
		const longest = Math.max(LONGEST_PIECE - sizeOf(this.label), 80);
		this.rows(at, sizeOf(text) <= LONGEST_TEXT ? [text] : require_repository.splitText(text, longest, sizeOf));
	}
	list(items, at) {
		if (require_engine.isPlainList(items) && items.every((item) => !/^\S*\s|.{80}/.test(String(item))) && !this.holdsShared.has(at.exact)) return this.rows(at, groupsOf(items));
		if (needsRow(at)) this.row(at, []);
		items.forEach((item, index) => this.write(item, below(at, index)));
	}
	object(object, at, required) {
		const { rest, names } = withoutRequired(object);
		const isMap = required !== void 0 || /\/(?:properties|\$defs|definitions)$/.test(at.exact);
		const isShort = ([key, member]) => !isMap && !(names && key === "properties") && (typeof member !== "string" || sizeOf(member) <= LONGEST_TEXT) && this.isInline(member, below(at, key));
		const short = Object.fromEntries(Object.entries(rest).filter(isShort));
		const head = fits(short) ? short : {};
		if (Object.keys(head).length > 0 || needsRow(at) || Object.hasOwn(rest, "-")) this.row(at, head);
		for (const [key, member] of isMap ? Object.entries(rest) : membersOf(rest)) if (!Object.hasOwn(head, key)) this.write(member, below(at, key, required?.has(key)), key === "properties" ? names : void 0);
	}
};
function needsRow({ pointer, isRequired }) {
	return pointer === "" || pointer.endsWith(`/-`) || isRequired === true;
}
function groupsOf(items) {
	const groups = [];
	let group = [];
	for (const item of items) {
		if (group.length === 0) groups.push(group);
		group.push(item);
		if (require_repository.hashOf(String(item)) % ITEMS_A_ROW === 0 || group.length === 16) group = [];
	}
	return groups;
}
// src/engine/lock/write.ts
function writeLock({ recognizer, definitions, delivered }, previous) {
	const members = [
		`"version": 2`,
		`"recognizer": ${recognizer}`,
		definitions && `"definitions": ${sectionOf(definitions, "package", previous?.definitions)}`,
		(delivered.length > 0 || !definitions) && `"delivered": ${sectionOf(delivered, "server", previous?.delivered)}`
	];
	return require_checks.escapeConcealed(`{\n  ${members.filter(Boolean).join(",\n  ")}\n}\n`);
}
function sectionOf(pins, owner, previous = []) {
	const sorted = pins.toSorted(comparePins);
	const { values, namesIn } = planSharing(sorted, previous);
	return `[\n${[...[...sorted.map((pin) => {
		const { kind, name, definition } = pin;
		return [`${spell({
			[kind === owner ? "serverInfo" : kind]: name,
			[owner]: pin.package
		}, false)},`, ...linesOf(require_engine.labelOf(kind, name), definition, require_engine.impliedBy(kind, name), namesIn.get(pin))];
	}), ...[...values].sort(([a], [b]) => require_checks.compareText(a, b)).map(([name, value]) => [`${spell({ [require_engine.SHARED]: name })},`, ...linesOf(require_engine.labelOf(require_engine.SHARED, name), value, {})])].flatMap((entry) => [...entry, ""]), `"end"`].map((line) => line && `    ${line}`).join("\n")}\n  ]`;
}
function comparePins(a, b) {
	const keysOf = ({ definition }) => require_checks.isJsonObject(definition) ? Object.keys(definition).join() : "";
	return require_checks.compareText(a.kind, b.kind) || require_checks.compareText(a.name, b.name) || require_checks.compareText(a.package, b.package) || require_checks.compareText(keysOf(a), keysOf(b)) || require_checks.compareText(JSON.stringify(a.definition), JSON.stringify(b.definition));
}
// src/repo/lock-file.ts
function openForApproval(root) {
	const source = require_engine.readConfig(root, require_engine.LOCK_FILE);
	const stages = require_engine.isInRepository(root) ? [":2", ":3"] : [];
	return source && settleLock(source, () => stages.map((stage) => require_engine.readConfigAt(root, stage, "mcp-plainsight.lock.json")));
}
function saveLock(root, contents, previous) {
	require_engine.writeAtomically((0, node_path.join)(root, require_engine.LOCK_FILE), writeLock(contents, previous?.lock));
	if (!previous) return [];
	const { lock, hadConflicts, disputed } = previous;
	const isMigrated = !hadConflicts && lock.version < 2;
	const names = disputed.slice(0, 5).map(({ kind, name }) => require_checks.shown(name || kind, 100));
	return [
		hadConflicts && "The lock had merge conflicts, and was written again. Review its diff against each branch.",
		isMigrated && `The lock was rewritten in version 2 of its format, so every line of it changes this once.`,
		disputed.length > 0 && `Left out: ${require_checks.counted(disputed.length, "delivered definition")} that the two branches pin differently (${names.join(", ")}). To pin what the server delivers now, run: ${require_engine.commandLine("probe", "--approve", "--", "COMMAND")}`
	].flatMap((message) => message ? {
		code: "note",
		message
	} : []);
}
Object.defineProperty(exports, "openForApproval", {
	enumerable: true,
	get: function() {
		return openForApproval;
	}
});
Object.defineProperty(exports, "saveLock", {
	enumerable: true,
	get: function() {
		return saveLock;
	}
});
