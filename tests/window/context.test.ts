import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text as bodyOf } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { copyOfSample, withApp } from "./support";

const airline = copyOfSample("airline");
const SETTINGS = ".claude/settings.local.json";

/** Stands in for count_tokens: it takes one key, and counts a token for each character. */
async function startCounter(key: string) {
  const server = createServer(async (request, response) => {
    const { messages } = JSON.parse(await bodyOf(request));
    response.statusCode = request.headers["x-api-key"] === key ? 200 : 401;
    response.end(JSON.stringify({ input_tokens: messages[0].content.length }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test("the inspector shows an item as the chosen host passes it on", async () => {
  const env = { ANTHROPIC_BASE_URL: await startCounter("right"), ANTHROPIC_API_KEY: "" };
  await withApp({ project: airline, env }, async (app) => {
    await app.role("treeitem", "hold_seat").click();
    const text = app.testId("model-text");
    await text.waitForText("pattern");
    await app.testId("token-count").waitForText(/^≈\d+$/);
    expect(await text.css("[data-fate=cut]").count()).toBe(0);

    await app.role("combobox", "Host").choose("Codex");
    await text
      .css("[data-fate=cut]")
      .nth(0)
      .waitForText(/pattern|format/);
    await app.role("region", "What the host does to this text").waitForText(/pattern/);
    await app.testId("token-count").waitForText(/^\d+$/);

    await app.role("combobox", "Host").choose("The project’s own");
    await app.role("treeitem", "book-a-trip").click();
    await app.role("textbox", "Instructions").fill("Book a trip to $ARGUMENTS, unequivocally.");
    await text.waitForText("unequivocally.");

    await app.role("button", "Exact count…").click();
    const asking = app.role("dialog", "Ask Anthropic for the exact count");
    await asking.label("API key").fill("wrong");
    await asking.role("button", "Send and count").click();
    await asking.role("alert").waitForText(/key/);
    await asking.label("API key").fill("right");
    await asking.role("button", "Send and count").click();
    await asking.role("status").waitForText(/^\d+ tokens on claude-.*The estimate is ≈\d+/s);
    await app.press("escape");
    await app.role("button", /^Anthropic: \d+$/).waitFor();

    await app.role("textbox", "Arguments").type("Lisbon");
    await text.css("[data-fate=argument]").waitForText("Lisbon");
    await app.role("radio", "Heat map").click();
    await app.role("textbox", "Heat map").css("[data-heat]").nth(0).waitFor();
  });
});

test("a what-if shows its saving, is applied to the settings, and can be undone", async () => {
  await withApp({ project: airline }, async (app) => {
    const read = (path: string) => readFileSync(join(app.project ?? "", path), "utf8");
    const hasSettings = () => existsSync(join(app.project ?? "", SETTINGS));
    await app.role("button", "Context").click();
    const count = app.testId("startup-count");
    const before = await count.read();

    await app.role("combobox", "How book-a-trip is listed").choose(/^Off/);
    await app.testId("saving").waitForText(/Saves ≈\d+ tokens/);
    const after = await count.read();
    await app.role("button", "Apply…").click();
    await app.role("dialog").waitForText("skillOverrides");
    expect(hasSettings()).toBe(false);
    await app.role("dialog").role("button", "Apply").click();
    await app.text("Changes applied").waitFor();
    expect(JSON.parse(read(SETTINGS))).toEqual({ skillOverrides: { "book-a-trip": "off" } });
    await count.waitForText(after);

    await app.role("button", "Undo").click();
    await count.waitForText(before);
    expect(hasSettings()).toBe(false);

    await app.role("textbox", "Start-up budget in tokens").fill("50");
    await app.press("enter");
    await app.role("region", "Your start-up budget").waitForText("over the budget");
    expect(read("toolwright.yaml")).toContain("startup: 50");

    await app.role("tab", "One conversation").click();
    await app.role("checkbox", "refund-a-ticket").click();
    await app.role("checkbox", "book-a-trip").click();
    const pile = app.role("region", "The skills in use, in order");
    await pile.waitForText(/refund-a-ticket.*Survives whole.*book-a-trip/s);
  });
});
