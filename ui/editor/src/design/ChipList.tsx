import { X } from "lucide-react";
import { useState } from "react";
import { useT } from "../i18n";
import styles from "./ChipList.module.css";
import { type BoxProps, groupClass } from "./controlClass";
import { useControlAttributes } from "./Field";
import type { Option } from "./ItemContent";
import { isComposing } from "./keys";
import { Menu } from "./Menu";
import { PickTrigger } from "./PickTrigger";
import { type Change, useLocalValue } from "./useLocalValue";

interface ChipListProps extends BoxProps {
  values: readonly string[];
  onChange: Change<string[]>;
  /** Offered in a menu; anything else can still be typed. */
  suggestions?: readonly Option[];
}

/** A set of short strings. Enter or leaving the field adds what is typed. */
export function ChipList(props: ChipListProps) {
  const t = useT();
  const { value: values, change } = useLocalValue([...props.values], props.onChange);
  const [typed, setTyped] = useState("");
  const unused = props.suggestions?.filter(({ value }) => !values.includes(value)) ?? [];

  function add(text: string) {
    const value = text.trim();
    if (value && !values.includes(value)) change([...values, value]);
    setTyped("");
  }

  return (
    <div className={groupClass(props, styles.chips)}>
      {[...new Set(values)].map((value) => (
        <span key={value} className={styles.chip}>
          <span title={value}>{value}</span>
          <button
            type="button"
            aria-label={t("ui-remove-item", { name: value })}
            disabled={props.disabled}
            onClick={() => change(values.filter((other) => other !== value))}
          >
            <X size={12} />
          </button>
        </span>
      ))}
      <input
        {...useControlAttributes(props)}
        value={typed}
        placeholder={props.placeholder}
        disabled={props.disabled}
        spellCheck={false}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={() => add(typed)}
        onKeyDown={(event) => {
          if (isComposing(event.nativeEvent)) return;
          if (event.key === "Enter" && typed) {
            event.preventDefault();
            add(typed);
          } else if (event.key === "Backspace" && !typed && !event.repeat && values.length > 0) {
            change(values.slice(0, -1));
          }
        }}
      />
      {unused.length > 0 && (
        <Menu
          align="end"
          trigger={<PickTrigger disabled={props.disabled} />}
          items={unused.map((option) => ({ ...option, onSelect: () => add(option.value) }))}
        />
      )}
    </div>
  );
}
