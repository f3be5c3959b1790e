import { Import, Play, Plus } from "lucide-react";
import { useState } from "react";
import { callInOrder, pickFile } from "../../api/transport";
import type { Item, SkillFileView, SkillView } from "../../api/types.gen";
import { Badge, Button, Section, Tooltip } from "../../design";
import { useT } from "../../i18n";
import { useTokens } from "../../shared";
import { act, openDocument, showResult } from "../../state";
import { FileActions } from "./FileActions";
import { FileIcon } from "./FileIcon";
import styles from "./FileList.module.css";
import { FileNameDialog } from "./FileNameDialog";
import { fileWeight } from "./fileWeight";

const FOLDERS = { references: "notes.md", scripts: "run.py", assets: "template.md" };
type Folder = keyof typeof FOLDERS;
const FOLDER_NAMES = Object.keys(FOLDERS) as Folder[];

/** The files beside `SKILL.md`, by the folder that says what they are for. */
export function FileList({ item, skill }: { item: Item; skill: SkillView }) {
  const t = useT();
  const [adding, setAdding] = useState<Folder | null>(null);
  const filesIn = (wanted?: Folder) =>
    skill.files.filter(
      ({ name }) => FOLDER_NAMES.find((folder) => name.startsWith(`${folder}/`)) === wanted,
    );

  async function add(name: string) {
    await showResult(await callInOrder("add_file", { path: item.path, name }));
  }

  async function importInto(folder: Folder) {
    const source = await pickFile({ title: t("files-import-title") });
    if (!source) return;
    await act(
      () => callInOrder("import_file", { path: item.path, folder, source }),
      t("files-imported"),
    );
  }

  return (
    <div className={styles.files}>
      {FOLDER_NAMES.map((folder) => (
        <Section
          key={folder}
          title={t(`files-${folder}`)}
          description={t(`files-${folder}-hint`)}
          actions={
            <div className={styles.actions}>
              <Button size="sm" variant="ghost" icon={Import} onClick={() => importInto(folder)}>
                {t("files-import")}
              </Button>
              <Button size="sm" icon={Plus} onClick={() => setAdding(folder)}>
                {t("files-new")}
              </Button>
            </div>
          }
        >
          <Rows files={filesIn(folder)} />
        </Section>
      ))}
      {filesIn().length > 0 && (
        <Section title={t("files-other")}>
          <Rows files={filesIn()} />
        </Section>
      )}
      {adding && (
        <FileNameDialog
          title={t("files-new")}
          description={t(`files-${adding}-hint`)}
          confirm={t("files-add")}
          name={`${adding}/${FOLDERS[adding]}`}
          onSubmit={add}
          onClose={() => setAdding(null)}
        />
      )}
    </div>
  );
}

function Rows({ files }: { files: SkillFileView[] }) {
  const t = useT();
  const format = useTokens();
  if (files.length === 0) return <p className={styles.none}>{t("files-none")}</p>;
  return (
    <ul className={styles.rows}>
      {files.map((file) => (
        <li key={file.path}>
          <button type="button" className={styles.open} onClick={() => openDocument(file.path)}>
            <FileIcon name={file.name} />
            <code>{file.name}</code>
          </button>
          {file.in_conflict ? (
            <Badge tone="danger">{t("files-conflict")}</Badge>
          ) : (
            file.dirty && <Badge tone="accent">{t("files-unsaved")}</Badge>
          )}
          {!file.mentioned && (
            <Tooltip label={t("files-unmentioned-hint")}>
              <Badge>{t("files-unmentioned")}</Badge>
            </Tooltip>
          )}
          {file.is_script && (
            <Button
              size="sm"
              variant="ghost"
              icon={Play}
              aria-label={t("script-open-named", { name: file.name })}
              onClick={() => openDocument(file.path)}
            >
              {t("script-open")}
            </Button>
          )}
          <span className={styles.weight}>{fileWeight(file, t, format)}</span>
          <FileActions file={file} />
        </li>
      ))}
    </ul>
  );
}
