import { Plus } from "lucide-react";
import { useState } from "react";
import type { RuleView } from "../../api/types.gen";
import { Button, Section } from "../../design";
import { useT } from "../../i18n";
import { edit } from "../../state";
import { RuleGroups } from "../parts/RuleGroups";
import { useAddition } from "./adding";
import { RowButtons } from "./RowButtons";
import { RuleDialog } from "./RuleDialog";
import type { SectionProps } from "./section";

export function Rules({ settings, guardrails }: SectionProps) {
  const t = useT();
  const [editing, setEditing] = useState<{ rule?: RuleView } | null>(null);
  useAddition("rule", () => setEditing({}));
  return (
    <Section
      title={t("permissions-rules")}
      description={t("permissions-rules-hint")}
      actions={
        settings.editable && (
          <Button size="sm" icon={Plus} onClick={() => setEditing({})}>
            {t("permissions-add-rule")}
          </Button>
        )
      }
    >
      <RuleGroups
        rules={settings.rules}
        end={(rule) =>
          settings.editable && (
            <RowButtons
              name={rule.text}
              onEdit={() => setEditing({ rule })}
              onRemove={() => edit({ op: "remove", at: rule.field })}
            />
          )
        }
      />
      {editing && guardrails && (
        <RuleDialog
          settings={settings}
          guardrails={guardrails}
          rule={editing.rule}
          onClose={() => setEditing(null)}
        />
      )}
    </Section>
  );
}
