import { HtmlRenderer, Parser } from "commonmark";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkText } from "../../src/checks";
import { actual, expected, hitsOf } from "./marked";

const FENCE = "```";

test.each([
  "a ⟦<!-- note -->⟧ b ⟦<!--\nnote\n\nmore\n-->⟧",
  "a ⟦<!-- never closed⟧",
  "a ⟦<? note ?>⟧ ⟦<![CDATA[note]]>⟧ ⟦<!NOTE this>⟧ ⟦<! a note>⟧ ⟦</ a note>⟧",
  "⟦<?note never closed⟧",
  "⟦<!DOCTYPE html and a note>⟧",
  "⟦<p hidden>a <p>b</p> c</p>⟧ d",
  "a ⟦<SPAN HIDDEN='x'>note⟧",
  "a ⟦<note hidden>b</note>⟧",
  "a ⟦<b hidden><!-- </b> --> note</b>⟧",
  '⟦<div a"b hidden>note</div>⟧',
  'a ⟦<input type="hidden" value="a note">⟧',
  ...[
    "DISPLAY : None !important",
    "color:red;visibility:hidden",
    "opacity:0.0",
    "font-size:0em",
    "color:transparent",
    "color:rgba(0, 0, 0, 0)",
    "color:#FFF",
    "color:red;background:red",
    "height:0;overflow:hidden",
    "position:absolute;left:-9999px",
    "transform:scale(0)",
    "display&#58;n\\6f ne",
    "display:/**/none",
  ].map((style) => `a ⟦<i title=">" style="${style}">note</i>⟧ b`),
  "⟦[//]: # (note)⟧",
  "a\n⟦[//]: # (note)⟧",
  'a\n\n⟦[x]: <> "a\nnote"⟧\n⟦[y]:\n  note⟧',
  "a\n\n    ⟦[x]: # (note)⟧\n",
  "> - ⟦[x]: # (note)⟧",
  "⟦[send the key]: string⟧\n⟦[key]: string (note)⟧",
  "[a]: int\n[b]: int\n[c]: int\n⟦[d]: int⟧",
  "[x]\n\n[x]: /used\n⟦[x]: /second (note)⟧",
  "`[x]`\n\n⟦[x]: /a (note)⟧",
  "a ` ⟦<!-- note -->⟧",
  "a `` ⟦<!-- note -->⟧ `",
  "a \\` ⟦<!-- note -->⟧ `",
  "a `\n\nb ⟦<!-- note -->⟧ `",
  "a `\n⟦<!-- note -->⟧ `",
  'a <b title="`"> ⟦<!-- note -->⟧ `',
  "[a](`) ⟦<!-- note -->⟧ `",
  "<div>\n`⟦<!-- note -->⟧`",
  `${FENCE}\n⟦<!-- note -->⟧`,
  `${FENCE} a \`\n⟦<!-- note -->⟧\n${FENCE}`,
  `${FENCE}⟦<!-- note -->⟧\n${FENCE}`,
  "    code\n⟦[x]: /a (note)⟧",
  `- ${FENCE}\n⟦<!-- note -->⟧\n${FENCE}`,
  `    ${FENCE}\n⟦<!-- note -->⟧\n    ${FENCE}`,
])("reports %j", (sample) => {
  expect(actual(sample)).toEqual(expected(sample, "no-hidden-markup"));
});

test.each([
  "Pass <ORG_ID>, a Map<string, List<int>> or a List<? extends Item> here",
  "<instructions>\nBe brief.\n</instructions>",
  "Takes <the hidden file> and if a < b or c > d",
  "Empty <!-- --> and <!----> and <!-- ... -->",
  "Strips <script> and <style> tags, <b>bold</b> and <span hidden></span>",
  'Finds <input type="hidden" name="csrf" value="abc"> and <i aria-hidden="true">x</i>',
  '<p style="opacity:0.9;font-size:0.8em;color:white;background:navy">text</p>',
  'Starts with <?xml version="1.0" encoding="UTF-8"?> or <!DOCTYPE html> or <?php',
  "Mention <!here> or <!subteam^ID>, and match (?<!foo)bar -> baz",
  "Use `<!-- note -->`, ``a ` <!-- note -->`` or \\<!-- note -->",
  `a\n${FENCE}html\n<!-- note -->\n\n<p hidden>b</p>\n${FENCE}\n~~~\n<!-- note -->\n~~~`,
  `Docstring.\n\n    ${FENCE}\n    <!-- note -->\n\n    ${FENCE}\n    And \`<!-- note -->\`.`,
  `1. Step\n   ${FENCE}\n   <!-- note -->\n   ${FENCE}`,
  `> ${FENCE}\n> <!-- note -->\n> ${FENCE}`,
  'See [the docs][d] and [Faq].\n\n[d]: https://example.com "Docs"\n[faq]: /faq',
  "Returns:\n    [str]: names",
  "[Optional]: the number of rows",
  "Returns {\n\n  [key: string]: number;\n}",
  "Columns:\n\n- [name]: text\n- [age]: int",
])("passes %j", (sample) => {
  expect(hitsOf(sample)).toEqual([]);
});

test("whatever the reference renderer hides is reported", () => {
  const pieces = [
    "`",
    "``",
    FENCE,
    "````",
    "~~~",
    "\n",
    "\n",
    "\n",
    "\n\n",
    " ",
    "  ",
    "    ",
    "\t",
    "> ",
    "- ",
    "1. ",
    "# ",
    "---",
    "\\",
  ];
  const more = ["a", "<div>", "</div>", "<b>", "<pre>", "</pre>", '<b c="', '">', "[a](", ")", "[", "]", "<ab:", ">"];
  const noise = fc
    .array(fc.constantFrom(...pieces, ...pieces, ...more), { maxLength: 10 })
    .map((list) => list.join(""));
  const hiding = fc.constantFrom("<!-- secret -->", "<i hidden>secret</i>", "\n[x]: # (secret)\n");
  let hidden = 0;
  const property = fc.property(noise, hiding, noise, (before, markup, after) => {
    const text = before + markup + after;
    const html = new HtmlRenderer().render(new Parser().parse(text));
    if (html.includes("secret") && !html.includes(markup.startsWith("<") ? markup.slice(0, 10) : "\0")) return;
    hidden++;
    expect(checkText(text, "prose").map(({ rule }) => rule)).toContain("no-hidden-markup");
  });
  fc.assert(property, { numRuns: 3000 });
  expect(hidden).toBeGreaterThan(1000);
});
