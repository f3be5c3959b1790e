// Measures, in the real window, a keystroke to the engine's reply and a disk change to the screen.
// Run it with scripts/bench.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type App, copyOfSample, waitFor, withApp } from "./support";

const KEYSTROKES = 300;
const DISK_CHANGES = 100;
const OTHER_SKILLS = 50;
const SKILL = ".claude/skills/long-skill/SKILL.md";

interface Probe {
  pressedAt: number;
  replies: number[];
  paints: Record<string, number>;
}
declare const probe: Probe;
declare const __TAURI_INTERNALS__: {
  invoke(command: string, args: object): Promise<{ view: { skill: { body: string } } }>;
};

function skillText(name: string, sections: number) {
  const section = (number: number) =>
    `## Case ${number}\n\nWhen flight TW${100 + number} is delayed by more than ${number} minutes, ` +
    "call the `search_flights` tool and offer **three** choices.\n\n" +
    `- Check the fare family first, then the seat.\n- 改签前先确认旅客的第 ${number} 个选择。\n\n`;
  const body = Array.from({ length: sections }, (_, number) => section(number)).join("");
  return `---\nname: ${name}\ndescription: Handles delays. Version 0.\n---\n\n${body}`;
}

function makeProject(scratch: string) {
  const folder = copyOfSample("airline")(scratch);
  const others = Array.from({ length: OTHER_SKILLS }, (_, number) => `other-${number}`);
  for (const name of ["long-skill", ...others]) {
    mkdirSync(join(folder, ".claude/skills", name));
    const text = skillText(name, name === "long-skill" ? 84 : 25);
    writeFileSync(join(folder, ".claude/skills", name, "SKILL.md"), text);
  }
  return folder;
}

function report(what: string, times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1);
  console.log(`${what}: median ${at(0.5)} ms, p95 ${at(0.95)} ms (n = ${times.length})`);
}

/** From the editor sending one more letter until it has the parsed reply, IPC included. */
function timeChanges(app: App) {
  return app.run(
    async (path, count) => {
      const call = (method: string, params: object) =>
        __TAURI_INTERNALS__.invoke("call", { request: { method, params } });
      let { body } = (await call("document", { path })).view.skill;
      const times = [];
      while (times.length < count) {
        body += times.length % 6 === 5 ? " " : "e";
        const sentAt = performance.now();
        await call("change", { path, epoch: 0, change: { kind: "body", text: body } });
        times.push(performance.now() - sentAt);
        await new Promise((done) => setTimeout(done, 30));
      }
      await call("change", { path, epoch: 0, change: { kind: "revert" } });
      return times;
    },
    SKILL,
    KEYSTROKES,
  );
}

/** From the key going down, so WebKit's editing and its painting of the letter count too. */
async function timeKeystrokes(app: App) {
  await app.run(() => {
    Object.assign(window, { probe: { pressedAt: 0, replies: [], paints: {} } });
    addEventListener("keydown", () => Object.assign(probe, { pressedAt: performance.now() }), true);
    const parse = Response.prototype.json;
    Response.prototype.json = async function () {
      const reply = await parse.call(this);
      if (reply?.view && probe.pressedAt) {
        probe.replies.push(performance.now() - probe.pressedAt);
        probe.pressedAt = 0;
      }
      return reply;
    };
  });
  await app.role("textbox", "Instructions").click();
  for (let count = 0; count < KEYSTROKES; count += 1) {
    await app.press(count % 6 === 5 ? "space" : "e");
    await pause(100);
  }
  return app.run(() => probe.replies);
}

/** From just before the write until the frame after the one that shows it. */
async function timeDiskChanges(app: App, file: string) {
  await app.run(() => {
    const observer = new MutationObserver(() => {
      const shown = [...document.querySelectorAll("textarea")].map((field) => field.value).join();
      const version = /Version \d+/.exec(shown)?.[0];
      if (!version) return;
      requestAnimationFrame(() => setTimeout(() => (probe.paints[version] ??= Date.now())));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  const times = [];
  for (let number = 1; number <= DISK_CHANGES; number += 1) {
    const version = `Version ${number}`;
    const text = readFileSync(file, "utf8").replace(/Version \d+/, version);
    const writtenAt = Date.now();
    writeFileSync(file, text);
    await pause(300);
    const paintedAt = await waitFor(version, () => app.run((key) => probe.paints[key], version));
    times.push(Number(paintedAt) - writtenAt);
  }
  return times;
}

await withApp({ project: makeProject }, async (app) => {
  await app.role("treeitem", "long-skill").click();
  await app.role("heading", "long-skill").waitFor();
  const { tokens } = await app.call<{ tokens: number }>("preview", { path: SKILL, level: "use" });
  console.log(
    `A skill of ${tokens} tokens, in the airline sample with ${OTHER_SKILLS} more skills`,
  );
  report("Keystroke sent to engine reply", await timeChanges(app));
  report("Key down to engine reply", await timeKeystrokes(app));
  await app.press("mod+s");
  report("Disk change to screen", await timeDiskChanges(app, join(app.project ?? "", SKILL)));
});
