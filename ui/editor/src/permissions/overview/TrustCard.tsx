import { Shield, ShieldAlert, ShieldCheck } from "lucide-react";
import { callInOrder } from "../../api/transport";
import type { Trust } from "../../api/types.gen";
import { Button, FieldNote } from "../../design";
import { useT } from "../../i18n";
import { openDialog, refresh, reported, useLibrary, useReply } from "../../state";
import styles from "./overview.module.css";

const LOOKS = {
  empty: { icon: Shield, tone: "neutral" },
  trusted: { icon: ShieldCheck, tone: "success" },
  changed: { icon: ShieldAlert, tone: "warning" },
  untrusted: { icon: ShieldAlert, tone: "warning" },
};

function standingOf({ runnables, trusted, was_trusted }: Trust): keyof typeof LOOKS {
  if (trusted) return "trusted";
  if (runnables.length === 0) return "empty";
  return was_trusted ? "changed" : "untrusted";
}

function Standing({ trust }: { trust: Trust }) {
  const t = useT();
  const standing = standingOf(trust);
  const { icon: Icon, tone } = LOOKS[standing];
  const count = trust.runnables.filter((one) => !one.trusted).length;
  return (
    <>
      <strong data-tone={tone}>
        <Icon size={16} />
        {t(`trust-is-${standing}`)}
      </strong>
      <p>{t(`trust-is-${standing}-hint`, { count })}</p>
      <footer>
        {standing !== "empty" && (
          <Button
            size="sm"
            variant={trust.trusted ? "secondary" : "primary"}
            onClick={() => openDialog({ kind: "trust" })}
          >
            {t(trust.trusted ? "trust-see" : "trust-review")}
          </Button>
        )}
        {trust.was_trusted && (
          <Button
            size="sm"
            onClick={() => reported(callInOrder("distrust_folder", {}).then(refresh))}
          >
            {t("trust-withdraw")}
          </Button>
        )}
      </footer>
    </>
  );
}

export function TrustCard() {
  const t = useT();
  const { reply: trust, error } = useReply("trust", {}, useLibrary());
  return (
    <section aria-label={t("trust-heading")} className={styles.card}>
      <h2>{t("trust-heading")}</h2>
      {error && <FieldNote tone="danger">{t(error)}</FieldNote>}
      {trust && <Standing trust={trust} />}
    </section>
  );
}
