import type { JsonValue } from "../api/types.gen";
import { JsonView } from "../shared";
import styles from "./RunView.module.css";

export function LabelledValue({ label, value }: { label: string; value: JsonValue }) {
  return (
    <figure className={styles.value}>
      <figcaption>{label}</figcaption>
      <div className={styles.code}>
        <JsonView value={value} />
      </div>
    </figure>
  );
}
