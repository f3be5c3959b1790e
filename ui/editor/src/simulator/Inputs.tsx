import { Check, Columns3 } from "lucide-react";
import type { Inputs, JsonValue } from "../api/types.gen";
import { isGroup, type JsonGroup, memberOf, sameJson } from "../contract/json";
import { Badge, Button, Popover } from "../design";
import { useT } from "../i18n";
import styles from "./Inputs.module.css";

const KINDS = ["original", "executed", "observed"] as const;
const DERIVED: Record<string, string> = {
  _paths: "simulator-inputs-paths",
  _risk: "simulator-inputs-risk",
};

export function InputsButton({ inputs }: { inputs: Inputs }) {
  const t = useT();
  return (
    <Popover
      side="top"
      align="end"
      width={720}
      title={t("simulator-inputs-title")}
      trigger={
        <Button variant="ghost" size="sm" icon={Columns3}>
          {t("simulator-inputs")}
        </Button>
      }
    >
      <InputsTable inputs={inputs} />
    </Popover>
  );
}

/** The three inputs of a call, a field a row. A value is marked where it differs from its left. */
export function InputsTable({ inputs }: { inputs: Inputs }) {
  const t = useT();
  const groups = KINDS.map((kind): JsonGroup => {
    const input = inputs[kind];
    return isGroup(input) ? input : { [t("simulator-input")]: input };
  });
  const names = [...new Set(groups.flatMap((group) => Object.keys(group)))];
  return (
    <table aria-label={t("simulator-inputs-title")} className={styles.table}>
      <thead>
        <tr>
          <td />
          {KINDS.map((kind) => (
            <th key={kind} scope="col" data-kind={kind}>
              <div>
                {t(`simulator-inputs-${kind}`)}
                {kind === "executed" && (
                  <Badge tone="accent" icon={Check}>
                    {t("simulator-inputs-authoritative")}
                  </Badge>
                )}
              </div>
              <small>{t(`simulator-inputs-${kind}-hint`)}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map((name) => {
          const values = groups.map((group) => memberOf(group, name));
          const derived = values[1] === undefined && memberOf(DERIVED, name);
          return (
            <tr key={name}>
              <th scope="row">{derived ? t(derived) : <code>{name}</code>}</th>
              {KINDS.map((kind, index) => (
                <td key={kind} data-kind={kind}>
                  <Cell value={values[index]} before={values[Math.max(index - 1, 0)]} />
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Cell({ value, before }: Record<"value" | "before", JsonValue | undefined>) {
  const t = useT();
  const text = value === undefined ? "—" : <code>{JSON.stringify(value)}</code>;
  if (sameJson(value, before)) return text;
  const difference = before === undefined ? "added" : value === undefined ? "removed" : "changed";
  return (
    <>
      <mark>{text}</mark> <small>{t(`simulator-inputs-${difference}`)}</small>
    </>
  );
}
