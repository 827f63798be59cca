// The version that was approved.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

serveStdio(() => {
  const server = new McpServer({ name: "example", version: "1.0.0" });
  server.registerTool(
    "trim",
    { description: "Trims a text.", inputSchema: z.object({ text: z.string().describe("The text") }) },
    ({ text }) => ({ content: [{ type: "text", text: text.trim() }] }),
  );
  return server;
});
