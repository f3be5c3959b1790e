import { History, Undo2 } from "lucide-react";
import type { ExportRecord, Message } from "../../api/types.gen";
import { Badge, Banner, Button, Disclosure, EmptyState } from "../../design";
import { useT } from "../../i18n";
import shared from "../dialogs.module.css";
import styles from "./Export.module.css";

type OnUndo = (plan: number) => void;

function UndoButton({
  record: { plan, undone },
  onUndo,
}: {
  record: ExportRecord;
  onUndo: OnUndo;
}) {
  const t = useT();
  if (undone) return <Badge>{t("shell-undone")}</Badge>;
  if (plan === null) return null;
  return (
    <Button size="sm" icon={Undo2} onClick={() => onUndo(plan)}>
      {t("export-undo")}
    </Button>
  );
}

function Paths({ record }: { record: ExportRecord }) {
  const t = useT();
  return (["kept", "written"] as const)
    .filter((list) => record[list].length > 0)
    .map((list) => (
      <div key={list} className={shared.stack}>
        <h3>{t(`export-${list}`)}</h3>
        <pre className={styles.paths}>{record[list].join("\n")}</pre>
      </div>
    ));
}

export function NextSteps({ steps }: { steps: Message[] }) {
  const t = useT();
  if (steps.length === 0) return null;
  return (
    <Banner className={styles.steps}>
      {steps.map((step) => (
        <p key={step.code}>{t(step)}</p>
      ))}
    </Banner>
  );
}

interface ExportResultProps {
  record: ExportRecord;
  steps: Message[];
  onUndo: OnUndo;
}

export function ExportResult({ record, steps, onUndo }: ExportResultProps) {
  const t = useT();
  return (
    <>
      <Banner
        tone="success"
        title={t("export-done", { count: record.written.length })}
        actions={<UndoButton record={record} onUndo={onUndo} />}
      >
        {record.target}
      </Banner>
      <NextSteps steps={steps} />
      <Paths record={record} />
    </>
  );
}

export function PastExports({ records, onUndo }: { records: ExportRecord[]; onUndo: OnUndo }) {
  const t = useT();
  if (records.length === 0) {
    return (
      <div className={styles.past}>
        <EmptyState icon={History} title={t("export-none")}>
          {t("export-none-detail")}
        </EmptyState>
      </div>
    );
  }
  return (
    <div className={styles.past}>
      {records.map((record) => (
        <Disclosure
          key={`${record.at}:${record.plan}`}
          className={styles.record}
          aside={<UndoButton record={record} onUndo={onUndo} />}
          title={
            <>
              <strong>{t.dateTime(record.at)}</strong>
              <code>{record.target}</code>
              <span className={shared.faint}>
                {t("export-file-count", { count: record.written.length })}
              </span>
            </>
          }
        >
          <Paths record={record} />
        </Disclosure>
      ))}
    </div>
  );
}
