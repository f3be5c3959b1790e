import { useRef } from "react";
import type { Document, ScenarioView } from "../api/types.gen";
import { ChoicesContext } from "../contract/choices";
import { LabelledPart, Notes } from "../contract/findings/Part";
import { useFindingsAt } from "../contract/findings/placement";
import { useRevealField } from "../contract/findings/reveal";
import layout from "../contract/parts/layout.module.css";
import { Place } from "../contract/place";
import { Section, TextArea, TextInput } from "../design";
import { useT } from "../i18n";
import { showSource, useLibrary, useReply, useReveal } from "../state";
import { ScenarioContext } from "./context";
import { ModeSelect } from "./ModeSelect";
import styles from "./ScenarioEditor.module.css";
import { ExpectedState, StartingState } from "./StateForms";
import { StepList } from "./StepList";

export function ScenarioEditor({ document }: { document: Document }) {
  const { view } = document;
  return view.kind === "scenario" && <Form document={document} scenario={view.scenario} />;
}

function Form({ document, scenario }: { document: Document; scenario: ScenarioView }) {
  const t = useT();
  const form = useRef<HTMLDivElement>(null);
  const revealField = useRevealField(form);
  const names = useLibrary().items.map(({ host_name }) => host_name);
  const tools = useReply("guardrails", {}, names.join()).reply?.tools ?? [];
  const { editable, state_lists: stateLists, templates } = scenario;
  const root = new Place([], scenario.data);

  useReveal(({ field = [], line }) => {
    if (field.length > 0) revealField(field);
    else if (line !== undefined) showSource(line);
  });
  // The banner above the form speaks of a file that is broken as a whole.
  const findings = document.findings.filter(({ field }) => editable || field.length > 0);
  useFindingsAt(findings.map(({ field }) => field));

  return (
    <div ref={form} className={styles.form}>
      <fieldset data-testid="scenario-page" disabled={!editable} className={styles.page}>
        <Notes at={[]} />
        <ScenarioContext value={{ scenario, tools }}>
          <ChoicesContext value={{ disabled: !editable, fields: [], stateLists, templates }}>
            <Basics root={root} name={scenario.name} />
            <Section title={t("scenario-steps")} description={t("scenario-steps-guide")}>
              <StepList place={root.get("steps")} />
            </Section>
            <Section title={t("scenario-expected")} description={t("scenario-expected-guide")}>
              <ExpectedState place={root.get("expect").get("state")} />
            </Section>
            <Section title={t("scenario-starting")} description={t("scenario-starting-guide")}>
              <StartingState place={root.get("state")} />
            </Section>
          </ChoicesContext>
        </ScenarioContext>
      </fieldset>
    </div>
  );
}

function Basics({ root, name: shownName }: { root: Place; name: string }) {
  const t = useT();
  const [name, about, mode] = [root.get("name"), root.get("about"), root.get("mode")];
  return (
    <div className={styles.basics}>
      <div className={layout.columns}>
        <LabelledPart at={name.at} label={t("scenario-name")}>
          <TextInput value={name.text} placeholder={shownName} onChange={name.set} />
        </LabelledPart>
        <LabelledPart at={mode.at} label={t("simulator-mode")}>
          <ModeSelect place={mode} noneLabel={t("simulator-mode-settings")} />
        </LabelledPart>
      </div>
      <LabelledPart at={about.at} label={t("scenario-about")}>
        <TextArea
          value={about.text}
          placeholder={t("scenario-about-example")}
          onChange={about.setOrRemove}
        />
      </LabelledPart>
    </div>
  );
}
