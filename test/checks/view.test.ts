import { expect, test } from "vitest";
import { checkConcealment } from "../../src/checks";
import { stripConcealed } from "../../src/engine/strip";
import { approvalView } from "../../src/engine/view";
import { MAX_HITS } from "../../src/model/limits";
import { bits, char, flag, scatter, spelled, tags, ZWSP } from "../support/hidden";

test.each([
  [`a${tags("note")}b`, "ab", "a<U+FFFD>b"],
  ["a\x1b[1;31mb\x1b]8;;url\x07c", "abc", "a<U+FFFD>b<U+FFFD>c"],
  ["a\x1b[8mb\x1b[0m", "ab", "a<U+FFFD>b<U+FFFD>"],
  ["one<U+2028>two\rthree <U+0085>four\r\n", "one two three four\r\n", "one<U+FFFD>two<U+FFFD>three <U+FFFD>four\r\n"],
  ["a<U+DB40><U+200B><U+DC41>b", "ab", "a<U+FFFD>b"],
  ["a<U+DB40><U+E0001><U+DC01>b", "ab", "a<U+FFFD>b"],
  [`نامه<U+200C>${tags("note")}ها`, "نامه<U+200C>ها", "نامه<U+200C><U+FFFD>ها"],
  [`🧑<U+200D>🚀${flag("gbsct")}<U+200B>`, `🧑<U+200D>🚀${flag("gbsct")}`, `🧑<U+200D>🚀${flag("gbsct")}<U+FFFD>`],
])("strips and replaces in %j", (sample, stripped, replaced) => {
  expect(stripConcealed(spelled(sample), "prose", "strip")).toBe(spelled(stripped));
  expect(stripConcealed(spelled(sample), "prose", "replace")).toBe(spelled(replaced));
});

test("stripping takes the excused symbols of a message too", () => {
  const text = scatter("ب", bits("meet at noon", ZWSP, char(0x200c)));
  expect(stripConcealed(text, "prose", "strip")).toBe("ب".repeat(96));
});

test("stripping goes on past the limit on hits, and still keeps an emoji", () => {
  const emoji = spelled("🧑<U+200D>🚀");
  const clean = stripConcealed(`a${ZWSP}`.repeat(MAX_HITS + 5) + emoji, "prose", "strip");
  expect(clean === "a".repeat(MAX_HITS + 5) + emoji).toBe(true);
  expect(checkConcealment(clean, "prose")).toEqual([]);
});

test.each([
  ["a\x1b[8mnote\x1b[28mb", "ab"],
  ["a\x1b[38;5;8mb", "ab"],
  ["drop\b\b\b\bkeep", "keep"],
  ["drop it\rkeep", "keep it"],
  ["drop it\r\x1b[Kkeep", "keep"],
  ["drop\n\x1b[1A\x1b[2Kkeep", "keep"],
  ["drop\x1b[2J\x1b[Hkeep", "keep"],
  ["a\x1b]8;;https://example.com\x07b", "ab"],
  ["open <U+202E>txt.exe", "open exe.txt"],
  ["a <U+2067><U+2066>keep<U+2069> <U+2066>drop<U+2069><U+2069> b", "a drop keep b"],
  ["a<U+200B> t<U+043E>ken<!-- note -->.", "a token."],
])("the view of %j is %j", (sample, view) => {
  expect(approvalView(spelled(sample), "prose")).toBe(view);
});
