import type { Finding } from "../api/types.gen";
import type { LineDiagnostic } from "../design";
import { useT } from "../i18n";

/** Findings as marks in an editor. `lineOf` gives null for one that is about something else. */
export function useDiagnostics(
  findings: Finding[],
  lineOf: (finding: Finding) => number | null,
): LineDiagnostic[] {
  const t = useT();
  return findings.flatMap((finding) => {
    const line = lineOf(finding);
    return line === null ? [] : [{ line, severity: finding.severity, message: t(finding.message) }];
  });
}
