import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type App, copyOfSample, waitFor, withApp } from "./support";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

function edit(path: string, from: string, to: string) {
  expect(read(path)).toContain(from);
  writeFileSync(path, read(path).replace(from, to));
}

async function openExport(app: App, format: string) {
  await app.role("button", "Export…").click();
  await app.role("checkbox", "hold_seat").waitFor();
  await app.role("combobox", "Export as").choose(format);
}

async function submit(app: App) {
  await app.role("button", /^Export \d+ files?$/).click();
  await app.role("button", "Undo export").waitFor();
}

test("definitions are shown with what they lose, and copied with no folder", async () => {
  await withApp({ project: copyOfSample("airline") }, async (app) => {
    await openExport(app, "Tools for OpenAI’s API, strict");
    await app.role("checkbox", "Tools").click();
    await app.text("Tick what to export").waitFor();
    await app.role("checkbox", "hold_seat").click();
    await app.role("textbox", "Definitions").waitForText('"name": "hold_seat"');
    await app.role("region", "What is changed or lost").waitForText("minutes: was optional");
    expect(await app.role("checkbox", "book-a-trip").count()).toBe(0);

    await app.role("button", "Copy to the clipboard").click();
    await app.text("Copied to the clipboard").waitFor();
    await app.role("button", "Done").click();
    await app.role("treeitem", "book-a-trip").click();
    await app.role("radio", "Source").click();
    await app.role("textbox", "Source").fill("x");
    await app.press("mod+a", "mod+v");
    const pasted = async () =>
      (
        await app.call<{ text: string }>("document", {
          path: ".claude/skills/book-a-trip/SKILL.md",
        })
      ).text;
    await waitFor("the paste", async () => (await pasted()).startsWith("{"));
    const { tools } = JSON.parse(await pasted());
    expect(tools).toMatchObject([{ function: { name: "hold_seat", strict: true } }]);
  });
});

test("skills go to other agents in the project, and a remembered export shows its age", async () => {
  await withApp({ project: copyOfSample("airline") }, async (app) => {
    const project = app.project ?? "";
    const skill = join(project, ".claude/skills/book-a-trip/SKILL.md");
    edit(
      skill,
      "description:",
      "disable-model-invocation: true\nargument-hint: route\ndescription:",
    );
    await openExport(app, "Skills for other agents");
    await app.role("checkbox", "Cursor").click();
    await app.role("checkbox", "refund-a-ticket").click();
    await app
      .role("region", "What is changed or lost")
      .waitForText("may start this skill by itself");
    await app.role("checkbox", "Remember this export").click();
    await submit(app);
    expect(read(project, ".agents/skills/book-a-trip/agents/openai.yaml")).toContain("false");
    expect(read(project, ".cursor/skills/book-a-trip/SKILL.md")).not.toContain("argument-hint");
    await app.text("It is listed in toolwright.yaml.").waitFor();
    expect(read(project, "toolwright.yaml")).toContain("skills: [book-a-trip]");
    await app.role("button", "Done").click();

    edit(skill, "description: ", "description: Newly worded. ");
    await app.role("button", "Export…").click();
    await app.role("tab", "Remembered").click();
    const row = app.role("region", "Skills for other agents");
    await row.waitForText("2 files are out of date");
    await row.role("button", "Open").click();
    const file = app.role("region", ".cursor/skills/book-a-trip/SKILL.md");
    await file.role("button").click();
    await file.waitForText("Newly worded.");
    await submit(app);
    await app.role("tab", "Remembered").click();
    await row.waitForText("Up to date");
    await row.role("button", "Forget this export").click();
    await app.text("No export is remembered").waitFor();
    expect(read(project, "toolwright.yaml")).not.toContain("exports");
  });
});

test("a hook, a plugin, a zip and a specification are written, and undone", async () => {
  await withApp({ project: copyOfSample("airline") }, async (app) => {
    const project = app.project ?? "";
    const settings = read(project, ".claude/settings.json");
    await openExport(app, "Policies as a Claude Code hook");
    await app.role("region", ".claude/settings.json").waitForText("Updated");
    await submit(app);
    expect(read(project, ".claude/settings.json")).toContain("export hook --answer");
    await app.role("button", "Undo export").click();
    await waitFor("the undo", () => read(project, ".claude/settings.json") === settings);

    const format = app.role("combobox", "Export as");
    await format.choose("A Claude Code plugin");
    await app.role("region", ".claude-plugin/plugin.json").waitFor();
    await submit(app);
    await app.role("dialog", "Export").waitForText("/plugin install airline@airline-local");
    expect(existsSync(join(project, "dist/plugin/skills/book-a-trip/SKILL.md"))).toBe(true);

    await format.choose("Skill zips to upload");
    await app.role("region", "book-a-trip.zip").waitFor();
    await submit(app);
    expect(read(project, "dist/book-a-trip.zip")).toMatch(/^PK/);

    await format.choose("A specification for engineers");
    await app.role("radio", "简体中文").click();
    await app.role("textbox", "Specification").waitForText("规格说明");
    mkdirSync(join(app.home, "wiki"));
    await app.role("button", "Choose a folder…").click();
    await app.answerPicker(join(app.home, "wiki"));
    await submit(app);
    expect(read(app.home, "wiki/spec.md")).toContain("## 工具 `hold_seat`");
  });
});
