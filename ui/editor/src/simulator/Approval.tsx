import { useState } from "react";
import type { Trace } from "../api/types.gen";
import { Button } from "../design";
import { useT } from "../i18n";
import { RiskMarks } from "./Ending";
import { LabelledValue } from "./LabelledValue";
import styles from "./RunView.module.css";

interface ApprovalProps {
  trace: Trace;
  onAnswer: (approve: boolean) => Promise<unknown>;
}

/** What a person would be asked before the call runs. */
export function Approval({ trace, onAnswer }: ApprovalProps) {
  const t = useT();
  const [isAnswering, setAnswering] = useState(false);

  async function answer(approve: boolean) {
    setAnswering(true);
    await onAnswer(approve);
    setAnswering(false);
  }

  return (
    <section aria-label={t("simulator-approval")} className={styles.ending}>
      <header className={styles.title}>
        <h3>{t("simulator-approval")}</h3>
        <Button size="sm" disabled={isAnswering} onClick={() => answer(false)}>
          {t("simulator-deny")}
        </Button>
        <Button size="sm" variant="primary" disabled={isAnswering} onClick={() => answer(true)}>
          {t("simulator-approve")}
        </Button>
      </header>
      {[...new Set(trace.questions.map((question) => t(question)))].map((question) => (
        <p key={question}>{question}</p>
      ))}
      <RiskMarks risk={trace.risk} />
      <LabelledValue label={t("simulator-would-run")} value={trace.input.executed} />
    </section>
  );
}
