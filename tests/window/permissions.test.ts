import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type App, copyOfSample, withApp } from "./support";

const SETTINGS = ".claude/settings.json";

const HAND_FORMATTED = [
  "{",
  '\t"model" :   "opus",',
  '\t"permissions": {',
  '\t\t"deny": ["Read(.env)"],',
  "",
  '\t\t"allow": [ "Bash(rm -rf x)",   "mcp__airline" ]',
  "\t},",
  '\t"env": {"GREETING": "caf\\u00e9", "RATE": 1.50}',
  "}",
].join("\r\n");

function airlineWith(files: Record<string, string>) {
  return (scratch: string) => {
    const folder = copyOfSample("airline")(scratch);
    for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
    return folder;
  };
}

/** Saves the open document, and gives what is then on disk. */
async function save(app: App, path: string): Promise<string> {
  await app.role("button", /^Save/).click();
  await app.text("Saved").waitFor();
  return readFileSync(join(app.project ?? "", path), "utf8");
}

async function submit(app: App, label: string) {
  await app.role("dialog").role("button", label).click();
  await app.role("dialog").waitUntilGone();
}

async function editProjectSettings(app: App) {
  await app.role("button", "Permissions").click();
  await app.role("button", "Edit Project settings").click();
}

test("a deny rule made in the form decides a call, and changes no other byte", async () => {
  await withApp({ project: airlineWith({ [SETTINGS]: HAND_FORMATTED }) }, async (app) => {
    const trial = app.role("complementary", "Try a call");
    const answer = trial.role("status", "Answer");
    const dialog = app.role("dialog");

    await editProjectSettings(app);
    await app.role("button", "Add rule").waitFor();
    await trial.label("command").fill("echo hi && rm -rf x");
    await answer.waitForText("Allowed");

    await app.role("button", "Add rule").click();
    await dialog.role("combobox", "Tool").choose(/^Bash/);
    await dialog.role("textbox", "Commands that start with").fill("rm");
    await submit(app, "Add");
    await answer.waitForText(/Denied.*Bash\(rm \*\).*\.claude\/settings\.json, line 4/s);
    await trial.role("region", "Part by part").waitForText(/echo hi\s+Allow.*rm -rf x\s+Deny/s);
    await trial.role("region", /^Other rules/).waitForText("Bash(rm -rf x)");
    await trial.role("region", "Risk of this call").waitForText("Destructive");

    expect(await save(app, SETTINGS)).toBe(
      HAND_FORMATTED.replace('"Read(.env)"', '"Read(.env)", "Bash(rm *)"'),
    );

    await app.role("button", "Permissions").click();
    await app.role("region", "Mode in force").waitForText("Ask first");
    await app.role("list", "Deny").waitForText("Bash(rm *)");
    await answer.role("button", /settings\.json/).click();
    await app.css('[aria-label="Edit Bash(rm *)"]:focus').waitFor();
    await app.role("button", "Remove Bash(rm *)").click();
    await answer.waitForText("Allowed");
    expect(await save(app, SETTINGS)).toBe(HAND_FORMATTED);
  });
});

test("a hook made in the form blocks a call only while the folder is trusted", async () => {
  await withApp({ project: copyOfSample("airline") }, async (app) => {
    const dialog = app.role("dialog");
    const folder = app.role("region", "This folder");
    const mark = join(app.project ?? "", "hook-ran");
    const command = "touch hook-ran; echo Searches are paused >&2; exit 2";
    async function search(expected: string) {
      await app.role("treeitem", /^search_flights/).click();
      await app.role("button", "Run").click();
      await app.testId("model-sees").waitForText(expected);
    }

    await app.role("button", "Permissions").click();
    await app.role("button", "Add hook").click();
    await dialog.waitForText("Project settings");
    await dialog.role("button", "Show choices").click();
    await app.role("menuitem", /^search_flights/).click();
    await dialog.role("textbox", "Command").fill(command);
    await submit(app, "Add");
    expect(JSON.parse(await save(app, SETTINGS)).hooks).toEqual({
      PreToolUse: [
        { matcher: "mcp__airline__search_flights", hooks: [{ type: "command", command }] },
      ],
    });
    await search("flights");
    expect(existsSync(mark)).toBe(false);

    await app.role("button", "Permissions").click();
    await folder.role("button", "Review and trust…").click();
    await dialog.role("list", "Hooks").waitForText(command);
    await dialog.waitForText("Hooks and servers run outside any sandbox");
    await submit(app, "Trust this folder");
    await folder.text("Trusted").waitFor();
    await search("Searches are paused");
    expect(existsSync(mark)).toBe(true);

    await app.role("button", "Permissions").click();
    await folder.role("button", "Withdraw trust").click();
    await folder.text("Not trusted").waitFor();
    await search("flights");
  });
});

test("editing a hook keeps its other keys and its neighbour, and only an outside edit ends trust", async () => {
  const edited = { type: "command", command: "echo one", statusMessage: "Checking" };
  const neighbour = { type: "command", command: "echo two" };
  const hooks = { PreToolUse: [{ matcher: "Bash, Read", hooks: [edited, neighbour] }] };
  const project = airlineWith({ [SETTINGS]: JSON.stringify({ hooks }, null, 2) });
  await withApp({ project }, async (app) => {
    const dialog = app.role("dialog");
    await app.role("button", "Permissions").click();
    await app.role("button", "Review and trust…").click();
    await submit(app, "Trust this folder");

    await editProjectSettings(app);
    await app.role("button", "Edit echo one").click();
    await dialog.role("button", "Remove Read").click();
    await dialog.role("textbox", "Command").fill("echo three");
    await dialog.role("button", "Time limit, failure and condition").click();
    await dialog.role("textbox", "Time limit").fill("5");
    await dialog.role("checkbox", "Block the call if the hook fails").click();
    await dialog.role("combobox", "Only for certain calls of").choose(/^Bash/);
    await dialog.role("textbox", "Commands that start with").fill("git");
    await submit(app, "Apply");
    const changes = { command: "echo three", timeout: 5, onFailure: "block", if: "Bash(git *)" };
    expect(JSON.parse(await save(app, SETTINGS)).hooks.PreToolUse).toEqual([
      { matcher: "Bash, Read", hooks: [neighbour] },
      { matcher: "Bash", hooks: [{ ...edited, ...changes }] },
    ]);

    await app.role("button", "Permissions").click();
    await app
      .role("list", "Before the call")
      .waitForText(
        /echo three\s+Blocks if it fails\s+For Bash · Only calls that fit Bash\(git \*\)/,
      );
    await app.text("Trusted").waitFor();

    const file = join(app.project ?? "", SETTINGS);
    writeFileSync(file, readFileSync(file, "utf8").replace("echo two", "echo four"));
    await app.text("Changed since you trusted it").waitFor();
    await app.role("button", "Review and trust…").click();
    await dialog.role("list", "Hooks").waitForText(/New or changed\s+echo four/);
    expect(await dialog.text("New or changed").count()).toBe(1);
  });
});

const SERVER = `
import { createInterface } from "node:readline";
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "crew", version: "1" },
    },
    "tools/list": { tools: [{ name: process.env.TOOL, inputSchema: { type: "object" } }] },
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: "No such method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}`;

test("a server made in the form lists its tools once it is trusted", async () => {
  await withApp({ project: airlineWith({ "crew.mjs": SERVER }) }, async (app) => {
    await app.role("button", "Permissions").click();
    await app.role("button", "Edit servers").click();
    await app.role("button", "Add server").click();
    await app.role("textbox", "Name").fill("crew");
    await app.role("textbox", "Program").fill(process.execPath);
    await app.role("button", "Add argument").click();
    await app.role("textbox", "Argument 1").fill("crew.mjs");
    await app.role("button", "Add variable").click();
    await app.role("textbox", "Name of NAME").fill("TOOL");
    await app.press("enter");
    await app.role("textbox", "Value of TOOL").fill("find_crew");

    await app.role("button", "List its tools").click();
    await app.role("list", "MCP servers").waitForText("crew.mjs");
    await submit(app, "Trust this folder");
    await app.role("list", "Tools of crew").waitForText("find_crew");
    expect(JSON.parse(await save(app, ".mcp.json"))).toEqual({
      mcpServers: {
        crew: { command: process.execPath, args: ["crew.mjs"], env: { TOOL: "find_crew" } },
      },
    });
  });
});

test("a loaded skill's allowed-tools grants what it lists, and restricts nothing", async () => {
  const skill = ".claude/skills/book-a-trip/SKILL.md";
  const text = "---\nname: book-a-trip\ndescription: Books.\nallowed-tools: Bash(npm run *)\n---\n";
  await withApp({ project: airlineWith({ [skill]: text }) }, async (app) => {
    const trial = app.role("complementary", "Try a call");
    const answer = trial.role("status", "Answer");
    await app.role("button", "Permissions").click();
    await app.role("region", "Added by skills").waitForText("It restricts nothing.");
    await trial.label("command").fill("npm run build");
    await answer.waitForText("Asks first");
    await trial.role("checkbox", "book-a-trip").click();
    await answer.waitForText(/Allowed.*Bash\(npm run \*\).*book-a-trip\/SKILL\.md, line 4/s);

    await trial.role("combobox", "Tool").choose(/^search_flights/);
    await answer.waitForText(/Allowed.*mcp__airline__search_flights.*settings\.json/s);
  });
});

test("a rule added to a settings file that does not exist yet beats the project's", async () => {
  await withApp({ project: copyOfSample("airline") }, async (app) => {
    const trial = app.role("complementary", "Try a call");
    const answer = trial.role("status", "Answer");
    await app.role("button", "Permissions").click();
    await trial.role("combobox", "Tool").choose(/^hold_seat/);
    await answer.waitForText("Allowed");

    await app.role("button", "Edit Local settings").click();
    await app.role("heading", "Local settings").waitFor();
    await app.role("button", "Add rule").click();
    await app.role("dialog").role("radio", "Ask").click();
    await app
      .role("dialog")
      .role("combobox", "Tool")
      .choose(/^hold_seat/);
    await submit(app, "Add");
    await app.role("list", "Ask").waitForText("Every call of hold_seat");
    await answer.waitForText(/Asks first.*settings\.local\.json/s);
    await app.role("combobox", "Default mode").choose(/^Refuse, never ask/);
    await answer.waitForText("Denied");
    expect(JSON.parse(await save(app, ".claude/settings.local.json"))).toEqual({
      permissions: { ask: ["mcp__airline__hold_seat"], defaultMode: "dontAsk" },
    });
  });
});
