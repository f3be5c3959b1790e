import type { ReactNode } from "react";
import type { Guardrails } from "../../api/types.gen";
import { SplitPanes } from "../../design";
import { useT } from "../../i18n";
import { PaneBoundary } from "../../shell/PaneBoundary";
import { KnownTools } from "../parts/toolLabels";
import { Trial } from "./Trial";

interface WithTrialProps {
  guardrails: Guardrails | undefined;
  children: ReactNode;
}

export function WithTrial({ guardrails, children }: WithTrialProps) {
  const t = useT();
  return (
    <SplitPanes
      id="permission-trial"
      label={t("trial-resize")}
      sized="second"
      defaultSize={380}
      min={300}
      max={640}
      minRest={440}
    >
      <KnownTools value={guardrails?.tools}>{children}</KnownTools>
      <PaneBoundary retryOn={guardrails}>
        {guardrails && <Trial guardrails={guardrails} />}
      </PaneBoundary>
    </SplitPanes>
  );
}
