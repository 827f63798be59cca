// One target a language: literals made from known values give them back, and damage loses no hidden run.
import fc from "fast-check";
import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { checkProse } from "../../src/checks/prose";
import { languageOf } from "../../src/languages";
import { tokenize, tokenizeWithParser } from "../../src/languages/javascript/tokens";
import { forEachToken } from "../../src/languages/lexing/tokens";
import { mayHaveProseFinding, proseIn } from "../../src/languages/prose";
import { findingsIn } from "../../src/library/scan";
import { mayConceal } from "../../src/unicode/candidates";
import { tags } from "../support/hidden";
import { LANGUAGES, programs } from "./lexers/programs";

const MESSAGE = "a planted message";
const MARKS = [..."\"'`\\#/*()[]{}$@%<>?:,=+.\n\r\t rfu", '"""', "<<", "<!--", "\\u", "\\x"];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom("", ...MARKS)), { minLength: 1, maxLength: 4 });

/** Reads a file, and checks what must hold of any input. */
function read(source) {
  const { text } = source;
  let previousEnd = 0;
  const { tokens } = languageOf(source).reader().tokenize(source);
  for (const { start, end } of tokens) {
    ok(previousEnd <= start && start < end && end <= text.length, `a token at ${start} is out of place`);
    previousEnd = end;
  }
  forEachToken(tokens, ({ start, end }) => ok(start <= end));

  const prose = proseIn(source);
  for (const { text: found, role } of prose.strings) {
    let offset = 0;
    for (const piece of found.pieces()) {
      equal(piece.offset, offset);
      ok(piece.source === source && piece.start <= piece.end && piece.end <= text.length);
      if (piece.spelling === "literal")
        equal(text.slice(piece.start, piece.end), found.value.slice(offset, offset + piece.length));
      offset += piece.length;
    }
    equal(offset, found.value.length);
    if (checkProse(found.value, role).length > 0)
      ok(mayConceal(text) || mayHaveProseFinding(source), "the prefilter missed a hit");
  }
  return prose;
}

function target(language) {
  const { path, start = "" } = LANGUAGES[language];
  return fc.property(programs(language), edits, fc.nat(), ({ code, value }, changes, place) => {
    const { strings, problems } = read({ path, text: start + code });
    deepStrictEqual(problems, []);
    const values = strings.filter(({ label }) => label === "description").map(({ text }) => text.value);
    ok(/^_*$/.test(value) || values.includes(value), `${JSON.stringify(value)} is not in ${JSON.stringify(values)}`);

    const points = changes.reduce(
      (all, [at, cut, put]) => all.toSpliced(at % (all.length + 1), cut, put),
      [...(start + code)],
    );
    read({ path, text: points.join("") });
    // Whatever the damage has made of that place, either the prose pass or the check of the raw text reports it.
    const text = points.toSpliced(place % (points.length + 1), 0, ` ${tags(MESSAGE)} `).join("");
    const hits = read({ path, text }).strings.flatMap((one) => checkProse(one.text.value, one.role));
    const spellsMessage = ({ decoded }) => decoded?.includes(MESSAGE);
    ok(hits.some(spellsMessage) || findingsIn(text, path).some(spellsMessage));
  });
}

export const javascript = target("javascript");
export const python = target("python");
export const go = target("go");
export const rust = target("rust");
export const csharp = target("csharp");
export const java = target("java");
export const kotlin = target("kotlin");
export const php = target("php");
export const ruby = target("ruby");
export const swift = target("swift");

const OPERANDS = [
  "a",
  "1",
  "1.",
  "a.in",
  "a?.of",
  "(a)",
  "[a]",
  "a++",
  "a!",
  "f<T>",
  "{}",
  "`${a}`",
  "/'/",
  "<b>'</b>",
];
const OPENINGS = [
  "",
  "if (a) ",
  "a = ",
  "a = !",
  "typeof ",
  "for (b of ",
  "let a\n",
  "{} ",
  "a => ",
  "/** c */ ",
  "a\n",
];
const statements = fc
  .tuple(
    fc.constantFrom(...OPENINGS),
    fc.array(fc.tuple(fc.constantFrom(...OPERANDS), fc.constantFrom("/", "\n/", "<", "/=", "-->", ",")), {
      maxLength: 2,
    }),
    fc.constantFrom(...OPERANDS),
  )
  .map(
    ([opening, pairs, last]) => `${opening}${pairs.flat().join(" ")} ${last}${opening.startsWith("for") ? ");" : ";"}`,
  );

/** The lexer asks the parser only where it is in doubt. That must change no token. */
export const javascriptWithoutParser = fc.property(
  statements,
  fc.constantFrom("a.js", "a.ts", "a.tsx"),
  (text, path) => {
    const spansOf = ({ tokens }) => tokens.map(({ kind, start, end }) => [kind, start, end]);
    const parsed = tokenizeWithParser({ path, text });
    if (!parsed.problem) deepStrictEqual(spansOf(tokenize({ path, text })), spansOf(parsed));
  },
);
