import { BadgeCheck } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { create } from "zustand";
import { type CallError, call, inOrder, type Reply } from "../api/transport";
import type { Cost, Level } from "../api/types.gen";
import { Banner, Button, Field, Popover, TextInput } from "../design";
import { useT } from "../i18n";
import { useTokens } from "../shared";
import { asCallError, useLibrary, useStore } from "../state";
import styles from "./TokenMeter.module.css";

/** Only in memory: the key is never written anywhere. */
const useAccount = create<{ key: string; model: string | null }>(() => ({ key: "", model: null }));

export interface Subject {
  path: string;
  level: Level;
}

type Answer = Reply<"count_with_anthropic"> & { text: string };

export function AskAnthropic({ subject, cost }: { subject: Subject; cost: Cost }) {
  const t = useT();
  const format = useTokens();
  const { anthropic_model } = useLibrary();
  const hasKey = useStore(({ start }) => start?.has_anthropic_key === true);
  const { key, model: typedModel } = useAccount();
  const model = typedModel ?? anthropic_model;
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<CallError | null>(null);
  const [lastAnswer, setAnswer] = useState<Answer | null>(null);
  const answer = lastAnswer?.text === cost.text ? lastAnswer : null;

  async function ask(event: SubmitEvent) {
    event.preventDefault();
    setBusy(true);
    setError(null);
    // It waits for the edits before it, but no later edit waits for the network.
    await inOrder(async () => null);
    await call("count_with_anthropic", { ...subject, model, key: hasKey ? null : key }).then(
      (reply) => setAnswer({ ...reply, text: cost.text }),
      (cause) => setError(asCallError(cause)),
    );
    setBusy(false);
  }

  return (
    <Popover
      title={t("ask-title")}
      align="end"
      trigger={
        <Button
          variant="ghost"
          size="sm"
          icon={answer ? BadgeCheck : undefined}
          className={styles.ask}
        >
          {answer ? t("ask-answer", { tokens: answer.tokens }) : t("ask-open")}
        </Button>
      }
    >
      <form className={styles.form} onSubmit={ask}>
        <p>{t("ask-sent")}</p>
        <Field label={t("ask-model")} hint={hasKey && t("ask-key-found")}>
          <TextInput mono value={model} onChange={(next) => useAccount.setState({ model: next })} />
        </Field>
        {!hasKey && (
          <Field label={t("ask-key")} hint={t("ask-key-hint")}>
            <TextInput secret value={key} onChange={(next) => useAccount.setState({ key: next })} />
          </Field>
        )}
        {error && <Banner tone="danger">{t(error)}</Banner>}
        {answer && (
          <Banner
            tone="success"
            title={t("ask-result", { tokens: answer.tokens, model: answer.model })}
          >
            {t("ask-estimate", { estimate: format.number(cost.tokens) })}
          </Banner>
        )}
        <Button type="submit" variant="primary" busy={busy} disabled={!model || !(hasKey || key)}>
          {t("ask-submit")}
        </Button>
      </form>
    </Popover>
  );
}
