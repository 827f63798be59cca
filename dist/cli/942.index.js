"use strict";
exports.id = 942;
exports.ids = [942];
exports.modules = {

/***/ 1549:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readJavaScript: () => (/* binding */ readJavaScript)
});

// EXTERNAL MODULE: ./.build/src/model/errors.js
var errors = __webpack_require__(8593);
// EXTERNAL MODULE: ./.build/src/model/limits.js
var limits = __webpack_require__(9150);
;// CONCATENATED MODULE: ./.build/src/formats/time-limit.js

let runner;
/** Runs a parser whose cost is not linear. Past the limit it throws an error that `ranOutOfTime` knows. */
function withinTimeLimit(work, milliseconds = limits/* MAX_PARSE_MILLISECONDS */.Gm) {
    if (!runner) {
        const vm = __webpack_require__(714);
        runner = { script: new vm.Script("work()"), context: vm.createContext({}) };
    }
    const { script, context } = runner;
    context.work = work;
    try {
        return script.runInContext(context, { timeout: milliseconds, displayErrors: false });
    }
    finally {
        context.work = undefined;
    }
}
function ranOutOfTime(error) {
    // The error belongs to the other context, so `instanceof` cannot tell.
    return error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}

// EXTERNAL MODULE: ./.build/src/formats/tolerant.js
var tolerant = __webpack_require__(1420);
// EXTERNAL MODULE: ./.build/src/model/program.js
var model_program = __webpack_require__(2512);
// EXTERNAL MODULE: ./.build/src/unicode/candidates.js
var candidates = __webpack_require__(4750);
;// CONCATENATED MODULE: ./.build/src/formats/javascript/nodes.js
/** ESLint's parsers give `range`, and its rule testers make `start` throw. Babel gives only `start` and `end`. */
function locationOf(source, node) {
    const placed = node;
    const { range } = placed;
    return { source, start: range ? range[0] : placed.start, end: range ? range[1] : placed.end };
}
const NOT_CHILDREN = new Set(["parent", "loc", "range", "extra", "tokens", "comments", "errors"]);
/** Calls `visit` on the nodes directly inside a node of any type, in an order that differs between parsers. */
function eachChild(node, visit) {
    const isNode = (value) => typeof value?.type === "string";
    for (const key in node) {
        const value = node[key];
        if (typeof value !== "object" || NOT_CHILDREN.has(key))
            continue;
        if (isNode(value))
            visit(value);
        else if (Array.isArray(value))
            for (const item of value)
                if (isNode(item))
                    visit(item);
    }
}

// EXTERNAL MODULE: ./.build/src/model/text.js
var model_text = __webpack_require__(6465);
;// CONCATENATED MODULE: ./.build/src/formats/javascript/strings.js

const ESCAPE = /\\(?:u\{0*([\da-fA-F]{1,6})\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|([0-3][0-7]{0,2}|[4-7][0-7]?)|\r\n|[^])/y;
const LETTERS = "bfnrtv";
const LETTER_VALUES = "\b\f\n\r\t\v";
function escapeValue(match) {
    const [spelling, braces, unit, byte, octal] = match;
    const point = octal ? parseInt(octal, 8) : parseInt(braces ?? unit ?? byte ?? "", 16);
    if (point <= 0x10ffff)
        return String.fromCodePoint(point);
    const character = spelling.slice(1);
    const continuesLine = /^[\r\n\p{Zl}\p{Zp}]/u.test(character);
    return continuesLine ? "" : (LETTER_VALUES[LETTERS.indexOf(character)] ?? character);
}
/** What is between the quotes of a string, or between the delimiters of one part of a template. */
function decodeString({ source, start, end }) {
    const spelling = source.text.slice(start, end);
    if (!/[\\\r]/.test(spelling))
        return (0,model_text/* literalText */.bK)(source, start, end);
    return (0,model_text/* decodeText */.g7)({ source, start, end }, (out) => {
        const special = /[\\\r]/g;
        let from = 0;
        for (let found = special.exec(spelling); found; found = special.exec(spelling)) {
            const { index } = found;
            out.literal(start + from, start + index);
            if (found[0] === "\r") {
                // A template's line ends are all LF.
                from = index + (spelling[index + 1] === "\n" ? 2 : 1);
                out.implied("\n", start + index, start + from);
            }
            else {
                ESCAPE.lastIndex = index;
                const match = ESCAPE.exec(spelling);
                from = index + (match?.[0].length ?? 1);
                out.escape(match ? escapeValue(match) : "", start + index, start + from);
            }
            special.lastIndex = from;
        }
        out.literal(start + from, end);
    });
}
/** An identifier that starts at `start`, whose node may also cover its type, and whose letters may be escaped. */
function decodeIdentifier({ source, start, end }, name) {
    if (source.text.startsWith(name, start))
        return (0,model_text/* literalText */.bK)(source, start, start + name.length);
    const spelling = source.text.slice(start, end);
    const length = spelling.search(/[\s:?!=]|$/);
    return decodeString({ source, start, end: start + length });
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/identifiers.js



/** The identifiers that hold a character outside printable ASCII, those in types included. */
function oddIdentifiers(source, root) {
    // They matter only where a character may be concealed, and finding them takes a walk of the whole tree.
    if (!(0,candidates/* mayConceal */.T0)(source.text))
        return [];
    const spans = new Map();
    const pending = [root];
    const follow = (child) => pending.push(child);
    for (let node = pending.pop(); node; node = pending.pop()) {
        const isName = node.type === "Identifier" || node.type === "JSXIdentifier" || node.type === "PrivateIdentifier";
        const { name } = node;
        if (isName && name && /[^ -~]/.test(name)) {
            const spelled = node.type === "PrivateIdentifier" ? `#${name}` : name;
            const { start, end } = decodeIdentifier(locationOf(source, node), spelled);
            spans.set(start, { start, end });
        }
        if (node.type !== "Literal")
            eachChild(node, follow);
    }
    return [...spans.values()].sort((a, b) => a.start - b.start);
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/lowering.js




/** The state of lowering one file. */
class Lowering {
    constructor(source) {
        this.source = source;
        this.exports = new Map();
        this.starImports = [];
        this.depth = 0;
        this.assignments = [];
    }
    at(node) {
        return locationOf(this.source, node);
    }
    /** Says whether there is room for one more level. If so, `leave` must follow. */
    enter(node) {
        if (this.depth < limits/* MAX_DEPTH */.lr)
            return ++this.depth > 0;
        this.tooDeepAt ??= this.at(node).start;
        return false;
    }
    leave() {
        this.depth--;
    }
    assign({ source, start, end }, operator, target, value) {
        const assign = { kind: "assign", operator, target, value, source, start, end };
        this.assignments.push(assign);
        return assign;
    }
    /** Done last, when every declaration is known: a function may assign to a name that is declared below it. */
    bindAssignments() {
        for (const assign of this.assignments) {
            let root = assign.target;
            while (root.kind === "member")
                root = root.object;
            if (root.kind === "name")
                (0,model_program/* lookUp */.T)(root.scope, root.name)?.assignments.push(assign);
        }
    }
}
function nameAt({ source, start, end }, name, scope) {
    return { kind: "name", name, scope, source, start, end };
}
function memberAt(at, object, key) {
    const { source, start, end } = at;
    const property = typeof key === "string" ? (0,model_text/* impliedText */.oH)(at, key) : key;
    return { kind: "member", object, property, source, start, end };
}
function callAt({ source, start, end }, callee, given) {
    return { kind: "call", callee, arguments: given.map((value) => ({ value })), source, start, end };
}
function opaqueAt({ source, start, end }, label, children = []) {
    return { kind: "opaque", label, children, source, start, end };
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/patterns.js


/** Calls `found` for each target in a pattern, with the part of `value` that it takes. */
function destructure(file, pattern, value, scope, found) {
    if (!file.enter(pattern))
        return;
    const at = file.at(pattern);
    const inner = (node, part) => destructure(file, node, part, scope, found);
    if (pattern.type === "AssignmentPattern") {
        const fallback = lowerExpression(file, pattern.right, scope);
        scope.statements.push(fallback);
        inner(pattern.left, { kind: "operation", operator: "??", operands: [value, fallback], ...at });
    }
    else if (pattern.type === "ObjectPattern") {
        for (const property of pattern.properties) {
            // The rest of an object is taken for all of it, which leaves nothing unchecked.
            if (property.type === "RestElement")
                inner(property.argument, value);
            else
                inner(property.value, memberAt(file.at(property), value, lowerKey(file, property.key, property.computed, scope)));
        }
    }
    else if (pattern.type === "ArrayPattern") {
        pattern.elements.forEach((item, index) => {
            if (item?.type === "RestElement")
                inner(item.argument, opaqueAt(file.at(item), "rest", [value]));
            else if (item)
                inner(item, memberAt(file.at(item), value, String(index)));
        });
    }
    else
        found(pattern, value);
    file.leave();
}
/** Binds a name in `home`. To declare one again is to assign to it. */
function declare(file, id, home, initial) {
    if (id.type !== "Identifier")
        return;
    const { source, start } = file.at(id);
    const at = { source, start, end: start + id.name.length };
    if (!home.bindings.has(id.name))
        home.bindings.set(id.name, { ...at, initial, assignments: [] });
    else if (initial)
        file.assign(at, "=", nameAt(at, id.name, home), initial);
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/functions.js







function nameOf(file, id) {
    return id ? decodeIdentifier(file.at(id), id.name) : undefined;
}
function decoratorsOf(file, node, scope) {
    const { decorators } = node;
    return decorators?.map(({ expression }) => lowerExpression(file, expression, scope)) ?? [];
}
/** `item` is what the first parameter stands for when no call is followed: in `list.map(f)`, an item of the list. */
function lowerFunction(file, node, outer, item) {
    const scope = (0,model_program/* newScope */.f)(outer);
    const returns = [];
    const parameters = node.params.map((parameter, index) => lowerParameter(file, parameter, index, scope, index === 0 ? item : undefined));
    if (node.body.type === "BlockStatement")
        lowerStatements(file, node.body.body, { scope, home: scope, returns });
    else {
        const result = lowerExpression(file, node.body, scope);
        scope.statements.push(result);
        returns.push(result);
    }
    const body = { scope, returns };
    return {
        kind: "function",
        name: nameOf(file, node.id),
        // TypeScript's `this` parameter is only a type.
        parameters: parameters.filter(({ name }) => name.value !== "this"),
        decorators: [],
        body: () => body,
        ...file.at(node),
    };
}
function lowerParameter(file, node, index, scope, initial) {
    const at = file.at(node);
    const declared = node.type === "TSParameterProperty" ? node.parameter : node;
    const isRest = declared.type === "RestElement";
    const pattern = isRest ? declared.argument : declared.type === "AssignmentPattern" ? declared.left : declared;
    const value = declared.type === "AssignmentPattern" ? lowerExpression(file, declared.right, scope) : undefined;
    const name = (0,model_text/* impliedText */.oH)(at, pattern.type === "Identifier" ? pattern.name : `arguments[${index}]`);
    const own = nameAt(at, name.value, scope);
    scope.bindings.set(name.value, { ...at, initial, assignments: [] });
    if (pattern.type !== "Identifier")
        destructure(file, pattern, own, scope, (id, part) => declare(file, id, scope, part));
    if (node.type === "TSParameterProperty") {
        scope.statements.push(file.assign(at, "=", memberAt(at, nameAt(at, "this", scope), name), own));
    }
    return { name, value, isRest, ...at };
}
function lowerClass(file, node, scope) {
    const members = node.body.body.flatMap((member) => lowerMember(file, member, scope) ?? []);
    // Parsers disagree on whether a class starts at its decorators and modifiers.
    const { start } = file.at(node.id ?? node.body);
    return {
        kind: "class",
        name: nameOf(file, node.id),
        bases: node.superClass ? [lowerExpression(file, node.superClass, scope)] : [],
        decorators: decoratorsOf(file, node, scope),
        members,
        ...file.at(node),
        start,
    };
}
function lowerMember(file, node, scope) {
    const at = file.at(node);
    if (node.type === "StaticBlock") {
        const inner = (0,model_program/* newScope */.f)(scope);
        const body = { scope: inner, returns: [] };
        lowerStatements(file, node.body, { ...body, home: inner });
        const value = { kind: "function", parameters: [], decorators: [], body: () => body, ...at };
        return { name: (0,model_text/* impliedText */.oH)(at, "static"), value, ...at };
    }
    const isField = node.type === "PropertyDefinition" || node.type === "AccessorProperty";
    if ((!isField && node.type !== "MethodDefinition") || !node.value)
        return undefined;
    const key = lowerKey(file, node.key, node.computed, scope);
    const name = key.kind === "text" ? key : (0,model_text/* impliedText */.oH)(at, "[]");
    if (isField)
        return { name, value: lowerExpression(file, node.value, scope), ...at };
    if (node.value.type !== "FunctionExpression" || !node.value.body || node.kind === "set")
        return undefined;
    if (!file.enter(node))
        return undefined;
    const decorators = decoratorsOf(file, node, scope);
    const method = { ...lowerFunction(file, node.value, scope), decorators, start: key.start };
    file.leave();
    return { name, value: node.kind === "get" ? callAt(method, method, []) : method, ...at };
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/expressions.js






/** The name under which a CommonJS module exports itself whole, as in Node. */
const MODULE_EXPORTS = "module.exports";
/** The first parameter of their callback is an item of what they are called on. */
const ITERATORS = new Set(["forEach", "map", "flatMap"]);
function lowerExpression(file, node, scope) {
    if (!file.enter(node))
        return opaqueAt(file.at(node), "...");
    const expression = lower(file, node, scope);
    file.leave();
    return expression;
}
function lower(file, node, scope) {
    const at = file.at(node);
    const { source, start, end } = at;
    const inner = (child) => lowerExpression(file, child, scope);
    switch (node.type) {
        case "Identifier":
            return nameAt(at, node.name, scope);
        case "ThisExpression":
            return nameAt(at, "this", scope);
        case "Super":
            return nameAt(at, "super", scope);
        case "MetaProperty":
            return nameAt(at, `${node.meta.name}.${node.property.name}`, scope);
        case "Literal":
            return lowerLiteral(node, at);
        case "TemplateLiteral": {
            const parts = templateParts(file, node, scope);
            return parts.length === 1 ? parts[0] : { kind: "template", parts, source, start, end };
        }
        case "TaggedTemplateExpression": {
            const parts = templateParts(file, node.quasi, scope);
            return callAt(at, inner(node.tag), [{ kind: "template", parts, ...file.at(node.quasi) }]);
        }
        case "MemberExpression":
            return memberAt(at, inner(node.object), lowerKey(file, node.property, node.computed, scope));
        case "CallExpression":
        case "NewExpression":
            return lowerCall(file, node, scope);
        case "ImportExpression": {
            const module = inner(node.source);
            return module.kind === "text"
                ? { kind: "import", module: module.value, ...at }
                : opaqueAt(at, "import", [module]);
        }
        case "ArrayExpression": {
            const items = node.elements.map((item) => (item ? inner(item) : nameAt(at, "undefined", scope)));
            return { kind: "array", items, source, start, end };
        }
        case "ObjectExpression": {
            const properties = node.properties.map((property) => {
                if (property.type !== "Property")
                    return { value: inner(property) };
                const key = lowerKey(file, property.key, property.computed, scope);
                const value = inner(property.value);
                return { key, value: property.kind === "get" ? callAt(file.at(property), value, []) : value };
            });
            return { kind: "object", properties, source, start, end };
        }
        case "SpreadElement":
            return { kind: "spread", argument: inner(node.argument), source, start, end };
        case "BinaryExpression":
        case "LogicalExpression": {
            const operands = [];
            let left = node;
            for (; left.type === node.type && left.operator === node.operator; left = left.left)
                operands.push(left.right);
            operands.push(left);
            return { kind: "operation", operator: node.operator, operands: operands.reverse().map(inner), ...at };
        }
        case "UnaryExpression":
            return { kind: "operation", operator: node.operator, operands: [inner(node.argument)], source, start, end };
        case "UpdateExpression":
            return file.assign(at, node.operator, inner(node.argument), { kind: "scalar", value: 1, ...at });
        case "ConditionalExpression":
            return { kind: "choice", test: inner(node.test), arms: [inner(node.consequent), inner(node.alternate)], ...at };
        case "AssignmentExpression":
            return lowerAssignment(file, node, scope);
        case "SequenceExpression": {
            const all = node.expressions.map(inner);
            const arms = all.splice(-1);
            return { kind: "choice", test: opaqueAt(at, "after", all), arms, source, start, end };
        }
        case "FunctionExpression":
        case "ArrowFunctionExpression":
            return lowerFunction(file, node, scope);
        case "ClassExpression":
            return lowerClass(file, node, scope);
        case "AwaitExpression":
            return inner(node.argument);
        case "ChainExpression":
        case "TSAsExpression":
        case "TSSatisfiesExpression":
        case "TSNonNullExpression":
        case "TSTypeAssertion":
        case "TSInstantiationExpression":
            return inner(node.expression);
        case "JSXElement":
        case "JSXFragment":
            return opaqueAt(at, "jsx", embeddedInJsx(node)
                .map(inner)
                .sort((a, b) => a.start - b.start));
        case "YieldExpression":
            return opaqueAt(at, "yield", node.argument ? [inner(node.argument)] : []);
        default:
            return opaqueAt(at, node.type);
    }
}
function lowerLiteral(node, at) {
    const { source, start, end } = at;
    if (typeof node.value === "string")
        return decodeString({ source, start: start + 1, end: end - 1 });
    if ("regex" in node && node.regex)
        return opaqueAt(at, source.text.slice(start, end));
    const value = "bigint" in node && node.bigint !== undefined ? Number(node.bigint) : node.value;
    return { kind: "scalar", value: value, source, start, end };
}
/** Strings and what is put between them, in turn. */
function templateParts(file, node, scope) {
    const coversDelimiters = file.at(node.quasis[0]).start === file.at(node).start;
    return node.quasis.flatMap((quasi, index) => {
        const { source, start, end } = file.at(quasi);
        const after = node.expressions[index];
        const text = decodeString(coversDelimiters ? { source, start: start + 1, end: end - (after ? 2 : 1) } : { source, start, end });
        return after ? [text, lowerExpression(file, after, scope)] : [text];
    });
}
function lowerKey(file, key, isComputed, scope) {
    if (key.type === "PrivateIdentifier")
        return (0,model_text/* impliedText */.oH)(file.at(key), `#${key.name}`);
    if (key.type === "Identifier" && !isComputed)
        return decodeIdentifier(file.at(key), key.name);
    return lowerExpression(file, key, scope);
}
function lowerCall(file, node, scope) {
    const at = file.at(node);
    const callee = lowerExpression(file, node.callee, scope);
    const method = callee.kind === "member" && callee.property.kind === "text" ? callee.property.value : "";
    const given = node.arguments.map((child, index) => {
        const isCallback = child.type === "ArrowFunctionExpression" || child.type === "FunctionExpression";
        if (!isCallback || index > 0 || callee.kind !== "member" || !ITERATORS.has(method)) {
            return lowerExpression(file, child, scope);
        }
        return lowerFunction(file, child, scope, { kind: "element", collection: callee.object, ...at });
    });
    const [first] = given;
    if (callee.kind === "name" && callee.name === "require" && first?.kind === "text") {
        return { kind: "import", module: first.value, name: MODULE_EXPORTS, ...at };
    }
    if (callee.kind === "member" && first)
        recordMutation(file, at, callee.object, method, given);
    return callAt(at, callee, given);
}
/** A call that adds to a list or an object counts as an assignment to it. */
function recordMutation(file, at, object, method, given) {
    const [first, second, third] = given;
    if (method === "push" || method === "unshift" || method === "splice" || method === "add") {
        file.assign(at, "+=", object, { kind: "array", items: method === "splice" ? given.slice(2) : given, ...at });
    }
    else if (object.kind !== "name" || object.name !== "Object")
        return;
    else if (method === "assign")
        for (const more of given.slice(1))
            file.assign(at, "|=", first, more);
    else if (method === "defineProperty" && second && third) {
        file.assign(at, "=", memberAt(at, first, second), memberAt(at, third, "value"));
    }
}
function lowerAssignment(file, node, scope) {
    const at = file.at(node);
    const value = lowerExpression(file, node.right, scope);
    if (node.left.type === "ObjectPattern" || node.left.type === "ArrayPattern") {
        assignPattern(file, node.left, value, scope);
        return value;
    }
    const target = lowerExpression(file, node.left, scope);
    if (!scope.parent)
        recordCommonJsExport(file, target, value);
    return file.assign(at, node.operator, target, value);
}
function assignPattern(file, pattern, whole, scope) {
    destructure(file, pattern, whole, scope, (target, value) => {
        file.assign(file.at(target), "=", lowerExpression(file, target, scope), value);
    });
}
function recordCommonJsExport(file, target, value) {
    const dotted = (expression) => {
        if (expression.kind === "member")
            return `${dotted(expression.object)}.${dotted(expression.property)}`;
        return expression.kind === "name" ? expression.name : expression.kind === "text" ? expression.value : "";
    };
    const match = /^(?:module\.exports|(?:module\.)?exports\.([^.]+))$/.exec(dotted(target));
    if (match?.[1])
        file.exports.set(match[1], value);
    else if (match)
        exportWhole(file, value);
}
function exportWhole(file, value) {
    file.exports.set(MODULE_EXPORTS, value).set("default", value);
    if (value.kind !== "object")
        return;
    for (const { key, value: inner } of value.properties)
        if (key?.kind === "text")
            file.exports.set(key.value, inner);
}
/** The expressions in braces, at any depth of markup. */
function embeddedInJsx(root) {
    const found = [];
    const pending = [root];
    for (let node = pending.pop(); node; node = pending.pop()) {
        if (node.type === "JSXSpreadAttribute")
            found.push(node.argument);
        else if (node.type === "JSXExpressionContainer" || node.type === "JSXSpreadChild")
            found.push(node.expression);
        else if (node.type.startsWith("JSX"))
            eachChild(node, (child) => pending.push(child));
    }
    return found;
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/statements.js






function lowerStatements(file, nodes, place) {
    for (const node of nodes) {
        if (!node || !file.enter(node))
            continue;
        lowerStatement(file, node, place);
        file.leave();
    }
}
function blockIn(place) {
    const scope = (0,model_program/* newScope */.f)(place.scope);
    place.scope.blocks.push(scope);
    return { ...place, scope };
}
/** Lowers an expression that stands on its own. */
function state(file, node, { scope }) {
    const expression = lowerExpression(file, node, scope);
    scope.statements.push(expression);
    return expression;
}
function lowerStatement(file, node, place) {
    switch (node.type) {
        case "ExpressionStatement":
            return void state(file, node.expression, place);
        case "ReturnStatement":
            return void (node.argument && place.returns.push(state(file, node.argument, place)));
        case "ThrowStatement":
            return void state(file, node.argument, place);
        case "BlockStatement":
            return lowerStatements(file, node.body, blockIn(place));
        case "IfStatement": {
            let branch = node;
            for (; branch?.type === "IfStatement"; branch = branch.alternate) {
                state(file, branch.test, place);
                lowerStatements(file, [branch.consequent], place);
            }
            return lowerStatements(file, [branch], place);
        }
        case "SwitchStatement": {
            state(file, node.discriminant, place);
            const inner = blockIn(place);
            for (const { test, consequent } of node.cases) {
                if (test)
                    state(file, test, inner);
                lowerStatements(file, consequent, inner);
            }
            return;
        }
        case "TryStatement":
            return lowerStatements(file, [node.block, node.handler, node.finalizer], place);
        case "CatchClause": {
            const inner = blockIn(place);
            if (node.param)
                bind(file, node.param, opaqueAt(file.at(node.param), "error"), inner);
            return lowerStatements(file, node.body.body, inner);
        }
        case "WhileStatement":
        case "DoWhileStatement":
            state(file, node.test, place);
            return lowerStatements(file, [node.body], place);
        case "WithStatement":
        case "LabeledStatement":
            return lowerStatements(file, [node.body], place);
        case "ForStatement": {
            const inner = blockIn(place);
            for (const part of [node.init, node.test, node.update]) {
                if (part?.type === "VariableDeclaration")
                    lowerDeclaration(file, part, inner);
                else if (part)
                    state(file, part, inner);
            }
            return lowerStatements(file, [node.body], inner);
        }
        case "ForInStatement":
        case "ForOfStatement":
            return lowerLoop(file, node, place);
        case "ImportDeclaration":
        case "TSImportEqualsDeclaration":
            return lowerImport(file, node, place);
        case "ExportNamedDeclaration":
        case "ExportDefaultDeclaration":
        case "ExportAllDeclaration":
        case "TSExportAssignment":
            return lowerExport(file, node, place);
        default:
            lowerDeclaration(file, node, place);
    }
}
/** Returns the names that the pattern declares. */
function bind(file, pattern, value, place, home = place.scope) {
    const names = [];
    destructure(file, pattern, value, place.scope, (id, part) => {
        declare(file, id, home, part);
        if (id.type === "Identifier")
            names.push(id.name);
    });
    return names;
}
/** Returns the names that it declares. Types declare none. */
function lowerDeclaration(file, node, place) {
    if ("declare" in node && node.declare)
        return [];
    if (node.type === "VariableDeclaration") {
        return node.declarations.flatMap(({ id, init }) => {
            const value = init ? state(file, init, place) : nameAt(file.at(id), "undefined", place.scope);
            return bind(file, id, value, place, node.kind === "var" ? place.home : place.scope);
        });
    }
    const value = declaredValue(file, node, place);
    if (!value)
        return [];
    place.scope.statements.push(value);
    return "id" in node && node.id ? bind(file, node.id, value, place) : [];
}
function declaredValue(file, node, place) {
    const { scope } = place;
    if (node.type === "FunctionDeclaration")
        return node.body ? lowerFunction(file, node, scope) : undefined;
    if (node.type === "ClassDeclaration")
        return lowerClass(file, node, scope);
    if (node.type === "TSEnumDeclaration") {
        const properties = (node.body ?? node).members.map(({ id, initializer }) => ({
            key: lowerKey(file, id, false, scope),
            value: initializer ? lowerExpression(file, initializer, scope) : opaqueAt(file.at(id), "ordinal"),
        }));
        return { kind: "object", properties, ...file.at(node) };
    }
    if (node.type !== "TSModuleDeclaration" || node.body?.type !== "TSModuleBlock")
        return undefined;
    const inner = blockIn(place);
    const at = file.at(node);
    const declarations = node.body.body.map((child) => child.type === "ExportNamedDeclaration" ? child.declaration : child);
    lowerStatements(file, declarations, { ...inner, home: inner.scope });
    const properties = [...inner.scope.bindings].map(([name, binding]) => ({
        key: (0,model_text/* impliedText */.oH)(binding, name),
        value: nameAt(binding, name, inner.scope),
    }));
    return { kind: "object", properties, ...at };
}
function lowerLoop(file, node, place) {
    const at = file.at(node.right);
    const right = state(file, node.right, place);
    const keys = () => callAt(at, memberAt(at, nameAt(at, "Object", place.scope), "keys"), [right]);
    const item = { kind: "element", collection: node.type === "ForOfStatement" ? right : keys(), ...at };
    const inner = blockIn(place);
    if (node.left.type !== "VariableDeclaration")
        assignPattern(file, node.left, item, inner.scope);
    else
        for (const { id } of node.left.declarations)
            bind(file, id, item, inner);
    lowerStatements(file, [node.body], inner);
}
const spelled = (node) => node.type === "Identifier" ? node.name : String(node.value);
function lowerImport(file, node, place) {
    const link = (id, module, name) => declare(file, id, place.scope, { kind: "import", module, name, ...file.at(id) });
    if (node.type === "TSImportEqualsDeclaration") {
        const reference = node.moduleReference;
        if (reference.type === "TSExternalModuleReference")
            link(node.id, reference.expression.value, MODULE_EXPORTS);
        return;
    }
    for (const specifier of node.specifiers) {
        const whole = specifier.type === "ImportDefaultSpecifier" ? "default" : undefined;
        link(specifier.local, node.source.value, specifier.type === "ImportSpecifier" ? spelled(specifier.imported) : whole);
    }
}
function lowerExport(file, node, place) {
    const { scope } = place;
    const at = file.at(node);
    if (node.type === "TSExportAssignment")
        exportWhole(file, state(file, node.expression, place));
    else if (node.type === "ExportAllDeclaration") {
        const module = node.source.value;
        if (node.exported)
            file.exports.set(spelled(node.exported), { kind: "import", module, ...at });
        else
            file.starImports.push(module);
    }
    else if (node.type === "ExportDefaultDeclaration") {
        if (!/Declaration$|^TSDeclare/.test(node.declaration.type))
            state(file, node.declaration, place);
        else
            lowerDeclaration(file, node.declaration, place);
        const value = scope.statements.at(-1);
        if (value && value.start >= at.start)
            file.exports.set("default", value);
    }
    else {
        const names = node.declaration ? lowerDeclaration(file, node.declaration, place) : [];
        for (const name of names)
            file.exports.set(name, nameAt(scope.bindings.get(name) ?? at, name, scope));
        for (const specifier of node.specifiers) {
            const from = file.at(specifier);
            const name = spelled(specifier.local);
            const module = node.source?.value;
            const value = module === undefined ? nameAt(from, name, scope) : { kind: "import", module, name, ...from };
            file.exports.set(spelled(specifier.exported), value);
        }
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/estree.js






/** Lowers the `Program` node that Babel, espree or typescript-eslint made of `source.text`. */
function documentFromEstree(source, ast) {
    const root = ast;
    const file = new Lowering(source);
    const scope = (0,model_program/* newScope */.f)();
    lowerStatements(file, root.body, { scope, home: scope, returns: [] });
    file.bindAssignments();
    const { exports, starImports, tooDeepAt } = file;
    const program = { language: "javascript", source, scope, exports, starImports };
    const document = { source, roots: [], problems: [], program, oddIdentifiers: oddIdentifiers(source, root) };
    if (tooDeepAt === undefined)
        return document;
    const message = `The code nests more than ${limits/* MAX_DEPTH */.lr} levels deep.`;
    return { ...document, problems: [{ code: "limit", message, offset: tooDeepAt }], salvaged: (0,tolerant/* salvage */.av)(source).salvaged };
}

;// CONCATENATED MODULE: ./.build/src/formats/javascript/read.deferred.js





/** Whatever some runtime or compiler accepts is read: judging the code is not our job. */
const OPTIONS = {
    sourceType: "unambiguous",
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowNewTargetOutsideFunction: true,
    allowReturnOutsideFunction: true,
    allowSuperOutsideMethod: true,
    allowUndeclaredExports: true,
    attachComment: false,
    errorRecovery: true,
};
function pluginsFor(path) {
    const plugins = [
        ["estree", { classFeatures: true }],
        "decorators",
        "decoratorAutoAccessors",
        "deprecatedImportAssert",
    ];
    if (/\.[cm]?tsx?$/i.test(path))
        plugins.push(["typescript", { dts: /\.d\.[cm]?ts$/i.test(path) }]);
    // In plain TypeScript, `<T>x` is a cast.
    if (!/\.[cm]?ts$/i.test(path))
        plugins.push("jsx");
    return plugins;
}
function problemOf(error, milliseconds) {
    if (ranOutOfTime(error))
        return { code: "limit", message: `Parsing took more than ${milliseconds / 1000} seconds.` };
    if (error instanceof RangeError)
        return { code: "limit", message: "The code nests too deeply to parse." };
    const message = (0,errors/* messageOf */.b)(error).replace(/\.? \(\d+:\d+\)$/, "");
    return { code: "malformed", message: `${message}.`, offset: error.pos };
}
function unparsed(source, problem) {
    return { source, roots: [], problems: [problem], ...(0,tolerant/* salvage */.av)(source) };
}
function readJavaScript(source) {
    const millions = Math.max(1, Math.ceil(source.text.length / 1_000_000));
    if (source.text.length > limits/* MAX_SCRIPT_LENGTH */.uL) {
        return unparsed(source, {
            code: "limit",
            message: `A script of more than ${limits/* MAX_SCRIPT_LENGTH */.uL / 1_000_000} million characters is not parsed.`,
        });
    }
    // The limit is for input that the parser is slow on. A large bundle gets time in proportion.
    const milliseconds = limits/* MAX_PARSE_MILLISECONDS */.Gm * millions;
    const { parse } = __webpack_require__(7557);
    try {
        const { program } = withinTimeLimit(() => parse(source.text, { ...OPTIONS, plugins: pluginsFor(source.path) }), milliseconds);
        return documentFromEstree(source, program);
    }
    catch (error) {
        return unparsed(source, problemOf(error, milliseconds));
    }
}


/***/ }),

/***/ 2512:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ lookUp),
/* harmony export */   f: () => (/* binding */ newScope)
/* harmony export */ });
function newScope(parent) {
    return { parent, bindings: new Map(), statements: [], blocks: [] };
}
function lookUp(scope, name) {
    for (let inner = scope; inner; inner = inner.parent) {
        const binding = inner.bindings.get(name);
        if (binding)
            return binding;
    }
    return undefined;
}


/***/ })

};
;