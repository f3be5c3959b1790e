import { type FunctionComponent, memo, useState } from "react";
import { sameJson } from "../json";

/**
 * Draws a row again only when its data has changed, which keeps typing quick in a long contract.
 * Functions among the props are not compared, so they may depend on the other props alone.
 */
export function memoByValue<Props extends object>(component: FunctionComponent<Props>) {
  return memo(component, sameJson);
}

interface Draft<T> {
  value: T;
  waiting: number;
  /** What the engine made of it. */
  answer?: { value: T };
}

/**
 * A value that is being built. It may hold more than the file can, such as a row with a blank
 * in it, and stands until something else changes the file's value.
 */
export function useDraft<T>(incoming: T, send: (value: T) => Promise<boolean>) {
  const [draft, setDraft] = useState<Draft<T> | null>(null);
  if (draft?.waiting === 0) {
    if (!draft.answer) setDraft({ ...draft, answer: { value: incoming } });
    else if (!sameJson(draft.answer.value, incoming)) setDraft(null);
  }

  async function change(value: T) {
    setDraft((last) => ({ value, waiting: (last?.waiting ?? 0) + 1 }));
    const accepted = await send(value);
    setDraft((last) => (last && accepted ? { ...last, waiting: last.waiting - 1 } : null));
  }

  return [draft ? draft.value : incoming, change] as const;
}

/** Keys for named rows that survive both a move and a new name, and so keep the focus. */
export function useRowKeys(names: readonly string[]): number[] {
  const [rows, setRows] = useState({ names, keys: [...names.keys()], unused: names.length });
  if (sameJson(rows.names, names)) return rows.keys;
  let { unused } = rows;
  const keys = names.map((name, index) => {
    const wasRenamed = !names.includes(rows.names[index] ?? name);
    const earlier = rows.names.indexOf(name);
    return rows.keys[earlier < 0 && wasRenamed ? index : earlier] ?? unused++;
  });
  setRows({ names, keys, unused });
  return keys;
}
