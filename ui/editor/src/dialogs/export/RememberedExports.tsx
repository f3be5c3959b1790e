import { Bookmark, X } from "lucide-react";
import { useReducer } from "react";
import { callInOrder } from "../../api/transport";
import type { ExportRequest, RememberedExport } from "../../api/types.gen";
import {
  Badge,
  Banner,
  Button,
  EmptyState,
  FieldNote,
  IconButton,
  Spinner,
  toast,
} from "../../design";
import { useT } from "../../i18n";
import { refresh, reported, useReply } from "../../state";
import styles from "./Export.module.css";

interface RememberedExportsProps {
  onOpen: (request: ExportRequest) => void;
  onForgotten: () => void;
}

function Freshness({ remembered: { stale, problems } }: { remembered: RememberedExport }) {
  const t = useT();
  if (stale.length > 0) {
    return <Badge tone="warning">{t("export-stale", { count: stale.length })}</Badge>;
  }
  return problems.length === 0 && <Badge tone="success">{t("export-fresh")}</Badge>;
}

export function RememberedExports({ onOpen, onForgotten }: RememberedExportsProps) {
  const t = useT();
  const [look, lookAgain] = useReducer((count) => count + 1, 0);
  const { reply, error } = useReply("remembered_exports", {}, look);

  async function forget({ format, out }: RememberedExport) {
    if (!(await reported(callInOrder("forget_export", { format, out })))) return;
    toast({ title: t("export-forgotten") });
    lookAgain();
    onForgotten();
    await refresh();
  }

  return (
    <div className={styles.past}>
      {error && <Banner tone="danger">{t(error)}</Banner>}
      {!error && !reply && <Spinner />}
      {reply?.length === 0 && (
        <EmptyState icon={Bookmark} title={t("export-none-remembered")}>
          {t("export-none-remembered-detail")}
        </EmptyState>
      )}
      {reply?.map((remembered, index) => {
        const { format, out, request, problems } = remembered;
        return (
          <section key={index} aria-label={t(`export-format-${format}`)} className={styles.record}>
            <div className={styles.remembered}>
              <strong>{t(`export-format-${format}`)}</strong>
              <code>{out === "." ? t("export-this-project") : out}</code>
              <Freshness remembered={remembered} />
              {request && (
                <Button size="sm" onClick={() => onOpen(request)}>
                  {t("export-review")}
                </Button>
              )}
              <IconButton
                size="sm"
                icon={X}
                label={t("export-forget")}
                onClick={() => forget(remembered)}
              />
            </div>
            {problems.map((problem, number) => (
              <FieldNote key={number} tone="warning">
                {t(problem)}
              </FieldNote>
            ))}
          </section>
        );
      })}
    </div>
  );
}
