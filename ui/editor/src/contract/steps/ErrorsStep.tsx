import { CommitInput, ReorderList, Section, Select } from "../../design";
import { useT } from "../../i18n";
import { Part } from "../findings/Part";
import { unusedName } from "../json";
import { Card, Line, ListEnd } from "../parts/Cards";
import { memoByValue, useRowKeys } from "../parts/hooks";
import layout from "../parts/layout.module.css";
import type { Place } from "../place";
import { TemplateText } from "../values/TemplateText";
import type { StepProps } from "./step";

const RETRIES = ["never", "same", "with_changes"];

export function ErrorsStep({ contract }: StepProps) {
  const t = useT();
  const errors = contract.get("errors");
  const codes = errors.keys();
  const keys = useRowKeys(codes);
  return (
    <Section title={t("contract-step-errors")} description={t("contract-errors-guide")}>
      <Part data-rows at={errors.at}>
        <ReorderList
          items={codes}
          itemKey={(_, index) => keys[index] ?? index}
          itemLabel={(code) => code}
          onMove={errors.move}
          className={layout.cards}
        >
          {(code, handle) => (
            <Card
              at={errors.get(code).at}
              name={code}
              handle={handle}
              onRemove={() => errors.drop(code)}
            >
              <ErrorLines code={code} place={errors.get(code).shortFor("message")} />
            </Card>
          )}
        </ReorderList>
        <ListEnd
          label={t("contract-add-error")}
          invitation={codes.length === 0 && t("contract-errors-invitation")}
          onAdd={() => errors.get(unusedName("NEW_ERROR", codes)).set({ message: "" })}
        />
      </Part>
    </Section>
  );
}

const ErrorLines = memoByValue(function ErrorLines(props: { code: string; place: Place }) {
  const t = useT();
  const { code, place } = props;
  const message = place.get("message");
  const next = place.get("next");
  const retry = place.get("retry");
  return (
    <>
      <Line at={retry.at} label={t("contract-error-code")}>
        <div className={layout.row}>
          <CommitInput
            mono
            aria-label={t("contract-error-code")}
            value={code}
            className={layout.fill}
            onCommit={place.rename}
          />
          <Select
            aria-label={t("contract-retry")}
            value={retry.text}
            options={[
              { value: "", label: t("contract-retry-unstated") },
              ...RETRIES.map((value) => ({
                value,
                label: t(`contract-retry-${value.replace("_", "-")}`),
              })),
            ]}
            className={layout.medium}
            onChange={retry.setOrRemove}
          />
        </div>
      </Line>
      <Line at={message.at} label={t("contract-error-message")}>
        <TemplateText
          aria-label={t("contract-error-message")}
          placeholder={t("contract-error-message-example")}
          value={message.text}
          onChange={message.set}
        />
      </Line>
      <Line at={next.at} label={t("contract-error-next")}>
        <TemplateText
          aria-label={t("contract-error-next")}
          placeholder={t("contract-error-next-example")}
          value={next.text}
          onChange={next.setOrRemove}
        />
      </Line>
    </>
  );
});
