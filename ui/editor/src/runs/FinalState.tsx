import type { Recording } from "../api/types.gen";
import { useT } from "../i18n";
import { LabelledValue } from "../simulator/LabelledValue";
import styles from "./Recording.module.css";

/** A list that a scenario starts with can be long, and its latest items are the news. */
const ITEMS_SHOWN = 20;

/** What the mocks' lists held at the end. */
export function FinalState({ state }: Pick<Recording, "state">) {
  const t = useT();
  const lists = Object.entries(state);
  return (
    <section aria-label={t("runs-final-state")} className={styles.state}>
      <h3>{t("runs-final-state")}</h3>
      {lists.length === 0 && <p>{t("runs-state-empty")}</p>}
      {lists.map(([name, items]) => (
        <div key={name} data-testid={`state-${name}`}>
          <p>{t("runs-list-size", { name, count: items.length })}</p>
          {items.map(
            (item, index) =>
              index >= items.length - ITEMS_SHOWN && (
                <LabelledValue key={index} label={t.number(index + 1)} value={item} />
              ),
          )}
        </div>
      ))}
    </section>
  );
}
