import { clsx } from "clsx";
import control from "./control.module.css";
import type { ControlProps } from "./Field";

export interface BoxProps extends ControlProps {
  placeholder?: string;
  /** For code and names. */
  mono?: boolean;
  /** No border until hovered or focused, for dense rows. */
  quiet?: boolean;
}

export function boxClass({ mono, quiet, className }: BoxProps, ...more: (string | undefined)[]) {
  return clsx(control.control, mono && control.mono, quiet && control.quiet, more, className);
}

/** For a box that holds an input and something beside it. */
export function groupClass(props: BoxProps, ...more: (string | undefined)[]) {
  return boxClass(props, control.group, ...more);
}
