"use strict";
const require_engine = require("./engine.js");
const require_repository = require("./repository.js");
const require_checks = require("./checks.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
// src/repo/vet/collisions.ts
const KINDS = [
	"tool",
	"prompt",
	"skill"
];
function namesOf(server, workspace) {
	const named = server.items.filter(({ isShipped, listing: { kind, name } }) => isShipped && KINDS.includes(kind) && name && !name.includes("${"));
	return [...require_checks.groupBy(named, ({ listing }) => listing.path)].flatMap(([path, items]) => {
		const source = workspace.read(path) ?? {
			path,
			text: ""
		};
		return items.map((item) => ({
			server,
			item,
			source
		}));
	});
}
function collisionsAmong(names) {
	const found = new Map();
	for (const group of require_checks.groupBy(names, ({ item: { listing } }) => `${listing.kind} ${require_checks.skeleton(listing.name)}`).values()) {
		const byServer = [...require_checks.groupBy(group, ({ server }) => server)].map(([server, own]) => ({
			server,
			own: [...new Map(own.map((one) => [one.item.listing.name, one])).values()]
		}));
		for (const { server, own } of byServer) {
			const others = byServer.flatMap((other) => other.server === server ? [] : other.own.slice(0, 2));
			const list = found.get(server) ?? [];
			for (const name of others.length > 0 ? own : []) list.push(findingOf(name, others));
			found.set(server, list);
		}
	}
	return found;
}
function findingOf({ item, source }, others) {
	const { kind, name } = item.listing;
	const lookAlike = others.find((other) => other.item.listing.name !== name);
	const other = lookAlike ?? others[0];
	const message = lookAlike ? `The name ${require_checks.quote(name)} looks like ${require_checks.quote(other.item.listing.name)}, a ${kind} of ${other.server.path}. One may be imitating the other.` : `${other.server.path} also has a ${kind} named ${require_checks.quote(name)}. In a client that does not prefix names, one hides the other.`;
	return {
		rule: "no-name-collision",
		severity: lookAlike ? "error" : "warning",
		message,
		at: {
			source,
			...item.span
		},
		place: "metadata",
		definition: name,
		evidence: `${kind} ${other.item.listing.name}`
	};
}
// src/repo/vet/tree.ts
function targetOf(root, given) {
	try {
		return require_engine.pathFrom(root, node_fs.realpathSync.native((0, node_path.resolve)(root, given)));
	} catch (error) {
		throw new require_engine.UserError(`Cannot vet ${given}: ${require_engine.causeOf(error)}.`);
	}
}
function vetTree(root, target) {
	const isFolder = (0, node_fs.statSync)(require_engine.nativePath(root, target)).isDirectory();
	const { index, skipped } = isFolder ? walk(root, target) : {
		index: new require_repository.FileIndex(new Set([require_engine.nameOfFile(target)]), new Map()),
		skipped: []
	};
	const store = {
		top: isFolder ? target : require_engine.folderOf(target),
		index,
		skipped,
		open: (path, asText) => require_engine.openFile(root, path, asText),
		bytesOf: (path) => require_engine.bytesOfFile(root, path),
		versionOf: () => "on disk"
	};
	const tree = require_repository.withArchives(require_repository.indexedTree(store, [target]), { opensAll: true });
	return {
		...tree,
		workspace: {
			...tree.workspace,
			vetted: tree.named[0]
		}
	};
}
function walk(root, top) {
	const files = new Set();
	const links = new Map();
	const skipped = [];
	const absolute = (0, node_path.resolve)(root, top);
	const folders = ["."];
	for (const folder of folders) {
		const outer = folder === "." ? top : require_engine.child(top, folder);
		let entries = [];
		try {
			entries = (0, node_fs.readdirSync)(require_engine.nativePath(root, outer), { withFileTypes: true });
		} catch (error) {
			skipped.push({
				path: `${outer}/`,
				code: "unreadable",
				message: require_engine.causeOf(error)
			});
		}
		for (const entry of entries) {
			const path = require_engine.child(folder, entry.name);
			if (entry.isDirectory()) folders.push(path);
			else if (isGitData(path)) continue;
			else if (!entry.isSymbolicLink()) files.add(path);
			else {
				const end = require_engine.followLinks(absolute, path, [absolute]);
				const toTop = "../".repeat(path.split("/").length - 1);
				links.set(path, end !== void 0 && require_engine.isWithin(end, ".") ? toTop + end : "/");
			}
		}
	}
	return {
		index: new require_repository.FileIndex(files, links),
		skipped
	};
}
function isGitData(path) {
	return /(?:^|\/)\.git\//.test(path) && require_engine.formatOf({
		path,
		text: ""
	}).name === "text";
}
function packageRootOf({ named: [top = "."], namedFolders, workspace }) {
	if (namedFolders.length === 0) return require_engine.folderOf(top);
	for (let folder = top;;) {
		const [only, other] = workspace.folders(folder);
		const files = workspace.list(folder).filter((name) => `${name}!` !== only);
		if (only === void 0 || other !== void 0 || files.length > 0) return folder;
		folder = require_engine.child(folder, only);
	}
}
// src/repo/vet/servers.ts
const OFFERED = [
	"tool",
	"prompt",
	"resource",
	"resourceTemplate",
	"skill"
];
function serversIn(tree, target, found) {
	const top = tree.named[0] ?? target;
	const samples = samplesAmong(found.items, tree, top);
	const { roots, only } = serverFolders(tree, top, found, samples);
	const rootOf = (path) => outermostOf(roots, require_engine.isArchive(path) ? require_engine.folderOfArchive(path) : path, top) ?? top;
	const items = require_checks.groupBy(found.items, ({ listing }) => rootOf(listing.path));
	const rawFindings = require_checks.groupBy(found.rawFindings, ({ at }) => rootOf(at.source.path));
	const skipped = require_checks.groupBy(found.skipped, ({ path }) => rootOf(path));
	const notices = require_checks.groupBy(found.notices, ({ path }) => rootOf(path ?? top));
	const isRestWorthListing = rawFindings.has(top) || skipped.get(top)?.some(isUnread) || items.get(top)?.some(isOffered) || notices.get(top)?.some(isGap);
	return [...new Set(roots.size === 0 || isRestWorthListing ? [top, ...roots] : roots)].sort(require_checks.compareText).map((root) => {
		const path = root === top ? target : require_engine.isArchiveFolder(root) ? root.slice(0, -1) : root;
		const own = items.get(root) ?? [];
		const [ownSkipped, ownNotices] = [skipped.get(root) ?? [], notices.get(root) ?? []];
		const isExplained = own.some((item) => isOffered(item) && !samples.has(item)) || ownNotices.some(isGap) || ownSkipped.some((skip) => skip.path === path);
		return {
			...identityOf(tree, only ?? root, path, own),
			path,
			samples,
			items: own,
			rawFindings: rawFindings.get(root) ?? [],
			skipped: ownSkipped,
			notices: isExplained ? ownNotices : [...ownNotices, {
				code: "unread-definitions",
				message: NOTHING_FOUND,
				path
			}]
		};
	});
}
function samplesAmong(items, { workspace, named, allFiles }, top) {
	const dependencies = new require_engine.BundledDependencies(workspace);
	const project = new require_engine.WorkspaceProject({
		workspace: {
			...workspace,
			vetted: void 0
		},
		named,
		allFiles
	});
	let reach;
	const isSampleFile = (path) => !dependencies.dependencyOf(path) && project.layout.purposeOf(path) !== project.layout.purposeOf(require_engine.child(archiveFolderOf(path, top) ?? top, "_")) && (reach ??= new require_repository.Reach(project, () => false)).importerOf(path) === void 0;
	const isSample = ({ isShipped, foundIn, listing }) => !isShipped || require_engine.isLockFile(listing.path) || foundIn.every(isSampleFile);
	return new Set(items.filter((item) => (isOffered(item) || item.listing.kind === "server") && isSample(item)));
}
function serverFolders({ workspace, files }, top, { items, skipped }, samples) {
	const dependencies = new require_engine.BundledDependencies(workspace);
	const packages = items.flatMap((item) => {
		const { kind, path } = item.listing;
		if (!(!samples.has(item) && kind !== "skill" && (kind === "server" || isOffered(item))) || archiveFolderOf(path, top) !== void 0) return [];
		const folder = dependencies.dependencyOf(path) ?? require_engine.packageOf(path, workspace);
		return require_engine.isWithin(folder, top) ? folder : top;
	});
	const archives = [...files, ...skipped.map(({ path }) => require_engine.isArchive(path) ? require_engine.folderOfArchive(path) : path)].flatMap((path) => archiveFolderOf(path, top) ?? []).filter((folder) => !dependencies.dependencyOf(folder));
	const candidates = new Set([...packages, ...archives]);
	const roots = new Set([...candidates].flatMap((folder) => outermostOf(candidates, folder, top) ?? []));
	return roots.size === 1 && archives.length === 0 ? {
		roots: new Set(),
		only: [...roots][0]
	} : { roots };
}
function archiveFolderOf(path, top) {
	return require_engine.archivesAround(path).map(require_engine.folderOfArchive).find((folder) => folder !== top && require_engine.isWithin(folder, top));
}
function outermostOf(folders, path, top) {
	let found;
	for (let folder = path; require_engine.isWithin(folder, top); folder = require_engine.folderOf(folder)) {
		if (folders.has(folder)) found = folder;
		if (folder === top) break;
	}
	return found;
}
function identityOf(tree, root, path, items) {
	const folder = packageRootOf({
		...tree,
		named: [root]
	});
	for (const file of ["manifest.json", "package.json"]) {
		const source = tree.workspace.read(require_engine.child(folder, file));
		const manifest = source && require_engine.readJson(source).roots[0];
		const name = require_checks.stringField(manifest, "name");
		if (name) return {
			name,
			version: require_checks.stringField(manifest, "version")
		};
	}
	const records = tree.workspace.folders(root).filter((name) => name.endsWith(".dist-info"));
	const record = records.length === 1 ? require_engine.child(root, `${records[0]}/METADATA`) : require_engine.child(folder, "PKG-INFO");
	const headers = tree.workspace.read(record)?.text.split(/\r?\n\r?\n/, 1)[0] ?? "";
	const [name, version] = [/^Name: *(\S+)/m, /^Version: *(\S+)/m].map((header) => header.exec(headers)?.[1]);
	if (name) return {
		name,
		version
	};
	return { name: items.find(({ listing, isShipped }) => isShipped && listing.kind === "server")?.listing.name || (0, node_path.basename)((0, node_path.resolve)(path)) };
}
function isOffered({ listing }) {
	return OFFERED.includes(listing.kind);
}
function isUnread({ code, path }) {
	const isPage = require_engine.formatOf({
		path,
		text: ""
	}).name === "markdown" && require_engine.nameOfFile(path).toLowerCase() !== "skill.md";
	return code !== "binary" && !(code === "malformed" && isPage);
}
const isGap = ({ code }) => code === "unread-definitions";
const NOTHING_FOUND = `No tool, prompt or resource was found. They may be in a dependency, or in compiled code. ${require_repository.VETTING_REMEDY}`;
function verdictOn(server, rawFindings, failOn) {
	const { name, version, path, items, samples, skipped, notices } = server;
	const own = items.filter((item) => !samples.has(item));
	const namesOf = (some, ...kinds) => [...new Set(some.flatMap(({ listing }) => kinds.includes(listing.kind) ? listing.name : []))];
	const unread = [...notices.filter(isGap).map((notice) => ({
		path: notice.path ?? path,
		line: notice.line,
		message: notice.message
	})), ...skipped.filter(isUnread).map((skip) => ({
		path: skip.path,
		message: skip.message
	}))];
	const errors = rawFindings.filter(({ severity }) => severity === "error").length;
	return {
		name,
		version,
		path,
		verdict: rawFindings.some((raw) => require_engine.fails(raw, failOn)) ? "failed" : unread.length > 0 ? "incomplete" : "passed",
		errors,
		warnings: rawFindings.length - errors,
		tools: namesOf(own, "tool"),
		prompts: namesOf(own, "prompt"),
		resources: namesOf(own, "resource", "resourceTemplate"),
		skills: namesOf(own, "skill"),
		samples: namesOf(items.filter((item) => samples.has(item)), ...OFFERED),
		unread,
		holes: own.reduce((sum, { listing }) => sum + listing.holes, 0),
		binaries: skipped.flatMap((skip) => skip.code === "binary" ? skip.path : [])
	};
}
// src/repo/vet/upgrade.ts
const VERSION = /[-_@]v?\d+(?:\.\d+)+(?:-[a-z]+\.?\d*)?/g;
function compareVersions(root, old, tree, found, policy) {
	const oldTree = vetTree(root, old);
	const [from, to] = [packageRootOf(oldTree), packageRootOf(tree)];
	const [forth, back] = [mover(from, to), mover(to, from)];
	const before = require_repository.survey(moved(oldTree, to, forth, back), policy);
	if (before.counts.files === 0) throw new require_engine.UserError(`Cannot compare with ${old}: ${before.skipped[0]?.message ?? "it has no text file"}.`);
	const withPackagesAligned = (side) => ({
		...side,
		items: side.items.map((item) => {
			const { package: folder } = item.listing;
			const inner = require_engine.isWithin(folder, to) ? mover(to, ".")(folder) : ".";
			return {
				...item,
				listing: {
					...item.listing,
					package: inner.replace(VERSION, "")
				}
			};
		})
	});
	const everyFile = new Set([...before.tree.files, ...tree.files].map(require_engine.fileOnDisk));
	const comparison = require_repository.compare(withPackagesAligned(before), withPackagesAligned(found), everyFile, policy);
	const unread = before.skipped.filter(({ code }) => code === "limit" || code === "unreadable");
	const notices = unread.slice(0, 1).map(({ path, message }) => {
		const more = unread.length > 1 ? `, and ${unread.length - 1} more` : "";
		return {
			code: "note",
			message: `The old version was not read in full (${back(path)}: ${message}${more}). What it holds may be shown as added.`
		};
	});
	return {
		...comparison,
		changes: comparison.changes.map((one) => one.status === "removed" ? {
			...one,
			path: back(one.path)
		} : one),
		notices: [...comparison.notices, ...notices]
	};
}
function mover(from, to) {
	return (path) => {
		if (path === from) return to;
		return require_engine.isWithin(path, from) ? require_engine.child(to, from === "." ? path : path.slice(from.length + 1)) : path;
	};
}
function moved(tree, top, forth, back) {
	const { workspace } = tree;
	const files = tree.files.map(forth);
	const movedLinks = (links) => new Map([...links].map(([link, target]) => [forth(link), forth(target)]));
	const read = (path) => {
		const source = require_engine.isWithin(path, top) ? workspace.read(back(path)) : void 0;
		return source && {
			...source,
			path: forth(source.path)
		};
	};
	return {
		...tree,
		files,
		links: movedLinks(tree.links),
		folderLinks: movedLinks(tree.folderLinks),
		skipped: tree.skipped.map((skip) => ({
			...skip,
			path: forth(skip.path)
		})),
		named: [top],
		namedFolders: [top],
		open: (path) => ({
			...tree.open(back(path)),
			path
		}),
		allFiles: () => files,
		workspace: {
			vetted: top,
			read,
			list: (folder) => require_engine.isWithin(folder, top) ? workspace.list(back(folder)) : [],
			folders: (folder) => require_engine.isWithin(folder, top) ? workspace.folders(back(folder)) : [],
			realPath: (path) => forth(workspace.realPath(back(path))),
			versionOf: (path) => workspace.versionOf(back(path))
		}
	};
}
// src/repo/vet/index.ts
function vet(request) {
	const { root, config, onProgress } = request;
	const policy = config === void 0 ? require_engine.DEFAULT_POLICY : require_engine.loadPolicy(root, config);
	const failOn = request.failOn ?? policy.failOn;
	const targets = distinctTargets(root, request.paths);
	const old = request.against === void 0 ? void 0 : targetOf(root, request.against);
	const servers = [];
	const names = [];
	const surveys = [];
	let comparison;
	for (const target of targets) {
		const tree = vetTree(root, target);
		const surveyed = require_repository.survey(tree, policy, { onProgress });
		const found = {
			...surveyed,
			rawFindings: [...surveyed.rawFindings, ...unreadFindings(surveyed)]
		};
		require_repository.requireFiles(tree, found);
		for (const server of serversIn(tree, target, found)) {
			servers.push(server);
			names.push(namesOf(server, tree.workspace));
		}
		surveys.push({
			counts: found.counts,
			skipped: found.skipped,
			notices: found.notices
		});
		if (old !== void 0) comparison = compareVersions(root, old, tree, found, policy);
	}
	const collisions = collisionsAmong(names.flat());
	const byServer = servers.map((server) => [...server.rawFindings.map(forVetter), ...collisions.get(server) ?? []]);
	const { rawFindings, allowed } = require_engine.applyPolicy(byServer.flat(), policy);
	const verdicts = servers.map((server, index) => {
		const places = new Set(byServer[index]?.map(({ at }) => at));
		return verdictOn(server, rawFindings.filter(({ at }) => places.has(at)), failOn);
	});
	const gaps = servers.flatMap((server) => server.notices.filter(isGap));
	const notes = surveys.flatMap((one) => one.notices.filter((notice) => !isGap(notice)));
	const notices = [
		...gaps,
		...notes,
		...comparison?.notices ?? []
	];
	const skipped = surveys.flatMap((one) => one.skipped);
	const counts = {
		...sumOf(surveys.map((one) => one.counts)),
		unread: gaps.length,
		allowed
	};
	const outcome = require_engine.conclude({
		...comparison,
		rawFindings,
		skipped,
		notices,
		counts
	}, failOn);
	return {
		...outcome,
		report: {
			...outcome.report,
			servers: verdicts
		}
	};
}
function distinctTargets(root, paths) {
	const targets = [...new Set(paths.map((given) => targetOf(root, given)))];
	for (const target of targets) {
		const outer = targets.find((other) => other !== target && require_engine.isWithin(target, other));
		if (outer !== void 0) throw new require_engine.UserError(`${target} is inside ${outer}. Give only one of them.`);
	}
	return targets;
}
function unreadFindings({ skipped, counts, rawFindings }) {
	const isAll = counts.files === 0 && rawFindings.length === 0;
	const isReported = ({ code }) => isAll || code === "archive" || code === "link" || code === "absent";
	return skipped.filter(isReported).map(({ path, message }) => require_engine.unreadable({
		path,
		text: ""
	}, message, isAll));
}
function forVetter(raw) {
	if (raw.rule !== "no-unreadable-file") return raw;
	return {
		...raw,
		message: raw.message.replace(require_engine.UNREADABLE_REMEDY, "It may hide text that no rule has checked.")
	};
}
function sumOf(all) {
	const sum = {};
	for (const counts of all) for (const [name, count = 0] of Object.entries(counts)) sum[name] = (sum[name] ?? 0) + count;
	return sum;
}
exports.vet = vet;
