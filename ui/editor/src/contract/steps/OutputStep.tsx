import type { SchemaView } from "../../api/types.gen";
import { Section } from "../../design";
import { useT } from "../../i18n";
import { ResultLab } from "../lab/ResultLab";
import { KindSelect } from "../schema/KindSelect";
import { SchemaEditor } from "../schema/SchemaEditor";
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

export function OutputStep(props: StepProps) {
  const t = useT();
  const schema = props.tool.output ?? NO_SCHEMA;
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
      <ResultLab {...props} />
    </>
  );
}
