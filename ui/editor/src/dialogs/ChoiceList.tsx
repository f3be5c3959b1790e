import { Radio } from "@base-ui/react/radio";
import { RadioGroup } from "@base-ui/react/radio-group";
import type { ReactNode } from "react";
import styles from "./ChoiceList.module.css";

interface ChoiceListProps<T> {
  label: string;
  value: T | undefined;
  choices: { value: T; title: string; detail: string; badge?: ReactNode }[];
  onChange: (value: T) => void;
}

export function ChoiceList<T extends string | number>(props: ChoiceListProps<T>) {
  return (
    <RadioGroup
      aria-label={props.label}
      value={props.value ?? null}
      onValueChange={(next) => next !== null && props.onChange(next)}
      className={styles.list}
    >
      {props.choices.map(({ value, title, detail, badge }) => (
        <Radio.Root key={value} value={value} className={styles.choice}>
          <span className={styles.text}>
            <strong>{title}</strong>
            <small>{detail}</small>
          </span>
          {badge}
        </Radio.Root>
      ))}
    </RadioGroup>
  );
}
