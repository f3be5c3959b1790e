import { ReorderList } from "../../design";
import { useT } from "../../i18n";
import { LabelledPart, Part } from "../findings/Part";
import { AddButton, RemoveButton } from "../parts/buttons";
import layout from "../parts/layout.module.css";
import type { Place } from "../place";
import { TemplateText } from "../values/TemplateText";
import styles from "./backend.module.css";
import { ErrorMap } from "./ErrorMap";

export function CommandBackend({ place }: { place: Place }) {
  const t = useT();
  const argv = place.get("argv");
  const words = argv.items();
  const nameOf = (number: number) =>
    number === 0 ? t("backend-program") : t("backend-argument", { number });
  return (
    <>
      <LabelledPart at={argv.at} label={t("backend-argv")} hint={t("backend-argv-hint")}>
        <div data-rows className={layout.stack}>
          <ReorderList
            items={words}
            itemKey={(_, index) => index}
            itemLabel={(_, index) => nameOf(index)}
            className={styles.words}
            onMove={argv.move}
          >
            {(word, handle, index) => (
              <Part at={word.at} data-row>
                <div className={layout.row}>
                  {handle}
                  <span className={styles.role}>{nameOf(index)}</span>
                  <TemplateText
                    aria-label={nameOf(index)}
                    placeholder={index === 0 ? "python3" : undefined}
                    value={word.text}
                    onChange={word.set}
                  />
                  <RemoveButton name={nameOf(index)} onRemove={word.remove} />
                </div>
              </Part>
            )}
          </ReorderList>
          <div className={layout.row}>
            <AddButton onAdd={() => argv.insert("")}>
              {t(words.length > 0 ? "backend-add-argument" : "backend-add-program")}
            </AddButton>
          </div>
        </div>
      </LabelledPart>
      <ErrorMap place={place.get("errors")} of="exit" />
    </>
  );
}
