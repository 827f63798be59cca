// The file that ESLint is linting, as the engine wants it, and the way back to ESLint's positions.
import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import { formatOf, readDocument } from "../../src/languages";
import { documentFromEstree } from "../../src/languages/javascript/syntax/estree";
import { landmarksIn } from "../../src/languages/javascript/syntax/landmarks";
import type { Document, Landmarks } from "../../src/model/document";
import { positionOf, type Source, type Span } from "../../src/model/source";

export interface LintedFile {
  readonly source: Source;
  read(source: Source): Document;
  readonly findLandmarks?: () => Landmarks;
  locate(span: Span): TSESTree.SourceLocation;
}

const BOM = String.fromCharCode(0xfeff);

export function lintedFile(sourceCode: Readonly<TSESLint.SourceCode>, path: string): LintedFile {
  const { ast } = sourceCode;
  const format = formatOf({ path, text: "" }).name;
  // Parsers for JSON, YAML and TOML call their root a Program too. The engine reads those formats itself.
  const isScript = ast.type === "Program" && (format === "javascript" || format === "text");
  const lost = hasLostSecondBom(sourceCode) ? BOM : "";
  const source = {
    // The engine goes by extension. A policy's patterns still match, since they cover all below a path.
    path: isScript && format === "text" ? `${path}/script.tsx` : path,
    text: lost + sourceCode.text,
  };

  const position = (offset: number): TSESTree.Position =>
    // Older releases of ESLint's language plugins lack the method. They count as the engine does.
    sourceCode.getLocFromIndex?.(Math.max(offset - lost.length, 0)) ?? positionOf(source, offset);
  return {
    source,
    read: isScript ? () => documentFromEstree(source, ast) : readDocument,
    // In a component's file, the script is only a part of the text.
    findLandmarks:
      isScript && format === "javascript" ? () => landmarksIn(source, ast, sourceCode.getAllComments()) : undefined,
    locate: ({ start, end }) => ({ start: position(start), end: position(end) }),
  };
}

/** Of two byte order marks ESLint strips both from its text, but only one before it parses or applies a fix. */
function hasLostSecondBom({ hasBOM, ast, text }: Readonly<TSESLint.SourceCode>): boolean {
  if (!hasBOM) return false;
  const firstStart = Math.min(...[ast.tokens?.[0], ast.comments?.[0]].map((first) => first?.range[0] ?? Infinity));
  return firstStart === text.search(/\S/) + 1;
}
