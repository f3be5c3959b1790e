import { RefreshCw } from "lucide-react";
import { useState } from "react";
import { type CallError, call } from "../api/transport";
import type { OtherServer, ServerReading, ServerTrust } from "../api/types.gen";
import { Badge, Button, FieldNote, type Tone } from "../design";
import { useT } from "../i18n";
import { asCallError, openDialog, reported } from "../state";
import { ChangeNotice } from "./ChangeNotice";
import { Quoted } from "./Quoted";
import styles from "./Serve.module.css";

const TRUST_TONES: Record<ServerTrust, Tone> = {
  managed: "info",
  personal: "neutral",
  approved: "success",
  unapproved: "warning",
};

function Reading({ reading }: { reading: ServerReading }) {
  const t = useT();
  if (reading.problem) return <FieldNote tone="danger">{t(reading.problem)}</FieldNote>;
  const facts = t("serve-reading", {
    when: t.dateTime(reading.at),
    count: reading.tools,
    revision: reading.revision,
    announces: `${reading.announces_changes}`,
  });
  return (
    <>
      {reading.instructions.text ? (
        <Quoted title={t("serve-its-instructions")} cost={reading.instructions} />
      ) : (
        <p>{t("serve-no-instructions")}</p>
      )}
      <p className={styles.faint}>{facts}</p>
    </>
  );
}

interface OtherServerCardProps {
  server: OtherServer;
  trusted: boolean;
  onChanged: () => void;
}

export function OtherServerCard({ server, trusted, onChanged }: OtherServerCardProps) {
  const t = useT();
  const { name, scope, source, summary, trust, shadowed_by, reading, notice } = server;
  const [state, setState] = useState<{ busy?: boolean; problem?: CallError }>({});

  async function read() {
    setState({ busy: true });
    try {
      await call("read_server", { scope, name });
      setState({});
      onChanged();
    } catch (cause) {
      setState({ problem: asCallError(cause) });
    }
  }

  return (
    <article aria-label={name} className={styles.server}>
      <header>
        <h3>{name}</h3>
        <Badge>{t(`serve-scope-${scope}`)}</Badge>
        <Badge tone={TRUST_TONES[trust]} title={t("serve-trust-hint")}>
          {t(`serve-trust-${trust}`)}
        </Badge>
        {summary !== null && (
          <Button
            size="sm"
            icon={reading ? RefreshCw : undefined}
            busy={state.busy}
            onClick={trusted ? read : () => openDialog({ kind: "trust", onTrusted: read })}
          >
            {t(reading ? "serve-read-again" : "serve-read")}
          </Button>
        )}
      </header>
      <p className={styles.faint}>
        {t(summary === null ? "serve-unlisted" : "serve-source", { source })}{" "}
        {summary && <code>{summary}</code>}
      </p>
      {shadowed_by && (
        <FieldNote tone="info">
          {t("serve-shadowed", { scope: t(`serve-scope-${shadowed_by}`) })}
        </FieldNote>
      )}
      {state.problem && <FieldNote tone="danger">{t(state.problem)}</FieldNote>}
      {reading && <Reading reading={reading} />}
      {notice && (
        <ChangeNotice
          notice={notice}
          onSeen={() => reported(call("acknowledge_server", { scope, name }).then(onChanged))}
        />
      )}
    </article>
  );
}
