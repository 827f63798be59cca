"use strict";
exports.id = 121;
exports.ids = [121];
exports.modules = {

/***/ 3565:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readGo: () => (/* binding */ readGo)
});

// EXTERNAL MODULE: ./.build/src/formats/lexing/document.js
var lexing_document = __webpack_require__(6171);
// EXTERNAL MODULE: ./.build/src/formats/lexing/characters.js
var characters = __webpack_require__(2913);
// EXTERNAL MODULE: ./.build/src/formats/lexing/fault.js
var fault = __webpack_require__(6069);
;// CONCATENATED MODULE: ./.build/src/formats/go/scan.js


const { /* APOSTROPHE */ "CW": APOSTROPHE, /* BACKSLASH */ "r_": BACKSLASH, /* BACKTICK */ "rw": BACKTICK, /* CLOSE_BRACE */ "rc": CLOSE_BRACE, /* DELETE */ "SJ": DELETE, LF, /* OPEN_BRACE */ "Hv": OPEN_BRACE, /* QUOTE */ "jA": QUOTE, /* SLASH */ "o": SLASH, /* STAR */ "Vw": STAR } = characters;
/** Just past the string or rune that opens at `open`. */
function endOfQuoted(text, open) {
    const mark = text.charCodeAt(open);
    for (let at = open + 1; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === mark)
            return at + 1;
        if (mark === BACKTICK)
            continue;
        if (code === BACKSLASH)
            at++;
        else if (code === LF)
            break;
    }
    throw new fault/* Fault */.v("a string is never closed", open);
}
/** Just past the comment at a slash, or `at` itself if none starts there. A line comment leaves its line break. */
function endOfComment(text, at) {
    const second = text.charCodeAt(at + 1);
    if (second !== SLASH && second !== STAR)
        return at;
    const end = text.indexOf(second === SLASH ? "\n" : "*/", at + 2);
    if (second === SLASH)
        return end < 0 ? text.length : end;
    if (end < 0)
        throw new fault/* Fault */.v("a comment is never closed", at);
    return end + 2;
}
/** The first brace from `from` on that closes nothing opened since, or else the end of the text. */
function endOfBlock(text, from, oddNames) {
    let braces = 0;
    for (let at = from; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === QUOTE || code === BACKTICK || code === APOSTROPHE)
            at = endOfQuoted(text, at) - 1;
        else if (code === OPEN_BRACE)
            braces++;
        else if (code === CLOSE_BRACE && braces-- === 0)
            return at;
        else if (code === SLASH)
            at = Math.max(endOfComment(text, at) - 1, at);
        else if (code >= DELETE && oddNames) {
            const name = characters/* nameAround */.dv(text, at);
            oddNames.push(name);
            at = name.end - 1;
        }
    }
    return text.length;
}

// EXTERNAL MODULE: ./.build/src/model/program.js
var program = __webpack_require__(2512);
// EXTERNAL MODULE: ./.build/src/model/text.js
var model_text = __webpack_require__(6465);
// EXTERNAL MODULE: ./.build/src/formats/lexing/parser.js
var parser = __webpack_require__(6690);
// EXTERNAL MODULE: ./.build/src/formats/go/strings.js
var strings = __webpack_require__(1310);
;// CONCATENATED MODULE: ./.build/src/formats/go/lexer.js






const { /* APOSTROPHE */ "CW": lexer_APOSTROPHE, /* BACKTICK */ "rw": lexer_BACKTICK, CR, /* DOT */ "y0": DOT, LF: lexer_LF, /* QUOTE */ "jA": lexer_QUOTE, /* SLASH */ "o": lexer_SLASH, /* SPACE */ "t6": SPACE, /* TAB */ "wn": TAB, /* endOfMatch */ "AF": endOfMatch, /* endOfName */ "IL": endOfName, /* isDigit */ "yp": isDigit, /* isNamePart */ "L8": isNamePart } = characters;
const NUMERAL = /(?:0x[\da-f_]*\.?[\da-f_]*(?:p[+-]?[\d_]+)?|0[ob][\d_]+|[\d_]*\.?[\d_]*(?:e[+-]?[\d_]+)?)i?/iy;
const OPERATOR = /\.\.\.|<-|\+\+|--|&&|\|\||(?:<<|>>|&\^|[-+*/%&|^<>=!:])=?|[.~]/y;
const EMBED = "//go:embed";
const RESERVED = new Set("case chan const default defer else for func go goto if import interface map package range select struct switch type var".split(" "));
const STATEMENT_ENDS = new Set([parser/* STRING */.An, parser/* NUMBER */.uk, ")", "]", "}", "++", "--"]);
/** Tokens on demand. A semicolon, written or implied, is NEWLINE, and a rune is a NUMBER. */
class Lexer extends parser/* Parser */.iX {
    constructor() {
        super(...arguments);
        /** The patterns of each `//go:embed` line since the last declaration. */
        this.embeds = [];
    }
    /** Goes on from another place, as if the token `after` ended there. */
    seek(offset, after) {
        this.end = offset;
        this.token = after;
        this.isName = false;
        this.next();
    }
    next() {
        const { text } = this;
        if (this.token !== parser/* NEWLINE */.Xy)
            this.previousEnd = this.end;
        const mayEnd = this.isName || STATEMENT_ENDS.has(this.token);
        this.isName = false;
        for (let at = this.end;;) {
            this.start = at;
            if (at >= text.length)
                return this.take(mayEnd ? parser/* NEWLINE */.Xy : parser/* END */.Kp, at);
            const code = text.charCodeAt(at);
            if (code === lexer_LF && mayEnd)
                return this.take(parser/* NEWLINE */.Xy, at + 1);
            if (code === SPACE || code === TAB || code === lexer_LF || code === CR)
                at++;
            else {
                const end = code === lexer_SLASH ? endOfComment(text, at) : at;
                if (end === at)
                    return this.takeToken(at, code);
                if (text.startsWith(EMBED, at))
                    this.embeds.push({ start: at + EMBED.length, end });
                if (mayEnd && text.slice(at, end).includes("\n"))
                    return this.take(parser/* NEWLINE */.Xy, end);
                at = end;
            }
        }
    }
    identifier() {
        if (!this.isName)
            throw this.expected("a name");
        const text = (0,model_text/* literalText */.bK)(this.source, this.start, this.end);
        this.count();
        this.next();
        return text;
    }
    string() {
        if (this.token !== parser/* STRING */.An)
            throw this.expected("a string");
        const text = (0,strings/* decodeString */.s)(this.source, this.start, this.end);
        this.next();
        return text;
    }
    number() {
        const { start, end } = this;
        const spelling = this.text.slice(start, end).replaceAll("_", "");
        const value = spelling.startsWith("'")
            ? (0,strings/* decodeRune */.j)(this.source, start, end)
            : Number(/^0\d+$/.test(spelling) ? `0o${spelling}` : spelling);
        this.next();
        return Number.isFinite(value) ? this.scalar(start, value) : this.opaque(spelling, start);
    }
    take(token, end) {
        this.token = token;
        this.end = end;
    }
    takeToken(at, code) {
        const { text } = this;
        if (isDigit(code) || (code === DOT && isDigit(text.charCodeAt(at + 1)))) {
            return this.take(parser/* NUMBER */.uk, endOfMatch(NUMERAL, text, at));
        }
        if (code === lexer_QUOTE || code === lexer_BACKTICK)
            return this.take(parser/* STRING */.An, endOfQuoted(text, at));
        if (code === lexer_APOSTROPHE)
            return this.take(parser/* NUMBER */.uk, endOfQuoted(text, at));
        if (isNamePart(code)) {
            const end = endOfName(text, at);
            this.take(text.slice(at, end), end);
            this.isName = !RESERVED.has(this.token);
            return;
        }
        const mark = text.charAt(at);
        if ("()[]{},;".includes(mark))
            return this.take(mark === ";" ? parser/* NEWLINE */.Xy : mark, at + 1);
        const end = endOfMatch(OPERATOR, text, at);
        if (end === at)
            throw new fault/* Fault */.v("Go allows no such character here", at);
        this.take(text.slice(at, end), end);
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/go/types.js



const TYPE_STARTS = new Set(["*", "[", "(", "<-", "map", "chan", "func", "struct", "interface"]);
class TypeParser extends Lexer {
    /** A name is tied to the scope that has declared it so far, since a later `:=` does not shadow backwards. */
    name({ value, start, end }) {
        let scope = this.scope;
        while (scope !== this.top && scope.parent && !scope.bindings.has(value))
            scope = scope.parent;
        return { kind: "name", source: this.source, start, end, name: value, scope };
    }
    startsType() {
        return this.isName || TYPE_STARTS.has(this.token);
    }
    type() {
        const outer = this.enter();
        const type = this.isName ? this.typeName(this.identifier()) : this.typeLiteral();
        this.leave(outer);
        return type;
    }
    typeName(first) {
        const name = this.name(first);
        const type = this.eat(".") ? this.member(first.start, name, this.identifier()) : name;
        if (this.sees("["))
            this.passBrackets("[", "]");
        return type;
    }
    typeLiteral() {
        const { start, token } = this;
        if (!this.startsType())
            throw this.expected("a type");
        if (token === "[") {
            this.passBrackets("[", "]");
            return this.opaque("[]", start, [this.type()]);
        }
        this.next();
        switch (token) {
            case "*":
            case "<-":
                return this.type();
            case "(":
                return this.typeBefore(")");
            case "map":
                this.expect("[");
                return this.opaque("map", start, [this.typeBefore("]"), this.type()]);
            case "chan":
                return this.opaque("chan", start, [this.type()]);
            case "func":
                this.signature();
                return this.opaque("func", start);
            case "interface":
                this.passBrackets("{", "}");
                return this.opaque("interface", start);
            default:
                return this.struct(start);
        }
    }
    typeBefore(closer) {
        const type = this.type();
        this.expect(closer);
        return type;
    }
    /** Array lengths, type parameters and interfaces define nothing, so only their strings are kept. */
    passBrackets(opener, closer) {
        this.expect(opener);
        for (let open = 1; open > 0;) {
            if (this.sees(parser/* END */.Kp))
                throw this.expected(`"${closer}"`);
            if (this.sees(opener))
                open++;
            else if (this.sees(closer))
                open--;
            if (this.sees(parser/* STRING */.An))
                this.scope.statements.push(this.string());
            else
                this.next();
        }
    }
    /** From just after `struct`. An embedded type is a base, unless a tag makes it a field. */
    struct(start, name) {
        const { source } = this;
        const bases = [];
        const members = [];
        this.expect("{");
        while (!this.sees("}")) {
            const names = [];
            while (this.startsWithName()) {
                names.push(this.identifier());
                if (!this.eat(","))
                    break;
            }
            const type = this.type();
            const note = this.sees(parser/* STRING */.An) ? this.string() : undefined;
            if (names.length === 0 && note)
                names.push((0,model_text/* impliedText */.oH)(type, typeNameOf(type) ?? "_"));
            if (names.length === 0)
                bases.push(type);
            for (const name of names)
                members.push({ source, start: name.start, end: this.previousEnd, name, type, note });
            if (!this.eat(parser/* NEWLINE */.Xy))
                break;
        }
        this.expect("}");
        return { kind: "class", source, start, end: this.previousEnd, name, bases, decorators: [], members };
    }
    /** Whether a name comes first that is followed by a comma or a type, and so may not be a type itself. */
    startsWithName() {
        if (!this.isName)
            return false;
        const { start, previousEnd, scope } = this;
        const listed = scope.statements.length;
        this.next();
        // `name [4]T` has a type after the brackets, and `Generic[T]` has none.
        const hasBrackets = this.sees("[");
        if (hasBrackets)
            this.passBrackets("[", "]");
        const result = this.startsType() || this.sees("...") || (!hasBrackets && this.sees(","));
        scope.statements.length = listed;
        this.seek(start, parser/* NEWLINE */.Xy);
        this.previousEnd = previousEnd;
        return result;
    }
    /** The parameters and the results. */
    signature() {
        const parameters = this.parameters();
        if (this.sees("("))
            return { parameters, results: this.parameters() };
        if (this.startsType())
            this.type();
        return { parameters, results: [] };
    }
    /** A parameter without a name is called `_`. The type of the last may be a spread. */
    parameters() {
        const { source } = this;
        const slots = [];
        const add = (name, type) => slots.push({ source, start: name.start, end: type.end, name, type, isRest: type.kind === "spread" });
        const variadic = (start = this.start) => this.eat("...") ? this.spread(start, this.type()) : this.type();
        // In `a, b`, only what follows tells whether these are names or types.
        let undecided = [];
        const endUnnamed = () => {
            for (const word of undecided)
                add((0,model_text/* impliedText */.oH)(word, "_"), this.name(word));
            undecided = [];
        };
        this.expect("(");
        while (!this.sees(")")) {
            if (this.startsWithName()) {
                undecided.push(this.identifier());
                if (this.eat(","))
                    continue;
                const type = variadic();
                for (const name of undecided)
                    add(name, type);
                undecided = [];
            }
            else {
                endUnnamed();
                const type = variadic();
                add((0,model_text/* impliedText */.oH)(type, "_"), type);
            }
            if (!this.eat(","))
                break;
        }
        endUnnamed();
        this.expect(")");
        return slots;
    }
}
/** `Tool` or `mcp.Tool`, without any type arguments. */
function typeNameOf(type) {
    if (type?.kind === "name")
        return type.name;
    if (type?.kind !== "member")
        return undefined;
    const owner = typeNameOf(type.object);
    return owner !== undefined && type.property.kind === "text" ? `${owner}.${type.property.value}` : owner;
}
/** Such a value is read as the empty string that it starts as. */
function isTextBuffer(type) {
    return type === "strings.Builder" || type === "bytes.Buffer";
}

;// CONCATENATED MODULE: ./.build/src/formats/go/expressions.js




const PRECEDENCE = new Map(["||", "&&", "== != < <= > >=", "+ - | ^", "* / % << >> & &^"].flatMap((operators, index) => operators.split(" ").map((operator) => [operator, index + 1])));
const UNARY = 6;
const PREFIXES = new Set(["&", "*", "!", "-", "+", "^", "<-"]);
class ExpressionParser extends TypeParser {
    constructor() {
        super(...arguments);
        /** In the header of an `if`, `for` or `switch`, where a brace after a name opens the block. */
        this.inHeader = false;
    }
    expressions() {
        const list = [this.expression()];
        while (this.eat(","))
            list.push(this.expression());
        return list;
    }
    /** The operators that bind at least as tightly as `lowest`. */
    expression(lowest = 1) {
        const { start } = this;
        const outer = this.enter();
        let left = this.unary();
        let operands = [];
        let previous = "";
        for (let level; (level = PRECEDENCE.get(this.token) ?? 0) >= lowest;) {
            const operator = this.token;
            this.next();
            if (operator !== previous) {
                this.sink();
                operands = [left];
            }
            operands.push(this.expression(level + 1));
            left = this.operation(operator, start, operands);
            previous = operator;
        }
        this.leave(outer);
        return left;
    }
    /** Taking an address, or following one, leaves the value as it is. */
    unary() {
        const { token, start } = this;
        if (!PREFIXES.has(token))
            return this.postfix();
        this.next();
        const operand = this.expression(UNARY);
        if (token === "&" || token === "*")
            return operand;
        if (token === "<-")
            return this.opaque("receive", start, [operand]);
        return this.operation(token === "^" ? "~" : token, start, [operand]);
    }
    postfix() {
        const { start } = this;
        let result = this.operand();
        for (;;) {
            if (this.eat("."))
                result = this.selector(start, result);
            else if (this.eat("("))
                result = this.call(start, result);
            else if (this.eat("["))
                result = this.index(start, result);
            else if (this.sees("{") && this.opensLiteral(result))
                result = this.composite(start, result);
            else
                return result;
            this.sink();
        }
    }
    opensLiteral(type) {
        if (type.kind === "name" || type.kind === "member")
            return !this.inHeader;
        return type.kind === "class" || (type.kind === "opaque" && (type.label === "[]" || type.label === "map"));
    }
    /** Runs `parse` inside brackets, and reads the closing one. */
    enclosed(closer, parse) {
        const { inHeader } = this;
        this.inHeader = false;
        const result = parse();
        this.inHeader = inHeader;
        this.expect(closer);
        return result;
    }
    selector(start, object) {
        if (!this.eat("("))
            return this.member(start, object, this.identifier());
        // A type assertion leaves the value as it is.
        if (!this.eat("type"))
            this.type();
        this.expect(")");
        return object;
    }
    call(start, callee) {
        const list = [];
        this.enclosed(")", () => {
            while (!this.sees(")")) {
                const value = this.expression();
                list.push({ value: this.eat("...") ? this.spread(value.start, value) : value });
                if (!this.eat(","))
                    break;
            }
        });
        return { kind: "call", source: this.source, start, end: this.previousEnd, callee, arguments: list };
    }
    /** An index, a slice, or type arguments. */
    index(start, object) {
        const inner = this.start;
        const property = this.enclosed("]", () => {
            const bound = () => this.sees(":") || this.sees("]") ? this.scalar(this.previousEnd, null) : this.expression();
            const parts = [bound()];
            const isSlice = this.sees(":");
            while (isSlice ? this.eat(":") : this.eat(",") && !this.sees("]"))
                parts.push(bound());
            if (isSlice)
                return this.opaque("slice", inner, parts);
            return parts.length > 1 ? this.array(inner, parts) : parts[0];
        });
        return this.member(start, object, property);
    }
    operand() {
        const { token, start } = this;
        if (token === parser/* STRING */.An)
            return this.string();
        if (token === parser/* NUMBER */.uk)
            return this.number();
        if (this.eat("("))
            return this.enclosed(")", () => this.expression());
        if (this.eat("func"))
            return this.func(start);
        if (!this.isName)
            return this.type();
        const name = this.identifier();
        if (token === "nil")
            return this.scalar(start, null);
        return token === "true" || token === "false" ? this.scalar(start, token === "true") : this.name(name);
    }
    /** `{...}` of a type, which an outer literal may imply or leave unknown. */
    composite(start, type) {
        const { source } = this;
        const container = type?.kind === "opaque" ? type : undefined;
        const itemType = container?.children.at(-1);
        const item = (implied) => this.sees("{") ? this.composite(this.start, implied) : this.expression();
        const properties = [];
        const outer = this.enter();
        this.expect("{");
        this.enclosed("}", () => {
            while (!this.sees("}")) {
                const first = item(itemType);
                if (this.eat(":")) {
                    const isField = first.kind === "name" && !container;
                    properties.push({
                        key: isField ? (0,model_text/* literalText */.bK)(source, first.start, first.end) : first,
                        value: item(itemType),
                    });
                }
                else
                    properties.push({ value: first });
                if (!this.eat(","))
                    break;
            }
        });
        this.leave(outer);
        if (type && isTextBuffer(typeNameOf(type)))
            return (0,model_text/* impliedText */.oH)(type, "");
        const isList = container?.label === "[]";
        if (isList || properties.some(({ key }) => !key)) {
            for (const { key } of properties)
                if (key)
                    this.scope.statements.push(key);
            const values = properties.map(({ value }) => value);
            return this.array(start, values, isList ? typeNameOf(itemType) : undefined);
        }
        return { kind: "object", source, start, end: this.previousEnd, properties, type: typeNameOf(type) };
    }
    /** From the parameters on. Without a body it is only a type. */
    func(start, name, receiver) {
        const { source, inHeader } = this;
        const { parameters, results } = this.signature();
        if (!this.sees("{"))
            return this.opaque("func", start);
        const open = this.end;
        const skip = () => {
            const close = endOfBlock(this.text, open);
            this.seek(close, "{");
            return close;
        };
        const body = this.functionBody(this.scope, skip, () => {
            // The receiver stands for its type, so that its methods can be followed.
            if (receiver)
                this.declare(receiver.name.value, receiver.name, receiver.type);
            for (const { name } of [...parameters, ...results])
                this.declare(name.value, name);
            this.inHeader = false;
            this.seek(open, "{");
            this.statements();
            if (!this.sees("}"))
                throw this.expected('"}"');
            if (results[0] && results[0].name.value !== "_" && this.returns.length === 0) {
                this.returns.push(this.name(results[0].name));
            }
        });
        this.inHeader = inHeader;
        this.expect("}");
        const literal = {
            kind: "function",
            source,
            start,
            end: this.previousEnd,
            name,
            parameters,
            decorators: [],
            body,
        };
        return literal;
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/go/declarations.js




class DeclarationParser extends ExpressionParser {
    /** Reads a `const`, `var` or `type` declaration, if one starts here. */
    declaration() {
        let repeated = [];
        if (this.eat("const"))
            this.group(() => (repeated = this.valueSpecification(repeated)));
        else if (this.eat("var"))
            this.group(() => this.valueSpecification([]));
        else if (this.eat("type"))
            this.group(() => this.typeSpecification());
        else
            return false;
        return true;
    }
    group(specification) {
        if (!this.eat("("))
            return void specification();
        while (!this.sees(")")) {
            specification();
            if (!this.eat(parser/* NEWLINE */.Xy))
                break;
        }
        this.expect(")");
    }
    importSpecification() {
        const { source, start } = this;
        const alias = this.eat(".") ? "." : this.sees(parser/* STRING */.An) ? undefined : this.identifier().value;
        const module = this.string().value;
        const at = { source, start, end: this.previousEnd };
        if (alias === ".")
            this.starImports.push(module);
        else
            this.declare(alias ?? packageNameOf(module), at, { kind: "import", ...at, module });
    }
    /** A constant without a value repeats the one before. Returns the values. */
    valueSpecification(repeated) {
        const embedded = this.embedded();
        const names = [this.identifier()];
        while (this.eat(","))
            names.push(this.identifier());
        const type = this.startsType() ? this.type() : undefined;
        if (type?.kind === "class")
            this.scope.statements.push(type);
        const written = this.eat("=") ? this.expressions() : embedded;
        for (const value of written ?? [])
            this.scope.statements.push(value);
        const values = written ?? (type && isTextBuffer(typeNameOf(type)) ? names.map(() => (0,model_text/* impliedText */.oH)(type, "")) : repeated);
        names.forEach((name, index) => this.declare(name.value, name, this.valueAt(values, index)));
        return values;
    }
    /** Of a call with several results, the first stands for the call. */
    valueAt(values, index) {
        return values[index] ?? (values[0] && this.opaque(`result ${index}`, values[0].start));
    }
    /** The `//go:embed` lines above a variable, as a call of `go:embed` with their patterns. */
    embedded() {
        const { source, embeds } = this;
        const [first] = embeds;
        if (!first)
            return undefined;
        this.embeds = [];
        const patterns = embeds.flatMap(({ start, end }) => Array.from(this.text.slice(start, end).matchAll(/"[^"]*"|`[^`]*`|\S+/g), ({ 0: word, index }) => {
            const quote = /^["`]./.test(word) ? 1 : 0;
            return { value: (0,model_text/* literalText */.bK)(source, start + index + quote, start + index + word.length - quote) };
        }));
        const callee = { kind: "name", source, ...first, name: "go:embed", scope: this.top };
        return [{ kind: "call", source, ...first, callee, arguments: patterns }];
    }
    typeSpecification() {
        const name = this.identifier();
        let isList = false;
        if (this.sees("[")) {
            const { start } = this;
            this.passBrackets("[", "]");
            // Type parameters start with a name and go on to a constraint, which an array's length does not.
            isList = !/^\[\s*[^\s\d\],.+*/-]+(?:\s*,|\s+[^\s\]+*/-])/.test(this.text.slice(start, this.previousEnd));
        }
        this.eat("=");
        const { start } = this;
        const type = this.eat("struct") ? this.struct(start, name) : this.type();
        const value = isList ? this.opaque("[]", start, [type]) : type;
        this.declare(name.value, name, value);
        this.scope.statements.push(value);
    }
    /** From just after `func`. */
    functionDeclaration(start) {
        const receiver = this.sees("(") ? this.parameters()[0] : undefined;
        const name = this.identifier();
        if (this.sees("["))
            this.passBrackets("[", "]");
        const literal = this.func(start, name, receiver);
        this.declare(receiver ? `${typeNameOf(receiver.type)}.${name.value}` : name.value, name, literal);
        this.scope.statements.push(literal);
    }
}
/** By convention: `github.com/a/go-tools/v2` and `gopkg.in/tools.v3` are both `tools`. */
function packageNameOf(module) {
    const path = module.replace(/[./]v\d+$/, "");
    return path.slice(path.lastIndexOf("/") + 1).replace(/^go-|-go$|\W/g, "");
}

;// CONCATENATED MODULE: ./.build/src/formats/go/statements.js




const PREDECLARED = "any append bool byte cap close copy delete error float32 float64 int int8 int16 int32 int64 iota len make new " +
    "panic print println recover rune string uint uint8 uint16 uint32 uint64";
class GoParser extends DeclarationParser {
    parse() {
        // Bound here, they are not looked for in the package's other files.
        for (const name of PREDECLARED.split(" "))
            this.declare(name, { start: 0, end: 0 });
        this.top = this.scope = (0,program/* newScope */.f)(this.scope);
        this.next();
        while (!this.sees(parser/* END */.Kp)) {
            const { start } = this;
            if (this.eat("package"))
                this.identifier();
            else if (this.eat("import"))
                this.group(() => this.importSpecification());
            else if (this.eat("func"))
                this.functionDeclaration(start);
            else if (!this.declaration() && !this.sees(parser/* NEWLINE */.Xy))
                throw this.expected("a declaration");
            this.embeds = [];
            if (!this.sees(parser/* END */.Kp))
                this.expect(parser/* NEWLINE */.Xy);
        }
        this.settle();
        return { language: "go", source: this.source, scope: this.top, starImports: this.starImports };
    }
    /** Judged by the names declared so far, and always for `init`, whose job this is. */
    writesOutward({ start, end }) {
        if (/\bfunc init\(\) *$/.test(this.text.slice(Math.max(start - 16, 0), start)))
            return true;
        for (const [, name] of this.text.slice(start, end).matchAll(/[\t {;](\w+)(?:[.[][^\s=]{1,200})? \+?= /g)) {
            if (this.top.bindings.has(name))
                return true;
        }
        return false;
    }
    statements() {
        while (!this.sees("}") && !this.sees("case") && !this.sees("default")) {
            if (this.eat(parser/* NEWLINE */.Xy))
                continue;
            const isLabel = this.statement();
            if (!isLabel && !this.sees("}"))
                this.expect(parser/* NEWLINE */.Xy);
        }
    }
    /** Returns whether it was only a label. */
    statement() {
        this.count();
        if (this.declaration())
            return false;
        if (this.sees("{"))
            this.inBlock(() => this.block());
        else if (this.eat("if"))
            this.inBlock(() => this.conditional());
        else if (this.eat("for"))
            this.inBlock(() => this.loop());
        else if (this.eat("switch") || this.eat("select"))
            this.inBlock(() => this.selection());
        else if (this.eat("return"))
            this.returnValues();
        else if (this.eat("break") || this.eat("continue") || this.eat("goto") || this.eat("fallthrough")) {
            if (this.isName)
                this.next();
        }
        else {
            if (!this.eat("go"))
                this.eat("defer");
            this.simpleStatement();
            return this.eat(":");
        }
        return false;
    }
    inBlock(parse) {
        const parent = this.scope;
        const outer = this.enter();
        parent.blocks.push((this.scope = (0,program/* newScope */.f)(parent)));
        parse();
        this.scope = parent;
        this.leave(outer);
    }
    block() {
        this.expect("{");
        this.statements();
        this.expect("}");
    }
    /** The simple statements before the brace of an `if`, `for` or `switch`. */
    header() {
        this.inHeader = true;
        do
            if (!this.sees("{") && !this.sees(parser/* NEWLINE */.Xy))
                this.simpleStatement();
        while (this.eat(parser/* NEWLINE */.Xy));
        this.inHeader = false;
    }
    /** A chain of `else if` shares one scope, so that a long one nests no deeper. */
    conditional() {
        do {
            this.header();
            this.inBlock(() => this.block());
            if (!this.eat("else"))
                return;
        } while (this.eat("if"));
        this.inBlock(() => this.block());
    }
    loop() {
        this.header();
        this.inBlock(() => this.block());
    }
    selection() {
        this.header();
        this.expect("{");
        while (!this.eat("}")) {
            this.inBlock(() => {
                if (!this.eat("default")) {
                    this.expect("case");
                    this.simpleStatement();
                }
                this.expect(":");
                this.statements();
            });
        }
    }
    /** Only the first result counts as returned: the others are an error or a handler. */
    returnValues() {
        if (this.sees(parser/* NEWLINE */.Xy) || this.sees("}"))
            return;
        const values = this.expressions();
        this.returns.push(values[0]);
        this.emit(values);
    }
    emit(expressions) {
        for (const expression of expressions)
            this.scope.statements.push(expression);
    }
    simpleStatement() {
        if (this.eat("range"))
            return this.emit([this.expression()]);
        const targets = this.expressions();
        const operator = this.token;
        if (this.eat("++") || this.eat("--")) {
            return this.emit(targets.map((target) => this.write(target, `${operator[0]}=`, this.scalar(target.start, 1))));
        }
        this.noteLoan(targets[0]);
        this.noteWriting(targets[0]);
        if (!operator.endsWith("="))
            return this.emit(this.eat("<-") ? [...targets, this.expression()] : targets);
        this.next();
        const values = this.eat("range") ? this.ranged() : this.expressions();
        this.emit(values.slice(targets.length));
        targets.forEach((target, index) => this.assign(target, operator, this.valueAt(values, index)));
    }
    /**
     * A map or a schema that a call is handed may come back changed, as in `WithPagination(schema)`. That is noted as
     * the assignment of an operation `lent` on the name and the call.
     */
    noteLoan(call) {
        const lent = call?.kind === "call" ? call.arguments[0]?.value : undefined;
        const initial = lent?.kind === "name" ? (0,program/* lookUp */.T)(lent.scope, lent.name)?.initial : undefined;
        if (!call || !lent || initial?.kind !== "object" || !(initial.type ?? "Schema").endsWith("Schema"))
            return;
        this.write(lent, "=", this.operation("lent", call.start, [lent, call]));
    }
    /** A `strings.Builder` is read as a string, and writing to it as `+=`. */
    noteWriting(call) {
        if (call?.kind !== "call" || call.callee.kind !== "member" || !call.arguments[0])
            return;
        const { object, property } = call.callee;
        const first = call.arguments[0].value;
        const method = property.kind === "text" ? property.value : "";
        if (method === "WriteString" || method === "Write")
            this.write(object, "+=", first);
        else if (/^Fprint(?:f|ln)?$/.test(method))
            this.write(first, "+=", call);
        else if (/^Write(?:Rune|Byte)$/.test(method)) {
            const callee = this.name((0,model_text/* impliedText */.oH)(property, "string"));
            this.write(object, "+=", { ...call, callee });
        }
    }
    /** A key, then an item. */
    ranged() {
        const collection = this.expression();
        return [this.opaque("key", collection.start), this.element(collection)];
    }
    assign(target, operator, value) {
        if (operator === ":=" && target.kind === "name" && !this.scope.bindings.has(target.name)) {
            this.declare(target.name, target, value);
            return this.emit([value]);
        }
        const appended = operator === "=" ? this.appendedTo(target, value) : undefined;
        this.emit([this.write(target, appended ? "+=" : operator.replace(":", ""), appended ?? value)]);
    }
    /** `list = append(list, item)` is read as `list += [item]`, which is no cycle. */
    appendedTo(target, value) {
        if (value.kind !== "call" || value.callee.kind !== "name" || value.callee.name !== "append")
            return undefined;
        const [list, ...items] = value.arguments.map((argument) => argument.value);
        const spelling = ({ start, end }) => this.text.slice(start, end);
        return list && spelling(list) === spelling(target) ? this.array(value.start, items) : undefined;
    }
}

;// CONCATENATED MODULE: ./.build/src/formats/go/read.deferred.js



function readGo(source) {
    return (0,lexing_document/* readProgram */.L)(source, {
        name: "Go",
        parse: (_, report) => new GoParser(source, report).parse(),
        findOddNames: (text, found) => endOfBlock(text, 0, found),
    });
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

/***/ 6171:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readProgram)
/* harmony export */ });
/* harmony import */ var _tolerant__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1420);
/* harmony import */ var _fault__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6069);
/* harmony import */ var _parser__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6690);



/** Bodies are parsed on first use, so `problems` and `salvaged` may grow: read them after the program. */
function readProgram(source, language) {
    const whole = { source, start: 0, end: source.text.length };
    const problems = [];
    const salvaged = [];
    const report = (problem) => {
        if (problems.length === 0)
            for (const text of (0,_tolerant__WEBPACK_IMPORTED_MODULE_0__/* .salvageStrings */ .C2)(whole))
                salvaged.push(text);
        const prefix = problem.code === "malformed" ? `not valid ${language.name}: ` : "";
        if (problems.every(({ code }) => code !== problem.code))
            problems.push({ ...problem, message: prefix + problem.message });
    };
    let program;
    try {
        program = language.parse(source, report);
    }
    catch (error) {
        report((0,_parser__WEBPACK_IMPORTED_MODULE_2__/* .problemOf */ .Zw)(error));
    }
    let odd;
    return {
        source,
        roots: [],
        problems,
        program,
        salvaged,
        get oddIdentifiers() {
            return (odd ??= (program && oddNames(source.text, language)) ?? (0,_tolerant__WEBPACK_IMPORTED_MODULE_0__/* .findOddIdentifiers */ .Z6)(whole));
        },
    };
}
function oddNames(text, language) {
    const found = [];
    try {
        if (/[^\0-~]/.test(text))
            language.findOddNames(text, found);
    }
    catch (error) {
        if (error instanceof _fault__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v)
            return undefined;
        throw error;
    }
    return found;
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


/***/ }),

/***/ 6690:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ STRING),
/* harmony export */   Kp: () => (/* binding */ END),
/* harmony export */   Xy: () => (/* binding */ NEWLINE),
/* harmony export */   Zw: () => (/* binding */ problemOf),
/* harmony export */   iX: () => (/* binding */ Parser),
/* harmony export */   uk: () => (/* binding */ NUMBER)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9150);
/* harmony import */ var _model_program__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2512);
/* harmony import */ var _fault__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6069);



/** A name or an operator is its own token. These stand for the rest. */
const END = "";
const NEWLINE = "\n";
const STRING = '"';
const NUMBER = "0";
/** A body is scanned once for each skipped function around it, so deeper ones are parsed at once. */
const MAX_SKIPPED_LEVELS = 3;
class Parser {
    constructor(source, report) {
        this.source = source;
        this.report = report;
        this.token = END;
        this.isName = false;
        this.start = 0;
        this.end = 0;
        this.previousEnd = 0;
        this.scope = (0,_model_program__WEBPACK_IMPORTED_MODULE_1__/* .newScope */ .f)();
        this.top = this.scope;
        this.starImports = [];
        this.returns = [];
        this.depth = 0;
        /** The depth of the lowest node in the expression being parsed. A chain such as `a.b.c` sinks it without recursing. */
        this.deepest = 0;
        this.nodes = 0;
        this.functionLevel = 0;
        this.writes = [];
        this.urgentBodies = [];
        this.text = source.text;
    }
    sees(token) {
        return this.token === token;
    }
    eat(token) {
        if (this.token !== token)
            return false;
        this.next();
        return true;
    }
    expect(token) {
        if (!this.eat(token))
            throw this.expected(token === NEWLINE ? "the end of the line" : `"${token}"`);
    }
    expected(what) {
        return new _fault__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .v(`expected ${what}`, this.start);
    }
    /** Goes one level down. The result is for `leave`. */
    enter() {
        const outer = this.deepest;
        this.deepest = this.depth++;
        this.sink();
        return outer;
    }
    leave(outer) {
        this.depth--;
        if (outer > this.deepest)
            this.deepest = outer;
    }
    /** Notes that what has been parsed at this level becomes the child of a new node. */
    sink() {
        if (++this.deepest > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr)
            throw (0,_fault__WEBPACK_IMPORTED_MODULE_0__/* .tooDeep */ .D)(this.start);
        this.count();
    }
    count() {
        if (++this.nodes > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .MAX_VALUES */ .Ex)
            throw new _fault__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .v(`it has over ${_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .MAX_VALUES */ .Ex} parts`, this.start, "limit");
    }
    opaque(label, start, children = []) {
        return { kind: "opaque", source: this.source, start, end: this.previousEnd, label, children };
    }
    operation(operator, start, operands) {
        return { kind: "operation", source: this.source, start, end: this.previousEnd, operator, operands };
    }
    array(start, items, type) {
        return { kind: "array", source: this.source, start, end: this.previousEnd, items, type };
    }
    member(start, object, property) {
        return { kind: "member", source: this.source, start, end: this.previousEnd, object, property };
    }
    scalar(start, value) {
        return { kind: "scalar", source: this.source, start, end: this.previousEnd, value };
    }
    spread(start, argument) {
        return { kind: "spread", source: this.source, start, end: this.previousEnd, argument };
    }
    element(collection) {
        return { kind: "element", source: this.source, start: collection.start, end: collection.end, collection };
    }
    declare(name, at, initial) {
        this.scope.bindings.set(name, { source: this.source, start: at.start, end: at.end, initial, assignments: [] });
    }
    /** Makes an assignment, and files it under the name that it changes once all names are declared. */
    write(target, operator, value) {
        const { source, previousEnd } = this;
        const assign = { kind: "assign", source, start: target.start, end: previousEnd, operator, target, value };
        let root = target;
        while (root.kind === "member")
            root = root.object;
        if (root.kind === "name")
            this.writes.push({ name: root.name, scope: root.scope, assign });
        return assign;
    }
    /** Ends the parse of the top level, or of a body that was skipped. */
    settle() {
        const { writes, urgentBodies } = this;
        this.writes = [];
        this.urgentBodies = [];
        for (const { name, scope, assign } of writes)
            (0,_model_program__WEBPACK_IMPORTED_MODULE_1__/* .lookUp */ .T)(scope, name)?.assignments.push(assign);
        for (const body of urgentBodies)
            body();
    }
    /**
     * A function's body. `skip` moves past it and returns where it ends. `parse` must find its own way back to the
     * start, and runs in a new scope under `parent`.
     */
    functionBody(parent, skip, parse) {
        const { depth, start } = this;
        const level = this.functionLevel + 1;
        const run = () => {
            const { scope, returns, functionLevel } = this;
            const body = { scope: (this.scope = (0,_model_program__WEBPACK_IMPORTED_MODULE_1__/* .newScope */ .f)(parent)), returns: (this.returns = []) };
            this.functionLevel = level;
            parse();
            this.scope = scope;
            this.returns = returns;
            this.functionLevel = functionLevel;
            return body;
        };
        let body = level > MAX_SKIPPED_LEVELS ? run() : undefined;
        const end = body ? start : skip();
        const onFirstUse = () => {
            if (body)
                return body;
            this.depth = this.deepest = depth;
            try {
                body = run();
            }
            catch (error) {
                this.report(problemOf(error));
                const unread = { kind: "opaque", source: this.source, start, end, label: "unparsed", children: [] };
                body = { scope: (0,_model_program__WEBPACK_IMPORTED_MODULE_1__/* .newScope */ .f)(parent), returns: [unread] };
            }
            this.settle();
            return body;
        };
        if (!body && this.writesOutward({ start, end }))
            this.urgentBodies.push(onFirstUse);
        return onFirstUse;
    }
}
function problemOf(error) {
    if (error instanceof _fault__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .v)
        return { code: error.code, message: error.message, offset: error.offset };
    // A body may be asked for from deep in a walk, with little stack left.
    if (error instanceof RangeError)
        return { code: "limit", message: "it nests too deeply" };
    throw error;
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