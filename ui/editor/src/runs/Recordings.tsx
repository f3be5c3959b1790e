import { SearchX, Zap } from "lucide-react";
import type { KeyboardEvent } from "react";
import type { Outcome, RecordingSummary, RunLog } from "../api/types.gen";
import { Badge, Banner, Button, EmptyState, Select, Spinner, SplitPanes } from "../design";
import { useT } from "../i18n";
import { ITEM_ICONS } from "../shared";
import { SCENARIO_ICON } from "../shell/commands";
import { idOf, toneOf } from "../simulator/outcome";
import { useReply } from "../state";
import { OutcomeBadge, PassedBadge } from "./marks";
import { toolName } from "./names";
import { RecordingView } from "./RecordingView";
import styles from "./RunsScreen.module.css";
import { filterRuns, NO_FILTER, useRuns } from "./store";

const DOTS_SHOWN = 12;

function Filters({ log }: { log: RunLog }) {
  const t = useT();
  const filter = useRuns((runs) => runs.filter);
  return (
    <div className={styles.filters}>
      <Select<Outcome | "">
        aria-label={t("runs-filter-outcome")}
        value={filter.outcome ?? ""}
        options={[
          { value: "", label: t("runs-any-outcome") },
          ...log.outcomes.map(({ outcome, calls }) => ({
            value: outcome,
            label: t(`outcome-${idOf(outcome)}`),
            hint: t("runs-call-count", { count: calls }),
          })),
        ]}
        onChange={(outcome) => filterRuns({ ...filter, outcome: outcome || null })}
      />
      <Select
        aria-label={t("runs-filter-tool")}
        value={filter.tool ?? ""}
        options={[
          { value: "", label: t("runs-any-tool") },
          ...log.tools.map(({ tool }) => ({ value: tool, label: toolName(t, tool) })),
        ]}
        onChange={(tool) => filterRuns({ ...filter, tool: tool || null })}
      />
    </div>
  );
}

/** The list is one stop for Tab, and the arrows go through it. */
function moveWithArrows(event: KeyboardEvent<HTMLElement>) {
  const item = event.currentTarget.parentElement;
  const next = { ArrowDown: item?.nextElementSibling, ArrowUp: item?.previousElementSibling }[
    event.key
  ]?.querySelector("button");
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.click();
}

interface RowProps {
  summary: RecordingSummary;
  isCurrent: boolean;
  isTabStop: boolean;
}

function Row({ summary, isCurrent, isTabStop }: RowProps) {
  const t = useT();
  const { id, at, name, scenario, live, passed, outcomes } = summary;
  const Icon = scenario === null ? ITEM_ICONS.tool : SCENARIO_ICON;
  return (
    <li>
      <button
        type="button"
        data-testid="recording"
        aria-current={isCurrent}
        tabIndex={isTabStop ? 0 : -1}
        onClick={() => useRuns.setState({ selected: id, against: null })}
        onKeyDown={moveWithArrows}
      >
        <span className={styles.title}>
          <Icon size={14} />
          <span title={name}>{name}</span>
          {live && (
            <Badge tone="warning" icon={Zap}>
              {t("runs-live")}
            </Badge>
          )}
        </span>
        <span className={styles.facts}>
          {passed === null ? (
            outcomes[0] && <OutcomeBadge outcome={outcomes[0]} />
          ) : (
            <PassedBadge passed={passed} />
          )}
          {passed !== null && (
            <span
              role="img"
              aria-label={t("runs-call-count", { count: outcomes.length })}
              className={styles.dots}
            >
              {outcomes.slice(0, DOTS_SHOWN).map((outcome, index) => (
                <i key={index} data-tone={toneOf(outcome)} title={t(`outcome-${idOf(outcome)}`)} />
              ))}
            </span>
          )}
          <small title={t.dateTime(at)}>{t("runs-number", { id: String(id) })}</small>
        </span>
      </button>
    </li>
  );
}

export function Recordings({ log }: { log: RunLog }) {
  const t = useT();
  const { recordings, matching } = log;
  const id = useRuns(({ selected }) => selected) ?? recordings[0]?.id;
  const { reply: recording, error } = useReply("recording", id === undefined ? null : { id });
  const tabStop = recordings.find((one) => one.id === id) ?? recordings[0];
  const showAll = <Button onClick={() => filterRuns(NO_FILTER)}>{t("runs-show-all")}</Button>;
  return (
    <SplitPanes
      id="recordings"
      label={t("runs-resize-list")}
      defaultSize={280}
      min={240}
      max={480}
      minRest={480}
    >
      <div className={styles.side}>
        <Filters log={log} />
        <ul aria-label={t("runs-recordings")} className={styles.list}>
          {recordings.map((summary) => (
            <Row
              key={summary.id}
              summary={summary}
              isCurrent={summary.id === id}
              isTabStop={summary === tabStop}
            />
          ))}
        </ul>
        {matching > recordings.length && (
          <p>{t("runs-newest", { shown: recordings.length, count: matching })}</p>
        )}
      </div>
      <div className={styles.side}>
        {error && (
          <Banner flush tone="danger">
            {t(error)}
          </Banner>
        )}
        {id === undefined && (
          <EmptyState icon={SearchX} title={t("ui-no-matches")} actions={showAll} />
        )}
        {id !== undefined && !recording && !error && (
          <div className={styles.loading}>
            <Spinner />
          </div>
        )}
        {recording && <RecordingView key={recording.id} recording={recording} />}
      </div>
    </SplitPanes>
  );
}
