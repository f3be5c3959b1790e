import { clsx } from "clsx";
import { ChevronRight, type LucideIcon, Plus, X } from "lucide-react";
import { type ComponentProps, useRef } from "react";
import { Button, IconButton, Menu, type MenuItem } from "../../design";
import { useT } from "../../i18n";
import { focusInside } from "../findings/reveal";
import styles from "./layout.module.css";

/** Goes to a `data-row` of the `data-rows` that a button stands in. */
function focusNewRow(button: HTMLElement | null, index: number) {
  const list = button?.closest("[data-rows]");
  requestAnimationFrame(() => {
    const rows = [...(list?.querySelectorAll("[data-row]") ?? [])];
    const row = rows.filter((one) => one.parentElement?.closest("[data-rows]") === list).at(index);
    row?.scrollIntoView({ block: "nearest" });
    focusInside(row, { select: true });
  });
}

interface AddButtonProps extends ComponentProps<typeof Button> {
  onAdd: () => Promise<boolean>;
  /** Where the new row will be, if not at the end. */
  index?: number;
}

export function AddButton({ onAdd, index = -1, ...button }: AddButtonProps) {
  const ref = useRef<HTMLButtonElement>(null);
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={Plus}
      {...button}
      ref={ref}
      onClick={async () => (await onAdd()) && focusNewRow(ref.current, index)}
    />
  );
}

export function AddMenu({ label, items }: { label: string; items: MenuItem[] }) {
  const trigger = (
    <Button variant="ghost" size="sm" icon={Plus}>
      {label}
    </Button>
  );
  return <Menu trigger={trigger} items={items} />;
}

interface RemoveButtonProps {
  name: string;
  onRemove: () => unknown;
  icon?: LucideIcon;
}

export function RemoveButton({ name, onRemove, icon = X }: RemoveButtonProps) {
  const t = useT();
  return (
    <IconButton
      size="sm"
      icon={icon}
      label={t("ui-remove-item", { name })}
      className={styles.small}
      onClick={() => onRemove()}
    />
  );
}

interface FoldButtonProps {
  name: string;
  open: boolean;
  onChange: (open: boolean) => void;
}

export function FoldButton({ name, open, onChange }: FoldButtonProps) {
  const t = useT();
  return (
    <button
      type="button"
      aria-label={t("contract-details-of", { name })}
      aria-expanded={open}
      className={clsx(styles.small, styles.fold)}
      onClick={() => onChange(!open)}
    >
      <ChevronRight size={14} />
    </button>
  );
}
