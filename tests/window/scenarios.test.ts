import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type App, copyOfSample, type Locator, waitFor, withApp } from "./support";

const AIRLINE = { project: copyOfSample("airline") };

async function play(app: App, scenario: string) {
  await app.label("Library").text(scenario).click();
  await app.css("main h1").waitForText(scenario);
  await app.css("button").text("Play").click();
  await app.testId("verdict").waitFor();
}

function outcomes(app: App) {
  return app.run(() =>
    [...document.querySelectorAll<HTMLElement>("[data-testid=played-call]")].map(
      (call) => `${call.querySelector("button")?.textContent} ${call.dataset.outcome}`,
    ),
  );
}

async function pick(app: App, trigger: Locator, item: RegExp) {
  await trigger.click();
  await app.css("[role=menu]").role("menuitem", item).click();
  await app.css("[role=menu]").waitUntilGone();
}

test("the seat-hold lesson: only checking first ends with one hold that the model knows of", async () => {
  await withApp(AIRLINE, async (app) => {
    const holds = app.testId("state-holds");
    const timedOut = app.css("[data-testid=played-call][data-outcome=outcome_unknown]");

    await play(app, "Timeout: retry blindly");
    expect((await outcomes(app)).slice(-2)).toEqual(["hold_seat outcome_unknown", "hold_seat ok"]);
    await timedOut.waitForText("get_hold_status");
    await app.testId("verdict").waitForText("“holds” has 2 items");
    expect(await holds.css("figure").count()).toBe(2);

    await play(app, "Timeout: give up");
    expect((await outcomes(app)).at(-1)).toBe("hold_seat outcome_unknown");
    expect(await holds.css("figure").count()).toBe(1);

    await play(app, "Timeout: check first");
    expect((await outcomes(app)).slice(-2)).toEqual([
      "hold_seat outcome_unknown",
      "get_hold_status ok",
    ]);
    await app
      .testId("played-call")
      .nth(-1)
      .waitForText(/"status":\s*"held"/);
    expect(await holds.css("figure").count()).toBe(1);
    expect(await app.testId("verdict").attribute("data-passed")).toBe("true");

    await timedOut.text("hold_seat").click();
    expect(await app.testId("gate-execute").attribute("data-look")).toBe("stopped");
    await app.testId("model-sees").waitForText("get_hold_status");
  });
});

test("a scenario is built from nothing, with a step that uses an earlier result", async () => {
  await withApp(AIRLINE, async (app) => {
    const page = app.testId("scenario-page");
    const step = (number: number) => page.label(`Step ${number}`);
    async function addCall(number: number, tool: string) {
      await pick(app, page.text("Add step"), /^Call a tool/);
      await step(number).label("Tool").choose(tool);
    }

    await app.label("Library").waitFor();
    await app.press("mod+k");
    await app.label("Commands").css("input").type("new scenario");
    await app.press("enter");
    await app.css("[role=dialog]").label("Name").fill("Hold a seat");
    await app.press("enter");

    await addCall(1, "get_seat_map");
    await step(1).label("flight").fill("TW101");
    await addCall(2, "hold_seat");
    await pick(app, step(2).label("Take flight from an earlier step"), /result.*flight$/);
    await step(2).label("seat").fill("12C");
    await step(2).label("request_id").fill("r1");
    await step(2).label("Expected outcome").choose("Succeeded");
    await pick(app, page.text("Check a list"), /^holds$/);
    await app.press("mod+enter");
    await app.testId("verdict").waitForText("It went as the scenario expects");
    expect(await outcomes(app)).toEqual(["get_seat_map ok", "hold_seat ok"]);

    await page.label("Number of items in holds").fill("2");
    await app.text("Draft has changed").waitFor();
    await app.press("mod+enter");
    await app.testId("verdict").waitForText("It did not go as the scenario expects");
    await app.press("mod+z");

    const file = join(app.project ?? "", await app.css("main header p").read());
    expect(existsSync(file)).toBe(false);
    await app.press("mod+s");
    await waitFor("the file", () => existsSync(file));
    const saved = readFileSync(file, "utf8");
    expect(saved).toContain("{{ steps.get_seat_map.result.flight }}");
    expect(saved).toContain("holds: 1");

    await page.label("Move Step 2").click();
    await app.press("arrowup");
    await step(1).testId("field-findings").waitForText("get_seat_map");
    await app.press("mod+z");
    await page.testId("field-findings").waitUntilGone();

    await pick(app, app.label("More actions"), /^Delete$/);
    await waitFor("the file to go", () => !existsSync(file));
    await app.css("button").text("Undo").click();
    await step(2).waitFor();
    expect(readFileSync(file, "utf8")).toBe(saved);
  });
});

test("runs are filtered, run again after an edit, compared and exported", async () => {
  await withApp(AIRLINE, async (app) => {
    const rows = app.testId("recording");
    const view = app.testId("recording-view");
    const listed = (count: number) =>
      waitFor(`${count} runs`, async () => (await rows.count()) === count);

    await play(app, "Plan a trip");
    await play(app, "Timeout: retry blindly");
    await app.label("Library").label("Runs").click();
    await listed(2);
    await rows.nth(1).click();
    await view.label("Calls over time").waitForText(/Main agent.*In parallel.*Subagent/s);

    await app.label("Filter by outcome").choose(/^Outcome unknown/);
    await listed(1);
    await view.testId("outcome").waitForText("Outcome unknown");
    await app.label("Filter by tool").choose("search_flights");
    await app.text("Show all runs").click();
    await listed(2);

    await app.text("By tool").click();
    await app.testId("stats-hold_seat").css("[data-gate=execute]").waitForText(/^1$/);
    await app.text("History").click();

    await view.label("Edit Timeout: retry blindly").click();
    await app.label("Details of Step 2").click();
    await app.label("Step 2").label("Fault").click();
    await app.role("option").nth(2).click();
    await app.label("Library").label("Runs").click();
    await view.text("Run again").click();
    const comparison = app.label("Comparison");
    await comparison.testId("state-holds").nth(0).waitForText("has 2 items");
    await comparison.testId("state-holds").nth(1).waitForText("has 1 item");
    await comparison.css("[data-differs=true]").nth(0).waitForText("hold_seat");
    await listed(3);

    const file = join(app.home, "run.json");
    await view.label("Export as JSON").click();
    await app.answerPicker(file);
    await app.text("Run exported").waitFor();
    expect(JSON.parse(readFileSync(file, "utf8")).name).toBe("Timeout: retry blindly");

    await app.text("Run all tests").click();
    await app.testId("test-summary").waitForText(/^1 failed/);
    await app.testId("test-case").nth(0).text("Show the run").click();
    await view.testId("verdict").waitForText("It did not go as the scenario expects");

    await app.label("Clear all runs…").click();
    await app.css("[role=dialog] button").text("Clear all runs").click();
    await app.text("Nothing has run yet").waitFor();
  });
});
