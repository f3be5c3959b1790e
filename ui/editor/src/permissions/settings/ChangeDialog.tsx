import { type ReactNode, useState } from "react";
import type { CallError } from "../../api/transport";
import type { Change } from "../../api/types.gen";
import { Button, Dialog, FieldNote } from "../../design";
import dialogs from "../../dialogs/dialogs.module.css";
import { useT } from "../../i18n";
import { asCallError, tryChange } from "../../state";

interface ChangeDialogProps {
  title: string;
  submitLabel: string;
  /** Null while something is missing. */
  change: Change | null;
  onClose: () => void;
  children: ReactNode;
}

/** Builds one change, so that half a rule or hook never reaches the draft. */
export function ChangeDialog({ title, submitLabel, change, onClose, children }: ChangeDialogProps) {
  const t = useT();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<CallError | null>(null);

  async function submit() {
    if (!change || busy) return;
    setBusy(true);
    await tryChange(change).then(onClose, (cause) => setError(asCallError(cause)));
    setBusy(false);
  }

  const footer = (
    <>
      <div role="alert" className={dialogs.spacer}>
        {error && <FieldNote tone="danger">{t(error)}</FieldNote>}
      </div>
      <Button onClick={onClose}>{t("dialog-cancel")}</Button>
      <Button type="submit" variant="primary" busy={busy} disabled={!change}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onSubmit={submit} onClose={onClose}>
      {children}
    </Dialog>
  );
}
