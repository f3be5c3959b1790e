import { Check, Hand, Minus, X } from "lucide-react";
import type { GateStatus } from "../api/types.gen";

/** `asks` is a stop that waits for a person. */
export type GateLook = GateStatus | "asks";

export const GATE_LOOKS = {
  passed: { icon: Check, tone: "success" },
  stopped: { icon: X, tone: "danger" },
  asks: { icon: Hand, tone: "warning" },
  skipped: { icon: Minus, tone: "neutral" },
} as const;

export function lookOf(status: GateStatus, isWaiting: boolean): GateLook {
  return status === "stopped" && isWaiting ? "asks" : status;
}
