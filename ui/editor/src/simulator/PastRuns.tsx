import { History } from "lucide-react";
import { useState } from "react";
import { Badge, Banner, Button, Popover, TONE_ICONS } from "../design";
import { useT } from "../i18n";
import { useTokens } from "../shared";
import { useReply } from "../state";
import type { Bench } from "./bench";
import { idOf, toneOf } from "./outcome";
import styles from "./popovers.module.css";

export function PastRuns({ path, bench }: { path: string; bench: Bench }) {
  const t = useT();
  const format = useTokens();
  const [open, setOpen] = useState(false);
  const { reply: runs, error } = useReply("runs", { path }, open);

  function reopen(id: number) {
    setOpen(false);
    void bench.reopen(id);
  }

  return (
    <Popover
      side="top"
      align="end"
      width={420}
      title={t("simulator-past-runs")}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button variant="ghost" size="sm" icon={History}>
          {t("simulator-past-runs")}
        </Button>
      }
    >
      {error && <Banner tone="danger">{t(error)}</Banner>}
      {runs?.length === 0 && <p className={styles.note}>{t("simulator-no-runs")}</p>}
      <ul className={styles.runs}>
        {runs?.map(({ id, at, outcome, tokens, input }) => (
          <li key={id}>
            <button type="button" aria-current={id === bench.run?.id} onClick={() => reopen(id)}>
              <Badge tone={toneOf(outcome)} icon={TONE_ICONS[toneOf(outcome)]}>
                {t(`outcome-${idOf(outcome)}`)}
              </Badge>{" "}
              <span className={styles.when}>
                {format.amount(tokens)} · {t.dateTime(at)}
              </span>{" "}
              <code>{JSON.stringify(input)}</code>
            </button>
          </li>
        ))}
      </ul>
    </Popover>
  );
}
