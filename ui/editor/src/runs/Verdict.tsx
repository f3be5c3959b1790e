import type { Recording } from "../api/types.gen";
import { Banner, Button } from "../design";
import { useT } from "../i18n";
import { openDialog } from "../state";
import { stepNumber } from "./callTree";
import { Misses } from "./Misses";
import styles from "./Recording.module.css";

/** Whether a play went as expected, and what it left behind. */
export function Verdict({ recording, onTrusted }: { recording: Recording; onTrusted: () => void }) {
  const t = useT();
  const { passed, calls, state, misses } = recording;
  const missed = calls.filter(({ placement }) => placement.misses.length > 0);
  const list = new Intl.ListFormat(t.language, { type: "conjunction", style: "narrow" });
  const sizes = Object.entries(state).map(([name, items]) =>
    t("runs-list-size", { name, count: items.length }),
  );
  const trust = (
    <Button size="sm" onClick={() => openDialog({ kind: "trust", onTrusted })}>
      {t("runs-trust")}
    </Button>
  );
  return (
    <div className={styles.verdict}>
      {passed !== null && (
        <Banner
          data-testid="verdict"
          data-passed={passed}
          tone={passed ? "success" : "danger"}
          title={t(passed ? "runs-went-as-expected" : "runs-went-otherwise")}
        >
          {missed.length > 0 && (
            <p>
              {t("runs-steps-missed", {
                count: missed.length,
                steps: list.format(missed.map(({ placement }) => stepNumber(placement.step))),
              })}
            </p>
          )}
          {sizes.length > 0 && <p>{t("runs-left-behind", { lists: list.format(sizes) })}</p>}
        </Banner>
      )}
      <Misses misses={misses} />
      {calls.some(({ trace }) => trace.remedy === "trust") && (
        <Banner tone="warning" actions={trust}>
          {t("runs-untrusted")}
        </Banner>
      )}
    </div>
  );
}
