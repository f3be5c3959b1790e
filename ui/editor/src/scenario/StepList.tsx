import { Bot, Plus, Split } from "lucide-react";
import { Fragment, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { JsonValue } from "../api/types.gen";
import { Part } from "../contract/findings/Part";
import { focusInside } from "../contract/findings/reveal";
import { Card } from "../contract/parts/Cards";
import layout from "../contract/parts/layout.module.css";
import type { Place } from "../contract/place";
import { Button, Menu, ReorderList } from "../design";
import { useT } from "../i18n";
import { stepNumber } from "../runs/callTree";
import { ITEM_ICONS } from "../shared";
import { CallStep } from "./CallStep";
import { SkillStep } from "./SkillStep";
import { StepHead } from "./StepHead";
import { SubagentStep } from "./SubagentStep";

/** By the key that marks each kind of step, in the order that the engine looks for them. */
const KINDS = {
  call: { icon: ITEM_ICONS.tool, blank: { call: "" } },
  load_skill: { icon: ITEM_ICONS.skill, blank: { load_skill: "" } },
  parallel: { icon: Split, blank: { parallel: [] } },
  subagent: { icon: Bot, blank: { subagent: "helper", steps: [] } },
};

interface StepProps {
  place: Place;
  onDuplicate: () => unknown;
}

function Step({ place, onDuplicate }: StepProps) {
  const t = useT();
  const kind = Object.keys(KINDS).find((key) => place.keys().includes(key));
  if (kind === "call") return <CallStep place={place} onDuplicate={onDuplicate} />;
  if (kind === "load_skill") return <SkillStep place={place} />;
  if (kind === "subagent") {
    return (
      <SubagentStep place={place} onDuplicate={onDuplicate}>
        <StepList place={place.get("steps")} />
      </SubagentStep>
    );
  }
  return (
    <>
      <StepHead at={place.at} title={t(kind ? "runs-parallel" : "scenario-step-unknown")}>
        {kind && <span className={layout.aside}>{t("scenario-parallel-guide")}</span>}
      </StepHead>
      {kind && <StepList place={place.get("parallel")} />}
    </>
  );
}

export function StepList({ place }: { place: Place }) {
  const t = useT();
  const list = useRef<HTMLDivElement>(null);
  const [order, setOrder] = useState(0);
  const steps = place.items();
  const isOutermost = place.at.length === 1;
  const nameOf = ({ at }: Place) => t("scenario-step-number", { number: stepNumber(at) });

  // Cards are known by their index, so what is half-built in one must not pass to the next.
  async function shift(edit: Promise<boolean>) {
    await edit;
    flushSync(() => setOrder((count) => count + 1));
  }

  async function add(step: JsonValue) {
    if (!(await place.insert(step))) return;
    requestAnimationFrame(() => {
      const card = list.current?.querySelector(":scope > ul > :last-child") ?? undefined;
      card?.scrollIntoView({ block: "nearest" });
      focusInside(card, { select: true });
    });
  }

  const choices = Object.entries(KINDS).map(([kind, { icon, blank }]) => ({
    label: t(`scenario-add-${kind}`),
    hint: t(`scenario-add-${kind}-hint`),
    icon,
    onSelect: () => add(blank),
  }));
  const invites = isOutermost && steps.length === 0;
  return (
    <Part ref={list} at={place.at}>
      <ReorderList
        items={steps}
        itemKey={(_, index) => index}
        itemLabel={nameOf}
        onMove={(from, to) => shift(place.move(from, to))}
        className={layout.cards}
      >
        {(step, handle, index) => (
          <Card
            at={step.at}
            name={nameOf(step)}
            handle={handle}
            onRemove={() => shift(step.remove())}
          >
            <Fragment key={order}>
              <Step
                place={step}
                onDuplicate={() => shift(place.insert(step.value ?? null, index + 1))}
              />
            </Fragment>
          </Card>
        )}
      </ReorderList>
      <div className={invites ? layout.invitation : layout.actions}>
        {invites && <p>{t("scenario-steps-invitation")}</p>}
        <Menu
          items={choices}
          trigger={
            <Button size="sm" icon={Plus} variant={isOutermost ? "secondary" : "ghost"}>
              {isOutermost
                ? t("scenario-add-step")
                : t("scenario-add-step-to", { number: stepNumber(place.at) })}
            </Button>
          }
        />
      </div>
    </Part>
  );
}
