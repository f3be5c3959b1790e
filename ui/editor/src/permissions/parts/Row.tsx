import type { ReactNode } from "react";
import type { FieldPath, Message } from "../../api/types.gen";
import { fieldKey } from "../../contract/findings/placement";
import { FieldNote } from "../../design";
import { useT } from "../../i18n";
import styles from "./lists.module.css";

interface RowProps {
  /** Lets a link or a finding go to it. */
  at?: FieldPath;
  problem?: Message | null;
  /** A link to its file, or the buttons that change it. */
  end?: ReactNode;
  children: ReactNode;
}

export function Row({ at, problem, end, children }: RowProps) {
  const t = useT();
  return (
    <li data-field={at && fieldKey(at)} className={styles.row}>
      <div className={styles.text}>
        {children}
        {problem && <FieldNote tone="warning">{t(problem)}</FieldNote>}
      </div>
      {end && <div className={styles.end}>{end}</div>}
    </li>
  );
}

interface RowGroupProps {
  name: string;
  /** By default, its name. */
  title?: ReactNode;
  hint?: string;
  children: ReactNode;
}

export function RowGroup({ name, title = name, hint, children }: RowGroupProps) {
  return (
    <div className={styles.group}>
      <header>
        <h3>{title}</h3>
        {hint && <p>{hint}</p>}
      </header>
      <ul aria-label={name}>{children}</ul>
    </div>
  );
}
