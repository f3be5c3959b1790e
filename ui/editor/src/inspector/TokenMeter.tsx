import type { Cost } from "../api/types.gen";
import { Badge, Meter, Tooltip } from "../design";
import { useT } from "../i18n";
import { useTokens } from "../shared";
import { useLibrary } from "../state";
import { AskAnthropic, type Subject } from "./AskAnthropic";
import styles from "./TokenMeter.module.css";

interface TokenMeterProps {
  cost: Cost;
  caption: string;
  /** What Anthropic can be asked to count, where the figure is an estimate of Claude's. */
  subject?: Subject;
}

export function TokenMeter({ cost, caption, subject }: TokenMeterProps) {
  const t = useT();
  const format = useTokens();
  const isClaude = useLibrary().tokenizer.startsWith("claude");
  const { tokens, budget } = cost;
  const over = budget === null ? 0 : tokens - budget;
  return (
    <div className={styles.meter}>
      <div className={styles.figures}>
        <strong data-testid="token-count">{format.number(tokens)}</strong>
        <span>{t("token-unit", { count: tokens })}</span>
        <SinceSave cost={cost} />
        {budget !== null && (
          <span className={styles.budget} data-tone={over > 0 ? "danger" : undefined}>
            {over > 0
              ? t("inspector-over", { over: format.number(over), budget })
              : t("inspector-budget", { budget })}
          </span>
        )}
      </div>
      {budget !== null && <Meter aria-label={t("inspector-meter")} value={tokens} max={budget} />}
      <div className={styles.caption}>
        <p>{caption}</p>
        {subject && isClaude && tokens > 0 && <AskAnthropic subject={subject} cost={cost} />}
      </div>
    </div>
  );
}

function SinceSave({ cost: { tokens, saved_tokens: saved } }: { cost: Cost }) {
  const t = useT();
  const format = useTokens();
  if (tokens === saved) return null;
  return (
    <Tooltip
      label={
        saved === null
          ? t("inspector-new-hint")
          : t("inspector-since-save", { saved: format.number(saved) })
      }
    >
      <Badge
        data-testid="token-change"
        tone={saved !== null && tokens < saved ? "success" : "accent"}
      >
        {saved === null ? t("inspector-new") : format.signed(tokens - saved)}
      </Badge>
    </Tooltip>
  );
}
