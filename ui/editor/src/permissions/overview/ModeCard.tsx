import type { Guardrails } from "../../api/types.gen";
import { Button } from "../../design";
import { useT } from "../../i18n";
import { openDocument } from "../../state";
import styles from "./overview.module.css";

export function ModeCard({ guardrails: { mode, files } }: { guardrails: Guardrails }) {
  const t = useT();
  const source = files.find((file) => file.default_mode === mode);
  const target = source ?? files.find((file) => file.scope === "project");
  return (
    <section aria-label={t("permissions-mode")} className={styles.card}>
      <h2>{t("permissions-mode")}</h2>
      <strong>{t(`simulator-mode-${mode}`)}</strong>
      <p>{t(`permissions-mode-${mode}-hint`)}</p>
      <footer>
        {target && target.scope !== "managed" && (
          <Button
            size="sm"
            onClick={() => openDocument(target.path, { field: ["permissions", "defaultMode"] })}
          >
            {t("permissions-mode-change")}
          </Button>
        )}
        {source && t("permissions-mode-from", { file: t(`permissions-scope-${source.scope}`) })}
      </footer>
    </section>
  );
}
