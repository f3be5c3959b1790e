import type { Gate, Outcome, Trace } from "../api/types.gen";
import type { Tone } from "../design";

/** The part of a message's id that stands for one of the engine's names. */
export function idOf(name: string): string {
  return name.replaceAll("_", "-");
}

export function toneOf(outcome: Outcome): Tone {
  if (outcome === "ok") return "success";
  return outcome === "approval_needed" || outcome === "outcome_unknown" ? "warning" : "danger";
}

/** The gate that stopped the call, or else the one that answered it. */
export function decidingGate({ gates }: Trace): Gate {
  return gates.find(({ status }) => status === "stopped")?.gate ?? "execute";
}
