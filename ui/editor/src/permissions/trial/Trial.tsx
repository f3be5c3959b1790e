import type { Guardrails, Mode } from "../../api/types.gen";
import { memberOf } from "../../contract/json";
import { ValueForm } from "../../contract/values/ValueForm";
import { Checkbox, Combobox, Field, FieldNote, Select } from "../../design";
import { useT } from "../../i18n";
import { MODES } from "../../shared";
import { useReply, useStore } from "../../state";
import { toolOptions } from "../parts/toolOptions";
import { Answer } from "./Answer";
import { useSetup } from "./setup";
import styles from "./Trial.module.css";

function Circumstances({ guardrails }: { guardrails: Guardrails }) {
  const t = useT();
  const { mode, skills, set } = useSetup();
  const inForce = t("trial-mode-in-force", { mode: t(`simulator-mode-${guardrails.mode}`) });
  return (
    <>
      <Field label={t("simulator-mode")}>
        <Select<Mode | "">
          value={mode ?? ""}
          options={[
            { value: "", label: inForce },
            ...MODES.map((value) => ({ value, label: t(`simulator-mode-${value}`) })),
          ]}
          onChange={(next) => set({ mode: next || null })}
        />
      </Field>
      {guardrails.skills.length > 0 && (
        <fieldset className={styles.skills}>
          <legend>{t("trial-skills")}</legend>
          {guardrails.skills.map(({ name, path }) => (
            <Checkbox
              key={path}
              label={name}
              checked={skills.includes(name)}
              onChange={(loaded) =>
                set({ skills: loaded ? [...skills, name] : skills.filter((one) => one !== name) })
              }
            />
          ))}
        </fieldset>
      )}
    </>
  );
}

/** Puts a call to the permission gate as it is typed. */
export function Trial({ guardrails }: { guardrails: Guardrails }) {
  const t = useT();
  const setup = useSetup();
  const drafts = useStore(({ document, library }) => document ?? library);
  const tool = setup.tool.trim();
  const form = useReply("call_form", tool ? { tool } : null, drafts);
  const input = memberOf(setup.inputs, tool) ?? form.reply?.starter_input ?? {};
  const skills = setup.skills.filter((name) => guardrails.skills.some((one) => one.name === name));
  const call = { input, mode: setup.mode, skills, approve: null, fault: null };
  const answer = useReply("permission", tool ? { tool, call } : null, drafts);
  return (
    <aside aria-label={t("simulator-title")} className={styles.trial}>
      <div data-own-undo className={styles.call}>
        <header>
          <h2>{t("simulator-title")}</h2>
          <p>{t("trial-hint")}</p>
        </header>
        <Field label={t("permissions-tool")} hint={form.error && t("trial-unknown-tool")}>
          <Combobox
            mono
            value={setup.tool}
            options={toolOptions(t, guardrails)}
            placeholder={t("contract-pick-tool")}
            onChange={(next) => setup.set({ tool: next })}
          />
        </Field>
        {form.reply && (
          <ValueForm
            label={t("simulator-input")}
            schema={form.reply.input}
            value={input}
            onChange={(next) => setup.set({ inputs: { ...setup.inputs, [tool]: next } })}
          />
        )}
        <Circumstances guardrails={guardrails} />
      </div>
      <div className={styles.answer}>
        {answer.error && <FieldNote tone="danger">{t(answer.error)}</FieldNote>}
        {answer.reply && <Answer answer={answer.reply} isShell={tool === "Bash"} />}
      </div>
    </aside>
  );
}
