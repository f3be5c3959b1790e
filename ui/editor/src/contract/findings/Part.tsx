import { clsx } from "clsx";
import type { ComponentProps } from "react";
import type { FieldPath } from "../../api/types.gen";
import { Field } from "../../design";
import { FindingsAt } from "../../shared";
import styles from "./Part.module.css";
import { fieldKey, usePlacedFields } from "./placement";

/** The findings at a field, and those below it that have no nearer place. */
export function Notes({ at, className }: { at: FieldPath; className?: string }) {
  const fields = usePlacedFields(at);
  if (fields.length === 0) return null;
  return (
    <div className={clsx(styles.notes, className)} data-testid="field-findings">
      {fields.map((field) => (
        <FindingsAt key={fieldKey(field)} field={field} />
      ))}
    </div>
  );
}

/** What stands for one field of the contract: it can be revealed, and shows its findings. */
export function Part({ at, className, children, ...rest }: ComponentProps<"div"> & PartProps) {
  return (
    <div {...rest} data-field={fieldKey(at)} className={clsx(styles.part, className)}>
      {children}
      <Notes at={at} />
    </div>
  );
}

interface PartProps {
  at: FieldPath;
}

/** The same, with a label above. */
export function LabelledPart({ at, ...field }: ComponentProps<typeof Field> & PartProps) {
  return <Field {...field} data-field={fieldKey(at)} findings={<Notes at={at} />} />;
}
