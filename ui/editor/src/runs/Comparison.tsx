import { GitCompareArrows } from "lucide-react";
import type { CallComparison, Gate, RecordedCall, Recording } from "../api/types.gen";
import { sameJson } from "../contract/json";
import { Banner, Button } from "../design";
import { useT } from "../i18n";
import { DiffView, useTokens } from "../shared";
import { GATE_LOOKS, lookOf } from "../simulator/gateLook";
import { idOf } from "../simulator/outcome";
import { useReply } from "../state";
import { CallNotes } from "./CallNotes";
import styles from "./Comparison.module.css";
import { FinalState } from "./FinalState";
import { Misses } from "./Misses";
import { FaultBadge, OutcomeBadge, PassedBadge, StepNumber } from "./marks";
import { Name } from "./names";
import { useRuns } from "./store";

function Side({ recorded, gates }: { recorded: RecordedCall | undefined; gates: Gate[] }) {
  const t = useT();
  const format = useTokens();
  if (!recorded) return <p className={styles.absent}>{t("runs-not-called")}</p>;
  const { trace, placement } = recorded;
  return (
    <div className={styles.side}>
      <header>
        <StepNumber step={placement.step} />
        <Name tool={trace.tool} call={recorded} />
        <small>{format.amount(trace.tokens)}</small>
        <OutcomeBadge outcome={trace.outcome} />
      </header>
      {recorded.call.fault && (
        <p>
          <FaultBadge fault={recorded.call.fault} />
        </p>
      )}
      {trace.gates
        .filter(({ gate }) => gates.includes(gate))
        .map(({ gate, status, reason }) => {
          const look = lookOf(status, trace.outcome === "approval_needed");
          const { icon: Icon, tone } = GATE_LOOKS[look];
          return (
            <p key={gate} data-tone={tone} className={styles.gate}>
              <Icon size={13} role="img" aria-label={t(`simulator-status-${look}`)} />
              <span>
                <strong>{t(`gate-${idOf(gate)}`)}</strong> {t(reason)}
              </span>
            </p>
          );
        })}
      <CallNotes placement={placement} warnings={trace.warnings} />
    </div>
  );
}

function Heading({ title, recording }: { title: string; recording: Recording }) {
  const t = useT();
  return (
    <div className={styles.side}>
      <header>
        <h3>{title}</h3>
        <small>
          {t("runs-number", { id: String(recording.id) })} · {recording.name}
        </small>
        {recording.passed !== null && <PassedBadge passed={recording.passed} />}
      </header>
      <Misses misses={recording.misses} />
    </div>
  );
}

/** Two recordings side by side, the older on the left. */
export function Comparison({ recording, against }: { recording: Recording; against: number }) {
  const t = useT();
  const ids = { before: Math.min(recording.id, against), after: Math.max(recording.id, against) };
  const other = useReply("recording", { id: against });
  const compared = useReply("compare_recordings", ids);
  const error = other.error ?? compared.error;
  const close = (
    <Button size="sm" onClick={() => useRuns.setState({ against: null })}>
      {t("runs-stop-comparing")}
    </Button>
  );
  if (error)
    return (
      <Banner flush tone="danger" actions={close}>
        {t(error)}
      </Banner>
    );
  if (!other.reply || !compared.reply || other.stale || compared.stale) return null;

  const [before, after] =
    against < recording.id ? [other.reply, recording] : [recording, other.reply];
  const differs = (pair: CallComparison) => {
    const [was, is] = [before.calls[pair.before ?? -1], after.calls[pair.after ?? -1]];
    if (!was || !is || pair.changed_gates.length > 0 || pair.model_sees !== null) return true;
    // A timeout before the effect and one after it look alike at every gate.
    return was.call.fault !== is.call.fault;
  };
  const changed = compared.reply.filter(differs).length;
  const hasState = Object.keys({ ...before.state, ...after.state }).length > 0;
  return (
    <section aria-label={t("runs-comparison")} className={styles.comparison}>
      <Banner
        tone="accent"
        icon={GitCompareArrows}
        actions={close}
        title={changed > 0 ? t("runs-calls-differ", { count: changed }) : t("runs-calls-same")}
      >
        {!sameJson(before.state, after.state) && t("runs-state-differs")}
      </Banner>
      <div className={styles.headings}>
        <Heading title={t("runs-before")} recording={before} />
        <Heading title={t("runs-after")} recording={after} />
      </div>
      {compared.reply.map((pair, index) => (
        <div
          key={index}
          data-testid="compared-call"
          data-differs={differs(pair)}
          className={styles.pair}
        >
          <Side recorded={before.calls[pair.before ?? -1]} gates={pair.changed_gates} />
          <Side recorded={after.calls[pair.after ?? -1]} gates={pair.changed_gates} />
          {pair.model_sees && (
            <figure className={styles.diff}>
              <figcaption>{t("simulator-model-gets")}</figcaption>
              <DiffView diff={pair.model_sees} />
            </figure>
          )}
        </div>
      ))}
      {hasState && (
        <div className={styles.pair}>
          {[before, after].map(({ id, state }) => (
            <div key={id} className={styles.side}>
              <FinalState state={state} />
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
