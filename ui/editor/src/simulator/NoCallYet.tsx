import { IdleTrack } from "./GateTrack";
import styles from "./Simulator.module.css";

export function NoCallYet({ title, hint }: { title: string; hint: string }) {
  return (
    <div className={styles.room}>
      <div className={styles.result}>
        <IdleTrack />
        <div className={styles.before}>
          <h3>{title}</h3>
          <p>{hint}</p>
        </div>
      </div>
    </div>
  );
}
