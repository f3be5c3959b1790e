import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type App, type Locator, waitFor } from "./support";

/** The contract form's own gestures. Controls are found by label, which is much quicker than by role. */
export function formOf(app: App, path: string) {
  const page = app.testId("contract-page");
  const named = (name: string, scope: Locator = page) => scope.css(`[aria-label="${name}"]`);
  const press = (text: string, scope: Locator = page) => scope.text(text).nth(-1).click();
  async function pick(text: string) {
    const popup = app.css("[role=menu], [role=listbox]");
    await popup.text(text).click();
    await popup.waitUntilGone();
  }
  return {
    page,
    named,
    press,
    step: (name: string) => app.label("Parts of the contract").text(name).click(),
    async add(button: string, choice: string, scope: Locator = page) {
      await press(button, scope);
      await pick(choice);
    },
    async choose(picker: Locator, choice: string) {
      await picker.click();
      await pick(choice);
    },
    async insert(field: string, scope: Locator) {
      await named("Insert a field", scope).nth(0).click();
      await pick(field);
    },
    /** Adds a card, and waits until it has been brought into view and has the focus. */
    async addCard(button: string, name: string) {
      await press(button);
      await named(name).css(":focus").waitFor();
      return named(name);
    },
    /** Names the row that a button has just added, which has the focus. */
    async nameNew(first: string, name: string) {
      await app.css(":focus").waitForText(new RegExp(`^${first}$`));
      await app.type(name);
      await app.press("enter");
      await named(`Remove ${name}`).waitFor();
    },
    async saved(expected: string) {
      await app.press("mod+s");
      return waitFor(`${expected} in the file`, () => {
        const text = readFileSync(join(app.project ?? "", path), "utf8");
        return text.includes(expected) && text;
      });
    },
  };
}
