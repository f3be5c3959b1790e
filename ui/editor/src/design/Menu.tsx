import { ContextMenu as BaseContextMenu } from "@base-ui/react/context-menu";
import { Menu as Base } from "@base-ui/react/menu";
import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { ReactElement } from "react";
import { ItemContent, type ItemLook } from "./ItemContent";
import { Kbd } from "./Kbd";
import styles from "./Menu.module.css";
import popup from "./popup.module.css";

export interface MenuAction extends ItemLook {
  onSelect: () => void;
  shortcut?: string;
  danger?: boolean;
  disabled?: boolean;
  /** Makes the item one of several choices. */
  checked?: boolean;
}

export type MenuItem = MenuAction | { heading: string } | "separator";

function Entry({ item }: { item: MenuItem }) {
  if (item === "separator") return <Base.Separator className={styles.separator} />;
  if ("heading" in item) return <div className={styles.heading}>{item.heading}</div>;
  const choice = { role: "menuitemradio", "aria-checked": item.checked };
  return (
    <Base.Item
      {...(item.checked === undefined ? {} : choice)}
      label={item.label}
      disabled={item.disabled}
      onClick={() => item.onSelect()}
      data-tone={item.danger ? "danger" : undefined}
      className={popup.item}
    >
      <ItemContent item={item} />
      {item.shortcut && (
        <span aria-hidden className={styles.shortcut}>
          <Kbd shortcut={item.shortcut} />
        </span>
      )}
      {item.checked && <Check size={14} />}
    </Base.Item>
  );
}

interface ListProps {
  items: readonly MenuItem[];
  align?: "start" | "center" | "end";
  side?: "top" | "bottom" | "left" | "right";
  /** Gives what takes the focus once the menu closes, instead of its trigger. */
  finalFocus?: () => HTMLElement | null;
}

function List({ items, align = "start", side, finalFocus }: ListProps) {
  return (
    <Base.Portal>
      <Base.Positioner align={align} side={side} sideOffset={4}>
        <Base.Popup finalFocus={finalFocus} className={clsx(popup.popup, popup.list)}>
          {items.map((item, index) => (
            <Entry key={index} item={item} />
          ))}
        </Base.Popup>
      </Base.Positioner>
    </Base.Portal>
  );
}

export function Menu({ trigger, ...list }: ListProps & { trigger: ReactElement }) {
  return (
    <Base.Root>
      <Base.Trigger render={trigger} />
      <List {...list} />
    </Base.Root>
  );
}

/** Opens on a right click in its child. */
export function ContextMenu({ children, ...list }: ListProps & { children: ReactElement }) {
  return (
    <BaseContextMenu.Root>
      <BaseContextMenu.Trigger render={children} />
      <List {...list} />
    </BaseContextMenu.Root>
  );
}
