// What doc comments and the attributes of serde and schemars say, and the macros that text is made with.
import {
  ABSENT,
  either,
  optionsOf,
  sequence,
  stringOf,
  unknown,
  type AbstractValue,
  type Class,
  type Closure,
  type Site,
} from "../../evaluator/abstract-value";
import { apply, argument, lastName } from "../../evaluator/calls";
import { evaluate } from "../../evaluator/evaluate";
import type { Frame } from "../../evaluator/frame";
import { pathBeside, readText } from "../../evaluator/imports";
import { nameAt } from "../../evaluator/origins";
import { dedent, join, mapText, trim } from "../../evaluator/strings";
import { fieldOf, implied, objectSchema, REST, structOf, type Parts } from "../../evaluator/structs";
import type { Expression, Name } from "../../model/program";
import { impliedText, sliceText } from "../../model/text";
import type { DefinedKind } from "../../protocol/fields";
import { defineEach } from "../../recognition/forms/call";
import { ownName } from "../../recognition/forms/callee";
import type { Guess } from "../../recognition/match";
import { Annotations, signatureOf } from "../braces/annotations";
import type { Dialect, LibraryEntry, Operands } from "../braces/dialect";
import type { Instance } from "../braces/runtime/classes";
import { classSchema, isOptional, typeSchema, typeValue, withoutHeading } from "../braces/runtime/schemas";
import { formatBraces, spliceMatches } from "../braces/runtime/strings";
import type { Declaration, Method, Prefix, Type, TypeName } from "../braces/tree";
import { absolutePaths } from "./modules";
import { PARTS, SDKS } from "./sdks";

const SERDE = /^(?:schemars|serde)$/;
const SCHEMA = /^(?:schemars|json_schema)$/;
const LINE_BREAKS = /(?<![ \t])[ \t]*\n[ \t\n]*/g;

/** To a macro, each line of such a comment is an attribute. A block comment is one, with its margins and stars. */
const isLineComment = ({ source, start }: Expression): boolean =>
  /\/\/\/ ?$/.test(source.text.slice(Math.max(start - 4, 0), start));

/** schemars keeps a comment's lines as they are. rmcp trims each, and drops the blank ones. */
function documentation(declaration: Prefix, frame: Frame, isCompact = false): AbstractValue | undefined {
  const docs = new Annotations(declaration, frame).all(/^doc$/);
  const [site] = docs;
  const parts = docs.flatMap((one) => {
    const text = argument(one, undefined, 0);
    const written = one.expression.arguments[0]?.value;
    if (!text || !isCompact || written?.kind !== "text") return text ?? [];
    const compact = isLineComment(written) ? spliceMatches(one, text, LINE_BREAKS, () => implied(one, "\n")) : text;
    return mapText(one, compact, (lines) => trim(one, lines));
  });
  const lines = isCompact ? parts.filter((part) => stringOf(part) !== "") : parts;
  if (!site || lines.length === 0) return undefined;
  const whole =
    lines.length === 1 ? (lines[0] as AbstractValue) : join(site, sequence(site, lines), implied(site, "\n"));
  return isCompact || whole.kind !== "text" ? whole : trim(site, whole);
}

/** schemars takes a first line that starts with `#` for the title. */
function splitAtHeading(site: Site | undefined, comment: AbstractValue | undefined): Parts {
  const heading = comment?.kind === "text" && /^(#+)[^\n]*/.exec(comment.value);
  if (!site || !heading) return { description: comment };
  const part = (start: number, end?: number): AbstractValue | undefined => {
    const text = trim(site, sliceText(comment, start, end));
    return stringOf(text) === "" ? undefined : text;
  };
  return { title: part(heading[1]?.length ?? 0, heading[0].length), description: part(heading[0].length) };
}

/** `rename_all`, for a field in snake case or a variant in Pascal case. */
function renamed(name: string, rule: string, isVariant: boolean): string {
  if (rule === "lowercase" || rule === "UPPERCASE")
    return rule === "lowercase" ? name.toLowerCase() : name.toUpperCase();
  const words = (isVariant ? name.split(/(?=[A-Z])/) : name.split("_")).map((word) => word.toLowerCase());
  const pascal = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
  if (rule.endsWith("Case")) return rule === "PascalCase" ? pascal : pascal.charAt(0).toLowerCase() + pascal.slice(1);
  const joined = words.join(rule.includes("-") ? "-" : "_");
  return rule.startsWith("SCREAMING") ? joined.toUpperCase() : joined;
}

function keywordsOf(declaration: Prefix, frame: Frame): Parts {
  const notes = new Annotations(declaration, frame);
  const [site] = notes.all(SCHEMA);
  const example = notes.value(SCHEMA, "example");
  // These name code that writes the schema.
  const computed = notes
    .all(SCHEMA)
    .find((one) => argument(one, "schemaWith") ?? argument(one, "with") ?? argument(one, "transform"));
  const more = notes.value(SCHEMA, "extend");
  const comment = splitAtHeading(notes.all(/^doc$/)[0], documentation(declaration, frame));
  return {
    title: notes.value(SCHEMA, "title") ?? comment.title,
    description: notes.value(SCHEMA, "description") ?? comment.description,
    examples: site && example && sequence(site, [example]),
    [REST]: computed ? unknown(computed) : more,
  };
}

/** A type that does not derive its schema has code that writes it. */
function keywordsOfType(type: Type, frame: Frame): Parts {
  const derives = new Annotations(type, frame).all(/^(?:derive|mcp_tool)$/).map(({ expression }) => expression);
  const isDerived = derives.some(({ source, start, end }) => /JsonSchema|mcp_tool/.test(source.text.slice(start, end)));
  const name = type.name && unknown({ expression: nameAt(type.name, type.name.value, type.scope), frame });
  return { ...keywordsOf(type, frame), ...(!isDerived && { [REST]: name }) };
}

/** `#[serde(default = "function")]`. */
function defaultOf(notes: Annotations): AbstractValue | undefined {
  const [site] = notes.all(SERDE).filter((one) => argument(one, "default")?.kind === "text");
  const name = site && stringOf(argument(site, "default"));
  if (!site || name === undefined) return undefined;
  const [first = "", ...rest] = name.split("::");
  const { callee } = site.expression;
  const path = rest.reduce(
    (object: Expression, key): Expression => ({
      ...callee,
      kind: "member",
      object,
      property: impliedText(callee, key),
    }),
    nameAt(callee, first, (callee as Name).scope),
  );
  const made = evaluate(path, site.frame);
  return made.kind === "closure" ? apply(site, made, []) : made;
}

const isNamed = (name: string, type: TypeName | undefined, frame: Frame): boolean =>
  !!type?.path && ownName(type.path, frame) === name;

function describeFunction(closure: Closure, kind: DefinedKind): Parts {
  const method = closure.expression as Method;
  const { frame } = closure;
  // Before version 0.2, attributes marked the parameters.
  const marked =
    (word: string) =>
    (one: Declaration): boolean =>
      new Annotations(one, frame).flag(/^tool$/, word) === true;
  const whole = method.parameters.find((one) => isNamed("Parameters", one.declaredType, frame) || marked("aggr")(one));
  const separate = { ...closure, expression: { ...method, parameters: method.parameters.filter(marked("param")) } };
  const input = whole && (marked("aggr")(whole) ? whole.declaredType : whole.declaredType?.arguments[0]);
  // rmcp sends neither the title nor the description of the type that holds the parameters.
  const schema = whole && withoutHeading(closure, typeSchema(input, closure));
  const result = [method.returnType, method.returnType?.arguments[0]].find((one) => isNamed("Json", one, frame))
    ?.arguments[0];
  return {
    // In the rules of a macro, each use gives the name.
    name: method.name?.value.startsWith("$")
      ? unknown({ expression: nameAt(method.name, method.name.value, frame.scope), frame })
      : method.name,
    description: documentation(method, frame, true),
    ...(schema ? { [kind === "tool" ? "inputSchema" : "arguments"]: schema } : signatureOf(separate, kind)),
    outputSchema: result && withoutHeading(closure, typeSchema(result, closure)),
  };
}

function describeType(type: Class, kind: DefinedKind): Parts {
  if (kind !== "tool") return {};
  const schema = withoutHeading(type, classSchema(type as Instance));
  const annotations = new Annotations((type as Instance).expression, type.frame).hints(/^mcp_tool$/, type);
  return {
    name: type.expression.name,
    inputSchema: fieldOf(schema, "properties") ? schema : objectSchema(type, []),
    annotations,
  };
}

function format(call: Operands): AbstractValue {
  const { expression, frame, given } = call;
  const { scope } = expression.callee as Name;
  const named = (key: string): AbstractValue => argument(call, key) ?? evaluate(nameAt(expression, key, scope), frame);
  return formatBraces(call, given[0] ?? ABSENT, (key) => (typeof key === "number" ? given[key + 1] : named(key)));
}

const unindented = (call: Operands, text: AbstractValue): AbstractValue =>
  mapText(call, spliceMatches(call, text, /^\n/g), (one) => dedent(call, one));

/** The type that a macro or a generic function is given. */
function schemaFor({ expression, frame, given }: Operands): AbstractValue | undefined {
  const [type] = expression.typeArguments;
  const [own] = optionsOf(type ? typeValue(type, frame) : (given[0] ?? ABSENT));
  return own?.kind === "class" ? classSchema(own as Instance) : undefined;
}

const FUNCTIONS: readonly LibraryEntry[] = [
  [/^(?:format|formatcp|format_args)!$/, format],
  [/^indoc!$/, (call) => call.given[0] && unindented(call, call.given[0])],
  [
    /^formatdoc!$/,
    (call) => format({ ...call, given: call.given.map((one, at) => (at === 0 ? unindented(call, one) : one)) }),
  ],
  [
    /^include_str!$/,
    (call) => {
      const path = stringOf(call.given[0]);
      return path === undefined ? undefined : readText(call, pathBeside(call.frame, path));
    },
  ],
  [/schema/, schemaFor],
  [/^(?:Err|(?:panic|unreachable|todo|unimplemented|bail)!)$/, () => ABSENT],
  [/^Default\.default$/, (call) => structOf(call, [])],
  // The routers and tool boxes list what their attributes declare.
  [/_(?:tool|prompt)_attr$/, () => ABSENT],
  [/(?:^|\.)list_all$|Tools\.tools$/, (call) => (call.given.length === 0 ? sequence(call, []) : undefined)],
];

/** `router.add_route(route)`, where a route may be a pair of a definition and its handler. */
const addedRoute: Guess<"call"> = {
  on: "call",
  needs: { calls: ["add_route", "with_route"] },
  match(visit) {
    const { callee, source, start, end } = visit.expression;
    const route = /^(?:add|with)_route$/.test(lastName(callee) ?? "") && argument(visit, undefined, 0);
    if (!route || visit.expression.arguments.length > 1 || !visit.context.concernsMcp()) return undefined;
    const kind = /prompt/i.test(source.text.slice(start, end).slice(0, 200)) ? "prompt" : "tool";
    const definition = route.kind === "sequence" ? (route.items[0] ?? ABSENT) : route;
    // One that is known is found where it is made.
    const unknowns = optionsOf(definition).filter((one) => one.kind === "unknown");
    return unknowns.length > 0 ? defineEach(visit, kind, either(visit, unknowns), {}) : undefined;
  },
};

export const RUST_DIALECT: Dialect = {
  sdks: SDKS,
  parts: PARTS,
  guesses: [addedRoute as Guess],
  functions: FUNCTIONS,
  beforeAnnotation: "(?:#\\s{0,40}\\[|::|,)\\s{0,40}",
  isMacroParameter: ({ expression, source }) => expression.startsWith("$") && source.text.includes("macro_rules!"),
  reexports: true,
  sendsTypesApart: true,
  qualify: (namespace, { source }) => absolutePaths(namespace.split("."), source.path).map((path) => path.join(".")),
  describe: (target, kind) => (target.kind === "closure" ? describeFunction(target, kind) : describeType(target, kind)),
  noteOn(declaration, frame, owner) {
    const notes = new Annotations(declaration, frame);
    const outer = owner && new Annotations(owner, frame);
    const rule = stringOf(outer?.value(SERDE, "renameAll"));
    const { name, modifiers, declaredType } = declaration;
    const own = notes.value(SERDE, "rename");
    const spelled = rule === undefined ? name.value : renamed(name.value, rule, modifiers.has("case"));
    const hasDefault = notes.value(SERDE, "default") ?? outer?.value(SERDE, "default");
    return {
      name: fieldOf(own, "deserialize") ?? own ?? (spelled === name.value ? undefined : impliedText(name, spelled)),
      isRequired: notes.flag(SCHEMA, "required") ?? !(hasDefault || isOptional(declaredType)),
      isSkipped: notes.flag(SERDE, "skip"),
      isFlattened: notes.flag(SERDE, "flatten"),
      keywords: { ...keywordsOf(declaration, frame), default: defaultOf(notes) },
    };
  },
  keywordsOf: keywordsOfType,
  tagOf(type, frame) {
    const notes = new Annotations(type, frame);
    return notes.flag(SERDE, "untagged")
      ? ""
      : notes.value(SERDE, "content")
        ? undefined
        : stringOf(notes.value(SERDE, "tag"));
  },
};
