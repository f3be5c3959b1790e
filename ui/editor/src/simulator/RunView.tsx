import { Tabs } from "@base-ui/react/tabs";
import { Clock } from "lucide-react";
import type { Document, Run } from "../api/types.gen";
import { Badge, TONE_ICONS, Tooltip } from "../design";
import { useT } from "../i18n";
import { Approval } from "./Approval";
import type { Bench } from "./bench";
import { Ending } from "./Ending";
import { GatePanel } from "./GatePanel";
import { GateTrack } from "./GateTrack";
import { decidingGate, idOf, toneOf } from "./outcome";
import styles from "./RunView.module.css";
import { SaveSample } from "./SaveSample";
import frame from "./Simulator.module.css";

interface RunViewProps {
  run: Run;
  document: Document;
  bench: Bench;
}

export function RunView({ run, document, bench }: RunViewProps) {
  const t = useT();
  const { trace } = run;
  const tone = toneOf(trace.outcome);
  const Icon = TONE_ICONS[tone];
  const isWaiting = trace.outcome === "approval_needed";
  const draft: string | undefined = bench.drafts[run.id];
  return (
    <Tabs.Root defaultValue={decidingGate(trace)} className={frame.result}>
      <GateTrack trace={trace} />
      <div className={styles.verdict} data-tone={tone}>
        <Icon size={15} />
        <p role="status" data-testid="outcome" data-outcome={trace.outcome}>
          <strong>{t(`outcome-${idOf(trace.outcome)}`)}</strong>{" "}
          {t(`simulator-says-${idOf(trace.outcome)}`)}
        </p>
        {draft !== document.text && (
          <Tooltip side="top" label={t("simulator-older-hint", { when: t.dateTime(run.at) })}>
            <Badge tone="warning" icon={Clock}>
              {t(draft === undefined ? "simulator-earlier" : "simulator-older")}
            </Badge>
          </Tooltip>
        )}
        {!isWaiting && <SaveSample onSave={(name) => bench.saveSample(run, name)} run={run} />}
      </div>
      <div className={styles.columns}>
        {trace.gates.map((record, index) => (
          <Tabs.Panel key={record.gate} value={record.gate} className={styles.gate}>
            <GatePanel record={record} number={index + 1} isWaiting={isWaiting} />
          </Tabs.Panel>
        ))}
        {isWaiting ? (
          <Approval trace={trace} onAnswer={(approve) => bench.answer(run, approve)} />
        ) : (
          <Ending path={document.path} run={run} />
        )}
      </div>
    </Tabs.Root>
  );
}
