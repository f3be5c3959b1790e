import type { Budget, ItemKind } from "../api/types.gen";
import { Badge, Section } from "../design";
import { type Translator, useT } from "../i18n";
import { ItemIcon } from "../shared";
import { openDocument } from "../state";
import styles from "./Overview.module.css";
import { useShowMore } from "./useShowMore";

interface CostRow {
  kind: ItemKind;
  name: string;
  path: string;
  atStart: number;
  onUse: number | null;
  onDemand: number | null;
  note: string | null;
}

function rowsOf(t: Translator, { tools, skills }: Budget): CostRow[] {
  return [
    ...tools.map(
      ({ name, path, start_tokens, tokens, deferred }): CostRow => ({
        kind: "tool",
        name,
        path,
        atStart: start_tokens,
        onUse: deferred ? tokens : null,
        onDemand: null,
        note: null,
      }),
    ),
    ...skills.map(
      ({ name, path, level1, level2, level3, listed }): CostRow => ({
        kind: "skill",
        name,
        path,
        atStart: level1,
        onUse: level2,
        onDemand: level3 || null,
        note: listed === "full" ? null : t(`overview-listed-${listed}`),
      }),
    ),
  ].sort((a, b) => b.atStart - a.atStart || (b.onUse ?? 0) - (a.onUse ?? 0));
}

const COLUMNS = ["atStart", "onUse", "onDemand"] as const;

export function CostTable({ budget }: { budget: Budget }) {
  const t = useT();
  const rows = rowsOf(t, budget);
  const { shown, more } = useShowMore(rows, 15);
  const largest = Math.max(1, ...shown.flatMap((row) => COLUMNS.map((column) => row[column] ?? 0)));
  return (
    <Section title={t("overview-costs")} description={t("overview-costs-detail")}>
      <div className={styles.card}>
        <table className={styles.table}>
          <thead>
            <tr>
              <th>{t("overview-name")}</th>
              <th>{t("overview-at-start")}</th>
              <th>{t("overview-on-use")}</th>
              <th>{t("overview-on-demand")}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row.path}>
                <td>
                  <button type="button" title={row.path} onClick={() => openDocument(row.path)}>
                    <ItemIcon kind={row.kind} />
                    <span>{row.name}</span>
                    {row.note && <Badge tone="warning">{row.note}</Badge>}
                  </button>
                </td>
                {COLUMNS.map((column) => (
                  <td key={column}>
                    <Amount tokens={row[column]} largest={largest} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
    </Section>
  );
}

function Amount({ tokens, largest }: { tokens: number | null; largest: number }) {
  const t = useT();
  return (
    <div className={styles.amount}>
      <span data-none={tokens === null || undefined}>
        {tokens === null ? "–" : t.number(tokens)}
      </span>
      <div>{!!tokens && <div style={{ width: `${(100 * tokens) / largest}%` }} />}</div>
    </div>
  );
}
