import { useState } from "react";
import type { ToolView } from "../api/types.gen";
import { useT } from "../i18n";
import { ReadableTool } from "./ReadableTool";
import { SeenText } from "./SeenText";
import { Stages } from "./Stages";
import { TokenMeter } from "./TokenMeter";

export function ToolCost({ path, tool }: { path: string; tool: ToolView }) {
  const t = useT();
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
          <TokenMeter
            cost={atStart}
            caption={t("inspector-at-start-hint")}
            subject={{ path, level: "start" }}
          />
          <SeenText key="start" cost={atStart} />
        </>
      ) : (
        <>
          <TokenMeter
            cost={loaded}
            caption={t(atStart ? "inspector-once-loaded-hint" : "inspector-always-hint")}
            subject={{ path, level: "whole" }}
          />
          <SeenText cost={loaded} language="json" readable={<ReadableTool tool={tool} />} />
        </>
      )}
    </>
  );
}
