import { type PointerEvent, type ReactNode, useRef, useState } from "react";
import styles from "./SplitPanes.module.css";

interface SplitPanesProps {
  /** The size is remembered under this name. */
  id: string;
  /** Names the divider. */
  label: string;
  direction?: "row" | "column";
  /** The pane that has a size in pixels; the other takes the rest. */
  sized?: "first" | "second";
  defaultSize: number;
  min?: number;
  max?: number;
  /** The least that is left for the other pane. */
  minRest?: number;
  /** Shrinks the sized pane to its content, and fixes the divider. */
  collapsed?: boolean;
  children: [ReactNode, ReactNode];
}

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -16,
  ArrowUp: -16,
  ArrowRight: 16,
  ArrowDown: 16,
};

export function SplitPanes({
  direction = "row",
  sized = "first",
  min = 160,
  max = 2000,
  minRest = 200,
  ...props
}: SplitPanesProps) {
  const storageKey = `split:${props.id}`;
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState(
    () => Number(localStorage.getItem(storageKey)) || props.defaultSize,
  );

  function extent() {
    const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return direction === "row"
      ? ([box.left, box.right] as const)
      : ([box.top, box.bottom] as const);
  }

  function resize(wanted: number) {
    const [start, end] = extent();
    const next = Math.round(Math.max(min, Math.min(wanted, max, end - start - minRest)));
    setSize(next);
    localStorage.setItem(storageKey, String(next));
  }

  function follow(event: PointerEvent) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const [start, end] = extent();
    const position = direction === "row" ? event.clientX : event.clientY;
    resize(sized === "first" ? position - start : end - position);
  }

  const track = props.collapsed ? "auto" : `clamp(${min}px, ${size}px, 100% - ${minRest}px)`;
  const tracks = sized === "first" ? `${track} 1px minmax(0, 1fr)` : `minmax(0, 1fr) 1px ${track}`;
  const whole = "minmax(0, 1fr)";
  const gridTemplate = direction === "row" ? `${whole} / ${tracks}` : `${tracks} / ${whole}`;
  return (
    <div ref={frame} className={styles.split} style={{ gridTemplate }}>
      <div className={styles.pane}>{props.children[0]}</div>
      {/* biome-ignore lint/a11y/useSemanticElements: an hr cannot hold the wider grip */}
      <div
        role="separator"
        tabIndex={0}
        inert={props.collapsed}
        aria-label={props.label}
        aria-orientation={direction === "row" ? "vertical" : "horizontal"}
        aria-valuenow={size}
        aria-valuemin={min}
        aria-valuemax={max}
        className={styles.divider}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        // Otherwise a drag selects the text that it passes.
        onMouseDown={(event) => event.preventDefault()}
        onPointerMove={follow}
        onDoubleClick={() => resize(props.defaultSize)}
        onKeyDown={(event) => {
          const step = KEY_STEPS[event.key];
          if (!step) return;
          event.preventDefault();
          resize(sized === "first" ? size + step : size - step);
        }}
      />
      <div className={styles.pane}>{props.children[1]}</div>
    </div>
  );
}
