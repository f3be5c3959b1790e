import { useState } from "react";
import type { Decision, Guardrails, RuleView, SettingsView } from "../../api/types.gen";
import { Field, Segmented } from "../../design";
import { useT } from "../../i18n";
import { DECISION_LOOKS, DECISIONS } from "../parts/decisions";
import { ChangeDialog } from "./ChangeDialog";
import { TargetFields } from "./TargetFields";
import { readTarget, writtenTarget } from "./target";

interface RuleDialogProps {
  settings: SettingsView;
  guardrails: Guardrails;
  /** With none, a rule is added. */
  rule?: RuleView;
  onClose: () => void;
}

export function RuleDialog({ settings, guardrails, rule, onClose }: RuleDialogProps) {
  const t = useT();
  const [decision, setDecision] = useState<Decision>(rule?.decision ?? "deny");
  const [target, setTarget] = useState(() => readTarget(rule?.text ?? "", guardrails.tools));
  const written = writtenTarget(target);
  // The file may change on disk while the dialog is open, and the rule move with it.
  const twins = settings.rules.filter(
    (one) => one.decision === rule?.decision && one.text === rule.text,
  );
  const replaced = twins.find((one) => one.field.at(-1) === rule?.field.at(-1)) ?? twins[0];
  return (
    <ChangeDialog
      title={t(rule ? "permissions-edit-rule" : "permissions-new-rule")}
      scope={settings.scope}
      submitLabel={t(rule ? "permissions-apply" : "permissions-add")}
      change={written && { kind: "rule", decision, ...written, replaces: replaced?.field ?? null }}
      onClose={onClose}
    >
      <Field label={t("permissions-decision")} hint={t(`permissions-decision-${decision}-hint`)}>
        <Segmented
          fill
          value={decision}
          options={DECISIONS.map((value) => ({
            value,
            label: t(`permissions-decision-${value}`),
            icon: DECISION_LOOKS[value].icon,
          }))}
          onChange={setDecision}
        />
      </Field>
      <TargetFields
        label={t("permissions-tool")}
        guardrails={guardrails}
        scope={settings.scope}
        target={target}
        onChange={setTarget}
      />
    </ChangeDialog>
  );
}
