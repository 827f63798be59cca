import type { Location, Source } from "./source";
import type { Scalar, Text } from "./value";
export interface Program {
    readonly language: string;
    readonly source: Source;
    /** The file's top level. */
    readonly scope: Scope;
    /** JavaScript only: the exported names, `default` among them. In Python and Go the top level is exported. */
    readonly exports?: ReadonlyMap<string, Expression>;
    /** Modules all of whose names come through: `export * from`, `from module import *`. */
    readonly starImports: readonly string[];
    /** For assignments and returned values under a condition on `this`: the condition. */
    readonly conditions?: ReadonlyMap<Expression, Expression>;
}
/** The file, a function, a class body, or in JavaScript and Go a block. */
export interface Scope {
    readonly parent?: Scope;
    readonly bindings: Map<string, Binding>;
    /** Every expression at statement level, in order: initialisers, conditions, declarations and returned values too. */
    readonly statements: Expression[];
    /** The blocks directly inside. A function's or class's scope is reached through its expression instead. */
    readonly blocks: Scope[];
}
export interface Binding extends Location {
    /** Absent for a parameter or a bare declaration. Destructuring gives a `member`, an import an `import`. */
    readonly initial?: Expression;
    /**
     * The `assign` expressions that write to the name later, or to a member of it. A call that adds to it is recorded
     * here too: `list.push(x)` as `list += [x]`, and `Object.assign(object, more)` as `object |= more`.
     */
    readonly assignments: Assign[];
}
export type Expression = Text | Scalar | Template | Operation | ArrayLiteral | ObjectLiteral | Spread | Name | Member | Call | Choice | Assign | Element | Import | FunctionLiteral | ClassLiteral | Opaque;
/** Parts written one after another as a string: a template, an f-string, adjacent literals. */
export interface Template extends Location {
    readonly kind: "template";
    readonly parts: readonly Expression[];
}
/** A unary or binary operator, spelled as in JavaScript. A chain of one operator is flat, so that it nests no deeper. */
export interface Operation extends Location {
    readonly kind: "operation";
    readonly operator: string;
    readonly operands: readonly Expression[];
}
/** An array, list, tuple, set or slice. */
export interface ArrayLiteral extends Location {
    readonly kind: "array";
    readonly items: readonly Expression[];
    /** Go: the element type's name, as in `mcp.Tool`. */
    readonly type?: string;
}
/** An object, dict, map or struct literal. A bare key is a Text; a spread has no key. */
export interface ObjectLiteral extends Location {
    readonly kind: "object";
    readonly properties: readonly {
        readonly key?: Expression;
        readonly value: Expression;
    }[];
    /** Go: the type's name, as in `mcp.Tool`, also where an outer literal implies it. */
    readonly type?: string;
}
/** The type of an object that a file's exports are gathered into. */
export declare const MODULE_TYPE = "(module)";
export interface Spread extends Location {
    readonly kind: "spread";
    readonly argument: Expression;
}
/** `this` is a name too. */
export interface Name extends Location {
    readonly kind: "name";
    readonly name: string;
    readonly scope: Scope;
}
/** `a.b` and `a[b]`. In the first, the property is a Text. */
export interface Member extends Location {
    readonly kind: "member";
    readonly object: Expression;
    readonly property: Expression;
}
/** A call, a `new`, or a tagged template, whose one argument is the template. */
export interface Call extends Location {
    readonly kind: "call";
    readonly callee: Expression;
    readonly arguments: readonly Argument[];
}
export interface Argument {
    /** Python: the keyword, or `**` for a spread of keywords. */
    readonly keyword?: Text;
    readonly value: Expression;
    /** Kotlin: a lambda after the parentheses, which is for the last parameter. */
    readonly isTrailing?: boolean;
}
/** A conditional expression. */
export interface Choice extends Location {
    readonly kind: "choice";
    readonly test: Expression;
    readonly arms: readonly Expression[];
}
export interface Assign extends Location {
    readonly kind: "assign";
    /** `=`, `+=` and so on. */
    readonly operator: string;
    readonly target: Expression;
    readonly value: Expression;
}
/** What a loop variable is bound to: any one item of a collection. */
export interface Element extends Location {
    readonly kind: "element";
    readonly collection: Expression;
}
/** A module, spelled as in the source, or one name from it. */
export interface Import extends Location {
    readonly kind: "import";
    readonly module: string;
    readonly name?: string;
}
/** JavaScript's names for what a module is, as opposed to what it holds. */
export declare const isWhole: (name: string) => boolean;
/** A parameter, a class's or struct's field, or a method. */
export interface Slot extends Location {
    readonly name: Text;
    /** The default, the initialiser or the method. */
    readonly value?: Expression;
    /** Python's annotation, or Go's type. */
    readonly type?: Expression;
    /** Go's struct tag, or the docstring under a Python field. */
    readonly note?: Text;
    /** A parameter that takes all further positional arguments, as a list. */
    readonly isRest?: boolean;
    /** Its annotations or attributes. */
    readonly decorators?: readonly Expression[];
}
export interface FunctionLiteral extends Location {
    readonly kind: "function";
    readonly name?: Text;
    readonly parameters: readonly Slot[];
    readonly decorators: readonly Expression[];
    readonly docstring?: Text;
    /** A format may parse the body on first use, since few bodies matter. */
    body(): Body;
}
export interface Body {
    /** Binds the parameters too. */
    readonly scope: Scope;
    readonly returns: readonly Expression[];
}
/** A class, or a Go struct type. */
export interface ClassLiteral extends Location {
    readonly kind: "class";
    readonly name?: Text;
    readonly bases: readonly Expression[];
    readonly decorators: readonly Expression[];
    readonly docstring?: Text;
    readonly members: readonly Slot[];
}
/** Any other expression. Its children are still searched for definitions. */
export interface Opaque extends Location {
    readonly kind: "opaque";
    /** What sort of expression it is, such as `comprehension`, for a hole's canonical spelling. */
    readonly label: string;
    readonly children: readonly Expression[];
}
export declare function newScope(parent?: Scope): Scope;
export declare function lookUp(scope: Scope | undefined, name: string): Binding | undefined;
