import { Combobox, CommitInput, Section, Select } from "../../design";
import { useT } from "../../i18n";
import { openDialog, useLibrary } from "../../state";
import { namedOptions } from "../conditions/Lookup";
import { LabelledPart } from "../findings/Part";
import layout from "../parts/layout.module.css";
import type { StepProps } from "./step";

const GRANULARITIES = ["primitive", "action", "workflow"];

export function NameStep({ document, tool, contract }: StepProps) {
  const t = useT();
  const name = contract.get("name");
  const granularity = contract.get("granularity");
  const group = contract.get("group");
  const groups = useLibrary().items.flatMap((item) =>
    item.kind === "tool" && item.group && item.path !== document.path ? item.group : [],
  );
  return (
    <Section title={t("contract-step-name")} description={t("contract-name-guide")}>
      <LabelledPart
        at={name.at}
        label={t("contract-name")}
        hint={t("contract-name-hint", { name: tool.model_name })}
      >
        <CommitInput
          mono
          value={name.text}
          onCommit={(next) => openDialog({ kind: "rename", path: document.path, name: next })}
        />
      </LabelledPart>
      <div className={layout.columns}>
        <LabelledPart
          optional
          at={granularity.at}
          label={t("contract-granularity")}
          hint={t("contract-granularity-hint")}
        >
          <Select
            value={granularity.text}
            options={[
              { value: "", label: t("contract-not-stated") },
              ...GRANULARITIES.map((value) => ({
                value,
                label: t(`contract-granularity-${value}`),
                hint: t(`contract-granularity-${value}-hint`),
              })),
            ]}
            onChange={granularity.setOrClear}
          />
        </LabelledPart>
        <LabelledPart
          optional
          at={group.at}
          label={t("contract-group")}
          hint={t("contract-group-hint")}
        >
          <Combobox
            value={group.text}
            placeholder={document.item?.group ?? undefined}
            options={namedOptions([...new Set(groups)])}
            onChange={group.setOrClear}
          />
        </LabelledPart>
      </div>
    </Section>
  );
}
