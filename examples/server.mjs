// A small MCP server over stdio that offers the tools of a manifest: node examples/server.mjs examples/clean/manifest.json
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const manifest = JSON.parse(readFileSync(process.argv[2] ?? new URL("clean/manifest.json", import.meta.url), "utf8"));
const rowsSchema = { type: "object", properties: { rows: { type: "array", items: { type: "array" } } } };

const handlers = {
  format_table: (rows) => rows.map((row) => `| ${row.join(" | ")} |`).join("\n"),
  count_rows: (rows) => String(rows.length),
};

const methods = {
  initialize: () => ({
    protocolVersion: "2025-11-25",
    capabilities: { tools: {} },
    serverInfo: { name: manifest.name, version: manifest.version },
  }),
  ping: () => ({}),
  "tools/list": () => ({ tools: manifest.tools.map((tool) => ({ ...tool, inputSchema: rowsSchema })) }),
  "tools/call": ({ name, arguments: given }) => ({
    content: [{ type: "text", text: handlers[name](given?.rows ?? []) }],
  }),
};

function answer({ method, params }) {
  if (!Object.hasOwn(methods, method)) return { error: { code: -32601, message: "Method not found" } };
  try {
    return { result: methods[method](params) };
  } catch {
    return { error: { code: -32602, message: "Invalid params" } };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (request.id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id: request.id, ...answer(request) }));
}
