import { Contrast, Languages } from "lucide-react";
import { IconButton, Menu } from "../design";
import { useT } from "../i18n";
import { usePreferences } from "../state";
import { languageCommands, themeCommands } from "./commands";

export function PreferenceMenus() {
  const t = useT();
  const preferences = usePreferences();
  return (
    <>
      <Menu
        align="end"
        trigger={<IconButton icon={Languages} label={t("shell-language")} />}
        items={languageCommands(t, preferences)}
      />
      <Menu
        align="end"
        trigger={<IconButton icon={Contrast} label={t("shell-theme")} />}
        items={themeCommands(t, preferences)}
      />
    </>
  );
}
