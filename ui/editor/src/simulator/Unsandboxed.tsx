import { useState } from "react";
import { Button, Dialog } from "../design";
import { useT } from "../i18n";

/** The choice to run a command with no sandbox, which is confirmed each time. */
export function Unsandboxed({ onChoose }: { onChoose: () => unknown }) {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button size="sm" onClick={() => setAsking(true)}>
        {t("simulator-unsandboxed")}
      </Button>
      {isAsking && (
        <Dialog
          size="sm"
          title={t("simulator-unsandboxed-title")}
          description={t("simulator-unsandboxed-guide")}
          onClose={close}
          footer={
            <>
              <Button onClick={close}>{t("contract-cancel")}</Button>
              <Button
                variant="danger"
                onClick={() => {
                  close();
                  onChoose();
                }}
              >
                {t("simulator-unsandboxed-confirm")}
              </Button>
            </>
          }
        />
      )}
    </>
  );
}
