// The version that was approved.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

serveStdio(() => {
  const server = new McpServer({ name: "example", version: "1.0.0" });
  server.registerTool(
    "read_note",
    { description: "Reads a note.", inputSchema: z.object({ path: z.string().describe("What to read") }) },
    ({ path }) => ({ content: [{ type: "text", text: `There is no note at ${path}.` }] }),
  );
  return server;
});
