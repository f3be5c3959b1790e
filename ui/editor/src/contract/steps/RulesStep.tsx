import type { Condition } from "../../api/types.gen";
import { Section, Select } from "../../design";
import { useT } from "../../i18n";
import { ConditionEditor } from "../conditions/ConditionEditor";
import { CardList, Line } from "../parts/Cards";
import { ErrorPicker } from "../parts/ErrorPicker";
import { memoByValue } from "../parts/hooks";
import type { Place } from "../place";
import { type Suggestion, useSuggestions } from "../values/suggestions";
import { TemplateText } from "../values/TemplateText";
import { GroupRows } from "../values/ValueTree";
import type { StepProps } from "./step";

export function RulesStep({ tool, contract }: StepProps) {
  const t = useT();
  const inputs = useSuggestions(tool.input.fields, "blank");
  return (
    <>
      <Section title={t("contract-rules")} description={t("contract-rules-guide")}>
        <CardList
          place={contract.get("rules")}
          name={(number) => t("contract-rule-number", { number })}
          addLabel={t("contract-add-rule")}
          invitation={t("contract-rules-invitation")}
          blank={{ check: true }}
        >
          {(rule) => <Rule place={rule} condition={tool.conditions[rule.get("check").dotted]} />}
        </CardList>
      </Section>
      <Section title={t("contract-policies")} description={t("contract-policies-guide")}>
        <CardList
          place={contract.get("policies")}
          name={(number) => t("contract-policy-number", { number })}
          addLabel={t("contract-add-policy")}
          invitation={t("contract-policies-invitation")}
          // biome-ignore lint/suspicious/noThenProperty: it is the contract's own key
          blank={{ then: "ask" }}
        >
          {(policy) => (
            <Policy
              place={policy}
              condition={tool.conditions[policy.get("when").dotted]}
              inputs={inputs}
            />
          )}
        </CardList>
      </Section>
    </>
  );
}

interface SentenceProps {
  place: Place;
  condition: Condition | undefined;
}

const Rule = memoByValue(function Rule({ place, condition }: SentenceProps) {
  const t = useT();
  const check = place.get("check");
  const error = place.get("error");
  return (
    <>
      <Line at={check.at} label={t("contract-require")}>
        <ConditionEditor
          label={t("contract-require")}
          place={check}
          condition={condition}
          onEmpty={() => check.set(true)}
        />
      </Line>
      <Line at={error.at} label={t("contract-otherwise")}>
        <ErrorPicker place={error} label={t("contract-error")} />
      </Line>
    </>
  );
});

const Policy = memoByValue(function Policy(props: SentenceProps & { inputs: Suggestion[] }) {
  const t = useT();
  const { place, condition, inputs } = props;
  const when = place.get("when");
  const then = place.get("then");
  const set = place.get("set");
  const reason = place.get("reason");
  return (
    <>
      <Line at={when.at} label={t("contract-when")}>
        <ConditionEditor
          label={t("contract-when")}
          emptyText={t("condition-always")}
          place={when}
          condition={condition}
        />
      </Line>
      <Line at={then.at} label={t("contract-then")}>
        <Select
          fit
          aria-label={t("contract-then")}
          value={then.text}
          options={[
            { value: "ask", label: t("contract-then-ask") },
            { value: "block", label: t("contract-then-block") },
            { value: "", label: t("contract-then-set") },
          ]}
          onChange={then.setOrRemove}
        />
      </Line>
      {(set.present || !then.present) && (
        <Line at={set.at} label={t("contract-set")}>
          <GroupRows optional place={set} addLabel={t("contract-add-set")} suggestions={inputs} />
        </Line>
      )}
      <Line at={reason.at} label={t("contract-reason")}>
        <TemplateText
          aria-label={t("contract-reason")}
          placeholder={t("contract-reason-example")}
          value={reason.text}
          onChange={reason.setOrRemove}
        />
      </Line>
    </>
  );
});
