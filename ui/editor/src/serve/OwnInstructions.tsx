import { useEffect, useState } from "react";
import { callInOrder } from "../api/transport";
import type { ServerDraft } from "../api/types.gen";
import { Button, CommitInput, Field, FieldNote, Section, TextArea, useShortcut } from "../design";
import { useT } from "../i18n";
import { NoteText } from "../inspector/Notes";
import page from "../permissions/parts/page.module.css";
import { useTokens } from "../shared";
import { SHORTCUTS } from "../shell/commands";
import { refresh, reported, useLibrary } from "../state";
import styles from "./Serve.module.css";

export const CONFIG = "toolwright.yaml";

export function OwnInstructions() {
  const [t, tokens, library] = [useT(), useTokens(), useLibrary()];
  const [draft, setDraft] = useState<ServerDraft>();
  const change = (name: string | null, instructions: string | null) =>
    reported(callInOrder("draft_own_server", { name, instructions }).then(setDraft));
  useEffect(() => void change(null, null), [library]);
  const save = () => reported(callInOrder("save", { path: CONFIG }).then(refresh));
  useShortcut(SHORTCUTS.save, save);
  if (!draft) return null;

  const { cost } = draft;
  const growth = cost.tokens - (cost.saved_tokens ?? 0);
  const cut = cost.passages.find(({ fate }) => fate === "cut");
  const actions = draft.dirty && (
    <div className={styles.actions}>
      <Button
        size="sm"
        variant="ghost"
        onClick={() => reported(callInOrder("discard_server_draft", {}).then(refresh))}
      >
        {t("document-discard")}
      </Button>
      <Button size="sm" variant="primary" onClick={save}>
        {t("document-save")}
      </Button>
    </div>
  );
  return (
    <Section title={t("serve-own")} description={t("serve-own-hint")} actions={actions}>
      <div data-own-undo className={page.fields}>
        <Field label={t("serve-name")} hint={t("serve-name-hint", { name: draft.name })}>
          <CommitInput
            className={styles.name}
            value={draft.written_name}
            placeholder={draft.name}
            onCommit={(name) => change(name, null)}
          />
        </Field>
        <Field
          optional
          label={t("serve-instructions")}
          hint={t("serve-instructions-hint")}
          aside={
            <span data-testid="instruction-tokens">
              {tokens.amount(cost.tokens)}
              {growth !== 0 && ` (${tokens.signed(growth)})`}
            </span>
          }
          findings={
            cut?.why && (
              <FieldNote tone="warning">
                <NoteText note={cut.why} /> <del>{cut.text.slice(0, 80)}…</del>
              </FieldNote>
            )
          }
        >
          <TextArea
            minRows={3}
            value={draft.instructions}
            onChange={(instructions) => change(null, instructions)}
          />
        </Field>
      </div>
    </Section>
  );
}
