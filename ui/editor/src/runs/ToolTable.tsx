import type { ToolStats } from "../api/types.gen";
import { useT } from "../i18n";
import { useTokens } from "../shared";
import { GATES, idOf } from "../simulator/outcome";
import { Name, toolName } from "./names";
import styles from "./RunsScreen.module.css";
import { filterRuns } from "./store";

/** Where each tool's calls stop, and what its results cost. */
export function ToolTable({ tools }: { tools: ToolStats[] }) {
  const t = useT();
  const format = useTokens();
  return (
    <div className={styles.page}>
      <p className={styles.guide}>{t("runs-by-tool-guide")}</p>
      <table aria-label={t("runs-by-tool")} className={styles.table}>
        <thead>
          <tr>
            <th rowSpan={2}>{t("scenario-tool")}</th>
            <th rowSpan={2}>{t("runs-calls")}</th>
            <th rowSpan={2}>{t("outcome-ok")}</th>
            <th colSpan={GATES.length} scope="colgroup">
              {t("runs-stopped-at")}
            </th>
            <th rowSpan={2}>{t("runs-average-tokens")}</th>
          </tr>
          <tr>
            {GATES.map((gate) => (
              <th key={gate} title={t(`simulator-gate-${idOf(gate)}-hint`)}>
                {t(`gate-${idOf(gate)}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tools.map(({ tool, calls, ok, stops, average_tokens }) => (
            <tr key={tool} data-testid={`stats-${tool}`}>
              <th scope="row">
                <button
                  type="button"
                  title={t("runs-of-tool", { name: toolName(t, tool) })}
                  onClick={() => filterRuns({ outcome: null, tool })}
                >
                  <Name tool={tool} />
                </button>
              </th>
              <td>{t.number(calls)}</td>
              <td>{t.number(ok)}</td>
              {stops.map((count, index) => (
                <td key={index} data-gate={GATES[index]}>
                  <span data-stops={count > 0}>{t.number(count)}</span>
                </td>
              ))}
              <td>{average_tokens === null ? "–" : format.number(average_tokens)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
