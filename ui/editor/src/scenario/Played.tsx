import { ShieldOff } from "lucide-react";
import { useState } from "react";
import type { RecordedCall, Recording } from "../api/types.gen";
import { Banner, Dialog } from "../design";
import { useT } from "../i18n";
import { CallNotes } from "../runs/CallNotes";
import { stepNumber } from "../runs/callTree";
import { FinalState } from "../runs/FinalState";
import { FaultBadge, OutcomeBadge, StepNumber } from "../runs/marks";
import { AGENT_TOOL, callName, Name } from "../runs/names";
import { PastCall } from "../runs/PastCall";
import offer from "../runs/Recording.module.css";
import { Verdict } from "../runs/Verdict";
import { Waterfall } from "../runs/Waterfall";
import { Unsandboxed } from "../simulator/Unsandboxed";
import styles from "./PlayPane.module.css";

interface PlayedProps {
  recording: Recording;
  onTrusted: () => void;
  onUnsandboxed: () => void;
}

/** One play, told call by call. */
export function Played({ recording, onTrusted, onUnsandboxed }: PlayedProps) {
  const t = useT();
  const [opened, setOpened] = useState<RecordedCall | null>(null);
  const { calls, state, live } = recording;
  return (
    <div className={styles.played}>
      {calls.some(({ trace }) => trace.remedy === "run_unsandboxed") && (
        <Banner tone="warning" icon={ShieldOff}>
          <div className={offer.offer}>
            <p>{t("scenario-no-sandbox")}</p>
            <Unsandboxed onChoose={onUnsandboxed} />
          </div>
        </Banner>
      )}
      <Verdict recording={recording} onTrusted={onTrusted} />
      <Waterfall calls={calls} onSelect={setOpened} />
      <ol aria-label={t("scenario-told")} className={styles.story}>
        {calls.map((call) => (
          <Told
            key={call.run}
            recorded={call}
            scenario={recording.scenario}
            onOpen={() => setOpened(call)}
          />
        ))}
      </ol>
      {(Object.keys(state).length > 0 || (calls.length > 0 && !live)) && (
        <FinalState state={state} />
      )}
      {opened && (
        <Dialog
          size="lg"
          layout="flush"
          title={t("scenario-call-title", {
            number: stepNumber(opened.placement.step),
            name: callName(t, opened),
          })}
          onClose={() => setOpened(null)}
        >
          <div className={styles.opened}>
            <PastCall recorded={opened} at={recording.at} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

interface ToldProps {
  recorded: RecordedCall;
  scenario: string | null;
  onOpen: () => void;
}

function Told({ recorded, scenario, onOpen }: ToldProps) {
  const t = useT();
  const { call, trace, placement } = recorded;
  const isOk = trace.outcome === "ok";
  return (
    <li data-testid="played-call" data-outcome={trace.outcome}>
      <header>
        <StepNumber step={placement.step} />
        <button type="button" title={t("scenario-show-gates")} onClick={onOpen}>
          <Name tool={trace.tool} call={recorded} />
        </button>
        {call.fault && <FaultBadge fault={call.fault} />}
        <OutcomeBadge outcome={trace.outcome} />
      </header>
      {/* What a subagent comes back with is told by its own steps. */}
      {!(isOk && trace.tool === AGENT_TOOL) && (
        <figure data-ok={isOk} data-json={/^[[{]/.test(trace.model_sees)}>
          <figcaption>{t("simulator-model-gets")}</figcaption>
          <pre>{trace.model_sees}</pre>
        </figure>
      )}
      <CallNotes placement={placement} scenario={scenario} warnings={trace.warnings} />
    </li>
  );
}
