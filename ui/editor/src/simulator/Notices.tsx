import { CircleDashed, ShieldOff, ShieldQuestion } from "lucide-react";
import type { Run } from "../api/types.gen";
import { Banner, Button } from "../design";
import { useT } from "../i18n";
import { openDialog } from "../state";
import styles from "./RunView.module.css";
import type { Repeat } from "./send";
import { Unsandboxed } from "./Unsandboxed";

/** What makes a call's outcome less than the whole truth, and what can be done about it. */
export function Notices({ run, onRepeat }: { run: Run; onRepeat?: Repeat }) {
  const t = useT();
  const { call, trace } = run;
  const look = { flush: true, tone: "warning", className: styles.notice } as const;
  const needsTrust = trace.remedy === "trust";
  const awaitsTrust = needsTrust && (!trace.provisional || trace.outcome === "sandbox_failed");
  const provisional = needsTrust ? "simulator-provisional-notice" : "simulator-not-simulated";
  const refusal = trace.gates.find(({ gate }) => gate === "sandbox")?.reason;

  function callAgain() {
    // A backend that has acted is never made to act again unasked.
    if (trace.live) return;
    // Hooks may now change the call, so an approval given without them does not carry over.
    void onRepeat?.(trace.provisional ? { ...call, approve: null } : call, null);
  }

  return (
    <>
      {trace.remedy === "run_unsandboxed" && refusal && onRepeat && (
        <Banner
          {...look}
          icon={ShieldOff}
          actions={<Unsandboxed onChoose={() => onRepeat({ ...call, unsandboxed: true }, null)} />}
        >
          {t(refusal)}
        </Banner>
      )}
      {(needsTrust || trace.provisional) && (
        <Banner
          {...look}
          icon={awaitsTrust ? ShieldQuestion : CircleDashed}
          actions={
            needsTrust && (
              <Button size="sm" onClick={() => openDialog({ kind: "trust", onTrusted: callAgain })}>
                {t("simulator-trust")}
              </Button>
            )
          }
        >
          {t(awaitsTrust ? "simulator-untrusted" : provisional)}
        </Banner>
      )}
      {trace.warnings.map((warning, index) => (
        <Banner key={index} {...look} data-testid="call-warning">
          {t(warning)}
        </Banner>
      ))}
      {trace.stops_agent && <Banner {...look}>{t("simulator-stops-agent")}</Banner>}
    </>
  );
}
