import { BellOff, Check, X } from "lucide-react";
import { useState } from "react";
import { callInOrder } from "../api/transport";
import type { Explanation, Finding } from "../api/types.gen";
import { Badge, Banner, Button, Dialog, Field, TextInput } from "../design";
import { useT } from "../i18n";
import { SEVERITY_TONES } from "../shared";
import { closeDialog, tryAct, useReply } from "../state";
import styles from "./FindingDialog.module.css";
import { useSubmit } from "./useSubmit";

function Examples({ explanation: { bad, good } }: { explanation: Explanation }) {
  const t = useT();
  const examples = [
    { tone: "danger", Icon: X, label: t("explain-bad"), text: t(bad) },
    { tone: "success", Icon: Check, label: t("explain-good"), text: t(good) },
  ];
  return examples.map(({ tone, Icon, label, text }) => (
    <figure key={tone} data-tone={tone} className={styles.example}>
      <figcaption>
        <Icon size={14} />
        {label}
      </figcaption>
      <pre>{text}</pre>
    </figure>
  ));
}

/** Explains a finding's rule, and lets it be silenced. */
export function FindingDialog({ finding }: { finding: Finding }) {
  const { rule, severity, path } = finding;
  const t = useT();
  const { reply: explanation, error } = useReply("explain", { rule, severity });
  /** Null until the user chooses to silence it. */
  const [reason, setReason] = useState<string | null>(null);
  const silencing = useSubmit({
    label: t("findings-silence-submit"),
    ready: Boolean(reason?.trim()),
    work: () =>
      tryAct(
        () => callInOrder("silence", { path, rule, reason: reason ?? "" }),
        t("findings-silence-done", { rule }),
      ),
  });
  if (!explanation && !error) return null;

  const refusal = explanation?.silence_refusal;
  const footer = (
    <>
      <div className={styles.aside}>
        {refusal && t(refusal)}
        {refusal === null && (
          <Button icon={BellOff} onClick={() => setReason("")}>
            {t("findings-silence")}
          </Button>
        )}
      </div>
      <Button variant="primary" onClick={closeDialog}>
        {t("findings-done")}
      </Button>
    </>
  );
  return (
    <Dialog
      {...(reason === null ? { footer } : silencing)}
      title={explanation ? t(explanation.title) : rule}
      description={
        <span className={styles.facts}>
          <Badge tone={SEVERITY_TONES[severity]}>{t(`shared-severity-${severity}`)}</Badge>
          <code>{rule}</code>
        </span>
      }
      onClose={closeDialog}
    >
      <Banner tone={SEVERITY_TONES[severity]}>{t(finding.message)}</Banner>
      {error && <Banner tone="danger">{t(error)}</Banner>}
      {explanation && <p>{t(explanation.why)}</p>}
      {explanation && <Examples explanation={explanation} />}
      {reason !== null && (
        <Field label={t("findings-reason")} hint={t("findings-reason-hint")}>
          <TextInput autoFocus value={reason} onChange={setReason} />
        </Field>
      )}
    </Dialog>
  );
}
