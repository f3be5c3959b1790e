import type { Document } from "../api/types.gen";

/** What the user calls the open document, if it has a name besides its path. */
export function nameOf({ item, view }: Document): string | undefined {
  return view.kind === "scenario" ? view.scenario.name : item?.name;
}

/** These belong to the Permissions screen, and open as empty until they are first saved. */
export function isGuardrailFile({ view }: Document): boolean {
  return view.kind === "settings" || view.kind === "servers";
}
