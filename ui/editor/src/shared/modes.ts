import type { Mode } from "../api/types.gen";

export const MODES: Mode[] = [
  "default",
  "acceptEdits",
  "plan",
  "auto",
  "dontAsk",
  "bypassPermissions",
];
