import { History } from "lucide-react";
import { useState } from "react";
import type { Document } from "../api/types.gen";
import { Badge, Banner, Dialog, EmptyState } from "../design";
import { useT } from "../i18n";
import { DiffStat, DiffView, useTokens } from "../shared";
import { closeDialog, tryChange, useReply } from "../state";
import { ChoiceList } from "./ChoiceList";
import styles from "./dialogs.module.css";
import { useSubmit } from "./useSubmit";

export function HistoryDialog({ document }: { document: Document }) {
  const t = useT();
  const format = useTokens();
  const { path } = document;
  const history = useReply("history", { path }, document);
  const versions = history.reply ?? [];
  const [chosen, setChosen] = useState<number>();
  // A draft is compared with the file on disk, and that file with the version before it.
  const likely = versions.find(({ is_current }) => is_current === document.dirty) ?? versions[0];
  const version = chosen ?? likely?.id;
  const compared = useReply(
    "compare_version",
    version === undefined ? null : { path, version },
    document,
  );
  const diff = compared.reply;
  const error = history.error ?? compared.error;
  const submit = useSubmit({
    label: t("history-restore"),
    ready: !document.read_only && !!diff?.hunks.length,
    work: async () => version !== undefined && tryChange({ kind: "restore", version }),
  });
  const frame = { title: t("history-title"), description: path, onClose: closeDialog };

  if (history.reply?.length === 0) {
    return (
      <Dialog {...frame}>
        <EmptyState icon={History} title={t("history-empty")}>
          {t("history-empty-detail")}
        </EmptyState>
      </Dialog>
    );
  }
  return (
    <Dialog {...frame} {...submit} size="xl" layout="flush">
      <div className={styles.columns}>
        <div className={styles.column}>
          <ChoiceList
            label={t("history-versions")}
            value={version}
            onChange={setChosen}
            choices={versions.map(({ id, at, origin, tokens, is_current }) => ({
              value: id,
              title: t.dateTime(at),
              detail: `${t(`history-origin-${origin}`)} · ${format.amount(tokens)}`,
              badge: is_current && <Badge tone="success">{t("history-current")}</Badge>,
            }))}
          />
        </div>
        <div className={styles.column}>
          {error && <Banner tone="danger">{t(error)}</Banner>}
          {diff && (
            <div className={styles.stack}>
              <h3 className={styles.line}>
                {t("history-compare")}
                <DiffStat diff={diff} />
              </h3>
              <div className={styles.box}>
                <DiffView diff={diff} />
              </div>
              <p className={styles.faint}>{t("history-restore-detail")}</p>
            </div>
          )}
        </div>
      </div>
    </Dialog>
  );
}
