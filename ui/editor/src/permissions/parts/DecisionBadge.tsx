import type { Decision } from "../../api/types.gen";
import { Badge } from "../../design";
import { useT } from "../../i18n";
import { DECISION_LOOKS } from "./decisions";

export function DecisionBadge({ decision }: { decision: Decision }) {
  const t = useT();
  return <Badge {...DECISION_LOOKS[decision]}>{t(`permissions-decision-${decision}`)}</Badge>;
}
