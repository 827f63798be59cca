// An "Install" button is a link that carries a client's configuration, percent-encoded or in Base64. A reviewer can read
// neither, so each is decoded into a connection.
import { pointEscapeAt, type EscapeReader } from "../../formats/escapes";
import { readJson } from "../../formats/json";
import { opensWithKey } from "../../formats/json/sniff";
import { referenceAt } from "../../formats/references";
import { groupBy } from "../../model/collections";
import type { Definition, Recognition } from "../../model/definition";
import type { Problem } from "../../model/document";
import type { Source } from "../../model/source";
import { impliedText, literalText } from "../../model/text";
import { field, type Entry, type Mapping, type Text, type Value } from "../../model/value";
import { Decoded } from "./decoded";

/**
 * The schemes, hosts and paths of such links, up to the query:
 * - VS Code: `vscode:mcp/install?JSON`, `vscode.dev/redirect/mcp/install?config=JSON`, `vscode.dev/redirect?url=LINK`
 * - Cursor: `cursor://anysphere.cursor-deeplink/mcp/install?config=BASE64`, `cursor.com/install-mcp`
 *   (https://cursor.com/docs/mcp/install-links)
 * - Goose: `goose://extension?cmd=npx&arg=...`, and the same at `block.github.io/goose/extension`
 * - Kiro: `kiro.dev/launch/mcp/add` (https://kiro.dev/docs/mcp/servers)
 * - LM Studio: `lmstudio://add_mcp` (https://lmstudio.ai/docs/app/mcp/deeplink)
 * - Replit: `replit.com/integrations?mcp=BASE64` (https://docs.replit.com/features/mcp/install-links)
 * - Trae: `trae://trae.ai-ide/mcp-import`
 * Any other client whose path has `mcp` beside `install`, `add` or `import` is read in the same way.
 */
const OPENING =
  /(?:mcp(?:\\?[/_-]|%2F)(?:install|add|import)|(?:install|add)\\?[_-]mcp|vscode(?::|\.dev|-insiders:)|cursor(?::\/|\.com)|goose(?:[:/]|-docs)|replit\.com)[\w./%:\\-]{0,100}?(?:\?(?=[\w%&;\\-]{1,100}=|[{%])|%3F)/gi;
/** How OPENING ends. It is quicker to look for, and few files have it. */
const QUERY = /\?(?:[\w%&;\\-]{1,100}=|[{%])|%3[Ff]/;
/** References that Markdown and HTML decode, and that could disguise those words. */
const DISGUISE = /&(?:#|sol;|colon;|quest;|period;|lowbar;|UnderBar;)/;
const ADDRESS_CHARACTER = /[\w.:/+%\\-]/;
const CLOSERS: Readonly<Record<string, string>> = { '"': '"', "'": "'", "`": "`", "<": ">" };
/** Goose repeats these parameters to make a list. */
const LISTS = new Map(Object.entries({ arg: "args", env: "env", header: "headers" }));

const MAX_LINK_LENGTH = 100_000;
/** For all the links of a file. Links that overlap count in full. */
const MAX_TOTAL_LENGTH = 5_000_000;
/** A link within a redirect, within another. */
const MAX_NESTING = 3;

/** What Markdown, HTML or a string literal decodes before a browser gets the link. */
const hostEscapeAt: EscapeReader = (text, at) => {
  if (text[at] === "&") return referenceAt(text, at);
  const next = text.charAt(at + 1);
  return pointEscapeAt(text, at) ?? (/[!-/:-@[-`{-~]/.test(next) ? { value: next, end: at + 2 } : undefined);
};

function startOfAddress(text: string, within: number): number {
  let start = within;
  while (start > 0 && within - start < 200 && ADDRESS_CHARACTER.test(text.charAt(start - 1))) start--;
  return start;
}

/** At the quote that the link opened with, or else at a blank or at the parenthesis that ends a Markdown link. */
function endOfLink(text: string, start: number): number {
  const closer = CLOSERS[text.charAt(start - 1)];
  const blanks = text[start - 1] === "(" ? " \t" : " \t<";
  const limit = Math.min(text.length, start + MAX_LINK_LENGTH);
  let depth = 0;
  for (let at = start; at < limit; at++) {
    const character = text.charAt(at);
    if (character === "\\") at++;
    else if (character === "\n" || character === "\r") return at;
    else if (closer ? character === closer : blanks.includes(character)) return at;
    else if (character === "(") depth++;
    else if (character === ")" && depth-- === 0 && !closer) return at;
  }
  return limit;
}

class LinkReader {
  readonly definitions: Definition[] = [];
  readonly content: Value[] = [];
  readonly problems: Problem[] = [];
  /** Where each query that was read starts in the file. A redirect's is found twice. */
  private readonly queries = new Set<number>();
  private length = 0;

  /** A nested link fills all of the text that it is in. Links may overlap, so that a broken one cannot hide the next. */
  search(within: Decoded, nesting = 0): void {
    const { text } = within;
    for (const { 0: opening, index } of text.matchAll(OPENING)) {
      const start = startOfAddress(text, index);
      const end = Math.max(nesting > 0 ? text.length : endOfLink(text, start), index + opening.length);
      const link = within.slice(start, end);
      if (end - start >= MAX_LINK_LENGTH || (this.length += end - start) > MAX_TOTAL_LENGTH) {
        const offset = link.locate({ start: 0, end: 1 }).start;
        return void this.problems.push({ code: "limit", message: "its install links are too long to read", offset });
      }
      if (opening.endsWith("?")) this.read(nesting > 0 ? link : link.unescape(hostEscapeAt, /[&\\]/g), nesting);
      else if (nesting < MAX_NESTING)
        this.search(link.slice(0, /[&"<>]|$/.exec(link.text)?.index).fromPercent(), nesting + 1);
    }
  }

  private read(link: Decoded, nesting: number): void {
    const mark = link.text.indexOf("?");
    const place = link.locate({ start: mark, end: mark + 1 }).start;
    if (this.queries.has(place)) return;
    this.queries.add(place);
    const address = link.slice(0, mark).fromPercent();
    const parameters = parametersOf(link.slice(mark + 1));
    const has = (name: string): boolean => parameters.some(({ key }) => key.value === name);
    const isGoose = /goose.*extension\/?$/i.test(address.text) && (has("cmd") || has("url"));
    if (!isGoose && !/mcp/i.test(address.text) && !has("mcp")) {
      for (const { value } of nesting < MAX_NESTING ? parameters : []) this.search(value, nesting + 1);
      return;
    }
    const entries = parameters.map(({ key, value }) => ({
      key,
      value: (!isGoose && this.jsonIn(value)) || textOf(value),
    }));
    const configuration = entries.find(({ value }) => value.kind === "mapping")?.value;
    if (!isGoose && !configuration) return;

    const at = link.locate({ start: 0, end: link.text.length });
    const origin = { key: impliedText(at, "installLink"), value: textOf(address) };
    const value: Mapping = { kind: "mapping", ...at, entries: [origin, ...withLists(entries)] };
    const names = [field(value, "name"), field(configuration, "name"), field(configuration, "displayName")];
    const name = names.find((one) => one?.kind === "text");
    this.definitions.push({ kind: "connection", ...at, name, value, isEncoded: true });
  }

  private jsonIn(value: Decoded): Value | undefined {
    const isJson = ({ text }: Decoded): boolean => /^\s*[[{]/.test(text);
    // Some generators encode twice.
    const plain = isJson(value) || value.text.startsWith("%") ? value : value.fromBase64();
    const json = isJson(plain) ? plain : plain.fromPercent();
    if (!isJson(json)) return undefined;
    const { roots, problems, salvaged } = readJson(json.source);
    const [root] = roots;
    if (!root) return undefined;
    // What follows a complete value is the text around the link.
    const faults = problems.filter(
      ({ code, offset = 0 }) => code === "limit" || offset < root.end || isCut(json, root),
    );
    // `{config}` is a placeholder.
    if (faults[0]?.code === "malformed" && !opensWithKey(json.text)) return undefined;
    const offset = json.locate(root).start;
    for (const { code, message } of faults)
      this.problems.push({ code, message: `in an install link, ${message}`, offset });
    for (const text of faults.length > 0 ? salvaged : []) this.content.push(json.inFile(text));
    return json.inFile(root);
  }
}

const isCut = ({ text }: Decoded, { end }: Value): boolean => !/[\]}]/.test(text.charAt(end - 1));
const textOf = (decoded: Decoded): Text => decoded.inFile(literalText(decoded.source));

/** A query that is all JSON counts as the parameter `config`. */
function parametersOf(query: Decoded): { key: Text; value: Decoded }[] {
  if (/^(?:\s|%0[9ad]|%20)*(?:\{|%7B)/i.test(query.text))
    return [{ key: impliedText(textOf(query), "config"), value: query.fromPercent() }];
  return [...query.text.matchAll(/(?=[^&])([^&=]*)=?([^&]*)/g)].map(
    ({ 0: whole, 1: key = "", 2: value = "", index }) => ({
      key: textOf(query.slice(index, index + key.length).fromPercent(true)),
      value: query.slice(index + whole.length - value.length, index + whole.length).fromPercent(true),
    }),
  );
}

function withLists(entries: readonly Entry[]): Entry[] {
  return [...groupBy(entries, ({ key }) => key.value)].flatMap(([name, namesakes]): Entry[] => {
    const [listName, { key }] = [LISTS.get(name), namesakes[0] as Entry];
    if (listName === undefined) return namesakes;
    const { source, start, end } = key;
    const items = namesakes.map(({ value }) => value);
    return [{ key: impliedText(key, listName), value: { kind: "list", source, start, end, items } }];
  });
}

/** Adds the install links of a file of any kind to what else was found in it. */
export function withInstallLinks(found: Recognition, source: Source): Recognition {
  const isDisguised = /\.(?:md[cx]?|markdown|html?)$/i.test(source.path) && DISGUISE.test(source.text);
  const mayHaveQuery = source.text.includes("?") || source.text.includes("%3");
  if (!isDisguised && !(mayHaveQuery && QUERY.test(source.text))) return found;
  const file = Decoded.of(source);
  const reader = new LinkReader();
  reader.search(isDisguised ? file.unescape(referenceAt, /&/g) : file);
  if (reader.definitions.length + reader.problems.length === 0) return found;
  return {
    ...found,
    definitions: [...found.definitions, ...reader.definitions],
    content: [...found.content, ...reader.content],
    problems: [...found.problems, ...reader.problems],
  };
}
