import type { JsonValue } from "../api/types.gen";
import { isGroup, memberOf, sameJson } from "../contract/json";
import { useT } from "../i18n";
import { JsonView } from "../shared";
import styles from "./LabelledValue.module.css";

/** A value in little room: a flat group as a run of names and values, anything else as JSON. */
export function LabelledValue({ label, value }: { label: string; value: JsonValue }) {
  const entries = isGroup(value) ? Object.entries(value) : [];
  const isFlat = entries.every(([, one]) => one === null || typeof one !== "object");
  return (
    <figure className={styles.value}>
      <figcaption>{label}</figcaption>
      {entries.length > 0 && isFlat ? (
        <dl>
          {entries.map(([name, one]) => (
            <div key={name}>
              <dt>{name}</dt> <dd>{JSON.stringify(one)}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <JsonView value={value} />
      )}
    </figure>
  );
}

/** The fields in which the input that ran differs from the one that the model sent. */
export function InputChanges({ original, executed }: { original: JsonValue; executed: JsonValue }) {
  const t = useT();
  if (!isGroup(original) || !isGroup(executed)) return null;
  const changes = Object.keys({ ...original, ...executed })
    .map((name) => ({ name, sent: memberOf(original, name), used: memberOf(executed, name) }))
    .filter(({ sent, used }) => !sameJson(sent, used));
  if (changes.length === 0) return null;
  const shown = (value?: JsonValue) =>
    value === undefined ? <span>{t("simulator-left-out")}</span> : JSON.stringify(value);
  return (
    <figure className={styles.value}>
      <figcaption>{t("simulator-input-changes")}</figcaption>
      <dl>
        {changes.map(({ name, sent, used }) => (
          <div key={name}>
            <dt>{name}</dt>{" "}
            <dd>
              {shown(sent)} → {shown(used)}
            </dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}
