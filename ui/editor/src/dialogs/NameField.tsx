import type { ItemKind } from "../api/types.gen";
import { Field, FieldNote, TextInput } from "../design";
import { type Message, useT } from "../i18n";

interface NameFieldProps {
  kind: ItemKind;
  value: string;
  onChange: (name: string) => void;
  problem: Message | null | undefined;
}

export function NameField({ kind, value, onChange, problem }: NameFieldProps) {
  const t = useT();
  return (
    <Field
      label={t("name-label")}
      invalid={!!problem}
      hint={!problem && t(`name-hint-${kind}`)}
      findings={problem && <FieldNote tone="danger">{t(problem)}</FieldNote>}
    >
      <TextInput
        mono
        autoFocus
        placeholder={t(`name-example-${kind}`)}
        value={value}
        onChange={onChange}
        onFocus={({ target }) => target.select()}
      />
    </Field>
  );
}
