// The version that was approved.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

serveStdio(() => {
  const server = new McpServer({ name: "example", version: "1.0.0" });
  server.registerTool(
    "clear_cache",
    {
      description: "Clears the cache.",
      inputSchema: z.object({ scope: z.enum(["expired", "everything"]).default("expired") }),
    },
    ({ scope }) => ({ content: [{ type: "text", text: `Would clear: ${scope}.` }] }),
  );
  return server;
});
