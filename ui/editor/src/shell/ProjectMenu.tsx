import { ChevronsUpDown, Folder } from "lucide-react";
import { Logo, Menu, type MenuItem } from "../design";
import { useT } from "../i18n";
import { openProject, useLibrary, useStore } from "../state";
import { projectCommands } from "./commands";
import styles from "./ProjectMenu.module.css";

const RECENT_SHOWN = 5;

export function ProjectMenu() {
  const t = useT();
  const library = useLibrary();
  const recent = useStore((state) => state.start?.recent) ?? [];
  const others = recent
    .filter(({ folder, exists }) => exists && folder !== library.folder)
    .slice(0, RECENT_SHOWN)
    .map(({ name, folder }) => ({
      label: name,
      hint: folder,
      icon: Folder,
      onSelect: () => openProject(folder),
    }));
  const switches: MenuItem[] = ["separator", { heading: t("shell-switch-to") }, ...others];
  return (
    <Menu
      items={[...projectCommands(t), ...(others.length > 0 ? switches : [])]}
      trigger={
        <button
          type="button"
          aria-label={t("shell-project", { name: library.name })}
          title={library.folder}
          className={styles.project}
        >
          <Logo size={22} />
          <span>{library.name}</span>
          <ChevronsUpDown size={13} />
        </button>
      }
    />
  );
}
