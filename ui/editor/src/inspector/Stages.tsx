import { Radio } from "@base-ui/react/radio";
import { RadioGroup } from "@base-ui/react/radio-group";
import { useT } from "../i18n";
import { useTokens } from "../shared";
import styles from "./Stages.module.css";

interface StagesProps<T extends string> {
  stages: { value: T; label: string; tokens: number }[];
  value: T;
  onChange: (value: T) => void;
}

/** The moments at which an item enters the model's context, in order, each with its cost. */
export function Stages<T extends string>({ stages, value, onChange }: StagesProps<T>) {
  const t = useT();
  const format = useTokens();
  return (
    <RadioGroup
      aria-label={t("inspector-stages")}
      value={value}
      onValueChange={(next) => onChange(next)}
      data-count={stages.length}
      className={styles.stages}
    >
      {stages.map((stage) => (
        <Radio.Root key={stage.value} value={stage.value} className={styles.stage}>
          <span>{stage.label}</span> <b>{format.number(stage.tokens)}</b>
        </Radio.Root>
      ))}
    </RadioGroup>
  );
}
