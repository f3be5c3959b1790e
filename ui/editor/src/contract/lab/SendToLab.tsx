import { FlaskConical } from "lucide-react";
import type { Run } from "../../api/types.gen";
import { IconButton } from "../../design";
import { useT } from "../../i18n";
import { reported } from "../../state";
import { sendRunToLab } from "./results";

/** Offered for a run in which the backend answered with a result. */
export function SendToLab({ path, run: { id, trace } }: { path: string; run: Run }) {
  const t = useT();
  const received = trace.gates.find(({ gate }) => gate === "transform")?.received ?? null;
  if (received === null || trace.made_up) return null;
  return (
    <IconButton
      size="sm"
      icon={FlaskConical}
      label={t("lab-send-run")}
      onClick={() => reported(sendRunToLab(path, id))}
    />
  );
}
