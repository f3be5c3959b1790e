import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { formOf } from "./contractForm";
import { type App, REPOSITORY, withApp } from "./support";
import { pathWithBrokenSandbox } from "./support/sandbox";

const TOKEN = "fare-token-31337";

const projectOf = (files: Record<string, string>) => (scratch: string) => {
  const folder = join(scratch, "desk");
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
};

function callsIn(app: App, title = "Try a call") {
  const pane = app.css(`section[aria-label="${title}"]`);
  return {
    pane,
    press: (text: string) => pane.text(text).click(),
    ends: (outcome: string) => pane.css(`[data-outcome=${outcome}]`).waitFor(),
    modelSees: pane.testId("model-sees"),
    async trust() {
      await pane.text("Trust this folder…").click();
      await app
        .role("dialog")
        .role("button", /^Trust/)
        .click();
      await app.role("dialog").waitUntilGone();
    },
  };
}

async function startFareService() {
  const requests: { url?: string; authorization?: string }[] = [];
  const server = createServer(({ url, headers: { authorization } }, response) => {
    requests.push({ url, authorization });
    response.writeHead(url?.startsWith("/fares/TW101") ? 200 : 404);
    response.end(JSON.stringify({ fare: 420, signed_in_as: authorization }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { requests, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

const GET_FARE = `name: get_fare
description: Gives the fare of a flight.
input:
  type: object
  required: [flight]
  properties:
    flight: {type: string}
    cabin: {type: string, default: economy}
errors:
  NO_SUCH_FLIGHT: There is no such flight.
behavior: {read_only: true, destructive: false}
`;

const allowing = (...allow: string[]) => JSON.stringify({ permissions: { allow } });

test("an HTTP backend is built in the form, trusted, called live and kept as a mock", async () => {
  const { requests, address } = await startFareService();
  const path = "tools/get_fare.tool.yaml";
  const project = projectOf({ [path]: GET_FARE, ".claude/settings.json": allowing("mcp__desk") });
  await withApp({ project, env: { FARES_TOKEN: TOKEN } }, async (app) => {
    await app.role("treeitem", /get_fare/).click();
    const { page, named, press, step, add, choose, saved } = formOf(app, path);
    const inserter = "Insert a field or a secret";
    await step("Backend");
    await press("HTTP request");
    await page.label("Address").fill(`${address}/fares/`);
    await choose(named(inserter), "flight");
    await add("Add query parameter", "cabin");
    await add("Add header", "Authorization");
    await named("Authorization").waitForText("Bearer");
    await choose(named(inserter, named("Headers")), "A secret…");
    await app.role("dialog").label("Environment variable").fill("FARES_TOKEN\n");
    await app.role("dialog").waitUntilGone();
    await add("Add status", "4xx Any other refusal");
    await choose(named("Status 4xx: error"), "NO_SUCH_FLIGHT");
    expect(await saved("4xx: NO")).toBe(`${GET_FARE}run:
  http:
    method: GET
    url: ${address}/fares/{{ input.flight }}
    query:
      cabin: "{{ input.cabin }}"
    headers:
      Authorization: Bearer \${FARES_TOKEN}
    errors:
      4xx: NO_SUCH_FLIGHT
`);

    const calls = callsIn(app);
    const flight = calls.pane.role("textbox", /flight/);
    await flight.fill("TW101");
    await calls.pane.role("textbox", /cabin/).fill("");
    await calls.pane.role("radio", "Live").click();
    await calls.press("Run live");
    await calls.ends("sandbox_failed");
    expect(requests).toEqual([]);
    await calls.trust();
    await calls.modelSees.waitForText("420");
    expect(requests).toEqual([
      { url: "/fares/TW101?cabin=economy", authorization: `Bearer ${TOKEN}` },
    ]);
    expect(await calls.modelSees.read()).not.toContain(TOKEN);
    await calls.pane.testId("gate-execute").waitForText("Enforced");

    await calls.press("Inputs");
    await app.role("columnheader", /Executed/).waitForText("Authoritative");
    await app.role("row", /^cabin/).waitForText(/—\s+"economy" added\s+"economy"/);
    await app.press("escape");

    await calls.press("Save as mock");
    expect(await saved("fare: 420")).not.toContain(TOKEN);
    await flight.fill("XX9");
    await calls.press("Run live");
    await calls.modelSees.waitForText("There is no such flight.");

    await flight.fill("TW101");
    await calls.pane.role("radio", "Mock").click();
    await calls.press("Run");
    await calls.modelSees.waitForText("420");
    await calls.pane.testId("gate-execute").waitForText("Simulated");
    expect(requests).toHaveLength(2);
  });
});

test("a status written by hand as a number is edited in place", async () => {
  const path = "tools/get_fare.tool.yaml";
  const text = `${GET_FARE.replace("behavior:", "  GONE: The flight has left.\nbehavior:")}run:
  http:
    url: http://127.0.0.1/fares
    errors:
      404: NO_SUCH_FLIGHT # as the fare service does
      409: GONE
`;
  await withApp({ project: projectOf({ [path]: text }) }, async (app) => {
    await app.role("treeitem", /get_fare/).click();
    const { named, step, choose, saved } = formOf(app, path);
    await step("Backend");
    await choose(named("Status 404: error"), "GONE");
    const changed = text.replace("404: NO_SUCH_FLIGHT", "404: GONE");
    expect(await saved("404: GONE")).toBe(changed);
    await named("Status 404").fill("410\n");
    await named("Status 410: error").waitForText("GONE");
    await named("Remove Status 409").click();
    await named("Status 409").waitUntilGone();
    expect(await saved("410")).toBe(
      changed.replace("404", '"410"').replace("      409: GONE\n", ""),
    );
  });
});

const ASK_CREW = `name: ask_crew
description: Passes a message to the crew.
input:
  type: object
  properties:
    words: {type: string}
`;

test("an MCP server and its tool are picked in the form, and called live", async () => {
  const path = "tools/ask_crew.tool.yaml";
  const args = [join(REPOSITORY, "tests/servers/crew.mjs"), "stdio"];
  const crew = { command: process.execPath, args };
  const project = projectOf({
    [path]: ASK_CREW,
    ".mcp.json": JSON.stringify({ mcpServers: { cabin: crew, crew } }),
    ".claude/settings.json": allowing("mcp__desk"),
  });
  await withApp({ project }, async (app) => {
    await app.role("treeitem", /ask_crew/).click();
    const { page, press, step, choose, saved } = formOf(app, path);
    const tool = page.role("combobox", "Tool on the server");
    await step("Backend");
    await press("MCP server");
    await choose(page.role("combobox", "Server"), "crew");
    await press("List its tools");
    await app.role("dialog").role("button", "Trust this folder").click();
    await page.text("Found 6 tools. Pick one from the list.").waitFor();
    await choose(tool, "say");
    expect(await saved("say")).toBe(`${ASK_CREW}run:\n  mcp:\n    server: crew\n    tool: say\n`);

    const calls = callsIn(app);
    await calls.pane.role("textbox", /words/).fill("Doors to manual");
    await calls.pane.role("radio", "Live").click();
    await calls.press("Run live");
    await calls.modelSees.waitForText("Doors to manual");
    await calls.pane.testId("gate-execute").waitForText("Enforced");

    await choose(tool, "refuse");
    await calls.press("Run live");
    await calls.modelSees.waitForText("The roster is locked");
  });
});

const MARK_DONE = `name: mark_done
description: Leaves an empty file to show that a report is done.
input:
  type: object
  required: [file]
  properties:
    file: {type: string}
`;

test("the sandbox stops a command's write until the form grants it", async () => {
  const path = "tools/mark_done.tool.yaml";
  const project = projectOf({ [path]: MARK_DONE, "reports/README.md": "Reports.\n" });
  await withApp({ project }, async (app) => {
    await app.role("treeitem", /mark_done/).click();
    const { page, named, press, step, choose, saved } = formOf(app, path);
    await step("Backend");
    await press("Command");
    await named("Program").fill("touch");
    await press("Add argument");
    await choose(named("Insert a field or a secret").nth(1), "file");
    await saved("input.file");

    const calls = callsIn(app);
    const mark = join(app.project ?? "", "reports/done");
    await calls.pane.role("textbox", /file/).fill("reports/done");
    await calls.pane.role("radio", "Live").click();
    await calls.press("Run live");
    await calls.press("Approve");
    await calls.trust();
    await calls.pane.role("tabpanel").waitForText("Read-only file system");
    await calls.ends("sandbox_failed");
    expect(existsSync(mark)).toBe(false);

    await page.label("May write").type("reports\n");
    await saved("write: [reports]");
    await calls.press("Run live");
    await calls.press("Approve");
    await calls.ends("ok");
    expect(existsSync(mark)).toBe(true);
  });
});

test("where no sandbox works, a command runs only by a choice made for that call", async () => {
  const project = projectOf({
    "tools/mark_done.tool.yaml": `${MARK_DONE}run:\n  command:\n    argv: [touch, "{{ input.file }}"]\n`,
    ".claude/settings.json": allowing("mcp__desk"),
  });
  await withApp({ project, env: { PATH: pathWithBrokenSandbox() } }, async (app) => {
    await app.role("treeitem", /mark_done/).click();
    const calls = callsIn(app);
    const mark = join(app.project ?? "", "done");
    await calls.pane.role("textbox", /file/).fill("done");
    await calls.pane.role("radio", "Live").click();
    await calls.press("Run live");
    await calls.trust();
    await calls.pane.role("tabpanel").waitForText("No namespaces here");
    await calls.press("Run without a sandbox…");
    expect(existsSync(mark)).toBe(false);
    await app.role("dialog").role("button", "Run it unprotected").click();
    await calls.ends("ok");
    expect(existsSync(mark)).toBe(true);

    await calls.press("Run live");
    await calls.ends("sandbox_failed");
  });
});

test("a path condition, a fault and a hook that needs a model each show in the call", async () => {
  const path = "tools/mark_done.tool.yaml";
  const settings = {
    permissions: { allow: ["mcp__desk"] },
    hooks: { PreToolUse: [{ hooks: [{ type: "prompt", prompt: "Is the report done?" }] }] },
  };
  const project = projectOf({
    [path]: MARK_DONE,
    ".claude/settings.json": JSON.stringify(settings),
  });
  await withApp({ project }, async (app) => {
    await app.role("treeitem", /mark_done/).click();
    const { named, press, step, add, choose, saved } = formOf(app, path);
    const condition = named("Destructive: condition");
    await step("Behaviour");
    await press("Depends on the input", named("Destructive"));
    await add("Add condition", "file", condition);
    await choose(named("Comparison", condition), "is a path outside");
    await condition.role("textbox").fill("reports");
    await saved("reports");

    const calls = callsIn(app);
    const file = calls.pane.role("textbox", /file/);
    await file.fill("reports/../done");
    await calls.press("Run");
    await calls.pane.testId("risk").waitForText("Destructive");
    await calls.pane.text(/a hook that asks a model is not simulated/).waitFor();
    await calls.press("Inputs");
    await app.role("row", /^Full paths/).waitForText(join("desk", "done"));
    await app.role("row", /^Risk labels/).waitForText("Destructive");
    await app.press("escape");

    await file.fill("reports/done");
    await calls.pane.role("button", "Fault").click();
    await app.role("menu").text("Timeout after the effect").click();
    await calls.press("Run");
    await calls.ends("outcome_unknown");
    await calls.pane.testId("risk").waitForText(/Changes data\s+One at a time/);
  });
});

const RUN_SHELL = `name: run_shell
description: Runs a shell command.
input:
  type: object
  required: [command]
  properties:
    command: {type: string}
run:
  mock:
    - result: done
`;

test("a shell tool's risk follows its command, and a hook that fails open is shown", async () => {
  const path = "tools/run_shell.tool.yaml";
  const settings = {
    permissions: { allow: ["mcp__desk"] },
    hooks: { PreToolUse: [{ hooks: [{ type: "command", command: "exit 7" }] }] },
  };
  const project = projectOf({
    [path]: RUN_SHELL,
    ".claude/settings.json": JSON.stringify(settings),
  });
  await withApp({ project }, async (app) => {
    await app.role("treeitem", /run_shell/).click();
    const { named, press, step, add, choose } = formOf(app, path);
    await step("Behaviour");
    for (const [flag, words] of [
      ["Read-only", "is a command that only reads"],
      ["Destructive", "is a destructive command"],
    ]) {
      await press("Depends on the input", named(flag));
      await add("Add condition", "command", named(`${flag}: condition`));
      await choose(named("Comparison", named(`${flag}: condition`)), words);
    }

    const calls = callsIn(app);
    const command = calls.pane.role("textbox", /command/);
    const risk = calls.pane.testId("risk");
    await command.fill("rm -rf old-reports");
    await calls.press("Run");
    await risk.waitForText(/Provisional\s+Changes data\s+Destructive/);
    await command.fill("ls");
    await calls.press("Run");
    await risk.waitForText(/Only reads\s+One at a time/);

    await calls.trust();
    await calls.pane.testId("call-warning").waitForText("7");
    await calls.ends("ok");
    expect(await risk.read()).not.toContain("Provisional");
  });
});

test("a skill's script runs with its arguments, as it is saved", async () => {
  const script = ".claude/skills/greet/scripts/greet.sh";
  const project = projectOf({
    ".claude/skills/greet/SKILL.md":
      "---\nname: greet\ndescription: Greets a traveller.\n---\nRun scripts/greet.sh.\n",
    [script]: 'echo "Hello, $1"\n',
  });
  await withApp({ project }, async (app) => {
    await app.role("treeitem", /greet/).click();
    await app.role("tab", /Files/).click();
    await app.role("button", "Try scripts/greet.sh").click();
    const calls = callsIn(app, "Run this script");
    await calls.pane.label("Arguments").fill('"Li Wei"\n');
    await calls.press("Approve");
    await calls.trust();
    await calls.modelSees.waitForText("Hello, Li Wei");
    await calls.pane.testId("gate-sandbox").waitForText(/Passed\s+Enforced/);

    await app.role("textbox", "scripts/greet.sh").fill("echo Welcome $1");
    await calls.press("Save and run");
    await calls.press("Approve");
    await calls.modelSees.waitForText("Welcome Li Wei");
    expect(readFileSync(join(app.project ?? "", script), "utf8")).toBe("echo Welcome $1");
  });
});
