import type { Guardrails, HookView } from "../../api/types.gen";
import { sameJson } from "../../contract/json";
import { ChipList, Field, Segmented, TextInput } from "../../design";
import { useT } from "../../i18n";
import { toolOptions } from "../parts/toolOptions";

const WAYS = ["names", "all", "pattern"] as const;

interface Matcher {
  way: (typeof WAYS)[number];
  names: string[];
  pattern: string;
}

export function readMatcher(hook: HookView | undefined): Matcher {
  if (!hook) return { way: "names", names: [], pattern: "" };
  const names = hook.matcher_names;
  if (names === null) return { way: "pattern", names: [], pattern: hook.matcher };
  return { way: names.length > 0 ? "names" : "all", names, pattern: "" };
}

/** Null while it is blank, which would mean every tool. One that is unchanged keeps its spelling. */
export function writtenMatcher(matcher: Matcher, hook: HookView | undefined): string | null {
  if (hook && sameJson(matcher, readMatcher(hook))) return hook.matcher;
  if (matcher.way === "all") return "*";
  return (matcher.way === "names" ? matcher.names.join("|") : matcher.pattern.trim()) || null;
}

interface MatcherFieldProps {
  guardrails: Guardrails;
  value: Matcher;
  onChange: (matcher: Matcher) => void;
}

export function MatcherField({ guardrails, value, onChange }: MatcherFieldProps) {
  const t = useT();
  return (
    <Field label={t("hook-tools")} hint={value.way === "pattern" && t("hook-tools-pattern-hint")}>
      <Segmented
        fill
        value={value.way}
        options={WAYS.map((way) => ({ value: way, label: t(`hook-tools-${way}`) }))}
        onChange={(way) => onChange({ ...value, way })}
      />
      {value.way === "names" && (
        <ChipList
          mono
          aria-label={t("hook-tools-names")}
          placeholder={t("contract-pick-tool")}
          values={value.names}
          suggestions={toolOptions(t, guardrails)}
          onChange={(names) => onChange({ ...value, names })}
        />
      )}
      {value.way === "pattern" && (
        <TextInput
          mono
          aria-label={t("hook-tools-pattern")}
          placeholder={`${guardrails.server_rules[0] ?? "mcp"}__.*`}
          value={value.pattern}
          onChange={(pattern) => onChange({ ...value, pattern })}
        />
      )}
    </Field>
  );
}
