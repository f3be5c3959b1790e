import { type RefObject, useEffect, useState } from "react";
import { create } from "zustand";
import type { FieldPath } from "../../api/types.gen";
import { isWithin } from "../place";
import { outwardFrom } from "./placement";

const useTarget = create<{ field: FieldPath | null }>(() => ({ field: null }));

const TEXT_BOXES = "input:not([aria-hidden]), textarea, [contenteditable=true]";
const PICKERS = "[role=combobox], [aria-haspopup=menu], [role=radio][aria-checked=true]";

/** Puts the cursor in a part's first control. */
export function focusInside(part: Element | undefined, { select = false } = {}) {
  const control =
    part?.querySelector<HTMLElement>(`${TEXT_BOXES}, ${PICKERS}, [role=checkbox]`) ??
    part?.querySelector<HTMLElement>("button:not([data-handle])");
  control?.focus({ preventScroll: true });
  if (select && control instanceof HTMLInputElement) control.select();
}

/** Gives the function that unfolds the way to a field, and goes to its nearest part in `form`. */
export function useRevealField(form: RefObject<HTMLElement | null>) {
  const [request, setRequest] = useState<{ field: FieldPath } | null>(null);

  // By now its step is drawn, with the rows on the way unfolded.
  useEffect(() => {
    if (!request) return;
    const parts = [...(form.current?.querySelectorAll<HTMLElement>("[data-field]") ?? [])];
    const part = outwardFrom(request.field)
      .map((key) => parts.findLast((one) => one.dataset.field === key))
      .find(Boolean);
    focusInside(part);
    // The findings take their places in the meantime.
    requestAnimationFrame(() => part?.scrollIntoView({ block: "center" }));
    useTarget.setState({ field: null });
  }, [request, form]);

  return (field: FieldPath) => {
    useTarget.setState({ field });
    setRequest({ field });
  };
}

/** Whether a field is about to be gone to, so that its part has to be drawn now. */
export function useIsRevealing(): boolean {
  return useTarget(({ field }) => field !== null);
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
