"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_headline = require("./headline.js");
const require_phrases = require("./phrases.js");
const require_vet = require("./vet.js");
// src/report/markdown/text.ts
const MARKS = {
	added: ["<ins><b>", "</b></ins>"],
	removed: ["<del>", "</del>"],
	same: ["", ""]
};
const LONGEST_OPEN_REMOVAL = 600;
function valueHtml(text) {
	return require_vet.code(abridgedIfDecoded(text, require_checks.expose(text)) || "\"\"");
}
function textHtml(text) {
	return linesHtml(abridgedIfDecoded(text, require_checks.expose(text)).trim());
}
function abridgedIfDecoded(text, exposed) {
	return exposed.includes("><U+") && require_vet.hiddenMessagesOf([{
		field: "",
		after: text
	}]).length > 0 ? require_vet.abridge(exposed) : exposed;
}
function linesHtml(exposed) {
	const lineHtml = (line) => {
		const words = line.trim().replace(/[ \t]+/g, " ");
		return (/^\s/.test(line) ? " " : "") + require_vet.prose(words) + (words && /\s$/.test(line) ? " " : "");
	};
	return exposed.split("\n").map(lineHtml).join("<br>");
}
function messagesHtml(messages) {
	return messages.map((message) => `${require_phrases.DECODED_LABEL}: <b>${require_vet.code(message)}</b>`);
}
function differenceHtml(change) {
	const { before, after } = change;
	const marked = (status, html) => MARKS[status][0] + html + MARKS[status][1];
	const messages = require_vet.hiddenMessagesOf([{
		field: "",
		after
	}]);
	const isCode = [before, after].every((text) => text === void 0 || /^(?:\[[^]*\]|\$?\{[^]*\})$/.test(text));
	const stretchHtml = ({ status, text }) => {
		const shown = messages.length > 0 ? require_vet.abridge(text) : text;
		if (status !== "same" && shown.trim() === "") return marked(status, require_vet.code(shown.replaceAll("\n", "\u21B5").replace(/\s/g, "\u2423")));
		const html = marked(status, isCode ? require_vet.escapeHtml(shown) : linesHtml(shown));
		return status === "removed" && !isCode && shown.length > LONGEST_OPEN_REMOVAL ? require_vet.folded(`<i>${require_checks.counted(shown.length, "character")} removed</i>`, html) : html;
	};
	const inWords = () => {
		const html = require_vet.wordsOf(change).map(stretchHtml).join("");
		return isCode ? `<code>${html}</code>` : html;
	};
	const whole = (status, text) => text === void 0 ? "<i>none</i>" : `<code>${marked(status, require_vet.escapeHtml(abridgedIfDecoded(text, require_checks.expose(text)) || "\"\""))}</code>`;
	return [require_vet.isProse(change) ? inWords() : `${whole("removed", before)} \u2192 ${whole("added", after)}`, ...messagesHtml(messages)].join("<br>");
}
// src/report/markdown/cards.ts
const MOST_OPEN_ROWS$1 = 25;
const LONGEST_OPEN_TEXT = 1500;
function nameHtml(change, linkTo) {
	const address = change.status === "removed" ? void 0 : linkTo(change.path, change.line);
	return require_vet.link(require_vet.code(require_checks.excerpt(require_phrases.nameOfChange(change) || change.kind, 200)), address);
}
function subjectHtml(change, linkTo) {
	const { kind, name, path, server } = change;
	const place = server === void 0 ? ` in ${require_vet.code(path)}` : `, as the server ${valueHtml(server)} delivers it`;
	return `${name && `${require_phrases.titleOf({
		kind,
		name: ""
	})} `}<b>${nameHtml(change, linkTo)}</b>${place}`;
}
function cardHtml(change, linkTo, repeated, isFolded) {
	const { title, hints, description, details, tables, hiddenMessages } = require_vet.cardOf(change.name, change.fields);
	const facts = [title !== void 0 && `Shown as \u201C${textHtml(title)}\u201D`, ...hints.map((hint) => `<kbd>${hint}</kbd>`)];
	const isLong = (text) => change.kind !== "tool" && !isFolded && text.length > LONGEST_OPEN_TEXT;
	const quoted = (text) => `<blockquote>${textHtml(text)}</blockquote>`;
	const html = [
		...messagesHtml(hiddenMessages).map((message) => `<p>${message}</p>`),
		facts.some(Boolean) && `<p>${facts.filter(Boolean).join(" ")}</p>`,
		description && (isLong(description) ? require_vet.folded(`Its text: ${require_checks.counted(description.length, "character")}`, quoted(description)) : quoted(description)),
		...tables.map((one) => tableHtml(one, repeated.shownIn(one, change.name))),
		foldedIfLong(require_checks.counted(details.length, "further field"), details.map(({ label, text }) => require_vet.row(valueHtml(label), detailHtml(text))), details.some(({ text }) => isLong(text)))
	].filter(Boolean).join("\n");
	const subject = subjectHtml(change, linkTo);
	if (!isFolded) return `<h4>New ${subject}</h4>\n${html}`.trim();
	if (!html) return `<p>New ${subject}</p>`;
	const [opening = ""] = (description ?? "").trim().split(/(?<=[.!?])\s|\n/, 1);
	return require_vet.folded(`${subject}${opening && `: ${textHtml(require_checks.excerpt(opening, 100))}`}`, html);
}
function foldedIfLong(summary, rows, isLong = false) {
	return isLong || rows.length > MOST_OPEN_ROWS$1 ? require_vet.folded(summary, require_vet.table(rows)) : require_vet.table(rows);
}
function tableHtml({ heading, members }, shownIn) {
	const count = require_checks.counted(members.length, heading.toLowerCase());
	if (shownIn !== void 0) return `<p>The same ${count} as ${valueHtml(shownIn)}.</p>`;
	const rows = members.map((member) => require_vet.row(valueHtml(member.name), typeHtml(member), explanationHtml(member)));
	return foldedIfLong(count, [require_vet.headRow(heading === require_vet.TABLE_HEADINGS.type ? "Name" : heading, "Type", "Description"), ...rows], heading !== require_vet.TABLE_HEADINGS.parameter);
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
		html: `<p>${capitalised(subjectHtml(revision.change, linkTo))} ${require_phrases.describeRemark(revision, valueHtml)}.</p>`,
		changes: [revision.change]
	}));
	const repeated = new require_vet.RepeatedTables();
	const [texts, named] = [added.filter(isShortText), added.filter((change) => !isShortText(change))];
	const cards = named.map((change) => ({
		html: cardHtml(change, linkTo, repeated, named.length > MOST_OPEN_CARDS),
		changes: [change]
	}));
	const removals = removed.map((change) => `<li>${subjectHtml(change, linkTo)}</li>`);
	const routes = require_phrases.routesOf(moves).map(({ from, to, changes }) => {
		const names = changes.map((change) => nameHtml(change, () => void 0)).join(", ");
		return `<li>${require_headline.countByKind(changes)} from ${require_vet.code(from)} to ${require_vet.code(to)}: ${names}</li>`;
	});
	return [
		sectionOf(`### \u26A1 ${require_phrases.HEADINGS.settings}`, settings.map(entryOf), MOST_OPEN_GROUPS),
		sectionOf(require_vet.blocks(`### \u{1F4DD} ${require_phrases.HEADINGS.wording}`, wording.length > 0 && `<sub>Old words are <del>struck out</del>, and new ones <ins><b>underlined</b></ins>.</sub>`), [...wording.map(entryOf), ...remarkEntries], MOST_OPEN_GROUPS),
		sectionOf(`### \u2795 ${require_phrases.HEADINGS.added}`, [...cards, ...textEntries(texts, linkTo)], 1e400),
		(bytes) => {
			if (removed.length === 0) return "";
			const items = require_vet.list(removals, bytes);
			return require_vet.blocks(`### \u2796 ${require_phrases.HEADINGS.removed}`, removed.length > MOST_OPEN_NAMES ? require_vet.folded(require_headline.countByKind(removed), items) : items);
		},
		(bytes) => moves.length > 0 ? require_vet.folded(`<b>${require_phrases.HEADINGS.moved}</b>: ${require_phrases.describeMoved(require_headline.countByKind(moves.map(({ change }) => change)), moves)}`, require_vet.list(routes, bytes)) : ""
	];
}
function isShortText({ kind, fields }) {
	return kind === "text" && fields.length === 1 && (fields[0]?.after ?? "").length <= LONGEST_IN_ROW;
}
function textEntries(texts, linkTo) {
	return [...require_checks.groupBy(texts, ({ path }) => path)].flatMap(([path, inFile]) => [...require_checks.groupBy(inFile.entries(), ([index]) => Math.floor(index / MOST_TEXT_ROWS)).values()].map((numbered) => {
		const changes = numbered.map(([, change]) => change);
		const rows = changes.map((change) => {
			const words = [textHtml(change.fields[0]?.after ?? ""), ...messagesHtml(require_vet.hiddenMessagesOf(change.fields))];
			return require_vet.row(nameHtml(change, linkTo), words.join("<br>"));
		});
		const subject = `<b>${require_headline.countByKind(changes)}</b> in ${require_vet.code(path)}`;
		return {
			changes,
			html: texts.length > MOST_OPEN_NAMES ? require_vet.folded(subject, require_vet.table(rows)) : `<p>${subject}</p>\n${require_vet.table(rows)}`
		};
	}));
}
function sectionOf(heading, entries, mostOpen) {
	const htmlOf = ({ html }) => html;
	return (bytes) => {
		if (entries.length === 0) return "";
		const all = require_vet.fitting(entries, bytes, htmlOf);
		const shown = all.length === entries.length ? all : require_vet.fitting(entries, bytes * .8, htmlOf);
		const kept = new Set(shown);
		const left = [...new Set(entries.flatMap((entry) => kept.has(entry) ? [] : entry.changes))];
		const rest = shown.slice(mostOpen);
		const body = require_vet.blocks(...shown.slice(0, mostOpen).map(htmlOf), rest.length > 0 && require_vet.folded(`<b>More edits</b>, to ${require_headline.countByKind([...new Set(rest.flatMap(({ changes }) => changes))])}`, require_vet.blocks(...rest.map(htmlOf))));
		const names = require_vet.fitting(left.map((change) => nameHtml(change, () => void 0)), bytes - require_vet.sizeOf(body));
		return require_vet.blocks(heading, body, left.length > 0 && `**Left out for lack of room: the words of ${require_checks.counted(left.length, "change")}.** The JSON report and \`mcp-plainsight diff\` have them.`, names.length > 0 && require_vet.folded("Their names", `<p>${names.join(", ")}${names.length < left.length ? " and more" : ""}</p>`));
	};
}
function capitalised(html) {
	return html.replace(/^[a-z]/, (first) => first.toUpperCase());
}
function groupHtml({ changes: all, edits }, linkTo) {
	const changes = require_headline.distinct(all);
	const [only] = changes;
	const rows = require_vet.table(edits.map((edit) => editRow(edit, changes.length > 1)));
	if (only && changes.length === 1) return `<p>${capitalised(subjectHtml(only, linkTo))}</p>\n${rows}`;
	const count = `<b>${require_headline.countByKind(changes)}</b>`;
	const names = changes.map((change) => nameHtml(change, changes.length > MOST_OPEN_NAMES ? () => void 0 : linkTo)).join(", ");
	return `${changes.length > MOST_OPEN_NAMES ? require_vet.folded(count, `<p>${names}</p>`) : `<p>${count}: ${names}</p>`}\n${rows}`;
}
function editRow(shared, isPlural) {
	const { edit } = shared;
	const inKeys = messagesHtml(require_vet.hiddenMessagesOf(shared.fields.map((field) => ({ field }))));
	if (edit.kind === "removed") return require_vet.row(`Removed ${require_engine.nameMember(edit.label).noun}`, `<del>${valueHtml(require_engine.nameMember(edit.label).name)}</del>`);
	if (edit.kind !== "value") {
		const members = require_vet.membersIn(edit).map(memberHtml);
		return require_vet.row(`New ${require_engine.nameMember(edit.label).noun}`, [...members, ...messagesHtml(require_vet.hiddenMessagesOf(edit.leaves))].join("<br>"));
	}
	const fields = require_headline.describeFields(shared, valueHtml);
	const more = fields.length > MOST_FIELDS ? [`and ${fields.length - MOST_FIELDS} more fields`] : [];
	const label = [...fields.slice(0, MOST_FIELDS).map(capitalised), ...more].join("<br>");
	const claim = require_headline.claimOf(edit, isPlural);
	const difference = [differenceHtml(edit), ...inKeys].join("<br>");
	return claim ? require_vet.row(`<b>${capitalised(claim)}</b>`, `${label}: ${difference}`) : require_vet.row(label, difference);
}
// src/report/markdown/findings.ts
const MOST_CARDS = 10;
const MOST_OPEN_ROWS = 10;
const ADVICE = /^(.*) (?:Review it, then run: (npx .*)|(It can be approved once .*))$/s;
function findingsSection(heading, findings, linkTo) {
	const cards = require_vet.fold(findings).slice(0, MOST_CARDS).map(({ finding }) => ({
		finding,
		html: cardOf(finding, linkTo)
	}));
	return (bytes) => {
		if (findings.length === 0) return "";
		const shown = require_vet.fitting(cards, bytes / 2, ({ html }) => html);
		const inCards = new Set(shown.map(({ finding }) => finding));
		const others = findings.filter((finding) => !inCards.has(finding));
		const top = require_vet.blocks(heading, ...shown.map(({ html }) => html));
		const rest = others.length > 0 && tableOf(others, bytes - require_vet.sizeOf(top), linkTo);
		return require_vet.blocks(top, rest && others.length > MOST_OPEN_ROWS ? require_vet.folded(`<b>${require_checks.counted(others.length, "more finding")}</b>`, rest) : rest);
	};
}
function oldFindingsSection(findings, linkTo) {
	if (findings.some(({ severity, inBase }) => severity === "error" && !inBase)) return findingsSection("### Findings that the base has too", findings, linkTo);
	const summary = `<b>Already in the base</b>: ${require_checks.counted(findings.length, "finding")}`;
	return (bytes) => findings.length > 0 ? require_vet.folded(summary, tableOf(findings, bytes, linkTo)) : "";
}
function unapprovedSection(findings, areChangesShown, linkTo) {
	const parts = findings.map((finding) => {
		const [, what = finding.message, command, obstacle] = ADVICE.exec(finding.message) ?? [];
		return {
			advice: command ? `Review the changes, run ${require_vet.code(require_checks.excerpt(command, 500))}, and commit the lock.` : obstacle && "The changes can be approved once the other errors are fixed.",
			html: require_vet.row(`${severityOf(finding)}<br>${placeOf(finding, linkTo)}`, require_vet.prose(what))
		};
	});
	const advice = [...new Set(parts.flatMap((part) => part.advice ?? []))].slice(0, 2).map((html) => `<p>${html}</p>`);
	const isFolded = parts.every((part) => part.advice) && (areChangesShown || parts.length > MOST_OPEN_ROWS);
	return (bytes) => {
		if (findings.length === 0) return "";
		const top = require_vet.blocks("### \u{1F512} Not approved in the lock", ...advice);
		const rows = require_vet.fitting(parts.map(({ html }) => html), bytes - require_vet.sizeOf(top));
		const body = require_vet.blocks(require_vet.table(rows), leftOut(findings.length - rows.length));
		const rule = "no-unapproved-change";
		return require_vet.blocks(top, isFolded ? require_vet.folded(`${require_checks.counted(findings.length, "finding")} of ${require_vet.link(rule, require_engine.rulePage(rule))}`, body) : body);
	};
}
function omittedFindings({ omitted }) {
	return omitted > 0 && `**Not listed: ${require_checks.counted(omitted, "more finding")}**, past the limit for a file or a run. The verdict counts them.`;
}
function tableOf(findings, bytes, linkTo) {
	const rowsWith = (linker) => require_vet.fitting(findings.map((finding) => rowOf(finding, linker)), bytes);
	const linked = rowsWith(linkTo);
	const rows = linked.length === findings.length ? linked : rowsWith(() => void 0);
	const headings = require_vet.headRow("Rule", "Place", "Definition and field", require_phrases.DECODED_LABEL);
	return require_vet.blocks(rows.length > 0 && require_vet.table([headings, ...rows]), leftOut(findings.length - rows.length));
}
function leftOut(count) {
	return count > 0 && `<p><b>Left out for lack of room: ${require_checks.counted(count, "finding")}.</b> The JSON report lists them.</p>`;
}
function severityOf({ severity, inBase }) {
	return inBase ? `\u26AA ${severity}, in the base` : `${severity === "error" ? "\u{1F534}" : "\u{1F7E1}"} ${severity}`;
}
function placeOf({ path, line, column }, linkTo) {
	return require_vet.link(require_vet.code(`${path}:${line}:${column}`), linkTo(path, line));
}
function subjectOf({ definition, field }) {
	return [definition, field].flatMap((part) => part ? require_vet.code(require_checks.excerpt(part, 200)) : []).join(" at ");
}
function cardOf(finding, linkTo) {
	const { rule, message, decoded } = finding;
	const contrast = require_vet.contrastOf(finding);
	const subject = subjectOf(finding);
	const labelled = (label, text) => require_vet.row(label, require_vet.code(text));
	return [
		`<h4>${`${severityOf(finding)}: ${require_vet.link(rule, require_engine.rulePage(rule))} in ${placeOf(finding, linkTo)}`}</h4>`,
		`<p>${subject && `In ${subject}. `}${require_vet.prose(message)}</p>`,
		require_vet.table([...decoded ? [require_vet.row(require_phrases.DECODED_LABEL, `<b>${require_vet.code(decoded)}</b>`)] : [], ...contrast ? [labelled("A reviewer sees", contrast.view), labelled("The model reads", contrast.revealed)] : []])
	].filter(Boolean).join("\n");
}
function rowOf(finding, linkTo) {
	const { rule, decoded } = finding;
	return require_vet.row(`${severityOf(finding)}<br>${rule}`, placeOf(finding, linkTo), subjectOf(finding), decoded ? require_vet.code(require_checks.excerpt(decoded, 300)) : "");
}
// src/report/markdown/notices.ts
const WITH_SECTIONS = [
	"policy-changed",
	"lock-changed",
	"unread-definitions"
];
function diffOf({ details = [] }, bytes) {
	const lines = require_vet.fitting(details.map(require_engine.inert), bytes);
	const left = details.length - lines.length;
	return require_vet.blocks(lines.length > 0 && require_vet.fenced("diff", lines.join("\n")), left > 0 && `Left out for lack of room: ${require_checks.counted(left, "line")}. See the file's own diff.`);
}
function policySection({ notices }) {
	const notice = notices.find(({ code }) => code === "policy-changed");
	return (bytes) => notice ? require_vet.blocks("### \u{1F4DC} The policy changes", require_vet.paragraph(require_checks.excerpt(notice.message, 1e3)), diffOf(notice, bytes - 2e3)) : "";
}
function lockSection({ notices }) {
	const notice = notices.find(({ code }) => code === "lock-changed");
	return (bytes) => {
		if (!notice) return "";
		const body = require_vet.blocks(require_vet.paragraph(require_checks.excerpt(notice.message, 1e3)), diffOf(notice, Math.min(bytes - 2e3, 2e4)));
		return require_vet.folded("\u{1F512} <b>The lock changes</b>, and its diff is the approval", `${body}\n`);
	};
}
function unreadSection({ notices }, linkTo) {
	const items = notices.filter(require_vet.isUnreadNotice).map(({ path, line, message }) => {
		return `<li>${path === void 0 ? "" : `${require_vet.link(require_vet.code(require_phrases.placeOf({
			path,
			line
		})), linkTo(path, line))}: `}${require_vet.prose(require_checks.excerpt(message, 1e3))}</li>`;
	});
	return (bytes) => items.length > 0 ? require_vet.blocks("### \u{1F7E1} Not fully read", require_vet.list(items, bytes)) : "";
}
function notesSection({ notices }) {
	const all = notices.filter(({ code }) => !WITH_SECTIONS.includes(code)).map(noteOf);
	return (bytes) => {
		const shown = require_vet.fitting(all, bytes);
		const left = all.length - shown.length;
		const lines = [...shown, ...left > 0 ? [`<p>Left out for lack of room: ${require_checks.counted(left, "note")}.</p>`] : []];
		return lines.length > 0 ? `<blockquote>\n${lines.join("\n")}\n</blockquote>` : "";
	};
}
function noteOf({ message, details = [] }) {
	const named = details.map((line) => line.replace(/^\+ /, "")).join(", ");
	return `<p>${require_vet.prose(require_checks.excerpt(message, 1e3))}${named && `<br>${require_vet.code(require_checks.excerpt(named, 2e3))}`}</p>`;
}
function skippedSection({ skipped }) {
	const items = skipped.flatMap((skip) => skip.code === "binary" ? [] : `<li>${require_vet.code(skip.path)}: ${require_vet.prose(require_phrases.describeSkip(skip))}</li>`);
	return (bytes) => items.length > 0 ? require_vet.folded(`<b>Not read, or only partly</b>: ${require_checks.counted(items.length, "file")}`, require_vet.list(items, Math.min(bytes, 65e3))) : "";
}
// src/report/markdown/other-text.ts
function otherTextSection({ otherChanges = [], otherChangesOmitted = 0 }, linkTo) {
	const rowOf = (change) => require_vet.row(require_vet.link(require_vet.code(require_phrases.placeOf(change)), linkTo(change.path, change.line)), differenceHtml(change));
	const rows = require_headline.otherChangesToShow(otherChanges).map(rowOf);
	const total = otherChanges.length + otherChangesOmitted;
	return (bytes) => {
		if (total === 0) return "";
		const shown = require_vet.fitting(rows, bytes);
		const body = require_vet.blocks("<p>These strings are in a server's code or data, and are part of no known definition. They do not fail the check.</p>", require_vet.table(shown), shown.length < total && `<p>Not listed: ${require_checks.counted(total - shown.length, "more string")}.</p>`);
		return require_vet.folded(`<b>${require_phrases.HEADINGS.otherText}</b>: ${require_checks.counted(total, "string")} added or reworded`, body);
	};
}
// src/report/markdown/index.ts
var markdown_exports = require_rolldown_runtime.__exportAll({ renderMarkdown: () => renderMarkdown });
const LONGEST_HEADING = 130;
function renderMarkdown(report, bytes, linkTo, old = new Set()) {
	const { summary, skipped, changes, passed, servers } = report;
	const review = require_headline.reviewOf(changes ?? []);
	const findings = require_headline.sortFindings(report.findings, old);
	const [headline, unread] = [require_headline.headlineOf(report, review, findings), require_vet.describeUnread(report)];
	const verdict = !passed ? "failed" : unread ? `passed, but ${unread}` : "passed";
	const clauses = passed ? headline : [headline, unread].filter(Boolean).join("; ");
	const isLong = clauses.length > LONGEST_HEADING;
	const top = require_vet.blocks(`## ${!passed ? "\u274C" : unread ? "\u{1F7E1}" : "\u2705"} ${require_engine.PRODUCT} ${verdict}${clauses && !isLong ? `: ${clauses}` : ""}`, isLong && `**${clauses}.**`, `${require_phrases.tallyOfFindings(summary)}. Scanned ${require_phrases.tallyOfCoverage(summary, skipped)}.`, changes?.length === 0 && require_vet.describeNoChanges(report), omittedFindings(summary));
	const bottom = changes ? `<p><sub>${require_vet.prose(require_phrases.blindSpots(summary.holes))}</sub></p>` : "";
	const sections = [
		policySection(report),
		notesSection(report),
		findingsSection(`### \u{1F50D} ${require_phrases.HEADINGS.hidden}`, findings.hidden, linkTo),
		findingsSection(findings.hidden.length > 0 ? "### Other findings" : "### Findings", findings.others, linkTo),
		...servers ? [(room) => require_vet.serversSection(servers, room)] : [],
		...changeSections(review, linkTo),
		...servers ? [] : [unreadSection(report, linkTo)],
		unapprovedSection(findings.unapproved, review.revisions.length > 0, linkTo),
		lockSection(report),
		oldFindingsSection(findings.old, linkTo),
		otherTextSection(report, linkTo),
		skippedSection(report)
	];
	return `${require_vet.blocks(top, require_vet.layOut(sections, bytes - require_vet.sizeOf(top + bottom) - 16), bottom)}\n`;
}
function renderMarkdownError(message) {
	return `${require_vet.blocks(`## \u274C ${require_engine.PRODUCT} could not run`, require_vet.paragraph(require_checks.excerpt(message, 4e3)))}\n`;
}
Object.defineProperty(exports, "markdown_exports", {
	enumerable: true,
	get: function() {
		return markdown_exports;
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
