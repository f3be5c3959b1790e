import { Dialog as Base } from "@base-ui/react/dialog";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useT } from "../i18n";
import { Button } from "./Button";
import styles from "./Dialog.module.css";

interface DialogProps {
  /** Leave out when the dialog is rendered only while it is open. */
  open?: boolean;
  onClose: () => void;
  title: string;
  description?: ReactNode;
  /** The two larger sizes are for comparing and previewing; "xl" also has a steady height. */
  size?: "sm" | "md" | "lg" | "xl";
  /** No padding around the children, and the title for screen readers only if "bare". */
  layout?: "padded" | "flush" | "bare";
  footer?: ReactNode;
  /** Called by a footer button with type="submit", and by Enter in a field. */
  onSubmit?: () => void;
  children?: ReactNode;
}

export function Dialog({ open = true, size = "md", layout = "padded", ...props }: DialogProps) {
  const t = useT();
  return (
    <Base.Root
      open={open}
      onOpenChange={(next) => next || props.onClose()}
      // A stray click must not throw away a half-filled form.
      disablePointerDismissal={props.onSubmit !== undefined}
    >
      <Base.Portal>
        <Base.Backdrop forceRender className={styles.backdrop} />
        <Base.Popup className={styles.dialog} data-size={size} data-layout={layout}>
          <form
            noValidate
            className={styles.form}
            onSubmit={(event) => {
              event.preventDefault();
              event.stopPropagation();
              props.onSubmit?.();
            }}
          >
            <header className={layout === "bare" ? "visually-hidden" : styles.header}>
              <Base.Title>{props.title}</Base.Title>
              {props.description && <Base.Description>{props.description}</Base.Description>}
            </header>
            {props.children && <div className={styles.body}>{props.children}</div>}
            {props.footer && <footer className={styles.footer}>{props.footer}</footer>}
          </form>
          {/* Last, so that focus starts in the content. */}
          {layout !== "bare" && (
            <Base.Close
              aria-label={t("ui-close")}
              render={<Button variant="ghost" icon={X} className={styles.close} />}
            />
          )}
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}
