import type { ReactNode } from "react";
import type { HookView } from "../../api/types.gen";
import { useT } from "../../i18n";
import { HOOK_EVENTS } from "./events";
import { HookText } from "./HookText";
import styles from "./lists.module.css";
import { Row, RowGroup } from "./Row";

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
