import { ArrowUpRight } from "lucide-react";
import type { GateRecord, Location } from "../api/types.gen";
import { sameJson } from "../contract/json";
import { Badge, Tooltip } from "../design";
import { useT } from "../i18n";
import { openDocument } from "../state";
import { GATE_LOOKS, lookOf } from "./gateLook";
import { LabelledValue } from "./LabelledValue";
import { idOf } from "./outcome";
import styles from "./RunView.module.css";

interface GatePanelProps {
  record: GateRecord;
  number: number;
  /** The call is waiting for approval. */
  isWaiting: boolean;
}

/** Why one gate decided as it did. */
export function GatePanel({ record, number, isWaiting }: GatePanelProps) {
  const t = useT();
  const { gate, status, reason, details, location, received, produced } = record;
  const manner = record.simulated ? "simulated" : "enforced";
  return (
    <>
      <header className={styles.title}>
        <Tooltip side="top" label={t(`simulator-gate-${idOf(gate)}-hint`)}>
          <h3>
            <span className={styles.muted}>{number}</span> {t(`gate-${idOf(gate)}`)}
          </h3>
        </Tooltip>
        {status !== "skipped" && (
          <Tooltip side="top" label={t(`simulator-${manner}-hint`)}>
            <Badge>{t(`simulator-${manner}`)}</Badge>
          </Tooltip>
        )}
      </header>
      <p>
        {t(reason)} {location && <PlaceLink location={location} />}
      </p>
      {details
        .filter(({ message }) => !sameJson(message, reason))
        .map((detail, index) => {
          const look = lookOf(detail.status, isWaiting);
          const { icon: Icon, tone } = GATE_LOOKS[look];
          return (
            <p key={index} data-tone={tone} className={styles.detail}>
              <Icon size={13} role="img" aria-label={t(`simulator-status-${look}`)} />
              <span>
                {t(detail.message)} {detail.location && <PlaceLink location={detail.location} />}
              </span>
            </p>
          );
        })}
      {received !== null && <LabelledValue label={t("simulator-received")} value={received} />}
      {produced !== null && <LabelledValue label={t("simulator-produced")} value={produced} />}
    </>
  );
}

function PlaceLink({ location: { path, line, field } }: { location: Location }) {
  const t = useT();
  const isContract = field.length > 0;
  return (
    <button
      type="button"
      title={t("shared-place", { path, line })}
      className={styles.link}
      onClick={() => openDocument(path, isContract ? { field, line } : { line })}
    >
      {isContract ? t("simulator-show-place") : t("shared-place", { path, line })}
      <ArrowUpRight size={12} />
    </button>
  );
}
