import { useState } from "react";
import type { Condition } from "../../api/types.gen";
import { ChipList, Section, Segmented, Select } from "../../design";
import { useT } from "../../i18n";
import { useReply } from "../../state";
import { useChoices } from "../choices";
import { ConditionEditor } from "../conditions/ConditionEditor";
import { namedOptions } from "../conditions/Lookup";
import { LabelledPart, Part } from "../findings/Part";
import { Line } from "../parts/Cards";
import layout from "../parts/layout.module.css";
import { DurationInput } from "../parts/numbers";
import { CreateMissingTools, ToolPicker, useOtherTools } from "../parts/ToolPicker";
import type { Place } from "../place";
import { useSuggestions } from "../values/suggestions";
import { GroupRows } from "../values/ValueTree";
import { HintNotice } from "./HintNotice";
import type { StepProps } from "./step";
import styles from "./steps.module.css";

const FLAGS = ["read_only", "destructive", "concurrency_safe"];
const ANSWERS = ["yes", "no", "depends"] as const;

export function BehaviorStep({ tool, contract }: StepProps) {
  const t = useT();
  const tools = useOtherTools();
  const behavior = contract.get("behavior");
  const key = behavior.get("idempotency_key");
  const needs = behavior.get("needs");
  return (
    <>
      <Section title={t("contract-step-behavior")} description={t("contract-behavior-guide")}>
        {tool.hint && <HintNotice hint={tool.hint} />}
        <div className={styles.flags}>
          {FLAGS.map((flag) => (
            <Flag
              key={flag}
              id={`contract-${flag.replace("_", "-")}`}
              place={behavior.get(flag)}
              condition={tool.conditions[behavior.get(flag).dotted]}
            />
          ))}
        </div>
        <div className={layout.columns}>
          <LabelledPart
            at={key.at}
            label={t("contract-idempotency-key")}
            hint={t("contract-idempotency-key-hint")}
          >
            <Select
              mono={key.present}
              value={key.text}
              options={[
                { value: "", label: t("contract-none") },
                ...namedOptions(tool.input.fields.map(({ name }) => name)),
              ]}
              onChange={key.setOrClear}
            />
          </LabelledPart>
          <LabelledPart at={needs.at} label={t("contract-needs")} hint={t("contract-needs-hint")}>
            <ChipList mono values={needs.texts()} suggestions={tools} onChange={needs.setTexts} />
            <CreateMissingTools names={needs.texts()} />
          </LabelledPart>
        </div>
      </Section>
      <Timeout place={behavior.get("timeout").shortFor("after")} />
    </>
  );
}

interface FlagProps {
  id: string;
  place: Place;
  condition: Condition | undefined;
}

function Flag({ id, place, condition }: FlagProps) {
  const t = useT();
  const { disabled } = useChoices();
  // The file keeps a yes or a no until the first condition is complete.
  const [isBuilding, setBuilding] = useState(false);
  const fixed = condition?.kind === "fixed" && !isBuilding ? condition : null;
  const answer = fixed ? (fixed.value ? "yes" : "no") : "depends";
  const meanwhile = condition?.kind === "fixed" && condition.value ? "yes" : "no";
  return (
    <Part at={place.at} className={styles.flag}>
      <div className={styles.question}>
        <div>
          <h3>{t(id)}</h3>
          <p className={layout.hint}>{t(`${id}-hint`)}</p>
        </div>
        <Segmented
          aria-label={t(id)}
          value={answer}
          disabled={disabled}
          options={ANSWERS.map((value) => ({ value, label: t(`contract-flag-${value}`) }))}
          onChange={(next) => {
            setBuilding(next === "depends");
            return next === "depends" ? undefined : place.set(next === "yes");
          }}
        />
      </div>
      {!fixed && (
        <Line at={place.at} label={t("contract-flag-when")}>
          <ConditionEditor
            inputOnly
            label={t("contract-flag-condition", { name: t(id) })}
            emptyText={t(`contract-flag-still-${meanwhile}`)}
            place={place}
            condition={condition?.kind === "fixed" ? undefined : condition}
            onEmpty={() => {
              setBuilding(true);
              return place.clear();
            }}
          />
        </Line>
      )}
    </Part>
  );
}

function Timeout({ place }: { place: Place }) {
  const t = useT();
  const after = place.get("after");
  const check = place.get("check_with");
  const checker = check.get("tool");
  const input = check.get("input");
  const path = useOtherTools().find(({ value }) => value === checker.text)?.path;
  const view = useReply("document", path ? { path } : null).reply?.view;
  const suggestions = useSuggestions(view?.kind === "tool" ? view.tool.input.fields : [], "copy");
  return (
    <Section title={t("contract-timeout")} description={t("contract-timeout-guide")}>
      <div className={layout.columns}>
        <LabelledPart at={after.at} label={t("contract-timeout-after")}>
          <DurationInput place={after} label={t("contract-timeout-after")} />
        </LabelledPart>
        <LabelledPart optional at={check.at} label={t("contract-check-with")}>
          <ToolPicker
            value={checker.text}
            onChange={(name) => (name || input.present ? checker.set(name) : check.clear())}
          />
        </LabelledPart>
      </div>
      {check.present && (
        <LabelledPart at={input.at} label={t("contract-check-input")}>
          <GroupRows
            optional
            place={input}
            addLabel={t("contract-add-parameter")}
            suggestions={suggestions}
          />
        </LabelledPart>
      )}
    </Section>
  );
}
