import { FolderPlus } from "lucide-react";
import { pickFolder } from "../../api/transport";
import { fieldKey } from "../../contract/findings/placement";
import type { Place } from "../../contract/place";
import { Button, ChipList, Field, FieldNote, Section, Select } from "../../design";
import { useT } from "../../i18n";
import { MODES } from "../../shared";
import { reported } from "../../state";
import page from "../parts/page.module.css";
import type { SectionProps } from "./section";

export function Defaults({
  settings,
  guardrails,
  permissions,
}: SectionProps & { permissions: Place }) {
  const t = useT();
  const mode = permissions.get("defaultMode");
  const folders = permissions.get("additionalDirectories");
  const own = settings.default_mode;
  const winner = guardrails?.files.find((file) => file.default_mode !== null);
  const isOverruled = own && winner && winner.path !== settings.path && winner.default_mode !== own;

  async function addFolder() {
    const folder = await pickFolder({ title: t("permissions-folders") });
    if (folder && !folders.texts().includes(folder)) await folders.insert(folder);
  }

  return (
    <Section title={t("permissions-defaults")} description={t("permissions-defaults-hint")}>
      <div className={page.fields}>
        <Field
          label={t("permissions-default-mode")}
          hint={own && t(`permissions-mode-${own}-hint`)}
          data-field={fieldKey(mode.at)}
          findings={
            isOverruled && (
              <FieldNote tone="warning">
                {t("permissions-mode-overruled", { path: winner.path })}
              </FieldNote>
            )
          }
        >
          <Select
            value={own ?? mode.text}
            disabled={!settings.editable}
            options={[
              { value: "", label: t("permissions-mode-unset") },
              ...MODES.map((value) => ({
                value,
                label: t(`simulator-mode-${value}`),
                hint: t(`permissions-mode-${value}-hint`),
              })),
            ]}
            onChange={mode.setOrClear}
          />
        </Field>
        <Field
          label={t("permissions-folders")}
          hint={t("permissions-folders-hint")}
          data-field={fieldKey(folders.at)}
          aside={
            <Button
              variant="ghost"
              size="sm"
              icon={FolderPlus}
              onClick={() => reported(addFolder())}
            >
              {t("permissions-folders-choose")}
            </Button>
          }
        >
          <ChipList
            mono
            values={folders.texts()}
            placeholder={t("permissions-folders-placeholder")}
            disabled={!settings.editable}
            onChange={folders.setOrClear}
          />
        </Field>
      </div>
    </Section>
  );
}
