import type { RecordedCall } from "../api/types.gen";
import { CallView } from "../simulator/CallView";
import { useLibrary } from "../state";
import { CallNotes } from "./CallNotes";
import { FaultBadge } from "./marks";
import styles from "./Recording.module.css";

/** A call of a recording. It is history, so it cannot be approved or refused here. */
export function PastCall({ recorded, at }: { recorded: RecordedCall; at: number }) {
  const { run: id, call, trace, placement } = recorded;
  const contract = useLibrary().items.find(
    ({ kind, name }) => kind === "tool" && name === trace.tool,
  );
  return (
    <div className={styles.past}>
      <div className={styles.notes}>
        <CallNotes placement={placement} />
      </div>
      <CallView key={id} run={{ id, at, call, trace }} path={contract?.path}>
        {call.fault && <FaultBadge fault={call.fault} />}
      </CallView>
    </div>
  );
}
