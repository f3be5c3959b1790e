import { Field, Section, TextArea } from "../../design";
import { useT } from "../../i18n";
import { UsageList } from "../../shared";
import { LabelledPart, Part } from "../findings/Part";
import { AddButton, RemoveButton } from "../parts/buttons";
import layout from "../parts/layout.module.css";
import { ToolPicker } from "../parts/ToolPicker";
import type { Place } from "../place";
import type { StepProps } from "./step";

export function DescriptionStep({ tool, contract }: StepProps) {
  const t = useT();
  const description = contract.get("description").shortFor("does");
  const does = description.get("does");
  const useWhen = description.get("use_when");
  const notFor = description.get("not_for");
  return (
    <Section title={t("contract-step-description")} description={t("contract-description-guide")}>
      <LabelledPart at={does.at} label={t("contract-does")}>
        <TextArea value={does.text} placeholder={t("contract-does-example")} onChange={does.set} />
      </LabelledPart>
      <LabelledPart at={useWhen.at} label={t("contract-use-when")}>
        <TextArea
          value={useWhen.text}
          placeholder={t("contract-use-when-example")}
          onChange={useWhen.setOrRemove}
        />
      </LabelledPart>
      <LabelledPart data-rows at={notFor.at} label={t("contract-not-for")}>
        {notFor.items().map((item, index) => (
          <NotForRow
            key={index}
            place={item.shortFor("when")}
            name={t("contract-not-for-number", { number: index + 1 })}
            onRemove={() => notFor.drop(index)}
          />
        ))}
        <div className={layout.actions}>
          <AddButton variant="secondary" onAdd={() => notFor.insert({ when: "" })}>
            {t("contract-add-not-for")}
          </AddButton>
          {!notFor.present && <span className={layout.hint}>{t("contract-not-for-hint")}</span>}
        </div>
      </LabelledPart>
      <Field label={t("contract-used-by")}>
        {tool.used_by.length > 0 ? (
          <UsageList incoming usages={tool.used_by} />
        ) : (
          <p className={layout.hint}>{t("contract-unused")}</p>
        )}
      </Field>
    </Section>
  );
}

interface NotForProps {
  place: Place;
  name: string;
  onRemove: () => unknown;
}

function NotForRow({ place, name, onRemove }: NotForProps) {
  const t = useT();
  const when = place.get("when");
  const instead = place.get("instead");
  return (
    <Part data-row at={place.at}>
      <fieldset aria-label={name} className={layout.row}>
        <TextArea
          minRows={1}
          aria-label={t("contract-not-for-when")}
          placeholder={t("contract-not-for-example")}
          value={when.text}
          className={layout.fill}
          onChange={when.set}
        />
        <span className={layout.word}>{t("contract-instead-use")}</span>
        <div className={layout.medium}>
          <ToolPicker
            aria-label={t("contract-instead")}
            value={instead.text}
            onChange={instead.setOrRemove}
          />
        </div>
        <RemoveButton name={name} onRemove={onRemove} />
      </fieldset>
    </Part>
  );
}
