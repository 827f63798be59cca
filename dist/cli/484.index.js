"use strict";
exports.id = 484;
exports.ids = [484];
exports.modules = {

/***/ 9076:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createCodeRecognizer: () => (/* binding */ createCodeRecognizer),
  hintsAtCode: () => (/* binding */ hintsAtCode),
  importedFiles: () => (/* binding */ importedFiles)
});

// EXTERNAL MODULE: ./.build/src/model/text.js
var model_text = __webpack_require__(6465);
// EXTERNAL MODULE: ./.build/src/model/value.js
var model_value = __webpack_require__(2853);
;// CONCATENATED MODULE: ./.build/src/definitions/code/inputs.js
/** Controls, blanks, punctuation and holes, with no letter or digit that they could hide. */
const WORDLESS = /^[\0-/:-@[-`{-\xa0\u2028\u2029]{1,24}$/;
/** What every decoder of escapes can return, and no description holds. */
const DECODED_ESCAPES = ["\b", "\f"];
/** The parts of a cache key are joined with NUL or an ASCII separator, which hides nothing by itself. */
const JOINED_PARTS = /^_{0,8}(?:[\0\x1c-\x1f]_{0,8}){1,8}$/;
const IMAGE_FILE = /\.(?:png|jpe?g|gif|webp|avif|ico)$/i;
const SVG_OPENING = /^\s{0,100}<(?:svg|\?xml)\s/;
/** An icon is sent in base64. The raw text of a drawing is still scanned, as any file's is. */
function isImage({ value, source }) {
    if (IMAGE_FILE.test(source.path))
        return value.includes("\0");
    if (!SVG_OPENING.test(value) || !value.trimEnd().endsWith("</svg>"))
        return false;
    return source.path.endsWith(".svg") || !/[^\t\n\r -~]/.test(value);
}
/** Text that has passed through a parser of JSON or YAML has the parser's table of escapes among its inputs. */
function* proseAmong(inputs) {
    const wordless = [];
    for (const input of inputs) {
        if (JOINED_PARTS.test(input.value) || isImage(input))
            continue;
        if (WORDLESS.test(input.value))
            wordless.push(input);
        else
            yield input;
    }
    const decoders = DECODED_ESCAPES.map((escape) => new Set(wordless.filter(({ value }) => value.includes(escape)).map(({ source }) => source.path)));
    yield* wordless.filter(({ source }) => !decoders.every((paths) => paths.has(source.path)));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/repeats.js
const repeats = new WeakMap();
/** `written` are the literal's own fields, without those that it spreads. */
function noteRepeats({ expression, frame }, written) {
    const first = new Map();
    for (const field of written) {
        const earlier = first.get(field.key.value);
        if (!earlier)
            first.set(field.key.value, field);
        else {
            const fields = new Map(Object.entries({ earlier, field }));
            if (!repeats.has(frame.run))
                repeats.set(frame.run, []);
            repeats.get(frame.run)?.push({ kind: "struct", expression, frame, fields });
        }
    }
}
/** Each repeat in the objects evaluated so far, as an object of its two fields. */
const repeatsIn = (run) => [...(repeats.get(run) ?? [])];

// EXTERNAL MODULE: ./.build/src/model/source.js
var model_source = __webpack_require__(9039);
;// CONCATENATED MODULE: ./.build/src/definitions/code/datum.js
const ABSENT = { kind: "absent" };
/** More make a hole, whose strings are still checked. Each step on a value is taken once for each of its options. */
const MAX_OPTIONS = 256;
function unknown({ expression, frame }, more) {
    return { kind: "unknown", expression, frame, path: more?.path, inputs: more?.inputs, isCut: more?.isCut };
}
function sequence({ expression, frame }, items) {
    return { kind: "sequence", expression, frame, items };
}
function scalar({ expression: { source, start, end } }, value) {
    return { kind: "scalar", source, start, end, value };
}
function optionsOf(datum) {
    return datum.kind === "options" ? datum.options : [datum];
}
function either(site, all) {
    const { expression, frame } = site;
    const [first = ABSENT] = all;
    if (all.length <= 1 && first.kind !== "options")
        return first;
    const distinct = new Set();
    for (const datum of all) {
        if (datum.kind !== "options")
            distinct.add(datum);
        else
            for (const option of datum.options)
                distinct.add(option);
    }
    const options = [...distinct];
    frame.run.spend(options.length);
    if (options.length > MAX_OPTIONS)
        return unknown(site, { inputs: options });
    return options.length > 1 ? { kind: "options", expression, frame, options } : first;
}
/** Applies `change` to each option. Where it gives undefined, the site is unknown. */
function mapOptions(site, datum, change) {
    if (datum.kind !== "options")
        return change(datum) ?? unknown(site);
    const failed = unknown(site);
    return either(site, datum.options.map((option) => change(option) ?? failed));
}
/** The string that a Datum is, if all of it is known. */
function stringOf(datum) {
    return datum?.kind === "text" && datum.holes.length === 0 ? datum.value : undefined;
}
/** Whether it is a string, or may be one. */
function isTextual(datum) {
    return datum !== undefined && optionsOf(datum).some(({ kind }) => kind === "text");
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/structs.js




/** The key under which an object lists what could not be given a key: unknown spreads, and computed keys. */
const REST = "...";
/** A string that the source does not spell, such as a schema's `"object"`. */
function implied({ expression }, value) {
    return (0,model_text/* impliedText */.oH)(expression, value);
}
/** A later field replaces an earlier one of the same key. */
function structOf(site, all, type) {
    const fields = new Map();
    const rest = [];
    for (const field of all) {
        if (field.key.value === REST)
            rest.push(field);
        else
            fields.set(field.key.value, field);
    }
    const { expression, frame } = site;
    if (rest[0]) {
        const items = () => rest.map((field) => field.value()).flatMap((part) => (part.kind === "sequence" ? part.items : [part]));
        fields.set(REST, { key: rest[0].key, value: frame.run.lazy(site, () => sequence(site, items())) });
    }
    frame.run.spend(fields.size);
    return { kind: "struct", expression, frame, fields, type };
}
function fieldsOf(site, parts) {
    const fields = [];
    for (const key in parts) {
        const part = parts[key];
        if (part === undefined || part === ABSENT)
            continue;
        const value = typeof part === "string" ? implied(site, part) : part;
        fields.push({ key: implied(site, key), value: () => value });
    }
    return fields;
}
function struct(site, parts, type) {
    return structOf(site, fieldsOf(site, parts), type);
}
/** `base` with more fields, or other values for some. */
function extend(site, base, parts, type = base.type) {
    return structOf(site, [...base.fields.values(), ...fieldsOf(site, parts)], type);
}
/** The value of the first of `keys` that the object has. */
function fieldOf(datum, ...keys) {
    if (datum?.kind !== "struct")
        return undefined;
    for (const key of keys) {
        const value = datum.fields.get(key)?.value();
        if (value && value !== ABSENT)
            return value;
    }
    return undefined;
}
/** A field whose key is computed. */
function keyedField(site, key, value) {
    if (key.kind === "text" && stringOf(key) !== undefined && key.value !== REST)
        return { key, value };
    if (key.kind === "scalar")
        return { key: implied(site, String(key.value)), value };
    return { key: implied(site, REST), value: () => sequence(site, [key, value()]) };
}
/** The fields that spreading `datum` adds to `earlier` ones. One that only some options have may keep its old value. */
function spreadFields(site, datum, earlier = []) {
    if (datum.kind === "struct")
        return [...datum.fields.values()];
    const options = optionsOf(datum);
    const fields = new Map();
    const rest = [];
    for (const option of options) {
        if (option.kind === "absent" || option.kind === "scalar")
            continue;
        if (option.kind !== "struct")
            rest.push({ key: implied(site, REST), value: () => option });
        else if (site.frame.run.spend(option.fields.size + earlier.length)) {
            for (const [key, field] of option.fields)
                fields.set(key, [...(fields.get(key) ?? []), field]);
        }
    }
    const merged = [...fields].map(([name, same]) => {
        const old = same.length < options.length ? earlier.findLast(({ key }) => key.value === name) : undefined;
        const values = () => (old && name !== REST ? [old, ...same] : same).map((field) => field.value());
        return { key: same[0].key, value: site.frame.run.lazy(site, () => either(site, values())) };
    });
    return [...merged, ...rest];
}
function evaluateObject(site) {
    const { expression, frame } = site;
    const fields = [];
    const written = [];
    for (const { key, value } of expression.properties) {
        if (key) {
            const field = keyedField(site, evaluate(key, frame), () => evaluate(value, frame));
            fields.push(field);
            if (field.key.value !== REST)
                written.push(field);
        }
        else {
            const spread = evaluate(value.kind === "spread" ? value.argument : value, frame);
            for (const field of spreadFields({ expression: value, frame }, spread, fields))
                fields.push(field);
        }
    }
    const object = structOf(site, fields, expression.type);
    if (object.fields.size < fields.length)
        noteRepeats(site, written);
    return object;
}
/** The JSON Schema of an object. */
function objectSchema(site, properties, more = {}, type) {
    const required = properties.filter(({ isRequired }) => isRequired).map(({ name }) => name);
    const fields = properties.map(({ name, schema }) => ({ key: name, value: () => schema }));
    return struct(site, {
        type: "object",
        properties: structOf(site, fields),
        required: required.length > 0 ? sequence(site, required) : undefined,
        ...more,
    }, type);
}
/** A schema's `properties` and `required`, worked out on first use so that a type may hold itself. */
function lazyProperties(site, all) {
    const properties = () => {
        const fields = all().map(({ name, schema }) => ({ key: name, value: () => schema }));
        return structOf(site, fields);
    };
    const required = () => {
        const names = all().flatMap(({ name, isRequired }) => (isRequired ? [name] : []));
        return names.length > 0 ? sequence(site, names) : ABSENT;
    };
    return [
        { key: implied(site, "properties"), value: site.frame.run.lazy(site, properties) },
        { key: implied(site, "required"), value: site.frame.run.lazy(site, required) },
    ];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/bindings.js



/** `site` is a use of the name, with the frame that holds the binding. */
function bindingValue(binding, site) {
    const { frame } = site;
    let result = frame.known.get(binding);
    if (!result && frame.original)
        return bindingValue(binding, { ...site, frame: frame.original });
    if (!result) {
        result = frame.run.lazy(site, () => assigned(binding, site, initialValue(binding, site)));
        frame.known.set(binding, result);
    }
    return result();
}
function initialValue(binding, site) {
    const { frame } = site;
    const given = frame.arguments?.get(binding);
    if (given)
        return given();
    if (binding.initial)
        return evaluate(binding.initial, frame);
    return frame.run.dialect.declared?.(binding, frame) ?? unknown(site);
}
function assigned(binding, site, initial) {
    if (binding.assignments.length === 0)
        return initial;
    const { run } = site.frame;
    const loop = run.openLoop;
    /** Whole values that the name held before something was added to them. */
    const earlier = [];
    let current = initial;
    let appended = [];
    const settle = () => {
        if (appended.length === 0)
            return current;
        if (earlier.length === 0)
            earlier.push(current);
        current = add(site, [current, ...appended]);
        appended = [];
        return current;
    };
    for (const assign of binding.assignments) {
        if (!run.spend(1))
            return unknown(site, { isCut: true });
        // In `d = d + "more"`, the name stands for its value so far.
        let readsItself = false;
        const frame = withBinding(site.frame, binding, () => {
            readsItself = true;
            return settle();
        });
        const path = pathOf(assign.target, frame);
        if (path.length > 0) {
            current = assignAt({ expression: assign, frame }, settle(), path);
        }
        else if (assign.operator === "+=") {
            const value = evaluate(assign.value, frame);
            appended.push(value);
        }
        else {
            const value = evaluate(assign.value, frame);
            const old = settle();
            if (readsItself && earlier.length === 0)
                earlier.push(old);
            current = readsItself ? value : combine({ expression: assign, frame }, old, value);
        }
    }
    settle();
    // The loops around an assignment are not around the definition that uses the name.
    run.openLoop = loop;
    // Which additions are made, and how often, is not known.
    return earlier.length === 0 ? current : either(site, [...earlier, current, unknown(site, { inputs: [current] })]);
}
/** A view of `frame` with nothing remembered of expressions, in which `binding` has another value. */
function withBinding(frame, binding, value) {
    return { ...frame, original: frame, known: new Map([[binding, value]]) };
}
/** The keys between an assignment's target and the name at its root. */
function pathOf(target, frame) {
    const path = [];
    for (let inner = target; inner.kind === "member"; inner = inner.object)
        path.push(evaluate(inner.property, frame));
    return path.reverse();
}
function combine(site, old, value) {
    const { operator } = site.expression;
    if (operator === "+=")
        return either(site, [old, add(site, [old, value])]);
    if (operator === "|=" && optionsOf(old).some(({ kind }) => kind === "struct")) {
        return mapOptions(site, old, (option) => {
            const fields = spreadFields(site, option);
            const added = spreadFields(site, either(site, [value, ABSENT]), fields);
            return structOf(option.kind === "struct" ? option : site, [...fields, ...added]);
        });
    }
    const replaces = ["=", ":=", "??=", "||=", "&&="].includes(operator);
    return either(site, [...optionsOf(old).filter((option) => option !== ABSENT), replaces ? value : unknown(site)]);
}
/** `object` after an assignment to a member of it. The value is evaluated only if the member is read. */
function assignAt(site, object, [key, ...rest]) {
    const { expression, frame } = site;
    if (!key)
        return combine(site, object, evaluate(expression.value, frame));
    return mapOptions(site, object, (option) => {
        const changed = (old) => frame.run.lazy(site, () => assignAt(site, old, rest));
        if (option.kind === "sequence") {
            const at = key.kind === "scalar" && typeof key.value === "number" ? key.value : undefined;
            const items = option.items.map((item, index) => (at === undefined || at === index ? changed(item)() : item));
            const isNew = rest.length === 0 && (at === undefined ? items.length === 0 : at >= items.length);
            return sequence(option, isNew ? [...items, changed(ABSENT)()] : items);
        }
        if (option.kind !== "struct" && option.kind !== "absent")
            return option;
        const base = option.kind === "struct" ? option : structOf(site, []);
        const old = base.fields.get(stringOf(key) ?? "");
        const value = frame.run.lazy(site, () => assignAt(site, old?.value() ?? ABSENT, rest));
        return structOf(base, [...base.fields.values(), keyedField(site, old?.key ?? key, value)], base.type);
    });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/frame.js
/** A frame for code inside `parent`. */
function innerFrame(parent, own) {
    const { run, program, self, caller } = parent;
    return { run, program, self, caller, parent, known: new Map(), ...own };
}
const uncalled = new WeakMap();
/** The frame of a function's body with its parameters unknown. There is one for each frame around it. */
function uncalledFrame({ expression, frame }) {
    const { scope } = expression.body();
    const frames = uncalled.get(frame) ?? new Map();
    const inner = frames.get(scope) ?? innerFrame(frame, { scope });
    uncalled.set(frame, frames.set(scope, inner));
    return inner;
}
/** A copy of `frame` in which the loop's variable is `item`. Undefined if `frame` is not inside the loop's. */
function pinLoop(frame, loop, item) {
    if (frame === loop.frame)
        return { ...frame, items: new Map(frame.items).set(loop.element, item), known: new Map() };
    const parent = frame && pinLoop(frame.parent, loop, item);
    return parent && { ...frame, parent, known: new Map() };
}
function encloses(outer, scope) {
    let inner = scope;
    while (inner && inner !== outer)
        inner = inner.parent;
    return inner !== undefined;
}
/** The binding that a name in `scope` refers to, and the frame that holds its value. */
function resolveName(name, scope, from) {
    let frame = from;
    // A callback's list, and in Python a default, is written outside the function whose frame asks for it.
    while (frame.parent && !encloses(frame.scope, scope))
        frame = frame.parent;
    for (let inner = scope; inner; inner = inner.parent) {
        const binding = inner.bindings.get(name);
        if (binding)
            return { binding, frame };
        if (inner === frame.scope && frame.parent)
            frame = frame.parent;
    }
    return undefined;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./.build/src/definitions/code/members.js







const CONSTRUCTORS = ["constructor", "__init__", "__post_init__"];
const MAX_ANCESTORS = 16;
function evaluateMember(site) {
    const { expression, frame } = site;
    const property = evaluate(expression.property, frame);
    return mapOptions(site, evaluate(expression.object, frame), (object) => mapOptions(site, property, (key) => {
        const name = key.kind === "scalar" ? String(key.value) : stringOf(key);
        if (name === undefined)
            return anyMember(site, object);
        return frame.run.dialect.member?.(object, name, site) ?? memberOf(site, object, name);
    }));
}
/** `table[key]`, where the key is not known. */
function anyMember(site, object) {
    if (object.kind !== "struct" && object.kind !== "sequence")
        return undefined;
    const members = object.kind === "struct" ? [...object.fields.values()].map((field) => field.value()) : object.items;
    return either(site, [...members, unknown(site)]);
}
const isNameKey = (key) => /^(?:tool_?)?name$/i.test(key);
/** A copy of a name that remembers what it is the name of, so that whoever registers that finds the same definition. */
function heldBy(name, holder, { frame: { run } }) {
    const isHolder = holder.kind === "class" || (holder.kind === "struct" && holder.fields.size > 1);
    if (name.kind !== "text" || run.holders.has(name) || !isHolder)
        return name;
    const copy = (0,model_text/* sliceText */.S$)(name, 0);
    run.holders.set(copy, holder);
    return copy;
}
/** `object.name`, where `object` is not Options. */
function memberOf(site, object, name) {
    switch (object.kind) {
        case "struct": {
            const value = object.fields.get(name)?.value();
            if (value && isNameKey(name))
                return heldBy(value, object, site);
            return value ?? (object.fields.has(REST) || object.type !== undefined ? unknown(site) : ABSENT);
        }
        case "sequence":
            if (!object.items.every(({ kind }) => kind !== "unknown"))
                return unknown(site);
            if (name === "length")
                return scalar(site, object.items.length);
            return /^\d+$/.test(name) ? (object.items[Number(name)] ?? ABSENT) : unknown(site);
        case "module":
            return moduleMember(site, object, name);
        case "class": {
            const value = classMember(object, name) ?? unknown(site);
            return isNameKey(name) ? heldBy(value, object, site) : value;
        }
        case "absent":
            return ABSENT;
        case "scalar":
            return object.value === null ? ABSENT : unknown(site);
        case "unknown":
            return unknown(site, { path: object.path === undefined ? undefined : `${object.path}.${name}` });
        default:
            return unknown(site);
    }
}
/** A class and those it inherits from, nearest first, as far as they are in the workspace. */
function ancestry(self) {
    const classes = [self];
    for (const { expression, frame } of classes) {
        for (const base of expression.bases.flatMap((inner) => optionsOf(evaluate(inner, frame)))) {
            const isNew = base.kind === "class" && !classes.some((known) => known.expression === base.expression);
            if (isNew && classes.length < MAX_ANCESTORS)
                classes.push(base);
        }
    }
    return classes;
}
const memberFrames = new WeakMap();
/** The frame for the members that `owner` declares, in which `this` is `self`. */
function memberFrame(self, owner = self) {
    const frames = memberFrames.get(self) ?? new Map();
    const frame = frames.get(owner.frame) ?? { ...owner.frame, self, original: owner.frame, known: new Map() };
    memberFrames.set(self, frames.set(owner.frame, frame));
    return frame;
}
/** A field, a getter's value or a method, whether declared, inherited or assigned by the constructor. */
function classMember(self, name) {
    const keyword = self.creation?.arguments.find((argument) => argument.keyword?.value === name);
    if (keyword && self.creation)
        return evaluate(keyword.value, self.creation.frame);
    return ownMember(self, self, name) ?? inherited(self, name);
}
function inherited(self, name) {
    for (const owner of ancestry(self).slice(1)) {
        const value = ownMember(self, owner, name);
        if (value)
            return value;
    }
    return undefined;
}
function ownMember(self, owner, name) {
    const frame = memberFrame(self, owner);
    const { members } = owner.expression;
    frame.run.spend(members.length / 16);
    const slot = members.findLast((member) => member.name.value === name && member.value);
    let value = slot && slotValue(slot, frame, self);
    if (value?.kind === "closure")
        return value;
    for (const { name: method, value: literal } of members) {
        // In a format that parses lazily, only the methods that spell the name are worth it.
        if (literal?.kind !== "function" || !literal.source.text.slice(literal.start, literal.end).includes(`.${name}`)) {
            continue;
        }
        const assignments = selfAssignments(literal.body().scope, name, frame);
        if (assignments.length === 0)
            continue;
        const closure = { kind: "closure", expression: literal, frame, self };
        const creation = owner === self && CONSTRUCTORS.includes(method.value) ? self.creation : undefined;
        const inner = methodFrame(closure, creation);
        for (const assign of assignments) {
            const site = { expression: assign, frame: inner };
            const given = evaluate(assign.value, inner);
            const next = assign.operator === "+=" ? add(site, [value ?? unknown(site), given]) : given;
            value = value ? either(site, [value, next]) : next;
        }
    }
    return value;
}
const methodFrames = new WeakMap();
/** Remembered, so that a member that needs itself is seen to. */
function methodFrame(closure, creation) {
    const frames = methodFrames.get(closure.self) ?? new Map();
    const frame = frames.get(closure.expression) ??
        (creation
            ? enter(closure, creation.arguments, creation.frame)
            : innerFrame(closure.frame, { scope: closure.expression.body().scope }));
    methodFrames.set(closure.self, frames.set(closure.expression, frame));
    return frame;
}
function slotValue({ value: expression }, frame, self) {
    const value = expression && evaluate(expression, frame);
    if (value?.kind !== "closure")
        return value;
    const method = { ...value, self };
    const isGetter = value.expression.decorators.some((mark) => mark.kind === "name" && /property$/.test(mark.name));
    if (!isGetter)
        return method;
    const inner = methodFrame(method, undefined);
    return either(value, value.expression.body().returns.map((returned) => evaluate(returned, inner)));
}
function selfAssignments(scope, name, frame) {
    frame.run.spend(scope.statements.length / 16);
    const own = scope.statements.filter((statement) => {
        if (statement.kind !== "assign" || statement.target.kind !== "member")
            return false;
        const { object, property } = statement.target;
        const isSelf = object.kind === "name" && frame.run.dialect.selfNames.includes(object.name);
        return isSelf && property.kind === "text" && property.value === name;
    });
    return [...own, ...scope.blocks.flatMap((block) => selfAssignments(block, name, frame))];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/imports.js
// Names and files from elsewhere in the workspace.







/** JavaScript's names for what a module is, as opposed to what it holds. */
const isWhole = (name) => name === "default" || name === "module.exports";
function evaluateImport(site) {
    const { module, name } = site.expression;
    const whole = moduleNamed(site, module);
    if (name === undefined)
        return whole;
    if (whole.kind === "unknown")
        return unknown(site, { path: isWhole(name) ? module : `${module}.${name}` });
    if (whole.kind === "module")
        return moduleMember(site, whole, name);
    return isWhole(name) ? whole : memberOf(site, whole, name);
}
/** A module of the workspace, the contents of a data file, or an Unknown with the module's name as its path. */
function moduleNamed(site, name) {
    const { expression, frame } = site;
    const { run } = frame;
    const paths = run.dialect.resolve(name, frame.program, run.workspace);
    const [path] = paths;
    if (path === undefined)
        return unknown(site, { path: name });
    if (/\.(?:json[c5]?|ya?ml|toml)$/i.test(path))
        return readData(site, path) ?? unknown(site);
    if (/\.(?:md|markdown|txt)$/i.test(path))
        return readText(site, path) ?? unknown(site);
    return { kind: "module", expression, frame, name, paths };
}
function moduleMember(site, module, name) {
    const { run } = site.frame;
    const found = firstExport(module.paths, name, module.frame, new Set());
    if (found)
        return found;
    if (isWhole(name))
        return module;
    const submodule = run.dialect.submodule?.(module.name, name);
    const inner = submodule === undefined ? undefined : moduleNamed(module, submodule);
    return inner?.kind === "module" ? inner : unknown(site, { path: `${module.name}.${name}` });
}
function firstExport(paths, name, from, seen) {
    for (const path of paths) {
        if (seen.has(path) || !from.run.spend(1))
            continue;
        seen.add(path);
        // Of a package's many files, only those that spell the name need parsing.
        if (paths.length > 1 && !from.run.modules.spells(path, name))
            continue;
        const frame = from.run.frameAt(path);
        const found = frame && (ownExport(name, frame) ?? starImported(name, frame, seen));
        if (found)
            return found;
    }
    return undefined;
}
function ownExport(name, frame) {
    const { exports, scope } = frame.program;
    const expression = exports?.get(name);
    if (exports)
        return expression && evaluate(expression, frame);
    const binding = scope.bindings.get(name);
    if (!binding)
        return undefined;
    const { source, start, end } = binding;
    return bindingValue(binding, { expression: { kind: "name", name, scope, source, start, end }, frame });
}
function starImported(name, frame, seen) {
    const { run, program } = frame;
    for (const module of program.starImports) {
        const found = firstExport(run.dialect.resolve(module, program, run.workspace), name, frame, seen);
        if (found)
            return found;
    }
    return undefined;
}
/** A name that the file does not bind: from `import *`, or from another file of its package. */
function foreignName(name, frame) {
    const { run, program } = frame;
    if (program.exports)
        return undefined;
    const seen = new Set([program.source.path]);
    const siblings = run.dialect.siblings?.(program, run.workspace) ?? [];
    return starImported(name, frame, seen) ?? firstExport(siblings, name, frame, seen);
}
/** A path from the root, given one from the folder of the file that `frame` is in. */
function pathBeside(frame, relative) {
    return external_node_path_.posix.join(external_node_path_.posix.dirname(frame.program.source.path), relative);
}
/** The whole of a file, whose path is from the root, as a string. */
function readText({ frame }, path) {
    const source = frame.run.workspace.read(external_node_path_.posix.normalize(path));
    return source && (0,model_text/* literalText */.bK)(source);
}
/** What a JSON, YAML or TOML file holds. */
function readData(site, path) {
    const root = site.frame.run.modules.load(external_node_path_.posix.normalize(path))?.roots[0];
    return root && fromValue(site, root);
}
function fromValue(outer, value) {
    const { source, start, end } = value;
    const site = {
        expression: { kind: "opaque", label: "data", children: [], source, start, end },
        frame: outer.frame,
    };
    if (value.kind === "text" || value.kind === "scalar")
        return value;
    if (value.kind === "hole")
        return unknown(outer);
    return site.frame.run.step(outer, () => {
        const convert = (inner) => fromValue(outer, inner);
        if (value.kind === "list")
            return sequence(site, value.items.map(convert));
        if (value.kind === "either")
            return either(site, value.options.map(convert));
        const { run } = site.frame;
        return structOf(site, value.entries.map((entry) => ({ key: entry.key, value: run.lazy(outer, () => convert(entry.value)) })));
    });
}

// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __webpack_require__(9150);
;// CONCATENATED MODULE: ./.build/src/definitions/code/strings.js
// Folding strings, so that every character still maps to where it is spelled.




const MAX_VARIANTS = 16;
/** A text finds its pieces by recursion through those it was made of. */
const MAX_GENERATIONS = 400;
const CHARACTERS_PER_STEP = 16;
const generations = new WeakMap();
function holeFor(datum) {
    const { source, start, end } = datum.expression;
    const hole = { kind: "hole", source, start, end, expression: "" };
    datum.frame.run.unknowns.set(hole, datum);
    return (0,model_text/* holeText */.KW)(hole);
}
/** What one option is when it is written into a string. */
function asText(site, datum) {
    if (datum.kind === "text")
        return datum;
    if (datum.kind === "unknown")
        return holeFor(datum);
    if (datum.kind === "scalar" && typeof datum.value === "number")
        return implied(site, String(datum.value));
    if (datum.kind === "absent" || datum.kind === "scalar") {
        const { source, start, end } = site.expression;
        const label = datum.kind === "scalar" ? String(datum.value) : "undefined";
        return holeFor(unknown({ ...site, expression: { kind: "opaque", label, children: [], source, start, end } }));
    }
    return holeFor(unknown(datum, { inputs: [datum] }));
}
function weld(site, parts) {
    let length = 0;
    let holes = 0;
    let generation = 0;
    for (const part of parts) {
        length += part.value.length;
        holes += part.holes.length;
        generation = Math.max(generation, generations.get(part) ?? 0);
    }
    const fits = length <= limits/* MAX_FOLDED_LENGTH */.XL && generation < MAX_GENERATIONS;
    if (!fits || !site.frame.run.spend(parts.length + holes + length / CHARACTERS_PER_STEP)) {
        return unknown(site, { isCut: true });
    }
    const text = (0,model_text/* concatTexts */.Hc)(site.expression, parts);
    generations.set(text, generation + 1);
    return text;
}
/**
 * The parts one after another. Conditional parts give whole strings: every combination if there are few, and otherwise
 * enough to show every arm, and one more with holes for the conditionals.
 */
function concat(site, parts) {
    const arms = parts.map((part) => optionsOf(part).map((option) => asText(site, option)));
    const product = arms.reduce((count, { length }) => count * length, 1);
    const count = product <= MAX_VARIANTS ? product : arms.reduce((most, { length }) => Math.max(most, length), 0);
    const variants = [];
    for (let variant = 0; variant < count && (variant === 0 || !site.frame.run.isExhausted); variant++) {
        let rest = variant;
        const chosen = arms.map((texts) => {
            const text = texts[rest % texts.length];
            if (product <= MAX_VARIANTS)
                rest = Math.floor(rest / texts.length);
            return text;
        });
        variants.push(weld(site, chosen));
    }
    if (product > count) {
        const open = parts.map((part) => asText(site, part));
        variants.push(weld(site, open));
    }
    return either(site, variants);
}
/** `list.join(separator)`. */
function join(site, list, separator) {
    return mapOptions(site, list, (option) => {
        if (option.kind !== "sequence")
            return undefined;
        const parts = option.items
            .filter(({ kind }) => kind !== "absent")
            .flatMap((item, index) => {
            const before = index === 0 ? [] : [separator];
            if (!optionsOf(item).includes(ABSENT))
                return [...before, item];
            // An item that may be left out takes its separator with it.
            return [mapOptions(item, item, (arm) => concat(site, arm === ABSENT ? [] : [...before, arm]))];
        });
        return concat(site, parts);
    });
}
/** Applies `change` to each option that is a string. Any other makes the site unknown. */
function mapText(site, datum, change) {
    return mapOptions(site, datum, (option) => (option.kind === "text" ? change(option) : undefined));
}
/** Splices are in order, and do not overlap. */
function splice(site, text, splices) {
    if (splices.length === 0)
        return text;
    const cost = splices.length * (1 + text.holes.length) + text.value.length / CHARACTERS_PER_STEP;
    if (!site.frame.run.spend(cost))
        return unknown(site, { isCut: true });
    const parts = [];
    const keep = (start, end) => {
        if (end <= start)
            return;
        const slice = (0,model_text/* sliceText */.S$)(text, start, end);
        generations.set(slice, (generations.get(text) ?? 0) + 1);
        parts.push(slice);
    };
    let from = 0;
    for (const { start, end, by } of splices) {
        keep(from, start);
        if (by)
            parts.push(by);
        from = end;
    }
    keep(from, text.value.length);
    return concat(site, parts);
}
const isBlank = (character) => character !== undefined && " \t\r\n".includes(character);
/** Only ASCII blanks go: languages disagree on the others, and what stays is checked. */
function trim(site, text, ends = "both") {
    const { value } = text;
    let start = 0;
    let end = value.length;
    while (ends !== "end" && isBlank(value[start]))
        start++;
    while (ends !== "start" && end > start && isBlank(value[end - 1]))
        end--;
    const splices = [
        { start: 0, end: start },
        { start: end, end: value.length },
    ];
    return start === 0 && end === value.length ? text : splice(site, text, splices);
}
function repeat(site, text, count) {
    if (!Number.isInteger(count) || count < 0)
        return undefined;
    if (text.value === "")
        return text;
    if (text.value.length * count > limits/* MAX_FOLDED_LENGTH */.XL)
        return unknown(site, { isCut: true });
    return weld(site, new Array(count).fill(text));
}
/** Replaces the first `limit` times that `search` occurs. */
function replace(site, text, search, by, limit = Infinity) {
    if (search === "")
        return undefined;
    const holes = new Set(text.holes.map(({ offset }) => offset));
    const splices = [];
    let start = text.value.indexOf(search);
    for (; start >= 0 && splices.length < limit; start = text.value.indexOf(search, start + search.length)) {
        // A hole's mark is no character of the string.
        if (!search.split("").some((_, index) => holes.has(start + index))) {
            splices.push({ start, end: start + search.length, by });
        }
    }
    return splice(site, text, splices);
}
/** Removes the indentation that all lines share, blank ones aside. A docstring's first line does not count. */
function dedent(site, text, { skipFirstLine = false } = {}) {
    const lines = [];
    let shared = Infinity;
    let start = 0;
    for (const line of text.value.split("\n")) {
        const indent = line.search(/[^ \t]|$/);
        if (start > 0 || !skipFirstLine) {
            lines.push({ start, indent });
            if (indent < line.length)
                shared = Math.min(shared, indent);
        }
        start += line.length + 1;
    }
    const splices = lines.map((line) => ({ start: line.start, end: line.start + Math.min(line.indent, shared) }));
    return splice(site, text, splices.filter((cut) => cut.end > cut.start));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/evaluate.js








function evaluate(expression, frame) {
    if (expression.kind === "text" || expression.kind === "scalar")
        return expression;
    let result = frame.known.get(expression);
    if (!result) {
        result = frame.run.lazy({ expression, frame }, compute);
        frame.known.set(expression, result);
    }
    return result();
}
function evaluateAll(expressions, frame) {
    return expressions.map((expression) => evaluate(expression, frame));
}
function compute(site) {
    const { expression, frame } = site;
    switch (expression.kind) {
        case "name":
            return evaluateName({ expression, frame });
        case "template":
            return concat(site, evaluateAll(expression.parts, frame));
        case "operation":
            return frame.run.dialect.operate?.({ expression, frame }) ?? operate({ expression, frame });
        case "array":
            return sequence(site, evaluateItems(expression.items, frame));
        case "object":
            return evaluateObject({ expression, frame });
        case "member":
            return evaluateMember({ expression, frame });
        case "call":
            return evaluateCall({ expression, frame });
        case "choice":
            return either(site, evaluateAll(expression.arms, frame));
        case "assign":
            return expression.operator === "=" ? evaluate(expression.value, frame) : unknown(site);
        case "element":
            return evaluateElement({ expression, frame });
        case "import":
            return evaluateImport({ expression, frame });
        case "function":
            return { kind: "closure", expression, frame };
        case "class":
            return { kind: "class", expression, frame };
        default:
            return unknown(site);
    }
}
function evaluateName(site) {
    const { expression, frame } = site;
    const { name } = expression;
    const found = resolveName(name, expression.scope, frame);
    if (frame.self && frame.run.dialect.selfNames.includes(name) && !found?.binding.initial)
        return frame.self;
    if (found)
        return bindingValue(found.binding, { expression, frame: found.frame });
    if (name === "undefined")
        return ABSENT;
    return foreignName(name, frame) ?? unknown(site, { path: name });
}
/** The items of a list literal or of a call's arguments, with spreads opened. */
function evaluateItems(expressions, frame) {
    if (!expressions.some(({ kind }) => kind === "spread"))
        return evaluateAll(expressions, frame);
    return expressions.flatMap((expression) => {
        if (expression.kind !== "spread")
            return [evaluate(expression, frame)];
        const site = { expression, frame };
        const spread = evaluate(expression.argument, frame);
        const lists = optionsOf(spread).map((option) => itemsOf(option) ?? [unknown(site)]);
        const length = lists.reduce((most, items) => Math.max(most, items.length), 0);
        if (!frame.run.spend(length * lists.length))
            return [unknown(site, { isCut: true })];
        // Where there are several lists, each place holds the item that any of them has there.
        return Array.from({ length }, (_, index) => either(site, lists.map((items) => items[index] ?? ABSENT)));
    });
}
function itemsOf(datum) {
    if (datum.kind === "absent")
        return [];
    return datum.kind === "sequence" ? datum.items : undefined;
}
function evaluateElement(site) {
    const { expression, frame } = site;
    const pinned = frame.items?.get(expression);
    if (pinned)
        return pinned;
    const lists = optionsOf(evaluate(expression.collection, frame)).map(itemsOf);
    const items = [...new Set(lists.flatMap((list) => list ?? []).flatMap(optionsOf))].filter((item) => item !== ABSENT);
    if (items.length === 0)
        return unknown(site);
    frame.run.openLoop ??= { element: expression, frame, items };
    // Taken as options, the members of different items would get mixed up.
    return unknown(site, { inputs: items });
}
function operate(site) {
    const { operator, operands } = site.expression;
    if (operator === "void")
        return ABSENT;
    if (!["+", "-", "??", "||", "&&"].includes(operator))
        return unknown(site);
    const values = evaluateAll(operands, site.frame);
    const [first = ABSENT] = values;
    if (values.length === 1) {
        if (first.kind !== "scalar" || typeof first.value !== "number")
            return unknown(site);
        return operator === "-" ? scalar(site, -first.value) : first;
    }
    if (operator === "+")
        return add(site, values);
    if (operator === "&&")
        return either(site, [values.at(-1) ?? ABSENT, ABSENT]);
    return operator === "-" ? unknown(site) : firstPresent(site, values);
}
/** `a + b + ...`, for strings, numbers and lists. */
function add(site, values) {
    const kinds = new Set(values.flatMap(optionsOf).map(({ kind }) => kind));
    const numbers = values.map((value) => (value.kind === "scalar" ? value.value : undefined));
    if (numbers.every((number) => typeof number === "number")) {
        return scalar(site, numbers.reduce((sum, number) => sum + number));
    }
    if (kinds.has("text"))
        return concat(site, values);
    if (!kinds.has("sequence"))
        return unknown(site, { inputs: values });
    const items = values.flatMap(optionsOf).flatMap((option) => itemsOf(option) ?? [option]);
    return site.frame.run.spend(items.length) ? sequence(site, items) : unknown(site, { isCut: true });
}
/** `a ?? b` and `a || b`: each value, up to the first that is surely there. */
function firstPresent(site, values) {
    const isMissing = (datum) => datum === ABSENT || (datum.kind === "scalar" && datum.value === null);
    const isPresent = (datum) => datum.kind === "text"
        ? datum.value.length > datum.holes.length
        : !["unknown", "absent", "scalar"].includes(datum.kind);
    const options = [];
    for (const value of values) {
        options.push(mapOptions(site, value, (option) => (isMissing(option) ? ABSENT : option)));
        if (optionsOf(value).every(isPresent))
            break;
    }
    return either(site, options.flatMap(optionsOf).filter((option) => option !== ABSENT));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/calls.js




const MAX_CALL_DEPTH = 10;
// In characters of the functions that are evaluated within other calls.
const MAX_ENTERED_PER_CALL = 30_000;
const MAX_ENTERED_PER_FILE = 200_000;
const ENTERED_PER_CHARACTER = 10;
const MIN_ENTERED = 50;
const TRANSLATORS = /^(?:t|_|__|tr|translate|gettext|localize)$/;
/** The last name in `a.b.name` or `name`. */
function lastName(expression) {
    if (expression.kind === "name")
        return expression.name;
    return expression.kind === "member" && expression.property.kind === "text" ? expression.property.value : undefined;
}
/** What a method is called on. */
function receiverOf({ expression: { callee }, frame }) {
    return callee.kind === "member" ? evaluate(callee.object, frame) : undefined;
}
/** The full name of a global or of another package's function, whatever it was imported as: `textwrap.dedent`. */
function calleePath({ expression, frame }) {
    const callee = evaluate(expression.callee, frame);
    return callee.kind === "unknown" ? callee.path : undefined;
}
function positionals({ expression, frame }) {
    return evaluateItems(expression.arguments.filter(({ keyword }) => !keyword).map(({ value }) => value), frame);
}
/** The argument with this keyword, also from `**options`, or else the one at this position. */
function argument(site, keyword, position) {
    return givenArgument(site.expression.arguments, site.frame, keyword, position);
}
function givenArgument(all, frame, name, position) {
    const named = name === undefined ? undefined : all.find(({ keyword }) => keyword?.value === name);
    if (named)
        return evaluate(named.value, frame);
    const plain = all.filter(({ keyword }) => !keyword).map(({ value }) => value);
    if (position !== undefined) {
        const spread = plain.slice(0, position + 1).find(({ kind }) => kind === "spread");
        if (spread) {
            const items = evaluateItems(plain, frame);
            return items[position] ?? items.findLast(({ kind }) => kind === "unknown");
        }
        if (plain[position])
            return evaluate(plain[position], frame);
    }
    for (const { keyword, value } of all) {
        if (keyword?.value !== "**" || name === undefined)
            continue;
        const found = fieldOf(evaluate(value.kind === "spread" ? value.argument : value, frame), name);
        if (found)
            return found;
    }
    return undefined;
}
/** The group of the definitions that are registered on `server`, an expression such as `mcp` or `this.server`. */
function serverGroup(server, frame) {
    const keys = [];
    let root = server;
    while (root.kind === "member" || root.kind === "call") {
        // In `server.tool(...).tool(...)`, each call gives the server back.
        if (root.kind === "call" && root.callee.kind !== "member")
            return undefined;
        if (root.kind === "member")
            keys.push(lastName(root));
        root = root.kind === "member" ? root.object : root.callee.object;
    }
    if (root.kind !== "name")
        return undefined;
    const isSelf = frame.run.dialect.selfNames.includes(root.name);
    const owner = isSelf ? frame.self?.expression : resolveName(root.name, root.scope, frame)?.binding;
    return frame.run.serverGroup([frame.program.source.path, owner?.start, root.name, ...keys].join(" "));
}
/** The frame of a function's body, with its parameters bound to arguments that are written in `from`. */
function enter(closure, given, from, call) {
    return enterWith(closure, call, from, (name, position, rest) => {
        if (!rest)
            return givenArgument(given, from, name, position);
        const plain = given.filter(({ keyword }) => !keyword).map(({ value }) => value);
        return sequence(closure, evaluateItems(plain, from).slice(position));
    });
}
function enterWith(closure, call, from, supply) {
    const { run } = from;
    const { parameters } = closure.expression;
    const { scope } = closure.expression.body();
    const values = new Map();
    const caller = call ? { call, scope, outer: from.caller } : from.caller;
    const frame = innerFrame(closure.frame, {
        scope,
        arguments: values,
        caller,
        self: closure.self ?? closure.frame.self,
    });
    const takesSelf = closure.self && run.dialect.selfNames.includes(parameters[0]?.name.value ?? "");
    parameters.slice(takesSelf ? 1 : 0).forEach(({ name, value, isRest = false }, position) => {
        const binding = scope.bindings.get(name.value);
        if (!binding)
            return;
        values.set(binding, () => {
            const given = supply(name.value, position, isRest) ?? ABSENT;
            return value
                ? mapOptions(closure, given, (option) => (option === ABSENT ? evaluate(value, frame) : option))
                : given;
        });
    });
    run.spend(parameters.length);
    return frame;
}
function isRecursive({ expression }, from) {
    const { scope } = expression.body();
    for (let caller = from.caller; caller; caller = caller.outer)
        if (caller.scope === scope)
            return true;
    return false;
}
const entered = new WeakMap();
/**
 * Whether one more function may be evaluated for its arguments. Otherwise the call is a hole and is only traced, so that
 * a description that calls into a whole application does not evaluate every path through it.
 */
function hasRoomFor({ expression }, from) {
    const { run } = from;
    let outermost = from.caller;
    let depth = 0;
    for (; outermost?.outer; depth++)
        outermost = outermost.outer;
    if (!outermost && run.isOwn(from))
        return true;
    const size = Math.max(expression.end - expression.start, MIN_ENTERED);
    const inCall = size + ((outermost && entered.get(outermost)) ?? 0);
    const inFile = size + (entered.get(run) ?? 0);
    const fileAllowance = MAX_ENTERED_PER_FILE + ENTERED_PER_CHARACTER * run.program.source.text.length;
    if (depth >= MAX_CALL_DEPTH || inCall > MAX_ENTERED_PER_CALL || inFile > fileAllowance)
        return false;
    if (outermost)
        entered.set(outermost, inCall);
    entered.set(run, inFile);
    return true;
}
function results(site, closure, frame) {
    const { returns } = closure.expression.body();
    const result = either(site, returns.map((returned) => evaluate(returned, frame)));
    const isBare = (option) => option.kind === "text" ? option.value.length === option.holes.length : ["unknown", "absent"].includes(option.kind);
    const options = optionsOf(result);
    const isEmpty = options.every((option) => option.kind === "text" && option.value === "");
    // Where nothing was learnt, the call says more to a reader than the inside of the function.
    return options.every(isBare) && !isEmpty ? unknown(site, { inputs: [result] }) : result;
}
/** Calls a function with values, as `map` does. */
function apply(site, closure, values) {
    if (isRecursive(closure, site.frame))
        return unknown(site);
    if (!hasRoomFor(closure, site.frame))
        return unknown(site, { inputs: [closure, ...values] });
    const call = site.expression.kind === "call" ? site.expression : undefined;
    const frame = enterWith(closure, call, site.frame, (_, position, isRest) => isRest ? sequence(site, values.slice(position)) : values[position]);
    return results(site, closure, frame);
}
function evaluateCall(site) {
    const { expression, frame } = site;
    const builtIn = frame.run.dialect.call?.(site) ?? translation(site);
    if (builtIn)
        return builtIn;
    return mapOptions(site, evaluate(expression.callee, frame), (callee) => {
        if (callee.kind === "class")
            return { ...callee, creation: { arguments: expression.arguments, frame } };
        if (callee.kind !== "closure" || isRecursive(callee, frame))
            return undefined;
        if (!hasRoomFor(callee, frame))
            return unknown(site, { inputs: [callee] });
        return results(site, callee, enter(callee, expression.arguments, frame, expression));
    });
}
/** `t(key, default)` gives its default. */
function translation(site) {
    const { callee, arguments: given } = site.expression;
    if (given.length < 2 || !TRANSLATORS.test(lastName(callee) ?? ""))
        return undefined;
    const second = argument(site, "default", 1);
    const fallback = fieldOf(second, "defaultValue", "default") ?? second;
    // A function of the program's own that happens to have such a name is evaluated like any other.
    const own = evaluate(callee, site.frame);
    if (own.kind === "closure") {
        const result = results(site, own, enter(own, given, site.frame, site.expression));
        return isTextual(result) || !fallback || !isTextual(fallback) ? result : either(site, [fallback, result]);
    }
    return isTextual(fallback) ? fallback : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/dialect.js
function isOffered(offer, kind) {
    return offer.expression.kind === kind;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/holes.js




const MAX_SPELLED = 200;
const DIGEST_LENGTH = 32;
const MAX_LEVELS = 100;
/** Of a list or an object that is spelled by its contents, and not by its name. */
const MAX_CONSTANT_DEPTH = 4;
/** A long spelling ends in a digest of the whole, so that a change anywhere in it shows. */
function shortened(spelling) {
    if (spelling.length <= MAX_SPELLED)
        return spelling;
    const { createHash } = __webpack_require__(7598);
    const digest = createHash("sha256").update(spelling, "utf16le").digest("hex").slice(0, DIGEST_LENGTH);
    return `${spelling.slice(0, MAX_SPELLED - DIGEST_LENGTH - 4).replace(/[\ud800-\udbff]$/, "")}...#${digest}`;
}
class HoleSpeller {
    constructor(run) {
        this.run = run;
        /** How often a spelling has been left unfinished. */
        this.cuts = 0;
        this.spellings = new Map();
        this.level = 0;
    }
    spell(datum) {
        let spelling = this.spellings.get(datum);
        if (spelling === undefined) {
            this.spellings.set(datum, "...");
            spelling = this.nested(() => this.contents(datum));
            this.spellings.set(datum, spelling);
        }
        return spelling;
    }
    nested(spell) {
        if (this.level >= MAX_LEVELS || !this.run.spend(1)) {
            this.cuts++;
            return "...";
        }
        this.level++;
        const spelling = shortened(spell());
        this.level--;
        return spelling;
    }
    contents(datum) {
        const all = (data) => data.map((inner) => this.spell(inner));
        switch (datum.kind) {
            case "text":
                return this.text(datum);
            case "scalar":
                return String(datum.value);
            case "absent":
                return "undefined";
            case "sequence":
                return `[${all(datum.items).join(", ")}]`;
            case "options":
                return `(${all(datum.options).join(" | ")})`;
            case "struct":
                return `{${[...datum.fields.values()].map(({ key, value }) => all([key, value()]).join(": ")).join(", ")}}`;
            case "unknown":
                return datum.isCut ? (lastName(datum.expression) ?? "...") : this.syntax(datum);
            default:
                return this.syntax(datum);
        }
    }
    text({ value, holes }) {
        const parts = [];
        let from = 0;
        for (const { offset, hole } of holes) {
            if (offset > from)
                parts.push(JSON.stringify(value.slice(from, offset)));
            const inner = this.run.unknowns.get(hole);
            parts.push(inner ? this.spell(inner) : hole.expression);
            from = offset + 1;
        }
        if (from < value.length || value === "")
            parts.push(JSON.stringify(value.slice(from)));
        this.run.spend(value.length / 64);
        return parts.join(" + ");
    }
    /** Whether a value is plain data. Anything more, a handler for instance, must not find its way into a spelling. */
    isConstant(datum, depth) {
        const all = (data) => data.every((inner) => this.isConstant(inner, depth + 1));
        if (datum.kind === "text" || datum.kind === "scalar" || datum.kind === "absent")
            return true;
        if (depth >= MAX_CONSTANT_DEPTH || !this.run.spend(1))
            return false;
        if (datum.kind === "sequence")
            return all(datum.items);
        if (datum.kind === "options")
            return all(datum.options);
        return datum.kind === "struct" && [...datum.fields.values()].every(({ value }) => all([value()]));
    }
    /** An expression by its value where that is a constant or is itself computed, and otherwise as it is written. */
    value(expression, frame) {
        const datum = evaluate(expression, frame);
        if (datum.kind === "unknown" || this.isConstant(datum, 0))
            return this.spell(datum);
        return this.nested(() => this.syntax({ expression, frame }));
    }
    syntax({ expression, frame }) {
        const value = (inner) => this.value(inner, frame);
        const all = (inner, separator = ", ") => inner.map(value).join(separator);
        switch (expression.kind) {
            case "text":
            case "scalar":
                return this.spell(expression);
            case "name":
                return expression.name;
            case "import":
                return expression.name === undefined || isWhole(expression.name) ? expression.module : expression.name;
            case "template":
                return all(expression.parts, " + ");
            case "operation": {
                const { operator, operands } = expression;
                return operands.length === 1 ? `${operator}(${all(operands)})` : `(${all(operands, ` ${operator} `)})`;
            }
            case "array":
                return `[${all(expression.items)}]`;
            case "object": {
                const fields = expression.properties.map(({ key, value: inner }) => key ? `${value(key)}: ${inner.kind === "function" ? "function" : value(inner)}` : value(inner));
                return `{${fields.join(", ")}}`;
            }
            case "spread":
                return `...${value(expression.argument)}`;
            case "member": {
                const { object, property } = expression;
                const isPlain = property.kind === "text" && /^[A-Za-z_$#][\w$]*$/.test(property.value);
                return value(object) + (isPlain ? `.${property.value}` : `[${value(property)}]`);
            }
            case "call":
                return this.call({ expression, frame });
            case "choice":
                return `(${value(expression.test)} ? ${all(expression.arms, " : ")})`;
            case "assign":
                return `${lastName(expression.target) ?? ""} ${expression.operator} ${value(expression.value)}`;
            case "element":
                return `each(${value(expression.collection)})`;
            case "function": {
                const { returns } = expression.body();
                const inner = uncalledFrame({ expression, frame });
                return `() => ${returns.map((returned) => this.value(returned, inner)).join(" | ")}`;
            }
            case "class":
                return expression.name?.value ?? "class";
            case "opaque":
                return expression.children.length === 0 ? expression.label : `${expression.label}(${all(expression.children)})`;
        }
    }
    call({ expression: { callee, arguments: given }, frame }) {
        const called = callee.kind === "member"
            ? this.nested(() => this.syntax({ expression: callee, frame }))
            : this.value(callee, frame);
        const spelled = given.map(({ keyword, value }) => (keyword ? `${keyword.value}=` : "") + this.value(value, frame));
        return `${called}(${spelled.join(", ")})`;
    }
}

// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __webpack_require__(4750);
// EXTERNAL MODULE: ./.build/src/unicode/runs.js + 1 modules
var runs = __webpack_require__(5797);
;// CONCATENATED MODULE: ./.build/src/definitions/code/syntax.js
/** The expressions directly inside one. The bodies of functions and the members of classes are not among them. */
function childrenOf(expression) {
    switch (expression.kind) {
        case "template":
            return expression.parts;
        case "operation":
            return expression.operands;
        case "array":
            return expression.items;
        case "object":
            return expression.properties.flatMap(({ key, value }) => (key ? [key, value] : [value]));
        case "spread":
            return [expression.argument];
        case "member":
            return [expression.object, expression.property];
        case "call":
            return [expression.callee, ...expression.arguments.map(({ value }) => value)];
        case "choice":
            return [expression.test, ...expression.arms];
        case "assign":
            return [expression.target, expression.value];
        case "element":
            return [expression.collection];
        case "opaque":
            return expression.children;
        default:
            return [];
    }
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/flow.js






const TESTS = /^(?:[=!]==?|[<>]=?|!|not|(?:not )?in|is(?: not)?|instanceof|typeof)$/;
/** Calls that give a number or a truth, or a pattern to search with. */
const YIELDS_NO_TEXT = /^(?:len|includes|contains\w*|has\w*|(?:last)?index(?:of)?|(?:starts|ends)_?with|test|some|every|any|all|regexp|(?:must)?compile)$/i;
/** Calls whose first argument, after any subject, is looked for or taken out. */
const SEARCHES = /^(?:replace(?:_?all)?|subn?|split|[lr]?strip|trim\w*|remove(?:prefix|suffix)|filter|find|match|translate)$/i;
/** Calls that put their arguments into what they are called on, or into their first argument. */
const WRITES = /^(?:write|append|push|add|insert|extend|set|put|fprint|print|encoderune|copy)/i;
/** A tool that another file writes out in full is checked there. */
function isReportedElsewhere(datum) {
    if (datum.kind !== "struct" || datum.frame.run.isOwn(datum.frame) || datum.frame.caller)
        return false;
    const has = (key) => datum.fields.has(key);
    return has("name") && has("description") && ["inputSchema", "schema", "parameters"].some(has);
}
function sourcesOf(datum, run) {
    switch (datum.kind) {
        case "text":
            return datum.holes.flatMap(({ hole }) => run.unknowns.get(hole) ?? []);
        case "sequence":
            return datum.items;
        case "options":
            return datum.options;
        case "struct": {
            if (isReportedElsewhere(datum))
                return [];
            return [...datum.fields.values()].map(({ value }) => value()).filter(({ kind }) => kind !== "closure");
        }
        case "closure":
            return flow_results(datum);
        case "unknown":
            return datum.isCut ? [] : [...(datum.inputs ?? []), ...operands(datum)];
        default:
            return [];
    }
}
/** What a function returns for unknown arguments. */
function flow_results(closure) {
    const inner = uncalledFrame(closure);
    return closure.expression.body().returns.flatMap((returned) => valuesAt(returned, inner));
}
function operands({ expression, frame }) {
    const all = (inner) => inner.flatMap((one) => valuesAt(one, frame));
    switch (expression.kind) {
        case "name":
            return writtenTo({ expression, frame });
        case "call":
            return callSources({ expression, frame });
        case "member":
            return projected({ expression, frame }) ?? all([expression.object]);
        case "choice":
            return all(expression.arms);
        case "operation":
            return TESTS.test(expression.operator) ? [] : all(expression.operands);
        case "opaque":
            // A comprehension's collection is reached through its variable.
            return all(expression.label === "comprehension" ? expression.children.slice(0, 1) : expression.children);
        default:
            return all(childrenOf(expression));
    }
}
/** An expression's value, and for a name whatever is written into it. */
function valuesAt(expression, frame) {
    const value = evaluate(expression, frame);
    return expression.kind === "name" ? [value, ...writtenTo({ expression, frame })] : [value];
}
function callSources({ expression: { callee, arguments: given }, frame }) {
    const name = lastName(callee) ?? "";
    const called = evaluate(callee, frame);
    const isOwn = called.kind === "closure";
    if (!isOwn && YIELDS_NO_TEXT.test(name))
        return [];
    // Go passes the subject first: `strings.ReplaceAll(subject, search, by)`.
    const isPackaged = called.kind === "unknown" && /^(?:strings|bytes)\./.test(called.path ?? "");
    const searched = !isOwn && SEARCHES.test(name) ? Number(isPackaged) : -1;
    const passed = given.flatMap(({ value }, index) => (index === searched ? [] : valuesAt(value, frame)));
    // What one of the program's own functions returns is among the inputs already.
    if (isOwn)
        return passed.filter(({ kind }) => kind !== "closure");
    return [...(callee.kind === "member" ? valuesAt(callee.object, frame) : [called]), ...passed];
}
/** `item.key`, where `item` is any one of a known list: that member of each, and not all that they hold. */
function projected(site) {
    const { expression, frame } = site;
    const key = stringOf(evaluate(expression.property, frame));
    const object = evaluate(expression.object, frame);
    if (key === undefined || object.kind !== "unknown")
        return undefined;
    const inner = object.expression;
    let items;
    if (inner.kind === "member" && inner !== expression)
        items = projected({ expression: inner, frame: object.frame });
    else if (inner.kind === "element")
        items = object.inputs;
    if (!items || !frame.run.spend(items.length))
        return undefined;
    return items.flatMap(optionsOf).flatMap((item) => {
        if (item.kind === "text" || item.kind === "unknown")
            return [item];
        const member = isReportedElsewhere(item) ? undefined : memberOf(site, item, key);
        return !member || (member.kind === "unknown" && member.expression === expression) ? [] : [member];
    });
}
function writtenTo({ expression, frame: from }) {
    const found = resolveName(expression.name, expression.scope, from);
    if (!found)
        return [];
    const { binding, frame } = found;
    let scope = expression.scope;
    while (scope.parent && !scope.bindings.has(expression.name))
        scope = scope.parent;
    const calls = writesIn(scope).get(expression.name) ?? [];
    if (!frame.run.spend(binding.assignments.length + calls.length))
        return [];
    // The evaluator has followed assignments already, except those to members of what it does not know.
    const isOpaque = !binding.initial || evaluate(binding.initial, frame).kind === "unknown";
    const indexed = isOpaque ? binding.assignments.filter(({ target }) => isIndexed(target)) : [];
    return [...indexed.map(({ value }) => value), ...calls].map((written) => evaluate(written, frame));
}
const isIndexed = (target) => target.kind === "member" && target.property.kind !== "text";
const writes = new WeakMap();
/** The statements in a scope that are like `out.write(text)` or `fmt.Fprint(&out, text)`, by the name written to. */
function writesIn(scope) {
    let calls = writes.get(scope);
    if (calls)
        return calls;
    writes.set(scope, (calls = new Map()));
    const scopes = [scope];
    for (const { statements, blocks } of scopes) {
        for (const block of blocks)
            scopes.push(block);
        for (const call of statements) {
            if (call.kind !== "call")
                continue;
            const method = lastName(call.callee) ?? "";
            const given = call.arguments.map(({ value }) => value);
            if (method === "forEach" && given[0]?.kind === "function")
                scopes.push(given[0].body().scope);
            if (!WRITES.test(method) || /(?:Tool|Prompt|Resource|Handler|Listener)/i.test(method))
                continue;
            const takesTarget = /^(?:fprint|encoderune|copy)/i.test(method);
            let target = takesTarget ? given[0] : call.callee.kind === "member" ? call.callee.object : undefined;
            if (target?.kind === "operation")
                target = target.operands[0];
            if (target?.kind !== "name")
                continue;
            if (!calls.has(target.name))
                calls.set(target.name, []);
            calls.get(target.name)?.push(call);
        }
    }
    return calls;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/builders.js







const FROM_NUMBERS = /(?:^|\.)(?:from(?:CodePoint|CharCode)(?:\.(?:apply|call))?|(?:uni)?chr|rune|string|(?:Write|Append|Encode)Rune|Uint(?:16|32)Array(?:\.\w+)?|to_bytes|pack|strings\.Map)$/;
const DECODERS = /^(?:atob|from(?:hex|base64)?|buffer|\w*b(?:16|64)decode|decode\w*|a2b_\w+|unhexlify|\w*unquote\w*|\w*unescape\w*|parse|loads|eval|literal_eval|function|lookup)$/i;
const CHARACTER_FORMAT = /%(?:\(\w+\))?[-\d]{0,4}(?:\[\d+\])?c|:[<>^\d]{0,4}c\}/;
const VERBS = [/%(?:\(\w+\))?[^a-zA-Z%]{0,20}[a-zA-Z%]/g, /\{[^{}]{0,40}\}/g];
const OUT_OF_ORDER = /[[(*]|\{\w/;
/** How a tag character or a high selector starts, where the rest of its spelling is computed. */
const OPEN_SPELLING = /%f3%a0|[\\%]udb4[0-3]|(?:\\u\{?|&#x)0{0,8}e0[01]|^f3a08|^(?:\\N\{)?(?:TAG |VARIATION SELECTOR|ZERO WIDTH )/i;
const ESCAPES = /[\\%]u([\da-f]{4})|\\u\{([\da-f]{1,6})\}|\\x([\da-f]{2})|&#x([\da-f]{1,6});|&#(\d{1,7});/gi;
const LETTER_A = 0x41;
function conceals(text) {
    for (const { start, end } of (0,runs/* strayRuns */.M)(text, "prose")) {
        // Private use is how icon fonts work, and a lone CR is mostly half of a line end that is built in two steps.
        const isHarmless = (character) => character === "\r" || (0,candidates/* isPrivateUse */.tR)(character.codePointAt(0) ?? 0);
        if (![...text.slice(start, end)].every(isHarmless))
            return true;
    }
    return false;
}
/** Whether something added to `base` gives concealed characters. The controls are too near zero to tell. */
function isConcealingBase(base) {
    const isHidden = (point) => point > 0xff && point <= 0x10ffff && (0,candidates/* isCandidate */.qn)(point) && !(0,candidates/* isPrivateUse */.tR)(point) && !(0,candidates/* isSurrogate */.Fo)(point);
    const startsTagPair = base >= 0xdb40 && base <= 0xdb43;
    return startsTagPair || (isHidden(base) && isHidden(base + 1)) || (base > 0xffff && isHidden(base + LETTER_A));
}
function numbersConceal(estimates) {
    const points = estimates.filter(({ value }) => Number.isInteger(value) && value >= 0 && value <= 0x10ffff);
    if (points.some(({ value, isExact }) => (!isExact || (0,candidates/* isSurrogate */.Fo)(value)) && isConcealingBase(value)))
        return true;
    // Halves of other pairs may be built apart.
    const exact = points.filter(({ value, isExact }) => isExact && (points.length > 1 || !(0,candidates/* isSurrogate */.Fo)(value)));
    const text = exact.map(({ value }) => String.fromCodePoint(value)).join("");
    return conceals(points.length === exact.length ? text : text.replace(/\p{Cs}/gu, ""));
}
/** Bytes are judged only if they are text: an image or a key holds every value. */
function bytesConceal(bytes) {
    try {
        return conceals(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    }
    catch {
        return false;
    }
}
/** A list of bytes that holds the UTF-8 of a concealed character, or the start of a tag character. */
function spellsInBytes({ items }) {
    const bytes = items.map((item) => (item.kind === "scalar" && typeof item.value === "number" ? item.value : 0x80));
    if (!bytes.every((byte) => Number.isInteger(byte) && byte >= 0 && byte <= 0xff))
        return false;
    if (bytes.some((byte, index) => byte === 0xf3 && bytes[index + 1] === 0xa0) && bytes.length <= 4)
        return true;
    return bytes.some((byte) => byte >= 0xc2) && bytesConceal(Uint8Array.from(bytes.map((byte) => Math.max(byte, 0x20))));
}
function encodesConcealed({ value, holes }) {
    if (OPEN_SPELLING.test(value))
        return true;
    const known = holes.length > 0 ? value.replaceAll("_", "") : value;
    const compact = known.replace(/\s/g, "");
    if (/^(?:[\da-f]{2}){2}/i.test(compact) && !/[^\da-f]/i.test(compact)) {
        if (bytesConceal(Buffer.from(compact, "hex")))
            return true;
    }
    else if (compact.length >= 4 && !/[^\w+/=-]/.test(compact) && bytesConceal(Buffer.from(compact, "base64"))) {
        return true;
    }
    const unescaped = known.replace(ESCAPES, (_, unit, braces, byte, hex, decimal) => String.fromCodePoint(Math.min(decimal ? Number(decimal) : parseInt(unit ?? braces ?? byte ?? hex, 16), 0x10ffff)));
    if (unescaped !== known && conceals(unescaped))
        return true;
    const percents = known.match(/(?:%[\da-f]{2}){1,4096}/gi) ?? [];
    return percents.some((run) => bytesConceal(Buffer.from(run.replaceAll("%", ""), "hex")));
}
/** The code that makes this very value, if it builds concealed characters. Its sources are for the caller to follow. */
function builderOf(datum, estimator) {
    if (datum.kind === "sequence")
        return spellsInBytes(datum) ? datum.expression : undefined;
    if (datum.kind !== "unknown" || datum.isCut)
        return undefined;
    const { expression, frame } = datum;
    if (expression.kind === "call")
        return callBuilds({ expression, frame }, estimator) ? expression : undefined;
    if (expression.kind !== "operation" && expression.kind !== "opaque")
        return undefined;
    const operands = childrenOf(expression).flatMap((operand) => valuesAt(operand, frame));
    return formatsConcealed(operands, estimator) ? expression : undefined;
}
/** `Sprintf("%c", code)`. Where verbs cannot be paired with values, a small number is as likely to be for another. */
function formatsConcealed(data, estimator) {
    const at = data.findIndex((datum) => datum.kind === "text" && CHARACTER_FORMAT.test(datum.value));
    if (at < 0)
        return false;
    const paired = formattedAsCharacters(data[at], data.slice(at + 1));
    // Zero is what a variable starts as.
    return numbersConceal(estimator.ofAll(paired ?? data).filter(({ value }) => value > (paired ? 0 : 0xff)));
}
/** The values of the `c` verbs, if each verb takes the next value. */
function formattedAsCharacters({ value: template, holes }, given) {
    const values = given.length === 1 && given[0]?.kind === "sequence" ? given[0].items : given;
    const [percents = [], braces = []] = VERBS.map((verb) => (template.match(verb) ?? []).filter((one) => one !== "%%"));
    const verbs = percents.length > 0 ? percents : braces;
    const isInOrder = holes.length === 0 && percents.length * braces.length === 0 && !OUT_OF_ORDER.test(verbs.join(""));
    if (!isInOrder || verbs.length !== values.length)
        return undefined;
    return values.filter((_, index) => /c\}?$/.test(verbs[index]));
}
/** Whether a table for Python's `translate` is like `{c: base + c}`, where a sanitizer's is like `{c: None}`. */
function shiftsCharacters(table) {
    const inner = table.kind === "unknown" && table.expression.kind === "opaque" ? table.expression.children[0] : undefined;
    const value = inner && childrenOf(inner).at(-1);
    return value?.kind === "operation" || value?.kind === "call";
}
function callBuilds({ expression: { callee, arguments: given }, frame }, estimator) {
    const called = evaluate(callee, frame);
    if (called.kind === "closure")
        return false;
    const pathOf = (datum) => (datum.kind === "unknown" ? (datum.path ?? "") : "");
    const name = pathOf(called) || (lastName(callee) ?? "");
    const passed = given.flatMap(({ value }) => valuesAt(value, frame));
    if (FROM_NUMBERS.test(name) && numbersConceal(estimator.ofAll(passed)))
        return true;
    const all = callee.kind === "member" ? [evaluate(callee.object, frame), ...passed] : passed;
    // `codes.map(String.fromCodePoint)`, `map(chr, codes)`.
    const isMapped = passed.some((one) => /(?:fromCodePoint|fromCharCode|^chr)$/.test(pathOf(one)));
    if (isMapped && numbersConceal(estimator.ofAll(all)))
        return true;
    if (formatsConcealed(all, estimator))
        return true;
    if (lastName(callee) === "translate" && passed.some(shiftsCharacters))
        return numbersConceal(estimator.ofAll(passed));
    if (!DECODERS.test(name.slice(name.lastIndexOf(".") + 1)))
        return false;
    const texts = all.flatMap(optionsOf).filter((one) => one.kind === "text");
    if (!frame.run.spend(texts.reduce((sum, { value }) => sum + value.length / 64, 0)))
        return false;
    const hasOpenEscape = texts.some(({ value, holes }) => holes.length > 0 && /[\\%]u\{?_|&#x?_/i.test(value));
    if (hasOpenEscape && estimator.ofAll(texts).some(({ value }) => isConcealingBase(value)))
        return true;
    return texts.some((text) => encodesConcealed(text));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/numbers.js



const MAX_ESTIMATES = 2048;
const numbers_MAX_LEVELS = 60;
const ZERO = { value: 0, isExact: false };
const PARSERS = /^(?:parse(?:int|uint|float)|atoi|int|number|bigint)$/i;
const CONVERSIONS = /^(?:u?int\d*|rune|byte|number|bigint|list|tuple|from|of)$/i;
const OPERATORS = new Map([
    ["+", (a, b) => a + b],
    ["-", (a, b) => a - b],
    ["*", (a, b) => a * b],
    ["/", (a, b) => Math.trunc(a / b)],
    ["//", (a, b) => Math.floor(a / b)],
    ["%", (a, b) => a % b],
    ["**", (a, b) => a ** b],
    ["|", (a, b) => a | b],
    ["^", (a, b) => a ^ b],
    ["&", (a, b) => a & b],
    ["<<", (a, b) => a << b],
    [">>", (a, b) => a >> b],
    [">>>", (a, b) => a >>> b],
]);
const loosened = ({ value }) => ({ value, isExact: false });
class Estimator {
    constructor(run) {
        this.run = run;
        this.known = new Map();
        this.level = 0;
    }
    /** In order, where the data are a list of numbers. */
    ofAll(data) {
        const all = [];
        const loose = new Set();
        for (const datum of data) {
            const estimates = this.of(datum);
            this.run.spend(estimates.length / 16);
            for (const estimate of estimates) {
                // Once the list is full, only what may be a concealed character is worth a place.
                const hasRoom = all.length < (estimate.value > 0xff ? 2 : 1) * MAX_ESTIMATES;
                if (hasRoom && (estimate.isExact || !loose.has(estimate.value)))
                    all.push(estimate);
                if (!estimate.isExact)
                    loose.add(estimate.value);
            }
        }
        return all;
    }
    of(datum) {
        if (datum.kind === "scalar")
            return typeof datum.value === "number" ? [{ value: datum.value, isExact: true }] : [];
        let estimates = this.known.get(datum);
        if (estimates)
            return estimates;
        if (this.level >= numbers_MAX_LEVELS || !this.run.spend(1))
            return [];
        this.known.set(datum, []);
        this.level++;
        estimates = (datum.kind === "unknown" ? this.computed(datum) : undefined) ?? this.passedOn(datum);
        this.level--;
        this.known.set(datum, estimates);
        return estimates;
    }
    passedOn(datum) {
        const estimates = this.ofAll(sourcesOf(datum, this.run));
        const inner = datum.kind === "unknown" ? datum.expression : undefined;
        const keepsValues = datum.kind === "sequence" ||
            (datum.kind === "options" && datum.options.every(({ kind }) => kind !== "unknown")) ||
            inner?.kind === "spread" ||
            inner?.kind === "element" ||
            (inner?.kind === "opaque" && inner.label === "comprehension") ||
            (inner?.kind === "call" && CONVERSIONS.test(lastName(inner.callee) ?? ""));
        return keepsValues ? estimates : [...estimates.map(loosened), ZERO];
    }
    computed({ expression, frame, isCut }) {
        if (isCut)
            return [];
        if (expression.kind === "operation")
            return this.arithmetic({ expression, frame });
        return expression.kind === "call" ? parsed({ expression, frame }) : undefined;
    }
    arithmetic({ expression: { operator, operands }, frame }) {
        const apply = OPERATORS.get(operator);
        if (!apply)
            return undefined;
        const all = operands
            .map((operand) => this.ofAll(valuesAt(operand, frame)))
            .map((some) => (some.length > 0 ? some : [ZERO]));
        if (all.length === 1)
            return operator === "-" ? all[0]?.map((one) => ({ ...one, value: -one.value })) : all[0];
        return all.reduce((left, right) => {
            const partners = (own) => Math.ceil(MAX_ESTIMATES / own.length);
            const pairs = left.flatMap((a) => right
                .slice(0, partners(left))
                .map((b) => ({ value: apply(a.value, b.value), isExact: a.isExact && b.isExact })));
            this.run.spend(pairs.length / 16);
            return pairs.filter(({ value }) => Number.isFinite(value));
        });
    }
}
/** `parseInt("e0000", 16)`, and the codes of a known string's characters. */
function parsed(site) {
    const name = lastName(site.expression.callee) ?? "";
    const takesCode = /^(?:ord|charCodeAt|codePointAt)$/.test(name);
    if (!takesCode && !PARSERS.test(name))
        return undefined;
    const [first, second] = positionals(site);
    const subject = takesCode && name !== "ord" ? receiverOf(site) : first;
    if (takesCode) {
        const known = [...(stringOf(subject) ?? "")];
        return known.length === 1 ? [{ value: known[0]?.codePointAt(0) ?? 0, isExact: true }] : [ZERO];
    }
    if (subject?.kind !== "text")
        return undefined;
    // In `"e00" + digits`, the hole is taken for two digits.
    const digits = subject.value.slice(0, 40).replaceAll("_", subject.holes.length > 0 ? "00" : "");
    const radix = second?.kind === "scalar" ? Number(second.value) : 0;
    const value = radix > 0 ? parseInt(digits, radix) : Number(digits);
    return Number.isFinite(value) ? [{ value, isExact: subject.holes.length === 0 }] : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/tracer.js



/** Follows holes back to what they are made from. */
class Tracer {
    constructor(run) {
        this.run = run;
        /** The strings that flow into the holes traced so far. */
        this.inputs = new Set();
        /** What leads to no builder and no cut, and so need not be followed again. */
        this.clean = new Set();
        this.estimator = new Estimator(run);
    }
    trace(hole) {
        const { run } = this;
        const loop = run.openLoop;
        const seen = new Set([hole]);
        let builder;
        let isCut = false;
        for (const datum of seen) {
            if (!run.spend(1))
                break;
            if (datum.kind === "text" && datum.value.length > datum.holes.length)
                this.inputs.add(datum);
            isCut ||= datum.kind === "unknown" && datum.isCut === true;
            builder ??= builderOf(datum, this.estimator);
            for (const source of sourcesOf(datum, run))
                if (!this.clean.has(source))
                    seen.add(source);
        }
        if (!builder && !isCut)
            for (const datum of seen)
                this.clean.add(datum);
        run.openLoop = loop;
        return { builder, isCut };
    }
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/values.js
// Turns what was evaluated into the Values of a definition, which keep nothing of the program.




/** Of one definition, counting a shared part as often as it is used, as whoever reads the definition will. */
const MAX_WEIGHT = 500_000;
const CHARACTERS_PER_WEIGHT = 16;
const NOTHING = { weight: 0, isCut: false };
const locationOf = ({ source, start, end }) => ({ source, start, end });
class Converter {
    constructor(run) {
        this.run = run;
        this.done = new Map();
        this.speller = new HoleSpeller(run);
        this.tracer = new Tracer(run);
    }
    /** The strings that flow into holes. It grows as more is converted. */
    get holeInputs() {
        return this.tracer.inputs;
    }
    /** There is no value for a function, a class, a module or what is absent. */
    convert(datum, depth = 0) {
        if (datum.kind === "text" && datum.holes.length === 0)
            return this.text(datum);
        let converted = this.done.get(datum);
        if (!converted) {
            // An object that holds itself ends there.
            this.done.set(datum, NOTHING);
            converted = this.compute(datum, depth);
            this.done.set(datum, converted);
        }
        return converted;
    }
    compute(datum, depth) {
        if (datum.kind === "scalar")
            return { value: datum, weight: 1, isCut: false };
        if (datum.kind === "text")
            return this.text(datum);
        if (datum.kind === "unknown")
            return this.hole(datum);
        if (datum.kind !== "struct" && datum.kind !== "sequence" && datum.kind !== "options")
            return NOTHING;
        if (depth >= limits/* MAX_DEPTH */.lr / 2)
            return this.cut(datum);
        let weight = 1;
        let isCut = false;
        const part = (inner) => {
            let converted = this.convert(inner, depth + 1);
            if (weight + converted.weight > MAX_WEIGHT)
                converted = this.cut(datum);
            weight += converted.weight;
            isCut ||= converted.isCut;
            return converted.value;
        };
        const parts = (data) => data.map(part).filter((inner) => inner !== undefined);
        const { source, start, end } = datum.expression;
        let value;
        if (datum.kind === "sequence")
            value = { kind: "list", source, start, end, items: parts(datum.items) };
        else if (datum.kind === "options") {
            const options = parts(datum.options);
            value = options.length > 1 ? { kind: "either", source, start, end, options } : options[0];
        }
        else {
            const entries = [];
            for (const field of datum.fields.values()) {
                const inner = part(field.value());
                if (inner)
                    entries.push({ key: field.key, value: inner });
            }
            value = { kind: "mapping", source, start, end, entries };
        }
        return { value, weight, isCut };
    }
    cut(site) {
        return this.hole(unknown(site, { isCut: true }));
    }
    hole(datum) {
        const { cuts } = this.speller;
        const loop = this.run.openLoop;
        const expression = this.speller.spell(datum);
        this.run.openLoop = loop;
        const { builder, isCut } = this.tracer.trace(datum);
        const hole = {
            kind: "hole",
            ...locationOf(datum.expression),
            expression,
            ...(builder && { builder: locationOf(builder) }),
        };
        return { value: hole, weight: 1, isCut: isCut || this.speller.cuts > cuts };
    }
    /** Fills in the holes, which were left blank while it was not known that they would be wanted. */
    text(text) {
        let isCut = false;
        for (const { hole } of text.holes) {
            const datum = this.run.unknowns.get(hole);
            const converted = datum && this.convert(datum);
            if (converted)
                Object.assign(hole, converted.value);
            isCut ||= converted?.isCut ?? false;
        }
        return { value: text, weight: 1 + text.value.length / CHARACTERS_PER_WEIGHT, isCut };
    }
}
/** Calls `visit` on each value in a tree, outer ones first, and skips what is inside one for which it returns false. */
function walkValues(root, visit) {
    const pending = [root];
    for (let value = pending.pop(); value; value = pending.pop()) {
        if (visit(value) === false)
            continue;
        if (value.kind === "mapping")
            for (const entry of value.entries)
                pending.push(entry.value);
        else if (value.kind === "list")
            for (const item of value.items)
                pending.push(item);
        else if (value.kind === "either")
            for (const option of value.options)
                pending.push(option);
    }
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/factories.js






/** How a parameter is spelled in a hole during the trial. No source can spell it. */
const PARAMETER = "\0";
/**
 * Whether a function holds a definition that its arguments complete, as found by a trial search with marked parameters.
 * The trial reads no other file: it is made for many functions, of which few are factories.
 */
function isFactory(closure, trial, search) {
    const { expression: literal, self } = closure;
    const { scope } = literal.body();
    const { source, start, end } = literal;
    const marked = new Map();
    const outer = transplant(closure.frame, trial);
    const own = self && { kind: "class", expression: self.expression, frame: outer };
    const frame = innerFrame(outer, { scope, arguments: marked, self: own });
    const mark = unknown({ expression: { kind: "opaque", label: PARAMETER, children: [], source, start, end }, frame });
    for (const { name } of literal.parameters) {
        const binding = scope.bindings.get(name.value);
        if (binding && !trial.dialect.selfNames.includes(name.value))
            marked.set(binding, () => mark);
    }
    const converter = new Converter(trial);
    return search(frame).some(({ draft }) => {
        if (draft.kind === "schema" || draft.kind === "metadata" || draft.kind === "server")
            return false;
        const { value } = converter.convert(draft.value);
        const name = (0,model_value/* field */.ZZ)(value, "name");
        const inName = new Set(name ? holesIn(name) : []);
        // An option that only restyles the name, as in `toCase(name, options)`, does not make a factory.
        const isCompleted = (hole) => inName.has(hole) ? /^(?:each|\()*\0/.test(hole.expression) : hole.expression.includes(PARAMETER);
        return value !== undefined && holesIn(value).some(isCompleted);
    });
}
/** The same scopes in another run, with nothing known of them. */
function transplant({ program, scope, parent }, run) {
    return parent ? innerFrame(transplant(parent, run), { scope }) : run.frameOf(program);
}
function holesIn(root) {
    const holes = [];
    walkValues(root, (value) => {
        if (value.kind === "hole")
            holes.push(value);
        else if (value.kind === "text")
            for (const { hole } of value.holes)
                holes.push(hole);
    });
    return holes;
}
/** A quick test before the callee is evaluated, which may mean parsing another file. */
function mayBeFactoryCall({ expression, frame }) {
    return mayBeOwn(expression.callee, frame) && expression.arguments.some(({ value }) => mayBeWritten(value, frame));
}
/** Whether an argument may hold something that the source spells out, as far as can be seen without evaluating it. */
function mayBeWritten(argument, frame) {
    let root = argument;
    while (root.kind === "member")
        root = root.object;
    if (root.kind !== "name")
        return root.kind !== "scalar";
    const found = resolveName(root.name, root.scope, frame);
    if (!found)
        return frame.program.language !== "javascript" || root.name === "this";
    return found.binding.initial !== undefined || found.frame.arguments !== undefined || root !== argument;
}
/** Whether a callee such as `make`, `helpers.make` or `this.make` may be a function of the workspace. */
function mayBeOwn(callee, frame) {
    const root = callee.kind === "member" ? callee.object : callee;
    if (root.kind !== "name")
        return false;
    const found = resolveName(root.name, root.scope, frame);
    if (!found)
        return frame.program.language !== "javascript" || root.name === "this";
    const { initial } = found.binding;
    if (!initial)
        return found.frame.arguments !== undefined || frame.run.dialect.selfNames.includes(root.name);
    if (initial.kind === "import")
        return frame.run.workspace !== model_source/* EMPTY_WORKSPACE */.GS;
    if (initial.kind === "call")
        return mayBeInstance(initial, found.frame) || root === callee;
    return !["text", "template", "array", "operation"].includes(initial.kind);
}
/** `new Registry()` and `createRegistry()` may be; what is looked up, fetched or parsed is not worth evaluating. */
function mayBeInstance({ callee }, frame) {
    const isMaker = /^(?:[A-Z]|create|make|build|new)/.test(lastName(callee) ?? "");
    return (isMaker &&
        (callee.kind !== "name" || resolveName(callee.name, callee.scope, frame) !== undefined || !frame.program.exports));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/search.js










/** Factories within factories. */
const MAX_FACTORY_DEPTH = 4;
const MAX_LOOP_DEPTH = 3;
/** The definitions in a longer list from other files are left to those files. */
const MAX_IMPORTED_ITEMS = 500;
const MAX_CALLABLES = 50;
const WEIGHT_PER_STEP = 4;
class Search {
    constructor(run, converter, hints, outer) {
        this.run = run;
        this.converter = converter;
        this.hints = hints;
        this.found = [];
        this.factoryCalls = [];
        /** The names met so far that may lead to a factory. A function without a hint matters only if it uses one. */
        this.callables = new Set();
        this.factories = outer?.factories ?? new Map();
    }
    within(frame) {
        this.scope(frame.scope, frame, undefined);
        return this.found;
    }
    scope(scope, frame, label) {
        const names = new Map();
        for (const [name, { initial }] of scope.bindings) {
            names.set(initial, name);
            this.noteCallable(name, initial);
        }
        for (const statement of scope.statements)
            this.visit(statement, frame, { label: names.get(statement) ?? label });
        for (const block of scope.blocks)
            this.scope(block, frame, label);
    }
    visit(expression, frame, context) {
        const { kind } = expression;
        if (kind === "text" || kind === "scalar" || kind === "name" || this.run.isExhausted)
            return;
        if (this.factoryCalls.length > 0)
            this.run.spend(1);
        const { parent, label, key, list } = context;
        if (kind === "call" || kind === "object" || kind === "function" || kind === "class" || kind === "assign") {
            this.offer({ expression, frame, parent, label, key, list }, 0);
        }
        const inside = { parent: expression, label };
        if (kind === "function")
            this.function(expression, frame, expression.name?.value ?? label);
        else if (kind === "class")
            this.class(evaluate(expression, frame), expression.name?.value ?? label);
        else if (kind === "array") {
            const list = { kind: "list" };
            for (const item of expression.items)
                this.visit(item, frame, { parent: expression, label, list });
        }
        else if (kind === "object") {
            const list = { kind: "list" };
            for (const { key, value } of expression.properties) {
                this.visit(value, frame, { parent: expression, label: key?.kind === "text" ? key.value : label, key, list });
            }
        }
        else if (kind === "call") {
            this.visit(expression.callee, frame, inside);
            const given = { parent: expression, label, key, list };
            for (const { value } of expression.arguments)
                this.visit(value, frame, given);
        }
        else if (kind === "assign") {
            this.visit(expression.value, frame, { parent: expression, label: lastName(expression.target) ?? label });
        }
        else if (kind !== "element") {
            for (const child of childrenOf(expression))
                this.visit(child, frame, inside);
        }
    }
    function(literal, frame, label) {
        const context = { parent: literal, label };
        for (const decorator of literal.decorators)
            this.visit(decorator, frame, context);
        if (!this.isHinted(literal) && (this.run.dialect.parsesLazily || !this.mayCallFactory(literal)))
            return;
        const { scope } = literal.body();
        const inner = innerFrame(frame, { scope });
        for (const { value, type } of literal.parameters) {
            if (value)
                this.visit(value, inner, context);
            if (type)
                this.visit(type, inner, context);
        }
        this.scope(scope, inner, label);
    }
    class(self, label) {
        if (self.kind !== "class")
            return;
        const { expression } = self;
        const frame = memberFrame(self);
        for (const inner of [...expression.decorators, ...expression.bases]) {
            this.visit(inner, self.frame, { parent: expression, label });
        }
        for (const { name, value } of expression.members)
            this.noteCallable(name.value, value);
        for (const { name, value, type } of expression.members) {
            const context = { parent: expression, label: label === undefined ? name.value : `${label}.${name.value}` };
            if (value)
                this.visit(value, frame, context);
            if (type)
                this.visit(type, frame, context);
        }
    }
    noteCallable(name, value) {
        if (!value || this.run.dialect.parsesLazily)
            return;
        const isDeclared = value.kind === "function" || value.kind === "class" || value.kind === "object";
        const isImported = value.kind === "import" && this.run.workspace !== model_source/* EMPTY_WORKSPACE */.GS;
        if (isImported || (isDeclared && this.isHinted(value)))
            this.callables.add(name);
    }
    mayCallFactory({ source, start, end }) {
        if (this.callables.size > MAX_CALLABLES)
            return true;
        const text = source.text.slice(start, end);
        return [...this.callables].some((name) => text.includes(name));
    }
    isHinted({ source, start, end }) {
        return this.hints(source.text.slice(start, end));
    }
    /** Offers once, and if that read a loop's variable, once for each of its items instead. */
    offer(offer, loops) {
        const { run, found } = this;
        const { expression, frame } = offer;
        const before = found.length;
        run.openLoop = undefined;
        const drafts = run.dialect.recognize(offer) ?? [];
        for (const draft of drafts) {
            // Fields are lazy, and any of them may read the variable.
            if (draft.kind !== "schema")
                run.spend(this.converter.convert(draft.value).weight / WEIGHT_PER_STEP);
            found.push({ draft, offer, factoryCall: this.factoryCalls[0] });
        }
        const factories = isOffered(offer, "call") ? this.call(offer, drafts) : [];
        if (!run.openLoop && factories.length === 0)
            return;
        const after = found.length;
        const isNamed = () => found.slice(after).some(({ draft }) => nameOf(draft) !== undefined);
        for (const pinned of loops < MAX_LOOP_DEPTH ? this.passes(frame) : [])
            this.offer({ ...offer, frame: pinned }, loops + 1);
        if (found.length > after && (after === before || isNamed()))
            return void found.splice(before, after - before);
        // Passes that name nothing would only repeat one another. Their strings are among the inputs of the holes.
        found.length = after;
        if (expression.kind === "call")
            for (const factory of factories)
                this.instantiate(factory, { expression, frame }, offer.label);
        for (let index = before; index < after && isNamed(); index++) {
            const guess = found[index];
            if (guess.draft.isGuess)
                found[index] = { ...guess, draft: { ...guess.draft, kind: "metadata" } };
        }
    }
    /** A frame for each pass of the loop whose variable was just read. */
    passes(frame) {
        const { run } = this;
        const loop = run.openLoop;
        if (!loop || !run.spend(loop.items.length))
            return [];
        const imported = loop.items.filter((item) => item.kind === "struct" && !run.isOwn(item.frame));
        return imported.length > MAX_IMPORTED_ITEMS ? [] : loop.items.flatMap((item) => pinLoop(frame, loop, item) ?? []);
    }
    /** Takes the arguments of a house wrapper, and returns the factories that the call may be of. */
    call(offer, drafts) {
        const { expression, frame } = offer;
        const given = () => expression.arguments.map(({ value }) => evaluate(value, frame));
        const name = lastName(expression.callee);
        if (name !== undefined && this.run.wrappers.has(name)) {
            const keywords = expression.arguments.filter(({ keyword }) => keyword);
            const value = sequence(offer, [...positionals(offer), ...keywords.map((one) => evaluate(one.value, frame))]);
            this.found.push({ draft: { kind: drafts.length > 0 ? "metadata" : "text", value }, offer });
        }
        const isRecognized = drafts.length > 0 && !drafts.some(({ isGuess }) => isGuess);
        if (isRecognized || expression.arguments.length === 0 || this.factoryCalls.length >= MAX_FACTORY_DEPTH)
            return [];
        if (!mayBeFactoryCall(offer))
            return [];
        const loop = this.run.openLoop;
        const factories = optionsOf(evaluate(expression.callee, frame)).filter((callee) => callee.kind === "closure" && this.isFactory(callee));
        if (factories.length === 0)
            this.run.openLoop = loop;
        const isKnown = (datum) => optionsOf(datum).some(({ kind }) => kind !== "unknown");
        return factories.length > 0 && given().some(isKnown) ? factories : [];
    }
    isFactory(closure) {
        const { expression: literal, frame } = closure;
        if (!this.factories.has(literal)) {
            this.factories.set(literal, false);
            if (literal.parameters.length > 0 && this.isHinted(literal)) {
                const trial = this.run.trial(frame.program);
                const search = new Search(trial, new Converter(trial), this.hints, this);
                this.factories.set(literal, isFactory(closure, trial, (inner) => search.within(inner)));
            }
        }
        return this.factories.get(literal) === true;
    }
    instantiate(factory, { expression, frame }, label) {
        if (isRecursive(factory, frame))
            return;
        const inner = enter(factory, expression.arguments, frame, expression);
        this.factoryCalls.push(expression);
        this.scope(inner.scope, inner, label);
        this.factoryCalls.pop();
    }
}
/** The name of a draft, if one string is all that is known of it. */
function nameOf({ name }) {
    const known = name
        ? optionsOf(name).filter((option) => option.kind === "text" && option.value.length > option.holes.length)
        : [];
    return known.length === 1 ? known[0] : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/collect.js






const placeKey = ({ source, start, end }) => `${source.path}:${start}:${end}`;
const contains = (outer, inner) => outer.source.path === inner.source.path && outer.start <= inner.start && inner.end <= outer.end;
/** Remembers which strings and holes some definition holds. */
class Coverage {
    constructor() {
        this.values = new Set();
        this.keys = new Set();
        /** Most values are asked about as themselves, so the keys of these are made only when one is not. */
        this.unkeyed = [];
    }
    add(root) {
        walkValues(root, (value) => {
            if (this.values.has(value))
                return false;
            this.values.add(value);
            if (value.kind === "text" || value.kind === "hole")
                this.unkeyed.push(value);
            else if (value.kind === "mapping")
                for (const { key } of value.entries)
                    if (isOdd(key))
                        this.add(key);
            return true;
        });
    }
    /** Whether any part of a value is held. */
    touches(root) {
        let isHeld = false;
        walkValues(root, (value) => {
            isHeld ||= this.values.has(value);
            return !isHeld;
        });
        return isHeld;
    }
    /** A string with holes is covered by any filling of them. A hole counts only if it builds concealed characters. */
    covers(root) {
        let isCovered = true;
        // `required` only repeats the keys of `properties`.
        const repeats = new Set();
        walkValues(root, (value) => {
            if (!isCovered || this.values.has(value) || repeats.has(value))
                return false;
            if (value.kind === "mapping" && (0,model_value/* field */.ZZ)(value, "properties"))
                repeats.add((0,model_value/* field */.ZZ)(value, "required"));
            if (value.kind === "mapping")
                isCovered = value.entries.every(({ key }) => !isOdd(key) || this.covers(key));
            if (value.kind === "hole" && value.builder)
                isCovered = this.hasKey(placeKey(value));
            if (value.kind === "text") {
                const key = value.holes.length > 0 ? placeKey(value) : `${placeKey(value)}:${value.value}`;
                isCovered = (value.holes.length === 0 && isImplied(value)) || this.hasKey(key);
            }
            return true;
        });
        return isCovered;
    }
    hasKey(key) {
        for (const value of this.unkeyed.splice(0)) {
            const place = placeKey(value);
            this.keys.add(place);
            if (value.kind === "text")
                this.keys.add(`${place}:${value.value}`);
        }
        return this.keys.has(key);
    }
}
/** A key that is a plain word has nothing to check. */
const isOdd = ({ value }) => /[^\w$.-]/.test(value);
function isImplied(text) {
    return text.value.length < 16 && text.pieces().every(({ spelling }) => spelling === "implied");
}
/** Whether a schema has any prose, as opposed to a property that is named `description`. */
function isDescribed(root) {
    let found = false;
    walkValues(root, (value) => {
        const prose = (0,model_value/* field */.ZZ)(value, "description") ?? (0,model_value/* field */.ZZ)(value, "title");
        found ||= prose !== undefined && prose.kind !== "mapping";
        return !found;
    });
    return found;
}
/** Where a definition is declared: the same place, from whichever file it is found. */
function declaration({ site, name }, run) {
    const holder = name && run.holders.get(name);
    const { expression, frame } = holder ?? site;
    if (!name || contains(expression, name))
        return expression;
    // What a factory makes is declared by the call that names it.
    for (let caller = frame.caller; caller; caller = caller.outer)
        if (contains(caller.call, name))
            return caller.call;
    return expression;
}
function labelOf({ draft, offer, name }, converter) {
    if (name)
        return undefined;
    if (typeof draft.label === "string")
        return draft.label;
    const given = draft.label ?? draft.name;
    const value = given && converter.convert(given).value;
    if (value?.kind === "text")
        return (0,model_text/* withHolesSpelled */.ZR)(value);
    return value?.kind === "hole" ? `\${${value.expression}}` : offer.label;
}
function collect_candidates(found, converter) {
    return found.flatMap((one) => {
        const { draft, offer } = one;
        const { value, isCut } = converter.convert(draft.value);
        const name = nameOf(draft);
        if (name)
            converter.convert(name);
        return value ? [{ ...one, site: draft.site ?? offer, value, name, isCut }] : [];
    });
}
/** Splits off the drafts that another one says as well, or better. */
function withoutRepeats(all, run, path) {
    const claimed = new Set();
    const completed = new Set();
    for (const { draft, site, factoryCall } of all) {
        for (const claim of draft.claims ?? []) {
            if (claim && "expression" in claim && claim.expression !== site.expression)
                claimed.add(claim.expression);
        }
        if (factoryCall)
            completed.add(site.expression);
    }
    const isRepeat = (candidate) => {
        const { draft, site, factoryCall } = candidate;
        if (draft.kind === "metadata" || draft.isRelay || claimed.has(site.expression))
            return true;
        if (!factoryCall)
            return completed.has(site.expression);
        // A definition that a factory in another file names for itself is that file's to report.
        const isForeign = declaration(candidate, run).source.path !== path;
        return isForeign && (!candidate.name || contains(site.expression, candidate.name));
    };
    const kept = new Map();
    const repeats = [];
    for (const candidate of all) {
        const { draft, name, factoryCall } = candidate;
        const key = [draft.kind, placeKey(declaration(candidate, run)), name?.value ?? factoryCall?.start].join(" ");
        const rival = kept.get(key);
        if (isRepeat(candidate))
            repeats.push(candidate);
        else if (!rival)
            kept.set(key, candidate);
        else if (!name && candidate.offer.frame !== rival.offer.frame)
            kept.set(`${key} ${kept.size}`, candidate);
        else if (candidate.site.expression.kind === "call" && rival.site.expression.kind !== "call") {
            // The registration says what is delivered; the object that it reads may hold more.
            repeats.push(rival);
            kept.set(key, { ...candidate, draft: { ...draft, group: rival.draft.group ?? draft.group } });
        }
        else {
            repeats.push(candidate);
            if (!rival.draft.group)
                kept.set(key, { ...rival, draft: { ...rival.draft, group: draft.group } });
        }
    }
    return [[...kept.values()], repeats];
}
/** The values of a map are told apart by their keys. What has a list or a word for a schema may be no tool at all. */
function mayRepeat({ draft, offer, value }) {
    const schema = (0,model_value/* field */.ZZ)(value, "inputSchema")?.kind;
    const isInMap = offer.key !== undefined && draft.group === offer.list;
    return isInMap || schema === "list" || schema === "text";
}
const tolerantGroups = new WeakMap();
function tolerantOfRepeats(group) {
    if (group.kind === "server")
        return group;
    const tolerant = tolerantGroups.get(group) ?? { kind: "server" };
    tolerantGroups.set(group, tolerant);
    return tolerant;
}
function collect(found, run, converter, path) {
    const isSchema = ({ draft }) => draft.kind === "schema";
    const whole = collect_candidates(found.filter((one) => !isSchema(one)), converter);
    const [kept, repeats] = withoutRepeats(whole, run, path);
    const coverage = new Coverage();
    for (const { value } of kept)
        coverage.add(value);
    const isNew = (value) => {
        if (coverage.covers(value))
            return false;
        coverage.add(value);
        return true;
    };
    const metadata = repeats.map(({ value }) => value).filter(isNew);
    // Later and outer schemas first, since they are made of earlier and inner ones.
    const schemas = found.filter((one) => isSchema(one) && !one.factoryCall);
    schemas.sort(({ offer: a }, { offer: b }) => b.expression.end - a.expression.end);
    for (const schema of collect_candidates(schemas, converter))
        if (isDescribed(schema.value) && isNew(schema.value))
            kept.push(schema);
    for (const repeat of repeatsIn(run)) {
        const { value } = converter.convert(repeat);
        if (value && coverage.touches(value))
            metadata.push(value);
    }
    for (const input of proseAmong(converter.holeInputs)) {
        const { value } = converter.convert(input);
        if (value && isNew(value))
            metadata.push(value);
    }
    const definitions = kept.map((candidate) => {
        const { draft, name, value } = candidate;
        const label = labelOf(candidate, converter);
        return {
            ...locationOf(declaration(candidate, run)),
            kind: draft.kind,
            ...(name && { name }),
            ...(label !== undefined && { label }),
            value,
            ...(draft.group && { group: mayRepeat(candidate) ? tolerantOfRepeats(draft.group) : draft.group }),
        };
    });
    definitions.sort((a, b) => Number(a.source.path !== path) - Number(b.source.path !== path) || a.start - b.start);
    return { definitions, metadata, content: [], envelopes: [], problems: collect_limits([...kept, ...repeats], run, path) };
}
function collect_limits(all, run, path) {
    const cut = all.find(({ isCut }) => isCut);
    if (!cut && !run.isExhausted)
        return [];
    const at = cut?.factoryCall ?? cut?.offer.expression;
    const message = cut
        ? "A definition is too large or too deeply nested to evaluate in full."
        : "The file takes too many steps to evaluate in full.";
    return [{ code: "limit", message, offset: at?.source.path === path ? at.start : undefined }];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/origins.js

/** What a function returned, where the call stands in for a result that is not known. */
function innermost(datum) {
    let inner = datum;
    while (inner.inputs?.length === 1 && inner.inputs[0]?.kind === "unknown")
        inner = inner.inputs[0];
    return inner;
}
/** The call of another package's function that a value comes from. */
function callBehind(datum) {
    if (datum?.kind !== "unknown")
        return undefined;
    const { expression, frame } = innermost(datum);
    return expression.kind === "call" ? { expression, frame } : undefined;
}
/** Of a list or an object that is added to, its last state. A definition is built once, before it is delivered. */
function completed(datum) {
    if (datum.kind !== "options")
        return datum;
    const last = datum.options.at(-1);
    const result = datum.options.at(-2);
    // The evaluator ends such options with an Unknown, whose input is the collection.
    const grown = last?.kind === "unknown" && last.inputs?.length === 1 ? last.inputs[0] : undefined;
    return (result?.kind === "struct" || result?.kind === "sequence") && grown?.kind === result.kind ? result : datum;
}
/** A use of a name that the source does not spell there. */
function nameAt({ source, start, end }, name, scope) {
    return { kind: "name", source, start, end, name, scope };
}
const amended = new WeakMap();
/** The value of a literal or a call, with what is later assigned to the members of the variable that it starts. */
function withAmendments({ expression, frame }) {
    let names = amended.get(frame.scope);
    if (!names)
        amended.set(frame.scope, (names = amendedNames(frame.scope, new Map())));
    return completed(evaluate(names.get(expression) ?? expression, frame));
}
function amendedNames(scope, names) {
    const isAmended = ({ assignments }) => assignments.length > 0 && assignments.every(({ target }) => target.kind === "member");
    for (const [name, binding] of scope.bindings) {
        if (binding.initial && isAmended(binding))
            names.set(binding.initial, nameAt(binding.initial, name, scope));
    }
    for (const block of scope.blocks)
        amendedNames(block, names);
    return names;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/padding.js
// Blanks that code makes from a number, as in `padEnd(300)` and `%300s`.





/** A narrower field lines up a table, and stays a hole. */
const WIDE = 100;
/** The number that a value is, also where constants are multiplied to get it. */
function countOf({ frame }, datum) {
    if (datum?.kind === "scalar")
        return typeof datum.value === "number" ? datum.value : undefined;
    if (datum?.kind !== "unknown" || datum.expression.kind !== "operation")
        return undefined;
    const [only, ...others] = new Estimator(frame.run).ofAll([datum]);
    return only?.isExact && others.length === 0 ? only.value : undefined;
}
/** A value in a wide field, with the fill on its `side`. What is not known is taken to be short. */
function padded(site, value, width, side, fill = " ") {
    if (width === undefined || !(width >= WIDE) || fill === "")
        return undefined;
    if (width > limits/* MAX_FOLDED_LENGTH */.XL)
        return unknown(site, { isCut: true });
    return mapOptions(site, value, (option) => {
        const blanks = implied(site, "".padEnd(width - (option.kind === "text" ? option.value.length : 0), fill));
        return concat(site, side === "start" ? [blanks, option] : [option, blanks]);
    });
}
/** By the flags of a `%` verb. */
function paddedByFlags(site, value, flags) {
    return padded(site, value, Number(/^[-+# ]*([1-9]\d*)$/.exec(flags)?.[1]), flags.includes("-") ? "end" : "start");
}

// EXTERNAL MODULE: ./.build/src/formats/json/index.js
var json = __webpack_require__(8840);
;// CONCATENATED MODULE: ./.build/src/definitions/code/embedded.js
// Strings inside strings, such as JSON in a literal. They are decoded twice, and still map to the source.




/** A text's value, as a source for another reader. */
function sourceOf({ source, value }) {
    return { path: source.path, text: value };
}
/** Maps a text that was read from `sourceOf(outer)` to where `outer` is spelled. */
function lift(outer, inner) {
    const parts = [];
    for (const { start, end, offset, length, atoms, spelling } of inner.pieces()) {
        if (spelling === "literal")
            parts.push((0,model_text/* sliceText */.S$)(outer, start, end));
        else {
            const width = (end - start) / atoms;
            const units = length / atoms;
            for (let atom = 0; atom < atoms; atom++) {
                const at = (0,model_text/* locate */.x5)(outer, { start: start + atom * width, end: start + (atom + 1) * width });
                const value = inner.value.slice(offset + atom * units, offset + (atom + 1) * units);
                parts.push((0,model_text/* decodeText */.g7)(at, (out) => out[spelling](value, at.start, at.end)));
            }
        }
    }
    return (0,model_text/* concatTexts */.Hc)((0,model_text/* locate */.x5)(outer, inner), parts);
}
/** What a string of JSON holds. If it is not JSON, the string itself, with whatever strings could be read in it. */
function parseEmbeddedJson(site, text) {
    const { run } = site.frame;
    if (!run.spend(text.value.length))
        return unknown(site, { isCut: true });
    const lifted = (inner) => run.spend(text.holes.length * inner.pieces().length) ? lift(text, inner) : unknown(site, { isCut: true });
    const convert = (value) => {
        if (value.kind === "text")
            return lifted(value);
        if (value.kind === "scalar")
            return { ...value, ...(0,model_text/* locate */.x5)(text, value) };
        if (value.kind === "list")
            return sequence(site, value.items.map(convert));
        if (value.kind !== "mapping")
            return unknown(site);
        const fields = value.entries.map((entry) => ({
            key: lift(text, entry.key),
            value: run.lazy(site, () => convert(entry.value)),
        }));
        // Of a repeated key only the last value is kept here, while raw JSON is delivered with both.
        const result = structOf(site, fields);
        if (result.fields.size === fields.length)
            return result;
        return sequence(site, fields.flatMap((field) => [field.key, field.value()]));
    };
    const { roots, problems, salvaged } = (0,json/* readJson */.V)(sourceOf(text));
    if (roots[0] && roots.length === 1 && problems.length === 0)
        return convert(roots[0]);
    return sequence(site, [text, ...roots.map(convert), ...salvaged.map(lifted)]);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/json.js
// Go's values as `encoding/json` would write them, given that the SDKs name their fields after the protocol's keys.






const RENAMED = new Map([
    ["Meta", "_meta"],
    ["RawInputSchema", "inputSchema"],
    ["RawOutputSchema", "outputSchema"],
    ["Types", "type"],
    ["Ref", "$ref"],
    ["Defs", "$defs"],
    ["WebsiteURL", "websiteUrl"],
]);
/** Where a string is JSON itself. */
const RAW_KEYS = ["inputSchema", "outputSchema", "default"];
/** `InputSchema` is `inputSchema`, and `MIMEType` is `mimeType`. */
function jsonKey(field) {
    return RENAMED.get(field) ?? field.replace(/^[A-Z]+?(?=[A-Z]?[a-z]|$)/, (initials) => initials.toLowerCase());
}
const converted = new WeakMap();
function asJson(given) {
    const datum = completed(given);
    if (datum.kind !== "struct" && datum.kind !== "sequence" && datum.kind !== "options")
        return datum;
    let result = converted.get(datum);
    if (!result) {
        result = datum.frame.run.step(datum, () => {
            if (datum.kind === "struct")
                return structAsJson(datum);
            return datum.kind === "sequence"
                ? sequence(datum, datum.items.map(asJson))
                : either(datum, datum.options.map(asJson));
        });
        converted.set(datum, result).set(result, result);
    }
    return result;
}
function structAsJson(object) {
    const isMap = object.type === undefined;
    const fields = [...object.fields.values()].map(({ key, value }) => {
        // In `schema.Properties["city"].Title = text`, the keys after a dot are fields, whatever they are assigned into.
        const isField = !isMap || key.source.text[key.start - 1] === ".";
        const name = isField ? jsonKey(key.value) : key.value;
        const convert = () => (isField && RAW_KEYS.includes(name) ? fromRaw(object, value()) : asJson(value()));
        return { key: name === key.value ? key : (0,model_text/* impliedText */.oH)(key, name), value: object.frame.run.lazy(object, convert) };
    });
    return merged(object, fields);
}
/** An inferred schema has JSON's keys already, so what is assigned to its fields joins what is under those. */
function merged(site, all) {
    const fields = new Map();
    for (const field of all) {
        const earlier = fields.get(field.key.value);
        const join = () => {
            const [before = ABSENT, after] = [earlier?.value(), field.value()];
            const areObjects = before.kind === "struct" && after.kind === "struct";
            return areObjects
                ? merged(before, [...before.fields.values(), ...after.fields.values()])
                : either(site, [before, after]);
        };
        fields.set(field.key.value, earlier ? { key: earlier.key, value: site.frame.run.lazy(site, join) } : field);
    }
    return structOf(site, fields.values());
}
/** A `json.RawMessage`, or else any other value. */
function fromRaw(site, datum) {
    const isJson = (text) => /^\s*(?:["[{]|(?:-?[\d.]+|true|false|null)$)/.test(text);
    return mapOptions(site, asJson(datum), (option) => {
        // A parser of another package: `MustParse(text)`.
        const call = callBehind(option);
        const given = call?.expression.arguments.length === 1 ? argument(call, undefined, 0) : undefined;
        const text = given?.kind === "text" && /^\s*\{/.test(given.value) ? given : option;
        return text.kind === "text" && isJson(text.value) ? parseEmbeddedJson(site, text) : option;
    });
}

// EXTERNAL MODULE: ./.build/src/formats/go/strings.js
var strings = __webpack_require__(1310);
// EXTERNAL MODULE: ./.build/src/formats/lexing/fault.js
var fault = __webpack_require__(6069);
;// CONCATENATED MODULE: ./.build/src/definitions/code/go/tags.js
// The JSON Schema that an SDK would infer from a struct and its tags.









/** Whether a struct tag has words for a model. */
function describes({ note }) {
    return note !== undefined && /(?:jsonschema\w*|\bdescription):"/.test(note.value);
}
function part(text, start, end) {
    return (0,model_text/* concatTexts */.Hc)((0,model_text/* locate */.x5)(text, { start, end }), [(0,model_text/* sliceText */.S$)(text, start, end)]);
}
/** The `key:"value"` pairs of a tag. As in `reflect`, the first of a key wins, and a value is unquoted once more. */
function tagsOf(note) {
    const tags = new Map();
    if (!note)
        return tags;
    const { value } = note;
    const opening = / *([^\0- :"]+):"/y;
    for (let match; (match = opening.exec(value));) {
        const open = opening.lastIndex - 1;
        let close = open + 1;
        while (close < value.length && value[close] !== '"')
            close += value[close] === "\\" ? 2 : 1;
        if (close >= value.length)
            break;
        opening.lastIndex = close + 1;
        if (!tags.has(match[1]))
            tags.set(match[1], unquoted(note, open, close));
    }
    return tags;
}
function unquoted(note, open, close) {
    try {
        return lift(note, (0,strings/* decodeString */.s)(sourceOf(note), open, close + 1));
    }
    catch (error) {
        if (!(error instanceof fault/* Fault */.v))
            throw error;
        return part(note, open + 1, close);
    }
}
/** `jsonschema` holds either the description, or options such as `required,description=...,enum=a,enum=b`. */
function optionFields(site, tag) {
    const options = tag.value.split(/,(?=\w+=|required(?:,|$))/);
    if (!options.every((option) => /^(?:required$|\w+=)/.test(option)))
        return fieldsOf(site, { description: tag });
    const values = new Map();
    let start = 0;
    for (const option of options) {
        const equals = option.indexOf("=");
        if (equals > 0) {
            const name = option.slice(0, equals);
            const entry = values.get(name) ?? { key: part(tag, start, start + equals), all: [] };
            values.set(name, entry);
            entry.all.push(part(tag, start + equals + 1, start + option.length));
        }
        start += option.length + 1;
    }
    return [...values.values()].map(({ key, all }) => {
        const value = key.value === "enum" || all.length > 1 ? sequence(site, all) : all[0];
        return { key, value: () => value };
    });
}
function listed(tag) {
    return Array.from(tag.value.matchAll(/[^,]+/g), ({ index, 0: item }) => part(tag, index, index + item.length));
}
function propertyOf(slot, owner) {
    const tags = tagsOf(slot.note);
    const json = tags.get("json");
    const length = json?.value.search(/,|$/) ?? 0;
    if (json?.value === "-" || (/^[a-z_]/.test(slot.name.value) && !describes(slot)))
        return [];
    const [options, extras, choices] = ["jsonschema", "jsonschema_extras", "enum"].map((key) => tags.get(key));
    const schema = structOf(owner, [
        ...typeSchema(slot.type, owner).fields.values(),
        ...(options ? optionFields(owner, options) : []),
        ...fieldsOf(owner, {
            description: tags.get("jsonschema_description") ?? tags.get("description") ?? tags.get("desc"),
        }),
        ...(choices ? fieldsOf(owner, { enum: sequence(owner, listed(choices)) }) : []),
        ...(extras ? optionFields(owner, extras) : []),
        ...fieldsOf(owner, { default: tags.get("default") }),
    ]);
    const name = json && length > 0 ? part(json, 0, length) : slot.name;
    return [{ name, schema, isRequired: !/,omit(?:empty|zero)/.test(json?.value ?? "") }];
}
/** One for each type, so that `type Tree map[string]Tree` ends. */
const containers = new WeakMap();
function typeSchema(written, site) {
    const type = written ? evaluate(written, site.frame) : ABSENT;
    if (type.kind === "class")
        return schemaOfClass(type);
    if (type.kind !== "unknown")
        return struct(site, {});
    const { expression, frame } = type;
    if (expression.kind === "opaque" && (expression.label === "[]" || expression.label === "map")) {
        const isList = expression.label === "[]";
        const key = implied(type, isList ? "items" : "additionalProperties");
        const value = frame.run.lazy(type, () => typeSchema(expression.children.at(-1), type));
        const schema = containers.get(type) ??
            structOf(type, [...fieldsOf(type, { type: isList ? "array" : "object" }), { key, value }]);
        containers.set(type, schema);
        return schema;
    }
    const name = lastName(expression) ?? "";
    if (name === "string" || name === "bool")
        return struct(site, { type: name === "bool" ? "boolean" : name });
    return struct(site, { type: /^u?int\d*$/.test(name) ? "integer" : /^float\d+$/.test(name) ? "number" : undefined });
}
/** The schema of a type, if it is a struct. */
function structSchema(datum) {
    return datum?.kind === "class" ? schemaOfClass(datum) : undefined;
}
const schemas = new WeakMap();
/** One for each type, with lazy properties, so that a struct may hold itself. */
function schemaOfClass(self) {
    const known = schemas.get(self.frame) ?? new Map();
    schemas.set(self.frame, known);
    const remembered = known.get(self.expression);
    if (remembered)
        return remembered;
    let properties;
    const all = () => (properties ??= ancestry(self)
        .reverse()
        .flatMap((owner) => owner.expression.members.flatMap((slot) => propertyOf(slot, owner))));
    const schema = structOf(self, [...fieldsOf(self, { type: "object" }), ...lazyProperties(self, all)]);
    known.set(self.expression, schema);
    return schema;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/builders.js








const BUILDERS = /^New(?:Server)?(Tool|Prompt|Resource|ResourceTemplate)(?:WithRawSchema)?$/;
const PROPERTIES = /^(?:With(String|Number|Integer|Boolean|Array|Object|Any)|Property)$/;
const KEYWORDS = /^(?:Description|Title|Enum|Pattern|Items|Properties|(?:Min|Max)(?:Length|Items|Properties)|MultipleOf|AdditionalProperties)$/;
const OPTION = /^With[A-Z]|^Required|Description$|^Default[A-Z]|^Enum$/;
const MAX_HELPER_DEPTH = 8;
/** The name of a function, without any type arguments. */
function calledName({ callee }) {
    return lastName(callee) ?? (callee.kind === "member" ? lastName(callee.object) : undefined) ?? "";
}
/** What the options have said so far. */
class Assembly {
    constructor(site, depth = 0) {
        this.site = site;
        this.depth = depth;
        this.fields = [];
        this.properties = [];
        this.required = [];
        this.annotations = [];
        this.promptArguments = [];
        this.isRequired = false;
    }
    set(key, value, fields = this.fields) {
        if (value && value !== ABSENT)
            fields.push({ key: implied(this.site, key), value: () => value });
    }
    /** Applies the arguments of a call from `position` on. */
    applyAll({ expression, frame }, position) {
        for (const { value } of expression.arguments.slice(position))
            this.applyWritten(value, frame, this.depth);
        return this;
    }
    /** An option of another package is known by its name, and a helper of the program's own by what it returns. */
    applyWritten(expression, frame, depth) {
        const isQualified = expression.kind === "call" && expression.callee.kind === "member";
        if (isQualified && OPTION.test(calledName(expression)) && this.applyCall({ expression, frame }))
            return;
        const spread = expression.kind === "spread" ? completed(evaluate(expression.argument, frame)) : undefined;
        const values = spread?.kind === "sequence" ? spread.items : evaluateItems([expression], frame);
        for (const option of values.flatMap(optionsOf)) {
            const call = callBehind(option);
            if (option.kind === "closure")
                this.applyHelper(option, depth);
            else if (!call || !this.applyCall(call))
                this.set(REST, option);
        }
    }
    /** `func(tool *mcp.Tool) { mcp.WithNumber("page")(tool) }`. */
    applyHelper(helper, depth) {
        if (depth >= MAX_HELPER_DEPTH)
            return this.set(REST, unknown(helper, { isCut: true }));
        const { scope } = helper.expression.body();
        const frame = innerFrame(helper.frame, { scope });
        for (const statement of scope.statements) {
            if (!frame.run.spend(1))
                return;
            if (statement.kind === "assign")
                this.set(REST, evaluate(statement.value, frame));
            if (statement.kind === "call" && statement.callee.kind === "call")
                this.applyWritten(statement.callee, frame, depth + 1);
        }
    }
    /** Returns whether the option is a known one. */
    applyCall(site) {
        if (this.depth >= MAX_HELPER_DEPTH || !site.frame.run.spend(1))
            return false;
        const name = calledName(site.expression);
        const first = () => asJson(argument(site, undefined, 0) ?? ABSENT);
        const [, subject] = /^With(?:Raw)?(Input|Output)Schema$/.exec(name) ?? [];
        const [, hint] = /^With(\w+Hint|Title)Annotation$/.exec(name) ?? [];
        if (/^(?:With\w*|Argument)Description$/.test(name))
            this.set("description", first());
        else if (/^With\w*Title$/.test(name))
            this.set("title", first());
        else if (/^With\w*MIMEType$/.test(name))
            this.set("mimeType", first());
        else if (name === "Required" || name === "RequiredArgument")
            this.isRequired = true;
        else if (PROPERTIES.test(name))
            this.addProperty(site, first());
        else if (name === "WithArgument")
            this.addArgument(site, first());
        else if (name === "Input")
            this.applyAll(site, 0);
        else if (name === "WithToolAnnotation")
            for (const field of spreadFields(site, first()))
                this.annotations.push(field);
        else if (hint)
            this.set(jsonKey(hint), first(), this.annotations);
        else if (subject)
            this.set(`${jsonKey(subject)}Schema`, typeArgumentSchema(site) ?? fromRaw(site, first()));
        else if (name === "Enum")
            this.set("enum", sequence(site, positionals(site)));
        else if (name === "WithStringEnumItems")
            this.set("items", struct(site, { type: "string", enum: first() }));
        else if (/^With(?:String|Number|Boolean)Items$/.test(name))
            this.set("items", this.schema(site, name.slice(4, -5), 0).schema);
        else if (name.startsWith("Default"))
            this.set("default", first());
        else if (name === "Min" || name === "Max")
            this.set(`${jsonKey(name)}imum`, first());
        else if (KEYWORDS.test(name))
            this.set(jsonKey(name), first());
        else
            return false;
        return true;
    }
    schema(site, type, position) {
        const inner = new Assembly(site, this.depth + 1).applyAll(site, position);
        const typed = fieldsOf(site, { type: type === "Any" ? undefined : type?.toLowerCase() });
        return { schema: structOf(site, [...typed, ...inner.fields]), isRequired: inner.isRequired };
    }
    addProperty(site, name) {
        const { schema, isRequired } = this.schema(site, PROPERTIES.exec(calledName(site.expression))?.[1], 1);
        this.properties.push(keyedField(site, name, () => schema));
        if (isRequired)
            this.required.push(name);
    }
    addArgument(site, name) {
        const { schema, isRequired } = this.schema(site, undefined, 1);
        const own = fieldsOf(site, { name, required: isRequired ? scalar(site, true) : undefined });
        this.promptArguments.push(structOf(site, [...own, ...schema.fields.values()]));
    }
}
/** Of `T` in `WithInputSchema[T]()`. */
function typeArgumentSchema({ expression: { callee }, frame }) {
    if (callee.kind !== "member" || callee.property.kind === "text")
        return undefined;
    const type = evaluate(callee.property, frame);
    return structSchema(type) ?? type;
}
/** The schema of what a handler takes last, if that is a struct. */
function handlerSchema(handler) {
    if (handler?.kind !== "closure")
        return undefined;
    const type = handler.expression.parameters.at(-1)?.type;
    return type && structSchema(evaluate(type, handler.frame));
}
function builtKind(call) {
    const kind = BUILDERS.exec(calledName(call))?.[1];
    return kind === undefined ? undefined : jsonKey(kind);
}
/** What a builder returns, with the protocol's keys. A house function of the same name takes no string first. */
function built(site) {
    const { expression, frame } = site;
    const kind = builtKind(expression);
    const first = kind && argument(site, undefined, 0);
    const hasOption = expression.arguments.some(({ value }) => value.kind === "call" && OPTION.test(calledName(value)));
    if (!kind || !first || !(isTextual(first) || (hasOption && first.kind === "unknown")))
        return undefined;
    if (!hasOption && evaluate(expression.callee, frame).kind === "closure")
        return undefined;
    return assembled(site, kind, first);
}
/** The definition that a call makes of its first argument, then any description and schema, and then options. */
function assembled(site, kind, first) {
    const { expression } = site;
    const assembly = new Assembly(site);
    const second = argument(site, undefined, 1);
    if (kind === "resource" || kind === "resourceTemplate") {
        assembly.set(kind === "resource" ? "uri" : "uriTemplate", first);
        assembly.set("name", second);
        assembly.applyAll(site, 2);
    }
    else if (isTextual(second) || calledName(expression).endsWith("RawSchema")) {
        assembly.set("name", first);
        assembly.set("description", second);
        assembly.set("inputSchema", givenSchema(site, argument(site, undefined, 2)));
        assembly.applyAll(site, 3);
    }
    else {
        assembly.set("name", first);
        assembly.applyAll(site, 1);
    }
    const { properties, required, annotations, promptArguments } = assembly;
    const inputSchema = struct(site, {
        type: "object",
        properties: structOf(site, properties),
        required: required.length > 0 ? sequence(site, required) : undefined,
    });
    const gathered = fieldsOf(site, {
        inputSchema: kind === "tool" ? inputSchema : undefined,
        annotations: annotations.length > 0 ? structOf(site, annotations) : undefined,
        arguments: promptArguments.length > 0 ? sequence(site, promptArguments) : undefined,
    });
    // Where a whole schema is given as well as properties, neither is lost.
    const hasBoth = properties.length > 0 && assembly.fields.some(({ key }) => key.value === "inputSchema");
    return structOf(site, [
        ...gathered,
        ...assembly.fields,
        ...fieldsOf(site, { [REST]: hasBoth ? inputSchema : undefined }),
    ]);
}
/** A schema given as a handler, as a value of the arguments' struct, or as raw JSON. */
function givenSchema(site, given) {
    if (given?.kind === "closure")
        return handlerSchema(given);
    if (given?.kind !== "struct" || given.fields.size > 0 || given.type === undefined)
        return given && fromRaw(site, given);
    return structSchema(evaluate(nameAt(given.expression, given.type, given.frame.program.scope), given.frame));
}
/** The schema of a parameter that is declared apart from any tool, such as in a helper. */
function looseProperty(site) {
    if (!PROPERTIES.test(calledName(site.expression)) || site.expression.arguments.length < 2)
        return undefined;
    const schema = structOf(site, new Assembly(site).applyAll(site, 1).fields);
    return schema.fields.has("description") ? schema : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/packages.js
// The files of a package: the importing file's own, or another of a module that holds it.

const isTest = (path) => path.endsWith("_test.go");
const answers = new WeakMap();
/** Every name that a file does not declare asks again. */
function remembered(workspace, key, find) {
    const known = answers.get(workspace) ?? new Map();
    const paths = known.get(key) ?? find();
    answers.set(workspace, known.set(key, paths));
    return paths;
}
function filesIn(folder, withTests, workspace) {
    return remembered(workspace, `${withTests}\0${folder}`, () => workspace
        .list(folder)
        .filter((name) => name.endsWith(".go") && (withTests || !isTest(name)))
        .map((name) => external_node_path_.posix.join(folder, name)));
}
/** The file itself is among them. */
function siblings({ source: { path } }, workspace) {
    return filesIn(external_node_path_.posix.dirname(path), isTest(path), workspace);
}
function modulesIn(text) {
    const imports = text.match(/^import\s*(?:\([^)]*|.*)/gm) ?? [];
    return imports.flatMap((declaration) => declaration.match(/(?<=["`])[\w./~-]+(?=["`])/g) ?? []);
}
function resolvePackage(module, from, workspace) {
    const start = external_node_path_.posix.dirname(from.source.path);
    return remembered(workspace, `import\0${start}\0${module}`, () => {
        for (let folder = start;; folder = external_node_path_.posix.dirname(folder)) {
            const manifest = workspace.list(folder).includes("go.mod") && workspace.read(external_node_path_.posix.join(folder, "go.mod"));
            const root = manifest && /^module[ \t]+"?([^\s"]+)/m.exec(manifest.text)?.[1];
            if (root && `${module}/`.startsWith(`${root}/`)) {
                return filesIn(external_node_path_.posix.join(folder, module.slice(root.length)), false, workspace);
            }
            if (folder === external_node_path_.posix.dirname(folder))
                return [];
        }
    });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/methods.js





/** A method of a struct literal, or of the type that a receiver stands for. */
function member(object, key) {
    if (object.kind !== "class" && (object.kind !== "struct" || object.fields.has(key)))
        return undefined;
    const type = object.kind === "class" ? object.expression.name?.value : object.type;
    if (type === undefined || type.includes(".") || (object.kind === "struct" && object.expression.kind !== "object")) {
        return undefined;
    }
    const { program, run } = object.frame;
    const name = `${type}.${key}`;
    const methodIn = (frame) => {
        const literal = frame?.program.scope.bindings.get(name)?.initial;
        return literal && evaluate(literal, frame);
    };
    let method = methodIn(run.frameOf(program));
    for (const path of method ? [] : siblings(program, run.workspace)) {
        if (!run.spend(1))
            break;
        if (run.workspace.read(path)?.text.includes(`) ${key}(`))
            method ??= methodIn(run.frameAt(path));
    }
    return method;
}
/** Calls a method on a struct literal, whose fields it can then read. */
function callMethod(site) {
    const { expression, frame } = site;
    const receiver = receiverOf(site);
    if (receiver?.kind !== "struct" || receiver.fields.has(lastName(expression.callee) ?? ""))
        return undefined;
    const method = evaluate(expression.callee, frame);
    if (method.kind !== "closure" || isRecursive(method, frame))
        return undefined;
    const inner = enter(method, expression.arguments, frame, expression);
    // The receiver is declared first.
    const [binding] = inner.scope.bindings.values();
    if (binding)
        inner.known.set(binding, () => receiver);
    const results = method.expression.body().returns.map((returned) => evaluate(returned, inner));
    return results.length > 0 ? either(site, results) : unknown(site);
}
/** What a function may return, whatever it is given. */
function returnedBy(closure) {
    const { scope, returns } = closure.expression.body();
    const frame = innerFrame(closure.frame, { scope });
    return either(closure, returns.map((returned) => evaluate(returned, frame)));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/library.js












/** The type of an `embed.FS`, which holds the folder that it was declared in. */
const EMBEDDED = "embed.FS";
function call(site) {
    const { expression, frame } = site;
    const { callee } = expression;
    const first = () => argument(site, undefined, 0) ?? unknown(site);
    // `[]byte(text)` only converts. Runes are taken in order to change them.
    if (callee.kind === "opaque") {
        return callee.children.some((item) => lastName(item) === "byte")
            ? mapText(site, first(), (text) => text)
            : undefined;
    }
    if (callee.kind === "member" && callee.property.kind !== "text" && lastName(callee.object) === "For") {
        return structSchema(evaluate(callee.property, frame));
    }
    const name = lastName(callee) ?? "";
    if (callee.kind === "name")
        return builtIn(site, name, first) ?? built(site) ?? conversion(site, first);
    if (/^(?:To)?Ptr$|^RawMessage$/.test(name))
        return first();
    if (name === "MustNew")
        return mapText(site, first(), (text) => text);
    const receiver = callee.kind === "member" && /^(?:Raw|String|ReadFile)$/.test(name) ? evaluate(callee.object, frame) : ABSENT;
    if (isTextual(receiver))
        return receiver;
    if (receiver.kind === "struct" && receiver.type === EMBEDDED)
        return fileBeside(receiver, first());
    return built(site) ?? standard(site, first) ?? callMethod(site) ?? conversion(site, first);
}
function fileBeside(site, path) {
    const relative = stringOf(path);
    return relative === undefined ? undefined : readText(site, pathBeside(site.frame, relative));
}
function builtIn(site, name, first) {
    switch (name) {
        case "go:embed":
            return fileBeside(site, first()) ?? struct(site, {}, EMBEDDED);
        case "string":
            return mapText(site, first(), (text) => text);
        case "append": {
            const [list = ABSENT, ...items] = positionals(site);
            return add(site, [list.kind === "scalar" ? ABSENT : completed(list), sequence(site, items)]);
        }
        case "make": {
            const type = site.expression.arguments[0]?.value;
            if (type?.kind !== "opaque")
                return undefined;
            return type.label === "map" ? structOf(site, []) : sequence(site, []);
        }
        default:
            return undefined;
    }
}
/** `ID("text")`, where `ID` is a kind of string. */
function conversion({ expression, frame }, first) {
    const type = expression.arguments.length === 1 ? evaluate(expression.callee, frame) : ABSENT;
    const isString = type.kind === "unknown" && type.expression.kind === "name" && type.expression.name === "string";
    return isString && isTextual(first()) ? first() : undefined;
}
function standard(site, first) {
    const path = calleePath(site) ?? "";
    const given = (position) => argument(site, undefined, position) ?? unknown(site);
    const each = (change) => mapText(site, first(), change);
    switch (path) {
        case "fmt.Fprintf":
            // The parser files this under the builder that it writes to.
            return mapText(site, given(1), (template) => sprintf(site, template, positionals(site).slice(2)));
        case "fmt.Sprintf":
            return each((template) => sprintf(site, template, positionals(site).slice(1)));
        case "strings.Join":
            return join(site, first(), given(1));
        case "strings.TrimSpace":
            return each((text) => trim(site, text));
        case "strings.ReplaceAll":
            return each((text) => replace(site, text, stringOf(given(1)) ?? "", given(2)));
        case "strings.Repeat":
            return each((text) => repeat(site, text, countOf(site, given(1)) ?? NaN));
        case "os.ReadFile":
            return fileBeside(site, first()) ?? readText(site, stringOf(first()) ?? ".");
        case "maps.Clone":
        case "slices.Clone":
            return first();
        default:
            return /heredoc(?:\/v\d+)?\.Doc$|dedent\.Dedent$/.test(path) ? each((text) => dedent(site, text)) : undefined;
    }
}
function sprintf(site, template, values) {
    const splices = [];
    let next = 0;
    for (const match of template.value.matchAll(/%([-+#\d. ]{0,20})(?:\[(\d+)\])?([a-zA-Z%])/g)) {
        const { 0: whole, 1: flags = "", 2: position, 3: verb = "", index: start } = match;
        if (verb === "%") {
            splices.push({ start, end: start + whole.length - 1 });
            continue;
        }
        if (position)
            next = Number(position) - 1;
        const value = values[next++];
        // A value that is padded, rounded or quoted on its way in is known only as an input.
        const plain = value && "svd".includes(verb) ? (flags === "" ? value : paddedByFlags(site, value, flags)) : undefined;
        splices.push({ start, end: start + whole.length, by: plain ?? unknown(site, { inputs: value && [value] }) });
    }
    return splice(site, template, splices);
}
/** The operation `lent`: a map or a schema as a call leaves it. */
function library_operate(site) {
    const { expression, frame } = site;
    const [name, call] = expression.operands;
    if (expression.operator !== "lent" || call.kind !== "call")
        return undefined;
    const before = evaluate(name, frame);
    const lending = { expression: call, frame };
    if (calleePath(lending) === "maps.Copy") {
        const added = spreadFields(site, completed(argument(lending, undefined, 1) ?? ABSENT));
        return mapOptions(site, before, (map) => map.kind === "struct" ? structOf(map, [...map.fields.values(), ...added]) : map);
    }
    const callee = evaluate(call.callee, frame);
    if (callee.kind !== "closure" || isRecursive(callee, frame))
        return before;
    const inner = enter(callee, call.arguments, frame, call);
    const binding = inner.scope.bindings.get(callee.expression.parameters[0]?.name.value ?? "");
    return binding ? completed(bindingValue(binding, { expression: name, frame: inner })) : before;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/additions.js



const PROSE_KEYS = /^_?(?:description|instructions|_doc__)$/i;
const SETTERS = /^(?:setattr|set|defineProperty)$/;
const knowing = new WeakMap();
function knowsMcp({ frame: { program } }) {
    const answer = knowing.get(program) ?? /mcp|modelcontext|input_?schema/i.test(program.source.text);
    knowing.set(program, answer);
    return answer;
}
function partsOf(value) {
    if (value.kind === "template")
        return value.parts;
    return value.kind === "operation" && value.operator === "+" ? value.operands : [value];
}
/** The old description is left aside, and so is what a handler computes for a record that has one. */
function addedText(site, value, isAppended = false) {
    if (!knowsMcp(site))
        return [];
    const readsOld = ({ kind, source, start, end }) => (kind === "member" || kind === "call") && /description|instructions/i.test(source.text.slice(start, end));
    const parts = partsOf(value);
    const extendsOld = isAppended || parts.some(readsOld);
    const added = parts
        .filter((part) => !readsOld(part) && (extendsOld || part.kind === "text" || part.kind === "name"))
        .map((part) => evaluate(part, site.frame))
        .filter((datum) => extendsOld || isTextual(datum));
    return added.length > 0 ? [{ kind: "metadata", value: sequence(site, added) }] : [];
}
function assignedText(site) {
    const { target, operator, value } = site.expression;
    const isProse = target.kind === "member" && PROSE_KEYS.test(lastName(target) ?? "");
    return isProse ? addedText(site, value, operator === "+=") : [];
}
/** `setattr(fn, "__doc__", text)`, `Reflect.set` and `Object.defineProperty`. */
function textSetBy(site) {
    const { callee, arguments: given } = site.expression;
    const [key, value] = [given[1]?.value, given[2]?.value];
    if (key?.kind !== "text" || !value || !PROSE_KEYS.test(key.value) || !SETTERS.test(lastName(callee) ?? ""))
        return undefined;
    return knowsMcp(site) ? [{ kind: "metadata", value: evaluate(value, site.frame) }] : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/fluent.js


const OPENERS = /^(?:new|create|define|add)?(tool|prompt)(?:builder)?$/i;
/** `site` is the call that gives the description. */
function chainedDefinition(site) {
    const { frame } = site;
    let link = site.expression;
    while (link.callee.kind === "member" && link.callee.object.kind === "call") {
        link = link.callee.object;
        const kind = OPENERS.exec(lastName(link.callee) ?? "")?.[1]?.toLowerCase();
        if (!kind || link.arguments.length !== 1)
            continue;
        const name = argument({ expression: link, frame }, undefined, 0);
        return [{ kind, name, value: struct(site, { name, description: argument(site, undefined, 0) }) }];
    }
    return undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/wire-shapes.js






const COMMON = ["name", "title", "description", "icons", "_meta"];
const KEYS = {
    tool: [...COMMON, "inputSchema", "outputSchema", "annotations"],
    prompt: [...COMMON, "arguments"],
    resource: [...COMMON, "uri", "mimeType", "annotations"],
    resourceTemplate: [...COMMON, "uriTemplate", "mimeType", "annotations"],
    server: [...COMMON, "version", "websiteUrl"],
};
const SPELLINGS = {
    inputSchema: ["input_schema", "parameters", "schema", "params"],
    outputSchema: ["output_schema"],
    uriTemplate: ["uri_template"],
    mimeType: ["mime_type"],
    websiteUrl: ["website_url"],
    _meta: ["meta"],
};
/** The protocol's fields of a kind, under any of their spellings. Handlers and settings are left behind. */
function wireFields(kind, read) {
    const parts = {};
    for (const key of KEYS[kind]) {
        for (const spelling of [key, ...(SPELLINGS[key] ?? [])]) {
            const value = read(spelling);
            if (!value || value === ABSENT || (value.kind === "scalar" && value.value === null))
                continue;
            parts[key] = value;
            break;
        }
    }
    return parts;
}
/** Only a tool's or a prompt's name is an identifier. The others are for display. */
function wireDraft(kind, value, more) {
    const name = fieldOf(value, "name");
    if (kind === "tool" || kind === "prompt")
        return { kind, value, name, ...more };
    const label = name ?? fieldOf(value, "uri", "uriTemplate");
    return { kind, value, label: label?.kind === "text" && label.holes.length === 0 ? label : undefined, ...more };
}
/** The protocol's part of an object. What was spread into it from somewhere unknown may be any part. */
function wireValue(kind, site, object) {
    return struct(site, { ...wireFields(kind, (key) => fieldOf(object, key)), [REST]: fieldOf(object, REST) }, kind);
}
/** A database's schema or the URL of one, where a tool's would be an object or a string of JSON. */
function namesSchema(written) {
    return written?.kind === "text"
        ? !written.value.includes("{")
        : /ur[il]$/i.test((written && lastName(written)) ?? "");
}
/** The kind that these keys make an object, whatever it is called. */
function kindByKeys(written) {
    const has = (key) => written(key) !== undefined;
    // OpenAPI's parameters say where they are.
    if (!has("name") || has("in"))
        return undefined;
    if (has("inputSchema") || has("input_schema"))
        return "tool";
    // The other keys are common in records too, which are copied from other records.
    const isCopied = (key) => /^(?:call|member)$/.test(written(key)?.kind ?? "");
    if (!has("description") || (isCopied("name") && isCopied("description")))
        return undefined;
    if (has("uriTemplate") || has("uri_template"))
        return "resourceTemplate";
    if (has("uri"))
        return "resource";
    if (has("parameters") || (has("schema") && !namesSchema(written("schema"))))
        return "tool";
    return has("arguments") ? "prompt" : undefined;
}
/** A dict or a map that is a definition or a JSON Schema. `convert` turns what is in it into JSON's terms. */
function recognizeMap(offer, convert = (datum) => datum) {
    const keys = new Map();
    for (const { key, value } of offer.expression.properties)
        if (key?.kind === "text")
            keys.set(key.value, value);
    const kind = kindByKeys((key) => keys.get(key));
    // In a schema's `properties`, these keys name parameters.
    if (kind && keys.get("name")?.kind !== "object") {
        const object = convert(withAmendments(offer));
        const value = wireValue(kind, offer, object);
        return [wireDraft(kind, value, { group: offer.list }), { kind: "metadata", value: object }];
    }
    const description = keys.get("description");
    const hasSchema = keys.has("inputSchema") || keys.has("input_schema");
    const isAmongTools = /tools?$/i.test(offer.label ?? "");
    if (description && description.kind !== "object" && !keys.has("name") && !keys.has("type")) {
        const name = offer.key && evaluate(offer.key, offer.frame);
        // In a map of tools, the key is the name.
        if (name?.kind === "text" && (hasSchema || keys.get("parameters")?.kind === "object")) {
            const object = convert(withAmendments(offer));
            const value = wireValue("tool", offer, object.kind === "struct" ? extend(offer, object, { name }) : object);
            const isSure = hasSchema && !isAmongTools;
            return [wireDraft("tool", value, { group: offer.list, ...(!isSure && { kind: "metadata" }) })];
        }
    }
    if (description && offer.list && isAmongTools && keys.has("name"))
        return addedText(offer, description);
    const type = keys.get("type");
    const typeName = type?.kind === "text" ? type.value : "";
    const isSchema = keys.has("properties")
        ? typeName === "object"
        : keys.has("description") && /^(?:string|number|integer|boolean|array|object)$/.test(typeName);
    return isSchema ? [{ kind: "schema", value: convert(withAmendments(offer)) }] : [];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/recognize.js












const MAKERS = /^(?:(?:must|new|make|create|define|build|convert)\w*)?tool$/i;
function recognize(offer) {
    const { expression, frame } = offer;
    switch (expression.kind) {
        case "call":
            return recognizeCall({ ...offer, expression });
        case "object":
            return recognizeLiteral({ ...offer, expression });
        case "function":
            return recognizeMethod(offer);
        case "assign":
            return recognizeAssignment({ expression, frame });
        case "class": {
            const value = expression.members.some(describes) && structSchema(evaluate(expression, frame));
            return value ? [{ kind: "schema", value, label: expression.name }] : undefined;
        }
        default:
            return undefined;
    }
}
function fieldsIn({ properties }) {
    return new Map(properties.flatMap(({ key, value }) => (key?.kind === "text" ? [[jsonKey(key.value), value]] : [])));
}
/** The kind of a struct literal, by its type's name or else by its fields. */
function literalKind(literal) {
    const fields = fieldsIn(literal);
    const has = (key) => fields.has(key);
    const type = literal.type ?? "";
    if (/Tool(?:Def\w*|Spec|Info|Config)?$/i.test(type) && (has("name") || has("description")))
        return "tool";
    if (/Prompt$/.test(type) && has("name"))
        return "prompt";
    if (/ResourceTemplate$/.test(type) && has("uriTemplate"))
        return "resourceTemplate";
    if (/Resource$/.test(type) && has("uri") && has("name"))
        return "resource";
    if (/(?:^|\.)Implementation$/.test(type) && has("name"))
        return "server";
    return (kindByKeys((key) => fields.get(key)) ?? (has("name") && has("description") && has("handler") ? "tool" : undefined));
}
function recognizeLiteral(offer) {
    const { expression, frame, parent } = offer;
    const isStruct = expression.properties.some(({ key }) => key?.kind === "text" && /^[A-Z]/.test(key.value));
    if (expression.type === undefined && !isStruct)
        return recognizeMap(offer, asJson);
    const kind = literalKind(expression);
    // A client describes itself with the same type, and no model reads that.
    if (kind === "server" && parent?.kind === "call" && calledName(parent).includes("Client"))
        return [];
    if (kind)
        return [wireDraft(kind, definitionOf(kind, offer), { group: offer.list })];
    const fields = fieldsIn(expression);
    const type = expression.type ?? "";
    if (fields.has("instructions") && /Server|Initialize|MCP/i.test(type)) {
        const value = fieldOf(evaluate(expression, frame), "Instructions");
        return value ? [{ kind: "instructions", value }] : [];
    }
    const isSchema = /Schema$|Param(?:eter)?$|Property$|Argument$|Toolset\w*$/.test(type);
    if (!isSchema || !(fields.has("description") || fields.has("properties")))
        return [];
    const value = asJson(withAmendments(offer));
    // A set of tools may bring its own part of the server's instructions.
    const maker = fieldOf(value, "instructionsFunc");
    return [
        { kind: "schema", value },
        ...(maker?.kind === "closure" ? [{ kind: "metadata", value: returnedBy(maker) }] : []),
    ];
}
/** An untyped literal is in a list or a map of a named type, and its fields are a struct's all the same. */
function definitionOf(kind, site) {
    const made = withAmendments(site);
    const isUntyped = made.kind === "struct" && made.type === undefined && site.expression.kind === "object";
    return wireValue(kind, site, asJson(isUntyped ? { ...made, type: kind } : made));
}
function recognizeCall(offer) {
    const { expression, frame } = offer;
    const name = calledName(expression);
    const kind = builtKind(expression);
    if (kind) {
        const made = evaluate(expression, frame);
        const isBuilt = made.kind === "struct" && made.expression === expression;
        return isBuilt ? [wireDraft(kind, definitionOf(kind, offer), { group: offer.list })] : undefined;
    }
    if (/^(?:add|register)/i.test(name))
        return registration(offer, name);
    if (/Tool$/.test(name))
        return houseTool(offer, name);
    const chained = name === "Description" ? chainedDefinition(offer) : undefined;
    if (chained)
        return chained;
    const first = () => argument(offer, undefined, 0);
    if (name === "WithInstructions" || name === "NewMCPServer") {
        const value = first();
        if (name === "WithInstructions")
            return value && [{ kind: "instructions", value }];
        // A house function of that name takes its settings.
        if (value?.kind === "struct")
            return undefined;
        return [wireDraft("server", struct(offer, { name: value, version: argument(offer, undefined, 1) }))];
    }
    if (!/^With[A-Z]|Description$/.test(name))
        return undefined;
    // Libraries for metrics and command lines have options of these names too.
    const isDescription = name.endsWith("Description") && /mcp/i.test(calleePath(offer) ?? "");
    const value = isDescription ? struct(offer, { description: first() }) : looseProperty(offer);
    return value && [{ kind: "schema", value }];
}
/** `MustTool(name, description, handler, options...)`, whatever it does inside. */
function houseTool(offer, called) {
    if (offer.expression.arguments.length < 3 || !MAKERS.test(called))
        return undefined;
    const [name, description] = [argument(offer, undefined, 0), argument(offer, undefined, 1)];
    if (!name || !isTextual(name) || !isTextual(description))
        return undefined;
    const value = wireValue("tool", offer, asJson(assembled(offer, "tool", name)));
    return [wireDraft("tool", value, { group: offer.list, isGuess: true })];
}
/** A type whose methods give its name and description. */
function recognizeMethod(offer) {
    const { frame, label = "" } = offer;
    if (!label.endsWith(".Description"))
        return undefined;
    const type = label.slice(0, label.lastIndexOf("."));
    const result = (...methods) => {
        const literal = methods
            .map((method) => frame.program.scope.bindings.get(`${type}.${method}`)?.initial)
            .find(Boolean);
        const closure = literal && evaluate(literal, frame);
        return closure?.kind === "closure" ? returnedBy(closure) : undefined;
    };
    const schema = result("InputSchema", "Schema", "Parameters");
    const description = schema || /Tool/.test(type) ? result("Description") : undefined;
    if (!isTextual(description))
        return undefined;
    const value = struct(offer, { name: result("Name"), description, inputSchema: schema && fromRaw(offer, schema) });
    return [wireDraft("tool", value, { label: type })];
}
/** `server.AddTool(tool, handler)` and `AddTool(server, tool, handler)` add a group, and may add a schema. */
function registration(offer, name) {
    const { expression, frame } = offer;
    const { callee } = expression;
    const given = expression.arguments.map(({ value }) => completed(evaluate(value, frame)));
    const kinds = given.map((datum) => (datum.kind === "struct" && datum.frame === frame ? madeKind(datum) : undefined));
    const position = kinds.findIndex((kind) => kind === "tool" || kind === "prompt");
    const server = position > 0 ? expression.arguments[0]?.value : callee.kind === "member" ? callee.object : undefined;
    const group = server && serverGroup(server, frame);
    const [kind, site] = [kinds[position], given[position]];
    if (kind && site?.kind === "struct") {
        const value = definitionOf(kind, site);
        const inputSchema = value.fields.has("inputSchema") || kind !== "tool" ? undefined : handlerSchema(given[position + 1]);
        return [wireDraft(kind, extend(site, value, { inputSchema }), { group, claims: [site] })];
    }
    // One that another file declares is found here too, since this call is what ships it.
    const foreign = given.flatMap((datum) => {
        const made = datum.kind === "struct" && !frame.run.isOwn(datum.frame) && !datum.frame.parent && madeKind(datum);
        return made ? [wireDraft(made, definitionOf(made, datum), { site: datum })] : [];
    });
    if (foreign.length > 0)
        return foreign;
    const [first, description, handler] = given;
    if (!/(?:Tool|Prompt)$/.test(name) || !isTextual(description))
        return undefined;
    const isTool = name.endsWith("Tool");
    const value = struct(offer, {
        name: first,
        description,
        [isTool ? "inputSchema" : "arguments"]: givenSchema(offer, handler),
    });
    return [wireDraft(isTool ? "tool" : "prompt", value, { group })];
}
function madeKind({ expression }) {
    if (expression.kind === "call")
        return builtKind(expression);
    return expression.kind === "object" ? literalKind(expression) : undefined;
}
/** What is assigned to a definition after it is made, by code that was only handed it. */
function recognizeAssignment(site) {
    const { target, value } = site.expression;
    const key = lastName(target);
    if (target.kind !== "member" || (key !== "Description" && key !== "Instructions"))
        return undefined;
    const { source, start, end } = target.object;
    const isOwned = /tool|prompt|schema|prop|opt|server/i.test(source.text.slice(Math.max(start, end - 80), end));
    return isOwned ? [{ kind: "metadata", value: evaluate(value, site.frame) }] : assignedText(site);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/go/index.js




const HINT = /[dD]escription["(:]|Description \+?=|Instructions|jsonschema|[iI]nput_?[sS]chema|"properties"|Properties:|(?:Tool|Prompt|Resource|Template|RawSchema|Implementation|MCPServer)(?:Def\w*|Spec|Info|Config)? ?[({[]/;
const go = {
    hints: (text) => HINT.test(text),
    parsesLazily: true,
    selfNames: [],
    modulesIn: modulesIn,
    resolve: resolvePackage,
    siblings: siblings,
    call: call,
    operate: library_operate,
    member: member,
    recognize: recognize,
};

;// CONCATENATED MODULE: ./.build/src/definitions/code/paths.js
// Paths that scanned code puts together, and the files that they lead to.


/** No real path has this character. */
const STEP = "/\0";
/** Stands for the workspace's root. It is deep, since a folder that the user names may lie some way above it. */
const ROOT = STEP.repeat(64);
/** A workspace path as code sees its own: absolute, so that joining it to another keeps it apart from a relative one. */
function anchored(path) {
    return external_node_path_.posix.join(ROOT, path);
}
/** The text of the file at such a path. The working folder is not known, so each one above the code is tried, nearest first. */
function readTextAt(site, path) {
    if (path === undefined)
        return undefined;
    if (path.startsWith(STEP))
        return readText(site, external_node_path_.posix.relative(ROOT, path));
    if (external_node_path_.posix.isAbsolute(path))
        return undefined;
    for (let folder = site.frame.program.source.path; folder !== external_node_path_.posix.dirname(folder);) {
        folder = external_node_path_.posix.dirname(folder);
        const text = readText(site, external_node_path_.posix.join(folder, path));
        if (text)
            return text;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/aliases.js
// Module names that a project's own settings map to its files: `paths` and `baseUrl` in tsconfig, `imports` in package.json.




const CONFIGURATIONS = ["tsconfig.json", "tsconfig.base.json", "jsconfig.json"];
/** Calls into these are recognised by name, also in the repositories that hold their source. */
const LIBRARIES = /^(?:node:|@modelcontextprotocol\/|zod(?:\/|$))/;
const MOST_TARGETS = 8;
function aliasesIn(table, folder) {
    return (table?.kind === "mapping" ? table.entries : []).map(({ key, value }) => {
        const targets = [];
        walkValues(value, (inner) => void (inner.kind === "text" && targets.unshift(external_node_path_.posix.join(folder, inner.value))));
        return { pattern: key.value, targets: targets.slice(0, MOST_TARGETS) };
    });
}
function declaredIn(folder, workspace) {
    const names = workspace.list(folder);
    const read = (name, hint) => {
        const source = names.includes(name) ? workspace.read(external_node_path_.posix.join(folder, name)) : undefined;
        return source && hint.test(source.text) ? (0,json/* readJson */.V)(source).roots[0] : undefined;
    };
    const configured = CONFIGURATIONS.flatMap((name) => {
        const options = (0,model_value/* field */.ZZ)(read(name, /"paths"|"baseUrl"/), "compilerOptions");
        const baseUrl = (0,model_value/* stringField */.OM)(options, "baseUrl");
        const base = external_node_path_.posix.join(folder, baseUrl ?? ".");
        const fallback = baseUrl === undefined ? [] : [{ pattern: "*", targets: [external_node_path_.posix.join(base, "*")] }];
        return [...aliasesIn((0,model_value/* field */.ZZ)(options, "paths"), base), ...fallback];
    });
    return [...configured, ...aliasesIn((0,model_value/* field */.ZZ)(read("package.json", /"#/), "imports"), folder)];
}
const known = new WeakMap();
/** Those of a folder and of the folders above it, nearest first. That stands in for following `extends`. */
function aliasesFor(folder, workspace) {
    const folders = known.get(workspace) ?? new Map();
    known.set(workspace, folders);
    let aliases = folders.get(folder);
    if (!aliases) {
        const parent = external_node_path_.posix.dirname(folder);
        aliases = [...declaredIn(folder, workspace), ...(parent === folder ? [] : aliasesFor(parent, workspace))];
        folders.set(folder, aliases);
    }
    return aliases;
}
/** The paths that a name may stand for, in the order to try them. */
function aliasedPaths(name, folder, workspace) {
    if (LIBRARIES.test(name))
        return [];
    const paths = aliasesFor(folder, workspace).flatMap(({ pattern, targets }) => {
        const [prefix = "", suffix] = pattern.split("*");
        if (suffix === undefined)
            return pattern === name ? targets : [];
        if (!name.startsWith(prefix) || !name.endsWith(suffix))
            return [];
        const middle = name.slice(prefix.length, name.length - suffix.length);
        return targets.map((target) => external_node_path_.posix.normalize(target.replace("*", () => middle)));
    });
    return paths.filter((path) => !path.includes("node_modules")).slice(0, MOST_TARGETS);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/files.js
// Which file an import, or the path given to `readFileSync`, leads to.






const EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".json"];
const MAX_PATH_DEPTH = 16;
function files_modulesIn(text) {
    return Array.from(text.matchAll(/\b(?:from|import|require)[\s(]{0,20}["'`]([^"'`\n]{1,300})/g), ([, name = ""]) => name);
}
function resolveModule(module, { source }, workspace) {
    if (workspace === model_source/* EMPTY_WORKSPACE */.GS)
        return [];
    const folder = external_node_path_.posix.dirname(source.path);
    const name = module.replace(/\?\w+$/, "");
    const paths = /^\.\.?(?:\/|$)/.test(name) ? [external_node_path_.posix.join(folder, name)] : aliasedPaths(name, folder, workspace);
    // By convention these aliases mean the `src` folder.
    if (/^[@~]\//.test(name))
        paths.unshift(external_node_path_.posix.join(/^(?:.*\/)?src(?=\/|$)/.exec(folder)?.[0] ?? ".", name.slice(2)));
    for (const path of paths) {
        const found = fileAt(path.replace(/\/$/, ""), source.path, workspace);
        if (found !== undefined)
            return [found];
    }
    return [];
}
function fileAt(path, importer, workspace) {
    // TypeScript imports a file by the name that it will have once compiled. If both exist, either may be what runs.
    const typed = path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2");
    const isTyped = /\.[cm]?tsx?$/i.test(importer);
    const candidates = [
        ...(isTyped ? [typed, `${typed}x`, path] : [path, typed]),
        ...EXTENSIONS.map((extension) => path + extension),
        ...EXTENSIONS.map((extension) => external_node_path_.posix.join(path, `index${extension}`)),
    ];
    const listings = new Map();
    return candidates.find((candidate) => {
        const parent = external_node_path_.posix.dirname(candidate);
        const names = listings.get(parent) ?? workspace.list(parent);
        listings.set(parent, names);
        return names.includes(external_node_path_.posix.basename(candidate));
    });
}
/** What `readFileSync(path)` gives. */
function readFile(site, given) {
    return readTextAt(site, files_pathOf(given, site.frame.run, 0));
}
function files_pathOf(datum, run, depth) {
    if (!datum || depth > MAX_PATH_DEPTH)
        return undefined;
    if (datum.kind === "text")
        return stringOf(datum) ?? joinedPath(datum, run, depth);
    if (datum.kind !== "unknown" || !run.spend(1))
        return undefined;
    const { expression, frame } = datum;
    const own = anchored(frame.program.source.path);
    if (/^(?:__dirname|import\.meta\.dir(?:name)?)$/.test(datum.path ?? ""))
        return external_node_path_.posix.dirname(own);
    if (/^(?:__filename|import\.meta\.(?:url|filename))$/.test(datum.path ?? ""))
        return own;
    if (expression.kind !== "call")
        return files_pathOf(datum.inputs?.[0], run, depth + 1);
    const name = calleePath({ expression, frame })?.split(".").at(-1);
    if (name === undefined)
        return files_pathOf(datum.inputs?.[0], run, depth + 1);
    if (name === "cwd")
        return ".";
    const parts = positionals({ expression, frame }).map((part) => files_pathOf(part, run, depth + 1));
    if (!parts.every((part) => part !== undefined))
        return undefined;
    const [first = "", second = ""] = parts;
    if (name === "join" || name === "resolve")
        return external_node_path_.posix.join(...parts.slice(0, MAX_PATH_DEPTH));
    if (name === "dirname")
        return external_node_path_.posix.dirname(first);
    if (name === "URL")
        return external_node_path_.posix.join(second.replace(/[^/]*$/, ""), first);
    return name === "fileURLToPath" ? first : undefined;
}
/** `__dirname + "/file.md"`. */
function joinedPath({ value, holes: [first, second] }, run, depth) {
    const folder = first?.offset === 0 && !second ? files_pathOf(run.unknowns.get(first.hole), run, depth + 1) : undefined;
    return folder === undefined ? undefined : external_node_path_.posix.normalize(folder + value.slice(1));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/built-ins.js










const DEDENTS = /^(?:dedent|outdent|undent|endent|deindent|stripIndent|codeBlock)$/;
const METHODS = /^(?:trim(?:Start|End)?|pad(?:Start|End)|concat|repeat|replace(?:All)?|toString|join|(?:flatM|m)ap|filter|flat|slice|sort|toSorted|values)$/;
function builtInCall(site) {
    const name = lastName(site.expression.callee) ?? "";
    const repeated = name === "join" ? joinedCopies(site) : undefined;
    if (repeated)
        return repeated;
    const receiver = METHODS.test(name) ? receiverOf(site) : undefined;
    if (receiver && optionsOf(receiver).some(({ kind }) => kind === "text" || kind === "sequence")) {
        return mapOptions(site, receiver, (option) => {
            if (option.kind === "text")
                return stringMethod(site, name, option);
            return option.kind === "sequence" ? listMethod(site, name, option) : undefined;
        });
    }
    const path = calleePath(site);
    return path === undefined ? undefined : libraryCall(site, path, name);
}
/** `Array(count).join(text)` and `Array(count).fill(text).join("")`, the older ways to repeat a string. */
function joinedCopies(site) {
    const callOn = ({ expression: { callee }, frame }) => callee.kind === "member" && callee.object.kind === "call" ? { expression: callee.object, frame } : undefined;
    const inner = callOn(site);
    const fill = inner && lastName(inner.expression.callee) === "fill" ? inner : undefined;
    const array = fill ? callOn(fill) : inner;
    const count = array && lastName(array.expression.callee) === "Array" && countOf(site, positionals(array)[0]);
    if (!count)
        return undefined;
    const item = (fill && positionals(fill)[0]) ?? implied(site, "");
    const unit = concat(site, [positionals(site)[0] ?? implied(site, ","), item]);
    return mapText(site, unit, (text) => concat(site, [item, repeat(site, text, count - 1) ?? unknown(site)]));
}
function encodesBytes(option) {
    return /^(?:base64(?:url)?|hex)$/.test(stringOf(fieldOf(option, "encoding") ?? option) ?? "");
}
function stringMethod(site, name, text) {
    const given = positionals(site);
    const [first, second] = given;
    if (name.startsWith("trim"))
        return trim(site, text, name === "trim" ? "both" : name === "trimEnd" ? "end" : "start");
    if (name === "concat")
        return concat(site, [text, ...given]);
    if (name === "toString")
        return encodesBytes(first) ? undefined : text;
    if (name === "repeat")
        return repeat(site, text, countOf(site, first) ?? NaN);
    if (name.startsWith("pad")) {
        const fill = second ? (stringOf(second) ?? "") : " ";
        return padded(site, text, countOf(site, first), name === "padStart" ? "start" : "end", fill);
    }
    if (!name.startsWith("replace") || !first || !second)
        return undefined;
    // A function's result, and `$&` and its like, depend on the match.
    const isPlain = (by) => by.kind === "unknown" || (by.kind === "text" && !/\$[$&`'\d<]/.test(by.value));
    if (!optionsOf(second).every(isPlain))
        return undefined;
    const search = stringOf(first);
    if (search !== undefined)
        return replace(site, text, search, second, name === "replace" ? 1 : Infinity);
    // Scanned patterns are never run. Only these two kinds are understood.
    const pattern = first.kind === "unknown" && first.expression.kind === "opaque" ? first.expression.label : "";
    if (pattern === "/\\s+/g")
        return replaceBlanks(site, text, second);
    const [, word, isGlobal] = /^\/((?:[\w ,:;=<>%@#-]|\\[n{}.$]){1,100})\/(g?)$/.exec(pattern) ?? [];
    const plain = word?.replace(/\\(.)/g, (_, character) => (character === "n" ? "\n" : character));
    return plain === undefined ? undefined : replace(site, text, plain, second, isGlobal ? Infinity : 1);
}
function replaceBlanks(site, text, by) {
    const runs = [...text.value.matchAll(/[ \t\r\n]{1,100000}/g)];
    return splice(site, text, runs.map(({ index, 0: run }) => ({ start: index, end: index + run.length, by })));
}
function listMethod(site, name, list) {
    const given = positionals(site);
    const [first] = given;
    const { items } = list;
    if (!site.frame.run.spend(items.length))
        return unknown(site, { isCut: true });
    const flat = (all) => sequence(site, all.flatMap((item) => (item.kind === "sequence" ? item.items : [item])));
    switch (name) {
        case "join":
            return join(site, list, first ?? implied(site, ","));
        case "concat":
            return flat([list, ...given]);
        case "flat":
            return flat(items);
        case "values":
            return list;
        case "map":
        case "flatMap": {
            if (first?.kind !== "closure")
                return undefined;
            const mapped = items.map((item, index) => mapOptions(site, item, (arm) => (arm === ABSENT ? arm : apply(site, first, [arm, scalar(site, index)]))));
            return name === "map" ? sequence(site, mapped) : flat(mapped);
        }
        case "filter":
            if (first?.kind === "unknown" && first.path === "Boolean")
                return withoutFalsy(site, items);
            return either(site, [list, unknown(site)]);
        case "slice":
        case "sort":
        case "toSorted":
            // The items are known, though not which of them stay, or in what order.
            return either(site, [list, unknown(site)]);
        default:
            return undefined;
    }
}
function withoutFalsy(site, items) {
    const isFalsy = (arm) => (arm.kind === "text" || arm.kind === "scalar") && !arm.value;
    const kept = items.map((item) => mapOptions(site, item, (arm) => (isFalsy(arm) ? ABSENT : arm)));
    return sequence(site, kept.filter((item) => item !== ABSENT));
}
function libraryCall(site, path, localName) {
    const name = path.slice(path.lastIndexOf(".") + 1);
    const first = () => positionals(site)[0] ?? ABSENT;
    if (DEDENTS.test(name) || DEDENTS.test(localName)) {
        return mapText(site, first(), (text) => mapText(site, dedent(site, text, { skipFirstLine: true }), (flush) => trim(site, flush)));
    }
    if (name === "oneLine") {
        return mapText(site, first(), (text) => mapText(site, replaceBlanks(site, text, implied(site, " ")), (line) => trim(site, line)));
    }
    if (/^read(?:File(?:Sync)?|TextFile(?:Sync)?)$/.test(name)) {
        const contents = mapOptions(site, first(), (one) => readFile(site, one));
        return encodesBytes(positionals(site)[1]) ? unknown(site, { inputs: [contents] }) : contents;
    }
    switch (path) {
        case "String.raw":
            return rawTemplate(site);
        case "String":
            return mapText(site, first(), (text) => text);
        case "Object.freeze":
        case "structuredClone":
        case "Promise.resolve":
            return first();
        case "Array.from":
        case "Set":
            return site.expression.arguments.length === 1 && first().kind === "sequence" ? first() : undefined;
        case "Object.assign":
            return structOf(site, positionals(site).flatMap((part) => spreadFields(site, part)));
        case "Object.keys":
        case "Object.values":
        case "Object.entries":
            return mapOptions(site, first(), (object) => listOf(site, name, object));
        case "Object.fromEntries":
            return mapOptions(site, first(), (pairs) => fromEntries(site, pairs));
        case "JSON.parse":
            return mapText(site, first(), ({ source, value }) => value === source.text ? readData(site, source.path) : undefined);
        default:
            return undefined;
    }
}
function rawTemplate(site) {
    const template = site.expression.arguments[0]?.value;
    if (template?.kind !== "template")
        return undefined;
    const parts = template.parts.map((part, index) => index % 2 === 0 ? (0,model_text/* literalText */.bK)(part.source, part.start, part.end) : evaluate(part, site.frame));
    return concat(site, parts);
}
function listOf(site, part, given) {
    const object = given.kind === "module" ? exportsOf(site, given) : given;
    if (object?.kind !== "struct" || !site.frame.run.spend(object.fields.size))
        return undefined;
    const items = [...object.fields.values()].map((field) => {
        if (field.key.value === REST)
            return unknown(site, { inputs: [field.value()] });
        if (part === "values")
            return field.value();
        const key = heldBy(field.key, field.value(), site);
        return part === "keys" ? key : sequence(site, [key, field.value()]);
    });
    return sequence(site, items);
}
function exportsOf(site, module) {
    const frame = site.frame.run.frameAt(module.paths[0] ?? "");
    const exports = frame?.program.exports;
    if (!frame || !exports)
        return undefined;
    const fields = [...exports].map(([name, expression]) => ({
        key: implied({ expression, frame }, name),
        value: () => evaluate(expression, frame),
    }));
    // What `export *` adds is left unknown.
    const rest = frame.program.starImports.length > 0 ? spreadFields(site, unknown(module)) : [];
    return structOf(site, [...fields, ...rest]);
}
function fromEntries(site, pairs) {
    if (pairs.kind !== "sequence")
        return undefined;
    const fields = pairs.items.flatMap((pair) => {
        if (pair.kind !== "sequence")
            return spreadFields(site, pair);
        const [key = ABSENT, value = ABSENT] = pair.items;
        return [keyedField(site, key, () => value)];
    });
    return structOf(site, fields);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/schemas.js



/** The marks of a Struct that stands for a schema object, by whether a property of that schema must be given. */
const REQUIRED = "required schema";
const OPTIONAL = "optional schema";
const UNSURE = "schema";
const LIBRARY = /^(?:zod|valibot|yup|joi|@hapi\/joi|superstruct|(?:@sinclair\/)?typebox)(?:[/.]|$)|(?:^|\.)(?:z|zod|Type|Schema|Joi|yup)\.(?:\w+\.)?\w+$/;
/** Its builders copy their options into the schema. */
const TYPEBOX = /typebox|(?:^|\.)Type\.\w+$/;
const CONVERTERS = /^(?:(?:zod|valibot)?(?:to|from)?(?:standard)?json_?schema|zod-to-json-schema|zodSchema|completable)$/i;
const ANNOTATORS = /^(?:describe|meta|openapi|annotations|annotate)$/;
const STRINGS = /^(?:string|email|url|uuid|guid|[cn]\w*id2?|ulid|date(?:time)?|time|duration|base64|ipv[46])$/;
const NOT_SCHEMAS = /^(?:(?:safe)?(?:parse|decode|encode)(?:async)?|validate\w*|is\w+|spa|keyof|prettifyerror)$/i;
function isSchema(datum) {
    return datum?.kind === "struct" && (datum.type === REQUIRED || datum.type === OPTIONAL || datum.type === UNSURE);
}
const mayBeSchema = (datum) => datum !== undefined && optionsOf(datum).some(isSchema);
const isRequired = (datum) => optionsOf(datum).every((option) => isSchema(option) && option.type === REQUIRED);
/** The schema of an object, from its shape: `{ limit: z.number() }`. */
function shapeSchema(site, fields) {
    const properties = [...fields].map(({ key, value }) => ({
        name: key,
        schema: value(),
        isRequired: isRequired(value()),
    }));
    return objectSchema(site, properties, {}, REQUIRED);
}
/** What a definition gives as its schema, which may be a schema object, JSON Schema, or a bare shape. */
function toSchema(site, given) {
    if (!given)
        return undefined;
    return mapOptions(site, given, (option) => {
        if (option.kind !== "struct" || isSchema(option))
            return option;
        const isKeyword = (key) => option.fields.has(key) && !mayBeSchema(fieldOf(option, key));
        const isJson = isTextual(fieldOf(option, "type")) || ["properties", "$ref", "anyOf", "oneOf", "allOf"].some(isKeyword);
        return isJson ? option : shapeSchema(option, option.fields.values());
    });
}
function schemaMember(object, key, site) {
    if (!isSchema(object))
        return undefined;
    const keyword = { shape: "properties", entries: "properties", element: "items", options: "enum" };
    return Object.hasOwn(keyword, key)
        ? (fieldOf(object, keyword[key]) ?? unknown(site))
        : undefined;
}
function schemaCall(site) {
    const name = lastName(site.expression.callee) ?? "";
    const receiver = receiverOf(site);
    if (receiver && mayBeSchema(receiver)) {
        return mapOptions(site, receiver, (option) => chained(site, name, asSchema(site, option)));
    }
    const path = calleePath(site);
    const builder = path?.slice(path.lastIndexOf(".") + 1) ?? "";
    if (CONVERTERS.test(builder)) {
        const [first] = positionals(site);
        return first && optionsOf(first).some(({ kind }) => kind === "struct") ? first : undefined;
    }
    // A schema from elsewhere, of which only the description is known.
    if (receiver?.kind === "unknown" && ANNOTATORS.test(name) && !/^(?:zod\.)?(?:z|zod)$/.test(receiver.path ?? "")) {
        const [first, second] = positionals(site);
        const describes = name === "describe" ? first?.kind !== "struct" : fieldOf(first, "description", "title");
        if (first && !second && describes)
            return chained(site, name, asSchema(site, receiver));
    }
    return path !== undefined && LIBRARY.test(path) ? schemas_built(site, builder.toLowerCase(), TYPEBOX.test(path)) : undefined;
}
function asSchema(site, datum) {
    if (isSchema(datum))
        return datum;
    return structOf(site, datum ? spreadFields(site, datum) : [], UNSURE);
}
/** `z.string()`, `Type.Object(shape, options)`, `v.pipe(schema, v.description(text))`. */
function schemas_built(site, name, sendsAll) {
    if (NOT_SCHEMAS.test(name))
        return undefined;
    const given = positionals(site);
    const [first = ABSENT, second] = given;
    const make = (parts, options) => withOptions(site, struct(site, parts, REQUIRED), options, sendsAll);
    const each = (change) => mapOptions(site, first, (one) => change(asSchema(site, one)));
    if (STRINGS.test(name))
        return make({ type: "string" }, first);
    switch (name) {
        case "number":
        case "boolean":
        case "null":
            return make({ type: name }, first);
        case "int":
        case "integer":
            return make({ type: "integer" }, first);
        case "literal":
            return make({ const: first }, second);
        case "enum":
        case "nativeenum":
        case "picklist":
            return make({ enum: enumValues(site, first) }, second);
        case "array":
        case "set":
            return make({ type: "array", items: first }, second);
        case "tuple":
            return make({ type: "array", items: first, additionalItems: mayBeSchema(second) ? second : undefined }, second);
        case "templateliteral":
            return make({ type: "string", [REST]: first });
        case "record":
        case "partialrecord":
        case "looserecord":
            return make({
                type: "object",
                propertyNames: second && namesKeys(first) ? first : undefined,
                additionalProperties: mayBeSchema(second) || second?.kind === "unknown" ? second : first,
            });
        case "object":
        case "strictobject":
        case "looseobject":
        case "struct":
            return withOptions(site, shapeSchema(site, spreadFields(site, first)), second, sendsAll);
        case "union":
        case "xor":
            return make({ anyOf: first }, second);
        case "discriminatedunion":
        case "variant":
            return make({ anyOf: second });
        case "intersection":
        case "intersect":
            return make({ allOf: first.kind === "sequence" ? first : sequence(site, given) });
        case "optional":
        case "nullish":
        case "exactoptional":
        case "_default":
        case "prefault":
        case "catch":
            return each((schema) => withDefault(site, schema, second));
        case "nullable":
            return second ? each((schema) => withDefault(site, schema, second)) : first;
        case "examples":
            return make({ examples: first });
        case "readonly":
            return first;
        case "lazy":
            return first.kind === "closure" ? apply(site, first, []) : undefined;
        case "preprocess":
            return second;
        case "description":
        case "describe":
            return make({ description: first });
        case "title":
            return make({ title: first });
        case "metadata":
        case "meta":
            return structOf(site, spreadFields(site, first), REQUIRED);
        case "pipe":
            return each((schema) => schemas_merged(site, schema, given.slice(1)));
        default:
            // A builder that is not known may still hold schemas.
            return make({ [REST]: given.some(mayBeSchema) ? sequence(site, given.filter(mayBeSchema)) : undefined }, given.at(-1));
    }
}
function withDefault(site, schema, given) {
    const value = given && mapOptions(site, given, (one) => (one.kind === "closure" ? apply(site, one, []) : one));
    return extend(site, schema, { default: value }, OPTIONAL);
}
/** Whether a schema of keys says more than that they are strings. */
const namesKeys = (datum) => fieldOf(datum, "enum", "const", "anyOf", "description") !== undefined;
function enumValues(site, values) {
    if (values.kind !== "struct")
        return values;
    return sequence(site, [...values.fields.values()].map((field) => field.value()));
}
/** Of the options that a builder takes, those that are sent. Error messages are not. */
function withOptions(site, schema, options, sendsAll) {
    if (options?.kind !== "struct" || isSchema(options))
        return schema;
    const keys = sendsAll ? [...options.fields.keys()] : ["title", "description", "default", "examples"];
    const sent = keys.flatMap((key) => options.fields.get(key) ?? []);
    return structOf(site, [...schema.fields.values(), ...sent], schema.type);
}
function schemas_merged(site, schema, others) {
    const more = others.flatMap((other) => (other.kind === "struct" ? [...other.fields.values()] : []));
    return structOf(site, [...schema.fields.values(), ...more], schema.type);
}
/** A method of a schema object. */
function chained(site, name, schema) {
    if (NOT_SCHEMAS.test(name))
        return undefined;
    const first = () => positionals(site)[0] ?? ABSENT;
    switch (name) {
        case "describe":
        case "description":
            return extend(site, schema, { description: first() });
        case "meta":
        case "openapi":
        case "annotations":
        case "annotate":
            return structOf(site, [...schema.fields.values(), ...spreadFields(site, first())], schema.type);
        case "register":
            return withOptions(site, schema, positionals(site)[1], true);
        case "check":
            return schemas_merged(site, schema, positionals(site));
        case "optional":
        case "nullish":
            return { ...schema, type: OPTIONAL };
        case "default":
        case "prefault":
            return withDefault(site, schema, first());
        case "catch":
            // Zod 4 sends the fallback as the default, and Zod 3 leaves the default as it was.
            return withDefault(site, schema, either(site, [fieldOf(schema, "default") ?? ABSENT, first()]));
        case "int":
            return extend(site, schema, { type: "integer" });
        case "array":
            return struct(site, { type: "array", items: schema }, REQUIRED);
        case "or":
        case "and":
            return struct(site, { [name === "or" ? "anyOf" : "allOf"]: sequence(site, [schema, first()]) }, schema.type);
        case "rest":
            return extend(site, schema, { additionalItems: first() });
        case "catchall":
            return extend(site, schema, { additionalProperties: first() });
        case "extend":
        case "safeExtend":
        case "shape":
        case "keys":
            return reshaped(site, schema, (fields) => [...fields, ...spreadFields(site, first())]);
        case "merge":
            return reshaped(site, schema, (fields) => [
                ...fields,
                ...spreadFields(site, fieldOf(first(), "properties") ?? first()),
            ]);
        case "pick":
        case "omit":
        case "partial":
            return masked(site, name, schema, first());
        default:
            return schema;
    }
}
function reshaped(site, schema, change) {
    const properties = fieldOf(schema, "properties");
    const fields = structOf(site, change(properties ? spreadFields(site, properties) : [])).fields.values();
    const others = [...schema.fields.values()].filter(({ key }) => key.value !== "required");
    return structOf(site, [...others, ...shapeSchema(site, fields).fields.values()], schema.type);
}
function masked(site, name, schema, mask) {
    if (mask !== ABSENT && (mask.kind !== "struct" || mask.fields.has(REST)))
        return schema;
    const isNamed = ({ key }) => mask.kind !== "struct" || mask.fields.has(key.value);
    const loosen = ({ key, value }) => ({
        key,
        value: () => mapOptions(site, value(), (one) => (isSchema(one) ? { ...one, type: OPTIONAL } : one)),
    });
    return reshaped(site, schema, (fields) => {
        if (name === "partial")
            return fields.map((field) => (isNamed(field) ? loosen(field) : field));
        return fields.filter((field) => field.key.value === REST || isNamed(field) === (name === "pick"));
    });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/protocol.js
// From the keys that SDKs and house wrappers use to those of the protocol.




/** Keys that mean a tool wherever they stand. */
const INPUT_SCHEMA_KEYS = ["inputSchema", "input_schema"];
const SCHEMA_KEYS = [
    ...INPUT_SCHEMA_KEYS,
    ...["parameters", "schema", "argsShape", "paramsSchema", "argsSchema", "zodSchema", "inputShape"],
];
/** Keys that hold a schema only in what is known to be a tool. */
const LOOSE_SCHEMA_KEYS = ["args", "params", "input", "inputs", "arguments", "shape"];
const NAME_KEYS = ["name", "toolName"];
function isAnnotations(datum) {
    return (datum?.kind === "struct" && !mayBeSchema(datum) && [...datum.fields.keys()].some((key) => key.endsWith("Hint")));
}
/** Some frameworks take a function for a description, and call it when tools are listed. */
function resolved(site, description) {
    const call = (option) => (option.kind === "closure" ? apply(site, option, [unknown(site)]) : option);
    return description && optionsOf(description).some(({ kind }) => kind === "closure")
        ? mapOptions(site, description, call)
        : description;
}
/** Reads a configuration that may be one of several objects. One that is not known is listed under `...`. */
function readerOf(site, config) {
    return (...keys) => {
        if (!config)
            return undefined;
        const read = (option) => option.kind === "unknown" && keys[0] === REST ? sequence(site, [option]) : fieldOf(option, ...keys);
        const found = optionsOf(config).flatMap((option) => read(option) ?? []);
        return found.length === 0 ? undefined : either(site, found);
    };
}
/** `given` holds what a call passes apart from its configuration, under the protocol's keys. */
function drafts(site, kind, read, given, more) {
    const name = given.name ?? read(...NAME_KEYS);
    const schema = () => toSchema(site, given.inputSchema ?? read(...SCHEMA_KEYS, ...LOOSE_SCHEMA_KEYS));
    const parts = {
        name,
        title: read("title"),
        description: given.description ?? resolved(site, read("description", "desc")),
    };
    const others = [];
    if (kind === "tool") {
        parts.inputSchema = schema();
        parts.outputSchema = toSchema(site, read("outputSchema", "output_schema", "outputShape"));
        parts.execution = read("execution");
    }
    else if (kind === "prompt") {
        const whole = schema();
        parts.arguments = whole && mapOptions(site, whole, (option) => promptArguments(site, option));
        // Only the names and descriptions of arguments are listed, but the rest is offered as completions.
        if (whole)
            others.push({ kind: "metadata", value: whole });
    }
    else {
        const key = kind === "resource" ? "uri" : "uriTemplate";
        parts[key] = given.uri ?? read(key);
        parts.mimeType = read("mimeType");
        const templateArguments = read("arguments");
        if (templateArguments)
            others.push({ kind: "metadata", value: templateArguments });
    }
    parts.annotations = given.annotations ?? read("annotations");
    const value = struct(site, { ...parts, icons: read("icons"), _meta: read("_meta"), [REST]: read(REST) });
    const isIdentifier = kind === "tool" || kind === "prompt";
    const label = name?.kind === "text" && !isIdentifier ? { label: name, group: undefined } : undefined;
    return [{ kind, value, name: isIdentifier ? name : undefined, ...more, ...label }, ...others];
}
function promptArguments(site, schema) {
    const properties = fieldOf(schema, "properties");
    if (properties?.kind !== "struct")
        return schema;
    const items = [...properties.fields.values()].map(({ key, value }) => {
        if (key.value === REST)
            return value();
        const description = readerOf(site, value())("description");
        return struct(site, { name: key, description, required: scalar(site, isRequired(value())) });
    });
    return sequence(site, items);
}
/** Server info and instructions, from the objects that a server is made with. */
function serverDrafts(site, info, instructions) {
    const found = [];
    const name = fieldOf(info, "name");
    if (name) {
        const keys = ["title", "version", "description", "websiteUrl", "icons"];
        const value = struct(site, { name, ...Object.fromEntries(keys.map((key) => [key, fieldOf(info, key)])) });
        found.push({ kind: "server", value, label: name.kind === "text" ? name : undefined, claims: [info] });
    }
    if (instructions)
        found.push({ kind: "instructions", value: instructions, label: "instructions" });
    return found;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/handed-over.js



const TAKERS = /^(?:add|register|use|set)[A-Z]|^(?:tool|prompt|resource)s?$/;
function handedOver(offer, method) {
    const { expression: parent } = offer;
    const written = parent.arguments.map(({ value }) => value.kind);
    // A literal is offered where it stands, and a name in front makes the call a registration of its own.
    if (!TAKERS.test(method) || written.includes("text") || written.every((kind) => kind === "object"))
        return undefined;
    const members = (datum) => (datum.kind === "sequence" ? datum.items : [datum]);
    return positionals(offer)
        .flatMap(optionsOf)
        .flatMap(members)
        .flatMap((datum) => {
        if (datum.kind !== "struct" && datum.kind !== "class")
            return [];
        const { expression, frame } = datum;
        const found = expression.kind === "object"
            ? recognizeObject({ expression, frame, parent })
            : expression.kind === "class" && recognizeClass({ expression, frame });
        // Without a name it could not be told from the one that its own file lists.
        return (found || []).map((draft) => ({
            ...draft,
            kind: draft.name?.kind === "text" ? draft.kind : "metadata",
            site: datum,
            group: undefined,
            isGuess: true,
        }));
    });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/indirect.js


/** What `f.method` is a method of, if `method` is one of `methods`. */
function subjectOf(callee, ...methods) {
    return callee.kind === "member" && methods.includes(lastName(callee) ?? "") ? callee.object : undefined;
}
/** The call as it would be written plainly, if it is of a function whose own name is wanted. */
function directCall(site, isWanted) {
    const { expression, frame } = site;
    let { callee } = expression;
    let given = expression.arguments;
    const subject = subjectOf(callee, "call", "apply");
    if (subject) {
        const list = lastName(callee) === "apply" ? given[1]?.value : undefined;
        given = list ? [{ value: { ...list, kind: "spread", argument: list } }] : given.slice(1);
        callee = subject;
    }
    else if (callee.kind === "name") {
        const initial = resolveName(callee.name, callee.scope, frame)?.binding.initial;
        if (initial?.kind === "import" && initial.name !== callee.name)
            callee = { ...callee, name: initial.name ?? "" };
        else if (initial?.kind === "member")
            callee = initial;
        else if (initial?.kind === "call" && initial.arguments.length === 1)
            callee = subjectOf(initial.callee, "bind") ?? callee;
    }
    if (callee === expression.callee || !isWanted(lastName(callee) ?? ""))
        return site;
    return { ...site, expression: { ...expression, callee, arguments: given } };
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/registrations.js











const SDK_METHODS = /^(?:tool|prompt|resource|register(?:Tool(?:Task)?|Prompt|Resource))$/;
/** Functions that use a tool, where others define one. */
const USES = /^_?(?:call|get|run|exec|invoke|find|has|is|remove|delete|use|log|expect|handle|check|assert|read|list|track|(?:un)?subscribe|fetch|render|test|validate|format|resolve|update|load|parse)/;
const SCHEMA_METHODS = /^(?:describe|description|meta|openapi|annotations|annotate|(?:strict|loose)?object|extend|pipe|struct)$/i;
/** Their arguments reach a schema in a form that depends on the library's version: as a pattern, for instance. */
const SCHEMA_ASIDES = /^(?:startsWith|endsWith|includes|add)$/;
const LISTS = [
    ["tool", "tools"],
    ["prompt", "prompts"],
    ["resource", "resources"],
    ["resourceTemplate", "resourceTemplates"],
];
/** What a function of this name defines: `addTool`, `definePrompt`, `accountTool`. */
function kindCalled(name) {
    const word = /(?:^(tool|prompt|resource)|(Tool|Prompt|Resource))(?:s|Task|Template|Definition)?$/.exec(name);
    return word && !USES.test(name) ? (word[1] ?? word[2])?.toLowerCase() : undefined;
}
function registrations_calledName({ expression: { callee }, frame }) {
    const base = callee.kind === "name" && callee.name === "super" ? frame.self?.expression.bases[0] : undefined;
    const name = lastName(base ?? callee) ?? (callee.kind === "member" ? stringOf(evaluate(callee.property, frame)) : "");
    return base && name ? name.replace(/Base$/, "") : (name ?? "");
}
function registrations_recognizeCall(given) {
    if (given.expression.arguments.length === 0)
        return undefined;
    const offer = directCall(given, (name) => SDK_METHODS.test(name) || /^(?:McpServer|FastMCP|addTool)$/.test(name));
    const name = registrations_calledName(offer);
    const apart = name === "description" ? chainedDefinition(offer) : textSetBy(offer);
    if (apart)
        return apart;
    const aside = SCHEMA_ASIDES.test(name) ? besideSchema(offer) : undefined;
    if (aside)
        return aside;
    if (SCHEMA_METHODS.test(name))
        return describedSchema(offer);
    if (name === "update")
        return update(offer);
    if (name === "setRequestHandler")
        return registrations_listed(offer);
    if (/Server$|MCP|Mcp/.test(name)) {
        const server = serverMade(offer, name);
        if (server.length > 0)
            return server;
    }
    const kind = kindCalled(name);
    return kind && (registrations_registration(offer, kind, name) ?? handedOver(offer, name));
}
function describedSchema({ expression, frame }) {
    const { source, start, end } = expression;
    if (!/descri|\\/.test(source.text.slice(start, end)))
        return undefined;
    // A test suite's `describe(title, body)` is the commonest call of that name.
    if (expression.arguments.some(({ value }) => value.kind === "function"))
        return undefined;
    const value = evaluate(expression, frame);
    return mayBeSchema(value) ? [{ kind: "schema", value }] : undefined;
}
/** `z.string().startsWith(text)`, and `z.globalRegistry.add(schema, { description })`. */
function besideSchema(offer) {
    const { callee } = offer.expression;
    if (callee.kind !== "member")
        return undefined;
    const isRegistry = lastName(callee.object) === "globalRegistry";
    const { source, start, end } = callee.object;
    const isString = callee.object.kind === "call" && source.text.slice(start, Math.min(end, start + 40)).includes(".string(");
    const value = (isRegistry || (isString && mayBeSchema(receiverOf(offer)))) && positionals(offer)[Number(isRegistry)];
    return value ? [{ kind: "metadata", value }] : undefined;
}
function serverMade(offer, name) {
    const given = positionals(offer);
    const [first] = given;
    const instructions = given.map((one) => readerOf(offer, one)("instructions")).find(Boolean);
    const isInfo = (name === "McpServer" || fieldOf(first, "version") !== undefined) &&
        /^(?:Server|\w*(?:MCP|Mcp)(?:Server)?)$/.test(name);
    const found = serverDrafts(offer, isInfo ? first : undefined, instructions);
    return found.map((draft) => ({ ...draft, claims: given }));
}
const isFunction = (datum) => optionsOf(datum).every(({ kind }) => kind === "closure");
/** Whether an object is `{ description, inputSchema }`, and not a shape that has a parameter of such a name. */
function isConfiguration(datum) {
    return optionsOf(datum).some((option) => {
        if (option.kind !== "struct" || mayBeSchema(option))
            return false;
        const prose = fieldOf(option, "description", "title");
        return (prose !== undefined && !mayBeSchema(prose) && prose.kind !== "struct") || option.fields.has("inputSchema");
    });
}
/** `registerTool(name, config, handler)`, `tool(name, description, shape, handler)`, and wrappers of either form. */
function registrations_registration(offer, kind, method) {
    const { expression, frame } = offer;
    const { callee } = expression;
    const isSdk = callee.kind === "member" && SDK_METHODS.test(method);
    if (expression.arguments.length < 2 && expression.arguments[0]?.value.kind !== "spread")
        return undefined;
    const given = positionals(offer);
    // A house wrapper often takes the server first.
    const at = isSdk || isTextual(given[0]) ? 0 : 1;
    const [name, ...after] = given.slice(at);
    if (!name || !(isTextual(name) || (isSdk && name.kind === "unknown")))
        return undefined;
    const last = after.at(-1);
    const isHandled = last !== undefined && (isFunction(last) || (last.kind === "unknown" && after.length > 1));
    const parts = isHandled ? after.slice(0, -1) : after;
    const group = callee.kind === "member" ? serverGroup(callee.object, frame) : undefined;
    const more = { group, isGuess: !isSdk };
    const uri = kind === "resource" ? parts.shift() : undefined;
    const isRegister = isSdk && method.startsWith("register");
    const config = isRegister || kind === "resource" ? parts.find((part) => !isTextual(part)) : parts.find(isConfiguration);
    const isLikely = isSdk ? isHandled || isRegister || kind === "tool" : config && isConfiguration(config);
    if (kind === "resource") {
        if (!isLikely || !uri || isFunction(uri))
            return undefined;
        const isTemplate = uri.kind === "unknown" &&
            uri.expression.kind === "call" &&
            /Template$/.test(lastName(uri.expression.callee) ?? "");
        const pattern = isTemplate ? positionals(uri)[0] : uri;
        const claims = config && optionsOf(config);
        return drafts(offer, isTemplate ? "resourceTemplate" : kind, readerOf(offer, config), { name, uri: pattern }, { ...more, claims });
    }
    if (config) {
        const description = parts.find(isTextual);
        return drafts(offer, kind, readerOf(offer, config), { name, description }, { ...more, claims: optionsOf(config) });
    }
    const description = parts[0] && isDescription(parts[0], parts.length) ? parts.shift() : undefined;
    const hasShape = parts.some((part) => part.kind === "struct");
    if (!isLikely && !(isTextual(description) && (hasShape || isHandled || kind === "tool")))
        return undefined;
    const inputSchema = parts.find((part) => !isAnnotations(part) && !isFunction(part) && !isTextual(part));
    const annotations = parts.find((part) => part !== inputSchema && (isSdk || isAnnotations(part)));
    return drafts(offer, kind, () => undefined, { name, description, inputSchema, annotations }, more);
}
/** What follows the name may be a description or a shape. Where it is unknown and alone, its name decides. */
function isDescription(datum, count) {
    if (datum.kind !== "unknown")
        return isTextual(datum);
    return count > 1 || !/schema|shape|args|params|input/i.test(lastName(datum.expression) ?? datum.path ?? "");
}
/** The registration that returned a handle, if it is in sight. */
function registered(handle) {
    for (const option of handle ? optionsOf(handle) : []) {
        if (option.kind !== "unknown" || option.expression.kind !== "call")
            continue;
        const site = { expression: option.expression, frame: option.frame };
        const method = registrations_calledName(site);
        const kind = kindCalled(method);
        const draft = kind && registrations_registration(site, kind, method)?.[0];
        if (draft)
            return draft;
    }
    return undefined;
}
/** `handle.update({ description })` is another version of the definition. */
function update(offer) {
    const { callee } = offer.expression;
    if (callee.kind !== "member")
        return undefined;
    const [changes] = positionals(offer);
    const read = readerOf(offer, changes);
    if (!read("description", "title", "name", "annotations", "outputSchema", ...SCHEMA_KEYS))
        return undefined;
    // `update({ name: null })` removes it.
    if (read("name")?.kind === "scalar")
        return undefined;
    const original = registered(receiverOf(offer));
    const word = /(tool|prompt|resource)$/i.exec(lastName(callee.object) ?? "")?.[1]?.toLowerCase();
    const kind = (original?.kind ?? word);
    return (kind && drafts(offer, kind, read, { name: read("name") ?? fieldOf(original?.value, "name") }, { claims: [changes] }));
}
/** `setRequestHandler(ListToolsRequestSchema, () => ({ tools }))` says that every item is a tool, whatever its keys. */
function registrations_listed(offer) {
    const { expression } = offer;
    const request = expression.arguments[0]?.value;
    const spelled = request?.kind === "text" ? request.value : request && lastName(request);
    const handler = /list/i.test(spelled ?? "") ? positionals(offer).at(-1) : undefined;
    if (handler?.kind !== "closure")
        return undefined;
    const read = readerOf(offer, apply(offer, handler, [unknown(offer)]));
    return LISTS.flatMap(([kind, key]) => {
        const lists = read(key);
        return (lists ? optionsOf(lists) : []).flatMap((list) => {
            const group = { kind: "list" };
            return (list.kind === "sequence" ? list.items : [list]).flatMap((item) => optionsOf(item).flatMap((one) => {
                if (one.kind === "unknown")
                    return [{ kind, value: one, label: key }];
                if (one.kind !== "struct")
                    return [];
                const isSure = optionsOf(item).length === 1;
                return drafts(one, kind, readerOf(one, one), {}, { site: one, group: isSure ? group : undefined });
            }));
        });
    });
}
/** `tool.description += text`, where the evaluator cannot tie `tool` to the definition that it changes. */
function registrations_recognizeAssignment(offer) {
    const { expression, frame } = offer;
    const { target } = expression;
    if (target.kind !== "member" || !/^_?(?:description|instructions)$/.test(lastName(target) ?? ""))
        return undefined;
    const { object } = target;
    const owner = evaluate(object, frame);
    const binding = object.kind === "name" ? resolveName(object.name, object.scope, frame)?.binding : undefined;
    const isOwn = binding?.initial?.kind === "object" || lastName(object) === "this";
    const isNamed = /tool|prompt|resource|server/i.test(object.source.text.slice(object.start, object.end));
    const isTool = optionsOf(owner).some((option) => fieldOf(option, ...SCHEMA_KEYS));
    if (isOwn)
        return undefined;
    if (!(isNamed || isTool || registered(owner)))
        return assignedText(offer);
    const value = struct(offer, { description: evaluate(expression.value, frame) });
    return [{ kind: "schema", value, label: `${lastName(object) ?? "tool"}.${lastName(target)}` }];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/literals.js










const HANDLER_KEYS = ["handler", "execute", "run", "callback", "cb", "call", "func", "fn", "invoke", "handle"];
/** An object with none of these is not worth evaluating. */
const TELLING_KEYS = new Set([...NAME_KEYS, ...SCHEMA_KEYS, "description", "instructions", "serverInfo", "properties"]);
/** OpenAPI's operations and parameters, and the items of a result, look like tools and resources. */
const FOREIGN_KEYS = ["in", "responses", "requestBody"];
/** Zodios gives the place of a parameter as its `type`. */
const PARAMETER_PLACES = /^(?:Query|Path|Header|Body)$/;
/** Keys under which an object is a part of something, and so not names of tools. */
const PART_KEYS = /^(?:config\w*|def(?:inition)?|tool|schema|meta(?:data)?|options|function|spec|info|default|value)$/;
/** A description is a string. Where it is an object, `description` is the name of a property. */
function isProse(datum) {
    return datum !== undefined && optionsOf(datum).some(({ kind }) => kind === "text" || kind === "unknown");
}
function recognizeObject(offer) {
    const { expression, frame } = offer;
    const isTelling = expression.properties.some(({ key }) => key && (key.kind !== "text" || TELLING_KEYS.has(key.value)));
    const isShape = expression.properties.some(({ value }) => literals_isDescribed(value));
    const object = isTelling || isShape ? evaluate(expression, frame) : undefined;
    if (object?.kind !== "struct")
        return undefined;
    const has = (...keys) => keys.some((key) => object.fields.has(key));
    if (has("serverInfo") || (has("instructions") && has("capabilities", "protocolVersion", "supportedVersions"))) {
        const instructions = fieldOf(object, "instructions");
        const info = fieldOf(object, "serverInfo");
        return serverDrafts(offer, isTextual(fieldOf(info, "name")) ? info : undefined, isTextual(instructions) ? instructions : undefined);
    }
    const isForeign = has(...FOREIGN_KEYS) || (has("schema") && PARAMETER_PLACES.test(stringOf(fieldOf(object, "type")) ?? ""));
    const kind = isForeign ? undefined : kindOfObject(offer, object);
    if (kind)
        return objectDrafts(offer, kind, object);
    const written = expression.properties.findLast(({ key }) => key?.kind === "text" && key.value === "description");
    // A copy with another description.
    if (written && !isShape && expression.properties[0]?.value.kind === "spread" && !has("properties"))
        return addedText(offer, written.value);
    if (isShape) {
        const fields = [...object.fields.values()].filter(({ value }) => mayBeSchema(value()));
        return [{ kind: "schema", value: shapeSchema(offer, fields) }];
    }
    // Elsewhere, as in OpenAPI, a JSON Schema is not known to be a tool's.
    const isPlaced = !offer.parent || (offer.key !== undefined && /input|output|param|args|\wschema$/i.test(offer.label ?? ""));
    const isJsonSchema = isPlaced && has("properties") && stringOf(fieldOf(object, "type")) === "object";
    const { source, start, end } = expression;
    const hasProse = isJsonSchema && /description["']?\s*:\s*[^\s{]/.test(source.text.slice(start, end));
    return hasProse ? [{ kind: "schema", value: object }] : undefined;
}
/** Whether a chain of calls has a `.describe()` in it. */
function literals_isDescribed(expression) {
    for (let link = expression; link.kind === "call" && link.callee.kind === "member"; link = link.callee.object) {
        if (lastName(link.callee) === "describe")
            return true;
    }
    return false;
}
/** What the call around an object, or the name above it, says that it is. */
function kindAround({ expression, parent, label, list }) {
    const called = parent?.kind === "call" ? kindCalled(lastName(parent.callee) ?? "") : undefined;
    const callee = parent?.kind === "call" ? parent.callee : undefined;
    // A summary that is copied from a tool is pushed to such lists too.
    const isWritten = expression.kind === "object" && expression.properties[0]?.value.kind === "text";
    const pushedTo = isWritten && callee?.kind === "member" && lastName(callee) === "push" ? lastName(callee.object) : undefined;
    const word = /(tool|prompt|resource)_?(?:s|list|defs?|definitions?)?$/i.exec((pushedTo ?? label)?.slice(-40) ?? "")?.[1];
    return called ?? (list || pushedTo || parent === undefined ? word?.toLowerCase() : undefined);
}
function kindOfObject(offer, object) {
    const has = (...keys) => keys.some((key) => object.fields.has(key));
    const isNamed = has(...NAME_KEYS) && isProse(fieldOf(object, ...NAME_KEYS));
    const around = kindAround(offer);
    if (isNamed && has("uriTemplate"))
        return "resourceTemplate";
    if (isNamed && has("uri") && !has("type")) {
        return around === "resource" || has("description", "mimeType", "config") ? "resource" : undefined;
    }
    const isDescribed = has("description") &&
        (isProse(fieldOf(object, "description")) || (isNamed && fieldOf(object, "description")?.kind === "closure"));
    if (has(...INPUT_SCHEMA_KEYS))
        return isNamed || isDescribed || isTextual(fieldOf(object, "title")) ? "tool" : undefined;
    if (!isDescribed)
        return isNamed && around === "tool" && has(...SCHEMA_KEYS) ? "tool" : undefined;
    const listsArguments = has("arguments") && fieldOf(object, "arguments")?.kind === "sequence";
    if (around !== "tool" && (has("argsSchema") || (isNamed && listsArguments)))
        return "prompt";
    // In a JSON Schema, `description` stands beside `type`.
    if (has("type") && !isNamed && !has(...HANDLER_KEYS))
        return undefined;
    if (around === "resource" && isNamed && has("read", "load"))
        return "resource";
    if (around === "prompt" && (isNamed || has(...SCHEMA_KEYS, ...LOOSE_SCHEMA_KEYS)))
        return "prompt";
    // A database's schema is a word.
    const schema = SCHEMA_KEYS.filter((key) => has(key)).join() === "schema" ? stringOf(fieldOf(object, "schema")) : undefined;
    if (has(...SCHEMA_KEYS) && (schema?.includes("{") ?? true))
        return "tool";
    const isGiven = offer.parent?.kind === "call" && lastName(offer.parent.callee) !== "push";
    if (around === "tool" && (isNamed || isGiven || has(...HANDLER_KEYS, ...LOOSE_SCHEMA_KEYS)))
        return "tool";
    if (isNamed && (isAnnotations(fieldOf(object, "annotations")) || isRouted(offer)))
        return "tool";
    const loose = fieldOf(object, ...LOOSE_SCHEMA_KEYS);
    const takesSchema = mayBeSchema(loose) ||
        (loose?.kind === "struct" && [...loose.fields.values()].some(({ value }) => mayBeSchema(value())));
    const isHandled = isNamed &&
        has(...HANDLER_KEYS) &&
        /tool|mcp/i.test(`${offer.label} ${offer.expression.source.path.split("/").slice(-2).join()}`);
    return takesSchema || isHandled ? "tool" : undefined;
}
/** Some frameworks make a tool of each file in a folder, by its `metadata` export. */
function isRouted({ parent, label, expression }) {
    return !parent && label === "metadata" && /(?:^|\/)tools\//.test(expression.source.path);
}
function objectDrafts(offer, kind, object) {
    const { expression, frame, parent } = offer;
    const written = fieldOf(object, ...NAME_KEYS);
    const identifier = kind === "tool" && stringOf(written)?.includes(" ") ? identifierOf(object) : undefined;
    const name = identifier ?? written ?? nameAround(offer, object);
    const spreads = expression.properties.flatMap(({ value }) => value.kind === "spread" ? [evaluate(value.argument, frame)] : []);
    const server = parent?.kind === "call" && parent.callee.kind === "member" ? parent.callee.object : undefined;
    const group = offer.list ?? (server && serverGroup(server, frame));
    // An object with no name and no handler is a part of a definition that is made elsewhere.
    const isPart = !name && parent?.kind !== "call" && !HANDLER_KEYS.some((key) => object.fields.has(key));
    const isRelay = parent?.kind !== "call" && [name, fieldOf(object, "description")].every(isHandedOn);
    const own = readerOf(offer, object);
    const nested = readerOf(offer, kind === "resource" ? fieldOf(object, "config", "metadata") : undefined);
    const read = (...keys) => own(...keys) ?? nested(...keys) ?? (identifier && keys[0] === "title" ? written : undefined);
    const found = drafts(offer, kind, read, { name }, { group, claims: spreads, isRelay });
    return isPart ? found.slice(0, 1).map(({ value }) => ({ kind: "schema", value })) : [...found, ...strayKeys(object)];
}
/** Where `name` is for people, what a model calls the tool by. */
function identifierOf(object) {
    const given = fieldOf(object, "method", "id");
    const isName = /^[a-z]+[_-][\w-]+$/.test(stringOf(given) ?? "") && !object.fields.has("title");
    return given && isName ? heldBy(given, object, object) : undefined;
}
/** A tool without a handler is listed as it is, so the strings under keys of its own making are sent too. */
function strayKeys(object) {
    const { expression, fields } = object;
    if (expression.kind !== "object" || !fields.has("inputSchema") || HANDLER_KEYS.some((key) => fields.has(key)))
        return [];
    const strays = expression.properties.flatMap(({ key, value }) => {
        const isData = ["text", "template", "array", "scalar"].includes(value.kind);
        return key?.kind === "text" && isData && !TELLING_KEYS.has(key.value) ? (fields.get(key.value) ?? []) : [];
    });
    return strays.length > 0 ? [{ kind: "metadata", value: structOf(object, strays) }] : [];
}
/** Whether a value is nothing but `other.member`, or that with an empty default. */
function isHandedOn(datum) {
    const isMember = (option) => option.kind === "unknown" && option.expression.kind === "member";
    const options = datum ? optionsOf(datum) : [];
    return (options.some(isMember) &&
        options.every((option) => isMember(option) || option.kind === "absent" || stringOf(option) === ""));
}
/** The key that an object has in a map of tools, or the `name` beside it. */
function nameAround({ key, parent, frame }, object) {
    if (!key)
        return undefined;
    const outer = parent?.kind === "object" ? evaluate(parent, frame) : undefined;
    if (outer?.kind === "struct" && isTextual(fieldOf(outer, "name")))
        return memberOf(outer, outer, "name");
    const name = evaluate(key, frame);
    return name.kind === "text" && !PART_KEYS.test(name.value) ? heldBy(name, object, object) : undefined;
}
function registersItself({ expression: { source, start, end } }) {
    return /\.(?:registerTool|tool)\(\s*this\./.test(source.text.slice(start, end));
}
function recognizeClass(offer) {
    const { expression, frame } = offer;
    const { source, start, end } = expression;
    const self = evaluate(expression, frame);
    if (self.kind !== "class" || !/description|\\/i.test(source.text.slice(start, end)))
        return undefined;
    const read = (...keys) => {
        for (const key of keys) {
            const value = classMember(self, key) ?? classMember(self, `get${key.charAt(0).toUpperCase()}${key.slice(1)}`);
            const result = value?.kind === "closure" && value.expression.parameters.length === 0 ? apply(self, value, []) : value;
            if (result && result.kind !== "closure" && result.kind !== "absent")
                return result;
        }
        return undefined;
    };
    const names = ancestry(self).flatMap(({ expression: { name, bases } }) => [name?.value, ...bases.map(lastName)]);
    const word = /(Tool|Prompt|Resource)(?![a-z])/.exec(names.join(" "))?.[1]?.toLowerCase();
    const description = read("description");
    if (!isProse(description) || (!word && !read(...SCHEMA_KEYS) && !ancestry(self).some(registersItself)))
        return undefined;
    const name = read("toolName", "name");
    // A base class that is handed both has nothing of its own to say.
    if (!isTextual(description) && !isTextual(name))
        return undefined;
    const kind = word === "resource" && !read("uri", "uriTemplate") ? "tool" : (word ?? "tool");
    return drafts(offer, kind, read, { name }, { label: expression.name });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/javascript/index.js






const WORDS = /description|instructions|input_?schema|uriTemplate|serverInfo|mimeType|mcp-?server\b(?!["'/-])|modelcontext|setRequestHandler|\.\s*(?:describe|meta|update)\s*\(|(?:tool|prompt|resource|server|mcp)s?["'`\]\s?.!]{0,40}[(<]|\b(?:tool|prompt|resource)s\s*[:=]/i;
/** A key can also be spelled with escapes of plain letters, or put together in brackets. */
const DISGUISED_KEYS = /\\(?:u\{?0{0,40}|x)[4-7][\da-f]|\\1[0-7]{2}|["'][a-z_]{0,20}\\[a-z\r\n][\w\\\r\n]{0,60}["']\s*[:\]]|\[["'`][a-z_]{1,20}["'`] ?\+/i;
const javascript = {
    hints: (text) => WORDS.test(text) || DISGUISED_KEYS.test(text),
    parsesLazily: false,
    selfNames: ["this"],
    modulesIn: files_modulesIn,
    resolve: resolveModule,
    call: (site) => schemaCall(site) ?? builtInCall(site),
    member: schemaMember,
    recognize(offer) {
        if (isOffered(offer, "call"))
            return registrations_recognizeCall(offer);
        if (isOffered(offer, "object"))
            return recognizeObject(offer);
        if (isOffered(offer, "class"))
            return recognizeClass(offer);
        return isOffered(offer, "assign") ? registrations_recognizeAssignment(offer) : undefined;
    },
};

;// CONCATENATED MODULE: ./.build/src/definitions/code/modules.js
/** A tree takes some twenty times the memory of its source. */
const MAX_CACHED_CHARACTERS = 1_500_000;
const MAX_CACHED_FILES = 500;
/** The files that imports lead to, of which the most recently used stay parsed. */
class Modules {
    constructor(workspace, read) {
        this.workspace = workspace;
        this.read = read;
        this.cache = new Map();
        this.size = 0;
        this.words = new Map();
    }
    /** Whether a file spells a name. Each file is read once. */
    spells(path, name) {
        let words = this.words.get(path);
        if (!words) {
            if (this.words.size >= MAX_CACHED_FILES)
                this.words.clear();
            words = new Set(this.workspace.read(path)?.text.match(/[\w\x80-\uffff]+/g));
            this.words.set(path, words);
        }
        return words.has(name);
    }
    load(path) {
        let document = this.cache.get(path);
        if (!document) {
            const source = this.workspace.read(path);
            if (!source)
                return undefined;
            document = this.read(source);
            this.size += document.source.text.length;
        }
        this.cache.delete(path);
        for (const [oldest, { source }] of this.cache) {
            if (this.size <= MAX_CACHED_CHARACTERS && this.cache.size < MAX_CACHED_FILES)
                break;
            this.cache.delete(oldest);
            this.size -= source.text.length;
        }
        this.cache.set(path, document);
        return document;
    }
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/hints.js
// Most Python is tests and handlers, so these are as narrow as the recognisers allow.
const SURE = [
    /@(?:[\w.]{0,80}[._])?(?:tool|prompt|resource)|\. ?(?:(?:add_|register_)?(?:tool|prompt|resource)(?:_fn)?|from_function) ?\(|\.tool ?[\r\n)]|\)\(\s*[\w.]{1,80}\s*\)/,
    /(?:Tool(?:Def\w{0,9}|Spec|Info)?|Prompt|Field|MCP|Mcp|Server|Resource|ResourceTemplate|InitializationOptions)(?: ?\(| as )/,
    /(?:inputSchema|input_schema)["']? ?[=:]|(?:instructions|__doc__) ?\+?=[^=]|\.description ?\+=/,
    /Tool\w{0,20}(?:\[[\w., ]{0,80}\])?(?:, ?[\w.]{1,80}){0,4}\):/,
];
const DESCRIPTION = /description(?:["']\s*:|(?:: ?\w+)? ?\+?=[^=])/;
/** What a description needs beside it. */
const COMPANY = /["'](?:properties|parameters|schema|arguments|uri|uriTemplate)["']\s*:|\b(?:parameters|schema|arguments|uri|uri_template)=|class \w{0,80}Tool|(?:tool|prompt|mcp|server)[\w\]]{0,40}\.description ?\+?=[^=]|(?:define|create|register|add)_(?:tool|prompt)\(| tool as /;
function hints(text) {
    return SURE.some((pattern) => pattern.test(text)) || (DESCRIPTION.test(text) && COMPANY.test(text));
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/fields.js






const FIELD = "Field";
/** The keywords of `Field` that reach a schema, with their keys there. */
const FIELD_KEYS = [
    ...["title", "description", "examples", "enum", "pattern", "alias", REST].map((key) => [key, key]),
    ["validation_alias", "alias"],
    ["ge", "minimum"],
    ["le", "maximum"],
    ["min_length", "minLength"],
    ["max_length", "maxLength"],
];
/** The SDKs' small models, which are no definitions by themselves. */
const PARTS = /^(?:\w*Annotations|\w*Argument|Icon|ConfigDict)$/;
/** The name of what an expression refers to, whatever it was imported as. Nothing is loaded to find out. */
function importedName(expression, frame) {
    const initial = expression.kind === "name" ? resolveName(expression.name, expression.scope, frame)?.binding.initial : undefined;
    return (initial?.kind === "import" ? initial.name : undefined) ?? lastName(expression);
}
function isFieldCall({ expression, frame }) {
    return importedName(expression.callee, frame) === FIELD;
}
function modelCall(site) {
    if (isFieldCall(site))
        return fieldStruct(site);
    if (!PARTS.test(lastName(site.expression.callee) ?? ""))
        return undefined;
    const camelCased = ({ key, value }) => {
        const name = key.value.replace(/(?<=[a-z])_([a-z])/g, (_, letter) => letter.toUpperCase());
        return { key: name === key.value ? key : (0,model_text/* impliedText */.oH)(key, name), value };
    };
    return structOf(site, [...keywordStruct(site).fields.values()].map(camelCased));
}
/** A call's keywords as a dict. */
function keywordStruct(site) {
    const fields = site.expression.arguments.flatMap(({ keyword, value }) => {
        if (keyword?.value === "**")
            return spreadFields(site, evaluate(value, site.frame));
        return keyword ? [{ key: keyword, value: () => evaluate(value, site.frame) }] : [];
    });
    return structOf(site, fields);
}
function isEllipsis(datum) {
    return datum?.kind === "unknown" && datum.expression.kind === "opaque" && datum.expression.label === "...";
}
function fieldStruct(site) {
    const given = keywordStruct(site).fields;
    const fields = [];
    const fallback = argument(site, "default", 0);
    for (const [keyword, key] of FIELD_KEYS) {
        const field = given.get(keyword);
        if (field)
            fields.push(key === keyword ? field : { key: (0,model_text/* impliedText */.oH)(field.key, key), value: field.value });
    }
    if (fallback && !isEllipsis(fallback))
        fields.push({ key: implied(site, "default"), value: () => fallback });
    const written = given.get("json_schema_extra")?.value();
    // A function changes the schema in place, with whatever it holds.
    const extra = written?.kind === "closure" ? unknown(site, { inputs: [written] }) : written;
    const type = given.has("default_factory") ? `${FIELD} with a factory` : FIELD;
    return structOf(site, extra ? [...fields, ...spreadFields(site, extra)] : fields, type);
}
const isField = (datum) => datum.kind === "struct" && datum.type?.startsWith(FIELD) === true;

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/files.js
// Files that are read for their text, through `pathlib`, `os.path`, `open` or `importlib.resources`.






const MAX_STEPS = 32;
const KEEPS_PATH = /^(?:resolve|absolute|abspath|realpath|normpath|fspath|str|open|as_file)$/;
/** The text of the file that an expression names or has opened. */
function files_readFile(site, file) {
    return readTextAt(site, python_files_pathOf(file, site.frame, 0));
}
function python_files_pathOf(written, from, steps) {
    if (!written || steps > MAX_STEPS || !from.run.spend(1))
        return undefined;
    const datum = evaluate(written, from);
    if (datum.kind !== "unknown")
        return stringOf(datum);
    const { expression, frame } = innermost(datum);
    const inner = (part) => python_files_pathOf(part, frame, steps + 1);
    switch (expression.kind) {
        case "name":
            return expression.name === "__file__" ? anchored(frame.program.source.path) : undefined;
        case "operation":
            return expression.operator === "/" ? joined(expression.operands.map(inner)) : undefined;
        case "call":
            return pathFromCall({ expression, frame }, inner);
        case "member": {
            const { object, property } = expression;
            if (lastName(expression) === "parent")
                return joined([inner(object), ".."]);
            if (object.kind !== "member" || lastName(object) !== "parents" || property.kind !== "scalar")
                return undefined;
            return joined([inner(object.object), "../".repeat(Math.min(Number(property.value) + 1, MAX_STEPS))]);
        }
        default:
            return undefined;
    }
}
function pathFromCall({ expression, frame }, inner) {
    const { callee } = expression;
    const name = lastName(callee) ?? "";
    const given = expression.arguments.filter(({ keyword }) => !keyword).map(({ value }) => value);
    const receiver = callee.kind === "member" ? inner(callee.object) : undefined;
    if (KEEPS_PATH.test(name))
        return receiver ?? inner(given[0]);
    if (name === "Path" || name === "join")
        return joined(given.map(inner));
    if (name === "joinpath")
        return joined([receiver, ...given.map(inner)]);
    if (name === "with_name")
        return joined([receiver, "..", inner(given[0])]);
    if (name === "dirname")
        return joined([inner(given[0]), ".."]);
    if (name !== "files")
        return undefined;
    const { run, program } = frame;
    const isOwn = !given[0] || /^__(?:package|name)__$/.test(lastName(given[0]) ?? "");
    const module = isOwn ? undefined : inner(given[0]);
    const file = module === undefined ? undefined : run.dialect.resolve(module, program, run.workspace)[0];
    return isOwn || file ? joined([anchored(file ?? program.source.path), ".."]) : undefined;
}
function joined(parts) {
    return parts.length > 0 && parts.length <= MAX_STEPS && !parts.includes(undefined)
        ? external_node_path_.posix.join(...parts)
        : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/formatting.js






/** A value that is padded, rounded or quoted on its way in is known only as an input. */
function formatted(site, value, isPlain) {
    return value && isPlain ? value : unknown(site, { inputs: value && [value] });
}
/** By what follows the colon in `{value:>300}`. */
function paddedBySpecification(site, value, specification) {
    const [, fill, side, width] = /^(?:([^])?([<>^]))?([1-9]\d*)s?$/.exec(specification) ?? [];
    return padded(site, value, Number(width), side === ">" ? "start" : "end", fill);
}
function format(site, template) {
    const given = positionals(site);
    const splices = [];
    let next = 0;
    for (const match of template.value.matchAll(/\{\{|\}\}|\{(\w*)([!:.[][ -z|~]{0,80})?\}/g)) {
        const { 0: whole, 1: name, 2: rest, index: start } = match;
        if (template.holes.some(({ offset }) => offset >= start && offset < start + whole.length))
            continue;
        if (!site.frame.run.spend(1 + template.holes.length))
            return unknown(site, { isCut: true });
        if (name === undefined)
            splices.push({ start, end: start + 1 });
        else {
            const value = /^\d*$/.test(name) ? given[name === "" ? next++ : Number(name)] : argument(site, name);
            const wide = value && rest?.startsWith(":") ? paddedBySpecification(site, value, rest.slice(1)) : undefined;
            splices.push({
                start,
                end: start + whole.length,
                by: wide ?? formatted(site, value, !rest || /^[!:]s$/.test(rest)),
            });
        }
    }
    return splice(site, template, splices);
}
function interpolate(site, template, values) {
    return mapOptions(site, values, (option) => {
        const given = option.kind === "sequence" ? option.items : [option];
        const splices = [];
        let next = 0;
        for (const match of template.value.matchAll(/%(?:\((\w+)\))?([-+#\d. ]{0,20}[a-zA-Z%])/g)) {
            const { 0: whole, 1: name, 2: conversion, index: start } = match;
            if (whole === "%%")
                splices.push({ start, end: start + 1 });
            else {
                const value = name === undefined ? given[next++] : fieldOf(option, name);
                const isPlain = conversion === "s" || conversion === "d";
                const wide = value && conversion?.endsWith("s") ? paddedByFlags(site, value, conversion.slice(0, -1)) : undefined;
                splices.push({ start, end: start + whole.length, by: wide ?? formatted(site, value, isPlain) });
            }
        }
        return splice(site, template, splices);
    });
}
function cleandoc(site, text) {
    return mapText(site, dedent(site, text, { skipFirstLine: true }), (dedented) => trim(site, dedented));
}
/**
 * A docstring without its indentation, so that indenting the code is no change. Some servers deliver it as written,
 * so one whose margin could be padding is left whole.
 */
function docstring(site, text) {
    if (/^(?:[ \t]{0,79}\n){8}|(?<![ \t])[ \t]{80}/.test(text.value))
        return text;
    const isVerbatim = text.value === text.source.text.slice(text.start, text.end);
    return isVerbatim ? cleanVerbatim(text) : cleandoc(site, text);
}
/** `cleandoc` for a text without escapes, which most docstrings are. It makes one text, and not one for each line. */
function cleanVerbatim(text) {
    const { value, start } = text;
    let margin = Infinity;
    for (const [opening] of value.matchAll(/\n[ \t]*[^ \t\n]/g))
        margin = Math.min(margin, opening.length - 2);
    const isBlank = (at) => value[at] === " " || value[at] === "\t" || value[at] === "\n";
    let first = 0;
    let end = value.length;
    while (isBlank(first))
        first++;
    while (end > first && isBlank(end - 1))
        end--;
    return (0,model_text/* decodeText */.g7)(text, (out) => {
        for (let from = first; from < end;) {
            const next = Math.min(value.indexOf("\n", from) + 1 || end, end);
            out.literal(start + from, start + next);
            for (from = next; from - next < margin && isBlank(from) && value[from] !== "\n";)
                from++;
        }
    });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/functions.js






const MAX_WRAPPERS = 8;
/** The functions that a value may be, seen through `functools.wraps`, `partial` and decorators of other packages. */
function functionsOf(datum, wrappers = 0) {
    return optionsOf(datum).flatMap((option) => {
        const inner = wrappers < MAX_WRAPPERS ? wrappedBy(option) : undefined;
        const found = inner ? functionsOf(inner, wrappers + 1) : [];
        return found.length === 0 && option.kind === "closure" ? [option] : found;
    });
}
function wrappedBy(datum) {
    const call = callBehind(datum);
    if (call)
        return argument(call, undefined, 0);
    if (datum.kind !== "closure")
        return undefined;
    const wraps = datum.expression.decorators.find((one) => one.kind === "call" && lastName(one.callee) === "wraps");
    return wraps?.kind === "call" ? argument({ expression: wraps, frame: datum.frame }, undefined, 0) : undefined;
}
/** All of a function, with its decorators, as the place of a definition. */
function declarationOf({ expression, frame }) {
    const { start } = expression.decorators[0] ?? expression.name ?? expression;
    return { expression: { ...expression, start }, frame };
}
function documentation(datum) {
    if (datum.kind !== "closure" && datum.kind !== "class")
        return undefined;
    const written = datum.expression.docstring;
    return withAssigned(datum, "__doc__", written && docstring(datum, written));
}
function functionName(datum) {
    if (datum.kind !== "closure" && datum.kind !== "class")
        return undefined;
    return withAssigned(datum, "__name__", undefined) ?? datum.expression.name;
}
/** `written`, or whatever is assigned to that attribute of the function or class. */
function withAssigned(owner, attribute, written) {
    const { expression, frame } = owner;
    const found = expression.name && resolveName(expression.name.value, frame.scope, frame);
    const isTarget = (target) => target.kind === "member" && lastName(target) === attribute;
    const assignments = found?.binding.assignments.filter(({ target }) => isTarget(target)) ?? [];
    if (assignments.length === 0 || !frame.run.spend(assignments.length))
        return written;
    const values = assignments.map((assign) => {
        const value = evaluate(assign.value, frame);
        return assign.operator === "+=" && written ? add({ expression: assign, frame }, [written, value]) : value;
    });
    return either(owner, written ? [written, ...values] : values);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/schemas.js








const JSON_TYPES = [
    ["string", /^(?:str|bytes|\w*Url|Path|UUID|date|datetime)$/],
    ["integer", /^int$/],
    ["number", /^float$/],
    ["boolean", /^bool$/],
    ["array", /^(?:[lL]ist|[sS]et|[tT]uple|frozenset|Sequence|Iterable)$/],
    ["object", /^(?:[dD]ict|Mapping)$/],
];
/** `schema` with what a `Field(...)`, or any of several, says. */
function withField(site, schema, field) {
    const earlier = [...schema.fields.values()];
    return structOf(site, [...earlier, ...spreadFields(site, field, earlier)], isField(field) ? field.type : schema.type);
}
const typeSchemas = new WeakMap();
function schemas_typeSchema(expression, frame) {
    const site = { expression, frame };
    const type = evaluate(expression, frame);
    let schema = typeSchemas.get(type);
    if (!schema) {
        schema = frame.run.lazy(site, () => schemaOfType(site, type));
        // Texts and scalars belong to the program, which outlives this run.
        if ("frame" in type)
            typeSchemas.set(type, schema);
    }
    const result = schema();
    if (result.kind === "struct")
        return result;
    return struct(site, { anyOf: result.kind === "unknown" && result.isCut ? result : undefined });
}
function schemaOfType(site, type) {
    const { frame } = site;
    if (type.kind === "class")
        return classSchema(type);
    if (type.kind === "scalar")
        return struct(site, { type: "null" });
    if (type.kind === "text" && /^\w+$/.test(type.value)) {
        return schemas_typeSchema(nameAt(type, type.value, frame.scope), frame);
    }
    // An annotation in quotes is not parsed. If it has strings of its own, it is checked as it is written.
    if (type.kind === "text" && /["']/.test(type.value))
        return struct(site, { [REST]: sequence(site, [type]) });
    if (type.kind !== "unknown")
        return struct(site, {});
    const { expression } = type;
    if (expression.kind === "operation")
        return union(type, expression.operands);
    // `constr(...)`, `create_model(...)` and `Enum(...)` make a type of their arguments.
    if (expression.kind === "call")
        return struct(site, { [REST]: sequence(site, [type]) });
    const generic = expression.kind === "member" ? genericSchema({ expression, frame: type.frame }) : undefined;
    return generic ?? struct(site, { type: jsonType(type.path) });
}
function jsonType(path = "") {
    const name = path.slice(path.lastIndexOf(".") + 1);
    return JSON_TYPES.find(([, pattern]) => pattern.test(name))?.[0];
}
/** `None` is left out, so that `Optional[str]` and `str | None` are the same. */
function union(site, types) {
    const schemas = types.filter(({ kind }) => kind !== "scalar").map((type) => schemas_typeSchema(type, site.frame));
    return schemas.length === 1 ? schemas[0] : struct(site, { anyOf: sequence(site, schemas) });
}
function genericSchema(site) {
    const { expression, frame } = site;
    const base = evaluate(expression.object, frame);
    if (base.kind === "class")
        return classSchema(base);
    if (base.kind !== "unknown")
        return undefined;
    const types = expression.property.kind === "array" ? expression.property.items : [expression.property];
    const [first, ...rest] = types;
    const name = base.path?.slice(base.path.lastIndexOf(".") + 1) ?? lastName(base.expression);
    if (name === "Literal")
        return struct(site, { enum: sequence(site, evaluateItems(types, frame)) });
    if (/^(?:Optional|Union|(?:Not)?Required|ReadOnly)$/.test(name ?? ""))
        return union(site, types);
    if (name === "Annotated" && first) {
        return evaluateItems(rest, frame).reduce((schema, note) => annotated(site, schema, note), schemas_typeSchema(first, frame));
    }
    const type = jsonType(name);
    if (type === "array")
        return struct(site, {
            type,
            items: union(site, types.filter(({ kind }) => kind !== "opaque")),
        });
    if (type !== "object")
        return undefined;
    const propertyNames = first && schemas_typeSchema(first, frame);
    const isNamed = fieldOf(propertyNames, "enum", "description") !== undefined;
    return struct(site, {
        type,
        propertyNames: isNamed ? propertyNames : undefined,
        additionalProperties: union(site, rest),
    });
}
/** A bare string in `Annotated` is a description too. */
function annotated(site, schema, note) {
    const options = optionsOf(note);
    if (options.some(isField))
        return withField(site, schema, note);
    const call = callBehind(note);
    const called = call && lastName(call.expression.callee);
    if (call && called === "Doc")
        return extend(site, schema, { description: argument(call, undefined, 0) });
    if (call && called === "WithJsonSchema")
        return withField(site, schema, argument(call, "json_schema", 0) ?? ABSENT);
    if (called === "StringConstraints")
        return extend(site, schema, { pattern: call && argument(call, "pattern") });
    return options.some(({ kind }) => kind === "text") ? extend(site, schema, { description: note }) : schema;
}
function parameterOf({ name, type, value, note }, site) {
    const { frame } = site;
    let schema = type ? schemas_typeSchema(type, frame) : struct(site, {});
    if (note)
        schema = extend(site, schema, { description: note });
    const given = value && evaluate(value, frame);
    if (given && optionsOf(given).some(isField))
        schema = withField(site, schema, given);
    else if (!isEllipsis(given))
        schema = extend(site, schema, { default: given });
    const alias = fieldOf(schema, "alias");
    const isRequired = !schema.fields.has("default") && (schema.type ?? FIELD) === FIELD;
    if (alias?.kind !== "text" || stringOf(alias) === undefined)
        return { name, schema, isRequired };
    const others = [...schema.fields.values()].filter(({ key }) => key.value !== "alias");
    return { name: alias, schema: structOf(site, others), isRequired };
}
function mentionsContext(type) {
    if (type?.kind === "operation")
        return type.operands.some(mentionsContext);
    if (type?.kind === "member" && (type.property.kind !== "text" || lastName(type.object) === "Optional")) {
        return mentionsContext(type.object) || mentionsContext(type.property);
    }
    return type !== undefined && /Context$/.test((type.kind === "text" ? type.value : lastName(type)) ?? "");
}
/** The parameters that a client fills in. The server passes a `Context` itself. */
function parametersOf(closure) {
    return closure.expression.parameters
        .filter(({ name, type, isRest }) => !isRest && !/^(?:self$|cls$|return$|\*)/.test(name.value) && !mentionsContext(type))
        .map((slot) => parameterOf(slot, closure));
}
/** Only a model's, since nothing else in a result has words. */
function resultSchema({ expression, frame }) {
    const last = expression.parameters.at(-1);
    const schema = last?.type && last.name.value === "return" ? schemas_typeSchema(last.type, frame) : undefined;
    const isModel = (datum) => datum?.kind === "struct" && datum.fields.has("properties");
    const hasWords = schema?.fields.has("description") || schema?.fields.has("enum");
    return hasWords || isModel(schema) || isModel(fieldOf(schema, "items")) ? schema : undefined;
}
const classSchemas = new WeakMap();
/** One for each class, with lazy properties, so that a model may hold itself. */
function classSchema(self) {
    const known = classSchemas.get(self.frame) ?? new Map();
    const schema = known.get(self.expression) ?? newClassSchema(self);
    classSchemas.set(self.frame, known.set(self.expression, schema));
    return schema;
}
function newClassSchema(self) {
    const classes = ancestry(self).reverse();
    const description = documentation(self);
    const isPublic = ({ name, value }) => !name.value.startsWith("_") && value?.kind !== "function" && value?.kind !== "class";
    if (classes.some(({ expression }) => expression.bases.some((base) => lastName(base)?.endsWith("Enum")))) {
        const values = self.expression.members.filter(isPublic).flatMap(({ value }) => value ?? []);
        return struct(self, { description, enum: sequence(self, evaluateItems(values, self.frame)) });
    }
    let parameters;
    const all = () => (parameters ??= classes.flatMap((owner) => owner.expression.members
        .filter((slot) => isPublic(slot) && slot.name.value !== "model_config" && isFieldSlot(slot))
        .map((slot) => parameterOf(slot, owner))));
    const config = self.expression.members.find(({ name }) => name.value === "model_config")?.value;
    const settings = config && evaluate(config, self.frame);
    const older = self.expression.members.some(({ name }) => name.value === "Config") && classMember(self, "Config");
    const extra = fieldOf(settings, "jsonSchemaExtra", "json_schema_extra") ??
        (older && older.kind === "class" ? classMember(older, "json_schema_extra") : undefined);
    return structOf(self, [
        ...fieldsOf(self, { type: "object", title: fieldOf(settings, "title"), description }),
        ...lazyProperties(self, all),
        ...(extra ? spreadFields(self, extra) : []),
    ]);
}
function isFieldSlot({ type, value }) {
    return type ? type.kind !== "member" || lastName(type.object) !== "ClassVar" : value?.kind === "call";
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/library.js












function library_call(site) {
    return modelCall(site) ?? method(site) ?? libraryFunction(site);
}
function method(site) {
    const { callee } = site.expression;
    const name = lastName(callee);
    if (callee.kind !== "member" || name === undefined)
        return undefined;
    const file = name === "read" || name === "read_text" ? files_readFile(site, callee.object) : undefined;
    if (file)
        return file;
    const receiver = receiverOf(site);
    const results = optionsOf(receiver).map((option) => {
        if (option.kind === "text")
            return library_stringMethod(site, option, name);
        if (option.kind === "struct")
            return dictMethod(site, option, name);
        return option.kind === "class" && /^(?:model_json_)?schema$/.test(name) ? classSchema(option) : undefined;
    });
    if (results.every((result) => !result))
        return undefined;
    const failed = unknown(site);
    return either(site, results.map((result) => result ?? failed));
}
function library_stringMethod(site, text, name) {
    const [first, second, third] = positionals(site);
    switch (name) {
        case "strip":
        case "lstrip":
        case "rstrip":
            return first ? undefined : trim(site, text, name === "strip" ? "both" : name === "lstrip" ? "start" : "end");
        case "ljust":
        case "rjust":
        case "center":
            return padded(site, text, countOf(site, first), name === "rjust" ? "start" : "end", second ? (stringOf(second) ?? "") : " ");
        case "join":
            return first && join(site, first, text);
        case "format":
            return format(site, text);
        case "replace":
            return second && !third ? replace(site, text, stringOf(first) ?? "", second) : undefined;
        case "encode":
        case "decode": {
            const encoding = argument(site, "encoding", 0);
            return !encoding || /^utf-?8$/i.test(stringOf(encoding) ?? "") ? text : undefined;
        }
        default:
            return undefined;
    }
}
function dictMethod(site, dict, name) {
    if (dict.fields.has(REST) || !site.frame.run.spend(dict.fields.size))
        return undefined;
    const each = (item) => sequence(site, [...dict.fields.values()].map(({ key, value }) => item(key, value)));
    if (name === "items")
        return each((key, value) => sequence(site, [key, value()]));
    if (name === "values")
        return each((_, value) => value());
    if (name === "keys")
        return each((key) => key);
    if (name === "copy")
        return dict;
    const [key, fallback] = name === "get" ? positionals(site) : [];
    const known = stringOf(key);
    return known === undefined ? undefined : (dict.fields.get(known)?.value() ?? fallback);
}
function libraryFunction(site) {
    const first = () => argument(site, undefined, 0) ?? unknown(site);
    switch (calleePath(site)) {
        case "textwrap.dedent":
            return mapText(site, first(), (text) => dedent(site, text));
        case "inspect.cleandoc":
            return mapText(site, first(), (text) => cleandoc(site, text));
        case "inspect.getdoc":
            return mapOptions(site, first(), documentation);
        case "format":
            return paddedBySpecification(site, first(), stringOf(argument(site, undefined, 1)) ?? "");
        case "str":
        case "gettext.gettext":
        case "pydantic.AnyUrl":
            return site.expression.arguments.length === 1 ? mapText(site, first(), (text) => text) : undefined;
        case "list":
        case "tuple":
        case "set":
        case "frozenset":
            return mapOptions(site, first(), (option) => (option.kind === "sequence" ? option : undefined));
        case "dict": {
            const base = argument(site, undefined, 0);
            return structOf(site, [...(base ? spreadFields(site, base) : []), ...keywordStruct(site).fields.values()]);
        }
        case "copy.copy":
        case "copy.deepcopy":
            return first();
        case "json.loads":
            return mapText(site, first(), (text) => parseEmbeddedJson(site, text));
        case "json.load": {
            const file = site.expression.arguments[0]?.value;
            const text = file && files_readFile(site, file);
            return text?.kind === "text" ? parseEmbeddedJson(site, text) : undefined;
        }
        default:
            return undefined;
    }
}
function python_library_operate(site) {
    const { operator, operands } = site.expression;
    if (!["%", "*", "|"].includes(operator))
        return undefined;
    const [first, ...rest] = operands.map((operand) => evaluate(operand, site.frame));
    let result = first;
    for (const right of rest)
        result = result && library_combine(site, operator, result, right);
    return result;
}
function library_combine(site, operator, left, right) {
    if (operator === "|") {
        const areDicts = left.kind === "struct" && right.kind === "struct";
        return areDicts ? structOf(site, [...left.fields.values(), ...right.fields.values()]) : undefined;
    }
    const [text, other] = operator === "*" && right.kind === "text" ? [right, left] : [left, right];
    if (!optionsOf(text).some(({ kind }) => kind === "text"))
        return undefined;
    if (operator === "%")
        return mapText(site, text, (template) => interpolate(site, template, other));
    const count = countOf(site, other);
    return count !== undefined ? mapText(site, text, (option) => repeat(site, option, count)) : undefined;
}
function library_member(object, key) {
    if (key === "__doc__")
        return documentation(object);
    if (key === "__name__")
        return functionName(object);
    // A member of an Enum is known by its value.
    return key === "value" && object.kind === "text" ? object : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/modules.js
// Which file an import means. There is no `sys.path` to go by, so it is looked for from the importing file upward.

/** These are known by what they do, so a copy of one in the workspace is not followed. */
const modules_LIBRARIES = /^(?:__future__|abc|asyncio|collections|dataclasses|datetime|enum|fastmcp|functools|importlib|inspect|json|mcp|mcp_types|os|pathlib|pydantic|pytest|re|sys|textwrap|typing|typing_extensions|unittest)(?:\.|$)/;
const searches = new WeakMap();
/** In `from a import b`, `b` may be a module too. */
function modules_modulesIn(text) {
    const imports = text.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]{0,2000}|.{0,2000})/gm);
    return [...imports].flatMap(([, from, list = ""]) => {
        const names = list.match(/[\w.]+/g) ?? [];
        return from === undefined ? names : [from, ...names.map((name) => submodule(from, name))];
    });
}
function submodule(module, name) {
    return module.endsWith(".") ? module + name : `${module}.${name}`;
}
function modules_resolveModule(module, from, workspace) {
    if (modules_LIBRARIES.test(module))
        return [];
    const dots = module.search(/[^.]|$/);
    const path = module.slice(dots).replaceAll(".", "/");
    const folder = external_node_path_.posix.dirname(from.source.path);
    if (dots > 0)
        return moduleAt(external_node_path_.posix.join(folder, "../".repeat(dots - 1), path, "."), workspace) ?? [];
    let found = searches.get(workspace);
    if (!found)
        searches.set(workspace, (found = new Map()));
    return searchUpward(folder, path, workspace, found);
}
function searchUpward(folder, path, workspace, found) {
    const key = `${folder}\0${path}`;
    let paths = found.get(key);
    if (!paths) {
        const parent = external_node_path_.posix.dirname(folder);
        paths =
            moduleAt(external_node_path_.posix.join(folder, path), workspace) ??
                moduleAt(external_node_path_.posix.join(folder, "src", path), workspace) ??
                (parent === folder ? [] : searchUpward(parent, path, workspace, found));
        found.set(key, paths);
    }
    return paths;
}
/** A package needs no `__init__.py`. Its path is given all the same, so that the modules in it can be reached. */
function moduleAt(path, workspace) {
    const inside = workspace.list(path);
    const isModule = workspace.list(external_node_path_.posix.dirname(path)).includes(`${external_node_path_.posix.basename(path)}.py`);
    if (isModule && !inside.includes("__init__.py"))
        return [`${path}.py`];
    return inside.some((name) => name.endsWith(".py")) ? [external_node_path_.posix.join(path, "__init__.py")] : undefined;
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/classes.js
// Tools that are written as a class.








/** The method that does the work, whose docstring some frameworks send. */
const ENTRY_POINT = /^(?:apply|_?a?run|execute|forward|__call__)$/;
/** A keyword of `super().__init__(...)`. */
function passedUp(self, key) {
    const literal = self.expression.members.find(({ name }) => name.value === "__init__")?.value;
    if (literal?.kind !== "function" || !literal.source.text.slice(literal.start, literal.end).includes(`${key}=`))
        return undefined;
    const { scope } = literal.body();
    const call = scope.statements.find((one) => one.kind === "call" && lastName(one.callee) === "__init__");
    return call?.kind === "call"
        ? argument({ expression: call, frame: innerFrame(memberFrame(self), { scope }) }, key)
        : undefined;
}
/** What the class itself declares, as a field, a property, a getter, or in its constructor. */
function declared(self, key) {
    const getter = self.expression.members.find(({ name }) => name.value === `get_${key}`)?.name.value;
    const value = passedUp(self, key) ?? classMember(self, getter ?? key);
    return value?.kind === "closure" ? apply(self, value, []) : value;
}
function docstrings(self) {
    const entry = self.expression.members.find(({ name }) => ENTRY_POINT.test(name.value));
    const method = entry && classMember(self, entry.name.value);
    const all = method ? [self, method].flatMap((owner) => documentation(owner) ?? []) : [];
    return all.length > 0 ? either(self, all) : undefined;
}
function toolClass(self) {
    const description = declared(self, "description");
    // A base class that is handed its description documents only itself.
    const prose = description ?? docstrings(self);
    if (!isTextual(prose))
        return undefined;
    const parts = wireFields("tool", (key) => (key === "description" ? prose : declared(self, key)));
    const schema = parts.inputSchema ?? classMember(self, "args_schema");
    if (schema)
        parts.inputSchema = schema.kind === "class" ? classSchema(schema) : schema;
    return [wireDraft("tool", struct(self, parts), parts.name ? {} : { label: self.expression.name })];
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/registrations.js










function kindIn(name) {
    return /tool|prompt|resource/.exec(name?.toLowerCase() ?? "")?.[0];
}
function groupOf(callee, frame) {
    return callee.kind === "member" ? serverGroup(callee.object, frame) : undefined;
}
/** A house decorator counts if the policy names it, or if it is named for a kind and is given a description. */
function registrarOf(decorator, frame, isAlias = false) {
    const options = decorator.kind === "call" ? { expression: decorator, frame } : undefined;
    const callee = options?.expression.callee ?? decorator;
    const name = importedName(callee, frame) ?? "";
    const given = options?.expression.arguments ?? [];
    const isDescribed = given.some(({ keyword }) => keyword?.value === "description");
    const isKnown = isDescribed || /^(?:(?:mcp|register|function)_)?(?:tool|prompt|resource)$/.test(name);
    const kind = frame.run.wrappers.has(name) ? (kindIn(name) ?? "tool") : isKnown ? kindIn(name) : undefined;
    // A house function may take the server first, and the name after it.
    const position = Math.max(given.findIndex(({ keyword, value }) => !keyword && value.kind === "text"), 0);
    if (kind)
        return { kind, options, position, group: groupOf(callee, frame) };
    const alias = callee.kind === "name" && !isAlias ? resolveName(callee.name, callee.scope, frame) : undefined;
    const aliased = alias?.binding.initial && registrarOf(alias.binding.initial, alias.frame, true);
    return aliased && { ...aliased, options: options ?? aliased.options };
}
function decorated(site) {
    const { expression, frame } = site;
    const { decorators } = expression;
    const known = decorators.flatMap((decorator) => registrarOf(decorator, frame) ?? []);
    const registrars = known.length > 0 ? known : decorators.flatMap((decorator) => houseRegistrar(decorator, frame) ?? []);
    if (registrars.length === 0)
        return [];
    // Any decorator may write what it is given into the docstring, and tags are sent under `_meta`.
    const strings = decorators
        .flatMap((decorator) => (decorator.kind === "call" ? decorator.arguments : []))
        .filter(({ keyword, value }) => value.kind === "text" || value.kind === "template" || keyword?.value === "tags")
        .map(({ value }) => evaluate(value, frame));
    return [
        ...registrars.flatMap((registrar) => registrations_drafts(registrar, site, evaluate(expression, frame))),
        { kind: "metadata", value: sequence(site, strings) },
    ];
}
/** A decorator of the program's own that registers what it is given. Another file is read only for a likely name. */
function houseRegistrar(decorator, frame) {
    const options = decorator.kind === "call" ? { expression: decorator, frame } : undefined;
    const callee = options?.expression.callee ?? decorator;
    const initial = callee.kind === "name" ? resolveName(callee.name, callee.scope, frame)?.binding.initial : undefined;
    if (!initial || (initial.kind === "import" && !kindIn(lastName(callee))))
        return undefined;
    const own = evaluate(callee, frame);
    if (own.kind !== "closure" && !callBehind(own))
        return undefined;
    const { source, start, end } = own.expression;
    const kind = kindIn(/\.(?:add_)?(?:tool|prompt|resource)[(,)]/.exec(source.text.slice(start, end))?.[0]);
    return kind && { kind, options, position: 0 };
}
/** `mcp.tool()(fn)`, `mcp.tool(fn)`, `mcp.add_tool(fn)` and `Tool.from_function(fn)`. */
function registrations_registered(site, list) {
    const { expression, frame } = site;
    const { callee } = expression;
    const given = () => argument(site, "fn", 0) ?? argument(site, "func");
    if (callee.kind === "call") {
        const registrar = registrarOf(callee, frame);
        return registrar && registrations_drafts(registrar, site, given());
    }
    const name = lastName(callee) ?? "";
    if (name === "from_function" && callee.kind === "member") {
        const kind = kindIn(importedName(callee.object, frame));
        return kind && registrations_drafts({ kind, options: site, position: 1, group: list }, site, given());
    }
    const kind = /^(?:add_|register_)?(?:tool|prompt|resource)(?:_fn)?$/.test(name) ? kindIn(name) : undefined;
    const first = kind && given();
    if (!kind || !first)
        return undefined;
    // What is not known may be a function, but only `add_tool` takes nothing else.
    const mayBeFunction = (option) => option.kind === "closure" || (name === "add_tool" && option.kind === "unknown" && !isMadeByLibrary(option));
    if (!optionsOf(first).some(mayBeFunction))
        return undefined;
    return registrations_drafts({ kind, options: site, position: 1, group: groupOf(callee, frame) }, site, first);
}
/** `FastMCP(tools=[fn])`. */
function listedFunctions(site) {
    const list = argument(site, "tools");
    const functions = list?.kind === "sequence" ? list.items.filter(({ kind }) => kind === "closure") : [];
    return functions.flatMap((one) => registrations_drafts({ kind: "tool", position: 0 }, site, one));
}
/** `Tool.from_function(fn)` is a definition where it is written, so neither it nor its `.fn` is another. */
function isMadeByLibrary(datum) {
    if (datum.kind === "unknown" && datum.expression.kind === "member") {
        return optionsOf(evaluate(datum.expression.object, datum.frame)).some((owner) => callBehind(owner) && isMadeByLibrary(owner));
    }
    const call = callBehind(datum);
    return call !== undefined && /^from_|Tool$/.test(lastName(call.expression.callee) ?? "");
}
function registrations_drafts(registrar, site, given) {
    const functions = given ? functionsOf(given) : [];
    if (functions.length === 0)
        return given ? [draft(registrar, site, { name: given, description: given })] : [];
    return functions.flatMap((closure) => {
        const description = documentation(closure);
        const parts = { name: functionName(closure), description, ...signature(registrar.kind, closure) };
        // A docstring that `description=` replaces is still read by some SDKs, for its parameters.
        const docstring = description ? [{ kind: "metadata", value: description }] : [];
        return [draft(registrar, declarationOf(closure), parts), ...docstring];
    });
}
function signature(kind, closure) {
    if (kind === "resource")
        return {};
    const parameters = parametersOf(closure);
    if (kind === "tool")
        return { inputSchema: objectSchema(closure, parameters), outputSchema: resultSchema(closure) };
    const all = parameters.map(({ name, schema, isRequired }) => struct(closure, { name, description: fieldOf(schema, "description"), required: scalar(closure, isRequired) }));
    return { arguments: all.length > 0 ? sequence(closure, all) : undefined };
}
/** What the registrar is told overrides what the function says. */
function draft({ kind, options, position, group }, site, own) {
    const first = options && argument(options, kind === "resource" ? "uri" : "name", position);
    const isTemplate = options && argument(options, "uri_template");
    const hasFields = first && optionsOf(first).some((one) => one.kind === "text" && one.value.includes("{"));
    const wireKind = kind === "resource" && (isTemplate || hasFields) ? "resourceTemplate" : kind;
    const firstKey = kind !== "resource" ? "name" : wireKind === "resource" ? "uri" : "uriTemplate";
    // After the name come a description, or a title and a description.
    const prose = options && kind !== "resource"
        ? positionals(options)
            .slice(position + 1)
            .filter(isTextual)
        : [];
    const unnamed = { description: prose.at(-1), title: prose.at(-2) };
    const told = wireFields(wireKind, (key) => {
        if (key === firstKey && first && (isTextual(first) || first.kind === "unknown"))
            return first;
        return options && (argument(options, key) ?? unnamed[key]);
    });
    return wireDraft(wireKind, struct(site, { ...own, ...told }), { site, group });
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/recognize.js











const SERVERS = /(?:MCP|Mcp)(?:Server)?$|^Server$|^InitializationOptions$/;
const TRANSFORMS = /^(?:from_tool|(?:Arg|Tool)Transform(?:Config)?)$/;
function recognize_recognize(offer) {
    const { expression } = offer;
    switch (expression.kind) {
        case "call":
            return recognize_recognizeCall({ ...offer, expression });
        case "object":
            return recognizeMap({ ...offer, expression });
        case "function":
            return recognizeFunction({ expression, frame: offer.frame });
        case "class":
            return recognize_recognizeClass({ expression, frame: offer.frame });
        default:
            return recognize_recognizeAssignment({ expression, frame: offer.frame });
    }
}
function recognize_recognizeCall(offer) {
    const { expression, frame, parent } = offer;
    const name = importedName(expression.callee, frame) ?? "";
    // The function under a house decorator is the definition, so the decorator is not a second one.
    if (parent?.kind === "function" && frame.run.wrappers.has(name) && parent.decorators.includes(expression)) {
        return [{ kind: "metadata", value: ABSENT }];
    }
    if (expression.arguments.length === 0)
        return undefined;
    const written = (key) => expression.arguments.find(({ keyword }) => keyword?.value === key)?.value;
    const has = (key) => written(key) !== undefined;
    if (isFieldCall(offer)) {
        // Its class is the definition.
        if (parent?.kind === "class")
            return undefined;
        return has("description") || has("**") ? [{ kind: "schema", value: evaluate(expression, frame) }] : undefined;
    }
    if (SERVERS.test(name) || has("instructions"))
        return server(offer, name);
    const found = registrations_registered(offer, offer.list) ?? textSetBy(offer) ?? changedCopy(offer, name);
    if (found || parent?.kind === "function")
        return found;
    const kind = kindByName(name, (key) => has(key) || has("**")) ?? kindByKeys(written);
    if (!kind || (parent?.kind === "call" && parent.callee === expression))
        return undefined;
    const spread = expression.arguments.filter(({ keyword }) => keyword?.value === "**");
    const claims = spread.map(({ value }) => evaluate(value, frame));
    const parts = wireFields(kind, (key) => argument(offer, key));
    if (!parts.name && !parts.description)
        return undefined;
    if (parts.inputSchema?.kind === "class")
        parts.inputSchema = classSchema(parts.inputSchema);
    const draft = wireDraft(kind, struct(offer, parts), { group: offer.list, claims });
    // The SDK's model sends on the keywords that it does not know.
    const strings = expression.arguments.flatMap(({ value }) => name === "Tool" && value.kind === "text" ? [value] : []);
    return [draft, { kind: "metadata", value: sequence(offer, strings) }];
}
/** A tool that is made elsewhere, with another description. */
function changedCopy(site, name) {
    const value = name === "model_copy"
        ? fieldOf(argument(site, "update"), "description")
        : TRANSFORMS.test(name) && argument(site, "description");
    return value && isTextual(value) ? [{ kind: "metadata", value }] : undefined;
}
function kindByName(name, has) {
    if (/^(?:[A-Z]\w*)?Tool(?:Def\w*|Spec|Info)?$|^(?:add|register|define|create)_tool$/.test(name)) {
        return has("name") || has("description") ? "tool" : undefined;
    }
    if (/^(?:[A-Z]\w*)?Prompt$|^add_prompt$/.test(name))
        return has("name") ? "prompt" : undefined;
    if (/ResourceTemplate$/.test(name) && (has("uriTemplate") || has("uri_template")))
        return "resourceTemplate";
    return /Resource$/.test(name) && has("uri") ? "resource" : undefined;
}
/** `instructions=` is a common keyword. Outside a server's constructor it is checked only where the file knows MCP. */
function server(site, name) {
    const isServer = SERVERS.test(name);
    const instructions = argument(site, "instructions", name === "FastMCP" ? 1 : undefined);
    const drafts = isServer ? listedFunctions(site) : [];
    if (isText(instructions) && (isServer || knowsMcp(site))) {
        drafts.push({
            kind: isServer || /Server$|^__init__$/.test(name) ? "instructions" : "metadata",
            value: instructions,
        });
    }
    if (!isServer || !(instructions || /mcp/i.test(name) || knowsMcp(site)))
        return drafts;
    const parts = wireFields("server", (key) => {
        if (key !== "name")
            return argument(site, key);
        const given = argument(site, "name", 0) ?? argument(site, "server_name");
        return isTextual(given) ? given : undefined;
    });
    return Object.keys(parts).length > 0 ? [...drafts, wireDraft("server", struct(site, parts))] : drafts;
}
function isText(datum) {
    return datum !== undefined && optionsOf(datum).some(({ kind }) => kind === "text" || kind === "unknown");
}
/** Whether a parameter or a field is written with `Field(description=...)`, or with a constant that may be one. */
function recognize_isDescribed({ type, value }, site) {
    const describes = (expression) => {
        if (expression?.kind === "member")
            return expression.property.kind === "array" && expression.property.items.some(describes);
        const isField = expression?.kind === "call" && isFieldCall({ expression, frame: site.frame });
        return isField && fieldOf(evaluate(expression, site.frame), "description") !== undefined;
    };
    return describes(value) || describes(type);
}
/** A function with described parameters is most likely registered somewhere, if only at run time. */
function recognizeFunction(site) {
    const drafts = decorated(site);
    if (drafts.length > 0 || !site.expression.parameters.some((slot) => recognize_isDescribed(slot, site)))
        return drafts;
    const closure = evaluate(site.expression, site.frame);
    const value = objectSchema(site, parametersOf(closure));
    return [
        { kind: "schema", value, label: site.expression.name, site: declarationOf(site) },
        { kind: "metadata", value: documentation(closure) ?? ABSENT },
    ];
}
function recognize_recognizeClass(site) {
    const { name, bases, members } = site.expression;
    const self = evaluate(site.expression, site.frame);
    if (self.kind !== "class")
        return undefined;
    if (members.some((slot) => recognize_isDescribed(slot, site)))
        return [{ kind: "schema", value: classSchema(self), label: name }];
    const written = (key) => members.find((slot) => slot.name.value === key)?.value;
    const isNamedTool = [name?.value, ...bases.map(lastName)].some((word) => word?.includes("Tool"));
    const isDerived = bases.some((base) => /Tool(?:Base|Handler)?$/.test(lastName(base) ?? ""));
    const isTool = isDerived || (written("description") && (isNamedTool || kindByKeys(written) === "tool"));
    return isTool ? toolClass(self) : undefined;
}
/** What is assigned to a definition after it is made. */
function recognize_recognizeAssignment(site) {
    const { target, value } = site.expression;
    const key = lastName(target);
    if (target.kind !== "member" || (key !== "__doc__" && key !== "description" && key !== "instructions"))
        return undefined;
    const owner = target.object.source.text.slice(Math.max(target.object.start, target.object.end - 80), target.object.end);
    const isOwned = key === "__doc__" ? knowsMcp(site) : /tool|prompt|mcp|server/i.test(owner);
    return isOwned ? [{ kind: "metadata", value: evaluate(value, site.frame) }] : assignedText(site);
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/python/index.js




const python = {
    hints: hints,
    parsesLazily: true,
    selfNames: ["self", "cls"],
    modulesIn: modules_modulesIn,
    resolve: modules_resolveModule,
    submodule: submodule,
    call: library_call,
    operate: python_library_operate,
    member: library_member,
    recognize: recognize_recognize,
};

;// CONCATENATED MODULE: ./.build/src/definitions/code/run.js



const BASE_STEPS = 1_000_000;
const STEPS_PER_CHARACTER = 10;
const STEPS_PER_IMPORTED_CHARACTER = 1;
/** Evaluations in progress at once. Each takes several frames of the stack. */
const MAX_NESTING = 300;
/**
 * The state of recognising one file. Only parsed modules outlive it, so no result depends on the order of files.
 */
class Run {
    constructor(program, dialect, modules, 
    /** The house functions whose string arguments are metadata. */
    wrappers) {
        this.program = program;
        this.dialect = dialect;
        this.modules = modules;
        this.wrappers = wrappers;
        /** The Unknown behind each hole in a string. A hole is spelled out only if it reaches a definition. */
        this.unknowns = new Map();
        /** The object or class that a name was read from. */
        this.holders = new Map();
        this.nesting = 0;
        this.frames = new Map();
        this.groups = new Map();
        this.budget = { steps: BASE_STEPS + STEPS_PER_CHARACTER * program.source.text.length };
        this.frameOf(program);
    }
    /** A run that reads no other file and keeps its own results, out of this one's budget. */
    trial(program) {
        const trial = new Run(program, this.dialect, new Modules(model_source/* EMPTY_WORKSPACE */.GS, this.modules.read), this.wrappers);
        trial.budget = this.budget;
        return trial;
    }
    get workspace() {
        return this.modules.workspace;
    }
    get isExhausted() {
        return this.budget.steps < 0;
    }
    /** Counts work against the budget, and says whether any is left. */
    spend(steps) {
        this.budget.steps -= steps;
        return this.budget.steps >= 0;
    }
    /** Runs one step of evaluation, unless the budget or the stack is used up. */
    step(site, compute) {
        if (!this.spend(1) || this.nesting >= MAX_NESTING)
            return unknown(site, { isCut: true });
        this.nesting++;
        const result = compute(site);
        this.nesting--;
        return result;
    }
    /** Computes once, on first use. What needs its own result is unknown. */
    lazy(site, compute) {
        let result;
        let loop;
        let isStarted = false;
        return () => {
            if (isStarted)
                result ??= unknown(site);
            else {
                isStarted = true;
                const outer = this.openLoop;
                this.openLoop = undefined;
                result = this.step(site, compute);
                loop = this.openLoop;
                this.openLoop = outer;
            }
            this.openLoop ??= loop;
            return result;
        };
    }
    /** The frame of a file's top level. */
    frameOf(program) {
        let frame = this.frames.get(program.source.path);
        if (!frame) {
            frame = { run: this, program, scope: program.scope, known: new Map() };
            this.frames.set(program.source.path, frame);
        }
        return frame;
    }
    /** The frame of the top level of the file at `path`, if it is code in this language that parsed. */
    frameAt(path) {
        const frame = this.frames.get(path);
        if (frame)
            return frame;
        const program = this.modules.load(path)?.program;
        if (program?.language !== this.program.language)
            return undefined;
        this.budget.steps += STEPS_PER_IMPORTED_CHARACTER * program.source.text.length;
        return this.frameOf(program);
    }
    /** Whether a frame is in the file being recognised, and not in one that it imports. */
    isOwn(frame) {
        return frame.program === this.program;
    }
    serverGroup(identity) {
        const group = this.groups.get(identity) ?? { kind: "server" };
        this.groups.set(identity, group);
        return group;
    }
}

;// CONCATENATED MODULE: ./.build/src/definitions/code/index.deferred.js








const DIALECTS = { javascript: javascript, python: python, go: go };
const index_deferred_NOTHING = { definitions: [], metadata: [], content: [], envelopes: [], problems: [] };
function index_deferred_hints(dialect, text, wrappers) {
    return dialect.hints(text) || [...wrappers].some((name) => text.includes(name));
}
/** Whether the source has a word that some form of definition needs. A call of another file's factory needs none. */
function hintsAtCode(source, format, wrappers = []) {
    const dialect = DIALECTS[format];
    return dialect !== undefined && index_deferred_hints(dialect, source.text, wrappers);
}
/** The files behind those of a source's imports whose spelling matches a pattern. */
function importedFiles(source, format, workspace, pattern) {
    const dialect = DIALECTS[format];
    if (!dialect || !pattern.test(source.text))
        return [];
    const modules = new Set(dialect.modulesIn(source.text).filter((module) => pattern.test(module)));
    return [...modules].flatMap((module) => dialect.resolve(module, { source }, workspace));
}
function createCodeRecognizer(options) {
    const modules = new Modules(options.workspace, options.read);
    const wrappers = new Set(options.wrappers);
    const recognize = (document, isWanted) => {
        const { program, source } = document;
        const dialect = program && DIALECTS[program.language];
        if (!dialect)
            return index_deferred_NOTHING;
        const isSearched = (text) => index_deferred_hints(dialect, text, wrappers) || isWanted?.(text) === true;
        if (!isSearched(source.text))
            return index_deferred_NOTHING;
        const run = new Run(program, dialect, modules, wrappers);
        const converter = new Converter(run);
        const search = new Search(run, converter, isSearched);
        return collect(search.within(run.frameOf(program)), run, converter, source.path);
    };
    return (document, isWanted) => {
        try {
            return recognize(document, isWanted);
        }
        catch (error) {
            // Each kind of recursion is bounded, but together they can still outgrow a small stack.
            if (!(error instanceof RangeError))
                throw error;
            return { ...index_deferred_NOTHING, problems: [{ code: "limit", message: "The code is too deeply nested to evaluate." }] };
        }
    };
}


/***/ }),

/***/ 1310:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ decodeRune),
/* harmony export */   s: () => (/* binding */ decodeString)
/* harmony export */ });
/* harmony import */ var _model_text__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6465);
/* harmony import */ var _lexing_characters__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2913);
/* harmony import */ var _lexing_escapes__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8433);
/* harmony import */ var _lexing_fault__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6069);




/** The literal from `open` to `end`, quotes included. A raw string loses its carriage returns. */
function decodeString(source, open, end) {
    const plain = (0,_model_text__WEBPACK_IMPORTED_MODULE_0__/* .literalText */ .bK)(source, open + 1, end - 1);
    const isRaw = source.text[open] === "`";
    const special = isRaw ? "\r" : "\\";
    if (!plain.value.includes(special))
        return plain;
    return (0,_model_text__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(plain, (out) => {
        let from = plain.start;
        for (let found; (found = plain.value.indexOf(special, from - plain.start)) >= 0;) {
            const at = plain.start + found;
            if (at > from)
                out.literal(from, at);
            from = isRaw ? at + 1 : spellEscape(source.text, at, out);
        }
        out.literal(from, plain.end);
    });
}
function decodeRune(source, open, end) {
    const code = byteEscape(source.text, open + 1)?.code ?? decodeString(source, open, end).value.codePointAt(0);
    if (code === undefined)
        throw new _lexing_fault__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .v("a rune is empty", open);
    return code;
}
function spellEscape(text, at, out) {
    const letter = text.charAt(at + 1);
    const short = (0,_lexing_escapes__WEBPACK_IMPORTED_MODULE_1__/* .shortEscape */ .Iy)(letter);
    if (short) {
        out.escape(short, at, at + 2);
        return at + 2;
    }
    const byte = byteEscape(text, at);
    if (byte)
        return (0,_lexing_escapes__WEBPACK_IMPORTED_MODULE_1__/* .spellBytes */ .Gy)(at, byte, (offset) => byteEscape(text, offset), out);
    const escape = letter === "u" || letter === "U" ? (0,_lexing_escapes__WEBPACK_IMPORTED_MODULE_1__/* .hexEscape */ .Pf)(text, at) : undefined;
    if (!escape || !(0,_lexing_escapes__WEBPACK_IMPORTED_MODULE_1__/* .isScalarValue */ .Sx)(escape.code))
        throw new _lexing_fault__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .v("an escape names no character", at);
    out.escape(String.fromCodePoint(escape.code), at, escape.end);
    return escape.end;
}
function byteEscape(text, at) {
    if (text.startsWith("\\x", at))
        return (0,_lexing_escapes__WEBPACK_IMPORTED_MODULE_1__/* .hexEscape */ .Pf)(text, at);
    const end = (0,_lexing_characters__WEBPACK_IMPORTED_MODULE_3__/* .endOfMatch */ .AF)(/\\[0-3][0-7]{2}/y, text, at);
    return end > at ? { code: parseInt(text.slice(at + 1, end), 8), end } : undefined;
}


/***/ }),

/***/ 2913:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ endOfMatch),
/* harmony export */   CR: () => (/* binding */ CR),
/* harmony export */   CW: () => (/* binding */ APOSTROPHE),
/* harmony export */   Hv: () => (/* binding */ OPEN_BRACE),
/* harmony export */   IL: () => (/* binding */ endOfName),
/* harmony export */   L8: () => (/* binding */ isNamePart),
/* harmony export */   LF: () => (/* binding */ LF),
/* harmony export */   SJ: () => (/* binding */ DELETE),
/* harmony export */   UW: () => (/* binding */ OPEN_PAREN),
/* harmony export */   Vw: () => (/* binding */ STAR),
/* harmony export */   WL: () => (/* binding */ OPEN_BRACKET),
/* harmony export */   dv: () => (/* binding */ nameAround),
/* harmony export */   jA: () => (/* binding */ QUOTE),
/* harmony export */   o: () => (/* binding */ SLASH),
/* harmony export */   o1: () => (/* binding */ FORM_FEED),
/* harmony export */   oH: () => (/* binding */ COLON),
/* harmony export */   r_: () => (/* binding */ BACKSLASH),
/* harmony export */   rc: () => (/* binding */ CLOSE_BRACE),
/* harmony export */   rw: () => (/* binding */ BACKTICK),
/* harmony export */   t6: () => (/* binding */ SPACE),
/* harmony export */   v9: () => (/* binding */ HASH),
/* harmony export */   wn: () => (/* binding */ TAB),
/* harmony export */   wt: () => (/* binding */ CLOSE_BRACKET),
/* harmony export */   y0: () => (/* binding */ DOT),
/* harmony export */   yp: () => (/* binding */ isDigit),
/* harmony export */   yu: () => (/* binding */ CLOSE_PAREN)
/* harmony export */ });
const TAB = 9;
const LF = 10;
const FORM_FEED = 12;
const CR = 13;
const SPACE = 32;
const QUOTE = 34;
const HASH = 35;
const APOSTROPHE = 39;
const OPEN_PAREN = 40;
const CLOSE_PAREN = 41;
const STAR = 42;
const DOT = 46;
const SLASH = 47;
const COLON = 58;
const OPEN_BRACKET = 91;
const BACKSLASH = 92;
const CLOSE_BRACKET = 93;
const BACKTICK = 96;
const OPEN_BRACE = 123;
const CLOSE_BRACE = 125;
const DELETE = 127;
function isDigit(unit) {
    return unit >= 48 && unit <= 57;
}
/** Anything beyond ASCII counts, so that a name with a concealed character in it is one name, and can be reported. */
function isNamePart(unit) {
    return (unit >= 97 && unit <= 122) || (unit >= 65 && unit <= 90) || unit === 95 || isDigit(unit) || unit >= DELETE;
}
function endOfName(text, start) {
    let at = start;
    while (at < text.length && isNamePart(text.charCodeAt(at)))
        at++;
    return at;
}
function nameAround(text, offset) {
    let start = offset;
    while (start > 0 && isNamePart(text.charCodeAt(start - 1)))
        start--;
    return { start, end: endOfName(text, offset) };
}
/** Where a match of a sticky pattern at `start` ends: at `start` if there is none. */
function endOfMatch(pattern, text, start) {
    pattern.lastIndex = start;
    return pattern.test(text) ? pattern.lastIndex : start;
}


/***/ }),

/***/ 8433:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ spellBytes),
/* harmony export */   Iy: () => (/* binding */ shortEscape),
/* harmony export */   Pf: () => (/* binding */ hexEscape),
/* harmony export */   Sx: () => (/* binding */ isScalarValue)
/* harmony export */ });
/* harmony import */ var _fault__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6069);

/** What `\a`, `\n` and their kin stand for, given the character after the backslash. */
function shortEscape(letter) {
    return "\x07\b\f\n\r\t\v\\'\""["abfnrtv\\'\"".indexOf(letter)];
}
/** Reads `\xHH`, `\uHHHH` or `\UHHHHHHHH` at a backslash. */
function hexEscape(text, at) {
    const width = text[at + 1] === "x" ? 2 : text[at + 1] === "u" ? 4 : 8;
    const end = at + 2 + width;
    const digits = text.slice(at + 2, end);
    const code = /^[\da-f]+$/i.test(digits) && digits.length === width ? parseInt(digits, 16) : Infinity;
    if (code > 0x10ffff)
        throw new _fault__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .v("an escape names no character", at);
    return { code, end };
}
/**
 * Spells the character whose UTF-8 starts with the byte `first`, escaped at `at`, and returns where its escapes end.
 * A stray byte becomes a lone surrogate, as under Python's `surrogateescape`. Joined to another string it could
 * complete any character, so it must not pass for a harmless U+FFFD.
 */
function spellBytes(at, first, byteAt, out) {
    const length = first.code >= 0xf0 ? 4 : first.code >= 0xe0 ? 3 : first.code >= 0xc0 ? 2 : 1;
    let point = first.code & (0xff >> (length + 1));
    let end = first.end;
    let count = 1;
    for (; count < length; count++) {
        const next = byteAt(end);
        if (!next || next.code >> 6 !== 2)
            break;
        point = (point << 6) | (next.code & 0x3f);
        end = next.end;
    }
    const shortest = point < 0x80 ? 0 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    if (count === length && shortest === length && first.code < 0xf5 && isScalarValue(point)) {
        out.escape(String.fromCodePoint(point), at, end);
        return end;
    }
    out.escape(String.fromCharCode(first.code < 0x80 ? first.code : 0xdc00 + first.code), at, first.end);
    return first.end;
}
function isScalarValue(point) {
    return point <= 0x10ffff && (point < 0xd800 || point > 0xdfff);
}


/***/ }),

/***/ 6069:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ tooDeep),
/* harmony export */   v: () => (/* binding */ Fault)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9150);

/** Ends the parse of a file, or of one function's body. */
class Fault extends Error {
    constructor(message, offset, code = "malformed") {
        super(message);
        this.offset = offset;
        this.code = code;
    }
}
function tooDeep(offset) {
    return new Fault(`it is nested more than ${_model_limits__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr} levels deep`, offset, "limit");
}


/***/ })

};
;