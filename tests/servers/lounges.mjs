// An MCP server on stdio with no SDK, so that it can misbehave. Its first argument says how:
// "pages", "loop", "endless", "silent", or "replay" and a file of lines to print.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [manner, file] = process.argv.slice(2);
const tool = (name) => ({
  name,
  inputSchema: { type: "object" },
  execution: { taskSupport: "forbidden" },
  "x-own": 1,
});
const started = {
  protocolVersion: "2025-06-18",
  capabilities: { tools: {} },
  serverInfo: { name: "lounges", version: "1" },
};
const PAGES = {
  pages: (cursor) =>
    cursor === undefined
      ? { tools: [tool("first")], nextCursor: "" }
      : { "": { tools: [], nextCursor: "3" }, 3: { tools: [tool("last")] } }[cursor],
  loop: () => ({ tools: [tool("again")], nextCursor: "same" }),
  endless: (cursor) => ({ tools: [], nextCursor: String(Number(cursor ?? 0) + 1) }),
};
const script = manner === "replay" ? readFileSync(file, "utf8").split("\n") : [];

/** Prints the lines up to the next reply, which takes the client's own id. */
function replay(id) {
  for (let line = script.shift(); line !== undefined; line = script.shift()) {
    const isReply = /"id": \d+/.test(line);
    console.log(line.replace(/"id": \d+/, `"id": ${JSON.stringify(id)}`));
    if (isReply) return;
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || manner === "silent") continue;
  if (manner === "replay") {
    replay(id);
  } else {
    const result = method === "initialize" ? started : PAGES[manner](params?.cursor);
    console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
  }
}
