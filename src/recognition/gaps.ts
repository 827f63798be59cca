// Tells the definitions that the code spells out from those that it works out at run time.
import { isWords } from "../checks/prose";
import type { Gap } from "../model/definition";
import { field, type Hole, type Text, type Value } from "../model/value";
import type { Conventions, Match } from "./match";

const KINDS: Partial<Record<Match["kind"], Gap["of"]>> = {
  tool: "tool",
  prompt: "prompt",
  resource: "resource",
  resourceTemplate: "resource",
};

const CALLED = /\b\w+(?=\()/g;
/** The last member of a hole such as `settings.texts.guide`. Some names are those of any record's fields. */
const FIELD = /(?<=^[\w.]+\.)(?!(?:name|title|description|text|message|value)$)\w+$/;

/** The holes of a value of which nothing else is known. */
function bareHoles(value: Value | undefined): Hole[] | undefined {
  if (value?.kind === "hole") return [value];
  if (value?.kind === "text")
    return value.value.length === value.holes.length ? value.holes.map(({ hole }) => hole) : undefined;
  const options = value?.kind === "either" ? value.options.map(bareHoles) : [undefined];
  return options.every((holes) => holes !== undefined) ? options.flat() : undefined;
}

interface Examined {
  readonly match: Match;
  readonly value: Value;
  readonly name?: Text;
}

export function gapIn(definition: Examined, site: string, conventions: Conventions): Gap | undefined {
  const { match, value } = definition;
  const gap = unknownPartOf(definition, site, conventions);
  const isText = match.kind === "instructions" || match.place !== undefined;
  const holes = isText || match.isServed || match.isRegistration ? holesInTexts(value, isText) : [];
  const code = holes.flatMap((hole) => (isPinnedByWords(hole) ? [] : hole.expression));
  const functions = code.flatMap((one) => one.match(CALLED) ?? []);
  // In a prompt's messages, the members of anything but its own object are the caller's arguments.
  const fields = code.flatMap((one) => (match.place && !/^(?:self|this)\./.test(one) ? [] : (FIELD.exec(one) ?? [])));
  if (functions.length + fields.length === 0) return gap;
  return { cause: "code", of: KINDS[match.kind], site, ...gap, functions, fields };
}

function unknownPartOf(
  { match, value, name }: Examined,
  site: string,
  { isMacroParameter }: Conventions,
): Gap | undefined {
  const of = KINDS[match.kind];
  const isRegistered = match.isServed === true || match.isRegistration === true;
  const part = (cause: Gap["cause"], holes: readonly Hole[] = []): Gap | undefined => {
    const unpinned = holes.filter((hole) => !isPinnedByWords(hole));
    return unpinned.length > 0 ? { cause, of, site, isRegistered, words: keysIn(unpinned) } : undefined;
  };
  if (!of) return part("text", lookupsIn(value, match.kind === "instructions" || match.place !== undefined));

  const description = value.kind === "mapping" ? (field(value, "description") ?? restOf(value)) : value;
  const holes = bareHoles(description) ?? [];
  if (holes.length > 0 && match.isUnknownFunction) return { cause: "function", of, site };
  if (isMacroParameter && holes.some(isMacroParameter))
    return { cause: "definition", of, site, isRegistered: true, isInMacro: true };
  const isNamed =
    name !== undefined || (of === "resource" && value.kind === "mapping" && !bareHoles(field(value, "name")));
  // A record that merely looks like a definition is no registration.
  if (!isNamed && !isRegistered && description && !hasWords(description)) return undefined;
  if (!isNamed && holes.length > 0) return { cause: "definition", of, site, isRegistered, words: keysIn(holes) };
  return (
    part("description", holes) ??
    part("schema", bareHoles(field(value, "inputSchema"))) ??
    part("text", lookupsIn(value, false))
  );
}

function hasWords(value: Value): boolean {
  return value.kind === "either" ? value.options.some(hasWords) : value.kind === "text" && isWords(value.value);
}

function isPinnedByWords({ inputs = [] }: Hole): boolean {
  return inputs.some(({ value }) => isWords(value));
}

function keysIn(holes: readonly Hole[]): string[] {
  return holes.flatMap(
    ({ expression }) => expression.match(/[\w-]+(?=")|(?<=\.)\w+(?=(?:\(\))?$)|^[A-Z][A-Z\d_]*$/g) ?? [],
  );
}

/** The descriptions in a value, or with `isText` all of its strings, that are wholly the result of a call or an index. */
function lookupsIn(value: Value, isText: boolean): Hole[] {
  if (value.kind === "mapping")
    return value.entries.flatMap(({ key, value: member }) => lookupsIn(member, isText || key.value === "description"));
  if (value.kind === "list") return value.items.flatMap((item) => lookupsIn(item, isText));
  return (isText ? (bareHoles(value) ?? []) : []).filter(({ expression }) => /[([]/.test(expression));
}

/** The holes in a value's descriptions, or with `isText` in all of its strings. */
function holesInTexts(value: Value, isText: boolean): Hole[] {
  if (value.kind === "mapping")
    return value.entries.flatMap(({ key, value: member }) =>
      holesInTexts(member, isText || key.value === "description"),
    );
  if (value.kind === "list") return value.items.flatMap((item) => holesInTexts(item, isText));
  if (value.kind === "either") return value.options.flatMap((option) => holesInTexts(option, isText));
  if (!isText || value.kind === "scalar") return [];
  return value.kind === "hole" ? [value] : value.holes.map(({ hole }) => hole);
}

/** What is spread into a definition, and is not known. */
function restOf(value: Value): Value | undefined {
  const rest = field(value, "...");
  return rest?.kind === "list" ? rest.items.find(({ kind }) => kind === "hole") : rest;
}
