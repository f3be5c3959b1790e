import { FileLock } from "lucide-react";
import type { Document } from "../api/types.gen";
import { Banner, CodeEditor, EmptyState, languageOfPath } from "../design";
import { useT } from "../i18n";
import styles from "./DocumentPane.module.css";

export function ReadOnlyNotice({ document: { path, text, findings } }: { document: Document }) {
  const t = useT();
  const title = t("document-read-only-title");
  const cause = findings.find((finding) => finding.path === path);
  const why = cause && t(cause.message);
  if (!text) {
    return (
      <EmptyState icon={FileLock} title={title}>
        {why}
      </EmptyState>
    );
  }
  return (
    <div className={styles.editor}>
      <Banner flush tone="danger" icon={FileLock} title={title}>
        {why}
      </Banner>
      <CodeEditor aria-label={t("document-source")} language={languageOfPath(path)} value={text} />
    </div>
  );
}
