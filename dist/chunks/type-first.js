"use strict";
const require_fields = require("./fields.js");
const require_file = require("./file.js");
// src/languages/braces/syntax/type-first.ts
var TypeFirstParser = class extends require_file.FileParser {
	functionOrVariable(start, prefix) {
		const { owner } = this.scope;
		this.typeArguments();
		if (owner?.name && this.sees(owner.name.value) && this.sees("(", 1)) {
			const name = this.textOf(this.next());
			const constructor = this.method(start, prefix, name, () => this.beforeBody());
			owner.constructors.push(constructor);
			owner.members.push({
				...this.since(start),
				...prefix,
				name,
				value: constructor
			});
			return true;
		}
		const declaredType = /^(?:await|yield|assert|goto|[*&?])$/.test(this.word()) && !owner ? void 0 : this.type();
		if (!declaredType || !this.seesIdentifier()) return false;
		if (owner && (/^(?:operator|this)$/.test(this.word()) || declaredType.name === "operator" || this.seesQualifier())) {
			const header = this.skipTo("(", "{", "=>", ";").filter(({ kind }) => kind === "name");
			if (!this.sees("(")) return this.variables(start, prefix, declaredType, header.at(-1));
			this.addDeclared(this.method(start, prefix, header[0] && this.textOf(header.at(-1) ?? header[0]), () => this.beforeBody()));
			return true;
		}
		if (this.sees("(", 1) || this.sees("<", 1)) {
			const name = this.textOf(this.next());
			this.typeArguments();
			if (!this.sees("(")) return false;
			this.addDeclared(this.method(start, prefix, name, () => (this.beforeBody(), declaredType)));
			return true;
		}
		return (owner ? /^(?:[=;,[{]|=>)$/ : /^[=;,[]$/).test(this.word(1)) && this.variables(start, prefix, declaredType, this.next());
	}
	seesQualifier() {
		const { at, previousEnd } = this;
		const type = this.type();
		[this.at, this.previousEnd] = [at, previousEnd];
		return type?.path?.kind === "member";
	}
	beforeBody() {
		if (this.sees(":") && this.sees("(", 2)) {
			this.next();
			const item = this.next();
			const callee = this.nameOf(item, item.value === "base" ? "super" : "this");
			this.discard(this.call(callee, this.argumentsIn(this.next())));
		}
		if (this.eat("default")) this.discard(this.value());
		this.skipTo("{", "=>", ";");
	}
	variables(start, prefix, type, first = this.peek(-1)) {
		for (let item = first; item; item = this.sees(",") && this.seesName(1) && this.eat(",") ? this.next() : void 0) {
			const declaredType = this.eatGroup("[") ? {
				...type,
				name: "Array",
				arguments: [type]
			} : type;
			const bare = {
				...this.since(start),
				...prefix,
				name: this.textOf(item),
				declaredType
			};
			const property = this.scope.owner && this.property(bare);
			const value = this.eat("=") ? this.initializer(declaredType) : property?.value;
			this.addVariable({
				...property ?? bare,
				...this.since(start),
				value
			});
		}
		return true;
	}
	assignedTo(target) {
		const name = require_fields.lastName(target);
		if (name !== void 0 && this.sees("new")) this.expected = {
			...this.since(target.start),
			name,
			path: this.nameOf(target, name),
			arguments: []
		};
		return this.expression();
	}
	initializer(type) {
		const outer = this.expected;
		this.expected = type;
		const value = this.value();
		this.expected = outer;
		return value;
	}
	parameter() {
		const { start } = this;
		const prefix = this.prefix();
		const declaredType = this.peek(1) !== void 0 && !this.sees(",", 1) ? this.type() : void 0;
		const isRest = this.eat("...") || prefix.modifiers.has("params");
		if (!this.seesName()) return void 0;
		const name = this.textOf(this.next());
		const value = this.eat("=") ? this.value() : void 0;
		return {
			...this.since(start),
			...prefix,
			name,
			declaredType,
			value,
			isRest
		};
	}
	special() {
		const { start } = this;
		const { expected, grammar } = this;
		const word = this.word();
		if (word !== "[" && word !== "{") this.expected = void 0;
		if ((word === "(" || this.seesName()) && this.sees(grammar.arrow, 1)) return this.arrowFunction(start, require_file.NO_PREFIX);
		if (word === "new") return this.creation(expected);
		if (word === "{") return this.braces(this.next(), expected);
		return word === "(" ? this.parenthesizedCast() : void 0;
	}
	arrowFunction(start, prefix) {
		const item = this.next();
		this.eat(this.grammar.arrow);
		return this.lambda(start, () => this.parameters(item.kind === "group" ? item : { items: [item] }), prefix);
	}
	parenthesizedCast() {
		const { start } = this;
		const { items } = this.peek();
		const after = this.peek(1);
		if (!(after && (after.kind !== "punctuation" || /^[!~]$/.test(after.value)) && after.value !== "{" && (after.value !== "[" || items.at(-1)?.value === ">")) || /^(?:instanceof|is|as|switch|with|when|else)$/.test(after.value)) return void 0;
		if (items[0]?.kind !== "name" || after.value === "!" && !this.seesName(2)) return void 0;
		const type = this.inside(items, () => {
			const read = this.type();
			return this.isDone || this.sees("&") ? read : void 0;
		});
		if (!type) return void 0;
		this.next();
		return this.cast(start, type, this.nested(() => this.unary()));
	}
	creation(expected) {
		const { start } = this;
		this.next();
		const isAnonymous = this.sees("{");
		const type = this.seesName() ? this.type() : this.sees("(") ? expected : void 0;
		const sizes = [];
		for (let size; size = this.eatGroup("[");) sizes.push(...this.argumentsIn(size).map(({ value }) => value));
		if (isAnonymous || type?.name === "Array" && this.sees("{") || this.sees("[", -1)) {
			const group = this.eatGroup("{");
			return group ? {
				...this.braces(group, type, isAnonymous),
				start
			} : this.opaque("array", start, sizes);
		}
		const group = this.eatGroup("(");
		const callee = type?.path ? { ...type.path } : this.nameOf(this.since(start), "new");
		const made = Object.assign(this.call(callee, group ? this.argumentsIn(group) : [], type?.arguments), { start });
		return this.sees("{") ? this.afterCreation(made, type) : made;
	}
	braces(group, type, isObject = false) {
		const isMap = /Dictionary|JsonObject|JObject/.test(type?.name ?? "");
		const itemType = type?.arguments.at(-1);
		const properties = this.separated(group, () => {
			if (!this.sees("=", 1) || !(this.seesName() || this.sees("["))) {
				const value = this.initializer(itemType);
				const [key, inner] = isMap && value.kind === "array" ? value.items : [];
				return key && inner ? {
					key,
					value: inner
				} : { value };
			}
			const item = this.next();
			this.next();
			const key = item.kind === "group" ? this.inside(item.items, () => this.value()) : this.textOf(item);
			const named = {
				...this.since(item.start),
				name: item.value,
				path: this.nameOf(item, item.value),
				arguments: []
			};
			return {
				key,
				value: this.initializer(item.kind === "group" ? itemType : named)
			};
		});
		for (const { key } of properties) if (key?.kind !== "text") this.discard(key);
		const at = this.since(group.start);
		if (isMap || isObject || properties.some(({ key }) => key)) {
			const isRecord = !isMap && !isObject && group.items[0]?.value !== "[";
			return {
				kind: "object",
				...at,
				properties,
				type: isRecord ? type?.name ?? "" : void 0
			};
		}
		return {
			kind: "array",
			...at,
			items: properties.map(({ value }) => value)
		};
	}
};
Object.defineProperty(exports, "TypeFirstParser", {
	enumerable: true,
	get: function() {
		return TypeFirstParser;
	}
});
