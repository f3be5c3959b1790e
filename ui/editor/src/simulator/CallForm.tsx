import { Braces, Play, Shield, TimerOff } from "lucide-react";
import type { Mode, SchemaView } from "../api/types.gen";
import { ValueForm } from "../contract/values/ValueForm";
import { Button, CodeEditor, FieldNote, IconButton, Menu, Tooltip } from "../design";
import { useT } from "../i18n";
import { MODES } from "../shared";
import type { Bench } from "./bench";
import styles from "./CallForm.module.css";

export const RUN_SHORTCUT = "mod+enter";

/** The call to make, and the circumstances to make it in. */
export function CallForm({ schema, bench }: { schema: SchemaView; bench: Bench }) {
  const t = useT();
  const modeName = (mode: Mode | null) => t(`simulator-mode-${mode ?? "settings"}`);
  return (
    <div className={styles.call}>
      {bench.json === null ? (
        <div className={styles.fields}>
          <ValueForm
            label={t("simulator-input")}
            schema={schema}
            value={bench.input}
            onChange={(input) => bench.set({ input })}
          />
        </div>
      ) : (
        <div className={styles.json}>
          <CodeEditor
            aria-label={t("simulator-json")}
            language="json"
            lineNumbers={false}
            value={bench.json}
            onChange={bench.typeJson}
          />
          {!bench.canRun && <FieldNote tone="danger">{t("simulator-bad-json")}</FieldNote>}
        </div>
      )}
      <footer>
        <IconButton
          size="sm"
          icon={Braces}
          label={t("simulator-json")}
          aria-pressed={bench.json !== null}
          onClick={() => bench.showJson(bench.json === null)}
        />
        <Menu
          side="top"
          trigger={
            <Button
              variant="ghost"
              size="sm"
              icon={Shield}
              className={styles.mode}
              data-changed={bench.mode !== null}
              aria-label={t("simulator-mode-is", { mode: modeName(bench.mode) })}
            >
              <span>{bench.mode ? modeName(bench.mode) : t("simulator-mode-short")}</span>
            </Button>
          }
          items={[
            { heading: t("simulator-mode") },
            ...[null, ...MODES].map((mode) => ({
              label: modeName(mode),
              hint: mode ?? undefined,
              checked: mode === bench.mode,
              onSelect: () => bench.set({ mode }),
            })),
          ]}
        />
        <Tooltip side="top" label={t("simulator-time-out-hint")}>
          <Button
            variant="ghost"
            size="sm"
            icon={TimerOff}
            aria-label={t("simulator-time-out")}
            aria-pressed={bench.fault === "timeout"}
            onClick={() => bench.set({ fault: bench.fault ? null : "timeout" })}
          >
            <span className={styles.words}>{t("simulator-time-out")}</span>
          </Button>
        </Tooltip>
        <Tooltip side="top" label={t("simulator-run")} shortcut={RUN_SHORTCUT}>
          <Button
            variant="primary"
            icon={Play}
            className={styles.run}
            disabled={!bench.canRun}
            onClick={bench.start}
          >
            {t("simulator-run")}
          </Button>
        </Tooltip>
      </footer>
    </div>
  );
}
