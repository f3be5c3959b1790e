import { Button, Dialog } from "../design";
import { useT } from "../i18n";

interface LiveDialogProps {
  tools: string[];
  onRun: () => unknown;
  onClose: () => void;
}

/** Asked each time, because nothing can undo what a real executor does. */
export function LiveDialog({ tools, onRun, onClose }: LiveDialogProps) {
  const t = useT();
  function run() {
    onClose();
    onRun();
  }
  return (
    <Dialog
      size="sm"
      title={t("runs-live-title")}
      description={t("runs-live-detail", {
        tools: new Intl.ListFormat(t.language).format(new Set(tools)),
      })}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t("dialog-cancel")}</Button>
          <Button variant="danger" onClick={run}>
            {t("runs-live-confirm")}
          </Button>
        </>
      }
    />
  );
}
