import type { Guardrails, SettingsView } from "../../api/types.gen";

export interface SectionProps {
  settings: SettingsView;
  /** It arrives a moment after the file. */
  guardrails: Guardrails | undefined;
}
