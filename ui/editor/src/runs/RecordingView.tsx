import { Download, GitCompareArrows, PencilLine, RotateCw } from "lucide-react";
import { useState } from "react";
import { call, pickFileToWrite } from "../api/transport";
import type { RecordedCall, Recording } from "../api/types.gen";
import { Button, Disclosure, IconButton, Menu, Tooltip, toast } from "../design";
import { getT, useT } from "../i18n";
import { openDocument, reported, useLibrary, useReply } from "../state";
import { Comparison } from "./Comparison";
import { FinalState } from "./FinalState";
import { LiveDialog } from "./LiveDialog";
import { PastCall } from "./PastCall";
import styles from "./Recording.module.css";
import { NO_FILTER, runAgain, useRuns } from "./store";
import { Verdict } from "./Verdict";
import { Waterfall } from "./Waterfall";

async function exportRecording({ id }: Recording) {
  const t = getT();
  const file = await pickFileToWrite({ title: t("runs-export"), defaultPath: `run-${id}.json` });
  if (!file) return;
  await call("export_recording", { id, file });
  toast({ tone: "success", title: t("runs-exported"), description: file });
}

function CompareMenu({ recording: { id, name, scenario } }: { recording: Recording }) {
  const t = useT();
  const { against, version } = useRuns();
  const all = useReply("run_log", { filter: NO_FILTER }, version).reply?.recordings ?? [];
  const others = all.filter(
    (one) =>
      one.id !== id &&
      one.id !== against &&
      (scenario ? one.scenario !== null : one.scenario === null && one.name === name),
  );
  return (
    <Menu
      align="end"
      trigger={
        <Button
          variant="ghost"
          icon={GitCompareArrows}
          disabled={others.length === 0}
          aria-label={t("runs-compare-with")}
        >
          <span className={styles.wordsIfRoom}>{t("runs-compare-with")}</span>
        </Button>
      }
      items={others.map((other) => ({
        label: other.name,
        hint: `${t("runs-number", { id: String(other.id) })} · ${t.dateTime(other.at)}`,
        onSelect: () => useRuns.setState({ selected: id, against: other.id }),
      }))}
    />
  );
}

function Calls({ recording, onTrusted }: { recording: Recording; onTrusted: () => void }) {
  const t = useT();
  const { outcome, tool } = useRuns((runs) => runs.filter);
  const [picked, setPicked] = useState<RecordedCall>();
  const { calls } = recording;
  const matching = calls.filter(
    ({ trace }) => (!outcome || trace.outcome === outcome) && (!tool || trace.tool === tool),
  );
  const shown =
    picked ??
    matching.find(({ placement }) => placement.misses.length > 0) ??
    matching.find(({ placement }) => placement.flags.length > 0) ??
    matching.find(({ trace }) => trace.outcome !== "ok") ??
    matching[0] ??
    calls[0];
  return (
    <div className={styles.calls}>
      <div className={styles.overview}>
        <Verdict recording={recording} onTrusted={onTrusted} />
        <Waterfall calls={calls} selected={shown} onSelect={setPicked} />
        {Object.keys(recording.state).length > 0 && (
          <Disclosure title={t("simulator-recorded")}>
            <FinalState state={recording.state} />
          </Disclosure>
        )}
      </div>
      {shown && <PastCall recorded={shown} at={recording.at} />}
    </div>
  );
}

export function RecordingView({ recording }: { recording: Recording }) {
  const t = useT();
  const { items, scenarios } = useLibrary();
  const against = useRuns((runs) => runs.against);
  const [busy, setBusy] = useState(false);
  const [asksLive, setAsksLive] = useState(false);
  const { id, name, live, repeats, calls } = recording;
  const source = recording.scenario
    ? scenarios.find(({ path }) => path === recording.scenario)
    : items.find((item) => item.kind === "tool" && item.name === name);

  const isContract = (tool: string) =>
    items.some((one) => one.kind === "tool" && one.name === tool);

  async function repeat() {
    setBusy(true);
    await runAgain(id);
    setBusy(false);
  }

  function edit(path: string) {
    // Whatever is tried meanwhile, this is the run to come back to.
    useRuns.setState({ selected: id });
    return openDocument(path);
  }

  const askOrRepeat = () => (live ? setAsksLive(true) : repeat());
  return (
    <section aria-label={name} data-testid="recording-view" className={styles.view}>
      <header>
        <div>
          <h2>{name}</h2>
          <p>
            {t("runs-number", { id: String(id) })} · {t.dateTime(recording.at)}
            {repeats !== null && ` · ${t("runs-repeats", { id: String(repeats) })}`}
          </p>
        </div>
        {source && (
          <IconButton
            icon={PencilLine}
            label={t("runs-edit", { name: source.name })}
            onClick={() => edit(source.path)}
          />
        )}
        <IconButton
          icon={Download}
          label={t("runs-export")}
          onClick={() => reported(exportRecording(recording))}
        />
        <CompareMenu recording={recording} />
        <Tooltip label={t("runs-again-hint")}>
          <Button variant="primary" icon={RotateCw} busy={busy} onClick={askOrRepeat}>
            {t(live ? "runs-again-live" : "runs-again")}
          </Button>
        </Tooltip>
      </header>
      {against === null || against === id ? (
        <Calls recording={recording} onTrusted={askOrRepeat} />
      ) : (
        <Comparison recording={recording} against={against} />
      )}
      {asksLive && (
        <LiveDialog
          tools={calls.map(({ trace }) => trace.tool).filter(isContract)}
          onRun={repeat}
          onClose={() => setAsksLive(false)}
        />
      )}
    </section>
  );
}
