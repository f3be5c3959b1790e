import { afterAll, beforeAll, expect, test } from "vitest";
import { App, waitFor } from "./support";

let app: App;
beforeAll(async () => {
  app = await App.launch();
});
afterAll(() => app?.close());

test("the editor loads with its styles and breaks no rule of its own policy", async () => {
  expect(await app.run(() => getComputedStyle(document.body).fontFamily)).toContain("Inter");
  expect(await app.run(() => [innerWidth, innerHeight])).toEqual([1440, 900]);
  expect(await app.problems()).toEqual([]);
});

test("a request that the workbench refuses comes back as its message", async () => {
  await expect(app.call("no_such_method")).rejects.toMatchObject({
    cause: { code: expect.any(String), args: expect.any(Object) },
  });
});

test("inline scripts do not run, and inline styles need the nonce", async () => {
  const outcome = await app.run(() => {
    const add = (tag: string, textContent: string, nonce = "") =>
      document.head.appendChild(Object.assign(document.createElement(tag), { textContent, nonce }));
    const { nonce } = document.querySelector("meta[name=style-nonce]") as HTMLElement;
    add("script", "document.body.dataset.ran = 'yes'", nonce);
    add("style", "body { --plain: yes }");
    add("style", "body { --with-nonce: yes }", nonce);
    const style = getComputedStyle(document.body);
    return {
      script: document.body.dataset.ran ?? "",
      plain: style.getPropertyValue("--plain"),
      withNonce: style.getPropertyValue("--with-nonce"),
    };
  });
  expect(outcome).toEqual({ script: "", plain: "", withNonce: "yes" });
  await waitFor("both violations", async () => (await app.problems()).length === 2);
});
