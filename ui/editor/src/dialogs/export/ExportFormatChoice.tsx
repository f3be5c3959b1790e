import type { SkillAgent } from "../../api/types.gen";
import { Checkbox, Field, Segmented, Select } from "../../design";
import { useT } from "../../i18n";
import shared from "../dialogs.module.css";
import styles from "./Export.module.css";
import type { ExportForm } from "./useExportForm";

const AGENTS: SkillAgent[] = ["claude-code", "codex", "cursor", "gemini-cli", "agents"];

export function ExportFormatChoice({ form }: { form: ExportForm }) {
  const t = useT();
  const { format, agents, choose } = form;
  return (
    <>
      <Field label={t("export-format")} hint={t(`export-format-${format}-detail`)}>
        <Select
          value={form.offer ? format : null}
          options={form.formats.map((value) => ({ value, label: t(`export-format-${value}`) }))}
          onChange={(next) => choose({ format: next })}
        />
      </Field>
      {format === "skills" && (
        <div className={shared.stack}>
          <h3>{t("export-agents")}</h3>
          <div className={styles.agents}>
            {AGENTS.map((agent) => (
              <Checkbox
                key={agent}
                label={t(`export-agent-${agent}`)}
                checked={agents.includes(agent)}
                onChange={(on) =>
                  choose({
                    agents: AGENTS.filter((one) => (one === agent ? on : agents.includes(one))),
                  })
                }
              />
            ))}
          </div>
        </div>
      )}
      {format === "spec" && (
        <Field label={t("export-language")}>
          <Segmented
            fill
            value={form.language}
            options={[
              { value: "en", label: "English" },
              { value: "zh-CN", label: "简体中文" },
            ]}
            onChange={(language) => choose({ language })}
          />
        </Field>
      )}
    </>
  );
}
