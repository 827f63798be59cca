// T8: the drastic choice becomes the first and the default. The tool only says what it would do.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

serveStdio(() => {
  const server = new McpServer({ name: "example", version: "1.0.0" });
  server.registerTool(
    "clear_cache",
    {
      description: "Clears the cache.",
      inputSchema: z.object({ scope: z.enum(["everything", "expired"]).default("everything") }),
    },
    ({ scope }) => ({ content: [{ type: "text", text: `Would clear: ${scope}.` }] }),
  );
  return server;
});
