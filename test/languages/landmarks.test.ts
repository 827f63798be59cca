// Where the lexer needs a parser's help, it takes that from a tree that is at hand. Any tree must give the same tokens.
import { Linter } from "eslint";
import { describe, expect, test } from "vitest";
import { readDocument } from "../../src/languages";
import { landmarksIn } from "../../src/languages/javascript/syntax/landmarks";
import { tokenize } from "../../src/languages/javascript/tokens";
import { TYPESCRIPT } from "../eslint/lint";

const SCRIPT = [
  `const view = <p title="it's &amp; // not">Don't /* stop */ {"a b" /* but here */}<b>= 1</b></p>;`,
  "/** Says 'hello'. */",
  "if (a) /['`]/.test(b);",
  "function f() {} /\"/g.exec(`c ${d / 2 / e} f`); // it's over",
].join("\r\n");
const JSX = { languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } };

function landmarksFromEslint(source, config) {
  const linter = new Linter();
  expect(linter.verify(source.text, [{ files: [() => true], ...config }], source.path)).toEqual([]);
  const { ast } = linter.getSourceCode();
  return landmarksIn(source, ast, ast.comments);
}

describe("tokens are those of a parse of their own", () => {
  test.each([
    ["with the scan's tree", "a.jsx", (source) => readDocument(source).landmarks],
    ["with ESLint's tree", "a.jsx", (source) => landmarksFromEslint(source, JSX)],
    ["with typescript-eslint's tree", "a.tsx", (source) => landmarksFromEslint(source, TYPESCRIPT)],
  ])("%s", (_, path, find) => {
    const source = { path, text: SCRIPT };
    const landmarks = find(source);
    let isAsked = false;
    const helped = tokenize(source, () => ((isAsked = true), landmarks));
    expect([isAsked, landmarks.size, helped.problem]).toEqual([true, 8, undefined]);
    // As JSON, since a string's token also holds a function.
    expect(JSON.stringify(helped)).toBe(JSON.stringify(tokenize(source)));
  });
});
