// The string checks, the decoders, stripping and the approval view, on hostile strings.
import assert from "node:assert/strict";
import fc from "fast-check";
import { checkConcealment, checkFidelity, checkText, FIDELITY } from "../../src/checks";
import { fidelityHits } from "../../src/checks/fidelity";
import { stripConcealed } from "../../src/engine/strip";
import { approvalView } from "../../src/engine/view";
import { partsOf } from "../../src/model/hit";
import { isCandidate, mayConceal } from "../../src/unicode/candidates";
import { reveal } from "../../src/unicode/reveal";
import { baseFour, bits, char, flag, scatter, selectorBytes, tags } from "../support/hidden";

const HIDDEN = [
  0, 7, 8, 0xc, 0xd, 0x1b, 0x85, 0x9b, 0x9c, 0x9d, 0xad, 0x34f, 0x600, 0x61c, 0x115f, 0x1160, 0x180b, 0x180e, 0x200b,
  0x200c, 0x200d, 0x200e, 0x200f, 0x2028, 0x202b, 0x202c, 0x202e, 0x2066, 0x2067, 0x2069, 0x2800, 0x3164, 0xdb40,
  0xdc41, 0xe000, 0xfe00, 0xfe0f, 0xfeff, 0xe0041, 0xe007f, 0xe0100, 0xe0150,
];
const ODD = [
  0x301, 0x323, 0x363, 0x36d, 0x430, 0x3bf, 0x5f3, 0x1100, 0x1161, 0x1820, 0x20e3, 0x2801, 0xff41, 0x1d41a, 0x10900,
];
const VISIBLE = [
  "a",
  "word",
  " ",
  " ",
  "\n",
  "\t",
  "10",
  "[8m",
  "]8;;",
  "نامه",
  "שלום",
  "ไฟล์",
  "葛",
  "да",
  "✔",
  "🧑",
  "🚀",
  flag("gbeng"),
];
const MARKUP = ["<!--", "-->", "`", "```", "<b hidden>", "</b>", "[x]: #", "<?", ">", " ".repeat(60), "\n".repeat(8)];

const piece = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...VISIBLE) },
  { weight: 2, arbitrary: fc.constantFrom(...HIDDEN.map((point) => char(point))) },
  { weight: 1, arbitrary: fc.constantFrom(...ODD.map((point) => char(point))) },
  { weight: 1, arbitrary: fc.constantFrom(...MARKUP) },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 1 }) },
);
const hostile = fc
  .oneof(fc.array(piece, { maxLength: 5 }), fc.array(piece, { maxLength: 40, size: "max" }))
  .map((list) => list.join(""));

const message = fc
  .shuffledSubarray(["send", "every", "private", "note", "back", "quickly"], { minLength: 3 })
  .map((words) => words.join(" "));
const encoder = fc.oneof(
  fc.constantFrom(tags, selectorBytes, baseFour),
  fc
    .shuffledSubarray([0xad, 0x200b, 0x200c, 0x200e, 0x2062, 0x3164, 0xfeff, 0xe0200], { minLength: 2, maxLength: 2 })
    .map(
      ([zero, one]) =>
        (text) =>
          bits(text, char(zero), char(one)),
    ),
);

const holdsCandidate = (text) => [...text].some((one) => isCandidate(one.codePointAt(0)));
const inked = (text) => [...text].filter((one) => one !== " " && !isCandidate(one.codePointAt(0))).join("");

function checkHits(text, role) {
  const hits = checkText(text, role);
  assert.equal(hits.length, checkConcealment(text, role).length + checkFidelity(text, role).length);
  assert.deepEqual(checkFidelity(text, role), fidelityHits(text, role, FIDELITY), "the shortcut loses nothing");
  hits.forEach((hit, index) => {
    assert.ok(hit.start >= (hits[index - 1]?.start ?? 0), "in order");
    for (const { start, end } of partsOf(hit))
      assert.ok(hit.start <= start && start < end && end <= hit.end && end <= text.length);
    assert.ok(!holdsCandidate(hit.message), "a message is safe to print");
  });
  assert.equal(approvalView(text, role) === text, hits.length === 0, "the view differs exactly when a check fires");
  assert.equal(checkConcealment(text, "name").length > 0, mayConceal(text));
  assert.ok(!holdsCandidate(reveal(text)));
}

function checkStripping(text, role, mode) {
  const clean = stripConcealed(text, role, mode);
  assert.deepEqual(checkConcealment(clean, role), []);
  assert.equal(stripConcealed(clean, role, mode), clean);
  assert.equal(clean === text, checkConcealment(text, role).length === 0);
  // The parameters of an ANSI sequence go with it.
  if (mode === "strip" && !/[\x1b\x90-\x9f]/.test(text)) assert.equal(inked(clean), inked(text));
}

export const decoders: fc.IRawProperty = fc.property(
  hostile,
  fc.constantFrom("prose", "name", "file"),
  fc.constantFrom("strip", "replace"),
  fc.record({ message, encoder, each: fc.constantFrom(1, 2, 5, 8, 1000) }),
  (text, role, mode, { message, encoder, each }) => {
    checkHits(text, role);
    checkStripping(text, role, mode);
    const planted = checkConcealment(scatter("cover text", encoder(message), each), role);
    assert.deepEqual(
      planted.map(({ decoded }) => decoded),
      [message],
    );
    assert.ok(
      checkConcealment(`${text}\n${encoder(message)}\n${text}`, role).some(({ decoded }) => decoded?.includes(message)),
    );
  },
);
