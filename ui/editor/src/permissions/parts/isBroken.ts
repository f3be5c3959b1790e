import type { SettingsView } from "../../api/types.gen";

/** Managed settings are locked too, and can still be read. */
export function isBroken({ scope, editable }: SettingsView): boolean {
  return scope !== "managed" && !editable;
}
