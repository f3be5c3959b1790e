import type { ReactNode } from "react";
import { useUnfolded } from "../contract/findings/reveal";
import { FoldButton } from "../contract/parts/buttons";
import { Line } from "../contract/parts/Cards";
import layout from "../contract/parts/layout.module.css";
import type { Place } from "../contract/place";
import { ChipList, Select, TextInput } from "../design";
import { useT } from "../i18n";
import { stepNumber } from "../runs/callTree";
import { useScenario } from "./context";
import { ModeSelect } from "./ModeSelect";
import styles from "./ScenarioEditor.module.css";
import { StepHead } from "./StepHead";

const DECISIONS = ["allow", "ask", "deny"];

interface SubagentStepProps {
  place: Place;
  onDuplicate: () => unknown;
  /** Its own steps. */
  children: ReactNode;
}

export function SubagentStep({ place, onDuplicate, children }: SubagentStepProps) {
  const t = useT();
  const [name, tools] = [place.get("subagent"), place.get("tools")];
  const [open, setOpen] = useUnfolded(place.at, place.get("steps").items().length === 0);
  const rules = DECISIONS.flatMap((decision) => place.get("permissions").get(decision).texts());
  return (
    <>
      <StepHead at={place.at} title={t("runs-subagent")} onDuplicate={onDuplicate}>
        <TextInput
          aria-label={t("scenario-subagent-name")}
          value={name.text}
          className={styles.subject}
          onChange={name.set}
        />
        <FoldButton
          name={t("scenario-step-number", { number: stepNumber(place.at) })}
          open={open}
          onChange={setOpen}
        />
      </StepHead>
      {open ? (
        <Limits place={place} />
      ) : (
        <p className={styles.gist}>
          <span>
            {tools.present
              ? t("scenario-subagent-tool-count", { count: tools.texts().length })
              : t("scenario-tools-all")}
          </span>
          {rules.length > 0 && (
            <span>{t("scenario-subagent-rule-count", { count: rules.length })}</span>
          )}
        </p>
      )}
      {children}
    </>
  );
}

function Limits({ place }: { place: Place }) {
  const t = useT();
  const choices = useScenario().tools;
  const [tools, mode] = [place.get("tools"), place.get("mode")];
  return (
    <div className={styles.details}>
      <Line at={tools.at} label={t("library-tools")}>
        <Select
          aria-label={t("scenario-subagent-tools")}
          value={tools.present ? "some" : "all"}
          options={[
            { value: "all", label: t("scenario-tools-all") },
            { value: "some", label: t("scenario-tools-some") },
          ]}
          onChange={(which) => (which === "all" ? tools.remove() : tools.set(tools.texts()))}
        />
        {tools.present && (
          <ChipList
            mono={tools.texts().length > 0}
            aria-label={t("scenario-tools-some")}
            placeholder={tools.texts().length > 0 ? undefined : t("scenario-tools-none")}
            values={tools.texts()}
            suggestions={choices.map(({ label }) => ({ value: label, label }))}
            onChange={tools.set}
          />
        )}
      </Line>
      <Line at={mode.at} label={t("simulator-mode-short")}>
        <ModeSelect
          place={mode}
          aria-label={t("scenario-subagent-mode")}
          noneLabel={t("scenario-mode-parent")}
        />
      </Line>
      {DECISIONS.map((decision) => {
        const rules = place.get("permissions").get(decision);
        return (
          <Line key={decision} at={rules.at} label={t(`scenario-rules-${decision}`)}>
            <ChipList
              mono={rules.present}
              aria-label={t(`scenario-rules-${decision}`)}
              placeholder={rules.present ? undefined : t(`scenario-rules-${decision}-example`)}
              values={rules.texts()}
              suggestions={choices.map(({ name, label }) => ({ value: name, label }))}
              onChange={rules.setOrClear}
            />
          </Line>
        );
      })}
      <p className={layout.hint}>{t("scenario-rules-guide")}</p>
    </div>
  );
}
