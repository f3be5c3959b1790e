import { useRef } from "react";
import { useRevealField } from "../../contract/findings/reveal";
import { showSource, useReveal } from "../../state";

/** Follows a link into a form, or into Source if it points outside the keys that the form shows. */
export function useRevealInForm(keys: string[]) {
  const form = useRef<HTMLDivElement>(null);
  const revealField = useRevealField(form);
  useReveal(({ field = [], line }) => {
    if (keys.some((key) => key === field[0])) revealField(field);
    else if (line !== undefined) showSource(line);
  });
  return form;
}
