import { useState } from "react";
import type { Condition, JsonValue } from "../../api/types.gen";
import { Section, Select, TextInput } from "../../design";
import { useT } from "../../i18n";
import { edit } from "../../state";
import { ConditionEditor } from "../conditions/ConditionEditor";
import { ListPicker, useListKeys } from "../conditions/Lookup";
import { isGroup } from "../json";
import { AddMenu, RemoveButton } from "../parts/buttons";
import { CardList, Line } from "../parts/Cards";
import { ErrorPicker } from "../parts/ErrorPicker";
import { memoByValue } from "../parts/hooks";
import layout from "../parts/layout.module.css";
import { DurationInput } from "../parts/numbers";
import { PasteButton } from "../parts/PasteButton";
import type { Place } from "../place";
import { type Suggestion, useSuggestions } from "../values/suggestions";
import { GroupRows, NotAGroup, ValueRow } from "../values/ValueTree";
import type { StepProps } from "./step";

/** The keys that hold an answer, and what each starts as. With none, the answer is made up. */
const ANSWERS: Record<string, JsonValue> = { result: {}, result_file: "", error: "" };
const MADE_UP = "made_up";
const EXTRAS = ["delay", "record", "remove"];

export function MocksStep({ tool, contract }: StepProps) {
  const t = useT();
  const run = contract.get("run");
  const outputs = useSuggestions(tool.output?.fields ?? [], "copy");
  // Nothing after an answer with no condition could ever match.
  const catchAll = run
    .get("mock")
    .items()
    .findIndex((mock) => !mock.get("when").present);
  return (
    <Section title={t("contract-mocks")} description={t("contract-mocks-guide")}>
      <CardList
        place={run.get("mock")}
        name={(number) => t("contract-mock-number", { number })}
        addLabel={t("contract-add-mock")}
        invitation={t("contract-mocks-invitation")}
        blank={{ result: {} }}
        addAt={catchAll < 0 ? undefined : catchAll}
      >
        {(mock, index) => (
          <Mock
            place={mock}
            condition={tool.conditions[mock.get("when").dotted]}
            isFirst={index === 0}
            outputs={outputs}
          />
        )}
      </CardList>
    </Section>
  );
}

interface MockProps {
  place: Place;
  condition: Condition | undefined;
  isFirst: boolean;
  outputs: Suggestion[];
}

const Mock = memoByValue(function Mock({ place, condition, isFirst, outputs }: MockProps) {
  const t = useT();
  const when = place.get("when");
  return (
    <>
      <Line at={when.at} label={t("contract-when")}>
        <ConditionEditor
          label={t("contract-when")}
          emptyText={t(isFirst ? "condition-always" : "contract-mock-otherwise")}
          place={when}
          condition={condition}
        />
      </Line>
      <Answer place={place} outputs={outputs} />
      <Extras place={place} />
    </>
  );
});

function Answer({ place, outputs }: Pick<MockProps, "place" | "outputs">) {
  const t = useT();
  const kind = Object.keys(ANSWERS).find((key) => place.get(key).present) ?? MADE_UP;
  const answer = place.get(kind);

  function changeKind(next: string) {
    const start = ANSWERS[next];
    const others = Object.keys(ANSWERS).filter((key) => key !== next);
    return edit(
      ...(start === undefined || place.get(next).present ? [] : place.get(next).editsToSet(start)),
      ...others.map((key) => ({ op: "remove" as const, at: place.get(key).at })),
    );
  }

  return (
    <Line at={answer.at} label={t("contract-answer")}>
      <div className={`${layout.wrapping} ${layout.centred}`}>
        <Select
          fit
          aria-label={t("contract-answer")}
          value={kind}
          options={[...Object.keys(ANSWERS), MADE_UP].map((value) => ({
            value,
            label: t(`contract-answer-${value.replace("_", "-")}`),
          }))}
          onChange={changeKind}
        />
        {kind === "result" && (
          <PasteButton
            label={t("contract-paste-result")}
            description={t("contract-paste-result-guide")}
            submitLabel={t("contract-use-result")}
            change={(json) => ({ kind: "json", at: answer.at, json })}
          />
        )}
        {kind === "result_file" && (
          <TextInput
            mono
            aria-label={t("contract-result-file")}
            placeholder={t("contract-result-file-example")}
            value={answer.text}
            className={layout.fill}
            onChange={answer.set}
          />
        )}
        {kind === "error" && (
          <div className={layout.fill}>
            <ErrorPicker place={answer} label={t("contract-error")} />
          </div>
        )}
        {kind === MADE_UP && <span className={layout.aside}>{t("contract-made-up-hint")}</span>}
      </div>
      {kind === "result" && <Result place={answer} outputs={outputs} />}
    </Line>
  );
}

/** Most results are groups, which need no row of their own once they have a field. */
function Result({ place, outputs }: Pick<MockProps, "place" | "outputs">) {
  const t = useT();
  if (!isGroup(place.value)) return <ValueRow place={place} path={t("contract-result")} />;
  return (
    <GroupRows place={place} addLabel={t("contract-add-field")} suggestions={outputs}>
      <NotAGroup place={place} />
    </GroupRows>
  );
}

function Extras({ place }: { place: Place }) {
  const t = useT();
  // A line that is still blank is not in the file.
  const [opened, setOpened] = useState<string[]>([]);
  const shown = EXTRAS.filter((key) => place.get(key).present || opened.includes(key));
  const hidden = EXTRAS.filter((key) => !shown.includes(key));
  const open = (key: string) => setOpened((keys) => [...new Set([...keys, key])]);
  return (
    <>
      {shown.map((key) => (
        <Line key={key} at={place.get(key).at} label={t(`contract-mock-${key}`)}>
          <div className={layout.row} onInput={() => open(key)}>
            <div className={layout.fill}>
              <Extra kind={key} place={place.get(key)} />
            </div>
            <RemoveButton
              name={t(`contract-mock-${key}-choice`)}
              onRemove={() => {
                setOpened(opened.filter((other) => other !== key));
                return place.get(key).remove();
              }}
            />
          </div>
        </Line>
      ))}
      {hidden.length > 0 && (
        <div className={layout.outdented}>
          <AddMenu
            label={t("contract-mock-also")}
            items={hidden.map((key) => ({
              label: t(`contract-mock-${key}-choice`),
              hint: t(`contract-mock-${key}-hint`),
              onSelect: () => open(key),
            }))}
          />
        </div>
      )}
    </>
  );
}

function Extra({ kind, place }: { kind: string; place: Place }) {
  const t = useT();
  const label = t(`contract-mock-${kind}`);
  if (kind === "delay") return <DurationInput place={place} label={label} />;
  if (kind === "remove") return <Removal place={place.shortFor("from")} label={label} />;
  return <ListPicker label={label} value={place.text} onChange={place.setOrRemove} />;
}

function Removal({ place, label }: { place: Place; label: string }) {
  const t = useT();
  const from = place.get("from");
  const where = place.get("where");
  const keys = useListKeys(from.text).map((name) => ({ name }));
  const suggestions = useSuggestions(keys, "copy");
  return (
    <div className={layout.stack}>
      <div className={layout.row}>
        <ListPicker
          label={label}
          value={from.text}
          onChange={where.present ? from.set : from.setOrClear}
        />
        <span className={layout.aside}>
          {t(where.present ? "contract-remove-where" : "contract-remove-shared")}
        </span>
      </div>
      {from.present && (
        <GroupRows
          optional
          place={where}
          addLabel={t("condition-add-match")}
          suggestions={suggestions}
        />
      )}
    </div>
  );
}
