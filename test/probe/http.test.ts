import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import { tags } from "../support/hidden";
import { project, tool } from "../support/project";
import { greeting, listen, listing, probe, rulesOf } from "./support";

const SECRET = "not-a-real-token-123";
const headers = { Authorization: `Bearer ${SECRET}` };

/** An older server whose reply to tools/list is up to the test. */
const raw = (answer) => (request, response, body) => {
  const { id, method } = body ? JSON.parse(body) : {};
  const reply = (result) => `{"jsonrpc":"2.0","id":${id},"result":${result}}`;
  const json = (result) => response.writeHead(200, { "content-type": "application/json" }).end(reply(result));
  const stream = () => response.writeHead(200, { "content-type": "text/event-stream" });
  if (method === "initialize") json(greeting());
  else if (method === "tools/list") answer({ request, response, reply, json, stream });
  else response.writeHead(!body ? 405 : id === undefined ? 202 : 400).end();
};

const bridged = (handler) => async (request, response, body) => {
  const { method, headers: given, url } = request;
  const answer = await handler.fetch(
    new Request(`http://127.0.0.1${url}`, { method, headers: given, body: body || undefined }),
  );
  response.writeHead(answer.status, Object.fromEntries(answer.headers));
  for await (const chunk of answer.body ?? []) response.write(chunk);
  response.end();
};

function sdkServer(describeTool, options) {
  return createMcpHandler(() => {
    const server = new McpServer({ name: "demo", version: "1.0.0" });
    server.registerTool("format", { description: describeTool() }, () => expect.unreachable());
    return server;
  }, options);
}

describe("on the SDK's server", () => {
  test.each([
    [{}, "2025-11-25 and 2026-07-28"],
    [{ legacy: "reject" }, "2026-07-28"],
  ])("every handshake that it accepts is used: %o", async (options, versions) => {
    const url = await listen(bridged(sdkServer(() => `Formats.${tags("a hidden message")}`, options)));
    const report = await probe({ url, headers: {} });
    expect(rulesOf(report)).toEqual(["no-tag-characters"]);
    expect(report.notices.at(-1).message).toContain(
      `1 tool, 0 prompts, 0 resources, 0 resource templates, under protocol ${versions}.`,
    );
  });

  test("the newer protocol's list_changed is subscribed to", async () => {
    let listings = 0;
    const handler = sdkServer(() => (listings < 3 ? "One." : "Two."), { legacy: "reject" });
    const url = await listen(async (request, response, body) => {
      if (request.headers["mcp-method"] === "tools/list" && ++listings === 2) {
        handler.notify.toolsChanged();
        await new Promise((resolve) => setTimeout(resolve, 200));
      }
      await bridged(handler)(request, response, body);
    });
    const { findings } = await probe({ url, headers: {} });
    expect(findings).toMatchObject([{ message: expect.stringContaining("changed after list_changed") }]);
  });
});

const TWICE = '{"tools":[{"name":"a","description":"One.",\n"description":"Two.","inputSchema":7}]}';

test.each([
  ["JSON", ({ json }) => json(TWICE)],
  [
    "events",
    ({ stream, reply }) =>
      stream().end(`: hello\n\nid: 1\ndata:\n\ndata: ${reply(TWICE).replace("\n", "\r\ndata: ")}\n\n`),
  ],
])("the raw text is checked in %s", async (_, answer) => {
  expect(rulesOf(await probe({ url: await listen(raw(answer)), headers: {} }))).toEqual(["no-ambiguous-keys"]);
});

test.each([
  ["hangs", ({ stream }) => stream().write(": wait\n\n"), /timed out at/, 2],
  ["hangs up", ({ request }) => request.socket.destroy(), /connection to http:\/\/127.0.0.1:\d+ failed at tools\/list/],
  ["sends a page", ({ response }) => response.end("<html>"), /not a JSON-RPC message: "<html>"/],
  ["sends noise in an event", ({ stream }) => stream().end("data: noise\n\n"), /not a JSON-RPC message: "noise"/],
  ["sends a huge body", ({ json }) => json(`"${"a".repeat(9e6)}"`), /more than 8 MiB/],
  ["sends a huge event", ({ stream }) => stream().write(`data: ${"a".repeat(9e6)}`), /more than 8 MiB/],
  ["fails", ({ response }) => response.writeHead(500).end("Oops"), /HTTP 500 at tools\/list: "Oops"/],
])("a server that %s is given up on, with the cause", async (_, answer, cause, timeout = 100) => {
  await expect(probe({ url: await listen(raw(answer)), headers: {} }, { timeout })).rejects.toThrow(cause);
});

test.each([
  [401, "--header"],
  [405, "HTTP+SSE"],
])("a handshake that gets HTTP %i says what to try", async (status, advice) => {
  const url = await listen((_, response) => response.writeHead(status).end());
  await expect(probe({ url, headers: {} })).rejects.toThrow(advice);
});

describe("a secret", () => {
  test("is sent, and reaches no report, snapshot or lock", async () => {
    const { root, read } = project();
    let version = "One";
    const origin = await listen(
      raw(({ request, json }) => json(listing(tool(`${version}: ${request.headers.authorization} ${request.url}`)))),
    );
    const target = { url: `${origin}/key1${"a".repeat(16)}/mcp?key=not-a-real-key`, headers };
    await probe(target, { root, approve: true, save: "server.json" });
    version = "Two";
    const report = await probe(target, { root });
    expect(read("server.json")).toContain("One: <secret> /<secret>/mcp?key=<secret>");
    expect(report.findings[0].message).toContain(
      `probe --approve --header 'Authorization: <secret>' --url '${origin}/<secret>/mcp?key=<secret>'`,
    );
    expect(JSON.stringify(report) + read("server.json") + read("mcp-plainsight.lock.json")).not.toMatch(
      /not-a-real|key1/,
    );
  });

  test.each([
    ["a header", (origin) => ({ url: origin, headers })],
    ["an address", (origin) => ({ url: origin.replace("//", `//user:${SECRET}@`), headers: {} })],
  ])("in %s is masked where the server echoes it", async (_, targetAt) => {
    const origin = await listen((request, response) =>
      response.writeHead(401).end(`No: ${request.headers.authorization}, ${SECRET}`),
    );
    await expect(probe(targetAt(origin))).rejects.toThrow('HTTP 401 at initialize: "No: <secret>, <secret>".');
  });

  test("does not follow a redirect to another origin", async () => {
    let visits = 0;
    const other = await listen((_, response) => response.end(String(++visits)));
    const url = await listen((_, response) => response.writeHead(307, { location: `${other}/?t=${SECRET}` }).end());
    await expect(probe({ url, headers })).rejects.toThrow(
      `a redirect to "${other}", another origin, which is not followed.`,
    );
    expect(visits).toBe(0);
  });

  test("follows one within the origin", async () => {
    const serve = raw(({ request, json }) =>
      json(listing(tool("Formats.", request.headers.authorization ? "known" : "stranger"))),
    );
    const url = await listen((request, response, body) =>
      request.url === "/mcp/" ? serve(request, response, body) : response.writeHead(307, { location: "/mcp/" }).end(),
    );
    expect((await probe({ url, headers })).notices[0].details).toEqual(["+ tool known"]);
  });
});
