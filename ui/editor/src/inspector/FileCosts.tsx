import { FolderOpen } from "lucide-react";
import { useState } from "react";
import type { Document, SkillFileView } from "../api/types.gen";
import { Banner, EmptyState, languageOfPath } from "../design";
import { useT } from "../i18n";
import { useTokens } from "../shared";
import { FileIcon } from "../skill/files/FileIcon";
import { fileWeight } from "../skill/files/fileWeight";
import { useReply } from "../state";
import styles from "./FileCosts.module.css";
import { SeenText } from "./SeenText";
import { TokenMeter } from "./TokenMeter";

/** Level 3: a skill's files, one at a time. */
export function FileCosts({ document, files }: { document: Document; files: SkillFileView[] }) {
  const t = useT();
  const format = useTokens();
  const [chosen, setChosen] = useState(document.path);
  const texts = files.filter(({ tokens }) => tokens !== null);
  const file = files.find(({ path }) => path === chosen) ?? texts.at(0) ?? files.at(0);
  const isOpen = file?.path === document.path;
  const other = useReply("document", file && !isOpen ? { path: file.path } : null, document);

  if (!file) {
    return (
      <div className={styles.rest}>
        <EmptyState icon={FolderOpen} title={t("level-no-files")}>
          {t("level-no-files-hint")}
        </EmptyState>
      </div>
    );
  }
  const shown = isOpen ? document : other.reply;
  const cost = shown?.view.kind === "file" ? shown.view.file.cost : null;
  return (
    <>
      <ul aria-label={t("skill-files")} className={styles.files}>
        {files.map((one) => (
          <li key={one.path}>
            <button type="button" aria-pressed={one === file} onClick={() => setChosen(one.path)}>
              <FileIcon name={one.name} />
              <code title={one.name}>{one.name}</code> <span>{fileWeight(one, t, format)}</span>
            </button>
          </li>
        ))}
      </ul>
      {shown && cost ? (
        <>
          <TokenMeter cost={cost} caption={t("level-demand-hint")} />
          <SeenText key={shown.path} cost={cost} language={languageOfPath(shown.path)} />
        </>
      ) : (
        <div className={styles.rest}>
          {other.error && <Banner tone="danger">{t(other.error)}</Banner>}
          {shown && <Banner tone="neutral">{t("level-binary")}</Banner>}
        </div>
      )}
    </>
  );
}
