import type { Place } from "../contract/place";
import { Select } from "../design";
import { useT } from "../i18n";
import { useLibrary } from "../state";
import styles from "./ScenarioEditor.module.css";
import { StepHead } from "./StepHead";

export function SkillStep({ place }: { place: Place }) {
  const t = useT();
  const skill = place.get("load_skill");
  const skills = useLibrary().items.filter(({ kind }) => kind === "skill");
  const names = [...new Set(skills.map(({ name }) => name))];
  return (
    <StepHead at={place.at} title={t("scenario-step-skill")}>
      <Select
        mono
        aria-label={t("scenario-skill")}
        value={skill.text}
        options={names.map((name) => ({ value: name, label: name }))}
        className={styles.subject}
        onChange={skill.set}
      />
    </StepHead>
  );
}
