import { ChevronRight, File } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Diff } from "../api/types.gen";
import { DiffStat, DiffView } from "../shared";
import styles from "./FileCard.module.css";

interface FileCardProps {
  path: string;
  diff: Diff | null;
  status?: ReactNode;
  defaultOpen?: boolean;
  /** Between the name and the diff. */
  children?: ReactNode;
}

/** One file of a plan, which unfolds to show what would change in it. */
export function FileCard({ path, diff, status, defaultOpen = false, children }: FileCardProps) {
  const [open, setOpen] = useState(defaultOpen);
  return (
    <section aria-label={path} className={styles.card}>
      <button
        type="button"
        aria-expanded={diff ? open : undefined}
        disabled={!diff}
        className={styles.head}
        onClick={() => setOpen(!open)}
      >
        {diff ? <ChevronRight size={14} /> : <File size={14} />}
        <code>{path}</code>
        {diff && <DiffStat diff={diff} />}
        {status}
      </button>
      {children && <div className={styles.extra}>{children}</div>}
      {diff && open && <DiffView diff={diff} />}
    </section>
  );
}
