import { CircleDashed, Radio, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { Risk, Run } from "../api/types.gen";
import { SendToLab } from "../contract/lab/SendToLab";
import { Badge, Tooltip } from "../design";
import { useT } from "../i18n";
import { CopyButton } from "../inspector/CopyButton";
import { useTokens } from "../shared";
import { InputChanges } from "./LabelledValue";
import styles from "./RunView.module.css";

/** What goes back to the model, and what else there is to know about the call. */
export function Ending({ path, run }: { path?: string; run: Run }) {
  const t = useT();
  const { trace } = run;
  const format = useTokens();
  return (
    <section aria-label={t("simulator-model-gets")} className={styles.ending}>
      <header className={styles.title}>
        <h3>{t("simulator-model-gets")}</h3>
        <span className={styles.muted}>{format.amount(trace.tokens)}</span>
        {path && <SendToLab path={path} run={run} />}
        <CopyButton text={trace.model_sees} />
      </header>
      <pre data-testid="model-sees" className={styles.code}>
        {trace.model_sees}
      </pre>
      <RiskMarks risk={trace.risk}>
        {trace.live && (
          <Badge tone="accent" icon={Radio}>
            {t("simulator-live")}
          </Badge>
        )}
        {trace.made_up && (
          <Tooltip side="top" label={t("simulator-made-up-hint")}>
            <Badge tone="info" icon={Sparkles}>
              {t("simulator-made-up")}
            </Badge>
          </Tooltip>
        )}
        {trace.provisional && (
          <Tooltip side="top" label={t("simulator-provisional-hint")}>
            <Badge tone="warning" icon={CircleDashed}>
              {t("simulator-provisional")}
            </Badge>
          </Tooltip>
        )}
      </RiskMarks>
      <InputChanges {...trace.input} />
    </section>
  );
}

export function RiskMarks({ risk, children }: { risk: Risk; children?: ReactNode }) {
  const t = useT();
  return (
    <div data-testid="risk" className={styles.marks}>
      {children}
      <Badge>{t(risk.read_only ? "simulator-risk-reads" : "simulator-risk-writes")}</Badge>
      {risk.destructive && <Badge tone="danger">{t("simulator-risk-destructive")}</Badge>}
      <Badge>{t(risk.concurrency_safe ? "simulator-risk-parallel" : "simulator-risk-alone")}</Badge>
    </div>
  );
}
