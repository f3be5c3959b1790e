import type { HintView } from "../../api/types.gen";
import { Banner, Button } from "../../design";
import { useT } from "../../i18n";
import { edit } from "../../state";
import { useChoices } from "../choices";

/** What an imported tool's source claims, which counts for nothing until the user confirms it. */
export function HintNotice({ hint: { claim, confirm, reject } }: { hint: HintView }) {
  const t = useT();
  const { disabled } = useChoices();
  const actions = (
    <>
      <Button size="sm" disabled={disabled} onClick={() => edit(...reject)}>
        {t("contract-hint-reject")}
      </Button>
      <Button size="sm" variant="primary" disabled={disabled} onClick={() => edit(...confirm)}>
        {t("contract-hint-confirm")}
      </Button>
    </>
  );
  return (
    <Banner tone="warning" title={t("contract-hint-title", { claim })} actions={actions}>
      {t("contract-hint-detail", { claim })}
    </Banner>
  );
}
