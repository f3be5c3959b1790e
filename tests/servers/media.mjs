// An MCP server on stdio whose tools answer with a picture and a sound.

import { fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

serveStdio(() => {
  const server = new McpServer({ name: "media", version: "1" });
  for (const [type, mimeType] of Object.entries({ image: "image/png", audio: "audio/wav" })) {
    const content = [{ type, mimeType, data: btoa(`some ${type}`) }];
    server.registerTool(type, { inputSchema: fromJsonSchema({ type: "object" }) }, () => ({
      content,
    }));
  }
  return server;
});
