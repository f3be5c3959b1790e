import { Autocomplete as Base } from "@base-ui/react/autocomplete";
import { clsx } from "clsx";
import { useT } from "../i18n";
import styles from "./Combobox.module.css";
import { type BoxProps, groupClass } from "./controlClass";
import { useControlAttributes } from "./Field";
import { ItemContent, type Option } from "./ItemContent";
import { PickTrigger } from "./PickTrigger";
import popup from "./popup.module.css";
import { type Change, useLocalValue } from "./useLocalValue";

interface ComboboxProps extends BoxProps {
  value: string;
  options: readonly Option[];
  /** Called for typing and for picking. */
  onChange: Change<string>;
  /** Also called when the value was picked from the list. */
  onPick?: (value: string) => void;
  autoFocus?: boolean;
}

function matching(options: readonly Option[], text: string) {
  // Once a choice is made, the list offers the others again.
  if (options.some((option) => option.value === text)) return options;
  const query = text.trim().toLowerCase();
  return options.filter(({ value, label }) => `${value} ${label}`.toLowerCase().includes(query));
}

/** Pick one of the options, or type anything. */
export function Combobox(props: ComboboxProps) {
  const t = useT();
  const text = useLocalValue(props.value, props.onChange);
  return (
    <Base.Root
      items={props.options}
      filteredItems={matching(props.options, text.value)}
      itemToStringValue={(option: Option) => option.value}
      value={text.value}
      onValueChange={(value, details) => {
        // Escape closes the list or the dialog around it; it must not erase the value.
        if (details.reason === "escape-key") return details.allowPropagation();
        text.change(value);
        if (details.reason === "item-press") props.onPick?.(value);
      }}
      disabled={props.disabled}
      openOnInputClick
    >
      <Base.InputGroup className={groupClass(props)}>
        <Base.Input
          {...useControlAttributes(props)}
          placeholder={props.placeholder}
          autoFocus={props.autoFocus}
          onCompositionStart={text.startComposition}
          onCompositionEnd={text.endComposition}
        />
        <Base.Trigger render={<PickTrigger />} />
      </Base.InputGroup>
      <Base.Portal>
        <Base.Positioner align="start" sideOffset={4}>
          <Base.Popup className={clsx(popup.popup, popup.list)}>
            <Base.Empty className={styles.empty}>{t("ui-no-matches")}</Base.Empty>
            <Base.List>
              {(option: Option) => (
                <Base.Item
                  key={option.value}
                  value={option}
                  disabled={option.disabled}
                  className={popup.item}
                >
                  <ItemContent item={option} mono={props.mono} />
                </Base.Item>
              )}
            </Base.List>
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}
