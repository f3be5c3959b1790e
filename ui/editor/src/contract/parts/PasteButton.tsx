import { ClipboardPaste } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Change } from "../../api/types.gen";
import { Button, CodeEditor, type CodeEditorHandle, Dialog, FieldNote } from "../../design";
import { type Message, useT } from "../../i18n";
import { asCallError, tryChange } from "../../state";
import styles from "./PasteButton.module.css";

/** Sends a change, and keeps the reason if it is refused. */
export function useAttempt<T>(send: (change: T) => Promise<unknown>) {
  const [refusal, setRefusal] = useState<Message | null>(null);
  async function attempt(change: T): Promise<boolean> {
    const reason = await send(change).then(() => null, asCallError);
    setRefusal(reason);
    return reason === null;
  }
  return { refusal, attempt, forget: () => setRefusal(null) };
}

interface PasteProps {
  label: string;
  description: string;
  submitLabel: string;
}

interface PasteButtonProps extends PasteProps {
  change: (json: string) => Change;
}

interface PasteDialogProps extends PasteProps {
  /** If it throws, the dialog stays and shows why. */
  submit: (text: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for JSON text, and makes a change of it. */
export function PasteButton({ change, ...props }: PasteButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" size="sm" icon={ClipboardPaste} onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {open && (
        <PasteDialog
          {...props}
          submit={(json) => tryChange(change(json))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function PasteDialog({ submit, onClose, ...props }: PasteDialogProps) {
  const t = useT();
  const [json, setJson] = useState("");
  const { refusal, attempt, forget } = useAttempt(submit);
  const editor = useRef<CodeEditorHandle>(null);
  useEffect(() => editor.current?.focus(), []);
  return (
    <Dialog
      title={props.label}
      description={props.description}
      onClose={onClose}
      onSubmit={async () => (await attempt(json)) && onClose()}
      footer={
        <>
          <Button onClick={onClose}>{t("contract-cancel")}</Button>
          <Button type="submit" variant="primary" disabled={json.trim() === ""}>
            {props.submitLabel}
          </Button>
        </>
      }
    >
      <CodeEditor
        ref={editor}
        aria-label={t("contract-pasted-json")}
        variant="field"
        language="json"
        lineNumbers
        placeholder='{"flight": "TW101", "seats": 2}'
        value={json}
        invalid={refusal !== null}
        className={styles.editor}
        onChange={(text) => {
          setJson(text);
          forget();
        }}
      />
      {refusal && <FieldNote tone="danger">{t(refusal)}</FieldNote>}
    </Dialog>
  );
}
