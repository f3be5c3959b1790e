import { clsx } from "clsx";
import {
  CalendarDays,
  Ellipsis,
  type LucideIcon,
  Ruler,
  TextCursorInput,
  Type,
} from "lucide-react";
import type { FieldChoice, JsonValue, Operand } from "../../api/types.gen";
import { ChipList, IconButton, Menu, Select } from "../../design";
import { useT } from "../../i18n";
import { useChoices } from "../choices";
import { textOf } from "../json";
import layout from "../parts/layout.module.css";
import { FilledNumber } from "../parts/numbers";
import { LiteralInput } from "../values/LiteralInput";
import { FORMAT_EXAMPLES, typedValue, valueText } from "../values/typedValue";
import styles from "./conditions.module.css";
import { BLANK, hasLength, type Traits } from "./model";

interface OperandProps {
  operand: Operand;
  onChange: (operand: Operand) => unknown;
  label: string;
  /** Of what it is compared with. */
  traits: Traits;
  /** Several values, or a field that is a list. */
  many?: boolean;
  /** Shown while no value is entered. */
  example?: string;
}

const ICONS: Record<Operand["kind"], LucideIcon> = {
  value: Type,
  field: TextCursorInput,
  length: Ruler,
  today: CalendarDays,
};

/** The right side of a row, and the switch between a value, a field and a date. */
export function OperandInput(props: OperandProps) {
  const t = useT();
  const { operand, onChange, traits, many } = props;
  const { fields } = useChoices();
  const isOpen = traits.kind === "any" || traits.kind === "custom";
  const others = fields.filter((field) => field !== traits && (!many || field.kind === "list"));
  const alike = others.find((one) => one.kind === traits.kind && one.is_date === traits.is_date);
  const field = (alike ?? others[0])?.field;
  const counted = traits.kind === "integer" && !many && fields.find(hasLength)?.field;
  const starts: (Operand | false | "" | undefined)[] = [
    BLANK,
    field && { kind: "field", field },
    counted && { kind: "length", field: counted },
    (traits.is_date || isOpen) && !many && { kind: "today", days: 0 },
  ];
  const kinds = starts.flatMap((start) =>
    start
      ? {
          label: t(`condition-operand-${start.kind}`),
          icon: ICONS[start.kind],
          checked: start.kind === operand.kind,
          onSelect: () => start.kind === operand.kind || onChange(start),
        }
      : [],
  );
  return (
    <div className={clsx(layout.row, many ? styles.values : styles.value)}>
      <OperandValue {...props} />
      {(kinds.length > 1 || operand.kind !== "value") && (
        <Menu
          align="end"
          items={[{ heading: t("condition-compare-with") }, ...kinds]}
          trigger={
            <IconButton
              size="sm"
              icon={Ellipsis}
              label={t("condition-compare-with")}
              className={layout.small}
            />
          }
        />
      )}
    </div>
  );
}

export function fieldOptions(fields: FieldChoice[]) {
  return fields.map(({ field, label }) => ({ value: field, label }));
}

export function OperandValue({ operand, onChange, label, traits, many, ...props }: OperandProps) {
  const t = useT();
  const { fields } = useChoices();
  if (operand.kind === "today") return <DaysFromToday days={operand.days} onChange={onChange} />;
  if (operand.kind !== "value") {
    const offered = operand.kind === "length" ? fields.filter(hasLength) : fields;
    return (
      <Select
        mono
        aria-label={label}
        value={operand.field}
        options={fieldOptions(offered)}
        onChange={(field) => onChange({ ...operand, field })}
      />
    );
  }

  const put = (value?: JsonValue) =>
    onChange(value === undefined ? BLANK : { kind: "value", value });
  const isEmptyText = operand.value === "";
  const example = traits.is_date ? FORMAT_EXAMPLES.date : props.example;
  if (many) {
    const values = Array.isArray(operand.value) ? operand.value : [];
    const valueFor = (text: string) =>
      values.find((one) => valueText(one, traits) === text) ?? typedValue(text, traits);
    return (
      <ChipList
        aria-label={label}
        values={values.map((value) => valueText(value, traits))}
        suggestions={traits.choices.map((one) => ({ value: textOf(one), label: textOf(one) }))}
        placeholder={values.length > 0 ? undefined : t("condition-enter-values")}
        onChange={(texts) => put(texts.length > 0 ? texts.map(valueFor) : undefined)}
      />
    );
  }
  return (
    <LiteralInput
      aria-label={label}
      shape={traits}
      value={operand === BLANK ? undefined : operand.value}
      placeholder={
        isEmptyText ? t("condition-empty-text") : (example ?? t("condition-enter-value"))
      }
      onChange={put}
    />
  );
}

function DaysFromToday({ days, onChange }: { days: number; onChange: OperandProps["onChange"] }) {
  const t = useT();
  const put = (next: number) => onChange({ kind: "today", days: next });
  const sign = String(Math.sign(days));
  return (
    <>
      <Select
        aria-label={t("condition-day")}
        value={sign}
        options={[
          { value: "0", label: t("condition-today") },
          { value: "1", label: t("condition-today-plus") },
          { value: "-1", label: t("condition-today-minus") },
        ]}
        onChange={(next) => put(Number(next) * (Math.abs(days) || 1))}
      />
      {days !== 0 && (
        <FilledNumber
          integer
          min={1}
          max={99999}
          aria-label={t("condition-days")}
          suffix={t("condition-days-suffix", { count: Math.abs(days) })}
          value={Math.abs(days)}
          className={layout.narrow}
          onChange={(next) => put(next * Math.sign(days))}
        />
      )}
    </>
  );
}
