import type { CommandTest, Comparison, Condition } from "../../api/types.gen";
import { Select } from "../../design";
import { useT } from "../../i18n";
import { useChoices } from "../choices";
import styles from "./conditions.module.css";
import {
  ANYTHING,
  BLANK,
  comparisonsFor,
  hasLength,
  isFreeText,
  isOrdering,
  rightFor,
  rowAbout,
  type Subject,
  takesFolder,
  takesList,
  traitsOf,
} from "./model";
import { OperandInput } from "./OperandInput";

type Test = Extract<Condition, { kind: "compare" | "present" | "command" }>;
type CommandVerb = `command_${"" | "not_"}${CommandTest}`;
type Verb = Comparison | CommandVerb | "present" | "absent";

const COMMAND_VERBS: Record<CommandVerb, { test: CommandTest; holds: boolean }> = {
  command_read_only: { test: "read_only", holds: true },
  command_not_read_only: { test: "read_only", holds: false },
  command_destructive: { test: "destructive", holds: true },
  command_not_destructive: { test: "destructive", holds: false },
};

function isAboutCommand(verb: Verb): verb is CommandVerb {
  return verb in COMMAND_VERBS;
}

interface FieldTestProps {
  test: Test;
  onChange: (condition: Condition) => unknown;
}

function subjectOf(test: Test): Subject {
  if (test.kind !== "compare") return { kind: "field", field: test.field };
  return "field" in test.left ? test.left : { kind: "field", field: "" };
}

function verbOf(test: Test): Verb {
  if (test.kind === "compare") return test.comparison;
  if (test.kind === "command") return `command_${test.holds ? "" : "not_"}${test.test}`;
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
  const commands = isFreeText(traits) ? (Object.keys(COMMAND_VERBS) as CommandVerb[]) : [];
  const verbs = new Set<Verb>([...comparisonsFor(traits), ...presence, ...commands, verb]);

  function changeSubject(key: string) {
    const chosen = subjects.find((subject) => keyOf(subject) === key);
    if (!chosen) return;
    const next: Subject = { kind: chosen.kind, field: chosen.field };
    const { kind, is_date } = traitsOf(next, fields);
    const isAlike = kind === traits.kind && is_date === traits.is_date && kind !== "choice";
    if (test.kind === "present" && next.kind === "field") onChange({ ...test, field: next.field });
    else if (test.kind === "command" && isAlike) onChange({ ...test, field: next.field });
    else if (test.kind === "compare" && isAlike) onChange({ ...test, left: next });
    else onChange(rowAbout(next, fields));
  }

  function changeVerb(next: Verb) {
    if (next === "present" || next === "absent") {
      return onChange({ kind: "present", field: left.field, present: next === "present" });
    }
    if (isAboutCommand(next)) {
      return onChange({ kind: "command", field: left.field, ...COMMAND_VERBS[next] });
    }
    const right = test.kind === "compare" ? rightFor(test.right, test.comparison, next) : BLANK;
    return onChange({ kind: "compare", left, comparison: next, right });
  }

  function optionFor(value: Verb) {
    const id = value.replaceAll("_", "-");
    if (isAboutCommand(value)) {
      return { value, label: t(`condition-${id}`), hint: t(`condition-${id}-hint`) };
    }
    const isAboutTime =
      traits.is_date && value !== "present" && value !== "absent" && isOrdering(value);
    return { value, label: t(`condition-${isAboutTime ? "date-" : ""}${id}`) };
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
        options={[...verbs].map(optionFor)}
        className={styles.verb}
        onChange={changeVerb}
      />
      {test.kind === "compare" && (
        <OperandInput
          label={t("condition-value")}
          traits={traits.kind === "list" ? ANYTHING : traits}
          many={takesList(test.comparison)}
          example={takesFolder(test.comparison) ? t("condition-enter-folder") : undefined}
          operand={test.right}
          onChange={(right) => onChange({ ...test, right })}
        />
      )}
    </>
  );
}
