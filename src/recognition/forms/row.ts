// What we know of an SDK is a table. Each row names one form: one way in which source code declares a definition.
// The matchers in this folder read the rows, and prefilter.ts derives from them which files are worth parsing.
import type { DefinedKind } from "../../protocol/fields";

export interface Sdk {
  readonly name: string;
  /** Where its forms are documented. */
  readonly docs: string;
  readonly forms: readonly Form[];
}

export type Form = CallForm | AnnotationForm | LiteralForm | BuilderForm | ClassForm | RecordForm;

interface Row {
  /** A `server` gives its info and its instructions. */
  readonly kind: DefinedKind | "instructions";
  /** `*` stands for any part of a name. `Tool.builder` also needs the name before the dot. */
  readonly names: readonly string[];
  /** Other libraries use these names too, so it counts only where the file or package has to do with MCP. */
  readonly isWeak?: boolean;
  /** It counts only if it has one of these fields. For a weak row, that must be seen to be a string. */
  readonly needs?: readonly string[];
  /** Code that a test recognises. It must give a definition of this kind that says "Adds.". */
  readonly example: string;
}

/**
 * What a positional argument is: a field of the definition, or one of these.
 * - `options`: an object whose keys are fields. Keyword arguments are always read so.
 * - `function`: a function whose name, documentation and parameters stand in for the fields that are not given.
 *   An `own function` must be seen to be one, where the name also has other uses.
 * - `handler`: the function that does the work.
 * - `definition`: a whole definition that is made elsewhere, or a list of them.
 * - `server`: the server that it is registered on. `other`: anything else.
 *
 * With a `?` it is left out when the argument is of another type. A pattern matches a string or a constant's name.
 */
export type Parameter = string | RegExp;

interface Invocation {
  /** The first that fits the arguments is used. */
  readonly signatures: readonly (readonly Parameter[])[];
  /** The function defines nothing itself. What it returns is a list of definitions, or a prompt's messages. */
  readonly returns?: "definitions" | "messages";
}

/** `server.registerTool(name, options, handler)`, `Tool(name=...)`, `new Tool(name, text, schema)`. */
export interface CallForm extends Row, Invocation {
  readonly form: "call";
  /** It must be called on an object. */
  readonly isMethod?: boolean;
  /** A server that makes its own tools at run time: of an OpenAPI document, or of a web application's functions. */
  readonly generatesFrom?: "document" | "functions";
}

/** A decorator, an attribute or an annotation, on the function that it makes a definition of. */
export interface AnnotationForm extends Row, Invocation {
  readonly form: "annotation";
  /** It stands on a type, and not on a function. */
  readonly isOnType?: boolean;
  /** A function can have only one, so a second is for another build. */
  readonly standsOnce?: boolean;
}

/** An object literal with a type: `mcp.Tool{Name: ...}`. */
export interface LiteralForm extends Row {
  readonly form: "literal";
}

/**
 * A definition that is put together step by step: in a chain, as in `Tool.builder().name(...)`, where each method
 * sets the field of its name; or from `options`, as in `NewTool(name, WithDescription(...))`.
 */
export interface BuilderForm extends Row, Invocation {
  readonly form: "builder";
  readonly options?: readonly Option[];
}

/** A class that derives from one of the names, and has the fields as members. */
export interface ClassForm extends Row {
  readonly form: "class";
}

/**
 * An object of the SDK in a typed language. A constructor, a builder or a literal makes it, and later calls set more of
 * its fields: `new Tool(name, text, schema)`, `Tool.builder(name).description(text)`, `Tool { name, ..base }`.
 * A field that is named for the kind, such as `tool` or `tools`, holds definitions that are made elsewhere.
 */
export interface RecordForm extends Row {
  readonly form: "record";
  /** The fields that positional arguments are, in each overload. Those at the end may be left out. */
  readonly signatures: readonly (readonly string[])[];
  /** It is a method that registers the definition, and makes no object. */
  readonly isMethod?: boolean;
}

/** A function that gives an option to a builder. In the other keys, `$1` is the first group of `name`. */
export interface Option {
  readonly name: RegExp;
  /** The key that it sets, with a dot for a key inside another. */
  readonly sets?: string;
  /** Where the value comes from. By default, it is the first argument. */
  readonly from?: "arguments" | "schema" | "options";
  /** Or it adds a named parameter with options of its own, or marks the one that it is an option of. */
  readonly adds?: "property" | "argument" | "required" | "options";
  /** The JSON type of the schema that it makes. */
  readonly type?: string;
}

/** Matches the last one or two names of what is called, such as `tool` or `server.tool`. */
export function namePattern(names: readonly string[]): RegExp {
  const sources = names.map((name) => name.replaceAll(".", "\\.").replaceAll("*", "\\w*"));
  return new RegExp(`(?:^|\\.)(?:${sources.join("|") || "(?!)"})$`);
}

/** The rows of one form, for looking up by name. */
export class Rows<Kind extends Form> {
  private readonly any: RegExp;
  private readonly patterns: readonly (readonly [RegExp, Kind])[];

  constructor(readonly all: readonly Kind[]) {
    // Matched from the end, and so at one place only.
    this.any = new RegExp(`(?<=${namePattern(all.flatMap(({ names }) => names)).source})`, "y");
    this.patterns = all.map((row) => [namePattern(row.names), row]);
  }

  named(name: string): readonly Kind[] {
    this.any.lastIndex = name.length;
    return this.any.test(name) ? this.patterns.flatMap(([pattern, row]) => (pattern.test(name) ? [row] : [])) : [];
  }
}

export type Tables = { readonly [Name in Form["form"]]: Rows<Extract<Form, { form: Name }>> };

export function tablesOf(sdks: readonly Sdk[]): Tables {
  const forms = sdks.flatMap((sdk) => sdk.forms);
  const rows = <Name extends Form["form"]>(name: Name): Rows<Extract<Form, { form: Name }>> =>
    new Rows(forms.filter((row): row is Extract<Form, { form: Name }> => row.form === name));
  return {
    call: rows("call"),
    annotation: rows("annotation"),
    literal: rows("literal"),
    builder: rows("builder"),
    class: rows("class"),
    record: rows("record"),
  };
}
