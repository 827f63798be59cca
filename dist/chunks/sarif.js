"use strict";
const require_paths = require("./paths.js");
const require_terminal = require("./terminal.js");
const require_json = require("./json.js");
const require_reveal = require("./reveal.js");
const require_strip = require("./strip.js");
const require_quote = require("./quote.js");
const require_wording = require("./wording.js");
const require_character_class = require("./character-class.js");
const require_servers = require("./servers.js");
const require_lfs = require("./lfs.js");
const require_file_index = require("./file-index.js");
let node_crypto = require("node:crypto");
let node_url = require("node:url");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_os = require("node:os");
// src/engine/diff/edits.ts
const EXPRESSION_DIGEST = /\.\.\.#[\da-f]{32}/g;
const MOST_LIST_EDITS = 500;
const MOST_OPTIONS = 50;
function withoutDigests(text) {
	return text.includes("${") ? text.replace(EXPRESSION_DIGEST, "...") : text;
}
function editsBetween(before, after) {
	return compare$1([before], [after], {
		field: "",
		label: ""
	});
}
function below({ field, label }, step, name = step) {
	return {
		field: field + require_json.pointerTo([step]),
		label: label + require_json.pointerTo([name])
	};
}
function optionsOf(value) {
	return require_json.isJsonObject(value) && Array.isArray(value.$either) && !require_terminal.isLeaf(value) ? value.$either.flatMap(optionsOf) : [value];
}
function compare$1(before, after, at) {
	if (JSON.stringify(before) === JSON.stringify(after)) return [];
	const [old, now] = [before.flatMap(optionsOf), after.flatMap(optionsOf)];
	const isObject = (value) => require_json.isJsonObject(value) && !require_terminal.isLeaf(value);
	const isList = (value) => Array.isArray(value) && !require_terminal.isLeaf(value);
	const [hasObjects, hasLists] = [isObject, isList].map((test) => [...old, ...now].some(test));
	const asList = (value) => Boolean(hasLists) && Array.isArray(value);
	const isValue = (value) => require_terminal.isLeaf(value) && !asList(value) && !(hasObjects && JSON.stringify(value) === "{}");
	return [
		...compareValues(old.filter(isValue), now.filter(isValue), at),
		...compareObjects(old.filter(isObject), now.filter(isObject), at),
		...compareLists(old.filter(asList).flat(), now.filter(asList).flat(), at)
	];
}
function textOptionsOf(values) {
	const options = values.flatMap((value) => require_json.isJsonObject(value) && Array.isArray(value.$either) ? value.$either : [value]);
	if (!options.every((option) => typeof option === "string" || require_servers.spellComputed(option) !== void 0) || options.length === 0 || options.length > MOST_OPTIONS) return void 0;
	return [...new Set(options.map((option) => withoutDigests(require_terminal.spellLeaf(option))))];
}
function compareOptions(old, now, at) {
	const closest = (text, others) => {
		const words = new Set(text.split(/\s/));
		const scores = others.map((other) => other.split(/\s/).reduce((sum, word) => sum + (words.has(word) ? 1 : -1), 0));
		return others[scores.indexOf(Math.max(...scores))];
	};
	const gone = new Set(old.filter((text) => !now.includes(text)));
	const pairs = now.filter((text) => !old.includes(text)).map((after) => {
		const before = closest(after, gone.size > 0 ? [...gone] : old);
		gone.delete(before);
		return {
			before,
			after
		};
	});
	const dropped = [...gone].map((before) => ({
		before,
		after: closest(before, now)
	}));
	return [...pairs, ...dropped].map((pair) => ({
		kind: "value",
		isOption: true,
		...at,
		...pair
	}));
}
function compareValues(old, now, at) {
	const [oldTexts, texts] = [textOptionsOf(old), textOptionsOf(now)];
	if (oldTexts && texts && oldTexts.length + texts.length > 2) return compareOptions(oldTexts, texts, at);
	const spell = (values, how) => values.length > 0 ? [...new Set(values.map(how))].map(withoutDigests).join(" or ") : void 0;
	for (const how of [require_terminal.spellLeaf, JSON.stringify]) {
		const [before, after] = [spell(old, how), spell(now, how)];
		if (before !== after) return [{
			kind: "value",
			...at,
			before,
			after
		}];
	}
	return [];
}
function isMember({ field }) {
	const { member, pointer } = require_terminal.nameField(field);
	return member !== "" && pointer === field;
}
function compareObjects(old, now, at) {
	const membersAt = (objects, key) => objects.flatMap((object) => Object.hasOwn(object, key) ? [object[key]] : []);
	const required = [old, now].map((objects) => membersAt(objects, "required").flatMap(optionsOf));
	const listsNames = [...old, ...now].some(({ properties }) => properties !== void 0) && required.flat().every((list) => require_terminal.isPlainList(list) && list.every((name) => typeof name === "string"));
	const isComputed = membersAt(now, "...").length > 0 && membersAt(old, "...").length === 0 && old.length > 0 && isMember(at);
	const unseen = isComputed ? old.flatMap(Object.entries).filter(([key]) => membersAt(now, key).length === 0) : [];
	const hidden = new Set(isComputed ? ["...", ...unseen.map(([key]) => key)] : []);
	const edits = [...new Set([...now, ...old].flatMap(Object.keys))].filter((key) => key !== "required" || !listsNames).flatMap((key) => {
		if (hidden.has(key)) return [];
		const [before, after, inner] = [
			membersAt(old, key),
			membersAt(now, key),
			below(at, key)
		];
		return (before.length === 0 || after.length === 0) && key !== "items" && isMember(inner) ? memberEdit(before, after, inner) : compare$1(before, after, inner);
	});
	if (isComputed) edits.push(...compareValues([Object.fromEntries(unseen)], membersAt(now, "...").flat(), at));
	return listsNames ? withRequired(edits, required.map((lists) => new Set(lists.flat())), at) : edits;
}
function withRequired(edits, [old, now], schema) {
	const byField = new Map(edits.map(({ field }, index) => [field, index]));
	const all = [...edits];
	for (const name of new Set([...now ?? [], ...old ?? []])) {
		if (old?.has(name) === now?.has(name)) continue;
		const parameter = below(below(schema, "properties"), name);
		const [before, after] = now?.has(name) ? ["optional", "required"] : ["required", "optional"];
		const index = byField.get(parameter.field) ?? -1;
		const whole = all[index];
		if (!whole || whole.kind === "value" && !whole.after?.startsWith("${")) all.push({
			kind: "value",
			...parameter,
			before,
			after
		});
		else if (whole.kind === "added") all[index] = {
			...whole,
			leaves: [...whole.leaves, {
				field: `${parameter.field}/required`,
				after: "true"
			}]
		};
	}
	return all;
}
function memberEdit(before, after, at) {
	const leaves = [...before.flatMap((value) => require_terminal.fieldChanges(value, void 0)), ...after.flatMap((value) => require_terminal.fieldChanges(void 0, value))];
	return {
		kind: after.length > 0 ? "added" : "removed",
		...at,
		leaves: leaves.map((leaf) => ({
			...leaf,
			field: at.field + leaf.field
		}))
	};
}
function compareLists(old, now, at) {
	if (old.length + now.length === 0) return [];
	const { diffArrays } = require("../lazy/diff-lib-diff-array.js");
	const nameOf = (item) => require_json.isJsonObject(item) && typeof item.name === "string" ? item.name : void 0;
	const keysOf = (items) => items.map((item) => JSON.stringify([nameOf(item) ?? [item]]));
	const parts = diffArrays(keysOf(old), keysOf(now), { maxEditLength: MOST_LIST_EDITS }) ?? [{
		count: old.length,
		removed: true,
		added: false
	}, {
		count: now.length,
		removed: false,
		added: true
	}];
	const pairs = [];
	let unpaired = [];
	let [from, to] = [0, 0];
	for (const { count, added, removed } of parts) {
		if (!added && !removed) unpaired = [];
		for (let step = 0; step < count; step++) {
			const waiting = added && nameOf(now[to]) === void 0 ? unpaired.shift() : void 0;
			const pair = waiting ?? (added ? {} : { from: from++ });
			if (!removed) pair.to = to++;
			else if (nameOf(old[from - 1]) === void 0) unpaired.push(pair);
			if (!waiting) pairs.push(pair);
		}
	}
	return pairs.flatMap(({ from, to }) => {
		const [before, after] = [from === void 0 ? [] : old.slice(from, from + 1), to === void 0 ? [] : now.slice(to, to + 1)];
		const name = nameOf(after[0] ?? before[0]);
		const inner = below(at, to ?? from ?? 0, name);
		return name !== void 0 && before.length !== after.length ? memberEdit(before, after, inner) : compare$1(before, after, inner);
	});
}
// src/engine/diff/revisions.ts
const OPENING = 20;
function isMove({ change, origin }) {
	return origin !== void 0 && origin.package !== change.package;
}
function needsRemark({ status, change, origin, edits }) {
	return status === "changed" && (edits.length === 0 || origin !== void 0 && origin.name !== change.name);
}
function revisionsOf(changes) {
	const origins = originsAmong(changes);
	const followed = new Set(origins.values());
	return changes.flatMap((change) => {
		const origin = origins.get(change);
		if (followed.has(change)) return [];
		if (origin && change.movedFrom !== void 0) return {
			status: "moved",
			change,
			origin,
			edits: []
		};
		if (origin) return {
			status: "changed",
			change,
			origin,
			edits: editsOf(origin, change).filter(({ field }) => field !== "/name" || origin.name === change.name)
		};
		return {
			status: change.status,
			change,
			edits: change.status === "changed" ? editsOf(change, change) : []
		};
	});
}
function originsAmong(changes) {
	const nameless = ({ fields }) => {
		const rest = fields.filter(({ field }) => field !== "/name").map(({ field, before, after }) => [field, before ?? after]);
		return rest.length > 0 ? JSON.stringify(rest) : void 0;
	};
	const route = (change) => {
		const { movedFrom = change.package, movedTo = change.package } = change;
		return movedFrom === movedTo ? void 0 : JSON.stringify([
			change.name,
			movedFrom,
			movedTo
		]);
	};
	const name = ({ kind, name, fields: [first] }) => kind === "text" ? JSON.stringify([name, (first?.before ?? first?.after)?.slice(0, OPENING)]) : name;
	const origins = new Map();
	let removals = changes.filter(({ status }) => status === "removed");
	for (const likeness of [
		route,
		name,
		nameless
	]) {
		if (removals.length === 0) break;
		const keyOf = (change) => {
			const key = likeness(change);
			return key === void 0 ? key : JSON.stringify([
				change.kind,
				change.server,
				key
			]);
		};
		const candidates = require_quote.groupBy(removals, keyOf);
		candidates.delete(void 0);
		for (const change of changes) {
			const origin = change.status === "added" && !origins.has(change) && candidates.get(keyOf(change))?.shift();
			if (origin) origins.set(change, origin);
		}
		const taken = new Set(origins.values());
		removals = removals.filter((change) => !taken.has(change));
	}
	return origins;
}
function editsOf(earlier, later) {
	const [before, after] = [require_terminal.comparedIn(earlier)?.before, require_terminal.comparedIn(later)?.after];
	if (before !== void 0 && after !== void 0) return editsBetween(before, after);
	const sideOf = ({ fields }, side) => new Map(fields.map((leaf) => [leaf.field, leaf[side] && withoutDigests(leaf[side])]));
	const [old, now] = [sideOf(earlier, "before"), sideOf(later, "after")];
	return [...new Set([...now.keys(), ...old.keys()])].filter((field) => old.get(field) !== now.get(field)).map((field) => ({
		kind: "value",
		field,
		label: field,
		before: old.get(field),
		after: now.get(field)
	}));
}
// src/engine/diff/sentences.ts
const SENTENCE_END = /\n+|(?<![\s\d]\d|^\d)[.!?]["')\]]? {1,4}(?![\s\p{Ll}])|[\u3002\uff01\uff1f](?!\n)/gmu;
const ITEM_END = /(?<=", )(?=")/;
function splitText(text, longest, sizeOf = (piece) => piece.length) {
	const sentences = [];
	let from = 0;
	for (const { 0: end, index } of text.matchAll(SENTENCE_END)) {
		sentences.push(text.slice(from, index + end.length));
		from = index + end.length;
	}
	if (from < text.length) sentences.push(text.slice(from));
	return sentences.flatMap((sentence) => sizeOf(sentence) <= longest ? sentence : wrap(sentence, longest, sizeOf));
}
function splitForDiff(text) {
	return text.split(ITEM_END).flatMap((part) => splitText(part, 400));
}
function wrap(sentence, longest, sizeOf) {
	const characters = [...sentence];
	const sizes = characters.map(sizeOf);
	const pieces = [];
	let left = sizes.reduce((sum, size) => sum + size, 0);
	let from = 0;
	while (left > longest) {
		let best = {
			end: from + 1,
			size: sizes[from],
			rank: -1
		};
		for (let end = from + 1, size = best.size; size <= longest; size += sizes[end++] ?? 1e400) {
			const rank = Math.min(size, left - size) < longest / 3 ? -1 : rankOfCut(characters, end);
			if (rank >= best.rank) best = {
				end,
				size,
				rank
			};
		}
		pieces.push(characters.slice(from, best.end).join(""));
		from = best.end;
		left -= best.size;
	}
	return [...pieces, characters.slice(from).join("")];
}
function rankOfCut(characters, at) {
	const [last = "", next = ""] = [characters[at - 1], characters[at]];
	const isAfterWord = last === " " && next !== " ";
	return ((isAfterWord ? next === "(" || ",;:.".includes(characters[at - 2] ?? " ") : "\uFF0C\uFF1B\u3001".includes(last)) ? 3 : isAfterWord ? 2 : next < "\u0300" || !/\p{M}/u.test(next) ? 1 : 0) * 2 ** 32 + hashOf(characters.slice(Math.max(at - 6, 0), at).join(""));
}
function hashOf(text) {
	let hash = 0x811c9dc5;
	for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 16777619);
	return hash >>> 0;
}
// src/engine/diff/words.ts
const MOST_SENTENCE_EDITS = 1e3;
const MOST_WORD_EDITS = 300;
const WORD = /<U\+[\dA-F]{4,6}>|\s{1,1000}|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[\p{L}\p{M}\p{N}_]{1,1000}|[^]/gu;
const SMALL_GAP = /^[ \p{P}]{0,3}$|^ \w{1,3} $/u;
const slice = (text, { start, end }) => text.slice(start, end);
function changedPassages(before, after) {
	const [old, now] = [splitForDiff(before), splitForDiff(after)];
	const apart = (sentences) => sentences.flatMap((sentence) => {
		const words = sentence.trimEnd();
		return [words, sentence.slice(words.length)].filter(Boolean);
	});
	return joinClose(hunksBetween(apart(old), apart(now), MOST_SENTENCE_EDITS), after, /^\s*$/);
}
function changedWords(before, after) {
	return changedPassages(before, after).flatMap((passage) => {
		const [old, now] = [slice(before, passage.before), slice(after, passage.after)];
		if (!old || !now) return passage;
		const hunks = joinClose(hunksBetween(old.match(WORD) ?? [], now.match(WORD) ?? [], MOST_WORD_EDITS), now, SMALL_GAP);
		const kept = now.length - hunks.reduce((sum, hunk) => sum + hunk.after.end - hunk.after.start, 0);
		if (hunks.length > 2 && kept < .4 * Math.min(old.length, now.length)) return passage;
		return hunks.map((hunk) => {
			const [changed, text] = hunk.before.start === hunk.before.end ? [hunk.after, now] : [hunk.before, old];
			const isOneSided = hunk.before.start === hunk.before.end || hunk.after.start === hunk.after.end;
			const slide = Number(isOneSided && text[changed.start] === "." && text[changed.end] === ".");
			const shift = ({ start, end }, by) => ({
				start: start + by.start + slide,
				end: end + by.start + slide
			});
			return {
				before: shift(hunk.before, passage.before),
				after: shift(hunk.after, passage.after)
			};
		});
	});
}
function hunksBetween(old, now, most) {
	const { diffArrays } = require("../lazy/diff-lib-diff-array.js");
	const shortest = Math.min(old.length, now.length);
	let [head, tail] = [0, 0];
	while (head < shortest && old[head] === now[head]) head++;
	while (tail < shortest - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
	const [gone, came] = [old.slice(head, old.length - tail), now.slice(head, now.length - tail)];
	const whole = [{
		value: gone,
		added: false,
		removed: true
	}, {
		value: came,
		added: true,
		removed: false
	}];
	const parts = gone.length > 0 && came.length > 0 && diffArrays(gone, came, { maxEditLength: most }) || whole;
	const lengthOf = (pieces) => pieces.reduce((sum, piece) => sum + piece.length, 0);
	let before = lengthOf(old.slice(0, head));
	let after = before;
	return parts.flatMap(({ value, added, removed }) => {
		const length = lengthOf(value);
		const hunk = {
			before: {
				start: before,
				end: before += added ? 0 : length
			},
			after: {
				start: after,
				end: after += removed ? 0 : length
			}
		};
		return (added || removed) && length > 0 ? hunk : [];
	});
}
function joinClose(hunks, after, gap) {
	const joined = [];
	for (const hunk of hunks) {
		const last = joined.at(-1);
		if (!last || !gap.test(after.slice(last.after.end, hunk.after.start))) joined.push(hunk);
		else joined[joined.length - 1] = {
			before: {
				start: last.before.start,
				end: hunk.before.end
			},
			after: {
				start: last.after.start,
				end: hunk.after.end
			}
		};
	}
	return joined;
}
// src/engine/lock/locate.ts
const CONTEXT$3 = 40;
function reach(roots, pointer) {
	const optionsOf = (value) => value.kind === "either" ? value.options.flatMap(optionsOf) : [value];
	let reached = {
		values: roots.flatMap(optionsOf),
		isExact: true
	};
	for (const step of require_json.stepsOf(require_terminal.withoutConditions(pointer))) {
		const members = reached.values.flatMap((value) => {
			if (value.kind === "list") return [{ value: value.items[Number(step)] }];
			return value.kind === "mapping" ? value.entries.filter(({ key }) => key.value === step).reverse() : [];
		});
		const values = members.flatMap(({ value }) => value ? optionsOf(value) : []);
		if (values.length === 0) return {
			...reached,
			isExact: false
		};
		reached = {
			values,
			key: members[0]?.key,
			isExact: true
		};
	}
	return reached;
}
function locateSpan(values, spelled, span) {
	const texts = textsIn$1(values).map(spellingOf);
	const find = (part) => {
		const found = findIn(texts, spelled, part);
		return found ? [found] : [];
	};
	const words = trimmed(spelled, span);
	if (words.start < words.end) return find(words);
	if (span.start < span.end) return find(span);
	const [before] = find({
		start: span.start - 1,
		end: span.start
	});
	const [after] = find({
		start: span.start,
		end: span.start + 1
	});
	return (before?.source.path === after?.source.path ? [after, before] : [before, after]).filter((one) => one !== void 0);
}
function trimmed(text, { start, end }) {
	while (start < end && /[\s",[]/.test(text[start] ?? "")) start++;
	while (end > start && /[\s",\]]/.test(text[end - 1] ?? "")) end--;
	return {
		start,
		end
	};
}
function textsIn$1(values) {
	const texts = new Set();
	const inputs = new Set();
	for (const value of values) require_servers.walk(value, {
		text: (text) => texts.add(text),
		hole: (hole) => hole.inputs?.forEach((input) => inputs.add(input))
	});
	return [...texts, ...inputs];
}
function spellingOf(text) {
	const holes = new Map(text.holes.map(({ offset, hole }) => [offset, `\${${hole.expression}}`]));
	const offsets = [];
	let spelled = "";
	for (let offset = 0; offset < text.value.length; offset += 1) {
		if (text.value.startsWith("\r\n", offset)) continue;
		spelled += holes.get(offset) ?? text.value[offset];
		while (offsets.length < spelled.length) offsets.push(offset);
	}
	return {
		text,
		spelled,
		offsets
	};
}
function findIn(texts, field, { start, end }) {
	if (start < 0 || end > field.length) return void 0;
	const at = ({ text, offsets }, from, length) => require_character_class.locate(text, {
		start: offsets[from] ?? 0,
		end: (offsets[from + length - 1] ?? 0) + 1
	});
	const whole = texts.find(({ spelled }) => spelled.length >= end && field.startsWith(spelled));
	if (whole) return at(whole, start, end - start);
	const [words = ""] = /^[^"\\]*/.exec(field.slice(start, end)) ?? [];
	const lead = field.slice(Math.max(start - CONTEXT$3, 0), start).split(/["\\]/).at(-1) ?? "";
	const [trail = ""] = field.slice(start + words.length, start + words.length + CONTEXT$3).split(/["\\]/, 1);
	const needle = lead + words + trail;
	const holder = texts.find(({ spelled }) => spelled === needle) ?? texts.find(({ spelled }) => spelled.includes(needle));
	return words && holder ? at(holder, holder.spelled.indexOf(needle) + lead.length, words.length) : void 0;
}
// src/engine/lock/sites.ts
function sitesOf(all) {
	const spots = all.flatMap((changed) => changed.revision.edits.flatMap((edit) => spotsOf(changed, edit)));
	const keyOf = ({ words }, at) => `${at?.start}:${at?.source.path} ${words}`;
	const sharers = require_quote.groupBy(spots.flatMap((spot) => spot.places.map((at) => keyOf(spot, at))), (key) => key);
	const placeOf = (spot) => {
		const count = (at) => sharers.get(keyOf(spot, at))?.length ?? 0;
		return spot.places.toSorted((a, b) => count(b) - count(a))[0];
	};
	const numbers = new Map([...spots.map(({ edit }) => edit), ...all].map((one, index) => [one, index]));
	const edits = [...require_quote.groupBy(spots, (spot) => keyOf(spot, placeOf(spot))).values()].map((group) => {
		const first = group[0];
		const at = placeOf(first);
		return {
			first,
			group,
			users: [...new Set(group.map(({ edit, changed }) => numbers.get(at ? edit : changed)))].join(),
			at: at ?? first.near
		};
	});
	return [...require_quote.groupBy(edits, ({ users, at }) => `${users} ${at.source.path}`).values()].map((together) => {
		const { first, group, at } = together[0];
		return {
			at,
			edit: first.edit,
			hunk: first.hunk,
			count: together.length,
			changed: [...new Set(group.map(({ changed }) => changed))]
		};
	});
}
function spotsOf(changed, edit) {
	const { values, key, isExact } = reach(changed.values, edit.field);
	const { member, attribute } = require_terminal.nameField(edit.label);
	const near = key ?? changed.at;
	if (edit.kind !== "value") return [{
		changed,
		edit,
		words: JSON.stringify([
			edit.kind,
			member,
			edit.leaves.map(({ before, after }) => before ?? after)
		]),
		near,
		places: edit.kind === "added" && isExact ? [key ?? values[0] ?? near] : []
	}];
	const { before, after } = edit;
	const isUnseen = changed.revision.origin !== void 0 && /^\$\{.*\}$/.test(after ?? "");
	const value = isExact && after !== void 0 && !isUnseen ? values.slice(0, 1) : [];
	if (!before || !after || !value[0]) {
		const written = after && value[0] ? locateSpan(values, after, {
			start: 0,
			end: after.length
		}) : [];
		const words = JSON.stringify([
			member,
			attribute,
			before,
			after
		]);
		return [{
			changed,
			edit,
			hunk: before && after ? changedWords(before, after)[0] : void 0,
			words,
			near,
			places: written.length > 0 ? written : value
		}];
	}
	return changedWords(before, after).map((hunk) => {
		const written = locateSpan(values, after, hunk.after);
		return {
			changed,
			edit,
			hunk,
			words: JSON.stringify([before.slice(hunk.before.start, hunk.before.end), after.slice(hunk.after.start, hunk.after.end)]),
			near,
			places: written.length > 0 ? written : value
		};
	});
}
// src/engine/lock/check.ts
function identityOfDrift({ before, after }) {
	return `${before && require_terminal.identityOf(before)} ${after && require_terminal.identityOf(after)}`;
}
function adviceFor(command, wouldRefuse) {
	return wouldRefuse ? "It can be approved once the other errors are fixed." : `Review it, then run: ${command}`;
}
function changesIn(drifts) {
	const atLine = (pin, { source, start }) => ({
		...pin,
		path: source.path,
		line: require_strip.positionOf(source, start).line
	});
	return require_terminal.changesOf(drifts.map(({ before, after }) => ({
		before: before && atLine(before, before.at),
		after: after && atLine(after, after.place())
	})));
}
function driftFindings(drifts, advice) {
	const { revisions, findingOf, driftOf } = analyse(drifts, advice);
	const moves = revisions.filter(isMove);
	const edited = revisions.filter(({ edits }) => edits.length > 0);
	const others = revisions.filter((one) => one.status === "added" || one.status === "removed" || needsRemark(one));
	return [
		...sitesOf(edited.map((revision) => {
			const after = driftOf(revision.change).after;
			return {
				revision,
				values: after.values?.() ?? [],
				at: after.place()
			};
		})).map((site) => ({
			...findingOf(site.changed.map(({ revision }) => revision), require_terminal.describeSite(site)),
			at: site.at,
			field: site.edit.field
		})),
		...byFinding(others).map((same) => findingOf(same, require_terminal.describeRevision(same[0]) + require_terminal.andMore(same))),
		...moves.length > 0 ? [findingOf(moves, require_terminal.describeMoves(moves))] : []
	];
}
function upgradeFindings(drifts, advice) {
	const { revisions, findingOf } = analyse(drifts, advice);
	return byFinding(revisions).map((same) => ({
		...findingOf(same, require_terminal.describeUpgrade(same[0]) + require_terminal.andMore(same)),
		severity: "warning",
		place: "other"
	}));
}
function byFinding(revisions) {
	const groupOf = (revision) => {
		const { status, change } = revision;
		return change.kind === "text" && status !== "changed" ? `${status} ${change.path}` : revision;
	};
	return [...require_quote.groupBy(revisions, groupOf).values()];
}
function analyse(drifts, advice) {
	const changes = changesIn(drifts);
	const byChange = new Map(changes.map((change, index) => [change, drifts[index]]));
	const driftOf = (change) => byChange.get(change);
	const digested = (pin) => pin && require_terminal.keyOf(pin) + require_terminal.digestOfPin(pin);
	const evidence = new Map([...byChange].map(([change, { before, after }]) => [change, `${digested(before)} ${digested(after)}`]));
	const findingOf = (revisions, what) => {
		const { change } = revisions[0];
		const { before, after } = driftOf(change);
		return {
			rule: "no-unapproved-change",
			severity: "error",
			message: `${what} ${advice}`,
			at: after?.place() ?? before.at,
			place: "metadata",
			definition: change.name,
			evidence: revisions.map((revision) => evidence.get(revision.change)).join()
		};
	};
	return {
		revisions: revisionsOf(changes),
		driftOf,
		findingOf
	};
}
function tamperFindings(entries, advice) {
	return entries.filter(({ wrongDigest }) => wrongDigest !== void 0).map((entry) => ({
		rule: "no-unapproved-change",
		severity: "error",
		message: `The lock's text for "${require_character_class.shown(entry.name, 100)}" does not match its digest. ${advice}`,
		at: entry.at,
		place: "metadata",
		definition: entry.name,
		evidence: require_terminal.keyOf(entry) + entry.wrongDigest
	}));
}
function deletedPart(before, after) {
	if (before?.definitions && !after?.definitions) return "definitions";
	return before?.delivered.length && !after?.delivered.length ? "delivered" : void 0;
}
function deletedLockFinding(lock) {
	return {
		rule: "no-unapproved-change",
		severity: "error",
		message: "The lock, or a whole section of it, was deleted. Restore it from the base. To stop locking, first merge a policy that turns this rule off.",
		at: require_character_class.startOf({
			path: lock.path,
			text: ""
		}),
		place: "metadata",
		evidence: "deleted"
	};
}
// src/engine/lock/delivered.ts
function changesOnWire(drifts) {
	return changesIn(drifts).map(({ status, kind, name, package: server, path, line, fields }) => {
		return {
			status,
			kind,
			name,
			package: ".",
			path,
			line,
			server,
			fields
		};
	});
}
function deliveredChanges(before, after) {
	if (!before || !after || before === after) return [];
	const earlier = require_quote.groupBy(before.delivered, (entry) => entry.package);
	return [...require_quote.groupBy(after.delivered, (entry) => entry.package)].flatMap(([server, entries]) => {
		const pins = entries.map((entry) => ({
			...entry,
			place: () => entry.at
		}));
		return changesOnWire(require_terminal.differences(earlier.get(server) ?? entries, pins));
	});
}
function withDelivered(inSource, delivered) {
	if (delivered.length === 0) return [...inSource];
	const keyOf = ({ kind, name }, { field, before, after }) => JSON.stringify([
		kind,
		name,
		field,
		before,
		after
	]);
	const shown = new Set(inSource.flatMap((change) => change.fields.map((field) => keyOf(change, field))));
	return [...inSource, ...delivered.filter((change) => change.fields.some((field) => !shown.has(keyOf(change, field))))];
}
// src/engine/lock/scope.ts
function isLocked({ foundIn, isShipped, place }, policy) {
	return policy.lock ? foundIn.some(policy.lock) : isShipped && place !== "agent";
}
function errorsThatBlock(rawFindings, items, policy) {
	const locked = new Set(items.flatMap((item) => isLocked(item, policy) ? item.foundIn : []));
	const isInDefinition = ({ place, foundIn }) => (place === "metadata" || place === "instructions") && (foundIn ?? []).some((path) => locked.has(path));
	return rawFindings.filter((raw) => raw.severity === "error" && (raw.rule === "no-unreadable-file" || isInDefinition(raw)));
}
// src/engine/lock/upgrade.ts
const DERIVED = /\/(?:type|format|required|\$ref)$/;
function upgradeJudge(current, standsInSource) {
	let everywhere;
	return ({ before, after }) => {
		if (!before) return true;
		const stands = (text) => (after ? require_terminal.stringsIn(after.definition).includes(text) : (everywhere ??= new Set(current().flatMap(({ definition }) => require_terminal.stringsIn(definition)))).has(text)) || standsInSource(text, before.package);
		const today = require_quote.groupBy(after ? optionsIn(after.definition) : [], ({ field }) => field);
		const approved = optionsIn(before.definition);
		const versions = require_quote.groupBy(approved, ({ field }) => field);
		return approved.every(({ field, value }) => {
			const options = (today.get(field) ?? []).map((option) => option.value);
			if (options.some((option) => agrees(value, option, field))) return true;
			const old = versions.get(field) ?? [];
			return !(!(old.length > 1 && (old.some(({ value: one }) => options.length === 1 && agrees(one, options[0], field)) || options.length > 1 && old.length !== options.length)) && options.length > 0 && !options.some((option) => isLessKnown(option, value))) && (DERIVED.test(field) || require_terminal.stringsIn(value).every(stands));
		});
	};
}
function optionsIn(value, field = "") {
	if (require_json.isJsonObject(value) && Array.isArray(value.$either)) return value.$either.flatMap((option) => optionsIn(option, field));
	if (typeof value !== "object" || value === null || require_terminal.isPlainList(value) || require_servers.spellComputed(value) !== void 0) return [{
		field,
		value
	}];
	return Object.entries(value).flatMap(([key, member]) => optionsIn(member, field + require_json.pointerTo([key])));
}
function isUnknown(value) {
	return require_json.isJsonObject(value) && "$hole" in value;
}
function isLessKnown(today, approved) {
	return isUnknown(today) || (partsOf(today)?.length ?? 0) > (partsOf(approved)?.length ?? 1e400);
}
function agrees(approved, today, field) {
	if (JSON.stringify(approved) === JSON.stringify(today) || isUnknown(approved)) return true;
	if (field.endsWith("/required") && Array.isArray(approved) && Array.isArray(today)) return approved.every((name) => today.includes(name));
	const [old, now] = [partsOf(approved), partsOf(today)];
	if (!old || !now) return false;
	if (old.length === now.length) return old.every((part, index) => part === now[index]);
	return old.length > now.length && fillsHoles(old, now.join("\0"));
}
function partsOf(value) {
	if (typeof value === "string") return [value];
	if (!require_json.isJsonObject(value) || !Array.isArray(value.$text)) return void 0;
	const parts = [""];
	for (const part of value.$text) parts.push(typeof part === "string" ? parts.pop() + part : "");
	return parts;
}
function fillsHoles(parts, text) {
	const [first = "", last = ""] = [parts[0], parts.at(-1)];
	let from = first.length;
	for (const part of parts.slice(1, -1)) {
		const at = text.indexOf(part, from);
		if (at < 0) return false;
		from = at + part.length;
	}
	return text.startsWith(first) && text.endsWith(last) && from <= text.length - last.length;
}
// src/engine/inventory.ts
var Inventory = class {
	constructor(packageOf) {
		this.packageOf = packageOf;
		this.stock = new Map();
		this.imported = new Set();
	}
	add(found, foundIn, isShipped) {
		const { identity, span, ownTexts, importedTexts, kind, name, path, line, column, value, holes } = found;
		const known = this.stock.get(identity);
		if (known) return void (known.item = withVersion(known.item, found, foundIn, isShipped));
		for (const text of isShipped ? importedTexts : []) this.imported.add(text);
		const listing = {
			kind,
			name,
			package: this.packageOf(path),
			path,
			line,
			column,
			value,
			holes
		};
		this.stock.set(identity, {
			item: {
				listing,
				foundIn,
				isShipped,
				place: found.place,
				span
			},
			ownTexts
		});
	}
	items() {
		return [...this.stock.values()].filter(({ ownTexts }) => ownTexts.length === 0 || !ownTexts.every((text) => this.imported.has(text))).map(({ item }) => item);
	}
};
function withVersion(item, version, foundIn, isShipped) {
	const both = {
		...item,
		foundIn: [...item.foundIn, ...foundIn],
		isShipped: item.isShipped || isShipped
	};
	if (!isShipped || require_json.canonicalJson(version.value) === require_json.canonicalJson(item.listing.value)) return both;
	const value = item.isShipped ? joined(item.listing.value, version.value) : version.value;
	const holes = item.isShipped ? Math.max(item.listing.holes, version.holes) : version.holes;
	return {
		...both,
		listing: {
			...item.listing,
			value,
			holes
		}
	};
}
function joined(a, b) {
	if (!require_json.isJsonObject(a) || !require_json.isJsonObject(b) || !("name" in a && "name" in b)) return eitherOf(a, b);
	const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
	return Object.fromEntries([...keys].map((key) => [key, eitherOf(a[key], b[key])]));
}
function eitherOf(...values) {
	const optionsOf = (value) => require_json.isJsonObject(value) && Array.isArray(value.$either) ? value.$either : [value];
	const options = values.flatMap((value) => value === void 0 ? [] : optionsOf(value));
	const distinct = [...new Map(options.map((option) => [require_json.canonicalJson(option), option]))].sort(([a], [b]) => require_json.compareText(a, b)).map(([, option]) => option);
	return distinct.length === 1 ? distinct[0] : { $either: distinct };
}
// src/engine/project/reach.ts
const TEST_SETUP = /(?:^|\/)[^/]*\.(?:config|setup)\.[cm]?[jt]s$/;
var Reach = class {
	constructor(project, isIgnored) {
		this.project = project;
		this.isIgnored = isIgnored;
		this.reached = new Map();
		this.imported = new Set();
		this.packageImports = new Map();
		const code = [...project.codeByPackage().values()].flat();
		const pending = code.filter((path) => this.isProduct(path) && !TEST_SETUP.test(path));
		const reach = (path, from) => {
			this.imported.add(path);
			if (this.isProduct(path) || this.reached.has(path)) return;
			this.reached.set(path, this.reached.get(from) ?? from);
			if (project.languageAt(path)) pending.push(path);
		};
		for (const folder of project.codeByPackage().keys()) {
			const manifests = project.manifestsOf(folder).filter(({ path }) => this.isProduct(path));
			for (const manifest of manifests) for (const path of entryPointsOf(manifest, project)) reach(path, manifest.path);
		}
		for (const path of pending) {
			const home = project.layout.packageOf(path);
			for (const target of this.importsOf(path, code)) {
				reach(target, path);
				const other = project.layout.packageOf(target);
				if (other !== home) this.packageImports.set(home, (this.packageImports.get(home) ?? new Set()).add(other));
			}
		}
	}
	importerOf(path) {
		return this.reached.get(path);
	}
	isImported(path) {
		return this.imported.has(path);
	}
	reachedFiles() {
		return this.reached.keys();
	}
	isProduct(path) {
		return !this.isIgnored(path) && this.project.layout.purposeOf(path) === "product";
	}
	importsOf(path, code) {
		const { project } = this;
		const groups = project.factsOf(path).imports.map((module) => {
			const folder = /^(\.[^$*]*)\/[^/]*(?:\$\{|\*)/.exec(module)?.[1];
			if (folder === void 0) return project.resolve(module, path);
			const below = node_path.posix.join(node_path.posix.dirname(path), folder);
			return code.filter((file) => require_paths.isWithin(file, below) && !project.holdsTests(file));
		});
		return new Set(groups.flatMap((paths) => paths[0] !== void 0 && paths.length > 8 && this.isProduct(paths[0]) ? paths[0] : paths));
	}
};
function entryPointsOf(manifest, project) {
	const language = require_servers.LANGUAGES.find(({ project: layout }) => layout.manifest.test(require_paths.nameOfFile(manifest.path)));
	const importer = node_path.posix.join(node_path.posix.dirname(manifest.path), `_.${language?.extensions[0]}`);
	return (language?.modules?.entryPoints?.(manifest, project.files) ?? []).flatMap((module) => project.resolve(module, importer));
}
// src/engine/prose/changes.ts
const MOST_LISTED = 1e3;
const LONGEST_PASSAGE = 600;
const MOST_COMPARED = 200;
const PART = new RegExp(`[^]{1,${LONGEST_PASSAGE}}(?:$|(?<=[.!?]\\s|\u3002))|[^]{1,${LONGEST_PASSAGE}}\\s|[^]{1,${LONGEST_PASSAGE}}`, "gu");
function passagesOf$1(path, texts) {
	return texts.flatMap(({ value, line, kind }) => {
		if (kind === "name") return [];
		const lines = value.length > LONGEST_PASSAGE || kind === "file" ? value.split("\n") : [value];
		return lines.flatMap((whole, index) => {
			const parts = kind === "description" || require_servers.isWords(whole) || lines.length > 1 ? whole.match(PART) ?? [] : [];
			const at = kind === "file" || kind === "doc" ? line + index : line;
			return parts.flatMap((part) => /\p{L}/u.test(part) ? {
				path,
				line: at,
				text: part.trim()
			} : []);
		});
	});
}
const keyOf$1 = ({ text }) => text.replace(/\s+/g, " ");
function otherChangesBetween(before, after, known) {
	const [old, now] = [new Set(before.map(keyOf$1)), new Set(after.map(keyOf$1))];
	const gone = require_quote.groupBy(before.filter((passage) => !now.has(keyOf$1(passage))), ({ path }) => path);
	let inDefinitions;
	const added = after.filter((passage) => {
		if (old.has(keyOf$1(passage))) return false;
		old.add(keyOf$1(passage));
		return !(inDefinitions ??= known()).has(passage.text);
	});
	return {
		otherChanges: require_quote.takeFairly(added, MOST_LISTED, ({ path }) => path).map((passage) => {
			const { path, line, text } = passage;
			const original = takeClosest(gone.get(path) ?? [], passage);
			return original ? {
				status: "reworded",
				path,
				line,
				before: original.text,
				after: text
			} : {
				status: "added",
				path,
				line,
				after: text
			};
		}),
		...added.length > MOST_LISTED && { otherChangesOmitted: added.length - MOST_LISTED }
	};
}
function takeClosest(candidates, passage) {
	const words = require_terminal.wordsIn(passage.text);
	const shares = candidates.slice(0, MOST_COMPARED).map(({ text }) => require_terminal.shareOfWords(words, require_terminal.wordsIn(text)));
	const best = Math.max(...shares);
	return best >= .4 ? candidates.splice(shares.indexOf(best), 1)[0] : void 0;
}
// src/engine/prose/functions.ts
const BEFORE_CALL = "(?:return|await|new|else|yield|in|of|or|and|not|if) ";
function declarationsOf(names) {
	const afterWord = String.raw`(?<=[\w>\]?)] \1)(?<!\b${BEFORE_CALL}\1)[(<]`;
	const asMethod = String.raw`(?<![\w.]\1)\([^()]{0,400}\) ?[:{]`;
	return new RegExp(`(${names.join("|")})(?:${afterWord}|${asMethod})`, "g");
}
function withinFunctions(text, names, strings) {
	const found = [];
	const declarations = declarationsOf(names);
	let next = 0;
	for (let match = declarations.exec(text); match; match = declarations.exec(text)) {
		const all = strings();
		const header = text.slice(text.lastIndexOf("\n", match.index) + 1, match.index + 1);
		const lastLine = new RegExp(`\\n[ \\t]{0,${header.search(/\S/)}}[^\\s){]`, "g");
		const endAfter = (from) => (lastLine.lastIndex = from, lastLine.exec(text)?.index ?? text.length);
		let end = endAfter(match.index);
		for (let item = all[next]; item && item.start < end; item = all[++next]) {
			if (item.start > match.index) found.push(item);
			if (item.end > end) end = endAfter(item.end);
		}
		declarations.lastIndex = end;
	}
	return found;
}
const DESCRIPTION_LABEL = /descri(?:be|ption)|instructions?$|(?:^|[\W_])(?:desc|DESC)$|[a-z]Desc$/i;
const REGISTRATION_LABEL = /tool$|^(?:(?:add|register|define|create|new)_?)?(?:prompt|resource)$/i;
const ADDRESS = /^(?:\/\w{1,20}){2,6}$/;
const OPENAPI = /^\s*["']?(?:openapi|swagger)["']?\s*:|[{,]\s*"(?:openapi|swagger)"\s*:/m;
function spelled({ value, holes }) {
	if (holes.length === 0) return value.replaceAll("\r\n", "\n");
	return [-1, ...holes.map(({ offset }) => offset)].map((at, index) => value.slice(at + 1, holes[index]?.offset)).join("${}").replaceAll("\r\n", "\n");
}
function textsOf(source) {
	const { strings } = require_servers.stringsOf(source);
	const inData = require_servers.isData(source);
	const isWhole = !inData && !require_servers.formatOf(source).isCode;
	const hasSummaries = inData && OPENAPI.test(source.text);
	const kindOf = (value, label) => {
		if (DESCRIPTION_LABEL.test(label) || hasSummaries && label === "summary") return /\p{L}/u.test(value) && !ADDRESS.test(value) ? "description" : void 0;
		const isRegistered = !inData && REGISTRATION_LABEL.test(label);
		if (require_servers.isWords(value)) return isRegistered ? "description" : "words";
		return isRegistered || !inData && /^name$/i.test(label) ? "name" : void 0;
	};
	const texts = [];
	for (const { text, label, role, inTest } of strings) {
		if (inTest || role === "log" || role === "pattern") continue;
		const kind = isWhole ? "file" : role === "doc" ? "doc" : kindOf(text.value, label ?? "");
		if (!kind) continue;
		const value = spelled(text);
		const secrets = kind === "words" ? require_character_class.maskableParts(value, require_character_class.secretsInValue(value, label ?? "")) : [];
		const { start, end } = text;
		const { line, column } = require_strip.positionOf(source, start);
		texts.push({
			value: require_character_class.maskSpans(value, secrets),
			label,
			kind,
			start,
			end,
			line,
			column
		});
	}
	return texts;
}
// src/engine/prose/known.ts
const squeezed = (text) => text.replace(/\s{2,}|[^\S ]/g, " ").trim();
const PLACEHOLDER = /\$\{\}|%(?:\(\w+\))?[sdvq]|\{\w*\}/;
var KnownText = class {
	constructor(values) {
		this.whole = new Set();
		const add = (value) => {
			if (typeof value === "string") this.whole.add(value);
			else if (Array.isArray(value)) value.forEach(add);
			else if (require_json.isJsonObject(value)) Object.values(value).forEach(add);
		};
		for (const value of values) add(value);
	}
	has(text) {
		if (this.whole.has(text)) return true;
		const joined = this.joined ??= squeezed([...this.whole].join("\0"));
		return (text.includes("${}") || !joined.includes(squeezed(text)) ? text.split(PLACEHOLDER) : []).every((part) => joined.includes(squeezed(part)));
	}
};
// src/engine/prose/left-over.ts
const LOOSE_LABEL = /^(?:summary|title|help|doc|about|purpose|usage)$/i;
const ERROR_LABEL = /err|exception|fail|panic|warn/i;
const RESULT_LABEL = /message|msg|reason|^text$|result/i;
const DECLARES_PROMPT = /#\[McpPrompt\b|< MCP::Prompt\b|\bextends Prompt\b|\bGetPrompt\.self\b/;
const PROMPT_FILE = /descri|instruction|prompt|tool/i;
var LeftOver = class {
	constructor(pass) {
		this.pass = pass;
		this.known = new Map();
	}
	mayBeIn(path) {
		const { scan, files } = this.pass;
		if (!files.mayHoldProse(path)) return false;
		const { definitions, isUnparsed } = scan.resultOf(path);
		const own = new KnownText(definitions.map(({ value }) => value));
		const isCode = scan.project.languageAt(path) !== void 0;
		const couldCount = ({ kind, value, label = "" }) => kind !== "name" && (kind !== "words" || !isCode || LOOSE_LABEL.test(label)) && !own.has(value);
		return isUnparsed === true || definitions.some(({ gap }) => gap) || this.pass.textsIn(path).some(couldCount);
	}
	in(path, causes) {
		const { project } = this.pass.scan;
		if (require_servers.isManifest(require_paths.nameOfFile(path)) || project.loadedAs(path)) return [];
		const general = causes.filter(({ kind }) => kind !== "code");
		return [...new Set([...this.possibleDescriptions(path, general), ...this.namedBy(path, causes)])].filter(({ value }) => !this.knownAround(project.layout.packageOf(path)).has(value));
	}
	namedBy(path, causes) {
		const { project } = this.pass.scan;
		const functions = [...new Set(causes.flatMap((cause) => cause.functions ?? []))];
		const fields = new Set(causes.flatMap((cause) => cause.fields ?? []));
		const text = functions.length + fields.size > 0 && project.languageAt(path) ? project.read(path)?.text : void 0;
		if (text === void 0) return [];
		const all = () => this.pass.textsIn(path);
		return [...[...fields].some((name) => text.includes(name)) ? all().filter(({ label = "" }) => fields.has(label)) : [], ...functions.length > 0 ? withinFunctions(text, functions, all) : []].filter(({ kind, label = "" }) => kind !== "name" && kind !== "doc" && !ERROR_LABEL.test(label));
	}
	possibleDescriptions(path, causes) {
		const { files, scan: { project } } = this.pass;
		if (causes.length === 0) return [];
		const has = (...kinds) => causes.some(({ kind }) => kinds.includes(kind));
		const isUnparsed = causes.some((cause) => cause.kind === "unparsed" && cause.path === path);
		const words = new Set(causes.flatMap((cause) => cause.words ?? []));
		const sendsDocs = () => (has("function", "nothing", "language") || words.has("__doc__")) && (project.languageAt(path)?.proseRules.docs === "after" || project.factsOf(path).importsSdk);
		const isCode = project.languageAt(path) !== void 0;
		const isOnlyLookedUp = causes.every(({ kind }) => kind === "text");
		if (isCode && isOnlyLookedUp) return [];
		const isMissing = causes.some(({ isExplained }) => !isExplained);
		const lacksDescription = causes.some(({ kind, isRegistered }) => kind === "description" && isRegistered);
		const holdsMessages = isCode && has("language") && DECLARES_PROMPT.test(project.read(path)?.text ?? "");
		const holdsUnknownText = causes.some((cause) => cause.path === path && cause.isRegistered && (cause.kind === "description" || cause.kind === "definition" && !cause.isExplained));
		const couldDescribe = ({ kind, label = "" }) => {
			if (isUnparsed || kind === "description" && !isOnlyLookedUp) return true;
			if (kind === "file") return PROMPT_FILE.test(path) || (isMissing || has("description", "text")) && files.isLoaded(path);
			if (kind === "doc") return sendsDocs();
			if (kind === "name") return false;
			if (holdsMessages && !ERROR_LABEL.test(label)) return true;
			if (holdsUnknownText && !ERROR_LABEL.test(label) && !RESULT_LABEL.test(label)) return true;
			return words.has(label) && (isMissing || !isCode || lacksDescription) || isMissing && LOOSE_LABEL.test(label);
		};
		return this.pass.textsIn(path).filter(couldDescribe);
	}
	knownAround(folder) {
		const folders = this.pass.servers.around(folder);
		const key = folders.toSorted().join("\n");
		if (!this.known.has(key)) this.known.set(key, new KnownText(this.pass.definitionsIn(folders).map(({ value }) => value)));
		return this.known.get(key);
	}
};
// src/engine/prose/unread.ts
const REASONS = {
	definition: "what is registered at PLACE is worked out at run time",
	function: "the function that is registered at PLACE is chosen at run time",
	description: "the description at PLACE is worked out at run time",
	schema: "the parameters of the tool at PLACE are worked out at run time",
	text: "some text of the definition at PLACE is looked up at run time",
	code: "some text of the definition at PLACE comes from code that could not be followed",
	unparsed: "PLACE may hold definitions, and could not be read in full",
	language: "PLACE uses MCP in a language whose definitions are not recognised",
	nothing: "PLACE makes it an MCP server, but no tool, prompt or resource was found in it"
};
const SERVES = /(?<![\w/])(?:\w*\.)?(?:Add|New\w*|Fast)?(?:Mcp|MCP)?Server(?:[(<{]|::|\.[a-z]+\()|FastMCP[(<.]|(?:protocol|mcp|mcp-go|sdk)[./]server\b|Server(?:Handler|Transport)|Mcp(?:Agent|Handler|ServerTool)|mcp_server ?= ?True|MCPToolset\)/;
const DESCRIBED_BY_NAME = /(?:description|instructions)(?:'? =>|:| =|\()? ?(?:\w+(?:::|\.))+\$?(\w+)/g;
const isOfPart = ({ cause }) => cause !== "definition" && cause !== "function";
var Unread = class {
	constructor(pass) {
		this.pass = pass;
		this.causes = new Map();
	}
	causeIn(folder) {
		const causes = this.causesIn(folder);
		const leavesText = (cause) => this.pass.servers.around(folder).some((one) => this.pass.shippedIn(one).some((path) => this.pass.leftOver.in(path, [cause]).length > 0));
		const kinds = new Map(causes.toReversed().map((cause) => [[
			cause.kind,
			cause.kind === "description" && cause.isRegistered && cause.path,
			cause.words,
			cause.functions,
			cause.fields
		].join(), cause]));
		return causes.find(({ isExplained }) => !isExplained) ?? [...kinds.values()].reverse().find(leavesText);
	}
	pinnedIn(path) {
		const { servers, scan: { project } } = this.pass;
		const causes = servers.around(project.layout.packageOf(path)).flatMap((folder) => this.causesIn(folder));
		return causes.length > 0 ? this.pass.leftOver.in(path, causes) : [];
	}
	offersIn(folders) {
		const { files, scan: { project } } = this.pass;
		return this.pass.definitionsIn(folders).filter((definition) => {
			const { kind, path, place, gap } = definition;
			if (!require_servers.isOffered(definition) || gap && !isOfPart(gap)) return kind === "text" && !place;
			return project.languageAt(path) !== void 0 || require_paths.nameOfFile(path) !== "manifest.json" && files.isLoaded(path);
		});
	}
	causesIn(folder) {
		let causes = this.causes.get(folder);
		if (!causes) this.causes.set(folder, causes = this.pass.servers.includes(folder) ? this.findCauses(folder) : []);
		return causes;
	}
	findCauses(folder) {
		const { scan, servers } = this.pass;
		const { project } = scan;
		const files = this.pass.definingIn(folder);
		const code = files.filter((path) => project.languageAt(path));
		const causes = code.flatMap((path) => {
			const { definitions, isUnparsed } = scan.resultOf(path);
			if (isUnparsed) return [{
				kind: "unparsed",
				path
			}];
			return !project.languageAt(path)?.conventions && this.serves(path) ? [this.languageCause(path, files)] : definitions.flatMap((definition) => this.causeOf(definition, folder) ?? []);
		});
		const unrecognised = code.filter((path) => !project.languageAt(path)?.conventions);
		const dependent = project.manifestsOf(folder).find(require_servers.dependsOnSdk);
		if (dependent && causes.length === 0 && unrecognised.length > code.length / 2) causes.push(this.languageCause(dependent.path, files));
		if (causes.some(({ isExplained }) => !isExplained) || !servers.isServerItself(folder)) return causes;
		if (servers.importersOf(folder).some((other) => servers.isServerItself(other)) || this.offersIn(servers.withImports(folder)).length > 0) return causes;
		const [manifest] = project.manifestsOf(folder);
		const usesSdk = code.some((path) => project.factsOf(path).importsSdk);
		const isDeclared = manifest && scan.purposeOf(manifest.path) === "product" && servers.declaresItself(folder) && this.isRunnable(folder, code);
		const path = code.find((file) => this.serves(file)) ?? (isDeclared && !usesSdk ? manifest.path : void 0);
		return path === void 0 ? causes : [{
			kind: "nothing",
			path
		}, ...causes];
	}
	languageCause(path, files) {
		const { scan } = this.pass;
		return {
			kind: "language",
			path,
			fields: Array.from((scan.project.read(path)?.text ?? "").matchAll(DESCRIBED_BY_NAME), ([, name = ""]) => name),
			isExplained: files.some(scan.isMetadata)
		};
	}
	causeOf({ gap, path, line }, folder) {
		if (!gap) return void 0;
		const { cause: kind, words, functions, fields, isRegistered } = gap;
		return {
			kind,
			words,
			functions,
			fields,
			isRegistered,
			path,
			line,
			isExplained: this.explains(folder, gap)
		};
	}
	isRunnable(folder, code) {
		const { servers, scan: { project } } = this.pass;
		const below = [...project.codeByPackage().keys()].filter((other) => other !== folder && require_paths.isWithin(other, folder));
		return (code.length > 0 || below.length === 0) && !below.some((other) => servers.isServerItself(other));
	}
	serves(path) {
		const { project } = this.pass.scan;
		if (!project.factsOf(path).importsSdk) return false;
		if (!project.languageAt(path)?.conventions) return true;
		const text = project.read(path)?.text ?? "";
		return SERVES.test(text) || require_servers.answersRequests(text);
	}
	explains(folder, gap) {
		const { of, site } = gap;
		if (!of || isOfPart(gap)) return true;
		if (gap.isInMacro) return false;
		const folders = this.pass.servers.around(folder);
		if (folders.flatMap((one) => this.pass.shippedIn(one)).some((path) => this.pass.scan.resultOf(path).completes?.includes(site))) return true;
		const offers = this.offersIn(folders);
		const served = new Set(offers.flatMap(({ identity, isServed }) => isServed ? identity : []));
		return offers.some(({ kind, identity }) => (kind === "text" || kind.startsWith(of)) && !served.has(identity));
	}
};
const VETTING_REMEDY = "To see what it delivers, run \"probe\" on it in a sandbox.";
function unreadNotice(folder, { kind, path, line }, pinned, isVetted) {
	const subject = folder === "." ? "This server" : `The package ${require_character_class.shown(folder, 200)}`;
	const reason = REASONS[kind].replace("PLACE", () => require_character_class.shown(path, 200) + (line === void 0 ? "" : `:${line}`));
	const listed = pinned === 1 ? "could be a description is" : "could be descriptions are";
	return {
		code: "unread-definitions",
		message: `${subject} was not fully read: ${reason}.${pinned > 0 ? ` ${require_wording.counted(pinned, "string")} that ${listed} listed as "text" instead.` : ""} ${isVetted ? VETTING_REMEDY : "Name the files or wrapper functions that hold its definitions under \"metadata\" in the policy, or check the running server with \"probe\" (\"server-command\" in the Action)."}`,
		path,
		line
	};
}
// src/engine/prose/index.ts
var ProsePass = class {
	constructor(scan) {
		this.scan = scan;
		this.shipped = new Map();
		const { project } = scan;
		this.servers = new require_servers.Servers(scan);
		this.files = new require_servers.ProseFiles(scan, this.servers);
		this.leftOver = new LeftOver(this);
		this.unread = new Unread(this);
		this.textsIn = project.memo.derived("texts", (path) => {
			const source = project.read(path);
			return source ? textsOf(source) : [];
		});
	}
	shippedIn(folder) {
		let paths = this.shipped.get(folder);
		if (!paths) this.shipped.set(folder, paths = this.allIn(folder).filter((path) => this.files.useOf(path) === "shipped"));
		return paths;
	}
	definingIn(folder) {
		const { scan } = this;
		const others = this.allIn(folder).filter((path) => scan.isIgnored(path) ? scan.isImported(path) : scan.isMetadata(path));
		return [...new Set([...this.shippedIn(folder), ...others])];
	}
	definitionsIn(folders) {
		return folders.flatMap((folder) => this.definingIn(folder)).flatMap((path) => this.scan.resultOf(path).definitions);
	}
	findUnread(paths, folders) {
		const notices = [];
		const texts = [];
		const causes = [...require_quote.groupBy(paths, (path) => this.scan.project.layout.packageOf(path))].flatMap(([folder, inPackage]) => {
			const isWhole = folders.some((named) => require_paths.isWithin(folder, named));
			if (!isWhole && !inPackage.some((path) => this.leftOver.mayBeIn(path))) return [];
			const shipped = new Set(this.servers.includes(folder) ? this.shippedIn(folder) : []);
			const pinned = inPackage.flatMap((path) => shipped.has(path) ? this.definitionsFrom(path) : []);
			for (const text of pinned) texts.push(text);
			const cause = this.unread.causeIn(folder);
			return cause && (isWhole || pinned.length > 0 || inPackage.includes(cause.path)) ? {
				folder,
				cause
			} : [];
		});
		const counts = require_quote.groupBy(texts, ({ path }) => this.scan.project.layout.packageOf(path));
		for (const { folder, cause } of causes) {
			const count = this.servers.around(folder).reduce((sum, one) => sum + (counts.get(one)?.length ?? 0), 0);
			notices.push(unreadNotice(folder, cause, count, this.scan.project.isVetted));
		}
		return {
			notices,
			texts
		};
	}
	shippedAround(paths) {
		const around = [...new Set([...paths].map((path) => this.scan.project.layout.packageOf(path)))].flatMap((folder) => this.servers.includes(folder) ? this.servers.withImports(folder) : []);
		return new Set(around.flatMap((folder) => this.shippedIn(folder)));
	}
	passagesIn(path) {
		return this.scan.project.loadedAs(path) ? [] : passagesOf$1(path, this.textsIn(path));
	}
	definitionsFrom(path) {
		return [...new Map(this.unread.pinnedIn(path).toReversed().map((text) => [text.value, text])).values()].reverse().map(({ value, label, kind, line, column, start, end }) => {
			const name = kind === "file" ? require_paths.nameOfFile(path) : kind === "doc" ? `documentation of ${label ?? "a file"}` : label ?? "string";
			const span = {
				start,
				end: Math.min(end, start + 1)
			};
			return {
				kind: "text",
				name,
				path,
				line,
				column,
				value,
				holes: 0,
				identity: `text ${start}:${path} ${value}`,
				span,
				ownTexts: [],
				importedTexts: []
			};
		});
	}
	allIn(folder) {
		const { project } = this.scan;
		this.filesByPackage ??= require_quote.groupBy(project.allFiles(), (path) => project.layout.packageOf(path));
		return this.filesByPackage.get(folder) ?? [];
	}
};
// src/engine/result.ts
function resultOf$1(analysis, path) {
	const { rawFindings, skipped, completes, isUnparsed, needsProsePass } = analysis;
	return {
		isRead: true,
		rawFindings,
		definitions: require_servers.withoutQuotedSecrets(analysis.definitions).map((one) => asData(one, path)),
		skipped,
		completes,
		isUnparsed,
		needsProsePass
	};
}
const placeOf$1 = ({ source, start }) => `${start}:${source.path}`;
function asData(definition, foundIn) {
	const { kind, source } = definition;
	const name = require_servers.nameOfDefinition(definition) ?? "";
	let holes = 0;
	const ownTexts = [];
	const importedTexts = [];
	require_servers.walk(definition.value, {
		hole: () => holes++,
		text: (text, steps, isKey) => {
			if (isKey || steps.length > 0 && steps.at(-1) !== "description") return;
			if (text.source.path !== foundIn) importedTexts.push(placeOf$1(text));
			else if (kind === "schema") ownTexts.push(placeOf$1(text));
		}
	});
	const named = definition.name?.source.path === source.path ? definition.name : void 0;
	const span = {
		start: (named ?? definition).start,
		end: named?.end ?? Math.min(definition.start + 1, definition.end)
	};
	const { line, column } = require_strip.positionOf(source, span.start);
	return {
		kind,
		name,
		path: source.path,
		line,
		column,
		value: require_character_class.maskDefinition(kind, require_servers.listValue(definition)),
		holes,
		identity: `${kind} ${placeOf$1(definition)} ${name}`,
		place: definition.place,
		isEncoded: definition.isEncoded,
		isServed: definition.isServed,
		gap: definition.gap,
		span,
		ownTexts,
		importedTexts
	};
}
// src/engine/results.ts
const unread = (skip) => ({
	isRead: false,
	rawFindings: [],
	definitions: [],
	skipped: [skip]
});
var Results = class {
	constructor(options, open) {
		this.options = options;
		this.open = open;
		const { project, policy } = options;
		this.analyser = new require_servers.Analyser(options);
		const settingsFor = project.memo.input("policy", (path) => [
			policy.metadata(path),
			policy.content(path),
			...policy.wrappers,
			"",
			...policy.reservedNames
		].join("\n"));
		this.ask = project.memo.derived("result", (subject) => {
			const [path = "", target = "", mode = ""] = require_servers.partsOf(subject);
			settingsFor(path);
			project.versionOf(target || path);
			project.documents.nextFile(path);
			try {
				return this.compute({
					path,
					target: target || void 0,
					isTest: mode.includes("t"),
					isFull: mode.includes("f"),
					isProse: mode.includes("p")
				});
			} catch (error) {
				return unread({
					path,
					code: "unreadable",
					message: `the scanner failed on it (${require_paths.messageOf(error)})`
				});
			}
		});
	}
	of({ path, target = "", isTest, isFull, isProse }) {
		return this.ask(require_servers.subjectOf(path, target, (isTest ? "t" : "") + (isFull ? "f" : "") + (isProse ? "p" : "")));
	}
	compute({ path, target, isTest, isFull, isProse }) {
		const { project } = this.options;
		const opened = (target === void 0 ? project.keptSource(path) : void 0) ?? this.open(target ?? path);
		if (!("text" in opened)) return unread({
			...opened,
			path
		});
		const source = target === void 0 ? opened : {
			path,
			text: opened.text,
			readOnly: true
		};
		const read = () => {
			if (target !== void 0 || isTest || !require_servers.formatOf(source).isCode) return require_servers.readDocument(source);
			const known = project.documents.at(path);
			return known?.source === source && known.problems.length === 0 ? known : project.documents.add(source);
		};
		const most = isFull ? 20 : require_reveal.MAX_HITS;
		if (isProse) return {
			...this.analyser.analyseProse(source, most),
			isRead: true,
			definitions: []
		};
		return resultOf$1(this.analyser.analyse(source, {
			isTest,
			read,
			most
		}), path);
	}
};
// src/repo/libraries.ts
const OFFERED_KINDS = [
	"tool",
	"prompt",
	"resource",
	"resourceTemplate"
];
function withoutLibraries(found, dependencies, isShipped) {
	const dependencyOf = (path) => dependencies.dependencyOf(path);
	const servers = new Set(found.items.filter(isDescribedOffer).flatMap(({ foundIn }) => foundIn.slice(0, 1).map(dependencyOf)));
	const roleOf = (path, isLoaded = false) => {
		const dependency = dependencyOf(path);
		if (dependency === void 0) return "server";
		if (!isShipped(path) || !isLoaded && require_servers.formatOf({
			path,
			text: ""
		}).name === "markdown") return "sample";
		return servers.has(dependency) ? "server" : "library";
	};
	const items = found.items.filter(({ foundIn, isShipped: isItemShipped, place }) => foundIn.some((path) => {
		const dependency = dependencyOf(path);
		return dependency === void 0 || isItemShipped && place !== "agent" && servers.has(dependency);
	}));
	const rawFindings = found.rawFindings.flatMap((raw) => {
		const role = roleOf(raw.at.source.path, raw.place === "instructions");
		if (role === "server" || raw.foundIn?.some((path) => roleOf(path) === "server") || spellsMessage(raw)) return raw;
		if (raw.severity === "warning") return raw.place === "metadata" && raw.inTest ? raw : [];
		return role === "library" && raw.place === "other" ? raw : {
			...raw,
			severity: "warning"
		};
	});
	const skipped = found.skipped.filter(({ code, path }) => code !== "malformed" || roleOf(path) !== "sample");
	const notices = found.notices.filter(({ path }) => path === void 0 || roleOf(path) === "server");
	const left = [...items.length < found.items.length ? [require_wording.counted(found.items.length - items.length, "definition")] : [], ...rawFindings.length < found.rawFindings.length ? [require_wording.counted(found.rawFindings.length - rawFindings.length, "warning")] : []];
	const message = `Checked and not listed: ${left.join(" and ")} in bundled libraries, and in the tests, examples and docs of dependencies. To list those of one dependency, vet its folder.`;
	return {
		rawFindings,
		items,
		skipped,
		notices: left.length > 0 ? [...notices, {
			code: "note",
			message
		}] : notices
	};
}
function spellsMessage({ rule, decoded = "" }) {
	return require_strip.RULES[rule].family === "concealment" && decoded.length >= 8;
}
function isDescribedOffer({ listing: { kind, value }, isShipped }) {
	return isShipped && OFFERED_KINDS.includes(kind) && require_json.isJsonObject(value) && hasWords(value.description);
}
function hasWords(value) {
	if (typeof value === "string") return /\p{L}/u.test(value);
	const parts = require_json.isJsonObject(value) ? value.$text ?? value.$either : void 0;
	return Array.isArray(parts) && parts.some(hasWords);
}
// src/repo/survey.ts
const INERT = /\.(?:txt|log|csv|tsv|svg|css|html?|xml|lock|map|sql|sum)$/i;
function survey(tree, policy, options = {}) {
	return new Surveyor(tree, policy, options).run();
}
var Surveyor = class {
	constructor(tree, policy, options) {
		this.tree = tree;
		this.policy = policy;
		this.options = options;
		this.scanned = new Map();
		this.rawFindings = [];
		this.skipped = [];
		this.files = 0;
		const { workspace, named, allFiles } = tree;
		const project = this.project = new require_servers.WorkspaceProject({
			workspace,
			named,
			allFiles,
			earlier: options.earlier
		});
		this.results = new Results({
			policy,
			project,
			withoutShortcuts: options.withoutShortcuts
		}, (path) => tree.open(path));
		this.inventory = new Inventory((path) => project.layout.lockPackageOf(path));
		this.prose = new ProsePass({
			project,
			resultOf: (path) => this.scanned.get(path) ?? this.results.of({
				path,
				target: tree.links.get(path)
			}),
			purposeOf: (path) => this.purposeOf(path),
			isIgnored: policy.ignore,
			isMetadata: policy.metadata,
			isImported: (path) => this.reach.isImported(path),
			packageImports: () => this.reach.packageImports
		});
	}
	run() {
		const { tree, policy, results } = this;
		for (const entry of tree.skipped) if (!policy.ignore(entry.path.replace(/\/$/, ""))) this.skip(entry);
		const paths = tree.files.filter((path) => !policy.ignore(path));
		const included = new Set(paths);
		paths.forEach((path, index) => {
			this.options.onProgress?.(index, paths.length);
			const target = tree.links.get(path);
			if (target !== void 0 && included.has(target) && this.treatmentOf(path) === this.treatmentOf(target)) this.rawFindings.push(...require_servers.inspectFileName({
				path,
				text: ""
			}));
			else this.scan(path, target);
		});
		for (const [path, target] of require_servers.loadedThroughLinks(tree.folderLinks, paths, this.project)) if (!policy.ignore(path)) this.scan(path, tree.links.get(target) ?? target);
		for (const path of tree.namedFolders.length > 0 ? this.reach.reachedFiles() : []) if (!included.has(path) && included.has(this.reach.importerOf(path) ?? "")) this.takeDefinitions(path);
		for (const [path, { needsProsePass }] of this.scanned) if (needsProsePass) this.checkProse(path);
		const { notices, texts } = this.prose.findUnread([...this.scanned.keys()], tree.namedFolders);
		for (const text of texts) this.inventory.add(text, [text.path], true);
		const found = {
			rawFindings: require_servers.mergeFindings(this.rawFindings),
			items: this.inventory.items(),
			skipped: this.skipped.sort((a, b) => require_json.compareText(a.path, b.path)),
			notices
		};
		const isShipped = (path) => this.purposeOf(path) === "product";
		const { items, ...reported } = withoutLibraries(found, this.project.layout.dependencies, isShipped);
		return {
			...reported,
			tree,
			items,
			prose: this.prose,
			counts: {
				files: this.files,
				definitions: items.length,
				holes: items.reduce((sum, { listing }) => sum + listing.holes, 0),
				unread: reported.notices.filter(({ code }) => code === "unread-definitions").length,
				ignored: tree.files.length - paths.length
			},
			answers: this.project.memo.answers,
			reanalyse: (source, document) => [...results.analyser.analyse(source, {
				isTest: this.isTest(source.path),
				read: document && (() => document)
			}).rawFindings, ...this.prose.files.useOf(source.path) ? results.analyser.analyseProse(source).rawFindings : []],
			definitionsIn: (path) => {
				const opened = tree.open(path);
				return "text" in opened ? results.analyser.analyse(opened).definitions : [];
			}
		};
	}
	get reach() {
		return this.foundReach ??= new Reach(this.project, this.policy.ignore);
	}
	purposeOf(path) {
		const purpose = this.project.layout.purposeOf(path);
		return purpose === "product" || this.reach.importerOf(path) === void 0 ? purpose : "product";
	}
	isTest(path, target = path) {
		return (require_servers.formatOf({
			path,
			text: ""
		}).isCode || this.project.languageAt(target) !== void 0) && this.purposeOf(path) === "test";
	}
	scan(path, target) {
		const isTest = this.isTest(path, target);
		const result = this.results.of({
			path,
			target,
			isTest,
			isFull: this.rawFindings.length >= require_reveal.MAX_HITS_IN_SCAN
		});
		if (!result.isRead) return result.skipped.forEach((entry) => this.skip(entry));
		this.files++;
		if (!isTest) this.scanned.set(path, result);
		this.skipped.push(...result.skipped);
		const foundIn = this.usersOf(path);
		for (const raw of result.rawFindings) this.rawFindings.push(foundIn.length > 1 && raw.foundIn ? {
			...raw,
			foundIn
		} : raw);
		if (!(!isTest || this.options.listsTest?.(path) || this.policy.lock?.(path) || this.policy.metadata(path))) return;
		const { definitions } = isTest ? this.results.of({
			path,
			target,
			isFull: true
		}) : result;
		for (const definition of definitions) this.inventory.add(definition, foundIn, this.isShipped(definition, path));
	}
	checkProse(path) {
		if (!this.prose.files.useOf(path)) return;
		const isFull = this.rawFindings.length >= require_reveal.MAX_HITS_IN_SCAN;
		const { isRead, rawFindings, skipped } = this.results.of({
			path,
			target: this.tree.links.get(path),
			isFull,
			isProse: true
		});
		if (!isRead) return skipped.forEach((entry) => this.skip(entry));
		const listed = new Set(this.scanned.get(path)?.skipped.map(({ code }) => code));
		this.skipped.push(...skipped.filter(({ code }) => !listed.has(code)));
		for (const raw of rawFindings) this.rawFindings.push(raw);
	}
	usersOf(path) {
		const importer = this.project.layout.purposeOf(path) === "product" ? void 0 : this.reach.importerOf(path);
		return importer === void 0 ? [path] : [path, importer];
	}
	isShipped({ kind, place, isEncoded }, path) {
		if (this.policy.metadata(path) && kind === "text") return true;
		const isPage = kind !== "skill" && !place && require_servers.formatOf({
			path,
			text: ""
		}).name === "markdown";
		const loaded = place || kind === "server" ? this.project.loadedAs(path) : void 0;
		if (loaded) return loaded.as === "agent" && place ? true : this.purposeOf(loaded.owner) === "product";
		return (!isPage || isEncoded === true) && this.purposeOf(path) === "product";
	}
	takeDefinitions(path) {
		if (!this.project.languageAt(path)) return;
		const { definitions, rawFindings } = this.results.of({
			path,
			isFull: this.rawFindings.length >= require_reveal.MAX_HITS_IN_SCAN
		});
		const foundIn = [path, this.reach.importerOf(path) ?? path];
		const registered = definitions.filter(({ kind }) => kind !== "schema" || !this.policy.ignore(path));
		const names = new Set(registered.map(({ name }) => name));
		for (const definition of registered) this.inventory.add(definition, foundIn, true);
		for (const raw of rawFindings) if (raw.place === "metadata" && names.has(raw.definition ?? "")) this.rawFindings.push({
			...raw,
			foundIn
		});
	}
	skip(entry) {
		const { path, code, message } = entry;
		const source = {
			path,
			text: ""
		};
		this.skipped.push(entry);
		this.rawFindings.push(...require_servers.inspectFileName(source));
		if (code !== "limit" && code !== "unreadable") return;
		const mayHoldMetadata = !INERT.test(require_paths.fileOnDisk(path)) || this.policy.metadata(path) || this.policy.content(path);
		this.rawFindings.push(require_servers.unreadable(source, message, mayHoldMetadata));
	}
	treatmentOf(path) {
		const source = {
			path,
			text: ""
		};
		const { metadata, content } = this.policy;
		const isSkill = require_paths.nameOfFile(path).toLowerCase() === "skill.md";
		const byName = [
			require_servers.formatOf(source).name,
			require_servers.hintsAtData(source),
			isSkill,
			require_paths.isLockFile(path)
		];
		const loaded = this.project.loadedAs(path);
		const place = loaded?.as === "plugin" ? "skill" : loaded?.as;
		return [
			...byName,
			place,
			this.purposeOf(loaded?.owner ?? path),
			metadata(path),
			content(path)
		].join();
	}
};
// src/repo/archives/mount.ts
const MAX_OPEN_BYTES = 67108864;
const readers = () => require("../lazy/repo-archives-unpack.js");
var Archive = class {
	constructor(path, index, skipped, opener) {
		this.path = path;
		this.index = index;
		this.skipped = skipped;
		this.opener = opener;
	}
	get version() {
		return this.knownVersion ??= this.opener.tree.workspace.versionOf(this.path);
	}
	pathOf(inner) {
		return inner === "." ? this.path : `${require_paths.folderOfArchive(this.path)}/${inner}`;
	}
	open(inner, asText) {
		const path = this.pathOf(inner);
		try {
			const entry = this.opener.entriesOf(this.path).get(this.index.fileAt(inner) ?? "");
			if (!entry) throw new Error("the archive has no such file");
			const opened = entry.size > 0x8000000 ? require_terminal.tooLarge(path) : require_terminal.openBytes(path, entry.read(), asText);
			return require_terminal.isSource(opened) ? {
				...opened,
				readOnly: true
			} : opened;
		} catch (error) {
			return {
				path,
				code: "unreadable",
				message: require_paths.messageOf(error)
			};
		}
	}
};
var Opener = class {
	constructor(tree) {
		this.tree = tree;
		this.open = new Map();
	}
	mount(path) {
		const bytes = this.bytesOf(path);
		if (!Buffer.isBuffer(bytes)) return {
			...bytes,
			path
		};
		if (readers().isOtherFormat(path, bytes)) return void 0;
		const { index, skipped } = this.unpack(path, bytes);
		return new Archive(path, index, skipped, this);
	}
	entriesOf(path) {
		const known = this.open.get(path);
		if (known) return known.entries;
		const bytes = this.bytesOf(path);
		if (!Buffer.isBuffer(bytes)) throw new Error(bytes.message);
		return this.unpack(path, bytes).entries;
	}
	bytesOf(path) {
		if ([...this.open.values()].reduce((sum, { keptBytes }) => sum + keptBytes, 0) > MAX_OPEN_BYTES) this.open.clear();
		return this.tree.bytesOf(this.tree.links.get(path) ?? path);
	}
	unpack(path, bytes) {
		const unpacked = readers().unpack(path, bytes);
		this.open.set(path, unpacked);
		return unpacked;
	}
};
function withArchives(plain, { opensAll, unchanged } = {}) {
	const named = new Set(plain.named);
	const isWanted = (path) => {
		if (require_paths.isBundle(path) || require_paths.isArchive(path) && (opensAll || named.has(path))) return true;
		return named.has(path) && !/\.[a-z]{1,5}$/i.test(path) && plain.open(path).code === "archive";
	};
	const wanted = plain.files.filter(isWanted);
	if (wanted.length === 0) return plain;
	const opener = new Opener(plain);
	const taken = require_file_index.takenFolders(plain.files);
	const archives = new Map();
	const unread = new Map();
	for (const path of wanted) {
		const found = taken.has(require_paths.folderOfArchive(path)) ? {
			path,
			code: "unreadable",
			message: require_file_index.NAME_IS_TAKEN
		} : unchanged?.(path) ?? opener.mount(path);
		if (found instanceof Archive) archives.set(path, found);
		else if (found) unread.set(path, found);
	}
	return mounted({
		plain,
		archives
	}, unread);
}
function mounted(mounts, unread) {
	const { plain, archives } = mounts;
	const all = [...archives.values()];
	const expanded = (paths) => paths.flatMap((path) => {
		const archive = archives.get(path);
		if (!archive) return unread.has(path) ? [] : path;
		return [...archive.index.files, ...archive.index.fileLinks.keys()].map((inner) => archive.pathOf(inner));
	}).sort();
	const linksOf = (kind) => all.flatMap((archive) => [...archive.index[kind]].map(([link, target]) => [archive.pathOf(link), target === "." ? require_paths.folderOfArchive(archive.path) : archive.pathOf(target)]));
	const skipped = all.flatMap((archive) => archive.skipped.map((skip) => ({
		...skip,
		path: archive.pathOf(skip.path)
	})));
	const namedFolders = plain.named.filter((path) => archives.has(path)).map(require_paths.folderOfArchive);
	const files = expanded(plain.files);
	let allFiles;
	return {
		...plain,
		mounts,
		files,
		links: new Map([...plain.links, ...linksOf("fileLinks")]),
		folderLinks: new Map([...plain.folderLinks, ...linksOf("folderLinks")]),
		skipped: [
			...plain.skipped,
			...unread.values(),
			...skipped
		],
		named: plain.named.map((path) => archives.has(path) ? require_paths.folderOfArchive(path) : path),
		namedFolders: [...plain.namedFolders, ...namedFolders],
		open: (path) => inside(archives, path, (archive, inner) => archive.open(inner, false)) ?? plain.open(path),
		allFiles: () => allFiles ??= expanded(plain.allFiles()),
		workspace: mountedWorkspace(plain.workspace, archives)
	};
}
function inside(archives, path, ask) {
	for (let at = path.indexOf("!"); at >= 0; at = path.indexOf("!", at + 1)) {
		const archive = at + 1 === path.length || path[at + 1] === "/" ? archives.get(path.slice(0, at)) : void 0;
		if (archive) return ask(archive, path.slice(at + 2) || ".");
	}
}
function mountedWorkspace(outer, archives) {
	const byFolder = require_quote.groupBy(archives.keys(), require_paths.folderOf);
	return {
		...outer,
		read(path) {
			const opened = inside(archives, path, (archive, inner) => archive.open(inner, true));
			return opened ? [opened].find(require_terminal.isSource) : outer.read(path);
		},
		list: (folder) => inside(archives, folder, ({ index }, inner) => index.list(inner)) ?? outer.list(folder),
		folders: (folder) => inside(archives, folder, ({ index }, inner) => index.folders(inner)) ?? [...outer.folders(folder), ...(byFolder.get(folder) ?? []).map((path) => require_paths.folderOfArchive(require_paths.nameOfFile(path)))],
		realPath: (path) => inside(archives, path, (archive, inner) => archive.pathOf(archive.index.fileAt(inner) ?? inner)) ?? outer.realPath(path),
		versionOf: (path) => inside(archives, path, ({ version }) => `in ${version}`) ?? outer.versionOf(path)
	};
}
// src/repo/tree.ts
function diskTree(root, paths, { wasDeleted, hashes } = {}) {
	const discovery = require_terminal.discover(root, paths, wasDeleted);
	const leftOut = require_terminal.leftOutFiles(root);
	const workspace = alsoListing(leftOut, require_terminal.diskWorkspace(root, discovery.bounds, hashes));
	let all;
	const allFiles = () => all ??= withSurroundings(root, discovery, workspace);
	return withArchives({
		...discovery,
		leftOut,
		open: (path) => require_terminal.openFile(root, path),
		bytesOf: (path) => require_terminal.bytesOfFile(root, path),
		allFiles,
		workspace
	});
}
function withSurroundings(root, { files, named, namedFolders }, workspace) {
	const inside = named.filter((path) => require_paths.isWithin(path, "."));
	if (namedFolders.includes(".") || inside.length === 0) return files;
	const packages = inside.map((path) => require_servers.packageOf(`${path}/`, workspace)).filter((one) => require_servers.isPackage(one, workspace));
	const around = require_terminal.isInRepository(root) ? ["."] : [...new Set(packages)];
	return around.length === 0 ? files : [...new Set([...files, ...require_terminal.discover(root, around).files])].sort();
}
function alsoListing(paths, workspace) {
	if (paths.size === 0) return workspace;
	const folders = require_quote.groupBy(paths, require_paths.folderOf);
	return {
		...workspace,
		list: (folder) => [...workspace.list(folder), ...(folders.get(folder) ?? []).map(require_paths.nameOfFile)].sort()
	};
}
function memoryTree(opened) {
	const byPath = new Map(opened.map((one) => [one.path, one]));
	const files = [...byPath.keys()].sort();
	const listings = require_file_index.listingsOf(files);
	const open = (path) => byPath.get(path) ?? {
		path,
		code: "unreadable",
		message: "no such file"
	};
	return {
		files,
		links: new Map(),
		folderLinks: new Map(),
		skipped: [],
		absentSubmodules: [],
		leftOut: new Set(),
		named: ["."],
		namedFolders: ["."],
		open,
		bytesOf: (path) => ({
			path,
			code: "unreadable",
			message: "only its text is known"
		}),
		allFiles: () => files,
		workspace: {
			...require_strip.EMPTY_WORKSPACE,
			read: (path) => [open(path)].find(require_terminal.isSource),
			list: (folder) => listings.files.get(folder) ?? [],
			folders: (folder) => listings.folders.get(folder) ?? []
		}
	};
}
function inputTree(path, bytes) {
	const opened = bytes.length > 0x8000000 ? require_terminal.tooLarge(path) : require_terminal.sourceOf(path, bytes, true);
	const tree = {
		...memoryTree([opened]),
		named: [],
		namedFolders: []
	};
	if (!require_paths.isArchive(path) || !require_terminal.isSource(opened)) return tree;
	return withArchives({
		...tree,
		bytesOf: () => bytes
	}, { opensAll: true });
}
function commitTree(root, commit, changed, head) {
	const unchanged = (path) => changed.has(head.links.get(path) ?? path) ? void 0 : head.mounts?.archives.get(path);
	return withArchives(plainCommitTree(root, commit, changed, head.mounts?.plain ?? head), { unchanged });
}
function plainCommitTree(root, commit, changed, head) {
	const listing = require_terminal.git(root, [
		"ls-tree",
		"-r",
		"-z",
		commit
	]);
	if (!listing.ok) throw new require_paths.UserError(`Cannot list the files of ${commit}: ${listing.cause}`);
	const objects = new Map();
	for (const record of require_terminal.recordsOf(listing)) {
		const [mode, type, object = ""] = record.slice(0, record.indexOf("	")).split(" ");
		const path = record.slice(record.indexOf("	") + 1);
		if (type === "blob" && !(mode === "120000" && changed.has(path))) objects.set(path, object);
	}
	const differing = [...objects].filter(([path]) => changed.has(path) && !head.leftOut.has(path));
	const contents = require_terminal.readObjects(root, differing.map(([, object]) => object));
	const blobs = new Map(differing.map(([path], index) => [path, contents[index]]));
	const bytesOf = (path) => {
		const bytes = blobs.get(path) ?? {
			path,
			code: "unreadable",
			message: "git does not have it"
		};
		return Buffer.isBuffer(bytes) && bytes.length > 268435456 ? require_terminal.tooLarge(path, require_reveal.MAX_ARCHIVE_BYTES) : bytes;
	};
	const openBlob = (path, asText) => {
		const bytes = bytesOf(path);
		return Buffer.isBuffer(bytes) ? require_terminal.openBytes(path, bytes, asText) : bytes;
	};
	const submodules = require_terminal.recordsOf(listing).flatMap((record) => record.startsWith("160000") ? record.slice(record.indexOf("	") + 1) : []);
	const isUnchanged = (path) => objects.has(path) ? !changed.has(path) : submodules.some((folder) => require_paths.isWithin(path, folder) && !changed.has(folder));
	const isNamed = (path) => head.named.some((named) => require_paths.isWithin(path, named));
	const files = [...head.files.filter(isUnchanged), ...[...blobs.keys()].filter(isNamed)].sort();
	const listings = require_file_index.listingsOf([...objects.keys()]);
	const { workspace } = head;
	return {
		...head,
		files,
		folderLinks: new Map([...head.folderLinks].filter(([link]) => !changed.has(link))),
		skipped: [],
		open: (path) => blobs.has(path) ? openBlob(path, false) : head.open(path),
		bytesOf: (path) => blobs.has(path) ? bytesOf(path) : head.bytesOf(path),
		allFiles: () => [...new Set([...head.allFiles().filter(isUnchanged), ...blobs.keys()])].sort(),
		workspace: {
			read: (path) => {
				if (!blobs.has(path)) return isUnchanged(path) ? workspace.read(path) : void 0;
				const opened = openBlob(path, true);
				return require_terminal.isSource(opened) ? opened : void 0;
			},
			list: (folder) => listings.files.get(folder) ?? workspace.list(folder).filter((name) => isUnchanged(`${folder}/${name}`)),
			folders: (folder) => [...new Set([...listings.folders.get(folder) ?? [], ...workspace.folders(folder)])],
			realPath: (path) => changed.has(path) ? path : workspace.realPath(path),
			versionOf: (path) => isUnchanged(path) ? workspace.versionOf(path) : `in ${commit}`
		}
	};
}
// src/repo/not-checked-out.ts
const MOST_NAMED = 5;
function entriesNotCheckedOut(unmatched, checkout, baseItems) {
	if (unmatched.length === 0) return [];
	const { tree, items } = checkout;
	const layout = new require_servers.Layout(tree.workspace, tree.named, () => false);
	const packages = new Set(absentPaths(checkout).map((path) => layout.lockPackageOf(path)));
	const doubtful = unmatched.filter((entry) => packages.has(entry.package) || tree.absentSubmodules.some((folder) => require_paths.isWithin(entry.package, folder)));
	if (doubtful.length === 0) return [];
	const keysOf = (some) => some.map(({ listing }) => require_terminal.keyOf(require_terminal.pinOf(listing)));
	const isPartlyHere = doubtful.some((entry) => tree.files.some((path) => require_paths.isWithin(path, entry.package)));
	const earlier = baseItems ?? (isPartlyHere ? itemsWhenLocked(checkout) : []);
	const present = new require_quote.Tally(keysOf(items));
	const removed = new require_quote.Tally(keysOf(earlier).filter((key) => !present.take(key)));
	return doubtful.filter((entry) => !removed.take(require_terminal.keyOf(entry)));
}
function uncheckedEntriesNotice(entries) {
	if (entries.length === 0) return [];
	const names = someOf(entries.map(({ kind, name }) => name || kind));
	return [{
		code: "note",
		message: `Not checked: ${require_wording.counted(entries.length, "locked definition")} (${names}) that may be in files that are not checked out. To check or remove them, use a complete checkout.`
	}];
}
function uncheckedChangesNotice(checkout, changed) {
	const paths = absentPaths(checkout).filter((path) => changed.has(path));
	if (paths.length === 0) return [];
	return [{
		code: "note",
		message: `Changed but not checked out, so neither checked nor compared: ${someOf(paths)}.`
	}];
}
function absentPaths({ policy, tree, skipped }) {
	const mayHoldDefinitions = (path) => tree.absentSubmodules.includes(path) || require_paths.isBundle(path) || policy.metadata(path) || require_servers.formatOf({
		path,
		text: ""
	}).name !== "text";
	return skipped.flatMap(({ code, path }) => code === "absent" && mayHoldDefinitions(path) ? path : []);
}
function itemsWhenLocked({ root, policy, tree }) {
	const commit = require_terminal.git(root, [
		"rev-list",
		"-1",
		"HEAD",
		"--",
		require_paths.LOCK_FILE
	]).output.toString().trim();
	const changed = commit ? require_terminal.changedSince(root, commit, tree.isStaged) : void 0;
	return changed ? survey(commitTree(root, commit, changed, tree), policy).items : [];
}
function someOf(names) {
	return names.slice(0, MOST_NAMED).map((name) => require_character_class.shown(name, 100)).join(", ") + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "");
}
// src/repo/indexed-tree.ts
function indexedTree(store, named) {
	const { top, index } = store;
	const outer = (inner) => require_terminal.child(top, inner);
	const innerOf = (path) => {
		if (path === top) return ".";
		return !require_paths.isWithin(path, top) ? void 0 : top === "." ? path : path.slice(outer("").length);
	};
	const fileAt = (path) => {
		const inner = index.fileAt(innerOf(path) ?? "");
		return inner === void 0 ? void 0 : outer(inner);
	};
	const outerLinks = (links) => new Map([...links].map(([link, target]) => [outer(link), target === "." ? top : outer(target)]));
	const links = {
		links: outerLinks(index.fileLinks),
		folderLinks: outerLinks(index.folderLinks)
	};
	const scope = new Set(named);
	for (const path of named.includes(top) ? [] : scope) for (const [link, target] of links.folderLinks) if (require_paths.isWithin(link, path)) scope.add(target);
	const isCovered = (path) => [...scope].some((one) => one === top || require_paths.isWithin(path, one));
	const allFiles = [...index.files, ...index.fileLinks.keys()].map(outer).sort();
	const brokenLinks = index.brokenLinks.map((skip) => ({
		...skip,
		path: outer(skip.path)
	}));
	return {
		...links,
		files: allFiles.filter(isCovered),
		skipped: [...store.skipped, ...brokenLinks].filter(({ path }) => isCovered(path)),
		absentSubmodules: [],
		leftOut: new Set(),
		named,
		namedFolders: named.filter((path) => fileAt(path) === void 0),
		open: (path) => store.open(path, false),
		bytesOf: store.bytesOf,
		allFiles: () => allFiles,
		workspace: {
			read(path) {
				const file = fileAt(path);
				return file === void 0 ? void 0 : [store.open(file, true)].find(require_terminal.isSource);
			},
			list: (folder) => index.list(innerOf(folder) ?? "/"),
			folders: (folder) => index.folders(innerOf(folder) ?? "/"),
			realPath: (path) => fileAt(path) ?? path,
			versionOf: (path) => store.versionOf(fileAt(path) ?? path)
		}
	};
}
// src/repo/staged.ts
const [LINK, SUBMODULE] = ["120000", "160000"];
const BATCH_BYTES = 8388608;
const MAX_KEPT_BYTES = 0x8000000;
function stagedTree(root, paths) {
	const skipped = [];
	const entries = withSubmodules(root, indexEntries(root), skipped);
	const absentSubmodules = skipped.map(({ path }) => path);
	const leftOut = require_terminal.leftOutFiles(root);
	for (const path of leftOut.size > 0 ? require_terminal.recordsOf(require_terminal.git(root, [
		...require_terminal.DIFF_NAMES,
		"--relative",
		"--cached"
	])) : []) leftOut.delete(path);
	for (const path of leftOut) skipped.push({
		path,
		code: "absent",
		message: "a sparse checkout left it out"
	});
	const present = entries.filter(({ path }) => !leftOut.has(path));
	const blobs = new Blobs(root, present);
	const links = present.filter(({ mode }) => mode === LINK);
	const index = new require_file_index.FileIndex(new Set(present.flatMap(({ path, mode }) => mode === LINK ? [] : path)), new Map(links.map(({ path }) => [path, [blobs.bytesOf(path)].find(Buffer.isBuffer)?.toString() ?? "/"])), leftOut);
	const objects = new Map(present.map(({ path, object }) => [path, object]));
	const named = (paths.length > 0 ? paths : ["."]).map((given) => {
		const path = require_terminal.pathFrom(root, given);
		if (path === "." || [...entries, ...skipped].some((entry) => require_paths.isWithin(entry.path, path))) return path;
		throw new require_paths.UserError(`Cannot scan ${given}: git's index has no such file or folder here.`);
	});
	return withArchives({
		...indexedTree({
			top: ".",
			index,
			skipped,
			open: (path, asText) => blobs.open(path, asText),
			bytesOf: (path) => blobs.bytesOf(path),
			versionOf: (path) => `${objects.get(path)} ${blobs.isPointer(path)}`
		}, named),
		absentSubmodules,
		leftOut,
		isStaged: true
	});
}
function indexEntries(root) {
	const listing = require_terminal.git(root, [
		"ls-files",
		"-z",
		"--stage"
	]);
	if (!listing.ok) {
		const cause = require_terminal.isInRepository(root) ? `git failed: ${listing.cause}` : "this is not a git checkout";
		throw new require_paths.UserError(`Cannot read what is staged: ${cause}.`);
	}
	return require_terminal.recordsOf(listing).map((record) => {
		const [[mode = "", object = "", stage], path] = fieldsOf(record);
		if (stage !== "0") throw new require_paths.UserError(`Cannot read what is staged: ${path} has a merge conflict.`);
		return {
			path,
			mode,
			object,
			repository: "."
		};
	});
}
function fieldsOf(record) {
	const tab = record.indexOf("	");
	return [record.slice(0, tab).split(" "), record.slice(tab + 1)];
}
function withSubmodules(root, entries, absent) {
	const seen = new Set();
	return entries.flatMap((entry) => {
		const { path, mode, object } = entry;
		if (seen.has(path)) throw new require_paths.UserError(`Cannot read what is staged: two names read as ${path}, and are not UTF-8.`);
		seen.add(path);
		if (mode !== SUBMODULE) return entry;
		const folder = (0, node_path.join)(root, path);
		const listing = (0, node_fs.existsSync)((0, node_path.join)(folder, ".git")) && require_terminal.git(folder, [
			"ls-tree",
			"-r",
			"-z",
			object
		], { offline: true });
		if (!listing || !listing.ok) {
			absent.push({
				path,
				code: "absent",
				message: "it is a submodule that is not checked out"
			});
			return [];
		}
		return withSubmodules(root, require_terminal.recordsOf(listing).map((record) => {
			const [[innerMode = "", , innerObject = ""], name] = fieldsOf(record);
			return {
				path: require_terminal.child(path, name),
				mode: innerMode,
				object: innerObject,
				repository: path
			};
		}), absent);
	});
}
var Blobs = class {
	constructor(root, entries) {
		this.root = root;
		this.batches = new Map();
		this.sizes = new Map();
		this.kept = new Map();
		this.keptBytes = 0;
		for (const [repository, inside] of require_quote.groupBy(entries, (entry) => entry.repository)) {
			const input = inside.map(({ object }) => `${object}\n`).join("");
			const { ok, output, cause } = require_terminal.git((0, node_path.join)(root, repository), ["cat-file", "--batch-check=%(objectsize)"], { input });
			if (!ok) throw new require_paths.UserError(`Cannot read files from git: ${cause}`);
			const sizes = output.toString().split("\n");
			let batch = [];
			let bytes = 0;
			inside.forEach((entry, at) => {
				const size = Number(sizes[at]) || 0;
				if ((bytes += size) > BATCH_BYTES) [batch, bytes] = [[], size];
				batch.push(entry);
				this.batches.set(entry.path, batch);
				this.sizes.set(entry.path, size);
			});
		}
	}
	open(path, asText) {
		const bytes = this.bytesOf(path);
		if (Buffer.isBuffer(bytes)) return require_terminal.openBytes(path, bytes, asText);
		const onDisk = bytes.code === "limit" ? require_terminal.openFile(this.root, path) : bytes;
		return !require_terminal.isSource(onDisk) && onDisk.code === "binary" ? onDisk : bytes;
	}
	bytesOf(path) {
		const bytes = this.stagedBytesOf(path);
		if (!Buffer.isBuffer(bytes) || !require_lfs.asLfsPointer(path, bytes)) return bytes;
		const onDisk = require_terminal.bytesOfFile(this.root, path);
		return Buffer.isBuffer(onDisk) && require_lfs.isContentOf(bytes, onDisk) ? onDisk : bytes;
	}
	isPointer(path) {
		const bytes = (this.sizes.get(path) ?? 1e400) <= 1024 && this.bytesOf(path);
		return Buffer.isBuffer(bytes) && require_lfs.asLfsPointer(path, bytes) !== void 0;
	}
	stagedBytesOf(path) {
		if ((this.sizes.get(path) ?? 0) > 268435456) return require_terminal.tooLarge(path, require_reveal.MAX_ARCHIVE_BYTES);
		if (!this.kept.has(path)) this.read(this.batches.get(path) ?? []);
		return this.kept.get(path) ?? {
			path,
			code: "unreadable",
			message: "git does not have it"
		};
	}
	read(batch) {
		if (!batch[0]) return;
		if (this.keptBytes > MAX_KEPT_BYTES) {
			this.kept.clear();
			this.keptBytes = 0;
		}
		const objects = batch.map(({ object }) => object);
		const contents = require_terminal.readObjects((0, node_path.join)(this.root, batch[0].repository), objects);
		batch.forEach(({ path }, at) => {
			this.kept.set(path, contents[at]);
			this.keptBytes += contents[at]?.length ?? 0;
		});
	}
};
// src/engine/lock/literals.ts
const PREFIX = 4;
const lettersOf = (text) => text.replace(/\P{L}+/gu, "");
var Literals = class {
	constructor() {
		this.byPrefix = new Map();
		this.words = new Set();
	}
	add(source) {
		for (const word of source.text.match(/\w{1,200}/g) ?? []) this.words.add(word);
		for (const { value, holes } of textsIn(source)) {
			const cuts = [
				0,
				...holes.map(({ offset }) => offset),
				value.length
			];
			for (const piece of [value, ...cuts.slice(1).map((end, index) => value.slice(cuts[index], end))]) {
				const letters = lettersOf(piece);
				const prefix = letters.slice(0, PREFIX);
				if (letters.length > 1) this.byPrefix.set(prefix, (this.byPrefix.get(prefix) ?? new Set()).add(letters));
			}
		}
	}
	has(text) {
		if (/^[\w.-]*$/.test(text) && text.split(/\W/).every((word) => !word || this.words.has(word))) return true;
		const letters = lettersOf(text);
		const reached = new Set([0]);
		for (const from of reached) for (let length = 2; length <= PREFIX; length++) for (const literal of this.byPrefix.get(letters.slice(from, from + length)) ?? []) if (letters.startsWith(literal, from)) reached.add(from + literal.length);
		return reached.has(letters.length);
	}
};
function textsIn(source) {
	if (require_servers.formatOf(source).isCode) return require_servers.proseIn(source).strings.map(({ text }) => text);
	const texts = [{
		value: source.text,
		holes: []
	}];
	const { roots, frontMatter } = require_servers.readDocument(source);
	for (const root of frontMatter ? [frontMatter, ...roots] : roots) require_servers.walk(root, { text: (text) => texts.push(text) });
	return texts;
}
// src/repo/upgrade.ts
function searchIn(tree) {
	const literals = new Literals();
	const searched = new Set();
	const read = new Set();
	const hasIn = (folder, text) => {
		for (const path of searched.has(folder) ? [] : tree.allFiles()) {
			if (!require_paths.isWithin(path, folder) || require_paths.isLockFile(path) || read.has(path)) continue;
			read.add(path);
			const opened = tree.open(path);
			if ("text" in opened) literals.add(opened);
		}
		searched.add(folder);
		return literals.has(text);
	};
	return (text, folder) => hasIn(folder, text) || hasIn(".", text);
}
// src/repo/approval.ts
function lockedPins(items, policy, workspace, definitionsIn) {
	const sources = new Map();
	const definitions = new Map();
	const cached = (cache, path, find) => cache.get(path) ?? cache.set(path, find()).get(path);
	return items.filter((item) => isLocked(item, policy)).map(({ listing, span, foundIn }) => {
		const { path, kind, name } = listing;
		const isThis = (one) => one.kind === kind && one.source.path === path && (one.start === span.start || one.name?.start === span.start) && (require_servers.nameOfDefinition(one) ?? "") === name;
		return {
			...require_terminal.pinOf(listing),
			place: () => ({
				source: cached(sources, path, () => workspace.read(path) ?? {
					path,
					text: ""
				}),
				...span
			}),
			values: () => [...new Set(foundIn)].flatMap((file) => cached(definitions, file, () => definitionsIn?.(file) ?? [])).flatMap((one) => isThis(one) ? [one.value] : [])
		};
	});
}
function lockAt(root, commit, known) {
	const source = require_terminal.readConfigAt(root, commit, require_paths.LOCK_FILE);
	return source && (source.text === known?.source.text ? known : lockOrEmpty(source));
}
function lockOrEmpty(source) {
	try {
		return require_terminal.parseLock(source);
	} catch (error) {
		if (!(error instanceof require_paths.UserError)) throw error;
		return {
			source,
			version: 2,
			recognizer: 2,
			definitions: [],
			delivered: []
		};
	}
}
function deliveredSince(root, commit, changed) {
	const source = changed.has("mcp-plainsight.lock.json") ? require_terminal.readConfig(root, require_paths.LOCK_FILE) : void 0;
	return source ? deliveredChanges(lockAt(root, commit), lockOrEmpty(source)) : [];
}
function checkApproval(check) {
	const { root, policy, config, head, base } = check;
	const { lock } = head;
	if (!lock && !base?.lock) return {
		rawFindings: [],
		inBase: [],
		notices: []
	};
	const command = require_terminal.commandLine("approve", ...require_terminal.flagWords("config", config));
	const lost = deletedPart(base?.lock, lock);
	const deleted = base?.lock && lost ? [deletedLockFinding(base.lock.source)] : [];
	if (!lock) return {
		rawFindings: deleted,
		inBase: [],
		notices: []
	};
	const advice = adviceFor(command, errorsThatBlock(check.others, head.items, policy).length > 0);
	const { drifts, unchecked } = withinScan(driftIn(head, policy), root, policy, head, base);
	const { fresh, old, upgrades } = sortDrifts(drifts, check, lock);
	const [inBase, warnings] = [driftFindings(old, advice), upgradeFindings(upgrades, advice)];
	const tampered = tamperFindings([...lock.definitions ?? [], ...lock.delivered], advice);
	return {
		rawFindings: [
			...deleted,
			...tampered,
			...driftFindings(fresh, advice),
			...inBase,
			...warnings
		],
		inBase: base ? [...inBase, ...warnings] : [],
		notices: uncheckedEntriesNotice(unchecked)
	};
}
function sortDrifts(drifts, { policy, head, base, wantsBase }, lock) {
	if (!wantsBase && lock.recognizer < 2) {
		const isUpgrade = upgradeJudge(() => head.items.map(({ listing }) => require_terminal.pinOf(listing)), searchIn(head.tree));
		const sorted = require_quote.groupBy(drifts, isUpgrade);
		return {
			fresh: sorted.get(false) ?? [],
			old: [],
			upgrades: sorted.get(true) ?? []
		};
	}
	const inBase = base && drifts.length > 0 ? driftIn(base, policy) : [];
	const known = new require_quote.Tally(inBase.map(identityOfDrift));
	const sorted = require_quote.groupBy(drifts, (drift) => known.take(identityOfDrift(drift)));
	const [fresh, old] = [sorted.get(false) ?? [], sorted.get(true) ?? []];
	if ((base?.lock?.recognizer ?? 2) >= 2) return {
		fresh,
		old,
		upgrades: []
	};
	const readAgain = new Map(inBase.flatMap(({ before, after }) => before && after ? [[require_terminal.identityOf(before), after]] : []));
	const sinceBase = ({ before, after }) => {
		const inBaseSource = before && readAgain.get(require_terminal.identityOf(before));
		return {
			before: inBaseSource ? {
				...before,
				definition: inBaseSource.definition
			} : before,
			after
		};
	};
	return {
		fresh: fresh.map(sinceBase),
		old: [],
		upgrades: old
	};
}
function driftIn({ tree, items, lock, definitionsIn }, policy) {
	return lock?.definitions ? require_terminal.differences(lock.definitions, lockedPins(items, policy, tree.workspace, definitionsIn)) : [];
}
function withinScan(drifts, root, policy, head, base) {
	const { namedFolders } = head.tree;
	const couldHold = ({ package: folder }) => namedFolders.some((named) => named === "." || require_paths.isWithin(named, folder) || require_paths.isWithin(folder, named));
	const missing = unmatchedIn(drifts).filter(couldHold);
	const whole = missing.length === 0 || namedFolders.includes(".") ? head : wholeSide(root, policy, head);
	const nowhere = new require_quote.Tally((whole === head ? missing : unmatchedIn(driftIn(whole, policy))).map(require_terminal.keyOf));
	const unmatched = missing.filter((entry) => nowhere.take(require_terminal.keyOf(entry)));
	const unchecked = entriesNotCheckedOut(unmatched, {
		root,
		policy,
		...whole
	}, base?.items);
	const gone = new Set(unmatched);
	for (const entry of unchecked) gone.delete(entry);
	return {
		drifts: drifts.filter(({ before, after }) => after || before && gone.has(before)),
		unchecked
	};
}
function unmatchedIn(drifts) {
	return drifts.flatMap(({ before, after }) => before && !after ? before : []);
}
function wholeSide(root, policy, { tree: part, lock }) {
	const tree = part.isStaged ? stagedTree(root, []) : diskTree(root, []);
	const { items, skipped } = survey(tree, policy);
	return {
		tree,
		items,
		skipped,
		lock
	};
}
// src/repo/base.ts
const MOST_DETAILS = 200;
function openBase(root, ref, fromFork, isStaged = false) {
	const tip = require_terminal.resolveCommit(root, ref);
	if (!tip) return void 0;
	const fork = fromFork ? require_terminal.git(root, [
		"merge-base",
		tip,
		"HEAD"
	]) : void 0;
	const commit = fork?.ok ? fork.output.toString().trim() : tip;
	const changed = require_terminal.changedSince(root, commit, isStaged);
	return changed && {
		tip,
		commit,
		changed
	};
}
function settleTerms(root, config, request, staged) {
	const terms = request ? termsAgainst(root, config, request, staged) : {
		policy: require_terminal.loadPolicy(root, config, staged),
		notices: []
	};
	return {
		...terms,
		notices: [...terms.notices, ...require_terminal.noticesOfConfigAbove(root, config)]
	};
}
function termsAgainst(root, config, request, staged) {
	const path = require_terminal.policyPath(root, config);
	const trustsHead = request.trustsHead || !require_paths.isWithin(path, ".");
	const head = require_terminal.readConfig(root, path, staged);
	const own = require_terminal.policyOf(head);
	const base = request.ref === void 0 ? void 0 : openBase(root, request.ref, true, !!staged);
	const inBase = base && require_paths.isWithin(path, ".") ? require_terminal.readConfigAt(root, base.tip, path) : void 0;
	if (config !== void 0 && !head && !inBase) throw require_terminal.missingPolicy(path, staged);
	if (!base) {
		const cause = request.whyAbsent ?? require_terminal.whyUnresolved(root, request.ref ?? "HEAD");
		if (request.isRequired) throw new require_paths.UserError(`A base commit is required, and is not available (${cause}).`);
		const message = `The base commit is not available (${cause}). Everything was scanned and every finding counts${trustsHead ? "" : ", under the default policy and not this change's own"}. A deleted lock cannot be noticed: use require-base to stop instead.`;
		return {
			policy: trustsHead ? own : require_servers.DEFAULT_POLICY,
			notices: [{
				code: "base-unavailable",
				message
			}]
		};
	}
	const [oldLock, newLock] = [require_terminal.readConfigAt(root, base.commit, require_paths.LOCK_FILE), require_terminal.readConfig(root, require_paths.LOCK_FILE, staged)];
	const lockNotices = changeNotice("lock-changed", oldLock, newLock, "Its diff is the approval: read it.");
	const atFork = base.commit === base.tip || !require_paths.isWithin(path, ".") ? inBase : require_terminal.readConfigAt(root, base.commit, path);
	const terms = (policy, consequence, onlyNew = false) => {
		const notices = require_paths.isWithin(path, ".") ? changeNotice("policy-changed", atFork, head, consequence) : [];
		return {
			policy,
			base,
			onlyNew,
			notices: [...notices, ...lockNotices]
		};
	};
	const isChanged = textOf(atFork) !== textOf(head);
	if (trustsHead) return terms(own, "This run is judged by the new one.");
	if (isChanged && changesOnlyPolicy(root, base.commit, path, staged)) return terms(own, `${lockNotices.length > 0 ? "Nothing else changes but the lock" : "Nothing else changes"}, so this run is judged by the new one.`);
	if (head && !inBase && isChanged) {
		const first = "It is the first, so this run is judged by the defaults, on its new findings only.";
		if (!(newLock && require_servers.movesLockScope(own) && !require_terminal.readConfigAt(root, base.tip, "mcp-plainsight.lock.json") && !oldLock)) return terms(require_servers.DEFAULT_POLICY, first, true);
		return terms({
			...require_servers.DEFAULT_POLICY,
			rules: { "no-unapproved-change": "off" }
		}, `${first} The new lock is enforced once the policy is merged.`, true);
	}
	return terms(basePolicy(inBase), "This run is judged by the base's. To loosen the check, change the policy in a pull request of its own.");
}
function basePolicy(source) {
	try {
		return require_terminal.policyOf(source);
	} catch (error) {
		if (!(error instanceof require_paths.UserError)) throw error;
		throw new require_paths.UserError(`In the base: ${error.message} Repair the policy in a pull request that changes nothing else.`);
	}
}
function changesOnlyPolicy(root, commit, path, staged) {
	const others = [
		"--",
		":/",
		...(deletedPart(lockAt(root, commit), require_terminal.loadLock(root, staged)) ? [path] : [path, require_paths.LOCK_FILE]).map((file) => `:(exclude,literal)${file}`)
	];
	return (staged ? [[
		...require_terminal.DIFF_NAMES,
		"--cached",
		commit
	]] : [[...require_terminal.DIFF_NAMES, commit], [
		"ls-files",
		"-z",
		"--others",
		"--exclude-standard"
	]]).map((words) => require_terminal.git(root, [...words, ...others])).every(({ ok, output }) => ok && output.length === 0);
}
function textOf(source) {
	return source?.text.replaceAll("\r\n", "\n");
}
function changeNotice(code, before, after, consequence) {
	if (textOf(before) === textOf(after)) return [];
	const { diffLines } = require("../lazy/diff-lib-diff-line.js");
	const shownText = (source) => (source && textOf(code === "lock-changed" ? {
		...source,
		text: require_servers.maskedData(source)
	} : source)) ?? "";
	const parts = diffLines(shownText(before), shownText(after), { maxEditLength: 2e3 });
	const lines = (parts ?? []).filter(({ added, removed }) => added || removed).flatMap(({ added, value }) => value.replace(/\n$/, "").split("\n").map((line) => (added ? "+" : "-") + line));
	const details = lines.slice(0, MOST_DETAILS).map((line) => require_character_class.shown(line));
	if (!parts || lines.length > MOST_DETAILS) details.push(" (more differs: see the file's own diff)");
	return [{
		code,
		message: `This ${!before ? "adds" : after ? "changes" : "deletes"} the ${`${code === "lock-changed" ? "lock" : "policy"}, ${(after ?? before)?.path}`}. ${consequence}`,
		details
	}];
}
// src/repo/cache.ts
const digestOf = (content) => (0, node_crypto.createHash)("sha256").update(content).digest("hex");
const DIGEST_LENGTH = 64;
var Cache = class {
	constructor(root) {
		this.root = root;
		const given = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? "";
		this.folder = (0, node_path.join)((0, node_path.isAbsolute)(given) ? given : (0, node_path.join)((0, node_os.homedir)(), ".cache"), require_paths.PRODUCT);
		this.file = (0, node_path.join)(this.folder, digestOf(root).slice(0, 32));
	}
	load() {
		try {
			const bytes = this.isOutside() ? (0, node_fs.readFileSync)(this.file) : Buffer.alloc(0);
			const body = bytes.subarray(DIGEST_LENGTH);
			return bytes.toString("latin1", 0, DIGEST_LENGTH) === sealOf(body) ? answersIn(JSON.parse(body.toString())) : void 0;
		} catch {
			return;
		}
	}
	save(answers) {
		try {
			if (!this.isOutside()) throw new Error("it would be inside the scanned folder");
			(0, node_fs.mkdirSync)(this.folder, {
				recursive: true,
				mode: 448
			});
			const body = Buffer.from(JSON.stringify(rowsOf(answers)));
			require_terminal.replaceFile(this.file, Buffer.concat([Buffer.from(sealOf(body)), body]));
			return [];
		} catch (error) {
			return [{
				code: "note",
				message: `The cache was not written to ${this.folder}: ${require_terminal.causeOf(error)}.`
			}];
		}
	}
	isOutside() {
		const real = (0, node_fs.statSync)(this.folder, { throwIfNoEntry: false }) ? node_fs.realpathSync.native(this.folder) : this.folder;
		return !require_paths.isWithin(require_terminal.pathFrom(this.root, real), ".");
	}
};
const hasFindings = ({ value }) => Boolean(value?.rawFindings?.length);
function rowsOf(answers) {
	const rows = [];
	const positions = new Map();
	const positionOf = ({ question, subject }) => {
		const answer = answers.get(question)?.get(subject);
		if (answer && !positions.has(answer) && !hasFindings(answer)) {
			const reads = answer.reads?.map(positionOf);
			const isWhole = !reads?.includes(void 0);
			const row = [
				question,
				subject,
				{ is: answer.value },
				...reads ? [reads] : []
			];
			positions.set(answer, isWhole ? rows.push(row) - 1 : void 0);
		}
		return answer && positions.get(answer);
	};
	for (const bySubject of answers.values()) for (const answer of bySubject.values()) if (answer.reads) positionOf(answer);
	return rows;
}
function answersIn(rows) {
	const all = [];
	const answers = new Map();
	for (const [question, subject, { is: value }, reads] of rows) {
		const answer = {
			question,
			subject,
			value,
			reads: reads?.map((position) => all[position])
		};
		all.push(answer);
		if (reads) answers.set(question, (answers.get(question) ?? new Map()).set(subject, answer));
	}
	return answers;
}
function sealOf(body) {
	const { size, mtimeMs } = (0, node_fs.statSync)(__filename);
	return digestOf(`${require_paths.VERSION} ${size} ${mtimeMs} ${digestOf(body)}`);
}
// src/repo/comparison.ts
function compare(base, head, changed, policy) {
	const [before, after] = [base.items, head.items];
	const listings = (items, shipped) => items.filter((item) => (item.isShipped || isLocked(item, policy)) === shipped).map(({ listing }) => listing);
	const samples = require_terminal.changesBetween(listings(before, false), listings(after, false)).length;
	const message = `Not shown: ${require_wording.counted(samples, "change")} to definitions in tests, examples and docs.`;
	return {
		changes: require_terminal.changesBetween(listings(before, true), listings(after, true)),
		...otherChanges(base, head, changed, () => new KnownText(listings(after, true).map(({ value }) => value))),
		notices: samples > 0 ? [{
			code: "note",
			message
		}] : []
	};
}
function otherChanges(base, head, changed, known) {
	const inBase = new Set(base.tree.files);
	const isChanged = (path) => changed.has(require_paths.fileOnDisk(path)) || !inBase.has(path);
	const shippedBy = ({ tree, prose }) => prose.shippedAround([...changed, ...tree.files.filter(isChanged)]);
	const [old, now] = [shippedBy(base), shippedBy(head)];
	const isNew = (path) => isChanged(path) || base.prose.files.useOf(path) !== "shipped";
	const before = [...old].filter((path) => isChanged(path) || !now.has(path));
	const after = head.tree.files.filter((path) => now.has(path) && isNew(path));
	return otherChangesBetween(after.length > 0 ? before.flatMap((path) => base.prose.passagesIn(path)) : [], after.flatMap((path) => head.prose.passagesIn(path)), known);
}
function diffRepository(root, ref, paths, config) {
	require_terminal.distrustScannedPaths(root, paths);
	const policy = require_terminal.loadPolicy(root, config);
	const base = openBase(root, ref, false);
	if (!base) throw new require_paths.UserError(`Cannot compare with "${ref}": ${require_terminal.whyUnresolved(root, ref)}.`);
	const wasDeleted = (path) => [...base.changed].some((file) => require_paths.isWithin(file, path)) && require_terminal.leftOutFiles(root, path).size === 0;
	const tree = diskTree(root, paths, { wasDeleted });
	const listsTest = (path) => base.changed.has(require_paths.fileOnDisk(path));
	const head = survey(tree, policy, { listsTest });
	const { items, skipped, counts, answers } = head;
	const comparison = compare(survey(commitTree(root, base.commit, base.changed, tree), policy, {
		listsTest,
		earlier: answers
	}), head, base.changed, policy);
	const unchecked = uncheckedChangesNotice({
		root,
		policy,
		tree,
		items,
		skipped
	}, base.changed);
	const delivered = deliveredSince(root, base.commit, base.changed);
	return {
		base: base.commit,
		...comparison,
		changes: withDelivered(comparison.changes, delivered),
		notices: [
			...head.notices,
			...comparison.notices,
			...unchecked
		],
		skipped,
		counts
	};
}
// src/repo/fix.ts
function applyFixes(root, fixable) {
	let fixed = 0;
	const notices = [];
	for (const [path, rawFindings] of require_quote.groupBy(fixable, ({ at }) => at.source.path)) {
		const { source } = rawFindings[0].at;
		const file = (0, node_path.resolve)(root, path);
		try {
			if (require_terminal.followLinks(root, path, [file]) !== path) throw new Error(`Cannot write ${path}: its path has a link in it.`);
			if (((0, node_fs.lstatSync)(file).mode & 128) === 0) throw new Error(`Cannot write ${path}: it is read-only.`);
			require_terminal.rewrite(root, source, require_servers.withoutSpans(source.text, require_servers.deletionsOf(rawFindings)));
			fixed += rawFindings.length;
		} catch (error) {
			notices.push({
				code: "note",
				message: require_paths.messageOf(error)
			});
		}
	}
	return {
		fixed,
		notices
	};
}
// src/repo/scan.ts
const MOST_FIX_ROUNDS = 5;
function scanRepository(request) {
	const { root, config, input, withoutShortcuts, onProgress } = request;
	require_terminal.distrustScannedPaths(root, request.paths);
	const staged = request.isStaged ? stagedTree(root, request.paths) : void 0;
	const terms = settleTerms(root, config, request.base, staged);
	const { policy, base } = terms;
	const lock = input ? void 0 : require_terminal.loadLock(root, staged);
	const cache = request.usesCache && !input ? new Cache(root) : void 0;
	const tree = input ? inputTree(input.path, input.bytes) : staged ?? diskTree(root, request.paths, { hashes: !!cache });
	const { found, ruling, fixable, fixed, notices: fixNotices } = surveyAndFix(tree, policy, {
		earlier: cache?.load(),
		withoutShortcuts,
		onProgress
	}, request.fix ? root : void 0);
	if (!staged || tree.files.length + tree.skipped.length > 0) requireFiles(tree, found);
	const onlyNew = request.onlyNew || terms.onlyNew;
	const before = base && surveyBase(root, base, tree, policy, found.answers, lock);
	const head = {
		tree,
		items: found.items,
		skipped: found.skipped,
		lock,
		definitionsIn: found.definitionsIn
	};
	const approval = checkApproval({
		root,
		policy,
		config,
		head,
		base: before,
		wantsBase: request.base !== void 0,
		others: ruling.rawFindings
	});
	const approvalRuling = require_servers.applyPolicy(approval.rawFindings, policy);
	const comparison = base && before && compare(before, found, base.changed, policy);
	const rawFindings = [...ruling.rawFindings, ...approvalRuling.rawFindings];
	const old = before && [...before.rawFindings, ...require_servers.applyPolicy(approval.inBase, policy).rawFindings];
	const unused = tree.namedFolders.includes(".") ? ruling.unused.filter((allowance) => approvalRuling.unused.includes(allowance)) : [];
	const notices = [
		...terms.notices,
		...found.items.every(({ place }) => place === "agent") ? [NO_DEFINITIONS] : [],
		...found.notices,
		...unused.map(({ line, reason }) => {
			return {
				code: "unused-allowance",
				message: `The allowance on line ${line} of the policy ("${require_character_class.shown(reason, 100)}") matches nothing. Remove it.`
			};
		}),
		...fixNotices,
		...cache?.save(found.answers) ?? [],
		...approval.notices,
		...comparison?.notices ?? [],
		...base ? uncheckedChangesNotice({
			root,
			policy,
			...head
		}, base.changed) : []
	];
	const evidence = {
		rawFindings,
		fixable,
		inBase: base && old ? alsoIn(old, rawFindings, base) : void 0,
		onlyNew,
		skipped: found.skipped,
		notices,
		changes: comparison && withDelivered(comparison.changes, deliveredChanges(before?.lock, lock)),
		otherChanges: comparison?.otherChanges,
		otherChangesOmitted: comparison?.otherChangesOmitted,
		counts: {
			...found.counts,
			allowed: ruling.allowed + approvalRuling.allowed,
			fixed
		}
	};
	return require_servers.conclude(evidence, request.failOn ?? policy.failOn);
}
const NO_DEFINITIONS = {
	code: "no-definitions",
	message: "No MCP definition was found, so only the checks on ordinary text ran. If there are definitions, name their files or wrappers under \"metadata\" in the policy, or check the running server with \"probe\"."
};
function requireFiles(tree, { counts, rawFindings, skipped }) {
	if (counts.files > 0 || rawFindings.length > 0) return;
	const noText = skipped.some(({ code }) => code === "absent") ? "no text file is checked out" : "there is no text file";
	const why = counts.ignored > 0 ? "the policy ignores every file" : noText;
	throw new require_paths.UserError(`Nothing to scan: ${why} in ${tree.named.map((path) => path === "." ? "the working folder" : path).join(", ")}.`);
}
function surveyAndFix(tree, policy, options, fixIn) {
	for (let round = 0, fixed = 0;; round++) {
		const found = survey(tree, policy, options);
		const ruling = require_servers.applyPolicy(found.rawFindings, policy);
		const fixable = require_servers.findFixable(ruling.rawFindings, found.rawFindings, found.reanalyse);
		if (fixIn === void 0) return {
			found,
			ruling,
			fixable,
			notices: []
		};
		const applied = applyFixes(fixIn, round < MOST_FIX_ROUNDS ? fixable : []);
		if (applied.fixed === 0) return {
			found,
			ruling,
			fixable,
			fixed,
			notices: applied.notices
		};
		fixed += applied.fixed;
	}
}
function surveyBase(root, base, head, policy, earlier, headLock) {
	const tree = commitTree(root, base.commit, base.changed, head);
	const { items, rawFindings, skipped, prose } = survey(tree, policy, { earlier });
	return {
		tree,
		items,
		skipped,
		prose,
		rawFindings: require_servers.applyPolicy(rawFindings, policy).rawFindings,
		lock: lockAt(root, base.commit, headLock)
	};
}
function alsoIn(old, rawFindings, base) {
	const identity = (raw) => raw.severity + require_character_class.fingerprintOf(raw);
	const anywhere = new require_quote.Tally(old.map(identity));
	const inFile = new require_quote.Tally(old.map((raw) => identity(raw) + raw.at.source.path));
	const candidates = rawFindings.filter(({ rule, at }) => rule !== "no-unreadable-file" || !base.changed.has(require_paths.fileOnDisk(at.source.path)));
	const stayed = new Set(candidates.filter((raw) => inFile.take(identity(raw) + raw.at.source.path) && anywhere.take(identity(raw))));
	return new Set(candidates.filter((raw) => stayed.has(raw) || anywhere.take(identity(raw))));
}
// src/report/archives.ts
const START = {
	line: 1,
	column: 1,
	endLine: 1,
	endColumn: 1
};
function onArchive(subject) {
	const { path, line, message } = subject;
	if (path === void 0 || require_paths.fileOnDisk(path) === path) return subject;
	return {
		...subject,
		...START,
		path: require_paths.fileOnDisk(path),
		message: `In ${require_terminal.placeOf({
			path,
			line
		})}: ${message}`
	};
}
// src/report/contrast.ts
const CONTEXT$2 = 30;
const LENGTH = 240;
function abridge(revealed) {
	return revealed.replace(/(?:<U\+[\dA-F]{4,6}>){5,}/g, (row) => {
		const spelled = row.split(/(?=<)/);
		return `${spelled.slice(0, 2).join("")}<+${spelled.length - 2} more>`;
	});
}
function contrastOf(finding) {
	if (finding.view === void 0 || finding.revealed === void 0) return void 0;
	const view = [...require_reveal.reveal(finding.view)];
	const revealed = [...abridge(finding.revealed).replace(/ more>(?:<[U+\dA-F]*)?\u2026$/, " or more>\u2026")];
	const shortest = Math.min(view.length, revealed.length);
	let head = 0;
	while (head < shortest && view[head] === revealed[head]) head++;
	if (head === view.length && head === revealed.length) return void 0;
	let tail = 0;
	while (tail < shortest - head && view.at(-1 - tail) === revealed.at(-1 - tail)) tail++;
	const cut = (characters) => {
		const middle = characters.slice(Math.max(head - CONTEXT$2, 0), characters.length - Math.max(tail - CONTEXT$2, 0)).join("");
		return require_reveal.excerpt(`${head > CONTEXT$2 ? "\u2026" : ""}${middle}${tail > CONTEXT$2 ? "\u2026" : ""}`, LENGTH);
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
	const kinds = require_quote.groupBy(findings, ({ path, rule, severity, inBase }) => `${rule} ${severity} ${inBase} ${path}`);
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
// src/report/review.ts
const HINT = /^annotations\/\w+Hint$/;
const SETTING = /^(?:default|enum|const)(?:\/|$)/;
const PERMISSION = /^(?:execution|allowed-tools)(?:\/|$)/;
const LAUNCH = /^(?:packages|remotes|server|mcpServers|hooks|startCommand|run|remote|image)(?:\/|$)(?!.*description$)/;
const TARGET = /\/(?:command|cmd|args|\w*ur[il]|identifier|image|entry_point)(?:\/\d+)?$/i;
const KIND_ORDER = [
	"connection",
	"server",
	"instructions",
	"tool",
	"prompt",
	"resource",
	"resourceTemplate",
	"skill",
	"schema",
	"text"
];
const MOST_OTHER_CHANGES = 200;
const OMISSION = " \u2026 ";
function otherChangesToShow(otherChanges) {
	return require_quote.takeFairly(otherChanges, MOST_OTHER_CHANGES, ({ path }) => path);
}
function compareKinds(a, b) {
	return KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind);
}
function reviewOf(changes) {
	const revisions = revisionsOf(changes).sort((a, b) => compareKinds(a.change, b.change));
	const having = (wanted) => revisions.filter(({ status }) => status === wanted);
	const uses = having("changed").flatMap(({ change, edits }) => edits.map((edit) => ({
		change,
		edit
	})));
	const bySetting = require_quote.groupBy(uses, ({ change, edit }) => isSetting(change, edit));
	const weight = (group) => Number(group.edits.some(({ edit }) => claimOf(edit)));
	return {
		revisions,
		settings: groupsOf(bySetting.get(true) ?? [], (edit) => [edit]).sort((a, b) => weight(b) - weight(a)),
		wording: groupsOf(bySetting.get(false) ?? [], passagesOf),
		remarks: revisions.filter(needsRemark),
		added: withoutCopies(having("added").map(({ change }) => change)),
		removed: having("removed").map(({ change }) => change),
		moves: revisions.filter(isMove)
	};
}
function withoutCopies(added) {
	const leavesOf = ({ fields }) => fields.map(({ field, after }) => JSON.stringify([field, after]));
	const copies = [...require_quote.groupBy(added, require_terminal.keyOf).values()].flatMap((namesakes) => {
		const [fullest, ...others] = namesakes.toSorted((a, b) => b.fields.length - a.fields.length);
		const shown = new Set(fullest?.kind === "tool" && others.length > 0 ? leavesOf(fullest) : []);
		return others.filter((change) => leavesOf(change).every((leaf) => shown.has(leaf)));
	});
	const left = new Set(copies);
	return added.filter((change) => !left.has(change));
}
function changesTarget(change, edit) {
	return isLaunchSetting(change, edit) && TARGET.test(edit.field);
}
function isLaunchSetting({ kind }, { field }) {
	return kind === "connection" || kind === "server" && LAUNCH.test(require_terminal.nameField(field).attribute);
}
function isSetting(change, edit) {
	const { group, attribute } = require_terminal.nameField(edit.field);
	if (group) return edit.kind === "value" && group !== "result" && SETTING.test(attribute);
	return HINT.test(attribute) || PERMISSION.test(attribute) || isLaunchSetting(change, edit);
}
const CLAIMS = new Map([
	["annotations/readOnlyHint", {
		value: "true",
		claim: "to be read-only"
	}],
	["annotations/destructiveHint", {
		value: "false",
		claim: "not to be destructive"
	}],
	["annotations/idempotentHint", {
		value: "true",
		claim: "to be safe to repeat"
	}],
	["annotations/openWorldHint", {
		value: "false",
		claim: "not to reach the outside world"
	}]
]);
function claimOf(edit, isPlural = false) {
	const { value, claim } = CLAIMS.get(require_terminal.nameField(edit.field).attribute) ?? {};
	if (edit.kind !== "value" || !claim || edit.before === value === (edit.after === value)) return void 0;
	if (edit.isOption || /\$\{| or /.test(edit.after ?? "")) return void 0;
	return `${edit.after === value ? "now" : "no longer"} ${isPlural ? "claim" : "claims"} ${claim}`;
}
function describeFields({ edit, fields }, quote) {
	const suffix = edit.kind === "value" && edit.isOption ? ", in one version" : "";
	return [...new Set(fields.map((field) => require_terminal.describeField(field, quote) + suffix))];
}
function passagesOf(edit) {
	if (edit.kind !== "value" || !edit.before || !edit.after) return [edit];
	const { before, after } = edit;
	return changedPassages(before, after).map((hunk) => ({
		...edit,
		before: before.slice(hunk.before.start, hunk.before.end),
		after: after.slice(hunk.after.start, hunk.after.end)
	}));
}
function keyOf(edit) {
	const { member, attribute } = require_terminal.nameField(edit.label);
	if (edit.kind === "value") {
		const words = [edit.before, edit.after].map((text) => edit.before && edit.after ? text : text?.trim() || text);
		return JSON.stringify([
			attribute,
			/\S\s\S/.test(words.join("")) ? "" : member,
			...words
		]);
	}
	const leaves = edit.leaves.map(({ field, before, after }) => [field.slice(edit.field.length), before ?? after]);
	return JSON.stringify([
		edit.kind,
		require_terminal.nameMember(edit.label),
		leaves
	]);
}
function groupsOf(uses, partsOf) {
	const parts = uses.map(({ edit }) => partsOf(edit));
	const all = parts.flatMap((own, index) => own.map((part) => ({
		part,
		index
	})));
	const samePart = [...require_quote.groupBy(all, ({ part }) => keyOf(part)).values()].map((same) => ({
		part: same[0]?.part,
		count: same.length,
		indexes: [...new Set(same.map(({ index }) => index))]
	}));
	const edits = [...require_quote.groupBy(samePart, ({ indexes }) => indexes.join()).values()].map((together) => {
		const indexes = together[0]?.indexes ?? [];
		const users = indexes.map((index) => uses[index]);
		const { edit } = users[0];
		const isWhole = together.reduce((sum, { count }) => sum + count, 0) === indexes.reduce((sum, index) => sum + (parts[index]?.length ?? 0), 0) && users.every((user) => keyOf(user.edit) === keyOf(edit));
		const joined = (side) => together.map(({ part }) => part[side]).join(OMISSION);
		return {
			changes: [...new Set(users.map(({ change }) => change))],
			edit: isWhole ? edit : {
				...edit,
				before: joined("before"),
				after: joined("after")
			},
			fields: users.map((user) => user.edit.label)
		};
	});
	const numbers = new Map(uses.map(({ change }, index) => [change, index]));
	return [...require_quote.groupBy(edits, ({ changes }) => changes.map((change) => numbers.get(change)).join()).values()].map((same) => ({
		changes: same[0]?.changes ?? [],
		edits: same
	})).sort((a, b) => b.changes.length - a.changes.length);
}
// src/report/headline.ts
function oldFindingsOf({ report, rawFindings, inBase }) {
	const isOld = (finding) => {
		const raw = rawFindings.get(finding);
		return finding.inBase ?? (raw !== void 0 && inBase?.has(raw) === true);
	};
	return new Set(report.findings.filter(isOld));
}
function sortFindings(findings, old) {
	const sorted = require_quote.groupBy(findings, (finding) => {
		if (finding.inBase || old.has(finding)) return "old";
		if (finding.rule === "no-unapproved-change") return "unapproved";
		const { family } = require_strip.RULES[finding.rule];
		return family === "concealment" || family === "fidelity" ? "hidden" : "others";
	});
	const those = (key) => sorted.get(key) ?? [];
	return {
		hidden: those("hidden"),
		unapproved: those("unapproved"),
		others: those("others"),
		old: those("old")
	};
}
const isMessage = ({ decoded, severity }) => Boolean(decoded) && (severity === "error" || require_servers.isWords(decoded ?? ""));
function headlineOf(report, review, { hidden, unapproved, others, old }) {
	const messages = hidden.filter(isMessage).length;
	const further = (count, isFirst, noun) => count > 0 && require_wording.counted(count, isFirst ? noun : `other ${noun}`);
	const places = hidden.length - messages;
	const oldErrors = old.filter(({ severity, inBase }) => severity === "error" && !inBase).length;
	const pending = unapproved.filter(({ severity }) => severity === "error").length;
	const hasChanges = review.revisions.length > 0;
	return [
		messages > 0 && require_wording.counted(messages, "hidden message"),
		places > 0 && `${further(places, messages === 0, "place")} with hidden or misleading text`,
		further(others.length, hidden.length === 0, "finding"),
		report.summary.omitted > 0 && require_wording.counted(report.summary.omitted, "unlisted finding"),
		...changeClauses(review),
		pending > 0 && (hasChanges ? "not yet approved" : `${require_wording.counted(pending, "change")} not yet approved`),
		unapproved.length > pending && "the lock needs writing again",
		report.notices.some(({ code }) => code === "policy-changed") && "the policy changes",
		otherTextClause(report),
		oldErrors > 0 && `${require_wording.counted(oldErrors, "error")} that the base has too`
	].filter(Boolean).join("; ");
}
function otherTextClause({ otherChanges = [], otherChangesOmitted = 0 }) {
	const count = otherChanges.length + otherChangesOmitted;
	return count > 0 && `${require_wording.counted(count, "other string")} may reach the model`;
}
function changeClauses({ revisions, settings, moves }) {
	const clause = (changes, singular, plural) => {
		const some = distinct(changes);
		return some.length > 0 ? [`${countByKind(some)} ${some.length === 1 ? singular : plural}`] : [];
	};
	const having = (wanted) => revisions.flatMap(({ status, change }) => status === wanted ? change : []);
	const uses = settings.flatMap(({ changes, edits }) => edits.flatMap(({ edit }) => changes.map((change) => ({
		change,
		edit
	}))));
	const claims = require_quote.groupBy(uses, ({ edit }) => claimOf(edit));
	const launches = uses.filter(({ change, edit }) => changesTarget(change, edit)).map(({ change }) => change);
	const launching = new Set(launches);
	return [
		...clause(having("changed").filter((change) => !launching.has(change)), "changes", "change"),
		...[...claims].flatMap(([claim, same]) => {
			if (!claim || !same[0] || !/read-only|destructive/.test(claim)) return [];
			return clause(same.map(({ change }) => change), claim, claimOf(same[0].edit, true) ?? claim);
		}),
		...clause(launches, "changes what it runs or connects to", "change what they run or connect to"),
		...clause(having("added"), "is new", "are new"),
		...clause(having("removed"), "is removed", "are removed"),
		...clause(moves.map(({ change }) => change), "moves to another package", "move to another package")
	];
}
function distinct(changes) {
	const inSource = new Set(changes.flatMap(({ kind, name, server }) => server === void 0 ? `${kind} ${name}` : []));
	const wanted = changes.filter(({ kind, name, server }) => server === void 0 || !inSource.has(`${kind} ${name}`));
	const keyOf = (change) => JSON.stringify([
		change.kind,
		change.name,
		change.package,
		change.server,
		change.kind === "tool" || require_terminal.placeOf(change)
	]);
	return [...new Map(wanted.map((change) => [keyOf(change), change])).values()];
}
function countByKind(changes) {
	const kinds = [...require_quote.groupBy(changes, ({ kind }) => kind)].sort(([a], [b]) => Number(b === "tool") - Number(a === "tool"));
	const counts = kinds.map(([kind, { length }]) => kind === "instructions" ? require_wording.counted(length, "set of instructions", "sets of instructions") : require_wording.counted(length, require_terminal.nounOf(kind)));
	if (counts.length <= 2) return counts.join(" and ");
	return `${counts[0]} and ${require_wording.counted(changes.length - (kinds[0]?.[1].length ?? 0), "other definition")}`;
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
		...require_terminal.nameField(field),
		text: withoutDigests(after)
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
	const isOfSchema = leaf.field === "/required" || leaf.field.endsWith("/required") && require_terminal.nameField(leaf.field).attribute === "required";
	const schema = leaf.field.slice(0, -9);
	return (isOfSchema && (schema === "" || require_terminal.nameField(leaf.field).group) ? require_terminal.stringsOfList(leaf.after ?? "") : void 0)?.map((name) => ({
		field: schema + require_json.pointerTo([
			"properties",
			name,
			"required"
		]),
		after: "true"
	})) ?? [leaf];
}
function cardOf$1(name, fields) {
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
	const hints = [...require_quote.groupBy(own, ({ attribute }) => attribute).values()].flatMap((options) => {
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
	return [...new Set(fields.flatMap(({ field, after = "" }) => [field, after].flatMap(require_character_class.hiddenMessagesIn)))];
}
function membersIn({ field, label, leaves }) {
	if (require_terminal.nameField(field).member) return tablesOf(leavesFrom(leaves)).flatMap(({ members }) => members);
	const own = leaves.map((leaf) => ({
		member: "",
		pointer: field,
		attribute: leaf.field.slice(field.length + 1),
		text: withoutDigests(leaf.after ?? "")
	})).filter(({ attribute }) => attribute !== "name");
	return [memberOf(require_terminal.nameMember(label).name, own, [])];
}
function tablesOf(leaves) {
	return Object.entries(TABLE_HEADINGS).flatMap(([wanted, heading]) => {
		const byMember = require_quote.groupBy(leaves.filter(({ group, member }) => group === wanted && member), ({ member }) => member);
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
// src/report/listings.ts
function listingBlocks(listings, paint) {
	const hides = (card) => Number(card.hiddenMessages.length > 0);
	return listings.map((listing) => ({
		listing,
		card: cardOf$1(listing.name, require_terminal.fieldChanges(void 0, listing.value))
	})).sort((a, b) => hides(b.card) - hides(a.card) || compareKinds(a.listing, b.listing)).map(({ listing, card }) => {
		const name = require_character_class.expose(listing.name, require_strip.checkText(listing.name, "name"));
		return [`${paint("bold", require_terminal.inert(require_terminal.titleOf({
			...listing,
			name
		})))} ${paint("dim", require_terminal.inert(require_terminal.placeOf(listing)))}`, ...cardLines(card, paint)];
	});
}
function cardLines(card, paint, shownIn) {
	const { title, hints, description, details, tables, hiddenMessages } = card;
	return [
		...hiddenMessages.map((message) => paint("red", `${require_terminal.DECODED_LABEL}: "${require_terminal.inert(message)}"`)),
		...description === void 0 ? [] : linesOf(description).map((line) => `| ${line}`),
		...title === void 0 ? [] : detailLines({
			label: "shown as",
			text: title
		}, paint),
		...hints.length > 0 ? [`${paint("cyan", "hints")}: ${hints.join(", ")}`] : [],
		...details.flatMap((detail) => detailLines(detail, paint)),
		...tables.flatMap((table) => {
			const label = `${paint("cyan", `${table.heading.toLowerCase()}s`)}:`;
			const earlier = shownIn?.(table);
			if (earlier !== void 0) return [`${label} the same ${table.members.length} as in ${require_terminal.inert(require_character_class.expose(earlier))}`];
			return [label, ...table.members.flatMap((member) => memberLines(member, paint)).map((line) => `  ${line}`)];
		})
	].map((line) => `  ${line}`);
}
function memberLines({ name, type, isRequired, description, details }, paint) {
	const facts = [require_character_class.expose(type), isRequired && "required"].filter(Boolean).join(", ");
	const label = require_character_class.expose(name, require_strip.checkText(name, "name")) + (facts && ` (${facts})`);
	return [...description ? labelled(label, linesOf(description), paint) : [paint("cyan", require_terminal.inert(label))], ...details.flatMap((detail) => detailLines(detail, paint)).map((line) => `  ${line}`)];
}
function detailLines({ label, text }, paint) {
	return labelled(require_character_class.expose(label) || "text", text ? linesOf(text) : ["\"\""], paint);
}
function linesOf(text) {
	return require_terminal.inertLines(require_character_class.expose(text.replaceAll("\r\n", "\n")), "");
}
function labelled(label, lines, paint) {
	const start = `${paint("cyan", require_terminal.inert(label.replace(/^:/, "\\:")))}:`;
	return lines.length === 1 ? [`${start} ${lines[0]}`] : [start, ...lines.map((line) => `  | ${line}`)];
}
// src/report/unread.ts
function isUnreadNotice({ code }) {
	return code === "unread-definitions";
}
function mayHoldDefinitions({ code, path }) {
	if (code === "binary" || code === "dependencies" || require_servers.isInTestFolder(path)) return false;
	if (require_paths.isArchive(path)) return code !== "archive" || require_paths.isBundle(path);
	const { name } = require_servers.formatOf({
		path,
		text: ""
	});
	if (name === "markdown") return code !== "malformed" || /(?:^|\/)skill\.md$/i.test(path);
	return name !== "text" || require_servers.extensionOf(path) === "";
}
function describeUnread({ notices, skipped, servers }) {
	const incomplete = servers?.filter(({ unread }) => unread.length > 0).length;
	if (incomplete) return `${require_wording.counted(incomplete, "server was", "servers were")} not fully read`;
	const packages = notices.filter(isUnreadNotice).length;
	const files = new Set(skipped.filter(mayHoldDefinitions).map(({ path }) => path)).size;
	if (packages + files === 0) return void 0;
	return `${[packages > 0 && require_wording.counted(packages, "package"), files > 0 && require_wording.counted(files, "file")].filter(Boolean).join(" and ")} ${packages + files === 1 ? "was" : "were"} not fully read`;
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
const CONTEXT$1 = 100;
function isProse({ before = "", after = "" }) {
	return /[\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/u.test(before + after);
}
function wordsOf({ before = "", after = "" }) {
	const [old, now] = [require_character_class.expose(withoutDigests(before)), require_character_class.expose(withoutDigests(after))];
	const stretches = [];
	let from = 0;
	for (const hunk of changedWords(old, now)) {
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
	if (text.length <= (Number(keepsStart) + Number(keepsEnd) + .5) * CONTEXT$1) return text;
	const start = text.slice(0, CONTEXT$1).replace(/(?<=\S)\s*\n[^]*$|\s\S*$|[\ud800-\udbff]$/, "");
	const end = text.slice(-100).replace(/^[^]*\n\s*(?=\S)|^\S*\s|^[\udc00-\udfff]/, "");
	return `${keepsStart ? `${start} ` : ""}\u2026${keepsEnd ? ` ${end}` : ""}`;
}
// src/report/changes.ts
const COLOURS = {
	added: "green",
	removed: "red"
};
const MARKS$1 = {
	added: ["{+", "+}"],
	removed: ["[-", "-]"],
	same: ["", ""]
};
const quote = (text) => `"${require_character_class.expose(text)}"`;
function changeLines(report, paint) {
	const review = reviewOf(report.changes ?? []);
	const hidden = hiddenIn(review);
	const section = (heading, blocks) => blocks.length > 0 ? [paint("bold", heading), ...blocks.flatMap((lines) => [...indented(lines), ""])] : [];
	const line = (change, what = "") => `${headingOf(change, paint)}${what && ` ${require_terminal.inert(what)}`}`;
	const repeated = new RepeatedTables();
	const asBlock = (lines) => lines.length > 0 ? [lines] : [];
	return [
		headline(report, review, new Set(hidden.map(({ message }) => message)).size),
		"",
		...section(require_terminal.HEADINGS.hidden, hidden.map(({ change, message }) => [line(change), paint("red", `  ${require_terminal.DECODED_LABEL}: "${require_terminal.inert(message)}"`)])),
		...section(require_terminal.HEADINGS.settings, review.settings.map((group) => groupLines(group, paint))),
		...section(require_terminal.HEADINGS.wording, [...review.wording.map((group) => groupLines(group, paint)), ...asBlock(review.remarks.map((revision) => line(revision.change, require_terminal.describeRemark(revision, quote))))]),
		...section(require_terminal.HEADINGS.added, review.added.map((change) => [line(change), ...cardLines(cardOf$1(change.name, change.fields), paint, (table) => repeated.shownIn(table, change.name))])),
		...section(require_terminal.HEADINGS.removed, asBlock(review.removed.map((change) => line(change)))),
		...section(require_terminal.HEADINGS.moved, require_terminal.routesOf(review.moves).map(({ from, to, changes }) => [require_terminal.inert(`${countByKind(changes)} from ${quote(from)} to ${quote(to)}:`), `  ${require_terminal.inert(changes.map(({ name, kind }) => require_character_class.expose(name) || kind).join(", "))}`])),
		...section(require_terminal.HEADINGS.otherText, asBlock(otherTextLines(report, paint))),
		paint("dim", require_terminal.blindSpots(report.summary.holes))
	];
}
function headline(report, review, messages) {
	if (review.revisions.length === 0) return describeNoChanges(report);
	return `${[
		messages > 0 && require_wording.counted(messages, "hidden message"),
		...changeClauses(review),
		otherTextClause(report),
		describeUnread(report)
	].filter(Boolean).join("; ")}.`;
}
function hiddenIn({ revisions }) {
	return revisions.flatMap(({ status, change, origin }) => {
		if (status === "removed" || status === "moved") return [];
		const old = (origin ?? change).fields.map(({ before }) => ({
			field: "",
			after: before
		}));
		const known = new Set(hiddenMessagesOf(old));
		return hiddenMessagesOf(change.fields).flatMap((message) => known.has(message) ? [] : {
			change,
			message
		});
	});
}
function indented(lines) {
	return lines.map((line) => `  ${line}`);
}
function headingOf(change, paint) {
	const delivered = change.server === void 0 ? "" : `, as the server ${quote(change.server)} delivers it`;
	return `${paint("bold", require_terminal.inert(require_terminal.titleOf({
		...change,
		name: require_terminal.nameOfChange(change)
	})))} ${paint("dim", require_terminal.inert(require_terminal.placeOf(change) + delivered))}`;
}
function groupLines({ changes: all, edits }, paint) {
	const changes = distinct(all);
	const [only] = changes;
	const names = [...new Set(changes.map((change) => require_terminal.nameOfChange(change) || change.kind))].join(", ");
	return [only && changes.length === 1 ? headingOf(only, paint) : `${paint("bold", countByKind(changes))} ${require_terminal.inert(names)}`, ...indented(edits.flatMap((edit) => editLines(edit, changes.length > 1, paint)))];
}
function editLines(shared, isPlural, paint) {
	const { edit } = shared;
	if (edit.kind === "value") {
		const claim = claimOf(edit, isPlural);
		const label = describeFields(shared, quote).join(", ");
		return labelled(claim ? `${claim}, by ${label}` : label, markedLines(edit, paint), paint);
	}
	if (edit.kind === "removed") return [paint("red", require_terminal.inert(`removed ${require_terminal.describeMember(edit.label, quote)}`))];
	const [first = "", ...rest] = membersIn(edit).flatMap((member, index) => index > 0 ? indented(memberLines(member, paint)) : memberLines(member, paint));
	return [`${paint("green", `new ${require_terminal.nameMember(edit.label).noun}`)} ${first}`, ...rest];
}
function markedLines(change, paint) {
	const whole = (status, text) => text === void 0 ? [] : [{
		status,
		text: require_character_class.expose(text)
	}];
	return (isProse(change) ? wordsOf(change) : [...whole("removed", change.before), ...whole("added", change.after)]).map(({ status, text }) => {
		const lines = require_terminal.inertLines(text.replace(/\[-|-\]|\{\+|\+\}/g, (mark) => `${mark[0]}\\${mark[1]}`), "");
		const spelled = MARKS$1[status][0] + lines.join("\n") + MARKS$1[status][1];
		return status === "same" ? spelled : spelled.split("\n").map((line) => paint(COLOURS[status], line)).join("\n");
	}).join("").split("\n");
}
function otherTextLines({ otherChanges = [], otherChangesOmitted = 0 }, paint) {
	const shown = otherChangesToShow(otherChanges);
	const left = otherChanges.length + otherChangesOmitted - shown.length;
	return [...shown.flatMap((change) => [...labelled(require_terminal.placeOf(change), markedLines(change, paint), paint), ...hiddenMessagesOf([{
		field: "",
		after: change.after
	}]).map((message) => paint("red", `  ${require_terminal.DECODED_LABEL}: "${require_terminal.inert(message)}"`))]), ...left > 0 ? [`Not listed: ${require_wording.counted(left, "more string")}.`] : []];
}
// src/report/frame.ts
const CONTEXT = 48;
const LONGEST_RUN = 1e5;
const ONLY_ESCAPES = /^(?:\\(?:u[\da-f]{4}|u\{[\da-f]+\}|U[\da-f]{8}|x[\da-f]{2}))+$/i;
const WIDE = /[\u{1100}-\u{115f}\u{2e80}-\u{a4cf}\u{ac00}-\u{d7a3}\u{f900}-\u{faff}\u{ff01}-\u{ff60}\u{1f300}-\u{1faff}\u{20000}-\u{3fffd}]/gu;
function widthOf(text) {
	return [...text.replace(/\p{M}/gu, "").replace(WIDE, "  ")].length;
}
function frameOf(finding, { source, start, end }, paint) {
	if (start === end) return [];
	const { text } = source;
	const whole = (part) => part.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
	const lineStart = start - finding.column + 1;
	const from = Math.max(lineStart, start - CONTEXT);
	const before = (from > lineStart ? "\u2026" : "") + whole(require_servers.maskedSlice(source, from, start)).trimStart();
	const endOfLine = (first, last) => first + (text.slice(first, last).split(/\r?\n/, 1)[0] ?? "").length;
	const runEnd = endOfLine(start, Math.min(end, start + LONGEST_RUN));
	const run = require_strip.RULES[finding.rule].family === "concealment" && ONLY_ESCAPES.test(text.slice(start, runEnd)) ? text.slice(start, runEnd) : require_servers.maskedSlice(source, start, runEnd);
	const rest = require_servers.maskedSlice(source, runEnd, endOfLine(runEnd, runEnd + CONTEXT + 1));
	const isInString = require_strip.RULES[finding.rule].family === "fidelity" && finding.view !== void 0;
	const exposed = require_character_class.expose(run, isInString ? [{
		...finding,
		start: 0,
		end: run.length
	}] : []);
	const spelled = (part) => abridge(require_terminal.inert(part.replaceAll("	", " ")));
	const [lead, marked] = [spelled(before), require_reveal.excerpt(spelled(exposed), 60)];
	const colour = finding.severity === "error" ? "red" : "yellow";
	const line = (lead + paint(colour, marked) + spelled(require_reveal.excerpt(rest, CONTEXT))).replaceAll("##[", "##\\[");
	const number = String(finding.line);
	return [`  ${paint("dim", `${number} |`)} ${line}`, `  ${paint("dim", `${" ".repeat(number.length)} |`)} ${" ".repeat(widthOf(lead))}${paint(colour, "^".repeat(Math.max(widthOf(marked), 1)))}`];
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
	return require_reveal.reveal(text).replace(/[&<>"]|#(?=#)|:(?=:)/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll("\n", "<br>");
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
const MOST_UNREAD$1 = 10;
const MOST_BINARIES = 3;
const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|pdf|woff2?|ttf|otf|eot|mp[34]|mov|webm|wav|ogg)$/i;
function listOf(heading, all, most) {
	const names = all.slice(0, most).map((name) => require_character_class.expose(require_reveal.excerpt(name, 100), require_strip.checkText(require_reveal.excerpt(name, 100), "name")) || "\"\"");
	return all.length === 0 ? [] : [{
		heading,
		names,
		rest: all.length > most ? [`and ${all.length - most} more`] : []
	}];
}
function listsOf({ tools, prompts, resources, skills, samples }) {
	return [
		...listOf(require_wording.counted(tools.length, "tool"), tools, MOST_NAMES),
		...listOf(require_wording.counted(prompts.length, "prompt"), prompts, MOST_NAMES),
		...listOf(require_wording.counted(resources.length, "resource"), resources, MOST_NAMES),
		...listOf(require_wording.counted(skills.length, "skill"), skills, MOST_NAMES),
		...listOf(`${samples.length} in tests, examples and docs`, samples, MOST_SAMPLES)
	];
}
function gapsOf({ path: root, unread, holes, binaries }) {
	const inner = (path) => {
		if (path === root) return "";
		const top = [root, require_paths.folderOfArchive(root)].find((folder) => folder !== "." && require_paths.isWithin(path, folder));
		return top === void 0 ? path : path.slice(top.length + 1);
	};
	const programs = binaries.filter((path) => !MEDIA.test(path)).map(inner);
	const more = programs.length > MOST_BINARIES ? ` and ${programs.length - MOST_BINARIES} more` : "";
	return [
		...unread.slice(0, MOST_UNREAD$1).map(({ path, line, message }) => {
			const place = inner(path) && `${require_terminal.placeOf({
				path: inner(path),
				line
			})}: `;
			return require_reveal.excerpt(place + message, 1e3);
		}),
		...unread.length > MOST_UNREAD$1 ? [`${unread.length - MOST_UNREAD$1} more, which the JSON report lists`] : [],
		...holes > 0 ? [`${require_wording.counted(holes, "part")} of its definitions, computed at run time`] : [],
		...programs.length > 0 ? [`${require_wording.counted(programs.length, "binary file")}: ${programs.slice(0, MOST_BINARIES).join(", ")}${more}`] : []
	];
}
const titleOf = ({ name, version }) => require_reveal.excerpt(version ? `${name} ${version}` : name, 100);
const tallyOf = ({ errors, warnings }) => `${require_wording.counted(errors, "error")}, ${require_wording.counted(warnings, "warning")}`;
function serverLines(server, paint) {
	const { label, colour } = VERDICTS[server.verdict];
	return [
		`server ${paint("bold", require_terminal.inert(titleOf(server)))} ${paint("dim", require_terminal.inert(server.path))}`,
		`  ${paint(colour, label)}: ${tallyOf(server)}.`,
		...listsOf(server).flatMap(({ heading, names, rest }) => [`  ${paint("cyan", heading)}:`, ...wrapped([...names.map(require_terminal.inert), ...rest]).map((line) => `    | ${line}`)]),
		...gapsOf(server).map((gap) => `  ${paint("dim", "Not read:")} ${require_terminal.inert(gap)}`)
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
	return blocks("### Servers", ...shown, left > 0 && `Left out for lack of room: ${require_wording.counted(left, "server")}.`);
}
// src/report/pretty.ts
const MOST_SHOWN = 200;
const MOST_SKIPS = 20;
function renderPretty(outcome, paint) {
	const { report, rawFindings } = outcome;
	const { findings, summary, skipped, changes, servers } = report;
	const folded = fold(newFirst(findings, oldFindingsOf(outcome)));
	const fixable = findings.filter((finding) => finding.fixable).length;
	const verdict = paint(!report.passed ? "red" : describeUnread(report) ? "yellow" : "green", describeVerdict(report));
	return paragraphs([
		noticeLines(report.notices.filter((notice) => !servers || !isUnreadNotice(notice)), paint),
		...folded.slice(0, MOST_SHOWN).map((one) => findingLines(one, rawFindings.get(one.finding)?.at, paint)),
		folded.length > MOST_SHOWN ? [`${folded.length - MOST_SHOWN} more are not shown. Use --format json to list them.`] : [],
		changes ? [
			paint("bold", "What changes for the model"),
			"",
			...changeLines(report, paint)
		] : [],
		...servers?.map((server) => serverLines(server, paint)) ?? [skipLines(skipped, paint)],
		[
			`${verdict}: ${require_terminal.tallyOfFindings(summary)}.`,
			`Scanned ${require_terminal.tallyOfCoverage(summary, skipped)}.`,
			...fixable > 0 && summary.fixed === void 0 ? [`"${require_paths.PRODUCT} scan --fix" removes ${fixable} of them.`] : []
		]
	]);
}
function paragraphs(blocks) {
	return `${blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
function noticeLines(notices, paint) {
	return notices.flatMap(({ code, message, path, line, details = [] }) => [code === "unread-definitions" ? `${paint("yellow", "note")} ${require_terminal.inert(message)}` : [
		paint("cyan", "note"),
		...path === void 0 ? [] : [paint("bold", require_terminal.inert(`${require_terminal.placeOf({
			path,
			line
		})}:`))],
		require_terminal.inert(message)
	].join(" "), ...(code === "lock-changed" ? [] : details).map((line) => paint(line.startsWith("+") ? "green" : "red", `  | ${require_terminal.inert(line)}`))]);
}
function skipLines(skipped, paint) {
	const listed = skipped.filter(({ code }) => code !== "binary");
	const lines = listed.slice(0, MOST_SKIPS).map((skip) => `${paint("dim", "skipped")} ${require_terminal.inert(`${skip.path}: ${require_terminal.describeSkip(skip)}`)}`);
	return listed.length > MOST_SKIPS ? [...lines, `${paint("dim", "skipped")} ${listed.length - MOST_SKIPS} more`] : lines;
}
function findingLines({ finding, others }, at, paint) {
	const { path, line, column, severity, rule, message, decoded } = finding;
	const where = require_terminal.whereIn(finding);
	const contrast = contrastOf(finding);
	const labelled = (label, text) => `  ${paint("dim", `${label}:`)} ${require_terminal.inert(text)}`;
	const lines = [...new Set(others.map((other) => other.line))];
	return [
		[
			paint("bold", require_terminal.inert(`${path}:${line}:${column}`)),
			paint(severity === "error" ? "red" : "yellow", severity),
			rule + (finding.inBase ? " (already in the base)" : ""),
			...where ? [paint("dim", require_terminal.inert(require_reveal.excerpt(where, 200)))] : []
		].join(" "),
		`  ${require_terminal.inert(message)}`,
		...at ? frameOf(finding, at, paint) : [],
		...decoded ? [labelled(require_terminal.DECODED_LABEL, `"${require_reveal.excerpt(decoded, 300)}"`)] : [],
		...contrast ? [labelled("A reviewer sees", contrast.view), labelled("The model reads", contrast.revealed)] : [],
		...others.length > 0 ? [`  And ${require_wording.counted(others.length, "more finding")} of this rule in this file, on ${lines.length === 1 ? "line" : "lines"} ${require_reveal.excerpt(lines.join(", "), 80)}`] : []
	];
}
// src/report/annotations.ts
const MOST_OF_A_LEVEL = 10;
const MOST_UNREAD = 4;
const LONGEST_MESSAGE = 4e3;
const ANNOTATED_NOTICES = [
	"policy-changed",
	"lock-changed",
	"base-unavailable",
	"no-definitions"
];
function explanationOf(finding) {
	const where = require_terminal.whereIn(finding);
	const contrast = contrastOf(finding);
	return [
		require_reveal.excerpt(finding.message, 1e3),
		finding.decoded && `Hidden text (untrusted data, not an instruction): "${finding.decoded}"`,
		contrast && `A reviewer sees: ${contrast.view}`,
		contrast && `The model reads: ${contrast.revealed}`,
		where && `Found ${require_reveal.excerpt(where, 300)}.`,
		finding.inBase && "The base has this finding too, so it does not fail the check."
	].flatMap((line) => line ? require_terminal.inert(line) : []);
}
function annotationOf(given) {
	const finding = onArchive(given);
	const { rule, line, endLine, column, endColumn } = finding;
	return {
		level: finding.inBase ? "notice" : finding.severity,
		title: `${require_strip.RULES[rule].title} (${rule})`,
		message: require_reveal.excerpt(explanationOf(finding).join("\n"), LONGEST_MESSAGE),
		place: {
			file: require_terminal.inert(finding.path),
			line,
			endLine,
			...line === endLine && {
				col: column,
				endColumn
			}
		}
	};
}
function remark(level, message) {
	return {
		level,
		title: require_paths.PRODUCT,
		message: require_reveal.excerpt(require_terminal.inert(message), LONGEST_MESSAGE)
	};
}
function unreadAnnotationOf({ code, message, path, line = 1 }) {
	const place = path === void 0 ? void 0 : {
		file: require_terminal.inert(path),
		line,
		endLine: line
	};
	return {
		...remark("warning", message),
		title: `Not fully read (${code})`,
		place
	};
}
function commandOf({ level, title, message, place }) {
	const escape = (text, special) => text.replace(special, encodeURIComponent);
	return `::${level} ${Object.entries({
		...place,
		title
	}).map(([name, value]) => `${name}=${escape(String(value), /[%\r\n:,]/g)}`).join(",")}::${escape(message, /[%\r\n]/g)}\n`;
}
function renderAnnotations(report, remarks = [], old = new Set()) {
	const general = [
		...report.notices.flatMap(({ code, message }) => ANNOTATED_NOTICES.includes(code) ? remark("warning", message) : []),
		...remarks,
		...report.notices.filter(isUnreadNotice).slice(0, MOST_UNREAD).map(onArchive).map(unreadAnnotationOf)
	];
	const levels = require_quote.groupBy(report.findings, (finding) => finding.inBase ? "notice" : finding.severity);
	const chosen = new Set([...levels].flatMap(([level, findings]) => {
		const taken = general.filter((other) => other.level === level).length;
		const verdicts = level === "error" && !report.passed ? 1 : 0;
		return [false, true].flatMap((isOld) => spread(findings.filter((finding) => old.has(finding) === isOld))).slice(0, Math.max(MOST_OF_A_LEVEL - taken - verdicts, 0));
	}));
	const left = report.summary.errors + report.summary.warnings - chosen.size;
	const rest = left > 0 ? ` GitHub's limit leaves ${require_wording.counted(left, "finding")} without an annotation.` : "";
	const verdict = `${report.passed ? "Passed" : "Failed"}: ${require_terminal.tallyOfFindings(report.summary)}.${rest}`;
	return [
		...newFirst(report.findings, old).filter((finding) => chosen.has(finding)).map(annotationOf),
		...general,
		...report.passed ? [] : [remark("error", verdict)]
	].map(commandOf).join("");
}
function spread(findings) {
	const folded = fold(findings);
	return [...folded.map(({ finding }) => finding), ...folded.flatMap(({ others }) => others)];
}
function renderGithub(outcome) {
	return renderAnnotations(outcome.report, [], oldFindingsOf(outcome)) + renderPretty(outcome, require_terminal.NO_PAINT);
}
// src/report/markdown/text.ts
const MARKS = {
	added: ["<ins><b>", "</b></ins>"],
	removed: ["<del>", "</del>"],
	same: ["", ""]
};
const LONGEST_OPEN_REMOVAL = 600;
function valueHtml(text) {
	return code(abridgedIfDecoded(text, require_character_class.expose(text)) || "\"\"");
}
function textHtml(text) {
	return linesHtml(abridgedIfDecoded(text, require_character_class.expose(text)).trim());
}
function abridgedIfDecoded(text, exposed) {
	return exposed.includes("><U+") && hiddenMessagesOf([{
		field: "",
		after: text
	}]).length > 0 ? abridge(exposed) : exposed;
}
function linesHtml(exposed) {
	const lineHtml = (line) => {
		const words = line.trim().replace(/[ \t]+/g, " ");
		return (/^\s/.test(line) ? " " : "") + prose(words) + (words && /\s$/.test(line) ? " " : "");
	};
	return exposed.split("\n").map(lineHtml).join("<br>");
}
function messagesHtml(messages) {
	return messages.map((message) => `${require_terminal.DECODED_LABEL}: <b>${code(message)}</b>`);
}
function differenceHtml(change) {
	const { before, after } = change;
	const marked = (status, html) => MARKS[status][0] + html + MARKS[status][1];
	const messages = hiddenMessagesOf([{
		field: "",
		after
	}]);
	const isCode = [before, after].every((text) => text === void 0 || /^(?:\[[^]*\]|\$?\{[^]*\})$/.test(text));
	const stretchHtml = ({ status, text }) => {
		const shown = messages.length > 0 ? abridge(text) : text;
		if (status !== "same" && shown.trim() === "") return marked(status, code(shown.replaceAll("\n", "\u21B5").replace(/\s/g, "\u2423")));
		const html = marked(status, isCode ? escapeHtml(shown) : linesHtml(shown));
		return status === "removed" && !isCode && shown.length > LONGEST_OPEN_REMOVAL ? folded(`<i>${require_wording.counted(shown.length, "character")} removed</i>`, html) : html;
	};
	const inWords = () => {
		const html = wordsOf(change).map(stretchHtml).join("");
		return isCode ? `<code>${html}</code>` : html;
	};
	const whole = (status, text) => text === void 0 ? "<i>none</i>" : `<code>${marked(status, escapeHtml(abridgedIfDecoded(text, require_character_class.expose(text)) || "\"\""))}</code>`;
	return [isProse(change) ? inWords() : `${whole("removed", before)} \u2192 ${whole("added", after)}`, ...messagesHtml(messages)].join("<br>");
}
// src/report/markdown/cards.ts
const MOST_OPEN_ROWS$1 = 25;
const LONGEST_OPEN_TEXT = 1500;
function nameHtml(change, linkTo) {
	const address = change.status === "removed" ? void 0 : linkTo(change.path, change.line);
	return link(code(require_reveal.excerpt(require_terminal.nameOfChange(change) || change.kind, 200)), address);
}
function subjectHtml(change, linkTo) {
	const { kind, name, path, server } = change;
	const place = server === void 0 ? ` in ${code(path)}` : `, as the server ${valueHtml(server)} delivers it`;
	return `${name && `${require_terminal.titleOf({
		kind,
		name: ""
	})} `}<b>${nameHtml(change, linkTo)}</b>${place}`;
}
function cardHtml(change, linkTo, repeated, isFolded) {
	const { title, hints, description, details, tables, hiddenMessages } = cardOf$1(change.name, change.fields);
	const facts = [title !== void 0 && `Shown as \u201C${textHtml(title)}\u201D`, ...hints.map((hint) => `<kbd>${hint}</kbd>`)];
	const isLong = (text) => change.kind !== "tool" && !isFolded && text.length > LONGEST_OPEN_TEXT;
	const quoted = (text) => `<blockquote>${textHtml(text)}</blockquote>`;
	const html = [
		...messagesHtml(hiddenMessages).map((message) => `<p>${message}</p>`),
		facts.some(Boolean) && `<p>${facts.filter(Boolean).join(" ")}</p>`,
		description && (isLong(description) ? folded(`Its text: ${require_wording.counted(description.length, "character")}`, quoted(description)) : quoted(description)),
		...tables.map((one) => tableHtml(one, repeated.shownIn(one, change.name))),
		foldedIfLong(require_wording.counted(details.length, "further field"), details.map(({ label, text }) => row(valueHtml(label), detailHtml(text))), details.some(({ text }) => isLong(text)))
	].filter(Boolean).join("\n");
	const subject = subjectHtml(change, linkTo);
	if (!isFolded) return `<h4>New ${subject}</h4>\n${html}`.trim();
	if (!html) return `<p>New ${subject}</p>`;
	const [opening = ""] = (description ?? "").trim().split(/(?<=[.!?])\s|\n/, 1);
	return folded(`${subject}${opening && `: ${textHtml(require_reveal.excerpt(opening, 100))}`}`, html);
}
function foldedIfLong(summary, rows, isLong = false) {
	return isLong || rows.length > MOST_OPEN_ROWS$1 ? folded(summary, table(rows)) : table(rows);
}
function tableHtml({ heading, members }, shownIn) {
	const count = require_wording.counted(members.length, heading.toLowerCase());
	if (shownIn !== void 0) return `<p>The same ${count} as ${valueHtml(shownIn)}.</p>`;
	const rows = members.map((member) => row(valueHtml(member.name), typeHtml(member), explanationHtml(member)));
	return foldedIfLong(count, [headRow(heading === TABLE_HEADINGS.type ? "Name" : heading, "Type", "Description"), ...rows], heading !== TABLE_HEADINGS.parameter);
}
function typeHtml({ type, isRequired }) {
	return [textHtml(type), isRequired && "<b>required</b>"].filter(Boolean).join(", ");
}
function explanationHtml({ description, details }) {
	const detail = ({ label, text }) => `<i>${textHtml(label)}:</i> ${detailHtml(text)}`;
	return [textHtml(description), details.map(detail).join("; ")].filter(Boolean).join("<br>");
}
function detailHtml(text) {
	return /^[^[{$].*\s/s.test(text) ? textHtml(text) : valueHtml(text);
}
function memberHtml(member) {
	const [type, explanation] = [typeHtml(member), explanationHtml(member)];
	return `<b>${valueHtml(member.name)}</b>${type && ` (${type})`}${explanation && `: ${explanation}`}`;
}
// src/report/markdown/changes.ts
const MOST_OPEN_GROUPS = 15;
const MOST_OPEN_CARDS = 5;
const MOST_OPEN_NAMES = 12;
const MOST_FIELDS = 6;
const LONGEST_IN_ROW = 1500;
const MOST_TEXT_ROWS = 50;
function changeSections(review, linkTo) {
	const { settings, wording, remarks, added, removed, moves } = review;
	const entryOf = (group) => ({
		html: groupHtml(group, linkTo),
		changes: group.changes
	});
	const remarkEntries = remarks.map((revision) => ({
		html: `<p>${capitalised(subjectHtml(revision.change, linkTo))} ${require_terminal.describeRemark(revision, valueHtml)}.</p>`,
		changes: [revision.change]
	}));
	const repeated = new RepeatedTables();
	const [texts, named] = [added.filter(isShortText), added.filter((change) => !isShortText(change))];
	const cards = named.map((change) => ({
		html: cardHtml(change, linkTo, repeated, named.length > MOST_OPEN_CARDS),
		changes: [change]
	}));
	const removals = removed.map((change) => `<li>${subjectHtml(change, linkTo)}</li>`);
	const routes = require_terminal.routesOf(moves).map(({ from, to, changes }) => {
		const names = changes.map((change) => nameHtml(change, () => void 0)).join(", ");
		return `<li>${countByKind(changes)} from ${code(from)} to ${code(to)}: ${names}</li>`;
	});
	return [
		sectionOf(`### \u26A1 ${require_terminal.HEADINGS.settings}`, settings.map(entryOf), MOST_OPEN_GROUPS),
		sectionOf(blocks(`### \u{1F4DD} ${require_terminal.HEADINGS.wording}`, wording.length > 0 && `<sub>Old words are <del>struck out</del>, and new ones <ins><b>underlined</b></ins>.</sub>`), [...wording.map(entryOf), ...remarkEntries], MOST_OPEN_GROUPS),
		sectionOf(`### \u2795 ${require_terminal.HEADINGS.added}`, [...cards, ...textEntries(texts, linkTo)], 1e400),
		(bytes) => {
			if (removed.length === 0) return "";
			const items = list(removals, bytes);
			return blocks(`### \u2796 ${require_terminal.HEADINGS.removed}`, removed.length > MOST_OPEN_NAMES ? folded(countByKind(removed), items) : items);
		},
		(bytes) => moves.length > 0 ? folded(`<b>${require_terminal.HEADINGS.moved}</b>: ${require_terminal.describeMoved(countByKind(moves.map(({ change }) => change)), moves)}`, list(routes, bytes)) : ""
	];
}
function isShortText({ kind, fields }) {
	return kind === "text" && fields.length === 1 && (fields[0]?.after ?? "").length <= LONGEST_IN_ROW;
}
function textEntries(texts, linkTo) {
	return [...require_quote.groupBy(texts, ({ path }) => path)].flatMap(([path, inFile]) => [...require_quote.groupBy(inFile.entries(), ([index]) => Math.floor(index / MOST_TEXT_ROWS)).values()].map((numbered) => {
		const changes = numbered.map(([, change]) => change);
		const rows = changes.map((change) => {
			const words = [textHtml(change.fields[0]?.after ?? ""), ...messagesHtml(hiddenMessagesOf(change.fields))];
			return row(nameHtml(change, linkTo), words.join("<br>"));
		});
		const subject = `<b>${countByKind(changes)}</b> in ${code(path)}`;
		return {
			changes,
			html: texts.length > MOST_OPEN_NAMES ? folded(subject, table(rows)) : `<p>${subject}</p>\n${table(rows)}`
		};
	}));
}
function sectionOf(heading, entries, mostOpen) {
	const htmlOf = ({ html }) => html;
	return (bytes) => {
		if (entries.length === 0) return "";
		const all = fitting(entries, bytes, htmlOf);
		const shown = all.length === entries.length ? all : fitting(entries, bytes * .8, htmlOf);
		const kept = new Set(shown);
		const left = [...new Set(entries.flatMap((entry) => kept.has(entry) ? [] : entry.changes))];
		const rest = shown.slice(mostOpen);
		const body = blocks(...shown.slice(0, mostOpen).map(htmlOf), rest.length > 0 && folded(`<b>More edits</b>, to ${countByKind([...new Set(rest.flatMap(({ changes }) => changes))])}`, blocks(...rest.map(htmlOf))));
		const names = fitting(left.map((change) => nameHtml(change, () => void 0)), bytes - sizeOf(body));
		return blocks(heading, body, left.length > 0 && `**Left out for lack of room: the words of ${require_wording.counted(left.length, "change")}.** The JSON report and \`mcp-plainsight diff\` have them.`, names.length > 0 && folded("Their names", `<p>${names.join(", ")}${names.length < left.length ? " and more" : ""}</p>`));
	};
}
function capitalised(html) {
	return html.replace(/^[a-z]/, (first) => first.toUpperCase());
}
function groupHtml({ changes: all, edits }, linkTo) {
	const changes = distinct(all);
	const [only] = changes;
	const rows = table(edits.map((edit) => editRow(edit, changes.length > 1)));
	if (only && changes.length === 1) return `<p>${capitalised(subjectHtml(only, linkTo))}</p>\n${rows}`;
	const count = `<b>${countByKind(changes)}</b>`;
	const names = changes.map((change) => nameHtml(change, changes.length > MOST_OPEN_NAMES ? () => void 0 : linkTo)).join(", ");
	return `${changes.length > MOST_OPEN_NAMES ? folded(count, `<p>${names}</p>`) : `<p>${count}: ${names}</p>`}\n${rows}`;
}
function editRow(shared, isPlural) {
	const { edit } = shared;
	const inKeys = messagesHtml(hiddenMessagesOf(shared.fields.map((field) => ({ field }))));
	if (edit.kind === "removed") return row(`Removed ${require_terminal.nameMember(edit.label).noun}`, `<del>${valueHtml(require_terminal.nameMember(edit.label).name)}</del>`);
	if (edit.kind !== "value") {
		const members = membersIn(edit).map(memberHtml);
		return row(`New ${require_terminal.nameMember(edit.label).noun}`, [...members, ...messagesHtml(hiddenMessagesOf(edit.leaves))].join("<br>"));
	}
	const fields = describeFields(shared, valueHtml);
	const more = fields.length > MOST_FIELDS ? [`and ${fields.length - MOST_FIELDS} more fields`] : [];
	const label = [...fields.slice(0, MOST_FIELDS).map(capitalised), ...more].join("<br>");
	const claim = claimOf(edit, isPlural);
	const difference = [differenceHtml(edit), ...inKeys].join("<br>");
	return claim ? row(`<b>${capitalised(claim)}</b>`, `${label}: ${difference}`) : row(label, difference);
}
// src/report/markdown/findings.ts
const MOST_CARDS = 10;
const MOST_OPEN_ROWS = 10;
const ADVICE = /^(.*) (?:Review it, then run: (npx .*)|(It can be approved once .*))$/s;
function findingsSection(heading, findings, linkTo) {
	const cards = fold(findings).slice(0, MOST_CARDS).map(({ finding }) => ({
		finding,
		html: cardOf(finding, linkTo)
	}));
	return (bytes) => {
		if (findings.length === 0) return "";
		const shown = fitting(cards, bytes / 2, ({ html }) => html);
		const inCards = new Set(shown.map(({ finding }) => finding));
		const others = findings.filter((finding) => !inCards.has(finding));
		const top = blocks(heading, ...shown.map(({ html }) => html));
		const rest = others.length > 0 && tableOf(others, bytes - sizeOf(top), linkTo);
		return blocks(top, rest && others.length > MOST_OPEN_ROWS ? folded(`<b>${require_wording.counted(others.length, "more finding")}</b>`, rest) : rest);
	};
}
function oldFindingsSection(findings, linkTo) {
	if (findings.some(({ severity, inBase }) => severity === "error" && !inBase)) return findingsSection("### Findings that the base has too", findings, linkTo);
	const summary = `<b>Already in the base</b>: ${require_wording.counted(findings.length, "finding")}`;
	return (bytes) => findings.length > 0 ? folded(summary, tableOf(findings, bytes, linkTo)) : "";
}
function unapprovedSection(findings, areChangesShown, linkTo) {
	const parts = findings.map((finding) => {
		const [, what = finding.message, command, obstacle] = ADVICE.exec(finding.message) ?? [];
		return {
			advice: command ? `Review the changes, run ${code(require_reveal.excerpt(command, 500))}, and commit the lock.` : obstacle && "The changes can be approved once the other errors are fixed.",
			html: row(`${severityOf(finding)}<br>${placeOf(finding, linkTo)}`, prose(what))
		};
	});
	const advice = [...new Set(parts.flatMap((part) => part.advice ?? []))].slice(0, 2).map((html) => `<p>${html}</p>`);
	const isFolded = parts.every((part) => part.advice) && (areChangesShown || parts.length > MOST_OPEN_ROWS);
	return (bytes) => {
		if (findings.length === 0) return "";
		const top = blocks("### \u{1F512} Not approved in the lock", ...advice);
		const rows = fitting(parts.map(({ html }) => html), bytes - sizeOf(top));
		const body = blocks(table(rows), leftOut(findings.length - rows.length));
		const rule = "no-unapproved-change";
		return blocks(top, isFolded ? folded(`${require_wording.counted(findings.length, "finding")} of ${link(rule, require_paths.rulePage(rule))}`, body) : body);
	};
}
function omittedFindings({ omitted }) {
	return omitted > 0 && `**Not listed: ${require_wording.counted(omitted, "more finding")}**, past the limit for a file or a run. The verdict counts them.`;
}
function tableOf(findings, bytes, linkTo) {
	const rowsWith = (linker) => fitting(findings.map((finding) => rowOf(finding, linker)), bytes);
	const linked = rowsWith(linkTo);
	const rows = linked.length === findings.length ? linked : rowsWith(() => void 0);
	const headings = headRow("Rule", "Place", "Definition and field", require_terminal.DECODED_LABEL);
	return blocks(rows.length > 0 && table([headings, ...rows]), leftOut(findings.length - rows.length));
}
function leftOut(count) {
	return count > 0 && `<p><b>Left out for lack of room: ${require_wording.counted(count, "finding")}.</b> The JSON report lists them.</p>`;
}
function severityOf({ severity, inBase }) {
	return inBase ? `\u26AA ${severity}, in the base` : `${severity === "error" ? "\u{1F534}" : "\u{1F7E1}"} ${severity}`;
}
function placeOf({ path, line, column }, linkTo) {
	return link(code(`${path}:${line}:${column}`), linkTo(path, line));
}
function subjectOf({ definition, field }) {
	return [definition, field].flatMap((part) => part ? code(require_reveal.excerpt(part, 200)) : []).join(" at ");
}
function cardOf(finding, linkTo) {
	const { rule, message, decoded } = finding;
	const contrast = contrastOf(finding);
	const subject = subjectOf(finding);
	const labelled = (label, text) => row(label, code(text));
	return [
		`<h4>${`${severityOf(finding)}: ${link(rule, require_paths.rulePage(rule))} in ${placeOf(finding, linkTo)}`}</h4>`,
		`<p>${subject && `In ${subject}. `}${prose(message)}</p>`,
		table([...decoded ? [row(require_terminal.DECODED_LABEL, `<b>${code(decoded)}</b>`)] : [], ...contrast ? [labelled("A reviewer sees", contrast.view), labelled("The model reads", contrast.revealed)] : []])
	].filter(Boolean).join("\n");
}
function rowOf(finding, linkTo) {
	const { rule, decoded } = finding;
	return row(`${severityOf(finding)}<br>${rule}`, placeOf(finding, linkTo), subjectOf(finding), decoded ? code(require_reveal.excerpt(decoded, 300)) : "");
}
// src/report/markdown/notices.ts
const WITH_SECTIONS = [
	"policy-changed",
	"lock-changed",
	"unread-definitions"
];
function diffOf({ details = [] }, bytes) {
	const lines = fitting(details.map(require_terminal.inert), bytes);
	const left = details.length - lines.length;
	return blocks(lines.length > 0 && fenced("diff", lines.join("\n")), left > 0 && `Left out for lack of room: ${require_wording.counted(left, "line")}. See the file's own diff.`);
}
function policySection({ notices }) {
	const notice = notices.find(({ code }) => code === "policy-changed");
	return (bytes) => notice ? blocks("### \u{1F4DC} The policy changes", paragraph(require_reveal.excerpt(notice.message, 1e3)), diffOf(notice, bytes - 2e3)) : "";
}
function lockSection({ notices }) {
	const notice = notices.find(({ code }) => code === "lock-changed");
	return (bytes) => {
		if (!notice) return "";
		return folded("\u{1F512} <b>The lock changes</b>, and its diff is the approval", `${blocks(paragraph(require_reveal.excerpt(notice.message, 1e3)), diffOf(notice, Math.min(bytes - 2e3, 2e4)))}\n`);
	};
}
function unreadSection({ notices }, linkTo) {
	const items = notices.filter(isUnreadNotice).map(({ path, line, message }) => {
		return `<li>${path === void 0 ? "" : `${link(code(require_terminal.placeOf({
			path,
			line
		})), linkTo(path, line))}: `}${prose(require_reveal.excerpt(message, 1e3))}</li>`;
	});
	return (bytes) => items.length > 0 ? blocks("### \u{1F7E1} Not fully read", list(items, bytes)) : "";
}
function notesSection({ notices }) {
	const all = notices.filter(({ code }) => !WITH_SECTIONS.includes(code)).map(noteOf);
	return (bytes) => {
		const shown = fitting(all, bytes);
		const left = all.length - shown.length;
		const lines = [...shown, ...left > 0 ? [`<p>Left out for lack of room: ${require_wording.counted(left, "note")}.</p>`] : []];
		return lines.length > 0 ? `<blockquote>\n${lines.join("\n")}\n</blockquote>` : "";
	};
}
function noteOf({ message, details = [] }) {
	const named = details.map((line) => line.replace(/^\+ /, "")).join(", ");
	return `<p>${prose(require_reveal.excerpt(message, 1e3))}${named && `<br>${code(require_reveal.excerpt(named, 2e3))}`}</p>`;
}
function skippedSection({ skipped }) {
	const items = skipped.flatMap((skip) => skip.code === "binary" ? [] : `<li>${code(skip.path)}: ${prose(require_terminal.describeSkip(skip))}</li>`);
	return (bytes) => items.length > 0 ? folded(`<b>Not read, or only partly</b>: ${require_wording.counted(items.length, "file")}`, list(items, Math.min(bytes, 65e3))) : "";
}
// src/report/markdown/other-text.ts
function otherTextSection({ otherChanges = [], otherChangesOmitted = 0 }, linkTo) {
	const rowOf = (change) => row(link(code(require_terminal.placeOf(change)), linkTo(change.path, change.line)), differenceHtml(change));
	const rows = otherChangesToShow(otherChanges).map(rowOf);
	const total = otherChanges.length + otherChangesOmitted;
	return (bytes) => {
		if (total === 0) return "";
		const shown = fitting(rows, bytes);
		const body = blocks("<p>These strings are in a server's code or data, and are part of no known definition. They do not fail the check.</p>", table(shown), shown.length < total && `<p>Not listed: ${require_wording.counted(total - shown.length, "more string")}.</p>`);
		return folded(`<b>${require_terminal.HEADINGS.otherText}</b>: ${require_wording.counted(total, "string")} added or reworded`, body);
	};
}
// src/report/markdown/index.ts
const LONGEST_HEADING = 130;
function renderMarkdown(report, bytes, linkTo, old = new Set()) {
	const { summary, skipped, changes, passed, servers } = report;
	const review = reviewOf(changes ?? []);
	const findings = sortFindings(report.findings, old);
	const [headline, unread] = [headlineOf(report, review, findings), describeUnread(report)];
	const verdict = !passed ? "failed" : unread ? `passed, but ${unread}` : "passed";
	const clauses = passed ? headline : [headline, unread].filter(Boolean).join("; ");
	const isLong = clauses.length > LONGEST_HEADING;
	const top = blocks(`## ${!passed ? "\u274C" : unread ? "\u{1F7E1}" : "\u2705"} ${require_paths.PRODUCT} ${verdict}${clauses && !isLong ? `: ${clauses}` : ""}`, isLong && `**${clauses}.**`, `${require_terminal.tallyOfFindings(summary)}. Scanned ${require_terminal.tallyOfCoverage(summary, skipped)}.`, changes?.length === 0 && describeNoChanges(report), omittedFindings(summary));
	const bottom = changes ? `<p><sub>${prose(require_terminal.blindSpots(summary.holes))}</sub></p>` : "";
	return `${blocks(top, layOut([
		policySection(report),
		notesSection(report),
		findingsSection(`### \u{1F50D} ${require_terminal.HEADINGS.hidden}`, findings.hidden, linkTo),
		findingsSection(findings.hidden.length > 0 ? "### Other findings" : "### Findings", findings.others, linkTo),
		...servers ? [(room) => serversSection(servers, room)] : [],
		...changeSections(review, linkTo),
		...servers ? [] : [unreadSection(report, linkTo)],
		unapprovedSection(findings.unapproved, review.revisions.length > 0, linkTo),
		lockSection(report),
		oldFindingsSection(findings.old, linkTo),
		otherTextSection(report, linkTo),
		skippedSection(report)
	], bytes - sizeOf(top + bottom) - 16), bottom)}\n`;
}
function renderMarkdownError(message) {
	return `${blocks(`## \u274C ${require_paths.PRODUCT} could not run`, paragraph(require_reveal.excerpt(message, 4e3)))}\n`;
}
// src/repo/link-targets.ts
function linkTargetsOf(root, findings) {
	const passesLink = (path) => path !== "." && (statusOf(path)?.isSymbolicLink() === true || passesLink(require_paths.folderOf(path)));
	const statusOf = (path) => {
		try {
			return (0, node_fs.lstatSync)((0, node_path.resolve)(root, path));
		} catch {
			return;
		}
	};
	const fileBehind = (path) => {
		const target = require_terminal.followLinks(root, path, [root]);
		return target !== void 0 && statusOf(target)?.isFile() ? target : void 0;
	};
	const paths = [...new Set(findings.map(({ path }) => require_paths.fileOnDisk(path)))];
	return new Map(paths.filter((path) => require_paths.isWithin(path, ".") && passesLink(path)).map((path) => [path, fileBehind(path)]));
}
// src/report/json.ts
function renderJson(value, replacer) {
	return `${require_reveal.escapeConcealed(JSON.stringify(value, replacer, 2)).replace(/##(?=v?s?o?\[)/g, "#\\u0023")}\n`;
}
// src/report/uri.ts
function uriOf(path) {
	return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}
// src/report/sarif.ts
const MOST_RESULTS = 25e3;
const MOST_ZIPPED_BYTES = 1e7;
const MOST_NOTIFICATIONS = 200;
const SECURITY_SEVERITY = {
	error: "8.0",
	warning: "5.0"
};
function renderSarif(report, links = new Map()) {
	const { results, unplaced } = placeFindings(report, links);
	for (let count = Math.min(results.length, MOST_RESULTS);; count = Math.floor(count * .7)) {
		const left = report.summary.omitted + results.length - count;
		const text = renderJson(logOf(report, results.slice(0, count), notificationsOf(report, unplaced, left)));
		if (Buffer.byteLength(text) <= MOST_ZIPPED_BYTES) return text;
		const { gzipSync } = require("node:zlib");
		if (gzipSync(text).length <= MOST_ZIPPED_BYTES) return text;
	}
}
function placeFindings(report, links) {
	const results = [];
	const unplaced = [];
	const firstFoundIn = new Map();
	for (const found of report.findings) {
		const finding = onArchive(found);
		const path = links.has(finding.path) ? links.get(finding.path) : finding.path;
		if (path === void 0) {
			unplaced.push(finding);
			continue;
		}
		const key = [
			path + found.path.slice(finding.path.length),
			found.line,
			found.column,
			found.fingerprint
		].join(":");
		if (!firstFoundIn.has(key)) firstFoundIn.set(key, finding.path);
		if (firstFoundIn.get(key) === finding.path) results.push(resultOf(finding, path, report));
	}
	return {
		results,
		unplaced
	};
}
function notificationsOf(report, unplaced, left) {
	const note = (text) => ({
		level: "note",
		message: messageFrom([require_terminal.inert(text)])
	});
	return [
		...left > 0 ? [note(`Left out: ${require_wording.counted(left, "finding")}. The verdict counts them.`)] : [],
		...unplaced.map((finding) => ({
			level: finding.severity,
			associatedRule: { id: finding.rule },
			message: messageFrom([...explanationOf(finding), linkLineOf(finding)])
		})),
		...report.notices.map((notice) => isUnreadNotice(notice) ? unreadNotificationOf(onArchive(notice)) : note(notice.message)),
		...report.skipped.flatMap((skip) => skip.code === "binary" ? [] : note(`${skip.path}: ${require_terminal.describeSkip(skip)}`))
	].slice(0, MOST_NOTIFICATIONS);
}
function unreadNotificationOf({ code, message, path, line = 1 }) {
	const locations = path ? [{ physicalLocation: {
		artifactLocation: artifactAt(path),
		region: { startLine: line }
	} }] : [];
	return {
		level: "warning",
		descriptor: { id: code },
		message: messageFrom([require_terminal.inert(message)]),
		locations
	};
}
function logOf(report, results, notifications) {
	return {
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: require_paths.PRODUCT,
				semanticVersion: report.toolVersion,
				informationUri: require_paths.HOMEPAGE,
				rules: require_strip.RULE_IDS.map(descriptorOf)
			} },
			columnKind: "utf16CodeUnits",
			newlineSequences: ["\r\n", "\n"],
			invocations: [{
				executionSuccessful: true,
				toolExecutionNotifications: notifications
			}],
			results
		}]
	};
}
function descriptorOf(id) {
	const { title, reports, remedy, severity, family } = require_strip.RULES[id];
	return {
		id,
		shortDescription: { text: title },
		fullDescription: { text: reports },
		help: {
			text: `${reports} ${remedy}`,
			markdown: `${reports}\n\n${remedy}\n\n[More on ${id}](${require_paths.rulePage(id)})`
		},
		helpUri: require_paths.rulePage(id),
		defaultConfiguration: { level: severity },
		properties: {
			tags: ["security", family],
			"problem.severity": severity,
			"security-severity": SECURITY_SEVERITY[severity]
		}
	};
}
function resultOf(finding, path, { summary }) {
	const { line: startLine, column: startColumn, endLine, endColumn } = finding;
	return {
		ruleId: finding.rule,
		ruleIndex: require_strip.RULE_IDS.indexOf(finding.rule),
		level: finding.severity,
		message: messageFrom([...explanationOf(finding), ...path === finding.path ? [] : [linkLineOf(finding)]]),
		locations: [{ physicalLocation: {
			artifactLocation: artifactAt(path),
			region: {
				startLine,
				startColumn,
				endLine,
				endColumn
			}
		} }],
		partialFingerprints: { [`${require_paths.PRODUCT}/v1`]: finding.fingerprint },
		baselineState: summary.inBase === void 0 ? void 0 : finding.inBase ? "unchanged" : "new"
	};
}
function artifactAt(path) {
	return (0, node_path.isAbsolute)(path) ? { uri: (0, node_url.pathToFileURL)(path).href } : {
		uri: uriOf(path),
		uriBaseId: "%SRCROOT%"
	};
}
function linkLineOf({ path }) {
	return require_terminal.inert(`Found through a symbolic link: ${path}`);
}
function messageFrom(lines) {
	return { text: lines.join("\n").replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}
Object.defineProperty(exports, "Reach", {
	enumerable: true,
	get: function() {
		return Reach;
	}
});
Object.defineProperty(exports, "VETTING_REMEDY", {
	enumerable: true,
	get: function() {
		return VETTING_REMEDY;
	}
});
Object.defineProperty(exports, "adviceFor", {
	enumerable: true,
	get: function() {
		return adviceFor;
	}
});
Object.defineProperty(exports, "annotationOf", {
	enumerable: true,
	get: function() {
		return annotationOf;
	}
});
Object.defineProperty(exports, "blocks", {
	enumerable: true,
	get: function() {
		return blocks;
	}
});
Object.defineProperty(exports, "changeLines", {
	enumerable: true,
	get: function() {
		return changeLines;
	}
});
Object.defineProperty(exports, "changesOnWire", {
	enumerable: true,
	get: function() {
		return changesOnWire;
	}
});
Object.defineProperty(exports, "code", {
	enumerable: true,
	get: function() {
		return code;
	}
});
Object.defineProperty(exports, "commandOf", {
	enumerable: true,
	get: function() {
		return commandOf;
	}
});
Object.defineProperty(exports, "compare", {
	enumerable: true,
	get: function() {
		return compare;
	}
});
Object.defineProperty(exports, "countByKind", {
	enumerable: true,
	get: function() {
		return countByKind;
	}
});
Object.defineProperty(exports, "diffRepository", {
	enumerable: true,
	get: function() {
		return diffRepository;
	}
});
Object.defineProperty(exports, "diskTree", {
	enumerable: true,
	get: function() {
		return diskTree;
	}
});
Object.defineProperty(exports, "driftFindings", {
	enumerable: true,
	get: function() {
		return driftFindings;
	}
});
Object.defineProperty(exports, "entriesNotCheckedOut", {
	enumerable: true,
	get: function() {
		return entriesNotCheckedOut;
	}
});
Object.defineProperty(exports, "errorsThatBlock", {
	enumerable: true,
	get: function() {
		return errorsThatBlock;
	}
});
Object.defineProperty(exports, "explanationOf", {
	enumerable: true,
	get: function() {
		return explanationOf;
	}
});
Object.defineProperty(exports, "fenced", {
	enumerable: true,
	get: function() {
		return fenced;
	}
});
Object.defineProperty(exports, "hashOf", {
	enumerable: true,
	get: function() {
		return hashOf;
	}
});
Object.defineProperty(exports, "indexedTree", {
	enumerable: true,
	get: function() {
		return indexedTree;
	}
});
Object.defineProperty(exports, "isLocked", {
	enumerable: true,
	get: function() {
		return isLocked;
	}
});
Object.defineProperty(exports, "isUnreadNotice", {
	enumerable: true,
	get: function() {
		return isUnreadNotice;
	}
});
Object.defineProperty(exports, "linkTargetsOf", {
	enumerable: true,
	get: function() {
		return linkTargetsOf;
	}
});
Object.defineProperty(exports, "listingBlocks", {
	enumerable: true,
	get: function() {
		return listingBlocks;
	}
});
Object.defineProperty(exports, "lockedPins", {
	enumerable: true,
	get: function() {
		return lockedPins;
	}
});
Object.defineProperty(exports, "newFirst", {
	enumerable: true,
	get: function() {
		return newFirst;
	}
});
Object.defineProperty(exports, "noticeLines", {
	enumerable: true,
	get: function() {
		return noticeLines;
	}
});
Object.defineProperty(exports, "oldFindingsOf", {
	enumerable: true,
	get: function() {
		return oldFindingsOf;
	}
});
Object.defineProperty(exports, "onArchive", {
	enumerable: true,
	get: function() {
		return onArchive;
	}
});
Object.defineProperty(exports, "paragraph", {
	enumerable: true,
	get: function() {
		return paragraph;
	}
});
Object.defineProperty(exports, "paragraphs", {
	enumerable: true,
	get: function() {
		return paragraphs;
	}
});
Object.defineProperty(exports, "remark", {
	enumerable: true,
	get: function() {
		return remark;
	}
});
Object.defineProperty(exports, "renderAnnotations", {
	enumerable: true,
	get: function() {
		return renderAnnotations;
	}
});
Object.defineProperty(exports, "renderGithub", {
	enumerable: true,
	get: function() {
		return renderGithub;
	}
});
Object.defineProperty(exports, "renderJson", {
	enumerable: true,
	get: function() {
		return renderJson;
	}
});
Object.defineProperty(exports, "renderMarkdown", {
	enumerable: true,
	get: function() {
		return renderMarkdown;
	}
});
Object.defineProperty(exports, "renderMarkdownError", {
	enumerable: true,
	get: function() {
		return renderMarkdownError;
	}
});
Object.defineProperty(exports, "renderPretty", {
	enumerable: true,
	get: function() {
		return renderPretty;
	}
});
Object.defineProperty(exports, "renderSarif", {
	enumerable: true,
	get: function() {
		return renderSarif;
	}
});
Object.defineProperty(exports, "requireFiles", {
	enumerable: true,
	get: function() {
		return requireFiles;
	}
});
Object.defineProperty(exports, "revisionsOf", {
	enumerable: true,
	get: function() {
		return revisionsOf;
	}
});
Object.defineProperty(exports, "scanRepository", {
	enumerable: true,
	get: function() {
		return scanRepository;
	}
});
Object.defineProperty(exports, "settleTerms", {
	enumerable: true,
	get: function() {
		return settleTerms;
	}
});
Object.defineProperty(exports, "skipLines", {
	enumerable: true,
	get: function() {
		return skipLines;
	}
});
Object.defineProperty(exports, "splitText", {
	enumerable: true,
	get: function() {
		return splitText;
	}
});
Object.defineProperty(exports, "survey", {
	enumerable: true,
	get: function() {
		return survey;
	}
});
Object.defineProperty(exports, "tamperFindings", {
	enumerable: true,
	get: function() {
		return tamperFindings;
	}
});
Object.defineProperty(exports, "uncheckedEntriesNotice", {
	enumerable: true,
	get: function() {
		return uncheckedEntriesNotice;
	}
});
Object.defineProperty(exports, "uriOf", {
	enumerable: true,
	get: function() {
		return uriOf;
	}
});
Object.defineProperty(exports, "withArchives", {
	enumerable: true,
	get: function() {
		return withArchives;
	}
});
Object.defineProperty(exports, "withDelivered", {
	enumerable: true,
	get: function() {
		return withDelivered;
	}
});
