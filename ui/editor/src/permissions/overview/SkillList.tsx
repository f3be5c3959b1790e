import type { SkillGuardrails } from "../../api/types.gen";
import { Badge, Banner, Section } from "../../design";
import { useT } from "../../i18n";
import { DecisionBadge } from "../parts/DecisionBadge";
import { FileLink } from "../parts/FileLink";
import { HookText } from "../parts/HookText";
import lists from "../parts/lists.module.css";
import { Row, RowGroup } from "../parts/Row";
import { RuleText } from "../parts/RuleGroups";

function Skill({ skill: { name, path, rules, hooks } }: { skill: SkillGuardrails }) {
  const t = useT();
  const label = t("simulator-show-place");
  return (
    <RowGroup name={name}>
      {rules.map((rule, index) => (
        <Row
          key={index}
          problem={rule.problem}
          end={
            <>
              <DecisionBadge decision={rule.decision} />
              <FileLink location={{ ...rule, path }} label={label} />
            </>
          }
        >
          <RuleText rule={rule} />
        </Row>
      ))}
      {hooks.map((hook, index) => (
        <Row
          key={index}
          problem={hook.problem}
          end={
            <>
              <Badge>{t(`permissions-event-${hook.event}`)}</Badge>
              <FileLink location={{ ...hook, path }} label={label} />
            </>
          }
        >
          <HookText hook={hook} />
        </Row>
      ))}
    </RowGroup>
  );
}

export function SkillList({ skills }: { skills: SkillGuardrails[] }) {
  const t = useT();
  return (
    <Section title={t("permissions-skills")} description={t("permissions-skills-hint")}>
      <Banner role="note" title={t("permissions-skills-grant")}>
        {t("permissions-skills-grant-detail")}
      </Banner>
      {skills.length === 0 && <p className={lists.nothing}>{t("permissions-no-skills")}</p>}
      {skills.map((skill) => (
        <Skill key={skill.path} skill={skill} />
      ))}
    </Section>
  );
}
