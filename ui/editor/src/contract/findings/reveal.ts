import { useState } from "react";
import { create } from "zustand";
import type { FieldPath } from "../../api/types.gen";
import { isWithin } from "../place";
import { outwardFrom } from "./placement";

const useTarget = create<{ field: FieldPath | null }>(() => ({ field: null }));

const TEXT_BOXES = "input:not([aria-hidden]), textarea, [contenteditable=true]";
const OTHER_CONTROLS = "[role=combobox], [role=radio][aria-checked=true], [role=checkbox]";

/** Puts the cursor in a part's first control. */
export function focusInside(part: Element | undefined, { select = false } = {}) {
  const control =
    part?.querySelector<HTMLElement>(`${TEXT_BOXES}, ${OTHER_CONTROLS}`) ??
    part?.querySelector<HTMLElement>("button:not([data-handle])");
  control?.focus({ preventScroll: true });
  if (select && control instanceof HTMLInputElement) control.select();
}

/** Unfolds the way to a field, and goes to the nearest part of `form` that stands for it. */
export function revealField(form: HTMLElement | null, field: FieldPath) {
  useTarget.setState({ field });
  // The first frame may come before what unfolds is drawn.
  requestAnimationFrame(() =>
    requestAnimationFrame(() => {
      const parts = [...(form?.querySelectorAll<HTMLElement>("[data-field]") ?? [])];
      const part = outwardFrom(field)
        .map((key) => parts.findLast((one) => one.dataset.field === key))
        .find(Boolean);
      part?.scrollIntoView({ block: "center" });
      focusInside(part);
      useTarget.setState({ field: null });
    }),
  );
}

/** Whether the part for `at` is open. It opens when a field inside it is revealed. */
export function useUnfolded(at: FieldPath, initially: boolean) {
  const [open, setOpen] = useState(initially);
  const holdsTarget = useTarget(
    ({ field }) => field !== null && field.length > at.length && isWithin(field, at),
  );
  if (holdsTarget && !open) setOpen(true);
  return [open, setOpen] as const;
}
