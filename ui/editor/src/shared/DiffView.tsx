import type { Diff, DiffLine } from "../api/types.gen";
import { useT } from "../i18n";
import styles from "./DiffView.module.css";

const SIGNS = { same: "", added: "+", removed: "−" };

function Line({ line }: { line: DiffLine }) {
  return (
    <div className={styles.line} data-kind={line.kind}>
      <span className={styles.number}>{line.old_line}</span>
      <span className={styles.number}>{line.new_line}</span>
      <span className={styles.sign}>{SIGNS[line.kind]}</span>
      <code>
        {line.parts.map(({ text, changed }, index) =>
          changed ? <mark key={index}>{text}</mark> : text,
        )}
      </code>
    </div>
  );
}

export function DiffView({ diff }: { diff: Diff }) {
  const t = useT();
  if (diff.hunks.length === 0) {
    return <p className={styles.none}>{t(diff.binary ? "diff-binary" : "diff-same")}</p>;
  }
  return (
    <div data-testid="diff">
      {diff.hunks.map((hunk, index) => (
        <div key={index} className={styles.hunk}>
          {hunk.map((line) => (
            <Line key={`${line.old_line}:${line.new_line}`} line={line} />
          ))}
        </div>
      ))}
    </div>
  );
}

export function DiffStat({ diff: { added, removed } }: { diff: Diff }) {
  const t = useT();
  return (
    <span className={styles.stat} title={t("diff-stat", { added, removed })}>
      {added > 0 && <span data-tone="success">{t.signed(added)}</span>}
      {removed > 0 && <span data-tone="danger">{t.signed(-removed)}</span>}
    </span>
  );
}
