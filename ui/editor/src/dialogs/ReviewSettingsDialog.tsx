import { useState } from "react";
import { callInOrder } from "../api/transport";
import type { ReviewSettings, Target } from "../api/types.gen";
import {
  Banner,
  Checkbox,
  ChipList,
  Dialog,
  Field,
  NumberInput,
  Section,
  Select,
  TextInput,
} from "../design";
import { useT } from "../i18n";
import { closeDialog, tryAct, useLibrary, useReply } from "../state";
import styles from "./ReviewSettingsDialog.module.css";
import { useSubmit } from "./useSubmit";

const TARGETS: Target[] = ["upload", "anthropic-strict", "openai-strict", "gemini", "codex"];
const LANGUAGES = ["any", "en", "zh-CN"] as const;
const BUDGETS = ["tool_budget", "listing_budget", "body_budget"] as const;

interface PartProps {
  settings: ReviewSettings;
  change: (some: Partial<ReviewSettings>) => void;
}

function Targets({ settings: { targets }, change }: PartProps) {
  const t = useT();
  return (
    <Section title={t("findings-targets")} description={t("findings-targets-hint")}>
      <div className={styles.grid}>
        {TARGETS.map((target) => (
          <Checkbox
            key={target}
            label={t(`findings-target-${target}`)}
            checked={targets.includes(target)}
            onChange={(isOn) =>
              change({
                targets: isOn ? [...targets, target] : targets.filter((one) => one !== target),
              })
            }
          />
        ))}
      </div>
    </Section>
  );
}

function Conventions({ settings, change }: PartProps) {
  const t = useT();
  return (
    <Section title={t("findings-conventions")} description={t("findings-conventions-hint")}>
      <div className={styles.grid}>
        <Field label={t("findings-language")}>
          <Select
            value={settings.language ?? "any"}
            options={LANGUAGES.map((value) => ({ value, label: t(`findings-language-${value}`) }))}
            onChange={(next) => change({ language: next === "any" ? null : next })}
          />
        </Field>
        <Field label={t("findings-prefix")}>
          <TextInput
            mono
            value={settings.skill_prefix ?? ""}
            onChange={(skill_prefix) => change({ skill_prefix })}
          />
        </Field>
        <Field label={t("findings-max-skills")}>
          <NumberInput
            integer
            min={1}
            placeholder="50"
            value={settings.max_skills}
            onChange={(max_skills) => change({ max_skills })}
          />
        </Field>
      </div>
      <Field label={t("findings-metadata")} hint={t("findings-metadata-hint")}>
        <ChipList values={settings.metadata} onChange={(metadata) => change({ metadata })} />
      </Field>
    </Section>
  );
}

function Budgets({ settings, change }: PartProps) {
  const t = useT();
  return (
    <Section title={t("findings-budgets")} description={t("findings-budgets-hint")}>
      <div className={styles.grid}>
        {BUDGETS.map((budget) => (
          <Field key={budget} label={t(`findings-${budget}`)}>
            <NumberInput
              integer
              min={1}
              placeholder={t("contract-no-limit")}
              suffix={t("contract-tokens")}
              value={settings[budget]}
              onChange={(tokens) => change({ [budget]: tokens })}
            />
          </Field>
        ))}
      </div>
    </Section>
  );
}

export function ReviewSettingsDialog() {
  const t = useT();
  const { reply, error } = useReply("review_settings", {}, useLibrary());
  // Laid over the file's values, so that an outside change to another setting is kept.
  const [changed, setChanged] = useState<Partial<ReviewSettings>>({});
  const settings = reply && { ...reply, ...changed };
  const change: PartProps["change"] = (some) => setChanged((all) => ({ ...all, ...some }));
  const submit = useSubmit({
    label: t("findings-settings-submit"),
    ready: settings !== undefined,
    work: async () =>
      settings &&
      tryAct(() => callInOrder("set_review_settings", { settings }), t("findings-settings-done")),
  });
  if (!settings && !error) return null;
  return (
    <Dialog
      {...submit}
      size="lg"
      title={t("findings-settings-title")}
      description={t("findings-settings-detail")}
      onClose={closeDialog}
    >
      {error && <Banner tone="danger">{t(error)}</Banner>}
      {settings && (
        <div className={styles.parts}>
          <Targets settings={settings} change={change} />
          <Conventions settings={settings} change={change} />
          <Budgets settings={settings} change={change} />
        </div>
      )}
    </Dialog>
  );
}
