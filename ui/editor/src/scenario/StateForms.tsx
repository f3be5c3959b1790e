import type { JsonValue, StateList } from "../api/types.gen";
import { useChoices } from "../contract/choices";
import { Part } from "../contract/findings/Part";
import { AddButton, AddMenu, RemoveButton } from "../contract/parts/buttons";
import layout from "../contract/parts/layout.module.css";
import { FilledNumber } from "../contract/parts/numbers";
import type { Place } from "../contract/place";
import { GroupRows, ValueRow } from "../contract/values/ValueTree";
import { Select } from "../design";
import { useT } from "../i18n";
import styles from "./ScenarioEditor.module.css";

function blankItem({ keys }: StateList): JsonValue {
  return Object.fromEntries(keys.map((key) => [key, ""]));
}

/** What the mocks' lists hold before the first step. */
export function StartingState({ place }: { place: Place }) {
  const t = useT();
  const lists = useChoices().stateLists.map((list) => ({
    name: list.name,
    value: [blankItem(list)],
  }));
  return (
    <Part at={place.at}>
      <GroupRows
        plain
        optional
        place={place}
        suggestions={lists}
        addLabel={t("scenario-add-list")}
      />
    </Part>
  );
}

/** What they should hold after the last. */
export function ExpectedState({ place }: { place: Place }) {
  const t = useT();
  const { stateLists } = useChoices();
  const unused = stateLists.filter(({ name }) => !place.keys().includes(name));
  return (
    <Part at={place.at}>
      {place.keys().map((name) => (
        <ExpectedList key={name} name={name} place={place.get(name)} />
      ))}
      {unused.length > 0 && (
        <div className={layout.actions}>
          <AddMenu
            label={t("scenario-expect-list")}
            items={unused.map(({ name }) => ({
              label: name,
              onSelect: () => place.get(name).set(1),
            }))}
          />
        </div>
      )}
      {stateLists.length === 0 && <p className={layout.hint}>{t("scenario-no-lists")}</p>}
    </Part>
  );
}

function ExpectedList({ name, place }: { name: string; place: Place }) {
  const t = useT();
  const keys = useChoices().stateLists.find((list) => list.name === name)?.keys ?? [];
  const items = place.items();
  const way = Array.isArray(place.value) ? "items" : "count";
  return (
    <Part at={place.at} data-rows>
      <div className={layout.row}>
        <code className={styles.list}>{name}</code>
        <Select
          fit
          aria-label={t("scenario-list-way", { name })}
          value={way}
          options={[
            { value: "count", label: t("scenario-list-count") },
            { value: "items", label: t("scenario-list-items") },
          ]}
          onChange={(next) => next === way || place.set(next === "count" ? items.length : [{}])}
        />
        {way === "count" && (
          <FilledNumber
            integer
            min={0}
            aria-label={t("scenario-list-length", { name })}
            value={place.number}
            className={layout.narrow}
            onChange={place.set}
          />
        )}
        <RemoveButton name={name} onRemove={place.clear} />
      </div>
      {way === "items" && (
        <div className={`${layout.stack} ${layout.nested}`}>
          {items.map((item, index) => {
            const path = `${name}.${index + 1}`;
            if (typeof item.value !== "object")
              return <ValueRow key={index} plain place={item} path={path} number={index + 1} />;
            return (
              <div key={index} data-row className={layout.row}>
                <span className={layout.word}>{index + 1}</span>
                <div className={layout.fill}>
                  <GroupRows
                    plain
                    place={item}
                    path={path}
                    suggestions={keys.map((key) => ({ name: key, value: "" }))}
                    addLabel={t("contract-add-expected")}
                  />
                </div>
                <RemoveButton name={path} onRemove={item.remove} />
              </div>
            );
          })}
          <div className={layout.row}>
            <AddButton onAdd={() => place.insert({})}>{t("value-add-item")}</AddButton>
          </div>
        </div>
      )}
    </Part>
  );
}
