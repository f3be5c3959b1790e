import { useState } from "react";
import type { JsonValue } from "../../api/types.gen";
import { type Change, Combobox, NumberInput, Select, TextInput } from "../../design";
import { useT } from "../../i18n";
import { sameJson, textOf } from "../json";
import { typedValue, type ValueShape, valueText } from "./typedValue";

interface LiteralInputProps {
  shape: ValueShape;
  /** Undefined is a blank field. */
  value: JsonValue | undefined;
  onChange: Change<JsonValue | undefined>;
  /** Takes values that do not fit the shape too. */
  lenient?: boolean;
  /** Lets a picker go back to blank. */
  optional?: boolean;
  placeholder?: string;
  "aria-label"?: string;
}

/** One plain value, in the control that suits its shape. */
export function LiteralInput({ lenient, optional, ...props }: LiteralInputProps) {
  const t = useT();
  const { shape, value, onChange, ...control } = props;
  const isNumeric = shape.kind === "integer" || shape.kind === "number";

  if (shape.kind === "boolean" || (shape.kind === "choice" && !lenient)) {
    const choices = shape.kind === "boolean" ? [true, false] : shape.choices;
    const label = (choice: JsonValue) =>
      typeof choice === "boolean" ? t(choice ? "value-yes" : "value-no") : textOf(choice);
    const options = choices.map((one) => ({ value: JSON.stringify(one), label: label(one) }));
    return (
      <Select
        {...control}
        value={value === undefined ? null : JSON.stringify(value)}
        options={optional ? [{ value: "", label: t("value-blank") }, ...options] : options}
        onChange={(json) => onChange(json ? JSON.parse(json) : undefined)}
      />
    );
  }
  if (isNumeric && !lenient && (value === undefined || typeof value === "number")) {
    return (
      <NumberInput
        {...control}
        value={value ?? null}
        onChange={(number) => onChange(number ?? undefined)}
      />
    );
  }
  return <TypedInput {...props} />;
}

function TypedInput({ shape, value, onChange, ...control }: LiteralInputProps) {
  const [typed, setTyped] = useState<{ text: string; waiting: number } | null>(null);
  const parse = (text: string) => (text === "" ? undefined : typedValue(text, shape));
  // "1." and "1.50" stay as typed for as long as they mean the current value.
  const standsAsTyped = typed && (typed.waiting > 0 || sameJson(parse(typed.text), value));
  const text = standsAsTyped ? typed.text : valueText(value, shape);

  async function type(next: string) {
    setTyped((last) => ({ text: next, waiting: (last?.waiting ?? 0) + 1 }));
    await onChange(parse(next));
    setTyped((last) => last && { ...last, waiting: last.waiting - 1 });
  }

  if (shape.choices.length === 0) return <TextInput {...control} value={text} onChange={type} />;
  const options = shape.choices.map((one) => ({ value: textOf(one), label: textOf(one) }));
  return <Combobox {...control} value={text} options={options} onChange={type} />;
}
