import { useEffect, useState } from "react";

const PAUSE_MS = 400;

/** A value that is slow to draw follows only once it has stopped changing. */
export function useSettled<T>(value: T, isSlow: boolean): T {
  const [settled, setSettled] = useState(value);
  if (!isSlow && settled !== value) setSettled(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
