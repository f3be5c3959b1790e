import type { Usage } from "../api/types.gen";
import { Badge } from "../design";
import { useT } from "../i18n";
import { openDialog, openDocument } from "../state";
import { ItemIcon } from "./ItemIcon";
import styles from "./rows.module.css";

interface UsageListProps {
  usages: readonly Usage[];
  /** They are the ones that do the naming, so each opens at its line. */
  incoming?: boolean;
}

/** Each row opens its item, or offers to make one that is missing. */
export function UsageList({ usages, incoming }: UsageListProps) {
  const t = useT();

  function follow({ kind, name, path, line }: Usage) {
    if (path) void openDocument(path, incoming ? { line } : undefined);
    else openDialog({ kind: "new", itemKind: kind, name });
  }

  return (
    <ul className={styles.rows}>
      {usages.map((usage, index) => (
        <li key={index}>
          <button
            type="button"
            title={usage.path ?? t("shared-create-missing", { name: usage.name })}
            className={styles.row}
            onClick={() => follow(usage)}
          >
            <ItemIcon kind={usage.kind} />
            <span className={styles.text}>{usage.name}</span>
            {!usage.path && <Badge tone="danger">{t("shared-missing")}</Badge>}
            <small>{t("shared-line", { line: usage.line })}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
