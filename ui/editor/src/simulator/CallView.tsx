import { Tabs } from "@base-ui/react/tabs";
import type { ReactNode } from "react";
import type { Run } from "../api/types.gen";
import { TONE_ICONS } from "../design";
import { useT } from "../i18n";
import { Approval } from "./Approval";
import { Ending } from "./Ending";
import { GatePanel } from "./GatePanel";
import { GateTrack } from "./GateTrack";
import { InputsButton } from "./Inputs";
import { Notices } from "./Notices";
import { decidingGate, idOf, toneOf } from "./outcome";
import styles from "./RunView.module.css";
import frame from "./Simulator.module.css";
import type { Repeat } from "./send";

interface CallViewProps {
  run: Run;
  /** The contract, if the result can be sent to its lab. */
  path?: string;
  /** Leave out for a call that can only be looked at. */
  onRepeat?: Repeat;
  /** Marks and buttons beside the outcome. */
  children?: ReactNode;
}

/** One call's way through the gates, and how it ended. Give it the run's id as its `key`. */
export function CallView({ run, path, onRepeat, children }: CallViewProps) {
  const t = useT();
  const { id, call, trace } = run;
  const tone = toneOf(trace.outcome);
  const Icon = TONE_ICONS[tone];
  const isWaiting = trace.outcome === "approval_needed";
  const neverStarted = trace.outcome === "sandbox_failed" && trace.remedy !== null;
  return (
    <div className={frame.room}>
      <Tabs.Root defaultValue={decidingGate(trace)} className={frame.result}>
        <GateTrack trace={trace} />
        <div className={styles.verdict} data-tone={tone}>
          <Icon size={15} />
          <p role="status" data-testid="outcome" data-outcome={trace.outcome}>
            <strong>{t(`outcome-${idOf(trace.outcome)}`)}</strong>{" "}
            <span className={frame.wordsUnlessNarrow}>
              {t(`simulator-says-${neverStarted ? "not-started" : idOf(trace.outcome)}`)}
            </span>
          </p>
          <div className={styles.actions}>
            {children}
            <InputsButton inputs={trace.input} />
          </div>
        </div>
        <Notices run={run} onRepeat={onRepeat} />
        <div className={styles.columns}>
          {trace.gates.map((record, index) => (
            <Tabs.Panel key={record.gate} value={record.gate} className={styles.gate}>
              <GatePanel record={record} number={index + 1} isWaiting={isWaiting} />
            </Tabs.Panel>
          ))}
          {isWaiting && onRepeat ? (
            <Approval trace={trace} onAnswer={(approve) => onRepeat({ ...call, approve }, id)} />
          ) : (
            <Ending path={path} run={run} />
          )}
        </div>
      </Tabs.Root>
    </div>
  );
}
