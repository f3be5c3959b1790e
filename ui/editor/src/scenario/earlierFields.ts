import type { FieldChoice } from "../api/types.gen";
import type { MenuItem } from "../design";
import type { Translator } from "../i18n";

/** What can be taken from earlier steps, under a heading for each step's result and input. */
export function earlierFields(
  t: Translator,
  fields: FieldChoice[],
  onTake: (field: string) => void,
): MenuItem[] {
  let current = "";
  return fields.flatMap(({ field, label }): MenuItem[] => {
    const onSelect = () => onTake(field);
    const [, name = "", part, path] = /^(.+?)\.(result|input)\.(.+)$/.exec(label) ?? [];
    if (!path) {
      const step = label.replace(/\.outcome$/, "");
      return [{ label: t("scenario-earlier-outcome", { name: step }), onSelect }];
    }
    const heading = t(`scenario-earlier-${part}`, { name });
    const isFirst = heading !== current;
    current = heading;
    const keys = path.split(".").map((key) => (key === "0" ? t("scenario-first-item") : key));
    return [...(isFirst ? [{ heading }] : []), { label: keys.join(" › "), onSelect }];
  });
}
