"use strict";
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_fields = require("./fields.js");
const require_numbers = require("./numbers.js");
const require_document = require("./document.js");
const require_padding = require("./padding.js");
const require_file_paths = require("./file-paths.js");
// src/languages/braces/dialect.ts
const runtimeOf = ({ run }) => run.runtime;
// src/languages/braces/tree.ts
const RECEIVER = "<receiver>";
function newBlock(parent, continues) {
	return {
		parent,
		continues,
		bindings: new Map(),
		declared: new Map(),
		statements: [],
		blocks: []
	};
}
const foldName = (name = "") => name.toLowerCase().replaceAll("_", "");
function camelCase(name) {
	const joined = name.replace(/(?<=[a-z\d])_([a-z])/g, (_, letter) => letter.toUpperCase());
	return joined.charAt(0).toLowerCase() + joined.slice(1);
}
const isField = ({ value }) => !((value?.kind === "function" || value?.kind === "class") && value.name);
// src/languages/braces/runtime/overloads.ts
const TYPES_OF_LITERALS = [
	["string", /^(?:String|string|str|CharSequence)$/],
	["boolean", /^bool(?:ean)?$/i],
	["number", /^(?:int(?:eger)?|long|short|double|float|decimal)$/i],
	["other", /^(?:List|Map|Set|Array|(?:Bi)?(?:Function|Consumer)|Supplier|Func|Action|)$/]
];
function typeOfLiteral(value) {
	if (value.kind === "text" || value.kind === "template") return "string";
	if (value.kind === "function") return "other";
	return value.kind === "scalar" && value.value !== null ? typeof value.value : void 0;
}
function accepts({ declaredType, isRest }, value) {
	const declared = isRest ? void 0 : TYPES_OF_LITERALS.find(([, name]) => name.test(declaredType?.name ?? "?"))?.[0];
	return declared === void 0 || declared === (typeOfLiteral(value) ?? declared);
}
function fits$1({ parameters }, given) {
	const filled = new Set();
	for (const [position, { keyword, value, isTrailing }] of given.entries()) {
		const named = keyword && parameters.find(({ name }) => name.value === keyword.value);
		const placed = parameters[position] ?? parameters.find(({ isRest }) => isRest);
		const parameter = isTrailing ? parameters.at(-1) : keyword ? named : placed;
		if (!parameter || !accepts(parameter, value)) return false;
		filled.add(parameter);
	}
	return parameters.every((one) => filled.has(one) || one.value !== void 0 || one.isRest);
}
function fitting(all, given, methodOf) {
	return all.filter((one) => fits$1(methodOf(one), given));
}
// src/languages/braces/runtime/overrides.ts
const MAX_SUBCLASSES = 200;
function mayBeOverridden(member, { keyword, modifiers: own }, language) {
	const { modifiers, value } = member;
	const has = (...words) => words.some((word) => modifiers.has(word));
	if (!value || has("abstract", "static", "private", "final", "sealed", "const") || own.has("final")) return false;
	if (language === "java") return !isField(member) && keyword !== "record";
	return keyword === "interface" || keyword === "trait" || has("open", "virtual", "override");
}
function typesIn(scope) {
	return [...scope.declared.values()].flat().flatMap((one) => one.kind === "class" ? [one, ...typesIn(one.scope)] : []);
}
function subclassesOf(self) {
	const { run } = self.frame;
	return run.remember(subclassesOf, self.expression, () => {
		const all = [self];
		for (const { expression, frame } of all) {
			const name = expression.name?.value;
			const files = name === void 0 ? [] : filesDeclaring(`<${name}`, ["*"], frame);
			for (const file of new Set([run.frameOf(frame.program), ...files])) for (const type of typesIn(file.program.scope)) {
				const instance = all.length < MAX_SUBCLASSES && !all.some((one) => one.expression === type) && type.bases.length > 0 && require_fields.evaluate(type, file);
				if (instance && lineage(instance).some((one) => one.expression === expression)) all.push(instance);
			}
		}
		return all.slice(1);
	});
}
function withOverrides(found, self, name, site) {
	const { expression, creation, frame } = self;
	const member = creation ? void 0 : expression.members.find((one) => one.name.value === name);
	if (!member || !mayBeOverridden(member, expression, frame.program.language)) return found;
	const others = subclassesOf(self).filter((one) => one.expression.members.some((other) => other.name.value === name)).flatMap((one) => require_fields.optionsOf(classMember(one, name, site) ?? found));
	return others.length > 0 ? require_fields.either(site, [found, require_fields.unknown(site, { inputs: others })]) : found;
}
// src/languages/braces/syntax/effects.ts
const GIVES_PART = /^(?:(?:put|with|get(?:as)?)(?:json)?(?:object|array)|with(?:object|array)property|get(?:mut)?|path|entry|computeifabsent)$/;
const GIVES_ITSELF = /^(?:as(?:object|array)(?:mut)?|asmut|unwrap|expect|put|set|add|append\w*)$/;
const GIVES_COPY = /^(?:clone|deep(?:copy|clone)|copy|to[a-z]+|stream)$/;
const MAX_ALIASES = 8;
function variableNamed(name, from = name.scope, isField = false) {
	for (let scope = from; scope; scope = scope.parent) {
		const variable = isField && !scope.owner ? void 0 : scope.bindings.get(name.name);
		if (variable) return scope.declared.has(name.name) && !variable.declaration && !scope.parent ? void 0 : {
			name,
			variable,
			scope,
			path: []
		};
	}
}
function placeOf(expression, isSure) {
	const keys = [];
	let inner = expression;
	let isStrict = isSure;
	while (inner.kind === "member" || inner.kind === "call" || inner.kind === "element") {
		if (inner.kind === "element") {
			keys.push(inner);
			[inner, isStrict] = [inner.collection, false];
			continue;
		}
		if (inner.kind === "member") {
			keys.push(inner.property);
			inner = inner.object;
			continue;
		}
		const { callee, arguments: given } = inner;
		const method = foldName(require_fields.lastName(callee));
		if (callee.kind !== "member" || GIVES_COPY.test(method)) return void 0;
		if (given[0] && GIVES_PART.test(method)) keys.push(given[0].value);
		else if (isStrict && !GIVES_ITSELF.test(method)) return void 0;
		else if (given.length === 0 && !GIVES_ITSELF.test(method)) keys.push(callee.property);
		inner = callee.object;
	}
	if (inner.kind !== "name") return void 0;
	let place = variableNamed(inner);
	const key = keys.at(-1);
	if (!place && key?.kind === "text" && /^(?:this$|[A-Z])/.test(inner.name)) {
		place = variableNamed({
			...inner,
			name: key.value
		}, inner.scope, true);
		keys.pop();
	}
	return place && {
		name: place.name,
		variable: place.variable,
		scope: place.scope,
		path: keys.reverse()
	};
}
function aliasedBy({ initial, assignments }) {
	const place = initial && !assignments.some(({ target }) => target.kind === "name") ? placeOf(initial, true) : void 0;
	return place?.variable.isFrozen ? void 0 : place;
}
function perhapsAliasedBy({ initial, assignments }) {
	if (assignments.length === 0 && initial?.kind !== "name" && initial?.kind !== "choice") return [];
	return [initial, ...assignments.filter(({ target }) => target.kind === "name").map(({ value }) => value)].flatMap((value) => value?.kind === "choice" ? value.arms : value ?? []).flatMap((value) => value.kind === "name" && placeOf(value, true) || []).map((place) => ({
		...place,
		isDoubtful: true
	}));
}
function placesOf(expression) {
	const first = placeOf(expression, false);
	const places = first ? [first] : [];
	for (const { name, variable, path, isDoubtful } of places) {
		const sure = aliasedBy(variable);
		for (const other of sure ? [sure] : perhapsAliasedBy(variable)) if (places.length < MAX_ALIASES && !places.some((one) => one.variable === other.variable)) places.push({
			...other,
			name,
			path: [...other.path, ...path],
			isDoubtful: isDoubtful ?? other.isDoubtful
		});
	}
	return places;
}
function isLent({ source, start }, { callee }, [place]) {
	const isWritten = /^write(?:ln)?!$/.test(require_fields.lastName(callee) ?? "");
	return !place?.variable.isOwned || isWritten || /&\s*mut\s*$/.test(source.text.slice(Math.max(start - 40, 0), start));
}
const regionOf = (block) => block.continues ?? block;
function recordCall(by) {
	const { callee } = by;
	const add = (place, position) => {
		if (place.variable.isFrozen) return;
		const region = regionOf(place.name.scope);
		place.variable.changes.push({
			by,
			path: place.path,
			position,
			region,
			isCertain: region === regionOf(place.scope) && !place.isDoubtful,
			isDoubtful: place.isDoubtful
		});
		if (position === void 0) by.recordedOn ??= place.name;
	};
	const isOnThis = callee.kind === "member" && callee.object.kind === "name" && callee.object.name === "this";
	const bare = callee.kind === "name" ? callee : isOnThis ? callee.object : void 0;
	const receiver = bare && variableNamed(require_numbers.nameAt(bare, "<receiver>", bare.scope));
	if (receiver) add(receiver);
	else if (callee.kind === "member") for (const place of placesOf(callee.object)) add(place);
	for (const [position, { value }] of by.arguments.entries()) {
		const places = value.kind === "name" || value.kind === "member" ? placesOf(value) : [];
		if (places.length > 0 && isLent(value, by, places)) for (const place of places) add(place, position);
	}
}
function recordAssignment(assign, assignedMembers) {
	const { target } = assign;
	const places = placesOf(target);
	if (places[0]?.path.length === 0) places.length = 1;
	for (const { name: root, variable, path } of places) {
		const whole = path.reduce((object, property) => ({
			...target,
			kind: "member",
			object,
			property
		}), root);
		variable.assignments.push({
			...assign,
			target: whole
		});
	}
	if (places[0]?.path.length !== 0) assignedMembers.add(require_fields.lastName(target) ?? "");
}
function recordEffects(effects, assignedMembers) {
	for (const effect of effects) if (effect.kind === "assign") recordAssignment(effect, assignedMembers);
	for (const effect of effects) if (effect.kind === "call") recordCall(effect);
}
// src/languages/braces/runtime/records.ts
const TEXT_FIELD = /^(?:name|title|description|uri|uriTemplate|version|instructions|mimeType|type|src)$/;
const OTHER_NAMES = [
	[/^(?:toolAnnotations|annotate|annotation)$/, "annotations"],
	[/^(?:inputType|parameter(?:s|sValue|s?Schema)|rawInputSchema)$/, "inputSchema"],
	[/^rawOutputSchema$/, "outputSchema"],
	[/^(?:serverInstructions|instructionsProvider)$/, "instructions"],
	[/^(?:(?:call|prompt|read)Handler|promptProvider)$/, "handler"],
	[/^(readOnly|destructive|idempotent|openWorld)$/, "$1Hint"],
	[/^(?:tool|prompt|resource)(?=Name$|Description$)/, ""]
];
const KEEPS_RECORD = /^(?:build|noannotation|tobuilder|mutate)$/;
function protocolKey(name) {
	const key = camelCase(name);
	const [pattern, other = ""] = OTHER_NAMES.find(([one]) => one.test(key)) ?? [];
	return pattern ? camelCase(key.replace(pattern, other)) : key;
}
function fits(field, value) {
	if (field === "other" || field.endsWith("Schema")) return true;
	const isText = (one) => one.kind === "scalar" ? one.value === null : [
		"text",
		"unknown",
		"absent"
	].includes(one.kind);
	return TEXT_FIELD.test(field) ? require_fields.optionsOf(value).some(isText) : !require_fields.isTextual(value);
}
function construct(site, type, signatures) {
	const { expression, frame } = site;
	const given = require_fields.positionals(site);
	const named = expression.arguments.flatMap(({ keyword, value }) => keyword ? [{
		key: require_fields.implied(site, protocolKey(keyword.value)),
		value: () => require_fields.evaluate(value, frame)
	}] : []);
	const isFree = (field) => !named.some(({ key }) => key.value === field);
	const possible = signatures.filter((fields) => given.every((value, at) => fields[at] !== void 0 && isFree(fields[at]) && fits(fields[at], value)));
	const signature = possible.find(({ length }) => length === given.length) ?? possible[0];
	const placed = given.flatMap((value, at) => signature?.[at] === "other" ? [] : require_fields.fieldsOf(site, { [signature?.[at] ?? "..."]: value }));
	const isSchema = /Schema(?:\.\w+)?$|\.(?:In|Out)put$/.test(type);
	return require_fields.structOf(site, [
		...require_fields.fieldsOf(site, { type: isSchema ? "object" : void 0 }),
		...placed,
		...named
	], type);
}
function withField(record, site, replaces) {
	const { expression, frame } = site;
	const name = require_fields.lastName(expression.callee) ?? "";
	const all = [...record.fields.values()];
	if (KEEPS_RECORD.test(foldName(name))) return record;
	if (runtimeOf(frame).rows.record.named(name).some(({ isMethod }) => isMethod)) return void 0;
	if (name === "copy") return require_fields.structOf(record, [...all, ...construct(site, "", []).fields.values()], record.type);
	const [type] = expression.typeArguments;
	const last = expression.arguments.at(-1);
	if (!last && !type || /^(?:apply|also|let|run|equals|expect|into)$/.test(name)) return void 0;
	const key = protocolKey(name.replace(/^(?:with|set)(?:_|(?=[A-Z]))/i, ""));
	const isList = /^(?:arguments|icons|required)$/.test(key) && expression.arguments.length > 1;
	if (!isList && /^add(?![a-z])/.test(key) && expression.arguments.length > 1) return require_fields.structOf(record, [...all, ...require_fields.fieldsOf(site, { ["..."]: require_fields.sequence(site, require_fields.positionals(site).filter(require_fields.isTextual)) })], record.type);
	const old = replaces ? void 0 : record.fields.get(key);
	const value = frame.run.lazy(site, () => {
		const given = isList ? require_fields.sequence(site, require_fields.positionals(site)) : last ? require_fields.evaluate(last.value, frame) : type && typeValue(type, frame);
		return require_fields.either(site, [...old ? [old.value()] : [], given ?? require_fields.ABSENT]);
	});
	return require_fields.structOf(record, [...all, {
		key: require_fields.implied(site, key),
		value
	}], record.type);
}
function fieldNamed({ fields }, name) {
	const key = protocolKey(name.replace(/^get(?=[A-Z])/, ""));
	return (fields.get(name) ?? [...fields.values()].findLast((field) => protocolKey(field.key.value) === key))?.value();
}
function signaturesOf({ frame }, name) {
	const { rows, dialect } = runtimeOf(frame);
	const part = [name, name.slice(name.lastIndexOf(".") + 1)].find((one) => Object.hasOwn(dialect.parts, one));
	const named = rows.record.named(name);
	return part === void 0 ? named.length > 0 ? named.flatMap(({ signatures }) => signatures) : void 0 : dialect.parts[part];
}
const isNull = (value) => value.kind === "scalar" && value.value === null;
function toJson(value, around = []) {
	if (value.kind !== "options" && value.kind !== "sequence" && value.kind !== "struct" && value.kind !== "class") return value;
	const { run } = value.frame;
	const convert = (inner) => toJson(inner, value.kind === "class" ? [...around, value.expression] : around);
	const present = (inner) => run.lazy(value, () => require_fields.either(value, require_fields.optionsOf(convert(inner())).filter((one) => !isNull(one))));
	return run.remember(toJson, value, () => run.lazy(value, () => {
		if (value.kind === "options") return require_fields.mapOptions(value, value, convert);
		if (value.kind === "sequence") return require_fields.sequence(value, value.items.map(convert));
		if (value.kind === "class" && !value.creation) return value;
		if (value.kind === "class") return around.includes(value.expression) ? require_fields.unknown(value) : require_fields.structOf(value, membersOf(value).map(({ key, value: inner }) => ({
			key,
			value: present(inner)
		})));
		const fields = [...value.fields.values()].map(({ key, value: inner }) => {
			if (value.type === void 0) return {
				key,
				value: run.lazy(value, () => convert(inner()))
			};
			return {
				key: key.value === "..." ? key : require_fields.implied(value, protocolKey(key.value)),
				value: present(inner)
			};
		});
		return require_fields.structOf(value, fields, value.type);
	}))();
}
function membersOf(self) {
	return lineage(self).toReversed().flatMap(({ expression }) => expression.members).filter((one) => isField(one) && !one.modifiers.has("static") && !one.modifiers.has("const")).map(({ name }) => ({
		key: require_fields.implied(self, protocolKey(name.value)),
		value: () => classMember(self, name.value, self) ?? require_fields.ABSENT
	}));
}
// src/languages/braces/runtime/collections.ts
const PUTS = /^(?:put(?:ifabsent|pojo)?|set|add(?:property)?|tryadd|insert)$/;
const PUTS_PART = /^(?:put|with)(?:json)?(object|array)(?:property)?$/;
const ADDS = /^(?:add|push|append)$/;
const ADDS_PART = /^add(?:json)?(object|array)$/;
const ADDS_ALL = /^(?:(?:put|set|add)all|addrange|extend(?:fromslice)?)$/;
const APPENDS = /^(?:append(?:line|ln)?|push(?:str)?)$/;
const IMMUTABLE_MAKER = /^(?:of(?:Entries)?|copyOf|(?:list|set|map)Of\w*|empty\w+|singleton\w*|buildJson\w+|build(?:Map|List|Set))$/;
const isStep = ({ callee }) => addsByName(require_fields.lastName(callee));
function addsByName(method) {
	const name = foldName(method);
	return [
		PUTS,
		PUTS_PART,
		ADDS,
		ADDS_PART,
		ADDS_ALL,
		APPENDS
	].some((pattern) => pattern.test(name));
}
const finished = new WeakSet();
const isImmutable = (value) => finished.has(value);
const emptyOf = (site, kind) => kind === "object" ? require_fields.structOf(site, []) : require_fields.sequence(site, []);
function stepped(value, site, times, replaces = false) {
	const name = foldName(require_fields.lastName(site.expression.callee));
	if (value.kind === "sequence") return withItems(value, name, site, times);
	if (value.kind === "struct") return value.type === void 0 ? withEntries(value, name, site, replaces) : withField(value, site, replaces);
	if (value.kind !== "text" || !APPENDS.test(name) || site.expression.arguments.length > 1) return void 0;
	const added = require_fields.concat(site, [...require_fields.positionals(site), ...name.startsWith("appendl") ? [require_fields.implied(site, "\n")] : []]);
	return require_fields.concat(site, times === "once" ? [value, added] : [value, require_fields.unknown(site, { inputs: [added] })]);
}
function withEntries(object, name, site, replaces) {
	const { expression, frame } = site;
	const [first, second] = expression.arguments.map(({ value }) => value);
	const all = [...object.fields.values()];
	if (!first) return void 0;
	if (ADDS_ALL.test(name) && !second) return require_fields.structOf(object, [...all, ...require_fields.spreadFields(site, entriesOf(site, require_fields.evaluate(first, frame)), all)]);
	const part = PUTS_PART.exec(name)?.[1];
	if (!part && !(PUTS.test(name) && second)) return void 0;
	const key = require_fields.evaluate(first, frame);
	const old = object.fields.get(require_fields.stringOf(key) ?? "......");
	const value = frame.run.lazy(site, () => {
		const given = second && require_fields.evaluate(second, frame);
		if (part) return filledBy(old?.value() ?? emptyOf(site, part), given, RECEIVER, site);
		return require_fields.either(site, [...old && !replaces ? [old.value()] : [], given ?? require_fields.ABSENT]);
	});
	return require_fields.structOf(object, [...all, require_fields.keyedField(site, key, value)]);
}
function withItems(list, name, site, times) {
	const part = ADDS_PART.exec(name)?.[1];
	const isOne = ADDS.test(name) && site.expression.arguments.length === 1;
	if (!part && !isOne && !ADDS_ALL.test(name)) return void 0;
	const lambda = require_fields.argument(site, "handler");
	if (part && !lambda) return withHole(list, site);
	const items = (part ? [filledBy(emptyOf(site, part), lambda, RECEIVER, site)] : require_fields.positionals(site)).flatMap((one) => !part && !isOne && one.kind === "sequence" ? one.items : [one]);
	const added = times === "once" ? items : items.map((item) => require_fields.either(site, [item, require_fields.ABSENT]));
	const isOpen = times === "any number of times" && list.items.at(-1)?.kind !== "unknown";
	if (!site.frame.run.spend(list.items.length / 8)) return require_fields.unknown(site, { isCut: true });
	return require_fields.sequence(list, [
		...list.items,
		...added,
		...isOpen ? [require_fields.unknown(site)] : []
	]);
}
function entriesOf(site, given) {
	if (given.kind !== "sequence") return given;
	const fields = given.items.flatMap(require_fields.optionsOf).flatMap((pair) => {
		const [key, value] = pair.kind === "sequence" && pair.items.length === 2 ? pair.items : [];
		return key && value ? [require_fields.keyedField(site, key, () => value)] : require_fields.spreadFields(site, pair.kind === "text" ? require_fields.unknown(site) : pair);
	});
	require_fields.noteRepeats(site, fields.filter(({ key }) => key.value !== "..."));
	return require_fields.structOf(site, fields);
}
function alternating(call) {
	const pairs = call.given.flatMap((key, at) => at % 2 === 0 ? [require_fields.sequence(call, [key, call.given[at + 1] ?? require_fields.ABSENT])] : []);
	return entriesOf(call, require_fields.sequence(call, pairs));
}
function copyOf(call, kind) {
	const [first] = call.given;
	if (!first || first.kind === "scalar" || /Comparer/.test(require_fields.lastName(first.expression ?? call.expression) ?? "")) return emptyOf(call, kind);
	return require_fields.mapOptions(call, first, (one) => {
		if (one.kind === "text") return kind === "object" ? require_document.parseEmbeddedJson(call, one) : require_fields.sequence(call, call.given);
		if (kind === "object") return require_fields.structOf(call, require_fields.spreadFields(call, entriesOf(call, one)));
		return require_fields.sequence(call, one.kind === "sequence" ? one.items : call.given);
	});
}
const built = (call, empty) => filledBy(empty, require_fields.argument(call, "handler", 0), RECEIVER, call);
const MAKES_OBJECT = /(?:^|\.)(?:(?:Immutable)?Map\.(?:of|ofEntries|builder|new|from)|singletonMap|(?:mutableMap|hashMap|linkedMap|map)Of|(?:Linked|Concurrent)?(?:Hash|Tree|BTree|Index)Map(?:\.(?:new|from))?|Dictionary|J(?:son|SON)?Object(?:\.new)?|(?:createO|o)bjectNode|createObjectBuilder|build(?:JsonObject|Map))$/;
const COLLECTION_FUNCTIONS = [
	[/Map\.of$|singletonMap$|JsonObject\.of$/, alternating],
	[/(?:^|\.)(?:ofEntries|(?:mutableMap|hashMap|linkedMap|map)Of|emptyMap)$/, (call) => entriesOf(call, require_fields.sequence(call, call.given))],
	[/(?:^|\.)build(?:JsonObject|Map)$/, (call) => built(call, require_fields.structOf(call, []))],
	[/(?:^|\.)build(?:JsonArray|List|Set)$/, (call) => built(call, require_fields.sequence(call, []))],
	[/(?:^|\.)buildString$/, (call) => built(call, require_fields.implied(call, ""))],
	[MAKES_OBJECT, (call) => copyOf(call, "object")],
	[/(?:^|\.)(?:(?:Immutable)?(?:List|Set|Stream)\.of|Arrays\.asList|singleton(?:List)?|empty(?:List|Set|Array)|(?:(?:mutable|array|linked)(?:List|Set)|list|set|array|sequence)Of(?:NotNull)?|Pair|(?:Map\.)?entry|Array\.Empty)$/, (call) => require_fields.sequence(call, call.given)],
	[/(?:^|\.)(?:(?:Array|Linked)?List|(?:Linked)?HashSet|Vec\.(?:new|with_capacity|from)|J(?:son|SON)?Array|(?:createA|a)rrayNode|createArrayBuilder)$/, (call) => copyOf(call, "array")],
	[/(?:^|\.)(?:JsonPrimitive|JsonValue\.Create|(?:Map|List|Set)\.copyOf|unmodifiable\w+|Arrays\.stream|requireNonNull|Optional\.of\w*|(?:Mono|Flux)\.just|(?:Value)?Task\.FromResult|SerializeTo(?:Element|Node)|valueToTree|convertValue|writeValueAsString|to_value|from_value|Some|Ok|(?:Arc|Rc|Box)\.new|Cow\.(?:Borrowed|Owned|from)|Value\.(?:Object|Array|String|Bool)|String\.from)$|^object$/, ({ given }) => given[0]],
	[/(?:^|\.)(?:readTree|readValue|fromJson|parseString|parseToJsonElement|decodeFromString|Deserialize|(?:Json\w+|JObject)\.Parse|from_str)$/, (call) => call.given[0] && require_fields.mapOptions(call, call.given[0], (one) => one.kind === "text" ? require_document.parseEmbeddedJson(call, one) : void 0)],
	[/^lazy$|(?:Lazy(?:Lock|Cell)?)\.new$|^run$/, (call) => {
		const lambda = require_fields.argument(call, "handler", 0);
		return lambda?.kind === "closure" ? require_fields.apply(call, lambda, []) : void 0;
	}]
];
function finish(call, value) {
	if ("expression" in value && value.expression === call.expression && IMMUTABLE_MAKER.test(require_fields.lastName(call.expression.callee) ?? "")) finished.add(value);
	return value;
}
function mapped(call, keepsLists) {
	const { self } = call;
	const lambda = require_fields.argument(call, "handler", 0);
	const each = (item) => require_fields.mapOptions(call, item, (one) => {
		if (one === require_fields.ABSENT) return one;
		return lambda?.kind === "closure" ? require_fields.apply(call, lambda, [one]) : require_fields.unknown(call, { inputs: [one] });
	});
	if (self.kind !== "sequence") return void 0;
	const items = self.items.map(each);
	return require_fields.sequence(call, keepsLists ? items : items.flatMap((one) => one.kind === "sequence" ? one.items : [one]));
}
function asRead(site, object, entry) {
	const rest = entry && require_fields.isTextual(entry) ? object.fields.get("...") : void 0;
	return entry && rest ? require_fields.either(site, [entry, require_fields.unknown(site, { inputs: [rest.value()] })]) : entry;
}
const COLLECTION_METHODS = [
	[/^(?:stream|iter|intoiter|assequence|to(?:mutable|immutable)?(?:list|set|array|typedarray|vec)|asreadonly|cloned|copied|build|asobject|asarray|deepcopy|deepclone)$/, (call) => call.self.kind === "sequence" ? require_fields.sequence(call, call.self.items) : call.self],
	[/^to(?:mutable)?map$/, (call) => require_fields.structOf(call, require_fields.spreadFields(call, entriesOf(call, call.self)))],
	[/^(?:map|select)$/, (call) => mapped(call, true)],
	[/^(?:flatmap|selectmany)$/, (call) => mapped(call, false)],
	[/^(?:filter(?:not(?:null)?)?|where)$/, (call) => call.self.kind === "sequence" ? require_fields.sequence(call, call.self.items.map((item) => require_fields.either(call, [item, require_fields.ABSENT]))) : void 0],
	[/^(?:get|getvalue|path)$/, (call) => call.self.kind === "struct" ? asRead(call, call.self, call.self.fields.get(require_fields.stringOf(call.given[0]) ?? "......")?.value()) : void 0]
];
// src/languages/braces/runtime/unknown-calls.ts
const READS = /^(?:get|is|has|contains|equals|to|as|size|len|count|for|stream|iter|build|map|let|keys|values|print(?:ln|f)?|log|trace|debug|info|warn|error|assert|require|check|validate|unwrap|expect|serialize|encode|join|format|super|this)(?![a-z])|^write(?:Line|Value)/;
const TAKES = /^(?:with|set)?(?:(?:input|output)?schema|properties|required|arguments|annotations|meta|icons|description|instructions)$|^(?:with|add|register)?(?:tool|prompt|resource)(?:s|call|templates?)?$/;
const HOLDS = /^(?=[A-Z])\w*(?:Result|Contents?|Message|Exception|Capabilities|Options|Schema|Specification|Map|List|Set)$/;
const ALTERS = /^(?:remove|clear|pop|poll|retain|replace|compute|merge|delete|insert|drain|truncate|sort|reverse|set|getor(?:put|add))|(?<!^as.*|^get)mut$/;
const FILLS_ARGUMENT = /[a-z]To$|\.toCollection$|^Collections\.(?:addAll|fill|copy|replaceAll)$/;
const nameOf = ({ callee }) => require_fields.lastName(callee) ?? "";
const alters = (call) => ALTERS.test(foldName(nameOf(call)));
function mayChangeObject({ expression: call, frame }) {
	if (call.callee.kind === "name" && (/^[A-Z]/.test(nameOf(call)) || runtimeOf(frame).functions.some(([one]) => one.test(nameOf(call))))) return false;
	return alters(call) || call.isStatement === true && !READS.test(camelCase(nameOf(call)));
}
function mayChangeArgument(site) {
	const { expression: call, frame } = site;
	const name = require_numbers.qualifiedName(call.callee, frame);
	if (frame.program.language === "rust" || FILLS_ARGUMENT.test(name)) return true;
	if (isStep(call) || name.startsWith("Assert.") || HOLDS.test(nameOf(call)) || READS.test(camelCase(nameOf(call))) || TAKES.test(foldName(nameOf(call)))) return false;
	const { functions, rows } = runtimeOf(frame);
	return !signaturesOf(site, name) && rows.call.named(name).length === 0 && !functions.some(([one]) => one.test(name));
}
function mayChangeItsFields({ expression }) {
	const { source, start, end, members } = expression;
	const steps = source.text.slice(start, end).matchAll(/(\w+)\s*(?:\.\s*(?:put|add|append|insert)|\[[^\]\n]*\]\s*=[^=])/gi);
	return Array.from(steps).some(([, name]) => members.some((one) => one.name.value === name));
}
// src/languages/braces/runtime/changes.ts
const MAX_CALLS = 6;
function isChangeable(value, { isBuffer, isFrozen }) {
	if (isFrozen) return false;
	if (value.kind === "text") return isBuffer === true;
	if (value.kind === "class") return isBuilder(value);
	return (value.kind === "struct" || value.kind === "sequence") && !isImmutable(value);
}
function isRecorded({ expression: { recordedOn }, frame }) {
	if (!recordedOn || recordedOn.name === "<receiver>") return recordedOn !== void 0;
	return require_fields.optionsOf(require_fields.evaluate(recordedOn, frame)).some(({ kind }) => kind === "struct" || kind === "sequence" || kind === "text");
}
function withHole(value, site) {
	const hole = require_fields.unknown(site);
	if (value.kind === "text") return require_fields.concat(site, [value, hole]);
	if (value.kind === "sequence") return require_fields.sequence(value, [...value.items, hole]);
	if (value.kind === "class") return {
		...value,
		escaped: true
	};
	return value.kind === "struct" ? require_fields.structOf(value, [...value.fields.values(), ...require_fields.fieldsOf(site, { ["..."]: hole })], value.type) : value;
}
function afterChanges(value, variable, changes, frame) {
	const { run } = frame;
	let current = value;
	for (const change of changes) {
		if (!require_fields.optionsOf(current).some((one) => isChangeable(one, variable))) break;
		if (!run.spend(1)) return require_fields.unknown({
			expression: change.by,
			frame
		}, { isCut: true });
		const outer = run.openLoop;
		const passes = passesOf(change, variable, frame);
		for (const pass of passes ?? [frame]) {
			const site = {
				expression: change.by,
				frame: pass
			};
			const isCertain = change.isCertain || change.region === frame.scope && !change.isDoubtful;
			const apply = (part) => changed(part, change, site, isCertain ? "once" : passes ? "perhaps" : "any number of times", variable);
			current = require_fields.mapOptions(site, current, (one) => isChangeable(one, variable) ? changeAt(one, change.path, site, apply) : one);
		}
		if (passes) run.openLoop = outer;
	}
	return current;
}
function passesOf({ by, position, isCertain }, variable, frame) {
	const { run } = frame;
	if (isCertain || position !== void 0) return void 0;
	const outer = run.openLoop;
	run.openLoop = void 0;
	if (isStep(by) || by.callee.kind === "name") for (const { value } of by.arguments) require_fields.evaluate(value, frame);
	const loop = run.openLoop;
	const isOwn = loop?.element.source === variable.source && loop.element.start > variable.start;
	run.openLoop = outer ?? (isOwn ? void 0 : loop);
	const frames = loop && isOwn ? loop.items.flatMap((item) => require_fields.pinLoop(frame, loop, item) ?? []) : [];
	return frames.length > 0 ? frames : void 0;
}
function changeAt(value, [first, ...rest], site, apply) {
	if (!first) return apply(value);
	const key = first.kind === "element" ? void 0 : require_fields.stringOf(require_fields.evaluate(first, site.frame));
	const spellings = key === void 0 ? [] : [
		key,
		camelCase(key),
		camelCase(key.replace(/^get/, ""))
	];
	const field = value.kind === "struct" ? spellings.map((one) => value.fields.get(one)).find(Boolean) : void 0;
	if (value.kind !== "struct" || !field) {
		const isChange = isStep(site.expression) || alters(site.expression);
		const isMethod = site.expression.recordedOn !== void 0 && value.kind !== "text";
		const isOfRecord = value.kind === "struct" && value.type !== void 0 && key === void 0;
		const isMethodReference = rest.length === 0 && addsByName(key);
		return isChange && isMethod && !isOfRecord || isMethodReference ? withHole(value, site) : value;
	}
	const part = require_fields.mapOptions(site, field.value(), (one) => one.kind === "struct" || one.kind === "sequence" ? changeAt(one, rest, site, apply) : one);
	return require_fields.structOf(value, [...value.fields.values(), {
		key: field.key,
		value: () => part
	}], value.type);
}
function changed(value, { by, position }, site, times, variable) {
	if (position === void 0 && value.kind === "class") return afterCall(value, site);
	if (position === void 0) {
		const result = stepped(value, site, times);
		if (result) return result;
		if (require_fields.lastName(by.callee) === "apply") return filledBy(value, require_fields.evaluate(by.arguments[0]?.value ?? by.callee, site.frame), RECEIVER, site);
	} else if (isFinishedRecord(value, variable, site)) return value;
	const callees = position !== void 0 || by.callee.kind === "name" ? require_fields.optionsOf(require_fields.evaluate(by.callee, site.frame)) : [];
	const own = callees.filter((one) => one.kind === "closure");
	if (own.length > 0) return own.reduce((current, one) => passedTo(one, current, position, site), value);
	const types = callees.filter((one) => one.kind === "class");
	if (types.length > 0) return position !== void 0 && types.some(mayChangeItsFields) ? withHole(value, site) : value;
	return (position === void 0 ? mayChangeObject(site) : mayChangeArgument(site)) ? withHole(value, site) : value;
}
function isFinishedRecord(value, { initial }, { frame }) {
	if (value.kind !== "struct" || value.type === void 0 || !/^(?:java|kotlin)$/.test(frame.program.language)) return false;
	return !/builder$/i.test(value.type) || initial?.kind === "call" && require_fields.lastName(initial.callee) === "build";
}
function passedTo(closure, value, position, site) {
	const { expression: call, frame } = site;
	const { parameters, body, receiver } = closure.expression;
	const name = position === void 0 ? "" : (call.arguments[position]?.keyword ?? parameters[position]?.name)?.value;
	const variable = (position === void 0 ? receiver : body().scope)?.bindings.get(name || "<receiver>");
	if (!variable || variable.changes.length + variable.assignments.length === 0) return value;
	let depth = 0;
	for (let caller = frame.caller; caller; caller = caller.outer) depth++;
	if (require_fields.isRecursive(closure, frame) || depth > MAX_CALLS) return withHole(value, site);
	const inner = require_fields.enter(closure, call.arguments, frame, call);
	return changedBy({
		...variable,
		assignments: variable.assignments.filter(({ target }) => target.kind === "member")
	}, value, {
		expression: call,
		frame: inner
	});
}
function filledBy(value, lambda, name, site) {
	if (!lambda || lambda === require_fields.ABSENT) return value;
	if (lambda.kind !== "closure") return withHole(value, site);
	const frame = require_fields.uncalledFrame(lambda);
	const variable = frame.scope.bindings.get(name ?? lambda.expression.parameters[0]?.name.value ?? "");
	return variable ? changedBy({
		...variable,
		isBuffer: name === RECEIVER
	}, value, {
		...site,
		frame
	}) : value;
}
// src/languages/braces/runtime/variables.ts
const FIXED = [
	"final",
	"const",
	"readonly",
	"val",
	"type",
	"typealias"
];
const isWithin = (inner, outer) => outer.start <= inner.start && inner.end <= outer.end;
function once(variable, holder, site, compute) {
	const { run } = site.frame;
	return run.remember(variable, holder, () => run.lazy(site, compute))();
}
function initialOf(variable, site) {
	const { frame } = site;
	return frame.arguments?.get(variable)?.() ?? (variable.initial ? require_fields.evaluate(variable.initial, frame) : require_fields.unknown(site));
}
function orUnknown(value, { initial, declaration }, site) {
	const isBare = initial?.kind === "operation" && initial.operator === "void";
	return value === require_fields.ABSENT && (isBare || declaration?.modifiers.has("parameter")) ? require_fields.unknown(site) : value;
}
function changedBy(variable, value, site, counts = () => true) {
	const assignments = variable.assignments.filter(counts).sort((a, b) => a.end - b.end);
	const changes = variable.changes.filter(({ by }) => counts(by)).sort((a, b) => a.by.end - b.by.end);
	const own = assignments.length === variable.assignments.length ? variable : {
		...variable,
		assignments
	};
	return afterChanges(require_fields.assigned(own, site, value), variable, changes, site.frame);
}
function variableValue(variable, site) {
	const { expression } = site;
	let { frame } = site;
	for (; frame.original; frame = frame.original) if (frame.known.has(variable)) return require_fields.bindingValue(variable, {
		expression,
		frame
	});
	const holder = {
		expression,
		frame
	};
	const value = once(variable, frame, holder, () => {
		const initial = initialOf(variable, holder);
		const other = variable.changes.length + variable.assignments.length > 0 && aliasedBy(variable);
		return other && require_fields.optionsOf(require_fields.evaluate(other.name, frame)).some((one) => isChangeable(one, other.variable)) ? initial : orUnknown(changedBy(variable, initial, holder), variable, holder);
	});
	return variable.isBuffer && variable.changes.some(({ by }) => by.isStatement && by.start > expression.end) && value.kind === "text" ? require_fields.either(site, [value, require_fields.unknown(site, { inputs: [value] })]) : value;
}
function isFixed({ modifiers, decorators }, variable, owner) {
	const isComponent = modifiers.has("parameter") && !modifiers.has("var");
	const isInterface = owner?.keyword === "interface" && !modifiers.has("var") && decorators.length === 0;
	return variable.isFrozen === true || isComponent || isInterface || FIXED.some((word) => modifiers.has(word));
}
function isHandedOut({ name, modifiers, source }) {
	if (!modifiers.has("static") || /\W/.test(name.value)) return false;
	return new RegExp(`\\b(?:public|protected|internal)\\b[^;{}=]{0,200}(?:\\{\\s*return|=>)\\s*${name.value}\\s*;`).test(source.text);
}
function asSeenOutside(value, variable, site, owner) {
	const declaration = variable.declaration;
	const { name, modifiers, decorators } = declaration;
	const isPrivate = modifiers.has("parameter") || modifiers.has("private") && !isHandedOut(declaration);
	const isAssigned = site.frame.program.assignedMembers.has(name.value);
	const known = orUnknown(value, variable, site);
	if (!isFixed(declaration, variable, owner) && (!modifiers.has("private") || isAssigned || decorators.length > 0)) return require_fields.optionsOf(known).some(({ kind }) => kind === "unknown") ? known : require_fields.either(site, [known, require_fields.unknown(site)]);
	const isExposed = (one) => !isPrivate && isChangeable(one, variable) && one.kind !== "class" && !(one.kind === "struct" && one.type !== void 0);
	return require_fields.mapOptions(site, known, (one) => isExposed(one) ? withHole(one, site) : one);
}
function isSettled(initial, variable, owner) {
	const isOpen = (one) => one === require_fields.ABSENT || isChangeable(one, variable);
	return !(variable.assignments.length > 0 || require_fields.optionsOf(initial).some(isOpen)) && isFixed(variable.declaration, variable, owner);
}
function siteOf({ declaration }, frame) {
	const { source, start, end, value: name } = declaration.name;
	return {
		expression: {
			kind: "name",
			source,
			start,
			end,
			name,
			scope: frame.scope
		},
		frame
	};
}
function sharedValue(variable, { frame }) {
	const site = siteOf(variable, frame);
	return once(variable, frame, site, () => {
		const initial = initialOf(variable, site);
		if (isSettled(initial, variable)) return initial;
		frame.program.parseBodiesWith(variable.declaration.name.value);
		return asSeenOutside(changedBy(variable, initial, site), variable, site);
	});
}
function fieldValue(given, owner, variable, use) {
	const { name, modifiers } = variable.declaration;
	const self = modifiers.has("static") || modifiers.has("const") ? owner : given;
	return once(variable, self, use, () => {
		const { frame, constructors } = constructionOf(self, owner);
		const site = siteOf(variable, frame);
		const type = owner.expression;
		let value = initialOf(variable, site);
		if (isSettled(value, variable, type)) return value;
		frame.program.parseBodiesWith(name.value);
		const isFollowed = isBuilder(self) && !self.escaped;
		const steps = [...constructors, ...self.steps ?? []];
		for (const { method, frame: inner } of steps.filter((step) => step.method.source === type.source)) value = changedBy(variable, value, {
			...site,
			frame: inner
		}, (effect) => isWithin(effect, method));
		const followed = isFollowed ? [...type.constructors, ...[...type.scope.declared.values()].flat()] : type.constructors;
		value = changedBy(variable, value, site, (effect) => !followed.some((method) => isWithin(effect, method)));
		return asSeenOutside(value, variable, site, type);
	});
}
// src/languages/braces/runtime/names.ts
const HIDES_MEMBERS = /^(?:impl|trait|struct|enum)$/;
const callAt = ({ expression }) => expression.call;
function nameValue(site) {
	const { expression, frame } = site;
	const { name } = expression;
	const isCalled = callAt(site) !== void 0;
	const { reexports } = runtimeOf(frame).dialect;
	let shadowed;
	for (let scope = expression.scope; scope; scope = scope.parent) {
		const variable = scope.bindings.get(name);
		if (scope.owner) {
			if ((name === "this" || name === "Self") && (!isCalled || reexports)) return selfAt(scope, frame);
			const found = reexports && HIDES_MEMBERS.test(scope.owner.keyword) ? void 0 : classMember(selfAt(scope, frame), name, site, scope.owner);
			if (found) return withOverrides(found, selfAt(scope, frame), name, site);
		} else if (!scope.parent || scope.declared.has(name)) {
			const found = declaredIn(scope, frameAround(scope, frame), name, site);
			if (found) return found;
		} else if (variable && variable.initial?.kind !== "import") {
			const holder = {
				expression,
				frame: frameAround(scope, frame)
			};
			if (!isCalled || variable.initial?.kind === "function") return variableValue(variable, holder);
			shadowed ??= () => variableValue(variable, holder);
		}
	}
	const { imports } = frame.program;
	return importedBy(frame, name, site) ?? shadowed?.() ?? require_fields.unknown(site, { path: imports.get(name)?.[0] ?? name });
}
function declaredIn(scope, frame, name, site) {
	const all = scope.declared.get(name);
	if (all) return chosenAmong(all.map((literal) => require_fields.evaluate(literal, frame)), site);
	const variable = scope.bindings.get(name);
	return variable?.declaration && sharedValue(variable, {
		expression: site.expression,
		frame
	});
}
function chosenAmong(all, site) {
	const call = callAt(site);
	const functions = all.filter((one) => one.kind === "closure");
	const fit = call ? fitting(functions, call.arguments, ({ expression }) => expression) : functions;
	const whole = all.filter((one) => one.kind === "class" && one.expression.keyword !== "impl").filter(({ expression }, at) => at === 0 || !expression.modifiers.has("partial"));
	const others = all.filter(({ kind }) => kind !== "closure" && kind !== "class");
	const options = [
		...call || whole.length === 0 ? fit : [],
		...whole,
		...others
	];
	return options.length > 0 ? require_fields.either(site, options) : void 0;
}
function filesDeclaring(name, namespaces, frame) {
	const { run, program } = frame;
	return (namespaces.length > 0 ? run.project.resolve(`${namespaces.join(",")}#${name}`, program.source.path) : []).flatMap((path) => run.spend(1) && run.frameAt(path) || []);
}
function inNamespaces(name, namespaces, frame, site) {
	const { reexports } = runtimeOf(frame).dialect;
	return chosenAmong(filesDeclaring(name, namespaces, frame).flatMap((file) => {
		return declaredIn(file.scope, file, name, site) ?? (reexports ? importedBy(file, name, site) : void 0) ?? [];
	}).flatMap(require_fields.optionsOf), site);
}
function importedBy(from, name, site) {
	const { run, program } = from;
	const { imports, namespaces, staticImports } = program;
	const frame = run.frameOf(program);
	const find = () => {
		const named = imports.get(name)?.flatMap((path) => valueAtPath(path, frame, site) ?? []);
		if (named) return chosenAmong(named.flatMap(require_fields.optionsOf), site);
		const members = () => staticImports.flatMap((type) => valueAtPath(`${type}.${name}`, frame, site) ?? []);
		return inNamespaces(name, namespaces, frame, site) ?? chosenAmong(members().flatMap(require_fields.optionsOf), site);
	};
	const open = run.remember(importedBy, program, () => new Set());
	if (open.has(name)) return void 0;
	open.add(name);
	const found = run.step(site, () => find() ?? require_fields.ABSENT);
	open.delete(name);
	return found === require_fields.ABSENT ? void 0 : found;
}
function valueAtPath(path, frame, site) {
	const { qualify } = runtimeOf(frame).dialect;
	const names = path.split(".");
	const plain = {
		frame,
		expression: {
			...site.expression,
			kind: "opaque",
			label: path,
			children: []
		}
	};
	for (let at = names.length - 1; at > 0 && at >= names.length - 4; at--) {
		const siteOf = (index) => index === names.length - 1 ? site : plain;
		const namespace = names.slice(0, at).join(".");
		const namespaces = qualify?.(namespace, frame.program) ?? [namespace];
		let value = inNamespaces(names[at], namespaces, frame, siteOf(at));
		if (!value) continue;
		for (let next = at + 1; next < names.length; next++) {
			const members = require_fields.optionsOf(value ?? require_fields.ABSENT).filter((one) => one.kind === "class").flatMap((owner) => classMember(owner, names[next], siteOf(next)) ?? []);
			value = members.length > 0 ? require_fields.either(site, members) : void 0;
		}
		return value;
	}
}
// src/languages/braces/runtime/classes.ts
const MAX_ANCESTORS = 64;
const MAX_INNER_CALLS = 4;
const RETURNS_ITSELF = /\breturn\s+this\s*[;}\n]|=\s*apply\s*\{/;
const VIRTUAL = [
	"open",
	"abstract",
	"virtual",
	"override"
];
function encloses(outer, scope) {
	let inner = scope;
	while (inner && inner !== outer) inner = inner.parent;
	return inner !== void 0;
}
function frameAround(scope, from) {
	let frame = from;
	while (frame.parent && !encloses(frame.scope, scope)) frame = frame.parent;
	while (frame.original && frame.self !== frame.original.self) frame = frame.original;
	return frame;
}
function selfAt({ owner, parent }, frame) {
	for (let outer = frame; outer; outer = outer.parent) {
		const self = outer.self;
		if (self && (self.expression === owner || lineage(self).some(({ expression }) => expression === owner))) return self;
	}
	return require_fields.evaluate(owner, frameAround(parent, frame));
}
function lineage({ expression, frame }) {
	const known = frame.run.remember(lineage, frame, () => new Map());
	let all = known.get(expression);
	if (all) return all;
	known.set(expression, all = [require_fields.evaluate(expression, frame)]);
	for (const type of all) {
		const bases = type.expression.bases.flatMap((base) => require_fields.optionsOf(require_fields.evaluate(base, type.frame)));
		for (const other of [...partsOf(type), ...bases]) if (other.kind === "class" && !all.some((one) => one.expression === other.expression) && all.length < MAX_ANCESTORS) all.push(other);
	}
	return all;
}
function partsOf(type) {
	const { expression, frame } = type;
	const { name, keyword, modifiers, scope } = expression;
	const isPartial = modifiers.has("partial");
	const beside = name && scope.parent?.declared.get(name.value) || [];
	if (!name || !(isPartial || beside.some((one) => one.kind === "class" && one.keyword === "impl"))) return [];
	const files = isPartial ? filesDeclaring(name.value, frame.program.namespaces, frame) : [];
	const imported = keyword === "impl" && beside.every((one) => one.kind === "class" && one.keyword === "impl") ? importedBy(frame, name.value, type) : void 0;
	return [
		...beside.map((one) => require_fields.evaluate(one, frame)),
		...files.flatMap((file) => file.scope.declared.get(name.value)?.map((one) => require_fields.evaluate(one, file)) ?? []),
		...imported ? require_fields.optionsOf(imported) : []
	];
}
function callNamed(name, { method, frame }) {
	const isIt = (one) => one.callee.kind === "name" && one.callee.name === name;
	const expression = method.body().scope.statements.find((one) => one.kind === "call" && isIt(one));
	return expression && {
		expression,
		frame
	};
}
function constructionOf(self, owner) {
	return self.frame.run.remember(self.creation ?? self, owner.expression, () => {
		const { primary, constructors: all, scope } = owner.expression;
		const values = new Map();
		const frame = require_fields.innerFrame(owner.frame, {
			scope,
			self,
			arguments: values,
			caller: self.creation?.frame.caller
		});
		const constructors = [];
		let given = argumentsFor(self, owner);
		for (let rounds = 0; given && rounds < MAX_INNER_CALLS; rounds++) {
			const { arguments: list, frame: from } = given;
			const isPrimary = (primary.parameters.length > 0 || all.length === 0) && fits$1(primary, list);
			const closure = (method) => ({
				kind: "closure",
				expression: method,
				frame,
				self
			});
			if (isPrimary) for (const [one, value] of require_fields.enter(closure(primary), list, from).arguments ?? []) values.set(one, value);
			const steps = (isPrimary ? [] : fitting(all, list, (one) => one)).map((method) => ({
				method,
				frame: require_fields.enter(closure(method), list, from)
			}));
			constructors.unshift(...steps);
			const next = steps[0] && callNamed("this", steps[0]);
			given = next && {
				arguments: next.expression.arguments,
				frame: next.frame
			};
		}
		if (constructors.length + values.size === 0) for (const method of all) constructors.push({
			method,
			frame: require_fields.innerFrame(frame, { scope: method.body().scope })
		});
		const calls = [{
			method: primary,
			frame
		}, ...constructors].flatMap((step) => callNamed("super", step) ?? []);
		return {
			frame,
			constructors,
			upward: calls.length === 1 ? calls[0] : void 0
		};
	});
}
function argumentsFor(self, owner) {
	if (owner.expression === self.expression) return self.creation;
	const all = lineage(self);
	const isBelow = (type) => type.expression.bases.some((base) => require_fields.lastName(base) === owner.expression.name?.value);
	const child = all.slice(0, all.findIndex(({ expression }) => expression === owner.expression)).find(isBelow);
	const call = child && constructionOf(self, child).upward;
	return call && {
		arguments: call.expression.arguments,
		frame: call.frame
	};
}
function isBuilder({ expression, creation, frame }) {
	const { source, start, end } = expression;
	return !!creation && frame.run.remember(isBuilder, expression, () => RETURNS_ITSELF.test(source.text.slice(start, end)));
}
function afterCall(self, { expression: call, frame: from }, depth = 0) {
	if (self.steps?.some(({ frame }) => frame.caller?.call === call && frame.caller.outer === from.caller)) return self;
	let next = self;
	for (const closure of methodsNamed(self, require_fields.lastName(call.callee) ?? "", call)) {
		const method = closure.expression;
		const frame = require_fields.enter(closure, call.arguments, from, call);
		next = {
			...next,
			steps: [...next.steps ?? [], {
				method,
				frame
			}]
		};
		const scopes = [frame.scope];
		for (const { statements, blocks } of scopes) {
			scopes.push(...blocks);
			for (const one of statements) {
				if (one.kind !== "call" || !isOnSelf(one) || !from.run.spend(1)) continue;
				next = depth < MAX_INNER_CALLS ? afterCall(next, {
					expression: one,
					frame
				}, depth + 1) : {
					...next,
					escaped: true
				};
			}
		}
	}
	return next;
}
function isOnSelf({ callee }) {
	return callee.kind === "name" || callee.kind === "member" && require_fields.lastName(callee.object) === "this";
}
function methodsNamed(self, name, call) {
	for (const owner of lineage(self)) {
		const all = owner.expression.scope.declared.get(name)?.filter((one) => one.kind === "function") ?? [];
		const methods = (call ? fitting(all, call.arguments, (one) => one) : all).filter((one) => !one.modifiers.has("abstract"));
		if (methods.length === 0) continue;
		const { frame } = constructionOf(self, owner);
		return methods.map((expression) => ({
			kind: "closure",
			expression,
			frame,
			self
		}));
	}
	return [];
}
function classMember(self, name, site, user) {
	const { call } = site.expression;
	const all = lineage(self);
	const methods = () => {
		const found = methodsNamed(call && isBuilder(self) && methodsNamed(self, name, call).length > 0 ? afterCall(self, {
			expression: call,
			frame: site.frame
		}) : self, name, call);
		return found.length > 0 ? require_fields.either(site, found) : void 0;
	};
	const types = () => {
		const owner = all.find(({ expression }) => expression.scope.declared.get(name)?.[0]?.kind === "class");
		const frame = owner && constructionOf(owner, owner).frame;
		return frame && chosenAmong(owner.expression.scope.declared.get(name)?.map((one) => require_fields.evaluate(one, frame)) ?? [], site);
	};
	const field = () => {
		const own = user?.scope.bindings.get(name);
		const isOwn = own?.declaration && user?.keyword !== "interface" && !VIRTUAL.some((word) => own.declaration?.modifiers.has(word));
		const owner = all.find(({ expression }) => isOwn ? expression === user : holds(expression, name));
		return owner && fieldValue(self, owner, owner.expression.scope.bindings.get(name), site);
	};
	if (call) return methods() ?? types() ?? (user && /^[A-Z]/.test(name) ? void 0 : field());
	return field() ?? types() ?? methods();
}
function constantsOf(self, site) {
	const { keyword, members } = self.expression;
	const constants = members.filter(({ modifiers }) => modifiers.has("case"));
	if (keyword !== "enum" || self.creation) return void 0;
	return require_fields.sequence(site, constants.flatMap(({ name }) => classMember(self, name.value, self) ?? []));
}
function holds({ scope, source }, name) {
	const modifiers = scope.bindings.get(name)?.declaration?.modifiers;
	const isBare = modifiers?.has("parameter") && /\.kts?$/.test(source.path) && !modifiers.has("val") && !modifiers.has("var");
	return modifiers !== void 0 && !isBare;
}
// src/languages/braces/runtime/schemas.ts
const JSON_TYPES = [
	["string", /^(?:[sS]tring|str|[cC]har(?:acter|Sequence)?|U[uU][iI][dD]|Guid|U[rR][iIlL]|Path(?:Buf)?|(?:Local|Offset|Zoned|Naive)?(?:Date|Time)\w*|Instant|Duration)$/],
	["integer", /^(?:[iu](?:\d+|size)|[uU]?(?:[iI]nt(?:eger|\d+)?|[lL]ong|[sS]hort|s?[bB]yte)|BigInteger|NonZero\w+|Optional(?:Int|Long))$/],
	["number", /^(?:f\d+|[fF]loat|[dD]ouble|(?:Big)?[dD]ecimal|Number|Single)$/],
	["boolean", /^[bB]ool(?:ean)?$/],
	["array", /(?:Array|List|Set|Collection|Iterable|Enumerable|Sequence)$|^Vec(?:Deque)?$/],
	["object", /(?:Map|Dictionary)$|^J(?:son|SON)Object$|^ObjectNode$/]
];
const WRAPPER = /^(?:Option(?:al)?|Nullable|Box|Arc|Rc|Cow|Parameters|Json|Result|(?:Value)?Task|Mono|Uni|CompletableFuture|CompletionStage)$/;
const ANY_VALUE = /^(?:[oO]bject|Any|dynamic|Value|Json(?:Element|Node|Value|Document)|)$/;
const isOptional = (type) => type?.isNullable === true || /^(?:Option|Nullable)/.test(type?.name ?? "");
function unwrapped(type) {
	return WRAPPER.test(type.name) && type.arguments[0] ? unwrapped(type.arguments[0]) : type;
}
const jsonTypeOf = (type) => JSON_TYPES.find(([, name]) => name.test(unwrapped(type).name))?.[0];
function typeValue(type, frame) {
	const { path, source, start, end } = unwrapped(type);
	return (path && require_fields.optionsOf(require_fields.evaluate(path, frame)).find(({ kind }) => kind === "class")) ?? require_fields.unknown({
		expression: {
			kind: "opaque",
			label: type.name && unwrapped(type).name,
			children: [],
			source,
			start,
			end
		},
		frame
	});
}
function typeSchema(given, site) {
	if (!given) return require_fields.struct(site, {});
	const type = unwrapped(given);
	const own = typeValue(type, site.frame);
	if (own.kind === "class") {
		const schema = classSchema(own);
		const given = type.arguments.map((one) => typeSchema(one, site)).filter(({ fields }) => fields.size > 1 || fields.has("..."));
		return given.length > 0 ? require_fields.extend(own, schema, { ["..."]: require_fields.sequence(site, given) }) : schema;
	}
	const json = jsonTypeOf(type);
	const inner = type.arguments.at(-1);
	const innerSchema = inner && typeSchema(inner, site);
	if (json === "array") return require_fields.struct(site, {
		type: json,
		items: innerSchema
	});
	if (json === "object") return require_fields.struct(site, {
		type: json,
		additionalProperties: innerSchema?.fields.size ? innerSchema : void 0
	});
	const isAny = ANY_VALUE.test(type.name) || /^[A-Z]$/.test(type.name) && type.path?.kind === "name";
	return require_fields.struct(site, json || isAny ? { type: json } : { ["..."]: own });
}
function described(site, schema, keywords) {
	return ["title", "description"].some((key) => keywords[key] && require_fields.fieldOf(schema, key)) && runtimeOf(site.frame).dialect.sendsTypesApart ? require_fields.struct(site, {
		...keywords,
		allOf: require_fields.sequence(site, [schema])
	}) : require_fields.extend(site, schema, keywords);
}
function propertiesOf(all, site, owner) {
	const { dialect } = runtimeOf(site.frame);
	return all.flatMap((declaration) => {
		const { name, isRequired, isSkipped, isFlattened, keywords } = dialect.noteOn(declaration, site.frame, owner);
		if (isSkipped) return [];
		const schema = typeSchema(declaration.declaredType, site);
		const inner = isFlattened ? require_fields.fieldOf(schema, "properties") : void 0;
		if (inner?.kind === "struct") {
			const listed = require_fields.fieldOf(schema, "required");
			const required = listed?.kind === "sequence" ? listed.items.map(require_fields.stringOf) : [];
			return [...inner.fields.values()].map(({ key, value }) => ({
				name: key,
				schema: value(),
				isRequired: required.includes(key.value)
			}));
		}
		const key = name?.kind === "text" && name.value !== "" ? name : declaration.name;
		const computed = name && name.kind !== "text" ? { ["..."]: name } : {};
		return [{
			name: key,
			schema: described(site, schema, {
				...keywords,
				...computed
			}),
			isRequired: isRequired === true
		}];
	});
}
function parametersOf(closure) {
	return propertiesOf(closure.expression.parameters, closure);
}
function classSchema(self) {
	const { expression, frame } = self;
	const { run } = frame;
	const schema = run.remember(classSchema, expression, () => run.lazy(self, () => newClassSchema(self)))();
	return schema.kind === "struct" ? schema : require_fields.struct(self, {});
}
function sentMembers({ members }) {
	const own = members.filter(({ modifiers }) => ![
		"static",
		"const",
		"type"
	].some((word) => modifiers.has(word)));
	const fields = new Map(own.filter(isField).map((one) => [one.name.value, one]));
	for (const member of own) {
		const method = member.value?.kind === "function" && !isField(member) ? member.value : void 0;
		const name = camelCase(member.name.value.replace(/^(?:get|set|is)(?=[A-Z])/, ""));
		if (!method?.decorators.some(({ callee }) => /^(?:Json(?:Property|Ignore)|Schema)/.test(require_fields.lastName(callee) ?? ""))) continue;
		const field = fields.get(name) ?? {
			...member,
			name: require_checks.impliedText(member.name, name),
			declaredType: method.returnType,
			decorators: []
		};
		fields.set(name, {
			...field,
			decorators: [...field.decorators, ...method.decorators]
		});
	}
	return [...fields.values()];
}
const bodyOf = (type) => ({
	expression: type.expression,
	frame: constructionOf(type, type).frame
});
function newClassSchema(self) {
	const { expression, frame } = self;
	const { dialect } = runtimeOf(frame);
	const keywords = dialect.keywordsOf(expression, frame);
	const [only, second] = expression.members;
	if (expression.keyword === "enum") return require_fields.struct(self, {
		...keywords,
		...casesOf(self)
	});
	if (only?.name.value === "0" && !second) return described(self, typeSchema(only.declaredType, bodyOf(self)), keywords);
	let properties;
	const all = () => properties ??= lineage(self).toReversed().flatMap((owner) => propertiesOf(sentMembers(owner.expression), bodyOf(owner), owner.expression));
	return require_fields.structOf(self, [...require_fields.fieldsOf(self, {
		type: "object",
		...keywords
	}), ...require_fields.lazyProperties(self, all)]);
}
function casesOf(self) {
	const { expression, frame } = self;
	const { dialect } = runtimeOf(frame);
	const site = bodyOf(self);
	const cases = expression.members.filter(({ modifiers }) => modifiers.has("case")).map((one) => ({
		...dialect.noteOn(one, frame, expression),
		constant: one
	})).filter(({ isSkipped }) => !isSkipped);
	const tag = dialect.tagOf?.(expression, frame);
	const isPlain = ({ keywords, constant }) => !tag && !keywords.description && !constant.fields?.length;
	const names = require_fields.sequence(self, cases.filter(isPlain).map(({ name, constant }) => name ?? constant.name));
	if (cases.every(isPlain)) return {
		type: "string",
		enum: names
	};
	const others = cases.filter((one) => !isPlain(one)).map(({ name, keywords, constant }) => {
		const { fields = [] } = constant;
		const key = name ?? constant.name;
		if (fields.length === 0 && !tag) return require_fields.struct(self, {
			type: "string",
			const: key,
			...keywords
		});
		const inner = require_fields.structOf(self, [...require_fields.fieldsOf(self, { type: "object" }), ...require_fields.lazyProperties(self, () => propertiesOf(fields, site, {
			...expression,
			decorators: constant.decorators,
			keyword: "struct"
		}))]);
		const schema = fields[0]?.name.value === "0" && fields.length === 1 ? typeSchema(fields[0].declaredType, site) : inner;
		if (tag !== void 0) return described(self, tag === "" ? schema : tagged(schema, tag, key), keywords);
		const properties = require_fields.structOf(self, key.kind === "text" ? [{
			key,
			value: () => schema
		}] : []);
		return require_fields.struct(self, {
			type: "object",
			properties,
			...keywords
		});
	});
	return { oneOf: require_fields.sequence(self, [...names.items.length > 0 ? [require_fields.struct(self, {
		type: "string",
		enum: names
	})] : [], ...others]) };
}
function withoutHeading(site, { fields }) {
	return require_fields.structOf(site, [...fields.values()].filter(({ key }) => !/^(?:title|description)$/.test(key.value)));
}
function tagged(schema, tag, name) {
	const properties = () => {
		const own = require_fields.fieldOf(schema, "properties");
		const field = require_fields.fieldsOf(schema, { [tag]: require_fields.struct(schema, {
			type: "string",
			const: name
		}) });
		return require_fields.structOf(schema, [...field, ...own?.kind === "struct" ? own.fields.values() : []]);
	};
	const field = {
		key: require_fields.implied(schema, "properties"),
		value: schema.frame.run.lazy(schema, properties)
	};
	return require_fields.structOf(schema, [...schema.fields.values(), field]);
}
function toSchema(site, given) {
	return require_fields.mapOptions(site, given, (one) => {
		if (one.kind === "text") return require_document.parseEmbeddedJson(site, one);
		if (one.kind === "scalar") return require_fields.ABSENT;
		return one.kind === "class" && !one.creation ? classSchema(one) : toJson(one);
	});
}
// src/languages/braces/annotations.ts
var Annotations = class {
	constructor(declaration, frame) {
		this.declaration = declaration;
		this.frame = frame;
	}
	all(name) {
		const { declaration, frame } = this;
		return declaration.decorators.filter(({ callee }) => name.test(require_numbers.ownName(callee, frame))).map((expression) => ({
			expression,
			frame
		}));
	}
	has(name) {
		return this.all(name).length > 0;
	}
	value(name, keyword, position) {
		const sites = this.all(name);
		const values = sites.flatMap((site) => require_fields.argument(site, keyword, position) ?? []).filter((value) => require_fields.stringOf(value) !== "" && !(value.kind === "scalar" && value.value === null));
		const distinct = new Map(values.map((value) => [value.kind === "scalar" ? value.value : require_fields.stringOf(value) ?? value, value]));
		return sites[0] && values.length > 0 ? require_fields.either(sites[0], [...distinct.values()]) : void 0;
	}
	flag(name, keyword, position) {
		const value = this.value(name, keyword, position);
		return value?.kind === "scalar" && typeof value.value === "boolean" ? value.value : void 0;
	}
	hints(name, site, title) {
		const entries = require_fields.HINT_KEYS.map((key) => [key, this.value(name, key) ?? this.value(name, key.replace("Hint", ""))]);
		return title || entries.some(([, value]) => value) ? require_fields.struct(site, {
			title,
			...Object.fromEntries(entries)
		}) : void 0;
	}
};
function signatureOf(closure, kind, more = []) {
	const parameters = kind === "tool" || kind === "prompt" ? [...parametersOf(closure), ...more] : [];
	if (kind === "tool") return { inputSchema: require_fields.objectSchema(closure, parameters) };
	return { arguments: parameters.length > 0 ? require_fields.objectSchema(closure, parameters) : void 0 };
}
function describe(value, kind) {
	return require_fields.optionsOf(value).flatMap((target) => {
		if (target.kind !== "closure" && target.kind !== "class") return [];
		const { metadata, ...fields } = runtimeOf(target.frame).dialect.describe(target, kind);
		return [{
			site: target,
			fields: {
				handler: target.kind === "closure" ? target : void 0,
				...fields
			},
			metadata: typeof metadata === "object" ? [metadata] : []
		}];
	});
}
// src/languages/braces/recognition.ts
function holderOf({ expression, frame }) {
	return frame.run.remember(holderOf, frame.scope, () => {
		const found = new Map();
		const scopes = [frame.scope];
		for (const scope of scopes) {
			for (const block of scope.blocks) scopes.push(block);
			for (const [name, variable] of scope.bindings) {
				const { initial, changes, assignments } = variable;
				if (!initial || changes.length + assignments.length === 0) continue;
				const { length } = initial.source.text;
				found.set(initial, {
					name: require_numbers.nameAt({
						...initial,
						end: length
					}, name, scope),
					variable
				});
			}
		}
		return found;
	}).get(expression);
}
function finalValue(site) {
	return require_numbers.completed(require_fields.evaluate(holderOf(site)?.name ?? site.expression, site.frame));
}
function isInnerLink({ expression, parent }) {
	return parent?.kind === "member" && parent.object === expression && parent.call !== void 0;
}
function linksOf(site) {
	const links = [site];
	for (let link = require_numbers.innerCall(site); link; link = require_numbers.innerCall(link)) links.push(link);
	return links;
}
function isForClient({ parent, label = "" }) {
	const callee = parent?.kind === "call" ? parent.callee : void 0;
	const type = parent?.kind === "object" ? parent.type ?? "" : "";
	return /client_?info$/i.test(label) || /^client|[a-z]Client|^Client/i.test(`${(callee && require_fields.lastName(callee)) ?? type}`) || callee?.kind === "member" && /^Client/.test(require_fields.lastName(callee.object) ?? "");
}
const recordAt = (visit) => {
	const { expression, frame, context } = visit;
	const rowsFor = ({ callee }) => context.rows.record.named(require_numbers.qualifiedName(callee, frame));
	if (expression.kind === "object") {
		const [row] = context.rows.record.named(expression.type ?? "");
		return row && !(row.kind === "server" && isForClient(visit)) ? {
			value: finalValue(visit),
			isOrigin: true
		} : void 0;
	}
	if (expression.isAnnotation) return void 0;
	if (rowsFor(expression).some(({ isMethod }) => isMethod)) return {
		value: require_fields.evaluate(expression, frame),
		isOrigin: true
	};
	if (isInnerLink(visit)) return void 0;
	const links = linksOf({
		expression,
		frame
	});
	const first = links.at(-1).expression;
	const [row] = rowsFor(first);
	const isDescribed = links.slice(0, -1).some(({ expression: link }) => /description$/i.test(require_fields.lastName(link.callee) ?? ""));
	if (row ? row.isMethod || row.kind === "server" && isForClient(visit) : !isDescribed || isRecorded({
		expression: first,
		frame
	})) return void 0;
	for (const link of links) {
		const value = link.expression === expression ? finalValue(link) : require_fields.evaluate(link.expression, frame);
		if (require_fields.optionsOf(value).some((one) => one.kind === "struct" && one.type !== void 0)) return {
			value,
			isOrigin: row !== void 0
		};
	}
};
// src/languages/braces/guesses.ts
const KIND_IN_NAME = /(Tool|Prompt|Resource)(?:s|Def\w*|Spec\w*|Info|Config|Meta\w*|Descriptor|Entry|Handler|Base|Type|Name|Template|Provider|Callback)?(?:Builder)?$/;
const DEFINING_KEYS = /^(?:name|title|description|inputSchema|outputSchema|schema|annotations|arguments|uri|uriTemplate|mimeType|handler)$/;
const MAKES_TOOL = /\b(?:addTool|Tool\.builder|new (?:McpSchema\.)?Tool)\s*[({]/;
const MENTIONS_TEXT = /"(?:description|inputSchema)"/;
const kindOfType = (name) => KIND_IN_NAME.exec(name ?? "")?.[1]?.toLowerCase();
const spellingOf = ({ source, start, end }) => source.text.slice(start, end);
function definingMembers(self) {
	const fields = lineage(self).toReversed().flatMap(({ expression }) => expression.members).flatMap((member) => {
		const { name, value } = member;
		const key = protocolKey((/^[A-Z_]+$/.test(name.value) ? name.value.toLowerCase() : name.value).replace(/^get_?(?=.)/i, "").replace(/^Parameter$/, "inputSchema"));
		const isGetter = value?.kind === "function" && value.parameters.length === 0;
		if (!DEFINING_KEYS.test(key) || !(isGetter || isField(member))) return [];
		const read = () => {
			const found = classMember(self, name.value, self) ?? require_fields.ABSENT;
			return toJson(found.kind === "closure" && key !== "handler" ? require_fields.apply(self, found, []) : found);
		};
		return [{
			key: require_fields.implied(self, key),
			value: self.frame.run.lazy(self, read)
		}];
	});
	return require_fields.structOf(self, fields);
}
function defineOwn(visit, kind, object, more = {}) {
	const read = require_numbers.readerOf(visit, object);
	const [name, description] = [read("name"), read("description")];
	if (!kind || !require_numbers.mayBeText(description) || !(require_fields.isTextual(description) || require_fields.isTextual(name))) return void 0;
	if (kind === "resource" && !read("uri", "uriTemplate") || !visit.context.concernsMcp()) return void 0;
	const found = require_numbers.define(visit, kind, read, {
		group: visit.list,
		...more
	});
	return kind === "tool" ? require_padding.unlessNamedForPeople(found) : found;
}
const describedType = {
	on: "class",
	needs: { pattern: /description ?(?:\(\s*(?:&self)?\)|=>|\{|:)|(?:super|base) ?\(|tool\w{0,20} ?\(/ },
	match(visit) {
		const { keyword, bases, name, members, scope } = visit.expression;
		if (/^(?:interface|trait|mod)$/.test(keyword) || bases.length === 0 && !kindOfType(name?.value) && members.length === 0) return void 0;
		if (!members.some((one) => /description$/i.test(one.name.value) && one.value) && (bases.length === 0 || keyword === "impl" || keyword === "struct" || !scope.parent)) return void 0;
		const self = require_fields.evaluate(visit.expression, visit.frame);
		const kind = lineage(self).flatMap(({ expression }) => [...expression.bases.map(require_fields.lastName), expression.name?.value]).map(kindOfType).find(Boolean);
		const object = definingMembers(self);
		const isTool = require_fields.fieldOf(object, "inputSchema") && require_fields.fieldOf(object, "name");
		const registers = lineage(self).slice(1).some(({ expression }) => MAKES_TOOL.test(spellingOf(expression)));
		return defineOwn(visit, kind ?? (isTool || registers ? "tool" : void 0), object, { label: name });
	}
};
const ownRecord = {
	on: "call",
	needs: { pattern: /(?:tool|prompt|resource)(?:s|Def\w*|Spec\w*|Info|Config|Meta\w*|Descriptor|Entry|Type|Name)?(?:Builder)? ?(?:\(|\{|\.builder|::new|::builder)/ },
	match(visit) {
		const { callee } = (linksOf(visit).at(-1) ?? visit).expression;
		const kind = kindOfType(require_fields.lastName(callee)) ?? (callee.kind === "member" ? kindOfType(require_fields.lastName(callee.object)) : void 0);
		if (!kind || isInnerLink(visit) || !/^[A-Z]/.test(require_numbers.qualifiedName(callee, visit.frame))) return void 0;
		const made = finalValue(visit);
		const isInstance = made.kind === "class" && made.creation !== void 0;
		if (isInstance && require_fields.isTextual(require_fields.fieldOf(definingMembers(require_fields.evaluate(made.expression, made.frame)), "description"))) return void 0;
		if (made.kind === "struct" && made.type !== void 0) return defineOwn(visit, kind, toJson(made), { isGuess: true });
		return isInstance ? defineOwn(visit, kind, definingMembers(made)) : void 0;
	}
};
const ownLiteral = {
	on: "object",
	needs: { keys: [["description"]] },
	match: (visit) => kindOfType(visit.expression.type) ? defineOwn(visit, kindOfType(visit.expression.type), toJson(finalValue(visit))) : void 0
};
const wrapperWithNames = {
	on: "call",
	needs: {},
	match(visit) {
		const { expression, frame } = visit;
		const kind = require_padding.kindNamedBy(require_numbers.ownName(expression.callee, frame));
		const [type] = expression.typeArguments;
		const [first, second] = expression.arguments.filter(({ keyword }) => !keyword);
		if (!kind || expression.arguments.length === 0) return void 0;
		if (kind === "tool" && type?.path && first && !second && /\s/.test(spellingOf(first.value).trim() + (first.value.kind === "text" ? "" : " "))) {
			const input = require_fields.evaluate(type.path, frame);
			const object = construct({
				expression,
				frame
			}, "", [["description"]]);
			const inputSchema = input.kind === "class" ? classSchema(input) : input;
			const parts = [...object.fields.values(), {
				key: require_fields.implied(visit, "inputSchema"),
				value: () => inputSchema
			}];
			return defineOwn(visit, kind, require_fields.structOf(visit, parts), { label: type.name });
		}
		if (!expression.arguments.some(({ keyword, value }) => /^desc/i.test(keyword?.value ?? "") || value.kind === "function")) return void 0;
		const object = construct({
			expression,
			frame
		}, "", [[
			"name",
			"description",
			"inputSchema"
		], [
			"other",
			"name",
			"description",
			"inputSchema"
		]]);
		return defineOwn(visit, kind, toJson(require_fields.structOf(visit, [...object.fields.values(), ...assignedIn(visit, require_fields.fieldOf(object, "handler"))], "")), { isGuess: true });
	}
};
function assignedIn(visit, lambda) {
	return (lambda?.kind === "closure" ? lambda.expression.body().scope.statements : []).flatMap((one) => {
		const isSetter = one.kind === "call" && one.callee.kind === "name" && one.arguments.length === 1;
		const [target, value] = one.kind === "assign" ? [one.target, one.value] : isSetter ? [one.callee, one.arguments[0]?.value] : [];
		const key = protocolKey(target?.kind === "name" && target.name || "");
		return value && DEFINING_KEYS.test(key) ? [{
			key: require_fields.implied(visit, key),
			value: () => require_fields.evaluate(value, visit.frame)
		}] : [];
	});
}
const builtObject = {
	on: "call",
	needs: { keys: [["description"]] },
	match(visit) {
		const { callee } = (linksOf(visit).at(-1) ?? visit).expression;
		const name = require_numbers.qualifiedName(callee, visit.frame);
		if (isInnerLink(visit) || !(MAKES_OBJECT.test(name) || /(?:^|\.)add(?:Json)?Object$/.test(name))) return void 0;
		const { changes = [], assignments = [] } = holderOf(visit)?.variable ?? {};
		if (![
			visit.expression,
			...changes.map(({ by }) => by),
			...assignments
		].some((one) => MENTIONS_TEXT.test(spellingOf(one)))) return void 0;
		const object = toJson(finalValue(visit));
		if (object.kind !== "struct") return void 0;
		const found = require_numbers.matchShapeOf(visit, object, false) ?? require_numbers.matchShapeOf(visit, object, true);
		if (found) return found;
		const isSchema = (value) => require_fields.isTextual(require_fields.fieldOf(value, "type")) && (require_fields.isTextual(require_fields.fieldOf(value, "description")) || !!require_fields.fieldOf(value, "properties"));
		return isSchema(object) && visit.context.concernsMcp() ? [{
			kind: "schema",
			value: object
		}] : void 0;
	}
};
const describedFields = {
	on: "class",
	needs: { pattern: /JsonSchema|Description\s*\(|@Schema\b/ },
	match({ expression, frame, context }) {
		const type = expression;
		const { dialect } = runtimeOf(frame);
		if (!(type.members.some((one) => isField(one) && dialect.noteOn(one, frame, type).keywords.description) && type.keyword !== "impl" && (!dialect.reexports || type.decorators.some((one) => spellingOf(one).includes("JsonSchema")))) || !context.concernsMcp()) return void 0;
		const schema = classSchema(require_fields.evaluate(type, frame));
		const heading = require_fields.struct(schema, {
			title: require_fields.fieldOf(schema, "title"),
			description: require_fields.fieldOf(schema, "description")
		});
		return (dialect.reexports ? [withoutHeading(schema, schema), heading] : [schema]).map((value) => ({
			kind: "schema",
			value,
			label: type.name
		}));
	}
};
const assignedInstructions = {
	on: "assign",
	needs: { pattern: /instructions ?\+?=/ },
	match(visit) {
		const { target, value } = visit.expression;
		if (target.kind !== "member" || protocolKey(require_fields.lastName(target) ?? "") !== "instructions") return void 0;
		const isOfRecord = require_fields.optionsOf(require_fields.evaluate(target.object, visit.frame)).some((one) => one.kind === "struct" && visit.context.rows.record.named(one.type ?? "").length > 0);
		return /server|info|mcp/i.test(spellingOf(target)) && visit.context.concernsMcp() && !isOfRecord ? require_numbers.defineInstructions(visit, require_fields.evaluate(value, visit.frame)) : void 0;
	}
};
const assignedInLoop = {
	on: "assign",
	needs: { pattern: /\.description ?\+?=[^=]/ },
	match(visit) {
		const { target, value } = visit.expression;
		if (target.kind !== "member" || protocolKey(require_fields.lastName(target) ?? "") !== "description") return void 0;
		let root = target.object;
		while (root.kind === "member") root = root.object;
		const initial = root.kind === "name" ? require_engine.lookUp(root.scope, root.name)?.initial : void 0;
		if (!(initial && initial.kind !== "object" && /tool|prompt|resource/i.test(spellingOf(initial))) || require_fields.optionsOf(require_fields.evaluate(root, visit.frame)).some(({ kind }) => kind === "struct")) return void 0;
		return [{
			kind: "schema",
			value: require_fields.struct(visit, { description: require_fields.evaluate(value, visit.frame) }),
			label: `${require_fields.lastName(target.object) ?? "tool"}.description`
		}];
	}
};
const exceptAnnotations = (guess) => ({
	...guess,
	match: (visit) => visit.expression.isAnnotation ? void 0 : guess.match(visit)
});
const SHARED_GUESSES = [
	...[
		ownRecord,
		wrapperWithNames,
		require_padding.wrapperOfRegistration,
		builtObject
	].map(exceptAnnotations),
	ownLiteral,
	require_padding.describedObject,
	require_padding.looseJsonSchema(true),
	describedType,
	describedFields,
	assignedInstructions,
	assignedInLoop,
	require_padding.assignedDescription
];
// src/languages/braces/runtime/strings.ts
function spliceMatches(site, value, pattern, by) {
	return require_fields.mapText(site, value, (text) => {
		const splices = Array.from(text.value.matchAll(pattern), (match) => ({
			start: match.index,
			end: match.index + match[0].length,
			by: by?.(match)
		}));
		return require_fields.splice(site, text, splices.filter((one) => one.end > one.start));
	});
}
function formatPercent(site, template, values) {
	return require_fields.mapText(site, template, (text) => {
		let next = 0;
		return spliceMatches(site, text, /%(?:(\d{1,3})\$)?([-#+ ,(<\d.]{0,20})([a-zA-Z%])/g, ([, position, flags = "", verb = ""]) => {
			if (verb === "%" || verb === "n") return require_fields.implied(site, verb === "n" ? "\n" : "%");
			const value = values[position ? Number(position) - 1 : next++];
			return (value && "sd".includes(verb) ? flags === "" ? value : require_padding.paddedByFlags(site, value, flags) : void 0) ?? require_fields.unknown(site, { inputs: value && [value] });
		});
	});
}
function formatBraces(site, template, valueOf) {
	return require_fields.mapText(site, template, (text) => {
		let next = 0;
		return spliceMatches(site, text, /\{\{|\}\}|\{(\w{0,80})([,:][^{}]{0,40})?\}/g, ([whole, key = "", format]) => {
			if (whole === "{{" || whole === "}}") return require_fields.implied(site, whole.charAt(0));
			const value = valueOf(key === "" ? next++ : /^\d/.test(key) ? Number(key) : key);
			const [, mark, width] = /^[,:]([-<>]?)(\d+)$/.exec(format ?? "") ?? [];
			const side = mark === ">" || mark === "" && format?.startsWith(",") ? "start" : "end";
			return (format === void 0 ? value : value && require_padding.padded(site, value, Number(width), side)) ?? require_fields.unknown(site, { inputs: value && [value] });
		});
	});
}
function withoutBlankEnds(site, value) {
	return spliceMatches(site, value, /^[ \t]*\n|\n[ \t]*$/g);
}
function trimIndent(site, value) {
	return require_fields.mapText(site, withoutBlankEnds(site, value), (text) => require_fields.dedent(site, text));
}
function joined(call, separator, items) {
	const [first] = items;
	const isList = first && items.length === 1 && !require_fields.isTextual(first);
	return separator && require_fields.join(call, isList ? first : require_fields.sequence(call, items), separator);
}
const STRING_FUNCTIONS = [
	[/(?:^|\.)String\.format$/, (call) => {
		const [template = require_fields.ABSENT, ...values] = call.given.slice(require_fields.isTextual(call.given[0]) || !require_fields.isTextual(call.given[1]) ? 0 : 1);
		return formatPercent(call, template, values);
	}],
	[/(?:^|\.)[sS]tring\.Format$/, (call) => formatBraces(call, call.given[0] ?? require_fields.ABSENT, (key) => call.given[Number(key) + 1])],
	[/(?:^|\.)[sS]tring\.[jJ]oin$/, (call) => joined(call, call.given[0], call.given.slice(1))],
	[/(?:^|\.)[sS]tring\.(?:Concat|valueOf)$|^concat!$/, (call) => require_fields.concat(call, call.given)],
	[/(?:^|\.)(?:StringBu(?:ilder|ffer)|String\.(?:new|with_capacity))$/, (call) => {
		const [first] = call.given;
		return require_fields.concat(call, !first || first.kind === "scalar" ? [] : [first]);
	}],
	[/(?:^|\.)lineSeparator$/, (call) => require_fields.implied(call, "\n")],
	[/^[sS]tring$/, (call) => {
		const [first, count] = call.given;
		if (first?.kind !== "text") return void 0;
		return count?.kind === "scalar" ? require_fields.repeat(call, first, require_padding.countOf(call, count) ?? NaN) : call.given.length < 3 ? first : void 0;
	}],
	[/(?:^|\.)(?:Paths?\.(?:of|get|Combine|Join))$/, (call) => joined(call, require_fields.implied(call, "/"), [require_fields.sequence(call, call.given)])],
	[/(?:^|\.)(?:Files\.read(?:String|AllBytes)|File\.ReadAllText(?:Async)?|read_to_string)$/, (call) => require_file_paths.readTextAt(call, require_fields.stringOf(call.given[0]))]
];
const onText = (change) => (call) => call.self.kind === "text" ? change(call.self, call) : void 0;
const isBare = ({ expression }) => expression.arguments.length === 0;
function joinedList(call) {
	const { self, given } = call;
	const lambda = require_fields.argument(call, "handler") ?? require_fields.argument(call, "transform");
	if (self.kind !== "sequence" || lambda && lambda.kind !== "closure" || given.length > 3 || require_fields.argument(call, "limit")) return void 0;
	const each = (item) => require_fields.mapOptions(call, item, (one) => lambda && one !== require_fields.ABSENT ? require_fields.apply(call, lambda, [one]) : one);
	const whole = require_fields.join(call, require_fields.sequence(call, self.items.map(each)), require_fields.argument(call, "separator", 0) ?? require_fields.implied(call, ", "));
	const [prefix, postfix] = [require_fields.argument(call, "prefix", 1), require_fields.argument(call, "postfix", 2)];
	return require_fields.concat(call, [
		prefix ?? [],
		whole,
		postfix ?? []
	].flat());
}
const STRING_METHODS = [
	[/^(?:to(?:string|owned)|as(?:str|ref|bytes)|intern|getbytes|readallbytes|readtext|bufferedreader|getinputstream|getcontentasstring|orempty)$/, onText((text) => text)],
	[/^(?:trim|strip)$/, onText((text, call) => isBare(call) ? require_fields.trim(call, text) : void 0)],
	[/^(?:trimstart|stripleading)$/, onText((text, call) => isBare(call) ? require_fields.trim(call, text, "start") : void 0)],
	[/^(?:trimend|striptrailing)$/, onText((text, call) => isBare(call) ? require_fields.trim(call, text, "end") : void 0)],
	[/^trimindent$/, onText((text, call) => trimIndent(call, text))],
	[/^stripindent$/, onText((text, call) => require_fields.dedent(call, text))],
	[/^trimmargin$/, onText((text, call) => {
		const mark = isBare(call) ? "|" : require_fields.stringOf(call.given[0]);
		const margin = mark && new RegExp(`(?<![^\\n])[ \\t]*${mark.replace(/\W/g, "\\$&")}`, "g");
		return margin ? spliceMatches(call, withoutBlankEnds(call, text), margin) : void 0;
	})],
	[/^format(?:ted)?$/, onText((text, call) => formatPercent(call, text, call.given))],
	[/^(?:concat|plus)$/, onText((text, call) => require_fields.concat(call, [text, ...call.given]))],
	[/^repeat$/, onText((text, call) => require_fields.repeat(call, text, require_padding.countOf(call, call.given[0]) ?? NaN))],
	[/^replace$/, onText((text, call) => {
		const [search, by] = call.given;
		return by && call.expression.arguments.length === 2 ? require_fields.replace(call, text, require_fields.stringOf(search) ?? "", by) : void 0;
	})],
	[/^pad(?:start|left)$/, onText((text, call) => require_padding.padded(call, text, require_padding.countOf(call, call.given[0]), "start", require_fields.stringOf(call.given[1])))],
	[/^pad(?:end|right)$/, onText((text, call) => require_padding.padded(call, text, require_padding.countOf(call, call.given[0]), "end", require_fields.stringOf(call.given[1])))],
	[/^join(?:tostring)?$/, joinedList],
	[/^concat$/, (call) => call.self.kind === "sequence" ? require_fields.concat(call, call.self.items) : void 0],
	[/^collect$/, (call) => {
		const { self, given } = call;
		const [collector] = given.flatMap(require_fields.optionsOf);
		if (!collector) return self.kind === "sequence" && call.expression.typeArguments[0]?.name !== "String" ? self : void 0;
		const inner = collector.kind === "unknown" && collector.expression.kind === "call" ? {
			...collector,
			expression: collector.expression
		} : void 0;
		const name = inner && /\b(?:joining|to\w*List)\b/.exec(inner.expression.source.text.slice(inner.expression.start, inner.expression.callee.end))?.[0];
		if (name !== "joining") return name ? self : void 0;
		return inner && inner.expression.arguments.length < 2 ? require_fields.join(call, self, require_fields.argument(inner, void 0, 0) ?? require_fields.implied(call, "")) : void 0;
	}]
];
// src/languages/braces/runtime/index.ts
const SDK_PATH = /^[A-Z]|^[^.]*$|[mM]cp|modelcontext|springframework\.ai\.tool|^(?:crate|model)\./;
const MAKES_CHARACTERS = /(?:^|\.)(?:[cC]har|[tT]oChars?|Character\.(?:toString|\w+Surrogate)|appendCodePoint|String|ConvertFromUtf32|Rune|char\.from|from_u32\w*|from_utf16\w*)$/;
const METHODS = [...STRING_METHODS, ...COLLECTION_METHODS];
const isNothing = (value) => value === require_fields.ABSENT || value.kind === "scalar" && value.value === null;
function withLambda({ self, ...site }) {
	const lambda = require_fields.argument(site, "handler", 0);
	return lambda?.kind === "closure" ? require_fields.apply(site, lambda, [self]) : void 0;
}
const ANY_METHODS = [
	[/^(?:into(?:owned)?|clone|toowned|unwrap|expect|asderef|asref|orelsethrow|ok)$/, ({ self }) => self],
	[/^(?:unwrapor|orelse)$/, (call) => isNothing(call.self) ? call.given[0] : call.self.kind === "unknown" && call.given[0] ? require_fields.either(call, [call.self, call.given[0]]) : call.self],
	[/^(?:let|use)$/, (call) => isNothing(call.self) ? require_fields.ABSENT : withLambda(call)],
	[/^apply$/, (call) => isRecorded(call) ? call.self : filledBy(call.self, require_fields.argument(call, "handler", 0), RECEIVER, call)],
	[/^also$/, (call) => isRecorded(call) ? call.self : filledBy(call.self, require_fields.argument(call, "handler", 0), void 0, call)]
];
function lookUp(entries, name, site, self) {
	const { run } = site.frame;
	for (const [, compute] of run.remember(entries, name, () => entries.filter(([pattern]) => pattern.test(name)))) {
		const result = compute({
			...site,
			self,
			given: require_fields.positionals(site)
		});
		if (result) return result;
	}
}
function methodOf(self, site) {
	const { expression } = site;
	const name = require_fields.lastName(expression.callee) ?? "";
	const folded = foldName(name);
	const isBare = expression.arguments.length === 0;
	if (self.kind === "struct" && self.type !== void 0 && isBare && fieldNamed(self, name)) return fieldNamed(self, name);
	if (self.kind === "class" && isBare && name === "values") return constantsOf(self, site);
	if (self.kind === "class" && isBare && /^get[A-Z]/.test(name)) return classMember(self, name.charAt(3).toLowerCase() + name.slice(4), self);
	if (/^add(?:object|array)$/.test(folded) && isBare) return folded === "addobject" ? require_fields.structOf(site, []) : void 0;
	const next = stepped(self, site, "once", true);
	const whole = next && isRecorded(site) ? self : next;
	if (whole?.kind === "struct" && isStep(expression) && GIVES_PART.test(folded)) return lookUp(COLLECTION_METHODS, "get", site, whole);
	const result = whole ?? lookUp(ANY_METHODS, folded, site, self) ?? lookUp(METHODS, folded, site, self);
	return result?.kind === "unknown" && result === self && self.path !== void 0 ? void 0 : result;
}
function call(given, functions) {
	const site = given;
	const { expression, frame } = site;
	const { callee } = expression;
	if (expression.isAnnotation) return require_fields.unknown(site);
	const called = require_fields.evaluate(callee, frame);
	if (require_fields.optionsOf(called).some(({ kind }) => kind === "closure" || kind === "class")) return void 0;
	if (called.kind !== "unknown" && called !== require_fields.ABSENT && expression.arguments.length === 0) return called;
	const self = callee.kind === "member" ? require_fields.evaluate(callee.object, frame) : void 0;
	if (self && require_fields.optionsOf(self).some(({ kind }) => kind !== "unknown" && kind !== "class") && !isNamespace(self)) return require_fields.mapOptions(site, self, (one) => isNothing(one) && !/^(?:unwrap_or|orElse)$/.test(require_fields.lastName(callee) ?? "") ? require_fields.ABSENT : methodOf(one, site));
	const path = called.kind === "unknown" && called.path || require_numbers.qualifiedName(callee, frame);
	const name = path.split(".").slice(-2).join(".");
	const signatures = SDK_PATH.test(path) || /^(?:add|new)[A-Z]/.test(require_fields.lastName(callee) ?? "") ? signaturesOf(site, name) : void 0;
	if (signatures) return construct(site, name, signatures);
	const made = lookUp(functions, name, site, self ?? require_fields.ABSENT);
	if (made) return finish(site, made);
	return (name === "apply" ? frame.self : void 0) ?? (self && require_fields.mapOptions(site, self, (one) => methodOf(one, site)));
}
const isNamespace = (value) => value.kind === "unknown" && value.path !== void 0;
function bound(value, self, site) {
	const methods = require_fields.optionsOf(value ?? require_fields.ABSENT).flatMap((one) => {
		const scope = one.kind === "closure" ? one.expression.receiver : void 0;
		if (one.kind !== "closure" || !scope) return [];
		const values = new Map([...scope.bindings.values()].map((variable) => [variable, () => self]));
		return [{
			...one,
			frame: require_fields.innerFrame(one.frame, {
				scope,
				arguments: values
			})
		}];
	});
	return methods.length > 0 ? require_fields.either(site, methods) : void 0;
}
function attachedMethod(object, key, site) {
	const { expression, frame } = site;
	const { call: invocation } = expression;
	if (frame.program.language === "kotlin" && invocation) return bound(nameValue({
		expression: Object.assign(require_numbers.nameAt(expression, key, frame.scope), { call: invocation }),
		frame
	}), object, site);
	if (object.kind !== "struct" || !object.type || object.expression.kind !== "object") return void 0;
	const type = nameValue({
		expression: require_numbers.nameAt(object.expression, object.type, object.frame.scope),
		frame: object.frame
	});
	return type.kind === "class" ? bound(classMember(type, key, site), object, site) : void 0;
}
const PAIR = ["first", "second"];
function member(object, key, site) {
	const { expression, frame } = site;
	const isCalled = expression.call !== void 0;
	if (object.kind === "class") {
		const found = key === "class" || key === "java" ? object : classMember(object, key, site);
		if (!found && key === "entries") return constantsOf(object, site) ?? require_fields.unknown(site);
		if (found && /^(?:this|self)$/.test(require_fields.lastName(expression.object) ?? "")) return withOverrides(found, object, key, site);
		return found ?? attachedMethod(object, key, site) ?? require_fields.unknown(site);
	}
	if (object.kind === "unknown" && object.path !== void 0) {
		const path = `${object.path}.${key}`;
		if (/(?:^|\.)(?:[sS]tring\.Empty|Environment\.NewLine)$/.test(path)) return require_fields.implied(site, key === "Empty" ? "" : "\n");
		return valueAtPath(path, frame, site) ?? require_fields.unknown(site, { path });
	}
	if (isCalled) return attachedMethod(object, key, site) ?? require_fields.unknown(site);
	if (object.kind === "struct") return asRead(site, object, object.type === void 0 ? object.fields.get(key)?.value() : fieldNamed(object, key)) ?? (/^(?:RootElement|jsonObject)$/.test(key) ? object : require_fields.unknown(site));
	if (object.kind !== "sequence" || object.items.some(({ kind }) => kind === "unknown" || kind === "options")) return void 0;
	return /^(?:size|Length|Count)$/.test(key) ? require_fields.scalar(site, object.items.length) : object.items[PAIR.indexOf(key)];
}
function operate(site) {
	const { expression, frame } = site;
	const [first, ...others] = expression.operands;
	if (expression.operator !== "+" || !first || others.length === 0 || require_fields.evaluate(first, frame).kind !== "struct") return void 0;
	return require_fields.structOf(site, expression.operands.flatMap((one) => require_fields.spreadFields(site, require_fields.evaluate(one, frame))));
}
function runtimeFor(dialect) {
	const functions = [
		...dialect.functions,
		...STRING_FUNCTIONS,
		...COLLECTION_FUNCTIONS
	];
	return {
		dialect,
		rows: require_numbers.tablesOf(dialect.sdks),
		functions,
		selfNames: ["this"],
		makesCharacters: MAKES_CHARACTERS,
		tracksChanges: true,
		name: nameValue,
		call: (site) => call(site, functions),
		member,
		operate
	};
}
// src/languages/braces/index.ts
function definitionsBy(dialect) {
	const { sdks, guesses, beforeAnnotation, isMacroParameter } = dialect;
	return {
		runtime: runtimeFor(dialect),
		conventions: {
			sdks,
			guesses: [...guesses, ...SHARED_GUESSES],
			beforeAnnotation,
			isMacroParameter,
			instructionsLabel: "instructions",
			toJson: (value) => toJson(value),
			toSchema,
			recordAt,
			describe
		}
	};
}
const overloads = (...all) => all.map((one) => one.split(" ").filter(Boolean));
// src/languages/braces/syntax/cursor.ts
const QUOTED = "`";
const OPENING = new Set(Object.keys(require_engine.CLOSERS));
const CLOSING = new Set(Object.values(require_engine.CLOSERS));
const unquoted = (name) => name[0] === QUOTED ? name.slice(1) : name;
var Cursor = class {
	constructor(source) {
		this.source = source;
		this.items = [];
		this.at = 0;
		this.previousEnd = 0;
		this.scope = newBlock();
		this.depth = 0;
		this.effects = [];
		this.docs = new Map();
		this.conditionals = [];
	}
	prepare(tokens) {
		const { text } = this.source;
		const kept = [];
		const open = [];
		const docs = [];
		for (const token of tokens) {
			const { kind, value, start } = token;
			if (kind === "doc") {
				if (text[start + 2] !== "!") docs.push(token.text);
			} else if (kind === "directive") {
				if (/^#\s*(?:if|el|endif)/.test(value)) this.conditionals.push(start);
			} else {
				if (docs.length > 0) this.docs.set(start, docs.splice(0));
				if (kind === "punctuation" && OPENING.has(value)) open.push(token);
				else if (kind === "punctuation" && CLOSING.has(value) && require_engine.CLOSERS[open.pop()?.value ?? ""] !== value) throw new require_engine.SyntaxFault(`"${value}" closes nothing`, start);
				const isQuoted = kind === "name" && token.end - start > value.length && /^(?:[`@]|r#)/.test(this.spelling(token));
				kept.push(isQuoted ? {
					...token,
					value: QUOTED + value
				} : token);
			}
		}
		const [unclosed] = open.slice(-1);
		if (unclosed) throw new require_engine.SyntaxFault(`"${unclosed.value}" is never closed`, unclosed.start);
		return require_engine.groupTokens(kept, this.depth);
	}
	get isDone() {
		return this.at >= this.items.length;
	}
	get start() {
		return this.items[this.at]?.start ?? this.previousEnd;
	}
	peek(ahead = 0) {
		return this.items[this.at + ahead];
	}
	word(ahead = 0) {
		return this.items[this.at + ahead]?.value ?? "";
	}
	sees(word, ahead = 0) {
		return this.items[this.at + ahead]?.value === word;
	}
	seesName(ahead = 0) {
		return this.items[this.at + ahead]?.kind === "name";
	}
	get isAtLineEnd() {
		return this.grammar.hasTrailingLambdas === true && this.peek()?.afterLineBreak === true;
	}
	next() {
		const { previousEnd: end } = this;
		const item = this.items[this.at++] ?? {
			kind: "group",
			value: "",
			start: end,
			end,
			afterLineBreak: false,
			items: [],
			holdsText: false
		};
		this.previousEnd = item.end;
		return item;
	}
	eat(word) {
		if (!this.sees(word)) return false;
		this.next();
		return true;
	}
	eatGroup(bracket) {
		return this.sees(bracket) ? this.next() : void 0;
	}
	skipTo(...ends) {
		const from = this.at;
		while (!this.isDone && !ends.includes(this.word())) this.next();
		return this.items.slice(from, this.at);
	}
	inside(items, read) {
		const { items: outer, at, previousEnd } = this;
		this.moveTo(items, 0, items[0]?.start ?? previousEnd);
		const result = this.nested(read);
		this.moveTo(outer, at, previousEnd);
		return result;
	}
	moveTo(items, at, previousEnd) {
		this.items = items;
		this.at = at;
		this.previousEnd = previousEnd;
	}
	nested(read) {
		this.checkDepth(1);
		this.depth++;
		const result = read();
		this.depth--;
		return result;
	}
	checkDepth(links) {
		if (this.depth + links > 500) throw require_engine.tooDeep(this.start);
	}
	separated({ items }, read) {
		return this.inside(items, () => {
			const results = [];
			while (!this.isDone) {
				const result = this.sees(",") ? void 0 : read();
				if (result !== void 0) results.push(result);
				if (!this.sees(",")) this.skipTo(",", ";");
				if (!this.isDone) this.next();
			}
			return results;
		});
	}
	hasConditionalSince(start) {
		const { conditionals } = this;
		return (conditionals[require_checks.lastAtMost(conditionals, this.start, (offset) => offset)] ?? -1) > start;
	}
	spelling({ start, end }) {
		return this.source.text.slice(start, end);
	}
	since(start) {
		return {
			source: this.source,
			start,
			end: this.endSince(start)
		};
	}
	endSince(start) {
		return Math.max(start, this.previousEnd);
	}
	textOf(item, value = unquoted(item.value)) {
		const { source } = this;
		const { start, end } = item;
		return end - start === value.length && source.text.startsWith(value, start) ? require_checks.literalText(source, start, end) : require_checks.impliedText({
			source,
			start,
			end
		}, value);
	}
	nameOf({ start, end }, name) {
		return {
			kind: "name",
			source: this.source,
			start,
			end,
			name: unquoted(name),
			scope: this.scope
		};
	}
	member(object, property) {
		const { source, previousEnd } = this;
		return {
			kind: "member",
			source,
			start: object.start,
			end: Math.max(previousEnd, object.end),
			object,
			property
		};
	}
	call(callee, given, typeArguments = []) {
		const { source, previousEnd } = this;
		const { start } = callee;
		const call = {
			kind: "call",
			source,
			start,
			end: Math.max(previousEnd, callee.end),
			callee,
			arguments: given,
			typeArguments
		};
		if (callee.kind === "name" || callee.kind === "member") callee.call = call;
		this.effects.push(call);
		return call;
	}
	opaque(label, start, children = []) {
		return {
			kind: "opaque",
			source: this.source,
			start,
			end: this.endSince(start),
			label,
			children
		};
	}
	operation(operator, start, operands) {
		return {
			kind: "operation",
			source: this.source,
			start,
			end: this.endSince(start),
			operator,
			operands
		};
	}
	array(start, items) {
		return {
			kind: "array",
			source: this.source,
			start,
			end: this.endSince(start),
			items
		};
	}
	scalar(start, value) {
		return {
			kind: "scalar",
			source: this.source,
			start,
			end: this.endSince(start),
			value
		};
	}
	element(collection) {
		return {
			kind: "element",
			source: this.source,
			start: collection.start,
			end: collection.end,
			collection
		};
	}
	choice(start, test, all) {
		const arms = [];
		for (const arm of all) if (givesValue(arm)) arms.push(arm);
		else if (arm) this.scope.statements.push(arm);
		return {
			kind: "choice",
			source: this.source,
			start,
			end: this.endSince(start),
			test: test ?? this.opaque("condition", start),
			arms
		};
	}
};
function givesValue(expression) {
	return expression !== void 0 && (expression.kind !== "choice" || expression.arms.length > 0);
}
// src/languages/braces/syntax/grammar.ts
const words = (list) => new Set(list.split(" "));
// src/languages/braces/syntax/types.ts
const LONGEST_TYPE_ARGUMENTS = 300;
const IN_TYPE_ARGUMENTS = words(", . :: ? * & && ( [ -> = + : @ ?.");
const BEFORE_TYPE = words("& && * ? mut const dyn impl suspend in out extends super ref readonly");
const KEYWORDS = words("return throw new else case instanceof is as switch if for while do try catch finally");
var TypeParser = class extends Cursor {
	seesIdentifier(ahead = 0) {
		return this.seesName(ahead) && !KEYWORDS.has(this.word(ahead));
	}
	type() {
		return this.nested(() => {
			const { start } = this;
			this.skipBeforeType();
			let type = this.seesIdentifier() || this.sees("::") ? this.namedType() : this.bracketedType();
			for (let links = 0; type; this.checkDepth(links++)) {
				const next = this.peek();
				if (this.sees("?") && !this.isAtLineEnd && !this.sees(":", 1)) type = {
					...type,
					end: this.next().end,
					isNullable: true
				};
				else if (next?.kind === "group" && next.value === "[" && next.items.every(({ value }) => value === ",")) {
					this.next();
					type = {
						...this.since(start),
						name: "Array",
						arguments: [type]
					};
				} else if (this.grammar.typeComesFirst || !this.skipFunctionType()) break;
				else type = {
					...this.since(start),
					name: "",
					arguments: []
				};
			}
			return type;
		});
	}
	skipBeforeType() {
		while (!this.isDone) if (BEFORE_TYPE.has(this.word()) && (!this.seesName() || !/^(?:[.,<>;=]|::|)$/.test(this.word(1))) || this.word().startsWith("'")) this.next();
		else if (!this.sees("@") || !this.annotation()) return;
	}
	skipFunctionType() {
		const parameters = this.sees(".") || this.sees("?.") ? 1 : 0;
		if (this.sees("(", parameters) && (this.sees("->", parameters + 1) || this.grammar.needsMut)) {
			for (let count = 0; count <= parameters; count++) this.next();
			if (this.eat("->")) this.type();
			return true;
		}
		if (!this.grammar.needsMut || !this.eat("+")) return false;
		this.type();
		return true;
	}
	namedType() {
		const { start } = this;
		this.eat("::");
		if (!this.seesName()) return void 0;
		const first = this.next();
		let path = this.nameOf(first, first.value);
		let { name } = path;
		let given = this.typeArguments();
		for (let links = 0; (this.sees(".") || this.sees("::")) && (this.seesName(1) || this.sees("@", 1)); this.checkDepth(links++)) {
			this.next();
			while (this.sees("@") && this.annotation());
			const property = this.textOf(this.next());
			path = this.member(path, property);
			name = property.value;
			given = this.typeArguments();
		}
		return {
			source: this.source,
			start,
			end: this.endSince(start),
			name,
			path,
			arguments: given ?? []
		};
	}
	bracketedType() {
		const { start } = this;
		const slice = this.grammar.needsMut ? this.eatGroup("[") : void 0;
		if (slice) return {
			...this.since(start),
			name: "Array",
			arguments: this.separated(slice, () => this.type())
		};
		if (this.grammar.needsMut && this.typeArguments()) return this.type();
		if (!this.eatGroup("(")) return void 0;
		if (!this.grammar.typeComesFirst && this.eat("->")) this.type();
		return {
			...this.since(start),
			name: "",
			arguments: []
		};
	}
	typeArguments(mayFollow) {
		if (!this.sees("<")) return void 0;
		const pieces = [[]];
		for (let ahead = 1, open = 1, item; ahead < LONGEST_TYPE_ARGUMENTS && (item = this.peek(ahead)); ahead++) {
			if (item.value === ">" && --open === 0) {
				if (mayFollow && !mayFollow(this.peek(ahead + 1))) return void 0;
				this.at += ahead;
				this.next();
				const isLifetime = ([first, second]) => !second && first?.value.startsWith("'") === true;
				return pieces.flatMap((piece) => !isLifetime(piece) && this.inside(piece, () => this.type()) || []);
			}
			if (item.value === "<") open++;
			else if (item.kind !== "name" && item.kind !== "number" && item.value !== ">") {
				if (!IN_TYPE_ARGUMENTS.has(item.value) || mayFollow && /^(?:&&|[=+])$/.test(item.value)) return void 0;
			}
			if (item.value === "," && open === 1) pieces.push([]);
			else pieces.at(-1)?.push(item);
		}
	}
};
// src/languages/braces/syntax/expressions.ts
const PRECEDENCE = new Map([
	...[
		"|| &&",
		"| ^ &",
		"== != === !== < > <= >= is in instanceof",
		"??",
		"infix",
		".. ..= ..<",
		"<< >> >>>",
		"+ -"
	],
	"* / %",
	"as"
].flatMap((all, at) => all.split(" ").map((one) => [one, at])));
const ASSIGNMENTS = words("= += -= *= /= %= &= |= ^=");
const PREFIXES = words("! - + ~ ++ -- ^");
const TRANSPARENT = words("& && * await ref");
const CONTINUES_LINE = words(". ?. ? && || as");
const ENDS_OPERAND = words(", ; : else -> => = in");
const NUMBER = /^(0x[\da-f]+|0b[01]+|(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?)(?:[iuf](?:\d+|size)|[dfm]|u?l?)$/i;
const CONSTANTS = new Map(Object.entries({
	true: true,
	false: false,
	null: null
}));
const NUMERIC_TYPE = /^(?:[uif](?:\d+|size)|s?byte|u?(?:short|int|long)|float|double|decimal)$/;
var ExpressionParser = class extends TypeParser {
	value() {
		const { start } = this;
		const parts = [this.expression()];
		while (!this.isDone && !/^(?:[,;]|else)$/.test(this.word()) && !this.isAtLineEnd) {
			const { at } = this;
			const part = this.expression();
			if (this.at === at) this.next();
			else parts.push(part);
		}
		const first = parts[0];
		if (first.end < this.previousEnd && parts.length > 1) return this.opaque("unknown", start, parts);
		return this.hasConditionalSince(start) ? this.choice(start, void 0, [first, this.opaque("#if", start)]) : first;
	}
	expression(first) {
		return this.nested(() => {
			const start = first?.start ?? this.start;
			const left = this.binary(0, first);
			if (this.grammar.typeComesFirst && this.eat("?")) {
				const arms = [this.arm(), this.eat(":") ? this.arm() : this.opaque("unknown", this.start)];
				return this.choice(start, left, arms);
			}
			const lead = this.seesSplitAssignment() ? this.next().value : "";
			if (!lead && (!ASSIGNMENTS.has(this.word()) || this.isAtLineEnd)) return left;
			const operator = lead + this.next().value;
			return this.assign(left, operator, this.assignedTo(left));
		});
	}
	assign(target, operator, value) {
		const assign = {
			kind: "assign",
			source: this.source,
			start: target.start,
			end: this.endSince(target.start),
			operator,
			target,
			value
		};
		this.effects.push(assign);
		return assign;
	}
	seesSplitAssignment() {
		return this.sees(">") ? this.sees(">=", 1) : this.sees("=", 1) && (this.sees("??") || this.sees("<<"));
	}
	operator() {
		const word = this.word();
		const { hasTrailingLambdas } = this.grammar;
		if (this.isAtLineEnd && !CONTINUES_LINE.has(word)) return void 0;
		if (this.seesSplitAssignment()) return void 0;
		if (word === ">" && this.sees(">", 1)) return this.sees(">", 2) ? [">>>", 3] : [">>", 2];
		if (!hasTrailingLambdas) return PRECEDENCE.has(word) && !/^in(?:fix)?$/.test(word) ? [word, 1] : void 0;
		if (word === "?" && this.sees(":", 1)) return ["??", 2];
		if (word === "!" && /^i[ns]$/.test(this.word(1))) return [this.word(1), 2];
		if (PRECEDENCE.has(word)) return [word, 1];
		return this.seesIdentifier() && this.peek(1) && !ENDS_OPERAND.has(this.word(1)) ? ["infix", 1] : void 0;
	}
	binary(least, first) {
		const start = first?.start ?? this.start;
		let left = first ? this.postfix(first) : this.unary();
		let chain;
		for (let links = 0, found; found = this.operator();) {
			const [operator, length] = found;
			const level = PRECEDENCE.get(operator) ?? 0;
			if (level < least) break;
			const token = this.peek();
			for (let count = 0; count < length; count++) this.next();
			if (operator === "as") {
				this.eat("?");
				left = this.cast(start, this.type(), left);
			} else if (operator === "is" || operator === "instanceof") left = this.typeTest(left);
			else if (operator === "infix") {
				const right = this.binary(level + 1);
				const method = this.member(left, this.textOf(token));
				left = token.value === "to" ? this.array(start, [left, right]) : this.call(method, [{ value: right }]);
			} else {
				const right = operator.startsWith("..") && (this.isDone || this.sees("{")) ? this.opaque("end", this.start) : this.binary(level + 1);
				const name = operator === "&&" ? "and" : operator === "||" ? "or" : operator;
				if (chain && left.kind === "operation" && left.operands === chain && left.operator === name) {
					chain.push(right);
					left = this.operation(name, start, chain);
					continue;
				}
				left = this.operation(name, start, chain = [left, right]);
			}
			this.checkDepth(++links);
		}
		return left;
	}
	cast(start, type, value) {
		if (type?.name === "char") return {
			...this.call(this.nameOf(type, "char"), [{ value }]),
			...this.since(start)
		};
		if (value.kind === "scalar" && /^(?:byte|u8)$/.test(type?.name ?? "") && Number(value.value) < 256) return value;
		return NUMERIC_TYPE.test(type?.name ?? "") ? this.opaque("number", start, [value]) : value;
	}
	unary() {
		const { start } = this;
		const word = this.word();
		const isSpread = word === ".." || word === "*" && this.grammar.hasTrailingLambdas;
		const isTransparent = TRANSPARENT.has(word) && (this.seesName() ? this.grammar.arrow === "=>" : true);
		if (!isSpread && !PREFIXES.has(word) && !(isTransparent && this.peek(1) && !ENDS_OPERAND.has(this.word(1)))) return this.postfix(this.primary());
		this.next();
		this.eat("mut");
		const operand = this.nested(() => this.unary());
		if (isSpread) return {
			kind: "spread",
			...this.since(start),
			argument: operand
		};
		if (word === "++" || word === "--") return this.assign(operand, word, operand);
		return isTransparent ? operand : this.operation(word, start, [operand]);
	}
	primary() {
		const special = this.special() ?? (this.seesName() ? this.control() : void 0);
		if (special) return special;
		const { start } = this;
		const item = this.peek();
		if (!item || item.kind === "punctuation" && ENDS_OPERAND.has(item.value)) return this.opaque("unknown", start);
		this.next();
		if (require_engine.isLiteral(item)) return this.literal(item);
		if (item.kind === "name") {
			const constant = CONSTANTS.get(item.value);
			return constant === void 0 ? this.nameOf(item, item.value) : this.scalar(start, constant);
		}
		if (item.kind === "number") {
			const digits = NUMBER.exec(item.value.replaceAll("_", ""))?.[1];
			return digits === void 0 ? this.opaque(item.value, start) : this.scalar(start, Number(digits));
		}
		if (item.kind !== "group") return this.opaque("unknown", start);
		const items = this.argumentsIn(item).map(({ value }) => value);
		if (item.value === "{" || item.items.some(({ value }) => value === ";")) return this.opaque("group", start, items);
		return item.value === "(" && items.length === 1 ? items[0] : this.array(start, items);
	}
	literal({ parts, start, end }) {
		const [first] = parts;
		if (parts.length === 1 && first?.kind === "text") return first;
		const read = (part) => this.inside(this.prepare(part.tokens), () => {
			const value = this.expression();
			return this.isDone ? value : this.opaque(`format${this.spelling({
				...part,
				start: this.start
			})}`, start, [value]);
		});
		const values = parts.map((part) => part.kind === "text" ? part : read(part));
		return {
			kind: "template",
			source: this.source,
			start,
			end,
			parts: values
		};
	}
	postfix(first) {
		let operand = first;
		for (let links = 0, next; next = this.link(operand); this.checkDepth(links)) {
			if (next.kind !== "member") links++;
			else if (operand.kind === "member") links++;
			operand = next;
		}
		return operand;
	}
	link(operand) {
		const isPath = operand.kind === "name" || operand.kind === "member";
		if (this.sees("::") && this.sees("<", 1)) this.next();
		const mayFollow = (next) => this.source.text[(this.peek(-1)?.end ?? 0) - 1] === ":" || /^(?:[({[.]|::)$/.test(next?.value ?? "");
		const typeArguments = isPath ? this.typeArguments(mayFollow) : void 0;
		const own = this.suffix(operand, typeArguments);
		if (own) return own;
		const word = this.word();
		if (word === "." || word === "?." || word === "::" && !this.isAtLineEnd) {
			this.next();
			this.typeArguments();
			if (!this.seesName() && this.peek()?.kind !== "number") return this.opaque("unknown", operand.start, [operand]);
			const name = this.textOf(this.next());
			return name.value === "await" && this.grammar.needsMut ? operand : this.member(operand, name);
		}
		if (this.isAtLineEnd) return void 0;
		if (word === "++" || word === "--") return this.assign(operand, this.next().value, operand);
		if (word === "(") return this.call(operand, this.argumentsIn(this.next(), operand), typeArguments);
		if (word !== "[") return void 0;
		const { start } = this;
		const keys = this.argumentsIn(this.next()).map(({ value }) => value);
		return this.member(operand, keys.length === 1 ? keys[0] : this.opaque("index", start, keys));
	}
	argumentsIn(group, callee, mark = this.grammar.keywordMark) {
		const outer = this.callee;
		this.callee = callee;
		const given = this.separated(group, () => {
			if (!mark || !this.seesName() || !this.sees(mark, 1)) return { value: this.argument() };
			const keyword = this.textOf(this.next());
			this.next();
			return {
				keyword,
				value: this.argument()
			};
		});
		this.callee = outer;
		return given;
	}
	argument() {
		return this.value();
	}
};
// src/languages/braces/syntax/statements.ts
const NO_PREFIX = {
	decorators: [],
	modifiers: new Set()
};
const FOR_EACH = /^(?:for_?each|map|flat_?map|select|on_?each|associate\w*|join_?to_?string)$/i;
const FOR_ITSELF = /^(?:let|also)$/;
const HAS_RECEIVER = /^(?:apply|(?:put|add)Json\w+)$/;
const KEEPS_RECEIVER = /^(?:repeat|run|runCatching|with|synchronized)$/;
var StatementParser = class extends ExpressionParser {
	constructor(..._args) {
		super(..._args);
		this.returns = [];
		this.outerReturns = [];
	}
	statements() {
		const { depth } = this;
		let last;
		while (!this.isDone) {
			if (last && !(this.sees(";") && this.grammar.hasTrailingLambdas)) last = void this.scope.statements.push(last);
			if (this.eat(";") || this.eat(",")) continue;
			const { at, scope } = this;
			last = this.statement();
			if (this.at === at) this.next();
			if (this.scope !== scope) this.depth++;
		}
		this.depth = depth;
		if (givesValue(last) && !this.grammar.typeComesFirst) return last;
		return last && void this.scope.statements.push(last);
	}
	discard(value) {
		if (value) this.scope.statements.push(value);
	}
	statement() {
		if (this.declaration()) return void 0;
		if (this.isDone) return void 0;
		if (this.seesName() && this.sees(":", 1) && !this.grammar.hasTrailingLambdas) return void (this.at += 2);
		const control = this.sees("{") && !this.grammar.hasTrailingLambdas ? this.blockValue() : this.control();
		if (control) return /^(?:\.|\?\.?)$/.test(this.word()) ? this.expression(control) : control;
		return this.asStatement(this.expression());
	}
	asStatement(expression) {
		if (expression.kind === "call") expression.isStatement = true;
		return expression;
	}
	inBlock(read) {
		const { scope } = this;
		const block = this.scope = newBlock(scope);
		const result = this.nested(read);
		this.scope = scope;
		if (block.statements.length + block.blocks.length + block.bindings.size > 0) scope.blocks.push(block);
		return result;
	}
	branch() {
		return this.inBlock(() => {
			const group = this.eatGroup("{");
			if (group) return this.inside(group.items, () => this.statements());
			const value = this.sees(";") ? void 0 : this.statement();
			if (this.grammar.typeComesFirst || this.sees("else", 1)) this.eat(";");
			return value;
		});
	}
	blockValue() {
		const { start } = this;
		return this.branch() ?? this.choice(start, void 0, []);
	}
	arm() {
		return this.inBlock(() => this.expression());
	}
	declare(name, at, more = {}) {
		const { source, scope } = this;
		const variable = {
			source,
			start: at.start,
			end: at.end,
			assignments: [],
			changes: [],
			...more
		};
		scope.bindings.set(name, variable);
		return variable;
	}
	declareLocal(name, at, more) {
		const { scope } = this;
		if (require_engine.lookUp(scope, name)) scope.blocks.push(this.scope = newBlock(scope, scope.continues ?? scope));
		this.declare(name, at, more);
	}
	declarePattern(pattern, value) {
		const marks = pattern.filter(({ value: word }) => !/^(?:&|mut|ref|val|var)$/.test(word));
		const [first, second] = marks;
		if (marks.length === 2 && /^(?:Some|Ok)$/.test(first?.value ?? "") && second?.kind === "group") return this.nested(() => this.declarePattern(second.items, value));
		if (first?.kind === "group" && first.value === "(" && marks.length === 1) {
			let index = 0;
			this.separated(first, () => {
				const part = value && this.member(value, this.scalar(first.start, index++));
				this.declarePattern(this.skipTo(","), first.items.some((item) => item.value === "..") ? void 0 : part);
			});
			return;
		}
		const isWhole = first?.kind === "name" && (!second || second.value === ":" && !this.grammar.needsMut);
		const initial = isWhole ? value : value && {
			...this.opaque("part", value.start, [value]),
			end: value.end
		};
		for (const [at, item] of (isWhole ? [first] : marks).entries()) {
			const isPath = /^(?:::|[.({:])$/.test(marks[at + 1]?.value ?? "") || /^(?:::|\.)$/.test(marks[at - 1]?.value ?? "");
			if (item.kind === "group") this.nested(() => this.declarePattern(item.items, initial));
			else if (item.value === "if") break;
			else if (item.kind === "name" && (isWhole || !isPath) && /^[^A-Z]/.test(item.value)) this.declareLocal(this.textOf(item).value, item, { initial });
		}
	}
	typeTest(subject) {
		const from = this.at;
		if (!this.grammar.typeComesFirst) this.type();
		else while (!this.isDone && !/^(?:&&|\|\||[?:,;]|=>)$/.test(this.word())) if (!this.typeArguments()) this.next();
		if (this.grammar.typeComesFirst) this.declareMatched(this.items.slice(from, this.at), subject);
		return this.operation("is", subject.start, [subject]);
	}
	declareMatched(pattern, subject) {
		for (const [at, item] of pattern.entries()) {
			const before = pattern[at - 1];
			const followsType = before && (before.kind === "name" || /^[>[({?]$/.test(before.value));
			const isKeyword = [item, before].some((one) => /^(?:not|and|or|when|case)$/.test(one?.value ?? ""));
			if (item.kind === "group") this.nested(() => this.declareMatched(item.items, subject));
			else if (item.kind === "name" && followsType && !isKeyword && !this.scope.bindings.has(item.value)) this.declare(item.value, item, { initial: subject && this.opaque("part", item.start, [subject]) });
		}
	}
	lambda(start, parameters, prefix = NO_PREFIX, body) {
		const { scope, returns, callee } = this;
		const own = {
			scope: this.scope = newBlock(scope),
			returns: this.returns = []
		};
		const called = (callee && require_fields.lastName(callee)) ?? "";
		this.callee = void 0;
		const slots = parameters();
		const first = own.scope.bindings.get(slots[0]?.name.value ?? "");
		if (first && callee?.kind === "member") {
			if (FOR_EACH.test(called)) first.initial = this.element(callee.object);
			else if (FOR_ITSELF.test(called)) first.initial = callee.object;
		}
		const hasReceiver = callee?.kind === "member" ? HAS_RECEIVER.test(called) : !KEEPS_RECEIVER.test(called);
		if (body && hasReceiver) this.declare(RECEIVER, body, { isBuffer: true });
		const group = body ?? this.eatGroup("{");
		const value = group ? this.inside(group.items, () => this.statements()) : this.asStatement(this.expression());
		this.discard(value);
		if (givesValue(value)) own.returns.push(value);
		[this.scope, this.returns, this.callee] = [
			scope,
			returns,
			callee
		];
		return {
			kind: "function",
			...this.since(start),
			...prefix,
			parameters: slots,
			body: () => own
		};
	}
	impliedParameter(name, at) {
		this.declare(name, at);
		const place = {
			source: this.source,
			start: at.start,
			end: at.end
		};
		return {
			...place,
			...NO_PREFIX,
			name: require_checks.impliedText(place, name)
		};
	}
};
// src/languages/braces/syntax/control.ts
const BLOCKS = words("do loop unsafe checked unchecked synchronized using lock fixed async init");
var ControlParser = class extends StatementParser {
	constructor(..._args) {
		super(..._args);
		this.yields = [];
	}
	control() {
		const { start } = this;
		const word = this.word();
		const { typeComesFirst, hasTrailingLambdas, needsMut } = this.grammar;
		const done = () => this.choice(start, void 0, []);
		if (word === "if") return this.conditional();
		if (word === "for" || word === "foreach" && this.sees("(", 1)) return this.loop();
		if (word === "try" && !this.sees("!", 1)) return this.attempt();
		if (word === "return" || word === "throw" || word === "break" || word === "continue") return this.jump();
		if (word === "yield" && typeComesFirst && !/^[.=(]$/.test(this.word(1))) {
			this.next();
			if (this.eat("return")) this.returns.push(this.array(start, [this.valueAsStatement()]));
			else if (!this.eat("break")) this.yields.push(this.value());
			return done();
		}
		const isSwitch = word === (typeComesFirst ? "switch" : needsMut ? "match" : "when");
		const isBlock = BLOCKS.has(word) && (this.sees("{", 1) || this.sees("move", 1) || word === "do");
		const hasHeader = word === "while" || typeComesFirst && BLOCKS.has(word) && word !== "async" && this.sees("(", 1);
		if (hasHeader && word !== "while" && !(word === "using" || this.sees("{", 2))) return void 0;
		if (!isSwitch && !hasHeader && (!isBlock || hasTrailingLambdas && !/^(?:do|init)$/.test(word))) return void 0;
		this.next();
		this.eat("move");
		return this.inBlock(() => {
			const subject = isSwitch && !this.sees("{") || hasHeader ? this.header() : void 0;
			if (isSwitch) return this.cases(start, subject);
			const value = this.isAtLineEnd && !this.sees("{") && word !== "do" ? void 0 : this.branch();
			if (word === "loop") return this.opaque("loop", start, value ? [value] : []);
			return this.choice(start, subject, [value]);
		});
	}
	valueAsStatement() {
		const value = this.value();
		this.scope.statements.push(value);
		return value;
	}
	header() {
		if (this.grammar.needsMut) {
			const outer = this.headerItems;
			this.headerItems = this.items;
			const subject = this.expression();
			this.headerItems = outer;
			return subject;
		}
		const items = this.eatGroup("(")?.items ?? [];
		const isDeclaring = items.some(({ value }) => value === "=" || value === ";");
		return this.inside(items, () => isDeclaring || this.isDone ? this.statements() : this.value());
	}
	conditional() {
		const { start, scope } = this;
		const arms = [];
		const tests = [];
		const hasElse = () => this.sees("else") && !this.sees("->", 1) && this.eat("else");
		let isOpen = true;
		while (isOpen && this.eat("if")) {
			const read = () => {
				tests.push(this.header() ?? this.opaque("condition", start));
				arms.push(this.branch());
			};
			if (this.grammar.needsMut) this.inBlock(read);
			else read();
			isOpen = hasElse();
		}
		if (isOpen) arms.push(this.branch());
		this.scope = scope;
		return this.choice(start, tests.length === 1 ? tests[0] : this.opaque("conditions", start, tests), arms);
	}
	loop() {
		const { start } = this;
		this.next();
		return this.inBlock(() => {
			const { typeComesFirst, needsMut } = this.grammar;
			const each = () => {
				const pattern = this.skipTo(typeComesFirst && this.grammar.arrow === "->" ? ":" : "in");
				if (!this.isDone) this.next();
				const collection = (needsMut ? this.header() : this.value()) ?? this.opaque("unknown", start);
				this.scope.statements.push(collection);
				this.declarePattern(typeComesFirst ? pattern.slice(-1) : pattern, this.element(collection));
			};
			const items = needsMut ? void 0 : this.eatGroup("(")?.items ?? [];
			if (!items) each();
			else this.inside(items, items.some(({ value }) => value === ";") ? () => this.discard(this.statements()) : each);
			this.discard(this.branch());
			return this.choice(start, void 0, []);
		});
	}
	attempt() {
		const { start } = this;
		this.next();
		return this.inBlock(() => {
			if (this.sees("(")) this.discard(this.header());
			const arms = [this.branch()];
			while (this.eat("catch")) {
				const caught = this.eatGroup("(")?.items ?? [];
				this.conditionIn(this.skipTo("{"));
				const name = this.grammar.typeComesFirst ? caught.slice(1).slice(-1) : caught.slice(0, 1);
				arms.push(this.inBlock(() => (this.declarePattern(name, void 0), this.branch())));
			}
			if (this.eat("finally")) this.discard(this.branch());
			return this.choice(start, void 0, arms);
		});
	}
	jump() {
		const { start, value: word } = this.next();
		const isLabelled = this.sees("@") && this.seesName(1);
		if (isLabelled) this.at += 2;
		const value = !this.isDone && !/^(?:[,;]|else)$/.test(this.word()) && !this.isAtLineEnd ? word === "return" && this.grammar.typeComesFirst ? this.value() : this.expression() : void 0;
		this.discard(value);
		if (word === "return" && givesValue(value)) (this.grammar.hasTrailingLambdas && !isLabelled ? this.outerReturns : this.returns).push(value);
		return this.choice(start, void 0, []);
	}
	cases(start, subject, hasLabels = this.grammar.typeComesFirst) {
		const { yields: outer, grammar } = this;
		const arms = [];
		const yields = this.yields = [];
		const readCase = () => {
			const pattern = this.skipTo(grammar.arrow, hasLabels ? ":" : grammar.arrow);
			if (grammar.typeComesFirst) this.declareMatched(pattern, subject);
			else if (grammar.needsMut) this.declarePattern(pattern, subject);
			this.conditionIn(pattern);
			if (this.eat(grammar.arrow)) arms.push(hasLabels || !grammar.typeComesFirst ? this.branch() : this.value());
			else if (this.eat(":")) this.inside(this.skipToLabel(), () => this.statements());
		};
		this.inside(this.eatGroup("{")?.items ?? [], () => {
			while (!this.isDone) if (!this.eat(",") && !this.eat(";")) this.inBlock(readCase);
		});
		this.yields = outer;
		return this.choice(start, subject, [...arms, ...yields]);
	}
	conditionIn(pattern) {
		const { hasTrailingLambdas, needsMut } = this.grammar;
		const guard = pattern.findIndex(({ value }) => value === (needsMut ? "if" : "when"));
		if (guard < 0 && !hasTrailingLambdas) return;
		const items = hasTrailingLambdas ? pattern : pattern.slice(guard + 1);
		this.separated({ items }, () => {
			while (/^(?:!|in|is|else)$/.test(this.word())) this.next();
			if (!this.isDone) this.discard(this.value());
		});
	}
	skipToLabel() {
		const from = this.at;
		const isLabel = () => this.sees("case") && !this.sees("goto", -1) || this.sees("default") && this.sees(":", 1);
		while (!this.isDone && !isLabel()) this.next();
		return this.items.slice(from, this.at);
	}
};
// src/languages/braces/syntax/declarations.ts
const BUFFER_TYPE = /^(?:String(?:Builder|Buffer|Writer|Joiner)|Appendable)$/;
const MAKES_BUFFER = /^(?:new\s+)?(?:[\w.]+\.)?String(?:Builder|Buffer|Writer|Joiner)\b/;
var DeclarationParser = class extends ControlParser {
	constructor(..._args) {
		super(..._args);
		this.isInFunction = false;
	}
	annotationOf(callee, given) {
		const named = given.map(({ keyword, value }) => ({
			keyword: keyword && require_checks.impliedText(keyword, camelCase(keyword.value)),
			value
		}));
		return {
			kind: "call",
			...this.since(callee.start),
			callee,
			arguments: named,
			typeArguments: [],
			isAnnotation: true
		};
	}
	prefix() {
		const decorators = [];
		const modifiers = new Set();
		const docs = [];
		while (!this.isDone) {
			for (const text of this.docs.get(this.start) ?? []) {
				docs.push(text, require_checks.impliedText(text, "\n"));
				if (this.grammar.needsMut) decorators.push(this.annotationOf(this.nameOf(text, "doc"), [{ value: text }]));
			}
			const annotations = this.annotation();
			if (annotations) decorators.push(...annotations);
			else if (this.seesModifier()) modifiers.add(this.modifier());
			else break;
		}
		if (decorators.length + modifiers.size + docs.length === 0) return NO_PREFIX;
		return {
			decorators,
			modifiers,
			docstring: docs[0] && require_checks.concatTexts(docs[0], docs)
		};
	}
	seesModifier() {
		if (!this.grammar.modifiers.has(this.word())) return false;
		const isBeforeType = this.grammar.typeComesFirst && (this.sees("<", 1) || this.sees("(", 1) && (!!this.scope.owner || this.sees("static")));
		return this.seesName(1) || this.sees("@", 1) || isBeforeType || this.sees("static") && this.sees("{", 1);
	}
	modifier() {
		return this.next().value;
	}
	declaration() {
		const { start, at } = this;
		const prefix = this.prefix();
		const afterPrefix = this.at;
		if (this.ownDeclaration(prefix)) return true;
		if (this.grammar.typeKeywords.has(this.word()) && this.seesName(1) && !/^(?:is|as|in|to)$/.test(this.word(1))) {
			if (!this.grammar.typeComesFirst || !/^[=;]$/.test(this.word(2)) || this.word() !== "record") {
				let keyword = this.next().value;
				if (this.grammar.typeKeywords.has(this.word())) this.next();
				if (prefix.modifiers.has("enum")) keyword = "enum";
				if (this.seesName()) this.addDeclared(this.typeDeclaration(start, prefix, keyword, this.textOf(this.next())));
				return true;
			}
		}
		if (this.functionOrVariable(start, prefix)) return true;
		this.at = prefix.decorators.length > 0 || this.items[afterPrefix]?.value === "{" ? afterPrefix : at;
		return false;
	}
	addDeclared(literal) {
		const { scope } = this;
		const { name, source, start, end, decorators, modifiers } = literal;
		if (name) scope.declared.set(name.value, [...scope.declared.get(name.value) ?? [], literal]);
		if (name && scope.owner) scope.owner.members.push({
			source,
			start,
			end,
			name,
			value: literal,
			decorators,
			modifiers
		});
		else scope.statements.push(literal);
		if (name && !scope.owner && !scope.bindings.has(name.value)) this.declare(name.value, name, { initial: literal });
	}
	traitsOf({ declaredType, modifiers, value }) {
		if (this.grammar.needsMut) {
			const isMutable = modifiers.has("mut") || /^&\s*(?:'\w+\s+)?mut\b/.test(this.head(declaredType));
			return {
				isFrozen: !isMutable,
				isBuffer: isMutable,
				isOwned: modifiers.has("mut")
			};
		}
		return { isBuffer: BUFFER_TYPE.test(declaredType?.name ?? "") || MAKES_BUFFER.test(this.head(value)) };
	}
	head(span) {
		return span ? this.source.text.slice(span.start, Math.min(span.end, span.start + 40)) : "";
	}
	addVariable(declaration) {
		const { scope } = this;
		const { name, value } = declaration;
		const more = {
			...this.traitsOf(declaration),
			initial: value ?? this.operation("void", name.start, [])
		};
		if (scope.owner) scope.owner.members.push(declaration);
		else this.discard(value);
		if (!scope.owner && scope.parent) this.declareLocal(name.value, name, more);
		else if (scope.bindings.has(name.value) && value) this.assign(this.nameOf(name, name.value), "=", value);
		else this.declare(name.value, name, {
			...more,
			declaration
		});
	}
	parameters(group) {
		const all = group ? this.separated(group, () => this.parameter()) : [];
		for (const one of all) this.declare(one.name.value, one.name, this.traitsOf({
			...one,
			value: void 0
		}));
		return all;
	}
	method(start, prefix, name, rest, self) {
		const { scope, returns, outerReturns, isInFunction, callee } = this;
		const own = {
			scope: newBlock(self ?? scope),
			returns: []
		};
		const enter = () => {
			[this.scope, this.returns, this.outerReturns] = [
				own.scope,
				own.returns,
				own.returns
			];
			[this.isInFunction, this.callee] = [true, void 0];
		};
		const give = (value, isResult) => {
			this.discard(value);
			if (isResult && givesValue(value)) own.returns.push(value);
		};
		enter();
		const parameters = this.parameters(this.eatGroup("("));
		const returnType = rest();
		const group = this.eatGroup("{");
		if (!group && (this.eat("=>") || this.eat("="))) give(this.value(), true);
		const read = () => {
			const outer = [
				this.scope,
				this.returns,
				this.outerReturns,
				this.isInFunction,
				this.callee
			];
			enter();
			this.inside(group?.items ?? [], () => give(this.statements(), this.grammar.needsMut === true));
			[this.scope, this.returns, this.outerReturns, this.isInFunction, this.callee] = outer;
		};
		const parse = group && !isInFunction ? this.deferred(group, read) : group && void read();
		[this.scope, this.returns, this.outerReturns, this.isInFunction, this.callee] = [
			scope,
			returns,
			outerReturns,
			isInFunction,
			callee
		];
		const modifiers = group || own.scope.statements.length > 0 ? prefix.modifiers : new Set([...prefix.modifiers, "abstract"]);
		const body = () => (parse?.(), own);
		return {
			kind: "function",
			...this.since(start),
			...prefix,
			modifiers,
			name,
			parameters,
			returnType,
			receiver: self,
			body
		};
	}
	receiverScope(name, at, more) {
		const { scope } = this;
		const own = this.scope = newBlock(scope);
		const variable = this.declare(name, at, more);
		if (this.grammar.hasTrailingLambdas) own.bindings.set(RECEIVER, variable);
		this.scope = scope;
		return own;
	}
	typeDeclaration(start, prefix, keyword, name, header) {
		const { scope: outer, callee } = this;
		const scope = this.scope = newBlock(outer);
		const parameters = [];
		const bases = [];
		const members = [];
		const place = {
			source: this.source,
			start,
			end: start
		};
		const primary = {
			kind: "function",
			...place,
			...NO_PREFIX,
			parameters,
			body: () => ({
				scope,
				returns: []
			})
		};
		const type = {
			kind: "class",
			...place,
			...prefix,
			keyword,
			name,
			bases,
			members,
			scope,
			primary,
			constructors: []
		};
		scope.owner = type;
		this.callee = void 0;
		if (!header) {
			this.typeArguments();
			this.skipConstructorKeyword();
			for (const parameter of this.parameters(this.eatGroup("("))) {
				parameters.push(parameter);
				const declaration = {
					...parameter,
					modifiers: new Set([...parameter.modifiers, "parameter"])
				};
				members.push(scope.bindings.get(parameter.name.value).declaration = declaration);
			}
		}
		bases.push(...header?.() ?? this.bases());
		const body = this.eatGroup("{");
		if (body) this.inside(body.items, () => this.typeBody(type));
		primary.end = type.end = this.previousEnd;
		if (scope.statements.length + scope.blocks.length > 0) {
			const slotName = require_checks.impliedText(place, "constructor");
			members.push({
				...place,
				...NO_PREFIX,
				name: slotName,
				value: {
					...primary,
					name: slotName,
					parameters: []
				}
			});
		}
		[this.scope, this.callee] = [outer, callee];
		return type;
	}
	skipConstructorKeyword() {
		const { at } = this;
		if (this.grammar.hasTrailingLambdas) this.prefix();
		if (!this.eat("constructor")) this.at = at;
	}
	bases() {
		const bases = [];
		while (/^(?:extends|implements|[:,+])$/.test(this.word())) {
			this.next();
			const { path } = this.type() ?? {};
			if (path) bases.push(path);
			const given = this.isAtLineEnd ? void 0 : this.eatGroup("(");
			if (path && given) this.discard(this.call(this.nameOf(path, "super"), this.argumentsIn(given)));
			if (this.eat("by")) do
				this.type();
			while (this.eatGroup("(") && this.eat("."));
		}
		if (this.sees("where") || this.sees("permits")) this.skipTo("{", ";");
		return bases;
	}
	typeBody(type) {
		if (type.keyword === "enum") {
			const constants = { items: this.skipTo(";") };
			for (const constant of this.separated(constants, () => this.enumConstant(type))) this.addVariable(constant);
		}
		this.discard(this.statements());
	}
	enumConstant(type) {
		const { start } = this;
		const prefix = this.prefix();
		if (!this.seesName()) return void 0;
		const item = this.next();
		const given = this.eatGroup("(");
		const made = this.call(this.nameOf(item, type.name?.value ?? ""), given ? this.argumentsIn(given) : []);
		const body = this.sees("{") && this.typeDeclaration(start, NO_PREFIX, "class", void 0, () => [made.callee]);
		const value = body ? this.opaque(item.value, start, [made, body]) : made;
		return {
			...this.since(start),
			...prefix,
			modifiers: new Set(["const", "case"]),
			name: this.textOf(item),
			value
		};
	}
};
// src/languages/braces/syntax/file.ts
var FileParser = class extends DeclarationParser {
	constructor(source, report) {
		super(source);
		this.report = report;
		this.imports = new Map();
		this.namespaces = [];
		this.staticImports = [];
		this.hasPackage = false;
		this.assignedMembers = new Set();
		this.unparsed = new Map();
	}
	parse(language, tokens) {
		const { source, scope, imports, namespaces, staticImports, assignedMembers, unparsed } = this;
		this.inside(this.prepare(tokens), () => this.discard(this.statements()));
		this.settle();
		this.finish();
		const parseBodiesWith = (name) => {
			for (const [body, parse] of unparsed) if (/\\u/.test(this.spelling(body)) || this.spelling(body).includes(name)) parse();
		};
		return {
			language,
			source,
			scope,
			starImports: [],
			imports,
			namespaces,
			staticImports,
			assignedMembers,
			parseBodiesWith
		};
	}
	finish() {
		if (!this.hasPackage) this.namespaces.push("");
	}
	readPackage() {
		this.namespaces.push(this.dottedName().join("."));
		this.hasPackage = true;
	}
	settle() {
		recordEffects(this.effects.splice(0), this.assignedMembers);
	}
	deferred(body, read) {
		const { depth } = this;
		const parse = () => {
			if (!this.unparsed.delete(body)) return;
			this.depth = depth;
			try {
				read();
			} catch (error) {
				this.report(require_engine.problemOf(error));
				this.outerReturns.push(this.opaque("unparsed", body.start));
			}
			this.settle();
		};
		this.unparsed.set(body, parse);
		return parse;
	}
	dottedName() {
		const names = [];
		this.eat("::");
		do
			if (this.seesName() || this.sees("*")) names.push(this.textOf(this.next()).value);
		while (this.eat(".") || this.eat("::"));
		return names;
	}
	alias() {
		return this.sees("as") && this.seesName(1) && this.eat("as") ? this.next() : void 0;
	}
	addImport(path, alias) {
		const [module, last = ""] = [path.slice(0, -1).join("."), path.at(-1)];
		if (last === "*") return void (/(?:^|\.)[A-Z][^.]*$/.test(module) ? this.staticImports : this.namespaces).push(module);
		const name = alias?.value ?? last;
		this.imports.set(name, [...this.imports.get(name) ?? [], path.join(".")]);
		if (alias) this.declare(name, alias, { initial: {
			kind: "import",
			...this.since(alias.start),
			module,
			name: last
		} });
	}
};
function readerOf(name, title, tokenize, Parser) {
	return (source) => require_document.readProgram(source, {
		name: title,
		parse(_, report) {
			const { tokens, problem } = tokenize(source);
			if (problem) throw new require_engine.SyntaxFault(problem.message, problem.offset ?? 0, problem.code);
			return new Parser(source, report).parse(name, tokens);
		},
		findOddNames(_, found) {
			for (const span of require_engine.readWithoutParser(source, tokenize).oddIdentifiers ?? []) found.push(span);
		}
	});
}
Object.defineProperty(exports, "Annotations", {
	enumerable: true,
	get: function() {
		return Annotations;
	}
});
Object.defineProperty(exports, "FileParser", {
	enumerable: true,
	get: function() {
		return FileParser;
	}
});
Object.defineProperty(exports, "NO_PREFIX", {
	enumerable: true,
	get: function() {
		return NO_PREFIX;
	}
});
Object.defineProperty(exports, "camelCase", {
	enumerable: true,
	get: function() {
		return camelCase;
	}
});
Object.defineProperty(exports, "classSchema", {
	enumerable: true,
	get: function() {
		return classSchema;
	}
});
Object.defineProperty(exports, "constructionOf", {
	enumerable: true,
	get: function() {
		return constructionOf;
	}
});
Object.defineProperty(exports, "definitionsBy", {
	enumerable: true,
	get: function() {
		return definitionsBy;
	}
});
Object.defineProperty(exports, "formatBraces", {
	enumerable: true,
	get: function() {
		return formatBraces;
	}
});
Object.defineProperty(exports, "isInnerLink", {
	enumerable: true,
	get: function() {
		return isInnerLink;
	}
});
Object.defineProperty(exports, "isOptional", {
	enumerable: true,
	get: function() {
		return isOptional;
	}
});
Object.defineProperty(exports, "jsonTypeOf", {
	enumerable: true,
	get: function() {
		return jsonTypeOf;
	}
});
Object.defineProperty(exports, "lineage", {
	enumerable: true,
	get: function() {
		return lineage;
	}
});
Object.defineProperty(exports, "linksOf", {
	enumerable: true,
	get: function() {
		return linksOf;
	}
});
Object.defineProperty(exports, "overloads", {
	enumerable: true,
	get: function() {
		return overloads;
	}
});
Object.defineProperty(exports, "parametersOf", {
	enumerable: true,
	get: function() {
		return parametersOf;
	}
});
Object.defineProperty(exports, "readerOf", {
	enumerable: true,
	get: function() {
		return readerOf;
	}
});
Object.defineProperty(exports, "selfAt", {
	enumerable: true,
	get: function() {
		return selfAt;
	}
});
Object.defineProperty(exports, "signatureOf", {
	enumerable: true,
	get: function() {
		return signatureOf;
	}
});
Object.defineProperty(exports, "spliceMatches", {
	enumerable: true,
	get: function() {
		return spliceMatches;
	}
});
Object.defineProperty(exports, "typeSchema", {
	enumerable: true,
	get: function() {
		return typeSchema;
	}
});
Object.defineProperty(exports, "typeValue", {
	enumerable: true,
	get: function() {
		return typeValue;
	}
});
Object.defineProperty(exports, "unwrapped", {
	enumerable: true,
	get: function() {
		return unwrapped;
	}
});
Object.defineProperty(exports, "withoutHeading", {
	enumerable: true,
	get: function() {
		return withoutHeading;
	}
});
Object.defineProperty(exports, "words", {
	enumerable: true,
	get: function() {
		return words;
	}
});
