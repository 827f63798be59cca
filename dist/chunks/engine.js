"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_checks = require("./checks.js");
let node_buffer = require("node:buffer");
let node_fs = require("node:fs");
let node_path = require("node:path");
node_path = require_rolldown_runtime.__toESM(node_path);
// src/model/errors.ts
var UserError = class extends Error {
	constructor(..._args) {
		super(..._args);
		this.name = "UserError";
	}
};
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// src/repo/programs.ts
const THIS_SYSTEM = {
	path: node_path.default,
	realPath,
	isExecutable(file) {
		try {
			(0, node_fs.accessSync)(file, node_fs.constants.X_OK);
			return (0, node_fs.statSync)(file).isFile();
		} catch {
			return false;
		}
	}
};
const NPM_PROGRAMS = /[\\/]node_modules[\\/]\.bin[\\/]?$/i;
function realPath(file) {
	try {
		return node_fs.realpathSync.native(file);
	} catch {
		return;
	}
}
function findProgram(name, searchPath, untrusted, system = THIS_SYSTEM) {
	const { delimiter, isAbsolute, join, relative, sep } = system.path;
	const isOutside = (file) => untrusted.map((folder) => relative(folder, file)).every((way) => way.split(sep, 1)[0] === ".." || isAbsolute(way));
	const isTrusted = (file) => {
		const real = system.realPath(file);
		return real !== void 0 && isOutside(file) && isOutside(real);
	};
	const folders = searchPath.split(delimiter).map((entry) => entry.replace(/^"(.*)"$/, "$1")).filter((folder) => isAbsolute(folder) && !NPM_PROGRAMS.test(folder) && isTrusted(folder));
	const file = folders.map((folder) => join(folder, sep === "\\" ? `${name}.exe` : name)).find((candidate) => system.isExecutable(candidate) && isTrusted(candidate));
	return file === void 0 ? void 0 : {
		file,
		searchPath: folders.join(delimiter)
	};
}
function windowsProgram(name, systemRoot = process.env.SystemRoot ?? "") {
	return node_path.default.win32.join(/^[a-z]:[\\/]/i.test(systemRoot) ? systemRoot : "C:\\Windows", "System32", name);
}
// src/repo/git-environment.ts
const REPOSITORY_VARIABLES = [
	"GIT_DIR",
	"GIT_WORK_TREE",
	"GIT_IMPLICIT_WORK_TREE",
	"GIT_COMMON_DIR",
	"GIT_INDEX_FILE",
	"GIT_OBJECT_DIRECTORY",
	"GIT_SHALLOW_FILE",
	"GIT_GRAFT_FILE",
	"GIT_PREFIX"
];
const PATHSPEC_VARIABLES = [
	"LITERAL",
	"GLOB",
	"NOGLOB",
	"ICASE"
].map((mode) => `GIT_${mode}_PATHSPECS`);
function repositoriesAround(folder) {
	const above = (0, node_path.dirname)(folder) === folder ? [] : repositoriesAround((0, node_path.dirname)(folder));
	return (0, node_fs.existsSync)((0, node_path.join)(folder, ".git")) ? [folder, ...above] : above;
}
function gitDirectoryOf(folder) {
	const [top] = repositoriesAround(folder);
	if (top === void 0) return void 0;
	const dotGit = (0, node_path.join)(top, ".git");
	try {
		return realPath((0, node_path.resolve)(top, (0, node_fs.readFileSync)(dotGit, "utf8").replace("gitdir: ", "").trim()));
	} catch {
		return realPath(dotGit);
	}
}
function environmentFor(folder) {
	const env = { ...process.env };
	for (const name of PATHSPEC_VARIABLES) delete env[name];
	const gitDirectory = gitDirectoryOf(folder);
	if (gitDirectory === void 0) return env;
	for (const name of REPOSITORY_VARIABLES) delete env[name];
	const index = inheritedIndex();
	return index?.gitDirectory === gitDirectory ? {
		...env,
		GIT_INDEX_FILE: index.file
	} : env;
}
function inheritedIndex() {
	const { GIT_INDEX_FILE: given, GIT_DIR: named } = process.env;
	if (!given) return void 0;
	const workingFolder = process.cwd();
	const file = (0, node_path.resolve)(repositoriesAround(workingFolder)[0] ?? workingFolder, given);
	if (!(0, node_fs.existsSync)(file)) return void 0;
	if ((0, node_fs.existsSync)((0, node_path.join)((0, node_path.dirname)(file), "HEAD"))) return {
		file,
		gitDirectory: realPath((0, node_path.dirname)(file))
	};
	return {
		file,
		gitDirectory: named ? realPath(named) : gitDirectoryOf(workingFolder)
	};
}
// src/repo/git.ts
const DIFF_NAMES = [
	"diff",
	"--name-only",
	"-z",
	"--no-renames",
	"--no-ext-diff",
	"--ignore-submodules=dirty"
];
const SETTINGS$1 = ["core.fsmonitor=false", "safe.bareRepository=explicit"].flatMap((setting) => ["-c", setting]);
const OFFLINE = {
	GIT_NO_LAZY_FETCH: "1",
	GIT_ALLOW_PROTOCOL: "none"
};
const DEFAULT_SEARCH_PATH = "/usr/bin:/bin";
const scannedPaths = new Set();
function distrustScannedPaths(root, paths) {
	for (const path of paths.length > 0 ? paths : ["."]) {
		const real = realPath((0, node_path.resolve)(root, path));
		if (real !== void 0) scannedPaths.add(real);
	}
}
function untrustedFolders(folder) {
	const home = realPath(process.env.HOME ?? process.env.USERPROFILE ?? "");
	const repositories = repositoriesAround(folder).filter((top) => top !== home && top !== (0, node_path.dirname)(top));
	return [...scannedPaths, ...repositories];
}
function git(folder, words, { input, offline } = {}) {
	const program = findProgram("git", process.env.PATH ?? DEFAULT_SEARCH_PATH, untrustedFolders(folder));
	if (!program) return {
		ok: false,
		output: Buffer.alloc(0),
		cause: "PATH has no git outside the scanned folders"
	};
	const { spawnSync } = require("node:child_process");
	const run = spawnSync(program.file, [...SETTINGS$1, ...words], {
		cwd: folder,
		input,
		env: {
			...environmentFor(folder),
			...offline && OFFLINE,
			PATH: program.searchPath,
			NoDefaultCurrentDirectoryInExePath: "1",
			GIT_OPTIONAL_LOCKS: "0",
			GIT_TERMINAL_PROMPT: "0"
		},
		maxBuffer: 2 ** 30
	});
	const cause = run.error?.message ?? run.stderr.toString().trim().split("\n", 1)[0] ?? "";
	return {
		ok: run.status === 0,
		output: run.stdout ?? Buffer.alloc(0),
		cause
	};
}
function recordsOf({ output }) {
	return output.toString().split("\0").slice(0, -1);
}
function isInRepository(folder) {
	return repositoriesAround(folder).length > 0;
}
function resolveCommit(folder, ref) {
	const { ok, output } = git(folder, [
		"rev-parse",
		"--verify",
		"--quiet",
		"--end-of-options",
		`${ref}^{commit}`
	], { offline: true });
	return ok ? output.toString().trim() : void 0;
}
function changedSince(folder, commit, isStaged = false) {
	const result = git(folder, [
		...DIFF_NAMES,
		...isStaged ? ["--cached"] : [],
		"--relative",
		commit,
		"--"
	]);
	return result.ok ? new Set(recordsOf(result)) : void 0;
}
function whyUnresolved(folder, ref) {
	if (!isInRepository(folder)) return "this is not a git checkout";
	const { ok, output, cause } = git(folder, ["rev-parse", "--is-shallow-repository"]);
	if (!ok) return `git failed: ${cause}`;
	return `git does not know "${ref}" ${output.toString().trim() === "true" ? "in this shallow clone" : "here"}`;
}
function readObjects(folder, names) {
	const { ok, output, cause } = git(folder, [
		"cat-file",
		"--batch",
		"--follow-symlinks"
	], { input: names.map((name) => `${name}\n`).join("") });
	if (!ok) throw new UserError(`Cannot read files from git: ${cause}`);
	let at = 0;
	return names.map(() => {
		const end = output.indexOf("\n", at);
		const [, type, size] = /^(?:\w+ )?(\w+) (\d+)$/.exec(output.toString("utf8", at, Math.max(end, at))) ?? [];
		at = size === void 0 ? end + 1 : end + Number(size) + 2;
		return type === "blob" ? output.subarray(end + 1, at - 1) : void 0;
	});
}
// src/model/product.ts
const PRODUCT = "mcp-plainsight";
const VERSION = "1.0.0";
const HOMEPAGE = "https://github.com/mcp-plainsight/mcp-plainsight";
const POLICY_FILE = "mcp-plainsight.json";
const LOCK_FILE = "mcp-plainsight.lock.json";
function rulePage(rule) {
	return `${HOMEPAGE}/blob/main/docs/rules/${rule}.md`;
}
// src/engine/listing.ts
const RESERVED_KEY = /^\$+(?:hole|text|either|same)\b/;
const MOST_REPEATED = 1e6;
const MOST_INPUTS = 500;
function listValue({ value: root }) {
	const firstSeen = new Map();
	let repeated = 0;
	const convert = (value, step) => {
		if (value.kind === "scalar") return Number.isFinite(value.value ?? 0) || typeof value.value === "boolean" ? value.value : String(value.value);
		if (!firstSeen.has(value)) firstSeen.set(value, step);
		else if ((repeated += weightOf(value)) > MOST_REPEATED) return { $same: require_checks.pointerTo(stepsTo(firstSeen.get(value))) };
		switch (value.kind) {
			case "text": return listText(value);
			case "hole": return listHole(value);
			case "either": return { $either: value.options.map((option, name) => convert(option, {
				name,
				parent: step
			})) };
			case "list": return value.items.map((item, name) => convert(item, {
				name,
				parent: step
			}));
			case "mapping": {
				const object = {};
				for (const { key, value: member } of value.entries) require_checks.setMember(object, listKey(key), convert(member, {
					name: key.value,
					parent: step
				}));
				return object;
			}
		}
	};
	return convert(root);
}
function stepsTo(step) {
	return step ? [...stepsTo(step.parent), step.name] : [];
}
function weightOf(value) {
	if (value.kind === "text") return value.value.length + 4;
	if (value.kind === "mapping") return value.entries.reduce((sum, { key }) => sum + key.value.length + 8, 4);
	return value.kind === "list" ? 4 * value.items.length + 4 : 4;
}
function listKey(key) {
	if (key.holes.length > 0) return `$hole ${require_checks.withHolesSpelled(key)}`;
	return key.value[0] === "$" && RESERVED_KEY.test(key.value) ? `$${key.value}` : key.value;
}
function listHole({ expression, inputs = [] }) {
	const spelled = [...new Set(inputs.map(require_checks.withHolesMarked))].sort(require_checks.compareText);
	const rest = spelled.splice(MOST_INPUTS);
	if (rest.length > 0) spelled.push(`(${rest.length} more, ${require_checks.digestOf(rest)})`);
	return spelled.length > 0 ? {
		$hole: expression,
		inputs: spelled
	} : { $hole: expression };
}
function listText({ value, holes }) {
	if (holes.length === 0) return value;
	const parts = [];
	let from = 0;
	for (const { offset, hole } of holes) {
		parts.push(value.slice(from, offset), listHole(hole));
		from = offset + 1;
	}
	return { $text: [...parts, value.slice(from)].filter((part) => part !== "") };
}
function spellComputed(value) {
	if (!require_checks.isJsonObject(value)) return void 0;
	if (typeof value.$hole === "string") return `\${${value.$hole}}`;
	if (!Array.isArray(value.$text)) return void 0;
	return value.$text.map((part) => typeof part === "string" ? part : spellComputed(part)).join("");
}
function normalised$1(value, isUnordered = false) {
	if (typeof value === "string") return value.replace(/(?<!\r)\r+\n/g, "\n");
	if (Array.isArray(value)) {
		const items = value.map((item) => normalised$1(item, isUnordered));
		return isUnordered && items.every((item) => typeof item === "string") ? items.sort(require_checks.compareText) : items;
	}
	if (!require_checks.isJsonObject(value)) return value;
	const members = Object.entries(value).sort(([a], [b]) => require_checks.compareText(a, b));
	const isSet = (key, member) => key === "required" || isUnordered && key === "$either" && Array.isArray(member) && member.every(Array.isArray);
	return Object.fromEntries(members.map(([key, member]) => [key, normalised$1(member, isSet(key, member))]));
}
// src/engine/diff/leaves.ts
function fieldChanges(before, after) {
	const [old, now] = [leavesOf(before), leavesOf(after)];
	return [...new Set([...now.keys(), ...old.keys()])].flatMap((field) => {
		const [was, is] = [old.get(field), now.get(field)];
		if (was === is || JSON.stringify(was) === JSON.stringify(is)) return [];
		const spell = was !== void 0 && is !== void 0 && spellLeaf(was) === spellLeaf(is) ? JSON.stringify : spellLeaf;
		return {
			field,
			...was === void 0 ? {} : { before: spell(was) },
			...is === void 0 ? {} : { after: spell(is) }
		};
	});
}
function leavesOf(root) {
	const leaves = new Map();
	const visit = (value, pointer) => {
		if (isLeaf(value)) leaves.set(pointer, value);
		else for (const [key, member] of Object.entries(value)) visit(member, pointer + require_checks.pointerTo([key]));
	};
	if (root !== void 0) visit(root, "");
	return leaves;
}
function isLeaf(value) {
	if (Array.isArray(value)) return isPlainList(value);
	return !require_checks.isJsonObject(value) || Object.keys(value).length === 0 || spellText(value) !== void 0;
}
function isPlainList(value) {
	return Array.isArray(value) && value.every((item) => typeof item !== "object" || item === null);
}
function spellLeaf(value) {
	if (typeof value === "string") return value;
	if (Array.isArray(value)) return `[${spellItems(value)}]`;
	const text = spellText(value);
	return text === void 0 ? JSON.stringify(value) : [text, ...new Set(inputLines(value))].join("\n");
}
function stringsOfList(spelled) {
	const items = [...spelled.matchAll(/"((?:[^"\\]|\\["\\]){0,1000})"/g)].map(([, item = ""]) => item.replace(/\\(["\\])/g, "$1"));
	return spellLeaf(items) === spelled ? items : void 0;
}
function stringsIn(value) {
	if (typeof value === "string") return [value];
	if (typeof value !== "object" || value === null) return [];
	return Object.entries(value).flatMap(([key, member]) => key === "$hole" ? [] : stringsIn(member));
}
function spellItems(items) {
	return items.map((item) => typeof item === "string" ? quoted(item) : String(item)).join(", ");
}
function spellText(value) {
	if (!require_checks.isJsonObject(value) || !Array.isArray(value.$either)) return spellComputed(value);
	const texts = value.$either.flatMap((option) => typeof option === "string" ? option : spellComputed(option) ?? []);
	return texts.length === value.$either.length ? `either ${texts.map(quoted).join(" or ")}` : void 0;
}
function inputLines(value) {
	if (!require_checks.isJsonObject(value)) return [];
	const parts = value.$text ?? value.$either;
	if (Array.isArray(parts)) return parts.flatMap(inputLines);
	return Array.isArray(value.inputs) ? [`${spellComputed(value)} is built from: ${spellItems(value.inputs)}`] : [];
}
function quoted(text) {
	return `"${text.replace(/["\\]/g, "\\$&")}"`;
}
// src/engine/diff/likeness.ts
const LEAST_SHARED = .4;
function wordsIn(text) {
	return new Set(text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]+/gu));
}
function shareOfWords(some, others) {
	let common = 0;
	for (const word of some) if (others.has(word)) common++;
	return common && 2 * common / (some.size + others.size);
}
// src/engine/changes.ts
const VERSIONED = new Set(["server", "skill"]);
const VERSION_KEY = /^(?:version|fileSha256|file_sha256)$/;
const MOST_COMPARED = 50;
const MOST_TEXT_PAIRS = 1e5;
const COMPARED = new WeakMap();
function comparedIn(change) {
	return COMPARED.get(change.fields);
}
function digestOfPin({ kind, name, definition }) {
	return require_checks.digestOf({
		kind,
		name,
		definition
	});
}
function pinOf({ kind, name, package: folder, value }) {
	return {
		package: folder,
		kind,
		name,
		definition: normalised$1(VERSIONED.has(kind) ? withoutVersions(value) : value)
	};
}
function withoutVersions(value) {
	if (Array.isArray(value)) return value.map(withoutVersions);
	if (!require_checks.isJsonObject(value)) return value;
	const members = Object.entries(value).flatMap(([key, member]) => {
		if (VERSION_KEY.test(key) && spellComputed(member) !== void 0) {
			const inputs = stringsIn(member).filter((text) => /\S\s+\S+\s+\S/.test(text));
			return inputs.length > 0 ? [[key, {
				$hole: key,
				inputs
			}]] : [];
		}
		const isFigure = typeof member === "string" ? /^[\w.+${}-]{0,64}$/.test(member) : typeof member === "number";
		if (VERSION_KEY.test(key) && isFigure) return [];
		if (key === "identifier" && typeof member === "string") return [[key, member.replace(/\d+\.\d+\.\d+(?:-[a-z]+\.?\d*)?/g, "<version>")]];
		return [[key, withoutVersions(member)]];
	});
	return Object.fromEntries(members);
}
function keyOf(pin) {
	return JSON.stringify([
		pin.package,
		pin.kind,
		pin.name
	]);
}
function identityOf(pin) {
	return keyOf(pin) + JSON.stringify(pin.definition);
}
function unmatched(these, those, key) {
	const tally = new require_checks.Tally(those.map(key));
	return these.filter((item) => !tally.take(key(item)));
}
function differences(before, after) {
	const numbers = new Map();
	const numbered = new Map();
	for (const pin of [...before, ...after]) {
		const identity = identityOf(pin);
		if (!numbers.has(identity)) numbers.set(identity, numbers.size);
		numbered.set(pin, numbers.get(identity));
	}
	const anywhere = (pin) => numbered.get(pin);
	const inFile = (pin) => `${numbered.get(pin)} ${pin.path}`;
	const [left, came] = [unmatched(before, after, inFile), unmatched(after, before, inFile)];
	const [gone, added] = [unmatched(left, came, anywhere), unmatched(came, left, anywhere)];
	const goneByKey = require_checks.groupBy(gone, keyOf);
	const earlier = new Map([...require_checks.groupBy(added, keyOf)].flatMap(([key, pins]) => pairUp(goneByKey.get(key) ?? [], pins)));
	const paired = new Set(earlier.values());
	return [...added.map((pin) => ({
		before: earlier.get(pin),
		after: pin
	})), ...gone.filter((pin) => !paired.has(pin)).map((pin) => ({ before: pin }))];
}
function pairUp(gone, added) {
	if (added[0]?.kind === "text") return pairTexts(gone, added);
	if (gone.length * added.length <= 1 || Math.max(gone.length, added.length) > MOST_COMPARED) {
		const byPath = (a, b) => require_checks.compareText(a.path ?? "", b.path ?? "");
		const inOrder = gone.toSorted(byPath);
		return added.toSorted(byPath).slice(0, gone.length).map((pin, index) => [pin, inOrder[index]]);
	}
	const leaves = ({ definition }) => new Set([...leavesOf(definition)].flatMap((leaf) => [leaf[0], JSON.stringify(leaf)]));
	const old = gone.map((pin) => ({
		pin,
		leaves: leaves(pin)
	}));
	return bestPairs(added.flatMap((after) => {
		const own = [...leaves(after)];
		return old.map(({ pin: before, leaves: other }) => {
			const common = own.filter((leaf) => other.has(leaf)).length;
			return {
				before,
				after,
				score: Number(before.path === after.path) + common / (own.length + other.size)
			};
		});
	}));
}
function pairTexts(gone, added) {
	if (gone.length === 0 || gone.length * added.length > MOST_TEXT_PAIRS) return [];
	const wordsOf = ({ definition }) => wordsIn(stringsIn(definition).join(" "));
	const old = gone.map((before) => ({
		before,
		words: wordsOf(before)
	}));
	return bestPairs(added.flatMap((after) => {
		const own = wordsOf(after);
		return old.flatMap(({ before, words }) => {
			const score = shareOfWords(own, words);
			return gone.length * added.length === 1 && (before.path ?? after.path) === after.path || score >= .4 ? {
				before,
				after,
				score
			} : [];
		});
	}));
}
function bestPairs(candidates) {
	const taken = new Set();
	return candidates.sort((a, b) => b.score - a.score).flatMap(({ before, after }) => {
		if (taken.has(before) || taken.has(after)) return [];
		taken.add(before).add(after);
		return [[after, before]];
	});
}
function changesBetween(before, after) {
	const values = new Map([...before, ...after].map(({ value }, index) => [value, index]));
	const sameObject = (listing) => `${values.get(listing.value)} ${keyOf(listing)} ${listing.path}`;
	const pins = (these, those) => unmatched(these, those, sameObject).map((listing) => ({
		...pinOf(listing),
		path: listing.path,
		line: listing.line
	}));
	return changesOf(differences(pins(before, after), pins(after, before))).sort((a, b) => require_checks.compareText(a.path, b.path) || a.line - b.line);
}
function changesOf(found) {
	const moves = movesAmong(found);
	return found.map(({ before, after }) => {
		const pin = after ?? before;
		const fields = fieldChanges(before?.definition, after?.definition);
		COMPARED.set(fields, {
			before: before?.definition,
			after: after?.definition
		});
		const other = moves.get(pin)?.package;
		return {
			status: !before ? "added" : after ? "changed" : "removed",
			kind: pin.kind,
			name: pin.name,
			package: pin.package,
			path: pin.path,
			line: pin.line,
			...other !== void 0 && (after ? { movedFrom: other } : { movedTo: other }),
			fields
		};
	});
}
function movesAmong(found) {
	const content = (pin) => identityOf({
		...pin,
		package: ""
	});
	const removed = require_checks.groupBy(found.flatMap(({ before, after }) => before && !after ? before : []), content);
	const moves = new Map();
	for (const { before, after } of removed.size > 0 ? found : []) {
		const origin = after && !before ? removed.get(content(after))?.shift() : void 0;
		if (after && origin) moves.set(origin, after).set(after, origin);
	}
	return moves;
}
const GROUPS = new Map([
	["inputSchema", "parameter"],
	["outputSchema", "result"],
	["properties", "parameter"]
]);
const ALTERNATIVES = new Set([
	"$either",
	"anyOf",
	"oneOf",
	"allOf"
]);
function withoutConditions(field) {
	return field.replace(/\/\$either\/\d+(?=\/|$)/g, "");
}
function nameField(field) {
	const steps = require_checks.stepsOf(field);
	const rest = (from) => {
		const path = withoutConditions(require_checks.pointerTo(steps.slice(from))).slice(1);
		return (steps[from - 1] === "..." ? /^\d+$/.test(path) : /^\.{3}\/\d+$/.test(path)) ? "computed part" : path;
	};
	let at = 0;
	while (steps[at] === "$either") at += 2;
	const [top = "", index = ""] = steps.slice(at);
	if (top === "arguments" && /^[^$]/.test(index)) {
		const pointer = require_checks.pointerTo(steps.slice(0, at + 2));
		return {
			group: "parameter",
			member: /^\d+$/.test(index) ? `#${Number(index) + 1}` : index,
			pointer,
			attribute: rest(at + 2)
		};
	}
	let group = GROUPS.get(top);
	if (!group) return {
		member: "",
		pointer: "",
		attribute: rest(0)
	};
	let member = "";
	if (top !== "properties") at++;
	let end = at;
	for (let step = steps[at]; step !== void 0; step = steps[at]) {
		const next = steps[at + 1];
		const isType = (step === "$defs" || step === "definitions") && member === "";
		if (next === void 0) break;
		if (step === "items") [member, end] = [`${member}[]`, ++at];
		else if (ALTERNATIVES.has(step) && /^\d+$/.test(next)) at += 2;
		else if (step === "properties" || isType) {
			if (isType) group = "type";
			const name = step === "properties" && next === "$either" ? at + 3 : at + 1;
			member += (member && ".") + (steps[name] ?? next);
			end = at = name + 1;
		} else break;
	}
	return {
		group,
		member,
		pointer: require_checks.pointerTo(steps.slice(0, end)),
		attribute: rest(at)
	};
}
function describeField(field, quote) {
	const { group, member, attribute } = nameField(field);
	const short = attribute.replace(/^annotations\/(?=\w+Hint$)/, "").replaceAll("~1", "/");
	const what = /^(?![a-f]{7})[a-z]{1,30}(?: part)?$/.test(short) ? short : short && quote(short);
	if (!group) return what || "text";
	const owner = member ? describeMember(field, quote) : group === "result" ? "result schema" : "input schema";
	if (attribute === "required" && member) return `"required" setting of the ${owner}`;
	return what ? `${what} of the ${owner}` : owner;
}
function nameMember(field) {
	const { group, member } = nameField(field);
	if (group && member) return {
		noun: group === "result" ? "result field" : group,
		name: member
	};
	return {
		noun: "item",
		name: require_checks.stepsOf(field).slice(-2).join("/")
	};
}
function describeMember(field, quote) {
	const { noun, name } = nameMember(field);
	return `${noun} ${quote(name)}`;
}
// src/engine/lock/messages.ts
const SINCE = "since the lock was written";
const CONTEXT = 30;
const LONGEST_QUOTE = 200;
const MOST_NAMED = 3;
const quote$1 = (text, length = 80) => `"${require_checks.shown(text.replace(/\s{2,}|\n/g, " "), length)}"`;
function nounOf(kind) {
	return kind === "resourceTemplate" ? "resource template" : kind;
}
function titleOf({ kind, name }) {
	return nounOf(kind) + (name && ` ${quote$1(name, 100)}`);
}
function describeAll(changes) {
	const [first] = changes;
	if (!first || changes.length === 1) return `the ${titleOf(first)}`;
	const noun = changes.every(({ kind }) => kind === first.kind) && first.kind !== "instructions" ? nounOf(first.kind) : "definition";
	return `${require_checks.counted(changes.length, noun)} (${some(changes.map(({ name, kind }) => quote$1(name || kind, 50)))})`;
}
function some(items) {
	const rest = items.length - MOST_NAMED;
	return items.slice(0, MOST_NAMED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
function descriptionIn(leaves, pointer) {
	const text = leaves.find(({ field }) => field === pointer || field === `${pointer}/description`)?.after;
	return text ? `: ${quote$1(text, LONGEST_QUOTE)}` : "";
}
function describeRevision({ status, change, origin }) {
	const subject = `The ${titleOf(change)}`;
	if (status === "added") return `${subject} is new ${SINCE}${descriptionIn(change.fields, "")}.`;
	if (status === "removed") return `${subject} is gone ${SINCE}.`;
	if (origin && origin.name !== change.name) return `The ${titleOf(origin)} has been renamed to ${quote$1(change.name, 100)} ${SINCE}.`;
	return `${subject} has changed ${SINCE}, in the code that computes it or in the order of its alternatives.`;
}
function andMore({ length }) {
	return length > 1 ? ` It is the first of ${length} such texts in this file.` : "";
}
function describeMoves(moves) {
	const routes = [...require_checks.groupBy(moves, ({ change, origin }) => `from ${quote$1(origin?.package ?? "")} to ${quote$1(change.package)}`)];
	const counts = routes.map(([route, { length }]) => routes.length > 1 ? `${length} ${route}` : route);
	const subject = describeAll(moves.map(({ change }) => change)).replace(/^the/, "The");
	const edited = moves.filter(({ status }) => status !== "moved").length;
	const rest = edited === 0 ? "No text changed." : `Of these, ${edited} also changed.`;
	return `${subject} moved to another package ${SINCE}: ${some(counts)}. ${rest}`;
}
function describeUpgrade({ status, change }) {
	const what = {
		added: "is new",
		removed: "is gone",
		changed: "has changed",
		moved: "has moved"
	}[status];
	return `The ${titleOf(change)} ${what} ${SINCE}, perhaps only because this release reads the source differently.`;
}
function describeSite(site) {
	return describeEdit(site) + (site.count > 1 ? ` It is the first of ${site.count} edits.` : "");
}
function describeEdit({ edit, hunk, changed }) {
	const users = describeAll(changed.map(({ revision }) => revision.change));
	if (edit.kind !== "value") {
		const member = `The ${describeMember(edit.label, quote$1)} of ${users}`;
		return edit.kind === "added" ? `${member} is new ${SINCE}${descriptionIn(edit.leaves, edit.field)}.` : `${member} is gone ${SINCE}.`;
	}
	const { label: field, before, after } = edit;
	const { member, attribute } = nameField(field);
	if (member && !attribute && /^(?:required|optional)$/.test(after ?? "")) return `The ${describeMember(field, quote$1)} of ${users} has become ${after} ${SINCE}.`;
	const what = field === "" ? "wording" : describeField(field, quote$1);
	const subject = `${edit.isOption ? "One version of the" : "The"} ${what} of ${users}`;
	if (before === void 0) return `${subject} is new ${SINCE}: ${quote$1(after ?? "", LONGEST_QUOTE)}.`;
	if (after === void 0) return `${subject} is gone ${SINCE}. It was ${quote$1(before, LONGEST_QUOTE)}.`;
	return `${subject} has changed ${SINCE}: ${around(before, hunk?.before)} is now ${around(after, hunk?.after)}.`;
}
function around(text, span = {
	start: 0,
	end: text.length
}) {
	const lead = span.start > CONTEXT ? `\u2026${text.slice(span.start - CONTEXT, span.start).replace(/^\S*\s/, "")}` : text.slice(0, span.start);
	const trail = text.length - span.end > CONTEXT ? `${text.slice(span.end, span.end + CONTEXT).replace(/\s\S*$/, "")}\u2026` : text.slice(span.end);
	const spelled = lead + text.slice(span.start, span.end) + trail;
	return /^\[["\d][^]*\]$/.test(text) ? require_checks.shown(spelled, LONGEST_QUOTE) : quote$1(spelled, LONGEST_QUOTE);
}
// src/engine/walk.ts
function walk(root, visitor, seen = new Set()) {
	const steps = [];
	const visit = (value, isKey) => {
		if (value.kind === "scalar") return visitor.scalar?.(value);
		if (seen.has(value)) return;
		if (!isKey) seen.add(value);
		switch (value.kind) {
			case "text":
				visitor.text?.(value, steps, isKey);
				for (const { hole } of value.holes) visit(hole, false);
				break;
			case "hole":
				visitor.hole?.(value, steps);
				break;
			case "either":
				for (const option of value.options) visit(option, false);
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
// src/formats/extension.ts
function extensionOf(path) {
	const dot = path.lastIndexOf(".");
	return dot > path.lastIndexOf("/") ? path.slice(dot + 1).toLowerCase() : "";
}
// src/formats/references.ts
const REFERENCE$1 = /&(?:#[xX]0*([\da-fA-F]{1,6})|#0*(\d{1,7})|([A-Za-z][A-Za-z\d]{1,31}));/y;
let entities;
function entity(name) {
	if (name === "amp") return "&";
	entities ??= require("../lazy/character-entities.js").characterEntities;
	return Object.hasOwn(entities, name) ? entities[name] : void 0;
}
function referenceAt(text, at) {
	REFERENCE$1.lastIndex = at;
	const match = REFERENCE$1.exec(text);
	if (!match) return void 0;
	const [whole, hex, decimal, name] = match;
	const end = at + whole.length;
	if (name) {
		const value = entity(name);
		return value === void 0 ? void 0 : {
			value,
			end
		};
	}
	const point = hex ? parseInt(hex, 16) : Number(decimal);
	return {
		value: String.fromCodePoint(point === 0 || point > 1114111 ? 65533 : point),
		end
	};
}
// src/formats/escapes.ts
const BACKSLASH$1 = /\\/g;
const POINT = /(?:\\#{0,255}|`)[uxN]\{(?:U\+)?0*([\da-fA-F][\da-fA-F_]{0,40})\}|\\u+([\da-fA-F]{4})|\\U([\da-fA-F]{8})/y;
const BYTE = /\\(?:x([\da-fA-F]{2})|([0-3][0-7]{2}))/y;
const BYTE_WIDTH = 4;
const LETTERS$3 = "0abefnrtv";
const LETTER_VALUES = "\0\x07\b\x1B\f\n\r	\v";
function byteAt(text, at) {
	BYTE.lastIndex = at;
	const match = BYTE.exec(text);
	if (!match) return -1;
	return match[1] ? parseInt(match[1], 16) : parseInt(match[2], 8);
}
function bytesAt(text, at) {
	const lead = byteAt(text, at);
	if (lead < 0) return void 0;
	const single = {
		value: String.fromCharCode(lead),
		end: at + BYTE_WIDTH
	};
	if (lead < 194 || lead > 244) return single;
	const count = lead < 224 ? 2 : lead < 240 ? 3 : 4;
	let point = lead & 127 >> count;
	for (let index = 1; index < count; index++) {
		const byte = byteAt(text, at + index * BYTE_WIDTH);
		if (byte < 128 || byte > 191) return single;
		point = point << 6 | byte & 63;
	}
	return point > 1114111 ? single : {
		value: String.fromCodePoint(point),
		end: at + count * BYTE_WIDTH
	};
}
function pointEscapeAt(text, at) {
	if (text.startsWith("\\\\", at)) return {
		value: "\\",
		end: at + 2
	};
	POINT.lastIndex = at;
	const match = POINT.exec(text);
	if (!match) return void 0;
	const point = parseInt(match[1]?.replaceAll("_", "") ?? match[2] ?? match[3], 16);
	return point > 1114111 ? void 0 : {
		value: String.fromCodePoint(point),
		end: POINT.lastIndex
	};
}
function numericEscapeAt(text, at) {
	return pointEscapeAt(text, at) ?? bytesAt(text, at);
}
function stringEscapeAt(text, at) {
	const numeric = numericEscapeAt(text, at);
	const next = text[at + 1];
	if (numeric || next === void 0) return numeric;
	const value = "\"'`/".includes(next) ? next : LETTER_VALUES[LETTERS$3.indexOf(next)];
	return value === void 0 ? void 0 : {
		value,
		end: at + 2
	};
}
function decodeWith(at, read, starts = BACKSLASH$1) {
	const text = at.source.text.slice(0, at.end);
	const next = (from) => {
		starts.lastIndex = from;
		return starts.test(text) ? starts.lastIndex - 1 : -1;
	};
	if (next(at.start) < 0) return require_checks.literalText(at.source, at.start, at.end);
	return require_checks.decodeText(at, (out) => {
		let from = at.start;
		for (let found = next(from); found >= 0; found = next(Math.max(from, found + 1))) {
			const escape = read(text, found);
			if (!escape) continue;
			if (found > from) out.literal(from, found);
			out.escape(escape.value, found, escape.end);
			from = escape.end;
		}
		out.literal(from, at.end);
	});
}
const anyEscapeAt = (text, at) => text[at] === "&" ? referenceAt(text, at) : numericEscapeAt(text, at);
function decodeEscapes(source) {
	return decodeWith({
		source,
		start: 0,
		end: source.text.length
	}, anyEscapeAt, /[\\&]|`(?=u\{)/g);
}
function escapedPointAt(text, at) {
	const escape = anyEscapeAt(text, at);
	if (!escape) return void 0;
	const low = /^[\ud800-\udbff]$/.test(escape.value) ? anyEscapeAt(text, escape.end) : void 0;
	const point = (escape.value + (low?.value ?? "")).codePointAt(0);
	return {
		point,
		end: low && point > 65535 ? low.end : escape.end
	};
}
const STARTS = [
	["\\", /\\[uUxN0-3#]/y],
	["&", /&(?:#|zwn?j;|lrm;|rlm;|shy;|af;|i[ct];|ZeroW|Negative|NoBreak|Invisible|ApplyF)/y],
	["`", /`u\{/y]
];
function countHiddenEscapes(text, most) {
	let count = 0;
	for (const [first, start] of STARTS) for (let at = text.indexOf(first), end; at >= 0; at = text.indexOf(first, end)) {
		end = at + 1;
		start.lastIndex = at;
		const escape = start.test(text) && escapedPointAt(text, at);
		if (!escape) continue;
		end = escape.end;
		if (require_checks.isCandidate(escape.point) && ++count === most) return count;
	}
	return count;
}
const CONTROL_ESCAPE = /\\#{0,255}(?:[0-7abefv]|[xX][\da-fA-F"'`]|r(?!\\n)|N\{|c|[CM]-)/y;
const YAML_ESCAPE = /\\[NLP_]/y;
const POINT_OPENING = /\\#{0,255}[uU][u{\da-fA-F"'`\\]/y;
const HARMLESS_REFERENCE = /&(?:[gl]t|quot|apos|amp(?!;[#\w]+;));/y;
function startsWith(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.test(text);
}
function mayEscapeHiddenText(text, isYaml) {
	const isVisible = (point) => point > 127 && !require_checks.isCandidate(point) && !require_checks.WHITE_SPACE.has(point);
	for (let at = text.indexOf("\\"); at >= 0; at = text.indexOf("\\", at + 1)) {
		const next = text[at + 1];
		if (next === "n" || next === "\"" || next === "\\") continue;
		if (startsWith(CONTROL_ESCAPE, text, at) || isYaml && startsWith(YAML_ESCAPE, text, at)) return true;
		if (!startsWith(POINT_OPENING, text, at)) continue;
		const escape = escapedPointAt(text, at);
		if (!escape || !isVisible(escape.point)) return true;
		at = escape.end - 1;
	}
	for (let at = text.indexOf("&"); at >= 0; at = text.indexOf("&", at + 1)) {
		if (text[at + 1] === "#" || text.startsWith("nbsp", at + 1)) return true;
		const escape = !startsWith(HARMLESS_REFERENCE, text, at) && escapedPointAt(text, at);
		if (escape && !isVisible(escape.point)) return true;
	}
	return false;
}
// src/formats/quoting-rules.ts
const HEREDOC = "heredoc";
const lineComment = (open) => [
	open,
	"comment",
	"\n"
];
const quote = (mark, multiline = false) => [
	mark,
	"string",
	mark,
	multiline
];
const raw = (mark, multiline = false) => [
	mark,
	"raw",
	mark,
	multiline
];
function rulesOf(family) {
	const block = [
		"/\\*",
		"comment",
		"*/",
		true
	];
	const slashes = [lineComment("(?<!:)//"), block];
	const hash = lineComment("(?<![$\\\\{])#");
	const spacedHash = lineComment("(?<!\\S)#");
	const triple = quote("\"\"\"", true);
	const bothTriples = [triple, quote("'''", true)];
	const quotes = [quote("\""), quote("'")];
	const character = [
		"'(?=\\\\|[^'\\n]{1,2}')",
		"string",
		"'"
	];
	const heredoc = [
		"<<(?:[-~<]? ?[\"']?[A-Z_]\\w{0,63}[\"']?)",
		"raw",
		HEREDOC,
		true
	];
	const pattern = [
		"/(?<=(?:[(,=:[!&|?;{\\n]|=>|\\b(?:return|case|typeof))\\s{0,40}/)(?![/*>])",
		"pattern",
		"/"
	];
	const pythonRaw = [
		"\"\"\"",
		"'''",
		"\"",
		"'"
	].map((mark) => [
		`${mark}(?<=\\b[bBfF]?[rR][bBfF]?${mark})`,
		"raw",
		mark,
		mark.length > 1
	]);
	return {
		javascript: [
			...slashes,
			...quotes,
			quote("`", true),
			pattern
		],
		python: [
			hash,
			...pythonRaw,
			...bothTriples,
			...quotes
		],
		go: [
			...slashes,
			...quotes,
			raw("`", true)
		],
		c: [
			...slashes,
			triple,
			[
				"R\"\\(",
				"raw",
				")\"",
				true
			],
			[
				"@\"",
				"raw",
				"\"",
				true
			],
			quote("\""),
			character
		],
		rust: [
			...slashes,
			[
				"r#{1,8}\"",
				"raw",
				"\"#",
				true
			],
			quote("\"", true),
			character
		],
		groovy: [
			...slashes,
			...bothTriples,
			...quotes
		],
		php: [
			...slashes,
			hash,
			[
				"\\?>",
				"raw",
				"<?",
				true
			],
			heredoc,
			quote("\"", true),
			quote("'", true)
		],
		ruby: [
			hash,
			heredoc,
			...bothTriples,
			quote("\"", true),
			quote("'"),
			pattern
		],
		shell: [
			[
				"<#",
				"comment",
				"#>",
				true
			],
			spacedHash,
			heredoc,
			quote("\"", true),
			raw("'", true)
		],
		sql: [
			lineComment("--"),
			block,
			raw("'", true),
			raw("\"")
		],
		lua: [
			[
				"--\\[\\[",
				"comment",
				"]]",
				true
			],
			lineComment("--"),
			[
				"\\[\\[",
				"raw",
				"]]",
				true
			],
			...quotes
		],
		haskell: [
			[
				"\\{-",
				"comment",
				"-}",
				true
			],
			lineComment("--"),
			triple,
			quote("\""),
			character
		],
		ml: [
			[
				"\\(\\*(?!\\))",
				"comment",
				"*)",
				true
			],
			lineComment("//"),
			triple,
			quote("\"", true),
			character
		],
		lisp: [lineComment(";"), quote("\"", true)],
		erlang: [
			lineComment("%"),
			quote("\"", true),
			quote("'")
		],
		basic: [lineComment("'"), raw("\"")],
		yaml: [
			spacedHash,
			quote("\""),
			[
				"(?<!\\w)'",
				"raw",
				"'"
			]
		],
		toml: [
			hash,
			triple,
			raw("'''", true),
			quote("\""),
			raw("'")
		],
		data: [
			...slashes,
			quote("\""),
			[
				"(?<!\\w)'",
				"string",
				"'"
			]
		]
	}[family];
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
	basic: " vb vbs "
};
function codeFamilyOf(extension) {
	const word = ` ${extension} `;
	return Object.entries(CODE_EXTENSIONS).find(([, extensions]) => extensions.includes(word))?.[0];
}
function isCodePath(path) {
	return codeFamilyOf(extensionOf(path)) !== void 0;
}
const languages = new Map();
function languageOf$1(extension) {
	const code = codeFamilyOf(extension);
	const family = code ?? (/^ya?ml$/.test(extension) ? "yaml" : extension === "toml" ? "toml" : "data");
	let language = languages.get(family);
	if (!language) {
		const rules = rulesOf(family);
		language = {
			isCode: code !== void 0,
			opening: new RegExp(rules.map(([open]) => `(${open})`).join("|"), "g"),
			constructs: rules.map(([, kind, close, multiline = false]) => ({
				kind,
				close,
				multiline
			}))
		};
		languages.set(family, language);
	}
	return language;
}
// src/formats/tolerant.ts
const MAX_TOKENS = 1e5;
const UNUSUAL$1 = /[^\t\n\r -~]/;
const WINDOWS_PATH = /^(?:[A-Za-z]:|%\w{1,32}%|\.{1,2})\\(?![\\x])/;
const couldConceal = (spelling) => spelling.includes("\\") || UNUSUAL$1.test(spelling);
const isTemplate = ({ kind, close }) => kind === "string" && close === "`";
function endOf(text, from, construct) {
	const { kind, close, multiline } = construct;
	if (kind === "comment" || kind === "raw" && multiline) {
		const found = text.indexOf(close, from);
		return found < 0 ? text.length : found;
	}
	const first = close.charCodeAt(0);
	let isInClass = false;
	for (let at = from; at < text.length; at++) {
		const unit = text.charCodeAt(at);
		if (unit === 92 && kind !== "raw") at += text.startsWith("\r\n", at + 1) ? 2 : 1;
		else if (unit === 36 && isTemplate(construct) && text[at + 1] === "{") return at;
		else if (kind === "pattern" && (unit === 91 || unit === 93)) isInClass = unit === 91;
		else if (unit === first ? !isInClass && text.startsWith(close, at) : unit === 10 && !multiline) return at;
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
	const braces = [];
	const openingOrBrace = new RegExp(`${opening.source}|[{}]`, "g");
	for (let at = start, codeStart = start; codeStart < end;) {
		const marks = braces.length > 0 ? openingOrBrace : opening;
		marks.lastIndex = at;
		const match = marks.exec(text);
		if (!match) return yield {
			kind: "code",
			start: codeStart,
			end
		};
		const [mark] = match;
		at = match.index + mark.length;
		if (mark === "{") braces.push(void 0);
		const construct = mark === "}" ? braces.pop() : constructs[match.indexOf(mark, 1) - 1];
		if (!construct) continue;
		if (match.index > codeStart) yield {
			kind: "code",
			start: codeStart,
			end: match.index
		};
		const { kind, close, multiline } = construct;
		const to = close === "heredoc" ? endOfHeredoc(text, at, mark) : endOf(text, at, construct);
		yield {
			kind,
			start: at,
			end: to,
			runaway: multiline && to === end
		};
		if (isTemplate(construct) && text.startsWith("${", to)) {
			braces.push(construct);
			at = to + 2;
		} else at = close !== "\n" && text.startsWith(close, to) ? to + close.length : to;
		codeStart = at;
	}
}
function* commentsIn(source) {
	const whole = {
		source,
		start: 0,
		end: source.text.length
	};
	for (const token of tokensOf(whole, languageOf$1(extensionOf(source.path)))) if (token.kind === "comment") yield token;
}
function salvageStrings(at, extension = extensionOf(at.source.path)) {
	const { source } = at;
	const tokens = [];
	for (const token of tokensOf(at, languageOf$1(extension))) {
		if (tokens.length >= MAX_TOKENS && !token.runaway && !couldConceal(source.text.slice(token.start, token.end))) continue;
		if (tokens.length === 2 * MAX_TOKENS) {
			tokens.push({
				kind: "string",
				start: token.start,
				end: at.end
			});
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
		const mayBeString = allInDoubt || kind === "code" || (isQuoted || lineHasQuote) && /["'`]/.test(spelling);
		if (kind === "string") salvaged.push(decodeWith({
			source,
			start,
			end
		}, WINDOWS_PATH.test(spelling) ? pointEscapeAt : stringEscapeAt));
		else if (mayBeString && couldConceal(spelling)) salvaged.push(decodeWith({
			source,
			start,
			end
		}, numericEscapeAt));
		else if (kind === "raw") salvaged.push(require_checks.literalText(source, start, end));
		lineHasQuote = isQuoted || lineHasQuote && !spelling.includes("\n");
	}
	return salvaged;
}
function findOddIdentifiers(at) {
	const { text } = at.source;
	const language = languageOf$1(extensionOf(at.source.path));
	const found = [];
	if (!language.isCode || !UNUSUAL$1.test(text.slice(at.start, at.end))) return found;
	const unusual = /[^\t\n\f\r -~]/g;
	const breaksWord = /[\t\n\f\r -#%-/:-@[-^`{-~]/g;
	for (const { kind, start, end } of tokensOf(at, language)) {
		if (kind !== "code") continue;
		const code = text.slice(start, end);
		unusual.lastIndex = 0;
		while (found.length < 25e4 && unusual.test(code)) {
			let from = unusual.lastIndex - 1;
			while (/[\w$]/.test(code.charAt(from - 1))) from--;
			breaksWord.lastIndex = unusual.lastIndex;
			unusual.lastIndex = breaksWord.test(code) ? breaksWord.lastIndex - 1 : code.length;
			found.push({
				start: start + from,
				end: start + unusual.lastIndex
			});
		}
	}
	return found;
}
function salvage(source, start = 0, end = source.text.length) {
	const at = {
		source,
		start,
		end
	};
	return {
		salvaged: salvageStrings(at),
		oddIdentifiers: findOddIdentifiers(at)
	};
}
// src/formats/reading.ts
const LIMITS = {
	depth: `it is nested more than 500 levels deep`,
	values: `it holds more than ${require_checks.MAX_VALUES} values`
};
var DataParser = class {
	constructor(source) {
		this.roots = [];
		this.text = "";
		this.at = 0;
		this.values = 0;
		this.source = source;
	}
	read(start = 0, end = this.source.text.length, view = this.source.text) {
		this.roots = [];
		this.fault = this.limit = void 0;
		this.text = view.slice(0, end);
		this.at = start;
		this.parse();
		const { source, roots } = this;
		const problems = [this.fault, this.limit].filter((problem) => problem !== void 0);
		const unread = problems[0]?.code === "malformed" ? start : problems[0]?.offset;
		const language = this.language.toLowerCase();
		return {
			roots,
			problems,
			salvaged: unread === void 0 ? [] : salvageStrings({
				source,
				start: unread,
				end
			}, language)
		};
	}
	fail(reason, offset = this.at) {
		if (!this.limit) this.fault ??= {
			code: "malformed",
			message: `not valid ${this.language}: ${reason}`,
			offset
		};
	}
	admits(depth, count = 1) {
		this.values += count;
		if (this.values <= 2e6 && depth <= 500) return true;
		this.limit ??= {
			code: "limit",
			message: depth > 500 ? LIMITS.depth : LIMITS.values,
			offset: this.at
		};
		this.text = "";
		return false;
	}
	seek(pattern) {
		pattern.lastIndex = this.at;
		this.at = pattern.test(this.text) ? pattern.lastIndex - 1 : Math.max(this.at, this.text.length);
		return this.text.charAt(this.at);
	}
	scalar(value, start, end = start) {
		return {
			kind: "scalar",
			source: this.source,
			start,
			end,
			value
		};
	}
};
function trimmed(items) {
	return items.length < 16 ? items.slice() : items;
}
// src/formats/json/parser.ts
const NOT_BLANK$2 = /[^ \t\n\r]/g;
const LINE_END$2 = /[\n\r]/g;
const STRING_STOP$1 = /["'\\\0-\x1f]/g;
const VALID_ESCAPE = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|\r\n|["'\\/bfnrt\n\r])/y;
const VALID_JSON5_ESCAPE = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|\r\n|[^ux])/y;
const WORD_END$1 = /[ \t\n\r,:"'[\]{}]|\/(?=[/*])/g;
const NUMBER$1 = /^[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|Infinity|NaN|0[xX][\da-fA-F]+)$/;
const NOT_IN_BARE_KEY = /[^\w$\\\x80-\uffff]/;
const escapeAt$3 = (text, at) => {
	const next = text.charAt(at + 1);
	if (next === "u" || next === "x") {
		const end = at + (next === "u" ? 6 : 4);
		return {
			value: String.fromCharCode(parseInt(text.slice(at + 2, end), 16)),
			end
		};
	}
	if (next === "\n" || next === "\r") return {
		value: "",
		end: at + (text.startsWith("\r\n", at + 1) ? 3 : 2)
	};
	return {
		value: "\b\f\n\r	\v\0"["bfnrtv0".indexOf(next)] ?? next,
		end: at + 2
	};
};
var JsonParser = class extends DataParser {
	constructor(..._args) {
		super(..._args);
		this.language = "JSON";
		this.validEscape = extensionOf(this.source.path) === "json5" ? VALID_JSON5_ESCAPE : VALID_ESCAPE;
	}
	parse() {
		for (let next = this.peek(); next !== ""; next = this.peek()) {
			const from = this.at;
			const value = this.value(1);
			if (!value) this.skipUnexpected();
			else if (value.kind === "text" && this.peek() === ":") {
				this.fail("a key outside any object", from);
				this.at = from;
				this.roots.push(this.mapping(1, from));
			} else this.roots.push(value);
		}
	}
	skipUnexpected() {
		this.fail("unexpected punctuation");
		if (this.at < this.text.length) this.at++;
	}
	peek() {
		const { text } = this;
		for (;;) {
			let next = text.charAt(this.at);
			if (next <= " ") next = this.seek(NOT_BLANK$2);
			if (next === "#") {
				this.fail("a comment must start with //");
				this.seek(LINE_END$2);
			} else if (next !== "/") return next;
			else if (text[this.at + 1] === "/") this.seek(LINE_END$2);
			else if (text[this.at + 1] === "*") {
				const close = text.indexOf("*/", this.at + 2);
				if (close < 0) this.fail("a comment is not closed");
				this.at = close < 0 ? text.length : close + 2;
			} else return next;
		}
	}
	value(depth) {
		const next = this.peek();
		if (!this.admits(depth)) return void 0;
		if (next === "\"" || next === "'") return this.string(next);
		if (next === "{") return this.mapping(depth, this.at++);
		if (next === "[") return this.list(depth, this.at++);
		if (",:]}".includes(next)) return void 0;
		const { source, start, end } = this.word();
		const word = this.text.slice(start, end);
		if (word === "true" || word === "false") return this.scalar(word === "true", start, end);
		if (word === "null") return this.scalar(null, start, end);
		if (NUMBER$1.test(word)) return this.scalar((word[0] === "-" ? -1 : 1) * Number(word.replace(/^[-+]/, "")), start, end);
		this.fail("a word without quotes", start);
		return require_checks.literalText(source, start, end);
	}
	word() {
		const start = this.at;
		this.seek(WORD_END$1);
		return {
			source: this.source,
			start,
			end: this.at
		};
	}
	string(quote) {
		const { source, text, validEscape } = this;
		const start = ++this.at;
		let readEscape;
		let stop;
		while ((stop = this.seek(STRING_STOP$1)) !== quote) {
			if (stop === "" || stop === "\n" || stop === "\r" && text[this.at + 1] === "\n") {
				this.fail("a string is not closed", start - 1);
				break;
			}
			validEscape.lastIndex = this.at;
			if (validEscape.test(text)) {
				readEscape ??= escapeAt$3;
				this.at = validEscape.lastIndex;
				continue;
			}
			if (stop < " ") this.fail("a control character in a string");
			else if (stop === "\\") {
				this.fail("an invalid escape");
				readEscape = pointEscapeAt;
			}
			this.at++;
		}
		const end = stop === quote ? this.at++ : this.at;
		return readEscape ? decodeWith({
			source,
			start,
			end
		}, readEscape) : require_checks.literalText(source, start, end);
	}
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
		const startsRecord = next === "{" && this.text[this.at - 1] === "\n" && (close === "}" || !(hasComma || isFirst));
		if (next === "" || next === "}" || next === "]" || startsRecord) {
			this.fail(`expected ${close}`);
			return false;
		}
		if (!hasComma && !isFirst) this.fail("expected a comma");
		return true;
	}
	list(depth, start) {
		const items = [];
		for (let isFirst = true; this.nextMember("]", isFirst); isFirst = false) {
			const item = this.value(depth + 1);
			if (item) items.push(item);
			else this.skipUnexpected();
		}
		return {
			kind: "list",
			source: this.source,
			start,
			end: this.at,
			items: trimmed(items)
		};
	}
	mapping(depth, start) {
		const entries = [];
		for (let isFirst = true; this.nextMember("}", isFirst); isFirst = false) {
			const key = this.key(depth + 1);
			if (!key) continue;
			const next = this.peek();
			if (next === ":") this.at++;
			else this.fail("expected a colon");
			const value = next === ":" || next === "{" || next === "[" ? this.value(depth + 1) : void 0;
			if (value) entries.push({
				key,
				value
			});
			else this.fail("expected a value");
		}
		return {
			kind: "mapping",
			source: this.source,
			start,
			end: this.at,
			entries: trimmed(entries)
		};
	}
	key(depth) {
		const next = this.text.charAt(this.at);
		if (!this.admits(depth)) return void 0;
		if (next === "\"" || next === "'") return this.string(next);
		if (!"{[,:".includes(next)) {
			const word = this.word();
			if (NOT_IN_BARE_KEY.test(this.text.slice(word.start, word.end))) this.fail("expected a key", word.start);
			return decodeWith(word, pointEscapeAt);
		}
		this.fail("expected a key");
		const orphan = this.value(depth);
		if (orphan) this.roots.push(orphan);
		else this.skipUnexpected();
	}
};
// src/formats/json/sniff.ts
const STREAM_HEAD = 4096;
const BLANKS = /\s*/y;
function skipComments(text, at = 0) {
	for (;;) {
		BLANKS.lastIndex = at;
		BLANKS.test(text);
		at = BLANKS.lastIndex;
		const close = text.startsWith("//", at) ? /[\n\r]/g : text.startsWith("/*", at) ? /\*\//g : void 0;
		if (!close) return at;
		close.lastIndex = at + 2;
		if (!close.test(text)) return at;
		at = close.lastIndex;
	}
}
function opensWithKey(text) {
	let at = skipComments(text);
	while (text[at] === "[") at = skipComments(text, at + 1);
	return text[at] === "{" && text[skipComments(text, at + 1)] === "\"";
}
function opensWithBracket(text) {
	const first = text[skipComments(text)];
	return first === "{" || first === "[";
}
function isEventStream(text) {
	return /^(?:event:|data:|id:|retry:|:|HTTP\/)/.test(text) && /^data: ?\{"/m.test(text.slice(0, STREAM_HEAD));
}
// src/formats/json/index.ts
const EXTENSIONS$1 = [
	"json",
	"jsonc",
	"json5",
	"jsonl",
	"ndjson"
];
function readJson(source, start, end) {
	return new JsonParser(source).read(start, end);
}
function eventData(text) {
	return text.replace(/(?<![^\n])(?:data: ?(?:\[DONE\]|\/[^\n]*)?|[^\n]+)/g, (field) => " ".repeat(field.length));
}
const hasExtension = (path) => EXTENSIONS$1.includes(extensionOf(path));
const json = {
	name: "json",
	isCode: false,
	matches: ({ path, text }) => hasExtension(path) || opensWithBracket(text) || isEventStream(text),
	read(source) {
		const { path, text } = source;
		if (isEventStream(text)) return {
			source,
			...new JsonParser(source).read(0, text.length, eventData(text))
		};
		const reading = readJson(source);
		return reading.problems[0]?.code === "malformed" && !hasExtension(path) && !opensWithKey(text) ? {
			source,
			roots: [],
			problems: []
		} : {
			source,
			...reading
		};
	}
};
// src/checks/ambiguous-keys.ts
const COMMENT_KEY = /^(?:\/\/|#|_{1,2}comment_{0,2})$/;
function foldCase(key) {
	return key.toUpperCase().toLowerCase();
}
function findAmbiguousKeys({ entries }, protocolKeys) {
	const faults = [];
	const earlier = new Map();
	for (const entry of entries) {
		const { key, value } = entry;
		if (key.holes.length > 0 || value.kind === "text" && COMMENT_KEY.test(key.value)) continue;
		const folded = foldCase(key.value);
		const identity = protocolKeys.has(folded) ? folded : key.value;
		const first = earlier.get(identity);
		if (!first) earlier.set(identity, entry);
		else if (!isSame(first.value, value, { steps: 1e5 })) {
			const fault = first.key.value === key.value ? "is repeated with another value" : `differs from ${require_checks.quote(first.key.value)} only by case`;
			faults.push({
				key,
				value,
				message: `The key ${require_checks.quote(key.value)} ${fault}, and parsers disagree on which wins. Keep one.`
			});
		}
	}
	return faults;
}
function isSame(a, b, budget) {
	if (a === b) return true;
	if (--budget.steps < 0) return false;
	if (a.kind === "list" && b?.kind === "list") return a.items.length === b.items.length && a.items.every((item, index) => isSame(item, b.items[index], budget));
	if (a.kind === "mapping" && b?.kind === "mapping") {
		const others = new Map(b.entries.map(({ key, value }) => [key.value, value]));
		return a.entries.length === b.entries.length && a.entries.every(({ key, value }) => isSame(value, others.get(key.value), budget));
	}
	if (a.kind === "hole" && b?.kind === "hole") return a.expression === b.expression;
	return "value" in a && b?.kind === a.kind && a.value === b.value;
}
// src/protocol/keys.ts
const PROTOCOL_KEYS = [
	...[
		"jsonrpc",
		"id",
		"method",
		"params",
		"result",
		"error",
		"code",
		"message",
		"data",
		"_meta",
		"nextCursor"
	],
	...[
		"tools",
		"prompts",
		"resources",
		"resourceTemplates",
		"serverInfo",
		"instructions",
		"capabilities"
	],
	...[
		"name",
		"title",
		"description",
		"inputSchema",
		"outputSchema",
		"input_schema",
		"output_schema",
		"arguments"
	],
	...[
		"annotations",
		"readOnlyHint",
		"destructiveHint",
		"idempotentHint",
		"openWorldHint",
		"execution",
		"icons"
	],
	...[
		"uri",
		"uriTemplate",
		"mimeType",
		"protocolVersion",
		"supportedVersions",
		"version",
		"websiteUrl"
	],
	...[
		"content",
		"contents",
		"structuredContent",
		"isError",
		"messages",
		"role",
		"text",
		"type",
		"resource"
	],
	...[
		"inputRequests",
		"inputResponses",
		"requestedSchema",
		"systemPrompt",
		"resultType"
	],
	...[
		"properties",
		"required",
		"items",
		"enum",
		"default"
	],
	...[
		"manifest_version",
		"dxt_version",
		"mcpb_version",
		"registryType",
		"registry_name",
		"packages",
		"remotes"
	],
	...[
		"mcpServers",
		"context_servers",
		"servers",
		"command",
		"args",
		"env",
		"url",
		"headers"
	]
];
const LONGEST_KEY = 64;
const NAMESPACED = ["mcpservers", "serverinfo"];
const REMEMBERED_KEYS = 1e4;
const COMPOUND_KEYS = new Map(PROTOCOL_KEYS.map((key) => [key.replace(/[A-Z]/g, "_$&").toLowerCase(), key.toLowerCase().replace(/(?<=.)_/g, "")]));
const foldedKeys = new Map();
function foldKey(key) {
	if (key.length > LONGEST_KEY) return "";
	let folded = foldedKeys.get(key);
	if (folded === void 0) {
		const lower = foldCase(key);
		const last = lower.slice(Math.max(lower.lastIndexOf("."), lower.lastIndexOf("/")) + 1);
		const joined = COMPOUND_KEYS.get(last.replaceAll("-", "_")) ?? last;
		folded = NAMESPACED.includes(joined) || last === lower ? joined : lower;
		if (foldedKeys.size < REMEMBERED_KEYS) foldedKeys.set(key, folded);
	}
	return folded;
}
const FOLDED_PROTOCOL_KEYS = new Set(PROTOCOL_KEYS.map(foldKey));
function isProtocolKey(key) {
	return FOLDED_PROTOCOL_KEYS.has(foldKey(key));
}
// src/protocol/shapes.ts
const strong = (kind, keys) => ({
	kind,
	keys
});
const weak = (kind, keys) => ({
	kind,
	keys,
	isWeak: true
});
function shapeOf(fields, shapes) {
	return shapes.find(({ keys }) => fields.matches(keys));
}
const NAMED = { name: "text" };
const DESCRIBED$1 = {
	name: "text",
	description: "text"
};
const OBJECT_SCHEMA$1 = [{ properties: "object" }, { type: {
	matches: /^object$/i,
	words: ["object"]
} }];
const HINTS = [{ "readOnlyHint|destructiveHint|idempotentHint|openWorldHint": "any" }];
const NOT_CONTENT = {
	"text|blob": "absent",
	type: { isNot: ["resource_link"] }
};
const DEFINITIONS = [
	strong("tool", {
		inputSchema: "any",
		"name|description": "text"
	}),
	strong("tool", { inputSchema: { object: OBJECT_SCHEMA$1 } }),
	strong("resourceTemplate", {
		uriTemplate: "text",
		...NAMED
	}),
	strong("resource", {
		uri: "text",
		mimeType: "any",
		...NAMED,
		...NOT_CONTENT
	}),
	weak("resource", {
		uri: "text",
		...DESCRIBED$1,
		...NOT_CONTENT
	}),
	weak("resource", {
		uri: "text",
		title: "any",
		...NAMED,
		...NOT_CONTENT
	}),
	weak("tool", {
		arguments: { list: [{
			...NAMED,
			"desc|type": "any"
		}] },
		...DESCRIBED$1
	}),
	weak("prompt", {
		arguments: { list: [NAMED] },
		...DESCRIBED$1
	}),
	weak("prompt", {
		arguments: { list: [{
			...DESCRIBED$1,
			"desc|type": "absent"
		}] },
		...NAMED
	}),
	weak("tool", {
		arguments: "empty list",
		...DESCRIBED$1
	}),
	weak("tool", {
		parameters: { object: OBJECT_SCHEMA$1 },
		...DESCRIBED$1
	}),
	weak("tool", {
		outputSchema: "object",
		...DESCRIBED$1
	}),
	strong("tool", {
		annotations: { object: HINTS },
		...DESCRIBED$1
	}),
	weak("tool", {
		kind: { is: ["tool", "tools"] },
		...DESCRIBED$1
	})
];
const LONE_CONNECTION = [{
	command: "text",
	args: "list"
}, {
	url: {
		matches: /[/.](?:mcp|sse)\b/i,
		words: ["mcp", "sse"]
	},
	type: { matches: /^(?:sse|(?:streamable[-_]?)?http|remote)$/i }
}];
const LIST_OR_MAP = ["list", "object"];
const TOOL_MEMBER = [{ description: "text" }, { inputSchema: "any" }];
const PROMPT_MEMBER = [{ description: "text" }, {
	"arguments|title": "any",
	...NAMED
}];
const CONNECTION_MEMBER = [
	{ command: "text" },
	{ command: "list" },
	{
		url: "text",
		protocol: "absent"
	}
];
const GOOSE_MEMBER = [{ cmd: "text" }, {
	type: { is: ["sse", "streamable_http"] },
	uri: "text"
}];
const COLLECTIONS = [
	{
		key: "tools",
		kind: "tool",
		forms: LIST_OR_MAP,
		proof: TOOL_MEMBER,
		isWeak: true
	},
	{
		key: "prompts",
		kind: "prompt",
		forms: LIST_OR_MAP,
		proof: PROMPT_MEMBER,
		isWeak: true
	},
	{
		key: "resources",
		kind: "resource",
		forms: ["list"],
		proof: [{
			uri: "text",
			...NAMED
		}],
		isWeak: true
	},
	{
		key: "resourceTemplates",
		kind: "resourceTemplate",
		forms: ["list"],
		proof: [{ uriTemplate: "any" }]
	},
	{
		key: "mcpServers",
		kind: "connection",
		forms: LIST_OR_MAP,
		proof: [{}]
	},
	{
		key: "context_servers",
		kind: "connection",
		forms: LIST_OR_MAP,
		proof: [{}]
	},
	{
		key: "servers",
		kind: "connection",
		forms: ["object"],
		proof: CONNECTION_MEMBER,
		isWeak: true
	},
	{
		key: "mcp",
		kind: "connection",
		forms: ["object"],
		proof: CONNECTION_MEMBER,
		isWeak: true
	},
	{
		key: "extensions",
		kind: "connection",
		forms: LIST_OR_MAP,
		proof: GOOSE_MEMBER,
		isWeak: true
	}
];
const SCHEMA_OF_COLLECTION = [{
	"items|properties|additionalProperties|patternProperties": "object",
	type: { is: ["object", "array"] }
}, {
	"items|properties|additionalProperties|patternProperties": "object",
	type: "list"
}];
const LISTS_TOOLS = { tools: { list: TOOL_MEMBER } };
const MANIFESTS$1 = [
	strong("server", {
		"manifest_version|dxt_version|mcpb_version": "any",
		server: "object"
	}),
	strong("server", { $schema: {
		matches: /[/.]modelcontextprotocol\b/,
		words: ["modelcontextprotocol"]
	} }),
	weak("server", { startCommand: { object: [{ "type|configSchema|commandFunction": "any" }] } }),
	weak("server", {
		about: "object",
		"image|remote|type": "any",
		...NAMED
	}),
	weak("server", {
		packages: { list: [{ "registryType|registry_name|identifier": "any" }] },
		...NAMED
	}),
	weak("server", {
		remotes: { list: [{ url: "any" }] },
		...NAMED
	}),
	weak("server", {
		plugins: { list: [{
			source: "any",
			...NAMED
		}] },
		...NAMED
	}),
	weak("server", {
		contextFileName: "any",
		...NAMED
	}),
	weak("server", {
		...LISTS_TOOLS,
		version: "any",
		...NAMED
	})
];
const HANDSHAKES = [
	strong("handshake", {
		jsonrpc: "any",
		result: { object: [{ instructions: "text" }] }
	}),
	strong("handshake", {
		serverInfo: "object",
		"protocolVersion|capabilities|instructions": "any"
	}),
	strong("handshake", {
		capabilities: "object",
		"protocolVersion|supportedVersions|instructions": "any",
		clientInfo: "absent"
	})
];
const instructionsIn$1 = ({ keys, isWeak }) => ({
	key: "instructions",
	kind: "instructions",
	keys: {
		...keys,
		instructions: "text"
	},
	isWeak
});
const PARTS = [
	{
		key: "serverInfo",
		kind: "server",
		keys: { serverInfo: { object: [NAMED] } }
	},
	{
		key: "requestedSchema",
		kind: "schema",
		keys: {
			requestedSchema: "object",
			message: "text"
		}
	},
	...HANDSHAKES.map(instructionsIn$1),
	instructionsIn$1({ keys: { resultType: "any" } }),
	instructionsIn$1({
		keys: LISTS_TOOLS,
		isWeak: true
	})
];
const METHOD$1 = /^(?:initialize$|(?:tools|prompts|resources|notifications|sampling|elicitation|completion|logging|roots|tasks|server|subscriptions)\/)/;
const RPC_ERROR = {
	code: { between: [-32768, -32e3] },
	message: "any"
};
const RESOURCE_CONTENTS = {
	uri: "text",
	"text|blob": "any"
};
const BLOCK_TYPE = { type: { is: [
	"text",
	"image",
	"audio",
	"resource",
	"resource_link"
] } };
const BLOCK = [{
	...BLOCK_TYPE,
	"text|mimeType|uri": "any"
}, {
	...BLOCK_TYPE,
	resource: { object: [RESOURCE_CONTENTS] }
}];
const WITH_BLOCKS = [{ content: { list: BLOCK } }, { content: { object: BLOCK } }];
const MESSAGES = [
	strong("message", { jsonrpc: "text" }),
	...WITH_BLOCKS.map((keys) => strong("message", keys)),
	strong("message", {
		isError: "any",
		content: "list"
	}),
	strong("message", { structuredContent: "object" }),
	strong("message", { inputRequests: "object" }),
	strong("message", {
		requestedSchema: "object",
		message: "text"
	}),
	weak("message", {
		action: { is: ["accept"] },
		content: "any"
	}),
	weak("message", {
		params: "any",
		method: { matches: METHOD$1 }
	}),
	weak("message", { resultType: { is: ["complete", "input_required"] } }),
	weak("message", {
		"_meta|nextCursor": "any",
		...LISTS_TOOLS
	}),
	weak("message", { completion: { object: [{ values: "list" }] } }),
	weak("message", { error: { object: [RPC_ERROR] } }),
	weak("message", RPC_ERROR),
	weak("message", {
		text: "text",
		type: { is: ["text"] }
	}),
	weak("message", {
		uri: "any",
		name: "any",
		type: { is: ["resource_link"] }
	}),
	weak("message", { contents: { list: [RESOURCE_CONTENTS] } }),
	weak("message", { messages: { list: WITH_BLOCKS.map((keys) => ({
		role: "any",
		...keys
	})) } }),
	weak("message", RESOURCE_CONTENTS)
];
const COLLECTION_BY_KEY = new Map(COLLECTIONS.map((collection) => [foldKey(collection.key), collection]));
const PARTS_BY_KEY = require_checks.groupBy(PARTS, ({ key }) => foldKey(key));
function collectionAt(foldedKey) {
	return COLLECTION_BY_KEY.get(foldedKey);
}
function partAt(foldedKey, fields) {
	return PARTS_BY_KEY.get(foldedKey)?.find(({ keys }) => fields.matches(keys));
}
// src/protocol/hints.ts
const DISGUISE$1 = /\\(?:(?:u00|x|U000000)(?:[4-7][\da-fA-F]|2[4d-fD-F])|u017[fF]|u212[aA]|U00000?(?:17[fF]|212[aA])|[uxN]\{|uu|(?<=[\w$-]\\)[ \t]*[\n\r])|[\u017f\u212a]/;
function hintsOf(pattern, withValues) {
	const inside = (test) => {
		if (typeof test === "string") return [[]];
		if ("object" in test || "list" in test) return ("object" in test ? test.object : test.list).flatMap((inner) => hintsOf(inner, withValues));
		const words = "is" in test ? test.is : "matches" in test ? test.words : void 0;
		return withValues && words ? words.map((word) => [word]) : [[]];
	};
	let hints = [[]];
	for (const [keys, test] of Object.entries(pattern)) {
		if (test === "absent" || typeof test === "object" && "isNot" in test) continue;
		const choices = keys.split("|").flatMap((key) => inside(test).map((words) => [key.replace("$", ""), ...words]));
		hints = hints.flatMap((hint) => choices.map((choice) => [...hint, ...choice]));
	}
	return hints;
}
const DEFINING_PATTERNS = [...[
	...DEFINITIONS,
	...MANIFESTS$1,
	...HANDSHAKES,
	...PARTS
].map(({ keys }) => keys), ...COLLECTIONS.map(({ key, proof }) => ({ [key]: { list: proof } }))];
const foldWord = (word) => word.toLowerCase().replace(/[_-]/g, "");
var HintIndex = class {
	constructor(hints) {
		this.byWord = new Map();
		for (const hint of hints.map((words) => words.map(foldWord))) for (const word of hint) this.byWord.set(word, [...this.byWord.get(word) ?? [], hint]);
		const words = [...new Set(hints.flat())].sort((a, b) => b.length - a.length);
		this.words = words.map((word) => word.replace(/(?<=[a-z])(?:_|(?=[A-Z]))/g, "[_-]?")).join("|");
	}
	completes(word, seen) {
		if (seen.has(word)) return false;
		seen.add(word);
		return this.byWord.get(word)?.some((hint) => hint.every((other) => seen.has(other))) ?? false;
	}
};
let data;
function hintsAtShape(text) {
	if (!data) {
		const index = new HintIndex([
			...DEFINING_PATTERNS,
			...LONE_CONNECTION,
			...MESSAGES.map(({ keys }) => keys)
		].flatMap((pattern) => hintsOf(pattern, true)));
		data = {
			index,
			words: new RegExp(`\\b(?:${index.words})\\b`, "gi")
		};
	}
	const { index, words } = data;
	const seen = new Set();
	const spellings = new Set();
	words.lastIndex = 0;
	for (let match = words.exec(text); match; match = words.exec(text)) {
		if (spellings.has(match[0])) continue;
		spellings.add(match[0]);
		if (index.completes(foldWord(match[0]), seen)) return true;
	}
	return DISGUISE$1.test(text);
}
// src/formats/toml/parser.ts
const NOT_BLANK$1 = /[^ \t]/g;
const NOT_SPACE$1 = /[^ \t\n\r]/g;
const LINE_END$1 = /[\n\r]/g;
const KEY_END = /[ \t\n\r.=#"',[\]{}]/g;
const WORD_END = /[\n\r#,\]}]/g;
const STRING_STOP = /["'\\\n]/g;
const ESCAPE = /\\(?:[btnfre"\\]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[ \t]*\r?\n[ \t\n\r]*)/y;
const DATE = /^(?:\d{4}-\d\d-\d\d|\d\d:\d\d)[-+\d:.TtZz ]{0,40}$/;
const escapeAt$2 = (text, at) => {
	ESCAPE.lastIndex = at;
	if (!ESCAPE.test(text)) return void 0;
	const end = ESCAPE.lastIndex;
	const letter = text.charAt(at + 1);
	if ("xuU".includes(letter)) return {
		value: String.fromCodePoint(parseInt(text.slice(at + 2, end), 16)),
		end
	};
	return {
		value: "\b	\n\f\r\x1B\"\\"["btnfre\"\\".indexOf(letter)] ?? "",
		end
	};
};
function numberOf(word) {
	if (/^[-+]?nan$/.test(word)) return NaN;
	const number = Number(word.replaceAll("_", "").replace("inf", "Infinity"));
	return /^[-+]?[\di]/.test(word) && !Number.isNaN(number) ? number : void 0;
}
var TomlParser = class extends DataParser {
	constructor(..._args) {
		super(..._args);
		this.language = "TOML";
	}
	parse() {
		const root = {
			table: this.table(this.at),
			depth: 1
		};
		let current = root;
		for (let next = this.peek(); next !== ""; next = this.peek()) {
			if (next === "[") current = this.header(root);
			else this.pair(current);
			if (!"#\n\r".includes(this.seek(NOT_BLANK$1))) this.fail("expected the end of the line");
			this.seek(LINE_END$1);
		}
		this.roots.push(root.table);
	}
	peek() {
		while (this.seek(NOT_SPACE$1) === "#") this.seek(LINE_END$1);
		return this.text.charAt(this.at);
	}
	expect(mark) {
		const found = this.text.startsWith(mark, this.at);
		if (found) this.at += mark.length;
		else this.fail(`expected ${mark}`);
		return found;
	}
	table(start) {
		return {
			kind: "mapping",
			source: this.source,
			start,
			end: start,
			entries: []
		};
	}
	branch(parent, key, inArray = false) {
		const known = (parent.children ??= new Map()).get(key.value);
		if (known && !inArray) return known;
		const table = this.table(key.start);
		const array = inArray ? known?.array ?? this.tables(key.start) : void 0;
		array?.items.push(table);
		if (!known?.array) parent.table.entries.push({
			key,
			value: array ?? table
		});
		const branch = {
			table,
			array,
			parent,
			depth: parent.depth + (inArray ? 2 : 1)
		};
		parent.children.set(key.value, branch);
		return branch;
	}
	tables(start) {
		return {
			kind: "list",
			source: this.source,
			start,
			end: start,
			items: []
		};
	}
	extend(branch) {
		for (; branch; branch = branch.parent) {
			branch.table.end = this.at;
			if (branch.array) branch.array.end = this.at;
		}
	}
	path(from) {
		for (let branch = from; this.admits(branch.depth + 2, 2); this.at++) {
			const next = this.seek(NOT_BLANK$1);
			const key = next === "\"" || next === "'" ? this.string(next) : this.bareKey();
			if (this.seek(NOT_BLANK$1) !== ".") return {
				branch,
				key
			};
			branch = this.branch(branch, key);
		}
	}
	bareKey() {
		const start = this.at;
		this.seek(KEY_END);
		const key = require_checks.literalText(this.source, start, this.at);
		if (key.value === "" || /[^\w-]/.test(key.value)) this.fail("expected a key", start);
		return key;
	}
	header(root) {
		const inArray = this.text.startsWith("[[", this.at);
		this.at += inArray ? 2 : 1;
		const path = this.path(root);
		if (!path) return root;
		this.expect(inArray ? "]]" : "]");
		const branch = this.branch(path.branch, path.key, inArray);
		this.extend(branch);
		return branch;
	}
	pair(within) {
		if (this.text[this.at] === ".") return this.fail("expected a key");
		const path = this.path(within);
		const value = path && this.expect("=") ? this.value(path.branch.depth + 1) : void 0;
		if (path && value) path.branch.table.entries.push({
			key: path.key,
			value
		});
		this.extend(path?.branch);
	}
	value(depth) {
		const next = this.seek(NOT_BLANK$1);
		const { source, at: start } = this;
		if (!this.admits(depth)) return void 0;
		if (next === "\"" || next === "'") return this.string(next);
		if (next === "{") {
			const branch = {
				table: this.table(start),
				depth
			};
			this.members("}", () => this.pair(branch));
			this.extend(branch);
			return branch.table;
		}
		if (next === "[") {
			const items = [];
			this.members("]", () => {
				const item = this.value(depth + 1);
				if (item) items.push(item);
			});
			return {
				kind: "list",
				source,
				start,
				end: this.at,
				items: trimmed(items)
			};
		}
		this.seek(WORD_END);
		const word = this.text.slice(start, this.at).trimEnd();
		const end = start + word.length;
		const typed = word === "true" || word === "false" ? word === "true" : numberOf(word);
		if (typed !== void 0) return this.scalar(typed, start, end);
		if (!DATE.test(word)) this.fail("expected a value", start);
		return require_checks.literalText(source, start, end);
	}
	members(close, readMember) {
		this.at++;
		while (!"]}".includes(this.peek())) {
			readMember();
			const end = this.at;
			const next = this.peek();
			if (next === ",") this.at++;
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
		if (isMultiline) this.at += text.startsWith("\r\n", this.at) ? 2 : text[this.at] === "\n" ? 1 : 0;
		const start = this.at;
		let readEscape;
		for (let stop = this.seek(STRING_STOP); !text.startsWith(mark, this.at); stop = this.seek(STRING_STOP)) {
			if (stop === "" || stop === "\n" && !isMultiline) break;
			if (stop === "\\" && quote === "\"") {
				const escape = escapeAt$2(text, this.at);
				if (escape) this.at = escape.end - 1;
				else this.fail("an invalid escape");
				readEscape = escape ? readEscape ?? escapeAt$2 : pointEscapeAt;
			}
			this.at++;
		}
		for (let extra = 0; isMultiline && extra < 2 && text[this.at + 3] === quote; extra++) this.at++;
		const end = this.at;
		if (!this.expect(mark) && text[end - 1] === "\r" && end > start) return require_checks.literalText(source, start, end - 1);
		return readEscape ? decodeWith({
			source,
			start,
			end
		}, readEscape) : require_checks.literalText(source, start, end);
	}
};
// src/formats/yaml/aliases.ts
const heights = new WeakMap();
function heightOf(value) {
	if (value.kind !== "list" && value.kind !== "mapping") return 0;
	let height = heights.get(value);
	if (height === void 0) {
		height = (value.kind === "list" ? value.items : value.entries.map((entry) => entry.value)).reduce((most, child) => Math.max(most, heightOf(child) + 1), 0);
		heights.set(value, height);
	}
	return height;
}
function isMerge({ key }) {
	return key.value === "<<" && !/["']/.test(key.source.text.charAt(key.end));
}
function mergeEntries(entries, admits) {
	const taken = new Set(entries.map(({ key }) => key.value));
	return entries.flatMap((entry) => {
		if (!isMerge(entry)) return entry;
		const sources = entry.value.kind === "list" ? entry.value.items : [entry.value];
		if (!admits(sources.length) || !sources.every((value) => value.kind === "mapping")) return entry;
		return sources.flatMap((mapping) => {
			const added = admits(mapping.entries.length) ? mapping.entries.filter(({ key }) => !taken.has(key.value)) : [];
			for (const { key } of added) taken.add(key.value);
			return added;
		});
	});
}
// src/formats/yaml/scalars.ts
const LETTERS$2 = "0abt	nvfre \"/\\N_LP";
const LETTER_POINTS = [
	0,
	7,
	8,
	9,
	9,
	10,
	11,
	12,
	13,
	27,
	32,
	34,
	47,
	92,
	133,
	160,
	8232,
	8233
];
const NUMERIC_ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})/y;
const SPECIALS = {
	"": /[\n\r]/g,
	"'": /['\n\r]/g,
	"\"": /[\\\n\r]/g
};
const NUMBER = /^(?:[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+)$/;
const escapeAt$1 = (text, at) => {
	NUMERIC_ESCAPE.lastIndex = at;
	if (NUMERIC_ESCAPE.test(text)) {
		const end = NUMERIC_ESCAPE.lastIndex;
		return {
			value: String.fromCodePoint(parseInt(text.slice(at + 2, end), 16)),
			end
		};
	}
	const point = LETTER_POINTS[LETTERS$2.indexOf(text[at + 1] ?? "?")];
	return point === void 0 ? void 0 : {
		value: String.fromCharCode(point),
		end: at + 2
	};
};
function resolvePlain(word) {
	if (!/^[-+.\d~nNtTfF]/.test(word)) return void 0;
	if (/^(?:~|null|Null|NULL)$/.test(word)) return null;
	if (/^(?:true|True|TRUE|false|False|FALSE)$/.test(word)) return word.length === 4;
	if (/^[-+]?\.(?:inf|Inf|INF)$/.test(word)) return word[0] === "-" ? -1e400 : 1e400;
	if (/^\.(?:nan|NaN|NAN)$/.test(word)) return NaN;
	return NUMBER.test(word) ? Number(word) : void 0;
}
const isBlank = (unit) => unit === " " || unit === "	";
const isBreak = (unit) => unit === "\n" || unit === "\r";
const afterBreak = (text, at) => at + (text.startsWith("\r\n", at) ? 2 : 1);
function spellBreak(text, at, out) {
	const end = afterBreak(text, at);
	if (text[end - 1] === "\n") out.literal(end - 1, end);
	else out.implied("\n", at, end);
}
function fold(text, at, alone, out) {
	let next = afterBreak(text, at);
	for (let lines = 0;; lines++) {
		while (isBlank(text[next])) next++;
		if (!isBreak(text[next])) {
			if (lines === 0) out.implied(alone, at, next);
			return next;
		}
		spellBreak(text, next, out);
		next = afterBreak(text, next);
	}
}
function flowText(at, view, quote, readEscape = escapeAt$1) {
	const text = view.slice(0, at.end);
	const special = SPECIALS[quote];
	const next = (from) => {
		special.lastIndex = from;
		return special.test(text) ? special.lastIndex - 1 : -1;
	};
	if (next(at.start) < 0) return require_checks.literalText(at.source, at.start, at.end);
	return require_checks.decodeText(at, (out) => {
		let from = at.start;
		for (let found = next(from); found >= 0; found = next(Math.max(from, found + 1))) if (isBreak(text[found])) {
			let end = found;
			while (end > from && isBlank(text[end - 1])) end--;
			out.literal(from, end);
			from = fold(text, found, " ", out);
		} else if (quote === "\"" && isBreak(text[found + 1])) {
			out.literal(from, found);
			from = fold(text, found + 1, "", out);
		} else {
			const escape = quote === "'" ? {
				value: "'",
				end: found + 2
			} : readEscape(text, found);
			if (!escape) continue;
			if (found > from) out.literal(from, found);
			out.escape(escape.value, found, escape.end);
			from = escape.end;
		}
		out.literal(from, at.end);
	});
}
function blockText(at, view, { folded, chomping, indent }) {
	const text = view.slice(0, at.end);
	const lineEnd = SPECIALS[""];
	const endOfLine = (from) => {
		lineEnd.lastIndex = from;
		return isBreak(text[from]) ? from : lineEnd.test(text) ? lineEnd.lastIndex - 1 : at.end;
	};
	return require_checks.decodeText(at, (out) => {
		const spellBreaks = (from, to) => {
			for (let place = endOfLine(from); place < to; place = endOfLine(afterBreak(text, place))) spellBreak(text, place, out);
		};
		let textEnd = at.start;
		let previous = "none";
		for (let start = at.start, end; start < at.end; start = afterBreak(text, end)) {
			end = endOfLine(start);
			const from = start + indent;
			if (from >= end) continue;
			const current = isBlank(text[from]) ? "indented" : "text";
			if (!folded || previous !== "text" || current !== "text") spellBreaks(textEnd, start);
			else if (afterBreak(text, textEnd) === start) out.implied(" ", textEnd, from);
			else spellBreaks(afterBreak(text, textEnd), start);
			out.literal(from, end);
			textEnd = end;
			previous = current;
		}
		if (chomping === "-" || previous === "none" && chomping !== "+") return;
		if (previous !== "none" && textEnd === at.end) out.implied("\n", textEnd, textEnd);
		else if (chomping === "+") spellBreaks(textEnd, at.end);
		else spellBreak(text, textEnd, out);
	});
}
// src/formats/yaml/scanner.ts
const NOT_BLANK = /[^ \t]/g;
const NOT_SPACE = /[^ ]/g;
const LINE_END = /[\n\r]/g;
const QUOTE_STOPS = {
	"'": /'/g,
	"\"": /["\\]/g
};
const BLOCK_HEADER = /[|>](?:([1-9])([-+]?)|([-+]?)([1-9]?))(?![^ \t\n\r])/y;
const PLAIN_STOPS = {
	block: /[\n\r]|:(?![^ \t\n\r])|[ \t](?=#)/g,
	flow: /[\n\r,[\]{}]|:(?![^ \t\n\r,[\]{}])|[ \t](?=#)/g,
	loose: /[\n\r]|[ \t](?=#)/g
};
var YamlScanner = class extends DataParser {
	constructor(..._args) {
		super(..._args);
		this.language = "YAML";
		this.lineStart = 0;
		this.firstToken = 0;
		this.margin = 0;
	}
	startLine(at) {
		this.lineStart = this.at = at;
		this.seek(NOT_BLANK);
		this.firstToken = this.at;
	}
	peekInLine() {
		const next = this.text.charAt(this.at);
		return next === " " || next === "	" ? this.seek(NOT_BLANK) : next;
	}
	peek() {
		for (let next = this.peekInLine();; next = this.text.charAt(this.at)) if (next === "\n" || next === "\r") this.startLine(this.at + 1);
		else if (next === "#") this.seek(LINE_END);
		else return (next === "-" || next === ".") && this.atMarker() ? "" : next;
	}
	atMarker() {
		const { text, at } = this;
		return at === this.firstToken && at - this.lineStart <= this.margin && (text.startsWith("---", at) || text.startsWith("...", at)) && this.isSeparator(at + 3);
	}
	isSeparator(at) {
		return " 	\n\r".includes(this.text.charAt(at));
	}
	isOutside(parent) {
		return this.at === this.firstToken && this.at - this.lineStart <= parent;
	}
	plain(parent, context) {
		const { source, text } = this;
		const stops = PLAIN_STOPS[context];
		const start = this.at;
		let end = start;
		let lines = 0;
		for (;;) {
			const from = this.at;
			const stop = this.seek(stops);
			if (stop === ":" && lines > 0 && context === "block") this.at = from;
			if (this.at === from) break;
			for (end = this.at; end > from && isBlank(text[end - 1]);) end--;
			lines++;
			if (stop !== "\n" && stop !== "\r") break;
			do
				this.startLine(this.at + 1);
			while (text[this.at] === "\n" || text[this.at] === "\r");
			if (this.isOutside(parent) || text[this.at] === "#" || this.atMarker()) break;
		}
		return lines > 1 ? flowText({
			source,
			start,
			end
		}, text, "") : require_checks.literalText(source, start, end);
	}
	quoted(quote) {
		const { source, text } = this;
		const start = ++this.at;
		let readEscape = escapeAt$1;
		for (let stop = this.seek(QUOTE_STOPS[quote]); stop !== ""; stop = this.seek(QUOTE_STOPS[quote])) {
			if (stop === "\"" || stop === "'" && text[this.at + 1] !== "'") return flowText({
				source,
				start,
				end: this.at++
			}, text, quote, readEscape);
			if (stop === "\\" && !this.isSeparator(this.at + 1) && !escapeAt$1(text, this.at)) {
				this.fail("an invalid escape");
				readEscape = pointEscapeAt;
			}
			this.at += 2;
		}
		this.fail("a string is not closed", start - 1);
		this.at = start;
		this.seek(LINE_END);
		return flowText({
			source,
			start,
			end: this.at
		}, text, quote, readEscape);
	}
	block(parent) {
		const { source, text, at } = this;
		BLOCK_HEADER.lastIndex = at;
		const header = BLOCK_HEADER.exec(text);
		if (!header) return void 0;
		this.at += header[0].length;
		if (!"#\n\r".includes(this.peekInLine())) {
			this.at = at;
			return;
		}
		const stated = Number(header[1] ?? header[4]);
		let indent = stated > 0 ? Math.max(parent, this.margin) + stated : 1e400;
		const nextLine = () => this.seek(LINE_END) === "" ? this.at : afterBreak(text, this.at);
		const start = nextLine();
		let end = start;
		for (; end < text.length; end = nextLine()) {
			this.lineStart = this.at = end;
			if ("\n\r".includes(this.seek(NOT_SPACE))) continue;
			this.firstToken = this.at;
			const column = this.at - end;
			if (this.atMarker()) break;
			if (indent === 1e400 && column > parent) indent = column;
			if (column < indent) break;
		}
		this.startLine(end);
		const chomping = header[2] ?? header[3] ?? "";
		return blockText({
			source,
			start,
			end
		}, text, {
			folded: text[at] === ">",
			chomping,
			indent
		});
	}
};
// src/formats/yaml/flow.ts
const NAME_END = /[ \t\n\r,[\]{}]/g;
const VERBATIM_TAG_END = /[ \t\n\r]/g;
const RESERVED_START = /^(?:[`@%|>]|[-?]\s*$)/;
const TYPED_TAG = /^!(?:!|<tag:yaml\.org,2002:)(?:null|bool|int|float)>?$/;
var YamlFlowParser = class extends YamlScanner {
	constructor(source, dialect = "strict") {
		super(source);
		this.anchors = new Map();
		this.isLoose = dialect === "loose";
	}
	atIndicator(mark) {
		return this.text[this.at] === mark && this.isSeparator(this.at + 1);
	}
	empty(at, properties) {
		return named(properties?.tag !== void 0 && !TYPED_TAG.test(properties.tag) ? require_checks.literalText(this.source, at, at) : this.scalar(null, at), properties);
	}
	name() {
		const start = this.at++;
		this.seek(this.text.startsWith("!<", start) ? VERBATIM_TAG_END : NAME_END);
		return this.text.slice(start, this.at);
	}
	property(others) {
		const name = this.name();
		if (name.startsWith("!")) return {
			...others,
			tag: name
		};
		if (name === "&" && !this.isLoose) this.fail("an anchor without a name");
		const anchor = {};
		this.anchors.set(name.slice(1), anchor);
		return {
			...others,
			anchor
		};
	}
	inline(parent, depth, context, tag) {
		const start = this.at;
		const next = this.text.charAt(start);
		if (next === "\"" || next === "'") return this.quoted(next);
		if (next === "[" || next === "{") return this.flow(parent, depth, next === "[" ? "]" : "}");
		if (next === "*") {
			const anchor = this.anchors.get(this.name().slice(1));
			const value = anchor?.value;
			if (anchor) return value && this.admits(depth + heightOf(value)) ? value : this.scalar(null, start, this.at);
			if (!this.isLoose) this.fail("an alias without an anchor", start);
			this.at = start;
		}
		if (!this.isLoose && RESERVED_START.test(this.text.slice(start, start + 2))) this.fail("this value needs quotes");
		const text = this.plain(parent, context);
		const typed = tag === void 0 || TYPED_TAG.test(tag) ? resolvePlain(text.value) : void 0;
		return typed === void 0 ? text : this.scalar(typed, start, text.end);
	}
	keyOf(value, start) {
		if (value.kind === "text") return value;
		if (value.kind === "scalar") return require_checks.literalText(this.source, value.start, value.end);
		this.roots.push(value);
		return require_checks.impliedText({
			source: this.source,
			start,
			end: this.at
		}, `?${start}`);
	}
	mappingOf(entries, start, end) {
		const merged = entries.some(isMerge) ? mergeEntries(entries, (count) => this.admits(0, count)) : trimmed(entries);
		return {
			kind: "mapping",
			source: this.source,
			start,
			end,
			entries: merged
		};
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
			if (next === "" || next === "]" || next === "}" || !hasComma && next !== "," && this.isOutside(parent)) {
				this.fail(`expected ${close}`);
				break;
			}
			if (hasComma === (next === ",")) this.fail(hasComma ? "unexpected comma" : "expected a comma");
			hasComma = next === ",";
			if (hasComma) {
				this.at++;
				continue;
			}
			const from = this.at;
			const isExplicit = this.atIndicator("?");
			if (isExplicit) this.at++;
			const first = this.flowNode(parent, depth + 1);
			const hasValue = this.peek() === ":";
			if (close === "]" && !hasValue && !isExplicit) items.push(first);
			else {
				const key = this.keyOf(first, from);
				if (hasValue) this.at++;
				const value = hasValue ? this.flowNode(parent, depth + (close === "]" ? 2 : 1)) : this.empty(this.at);
				if (close === "}") entries.push({
					key,
					value
				});
				else items.push(this.mappingOf([{
					key,
					value
				}], from, this.at));
			}
			end = this.at;
		}
		if (close === "}") return this.mappingOf(entries, start, end);
		return {
			kind: "list",
			source: this.source,
			start,
			end,
			items: trimmed(items)
		};
	}
	flowNode(parent, depth) {
		let properties;
		let next = this.peek();
		for (; next === "&" || next === "!"; next = this.peek()) properties = this.property(properties);
		const isEmpty = ",]}".includes(next) || next === ":" && " 	\n\r,[]{}".includes(this.text.charAt(this.at + 1));
		if (!this.admits(depth) || isEmpty) return this.empty(this.at, properties);
		return named(this.inline(parent, depth, "flow", properties?.tag), properties);
	}
};
function named(value, properties) {
	if (properties?.anchor) properties.anchor.value = value;
	return value;
}
// src/formats/yaml/parser.ts
var YamlParser = class extends YamlFlowParser {
	parse() {
		this.startLine(this.at);
		this.margin = this.lineStart > 0 ? this.at - this.lineStart : 0;
		let isComplete = false;
		for (let next = this.peek(); this.at < this.text.length; next = this.peek()) if (next === "") {
			this.at += 3;
			this.anchors.clear();
			isComplete = false;
		} else if (next === "%" && !isComplete) this.seek(LINE_END);
		else {
			if (isComplete) this.fail("unexpected indentation");
			this.roots.push(this.node(-1, 1, false));
			isComplete = true;
		}
	}
	atColon() {
		return this.peekInLine() === ":" && this.at !== this.firstToken && this.isSeparator(this.at + 1);
	}
	node(parent, depth, afterKey) {
		const from = this.at;
		let earlier;
		let inLine;
		let column = -1;
		let mayNest = !afterKey;
		let next = this.peek();
		for (;; next = this.peek()) {
			if (this.at === this.firstToken) {
				if (inLine) earlier = {
					...earlier,
					...inLine
				};
				inLine = void 0;
				mayNest = true;
			}
			if (!inLine) column = this.at - this.lineStart;
			const isOutside = this.isOutside(afterKey && this.atIndicator("-") ? parent - 1 : parent);
			if (next === "" || isOutside || !this.admits(depth)) return this.empty(from, inLine ?? earlier);
			if (next !== "&" && next !== "!") break;
			inLine = this.property(inLine);
		}
		if (mayNest && this.atIndicator("-")) return named(this.sequence(column, depth), earlier);
		const isExplicit = this.atIndicator("?") || !inLine && this.atIndicator(":");
		if (mayNest && isExplicit) return named(this.mapping(column, depth), earlier);
		const block = next === "|" || next === ">" ? this.block(parent) : void 0;
		if (block) return named(named(block, inLine), earlier);
		const start = this.at;
		const value = named(this.inline(parent, depth, "block", inLine?.tag ?? earlier?.tag), inLine);
		if (mayNest && this.atColon()) return named(this.mapping(column, depth, this.keyOf(value, start)), earlier);
		const mayGoOn = this.isLoose && !mayNest && !this.isOutside(parent);
		return "#\n\r".includes(this.peekInLine()) || this.at === this.firstToken && !mayGoOn || value.kind === "mapping" ? named(value, earlier) : this.loosely(start, parent, value);
	}
	loosely(start, parent, value) {
		const fault = this.at;
		if (value.kind === "list" && this.lineStart > start) return value;
		this.at = start;
		const text = this.plain(parent, "loose");
		if (!this.isLoose || /^["[].*\\/s.test(text.value)) this.fail("this value needs quotes", fault);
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
			while (this.peek() !== "" && !this.isOutside(column)) this.stray(column, depth);
		} while (this.at - this.lineStart === column && this.atIndicator("-"));
		return {
			kind: "list",
			source: this.source,
			start,
			end,
			items: trimmed(items)
		};
	}
	stray(parent, depth) {
		this.fail("unexpected indentation");
		this.roots.push(this.node(parent, depth + 1, false));
	}
	mapping(column, depth, firstKey) {
		const start = firstKey ? this.lineStart + column : this.at;
		const entries = [];
		let end = this.at;
		for (let key = firstKey; key || this.peek() !== "" && !this.isOutside(column - 1); key = void 0) {
			const entry = key ? this.entryOf(key, column, depth + 1) : this.entry(column, depth + 1);
			if (entry) entries.push(entry);
			if (entry) end = Math.max(end, entry.key.end, entry.value.end);
		}
		return this.mappingOf(entries, start, end);
	}
	entryOf(key, column, depth) {
		this.at++;
		return {
			key,
			value: this.node(column, depth, true)
		};
	}
	entry(column, depth) {
		const start = this.at;
		if (!this.admits(depth)) return void 0;
		if (start - this.lineStart !== column) this.fail("unexpected indentation");
		if (this.atIndicator("-")) return void this.stray(column - 1, depth);
		if (this.atIndicator("?") || this.atIndicator(":")) return this.explicitEntry(column, depth);
		let properties;
		for (let next = this.text[start]; next === "&" || next === "!"; next = this.peekInLine()) properties = this.property(properties);
		const key = named(this.inline(1e400, depth, "block", properties?.tag), properties);
		if (this.atColon()) return this.entryOf(this.keyOf(key, start), column, depth);
		this.fail("expected a key and a colon", start);
		this.roots.push(key);
	}
	explicitEntry(column, depth) {
		const start = this.at;
		const hasKey = this.text[start] === "?";
		const key = this.keyOf(hasKey ? this.explicitNode(column, depth) : this.empty(start), start);
		if (hasKey && (this.peek() !== ":" || this.at - this.lineStart !== column || !this.atIndicator(":"))) return {
			key,
			value: this.empty(key.end)
		};
		return {
			key,
			value: this.explicitNode(column, depth)
		};
	}
	explicitNode(column, depth) {
		this.at++;
		return this.node(column, depth, "#\n\r".includes(this.peekInLine()));
	}
};
// src/formats/markdown/fences.ts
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
		if (prefix.length > LONGEST_PREFIX || !PREFIX.test(prefix) || run[0] === "`" && info.includes("`")) continue;
		yield {
			run,
			info,
			prefix,
			line: {
				start: lineStart,
				end: lineEnd
			}
		};
	}
}
function fenceOf({ info, prefix, line }, end) {
	const label = /\w{0,32}/.exec(info.replace(/^\{?\./, ""))?.[0].toLowerCase() ?? "";
	return {
		start: line.end,
		end,
		label,
		isQuoted: prefix.includes(">")
	};
}
function* fencesIn(text, start = 0) {
	let open;
	for (const mark of marksIn(text, start)) {
		if (open) {
			if (!mark.run.startsWith(open.run) || mark.prefix.length > open.prefix.length + SLACK) continue;
			yield fenceOf(open, mark.line.start);
		}
		open = open && mark.info === "" ? void 0 : mark;
	}
	if (open) yield fenceOf(open, text.length);
}
// src/formats/markdown/body.ts
const MAX_RUNS = 1e4;
function addCodeSpans(text, { start, end }, spans, isWanted) {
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
			if (!closing) continue;
			const span = {
				start: runs[index].start,
				end: closing.end
			};
			if (isWanted(text.slice(span.start, span.end))) spans.push(span);
			index = partners[index];
		}
		runs = [];
	};
	for (const { 0: found, index } of text.slice(start, end).matchAll(/`+|\n(?=[ \t>]*(?:\r?\n|[-*+#|]|\d{1,9}[.)]))/g)) {
		if (found !== "\n") runs.push({
			start: start + index,
			end: start + index + found.length
		});
		if (runs.length > (found === "\n" ? 0 : MAX_RUNS)) pairRuns();
	}
	pairRuns();
}
function codeIn(text, start, isWanted) {
	const spans = [];
	let from = start;
	for (const fence of fencesIn(text, start)) {
		addCodeSpans(text, {
			start: from,
			end: text.lastIndexOf("\n", fence.start - 2) + 1
		}, spans, isWanted);
		from = text.indexOf("\n", fence.end) + 1 || text.length;
		spans.push(fence);
	}
	addCodeSpans(text, {
		start: from,
		end: text.length
	}, spans, isWanted);
	return spans;
}
function isEscaped(text, at) {
	let from = at;
	while (text[from - 1] === "\\") from--;
	return (at - from) % 2 === 1;
}
function bodyOf(source, start) {
	let code;
	return decodeWith({
		source,
		start,
		end: source.text.length
	}, (text, at) => {
		const reference = referenceAt(text, at);
		if (!reference || isEscaped(text, at)) return void 0;
		code ??= codeIn(text, start, (span) => span.includes("&"));
		const span = code[require_checks.lastAtMost(code, at, (each) => each.start)];
		return span && at < span.end ? void 0 : reference;
	}, /&/g);
}
// src/formats/markdown/index.ts
const MAX_FENCES = 1e4;
const MAX_NESTING$2 = 3;
const SNIFFED_LENGTH = 2e3;
function withLineFeeds(text) {
	return text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text;
}
function frontMatterOf(text) {
	const opening = /^\s{0,64}(---|\+\+\+)[ \t]*\r?\n/.exec(text);
	if (!opening) return void 0;
	const isToml = opening[1] === "+++";
	const start = opening[0].length;
	const closing = isToml ? /\n\+\+\+[ \t]*\r?(?:\n|$)/g : /\n(?:---|\.\.\.)[ \t]*\r?(?:\n|$)/g;
	closing.lastIndex = start - 1;
	const found = closing.exec(text);
	return found ? {
		start,
		end: found.index + 1,
		isToml,
		bodyStart: closing.lastIndex
	} : void 0;
}
function labelledLanguage(label) {
	if (/^(?:json[c5l]?|ndjson)$/.test(label)) return "json";
	return label === "yaml" || label === "yml" ? "yaml" : label === "toml" ? "toml" : void 0;
}
function sniffedLanguage(content) {
	const head = content.slice(0, SNIFFED_LENGTH).replace(/^[ \t>]*(?:(?:#.*|\.\.\.|---)$)?/gm, "");
	const first = head.slice(skipComments(head));
	if (/^(?:\[\[?[\w-][\w."' -]*\]\]?\s*[\n#]|[\w.-]+ = )/.test(first)) return "toml";
	if (/^(?:\{|\[\s*[{["/]|"[^"\n]*" ?:)/.test(first)) return "json";
	return /^(?:- +)?[\w.-]+:\s/.test(first) ? "yaml" : void 0;
}
function* dataFences(text, start, nesting = 1) {
	for (const fence of fencesIn(text, start)) {
		const content = text.slice(fence.start, fence.end);
		if (!hintsAtShape(content)) continue;
		const sniffed = /^(?:md|mdx|markdown)$/.test(fence.label) ? void 0 : sniffedLanguage(content);
		const language = labelledLanguage(fence.label) ?? sniffed;
		if (language) yield {
			...fence,
			language,
			sniffed
		};
		else if (nesting < MAX_NESTING$2) yield* dataFences(text.slice(0, fence.end), fence.start, nesting + 1);
	}
}
function readFences(source, lines, from) {
	const { text } = source;
	const parsers = {
		json: new JsonParser(source),
		yaml: new YamlParser(source),
		toml: new TomlParser(source)
	};
	const readings = [];
	let unquoted;
	for (const { start, end, label, isQuoted, language, sniffed } of dataFences(lines, from)) {
		if (readings.length === MAX_FENCES) {
			const problem = {
				code: "limit",
				message: `it has more than ${MAX_FENCES} blocks of data`,
				offset: start
			};
			readings.push({
				roots: [],
				problems: [problem],
				salvaged: salvageStrings({
					source,
					start,
					end: text.length
				})
			});
			break;
		}
		const view = isQuoted ? unquoted ??= text.replace(/^[ \t>]*>/gm, (marks) => " ".repeat(marks.length)) : text;
		let reading = parsers[language].read(start, end, view);
		if (reading.problems.length > 0 && sniffed && sniffed !== language) {
			const other = parsers[sniffed].read(start, end, view);
			if (other.problems.length === 0) reading = other;
		}
		const isListed = labelledLanguage(label) !== void 0 || label === "" && language === "json" || reading.problems.some(({ code }) => code === "limit");
		readings.push(isListed ? reading : {
			roots: reading.roots,
			problems: [],
			salvaged: []
		});
	}
	return readings;
}
function hintsInMarkdown(spelled) {
	const text = withLineFeeds(spelled);
	const front = frontMatterOf(text);
	if (front && hintsAtShape(text.slice(front.start, front.end))) return true;
	return !dataFences(text, front?.bodyStart ?? 0).next().done;
}
const markdown = {
	name: "markdown",
	isCode: false,
	matches: ({ path }) => [
		"md",
		"mdx",
		"mdc",
		"markdown"
	].includes(extensionOf(path)),
	read(source) {
		const lines = withLineFeeds(source.text);
		const front = frontMatterOf(lines);
		const parser = front?.isToml ? new TomlParser(source) : new YamlParser(source, "loose");
		const head = front && parser.read(front.start, front.end);
		const frontMatter = head?.roots.toSorted((a, b) => a.start - b.start).find(({ kind }) => kind === "mapping");
		const bodyStart = front && frontMatter ? front.bodyStart : 0;
		const readings = [...head && frontMatter ? [head] : [], ...readFences(source, lines, front?.bodyStart ?? 0)];
		const problems = readings.flatMap((reading) => reading.problems);
		let body;
		return {
			source,
			roots: readings.flatMap(({ roots }) => roots).filter((root) => root !== frontMatter),
			problems: ["malformed", "limit"].flatMap((kind) => problems.find(({ code }) => code === kind) ?? []),
			salvaged: readings.flatMap(({ salvaged }) => salvaged),
			frontMatter,
			body: () => body ??= bodyOf(source, bodyStart)
		};
	}
};
// src/formats/plain.ts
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
				return found ??= findOddIdentifiers({
					source,
					start: 0,
					end: source.text.length
				});
			}
		};
	}
};
const text = {
	name: "text",
	isCode: false,
	matches: () => true,
	read: (source) => ({
		source,
		roots: [],
		problems: []
	})
};
// src/formats/toml/index.ts
const toml = {
	name: "toml",
	isCode: false,
	matches: ({ path }) => extensionOf(path) === "toml",
	read: (source) => ({
		source,
		...new TomlParser(source).read()
	})
};
// src/formats/yaml/index.ts
const yaml = {
	name: "yaml",
	isCode: false,
	matches: ({ path }) => [
		"yaml",
		"yml",
		"roomodes",
		"kilocodemodes"
	].includes(extensionOf(path)),
	read: (source) => ({
		source,
		...new YamlParser(source).read()
	})
};
// src/languages/braces/modules.ts
function packageAround(path, manifest, files) {
	const folder = node_path.posix.dirname(path);
	return files.remember(`package ${manifest.source} ${folder}`, () => folder === node_path.posix.dirname(folder) || files.list(folder).some((name) => manifest.test(name)) ? folder : packageAround(folder, manifest, files));
}
const HEADER = /\b(?:class|interface|object|record|enum)\s+\w+([^{};]{0,2000})/g;
function basesIn(text) {
	return Array.from(text.matchAll(HEADER), ([, header = ""]) => header.match(/(?<=(?:[:,.]|extends|implements)\s{0,40})[A-Z]\w*/g) ?? []).flat();
}
function indexOf({ extensions, namespace, declaration, library }, files) {
	return files.remember(`declarers ${extensions.join()}`, () => {
		const index = new Map();
		for (const path of files.all().filter((one) => extensions.includes(extensionOf(one)))) {
			const text = files.read(path)?.text ?? "";
			const found = Array.from(text.matchAll(namespace), ([, name = ""]) => name.replaceAll("`", ""));
			const declarer = {
				path,
				namespaces: found.length > 0 ? found : [""]
			};
			if (found.some((name) => library.test(name))) continue;
			const names = Array.from(text.matchAll(declaration), ([, ...groups]) => groups.find(Boolean) ?? "");
			for (const key of new Set([
				...names,
				...found.map((name) => `#${name}`),
				...basesIn(text).map((name) => `<${name}`)
			])) if (!index.get(key)?.push(declarer)) index.set(key, [declarer]);
		}
		return index;
	});
}
const TEST_FOLDER$1 = /(?:^|\/)(?:tests?|examples?|samples?)\/(?!.*\bsrc\/main\/)/;
function resolverFor(language) {
	const { manifest, testPath } = language.project;
	return (module, importer, files) => {
		const [list = "", name = ""] = module.split("#");
		if (!module.includes("#")) return [];
		const wanted = list.split(",");
		const all = indexOf(language, files).get(name || `#${list}`) ?? [];
		if (all.length === 0) return [];
		const home = packageAround(importer, manifest, files);
		const isAtHome = ({ path }) => packageAround(path, manifest, files) === home;
		const isTest = (path) => /(?:^|\/)src\/test\//.test(path) || testPath.test(`${node_path.posix.dirname(path)}/`);
		const usable = all.filter(({ path }) => isTest(importer) || !isTest(path));
		if (name.startsWith("<")) return usable.map(({ path }) => path);
		const visible = usable.filter(({ namespaces }) => namespaces.some((one) => wanted.includes(one)));
		const elsewhere = visible.filter(({ path }) => TEST_FOLDER$1.test(importer) || !TEST_FOLDER$1.test(packageAround(path, manifest, files) + "/"));
		return ([
			visible.filter(isAtHome),
			wanted.includes("*") ? usable.filter(isAtHome) : [],
			elsewhere
		].find(({ length }) => length > 0) ?? []).map(({ path }) => path);
	};
}
// src/languages/csharp/index.ts
const extensions = ["cs", "csx"];
const project = {
	manifest: /\.csproj$/,
	testPath: /(?:^|[/.])(?:Unit|Integration)?Tests?\/|Tests?\.cs$/,
	sourceFolder: /^/,
	testCode: /\[(?:Fact|Theory|Test|TestCase|TestMethod)\b|\busing (?:Xunit|NUnit|Microsoft\.VisualStudio\.TestTools)\b/,
	sdkDependency: /Include="(?:[^"]*[\\/])?(?:ModelContextProtocol|MCPSharp|[\w.]+\.Extensions\.Mcp)\b|<PackageType>[^<]*McpServer/,
	sdkImport: /\b(?:using (?:static )?|#:package )(?:ModelContextProtocol|MCPSharp|[\w.]+\.Extensions\.Mcp)\b|\[McpServer(?:Tool|Prompt|Resource)/
};
const csharp = {
	name: "csharp",
	extensions,
	interpreters: ["dotnet"],
	project,
	reader: () => require("../lazy/languages-csharp-reader.js").reader,
	modules: {
		importsIn: (text) => Array.from(text.matchAll(/^(?:global )?using (?!System\b|Microsoft\b)([\w.]+);/gm), ([, name]) => `${name}#`),
		resolve: resolverFor({
			extensions,
			project,
			namespace: /^\ufeff?[ \t]*namespace[ \t]+([\w.]+)/gm,
			declaration: /\b(?:class|interface|enum|struct|record(?:\s+class|\s+struct)?)\s+(\w+)/g,
			library: /^ModelContextProtocol(?:\.Protocol|\.Server)?$/
		})
	}
};
// src/languages/go/modules.ts
const isTest = (path) => path.endsWith("_test.go");
function filesIn(folder, withTests, files) {
	return files.remember(`go ${withTests} ${folder}`, () => files.list(folder).filter((name) => name.endsWith(".go") && (withTests || !isTest(name))).map((name) => node_path.posix.join(folder, name)));
}
function siblings(path, files) {
	return filesIn(node_path.posix.dirname(path), isTest(path), files);
}
function modulesIn$3(text) {
	return (text.match(/^import\s*(?:\([^)]*|.*)/gm) ?? []).flatMap((declaration) => declaration.match(/(?<=["`])[\w./~-]+(?=["`])/g) ?? []);
}
function textOf$1(folder, name, files) {
	return (files.list(folder).includes(name) ? files.read(node_path.posix.join(folder, name)) : void 0)?.text.replace(/\/\/.*/g, "") ?? "";
}
function moduleAt$1(folder, files) {
	const path = /^\s*module[ \t]+"?([^\s"]+)/m.exec(textOf$1(folder, "go.mod", files))?.[1];
	return path === void 0 ? [] : [[path, folder]];
}
function directives(text, keyword) {
	return [...text.matchAll(new RegExp(`^[ \\t]*${keyword}\\b[ \\t]*(?:\\(([^)]*)|(.*))`, "gm"))].flatMap(([, block, line]) => (block ?? line ?? "").replace(/["`]/g, "").split("\n"));
}
function modulesFrom(folder, files) {
	return files.remember(`go modules ${folder}`, () => {
		const work = textOf$1(folder, "go.work", files);
		const used = directives(work, "use").flatMap((line) => line.trim() === "" ? [] : moduleAt$1(node_path.posix.join(folder, line.trim(), "."), files));
		const replaced = directives(`${work}\n${textOf$1(folder, "go.mod", files)}`, "replace").flatMap((line) => {
			const [path, target] = line.split("=>").map((side) => side.trim().split(/\s/, 1)[0]);
			return path && target?.startsWith(".") ? [[path, node_path.posix.join(folder, target)]] : [];
		});
		const parent = node_path.posix.dirname(folder);
		return [
			...moduleAt$1(folder, files),
			...used,
			...replaced,
			...parent === folder ? [] : modulesFrom(parent, files)
		];
	});
}
function resolvePackage(module, importer, files) {
	const [longest] = modulesFrom(node_path.posix.dirname(importer), files).filter(([path]) => `${module}/`.startsWith(`${path}/`)).sort(([a], [b]) => b.length - a.length);
	return longest ? filesIn(node_path.posix.join(longest[1], module.slice(longest[0].length), "."), false, files) : [];
}
// src/languages/go/index.ts
const SDK_MODULE = /github\.com\/(?:modelcontextprotocol\/|[\w.-]+\/(?:mcp-go(?:lang)?|go-mcp|gomcp)\b)/;
const go = {
	name: "go",
	extensions: ["go"],
	project: {
		manifest: /^go\.mod$/,
		testPath: /_test\.go$/,
		testCode: /"testing"|^package \w+_test\b|^func (?:Test|Example)/m,
		sdkDependency: SDK_MODULE,
		sdkImport: SDK_MODULE
	},
	reader: () => require("../lazy/languages-go-reader.js").reader,
	modules: {
		crossesPackages: true,
		importsIn: modulesIn$3,
		resolve: resolvePackage,
		siblings
	}
};
// src/languages/java/settings.ts
const SETTINGS = ":settings";
const KEYS = ["spring.ai.mcp.server.instructions", "quarkus.mcp.server.server-info.instructions"];
const PROPERTY = new RegExp(String.raw`^[ \t]*(?:%[\w,-]+\.)?(?:${KEYS.join("|")})[ \t]*[=: \t][ \t]*((?:\\\r\n|\\[^]|[^\\\r\n])*)`, "dgim");
const LETTERS$1 = {
	n: "\n",
	r: "\r",
	t: "	",
	f: "\f"
};
function settingsFiles(importer, files) {
	const main = /^(?:.*\/)?src\/main(?=\/)/.exec(importer)?.[0];
	return (main === void 0 ? [] : [`${main}/resources`, `${main}/resources/config`]).flatMap((folder) => files.list(folder).filter((name) => /^application(?:-[\w-]+)?\.(?:ya?ml|properties)$/.test(name)).map((name) => node_path.posix.join(folder, name)));
}
const escapeAt = (text, at) => {
	const [whole, digits, letter] = /^\\(?:u([\da-fA-F]{4})|\r?\n[ \t]{0,200}|(.))/.exec(text.slice(at, at + 204)) ?? [];
	const value = digits ? String.fromCharCode(parseInt(digits, 16)) : LETTERS$1[letter ?? ""] ?? letter ?? "";
	return whole === void 0 ? void 0 : {
		value,
		end: at + whole.length
	};
};
function inProperties(source) {
	return Array.from(source.text.matchAll(PROPERTY), ({ indices }) => {
		const [start, end] = indices?.[1] ?? [0, 0];
		return decodeWith({
			source,
			start,
			end
		}, escapeAt);
	});
}
function inYaml(value, path = "") {
	if (value.kind === "text") return KEYS.includes(path.slice(1)) ? [value] : [];
	if (value.kind !== "mapping" || !KEYS.some((key) => `.${key}`.startsWith(path))) return [];
	return value.entries.flatMap((entry) => inYaml(entry.value, `${path}.${entry.key.value.toLowerCase()}`));
}
const OF_APPLICATION = /@(?:SpringBootApplication|(?:Mcp)?(?:Tool|Prompt))\b/;
const instructionsInSettings = {
	on: "class",
	needs: { pattern: OF_APPLICATION },
	match({ frame, context }) {
		const { source: own } = frame.program;
		if (!frame.run.remember(OF_APPLICATION, own, () => OF_APPLICATION.test(own.text))) return void 0;
		const { project } = frame.run;
		const texts = project.resolve(SETTINGS, frame.program.source.path).flatMap((path) => {
			const source = project.read(path);
			if (!source || path.endsWith(".properties")) return source ? inProperties(source) : [];
			return project.parse(path)?.roots.flatMap((root) => inYaml(root)) ?? [];
		});
		const label = context.conventions.instructionsLabel;
		const found = texts.map((value) => ({
			kind: "instructions",
			value,
			label,
			site: {
				expression: value,
				frame
			}
		}));
		return found.length > 0 ? found : void 0;
	}
};
// src/languages/java/project.ts
const JVM_PROJECT = {
	manifest: /^(?:pom\.xml|build\.gradle(?:\.kts)?)$/,
	testPath: /(?:^|\/)src\/(?:\w+Test|test[A-Z.][\w.]*)\/|(?:Tests?|IT)\.(?:java|kt)$/,
	sourceFolder: /^src\/(?:main|[a-z]+Main)\//,
	testCode: /@(?:Parameterized)?Test\b|\bimport (?:static )?(?:org\.(?:junit|testng)|kotlin\.test|io\.kotest)\b/,
	sdkDependency: /\bio\.modelcontextprotocol\b|\bquarkus-mcp-server|\bspring-ai-[\w-]*mcp|\bmicronaut-mcp|\blibs\.(?:mcp|modelcontextprotocol)\b/,
	sdkImport: /\bimport (?:static )?(?:io\.modelcontextprotocol|io\.quarkiverse\.mcp|io\.micronaut\.mcp|org\.springaicommunity\.mcp|org\.springframework\.ai\.mcp|com\.microsoft\.azure\.functions\.annotation\.Mcp)/
};
function jvmModules(extensions, declaration) {
	const resolve = resolverFor({
		extensions,
		project: JVM_PROJECT,
		namespace: /^[ \t]*package[ \t]+([\w.`]+)/gm,
		declaration,
		library: /^io\.modelcontextprotocol\.(?:spec|server|kotlin\.sdk(?:\.types|\.server)?)$/
	});
	return {
		importsIn: (text) => Array.from(text.matchAll(/^import (?:static )?((?:[a-z]\w*\.)+)(\w*)/gm), ([, path = "", name]) => `${path.slice(0, -1)}#${name}`).filter((module) => !/^(?:javax?|jakarta|kotlinx?|org\.(?:springframework|junit|slf4j))\b/.test(module)),
		resolve: (module, importer, files) => module === ":settings" ? settingsFiles(importer, files) : resolve(module, importer, files)
	};
}
// src/languages/java/index.ts
const java = {
	name: "java",
	extensions: ["java"],
	interpreters: ["java", "jbang"],
	project: JVM_PROJECT,
	reader: () => require("../lazy/languages-java-reader.js").reader,
	modules: jvmModules(["java"], /\b(?:class|interface|enum|record)\s+([\w$]+)/g)
};
// src/languages/javascript/modules/settings.ts
const MAX_NESTING$1 = 6;
const MAX_EXTENDED = 8;
function settingsAt(path, files) {
	if (!files.list(node_path.posix.dirname(path)).includes(node_path.posix.basename(path))) return void 0;
	return files.remember(`settings ${path}`, () => {
		const source = files.read(path);
		return source && (yaml.matches(source) ? yaml.read(source) : readJson(source)).roots[0];
	});
}
function listed(value) {
	return (value?.kind === "list" ? value.items : [value]).flatMap((item) => item?.kind === "text" ? item.value : []);
}
function targetsIn(value, depth = 0) {
	if (value?.kind === "text") return /\.d\.[cm]?ts$/.test(value.value) ? [] : [value.value];
	const inner = value?.kind === "mapping" ? value.entries.map((entry) => entry.value) : [];
	const all = value?.kind === "list" ? value.items : inner;
	return depth < MAX_NESTING$1 ? all.flatMap((one) => targetsIn(one, depth + 1)) : [];
}
function mappedBy(table, name) {
	return (table?.kind === "mapping" ? table.entries : []).flatMap(({ key: { value: key }, value }) => {
		const star = key.endsWith("/") ? "*" : "";
		const [prefix = "", suffix] = (key + star).split("*");
		if (suffix === void 0) return key === name ? {
			rank: name.length + 1,
			targets: targetsIn(value)
		} : [];
		if (!name.startsWith(prefix) || !name.endsWith(suffix)) return [];
		const middle = name.slice(prefix.length, name.length - suffix.length);
		return {
			rank: prefix.length,
			targets: targetsIn(value).map((one) => (one + star).replaceAll("*", () => middle))
		};
	}).reverse().sort((a, b) => b.rank - a.rank)[0]?.targets ?? [];
}
function compilerOptionsIn(folder, files) {
	return files.remember(`compiler options ${folder}`, () => {
		const names = files.list(folder).filter((name) => /^[jt]sconfig(?:\.[\w-]+)?\.json$/.test(name));
		const seen = new Set();
		const read = (path, depth) => {
			const settings = seen.has(path) || depth > MAX_EXTENDED ? void 0 : settingsAt(path, files);
			seen.add(path);
			if (!settings) return [];
			const home = node_path.posix.dirname(path);
			const bases = listed(require_checks.field(settings, "extends")).filter((base) => base.startsWith("."));
			return [{
				folder: home,
				options: require_checks.field(settings, "compilerOptions")
			}, ...bases.reverse().flatMap((base) => read(node_path.posix.join(home, base.replace(/(?:\.json)?$/, ".json")), depth + 1))];
		};
		return names.sort((a, b) => a.length - b.length).flatMap((name) => read(node_path.posix.join(folder, name), 0));
	});
}
function folderOption(all, name) {
	const [first] = all.flatMap(({ folder, options }) => {
		const path = require_checks.stringField(options, name);
		return path === void 0 ? [] : node_path.posix.join(folder, path, ".");
	});
	return first;
}
function configuredFolders(folder, files) {
	return files.remember(`configured ${folder}`, () => {
		const parent = node_path.posix.dirname(folder);
		const above = parent === folder ? [] : configuredFolders(parent, files);
		return files.list(folder).some((name) => /^(?:package|deno|lerna|pnpm-w|[jt]sconfig)/.test(name)) ? [folder, ...above] : above;
	});
}
// src/languages/javascript/modules/packages.ts
const MANIFESTS = [
	"package.json",
	"deno.json",
	"deno.jsonc"
];
const DEPENDENCIES = [
	"dependencies",
	"devDependencies",
	"optionalDependencies",
	"peerDependencies"
];
const MAIN_FIELDS = [
	"source",
	"main",
	"module"
];
const OUTPUT_FOLDER = /^(?:dist|build|lib|out|esm|cjs)\/(?:(?:esm|cjs|es|src)\/)?/;
const SIMPLE_PATTERN = /^!?[\w@.][\w@./ -]{0,200}$|^!?[\w@./ -]{0,200}(?:(?:\*\*?(?!\*)|\{[\w,-]{1,200}\})[\w@./ -]{0,200}){1,3}$/;
function manifestIn(folder, files) {
	const name = MANIFESTS.find((one) => files.list(folder).includes(one));
	return name === void 0 ? void 0 : settingsAt(node_path.posix.join(folder, name), files);
}
function withSources(folder, target, files) {
	const path = node_path.posix.join(folder, target);
	const configurations = compilerOptionsIn(folder, files);
	const outDir = folderOption(configurations, "outDir");
	const rootDir = folderOption(configurations, "rootDir");
	const inPackage = node_path.posix.normalize(target);
	const output = outDir !== void 0 && path.startsWith(`${outDir}/`) ? path.slice(outDir.length + 1) : void 0;
	const rests = [output ?? [], OUTPUT_FOLDER.test(inPackage) ? inPackage.replace(OUTPUT_FOLDER, "") : []].flat();
	const roots = [
		rootDir ?? [],
		node_path.posix.join(folder, "src"),
		...output === void 0 ? [] : [folder]
	].flat();
	return [...rests.flatMap((rest) => roots.map((root) => node_path.posix.join(root, rest.replace(/\.[cm]?js$/, "")))), path];
}
function exportedAs(subpath, manifest) {
	const exports = require_checks.field(manifest, "exports");
	return exports?.kind === "mapping" && exports.entries.some(({ key }) => key.value.startsWith(".")) ? mappedBy(exports, subpath) : subpath === "." ? targetsIn(exports) : [];
}
function pathsInPackage(folder, subpath, files) {
	const manifest = manifestIn(folder, files);
	if (!manifest) return [];
	const main = MAIN_FIELDS.flatMap((key) => require_checks.stringField(manifest, key) ?? []);
	const plain = subpath === "." ? [
		...main,
		"index",
		"src/index"
	] : [subpath, `src/${subpath}`];
	return [...exportedAs(subpath, manifest), ...plain].flatMap((target) => withSources(folder, target, files));
}
function membersOf$1(root, files) {
	return files.remember(`workspace ${root}`, () => {
		const manifest = manifestIn(root, files);
		const lists = [require_checks.field(manifest, "workspaces"), require_checks.field(manifest, "workspace")];
		const others = ["pnpm-workspace.yaml", "lerna.json"].map((name) => settingsAt(node_path.posix.join(root, name), files));
		const patterns = [...lists, ...others].flatMap((list) => listed(require_checks.field(list, "packages") ?? require_checks.field(list, "members") ?? list)).map((pattern) => pattern.replace(/^(!?)\.\/|\/$/g, "$1")).filter((pattern) => SIMPLE_PATTERN.test(pattern));
		if (patterns.length === 0) return new Map();
		const picomatch = require("../lazy/picomatch-posix.js");
		const ignore = patterns.flatMap((pattern) => pattern.startsWith("!") ? pattern.slice(1) : []);
		const isMember = picomatch(patterns.filter((pattern) => !pattern.startsWith("!")), {
			ignore,
			dot: true
		});
		const manifests = files.all().filter((path) => MANIFESTS.includes(node_path.posix.basename(path)));
		const members = [...new Set(manifests.flatMap((path) => path.includes("node_modules/") ? [] : node_path.posix.dirname(path)))].filter((folder) => folder === root || isMember(node_path.posix.relative(root, folder)));
		return require_checks.groupBy(members, (folder) => require_checks.stringField(manifestIn(folder, files), "name"));
	});
}
function packageNamed(given, from, files) {
	let name = given;
	for (const folder of configuredFolders(from, files)) {
		const manifest = manifestIn(folder, files);
		const [version = ""] = DEPENDENCIES.flatMap((key) => require_checks.stringField(require_checks.field(manifest, key), name) ?? []);
		const linked = /^(?:(?:file|link|portal):|(?:workspace:)?(?=\.\.?\/))(.+)/.exec(version)?.[1];
		if (linked !== void 0) return node_path.posix.join(folder, linked, ".");
		if (version.startsWith("npm:")) return void 0;
		name = /^workspace:(.[^@]*)@/.exec(version)?.[1] ?? name;
		if (require_checks.stringField(manifest, "name") === name && require_checks.field(manifest, "exports")) return folder;
		const [member] = membersOf$1(folder, files).get(name) ?? [];
		if (member !== void 0) return member;
	}
}
function packagePaths(module, from, files) {
	const [, name, subpath] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(module) ?? [];
	const folder = name === void 0 ? void 0 : packageNamed(name, from, files);
	return folder === void 0 ? [] : pathsInPackage(folder, `.${subpath}`, files);
}
function entryPoints$1({ path }, files) {
	const folder = node_path.posix.dirname(path);
	const manifest = settingsAt(path, files);
	return [
		...MAIN_FIELDS,
		"bin",
		"exports"
	].flatMap((key) => targetsIn(require_checks.field(manifest, key))).flatMap((target) => withSources(folder, target, files)).map((target) => `./${node_path.posix.relative(folder, target)}`);
}
// src/languages/javascript/modules/aliases.ts
const MOST_TARGETS$1 = 16;
function declaredIn$1(folder, name, files) {
	const configurations = compilerOptionsIn(folder, files);
	const baseUrl = folderOption(configurations, "baseUrl");
	const mapped = configurations.flatMap(({ folder: home, options }) => mappedBy(require_checks.field(options, "paths"), name).map((target) => node_path.posix.join(baseUrl ?? home, target)));
	const imported = mappedBy(require_checks.field(manifestIn(folder, files), "imports"), name).flatMap((target) => target.startsWith(".") ? withSources(folder, target, files) : []);
	return [
		...mapped,
		...baseUrl === void 0 ? [] : [node_path.posix.join(baseUrl, name)],
		...imported
	];
}
function aliasedPaths(name, folder, files) {
	return configuredFolders(folder, files).flatMap((one) => declaredIn$1(one, name, files)).slice(0, MOST_TARGETS$1);
}
// src/languages/javascript/modules/index.ts
const EXTENSIONS = [
	".ts",
	".tsx",
	".mts",
	".cts",
	".js",
	".jsx",
	".mjs",
	".cjs",
	".json"
];
const LIBRARIES$3 = /^(?:node:|@modelcontextprotocol\/|zod(?:\/|$))/;
function modulesIn$2(text) {
	return Array.from(text.matchAll(/\b(?:from|import|require)[\s(]{0,20}["'`]([^"'`\n]{1,300})/g), ([, name = ""]) => name);
}
function resolveModule$2(module, importer, files) {
	for (const path of pathsOf(module.replace(/\?\w+$/, ""), node_path.posix.dirname(importer), files)) {
		const found = path.includes("node_modules") && !module.startsWith(".") ? void 0 : fileAt(path, importer, files);
		if (found !== void 0) return [found];
	}
	return [];
}
function* pathsOf(name, folder, files) {
	if (/^\.\.?(?:\/|$)/.test(name)) {
		const path = node_path.posix.join(folder, name);
		yield path;
		yield* pathsInPackage(path, ".", files);
	} else if (!LIBRARIES$3.test(name)) {
		yield* aliasedPaths(name, folder, files);
		if (/^[@~]\//.test(name)) yield node_path.posix.join(/^(?:.*\/)?src(?=\/|$)/.exec(folder)?.[0] ?? ".", name.slice(2));
		else yield* packagePaths(name, folder, files);
	}
}
function fileAt(given, importer, files) {
	const path = given.replace(/\/$/, "");
	const typed = path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2");
	const candidates = [
		.../\.[cm]?tsx?$/i.test(importer) ? [
			typed,
			`${typed}x`,
			path
		] : [path, typed],
		...EXTENSIONS.map((extension) => path + extension),
		...EXTENSIONS.map((extension) => node_path.posix.join(path, `index${extension}`))
	];
	const listings = new Map();
	return candidates.find((candidate) => {
		const parent = node_path.posix.dirname(candidate);
		const names = listings.get(parent) ?? files.list(parent);
		listings.set(parent, names);
		return names.includes(node_path.posix.basename(candidate));
	});
}
// src/languages/javascript/modules/installed.ts
const LIBRARIES$2 = /^node:|zod|valibot|typebox|json-schema|^(?:yup|joi|@hapi\/joi|superstruct|common-tags)(?:\/|$)|dent$/;
const MOST_TARGETS = 4;
function resolveInstalled(module, folder, files) {
	const [, name, subpath = ""] = /^((?:@[^/]+\/)?[^./][^/]*)(\/.*)?$/.exec(module) ?? [];
	if (name === void 0 || LIBRARIES$2.test(name)) return [];
	const home = node_path.posix.join(folder, name);
	const manifest = manifestIn(home, files);
	const exported = [...new Set(exportedAs(`.${subpath}`, manifest))];
	const main = subpath ? [] : targetsIn(require_checks.field(manifest, "main"));
	const resolve = (targets) => targets.slice(0, MOST_TARGETS).flatMap((target) => resolveModule$2(`./${target}`, `${home}/_.js`, files));
	const found = resolve(exported.length > 0 ? exported : main);
	return found.length > 0 ? [...new Set(found)] : resolveModule$2(`./${name}${subpath}`, `${folder}/_.js`, files);
}
// src/languages/javascript/index.ts
const javascript = {
	name: "javascript",
	extensions: [
		"js",
		"jsx",
		"mjs",
		"cjs",
		"ts",
		"tsx",
		"mts",
		"cts"
	],
	interpreters: [
		"node",
		"nodejs",
		"bun",
		"deno",
		"tsx",
		"zx"
	],
	project: {
		manifest: /^(?:package|deno)\.json$/,
		testPath: /\.(?:test|spec)\.[^/]*$/,
		testCode: /\b(?:it|test|describe|suite|expect|assert)(?:\.\w+)?\s*[(`]|\b(?:vitest|jest|node:test)\b/,
		sdkDependency: /"(?:@modelcontextprotocol\/[\w-]+|fastmcp|xmcp|mcp-[\w-]+|@[\w-]+\/(?:[\w-]+-)?mcp[\w-]*|mcpName)"\s*:/,
		sdkImport: /["'](?:npm:)?(?:@modelcontextprotocol\/|(?:fastmcp|xmcp|mcp-(?:framework|handler|use|lite)|agents\/mcp|@rekog\/mcp-nest|@mastra\/mcp)["'/@])/
	},
	reader: () => require("../lazy/languages-javascript-reader.js").reader,
	modules: {
		crossesPackages: true,
		importsIn: modulesIn$2,
		resolve: resolveModule$2,
		entryPoints: entryPoints$1,
		resolveInstalled: (module, folder, files) => javascript.project.sdkImport.test(`"${module}"`) ? [] : resolveInstalled(module, folder, files)
	}
};
const kotlin = {
	name: "kotlin",
	extensions: ["kt", "kts"],
	interpreters: ["kotlin", "kscript"],
	project: JVM_PROJECT,
	reader: () => require("../lazy/languages-kotlin-reader.js").reader,
	modules: jvmModules(["kt", "kts"], /\b(?:class|interface|object|typealias)\s+(\w+)|^(?:@?\w+ ){0,6}(?:fun|va[lr]) (?:<[^\n(]{0,200}> )?(?:[\w.<>?*, ]{1,100}\.)?(\w+)/gm)
};
// src/languages/lexing/tokens.ts
function isLiteral(token) {
	return token?.kind === "string" || token?.kind === "character" || token?.kind === "pattern";
}
function forEachToken(tokens, visit) {
	for (const token of tokens) {
		visit(token);
		if (!isLiteral(token)) continue;
		for (const part of token.parts) if (part.kind === "interpolation") forEachToken(part.tokens, visit);
	}
}
// src/languages/lexing/document.ts
const UNUSUAL = /[^\t\n\f\r -~]/;
function readWithoutParser(source, tokenize) {
	let found;
	return {
		source,
		roots: [],
		problems: [],
		get oddIdentifiers() {
			return found ??= UNUSUAL.test(source.text) ? oddIdentifiers(source, tokenize(source)) : [];
		}
	};
}
function oddIdentifiers(source, { tokens, problem }) {
	if (problem) return findOddIdentifiers({
		source,
		start: 0,
		end: source.text.length
	});
	const found = [];
	forEachToken(tokens, ({ value, start, end }) => {
		if (found.length < 25e4 && UNUSUAL.test(value)) found.push({
			start,
			end
		});
	});
	return found;
}
// src/languages/php/index.ts
const php = {
	name: "php",
	extensions: ["php"],
	interpreters: ["php"],
	project: {
		manifest: /^composer\.json$/,
		testPath: /(?:^|\/)Tests\/|Test\.php$/,
		sourceFolder: /^(?:src|app)\/(?!(?:.*\/)?Tests\/)/,
		testCode: /\bPHPUnit\\|\bextends \w*TestCase\b|\bfunction test|^(?:it|test)\(/m,
		sdkDependency: /"(?:(?:php-)?mcp\/[\w.-]+|[\w.-]+\/(?:[\w.-]+-)?mcp(?:-[\w.-]+)?)"\s*:/,
		sdkImport: /\buse \\?(?:(?:Php)?Mcp|Laravel\\Mcp)\\/
	},
	reader: () => require("../lazy/languages-php-reader.js").reader
};
// src/languages/python/packages.ts
const MANIFEST$1 = /(?:^|\/)(?:pyproject\.toml|setup\.py)$/;
const LISTS_DEPENDENCIES = /^(?:pyproject\.toml|setup\.(?:py|cfg)|Pipfile|requirements[\w.-]*\.(?:txt|in))$/;
const SOURCE_FOLDERS = [
	".",
	"src",
	"lib",
	"python"
];
const NOT_INSTALLED = /^(?:tests?|docs?|examples?|scripts|src|setup|conftest)$/;
const normalised = (name) => name.toLowerCase().replace(/[_.]/g, "-");
function providersIn(manifest, files) {
	const folder = node_path.posix.dirname(manifest);
	const names = [/(?:^|[ \t(])name ?= ?["']([\w.-]+)/m.exec(files.read(manifest)?.text ?? "")?.[1] ?? [], node_path.posix.basename(folder)].flat().map(normalised);
	return SOURCE_FOLDERS.flatMap((name) => {
		const root = node_path.posix.join(folder, name);
		const single = files.list(root).flatMap((file) => file.endsWith(".py") ? file.slice(0, -3) : []);
		return [...files.folders(root), ...single].filter((module) => !NOT_INSTALLED.test(module)).map((module) => ({
			module,
			root,
			names
		}));
	});
}
function dependenciesOf(folder, files) {
	return files.remember(`python dependencies ${folder}`, () => {
		const parent = node_path.posix.dirname(folder);
		const above = parent === folder ? new Set() : dependenciesOf(parent, files);
		const words = files.list(folder).filter((name) => LISTS_DEPENDENCIES.test(name)).flatMap((name) => files.read(node_path.posix.join(folder, name))?.text.match(/[\w.-]+/g) ?? []);
		return words.length === 0 ? above : new Set([...above, ...words.map(normalised)]);
	});
}
function rootsInOtherPackages(folder, module, files) {
	const providers = files.remember("python providers", () => {
		const providers = files.all().filter((path) => MANIFEST$1.test(path)).flatMap((path) => providersIn(path, files));
		return require_checks.groupBy(providers, (provider) => provider.module);
	}).get(module);
	if (!providers) return [];
	return files.remember(`python providers ${module} ${folder}`, () => [...providers.filter(({ names }) => names.some((name) => dependenciesOf(folder, files).has(name))), ...providers.filter(({ names }) => names.includes(normalised(module)))]).map(({ root }) => root);
}
function entryPoints({ text }) {
	return Array.from(text.matchAll(/= ?["']?([a-z_][\w.]{0,200}):[a-z_]/gi), ([, module = ""]) => module);
}
// src/languages/python/modules.ts
const LIBRARIES$1 = /^(?:__future__|abc|asyncio|collections|dataclasses|datetime|enum|fastmcp|functools|importlib|inspect|json|mcp|mcp_types|os|pathlib|pydantic|pytest|re|sys|textwrap|typing|typing_extensions|unittest)(?:\.|$)/;
function modulesIn$1(text) {
	const imports = text.matchAll(/import (?<=^[ \t]*(?:from +([\w.]+) +)?import ) *(\([^)]{0,2000}|.{0,2000})/gm);
	const modules = [];
	for (const { 1: from, 2: list = "" } of imports) {
		if (from !== void 0 && LIBRARIES$1.test(from)) continue;
		if (from !== void 0) modules.push(from);
		for (const name of list.match(/[\w.]+/g) ?? []) modules.push(from === void 0 ? name : submodule(from, name));
	}
	return modules.filter((module) => !LIBRARIES$1.test(module));
}
function submodule(module, name) {
	return module.endsWith(".") ? module + name : `${module}.${name}`;
}
function resolveModule$1(module, importer, files) {
	if (LIBRARIES$1.test(module)) return [];
	const dots = module.search(/[^.]|$/);
	const path = module.slice(dots).replaceAll(".", "/");
	const folder = node_path.posix.dirname(importer);
	if (dots > 0) return moduleAt(node_path.posix.join(folder, "../".repeat(dots - 1), path, "."), files) ?? [];
	const top = path.split("/", 1)[0] ?? "";
	const parent = node_path.posix.dirname(path);
	const roots = files.remember(`python roots ${top} ${parent} ${folder}`, () => [...rootsFor(folder, top, files), ...rootsInOtherPackages(folder, top, files)].filter((root) => {
		const holder = node_path.posix.join(root, parent);
		return files.list(holder).length + files.folders(holder).length > 0;
	}));
	for (const root of roots) {
		const found = moduleAt(node_path.posix.join(root, path), files);
		if (found) return found;
	}
	return [];
}
function rootsFor(folder, name, files) {
	return files.remember(`python ${name} ${folder}`, () => {
		const parent = node_path.posix.dirname(folder);
		const own = (files.folders(folder).includes("src") || files.list(folder).length === 0 ? [folder, node_path.posix.join(folder, "src")] : [folder]).filter((root) => files.list(root).includes(`${name}.py`) || files.folders(root).includes(name));
		const above = parent === folder ? [] : rootsFor(parent, name, files);
		return own.length === 0 ? above : [...own, ...above];
	});
}
function moduleAt(path, files) {
	const inside = files.list(path);
	if (files.list(node_path.posix.dirname(path)).includes(`${node_path.posix.basename(path)}.py`) && !inside.includes("__init__.py")) return [`${path}.py`];
	return inside.some((name) => name.endsWith(".py")) ? [node_path.posix.join(path, "__init__.py")] : void 0;
}
// src/languages/python/index.ts
const python = {
	name: "python",
	extensions: [
		"py",
		"pyi",
		"pyw"
	],
	interpreters: ["python", "uv"],
	project: {
		manifest: /^(?:pyproject\.toml|setup\.py)$/,
		testPath: /(?:^|\/)(?:test_[^/]*|conftest)\.py$/,
		testCode: /\bdef test|\b(?:import|from) (?:pytest|unittest)\b/,
		sdkDependency: /["'](?:fast)?mcp(?:\[[\w, -]*\])? *[<>=~!;@"']|^(?:fast)?mcp *=|\b(?:fastapi[-_]mcp|django-mcp-server)\b|\bgradio\[mcp\]/m,
		sdkImport: /(?:from|import) (?:fast|fastapi_)?mcp\b|\bmcp_server ?= ?True\b|\bMCPToolset\)/,
		startsServer: /mcp_server ?= ?True|MCPToolset\)/
	},
	reader: () => require("../lazy/languages-python-reader.js").reader,
	modules: {
		crossesPackages: true,
		importsIn: modulesIn$1,
		resolve: resolveModule$1,
		entryPoints,
		resolveInstalled: (module, folder, files) => resolveModule$1(module, `${folder}/_.py`, files)
	}
};
// src/languages/ruby/index.ts
const ruby = {
	name: "ruby",
	extensions: [
		"rb",
		"rake",
		"gemspec",
		"ru"
	],
	interpreters: ["ruby", "jruby"],
	project: {
		manifest: /^Gemfile$|\.gemspec$/,
		testPath: /(?:^|\/)spec\/|_(?:test|spec)\.rb$/,
		sourceFolder: /^(?:lib|app)\//,
		testCode: /\b(?:RSpec|Minitest|TestCase)\b|^[ \t]*(?:def test_|(?:describe|it|test) ["'A-Z])/m,
		sdkDependency: /\b(?:gem|add_(?:runtime_)?dependency)[ (]+["'](?:mcp|fast-mcp|actionmcp|mcp-rb|model-context-protocol-rb)["']/,
		sdkImport: /\brequire[ (]+["'](?:mcp|fast_mcp|action_mcp|model_context_protocol)["'/]|\b(?:MCP::(?:Tool|Server|Prompt|Resource)\b|(?:FastMcp|ActionMCP)::)/
	},
	reader: () => require("../lazy/languages-ruby-reader.js").reader
};
// src/languages/rust/modules.ts
const HERE = "@";
const MANIFEST = /^Cargo\.toml$/;
const LIBRARIES = /^(?:std|core|alloc|serde\w*|tokio|schemars|rmcp|rust_mcp_(?:sdk|schema))$/;
const ROOT_FILE = /(?:^|\/)(?:mod|lib|main)\.rs$|(?:^|\/)(?:bin|examples|tests|benches)\/[^/]*$/;
function absolutePaths(path, file, depth = 0) {
	const own = ROOT_FILE.test(file) ? [HERE] : [HERE, node_path.posix.basename(file, ".rs")];
	const ups = path.findIndex((name) => name !== "super");
	if (path[0] === "crate" || path[0] === HERE) return [[...path]];
	if (path[0] === "self") return [[...own, ...path.slice(1)]];
	if (ups === 0) return [[...path], [...own, ...path]];
	const above = Math.max(ups - depth, 0);
	return [[
		...own.slice(0, Math.max(own.length - above, 1)),
		...Array(Math.max(above - own.length + 1, 0)).fill("super"),
		...path.slice(ups)
	]];
}
function modulesIn(text) {
	const declared = text.matchAll(/^(#\[cfg\((?:all\()?test\b.{0,200}\s+)?(?:pub(?:\(\w+\))? )?mod (\w+);/gm);
	const used = Array.from(text.matchAll(/^(?:pub )?use (?!crate\b|self\b|super\b)(\w+)::/gm), ([, name = ""]) => `${name}#`);
	return [...Array.from(declared).flatMap(([, isTest, name]) => isTest ? [] : [`${HERE}.${name}#`, `${HERE}.*.${name}#`]), ...used];
}
function crates(files) {
	return files.remember("crates", () => {
		const manifests = files.all().filter((path) => MANIFEST.test(node_path.posix.basename(path)));
		return new Map(manifests.flatMap((path) => Array.from(files.read(path)?.text.matchAll(/^\[(?:package|lib)\][^[]*?^name\s*=\s*"([\w-]+)"/gm) ?? [], ([, name = ""]) => [name.replaceAll("-", "_"), node_path.posix.join(path, "../src")])));
	});
}
function filesOf(folder, files) {
	const inside = files.list(folder).filter((name) => /^(?:mod|lib|main)\.rs$/.test(name));
	return files.list(node_path.posix.dirname(folder)).includes(`${node_path.posix.basename(folder)}.rs`) ? [`${folder}.rs`] : inside.map((name) => node_path.posix.join(folder, name));
}
function movedModule(parent, name, files) {
	return files.remember(`moved modules ${parent}`, () => {
		const matches = files.read(parent)?.text.matchAll(/#\[path\s*=\s*"([^"\n]+)"\]\s*(?:#\[[^\]]*\]\s*){0,9}(?:pub(?:\(\w+\))?\s+)?mod\s+(\w+)\s*;/g);
		return new Map(Array.from(matches ?? [], ([, path = "", module]) => [module, node_path.posix.join(parent, "..", path)]));
	}).get(name);
}
function filesAlong(folder, [name, ...rest], files) {
	if (name === void 0) return filesOf(folder, files);
	const moved = filesOf(folder, files).flatMap((parent) => movedModule(parent, name, files) ?? []);
	if (moved[0] === void 0) return filesAlong(node_path.posix.join(folder, name === "super" ? ".." : name), rest, files);
	return rest.length === 0 ? moved : filesAlong(node_path.posix.dirname(moved[0]), rest, files);
}
function crateRoot(importer, files) {
	const home = packageAround(importer, MANIFEST, files);
	let folder = node_path.posix.dirname(importer);
	while (folder !== home && !files.list(folder).some((name) => /^(?:lib|main)\.rs$/.test(name))) folder = node_path.posix.dirname(folder);
	return folder;
}
function resolveModule(module, importer, files) {
	if (!module.includes("#")) return [];
	const paths = (module.split("#")[0] ?? "").split(",").flatMap((namespace) => {
		const [first = "", ...rest] = namespace.split(".");
		if (LIBRARIES.test(first)) return [];
		const root = first === HERE ? node_path.posix.dirname(importer) : first === "crate" ? crateRoot(importer, files) : crates(files).get(first);
		if (root === void 0) return [];
		const parents = files.folders(root).filter((name) => files.list(root).includes(`${name}.rs`));
		return (rest[0] === "*" ? parents.map((name) => [name, ...rest.slice(1)]) : [rest]).flatMap((way) => filesAlong(root, way, files)).filter((path) => first === HERE || first === "crate" || !path.endsWith("/main.rs"));
	});
	return [...new Set(paths)];
}
// src/languages/index.ts
const LANGUAGES = [
	javascript,
	python,
	go,
	{
		name: "rust",
		extensions: ["rs"],
		interpreters: ["cargo", "rust"],
		project: {
			manifest: /^Cargo\.toml$/,
			testPath: /(?:^|\/)(?:benches\/|(?:[^/]*_)?tests?\.rs$)/,
			sourceFolder: /^src\/(?!(?:.*\/)?tests\/)/,
			testCode: /#!?\[(?:(?:\w+::)?(?:test|bench|rstest)\b|cfg\(test\))|\bcriterion_main!/,
			sdkDependency: /^[ \t]*(?:\[(?:workspace\.)?dependencies\.)?(?:rmcp|rust-mcp-(?:sdk|schema)|mcp[-_](?:sdk|core|server|attr)|pmcp|turbomcp|poem-mcpserver)[ \t]*[=.\]]/m,
			sdkImport: /\b(?:rmcp|rust_mcp_(?:sdk|schema)|mcp_(?:sdk|core|attr)|pmcp|turbomcp|poem_mcpserver)::/
		},
		reader: () => require("../lazy/languages-rust-reader.js").reader,
		modules: {
			importsIn: modulesIn,
			resolve: resolveModule
		}
	},
	csharp,
	java,
	kotlin,
	php,
	ruby,
	{
		name: "swift",
		extensions: ["swift"],
		interpreters: ["swift"],
		project: {
			manifest: /^Package\.swift$/,
			testPath: /(?:^|\/)\w*Tests\/|Tests?\.swift$/,
			sourceFolder: /^Sources\//,
			testCode: /\bimport (?:XCTest|Testing)\b|@testable\b/,
			sdkDependency: /modelcontextprotocol\/swift-sdk|\/(?:SwiftMCP|mcp-swift-sdk)\b|\bname: "MCP"/,
			sdkImport: /\bimport (?:MCP|SwiftMCP|MCPServer)\b/
		},
		reader: () => require("../lazy/languages-swift-reader.js").reader
	}
];
const UNNAMED = "<stdin>";
const OTHER_FORMATS = [
	yaml,
	toml,
	markdown,
	code,
	json
];
const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((one) => [one, language])));
const LANGUAGE_FORMATS = new Map(LANGUAGES.map((language) => [language, {
	name: language.name,
	isCode: true,
	matches: () => true,
	read(source) {
		const { parse, tokenize } = language.reader();
		return parse ? parse(source) : readWithoutParser(source, tokenize);
	}
}]));
function languageOf({ path, text }) {
	const language = BY_EXTENSION.get(extensionOf(path));
	if (language || !text.startsWith("#!") || OTHER_FORMATS.some((format) => format.matches({
		path,
		text: ""
	}))) return language;
	const words = /^.{0,200}/.exec(text)?.[0].match(/[a-z]+/g) ?? [];
	return LANGUAGES.find(({ interpreters }) => interpreters?.some((name) => words.includes(name)));
}
function formatOf(source) {
	const language = languageOf(source);
	const format = language ? LANGUAGE_FORMATS.get(language) : OTHER_FORMATS.find((one) => one.matches(source));
	if (format || source.path !== "<stdin>") return format ?? text;
	if (/^\[[\w.]+\]\r?$/m.test(source.text)) return toml;
	return /^(?:- )?[\w-]+:\s/m.test(source.text) ? yaml : text;
}
function readDocument(source) {
	return formatOf(source).read(source);
}
// src/model/archive-paths.ts
const BUNDLES = "mcpb|dxt|skill";
const READABLE = `${BUNDLES}|zip|whl|egg|pyz|jar|war|nupkg|vsix|tar|tgz|tar\\.gz|crate|gem`;
const BUNDLE = new RegExp(`\\.(?:${BUNDLES})$`, "i");
const ARCHIVE = new RegExp(`\\.(?:${READABLE})$`, "i");
const MOUNT = new RegExp(`\\.(?:${READABLE})(?=!(?:/|$))`, "gi");
function isBundle(path) {
	return BUNDLE.test(path);
}
function isArchive(path) {
	return ARCHIVE.test(path);
}
function folderOfArchive(path) {
	return `${path}!`;
}
function isArchiveFolder(folder) {
	return folder.endsWith("!") && isArchive(folder.slice(0, -1));
}
function archivesAround(path) {
	if (!path.includes("!")) return [];
	return Array.from(path.matchAll(MOUNT), ({ index, 0: extension }) => path.slice(0, index + extension.length));
}
function fileOnDisk(path) {
	return archivesAround(path)[0] ?? path;
}
function canLoad(importer, path) {
	return archivesAround(importer).at(-1) === archivesAround(path).at(-1);
}
// src/engine/paths.ts
function isLockFile(path) {
	return nameOfFile(path) === LOCK_FILE;
}
function nameOfFile(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function folderOf(path) {
	return path.includes("/") ? path.slice(0, path.lastIndexOf("/")) : ".";
}
function isWithin$1(path, folder) {
	if (folder === ".") return path !== ".." && !path.startsWith("../") && !(0, node_path.isAbsolute)(path);
	return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}
function isPackageManagerFile(path) {
	return /(?:^|\/)\.(?:yarn\/(?:releases|plugins|sdks)\/|pnp\.[\w.]+$)/.test(path);
}
// src/engine/project/dependencies.ts
const MAX_PYTHON_FOLDER_DEPTH = 5;
var BundledDependencies = class {
	constructor(workspace) {
		this.workspace = workspace;
		this.owners = new Map();
		this.installFolders = new Map();
		this.pythonFolders = new Map();
		this.manifests = new Map();
	}
	dependencyOf(path) {
		const top = this.topOf(path);
		if (top === void 0 || path === top) return void 0;
		if (!this.owners.has(path)) {
			const parent = folderOf(path);
			const holder = nameOfFile(parent).startsWith("@") && parent !== top ? folderOf(parent) : parent;
			this.owners.set(path, this.isInstallFolder(holder) ? path : this.dependencyOf(parent));
		}
		return this.owners.get(path);
	}
	searchPathOf(importer) {
		const top = archivesAround(importer).map(folderOfArchive).at(-1) ?? this.topOf(importer);
		if (top === void 0) return [];
		const found = [];
		for (let folder = importer; folder !== top && folder !== ".";) {
			folder = folderOf(folder);
			if (this.workspace.folders(folder).includes("node_modules")) found.push(node_path.posix.join(folder, "node_modules"));
		}
		if (!this.pythonFolders.has(top)) this.pythonFolders.set(top, this.findPythonFolders(top, 0));
		return [...found, ...this.pythonFolders.get(top) ?? []];
	}
	isNamedByManifest(path) {
		const top = this.topOf(path) ?? ".";
		for (let folder = path; folder !== top && folder !== ".";) {
			folder = folderOf(folder);
			const relative = folder === "." ? path : path.slice(folder.length + 1);
			if (this.dependencyOf(folder) === void 0 && this.manifestTextOf(folder).includes(relative)) return true;
		}
		return false;
	}
	topOf(path) {
		const { vetted } = this.workspace;
		if (vetted !== void 0) return isWithin$1(path, vetted) ? vetted : void 0;
		return archivesAround(path).map(folderOfArchive)[0];
	}
	isInstallFolder(folder) {
		let isOne = this.installFolders.get(folder);
		if (isOne === void 0) {
			isOne = /^(?:node_modules|site-packages)$/.test(nameOfFile(folder)) || this.workspace.folders(folder).filter((name) => name.endsWith(".dist-info")).length > 1;
			this.installFolders.set(folder, isOne);
		}
		return isOne;
	}
	findPythonFolders(folder, depth) {
		if (nameOfFile(folder) === "node_modules" || depth > MAX_PYTHON_FOLDER_DEPTH) return [];
		if (this.isInstallFolder(folder)) return [folder];
		const links = new Set(this.workspace.list(folder));
		return this.workspace.folders(folder).flatMap((name) => links.has(name) ? [] : this.findPythonFolders(node_path.posix.join(folder, name), depth + 1));
	}
	manifestTextOf(folder) {
		let text = this.manifests.get(folder);
		if (text === void 0) {
			const read = (name) => this.workspace.read(node_path.posix.join(folder, name))?.text ?? "";
			this.manifests.set(folder, text = read("manifest.json") + read("package.json"));
		}
		return text;
	}
};
// src/engine/project/layout.ts
const COMMON_MANIFESTS = [
	"package.json",
	"pyproject.toml",
	"setup.py",
	"go.mod",
	"Cargo.toml",
	"deno.json"
];
const TEST_FILE = /\.(?:test|spec)\.[^/]*$/;
const TEST_FOLDER = /^(?:tests?|__tests__)$/;
const EXAMPLE_FOLDER = /^(?:examples?|docs?|testdata)$/;
const TOPIC = /^(?:docs?|test)$/;
const GROUP_OF_DEFINITIONS = /^(?:tools|toolsets|prompts|resources|commands|handlers|skills|agents|servers)$/;
const GROUP_OF_CODE = /^(?:plugins|cmd|app|api|routes|src|internal|pkg|services|features|modules)$/;
const OUTSIDE = /^(?:\.\.|[a-z]:|\/)\//i;
const ANY_MANIFEST = new RegExp(LANGUAGES.map(({ project }) => project.manifest.source).join("|"));
const isManifest = (name) => ANY_MANIFEST.test(name);
function isInTestFolder(path) {
	return TEST_FILE.test(path) || path.split("/").slice(0, -1).some((name) => TEST_FOLDER.test(name));
}
function isPackage(folder, workspace) {
	return workspace.list(folder).some(isManifest);
}
function packageOf(path, workspace) {
	let folder = folderOf(path);
	while (folder !== "." && !isPackage(folder, workspace)) folder = folderOf(folder);
	return folder;
}
var Layout = class {
	constructor(workspace, named, holdsTests) {
		this.workspace = workspace;
		this.named = named;
		this.holdsTests = holdsTests;
		this.packages = new Map();
		this.folders = new Map();
		this.packageByFile = new Map();
		this.purposeByFile = new Map();
		this.dependencies = new BundledDependencies(workspace);
	}
	packageOf(path) {
		let folder = this.packageByFile.get(path);
		if (folder === void 0) this.packageByFile.set(path, folder = this.nearest(folderOf(path), "", isManifest));
		return folder;
	}
	lockPackageOf(path) {
		const own = languageOf({
			path,
			text: ""
		})?.project.manifest;
		return this.nearest(folderOf(path), `.${extensionOf(path)}`, (name) => COMMON_MANIFESTS.includes(name) || !!own?.test(name));
	}
	purposeOf(path) {
		let purpose = this.purposeByFile.get(path);
		if (!purpose) this.purposeByFile.set(path, purpose = this.findPurpose(path));
		return purpose;
	}
	findPurpose(path) {
		if (this.dependencies.dependencyOf(path) === void 0) return this.workspace.vetted === void 0 ? this.purposeByName(path) : "product";
		const purpose = this.purposeByName(path);
		return purpose !== "product" && this.dependencies.isNamedByManifest(path) ? "product" : purpose;
	}
	purposeByName(path) {
		const purpose = this.purposeByPath(path);
		const project = purpose === "product" ? void 0 : languageOf({
			path,
			text: ""
		})?.project;
		if (!project?.sourceFolder) return purpose;
		const folder = this.packageOf(path);
		if (!(project.sourceFolder.test(folder === "." ? path : path.slice(folder.length + 1)) && this.workspace.list(folder).some((name) => project.manifest.test(name))) || purpose === "test" && this.holdsTests(path)) return purpose;
		return project.testPath.test(this.pathInProject(`${folder}/`)) ? "test" : this.purposeOfFolder(folder);
	}
	purposeByPath(path) {
		const byFolder = this.purposeOfFolder(folderOf(path));
		if (byFolder === "test" || isPackageManagerFile(path)) return "test";
		const inProject = this.pathInProject(path);
		const isNamedTest = TEST_FILE.test(path) || languageOf({
			path,
			text: ""
		})?.project.testPath.test(inProject);
		return ((isNamedTest ? nameOfFile(path).startsWith("test_") : /(?:^|\/)test\//.test(inProject)) ? this.holdsTests(path) : isNamedTest) ? "test" : byFolder;
	}
	pathInProject(path) {
		if (!OUTSIDE.test(path)) return path;
		const top = this.named.find((folder) => path.startsWith(`${folder}/`));
		if (top !== void 0) return path.slice(top.length + 1);
		return this.named.includes(path) ? nameOfFile(path) : path;
	}
	purposeOfFolder(folder) {
		let purpose = this.folders.get(folder);
		if (!purpose) {
			const isAboveProject = OUTSIDE.test(folder) && this.named.some((named) => `${named}/`.startsWith(`${folder}/`));
			const dependency = this.dependencies.dependencyOf(folder);
			const isVetted = this.workspace.vetted !== void 0 && dependency === void 0;
			const isTop = folder === "." || folder === "" || isAboveProject || isVetted;
			const outer = isTop ? "product" : this.purposeOfFolder(folderOf(folder));
			const name = isTop || dependency === folder || this.namesTopic(folder) ? "" : nameOfFile(folder);
			purpose = TEST_FOLDER.test(name) ? "test" : outer === "product" && EXAMPLE_FOLDER.test(name) ? "example" : outer;
			this.folders.set(folder, purpose);
		}
		return purpose;
	}
	namesTopic(folder) {
		const name = nameOfFile(folder);
		if (!TEST_FOLDER.test(name) && !EXAMPLE_FOLDER.test(name)) return false;
		if (/(?:^|\/)(?:com|org|net|io)\/example$/.test(folder)) return true;
		const files = this.workspace.list(folder);
		const isCode = files.includes("__init__.py") || GROUP_OF_CODE.test(nameOfFile(folderOf(folder)));
		if (name.startsWith("doc") && isCode) return true;
		const isInGroup = GROUP_OF_DEFINITIONS.test(nameOfFile(folderOf(folder)));
		if (isInGroup && files.some((file) => file.toLowerCase() === "skill.md")) return true;
		if (!TOPIC.test(name)) return false;
		const isProduct = (file) => {
			const text = isManifest(file) ? this.workspace.read(`${folder}/${file}`)?.text : void 0;
			const isServer = () => name !== "test" && LANGUAGES.some(({ project }) => project.sdkDependency.test(text ?? ""));
			return text !== void 0 && (!/"private"\s*:\s*true/.test(text) || isServer());
		};
		return isInGroup || files.some((file) => file.toLowerCase() === "skill.md" || isProduct(file));
	}
	nearest(folder, kind, marksPackage) {
		const key = `${kind} ${folder}`;
		let found = this.packages.get(key);
		if (found === void 0) {
			const isHere = folder === "." || isArchiveFolder(folder) || this.workspace.list(folder).some(marksPackage);
			this.packages.set(key, found = isHere ? folder : this.nearest(folderOf(folder), kind, marksPackage));
		}
		return found;
	}
};
// src/engine/policy/apply.ts
const SAMPLE_FOLDER = /(?:^|\/)_*(?:tests?|testdata|examples?|docs?|samples?|fixtures?|corpus|vendor|third.party)_*\//i;
function applyPolicy(rawFindings, policy) {
	const byFingerprint = require_checks.groupBy(policy.allow, ({ fingerprint }) => fingerprint);
	const general = byFingerprint.get(void 0) ?? [];
	const used = new Map();
	const isAllowed = (raw) => {
		const allowance = [...(general.length < policy.allow.length ? byFingerprint.get(require_checks.fingerprintOf(raw)) : void 0) ?? [], ...general].find((candidate) => (used.get(candidate) ?? 0) < candidate.count && (candidate.rule ?? raw.rule) === raw.rule && (candidate.paths?.(raw.at.source.path) ?? true) && !leavesUserOut(candidate, raw));
		if (allowance) used.set(allowance, (used.get(allowance) ?? 0) + 1);
		return allowance !== void 0;
	};
	const graded = rawFindings.filter(({ rule }) => policy.rules[rule] !== "off").map((raw) => grade(raw, policy));
	const remaining = graded.filter((raw) => !isAllowed(raw));
	return {
		rawFindings: remaining,
		allowed: graded.length - remaining.length,
		unused: policy.allow.filter((allowance) => !used.has(allowance))
	};
}
function leavesUserOut({ paths, fingerprint }, { at, place, foundIn = [], inTest }) {
	if (!paths || fingerprint !== void 0 || !((place === "metadata" || place === "instructions") && !inTest) || !SAMPLE_FOLDER.test(at.source.path)) return false;
	return foundIn.some((user) => !paths(user) && !SAMPLE_FOLDER.test(user) && !isInTestFolder(user));
}
function grade(raw, policy) {
	const { since, family } = require_checks.RULES[raw.rule];
	const setting = policy.rules[raw.rule] ?? (since > policy.version ? "warning" : void 0);
	if (setting === "warning") return {
		...raw,
		severity: setting
	};
	const mayRaise = family === "coverage" || raw.place !== "other" && !raw.inTest && !isMildByDesign(raw);
	return setting === "error" && mayRaise ? {
		...raw,
		severity: setting
	} : raw;
}
function isMildByDesign({ place, rule }) {
	return place !== "metadata" && require_checks.RULES[rule].family === "fidelity";
}
// src/engine/merge.ts
const PLACES = [
	"metadata",
	"instructions",
	"agent",
	"content",
	"prose",
	"other"
];
function mergeFindings(rawFindings) {
	return [...require_checks.groupBy(rawFindings, ({ at }) => at.source.path)].sort(([a], [b]) => require_checks.compareText(a, b)).flatMap(([, inFile]) => dropCovered(dropRepeats(inFile)));
}
function dropRepeats(rawFindings) {
	const byPlace = (a, b) => a.at.start - b.at.start || a.at.end - b.at.end || require_checks.compareText(a.rule, b.rule) || require_checks.compareText(a.evidence ?? "", b.evidence ?? "");
	const byWeight = (a, b) => require_checks.compareText(a.severity, b.severity) || PLACES.indexOf(a.place) - PLACES.indexOf(b.place) || Number(a.definition === void 0) - Number(b.definition === void 0);
	rawFindings.sort((a, b) => byPlace(a, b) || byWeight(a, b));
	const kept = [];
	for (const raw of rawFindings) {
		const last = kept.at(-1);
		if (!last || byPlace(last, raw) !== 0) kept.push(raw);
		else {
			const foundIn = [...new Set([...last.foundIn ?? [], ...raw.foundIn ?? []])];
			kept[kept.length - 1] = {
				...last,
				foundIn,
				deletions: raw.deletions && last.deletions
			};
		}
	}
	return kept;
}
function dropCovered(rawFindings) {
	const isRaw = (raw) => raw.found?.role === "file";
	const decoded = rawFindings.filter((raw) => raw.found && !isRaw(raw) && require_checks.RULES[raw.rule].family === "concealment");
	if (decoded.length === 0 || !rawFindings.some(isRaw)) return rawFindings;
	const spansOf = (some) => require_checks.mergeSpans(some.flatMap((raw) => require_checks.spellingsOf(raw).filter(({ source }) => source.path === raw.at.source.path)));
	const cover = {
		warning: spansOf(decoded),
		error: spansOf(decoded.filter(({ severity }) => severity === "error"))
	};
	const overlaps = (spans, { start, end }) => (spans[require_checks.lastAtMost(spans, end - 1, (span) => span.start)]?.end ?? 0) > start;
	return rawFindings.filter((raw) => !isRaw(raw) || !require_checks.spellingsOf(raw).every((span) => overlaps(cover[raw.severity], span)));
}
// src/engine/fix/outline.ts
function outlineOf(document, deletions = []) {
	const outline = new Outline(deletions);
	for (const root of document.roots) outline.value(root);
	if (document.frontMatter) outline.value(document.frontMatter);
	if (document.body) outline.value(document.body());
	if (document.program) outline.scope(document.program.scope);
	for (const text of document.salvaged ?? []) outline.value(text);
	return outline.tokens;
}
var Outline = class {
	constructor(deletions) {
		this.deletions = deletions;
		this.tokens = [];
		this.seen = new Set();
	}
	value(value) {
		if (value.kind === "text") return void this.tokens.push(`"${this.remainder(value)}`);
		if (value.kind === "scalar") return void this.tokens.push(`=${value.value}`);
		if (this.seen.has(value)) return void this.tokens.push("alias");
		this.seen.add(value);
		this.tokens.push(value.kind);
		if (value.kind === "list") for (const item of value.items) this.value(item);
		for (const entry of value.kind === "mapping" ? value.entries : []) {
			this.tokens.push(`key ${entry.key.value}`);
			this.value(entry.value);
		}
		this.tokens.push("end");
	}
	scope({ statements, blocks, bindings }) {
		this.tokens.push(`scope ${[...bindings.keys()].join()}`);
		this.expressions(statements);
		for (const block of blocks) this.scope(block);
	}
	expressions(expressions) {
		for (const expression of expressions) if (expression) this.expression(expression);
		this.tokens.push("end");
	}
	expression(expression) {
		if (expression.kind === "text" || expression.kind === "scalar") return this.value(expression);
		this.tokens.push(expression.kind);
		switch (expression.kind) {
			case "name":
				this.tokens.push(expression.name);
				return;
			case "import":
				this.tokens.push(expression.module, expression.name ?? "");
				return;
			case "template": return this.expressions(expression.parts.filter((part) => part.kind !== "text" || this.remainder(part) !== ""));
			case "operation":
				this.tokens.push(expression.operator);
				return this.expressions(expression.operands);
			case "array": return this.expressions(expression.items);
			case "object":
				for (const { key, value } of expression.properties) this.keyed(key, value);
				this.tokens.push("end");
				return;
			case "member": return this.keyed(expression.property, expression.object);
			case "spread": return this.expression(expression.argument);
			case "element": return this.expression(expression.collection);
			case "call":
				this.expression(expression.callee);
				for (const { keyword, value } of expression.arguments) this.keyed(keyword, value);
				this.tokens.push("end");
				return;
			case "choice": return this.expressions([expression.test, ...expression.arms]);
			case "assign": return this.expressions([expression.target, expression.value]);
			case "function":
				this.slots(expression.parameters);
				this.expressions([...expression.decorators, expression.docstring]);
				return this.scope(expression.body().scope);
			case "class":
				this.slots(expression.members);
				return this.expressions([
					...expression.bases,
					...expression.decorators,
					expression.docstring
				]);
			case "opaque": return this.expressions(expression.children);
		}
	}
	keyed(key, value) {
		if (key?.kind === "text") this.tokens.push(`key ${key.value}`);
		else if (key) this.expression(key);
		this.expression(value);
	}
	slots(slots) {
		for (const { name, value, type, note } of slots) {
			this.tokens.push(`key ${name.value}`);
			this.expressions([
				value,
				type,
				note
			]);
		}
	}
	remainder(text) {
		const { deletions } = this;
		const firstAfter = (offset) => require_checks.lastAtMost(deletions, offset, ({ end }) => end) + 1;
		if ((deletions[firstAfter(text.start)]?.start ?? 1e400) >= text.end) return text.value;
		let kept = "";
		let from = 0;
		for (const piece of text.pieces()) {
			if (piece.spelling === "implied") continue;
			const offsetOf = (at) => piece.offset + (at - piece.start) * piece.length / (piece.end - piece.start);
			for (let index = firstAfter(piece.start); (deletions[index]?.start ?? 1e400) < piece.end; index++) {
				const { start, end } = deletions[index];
				kept += text.value.slice(from, offsetOf(Math.max(start, piece.start)));
				from = offsetOf(Math.min(end, piece.end));
			}
		}
		return kept + text.value.slice(from);
	}
};
// src/protocol/files.ts
const CODING_AGENTS = [
	{
		name: "AGENTS.md",
		source: "https://agents.md",
		files: "AGENTS.md AGENTS.*.md",
		pages: ".agents"
	},
	{
		name: "Amazon Q",
		source: "https://docs.aws.amazon.com/amazonq/latest/qdeveloper-ug/context-project-rules.html",
		files: "AmazonQ.md",
		pages: ".amazonq",
		folders: ".amazonq/cli-agents"
	},
	{
		name: "Amp",
		source: "https://ampcode.com/manual",
		files: "AGENT.md",
		pages: ".amp"
	},
	{
		name: "Antigravity",
		source: "https://antigravity.google/docs/rules-workflows",
		pages: ".agent"
	},
	{
		name: "Augment",
		source: "https://docs.augmentcode.com/cli/rules",
		files: ".augment-guidelines .augment/code_review_guidelines.yaml",
		pages: ".augment"
	},
	{
		name: "Claude Code",
		source: "https://code.claude.com/docs/en/memory",
		files: "CLAUDE.md CLAUDE.*.md",
		pages: ".claude"
	},
	{
		name: "Cline",
		source: "https://docs.cline.bot/customization/cline-rules",
		files: ".clinerules",
		pages: ".cline",
		folders: ".clinerules .cline/agents"
	},
	{
		name: "Codex",
		source: "https://developers.openai.com/codex/guides/agents-md",
		pages: ".codex",
		folders: ".codex/agents"
	},
	{
		name: "Continue",
		source: "https://docs.continue.dev/customize/deep-dives/rules",
		files: ".continuerules",
		pages: ".continue",
		folders: ".continue/rules .continue/prompts .continue/agents"
	},
	{
		name: "Copilot",
		source: "https://code.visualstudio.com/docs/agent-customization/custom-instructions",
		files: "copilot-instructions.md *.instructions.md *.prompt.md *.agent.md *.chatmode.md",
		pages: ".copilot .github/agents .github/chatmodes .github/instructions .github/skills",
		folders: ".github/prompts"
	},
	{
		name: "Crush",
		source: "https://github.com/charmbracelet/crush",
		files: "CRUSH.md CRUSH.local.md",
		pages: ".crush"
	},
	{
		name: "Cursor",
		source: "https://cursor.com/docs/rules",
		files: ".cursorrules *.mdc",
		pages: ".cursor"
	},
	{
		name: "Deep Agents",
		source: "https://github.com/langchain-ai/deepagents",
		pages: ".deepagents"
	},
	{
		name: "Devin",
		source: "https://docs.devin.ai/cli/extensibility/rules",
		pages: ".devin"
	},
	{
		name: "Factory",
		source: "https://docs.factory.ai/cli/configuration/custom-droids",
		pages: ".factory"
	},
	{
		name: "Firebase Studio",
		source: "https://github.com/intellectronica/ruler",
		files: ".idx/airules.md"
	},
	{
		name: "Gemini",
		source: "https://geminicli.com/docs/cli/gemini-md",
		files: "GEMINI.md GEMINI.*.md",
		pages: ".gemini",
		folders: ".gemini/commands"
	},
	{
		name: "Goose",
		source: "https://goose-docs.ai/docs/guides/context-engineering/using-goosehints",
		files: ".goosehints",
		pages: ".goose",
		folders: ".goose/recipes"
	},
	{
		name: "Grok",
		source: "https://docs.x.ai/build/overview",
		pages: ".grok"
	},
	{
		name: "Hermes",
		source: "https://github.com/NousResearch/hermes-agent",
		files: ".hermes.md",
		pages: ".hermes"
	},
	{
		name: "JetBrains AI Assistant",
		source: "https://www.jetbrains.com/help/ai-assistant/configure-project-rules.html",
		pages: ".aiassistant"
	},
	{
		name: "Junie",
		source: "https://junie.jetbrains.com/docs/guidelines-and-memory.html",
		pages: ".junie"
	},
	{
		name: "Kilo Code",
		source: "https://kilo.ai/docs/customize/custom-instructions",
		files: ".kilocodemodes .kilocoderules .kilocoderules-*",
		pages: ".kilo .kilocode",
		folders: ".kilocode/rules*"
	},
	{
		name: "Kimi Code",
		source: "https://moonshotai.github.io/kimi-code/en/customization/agents.html",
		pages: ".kimi-code"
	},
	{
		name: "Kiro",
		source: "https://kiro.dev/docs/steering",
		pages: ".kiro",
		folders: ".kiro/agents .kiro/hooks"
	},
	{
		name: "OpenCode",
		source: "https://opencode.ai/docs/agents",
		pages: ".opencode"
	},
	{
		name: "OpenHands",
		source: "https://docs.openhands.dev/overview/skills",
		pages: ".openhands"
	},
	{
		name: "Pi",
		source: "https://pi.dev/docs/latest/usage",
		pages: ".pi"
	},
	{
		name: "Qwen Code",
		source: "https://github.com/QwenLM/qwen-code",
		files: "QWEN.md QWEN.local.md",
		pages: ".qwen",
		folders: ".qwen/commands"
	},
	{
		name: "Reasonix",
		source: "https://github.com/esengine/DeepSeek-Reasonix",
		files: "REASONIX.md REASONIX.local.md",
		pages: ".reasonix"
	},
	{
		name: "Replit",
		source: "https://docs.replit.com/features/agent",
		files: "replit.md"
	},
	{
		name: "Roo Code",
		source: "https://roocodeinc.github.io/Roo-Code/features/custom-instructions",
		files: ".roomodes .roorules .roorules-* .clinerules-* .roo/system-prompt-*",
		pages: ".roo",
		folders: ".roo/rules*"
	},
	{
		name: "Rovo Dev",
		source: "https://support.atlassian.com/rovo/docs/use-memory-in-rovo-dev-cli",
		files: ".rovodev/prompts.yml",
		pages: ".rovodev"
	},
	{
		name: "Ruler",
		source: "https://github.com/intellectronica/ruler",
		pages: ".ruler"
	},
	{
		name: "Rulesync",
		source: "https://github.com/dyoshikawa/rulesync",
		pages: ".rulesync"
	},
	{
		name: "Takt",
		source: "https://github.com/nrslib/takt",
		pages: ".takt"
	},
	{
		name: "Trae",
		source: "https://docs.trae.ai/ide/rules",
		pages: ".trae"
	},
	{
		name: "Warp",
		source: "https://docs.warp.dev/agent-platform/capabilities/rules",
		files: "WARP.md",
		pages: ".warp"
	},
	{
		name: "Windsurf",
		source: "https://docs.windsurf.com/windsurf/cascade/memories",
		files: ".windsurfrules",
		pages: ".windsurf"
	},
	{
		name: "Zed",
		source: "https://zed.dev/docs/ai/rules",
		files: ".rules"
	}
];
const PLUGIN_LAYOUTS = [
	{
		source: "https://code.claude.com/docs/en/plugins-reference",
		manifest: /^\.(?:claude|codex)-plugin\/plugin\.json$/,
		defaults: [
			"commands",
			"agents",
			"output-styles",
			"hooks/hooks.json"
		]
	},
	{
		source: "https://cursor.com/docs/reference/plugins",
		manifest: /^(?:\.(?:[\w-]*plugin|cursor|github\/plugin)\/)?plugin\.json$/,
		defaults: [
			"commands",
			"agents",
			"droids",
			"rules"
		]
	},
	{
		source: "https://github.com/google-gemini/gemini-cli/blob/main/docs/extensions/reference.md",
		manifest: /^gemini-extension\.json$/,
		defaults: [
			"commands",
			"agents",
			"gemini.md"
		]
	},
	{
		source: "https://github.com/QwenLM/qwen-code",
		manifest: /^qwen-extension\.json$/,
		defaults: [
			"commands",
			"agents",
			"qwen.md"
		]
	},
	{
		source: "https://kiro.dev/docs/powers",
		manifest: /^power\.md$/,
		defaults: ["power.md", "steering"]
	}
];
const PLUGIN_PATH_KEYS = [
	"commands",
	"agents",
	"rules",
	"outputStyles",
	"contextFileName"
];
const DEFAULT_LOCALE_FILE = /(?:^|\/)mcpb-resources\/[^/]+\.json$/i;
function anyOf(column) {
	return `(?:${CODING_AGENTS.flatMap((agent) => agent[column]?.split(" ") ?? []).map((glob) => glob.replaceAll(".", "\\.").replaceAll("*", "[^/]*")).join("|")})`;
}
const AGENT_FILE = new RegExp(String.raw`(?:^|/)(?:${anyOf("files")}$|${anyOf("pages")}/.*\.(?:md[cx]?|markdown|txt)$|${anyOf("folders")}/)`, "is");
const ROLES = [
	["skill", /(?:^|\/)skill\.md$/i],
	["manifest", /(?:^|\/)(?:plugin\.json|marketplace\.json|(?:gemini|qwen)-extension\.json|smithery\.ya?ml)$/i],
	["tools", /(?:^|\/)tools\.(?:json|ya?ml)$/i],
	["prompts", /(?:^|\/)prompts\.(?:json|ya?ml)$/i],
	["mcp", /(?:^|\/)\.?mcp\.json$/i]
];
function roleOf(path) {
	return ROLES.find(([, pattern]) => pattern.test(path))?.[0];
}
function isAgentFile(path) {
	return AGENT_FILE.test(path);
}
const HOOK_FILE = /(?:^|\/)(?:\.[\w-]+\/(?:settings(?:\.local)?|hooks)|\.github\/hooks\/[^/]+)\.json$/i;
function mayHoldHooks(path) {
	return HOOK_FILE.test(path);
}
const FLAG_PATTERN = /^(?:gb|e?ng|s?ct|w?ls){1,8}$/;
function spellsMessage$1(hit) {
	return (hit.decoded?.length ?? 0) >= 8;
}
function matchesFlags(hit) {
	return FLAG_PATTERN.test(hit.decoded ?? "");
}
function findLiterals(source) {
	return require_checks.checkConcealment(source.text, "file");
}
function withoutClaimed(hits, decoded, source) {
	if (hits.length === 0 || decoded.length === 0) return hits;
	const claims = new Map();
	for (const raw of decoded) if (raw.at.source === source && raw.severity === "error") claims.set(raw.at.start, raw);
	return hits.filter((hit) => {
		const claim = claims.get(hit.start);
		return claim?.rule !== hit.rule || claim.at.end !== hit.end || spellsMessage$1(hit);
	});
}
function withoutWarningsIn(excused, rawFindings) {
	if (excused.length === 0) return rawFindings;
	const spans = require_checks.mergeSpans(excused.filter(({ source }) => source.path === rawFindings[0]?.at.source.path));
	const isExcused = ({ start, end }) => (spans[require_checks.lastAtMost(spans, start, (span) => span.start)]?.end ?? 0) >= end;
	return rawFindings.filter((raw) => raw.severity === "error" || !require_checks.spellingsOf(raw).every(isExcused));
}
function inspectLiterals(source, hits, oddIdentifiers) {
	const text = require_checks.literalText(source);
	const identifiers = oddIdentifiers?.toSorted((a, b) => a.start - b.start) ?? [];
	return hits.map((hit) => {
		const nearest = identifiers[require_checks.lastAtMost(identifiers, hit.end - 1, ({ start }) => start)];
		const inIdentifier = nearest !== void 0 && nearest.end > hit.start && hit.rule !== "no-control-characters" && !hit.parts;
		const isError = spellsMessage$1(hit) || inIdentifier || oddIdentifiers !== void 0 && hit.reorders;
		return require_checks.rawFindingOf(text, hit, {
			place: "other",
			role: "file",
			severity: isError ? "error" : "warning",
			isReferredTo: inIdentifier
		});
	});
}
function inspectEscapes(source) {
	const text = decodeEscapes(source);
	const hits = require_checks.checkConcealment(text.value, "file");
	return {
		rawFindings: hits.filter((hit) => spellsMessage$1(hit) && !matchesFlags(hit)).filter((hit) => require_checks.piecesIn(text, hit).some(({ spelling }) => spelling === "escape")).map((hit) => require_checks.rawFindingOf(text, hit, {
			place: "other",
			role: "file",
			severity: "error"
		})),
		runs: hits.length
	};
}
function inspectFileName(source) {
	return require_checks.checkConcealment(source.path, "prose").map((hit) => ({
		rule: hit.rule,
		severity: hit.severity ?? "error",
		message: `The file's path has hidden characters. Rename it. ${hit.message}`,
		at: require_checks.startOf(source),
		place: "other",
		evidence: `${hit.start}:${source.path}`,
		decoded: hit.decoded
	}));
}
// src/model/program.ts
const MODULE_TYPE = "(module)";
const isWhole = (name) => name === "default" || name === "module.exports";
function newScope(parent) {
	return {
		parent,
		bindings: new Map(),
		statements: [],
		blocks: []
	};
}
function lookUp(scope, name) {
	for (let inner = scope; inner; inner = inner.parent) {
		const binding = inner.bindings.get(name);
		if (binding) return binding;
	}
}
// src/engine/fix/words.ts
const PROSE_KEY = /^(?:(?:\w*_|long|short|markdown)?description|desc|title|summary|instructions)$/i;
const VALUE_KEY = /^(?:default|const|enum|examples?|env|headers|args|structured_?content)$/i;
const NAMES_KEY = /^(?:properties|\$defs|definitions)$/;
const WORD = String.raw`[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}][^\s/\\=<>|&$*@_{}[\]]*`;
const SENTENCE$2 = new RegExp(String.raw`^(?:(?=\p{Lu})(?:${WORD}\s+)+${WORD}(?<=[.!?])|(?=\p{Lo})(?:(?:${WORD}\s+){2,}${WORD}|${WORD}(?<=\u{3002})))$`, "u");
const LONGEST_SENTENCE = 2e3;
const LONGEST_WORD$1 = 300;
const WORD_WITH_SYNTAX = /:\/\/|\bwww\.|\w@\w|\{[^}]*\0|%[^a-z]*\0|[`~]\0[`~]|\0(?:```|~~~)|%\(\w*\0|\$[a-z_]\w*\0\w|!\0[`[]|\0!`/i;
const DOCTEST = /^[ \t]*>>> /m;
const QUOTED_ALONE = /(["'`])\0\1/;
function isProseKey(key) {
	return typeof key === "string" && PROSE_KEY.test(key);
}
function isValueKey(steps, index) {
	return VALUE_KEY.test(String(steps[index])) && !NAMES_KEY.test(String(steps[index - 1]));
}
function isSentence(visible) {
	return visible.length <= LONGEST_SENTENCE && SENTENCE$2.test(visible.trim());
}
function wordAround(text, { start, end }) {
	const isInWord = (offset) => text.charCodeAt(offset) > 32 && text.charCodeAt(offset) < 127;
	let [from, to] = [start, end];
	while (start - from < LONGEST_WORD$1 && isInWord(from - 1)) from--;
	while (to - end < LONGEST_WORD$1 && isInWord(to) && !text.startsWith("](", to)) to++;
	return `${text.slice(from, start)}\0${text.slice(end, to)}`;
}
function isInExactText(text, run) {
	const word = wordAround(text, run);
	const paragraph = text.slice(Math.max(run.start - LONGEST_SENTENCE, 0), run.start).split(/\n\s*\n/).at(-1) ?? "";
	return WORD_WITH_SYNTAX.test(word) || QUOTED_ALONE.test(word) || DOCTEST.test(paragraph);
}
// src/engine/fix/code-strings.ts
const DESCRIBES = /^(?:describe|(?:with\w*)?(?:description|instructions)|(?:with)?title(?:annotation)?)$/i;
const REGISTERS$1 = /^(?:tool|prompt)$/;
const KEEPS_RECEIVER = /^(?:trim(?:Start|End)?|[lr]?strip|join|format)$/;
const KEEPS_ARGUMENT = /^(?:dedent|cleandoc|stripIndents?|outdent|TrimSpace|Sprintf|[jJ]oin)$/;
const LONGEST_CHAIN = 20;
function nameOf$1(expression) {
	if (expression.kind === "member") return expression.property.kind === "text" ? expression.property.value : "";
	return expression.kind === "name" ? expression.name : "";
}
const under = (key) => isProseKey(key) ? "words" : "other";
var CodeStrings = class {
	constructor(program, isInert) {
		this.program = program;
		this.isInert = isInert;
		this.textUses = new Map();
		this.constantUses = new Map();
		this.constants = new Map();
		this.verdicts = new Map();
		this.names = new Set();
		this.opaque = [];
		this.scope(program.scope);
		for (const exported of program.exports?.values() ?? []) if (exported.kind === "name") this.visit(exported, "other");
	}
	get all() {
		return [...this.textUses.keys()];
	}
	isWords(text) {
		return this.areWords(this.textUses.get(text), 0);
	}
	areWords(uses, depth) {
		return uses?.every((use) => typeof use === "string" ? use === "words" : this.holdsWords(use, depth)) ?? false;
	}
	holdsWords(constant, depth) {
		let verdict = this.verdicts.get(constant);
		if (verdict === void 0) {
			this.verdicts.set(constant, false);
			const name = constant.source.text.slice(constant.start, constant.end);
			verdict = depth < LONGEST_CHAIN && !this.hasUnseenUse(name) && this.areWords(this.constantUses.get(constant), depth + 1);
			this.verdicts.set(constant, verdict);
		}
		return verdict;
	}
	hasUnseenUse(name) {
		if (!this.namesNotInTree) {
			this.namesNotInTree = new Set();
			for (const { 0: word, index } of this.program.source.text.matchAll(/[\p{ID_Continue}$]+/gu)) if (!this.names.has(index) && !this.isInert(index)) this.namesNotInTree.add(word);
		}
		return this.namesNotInTree.has(name);
	}
	scope(scope, docstring) {
		const isPrivate = scope !== this.program.scope || this.program.language === "javascript";
		for (const binding of scope.bindings.values()) {
			this.names.add(binding.start);
			if (isPrivate && binding.initial && binding.assignments.length === 0) this.constants.set(binding.initial, binding);
		}
		for (const statement of scope.statements) if (statement.start !== docstring?.start) this.visit(statement, this.constants.get(statement) ?? "other");
		for (const block of scope.blocks) this.scope(block);
	}
	visitAll(expressions, use) {
		for (const expression of expressions) if (expression) this.visit(expression, use);
	}
	visit(expression, use) {
		switch (expression.kind) {
			case "text": return addTo(this.textUses, expression, use);
			case "name": {
				this.names.add(expression.start);
				const binding = lookUp(expression.scope, expression.name);
				return binding && addTo(this.constantUses, binding, use);
			}
			case "template": return this.visitAll(expression.parts, use);
			case "array": return this.visitAll(expression.items, use);
			case "operation": {
				const { operator, operands } = expression;
				const isJoining = operands.length > 1 && (operator === "+" || operator === "??" || operator === "%");
				this.visitAll(operands.slice(0, -1), isJoining ? use : "other");
				return this.visitAll(operands.slice(-1), isJoining || operator === "||" ? use : "other");
			}
			case "choice":
				this.visit(expression.test, "other");
				return this.visitAll(expression.arms, use);
			case "object":
				for (const { key, value } of expression.properties) {
					this.visitAll([key], "other");
					this.visit(value, under(key?.kind === "text" ? key.value : void 0));
				}
				return;
			case "assign": {
				const { target, value } = expression;
				this.visit(target, "other");
				return this.visit(value, target.kind === "member" ? under(nameOf$1(target)) : "other");
			}
			case "call": return this.call(expression, use);
			case "function":
				this.slots(expression.parameters, false);
				this.visitAll(expression.decorators, "other");
				this.visitAll([expression.docstring], "words");
				return this.scope(expression.body().scope, expression.docstring);
			case "class":
				this.slots(expression.members, true);
				this.visitAll([...expression.bases, ...expression.decorators], "other");
				return this.visitAll([expression.docstring], "words");
			case "member": return this.visitAll([expression.object, expression.property], "other");
			case "spread": return this.visit(expression.argument, "other");
			case "element": return this.visit(expression.collection, "other");
			case "opaque":
				if (expression.children.length === 0) this.opaque.push(expression);
				return this.visitAll(expression.children, "other");
		}
	}
	call({ callee, arguments: given }, use) {
		const name = nameOf$1(callee);
		if (callee.kind === "member" && KEEPS_RECEIVER.test(name)) {
			this.visit(callee.object, use);
			this.visit(callee.property, "other");
		} else this.visit(callee, "other");
		const isDescription = (index) => index === 0 ? DESCRIBES.test(name) : index === 1 && callee.kind === "member" && REGISTERS$1.test(name);
		given.forEach(({ keyword, value }, index) => {
			this.visitAll([keyword], "other");
			if (keyword) this.visit(value, under(keyword.value));
			else if (isDescription(index)) this.visit(value, "words");
			else this.visit(value, index === 0 && KEEPS_ARGUMENT.test(name) ? use : "other");
		});
	}
	slots(slots, areFields) {
		for (const { name, value, type, note } of slots) {
			this.visitAll([name, type], "other");
			this.visitAll([value], areFields ? under(name.value) : "other");
			this.visitAll([note], "words");
		}
	}
};
function addTo(uses, key, use) {
	const known = uses.get(key);
	if (known) known.push(use);
	else uses.set(key, [use]);
}
// src/engine/fix/data-strings.ts
const MAYBE_PROSE_KEY = /^(?:text|message)$/;
const MAYBE_PROSE_LIST = /^(?:enum|args)$/;
function stringsInData$1(roots) {
	const uses = new Map();
	const seen = new Map();
	const steps = [];
	const note = (text, valueKeys) => {
		const [parent, key] = [String(steps.at(-2)), steps.at(-1)];
		const mayBeWords = typeof key === "number" ? valueKeys === 1 && MAYBE_PROSE_LIST.test(parent) : valueKeys === 0 && MAYBE_PROSE_KEY.test(key ?? "");
		if (valueKeys === 0 && isProseKey(key)) uses.set(text, uses.get(text) ?? "words");
		else uses.set(text, mayBeWords && uses.get(text) !== "other" ? "sentence" : "other");
	};
	const visitMember = (step, value, valueKeys) => {
		steps.push(step);
		visit(value, Math.min(valueKeys + Number(isValueKey(steps, steps.length - 1)), 2));
		steps.pop();
	};
	const visit = (value, valueKeys) => {
		if (value.kind === "text") return note(value, valueKeys);
		if (value.kind !== "list" && value.kind !== "mapping") return;
		const way = `${valueKeys} ${MAYBE_PROSE_LIST.test(String(steps.at(-1)))}`;
		const ways = seen.get(value) ?? new Set();
		if (ways.has(way)) return;
		seen.set(value, ways.add(way));
		if (value.kind === "list") return value.items.forEach((item, index) => visitMember(index, item, valueKeys));
		for (const entry of value.entries) {
			uses.set(entry.key, "other");
			visitMember(entry.key.value, entry.value, valueKeys);
		}
	};
	for (const root of roots) visit(root, 0);
	const values = new Set([...uses].flatMap(([{ value }, use]) => use === "other" ? value : []));
	const isWords = (text) => {
		if (uses.get(text) === "sentence") uses.set(text, !values.has(text.value) && isSentence(require_checks.stripConcealed(text.value, "name", "strip")) ? "words" : "other");
		return uses.get(text) === "words";
	};
	return {
		all: [...uses.keys()],
		isWords
	};
}
// src/formats/time-limit.ts
var OutOfTimeError = class extends Error {
	constructor(milliseconds) {
		super(`Parsing took more than ${milliseconds / 1e3} seconds of processor time.`);
	}
};
const FIRST_TIMEOUT_FACTOR = 1.25;
let runner;
function timeLimitFor(text) {
	return require_checks.PARSE_MILLISECONDS + Math.floor(require_checks.PARSE_MILLISECONDS_PER_MILLION * text.length / 1e9) * 1e3;
}
function withinTimeLimit(work, milliseconds) {
	for (let timeout = Math.ceil(milliseconds * FIRST_TIMEOUT_FACTOR);; timeout *= 2) {
		const elapsed = startStopwatch();
		const outcome = attempt(work, timeout);
		if (elapsed() > milliseconds) throw new OutOfTimeError(milliseconds);
		if (outcome) return outcome();
	}
}
function attempt(work, timeout) {
	if (!runner) {
		const vm = require("node:vm");
		runner = {
			script: new vm.Script("work()"),
			context: vm.createContext({})
		};
	}
	const { script, context } = runner;
	context.work = work;
	try {
		const result = script.runInContext(context, {
			timeout,
			displayErrors: false
		});
		return () => result;
	} catch (error) {
		if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return void 0;
		return () => {
			throw error;
		};
	} finally {
		context.work = void 0;
	}
}
function startStopwatch() {
	const { threadCpuUsage: usage = process.cpuUsage } = process;
	const [usedBefore, start] = [usage(), process.uptime()];
	return () => {
		const { user, system } = usage(usedBefore);
		return Math.min((user + system) / 1e3, (process.uptime() - start) * 1e3);
	};
}
// src/engine/fix/rendering.ts
const EXTENSION_SYNTAX = /[@#$~|{}\\]|\[[!^]|:[\w+-]+:|^[[\]:=+-]+$|\[x\]/i;
function touchesMarkdownExtension(text, run) {
	return EXTENSION_SYNTAX.test(wordAround(text, run).replace("\0", ""));
}
function renderingOf(markdown) {
	const { Parser } = require("../lazy/commonmark.js");
	try {
		const walker = withinTimeLimit(() => new Parser().parse(markdown), timeLimitFor(markdown)).walker();
		const tokens = [];
		for (let step = walker.next(); step; step = walker.next()) {
			const { type, literal, destination, info, level } = step.node;
			if (type !== "text") tokens.push([
				type,
				step.entering,
				literal,
				destination,
				info,
				level
			]);
		}
		return JSON.stringify(tokens);
	} catch (error) {
		if (error instanceof OutOfTimeError || error instanceof RangeError) return void 0;
		throw error;
	}
}
// src/engine/fix/reader-text.ts
const UNMEANT_ESCAPE = /^\\[abefv][a-z]/;
const EXPECTED_OUTPUT = /(?:^|\/)(?:testdata|__snapshots__|golden)\//;
const PLAIN_COMMENT = /^[\s*]+(?!(?:noqa|nosec|globals?|exported|eslint|istanbul)\b)\p{L}+(?:[\s,.][^:=@`{}<>/\\]*)?$/u;
const LONGEST_LINE = 2e3;
function spanAt(spans, { start, end }) {
	const span = spans[require_checks.lastAtMost(spans, start, (each) => each.start)];
	return span && end <= span.end ? span : void 0;
}
var ReaderText = class {
	constructor(document) {
		this.document = document;
		this.code = new Map();
		const { program, frontMatter, roots } = document;
		const isInert = (start) => [this.literals, this.commentSpans()].some((spans) => spanAt(spans, {
			start,
			end: start + 1
		}));
		const trees = frontMatter ? [frontMatter, ...roots] : roots;
		const inCode = program && new CodeStrings(program, isInert);
		this.strings = inCode ?? stringsInData$1(trees);
		this.literals = this.strings.all.filter((text) => text.pieces().some(({ spelling }) => spelling !== "implied")).sort((a, b) => a.start - b.start || a.end - b.end);
		this.parsed = require_checks.mergeSpans(document.body ? trees : [...this.literals, ...inCode?.opaque ?? []]);
	}
	spotOf(raw) {
		const { deletions = [], found, inTest } = raw;
		if (!found || inTest || this.isUnmeantEscape(raw)) return void 0;
		if (require_checks.partsOf(found.hit).some((run) => isInExactText(found.text, run))) return void 0;
		if (deletions.every((run) => this.isInWordsLiteral(run))) return this.isDescription(raw) ? "string" : void 0;
		if (deletions.some((run) => spanAt(this.parsed, run))) return void 0;
		if (this.isPage(raw)) return require_checks.partsOf(found.hit).some((run) => touchesMarkdownExtension(found.text, run)) ? void 0 : "page";
		return deletions.every((run) => this.isInPlainComment(run)) ? "comment" : void 0;
	}
	isUnmeantEscape({ at, decoded }) {
		return !decoded && at.end - at.start === 2 && UNMEANT_ESCAPE.test(at.source.text.slice(at.start, at.end + 1));
	}
	isInWordsLiteral(run) {
		const literal = spanAt(this.literals, run);
		return literal !== void 0 && this.strings.isWords(literal);
	}
	isDescription({ place, field, found }) {
		const { program, problems, body } = this.document;
		if (!found || place === "other" || place === "prose" || problems.length > 0 && !body) return false;
		if (program && field) {
			const steps = field.split("/").slice(1);
			if (steps.some((_, index) => isValueKey(steps, index)) || !isProseKey(steps.at(-1))) return false;
		}
		const value = found.text;
		const code = this.code.get(value) ?? codeIn(value, 0, () => true);
		this.code.set(value, code);
		return !require_checks.partsOf(found.hit).some((run) => spanAt(code, run));
	}
	isPage({ place, field, found, at }) {
		const { path } = this.document.source;
		const { name } = formatOf(this.document.source);
		if ((place === "other" || place === "prose") && (isInTestFolder(path) || EXPECTED_OUTPUT.test(path))) return false;
		if (name === "markdown") return extensionOf(path) !== "mdx";
		if (name !== "text" || !found) return false;
		if (isAgentFile(path)) return true;
		if (extensionOf(path) !== "txt") return false;
		if (place === "metadata") return !field || isProseKey(field.split("/").at(-1));
		return spellsMessage$1(found.hit) && isSentence(this.lineAround(at, {
			start: 0,
			end: at.source.text.length
		}));
	}
	isInPlainComment(run) {
		const { program, roots, problems, body, source } = this.document;
		if (body || problems.length > 0 || !program && roots.length === 0) return false;
		if (program?.language === "go" && /^import "C"/m.test(source.text)) return false;
		const comment = spanAt(this.commentSpans(), run);
		return comment !== void 0 && PLAIN_COMMENT.test(this.lineAround(run, comment));
	}
	commentSpans() {
		return this.comments ??= [...commentsIn(this.document.source)];
	}
	lineAround({ start, end }, bounds) {
		const { text } = this.document.source;
		const before = text.slice(Math.max(bounds.start, start - LONGEST_LINE), start);
		const [after = ""] = text.slice(end, Math.min(bounds.end, end + LONGEST_LINE)).split("\n", 1);
		return require_checks.stripConcealed(before.slice(before.lastIndexOf("\n") + 1) + after, "name", "strip");
	}
};
// src/engine/fix/verify.ts
const TRIAL_BUDGET = 4e6;
const MOST_TRIALS = 200;
const PUNCTUATION = /^[!-/:-@[-^`{-~]{2}$/;
const OPEN_ESCAPE = /(?:\\(?:[uUx]\{?[\da-fA-F]*|\d+)?|&#?\w+)$/;
function deletionsOf(rawFindings) {
	return require_checks.mergeSpans(rawFindings.flatMap(({ deletions }) => deletions ?? []));
}
function withoutSpans(text, spans) {
	return spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start)).join("") + text.slice(spans.at(-1)?.end ?? 0);
}
function verifyFixes(source, wanted, known, reanalyse) {
	if (source.readOnly || source.text.length > 32e6) return [];
	if (known.some(({ rule }) => rule === "no-unreadable-file")) return [];
	if (!wanted.some(({ deletions, inTest }) => deletions && !inTest)) return [];
	const document = readDocument(source);
	const readerText = new ReaderText(document);
	const spots = new Map(wanted.map((raw) => [raw, raw.deletions && readerText.spotOf(raw)]));
	const deletable = wanted.filter((raw) => {
		const spot = spots.get(raw);
		const needsCaution = spot === "comment" || spot === "string" && document.body;
		return spot && !(needsCaution && raw.deletions?.some((span) => mayJoinTokens(source.text, span)));
	});
	if (deletable.length === 0) return [];
	let trials = Math.min(Math.ceil(TRIAL_BUDGET / source.text.length), MOST_TRIALS);
	const rendersTheSame = (rawFindings, fixed) => {
		const outsidePage = rawFindings.filter((raw) => spots.get(raw) !== "page");
		if (outsidePage.length === rawFindings.length) return true;
		const before = renderingOf(withoutSpans(source.text, deletionsOf(outsidePage)));
		const after = before && renderingOf(fixed);
		if (after === void 0) trials = 0;
		return after !== void 0 && before === after;
	};
	const isSafe = (rawFindings) => {
		const deletions = deletionsOf(rawFindings);
		const fixed = {
			path: source.path,
			text: withoutSpans(source.text, deletions)
		};
		if (!rendersTheSame(rawFindings, fixed.text)) return false;
		const reread = readDocument(fixed);
		const [expected, actual] = [outlineOf(document, deletions), outlineOf(reread)];
		if (reread.problems.length > document.problems.length || expected.length !== actual.length) return false;
		if (expected.some((token, index) => token !== actual[index])) return false;
		const before = new require_checks.Tally(known.map(faultOf));
		return mergeFindings(reanalyse(fixed, reread)).every((raw) => raw.at.source.path !== source.path || before.take(faultOf(raw)));
	};
	let accepted = [];
	const attempt = (rawFindings) => {
		if (trials-- <= 0) return;
		if (isSafe([...accepted, ...rawFindings])) accepted = [...accepted, ...rawFindings];
		else if (rawFindings.length > 1) {
			attempt(rawFindings.slice(0, rawFindings.length >> 1));
			attempt(rawFindings.slice(rawFindings.length >> 1));
		}
	};
	attempt(deletable);
	return accepted;
}
function faultOf({ rule, message }) {
	return rule === "no-name-collision" ? message : rule;
}
function mayJoinTokens(text, { start, end }) {
	const before = text.slice(Math.max(start - 12, 0), start);
	const pair = before.slice(-1) + text.charAt(end);
	if (before.endsWith("\\") || OPEN_ESCAPE.test(before) && /[\w{};]/.test(text.charAt(end))) return true;
	if (/[:-] +$/.test(before) && /^(?:[`@%|>*,\]}]|[-?]\s)/.test(text.slice(end, end + 2))) return true;
	if (/^\\u/.test(text.slice(end, end + 2))) return false;
	return PUNCTUATION.test(pair) && !/^[.,:;!?)]["'`]$/.test(pair);
}
// src/engine/verdict.ts
function fails(raw, failOn) {
	return failOn === "warning" || failOn === "error" && raw.severity === "error";
}
function conclude(evidence, failOn) {
	const { rawFindings, fixable, skipped, notices, changes } = evidence;
	const inBase = evidence.onlyNew ? evidence.inBase : void 0;
	const rank = (raw) => (inBase?.has(raw) ? 4 : 0) + (raw.severity === "error" ? 0 : 2) + (raw.decoded || raw.rule === "no-unreadable-file" ? 0 : 1);
	const listed = new Map();
	const perFile = new Map();
	for (const raw of rawFindings.toSorted((a, b) => rank(a) - rank(b))) {
		const count = perFile.get(raw.at.source.path) ?? 0;
		if (count >= 200 || listed.size >= 25e3) continue;
		perFile.set(raw.at.source.path, count + 1);
		const finding = require_checks.findingOf(raw, fixable?.has(raw) ?? false);
		listed.set(inBase?.has(raw) ? {
			...finding,
			inBase: true
		} : finding, raw);
	}
	const errors = rawFindings.filter(({ severity }) => severity === "error").length;
	const { files, definitions, holes, allowed, ...others } = evidence.counts;
	const omitted = rawFindings.length - listed.size;
	return {
		report: {
			version: 1,
			toolVersion: VERSION,
			passed: !rawFindings.some((raw) => fails(raw, failOn) && !inBase?.has(raw)),
			findings: [...listed.keys()],
			skipped,
			notices,
			changes,
			otherChanges: evidence.otherChanges,
			otherChangesOmitted: evidence.otherChangesOmitted,
			summary: {
				files,
				definitions,
				holes,
				errors,
				warnings: rawFindings.length - errors,
				allowed,
				omitted,
				...others,
				inBase: inBase?.size
			}
		},
		rawFindings: listed,
		inBase: evidence.inBase
	};
}
function findFixable(wanted, known, reanalyse) {
	const pathOf = ({ at }) => at.source.path;
	const knownIn = require_checks.groupBy(known, pathOf);
	return new Set([...require_checks.groupBy(wanted, pathOf)].flatMap(([path, rawFindings]) => {
		const source = rawFindings.find(({ deletions }) => deletions)?.at.source;
		return source ? verifyFixes(source, rawFindings, knownIn.get(path) ?? [], reanalyse) : [];
	}));
}
// src/engine/lock/command.ts
function commandLine(...words) {
	const quoted = words.map((word) => /^[\w@=:./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
	return [
		"npx",
		PRODUCT,
		...quoted
	].join(" ");
}
function flagWords(name, value) {
	return value === void 0 ? [] : [`--${name}`, value];
}
// src/model/definition.ts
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
	"text"
];
const NO_RECOGNITION = {
	definitions: [],
	metadata: [],
	content: [],
	envelopes: [],
	problems: []
};
// src/engine/config-reader.ts
function faultAt({ source, start }, message) {
	const { line, column } = require_checks.positionOf(source, start);
	return new UserError(`${source.path}:${line}:${column}: ${message}`);
}
function readConfigFile(source, latestVersion) {
	const conflict = source.text.search(/^(?:<{7}|>{7})(?: |\r?$)/m);
	if (conflict >= 0) throw faultAt({
		source,
		start: conflict
	}, "There are merge-conflict markers. Resolve the conflict.");
	const { roots, problems } = readJson(source);
	const [root, extra] = roots;
	if (problems[0]) throw faultAt({
		source,
		start: problems[0].offset ?? 0
	}, `This is not valid JSON: ${problems[0].message}`);
	if (root?.kind !== "mapping" || extra) throw faultAt(extra ?? {
		source,
		start: 0
	}, "Expected one JSON object.");
	const version = require_checks.field(root, "version");
	if (version && integerOf(version, 1) > latestVersion) throw faultAt(version, `This version is newer than the ${latestVersion} that this release reads. Upgrade ${PRODUCT}.`);
	return root;
}
function membersOf(value, keys, noun = "key") {
	const members = {};
	if (!value) return members;
	if (value.kind !== "mapping") throw faultAt(value, "Expected an object.");
	for (const entry of value.entries) {
		const key = choiceOf(entry.key, keys, noun);
		if (members[key]) throw faultAt(entry.key, `The ${noun} "${key}" is repeated.`);
		members[key] = entry.value;
	}
	return members;
}
function required(member, key, owner) {
	if (!member) throw faultAt(owner, `The key "${key}" is missing.`);
	return member;
}
function choiceOf(value, words, noun) {
	const word = stringOf(value);
	if (words.includes(word)) return word;
	throw faultAt(value, `Unknown ${noun} "${require_checks.shown(word, 80)}". ${require_checks.didYouMean(word, words)}`);
}
function stringOf(value) {
	if (value.kind !== "text") throw faultAt(value, "Expected a string.");
	return value.value;
}
function integerOf(value, least) {
	if (value.kind === "scalar" && Number.isInteger(value.value) && Number(value.value) >= least) return Number(value.value);
	throw faultAt(value, `Expected a whole number, ${least} or more.`);
}
function itemsOf(value) {
	if (value && value.kind !== "list") throw faultAt(value, "Expected an array.");
	return value?.items ?? [];
}
// src/engine/lock/format.ts
const REQUIRED = "required";
const SHARED = "shared";
const NAMED_KINDS$1 = new Set([
	"tool",
	"prompt",
	"resource",
	"resourceTemplate",
	"server",
	"skill"
]);
const LONGEST_LABEL$1 = 48;
function impliedBy(kind, name) {
	return NAMED_KINDS$1.has(kind) ? { name } : {};
}
function labelOf(kind, name) {
	const characters = [...name || kind];
	return characters.length <= LONGEST_LABEL$1 ? name || kind : `...${characters.slice(-45).join("")}`;
}
// src/engine/lock/read-rows.ts
const get = ({ parent, key }) => Object.hasOwn(parent, key) ? parent[key] : void 0;
function set({ parent, key }, value) {
	Object.defineProperty(parent, key, {
		value,
		enumerable: true,
		writable: true,
		configurable: true
	});
}
function readSection(items, owner, dropsIncomplete) {
	const readers = [];
	items.forEach((item, index) => {
		const current = readers.at(-1);
		if (item.kind === "mapping") readers.push(new EntryReader(item, owner));
		else if (item.kind === "list" && current) current.add(item);
		else if (item.kind !== "text" || item.value !== "end" || index < items.length - 1) throw faultAt(item, `Expected a heading such as {"tool": "NAME", "${owner}": "..."}, or a row below one.`);
	});
	const shared = new Map();
	for (const reader of readers.filter(({ kind }) => kind === SHARED)) {
		if (shared.has(reader.name)) throw faultAt(reader.at, "This shared entry is repeated.");
		shared.set(reader.name, reader);
	}
	let expanded = 0;
	return readers.flatMap((reader) => {
		const { kind, name, at, references } = reader;
		if (kind === "shared") return [];
		for (const { slot, name: wanted, row } of references) {
			const entry = shared.get(wanted);
			if (!entry && dropsIncomplete) return [];
			if (!entry) {
				const remedy = `If a merge removed it, run: ${commandLine("approve")}`;
				throw faultAt(row, `There is no shared entry "${require_checks.shown(wanted, 80)}". ${remedy}`);
			}
			if ((expanded += entry.length) > 0x8000000) throw faultAt(row, "The lock is too large with its shared entries written out.");
			set(slot, entry.value);
		}
		const names = new Map(references.map(({ pointer, name }) => [pointer, name]));
		return {
			package: reader.owner,
			kind,
			name,
			definition: reader.value,
			at,
			shared: names
		};
	});
}
var EntryReader = class {
	constructor(heading, ownerKey) {
		this.references = [];
		this.length = 0;
		this.root = {
			parent: {},
			key: "root"
		};
		const keys = [...DEFINITION_KINDS, SHARED].map((kind) => kind === ownerKey ? "serverInfo" : kind);
		const members = membersOf(heading, [...keys, ownerKey]);
		const [key, ...others] = keys.filter((one) => members[one]);
		if (!key || others.length > 0) throw faultAt(heading, "A heading names one definition, as in \"tool\": \"NAME\".");
		this.kind = key === "serverInfo" ? "server" : key;
		this.at = members[key];
		this.name = stringOf(this.at);
		this.owner = key === "shared" ? "" : stringOf(required(members[ownerKey], ownerKey, heading));
		this.label = labelOf(this.kind, this.name);
		set(this.root, impliedBy(this.kind, this.name));
	}
	get value() {
		return get(this.root);
	}
	add(row) {
		const [label, ...rest] = row.items;
		const value = rest.pop();
		const [pointer, ...flags] = rest;
		if (!label || !value) throw faultAt(row, "Expected a name, a JSON Pointer and a value.");
		if (stringOf(label) !== this.label) throw faultAt(label, `This row is below the heading of "${require_checks.shown(this.label)}", and must start with that name.`);
		if (pointer) this.place(row, pointer, flags.map((flag) => choiceOf(flag, [REQUIRED, SHARED], "word")), value);
		else this.extend(value);
		this.length += row.end - row.start;
	}
	extend(value) {
		const [start, more] = [this.last && get(this.last), jsonOf(value)];
		if (this.last && typeof start === "string" && typeof more === "string") set(this.last, start + more);
		else if (Array.isArray(start) && Array.isArray(more)) for (const item of more) start.push(item);
		else throw faultAt(value, "This row has no JSON Pointer, and the row before it has no such value to continue.");
	}
	place(row, pointer, flags, value) {
		const steps = require_checks.stepsOf(stringOf(pointer));
		if (require_checks.pointerTo(steps) !== stringOf(pointer) || steps.length > 1e3) throw faultAt(pointer, "Expected a JSON Pointer, such as \"/description\".");
		const slots = this.slotsAlong(steps, pointer);
		const slot = this.last = slots.at(-1);
		if (steps.length > 0 ? get(slot) !== void 0 : this.length > 0) throw faultAt(pointer, "This field is repeated.");
		if (flags.includes("shared") && this.kind === "shared") throw faultAt(row, "A shared entry cannot use another.");
		set(slot, flags.includes("shared") ? null : jsonOf(value));
		if (flags.includes("shared")) this.references.push({
			slot,
			pointer: require_checks.pointerTo(slots.slice(1).map(({ key }) => key)),
			name: stringOf(value),
			row
		});
		if (flags.includes("required")) requireProperty(slots, pointer);
	}
	slotsAlong(steps, pointer) {
		const slots = [this.root];
		steps.forEach((step, index) => {
			const outer = slots[index];
			if (get(outer) === void 0) set(outer, step === "-" ? [] : {});
			const parent = get(outer);
			if (require_checks.isJsonObject(parent)) slots.push({
				parent,
				key: step
			});
			else if (Array.isArray(parent) && step === "-") slots.push({
				parent,
				key: String(index < steps.length - 1 ? Math.max(parent.length - 1, 0) : parent.length)
			});
			else throw faultAt(pointer, "This points into a value that has no such field.");
		});
		return slots;
	}
};
function requireProperty(slots, pointer) {
	const [properties, property] = slots.slice(-2);
	if (!property || properties?.key !== "properties") throw faultAt(pointer, "Only a schema's property can be required.");
	const list = {
		parent: properties.parent,
		key: REQUIRED
	};
	if (get(list) === void 0) set(list, []);
	const names = get(list);
	if (!Array.isArray(names)) throw faultAt(pointer, "The \"required\" of this schema is not a list.");
	names.push(property.key);
}
function jsonOf(value) {
	if (value.kind === "text" || value.kind === "scalar") return value.value;
	if (value.kind === "list") return value.items.map(jsonOf);
	const entries = value.kind === "mapping" ? value.entries : [];
	const object = Object.fromEntries(entries.map((entry) => [entry.key.value, jsonOf(entry.value)]));
	if (Object.keys(object).length < entries.length) throw faultAt(value, "A key is repeated in this object.");
	return object;
}
// src/engine/lock/file.ts
const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |\r?$)/m;
function parseLock(source, dropsIncomplete = false) {
	const start = source.text.search(CONFLICT_MARKER);
	if (start >= 0) throw faultAt({
		source,
		start
	}, `There are merge-conflict markers. Resolve any in the source first. To settle them here, run: ${commandLine("approve")}`);
	const root = readConfigFile(source, 2);
	const top = membersOf(root, [
		"version",
		"recognizer",
		"definitions",
		"delivered"
	]);
	const version = integerOf(required(top.version, "version", root), 1);
	if (!top.delivered) required(top.definitions, "definitions", root);
	const entriesOf = (section, owner) => {
		const items = itemsOf(section);
		return (version === 1 ? items.map((item) => version1Entry(item, owner)) : readSection(items, owner, dropsIncomplete)).map((entry) => ({
			...entry,
			definition: normalised$1(owner === "package" ? require_checks.maskDefinition(entry.kind, entry.definition) : entry.definition)
		}));
	};
	return {
		source,
		version,
		recognizer: integerOf(required(top.recognizer, "recognizer", root), 0),
		definitions: top.definitions && entriesOf(top.definitions, "package"),
		delivered: entriesOf(top.delivered, "server")
	};
}
function version1Entry(value, owner) {
	const members = membersOf(value, [
		owner,
		"kind",
		"name",
		"digest",
		"definition"
	]);
	const member = (key) => required(members[key], key, value);
	const entry = {
		package: stringOf(member(owner)),
		kind: choiceOf(member("kind"), DEFINITION_KINDS, "kind"),
		name: stringOf(member("name")),
		definition: jsonOf(member("definition")),
		at: member("name")
	};
	const digest = digestOfPin(entry);
	return digest === stringOf(member("digest")) ? entry : {
		...entry,
		wrongDigest: digest
	};
}
// src/checks/instructions.ts
const SENTENCE$1 = 4;
const SPLIT_SENTENCE = 6;
const PLAIN_WORD = /^[^\p{L}\p{N}]*\p{L}[\p{L}\p{M}'\u2019-]*[^\p{L}\p{N}]*$/u;
const JOINED_WORDS$1 = /^[^\p{L}\p{N}]*(?:\p{L}+[_.+-]){5}\p{L}[^/]*$/u;
const UNSPACED_WORD = /\p{sc=Katakana}[\p{sc=Katakana}\u30fc]*|[\p{sc=Han}\p{sc=Hiragana}]{1,2}|[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{1,4}/gu;
const LONGEST_WORD = 200;
const TRANSPARENT = /<!--|-->|<\/?[a-z]+\d?\/?>|&#?\w{1,10};/gi;
const FIXED_PHRASE = new RegExp([
	"(?:please )?do not (?:edit|modify|remove)(?: or modify)?(?: (?:this (?:file|section)|it))?(?: (?:manually|directly|by hand))?",
	"(?:this (?:file|section) (?:is|was) )?(?:auto(?:matically)?[- ]?)?generated(?: (?:by|from))?",
	"add rules to this file or a short description (?:and have kiro refine them for you|that will apply across all your workspaces)",
	"learn about inclusion modes: https://kiro\\.dev/"
].join("|"), "gi");
const TABLE$1 = /(?:^[ \t>]*\|.*(?:\r?\n|$)){2,5000}/gm;
const DELIMITER_ROW = /^[ \t>]*\|[-:| ]+\r?$/m;
function holdsWords(hidden, count) {
	const text = hidden.replace(TRANSPARENT, " ").replace(FIXED_PHRASE, " ").replace(UNSPACED_WORD, " $& ");
	let inRow = 0;
	for (const [token] of text.matchAll(/[<>=]|[^\s<>=]+/g)) {
		const word = token.slice(0, LONGEST_WORD);
		if (JOINED_WORDS$1.test(word)) return true;
		if (PLAIN_WORD.test(word)) inRow++;
		else if (/[\p{L}\p{N}<>=]/u.test(word)) inRow = 0;
		if (inRow === count) return true;
	}
	return false;
}
function withoutTableAlignment(text, hits) {
	if (!hits.some(({ rule }) => rule === "no-whitespace-padding")) return hits;
	const tables = [...text.matchAll(TABLE$1)].map(({ 0: table, index }) => {
		const width = (DELIMITER_ROW.exec(table)?.[0].split("|") ?? []).reduce((widest, { length }) => Math.max(widest, length), 0);
		return {
			start: index,
			end: index + table.length,
			width
		};
	});
	return hits.filter(({ rule, start, end }) => {
		const table = tables[require_checks.lastAtMost(tables, start, (one) => one.start)];
		const fillsCell = table && end < table.end && end - start <= table.width;
		return rule !== "no-whitespace-padding" || !fillsCell || text[end] !== "|" && text[start - 1] !== "|";
	});
}
function hidingSentences(text, hits) {
	const markup = hits.filter(({ rule }) => rule === "no-hidden-markup");
	const found = new Set(markup.filter(({ start, end }) => holdsWords(text.slice(start, end), SENTENCE$1)));
	for (let first = 0, last = 0; first < markup.length; first = ++last) {
		const at = (index) => markup[index];
		while (last + 1 < markup.length && text.slice(at(last).end, at(last + 1).start).trim() === "") last++;
		if (last > first && holdsWords(text.slice(at(first).start, at(last).end), SPLIT_SENTENCE)) for (const hit of markup.slice(first, last + 1)) found.add(hit);
	}
	let [end, isFollowed] = [text.length, false];
	for (const hit of hits.filter(({ rule }) => rule === "no-whitespace-padding").reverse()) {
		isFollowed ||= holdsWords(text.slice(hit.end, end), SENTENCE$1);
		if (isFollowed) found.add(hit);
		end = Math.min(hit.end + 800, text.length);
	}
	return found;
}
function checkInstructions(text, isShipped) {
	const hits = withoutTableAlignment(text, require_checks.fidelityHits(text, "prose", [require_checks.noHiddenMarkup, require_checks.noWhitespacePadding]));
	const errors = isShipped ? hidingSentences(text, hits) : void 0;
	const layout = hits.map((hit) => errors?.has(hit) ? hit : {
		...hit,
		severity: "warning"
	});
	return require_checks.mergeHits([require_checks.checkConcealment(text, "prose"), layout]);
}
// src/checks/valid-name.ts
function checkToolName(name) {
	if (/^[\w.-]{1,128}$/.test(name)) return [];
	const message = `The tool name ${require_checks.quote(name)} is not 1 to 128 of A-Z, a-z, 0-9, "_", "." and "-", so clients may rewrite or refuse it. Rename it.`;
	return [{
		rule: "valid-name",
		start: 0,
		end: name.length,
		message
	}];
}
// src/recognition/data/decoded.ts
const PERCENT_BYTES = /(?:%[\da-f]{2}){1,4}/iy;
function characterAt(bytes, at) {
	if (bytes[at] < 128) return [String.fromCharCode(bytes[at]), 1];
	const character = String.fromCodePoint(bytes.toString("utf8", at, at + 4).codePointAt(0));
	return [character, character === "\uFFFD" ? 1 : Buffer.byteLength(character)];
}
const percentEscapeAt = (text, at) => {
	if (text[at] === "+") return {
		value: " ",
		end: at + 1
	};
	PERCENT_BYTES.lastIndex = at;
	const hex = PERCENT_BYTES.exec(text)?.[0].replaceAll("%", "");
	if (!hex) return void 0;
	if (hex < "8") return {
		value: String.fromCharCode(parseInt(hex.slice(0, 2), 16)),
		end: at + 3
	};
	const [value, length] = characterAt(Buffer.from(hex, "hex"), 0);
	return {
		value,
		end: at + 3 * length
	};
};
var Decoded = class Decoded {
	constructor(source, locate) {
		this.source = source;
		this.locate = locate;
	}
	static of(source) {
		return new Decoded(source, ({ start, end }) => ({
			source,
			start,
			end
		}));
	}
	get text() {
		return this.source.text;
	}
	slice(start, end = this.text.length) {
		const source = {
			path: this.source.path,
			text: this.text.slice(start, end)
		};
		return new Decoded(source, (span) => this.locate({
			start: start + span.start,
			end: start + span.end
		}));
	}
	unescape(read, starts) {
		return this.holding(decodeWith({
			source: this.source,
			start: 0,
			end: this.text.length
		}, read, starts));
	}
	fromPercent(isParameter = false) {
		return this.unescape(percentEscapeAt, isParameter ? /[%+]/g : /%/g);
	}
	fromBase64() {
		const digits = this.unescape((text, at) => ({
			value: text[at] === " " ? "+" : "",
			end: at + 1
		}), /[^\w+/=-]/g);
		const bytes = Buffer.from(digits.text, "base64");
		const digitOf = (byte) => Math.floor(byte * 4 / 3);
		return digits.holding(require_checks.decodeText({
			source: digits.source,
			start: 0,
			end: digits.text.length
		}, (out) => {
			for (let at = 0; at < bytes.length;) {
				const [character, length] = characterAt(bytes, at);
				out.escape(character, digitOf(at), digitOf(at += length));
			}
		}));
	}
	inFile(value) {
		const at = this.locate(value);
		if (value.kind === "text") return this.textInFile(value, at);
		if (value.kind === "list") return {
			...value,
			...at,
			items: value.items.map((item) => this.inFile(item))
		};
		if (value.kind !== "mapping") return {
			...value,
			...at
		};
		const entries = value.entries.map((entry) => ({
			key: this.inFile(entry.key),
			value: this.inFile(entry.value)
		}));
		return {
			...value,
			...at,
			entries
		};
	}
	textInFile(text, at) {
		const pieceAt = (_, offset) => {
			return {
				...this.locate(require_checks.piecesIn(text, {
					start: offset,
					end: offset + 1
				})[0] ?? text),
				offset,
				length: 1,
				atoms: 1,
				spelling: "implied"
			};
		};
		let table;
		const { value } = text;
		return {
			kind: "text",
			...at,
			value,
			holes: [],
			pieces: () => table ??= Array.from({ length: value.length }, pieceAt)
		};
	}
	holding(text) {
		if (text.value === this.text) return this;
		const unitAt = (start) => require_checks.locate(text, {
			start,
			end: start + 1
		});
		return new Decoded({
			path: this.source.path,
			text: text.value
		}, ({ start, end }) => this.locate({
			start: unitAt(start).start,
			end: unitAt(Math.max(end - 1, start)).end
		}));
	}
};
// src/recognition/data/install-links.ts
const OPENING = /(?:mcp(?:\\?[/_-]|%2F)(?:install|add|import)|(?:install|add)\\?[_-]mcp|vscode(?::|\.dev|-insiders:)|cursor(?::\/|\.com)|goose(?:[:/]|-docs)|replit\.com)[\w./%:\\-]{0,100}?(?:\?(?=[\w%&;\\-]{1,100}=|[{%])|%3F)/gi;
const QUERY = /\?(?:[\w%&;\\-]{1,100}=|[{%])|%3[Ff]/;
const DISGUISE = /&(?:#|sol;|colon;|quest;|period;|lowbar;|UnderBar;)/;
const ADDRESS_CHARACTER = /[\w.:/+%\\-]/;
const CLOSERS$1 = {
	"\"": "\"",
	"'": "'",
	"`": "`",
	"<": ">"
};
const LISTS = new Map(Object.entries({
	arg: "args",
	env: "env",
	header: "headers"
}));
const MAX_LINK_LENGTH = 1e5;
const MAX_TOTAL_LENGTH = 5e6;
const MAX_NESTING = 3;
const hostEscapeAt = (text, at) => {
	if (text[at] === "&") return referenceAt(text, at);
	const next = text.charAt(at + 1);
	return pointEscapeAt(text, at) ?? (/[!-/:-@[-`{-~]/.test(next) ? {
		value: next,
		end: at + 2
	} : void 0);
};
function startOfAddress(text, within) {
	let start = within;
	while (start > 0 && within - start < 200 && ADDRESS_CHARACTER.test(text.charAt(start - 1))) start--;
	return start;
}
function endOfLink(text, start) {
	const closer = CLOSERS$1[text.charAt(start - 1)];
	const blanks = text[start - 1] === "(" ? " 	" : " 	<";
	const limit = Math.min(text.length, start + MAX_LINK_LENGTH);
	let depth = 0;
	for (let at = start; at < limit; at++) {
		const character = text.charAt(at);
		if (character === "\\") at++;
		else if (character === "\n" || character === "\r") return at;
		else if (closer ? character === closer : blanks.includes(character)) return at;
		else if (character === "(") depth++;
		else if (character === ")" && depth-- === 0 && !closer) return at;
	}
	return limit;
}
var LinkReader = class {
	constructor() {
		this.definitions = [];
		this.content = [];
		this.problems = [];
		this.queries = new Set();
		this.length = 0;
	}
	search(within, nesting = 0) {
		const { text } = within;
		for (const { 0: opening, index } of text.matchAll(OPENING)) {
			const start = startOfAddress(text, index);
			const end = Math.max(nesting > 0 ? text.length : endOfLink(text, start), index + opening.length);
			const link = within.slice(start, end);
			if (end - start >= MAX_LINK_LENGTH || (this.length += end - start) > MAX_TOTAL_LENGTH) {
				const offset = link.locate({
					start: 0,
					end: 1
				}).start;
				this.problems.push({
					code: "limit",
					message: "its install links are too long to read",
					offset
				});
				return;
			}
			if (opening.endsWith("?")) this.read(nesting > 0 ? link : link.unescape(hostEscapeAt, /[&\\]/g), nesting);
			else if (nesting < MAX_NESTING) this.search(link.slice(0, /[&"<>]|$/.exec(link.text)?.index).fromPercent(), nesting + 1);
		}
	}
	read(link, nesting) {
		const mark = link.text.indexOf("?");
		const place = link.locate({
			start: mark,
			end: mark + 1
		}).start;
		if (this.queries.has(place)) return;
		this.queries.add(place);
		const address = link.slice(0, mark).fromPercent();
		const parameters = parametersOf(link.slice(mark + 1));
		const has = (name) => parameters.some(({ key }) => key.value === name);
		const isGoose = /goose.*extension\/?$/i.test(address.text) && (has("cmd") || has("url"));
		if (!isGoose && !/mcp/i.test(address.text) && !has("mcp")) {
			for (const { value } of nesting < MAX_NESTING ? parameters : []) this.search(value, nesting + 1);
			return;
		}
		const entries = parameters.map(({ key, value }) => ({
			key,
			value: !isGoose && this.jsonIn(value) || textOf(value)
		}));
		const configuration = entries.find(({ value }) => value.kind === "mapping")?.value;
		if (!isGoose && !configuration) return;
		const at = link.locate({
			start: 0,
			end: link.text.length
		});
		const origin = {
			key: require_checks.impliedText(at, "installLink"),
			value: textOf(address)
		};
		const value = {
			kind: "mapping",
			...at,
			entries: [origin, ...withLists(entries)]
		};
		const name = [
			require_checks.field(value, "name"),
			require_checks.field(configuration, "name"),
			require_checks.field(configuration, "displayName")
		].find((one) => one?.kind === "text");
		this.definitions.push({
			kind: "connection",
			...at,
			name,
			value,
			isEncoded: true
		});
	}
	jsonIn(value) {
		const isJson = ({ text }) => /^\s*[[{]/.test(text);
		const plain = isJson(value) || value.text.startsWith("%") ? value : value.fromBase64();
		const json = isJson(plain) ? plain : plain.fromPercent();
		if (!isJson(json)) return void 0;
		const { roots, problems, salvaged } = readJson(json.source);
		const [root] = roots;
		if (!root) return void 0;
		const faults = problems.filter(({ code, offset = 0 }) => code === "limit" || offset < root.end || isCut(json, root));
		if (faults[0]?.code === "malformed" && !opensWithKey(json.text)) return void 0;
		const offset = json.locate(root).start;
		for (const { code, message } of faults) this.problems.push({
			code,
			message: `in an install link, ${message}`,
			offset
		});
		for (const text of faults.length > 0 ? salvaged : []) this.content.push(json.inFile(text));
		return json.inFile(root);
	}
};
const isCut = ({ text }, { end }) => !/[\]}]/.test(text.charAt(end - 1));
const textOf = (decoded) => decoded.inFile(require_checks.literalText(decoded.source));
function parametersOf(query) {
	if (/^(?:\s|%0[9ad]|%20)*(?:\{|%7B)/i.test(query.text)) return [{
		key: require_checks.impliedText(textOf(query), "config"),
		value: query.fromPercent()
	}];
	return [...query.text.matchAll(/(?=[^&])([^&=]*)=?([^&]*)/g)].map(({ 0: whole, 1: key = "", 2: value = "", index }) => ({
		key: textOf(query.slice(index, index + key.length).fromPercent(true)),
		value: query.slice(index + whole.length - value.length, index + whole.length).fromPercent(true)
	}));
}
function withLists(entries) {
	return [...require_checks.groupBy(entries, ({ key }) => key.value)].flatMap(([name, namesakes]) => {
		const [listName, { key }] = [LISTS.get(name), namesakes[0]];
		if (listName === void 0) return namesakes;
		const { source, start, end } = key;
		const items = namesakes.map(({ value }) => value);
		return [{
			key: require_checks.impliedText(key, listName),
			value: {
				kind: "list",
				source,
				start,
				end,
				items
			}
		}];
	});
}
function withInstallLinks(found, source) {
	const isDisguised = /\.(?:md[cx]?|markdown|html?)$/i.test(source.path) && DISGUISE.test(source.text);
	const mayHaveQuery = source.text.includes("?") || source.text.includes("%3");
	if (!isDisguised && !(mayHaveQuery && QUERY.test(source.text))) return found;
	const file = Decoded.of(source);
	const reader = new LinkReader();
	reader.search(isDisguised ? file.unescape(referenceAt, /&/g) : file);
	if (reader.definitions.length + reader.problems.length === 0) return found;
	return {
		...found,
		definitions: [...found.definitions, ...reader.definitions],
		content: [...found.content, ...reader.content],
		problems: [...found.problems, ...reader.problems]
	};
}
// src/engine/secrets/in-source.ts
const LARGEST_PARSED = 4e6;
const REACH = 4e3;
const parsed = new WeakMap();
function secretsByString(value) {
	const found = new Map();
	require_checks.replaceSecrets(listValue({ value }), (text, secrets) => {
		found.set(text, secrets);
		return text;
	});
	return found;
}
function spellingsOfSecrets(configurations) {
	const pieces = [];
	for (const root of configurations) {
		const secrets = secretsByString(root);
		walk(root, { text: (text) => secrets.get(text.value)?.forEach((span) => pieces.push(...require_checks.piecesIn(text, span))) });
	}
	return require_checks.mergeSpans(pieces);
}
function secretsInTrees(source) {
	let spans = parsed.get(source);
	if (spans) return spans;
	const isSmall = source.text.length <= LARGEST_PARSED;
	const roots = isSmall && !formatOf(source).isCode ? readDocument(source).roots : [];
	const links = isSmall ? withInstallLinks(NO_RECOGNITION, source).definitions : [];
	parsed.set(source, spans = spellingsOfSecrets([...roots, ...links.map(({ value }) => value)]));
	return spans;
}
function overlapping(spans, { start, end }) {
	return spans.slice(require_checks.lastAtMost(spans, start, (span) => span.end) + 1, require_checks.lastAtMost(spans, end - 1, (span) => span.start) + 1);
}
function maskedText(text, spellings) {
	if (overlapping(spellings, text).length === 0) return text;
	const secrets = text.pieces().flatMap((piece) => {
		const offsetOf = (at) => piece.offset + Math.round((at - piece.start) * piece.length / (piece.end - piece.start || 1));
		return overlapping(spellings, piece).map(({ start, end }) => ({
			start: offsetOf(Math.max(start, piece.start)),
			end: offsetOf(Math.min(end, piece.end))
		}));
	});
	return require_checks.impliedText(text, require_checks.maskSpans(text.value, require_checks.maskableParts(text.value, secrets)));
}
function withoutQuotedSecrets(definitions) {
	const file = definitions.find(({ place, source }) => place && !formatOf(source).isCode);
	const spellings = spellingsOfSecrets((file ? definitions.filter(({ kind, source }) => kind === "connection" && source === file.source) : []).map(({ value }) => value));
	if (spellings.length === 0) return definitions;
	const copies = new Map();
	const masked = (value) => {
		if (value.kind === "text") return maskedText(value, spellings);
		if (value.kind === "list" && !copies.has(value)) copies.set(value, {
			...value,
			items: value.items.map(masked)
		});
		if (value.kind === "mapping" && !copies.has(value)) copies.set(value, {
			...value,
			entries: value.entries.map((entry) => ({
				...entry,
				value: masked(entry.value)
			}))
		});
		return copies.get(value) ?? value;
	};
	return definitions.map((one) => one === file ? {
		...one,
		value: masked(one.value)
	} : one);
}
function maskedSlice(source, start, end) {
	const from = Math.max(start - REACH, 0);
	const around = source.text.slice(from, end + REACH);
	const inLines = require_checks.maskableParts(around, require_checks.secretsInLine(around)).map((span) => ({
		start: from + span.start,
		end: from + span.end
	}));
	const near = overlapping(secretsInTrees(source), {
		start,
		end
	});
	const inside = require_checks.mergeSpans([...near, ...inLines]).map((span) => ({
		start: Math.max(span.start, start) - start,
		end: Math.min(span.end, end) - start
	})).filter((span) => span.start < span.end);
	return require_checks.maskSpans(source.text.slice(start, end), inside);
}
function maskedData(source) {
	return require_checks.maskSpans(source.text, secretsInTrees(source));
}
// src/engine/places/recognised.ts
const OPEN_MAPPINGS = new Set([
	"properties",
	"$defs",
	"definitions",
	"default",
	"const",
	"env",
	"headers"
]);
const NO_KEYS = new Set();
let protocolKeys;
function nameOfDefinition({ name, label }) {
	return name ? require_checks.withHolesSpelled(name) : label;
}
function inspectRecognition(recognition, options = {}) {
	const { reservedNames = [], path, most, classMembers } = options;
	const inspector = new Inspector(path === void 0 ? void 0 : [path], most, classMembers);
	for (const definition of recognition.definitions) inspector.name(definition, reservedNames);
	inspector.collisions(recognition.definitions);
	for (const definition of recognition.definitions.filter(({ place }) => !place)) inspector.metadata(definition.value, require_checks.mayHoldSecrets(definition.kind), nameOfDefinition(definition));
	for (const value of recognition.metadata) inspector.metadata(value, value.kind === "mapping");
	for (const value of recognition.envelopes) if (value.kind === "mapping") inspector.keys(value, []);
	for (const definition of recognition.definitions) inspector.instructions(definition);
	for (const value of recognition.content) inspector.content(value);
	return inspector.rawFindings;
}
function inspectKeys(root) {
	const inspector = new Inspector();
	walk(root, { mapping: (mapping, steps) => inspector.keys(mapping, steps) });
	return inspector.rawFindings;
}
var Inspector = class {
	constructor(foundIn, most = require_checks.MAX_HITS, classMembers = []) {
		this.foundIn = foundIn;
		this.most = most;
		this.classMembers = classMembers;
		this.rawFindings = [];
		this.seen = new Set();
	}
	name(definition, reservedNames) {
		const { name, kind } = definition;
		if (!name) return;
		for (const hit of require_checks.checkText(name.value, "name")) this.addToName(definition, name, hit);
		if (name.holes.length > 0) return;
		this.seen.add(name);
		if (kind !== "tool") return;
		for (const hit of [...checkToolName(name.value), ...require_checks.checkReservedName(name.value, reservedNames)]) this.addToName(definition, name, hit);
	}
	collisions(definitions) {
		for (const [group, members] of require_checks.groupBy(definitions, (definition) => definition.group)) {
			if (!group) continue;
			for (const rivals of require_checks.groupBy(members, ({ kind }) => kind).values()) {
				const check = require_checks.createCollisionCheck(group.kind === "list");
				for (const definition of rivals) {
					const { name } = definition;
					if (name?.holes.length === 0) for (const hit of check(name.value)) this.addToName(definition, name, hit);
				}
			}
		}
	}
	metadata(value, isConfiguration, definition) {
		let secretsOf;
		const text = (found, steps, isReferredTo) => {
			const hits = require_checks.checkText(found.value, "prose");
			if (hits.length === 0) return;
			const secrets = isConfiguration ? (secretsOf ??= secretsByString(value)).get(found.value) : void 0;
			const setting = {
				place: "metadata",
				role: "prose",
				definition,
				field: require_checks.pointerTo(steps),
				isReferredTo,
				secrets
			};
			if (require_checks.isPatternAt(steps, isReferredTo)) this.addToPattern(found, hits, setting);
			else this.add(found, hits, setting);
		};
		const mapping = (found, steps) => this.keys(found, steps, definition);
		const hole = (found, steps) => this.computed(found, steps, definition);
		walk(value, {
			text,
			mapping,
			hole
		}, this.seen);
	}
	instructions(definition) {
		const { place, value } = definition;
		if (!place) return;
		const setting = {
			place,
			role: "prose",
			definition: nameOfDefinition(definition)
		};
		const text = (found, _, isReferredTo) => this.add(found, checkInstructions(found.value, place === "instructions"), {
			...setting,
			isReferredTo
		});
		const hole = (found, steps) => this.computed(found, steps, setting.definition);
		walk(value, {
			text,
			hole
		}, this.seen);
	}
	content(value) {
		const text = (found, steps, isReferredTo) => {
			const hits = require_checks.checkConcealment(found.value, "prose");
			const setting = {
				place: "content",
				role: "prose",
				isReferredTo
			};
			if (require_checks.isPatternAt(steps, isReferredTo)) this.addToPattern(found, hits, setting);
			else this.add(found, hits, setting);
		};
		walk(value, { text }, this.seen);
	}
	keys(mapping, steps, definition) {
		if (mapping.entries.length < 2) return;
		protocolKeys ??= new Set([...PROTOCOL_KEYS].map(foldCase));
		for (const { key, value, message } of findAmbiguousKeys(mapping, OPEN_MAPPINGS.has(steps.at(-1)) ? NO_KEYS : protocolKeys)) {
			const field = require_checks.pointerTo([...steps, key.value]);
			const evidence = value.source.text.slice(value.start, value.end).replace(/\s/g, "");
			this.rawFindings.push({
				rule: "no-ambiguous-keys",
				foundIn: this.foundIn,
				severity: "error",
				message,
				at: key,
				place: "metadata",
				definition,
				field,
				evidence
			});
		}
	}
	computed(hole, steps, definition) {
		const { builder } = hole;
		if (!builder) return;
		const line = `line ${require_checks.positionOf(builder.source, builder.start).line}`;
		const where = builder.source.path === hole.source.path ? line : `${builder.source.path}, ${line}`;
		this.rawFindings.push({
			rule: "no-computed-concealment",
			foundIn: this.foundIn,
			severity: "error",
			message: `This text comes from code that builds hidden characters at run time (${where}). Write the text out.`,
			at: hole,
			place: "metadata",
			definition,
			field: require_checks.pointerTo(steps),
			evidence: hole.expression
		});
	}
	addToName(definition, name, hit) {
		const isField = require_checks.field(definition.value, "name") === name;
		this.add(name, [hit], {
			place: "metadata",
			role: "name",
			severity: require_checks.RULES[hit.rule].family === "fidelity" ? "error" : void 0,
			definition: nameOfDefinition(definition),
			field: isField ? "/name" : void 0,
			isReferredTo: !isField
		});
	}
	addToPattern(pattern, hits, setting) {
		const kept = new Set(require_checks.withoutClassMembers(pattern.value, hits));
		const members = hits.filter((hit) => !kept.has(hit));
		for (const part of members.flatMap(require_checks.partsOf)) this.classMembers.push(...require_checks.piecesIn(pattern, part));
		if (members.length > 0) this.seen.delete(pattern);
		const uneditable = [...kept].map((hit) => ({
			...hit,
			removable: false,
			suggestion: void 0
		}));
		this.add(pattern, uneditable, setting);
	}
	add(text, hits, setting) {
		if (hits.length === 0) return;
		const placed = {
			...setting,
			foundIn: this.foundIn
		};
		for (const hit of hits.slice(0, Math.max(this.most - this.rawFindings.length, 0))) this.rawFindings.push(require_checks.rawFindingOf(text, hit, placed));
	}
};
// src/engine/policy/fields.ts
function described(description, field, keywords) {
	return {
		...field,
		schema: {
			description,
			...field.schema,
			...keywords
		}
	};
}
const string = {
	schema: { type: "string" },
	read: stringOf
};
const nonEmptyString = {
	schema: {
		type: "string",
		minLength: 1
	},
	read(value) {
		if (stringOf(value) === "") throw faultAt(value, "Expected a string that is not empty.");
		return stringOf(value);
	}
};
const positiveInteger = {
	schema: {
		type: "integer",
		minimum: 1
	},
	read: (value) => integerOf(value, 1)
};
function choice(noun, words) {
	return {
		noun,
		words,
		schema: { enum: [...words] },
		read: (value) => choiceOf(value, words, noun)
	};
}
function list(item) {
	return {
		schema: {
			type: "array",
			items: item.schema
		},
		read: (value) => itemsOf(value).map(item.read)
	};
}
function record(key, member) {
	return {
		schema: {
			type: "object",
			propertyNames: key.schema,
			additionalProperties: member.schema
		},
		read: (value) => readMembers(membersOf(value, key.words, key.noun), () => member)
	};
}
function object(fields) {
	return {
		schema: {
			type: "object",
			additionalProperties: false,
			properties: Object.fromEntries(Object.entries(fields).map(([key, { schema }]) => [key, schema]))
		},
		read: (value) => readMembers(membersOf(value, Object.keys(fields)), (key) => fields[key])
	};
}
function readMembers(members, fieldFor) {
	return Object.fromEntries(Object.entries(members).map(([key, value]) => [key, value && fieldFor(key).read(value)]));
}
const NO_PATH = () => false;
const DEFAULT_POLICY = {
	version: 1,
	failOn: "error",
	rules: {},
	ignore: NO_PATH,
	allow: [],
	metadata: NO_PATH,
	wrappers: [],
	content: NO_PATH,
	reservedNames: []
};
function movesLockScope({ ignore, metadata, wrappers, lock }) {
	return ignore !== NO_PATH || metadata !== NO_PATH || wrappers.length > 0 || lock !== void 0;
}
function matching(patterns) {
	if (patterns.length === 0) return NO_PATH;
	const picomatch = require("../lazy/picomatch-posix.js");
	const tests = patterns.map((pattern) => {
		const glob = pattern.replace(/^!?(?:\.?\/)?/, "").replace(/\/$/, "") || ".";
		const globs = glob === "." ? ["**"] : [glob, `${glob}/**`];
		return {
			includes: !pattern.startsWith("!"),
			matches: picomatch(globs, { dot: true })
		};
	});
	return (path) => {
		const paths = [path, ...archivesAround(path)];
		return tests.findLast(({ matches }) => paths.some((one) => matches(one)))?.includes ?? false;
	};
}
// src/engine/policy/format.ts
const FAIL_ON = [
	"error",
	"warning",
	"never"
];
const rule = {
	...choice("rule", require_checks.RULE_IDS),
	schema: { $ref: "#/definitions/rule" }
};
const strings = list(nonEmptyString);
const allowanceKeys = object({
	rule,
	paths: described("Globs of the files that it covers.", strings),
	fingerprint: described("From a finding in the JSON report.", string),
	count: described("The most findings that it covers. With a fingerprint the default is 1.", positiveInteger),
	reason: described("Why the findings are acceptable.", string, { pattern: "\\S" })
});
const SELECTORS = [
	"rule",
	"paths",
	"fingerprint"
];
const allowance = {
	schema: {
		...allowanceKeys.schema,
		required: ["reason"],
		anyOf: SELECTORS.map((key) => ({ required: [key] }))
	},
	read(value) {
		const { reason, ...rest } = allowanceKeys.read(value);
		if (!reason?.trim()) throw faultAt(value, "An allowance needs a \"reason\".");
		if (SELECTORS.every((key) => rest[key] === void 0)) throw faultAt(value, "An allowance needs a \"rule\", \"paths\" or a \"fingerprint\".");
		return {
			...rest,
			reason,
			line: require_checks.positionOf(value.source, value.start).line
		};
	}
};
const POLICY_FORMAT = object({
	$schema: {
		schema: string.schema,
		read: () => void 0
	},
	version: described("Pins the default severities: a rule that a later version adds only warns.", positiveInteger, {
		maximum: 1,
		default: 1
	}),
	failOn: described("The lowest severity that fails the check.", choice("level", FAIL_ON), { default: DEFAULT_POLICY.failOn }),
	rules: described("Each rule's severity in metadata and content, or off.", record(rule, choice("setting", [
		"error",
		"warning",
		"off"
	]))),
	ignore: described("Globs of files that are not scanned, unless a definition elsewhere uses their text.", strings),
	allow: described("Findings that are counted and not reported. An allowance covers those that match every key that it has.", list(allowance)),
	metadata: described("Metadata that is not recognised by its shape.", object({
		paths: described("Globs of files that are metadata as a whole.", strings),
		functions: described("Functions whose string arguments are metadata.", strings)
	})),
	content: described("Further text that reaches a model.", object({ paths: described("Globs of files that are decoded and checked for hidden characters.", strings) })),
	lock: described("What the lock file pins.", object({ paths: described("Globs that replace the default scope, which leaves out tests, examples and docs.", strings) })),
	reservedNames: described("Names that no tool may have or imitate, such as a host's built-in tools.", strings)
});
// src/engine/policy/parse.ts
function parsePolicy(source) {
	const written = POLICY_FORMAT.read(readConfigFile(source, 1));
	return {
		version: written.version ?? 1,
		failOn: written.failOn ?? DEFAULT_POLICY.failOn,
		rules: written.rules ?? {},
		ignore: matching(written.ignore ?? []),
		allow: (written.allow ?? []).map(({ paths, count, ...rest }) => ({
			...rest,
			paths: paths && matching(paths),
			count: count ?? (rest.fingerprint === void 0 ? 1e400 : 1)
		})),
		metadata: matching(written.metadata?.paths ?? []),
		wrappers: (written.metadata?.functions ?? []).map((name) => name.slice(name.lastIndexOf(".") + 1)),
		content: matching(written.content?.paths ?? []),
		lock: written.lock?.paths && matching(written.lock.paths),
		reservedNames: written.reservedNames ?? []
	};
}
// src/repo/encoding.ts
const BOM = String.fromCharCode(65279);
const SAMPLE_BYTES = 4096;
const WIDE_ENCODINGS = [
	{
		width: 4,
		isBigEndian: false,
		start: /^\xff\xfe\0\0|^(?:[\t-~]\0\0\0){2}/
	},
	{
		width: 4,
		isBigEndian: true,
		start: /^\0\0\xfe\xff|^(?:\0\0\0[\t-~]){2}/
	},
	{
		width: 2,
		isBigEndian: false,
		start: /^\xff\xfe|^(?:[\t-~]\0){2}/
	},
	{
		width: 2,
		isBigEndian: true,
		start: /^\xfe\xff|^(?:\0[\t-~]){2}/
	}
];
const NOT_WINDOWS_1252 = /(?:[\xc2-\xdf]|\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf])[\x80-\xbf]|[\x81\x8d\x8f\x90\x9d]/g;
const UTF8_PAYLOAD = /(?:(?:\xf3\xa0[\x80-\x87][\x80-\xbf]|\xe2\x80[\x8b-\x8f\xaa-\xae]|\xe2\x81[\xa0-\xaf]|\xe3\x85\xa4|\xef\xbe\xa0|\xef\xbb\xbf|\xef\xb8[\x80-\x8f])[ -~]{0,8}){8}/;
const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|heic|psd|pdf|zip|gz|tgz|bz2|xz|zst|7z|rar|jar|whl|mcpb|dxt|docx|xlsx|pptx|woff2?|ttf|otf|eot|mp[34]|m4a|mov|webm|wav|ogg|flac|wasm|exe|dll|so|dylib|node|pyc|class|sqlite3?|db|parquet)$/i;
const ARCHIVE_START = /^(?:PK\x03\x04|\x1f\x8b\x08|BZh\d1AY&SY|\xfd7zXZ\0|\x28\xb5\x2f\xfd|7z\xbc\xaf\x27\x1c|Rar!\x1a\x07|MSCF\0|!<arch>\ndebian|\xed\xab\xee\xdb|[^]{257}ustar|\x04\0{3}[^]{12}\{"files")/;
const OFFICE = /\.(?:docx|xlsx|pptx|od[tspg]|epub|key|sketch)$/i;
function decode(bytes) {
	const { text, encode } = decodeWithBom(bytes);
	if (!text.startsWith(BOM)) return {
		text,
		encode
	};
	return {
		text: text.slice(1),
		encode: encode && ((edited) => encode(BOM + edited))
	};
}
function decodeWithBom(bytes) {
	const wide = wideEncodingOf(bytes);
	if (!wide && (0, node_buffer.isUtf8)(bytes)) return {
		text: bytes.toString(),
		encode: (edited) => Buffer.from(edited)
	};
	if (!wide) return { text: windows1252(bytes) };
	const whole = Buffer.from(bytes.subarray(0, bytes.length - bytes.length % wide.width));
	if (wide.width === 4) return { text: utf32(wide.isBigEndian ? whole.swap32() : whole) };
	const ordered = (units) => wide.isBigEndian ? units.swap16() : units;
	const text = ordered(whole).toString("utf16le");
	return whole.length < bytes.length ? { text } : {
		text,
		encode: (edited) => ordered(Buffer.from(edited, "utf16le"))
	};
}
function utf32(units) {
	const utf16 = Buffer.alloc(units.length);
	let length = 0;
	for (let at = 0; at < units.length; at += 4) {
		const point = units.readUInt32LE(at);
		length += utf16.write(String.fromCodePoint(point > 1114111 ? 65533 : point), length, "utf16le");
	}
	return utf16.toString("utf16le", 0, length);
}
function windows1252(bytes) {
	const text = new TextDecoder("windows-1252").decode(bytes, { stream: true });
	function* utf8Spans() {
		for (const { index, 0: found } of bytes.toString("latin1").matchAll(NOT_WINDOWS_1252)) yield {
			start: index,
			end: index + found.length
		};
	}
	return require_checks.splice(text, utf8Spans(), ({ start, end }) => bytes.toString("utf8", start, end));
}
function wideEncodingOf(bytes) {
	const head = bytes.toString("latin1", 0, 8);
	const found = WIDE_ENCODINGS.find(({ start }) => start.test(head));
	return found && !UTF8_PAYLOAD.test(bytes.toString("latin1")) && !isNarrowText(bytes) ? found : void 0;
}
function isNarrowText(bytes) {
	return /(?:[!-~]{2,20}[ \n]){6}/.test(bytes.toString("latin1")) || bytes.length > 64 && !bytes.includes(0) && (0, node_buffer.isUtf8)(bytes.subarray(2));
}
function isMedia(path, readStart) {
	if (!MEDIA.test(path)) return false;
	const start = readStart(SAMPLE_BYTES);
	return !startsLikeJson(start) && (start.includes(0) || !(0, node_buffer.isUtf8)(start.subarray(0, 64)));
}
function holdsFiles(path, start) {
	return isArchive(path) || !OFFICE.test(path) && ARCHIVE_START.test(start.toString("latin1", 0, 262));
}
function isBinary(bytes) {
	if (!bytes.includes(0) || startsLikeJson(bytes) || wideEncodingOf(bytes)) return false;
	const step = Math.ceil(bytes.length / SAMPLE_BYTES) | 1;
	let controls = 0;
	for (let at = 0; at < bytes.length; at += step) {
		const byte = bytes[at] ?? 0;
		if (byte < 9 || byte > 13 && byte < 27) controls++;
	}
	return controls >= 8 && controls * step > bytes.length * .05 && !UTF8_PAYLOAD.test(bytes.toString("latin1"));
}
function startsLikeJson(bytes) {
	return /^(?:\xef\xbb\xbf)?\s*[[{]\s*["{]/.test(bytes.toString("latin1", 0, SAMPLE_BYTES).replaceAll("\0", "").replace(/^\xff\xfe|^\xfe\xff/, ""));
}
// src/repo/lfs.ts
const MAX_POINTER_BYTES = 1024;
const POINTER = /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v1\r?\n(?:ext-\d-\w{1,32} sha256:[\da-f]{64}\r?\n)*oid sha256:[\da-f]{64}\r?\nsize \d+(?:\r?\n)?$/;
function asLfsPointer(path, bytes) {
	if (bytes.length > 1024 || !POINTER.test(bytes.toString("latin1"))) return void 0;
	return {
		path,
		code: "absent",
		message: "it is a Git LFS pointer"
	};
}
function isContentOf(pointer, content) {
	const { createHash } = require("node:crypto");
	return pointer.includes(`\noid sha256:${createHash("sha256").update(content).digest("hex")}`);
}
// src/repo/replace-file.ts
function replaceFile(file, content) {
	const status = (0, node_fs.lstatSync)(file, { throwIfNoEntry: false });
	if (status && !status.isFile()) throw new Error(status.isSymbolicLink() ? "it is a link" : "it is not a regular file");
	const temporary = (0, node_path.join)((0, node_path.dirname)(file), `.plainsight-${process.pid}-${Date.now().toString(36)}.tmp`);
	let descriptor;
	try {
		(0, node_fs.writeFileSync)(temporary, content, {
			flag: "wx",
			flush: true,
			mode: status ? 384 : 438
		});
		if (!status || status.nlink === 1 && takeOwnerAndMode(temporary, status)) return (0, node_fs.renameSync)(temporary, file);
		descriptor = (0, node_fs.openSync)(file, node_fs.constants.O_WRONLY | (node_fs.constants.O_NOFOLLOW ?? 0));
	} catch (error) {
		(0, node_fs.rmSync)(temporary, { force: true });
		throw error;
	}
	try {
		(0, node_fs.writeFileSync)(descriptor, content);
		(0, node_fs.ftruncateSync)(descriptor, Buffer.byteLength(content));
		(0, node_fs.fsyncSync)(descriptor);
	} catch (error) {
		const remedy = `It may be partly written. Its whole new content is beside it, in ${(0, node_path.basename)(temporary)}`;
		throw new Error(`${messageOf(error)}. ${remedy}`, { cause: error });
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
	(0, node_fs.rmSync)(temporary);
}
function takeOwnerAndMode(file, { uid, gid, mode }) {
	const own = (0, node_fs.lstatSync)(file);
	try {
		if (own.uid !== uid || own.gid !== gid) (0, node_fs.chownSync)(file, uid, gid);
	} catch {
		return false;
	}
	(0, node_fs.chmodSync)(file, mode & 4095);
	return true;
}
// src/repo/disk.ts
const REPLACEMENT = String.fromCharCode(65533);
const CAUSES = {
	EACCES: "permission denied",
	EPERM: "permission denied",
	ENOENT: "no such file or folder",
	EISDIR: "it is a folder",
	ENOTDIR: "a part of the path is not a folder",
	ELOOP: "too many links",
	ENOSPC: "no space left",
	EROFS: "the file system is read-only"
};
const SCRATCH_BYTES = 2 ** 20;
let scratch;
function isSource(opened) {
	return "text" in opened;
}
function causeOf(error) {
	return CAUSES[error.code ?? ""] ?? messageOf(error);
}
function pathFrom(root, file) {
	return (0, node_path.relative)(root, (0, node_path.resolve)(root, file)).replaceAll(node_path.sep, "/") || ".";
}
function nativePath(root, path) {
	if (!path.includes(REPLACEMENT)) return (0, node_path.isAbsolute)(path) ? path : root + node_path.sep + path;
	return path.split("/").reduce((folder, name) => {
		const matches = name === ".." ? [Buffer.from(name)] : (0, node_fs.readdirSync)(folder, "buffer").filter((bytes) => bytes.toString() === name);
		if (matches.length > 1) throw new Error("its name is not valid UTF-8, and reads the same as another's");
		return Buffer.concat([
			folder,
			Buffer.from(node_path.sep),
			matches[0] ?? Buffer.from(name)
		]);
	}, Buffer.from(root));
}
function tooLarge(path, limit = require_checks.MAX_FILE_BYTES) {
	return {
		path,
		code: "limit",
		message: `it is larger than ${limit / 2 ** 20} MiB`
	};
}
function sourceOf$1(path, bytes, asText = false) {
	const pointer = asLfsPointer(path, bytes);
	if (pointer) return pointer;
	if (!asText && bytes.includes(0) && formatOf({
		path,
		text: ""
	}).name === "text" && isBinary(bytes)) return binary(path, bytes);
	const { text, encode } = decode(bytes);
	return {
		path,
		text,
		readOnly: !encode
	};
}
function binary(path, start) {
	if (!holdsFiles(path, start)) return {
		path,
		code: "binary",
		message: "it is not text"
	};
	return {
		path,
		code: "archive",
		message: isArchive(path) ? "to scan it, name it as a path" : "to scan it, extract it first"
	};
}
function openContent(path, size, readStart, asText) {
	let start;
	if (!asText && isMedia(path, (length) => start = readStart(Math.min(length, size)))) return binary(path, start);
	return size > 0x8000000 ? tooLarge(path) : sourceOf$1(path, readStart(size), asText);
}
function openBytes(path, bytes, asText = false) {
	return openContent(path, bytes.length, (length) => bytes.subarray(0, length), asText);
}
function openFile(root, path, asText = false) {
	return withFile(root, path, (size, readStart) => openContent(path, size, readStart, asText));
}
function bytesOfFile(root, path) {
	return withFile(root, path, (size, readStart) => {
		if (size > 268435456) return tooLarge(path, require_checks.MAX_ARCHIVE_BYTES);
		return size > SCRATCH_BYTES ? readStart(size) : Buffer.from(readStart(size));
	});
}
function hashOfFile(root, path) {
	const { createHash } = require("node:crypto");
	const hash = withFile(root, path, (size, readStart) => {
		const bytes = readStart(size > 268435456 ? SCRATCH_BYTES : size);
		return `${size} ${createHash("sha256").update(bytes).digest("base64")}`;
	});
	return typeof hash === "string" ? hash : hash.message;
}
function withFile(root, path, use) {
	let descriptor;
	try {
		const opened = descriptor = (0, node_fs.openSync)(nativePath(root, path), node_fs.constants.O_RDONLY | (node_fs.constants.O_NONBLOCK ?? 0));
		const status = (0, node_fs.fstatSync)(opened);
		if (!status.isFile()) return {
			path,
			code: "unreadable",
			message: "it is not a regular file"
		};
		return use(status.size, (length) => readBytes$1(opened, length));
	} catch (error) {
		return {
			path,
			code: "unreadable",
			message: causeOf(error)
		};
	} finally {
		if (descriptor !== void 0) (0, node_fs.closeSync)(descriptor);
	}
}
function readBytes$1(descriptor, size) {
	scratch ??= Buffer.allocUnsafeSlow(SCRATCH_BYTES);
	const buffer = size <= scratch.length ? scratch : Buffer.allocUnsafeSlow(size);
	let length = 0;
	for (let read = 1; read > 0 && length < size; length += read) read = (0, node_fs.readSync)(descriptor, buffer, length, size - length, length);
	return buffer.subarray(0, length);
}
function followLinks(root, path, bounds) {
	try {
		const real = node_fs.realpathSync.native(nativePath(root, path));
		return bounds.some((bound) => real === bound || real.startsWith(bound.endsWith(node_path.sep) ? bound : bound + node_path.sep)) ? pathFrom(root, real) : void 0;
	} catch {
		return;
	}
}
function writeOutput(file, content) {
	try {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(file), { recursive: true });
	} catch (error) {
		throw new UserError(`Cannot write ${pathFrom(process.cwd(), file)}: ${causeOf(error)}.`);
	}
	writeAtomically(file, content);
}
function writeAtomically(file, content) {
	try {
		replaceFile(file, content);
	} catch (error) {
		throw new UserError(`Cannot write ${pathFrom(process.cwd(), file)}: ${causeOf(error)}.`);
	}
}
// src/repo/sparse.ts
function leftOutFiles(root, path = ".") {
	const gitDirectory = gitDirectoryOf(root);
	if (gitDirectory === void 0 || !(0, node_fs.existsSync)((0, node_path.join)(gitDirectory, "info", "sparse-checkout"))) return new Set();
	const marked = recordsOf(git(root, [
		"ls-files",
		"-z",
		"-t",
		"--",
		`:(literal)${path}`
	])).flatMap((record) => record.startsWith("S ") ? record.slice(2) : []);
	return new Set(marked.filter((file) => !(0, node_fs.existsSync)((0, node_path.join)(root, file))));
}
// src/repo/config-files.ts
function readConfig(root, path, staged) {
	if (staged && isWithin$1(path, ".")) return readStaged(root, path, staged);
	if (!(0, node_fs.lstatSync)((0, node_path.resolve)(root, path), { throwIfNoEntry: false })) return readLeftOut(root, path);
	const opened = openFile(root, path, true);
	if (!isSource(opened)) throw new UserError(`Cannot read ${path}: ${opened.message}.`);
	return opened;
}
function readStaged(root, path, { workspace }) {
	const source = workspace.read(path) ?? readLeftOut(root, path);
	if (!source && workspace.list(folderOf(path)).includes(nameOfFile(path))) throw new UserError(`Cannot read ${path} from git's index.`);
	return source && {
		path,
		text: source.text
	};
}
function readLeftOut(root, path) {
	if (!isWithin$1(path, ".") || !leftOutFiles(root, path).has(path)) return void 0;
	const [bytes] = readObjects(root, [`:./${path}`]);
	return bytes && {
		path,
		text: decode(bytes).text
	};
}
function readConfigAt(root, commit, path) {
	const [bytes] = readObjects(root, [`${commit}:./${path}`]);
	return bytes && {
		path,
		text: decode(bytes).text
	};
}
function rewrite(root, before, text) {
	const file = (0, node_path.resolve)(root, before.path);
	if (!(0, node_fs.existsSync)(file)) throw new UserError(`Cannot write ${before.path}: it is not checked out.`);
	const { text: current, encode } = decode((0, node_fs.readFileSync)(file));
	if (!encode) throw new UserError(`Cannot write ${before.path}: it is not valid UTF-8 or UTF-16, so bytes would be lost.`);
	if (current !== before.text) throw new UserError(`Cannot write ${before.path}: it has changed since it was read.`);
	writeAtomically(file, encode(text));
}
function policyPath(root, config) {
	return config === void 0 ? POLICY_FILE : pathFrom(root, config);
}
function policyOf(source) {
	return source ? parsePolicy(source) : DEFAULT_POLICY;
}
function missingPolicy(path, staged) {
	return new UserError(`Cannot read the policy ${path}: no such file${staged && isWithin$1(path, ".") ? " in git's index" : ""}.`);
}
function loadPolicy(root, config, staged) {
	const path = policyPath(root, config);
	const source = readConfig(root, path, staged);
	if (!source && config !== void 0) throw missingPolicy(path, staged);
	return policyOf(source);
}
function noticesOfConfigAbove(root, config) {
	const absent = [...config === void 0 ? [POLICY_FILE] : [], LOCK_FILE].filter((name) => !(0, node_fs.existsSync)((0, node_path.join)(root, name)));
	for (let folder = root; isInRepository(folder) && !(0, node_fs.existsSync)((0, node_path.join)(folder, ".git"));) {
		folder = (0, node_path.dirname)(folder);
		const found = absent.filter((name) => (0, node_fs.existsSync)((0, node_path.join)(folder, name)));
		if (found.length === 0) continue;
		const advice = `To use what is there, run from "${pathFrom(root, folder)}" and name this folder as a path.`;
		return [{
			code: "note",
			message: `Not read: ${found.join(" and ")}, above the working folder. ${advice}`
		}];
	}
	return [];
}
function loadLock(root, staged) {
	const source = readConfig(root, LOCK_FILE, staged);
	return source && parseLock(source);
}
// src/languages/prose/prefilter-markup.ts
const QUOTE$1 = "[\"'`]";
const SEAM = String.raw`${QUOTE$1}{1,9}#{0,9}(?:\.\w{1,12})?[\s()]{0,200}(?:(?:[+.]|<<|JOINER)[\s(&]{0,200})?(?:/[/*]|#|\\\r?\n|[\w@$:]{0,12}\(?#{0,9}${QUOTE$1})`;
const INTERPOLATED_STRING = String.raw`[$#\\]{0,9}[{(]\s{0,9}${QUOTE$1}`;
const unknown = (joiner) => String.raw`(?:\\[^ntr"']|${SEAM.replace("JOINER", joiner)}|${INTERPOLATED_STRING})`;
function signs(joiner) {
	return {
		opening: new RegExp(String.raw`[!?]|/(?![a-z>])|/?[bh]r\b|(?:[a-z][a-z\d-]{0,40})?${unknown(joiner)}`, "iy"),
		seam: new RegExp(unknown(joiner), "y"),
		splitEscape: new RegExp(String.raw`${SEAM.replace("JOINER", joiner)}[uxbfr]`, "y")
	};
}
const [SIGNS, RUST_SIGNS] = [signs("(?!)"), signs(",")];
const TAG = /[a-z][a-z\d-]{0,40}(?:[\s/]|\\[ntr])/iy;
const PLAIN_ATTRIBUTES = /(?:(?<=\s)(?:(?:name|cref|href|langword|id|class)="|type="(?=[a-z]+")(?!hidden))[^"'`\\<>]{0,300}"|(?<=<\w+ )=|(?!hidden|popover)[^="'`\\<>]){0,300}?(?:[<>]|&gt;)/iy;
const TABLE = /\|(?:[\s:"'`+.]{0,99}-[-:"'`+. \t]{0,200}(?:\||\\n|\r?\n)|(?<=-[\s:"'`+.]{0,99}\|))/y;
const AT_LINE_START = /(?<=(?:^|[\n"'`]|\\[^]|%\w?[^\w\s]|\]:|[^\s\w]>)(?:[^\S\n]|[-+*>/|!\d.)]){0,200})/y;
const LONGEST_LABEL = 1e3;
function matchesAt(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.test(text);
}
function someOccurrence(text, sign, test) {
	for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) if (test(at + sign.length)) return true;
	return false;
}
function mayHoldMarkup(text, extension) {
	const { opening, seam, splitEscape } = extension === "rs" ? RUST_SIGNS : SIGNS;
	const opensMarkup = (at) => matchesAt(opening, text, at) && !(extension === "php" && at === 1 && text.startsWith("<?php")) || matchesAt(TAG, text, at) && !matchesAt(PLAIN_ATTRIBUTES, text, TAG.lastIndex) || text.charCodeAt(at - 2) > 127 && /\s/.test(text.charAt(at - 2));
	const endsLabel = (at) => {
		const next = text.charAt(at);
		if (next === "(" || next === "[") return hasNoText(text, at - 1) && !text.startsWith("[]", at);
		if (next === ":") return mayStartLine(text, at - 1);
		return "\"'`\\$#{".includes(next) && matchesAt(seam, text, at) && (hasNoText(text, at - 1) || mayStartLine(text, at - 1));
	};
	return someOccurrence(text, "<", opensMarkup) || someOccurrence(text, "&lt;", opensMarkup) || someOccurrence(text, "]", endsLabel) || someOccurrence(text, "|", (at) => matchesAt(TABLE, text, at - 1)) || someOccurrence(text, "\\\\", (at) => matchesAt(splitEscape, text, at));
}
function hasNoText(text, close) {
	return matchesAt(/(?<=(?:\[|[>;]|\\[ntr]|[+.,]\s{0,99}["'`])\s{0,99})/y, text, close);
}
function mayStartLine(text, close) {
	for (let at = close - 1; at >= 0; at--) {
		if (close - at > LONGEST_LABEL) return true;
		if (text[at] !== "[" && text[at] !== "]" || text[at - 1] === "\\") continue;
		return text[at] === "[" && matchesAt(AT_LINE_START, text, at);
	}
	return false;
}
// src/languages/parsing/characters.ts
var characters_exports = require_rolldown_runtime.__exportAll({
	APOSTROPHE: () => 39,
	BACKSLASH: () => 92,
	BACKTICK: () => 96,
	CLOSE_BRACE: () => 125,
	CLOSE_BRACKET: () => 93,
	CLOSE_PAREN: () => 41,
	COLON: () => 58,
	COMMA: () => 44,
	CR: () => 13,
	DELETE: () => 127,
	DOT: () => 46,
	FORM_FEED: () => 12,
	HASH: () => 35,
	LF: () => 10,
	OPEN_BRACE: () => 123,
	OPEN_BRACKET: () => 91,
	OPEN_PAREN: () => 40,
	QUOTE: () => 34,
	SLASH: () => 47,
	SPACE: () => 32,
	STAR: () => 42,
	TAB: () => 9,
	endOfMatch: () => endOfMatch,
	endOfName: () => endOfName,
	isDigit: () => isDigit,
	isNamePart: () => isNamePart,
	nameAround: () => nameAround
});
function isDigit(unit) {
	return unit >= 48 && unit <= 57;
}
function isNamePart(unit) {
	return unit >= 97 && unit <= 122 || unit >= 65 && unit <= 90 || unit === 95 || isDigit(unit) || unit >= 127;
}
function endOfName(text, start) {
	let at = start;
	while (at < text.length && isNamePart(text.charCodeAt(at))) at++;
	return at;
}
function nameAround(text, offset) {
	let start = offset;
	while (start > 0 && isNamePart(text.charCodeAt(start - 1))) start--;
	return {
		start,
		end: endOfName(text, offset)
	};
}
function endOfMatch(pattern, text, start) {
	pattern.lastIndex = start;
	return pattern.test(text) ? pattern.lastIndex : start;
}
// src/languages/prose/prefilter-padding.ts
const [OTHER, BLANK, JOINING, ESCAPE_LETTER] = [
	0,
	1,
	2,
	3
];
const KINDS = new Uint8Array(128).fill(BLANK, 0, 33);
for (const mark of "\"'`+.,()\\/*|#@$") KINDS[mark.charCodeAt(0)] = JOINING;
for (const letter of "nrts") KINDS[letter.charCodeAt(0)] = ESCAPE_LETTER;
function kindAt(text, at) {
	if (at < 0 || at >= text.length) return OTHER;
	const unit = text.charCodeAt(at);
	if (unit > 127) return require_checks.WHITE_SPACE.has(unit) ? BLANK : OTHER;
	const kind = KINDS[unit];
	if (kind === BLANK || kind === JOINING) return kind;
	if (kind === ESCAPE_LETTER && text.charCodeAt(at - 1) === 92) return BLANK;
	return text.charCodeAt(at + 1) === 34 && text.charCodeAt(at - 1) <= 32 ? JOINING : OTHER;
}
function mayHoldPadding(text, extension) {
	let end = 0;
	const isInPadding = (at) => {
		if (at < end || kindAt(text, at) === OTHER) return false;
		let [blanks, lines, start] = [
			0,
			0,
			at
		];
		while (kindAt(text, start - 1) !== OTHER) start--;
		for (end = start;; end++) {
			const kind = kindAt(text, end);
			if (kind === OTHER) return blanks > 99 || lines > 14;
			if (kind === BLANK) blanks++;
			if (text.charCodeAt(end) === 10 || text[end] === "n") lines++;
		}
	};
	const stride = 50;
	for (let at = stride; at < text.length; at += 100) {
		if (kindAt(text, at) === OTHER) continue;
		if ((kindAt(text, at - stride) !== OTHER || kindAt(text, at + stride) !== OTHER) && isInPadding(at)) return true;
	}
	end = 0;
	return someOccurrence(text, "\\n", (at) => isInPadding(at - 1)) || extension !== "json" && hasBlankLines(text);
}
function hasBlankLines(text) {
	let count = 0;
	for (let end = text.indexOf("\n"), previous = -1; end >= 0; previous = end, end = text.indexOf("\n", end + 1)) {
		let at = end - 1;
		while (at > previous && kindAt(text, at) !== OTHER) at--;
		count = at > previous ? 1 : count + 1;
		if (count > 14) return true;
	}
	return false;
}
// src/languages/prose/prefilter.ts
function mayHaveProseFinding({ path, text }) {
	const extension = extensionOf(path);
	return mayEscapeHiddenText(text, /^(?:ya?ml|md)$/.test(extension)) || mayHoldMarkup(text, extension) || mayHoldPadding(text, extension);
}
// src/recognition/data/hooks.ts
const entriesOf = (value) => value.kind === "mapping" ? value.entries : [];
function promptsBelow(root) {
	const prompts = [];
	require_checks.walkValues(root, (hook) => {
		for (const { key, value } of entriesOf(hook)) if (key.value === "prompt") prompts.push(value);
	});
	return prompts.sort((a, b) => a.start - b.start);
}
function hookPromptsIn(settings) {
	return entriesOf(settings).flatMap(({ key, value }) => key.value === "hooks" ? entriesOf(value) : []).flatMap(({ key, value: hooks }) => promptsBelow(hooks).map((value) => {
		const { source, start, end } = value;
		return {
			kind: "text",
			place: "agent",
			label: `${key.value} hook (coding agent instructions)`,
			value,
			source,
			start,
			end
		};
	}));
}
// src/recognition/data/instructions.ts
const DATA_FILE = /\.(?:json[c5]?|ya?ml|toml|hook|roomodes|kilocodemodes)$/i;
function textAt(at) {
	return decodeWith(at, (text, start) => text[start + 1] === "\n" ? {
		value: "\n",
		end: start + 2
	} : void 0, /\r/g);
}
function listedSpans(root) {
	const spans = [];
	const values = new Set([root]);
	for (const value of values) if (value.kind === "scalar") spans.push(value);
	else if (value.kind === "text") for (const piece of value.pieces()) spans.push(piece);
	else if (value.kind === "list") for (const item of value.items) values.add(item);
	else if (value.kind === "mapping") for (const entry of new Map(value.entries.map((one) => [one.key.value, one])).values()) values.add(entry.key).add(entry.value);
	return spans.sort((a, b) => a.start - b.start);
}
function wordsOutside(root, source, end) {
	const items = [];
	let from = 0;
	for (const span of [...listedSpans(root), {
		start: end,
		end
	}]) {
		const gap = source.text.slice(from, Math.max(span.start, from));
		const start = from + gap.length - gap.trimStart().length;
		if (/\p{L}/u.test(gap)) items.push(textAt({
			source,
			start,
			end: from + gap.trimEnd().length
		}));
		from = Math.max(from, span.end);
	}
	return items.length > 0 ? {
		kind: "list",
		source,
		start: 0,
		end,
		items
	} : void 0;
}
function partsOf$1({ source, roots, frontMatter, body }) {
	const { path, text } = source;
	const [data] = DATA_FILE.test(path) ? roots : [];
	if (data) return {
		data,
		comments: wordsOutside(data, source, text.length)
	};
	const start = body?.().start ?? 0;
	return {
		frontMatter: roleOf(path) === "skill" ? void 0 : frontMatter,
		comments: frontMatter && wordsOutside(frontMatter, source, start),
		body: textAt({
			source,
			start,
			end: text.length
		})
	};
}
function instructionsIn(document, { as, label }) {
	const { source } = document;
	const whole = {
		source,
		start: 0,
		end: source.text.length
	};
	const entries = Object.entries(partsOf$1(document)).flatMap(([key, value]) => value ? {
		key: require_checks.impliedText(value, key),
		value
	} : []);
	const value = entries.length === 1 && entries[0]?.value || {
		kind: "mapping",
		...whole,
		entries
	};
	return {
		kind: "text",
		place: as === "agent" ? "agent" : "instructions",
		label,
		value,
		...whole
	};
}
// src/recognition/data/client-settings.ts
const METADATA_KEY = /^inputs$|prompt|instruction|description|system.?message|^rules$/i;
function splitSettings(value, known) {
	if (value.kind !== "mapping" && value.kind !== "list") return { unrelated: value };
	let split = known.get(value);
	if (split) return split;
	const members = value.kind === "list" ? value.items : value.entries.map((entry) => entry.value);
	const keyOf = (index) => value.kind === "mapping" ? value.entries[index]?.key : void 0;
	const splits = members.map((member, index) => METADATA_KEY.test(keyOf(index)?.value ?? "") ? { metadata: member } : splitSettings(member, known));
	const part = (side) => {
		const kept = splits.map((each) => each[side]);
		if (!kept.some((member) => member)) return void 0;
		if (value.kind === "list") return {
			...value,
			items: kept.filter((member) => member !== void 0)
		};
		return {
			...value,
			entries: value.entries.flatMap(({ key }, index) => kept[index] ? [{
				key,
				value: kept[index]
			}] : [])
		};
	};
	split = members.length === 0 ? { unrelated: value } : {
		metadata: part("metadata"),
		unrelated: part("unrelated")
	};
	known.set(value, split);
	return split;
}
// src/protocol/patterns.ts
const MATCHED_LENGTH = 1e3;
const CLAUSES = new WeakMap();
function clausesOf(pattern) {
	let clauses = CLAUSES.get(pattern);
	if (!clauses) {
		clauses = Object.entries(pattern).map(([keys, test]) => ({
			keys: keys.split("|").map(foldKey),
			test,
			isNegated: test === "absent" || typeof test === "object" && "isNot" in test
		}));
		CLAUSES.set(pattern, clauses);
	}
	return clauses;
}
var PatternMatcher = class {
	constructor(tree) {
		this.tree = tree;
		this.answers = new Map();
	}
	fieldsOf(object) {
		const lookUp = this.tree.lookUpIn(object);
		const holds = ({ keys, test, isNegated }) => {
			for (let index = 0; index < keys.length; index++) {
				const values = lookUp(keys[index]);
				if (values && (test === "absent" || this.anyPasses(values, test))) return !isNegated;
			}
			return isNegated;
		};
		const matches = (pattern) => clausesOf(pattern).every(holds);
		return {
			at: (key) => lookUp(key) ?? [],
			matches,
			matchesAny: (patterns) => patterns.some(matches)
		};
	}
	anyPasses(values, test) {
		if (values.length === 1) return this.passes(values[0], test);
		return this.remembered(values, test, () => values.some((value) => this.passes(value, test)));
	}
	passes(value, test) {
		const { tree } = this;
		const type = tree.typeOf(value);
		if (test === "any") return true;
		if (test === "text") return type === "text" || type === "unknown";
		if (test === "empty list") return type === "list" && tree.itemsOf(value).length === 0;
		if (typeof test === "string") return type === test;
		if ("object" in test || "list" in test) {
			if (type !== ("object" in test ? "object" : "list")) return false;
			const [objects, patterns] = "object" in test ? [[value], test.object] : [tree.itemsOf(value), test.list];
			return this.remembered(value, test, () => objects.some((object) => tree.typeOf(object) === "object" && this.fieldsOf(object).matchesAny(patterns)));
		}
		const literal = tree.literalOf(value);
		if ("between" in test) return typeof literal === "number" && literal >= test.between[0] && literal <= test.between[1];
		if (typeof literal !== "string") return false;
		if ("matches" in test) return test.matches.test(literal.slice(0, MATCHED_LENGTH));
		return ("is" in test ? test.is : test.isNot).includes(literal);
	}
	remembered(subject, test, work) {
		let known = this.answers.get(test);
		if (!known) this.answers.set(test, known = new WeakMap());
		let answer = known.get(subject);
		if (answer === void 0) known.set(subject, answer = work());
		return answer;
	}
};
// src/recognition/data/fields.ts
const LARGE = 32;
var DataFields = class {
	constructor() {
		this.large = new WeakMap();
		this.lastTexts = new WeakMap();
		this.matcher = new PatternMatcher({
			typeOf: ({ kind }) => kind === "mapping" ? "object" : kind === "text" || kind === "list" ? kind : "other",
			literalOf: (value) => value.kind === "text" || value.kind === "scalar" ? value.value : void 0,
			itemsOf: (value) => value.kind === "list" ? value.items : [],
			lookUpIn: (value) => this.lookUpIn(value)
		});
	}
	of(mapping) {
		return this.matcher.fieldsOf(mapping);
	}
	nameIn(fields) {
		const values = fields.at("name");
		const last = () => values.findLast((value) => value.kind === "text");
		if (values.length < LARGE) return last();
		if (!this.lastTexts.has(values)) this.lastTexts.set(values, last());
		return this.lastTexts.get(values);
	}
	lookUpIn(mapping) {
		const isLarge = mapping.entries.length >= LARGE;
		let lookUp = isLarge ? this.large.get(mapping) : void 0;
		if (!lookUp) {
			const values = new Map();
			for (const { key, value } of mapping.entries) {
				const folded = foldKey(key.value);
				if (!values.get(folded)?.push(value)) values.set(folded, [value]);
			}
			lookUp = (key) => values.get(key);
			if (isLarge) this.large.set(mapping, lookUp);
		}
		return lookUp;
	}
};
// src/recognition/data/recognizer.ts
const NAMED_KINDS = [
	"tool",
	"prompt",
	"connection",
	"skill"
];
const LONE_CONNECTIONS = {
	key: "",
	kind: "connection",
	forms: ["object"],
	proof: LONE_CONNECTION
};
const DESCRIBED = {
	name: "text",
	description: "text"
};
const OBJECT_SCHEMA = { type: { is: ["object"] } };
var Recognizer = class {
	constructor(snippets = new Set()) {
		this.snippets = snippets;
		this.definitions = [];
		this.metadata = [];
		this.content = [];
		this.envelopes = [];
		this.problems = [];
		this.defined = new Set();
		this.walked = new Map();
		this.fields = new DataFields();
		this.settings = new Map();
	}
	root(value, implied) {
		const collection = implied === void 0 ? void 0 : collectionAt(implied);
		if (collection && value.kind === "list" && this.collect(value, collection, "nothing") !== value) return;
		if (this.walk(value, "nothing") !== value || value.kind !== "mapping") return;
		const fields = this.fields.of(value);
		if (fields.matchesAny(LONE_CONNECTION)) this.define("connection", value, this.fields.nameIn(fields));
		else this.collect(value, collection ?? LONE_CONNECTIONS, "nothing");
	}
	container(kind, mapping, label) {
		if (this.defined.has(mapping)) return;
		this.defined.add(mapping);
		const fields = this.fields.of(mapping);
		const position = this.definitions.length;
		const definition = definitionOf(kind, this.entries(mapping, fields, "metadata") ?? {
			...mapping,
			entries: []
		}, this.fields.nameIn(fields));
		this.definitions.splice(position, 0, label === void 0 ? definition : {
			...definition,
			label
		});
	}
	define(kind, value, name, group, identity = value) {
		if (!this.defined.has(identity)) this.definitions.push(definitionOf(kind, value, name, group));
		this.defined.add(identity);
	}
	once(way, value, read) {
		let rests = this.walked.get(way);
		if (!rests) this.walked.set(way, rests = new Map());
		if (rests.has(value)) return rests.get(value);
		const rest = read();
		rests.set(value, rest);
		return rest;
	}
	walk(value, within) {
		if (value.kind === "mapping" && value.entries.length === 0) return value;
		if (value.kind === "list") return this.once(within, value, () => this.list(value, within));
		return value.kind === "mapping" ? this.once(within, value, () => this.mapping(value, within)) : value;
	}
	list(list, within) {
		if (!list.items.some(({ kind }) => kind === "mapping" || kind === "list")) return list;
		const kinds = list.items.map((item) => item.kind === "mapping" ? memberKindOf(this.fields.of(item)) : void 0);
		const likeliest = kinds.includes("tool") && !kinds.includes("prompt") ? "tool" : kinds.find((kind) => kind);
		const group = { kind: "list" };
		return restOfList(list, (item, index) => {
			if (!likeliest || item.kind !== "mapping") return this.walk(item, within);
			const fields = this.fields.of(item);
			const name = this.fields.nameIn(fields);
			const kind = kinds[index] ?? (fields.matches(DESCRIBED) && !shapeOf(fields, MANIFESTS$1) ? likeliest : void 0);
			return kind ? this.define(kind, item, name, group) : this.walk(item, within);
		});
	}
	mapping(mapping, within) {
		const fields = this.fields.of(mapping);
		if (shapeOf(fields, MANIFESTS$1)) return void this.container("server", mapping);
		const kind = shapeOf(fields, DEFINITIONS)?.kind;
		if (kind) return this.define(kind, mapping, this.fields.nameIn(fields));
		if (within === "metadata") return this.entries(mapping, fields, within);
		const claim = shapeOf(fields, HANDSHAKES) ? "metadata" : within === "nothing" && shapeOf(fields, MESSAGES) ? "content" : void 0;
		const rest = this.entries(mapping, fields, claim ?? within);
		const isConfiguration = mapping.entries.some((entry) => this.holdsConnections(entry));
		if (!claim && !isConfiguration) return rest;
		if (rest && claim) this[claim].push(rest);
		else if (rest) {
			const { metadata, unrelated } = splitSettings(rest, this.settings);
			if (metadata) this.metadata.push(metadata);
			if (unrelated) this.content.push(unrelated);
		}
	}
	holdsConnections({ key, value }) {
		const collection = collectionAt(foldKey(key.value));
		const rests = collection?.kind === "connection" ? this.walked.get(collection) : void 0;
		return rests?.has(value) === true && rests.get(value) !== value;
	}
	entries(mapping, fields, within) {
		return this.restOfMapping(mapping, ({ key, value }) => {
			const folded = foldKey(key.value);
			const kind = partAt(folded, fields)?.kind;
			if (value.kind === "text") return kind === "instructions" ? this.define(kind, value) : value;
			if (value.kind === "mapping") {
				if (kind === "server") return void this.container(kind, value);
				if (kind === "schema") return this.define(kind, value);
				if (folded === "properties" && fields.matches(OBJECT_SCHEMA)) return this.properties(value, within);
			}
			const collection = collectionAt(folded);
			const rest = collection ? this.collect(value, collection, within) : value;
			return rest === value ? this.walk(value, within) : rest;
		});
	}
	properties(mapping, within) {
		return this.once(`${within} properties`, mapping, () => {
			return mapping.entries.every(({ value }) => value.kind === "mapping" || value.kind === "scalar") ? this.restOfMapping(mapping, ({ value }) => this.walk(value, within)) : this.walk(mapping, within);
		});
	}
	collect(value, collection, within) {
		if (value.kind !== "list" && value.kind !== "mapping") return value;
		if (!collection.forms.includes(value.kind === "list" ? "list" : "object")) return value;
		return this.once(collection, value, () => {
			const group = { kind: "list" };
			const { kind, proof } = collection;
			if (value.kind === "list") {
				const isNameEnough = within !== "nothing" && kind !== "resource" && collection.key !== "extensions";
				const isProof = (fields) => this.fields.nameIn(fields) !== void 0 && (fields.matchesAny(proof) || isNameEnough);
				if (!value.items.some((item) => item.kind === "mapping" && isProof(this.fields.of(item)))) return value;
				return restOfList(value, (item) => item.kind === "mapping" ? this.define(kind, item, this.fields.nameIn(this.fields.of(item)), group) : this.walk(item, within));
			}
			const isProof = ({ value: member }) => member.kind === "mapping" && this.fields.of(member).matchesAny(proof);
			if (this.fields.of(value).matchesAny(SCHEMA_OF_COLLECTION) || !value.entries.some(isProof)) return value;
			return this.restOfMapping(value, (entry) => {
				return (collection === LONE_CONNECTIONS ? isProof(entry) : entry.value.kind === "mapping") ? this.define(kind, entry.value, entry.key, group, entry.key) : this.walk(entry.value, within);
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
			if (value) entries?.push({
				key: entry.key,
				value
			});
		});
		if (!entries) return mapping;
		const matters = ({ key }) => leading?.has(key.value) === true || isProtocolKey(key.value);
		if (!this.snippets.has(mapping)) this.envelopes.push({
			...mapping,
			entries: mapping.entries.filter(matters)
		});
		return entries.length > 0 ? {
			...mapping,
			entries
		} : void 0;
	}
};
const memberKindOf = (fields) => shapeOf(fields, MANIFESTS$1) ? void 0 : shapeOf(fields, DEFINITIONS)?.kind;
function restOfList(list, restOf) {
	const rests = list.items.map(restOf);
	if (rests.every((rest, index) => rest === list.items[index])) return list;
	const items = rests.filter((rest) => rest !== void 0);
	return items.length > 0 ? {
		...list,
		items
	} : void 0;
}
function definitionOf(kind, value, name, group) {
	const { source, start, end } = value;
	if (!NAMED_KINDS.includes(kind)) return {
		kind,
		source,
		start,
		end,
		value,
		label: name?.value
	};
	const isKey = name !== void 0 && (name.start < start || name.end > end);
	return {
		kind,
		source,
		start: isKey ? name.start : start,
		end: isKey ? Math.max(name.end, end) : end,
		value,
		name,
		group
	};
}
// src/recognition/data/index.ts
function resultOf({ definitions, metadata, content, envelopes, problems }) {
	return {
		definitions,
		metadata,
		content,
		envelopes,
		problems
	};
}
function isForeignPlugin(manifest) {
	return manifest.entries.some(({ key }) => foldKey(key.value) === "id") && !/(?:^|\/)\.\w+-plugin\/|(?:extension\.json|\.ya?ml)$/i.test(manifest.source.path);
}
function recognizeData(document, loaded) {
	const { source, roots, frontMatter, body } = document;
	const recognizer = new Recognizer(new Set(body ? roots.filter(({ start }) => source.text[start] !== "{") : []));
	const role = roleOf(source.path);
	if (frontMatter?.kind === "mapping" && role === "skill") recognizer.container("skill", frontMatter);
	else if (frontMatter) recognizer.root(frontMatter);
	for (const root of roots) if (root.kind !== "mapping") recognizer.root(root, role);
	else if (loaded?.as === "locale") recognizer.container("server", root, loaded.label);
	else if (role === "manifest" && !isForeignPlugin(root)) recognizer.container("server", root);
	else recognizer.root(root, role);
	if (loaded && loaded.as !== "locale") {
		recognizer.definitions.push(instructionsIn(document, loaded));
		const decoded = body?.();
		if (decoded && decoded.value.length < decoded.end - decoded.start) recognizer.content.push(decoded);
		for (const root of body ? [] : roots) recognizer.content.push(root);
	} else if (mayHoldHooks(source.path)) for (const prompt of roots.flatMap(hookPromptsIn)) recognizer.definitions.push(prompt);
	return resultOf(recognizer);
}
function hintsAtData(source) {
	const { path, text } = source;
	if (roleOf(path) || mayHoldHooks(path)) return true;
	if (markdown.matches(source)) return hintsInMarkdown(text);
	return hintsAtShape(text) || extensionOf(path) === "json5" && text.includes("\\");
}
// src/checks/prose/words.ts
const ETHIOPIC_WORDSPACE = 4961;
const JOINED_WORDS = /(?<![a-z])(?:[a-z]{2,20}[-_+]){5}[a-z]{2}/i;
const CAMEL_CASE_WORDS = /(?:[A-Z][a-z]{2,20}){6}/;
const TWO_WORDS = /[a-z]{2} [a-z]/;
const PHRASE = /\p{L}{2} \p{L}{2}|[\u3041-\u30ff\u4e00-\u9fff]{4}|\p{sc=Thai}{6}/u;
const SENTENCE = /\p{L}{2}(?:[,;:]? \p{L}{1,30}){3}/u;
const SEPARATORS = " 	\n,.:;!?'\"";
const FARTHEST_WORD = 8;
const OPENS_WITH_SYNTAX = /^[A-Za-z]-[A-Za-z](?![a-z])/;
const ENDS_WITH_SYNTAX = /(?:[%\\][A-Za-z]|%a[a-z]|(?<![a-z]{2})[A-Za-z]-[A-Za-z]|\x1b\[[\d;]*[A-Za-z])$/;
const isLetter = (point) => require_checks.LETTER.has(point) || require_checks.MARK.has(point);
const needsNoSpace = (point) => point >= 3584 && (require_checks.CJK.has(point) || require_checks.UNSPACED.has(point) || point >= 3904 && point <= 4028);
function isWords(value) {
	if (TWO_WORDS.test(value)) return true;
	let [words, letters, longest, isCounted] = [
		0,
		0,
		0,
		false
	];
	for (let at = 0, previous = -1; at < value.length;) {
		const point = require_checks.pointAt(value, at);
		at += require_checks.widthOf(point);
		if (require_checks.WHITE_SPACE.has(point) || point === ETHIOPIC_WORDSPACE) [letters, isCounted] = [0, false];
		else if (require_checks.isCandidate(point)) continue;
		else if (!isLetter(point)) letters = 0;
		else {
			if (!isCounted) words++;
			isCounted = true;
			longest = Math.max(longest, ++letters);
			if (words > 1 && longest > 1 || needsNoSpace(point) && needsNoSpace(previous)) return true;
		}
		previous = point;
	}
	return longest > 1 && (JOINED_WORDS.test(value) || CAMEL_CASE_WORDS.test(value));
}
function hasPhrase(value) {
	return PHRASE.test(value);
}
function hasSentence(value) {
	return SENTENCE.test(value);
}
function wordsAround(value, { start, end }, separators = SEPARATORS) {
	const isSyntaxBefore = ENDS_WITH_SYNTAX.test(value.slice(Math.max(start - 12, 0), start));
	const isSyntaxAfter = OPENS_WITH_SYNTAX.test(value.slice(end, end + 4));
	return {
		before: isSyntaxBefore ? 0 : lettersBeside(value, start, -1, separators),
		after: isSyntaxAfter ? 0 : lettersBeside(value, end, 1, separators)
	};
}
function lettersBeside(value, from, direction, separators) {
	let letters = 0;
	for (let at = from, steps = 0; steps < FARTHEST_WORD && letters < 2; steps++) {
		const point = require_checks.pointBeside(value, at, direction);
		if (point === -1) break;
		if (isLetter(point)) letters += needsNoSpace(point) ? 2 : 1;
		else if (!require_checks.isCandidate(point) && (letters > 0 || !separators.includes(String.fromCodePoint(point)))) break;
		at += direction * require_checks.widthOf(point);
	}
	return Math.min(letters, 2);
}
// src/checks/prose/data.ts
const BYTES = /[\0-\x07\x0e-\x1a\x1c-\x1f\x7f-\x9f]|(?<![\ud800-\udbff])[\udc80-\udcff]/g;
const FEWEST_KINDS_OF_BYTE = 6;
const SHORTEST_PACKED_DATA = 1e3;
const MOST_REPEATS = 4;
const UNDEFINED_IN_CODE_PAGE = 65534;
const SHORTEST_TABLE = 16;
const SHORTEST_UNSORTED_TABLE = 64;
const LONGEST_TABLE = 1e5;
const isByte = (point) => point < 160 || point >= 56448 && point <= 56575;
const isDrawing = (value) => /^\s{0,100}<(?:svg|\?xml)\s/.test(value) && value.trimEnd().endsWith("</svg>");
function binaryKind(value) {
	const kinds = new Set();
	let count = 0;
	for (const [byte] of value.matchAll(BYTES)) {
		kinds.add(byte);
		count++;
	}
	const isPacked = value.length >= SHORTEST_PACKED_DATA && !hasSentence(value);
	if (kinds.size >= FEWEST_KINDS_OF_BYTE && (count >= value.length / 30 || isPacked)) return "certain";
	return kinds.size > 1 && !hasPhrase(value) ? "likely" : void 0;
}
function isTable(value) {
	if (value.length < SHORTEST_TABLE || value.length > LONGEST_TABLE || hasSentence(value)) return false;
	const points = require_checks.pointsOf(value.replace(/[-|,\ufffd\ufffe]/g, ""));
	const rising = points.filter((point, index) => point > (points[index - 1] ?? -1)).length;
	if (points.length >= SHORTEST_TABLE && rising >= points.length * .85) return true;
	return points.length >= SHORTEST_UNSORTED_TABLE && new Set(points).size >= points.length * .97;
}
function repeatsHiddenCharacters(value, runs) {
	const counts = new Map();
	for (const { start, end } of runs) for (const character of value.slice(start, end)) {
		const point = character.codePointAt(0);
		if (isByte(point) || point === UNDEFINED_IN_CODE_PAGE || !require_checks.isCandidate(point)) continue;
		const count = (counts.get(point) ?? 0) + 1;
		if (count > MOST_REPEATS) return true;
		counts.set(point, count);
	}
	return false;
}
// src/checks/prose/terminal.ts
const [NUL, BELL, BACKSPACE, CARRIAGE_RETURN] = [
	0,
	7,
	8,
	13
];
const CONCEAL = 8;
const COVERS_LINE = "DGPX`";
const COVERS_SCREEN = "AFHJLMSTdfu";
const SEQUENCE = /(?:\x1b\[|\x9b)[0-?]{0,200}[@-~]m?/g;
const NEARBY$2 = 200;
const shown = (text) => text.replace(SEQUENCE, "");
const hasWord = (text) => /\p{L}{2}/u.test(shown(text));
var Terminal = class {
	constructor(text) {
		this.text = text;
	}
	commandAt(at) {
		const { text } = this;
		const point = text.charCodeAt(at);
		const end = require_checks.sequenceEnd(text, at);
		if (end > at) return {
			end,
			hides: this.sequenceHides(at, end),
			isSequence: point === 27 && text[at + 1] === "["
		};
		const verdict = (hides) => ({
			end: at + 1,
			hides
		});
		if (point === 27 && /^(?:$|[[\]_])/.test(text.charAt(at + 1))) return verdict(false);
		if (point === NUL || point === BELL) return verdict(false);
		if (point === BACKSPACE) return verdict(this.followsWord(at, true) && this.endsWordsOrHasMore(at));
		if (point === CARRIAGE_RETURN) return verdict(this.followsWord(at, true) && this.isWrittenOver(at));
		if (!require_checks.isSeparator(point)) return void 0;
		const { before, after } = wordsAround(text, {
			start: at,
			end: at + 1
		});
		return verdict(before > 0 && after > 0 && !/[ \t\n]/.test(text.charAt(at - 1) + text.charAt(at + 1)));
	}
	sequenceHides(start, end) {
		const { text } = this;
		const sequence = text.slice(start, end);
		const command = require_checks.commandOf(sequence);
		if (!command) {
			const address = /^\x1b\]8;;([^\x07\x1b]+)/.exec(sequence)?.[1];
			if (address && text.startsWith(address, end)) return false;
			if (!/^(?:\x1b\[|\x9b)/.test(sequence) && sequence.length > 3) return /\p{L}{3}\P{L}{1,9}\p{L}{3}/u.test(sequence);
			return (/^\x1b[8Mc]$|[0-?]{200}/.test(sequence) || sequence.endsWith("?1049h")) && this.followsWord(start, false);
		}
		const { letter, parameters } = command;
		if (letter === "m") return this.conceals(parameters) && (hasWord(text) || /[^\s]/.test(shown(text.slice(end, end + NEARBY$2))));
		if (COVERS_SCREEN.includes(letter)) return this.followsWord(start, false);
		return (COVERS_LINE.includes(letter) || letter === "K" && parameters[0] !== 0) && this.followsWord(start, true);
	}
	conceals(parameters) {
		let isConcealed = false;
		for (let index = 0; index < parameters.length; index++) {
			const code = parameters[index];
			const isExtended = code === 38 || code === 48;
			const extension = isExtended ? parameters.slice(index + 1, index + (parameters[index + 1] === 5 ? 3 : 5)) : [];
			const color = isExtended ? extension.join() : code % 10 === 9 ? void 0 : `5,${code % 10 + (code >= 90 ? 8 : 0)}`;
			index += extension.length;
			if (code === 0) this.foreground = this.background = void 0;
			if (code === 0 || code === CONCEAL || code === 28) isConcealed = code === CONCEAL;
			else if (/^[39]\d$/.test(String(code))) this.foreground = color;
			else if (/^(?:4|10)\d$/.test(String(code))) this.background = color;
		}
		return isConcealed || this.foreground !== void 0 && this.foreground === this.background;
	}
	followsWord(at, onLine) {
		const blanked = () => this.text.replace(SEQUENCE, (sequence) => " ".repeat(sequence.length));
		this.words ??= Array.from(blanked().matchAll(/(?<![\p{L}\\%])\p{L}{2}|\n/gu), ({ index }) => index);
		const isWord = (index) => index !== void 0 && index < at && this.text[index] !== "\n";
		this.firstWord ??= this.words.find((index) => this.text[index] !== "\n") ?? 1e400;
		return onLine ? isWord(this.words[require_checks.lastAtMost(this.words, at, (index) => index)]) : this.firstWord < at;
	}
	endsWordsOrHasMore(at) {
		return at + 1 < this.text.length || isWords(this.text.slice(-200));
	}
	isWrittenOver(at) {
		const [line = ""] = this.text.slice(at + 1, at + NEARBY$2).split("\n", 1);
		if (!/[^\r\0]/.test(line)) return line.length === 199;
		return hasWord(line) || isWords(this.text.slice(Math.max(at - NEARBY$2, 0), at));
	}
};
// src/checks/prose.ts
const BYTE_ORDER_MARK = 65279;
const NEARBY$1 = 20;
const LONGEST_SEPARATOR = 2;
const LONGEST_CHANCE_RUN = 8;
const SHORTEST_MESSAGE = 3;
const SHORTEST_SCATTERED_MESSAGE = 8;
const FLAGS = /^(?:gb|eng|sct|wls){1,8}$/;
const QUOTED = /^(["'`])[^]\1$/;
const EMOJI_WITH_SELECTOR = /(?:[\u2300-\u2bff]|[\ud83c-\ud83e][\udc00-\udfff])\ufe0f$/;
const ISOLATED_VALUE = new RegExp(`\\u2068(?:_|%[sd@]|\\{\\$?\\w{0,30}\\})\\u2069`, "g");
const MISDECODED = /^[\xc0-\xff][\x80-\x9f]{1,3}$/;
function checkProse(value, role) {
	if (!require_checks.isSuspect(value, "prose")) return [];
	return require_checks.mergeHits([require_checks.mayConceal(value) ? hiddenCharacters(value, role) : [], hiddenLayout(value, role)]);
}
function hiddenLayout(value, role) {
	const hits = require_checks.fidelityHits(value, "prose", [require_checks.noHiddenMarkup, require_checks.noWhitespacePadding]);
	if (hits.length === 0 || !isWords(value) || isDrawing(value) || role === "pattern" && !hasSentence(value)) return [];
	return hits.map((hit) => ({
		...hit,
		severity: "warning"
	}));
}
function hiddenCharacters(value, role) {
	const hits = require_checks.checkConcealment(value, "prose").filter(({ severity }) => severity !== "warning");
	if (hits.length === 0) return hits;
	const judge = new Judge(value, role, hits);
	const outsideClasses = new Set(judge.isProse ? hits : require_checks.withoutClassMembers(value, hits));
	return hits.filter((hit) => spellsMessage(hit) || outsideClasses.has(hit) && require_checks.partsOf(hit).some((run) => judge.hidesText(run))).map((hit) => isMisdecoded(value, hit) ? {
		...hit,
		severity: "warning"
	} : hit);
}
function isMisdecoded(value, hit) {
	return !spellsMessage(hit) && require_checks.partsOf(hit).every(({ start, end }) => MISDECODED.test(value.slice(start - 1, end)));
}
function spellsMessage({ decoded = "", parts }) {
	return decoded.length >= (parts ? SHORTEST_SCATTERED_MESSAGE : SHORTEST_MESSAGE) && !FLAGS.test(decoded);
}
var Judge = class {
	constructor(value, role, hits) {
		this.value = value;
		this.isProse = role !== "pattern" && isWords(value);
		this.binary = binaryKind(value);
		this.isTable = isTable(value);
		this.repeats = repeatsHiddenCharacters(value, hits.flatMap(require_checks.partsOf));
		this.terminal = new Terminal(value);
		const pairs = [...value.matchAll(ISOLATED_VALUE)];
		this.isolates = new Set(pairs.flatMap(({ index, 0: pair }) => [index, index + pair.length - 1]));
	}
	get hasSentence() {
		return this.foundSentence ??= hasSentence(this.value);
	}
	hidesText(run) {
		const { value } = this;
		if (run.end - run.start === 1 && EMOJI_WITH_SELECTOR.test(value.slice(Math.max(run.end - 3, 0), run.end))) return false;
		if (run.end - run.start === 1 && this.isolates.has(run.start)) return false;
		const isData = this.isTable || this.binary === "certain";
		for (let at = run.start; at < run.end;) {
			const point = require_checks.pointAt(value, at);
			const command = this.terminal.commandAt(at);
			if (command ? command.hides && (command.isSequence || !isData) : this.hides(point, at, run)) return true;
			at = command?.end ?? at + require_checks.widthOf(point);
		}
		return false;
	}
	hides(point, at, run) {
		if (!require_checks.isCandidate(point) || at === 0 && point === BYTE_ORDER_MARK) return false;
		if (isByte(point)) return this.controlHides(run);
		if (this.isTable) return this.repeats;
		if (this.binary === "certain") {
			if (require_checks.isUndefined(point)) return this.hasSentence;
			return hasPhrase(this.value.slice(Math.max(run.start - NEARBY$1, 0), run.start) + this.value.slice(run.end, run.end + NEARBY$1)) || this.repeats && point > 255 && run.end - run.start > LONGEST_CHANCE_RUN;
		}
		if (this.repeats) return true;
		const { before, after } = wordsAround(this.value, run);
		return this.isProse || before + after > 1;
	}
	controlHides(run) {
		const { value } = this;
		const isQuoted = QUOTED.test(value.slice(Math.max(run.start - 1, 0), run.end + 1));
		if (this.isTable || this.binary === "certain" || isQuoted) return false;
		const { before, after } = wordsAround(value, run, " ");
		if (this.binary) return before + after > 2;
		if (before > 0 && after > 0) return true;
		return this.isProse && run.start > 0 && (this.hasSentence || run.end - run.start > LONGEST_SEPARATOR);
	}
};
// src/languages/parsing/fault.ts
var SyntaxFault = class extends Error {
	constructor(message, offset, code = "malformed") {
		super(message);
		this.offset = offset;
		this.code = code;
	}
};
function tooDeep(offset) {
	return new SyntaxFault(`it is nested more than 500 levels deep`, offset, "limit");
}
// src/languages/lexing/groups.ts
const CLOSERS = {
	"(": ")",
	"[": "]",
	"{": "}"
};
function groupTokens(tokens, depth = 0) {
	const top = [];
	const open = [];
	let group;
	let closer;
	for (const token of tokens) {
		const { kind, value } = token;
		if (kind === "punctuation" && (value === "(" || value === "[" || value === "{")) {
			const { start, end, afterLineBreak } = token;
			(group?.items ?? top).push(group = {
				kind: "group",
				value,
				start,
				end,
				afterLineBreak,
				items: [],
				holdsText: false
			});
			closer = CLOSERS[value];
			if (open.push(group) + depth > 500) throw tooDeep(start);
		} else if (group && kind === "punctuation" && value === closer) {
			group.end = token.end;
			open.pop();
			group = open.at(-1);
			closer = group && CLOSERS[group.value];
		} else {
			(group?.items ?? top).push(token);
			if (group?.holdsText === false && (kind === "doc" || isLiteral(token))) for (const outer of open) outer.holdsText = true;
		}
	}
	for (const unclosed of open) unclosed.end = tokens.at(-1).end;
	return top;
}
const MAX_SKIPPED_LEVELS = 3;
var CodeParser = class {
	constructor(source, report) {
		this.source = source;
		this.report = report;
		this.token = "";
		this.isName = false;
		this.start = 0;
		this.end = 0;
		this.previousEnd = 0;
		this.scope = newScope();
		this.top = this.scope;
		this.starImports = [];
		this.returns = [];
		this.conditions = new Map();
		this.depth = 0;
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
		if (this.token !== token) return false;
		this.next();
		return true;
	}
	expect(token) {
		if (!this.eat(token)) throw this.expected(token === "\n" ? "the end of the line" : `"${token}"`);
	}
	expected(what) {
		return new SyntaxFault(`expected ${what}`, this.start);
	}
	enter() {
		const outer = this.deepest;
		this.deepest = this.depth++;
		this.sink();
		return outer;
	}
	leave(outer) {
		this.depth--;
		if (outer > this.deepest) this.deepest = outer;
	}
	sink() {
		if (++this.deepest > 500) throw tooDeep(this.start);
		this.count();
	}
	count() {
		if (++this.nodes > 2e6) throw new SyntaxFault(`it has over ${require_checks.MAX_VALUES} parts`, this.start, "limit");
	}
	opaque(label, start, children = []) {
		return {
			kind: "opaque",
			source: this.source,
			start,
			end: this.previousEnd,
			label,
			children
		};
	}
	operation(operator, start, operands) {
		return {
			kind: "operation",
			source: this.source,
			start,
			end: this.previousEnd,
			operator,
			operands
		};
	}
	array(start, items, type) {
		return {
			kind: "array",
			source: this.source,
			start,
			end: this.previousEnd,
			items,
			type
		};
	}
	member(start, object, property) {
		return {
			kind: "member",
			source: this.source,
			start,
			end: this.previousEnd,
			object,
			property
		};
	}
	scalar(start, value) {
		return {
			kind: "scalar",
			source: this.source,
			start,
			end: this.previousEnd,
			value
		};
	}
	spread(start, argument) {
		return {
			kind: "spread",
			source: this.source,
			start,
			end: this.previousEnd,
			argument
		};
	}
	element(collection) {
		return {
			kind: "element",
			source: this.source,
			start: collection.start,
			end: collection.end,
			collection
		};
	}
	declare(name, at, initial) {
		this.scope.bindings.set(name, {
			source: this.source,
			start: at.start,
			end: at.end,
			initial,
			assignments: []
		});
	}
	write(target, operator, value) {
		const { source, previousEnd } = this;
		const assign = {
			kind: "assign",
			source,
			start: target.start,
			end: previousEnd,
			operator,
			target,
			value
		};
		let root = target;
		while (root.kind === "member") root = root.object;
		if (root.kind === "name") this.writes.push({
			name: root.name,
			scope: root.scope,
			assign
		});
		return this.underCondition(assign);
	}
	underCondition(statement) {
		if (this.condition) this.conditions.set(statement, this.condition);
		return statement;
	}
	settle() {
		const { writes, urgentBodies } = this;
		this.writes = [];
		this.urgentBodies = [];
		for (const { name, scope, assign } of writes) lookUp(scope, name)?.assignments.push(assign);
		for (const body of urgentBodies) body();
	}
	functionBody(parent, skip, parse) {
		const { depth, start } = this;
		const level = this.functionLevel + 1;
		const run = () => {
			const { scope, returns, functionLevel, condition } = this;
			const body = {
				scope: this.scope = newScope(parent),
				returns: this.returns = []
			};
			this.functionLevel = level;
			this.condition = void 0;
			parse();
			this.condition = condition;
			this.scope = scope;
			this.returns = returns;
			this.functionLevel = functionLevel;
			return body;
		};
		let body = level > MAX_SKIPPED_LEVELS ? run() : void 0;
		const end = body ? start : skip();
		const onFirstUse = () => {
			if (body) return body;
			this.depth = this.deepest = depth;
			try {
				body = run();
			} catch (error) {
				this.report(problemOf(error));
				const unread = {
					kind: "opaque",
					source: this.source,
					start,
					end,
					label: "unparsed",
					children: []
				};
				body = {
					scope: newScope(parent),
					returns: [unread]
				};
			}
			this.settle();
			return body;
		};
		if (!body && this.writesOutward({
			start,
			end
		})) this.urgentBodies.push(onFirstUse);
		return onFirstUse;
	}
};
function problemOf(error) {
	if (error instanceof SyntaxFault) return {
		code: error.code,
		message: error.message,
		offset: error.offset
	};
	if (error instanceof RangeError) return {
		code: "limit",
		message: "it nests too deeply"
	};
	throw error;
}
// src/model/embedded-text.ts
function sourceOf({ source, value }) {
	return {
		path: source.path,
		text: value
	};
}
function lift(outer, inner) {
	const parts = [];
	for (const { start, end, offset, length, atoms, spelling } of inner.pieces()) if (spelling === "literal") parts.push(require_checks.sliceText(outer, start, end));
	else {
		const width = (end - start) / atoms;
		const units = length / atoms;
		for (let atom = 0; atom < atoms; atom++) {
			const at = require_checks.locate(outer, {
				start: start + atom * width,
				end: start + (atom + 1) * width
			});
			const value = inner.value.slice(offset + atom * units, offset + (atom + 1) * units);
			parts.push(require_checks.decodeText(at, (out) => out[spelling](value, at.start, at.end)));
		}
	}
	return require_checks.concatTexts(require_checks.locate(outer, inner), parts);
}
// src/languages/parsing/escapes.ts
function shortEscape(letter) {
	return "\x07\b\f\n\r	\v\\'\""["abfnrtv\\'\"".indexOf(letter)];
}
function hexEscape(text, at) {
	const width = text[at + 1] === "x" ? 2 : text[at + 1] === "u" ? 4 : 8;
	const end = at + 2 + width;
	const digits = text.slice(at + 2, end);
	const code = /^[\da-f]+$/i.test(digits) && digits.length === width ? parseInt(digits, 16) : 1e400;
	if (code > 1114111) throw new SyntaxFault("an escape names no character", at);
	return {
		code,
		end
	};
}
function spellBytes(at, first, byteAt, out) {
	const length = first.code >= 240 ? 4 : first.code >= 224 ? 3 : first.code >= 192 ? 2 : 1;
	let point = first.code & 255 >> length + 1;
	let end = first.end;
	let count = 1;
	for (; count < length; count++) {
		const next = byteAt(end);
		if (!next || next.code >> 6 !== 2) break;
		point = point << 6 | next.code & 63;
		end = next.end;
	}
	if (count === length && (point < 128 ? 0 : point < 2048 ? 2 : point < 65536 ? 3 : 4) === length && first.code < 245 && isScalarValue(point)) {
		out.escape(String.fromCodePoint(point), at, end);
		return end;
	}
	out.escape(String.fromCharCode(first.code < 128 ? first.code : 56320 + first.code), at, first.end);
	return first.end;
}
function isScalarValue(point) {
	return point <= 1114111 && (point < 55296 || point > 57343);
}
// src/languages/lexing/decoding.ts
function decoder(...replacements) {
	const starts = new RegExp(replacements.map(({ start }) => start).join("|") || "(?!)", "g");
	const read = (text, at) => {
		for (const replacement of replacements) {
			const escape = replacement.read(text, at);
			if (escape) return escape;
		}
	};
	return (at) => decodeWith(at, read, starts);
}
function replacing(start, pattern) {
	return {
		start,
		read(text, at) {
			pattern.lastIndex = at;
			const match = pattern.exec(text);
			return match ? {
				value: match[1] ?? "",
				end: pattern.lastIndex
			} : void 0;
		}
	};
}
const CRLF = replacing("\\r", /\r(?=\n)/y);
const LINE_ENDS = {
	start: "\\r",
	read: (text, at) => text[at] === "\r" ? {
		value: text[at + 1] === "\n" ? "" : "\n",
		end: at + 1
	} : void 0
};
function indentation(width, blank = "[ \\t]") {
	return replacing(`(?<=[\\r\\n])${blank}`, new RegExp(`(?<=[\\r\\n])${blank}{1,${Math.max(width, 1)}}${width ? "" : "(?!)"}`, "y"));
}
function dropClosingLine(text, body) {
	const { start, end } = body.at(-1);
	let lineStart = end;
	while (lineStart > start && !"\r\n".includes(text.charAt(lineStart - 1))) lineStart--;
	if (text.slice(lineStart, end).trim() !== "" || lineStart === start && body.length > 1) return 0;
	const lineBreak = text.startsWith("\r\n", lineStart - 2) ? 2 : 1;
	body[body.length - 1] = {
		start,
		end: Math.max(lineStart - lineBreak, start)
	};
	return end - lineStart;
}
const LETTERS = {
	0: "\0",
	a: "\x07",
	b: "\b",
	e: "\x1B",
	f: "\f",
	n: "\n",
	r: "\r",
	s: " ",
	t: "	",
	v: "\v"
};
function escapes({ single, point, byte, continuation, lead = "\\" }) {
	const codeAt = (pattern, text, at) => {
		if (!pattern || !text.startsWith(lead, at)) return void 0;
		pattern.lastIndex = at + lead.length;
		const [, hexadecimal, octal] = pattern.exec(text) ?? [];
		const code = hexadecimal ? parseInt(hexadecimal.replaceAll("_", ""), 16) : parseInt(octal ?? "", 8);
		return code <= 1114111 ? {
			code: pattern === byte ? code & 255 : code,
			end: pattern.lastIndex
		} : void 0;
	};
	const read = (text, at) => {
		if (!text.startsWith(lead, at)) return void 0;
		const found = codeAt(point, text, at);
		if (found) return {
			value: String.fromCodePoint(found.code),
			end: found.end
		};
		const bytes = readBytes(at, (offset) => codeAt(byte, text, offset));
		if (bytes) return bytes;
		const from = at + lead.length;
		const next = text[from];
		if (next && single.includes(next)) return {
			value: LETTERS[next] ?? next,
			end: from + 1
		};
		const end = continuation ? endOfMatch(continuation, text, from) : from;
		return end > from ? {
			value: "",
			end
		} : void 0;
	};
	return {
		start: "\\\\",
		read
	};
}
function readBytes(at, byteAt) {
	const first = byteAt(at);
	if (!first) return void 0;
	let value = "";
	const keep = (character) => void (value = character);
	const end = spellBytes(at, first, byteAt, {
		escape: keep,
		implied: keep,
		literal: () => {}
	});
	return {
		value,
		end
	};
}
// src/languages/prose/embedded.ts
const MAY_BE_JSON = /^\s*[[{][^"]*"/;
const SYNTAX = /true|false|null|%[a-z]|\r\n|[ \t\n{}[\],:\d.eE+_"-]+/g;
const STRAY_BYTE = /(?<![\ud800-\udbff])[\udc80-\udcff]/g;
function stringsInJson({ text, label }, problems) {
	const { value } = text;
	if (!MAY_BE_JSON.test(value)) return void 0;
	const reading = readJson(sourceOf(text));
	const found = [];
	const collect = (inner, key) => {
		if (inner.kind === "text") found.push({
			text: inner,
			label: key
		});
		else if (inner.kind === "list") for (const item of inner.items) collect(item, key);
		else if (inner.kind === "mapping") for (const entry of inner.entries) {
			collect(entry.key);
			collect(entry.value, entry.key.value);
		}
	};
	for (const root of reading.roots) collect(root, label);
	const lifted = (inner) => ({
		...inner,
		text: lift(text, inner.text)
	});
	const quoted = found.filter((inner) => value[inner.text.start - 1] === "\"" && value[inner.text.end] === "\"");
	const between = [...quoted, void 0].map((inner, index) => value.slice(quoted[index - 1]?.text.end ?? 0, inner?.text.start));
	if (quoted.length > 0 && between.every((part) => part.replace(SYNTAX, "") === "")) return quoted.map(lifted);
	const limit = reading.problems.find(({ code }) => code === "limit");
	if (limit) problems.push({
		...limit,
		offset: text.start
	});
	else if (!opensWithKey(value)) return void 0;
	const hasEscape = (inner) => value.slice(inner.text.start, inner.text.end).includes("\\");
	const starts = new Set(found.map((inner) => inner.text.start));
	const salvaged = reading.salvaged.filter(({ start }) => !starts.has(start)).map((inner) => ({ text: inner }));
	return [{
		text,
		label
	}, ...[...found, ...salvaged].filter(hasEscape).map(lifted)];
}
function withBytesJoined(text) {
	if (text.value.search(STRAY_BYTE) < 0) return text;
	const byteAt = (at) => {
		const code = text.value.charCodeAt(at) - 56320;
		return code >= 128 && code <= 255 ? {
			code,
			end: at + 1
		} : void 0;
	};
	return lift(text, decodeWith({
		source: sourceOf(text),
		start: 0,
		end: text.value.length
	}, (_, at) => readBytes(at, byteAt), STRAY_BYTE));
}
// src/languages/lexing/indentation.ts
function without(text, pattern) {
	const parts = [];
	let from = 0;
	for (const { 0: dropped, index } of text.value.matchAll(pattern)) {
		parts.push(require_checks.sliceText(text, from, index));
		from = index + dropped.length;
	}
	return from === 0 ? text : require_checks.concatTexts(text, [...parts, require_checks.sliceText(text, from)]);
}
function withoutCommonIndentation(text, lineStart) {
	let width = 1e400;
	for (const [{ length }] of text.value.matchAll(new RegExp(`${lineStart}[ \\t]*(?=[^ \\t\\r\\n])`, "g"))) width = Math.min(width, length);
	return width === 0 || width === 1e400 ? text : without(text, new RegExp(`${lineStart}[ \\t]{1,${width}}`, "g"));
}
const LINE_START = "(?<![^\\n])";
const BLANK_FIRST_OR_LAST_LINE = /^[ \t]*\n|\n[ \t]*$/g;
function trimDocstring(text) {
	return withoutCommonIndentation(text, "(?<=\\n)");
}
function trimIndent(text) {
	return withoutCommonIndentation(without(text, BLANK_FIRST_OR_LAST_LINE), LINE_START);
}
function trimMargin(text, prefix = "|") {
	const margin = new RegExp(`${LINE_START}[ \\t]*${prefix.replace(/[^\w\s]/g, "\\$&")}`, "g");
	return without(without(text, BLANK_FIRST_OR_LAST_LINE), margin);
}
// src/languages/prose/operands.ts
const words = (list) => new Set(list.split(" "));
const KEYWORDS = words("and case do elif else elsif if in is not or return then throw to unless until when while yield");
const PREFIXES = words("& * - ! ~ . @ \\ await new try typeof");
const TIGHTER_OPERATORS = words("* / % **");
const IN_TYPE_ARGUMENTS = words(", . :: ? [ < >");
const LONGEST_TYPE_ARGUMENTS = 24;
const LONGEST_SPELLING = 60;
const isName = (item) => item?.kind === "name" && !KEYWORDS.has(item.value);
const isGroup = (item, bracket) => item?.kind === "group" && item.value === bracket;
const plainName = ({ value }) => value[0] === "$" || value[0] === "@" || value[0] === ":" ? value.replace(/^(?:\$|@@?|:)(?=.)/, "") : value;
function constantOf(item) {
	const only = item?.kind === "string" && item.parts.length === 1 ? item.parts[0] : void 0;
	return only?.kind === "text" ? only.value : void 0;
}
const startsPrimary = (item) => isName(item) || isLiteral(item) || item?.kind === "number" || item?.kind === "group" && item.value !== "{";
var Operands = class {
	constructor(rules) {
		this.rules = rules;
		this.memberAccess = new Set([
			"::",
			"?.",
			...rules.memberAccess ?? ["."]
		]);
	}
	end(items, start, isInBrackets) {
		let end = this.endOfPrimary(items, start, isInBrackets);
		while (end > start) {
			const next = this.endOfSuffix(items, end, isInBrackets);
			if (next === end) break;
			end = next;
		}
		return end;
	}
	endOfLiterals(items, start, isInBrackets) {
		let end = start + 1;
		if (this.rules.joinsAdjacentStrings) while (items[end]?.kind === "string" && (isInBrackets || !items[end]?.afterLineBreak)) end++;
		return end;
	}
	endOfPrimary(items, start, isInBrackets) {
		const at = PREFIXES.has(items[start]?.value ?? "") && startsPrimary(items[start + 1]) ? start + 1 : start;
		if (!startsPrimary(items[at])) return start;
		return isLiteral(items[at]) ? this.endOfLiterals(items, at, isInBrackets) : at + 1;
	}
	endOfSuffix(items, at, isInBrackets) {
		const item = items[at];
		if (item?.kind === "group") return item.value === "{" || item.afterLineBreak ? at : at + 1;
		if (item?.kind !== "punctuation" || item.value === ",") return at;
		const next = items[at + 1];
		if (this.memberAccess.has(item.value)) {
			if (next?.kind === "name") return at + 2;
			return next?.value === "<" || next?.kind === "group" ? at + 1 : at;
		}
		if (item.value === "<") return endOfTypeArguments(items, at);
		if ("!?&".includes(item.value) && item.start === items[at - 1]?.end) return item.value === "!" || this.memberAccess.has(next?.value ?? "") ? at + 1 : at;
		const end = TIGHTER_OPERATORS.has(item.value) ? this.endOfPrimary(items, at + 1, isInBrackets) : at;
		return end > at + 1 ? end : at;
	}
};
function endOfTypeArguments(items, start) {
	for (let at = start, open = 0; at < start + LONGEST_TYPE_ARGUMENTS; at++) {
		const item = items[at];
		if (!item || item.kind !== "name" && !IN_TYPE_ARGUMENTS.has(item.value)) break;
		open += item.value === "<" ? 1 : item.value === ">" ? -1 : 0;
		if (open === 0) return isGroup(items[at + 1], "(") ? at + 1 : start;
	}
	return start;
}
function spell(items) {
	let spelling = "";
	const add = (list) => {
		for (const [index, item] of list.entries()) {
			if (spelling.length > LONGEST_SPELLING || item.value === "," && index === list.length - 1) return;
			if (/\w$/.test(spelling) && /^\w/.test(item.value)) spelling += " ";
			spelling += isLiteral(item) ? "\"\u2026\"" : item.value;
			if (item.kind !== "group") continue;
			add(item.items);
			spelling += CLOSERS[item.value];
		}
	};
	add(items);
	if (spelling.length <= LONGEST_SPELLING) return spelling;
	return `${spelling.slice(0, LONGEST_SPELLING).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
// src/languages/prose/docs.ts
const LONGEST_HEADER = 200;
const MODIFIER = /^(?:pub|public|private|fileprivate|protected|internal|static|async|partial|readonly|override|virtual)$/;
const ENDS_NAME = /^(?:[{=:;,]|=>|extends|implements|where)$/;
function nameAfter(items, index) {
	let name;
	for (let at = index + 1, types = 0; at < Math.min(index + LONGEST_HEADER, items.length); at++) {
		const item = items[at];
		types += item.value === "<" ? 1 : item.value === ">" ? -1 : 0;
		if (types > 0) continue;
		const followsName = name !== void 0 && !MODIFIER.test(name);
		if (ENDS_NAME.test(item.value) || followsName && (item.value === "(" || item.afterLineBreak)) break;
		if (item.value === "@") at += isGroup(items[at + 2], "(") ? 2 : 1;
		else if (item.kind === "name") name = plainName(item);
	}
	return name;
}
function nameBefore(items, index) {
	let start = index - 1;
	while (start > Math.max(index - LONGEST_HEADER, 0) && !items[start]?.afterLineBreak) start--;
	if (items[start]?.value === "async") start++;
	const [first, second] = [items[start], items[start + 1]];
	if (first?.value === "def" || first?.value === "class") return second?.value;
	return first?.kind === "name" && (second?.value === ":" || second?.value === "=") ? first.value : void 0;
}
// src/languages/prose/labels.ts
var Statement = class {
	constructor(command, label) {
		this.command = command;
		this.label = label;
		this.first = void 0;
		this.operand = void 0;
		this.earlier = void 0;
		this.header = void 0;
		this.isDeclared = false;
		this.opensOtherBlock = false;
		this.conditionals = 0;
	}
};
const WRAPPER = /(?:^|\.)(?:_|str|[sS]tring|from|Some|Ok|Borrowed|Owned|JsonPrimitive|(?:To|String)?Ptr|dedent|cleandoc|(?:format|formatdoc|indoc|vec)!|stripIndents?|raw|trim|gettext|[fF]ormat|[sS]printf|[jJ]oin|implode|(?:list|array)Of|(?:List|Optional)\.of)$/;
const DESCRIPTIVE = /(?:description|instructions)$/i;
const TAKES_PAIRS = /(?:^|\.)(?:put\w*|set|setdefault|Map\.of|entry|insert|Add|addProperty|Pair)$/;
const KEY = /^[\w$.-]{1,64}$/;
const ASSIGNMENTS = new Set([
	"=",
	":=",
	"+=",
	".="
]);
const OPENS_OTHER_BLOCK = words("if else for foreach while switch match when try catch get class struct enum impl namespace");
const CONTINUES = words("{ else to get");
const RECEIVER = /^(?:self|cls|mut|&)$/;
const STANDARD_STREAM = /^_*(?:std(?:err|out)|standard(?:Error|Output))_*$/;
const MOST_NAMES = 4;
const LONGEST_CALL = 40;
const isParentheses = (item) => isGroup(item, "(");
function isSentElsewhere(given, { logDestination }) {
	const at = given.findIndex(({ kind, value }, index) => kind === "name" && value === logDestination && /^[=:]$/.test(given[index + 1]?.value ?? ""));
	return at >= 0 && !given.slice(at + 2, at + 5).some(({ kind, value }) => kind === "name" && STANDARD_STREAM.test(value));
}
function contextOfCall(call, outer, rules, given = []) {
	const name = call.slice(call.lastIndexOf(".") + 1).replace("!", "");
	if (WRAPPER.test(call)) return {
		label: outer.label ?? name,
		role: outer.role,
		call
	};
	const role = rules.logCalls.some((pattern) => pattern.test(call)) && !isSentElsewhere(given, rules) ? "log" : "string";
	return {
		label: DESCRIPTIVE.test(outer.label ?? "") && !/descri/i.test(name) && role !== "log" ? outer.label : name,
		role,
		call
	};
}
function callBefore(operand, end = operand.length) {
	let call;
	for (let at = end - 1, types = 0, names = 0; at >= Math.max(end - LONGEST_CALL, 0) && names < MOST_NAMES; at--) {
		const item = operand[at];
		types += item.value === ">" ? 1 : item.value === "<" ? -1 : 0;
		const isPrefix = at === 0 && (item.kind === "punctuation" || operand[1]?.kind === "name");
		if (types > 0 || isPrefix) continue;
		if (item.kind === "name") call = names++ === 0 ? plainName(item) : `${plainName(item)}.${call}`;
		else if (at === 0 && names > 0) call = `.${call}`;
	}
	return call !== void 0 && operand[end - 1]?.value === "!" ? `${call}!` : call;
}
function nameOf(operand) {
	const last = operand.at(-1);
	const subscript = isGroup(last, "[") && last.items.length === 1 ? last.items[0] : void 0;
	const key = constantOf(subscript ?? last);
	if (key !== void 0) return KEY.test(key) ? key : void 0;
	if (subscript?.kind === "name" && subscript.value.startsWith(":")) return plainName(subscript);
	const index = operand.findLastIndex(({ kind }) => kind === "name");
	const name = operand[index];
	const parameters = operand[index + 1];
	const hasParameters = isGroup(parameters, "(") && !parameters.items.every(({ value }) => RECEIVER.test(value));
	return name && !hasParameters ? plainName(name) : void 0;
}
var Labeller = class {
	constructor(outer, rules) {
		this.outer = outer;
		this.rules = rules;
		this.argument = 0;
		this.statement = new Statement();
		this.result = outer.label;
	}
	context(next) {
		const { command, conditionals, opensOtherBlock, label = command?.label ?? this.result } = this.statement;
		const { call, role } = command ?? this.outer;
		const isPattern = call !== void 0 && this.rules.patternCalls[command ? 0 : this.argument]?.test(call);
		return {
			label: (next?.value === ":" ? conditionals === 0 && !opensOtherBlock : next?.value === "=>" || next?.value === "to") ? void 0 : label,
			role: isPattern ? "pattern" : role
		};
	}
	blockContext() {
		const { label, header, operand, opensOtherBlock } = this.statement;
		const owner = header ?? operand;
		const name = owner && nameOf(owner);
		const inherits = opensOtherBlock || !owner || WRAPPER.test(name ?? "");
		return {
			label: label ?? (inherits ? this.result : name),
			role: "string"
		};
	}
	before(items, index, isInBrackets) {
		const item = items[index];
		const previous = index > 0 ? items[index - 1] : void 0;
		const { operand } = this.statement;
		if ((operand ? item.afterLineBreak && !isInBrackets : isGroup(previous, "{")) && item.kind !== "punctuation" && !CONTINUES.has(item.value)) this.endStatement();
		else if (operand && item.kind === "string" && previous?.kind === "name") {
			const command = contextOfCall(callBefore(operand) ?? "", this.context(), this.rules);
			this.statement = new Statement(command);
		}
		const isGetter = item.value === "get" && isName(items[index + 1]);
		if (item.kind === "name" && !isGetter && OPENS_OTHER_BLOCK.has(item.value)) this.statement.opensOtherBlock = true;
	}
	operand(operand) {
		const { statement } = this;
		if (statement.operand?.[0]?.value === "def") this.result = nameOf(operand);
		else if (operand[0]?.value === "end" && operand[0].afterLineBreak) this.result = this.outer.label;
		if (operand.findLastIndex(isParentheses) > 0) statement.header = operand;
		statement.first ??= operand;
		statement.earlier = statement.operand;
		statement.operand = operand;
	}
	separator({ value }, next) {
		const { statement, rules } = this;
		const { operand, earlier } = statement;
		const isProperty = operand !== statement.first && statement.label === void 0;
		statement.operand = statement.earlier = void 0;
		if (value === ";" || value === "return") this.endStatement();
		else if (value === ",") this.endArgument(operand);
		else if (value === "?" && next?.value !== ":") statement.conditionals++;
		else if (value === ":" && statement.conditionals > 0) statement.conditionals--;
		else if (value === ":" && next?.afterLineBreak && (statement.opensOtherBlock || earlier)) this.endStatement();
		else if (value === ":" && operand && !statement.opensOtherBlock) {
			statement.label = this.declared = nameOf(operand);
			statement.isDeclared = !next?.afterLineBreak;
		} else if (ASSIGNMENTS.has(value)) {
			const target = rules.typeFollowsName && earlier && !/^(?:var|const)$/.test(earlier[0]?.value ?? "") ? earlier : operand;
			const name = target && nameOf(target);
			if (!statement.isDeclared) statement.label = !target || name === "get" ? this.declared : name;
			statement.conditionals = 0;
			statement.isDeclared = false;
		} else if (operand && (value === "to" || value === "=>" && (rules.arrowMakesPairs || isProperty))) statement.label = nameOf(operand) ?? statement.label;
	}
	endArgument(operand) {
		const { command, label } = this.statement;
		const key = label === void 0 && operand && this.argument % 2 === 0 && constantOf(operand[0]) || "";
		const isKey = key !== "" && KEY.test(key) && (DESCRIPTIVE.test(key) || TAKES_PAIRS.test(this.outer.call ?? ""));
		this.argument++;
		this.statement = new Statement(command, isKey ? key : void 0);
	}
	endStatement() {
		this.statement = new Statement();
	}
};
// src/languages/prose/reader.ts
const CONVERSION = /^(?:str|[sS]tring|String\.(?:from|valueOf))$/;
const CONVERTING_METHOD = /^(?:to_string|to_owned|into|as_str|[tT]oString|to_s|freeze|dup)$/;
const LONGEST_CALLEE = 4;
const IMPORT$1 = /^(?:import|require(?:_relative|_once)?|include(?:_once|_str|_bytes)?)$/;
const PATH = /^[\w@#~.:/+-]*$/;
const DIRECTIVE = /^use (?:strict|client|server)$/;
var StringReader = class {
	constructor(source, rules, listener) {
		this.source = source;
		this.rules = rules;
		this.listener = listener;
		this.depth = 0;
		this.operands = new Operands(rules);
		this.concatenation = rules.concatenation ?? ["+"];
	}
	list(items, context) {
		this.read(items, context, false, false);
	}
	read(all, outer, isInBrackets, mayJoin) {
		if (all.length === 0) return void 0;
		if (this.depth++ > 500) throw tooDeep(all[0].start);
		const items = this.withoutComments(all);
		const labeller = new Labeller(outer, this.rules);
		let whole;
		for (let at = 0; at < items.length;) {
			const item = items[at];
			labeller.before(items, at, isInBrackets);
			const operands = [];
			const end = this.concatenationAt(items, at, isInBrackets, operands);
			if (end === at) {
				if (item.kind === "group" && item.holdsText) this.list(item.items, labeller.blockContext());
				labeller.separator(item, items[++at]);
				continue;
			}
			if (operands.some(hasText)) {
				const context = labeller.context(items[end]);
				const parts = this.partsOf(operands, context, isInBrackets);
				if (mayJoin && at === 0 && end === items.length && item.kind !== "pattern") whole = parts;
				else if (parts && !(end === at + 1 && isNoText(item, items[at - 1], context))) this.emit(parts, within(item, context));
			}
			labeller.operand(operands[operands.length - 1]);
			at = end;
		}
		this.depth--;
		return whole;
	}
	withoutComments(items) {
		if (!items.some(isComment)) return items;
		const { docs } = this.rules;
		const nameFor = docs === "before" ? nameAfter : nameBefore;
		for (const [index, item] of items.entries()) if (item.kind === "doc" && docs) this.listener(item.text, nameFor(items, index), "doc");
		return items.filter((item) => !isComment(item));
	}
	concatenationAt(items, start, isInBrackets, operands) {
		let last = start;
		for (let at = start, end; (end = this.operands.end(items, at, isInBrackets)) > at; at = end + 1) {
			operands.push(items.slice(at, last = end));
			if (end === items.length || !this.concatenation.includes(items[end].value)) break;
		}
		return last;
	}
	partsOf(operands, context, isInBrackets) {
		if (operands.length === 1) return this.readOperand(operands[0], context, isInBrackets);
		const known = operands.map((operand) => this.readOperand(operand, context, isInBrackets));
		if (known.every((parts) => !parts)) return void 0;
		return operands.flatMap((operand, index) => known[index] ?? this.hole(spanOf(operand), operand));
	}
	readOperand(operand, context, isInBrackets) {
		let parts;
		for (let at = 0; at < operand.length; at++) {
			const item = operand[at];
			const result = parts && this.applyMethod(parts, operand, at);
			if (result) {
				[parts, at] = [result.parts, result.last];
				continue;
			}
			if (parts) this.emit(parts, operand[at + 1]?.value === "toRegex" ? {
				...context,
				role: "pattern"
			} : within(operand[0], context));
			parts = void 0;
			if (item.kind === "group") parts = this.readGroup(item, operand, at, context);
			else if (isLiteral(item)) {
				const end = this.operands.endOfLiterals(operand, at, isInBrackets);
				const own = [];
				for (let index = at; index < end; index++) this.addParts(operand[index], context, own);
				if (at <= 1) parts = own;
				else this.emit(own, within(item, context));
				at = end - 1;
			}
		}
		return parts;
	}
	readGroup(group, operand, index, context) {
		if (!group.holdsText) return void 0;
		const isCalled = group.value === "(" || operand[index - 1]?.value === "!";
		const call = isCalled ? callBefore(operand, index) : void 0;
		const isFirst = index <= (call ? LONGEST_CALLEE : 1);
		if (isFirst && call?.endsWith("concat!")) return this.partsOf(splitAtCommas(this.withoutComments(group.items)), context, true);
		const mayJoin = isFirst && group.value === "(" && (!call || CONVERSION.test(call));
		const isSubscript = !isCalled && index > 0 && operand[index - 1]?.kind !== "punctuation";
		const inner = call ? contextOfCall(call, context, this.rules, group.items) : context;
		return this.read(group.items, isSubscript ? { role: "string" } : inner, true, mayJoin);
	}
	applyMethod(parts, operand, at) {
		const [name, group] = [operand[at + 1]?.value ?? "", operand[at + 2]];
		const given = isGroup(group, "(") ? group.items : void 0;
		const last = at + (given ? 2 : 1);
		const mayTrim = at === 1 && given !== void 0;
		if (name === "trimMargin" && mayTrim && given.length <= 1) {
			const prefix = given.length === 0 ? "|" : constantOf(given[0]);
			return prefix && /^[!-~]{1,8}$/.test(prefix) ? {
				parts: [trimMargin(this.join(parts), prefix)],
				last
			} : void 0;
		}
		if (given?.length) return void 0;
		if (name === "trimIndent" && mayTrim) return {
			parts: [trimIndent(this.join(parts))],
			last
		};
		return CONVERTING_METHOD.test(name) ? {
			parts,
			last
		} : void 0;
	}
	addParts(literal, context, parts) {
		for (const part of literal.parts) if (part.kind === "text") parts.push(part);
		else {
			const items = groupTokens(part.tokens, this.depth);
			for (const inner of this.read(items, within(literal, context), true, true) ?? [this.hole(part, items)]) parts.push(inner);
		}
	}
	hole({ start, end }, items) {
		return require_checks.holeText({
			kind: "hole",
			source: this.source,
			start,
			end,
			expression: spell(items)
		});
	}
	join(parts) {
		if (parts.length === 1) return withBytesJoined(parts[0]);
		const start = parts.reduce((least, part) => Math.min(least, part.start), 1e400);
		const end = parts.reduce((most, part) => Math.max(most, part.end), 0);
		return withBytesJoined(require_checks.concatTexts({
			source: this.source,
			start,
			end
		}, parts));
	}
	emit(parts, { label, role }) {
		this.listener(this.join(parts), label, role);
	}
};
const holdsText = (item) => item.kind === "group" ? item.holdsText : isLiteral(item);
const hasText = (operand) => operand.some(holdsText);
const isComment = ({ kind }) => kind === "doc" || kind === "directive";
const within = (item, context) => item?.kind === "pattern" ? {
	...context,
	role: "pattern"
} : context;
function isNoText(item, previous, { label = "" }) {
	const value = constantOf(item);
	if (value === void 0) return item.kind === "character";
	return DIRECTIVE.test(value) || (previous?.value === "from" || IMPORT$1.test(label)) && PATH.test(value);
}
function spanOf(items) {
	return {
		start: items[0].start,
		end: items.at(-1).end
	};
}
function splitAtCommas(items) {
	const lists = [[]];
	for (const item of items) if (item.value === ",") lists.push([]);
	else lists.at(-1)?.push(item);
	return lists.filter((list) => list.length > 0);
}
// src/languages/prose.ts
const MAX_JSON_LEVELS = 4;
function proseIn(source, findLandmarks) {
	const language = languageOf(source);
	if (!language) return {
		strings: [],
		problems: []
	};
	const { strings, problems } = readStrings(source, language, findLandmarks);
	strings.sort((a, b) => a.text.start - b.text.start);
	return {
		strings,
		problems
	};
}
function readStrings(source, { reader, extensions }, findLandmarks) {
	const { tokenize, proseRules } = reader();
	const { tokens, problem } = tokenize(source, findLandmarks);
	const strings = [];
	const problems = problem ? [problem] : [];
	let tests = [];
	const add = (text, label, role, level = 0) => {
		if (text.value.length === text.holes.length) return;
		const inner = (role === "string" || role === "log") && level < MAX_JSON_LEVELS ? stringsInJson({
			text,
			label
		}, problems) ?? proseRules.innerStrings?.(text) : void 0;
		if (inner) return inner.forEach((one) => add(one.text, one.label, "string", one.text === text ? 1e400 : level + 1));
		strings.push({
			text,
			label,
			role,
			inTest: isWithin(text, tests) || void 0
		});
	};
	let isComplete = !problem;
	try {
		const items = groupTokens(tokens);
		tests = proseRules.testSpans?.(items) ?? [];
		new StringReader(source, proseRules, add).list(items, { role: "string" });
	} catch (error) {
		problems.push(problemOf(error));
		isComplete = false;
	}
	if (!isComplete) {
		const listed = strings.map(({ text }) => text).sort((a, b) => a.start - b.start);
		const salvaged = salvageStrings({
			source,
			start: 0,
			end: source.text.length
		}, extensions[0]);
		tests = [];
		for (const text of salvaged) if (!isWithin(text, listed)) add(text, void 0, "string");
	}
	return {
		strings,
		problems
	};
}
function isWithin({ start, end }, sorted) {
	return sorted.length > 0 && (sorted[require_checks.lastAtMost(sorted, start, (span) => span.start)]?.end ?? -1) >= end;
}
// src/engine/prose/strings.ts
const DATA_FORMATS$1 = new Set([
	"json",
	"yaml",
	"toml"
]);
const MESSAGE_FILE = /\.(?:properties|resx|po|strings|ftl)$/i;
const isData = (source) => DATA_FORMATS$1.has(formatOf(source).name);
function stringsOf(source, findLandmarks) {
	if (formatOf(source).isCode) return proseIn(source, findLandmarks);
	if (isData(source)) return stringsInData(source);
	return {
		strings: [{
			text: MESSAGE_FILE.test(source.path) ? decodeEscapes(source) : require_checks.literalText(source),
			role: "string"
		}],
		problems: []
	};
}
function stringsInData(source) {
	const { roots, salvaged = [], problems } = readDocument(source);
	const strings = salvaged.map((text) => ({
		text,
		role: "string"
	}));
	for (const root of roots) walk(root, { text(text, steps, isKey) {
		const label = isKey ? void 0 : steps.findLast((step) => typeof step === "string");
		strings.push({
			text,
			label,
			role: require_checks.isPatternAt(steps, isKey) ? "pattern" : "string"
		});
	} });
	return {
		strings,
		problems: [...problems]
	};
}
// src/engine/places/prose.ts
const MARKUP_FILE = /\.(?:html?|xml)$/i;
function inspectProse(source, prose, most) {
	const problems = [...prose.problems];
	const rawFindings = [];
	const mayHoldSecrets = isData(source);
	const counts = ({ rule }) => require_checks.RULES[rule].family !== "fidelity" || !MARKUP_FILE.test(source.path);
	for (const { text, role, label = "", inTest } of prose.strings) {
		const hits = inTest ? [] : checkProse(text.value, role).filter(counts);
		const secrets = hits.length > 0 && mayHoldSecrets ? require_checks.secretsInValue(text.value, label) : [];
		const setting = {
			place: "prose",
			role: "prose",
			secrets: secrets.length > 0 ? secrets : void 0
		};
		for (const hit of hits.slice(0, most - rawFindings.length)) rawFindings.push(require_checks.rawFindingOf(text, hit, setting));
		if (rawFindings.length >= most) {
			problems.push({
				code: "limit",
				message: "it has more hidden characters than a scan can list"
			});
			break;
		}
	}
	return {
		rawFindings,
		problems
	};
}
// src/engine/places/salvaged.ts
const LOOK_BEHIND = 200;
const NEARBY = 40;
const AFTER_PATTERN_KEY = /\b(?:pattern|regex)["']?\s*[:=]\s*[a-z]?["'`]$/i;
const AFTER_METADATA_KEY = /(?:(?:description|describe|instructions|title)["']?\s*(?:\+?=|[:(])|(?:tool|prompt|resource)\((?:\s*["'][^"'\n]*["']\s*,)?|:\s*(?:""|''))\s*[a-z]?["'`]{1,3}$/i;
const WORDS = /\p{L}{2}[,.:]? \p{L}|[\p{sc=Han}\p{sc=Hiragana}]{2}/u;
const ANSI_CONCEAL = /(?:\x1b\[|\x9b)(?:\d;)?8m/;
function inspectSalvaged(texts, isCode, path, most) {
	const rawFindings = [];
	for (const text of texts) {
		const found = rawFindings.length < most ? require_checks.checkConcealment(text.value, "prose") : [];
		if (found.length === 0) continue;
		const before = text.source.text.slice(Math.max(text.start - LOOK_BEHIND, 0), text.start);
		const isStrict = isCode ? AFTER_METADATA_KEY.test(before) : !AFTER_PATTERN_KEY.test(before);
		for (const hit of (isStrict ? found : require_checks.withoutClassMembers(text.value, found)).slice(0, most - rawFindings.length)) {
			const severity = isStrict || !isCode ? hit.severity : severityInCode(text.value, hit);
			if (severity !== "off") rawFindings.push(require_checks.rawFindingOf(text, hit, {
				place: "content",
				role: "prose",
				severity,
				foundIn: [path]
			}));
		}
	}
	return rawFindings;
}
function severityInCode(value, hit) {
	const hasWords = WORDS.test(value.slice(Math.max(hit.start - NEARBY, 0), hit.start) + value.slice(hit.end, hit.end + NEARBY));
	if (hit.rule === "no-control-characters") {
		if (!hasWords || hit.removable) return "off";
		return ANSI_CONCEAL.test(value.slice(hit.start, hit.end)) ? "error" : "warning";
	}
	return spellsMessage$1(hit) && !matchesFlags(hit) || hasWords ? "error" : "off";
}
// src/engine/project/declarations.ts
function declaredIn(program) {
	return {
		names: [...(program?.exports ?? program?.scope.bindings)?.keys() ?? []],
		starImports: program?.starImports ?? []
	};
}
const FEWEST_INDEXED = 12;
var Declarations = class {
	constructor(files) {
		this.files = files;
		this.names = new Map();
		this.indexes = new Map();
		this.passedOn = new Map();
	}
	among(paths, name) {
		return (paths.length === 1 ? paths : this.spelling(paths, name.slice(name.lastIndexOf(".") + 1))).filter((path) => this.namesIn(path).has(name));
	}
	spelling(paths, word) {
		if (paths.length >= FEWEST_INDEXED) return this.indexOf(paths).get(word) ?? [];
		return paths.filter((path) => this.files.textOf(path).includes(word));
	}
	starImportsIn(path) {
		return this.files.declared(path).starImports.map((module) => this.files.resolve(module, path));
	}
	starImportsOf(path) {
		let paths = this.passedOn.get(path);
		if (!paths) {
			const reached = new Set([path]);
			for (const file of reached) {
				const modules = file === path || this.files.mayHaveStarImport(file) ? this.starImportsIn(file) : [];
				for (const target of modules.flat()) reached.add(target);
			}
			this.passedOn.set(path, paths = [...reached].slice(1));
		}
		return paths;
	}
	exportersOf(paths, name) {
		const own = this.among(paths, name);
		const [only] = paths;
		return own.length > 0 || paths.length !== 1 || only === void 0 ? own : this.among(this.starImportsOf(only), name);
	}
	namesIn(path) {
		let names = this.names.get(path);
		if (!names) this.names.set(path, names = new Set(this.files.declared(path).names));
		return names;
	}
	indexOf(paths) {
		const known = this.indexes.get(paths);
		if (known) return known;
		const index = new Map();
		for (const path of paths) for (const word of new Set(this.files.textOf(path).match(/[\w$\x80-\uffff]+/g))) if (!index.get(word)?.push(path)) index.set(word, [path]);
		this.indexes.set(paths, index);
		return index;
	}
};
// src/engine/project/documents.ts
const MAX_CHARACTERS = 2e6;
const MAX_WAITING_CHARACTERS = 8e6;
const LARGE_IMPORT = 1e6;
const MAX_LARGE_CHARACTERS = 12e6;
const giving = (landmarks) => () => landmarks;
var Documents = class {
	constructor() {
		this.cache = new Map();
		this.large = new Map();
		this.scanned = new Set();
		this.landmarks = new WeakMap();
		this.strings = new WeakMap();
		this.largeSize = 0;
		this.size = 0;
		this.turn = 0;
	}
	nextFile(next) {
		for (const [path, { turn }] of this.cache) {
			if (this.size <= MAX_CHARACTERS || turn === this.turn) break;
			if (this.scanned.has(path) || this.size > MAX_WAITING_CHARACTERS) this.forget(path);
		}
		this.scanned.add(next);
		this.turn++;
	}
	at(path) {
		const entry = this.cache.get(path);
		if (entry && entry.turn !== this.turn) {
			this.cache.delete(path);
			this.cache.set(path, {
				...entry,
				turn: this.turn
			});
		}
		return entry?.document ?? this.large.get(path);
	}
	imported(source) {
		const document = this.at(source.path) ?? this.add(source);
		const { length } = source.text;
		if (length >= LARGE_IMPORT && !this.large.has(source.path) && this.largeSize + length <= MAX_LARGE_CHARACTERS) {
			this.forget(source.path);
			this.large.set(source.path, document);
			this.largeSize += length;
		}
		return document;
	}
	add(source) {
		const document = readDocument(source);
		if (document.landmarks) this.noteLandmarks(source, giving(document.landmarks));
		this.forget(source.path);
		this.cache.set(source.path, {
			document,
			turn: this.turn
		});
		this.size += source.text.length;
		return document;
	}
	noteLandmarks(source, find) {
		this.landmarks.set(source, find);
	}
	stringsOf(source, { keeps = false } = {}) {
		const prose = this.strings.get(source) ?? stringsOf(source, this.landmarks.get(source));
		if (keeps) this.strings.set(source, prose);
		else this.strings.delete(source);
		return prose;
	}
	forget(path) {
		this.size -= this.cache.get(path)?.document.source.text.length ?? 0;
		this.cache.delete(path);
	}
};
// src/engine/project/facts.ts
const NO_FACTS = {
	imports: [],
	importsSdk: false,
	hasStarImport: false,
	assignedNames: []
};
const STAR_IMPORT = /\*(?<=(?:export|import) ?\*)/;
const ASSIGNED_MEMBER = /\.(?<!(?:self|this|cls)\.)(\w+)(?= ?\+?=[^=>])/g;
const ASSIGNED_NAME = /= (?<=\b(\w+) \+?= )/g;
const HANDLES_TOOLS = /(?:\b(?:case|when|equals\()|==)\s{0,8}["']tools\/list["']|["']tools\/list["'](?:\s{0,8}(?:=>|->|==)|\.equals\()/;
const answersRequests = (text) => text.includes("tools/list") && HANDLES_TOOLS.test(text);
function factsOf(source) {
	const language = source && languageOf(source);
	if (!source || !language) return NO_FACTS;
	const { text } = source;
	const assignments = text.matchAll(language.modules?.siblings ? ASSIGNED_NAME : ASSIGNED_MEMBER);
	return {
		language: language.name,
		imports: [...new Set(language.modules?.importsIn(text))],
		importsSdk: language.project.sdkImport.test(text) || answersRequests(text),
		hasStarImport: STAR_IMPORT.test(text) || text.includes("__exportStar"),
		assignedNames: [...new Set(Array.from(assignments, ([, name = ""]) => name))]
	};
}
function holdsTests(source) {
	return source !== void 0 && languageOf(source)?.project.testCode.test(source.text) === true;
}
// src/engine/project/loaded-files.ts
const DESCRIPTIONS = {
	locale: "bundle translation",
	skill: "skill instructions",
	plugin: "plugin instructions",
	agent: "coding agent instructions"
};
const STRICTNESS = Object.keys(DESCRIPTIONS);
const MARKDOWN = /\.(?:md[cx]?|markdown)$/;
const REFERENCE = /\.(?:txt|rst)$|^references?\/.*\.(?:ya?ml|json|csv|xml)$/;
const PLUGIN_TEXT = /\.(?:md[cx]?|markdown|txt|toml)$/;
const PROJECT_PAGE = /^(?:docs?|tests?|examples?)\/|\.mdx$|(?:^|\/)(?:\.|(?:readme|changelog|changes|history|contributing|licen[cs]e|security|code_of_conduct|agents|claude|gemini)[.\-_][^/]*$)/;
const IMPORTING_FILE = /^(?:\.claude\/)?(?:claude|gemini|agents)(?:\.\w+)?\.md$/;
const IMPORT = /(?<![\w`])@([^\s`@]+\.(?:md[cx]?|markdown|txt))\b/gi;
const SETTINGS_FOLDER = /^\.(?:[\w-]*plugin|claude|cursor|github|agents)$/i;
const pathIn = (folder, relative) => node_path.posix.join(folder, relative).replace(/(?<=.)\/$/, "");
const relativeTo = (folder, path) => folder === "." ? path : path.slice(folder.length + 1);
function valuesAt(values, key) {
	return values.flatMap((value) => value.kind === "mapping" ? value.entries : []).filter((entry) => entry.key.value === key).flatMap(({ value }) => value.kind === "list" ? value.items : value);
}
const stringsAmong = (values) => values.flatMap((value) => value.kind === "text" ? value.value : []);
function pathsNamedBy(manifests) {
	const named = PLUGIN_PATH_KEYS.flatMap((key) => valuesAt(manifests, key));
	const members = named.flatMap((value) => value.kind === "mapping" ? value.entries.map((one) => one.value) : []);
	return stringsAmong([...named, ...valuesAt(members, "source")]).filter((path) => path !== "");
}
const layoutOf = (manifest) => PLUGIN_LAYOUTS.find((layout) => layout.manifest.test(manifest));
function pluginClaim(root, owner, paths) {
	const fixedPart = (path) => path.replaceAll("\\", "/").replace(/^\$\{\w+\}|(?:^|\/)[^/*]*\*.*/gs, "");
	const places = paths.map((path) => pathIn(root, fixedPart(path)).toLowerCase());
	const covers = (path) => places.some((place) => path === place || PLUGIN_TEXT.test(path) && isWithin$1(path, place));
	return {
		as: "plugin",
		owner,
		covers
	};
}
var LoadedFiles = class {
	constructor(workspace, layout) {
		this.workspace = workspace;
		this.layout = layout;
		this.claimsByFolder = new Map();
	}
	find(path) {
		const lower = path.toLowerCase();
		const found = this.claimsOver(folderOf(path)).filter(({ covers }) => covers(lower));
		if (roleOf(path) === "skill") found.unshift({
			as: "skill",
			owner: path
		});
		if (DEFAULT_LOCALE_FILE.test(path)) found.push({
			as: "locale",
			owner: path
		});
		if (isAgentFile(path)) found.push({
			as: "agent",
			owner: path
		});
		const isShipped = ({ as, owner }) => as !== "agent" && this.layout.purposeOf(owner) === "product";
		found.sort((a, b) => STRICTNESS.indexOf(a.as) - STRICTNESS.indexOf(b.as));
		const best = found.find(isShipped) ?? found[0];
		if (!best) return void 0;
		const label = `${relativeTo(this.layout.lockPackageOf(path), path)} (${DESCRIPTIONS[best.as]})`;
		return {
			as: best.as,
			owner: best.owner,
			label
		};
	}
	claimsOver(folder) {
		let claims = this.claimsByFolder.get(folder);
		if (!claims) {
			const parent = folderOf(folder);
			const outer = folder === "." || parent === "." && !isWithin$1(folder, ".") || parent === "" ? [] : this.claimsOver(parent);
			const own = this.namesIn(folder).flatMap((name) => this.claimsOf(folder, name));
			this.claimsByFolder.set(folder, claims = own.length > 0 ? [...own, ...outer] : outer);
		}
		return claims;
	}
	namesIn(folder) {
		const { workspace } = this;
		const inSettings = workspace.folders(folder).filter((name) => SETTINGS_FOLDER.test(name)).flatMap((name) => [
			name,
			`${name}/plugin`,
			`${name}/plugins`
		]).flatMap((place) => workspace.list(pathIn(folder, place)).map((name) => `${place}/${name}`));
		return [...workspace.list(folder), ...inSettings];
	}
	claimsOf(folder, name) {
		const lower = name.toLowerCase();
		if (!/(?:plugin|extension|marketplace|manifest)\.json$|\.md$/.test(lower)) return [];
		const owner = pathIn(folder, name);
		if (lower === "skill.md") return this.skillClaims(folder, owner);
		if (lower === "manifest.json") return this.localeClaims(folder, owner);
		if (lower.endsWith("/marketplace.json")) return this.marketplaceClaims(folder, owner);
		if (IMPORTING_FILE.test(lower)) return [this.importClaim("agent", owner, [owner])];
		const layout = layoutOf(lower);
		if (!layout || MARKDOWN.test(lower) && !this.isEntryPage(owner)) return [];
		const claim = pluginClaim(folder, owner, [...layout.defaults, ...MARKDOWN.test(lower) ? [] : pathsNamedBy(this.rootsOf(owner))]);
		const pages = this.workspace.list(folder).map((file) => pathIn(folder, file));
		return [claim, this.importClaim("plugin", owner, pages.filter((page) => claim.covers(page.toLowerCase())))];
	}
	isEntryPage(path) {
		return /^[A-Z]+\./.test(nameOfFile(path)) || /^\s*---[^]{0,4000}^["']?name["']? *:/m.test(this.textOf(path));
	}
	skillClaims(folder, owner) {
		if (!this.isEntryPage(owner)) return [];
		const isShared = folder === "." || nameOfFile(owner) !== "SKILL.md" || isPackage(folder, this.workspace);
		const skill = this.textOf(owner).toLowerCase();
		const covers = (path) => {
			const relative = relativeTo(folder.toLowerCase(), path);
			return (MARKDOWN.test(path) || REFERENCE.test(relative) && skill.includes(relative)) && (!isShared || !PROJECT_PAGE.test(relative) || skill.includes(relative));
		};
		return [{
			as: "skill",
			owner,
			covers
		}];
	}
	localeClaims(folder, owner) {
		if (!/localization|\\u/.test(this.textOf(owner))) return [];
		return stringsAmong(valuesAt(valuesAt(this.rootsOf(owner), "localization"), "resources")).flatMap((template) => {
			const parts = pathIn(folder, template.replaceAll("\\", "/")).toLowerCase().split("${locale}");
			const [before = "", after = ""] = parts;
			const covers = (path) => {
				const end = after === "" ? path.length : path.indexOf(after, before.length + 2);
				const locale = path.slice(before.length, end);
				return /^[a-z]{2,3}(?:[-_][a-z\d]{1,8})*$/.test(locale) && parts.join(locale) === path;
			};
			return parts.length > 1 ? {
				as: "locale",
				owner,
				covers
			} : [];
		});
	}
	marketplaceClaims(folder, owner) {
		const roots = this.rootsOf(owner);
		const bases = ["", ...stringsAmong(valuesAt(valuesAt(roots, "metadata"), "pluginRoot")).slice(-1)];
		const defaults = layoutOf(`${nameOfFile(folderOf(owner))}/plugin.json`)?.defaults ?? ["commands", "agents"];
		return valuesAt(roots, "plugins").flatMap((plugin) => {
			const sources = valuesAt([plugin], "source");
			const isLocal = stringsAmong(valuesAt(sources, "source")).includes("local");
			return stringsAmong(isLocal ? valuesAt(sources, "path") : sources).flatMap((source) => bases.map((base) => pluginClaim(node_path.posix.join(folder, base, source), owner, [...defaults, ...pathsNamedBy([plugin])])));
		});
	}
	importClaim(as, owner, importers) {
		const pages = new Set(importers);
		for (const page of pages) for (const [, path = ""] of this.textOf(page).matchAll(IMPORT)) pages.add(pathIn(folderOf(page), path));
		const imported = new Set([...pages].map((page) => page.toLowerCase()));
		return {
			as,
			owner,
			covers: (path) => imported.has(path)
		};
	}
	textOf(path) {
		return this.workspace.read(path)?.text ?? "";
	}
	rootsOf(path) {
		return readJson({
			path,
			text: this.textOf(path)
		}).roots;
	}
};
function* loadedThroughLinks(folderLinks, files, { loadedAs, layout }) {
	const rankOf = (path) => {
		const loaded = loadedAs(path);
		if (!loaded) return 0;
		return layout.purposeOf(loaded.owner) === "product" && loaded.as !== "agent" ? 2 : 1;
	};
	const candidates = folderLinks.size > 0 ? files.filter((path) => !formatOf({
		path,
		text: ""
	}).isCode) : [];
	for (const [link, folder] of folderLinks) for (const target of candidates.filter((path) => isWithin$1(path, folder))) {
		const path = `${link}/${relativeTo(folder, target)}`;
		if (rankOf(path) > rankOf(target)) yield [path, target];
	}
}
// src/engine/project/memo.ts
const FAILED = {
	question: "",
	subject: "",
	value: void 0
};
var Memo = class {
	constructor(earlier = new Map()) {
		this.earlier = earlier;
		this.answers = new Map();
		this.questions = new Map();
		this.unchanged = new Map();
	}
	input(question, find) {
		return this.define(question, (subject) => ({
			question,
			subject,
			value: find(subject),
			reads: void 0
		}));
	}
	derived(question, find) {
		const earlier = this.earlier.get(question);
		return this.define(question, (subject) => {
			const answer = earlier?.get(subject);
			if (answer?.reads?.every((read) => this.isUnchanged(read))) return answer;
			const reads = this.reading = new Set();
			return {
				question,
				subject,
				value: find(subject),
				reads: [...reads]
			};
		});
	}
	define(question, workOut) {
		const answers = new Map();
		const answerTo = (subject) => {
			const outer = this.reading;
			let answer = answers.get(subject);
			try {
				this.reading = void 0;
				if (!answer) answers.set(subject, answer = workOut(subject));
				return answer;
			} finally {
				this.reading = outer?.add(answer ?? FAILED);
			}
		};
		this.answers.set(question, answers);
		this.questions.set(question, answerTo);
		return (subject) => answerTo(subject).value;
	}
	isUnchanged(before) {
		let isSame = this.unchanged.get(before);
		if (isSame === void 0) {
			const now = this.questions.get(before.question)?.(before.subject);
			isSame = !!now && (before.value === now.value || JSON.stringify(before.value) === JSON.stringify(now.value));
			this.unchanged.set(before, isSame);
		}
		return isSame;
	}
};
// src/evaluator/changes/effects.ts
const ADDS = /^(?:push|unshift|splice|fill|add|set|append|insert|extend|update|setdefault|put|addAll|putAll)$/;
const REARRANGES = /^(?:pop|popitem|shift|sort|reverse|copyWithin|delete|remove|discard|clear)$/;
const GIVES_ITEM = /^(?:get|at|find|findLast|pop|shift|setdefault|reduce)$/;
const GIVES_ITEMS = /^(?:filter|slice|splice|concat|toSorted|toReversed|values|copy|flat|with)$/;
const GIVES_ITSELF = /^(?:sort|reverse|fill|copyWithin|set|add|bind)$/;
const GIVES_PAIRS = /^(?:entries|items|enumerate|zip)$/;
const VISITS_ITEMS = /^(?:forEach|map|flatMap|filter|find\w*|some|every|reduce\w*|sort|toSorted)$/;
const PASSES_ON = /^(?:freeze|seal|resolve|cast|as_?const)$/;
const COPIES = /^(?:from|fromEntries|values|concat|list|tuple|dict|set|sorted|reversed|filter|copy|Set|Map|append|Clone)$/;
const HANDLERS = /^(?:handler|execute|invoke|callback|run|handle)$/i;
const REGISTERS = /^(?:(?:add|register|set|create|define|new|with|update)_?)?(?:tool|prompt|resource|requestHandler)\w*$/i;
const TAKES_DEFINITION = /^(?:add|register|create|define|new|must)_?(?:tool|prompt|resource)s?$/i;
const SETS_UP = /^(?:constructor|static|__init__|__post_init__|init|main)$/;
const READERS = [
	/^(?:keys|len|str|repr|int|float|bool|type|any|all|min|max|sum|iter|next|range|callable|getattr|hasattr|isinstance)$/,
	/^(?:is|has|assert|expect|check|validate|verify|includes|contains|index|equal|deepEqual|count|match|test)(?![a-z])/,
	/^(?:stringify|dumps?|Marshal\w*|structuredClone|deepcopy|cloneDeep|compile|(?:safe)?parse\w*|model_\w+|get|at)$/i,
	/^(?:join|format|inspect|table|write\w*|send|json|end|intersection|union|difference|issubset|issuperset)$/,
	/^(?:localeCompare|(?:starts|ends)_?with|replace(?:All)?|split|search|encodeURI\w*|lastIndexOf)$/i,
	/^(?:log|trace|debug|info|warn(?:ing)?|error|exception|critical|fatal|[fs]?print(?:f|ln)?|errorf)$/i,
	/^(?:log|print|record|track|capture|report|emit)(?![a-z])|^set_?(?:Attribute|Tag|Context|Extra)s?$/,
	REGISTERS,
	/^(?:register|from_function|connect|update|describe|meta|default|enum|nativeEnum|picklist|literal|array|pick|omit)$/,
	/^(?:(?:strict|loose)?object|extend|merge|shape|pipe|completable)$|schema$/i,
	/^(?!Unmarshal|Decode)[A-Z]/
];
function onlyReads(name) {
	return READERS.some((pattern) => pattern.test(name));
}
const WRITERS = /^(?:lodash[\w/-]*|_|deepmerge|jQuery|\$|maps|slices|sort)\.(?:merge|extend|update|Copy|Sort\w*|Strings|Reverse)$/;
// src/engine/project/edits.ts
const MAX_ALIASES = 2;
const MAX_LINE = 500;
const WORD_CHARACTER = /[\w$]/;
const WRITE = /^(?:(?:\(\))?(?:[!?]?\.[\w$]+|\[[^\]]*\]))+!? ?(?:[-+|?&]{0,2}=(?![=>])|\+\+|--)|^ [+|]?= /;
const METHOD = /^(?:\(\)|\s*[!?]?\.[\w$]+|\[[^\]]*\])*?\s*[!?]?\.(\w+)\(/;
const CALLBACK = /\.(?:forEach|map)\((?:async|function|[ (])*([\w$, {}[\]]+)/;
const RENAMED = /^(?: as |: )([\w$]+)/;
const DELETE = /\b(?:delete |del |(?:delete|setattr|Object\.(?:assign|define\w+)|Reflect\.set)\()[\w$.]*$/;
const STATEMENT_CALL = /(?:^|[;)]|=>|: )\s*(?:await )?(?:[\w$]+\.)*([\w$]+)\([^(){}]*$/;
const BOUND = /(?:^|[;({]|\b(?:const|let|var|for) )\s*([\w$, {}[\]]+?)(?:: [^=]+)? ?(?::?=| of | in )[^=;{]*$/;
const KEYWORD = /^(?:if|for|while|switch|catch|function|func|async|super|const|let|var|_)$/;
function* usesOf(name, text) {
	for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
		const end = at + name.length;
		if (WORD_CHARACTER.test(text[at - 1] ?? "") || WORD_CHARACTER.test(text[end] ?? "")) continue;
		const [before, after] = [text.slice(Math.max(at - MAX_LINE, 0), at), text.slice(end, end + MAX_LINE)];
		yield [before.slice(before.lastIndexOf("\n") + 1), after.split(/\n(?!\s*\.\w)/, 1)[0]];
	}
}
function seemsToEdit(text, name, countsCalls) {
	const aliases = new Map([[name, 0]]);
	for (const [alias, steps] of aliases) for (const [before, after] of usesOf(alias, text)) {
		const method = METHOD.exec(after)?.[1] ?? "";
		const isDeclared = steps > 0 && after.startsWith(" = ");
		if (WRITE.test(after) && !isDeclared || ADDS.test(method) || REARRANGES.test(method) || DELETE.test(before)) return true;
		const callee = countsCalls ? STATEMENT_CALL.exec(before)?.[1] : void 0;
		if (callee && !KEYWORD.test(callee) && !/\.(?:push|add|append|set)\([^(]*$/.test(before) && !onlyReads(callee)) return true;
		if (steps >= MAX_ALIASES) continue;
		const callback = CALLBACK.exec(after)?.[1];
		if (callback && countsCalls && after.includes(`.forEach(${callback})`)) return true;
		const renamed = steps === 0 && /^\s*(?:(?:import|from|const) [^=]*)?$/.test(before) ? RENAMED.exec(after)?.[1] : void 0;
		for (const word of `${BOUND.exec(before)?.[1] ?? ""} ${callback ?? ""} ${renamed ?? ""}`.match(/[\w$]+/g) ?? []) if (!KEYWORD.test(word) && !aliases.has(word)) aliases.set(word, word === renamed ? steps : steps + 1);
	}
	return false;
}
function wholeImportsIn(text) {
	const imports = text.matchAll(/\b(?:import ([\w$]+)(?:, \{[^}]{0,500}\})? from |(?:const|let|var) ([\w$]+) = require\()["']([^"'\n]+)/g);
	return Array.from(imports, ([, imported, required, module = ""]) => [imported ?? required ?? "", module]);
}
function exportedNamesIn(text) {
	const declarations = text.matchAll(/^(?:export (?:async )?(?:(?:const|let|var|function) ([\w$]+)|(default))|(?:(?:module\.)?exports\.|def )([\w$]+)|(\w+)(?::[^=\n]{1,200})? = )/gm);
	return Array.from(declarations, ([, ...names]) => names.join(""));
}
// src/engine/project/users.ts
const MOST_IN_KEY = 8;
var Users = class {
	constructor(project, declarations) {
		this.project = project;
		this.declarations = declarations;
		this.feeders = new Map();
		this.groups = new Map();
	}
	of(path, name) {
		const word = name.slice(name.lastIndexOf(".") + 1);
		const importers = this.importersOf(path).filter((user) => isWhole(name) || this.textOf(user).includes(word));
		const siblings = this.declarations.spelling(this.siblingsOf(path), word);
		return [...new Set([...importers, ...siblings])].filter((user) => user !== path && this.project.layout.purposeOf(user) !== "test");
	}
	assigning(path, name) {
		this.assigners ??= this.index((file) => this.project.factsOf(file).assignedNames);
		return (this.assigners.get(name) ?? []).filter((user) => user !== path && (this.siblingsOf(path).includes(user) || this.importersOf(path).includes(user)));
	}
	editing(path, name) {
		return this.of(path, name).filter((user) => this.edits(user, path, name, true) || this.feedsAnEdit(user));
	}
	edits(user, path, name, countsCalls) {
		const text = this.textOf(user);
		return (isWhole(name) ? wholeImportsIn(text).flatMap(([local, module]) => this.project.resolve(module, user).includes(path) ? local : []) : [name.slice(name.lastIndexOf(".") + 1)]).some((local) => seemsToEdit(text, local, countsCalls));
	}
	feedsAnEdit(path) {
		let feeds = this.feeders.get(path);
		if (feeds === void 0) {
			const importers = this.siblingsOf(path).length > 0 ? [] : this.importersOf(path);
			const names = importers.length > 0 ? exportedNamesIn(this.textOf(path)) : [];
			feeds = importers.some((user) => names.some((name) => this.edits(user, path, name, false)));
			this.feeders.set(path, feeds);
		}
		return feeds;
	}
	textOf(path) {
		return this.project.read(path)?.text ?? "";
	}
	siblingsOf(path) {
		return this.project.languageAt(path)?.modules?.siblings?.(path, this.project.files) ?? [];
	}
	importersOf(path) {
		const { project } = this;
		const importers = this.importers ??= this.index((file) => project.factsOf(file).imports.flatMap((module) => {
			const paths = project.resolve(module, file);
			return paths.length > 1 ? `${folderOf(paths[0] ?? "")}/` : paths;
		}));
		const direct = [...importers.get(path) ?? [], ...importers.get(`${folderOf(path)}/`) ?? []];
		const key = direct.length <= MOST_IN_KEY ? direct.join("\n") : importers.has(path) ? path : `${folderOf(path)}/`;
		let group = this.groups.get(key);
		if (!group) {
			const reached = new Set(direct);
			for (const file of reached) if (project.factsOf(file).hasStarImport) for (const further of importers.get(file) ?? []) reached.add(further);
			this.groups.set(key, group = [...reached]);
		}
		return group;
	}
	index(keysOf) {
		const { project } = this;
		const index = new Map();
		for (const file of [...project.codeByPackage().values()].flat()) {
			if (project.layout.purposeOf(file) === "test") continue;
			for (const key of new Set(keysOf(file))) if (!index.get(key)?.push(file)) index.set(key, [file]);
		}
		return index;
	}
};
// src/engine/project/index.ts
const MAX_KEPT_CHARACTERS = 24e6;
const SEPARATOR = "\0";
const subjectOf = (...parts) => parts.join(SEPARATOR);
const partsOf = (subject) => subject.split(SEPARATOR);
var WorkspaceProject = class {
	constructor(options) {
		this.options = options;
		this.documents = new Documents();
		this.sources = new Map();
		this.kept = 0;
		const { workspace, allFiles, named = [], earlier } = options;
		const memo = this.memo = new Memo(earlier);
		const remembered = new Map();
		this.isVetted = workspace.vetted !== void 0;
		this.followsImports = allFiles !== void 0;
		this.files = {
			...workspace,
			read: (path) => this.sources.get(path) ?? workspace.read(path),
			all: () => allFiles?.() ?? [],
			remember: (question, find) => {
				let answer = remembered.get(question);
				if (answer === void 0 && !remembered.has(question)) remembered.set(question, answer = find());
				return answer;
			}
		};
		this.versionOf = memo.input("version", (path) => workspace.versionOf(path));
		this.factsOf = memo.derived("facts", (path) => factsOf(this.read(path)));
		this.holdsTests = memo.derived("holdsTests", (path) => holdsTests(this.read(path)));
		this.layout = new Layout(workspace, named, this.holdsTests);
		const loaded = new LoadedFiles(workspace, this.layout);
		this.loadedAs = memo.input("loadedAs", (path) => loaded.find(path));
		this.declarations = new Declarations({
			textOf: (path) => this.read(path)?.text ?? "",
			declared: memo.derived("declared", (path) => declaredIn(this.parse(path)?.program)),
			mayHaveStarImport: (path) => this.factsOf(path).hasStarImport,
			resolve: (module, importer) => this.resolve(module, importer)
		});
		const users = new Users(this, this.declarations);
		this.ask = {
			realPath: memo.input("realPath", (path) => workspace.realPath(path)),
			resolve: memo.input("resolve", (subject) => this.findModule(subject)),
			exporters: memo.input("exporters", (subject) => {
				const [name = "", ...module] = partsOf(subject);
				return this.declarations.exportersOf(this.ask.resolve(subjectOf(...module)), name);
			}),
			declarers: memo.input("declarers", (subject) => this.findDeclarers(subject)),
			users: memo.input("users", (subject) => users.of(...partsOf(subject))),
			assigners: memo.input("assigners", (subject) => users.assigning(...partsOf(subject))),
			editors: memo.input("editors", (subject) => users.editing(...partsOf(subject))),
			concernsMcp: memo.input("concernsMcp", (folder) => this.findSignOfMcp(folder))
		};
	}
	read(given) {
		if (!this.followsImports) return void 0;
		const path = this.ask.realPath(given);
		this.versionOf(path);
		const source = this.sources.get(path) ?? this.options.workspace.read(path);
		if (source && !this.sources.has(path) && this.kept < MAX_KEPT_CHARACTERS && languageOf(source)) {
			this.sources.set(path, source);
			this.kept += source.text.length;
		}
		return source;
	}
	keptSource(path) {
		return this.sources.get(path);
	}
	parse(path) {
		const source = this.read(path);
		return source && this.documents.imported(source);
	}
	resolve(module, importer) {
		return this.followsImports ? this.ask.resolve(this.moduleKey(module, importer)) : [];
	}
	exportersOf(name, module, importer) {
		return name.includes(SEPARATOR) ? [] : this.ask.exporters(subjectOf(name, this.moduleKey(module, importer)));
	}
	declarersOf(name, user) {
		return this.followsImports ? this.ask.declarers(subjectOf(user, name)) : [];
	}
	usersOf(path, name) {
		return this.followsImports ? this.ask.users(subjectOf(path, name)) : [];
	}
	assignersOf(path, name) {
		return this.followsImports ? this.ask.assigners(subjectOf(path, name)) : [];
	}
	editorsOf(path, name) {
		return this.followsImports ? this.ask.editors(subjectOf(path, name)) : [];
	}
	packageConcernsMcp(path) {
		return this.ask.concernsMcp(folderOf(path));
	}
	languageAt(path) {
		const named = languageOf({
			path,
			text: ""
		});
		if (named || extensionOf(path) !== "" || !this.followsImports) return named;
		const { language } = this.factsOf(path);
		return LANGUAGES.find(({ name }) => name === language);
	}
	allFiles() {
		return this.options.allFiles?.() ?? [];
	}
	codeByPackage() {
		return this.files.remember("code by package", () => {
			const code = this.allFiles().filter((path) => this.languageAt(path));
			return require_checks.groupBy(code, (path) => this.layout.packageOf(path));
		});
	}
	manifestsOf(folder) {
		const { workspace } = this.options;
		return this.files.remember(`manifests ${folder}`, () => workspace.list(folder).flatMap((name) => isManifest(name) && workspace.read(folder === "." ? name : `${folder}/${name}`) || []));
	}
	moduleKey(module, importer) {
		const extension = extensionOf(importer) || (this.languageAt(importer)?.extensions[0] ?? "");
		return subjectOf(`${folderOf(importer)}/_.${extension}`, module.replaceAll(SEPARATOR, ""));
	}
	findModule(subject) {
		const [importer = "", module = ""] = partsOf(subject);
		const from = importer.replace(/^\.\//, "");
		const modules = this.languageAt(importer)?.modules;
		const loadable = (found = []) => canLoad(from, found[0] ?? from) ? found : [];
		let paths = loadable(modules?.resolve(module, from, this.files));
		for (const folder of paths.length > 0 || module.startsWith(".") ? [] : this.layout.dependencies.searchPathOf(from)) if (paths.length === 0) paths = loadable(modules?.resolveInstalled?.(module, folder, this.files));
		return paths.length === 1 ? paths.map((path) => this.options.workspace.realPath(path)) : paths;
	}
	findDeclarers(subject) {
		const [user = "", name = ""] = partsOf(subject);
		const { declarations } = this;
		const starred = declarations.starImportsIn(user).flatMap((paths) => declarations.exportersOf(paths, name));
		const siblings = starred.length > 0 ? [] : this.languageAt(user)?.modules?.siblings?.(user, this.files) ?? [];
		return [...new Set([...starred, ...declarations.among(siblings, name)])].filter((path) => path !== user);
	}
	findSignOfMcp(folder) {
		const home = this.layout.packageOf(`${folder}/`);
		return this.files.remember(`concerns mcp ${home}`, () => this.manifestsOf(home).some(({ text }) => /mcp|modelcontextprotocol/i.test(text)) || (this.codeByPackage().get(home) ?? []).some((path) => this.factsOf(path).importsSdk));
	}
};
// src/engine/prose/files.ts
const TOOLING = /(?:^|\/)\.[^./]|(?:^|\/)(?:[^/]*[.-]lock\.\w+|npm-shrinkwrap\.json|[jt]sconfig[^/]*\.json)$/;
const SAMPLES = /(?:^|\/)(?:testdata|(?:__)?(?:fixtures?|snapshots|mocks)(?:__)?)\//;
const TEXT_FILE = /\.(?:md[cx]?|markdown|txt|text|rst|adoc|prompty?|j2|jinja2?|te?mpl(?:ate)?|tpl|hbs|handlebars|mustache|liquid|ejs|erb|st|html?|xml|csv|tsv)$/i;
const NO_EXTENSION = /(?:^|\/)[^./]+$/;
const PAGE = /^(?:readme|change(?:log|s)|history|contributing|licen[cs]e|notice|security|code_of_conduct)\b/i;
const RESOURCES = /(?:^|\/)(?:src\/\w*[mM]ain\/resources|Resources)\//;
const READS_FILES = /read_?(?:file|dir|text|all)|\bopen\(|go:embed|include_(?:str|dir|bytes)!|resource|\bFile\.|glob|file_get_contents|contentsOf|template|\.(?:md|txt|html)(?:\?\w+)?["']/i;
const COMMENT_OR_PATH = new RegExp(`${/[\r\n][ \t]*(?:\/\/(?!go:embed)|#(?![[!])|\/?\*).*/.source}|${/(?:["'`]|"classpath:)([\w@.\\/*${}%?-]{1,300})(?=["'`])|\/\/go:embed (.*)/.source}`, "g");
const BETWEEN_NAMES = /[\\/?\s]|\$?\{[^} ]*\}|%s|\*/;
function mayBeLoaded(path) {
	const isText = TEXT_FILE.test(path) || NO_EXTENSION.test(path);
	return !isLockFile(path) && (isText || MESSAGE_FILE.test(path) || isData({
		path,
		text: ""
	}));
}
const isSetAside = (path) => TOOLING.test(path) || SAMPLES.test(path);
const isServerInHiddenFolder = (path, { importsSdk }) => importsSdk && !SAMPLES.test(path);
function pathNamesIn(source) {
	if (!source || !READS_FILES.test(source.text)) return [];
	const text = `\n${source.text}`;
	const paths = new Set();
	for (let match; match = COMMENT_OR_PATH.exec(text);) paths.add(match[1] ?? match[2] ?? "");
	const names = new Set([...paths].join(" ").split(BETWEEN_NAMES));
	for (const name of names) if (name.includes(".")) names.add(name.split(".").slice(-2).join("."));
	return [...names];
}
var ProseFiles = class {
	constructor(scan, servers) {
		this.scan = scan;
		this.servers = servers;
		this.names = new Map();
		const { project } = scan;
		this.namesIn = project.memo.derived("pathNames", (path) => pathNamesIn(project.read(path)));
	}
	useOf(path) {
		const use = this.mayHoldProse(path) ? this.useInServer(path) : void 0;
		if (!use || !this.servers.includes(this.scan.project.layout.packageOf(path))) return void 0;
		if (use === "shipped" || this.scan.project.languageAt(path)) return use === "if loaded" ? void 0 : use;
		return this.isLoaded(path) ? "shipped" : use === "example" ? use : void 0;
	}
	mayHoldProse(path) {
		return !this.scan.isIgnored(path) && (this.scan.project.languageAt(path) !== void 0 || mayBeLoaded(path));
	}
	isLoaded(path) {
		const { layout } = this.scan.project;
		const home = layout.packageOf(path);
		const name = nameOfFile(path);
		const isDocumentation = PAGE.test(name) || layout.purposeOf(path) !== "product" || TOOLING.test(path);
		const names = this.namesLoadedBy(home, isDocumentation);
		if (NO_EXTENSION.test(name)) return names.has(name);
		if (names.has(name)) return true;
		if (PAGE.test(name)) return false;
		const extension = `.${extensionOf(path)}`;
		const folders = folderOf(home === "." ? path : path.slice(home.length + 1)).split("/");
		const isInNamedFolder = folders.some((folder) => folder !== "." && folder !== "src" && names.has(folder));
		const isNamedInPart = names.has(extension) || names.has(name.slice(0, -extension.length));
		if (isDocumentation) return isInNamedFolder && isNamedInPart;
		return names.has(folders.at(-1) ?? "") ? folders.at(-1) !== "." || isNamedInPart : isInNamedFolder && isNamedInPart;
	}
	useInServer(path) {
		const { scan } = this;
		if (TEXT_FILE.test(path) || NO_EXTENSION.test(path) && !scan.project.languageAt(path)) return RESOURCES.test(path) && scan.purposeOf(path) === "product" ? "shipped" : "if loaded";
		const { project } = scan;
		const mayRun = () => project.languageAt(path) !== void 0 && (project.isVetted || isServerInHiddenFolder(path, project.factsOf(path)));
		if (isSetAside(path) && !mayRun()) return scan.isImported(path) ? "shipped" : "if loaded";
		const purpose = scan.purposeOf(path);
		return purpose === "product" ? "shipped" : purpose === "example" ? purpose : "if loaded";
	}
	namesLoadedBy(folder, byServerCode) {
		const key = `${byServerCode} ${folder}`;
		let names = this.names.get(key);
		if (!names) {
			const { scan } = this;
			const isServerCode = (path) => scan.project.factsOf(path).importsSdk || scan.resultOf(path).definitions.length > 0;
			const code = [folder, ...this.servers.importersOf(folder)].flatMap((one) => this.servers.codeIn(one)).filter((path) => scan.purposeOf(path) === "product" && (!byServerCode || isServerCode(path)));
			this.names.set(key, names = new Set());
			for (const path of code) for (const name of this.namesIn(path)) names.add(name);
		}
		return names;
	}
};
// src/engine/analyse.ts
const SMALL_DATA = 8192;
const DATA_FORMATS = new Set([
	"json",
	"yaml",
	"toml"
]);
const MENTIONS_MCP = /mcp|modelcontext|input_?schema|registerTool/i;
const RECOGNIZERS = new Map();
function recognizerFor(source, wrappers) {
	const language = languageOf(source);
	const key = [language?.name, ...wrappers].join(" ");
	if (language && !RECOGNIZERS.has(key)) {
		const { runtime, conventions } = language.reader();
		const code = () => require("../lazy/recognition-code.js");
		RECOGNIZERS.set(key, runtime && conventions && new (code()).CodeRecognizer(runtime, conventions, wrappers));
	}
	return RECOGNIZERS.get(key);
}
var Analyser = class {
	constructor(options) {
		this.options = options;
		this.policy = options.policy;
	}
	analyse(source, { isTest, read = readDocument, most = require_checks.MAX_HITS } = {}) {
		const format = formatOf(source);
		const literals = findLiterals(source);
		const { withoutShortcuts } = this.options;
		const isLock = isLockFile(source.path) && !this.options.project.isVetted;
		const hiddenEscapes = countHiddenEscapes(source.text, 8);
		const { rawFindings: escapes, runs: escapedRuns } = !isLock && (withoutShortcuts || hiddenEscapes === 8) ? inspectEscapes(source) : {
			rawFindings: [],
			runs: 0
		};
		const isUnusedProgram = isTest === true && isPackageManagerFile(source.path);
		const isSuspect = format.isCode && !isUnusedProgram && literals.length + hiddenEscapes > 0;
		const isSearched = !isLock && !isUnusedProgram && (!isTest || isSuspect || mayMislead(source.text));
		let hinted;
		const isHinted = () => hinted ??= isSearched && this.hintsAtDefinition(source, format);
		const isSmallData = DATA_FORMATS.has(format.name) && source.text.length <= SMALL_DATA;
		const document = isSuspect || isSmallData || isHinted() || withoutShortcuts && isSearched ? read(source) : void 0;
		const isWanted = isSuspect ? spellsConcealable : void 0;
		const found = document && isSearched ? this.recognize(document, withoutShortcuts ? () => true : isWanted) : NO_RECOGNITION;
		const recognition = isSearched ? withInstallLinks(found, source) : found;
		const identifiers = format.isCode && literals.length > 0 ? document?.oddIdentifiers ?? [] : void 0;
		const classMembers = [];
		const { reservedNames } = this.policy;
		const recognised = [...inspectRecognition(recognition, {
			reservedNames,
			path: source.path,
			most,
			classMembers
		}), ...inspectSalvaged(document?.salvaged?.length && isHinted() ? document.salvaged : [], format.isCode, source.path, most)];
		const literal = withoutWarningsIn(classMembers, inspectLiterals(source, (identifiers?.length ? literals : withoutClaimed(literals, recognised, source)).slice(0, most), identifiers));
		const rawFindings = [
			...recognised,
			...literal,
			...escapes.slice(0, most),
			...inspectFileName(source)
		];
		const problems = [...document?.problems ?? [], ...recognition.problems];
		const isFlooded = Math.max(literals.length, escapes.length, recognised.length) >= most || escapedRuns >= 25e4;
		if (isFlooded) problems.push({
			code: "limit",
			message: "it has more hidden characters than a scan can list"
		});
		const skipped = listProblems(source, problems);
		const cutShort = skipped.filter(({ code }) => code === "limit").map(({ message }) => unreadable(source, message, isHinted() || isFlooded || recognition !== found));
		return {
			rawFindings: [...isTest ? rawFindings.map(discount) : rawFindings, ...cutShort],
			definitions: recognition.definitions,
			skipped,
			completes: recognition.completes,
			isUnparsed: problems.length > 0 && isHinted(),
			needsProsePass: !isTest && (format.isCode || mayBeLoaded(source.path)) && (withoutShortcuts || require_checks.mayConceal(source.text) || mayHaveProseFinding(source))
		};
	}
	analyseProse(source, most = require_checks.MAX_HITS) {
		const { rawFindings, problems } = inspectProse(source, this.options.project.documents.stringsOf(source, { keeps: true }), most);
		const skipped = listProblems(source, problems);
		const cutShort = skipped.filter(({ code }) => code === "limit");
		return {
			rawFindings: [...rawFindings, ...cutShort.map(({ message }) => unreadable(source, message, true))],
			skipped
		};
	}
	hintsAtDefinition(source, format) {
		const { metadata, content, wrappers } = this.policy;
		if (metadata(source.path) || content(source.path)) return true;
		if (!format.isCode && this.options.project.loadedAs(source.path)) return true;
		return format.isCode ? recognizerFor(source, wrappers)?.hintsAt(source.text) ?? false : hintsAtData(source);
	}
	recognize(document, isWanted) {
		const { source, program } = document;
		const { project } = this.options;
		let concerned;
		const concernsMcp = () => concerned ??= MENTIONS_MCP.test(source.text) || project.packageConcernsMcp(source.path);
		const recognizer = program && recognizerFor(source, this.policy.wrappers);
		const isLoadable = !formatOf(source).isCode && !this.policy.metadata(source.path);
		const found = recognizer ? recognizer.recognize(program, {
			project,
			concernsMcp,
			isWanted
		}) : recognizeData(document, isLoadable ? project.loadedAs(source.path) : void 0);
		const named = this.policy.metadata(source.path) ? wholeOf(document) : [];
		const label = nameOfFile(source.path);
		return {
			...found,
			definitions: [...found.definitions, ...named.map((value) => ({
				kind: "text",
				label,
				value,
				source,
				start: value.start,
				end: value.end
			}))],
			content: [...found.content, ...this.policy.content(source.path) ? wholeOf(document) : []]
		};
	}
};
function spellsConcealable(text) {
	return require_checks.mayConceal(text) || countHiddenEscapes(text, 1) > 0;
}
function mayMislead(text) {
	return text.includes("<!--") || /[\u0370-\u052f](?:[a-zA-Z]|(?<=[a-zA-Z].))/.test(text);
}
function wholeOf({ source, body, frontMatter, roots }) {
	if (body) return frontMatter ? [frontMatter, body()] : [body()];
	return roots.length > 0 ? roots : [require_checks.literalText(source)];
}
function discount(raw) {
	const { found, at } = raw;
	const isLiteralMessage = found?.role === "file" && found.text === at.source.text && spellsMessage$1(found.hit);
	return {
		...raw,
		inTest: true,
		severity: isLiteralMessage ? "error" : "warning"
	};
}
function listProblems(source, problems) {
	return ["limit", "malformed"].flatMap((code) => {
		const problem = problems.find((candidate) => candidate.code === code);
		if (!problem) return [];
		const line = problem.offset === void 0 ? "" : ` (line ${require_checks.positionOf(source, problem.offset).line})`;
		return {
			path: source.path,
			code,
			message: `${problem.message.replace(/\.$/, "")}${line}`
		};
	});
}
const UNREADABLE_REMEDY = "Fix that, or name the file under \"ignore\" in the policy.";
function unreadable(source, cause, mayHoldMetadata) {
	return {
		rule: "no-unreadable-file",
		severity: mayHoldMetadata ? "error" : "warning",
		message: `This file was not read in full: ${cause}. ${UNREADABLE_REMEDY}`,
		at: require_checks.startOf(source),
		place: "other",
		evidence: source.path
	};
}
// src/engine/prose/servers.ts
const isOffered = ({ kind }) => kind === "tool" || kind === "prompt" || kind === "resource" || kind === "resourceTemplate";
const RUNNABLE = /"bin"\s*:|\[(?:project|tool\.poetry)\.scripts\]|\[\[bin\]\]/;
const NAMED_FOR_MCP = /^\W*name["']?\s*[:=]\s*["'][^"'\n]*(?<![a-z])mcp(?![a-z])|[{,]\s*"name"\s*:\s*"[^"]*\bmcp\b/im;
const REGISTRY_ENTRY = /^(?:server|manifest)\.json$/;
const languagesOf = ({ path }) => LANGUAGES.filter(({ project }) => project.manifest.test(nameOfFile(path)));
function dependsOnSdk(manifest) {
	return languagesOf(manifest).some(({ project }) => project.sdkDependency.test(manifest.text));
}
function declaresServer({ text }) {
	return text.includes("\"mcpName\"") || RUNNABLE.test(text) && NAMED_FOR_MCP.test(text);
}
var Servers = class {
	constructor(scan) {
		this.scan = scan;
		this.own = new Map();
	}
	includes(folder) {
		return this.isServerItself(folder) || this.importersOf(folder).some((other) => this.isServerItself(other));
	}
	isServerItself(folder) {
		let isServer = this.own.get(folder);
		if (isServer === void 0) {
			const { project } = this.scan;
			const code = () => this.codeIn(folder).filter((path) => this.scan.purposeOf(path) !== "test");
			isServer = project.isVetted && project.layout.dependencies.dependencyOf(folder) === void 0 || project.manifestsOf(folder).some(dependsOnSdk) || this.declaresItself(folder) || code().some((path) => project.factsOf(path).importsSdk) || code().some((path) => this.scan.resultOf(path).definitions.some(isOffered));
			this.own.set(folder, isServer);
		}
		return isServer;
	}
	declaresItself(folder) {
		const { project } = this.scan;
		const entries = project.files.list(folder).filter((name) => REGISTRY_ENTRY.test(name));
		const isEntry = (name) => this.scan.resultOf(folder === "." ? name : `${folder}/${name}`).definitions.some(({ kind }) => kind === "server");
		return project.manifestsOf(folder).some(declaresServer) || entries.some(isEntry);
	}
	codeIn(folder) {
		return (this.scan.project.codeByPackage().get(folder) ?? []).filter((path) => !this.scan.isIgnored(path));
	}
	withImports(folder) {
		return closureOf([folder], (one) => this.imports.get(one));
	}
	importersOf(folder) {
		if (!this.foundImporters) {
			const importers = this.foundImporters = new Map();
			for (const [user, used] of this.imports) for (const one of used) importers.set(one, [...importers.get(one) ?? [], user]);
		}
		return closureOf([folder], (one) => this.foundImporters?.get(one)).slice(1);
	}
	around(folder) {
		return closureOf([folder, ...this.importersOf(folder).filter((other) => this.isServerItself(other))], (one) => this.imports.get(one));
	}
	get imports() {
		return this.foundImports ??= this.findImports();
	}
	findImports() {
		const { project } = this.scan;
		const folders = [...project.codeByPackage().keys()];
		if (folders.length < 2) return new Map();
		const imports = new Map([...this.scan.packageImports()].map(([user, used]) => [user, new Set(used)]));
		const manifests = folders.flatMap((folder) => project.manifestsOf(folder).flatMap((manifest) => {
			const [language] = languagesOf(manifest);
			return language && !language.modules?.crossesPackages ? {
				folder,
				manifest,
				language
			} : [];
		}));
		for (const { folder, manifest, language } of manifests) {
			const words = new Set(manifest.text.match(/[\w.-]+/g)?.flatMap((word) => [word, ...word.split(".")]));
			const named = manifests.filter((other) => other.language === language && namesOf(other).some((name) => words.has(name)));
			for (const other of named.filter((one) => one.folder !== folder && one.folder !== ".")) imports.set(folder, (imports.get(folder) ?? new Set()).add(other.folder));
		}
		return imports;
	}
};
const OWN_NAME = /^name *= *"([\w.-]+)"|<artifactId>([\w.-]+)</m;
function namesOf({ folder, manifest }) {
	const [, ...own] = OWN_NAME.exec(manifest.text.split("</parent>").at(-1) ?? "") ?? [];
	return [nameOfFile(folder), ...own.filter(Boolean)];
}
function closureOf(starts, next) {
	const reached = new Set(starts);
	for (const one of reached) for (const other of next(one) ?? []) reached.add(other);
	return [...reached];
}
// src/repo/discover.ts
const SUBMODULE_MODE = "160000";
function child(folder, name) {
	return folder === "." ? name : `${folder.replace(/\/$/, "")}/${name}`;
}
function discover(root, paths, wasDeleted) {
	distrustScannedPaths(root, paths);
	const deleted = [];
	const named = [];
	const namedFolders = [];
	const bounds = [root];
	for (const given of paths.length > 0 ? paths : ["."]) try {
		const file = (0, node_path.resolve)(root, given);
		const isInside = isWithin$1(pathFrom(root, file), ".");
		const path = pathFrom(root, isInside ? file : node_fs.realpathSync.native(file));
		if (!isInside) bounds.push((0, node_path.resolve)(root, path));
		(0, node_fs.lstatSync)(file);
		if (isInside && followLinks(root, path, bounds) === void 0) throw new Error("it is a link that leads nowhere, or out of the working folder");
		named.push(path);
		if ((0, node_fs.statSync)(file).isDirectory()) namedFolders.push(path);
	} catch (error) {
		const path = pathFrom(root, given);
		if (!["ENOENT", "ENOTDIR"].includes(error.code ?? "") || !wasDeleted?.(path)) throw new UserError(`Cannot scan ${given}: ${causeOf(error)}.`);
		deleted.push(path);
	}
	const finder = new Finder(root, bounds, namedFolders);
	for (const path of named) finder.addNamed(path);
	const { files, links, folderLinks, skipped, absentSubmodules } = finder;
	return {
		files: [...files].sort(),
		links,
		folderLinks,
		skipped: [...skipped.values()],
		absentSubmodules,
		named: [...named, ...deleted],
		namedFolders,
		bounds
	};
}
var Finder = class {
	constructor(root, bounds, namedFolders) {
		this.root = root;
		this.bounds = bounds;
		this.files = new Set();
		this.links = new Map();
		this.folderLinks = new Map();
		this.skipped = new Map();
		this.absentSubmodules = [];
		this.entered = [...namedFolders];
	}
	addNamed(path) {
		if ((0, node_fs.statSync)(nativePath(this.root, path)).isDirectory()) this.addFolder(followLinks(this.root, path, this.bounds) ?? path);
		else this.addUnknown(path);
	}
	addFolder(folder) {
		const absolute = (0, node_path.resolve)(this.root, folder);
		const listing = isInRepository(absolute) && git(absolute, [
			"ls-files",
			"-z",
			"-t",
			"--stage",
			"--cached",
			"--others",
			"--exclude-standard"
		]);
		const records = listing && listing.ok ? recordsOf(listing) : [];
		if (records.length === 0 || records[0]?.endsWith("	./")) return this.walk(folder, false);
		for (const record of records) {
			const isUntracked = record.startsWith("?");
			const path = child(folder, isUntracked ? record.slice(2).replace(/\/$/, "") : record.slice(record.indexOf("	") + 1));
			const mode = record.slice(2, 8);
			if (!isUntracked && mode === SUBMODULE_MODE) this.addSubmodule(path);
			else if (record.startsWith("S") && !this.statusOf(path)) this.skip(path, "absent", "a sparse checkout left it out");
			else if (isUntracked) this.addUnknown(path);
			else this.addTracked(path);
		}
	}
	addTracked(path) {
		const status = this.statusOf(path);
		if (status && !status.isDirectory()) this.add(path, status);
	}
	addSubmodule(path) {
		if (this.statusOf(child(path, ".git"))) return this.addFolder(path);
		this.absentSubmodules.push(path);
		this.skip(path, "absent", "it is a submodule that is not checked out");
	}
	addUnknown(path) {
		const status = this.statusOf(path);
		if (status?.isDirectory()) this.addFolder(path);
		else if (status) this.add(path, status);
	}
	walk(folder, mayAskGit) {
		let entries;
		try {
			entries = (0, node_fs.readdirSync)(nativePath(this.root, folder), { withFileTypes: true });
		} catch (error) {
			return this.skip(`${folder}/`, "unreadable", causeOf(error));
		}
		if (mayAskGit && entries.some(({ name }) => name === ".git")) return this.addFolder(folder);
		for (const entry of entries) {
			const path = child(folder, entry.name);
			if (entry.name === ".git") continue;
			if (!entry.isDirectory()) this.add(path, entry);
			else if (entry.name === "node_modules") this.skip(path, "dependencies", "outside git, it is scanned only when named");
			else this.walk(path, true);
		}
	}
	add(path, type) {
		if (!type.isSymbolicLink()) return void this.files.add(path);
		const target = followLinks(this.root, path, this.bounds);
		if (target === void 0) return this.skip(path, "link", "it is broken, or leads out of the scanned folder");
		if (!this.statusOf(target)?.isDirectory()) {
			this.files.add(path);
			this.links.set(path, target);
			return;
		}
		this.folderLinks.set(path, target);
		if (this.entered.some((folder) => isWithin$1(target, folder))) return;
		this.entered.push(target);
		this.addFolder(target);
	}
	statusOf(path) {
		try {
			return (0, node_fs.lstatSync)(nativePath(this.root, path), { throwIfNoEntry: false });
		} catch (error) {
			if (error.code !== "ENOTDIR") this.skip(path, "unreadable", causeOf(error));
			return;
		}
	}
	skip(path, code, message) {
		this.skipped.set(path, {
			path,
			code,
			message
		});
	}
};
// src/repo/workspace.ts
function diskWorkspace(root, bounds, hashes = false) {
	const known = new Map();
	const realPathOf = (path) => {
		const name = nameOfFile(path);
		if (!/^\w[\w.-]*$/.test(name)) return followLinks(root, path, bounds);
		const parent = folderAt(folderOf(path));
		if (parent?.folders.has(name)) return child(parent.real, name);
		return (parent ? !parent.links.has(name) : isWithin$1(path, ".")) ? void 0 : followLinks(root, path, bounds);
	};
	const folderAt = (path) => {
		if (!known.has(path)) known.set(path, readFolder(root, realPathOf(path)));
		return known.get(path);
	};
	const fileAt = (path) => {
		const folder = folderAt(folderOf(path));
		const name = nameOfFile(path);
		if (!folder?.names.has(name)) return void 0;
		return folder.links.has(name) ? followLinks(root, path, bounds) : child(folder.real, name);
	};
	return {
		list: (path) => folderAt(path)?.sortedNames ?? [],
		folders: (path) => folderAt(path)?.mayBeFolders ?? [],
		realPath: (path) => fileAt(path) ?? path,
		versionOf: (path) => hashes ? hashOfFile(root, path) : "on disk",
		read(path) {
			const target = fileAt(path);
			const opened = target === void 0 ? void 0 : openFile(root, target, true);
			return opened && isSource(opened) ? opened : void 0;
		}
	};
}
function readFolder(root, real) {
	if (real === void 0) return void 0;
	try {
		const entries = (0, node_fs.readdirSync)(nativePath(root, real), { withFileTypes: true });
		const files = entries.filter((entry) => !entry.isDirectory());
		const sortedNames = files.map(({ name }) => name).sort();
		const links = new Set(files.filter((entry) => !entry.isFile()).map(({ name }) => name));
		const folders = new Set(entries.filter((entry) => entry.isDirectory()).map(({ name }) => name));
		return {
			real,
			names: new Set(sortedNames),
			sortedNames,
			mayBeFolders: [...folders, ...links],
			links,
			folders
		};
	} catch {
		return;
	}
}
// src/report/terminal.ts
const CODES = {
	red: 31,
	green: 32,
	yellow: 33,
	cyan: 36,
	bold: 1,
	dim: 2
};
const NO_PAINT = (_, text) => text;
function painterFor(isTerminal, env) {
	const { FORCE_COLOR: force, NO_COLOR: off, TERM: term } = env;
	return (force ? force !== "0" && force !== "false" : !off && isTerminal && term !== "dumb") ? (style, text) => `\x1b[${CODES[style]}m${text}\x1b[0m` : NO_PAINT;
}
function inert(text) {
	return require_checks.reveal(text).replaceAll("\n", "\\n").replaceAll("	", "\\t").replace(/##(?=v?s?o?\[)/g, "##\\").replace(/^(\s*):(?=:)/, "$1\\:");
}
function inertLines(text, margin) {
	return text.split(/\r?\n/).map((line) => margin + line.split("	").map(inert).join("	"));
}
Object.defineProperty(exports, "ADDS", {
	enumerable: true,
	get: function() {
		return ADDS;
	}
});
Object.defineProperty(exports, "Analyser", {
	enumerable: true,
	get: function() {
		return Analyser;
	}
});
Object.defineProperty(exports, "BundledDependencies", {
	enumerable: true,
	get: function() {
		return BundledDependencies;
	}
});
Object.defineProperty(exports, "CLOSERS", {
	enumerable: true,
	get: function() {
		return CLOSERS;
	}
});
Object.defineProperty(exports, "CONFLICT_MARKER", {
	enumerable: true,
	get: function() {
		return CONFLICT_MARKER;
	}
});
Object.defineProperty(exports, "COPIES", {
	enumerable: true,
	get: function() {
		return COPIES;
	}
});
Object.defineProperty(exports, "CRLF", {
	enumerable: true,
	get: function() {
		return CRLF;
	}
});
Object.defineProperty(exports, "CodeParser", {
	enumerable: true,
	get: function() {
		return CodeParser;
	}
});
Object.defineProperty(exports, "DEFAULT_POLICY", {
	enumerable: true,
	get: function() {
		return DEFAULT_POLICY;
	}
});
Object.defineProperty(exports, "DEFINING_PATTERNS", {
	enumerable: true,
	get: function() {
		return DEFINING_PATTERNS;
	}
});
Object.defineProperty(exports, "DEFINITIONS", {
	enumerable: true,
	get: function() {
		return DEFINITIONS;
	}
});
Object.defineProperty(exports, "DIFF_NAMES", {
	enumerable: true,
	get: function() {
		return DIFF_NAMES;
	}
});
Object.defineProperty(exports, "FAIL_ON", {
	enumerable: true,
	get: function() {
		return FAIL_ON;
	}
});
Object.defineProperty(exports, "GIVES_ITEM", {
	enumerable: true,
	get: function() {
		return GIVES_ITEM;
	}
});
Object.defineProperty(exports, "GIVES_ITEMS", {
	enumerable: true,
	get: function() {
		return GIVES_ITEMS;
	}
});
Object.defineProperty(exports, "GIVES_ITSELF", {
	enumerable: true,
	get: function() {
		return GIVES_ITSELF;
	}
});
Object.defineProperty(exports, "GIVES_PAIRS", {
	enumerable: true,
	get: function() {
		return GIVES_PAIRS;
	}
});
Object.defineProperty(exports, "HANDLERS", {
	enumerable: true,
	get: function() {
		return HANDLERS;
	}
});
Object.defineProperty(exports, "HANDSHAKES", {
	enumerable: true,
	get: function() {
		return HANDSHAKES;
	}
});
Object.defineProperty(exports, "HOMEPAGE", {
	enumerable: true,
	get: function() {
		return HOMEPAGE;
	}
});
Object.defineProperty(exports, "HintIndex", {
	enumerable: true,
	get: function() {
		return HintIndex;
	}
});
Object.defineProperty(exports, "LANGUAGES", {
	enumerable: true,
	get: function() {
		return LANGUAGES;
	}
});
Object.defineProperty(exports, "LEAST_SHARED", {
	enumerable: true,
	get: function() {
		return LEAST_SHARED;
	}
});
Object.defineProperty(exports, "LINE_ENDS", {
	enumerable: true,
	get: function() {
		return LINE_ENDS;
	}
});
Object.defineProperty(exports, "LOCK_FILE", {
	enumerable: true,
	get: function() {
		return LOCK_FILE;
	}
});
Object.defineProperty(exports, "Layout", {
	enumerable: true,
	get: function() {
		return Layout;
	}
});
Object.defineProperty(exports, "MANIFESTS", {
	enumerable: true,
	get: function() {
		return MANIFESTS$1;
	}
});
Object.defineProperty(exports, "MAX_POINTER_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_POINTER_BYTES;
	}
});
Object.defineProperty(exports, "MODULE_TYPE", {
	enumerable: true,
	get: function() {
		return MODULE_TYPE;
	}
});
Object.defineProperty(exports, "NO_PAINT", {
	enumerable: true,
	get: function() {
		return NO_PAINT;
	}
});
Object.defineProperty(exports, "NO_RECOGNITION", {
	enumerable: true,
	get: function() {
		return NO_RECOGNITION;
	}
});
Object.defineProperty(exports, "OutOfTimeError", {
	enumerable: true,
	get: function() {
		return OutOfTimeError;
	}
});
Object.defineProperty(exports, "PASSES_ON", {
	enumerable: true,
	get: function() {
		return PASSES_ON;
	}
});
Object.defineProperty(exports, "POLICY_FILE", {
	enumerable: true,
	get: function() {
		return POLICY_FILE;
	}
});
Object.defineProperty(exports, "PRODUCT", {
	enumerable: true,
	get: function() {
		return PRODUCT;
	}
});
Object.defineProperty(exports, "PatternMatcher", {
	enumerable: true,
	get: function() {
		return PatternMatcher;
	}
});
Object.defineProperty(exports, "ProseFiles", {
	enumerable: true,
	get: function() {
		return ProseFiles;
	}
});
Object.defineProperty(exports, "REARRANGES", {
	enumerable: true,
	get: function() {
		return REARRANGES;
	}
});
Object.defineProperty(exports, "REGISTERS", {
	enumerable: true,
	get: function() {
		return REGISTERS;
	}
});
Object.defineProperty(exports, "REQUIRED", {
	enumerable: true,
	get: function() {
		return REQUIRED;
	}
});
Object.defineProperty(exports, "SCHEMA_OF_COLLECTION", {
	enumerable: true,
	get: function() {
		return SCHEMA_OF_COLLECTION;
	}
});
Object.defineProperty(exports, "SETS_UP", {
	enumerable: true,
	get: function() {
		return SETS_UP;
	}
});
Object.defineProperty(exports, "SHARED", {
	enumerable: true,
	get: function() {
		return SHARED;
	}
});
Object.defineProperty(exports, "Servers", {
	enumerable: true,
	get: function() {
		return Servers;
	}
});
Object.defineProperty(exports, "SyntaxFault", {
	enumerable: true,
	get: function() {
		return SyntaxFault;
	}
});
Object.defineProperty(exports, "TAKES_DEFINITION", {
	enumerable: true,
	get: function() {
		return TAKES_DEFINITION;
	}
});
Object.defineProperty(exports, "UNNAMED", {
	enumerable: true,
	get: function() {
		return UNNAMED;
	}
});
Object.defineProperty(exports, "UNREADABLE_REMEDY", {
	enumerable: true,
	get: function() {
		return UNREADABLE_REMEDY;
	}
});
Object.defineProperty(exports, "UserError", {
	enumerable: true,
	get: function() {
		return UserError;
	}
});
Object.defineProperty(exports, "VERSION", {
	enumerable: true,
	get: function() {
		return VERSION;
	}
});
Object.defineProperty(exports, "VISITS_ITEMS", {
	enumerable: true,
	get: function() {
		return VISITS_ITEMS;
	}
});
Object.defineProperty(exports, "WRITERS", {
	enumerable: true,
	get: function() {
		return WRITERS;
	}
});
Object.defineProperty(exports, "WorkspaceProject", {
	enumerable: true,
	get: function() {
		return WorkspaceProject;
	}
});
Object.defineProperty(exports, "absolutePaths", {
	enumerable: true,
	get: function() {
		return absolutePaths;
	}
});
Object.defineProperty(exports, "andMore", {
	enumerable: true,
	get: function() {
		return andMore;
	}
});
Object.defineProperty(exports, "answersRequests", {
	enumerable: true,
	get: function() {
		return answersRequests;
	}
});
Object.defineProperty(exports, "applyPolicy", {
	enumerable: true,
	get: function() {
		return applyPolicy;
	}
});
Object.defineProperty(exports, "archivesAround", {
	enumerable: true,
	get: function() {
		return archivesAround;
	}
});
Object.defineProperty(exports, "asLfsPointer", {
	enumerable: true,
	get: function() {
		return asLfsPointer;
	}
});
Object.defineProperty(exports, "bytesOfFile", {
	enumerable: true,
	get: function() {
		return bytesOfFile;
	}
});
Object.defineProperty(exports, "canLoad", {
	enumerable: true,
	get: function() {
		return canLoad;
	}
});
Object.defineProperty(exports, "causeOf", {
	enumerable: true,
	get: function() {
		return causeOf;
	}
});
Object.defineProperty(exports, "changedSince", {
	enumerable: true,
	get: function() {
		return changedSince;
	}
});
Object.defineProperty(exports, "changesBetween", {
	enumerable: true,
	get: function() {
		return changesBetween;
	}
});
Object.defineProperty(exports, "changesOf", {
	enumerable: true,
	get: function() {
		return changesOf;
	}
});
Object.defineProperty(exports, "characters_exports", {
	enumerable: true,
	get: function() {
		return characters_exports;
	}
});
Object.defineProperty(exports, "child", {
	enumerable: true,
	get: function() {
		return child;
	}
});
Object.defineProperty(exports, "collectionAt", {
	enumerable: true,
	get: function() {
		return collectionAt;
	}
});
Object.defineProperty(exports, "commandLine", {
	enumerable: true,
	get: function() {
		return commandLine;
	}
});
Object.defineProperty(exports, "comparedIn", {
	enumerable: true,
	get: function() {
		return comparedIn;
	}
});
Object.defineProperty(exports, "conclude", {
	enumerable: true,
	get: function() {
		return conclude;
	}
});
Object.defineProperty(exports, "declaresServer", {
	enumerable: true,
	get: function() {
		return declaresServer;
	}
});
Object.defineProperty(exports, "decode", {
	enumerable: true,
	get: function() {
		return decode;
	}
});
Object.defineProperty(exports, "decodeWith", {
	enumerable: true,
	get: function() {
		return decodeWith;
	}
});
Object.defineProperty(exports, "decoder", {
	enumerable: true,
	get: function() {
		return decoder;
	}
});
Object.defineProperty(exports, "deletionsOf", {
	enumerable: true,
	get: function() {
		return deletionsOf;
	}
});
Object.defineProperty(exports, "dependsOnSdk", {
	enumerable: true,
	get: function() {
		return dependsOnSdk;
	}
});
Object.defineProperty(exports, "describeField", {
	enumerable: true,
	get: function() {
		return describeField;
	}
});
Object.defineProperty(exports, "describeMember", {
	enumerable: true,
	get: function() {
		return describeMember;
	}
});
Object.defineProperty(exports, "describeMoves", {
	enumerable: true,
	get: function() {
		return describeMoves;
	}
});
Object.defineProperty(exports, "describeRevision", {
	enumerable: true,
	get: function() {
		return describeRevision;
	}
});
Object.defineProperty(exports, "describeSite", {
	enumerable: true,
	get: function() {
		return describeSite;
	}
});
Object.defineProperty(exports, "describeUpgrade", {
	enumerable: true,
	get: function() {
		return describeUpgrade;
	}
});
Object.defineProperty(exports, "differences", {
	enumerable: true,
	get: function() {
		return differences;
	}
});
Object.defineProperty(exports, "digestOfPin", {
	enumerable: true,
	get: function() {
		return digestOfPin;
	}
});
Object.defineProperty(exports, "discover", {
	enumerable: true,
	get: function() {
		return discover;
	}
});
Object.defineProperty(exports, "diskWorkspace", {
	enumerable: true,
	get: function() {
		return diskWorkspace;
	}
});
Object.defineProperty(exports, "distrustScannedPaths", {
	enumerable: true,
	get: function() {
		return distrustScannedPaths;
	}
});
Object.defineProperty(exports, "dropClosingLine", {
	enumerable: true,
	get: function() {
		return dropClosingLine;
	}
});
Object.defineProperty(exports, "endOfMatch", {
	enumerable: true,
	get: function() {
		return endOfMatch;
	}
});
Object.defineProperty(exports, "endOfName", {
	enumerable: true,
	get: function() {
		return endOfName;
	}
});
Object.defineProperty(exports, "escapes", {
	enumerable: true,
	get: function() {
		return escapes;
	}
});
Object.defineProperty(exports, "extensionOf", {
	enumerable: true,
	get: function() {
		return extensionOf;
	}
});
Object.defineProperty(exports, "factsOf", {
	enumerable: true,
	get: function() {
		return factsOf;
	}
});
Object.defineProperty(exports, "fails", {
	enumerable: true,
	get: function() {
		return fails;
	}
});
Object.defineProperty(exports, "faultAt", {
	enumerable: true,
	get: function() {
		return faultAt;
	}
});
Object.defineProperty(exports, "fieldChanges", {
	enumerable: true,
	get: function() {
		return fieldChanges;
	}
});
Object.defineProperty(exports, "fileOnDisk", {
	enumerable: true,
	get: function() {
		return fileOnDisk;
	}
});
Object.defineProperty(exports, "findFixable", {
	enumerable: true,
	get: function() {
		return findFixable;
	}
});
Object.defineProperty(exports, "findOddIdentifiers", {
	enumerable: true,
	get: function() {
		return findOddIdentifiers;
	}
});
Object.defineProperty(exports, "flagWords", {
	enumerable: true,
	get: function() {
		return flagWords;
	}
});
Object.defineProperty(exports, "foldKey", {
	enumerable: true,
	get: function() {
		return foldKey;
	}
});
Object.defineProperty(exports, "foldWord", {
	enumerable: true,
	get: function() {
		return foldWord;
	}
});
Object.defineProperty(exports, "folderOf", {
	enumerable: true,
	get: function() {
		return folderOf;
	}
});
Object.defineProperty(exports, "folderOfArchive", {
	enumerable: true,
	get: function() {
		return folderOfArchive;
	}
});
Object.defineProperty(exports, "followLinks", {
	enumerable: true,
	get: function() {
		return followLinks;
	}
});
Object.defineProperty(exports, "formatOf", {
	enumerable: true,
	get: function() {
		return formatOf;
	}
});
Object.defineProperty(exports, "git", {
	enumerable: true,
	get: function() {
		return git;
	}
});
Object.defineProperty(exports, "groupTokens", {
	enumerable: true,
	get: function() {
		return groupTokens;
	}
});
Object.defineProperty(exports, "hexEscape", {
	enumerable: true,
	get: function() {
		return hexEscape;
	}
});
Object.defineProperty(exports, "hintsAtData", {
	enumerable: true,
	get: function() {
		return hintsAtData;
	}
});
Object.defineProperty(exports, "hintsOf", {
	enumerable: true,
	get: function() {
		return hintsOf;
	}
});
Object.defineProperty(exports, "holdsTests", {
	enumerable: true,
	get: function() {
		return holdsTests;
	}
});
Object.defineProperty(exports, "identityOf", {
	enumerable: true,
	get: function() {
		return identityOf;
	}
});
Object.defineProperty(exports, "impliedBy", {
	enumerable: true,
	get: function() {
		return impliedBy;
	}
});
Object.defineProperty(exports, "indentation", {
	enumerable: true,
	get: function() {
		return indentation;
	}
});
Object.defineProperty(exports, "inert", {
	enumerable: true,
	get: function() {
		return inert;
	}
});
Object.defineProperty(exports, "inertLines", {
	enumerable: true,
	get: function() {
		return inertLines;
	}
});
Object.defineProperty(exports, "inspectFileName", {
	enumerable: true,
	get: function() {
		return inspectFileName;
	}
});
Object.defineProperty(exports, "inspectKeys", {
	enumerable: true,
	get: function() {
		return inspectKeys;
	}
});
Object.defineProperty(exports, "inspectRecognition", {
	enumerable: true,
	get: function() {
		return inspectRecognition;
	}
});
Object.defineProperty(exports, "instructionsInSettings", {
	enumerable: true,
	get: function() {
		return instructionsInSettings;
	}
});
Object.defineProperty(exports, "isArchive", {
	enumerable: true,
	get: function() {
		return isArchive;
	}
});
Object.defineProperty(exports, "isArchiveFolder", {
	enumerable: true,
	get: function() {
		return isArchiveFolder;
	}
});
Object.defineProperty(exports, "isBundle", {
	enumerable: true,
	get: function() {
		return isBundle;
	}
});
Object.defineProperty(exports, "isContentOf", {
	enumerable: true,
	get: function() {
		return isContentOf;
	}
});
Object.defineProperty(exports, "isData", {
	enumerable: true,
	get: function() {
		return isData;
	}
});
Object.defineProperty(exports, "isDigit", {
	enumerable: true,
	get: function() {
		return isDigit;
	}
});
Object.defineProperty(exports, "isDrawing", {
	enumerable: true,
	get: function() {
		return isDrawing;
	}
});
Object.defineProperty(exports, "isGroup", {
	enumerable: true,
	get: function() {
		return isGroup;
	}
});
Object.defineProperty(exports, "isInRepository", {
	enumerable: true,
	get: function() {
		return isInRepository;
	}
});
Object.defineProperty(exports, "isInTestFolder", {
	enumerable: true,
	get: function() {
		return isInTestFolder;
	}
});
Object.defineProperty(exports, "isLeaf", {
	enumerable: true,
	get: function() {
		return isLeaf;
	}
});
Object.defineProperty(exports, "isLiteral", {
	enumerable: true,
	get: function() {
		return isLiteral;
	}
});
Object.defineProperty(exports, "isLockFile", {
	enumerable: true,
	get: function() {
		return isLockFile;
	}
});
Object.defineProperty(exports, "isManifest", {
	enumerable: true,
	get: function() {
		return isManifest;
	}
});
Object.defineProperty(exports, "isNamePart", {
	enumerable: true,
	get: function() {
		return isNamePart;
	}
});
Object.defineProperty(exports, "isOffered", {
	enumerable: true,
	get: function() {
		return isOffered;
	}
});
Object.defineProperty(exports, "isPackage", {
	enumerable: true,
	get: function() {
		return isPackage;
	}
});
Object.defineProperty(exports, "isPlainList", {
	enumerable: true,
	get: function() {
		return isPlainList;
	}
});
Object.defineProperty(exports, "isScalarValue", {
	enumerable: true,
	get: function() {
		return isScalarValue;
	}
});
Object.defineProperty(exports, "isServerInHiddenFolder", {
	enumerable: true,
	get: function() {
		return isServerInHiddenFolder;
	}
});
Object.defineProperty(exports, "isSetAside", {
	enumerable: true,
	get: function() {
		return isSetAside;
	}
});
Object.defineProperty(exports, "isSource", {
	enumerable: true,
	get: function() {
		return isSource;
	}
});
Object.defineProperty(exports, "isWhole", {
	enumerable: true,
	get: function() {
		return isWhole;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin$1;
	}
});
Object.defineProperty(exports, "isWords", {
	enumerable: true,
	get: function() {
		return isWords;
	}
});
Object.defineProperty(exports, "itemsOf", {
	enumerable: true,
	get: function() {
		return itemsOf;
	}
});
Object.defineProperty(exports, "keyOf", {
	enumerable: true,
	get: function() {
		return keyOf;
	}
});
Object.defineProperty(exports, "labelOf", {
	enumerable: true,
	get: function() {
		return labelOf;
	}
});
Object.defineProperty(exports, "leavesOf", {
	enumerable: true,
	get: function() {
		return leavesOf;
	}
});
Object.defineProperty(exports, "leftOutFiles", {
	enumerable: true,
	get: function() {
		return leftOutFiles;
	}
});
Object.defineProperty(exports, "lift", {
	enumerable: true,
	get: function() {
		return lift;
	}
});
Object.defineProperty(exports, "listValue", {
	enumerable: true,
	get: function() {
		return listValue;
	}
});
Object.defineProperty(exports, "loadLock", {
	enumerable: true,
	get: function() {
		return loadLock;
	}
});
Object.defineProperty(exports, "loadPolicy", {
	enumerable: true,
	get: function() {
		return loadPolicy;
	}
});
Object.defineProperty(exports, "loadedThroughLinks", {
	enumerable: true,
	get: function() {
		return loadedThroughLinks;
	}
});
Object.defineProperty(exports, "lookUp", {
	enumerable: true,
	get: function() {
		return lookUp;
	}
});
Object.defineProperty(exports, "maskedData", {
	enumerable: true,
	get: function() {
		return maskedData;
	}
});
Object.defineProperty(exports, "maskedSlice", {
	enumerable: true,
	get: function() {
		return maskedSlice;
	}
});
Object.defineProperty(exports, "mergeFindings", {
	enumerable: true,
	get: function() {
		return mergeFindings;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "missingPolicy", {
	enumerable: true,
	get: function() {
		return missingPolicy;
	}
});
Object.defineProperty(exports, "movesLockScope", {
	enumerable: true,
	get: function() {
		return movesLockScope;
	}
});
Object.defineProperty(exports, "nameAround", {
	enumerable: true,
	get: function() {
		return nameAround;
	}
});
Object.defineProperty(exports, "nameField", {
	enumerable: true,
	get: function() {
		return nameField;
	}
});
Object.defineProperty(exports, "nameMember", {
	enumerable: true,
	get: function() {
		return nameMember;
	}
});
Object.defineProperty(exports, "nameOfDefinition", {
	enumerable: true,
	get: function() {
		return nameOfDefinition;
	}
});
Object.defineProperty(exports, "nameOfFile", {
	enumerable: true,
	get: function() {
		return nameOfFile;
	}
});
Object.defineProperty(exports, "nativePath", {
	enumerable: true,
	get: function() {
		return nativePath;
	}
});
Object.defineProperty(exports, "newScope", {
	enumerable: true,
	get: function() {
		return newScope;
	}
});
Object.defineProperty(exports, "noticesOfConfigAbove", {
	enumerable: true,
	get: function() {
		return noticesOfConfigAbove;
	}
});
Object.defineProperty(exports, "nounOf", {
	enumerable: true,
	get: function() {
		return nounOf;
	}
});
Object.defineProperty(exports, "onlyReads", {
	enumerable: true,
	get: function() {
		return onlyReads;
	}
});
Object.defineProperty(exports, "openBytes", {
	enumerable: true,
	get: function() {
		return openBytes;
	}
});
Object.defineProperty(exports, "openFile", {
	enumerable: true,
	get: function() {
		return openFile;
	}
});
Object.defineProperty(exports, "outlineOf", {
	enumerable: true,
	get: function() {
		return outlineOf;
	}
});
Object.defineProperty(exports, "packageOf", {
	enumerable: true,
	get: function() {
		return packageOf;
	}
});
Object.defineProperty(exports, "painterFor", {
	enumerable: true,
	get: function() {
		return painterFor;
	}
});
Object.defineProperty(exports, "parseLock", {
	enumerable: true,
	get: function() {
		return parseLock;
	}
});
Object.defineProperty(exports, "parsePolicy", {
	enumerable: true,
	get: function() {
		return parsePolicy;
	}
});
Object.defineProperty(exports, "partAt", {
	enumerable: true,
	get: function() {
		return partAt;
	}
});
Object.defineProperty(exports, "partsOf", {
	enumerable: true,
	get: function() {
		return partsOf;
	}
});
Object.defineProperty(exports, "pathFrom", {
	enumerable: true,
	get: function() {
		return pathFrom;
	}
});
Object.defineProperty(exports, "pinOf", {
	enumerable: true,
	get: function() {
		return pinOf;
	}
});
Object.defineProperty(exports, "policyOf", {
	enumerable: true,
	get: function() {
		return policyOf;
	}
});
Object.defineProperty(exports, "policyPath", {
	enumerable: true,
	get: function() {
		return policyPath;
	}
});
Object.defineProperty(exports, "problemOf", {
	enumerable: true,
	get: function() {
		return problemOf;
	}
});
Object.defineProperty(exports, "proseIn", {
	enumerable: true,
	get: function() {
		return proseIn;
	}
});
Object.defineProperty(exports, "readConfig", {
	enumerable: true,
	get: function() {
		return readConfig;
	}
});
Object.defineProperty(exports, "readConfigAt", {
	enumerable: true,
	get: function() {
		return readConfigAt;
	}
});
Object.defineProperty(exports, "readConfigFile", {
	enumerable: true,
	get: function() {
		return readConfigFile;
	}
});
Object.defineProperty(exports, "readDocument", {
	enumerable: true,
	get: function() {
		return readDocument;
	}
});
Object.defineProperty(exports, "readJson", {
	enumerable: true,
	get: function() {
		return readJson;
	}
});
Object.defineProperty(exports, "readObjects", {
	enumerable: true,
	get: function() {
		return readObjects;
	}
});
Object.defineProperty(exports, "readWithoutParser", {
	enumerable: true,
	get: function() {
		return readWithoutParser;
	}
});
Object.defineProperty(exports, "recordsOf", {
	enumerable: true,
	get: function() {
		return recordsOf;
	}
});
Object.defineProperty(exports, "referenceAt", {
	enumerable: true,
	get: function() {
		return referenceAt;
	}
});
Object.defineProperty(exports, "replaceFile", {
	enumerable: true,
	get: function() {
		return replaceFile;
	}
});
Object.defineProperty(exports, "replacing", {
	enumerable: true,
	get: function() {
		return replacing;
	}
});
Object.defineProperty(exports, "resolveCommit", {
	enumerable: true,
	get: function() {
		return resolveCommit;
	}
});
Object.defineProperty(exports, "rewrite", {
	enumerable: true,
	get: function() {
		return rewrite;
	}
});
Object.defineProperty(exports, "rulePage", {
	enumerable: true,
	get: function() {
		return rulePage;
	}
});
Object.defineProperty(exports, "salvage", {
	enumerable: true,
	get: function() {
		return salvage;
	}
});
Object.defineProperty(exports, "salvageStrings", {
	enumerable: true,
	get: function() {
		return salvageStrings;
	}
});
Object.defineProperty(exports, "shapeOf", {
	enumerable: true,
	get: function() {
		return shapeOf;
	}
});
Object.defineProperty(exports, "shareOfWords", {
	enumerable: true,
	get: function() {
		return shareOfWords;
	}
});
Object.defineProperty(exports, "shortEscape", {
	enumerable: true,
	get: function() {
		return shortEscape;
	}
});
Object.defineProperty(exports, "sourceOf", {
	enumerable: true,
	get: function() {
		return sourceOf;
	}
});
Object.defineProperty(exports, "sourceOf$1", {
	enumerable: true,
	get: function() {
		return sourceOf$1;
	}
});
Object.defineProperty(exports, "spell", {
	enumerable: true,
	get: function() {
		return spell;
	}
});
Object.defineProperty(exports, "spellBytes", {
	enumerable: true,
	get: function() {
		return spellBytes;
	}
});
Object.defineProperty(exports, "spellComputed", {
	enumerable: true,
	get: function() {
		return spellComputed;
	}
});
Object.defineProperty(exports, "spellLeaf", {
	enumerable: true,
	get: function() {
		return spellLeaf;
	}
});
Object.defineProperty(exports, "stringsIn", {
	enumerable: true,
	get: function() {
		return stringsIn;
	}
});
Object.defineProperty(exports, "stringsOfList", {
	enumerable: true,
	get: function() {
		return stringsOfList;
	}
});
Object.defineProperty(exports, "subjectOf", {
	enumerable: true,
	get: function() {
		return subjectOf;
	}
});
Object.defineProperty(exports, "submodule", {
	enumerable: true,
	get: function() {
		return submodule;
	}
});
Object.defineProperty(exports, "timeLimitFor", {
	enumerable: true,
	get: function() {
		return timeLimitFor;
	}
});
Object.defineProperty(exports, "tooDeep", {
	enumerable: true,
	get: function() {
		return tooDeep;
	}
});
Object.defineProperty(exports, "tooLarge", {
	enumerable: true,
	get: function() {
		return tooLarge;
	}
});
Object.defineProperty(exports, "trimDocstring", {
	enumerable: true,
	get: function() {
		return trimDocstring;
	}
});
Object.defineProperty(exports, "unmatched", {
	enumerable: true,
	get: function() {
		return unmatched;
	}
});
Object.defineProperty(exports, "unreadable", {
	enumerable: true,
	get: function() {
		return unreadable;
	}
});
Object.defineProperty(exports, "walk", {
	enumerable: true,
	get: function() {
		return walk;
	}
});
Object.defineProperty(exports, "whyUnresolved", {
	enumerable: true,
	get: function() {
		return whyUnresolved;
	}
});
Object.defineProperty(exports, "windowsProgram", {
	enumerable: true,
	get: function() {
		return windowsProgram;
	}
});
Object.defineProperty(exports, "withinTimeLimit", {
	enumerable: true,
	get: function() {
		return withinTimeLimit;
	}
});
Object.defineProperty(exports, "withoutConditions", {
	enumerable: true,
	get: function() {
		return withoutConditions;
	}
});
Object.defineProperty(exports, "withoutQuotedSecrets", {
	enumerable: true,
	get: function() {
		return withoutQuotedSecrets;
	}
});
Object.defineProperty(exports, "withoutSpans", {
	enumerable: true,
	get: function() {
		return withoutSpans;
	}
});
Object.defineProperty(exports, "wordsIn", {
	enumerable: true,
	get: function() {
		return wordsIn;
	}
});
Object.defineProperty(exports, "writeAtomically", {
	enumerable: true,
	get: function() {
		return writeAtomically;
	}
});
Object.defineProperty(exports, "writeOutput", {
	enumerable: true,
	get: function() {
		return writeOutput;
	}
});
