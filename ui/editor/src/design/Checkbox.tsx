import { Checkbox as BaseCheckbox } from "@base-ui/react/checkbox";
import { Switch as BaseSwitch } from "@base-ui/react/switch";
import { clsx } from "clsx";
import { Check, Minus } from "lucide-react";
import { type ReactNode, useId } from "react";
import styles from "./Checkbox.module.css";
import { type ControlProps, useControlAttributes } from "./Field";
import { type Change, useLocalValue } from "./useLocalValue";

interface ToggleProps extends ControlProps {
  checked: boolean;
  onChange: Change<boolean>;
  label?: ReactNode;
  hint?: ReactNode;
}

function useToggle(props: ToggleProps) {
  const id = useId();
  const { value, change } = useLocalValue(props.checked, props.onChange);
  const inField = useControlAttributes(props);
  const ownLabel = { id, "aria-labelledby": `${id}-label`, "aria-describedby": `${id}-hint` };
  const attributes = {
    ...inField,
    ...(props.label ? ownLabel : {}),
    checked: value,
    disabled: props.disabled,
    onCheckedChange: (checked: boolean) => change(checked),
  };
  const labelled = (control: ReactNode) => (
    <label htmlFor={attributes.id} className={clsx(styles.row, props.className)}>
      <span className={styles.slot}>{control}</span>
      {props.label && (
        <span className={styles.text}>
          <span id={`${id}-label`}>{props.label}</span>
          <small id={`${id}-hint`}>{props.hint}</small>
        </span>
      )}
    </label>
  );
  return { attributes, labelled };
}

export function Checkbox({ mixed, ...props }: ToggleProps & { mixed?: boolean }) {
  const { attributes, labelled } = useToggle(props);
  const Mark = mixed ? Minus : Check;
  return labelled(
    <BaseCheckbox.Root {...attributes} indeterminate={mixed} className={styles.box}>
      <Mark size={12} strokeWidth={3} />
    </BaseCheckbox.Root>,
  );
}

export function Switch(props: ToggleProps) {
  const { attributes, labelled } = useToggle(props);
  return labelled(
    <BaseSwitch.Root {...attributes} className={styles.track}>
      <BaseSwitch.Thumb className={styles.thumb} />
    </BaseSwitch.Root>,
  );
}
