import { clsx } from "clsx";
import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";
import { useT } from "../i18n";
import styles from "./Field.module.css";
import { TONE_ICONS, type Tone } from "./tone";

/** What every control takes. */
export interface ControlProps {
  /** Names a control that stands outside a `Field`, or is not the main one in it. */
  "aria-label"?: string;
  "data-testid"?: string;
  className?: string;
  disabled?: boolean;
  invalid?: boolean;
}

const FieldContext = createContext<{ id: string; invalid?: boolean } | null>(null);

/** The attributes that tie a control to the `Field` around it. */
export function useControlAttributes(props: ControlProps) {
  const around = use(FieldContext);
  const field = props["aria-label"] ? null : around;
  return {
    id: field?.id,
    "aria-label": props["aria-label"],
    "aria-labelledby": field ? `${field.id}-label` : undefined,
    "aria-describedby": field ? `${field.id}-notes` : undefined,
    "aria-invalid": (props.invalid ?? field?.invalid) || undefined,
    "data-testid": props["data-testid"],
  };
}

interface FieldProps extends ComponentProps<"div"> {
  label: string;
  hint?: ReactNode;
  optional?: boolean;
  invalid?: boolean;
  /** At the far end of the label's line: a count or a small button. */
  aside?: ReactNode;
  /** Under the control, usually as `FieldNote`s. */
  findings?: ReactNode;
}

export function Field({
  label,
  hint,
  optional,
  invalid,
  aside,
  findings,
  className,
  children,
  ...rest
}: FieldProps) {
  const t = useT();
  const id = useId();
  return (
    <div {...rest} className={clsx(styles.field, className)}>
      <div className={styles.head}>
        <label id={`${id}-label`} htmlFor={id}>
          {label}
        </label>
        {optional && <span>{t("ui-optional")}</span>}
        {aside && <span className={styles.aside}>{aside}</span>}
      </div>
      <FieldContext value={{ id, invalid }}>{children}</FieldContext>
      <div id={`${id}-notes`} className={styles.notes}>
        {hint && <p className={styles.hint}>{hint}</p>}
        {findings}
      </div>
    </div>
  );
}

interface FieldNoteProps {
  tone: Tone;
  action?: ReactNode;
  children: ReactNode;
}

export function FieldNote({ tone, action, children }: FieldNoteProps) {
  const Icon = TONE_ICONS[tone];
  return (
    <div className={styles.note} data-tone={tone}>
      <Icon size={14} />
      <span>{children}</span>
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
