// The registry of languages, and the choice of a reader for each file.
import { extensionOf } from "../formats/extension";
import { json } from "../formats/json";
import { markdown } from "../formats/markdown";
import { code, text } from "../formats/plain";
import { toml } from "../formats/toml";
import { yaml } from "../formats/yaml";
import type { Document, Format } from "../model/document";
import type { Source } from "../model/source";
import { csharp } from "./csharp";
import { go } from "./go";
import { java } from "./java";
import { javascript } from "./javascript";
import { kotlin } from "./kotlin";
import type { Language } from "./language";
import { readWithoutParser } from "./lexing/document";
import { php } from "./php";
import { python } from "./python";
import { ruby } from "./ruby";
import { rust } from "./rust";
import { swift } from "./swift";

export const LANGUAGES: readonly Language[] = [javascript, python, go, rust, csharp, java, kotlin, php, ruby, swift];

/** The path of a source that has no name, such as standard input. */
export const UNNAMED = "<stdin>";

/** The first that matches is used. JSON also goes by content, so it comes after those that go by extension. */
const OTHER_FORMATS: readonly Format[] = [yaml, toml, markdown, code, json];

const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((one) => [one, language])));
const LANGUAGE_FORMATS = new Map(
  LANGUAGES.map((language): [Language, Format] => [
    language,
    {
      name: language.name,
      isCode: true,
      matches: () => true,
      read(source) {
        const { parse, tokenize } = language.reader();
        return parse ? parse(source) : readWithoutParser(source, tokenize);
      },
    },
  ]),
);

/** By the file's extension, or else by the program that its `#!` line names. */
export function languageOf({ path, text }: Source): Language | undefined {
  const language = BY_EXTENSION.get(extensionOf(path));
  if (language || !text.startsWith("#!") || OTHER_FORMATS.some((format) => format.matches({ path, text: "" })))
    return language;
  const words: string[] = /^.{0,200}/.exec(text)?.[0].match(/[a-z]+/g) ?? [];
  return LANGUAGES.find(({ interpreters }) => interpreters?.some((name) => words.includes(name)));
}

export function formatOf(source: Source): Format {
  const language = languageOf(source);
  const format = language ? LANGUAGE_FORMATS.get(language) : OTHER_FORMATS.find((one) => one.matches(source));
  if (format || source.path !== UNNAMED) return format ?? text;
  if (/^\[[\w.]+\]\r?$/m.test(source.text)) return toml;
  return /^(?:- )?[\w-]+:\s/m.test(source.text) ? yaml : text;
}

export function readDocument(source: Source): Document {
  return formatOf(source).read(source);
}
