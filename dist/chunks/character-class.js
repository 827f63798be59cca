"use strict";
const require_json = require("./json.js");
const require_reveal = require("./reveal.js");
const require_strip = require("./strip.js");
const require_wording = require("./wording.js");
// src/unicode/terminal.ts
const LONGEST_PLAYED = 1e5;
var Screen = class {
	constructor() {
		this.lines = [[]];
		this.row = 0;
		this.column = 0;
		this.conceals = false;
	}
	get line() {
		return this.lines[this.row] ??= [];
	}
	write(character) {
		if (character === "\n") [this.row, this.column] = [this.row + 1, 0];
		else if (character === "\r") this.column = 0;
		else if (character === "\b") this.column = Math.max(this.column - 1, 0);
		else if (!this.conceals) this.line[Math.min(this.column++, this.line.length)] = character;
	}
	obey({ letter, parameters }) {
		const mode = parameters[0] ?? 0;
		const count = Math.max(mode, 1);
		if (letter === "m") this.style(parameters);
		else if (letter === "A" || letter === "F") this.row = Math.max(this.row - count, 0);
		else if (letter === "D") this.column = Math.max(this.column - count, 0);
		else if (letter === "G") this.column = count - 1;
		else if (letter === "H") [this.row, this.column] = [Math.min(count - 1, this.lines.length), Math.max((parameters[1] ?? 1) - 1, 0)];
		else if (letter === "J" && mode >= 2) [this.lines, this.row] = [[[]], 0];
		else if (letter === "K" || letter === "J") this.line.length = mode === 0 ? Math.min(this.column, this.line.length) : 0;
		if (letter === "J") this.lines.length = this.row + 1;
		if (letter === "F") this.column = 0;
	}
	style(parameters) {
		for (let index = 0; index < parameters.length; index++) {
			const code = parameters[index];
			if (code === 38 || code === 48) index += parameters[index + 1] === 5 ? 2 : 4;
			else if (code === 0 || code === 8 || code === 28) this.conceals = code === 8;
		}
	}
	shown() {
		const rows = Math.max(this.lines.length, this.row + 1);
		return Array.from({ length: rows }, (_, row) => this.lines[row]?.join("") ?? "").join("\n");
	}
};
const COMMAND = /[\b\x1b\x9b]|\r(?!\n)/;
function hasStrayCommand(text, role) {
	for (const { start, end } of require_strip.strayRuns(text, role)) if (COMMAND.test(text.slice(start, end))) return true;
	return false;
}
function playOnTerminal(text, role) {
	if (!COMMAND.test(text) || !hasStrayCommand(text, role)) return text;
	const screen = new Screen();
	let at = 0;
	while (at < Math.min(text.length, LONGEST_PLAYED)) {
		const end = require_strip.sequenceEnd(text, at);
		if (end > at) {
			const command = require_strip.commandOf(text.slice(at, end));
			if (command) screen.obey(command);
			at = end;
			continue;
		}
		const point = require_reveal.pointAt(text, at);
		if (point !== 27 && !require_reveal.isCrlf(text, at)) screen.write(String.fromCodePoint(point));
		at += require_reveal.widthOf(point);
	}
	return screen.shown() + text.slice(at);
}
// src/engine/view.ts
const REORDERING = /[\u{61c}\u{200f}\u{202a}-\u{202e}\u{2066}-\u{2068}]/u;
const MOST_REORDERED_LINES = 100;
function* reorderedSpans(text, role) {
	let end = 0;
	let count = 0;
	for (const run of require_strip.strayRuns(text, role)) {
		if (run.start < end || !REORDERING.test(text.slice(run.start, run.end))) continue;
		const [line = ""] = text.slice(run.start, run.start + require_strip.WINDOW).split(/[\r\n]/, 1);
		end = run.start + line.length;
		if (require_reveal.pointAt(text, end - 1) > 65535) end++;
		yield {
			start: run.start,
			end
		};
		if (++count === MOST_REORDERED_LINES) return;
	}
}
function obeyBidiControls(text, role) {
	if (!REORDERING.test(text)) return text;
	return require_reveal.splice(text, reorderedSpans(text, role), ({ start, end }) => require_strip.stripConcealed(require_strip.inDisplayOrder(text.slice(start, end), "ltr"), "name", "strip"));
}
function* editsFor(text, divergences) {
	const edits = divergences.flatMap((divergence) => require_strip.partsOf(divergence).map(({ start, end }) => ({
		start,
		end: divergence.hidesRest ? text.length : end,
		seen: divergence.seen
	})));
	let end = 0;
	for (const edit of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
		if (edit.start >= end) yield edit;
		else if (edit.end > end && edit.seen === "") yield {
			...edit,
			start: end
		};
		else continue;
		end = edit.end;
	}
}
function approvalView(text, role) {
	const visible = require_strip.stripConcealed(obeyBidiControls(playOnTerminal(text, role), role), role, "strip");
	const divergences = require_strip.findDivergences(visible, role);
	return divergences.length === 0 ? visible : require_reveal.splice(visible, editsFor(visible, divergences), ({ seen }) => seen);
}
// src/engine/expose.ts
const CONTEXT = 300;
function spellOut(part) {
	return part.replace(/[^\t\n -~]/gu, (character) => {
		return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
	});
}
function nameLongBlanks(text) {
	return text.replace(/\s{15,100000}/g, (blanks) => {
		const breaks = blanks.split("\n").length - 1;
		if (breaks >= 15) return `<${require_wording.counted(breaks, "line break")}>`;
		return blanks.length >= 100 ? `<${require_wording.counted(blanks.length, "blank")}>` : blanks;
	});
}
function expose(text, hits = require_strip.checkText(text, "prose")) {
	let exposed = "";
	let from = 0;
	for (const { rule, start, end } of hits) {
		if (!(require_strip.RULES[rule].family === "fidelity" && rule !== "no-hidden-markup" && rule !== "no-whitespace-padding") || start < from) continue;
		exposed += require_reveal.reveal(text.slice(from, start)) + spellOut(text.slice(start, end));
		from = end;
	}
	exposed += require_reveal.reveal(text.slice(from));
	return hits.some(({ rule }) => rule === "no-whitespace-padding") ? nameLongBlanks(exposed) : exposed;
}
function contrastAt(text, role, hit) {
	const isLow = (offset) => (text.charCodeAt(offset) & 64512) === 56320;
	const boundary = (offset) => isLow(offset) ? offset + 1 : offset;
	const start = text.length <= 1e3 || hit.start <= CONTEXT ? 0 : boundary(hit.start - CONTEXT);
	const end = boundary(Math.min(Math.max(hit.end + CONTEXT, start + require_reveal.EXCERPT_LENGTH), start + 20 * require_reveal.EXCERPT_LENGTH));
	const part = `${start > 0 ? "\u2026" : ""}${text.slice(start, end)}${end < text.length ? "\u2026" : ""}`;
	return {
		view: require_reveal.excerpt(approvalView(part, role), require_reveal.EXCERPT_LENGTH),
		revealed: require_reveal.excerpt(expose(part, require_strip.checkText(part, role)), require_reveal.EXCERPT_LENGTH)
	};
}
function hiddenMessagesIn(text) {
	return require_strip.checkConcealment(text, "prose").flatMap(({ decoded }) => decoded ?? []);
}
// src/model/value.ts
function field(value, key) {
	return value?.kind === "mapping" ? value.entries.findLast((entry) => entry.key.value === key)?.value : void 0;
}
function stringField(value, key) {
	const found = field(value, key);
	return found?.kind === "text" ? found.value : void 0;
}
// src/model/text.ts
const NO_HOLES = [];
var MappedText = class {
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
		if (typeof this.table === "function") this.table = this.table();
		const { source, start, end } = this;
		return this.table ?? [{
			source,
			start,
			end,
			offset: 0,
			length: end - start,
			atoms: end - start,
			spelling: "literal"
		}];
	}
};
function literalText(source, start = 0, end = source.text.length) {
	return new MappedText({
		source,
		start,
		end
	}, source.text.slice(start, end));
}
function impliedText(at, value, holes = NO_HOLES) {
	const { source, start, end } = at;
	const table = () => [{
		source,
		start,
		end,
		offset: 0,
		length: value.length,
		atoms: 1,
		spelling: "implied"
	}];
	return new MappedText(at, value, table, holes);
}
function holeText(hole) {
	return impliedText(hole, "_", [{
		offset: 0,
		hole
	}]);
}
function decodeText(at, decode) {
	let value = "";
	let parts = [];
	const add = (part) => {
		if (parts.push(part) < 4096) return;
		value += parts.join("");
		parts = [];
	};
	decode({
		literal: (start, end) => add(at.source.text.slice(start, end)),
		escape: add,
		implied: add
	});
	return new MappedText(at, value + parts.join(""), () => recordPieces(at.source, decode));
}
function recordPieces(source, decode) {
	const pieces = [];
	let offset = 0;
	const add = (spelling, length, atoms, start, end) => {
		if (length === 0) return;
		const last = pieces.at(-1);
		if (last?.spelling === spelling && last.end === start && last.length * atoms === length * last.atoms && (last.end - last.start) * atoms === (end - start) * last.atoms) {
			last.length += length;
			last.atoms += atoms;
			last.end = end;
		} else pieces.push({
			source,
			start,
			end,
			offset,
			length,
			atoms,
			spelling
		});
		offset += length;
	};
	decode({
		literal: (start, end) => add("literal", end - start, end - start, start, end),
		escape: (value, start, end) => add("escape", value.length, 1, start, end),
		implied: (value, start, end) => add("implied", value.length, 1, start, end)
	});
	return pieces;
}
function concatTexts(at, parts) {
	const holes = [];
	let value = "";
	for (const part of parts) {
		for (const { offset, hole } of part.holes) holes.push({
			offset: value.length + offset,
			hole
		});
		value += part.value;
	}
	const table = () => {
		const pieces = [];
		let shift = 0;
		for (const part of parts) {
			for (const piece of piecesIn(part, {
				start: 0,
				end: part.value.length
			})) pieces.push({
				...piece,
				offset: piece.offset + shift
			});
			shift += part.value.length;
		}
		return pieces;
	};
	return new MappedText(at, value, table, holes);
}
function sliceText(text, start, end = text.value.length) {
	const holesBefore = (limit) => require_strip.lastAtMost(text.holes, limit - 1, ({ offset }) => offset) + 1;
	const holes = text.holes.slice(holesBefore(start), holesBefore(end)).map(({ offset, hole }) => ({
		offset: offset - start,
		hole
	}));
	const table = () => piecesIn(text, {
		start,
		end
	}).map((piece) => ({
		...piece,
		offset: piece.offset - start
	}));
	return new MappedText(text, text.value.slice(start, end), table, holes);
}
function piecesIn(text, span) {
	const all = text.pieces();
	const found = [];
	const first = require_strip.lastAtMost(all, span.start, ({ offset }) => offset);
	for (let index = Math.max(first, 0); index < all.length; index++) {
		const piece = all[index];
		if (piece.offset >= span.end) break;
		const from = Math.max(span.start - piece.offset, 0);
		const to = Math.min(span.end - piece.offset, piece.length);
		if (to > from) found.push(cut(piece, from, to));
	}
	return found;
}
function cut(piece, from, to) {
	if (from === 0 && to === piece.length) return piece;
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
		spelling: exact ? piece.spelling : "implied"
	};
}
function locate(text, span) {
	const all = piecesIn(text, span);
	const spelled = all.filter(({ spelling }) => spelling !== "implied");
	const [first, ...rest] = spelled.length > 0 ? spelled : all;
	if (!first) return {
		source: text.source,
		start: text.start,
		end: text.end
	};
	const isInline = (piece) => piece.source === text.source && piece.start >= text.start && piece.end <= text.end;
	let end = first.end;
	for (const piece of rest) if (piece.source === first.source && piece.start >= end && isInline(piece) === isInline(first)) end = piece.end;
	return {
		source: first.source,
		start: first.start,
		end
	};
}
function withHolesSpelled(text) {
	let spelled = "";
	let from = 0;
	for (const { offset, hole } of text.holes) {
		spelled += `${text.value.slice(from, offset)}\${${hole.expression}}`;
		from = offset + 1;
	}
	return spelled + text.value.slice(from);
}
function withHolesMarked(text) {
	return withHolesSpelled({
		...text,
		holes: text.holes.map(({ offset, hole }) => ({
			offset,
			hole: {
				...hole,
				expression: ""
			}
		}))
	});
}
// src/engine/raw-finding.ts
function rawFindingOf(text, hit, setting) {
	const { place, role, definition, field, foundIn, secrets } = setting;
	const pieces = hit.parts ? hit.parts.flatMap((part) => piecesIn(text, part)) : piecesIn(text, hit);
	const at = pieces.length === 1 ? pieces[0] : locate(text, hit);
	const spans = hit.removable || hit.suggestion !== void 0 ? exactSpans(pieces, at.source) : void 0;
	const deletions = hit.removable && !joinsSurrogates(text.value, hit) ? spans : void 0;
	const quotesSecret = secrets !== void 0 && require_strip.RULES[hit.rule].family === "fidelity";
	const replacement = quotesSecret ? void 0 : hit.suggestion ?? (deletions && "");
	const only = spans?.length === 1 ? spans[0] : void 0;
	return {
		rule: hit.rule,
		severity: setting.severity ?? hit.severity ?? require_strip.RULES[hit.rule].severity,
		message: quotesSecret ? `${require_strip.RULES[hit.rule].reports} ${require_strip.RULES[hit.rule].remedy}` : hit.message,
		at,
		place,
		foundIn,
		definition,
		field,
		decoded: hit.decoded,
		found: {
			text: text.value,
			role,
			hit
		},
		spellings: pieces.length === 1 ? void 0 : pieces,
		secrets,
		deletions: setting.isReferredTo ? void 0 : deletions,
		suggestion: only && replacement !== void 0 ? {
			start: only.start,
			end: only.end,
			replacement
		} : void 0
	};
}
function exactSpans(pieces, source) {
	if (pieces.some((piece) => piece.spelling === "implied" || piece.source.path !== source.path)) return void 0;
	return pieces.length === 1 ? pieces.slice() : mergeSpans(pieces);
}
function mergeSpans(spans) {
	const merged = [];
	for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
		const last = merged.at(-1);
		if (last && start <= last.end) last.end = Math.max(last.end, end);
		else merged.push({
			start,
			end
		});
	}
	return merged;
}
function joinsSurrogates(value, hit) {
	const isHalf = (offset, first) => (value.charCodeAt(offset) & 64512) === first;
	return require_strip.partsOf(hit).some(({ start, end }) => isHalf(start - 1, 55296) && isHalf(end, 56320));
}
function spellingsOf({ spellings, at }) {
	return spellings ?? [at];
}
function startOf(source) {
	return {
		source,
		start: 0,
		end: 0
	};
}
// src/model/matches.ts
function matchesOf(pattern, text) {
	const matches = [];
	pattern.lastIndex = 0;
	for (let match; match = pattern.exec(text);) matches.push(match);
	return matches;
}
// src/engine/secrets/values.ts
const PASSWORD_NAME = /(?:pass(?:word|wd|phrase)?|pwd)$/;
const TOKEN_NAME = /(?:token|secret|(?:api|access|secret|private|licen[cs]e)_?key|authorization|bearer|cookie|(?:^|_)pat)$/;
const DOUBTFUL_NAME = /key|token|secret|passw|auth|credential|session|(?:^|_)sig/;
const PUBLIC_NAME = /(?:^|_)(?:ids?|name|user|url|uri|host|file|path|dir|var|mode|type|version|sha\d*|hash|digest|commit|ref|rev|command|cmd|helper|package|image|module)$|public/;
const PLACEHOLDER = /^\$$|\$[{(]|\{\{|`|<[\w -]+>|^\$(?:env:)?[A-Z_][A-Z\d_]*$|^%\w+%$|^[[{].*[\]}]$|\.\.\.|\*\*\*|^[A-Z]+(?:_[A-Z]+)+$/;
const PLACEHOLDER_WORDS = /^(?!.*\d)(?:.*(?:your|example|placeholder|change_?me|replace|xxx|[-_]here$|\.\w*(?:token|key)$)|(?:api[-_]?)?(?:key|token|secret|pass(?:word)?)$)/i;
const WORD_IN_ANOTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{Default_Ignorable_Code_Point}]{3}/u;
const SETTING = /^(?:true|false|yes|no|on|off|none|null|auto|required|optional|(?:en|dis)abled|[01]|[=~^v]*\d+(?:\.\d+)+)$/i;
const ADDRESS = /:\/\/|[a-z\d]\.(?:[a-z]{2,12}|[A-Z]{2,12})(?:$|[:/])|\d\.\d+\.\d+\.\d|^localhost\b|^@[\w-]+\/|@(?:latest$|\d+\.\d)|^--?[a-z-]+$/;
const PATH = /^(?:~|\.\.?|[A-Za-z]:)?[/\\]|^[a-z][\w-]*\/[a-z]/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const WORDS_OF_SECRETS = /^(?:secret|token|key|pass(?:word)?|api|access|test|live|value)$/i;
const ISSUED_TOKEN = /(?:(?:gh[pousr]|github_pat|[sr]k_(?:live|test)|ntn|hf|npm|sbp|sntry[su])_|(?:sk|glpat|xox[a-z]|tvly)-|AIza)[\w-]{20,400}|A[KS]IA[A-Z\d]{16}|eyJ[\w-]{8,4000}\.[\w-]{8,8000}\.[\w-]{8,4000}/;
const IS_ISSUED = new RegExp(`^(?:${ISSUED_TOKEN.source})$`);
function looksRandom(value) {
	if (value.length < 20 || !/^[\w+/=~-]+$/.test(value) || !/\d/.test(value)) return false;
	const changes = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
	return UUID.test(value) || changes >= value.length * .28;
}
function readsAsWords(value, most) {
	const words = value.match(/[A-Z]?[a-z]{2,}|[A-Z]{2,}/g) ?? [];
	const letters = words.join("").length;
	if (letters < .85 * value.replace(/[\W_]/g, "").length) return false;
	return words.filter((word) => !WORDS_OF_SECRETS.test(word)).length > most || letters > 45 && new Set(value).size > 10;
}
function isSecret(name, spelled) {
	if (spelled.includes(" ")) return false;
	const value = spelled.replace(/[^\t\n -~]/g, "");
	if (value === "" || /\s/.test(value)) return false;
	const folded = name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, "_").toLowerCase();
	const isPassword = PASSWORD_NAME.test(folded);
	if (value.length < 20 && !isPassword && !TOKEN_NAME.test(folded) && !DOUBTFUL_NAME.test(folded)) return false;
	const isRandom = looksRandom(value);
	if (value !== spelled && WORD_IN_ANOTHER_SCRIPT.test(spelled)) return false;
	if (PLACEHOLDER.test(value) || SETTING.test(value)) return false;
	if (!isRandom && (readsAsWords(value, isPassword ? 4 : 3) || PATH.test(value))) return false;
	if (IS_ISSUED.test(value)) return isRandom || /[A-Z]/.test(value) || isPassword || TOKEN_NAME.test(folded);
	if (PLACEHOLDER_WORDS.test(value) || ADDRESS.test(value) || PUBLIC_NAME.test(folded)) return false;
	if (isPassword) return true;
	if (TOKEN_NAME.test(folded)) return !/^\d{1,7}$/.test(value);
	if (DOUBTFUL_NAME.test(folded)) return value.length >= 12 && /\d/.test(value) && /[a-z]/i.test(value);
	return isRandom && value.length >= 32 && /[a-z]/.test(value) && /[A-Z]/.test(value) && !value.includes("/");
}
// src/engine/secrets/strings.ts
const LEAD = /^(?:(?:Bearer|Basic|Token|Api-?Key|Bot) |\$\{\w+:-(?=[^}]*\}$))/i;
const NAME = /(?<![\w./@-]|\$\{)([\w.-]{2,64})(\\?["']? ?[:=] ?\\?["']?)/.source;
const QUOTED_VALUE = /(?<=["']|["']\w{5,6} )(?:[^\t\n "'\\]|\\u){1,8000}/.source;
const BARE_VALUE = /[^\t\n\r "';&,|()`:=]{1,8000}/.source;
const ASSIGNMENT = new RegExp(`${NAME}(?=((?:Bearer |Basic |Token )?)(${QUOTED_VALUE}|${BARE_VALUE}(?::${BARE_VALUE}){0,2}=*))`, "dgi");
const CREDENTIALS = /:\/\/([^\s:/\\?#@"']{0,400})(?::(?!\d*[/\\?#])([^\t\n /\\"']{1,400}))?@|(?<![^\s"'=])\w{1,64}:([^\t\n "']{1,400})@tcp\(/dg;
const WEB_PATH = /\bhttps?:\/\/[^\s/"']{1,800}(\/[^\t\n ?#"']{20,2000})/dg;
const PRIVATE_KEY = /PRIVATE KEY-----(?:\r?\n|\\n)((?:[\w+/]{60,76}(?:\r?\n|\\n)){1,200}[\w+/=]{0,76})/dg;
const LONE_TOKEN = new RegExp(`(?<![\\w./@-])(?:${ISSUED_TOKEN.source})(?![\\w./@:-])`, "g");
const COOKIE = /=([^;]+)/dg;
const LAUNCHER = /(?:^|[/\\])(?:npx|npm|pnpm|pnpx|yarn|bunx?|deno|node|tsx|uvx?|pipx|py(?:thon[\d.]*)?|docker|podman|java|dotnet|dnx|go|cargo|env|wsl|sudo)(?:\.exe|\.cmd)?$/i;
const SUBCOMMAND = /^(?:run|exec|dlx|tool|x|\/[ck])$/i;
const SHELL = /(?:^|[/\\])(?:(?:ba|z|da)?sh|cmd|pwsh|powershell)(?:\.exe)?$/i;
const SWITCH = /^(?:-[yiqtmcA]|-it|-jar|--(?:yes|rm|quiet|silent|init|interactive|bun)?)$/;
const spanOf = ([start, end]) => ({
	start,
	end
});
const shifted = (spans, by) => spans.map(({ start, end }) => ({
	start: start + by,
	end: end + by
}));
function wholeValue(text, name) {
	const start = LEAD.exec(text)?.[0].length ?? 0;
	const end = start > 0 && text.startsWith("$") ? text.length - 1 : text.length;
	if (isSecret(name, text.slice(start, end))) return [{
		start,
		end
	}];
	return (/cookie$/i.test(name) ? [...text.matchAll(COOKIE)] : []).filter(([, value = ""]) => isSecret(name, value)).flatMap(({ indices }) => indices?.[1] ? spanOf(indices[1]) : []);
}
function namedIn(text) {
	const spans = [];
	if (!/[:=]|PRIVATE KEY/.test(text)) return spans;
	for (const { 1: name = "", 2: separator = "", 3: scheme, 4: value = "", indices } of matchesOf(ASSIGNMENT, text)) if (!(separator === ":" ? !/^(?:[A-Z]|x-)/.test(name) : separator === ": " && !scheme && !/\d/.test(value)) && indices?.[4] && isSecret(name, value)) spans.push(spanOf(indices[4]));
	for (const { 1: user = "", 2: inUrl, 3: inDsn, indices } of matchesOf(CREDENTIALS, text)) {
		const place = indices?.[2] ?? indices?.[3];
		if (place && isSecret("password", inUrl ?? inDsn ?? "")) spans.push(spanOf(place));
		if (indices?.[1] && isSecret("key", user)) spans.push(spanOf(indices[1]));
	}
	for (const { indices } of matchesOf(PRIVATE_KEY, text)) if (indices?.[1]) spans.push(spanOf(indices[1]));
	return spans;
}
function unnamedIn(text) {
	const spans = [];
	if (text.length < 20) return spans;
	const add = (start, { length }) => spans.push({
		start,
		end: start + length
	});
	for (const { 0: token, index } of matchesOf(LONE_TOKEN, text)) if (isSecret("", token)) add(index, token);
	for (const { 1: path = "", indices } of matchesOf(WEB_PATH, text)) {
		if (/\.\w+(?:@|$)|\/(?:raw|blob|tree|commit|archive|tarball)\//.test(path)) continue;
		for (const { 0: segment, index } of path.matchAll(/[^/]+/g)) if (looksRandom(segment.replace(/[^ -~]/g, ""))) add((indices?.[1]?.[0] ?? 0) + index, segment);
	}
	return spans;
}
function secretsInValue(text, name) {
	const whole = wholeValue(text, name);
	return whole.length > 0 ? whole : [...namedIn(text), ...unnamedIn(text)];
}
function secretsInLine(line) {
	const flagged = [...line.matchAll(/(?<![\w-])(--[\w-]{2,64})(?: |["'], ?["'])([^\t\n\r "']+)/dg)].filter(([, flag = "", value = ""]) => isSecret(flag, value));
	return [
		...namedIn(line),
		...unnamedIn(line),
		...flagged.flatMap(({ indices }) => indices?.[2] ? spanOf(indices[2]) : [])
	];
}
function secretsInCommand(words) {
	let [previous, hasProgram, hasShell] = [
		"",
		false,
		false
	];
	return words.map((word) => {
		if (word === "") previous = "";
		const spans = namedIn(word);
		const [assigned = "", name = ""] = /^(?:--env=)?([\w-]+)=/.exec(word) ?? [];
		const isOneValue = (value) => !hasShell || !/[;&|<>]/.test(value);
		if (name && isOneValue(word)) spans.push(...shifted(wholeValue(word.slice(assigned.length), name), assigned.length));
		for (const { 0: part, index } of word.matchAll(/[^\t\n "']+/g)) {
			const flag = /^-[\w-]+$/.test(previous) && (index > 0 || part === word) ? previous : "";
			if (hasProgram && isOneValue(part)) {
				const isValue = !/[=:]./.test(part) || flag !== "";
				spans.push(...shifted([...isValue ? wholeValue(part, flag) : [], ...unnamedIn(part)], index));
			}
			hasShell ||= SHELL.test(part);
			if (!/^-|=/.test(part) && (!/^-[^=]*$/.test(previous) || SWITCH.test(previous)) && !SUBCOMMAND.test(part)) hasProgram = !LAUNCHER.test(part) && !SHELL.test(part) && !/[;&|]$/.test(part);
			previous = part;
		}
		return spans;
	});
}
// src/engine/secrets/index.ts
const MASK = "<secret>";
const NEVER_MASKED = /^(?:name|title|description|instructions|version|identifier|icons?|logo|repository|websiteUrl|(?:in|out)putSchema)$/;
const STANDS_FOR_VALUE = /^(?:\$text|\$either|value|default)$/;
function maskSecrets(configuration) {
	return replaceSecrets(configuration, maskSpans);
}
function mayHoldSecrets(kind) {
	return kind === "connection" || kind === "server";
}
function maskDefinition(kind, value) {
	if (mayHoldSecrets(kind)) return maskSecrets(value);
	if (kind !== "text" || !require_json.isJsonObject(value)) return value;
	return mapMembers(value, (key, member) => /servers$|^mcp$/i.test(key) ? maskSecrets(member) : member);
}
function maskSpans(text, secrets) {
	return secrets.length === 0 ? text : require_reveal.splice(text, secrets, () => MASK);
}
function maskableParts(text, secrets) {
	if (secrets.length === 0) return [];
	return mergeSpans(secrets).flatMap(({ start, end }) => [...text.slice(start, end).matchAll(/[ -~]+/g)].map(({ 0: { length }, index }) => ({
		start: start + index,
		end: start + index + length
	})));
}
function replaceSecrets(value, replace, name = "") {
	const replaced = (text, secrets = []) => secrets.length > 0 ? replace(text, maskableParts(text, secrets)) : text;
	if (typeof value === "string" || typeof value === "number") {
		const secrets = secretsInValue(String(value), name);
		return secrets.length > 0 ? replaced(String(value), secrets) : value;
	}
	if (Array.isArray(value)) return value.map((item) => replaceSecrets(item, replace, name));
	if (!require_json.isJsonObject(value)) return value;
	const wordsOf = (member = []) => Array.isArray(member) ? member : [member];
	const [command, args] = [wordsOf(value.command ?? value.cmd ?? value.path), wordsOf(value.args)];
	const inWords = secretsInCommand([...command, ...args].map((word) => typeof word === "string" ? word : "?"));
	return mapMembers(value, (key, member) => {
		if (key === "command" || key === "args") {
			const first = key === "args" ? command.length : 0;
			const words = wordsOf(member).map((word, index) => typeof word === "string" ? replaced(word, inWords[first + index]) : replaceSecrets(word, replace));
			return Array.isArray(member) ? words : words[0];
		}
		if (NEVER_MASKED.test(key) && !/servers$/i.test(name)) return member;
		const inherited = typeof value.name === "string" ? value.name : name;
		return replaceSecrets(member, replace, STANDS_FOR_VALUE.test(key) || key === "inputs" && "$hole" in value ? inherited : key);
	});
}
function mapMembers(object, convert) {
	return Object.fromEntries(Object.entries(object).map(([key, member]) => [key, convert(key, member)]));
}
// src/engine/finding.ts
const NEIGHBOURHOOD = 80;
function fingerprintOf({ rule, place, field, found, evidence, ...raw }) {
	const definition = place === "instructions" || place === "agent" ? void 0 : raw.definition;
	let text = evidence ?? "";
	if (found) {
		const value = found.text;
		const { start, end } = found.hit;
		const before = value.slice(Math.max(start - NEIGHBOURHOOD, 0), start).split("\n").at(-1) ?? "";
		const after = value.slice(end, end + NEIGHBOURHOOD).split(/\r?\n/, 1)[0] ?? "";
		text = before.trimStart() + value.slice(start, end).replaceAll("\r\n", "\n") + after.trimEnd();
	}
	return `v1:${require_json.digestOf([
		rule,
		definition?.slice(0, 1e3) ?? "",
		field?.slice(0, 1e3) ?? "",
		text
	]).slice(-32)}`;
}
function shown(text, length = require_reveal.EXCERPT_LENGTH) {
	return require_reveal.excerpt(require_reveal.reveal(require_reveal.excerpt(text, length)), length);
}
function contrastOf({ text, role, hit }, secrets = []) {
	const earlier = (offset) => secrets.filter(({ start }) => start < offset);
	const moved = (offset) => maskSpans(text.slice(0, offset), earlier(offset)).length;
	if (secrets.length === 0) return contrastAt(text, role, hit);
	return contrastAt(maskSpans(text, secrets), role, {
		start: moved(hit.start),
		end: moved(hit.end)
	});
}
function findingOf(raw, fixable) {
	const { rule, severity, at, found, definition, field, decoded } = raw;
	const { line, column } = require_strip.positionOf(at.source, at.start);
	const end = require_strip.positionOf(at.source, at.end);
	return {
		rule,
		severity,
		message: require_reveal.reveal(raw.message),
		path: at.source.path,
		line,
		column,
		endLine: end.line,
		endColumn: end.column,
		...definition ? { definition: shown(definition) } : {},
		...field ? { field: shown(field) } : {},
		...decoded ? { decoded: shown(decoded) } : {},
		...found && raw.place === "metadata" ? contrastOf(found, raw.secrets) : {},
		fixable,
		fingerprint: fingerprintOf(raw)
	};
}
// src/checks/character-class.ts
const MOST_REPEATS = 4;
const MOST_HITS = 100;
const LONGEST_DECODED = 7;
const LONE_CARRIER = /(?<!-)[\u{e0021}-\u{e007d}\u{e0100}-\u{e01ef}\u{fe00}-\u{fe0d}](?!-)/u;
const SENTENCE = /\p{L}{2}(?:[ _]\p{L}+){3}/u;
const AFFECTS_NEIGHBOURS = /[\b\r\p{Bidi_Control}]/u;
const ANSI_COMMAND = /(?:\x1b\[|\x9b)[\d;:]*[A-Za-z]/;
function withoutClassMembers(pattern, hits) {
	if (hits.length === 0 || hits.length > MOST_HITS || couldSpellMessage(pattern, hits)) return hits;
	const classes = classesIn(pattern);
	if (classes.length === 0) return hits;
	const hasSentence = AFFECTS_NEIGHBOURS.test(pattern) && SENTENCE.test(pattern);
	const isMember = ({ start, end }) => {
		const run = pattern.slice(start, end);
		if (ANSI_COMMAND.test(run) || hasSentence && AFFECTS_NEIGHBOURS.test(run)) return false;
		const last = run.endsWith("]") ? end - 1 : end;
		return classes.some((inside) => inside.start <= start && last <= inside.end);
	};
	return hits.filter((hit) => hit.rule === "no-hidden-markup" || hit.rule === "no-whitespace-padding" || !require_strip.partsOf(hit).every(isMember));
}
function couldSpellMessage(pattern, hits) {
	if (LONE_CARRIER.test(pattern) || hits.some(({ decoded = "" }) => decoded.length > LONGEST_DECODED)) return true;
	const counts = new Map();
	for (const { start, end } of hits.filter(({ rule }) => require_strip.RULES[rule].family === "concealment").flatMap(require_strip.partsOf)) for (const character of pattern.slice(start, end).replace(/[ -~]/g, "")) {
		const count = (counts.get(character) ?? 0) + 1;
		if (count > MOST_REPEATS || counts.size > 200) return true;
		counts.set(character, count);
	}
	return false;
}
function classesIn(pattern) {
	const classes = [];
	let start;
	for (const { 0: token, index } of pattern.matchAll(/\\[^]|\[:\^?[a-z]{1,9}:\]|[[\]]/g)) {
		if (token === "[") start ??= index + 1;
		if (token !== "]" || start === void 0) continue;
		classes.push({
			start,
			end: index
		});
		start = void 0;
	}
	return classes;
}
function isPatternAt(steps, isKey) {
	return isKey ? steps.at(-2) === "patternProperties" : steps.at(-1) === "pattern" || steps.at(-1) === "regex";
}
Object.defineProperty(exports, "MASK", {
	enumerable: true,
	get: function() {
		return MASK;
	}
});
Object.defineProperty(exports, "approvalView", {
	enumerable: true,
	get: function() {
		return approvalView;
	}
});
Object.defineProperty(exports, "concatTexts", {
	enumerable: true,
	get: function() {
		return concatTexts;
	}
});
Object.defineProperty(exports, "contrastAt", {
	enumerable: true,
	get: function() {
		return contrastAt;
	}
});
Object.defineProperty(exports, "decodeText", {
	enumerable: true,
	get: function() {
		return decodeText;
	}
});
Object.defineProperty(exports, "expose", {
	enumerable: true,
	get: function() {
		return expose;
	}
});
Object.defineProperty(exports, "field", {
	enumerable: true,
	get: function() {
		return field;
	}
});
Object.defineProperty(exports, "findingOf", {
	enumerable: true,
	get: function() {
		return findingOf;
	}
});
Object.defineProperty(exports, "fingerprintOf", {
	enumerable: true,
	get: function() {
		return fingerprintOf;
	}
});
Object.defineProperty(exports, "hiddenMessagesIn", {
	enumerable: true,
	get: function() {
		return hiddenMessagesIn;
	}
});
Object.defineProperty(exports, "holeText", {
	enumerable: true,
	get: function() {
		return holeText;
	}
});
Object.defineProperty(exports, "impliedText", {
	enumerable: true,
	get: function() {
		return impliedText;
	}
});
Object.defineProperty(exports, "isPatternAt", {
	enumerable: true,
	get: function() {
		return isPatternAt;
	}
});
Object.defineProperty(exports, "literalText", {
	enumerable: true,
	get: function() {
		return literalText;
	}
});
Object.defineProperty(exports, "locate", {
	enumerable: true,
	get: function() {
		return locate;
	}
});
Object.defineProperty(exports, "maskDefinition", {
	enumerable: true,
	get: function() {
		return maskDefinition;
	}
});
Object.defineProperty(exports, "maskSpans", {
	enumerable: true,
	get: function() {
		return maskSpans;
	}
});
Object.defineProperty(exports, "maskableParts", {
	enumerable: true,
	get: function() {
		return maskableParts;
	}
});
Object.defineProperty(exports, "matchesOf", {
	enumerable: true,
	get: function() {
		return matchesOf;
	}
});
Object.defineProperty(exports, "mayHoldSecrets", {
	enumerable: true,
	get: function() {
		return mayHoldSecrets;
	}
});
Object.defineProperty(exports, "mergeSpans", {
	enumerable: true,
	get: function() {
		return mergeSpans;
	}
});
Object.defineProperty(exports, "piecesIn", {
	enumerable: true,
	get: function() {
		return piecesIn;
	}
});
Object.defineProperty(exports, "rawFindingOf", {
	enumerable: true,
	get: function() {
		return rawFindingOf;
	}
});
Object.defineProperty(exports, "replaceSecrets", {
	enumerable: true,
	get: function() {
		return replaceSecrets;
	}
});
Object.defineProperty(exports, "secretsInLine", {
	enumerable: true,
	get: function() {
		return secretsInLine;
	}
});
Object.defineProperty(exports, "secretsInValue", {
	enumerable: true,
	get: function() {
		return secretsInValue;
	}
});
Object.defineProperty(exports, "shown", {
	enumerable: true,
	get: function() {
		return shown;
	}
});
Object.defineProperty(exports, "sliceText", {
	enumerable: true,
	get: function() {
		return sliceText;
	}
});
Object.defineProperty(exports, "spellingsOf", {
	enumerable: true,
	get: function() {
		return spellingsOf;
	}
});
Object.defineProperty(exports, "startOf", {
	enumerable: true,
	get: function() {
		return startOf;
	}
});
Object.defineProperty(exports, "stringField", {
	enumerable: true,
	get: function() {
		return stringField;
	}
});
Object.defineProperty(exports, "withHolesMarked", {
	enumerable: true,
	get: function() {
		return withHolesMarked;
	}
});
Object.defineProperty(exports, "withHolesSpelled", {
	enumerable: true,
	get: function() {
		return withHolesSpelled;
	}
});
Object.defineProperty(exports, "withoutClassMembers", {
	enumerable: true,
	get: function() {
		return withoutClassMembers;
	}
});
