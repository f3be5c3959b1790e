import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type App, copyOfSample, waitFor, withApp } from "./support";

const airline = copyOfSample("airline");

const open = (app: App, name: string) => app.role("navigation").text(name).click();
const inSkill = (app: App, file: string) =>
  join(app.project ?? "", ".claude/skills/book-a-trip", file);

async function save(app: App, file: string, expected: string) {
  await app.press("mod+s");
  await app.text("Saved").waitFor();
  const path = inSkill(app, file);
  await waitFor(`${expected} in ${file}`, () => readFileSync(path, "utf8").includes(expected));
}

test("a skill is written in the form, and counted level by level", async () => {
  await withApp({ project: airline }, async (app) => {
    await open(app, "book-a-trip");
    await app.role("textbox", "Name").type("-now");
    await app.press("enter");
    await app.role("dialog").role("textbox").waitForText("book-a-trip-now");
    await app.role("dialog").role("button", "Cancel").click();
    await app.role("dialog").waitUntilGone();
    expect(await app.role("textbox", "Name").read()).toBe("book-a-trip");

    const count = app.testId("token-count");
    const before = await count.readNumber();
    await app.role("textbox", "Description").type(" Not for hotels.");
    await app.testId("model-text").waitForText("Not for hotels.");
    await app.testId("token-change").waitForText(`+${(await count.readNumber()) - before}`);

    const body = app.role("textbox", "Instructions");
    await body.fill("Check");
    await app.press("mod+b", "end");
    await app.role("combobox", "Insert").click();
    await app.type("seat_map");
    await app.press("enter");
    await app.type(", then the `pay_now` tool.");
    await app.role("button", "Numbered list").click();
    const written = "1. **Check** the `get_seat_map` tool, then the `pay_now` tool.";
    await body.waitForText(written);
    await app.testId("model-text").waitForText(written);
    await app.role("region", "Review").waitForText("pay_now");
    await app.role("region", "Uses").role("button", "Create pay_now").waitFor();
    await app.role("radio", "Split").click();
    expect(await app.role("region", "Preview").css("ol strong").read()).toBe("Check");

    await app.role("tab", "Settings").click();
    await app.role("switch", "The model may start it").click();
    await app.role("textbox", "Hint after the command").fill("[from] [to]");
    await app.role("textbox", "Hint after the command").fill("");
    await app.role("textbox", "Allowed without asking").type("Read");
    await app.press("enter");
    await app.role("radio", /^Always loaded/).click();
    await app.text(/the model is not told of it/).waitFor();
    await save(app, "SKILL.md", "disable-model-invocation: true");
    const saved = readFileSync(inSkill(app, "SKILL.md"), "utf8");
    expect(saved).toMatch(/allowed-tools:[\s[-]+Read/);
    expect(saved).not.toContain("argument-hint");

    await app.role("tab", /^Files/).click();
    await app.role("region", "References").role("button", "New file").click();
    await app.role("textbox", "File name").fill("references/seating.md");
    await app.press("enter");
    await app.css("[role=dialog] [data-tone=danger]").waitFor();
    await app.role("textbox", "File name").fill("references/bags.md");
    await app.press("enter");
    await app.role("textbox", "references/bags.md").type("One bag is free.");
    await app.testId("model-text").waitForText("One bag is free.");
    await save(app, "references/bags.md", "One bag is free.");

    await app.role("button", "Rename references/bags.md").click();
    await app.role("textbox", "File name").fill("references/luggage.md");
    await app.press("enter");
    await app.role("button", "Remove references/luggage.md").click();
    await app.role("region", "References").waitFor();
    expect(existsSync(inSkill(app, "references/bags.md"))).toBe(false);
    expect(existsSync(inSkill(app, "references/luggage.md"))).toBe(false);

    const logo = join(app.home, "logo.png");
    writeFileSync(logo, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]));
    await app.role("region", "Assets").role("button", "Import…").click();
    await app.answerPicker(logo);
    await app.text("This file is not text").waitFor();
    expect(readFileSync(inSkill(app, "assets/logo.png"))).toEqual(readFileSync(logo));
  });
});

test("a call is tried, stopped, approved, saved as a sample and found again", async () => {
  await withApp({ project: airline }, async (app) => {
    await open(app, "hold_seat");
    const pane = app.role("region", "Try a call");
    const seat = pane.role("textbox", "seat");
    const outcome = app.testId("outcome");

    await seat.fill("window");
    await app.press("mod+enter");
    await outcome.waitForText("Invalid input");
    expect(await app.testId("gate-schema").attribute("aria-selected")).toBe("true");

    await pane.role("button", "Seat that does not exist").click();
    await pane.role("button", "Run").click();
    await app.testId("gate-rules").waitForText("Stopped");
    await app.testId("model-sees").waitForText("Seat 13A does not exist.");

    await seat.fill("1A");
    await app.press("mod+enter");
    await pane.role("region", "Allow this call?").waitForText("Front-row seats need a supervisor.");
    await pane.role("button", "Approve").click();
    await outcome.waitForText("Succeeded");
    expect(await app.testId("model-sees").read()).not.toContain("crew_note");

    await pane.role("button", "Save as sample").click();
    await app.role("textbox", "Sample name").type("Supervisor agrees");
    await app.press("enter");
    await pane.role("button", "Supervisor agrees").waitFor();
    expect(await pane.text("Draft has changed").count()).toBe(0);
    await app.press("mod+z");
    await pane.text("Draft has changed").waitFor();

    await open(app, "get_seat_map");
    await seat.waitUntilGone();
    await open(app, "hold_seat");
    await seat.waitForText("1A");

    await pane.role("button", "Recorded by mocks").click();
    await app.role("dialog").waitForText("H-r3");
    await app.role("button", "Reset").click();
    await app.role("dialog").waitForText("Nothing yet");
    await app.press("escape");

    await pane.role("button", "Past runs").click();
    await app.role("button", /^Invalid input/).click();
    await outcome.waitForText("Invalid input");
    await seat.waitForText("window");

    await pane.role("button", "Input as JSON").click();
    const json = pane.role("textbox", "Input as JSON");
    await json.fill('{"flight": "TW101", "seat": "9C"');
    await pane.text("This is not valid JSON yet.").waitFor();
    await json.type(', "request_id": "j1"}');
    await pane.role("button", "Fault").click();
    await app.role("menuitemradio").nth(1).click();
    await app.role("menu").waitUntilGone();
    await app.press("mod+enter");
    await outcome.waitForText("Outcome unknown");
  });
});
