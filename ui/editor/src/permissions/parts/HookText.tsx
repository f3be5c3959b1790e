import type { HookView } from "../../api/types.gen";
import { type JsonGroup, textOf } from "../../contract/json";
import { Badge } from "../../design";
import { useT } from "../../i18n";
import styles from "./lists.module.css";
import { useToolLabel } from "./toolLabels";

const MOST_NAMES = 6;

function Coverage({ hook: { matcher, matcher_names, matches } }: { hook: HookView }) {
  const t = useT();
  const labelOf = useToolLabel();
  const list = (names: string[]) => new Intl.ListFormat(t.language).format(names.map(labelOf));
  if (matcher_names?.length === 0) return t("permissions-hook-for-all");
  if (matcher_names) return t("permissions-hook-for", { tools: list(matcher_names) });
  if (matches.length > 0 && matches.length <= MOST_NAMES) {
    return t("permissions-hook-for-pattern", { matcher, tools: list(matches) });
  }
  return t("permissions-hook-for-pattern-count", { matcher, count: matches.length });
}

/** With the hook as it is written, also what narrows it and how it fails. */
export function HookText({ hook }: { hook: HookView & { value?: JsonGroup } }) {
  const t = useT();
  const { value = {} } = hook;
  const [question, condition] = [textOf(value.prompt), textOf(value.if)];
  return (
    <>
      <p className={styles.line}>
        {question ? <span>{question}</span> : <code>{hook.summary}</code>}
        {value.async === true && <Badge>{t("permissions-hook-async")}</Badge>}
        {value.onFailure === "block" && <Badge>{t("permissions-hook-blocks")}</Badge>}
      </p>
      <small>
        <Coverage hook={hook} />
        {condition && ` · ${t("permissions-hook-only", { condition })}`}
      </small>
    </>
  );
}
