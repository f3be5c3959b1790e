import { Tabs } from "@base-ui/react/tabs";
import type { RecordedCall } from "../api/types.gen";
import { FieldNote, TONE_ICONS } from "../design";
import { useT } from "../i18n";
import { Ending } from "../simulator/Ending";
import { GatePanel } from "../simulator/GatePanel";
import { GateTrack } from "../simulator/GateTrack";
import { decidingGate, idOf, toneOf } from "../simulator/outcome";
import run from "../simulator/RunView.module.css";
import { useLibrary } from "../state";
import { FaultBadge } from "./marks";
import styles from "./Recording.module.css";

/** Where a call was not as expected, and what was amiss although it went ahead. */
export function CallNotes({ recorded: { placement, trace } }: { recorded: RecordedCall }) {
  const t = useT();
  const notes = [
    ...placement.misses.map((message) => ({ message, tone: "danger" as const })),
    ...[...placement.flags, ...trace.warnings].map((message) => ({
      message,
      tone: "warning" as const,
    })),
  ];
  return notes.map(({ message, tone }, index) => (
    <FieldNote key={index} tone={tone}>
      {t(message)}
    </FieldNote>
  ));
}

/** A recorded call, gate by gate. It is history, so it cannot be approved or refused here. */
export function CallTrace({ recorded, at }: { recorded: RecordedCall; at: number }) {
  const t = useT();
  const { call, trace } = recorded;
  const contract = useLibrary().items.find(
    ({ kind, name }) => kind === "tool" && name === trace.tool,
  );
  const tone = toneOf(trace.outcome);
  const Icon = TONE_ICONS[tone];
  return (
    <Tabs.Root
      key={recorded.run}
      data-testid="call-trace"
      defaultValue={decidingGate(trace)}
      className={styles.trace}
    >
      <GateTrack trace={trace} />
      <div className={run.verdict} data-tone={tone}>
        <Icon size={15} />
        <p data-testid="outcome" data-outcome={trace.outcome}>
          <strong>{t(`outcome-${idOf(trace.outcome)}`)}</strong>{" "}
          {t(`simulator-says-${idOf(trace.outcome)}`)}
        </p>
        {call.fault && <FaultBadge fault={call.fault} />}
      </div>
      <div className={styles.notes}>
        <CallNotes recorded={recorded} />
      </div>
      <div className={run.columns}>
        {trace.gates.map((record, index) => (
          <Tabs.Panel key={record.gate} value={record.gate} className={run.gate}>
            <GatePanel
              record={record}
              number={index + 1}
              isWaiting={trace.outcome === "approval_needed"}
            />
          </Tabs.Panel>
        ))}
        <Ending path={contract?.path ?? trace.tool} run={{ id: recorded.run, at, call, trace }} />
      </div>
    </Tabs.Root>
  );
}
