import { Popover as Base } from "@base-ui/react/popover";
import { clsx } from "clsx";
import type { ReactElement, ReactNode } from "react";
import styles from "./Popover.module.css";
import popup from "./popup.module.css";

interface PopoverProps {
  trigger: ReactElement;
  title: string;
  /** Leave out to let the popover manage itself. */
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  side?: "top" | "bottom" | "left" | "right";
  align?: "start" | "center" | "end";
  width?: number;
  children: ReactNode;
}

export function Popover({ align = "start", width = 320, ...props }: PopoverProps) {
  return (
    <Base.Root open={props.open} onOpenChange={(open) => props.onOpenChange?.(open)}>
      <Base.Trigger render={props.trigger} />
      <Base.Portal>
        <Base.Positioner side={props.side} align={align} sideOffset={6}>
          <Base.Popup className={clsx(popup.popup, styles.popover)} style={{ width }}>
            <Base.Title>{props.title}</Base.Title>
            {props.children}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}
