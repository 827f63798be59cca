import type { Format } from "../../model/document";
import type { Source, Span } from "../../model/source";
import type { Text } from "../../model/value";
import { extensionOf } from "../extension";
import { hintsAtShape } from "../hints";
import { JsonParser } from "../json/parser";
import { skipComments } from "../json/sniff";
import type { Reading } from "../reading";
import { TomlParser } from "../toml/parser";
import { YamlParser } from "../yaml/parser";
import { bodyOf } from "./body";
import { fencesIn, type Fence } from "./fences";

type Language = "json" | "yaml" | "toml";

interface FrontMatter extends Span {
  readonly isToml: boolean;
  readonly bodyStart: number;
}

/** Fences within fences, as in a page that shows how to write a page. */
const MAX_NESTING = 3;
const SNIFFED_LENGTH = 2000;

function frontMatterOf(text: string): FrontMatter | undefined {
  const opening = /^\s{0,64}(---|\+\+\+)[ \t]*\r?\n/.exec(text);
  if (!opening) return undefined;
  const isToml = opening[1] === "+++";
  const start = opening[0].length;
  const closing = isToml ? /\n\+\+\+[ \t]*\r?(?:\n|$)/g : /\n(?:---|\.\.\.)[ \t]*\r?(?:\n|$)/g;
  closing.lastIndex = start - 1;
  const found = closing.exec(text);
  return found ? { start, end: found.index + 1, isToml, bodyStart: closing.lastIndex } : undefined;
}

function labelledLanguage(label: string): Language | undefined {
  if (/^(?:json[c5l]?|ndjson)$/.test(label)) return "json";
  return label === "yaml" || label === "yml" ? "yaml" : label === "toml" ? "toml" : undefined;
}

/** By the first line that is no comment, since labels are often missing or wrong. */
function sniffedLanguage(content: string): Language | undefined {
  const head = content.slice(0, SNIFFED_LENGTH).replace(/^[ \t]*(?:#.*|\.\.\.|---)$/gm, "");
  const first = head.slice(skipComments(head));
  if (/^(?:\[\[?[\w-][\w."' -]*\]|[\w.-]+ = )/.test(first)) return "toml";
  if (/^(?:[{[]|"[^"\n]*" ?:)/.test(first)) return "json";
  return /^(?:- +)?[\w.-]+:\s/.test(first) ? "yaml" : undefined;
}

/** The fences that hint at a definition, each with the text to read it in. */
function* dataFences(text: string, start: number, nesting = 1): Generator<Fence & { view: string }> {
  let unquoted: string | undefined;
  for (const fence of fencesIn(text, start)) {
    const content = text.slice(fence.start, fence.end);
    if (!hintsAtShape(content)) continue;
    if (
      /^(?:md|mdx|markdown|text|)$/.test(fence.label) &&
      nesting < MAX_NESTING &&
      /^[ \t]*(?:```|~~~)/m.test(content)
    ) {
      yield* dataFences(text.slice(0, fence.end), fence.start, nesting + 1);
      continue;
    }
    if (fence.isQuoted) {
      unquoted ??= text.slice(0, start) + text.slice(start).replace(/^[ \t>]*>/gm, (marks) => " ".repeat(marks.length));
    }
    yield { ...fence, view: fence.isQuoted ? (unquoted as string) : text };
  }
}

function readFences(source: Source, start: number): Reading[] {
  const parsers = { json: new JsonParser(source), yaml: new YamlParser(source), toml: new TomlParser(source) };
  const readings: Reading[] = [];
  for (const { start: from, end, label, view } of dataFences(source.text, start)) {
    const labelled = labelledLanguage(label);
    const sniffed = sniffedLanguage(view.slice(from, end));
    const language = labelled ?? sniffed;
    if (!language) continue;
    let reading = parsers[language].read(from, end, view);
    if (reading.problems.length > 0 && sniffed && sniffed !== language) {
      const other = parsers[sniffed].read(from, end, view);
      if (other.problems.length === 0) reading = other;
    }
    // Code that merely opens like data is not malformed data.
    const isCode = !labelled && label !== "" && reading.problems.every(({ code }) => code === "malformed");
    readings.push(isCode ? { roots: reading.roots, problems: [], salvaged: [] } : reading);
  }
  return readings;
}

/** False only if the file has no front matter or fence in which a shape could be found. */
export function hintsInMarkdown(text: string): boolean {
  const front = frontMatterOf(text);
  if (front && hintsAtShape(text.slice(front.start, front.end))) return true;
  return !dataFences(text, front?.bodyStart ?? 0).next().done;
}

export const markdown: Format = {
  name: "markdown",
  isCode: false,
  matches: ({ path }) => ["md", "mdx", "mdc", "markdown"].includes(extensionOf(path)),
  read(source) {
    const front = frontMatterOf(source.text);
    const parser = front?.isToml ? new TomlParser(source) : new YamlParser(source, "loose");
    const head = front && parser.read(front.start, front.end);
    const frontMatter = head?.roots.findLast(({ kind }) => kind === "mapping");
    // Without a mapping, the two lines are rules and what is between them is prose.
    const bodyStart = front && frontMatter ? front.bodyStart : 0;
    const readings = [...(head && frontMatter ? [head] : []), ...readFences(source, front?.bodyStart ?? 0)];
    let body: Text | undefined;
    return {
      source,
      roots: readings.flatMap(({ roots }) => roots).filter((root) => root !== frontMatter),
      problems: readings.flatMap(({ problems }) => problems),
      salvaged: readings.flatMap(({ salvaged }) => salvaged),
      frontMatter,
      body: () => (body ??= bodyOf(source, bodyStart)),
    };
  },
};
