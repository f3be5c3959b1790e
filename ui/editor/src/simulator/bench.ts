import { create } from "zustand";
import { callInOrder } from "../api/transport";
import type { Call, Document, Fault, JsonValue, Mode, Run, ToolView } from "../api/types.gen";
import { change, reported, useLibrary, useStore } from "../state";

/** What the user has set up for one tool. It outlives the pane, so switching items loses nothing. */
interface Setup {
  input: JsonValue;
  /** The input as it is being typed, while it is shown as JSON. */
  json: string | null;
  mode: Mode | null;
  fault: Fault | null;
  run: Run | null;
  /** The contract's text at each run since the window opened, by the run's id. */
  drafts: Record<number, string>;
}

const useSetups = create<Record<string, Partial<Setup> | undefined>>(() => ({}));

export function parseInput(json: string): JsonValue | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const asJson = (input: JsonValue) => JSON.stringify(input, null, 2);

export type Bench = ReturnType<typeof useBench>;

export function useBench(document: Document, tool: ToolView) {
  const key = `${useLibrary().folder}\n${document.path}`;
  const first = tool.samples.at(0)?.call;
  const untouched: Setup = {
    input: first?.input ?? tool.starter_input,
    json: null,
    mode: first?.mode ?? null,
    fault: first?.fault ?? null,
    run: null,
    drafts: {},
  };
  const setup = { ...untouched, ...useSetups((setups) => setups[key]) };
  const latest = () => ({ ...untouched, ...useSetups.getState()[key] });
  const set = (patch: Partial<Setup>) =>
    useSetups.setState((setups) => ({ [key]: { ...setups[key], ...patch } }));

  function draftNow() {
    const open = useStore.getState().document;
    return open?.path === document.path ? open.text : document.text;
  }

  function load({ input, mode, fault }: Call) {
    set({ input, mode, fault, json: latest().json === null ? null : asJson(input) });
  }

  async function simulate(call: Call, replaces: number | null) {
    const run = await callInOrder("simulate", { path: document.path, call, replaces });
    set({ run, drafts: { ...latest().drafts, [run.id]: draftNow() } });
  }

  async function reopen(id: number) {
    const run = await callInOrder("run", { id });
    load(run.call);
    set({ run });
  }

  async function saveSample({ id, call, trace }: Run, name: string) {
    await change({ kind: "add_sample", name, call, expect: trace.outcome });
    // A new sample changes the text, and nothing about the run.
    const { drafts } = latest();
    if (drafts[id] === document.text) set({ drafts: { ...drafts, [id]: draftNow() } });
  }

  return {
    ...setup,
    saveSample,
    canRun: setup.json === null || parseInput(setup.json) !== undefined,
    set,
    load,
    showJson: (shown: boolean) => set({ json: shown ? asJson(latest().input) : null }),
    typeJson(json: string) {
      const input = parseInput(json);
      set(input === undefined ? { json } : { json, input });
    },
    start() {
      const { input, mode, fault } = latest();
      set({ input, mode, fault });
      return reported(simulate({ input, mode, fault, approve: null }, null));
    },
    answer: (run: Run, approve: boolean) => reported(simulate({ ...run.call, approve }, run.id)),
    reopen: (id: number) => reported(reopen(id)),
  };
}
