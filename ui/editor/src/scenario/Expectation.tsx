import type { CallForm } from "../api/types.gen";
import { namedOptions } from "../contract/conditions/Lookup";
import { isGroup } from "../contract/json";
import { Line } from "../contract/parts/Cards";
import type { Place } from "../contract/place";
import { GroupRows, ValueRow } from "../contract/values/ValueTree";
import { Select } from "../design";
import { useT } from "../i18n";
import { EXPECTABLE_OUTCOMES, idOf } from "../simulator/outcome";

export function outcomeOf(step: Place): Place {
  return step.get("expect").shortFor("outcome").get("outcome");
}

/** How a call should end. */
export function Expectation({ step, form }: { step: Place; form: CallForm | undefined }) {
  const t = useT();
  const expect = step.get("expect").shortFor("outcome");
  const [outcome, error, result] = [outcomeOf(step), expect.get("error"), expect.get("result")];
  const outermost = form?.result_fields.filter((path) => !path.includes(".")) ?? [];
  return (
    <>
      <Line at={expect.at} label={t("scenario-expects")}>
        <Select
          aria-label={t("contract-expected-outcome")}
          value={outcome.text}
          options={[
            { value: "", label: t("contract-not-stated") },
            ...EXPECTABLE_OUTCOMES.map((value) => ({ value, label: t(`outcome-${idOf(value)}`) })),
          ]}
          onChange={outcome.setOrClear}
        />
      </Line>
      {(error.present || outcome.text === "business_error" || outcome.text === "rule_failed") && (
        <Line at={error.at} label={t("contract-error")}>
          <Select
            mono={error.present}
            aria-label={t("contract-expected-error")}
            value={error.text}
            options={[
              { value: "", label: t("contract-any-error") },
              ...namedOptions(form?.errors ?? []),
            ]}
            onChange={error.setOrClear}
          />
        </Line>
      )}
      {(result.present || outcome.text === "ok") && (
        <Line at={result.at} label={t("contract-result")}>
          {isGroup(result.value) || !result.present ? (
            <GroupRows
              plain
              optional
              place={result}
              path={t("contract-result")}
              suggestions={outermost.map((name) => ({ name, value: "" }))}
              addLabel={t("contract-add-expected")}
            />
          ) : (
            <ValueRow plain place={result} path={t("contract-result")} />
          )}
        </Line>
      )}
    </>
  );
}
