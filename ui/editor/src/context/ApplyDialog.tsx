import { callInOrder } from "../api/transport";
import type { WhatIf } from "../api/types.gen";
import { Banner, Dialog, Spinner } from "../design";
import { FileChanges } from "../dialogs/FileChanges";
import { useSubmit } from "../dialogs/useSubmit";
import { useT } from "../i18n";
import { closeDialog, tryAct, useLibrary, useReply } from "../state";
import { resetSwitches } from "./experiment";

export function ApplyDialog({ whatIf }: { whatIf: WhatIf }) {
  const t = useT();
  const params = { what_if: whatIf };
  const { reply: changes, error } = useReply("preview_what_if", params, useLibrary());

  async function apply() {
    const applied = await callInOrder("apply_what_if", params);
    // At once, because the preview would now be of items that have moved.
    closeDialog();
    resetSwitches();
    return applied;
  }

  const submit = useSubmit({
    label: t("context-apply-submit"),
    ready: !!changes?.length,
    work: () => tryAct(apply, t("context-applied")),
  });
  return (
    <Dialog
      {...submit}
      size="lg"
      title={t("context-apply-title")}
      description={t("context-apply-detail")}
      onClose={closeDialog}
    >
      {error && <Banner tone="danger">{t(error)}</Banner>}
      {changes ? <FileChanges changes={changes} /> : !error && <Spinner />}
    </Dialog>
  );
}
