import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOfSample, waitFor, withApp } from "./support";

test("a bloated result is measured and trimmed in the lab", async () => {
  await withApp({ project: copyOfSample("help-desk") }, async (app) => {
    const page = app.testId("contract-page");
    const after = async () => Number((await app.testId("lab-after").read()).replace(/\D/g, ""));
    const tick = (path: string) => page.css(`[data-path="${path}"] [role=checkbox]`).click();
    async function fallsAfter(gesture: () => Promise<void>) {
      const before = await after();
      await gesture();
      await waitFor("a lower figure", async () => (await after()) < before);
    }

    await app.role("treeitem", /^list_tickets/).click();
    await app.label("Parts of the contract").text("Output").click();
    await page.text("See what a call really costs").waitFor();
    await app.press("mod+enter");
    await app.text("Approve").click();
    await app.label("Measure this result in the lab").click();
    await app.testId("lab-saving").waitForText(/a lot for a read-only tool/);

    await fallsAfter(() => tick("tickets"));
    const whole = await after();
    await fallsAfter(() => tick("tickets.audit"));
    expect(await app.testId("lab-text").read()).not.toContain('"audit"');
    await app.press("mod+z");
    await waitFor("the tick to be undone", async () => (await after()) === whole);

    await fallsAfter(() => page.label("Token cap").fill("900"));
    await app.testId("lab-saving").waitForText(/Within the 1,500 tokens/);
    await app.press("mod+s");
    const file = join(app.project ?? "", "tools/list_tickets.tool.yaml");
    await waitFor("the output in the file", () =>
      readFileSync(file, "utf8").includes("keep: [tickets]\n  max_tokens: 900"),
    );

    await page.text("Remove all").click();
    await page.text("Paste results").click();
    const dialog = app.css("[role=dialog]:has(.cm-content)");
    await dialog.css(".cm-content").fill("{oops");
    await dialog.text("Measure").click();
    await dialog.waitForText(/breaks at line 1/);
    await dialog.css(".cm-content").fill("No tickets today.");
    await dialog.text("Measure").click();
    await app.testId("lab-text").waitForText("No tickets today.");
  });
});
