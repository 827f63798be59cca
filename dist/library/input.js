"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_checks = require("../chunks/checks.js");
// src/library/input.ts
const MOST_VALUES = 1e7;
var InvalidInputError = class extends TypeError {
	constructor(code, message) {
		super(message);
		this.code = code;
		this.name = "InvalidInputError";
	}
};
function requireString(value, name) {
	if (typeof value === "string") return value;
	throw new InvalidInputError("bad-argument", `${name} must be a string, not ${kindOf(value)}.`);
}
function requireDefinition(root) {
	if (typeof root !== "object" || root === null) throw new InvalidInputError("not-json", `A definition must be an object, not ${kindOf(root)}.`);
	const ancestors = [];
	const steps = [];
	let values = 0;
	const fail = (code, fault) => {
		throw new InvalidInputError(code, `The definition ${fault}, at "${require_checks.reveal(require_checks.excerpt(require_checks.pointerTo(steps), 200))}".`);
	};
	const visit = (value) => {
		if (++values > MOST_VALUES) fail("too-large", `has more than ${MOST_VALUES} values`);
		if (typeof value === "string" || typeof value === "boolean" || value === null || Number.isFinite(value)) return;
		if (!isPlain(value)) return fail("not-json", `is not JSON: it holds ${kindOf(value)}`);
		if (ancestors.includes(value)) fail("cyclic", "is cyclic");
		if (ancestors.push(value) > 500) fail("too-deep", `is nested more than 500 levels deep`);
		const isList = Array.isArray(value);
		for (const key of isList ? value.keys() : Object.keys(value)) {
			const member = value[key];
			steps.push(key);
			if (isList || member !== void 0) visit(member);
			steps.pop();
		}
		ancestors.pop();
	};
	visit(root);
	return root;
}
function isPlain(value) {
	if (typeof value !== "object" || value === null) return false;
	const prototype = Object.getPrototypeOf(value);
	return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}
function kindOf(value) {
	if (value === null || value === void 0 || typeof value === "number") return String(value);
	return typeof value === "object" ? `an instance of ${value.constructor?.name ?? "a class"}` : `a ${typeof value}`;
}
exports.InvalidInputError = InvalidInputError;
exports.kindOf = kindOf;
exports.requireDefinition = requireDefinition;
exports.requireString = requireString;
