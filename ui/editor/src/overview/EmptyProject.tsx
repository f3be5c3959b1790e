import { FolderInput } from "lucide-react";
import { Button, EmptyState, Section } from "../design";
import { KindChoice } from "../dialogs/new/KindChoice";
import { useT } from "../i18n";
import { openDialog } from "../state";
import styles from "./Overview.module.css";

export function EmptyProject() {
  const t = useT();
  return (
    <Section title={t("overview-empty")} description={t("new-question")}>
      <KindChoice onChoose={(itemKind) => openDialog({ kind: "new", itemKind })} />
      <EmptyState
        compact
        title={t("overview-import")}
        actions={
          <Button icon={FolderInput} onClick={() => openDialog({ kind: "import" })}>
            {t("import-open")}
          </Button>
        }
      >
        {t("overview-import-detail")}
      </EmptyState>
      <p className={styles.note}>{t("overview-empty-detail")}</p>
    </Section>
  );
}
