// The real `toolwright serve` on a project of its own, and the official client to talk to it.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import {
  Client,
  type ClientOptions,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const BINARY = resolve(
  REPOSITORY,
  process.env.CARGO_TARGET_DIR ?? "target",
  "debug/toolwright",
);

export const ERAS = { legacy: "legacy", modern: { pin: "2026-07-28" } } as const;
export type Era = keyof typeof ERAS;
export type Transport = "stdio" | "http";

export class Project {
  readonly home = mkdtempSync(join(tmpdir(), "toolwright-serve-"));
  readonly folder = join(this.home, "project");
  readonly env = {
    PATH: process.env.PATH ?? "",
    HOME: this.home,
    TOOLWRIGHT_HOME: join(this.home, "data"),
    LC_ALL: "en_US.UTF-8",
  };
  /** What its servers have written to stderr. */
  log = "";

  constructor(source = "samples/airline") {
    cpSync(join(REPOSITORY, source), this.folder, { recursive: true });
    onTestFinished(() => rmSync(this.home, { recursive: true, force: true, maxRetries: 5 }));
  }

  read(path: string): string {
    return readFileSync(join(this.folder, path), "utf8");
  }

  write(path: string, text: string) {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), text);
  }

  private readonly record = (text: unknown) => {
    this.log += text;
  };

  async listen(
    flags: string[] = [],
    env = {},
  ): Promise<{ url: string; token: string; server: ChildProcess }> {
    const server = spawn(BINARY, ["serve", "--json", "--http", "0", ...flags], {
      cwd: this.folder,
      env: { ...this.env, ...env },
    });
    const ended = once(server, "exit");
    onTestFinished(() => (server.kill() ? ended.then(() => {}) : undefined));
    server.stderr.on("data", this.record);
    const [line] = await once(createInterface(server.stdout), "line");
    return { ...JSON.parse(line), server };
  }

  async connect(transport: Transport, era: Era, options: ClientOptions = {}, flags: string[] = []) {
    const client = new Client(
      { name: "test-agent", version: "1" },
      { versionNegotiation: { mode: ERAS[era] }, ...options },
    );
    if (transport === "stdio") {
      const args = ["serve", ...flags];
      const pipes = new StdioClientTransport({
        command: BINARY,
        args,
        cwd: this.folder,
        env: this.env,
        stderr: "pipe",
      });
      pipes.stderr?.on("data", this.record);
      await client.connect(pipes);
    } else {
      const { url, token } = await this.listen(flags);
      const requestInit = { headers: { authorization: `Bearer ${token}` } };
      await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
    }
    onTestFinished(() => client.close());
    return client;
  }
}
