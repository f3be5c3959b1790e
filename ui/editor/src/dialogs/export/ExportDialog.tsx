import { FolderOutput } from "lucide-react";
import { useReducer, useState } from "react";
import { callInOrder } from "../../api/transport";
import type { ExportRecord } from "../../api/types.gen";
import { Banner, Button, Dialog, EmptyState, Spinner, Tabs, toast } from "../../design";
import { useT } from "../../i18n";
import { closeDialog, reported, useLibrary, useReply } from "../../state";
import shared from "../dialogs.module.css";
import { useSubmit } from "../useSubmit";
import styles from "./Export.module.css";
import { ExportItems, ExportTarget } from "./ExportChoices";
import { ExportFiles, willChange } from "./ExportFiles";
import { ExportResult, PastExports } from "./ExportRecords";

export function ExportDialog() {
  const t = useT();
  const library = useLibrary();
  const [tab, setTab] = useState<"new" | "past">("new");
  const [items, setItems] = useState(() =>
    library.items
      .filter((item) => item.scope === "project" && item.on_disk)
      .map(({ path }) => path),
  );
  const [picked, setPicked] = useState<string>();
  const [overwrite, setOverwrite] = useState<string[]>([]);
  const [result, setResult] = useState<ExportRecord | null>(null);
  const [look, lookAgain] = useReducer((count) => count + 1, 0);

  const records = useReply("exports", {}, look).reply ?? [];
  const target = picked ?? records[0]?.target;
  const request = target && items.length > 0 ? { target, items } : null;
  const preview = useReply(
    "preview_export",
    request && { request: { ...request, overwrite: [], fingerprint: null } },
    look,
  );
  const count = preview.reply?.files.filter((file) => willChange(file, overwrite)).length ?? 0;

  const submit = useSubmit({
    label: t("export-submit", { count }),
    ready: tab === "new" && !result && count > 0 && !preview.stale,
    onDone() {},
    async work() {
      if (!request || !preview.reply) return;
      const { fingerprint } = preview.reply;
      try {
        setResult(await callInOrder("export", { request: { ...request, overwrite, fingerprint } }));
      } finally {
        // Leave to overwrite was given for the changes that were on show, and for no later ones.
        setOverwrite([]);
        lookAgain();
      }
    },
  });

  async function undo(plan: number) {
    if (!(await reported(callInOrder("undo_plan", { plan })))) return;
    toast({ title: t("export-undone-toast") });
    setResult(null);
    lookAgain();
  }

  function choose(update: () => void) {
    update();
    setOverwrite([]);
    setResult(null);
  }

  function outcome() {
    if (result) return <ExportResult record={result} onUndo={undo} />;
    if (preview.error) return <Banner tone="danger">{t(preview.error)}</Banner>;
    if (preview.reply) {
      return <ExportFiles preview={preview.reply} overwrite={overwrite} onChange={setOverwrite} />;
    }
    if (request) return <Spinner />;
    return (
      <EmptyState icon={FolderOutput} title={t(target ? "export-no-items" : "export-no-target")}>
        {t("export-preview-promise")}
      </EmptyState>
    );
  }

  const done = (
    <Button variant="primary" onClick={closeDialog}>
      {t("dialog-done")}
    </Button>
  );
  return (
    <Dialog
      size="xl"
      layout="flush"
      title={t("export-title")}
      description={t("export-detail")}
      footer={result || tab === "past" ? done : submit.footer}
      onSubmit={submit.onSubmit}
      onClose={closeDialog}
    >
      <Tabs
        aria-label={t("export-title")}
        className={styles.tabs}
        value={tab}
        onChange={setTab}
        tabs={[
          { value: "new", label: t("export-new") },
          { value: "past", label: t("export-past") },
        ]}
      />
      {tab === "past" ? (
        <PastExports records={records} onUndo={undo} />
      ) : (
        <div className={shared.columns}>
          <div className={shared.column}>
            <ExportTarget target={target} onChange={(next) => choose(() => setPicked(next))} />
            <ExportItems chosen={items} onChange={(next) => choose(() => setItems(next))} />
          </div>
          <div className={shared.column}>{outcome()}</div>
        </div>
      )}
    </Dialog>
  );
}
