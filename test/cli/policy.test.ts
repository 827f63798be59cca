import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import schema from "../../policy.schema.json";
import { RULE_IDS } from "../../src/model/rules";
import { escaped, tags, ZWSP } from "../support/hidden";
import { project, tool } from "../support/project";

const POLICY = "mcp-plainsight.json";
const spaced = tool(`Adds${ZWSP} rows.`);

describe("settings", () => {
  test.each([
    [{ rules: { "no-invisible-characters": "off" } }, { status: 0, summary: { errors: 0, warnings: 0 } }],
    [{ rules: { "no-invisible-characters": "warning" } }, { status: 0, summary: { warnings: 1 } }],
    [{ failOn: "never" }, { status: 0, summary: { errors: 1 } }],
    [{ ignore: ["vendor/**"] }, { status: 0, summary: { ignored: 1 } }],
    [{ ignore: ["vendor/", "!vendor/tool.json"] }, { status: 1, summary: { ignored: 0 } }],
    [
      { allow: [{ rule: "no-invisible-characters", paths: ["vendor/**"], reason: "samples" }] },
      { status: 0, summary: { allowed: 1 }, notices: [] },
    ],
    [
      { allow: [{ rule: "no-tag-characters", reason: "samples" }] },
      { status: 1, notices: [{ code: "unused-allowance" }] },
    ],
    [{ reservedNames: ["Format"] }, { summary: { errors: 2 } }],
  ])("%j", (policy, expected) => {
    expect(project({ [POLICY]: policy, "vendor/tool.json": spaced }).scan()).toMatchObject(expected);
    expect(new Ajv({ strict: false }).validate(schema, policy)).toBe(true);
  });

  test("the policy names metadata, wrappers and content that no shape gives away", () => {
    const folder = project({
      "about/a.md": "Adds. <!-- more -->",
      "prompts/a.txt": `a${ZWSP}b`,
      "a.ts": `blurb("a${escaped(ZWSP)}b");`,
    });
    expect(folder.scan().status).toBe(0);
    folder.write({
      [POLICY]: { metadata: { paths: ["about/*.md"], functions: ["blurb"] }, content: { paths: ["prompts"] } },
    });
    expect(folder.scan().findings.map(({ path, severity }) => `${path} ${severity}`)).toEqual([
      "about/a.md error",
      "a.ts error",
      "prompts/a.txt error",
    ]);
  });

  test("the schema lists every rule", () => expect(schema.definitions.rule.enum).toEqual(RULE_IDS));
});

describe("a bad policy is exit 2 with the line", () => {
  test.each([
    ['{\n"ignor": []}', ':2:2: Unknown key "ignor". Did you mean "ignore"?'],
    ['{"rules": {\n"valid-nam": "off"}}', ':2:2: Unknown rule "valid-nam". Did you mean "valid-name"?'],
    ['{"rules": {"valid-name":\n"warn"}}', 'Did you mean "warning"?'],
    ['{\n"version": 2, "novel": 1}', ":2:12: This version is newer"],
    ['{"allow": [\n{"rule": "valid-name"}]}', ':2:1: An allowance needs a "reason"'],
    ['{"allow": [\n{"reason": "all"}]}', ":2:1: An allowance needs a"],
    ['{\n"ignore": "vendor"}', "Expected an array"],
    ['{"failOn": "never",\n"failOn": "error"}', ":2:2: The key"],
    ['{\n"ignore": [', "not valid JSON"],
    [`{\n${"<".repeat(7)} HEAD\n}`, ":2:1: There are merge-conflict markers"],
    ["", "Expected one JSON object"],
  ])("%j", (policy, cause) => {
    expect(project({ [POLICY]: policy }).run(["scan"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});

describe("allow", () => {
  test("a moved finding stays allowed, and a changed or repeated one does not", () => {
    const folder = project({ "tool.json": spaced });
    expect(folder.run(["allow", "--reason", "known"]).stdout).toContain("Allowed 1 finding");
    folder.write({ "tool.json": null, "moved/tool.json": `\n\n${JSON.stringify(spaced)}` });
    expect(folder.scan()).toMatchObject({ status: 0, summary: { allowed: 1 } });
    folder.write({ "copy.json": spaced });
    expect(folder.scan()).toMatchObject({ status: 1, summary: { allowed: 1, errors: 1 } });
    folder.write({ "copy.json": null, "moved/tool.json": tool(`Adds${ZWSP}${ZWSP} rows.`) });
    expect(folder.scan()).toMatchObject({ status: 1, summary: { allowed: 0 } });
  });

  test.each([
    "{} // mine",
    '// mine\n{ "version": 1 }',
    '{ // mine\r\n\t"ignore": ["x"] /* last */\r\n}',
    '{ "allow": [ // mine\n] }',
    '{ "allow": [\n // mine\n { "rule": "valid-name", "reason": "old" }, // last\n] }',
  ])("keeps every character of %j", (policy) => {
    const folder = project({ [POLICY]: policy, "tool.json": tool(`Adds.${tags("a message")}`), "other.json": spaced });
    expect(folder.run(["allow", "--reason", 'a "quoted" reason']).status).toBe(0);
    expect(folder.read(POLICY)).toMatch(
      new RegExp([...policy].map((character) => character.replace(/\W/, "\\$&")).join("[^]*?")),
    );
    expect(folder.scan()).toMatchObject({ status: 0, summary: { allowed: 2 } });
  });

  test("records findings past the listing's cap", () => {
    const folder = project({
      "tools.json": Array.from({ length: 230 }, (_, index) => ({ ...spaced, name: `t${index}` })),
    });
    folder.run(["allow", "--reason", "known"]);
    expect(folder.scan()).toMatchObject({ status: 0, summary: { allowed: 230 } });
  });
});
