"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_util = require("node:util");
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
		field: field + require_checks.pointerTo([step]),
		label: label + require_checks.pointerTo([name])
	};
}
function optionsOf(value) {
	return require_checks.isJsonObject(value) && Array.isArray(value.$either) && !require_engine.isLeaf(value) ? value.$either.flatMap(optionsOf) : [value];
}
function compare$1(before, after, at) {
	if (JSON.stringify(before) === JSON.stringify(after)) return [];
	const [old, now] = [before.flatMap(optionsOf), after.flatMap(optionsOf)];
	const isObject = (value) => require_checks.isJsonObject(value) && !require_engine.isLeaf(value);
	const isList = (value) => Array.isArray(value) && !require_engine.isLeaf(value);
	const [hasObjects, hasLists] = [isObject, isList].map((test) => [...old, ...now].some(test));
	const asList = (value) => Boolean(hasLists) && Array.isArray(value);
	const isValue = (value) => require_engine.isLeaf(value) && !asList(value) && !(hasObjects && JSON.stringify(value) === "{}");
	return [
		...compareValues(old.filter(isValue), now.filter(isValue), at),
		...compareObjects(old.filter(isObject), now.filter(isObject), at),
		...compareLists(old.filter(asList).flat(), now.filter(asList).flat(), at)
	];
}
function textOptionsOf(values) {
	const options = values.flatMap((value) => require_checks.isJsonObject(value) && Array.isArray(value.$either) ? value.$either : [value]);
	if (!options.every((option) => typeof option === "string" || require_engine.spellComputed(option) !== void 0) || options.length === 0 || options.length > MOST_OPTIONS) return void 0;
	return [...new Set(options.map((option) => withoutDigests(require_engine.spellLeaf(option))))];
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
	for (const how of [require_engine.spellLeaf, JSON.stringify]) {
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
	const { member, pointer } = require_engine.nameField(field);
	return member !== "" && pointer === field;
}
function compareObjects(old, now, at) {
	const membersAt = (objects, key) => objects.flatMap((object) => Object.hasOwn(object, key) ? [object[key]] : []);
	const required = [old, now].map((objects) => membersAt(objects, "required").flatMap(optionsOf));
	const listsNames = [...old, ...now].some(({ properties }) => properties !== void 0) && required.flat().every((list) => require_engine.isPlainList(list) && list.every((name) => typeof name === "string"));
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
	const leaves = [...before.flatMap((value) => require_engine.fieldChanges(value, void 0)), ...after.flatMap((value) => require_engine.fieldChanges(void 0, value))];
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
	const nameOf = (item) => require_checks.isJsonObject(item) && typeof item.name === "string" ? item.name : void 0;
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
		const candidates = require_checks.groupBy(removals, keyOf);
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
	const [before, after] = [require_engine.comparedIn(earlier)?.before, require_engine.comparedIn(later)?.after];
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
const CONTEXT = 40;
function reach(roots, pointer) {
	const optionsOf = (value) => value.kind === "either" ? value.options.flatMap(optionsOf) : [value];
	let reached = {
		values: roots.flatMap(optionsOf),
		isExact: true
	};
	for (const step of require_checks.stepsOf(require_engine.withoutConditions(pointer))) {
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
	for (const value of values) require_engine.walk(value, {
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
	const at = ({ text, offsets }, from, length) => require_checks.locate(text, {
		start: offsets[from] ?? 0,
		end: (offsets[from + length - 1] ?? 0) + 1
	});
	const whole = texts.find(({ spelled }) => spelled.length >= end && field.startsWith(spelled));
	if (whole) return at(whole, start, end - start);
	const [words = ""] = /^[^"\\]*/.exec(field.slice(start, end)) ?? [];
	const lead = field.slice(Math.max(start - CONTEXT, 0), start).split(/["\\]/).at(-1) ?? "";
	const [trail = ""] = field.slice(start + words.length, start + words.length + CONTEXT).split(/["\\]/, 1);
	const needle = lead + words + trail;
	const holder = texts.find(({ spelled }) => spelled === needle) ?? texts.find(({ spelled }) => spelled.includes(needle));
	return words && holder ? at(holder, holder.spelled.indexOf(needle) + lead.length, words.length) : void 0;
}
// src/engine/lock/sites.ts
function sitesOf(all) {
	const spots = all.flatMap((changed) => changed.revision.edits.flatMap((edit) => spotsOf(changed, edit)));
	const keyOf = ({ words }, at) => `${at?.start}:${at?.source.path} ${words}`;
	const sharers = require_checks.groupBy(spots.flatMap((spot) => spot.places.map((at) => keyOf(spot, at))), (key) => key);
	const placeOf = (spot) => {
		const count = (at) => sharers.get(keyOf(spot, at))?.length ?? 0;
		return spot.places.toSorted((a, b) => count(b) - count(a))[0];
	};
	const numbers = new Map([...spots.map(({ edit }) => edit), ...all].map((one, index) => [one, index]));
	const edits = [...require_checks.groupBy(spots, (spot) => keyOf(spot, placeOf(spot))).values()].map((group) => {
		const first = group[0];
		const at = placeOf(first);
		return {
			first,
			group,
			users: [...new Set(group.map(({ edit, changed }) => numbers.get(at ? edit : changed)))].join(),
			at: at ?? first.near
		};
	});
	return [...require_checks.groupBy(edits, ({ users, at }) => `${users} ${at.source.path}`).values()].map((together) => {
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
	const { member, attribute } = require_engine.nameField(edit.label);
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
	return `${before && require_engine.identityOf(before)} ${after && require_engine.identityOf(after)}`;
}
function adviceFor(command, wouldRefuse) {
	return wouldRefuse ? "It can be approved once the other errors are fixed." : `Review it, then run: ${command}`;
}
function changesIn(drifts) {
	const atLine = (pin, { source, start }) => ({
		...pin,
		path: source.path,
		line: require_checks.positionOf(source, start).line
	});
	return require_engine.changesOf(drifts.map(({ before, after }) => ({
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
			...findingOf(site.changed.map(({ revision }) => revision), require_engine.describeSite(site)),
			at: site.at,
			field: site.edit.field
		})),
		...byFinding(others).map((same) => findingOf(same, require_engine.describeRevision(same[0]) + require_engine.andMore(same))),
		...moves.length > 0 ? [findingOf(moves, require_engine.describeMoves(moves))] : []
	];
}
function upgradeFindings(drifts, advice) {
	const { revisions, findingOf } = analyse(drifts, advice);
	return byFinding(revisions).map((same) => ({
		...findingOf(same, require_engine.describeUpgrade(same[0]) + require_engine.andMore(same)),
		severity: "warning",
		place: "other"
	}));
}
function byFinding(revisions) {
	const groupOf = (revision) => {
		const { status, change } = revision;
		return change.kind === "text" && status !== "changed" ? `${status} ${change.path}` : revision;
	};
	return [...require_checks.groupBy(revisions, groupOf).values()];
}
function analyse(drifts, advice) {
	const changes = changesIn(drifts);
	const byChange = new Map(changes.map((change, index) => [change, drifts[index]]));
	const driftOf = (change) => byChange.get(change);
	const digested = (pin) => pin && require_engine.keyOf(pin) + require_engine.digestOfPin(pin);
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
		message: `The lock's text for "${require_checks.shown(entry.name, 100)}" does not match its digest. ${advice}`,
		at: entry.at,
		place: "metadata",
		definition: entry.name,
		evidence: require_engine.keyOf(entry) + entry.wrongDigest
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
		at: require_checks.startOf({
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
	const earlier = require_checks.groupBy(before.delivered, (entry) => entry.package);
	return [...require_checks.groupBy(after.delivered, (entry) => entry.package)].flatMap(([server, entries]) => {
		const pins = entries.map((entry) => ({
			...entry,
			place: () => entry.at
		}));
		return changesOnWire(require_engine.differences(earlier.get(server) ?? entries, pins));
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
		const stands = (text) => (after ? require_engine.stringsIn(after.definition).includes(text) : (everywhere ??= new Set(current().flatMap(({ definition }) => require_engine.stringsIn(definition)))).has(text)) || standsInSource(text, before.package);
		const today = require_checks.groupBy(after ? optionsIn(after.definition) : [], ({ field }) => field);
		const approved = optionsIn(before.definition);
		const versions = require_checks.groupBy(approved, ({ field }) => field);
		return approved.every(({ field, value }) => {
			const options = (today.get(field) ?? []).map((option) => option.value);
			if (options.some((option) => agrees(value, option, field))) return true;
			const old = versions.get(field) ?? [];
			return !(!(old.length > 1 && (old.some(({ value: one }) => options.length === 1 && agrees(one, options[0], field)) || options.length > 1 && old.length !== options.length)) && options.length > 0 && !options.some((option) => isLessKnown(option, value))) && (DERIVED.test(field) || require_engine.stringsIn(value).every(stands));
		});
	};
}
function optionsIn(value, field = "") {
	if (require_checks.isJsonObject(value) && Array.isArray(value.$either)) return value.$either.flatMap((option) => optionsIn(option, field));
	if (typeof value !== "object" || value === null || require_engine.isPlainList(value) || require_engine.spellComputed(value) !== void 0) return [{
		field,
		value
	}];
	return Object.entries(value).flatMap(([key, member]) => optionsIn(member, field + require_checks.pointerTo([key])));
}
function isUnknown(value) {
	return require_checks.isJsonObject(value) && "$hole" in value;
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
	if (!require_checks.isJsonObject(value) || !Array.isArray(value.$text)) return void 0;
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
	if (!isShipped || require_checks.canonicalJson(version.value) === require_checks.canonicalJson(item.listing.value)) return both;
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
	if (!require_checks.isJsonObject(a) || !require_checks.isJsonObject(b) || !("name" in a && "name" in b)) return eitherOf(a, b);
	const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
	return Object.fromEntries([...keys].map((key) => [key, eitherOf(a[key], b[key])]));
}
function eitherOf(...values) {
	const optionsOf = (value) => require_checks.isJsonObject(value) && Array.isArray(value.$either) ? value.$either : [value];
	const options = values.flatMap((value) => value === void 0 ? [] : optionsOf(value));
	const distinct = [...new Map(options.map((option) => [require_checks.canonicalJson(option), option]))].sort(([a], [b]) => require_checks.compareText(a, b)).map(([, option]) => option);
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
			return code.filter((file) => require_engine.isWithin(file, below) && !project.holdsTests(file));
		});
		return new Set(groups.flatMap((paths) => paths[0] !== void 0 && paths.length > 8 && this.isProduct(paths[0]) ? paths[0] : paths));
	}
};
function entryPointsOf(manifest, project) {
	const language = require_engine.LANGUAGES.find(({ project: layout }) => layout.manifest.test(require_engine.nameOfFile(manifest.path)));
	const importer = node_path.posix.join(node_path.posix.dirname(manifest.path), `_.${language?.extensions[0]}`);
	return (language?.modules?.entryPoints?.(manifest, project.files) ?? []).flatMap((module) => project.resolve(module, importer));
}
// src/engine/prose/changes.ts
const MOST_LISTED = 1e3;
const LONGEST_PASSAGE = 600;
const MOST_COMPARED = 200;
const PART = new RegExp(`[^]{1,${LONGEST_PASSAGE}}(?:$|(?<=[.!?]\\s|\u3002))|[^]{1,${LONGEST_PASSAGE}}\\s|[^]{1,${LONGEST_PASSAGE}}`, "gu");
function passagesOf(path, texts) {
	return texts.flatMap(({ value, line, kind }) => {
		if (kind === "name") return [];
		const lines = value.length > LONGEST_PASSAGE || kind === "file" ? value.split("\n") : [value];
		return lines.flatMap((whole, index) => {
			const parts = kind === "description" || require_engine.isWords(whole) || lines.length > 1 ? whole.match(PART) ?? [] : [];
			const at = kind === "file" || kind === "doc" ? line + index : line;
			return parts.flatMap((part) => /\p{L}/u.test(part) ? {
				path,
				line: at,
				text: part.trim()
			} : []);
		});
	});
}
const keyOf = ({ text }) => text.replace(/\s+/g, " ");
function otherChangesBetween(before, after, known) {
	const [old, now] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
	const gone = require_checks.groupBy(before.filter((passage) => !now.has(keyOf(passage))), ({ path }) => path);
	let inDefinitions;
	const added = after.filter((passage) => {
		if (old.has(keyOf(passage))) return false;
		old.add(keyOf(passage));
		return !(inDefinitions ??= known()).has(passage.text);
	});
	return {
		otherChanges: require_checks.takeFairly(added, MOST_LISTED, ({ path }) => path).map((passage) => {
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
	const words = require_engine.wordsIn(passage.text);
	const shares = candidates.slice(0, MOST_COMPARED).map(({ text }) => require_engine.shareOfWords(words, require_engine.wordsIn(text)));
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
function textsOf(source, { strings }) {
	const inData = require_engine.isData(source);
	const isWhole = !inData && !require_engine.formatOf(source).isCode;
	const hasSummaries = inData && OPENAPI.test(source.text);
	const kindOf = (value, label) => {
		if (DESCRIPTION_LABEL.test(label) || hasSummaries && label === "summary") return /\p{L}/u.test(value) && !ADDRESS.test(value) ? "description" : void 0;
		const isRegistered = !inData && REGISTRATION_LABEL.test(label);
		if (require_engine.isWords(value)) return isRegistered ? "description" : "words";
		return isRegistered || !inData && /^name$/i.test(label) ? "name" : void 0;
	};
	const texts = [];
	for (const { text, label, role, inTest } of strings) {
		if (inTest || role === "log" || role === "pattern") continue;
		const kind = isWhole ? "file" : role === "doc" ? "doc" : kindOf(text.value, label ?? "");
		if (!kind) continue;
		const value = spelled(text);
		const secrets = kind === "words" ? require_checks.maskableParts(value, require_checks.secretsInValue(value, label ?? "")) : [];
		const { start, end } = text;
		const { line, column } = require_checks.positionOf(source, start);
		texts.push({
			value: require_checks.maskSpans(value, secrets),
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
			else if (require_checks.isJsonObject(value)) Object.values(value).forEach(add);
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
		if (require_engine.isManifest(require_engine.nameOfFile(path)) || project.loadedAs(path)) return [];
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
		const rules = () => project.languageAt(path)?.reader().proseRules;
		const sendsDocs = () => (has("function", "nothing", "language") || words.has("__doc__")) && (rules()?.docs === "after" || project.factsOf(path).importsSdk);
		const isCode = project.languageAt(path) !== void 0;
		const isOnlyLookedUp = causes.every(({ kind }) => kind === "text");
		if (isCode && isOnlyLookedUp) return [];
		const isMissing = causes.some(({ isExplained }) => !isExplained);
		const lacksDescription = causes.some(({ kind, isRegistered }) => kind === "description" && isRegistered);
		const holdsMessages = has("language") && rules()?.declaresPrompt?.test(project.read(path)?.text ?? "");
		const holdsUnknownText = causes.some((cause) => cause.path === path && cause.isRegistered && (cause.kind === "description" || cause.kind === "definition" && !cause.isExplained));
		const isLoadedText = () => require_engine.extensionOf(path) !== "" && files.isLoaded(path);
		const couldDescribe = ({ kind, label = "" }) => {
			if (isUnparsed || kind === "description" && !isOnlyLookedUp) return true;
			if (kind === "file") return PROMPT_FILE.test(path) || (isMissing || has("description", "text")) && isLoadedText();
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
const SERVES = /(?<![\w/])(?:\w*\.)?(?:Add|New\w*|Fast)?(?:Mcp|MCP)?Server(?:[(<{]|::|\.[a-z]+\()|FastMCP[(<.]|(?:protocol|mcp|mcp-go|sdk)[./]server\b|Server(?:Handler|Transport)|Mcp(?:Agent|Handler|ServerTool)/;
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
			if (!require_engine.isOffered(definition) || gap && !isOfPart(gap)) return kind === "text" && !place;
			return project.languageAt(path) !== void 0 || require_engine.nameOfFile(path) !== "manifest.json" && files.isLoaded(path);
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
			return !this.isRecognised(path) && this.serves(path) ? [this.languageCause(path, files)] : definitions.flatMap((definition) => this.causeOf(definition, folder) ?? []);
		});
		const unrecognised = code.filter((path) => !this.isRecognised(path));
		const dependent = project.manifestsOf(folder).find(require_engine.dependsOnSdk);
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
		const below = [...project.codeByPackage().keys()].filter((other) => other !== folder && require_engine.isWithin(other, folder));
		return (code.length > 0 || below.length === 0) && !below.some((other) => servers.isServerItself(other));
	}
	isRecognised(path) {
		return this.pass.scan.project.languageAt(path)?.reader().conventions !== void 0;
	}
	serves(path) {
		const { project } = this.pass.scan;
		if (!project.factsOf(path).importsSdk) return false;
		if (!this.isRecognised(path)) return true;
		const text = project.read(path)?.text ?? "";
		return [SERVES, project.languageAt(path)?.project.startsServer].some((one) => one?.test(text)) || require_engine.answersRequests(text);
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
	const subject = folder === "." ? "This server" : `The package ${require_checks.shown(folder, 200)}`;
	const reason = REASONS[kind].replace("PLACE", () => require_checks.shown(path, 200) + (line === void 0 ? "" : `:${line}`));
	const listed = pinned === 1 ? "could be a description is" : "could be descriptions are";
	return {
		code: "unread-definitions",
		message: `${subject} was not fully read: ${reason}.${pinned > 0 ? ` ${require_checks.counted(pinned, "string")} that ${listed} listed as "text" instead.` : ""} ${isVetted ? VETTING_REMEDY : "Name the files or wrapper functions that hold its definitions under \"metadata\" in the policy, or check the running server with \"probe\" (\"server-command\" in the Action)."}`,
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
		this.servers = new require_engine.Servers(scan);
		this.files = new require_engine.ProseFiles(scan, this.servers);
		this.leftOver = new LeftOver(this);
		this.unread = new Unread(this);
		this.textsIn = project.memo.derived("texts", (path) => {
			const source = project.read(path);
			return source ? textsOf(source, project.documents.stringsOf(source)) : [];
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
		const causes = [...require_checks.groupBy(paths, (path) => this.scan.project.layout.packageOf(path))].flatMap(([folder, inPackage]) => {
			const isWhole = folders.some((named) => require_engine.isWithin(folder, named));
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
		const counts = require_checks.groupBy(texts, ({ path }) => this.scan.project.layout.packageOf(path));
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
		return this.scan.project.loadedAs(path) ? [] : passagesOf(path, this.textsIn(path));
	}
	definitionsFrom(path) {
		return [...new Map(this.unread.pinnedIn(path).toReversed().map((text) => [text.value, text])).values()].reverse().map(({ value, label, kind, line, column, start, end }) => {
			const name = kind === "file" ? require_engine.nameOfFile(path) : kind === "doc" ? `documentation of ${label ?? "a file"}` : label ?? "string";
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
		this.filesByPackage ??= require_checks.groupBy(project.allFiles(), (path) => project.layout.packageOf(path));
		return this.filesByPackage.get(folder) ?? [];
	}
};
// src/engine/result.ts
function resultOf(analysis, path) {
	const { rawFindings, skipped, completes, isUnparsed, needsProsePass } = analysis;
	return {
		isRead: true,
		rawFindings,
		definitions: require_engine.withoutQuotedSecrets(analysis.definitions).map((one) => asData(one, path)),
		skipped,
		completes,
		isUnparsed,
		needsProsePass
	};
}
const placeOf = ({ source, start }) => `${start}:${source.path}`;
function asData(definition, foundIn) {
	const { kind, source } = definition;
	const name = require_engine.nameOfDefinition(definition) ?? "";
	let holes = 0;
	const ownTexts = [];
	const importedTexts = [];
	require_engine.walk(definition.value, {
		hole: () => holes++,
		text: (text, steps, isKey) => {
			if (isKey || steps.length > 0 && steps.at(-1) !== "description") return;
			if (text.source.path !== foundIn) importedTexts.push(placeOf(text));
			else if (kind === "schema") ownTexts.push(placeOf(text));
		}
	});
	const named = definition.name?.source.path === source.path ? definition.name : void 0;
	const span = {
		start: (named ?? definition).start,
		end: named?.end ?? Math.min(definition.start + 1, definition.end)
	};
	const { line, column } = require_checks.positionOf(source, span.start);
	return {
		kind,
		name,
		path: source.path,
		line,
		column,
		value: require_checks.maskDefinition(kind, require_engine.listValue(definition)),
		holes,
		identity: `${kind} ${placeOf(definition)} ${name}`,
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
		this.analyser = new require_engine.Analyser(options);
		const settingsFor = project.memo.input("policy", (path) => [
			policy.metadata(path),
			policy.content(path),
			...policy.wrappers,
			"",
			...policy.reservedNames
		].join("\n"));
		this.ask = project.memo.derived("result", (subject) => {
			const [path = "", target = "", mode = ""] = require_engine.partsOf(subject);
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
					message: `the scanner failed on it (${require_engine.messageOf(error)})`
				});
			}
		});
	}
	of({ path, target = "", isTest, isFull, isProse }) {
		return this.ask(require_engine.subjectOf(path, target, (isTest ? "t" : "") + (isFull ? "f" : "") + (isProse ? "p" : "")));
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
			if (target !== void 0 || isTest || !require_engine.formatOf(source).isCode) return require_engine.readDocument(source);
			const known = project.documents.at(path);
			return known?.source === source && known.problems.length === 0 ? known : project.documents.add(source);
		};
		const most = isFull ? 20 : require_checks.MAX_HITS;
		if (isProse) return {
			...this.analyser.analyseProse(source, most),
			isRead: true,
			definitions: []
		};
		return resultOf(this.analyser.analyse(source, {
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
		if (!isShipped(path) || !isLoaded && require_engine.formatOf({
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
	const left = [...items.length < found.items.length ? [require_checks.counted(found.items.length - items.length, "definition")] : [], ...rawFindings.length < found.rawFindings.length ? [require_checks.counted(found.rawFindings.length - rawFindings.length, "warning")] : []];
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
	return require_checks.RULES[rule].family === "concealment" && decoded.length >= 8;
}
function isDescribedOffer({ listing: { kind, value }, isShipped }) {
	return isShipped && OFFERED_KINDS.includes(kind) && require_checks.isJsonObject(value) && hasWords(value.description);
}
function hasWords(value) {
	if (typeof value === "string") return /\p{L}/u.test(value);
	const parts = require_checks.isJsonObject(value) ? value.$text ?? value.$either : void 0;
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
		const project = this.project = new require_engine.WorkspaceProject({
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
			if (target !== void 0 && included.has(target) && this.treatmentOf(path) === this.treatmentOf(target)) this.rawFindings.push(...require_engine.inspectFileName({
				path,
				text: ""
			}));
			else this.scan(path, target);
		});
		for (const [path, target] of require_engine.loadedThroughLinks(tree.folderLinks, paths, this.project)) if (!policy.ignore(path)) this.scan(path, tree.links.get(target) ?? target);
		for (const path of tree.namedFolders.length > 0 ? this.reach.reachedFiles() : []) if (!included.has(path) && included.has(this.reach.importerOf(path) ?? "")) this.takeDefinitions(path);
		for (const [path, { needsProsePass }] of this.scanned) if (needsProsePass) this.checkProse(path);
		const { notices, texts } = this.prose.findUnread([...this.scanned.keys()], tree.namedFolders);
		for (const text of texts) this.inventory.add(text, [text.path], true);
		const found = {
			rawFindings: require_engine.mergeFindings(this.rawFindings),
			items: this.inventory.items(),
			skipped: this.skipped.sort((a, b) => require_checks.compareText(a.path, b.path)),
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
		return (require_engine.formatOf({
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
			isFull: this.rawFindings.length >= require_checks.MAX_HITS_IN_SCAN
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
		const isFull = this.rawFindings.length >= require_checks.MAX_HITS_IN_SCAN;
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
		const isPage = kind !== "skill" && !place && require_engine.formatOf({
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
			isFull: this.rawFindings.length >= require_checks.MAX_HITS_IN_SCAN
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
		this.rawFindings.push(...require_engine.inspectFileName(source));
		if (code !== "limit" && code !== "unreadable") return;
		const mayHoldMetadata = !INERT.test(require_engine.fileOnDisk(path)) || this.policy.metadata(path) || this.policy.content(path);
		this.rawFindings.push(require_engine.unreadable(source, message, mayHoldMetadata));
	}
	treatmentOf(path) {
		const source = {
			path,
			text: ""
		};
		const { metadata, content } = this.policy;
		const isSkill = require_engine.nameOfFile(path).toLowerCase() === "skill.md";
		const byName = [
			require_engine.formatOf(source).name,
			require_engine.hintsAtData(source),
			isSkill,
			require_engine.isLockFile(path)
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
// src/repo/archives/entry.ts
var LimitError = class extends Error {};
function ambiguity(cause) {
	return new Error(`${cause}, so programs may differ in what they extract`);
}
const inMebibytes = (bytes) => `${Math.floor(bytes / 2 ** 20)} MiB`;
var Budget = class {
	constructor(archiveSize) {
		this.keptBytes = 0;
		this.inflatedBytes = 0;
		this.entries = 0;
		this.folders = 0;
		const byRatio = Math.max(archiveSize * 100, require_checks.MAX_INFLATED_BYTES_AT_ANY_RATIO);
		this.mostInflated = Math.min(byRatio, require_checks.MAX_INFLATED_BYTES);
	}
	inflate(bytes) {
		if ((this.inflatedBytes += bytes) <= this.mostInflated) return;
		const ratio = this.mostInflated < 0x40000000 ? `, over 100 times its size` : "";
		throw new LimitError(`it inflates to more than ${inMebibytes(this.mostInflated)}${ratio}`);
	}
	keep(bytes) {
		if ((this.keptBytes += bytes) > 268435456) throw new LimitError(`reading it takes more than ${inMebibytes(require_checks.MAX_ARCHIVE_BYTES)} of memory`);
	}
	addEntries(count) {
		if ((this.entries += count) > 1e5) throw new LimitError(`it has more than ${require_checks.counted(require_checks.MAX_ARCHIVE_ENTRIES, "entry", "entries")}`);
	}
	addFolder() {
		if (++this.folders > 1e5) throw new LimitError(`it has more than ${require_checks.counted(require_checks.MAX_ARCHIVE_ENTRIES, "folder")}`);
	}
};
// src/repo/archives/names.ts
const NAME_IS_TAKEN = "a folder has the same name with \"!\" after it, so their files could not be told apart";
function placeEntries(all, isTar, budget) {
	if (all.some(({ name }) => name.length > 512)) throw new LimitError(`an entry's name is longer than ${require_checks.counted(512, "character")}`);
	const paths = all.map(({ name }) => pathOf(name));
	const destinationOf = isTar && isNpmPackage(paths) ? npmDestinationOf : commonDestinationOf;
	const entries = new Map();
	const occupants = new Map();
	const folders = new Set(["."]);
	const copies = new Map();
	let fault;
	all.forEach((entry, index) => {
		const given = paths[index];
		if (/^(?:[/\\]|[a-z]:)|(?:^|[/\\])\.\.(?:[/\\]|$)/i.test(entry.name)) fault ??= ambiguity(`the name ${require_checks.quote(entry.name)} is absolute or has ".." in it`);
		const destination = destinationOf(given);
		const occupant = occupants.get(destination);
		const isRepeat = occupant !== void 0 && haveSameContent(occupant, entry);
		if (isRepeat && entries.has(given)) return;
		if (!occupant) occupants.set(destination, entry);
		else if (!isRepeat) fault ??= ambiguity(`${require_checks.quote(entry.name)} can overwrite another entry, ${require_checks.quote(occupant.name)}`);
		let path = given;
		while (entries.has(path)) {
			copies.set(given, (copies.get(given) ?? 1) + 1);
			path = `(${copies.get(given)})/${given}`;
		}
		entries.set(path, entry);
		for (let folder = require_engine.folderOf(path); !folders.has(folder); folder = require_engine.folderOf(folder)) {
			folders.add(folder);
			budget.addFolder();
		}
	});
	for (const folder of folders) {
		const link = occupants.get(destinationOf(folder));
		if (link && "target" in link) fault ??= ambiguity(`it has entries below the link ${require_checks.quote(link.name)}`);
	}
	return {
		entries,
		fault
	};
}
function pathOf(name) {
	const steps = [];
	for (const step of name.split(/[/\\]/)) if (step === "..") steps.pop();
	else if (step !== "" && step !== ".") steps.push(step);
	return steps.join("/") || "(unnamed)";
}
function commonDestinationOf(path) {
	return path.normalize("NFD").toUpperCase().toLowerCase().replace(/(?:[. ]+|::\$data)(?=\/|$)/g, "").replace(/^[^/]+\.data\/(?:pure|plat)lib\//, "");
}
function npmDestinationOf(path) {
	return commonDestinationOf(path.includes("/") ? path.slice(path.indexOf("/") + 1) : `/${path}`);
}
function isNpmPackage(paths) {
	const manifests = new Set(paths.filter((path) => /^[^/]+\/package\.json$/.test(path)));
	return manifests.has("package/package.json") || manifests.size === 1 && !paths.includes("package.json");
}
function haveSameContent(a, b) {
	if ("target" in a || "target" in b) return "target" in a && "target" in b && a.target === b.target;
	try {
		return a.size === b.size && a.size <= 0x8000000 && a.read().equals(b.read());
	} catch {
		return false;
	}
}
function takenFolders(paths) {
	const taken = new Set();
	for (const path of paths) for (let folder = require_engine.folderOf(path); folder.includes("!"); folder = require_engine.folderOf(folder)) if (folder.endsWith("!")) taken.add(folder);
	return taken;
}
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
		return inner === "." ? this.path : `${require_engine.folderOfArchive(this.path)}/${inner}`;
	}
	open(inner, asText) {
		const path = this.pathOf(inner);
		try {
			const entry = this.opener.entriesOf(this.path).get(this.index.fileAt(inner) ?? "");
			if (!entry) throw new Error("the archive has no such file");
			const opened = entry.size > 0x8000000 ? require_engine.tooLarge(path) : require_engine.openBytes(path, entry.read(), asText);
			return require_engine.isSource(opened) ? {
				...opened,
				readOnly: true
			} : opened;
		} catch (error) {
			return {
				path,
				code: "unreadable",
				message: require_engine.messageOf(error)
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
		if (require_engine.isBundle(path) || require_engine.isArchive(path) && (opensAll || named.has(path))) return true;
		return named.has(path) && !/\.[a-z]{1,5}$/i.test(path) && plain.open(path).code === "archive";
	};
	const wanted = plain.files.filter(isWanted);
	if (wanted.length === 0) return plain;
	const opener = new Opener(plain);
	const taken = takenFolders(plain.files);
	const archives = new Map();
	const unread = new Map();
	for (const path of wanted) {
		const found = taken.has(require_engine.folderOfArchive(path)) ? {
			path,
			code: "unreadable",
			message: NAME_IS_TAKEN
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
	const linksOf = (kind) => all.flatMap((archive) => [...archive.index[kind]].map(([link, target]) => [archive.pathOf(link), target === "." ? require_engine.folderOfArchive(archive.path) : archive.pathOf(target)]));
	const skipped = all.flatMap((archive) => archive.skipped.map((skip) => ({
		...skip,
		path: archive.pathOf(skip.path)
	})));
	const namedFolders = plain.named.filter((path) => archives.has(path)).map(require_engine.folderOfArchive);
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
		named: plain.named.map((path) => archives.has(path) ? require_engine.folderOfArchive(path) : path),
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
	const byFolder = require_checks.groupBy(archives.keys(), require_engine.folderOf);
	return {
		...outer,
		read(path) {
			const opened = inside(archives, path, (archive, inner) => archive.open(inner, true));
			return opened ? [opened].find(require_engine.isSource) : outer.read(path);
		},
		list: (folder) => inside(archives, folder, ({ index }, inner) => index.list(inner)) ?? outer.list(folder),
		folders: (folder) => inside(archives, folder, ({ index }, inner) => index.folders(inner)) ?? [...outer.folders(folder), ...(byFolder.get(folder) ?? []).map((path) => require_engine.folderOfArchive(require_engine.nameOfFile(path)))],
		realPath: (path) => inside(archives, path, (archive, inner) => archive.pathOf(archive.index.fileAt(inner) ?? inner)) ?? outer.realPath(path),
		versionOf: (path) => inside(archives, path, ({ version }) => `in ${version}`) ?? outer.versionOf(path)
	};
}
// src/repo/file-index.ts
const MOST_LINKS_IN_A_PATH = 40;
function listingsOf(paths) {
	const namesByFolder = (all) => new Map([...require_checks.groupBy(all, require_engine.folderOf)].map(([folder, inside]) => [folder, inside.map(require_engine.nameOfFile).sort()]));
	const files = namesByFolder(paths);
	const folders = new Set(files.keys());
	for (const folder of folders) folders.add(require_engine.folderOf(folder));
	folders.delete(".");
	return {
		files,
		folders: namesByFolder(folders)
	};
}
var FileIndex = class {
	constructor(files, links, absent = []) {
		this.files = files;
		this.links = links;
		this.fileLinks = new Map();
		this.folderLinks = new Map();
		this.brokenLinks = [];
		this.ends = new Map();
		this.listings = listingsOf([
			...files,
			...links.keys(),
			...absent
		]);
		for (const path of links.keys()) {
			const end = this.realPath(path);
			if (end !== void 0 && files.has(end)) this.fileLinks.set(path, end);
			else if (end !== void 0 && (this.listings.files.has(end) || this.listings.folders.has(end))) this.folderLinks.set(path, end);
			else this.brokenLinks.push({
				path,
				code: "link",
				message: "it is broken, or leads out of the scanned folder"
			});
		}
	}
	fileAt(path) {
		const real = this.files.has(path) ? path : this.realPath(path);
		return real !== void 0 && this.files.has(real) ? real : void 0;
	}
	list(folder) {
		return this.listings.files.get(this.realPath(folder) ?? "") ?? [];
	}
	folders(folder) {
		const real = this.realPath(folder) ?? "";
		const isLink = (name) => this.links.has(real === "." ? name : `${real}/${name}`);
		return [...this.listings.folders.get(real) ?? [], ...this.links.size > 0 ? this.list(real).filter(isLink) : []];
	}
	realPath(path) {
		return this.links.size === 0 ? path : this.follow(".", path, 0);
	}
	follow(from, path, depth) {
		if (depth > MOST_LINKS_IN_A_PATH || path.startsWith("/")) return void 0;
		let real = from;
		for (const step of path.split("/")) {
			if (real === void 0) break;
			if (step === "..") real = real === "." ? void 0 : require_engine.folderOf(real);
			else if (step !== "." && step !== "") real = this.endOf(real === "." ? step : `${real}/${step}`, depth);
		}
		return real;
	}
	endOf(path, depth) {
		const target = this.links.get(path);
		if (target === void 0) return path;
		if (!this.ends.has(path)) this.ends.set(path, void 0).set(path, this.follow(require_engine.folderOf(path), target, depth + 1));
		return this.ends.get(path);
	}
};
// src/repo/tree.ts
function diskTree(root, paths, { wasDeleted, hashes } = {}) {
	const discovery = require_engine.discover(root, paths, wasDeleted);
	const leftOut = require_engine.leftOutFiles(root);
	const workspace = alsoListing(leftOut, require_engine.diskWorkspace(root, discovery.bounds, hashes));
	let all;
	const allFiles = () => all ??= withSurroundings(root, discovery, workspace);
	return withArchives({
		...discovery,
		leftOut,
		open: (path) => require_engine.openFile(root, path),
		bytesOf: (path) => require_engine.bytesOfFile(root, path),
		allFiles,
		workspace
	});
}
function withSurroundings(root, { files, named, namedFolders }, workspace) {
	const inside = named.filter((path) => require_engine.isWithin(path, "."));
	if (namedFolders.includes(".") || inside.length === 0) return files;
	const packages = inside.map((path) => require_engine.packageOf(`${path}/`, workspace)).filter((one) => require_engine.isPackage(one, workspace));
	const around = require_engine.isInRepository(root) ? ["."] : [...new Set(packages)];
	return around.length === 0 ? files : [...new Set([...files, ...require_engine.discover(root, around).files])].sort();
}
function alsoListing(paths, workspace) {
	if (paths.size === 0) return workspace;
	const folders = require_checks.groupBy(paths, require_engine.folderOf);
	return {
		...workspace,
		list: (folder) => [...workspace.list(folder), ...(folders.get(folder) ?? []).map(require_engine.nameOfFile)].sort()
	};
}
function memoryTree(opened) {
	const byPath = new Map(opened.map((one) => [one.path, one]));
	const files = [...byPath.keys()].sort();
	const listings = listingsOf(files);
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
			...require_checks.EMPTY_WORKSPACE,
			read: (path) => [open(path)].find(require_engine.isSource),
			list: (folder) => listings.files.get(folder) ?? [],
			folders: (folder) => listings.folders.get(folder) ?? []
		}
	};
}
function inputTree(path, bytes) {
	const opened = bytes.length > 0x8000000 ? require_engine.tooLarge(path) : require_engine.sourceOf$1(path, bytes, true);
	const tree = {
		...memoryTree([opened]),
		named: [],
		namedFolders: []
	};
	if (!require_engine.isArchive(path) || !require_engine.isSource(opened)) return tree;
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
	const listing = require_engine.git(root, [
		"ls-tree",
		"-r",
		"-z",
		commit
	]);
	if (!listing.ok) throw new require_engine.UserError(`Cannot list the files of ${commit}: ${listing.cause}`);
	const objects = new Map();
	for (const record of require_engine.recordsOf(listing)) {
		const [mode, type, object = ""] = record.slice(0, record.indexOf("	")).split(" ");
		const path = record.slice(record.indexOf("	") + 1);
		if (type === "blob" && !(mode === "120000" && changed.has(path))) objects.set(path, object);
	}
	const differing = [...objects].filter(([path]) => changed.has(path) && !head.leftOut.has(path));
	const contents = require_engine.readObjects(root, differing.map(([, object]) => object));
	const blobs = new Map(differing.map(([path], index) => [path, contents[index]]));
	const bytesOf = (path) => {
		const bytes = blobs.get(path) ?? {
			path,
			code: "unreadable",
			message: "git does not have it"
		};
		return Buffer.isBuffer(bytes) && bytes.length > 268435456 ? require_engine.tooLarge(path, require_checks.MAX_ARCHIVE_BYTES) : bytes;
	};
	const openBlob = (path, asText) => {
		const bytes = bytesOf(path);
		return Buffer.isBuffer(bytes) ? require_engine.openBytes(path, bytes, asText) : bytes;
	};
	const submodules = require_engine.recordsOf(listing).flatMap((record) => record.startsWith("160000") ? record.slice(record.indexOf("	") + 1) : []);
	const isUnchanged = (path) => objects.has(path) ? !changed.has(path) : submodules.some((folder) => require_engine.isWithin(path, folder) && !changed.has(folder));
	const isNamed = (path) => head.named.some((named) => require_engine.isWithin(path, named));
	const files = [...head.files.filter(isUnchanged), ...[...blobs.keys()].filter(isNamed)].sort();
	const listings = listingsOf([...objects.keys()]);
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
				return require_engine.isSource(opened) ? opened : void 0;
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
	const layout = new require_engine.Layout(tree.workspace, tree.named, () => false);
	const packages = new Set(absentPaths(checkout).map((path) => layout.lockPackageOf(path)));
	const doubtful = unmatched.filter((entry) => packages.has(entry.package) || tree.absentSubmodules.some((folder) => require_engine.isWithin(entry.package, folder)));
	if (doubtful.length === 0) return [];
	const keysOf = (some) => some.map(({ listing }) => require_engine.keyOf(require_engine.pinOf(listing)));
	const isPartlyHere = doubtful.some((entry) => tree.files.some((path) => require_engine.isWithin(path, entry.package)));
	const earlier = baseItems ?? (isPartlyHere ? itemsWhenLocked(checkout) : []);
	const present = new require_checks.Tally(keysOf(items));
	const removed = new require_checks.Tally(keysOf(earlier).filter((key) => !present.take(key)));
	return doubtful.filter((entry) => !removed.take(require_engine.keyOf(entry)));
}
function uncheckedEntriesNotice(entries) {
	if (entries.length === 0) return [];
	const names = someOf(entries.map(({ kind, name }) => name || kind));
	return [{
		code: "note",
		message: `Not checked: ${require_checks.counted(entries.length, "locked definition")} (${names}) that may be in files that are not checked out. To check or remove them, use a complete checkout.`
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
	const mayHoldDefinitions = (path) => tree.absentSubmodules.includes(path) || require_engine.isBundle(path) || policy.metadata(path) || require_engine.formatOf({
		path,
		text: ""
	}).name !== "text";
	return skipped.flatMap(({ code, path }) => code === "absent" && mayHoldDefinitions(path) ? path : []);
}
function itemsWhenLocked({ root, policy, tree }) {
	const commit = require_engine.git(root, [
		"rev-list",
		"-1",
		"HEAD",
		"--",
		require_engine.LOCK_FILE
	]).output.toString().trim();
	const changed = commit ? require_engine.changedSince(root, commit, tree.isStaged) : void 0;
	return changed ? survey(commitTree(root, commit, changed, tree), policy).items : [];
}
function someOf(names) {
	return names.slice(0, MOST_NAMED).map((name) => require_checks.shown(name, 100)).join(", ") + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "");
}
// src/repo/indexed-tree.ts
function indexedTree(store, named) {
	const { top, index } = store;
	const outer = (inner) => require_engine.child(top, inner);
	const innerOf = (path) => {
		if (path === top) return ".";
		return !require_engine.isWithin(path, top) ? void 0 : top === "." ? path : path.slice(outer("").length);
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
	for (const path of named.includes(top) ? [] : scope) for (const [link, target] of links.folderLinks) if (require_engine.isWithin(link, path)) scope.add(target);
	const isCovered = (path) => [...scope].some((one) => one === top || require_engine.isWithin(path, one));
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
				return file === void 0 ? void 0 : [store.open(file, true)].find(require_engine.isSource);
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
	const leftOut = require_engine.leftOutFiles(root);
	for (const path of leftOut.size > 0 ? require_engine.recordsOf(require_engine.git(root, [
		...require_engine.DIFF_NAMES,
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
	const index = new FileIndex(new Set(present.flatMap(({ path, mode }) => mode === LINK ? [] : path)), new Map(links.map(({ path }) => [path, [blobs.bytesOf(path)].find(Buffer.isBuffer)?.toString() ?? "/"])), leftOut);
	const objects = new Map(present.map(({ path, object }) => [path, object]));
	const named = (paths.length > 0 ? paths : ["."]).map((given) => {
		const path = require_engine.pathFrom(root, given);
		if (path === "." || [...entries, ...skipped].some((entry) => require_engine.isWithin(entry.path, path))) return path;
		throw new require_engine.UserError(`Cannot scan ${given}: git's index has no such file or folder here.`);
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
	const listing = require_engine.git(root, [
		"ls-files",
		"-z",
		"--stage"
	]);
	if (!listing.ok) {
		const cause = require_engine.isInRepository(root) ? `git failed: ${listing.cause}` : "this is not a git checkout";
		throw new require_engine.UserError(`Cannot read what is staged: ${cause}.`);
	}
	return require_engine.recordsOf(listing).map((record) => {
		const [[mode = "", object = "", stage], path] = fieldsOf(record);
		if (stage !== "0") throw new require_engine.UserError(`Cannot read what is staged: ${path} has a merge conflict.`);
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
		if (seen.has(path)) throw new require_engine.UserError(`Cannot read what is staged: two names read as ${path}, and are not UTF-8.`);
		seen.add(path);
		if (mode !== SUBMODULE) return entry;
		const folder = (0, node_path.join)(root, path);
		const listing = (0, node_fs.existsSync)((0, node_path.join)(folder, ".git")) && require_engine.git(folder, [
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
		return withSubmodules(root, require_engine.recordsOf(listing).map((record) => {
			const [[innerMode = "", , innerObject = ""], name] = fieldsOf(record);
			return {
				path: require_engine.child(path, name),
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
		for (const [repository, inside] of require_checks.groupBy(entries, (entry) => entry.repository)) {
			const input = inside.map(({ object }) => `${object}\n`).join("");
			const { ok, output, cause } = require_engine.git((0, node_path.join)(root, repository), ["cat-file", "--batch-check=%(objectsize)"], { input });
			if (!ok) throw new require_engine.UserError(`Cannot read files from git: ${cause}`);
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
		if (Buffer.isBuffer(bytes)) return require_engine.openBytes(path, bytes, asText);
		const onDisk = bytes.code === "limit" ? require_engine.openFile(this.root, path) : bytes;
		return !require_engine.isSource(onDisk) && onDisk.code === "binary" ? onDisk : bytes;
	}
	bytesOf(path) {
		const bytes = this.stagedBytesOf(path);
		if (!Buffer.isBuffer(bytes) || !require_engine.asLfsPointer(path, bytes)) return bytes;
		const onDisk = require_engine.bytesOfFile(this.root, path);
		return Buffer.isBuffer(onDisk) && require_engine.isContentOf(bytes, onDisk) ? onDisk : bytes;
	}
	isPointer(path) {
		const bytes = (this.sizes.get(path) ?? 1e400) <= 1024 && this.bytesOf(path);
		return Buffer.isBuffer(bytes) && require_engine.asLfsPointer(path, bytes) !== void 0;
	}
	stagedBytesOf(path) {
		if ((this.sizes.get(path) ?? 0) > 268435456) return require_engine.tooLarge(path, require_checks.MAX_ARCHIVE_BYTES);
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
		const contents = require_engine.readObjects((0, node_path.join)(this.root, batch[0].repository), objects);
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
	if (require_engine.formatOf(source).isCode) return require_engine.proseIn(source).strings.map(({ text }) => text);
	const texts = [{
		value: source.text,
		holes: []
	}];
	const { roots, frontMatter } = require_engine.readDocument(source);
	for (const root of frontMatter ? [frontMatter, ...roots] : roots) require_engine.walk(root, { text: (text) => texts.push(text) });
	return texts;
}
// src/repo/upgrade.ts
function searchIn(tree) {
	const literals = new Literals();
	const searched = new Set();
	const read = new Set();
	const hasIn = (folder, text) => {
		for (const path of searched.has(folder) ? [] : tree.allFiles()) {
			if (!require_engine.isWithin(path, folder) || require_engine.isLockFile(path) || read.has(path)) continue;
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
		const isThis = (one) => one.kind === kind && one.source.path === path && (one.start === span.start || one.name?.start === span.start) && (require_engine.nameOfDefinition(one) ?? "") === name;
		return {
			...require_engine.pinOf(listing),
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
	const source = require_engine.readConfigAt(root, commit, require_engine.LOCK_FILE);
	return source && (source.text === known?.source.text ? known : lockOrEmpty(source));
}
function lockOrEmpty(source) {
	try {
		return require_engine.parseLock(source);
	} catch (error) {
		if (!(error instanceof require_engine.UserError)) throw error;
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
	const source = changed.has("mcp-plainsight.lock.json") ? require_engine.readConfig(root, require_engine.LOCK_FILE) : void 0;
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
	const command = require_engine.commandLine("approve", ...require_engine.flagWords("config", config));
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
		const isUpgrade = upgradeJudge(() => head.items.map(({ listing }) => require_engine.pinOf(listing)), searchIn(head.tree));
		const sorted = require_checks.groupBy(drifts, isUpgrade);
		return {
			fresh: sorted.get(false) ?? [],
			old: [],
			upgrades: sorted.get(true) ?? []
		};
	}
	const inBase = base && drifts.length > 0 ? driftIn(base, policy) : [];
	const known = new require_checks.Tally(inBase.map(identityOfDrift));
	const sorted = require_checks.groupBy(drifts, (drift) => known.take(identityOfDrift(drift)));
	const [fresh, old] = [sorted.get(false) ?? [], sorted.get(true) ?? []];
	if ((base?.lock?.recognizer ?? 2) >= 2) return {
		fresh,
		old,
		upgrades: []
	};
	const readAgain = new Map(inBase.flatMap(({ before, after }) => before && after ? [[require_engine.identityOf(before), after]] : []));
	const sinceBase = ({ before, after }) => {
		const inBaseSource = before && readAgain.get(require_engine.identityOf(before));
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
	return lock?.definitions ? require_engine.differences(lock.definitions, lockedPins(items, policy, tree.workspace, definitionsIn)) : [];
}
function withinScan(drifts, root, policy, head, base) {
	const { namedFolders } = head.tree;
	const couldHold = ({ package: folder }) => namedFolders.some((named) => named === "." || require_engine.isWithin(named, folder) || require_engine.isWithin(folder, named));
	const missing = unmatchedIn(drifts).filter(couldHold);
	const whole = missing.length === 0 || namedFolders.includes(".") ? head : wholeSide(root, policy, head);
	const nowhere = new require_checks.Tally((whole === head ? missing : unmatchedIn(driftIn(whole, policy))).map(require_engine.keyOf));
	const unmatched = missing.filter((entry) => nowhere.take(require_engine.keyOf(entry)));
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
	const tip = require_engine.resolveCommit(root, ref);
	if (!tip) return void 0;
	const fork = fromFork ? require_engine.git(root, [
		"merge-base",
		tip,
		"HEAD"
	]) : void 0;
	const commit = fork?.ok ? fork.output.toString().trim() : tip;
	const changed = require_engine.changedSince(root, commit, isStaged);
	return changed && {
		tip,
		commit,
		changed
	};
}
function settleTerms(root, config, request, staged) {
	const terms = request ? termsAgainst(root, config, request, staged) : {
		policy: require_engine.loadPolicy(root, config, staged),
		notices: []
	};
	return {
		...terms,
		notices: [...terms.notices, ...require_engine.noticesOfConfigAbove(root, config)]
	};
}
function termsAgainst(root, config, request, staged) {
	const path = require_engine.policyPath(root, config);
	const trustsHead = request.trustsHead || !require_engine.isWithin(path, ".");
	const head = require_engine.readConfig(root, path, staged);
	const own = require_engine.policyOf(head);
	const base = request.ref === void 0 ? void 0 : openBase(root, request.ref, true, !!staged);
	const inBase = base && require_engine.isWithin(path, ".") ? require_engine.readConfigAt(root, base.tip, path) : void 0;
	if (config !== void 0 && !head && !inBase) throw require_engine.missingPolicy(path, staged);
	if (!base) {
		const cause = request.whyAbsent ?? require_engine.whyUnresolved(root, request.ref ?? "HEAD");
		if (request.isRequired) throw new require_engine.UserError(`A base commit is required, and is not available (${cause}).`);
		const message = `The base commit is not available (${cause}). Everything was scanned and every finding counts${trustsHead ? "" : ", under the default policy and not this change's own"}. A deleted lock cannot be noticed: use require-base to stop instead.`;
		return {
			policy: trustsHead ? own : require_engine.DEFAULT_POLICY,
			notices: [{
				code: "base-unavailable",
				message
			}]
		};
	}
	const [oldLock, newLock] = [require_engine.readConfigAt(root, base.commit, require_engine.LOCK_FILE), require_engine.readConfig(root, require_engine.LOCK_FILE, staged)];
	const lockNotices = changeNotice("lock-changed", oldLock, newLock, "Its diff is the approval: read it.");
	const atFork = base.commit === base.tip || !require_engine.isWithin(path, ".") ? inBase : require_engine.readConfigAt(root, base.commit, path);
	const terms = (policy, consequence, onlyNew = false) => {
		const notices = require_engine.isWithin(path, ".") ? changeNotice("policy-changed", atFork, head, consequence) : [];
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
		if (!(newLock && require_engine.movesLockScope(own) && !require_engine.readConfigAt(root, base.tip, "mcp-plainsight.lock.json") && !oldLock)) return terms(require_engine.DEFAULT_POLICY, first, true);
		return terms({
			...require_engine.DEFAULT_POLICY,
			rules: { "no-unapproved-change": "off" }
		}, `${first} The new lock is enforced once the policy is merged.`, true);
	}
	return terms(basePolicy(inBase), "This run is judged by the base's. To loosen the check, change the policy in a pull request of its own.");
}
function basePolicy(source) {
	try {
		return require_engine.policyOf(source);
	} catch (error) {
		if (!(error instanceof require_engine.UserError)) throw error;
		throw new require_engine.UserError(`In the base: ${error.message} Repair the policy in a pull request that changes nothing else.`);
	}
}
function changesOnlyPolicy(root, commit, path, staged) {
	const others = [
		"--",
		":/",
		...(deletedPart(lockAt(root, commit), require_engine.loadLock(root, staged)) ? [path] : [path, require_engine.LOCK_FILE]).map((file) => `:(exclude,literal)${file}`)
	];
	return (staged ? [[
		...require_engine.DIFF_NAMES,
		"--cached",
		commit
	]] : [[...require_engine.DIFF_NAMES, commit], [
		"ls-files",
		"-z",
		"--others",
		"--exclude-standard"
	]]).map((words) => require_engine.git(root, [...words, ...others])).every(({ ok, output }) => ok && output.length === 0);
}
function textOf(source) {
	return source?.text.replaceAll("\r\n", "\n");
}
function changeNotice(code, before, after, consequence) {
	if (textOf(before) === textOf(after)) return [];
	const { diffLines } = require("../lazy/diff-lib-diff-line.js");
	const shownText = (source) => (source && textOf(code === "lock-changed" ? {
		...source,
		text: require_engine.maskedData(source)
	} : source)) ?? "";
	const parts = diffLines(shownText(before), shownText(after), { maxEditLength: 2e3 });
	const lines = (parts ?? []).filter(({ added, removed }) => added || removed).flatMap(({ added, value }) => value.replace(/\n$/, "").split("\n").map((line) => (added ? "+" : "-") + line));
	const details = lines.slice(0, MOST_DETAILS).map((line) => require_checks.shown(line));
	if (!parts || lines.length > MOST_DETAILS) details.push(" (more differs: see the file's own diff)");
	return [{
		code,
		message: `This ${!before ? "adds" : after ? "changes" : "deletes"} the ${`${code === "lock-changed" ? "lock" : "policy"}, ${(after ?? before)?.path}`}. ${consequence}`,
		details
	}];
}
// src/repo/comparison.ts
function compare(base, head, changed, policy) {
	const [before, after] = [base.items, head.items];
	const listings = (items, shipped) => items.filter((item) => (item.isShipped || isLocked(item, policy)) === shipped).map(({ listing }) => listing);
	const samples = require_engine.changesBetween(listings(before, false), listings(after, false)).length;
	const message = `Not shown: ${require_checks.counted(samples, "change")} to definitions in tests, examples and docs.`;
	return {
		changes: require_engine.changesBetween(listings(before, true), listings(after, true)),
		...otherChanges(base, head, changed, () => new KnownText(listings(after, true).map(({ value }) => value))),
		notices: samples > 0 ? [{
			code: "note",
			message
		}] : []
	};
}
function otherChanges(base, head, changed, known) {
	const inBase = new Set(base.tree.files);
	const isChanged = (path) => changed.has(require_engine.fileOnDisk(path)) || !inBase.has(path);
	const shippedBy = ({ tree, prose }) => prose.shippedAround([...changed, ...tree.files.filter(isChanged)]);
	const [old, now] = [shippedBy(base), shippedBy(head)];
	const isNew = (path) => isChanged(path) || base.prose.files.useOf(path) !== "shipped";
	const before = [...old].filter((path) => isChanged(path) || !now.has(path));
	const after = head.tree.files.filter((path) => now.has(path) && isNew(path));
	return otherChangesBetween(after.length > 0 ? before.flatMap((path) => base.prose.passagesIn(path)) : [], after.flatMap((path) => head.prose.passagesIn(path)), known);
}
function diffRepository(root, ref, paths, config) {
	require_engine.distrustScannedPaths(root, paths);
	const policy = require_engine.loadPolicy(root, config);
	const base = openBase(root, ref, false);
	if (!base) throw new require_engine.UserError(`Cannot compare with "${ref}": ${require_engine.whyUnresolved(root, ref)}.`);
	const wasDeleted = (path) => [...base.changed].some((file) => require_engine.isWithin(file, path)) && require_engine.leftOutFiles(root, path).size === 0;
	const tree = diskTree(root, paths, { wasDeleted });
	const listsTest = (path) => base.changed.has(require_engine.fileOnDisk(path));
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
	for (const [path, rawFindings] of require_checks.groupBy(fixable, ({ at }) => at.source.path)) {
		const { source } = rawFindings[0].at;
		const file = (0, node_path.resolve)(root, path);
		try {
			if (require_engine.followLinks(root, path, [file]) !== path) throw new Error(`Cannot write ${path}: its path has a link in it.`);
			if (((0, node_fs.lstatSync)(file).mode & 128) === 0) throw new Error(`Cannot write ${path}: it is read-only.`);
			require_engine.rewrite(root, source, require_engine.withoutSpans(source.text, require_engine.deletionsOf(rawFindings)));
			fixed += rawFindings.length;
		} catch (error) {
			notices.push({
				code: "note",
				message: require_engine.messageOf(error)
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
	require_engine.distrustScannedPaths(root, request.paths);
	const staged = request.isStaged ? stagedTree(root, request.paths) : void 0;
	const terms = settleTerms(root, config, request.base, staged);
	const { policy, base } = terms;
	const lock = input ? void 0 : require_engine.loadLock(root, staged);
	const cache = request.usesCache && !input ? openCache(root) : void 0;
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
	const approvalRuling = require_engine.applyPolicy(approval.rawFindings, policy);
	const comparison = base && before && compare(before, found, base.changed, policy);
	const rawFindings = [...ruling.rawFindings, ...approvalRuling.rawFindings];
	const old = before && [...before.rawFindings, ...require_engine.applyPolicy(approval.inBase, policy).rawFindings];
	const unused = tree.namedFolders.includes(".") ? ruling.unused.filter((allowance) => approvalRuling.unused.includes(allowance)) : [];
	const notices = [
		...terms.notices,
		...found.items.every(({ place }) => place === "agent") ? [NO_DEFINITIONS] : [],
		...found.notices,
		...unused.map(({ line, reason }) => {
			return {
				code: "unused-allowance",
				message: `The allowance on line ${line} of the policy ("${require_checks.shown(reason, 100)}") matches nothing. Remove it.`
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
	return require_engine.conclude(evidence, request.failOn ?? policy.failOn);
}
function openCache(root) {
	const { Cache } = require("../lazy/repo-cache.js");
	return new Cache(root);
}
const NO_DEFINITIONS = {
	code: "no-definitions",
	message: "No MCP definition was found, so only the checks on ordinary text ran. If there are definitions, name their files or wrappers under \"metadata\" in the policy, or check the running server with \"probe\"."
};
function requireFiles(tree, { counts, rawFindings, skipped }) {
	if (counts.files > 0 || rawFindings.length > 0) return;
	const noText = skipped.some(({ code }) => code === "absent") ? "no text file is checked out" : "there is no text file";
	const why = counts.ignored > 0 ? "the policy ignores every file" : noText;
	throw new require_engine.UserError(`Nothing to scan: ${why} in ${tree.named.map((path) => path === "." ? "the working folder" : path).join(", ")}.`);
}
function surveyAndFix(tree, policy, options, fixIn) {
	for (let round = 0, fixed = 0;; round++) {
		const found = survey(tree, policy, options);
		const ruling = require_engine.applyPolicy(found.rawFindings, policy);
		const fixable = require_engine.findFixable(ruling.rawFindings, found.rawFindings, found.reanalyse);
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
		rawFindings: require_engine.applyPolicy(rawFindings, policy).rawFindings,
		lock: lockAt(root, base.commit, headLock)
	};
}
function alsoIn(old, rawFindings, base) {
	const identity = (raw) => raw.severity + require_checks.fingerprintOf(raw);
	const anywhere = new require_checks.Tally(old.map(identity));
	const inFile = new require_checks.Tally(old.map((raw) => identity(raw) + raw.at.source.path));
	const candidates = rawFindings.filter(({ rule, at }) => rule !== "no-unreadable-file" || !base.changed.has(require_engine.fileOnDisk(at.source.path)));
	const stayed = new Set(candidates.filter((raw) => inFile.take(identity(raw) + raw.at.source.path) && anywhere.take(identity(raw))));
	return new Set(candidates.filter((raw) => stayed.has(raw) || anywhere.take(identity(raw))));
}
// src/cli/command.ts
const CONFIG_FLAG = {
	value: "FILE",
	help: "the policy (default: mcp-plainsight.json, if there is one)"
};
const FORMAT_FLAG = {
	value: ["pretty", "json"],
	help: "the output format (default: pretty)"
};
function parseInvocation(name, { flags, operands }, words) {
	const types = Object.entries(flags).map(([flag, { value }]) => [flag, { type: value ? "string" : "boolean" }]);
	const { tokens, positionals } = (0, node_util.parseArgs)({
		args: words,
		options: Object.fromEntries(types),
		strict: false,
		tokens: true
	});
	const given = new Map();
	for (const token of tokens) {
		if (token.kind !== "option") continue;
		const flag = token.name === "h" ? "help" : token.name;
		const spec = flag === "help" ? { help: "" } : Object.hasOwn(flags, flag) ? flags[flag] : void 0;
		if (!spec) {
			const known = [...Object.keys(flags), "help"].map((other) => `--${other}`);
			throw new require_engine.UserError(`Unknown flag ${token.rawName} for "${require_engine.PRODUCT} ${name}". ${require_checks.didYouMean(token.rawName, known)}`);
		}
		checkValue(flag, spec, token.inlineValue === false && token.value.startsWith("--") ? void 0 : token.value);
		given.set(flag, [...given.get(flag) ?? [], token.value ?? ""]);
	}
	if (!operands && positionals.length > 0) throw new require_engine.UserError(`"${require_engine.PRODUCT} ${name}" takes no argument, and was given "${positionals[0]}".`);
	return {
		positionals,
		has: (flag) => given.has(flag),
		get: (flag) => given.get(flag)?.at(-1),
		all: (flag) => given.get(flag) ?? []
	};
}
function checkValue(flag, { value: expected }, value) {
	if (!expected && value !== void 0) throw new require_engine.UserError(`--${flag} takes no value.`);
	if (expected && !value) throw new require_engine.UserError(`--${flag} needs a value: ${placeholderOf(expected)}.`);
	if (typeof expected === "object" && !expected.includes(value ?? "")) throw new require_engine.UserError(`--${flag} cannot be "${value}". It takes ${expected.join(", ")}.`);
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
		return [`--${flag}${value ? ` ${placeholderOf(value)}` : ""}`, help + (repeats ? " (may be repeated)" : "")];
	});
	return `${[
		[
			"Usage:",
			require_engine.PRODUCT,
			name,
			rows.length > 0 && "[FLAGS]",
			operands
		].filter(Boolean).join(" "),
		"",
		summary,
		...rows.length > 0 ? ["", ...columns(rows)] : []
	].join("\n")}\n`;
}
// src/cli/streams.ts
const DESCRIPTORS = {
	stdout: 1,
	stderr: 2
};
const PROGRESS_AFTER_MILLISECONDS = 1e3;
function workingFolder() {
	return node_fs.realpathSync.native(process.cwd());
}
async function readInput() {
	if (process.stdin.isTTY) throw new require_engine.UserError("Standard input is a terminal. Pipe a file into it.");
	const chunks = [];
	let length = 0;
	for await (const chunk of process.stdin) {
		chunks.push(chunk);
		if ((length += chunk.length) > 0x8000000) break;
	}
	if (length === 0) throw new require_engine.UserError("Nothing to scan: standard input is empty.");
	return Buffer.concat(chunks);
}
function onWriteError(error) {
	if (error.code !== "EPIPE") process.exitCode = 2;
}
const streams = new Map();
function streamOf(sink) {
	const stream = streams.get(sink) ?? process[sink].on("error", onWriteError);
	streams.set(sink, stream);
	return stream;
}
function isTerminal(sink) {
	return (process.platform === "win32" || (0, node_fs.fstatSync)(DESCRIPTORS[sink]).isCharacterDevice()) && streamOf(sink).isTTY;
}
function write(sink, text) {
	if (streams.has(sink) || isTerminal(sink)) return void streamOf(sink).write(text);
	let rest = Buffer.from(text);
	try {
		while (rest.length > 0) rest = rest.subarray((0, node_fs.writeSync)(DESCRIPTORS[sink], rest));
	} catch (error) {
		if (error.code === "EPIPE") return;
		streamOf(sink).write(rest);
	}
}
function emit(render, file) {
	if (file === void 0) return write("stdout", render(require_engine.painterFor(isTerminal("stdout"), process.env)));
	const text = render(require_engine.NO_PAINT);
	try {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(file), { recursive: true });
		(0, node_fs.writeFileSync)(file, text);
	} catch (error) {
		throw new require_engine.UserError(`Cannot write ${file}: ${require_engine.causeOf(error)}.`);
	}
}
function withProgress(work) {
	if (!isTerminal("stderr") || process.env.TERM === "dumb") return work();
	let due = Date.now() + PROGRESS_AFTER_MILLISECONDS;
	let isShown = false;
	try {
		return work((done, total) => {
			if (Date.now() < due) return;
			due = Date.now() + 100;
			isShown = true;
			write("stderr", `\r\x1b[KScanning file ${done + 1} of ${total}`);
		});
	} finally {
		if (isShown) write("stderr", "\r\x1B[K");
	}
}
// src/cli/formats.ts
const MARKDOWN_BYTES = 1e6;
const RENDERERS = {
	pretty: async () => (await Promise.resolve().then(() => require("./pretty.js")).then((n) => n.pretty_exports)).renderPretty,
	async json() {
		const { renderJson } = await Promise.resolve().then(() => require("./json.js")).then((n) => n.json_exports);
		return ({ report }) => renderJson(report);
	},
	async sarif() {
		const { renderSarif } = await Promise.resolve().then(() => require("./sarif.js")).then((n) => n.sarif_exports);
		const { linkTargetsOf } = await Promise.resolve().then(() => require("./link-targets.js")).then((n) => n.link_targets_exports);
		return ({ report }) => renderSarif(report, linkTargetsOf(workingFolder(), report.findings));
	},
	github: async () => (await Promise.resolve().then(() => require("./annotations.js")).then((n) => n.annotations_exports)).renderGithub,
	async markdown() {
		const { renderMarkdown } = await Promise.resolve().then(() => require("./markdown.js")).then((n) => n.markdown_exports);
		const { oldFindingsOf } = await Promise.resolve().then(() => require("./headline.js")).then((n) => n.headline_exports);
		return (outcome) => renderMarkdown(outcome.report, MARKDOWN_BYTES, () => void 0, oldFindingsOf(outcome));
	},
	async gitlab() {
		const { renderGitlab } = await Promise.resolve().then(() => require("./gitlab.js"));
		return ({ report }) => renderGitlab(report);
	}
};
const FORMATS = Object.keys(RENDERERS);
async function emitReport(outcome, format = "pretty", file) {
	const render = await RENDERERS[format]();
	emit((paint) => render(outcome, paint), file);
}
// src/cli/commands/scan.ts
var scan_exports = require_rolldown_runtime.__exportAll({ scan: () => scan });
const scan = {
	operands: "[PATH... | -]",
	summary: "Check files, folders or standard input",
	flags: {
		format: {
			value: FORMATS,
			help: "the output format (default: pretty)"
		},
		output: {
			value: "FILE",
			help: "write the report to a file"
		},
		fix: { help: "delete hidden characters where that is safe, and report what remains" },
		staged: { help: "check what is staged in git, instead of the working folder" },
		base: {
			value: "REF",
			help: "compare with that commit: use its policy, and show what changes for the model"
		},
		"require-base": { help: "exit with 2 if the base is not available, instead of using the default policy" },
		"only-new": { help: "with --base, fail only on new findings" },
		cache: { help: "reuse the last run's results for unchanged files" },
		config: CONFIG_FLAG,
		"fail-on": {
			value: require_engine.FAIL_ON,
			help: "the lowest severity that fails (default: the policy's failOn, or error)"
		},
		"stdin-path": {
			value: "PATH",
			help: "the file name to assume for standard input, which decides its format"
		}
	},
	async run({ positionals: paths, has, get }) {
		const isInput = paths.includes("-");
		if (isInput && paths.length > 1) throw new require_engine.UserError("Give either paths or \"-\" for standard input, not both.");
		const needsFiles = [
			"fix",
			"base",
			"staged"
		].find(has);
		if (isInput && needsFiles) throw new require_engine.UserError(`--${needsFiles} needs files, and cannot work on standard input.`);
		if (has("staged") && has("fix")) throw new require_engine.UserError("--fix cannot edit what is staged. Run \"scan --fix\" without --staged, then \"git add\".");
		if (has("stdin-path") && !isInput) throw new require_engine.UserError("--stdin-path needs \"-\" in place of the paths.");
		if (has("only-new") && !has("base")) throw new require_engine.UserError("--only-new needs --base REF, to tell what is new.");
		if (has("require-base") && !has("base")) throw new require_engine.UserError("--require-base needs --base REF.");
		const root = workingFolder();
		const name = get("stdin-path");
		const request = {
			root,
			paths,
			input: isInput ? {
				path: name === void 0 ? require_engine.UNNAMED : require_engine.pathFrom(root, name),
				bytes: await readInput()
			} : void 0,
			isStaged: has("staged"),
			config: get("config"),
			failOn: get("fail-on"),
			base: has("base") ? {
				ref: get("base"),
				isRequired: has("require-base")
			} : void 0,
			onlyNew: has("only-new"),
			fix: has("fix"),
			usesCache: has("cache")
		};
		const outcome = withProgress((onProgress) => scanRepository({
			...request,
			onProgress
		}));
		await emitReport(outcome, get("format"), get("output"));
		return outcome.report.passed ? 0 : 1;
	}
};
Object.defineProperty(exports, "Budget", {
	enumerable: true,
	get: function() {
		return Budget;
	}
});
Object.defineProperty(exports, "CONFIG_FLAG", {
	enumerable: true,
	get: function() {
		return CONFIG_FLAG;
	}
});
Object.defineProperty(exports, "FORMATS", {
	enumerable: true,
	get: function() {
		return FORMATS;
	}
});
Object.defineProperty(exports, "FORMAT_FLAG", {
	enumerable: true,
	get: function() {
		return FORMAT_FLAG;
	}
});
Object.defineProperty(exports, "FileIndex", {
	enumerable: true,
	get: function() {
		return FileIndex;
	}
});
Object.defineProperty(exports, "LimitError", {
	enumerable: true,
	get: function() {
		return LimitError;
	}
});
Object.defineProperty(exports, "NAME_IS_TAKEN", {
	enumerable: true,
	get: function() {
		return NAME_IS_TAKEN;
	}
});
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
Object.defineProperty(exports, "ambiguity", {
	enumerable: true,
	get: function() {
		return ambiguity;
	}
});
Object.defineProperty(exports, "changedPassages", {
	enumerable: true,
	get: function() {
		return changedPassages;
	}
});
Object.defineProperty(exports, "changedWords", {
	enumerable: true,
	get: function() {
		return changedWords;
	}
});
Object.defineProperty(exports, "changesOnWire", {
	enumerable: true,
	get: function() {
		return changesOnWire;
	}
});
Object.defineProperty(exports, "columns", {
	enumerable: true,
	get: function() {
		return columns;
	}
});
Object.defineProperty(exports, "compare", {
	enumerable: true,
	get: function() {
		return compare;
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
Object.defineProperty(exports, "emit", {
	enumerable: true,
	get: function() {
		return emit;
	}
});
Object.defineProperty(exports, "emitReport", {
	enumerable: true,
	get: function() {
		return emitReport;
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
Object.defineProperty(exports, "hashOf", {
	enumerable: true,
	get: function() {
		return hashOf;
	}
});
Object.defineProperty(exports, "helpFor", {
	enumerable: true,
	get: function() {
		return helpFor;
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
Object.defineProperty(exports, "isMove", {
	enumerable: true,
	get: function() {
		return isMove;
	}
});
Object.defineProperty(exports, "lockedPins", {
	enumerable: true,
	get: function() {
		return lockedPins;
	}
});
Object.defineProperty(exports, "needsRemark", {
	enumerable: true,
	get: function() {
		return needsRemark;
	}
});
Object.defineProperty(exports, "parseInvocation", {
	enumerable: true,
	get: function() {
		return parseInvocation;
	}
});
Object.defineProperty(exports, "pathOf", {
	enumerable: true,
	get: function() {
		return pathOf;
	}
});
Object.defineProperty(exports, "placeEntries", {
	enumerable: true,
	get: function() {
		return placeEntries;
	}
});
Object.defineProperty(exports, "readInput", {
	enumerable: true,
	get: function() {
		return readInput;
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
Object.defineProperty(exports, "scan_exports", {
	enumerable: true,
	get: function() {
		return scan_exports;
	}
});
Object.defineProperty(exports, "settleTerms", {
	enumerable: true,
	get: function() {
		return settleTerms;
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
Object.defineProperty(exports, "takenFolders", {
	enumerable: true,
	get: function() {
		return takenFolders;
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
Object.defineProperty(exports, "withProgress", {
	enumerable: true,
	get: function() {
		return withProgress;
	}
});
Object.defineProperty(exports, "withoutDigests", {
	enumerable: true,
	get: function() {
		return withoutDigests;
	}
});
Object.defineProperty(exports, "workingFolder", {
	enumerable: true,
	get: function() {
		return workingFolder;
	}
});
Object.defineProperty(exports, "write", {
	enumerable: true,
	get: function() {
		return write;
	}
});
