import { Section } from "../../design";
import { useT } from "../../i18n";
import { SchemaEditor } from "../schema/SchemaEditor";
import type { StepProps } from "./step";

export function InputStep({ tool }: StepProps) {
  const t = useT();
  return (
    <Section title={t("contract-step-input")} description={t("contract-input-guide")}>
      <SchemaEditor
        schema={tool.input}
        addLabel={t("contract-add-parameter")}
        invitation={t("contract-input-invitation")}
        exampleGuide={t("contract-input-example-guide")}
      />
    </Section>
  );
}
