import type { Comparison, Condition } from "../../api/types.gen";
import { Select } from "../../design";
import { useT } from "../../i18n";
import { useChoices } from "../choices";
import styles from "./conditions.module.css";
import {
  ANYTHING,
  BLANK,
  comparisonsFor,
  hasLength,
  isOrdering,
  rightFor,
  rowAbout,
  type Subject,
  takesList,
  traitsOf,
} from "./model";
import { OperandInput } from "./OperandInput";

type Test = Extract<Condition, { kind: "compare" | "present" }>;
type Verb = Comparison | "present" | "absent";

interface FieldTestProps {
  test: Test;
  onChange: (condition: Condition) => unknown;
}

function subjectOf(test: Test): Subject {
  if (test.kind === "present") return { kind: "field", field: test.field };
  return "field" in test.left ? test.left : { kind: "field", field: "" };
}

function verbOf(test: Test): Verb {
  if (test.kind === "compare") return test.comparison;
  return test.present ? "present" : "absent";
}

/** A row that reads "field, is at most, value" or "field, is given". */
export function FieldTest({ test, onChange }: FieldTestProps) {
  const t = useT();
  const { fields } = useChoices();
  const left = subjectOf(test);
  const traits = traitsOf(left, fields);
  const verb = verbOf(test);

  const subjects = [
    ...fields.map(({ field, label }) => ({ kind: "field" as const, field, label })),
    ...fields.filter(hasLength).map(({ field, label }) => ({
      kind: "length" as const,
      field,
      label: t("condition-length-of", { name: label }),
    })),
  ];
  const keyOf = ({ kind, field }: Subject) => (kind === "length" ? `${field} | length` : field);
  const presence: Verb[] = left.kind === "field" ? ["present", "absent"] : [];
  const verbs = new Set<Verb>([...comparisonsFor(traits), ...presence, verb]);

  function changeSubject(key: string) {
    const chosen = subjects.find((subject) => keyOf(subject) === key);
    if (!chosen) return;
    const next: Subject = { kind: chosen.kind, field: chosen.field };
    const { kind, is_date } = traitsOf(next, fields);
    const isAlike = kind === traits.kind && is_date === traits.is_date && kind !== "choice";
    if (test.kind === "present" && next.kind === "field") onChange({ ...test, field: next.field });
    else if (test.kind === "compare" && isAlike) onChange({ ...test, left: next });
    else onChange(rowAbout(next, fields));
  }

  function changeVerb(next: Verb) {
    if (next === "present" || next === "absent") {
      return onChange({ kind: "present", field: left.field, present: next === "present" });
    }
    const right = test.kind === "compare" ? rightFor(test.right, test.comparison, next) : BLANK;
    return onChange({ kind: "compare", left, comparison: next, right });
  }

  function wordsFor(one: Verb) {
    const isAboutTime = traits.is_date && one !== "present" && one !== "absent" && isOrdering(one);
    return t(`condition-${isAboutTime ? "date-" : ""}${one.replaceAll("_", "-")}`);
  }

  return (
    <>
      <Select
        mono
        aria-label={t("condition-field")}
        value={keyOf(left)}
        options={subjects.map((subject) => ({ value: keyOf(subject), label: subject.label }))}
        className={styles.subject}
        onChange={changeSubject}
      />
      <Select
        fit
        aria-label={t("condition-comparison")}
        value={verb}
        options={[...verbs].map((value) => ({ value, label: wordsFor(value) }))}
        className={styles.verb}
        onChange={changeVerb}
      />
      {test.kind === "compare" && (
        <OperandInput
          label={t("condition-value")}
          traits={traits.kind === "list" ? ANYTHING : traits}
          many={takesList(test.comparison)}
          operand={test.right}
          onChange={(right) => onChange({ ...test, right })}
        />
      )}
    </>
  );
}
