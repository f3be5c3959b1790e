import { CommitInput } from "../../design";
import { useT } from "../../i18n";
import { LabelledPart, Part } from "../findings/Part";
import { AddButton, AddMenu, RemoveButton } from "../parts/buttons";
import { ErrorPicker } from "../parts/ErrorPicker";
import { useRowKeys } from "../parts/hooks";
import layout from "../parts/layout.module.css";
import type { Place } from "../place";

const COMMON_STATUSES = ["400", "401", "403", "404", "409", "429", "4xx", "5xx"];

/** Which of the contract's errors each exit code or HTTP status stands for. */
export function ErrorMap({ place, of }: { place: Place; of: "exit" | "status" }) {
  const t = useT();
  const codes = place.keys();
  const keys = useRowKeys(codes);
  const add = (code: string) => place.get(code).set("");

  function addNext() {
    let code = of === "exit" ? 1 : 410;
    while (codes.includes(String(code))) code += 1;
    return add(String(code));
  }

  return (
    <LabelledPart at={place.at} label={t(`backend-${of}-map`)} hint={t(`backend-${of}-map-hint`)}>
      <div data-rows className={layout.stack}>
        {codes.map((code, index) => {
          const entry = place.get(code);
          const name = t(`backend-${of}-named`, { code });
          return (
            <Part key={keys[index]} at={entry.at} data-row>
              <div className={layout.row}>
                <CommitInput
                  mono
                  aria-label={name}
                  value={code}
                  className={layout.narrow}
                  onCommit={(typed) => entry.rename(typed.trim())}
                />
                <span className={layout.word}>{t("backend-means")}</span>
                <div className={layout.fill}>
                  <ErrorPicker place={entry} label={t("backend-error-for", { name })} />
                </div>
                <RemoveButton name={name} onRemove={() => place.drop(code)} />
              </div>
            </Part>
          );
        })}
        <div className={layout.row}>
          {of === "exit" ? (
            <AddButton onAdd={addNext}>{t("backend-add-exit")}</AddButton>
          ) : (
            <AddMenu
              label={t("backend-add-status")}
              items={[
                ...COMMON_STATUSES.filter((code) => !codes.includes(code)).map((code) => ({
                  label: t(`backend-status-${code}`),
                  onSelect: () => add(code),
                })),
                "separator",
                { label: t("backend-another-status"), onSelect: addNext },
              ]}
            />
          )}
        </div>
      </div>
    </LabelledPart>
  );
}
