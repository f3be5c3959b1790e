import { Folder, FolderX, X } from "lucide-react";
import type { RecentProject } from "../api/types.gen";
import { Badge, IconButton } from "../design";
import { useT } from "../i18n";
import { forgetRecent, openProject } from "../state";
import styles from "./Projects.module.css";

export function RecentProjects({ projects }: { projects: RecentProject[] }) {
  const t = useT();
  return (
    <section>
      <h2>{t("welcome-recent")}</h2>
      <ul className={styles.recent}>
        {projects.map(({ folder, name, exists, opened_at }) => (
          <li key={folder}>
            <button
              type="button"
              aria-label={t("welcome-open-recent", { name })}
              title={folder}
              disabled={!exists}
              className={styles.project}
              onClick={() => openProject(folder)}
            >
              {exists ? <Folder /> : <FolderX />}
              <span>
                <strong>{name}</strong>
                <small>{folder}</small>
              </span>
              {exists ? (
                <small>{t.dateTime(opened_at)}</small>
              ) : (
                <Badge tone="warning">{t("welcome-missing")}</Badge>
              )}
            </button>
            <IconButton
              size="sm"
              icon={X}
              label={t("welcome-forget", { name })}
              onClick={() => forgetRecent(folder)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
