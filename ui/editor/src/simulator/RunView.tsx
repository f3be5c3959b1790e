import { Clock, CopyPlus } from "lucide-react";
import type { Document, Run } from "../api/types.gen";
import { Badge, Button, Tooltip } from "../design";
import { useT } from "../i18n";
import type { Bench } from "./bench";
import { CallView } from "./CallView";
import { SaveSample } from "./SaveSample";
import frame from "./Simulator.module.css";

interface RunViewProps {
  run: Run;
  document: Document;
  bench: Bench;
}

/** A call of the open tool, with the ways to keep it in the contract. */
export function RunView({ run, document, bench }: RunViewProps) {
  const t = useT();
  const { trace } = run;
  const draft: string | undefined = bench.drafts[run.id];
  const backendAnswered =
    trace.live && ["ok", "business_error", "transform_failed"].includes(trace.outcome);
  return (
    <CallView run={run} path={document.path} onRepeat={bench.repeat}>
      {draft !== document.text && (
        <Tooltip side="top" label={t("simulator-older-hint", { when: t.dateTime(run.at) })}>
          <Badge tone="warning" icon={Clock}>
            {t(draft === undefined ? "simulator-earlier" : "simulator-older")}
          </Badge>
        </Tooltip>
      )}
      {backendAnswered && (
        <Tooltip side="top" label={t("simulator-save-mock-hint")}>
          <Button
            variant="ghost"
            size="sm"
            icon={CopyPlus}
            aria-label={t("simulator-save-mock")}
            onClick={() => bench.saveMock(run)}
          >
            <span className={frame.wordsUnlessNarrow}>{t("simulator-save-mock")}</span>
          </Button>
        </Tooltip>
      )}
      {trace.outcome !== "approval_needed" && (
        <SaveSample onSave={(name) => bench.saveSample(run, name)} run={run} />
      )}
    </CallView>
  );
}
