import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { waitFor } from "./wait";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function killGroup(child: ChildProcess, signal: NodeJS.Signals) {
  try {
    if (child.pid) process.kill(-child.pid, signal);
  } catch {
    // It has already ended.
  }
}

// Exiting, unlike dying of the signal, lets each desktop clean up.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** A screen, a session bus and a home folder of its own, so that many can run side by side. */
export class Desktop {
  readonly folder = mkdtempSync(join(tmpdir(), "toolwright-window-"));
  readonly home = join(this.folder, "home");
  /** What the programs have printed. */
  log = "";
  private readonly children: ChildProcess[] = [];
  private readonly env: NodeJS.ProcessEnv;

  constructor(env: NodeJS.ProcessEnv) {
    const runtime = join(this.folder, "run");
    for (const folder of [this.home, runtime]) mkdirSync(folder, { mode: 0o700 });
    this.env = {
      PATH: process.env.PATH,
      TOOLWRIGHT_EDITOR_DIR: process.env.TOOLWRIGHT_EDITOR_DIR,
      HOME: this.home,
      TOOLWRIGHT_HOME: join(this.folder, "data"),
      XDG_RUNTIME_DIR: runtime,
      LANG: "C.UTF-8",
      GDK_BACKEND: "x11",
      NO_AT_BRIDGE: "1",
      TAURI_WEBVIEW_AUTOMATION: "true",
      // Without a graphics card, compositing only costs time.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      ...env,
    };
    process.once("exit", this.stop);
  }

  async startScreen(): Promise<void> {
    const args = ["-displayfd", "1", "-screen", "0", "1920x1200x24", "-dpi", "96", "-noreset"];
    const server = this.spawn("Xvfb", [...args, "-nolisten", "tcp"]);
    let display = "";
    server.stdout.on("data", (text) => {
      display += text;
    });
    await waitFor("Xvfb to start", () => display.endsWith("\n"));
    this.env.DISPLAY = `:${display.trim()}`;
  }

  /** `stop` ends the driver and the program that it started, as a crash would. */
  async startDriver(): Promise<{ url: string; stop: () => Promise<void> }> {
    const port = await freePort();
    const driver = this.spawn("dbus-run-session", ["--", "WebKitWebDriver", `--port=${port}`]);
    const url = `http://127.0.0.1:${port}`;
    await waitFor("WebKitWebDriver to start", async () => (await fetch(`${url}/status`)).ok);
    const ended = once(driver, "exit");
    return {
      url,
      async stop() {
        killGroup(driver, "SIGKILL");
        await ended;
      },
    };
  }

  async xdotool(...args: string[]): Promise<string> {
    const { stdout } = await promisify(execFile)("xdotool", args, { env: this.env });
    return stdout.trim();
  }

  readonly stop = () => {
    process.off("exit", this.stop);
    for (const child of this.children.splice(0).reverse()) {
      if (child.exitCode === null && child.signalCode === null) killGroup(child, "SIGTERM");
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  };

  /** Starts a program on this desktop, which ends with it. */
  spawn(program: string, args: string[]) {
    // Each leads a process group, so that whatever it starts ends with it.
    const child = spawn(program, args, { env: this.env, cwd: this.home, detached: true });
    const record = (text: unknown) => {
      this.log += text;
    };
    child.on("error", record);
    child.stdout.on("data", record);
    child.stderr.on("data", record);
    this.children.push(child);
    return child;
  }
}
