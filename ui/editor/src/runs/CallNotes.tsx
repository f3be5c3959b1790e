import type { Message, Placement } from "../api/types.gen";
import { Button, FieldNote } from "../design";
import { useT } from "../i18n";
import { setMode, showFinding } from "../state";

interface CallNotesProps {
  placement: Placement;
  /** Given a path, a miss leads to the step's expectation. */
  scenario?: string | null;
  /** The call's own, where nothing else shows them. */
  warnings?: Message[];
}

/** Where a call was not as expected, and what was amiss although it went ahead. */
export function CallNotes({ placement, scenario, warnings = [] }: CallNotesProps) {
  const t = useT();

  function showExpectation(path: string) {
    // A placement has a field but no line, and only the form can go to that.
    setMode("form");
    return showFinding({ path, field: [...placement.step, "expect"], line: 1 });
  }

  const show = scenario && (
    <Button size="sm" onClick={() => showExpectation(scenario)}>
      {t("simulator-show-place")}
    </Button>
  );
  return (
    <>
      {placement.misses.map((miss, index) => (
        <FieldNote key={index} tone="danger" action={show}>
          {t(miss)}
        </FieldNote>
      ))}
      {[...placement.flags, ...warnings].map((warning, index) => (
        <FieldNote key={index} tone="warning">
          {t(warning)}
        </FieldNote>
      ))}
    </>
  );
}
