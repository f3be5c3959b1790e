import { Tabs as Base } from "@base-ui/react/tabs";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Option } from "./ItemContent";
import styles from "./Tabs.module.css";

interface TabsProps<T extends string> {
  "aria-label": string;
  value: T;
  tabs: readonly (Option<T> & { step?: number; badge?: ReactNode })[];
  onChange: (value: T) => void;
  /** At the far end of the strip. */
  actions?: ReactNode;
  className?: string;
  /** The content of the current tab. It fills the height that is left, and scrolls. */
  children?: ReactNode;
}

export function Tabs<T extends string>(props: TabsProps<T>) {
  return (
    <Base.Root
      value={props.value}
      onValueChange={(value) => props.onChange(value)}
      className={clsx(styles.tabs, props.className)}
    >
      <div className={styles.strip}>
        <Base.List aria-label={props["aria-label"]} activateOnFocus className={styles.list}>
          {props.tabs.map((tab) => (
            <Base.Tab
              key={tab.value}
              value={tab.value}
              disabled={tab.disabled}
              title={tab.hint}
              className={styles.tab}
            >
              {tab.step !== undefined && (
                <span aria-hidden className={styles.step}>
                  {tab.step}
                </span>
              )}
              {tab.icon && <tab.icon size={14} />}
              {tab.label}
              {tab.badge}
            </Base.Tab>
          ))}
        </Base.List>
        {props.actions}
      </div>
      {props.children && (
        <Base.Panel key={props.value} value={props.value} tabIndex={-1} className={styles.panel}>
          {props.children}
        </Base.Panel>
      )}
    </Base.Root>
  );
}
