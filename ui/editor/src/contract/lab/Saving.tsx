import { ArrowRight } from "lucide-react";
import type { Lab, LabAverage } from "../../api/types.gen";
import { Badge, FieldNote } from "../../design";
import { useT } from "../../i18n";
import { useTokens } from "../../shared";
import styles from "./Saving.module.css";

/** Tokens a call, before and after. It stays in view while the controls below it are worked. */
export function Saving({ lab, average }: { lab: Lab; average: LabAverage }) {
  const t = useT();
  const count = useTokens().number;
  const { before, after, saved_percent: saved, limit, over_limit: isOver } = average;
  const stopped = lab.results.findIndex(({ problem }) => problem);
  const problem = lab.results[stopped]?.problem;
  return (
    <div className={styles.saving} data-testid="lab-saving">
      <div className={styles.figures} aria-live="polite">
        <div>
          <small>{t("lab-before")}</small>
          <strong data-testid="lab-before">{count(before)}</strong>
        </div>
        <ArrowRight size={16} />
        <div>
          <small>{t("lab-after")}</small>
          <strong data-testid="lab-after">{after === null ? "–" : count(after)}</strong>
        </div>
        <div className={styles.scale}>
          <div className={styles.caption}>
            <small>{t("lab-average", { count: average.results })}</small>
            {saved !== null && saved !== 0 && (
              <Badge tone={saved > 0 ? "success" : "warning"} data-testid="lab-saved">
                {t(saved > 0 ? "lab-saved" : "lab-added", { percent: Math.abs(saved) })}
              </Badge>
            )}
          </div>
          <div className={styles.track} data-over={isOver || undefined}>
            <span style={{ width: `${Math.min(100, ((after ?? 0) / (before || 1)) * 100)}%` }} />
          </div>
        </div>
      </div>
      {problem && (
        <FieldNote tone="danger">
          {t("lab-stopped", { number: stopped + 1, reason: t(problem) })}
        </FieldNote>
      )}
      {limit !== null && after !== null && (
        <FieldNote tone={isOver ? "warning" : "success"}>
          {t(isOver ? "lab-too-costly" : "lab-within-limit", { limit })}
        </FieldNote>
      )}
    </div>
  );
}
