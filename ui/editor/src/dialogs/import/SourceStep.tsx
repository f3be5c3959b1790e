import { ClipboardPaste, FolderOpen, Link, Server } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { type CallError, call } from "../../api/transport";
import type { ImportSource } from "../../api/types.gen";
import { Banner, Button, Dialog, Segmented } from "../../design";
import { useT } from "../../i18n";
import { asCallError, closeDialog, openDialog } from "../../state";
import styles from "./Import.module.css";
import { FileSource, LinkSource, ServerSource, TextSource } from "./Sources";
import { SOURCE_TABS, type SourceForm, sourceOf } from "./sourceForm";

const TABS = {
  file: { icon: FolderOpen, Fields: FileSource },
  text: { icon: ClipboardPaste, Fields: TextSource },
  link: { icon: Link, Fields: LinkSource },
  server: { icon: Server, Fields: ServerSource },
};

interface SourceStepProps {
  form: SourceForm;
  given: ImportSource | undefined;
  onChange: (form: SourceForm) => void;
  onRead: (reading: number) => void;
}

export function SourceStep({ form, given, onChange, onRead }: SourceStepProps) {
  const t = useT();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<CallError | null>(null);
  // A slow server must not take the dialog over once the user has turned to another source.
  const attempts = useRef(0);

  function abandon() {
    setBusy(false);
    setError(null);
    return ++attempts.current;
  }

  async function read(source: ImportSource) {
    const attempt = abandon();
    setBusy(true);
    const outcome = await call("read_import", { source, seconds: null }).catch(asCallError);
    if (attempt !== attempts.current) return;
    setBusy(false);
    if (typeof outcome === "number") onRead(outcome);
    else if (outcome.code !== "import-needs-trust") setError(outcome);
    else openDialog({ kind: "trust", onTrusted: () => openDialog({ kind: "import", source }) });
  }

  const readGiven = useEffectEvent(() => given && read(given));
  useEffect(() => void readGiven(), []);

  const source = sourceOf(form);
  const { Fields } = TABS[form.tab];
  return (
    <Dialog
      size="lg"
      title={t("import-title")}
      description={t("import-detail")}
      onClose={closeDialog}
      onSubmit={() => source && !busy && read(source)}
      footer={
        <>
          <Button onClick={closeDialog}>{t("dialog-cancel")}</Button>
          <Button type="submit" variant="primary" busy={busy} disabled={!source}>
            {t(`import-read-${form.tab}`)}
          </Button>
        </>
      }
    >
      <Segmented
        fill
        aria-label={t("import-source")}
        value={form.tab}
        options={SOURCE_TABS.map((value) => ({
          value,
          label: t(`import-from-${value}`),
          icon: TABS[value].icon,
        }))}
        onChange={(tab) => {
          abandon();
          onChange({ ...form, tab });
        }}
      />
      <div data-own-undo className={styles.fields}>
        <Fields
          form={form}
          busy={busy}
          set={(part) => onChange({ ...form, ...part })}
          read={read}
        />
      </div>
      {error && <Banner tone="danger">{t(error)}</Banner>}
    </Dialog>
  );
}
