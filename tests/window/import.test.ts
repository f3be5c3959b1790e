import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { type App, REPOSITORY, waitFor, withApp } from "./support";

const EVERYTHING = join(
  REPOSITORY,
  "node_modules/@modelcontextprotocol/server-everything/dist/index.js",
);
const SKILL = "---\nname: packing\ndescription: Packs a bag.\n---\n\nFold shirts.\n";

function write(file: string, content: string | object): string {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
  return file;
}

function inEmptyProject(steps: (app: App, file: (path: string) => string) => Promise<void>) {
  const project = (home: string) => dirname(write(join(home, "desk/README.md"), ""));
  return withApp({ project }, (app) => steps(app, (path) => join(app.home, "desk", path)));
}

async function openImport(app: App, source: string) {
  await app.role("navigation").role("button", "Import…").click();
  await app.role("radio", source).click();
  return app.role("dialog");
}

async function submit(app: App, label: string) {
  await app.role("button", label).click();
  await app.text("About this import").waitUntilGone();
}

test("a server's tool is imported, confirmed and called, with no file written before", () =>
  inEmptyProject(async (app, file) => {
    await app.role("main").role("button", "Import…").click();
    await app.role("radio", "MCP server").click();
    await app.label("Command or address").fill(`node '${EVERYTHING}'`);
    await app.role("button", "Connect").click();
    await app.role("region", ".mcp.json").waitForText('"command": "node"');
    await app.role("checkbox", "All 13").click();
    await app.role("checkbox", "echo").click();
    await app.testId("import-total").waitForText("1 ticked");
    expect(existsSync(file(".mcp.json"))).toBe(false);
    await submit(app, "Import 1 item");

    await app.css("main h1").waitForText("echo");
    await app.role("tab", /Behaviour/).click();
    await app.text("Its source says that it only reads").waitFor();
    await app.role("button", "Confirm").click();
    await app.text("Its source says that it only reads").waitUntilGone();
    await app.press("mod+s");
    const contract = () => readFileSync(file("tools/everything/echo.tool.yaml"), "utf8");
    await waitFor("the save", () => contract().includes("read_only: true"));
    const call = { input: { message: "你好" }, approve: true, live: true };
    const run = await app.call("simulate", { path: "tools/everything/echo.tool.yaml", call });
    expect(run).toMatchObject({ trace: { outcome: "ok", result: "Echo: 你好" } });
  }));

test("a server of .mcp.json waits for trust", () =>
  inEmptyProject(async (app, file) => {
    const args = ["-c", `touch started; node '${EVERYTHING}'`];
    write(file(".mcp.json"), { mcpServers: { demo: { command: "sh", args } } });
    await openImport(app, "MCP server");
    await app.role("button", "Connect to demo").click();
    const trust = app.role("dialog").role("button", /^Trust/);
    await trust.waitFor();
    expect(existsSync(file("started"))).toBe(false);
    await trust.click();
    await submit(app, "Import 13 items");
    expect(existsSync(file("tools/demo/echo.tool.yaml"))).toBe(true);
  }));

test("a picked API warns, adds up the ticked costs, and its import is undone in one step", () =>
  inEmptyProject(async (app, file) => {
    const names = ["seats", "fares", "bags", "meals", "gates", "crews"];
    const paths = Object.fromEntries(names.map((name) => [`/${name}`, { get: {}, put: {} }]));
    const api = write(join(app.home, "api.json"), { openapi: "3.1.0", info: {}, paths });
    const dialog = await openImport(app, "File or folder");
    await app.role("button", "Choose a file…").click();
    await app.answerPicker(api);
    await dialog.waitForText("Do not take a whole API one to one");
    await app.testId("import-total").waitForText("0 ticked");

    await app.label("Group").fill("Trips");
    await app.press("enter");
    await dialog.waitForText("TOOLWRIGHT_TRIPS_URL");
    await app.label("The API’s address").fill("no address");
    await app.press("enter");
    await dialog.waitForText("must start with https://");
    await app.label("The API’s address").fill("https://trips.example/v1");
    await app.press("enter");
    await dialog.waitForText("Live calls go to https://trips.example");

    await dialog.label("Search").fill("fares");
    await app.role("checkbox", "All 2 found").click();
    const cost = (name: string) =>
      app
        .role("listitem", name)
        .text(/^≈\d+$/)
        .readNumber();
    const total = (await cost("get_fares")) + (await cost("put_fares"));
    await app.testId("import-total").waitForText(`2 ticked · ≈${total} tokens`);
    await submit(app, "Import 2 items");
    expect(readFileSync(file("tools/trips/put_fares.tool.yaml"), "utf8")).toContain(
      "https://trips.example/v1/fares",
    );
    await app.role("button", "Undo").nth(-1).click();
    await waitFor("the files to go", () => !existsSync(file("tools")));
  }));

test("JSON pasted outside a field is previewed, and a second import shows the clash", () =>
  inEmptyProject(async (app, file) => {
    const list = (description: string) =>
      JSON.stringify([{ name: "hold", description, input_schema: { type: "object" } }]);
    const search = app.role("navigation").role("textbox");
    await search.fill(list("Holds."));
    await app.press("mod+a", "mod+x", "mod+v");
    await search.waitForText("hold");
    expect(await app.role("dialog").count()).toBe(0);
    await search.fill("");
    await app.css("main h1").click();
    await app.press("mod+v");
    await submit(app, "Import 1 item");

    const contract = file("tools/pasted/hold.tool.yaml");
    write(contract, readFileSync(contract, "utf8").replace("Holds.", "Mine."));
    const dialog = await openImport(app, "Paste");
    await app.label("JSON or YAML").fill("[{");
    await app.role("button", "Preview").click();
    await dialog.waitForText("The JSON is broken at line 1");
    await app.label("JSON or YAML").fill(list("Theirs."));
    await app.role("button", "Preview").click();
    await app.role("listitem", "hold").role("button").click();
    await dialog.waitForText("yours is kept: description");
    await app.role("radio", "Take the source’s").click();
    await dialog.testId("diff").waitForText("Theirs.");
    await submit(app, "Import 1 item");
    expect(readFileSync(contract, "utf8")).toContain("Theirs.");
  }));

test("a folder dragged onto the window is offered", () =>
  inEmptyProject(async (app, file) => {
    const folder = dirname(write(join(app.home, "技能 1/packing/SKILL.md"), SKILL));
    await app.css("main h1").waitFor();
    await app.dropFile(dirname(folder), () => app.text("Drop to import").waitFor());
    await submit(app, "Import 1 item");
    await app.role("treeitem", /packing/).waitFor();
    expect(readFileSync(file(".claude/skills/packing/SKILL.md"), "utf8")).toBe(SKILL);
  }));
