import type { GuideAnswers } from "../../api/types.gen";
import { Field, TextArea } from "../../design";
import { useT } from "../../i18n";
import styles from "./New.module.css";

export const NO_ANSWERS: GuideAnswers = {
  problem: "",
  audience: "",
  not_when: "",
  input: "",
  output: "",
  rules: "",
  never: "",
};

const QUESTIONS = [
  ["problem"],
  ["audience", "not_when"],
  ["input"],
  ["output"],
  ["rules"],
  ["never"],
] as const;

interface GuideProps {
  answers: GuideAnswers;
  onChange: (answers: GuideAnswers) => void;
}

export function Guide({ answers, onChange }: GuideProps) {
  const t = useT();
  return (
    <ol className={styles.guide}>
      {QUESTIONS.map((parts) => (
        <li key={parts[0]}>
          {parts.map((part) => (
            <Field
              key={part}
              label={t(`new-guide-${part}`)}
              aside={(part === "rules" || part === "never") && t("new-guide-one-a-line")}
            >
              <TextArea
                minRows={1}
                placeholder={t(`new-guide-${part}-example`)}
                value={answers[part]}
                onChange={(text) => onChange({ ...answers, [part]: text })}
              />
            </Field>
          ))}
        </li>
      ))}
    </ol>
  );
}
