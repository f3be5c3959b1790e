import { Meter as Base } from "@base-ui/react/meter";
import type { ReactNode } from "react";
import styles from "./Meter.module.css";
import type { Tone } from "./tone";

interface MeterProps {
  "aria-label": string;
  value: number;
  max: number;
  /** By default it warns near the limit and shows danger past it. */
  tone?: Tone;
  /** Above the bar, at its two ends. */
  label?: ReactNode;
  detail?: ReactNode;
}

export function Meter({ value, max, tone, label, detail, ...rest }: MeterProps) {
  const fullness = value > max ? "danger" : value > max * 0.85 ? "warning" : "accent";
  return (
    <div data-tone={tone ?? fullness} className={styles.meter}>
      {(label || detail) && (
        <div className={styles.head}>
          <span>{label}</span>
          <span className={styles.detail}>{detail}</span>
        </div>
      )}
      <Base.Root {...rest} value={value} max={max} className={styles.track}>
        {value > 0 && <Base.Indicator className={styles.bar} />}
      </Base.Root>
    </div>
  );
}
