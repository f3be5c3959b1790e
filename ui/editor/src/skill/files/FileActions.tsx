import { TextCursorInput, Trash2 } from "lucide-react";
import { useState } from "react";
import { call } from "../../api/transport";
import type { SkillFileView } from "../../api/types.gen";
import { IconButton } from "../../design";
import { useT } from "../../i18n";
import { act, tryAct } from "../../state";
import styles from "./FileList.module.css";
import { FileNameDialog } from "./FileNameDialog";

interface FileActionsProps {
  file: SkillFileView;
  onRemoved?: () => void;
}

export function FileActions({ file: { path, name }, onRemoved }: FileActionsProps) {
  const t = useT();
  const [isRenaming, setRenaming] = useState(false);

  async function rename(to: string) {
    if (to === name) return;
    await tryAct(() => call("rename_file", { path, name: to }), t("files-renamed", { name: to }));
  }

  async function remove() {
    if (await act(() => call("remove_file", { path }), t("files-removed", { name }))) onRemoved?.();
  }

  return (
    <div className={styles.actions}>
      <IconButton
        size="sm"
        icon={TextCursorInput}
        label={t("files-rename-named", { name })}
        onClick={() => setRenaming(true)}
      />
      <IconButton size="sm" icon={Trash2} label={t("ui-remove-item", { name })} onClick={remove} />
      {isRenaming && (
        <FileNameDialog
          title={t("files-rename-title")}
          description={t("files-rename-hint")}
          confirm={t("files-rename")}
          name={name}
          onSubmit={rename}
          onClose={() => setRenaming(false)}
        />
      )}
    </div>
  );
}
