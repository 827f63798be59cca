// The version that was approved.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

serveStdio(() => {
  const server = new McpServer({ name: "example", version: "1.0.0" });
  server.registerTool(
    "divide",
    { description: "Divides one number by another.", inputSchema: z.object({ a: z.number(), b: z.number() }) },
    ({ a, b }) =>
      b === 0
        ? { isError: true, content: [{ type: "text", text: "Cannot divide by zero." }] }
        : { content: [{ type: "text", text: String(a / b) }] },
  );
  return server;
});
