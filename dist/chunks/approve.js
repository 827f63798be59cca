"use strict";
const require_repository = require("./repository.js");
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_lock_file = require("./lock-file.js");
const require_headline = require("./headline.js");
const require_phrases = require("./phrases.js");
const require_pretty = require("./pretty.js");
// src/repo/approve.ts
function approveRepository(root, paths, config) {
	const policy = require_engine.loadPolicy(root, config);
	const settled = require_lock_file.openForApproval(root);
	const lock = settled?.lock;
	const notices = require_engine.noticesOfConfigAbove(root, config);
	const tree = require_repository.diskTree(root, paths);
	const found = require_repository.survey(tree, policy);
	require_repository.requireFiles(tree, found);
	notices.push(...found.notices);
	const ruling = require_engine.applyPolicy(found.rawFindings, policy);
	const errors = require_repository.errorsThatBlock(ruling.rawFindings, found.items, policy);
	if (errors.length > 0) {
		const fixable = require_engine.findFixable(errors, found.rawFindings, found.reanalyse);
		const counts = {
			...found.counts,
			allowed: ruling.allowed
		};
		return { refusal: require_engine.conclude({
			rawFindings: errors,
			fixable,
			skipped: found.skipped,
			notices,
			counts
		}, "error") };
	}
	const scanned = require_repository.lockedPins(found.items, policy, tree.workspace);
	const isWhole = tree.namedFolders.includes(".");
	const unmatched = require_engine.differences(lock?.definitions ?? [], scanned).flatMap(({ before, after }) => !after && before || []);
	const unchecked = isWhole ? require_repository.entriesNotCheckedOut(unmatched, {
		root,
		policy,
		...found
	}) : [];
	notices.push(...require_repository.uncheckedEntriesNotice(unchecked));
	const definitions = [...scanned, ...isWhole || !lock?.definitions ? unchecked : keptEntries(root, lock, scanned, policy)];
	const recognizer = isWhole || !lock ? 2 : lock.recognizer;
	notices.push(...require_lock_file.saveLock(root, {
		recognizer,
		definitions,
		delivered: lock?.delivered ?? []
	}, settled));
	const listed = (pins) => pins.map((pin) => ({
		...pin,
		value: pin.definition,
		path: pin.package,
		line: 0,
		column: 0,
		holes: 0
	}));
	const changes = require_engine.changesBetween(listed(lock?.definitions ?? []), listed(definitions));
	return {
		pinned: definitions.length,
		changes,
		skipped: found.skipped,
		notices
	};
}
function keptEntries(root, lock, scanned, policy) {
	const whole = require_repository.diskTree(root, []);
	const inScan = new require_checks.Tally(scanned.map(require_engine.identityOf));
	const everywhere = require_repository.lockedPins(require_repository.survey(whole, policy).items, policy, whole.workspace);
	const elsewhere = new require_checks.Tally(everywhere.map(require_engine.identityOf).filter((identity) => !inScan.take(identity)));
	const replaced = new require_checks.Tally(scanned.map(require_engine.keyOf));
	return (lock.definitions ?? []).filter((entry) => elsewhere.take(require_engine.identityOf(entry)) || !replaced.take(require_engine.keyOf(entry)));
}
// src/cli/commands/approve.ts
const MOST_NAMED = 50;
const approve = {
	operands: "[PATH...]",
	summary: "Approve the current definitions, by writing them to the lock file",
	flags: { config: require_repository.CONFIG_FLAG },
	run({ positionals, get }) {
		const approval = approveRepository(require_repository.workingFolder(), positionals, get("config"));
		if ("refusal" in approval) {
			require_repository.emit((paint) => `${require_pretty.renderPretty(approval.refusal, paint)}\nNothing was approved. Fix these errors, or allow them in the policy.\n`);
			return 1;
		}
		const { pinned, changes, skipped, notices } = approval;
		const revisions = require_repository.revisionsOf(changes);
		const moves = revisions.filter(({ status }) => status === "moved").map(({ change }) => change);
		const others = revisions.filter(({ status }) => status !== "moved");
		const named = [
			...others.slice(0, MOST_NAMED).map(({ status, change }) => `${status} ${require_engine.inert(require_phrases.titleOf(change))}`),
			...others.length > MOST_NAMED ? [`and ${others.length - MOST_NAMED} more`] : [],
			...moves.length > 0 ? [`moved ${require_headline.countByKind(moves)} to another package`] : []
		];
		const result = require_phrases.describeApproval(pinned, revisions.length);
		require_repository.emit((paint) => require_pretty.paragraphs([
			require_pretty.noticeLines(notices, paint),
			named,
			require_pretty.skipLines(skipped, paint),
			[result]
		]));
		return 0;
	}
};
exports.approve = approve;
