import { CircleHelp, WandSparkles } from "lucide-react";
import { useShallow } from "zustand/react/shallow";
import type { FieldPath, Finding, Severity } from "../api/types.gen";
import { Button, FieldNote, IconButton, TONE_ICONS, type Tone } from "../design";
import { useT } from "../i18n";
import { applyFix, openDialog, showFinding, useStore } from "../state";
import styles from "./rows.module.css";

export const SEVERITY_TONES = {
  error: "danger",
  warning: "warning",
  advice: "accent",
} as const satisfies Record<Severity, Tone>;

export function FixButton({ finding }: { finding: Finding }) {
  const t = useT();
  if (!finding.fix) return null;
  return (
    <Button size="sm" icon={WandSparkles} onClick={() => applyFix(finding)}>
      {t(finding.fix.title)}
    </Button>
  );
}

function ExplainButton({ finding }: { finding: Finding }) {
  const t = useT();
  return (
    <IconButton
      size="sm"
      icon={CircleHelp}
      label={t("findings-explain", { rule: finding.rule })}
      className={styles.explain}
      onClick={() => openDialog({ kind: "finding", finding })}
    />
  );
}

function concerns(finding: Finding, field: FieldPath, deep: boolean): boolean {
  if (!deep && finding.field.length !== field.length) return false;
  return field.every((key, index) => finding.field[index] === key);
}

/** The open document's findings for one field, and with `deep` for those below it. */
export function FindingsAt({ field, deep = false }: { field: FieldPath; deep?: boolean }) {
  const t = useT();
  const findings = useStore(
    useShallow(({ document }) =>
      (document?.findings ?? []).filter(
        (finding) => finding.path === document?.path && concerns(finding, field, deep),
      ),
    ),
  );
  return findings.map((finding, index) => (
    <FieldNote
      key={index}
      tone={SEVERITY_TONES[finding.severity]}
      action={finding.fix && <FixButton finding={finding} />}
    >
      {t(finding.message)}{" "}
      <button
        type="button"
        className={styles.why}
        onClick={() => openDialog({ kind: "finding", finding })}
      >
        {t("findings-why")}
      </button>
    </FieldNote>
  ));
}

export function FindingList({ findings }: { findings: readonly Finding[] }) {
  const t = useT();
  const openPath = useStore(({ document }) => document?.path);
  return (
    <ul className={styles.rows}>
      {findings.map((finding, index) => {
        const { severity, path, line } = finding;
        const Icon = TONE_ICONS[SEVERITY_TONES[severity]];
        return (
          <li
            key={index}
            className={styles.finding}
            data-tone={SEVERITY_TONES[severity]}
            data-testid="finding"
          >
            <button type="button" className={styles.row} onClick={() => showFinding(finding)}>
              <Icon size={14} role="img" aria-label={t(`shared-severity-${severity}`)} />
              <span className={styles.text}>
                {t(finding.message)}
                <small>
                  {path === openPath
                    ? t("shared-line", { line })
                    : t("shared-place", { path, line })}
                  {` · ${finding.rule}`}
                </small>
              </span>
            </button>
            <ExplainButton finding={finding} />
            {finding.fix && (
              <div className={styles.fix}>
                <FixButton finding={finding} />
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
