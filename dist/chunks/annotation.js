"use strict";
const require_fields = require("./fields.js");
const require_numbers = require("./numbers.js");
// src/recognition/forms/annotation.ts
function annotationOf(expression, frame, context) {
	const named = (written, where) => {
		const call = written.kind === "call" ? {
			expression: written,
			frame: where
		} : void 0;
		const callee = call?.expression.callee ?? written;
		const [row] = context.rows.annotation.named(require_numbers.qualifiedName(callee, where));
		return row && {
			row,
			callee,
			call
		};
	};
	const direct = named(expression, frame);
	const callee = expression.kind === "call" ? expression.callee : expression;
	if (direct || callee.kind !== "name") return direct;
	const alias = require_fields.resolveName(callee.name, callee.scope, frame);
	const aliased = alias?.binding.initial && named(alias.binding.initial, alias.frame);
	return aliased && (expression.kind === "call" ? {
		...aliased,
		call: {
			expression,
			frame
		}
	} : aliased);
}
function defineAnnotated(place, { row, callee, call, others = [] }, target) {
	const readers = [call, ...others].map((one) => one && require_numbers.argumentsOf(one, row.signatures, place.context)?.read);
	const read = (...keys) => {
		const values = readers.flatMap((one) => one?.(...keys) ?? []);
		return values.length > 0 ? require_fields.either(place, values) : void 0;
	};
	if (row.kind === "instructions" || !require_numbers.applies(row, read, place)) return [];
	if (row.returns) return require_numbers.defineReturned(place, row, target) ?? [];
	const group = require_numbers.receiverGroup(callee, call?.frame ?? place.frame);
	return require_numbers.defineFunction(place, row.kind, target, { read }, {
		group,
		isRegistration: true,
		isServed: true
	});
}
function matchAnnotated(visit) {
	const { expression, frame, context } = visit;
	const annotations = [...expression.decorators, ...expression.parameters.flatMap(({ decorators = [] }) => decorators)].flatMap((decorator) => annotationOf(decorator, frame, context) ?? []);
	return annotations.length > 0 ? defineDecorated(visit, merged(annotations)) : void 0;
}
function merged(all) {
	const [first, ...rest] = all;
	return first?.row.standsOnce && rest.length > 0 && rest.every(({ row }) => row === first.row) ? [{
		...first,
		others: rest.flatMap(({ call }) => call ?? [])
	}] : all;
}
function matchAnnotatedType(visit) {
	const { expression, frame, context } = visit;
	return expression.decorators.flatMap((decorator) => {
		const annotation = annotationOf(decorator, frame, context);
		return annotation?.row.isOnType ? defineAnnotated(visit, annotation, require_fields.evaluate(expression, frame)) : [];
	});
}
function defineDecorated(visit, annotations) {
	const { expression, frame } = visit;
	const strings = expression.decorators.flatMap((decorator) => decorator.kind === "call" ? decorator.arguments : []).filter(({ keyword, value }) => value.kind === "text" || value.kind === "template" || keyword?.value === "tags").map(({ value }) => require_fields.evaluate(value, frame));
	const found = annotations.flatMap((annotation) => defineAnnotated(visit, annotation, require_fields.evaluate(expression, frame)));
	return found.length > 0 ? [...found, {
		kind: "metadata",
		value: require_fields.sequence(visit, strings)
	}] : [];
}
function matchApplied(visit) {
	const { callee } = visit.expression;
	const annotation = callee.kind === "call" ? annotationOf(callee, visit.frame, visit.context) : void 0;
	const target = annotation && require_fields.argument(visit, "fn", 0);
	return target && defineAnnotated(visit, annotation, target);
}
Object.defineProperty(exports, "defineAnnotated", {
	enumerable: true,
	get: function() {
		return defineAnnotated;
	}
});
Object.defineProperty(exports, "defineDecorated", {
	enumerable: true,
	get: function() {
		return defineDecorated;
	}
});
Object.defineProperty(exports, "matchAnnotated", {
	enumerable: true,
	get: function() {
		return matchAnnotated;
	}
});
Object.defineProperty(exports, "matchAnnotatedType", {
	enumerable: true,
	get: function() {
		return matchAnnotatedType;
	}
});
Object.defineProperty(exports, "matchApplied", {
	enumerable: true,
	get: function() {
		return matchApplied;
	}
});
