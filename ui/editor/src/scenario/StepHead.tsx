import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import type { FieldPath } from "../api/types.gen";
import layout from "../contract/parts/layout.module.css";
import { IconButton } from "../design";
import { useT } from "../i18n";
import { stepNumber } from "../runs/callTree";
import { StepNumber } from "../runs/marks";
import styles from "./ScenarioEditor.module.css";

interface StepHeadProps {
  at: FieldPath;
  title: string;
  onDuplicate?: () => unknown;
  children: ReactNode;
}

/** The first line of a step's card. */
export function StepHead({ at, title, onDuplicate, children }: StepHeadProps) {
  const t = useT();
  return (
    <div className={styles.head}>
      <StepNumber step={at} />
      <strong>{title}</strong>
      {children}
      {onDuplicate && (
        <IconButton
          size="sm"
          icon={Copy}
          label={t("scenario-duplicate-step", { number: stepNumber(at) })}
          className={layout.small}
          onClick={onDuplicate}
        />
      )}
    </div>
  );
}
