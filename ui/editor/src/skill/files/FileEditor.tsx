import { ArrowLeft, ChevronsUpDown } from "lucide-react";
import { useEffect, useRef } from "react";
import type { Document, FileView, SkillView } from "../../api/types.gen";
import {
  Button,
  CodeEditor,
  type CodeEditorHandle,
  EmptyState,
  languageOfPath,
  Menu,
  SplitPanes,
} from "../../design";
import { useT } from "../../i18n";
import { useTokens } from "../../shared";
import { change, openDocument } from "../../state";
import { MarkdownEditor } from "../markdown/MarkdownEditor";
import type { Place } from "../place";
import { useDiagnostics } from "../useDiagnostics";
import { FileActions } from "./FileActions";
import styles from "./FileEditor.module.css";
import { iconOfFile } from "./FileIcon";
import { fileWeight } from "./fileWeight";
import { ScriptRunner } from "./ScriptRunner";

interface FileEditorProps {
  document: Document;
  file: FileView;
  skill: SkillView;
  place: Place;
  onBack: () => void;
}

/** One of a skill's files, with the way to the others. */
export function FileEditor({ document, file, skill, place, onBack }: FileEditorProps) {
  const t = useT();
  const format = useTokens();
  const code = useRef<CodeEditorHandle>(null);
  const entry = skill.files.find(({ path }) => path === document.path);
  const name = entry?.name ?? document.path;
  const text = {
    value: document.text,
    placeholder: t("files-empty"),
    diagnostics: useDiagnostics(document.findings, ({ path, line }) =>
      path === document.path ? line : null,
    ),
    onChange: document.read_only ? undefined : (text: string) => change({ kind: "text", text }),
  };

  useEffect(() => {
    if (place.line !== undefined) code.current?.goToLine(place.line);
  }, [place]);

  const source = (
    <CodeEditor {...text} ref={code} aria-label={name} language={languageOfPath(name)} />
  );
  return (
    <div className={styles.file}>
      <header>
        <Button variant="ghost" icon={ArrowLeft} onClick={onBack}>
          {t("files-all")}
        </Button>
        <span aria-hidden>/</span>
        <Menu
          trigger={
            <Button variant="ghost" icon={iconOfFile(name)} className={styles.name}>
              <code>{name}</code>
              <ChevronsUpDown size={13} />
            </Button>
          }
          items={skill.files.map((other) => ({
            label: other.name,
            icon: iconOfFile(other.name),
            checked: other === entry,
            onSelect: () => openDocument(other.path),
          }))}
        />
        <span className={styles.weight}>{entry && fileWeight(entry, t, format)}</span>
        {entry && <FileActions file={entry} onRemoved={onBack} />}
      </header>
      <div className={styles.content}>
        {!file.cost ? (
          <EmptyState icon={iconOfFile(name)} title={t("files-binary")}>
            {t("files-binary-hint")}
          </EmptyState>
        ) : file.html !== null ? (
          <MarkdownEditor
            {...text}
            {...{ place, skill }}
            label={name}
            html={file.html}
            ownPaths={[document.path, document.item?.path]}
          />
        ) : entry?.is_script ? (
          <SplitPanes
            id="script"
            label={t("script-resize")}
            direction="column"
            sized="second"
            defaultSize={Math.round(innerHeight * 0.4)}
            min={180}
            minRest={120}
          >
            {source}
            <ScriptRunner key={document.path} document={document} />
          </SplitPanes>
        ) : (
          source
        )}
      </div>
    </div>
  );
}
