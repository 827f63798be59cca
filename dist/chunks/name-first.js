"use strict";
const require_file = require("./file.js");
// src/languages/braces/syntax/name-first.ts
var NameFirstParser = class extends require_file.FileParser {
	functionOrVariable(start, prefix) {
		const { functionKeyword, variableKeywords } = this.grammar;
		if (this.word() === functionKeyword && !this.sees("(", 1)) {
			this.next();
			const { name, receiver } = this.functionName();
			this.addDeclared(this.method(start, prefix, name, () => this.returnType(), receiver));
			return true;
		}
		if (!variableKeywords?.has(this.word()) || !(this.seesName(1) || /^[(<&[]$/.test(this.word(1)))) return false;
		const modifiers = new Set([...prefix.modifiers, this.next().value]);
		while (this.sees("mut") || this.sees("ref")) modifiers.add(this.next().value);
		const isAlias = modifiers.has("type") || modifiers.has("typealias");
		const { at } = this;
		const item = this.seesName() ? this.next() : void 0;
		if (isAlias) this.typeArguments();
		const isPlain = item && !/^(?:[({<.]|::|\?\.)$/.test(this.word());
		if (!isPlain) this.at = at;
		const pattern = isPlain ? [] : this.skipTo(":", "=", ";", "by", "get");
		let declaredType = this.eat(":") ? this.type() : void 0;
		if (isAlias && this.eat("=")) declaredType = this.type();
		if (this.sees("<")) this.skipTo(">=", "=", ";");
		const hasValue = this.eat("=") || this.eat(">=");
		const value = this.afterVariable(hasValue ? this.value() : isAlias ? declaredType?.path : void 0);
		if (isPlain) this.addVariable({
			...this.since(start),
			...prefix,
			modifiers,
			name: this.textOf(item),
			declaredType,
			value
		});
		else {
			this.discard(value);
			if (this.scope.parent && !this.scope.owner) this.declarePattern(pattern, value);
		}
		return true;
	}
	assignedTo() {
		return this.expression();
	}
	returnType() {
		const type = this.eat(":") || this.eat("->") ? this.type() : void 0;
		if (this.sees("where") || this.grammar.needsMut) this.skipTo("{", ";", this.grammar.needsMut ? ";" : "=");
		return type;
	}
	parameter() {
		const { start } = this;
		const prefix = this.prefix();
		const modifiers = new Set(prefix.modifiers);
		while (/^(?:val|var|mut)$/.test(this.word()) && this.seesName(1)) modifiers.add(this.next().value);
		const pattern = this.skipTo(":", ",", "=");
		const [first] = pattern;
		if (!first || pattern.some(({ value }) => value === "self")) return void 0;
		const isPlain = pattern.length === 1 && first.kind === "name";
		const name = this.textOf(first, isPlain ? void 0 : `<${pattern.map((item) => this.spelling(item)).join("").replace(/\s/g, "")}>`);
		if (!isPlain) this.declareParts(pattern, this.nameOf(first, name.value));
		const declaredType = this.eat(":") ? this.type() : void 0;
		const value = this.eat("=") ? this.value() : void 0;
		return {
			...this.since(start),
			...prefix,
			modifiers,
			name,
			declaredType,
			value,
			isRest: modifiers.has("vararg")
		};
	}
	declareParts(...given) {
		const { scope } = this;
		this.declarePattern(...given);
		for (let inner = this.scope; inner !== scope && inner.parent; inner = inner.parent) for (const [name, variable] of inner.bindings) scope.bindings.set(name, variable);
		this.scope = scope;
	}
};
Object.defineProperty(exports, "NameFirstParser", {
	enumerable: true,
	get: function() {
		return NameFirstParser;
	}
});
