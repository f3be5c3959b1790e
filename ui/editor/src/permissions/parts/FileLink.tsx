import { ArrowUpRight } from "lucide-react";
import type { Location } from "../../api/types.gen";
import { useT } from "../../i18n";
import { closeDialog, openDocument } from "../../state";
import styles from "./lists.module.css";

interface FileLinkProps {
  location: Location;
  /** Stands for the file and the line, where there is little room. */
  label?: string;
}

export function FileLink({ location: { path, line, field }, label }: FileLinkProps) {
  const t = useT();
  const place = t("shared-place", { path, line });
  return (
    <button
      type="button"
      title={place}
      aria-label={label && `${label}: ${place}`}
      className={styles.link}
      onClick={() => {
        closeDialog();
        void openDocument(path, field.length > 0 ? { field, line } : { line });
      }}
    >
      {label ?? place}
      <ArrowUpRight size={12} />
    </button>
  );
}
