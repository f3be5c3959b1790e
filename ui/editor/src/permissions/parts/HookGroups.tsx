import type { ReactNode } from "react";
import type { HookView } from "../../api/types.gen";
import { type Translator, useT } from "../../i18n";
import { HOOK_EVENTS } from "./events";
import styles from "./lists.module.css";
import { Row, RowGroup } from "./Row";

const MOST_NAMES = 6;

interface HookGroupsProps<H> {
  hooks: H[];
  end: (hook: H) => ReactNode;
}

export function HookGroups<H extends HookView>({ hooks, end }: HookGroupsProps<H>) {
  const t = useT();
  if (hooks.length === 0) return <p className={styles.nothing}>{t("permissions-no-hooks")}</p>;
  return HOOK_EVENTS.map((event) => {
    const own = hooks.filter((hook) => hook.event === event);
    return (
      own.length > 0 && (
        <RowGroup
          key={event}
          name={t(`permissions-event-${event}`)}
          hint={t(`permissions-event-${event}-hint`)}
        >
          {own.map((hook, index) => (
            <Row key={index} at={hook.field} problem={hook.problem} end={end(hook)}>
              <HookText hook={hook} />
            </Row>
          ))}
        </RowGroup>
      )
    );
  });
}

function coverage(t: Translator, { matcher, matcher_names, matches }: HookView): string {
  const list = (names: string[]) => new Intl.ListFormat(t.language).format(names);
  if (matcher_names?.length === 0) return t("permissions-hook-for-all");
  if (matcher_names) return t("permissions-hook-for", { tools: list(matcher_names) });
  if (matches.length > 0 && matches.length <= MOST_NAMES) {
    return t("permissions-hook-for-pattern", { matcher, tools: list(matches) });
  }
  return t("permissions-hook-for-pattern-count", { matcher, count: matches.length });
}

export function HookText({ hook }: { hook: HookView }) {
  const t = useT();
  return (
    <>
      <code>{hook.summary}</code>
      <small>{coverage(t, hook)}</small>
    </>
  );
}
