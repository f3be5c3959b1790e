import { Ban, Check, Hand } from "lucide-react";
import type { Decision } from "../../api/types.gen";

/** In the order that they are tried. */
export const DECISIONS: Decision[] = ["deny", "ask", "allow"];

export const DECISION_LOOKS = {
  deny: { icon: Ban, tone: "danger" },
  ask: { icon: Hand, tone: "warning" },
  allow: { icon: Check, tone: "success" },
} as const;
