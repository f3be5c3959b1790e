import { useState } from "react";
import { FieldNote, NumberInput, Section } from "../../design";
import { useT } from "../../i18n";
import { LabelledPart } from "../findings/Part";
import type { StepProps } from "../steps/step";
import { AddResults, NoResults } from "./AddResults";
import { KeptFields } from "./KeptFields";
import styles from "./lab.module.css";
import { Paging } from "./Paging";
import { ResultList } from "./ResultList";
import { useLab } from "./results";
import { Saving } from "./Saving";

/** What the model gets of a result: the controls that trim it, beside what they save. */
export function ResultLab({ document: { path }, tool, contract }: StepProps) {
  const t = useT();
  const [shown, setShown] = useState<number | null>(null);
  const { reply: lab, error } = useLab(path, shown, tool, contract);
  const output = contract.get("output");
  const cap = output.get("max_tokens");
  return (
    <Section
      title={t("contract-trim")}
      description={t("contract-trim-guide")}
      actions={lab?.average && <AddResults path={path} />}
    >
      {error && <FieldNote tone="danger">{t(error)}</FieldNote>}
      {lab &&
        (lab.average ? <Saving lab={lab} average={lab.average} /> : <NoResults path={path} />)}
      <KeptFields
        place={output.get("keep")}
        fields={lab?.fields}
        hasMore={lab?.has_more_fields ?? false}
      />
      <Paging place={output.get("page")} fields={lab?.fields ?? []} />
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
      {lab?.shown && <ResultList path={path} lab={lab} shown={lab.shown} onShow={setShown} />}
    </Section>
  );
}
