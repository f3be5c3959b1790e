// The protocol's own demonstration server over HTTP, held to a free port of this computer. It prints that port.

import { Server } from "node:http";

const { listen } = Server.prototype;
Server.prototype.listen = function () {
  return listen.call(this, 0, "127.0.0.1", () => process.stdout.write(`${this.address().port}\n`));
};
console.log = () => {};
process.stdin.on("end", () => process.exit()).resume();
await import("@modelcontextprotocol/server-everything/dist/transports/streamableHttp.js");
