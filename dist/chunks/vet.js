"use strict";
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_repository = require("./repository.js");
const require_phrases = require("./phrases.js");
// src/report/contrast.ts
const CONTEXT$1 = 30;
const LENGTH = 240;
function abridge(revealed) {
	return revealed.replace(/(?:<U\+[\dA-F]{4,6}>){5,}/g, (row) => {
		const spelled = row.split(/(?=<)/);
		return `${spelled.slice(0, 2).join("")}<+${spelled.length - 2} more>`;
	});
}
function contrastOf(finding) {
	if (finding.view === void 0 || finding.revealed === void 0) return void 0;
	const view = [...require_checks.reveal(finding.view)];
	const revealed = [...abridge(finding.revealed).replace(/ more>(?:<[U+\dA-F]*)?\u2026$/, " or more>\u2026")];
	const shortest = Math.min(view.length, revealed.length);
	let head = 0;
	while (head < shortest && view[head] === revealed[head]) head++;
	if (head === view.length && head === revealed.length) return void 0;
	let tail = 0;
	while (tail < shortest - head && view.at(-1 - tail) === revealed.at(-1 - tail)) tail++;
	const cut = (characters) => {
		const middle = characters.slice(Math.max(head - CONTEXT$1, 0), characters.length - Math.max(tail - CONTEXT$1, 0)).join("");
		return require_checks.excerpt(`${head > CONTEXT$1 ? "\u2026" : ""}${middle}${tail > CONTEXT$1 ? "\u2026" : ""}`, LENGTH);
	};
	return {
		view: cut(view),
		revealed: cut(revealed)
	};
}
// src/report/fold.ts
const SHOWN_OF_A_KIND = 3;
function newFirst(findings, old) {
	return findings.toSorted((a, b) => Number(old.has(a)) - Number(old.has(b)));
}
function fold(findings) {
	const kinds = require_checks.groupBy(findings, ({ path, rule, severity, inBase }) => `${rule} ${severity} ${inBase} ${path}`);
	const shown = new Map();
	for (const kind of kinds.values()) kind.slice(0, SHOWN_OF_A_KIND).forEach((finding, index) => shown.set(finding, index === 2 ? kind.slice(SHOWN_OF_A_KIND) : []));
	return findings.flatMap((finding) => {
		const others = shown.get(finding);
		return others ? {
			finding,
			others
		} : [];
	});
}
// src/report/card.ts
const TABLE_HEADINGS = {
	parameter: "Parameter",
	type: "Type",
	result: "Result field"
};
const HINTS = new Map([
	["annotations/readOnlyHint true", "read-only"],
	["annotations/readOnlyHint false", "not read-only"],
	["annotations/destructiveHint true", "destructive"],
	["annotations/destructiveHint false", "not destructive"],
	["annotations/idempotentHint true", "idempotent"],
	["annotations/idempotentHint false", "not idempotent"],
	["annotations/openWorldHint true", "open world"],
	["annotations/openWorldHint false", "closed world"]
]);
const BOILERPLATE = /^(?:type object|properties \{\}|\$schema https?:\/\/json-schema\.org\/draft(?:-0\d|\/20\d\d-\d\d)\/schema#?)$/;
function leavesFrom(fields) {
	const leaves = fields.flatMap(({ field, before, after }) => byRequiredName({
		field,
		after: after ?? before
	})).flatMap(byOption).map(({ field, after = "" }) => ({
		...require_engine.nameField(field),
		text: require_repository.withoutDigests(after)
	}));
	return [...new Map(leaves.map((leaf) => [JSON.stringify([
		leaf.group,
		leaf.member,
		leaf.attribute,
		leaf.text
	]), leaf])).values()];
}
function byOption(leaf) {
	const [, options] = leaf.field.endsWith("/$either") && /^\[([\w., -]+)\]$/.exec(leaf.after ?? "") || [];
	return options?.split(", ").map((after, index) => ({
		field: `${leaf.field}/${index}`,
		after
	})) ?? [leaf];
}
function byRequiredName(leaf) {
	const isOfSchema = leaf.field === "/required" || leaf.field.endsWith("/required") && require_engine.nameField(leaf.field).attribute === "required";
	const schema = leaf.field.slice(0, -9);
	return (isOfSchema && (schema === "" || require_engine.nameField(leaf.field).group) ? require_engine.stringsOfList(leaf.after ?? "") : void 0)?.map((name) => ({
		field: schema + require_checks.pointerTo([
			"properties",
			name,
			"required"
		]),
		after: "true"
	})) ?? [leaf];
}
function cardOf(name, fields) {
	const leaves = leavesFrom(fields);
	const own = new Set(leaves.filter(({ group }) => !group));
	const take = (wanted, text) => {
		const leaf = [...own].find((one) => one.attribute === wanted && (text ?? one.text) === one.text);
		return leaf && own.delete(leaf) ? leaf.text : void 0;
	};
	take("name", name);
	take("type", "object");
	const title = take("title") ?? take("annotations/title");
	if (title !== void 0) take("annotations/title", title);
	const description = take("description") ?? take("");
	const hints = [...require_checks.groupBy(own, ({ attribute }) => attribute).values()].flatMap((options) => {
		const words = options.map(({ attribute, text }) => HINTS.get(`${attribute} ${text}`));
		if (words.includes(void 0)) return [];
		for (const leaf of options) own.delete(leaf);
		return words.join(" or ");
	});
	const ofSchemas = leaves.filter(({ group, member, attribute, text }) => group && !member && !BOILERPLATE.test(`${attribute} ${text}`)).map(({ group, attribute, text }) => ({
		label: `${group === "result" ? "result" : "input"} schema ${attribute}`.trim(),
		text
	}));
	return {
		title,
		hints,
		description,
		details: [...[...own].map(({ attribute, text }) => ({
			label: attribute,
			text
		})), ...ofSchemas],
		tables: tablesOf(leaves),
		hiddenMessages: hiddenMessagesOf(fields)
	};
}
function hiddenMessagesOf(fields) {
	return [...new Set(fields.flatMap(({ field, after = "" }) => [field, after].flatMap(require_checks.hiddenMessagesIn)))];
}
function membersIn({ field, label, leaves }) {
	if (require_engine.nameField(field).member) return tablesOf(leavesFrom(leaves)).flatMap(({ members }) => members);
	const own = leaves.map((leaf) => ({
		member: "",
		pointer: field,
		attribute: leaf.field.slice(field.length + 1),
		text: require_repository.withoutDigests(leaf.after ?? "")
	})).filter(({ attribute }) => attribute !== "name");
	return [memberOf(require_engine.nameMember(label).name, own, [])];
}
function tablesOf(leaves) {
	return Object.entries(TABLE_HEADINGS).flatMap(([wanted, heading]) => {
		const byMember = require_checks.groupBy(leaves.filter(({ group, member }) => group === wanted && member), ({ member }) => member);
		const isBare = (name) => name.endsWith("[]") && byMember.has(name.slice(0, -2)) && !name.endsWith("[][]") && (byMember.get(name) ?? []).every(({ attribute }) => attribute !== "description");
		const members = [...byMember].filter(([name]) => !isBare(name)).map(([name, own]) => memberOf(name, own, isBare(`${name}[]`) ? byMember.get(`${name}[]`) ?? [] : []));
		return members.length > 0 ? {
			heading,
			members
		} : [];
	});
}
function memberOf(name, own, ofItems) {
	const shown = new Set();
	const take = (leaves, wanted, accepts = /^/) => leaves.filter((leaf) => leaf.attribute === wanted && accepts.test(leaf.text) && shown.add(leaf)).map(({ text }) => text);
	const items = take(ofItems, "type").join(" or ");
	const types = take(own, "type");
	const names = name.startsWith("#") ? take(own, "name") : [];
	const type = (types.length === 0 && items ? ["array"] : types).map((one) => one === "array" && items ? `array of ${items}` : one);
	if (items && !type.some((one) => one.endsWith(`of ${items}`))) type.push(`items: ${items}`);
	const isRequired = take(own, "required", /^(?:true|false)$/).includes("true");
	const description = take(own, "description").join("\nor: ");
	const details = (leaves, prefix) => leaves.filter((leaf) => !shown.has(leaf) && !(leaf.text === "{}" && /^(?:properties)?$/.test(leaf.attribute))).map(({ attribute, text }) => ({
		label: (prefix + attribute).trim() || "schema",
		text
	}));
	return {
		name: names.join(" or ") || name,
		type: type.join(" or "),
		isRequired,
		description,
		details: [...details(own, ""), ...details(ofItems, "items ")]
	};
}
var RepeatedTables = class {
	constructor() {
		this.firstUsers = new Map();
	}
	shownIn({ heading, members }, user) {
		if (members.length < 8) return void 0;
		const key = heading + JSON.stringify(members);
		const first = this.firstUsers.get(key);
		if (first === void 0) this.firstUsers.set(key, user);
		return first;
	}
};
// src/report/unread.ts
function isUnreadNotice({ code }) {
	return code === "unread-definitions";
}
function mayHoldDefinitions({ code, path }) {
	if (code === "binary" || code === "dependencies" || require_engine.isInTestFolder(path)) return false;
	if (require_engine.isArchive(path)) return code !== "archive" || require_engine.isBundle(path);
	const { name } = require_engine.formatOf({
		path,
		text: ""
	});
	if (name === "markdown") return code !== "malformed" || /(?:^|\/)skill\.md$/i.test(path);
	return name !== "text" || require_engine.extensionOf(path) === "";
}
function describeUnread({ notices, skipped, servers }) {
	const incomplete = servers?.filter(({ unread }) => unread.length > 0).length;
	if (incomplete) return `${require_checks.counted(incomplete, "server was", "servers were")} not fully read`;
	const packages = notices.filter(isUnreadNotice).length;
	const files = new Set(skipped.filter(mayHoldDefinitions).map(({ path }) => path)).size;
	if (packages + files === 0) return void 0;
	return `${[packages > 0 && require_checks.counted(packages, "package"), files > 0 && require_checks.counted(files, "file")].filter(Boolean).join(" and ")} ${packages + files === 1 ? "was" : "were"} not fully read`;
}
function describeNoChanges(coverage) {
	const unread = describeUnread(coverage);
	return unread ? `The definitions that were read are unchanged, but ${unread}.` : "No definition changes.";
}
function describeVerdict(report) {
	const unread = describeUnread(report);
	return !report.passed ? "Failed" : unread ? `Passed, but ${unread}` : "Passed";
}
// src/report/words.ts
const CONTEXT = 100;
function isProse({ before = "", after = "" }) {
	return /[\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/u.test(before + after);
}
function wordsOf({ before = "", after = "" }) {
	const [old, now] = [require_checks.expose(require_repository.withoutDigests(before)), require_checks.expose(require_repository.withoutDigests(after))];
	const stretches = [];
	let from = 0;
	for (const hunk of require_repository.changedWords(old, now)) {
		stretches.push({
			status: "same",
			text: shortened(now.slice(from, hunk.after.start), from > 0, true)
		}, {
			status: "removed",
			text: old.slice(hunk.before.start, hunk.before.end)
		}, {
			status: "added",
			text: now.slice(hunk.after.start, hunk.after.end)
		});
		from = hunk.after.end;
	}
	stretches.push({
		status: "same",
		text: shortened(now.slice(from), true, false)
	});
	return stretches.filter(({ text }) => text !== "");
}
function shortened(text, keepsStart, keepsEnd) {
	if (text.length <= (Number(keepsStart) + Number(keepsEnd) + .5) * CONTEXT) return text;
	const start = text.slice(0, CONTEXT).replace(/(?<=\S)\s*\n[^]*$|\s\S*$|[\ud800-\udbff]$/, "");
	const end = text.slice(-100).replace(/^[^]*\n\s*(?=\S)|^\S*\s|^[\udc00-\udfff]/, "");
	return `${keepsStart ? `${start} ` : ""}\u2026${keepsEnd ? ` ${end}` : ""}`;
}
// src/report/markdown/section.ts
const OVERHEAD = 800;
const sizeOf = (text) => Buffer.byteLength(text);
function fitting(parts, bytes, htmlOf = String) {
	let left = bytes - OVERHEAD;
	return parts.filter((part) => {
		const size = sizeOf(htmlOf(part)) + 2;
		if (size > left) return false;
		left -= size;
		return true;
	});
}
function layOut(sections, bytes) {
	const parts = sections.map((section) => ({
		section,
		text: section(bytes)
	})).filter(({ text }) => text !== "");
	let room = bytes - 2 * parts.length;
	const bySize = parts.toSorted((a, b) => sizeOf(a.text) - sizeOf(b.text));
	bySize.forEach((part, index) => {
		const share = room / (bySize.length - index);
		if (sizeOf(part.text) > share) part.text = part.section(share);
		room -= sizeOf(part.text);
	});
	return blocks(...parts.map(({ text }) => text));
}
function blocks(...parts) {
	return parts.filter(Boolean).join("\n\n");
}
// src/report/markdown/html.ts
const PLAIN_WORD = /^[("']{0,2}(?![a-f]{7})(?:\p{L}[\p{L}\p{M}']{0,40}(?:-[a-z]{1,20}){0,3}|\d{1,6}(?:[-.,]\d{1,6}){0,2}|e\.g|i\.e)[)"',.;:?!]{0,3}$/u;
const HARMLESS = /^(?:[-.,;:!?()"'/=]{1,2}|[^\0-\x7f]+[.,;:!?]?)$/;
const QUOTED = /^(\(?"?)([^"]*[^".,:;)])([.?!]?"?[).,:;]{0,2})$/;
const PUNCTUATED = /^(\(?)(.*?)([).,:;]{0,2})$/s;
function escapeHtml(text) {
	return require_checks.reveal(text).replace(/[&<>"]|#(?=#)|:(?=:)/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll("\n", "<br>");
}
function code(text) {
	return `<code>${escapeHtml(text)}</code>`;
}
function prose(text) {
	const stretches = [];
	for (const word of text.split(" ")) {
		const isPlain = PLAIN_WORD.test(word) || HARMLESS.test(word);
		const last = stretches.at(-1);
		if (last?.isPlain === isPlain) last.words.push(word);
		else stretches.push({
			isPlain,
			words: [word]
		});
	}
	return stretches.map(({ isPlain, words }) => {
		const stretch = words.join(" ");
		if (isPlain) return escapeHtml(stretch);
		const [, opening = "", body = "", closing = ""] = QUOTED.exec(stretch) ?? PUNCTUATED.exec(stretch) ?? [];
		return escapeHtml(opening) + (body && code(body)) + escapeHtml(closing);
	}).join(" ");
}
function paragraph(text) {
	return `<p>${prose(text)}</p>`;
}
function link(html, address) {
	return address === void 0 ? html : `<a href="${escapeHtml(address)}">${html}</a>`;
}
function row(...cells) {
	return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
}
function headRow(...cells) {
	return `<tr>${cells.map((cell) => `<th>${cell}</th>`).join("")}</tr>`;
}
function folded(summary, body) {
	return `<details><summary>${summary}</summary>\n${body}\n</details>`;
}
function list(items, bytes) {
	const shown = fitting(items, bytes);
	const rest = shown.length < items.length ? [`<li>and ${items.length - shown.length} more</li>`] : [];
	return [
		"<ul>",
		...shown,
		...rest,
		"</ul>"
	].join("\n");
}
function table(rows) {
	return rows.length > 0 ? [
		"<table>",
		...rows,
		"</table>"
	].join("\n") : "";
}
function fenced(language, text) {
	const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
	const fence = "`".repeat(longest + 1);
	return `${fence}${language}\n${text}\n${fence}`;
}
// src/report/vet.ts
const VERDICTS = {
	passed: {
		label: "Passed",
		colour: "green",
		mark: "\u2705"
	},
	incomplete: {
		label: "Passed, but not fully read",
		colour: "yellow",
		mark: "\u{1F7E1}"
	},
	failed: {
		label: "Failed",
		colour: "red",
		mark: "\u274C"
	}
};
const MOST_NAMES = 200;
const MOST_SAMPLES = 10;
const MOST_UNREAD = 10;
const MOST_BINARIES = 3;
const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|pdf|woff2?|ttf|otf|eot|mp[34]|mov|webm|wav|ogg)$/i;
function listOf(heading, all, most) {
	const names = all.slice(0, most).map((name) => require_checks.expose(require_checks.excerpt(name, 100), require_checks.checkText(require_checks.excerpt(name, 100), "name")) || "\"\"");
	return all.length === 0 ? [] : [{
		heading,
		names,
		rest: all.length > most ? [`and ${all.length - most} more`] : []
	}];
}
function listsOf({ tools, prompts, resources, skills, samples }) {
	return [
		...listOf(require_checks.counted(tools.length, "tool"), tools, MOST_NAMES),
		...listOf(require_checks.counted(prompts.length, "prompt"), prompts, MOST_NAMES),
		...listOf(require_checks.counted(resources.length, "resource"), resources, MOST_NAMES),
		...listOf(require_checks.counted(skills.length, "skill"), skills, MOST_NAMES),
		...listOf(`${samples.length} in tests, examples and docs`, samples, MOST_SAMPLES)
	];
}
function gapsOf({ path: root, unread, holes, binaries }) {
	const inner = (path) => {
		if (path === root) return "";
		const top = [root, require_engine.folderOfArchive(root)].find((folder) => folder !== "." && require_engine.isWithin(path, folder));
		return top === void 0 ? path : path.slice(top.length + 1);
	};
	const programs = binaries.filter((path) => !MEDIA.test(path)).map(inner);
	const more = programs.length > MOST_BINARIES ? ` and ${programs.length - MOST_BINARIES} more` : "";
	return [
		...unread.slice(0, MOST_UNREAD).map(({ path, line, message }) => {
			const place = inner(path) && `${require_phrases.placeOf({
				path: inner(path),
				line
			})}: `;
			return require_checks.excerpt(place + message, 1e3);
		}),
		...unread.length > MOST_UNREAD ? [`${unread.length - MOST_UNREAD} more, which the JSON report lists`] : [],
		...holes > 0 ? [`${require_checks.counted(holes, "part")} of its definitions, computed at run time`] : [],
		...programs.length > 0 ? [`${require_checks.counted(programs.length, "binary file")}: ${programs.slice(0, MOST_BINARIES).join(", ")}${more}`] : []
	];
}
const titleOf = ({ name, version }) => require_checks.excerpt(version ? `${name} ${version}` : name, 100);
const tallyOf = ({ errors, warnings }) => `${require_checks.counted(errors, "error")}, ${require_checks.counted(warnings, "warning")}`;
function serverLines(server, paint) {
	const { label, colour } = VERDICTS[server.verdict];
	return [
		`server ${paint("bold", require_engine.inert(titleOf(server)))} ${paint("dim", require_engine.inert(server.path))}`,
		`  ${paint(colour, label)}: ${tallyOf(server)}.`,
		...listsOf(server).flatMap(({ heading, names, rest }) => [`  ${paint("cyan", heading)}:`, ...wrapped([...names.map(require_engine.inert), ...rest]).map((line) => `    | ${line}`)]),
		...gapsOf(server).map((gap) => `  ${paint("dim", "Not read:")} ${require_engine.inert(gap)}`)
	];
}
function wrapped(names) {
	const lines = [];
	for (const name of names) {
		const last = lines.at(-1);
		if (last !== void 0 && last.length + name.length < 112) lines[lines.length - 1] = `${last}, ${name}`;
		else lines.push(name);
	}
	return lines;
}
function serversSection(servers, bytes) {
	const cards = servers.map((server) => {
		const { label, mark } = VERDICTS[server.verdict];
		const gaps = gapsOf(server);
		return [`<h4>${mark} ${code(titleOf(server))} in ${code(server.path)}</h4>`, table([
			row(label, tallyOf(server)),
			...listsOf(server).map(({ heading, names, rest }) => row(heading, [...names.map(code), ...rest].join(", "))),
			...gaps.length > 0 ? [row("Not read", gaps.map(prose).join("<br>"))] : []
		])].join("\n");
	});
	const shown = fitting(cards, bytes);
	const left = cards.length - shown.length;
	return blocks("### Servers", ...shown, left > 0 && `Left out for lack of room: ${require_checks.counted(left, "server")}.`);
}
Object.defineProperty(exports, "RepeatedTables", {
	enumerable: true,
	get: function() {
		return RepeatedTables;
	}
});
Object.defineProperty(exports, "TABLE_HEADINGS", {
	enumerable: true,
	get: function() {
		return TABLE_HEADINGS;
	}
});
Object.defineProperty(exports, "abridge", {
	enumerable: true,
	get: function() {
		return abridge;
	}
});
Object.defineProperty(exports, "blocks", {
	enumerable: true,
	get: function() {
		return blocks;
	}
});
Object.defineProperty(exports, "cardOf", {
	enumerable: true,
	get: function() {
		return cardOf;
	}
});
Object.defineProperty(exports, "code", {
	enumerable: true,
	get: function() {
		return code;
	}
});
Object.defineProperty(exports, "contrastOf", {
	enumerable: true,
	get: function() {
		return contrastOf;
	}
});
Object.defineProperty(exports, "describeNoChanges", {
	enumerable: true,
	get: function() {
		return describeNoChanges;
	}
});
Object.defineProperty(exports, "describeUnread", {
	enumerable: true,
	get: function() {
		return describeUnread;
	}
});
Object.defineProperty(exports, "describeVerdict", {
	enumerable: true,
	get: function() {
		return describeVerdict;
	}
});
Object.defineProperty(exports, "escapeHtml", {
	enumerable: true,
	get: function() {
		return escapeHtml;
	}
});
Object.defineProperty(exports, "fenced", {
	enumerable: true,
	get: function() {
		return fenced;
	}
});
Object.defineProperty(exports, "fitting", {
	enumerable: true,
	get: function() {
		return fitting;
	}
});
Object.defineProperty(exports, "fold", {
	enumerable: true,
	get: function() {
		return fold;
	}
});
Object.defineProperty(exports, "folded", {
	enumerable: true,
	get: function() {
		return folded;
	}
});
Object.defineProperty(exports, "headRow", {
	enumerable: true,
	get: function() {
		return headRow;
	}
});
Object.defineProperty(exports, "hiddenMessagesOf", {
	enumerable: true,
	get: function() {
		return hiddenMessagesOf;
	}
});
Object.defineProperty(exports, "isProse", {
	enumerable: true,
	get: function() {
		return isProse;
	}
});
Object.defineProperty(exports, "isUnreadNotice", {
	enumerable: true,
	get: function() {
		return isUnreadNotice;
	}
});
Object.defineProperty(exports, "layOut", {
	enumerable: true,
	get: function() {
		return layOut;
	}
});
Object.defineProperty(exports, "link", {
	enumerable: true,
	get: function() {
		return link;
	}
});
Object.defineProperty(exports, "list", {
	enumerable: true,
	get: function() {
		return list;
	}
});
Object.defineProperty(exports, "membersIn", {
	enumerable: true,
	get: function() {
		return membersIn;
	}
});
Object.defineProperty(exports, "newFirst", {
	enumerable: true,
	get: function() {
		return newFirst;
	}
});
Object.defineProperty(exports, "paragraph", {
	enumerable: true,
	get: function() {
		return paragraph;
	}
});
Object.defineProperty(exports, "prose", {
	enumerable: true,
	get: function() {
		return prose;
	}
});
Object.defineProperty(exports, "row", {
	enumerable: true,
	get: function() {
		return row;
	}
});
Object.defineProperty(exports, "serverLines", {
	enumerable: true,
	get: function() {
		return serverLines;
	}
});
Object.defineProperty(exports, "serversSection", {
	enumerable: true,
	get: function() {
		return serversSection;
	}
});
Object.defineProperty(exports, "sizeOf", {
	enumerable: true,
	get: function() {
		return sizeOf;
	}
});
Object.defineProperty(exports, "table", {
	enumerable: true,
	get: function() {
		return table;
	}
});
Object.defineProperty(exports, "wordsOf", {
	enumerable: true,
	get: function() {
		return wordsOf;
	}
});
