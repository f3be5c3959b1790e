import { type FocusEvent, useState } from "react";
import type { CallError } from "../../api/transport";
import { Button, Dialog, Field, FieldNote, TextInput } from "../../design";
import { useT } from "../../i18n";
import { asCallError } from "../../state";

interface FileNameDialogProps {
  title: string;
  description: string;
  confirm: string;
  name: string;
  /** A `CallError` that it throws is shown under the name. */
  onSubmit: (name: string) => Promise<void>;
  onClose: () => void;
}

/** Selects the part between the folder and the ending, which is what people change. */
function selectStem({ target }: FocusEvent<HTMLInputElement>) {
  const start = target.value.lastIndexOf("/") + 1;
  const dot = target.value.lastIndexOf(".");
  target.setSelectionRange(start, dot > start ? dot : target.value.length);
}

export function FileNameDialog({ title, description, onClose, ...props }: FileNameDialogProps) {
  const t = useT();
  const [name, setName] = useState(props.name);
  const [problem, setProblem] = useState<CallError | null>(null);
  const [busy, setBusy] = useState(false);

  async function submit() {
    setBusy(true);
    try {
      await props.onSubmit(name.trim());
      onClose();
    } catch (error) {
      setProblem(asCallError(error));
    }
    setBusy(false);
  }

  return (
    <Dialog
      size="sm"
      {...{ title, description, onClose }}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={onClose}>{t("files-cancel")}</Button>
          <Button type="submit" variant="primary" busy={busy} disabled={!name.trim()}>
            {props.confirm}
          </Button>
        </>
      }
    >
      <Field
        label={t("files-name")}
        invalid={problem !== null}
        findings={problem && <FieldNote tone="danger">{t(problem)}</FieldNote>}
      >
        <TextInput
          mono
          value={name}
          onFocus={selectStem}
          onChange={(next) => {
            setName(next);
            setProblem(null);
          }}
        />
      </Field>
    </Dialog>
  );
}
