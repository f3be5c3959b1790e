import { KeyRound, TextCursorInput } from "lucide-react";
import { Fragment, use, useMemo, useRef, useState } from "react";
import {
  type Change,
  CodeEditor,
  type CodeEditorHandle,
  IconButton,
  Menu,
  type MenuItem,
} from "../../design";
import { useT } from "../../i18n";
import { InBackendContext, useChoices } from "../choices";
import { fieldChips, findChips } from "./fieldChips";
import { SecretDialog } from "./SecretDialog";
import styles from "./TemplateText.module.css";

interface TemplateTextProps {
  value: string;
  onChange: Change<string>;
  placeholder?: string;
  "aria-label"?: string;
}

/** Text that can have fields of the input in it. */
export function TemplateText({ onChange, ...props }: TemplateTextProps) {
  const t = useT();
  const { fields, disabled } = useChoices();
  const editor = useRef<CodeEditorHandle>(null);
  const box = useRef<HTMLDivElement>(null);
  const takesSecrets = use(InBackendContext);
  const [isNamingSecret, setNamingSecret] = useState(false);
  const chips = useMemo(() => fieldChips(fields, takesSecrets), [fields, takesSecrets]);
  const insert = (text: string) => editor.current?.insert(text);
  const items: MenuItem[] = fields.map(({ label, in_text }) => ({
    label,
    onSelect: () => insert(in_text),
  }));
  if (items.length > 0) items.unshift({ heading: t("value-insert-field") });
  if (items.length > 0 && takesSecrets) items.push("separator");
  if (takesSecrets) {
    items.push({
      label: t("secret-choice"),
      icon: KeyRound,
      onSelect: () => setNamingSecret(true),
    });
  }
  return (
    <div ref={box} className={styles.text} data-disabled={disabled || undefined}>
      <CodeEditor
        {...props}
        ref={editor}
        variant="field"
        extensions={chips}
        onChange={disabled ? undefined : onChange}
      />
      {items.length > 0 && (
        <Menu
          align="end"
          items={items}
          finalFocus={() => box.current?.querySelector("[contenteditable]") ?? null}
          trigger={
            <IconButton
              size="sm"
              icon={TextCursorInput}
              label={t(takesSecrets ? "secret-or-field" : "value-insert-field")}
              className={styles.insert}
            />
          }
        />
      )}
      {isNamingSecret && <SecretDialog onInsert={insert} onClose={() => setNamingSecret(false)} />}
    </div>
  );
}

export function TemplatePreview({ text }: { text: string }) {
  const chips = findChips(text, useChoices().fields);
  return (
    <>
      {chips.map(({ from, label }, index) => (
        <Fragment key={from}>
          {text.slice(chips[index - 1]?.to, from)}
          <span className={styles.chip}>{label}</span>
        </Fragment>
      ))}
      {text.slice(chips.at(-1)?.to)}
    </>
  );
}
