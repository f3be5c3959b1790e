import { useEffect, useState } from "react";
import { useIsRevealing } from "../findings/reveal";

const FIRST_ROWS = 20;
const ROWS_A_FRAME = 10;

/** A long table opens with a screenful of rows, and gains the others between frames. */
export function useRowsSoFar<T>(rows: T[]): T[] {
  const [count, setCount] = useState(FIRST_ROWS);
  const isRevealing = useIsRevealing();
  // From then on a new row is there at once, to take the focus.
  if (count !== Infinity && (count >= rows.length || isRevealing)) setCount(Infinity);
  useEffect(() => {
    if (count === Infinity) return;
    const frame = requestAnimationFrame(() => setCount(count + ROWS_A_FRAME));
    return () => cancelAnimationFrame(frame);
  }, [count]);
  return rows.slice(0, count);
}
