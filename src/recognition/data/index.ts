import { extensionOf } from "../../formats/extension";
import { hintsAtShape } from "../../protocol/hints";
import { hintsInMarkdown, markdown } from "../../formats/markdown";
import type { Recognition } from "../../model/definition";
import type { Document } from "../../model/document";
import type { Source } from "../../model/source";
import type { Mapping, Value } from "../../model/value";
import { foldKey } from "../../protocol/keys";
import { mayHoldHooks, roleOf, type LoadedFile } from "../../protocol/files";
import { hookPromptsIn } from "./hooks";
import { instructionsIn } from "./instructions";
import { Recognizer } from "./recognizer";

function resultOf({ definitions, metadata, content, envelopes, problems }: Recognizer): Recognition {
  return { definitions, metadata, content, envelopes, problems };
}

/** Grafana and several editors have a `plugin.json` too, with an `id`. Adding one must not hide an agent's manifest. */
function isForeignPlugin(manifest: Mapping): boolean {
  return (
    manifest.entries.some(({ key }) => foldKey(key.value) === "id") &&
    !/(?:^|\/)\.\w+-plugin\/|(?:extension\.json|\.ya?ml)$/i.test(manifest.source.path)
  );
}

export function recognizeData(document: Document, loaded?: LoadedFile): Recognition {
  const { source, roots, frontMatter, body } = document;
  // In a page, lines of `key: value` are an illustration as often as a whole document.
  const recognizer = new Recognizer(new Set(body ? roots.filter(({ start }) => source.text[start] !== "{") : []));
  const role = roleOf(source.path);

  if (frontMatter?.kind === "mapping" && role === "skill") recognizer.container("skill", frontMatter);
  else if (frontMatter) recognizer.root(frontMatter);
  for (const root of roots) {
    if (root.kind !== "mapping") recognizer.root(root, role);
    else if (loaded?.as === "locale") recognizer.container("server", root, loaded.label);
    else if (role === "manifest" && !isForeignPlugin(root)) recognizer.container("server", root);
    else recognizer.root(root, role);
  }
  if (loaded && loaded.as !== "locale") {
    recognizer.definitions.push(instructionsIn(document, loaded));
    // The definition has references, and escapes outside its first tree, as they are spelled. An agent may decode them.
    const decoded = body?.();
    if (decoded && decoded.value.length < decoded.end - decoded.start) recognizer.content.push(decoded);
    for (const root of body ? [] : roots) recognizer.content.push(root);
  } else if (mayHoldHooks(source.path)) {
    for (const prompt of roots.flatMap(hookPromptsIn)) recognizer.definitions.push(prompt);
  }
  return resultOf(recognizer);
}

export function recognizeValue(value: Value): Recognition {
  const recognizer = new Recognizer();
  recognizer.root(value);
  return resultOf(recognizer);
}

/** False only if `recognizeData` can find no shape in the file. Unless it is loaded whole, it then need not be parsed. */
export function hintsAtData(source: Source): boolean {
  const { path, text } = source;
  if (roleOf(path) || mayHoldHooks(path)) return true;
  if (markdown.matches(source)) return hintsInMarkdown(text);
  // In JSON5 a backslash may stand before any letter of a key.
  return hintsAtShape(text) || (extensionOf(path) === "json5" && text.includes("\\"));
}
