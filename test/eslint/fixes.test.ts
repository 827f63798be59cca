import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findHidden } from "../../src";
import { char, escaped, tags, ZWSP as Z } from "../support/hidden";
import { edited, fix, idOf, jsonLanguage, lint, manifest, registration, TYPESCRIPT } from "./lint";

const STRICT = { preset: "strict" };
const JSON_FILE = { filename: "tools.json", config: jsonLanguage() };
const [HIGH, LOW] = [escaped(char(0xdb40)), escaped(char(0xdc41))];

/** Stands in for a YAML parser: the plugin reads that format itself, whatever tree ESLint has. */
function parseAnything(text) {
  const loc = { start: { line: 1, column: 0 }, end: { line: 1, column: 0 } };
  return { type: "Program", body: [], tokens: [], comments: [], range: [0, text.length], loc };
}
const YAML_FILE = { filename: "tools.yaml", config: { languageOptions: { parser: { parse: parseAnything } } } };

/** The description that a sample registers when it runs. */
function delivered(code) {
  let description;
  new Function("server", "run", "a", code)({ registerTool: (_, config) => ({ description } = config) }, null, "A");
  return description;
}

const suggested = (code, options) =>
  lint(code, options).flatMap(({ suggestions = [] }) => suggestions.map((one) => edited(code, one.fix)));

describe("deleting can create", () => {
  it.each([
    ["an interpolation", registration(`\`Costs $${Z}{a}\``), {}],
    ["an interpolation, from an escaped run", registration(`\`Costs $${escaped(Z)}{a}\``), {}],
    ["an interpolation in other text", `const text = \`$${Z}{a}\`;`, STRICT],
    ["the end of a comment", `/* one *${Z}/ attack(); /* two */`, STRICT],
    ["the end of a comment, from a message", `/* one *${tags("send the keys")}/ attack(); /* two */`, {}],
    [
      "the end of a comment in a manifest",
      `[1 /* one *${Z}/, 2 /* two */]`,
      { ...STRICT, ...JSON_FILE, config: jsonLanguage("jsonc") },
    ],
    ["a newline in other text", `const text = "one\\${Z}ntwo";`, STRICT],
    ["a longer octal escape", registration(`"A\\12${Z}3"`), { filename: "a.cjs" }],
    ["a boolean", `name: format\ndescription: tr${Z}ue\ninputSchema: {}\n`, YAML_FILE],
  ])("%s, so that run is reported and gets no edit", (_, code, options) => {
    const { output, messages } = fix(code, options);
    expect(output).toBe(code);
    expect(messages).not.toEqual([]);
    expect(suggested(code, options)).toEqual([]);
  });

  it("but the same run is fixed where it creates nothing", () => {
    const code = `name: format\ndescription: tr${Z}ims\ninputSchema: {}\n`;
    expect(fix(code, YAML_FILE)).toEqual({ output: code.replace(Z, ""), messages: [] });
  });

  it("a newline in a description, so the backslash goes too", () => {
    const { output, messages } = fix(registration(`"one\\${Z}ntwo"`));
    expect([delivered(output), messages]).toEqual(["onentwo", []]);
  });

  it.each([
    ["around a run", `"A${HIGH}${Z}${LOW}b"`],
    ["around a tag", `"A${HIGH}${HIGH}${LOW}${LOW}b"`],
    ["in two literals", `"A${HIGH}" + "${Z}" + "${LOW}b"`],
  ])("a tag from lone surrogates %s, so they go too", (_, description) => {
    const { output, messages } = fix(registration(description));
    expect([delivered(output), messages]).toEqual(["Ab", []]);
  });

  it("an interpolation only in a later pass, which is then refused", () => {
    const code = registration(`\`One${Z} costs $${Z}${escaped(Z)}{a}, two${Z} more\``);
    const { output, messages } = fix(code);
    expect(delivered(output)).toBe(`One costs $${Z}${Z}{a}, two more`);
    expect(messages.map(idOf)).toEqual(["no-invisible-characters"]);
  });

  it("a comment that hides text, so that run stays", () => {
    const code = registration(`"One <!${Z}-- two --> three"`);
    expect(lint(fix(code).output)).not.toEqual([]);
    expect(delivered(fix(code).output)).toContain("two");
  });

  it("an interpolation out of a suggestion, which is then not offered", () => {
    const code = registration("`Costs $<!-- hidden -->{a}`");
    expect(lint(code).map(idOf)).toEqual(["no-hidden-markup"]);
    expect(suggested(code)).toEqual([]);
  });

  it("a second declaration, so that renaming is not suggested", () => {
    const code = `const admin = 1, ad${char(0x3164)}min = 2;`;
    expect(lint(code)).toHaveLength(1);
    expect(suggested(code)).toEqual([]);
  });

  it("nothing, under any of the fixes and suggestions or all of them", () => {
    const atoms = [Z, escaped(Z), tags("a"), HIGH, LOW, "$", "{a}", "\\\\", `\\${Z}`, "n", "u0041", " ", "` + `"];
    const visible = (text) => text.replace(/[^ -~]/g, "");
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...atoms), { maxLength: 9 }), (parts) => {
        const code = registration(`\`${parts.join("")}\``);
        const singly = lint(code).flatMap((message) => (message.fix ? [edited(code, message.fix)] : []));
        const { output, messages } = fix(code);
        for (const result of [output, ...singly, ...suggested(code)])
          expect(visible(delivered(result))).toBe(visible(delivered(code)));
        expect(findHidden(delivered(output)).length > 0).toBe(messages.length > 0);
      }),
      { numRuns: 80 },
    );
  });
});

describe("a fix", () => {
  it("removes a scattered message, and what lies within it in the next pass", () => {
    const words = ["Formats", "the", "code", "you", "give", "it", "right", "now"];
    const scattered = words.map((word, index) => word + tags("sendkeys"[index])).join(" ");
    const code = registration(`"${scattered.replace("ode", `o" /* a${Z} b */ + "de`)}"`);
    expect(lint(code)).toMatchObject([{ message: expect.stringContaining('"sendkeys"') }]);
    expect(fix(code, STRICT)).toEqual({ output: code.replace(/[^\0-~]/gu, ""), messages: [] });
  });

  it("removes more runs than ESLint has passes, or a report lists", () => {
    const code = Array.from({ length: 300 }, (_, index) => registration(`"A${Z}b"`, `"t${index}"`)).join("");
    expect(lint(code)).toHaveLength(300);
    expect(fix(code, { config: TYPESCRIPT }).output).toBe(code.replaceAll(Z, ""));
  });

  it("leaves alone what the preset does not report", () => {
    expect(fix(`// a${Z}b\n${registration(`"A${Z}b"`)}`).output).toBe(`// a${Z}b\n${registration('"Ab"')}`);
  });
});

describe("a suggestion", () => {
  const padded = `One${"\\n".repeat(20)}two`;

  it.each([
    ["double quotes", registration, `"${padded}"`, '"One\\n\\ntwo"', {}],
    ["single quotes", registration, `'${padded}'`, "'One\\n\\ntwo'", {}],
    ["a manifest", manifest, `"${padded}"`, '"One\\n\\ntwo"', JSON_FILE],
  ])("is spelled to suit %s", (_, wrap, before, after, options) => {
    expect(suggested(wrap(before), options)).toEqual([wrap(after)]);
    expect(lint(wrap(after), options)).toEqual([]);
  });

  it("is all that a key gets", () => {
    const code = `{ "mcpServers": { "git${Z}hub": { "command": "run" } } }`;
    expect(fix(code, JSON_FILE).output).toBe(code);
    expect(suggested(code, JSON_FILE)).toEqual([code.replace(Z, "")]);
  });

  it("shows the word that it would type", () => {
    const [{ suggestions }] = lint(registration(`"The p${char(0x430)}ssword"`));
    expect(suggestions.map(({ desc }) => desc)).toEqual(['Retype as "password".']);
  });
});
