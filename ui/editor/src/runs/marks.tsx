import { Check, X, ZapOff } from "lucide-react";
import type { Fault, FieldPath, Outcome } from "../api/types.gen";
import { Badge, TONE_ICONS } from "../design";
import { useT } from "../i18n";
import { idOf, toneOf } from "../simulator/outcome";
import { stepNumber } from "./callTree";
import styles from "./Recording.module.css";

export function OutcomeBadge({ outcome }: { outcome: Outcome }) {
  const t = useT();
  const tone = toneOf(outcome);
  return (
    <Badge tone={tone} icon={TONE_ICONS[tone]}>
      {t(`outcome-${idOf(outcome)}`)}
    </Badge>
  );
}

export function FaultBadge({ fault }: { fault: Fault }) {
  const t = useT();
  return (
    <Badge tone="info" icon={ZapOff} title={t("runs-fault-hint")}>
      {t(`fault-${idOf(fault)}`)}
    </Badge>
  );
}

export function PassedBadge({ passed }: { passed: boolean }) {
  const t = useT();
  return (
    <Badge tone={passed ? "success" : "danger"} icon={passed ? Check : X}>
      {t(passed ? "runs-passed" : "runs-failed")}
    </Badge>
  );
}

/** Nothing for a call that belongs to no scenario. */
export function StepNumber({ step }: { step: FieldPath }) {
  return step.length > 0 && <span className={styles.number}>{stepNumber(step)}</span>;
}
