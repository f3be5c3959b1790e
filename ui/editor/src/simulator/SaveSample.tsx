import { BookmarkPlus } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import type { Run } from "../api/types.gen";
import { Button, Field, Popover, TextInput } from "../design";
import { useT } from "../i18n";
import { idOf } from "./outcome";
import styles from "./popovers.module.css";
import frame from "./Simulator.module.css";

export function SaveSample({ run, onSave }: { run: Run; onSave: (name: string) => Promise<void> }) {
  const t = useT();
  const [name, setName] = useState<string | null>(null);
  const outcome = t(`outcome-${idOf(run.trace.outcome)}`);

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (!name?.trim()) return;
    setName(null);
    await onSave(name.trim());
  }

  return (
    <Popover
      side="top"
      align="end"
      title={t("simulator-save-sample")}
      open={name !== null}
      onOpenChange={(open) => setName(open ? "" : null)}
      trigger={
        <Button
          variant="ghost"
          size="sm"
          icon={BookmarkPlus}
          aria-label={t("simulator-save-sample")}
          title={t("simulator-save-sample")}
        >
          <span className={frame.wordsIfRoom}>{t("simulator-save-sample")}</span>
        </Button>
      }
    >
      <form className={styles.stack} onSubmit={save}>
        <Field label={t("simulator-sample-name")} hint={t("simulator-sample-hint", { outcome })}>
          <TextInput value={name ?? ""} onChange={setName} />
        </Field>
        <Button type="submit" variant="primary" className={styles.last} disabled={!name?.trim()}>
          {t("simulator-add-sample")}
        </Button>
      </form>
    </Popover>
  );
}
