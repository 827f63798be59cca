"use strict";
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
// src/engine/single.ts
function analyserFor(source, policy, surroundings) {
	const { workspace = require_checks.EMPTY_WORKSPACE, withoutShortcuts } = surroundings;
	const project = new require_engine.WorkspaceProject({ workspace });
	if (surroundings.findLandmarks) project.documents.noteLandmarks(source, surroundings.findLandmarks);
	const analyser = new require_engine.Analyser({
		policy,
		project,
		withoutShortcuts
	});
	const layout = new require_engine.Layout(workspace, [], () => require_engine.holdsTests(source));
	const { isCode } = require_engine.formatOf(source);
	const isTest = isCode && layout.purposeOf(source.path) === "test";
	const isInServer = () => require_engine.factsOf(source).importsSdk || project.manifestsOf(layout.packageOf(source.path)).some((one) => require_engine.dependsOnSdk(one) || require_engine.declaresServer(one));
	const hasProse = !(require_engine.isSetAside(source.path) && !require_engine.isServerInHiddenFolder(source.path, require_engine.factsOf(source))) && layout.purposeOf(source.path) !== "test" && (isCode || require_engine.isData(source));
	return (text, document) => {
		const read = document ? () => document : surroundings.read;
		const { rawFindings, definitions, needsProsePass } = analyser.analyse(text, {
			isTest,
			read
		});
		return hasProse && needsProsePass && (isCode && definitions.some(require_engine.isOffered) || isInServer()) ? [...rawFindings, ...analyser.analyseProse(text).rawFindings] : rawFindings;
	};
}
function findingsAlone(source, policy, surroundings = {}) {
	return require_engine.mergeFindings(analyserFor(source, policy, surroundings)(source));
}
function scanAlone(source, policy, surroundings = {}) {
	const analyse = analyserFor(source, policy, surroundings);
	const known = require_engine.mergeFindings(analyse(source));
	const { rawFindings } = require_engine.applyPolicy(known, policy);
	return {
		rawFindings,
		fixable: require_engine.findFixable(rawFindings, known, analyse)
	};
}
Object.defineProperty(exports, "findingsAlone", {
	enumerable: true,
	get: function() {
		return findingsAlone;
	}
});
Object.defineProperty(exports, "scanAlone", {
	enumerable: true,
	get: function() {
		return scanAlone;
	}
});
