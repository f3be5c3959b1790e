import type { Miss } from "../api/types.gen";
import { Button, FieldNote } from "../design";
import { useT } from "../i18n";
import { showFinding } from "../state";
import { stepNumber } from "./callTree";

/** Each leads to the place where the expectation is written. */
export function Misses({ misses }: { misses: Miss[] }) {
  const t = useT();
  return misses.map(({ message, location }, index) => (
    <FieldNote
      key={index}
      tone="danger"
      action={
        <Button
          size="sm"
          title={t("shared-place", { path: location.path, line: location.line })}
          onClick={() => showFinding(location)}
        >
          {t("simulator-show-place")}
        </Button>
      }
    >
      {location.field[0] === "steps"
        ? t("runs-at-step", { number: stepNumber(location.field), problem: t(message) })
        : t(message)}
    </FieldNote>
  ));
}
