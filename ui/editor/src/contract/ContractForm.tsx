import { ArrowRight } from "lucide-react";
import { useRef, useState } from "react";
import type { Document, Finding, ToolView } from "../api/types.gen";
import { Button, Tabs } from "../design";
import { useT } from "../i18n";
import { SEVERITY_TONES } from "../shared";
import { showSource, useReveal } from "../state";
import styles from "./ContractForm.module.css";
import { ChoicesContext, ErrorsContext, useSteadyChoices } from "./choices";
import { Notes } from "./findings/Part";
import { useFindingsAt } from "./findings/placement";
import { useRevealField } from "./findings/reveal";
import { Place } from "./place";
import { STEPS, stepOf } from "./steps";

/** A new tool has its name already, so work on it starts here. */
const FIRST_STEP = "description";

/** Another tool opens at the same step, so that the two can be compared. */
let lastVisit = { path: "", step: FIRST_STEP };

export function ContractForm({ document }: { document: Document }) {
  return document.view.kind === "tool" && <Form document={document} tool={document.view.tool} />;
}

function Form({ document, tool }: { document: Document; tool: ToolView }) {
  const t = useT();
  const form = useRef<HTMLDivElement>(null);
  const revealField = useRevealField(form);
  const isFresh = !document.on_disk && document.path !== lastVisit.path;
  const [current, setCurrent] = useState(isFresh ? FIRST_STEP : lastVisit.step);
  const contract = new Place([], tool.data);
  const { choices, errors } = useSteadyChoices(tool, contract);

  function goTo(step: string) {
    lastVisit = { path: document.path, step };
    setCurrent(step);
  }

  useReveal(({ field = [], line }) => {
    const step = stepOf(field);
    if (!step) return line === undefined ? undefined : showSource(line);
    goTo(step.id);
    revealField(field);
  });

  const findings = document.findings.filter(({ path }) => path === document.path);
  const findingsOf = (id?: string) => findings.filter(({ field }) => stepOf(field)?.id === id);
  // The banner above the form speaks of a file that is broken as a whole.
  const stepless = findingsOf(undefined).filter(({ field }) => tool.editable || field.length > 0);
  useFindingsAt([...stepless, ...findingsOf(current)].map(({ field }) => field));

  const index = STEPS.findIndex(({ id }) => id === current);
  const [step, next] = STEPS.slice(index);
  return (
    <div ref={form} className={styles.form}>
      <Tabs
        aria-label={t("contract-steps")}
        value={current}
        tabs={STEPS.map(({ id, number }) => ({
          value: id,
          label: t(`contract-step-${id}`),
          step: number,
          badge: <Mark findings={findingsOf(id)} />,
        }))}
        className={styles.tabs}
        onChange={goTo}
      >
        <div data-testid="contract-page" className={styles.page}>
          <Notes at={[]} className={styles.loose} />
          <fieldset disabled={!tool.editable} className={styles.sections}>
            <ChoicesContext value={choices}>
              <ErrorsContext value={errors}>
                {step && <step.Form document={document} tool={tool} contract={contract} />}
              </ErrorsContext>
            </ChoicesContext>
          </fieldset>
          {next && (
            <Button variant="ghost" className={styles.next} onClick={() => goTo(next.id)}>
              {t("contract-next-step", { name: t(`contract-step-${next.id}`) })}
              <ArrowRight size={14} />
            </Button>
          )}
        </div>
      </Tabs>
    </div>
  );
}

function Mark({ findings }: { findings: Finding[] }) {
  const t = useT();
  const worst = (["error", "warning", "advice"] as const).find((severity) =>
    findings.some((finding) => finding.severity === severity),
  );
  if (!worst) return null;
  const label = t("contract-step-findings", { count: findings.length });
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      data-tone={SEVERITY_TONES[worst]}
      className={styles.mark}
    />
  );
}
