import { useState } from "react";
import { create } from "zustand";
import type { ToolView } from "../api/types.gen";
import { Segmented } from "../design";
import { useT } from "../i18n";
import { ReadableTool } from "./ReadableTool";
import { SeenText } from "./SeenText";
import { Stages } from "./Stages";
import { TokenMeter } from "./TokenMeter";

/** Kept from one tool to the next. */
const useView = create<"exact" | "readable">(() => "exact");

export function ToolCost({ tool }: { tool: ToolView }) {
  const t = useT();
  const view = useView();
  const [stage, setStage] = useState<"start" | "loaded">("loaded");
  const { at_start: atStart, loaded } = tool;
  return (
    <>
      {atStart && (
        <Stages
          value={stage}
          onChange={setStage}
          stages={[
            { value: "start", label: t("inspector-at-start"), tokens: atStart.tokens },
            { value: "loaded", label: t("inspector-once-loaded"), tokens: loaded.tokens },
          ]}
        />
      )}
      {atStart && stage === "start" ? (
        <>
          <TokenMeter cost={atStart} caption={t("inspector-at-start-hint")} />
          <SeenText key="start" text={atStart.text} />
        </>
      ) : (
        <>
          <TokenMeter
            cost={loaded}
            caption={t(atStart ? "inspector-once-loaded-hint" : "inspector-always-hint")}
          />
          <SeenText
            text={loaded.text}
            language="json"
            heading={
              <Segmented
                size="sm"
                aria-label={t("inspector-view")}
                value={view}
                onChange={(next) => useView.setState(next)}
                options={[
                  { value: "exact", label: t("inspector-exact-text") },
                  { value: "readable", label: t("inspector-readable") },
                ]}
              />
            }
          >
            {view === "readable" && <ReadableTool tool={tool} />}
          </SeenText>
        </>
      )}
    </>
  );
}
