import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./EmptyState.module.css";

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  actions?: ReactNode;
  /** A dashed box inside a form, instead of the middle of a pane. */
  compact?: boolean;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, actions, compact, children }: EmptyStateProps) {
  return (
    <div className={clsx(styles.empty, compact && styles.compact)}>
      {Icon && (
        <span className={styles.icon}>
          <Icon size={18} />
        </span>
      )}
      <h3>{title}</h3>
      {children && <p>{children}</p>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
