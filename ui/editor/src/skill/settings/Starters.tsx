import type { SkillView } from "../../api/types.gen";
import { Switch } from "../../design";
import { useT } from "../../i18n";
import { FindingsAt } from "../../shared";
import { edit } from "../../state";
import { setOrClear } from "./controls";
import styles from "./Settings.module.css";

/** The format words one of the two as a ban, and the form words both as leave. */
const STARTERS = [
  { name: "disable-model-invocation", allowing: false },
  { name: "user-invocable", allowing: true },
];

/** Who may start the skill. */
export function Starters({ skill }: { skill: SkillView }) {
  const t = useT();
  return STARTERS.map(({ name, allowing }) => (
    <div key={name} data-keys={name} className={styles.stack}>
      <Switch
        label={t(`setting-${name}`)}
        hint={t(`setting-${name}-hint`)}
        checked={(skill.switches[name] ?? allowing) === allowing}
        disabled={!skill.editable}
        onChange={(may) => edit(setOrClear(name, may === allowing, allowing))}
      />
      <FindingsAt field={[name]} />
    </div>
  ));
}
