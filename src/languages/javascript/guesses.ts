// What JavaScript projects do that no SDK's table describes.
import { optionsOf, type AbstractValue } from "../../evaluator/abstract-value";
import { lastName, positionals, receiverOf } from "../../evaluator/calls";
import { evaluate } from "../../evaluator/evaluate";
import { callBehind } from "../../evaluator/origins";
import { fieldOf } from "../../evaluator/structs";
import type { Expression } from "../../model/program";
import { SCHEMA_KEYS } from "../../protocol/fields";
import { define, firstOf, readerOf, readerOfParts } from "../../recognition/definition";
import { matchCall, matchRow } from "../../recognition/forms/call";
import { assignedDescription, descriptionSetByCall } from "../../recognition/guesses/added-text";
import { copyWithDescription, describedObject, looseJsonSchema } from "../../recognition/guesses/objects";
import type { NamedKind } from "../../recognition/guesses/wrappers";
import {
  chainedWrapper,
  describedClass,
  registeredByReference,
  wrapperOfRegistration,
} from "../../recognition/guesses/wrappers";
import type { Guess, Match, Visit } from "../../recognition/match";
import { defineMessages } from "../../recognition/messages";
import { mayBeSchema, shapeSchema } from "./schemas/objects";
import { isSdkClass, MCP_SERVER, SERVER_METHODS } from "./sdks";

const SCHEMA_METHODS =
  /^(?:describe|description|meta|openapi|annotations|annotate|(?:strict|loose)?object|extend|pipe|struct)$/i;

/** A Zod schema with a description may be a tool's, also in a file of its own. */
const describedSchema: Guess<"call"> = {
  on: "call",
  needs: { pattern: /\.\s*(?:describe|description|meta)\s*\(/, keys: [["description"]] },
  match({ expression, frame }) {
    const { source, start, end, callee, arguments: given } = expression;
    if (!SCHEMA_METHODS.test(lastName(callee) ?? "") || !/descri|\\/.test(source.text.slice(start, end)))
      return undefined;
    // A test suite's `describe(title, body)` is the commonest call of that name.
    if (given.length === 0 || given.some(({ value }) => value.kind === "function")) return undefined;
    const value = evaluate(expression, frame);
    return mayBeSchema(value) ? [{ kind: "schema", value }] : undefined;
  },
};

/** Whether a chain of calls has a `.describe()` in it. */
function isDescribed(expression: Expression): boolean {
  for (let link = expression; link.kind === "call" && link.callee.kind === "member"; link = link.callee.object) {
    if (lastName(link.callee) === "describe") return true;
  }
  return false;
}

/** `{ limit: z.number().describe(...) }`, which the SDK takes in place of an object's schema. */
const describedShape: Guess<"object"> = {
  on: "object",
  needs: { pattern: /\.\s*describe\s*\(/ },
  match(visit) {
    const { expression, frame } = visit;
    const object = expression.properties.some(({ value }) => isDescribed(value)) && evaluate(expression, frame);
    if (!object || object.kind !== "struct") return undefined;
    const fields = [...object.fields.values()].filter(({ value }) => mayBeSchema(value()));
    return [{ kind: "schema", value: shapeSchema(visit, fields) }];
  },
};

/** `z.globalRegistry.add(schema, { description })`. */
const schemaRegistry: Guess<"call"> = {
  on: "call",
  needs: { pattern: /globalRegistry/ },
  match(visit) {
    const { callee } = visit.expression;
    const isAdded = callee.kind === "member" && lastName(callee.object) === "globalRegistry";
    const value = isAdded ? positionals(visit)[1] : undefined;
    return value && [{ kind: "metadata", value }];
  },
};

/** The registration that returned a handle, if it is in sight. */
function registrationOf({ context }: Visit, handle: AbstractValue | undefined): Match | undefined {
  const calls = (handle ? optionsOf(handle) : []).flatMap((option) => callBehind(option) ?? []);
  return calls.flatMap((call) => matchCall({ ...call, context }) ?? [])[0];
}

/** `handle.update({ description })` is another version of the definition. */
const updatedHandle: Guess<"call"> = {
  on: "call",
  needs: { pattern: /\.\s*update\s*\(\s*[{\w$]/ },
  match(visit) {
    const { callee } = visit.expression;
    if (callee.kind !== "member" || lastName(callee) !== "update") return undefined;
    const [changes] = positionals(visit);
    const read = readerOf(visit, changes);
    if (!read("description", "title", "name", "annotations", "outputSchema", ...SCHEMA_KEYS)) return undefined;
    // `update({ name: null })` removes it.
    if (read("name")?.kind === "scalar") return undefined;
    const original = registrationOf(visit, receiverOf(visit));
    const word = /(tool|prompt|resource)$/i.exec(lastName(callee.object) ?? "")?.[1]?.toLowerCase();
    const kind = (original?.kind ?? word) as NamedKind | undefined;
    const name = readerOfParts({ name: fieldOf(original?.value, "name") });
    return kind && define(visit, kind, firstOf(read, name), { claims: [changes] });
  },
};

/** `new Xe({ name, version })`, where the class is a bundled SDK's server. */
const minifiedServer: Guess<"call"> = {
  on: "call",
  needs: { pattern: SERVER_METHODS },
  match(visit) {
    const { expression, frame } = visit;
    const { callee, source, start } = expression;
    const isNew = callee.kind === "name" && source.text.startsWith("new ", start);
    const isBundle = (): boolean => frame.run.remember(minifiedServer, source, () => SERVER_METHODS.test(source.text));
    const classes = isNew && expression.arguments.length > 0 && isBundle() ? optionsOf(evaluate(callee, frame)) : [];
    return classes.some((one) => one.kind === "class" && isSdkClass(one.expression))
      ? matchRow(visit, MCP_SERVER)
      : undefined;
  },
};

/** NestJS: `@Prompt({ name })` on the method that gives the messages. */
const decoratedPrompt: Guess<"function"> = {
  on: "function",
  needs: { pattern: /@Prompt\(/ },
  match({ expression, frame, context }) {
    const call = expression.decorators.find((one) => one.kind === "call" && lastName(one.callee) === "Prompt");
    if (call?.kind !== "call" || !context.concernsMcp()) return undefined;
    return defineMessages(evaluate(expression, frame), fieldOf(positionals({ expression: call, frame })[0], "name"));
  },
};

export const GUESSES = [
  decoratedPrompt,
  minifiedServer,
  descriptionSetByCall,
  chainedWrapper,
  schemaRegistry,
  describedSchema,
  updatedHandle,
  wrapperOfRegistration,
  registeredByReference,
  describedObject,
  describedShape,
  copyWithDescription,
  looseJsonSchema(false),
  describedClass,
  assignedDescription,
] as readonly Guess[];
