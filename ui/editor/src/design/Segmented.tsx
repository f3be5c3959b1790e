import { Radio } from "@base-ui/react/radio";
import { RadioGroup } from "@base-ui/react/radio-group";
import { clsx } from "clsx";
import { type ControlProps, useControlAttributes } from "./Field";
import type { Option } from "./ItemContent";
import styles from "./Segmented.module.css";
import { type Change, useLocalValue } from "./useLocalValue";

interface SegmentedProps<T extends string> extends ControlProps {
  value: T;
  options: readonly Option<T>[];
  onChange: Change<T>;
  size?: "sm" | "md";
  /** Fills the row, instead of being as wide as its text. */
  fill?: boolean;
}

export function Segmented<T extends string>(props: SegmentedProps<T>) {
  const { value, change } = useLocalValue(props.value, props.onChange);
  return (
    <RadioGroup
      {...useControlAttributes(props)}
      value={value}
      onValueChange={(next) => change(next)}
      disabled={props.disabled}
      data-size={props.size}
      className={clsx(styles.group, props.fill && styles.fill, props.className)}
    >
      {props.options.map((option) => (
        <Radio.Root
          key={option.value}
          value={option.value}
          disabled={option.disabled}
          title={option.hint}
          className={styles.segment}
        >
          {option.icon && <option.icon size={14} />}
          {option.label}
        </Radio.Root>
      ))}
    </RadioGroup>
  );
}
