import { useState } from "react";
import type { RecordedCall, Recording } from "../api/types.gen";
import { Badge, Dialog } from "../design";
import { useT } from "../i18n";
import { CallNotes, CallTrace } from "../runs/CallTrace";
import { FinalState } from "../runs/FinalState";
import { FaultBadge, OutcomeBadge, StepNumber } from "../runs/marks";
import { Verdict } from "../runs/Verdict";
import { Waterfall } from "../runs/Waterfall";
import { ITEM_ICONS } from "../shared";
import styles from "./PlayPane.module.css";

/** One play, told call by call. */
export function Played({ recording, onTrusted }: { recording: Recording; onTrusted: () => void }) {
  const t = useT();
  const [opened, setOpened] = useState<RecordedCall | null>(null);
  return (
    <div className={styles.played}>
      <Verdict recording={recording} onTrusted={onTrusted} />
      <Waterfall compact calls={recording.calls} onSelect={setOpened} />
      <ol aria-label={t("scenario-told")} className={styles.story}>
        {recording.calls.map((call, index) => (
          <Told
            key={call.run}
            recorded={call}
            before={recording.calls[index - 1]}
            onOpen={() => setOpened(call)}
          />
        ))}
      </ol>
      <FinalState state={recording.state} />
      {opened && (
        <Dialog size="xl" layout="flush" title={opened.trace.tool} onClose={() => setOpened(null)}>
          <CallTrace recorded={opened} at={recording.at} />
        </Dialog>
      )}
    </div>
  );
}

interface ToldProps {
  recorded: RecordedCall;
  before: RecordedCall | undefined;
  onOpen: () => void;
}

function Told({ recorded, before, onOpen }: ToldProps) {
  const t = useT();
  const { call, trace, placement } = recorded;
  const loaded = call.skills?.filter((name) => !before?.call.skills?.includes(name)) ?? [];
  return (
    <li data-testid="played-call" data-outcome={trace.outcome}>
      <header>
        <StepNumber step={placement.step} />
        <button type="button" title={t("scenario-show-gates")} onClick={onOpen}>
          {trace.tool}
        </button>
        {loaded.map((name) => (
          <Badge key={name} icon={ITEM_ICONS.skill} title={t("scenario-with-skill", { name })}>
            {name}
          </Badge>
        ))}
        {call.fault && <FaultBadge fault={call.fault} />}
        <OutcomeBadge outcome={trace.outcome} />
      </header>
      <figure data-ok={trace.outcome === "ok"}>
        <figcaption>{t("simulator-model-gets")}</figcaption>
        <pre>{trace.model_sees}</pre>
      </figure>
      <CallNotes recorded={recorded} />
    </li>
  );
}
