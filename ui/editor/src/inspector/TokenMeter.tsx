import type { Cost } from "../api/types.gen";
import { Badge, Meter, Tooltip } from "../design";
import { useT } from "../i18n";
import styles from "./TokenMeter.module.css";

export function TokenMeter({ cost, caption }: { cost: Cost; caption: string }) {
  const t = useT();
  const { tokens, budget } = cost;
  const over = budget === null ? 0 : tokens - budget;
  return (
    <div className={styles.meter}>
      <div className={styles.figures}>
        <strong data-testid="token-count">{t.number(tokens)}</strong>
        <span>{t("token-unit", { count: tokens })}</span>
        <SinceSave cost={cost} />
        {budget !== null && (
          <span className={styles.budget} data-tone={over > 0 ? "danger" : undefined}>
            {over > 0 ? t("inspector-over", { over, budget }) : t("inspector-budget", { budget })}
          </span>
        )}
      </div>
      {budget !== null && <Meter aria-label={t("inspector-meter")} value={tokens} max={budget} />}
      <p>{caption}</p>
    </div>
  );
}

function SinceSave({ cost: { tokens, saved_tokens: saved } }: { cost: Cost }) {
  const t = useT();
  if (tokens === saved) return null;
  return (
    <Tooltip
      label={saved === null ? t("inspector-new-hint") : t("inspector-since-save", { saved })}
    >
      <Badge
        data-testid="token-change"
        tone={saved !== null && tokens < saved ? "success" : "accent"}
      >
        {saved === null ? t("inspector-new") : t.signed(tokens - saved)}
      </Badge>
    </Tooltip>
  );
}
