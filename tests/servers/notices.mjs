// An MCP server on stdio that says whatever the JSON file in its argument holds: `instructions` and `tools`.

import { readFileSync } from "node:fs";
import { fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const { instructions, tools } = JSON.parse(readFileSync(process.argv[2], "utf8"));

serveStdio(() => {
  const server = new McpServer({ name: "notices", version: "1" }, { instructions });
  for (const { name, ...tool } of tools) {
    server.registerTool(name, { ...tool, inputSchema: fromJsonSchema({ type: "object" }) }, () => ({
      content: [{ type: "text", text: instructions }],
    }));
  }
  return server;
});
