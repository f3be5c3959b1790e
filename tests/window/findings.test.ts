import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { App, copyOfSample, waitFor } from "./support";

const SKILL = ".claude/skills/reply-rules";
const TEXT = `---
name: reply-rules
description: Words a reply in the house style. Use when an agent wants to answer a customer.
---

# Reply rules

Start from [the greeting](greeting.md).

## Examples

${"- Thank you for waiting. Your order is on its way.\n".repeat(520)}`;

let app: App;
let folder: string;
const read = (path: string) => readFileSync(join(folder, path), "utf8");

beforeAll(async () => {
  app = await App.launch({
    project(scratch) {
      folder = copyOfSample("help-desk")(scratch);
      mkdirSync(join(folder, SKILL));
      writeFileSync(join(folder, SKILL, "SKILL.md"), TEXT);
      return folder;
    },
  });
});
afterAll(() => app?.close());

test("from the granularity review to a finding that is explained, silenced and fixed", async () => {
  const granularity = app.role("region", "Granularity");
  await granularity.waitForText(/One outcome takes 5 calls.*close_ticket.*Too coarse/s);
  await granularity.role("button", "lock_ticket").click();
  await app.role("heading", "lock_ticket").waitFor();

  await app.text("reply-rules").click();
  const review = app.role("region", "Review");
  await review.role("button", "Explain or silence missing-file").click();
  const dialog = app.role("dialog", "A link leads to no file");
  await dialog.waitForText(/tries to read the file.*Bad.*Good.*references\/fees\.md/s);

  const config = read("toolwright.yaml");
  await dialog.role("button", "Silence…").click();
  expect(await dialog.role("button", "Silence").attribute("disabled")).not.toBeNull();
  await dialog.label("Why is it fine here?").fill("The build makes it");
  await dialog.role("button", "Silence").click();
  await review.role("button", "Explain or silence missing-file").waitUntilGone();
  await app.testId("toast").role("button", "Dismiss").click();
  await review.role("button", "1 silenced").click();
  await review.testId("silenced").waitForText(/The build makes it/);
  const silenced = read("toolwright.yaml");
  expect(silenced).toContain("reason: The build makes it");

  await review.role("button", "Report again").click();
  await review.role("button", "Explain or silence missing-file").waitFor();
  expect(read("toolwright.yaml")).toBe(config);
  await app
    .role("dialog", /is reported again/)
    .role("button", "Undo")
    .click();
  await waitFor("the silence to be back", async () => read("toolwright.yaml") === silenced);

  await app.testId("toast").role("button", "Dismiss").click();
  const move = review.role("button", /^Move “Examples” to references\/ \(saves ≈[\d,]+ tokens\)$/);
  await move.click();
  await move.waitUntilGone();
  const moved = join(folder, SKILL, "references/examples.md");
  expect([existsSync(moved), read(`${SKILL}/SKILL.md`)]).toEqual([false, TEXT]);
  await app.role("button", "Save").click();
  await waitFor("both files", async () => existsSync(moved) && read(`${SKILL}/SKILL.md`) !== TEXT);
  expect(read(`${SKILL}/SKILL.md`)).toContain("## Examples\n\nRead [references/examples.md]");
  expect(await app.problems()).toEqual([]);
});

test("targets, conventions and budgets are set in a form, and undone", async () => {
  const config = read("toolwright.yaml");
  await app.role("button", "Overview").click();
  await app.role("button", "Review settings…").click();
  const dialog = app.role("dialog", "Review settings");
  await dialog.role("checkbox", "OpenAI strict mode").click();
  await dialog.role("combobox", "Language of descriptions").choose("English");
  await dialog.label("Skill names start with").fill("desk-");
  await dialog.label("Metadata that each skill has").fill("owner");
  await dialog.label("Each tool").fill("400");
  await dialog.role("button", "Save").click();
  await app.role("region", "Findings").waitForText("strict-refused");
  expect(await app.call("review_settings")).toEqual({
    targets: ["openai-strict"],
    language: "en",
    skill_prefix: "desk-",
    metadata: ["owner"],
    max_skills: null,
    tool_budget: 400,
    listing_budget: null,
    body_budget: null,
  });
  expect(read("toolwright.yaml")).toContain("targets: [openai-strict]");

  await app.role("dialog", "Review settings saved").role("button", "Undo").click();
  await waitFor("the file to be as it was", async () => read("toolwright.yaml") === config);
  expect(await app.problems()).toEqual([]);
});
