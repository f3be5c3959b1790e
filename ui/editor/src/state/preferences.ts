import { callInOrder } from "../api/transport";
import type { Preferences } from "../api/types.gen";
import { setTheme } from "../design";
import { setLanguage } from "../i18n";
import { reported } from "./errors";
import { refresh } from "./navigation";
import { useStore } from "./store";

export function usePreferences(): Preferences {
  return useStore((state) => state.preferences);
}

export function applyPreferences(preferences: Preferences) {
  const language = preferences.language ?? useStore.getState().start?.system_language;
  if (language) setLanguage(language);
  setTheme(preferences.theme);
  useStore.setState({ preferences });
}

export async function setPreferences(patch: Partial<Preferences>): Promise<void> {
  const preferences = { ...useStore.getState().preferences, ...patch };
  applyPreferences(preferences);
  await reported(callInOrder("set_preferences", { preferences }));
  await refresh();
}
