import { type ReactNode, useId } from "react";
import type { GateDetail, PermissionAnswer } from "../../api/types.gen";
import { sameJson } from "../../contract/json";
import { useT } from "../../i18n";
import { RiskMarks } from "../../simulator/Ending";
import { DecisionBadge } from "../parts/DecisionBadge";
import { DECISION_LOOKS } from "../parts/decisions";
import { FileLink } from "../parts/FileLink";
import styles from "./Trial.module.css";

function Topic({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={styles.topic}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  );
}

function Details({ title, details }: { title: string; details: GateDetail[] }) {
  const t = useT();
  if (details.length === 0) return null;
  return (
    <Topic title={title}>
      <ul>
        {details.map(({ message, location }, index) => (
          <li key={index}>
            <p>{t(message)}</p>
            {location && <FileLink location={location} />}
          </li>
        ))}
      </ul>
    </Topic>
  );
}

export function Answer({ answer, isShell }: { answer: PermissionAnswer; isShell: boolean }) {
  const t = useT();
  const { decision, reason, rule, location, parts, risk } = answer;
  const { icon: Icon, tone } = DECISION_LOOKS[decision];
  const others = answer.details.filter(
    (detail) => !location || !sameJson(detail.location, location),
  );
  return (
    <>
      <div role="status" aria-label={t("trial-answer")} data-tone={tone} className={styles.verdict}>
        <strong>
          <Icon size={16} />
          {t(`trial-${decision}`)}
        </strong>
        <p>{t(reason)}</p>
        {(rule || location) && (
          <p className={styles.source}>
            {rule && <code>{rule}</code>}
            {location && <FileLink location={location} />}
          </p>
        )}
      </div>
      {(parts.length > 1 || parts.some((part) => !sameJson(part.reason, reason))) && (
        <Topic title={t("trial-parts")}>
          <ul>
            {parts.map((part, index) => (
              <li key={index} className={styles.part}>
                <code>{part.subject}</code>
                <DecisionBadge decision={part.decision} />
                <p>{t(part.reason)}</p>
              </li>
            ))}
          </ul>
        </Topic>
      )}
      <Details title={t("trial-other-rules")} details={others} />
      <Details title={t("trial-hooks")} details={answer.hooks} />
      {risk && (
        <Topic title={t("trial-risk")}>
          <RiskMarks risk={risk} />
          {isShell && risk.destructive && <p>{t("trial-risk-hint")}</p>}
        </Topic>
      )}
    </>
  );
}
