import type { ResultField, SchemaView } from "../../api/types.gen";
import { Checkbox, NumberInput, Section, useLocalValue } from "../../design";
import { useT } from "../../i18n";
import { useChoices } from "../choices";
import { LabelledPart } from "../findings/Part";
import { memoByValue } from "../parts/hooks";
import type { Place } from "../place";
import { KindSelect } from "../schema/KindSelect";
import { SchemaEditor } from "../schema/SchemaEditor";
import { Paging } from "./Paging";
import type { StepProps } from "./step";
import styles from "./steps.module.css";

const NO_SCHEMA: SchemaView = {
  at: ["output", "schema"],
  kind: "any",
  description: "",
  format: null,
  pattern: null,
  choices: [],
  minimum: null,
  maximum: null,
  default: null,
  fields: [],
  item: null,
  hidden_keywords: [],
  source: null,
};

export function OutputStep({ tool, contract }: StepProps) {
  const t = useT();
  const output = contract.get("output");
  const schema = tool.output ?? NO_SCHEMA;
  const cap = output.get("max_tokens");
  return (
    <>
      <Section
        title={t("contract-step-output")}
        description={t("contract-output-guide")}
        actions={
          <KindSelect
            schema={schema}
            aria-label={t("contract-result-kind")}
            className={styles.resultKind}
          />
        }
      >
        <SchemaEditor
          schema={schema}
          addLabel={t("contract-add-field")}
          invitation={t("contract-output-invitation")}
          exampleGuide={t("contract-output-example-guide")}
        />
      </Section>
      <Section title={t("contract-trim")} description={t("contract-trim-guide")}>
        <KeptFields place={output.get("keep")} fields={tool.result_fields} />
        <Paging place={output.get("page")} fields={tool.result_fields} />
        <LabelledPart at={cap.at} label={t("contract-cap")} hint={t("contract-cap-hint")}>
          <NumberInput
            integer
            min={1}
            value={cap.number}
            placeholder={t("contract-no-limit")}
            suffix={t("contract-tokens")}
            className={styles.cap}
            onChange={cap.setOrClear}
          />
        </LabelledPart>
      </Section>
    </>
  );
}

interface KeptFieldsProps {
  place: Place;
  fields: ResultField[];
}

const KeptFields = memoByValue(function KeptFields({ place, fields }: KeptFieldsProps) {
  const t = useT();
  const { disabled } = useChoices();
  const { value: kept, change } = useLocalValue(place.texts(), place.setTexts);
  const paths = [...new Set([...fields.map(({ path }) => path), ...kept])];
  const hint = kept.length > 0 ? t("contract-keep-some") : t("contract-keep-all");
  return (
    <LabelledPart
      at={place.at}
      label={t("contract-keep")}
      hint={paths.length > 0 ? hint : t("contract-keep-nothing-known")}
    >
      {paths.length > 0 && (
        <fieldset aria-label={t("contract-keep")} className={styles.kept}>
          {paths.map((path) => {
            const comesWithParent = kept.some((parent) => path.startsWith(`${parent}.`));
            return (
              <Checkbox
                key={path}
                label={<code>{path}</code>}
                checked={comesWithParent || kept.includes(path)}
                disabled={disabled || (comesWithParent && !kept.includes(path))}
                onChange={(keep) =>
                  change(keep ? [...kept, path] : kept.filter((other) => other !== path))
                }
              />
            );
          })}
        </fieldset>
      )}
    </LabelledPart>
  );
});
