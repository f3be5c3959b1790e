import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type App, copyOfSample, type Locator, waitFor, withApp } from "./support";
import { pathWithBrokenSandbox } from "./support/sandbox";

const AIRLINE = { project: copyOfSample("airline") };

const GREET = `name: greet
description: Says hello.
input: {type: object}
run:
  mock:
    - result: from the mock
  command:
    argv: [echo, from the backend]
`;

async function play(app: App, scenario: string) {
  await app.label("Library").text(scenario).click();
  await app.css("main h1").waitForText(scenario);
  await app.press("mod+enter");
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
  await app.css("[role=menu]").role("menuitem", item).nth(0).click();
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
    await app.testId("played-call").nth(-1).waitForText("it now happens twice");

    await play(app, "Timeout: give up");
    expect((await outcomes(app)).at(-1)).toBe("hold_seat outcome_unknown");
    await app.testId("verdict").waitForText("Step 2 has a warning");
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
    expect(await app.testId("verdict").attribute("data-tone")).toBe("success");

    await timedOut.text("hold_seat").click();
    expect(await app.testId("gate-execute").attribute("data-look")).toBe("stopped");
    await app.testId("model-sees").waitForText("get_hold_status");
  });
});

/** Makes an empty scenario, and gives the parts of its form. */
async function newScenario(app: App, name: string) {
  await app.label("Library").waitFor();
  await app.press("mod+k");
  await app.label("Commands").css("input").type("new scenario");
  await app.press("enter");
  await app.css("[role=dialog]").label("Name").fill(name);
  await app.press("enter");

  const page = app.testId("scenario-page");
  const step = (number: number) => page.label(`Step ${number}`);
  const add = (kind: RegExp, to?: number) =>
    pick(app, page.text(to ? `Add to step ${to}` : "Add step"), kind);
  async function addCall(number: number, tool: string, input: Record<string, string> = {}) {
    await add(/^Call a tool/, Number.isInteger(number) ? undefined : Math.floor(number));
    await step(number).label("Tool").choose(tool);
    for (const [field, value] of Object.entries(input)) await step(number).label(field).fill(value);
  }
  return { page, step, add, addCall };
}

/** Plays the draft after an edit, and waits for the new verdict. */
async function replay(app: App) {
  await app.text("Draft has changed").waitFor();
  await app.press("mod+enter");
  await app.text("Draft has changed").waitUntilGone();
}

test("a scenario is built from nothing, with a step that uses an earlier result", async () => {
  await withApp(AIRLINE, async (app) => {
    const { page, step, addCall } = await newScenario(app, "Hold a seat");
    await addCall(1, "get_seat_map");
    await step(1).label("flight").fill("TW101");
    await addCall(2, "hold_seat");
    await pick(app, step(2).label("Take flight from an earlier step"), /^flight$/);
    await step(2).label("seat").fill("12C");
    await step(2).label("request_id").fill("r1");
    await pick(app, page.text("Check a list"), /^holds$/);
    await app.css("button").text("Play").click();
    await app.testId("verdict").waitForText("It went as expected");
    expect(await outcomes(app)).toEqual(["get_seat_map ok", "hold_seat ok"]);

    await page.label("Number of items in holds").fill("2");
    await replay(app);
    await app.testId("verdict").waitForText("It did not go as expected");
    await page.label("Number of items in holds").fill("1");

    const file = join(app.project ?? "", await app.css("main > header p").read());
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

    await pick(app, app.label("More actions"), /^Rename/);
    await page.css(":focus").waitForText("Hold a seat");
    // One key, and so one step to undo however slow the machine is.
    await page.label("Name").fill("A");
    await app.label("Library").text("A").waitFor();
    await app.press("mod+z");
    await app.label("Library").text("Hold a seat").waitFor();

    await pick(app, app.label("More actions"), /^Delete$/);
    await waitFor("the file to go", () => !existsSync(file));
    await app.css("button").text("Undo").click();
    await step(2).waitFor();
    expect(readFileSync(file, "utf8")).toBe(saved);
  });
});

test("a skill, a subagent with its own limits and a parallel group are built in the form", async () => {
  await withApp(AIRLINE, async (app) => {
    const { step, add, addCall } = await newScenario(app, "Delegate");
    const hold = { flight: "TW101", seat: "12C", request_id: "r1" };

    await add(/^Load a skill/);
    await step(1).label("Skill").choose("book-a-trip");
    await add(/^Start a subagent/);
    await step(2).label("The subagent’s tools").choose("Only these tools");
    await step(2).label("Only these tools").type("get_seat_map");
    await app.press("enter");
    await addCall(2.1, "get_seat_map", { flight: "TW101" });
    await addCall(2.2, "hold_seat", hold);
    await step(2.2).label("Expected outcome").choose("Not permitted");
    await add(/^Call several/);
    await addCall(3.1, "hold_seat", hold);
    await addCall(3.2, "hold_seat", hold);
    await app.press("mod+enter");
    await app.testId("verdict").waitForText(/It went as expected.*“holds” has 1 item/s);
    expect(await outcomes(app)).toEqual([
      "Skill book-a-trip ok",
      "Subagent helper ok",
      "get_seat_map ok",
      "hold_seat permission_denied",
      "hold_seat ok",
      "hold_seat ok",
    ]);
    expect(await app.testId("waterfall-call").label("Queued").count()).toBe(1);

    await pick(app, step(2).css("[data-field*=deny] [aria-haspopup]"), /^get_seat_map/);
    await replay(app);
    await app.testId("verdict").waitForText("Step 2.1 missed its expectation");
    await app.testId("played-call").nth(4).waitForText("hold_seat needs get_seat_map");
  });
});

test("each fault ends a step in its own way, and a miss leads to its expectation", async () => {
  await withApp(AIRLINE, async (app) => {
    await play(app, "Timeout: give up");
    const step = app.testId("scenario-page").label("Step 2");
    await app.label("Details of Step 2").click();
    for (const [fault, outcome, holds] of [
      ["Timeout before the effect", "outcome_unknown", 0],
      ["Backend error", "execution_failed", 0],
      ["Malformed result", "transform_failed", 1],
      ["Huge result", "ok", 1],
      ["User refuses", "permission_denied", 0],
    ] as const) {
      await step.label("Fault").choose(fault);
      await replay(app);
      expect((await outcomes(app)).at(-1), fault).toBe(`hold_seat ${outcome}`);
      expect(await app.testId("state-holds").css("figure").count(), fault).toBe(holds);
    }

    await app.label("Details of Step 2").click();
    await app.testId("played-call").nth(1).text("Show").click();
    await step.css(":focus").waitForText("Outcome unknown");
  });
});

function greeting(scratch: string) {
  const folder = join(scratch, "desk");
  mkdirSync(join(folder, "tools"), { recursive: true });
  writeFileSync(join(folder, "tools/greet.tool.yaml"), GREET);
  const scenario = "name: Say hello\nsteps:\n  - call: greet\n    expect: ok\n";
  writeFileSync(join(folder, "tools/hello.scenario.yaml"), scenario);
  return folder;
}

test("a live play asks for trust, and where no sandbox works for the choice to do without", async () => {
  await withApp({ project: greeting, env: { PATH: pathWithBrokenSandbox() } }, async (app) => {
    await app.label("Library").text("Say hello").click();
    await app.text("Play live…").click();
    await app.role("button", "Run live").click();
    await app.testId("untrusted").text("Trust this folder…").click();
    await app.role("dialog").waitForText("echo");
    await app.role("button", "Trust this folder").click();
    // Trust alone does not make anything act.
    await app.role("button", "Run live").click();
    await app.role("button", "Run without a sandbox…").click();
    await app.role("dialog").role("button", "Run it unprotected").click();
    await app.testId("played-call").waitForText("from the backend");
    expect(await app.testId("untrusted").count()).toBe(0);
  });
});

test("a step that is given another name is still found by the steps that use it", async () => {
  await withApp(AIRLINE, async (app) => {
    await app.label("Library").text("Timeout: check first").click();
    await app.label("Details of Step 2").click();
    await app.role("textbox", "Known as").fill("first");
    await app.press("enter");
    await app.press("mod+s");
    const file = join(app.project ?? "", "tools/scenarios/timeout-check-first.scenario.yaml");
    await waitFor("the new name", () => readFileSync(file, "utf8").includes("steps.first.input"));
    await app.press("mod+enter");
    await app.testId("verdict").waitForText("It went as expected");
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
    await view
      .label("Calls over time")
      .waitForText(
        /Main agent.*Skill book-a-trip.*Subagent flight-finder.*search_flights.*In parallel/s,
      );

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
    await app.label("Step 2").label("Fault").choose("Timeout before the effect");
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
    const exported = JSON.parse(readFileSync(file, "utf8")).recording;
    expect(exported).toMatchObject({ name: "Timeout: retry blindly", passed: false });
    expect(exported.calls[1].call.fault).toBe("timeout_before_effect");

    await app.text("Run all tests").click();
    await app.testId("test-summary").waitForText(/^1 failed/);
    await app.testId("test-case").nth(0).text("Show the run").click();
    await view.testId("verdict").waitForText("It did not go as expected");

    await app.label("Clear all runs…").click();
    await app.css("[role=dialog] button").text("Clear all runs").click();
    await app.text("Nothing has run yet").waitFor();
  });
});
