import { setTimeout as sleep } from "node:timers/promises";

/** Generous, because it only matters when a test is about to fail. */
const PATIENCE_MS = Number(process.env.TOOLWRIGHT_TEST_PATIENCE_MS ?? 20_000);

type Truthy<T> = Exclude<T, false | null | undefined | "" | 0>;

/** Tries until the probe gives something truthy without throwing. */
export async function waitFor<T>(what: string, probe: () => T | Promise<T>): Promise<Truthy<T>> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    let cause = "";
    try {
      const result = await probe();
      if (result) return result as Truthy<T>;
    } catch (error) {
      cause = `: ${error instanceof Error ? error.message : error}`;
    }
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}${cause}`);
    await sleep(40);
  }
}
