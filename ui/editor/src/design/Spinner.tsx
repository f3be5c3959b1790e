import { LoaderCircle } from "lucide-react";
import { useT } from "../i18n";
import styles from "./Spinner.module.css";

export function Spinner({ size = 16 }: { size?: number }) {
  const t = useT();
  return (
    <LoaderCircle role="img" aria-label={t("ui-loading")} size={size} className={styles.spinner} />
  );
}
