import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type App, copyOfSample, waitFor, withApp } from "./support";

const SKILL = ".claude/skills/book-a-trip/SKILL.md";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

function editOutside(path: string, from: string, to: string) {
  expect(read(path)).toContain(from);
  writeFileSync(path, read(path).replace(from, to));
}

async function open(app: App, name: string) {
  await app.role("treeitem", name).click();
  await app.role("heading", name).waitFor();
}

async function save(app: App) {
  await app.press("mod+s");
  await app.text("Saved").waitFor();
}

async function runCommand(app: App, words: string) {
  await app.press("mod+k");
  await app.role("combobox", "Commands").type(words);
  await app.press("enter");
}

async function makeTool(app: App, project: string) {
  await app.role("button", "New").click();
  await app.role("button", /An ability/).click();
  const name = app.role("dialog").role("textbox", "Name");
  await name.type("get baggage");
  await app.role("dialog").waitForText("may hold only");
  await name.fill("get_baggage");
  await app.role("button", "Create tool").click();
  await app.role("heading", "get_baggage").waitFor();

  const count = app.testId("token-count");
  const before = await count.readNumber();
  await app.role("tab", /Description/).click();
  await app.role("textbox", "What it does").type(" It also says where each checked bag is now.");
  await app.testId("model-text").waitForText("each checked bag is now.");
  expect(await count.readNumber()).toBeGreaterThan(before);

  const file = join(project, "tools/get_baggage.tool.yaml");
  expect(existsSync(file)).toBe(false);
  await save(app);
  expect(read(file)).toContain("each checked bag is now.");
}

async function tryCalls(app: App) {
  await open(app, "refund_ticket");
  const simulator = app.role("region", "Try a call");
  const ends = (outcome: string) => simulator.css(`[data-outcome=${outcome}]`).waitFor();
  async function stopsAt(gate: string, outcome: string) {
    await ends(outcome);
    await simulator.testId(`gate-${gate}`).waitForText("Stopped");
  }
  async function run(fields: Record<string, string>) {
    for (const [name, text] of Object.entries(fields)) {
      await simulator.role("textbox", new RegExp(name)).fill(text);
    }
    await simulator.role("button", "Run").click();
  }

  await simulator.role("combobox", /reason/).choose("medical");
  await run({ ticket: "480213", amount_usd: "6000", request_id: "r1" });
  await stopsAt("schema", "schema_invalid");
  await run({ ticket: "TK-480213" });
  await stopsAt("rules", "rule_failed");
  await run({ certificate_id: "MC-7" });
  await stopsAt("pre_hooks", "hook_blocked");
  await run({ amount_usd: "600" });
  await simulator.role("button", "Deny").click();
  await stopsAt("permission", "permission_denied");
  await run({});
  await simulator.role("button", "Approve").click();
  await ends("ok");
  const reply = await simulator.testId("model-sees").read();
  expect(JSON.parse(reply)).toMatchObject({ refund_id: "R-r1", amount_usd: 600 });
  expect(reply).not.toContain("ledger_account");
}

async function editAlongsideSomeoneElse(app: App, file: string) {
  await open(app, "book-a-trip");
  const description = app.role("textbox", "Description");
  editOutside(file, "Takes a traveller", "Guides a traveller");
  await description.waitForText("Guides a traveller");

  await description.type(" Not for hotels.");
  await app.testId("model-text").waitForText("Not for hotels.");
  editOutside(file, "as few questions", "as few turns");
  await app.role("textbox", "Instructions").waitForText("as few turns");
  await app.text("A change on disk was merged into your draft").waitFor();
  await description.waitForText("Not for hotels.");

  editOutside(file, "Guides a traveller", "Walks a traveller");
  await app.role("button", "Resolve…").click();
  const clash = app.role("region", "Clash 1 of 1");
  await clash.waitForText(/Not for hotels[\s\S]*Walks a traveller/);
  await clash.role("radio", "Write it myself").click();
  await clash.role("textbox").fill("description: Walks a traveller to a seat. Not for hotels.");
  await app.role("button", "Apply to the draft").click();
  await clash.waitUntilGone();
  await save(app);
  expect(read(file)).toContain("\ndescription: Walks a traveller to a seat. Not for hotels.\n---");
  expect(read(file)).toContain("as few turns");
}

async function exportTwice(app: App, project: string, target: string) {
  mkdirSync(target);
  await app.role("button", "Export…").click();
  await app.role("checkbox", "refund-a-ticket").click();
  await app.role("button", "Choose a folder…").click();
  await app.answerPicker(target);
  await app.role("region", "tools/mcp-tools.json").waitForText("New");
  expect(existsSync(join(target, "tools"))).toBe(false);
  await app.role("button", /^Export \d+ files$/).click();
  await app.role("button", "Done").click();
  expect(read(target, SKILL)).toBe(read(project, SKILL));
  expect(read(target, "tools/mcp-tools.json")).toContain("each checked bag is now.");
  expect(existsSync(join(target, ".claude/skills/refund-a-ticket"))).toBe(false);

  const contract = "tools/get_baggage.tool.yaml";
  editOutside(join(target, contract), "checked bag", "lost bag");
  await app.role("button", "Export…").click();
  await app.role("region", contract).role("checkbox", "Overwrite this file").click();
  await app.role("button", /^Export \d+ files$/).click();
  await app.role("button", "Undo export").waitFor();
  expect(read(target, contract)).toBe(read(project, contract));
  await app.role("button", "Undo export").click();
  await waitFor("their change to be back", () => read(target, contract).includes("lost bag"));
}

test("the whole job, from the welcome screen to another repository", async () => {
  await withApp({}, async (app) => {
    await app.testId("sample-airline").click();
    await app.role("treeitem", "hold_seat").waitFor();
    const { folder } = await app.call<{ folder: string }>("library");
    await makeTool(app, folder);
    await tryCalls(app);
    await editAlongsideSomeoneElse(app, join(folder, SKILL));
    await exportTwice(app, folder, join(app.home, "backend"));
  });
});

test("items are renamed, deleted, restored and followed around the disk", async () => {
  await withApp({ project: copyOfSample("airline") }, async (app) => {
    const at = (path: string) => join(app.project ?? "", path);
    const undo = (what: RegExp) => app.role("dialog", what).role("button", "Undo").click();

    await open(app, "hold_seat");
    await app.role("treeitem", "hold_seat").rightClick();
    await app.role("menuitem", "Rename…").click();
    await app.role("dialog").role("textbox", "Name").fill("keep_seat");
    await app.role("region", SKILL).waitForText("`keep_seat`");
    await app.press("enter");
    await app.role("heading", "keep_seat").waitFor();
    expect(read(at(SKILL))).toContain("`keep_seat`");
    await undo(/Renamed/);
    await app.role("heading", "hold_seat").waitFor();
    expect(read(at(SKILL))).not.toContain("keep_seat");

    await runCommand(app, "delete");
    await app.role("heading", "airline").waitFor();
    expect(existsSync(at("tools/hold_seat.tool.yaml"))).toBe(false);
    await undo(/trash/);
    await app.role("heading", "hold_seat").waitFor();

    // One undo serves both views, and a draft outlives the program.
    await app.role("radio", "Source").click();
    const source = app.role("textbox", "Source");
    await source.fill("name: [");
    await app.role("alert").waitForText("tools/hold_seat.tool.yaml, line");
    await app.role("radio", "Form").click();
    await app.press("mod+z");
    await app.text("Saved").waitFor();
    await app.press("mod+shift+z");
    await app.role("alert").waitFor();
    await app.restart();
    await app.role("alert").waitForText("tools/hold_seat.tool.yaml, line");
    await runCommand(app, "discard");
    await app.text("Saved").waitFor();

    await runCommand(app, "book trip");
    const description = app.role("textbox", "Description");
    await description.type(" Not for trains.");
    await save(app);
    await app.role("button", "History").click();
    await app.testId("diff").waitForText("Not for trains.");
    await app.role("button", "Restore this version").click();
    await description.waitForText(/money back\.$/);

    renameSync(at(".claude/skills/book-a-trip"), at(".claude/skills/trips"));
    await app.text(".claude/skills/trips/SKILL.md").waitFor();
    await description.waitForText(/money back\.$/);
    rmSync(at(".claude/skills/trips"), { recursive: true });
    await app.text("This file was deleted on disk").waitFor();
    await save(app);
    expect(read(at(".claude/skills/trips/SKILL.md"))).toContain("money back.\n");

    // Typing never takes back what someone else writes meanwhile.
    await open(app, "get_seat_map");
    const contract = at("tools/get_seat_map.tool.yaml");
    const notes = ["a", "b", "c", "d", "e", "f"].map((mark) => `# From outside: ${mark}\n`);
    const typed = "# Typed here, key by key, while the file goes on changing.";
    await app.role("radio", "Source").click();
    await app.role("textbox", "Source").click();
    await app.press("mod+home", "enter", "arrowup");
    for (const [index, note] of notes.entries()) {
      appendFileSync(contract, note);
      await app.type(typed.slice(index * 10, index * 10 + 10));
    }
    await save(app);
    expect(read(contract)).toContain(`${typed}\nformat: 1\n`);
    expect(read(contract)).toContain(notes.join(""));

    expect(await app.title()).toBe("get_seat_map — airline — Toolwright");
    rmSync(contract);
    await app.role("heading", "airline").waitFor();
    await app.role("treeitem", "get_seat_map").waitUntilGone();
  });
});
