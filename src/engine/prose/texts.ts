// What a file says in words, as plain data: for showing what has changed, and for pinning what could be a description.
import { isWords } from "../../checks/prose";
import { formatOf } from "../../languages";
import type { Prose } from "../../languages/prose";
import { positionOf, type Position, type Source, type Span } from "../../model/source";
import type { Text } from "../../model/value";
import { maskableParts, maskSpans } from "../secrets";
import { secretsInValue } from "../secrets/strings";
import { isData } from "./strings";

export interface ProseText extends Position, Span {
  /** With HOLE where code puts something in. */
  readonly value: string;
  /** The key, variable or function that it stands under. */
  readonly label?: string;
  /** `name` and `description` go by the label. `file` is all of a text file. */
  readonly kind: "words" | "name" | "description" | "doc" | "file";
}

export const HOLE = "${}";

const DESCRIPTION_LABEL = /descri(?:be|ption)|instructions?$|(?:^|[\W_])(?:desc|DESC)$|[a-z]Desc$/i;
/** A function that takes a description among its positional arguments. */
const REGISTRATION_LABEL = /tool$|^(?:(?:add|register|define|create|new)_?)?(?:prompt|resource)$/i;
/** The path of an endpoint that gives descriptions is no description. */
const ADDRESS = /^(?:\/\w{1,20}){2,6}$/;
const OPENAPI = /^\s*["']?(?:openapi|swagger)["']?\s*:|[{,]\s*"(?:openapi|swagger)"\s*:/m;

function spelled({ value, holes }: Text): string {
  if (holes.length === 0) return value.replaceAll("\r\n", "\n");
  const parts = [-1, ...holes.map(({ offset }) => offset)].map((at, index) =>
    value.slice(at + 1, holes[index]?.offset),
  );
  return parts.join(HOLE).replaceAll("\r\n", "\n");
}

/** Logs, patterns and tests are left out, since no model reads them. */
export function textsOf(source: Source, { strings }: Prose): ProseText[] {
  const inData = isData(source);
  const isWhole = !inData && !formatOf(source).isCode;
  const hasSummaries = inData && OPENAPI.test(source.text);

  const kindOf = (value: string, label: string): ProseText["kind"] | undefined => {
    if (DESCRIPTION_LABEL.test(label) || (hasSummaries && label === "summary"))
      return /\p{L}/u.test(value) && !ADDRESS.test(value) ? "description" : undefined;
    const isRegistered = !inData && REGISTRATION_LABEL.test(label);
    if (isWords(value)) return isRegistered ? "description" : "words";
    return isRegistered || (!inData && /^name$/i.test(label)) ? "name" : undefined;
  };

  const texts: ProseText[] = [];
  for (const { text, label, role, inTest } of strings) {
    if (inTest || role === "log" || role === "pattern") continue;
    const kind = isWhole ? "file" : role === "doc" ? "doc" : kindOf(text.value, label ?? "");
    if (!kind) continue;
    const value = spelled(text);
    const secrets = kind === "words" ? maskableParts(value, secretsInValue(value, label ?? "")) : [];
    const { start, end } = text;
    const { line, column } = positionOf(source, start);
    texts.push({ value: maskSpans(value, secrets), label, kind, start, end, line, column });
  }
  return texts;
}
