import type { ReactNode } from "react";
import type { Budget } from "../api/types.gen";
import { Meter } from "../design";
import { useT } from "../i18n";
import { ItemIcon } from "../shared";
import styles from "./Overview.module.css";

function Figure(props: { label: ReactNode; value: number; unit?: string; children: ReactNode }) {
  const t = useT();
  return (
    <div className={styles.figure}>
      <h2>{props.label}</h2>
      <p>
        <strong>{t.number(props.value)}</strong> {props.unit}
      </p>
      {props.children}
    </div>
  );
}

export function StartupCost({ budget }: { budget: Budget }) {
  const t = useT();
  const { startup, window, tokenizer, exact } = budget;
  const share = t.number(startup / window, { style: "percent", maximumSignificantDigits: 2 });
  return (
    <div className={styles.figures}>
      <Figure
        label={t("overview-startup")}
        value={startup}
        unit={t(exact ? "overview-exact" : "overview-estimate", { tokenizer })}
      >
        <Meter aria-label={t("overview-startup")} value={startup} max={window} />
        <small>{t("overview-share", { share, window })}</small>
      </Figure>
      {(["tool", "skill"] as const).map((kind) => (
        <Figure
          key={kind}
          value={budget[`${kind}s`].length}
          label={
            <>
              <ItemIcon kind={kind} />
              {t(`overview-${kind}s`)}
            </>
          }
        >
          <small>{t(`overview-${kind}s-detail`)}</small>
        </Figure>
      ))}
    </div>
  );
}
