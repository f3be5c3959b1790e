import { useRef, useState } from "react";
import { flushSync } from "react-dom";

/** Sends an edit to the value's owner. A returned promise settles once `value` shows the answer. */
export type Change<T> = (value: T) => unknown;

/**
 * The value that a control shows while the engine owns the real one.
 *
 * The engine answers each edit later, so its value trails the user's typing. The user's own value
 * stands until every edit is answered and no input method is composing; then the engine's takes
 * over again, which also takes back an edit that was refused. Unfinished composition is not sent.
 */
export function useLocalValue<T>(incoming: T, onChange: Change<T>) {
  const [local, setLocal] = useState<{ value: T } | null>(null);
  const activity = useRef({ inFlight: 0, composing: false, unsent: null as typeof local }).current;

  function releaseIfIdle() {
    if (activity.inFlight === 0 && !activity.composing) setLocal(null);
  }

  async function send(value: T) {
    activity.inFlight += 1;
    try {
      await onChange(value);
    } finally {
      activity.inFlight -= 1;
      // At once, so that the next keystroke cannot land on text that the engine has moved on from.
      flushSync(releaseIfIdle);
    }
  }

  const value = local ? local.value : incoming;
  return {
    value,
    /** Whether `value` is the user's own rather than the owner's. */
    held: local !== null,
    change(next: T) {
      setLocal({ value: next });
      if (activity.composing) activity.unsent = { value: next };
      else void send(next);
    },
    startComposition() {
      activity.composing = true;
      setLocal((current) => current ?? { value });
    },
    endComposition() {
      const { unsent } = activity;
      activity.composing = false;
      activity.unsent = null;
      if (unsent) void send(unsent.value);
      else releaseIfIdle();
    },
  };
}
