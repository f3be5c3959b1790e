import type { Document } from "../api/types.gen";
import { ContractForm } from "../contract/ContractForm";
import { SplitPanes } from "../design";
import { useT } from "../i18n";
import { Inspector } from "../inspector/Inspector";
import { Review } from "../inspector/Review";
import { ServersForm } from "../permissions/ServersForm";
import { SettingsForm } from "../permissions/SettingsForm";
import { PlayPane } from "../scenario/PlayPane";
import { ScenarioEditor } from "../scenario/ScenarioEditor";
import { hasForm } from "../shell/commands";
import { PaneBoundary } from "../shell/PaneBoundary";
import { SkillEditor } from "../skill/SkillEditor";
import { isGuardrailFile, useStore } from "../state";
import { BrokenBanner, DiskBanner } from "./Banners";
import { DocumentHeader } from "./DocumentHeader";
import styles from "./DocumentPane.module.css";
import { ReadOnlyNotice } from "./ReadOnlyNotice";
import { SourceView } from "./SourceView";
import { WithSimulator } from "./WithSimulator";

const FORMS = {
  tool: ContractForm,
  skill: SkillEditor,
  file: SkillEditor,
  scenario: ScenarioEditor,
  settings: SettingsForm,
  servers: ServersForm,
};

function Editor({ document }: { document: Document }) {
  const { view } = document;
  const mode = useStore((state) => state.mode);
  const isSkillFile = view.kind === "file" && view.skill !== null;
  const asSource = hasForm(document) ? mode === "source" : !isSkillFile;

  function content() {
    if (document.read_only && !isSkillFile) return <ReadOnlyNotice document={document} />;
    if (asSource) return <SourceView document={document} />;
    const Form = FORMS[view.kind];
    return <Form document={document} />;
  }

  const broken = !document.read_only && <BrokenBanner document={document} inSource={asSource} />;
  return (
    <main className={styles.editor}>
      <DocumentHeader document={document} />
      <DiskBanner document={document} />
      {!asSource && broken}
      <div className={styles.content}>
        <PaneBoundary key={mode} retryOn={document}>
          {content()}
        </PaneBoundary>
      </div>
      {/* Below the text, which would otherwise jump with every half-typed line. */}
      {asSource && broken}
      {isGuardrailFile(document) && document.findings.length > 0 && (
        <Review findings={document.findings} />
      )}
    </main>
  );
}

export function DocumentPane({ document }: { document: Document }) {
  const t = useT();
  const editor = <Editor document={document} />;
  if (document.view.kind === "scenario" && !document.read_only) {
    return (
      <SplitPanes
        id="play"
        label={t("scenario-resize-play")}
        sized="second"
        defaultSize={460}
        min={340}
        max={900}
        minRest={480}
      >
        {editor}
        <PaneBoundary retryOn={document}>
          <PlayPane document={document} scenario={document.view.scenario} />
        </PaneBoundary>
      </SplitPanes>
    );
  }
  if (!document.item || (document.read_only && document.view.kind !== "file")) return editor;
  return (
    <SplitPanes
      id="inspector"
      label={t("shell-resize-inspector")}
      sized="second"
      defaultSize={340}
      min={280}
      max={640}
      minRest={480}
    >
      {document.view.kind === "tool" ? (
        <WithSimulator document={document}>{editor}</WithSimulator>
      ) : (
        editor
      )}
      <PaneBoundary retryOn={document}>
        <Inspector document={document} />
      </PaneBoundary>
    </SplitPanes>
  );
}
