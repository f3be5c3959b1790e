// An MCP server on the protocol's own SDK. Arguments: "stdio" or "http", then "newest" to refuse older revisions.
// Over HTTP it prints its port.

import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const [transport, revision] = process.argv.slice(2);
const options = revision === "newest" ? { legacy: "reject" } : {};
const text = (words) => ({ content: [{ type: "text", text: words }] });
let calls = 0;
let authorization = process.env.CREW_TOKEN;

const TOOLS = {
  echo: (input) => ({ ...text("echoed"), structuredContent: { input, call: ++calls } }),
  say: (input) => text(input.words),
  whoami: () => text(`You are ${authorization}`),
  refuse: () => ({ ...text("The roster is locked"), isError: true }),
  hang: () => new Promise(() => {}),
  crash: () => process.exit(1),
};

function crew() {
  const server = new McpServer({ name: "crew", version: "1" });
  for (const [name, answer] of Object.entries(TOOLS)) {
    server.registerTool(name, { inputSchema: fromJsonSchema({ type: "object" }) }, answer);
  }
  return server;
}

if (transport === "http") {
  const handle = toNodeHandler(createMcpHandler(crew, options));
  const server = createServer((request, response) => {
    authorization = request.headers.authorization;
    handle(request, response);
  });
  server.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
  process.stdin.on("end", () => process.exit()).resume();
} else {
  console.log("crew roster starting");
  serveStdio(crew, options);
}
