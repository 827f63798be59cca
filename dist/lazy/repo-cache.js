"use strict";
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_engine = require("../chunks/engine.js");
// src/engine/project/rows.ts
function isWorkedOutEachTime({ value }) {
	const { rawFindings, skipped } = value ?? {};
	return Boolean(rawFindings?.length || skipped?.some(({ code }) => code === "unreadable"));
}
function rowsOf(answers, isSaved) {
	const rows = [];
	const positions = new Map();
	const add = ({ question, subject }) => {
		const answer = answers.get(question)?.get(subject);
		if (!answer || positions.has(answer) || isWorkedOutEachTime(answer)) return answer && positions.get(answer);
		const reads = isSaved(answer) ? void 0 : answer.reads?.map(add);
		const row = [
			question,
			subject,
			{ is: answer.value }
		];
		if (reads?.every((read) => read !== void 0)) row.push(reads);
		positions.set(answer, rows.length);
		return rows.push(row) - 1;
	};
	for (const bySubject of answers.values()) for (const answer of bySubject.values()) if (answer.reads && !isSaved(answer)) add(answer);
	return rows;
}
function answersIn(lists) {
	const answers = new Map();
	for (const rows of lists) {
		const all = [];
		for (const { 0: question, 1: subject, 2: value, 3: reads } of rows) {
			const answer = {
				question,
				subject,
				value: value.is,
				reads: reads?.map((position) => all[position])
			};
			all.push(answer);
			if (reads) answers.set(question, (answers.get(question) ?? new Map()).set(subject, answer));
		}
	}
	return answers;
}
// src/repo/cache.ts
const digestOf = (content) => (0, node_crypto.createHash)("sha256").update(content, "latin1").digest("hex");
const DIGEST_LENGTH = 64;
var Cache = class {
	constructor(root) {
		this.root = root;
		const given = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? "";
		this.folder = (0, node_path.join)((0, node_path.isAbsolute)(given) ? given : (0, node_path.join)((0, node_os.homedir)(), ".cache"), require_engine.PRODUCT);
		this.file = (0, node_path.join)(this.folder, (0, node_crypto.createHash)("sha256").update(root).digest("hex").slice(0, 32));
	}
	load() {
		try {
			const text = this.isOutside() ? (0, node_fs.readFileSync)(this.file).toString("latin1") : "";
			const lines = text.split("\n").slice(0, -1);
			const bodies = lines.map((line) => line.slice(DIGEST_LENGTH));
			if (!text.endsWith("\n") || !bodies.every((body, index) => lines[index]?.startsWith(this.sealOf(body)))) return void 0;
			const answers = answersIn(bodies.map((body) => JSON.parse(body)));
			if (text.length <= text.indexOf("\n") * 1.25) this.extensible = answers;
			return answers;
		} catch {
			return;
		}
	}
	save(answers) {
		const { extensible } = this;
		const isSaved = (answer) => extensible?.get(answer.question)?.get(answer.subject) === answer;
		try {
			if (!this.isOutside()) throw new Error("it would be inside the scanned folder");
			(0, node_fs.mkdirSync)(this.folder, {
				recursive: true,
				mode: 448
			});
			const rows = rowsOf(answers, isSaved);
			if (!extensible) require_engine.replaceFile(this.file, this.lineOf(rows));
			else if (rows.length > 0) (0, node_fs.appendFileSync)(this.file, this.lineOf(rows));
			return [];
		} catch (error) {
			return [{
				code: "note",
				message: `The cache was not written to ${this.folder}: ${require_engine.causeOf(error)}.`
			}];
		}
	}
	isOutside() {
		const real = (0, node_fs.statSync)(this.folder, { throwIfNoEntry: false }) ? node_fs.realpathSync.native(this.folder) : this.folder;
		return !require_engine.isWithin(require_engine.pathFrom(this.root, real), ".");
	}
	lineOf(rows) {
		const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
		const body = JSON.stringify(rows).replace(/[^\0-~]/g, escaped);
		return `${this.sealOf(body)}${body}\n`;
	}
	sealOf(body) {
		return digestOf(`${this.build ??= describeBuild()} ${digestOf(body)}`);
	}
};
function describeBuild() {
	const files = ["chunks", "lazy"].map((name) => (0, node_path.join)(__dirname, "..", name)).flatMap((folder) => (0, node_fs.readdirSync)(folder).map((name) => (0, node_fs.statSync)((0, node_path.join)(folder, name))));
	return [require_engine.VERSION, ...files.flatMap(({ size, mtimeMs }) => [size, mtimeMs])].join(" ");
}
exports.Cache = Cache;
