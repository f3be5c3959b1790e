import { TextCursorInput } from "lucide-react";
import { Fragment, useMemo, useRef } from "react";
import { type Change, CodeEditor, type CodeEditorHandle, IconButton, Menu } from "../../design";
import { useT } from "../../i18n";
import { useChoices } from "../choices";
import { fieldChips, findChips } from "./fieldChips";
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
  const chips = useMemo(() => fieldChips(fields), [fields]);
  const insertions = fields.map((field) => ({
    label: field.label,
    onSelect: () => editor.current?.insert(field.in_text),
  }));
  return (
    <div ref={box} className={styles.text} data-disabled={disabled || undefined}>
      <CodeEditor
        {...props}
        ref={editor}
        variant="field"
        extensions={chips}
        onChange={disabled ? undefined : onChange}
      />
      {fields.length > 0 && (
        <Menu
          align="end"
          items={[{ heading: t("value-insert-field") }, ...insertions]}
          finalFocus={() => box.current?.querySelector("[contenteditable]") ?? null}
          trigger={
            <IconButton
              size="sm"
              icon={TextCursorInput}
              label={t("value-insert-field")}
              className={styles.insert}
            />
          }
        />
      )}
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
