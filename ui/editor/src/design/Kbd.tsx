import styles from "./Kbd.module.css";
import { keyLabels } from "./keys";

export function Kbd({ shortcut }: { shortcut: string }) {
  return (
    <span className={styles.keys}>
      {keyLabels(shortcut).map((label) => (
        <kbd key={label}>{label}</kbd>
      ))}
    </span>
  );
}
