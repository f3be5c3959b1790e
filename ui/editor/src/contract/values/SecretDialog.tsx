import { useState } from "react";
import { Button, Dialog, Field, FieldNote, TextInput } from "../../design";
import { useT } from "../../i18n";

interface SecretDialogProps {
  /** Gets the text that stands for the secret. */
  onInsert: (text: string) => void;
  onClose: () => void;
}

/** Asks for the name of the environment variable that holds a secret. */
export function SecretDialog({ onInsert, onClose }: SecretDialogProps) {
  const t = useT();
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const isName = /^[A-Za-z_]\w*$/.test(name);
  const invalid = name !== "" && !isName;

  function insert() {
    if (!isName) return;
    onInsert(`\${${name}}`);
    onClose();
  }

  return (
    <Dialog
      size="sm"
      title={t("secret-title")}
      description={t("secret-guide")}
      onClose={onClose}
      onSubmit={insert}
      footer={
        <>
          <Button onClick={onClose}>{t("contract-cancel")}</Button>
          <Button type="submit" variant="primary" disabled={!isName}>
            {t("secret-insert")}
          </Button>
        </>
      }
    >
      <Field
        label={t("secret-name")}
        hint={t("secret-name-hint")}
        invalid={invalid}
        findings={invalid && <FieldNote tone="danger">{t("secret-bad-name")}</FieldNote>}
      >
        <TextInput mono autoFocus value={typed} placeholder="API_TOKEN" onChange={setTyped} />
      </Field>
    </Dialog>
  );
}
