import type { Fault } from "../api/types.gen";

export const FAULTS: Fault[] = [
  "timeout",
  "timeout_before_effect",
  "backend_error",
  "malformed_result",
  "huge_result",
  "user_refuses",
];

/** The id of the message that names a fault. */
export function faultId(fault: Fault): string {
  return `fault-${fault.replaceAll("_", "-")}`;
}
