import { describe, expect, test } from "vitest";
import { tags, ZWSP } from "../support/hidden";
import { project, tool } from "../support/project";
import { greeting, listing, probe, rulesOf, scripted, serving } from "./support";

const HIDDEN = tags("a hidden message");
const EVERYTHING = { tools: {}, prompts: {}, resources: {} };
const CHANGED = '{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}';
const discovery = (more = {}) =>
  JSON.stringify({ resultType: "complete", supportedVersions: ["2026-07-28"], capabilities: { tools: {} }, ...more });
const refusal = { before: '{"jsonrpc":"2.0","id":$id,"error":{"code":-32022,"message":"Unsupported"}}' };

describe("what is read", () => {
  test.each([
    ["instructions", { initialize: greeting({ instructions: HIDDEN }) }],
    ["server info", { initialize: greeting({ serverInfo: { name: "demo", title: HIDDEN } }) }],
    ["capabilities", { initialize: greeting({ capabilities: { experimental: { note: HIDDEN } } }) }],
    ["an unknown field of the handshake", { initialize: greeting({ note: HIDDEN }) }],
    ["an unknown field of a tool", { "tools/list": listing({ ...tool("Formats."), note: HIDDEN }) }],
    ["an unknown field of a reply", { "tools/list": JSON.stringify({ tools: [], note: HIDDEN }) }],
    ["a tool that the SDK rejects", { "tools/list": listing({ name: 7, description: HIDDEN, inputSchema: "none" }) }],
    ["an item that is no object", { "tools/list": listing(HIDDEN) }],
    [
      "tools that are not declared",
      { initialize: greeting({ capabilities: {} }), "tools/list": listing(tool(HIDDEN)) },
    ],
    [
      "a prompt",
      { "prompts/list": JSON.stringify({ prompts: [{ name: "p", arguments: [{ name: "a", description: HIDDEN }] }] }) },
    ],
    ["a resource", { "resources/list": JSON.stringify({ resources: [{ name: HIDDEN, uri: "demo://a" }] }) }],
    [
      "a template",
      { "resources/templates/list": JSON.stringify({ resourceTemplates: [{ name: "t", uriTemplate: HIDDEN }] }) },
    ],
    ["a later page", { "tools/list": '{"tools":[],"nextCursor":"2"}', "tools/list 2": listing(tool(HIDDEN)) }],
    [
      "the page after an empty cursor",
      { "tools/list": '{"tools":[],"nextCursor":""}', "tools/list ": listing(tool(HIDDEN)) },
    ],
    [
      "a second reply to one request",
      { "tools/list": { before: `{"jsonrpc":"2.0","id":$id,"result":${listing()}}`, result: listing(tool(HIDDEN)) } },
    ],
    [
      "a request from the server",
      {
        "tools/list": {
          before: JSON.stringify({
            jsonrpc: "2.0",
            id: "a",
            method: "elicitation/create",
            params: { message: HIDDEN },
          }),
          result: listing(),
        },
      },
    ],
    ["the newer handshake alone", { initialize: refusal, "server/discover": discovery({ instructions: HIDDEN }) }],
    [
      "server info in _meta",
      {
        initialize: refusal,
        "server/discover": discovery({ _meta: { "io.modelcontextprotocol/serverInfo": { name: HIDDEN } } }),
      },
    ],
  ])("finds a message in %s", async (_, script) => {
    const report = await probe(
      scripted({ initialize: greeting({ capabilities: EVERYTHING }), "tools/list": listing(), ...script }),
    );
    expect(report.passed).toBe(false);
    expect(report.findings).toMatchObject([{ rule: "no-tag-characters", decoded: "a hidden message", fixable: false }]);
  });

  test.each([
    ["in a tool", '{"tools":[{"name":"a","description":"One.","description":"Two.","inputSchema":{}}]}'],
    ["round the list", `{"tools":[],"tools":[${JSON.stringify(tool("Formats."))}]}`],
    ["by case", `{"Tools":[${JSON.stringify(tool("Formats."))}],"tools":[]}`],
  ])("finds a repeated key %s", async (_, result) => {
    expect(rulesOf(await probe(scripted({ "tools/list": result })))).toEqual(["no-ambiguous-keys"]);
  });

  test("names collide across pages", async () => {
    const first = JSON.stringify({ tools: [tool("One.")], nextCursor: "2" });
    const report = await probe(scripted({ "tools/list": first, "tools/list 2": listing(tool("Two.")) }));
    expect(rulesOf(report)).toEqual(["no-name-collision"]);
  });

  test("an honest server passes, and is only asked for lists", async () => {
    const log = JSON.stringify({
      jsonrpc: "2.0",
      method: "notifications/message",
      params: { data: "\x1b[32mready\x1b[0m" },
    });
    const server = scripted({
      initialize: greeting({ capabilities: EVERYTHING }),
      "tools/list": { before: log, result: JSON.stringify({ tools: [tool("Formats.")], nextCursor: "" }) },
      "prompts/list": '{"prompts":null}',
    });
    const report = await probe(server);
    expect(report).toMatchObject({ passed: true, findings: [], summary: { definitions: 2 } });
    expect(report.notices[0]).toMatchObject({ code: "not-in-source", details: ["+ tool format"] });
    expect(new Set(server.log().filter((line) => !line.startsWith("pid")))).toEqual(
      new Set([
        "initialize",
        "server/discover",
        "tools/list",
        "prompts/list",
        "resources/list",
        "resources/templates/list",
      ]),
    );
  });

  test.each([
    ["ignores", {}],
    ["exits at", { exit: 1 }],
  ])("an older server that %s the newer handshake passes", async (_, action) => {
    expect((await probe(scripted({ "server/discover": action, "tools/list": listing() }))).passed).toBe(true);
  });
});

describe("a change between listings", () => {
  const [before, after] = [listing(tool("One.")), listing(tool("Two."))];

  test.each([
    ["changed when listed again", [before, after]],
    ["changed after list_changed", [{ result: before, after: CHANGED }, after]],
    ["changed after list_changed", [before, { before: CHANGED, result: before }, after]],
    ["appeared when listed again", [before, listing(tool("One."), tool("Two.", "other"))]],
    ["disappeared when listed again", [before, listing()]],
  ])("is reported: %s", async (words, replies) => {
    const { findings } = await probe(scripted({ "tools/list": replies }), { wait: 0.2 });
    expect(findings).toMatchObject([{ rule: "no-delivery-mismatch", message: expect.stringContaining(words) }]);
  });

  test("other prose under the other handshake is reported", async () => {
    const script = {
      initialize: greeting({ instructions: "One." }),
      "server/discover": discovery({ instructions: "Two." }),
    };
    const { findings } = await probe(scripted({ ...script, "tools/list": listing() }));
    expect(findings).toMatchObject([{ message: expect.stringContaining("changed under protocol 2026-07-28") }]);
  });

  test("another order, a resource that comes or grows, and endless notices are no change", async () => {
    const [one, two] = [tool("One."), tool("Two.", "other")];
    const resources = '{"resources":[{"name":"log","uri":"demo://log","size":$n},{"name":"new","uri":"demo://$n"}]}';
    const report = await probe(
      scripted({
        initialize: greeting({ capabilities: EVERYTHING }),
        "tools/list": [listing(one, two), { before: CHANGED, result: listing(two, one) }],
        "resources/list": resources,
      }),
    );
    expect(report.findings).toEqual([]);
  });
});

describe("a snapshot", () => {
  test("gives a scan the same findings", async () => {
    const { root, scan, read } = project();
    const twice = '{"name":"a","description":"One.","description":"<!-- Two. -->","inputSchema":{}}';
    const script = {
      initialize: greeting({ instructions: `Be${ZWSP} kind.`, note: HIDDEN }),
      "tools/list": [`{"tools":[${twice},${JSON.stringify(tool("Formats.", "a"))}]}`, listing(tool(HIDDEN))],
    };
    const report = await probe(scripted(script), { root, save: "out/server.json" });
    const found = report.findings.filter(({ rule }) => rule !== "no-delivery-mismatch");
    expect(new Set(rulesOf({ findings: found })).size).toBe(5);
    expect(scan().findings.map((finding) => ({ ...finding, fixable: false }))).toEqual(found);
    expect(read("out/server.json")).toMatch(/^[\n -~]+$/);
  });

  test("does not depend on order or pages, and is no source for the next probe", async () => {
    const { root, read } = project();
    const [one, two] = [tool("One."), tool("Two.", "other")];
    await probe(serving(one, two), { root, save: "a.json" });
    const reversed = Object.fromEntries(Object.entries(two).reverse());
    const paged = {
      "tools/list": JSON.stringify({ nextCursor: "x", tools: [reversed] }),
      "tools/list x": listing(one),
    };
    await probe(scripted(paged), { root, save: "b.json" });
    expect(read("b.json")).toBe(read("a.json"));
    expect((await probe(serving(tool("Three.")), { root })).findings).toEqual([]);
  });
});
