import { useMemo, useRef } from "react";
import type { Document } from "../api/types.gen";
import { CodeEditor, type CodeEditorHandle, languageOfPath } from "../design";
import { useT } from "../i18n";
import { change, useReveal } from "../state";

export function SourceView({ document: { path, text, findings } }: { document: Document }) {
  const t = useT();
  const editor = useRef<CodeEditorHandle>(null);
  const diagnostics = useMemo(
    () =>
      findings
        .filter((finding) => finding.path === path)
        .map(({ line, severity, message }) => ({ line, severity, message: t(message) })),
    [findings, path, t],
  );
  useReveal(({ line }) => line && editor.current?.goToLine(line));
  return (
    <CodeEditor
      ref={editor}
      aria-label={t("document-source")}
      language={languageOfPath(path)}
      value={text}
      diagnostics={diagnostics}
      onChange={(next) => change({ kind: "text", text: next })}
    />
  );
}
