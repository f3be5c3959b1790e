import { type ComponentProps, useState } from "react";
import { NumberInput, Select } from "../../design";
import { useT } from "../../i18n";
import type { Place } from "../place";
import styles from "./layout.module.css";

interface FilledNumberProps extends Omit<ComponentProps<typeof NumberInput>, "onChange"> {
  onChange: (value: number) => unknown;
}

/** A number that cannot be left out. It may be blank while it is being typed again. */
export function FilledNumber({ value, onChange, ...props }: FilledNumberProps) {
  const [isBlank, setBlank] = useState(false);
  return (
    <NumberInput
      {...props}
      value={isBlank ? null : value}
      onChange={(number) => {
        setBlank(number === null);
        return number === null ? undefined : onChange(number);
      }}
      onBlur={() => setBlank(false)}
    />
  );
}

const UNITS = ["ms", "s", "min", "h"];

export function DurationInput({ place, label }: { place: Place; label: string }) {
  const t = useT();
  const [, digits, written] = /^\s*([\d.]+)\s*(ms|s|min|m|h)?\s*$/.exec(place.text) ?? [];
  const amount = Number.isFinite(Number(digits)) ? Number(digits) : null;
  const [chosen, setChosen] = useState("s");
  const unit = written === "m" ? "min" : (written ?? chosen);
  return (
    <div className={styles.row}>
      <NumberInput
        aria-label={label}
        min={0}
        value={amount}
        className={styles.narrow}
        onChange={(next) => {
          setChosen(unit);
          return place.setOrClear(next === null ? null : `${next}${unit}`);
        }}
      />
      <Select
        fit
        aria-label={t("contract-unit-of", { name: label })}
        value={unit}
        options={UNITS.map((value) => ({ value, label: t(`contract-unit-${value}`) }))}
        onChange={(next) => {
          setChosen(next);
          return amount === null ? undefined : place.set(`${amount}${next}`);
        }}
      />
    </div>
  );
}
