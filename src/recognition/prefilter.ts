// Tells quickly which files and functions cannot hold a definition, so that they need not be parsed. It is derived from
// the rows of the SDKs, the guesses and the protocol's shapes, so that a forgotten word cannot be a silent miss.
import { matchesOf } from "../model/matches";
import { lastAtMost, type Span } from "../model/source";
import { DEFINING_PATTERNS, foldWord, HintIndex, hintsOf } from "../protocol/hints";
import type { Form } from "./forms/row";
import type { Conventions } from "./match";

/** What follows a name where it is used in each form. An alias or a decorator may stand without brackets. */
const USES: Record<Form["form"], string> = {
  call: "[\\s\"'`\\]?.!]{0,40}[(<[]| as |\\.(?:bind|call|apply)\\b",
  builder: "\\s{0,40}[(<[]",
  annotation: "\\b",
  literal: "\\s{0,40}\\{",
  // Not as a word in a sentence.
  class: "\\b(?![\"']|\\.[\\s\"']| (?!(?:as|implements|where|if|else|or|and|for)\\b)[a-z])",
  record: "\\s{0,40}[({<]|[>?\\]]{0,9} \\w{1,80} ?= ?(?:new\\b|\\[)| as ",
};

/** A key can also be spelled with escapes of plain letters, or put together in brackets. */
const DISGUISED_KEY =
  /\\(?:u\{?0{0,40}|x)[4-7][\da-f]|\\1[0-7]{2}|["'][a-z_]{0,20}\\[a-z\r\n][\w\\\r\n]{0,60}["']\s*[:\]]|\[["'`][a-z_]{1,20}["'`] ?\+/;

/** Code that has a server in hand may pass it to a factory in another file. */
const HANDLES_SERVER = /McpServer\b(?!["'/-])/;

/** What names share is written once, since each alternative is tried at each place in the text. */
function sourceOf(names: readonly string[], before: string, after: string): string[] {
  const lasts = [...new Set(names.map((name) => name.slice(name.lastIndexOf(".") + 1)))].sort();
  const anyOf = (lead: string, words: readonly string[]): string[] =>
    words.length > 0 ? [`${lead}(?:${words.join("|").replaceAll("*", "\\w*")})(?:${after})`] : [];
  // A wildcard in front only lifts the word boundary.
  const endings = lasts.flatMap((last) => (last.startsWith("*") ? last.slice(1) : []));
  return [
    ...anyOf(
      before,
      lasts.filter((last) => !last.startsWith("*")),
    ),
    ...anyOf("", endings),
  ];
}

/** Of `Tool.builder`, the type is what tells, with any of the rows' functions after it. */
function recordSources(names: readonly string[]): string[] {
  const types = names.map((name) => name.replace(/\..*/, ""));
  const functions = new Set(names.flatMap((name) => name.split(".").slice(1)));
  const after = [...functions].map((name) => `|\\s{0,40}(?:\\.|::)\\s{0,40}${name}\\b`).join("");
  return sourceOf(types, "\\b", USES.record + after);
}

export class Prefilter {
  private readonly names: RegExp;
  private readonly keys: RegExp;
  private readonly index: HintIndex;

  constructor(
    { sdks, guesses, afterKey = ":=", beforeAnnotation = "[@.[,] ?" }: Conventions,
    wrappers: readonly string[],
  ) {
    const forms = sdks.flatMap((sdk) => sdk.forms);
    const named = (form: Form["form"]): string[] => forms.flatMap((row) => (row.form === form ? row.names : []));
    const methods = forms.flatMap((row) => (row.form === "call" && row.isMethod ? row.names : []));
    const sources = [
      ...(["call", "builder", "literal", "class"] as const).flatMap((form) => sourceOf(named(form), "\\b", USES[form])),
      ...sourceOf(named("annotation"), beforeAnnotation, USES.annotation),
      ...recordSources(named("record")),
      ...sourceOf(named("annotation"), "\\b", " as "),
      // A method that is taken from its object, to be called under another name.
      ...sourceOf(methods, "[.{,] ?", "\\s*[:;]"),
      ...sourceOf(methods, "Reflect\\.apply\\([\\w$.\\s]{1,80}", ","),
      ...sourceOf(
        guesses.flatMap(({ needs }) => needs.calls ?? []),
        "\\b",
        USES.call,
      ),
      ...guesses.flatMap(({ needs }) => needs.pattern?.source ?? []),
      ...wrappers.map((name) => name.replace(/\W/g, "\\$&")),
      DISGUISED_KEY.source,
      HANDLES_SERVER.source,
    ];
    this.names = new RegExp(sources.join("|"), "gim");
    this.index = new HintIndex([
      ...DEFINING_PATTERNS.flatMap((pattern) => hintsOf(pattern, false)),
      ...guesses.flatMap(({ needs }) => needs.keys ?? []),
    ]);
    this.keys = new RegExp(`\\b(?:${this.index.words})(?=["'\`]|\\s{0,40}[${afterKey}])`, "gi");
  }

  /** False only if the text holds no definition. A call of another file's factory needs no hint, and may be missed. */
  hintsAt(text: string): boolean {
    this.names.lastIndex = this.keys.lastIndex = 0;
    const seen = new Set<string>();
    for (let match = this.keys.exec(text); match; match = this.keys.exec(text))
      if (this.index.completes(foldWord(match[0]), seen)) return true;
    return this.names.test(text);
  }

  /** The same for parts of one text, which is read only once however many nested functions ask. */
  within(text: string): (span: Span) => boolean {
    const names = matchesOf(this.names, text).map(({ index, 0: word }) => ({ index, end: index + word.length }));
    const keys = matchesOf(this.keys, text).map(({ index, 0: word }) => ({ index, word }));
    return ({ start, end }) => {
      if ((names[lastAtMost(names, end - 1, ({ index }) => index)]?.end ?? 0) > start) return true;
      const seen = new Set<string>();
      for (let at = lastAtMost(keys, start - 1, ({ index }) => index) + 1; (keys[at]?.index ?? end) < end; at++)
        if (this.index.completes(foldWord(keys[at]?.word ?? ""), seen)) return true;
      return false;
    };
  }
}
