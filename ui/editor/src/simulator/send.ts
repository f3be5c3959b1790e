import { call as ask, callInOrder, inOrder } from "../api/transport";
import type { Call, Run } from "../api/types.gen";

/** Makes a call again, changed. `replaces` is the run whose question it answers. */
export type Repeat = (call: Call, replaces: number | null) => Promise<unknown>;

/** Sends a call that sees every edit made before it. */
export async function send(path: string, call: Call, replaces: number | null): Promise<Run> {
  const params = { path, call, replaces };
  if (!isReal(call)) return callInOrder("simulate", params);
  // A real backend may be slow, and typing must not wait behind it.
  await inOrder(async () => {});
  return ask("simulate", params);
}

export function isReal({ live, script }: Call): boolean {
  return Boolean(live || script);
}
