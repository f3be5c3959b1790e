import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useRef } from "react";
import styles from "./Table.module.css";

const ROW_HEIGHT = 36;

interface LongTableProps<T> {
  label: string;
  /** The cells of the heading row. */
  head: ReactNode;
  rows: T[];
  cells: (row: T) => ReactNode;
}

/** Draws only the rows that are in sight. */
export function LongTable<T extends { path: string }>({
  label,
  head,
  rows,
  cells,
}: LongTableProps<T>) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    useFlushSync: false,
  });
  const shown = list.getVirtualItems();
  const paddingTop = shown.at(0)?.start ?? 0;
  const paddingBottom = list.getTotalSize() - (shown.at(-1)?.end ?? 0);
  return (
    <div ref={scroller} className={styles.scroller}>
      <div style={{ paddingTop, paddingBottom }}>
        <table aria-label={label} aria-rowcount={rows.length + 1} className={styles.table}>
          <thead>
            <tr>{head}</tr>
          </thead>
          <tbody>
            {shown.map(({ index }) => {
              const row = rows[index];
              return (
                row && (
                  <tr key={row.path} aria-rowindex={index + 2} style={{ height: ROW_HEIGHT }}>
                    {cells(row)}
                  </tr>
                )
              );
            })}
          </tbody>
        </table>
      </div>
    </div>
  );
}
