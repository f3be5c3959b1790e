import type { HookEvent } from "../../api/types.gen";

/** In the order that a call meets them. */
export const HOOK_EVENTS: HookEvent[] = [
  "PreToolUse",
  "PermissionRequest",
  "PostToolUse",
  "PostToolUseFailure",
];
