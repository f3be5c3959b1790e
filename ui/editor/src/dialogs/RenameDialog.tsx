import { useState } from "react";
import { callInOrder } from "../api/transport";
import type { Item } from "../api/types.gen";
import { Dialog } from "../design";
import { useT } from "../i18n";
import { closeDialog, tryAct, useReply } from "../state";
import { FileChanges } from "./FileChanges";
import { NameField } from "./NameField";
import { useSubmit } from "./useSubmit";

export function RenameDialog({ item, suggestion }: { item: Item; suggestion?: string }) {
  const t = useT();
  const { path, kind } = item;
  const [name, setName] = useState(suggestion ?? item.name);
  const isNew = name !== "" && name !== item.name;
  const { reply: changes, error } = useReply("preview_rename", isNew ? { path, name } : null);
  const submit = useSubmit({
    label: t("rename-submit"),
    ready: isNew && !error,
    work: () => tryAct(() => callInOrder("rename", { path, name }), t("rename-done", { name })),
  });
  return (
    <Dialog
      {...submit}
      size="lg"
      title={t("rename-title", { name: item.name })}
      description={t("rename-detail")}
      onClose={closeDialog}
    >
      <NameField kind={kind} value={name} onChange={setName} problem={error} />
      {changes && <FileChanges changes={changes} />}
    </Dialog>
  );
}
