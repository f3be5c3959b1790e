import { useState } from "react";
import { callInOrder } from "../api/transport";
import { Banner, Button, Dialog, Spinner } from "../design";
import { useSubmit } from "../dialogs/useSubmit";
import { useT } from "../i18n";
import { closeDialog, refresh, reported, useLibrary, useReply } from "../state";
import { Runnables } from "./trust/Runnables";

export function TrustDialog({ onTrusted }: { onTrusted?: () => void }) {
  const t = useT();
  const { folder } = useLibrary();
  // The list holds still while it is read. Only a refusal, which says that it changed, renews it.
  const [refusals, setRefusals] = useState(0);
  const { reply: trust, error } = useReply("trust", {}, refusals);
  const isPending = trust?.trusted === false;

  const submit = useSubmit({
    label: t("trust-give"),
    ready: isPending,
    async work() {
      await callInOrder("trust_folder", { digest: trust?.digest ?? "" }).catch((cause) => {
        setRefusals((count) => count + 1);
        throw cause;
      });
      await refresh();
    },
    onDone() {
      closeDialog();
      onTrusted?.();
    },
  });

  async function withdraw() {
    await callInOrder("distrust_folder", {});
    await refresh();
    closeDialog();
  }

  const withdrawButton = trust?.was_trusted && (
    <Button onClick={() => reported(withdraw())}>{t("trust-withdraw")}</Button>
  );
  return (
    <Dialog
      size="lg"
      title={t(trust?.trusted ? "trust-title-given" : "trust-title")}
      description={folder}
      onSubmit={submit.onSubmit}
      onClose={closeDialog}
      footer={
        <>
          {withdrawButton}
          {isPending ? submit.footer : <Button onClick={closeDialog}>{t("trust-done")}</Button>}
        </>
      }
    >
      {error && <Banner tone="danger">{t(error)}</Banner>}
      {!trust && !error && <Spinner />}
      {trust && <Runnables trust={trust} />}
    </Dialog>
  );
}
