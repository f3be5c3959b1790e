import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import popup from "./popup.module.css";

export interface ItemLook {
  label: string;
  hint?: string;
  icon?: LucideIcon;
}

export interface Option<T extends string = string> extends ItemLook {
  value: T;
  disabled?: boolean;
}

/** The inside of one row in a menu or a list of choices. */
export function ItemContent({ item, mono }: { item: ItemLook; mono?: boolean }) {
  return (
    <>
      {item.icon && <item.icon size={15} />}
      <span className={popup.text}>
        <span className={clsx(mono && popup.mono)}>{item.label}</span>
        {item.hint && <span className={popup.hint}>{item.hint}</span>}
      </span>
    </>
  );
}
