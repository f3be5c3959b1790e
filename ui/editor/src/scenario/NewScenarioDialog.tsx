import { useState } from "react";
import { callInOrder } from "../api/transport";
import { Dialog, Field, Select, TextInput } from "../design";
import { useSubmit } from "../dialogs/useSubmit";
import { useT } from "../i18n";
import { closeDialog, setMode, showResult, useLibrary } from "../state";

export function NewScenarioDialog(props: { like?: string }) {
  const t = useT();
  const { scenarios } = useLibrary();
  const original = scenarios.find(({ path }) => path === props.like);
  const [name, setName] = useState(
    original ? t("scenario-copy-name", { name: original.name }) : "",
  );
  const [like, setLike] = useState(original?.path ?? "");
  const submit = useSubmit({
    label: t("scenario-new-submit"),
    ready: name.trim() !== "",
    async work() {
      const path = await callInOrder("create_scenario", { name: name.trim(), like: like || null });
      setMode("form");
      await showResult(path);
    },
  });
  return (
    <Dialog
      {...submit}
      title={t("scenario-new")}
      description={t("scenario-new-detail")}
      onClose={closeDialog}
    >
      <Field label={t("scenario-name")}>
        <TextInput
          autoFocus
          placeholder={t("scenario-name-example")}
          value={name}
          onChange={setName}
          onFocus={({ target }) => target.select()}
        />
      </Field>
      {scenarios.length > 0 && (
        <Field label={t("scenario-start-from")}>
          <Select
            value={like}
            options={[
              { value: "", label: t("scenario-start-empty") },
              ...scenarios.map(({ path, name }) => ({
                value: path,
                label: t("scenario-start-copy", { name }),
              })),
            ]}
            onChange={setLike}
          />
        </Field>
      )}
    </Dialog>
  );
}
