import type { Guardrails } from "../../api/types.gen";
import type { Option } from "../../design";
import type { Translator } from "../../i18n";

export function toolOptions(t: Translator, { tools }: Guardrails): Option[] {
  return tools.map(({ name, label, path }) => ({
    value: name,
    label,
    hint: path === null && t.has(`permissions-tool-${name}`) ? t(`permissions-tool-${name}`) : name,
  }));
}

/** A rule may also name a whole server. */
export function ruleTargetOptions(t: Translator, guardrails: Guardrails): Option[] {
  const hint = t("permissions-whole-server");
  const servers = guardrails.server_rules.map((value) => ({ value, label: value, hint }));
  return [...toolOptions(t, guardrails), ...servers];
}
