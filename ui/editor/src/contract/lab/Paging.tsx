import type { LabField } from "../../api/types.gen";
import { Combobox, Segmented } from "../../design";
import { useT } from "../../i18n";
import { useChoices } from "../choices";
import { namedOptions } from "../conditions/Lookup";
import { LabelledPart } from "../findings/Part";
import layout from "../parts/layout.module.css";
import { FilledNumber } from "../parts/numbers";
import type { Place } from "../place";

const MODES = ["none", "slice", "backend"] as const;
const USUAL_PAGE_SIZE = 20;

export function Paging({ place, fields }: { place: Place; fields: LabField[] }) {
  const t = useT();
  const { disabled } = useChoices();
  const list = place.get("list");
  const size = place.get("size");
  const mode = !place.present ? "none" : size.present ? "slice" : "backend";
  const pathsOf = (lists: boolean) =>
    fields.filter(({ is_list, in_list }) => is_list === lists && !in_list).map(({ path }) => path);

  function changeMode(next: (typeof MODES)[number]) {
    if (next === "none") return place.clear();
    const paged = { list: list.text || (pathsOf(true)[0] ?? "") };
    return place.set(next === "slice" ? { ...paged, size: USUAL_PAGE_SIZE } : paged);
  }

  return (
    <>
      <LabelledPart
        at={place.at}
        label={t("contract-paging")}
        hint={t(`contract-paging-${mode}-hint`)}
      >
        <Segmented
          value={mode}
          disabled={disabled}
          options={MODES.map((value) => ({ value, label: t(`contract-paging-${value}`) }))}
          onChange={changeMode}
        />
      </LabelledPart>
      {mode !== "none" && (
        <div className={layout.columns}>
          <LabelledPart at={list.at} label={t("contract-page-list")}>
            <Combobox
              mono
              value={list.text}
              options={namedOptions(pathsOf(true))}
              onChange={list.set}
            />
          </LabelledPart>
          {mode === "slice" ? (
            <LabelledPart at={size.at} label={t("contract-page-size")}>
              <FilledNumber integer min={1} value={size.number} onChange={size.set} />
            </LabelledPart>
          ) : (
            ["total", "cursor"].map((key) => (
              <LabelledPart key={key} at={place.get(key).at} label={t(`contract-page-${key}`)}>
                <Combobox
                  mono
                  value={place.get(key).text}
                  options={namedOptions(pathsOf(false))}
                  onChange={place.get(key).setOrRemove}
                />
              </LabelledPart>
            ))
          )}
        </div>
      )}
    </>
  );
}
