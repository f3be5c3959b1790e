import { Tabs } from "@base-ui/react/tabs";
import type { CSSProperties } from "react";
import type { Trace } from "../api/types.gen";
import { Tooltip } from "../design";
import { useT } from "../i18n";
import styles from "./GateTrack.module.css";
import { GATE_LOOKS, lookOf } from "./gateLook";
import { GATES, idOf } from "./outcome";

/** The gates before any call has passed them. */
export function IdleTrack() {
  const t = useT();
  return (
    <ol aria-label={t("simulator-gates")} className={styles.track}>
      {GATES.map((gate, index) => (
        <Tooltip key={gate} side="top" label={t(`simulator-gate-${idOf(gate)}-hint`)}>
          <li className={styles.gate}>
            <span className={styles.node}>{index + 1}</span>
            <span className={styles.name}>{t(`gate-${idOf(gate)}`)}</span>
          </li>
        </Tooltip>
      ))}
    </ol>
  );
}

/** The gates as the tabs of the `Tabs.Root` around them. */
export function GateTrack({ trace }: { trace: Trace }) {
  const t = useT();
  return (
    <Tabs.List aria-label={t("simulator-gates")} activateOnFocus className={styles.track}>
      {trace.gates.map(({ gate, status, simulated }, index) => {
        const look = lookOf(status, trace.outcome === "approval_needed");
        const { icon: Icon, tone } = GATE_LOOKS[look];
        return (
          <Tabs.Tab
            key={gate}
            value={gate}
            data-testid={`gate-${gate}`}
            title={t(`gate-${idOf(gate)}`)}
            data-look={look}
            data-tone={tone}
            className={styles.gate}
            style={{ "--place": index } as CSSProperties}
          >
            <span className={styles.node}>
              <Icon size={12} strokeWidth={look === "asks" ? 2.25 : 3} />
            </span>
            <span className={styles.name}>{t(`gate-${idOf(gate)}`)}</span>{" "}
            <span className={styles.status}>{t(`simulator-status-${look}`)}</span>{" "}
            {status !== "skipped" && (
              <span className={styles.manner} data-simulated={simulated}>
                {t(simulated ? "simulator-simulated" : "simulator-enforced")}
              </span>
            )}
          </Tabs.Tab>
        );
      })}
    </Tabs.List>
  );
}
