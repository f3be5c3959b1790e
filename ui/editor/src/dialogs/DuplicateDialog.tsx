import { useState } from "react";
import { callInOrder } from "../api/transport";
import type { Item } from "../api/types.gen";
import { Dialog } from "../design";
import { useT } from "../i18n";
import { closeDialog, tryAct, useReply } from "../state";
import { NameField } from "./NameField";
import { useSubmit } from "./useSubmit";

export function DuplicateDialog({ item: { kind, path, name: original } }: { item: Item }) {
  const t = useT();
  const [name, setName] = useState(t(`duplicate-name-${kind}`, { name: original }));
  const { reply: problem } = useReply("check_name", name ? { kind, name } : null);
  const submit = useSubmit({
    label: t("duplicate-submit"),
    ready: name !== "" && !problem,
    work: () =>
      tryAct(() => callInOrder("duplicate", { path, name }), t("duplicate-done", { name })),
  });
  return (
    <Dialog {...submit} title={t("duplicate-title", { name: original })} onClose={closeDialog}>
      <NameField kind={kind} value={name} onChange={setName} problem={problem} />
    </Dialog>
  );
}
