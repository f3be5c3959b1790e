import type { Message, Placement } from "../api/types.gen";
import { FieldNote } from "../design";
import { useT } from "../i18n";

interface CallNotesProps {
  placement: Placement;
  /** The call's own, where nothing else shows them. */
  warnings?: Message[];
}

/** Where a call was not as expected, and what was amiss although it went ahead. */
export function CallNotes({ placement, warnings = [] }: CallNotesProps) {
  const t = useT();
  const notes = [
    ...placement.misses.map((message) => ({ message, tone: "danger" as const })),
    ...[...placement.flags, ...warnings].map((message) => ({ message, tone: "warning" as const })),
  ];
  return notes.map(({ message, tone }, index) => (
    <FieldNote key={index} tone={tone}>
      {t(message)}
    </FieldNote>
  ));
}
