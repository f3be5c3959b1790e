import type { ContextPicture, WhatIf } from "../api/types.gen";
import { Button } from "../design";
import { useT } from "../i18n";
import { useTokens } from "../shared";
import { openDialog } from "../state";
import styles from "./ContextScreen.module.css";
import { resetSwitches } from "./experiment";

function Saving({ picture: { startup, startup_before: before } }: { picture: ContextPicture }) {
  const t = useT();
  const format = useTokens();
  if (startup === before) return <strong>{t("context-saves-nothing")}</strong>;
  const amount = format.amount(Math.abs(before - startup));
  return (
    <>
      <strong data-tone={startup < before ? "success" : "warning"} className={styles.saving}>
        {t(startup < before ? "context-saves" : "context-adds", { amount })}
      </strong>
      <span>
        {format.number(before)} → {format.number(startup)}
      </span>
    </>
  );
}

/** Its buttons come first, because toasts cover the far corner. */
export function WhatIfBar({ picture, whatIf }: { picture?: ContextPicture; whatIf: WhatIf }) {
  const t = useT();
  const { listings, scopes, loadings, groups } = whatIf;
  const count = [listings, scopes, loadings].flatMap(Object.keys).length + (groups ? 1 : 0);
  return (
    <footer data-thrown={count > 0} className={styles.bar}>
      <Button
        variant="primary"
        disabled={count === 0}
        onClick={() => openDialog({ kind: "what-if", whatIf })}
      >
        {t("context-apply")}
      </Button>
      <Button disabled={count === 0} onClick={resetSwitches}>
        {t("context-reset")}
      </Button>
      <p role="status" data-testid="saving">
        {count > 0 && picture && <Saving picture={picture} />}
        <span>{count > 0 ? t("context-thrown", { count }) : t("context-not-thrown")}</span>
      </p>
    </footer>
  );
}
