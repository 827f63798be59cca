// What SDKs put in a definition themselves, which is no mismatch.
import type { Json } from "../../model/report";
import { canBeOneOf, collapsed } from "./text";

export interface Manner {
  /** Its SDKs derive schemas from types, or it is a summary in a manifest: a schema that it lacks is unknown. */
  readonly infersSchemas: boolean;
  /** Its SDKs may split a docstring into the description and those of the parameters. */
  readonly splitsDocstrings: boolean;
  /** Whether its file spells a string, for the few places where an SDK sends what a definition's value leaves out. */
  spells(text: string): boolean;
}

/** A member of a delivered object, with what the source has for it. */
export interface Member {
  readonly key: string;
  readonly value: Json;
  readonly field: string;
  readonly stated: readonly Json[];
  /** Of the parameter or definition that it belongs to. */
  readonly name: string;
}

/** Keywords that SDKs write or rewrite themselves. Under one, only prose counts. */
const GENERATED =
  /^(?:\$schema|\$ref|\$?id|type|format|required|discriminator|content(?:Encoding|MediaType)|mimeType|version|execution|_meta|icons|audience|lastModified)$/;
const IDENTIFIER = /^[\w$./[\]-]{1,64}$/;
/** FastMCP adds this to a prompt argument's description, since arguments are sent as strings. */
const SCHEMA_HINT = /(?:^| )Provide (?:as a JSON string|a value) matching the following (?:JSON )?schema: /;
const HINT_ENDING = ". Encode non-string values as JSON.";

const letters = (text: string): string => text.replace(/[\s_-]/g, "").toLowerCase();

/** It holds nothing to read: numbers, flags and empty strings, under plain keys. */
export function isWordless({ key, value }: Member): boolean {
  return IDENTIFIER.test(key) && stringsIn(value).every((text) => !text.trim());
}

export function isGenerated(member: Member, manner: Manner): boolean {
  const { key, value, field, stated, name } = member;
  // FastMCP puts a definition's tags in `_meta`, beside whatever the source states there.
  const isAddedMeta = stated.length === 0 && /^\/_meta(?:\/[^/]+)?$/.test(field) && IDENTIFIER.test(key);
  if (GENERATED.test(key) || isAddedMeta) {
    const maySpell = key === "required" || isAddedMeta;
    return stringsIn(value).every((text) => isToken(text) || (maySpell && manner.spells(text)));
  }
  if (typeof value !== "string") return false;
  if (key === "pattern") return stated.length === 0;
  if (key === "uri") return canBeOneOf(stated, value.replace(/\/$/, ""));
  // In a schema, a title may also be the name of a class.
  if (key === "title" && stated.length === 0)
    return letters(value) === letters(name) || (/^\/\w+Schema\//.test(field) && IDENTIFIER.test(value));
  return key === "description" && manner.splitsDocstrings && isFromDocstring(collapsed(value), member, manner);
}

function isFromDocstring(text: string, { field, stated }: Member, manner: Manner): boolean {
  if (field === "/description")
    return text !== "" && stated.some((whole) => typeof whole === "string" && collapsed(whole).startsWith(text));
  const hint = field.startsWith("/arguments/") ? SCHEMA_HINT.exec(text) : null;
  if (hint && !isOwnSchema(text.slice(hint.index + hint[0].length), manner)) return false;
  const own = text.slice(0, hint?.index);
  return stated.length > 0 ? canBeOneOf(stated, own) : manner.spells(own);
}

function isOwnSchema(hint: string, { spells }: Manner): boolean {
  try {
    const schema = JSON.parse(hint.endsWith(HINT_ENDING) ? hint.slice(0, -HINT_ENDING.length) : hint) as Json;
    return stringsIn(schema).every((text) => isToken(text) || spells(text));
  } catch {
    return false;
  }
}

function isToken(text: string): boolean {
  return !/[^!-~]/.test(text);
}

/** Every string in a value, with each key that is more than an identifier. */
function stringsIn(value: Json): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, member]) => [
    ...(IDENTIFIER.test(key) ? [] : [key]),
    ...stringsIn(member),
  ]);
}
