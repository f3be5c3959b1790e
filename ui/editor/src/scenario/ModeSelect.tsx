import type { Place } from "../contract/place";
import { Select } from "../design";
import { useT } from "../i18n";
import { MODES } from "../shared";

interface ModeSelectProps {
  place: Place;
  /** Says what applies when no mode is written. */
  noneLabel: string;
  "aria-label"?: string;
}

export function ModeSelect({ place, noneLabel, ...control }: ModeSelectProps) {
  const t = useT();
  const modes = MODES.map((value) => ({ value, label: t(`simulator-mode-${value}`) }));
  return (
    <Select
      {...control}
      value={place.text}
      options={[{ value: "", label: noneLabel }, ...modes]}
      onChange={place.setOrRemove}
    />
  );
}
