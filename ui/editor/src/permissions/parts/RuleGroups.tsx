import type { ReactNode } from "react";
import type { RuleView } from "../../api/types.gen";
import { useT } from "../../i18n";
import { DecisionBadge } from "./DecisionBadge";
import { DECISIONS } from "./decisions";
import styles from "./lists.module.css";
import { Row, RowGroup } from "./Row";
import { useToolLabel } from "./toolLabels";

interface RuleGroupsProps<R> {
  rules: R[];
  end: (rule: R) => ReactNode;
}

export function RuleGroups<R extends RuleView>({ rules, end }: RuleGroupsProps<R>) {
  const t = useT();
  if (rules.length === 0) return <p className={styles.nothing}>{t("permissions-no-rules")}</p>;
  return DECISIONS.map((decision) => {
    const own = rules.filter((rule) => rule.decision === decision);
    return (
      own.length > 0 && (
        <RowGroup
          key={decision}
          name={t(`permissions-decision-${decision}`)}
          title={<DecisionBadge decision={decision} />}
          hint={t(`permissions-decision-${decision}-hint`)}
        >
          {own.map((rule, index) => (
            <Row key={index} at={rule.field} problem={rule.problem} end={end(rule)}>
              <RuleText rule={rule} />
            </Row>
          ))}
        </RowGroup>
      )
    );
  });
}

export function RuleText({ rule }: { rule: RuleView }) {
  const t = useT();
  const { code, args } = rule.meaning;
  const labelOf = useToolLabel();
  const named = args.subject === rule.tool ? { ...args, subject: labelOf(rule.tool) } : args;
  return (
    <>
      <p>{t({ code, args: named })}</p>
      <code className={styles.faint}>{rule.text}</code>
    </>
  );
}
