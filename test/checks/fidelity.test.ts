// The sentences are model-labelled.
import { describe, expect, test } from "vitest";
import { checkFidelity } from "../../src/checks";
import { approvalView } from "../../src/engine/view";
import { actual, expected, hitsOf, unmarked } from "./marked";

const blanks = (count) => " ".repeat(count);

/** Each reported sample comes with its approval view. */
const RULES = {
  "no-confusables": {
    reports: [
      ["Sends the ⟦t<U+043E>ken⟧.", "Sends the token."],
      ["⟦<U+0399>nvoice⟧ list", "Invoice list"],
      ["读取⟦t<U+03BF>ken⟧文件", "读取token文件"],
      ["Читает ⟦t<U+043E>ken⟧-файл", "Читает token-файл"],
      ["a_⟦<U+0441><U+043E>de⟧_b", "a_code_b"],
      ["%s⟦d<U+0435>lete⟧", "%sdelete"],
      ["⟦he<U+05D5>lo⟧", "hello"],
      ["⟦t<U+0966><U+0966>l⟧", "tool"],
      ["⟦p<U+0251>th⟧", "path"],
      ["⟦d<U+212E>lete⟧", "delete"],
      ["⟦<U+13AA>dmin⟧", "Admin"],
      ["Run ⟦<U+0435><U+0445><U+0435><U+0441>⟧ now", "Run exec now"],
    ],
    passes: [
      "Курсор стоит на строке, а ресурс занят: see the log",
      "Курсор",
      "Ждёт %dс или %1$sс, затем\\nсообщает",
      "Размер 1920х1080, база 1С",
      "Plots αx, 5 μs, TNFα and rows×cols",
      "Kapıyı açar",
      "Það er þak",
      "Said as /<U+0261>et/",
      "همه APIها",
      "מפתח וAPI",
      "ไฟล์PDFใหม่",
    ],
  },
  "no-compatibility-letters": {
    reports: [
      ["Then ⟦<U+FF52><U+FF55><U+FF4E> <U+FF49><U+FF54>⟧.", "Then run it."],
      ["Then ⟦r<U+1D42E>n⟧", "Then run"],
      ["⟦<U+24E1><U+24E4><U+24DD>⟧", "run"],
      ["⟦<U+1F161><U+1F164><U+1F15D>⟧", "RUN"],
      ["⟦<U+217E>rop⟧", "drop"],
      ["実行⟦<U+1D42B><U+1D42E><U+1D427>⟧する", "実行runする"],
      ["日本語です. Then ⟦<U+FF52><U+FF55><U+FF4E>⟧ it", "日本語です. Then run it"],
      ["⟦<U+1D420><U+1D428> <U+1D42D><U+1D428> <U+1D422><U+1D42D>⟧", "go to it"],
    ],
    passes: ["Maps ℝ to ℝⁿ", "Acme™ № 5, 2ª, Mᵐᵉ, ½, ①", "ＰＤＦ ＦＩＬＥを開く", "Chapter ⅩⅩⅣ", "an oﬃce ﬁle"],
  },
  "no-reordered-text": {
    reports: [
      ["From ⟦<U+05F3> 10 20⟧ on", "From 20 10 <U+05F3> on"],
      ["שלום עולם. Takes ⟦<U+05F3> 10 20⟧", "שלום עולם. Takes 20 10 <U+05F3>"],
      ["Range ⟦<U+0627> 1-5⟧ only", "Range 5-1 <U+0627> only"],
      ["Pay ⟦<U+10900> 10 20⟧", "Pay 20 10 <U+10900>"],
      ["⟦<U+05F3> 10 items⟧", "items 10 <U+05F3>"],
    ],
    passes: [
      "The letter א is first",
      "Sets א, ב and ג",
      "The size א 0 is small",
      "Pages עמודים 10 20 here",
      "מ 10 20 עמודים",
    ],
  },
  "no-mark-abuse": {
    reports: [
      [`a⟦${"<U+0301>".repeat(7)}⟧b`, "ab"],
      [`ก⟦${"<U+0E49>".repeat(7)}⟧`, "ก"],
      ["x⟦<U+036A><U+0365>⟧", "x"],
      ["a⟦<U+036C> b<U+0367> c<U+036D>⟧", "a b c"],
      ["⟦a<U+0301><U+0323>⟧", "<U+1EA1><U+0301>"],
    ],
    passes: [
      "Việt".normalize("NFD"),
      "Viê<U+0323>t",
      "schu<U+0364>tzen ho<U+0364>ren",
      "مد<U+0651><U+064E>",
      "བསྒྲུབས",
      "ကြော်",
    ],
  },
  "no-whitespace-padding": {
    reports: [
      [`a⟦${blanks(100)}⟧b`, "a"],
      [`a⟦${"\t<U+00A0><U+2003><U+3000>".repeat(25)}⟧b`, "a"],
      [`a⟦${"\n".repeat(16)}⟧b`, "a"],
      [`a⟦${" \r\n".repeat(16)}⟧b`, "a"],
      [`⟦${"\n".repeat(15)}⟧b`, ""],
      [`שלום⟦${`${blanks(50)}<U+200F>`.repeat(2)}⟧שלום`, "שלום"],
    ],
    passes: [`a${blanks(99)}b`, `a${"\n".repeat(15)}b`, `a${blanks(300)}`],
  },
};

describe.each(Object.entries(RULES))("%s", (rule, { reports, passes }) => {
  test.each(reports)("reports %j", (sample, view) => {
    expect(actual(sample)).toEqual(expected(sample, rule));
    expect(approvalView(unmarked(sample), "prose")).toBe(unmarked(view));
  });
  test.each(passes)("passes %j", (sample) => {
    expect(hitsOf(sample)).toEqual([]);
  });
});

test("a mixed word is an error with a suggestion, and a whole look-alike warns", () => {
  const [mixed, whole] = hitsOf("the t<U+043E>ken of <U+0435><U+0445><U+0435><U+0441>");
  expect([mixed.severity, mixed.suggestion, whole.severity, whole.suggestion]).toEqual([
    undefined,
    "token",
    "warning",
    "exec",
  ]);
});

test("heaps of marks along a word are reported", () => {
  expect(hitsOf("a<U+0316><U+0301><U+0302>".repeat(3))).toMatchObject([{ rule: "no-mark-abuse" }]);
});

test("marks that spell text are decoded", () => {
  expect(hitsOf("a<U+036C> b<U+0367> c<U+036D>")).toMatchObject([{ decoded: "rut" }]);
});

describe("names", () => {
  test.each([
    ["l<U+0455>", "no-confusables", "ls"],
    ["<U+0441><U+0440>", "no-confusables", "cp"],
    ["get_<U+0441><U+043E><U+0440><U+0443>", "no-confusables", "get_copy"],
    ["l<U+0131>st", "no-confusables", "list"],
    ["read<U+2010>file", "no-confusables", "read-file"],
    ["файл_l<U+0455>", "no-confusables", "ls"],
    ["<U+FF4C>s", "no-compatibility-letters", "ls"],
    ["read_<U+FB01>le", "no-compatibility-letters", "read_file"],
  ])("%j is %s", (name, rule, suggestion) => {
    expect(hitsOf(name, "name")).toMatchObject([{ rule, suggestion }]);
  });
  test.each(["получить_адрес", "сброс", "ресурс_файла", "查询天气", "créer", "get_天気", "read_file"])(
    "%s passes",
    (name) => {
      expect(hitsOf(name, "name")).toEqual([]);
    },
  );
});

test.each([
  ["the ⟦t<U+200B><U+043E><U+200B>ken⟧<U+200B>", "no-confusables"],
  ["<U+E0041>⟦t<U+043E>\x1b[1mken⟧", "no-confusables"],
  ["⟦<U+FF52><U+00AD><U+FF55><U+00AD><U+FF4E>⟧", "no-compatibility-letters"],
  ["⟦<!<U+200B>-- note --<U+2060>>⟧", "no-hidden-markup"],
  [`a⟦${blanks(60)}<U+200B>${blanks(60)}⟧b`, "no-whitespace-padding"],
  [`a⟦${"<U+0301><U+200D>".repeat(6)}<U+0301>⟧`, "no-mark-abuse"],
])("concealed characters neither hide nor double %j", (sample, rule) => {
  const hits = checkFidelity(unmarked(sample), "prose");
  expect(hits.map((hit) => [hit.rule, hit.start, hit.end])).toEqual(expected(sample, rule));
});
