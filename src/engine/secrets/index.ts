// Masks the secrets in a client's configuration, in everything that is printed or saved. Checks see the real text.
import type { DefinitionKind } from "../../model/definition";
import { isJsonObject, type JsonObject } from "../../model/json";
import type { Json } from "../../model/report";
import type { Span } from "../../model/source";
import { splice } from "../../unicode/splice";
import { mergeSpans } from "../raw-finding";
import { secretsInCommand, secretsInValue } from "./strings";

export const MASK = "<secret>";

/** What a model or a reviewer must get whole. */
const NEVER_MASKED =
  /^(?:name|title|description|instructions|version|identifier|icons?|logo|repository|websiteUrl|(?:in|out)putSchema)$/;
/** These stand for the value of the key above them: in a listing, and in `{ "name": "TOKEN", "value": "..." }`. */
const STANDS_FOR_VALUE = /^(?:\$text|\$either|value|default)$/;

type Replace = (text: string, secrets: readonly Span[]) => string;

/** A copy of a configuration with `<secret>` for each secret. Masking it again changes nothing. */
export function maskSecrets(configuration: Json): Json {
  return replaceSecrets(configuration, maskSpans);
}

/** Only what says how to start or reach a server is masked. A tool or a prompt never is. */
export function mayHoldSecrets(kind: DefinitionKind): boolean {
  return kind === "connection" || kind === "server";
}

export function maskDefinition(kind: DefinitionKind, value: Json): Json {
  if (mayHoldSecrets(kind)) return maskSecrets(value);
  // A whole file that the policy names may be a configuration.
  if (kind !== "text" || !isJsonObject(value)) return value;
  return mapMembers(value, (key, member) => (/servers$|^mcp$/i.test(key) ? maskSecrets(member) : member));
}

export function maskSpans(text: string, secrets: readonly Span[]): string {
  return secrets.length === 0 ? text : splice(text, secrets, () => MASK);
}

/** Of some secrets, the parts to mask, in order: printable ASCII only, so that nothing concealed is hidden by a mask. */
export function maskableParts(text: string, secrets: readonly Span[]): Span[] {
  if (secrets.length === 0) return [];
  return mergeSpans(secrets).flatMap(({ start, end }) =>
    [...text.slice(start, end).matchAll(/[ -~]+/g)].map(({ 0: { length }, index }) => ({
      start: start + index,
      end: start + index + length,
    })),
  );
}

/** Calls `replace` for each string that holds a secret. `name` is the key that the value stands under. */
export function replaceSecrets(value: Json, replace: Replace, name = ""): Json {
  const replaced = (text: string, secrets: readonly Span[] = []): string =>
    secrets.length > 0 ? replace(text, maskableParts(text, secrets)) : text;
  if (typeof value === "string" || typeof value === "number") {
    const secrets = secretsInValue(String(value), name);
    return secrets.length > 0 ? replaced(String(value), secrets) : value;
  }
  if (Array.isArray(value)) return value.map((item) => replaceSecrets(item, replace, name));
  if (!isJsonObject(value)) return value;

  const wordsOf = (member: Json = []): Json[] => (Array.isArray(member) ? member : [member]);
  const [command, args] = [wordsOf(value.command ?? value.cmd ?? value.path), wordsOf(value.args)];
  const inWords = secretsInCommand([...command, ...args].map((word) => (typeof word === "string" ? word : "?")));
  return mapMembers(value, (key, member) => {
    if (key === "command" || key === "args") {
      const first = key === "args" ? command.length : 0;
      const words = wordsOf(member).map((word, index) =>
        typeof word === "string" ? replaced(word, inWords[first + index]) : replaceSecrets(word, replace),
      );
      return Array.isArray(member) ? words : (words[0] as Json);
    }
    if (NEVER_MASKED.test(key) && !/servers$/i.test(name)) return member;
    const inherited = typeof value.name === "string" ? value.name : name;
    return replaceSecrets(
      member,
      replace,
      STANDS_FOR_VALUE.test(key) || (key === "inputs" && "$hole" in value) ? inherited : key,
    );
  });
}

function mapMembers(object: JsonObject, convert: (key: string, member: Json) => Json): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, member]) => [key, convert(key, member)]));
}
