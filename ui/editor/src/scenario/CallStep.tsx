import { call } from "../api/transport";
import type { CallForm, Edit } from "../api/types.gen";
import { ChoicesContext, useChoices } from "../contract/choices";
import { useUnfolded } from "../contract/findings/reveal";
import { memberOf } from "../contract/json";
import { FoldButton } from "../contract/parts/buttons";
import { Line } from "../contract/parts/Cards";
import layout from "../contract/parts/layout.module.css";
import type { Place } from "../contract/place";
import { TemplatePreview } from "../contract/values/TemplateText";
import { Badge, Checkbox, CommitInput, Select } from "../design";
import { useT } from "../i18n";
import { stepNumber } from "../runs/callTree";
import { FaultBadge } from "../runs/marks";
import { FAULTS, faultId } from "../shared";
import { idOf } from "../simulator/outcome";
import { change, edit, reported } from "../state";
import { useScenario } from "./context";
import { Expectation, outcomeOf } from "./Expectation";
import styles from "./ScenarioEditor.module.css";
import { StepHead } from "./StepHead";
import { StepInput } from "./StepInput";

/** The input and the expected answer of one tool make no sense for another. */
async function changeTool(step: Place, tool: string) {
  if (tool === step.get("call").text) return;
  const { starter_input } = await call("call_form", { tool });
  const expected = [step.get("expect").get("error"), step.get("expect").get("result")];
  // Without this, a new step that is refused for its input would still count as going well.
  const isNew = step.get("call").text === "" && !step.get("expect").present;
  await edit(
    ...step.get("call").editsToSet(tool),
    ...step.get("input").editsToSet(starter_input),
    ...(isNew ? step.get("expect").editsToSet("ok") : []),
    ...expected.filter(({ present }) => present).map(({ at }): Edit => ({ op: "clear", at })),
  );
}

export function CallStep({ place, onDuplicate }: { place: Place; onDuplicate: () => unknown }) {
  const t = useT();
  const { scenario, tools } = useScenario();
  const choices = useChoices();
  const tool = place.get("call").text;
  const [open, setOpen] = useUnfolded(place.at, tool === "");
  const own = tools.filter(({ path }) => path !== null);
  const builtIn = tools.filter(({ path }) => path === null);
  return (
    <ChoicesContext value={{ ...choices, fields: memberOf(scenario.fields, place.dotted) ?? [] }}>
      <StepHead at={place.at} title={t("scenario-step-call")} onDuplicate={onDuplicate}>
        <Select
          mono={tool !== ""}
          aria-label={t("scenario-tool")}
          placeholder={t("contract-pick-tool")}
          value={tool}
          options={[
            ...own.map(({ label }) => ({ value: label, label })),
            ...builtIn.map(({ label }) => ({ value: label, label, hint: t("scenario-built-in") })),
          ]}
          className={styles.subject}
          onChange={(next) => reported(changeTool(place, next))}
        />
        {tool !== "" && (
          <FoldButton
            name={t("scenario-step-number", { number: stepNumber(place.at) })}
            open={open}
            onChange={setOpen}
          />
        )}
      </StepHead>
      {tool !== "" &&
        (open ? (
          <Details place={place} form={memberOf(scenario.tools, tool)} />
        ) : (
          <Gist place={place} />
        ))}
    </ChoicesContext>
  );
}

/** A folded call, in a line or two. */
function Gist({ place }: { place: Place }) {
  const t = useT();
  const input = place.get("input");
  const fault = FAULTS.find((one) => one === place.get("fault").text);
  const outcome = `outcome-${idOf(outcomeOf(place).text)}`;
  return (
    <p className={styles.gist}>
      {input.keys().map((name) => (
        <code key={name}>
          <span>{name}</span> <TemplatePreview text={input.get(name).text || "–"} />
        </code>
      ))}
      {fault && <FaultBadge fault={fault} />}
      {place.get("approve").value === false && <Badge>{t("scenario-refuses")}</Badge>}
      {t.has(outcome) && <Badge>{t("simulator-sample-expects", { outcome: t(outcome) })}</Badge>}
    </p>
  );
}

/** `form` is absent for a tool that the project lacks. */
function Details({ place, form }: { place: Place; form: CallForm | undefined }) {
  const t = useT();
  const { disabled } = useChoices();
  const [input, fault] = [place.get("input"), place.get("fault")];
  const [approve, id] = [place.get("approve"), place.get("id")];
  return (
    <div className={styles.details}>
      {form && (
        <Line at={input.at} label={t("contract-step-input")}>
          <StepInput place={input} schema={form.input} />
        </Line>
      )}
      <Line at={fault.at} label={t("scenario-fault")}>
        <div className={`${layout.actions} ${layout.spaced}`}>
          <Select
            aria-label={t("scenario-fault")}
            value={fault.text}
            options={[
              { value: "", label: t("scenario-no-fault") },
              ...FAULTS.map((value) => ({ value, label: t(faultId(value)) })),
            ]}
            className={layout.fill}
            onChange={fault.setOrRemove}
          />
          <Checkbox
            label={t("contract-sample-approve")}
            checked={approve.value !== false}
            disabled={disabled}
            onChange={(approves) => (approves ? approve.remove() : approve.set(false))}
          />
        </div>
      </Line>
      <Expectation step={place} form={form} />
      <Line at={id.at} label={t("scenario-id")}>
        <div className={layout.row}>
          <CommitInput
            mono
            aria-label={t("scenario-id")}
            placeholder={place.get("call").text}
            value={id.text}
            className={layout.medium}
            onCommit={(next) => change({ kind: "step_id", at: place.at, id: next })}
          />
          <span className={layout.aside}>{t("scenario-id-hint")}</span>
        </div>
      </Line>
    </div>
  );
}
