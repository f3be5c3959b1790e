import { useState } from "react";
import { TextInput, type TextInputProps } from "./TextInput";
import { type Change, useLocalValue } from "./useLocalValue";

interface NumberInputProps extends Omit<TextInputProps, "value" | "onChange"> {
  /** Null is an empty field. */
  value: number | null;
  onChange: Change<number | null>;
  min?: number;
  max?: number;
  integer?: boolean;
}

/** Sends only numbers that fit. Other text is marked, and dropped on leaving the field. */
export function NumberInput({
  value,
  onChange,
  min = -Infinity,
  max = Infinity,
  integer,
  ...props
}: NumberInputProps) {
  const number = useLocalValue(value, onChange);
  const [typed, setTyped] = useState<string | null>(null);

  function parse(text: string): number | null | undefined {
    if (text.trim() === "") return null;
    // A Chinese keyboard may give full-width digits.
    const parsed = Number(text.normalize("NFKC"));
    const isNumber = integer ? Number.isSafeInteger(parsed) : Number.isFinite(parsed);
    return isNumber && parsed >= min && parsed <= max ? parsed : undefined;
  }

  function type(text: string) {
    setTyped(text);
    const parsed = parse(text);
    if (parsed !== undefined && parsed !== number.value) number.change(parsed);
  }

  const unfit = typed !== null && parse(typed) === undefined;
  // "1." and "1.50" stay as typed for as long as they mean the current value.
  const showTyped = typed !== null && (unfit || parse(typed) === number.value);
  return (
    <TextInput
      {...props}
      value={showTyped ? typed : String(number.value ?? "")}
      invalid={unfit || props.invalid}
      onChange={type}
      onBlur={(event) => {
        setTyped(null);
        props.onBlur?.(event);
      }}
      onKeyDown={(event) => {
        const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
        if (step) {
          event.preventDefault();
          const next = Number(((number.value ?? 0) + step).toPrecision(15));
          type(String(Math.min(max, Math.max(min, next))));
        }
        props.onKeyDown?.(event);
      }}
    />
  );
}
