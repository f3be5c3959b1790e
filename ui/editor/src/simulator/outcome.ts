import type { Gate, Outcome, Trace } from "../api/types.gen";
import type { Tone } from "../design";

/** In the order that a call meets them. */
export const GATES: Gate[] = [
  "schema",
  "rules",
  "pre_hooks",
  "permission",
  "sandbox",
  "execute",
  "transform",
  "post_hooks",
  "backfill",
];

/** A step or a sample always answers when it is asked, so it cannot end waiting for approval. */
export const EXPECTABLE_OUTCOMES: Outcome[] = [
  "ok",
  "schema_invalid",
  "rule_failed",
  "hook_blocked",
  "permission_denied",
  "sandbox_failed",
  "business_error",
  "execution_failed",
  "timed_out",
  "outcome_unknown",
  "transform_failed",
  "contract_error",
];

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
