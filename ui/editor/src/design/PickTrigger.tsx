import { ChevronDown } from "lucide-react";
import type { ComponentProps } from "react";
import { useT } from "../i18n";
import styles from "./PickTrigger.module.css";

/** The arrow at the end of a text box that opens its choices. */
export function PickTrigger(props: ComponentProps<"button">) {
  const t = useT();
  return (
    <button type="button" {...props} aria-label={t("ui-show-choices")} className={styles.trigger}>
      <ChevronDown size={14} />
    </button>
  );
}
