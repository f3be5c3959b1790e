import type { Call, SchemaView } from "../../api/types.gen";
import { Checkbox, Select, TextInput } from "../../design";
import { useT } from "../../i18n";
import { FAULTS, faultId, MODES } from "../../shared";
import { EXPECTABLE_OUTCOMES } from "../../simulator/outcome";
import { useChoices } from "../choices";
import { useUnfolded } from "../findings/reveal";
import { isGroup } from "../json";
import { FoldButton } from "../parts/buttons";
import { Line } from "../parts/Cards";
import { ErrorPicker } from "../parts/ErrorPicker";
import { memoByValue } from "../parts/hooks";
import layout from "../parts/layout.module.css";
import type { Place } from "../place";
import { ValueForm } from "../values/ValueForm";
import { GroupRows, ValueRow } from "../values/ValueTree";

interface SampleProps {
  place: Place;
  schema: SchemaView;
  /** As the engine reads it. */
  call: Call | undefined;
}

export const Sample = memoByValue(function Sample(props: SampleProps) {
  const t = useT();
  const { place } = props;
  const name = place.get("name");
  const outcome = place.get("expect").shortFor("outcome").get("outcome");
  const [open, setOpen] = useUnfolded(place.at, name.text === "");
  return (
    <>
      <div className={layout.row}>
        <FoldButton name={name.text || t("contract-sample")} open={open} onChange={setOpen} />
        <TextInput
          quiet
          aria-label={t("contract-sample-name")}
          placeholder={t("contract-sample-name-example")}
          value={name.text}
          className={layout.fill}
          onChange={name.set}
        />
        <span className={layout.word}>{t("contract-expect")}</span>
        <Select
          quiet
          aria-label={t("contract-expected-outcome")}
          value={outcome.text}
          options={[
            { value: "", label: t("contract-not-stated") },
            ...EXPECTABLE_OUTCOMES.map((value) => ({
              value,
              label: t(`outcome-${value.replaceAll("_", "-")}`),
            })),
          ]}
          className={layout.medium}
          onChange={outcome.setOrClear}
        />
      </div>
      {open && <Details {...props} />}
    </>
  );
});

function Details({ place, schema, call }: SampleProps) {
  const t = useT();
  const { disabled } = useChoices();
  const input = place.get("input");
  const approve = place.get("approve");
  const mode = place.get("mode");
  const fault = place.get("fault");
  const expect = place.get("expect").shortFor("outcome");
  const outcome = expect.get("outcome").text;
  const error = expect.get("error");
  const result = expect.get("result");
  return (
    <>
      <Line at={input.at} label={t("contract-step-input")}>
        <ValueForm
          label={t("contract-step-input")}
          schema={schema}
          value={input.value ?? {}}
          onChange={input.set}
        />
      </Line>
      <Line at={mode.at} label={t("simulator-mode-short")}>
        <div className={`${layout.actions} ${layout.spaced}`}>
          <Select
            fit
            aria-label={t("simulator-mode")}
            value={call?.mode ?? ""}
            options={[
              { value: "", label: t("simulator-mode-settings") },
              ...MODES.map((value) => ({ value, label: t(`simulator-mode-${value}`) })),
            ]}
            onChange={mode.setOrRemove}
          />
          <Checkbox
            label={t("contract-sample-approve")}
            checked={call?.approve !== false}
            disabled={disabled}
            onChange={(approves) => (approves ? approve.remove() : approve.set(false))}
          />
        </div>
      </Line>
      <Line at={fault.at} label={t("simulator-fault")}>
        <Select
          fit
          aria-label={t("simulator-fault")}
          value={call?.fault ?? ""}
          options={[
            { value: "", label: t("simulator-no-fault") },
            ...FAULTS.map((value) => ({ value, label: t(faultId(value)) })),
          ]}
          onChange={fault.setOrRemove}
        />
      </Line>
      {(error.present || outcome === "business_error" || outcome === "rule_failed") && (
        <Line at={error.at} label={t("contract-error")}>
          <ErrorPicker
            place={error}
            label={t("contract-expected-error")}
            noneLabel={t("contract-any-error")}
          />
        </Line>
      )}
      {(result.present || outcome === "ok") && (
        <Line at={result.at} label={t("contract-result")}>
          {isGroup(result.value) || !result.present ? (
            <GroupRows plain optional place={result} addLabel={t("contract-add-expected")} />
          ) : (
            <ValueRow plain place={result} path={t("contract-result")} />
          )}
        </Line>
      )}
    </>
  );
}
