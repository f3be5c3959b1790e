import type { ServerView } from "../../api/types.gen";
import { type JsonGroup, textOf } from "../../contract/json";
import layout from "../../contract/parts/layout.module.css";
import { Place } from "../../contract/place";
import { ChipList, Combobox, Field, Select, TextArea, TextInput } from "../../design";
import { useT } from "../../i18n";
import { ArgumentRows, PairRows } from "../parts/ValueRows";
import { HOOK_TYPES, type Patch } from "./hookValue";

interface HookActionProps {
  hook: JsonGroup;
  servers: ServerView[];
  patch: (keys: Patch) => void;
}

/** What a hook does: its type, and the fields of that type. */
export function HookAction({ hook, servers, patch }: HookActionProps) {
  const t = useT();
  const type = textOf(hook.type);
  const text = (key: string) => ({
    value: textOf(hook[key]),
    onChange: (next: string) => patch({ [key]: next }),
  });
  const rows = (key: string) => ({
    value: hook[key],
    onChange: (next: JsonGroup | JsonGroup[string][]) =>
      patch({ [key]: Object.keys(next).length > 0 ? next : undefined }),
  });
  const hasArguments = "args" in hook;
  return (
    <>
      <Field label={t("hook-type")}>
        <Select
          {...text("type")}
          options={HOOK_TYPES.map((value) => ({ value, label: t(`hook-type-${value}`) }))}
        />
      </Field>
      {type === "command" && (
        <Field
          label={t(hasArguments ? "servers-program" : "hook-command")}
          hint={t("hook-command-hint")}
        >
          <TextArea
            mono
            minRows={1}
            placeholder="python3 .claude/hooks/check.py"
            {...text("command")}
          />
          {hasArguments && (
            <ArgumentRows
              addLabel={t("permissions-add-argument")}
              value={hook.args}
              onChange={(args) => patch({ args })}
            />
          )}
        </Field>
      )}
      {type === "http" && (
        <>
          <Field label={t("servers-address")} hint={t("hook-address-hint")}>
            <TextInput mono placeholder="https://example.com/check" {...text("url")} />
          </Field>
          <Field label={t("servers-headers")} optional>
            <PairRows
              addLabel={t("servers-add-header")}
              newName="Authorization"
              {...rows("headers")}
            />
          </Field>
          <Field label={t("hook-variables")} hint={t("hook-variables-hint")} optional>
            <ChipList
              mono
              values={new Place([], hook.allowedEnvVars).texts()}
              onChange={rows("allowedEnvVars").onChange}
            />
          </Field>
        </>
      )}
      {type === "mcp_tool" && (
        <>
          <div className={layout.columns}>
            <Field label={t("hook-server")}>
              <Combobox
                mono
                options={servers.map(({ name }) => ({ value: name, label: name }))}
                {...text("server")}
              />
            </Field>
            <Field label={t("hook-server-tool")}>
              <TextInput mono {...text("tool")} />
            </Field>
          </div>
          <Field label={t("hook-input")} hint={t("hook-input-hint")} optional>
            <PairRows addLabel={t("contract-add-field")} newName="field" {...rows("input")} />
          </Field>
        </>
      )}
      {(type === "prompt" || type === "agent") && (
        <Field label={t("hook-prompt")} hint={t("hook-prompt-hint")}>
          <TextArea minRows={3} {...text("prompt")} />
        </Field>
      )}
    </>
  );
}
