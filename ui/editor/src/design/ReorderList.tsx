import { clsx } from "clsx";
import { GripVertical } from "lucide-react";
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { useT } from "../i18n";
import styles from "./ReorderList.module.css";

interface ReorderListProps<T> {
  items: readonly T[];
  itemKey: (item: T, index: number) => string | number;
  /** Names the item's handle. */
  itemLabel: (item: T, index: number) => string;
  /** `to` is the index that the item has afterwards. */
  onMove: (from: number, to: number) => unknown;
  /** Draws one row, placing `handle` where it belongs. */
  children: (item: T, handle: ReactNode, index: number) => ReactNode;
  "aria-label"?: string;
  className?: string;
}

interface Drag {
  from: number;
  to: number;
  /** Where the pointer took hold, from the top of the list, which may scroll meanwhile. */
  start: number;
  offset: number;
}

/** One element for all rows, which React then need not draw again. */
const GRIP = <GripVertical size={14} />;

/** Uses pointer events, because the window's file-drop handler swallows HTML5 dragging. */
export function ReorderList<T>(props: ReorderListProps<T>) {
  const { items, itemKey, itemLabel } = props;
  const t = useT();
  const list = useRef<HTMLUListElement>(null);
  const moving = useRef(false);
  const [drag, setDrag] = useState<Drag | null>(null);
  const [landed, setLanded] = useState<{ name: string; index: number } | null>(null);

  // A row that is keyed by its index stays behind, so the focus has to follow the item.
  useLayoutEffect(() => {
    if (!landed) return;
    list.current?.children[landed.index]?.querySelector<HTMLElement>("[data-handle]")?.focus();
  }, [landed]);

  const rows = () => [...(list.current?.children ?? [])] as HTMLElement[];
  const pointerY = (event: PointerEvent) =>
    event.clientY - (list.current?.getBoundingClientRect().top ?? 0);

  async function move(name: string, from: number, to: number) {
    // Until a move is answered, the indexes on the screen are out of date.
    if (moving.current || to === from || to < 0 || to >= items.length) return;
    moving.current = true;
    try {
      await props.onMove(from, to);
    } finally {
      moving.current = false;
    }
    setLanded({ name, index: to });
  }

  function dropIndex(from: number, event: PointerEvent) {
    const y = pointerY(event);
    const others = rows().filter((_, index) => index !== from);
    return others.filter((row) => row.offsetTop + row.offsetHeight / 2 < y).length;
  }

  function follow(event: PointerEvent) {
    if (!drag) return;
    setDrag({ ...drag, to: dropIndex(drag.from, event), offset: pointerY(event) - drag.start });
  }

  function handle(name: string, index: number) {
    return (
      <button
        type="button"
        data-handle
        aria-label={t("ui-reorder-item", { name })}
        title={t("ui-reorder-hint")}
        disabled={items.length < 2}
        className={styles.handle}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          setDrag({ from: index, to: index, start: pointerY(event), offset: 0 });
        }}
        onPointerMove={follow}
        onPointerUp={(event) => {
          if (drag) void move(name, drag.from, dropIndex(drag.from, event));
          setDrag(null);
        }}
        onPointerCancel={() => setDrag(null)}
        onKeyDown={(event: KeyboardEvent) => {
          if (event.key === "Escape") setDrag(null);
          const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
          if (!step) return;
          event.preventDefault();
          void move(name, index, index + step);
        }}
      >
        {GRIP}
      </button>
    );
  }

  function dropEdge(index: number) {
    if (drag?.to !== index || drag.to === drag.from) return undefined;
    return drag.to < drag.from ? "before" : "after";
  }

  return (
    <>
      <ul
        ref={list}
        aria-label={props["aria-label"]}
        className={clsx(styles.list, props.className)}
      >
        {items.map((item, index) => (
          <li
            key={itemKey(item, index)}
            data-drop={dropEdge(index)}
            className={clsx(styles.row, drag?.from === index && styles.dragged)}
            style={drag?.from === index ? { translate: `0 ${drag.offset}px` } : undefined}
          >
            {props.children(item, handle(itemLabel(item, index), index), index)}
          </li>
        ))}
      </ul>
      <span aria-live="polite" className="visually-hidden">
        {landed && t("ui-reorder-done", { name: landed.name, position: landed.index + 1 })}
      </span>
    </>
  );
}
