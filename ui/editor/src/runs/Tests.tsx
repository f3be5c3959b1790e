import { CircleDashed, ListChecks } from "lucide-react";
import type { TestCase } from "../api/types.gen";
import { Badge, Banner, Button, EmptyState, FieldNote, Spinner, TONE_ICONS } from "../design";
import { useT } from "../i18n";
import { showFinding } from "../state";
import { Misses } from "./Misses";
import styles from "./RunsScreen.module.css";
import { showRecording, useRuns } from "./store";

function Case({ test }: { test: TestCase }) {
  const t = useT();
  const { passed, recording, location } = test;
  const tone = passed ? "success" : "danger";
  const Icon = TONE_ICONS[tone];
  return (
    <li data-testid="test-case" data-passed={passed}>
      <header data-tone={tone}>
        <Icon size={14} role="img" aria-label={t(passed ? "runs-passed" : "runs-failed")} />
        <button
          type="button"
          title={t("shared-place", { path: location.path, line: location.line })}
          onClick={() => showFinding(location)}
        >
          {test.name}
        </button>
        <small>
          {test.tool === null
            ? t("runs-test-scenario")
            : t("runs-test-sample", { tool: test.tool })}
        </small>
        {test.provisional && (
          <Badge tone="warning" icon={CircleDashed} title={t("simulator-provisional-hint")}>
            {t("simulator-provisional")}
          </Badge>
        )}
        {recording !== null && (
          <Button size="sm" onClick={() => showRecording(recording)}>
            {t("runs-show-run")}
          </Button>
        )}
      </header>
      <Misses misses={test.misses} />
      {test.warnings.map((warning, index) => (
        <FieldNote key={index} tone="warning">
          {t(warning)}
        </FieldNote>
      ))}
    </li>
  );
}

/** The last report of all samples and scenarios, failures first. */
export function Tests() {
  const t = useT();
  const { report, isTesting } = useRuns();
  if (!report?.tests.cases.length) {
    return (
      <EmptyState
        icon={ListChecks}
        title={t(report ? "runs-no-tests" : "runs-tests-before")}
        actions={isTesting && <Spinner />}
      >
        {t("runs-tests-guide")}
      </EmptyState>
    );
  }
  const { passed, failed, cases } = report.tests;
  return (
    <div className={styles.page}>
      <Banner
        data-testid="test-summary"
        tone={failed > 0 ? "danger" : "success"}
        title={
          failed > 0
            ? t("runs-tests-failed", { failed, passed })
            : t("runs-tests-passed", { count: passed })
        }
      >
        {t("runs-tests-when", { when: t.dateTime(report.at) })}
      </Banner>
      <ul aria-label={t("runs-tests")} className={styles.cases}>
        {cases
          .toSorted((one, other) => Number(one.passed) - Number(other.passed))
          .map((test, index) => (
            <Case key={index} test={test} />
          ))}
      </ul>
    </div>
  );
}
