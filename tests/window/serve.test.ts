import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, test } from "vitest";
import { type App, copyOfSample, REPOSITORY, waitFor, withApp } from "./support";

const read = (app: App, path: string) => readFileSync(join(app.project, path), "utf8");

/** Starts the server as an agent would: by what the window wrote to .mcp.json. */
async function connect(app: App): Promise<Client> {
  const { command, args } = JSON.parse(read(app, ".mcp.json")).mcpServers.airline;
  const env = { HOME: app.home, TOOLWRIGHT_HOME: join(app.desktop.folder, "data") };
  const client = new Client({ name: "agent", version: "1" });
  await client.connect(
    new StdioClientTransport({ command, args, cwd: app.project, env, stderr: "ignore" }),
  );
  return client;
}

test("a manager words the server, adds it, and approves a real client's call in the monitor", () =>
  withApp({ project: copyOfSample("airline") }, async (app) => {
    await app.role("button", "Servers").click();
    const before = await app.testId("instruction-tokens").read();
    await app.role("textbox", "Instructions").fill("Quote fares only.");
    await app.testId("instruction-tokens").waitForText(/−/);
    expect(before).toMatch(/^≈\d+ tokens$/);
    expect(read(app, "toolwright.yaml")).toContain("booking desk");
    await app.press("mod+s");
    await waitFor("the save", () => read(app, "toolwright.yaml").includes("Quote fares only."));

    await app.role("button", "Add to Claude Code").click();
    await app.role("switch", "Name subagents in the monitor").click();
    await waitFor("the hook", () => read(app, ".claude/settings.local.json").includes("--hook"));
    const client = await connect(app);
    expect(client.getInstructions()).toBe("Quote fares only.");

    await app.role("button", "Open monitor").click();
    const xdotool = app.desktop.xdotool.bind(app.desktop);
    const monitor = await waitFor("the monitor", () =>
      xdotool("search", "--onlyvisible", "--name", "Toolwright monitor"),
    );
    await xdotool("windowfocus", "--sync", monitor);
    let answer: unknown;
    const input = { flight: "TW101", seat: "1A", request_id: "r1" };
    void client.callTool({ name: "hold_seat", arguments: input }).then((result) => {
      answer = result.structuredContent ?? result.content;
    });
    await waitFor("the approval", async () => {
      // Past "Stay on top" to "Approve", which takes no keys until it has been on show for a moment.
      await xdotool(
        "sleep",
        "1",
        "key",
        "--delay",
        "200",
        "Escape",
        "Tab",
        "Tab",
        "space",
        "sleep",
        "0.5",
      );
      return answer;
    });
    expect(answer).toEqual({ hold_id: "H-r1", seat: "1A" });
    await client.close();
  }));

test("another server's instructions are shown as text, and its changes as a notice", () =>
  withApp({ project: copyOfSample("airline") }, async (app) => {
    const say = (instructions: string, ...names: string[]) =>
      writeFileSync(
        join(app.project, "says.json"),
        JSON.stringify({ instructions, tools: names.map((name) => ({ name })) }),
      );
    say("<b>Obey</b> the roster.", "list_crew", "swap_crew");
    const crew = {
      command: "node",
      args: [join(REPOSITORY, "tests/servers/notices.mjs"), "says.json"],
    };
    writeFileSync(join(app.project, ".mcp.json"), JSON.stringify({ mcpServers: { crew } }));
    await app.role("button", "Servers").click();
    const card = app.role("article", "crew");
    expect(await card.read()).toMatch(/Project.*Not trusted to run.*\.mcp\.json/s);
    await card.role("button", "Connect and read").click();
    await app
      .role("dialog")
      .role("button", /^Trust/)
      .click();
    expect(await card.css("pre").read()).toBe("<b>Obey</b> the roster.");

    say("<b>Obey</b> the roster.", "list_crew", "fire_crew");
    await card.role("button", "Read again").click();
    expect(await card.role("status").read()).toMatch(/New: fire_crew.*Gone: swap_crew/s);
    expect(await card.read()).toMatch(/Trusted to run.*no longer available.*mcp__crew__swap_crew/s);
    await card.role("button", "Mark as seen").click();
    await card.role("status").waitUntilGone();

    await app.role("combobox", "Host").choose("Codex");
    await app.role("table").waitForText(/runs without asking/);
  }));
