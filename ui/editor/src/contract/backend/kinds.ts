import type { Place } from "../place";

/** The keys under `run` that hold a real backend. */
export const BACKENDS = ["command", "http", "mcp"] as const;
export type BackendKind = (typeof BACKENDS)[number];

export function backendOf(contract: Place): BackendKind | undefined {
  return BACKENDS.find((kind) => contract.get("run").get(kind).present);
}
